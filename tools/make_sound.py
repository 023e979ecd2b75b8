"""Synthesise everything in assets/sound: `python -m tools.make_sound`."""

import io
import struct
import wave
from collections.abc import Iterable
from itertools import chain, pairwise

from game.audio import sound_files
from game.audio.cues import Cue
from game.audio.notes import Instrument
from tools.sound import cue_recipes, instrument_recipes, wind_recipe
from tools.sound.synth import Signal


def _whole(signal: Iterable[float]) -> list[int]:
    return [round(sample * 32767) for sample in signal]


def _wav(*sides: Signal) -> bytes:
    samples = _whole(chain.from_iterable(zip(*sides, strict=True)))
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((len(sides), 2, sound_files.RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"={len(samples)}h", *samples))
    return data.getvalue()


def _differences(signal: Signal) -> bytes:
    steps = [(after - before) % 0x10000 for before, after in pairwise([0, *_whole(signal)])]
    return struct.pack(f"<{len(steps)}H", *steps)


def main() -> None:
    made = {sound_files.cue_file(cue): _wav(cue_recipes.sound(cue)) for cue in Cue}
    made |= {
        sound_files.instrument_file(each): _differences(instrument_recipes.note(each)) for each in Instrument
    }
    made[sound_files.wind_file()] = _wav(wind_recipe.side(seed=1), wind_recipe.side(seed=2))
    for path, data in made.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    print(f"{len(made)} files, {sum(map(len, made.values())) / 1e6:.1f} MB, in {sound_files.FOLDER}")


if __name__ == "__main__":
    main()
