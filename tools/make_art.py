"""Bake the game's pictures: `python -m tools.make_art [PATTERN ...] [--sheet OUT.png]`."""

import argparse
import importlib
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from fnmatch import fnmatchcase
from pathlib import Path
from types import ModuleType

from PIL import Image, ImageDraw, ImageFont

from game.ui.pictures import FOLDER, LARGE_AREA
from tools import art
from tools.art.raster import Painting, drafting

Painter = Callable[[], Painting]

QUALITY = 88
# Below this alpha a pixel's colour is mostly rounding error.
FAINTEST = 4
SHEET_WIDTH = 1920
SHEET_GAP = 12
SHEET_LABEL_HEIGHT = 22
SHEET_GROUND = "#3f74b5"


class DuplicatePictureError(Exception):
    """Two modules paint a picture of the same name."""


def find_painters(package: ModuleType = art, *, skip_broken: bool = False) -> dict[str, Painter]:
    """Gather the `PICTURES` of every module in a package and below it."""
    root = Path(package.__path__[0])
    painters: dict[str, Painter] = {}
    owners: dict[str, str] = {}
    for source in sorted(root.rglob("*.py")):
        parts = source.relative_to(root).with_suffix("").parts
        module_name = ".".join((package.__name__, *parts)).removesuffix(".__init__")
        try:
            module = importlib.import_module(module_name)
        except Exception as error:
            if not skip_broken:
                raise
            print(f"Skipped {module_name}: {type(error).__name__}: {error}", file=sys.stderr)
            continue
        for name, painter in getattr(module, "PICTURES", {}).items():
            if name in owners:
                raise DuplicatePictureError(f"{name} is painted by both {owners[name]} and {module_name}")
            painters[name], owners[name] = painter, module_name
    return painters


def picture_name(file: Path, folder: Path) -> str:
    """Return the name of the picture that a file holds, at either density."""
    return file.relative_to(folder).as_posix().removesuffix(".webp").removesuffix(".half")


def save(painting: Painting, name: str, folder: Path) -> None:
    """Write a picture and, if it is large, its copy at half the density."""
    full, half = folder / f"{name}.webp", folder / f"{name}.half.webp"
    full.parent.mkdir(parents=True, exist_ok=True)
    _write_webp(painting.image, full)
    if painting.width * painting.height > LARGE_AREA:
        _write_webp(painting.image.reduce(2), half)
    else:
        half.unlink(missing_ok=True)


def remove_strays(names: set[str], folder: Path) -> None:
    """Delete the pictures that have none of the names."""
    for file in sorted(folder.rglob("*.webp")):
        if picture_name(file, folder) not in names:
            file.unlink()
            print(f"Removed {file.relative_to(folder)}")


def contact_sheet(images: dict[str, Image.Image]) -> Image.Image:
    """Lay labelled images out in rows; none may be wider than the sheet."""
    font = ImageFont.load_default(14)
    places = {}
    x = y = bottom = SHEET_GAP
    for label, image in images.items():
        width = max(image.width, round(font.getlength(label)))
        if x > SHEET_GAP and x + width > SHEET_GAP + SHEET_WIDTH:
            x, y = SHEET_GAP, bottom
        places[label] = x, y
        x += width + SHEET_GAP
        bottom = max(bottom, y + SHEET_LABEL_HEIGHT + image.height + SHEET_GAP)
    sheet = Image.new("RGB", (SHEET_WIDTH + 2 * SHEET_GAP, bottom), SHEET_GROUND)
    for label, (x, y) in places.items():
        ImageDraw.Draw(sheet).text((x, y), label, fill="white", font=font)
        sheet.paste(images[label], (x, y + SHEET_LABEL_HEIGHT), images[label])
    return sheet


def main(arguments: Sequence[str] | None = None, package: ModuleType = art, folder: Path = FOLDER) -> int:
    """Run the command and return its exit status."""
    parser = argparse.ArgumentParser(prog="python -m tools.make_art", description="Bake the pictures.")
    parser.add_argument(
        "patterns", nargs="*", metavar="PATTERN", help="names such as 'pieces/*' (default: all)"
    )
    parser.add_argument("--sheet", type=Path, metavar="OUT.png", help="also write a contact sheet")
    parser.add_argument("--draft", action="store_true", help="write only the sheet, at one pixel a unit")
    options = parser.parse_args(arguments)
    if options.draft and not options.sheet:
        parser.error("--draft needs --sheet")
    try:
        painters = find_painters(package, skip_broken=bool(options.patterns))
    except DuplicatePictureError as error:
        print(error, file=sys.stderr)
        return 1

    patterns = options.patterns or ["*"]
    names = [name for name in painters if any(fnmatchcase(name, pattern) for pattern in patterns)]
    if options.patterns and not names:
        print(f"No picture matches {' or '.join(patterns)}", file=sys.stderr)
        return 1

    previews = {}
    for name in names:
        started = time.perf_counter()
        with drafting() if options.draft else nullcontext():
            painting = painters[name]()
        if not options.draft:
            save(painting, name, folder)
        label = f"{name} {painting.width:g}x{painting.height:g}"
        print(f"{label} in {time.perf_counter() - started:.1f} s")
        if options.sheet:
            previews[label] = painting.image.copy()
            previews[label].thumbnail((SHEET_WIDTH, SHEET_WIDTH))
    if options.sheet:
        contact_sheet(previews).save(options.sheet, compress_level=1)
    if not options.patterns and not options.draft:
        remove_strays(set(names), folder)
    return 0


def _write_webp(image: Image.Image, file: Path) -> None:
    alpha = image.getchannel("A")
    result = _bled(image)
    if alpha.getextrema() != (255, 255):
        result.putalpha(alpha)
    result.save(file, quality=QUALITY, alpha_quality=100, exact=True)


def _bled(image: Image.Image) -> Image.Image:
    """Drop the alpha, giving transparent pixels the colours nearest to them.

    pygame scales without premultiplying, so a hidden colour shows along every edge.
    """
    colours = image.convert("RGB")
    known = image.getchannel("A").point([0] * FAINTEST + [255] * (256 - FAINTEST))
    if known.getextrema() != (0, 255):
        return colours
    coarse = _bled(Image.merge("RGBA", (*colours.split(), known)).reduce(2))
    return Image.composite(colours, coarse.resize(image.size, Image.Resampling.BILINEAR), known)


if __name__ == "__main__":
    sys.exit(main())
