"""A run of Rush as a file. docs/developers/formats.md describes the format."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.engine.rush.log import RunLog, final_run
from game.engine.rush.orders import order_text, parse_order
from game.engine.rush.state import Run
from game.engine.rush.tuning import ORIGINAL_RULES, Pace, current_rules, ticks
from game.engine.turns import PLAYER_COUNTS
from game.error_messages import ErrorMessage
from game.storage.errors import as_bad_file
from game.storage.json_documents import (
    Document,
    iso_date,
    of_kind,
    one_of,
    optional,
    parse_versioned,
    place,
    require_keys,
    required,
    texts,
    whole_number,
)
from game.storage.rules_json import Bounds, ListOf, parse_rules, rules_json
from game.storage.saves.rows import SavedGame, document_text
from game.storage.timed_orders import parse_timed_orders, timed_order_lines

FORMAT = 2
KIND = "rush"
_TICKS = range(ticks(24 * 3600))
KEYS = ("format", "kind", "seed", "players", "pace", "ticks", "orders", "day", "computers", "rules")


def _by_players(item: Bounds) -> ListOf:
    return ListOf(item, len(PLAYER_COUNTS), len(PLAYER_COUNTS))


_WAIT, _BEAT_MS, _POINTS, _SHAFTS = range(1, ticks(10) + 1), range(100, 10_001), range(10_001), range(101)
_LEAST_AND_MOST = ListOf(range(1, 8), 2, 2, ascending=True)
RULE_BOUNDS: dict[str, Bounds] = {
    **dict.fromkeys(("lead_in", "next_lead_in", "burst", "breather", "climb", "swap", "stuck"), _WAIT),
    **dict.fromkeys(("first_beat_ms", "last_beat_ms"), _BEAT_MS),
    **dict.fromkeys(("dew_points", "gold_points", "exit_points"), _POINTS),
    **dict.fromkeys(("hurry_points", "chain_points", "shave_points"), _POINTS),
    **dict.fromkeys(("spike_free_shafts", "fan_only_shafts"), _SHAFTS),
    **dict.fromkeys(("set_back", "hurry", "long_chain", "top_multiplier"), range(1, 21)),
    **dict.fromkeys(("fright", "spike_free_rows", "most_spikes"), range(16)),
    **dict.fromkeys(("gaps", "shifts"), _by_players(ListOf(_LEAST_AND_MOST, 3, 3))),
    "lifting": range(2),
    "lives": range(1, 10),
    "beat_percent": range(50, 101),
    "crowd_percent": _by_players(range(50, 151)),
    "slots": _by_players(range(1, 4)),
    "refill": _by_players(_WAIT),
    "most_moves": range(1, 101),
    "mix": ListOf(range(1, 31), 4, 4),
    "columns": _by_players(range(8, 11)),
    "dewfalls": _by_players(range(4)),
    "card_stages": ListOf(_SHAFTS, 3, 3, ascending=True),
    "card_rows": _by_players(ListOf(ListOf(range(3, 16), 1, 5, ascending=True), 4, 4)),
    "gap_stages": ListOf(_SHAFTS, 2, 2, ascending=True),
    "tokens_a_card": range(1, 6),
}


class RunRecord(NamedTuple):
    log: RunLog
    day: date | None = None  # of a run of the day
    computers: tuple[int, ...] = ()  # the players that a computer has played


def run_json(record: RunRecord) -> Document:
    """Format 1 is written whenever it can be, so that older releases can read the run."""
    log = record.log
    changes = rules_json(log.rules or current_rules(log.pace), ORIGINAL_RULES[log.pace])
    return {
        "format": FORMAT if changes else 1,
        "kind": KIND,
        "seed": log.seed,
        "players": log.players,
        "pace": log.pace.value,
        **({"rules": changes} if changes else {}),
        **({"day": record.day.isoformat()} if record.day else {}),
        **({"computers": [player + 1 for player in record.computers]} if record.computers else {}),
        "ticks": log.ticks,
        "orders": timed_order_lines(log.orders, order_text),
    }


def table_name(pace: Pace, day: date | None, players: int) -> str:
    return f"{day.isoformat() if day else pace.value}:{players}"


def saved_run(run_id: str, record: RunRecord, run: Run) -> SavedGame:
    """`run` is where the record ends. It counts for the most players that it has had."""
    return SavedGame(
        run_id,
        KIND,
        document_text(run_json(record)),
        "playing" if run.lives else "lost",
        mode=KIND,
        subject=table_name(run.pace, record.day, run.most_players),
        moves=run.cleared,
        points=run.score.points,
        helped=bool(record.computers),
    )


def parse_checked_run(path: Path | str, data: bytes) -> tuple[RunRecord, Run]:
    """Return a run and its last position, with every order checked against the rules, or raise `BadFile`."""
    record = parse_run(path, data)
    with as_bad_file(path), place(ErrorMessage("orders")):
        return record, final_run(record.log)


def parse_run(path: Path | str, data: bytes) -> RunRecord:
    """Return a run without playing it through, which is quick enough for a frame, or raise `BadFile`."""
    return parse_versioned(path, data, KEYS, FORMAT, _record)


def _record(document: Document) -> RunRecord:
    require_keys(document, "kind", "seed", "ticks", "orders")
    required(document, "kind", one_of, [KIND])
    seed = required(document, "seed", of_kind, str)
    players = optional(document, "players", 1, whole_number, PLAYER_COUNTS)
    pace = Pace(optional(document, "pace", Pace.STANDARD, one_of, list(Pace)))
    with place("rules"):
        changes = {} if document["format"] == 1 else document.get("rules", {})
        rules = parse_rules(changes, ORIGINAL_RULES[pace], RULE_BOUNDS)
    length = required(document, "ticks", whole_number, _TICKS)
    with place("orders"):
        orders = parse_timed_orders(texts(document["orders"]), length, PLAYER_COUNTS, parse_order)
    with place("computers"):
        computers = [
            whole_number(PLAYER_COUNTS, each) for each in of_kind(list, document.get("computers", []))
        ]
    day = optional(document, "day", None, iso_date)
    return RunRecord(
        RunLog(seed, players, pace, orders, length, rules), day, tuple(each - 1 for each in computers)
    )
