"""Draw the Tiled tileset from the game's art: python -m game.devtools.make_tileset"""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame

from game.paths import ASSETS
from game.storage.levels.tilesets import TILESET, TILESET_PICTURE

SIZE = 64
COLUMNS = 4
# Maps know a tile by its place in this list, so new ones go at the end. The angle turns the art.
TILES = {
    "wall": 0,
    "obstacle": 0,
    "entrance": 0,
    "exit": 0,
    "fan-up": 90,
    "fan-right": 0,
    "fan-down": -90,
    "fan-left": 180,
    "teleport-up": 0,
    "teleport-right": -90,
    "teleport-left": 90,
    "bounce": 0,
    "spikes": 0,
    "bubble": 0,
}
GROUNDS = {"teleport": "obstacle", "entrance": "wall", "exit": "wall"}


def art(name: str) -> pygame.Surface:
    return pygame.image.load_sized_svg(ASSETS / "art" / f"{name}.svg", (SIZE, SIZE))


def main() -> None:
    rows = -(-len(TILES) // COLUMNS)
    picture = pygame.Surface((COLUMNS * SIZE, rows * SIZE), pygame.SRCALPHA)
    sizes = {"tilewidth": SIZE, "tileheight": SIZE, "tilecount": rows * COLUMNS, "columns": COLUMNS}
    root = Element(
        "tileset", {"version": "1.8", "name": "bubble-travel"} | {k: str(v) for k, v in sizes.items()}
    )
    width, height = picture.get_size()
    SubElement(root, "image", source=TILESET_PICTURE.name, width=str(width), height=str(height))
    for number, (name, angle) in enumerate(TILES.items()):
        piece = name.partition("-")[0]
        corner = number % COLUMNS * SIZE, number // COLUMNS * SIZE
        if piece in GROUNDS:
            picture.blit(art(GROUNDS[piece]), corner)
        picture.blit(pygame.transform.rotate(art(piece), angle), corner)
        SubElement(root, "tile", id=str(number), type=name)
    pygame.image.save(picture, TILESET_PICTURE)
    ElementTree.indent(root, " ")
    TILESET.write_bytes(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


if __name__ == "__main__":
    main()
