"""Opens a code of either kind, typed or pasted."""

from __future__ import annotations

from functools import partial

from game.engine import NotationError
from game.language import _
from game.modes.classic.variant import Classic
from game.modes.workshop.own_level import OwnLevel
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.routes import Transition, home
from game.solver.code_letters import NewerCode
from game.solver.level_codes import CodedLevel
from game.solver.pasted_codes import LONGEST_PASTE, NoCode, OversizedCode, find_code
from game.storage.levels.draft import LevelDraft
from game.storage.levels.maps import level_of
from game.storage.levels.properties import plain_text


def code_entry(context: Context) -> routes.TextEntry:
    # One more than the limit, so that too long a paste is refused rather than cut.
    return routes.TextEntry(
        _("Enter a code"), "", partial(open_code, context), LONGEST_PASTE + 1, is_code=True
    )


def open_code(context: Context, text: str) -> Transition | str:
    """Return the way to the game that a code names, or what is wrong. A level is kept in the Workshop."""
    try:
        found = find_code(text)
    except OversizedCode:
        return _("That is too long to be a code.")
    except NewerCode:
        return _("That code needs a newer version of the game.")
    except NoCode:
        return _("There is no code in that text.")
    except NotationError:
        return _("That code is not valid. Check it letter by letter.")
    if not isinstance(found, CodedLevel):
        return home(Classic.start_code(found.code, context.settings.hand, context.settings.dew))
    draft = LevelDraft.of(found.setup, plain_text(found.name) or _("A friend's level"), found.par)
    context.profile.levels.add(draft)
    return home(OwnLevel.pick(level_of(draft)))


def paste_code(context: Context) -> Transition | None:
    outcome = open_code(context, context.paste())
    if isinstance(outcome, Transition):
        return outcome
    context.toasts.add(outcome)
    return None
