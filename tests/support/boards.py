"""Boards that many tests and pictures share."""

from dataclasses import replace

from game.engine.grid import cell_set
from game.engine.notation import parse_cell
from game.storage.metadata import GameMetadata

BUSY = (
    "####E##### #........# #........# #........# ####...### #........# #>"
    "......<# #........# #..####### #..o.....# "
    "#.......<# #.......<# #........# ###U#...## #........# #.......*# #........# #^.......# ######S###"
)
BUSY_BAG = "fan,bounce,turn,obstacle,teleport,fan,fan,spikes,bounce,turn,obstacle,fan"
TALL = "####E## #.....# #.....# #.....# #.....# #.....# #.....# #.....# #.##..# #.....# #.....# ###S###"
OPEN = "####E### " + "#......# " * 17 + "####S###"
SHORT = "####E## #.....# #.....# #.##..# #.....# #.....# ###S###"


def with_drops(record, dew, gold="", **metadata):
    cells = (cell_set(map(parse_cell, names.split())) for names in (dew, gold))
    setup = replace(record.setup, **dict(zip(("dew", "gold"), cells, strict=True)))
    return GameMetadata(**metadata).written_to(replace(record, setup=setup))
