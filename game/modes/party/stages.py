"""The shipped stages and halls, and the stars that have been earned on them."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from game.engine.party.hall import Hall
from game.engine.party.rules import STAGE_RULES, relaxed
from game.engine.party.state import Game, Setup
from game.language import N_
from game.modes.party.maps import FOLDER, read_hall
from game.storage.progress import Progress

AREAS = (N_("The Garden"), N_("The Mill"), N_("The Caves"), N_("The Sky"))
STAGES_AN_AREA = 6
STAGES = range(1, len(AREAS) * STAGES_AN_AREA + 1)
HALLS = range(1, 9)  # of Versus
_OPEN_AHEAD = 2  # so that one hard stage stops nobody


def stage_path(number: int) -> Path:
    return FOLDER / f"stage-{number:02}.tmx"


@cache
def stage(number: int) -> Hall:
    return read_hall(stage_path(number))


@cache
def versus_hall(number: int) -> Hall:
    return read_hall(FOLDER / f"versus-{number}.tmx")


def area_of(number: int) -> int:
    return (number - 1) // STAGES_AN_AREA


def stage_setup(hall: Hall, seed: str, players: int, *, slow: bool = False) -> Setup:
    return Setup(hall, seed, players, relaxed(STAGE_RULES) if slow else STAGE_RULES)


def stars_of(progress: Progress, number: int) -> int:
    return min(3, progress.feats.get(f"party:stars-{number}", 0))


def star_count(progress: Progress) -> int:
    return sum(stars_of(progress, number) for number in STAGES)


def best_score(progress: Progress, number: int, players: int) -> int:
    return progress.feats.get(f"party:score-{number}-{players}", 0)


def is_open(progress: Progress, number: int) -> bool:
    return number == 1 or any(stars_of(progress, each) for each in STAGES[max(0, number - 1 - _OPEN_AHEAD) :])


def next_stage(progress: Progress) -> int:
    """Return the first stage with no star, or else the first with the fewest."""
    return min(STAGES, key=lambda number: stars_of(progress, number))


def earned(number: int, game: Game) -> Progress:
    """Return what a finished stage adds. Its score counts for the largest crew that played."""
    players = max(size for size, beats in enumerate(game.crew_beats, 1) if beats or size == 1)
    return Progress(
        feats={f"party:stars-{number}": game.stars, f"party:score-{number}-{players}": game.score}
    )
