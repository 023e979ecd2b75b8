"""The window on a desktop. `tests/trials/real_desktop.py` tries the same under a real window manager."""

import os
import subprocess
import sys

import pygame
import pytest

from game.app import loop, pacing
from game.audio.cues import Cue
from game.paths import ASSETS
from game.scenes.routes import SettingsMenu
from game.storage.profile import Profile
from tests.support.boards import SHORT
from tests.support.rig import Rig, record_of
from tests.support.window_manager import TITLE_BAR, WindowManager, settle

NORMAL = 980, 560


def shape(folder):
    settings = Profile(folder).settings
    return settings.window_size, settings.maximised, settings.fullscreen


@pytest.mark.parametrize(
    ("screen", "saved"),
    [((1366, 768), (2560, 1400)), ((1280, 720), (1280, 720)), ((800, 500), (99999, 99999))],
)
def test_it_fits_its_screen_and_keeps_the_size_for_a_bigger_one(tmp_path, monkeypatch, screen, saved):
    manager = WindowManager(monkeypatch, screen)
    with Rig(tmp_path, saved) as rig:
        settle(rig)
        box = pygame.Rect(rig.app.window.sdl.position, rig.canvas.pixels)
        assert manager.area.contains(box) and box.top >= TITLE_BAR and box.w > 0.9 * screen[0]
    assert shape(tmp_path)[0] >= min(saved, (16384, 16384))


def test_the_three_shapes_survive_one_another_and_a_restart(tmp_path, monkeypatch):
    manager = WindowManager(monkeypatch)
    with Rig(tmp_path) as rig:
        rig.app.window.sdl.size = NORMAL
        settle(rig)
        manager.change(rig, "maximised", True)
        rig.key("F11")
        settle(rig)
        assert shape(tmp_path) == (NORMAL, True, True)  # already, in case the game is killed
    manager.forget()
    with Rig(tmp_path, NORMAL) as rig:
        assert manager.fullscreen
        rig.key("F11")
        settle(rig)
        assert (manager.maximised, manager.fullscreen) == (True, False)
        manager.change(rig, "maximised", False)
        assert rig.canvas.pixels == NORMAL
    assert shape(tmp_path) == (NORMAL, False, False)


def test_a_size_is_kept_even_if_full_screen_or_the_end_follows_at_once(tmp_path):
    with Rig(tmp_path) as rig:
        rig.app.window.sdl.size = NORMAL
        rig.key("F11")
        rig.frame()
        assert rig.canvas.pixels == pygame.display.get_desktop_sizes()[0]
        rig.key("F11")
        settle(rig)
        assert rig.canvas.pixels == NORMAL
        rig.app.window.sdl.size = 1000, 600
    assert shape(tmp_path) == ((1000, 600), False, False)


def test_the_setting_follows_a_window_manager_into_full_screen_and_out(tmp_path, monkeypatch):
    manager = WindowManager(monkeypatch)
    with Rig(tmp_path, NORMAL) as rig:
        manager.change(rig, "fullscreen", True)
        assert shape(tmp_path) == (NORMAL, False, True)
        rig.key("F11")
        settle(rig)
        assert (manager.fullscreen, rig.canvas.pixels) == (False, NORMAL)
        rig.key("F11")
        settle(rig)
        manager.change(rig, "fullscreen", False)
        assert (shape(tmp_path), rig.canvas.pixels) == ((NORMAL, False, False), NORMAL)


def test_each_full_screen_shortcut_toggles_once_and_plays_nothing(rig):
    rig.play(record_of(SHORT, "fan,fan", "fan B2 right"))
    rig.key("Q")  # which leaves a legal aim
    for key, letter, mod in (
        ("RETURN", pygame.K_RETURN, pygame.KMOD_LALT),
        ("RETURN", pygame.K_RETURN, pygame.KMOD_RALT),
        ("KP_ENTER", pygame.K_KP_ENTER, pygame.KMOD_RALT | pygame.KMOD_LCTRL),  # AltGr on Windows
        ("F", pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI),
        ("F11", pygame.K_F11, 0),
    ):
        before = rig.context.settings.fullscreen
        rig.hold_key(key, 33, letter, mod)
        assert (rig.context.settings.fullscreen, rig.played) == (not before, [])


def test_the_screen_saver_is_held_off_only_while_somebody_plays(rig, monkeypatch):
    def held_off(*events):
        for event in events:
            rig.post(event)
        rig.wait()
        return not pygame.display.get_allow_screensaver()

    monkeypatch.setattr(loop, "KEEP_AWAKE_TICKS", 60)
    rig.key("DOWN")
    assert not held_off()
    rig.play(record_of(SHORT, "fan"))
    assert held_off()
    assert not held_off(pygame.WINDOWFOCUSLOST)
    assert held_off(pygame.WINDOWFOCUSGAINED)
    assert not held_off(pygame.WINDOWMINIMIZED)
    assert held_off(pygame.WINDOWRESTORED)
    rig.wait(60)
    assert not held_off()
    rig.key("ESCAPE")
    assert not held_off()
    rig.press(rig.plug(), "down")  # which the system does not notice
    assert held_off()


@pytest.mark.parametrize(
    ("display", "frames"),
    [(0, 60), (50, 50), (59, 60), (75, 75), (119, 60), (144, 72), (165, 82.5), (240, 60)],
)
def test_frames_come_at_a_whole_part_of_the_displays_rate(display, frames):
    assert pacing.frame_rate_on(display) == frames


def test_the_pace_is_exact_and_a_late_frame_starts_no_rush(monkeypatch):
    class Time:
        now = 0.0

        def perf_counter(self):
            return self.now

        def sleep(self, seconds):
            self.now += seconds + 0.001 * (seconds > 0)  # a sleep always overruns

    monkeypatch.setattr(pacing, "time", time := Time())
    pacer = pacing.Pacer()
    assert sum(pacer.wait(60) for _ in range(600)) == pytest.approx(10, abs=0.002)
    time.now += 1
    assert [pacer.wait(60) for _ in range(3)] == pytest.approx([1, 1 / 60, 1 / 60], abs=0.002)


def test_sdl_is_asked_for_sharp_pixels_before_the_display_starts(tmp_path, monkeypatch):
    monkeypatch.delenv("SDL_WINDOWS_DPI_SCALING", raising=False)
    asked, init = [], pygame.display.init
    monkeypatch.setattr(
        pygame.display, "init", lambda: (asked.append(os.environ.get("SDL_WINDOWS_DPI_SCALING")), init())
    )
    with Rig(tmp_path):
        assert asked[0] == "1"


@pytest.mark.skipif(sys.platform != "linux", reason="the others always have a screen")
@pytest.mark.parametrize("driver", ["", "x11"])
def test_with_no_screen_there_is_one_line_and_no_file(tmp_path, driver):
    env = {"SDL_VIDEODRIVER": driver, "BUBBLE_TRAVEL_HOME": str(tmp_path)}
    run = subprocess.run([sys.executable, ASSETS.parent / "main.py"], env=env, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr == "bubble-travel: there is no screen to open a window on\n"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("deck", "fullscreen"), [("1", True), ("0", False)])
def test_a_steam_deck_starts_in_full_screen_and_can_leave_it(tmp_path, monkeypatch, deck, fullscreen):
    monkeypatch.setenv("SteamDeck", deck)
    manager = WindowManager(monkeypatch, (1280, 800))
    with Rig(tmp_path) as rig:
        settle(rig)
        assert manager.fullscreen == fullscreen
        rig.key("F11")
        settle(rig)
        assert manager.fullscreen != fullscreen


def test_sound_stops_behind_other_windows_unless_asked_not_to(tmp_path):
    def heard_after(event):
        rig.post(event)
        rig.wait()
        pygame.mixer.stop()
        rig.context.speaker.play(Cue.WIN)
        return pygame.mixer.get_busy()

    with Rig(tmp_path, effects_volume=5) as rig:
        assert not heard_after(pygame.WINDOWFOCUSLOST)
        assert heard_after(pygame.WINDOWFOCUSGAINED)
        rig.open(SettingsMenu())
        rig.click_text("Sound")
        rig.click_text("Sound behind other windows")
        assert heard_after(pygame.WINDOWFOCUSLOST)
        assert not heard_after(pygame.WINDOWMINIMIZED)
