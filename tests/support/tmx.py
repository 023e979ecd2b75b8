"""Tiled maps written from a board in text, laid out as Tiled itself saves them."""

from xml.sax.saxutils import escape, quoteattr

from game.storage.levels.tilesets import MARKS, TILESET, classes_in, shipped_tileset

GIDS = {name: 1 + tile for tile, name in classes_in(shipped_tileset()).items()}
EXTERNAL_TILESET = f'<tileset firstgid="1" source="{TILESET.name}"/>'
EVERY_PIECE = ["####E##", "#v...o#", "#.L..R#", "#>.#.<#", "#.U..*#", "#....^#", "#.....#", "##S####"]
_GID_OF_MARK = {mark: GIDS[name] for name, mark in MARKS.items()} | {".": 0}


def gids(rows):
    """Return a board's tile numbers, row by row from the top."""
    last_row, last_column = len(rows) - 1, len(rows[0]) - 1
    return [
        [
            GIDS["wall"]
            if mark == "#" and (y in (0, last_row) or x in (0, last_column))
            else _GID_OF_MARK[mark]
            for x, mark in enumerate(row)
        ]
        for y, row in enumerate(rows)
    ]


def csv_data(grid):
    return '<data encoding="csv">\n' + ",\n".join(",".join(map(str, row)) for row in grid) + "\n</data>"


def layer(grid, attributes='id="1" name="Board"', data=csv_data):
    return f'<layer {attributes} width="{len(grid[0])}" height="{len(grid)}">\n  {data(grid)}\n </layer>'


def _property(name, value):
    if isinstance(value, int):
        return f'<property name="{name}" type="int" value="{value}"/>'
    if "\n" in value:
        return f'<property name="{name}">{escape(value)}</property>'
    return f'<property name="{name}" value={quoteattr(value)}/>'


def tmx(rows, layers=None, tileset=EXTERNAL_TILESET, **properties):
    """Return a map's text. `layers` is XML that takes the place of the one layer made from `rows`."""
    lines = "".join(f"  {_property(name, value)}\n" for name, value in sorted(properties.items()))
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down"'
        f' width="{len(rows[0])}" height="{len(rows)}" tilewidth="64" tileheight="64" infinite="0"'
        ' backgroundcolor="#0d1c47" nextlayerid="2" nextobjectid="1">\n'
        f" <properties>\n{lines} </properties>\n {tileset}\n"
        f" {layer(gids(rows)) if layers is None else layers}\n</map>\n"
    )


def blank_but(cell, gid):
    """Return a layer for EVERY_PIECE with one tile on it."""
    grid = [[0] * len(row) for row in EVERY_PIECE]
    grid[-1 - int(cell[1:])]["ABCDEFGHIJ".index(cell[0])] = gid
    return layer(grid, 'name="Extra"')


def saved(folder, content, name="level.tmx"):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path
