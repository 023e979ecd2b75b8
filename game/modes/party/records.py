"""A stage or a round as a file. docs/developers/formats.md describes the format."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from game.engine.party.hall import PROPERTIES, Hall
from game.engine.party.log import GameLog, final_game
from game.engine.party.orders import parse_order
from game.engine.party.rules import MOST_PLAYERS, STAGE_RULES, VERSUS_RULES, Rules
from game.engine.party.state import Game, Setup
from game.error_messages import ErrorMessage
from game.modes.party.bots import RIVAL_STRENGTHS
from game.modes.party.cup import HANDICAPS, Cup
from game.modes.party.maps import checked_hall
from game.modes.party.stages import STAGES
from game.storage.errors import as_bad_file
from game.storage.json_documents import (
    BadValue,
    Document,
    list_up_to,
    of_kind,
    one_of,
    optional,
    parse_versioned,
    place,
    require_keys,
    required,
    texts,
    whole_number,
    with_keys,
)
from game.storage.rules_json import Bounds, ListOf, parse_rules, within
from game.storage.saves.rows import SavedGame, document_text
from game.storage.timed_orders import parse_timed_orders, timed_order_lines

FORMAT = 1
PARTY, VERSUS = KINDS = ("party", "versus")
KEYS = (
    "format", "kind", "seed", "players", "stage", "sides", "handicaps", "cup", "computers", "strength",
    "hall", "rules", "ticks", "orders",
)  # fmt: skip
MOST_ORDERS = 12_000
_PLAYERS = range(1, MOST_PLAYERS + 1)
_BEATS, _POINTS = range(1, 401), range(2001)
_BY_PLAYERS = ListOf(_BEATS, MOST_PLAYERS, MOST_PLAYERS)
RULE_BOUNDS: dict[str, Bounds] = {
    **dict.fromkeys(Rules._fields, _BEATS),
    **{name: _POINTS for name in Rules._fields if name.endswith("_points")},
    **dict.fromkeys(("warm_up", "finale", "shifts", "pop_cost"), range(101)),
    **dict.fromkeys(("fans", "reach", "breaths"), range(1, 7)),
    **dict.fromkeys(("fan_percent", "lever", "lantern", "toy_percent", "wands"), _BY_PLAYERS),
    "length": range(1, 301),
    "beat_ticks": range(12, 121),
    "bubble_life": range(1, 41),
    "points": ListOf(_POINTS, 1, 3),
}


class GameRecord(NamedTuple):
    log: GameLog
    stage: int = 0  # its number, if it is a shipped one
    cup: Cup | None = None  # as it stood before this round
    computers: tuple[int, ...] = ()  # the seats that a computer has played
    strength: int = 1  # of the computer rivals, from 0

    @property
    def kind(self) -> str:
        return VERSUS if self.log.setup.sides else PARTY


def record_json(record: GameRecord) -> Document:
    log, cup = record.log, record.cup
    setup = log.setup
    optional = {
        "stage": record.stage,
        "sides": [side + 1 for side in setup.sides],
        "handicaps": list(setup.handicaps),
        "cup": cup and {"seed": cup.seed, "played": cup.played, "wins": list(cup.wins)},
        "computers": [player + 1 for player in record.computers],
        "strength": record.strength + 1 if setup.sides else 0,
    }
    return {
        "format": FORMAT,
        "kind": record.kind,
        "seed": setup.seed,
        "players": setup.players,
        **{key: value for key, value in optional.items() if value},
        "hall": {**dict(setup.hall.properties), "rows": list(setup.hall.rows)},
        "rules": {k: list(v) if isinstance(v, tuple) else v for k, v in setup.rules._asdict().items()},
        "ticks": log.ticks,
        "orders": timed_order_lines(log.orders, str),
    }


def saved_game(game_id: str, record: GameRecord, game: Game) -> SavedGame:
    """`game` is where the record ends."""
    return SavedGame(
        game_id,
        record.kind,
        document_text(record_json(record)),
        game.status,
        mode=record.kind,
        subject=f"stage:{record.stage}" if record.stage else "",
        name=game.hall.name,
        moves=game.stars,
        points=max(game.scores),
        helped=bool(record.computers),
    )


def parse_checked_record(path: Path | str, data: bytes) -> tuple[GameRecord, Game]:
    """Return a record and its last position, with every order checked, or raise `BadFile`."""
    record = parse_record(path, data)
    with as_bad_file(path), place(ErrorMessage("orders")):
        return record, final_game(record.log)


def parse_record(path: Path | str, data: bytes) -> GameRecord:
    """Return a record without playing it through, or raise `BadFile`."""
    return parse_versioned(path, data, KEYS, FORMAT, _record)


def _record(document: Document) -> GameRecord:
    require_keys(document, "kind", "seed", "players", "hall", "ticks", "orders")
    setup = _setup(document)
    ticks = required(document, "ticks", whole_number, range(setup.rules.length * setup.rules.beat_ticks + 1))
    with place("orders"):
        lines = texts(list_up_to(MOST_ORDERS, document["orders"]))
        orders = parse_timed_orders(lines, ticks, _PLAYERS, parse_order)
    stage = optional(document, "stage", 0, whole_number, STAGES)
    with place("cup"):
        cup = _cup(of_kind(dict, document["cup"]), setup) if "cup" in document and setup.sides else None
    computers = optional(document, "computers", (), within, ListOf(_PLAYERS, 0, MOST_PLAYERS))
    strength = optional(document, "strength", 2, whole_number, range(1, len(RIVAL_STRENGTHS) + 1))
    log = GameLog(setup, orders, ticks)
    return GameRecord(log, stage, cup, tuple(each - 1 for each in computers), strength - 1)


def _setup(document: Document) -> Setup:
    with place("hall"):
        hall = _hall(with_keys(of_kind(dict, document["hall"]), ("rows", *PROPERTIES)))
    required(document, "kind", one_of, [VERSUS if hall.versus else PARTY])
    seed = required(document, "seed", _seed, 1000)
    players = required(document, "players", whole_number, _PLAYERS[hall.versus :])
    with place("rules"):
        rules = parse_rules(
            document.get("rules", {}), VERSUS_RULES if hall.versus else STAGE_RULES, RULE_BOUNDS
        )
        if rules.beat_ticks % 2:
            raise BadValue("beat_ticks must be even")
    if not hall.versus:
        return Setup(hall, seed, players, rules)
    with place("sides"):
        sides = within(ListOf(_PLAYERS, players, players), document.get("sides", list(_PLAYERS[:players])))
        if (count := len(set(sides))) != max(sides) or count < 2:
            raise BadValue("there must be two or more, numbered from 1 without a gap")
    handicaps = optional(document, "handicaps", (0,) * count, within, ListOf(HANDICAPS, count, count))
    return Setup(hall, seed, players, rules, tuple(side - 1 for side in sides), handicaps)


def _seed(longest: int, value: object) -> str:
    if len(seed := of_kind(str, value)) > longest:
        raise BadValue("it is longer than {limit:,} characters", limit=longest)
    return seed


def _hall(document: Document) -> Hall:
    stated = {name: optional(document, name, "", of_kind, str) for name in PROPERTIES}
    return checked_hall(tuple(required(document, "rows", texts)), stated)


def _cup(document: Document, setup: Setup) -> Cup:
    count = len(setup.handicaps)
    seed = required(document, "seed", _seed, 900)  # a round's seed is made from it
    played = required(document, "played", whole_number, range(1000))
    wins = required(document, "wins", within, ListOf(range(played + 1), count, count))
    slow = setup.rules.beat_ticks > VERSUS_RULES.beat_ticks
    return Cup(seed, setup.sides, setup.handicaps, wins, played, slow)
