"""The game record: a starting position and the actions played. See docs/developers/records.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.engine import Action, NotationError, Refusal, State, parse_action, play
from game.engine.bag import Bag
from game.engine.cards import Card
from game.engine.events import Hop
from game.engine.grid import ROW_COUNTS, UP, Cells, cell_name, each_cell
from game.engine.legality import refusal
from game.engine.notation import board_rows, parse_board, parse_cell, parse_direction, parse_token
from game.engine.resolution import advance
from game.engine.scoring import Score, score_step
from game.engine.setup import Setup
from game.engine.turns import PLAYER_COUNTS
from game.error_messages import ErrorMessage
from game.storage.json_documents import (
    MOST_BYTES,
    BadValue,
    Document,
    of_kind,
    optional,
    parse_document,
    parse_versioned,
    place,
    require_keys,
    required,
    texts,
    whole_number,
)
from game.storage.misspelt_keys import misspelt_keys, print_warning
from game.storage.safe_reading import read_bytes

FORMAT = 1
MOST_TOKENS = 1000
KEYS = frozenset(
    (
        "format",
        "board",
        "bag",
        "players",
        "shared",
        "card",
        "card_rows",
        "open_bag",
        "bubble",
        "air",
        "dew",
        "gold",
        "actions",
    )
)
_NULLABLE = "board", "card", "bubble"  # for these, null is the same as a missing key


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    actions: tuple[Action, ...] = ()
    extras: Mapping[str, object] = field(default_factory=dict, hash=False)  # keys that change no rule


def positions(record: Record) -> list[State]:
    """Return the start, and the position after each action. An illegal action raises `Refusal`."""
    states = [record.setup.start()]
    for action in record.actions:
        states.append(_after(states[-1], action))
    return states


class Ending(NamedTuple):
    state: State
    score: Score
    longest_chain: int  # the most hops in one move, which a choice of side does not end


def ending_of(record: Record) -> Ending:
    hops: Counter[int] = Counter()
    state, score = record.setup.start(), Score.at_start(record.setup)
    for action in record.actions:
        after, events = play(state, action)
        state, score = after, score_step(score, state, action, events)[0]
        hops[state.moves] += sum(isinstance(event, Hop) for event in events)
    return Ending(state, score, max(hops.values(), default=0))


def _after(state: State, action: Action) -> State:
    if reason := refusal(state, action):
        raise Refusal(reason)
    return advance(state, action)


def record_json(record: Record) -> Document:
    setup = record.setup
    document: Document = {
        "format": FORMAT,
        "board": board_rows(setup.board),
        "bag": [token.value for token in setup.bag],
        "players": setup.players,
        "shared": setup.shared,
    }
    if setup.card:
        document |= {"card": setup.card.face, "card_rows": list(setup.card.avoids)}
    if setup.open_bag:
        document["open_bag"] = True
    if setup.bubble is not None:
        document["bubble"] = cell_name(setup.bubble)
    if setup.air is not UP:
        document["air"] = setup.air.word
    for key, drops in (("dew", setup.dew), ("gold", setup.gold)):
        if drops:
            document[key] = [cell_name(cell) for cell in each_cell(drops)]
    document["actions"] = [str(action) for action in record.actions]
    return document | {key: value for key, value in record.extras.items() if key.strip().lower() not in KEYS}


def read_record(path: Path | str) -> Record:
    """Return the record in a file, with every action checked against the rules, or raise `BadFile`."""
    data = read_bytes(path, MOST_BYTES, pipes=True)
    for cause in misspelt_keys(parse_document(path, data), sorted(KEYS)):
        print_warning(path, cause)
    return parse_record(path, data)[0]


def parse_record(path: Path | str, data: bytes) -> tuple[Record, State]:
    """Return the record in a file's bytes and its last position, or raise `BadFile`."""
    return parse_versioned(path, data, KEYS, FORMAT, _record)


def _record(document: Document) -> tuple[Record, State]:
    setup = _setup(document)
    actions, last = _played(setup, optional(document, "actions", [], texts))
    return Record(setup, actions, {key: value for key, value in document.items() if key not in KEYS}), last


def _setup(document: Document) -> Setup:
    document = {key: value for key, value in document.items() if value is not None or key not in _NULLABLE}
    require_keys(document, "board")
    board = required(document, "board", lambda rows: parse_board(texts(rows)))
    face = optional(document, "card", None, lambda text: "".join(of_kind(str, text).split()))
    avoided: tuple[int, ...] = optional(document, "card_rows", (), _rows)
    return Setup(
        board,
        bag=optional(document, "bag", (), _bag),
        players=optional(document, "players", 1, whole_number, PLAYER_COUNTS),
        shared=optional(document, "shared", False, of_kind, bool),
        card=None if face is None else Card(face, avoided),
        open_bag=optional(document, "open_bag", False, of_kind, bool),
        bubble=optional(document, "bubble", None, lambda text: parse_cell(of_kind(str, text))),
        air=optional(document, "air", UP, lambda text: parse_direction(of_kind(str, text))),
        dew=optional(document, "dew", 0, _drops),
        gold=optional(document, "gold", 0, _drops),
    )


def _drops(value: object) -> Cells:
    drops = 0
    for cell in map(parse_cell, texts(value)):
        if drops >> cell & 1:
            raise BadValue("{cell} is listed twice (D1)", cell=cell_name(cell))
        drops |= 1 << cell
    return drops


def _rows(value: object) -> tuple[int, ...]:
    rows = (whole_number(range(ROW_COUNTS[-1]), row) for row in of_kind(list, value))
    return tuple(dict.fromkeys(rows))


def _bag(value: object) -> Bag:
    names = texts(value)
    if len(names) > MOST_TOKENS:
        raise BadValue("it holds more than the limit of {limit:,} tokens", limit=MOST_TOKENS)
    tokens = []
    for number, name in enumerate(names, start=1):
        with place(ErrorMessage("token {number}", number=number)):
            tokens.append(parse_token(name))
    return tuple(tokens)


def _played(setup: Setup, lines: list[str]) -> tuple[tuple[Action, ...], State]:
    state, actions = setup.start(), []
    for number, line in enumerate(lines, start=1):
        try:
            actions.append(parse_action(line))
            state = _after(state, actions[-1])
        except NotationError as error:
            raise BadValue("action {number}: {cause}", number=number, cause=error.cause) from None
        except Refusal as refused:
            raise BadValue(
                "action {number} ({action}) is illegal: {cause}",
                number=number,
                action=actions[-1],
                cause=ErrorMessage(refused.reason.value),
            ) from None
    return tuple(actions), state
