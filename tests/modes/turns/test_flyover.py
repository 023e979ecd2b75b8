"""The flight after a win, and the picture of it."""

import io
import threading
from datetime import datetime
from itertools import groupby
from unittest.mock import patch

import pygame
import pytest

from game.engine.events import Hop
from game.modes.turns.views import share_picture
from game.modes.turns.views.flyover import Flyover
from game.storage.history import History, hops_of
from game.storage.levels import campaign_levels
from game.storage.writer import BackgroundWriter
from game.ui.png import png_of
from game.ui.sprite import Sprite
from tests.support.boards import SHORT, with_drops
from tests.support.rig import Rig, record_of


def start_flight(rig, **metadata):
    rig.play(with_drops(record_of(SHORT, "fan,spikes", "fan B2 right"), "E3 B5", "E5", **metadata))
    rig.key("F")
    rig.until(lambda: rig.screen == "Results")


def pictures(rig):
    return sorted((rig.context.profile.folder / "pictures").iterdir())


def test_every_level_is_flown_hop_for_hop_with_no_stop_and_slowest_at_the_door():
    for level in campaign_levels():
        history = History(level.setup, level.dew_solution or level.solution)
        flight, clips = Flyover(history), []
        while not flight.over:
            flight.update()
            clips.append(flight.clip)
        runs = [(clip, len(list(ticks))) for clip, ticks in groupby(clips)]
        _take_off, *hops, _home = runs
        assert all(clip and isinstance(clip.event, Hop) for clip, _ticks in hops), level.id
        assert [clip.event[1:] for clip, _ticks in hops] == [hop[1:] for hop in hops_of(history.steps)]
        assert hops[-1][1] > 4 * hops[0][1] or len(hops) < 3
        assert len(clips) < 8 * 60 and flight.score == history.score


def test_the_score_is_counted_item_by_item(rig):
    start_flight(rig)
    assert "0 Dew ×0" in rig.text and "New deal" not in rig.text
    rig.until(lambda: rig.scene.view._win.flight.collected)
    assert "100 Dew ×1 0 Golden dew ×0" in rig.text and "0 Home" in rig.text
    rig.settle()
    assert "100 Dew ×1 300 Golden dew ×1 100 Chain bonus 1,000 Home" in rig.text
    assert rig.session.history.score.points == 1500


@pytest.mark.parametrize("press", ["RETURN", "Q", "T", "click"])
def test_a_press_skips_it_and_neither_it_nor_a_hasty_second_chooses_anything(rig, press):
    start_flight(rig)
    rig.wait(40)
    for _ in range(1 if press == "T" else 2):
        rig.click((1700, 720)) if press == "click" else rig.key(press)
    rig.wait(25)
    assert (rig.screen, rig.state.status) == ("Results", "won")
    assert "1,000 Home New deal" in rig.text


def test_with_reduced_motion_there_is_no_flight(tmp_path):
    with Rig(tmp_path, reduced_motion=True) as rig:
        start_flight(rig)
        assert "1,000 Home New deal" in rig.text


def test_one_press_saves_one_picture_whatever_the_name_and_overwrites_none(rig):
    with patch.object(share_picture, "datetime") as clock:
        clock.now.return_value = datetime(2030, 1, 2)
        for _ in range(2):
            start_flight(rig, name="../CON: {0} <ž>" + "ř" * 60)
            for _ in range(2):
                rig.key("E")
                rig.frame()
            rig.wait()
            assert "The picture is saved:" in rig.text
    second, first = pictures(rig)
    assert first.name.startswith("2030-01-02-000000-CON-0-ž-ř") and second.stem == f"{first.stem} (2)"
    assert pygame.image.load(first).size == rig.canvas.pixels


def test_a_folder_that_cannot_be_made_is_reported_and_can_be_tried_again(rig):
    blocker = rig.context.profile.folder / "pictures"
    blocker.touch()
    start_flight(rig)
    rig.settle()
    for words in ("could not be saved in", "The picture is saved"):
        rig.point((900, 500))
        rig.click_text("Picture")
        rig.frame()
        rig.wait()
        assert words in rig.text
        if blocker.is_file():
            blocker.unlink()
    assert len(pictures(rig)) == 1 and rig.context.profile.writer.refusal is None


def test_frames_go_on_while_the_disk_is_busy(tmp_path):
    writer, free = BackgroundWriter(), threading.Event()
    with Rig(tmp_path, writer=writer) as rig:
        start_flight(rig)
        writer.submit("slow", lambda: free.wait(20))
        rig.key("E")
        rig.frame()
        assert not (tmp_path / "pictures").exists()
        free.set()
        writer.flush()
        assert len(pictures(rig)) == 1


def test_a_png_holds_the_same_pixels(rig):
    sprite = Sprite.from_picture("pieces/star", (33, 20))
    loaded = pygame.image.load(io.BytesIO(png_of(sprite)))
    assert pygame.image.tobytes(loaded, "RGB") == pygame.image.tobytes(sprite.surface, "RGB")
