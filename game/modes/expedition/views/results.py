"""The end of a run: its score, its best chain, its charms and its bag, and what it has opened."""

from __future__ import annotations

from collections import Counter

from pygame import FRect

from game.engine.state import Phase
from game.language import _, ngettext, pgettext, points_text
from game.modes.expedition.active_run import ActiveRun
from game.modes.expedition.routes import WatchExpedition
from game.modes.expedition.views.acts import act_theme
from game.modes.expedition.views.gauges import draw_track
from game.modes.expedition.views.stall_view import draw_copies, token_boxes
from game.modes.expedition.views.topics import Topic, draw_card
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.miniatures import draw_still
from game.playfield.board.path_lines import draw_hops
from game.playfield.board.shaft import shaft_pictures
from game.scenes.menu_scene import Item
from game.scenes.play.game import Game, ResultsMenu, ResultsView
from game.scenes.play.items import again_item, shared_decision
from game.scenes.routes import Transition
from game.ui.canvas import Canvas
from game.ui.easing import slowing
from game.ui.palette import GOLD, MINT
from game.ui.pictures import Picture
from game.ui.text import BANNER, BODY, LABEL, TAG, write
from game.ui.widgets import AtItem, draw_glow, draw_hanging_sign, draw_ribbon

_HOPS_A_SECOND = 7
_MOST_OPENED = 8  # that there is room for


class ExpeditionResults(ResultsView):
    music = "menu"
    first_focus = "again"

    def __init__(self, game: Game, active: ActiveRun) -> None:
        self._game, self._record, self._run = game, active.record, active.run
        self.theme = act_theme(self._run.cleared)
        self._shelves = [
            (_("Charms"), Counter(map(Topic, self._run.charms))),
            (_("Bag"), Counter(map(Topic, sorted(self._run.bag)))),
            (_("Newly opened"), Counter(map(Topic, active.newly_opened[:_MOST_OPENED]))),
        ]

    def again(self) -> Item:
        return shared_decision(again_item(self._game, _("Again")))

    def more(self) -> list[Item]:
        watch = Transition(WatchExpedition(self._record))
        return [Item(key="watch", label=pgettext("expedition", "Watch the run"), icon="eye", choose=watch)]

    def own_rows(self) -> list[list[Item]]:
        """Each thing shows its sentence while it has the focus."""
        return [
            [Item(key=(at, topic), label="") for topic in shelf]
            for at, (_name, shelf) in enumerate(self._shelves)
            if shelf
        ]

    def pictures(self, canvas: Canvas) -> list[Picture]:
        return list(shaft_pictures(canvas, self.theme))

    def draw(self, canvas: Canvas, menu: ResultsMenu) -> None:
        page, run, won = canvas.page, self._run, self._run.status == "won"
        seconds = self.seconds(canvas)
        self._draw_chain(canvas, FRect(page.x + 40, page.y + 150, 500, 810), seconds)
        sign = FRect(page.x + 570, page.y + 100, 820, 860)
        draw_hanging_sign(canvas, sign)
        title = _("The summit is yours!") if won else _("The expedition is over")
        draw_ribbon(canvas, title, (sign.centerx, sign.y - 6), room=sign.w + 120)
        write(
            canvas,
            points_text(round(run.score * slowing(seconds))),
            (sign.centerx, sign.y + 108),
            BANNER._replace(size=88),
            "center",
            room=sign.w - 60,
        )
        write(
            canvas,
            self._comparison(),
            (sign.centerx, sign.y + 184),
            LABEL.tinted(MINT),
            "center",
            room=sign.w - 60,
        )
        draw_track(canvas, FRect(sign.x + 130, sign.y + 220, sign.w - 260, 72), run, run.cleared)
        gap = 32 if all(shelf for _name, shelf in self._shelves) else 76
        y = sign.y + 294 + gap
        for at, ((name, shelf), height) in enumerate(zip(self._shelves, (124, 160, 100), strict=True)):
            if shelf:
                write(canvas, name, (sign.x + 44, y), TAG.tinted(GOLD))
                boxes = token_boxes(FRect(sign.x + 44, y + 24, sign.w - 88, height), len(shelf))
                for (topic, copies), box in zip(shelf.items(), boxes, strict=True):
                    canvas.hotspot(box, AtItem((at, topic)))
                    draw_glow(canvas, box, menu.focus == (at, topic), box.w / 2)
                    topic.draw(canvas, box.center, box.w)
                    draw_copies(canvas, box, copies)
                y = boxes[-1].bottom + gap

    def draw_side(self, canvas: Canvas, room: FRect, menu: ResultsMenu) -> None:
        run = self._run
        if isinstance(menu.focus, tuple):
            draw_card(canvas, room, menu.focus[1], menu.focus[1].sentence(run.rules))
        else:
            draw_bubble(canvas, room.center, 260, Mood.CHEERING if run.status == "won" else Mood.WONDERING)

    def _comparison(self) -> str:
        to_beat, score = self._record.to_beat, self._run.score
        if not to_beat:
            return _("{bag}, tier {tier}").format(
                bag=Topic(self._run.deal.bag).name, tier=self._run.deal.tier
            )
        text = _("You beat {points}!") if score > to_beat else _("The score to beat was {points}.")
        return text.format(points=points_text(to_beat))

    def _draw_chain(self, canvas: Canvas, box: FRect, seconds: float) -> None:
        """The best chain draws itself, over and over."""
        shaft, (hops, board) = self._run.shaft, self._run.best
        draw_hanging_sign(canvas, box)
        write(canvas, _("Best chain"), (box.centerx, box.y + 56), BODY, "center", room=box.w - 60)
        count = ngettext("{count} hop", "{count} hops", len(hops)).format(count=len(hops))
        write(canvas, count, (box.centerx, box.y + 106), BANNER._replace(size=52), "center", room=box.w - 60)
        flown = hops[: int(seconds * _HOPS_A_SECOND) % (len(hops) + 14) + 1] if canvas.ambient_time else hops
        state = shaft.state._replace(
            board=board or shaft.board, bubble=flown[-1].end if flown else shaft.bubble, phase=Phase.TOKEN
        )
        camera = draw_still(
            canvas, FRect(box.x + 24, box.y + 146, box.w - 48, box.h - 170), state, self.theme
        )
        draw_hops(canvas, camera, flown, GOLD)
        draw_bubble(canvas, camera.centre(state.bubble), camera.size * 1.2, Mood.THRILLED)
