"""Draw the party's tileset, or set the star targets of stages from bots' games.

python -m tools.make_party tileset
python -m tools.make_party stars [STAGE ...]
"""

import sys
from math import sqrt
from pathlib import Path
from statistics import mean
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PIL import Image, ImageDraw, ImageFont

from game.engine.party.clock import start_game
from game.engine.party.hall import AIR, Hall, parse_hall
from game.engine.party.rules import MOST_PLAYERS
from game.modes.party.bots import QUICK, SLOW, Bot
from game.modes.party.bots.playing import play_out
from game.modes.party.maps import TILESET
from game.modes.party.pieces import TILES
from game.modes.party.stages import STAGES, stage, stage_path, stage_setup
from game.timing import TICKS_A_SECOND

SIZE, COLUMNS = 64, 7
_COLOURS = {
    "heart": "#f2556b", "moon": "#4a9cf0", "leaf": "#6fbf3f", "sun": "#f09a2a", "wall": "#8a6a52",
    "wand": "#1f9a98", "a": "#b060d0", "b": "#b09a20",
}  # fmt: skip
_SEEDS = ("stars-1", "stars-2")
_STOP = 20 * TICKS_A_SECOND
_LEEWAY = 0.85  # a slow team's score varies more than that of one that stops
_ONE_STAR, _THREE_STARS = 0.3, 0.75  # of a slow team's worst score, and of a quick team's mean


def write_tileset() -> None:
    """Each tile is a plate with its class written on it."""
    picture = Image.new("RGBA", (COLUMNS * SIZE, -(-len(TILES) // COLUMNS) * SIZE))
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(15)
    root = _element("tileset", version=1.8, name=TILESET.stem, tilewidth=SIZE, tileheight=SIZE)
    root.attrib |= {"tilecount": str(len(TILES)), "columns": str(COLUMNS)}
    image = TILESET.with_suffix(".png")
    root.append(_element("image", source=image.name, width=picture.width, height=picture.height))
    for number, name in enumerate(TILES):
        x, y, words = number % COLUMNS * SIZE, number // COLUMNS * SIZE, name.split("-")
        colour = next((_COLOURS[word] for word in words if word in _COLOURS), "#5a6490")
        radius = 4 if words[0] in ("wall", "door", "gate", "teleport") else 26
        draw.rounded_rectangle((x + 1, y + 1, x + SIZE - 2, y + SIZE - 2), radius, colour)
        draw.text((x + SIZE / 2, y + SIZE / 2), "\n".join(words), "white", font, "mm", align="center")
        root.append(_element("tile", id=number, type=name))
    picture.save(image, optimize=True)
    _write(TILESET, root)


def write_map(path: Path, hall: Hall) -> None:
    size = {"width": len(hall.rows[0]), "height": len(hall.rows)}
    grid = {"orientation": "orthogonal", "renderorder": "right-down", "tilewidth": SIZE, "tileheight": SIZE}
    root = _element("map", version=1.8, **grid, **size, infinite=0, nextlayerid=2, nextobjectid=1)
    stated = (("format", "1"), *hall.properties)
    SubElement(root, "properties").extend(_element("property", name=k, value=v) for k, v in stated)
    root.append(_element("tileset", firstgid=1, source=TILESET.name))
    root.append(layer := _element("layer", id=1, name="hall", **size))
    gids = [AIR, *(piece.mark for piece in TILES.values())]
    rows = (",".join(str(gids.index(mark)) for mark in row) for row in hall.rows)
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    _write(path, root)


def scores(hall: Hall, players: int, seconds: float, until: int | None = None) -> list[int]:
    games = (start_game(stage_setup(hall, seed, players)) for seed in _SEEDS)
    return [play_out(g, [Bot(g, seat, seconds) for seat in g.crew], [], until)[0].score for g in games]


def with_stars(hall: Hall) -> Hall:
    """The first star lies between a quick team that stops early and a slow one that plays on."""
    lists = []
    for players in range(1, MOST_PLAYERS + 1):
        stopping, slow = max(scores(hall, players, QUICK, _STOP)), min(scores(hall, players, SLOW))
        one = max(_LEEWAY * sqrt(stopping * slow), _ONE_STAR * slow)
        three = _THREE_STARS * mean(scores(hall, players, QUICK))
        lists.append(" ".join(str(int(round(score, -2))) for score in (one, (one + three) / 2, three)))
    return parse_hall(hall.rows, dict(hall.properties) | {"stars": ", ".join(lists)})


def _element(tag: str, **attributes: object) -> Element:
    return Element(tag, {name: str(value) for name, value in attributes.items()})


def _write(path: Path, root: Element) -> None:
    ElementTree.indent(root, " ")
    path.write_bytes(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["tileset"]:
            write_tileset()
        case ["stars", *numbers]:
            for number in map(int, numbers or STAGES):
                write_map(stage_path(number), with_stars(stage(number)))
        case _:
            sys.exit(__doc__)
