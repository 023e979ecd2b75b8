"""What sound costs, and how loud an hour of each theme gets: `python -m tests.benchmarks.sound`."""

import os
import statistics
import time
from random import Random

import pygame

from game.audio.composer import compose
from game.audio.cues import ENDINGS, Cue
from game.audio.effects import TOP_STEP, load
from game.audio.music_styles import STYLES
from game.audio.speaker import Speaker
from tests.audio.listening import FULL_SCALE, peak, rendered, samples

_SECONDS_A_THEME = 4


def _cost(call, *arguments):
    start = time.thread_time()
    call(*arguments)
    return 1000 * (time.thread_time() - start)


def _report(name, costs):
    print(f"{name}: median {statistics.median(costs):.3f} ms, worst {max(costs):.2f} ms")


def _megabytes():
    import resource  # Windows has none

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _play():
    """Play in real time, with far more cues and changes of theme than a game has."""
    rng = Random(1)
    memory, start = _megabytes(), time.perf_counter()
    speaker = Speaker(seed=1)
    print(f"opening: {1000 * (time.perf_counter() - start):.1f} ms")
    speaker.set_wind(1)
    updates, plays, changes = [], [], []
    used, start = time.process_time(), time.perf_counter()
    for name in STYLES:
        changes.append(_cost(speaker.set_music, name))
        for frame in range(60 * _SECONDS_A_THEME):
            updates.append(_cost(speaker.update, 1 / 60))
            if frame % 10 == 0:
                plays.append(_cost(speaker.play, rng.choice(list(Cue)), rng.randint(0, TOP_STEP)))
            time.sleep(1 / 60)
    share = (time.process_time() - used) / (time.perf_counter() - start)
    _report("update", updates)
    _report("play", plays)
    _report("set_theme", changes)
    print(f"all threads: {share:.1%} of a core; memory: {_megabytes() - memory:.1f} MB more")
    _report("first load of a cue", [_cost(load, cue, 0) for cue in Cue])
    _report("first load of a raised cue", [_cost(load, cue, 1) for cue in Cue if cue not in ENDINGS])


def _listen():
    for name, style in STYLES.items():
        rng = Random(1)
        seconds = loudest = pieces = 0
        while seconds < 3600:
            sound = rendered(style, compose(style, rng))
            seconds += sound.get_length()
            loudest = max(loudest, peak(samples(sound)) / FULL_SCALE)
            pieces += 1
        print(f"{name}: {pieces} pieces in an hour, peak {loudest:.3f}")


if __name__ == "__main__":
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    _play()
    pygame.mixer.music.stop()
    _listen()
