"""The stall's picture: wares before the curtain, and the players' own things below the counter."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine import Reason
from game.engine.expedition.actions import Denial
from game.engine.expedition.state import Run
from game.intents import Command
from game.language import _, ngettext, points_text
from game.modes.expedition.views.acts import next_keeper
from game.modes.expedition.views.gauges import draw_purse, draw_track
from game.modes.expedition.views.topics import Topic, draw_card
from game.modes.expedition.words import gift_note
from game.playfield.hud.buttons import draw_buttons
from game.playfield.hud.speech import draw_remarks
from game.playfield.hud.state import Button, Remark, Tone
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import Glyphs
from game.ui.palette import CREAM, DANGER, GOLD, INK, PANEL, WHITE
from game.ui.pictures import Picture
from game.ui.sentences import sentence_height
from game.ui.text import LABEL, SIGN, SMALL, TAG, Style, paragraph, write
from game.ui.widgets import AtItem, columns, draw_glow, wobble

STALL_PICTURES = (Picture("expedition/stall"),)
_WIDTH = 1230  # of a shelf


class ShelfItem(NamedTuple):
    key: Hashable
    topic: Topic
    price: int
    copies: int
    glow: float
    sold: bool
    denial: Reason | Denial | None


class StallContents(NamedTuple):
    charms: Sequence[ShelfItem]
    wares: Sequence[ShelfItem]
    held: Sequence[ShelfItem]
    bag: Sequence[ShelfItem]
    restock: ShelfItem
    picking: bool  # a token to upgrade
    gained: Topic | None
    since: float  # seconds since the last trade


def coins_text(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count).format(count=count)


def draw_stall(
    canvas: Canvas, run: Run, contents: StallContents, topic: Topic | None, advice: str, glyphs: Glyphs
) -> FRect:
    """Return the box for the button that leads on."""
    page = canvas.page
    left = page.x + 105
    if canvas.look.high_contrast:
        canvas.panel(FRect(page.x + 40, page.y + 110, 1360, 950))
    else:
        canvas.put(canvas.picture("expedition/stall"), (page.x + 720, page.centery))
    tall = 284 if contents.wares else 400
    for item, box in _shelf(contents.charms, FRect(left, page.y + 146, _WIDTH, tall), 3):
        _draw_charm(canvas, box, item, run)
    for item, box in _shelf(contents.wares, FRect(left, page.y + 446, _WIDTH, 138), 4):
        _draw_ware(canvas, box, item)
    jolt = wobble(canvas, contents.since)
    _draw_belongings(canvas, FRect(left, page.y + 656, _WIDTH, 400), run, contents, jolt)
    pause = FRect(page.x + 1160, page.y + 1010, 212, 204)
    draw_buttons(canvas, pause, [Button(Command.PAUSE, _("Pause"))], glyphs)
    side = FRect(page.x + 1436, page.y + 16, 468, 72)
    draw_track(canvas, side, run, run.cleared)
    draw_purse(canvas, side.move(0, 84).move_to(h=64), run.lives, run.coins, jolt)
    toll = _("Next toll: {points}").format(points=points_text(min(each.toll for each in run.offers)))
    write(canvas, toll, (side.centerx, page.y + 198), SIGN._replace(size=36), "center", room=side.w)
    keeper, where = next_keeper(run, run.cleared)
    if topic is None or any(item.topic == topic and not item.sold for item in contents.charms):
        draw_card(canvas, FRect(side.x, page.y + 232, side.w, 290), keeper, keeper.sentence(run.rules), where)
    else:
        draw_card(canvas, FRect(side.x, page.y + 232, side.w, 290), topic, topic.sentence(run.rules))
    height = min(280, sentence_height(canvas, advice, TAG._replace(size=28), glyphs, side.w - 40) + 72)
    draw_remarks(
        canvas, FRect(side.x, page.y + 796 - height, side.w, height), [Remark(advice, Tone.ADVICE)], glyphs
    )
    bob = 3 * math.sin(canvas.ambient_time * 2) - 20 * abs(jolt)
    canvas.put(canvas.picture("expedition/stallholder", 230, flip=True), (side.centerx, page.y + 872 + bob))
    return FRect(side.x + 16, page.y + 956, side.w - 16, 108)


def _shelf(items: Sequence[ShelfItem], room: FRect, least: int) -> list[tuple[ShelfItem, FRect]]:
    return list(zip(items, columns(room, max(least, len(items)), 16), strict=False))


def _draw_face(canvas: Canvas, box: FRect, item: ShelfItem) -> FRect:
    """Draw a ware's plate, and return its box."""
    canvas.hotspot(box, AtItem(item.key))
    box = box.move(0, -6 * item.glow)
    draw_glow(canvas, box, item.glow)
    if item.sold:
        canvas.panel(box, INK, opacity=0.7)
        write(canvas, _("Sold"), box.center, LABEL, "center", room=box.w - 20)
    else:
        canvas.panel(box, PANEL, edge=GOLD if item.glow > 0.5 else CREAM)
    return box


def _draw_price(canvas: Canvas, right: Point, item: ShelfItem) -> None:
    style = Style(34, True, DANGER if item.denial is Denial.TOO_DEAR else GOLD)
    label = write(canvas, str(item.price), (right[0] - 46, right[1]), style, "midright")
    Topic("coins").draw(canvas, (right[0] - 20, label.centery), 52)


def _draw_charm(canvas: Canvas, box: FRect, item: ShelfItem, run: Run) -> None:
    box = _draw_face(canvas, box, item)
    if item.sold:
        return
    size = 100 if box.h < 300 else 170
    sway = 4 * item.glow * math.sin(canvas.ambient_time * 4)
    item.topic.draw(canvas, (box.x + 12 + size / 2, box.y + 10 + size / 2 + sway), size)
    left = box.x + size + 18
    paragraph(
        canvas,
        item.topic.name,
        FRect(left, box.y + 12, box.right - left - 14, size - 48),
        LABEL.tinted(GOLD),
        middle=True,
    )
    _draw_price(canvas, (box.right - 20, box.y + size - 14), item)
    room = FRect(box.x + 22, box.y + size + 12, box.w - 40, box.h - size - 24)
    sentence = f"{item.topic.sentence(run.rules)} {gift_note(str(item.topic.about), run.rules)}".strip()
    paragraph(canvas, sentence, room, SMALL._replace(size=30, colour=WHITE))


def _draw_ware(canvas: Canvas, box: FRect, item: ShelfItem) -> None:
    box = _draw_face(canvas, box, item)
    if not item.sold:
        item.topic.draw(canvas, (box.x + 58, box.centery), 96)
        paragraph(
            canvas,
            item.topic.short_name,
            FRect(box.x + 110, box.y + 12, box.w - 122, 68),
            TAG._replace(size=28),
            middle=True,
        )
        _draw_price(canvas, (box.right - 18, box.bottom - 36), item)


def _draw_belongings(canvas: Canvas, room: FRect, run: Run, contents: StallContents, jolt: float) -> None:
    def draw_thing(item: ShelfItem, box: FRect) -> None:
        canvas.hotspot(box, AtItem(item.key))
        draw_glow(canvas, box, item.glow, box.w / 2)
        canvas.panel(box, INK, opacity=0.85, radius=box.w)
        zoom = 1 + 0.5 * abs(jolt) * (item.topic == contents.gained)
        faded = contents.picking and (item.denial or item in contents.held)
        item.topic.draw(canvas, box.center, box.w, 0.3 if faded else 1, zoom)
        draw_copies(canvas, box, item.copies)

    write(canvas, _("Your charms"), (room.x + 4, room.y + 20), SIGN)
    slots = max(run.rules.charm_slots, len(contents.held))
    for at, box in enumerate(columns(FRect(room.x, room.y + 50, 700, 124), slots, 20)):
        box = box.move_to(h=box.w)
        if at < len(contents.held):
            draw_thing(contents.held[at], box)
        else:
            canvas.panel(box, INK, opacity=0.3, radius=box.w)
    restock = _draw_face(canvas, FRect(room.right - 360, room.y + 56, 360, 104), contents.restock)
    canvas.icon("dice", (restock.x + 52, restock.centery), 52, GOLD)
    write(canvas, contents.restock.topic.name, (restock.x + 92, restock.centery), LABEL, room=165)
    _draw_price(canvas, (restock.right - 18, restock.centery), contents.restock)
    write(canvas, _("Your bag: {count}").format(count=len(run.bag)), (room.x + 4, room.y + 210), SIGN)
    for item, box in zip(
        contents.bag,
        token_boxes(FRect(room.x, room.y + 240, room.w - 190, 164), len(contents.bag)),
        strict=True,
    ):
        draw_thing(item, box)


def token_boxes(room: FRect, count: int) -> list[FRect]:
    """Return squares in one row, or in two if that makes them larger."""
    lines = 1 if room.w / count > room.h / 2 else 2
    across = math.ceil(count / lines)
    step = int(min(140, room.w / across, room.h / lines))
    return [
        FRect(room.x + at % across * step, room.y + at // across * step, step * 0.9, step * 0.9)
        for at in range(count)
    ]


def draw_copies(canvas: Canvas, box: FRect, copies: int) -> None:
    if copies > 1:
        write(canvas, f"×{copies}", (box.right + 8, box.y + 14), SIGN._replace(size=30), "midright")
