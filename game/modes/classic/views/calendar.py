"""The daily deals as a calendar: each day's medal, its result to copy, and past days to play."""

from __future__ import annotations

import calendar
import math
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.intents import Command, Intent
from game.language import N_, _, date_text, points_text
from game.modes.classic.daily import (
    MEDAL_NAMES,
    Daily,
    day_key,
    medal_of,
    share_text,
    streak,
    streak_text,
)
from game.modes.classic.routes import Calendar
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.pieces import piece
from game.playfield.hud.badges import medal_art
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition
from game.scenes.views.noticeboard import draw_noticeboard, draw_paper
from game.solver.daily_list import first_day
from game.ui.canvas import Canvas
from game.ui.menu import Response
from game.ui.palette import INK, SOFT, WHITE
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import HEADING, LABEL, SIGN, SMALLEST, write
from game.ui.widgets import columns, draw_glow, draw_plate, rows

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July")),
    *(N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_WEEKDAYS = N_("Mon Tue Wed Thu Fri Sat Sun")
_STEPS = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: -7, Command.DOWN: 7}


class CalendarScene(MenuScene):
    def __init__(self, context: Context, destination: Calendar) -> None:
        super().__init__(context)
        self._first = min(first_day(), self._today)
        self.day = max(self._first, min(destination.day or self._today, self._today))
        self.focus = self.day

    @property
    def _today(self) -> date:
        return date.today()

    def _days(self) -> list[date]:
        count = calendar.monthrange(self.day.year, self.day.month)[1]
        return [self.day.replace(day=number) for number in range(1, count + 1)]

    def items(self) -> list[list[Item]]:
        days = [
            Item(
                key=day,
                label=str(day.day),
                choose=partial(self._pick, day),
                enabled=self._first <= day <= self._today,
            )
            for day in self._days()
        ]
        month = Item(
            key="month", label=str(self.day.year), value=_(_MONTHS[self.day.month - 1]), step=self._turn
        )
        medal = medal_of(self.day, self.context.profile.progress)
        actions = [
            Item(key="play", label=_("Play again") if medal else _("Play it"), icon="play", choose=self._play)
        ]
        if medal:
            actions.insert(0, Item(key="share", label=_("Copy the result"), icon="flag", choose=self._copy))
        return [[month], days, *([action] for action in actions)]

    def _pick(self, day: date) -> Transition | None:
        """A day that is won shows its result first."""
        self.day = day
        if not medal_of(day, self.context.profile.progress):
            return self._play()
        self.focus = "share"
        return None

    def _play(self) -> Transition:
        return Transition(Daily.start_day(self.day, self.context.profile))

    def _copy(self) -> None:
        self.context.copy(share_text(self.day, self.context.profile.progress, self._today))

    def _turn(self, by: int) -> None:
        days = self._days()
        self.day = max(self._first, min(days[0 if by < 0 else -1] + timedelta(by), self._today))

    def enter(self, row: list[Item]) -> Item | None:
        return next((item for item in row if item.key == self.day), None)

    def point(self, item: Item) -> None:
        if not isinstance(item.key, date):  # on its way to the buttons, the mouse must not change the day
            super().point(item)

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in (Command.NEXT, Command.JUMP):  # a pad's shoulder buttons
            self._turn(1 if intent.command is Command.NEXT else -1)
            self.focus = self.day
            return None
        if isinstance(self.focus, date) and (step := _STEPS.get(intent.command)):
            day = self.day + timedelta(step)
            if self._first <= day <= self._today and (abs(step) == 1 or day.month == self.day.month):
                self.day = self.focus = day
                self.respond(Response.MOVED)
                return None
            if abs(step) == 1:
                self.focus = self.items()[2][0].key if step > 0 else self.focus
                return None
        return super().handle(intent)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return pictures_matching("menus/noticeboard")

    def draw(self, canvas: Canvas) -> None:
        room = draw_noticeboard(canvas, "noticeboard", _("Daily deal"))
        (month,), days, *actions = self.items()
        sheet = room.move_to(w=1090)
        self.draw_items(canvas, [month], [FRect(sheet.centerx - 330, sheet.y, 660, 88)])
        self._draw_days(canvas, FRect(sheet.x, sheet.y + 96, sheet.w, sheet.h - 96), days)
        side = FRect(sheet.right + 40, room.y + 6, room.w - sheet.w - 40, room.h - 236)
        self._draw_result(canvas, side)
        boxes = rows(FRect(side.x, side.bottom + 18, side.w, 212), len(actions), 100, 12)
        self.draw_items(canvas, [item for (item,) in actions], boxes)
        self.draw_prompts(canvas)

    def _draw_days(self, canvas: Canvas, box: FRect, days: list[Item]) -> None:
        dates, progress = self._days(), self.context.profile.progress
        for name, column in zip(_(_WEEKDAYS).split(), columns(box, 7, 10), strict=True):
            write(canvas, name, (column.centerx, box.y + 22), SIGN._replace(size=SMALLEST), "center")
        blank = dates[0].weekday()
        weeks = rows(FRect(box.x, box.y + 50, box.w, box.h - 50), math.ceil((blank + len(days)) / 7), 124, 8)
        places = [place for week in weeks for place in columns(week, 7, 10)][blank:]
        for day, item, place in zip(dates, days, places, strict=False):
            lit = self.glow(item) if item.key == self.focus else 0
            face = draw_plate(canvas, place, item.key, lit, item.enabled)
            if day == self.day and not lit:
                draw_glow(canvas, place, 0.7)
            write(
                canvas,
                item.label,
                (face.x + 16, face.y + 30),
                LABEL.tinted(INK if lit > 0.5 else WHITE if item.enabled else SOFT),
            )
            if medal := medal_of(day, progress):
                canvas.put(
                    medal_art(canvas, medal, face.h * 0.8),
                    (face.right - 44, face.centery),
                )
            elif day == self._today:
                canvas.put(
                    piece(canvas, "dew", 60),
                    (face.right - 42, face.centery + 5 * math.sin(canvas.ambient_time * 3)),
                )

    def _draw_result(self, canvas: Canvas, box: FRect) -> None:
        progress, x = self.context.profile.progress, box.centerx
        ink, medal, key = draw_paper(canvas, box), medal_of(self.day, progress), day_key(self.day)
        write(canvas, date_text(self.day), (x, box.y + 62), HEADING.tinted(ink), "center")
        points = progress.scores.get(key, 0)
        if medal:
            canvas.put(
                medal_art(canvas, medal, 170),
                (x, box.y + 200 + 4 * math.sin(canvas.ambient_time * 2)),
            )
            lines = [" · ".join(filter(None, (_(MEDAL_NAMES[medal]), points_text(points) if points else "")))]
            lines += [_("No hints, no undo")] * (progress.unaided_scores.get(key) == points)
        else:
            draw_bubble(canvas, (x, box.y + 205), 170, Mood.WONDERING, (-1, 0))
            lines = [_("Not won yet")]
        if days := streak(progress, self._today):
            lines.append(streak_text(days))
        for line, place in zip(
            lines, rows(FRect(box.x, box.y + 320, box.w, box.h - 340), 3, 56, 0), strict=False
        ):
            write(canvas, line, place.center, LABEL.tinted(ink), "center", room=box.w - 40)
