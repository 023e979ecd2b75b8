"""Baked pictures, lettering, and frames that run out of time."""

from pathlib import Path
from threading import Event, current_thread, main_thread

import pytest

from game.scenes import routes
from game.ui import fonts, pictures
from game.ui.pictures import FOLDER, picture_size
from game.ui.sprite_cache import SpriteCache, Unfinished
from tests.support.rig import pygame


def square():
    return pygame.Surface((8, 8))


def test_a_frame_out_of_time_keeps_what_it_made():
    cache = SpriteCache(1 << 20)
    with cache.limited(1e-12), pytest.raises(Unfinished):
        first = cache.get("first", square)
        cache.get("second", square)
    with cache.limited(1e-12):
        assert cache.get("first", square) is first
        assert cache.get("second", square).size == (8, 8)


def test_a_slow_picture_loads_beside_the_frames_and_only_once():
    cache, ready, loads = SpriteCache(1 << 20), Event(), []

    def load():
        loads.append(ready.wait())
        return square()

    for _ in range(2):
        with cache.limited(1e-3), pytest.raises(Unfinished):
            cache.get_slowly("big", load)
    ready.set()
    assert (cache.get_slowly("big", load).size, loads) == ((8, 8), [True])


def test_the_old_screen_stays_up_until_the_new_one_is_whole(rig):
    before = pygame.image.tobytes(rig.picture(), "RGB")
    rig.app.stack.patience = 1e-12
    rig.open(routes.Guide())
    assert pygame.image.tobytes(rig.picture(), "RGB") == before
    rig.wait(60)
    assert rig.app.stack.fading
    rig.app.stack.patience = None
    assert "How to play" in rig.text
    rig.wait(60)
    assert not rig.app.stack.fading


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


def test_a_middling_picture_is_slow_only_until_it_is_in_memory(rig):
    pictures._kept.cache_clear()
    assert pictures.loads_slowly("pieces/bubble") and not pictures.loads_slowly("pieces/film")
    pictures.load_picture("pieces/bubble", (8, 8))
    assert not pictures.loads_slowly("pieces/bubble")


def test_a_pictures_size_is_read_from_its_header():
    names = [path.relative_to(FOLDER).with_suffix("").as_posix() for path in sorted(FOLDER.rglob("*.webp"))]
    for name in [name for name in names if not name.endswith(".half")][::12]:
        width, height = pygame.image.load(FOLDER / f"{name}.webp").size
        assert picture_size(name) == (width / 2, height / 2)


def test_only_letters_that_the_typeface_lacks_fall_back(rig, monkeypatch):
    cyrillic = str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))
    own = fonts.font_file("Bubble", True)
    for found, expected in (([own, cyrillic], cyrillic), ([], own)):
        monkeypatch.setattr(fonts, "_system_files", lambda _, found=found: found)
        fonts.font_file.cache_clear()
        assert fonts.font_file("Пузырь", True) == expected
        assert fonts.font_file("Příliš žluťoučký kůň… ×3", True) == own
    fonts.font_file.cache_clear()


def test_a_press_at_a_screen_that_is_still_loading_chooses_nothing(rig):
    rig.app.stack.patience = 1e-12
    rig.key("RETURN")
    rig.frame()
    rig.key("RETURN")
    assert (rig.screen, rig.played) == ("Play", [])
