"""An expedition as a file. docs/developers/formats.md describes the format."""

from __future__ import annotations

from collections.abc import Container, Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.engine.expedition.actions import Denied, RunAction, parse_run_action
from game.engine.expedition.charms import CHARMS, POOL
from game.engine.expedition.keepers import TIERS
from game.engine.expedition.resolution import play, start_run
from game.engine.expedition.rules import BAGS, EFFECTS, RULES, SHAFTS, TOKENS, Deal, Rules
from game.engine.expedition.state import Run
from game.engine.notation import quoted
from game.engine.turns import PLAYER_COUNTS
from game.error_messages import ErrorMessage
from game.storage.errors import as_bad_file
from game.storage.json_documents import (
    BadValue,
    Document,
    iso_date,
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
)
from game.storage.rules_json import Bounds, ListOf, parse_rules
from game.storage.saves.rows import SavedGame, document_text

FORMAT = 1
KIND = "expedition"
KEYS = (
    "format",
    "kind",
    "seed",
    "players",
    "bag",
    "tier",
    "lesson",
    "day",
    "to_beat",
    "pool",
    "rules",
    "figures",
    "actions",
)
MOST_ACTIONS = 3000


def _exactly(length: int, item: Bounds) -> ListOf:
    return ListOf(item, length, length)


_FEW, _SMALL, _TOLL = range(10), range(101), range(1, 10**9)
RULE_BOUNDS: dict[str, Bounds] = {
    **dict.fromkeys(
        ("coins", "most_bonus", "rare_price", "token_price", "removal_price", "restock_price"), _SMALL
    ),
    **dict.fromkeys(("drop_dew", "gold_dew", "rich_toll_percent", "lesson_percent"), range(1, 1001)),
    **dict.fromkeys(("lives", "chain_from", "chain_step", "charm_slots"), range(1, 10)),
    **dict.fromkeys(("ledges", "rich_spikes", "rich_lead"), _FEW),
    **dict.fromkeys(("steers", "fixed_fans"), _exactly(4, range(5))),
    "gifts": range(1, 3),
    "fixed_bounces": _exactly(4, _FEW),
    "tolls": _exactly(SHAFTS, _TOLL),
    "most_moves": range(12, 101),
    "lesson_toll": _TOLL,
    "rewards": _exactly(4, _SMALL),
    "bag_sizes": ListOf(range(1, 41), 2, 2, ascending=True),
    "stock": _exactly(3, range(5)),
    "strings": _exactly(2, range(31)),
    "golds": _exactly(3, range(31)),
    "mixes": ListOf(_exactly(len(TOKENS), range(13)), len(BAGS), len(BAGS)),
}

# Rules that the first records do not name, with the values that those were played under.
_ADDED_RULES = {"lesson_percent": 100, "gifts": 1, "rich_lead": 0}


class RunRecord(NamedTuple):
    deal: Deal
    actions: tuple[RunAction, ...] = ()
    players: int = 1  # at the start
    day: date | None = None  # of a run of the day
    to_beat: int = 0  # of a run from a code


def positions(record: RunRecord) -> Iterator[Run]:
    """Yield the run before its first action and after each. Raises `BadValue` at one that is refused."""
    run = start_run(record.deal)
    yield run
    for number, action in enumerate(record.actions, start=1):
        try:
            run = play(run, action)[0]
        except Denied as refused:
            raise BadValue(
                "action {number} ({action}) is illegal: {cause}",
                number=number,
                action=str(action)[:60],
                cause=ErrorMessage(refused.reason.value),
            ) from None
        yield run


def final_run(record: RunRecord) -> Run:
    *_, last = positions(record)
    return last


def run_json(record: RunRecord) -> Document:
    """All of the rules are written, so that no release needs to remember another's."""
    deal = record.deal
    rules = deal.rules._asdict()
    figures = {name: [figure, price] for name, figure, price in rules.pop("figures")}
    return {
        "format": FORMAT,
        "kind": KIND,
        "seed": deal.seed,
        "players": record.players,
        "bag": deal.bag,
        "tier": deal.tier,
        **({"lesson": True} if deal.lesson else {}),
        **({"day": record.day.isoformat()} if record.day else {}),
        **({"to_beat": record.to_beat} if record.to_beat else {}),
        "pool": list(deal.pool),
        "rules": rules,
        "figures": figures,
        "actions": [str(action) for action in record.actions],
    }


def subject_of(day: date | None, tier: int) -> str:
    return f"{KIND}:{day or tier}"


def saved_run(run_id: str, record: RunRecord, run: Run) -> SavedGame:
    """`run` is where the record ends."""
    return SavedGame(
        run_id,
        KIND,
        document_text(run_json(record)),
        run.status,
        mode=KIND,
        subject=subject_of(record.day, record.deal.tier),
        moves=run.cleared,
        points=run.score,
        longest_chain=len(run.best.hops),
        begun=bool(record.actions),
    )


def parse_checked_run(path: Path | str, data: bytes) -> tuple[RunRecord, Run]:
    """Return a run and its last position, with every action checked, or raise `BadFile`."""
    record = parse_run(path, data)
    with as_bad_file(path):
        return record, final_run(record)


def parse_run(path: Path | str, data: bytes) -> RunRecord:
    """Return a run without playing it through, or raise `BadFile`."""
    return parse_versioned(path, data, KEYS, FORMAT, _record)


def _record(document: Document) -> RunRecord:
    require_keys(document, "kind", "seed", "actions")
    required(document, "kind", one_of, [KIND])
    players = optional(document, "players", 1, whole_number, PLAYER_COUNTS)
    day = optional(document, "day", None, iso_date)
    to_beat = optional(document, "to_beat", 0, whole_number, range(2**63))
    with place("actions"):
        lines = texts(list_up_to(MOST_ACTIONS, document["actions"]))
    actions = []
    for number, line in enumerate(lines, start=1):
        with place(ErrorMessage("action {number}", number=number)):
            actions.append(parse_run_action(line))
    return RunRecord(_deal(document), tuple(actions), players, day, to_beat)


def _deal(document: Document) -> Deal:
    usual = Deal(required(document, "seed", of_kind, str))
    bag = optional(document, "bag", usual.bag, one_of, BAGS)
    tier = optional(document, "tier", usual.tier, whole_number, range(1, len(TIERS) + 1))
    lesson = optional(document, "lesson", False, of_kind, bool)
    with place("pool"):
        pool = {_known(name, CHARMS) for name in texts(document.get("pool", list(POOL)))}
    with place("rules"):
        written = _ADDED_RULES | of_kind(dict, document["rules"]) if "rules" in document else {}
        rules = parse_rules(written, RULES, RULE_BOUNDS)
    with place("figures"):
        rules = _with_figures(rules, of_kind(dict, document.get("figures", {})))
    return Deal(usual.seed, bag, tier, tuple(name for name in CHARMS if name in pool), lesson, rules)


def _with_figures(rules: Rules, written: Document) -> Rules:
    rows = {row[0]: row for row in rules.figures}
    for typed, value in written.items():
        name = _known(typed, EFFECTS)
        with place(name):
            pair = of_kind(list, value)
            if len(pair) != 2:
                raise BadValue("expected a figure and a price")
            rows[name] = name, whole_number(range(201), pair[0]), whole_number(_SMALL, pair[1])
    return rules._replace(figures=tuple(rows.values()))


def _known(typed: str, names: Container[str]) -> str:
    if (name := typed.strip().lower()) not in names:
        raise BadValue("an expedition has nothing named {text}", text=quoted(typed))
    return name
