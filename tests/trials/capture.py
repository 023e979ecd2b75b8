"""Record the manual's pictures from real play: python -m tests.trials.capture (needs Pillow)."""

import tempfile
from pathlib import Path

from PIL import Image

from game.engine.actions import PLACED
from game.engine.scoring import Score
from game.modes.journey.variant import Campaign
from game.modes.turns.tips import Tip
from game.modes.workshop.views.editor import editing
from game.playfield.board.miniatures import draw_still
from game.playfield.scenery.themes import theme_of
from game.storage.history import History, hops_of
from game.storage.levels import campaign, shipped_level
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level_file import LevelFile
from game.storage.levels.worlds import scenery_of, team_journey
from game.storage.records import Record, ending_of
from game.ui.palette import INK
from tests.support.paths import ROOT
from tests.support.rig import Rig, pygame
from tests.support.scripted_player import KEYS, asked_of_a_player, presses_for
from tests.support.tour import tour

IMAGES = ROOT / "docs" / "images"
TICKS_PER_PICTURE = 4
MOST_BYTES = 3_000_000
_SHEET_CELL = 11  # which lets seventeen of the widest boards stand in a row
_CLIP_SIZE = 720, 405
_LONGEST_LINE = 8  # actions
_STILLS = {"title": "title", "play-four": "four-players", "rush-four": "rush"}


def _picture(rig):
    surface = rig.picture()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _spectacle(level):
    kinds = {hop.push for hop in hops_of(History(level.setup, level.solution).steps)}
    return (
        len(kinds)
        + ending_of(Record(level.setup, level.solution)).longest_chain
        - level.setup.board.frame.rows / 4
    )


def _film(rig):
    """Play the short level that has the most to see, by keyboard."""
    levels = [level for world in campaign() for level in world.levels if len(level.solution) <= _LONGEST_LINE]
    level = max(levels, key=_spectacle)
    for tip in Tip:
        rig.context.profile.tip_seen(tip)
    rig.open(Campaign.start(level))
    rig.key("S", "W")  # so that the prompts show keys
    rig.wait(20)

    def roll(pictures):
        for _ in range(pictures):
            rig.wait(TICKS_PER_PICTURE)
            yield _picture(rig)

    for action in asked_of_a_player(rig.state, level.solution):
        *aiming, placing = (KEYS[command] for command in presses_for(rig.session, action))
        for key in aiming:
            rig.key(key)
            yield from roll(1)
        yield from roll(5 if action.verb in PLACED else 2)
        rig.key(placing)
        while rig.screen == "Play" and not rig.game.view.settled:
            yield from roll(1)
    yield from roll(28)


def _workshop(rig):
    draft = LevelDraft.of(shipped_level("geode").setup, "Sunday puzzle")
    rig.open(editing(LevelFile(rig.context.profile.levels, draft)))
    rig.key("W")  # so that the prompts show keys
    rig.wait(120)
    _picture(rig).save(IMAGES / "workshop.webp", quality=82)


def _campaign_sheet(rig):
    """Draw every board, a map to each row, with the bonus levels last."""
    canvas, top = rig.canvas, 8
    canvas.surface.fill(INK)
    for world in (*campaign(), *team_journey().worlds):
        levels = world.all_levels
        height = _SHEET_CELL * max(level.setup.board.frame.rows for level in levels)
        for at, level in enumerate(levels):
            frame = level.setup.board.frame
            room = pygame.FRect(0, 0, _SHEET_CELL * frame.columns, _SHEET_CELL * frame.rows)
            room.midbottom = canvas.area.w * (at + 0.5) / len(levels), top + height
            theme = theme_of(scenery_of(level))
            draw_still(canvas, room, level.setup.start(), theme, Score.at_start(level.setup))
        top += height + 12
    sheet = canvas.surface.subsurface(0, 0, canvas.pixels[0], canvas.px(top))
    Image.frombytes("RGB", sheet.size, pygame.image.tobytes(sheet, "RGB")).save(IMAGES / "campaign.webp")


def main():
    with tempfile.TemporaryDirectory() as home, Rig(Path(home), (960, 540)) as rig:
        first, *rest = (picture.resize(_CLIP_SIZE, Image.LANCZOS) for picture in _film(rig))
    clip = IMAGES / "play.webp"
    first.save(
        clip,
        save_all=True,
        append_images=rest,
        duration=1000 * TICKS_PER_PICTURE // 60,
        quality=42,
        minimize_size=True,
        loop=0,
    )
    assert clip.stat().st_size < MOST_BYTES, "the clip is too large for a README"
    with tempfile.TemporaryDirectory() as home, Rig(Path(home), (1280, 720)) as rig:
        for stop in tour(rig):
            if stop in _STILLS:
                _picture(rig).save(IMAGES / f"{_STILLS[stop]}.webp", quality=82)
    with tempfile.TemporaryDirectory() as home, Rig(Path(home), (1280, 720)) as rig:
        _workshop(rig)
    with tempfile.TemporaryDirectory() as home, Rig(Path(home), (2560, 2200)) as rig:
        _campaign_sheet(rig)
    print(f"{len(rest) + 1} pictures, {clip.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
