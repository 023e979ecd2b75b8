"""Opens a code of any kind, typed or pasted."""

from __future__ import annotations

from functools import partial

from game.engine import NotationError
from game.language import _
from game.scenes.context import Context
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.routes import Transition, home
from game.solver.code_letters import NewerCode
from game.solver.pasted_codes import LONGEST_PASTE, NoCode, OversizedCode, code_candidates, find_code


def code_entry(context: Context) -> TextEntry:
    # One more than the limit, so that too long a paste is refused rather than cut.
    return TextEntry(_("Enter a code"), "", partial(open_code, context), LONGEST_PASTE + 1, is_code=True)


def open_code(context: Context, text: str) -> Transition | str:
    """Return the transition to the game that a code names, or an error message."""
    candidates = code_candidates(text) if len(text) <= LONGEST_PASTE else []
    try:
        owns = (mode.open_own_code(each) for each in candidates for mode in context.modes)
        if own := next(filter(None, owns), None):
            return home(own)
        found = find_code(text)
    except OversizedCode:
        return _("That is too long to be a code.")
    except NewerCode:
        return _("That code needs a newer version of the game.")
    except NoCode:
        return _("There is no code in that text.")
    except NotationError:
        return _("That code is not valid. Check it letter by letter.")
    ways = (mode.open_code(found) for mode in context.modes)
    return next(map(home, filter(None, ways)), _("There is no code in that text."))


def paste_code(context: Context) -> Transition | None:
    outcome = open_code(context, context.paste())
    if isinstance(outcome, Transition):
        return outcome
    context.toasts.add(outcome)
    return None
