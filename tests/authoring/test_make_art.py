import importlib
import sys

import pygame
import pytest
from PIL import Image

from tools import make_art
from tools.art.raster import Painting, Shadow
from tools.art.svg import box, disc, linear, tinted

DOT = """
from tools.art.raster import Painting
PICTURES = {"pieces/dot": lambda: Painting(8, 6).fill("#ff0000")}
"""


@pytest.fixture
def bake(tmp_path, monkeypatch):
    """Run the command on a package made of the given modules, writing to tmp_path / "pictures"."""
    monkeypatch.syspath_prepend(tmp_path)

    def run(*arguments, **modules):
        inner = tmp_path / "studio" / "inner"
        inner.mkdir(parents=True, exist_ok=True)
        for name, source in modules.items():
            (inner / f"{name}.py").write_text(source)
        importlib.invalidate_caches()
        return make_art.main(arguments, importlib.import_module("studio"), tmp_path / "pictures")

    yield run
    for name in [name for name in sys.modules if name.split(".")[0] == "studio"]:
        del sys.modules[name]


def test_the_shipped_pictures_are_those_that_have_painters():
    files = [file for file in make_art.FOLDER.rglob("*") if file.is_file()]
    assert {make_art.picture_name(file, make_art.FOLDER) for file in files} == set(make_art.find_painters())


def test_a_large_painting_is_saved_at_both_densities_with_no_dark_fringe(tmp_path):
    make_art.save(Painting.centred(510).draw(disc(0, 0, 200, "#ffffff")), "moon", tmp_path)
    for file, side in (("moon.webp", 1020), ("moon.half.webp", 510)):
        loaded = pygame.image.load(tmp_path / file)
        assert loaded.size == (side, side)
        small = pygame.transform.smoothscale(loaded, (47, 47))
        pixels = [small.get_at((x, y)) for x in range(47) for y in range(47)]
        edge = [pixel for pixel in pixels if 0 < pixel.a < 240]
        assert edge
        assert min(min(pixel.r, pixel.g, pixel.b) for pixel in edge) > 240


def test_a_small_opaque_painting_is_one_file_with_no_alpha(tmp_path):
    make_art.save(Painting(20, 10).fill("#336699"), "tile", tmp_path)
    assert [file.name for file in tmp_path.glob("*.webp")] == ["tile.webp"]
    with Image.open(tmp_path / "tile.webp") as image:
        assert (image.mode, image.size) == ("RGB", (40, 20))


def test_effects_are_placed_in_units():
    painting = Painting.centred(100).draw(box(-10, -10, 20, 20, 0, "#ffffff"), shadow=Shadow(15, 5, 0, 1))
    paint = painting.trimmed()
    assert (paint.left, paint.top, paint.width, paint.height) == (-10, -10, 35, 25)
    assert painting.outlined(4).trimmed().left == pytest.approx(-14, abs=1)  # Its edge is softened.


def test_a_tinted_gradient_is_apart_from_its_original():
    red = box(0, 0, 4, 4, 0, linear(0, 0, 4, 0, "#ff0000", "#ff0000"))
    hidden = tinted(red, "#0000ff", 1)
    assert Painting(4, 4).draw(red + hidden).image.getpixel((4, 4)) == (0, 0, 255, 255)
    assert Painting(4, 4).draw(hidden + red).image.getpixel((4, 4)) == (255, 0, 0, 255)


def test_only_a_full_bake_removes_strays(bake, tmp_path):
    make_art.save(Painting(4, 4), "old", tmp_path / "pictures")
    assert bake("pieces/*", dots=DOT) == 0
    assert {file.name for file in tmp_path.rglob("*.webp")} == {"dot.webp", "old.webp"}
    assert bake() == 0
    assert {file.name for file in tmp_path.rglob("*.webp")} == {"dot.webp"}


def test_a_draft_writes_only_the_sheet(bake, tmp_path):
    assert bake("--draft", "--sheet", str(tmp_path / "sheet.png"), dots=DOT) == 0
    assert (tmp_path / "sheet.png").exists()
    assert not (tmp_path / "pictures").exists()


def test_a_broken_module_is_skipped_only_when_given_a_pattern(bake, capsys):
    assert bake("pieces/*", dots=DOT, broken="def (") == 0
    assert "Skipped studio.inner.broken" in capsys.readouterr().err
    with pytest.raises(SyntaxError):
        bake()


def test_a_name_painted_twice_is_an_error(bake, capsys):
    assert bake(dots=DOT, more_dots=DOT) == 1
    assert "pieces/dot is painted by both" in capsys.readouterr().err
