"""Every way of saving or typing one level gives that level."""

import base64
import codecs
import gzip
import struct
import zlib
from xml.etree.ElementTree import Comment

import pytest

from game.engine.bag import Token
from game.engine.grid import LEFT
from game.engine.notation import board_rows, parse_action, parse_cell
from game.storage.levels import Prompt, read_level
from game.storage.levels.properties import Properties
from game.storage.levels.tilesets import TILESET
from game.storage.levels.xml_files import read_document
from tests.support.paths import DATA
from tests.support.tmx import EVERY_PIECE, GIDS, blank_but, csv_data, gids, layer, saved, tmx

GRID = gids(EVERY_PIECE)
PLAIN = tmx(EVERY_PIECE, queue="fan, bounce")
TILES = TILESET.read_text(encoding="utf-8").split("\n", 1)[1]
EMBEDDED = TILES.replace("<tileset ", '<tileset firstgid="1" ')
ACROSS, UPSIDE_DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def packed(compress, attribute=""):
    def data(grid):
        raw = b"".join(struct.pack("<I", gid) for row in grid for gid in row)
        return f'<data encoding="base64"{attribute}>\n {base64.encodebytes(compress(raw)).decode()}</data>'

    return data


def xml_data(grid):
    tiles = (f'<tile gid="{gid}"/>' if gid else "<tile/>" for row in grid for gid in row)
    return f"<data>{''.join(tiles)}</data>"


def with_layers(layers, **more):
    return tmx(EVERY_PIECE, layers, queue="fan, bounce", **more)


def stone_under(grid):
    """The ring and the obstacles alone, unbroken by doors and teleports."""
    stone = {GIDS[name] for name in GIDS if name.startswith(("wall", "obst", "e", "tele"))}
    return [[GIDS["obstacle"] * (gid in stone) for gid in row] for row in grid]


JUNK = [[GIDS["exit"]] * len(row) for row in GRID]
FORMS = {
    "base64": with_layers(layer(GRID, data=packed(bytes))),
    "zlib": with_layers(layer(GRID, data=packed(zlib.compress, ' compression="zlib"'))),
    "gzip": with_layers(layer(GRID, data=packed(gzip.compress, ' compression="gzip"'))),
    "xml tiles": with_layers(layer(GRID, data=xml_data)),
    "csv with spaces": with_layers(layer(GRID, data=lambda grid: csv_data(grid).replace(",", " , "))),
    "csv with a last comma": PLAIN.replace("\n</data>", ",\n</data>"),
    "flags on empty cells": with_layers(layer(GRID) + blank_but("D2", ACROSS) + blank_but("D2", 1 << 28)),
    "comments between tags": with_layers(None, tileset=EMBEDDED).replace(">\n", "><!-- 7, -->\n"),
    "comment in base64": with_layers(layer(GRID, data=packed(bytes))).replace("\n AQ", "\n A<!--x-->Q"),
    "comment in a property": tmx(EVERY_PIECE, queue="fan,\nbounce").replace("fan,", "fan,<!-- turn, -->"),
    "blank first line": "\ufeff\n" + PLAIN,
    "embedded tileset": with_layers(None, tileset=EMBEDDED),
    "class for type": with_layers(None, tileset=EMBEDDED.replace("type=", "class=")),
    "second tileset": with_layers(
        layer([[gid and gid + 50 for gid in row] for row in GRID]),
        tileset='<tileset firstgid="1" name="other"/><tileset firstgid="51" source="bubble-travel.tsx"/>',
    ),
    "tileset left behind": PLAIN.replace('source="', 'source="../gone/levels/'),
    "tileset on a Windows drive": PLAIN.replace('source="', 'source="C:\\Games\\'),
    "groups": with_layers(f'<group name="a"><group name="b">{layer(GRID)}</group></group>'),
    "pieces over stone": with_layers(layer(stone_under(GRID)) + layer(GRID)),
    "hidden layer": with_layers(layer(GRID) + layer(JUNK, 'name="old" visible="0"')),
    "clear layer": with_layers(layer(GRID) + layer(JUNK, 'name="old" opacity="0"')),
    "hidden group": with_layers(layer(GRID) + f'<group visible="0"><group>{layer(JUNK)}</group></group>'),
    "hidden objects": with_layers(layer(GRID) + '<objectgroup visible="0"><object gid="3"/></objectgroup>'),
    "notes": with_layers(layer(GRID) + "<objectgroup><object><text>hard!</text></object></objectgroup>"),
    "empty image layer": with_layers(layer(GRID) + '<imagelayer name="sketch"/>'),
    "nudged layer": with_layers(layer(GRID, 'name="Board" offsetx="0.5" offsety="-3.25"')),
    "author's properties": with_layers(None, width="wide", layers_used=3).replace(
        "<properties>", '<properties><property name="x" type="class" propertytype="Y"/>'
    ),
    "old doctype": PLAIN.replace("<map ", '<!DOCTYPE map SYSTEM "map.dtd">\n<map '),
    "crlf": PLAIN.replace("\n", "\r\n"),
    "bom": codecs.BOM_UTF8 + PLAIN.encode(),
    "utf-16": PLAIN.encode("utf-16"),
    "utf-16, big-endian": codecs.BOM_UTF16_BE + PLAIN.replace("UTF-8", "UTF-16").encode("utf-16-be"),
    "wrong declaration": PLAIN.replace("UTF-8", "UTF-16"),
    "queue in capitals": tmx(EVERY_PIECE, Queue=" FAN  Bounce "),
    "queue in lines": tmx(EVERY_PIECE, queue="fan,\r\n\tbounce,\n"),
    "queue as a list": PLAIN.replace(
        'value="fan, bounce"/>', 'type="list"><item value="fan"/><item value="bounce"/></property>'
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_level(tmp_path, form):
    level = read_level(saved(tmp_path / "Úrovně 泡", FORMS[form]))
    assert board_rows(level.setup.board) == EVERY_PIECE
    assert level.setup.bag == (Token.FAN, Token.BOUNCE)
    assert level == read_level(saved(tmp_path, PLAIN))


def test_the_tree_keeps_every_comment_and_the_whole_name(tmp_path):
    text = (
        with_layers(None, name="n" * 60).replace("<map ", "<!--a--><map ").replace("<data", "<!--b--><data")
    )
    root = read_document(saved(tmp_path, text + "<!--c-->"), "map")
    assert [comment.text for comment in root.iter(Comment)] == ["a", "c", "b"]
    assert Properties(root).get("name", str) == "n" * 60


def test_a_tileset_beside_the_map_is_the_one_that_counts(tmp_path):
    swapped = TILES.replace("bounce", "?").replace("spikes", "bounce").replace("?", "spikes")
    saved(tmp_path, swapped, TILESET.name)
    rows = board_rows(read_level(saved(tmp_path, PLAIN)).setup.board)
    assert rows == [row.translate(str.maketrans("o*", "*o")) for row in EVERY_PIECE]


@pytest.mark.parametrize(
    ("tile", "flags", "mark"),
    [
        ("fan-right", DIAGONAL | ACROSS, "v"),  # Z, a quarter turn clockwise
        ("fan-right", ACROSS | UPSIDE_DOWN, "<"),
        ("fan-right", DIAGONAL | UPSIDE_DOWN, "^"),
        ("fan-right", ACROSS, "<"),  # X
        ("fan-right", UPSIDE_DOWN, ">"),  # Y
        ("fan-right", DIAGONAL, "v"),
        ("fan-right", DIAGONAL | ACROSS | UPSIDE_DOWN, "^"),
        ("fan-up", DIAGONAL | ACROSS, ">"),
        ("fan-up", UPSIDE_DOWN, "v"),
        ("fan-left", 1 << 28, "<"),
        ("teleport-up", DIAGONAL | ACROSS, "R"),
        ("teleport-up", DIAGONAL | UPSIDE_DOWN, "L"),
        ("teleport-left", DIAGONAL | ACROSS, "U"),
        ("teleport-left", ACROSS, "R"),
        ("bounce", DIAGONAL | ACROSS, "o"),
    ],
)
def test_a_turned_tile_points_the_way_that_it_is_drawn(tmp_path, tile, flags, mark):
    text = with_layers(layer(GRID) + blank_but("E2", GIDS[tile] | flags))
    assert board_rows(read_level(saved(tmp_path, text)).setup.board)[-3][4] == mark


def test_every_property_is_read(tmp_path):
    text = with_layers(
        layer(GRID) + blank_but("D2", GIDS["bubble"]),
        format=1,
        id="mine",
        name="Příliš <úzké> & těsné",
        air="Left",
        par=4,
        solution="FAN b4 right\n\ndrift; steer up",
        prompts="2 Hand: Then, this\n0 b3: Here: press {Confirm}",
        teaches="Fan",
        idea="Go  {round}\nthe rock" + "!" * 200,
        dew_solution="drift, drift",
        rules="m2, W3",
    )
    level = read_level(saved(tmp_path, text))
    assert (level.id, level.name, level.par) == ("mine", "Příliš <úzké> & těsné", 4)
    assert (level.teaches, level.rules) == ("fan", ("M2", "W3"))
    assert (level.setup.bubble, level.setup.air) == (parse_cell("D2"), LEFT)
    assert (level.idea[:20], len(level.idea)) == ("Go (round) the rock!", 120)
    assert level.dew_solution == (parse_action("drift"),) * 2
    assert level.setup.shared and level.setup.open_bag
    assert level.solution == tuple(map(parse_action, ["fan B4 right", "drift", "steer up"]))
    assert level.prompts == (
        Prompt(0, parse_cell("B3"), "Here: press {confirm}"),
        Prompt(2, "hand", "Then, this"),
    )


def test_only_the_queue_is_needed(tmp_path):
    level = read_level(saved(tmp_path, PLAIN, "My first.tmx"))
    assert (level.name, level.par, level.solution, level.prompts) == ("My first", None, (), ())
    # Saved progress depends on this value.
    assert level.id == "my:70f09c1ecffd"


def test_odd_text_stays_one_short_line(tmp_path):
    name = "a\u202e\tb\n../\x7fc" + "d" * 5000
    prompts = "0 air: {0.__class__} {x} {undo} }" + "e" * 5000
    level = read_level(saved(tmp_path, with_layers(None, name=name, prompts=prompts)))
    assert level.name == "a b ../c" + "d" * 31 + "…"
    assert level.prompts[0].text.format(undo="Z").startswith("(0.__class__) (x) Z )eee")
    assert len(level.prompts[0].text) == 120


def test_a_map_saved_by_tiled_itself_is_read():
    """The manual's example, in format 1: its fan is the upward one, turned with the Z key."""
    level = read_level(DATA / "formats" / "side-step.tmx")
    assert board_rows(level.setup.board)[:3] == ["###E####", "#>.....#", "#..#...#"]
    assert (level.name, level.setup.bag, level.par) == ("Side Step", (Token.FAN, Token.BOUNCE), None)
