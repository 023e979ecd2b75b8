"""Record the manual's pictures from the real game, played by bots: python -m tests.trials.capture."""

import math
import tempfile
from itertools import islice
from pathlib import Path

from PIL import Image

from game.engine.scoring import Score
from game.modes.party.bots import Bot
from game.modes.party.routes import ReadyCheck
from game.modes.workshop.views.editor import editing
from game.playfield.board.miniatures import draw_still
from game.playfield.scenery.themes import theme_of
from game.storage.levels import campaign, shipped_level
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level_file import LevelFile
from game.storage.levels.worlds import scenery_of, team_journey
from game.timing import TICKS_A_SECOND
from game.ui.palette import INK
from tests.modes.party.helpers import PAD_BUTTONS, start
from tests.support.paths import ROOT
from tests.support.rig import BUTTONS, Rig, pygame
from tests.support.tour import tour

IMAGES = ROOT / "docs" / "images"
TICKS_PER_PICTURE = 4
MOST_BYTES = 3_000_000
_SHEET_CELL = 11  # which lets seventeen of the widest boards stand in a row
_CLIP_SIZE = 768, 432
_CLIP_STAGE, _CLIP_SECONDS = 4, (42, 48)
_DECISION_SECONDS = 1.0
_STILLS = {"title": "title", "play-four": "four-players", "rush-four": "rush"}


def _picture(rig):
    surface = rig.picture()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _hold(pad, session, seat):
    """Play a seat through its pad, a tick at each step, by gliding to a bot's cell and pressing."""
    bot, cursor = Bot(session.game, seat, _DECISION_SECONDS), session.cursors[seat]
    while True:
        if order := bot.act(session.game):
            while cursor.cell != order.cell:
                x, y = (goal - at for goal, at in zip(order.cell, cursor.place, strict=True))
                _tilt(pad, x / math.hypot(x, y), y / math.hypot(x, y))
                yield
            _tilt(pad, 0, 0)
            pad.press(BUTTONS[PAD_BUTTONS[order.verb]])
            yield
            pad.release(BUTTONS[PAD_BUTTONS[order.verb]])
        yield


def _tilt(pad, right, up):
    pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, right)
    pad.tilt(pygame.CONTROLLER_AXIS_LEFTY, -up)


def _film(rig):
    """Film the middle of a stage of Party, with four pads."""
    pads = start(rig, 4, ReadyCheck(_CLIP_STAGE, seed="clip"))
    ticks = zip(*(_hold(pad, rig.session, seat) for seat, pad in enumerate(pads)), strict=True)
    first, last = (seconds * TICKS_A_SECOND for seconds in _CLIP_SECONDS)
    for tick, _ in enumerate(islice(ticks, last)):
        rig.wait()
        if tick >= first and tick % TICKS_PER_PICTURE == 0:
            yield _picture(rig)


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
    with tempfile.TemporaryDirectory() as home, Rig(Path(home), (1280, 720)) as rig:
        first, *rest = (picture.resize(_CLIP_SIZE, Image.LANCZOS) for picture in _film(rig))
    clip = IMAGES / "play.webp"
    first.save(
        clip,
        save_all=True,
        append_images=rest,
        duration=1000 * TICKS_PER_PICTURE // TICKS_A_SECOND,
        quality=40,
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
