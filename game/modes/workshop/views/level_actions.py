"""What several of the Workshop's screens do with a level."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import Any

from game.language import _
from game.modes.workshop.level_check import LevelCheck
from game.modes.workshop.level_list import ListedLevel
from game.scenes.context import Context
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.map_kind import MapKind
from game.scenes.routes import Transition
from game.solver.level_codes import level_code
from game.storage.levels.draft import Draft, LevelDraft
from game.storage.levels.properties import plain_text


def fresh_name(context: Context) -> str:
    names = (_("Level {number}").format(number=number) for number in count(1))
    return context.profile.levels.first_free(names)


def naming(name: str, accept: Callable[[str], Transition]) -> Transition:
    def checked(text: str) -> Transition | str:
        return accept(plain_text(text)) if plain_text(text) else _("A level needs a name.")

    return Transition(TextEntry(_("Name"), name, checked, is_name=True))


def kind_of(context: Context, draft: Draft) -> MapKind[Any]:
    kinds = (kind for mode in context.modes for kind in mode.map_kinds)
    return next(kind for kind in kinds if isinstance(draft, kind.draft_type))()


def share_level(context: Context, draft: LevelDraft, check: LevelCheck | None) -> None:
    """Copy a level's code, with the solver's par if it has none of its own."""
    par = draft.par or (check.filled_in(draft).par if check else None)
    context.copy(level_code(draft.setup, draft.name, par))


def share_listed(context: Context, listed: ListedLevel) -> None:
    if listed.file and listed.draft and not listed.draft.findings:
        share_level(context, listed.draft, listed.check)
    else:
        context.toasts.add(_("Only a finished level has a code."))
