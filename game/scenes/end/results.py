"""The end of a game: the win, or where and why the bubble popped, with its whole path."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.engine.events import Popped
from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.game_items import rescue_item, ways_out
from game.scenes.common.routes import BACK, Transition, home, swap
from game.scenes.common.scene import Item, Menu
from game.session.history import hops_of
from game.session.intents import Command, Intent
from game.storage.levels import next_level, stars
from game.storage.records import longest_chain
from game.ui.canvas import Canvas
from game.ui.easing import TICK, overshoot
from game.ui.palette import CONFETTI, DANGER, GOLD, MINT, SOFT, WHITE, theme_of
from game.ui.text import BODY, HEADING, HEADLINE, LABEL, paragraph, write
from game.ui.widgets import draw_footer, rows
from game.view.board.board_view import BoardView
from game.view.board.bubble import Mood, draw_bubble
from game.view.board.demos import draw_close_up
from game.view.board.path_lines import draw_hops
from game.view.hud.columns import around_board
from game.view.words import moves_text, pop_story, with_par

_DEAF_SECONDS = 0.35  # a press meant to hurry the last move must not also choose from this menu
_STAR_TICKS = 18
_WITH_THE_GAME = 2  # this scene, and the play scene under it


class ResultsScene(Menu):
    def __init__(self, context: Context, destination: routes.Results) -> None:
        super().__init__(context)
        self._sitting = sitting = destination.sitting
        self._state = sitting.session.state
        self._won = self._state.status == "won"
        self._hops = hops_of(sitting.history.steps)
        self._chain = longest_chain(sitting.record())
        self._stars = stars(sitting.level, self._state.moves) if sitting.level and self._won else 0
        self._ticks = 0
        self.theme = theme_of(sitting.world)
        self._board_view = BoardView(self._state, self.theme)
        self._board_view.blanks = sitting.history.blanks

    @property
    def lively(self) -> bool:
        return bool(self._board_view.sparks)

    def items(self) -> list[list[Item]]:
        sitting = self._sitting
        undo = Item(key="undo", label=_("Undo"), icon="undo", choose=self._undo)
        again = Item(
            key="again",
            label=(_("Play again") if self._won else _("Try again"))
            if sitting.level
            else _("Same deal again"),
            icon="restart",
            choose=self._again,
        )
        onward = []
        if sitting.world and sitting.level and self._won:
            following = next_level(sitting.level)
            label = _("Next level") if following else _("The end")
            destination = Transition(
                routes.Play.of(following) if following else routes.CampaignEnd(), close=_WITH_THE_GAME
            )
            onward = [Item(key="next", label=label, icon="next", choose=destination)]
        elif not sitting.level:
            onward = [
                Item(
                    key="new",
                    label=_("New deal"),
                    icon="dice",
                    choose=home(routes.Spinner(layout=self.context.layout)),
                )
            ]
        if self._won:
            watch = Item(key="watch", label=_("Watch the replay"), icon="eye", choose=self._watch)
            items = [*onward, again, watch, undo]
        else:
            show = Item(
                key="show",
                label=_("Show me a win"),
                icon="eye",
                choose=swap(routes.Rescue(sitting, show=True)),
            )
            items = [undo, rescue_item(sitting), show, again, *onward]
        return [[item] for item in items + ways_out(sitting)]

    def _again(self) -> Transition:
        return Transition(routes.Play(self._sitting.again(), level=self._sitting.level), close=_WITH_THE_GAME)

    def _watch(self) -> Transition:
        return Transition(routes.Replay(self._sitting.record()))

    def _undo(self) -> Transition:
        session = self._sitting.session
        session.undo(session.party.humans[0], sure=True)
        return BACK

    def back(self) -> Transition | None:
        self.focus = "menu"
        return None

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in (Command.CONFIRM, Command.CLICK) and self._ticks * TICK < _DEAF_SECONDS:
            return None
        if intent.command is Command.RESTART:
            return self._again()
        if intent.command is Command.BACK and self._sitting.history.steps:
            return self._undo()
        return super().handle(intent)

    def update(self) -> Transition | None:
        self._ticks += 1
        self._board_view.update()
        clip, off = divmod(self._ticks, _STAR_TICKS)
        if self._won and not off and clip <= 8:
            frame = self._state.board.frame
            place = clip * 2.7 % (frame.columns - 1), frame.rows * (0.45 + clip * 0.37 % 0.5)
            self._board_view.sparks.burst(place, CONFETTI, 60, 9, 1.8, fall=1.5)
            if clip <= self._stars:
                self.context.speaker.play(Cue.STAR, 2 * clip - 2)
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        left, camera, right = around_board(canvas, self._state.board.frame)
        drawn = self._hops[: len(self._hops) if canvas.look.reduced_motion else self._ticks]
        self._board_view.draw(
            canvas, camera, partial(draw_hops, canvas, camera, drawn, GOLD if self._won else WHITE)
        )
        code = self._sitting.metadata.code
        height = (600 + 140 * bool(self._stars) if self._won else 700) + 110 * bool(code)
        card = left.move_to(h=height).move_to(centery=left.centery - 20)
        canvas.panel(card)
        inside = card.inflate(-56, -56)
        (self._draw_win if self._won else self._draw_pop)(canvas, inside)
        if code:
            write(canvas, _("Deal code"), (inside.centerx, inside.bottom - 92), BODY, "center")
            paragraph(canvas, code, FRect(inside.x, inside.bottom - 70, inside.w, 80), LABEL, centred=True)
        items = [item for (item,) in self.items()]
        menu = right.move_to(h=min(860, 122 * len(items) - 14)).move_to(centery=card.centery)
        self.draw_items(canvas, items, rows(menu, len(items), 108))
        draw_footer(
            canvas, [(Command.CONFIRM, _("Choose")), (Command.BACK, _("Undo"))], self.context.glyphs()
        )

    def _draw_win(self, canvas: Canvas, box: FRect) -> None:
        x, par, moves = box.centerx, self._sitting.metadata.par, self._state.moves
        draw_bubble(canvas, (x, box.y + 100), 190, Mood.CHEERING)
        write(canvas, _("Home!"), (x, box.y + 255), HEADLINE.tinted(GOLD), "center", room=box.w)
        y = box.y + 340
        if self._stars:
            for at in range(3):
                centre = x + (at - 1) * 130, y + 30 - 16 * (at == 1)
                canvas.put(canvas.art("no-star", 120), centre)
                grown = overshoot((self._ticks - _STAR_TICKS * (at + 0.5)) / _STAR_TICKS)
                canvas.put(canvas.art("star", 120), centre, at < self._stars and grown > 0, (grown, grown))
            y += 140
        write(canvas, with_par(moves_text(moves), par), (x, y), HEADING, "center", room=box.w)
        lines = [(_("Longest chain: {count}").format(count=self._chain), SOFT)]
        if par and moves <= par:
            lines.append((_("Under par!") if moves < par else _("Right on par!"), GOLD))
        if not self._sitting.assists:
            lines.append((_("No hints, no undo"), MINT))
        for at, (text, colour) in enumerate(lines):
            write(canvas, text, (x, y + 62 + 52 * at), LABEL.tinted(colour), "center", room=box.w)

    def _draw_pop(self, canvas: Canvas, box: FRect) -> None:
        write(canvas, _("Pop!"), (box.centerx, box.y + 36), HEADLINE.tinted(DANGER), "center", room=box.w)
        draw_close_up(canvas, FRect(box.x, box.y + 96, box.w, 380), self._state, self._hops[-3:], self.theme)
        pop = next(event for event in self._sitting.history.steps[-1].events if isinstance(event, Popped))
        story = pop_story(pop, self._hops[-1].push)
        paragraph(
            canvas, story, FRect(box.x, box.y + 490, box.w, 150), LABEL._replace(bold=False), centred=True
        )
