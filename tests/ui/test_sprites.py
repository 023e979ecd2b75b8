"""Baked pictures, lettering, and loading in the background."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from threading import Event, current_thread, main_thread
from unittest.mock import patch

import pytest

from game.modes.turns.routes import Play
from game.scenes import routes
from game.ui import fonts, pictures, sprite_cache, text_backgrounds
from game.ui.pictures import FOLDER, is_large, picture_size
from game.ui.renderer import Premultiplied, SurfaceRenderer
from game.ui.sprite import Sprite
from game.ui.sprite_cache import SpriteCache
from tests.support.boards import SHORT
from tests.support.legibility import layout_only
from tests.support.rig import pygame, record_of
from tests.support.tour import tour


@pytest.fixture
def loader(monkeypatch):
    """Block a loader of one thread. Calling this releases it, and waits for all that it was given."""
    monkeypatch.setattr(sprite_cache, "_LOADER", ThreadPoolExecutor(1, "pictures"))
    released = Event()
    sprite_cache._LOADER.submit(released.wait)

    def finish():
        released.set()
        sprite_cache._LOADER.submit(int).result()

    yield finish
    finish()


def test_a_preloaded_sprite_is_made_once_and_off_the_main_thread(loader):
    cache, threads = SpriteCache(1 << 20), []

    def load(_key):
        threads.append(current_thread())
        return Sprite.blank((8, 8))

    assert not cache.preload(["big", "big"], load) and not cache.preload(["big"], load)
    loader()
    assert cache.preload(["big", "big"], load) and cache.find("big").size == (8, 8)
    assert len(threads) == 1 and threads != [main_thread()]


def test_pictures_that_exceed_the_budget_together_are_still_reported_ready(loader):
    cache = SpriteCache(1)
    assert not cache.preload("ab", lambda _: Sprite.blank((8, 8)))
    loader()
    assert cache.preload("ab", lambda _: Sprite.blank((8, 8)))


def test_the_old_screen_stays_up_until_the_new_ones_pictures_are_loaded(rig, loader, monkeypatch):
    monkeypatch.setattr("game.ui.sprite_cache.perf_counter", lambda: 0)
    before = pygame.image.tobytes(rig.picture(), "RGB")
    rig.app.stack.preloads = True
    rig.open(routes.Guide())
    assert pygame.image.tobytes(rig.picture(), "RGB") == before
    rig.wait(60)
    assert rig.app.stack.fading
    loader()
    assert "How to play" in rig.text
    rig.wait(60)
    assert not rig.app.stack.fading


def test_every_large_picture_of_the_tour_is_listed_by_its_scene(rig, monkeypatch):
    stack, unlisted, picture = rig.app.stack, set(), rig.canvas.picture

    def checked(name, width=0, *, height=0, angle=0, flip=False):
        wanted = name, width, height, angle, flip
        if is_large(name) and wanted not in [
            *stack.pictures(rig.canvas),
            *stack.top.later_pictures(rig.canvas),
        ]:
            unlisted.add((rig.screen, name))
        return picture(name, width, height=height, angle=angle, flip=flip)

    monkeypatch.setattr(rig.canvas, "picture", checked)
    with layout_only(rig.canvas):
        for _ in tour(rig):
            rig.app.draw()
            with patch.object(rig.canvas, "sprites", SpriteCache(10**9)):  # every view copes with blanks
                assert not rig.canvas.warm_up(partial(stack.top.draw, rig.canvas), 0)
    assert not unlisted


@pytest.mark.parametrize(
    "destination", [routes.PastGames(), routes.SettingsMenu(), Play(record_of(SHORT, "fan"))]
)
def test_a_screen_whose_sprites_are_made_over_several_frames_looks_the_same(rig, monkeypatch, destination):
    rig.open(destination)
    rig.wait(30)
    whole = rig.picture()
    monkeypatch.setattr("game.ui.sprite_cache.perf_counter", count().__next__)  # a second for each sprite
    rig.canvas.sprites, passes = SpriteCache(10**9), 1
    while not rig.canvas.warm_up(partial(rig.app.stack.draw, rig.canvas), 10):
        assert rig.canvas.hotspots == []
        passes += 1
    assert passes > 2
    assert pygame.image.tobytes(rig.picture(), "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize(
    ("shape", "details"),
    [
        (text_backgrounds.flat, ("red", 0.5, 26, "")),
        (text_backgrounds.enamel, ("#203070", 26, "#ffffff")),
        (text_backgrounds.glow, ("red", 26)),
    ],
)
def test_a_large_plate_looks_as_if_it_were_rasterised_whole(rig, shape, details):
    canvas, box = rig.canvas, pygame.FRect(0, 0, 1200, 800)
    canvas.fill("black")
    canvas.plate(box, shape, *details)
    widened = canvas.surface.copy()
    canvas.fill("black")
    canvas.blit(Sprite.from_svg(shape(box.size, *details), box.size, (600, 400)))
    assert pygame.mask.from_threshold(widened, 0, (8, 8, 8), canvas.surface).count() == 960 * 540


def test_a_picture_decoded_ahead_is_the_same_and_is_not_read_again(rig, monkeypatch):
    usual, load, on_main = pictures._decoded("title/sun"), pygame.image.load, []
    monkeypatch.setattr(pictures, "_ahead", {})
    monkeypatch.setattr(
        pygame.image, "load", lambda path: on_main.append(current_thread() is main_thread()) or load(path)
    )
    pictures.decode_ahead("title")
    early = pictures._decoded("title/sun")
    assert pygame.image.tobytes(early, "RGBA") == pygame.image.tobytes(usual, "RGBA")
    assert on_main and not any(on_main) and "title/view" not in pictures._ahead


def test_a_pictures_size_is_read_from_its_header():
    names = [path.relative_to(FOLDER).with_suffix("").as_posix() for path in sorted(FOLDER.rglob("*.webp"))]
    for name in [name for name in names if not name.endswith(".half")][::12]:
        width, height = pygame.image.load(FOLDER / f"{name}.webp").size
        assert picture_size(name) == (width / 2, height / 2)


def test_system_fonts_are_found_by_the_names_of_windows_and_macos(tmp_path, monkeypatch):
    (tmp_path / "Fonts").mkdir()
    (regular := tmp_path / "Fonts" / "segoeui.ttf").touch()
    known = {"segoeui": "light", "arialunicode": "Arial Unicode.ttf", "pingfang": "PingFang.ttc"}
    monkeypatch.setenv("WINDIR", str(tmp_path))
    monkeypatch.setattr(pygame.font, "match_font", lambda family, _bold: known.get(family))
    assert fonts._system_files.__wrapped__(False) == [str(regular), *known.values()]


def test_only_letters_that_the_typeface_lacks_fall_back(rig, monkeypatch):
    cyrillic = str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))
    own = fonts.font_file("Bubble", True)
    for found, expected in (([own, cyrillic], cyrillic), ([], own)):
        monkeypatch.setattr(fonts, "_system_files", lambda _, found=found: found)
        fonts.font_file.cache_clear()
        assert fonts.font_file("Пузырь", True) == expected
        assert fonts.font_file("Příliš žluťoučký kůň… ×3", True) == own
    fonts.font_file.cache_clear()


def test_a_press_at_a_screen_that_is_still_loading_chooses_nothing(rig, loader):
    rig.app.stack.preloads = True
    rig.key("RETURN")
    rig.frame()
    rig.key("RETURN")
    assert (rig.screen, rig.played) == ("Play", [])


def test_a_premultiplied_copy_blends_as_its_sprite_does_and_the_oldest_make_room():
    sprites = [Sprite.blank((10, 10), (250, 120, 10, alpha)) for alpha in (0, 60, 200, 255)]
    copies = Premultiplied(budget=2 * 400)
    for sprite in sprites:
        plain, quick = (Sprite.blank((40, 40), "#3060c0", opaque=True).surface for _ in range(2))
        SurfaceRenderer(plain).copy(sprite, (5, 5))
        SurfaceRenderer(quick, copies).copy(sprite, (5, 5))
        assert quick.get_at((9, 9))[:3] == pytest.approx(plain.get_at((9, 9))[:3], abs=2)
    assert list(copies) == sprites[2:]


def test_slow_sprites_are_made_one_in_a_frame(rig):
    rig.app.stack.preloads, widths = True, []
    for _ in range(3):
        rig.frame()
        widths.append([rig.canvas.cached_soon(key, lambda: Sprite.blank((5, 5))).width for key in "abc"])
    assert widths == [[5, 1, 1], [5, 5, 1], [5, 5, 5]]
