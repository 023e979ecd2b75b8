import ctypes
import shutil
import time
from array import array
from types import SimpleNamespace

import pygame
import pytest

from game.audio import sound_device, sound_files
from game.audio.cues import Cue
from game.audio.speaker import Speaker
from tests.audio.listening import FULL_SCALE, peak, sharpest_corner

ADDED = pygame.event.Event(pygame.AUDIODEVICEADDED, which=0, iscapture=0)
REMOVED = pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
NO_DEVICE = "no-such-driver"


def frames(speaker, count=60):
    for _ in range(count):
        speaker.update(1 / 60)


def until(speaker, condition):
    """Run frames in real time, as the mixer's fades do."""
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        speaker.update(1 / 60)
        time.sleep(1 / 120)


def use_everything(speaker):
    speaker.set_volumes(10, 10, 10)
    speaker.set_music("fans")
    speaker.set_wind(1)
    speaker.set_muted(False)
    frames(speaker)
    speaker.play(Cue.WIN)
    speaker.play(Cue.BOUNCE, 3)


def heard():
    """Return whether music, wind and cues are playing."""
    if not pygame.mixer.get_init():
        return False, False, False
    wind, *cues = (pygame.mixer.Channel(n).get_busy() for n in range(pygame.mixer.get_num_channels()))
    return pygame.mixer.music.get_busy(), wind, any(cues)


@pytest.fixture
def pieces(monkeypatch):
    """The modules that were handed to the mixer."""
    loaded, load = [], pygame.mixer.music.load

    def spy(file, hint):
        assert not pygame.mixer.music.get_busy(), "loading over a piece would cut it, or block"
        loaded.append(file.getvalue())
        load(file, hint)

    monkeypatch.setattr(pygame.mixer.music, "load", spy)
    return loaded


def test_it_is_silent_until_asked_and_after_closing():
    speaker = Speaker()
    frames(speaker)
    assert not any(heard())
    use_everything(speaker)
    assert all(heard())
    speaker.close()
    speaker.handle(REMOVED)
    use_everything(speaker)
    speaker.close()
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("off", range(3))
def test_each_volume_silences_only_its_own_part(off):
    speaker = Speaker()
    speaker.set_volumes(*(0 if part == off else 1 for part in range(3)))
    speaker.set_music("menu")
    speaker.set_wind(1)
    frames(speaker)
    speaker.play(Cue.WIN)
    assert heard() == tuple(part != off for part in (0, 2, 1))


def test_values_out_of_range_are_brought_in():
    speaker = Speaker()
    speaker.set_volumes(99, 99, -3)
    speaker.set_music("a level of my own")
    speaker.set_wind(7)
    frames(speaker)
    speaker.play(Cue.STAR, -1)
    speaker.play(Cue.STAR, 400)
    assert heard() == (True, False, True)
    assert pygame.mixer.music.get_volume() == 1


def test_the_music_glides_to_a_new_volume_even_at_ten_frames_a_second():
    speaker = Speaker()
    use_everything(speaker)
    speaker.set_volumes(1, 10, 10)
    speaker.update(0.1)
    assert 0.95 < pygame.mixer.music.get_volume() < 1
    frames(speaker, 90)
    assert 0 < pygame.mixer.music.get_volume() < 0.05


def test_only_another_theme_changes_the_piece(pieces):
    speaker = Speaker()
    use_everything(speaker)
    speaker.set_music("fans")
    frames(speaker)
    assert len(pieces) == 1
    speaker.set_music("mazes")
    assert pygame.mixer.music.get_busy()
    until(speaker, lambda: len(pieces) == 2 and pygame.mixer.music.get_busy())


def test_a_piece_waits_for_the_next_beat():
    speaker = Speaker()
    speaker.beat("fans", 0.6)
    frames(speaker, 50)
    assert not pygame.mixer.music.get_busy()
    speaker.beat("fans", 0.6)
    frames(speaker, 1)
    assert pygame.mixer.music.get_busy()


def test_beats_decide_the_music_until_they_stop(pieces):
    speaker = Speaker()
    for _ in range(4):
        speaker.beat("fans", 0.6, lifted=True)
        speaker.set_music("menu")
        frames(speaker, 36)
    assert len(pieces) == 1
    frames(speaker, 36)
    speaker.set_music("menu")
    until(speaker, lambda: len(pieces) == 2)


def test_a_new_piece_follows_after_a_rest(pieces):
    speaker = Speaker()
    use_everything(speaker)
    pygame.mixer.music.stop()
    frames(speaker, 3 * 60)
    assert not pygame.mixer.music.get_busy()
    frames(speaker, 15 * 60)
    assert pygame.mixer.music.get_busy()
    assert len(set(pieces)) == 2


def test_muting_needs_no_frames_and_can_be_undone():
    speaker = Speaker()
    speaker.set_music("menu")
    speaker.set_wind(1)
    frames(speaker)
    speaker.set_muted(True)
    speaker.play(Cue.WIN)
    assert heard() == (True, True, False)
    deadline = time.monotonic() + 20
    while any(heard()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    speaker.set_muted(False)
    frames(speaker)
    assert heard() == (True, True, False)


@pytest.mark.parametrize("news", [ADDED, pygame.event.Event(pygame.WINDOWFOCUSGAINED)])
def test_a_device_that_comes_late_is_used(monkeypatch, news):
    monkeypatch.setenv("SDL_AUDIODRIVER", NO_DEVICE)
    speaker = Speaker()
    use_everything(speaker)
    frames(speaker)
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker.handle(news)
    frames(speaker)
    assert heard() == (True, True, False)


def test_a_lost_device_gives_way_to_another_or_to_silence(monkeypatch):
    speaker = Speaker()
    use_everything(speaker)
    speaker.handle(REMOVED)
    use_everything(speaker)
    assert all(heard())
    monkeypatch.setenv("SDL_AUDIODRIVER", NO_DEVICE)
    speaker.handle(REMOVED)
    use_everything(speaker)
    assert not any(heard())


def test_microphones_and_outputs_that_are_not_ours_interrupt_nothing():
    speaker = Speaker()
    use_everything(speaker)
    frames(speaker)
    speaker.handle(pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=1))
    speaker.handle(pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0))
    speaker.handle(ADDED)
    assert all(heard())


def test_a_mixer_closed_by_someone_else_is_only_silence():
    speaker = Speaker()
    use_everything(speaker)
    pygame.mixer.quit()
    speaker.set_music("menu")
    speaker.set_muted(True)
    use_everything(speaker)
    speaker.close()
    assert not any(heard())


@pytest.mark.parametrize("form", [(22050, 8, 1), (48000, 32, 2), (48000, -16, 6)])
def test_a_mixer_already_open_in_another_format_is_used(form):
    pygame.mixer.init(*form, allowedchanges=0)
    before = pygame.mixer.get_init()
    use_everything(Speaker())
    assert all(heard())
    assert pygame.mixer.get_init() == before
    seconds = sound_files.cue_file(Cue.WIN).stat().st_size / 2 / sound_files.RATE
    assert pygame.mixer.Channel(1).get_sound().get_length() == pytest.approx(seconds, abs=0.01)


@pytest.mark.parametrize("kept", [None, 0, 44, 1025])
def test_missing_or_cut_files_do_not_stop_the_game(monkeypatch, tmp_path, kept):
    if kept is not None:
        for path in shutil.copytree(sound_files.FOLDER, tmp_path / "sound").rglob("*.*"):
            path.write_bytes(path.read_bytes()[:kept])
    with monkeypatch.context() as patch:
        patch.setattr(sound_files, "FOLDER", tmp_path / "sound")
        speaker = Speaker()
        use_everything(speaker)
    speaker.play(Cue.STAR)
    assert heard()[2]


def test_the_mixer_s_real_output_neither_clips_nor_clicks(monkeypatch, tmp_path, pieces):
    recording = tmp_path / "output.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    speaker = Speaker(seed=1)
    use_everything(speaker)
    for step in range(13):
        speaker.play(Cue.BOUNCE, step)
        speaker.update(0.05)
        time.sleep(0.05)
    speaker.set_music("teleports")
    until(speaker, lambda: len(pieces) == 2 and pygame.mixer.music.get_busy())
    speaker.set_muted(True)
    until(speaker, lambda: not any(heard()))
    speaker.close()
    signal = array("h", recording.read_bytes())[::2]
    assert 0.2 < peak(signal) / FULL_SCALE < 0.9
    assert sharpest_corner(signal) / FULL_SCALE < 0.02


def test_windows_with_no_speakers_is_not_kept_waiting_for_the_mixer(monkeypatch):
    speakers, tries = [], []
    winmm = SimpleNamespace(waveOutGetNumDevs=speakers.__len__)
    monkeypatch.setattr(ctypes, "WinDLL", {"winmm": winmm}.get, raising=False)
    monkeypatch.setattr(sound_device, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(pygame.mixer, "init", lambda *_, **__: tries.append(len(speakers)))
    monkeypatch.delenv("SDL_AUDIODRIVER")
    speaker = Speaker()
    speaker.handle(REMOVED)
    speakers.append("headphones")
    frames(speaker)
    speaker.handle(pygame.event.Event(pygame.WINDOWFOCUSGAINED))
    assert tries == [1]
