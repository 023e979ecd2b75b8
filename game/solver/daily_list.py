"""The daily deal, read from a list that ships with the game. `tools.make_daily` writes the list."""

from __future__ import annotations

import json
from datetime import date
from functools import cache

from game.paths import ASSETS
from game.solver.deal_codes import Deal, deal_from_code

DAILY_LIST = ASSETS / "daily.json"


@cache
def _codes() -> tuple[date, list[str]]:
    document = json.loads(DAILY_LIST.read_text(encoding="utf-8"))
    return date.fromisoformat(document["first_day"]), [entry["code"] for entry in document["deals"]]


def daily_deal(day: date) -> Deal:
    """Return the day's deal, for one player with the `coop` bag. Outside the list's years it wraps round."""
    first, codes = _codes()
    return deal_from_code(codes[(day.toordinal() - first.toordinal()) % len(codes)])


def first_day() -> date:
    return _codes()[0]
