"""The end of a game: the win, or where and why the bubble popped, with its whole path."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.engine.events import Popped
from game.intents import Command, Intent
from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.game_menu_items import WITH_THE_GAME, offer_item, rescue_items, ways_out
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import BACK, Transition
from game.session.history import hops_of
from game.storage.metadata import Assist
from game.storage.records import longest_chain
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import overshoot
from game.ui.palette import DANGER, GOLD, MINT, SOFT, WHITE
from game.ui.text import BODY, HEADING, HEADLINE, LABEL, paragraph, write
from game.ui.widgets import draw_footer, rows
from game.view.board.board_view import BoardView
from game.view.board.bubble import Mood, draw_bubble
from game.view.board.miniatures import draw_close_up
from game.view.board.path_lines import draw_hops
from game.view.hud.columns import around_board
from game.view.messages import moves_text, pop_story, with_par
from game.view.player_colours import CONFETTI
from game.view.scenery.themes import theme_of

_DEAF_SECONDS = 0.35  # a press meant to hurry the last move must not also choose from this menu
_STAR_TICKS = 18


class ResultsScene(MenuScene):
    in_game = True

    def __init__(self, context: Context, destination: routes.Results) -> None:
        super().__init__(context)
        self._game = game = destination.game
        self._state = game.session.state
        self._won = self._state.status == "won"
        self._hops = hops_of(game.session.history.steps)
        self._chain = longest_chain(game.record())
        self._stars = game.mode.result(self._state).stars or 0
        self._may_undo = bool(game.session.history.steps) and Assist.UNDO in game.session.allowed
        self._ticks = 0
        self.theme = theme_of(game.mode.world)
        self._board_view = BoardView(self._state, self.theme)
        self._board_view.blanks = game.session.history.blanks

    @property
    def lively(self) -> bool:
        return bool(self._board_view.sparks)

    def items(self) -> list[list[Item]]:
        game, result = self._game, self._game.mode.result(self._state)
        undo = [Item(key="undo", label=_("Undo"), icon="undo", choose=self._undo)] * self._may_undo
        again = Item(
            key="again", label=_(game.mode.again_labels[self._won]), icon="restart", choose=self._again
        )
        onward = [offer_item(result.onward)] if result.onward else []
        if self._won:
            watch = Item(key="watch", label=_("Watch the replay"), icon="eye", choose=self._watch)
            items = [*onward, again, watch, *undo]
        else:
            items = [*undo, *rescue_items(game, with_show=True), again, *onward]
        return [[item] for item in items + ways_out(game)]

    def _again(self) -> Transition:
        return Transition(self._game.again(), close=WITH_THE_GAME)

    def _watch(self) -> Transition:
        return Transition(routes.Replay(self._game.record()))

    def _undo(self) -> Transition:
        session = self._game.session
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
        if intent.command is Command.UNDO and self._may_undo:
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
        code = self._game.metadata.code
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
            canvas, [(Command.CONFIRM, _("Choose")), (Command.UNDO, _("Undo"))], self.context.glyphs()
        )

    def _draw_win(self, canvas: Canvas, box: FRect) -> None:
        x, par, moves = box.centerx, self._game.metadata.par, self._state.moves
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
        if not self._game.session.assists:
            lines.append((_("No hints, no undo"), MINT))
        for at, (text, colour) in enumerate(lines):
            write(canvas, text, (x, y + 62 + 52 * at), LABEL.tinted(colour), "center", room=box.w)

    def _draw_pop(self, canvas: Canvas, box: FRect) -> None:
        write(canvas, _("Pop!"), (box.centerx, box.y + 36), HEADLINE.tinted(DANGER), "center", room=box.w)
        draw_close_up(canvas, FRect(box.x, box.y + 96, box.w, 380), self._state, self._hops[-3:], self.theme)
        pop = next(
            event for event in self._game.session.history.steps[-1].events if isinstance(event, Popped)
        )
        story = pop_story(pop, self._hops[-1].push)
        paragraph(
            canvas, story, FRect(box.x, box.y + 490, box.w, 150), LABEL._replace(bold=False), centred=True
        )
