"""The `check` command, for a hall."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from game.engine.party.air import Air
from game.engine.party.clock import start_game
from game.engine.party.hall import Cell, Hall, Kind, Weight, cell_name
from game.engine.party.rules import MOST_PLAYERS
from game.modes.party.bots.routing import Router
from game.modes.party.maps import is_hall, read_hall
from game.modes.party.stages import stage_setup
from game.storage.errors import one_line
from game.storage.json_documents import Document


def check_map(path: Path) -> tuple[Document, str] | None:
    if not is_hall(path):
        return None
    hall = read_hall(path)
    warnings = [] if hall.versus else stream_faults(hall)
    summary: Document = {
        "valid": True,
        "kind": "versus" if hall.versus else "party",
        "name": hall.name,
        "toys": sorted(hall.toys),
        "warnings": warnings,
    }
    verdict = f"{one_line(str(path))}: a valid {'hall of Versus' if hall.versus else 'stage of Party'}"
    return summary, "\n".join([verdict, *(f"  warning: {warning}" for warning in warnings)])


class BadStream(NamedTuple):
    wand: Cell
    kind: Kind
    free: bool  # it needs no fan; otherwise more than the smallest crew that has it owns


def bad_streams(hall: Hall) -> list[BadStream]:
    game = start_game(stage_setup(hall, "", MOST_PLAYERS))
    router, found = Router(game, Air(game, cleared=True), 0, 0), []
    for wand in hall.wands:
        start = wand.column, 0
        for kind in dict.fromkeys(wand.kinds):
            route = router.route(start, kind, Weight.LIGHT, game.rules.fans * wand.players)
            if not route or not route.fans:
                found.append(BadStream(start, kind, bool(route)))
    return found


def stream_faults(hall: Hall) -> list[str]:
    return [
        f"the {kind} bubbles of the wand at {cell_name(wand)} "
        + ("reach their door with no fan" if free else "cannot be brought home")
        for wand, kind, free in bad_streams(hall)
    ]
