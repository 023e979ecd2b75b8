"""What several of the Workshop's screens do with a level."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count

from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.routes import Transition
from game.session.level_list import ListedLevel
from game.solver.level_codes import level_code
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level_folder import LevelFile
from game.storage.levels.properties import plain_text


def fresh_name(context: Context) -> str:
    names = (_("Level {number}").format(number=number) for number in count(1))
    return next(name for name in names if context.profile.levels.is_free(name))


def edit_new(context: Context, draft: LevelDraft) -> Transition:
    return Transition(routes.Editor(LevelFile(context.profile.levels, draft)))


def naming(name: str, accept: Callable[[str], Transition]) -> Transition:
    def checked(text: str) -> Transition | str:
        return accept(plain_text(text)) if plain_text(text) else _("A level needs a name.")

    return Transition(routes.TextEntry(_("Name"), name, checked, is_name=True))


def share_level(context: Context, draft: LevelDraft) -> None:
    context.copy(level_code(draft.setup, draft.name, draft.par))


def share_listed(context: Context, listed: ListedLevel) -> None:
    """Copy a level's code, with the solver's par if it has none of its own."""
    if listed.file and not (draft := listed.file.draft).findings:
        check = listed.check  # which is of the file as it was read, and an edit may not be written yet
        judged = check and check.setup == draft.setup and not draft.par
        share_level(context, check.filled_in(draft) if check and judged else draft)
    else:
        context.toasts.add(_("Only a finished level has a code."))
