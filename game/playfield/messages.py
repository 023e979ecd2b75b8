"""Translated text for the engine's values and events."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from game.engine import Action, Reason, State
from game.engine.actions import CARD, DISCARD, DRIFT, KEEP, PLACED, REDRAW, TURN
from game.engine.bag import Token
from game.engine.events import Hazard, Popped, Push
from game.engine.grid import DOWN, LEFT, RIGHT, UP, Direction, cell_name
from game.engine.legality import token_refusal
from game.engine.pieces import PIECES
from game.input.party import Party
from game.intents import Command
from game.language import N_, NC_, _, error_text, ngettext, points_text
from game.playfield.tokens import TOKENS
from game.storage.errors import BadFile, one_line
from game.storage.levels import Level
from game.storage.levels.level import drops_for_stars
from game.storage.levels.shipped import star_count
from game.storage.progress import Progress

TOKEN_NAMES = {token: style.name for token, style in TOKENS.items()}
TOKEN_SUMMARIES = {token: style.summary for token, style in TOKENS.items()}
AIR = {UP: N_("Air flows upward"), LEFT: N_("Air flows left"), RIGHT: N_("Air flows right")}
GRADES = {
    "gentle": NC_("difficulty", "Gentle"),
    "normal": NC_("difficulty", "Normal"),
    "hard": NC_("difficulty", "Hard"),
    "any": N_("Any deal"),
}

COMMANDS = {
    Command.UP: N_("Up"),
    Command.DOWN: N_("Down"),
    Command.LEFT: N_("Left"),
    Command.RIGHT: N_("Right"),
    Command.CONFIRM: N_("Place, choose"),
    Command.BACK: N_("Undo, back"),
    Command.ROTATE: N_("Rotate"),
    Command.NEXT: N_("Next token"),
    Command.JUMP: N_("Next spot"),
    Command.AWAY: N_("Out of the way"),
    Command.HINT: N_("Hint"),
    Command.REDO: N_("Redo"),
    Command.PING: NC_("verb", "Point"),
    Command.RESTART: N_("Restart"),
    Command.ZOOM: N_("Whole shaft"),
    Command.PAUSE: N_("Pause"),
}
SOLVER_FAILED = N_("The solver stopped unexpectedly, and could not be started again.")
_NOT_NOW = N_("That cannot be played now.")
_REASONS = {
    Reason.OUTSIDE: N_("Tokens go inside the walls."),
    Reason.NOT_FREE: N_("Something is there already."),
    Reason.NOT_ANCHORED: N_("It has to touch a wall or an obstacle."),
    Reason.FRONT_BLOCKED: N_("A fan needs an open cell to blow into."),
    Reason.ON_A_MOUTH: N_("A fan may not block the way into a teleport."),
    Reason.NOT_AN_OBSTACLE: N_("A teleport goes on an obstacle."),
    Reason.HAS_A_TELEPORT: N_("This obstacle has a teleport already."),
    Reason.FAN_ON_MOUTH: N_("A fan blocks the way into this teleport."),
    Reason.MOUTH_SHARED: N_("Two teleports may not pull from the same cell."),
    Reason.FACES_A_TELEPORT: N_("Two teleports may not point at each other."),
    Reason.CARD_NOT_ABOVE: N_("The card goes on a row above the bubble."),
    Reason.CARD_TOO_CLOSE: N_("This row is too near another card, or too near the top."),
    Reason.NOT_A_SIDE: N_("Press towards one of the two arrows."),
}
_POPS = {
    Hazard.WALL: N_("The bubble hit the wall at {cell}."),
    Hazard.ENTRANCE: N_("The bubble fell back on the entrance at {cell}."),
    **{piece.hazard: TOKENS[token].pop for token, piece in PIECES.items() if piece.hazard},
    Hazard.TIME: N_("After a hundred moves the bubble dried out at {cell}."),
}
_BY_WIND, _BY_BOUNCE = N_("A fan's wind pushed it there."), N_("A bounce sent it there.")
_CAUSES = {
    Push.AIR: N_("The air carried it there."),
    Push.BOUNCE: _BY_BOUNCE,
    Push.FLAT_BOUNCE: _BY_BOUNCE,
    Push.TELEPORT: N_("The teleport's far side was blocked."),
}
_TURNS: dict[Direction, str] = {UP: N_("Turn up"), LEFT: N_("Turn left"), RIGHT: N_("Turn right")}
_SIDES = {UP: N_("Go up"), DOWN: N_("Go down"), LEFT: N_("Go left"), RIGHT: N_("Go right")}
_PLAIN = {KEEP: N_("Keep it"), REDRAW: N_("Swap it"), DISCARD: N_("Discard"), DRIFT: N_("Drift")}
_CHARACTER_NAMES = (N_("Pip"), N_("Blot"), N_("Truffle"), N_("Dusk"), N_("Rusty"), N_("Hopper"))


def reason_text(why: Reason) -> str:
    return _(_REASONS.get(why, _NOT_NOW))


def token_summary(state: State, token: Token) -> str:
    """A turn token is offered only the uses that it has now."""
    if token is Token.TURN and token_refusal(state, Action(REDRAW)):
        return (
            _("Turns the air.")
            if token_refusal(state, Action(KEEP))
            else _("Turns the air. Or keep it for later.")
        )
    return _(TOKEN_SUMMARIES[token])


def choice_name(action: Action) -> str:
    """Name an action that goes on no cell."""
    return _(_PLAIN.get(action.verb) or (_TURNS if action.verb is TURN else _SIDES)[action.way])


def play_name(action: Action) -> str:
    """Name any action: a token with its cell, a row for the card, or a choice."""
    if action.verb in PLACED:
        token = _(TOKEN_NAMES[PLACED[action.verb]])
        return _("{token}, {cell}").format(token=token, cell=cell_name(action.cell))
    return _("Row {row}").format(row=action.row) if action.verb is CARD else choice_name(action)


def pop_text(pop: Popped, push: Push) -> str:
    """Return one sentence for where the bubble popped, and another for what sent it there."""
    where = _(_POPS[pop.hazard]).format(cell=cell_name(pop.cell))
    return where if pop.hazard is Hazard.TIME else f"{where} {_(_CAUSES.get(push, _BY_WIND))}"


def player_name(party: Party, player: int) -> str:
    one = party.players[player]
    name = _(_CHARACTER_NAMES[one.character])
    return _("Robot {name}").format(name=name) if one.computer else party.names.get(one.character) or name


def with_player(party: Party, player: int, text: str) -> str:
    """Label a text with the name of the player whom it concerns."""
    return _("{player}: {text}").format(player=player_name(party, player), text=text)


def shafts_text(count: int) -> str:
    return ngettext("{count} shaft", "{count} shafts", count).format(count=count)


def moves_text(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def players_text(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def with_par(text: str, par: int | None) -> str:
    return text + " · " + _("par {moves}").format(moves=par) if par else text


def best_text(level: Level, moves: int | None) -> str:
    return with_par(
        _("Best: {moves}").format(moves=moves_text(moves)) if moves else _("Not won yet"), level.par
    )


def bad_file_text(error: BadFile) -> str:
    return one_line(f"{error.path}: {error_text(error.cause)}")


def stars_text(progress: Progress, level_ids: Collection[str]) -> str:
    """Return the stars of some of the campaign's levels, out of all that they have."""
    return f"{star_count(progress, level_ids)} / {3 * len(level_ids)}"


def drops_text(taken: int, total: int) -> str:
    return _("Drops: {taken} of {total}").format(taken=taken, total=total)


def next_star_text(taken: int, total: int) -> str:
    """Say what a dew level's next star takes, if there is one left to win."""
    second, third = drops_for_stars(total)
    if taken >= third:
        return ""
    if taken >= second or second == third:
        return _("Three stars for all the dew")
    return ngettext("Two stars for {count} drop", "Two stars for {count} drops", second).format(count=second)


def next_medal_text(points: int, medals: Sequence[int], *, as_heading: bool = False) -> str:
    """Name the next medal to aim for, given the scores for silver and gold."""
    notes = _("silver at {points}"), _("gold at {points}")
    headings = _("Silver at {points}"), _("Gold at {points}")
    for text, needed in zip(headings if as_heading else notes, medals, strict=False):
        if points < needed:
            return text.format(points=points_text(needed))
    return ""
