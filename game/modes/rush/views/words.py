"""A run's text: its buttons, its refusals, and the lines that teach the first shaft."""

from __future__ import annotations

from datetime import date

from game.engine.actions import Reason
from game.engine.bag import Token
from game.engine.grid import Cell, each_cell, row_of
from game.engine.rush.orders import OrderRefusal
from game.engine.rush.state import Run
from game.engine.rush.tuning import Pace
from game.intents import Command
from game.language import N_, NC_, _, date_text
from game.modes.rush.cursor import RushCursor, first_fan
from game.playfield.hud.state import Button, Remark, Tone
from game.playfield.messages import players_text, reason_text

RUSH_BUTTONS = {
    Command.UP: N_("Aim"),
    Command.CONFIRM: NC_("verb", "Place"),
    Command.ROTATE: N_("Rotate"),
    Command.NEXT: N_("Next token"),
    Command.HINT: N_("Swap it"),
    Command.BACK: N_("Take back"),
    Command.JUMP: N_("Flip the side"),
    Command.AWAY: N_("Hold to hurry"),
    Command.PING: NC_("verb", "Point"),
    Command.RESTART: N_("New run"),
}
RUSH_ICONS = {Command.HINT: "dice", Command.BACK: "undo", Command.AWAY: "speed"}
_REFUSALS = {
    OrderRefusal.NOT_NOW: N_("Wait for the count."),
    OrderRefusal.NOT_HELD: N_("The next token is on its way."),
    OrderRefusal.NOTHING_LAID: N_("You have nothing to take back."),
    OrderRefusal.BUILT_ON: N_("A teleport stands on it."),
    OrderRefusal.NO_FORK: N_("There is no choice of side ahead."),
}


def refusal_text(why: Reason | OrderRefusal) -> str:
    return (
        reason_text(why) if isinstance(why, Reason) else _(_REFUSALS.get(why, "That cannot be played now."))
    )


def kind_name(pace: Pace, day: date | None) -> str:
    if day:
        return _("Today") if day == date.today() else date_text(day)
    return _("Relaxed") if pace is Pace.RELAXED else _("Rush")


def table_title(pace: Pace, day: date | None, players: int) -> str:
    return f"{kind_name(pace, day)} · {players_text(players)}"


def buttons_for(run: Run, cursor: RushCursor, *, by_mouse: bool) -> list[Button]:
    """Return the three buttons that matter now. A mouse has no others, so its three never change."""
    labels = RUSH_BUTTONS
    if by_mouse:
        commands = [Command.HINT, Command.BACK, Command.AWAY]
    else:
        first = Command.JUMP if run.course.forks else Command.BACK if run.laid else Command.CONFIRM
        if run.open_to_orders and cursor.stray(run) is not None:
            first, labels = Command.BACK, labels | {Command.BACK: N_("Lift the stray")}
        second = Command.NEXT if cursor.token(run) is not Token.FAN or run.near_pop else Command.ROTATE
        commands = [first, second, Command.HINT if run.near_pop else Command.AWAY]
    return [Button(command, _(labels[command]), icon=RUSH_ICONS.get(command, "")) for command in commands]


def lesson(run: Run, cursor: RushCursor) -> tuple[list[Remark], Cell | None]:
    """Return one line about what is happening, and until the first ledge is dealt with, a place for a fan."""
    if not run.open_to_orders:
        return [], None
    if run.course.reaches_exit:
        return [Remark(_("The way is clear!"), Tone.GOOD)], None
    if cursor.token(run) not in (Token.FAN, None):
        return [Remark(_("{next} picks another token."), Tone.NOTE, cursor.token(run))], None
    if row_of(run.course.flights[-1].cell) <= row_of(next(each_cell(run.shaft.board.obstacles))):
        if (spot := first_fan(run.board, run.bubble, run.flipped, cursor.lay(run))) is None and run.laid:
            return [Remark(_("{undo} takes your last token back."), Tone.NOTE)], None
        words = _("The bubble never waits. Blow it round the ledge: {confirm} lays a fan.")
        return [Remark(words, Tone.ADVICE, Token.FAN)], spot
    if run.near_pop:
        return [Remark(_("Quick, another fan across its way!"), Tone.WARNING)], None
    return [Remark(_("Bend the line to the door. Dew on the way scores."), Tone.NOTE)], None
