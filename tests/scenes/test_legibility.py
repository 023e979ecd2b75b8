"""Every screen at every size, in both languages: nothing clipped, overlapping, tiny, faint or covered."""

import re
from contextlib import nullcontext
from itertools import product

import pytest
from pygame import FRect

from game.engine import Reason
from game.engine.notation import parse_cell
from game.language import _
from game.modes.journey.routes import WorldMap
from game.modes.journey.variant import Campaign
from game.modes.turns.events import SessionRefusal
from game.modes.turns.words import TIPS, refusal_text
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.speech import draw_refusal, draw_remarks
from game.playfield.hud.state import Remark, Tone
from game.playfield.messages import TOKEN_NAMES, TOKEN_SUMMARIES
from game.scenes import routes
from game.storage.levels import campaign_levels
from game.ui.clearance import Kept
from game.ui.palette import WHITE
from game.ui.text import BODY, stamp, write
from game.ui.widgets import AtItem
from tests.support.boards import SHORT, with_drops
from tests.support.covering import VITAL, covered, signs_drawn
from tests.support.legibility import faint_lines, faults, layout_only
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
def test_text_fits_clicks_land_and_nothing_hides_what_matters(tmp_path, window):
    (size, language), found, seen = window, [], set()
    # Contrast needs pixels, so the smallest size is painted, once in each set of colours.
    painted = size == SIZES[0]
    high_contrast = language == "en" if painted else size[0] > 1280
    with (
        Rig(tmp_path, size, language=language, high_contrast=high_contrast) as rig,
        nullcontext() if painted else layout_only(rig.canvas),
    ):
        canvas = rig.canvas
        for stop in tour(rig):
            rig.wait(15 * rig.app.stack.fading * painted)
            for large_text in (True, False):
                canvas.look = canvas.look._replace(large_text=large_text)
                signs = signs_drawn(canvas, rig.app.draw)
                wrong = *faults(canvas), *misplaced_clicks(rig), *covered(canvas, signs)
                found += [f"{stop}: {fault}" for fault in wrong]
            found += [f"{stop}: {fault}" for fault in faint_lines(canvas)] if painted else []
            seen.update(canvas.clearance.kinds)
    assert not found, "\n".join(dict.fromkeys(found))
    assert seen >= VITAL - {Kept.FAN}, "the tour no longer shows everything that must stay in view"


@pytest.mark.parametrize("language", sweep(["en", "cs"], ["cs"]))
def test_every_remark_and_level_fits_with_larger_text(tmp_path, language):
    found = []
    with Rig(tmp_path, language=language, large_text=True, unlock_all=True) as rig, layout_only(rig.canvas):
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
        for why in (*Reason, *SessionRefusal):
            rig.canvas.forget_layout()
            draw_refusal(rig.canvas, refusal_text(why), (1300, 1060), 80)
            found += faults(rig.canvas)
        for level in campaign_levels():
            for destination in (WorldMap(level.id), Campaign.start(level)):
                rig.app.follow(routes.home(destination))
                signs = signs_drawn(rig.canvas, rig.app.draw)
                found += [
                    f"{level.id}: {each}" for each in (*faults(rig.canvas), *covered(rig.canvas, signs))
                ]
    assert not found, "\n".join(found)


def test_the_check_finds_each_kind_of_fault(rig):
    rig.canvas.forget_layout()
    write(rig.canvas, "Far too long", (-20, 50), BODY, room=90)
    write(rig.canvas, "Tiny", (0, 50), BODY._replace(size=20))
    kinds = {fault.split(":")[0] for fault in faults(rig.canvas)}
    assert kinds == {"cut short", "off the screen", "too small", "overlap"}
    rig.canvas.forget_layout()
    rig.canvas.fill(WHITE)
    write(rig.canvas, "Pale", (50, 50), BODY)
    assert [fault[:11] for fault in faint_lines(rig.canvas)] == ["faint: Pale"]


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas, at: canvas.panel(FRect(at, (60, 60))),
        lambda canvas, at: canvas.icon("cross", at, 60),
        lambda canvas, at: canvas.put(canvas.picture("hud/rosette", 60), at),
        lambda canvas, at: canvas.put(stamp(canvas, "+100", 40, WHITE), at),
        lambda canvas, at: write(canvas, "Over it", at, BODY, "center"),
    ],
)
def test_the_check_finds_any_sign_on_anything_that_matters(rig, draw):
    rig.play(with_drops(record_of(SHORT, "turn"), "B2"))
    camera = rig.game.view.tracking.camera(rig.canvas, rig.canvas.area)

    def covering(cell):
        signs = signs_drawn(rig.canvas, lambda: (rig.app.draw(), draw(rig.canvas, camera.centre(cell))))
        return {fault.split(" is under")[0] for fault in covered(rig.canvas, signs)}

    assert covering(parse_cell("F1")) == set()
    for cell, thing in {"D1": "the bubble", "D2": "the path", "E6": "the exit", "B2": "a drop"}.items():
        assert thing in covering(parse_cell(cell))


def test_the_check_finds_labels_that_overprint(rig):
    rig.play(record_of(SHORT, "turn"))

    def draw():
        rig.app.draw()
        for x in (1500, 1540):
            rig.canvas.put(stamp(rig.canvas, "+100", 40, WHITE), (x, 60))

    (fault,) = covered(rig.canvas, signs_drawn(rig.canvas, draw))
    assert "overprinted" in fault
