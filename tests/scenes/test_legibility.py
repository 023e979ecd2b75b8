"""Every screen at every size, in both languages: nothing clipped, overlapping, tiny or faint."""

import re
from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.engine import Reason
from game.language import _
from game.modes.journey.routes import WorldMap
from game.modes.journey.variant import Campaign
from game.modes.turns.events import ConfirmReason, SessionRefusal
from game.modes.turns.words import TIPS, objection
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.speech import draw_refusal, draw_remarks
from game.playfield.hud.state import Remark, Tone
from game.playfield.messages import TOKEN_NAMES, TOKEN_SUMMARIES
from game.scenes import routes
from game.storage.levels import campaign_levels
from game.ui.text import BODY, write
from game.ui.widgets import AtItem
from tests.support.boards import SHORT
from tests.support.legibility import faults
from tests.support.rig import Rig, record_of
from tests.support.sweeps import sweep
from tests.support.tour import tour

SIZES = [(960, 540), (1280, 800), (1920, 1080), (3440, 1440), (3840, 2160)]


def misplaced_clicks(rig):
    """Yield the menu items whose words, when clicked, would choose something else."""
    items = [item for row in getattr(rig.scene, "items", list)() for item in row]
    for item in items if rig.canvas.hotspots else ():
        boxes = [line.box for line in rig.canvas.written if line.text == item.label]
        targets = [
            rig.app.window.target_at([side * rig.canvas.scale for side in box.center]) for box in boxes
        ]
        if rig.screen != "WorldMap" and targets and AtItem(item.key) not in targets:
            yield f"a click misses: {item.label}"


@pytest.mark.parametrize("window", sweep(list(product(SIZES, ["en", "cs"])), [(SIZES[0], "cs")]))
def test_text_fits_and_clicks_land(tmp_path, window):
    (size, language), found = window, []
    # High contrast has the same layout, and spares the time that large backdrops take to draw.
    with Rig(tmp_path, size, language=language, high_contrast=size[0] > 1280) as rig:
        rig.canvas.surface.set_clip((0, 0, 1, 1))  # only the layout is looked at
        for stop in tour(rig):
            for large_text in (True, False):
                rig.canvas.look = replace(rig.canvas.look, large_text=large_text)
                rig.app.draw()
                found += [f"{stop}: {fault}" for fault in (*faults(rig.canvas), *misplaced_clicks(rig))]
    assert found == []


@pytest.mark.parametrize("language", sweep(["en", "cs"], ["cs"]))
def test_every_remark_and_level_fits_with_larger_text(tmp_path, language):
    found = []
    with Rig(tmp_path, language=language, large_text=True, unlock_all=True) as rig:
        rig.play(record_of(SHORT))
        narrowest = HudLayout.of(rig.canvas).speech(beside_minimap=True)
        summaries = [f"{_(TOKEN_NAMES[token])}: {_(text)}" for token, text in TOKEN_SUMMARIES.items()]
        prompts = [_(prompt.text) for level in campaign_levels() for prompt in level.prompts]
        prompts += [_(level.idea) for level in campaign_levels() if level.idea]
        for text in (*map(_, TIPS.values()), *summaries, *prompts):
            rig.canvas.forget_layout()
            draw_remarks(rig.canvas, narrowest, [Remark(text, Tone.NOTE)], rig.context.glyphs())
            found += faults(rig.canvas)
            assert re.sub(r"{\w+}", "", text).split()[-1].endswith(rig.canvas.written[-1].text)
        for why in (*Reason, *SessionRefusal, *ConfirmReason):
            rig.canvas.forget_layout()
            draw_refusal(rig.canvas, objection(why), (1300, 1060), 80)
            found += faults(rig.canvas)
        for level in campaign_levels():
            for destination in (WorldMap(level.id), Campaign.start(level)):
                rig.app.follow(routes.home(destination))
                rig.app.draw()
                found += faults(rig.canvas)
    assert found == []


def test_the_check_finds_each_kind_of_fault(rig):
    rig.canvas.forget_layout()
    write(rig.canvas, "Far too long", (-20, 50), BODY, room=90)
    write(rig.canvas, "Tiny", (0, 50), BODY._replace(size=20))
    kinds = {fault.split(":")[0] for fault in faults(rig.canvas)}
    assert kinds == {"cut short", "off the screen", "too small", "overlap"}


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("high_contrast", sweep([False, True], [False]))
def test_text_has_a_contrast_of_at_least_4_5(tmp_path, high_contrast):
    faint = []
    with Rig(tmp_path, high_contrast=high_contrast) as rig:
        for stop in tour(rig):
            rig.wait(15 * rig.app.stack.fading)
            picture = rig.picture()
            for line in rig.canvas.written:
                box = pygame.Rect([rig.canvas.px(side) for side in line.box])
                # The top edge of a line's box is clear of letters, but for the odd accent.
                ground = sorted(
                    luminance(picture.get_at((x, box.top + 1))) for x in range(box.left, box.right)
                )
                dark, light = sorted(
                    (
                        luminance(line.outline) if line.outline else ground[len(ground) // 2],
                        luminance(line.colour),
                    )
                )
                if not line.floating and (light + 0.05) / (dark + 0.05) < 4.5:
                    faint.append(f"{stop}: {line.text} ({(light + 0.05) / (dark + 0.05):.1f})")
    assert faint == []
