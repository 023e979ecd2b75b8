"""The `replay` command."""

from __future__ import annotations

import argparse
from pathlib import Path

from game.app.modes import codecs
from game.cli.reporting import BUBBLE_MARK, DEW_MARK, GOLD_MARK, Report, draw_position, each_file
from game.engine import State, legal_actions, play
from game.engine.bag import contents
from game.engine.events import Hazard, Popped
from game.engine.grid import cell_name, each_cell
from game.engine.notation import board_rows
from game.engine.scoring import Score
from game.engine.state import MOVE_LIMIT, Phase
from game.storage.game_files import read_game_file
from game.storage.records import ending_of, parse_record, positions
from game.storage.saves.codecs import ModeCodec

_POPS = {
    Hazard.WALL: "it hit the wall",
    Hazard.ENTRANCE: "it fell back into the entrance",
    Hazard.OBSTACLE: "it hit an obstacle",
    Hazard.FAN: "it hit a fan",
    Hazard.SPIKES: "it hit spikes",
    Hazard.TELEPORT_FLANK: "it hit a teleport from the wrong side",
    Hazard.TIME: f"it was not home after {MOVE_LIMIT} moves",
}
_DUTIES = {
    Phase.TOKEN: "play a token",
    Phase.SIDE: "choose a side",
    Phase.CARD: "lay the third card",
    Phase.DRIFT: "let the bubble drift",
}
_MOST_LISTED = 12


def add_commands(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = subparsers.add_parser("replay", help="show the position after a record's last action")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a game record, or a run of Rush")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.set_defaults(run=lambda args: each_file(args.files, args.json, replay))


def replay(path: Path) -> Report:
    codec, data = read_game_file(path, codecs())
    if isinstance(codec, ModeCodec):
        return Report(*codec.report(path, data))
    record = parse_record(path, data)[0]
    states = positions(record)
    last = states[-1]
    legal = [str(action) for action in legal_actions(last)]
    score = ending_of(record).score
    hazard = None
    if last.phase is Phase.LOST:
        _, events = play(states[-2], record.actions[-1])
        hazard = next(event.hazard for event in events if isinstance(event, Popped))
    summary = {
        "status": last.status,
        "bubble": cell_name(last.bubble),
        "air": last.air.word,
        "board": board_rows(last.board),
        "hand": list(last.hand),
        "seat": last.seat,
        "legal": legal,
        "trail": [cell_name(state.bubble) for state in states[1:]],
        "moves": last.moves,
        "score": score.points,
        "dew_left": [cell_name(cell) for cell in each_cell(score.drops)],
    }
    lines = [draw_position(last, score), *_in_words(last, hazard, legal)]
    if record.setup.dew or record.setup.gold:
        lines.append(_score_in_words(score))
    return Report(summary, "\n".join(lines))


def _score_in_words(score: Score) -> str:
    kinds = ((f"Dew left ({DEW_MARK})", score.drops & ~score.gold), (f"Gold left ({GOLD_MARK})", score.gold))
    left = (f"{name}: {', '.join(map(cell_name, each_cell(cells))) or 'none'}." for name, cells in kinds)
    return " ".join([f"Score: {score.points:,}.", *left])


def _in_words(state: State, hazard: Hazard | None, legal: list[str]) -> list[str]:
    bubble, cell = f"the bubble ({BUBBLE_MARK})", cell_name(state.bubble)
    if hazard:
        return [f"Lost on move {state.moves}: {bubble} popped at {cell}, because {_POPS[hazard]}."]
    if state.over:
        return [f"Won on move {state.moves}: {bubble} left by the exit at {cell}."]
    bag = ", ".join(f"{count} {token}" for token, count in contents(state.bag).items())
    return [
        f"Playing: {bubble} is at {cell}, and the air blows {state.air.word}. Moves so far: {state.moves}.",
        f"Hand: {', '.join(token or '-' for token in state.hand)}. Bag: {bag or 'empty'}.",
        f"Seat {state.seat} is to {_DUTIES[state.phase]}: "
        + (", ".join(legal) if len(legal) <= _MOST_LISTED else f"{len(legal)} actions are legal")
        + ".",
    ]
