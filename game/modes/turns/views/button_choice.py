"""What each button does at this moment, and which two or three of them are worth showing."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from game.engine import legal_actions
from game.engine.bag import Token
from game.engine.preview import preview
from game.engine.state import Phase
from game.intents import Command
from game.language import _, pgettext
from game.modes.turns.aim import Aim
from game.modes.turns.harmless_plays import harmless_play
from game.modes.turns.ranked_placements import shapes_at
from game.modes.turns.session import TurnSession
from game.playfield.hud.state import Button
from game.playfield.messages import choice_name
from game.storage.metadata import Assist
from game.ui.sentences import named_buttons

MOST_SHOWN = 3
# A mouse has a button or a click of its own for each of the others.
IN_THE_TRAY = (Command.ROTATE, Command.AWAY, Command.REDO, Command.PING, Command.RESTART)


def every_button(session: TurnSession, aim: Aim) -> list[Button]:
    history, action = session.history, aim.action
    placing = bool(aim.token and not aim.choices)
    shapes = len(shapes_at(aim.state, aim.token, aim.cell)) if aim.token else 0
    rotate = _("Resize, rotate") if aim.token is Token.OBSTACLE else _("Rotate")
    several = len(legal_actions(aim.state)) > 1 if aim.laying_card else shapes > 1 or len(aim.choices) > 1
    legal = action is not None and not preview(aim.state, action).reason
    idea = session.offered_plan is not None
    home = session.only_coasting_is_left
    harmless = harmless_play(aim.state, aim.token)
    away = _("Leave it there") if harmless and aim.planned and action == harmless else _("Out of the way")
    return [
        Button(
            Command.CONFIRM,
            choice_name(action) if action and aim.choices else pgettext("verb", "Place"),
            legal,
        ),
        Button(
            Command.ROTATE,
            rotate if placing else _("Change") if action else _("Choose"),
            several,
        ),
        Button(Command.NEXT, _("Next token"), len(session.seating.slots(aim.state, session.leader)) > 1),
        Button(
            Command.AWAY,
            _("All out of the way") if home else away,
            home or bool(harmless),
            home,
        ),
        Button(Command.HINT, _("Hint"), Assist.HINT in session.allowed and not session.computers_turn),
        Button(
            Command.UNDO,
            _("Aim again") if session.is_aiming(session.leader) else _("Undo"),
            session.may_go_back,
        ),
        Button(Command.REDO, _("Redo"), bool(history.undone) or history.restart_reversible),
        Button(Command.PING, _("Take the idea") if idea else pgettext("verb", "Point"), bright=idea),
        Button(Command.RESTART, _("Restart"), session.may_go_back),
    ]


def buttons_that_matter(
    session: TurnSession, aim: Aim, every: Iterable[Button], taught: Collection[Command], *, by_mouse: bool
) -> list[Button]:
    """Choose the buttons to show. One that depends on the cursor stays, dimmed, so the list is stable."""
    buttons = {button.command: button for button in every}
    turns = aim.token in (Token.FAN, Token.TELEPORT, Token.OBSTACLE) and not aim.choices
    choosing = aim.state.phase is Phase.SIDE
    wanted = {  # in order of need
        # A mouse clicks the cell or the arrow itself.
        Command.CONFIRM: aim.action is not None and (not by_mouse or len(aim.choices) == 1),
        Command.PING: session.offered_plan is not None,
        Command.UNDO: choosing and session.is_aiming(session.leader),
        Command.ROTATE: (turns and not buttons[Command.AWAY].bright) or (choosing and not by_mouse),
        Command.NEXT: buttons[Command.NEXT].enabled and not by_mouse,
        Command.AWAY: buttons[Command.AWAY].enabled,
        Command.HINT: aim.token is not None and not by_mouse and Assist.HINT in session.allowed,
    }
    chosen = [
        command
        for command, matters in wanted.items()
        if matters and command in (*taught, Command.PING, Command.UNDO)
    ]
    if by_mouse:  # it is clicked again and again, so it must not move when Rotate comes and goes
        chosen.sort(key=lambda command: command is Command.ROTATE)
    return [buttons[command] for command in chosen[:MOST_SHOWN]]


def without_idle_buttons(prompt: str, idle: Collection[Command]) -> str:
    """Leave out the sentences that name a button which would be refused now. The first always stays."""
    first, *rest = re.split(r"(?<=[.!?]) ", prompt)
    return " ".join([first, *(sentence for sentence in rest if named_buttons(sentence).isdisjoint(idle))])
