"""What several of the Workshop's screens do with a level."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import Any

from game.language import _
from game.scenes.context import Context
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.map_kind import MapCheck, MapKind
from game.scenes.routes import Transition
from game.storage.levels.draft import Draft
from game.storage.levels.properties import plain_text


def fresh_name(context: Context, numbered: str) -> str:
    names = (_(numbered).format(number=number) for number in count(1))
    return context.profile.levels.first_free(names)


def naming(name: str, accept: Callable[[str], Transition]) -> Transition:
    def checked(text: str) -> Transition | str:
        return accept(plain_text(text)) if plain_text(text) else _("A level needs a name.")

    return Transition(TextEntry(_("Name"), name, checked, is_name=True))


def kind_of(context: Context, draft: Draft) -> MapKind[Any]:
    kinds = (kind for mode in context.modes for kind in mode.map_kinds)
    return next(kind for kind in kinds if isinstance(draft, kind.draft_type))()


def check_of(context: Context, draft: Draft) -> MapCheck[Any]:
    (check := kind_of(context, draft).check_type(context.worker)).follow(draft)
    return check


def share(context: Context, draft: Draft | None, check: MapCheck[Any] | None) -> None:
    if draft and check and not check.flaws:
        context.copy(kind_of(context, draft).code(check.settled(draft)))
    else:
        context.toasts.add(_("Only a finished level has a code."))
