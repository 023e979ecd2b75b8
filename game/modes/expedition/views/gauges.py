"""The readouts of a run: the way up, dew × spin against the toll, the charms, the lives and the coins."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.engine.expedition.events import Fired, Scored
from game.engine.expedition.layouts import keeper_of
from game.engine.expedition.rules import SHAFTS, SHAFTS_AN_ACT
from game.engine.expedition.state import Run, Shaft
from game.engine.flight import WINS
from game.language import _, points_text
from game.modes.expedition.plans import Plan
from game.modes.expedition.views.payoff import Payoff, gain_text
from game.modes.expedition.views.topics import DEW_COLOUR, SPIN_COLOUR, Topic
from game.playfield.board.bubble import bubble_art
from game.ui.canvas import Canvas
from game.ui.easing import clamp
from game.ui.palette import CREAM, DANGER, GOLD, INK, MINT, NIGHT, SOFT, WHITE
from game.ui.text import BANNER, SMALL, TAG, Style, stamp, write
from game.ui.widgets import columns, draw_glow

_FIGURE = Style(56, True, WHITE, INK)
_RIM = "#7f86d8"
_BAR_STEP = 6  # units, so that a filling bar is made of few sprites


def draw_track(canvas: Canvas, box: FRect, run: Run, depth: int) -> None:
    """Draw the nine shafts, with the bubble at one of them."""
    canvas.panel(box, INK, opacity=0.92, radius=box.h)
    canvas.hotspot(box, Topic("track"))
    widths = [3 if at % SHAFTS_AN_ACT == SHAFTS_AN_ACT - 1 else 2 for at in range(SHAFTS)]
    unit = (box.w - 24) / sum(widths)
    for at, width in enumerate(widths):
        centre = box.x + 12 + unit * (sum(widths[:at]) + width / 2), box.centery
        if width == 3:
            keeper = Topic(keeper_of(run.deal, at // SHAFTS_AN_ACT))
            keeper.draw(canvas, centre, 68, 0.4 if at < depth else 1)
            canvas.hotspot(FRect(0, 0, 64, box.h).move_to(center=centre), keeper)
        else:
            canvas.panel(FRect(0, 0, 16, 16).move_to(center=centre), SOFT, opacity=0.5, radius=8)
        if at < depth:
            canvas.icon("check", centre, 34, MINT)
        elif at == depth:
            canvas.put(bubble_art(canvas, 42), (centre[0] - 22 * (width == 3), centre[1] + 16 * (width == 3)))


def draw_purse(canvas: Canvas, box: FRect, lives: int, coins: int, jolt: float = 0) -> None:
    left, right = columns(box, 2)
    for half, about in ((left, "lives"), (right, "coins")):
        canvas.panel(half, INK, opacity=0.92, radius=box.h)
        canvas.hotspot(half, Topic(about))
    for at in range(min(lives, 4)):
        canvas.put(bubble_art(canvas, 52), (left.centerx + 54 * (at - (min(lives, 4) - 1) / 2), left.centery))
    figure = write(canvas, str(coins), (right.centerx + 28, right.centery), Style(40, True, GOLD), "center")
    Topic("coins").draw(canvas, (figure.left - 34, right.centery), 62, zoom=1 + 0.4 * jolt)


def draw_charms(
    canvas: Canvas, box: FRect, charms: Sequence[str], shaft: Shaft, payoff: Payoff, plan: Plan | None
) -> None:
    """Those that the aimed play would set off are lit. One that fires jumps, and says what it gave."""
    acting = {event.source for event in plan.events if isinstance(event, Scored | Fired)} if plan else set()
    for at, slot in enumerate(columns(box, max(shaft.kit.rules.charm_slots, len(charms)), 4)):
        slot = FRect(0, 0, slot.w, slot.w).move_to(center=slot.center)
        canvas.panel(slot, INK, opacity=0.8, radius=slot.w, edge=_RIM)
        canvas.hotspot(slot, Topic(charms[at] if at < len(charms) else "slot"))
        if at >= len(charms):
            continue
        charm = charms[at]
        recent, jolt, asleep = (
            payoff.recent(charm),
            abs(payoff.jolt(canvas, charm)),
            charm == shaft.kit.asleep,
        )
        if charm in acting or recent:
            draw_glow(canvas, slot, 1, slot.w / 2)
        Topic(charm).draw(
            canvas,
            (slot.centerx, slot.centery + 14 * jolt),
            slot.w + 6,
            0.35 if asleep else 1,
            1 + 0.45 * jolt,
        )
        if asleep:
            canvas.icon("lock", slot.center, 44, CREAM)
        if isinstance(recent, Scored):
            text, colour = gain_text(recent)
            canvas.put(stamp(canvas, text, 32, colour, INK), (slot.centerx, slot.bottom))


def draw_score(canvas: Canvas, box: FRect, shaft: Shaft, payoff: Payoff, plan: Plan | None) -> None:
    """Draw dew × spin and the toll, with what the aimed play would add."""
    after, toll = plan.after if plan else shaft, shaft.layout.toll
    canvas.panel(box)
    inside = box.inflate(-44, -36)
    halves = columns(inside.move_to(h=122), 2, 48)
    factors = ("dew", shaft.dew, after.dew, DEW_COLOUR), ("spin", shaft.spin, after.spin, SPIN_COLOUR)
    for half, (about, now, then, colour) in zip(halves, factors, strict=True):
        canvas.hotspot(half, Topic(about))
        label = write(
            canvas, Topic(about).name, (half.x + 6, half.y + 17), TAG.tinted(colour), room=half.w / 2
        )
        if then != now:
            gain = f"{'+' if then > now else '−'}{points_text(abs(then - now))}"
            write(
                canvas, gain, (half.right - 4, label.centery), TAG, "midright", room=half.right - label.right
            )
        face = FRect(half.x, half.y + 40, half.w, 82)
        canvas.panel(face, colour, radius=22, lip=5)
        size = _FIGURE.size + 4 * round(4 * abs(payoff.jolt(canvas, about)))
        write(
            canvas,
            points_text(now),
            face.center,
            Style(size, True, INK),
            "center",
            room=face.w - 14,
            floating=size > _FIGURE.size,
        )
    canvas.put(stamp(canvas, "×", 56, WHITE), (inside.centerx, inside.y + 80))
    _draw_points(canvas, FRect(inside.x, inside.y + 130, inside.w, 76), shaft.points, after.points)
    _draw_toll(canvas, FRect(inside.x, inside.y + 210, inside.w, 48), shaft.points, after.points, toll)
    if plan:
        ahead = plan.ahead
        text, colour = _("No way to the exit yet"), SOFT
        if ahead.landing is WINS:
            text = _("At the exit: {points}").format(points=points_text(ahead.points))
            colour = MINT if ahead.points >= toll else DANGER
        write(
            canvas,
            text,
            (inside.centerx, inside.y + 286),
            SMALL._replace(bold=True, colour=colour),
            "center",
            room=inside.w,
        )


def _draw_points(canvas: Canvas, box: FRect, now: int, then: int) -> None:
    style = BANNER._replace(size=64)
    if now == then:
        write(canvas, points_text(now), box.center, style, "center", room=box.w)
        return
    room = box.w / 2 - 26
    write(
        canvas,
        points_text(now),
        (box.centerx - 26, box.centery),
        style._replace(size=52),
        "midright",
        room=room,
    )
    canvas.icon("chevron", box.center, 30, MINT)
    write(canvas, points_text(then), (box.centerx + 26, box.centery), _FIGURE.tinted(MINT), room=room)


def _draw_toll(canvas: Canvas, bar: FRect, now: int, then: int, toll: int) -> None:
    canvas.panel(bar, NIGHT, radius=bar.h, edge=MINT if now >= toll else SOFT)
    canvas.hotspot(bar, Topic("toll"))
    inside = bar.inflate(-10, -10)
    for points, colour in ((then, "#55608f"), (now, "#1a9c62" if now >= toll else "#d9821a")):
        if width := inside.w * clamp(points / toll) // _BAR_STEP * _BAR_STEP:
            with canvas.clipped(inside.move_to(w=width + _BAR_STEP * (points >= toll))):
                canvas.panel(inside, colour, radius=inside.h)
    text = _("Toll {points}").format(points=points_text(toll))
    label = write(canvas, text, bar.center, Style(28, True, WHITE, INK), "center", room=bar.w - 100)
    if now >= toll:
        canvas.icon("check", (label.right + 26, bar.centery), 32)
