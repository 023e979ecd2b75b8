"""Draw the Tiled tileset from the game's art: python -m tools.make_tileset"""

from random import Random
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PIL import Image

from game.storage.levels.tilesets import TILESET, TILESET_PICTURE
from game.ui.pictures import FOLDER
from tools.art.motifs.buildings import SANDSTONE, stone
from tools.art.raster import Painting

SIZE = 64
COLUMNS = 4
WALL = "wall"
_LEDGE = "places/classic/ledge-0"
_BLADES = "pieces/fan-blades"
# Each tile's pictures, lowest first. Maps know a tile by its place in this list, so new ones go at the end.
TILES = {
    "wall": (WALL,),
    "obstacle": (_LEDGE,),
    "entrance": (WALL, "pieces/entrance-up"),
    "exit": (WALL, "pieces/exit-up"),
    **{f"fan-{way}": (f"pieces/fan-{way}", _BLADES) for way in ("up", "right", "down", "left")},
    **{f"teleport-{way}": (_LEDGE, f"pieces/teleport-{way}") for way in ("up", "right", "left")},
    "bounce": ("pieces/bounce",),
    "spikes": ("pieces/spikes",),
    "bubble": ("menus/icon",),
    "dew": ("pieces/dew",),
    "gold": ("pieces/gold-dew",),
}
# The share of a picture's width that lies outside the tile on each side, by its folder.
_MARGINS = {"pieces": 0.1, "places": 0.13, "menus": 0}


def tile_layer(name: str) -> Image.Image:
    if name == WALL:
        image = (
            Painting(SIZE, SIZE).fill(SANDSTONE.mortar).draw(stone(1, 1, SIZE - 2, SIZE - 2, Random(2))).image
        )
    else:
        image = Image.open(FOLDER / f"{name}.webp").convert("RGBA")
        margin = round(image.width * _MARGINS[name.partition("/")[0]])
        image = image.crop((margin, margin, image.width - margin, image.height - margin))
    return image.resize((SIZE, SIZE), Image.Resampling.LANCZOS)


def main() -> None:
    rows = -(-len(TILES) // COLUMNS)
    picture = Image.new("RGBA", (COLUMNS * SIZE, rows * SIZE))
    sizes = {"tilewidth": SIZE, "tileheight": SIZE, "tilecount": rows * COLUMNS, "columns": COLUMNS}
    root = Element(
        "tileset", {"version": "1.8", "name": "bubble-travel"} | {k: str(v) for k, v in sizes.items()}
    )
    width, height = picture.size
    SubElement(root, "image", source=TILESET_PICTURE.name, width=str(width), height=str(height))
    for number, (name, layers) in enumerate(TILES.items()):
        for layer in layers:
            picture.alpha_composite(tile_layer(layer), (number % COLUMNS * SIZE, number // COLUMNS * SIZE))
        SubElement(root, "tile", id=str(number), type=name)
    picture.save(TILESET_PICTURE, optimize=True)
    ElementTree.indent(root, " ")
    TILESET.write_bytes(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


if __name__ == "__main__":
    main()
