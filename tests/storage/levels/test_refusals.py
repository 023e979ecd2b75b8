"""A map that is wrong, unreadable or oversized is refused in one line that says where, or what to change."""

import base64
import gzip
import re
import tracemalloc
import zlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.storage.errors import BadFile
from game.storage.levels import read_level
from tests.support.tmx import EVERY_PIECE, GIDS, blank_but, gids, layer, saved, tmx

GRID = gids(EVERY_PIECE)
BOARD = layer(GRID)


def level(layers=None, **more):
    return tmx(EVERY_PIECE, layers, **{"queue": "fan"} | more)


def redrawn(old, new):
    return tmx([new if row == old else row for row in EVERY_PIECE], queue="fan")


def data(attributes, text):
    return level(layer(GRID, data=lambda _: f"<data {attributes}>{text}</data>"))


def gzipped(packed):
    return data('encoding="base64" compression="gzip"', base64.b64encode(packed).decode())


def zipped(raw, cut=None):
    return data('encoding="base64" compression="zlib"', base64.b64encode(zlib.compress(raw)[:cut]).decode())


def tileset(attributes="", inside=""):
    return level(tileset=f'<tileset firstgid="1" name="big" {attributes}>{inside}</tileset>')


UNREADABLE = {
    "untick Infinite": level().replace('infinite="0"', 'infinite="1"'),
    "'zstd': in Map > Map Properties, set Tile Layer Format": data(
        'encoding="base64" compression="zstd"', ""
    ),
    "encoded as 'hex'": data('encoding="hex"', "00"),
    "JSON: in Tiled, use File > Save As and choose Tiled map files": '{"type": "map"}',
    "object template": level(BOARD + '<objectgroup><object template="fan.tx"/></objectgroup>'),
    "a tile as an object": level(BOARD + '<objectgroup><object gid="5"/></objectgroup>'),
    "paint the tile on a Tile Layer": level(BOARD + '<objectgroup><object class="Exit"/></objectgroup>'),
    "set Orientation to Orthogonal": level().replace("orthogonal", "isometric"),
    "set both offsets to 0": level(f'<group offsetx="20"><group offsetx="20">{BOARD}</group></group>'),
    "'other.tsx' is missing": level().replace("bubble-travel.tsx", "art/other.tsx"),
    "the tileset 'level.tmx': not a Tiled tileset": level().replace("bubble-travel.tsx", "level.tmx"),
    "the file is empty": "",
    "XML is broken or not UTF-8 (no element found: line": level().removesuffix("</map>\n"),
    "it holds 'svg'": "<svg/>",
    "not UTF-8 (not well-formed (invalid token): line 4": level(name="Příliš").encode("cp1250"),
    "needs a newer version": level(format=2),
}
WRONG = {
    "more than one exit: G1 and E7": redrawn("#.....#", "#.....E"),
    "the ring is open at A1": redrawn("#.....#", "......#"),
    "no entrance": redrawn("##S####", "#######"),
    "blocks the doorstep C1": redrawn("#.....#", "#.#...#"),
    "cannot survive on its first cell, C1": redrawn("#.....#", "#.*...#"),
    "unknown tile 99 at D2 in the layer 'Extra'": level(BOARD + blank_but("D2", 99)),
    "unknown tile 17 at D2": level(BOARD + blank_but("D2", 17)),
    "unknown tile 4294967297 at D2": level(BOARD + blank_but("D2", 2**32 + 1)),
    "unknown tile of class 'lava' at A7": tileset(inside='<tile id="0" type="lava"/>'),
    "unknown tile -1 at D2": level(BOARD + blank_but("D2", -1)),
    "'Extra' has damaged csv data (invalid literal": level(BOARD + blank_but("D2", "x")),
    "teleport at D2 points down": level(BOARD + blank_but("D2", GIDS["teleport-up"] | 1 << 30)),
    "disagree at F6: spikes over bounce": level(BOARD + blank_but("F6", GIDS["spikes"])),
    "disagree at E7: wall over exit": level(BOARD + blank_but("E7", GIDS["wall"])),
    "more than one bubble: B1 and D2": level(BOARD + blank_but("D2", 14) + blank_but("B1", 14)),
    "55 of 56 cells, none for G0": level().replace(",1\n</data>", "\n</data>"),
    "7 of 56 cells, none for A6": zipped(bytes(28)),
    "more data than the map's 56 cells": level().replace(",1\n</data>", ",1,1\n</data>"),
    "damaged zlib data": zipped(bytes(4 * 56), cut=-2),
    "damaged gzip data": gzipped(gzip.compress(bytes(4 * 56))[:-2]),
    "has damaged base64": data('encoding="base64"', "AAAA"),
    "damaged base64 data": data('encoding="base64"', "AAA!"),
    "the width of the layer 'Board' is not the map's": level(layer([row[1:] for row in GRID])),
    "no visible tile layer": level(layer(GRID, 'visible="0"')),
    "no 'queue'": tmx(EVERY_PIECE),
    "two properties called 'queue'": level(QUEUE="bounce"),
    "'queue': 'fna' is not a token": level(queue="fan fna"),
    "'par': it must be a whole number, not '4.5'": level(par="4.5"),
    "'solution': 'fan B4' should be written like": level(solution="fan B4"),
    "'id': '../up' must be": level(id="../up"),
    "the air never blows down": level(air="down"),
    "'prompts': 'Hello' should be written like": level(prompts="Hello"),
    "H3 is not on the board": level(prompts="0 H3: Here"),
    "only aim at a cell": level(prompts="0 aim hand: Here"),
    "not 'exit'": level(prompts="0 exit: Here"),
    "two prompts for step 1": level(prompts="1 air: This\n1 hand: That"),
}
OVERSIZED = {
    "9999999 by 8 tiles": level().replace('width="7"', 'width="9999999"'),
    "limit of 1,000,000 bytes": level(name="x" * 1_000_000),
    "more data than": zipped(bytes(30_000_000)),
    "has more data than the map's": gzipped(gzip.compress(bytes(4)) + gzip.compress(bytes(30_000_000))),
    "the layer 'Board' has more data": data('encoding="csv"', "1," * 400_000),
    "more than 20,000 XML elements": data("", "<tile/>" * 100_000),
    "nested more than 32 deep": level("<group>" * 50_000),
    "more than 64 visible tile layers": level(BOARD * 65),
    "more than 8 tilesets": level(tileset='<tileset firstgid="1" source="level.tmx"/>' * 9),
    "'big' has more than 4,096 tiles": tileset('tilecount="4000000"'),
    "more than 16,384 pixels": tileset(inside='<image source="a.png" width="999999" height="999999"/>'),
    "declares entities": '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><map>&b;</map>',
    "entities or attributes": '<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>'.encode("utf-16"),
    "more than 100 tokens": level(queue="fan " * 101),
    "more than 1,000 lines": level(solution="drift\n" * 1001),
}
REFUSED = UNREADABLE | WRONG | OVERSIZED


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_map_is_refused_with_its_cause(tmp_path, cause):
    path = saved(tmp_path, REFUSED[cause])
    with pytest.raises(BadFile) as refusal:
        read_level(path)
    assert str(refusal.value).startswith(f"{path}: ")
    assert cause in refusal.value.cause
    assert "\n" not in refusal.value.cause


def test_a_json_tileset_is_refused_with_the_format_to_choose(tmp_path):
    saved(tmp_path, '{"type": "tileset"}', "tiles.tsj")
    with pytest.raises(BadFile, match=r"'tiles\.tsj': this is JSON.*\*\.tsx"):
        read_level(saved(tmp_path, level().replace("bubble-travel.tsx", "tiles.tsj")))


@pytest.mark.parametrize("cause", ["more data than", "has more data than the map's"])
def test_a_compressed_layer_is_not_unpacked_past_the_size_of_the_map(tmp_path, cause):
    path = saved(tmp_path, OVERSIZED[cause])
    read_level(saved(tmp_path, level(), "first.tmx"))  # imports pytmx, which is not to be measured
    tracemalloc.start()
    try:
        with pytest.raises(BadFile):
            read_level(path)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


FULL = level(
    f'<group offsetx="0" opacity="1">{BOARD}</group>{blank_but("D2", GIDS["bubble"])}',
    format=1,
    id="a",
    name="b",
    air="up",
    par=3,
    solution="drift",
    prompts="0 B1: c",
    teaches="fan",
    rules="M2",
)
VALUES = [match.span() for match in re.finditer(r'(?<==")[^"]*|\b\w+', FULL)]
ODD = ["", "0", "-1", "1e999", "nan", "²", "9" * 5000, "a" * 5000, "/", ".", "//x/y", "&#0;", "layer", "data"]


@settings(max_examples=400, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.tuples(
            st.sampled_from(VALUES),
            st.sampled_from(ODD) | st.text(max_size=6) | st.integers(0, 2**33).map(str),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_a_mangled_map_gives_a_level_or_our_own_error(tmp_path, changes):
    text = FULL
    for (start, end), odd in sorted(changes, reverse=True):
        text = text[:start] + odd + text[end:]
    try:
        found = read_level(saved(tmp_path, text))
    except BadFile as error:
        assert error.cause.isprintable() and len(error.cause) < 500
    else:
        assert found.name.isprintable() and not found.setup.start().over
