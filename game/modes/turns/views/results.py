"""The end of a game: the win, or where and why the bubble popped, with its whole path."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.engine.events import Popped
from game.intents import Command, Intent
from game.language import _, points_text
from game.modes.turns.active_game import ActiveGame
from game.modes.turns.final_board import board_as_travelled
from game.modes.turns.player_awards import awards_of
from game.modes.turns.routes import Replay
from game.modes.turns.views.items import offer_item, rescue_items
from game.modes.turns.views.party_words import question_before
from game.modes.turns.views.player_cards import PlayerCard, draw_cards, rival_cards, team_cards
from game.modes.turns.views.results_view import (
    FIRST_REWARD,
    NEXT_REWARD,
    Rewards,
    draw_pop,
    draw_win,
)
from game.modes.turns.views.share_picture import LOGO_SCALE, PictureSaver, draw_credits
from game.modes.turns.views.win_view import WinView
from game.playfield.board.board_view import BoardView
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.camera import Camera
from game.playfield.board.miniatures import close_up_pictures
from game.playfield.board.path_lines import draw_hops
from game.playfield.board.tracking import Tracking
from game.playfield.hud.layout import HudLayout
from game.playfield.messages import (
    drops_text,
    moves_text,
    next_medal_text,
    next_star_text,
    pop_text,
    with_par,
)
from game.playfield.surroundings import draw_place, place_pictures
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.play.game import Game, ResultsMenu, ResultsView
from game.scenes.play.items import again_item, players_item, shared_decision
from game.scenes.routes import BACK, Transition, agreed
from game.scenes.views.logo import logo_pictures
from game.storage.history import hops_of
from game.storage.records import ending_of
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.palette import BREEZE
from game.ui.pictures import Picture

_SAVE_PICTURE = Command.PICTURE, Command.NEXT


class TurnResults(ResultsView):
    paints_scenery = True

    def __init__(self, context: Context, playing: Game, game: ActiveGame) -> None:
        self.context, self._playing, self._game = context, playing, game
        self._history = history = game.session.history
        self._state = state = history.state
        self._won = state.status == "won"
        self._result = game.result()
        self._may_undo, self.undoes = game.session.may_go_back, not game.session.rivals
        self._hops = hops_of(history.steps)
        self._chain = ending_of(game.record()).longest_chain
        self._cards = self._player_cards()
        self._presser = context.party.humans[0]  # whose press is being handled
        self.theme = playing.theme
        self._win = WinView(context, history, self.theme) if self._won else None
        self._saver = PictureSaver(context, game.variant.name)
        self._board_view = BoardView(
            state._replace(board=board_as_travelled(history)), self.theme, history.score
        )
        self._tracking = Tracking(state.board.frame, state.bubble, whole=True)

    def _player_cards(self) -> list[PlayerCard]:
        session = self._game.session
        awards = awards_of(self._history, session.seating) if len(self.context.party) > 1 else []
        if self._result.standings:
            return rival_cards(awards, self._result.standings, session.party.tally, won=self._won)
        return team_cards(awards, scored=self._game.variant.has_dew)

    def onward(self) -> Item | None:
        """After a pop, the way on is back to the move before it."""
        if self._may_undo and not self._won:
            return self._undo_item()
        return offer_item(self._result.onward) if self._result.onward else None

    def again(self) -> Item:
        return shared_decision(again_item(self._playing, _(self._game.variant.again_labels[self._won])))

    def more(self) -> list[Item]:
        result, players = self._result, shared_decision(players_item())
        if not self._won:
            onward = [offer_item(result.onward)] if result.onward and self._may_undo else []
            return [*map(shared_decision, (*self._help_items(), *onward)), players]
        items = [offer_item(result.detour)] if result.detour else []
        if result.share_text:
            copy = partial(self.context.copy, result.share_text)
            items.append(Item(key="share", label=_("Copy the result"), icon="flag", choose=copy))
        if self._saver.saved:
            show = partial(self.context.show_folder, self._saver.folder)
            items.append(
                shared_decision(Item(key="folder", label=_("Open the pictures"), icon="folder", choose=show))
            )
        watch = Item(key="watch", label=_("Watch the replay"), icon="eye", choose=self._watch)
        return [*items, shared_decision(watch), *[self._undo_item()] * self._may_undo, players]

    @property
    def showing(self) -> bool:
        return self._win is not None and not self._win.flight.over

    def prompts(self) -> list[tuple[Command, str]]:
        """Two at most, since a third would reach the board."""
        back = (Command.UNDO, _("Undo")) if self.undoes else (Command.BACK, _("Back"))
        if self._won:
            mouse = self.context.by_mouse  # which is shown no prompt for Confirm
            skip, picture = (Command.JUMP, Command.PICTURE) if mouse else (Command.CONFIRM, Command.NEXT)
            return [(skip, _("Skip")) if self.showing else back, (picture, _("Picture"))]
        if helps := self._help_items():
            return [back, (Command.HINT, helps[0].label)]
        return [(Command.CONFIRM, _("Choose")), back]

    def _help_items(self) -> list[Item]:
        return [] if self._won else rescue_items(self._game.session)

    def _undo_item(self) -> Item:
        return Item(key="undo", label=_("Undo"), icon="undo", choose=self._undo)

    def _watch(self) -> Transition:
        return Transition(Replay(self._game.record()))

    def _undo(self) -> Transition:
        session, player = self._game.session, self._presser

        def undo() -> Transition:
            session.undo(player)
            return BACK

        question = question_before(session, Command.UNDO, player)
        return agreed(question, undo) if question else undo()

    def repeats(self, intent: Intent, menu: ResultsMenu) -> bool:
        """So that the hold which undoes the last move goes on in the game."""
        alone = len(self.context.party.humans) == 1
        return intent.command is Command.UNDO and self._may_undo and alone and not self.showing

    def handle(self, intent: Intent, menu: ResultsMenu) -> Transition | bool:
        self._presser = self._presser if intent.player is None else intent.player
        if self._win and intent.pressed and (self.showing or intent.command in _SAVE_PICTURE):
            self._win.flight.skip()
            if intent.command in _SAVE_PICTURE:
                self._saver.ask()
            return True
        if self._won and intent.command is Command.UNDO and self.ticks * TICK < self.input_delay:
            return True  # it was meant to skip the flight
        if intent.command is Command.HINT and (helps := self._help_items()):
            return agreed(f"{helps[0].label}?", helps[0].choose or BACK)
        return intent.command is Command.UNDO and self._may_undo and self._undo()

    def update(self) -> None:
        if not self._win:
            self._board_view.update(self._history)
            return
        self._win.update()
        for reward in range(max(1, self._result.stars or 0) + len(self._praise())):
            if self.ticks == round((FIRST_REWARD + reward * NEXT_REWARD) / TICK):
                self.context.speaker.play(Cue.STAR, 2 * reward)

    def _praise(self, *, with_news: bool = True) -> list[str]:
        par, moves, lines = self._game.metadata.par, self._state.moves, list(self._result.praise)
        if self._won and par and moves <= par and not self._game.variant.has_dew:
            lines.append(_("Under par!") if moves < par else _("Right on par!"))
        if self._result.crown:
            lines.append(_("A crown: no hints!"))
        elif self._won and not self._game.session.assists:
            lines.append(_("No hints, no undo"))
        if self._result.detour and with_news:
            lines.append(_("A bonus level is open!"))
        return lines

    def _rewards(self) -> Rewards:
        game, result, points = self._game, self._result, self._history.score.points
        lines = [
            with_par(moves_text(self._state.moves), game.metadata.par),
            _("Longest chain: {count}").format(count=self._chain),
        ]
        goal = next_medal_text(points, game.metadata.medals, as_heading=True)
        if result.drops is not None:
            total = game.variant.setup.drops.bit_count()
            lines[:1] = (
                drops_text(result.drops, total),
                _("Points: {points}").format(points=points_text(points)),
            )
            goal = next_star_text(result.drops, total) if result.stars else ""
        elif game.variant.has_dew:
            lines.insert(0, points_text(points))
        lines += filter(None, [goal, *result.notes])
        return Rewards(result.stars or 0, result.medal, lines, self._praise(), result.crown)

    def _camera(self, canvas: Canvas) -> Camera:
        return self._tracking.camera(canvas, canvas.area)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        state, theme = self._board_view.playback.state, self._board_view.theme
        own = logo_pictures(LOGO_SCALE) if self._won else close_up_pictures(canvas, state, theme)
        return [*place_pictures(canvas, self._camera(canvas), theme), *own, Picture("hud/ribbon")]

    def draw(self, canvas: Canvas, menu: ResultsMenu) -> None:
        left = HudLayout.of(canvas).left.move_to(y=canvas.page.y, h=canvas.page.h)
        if not (win := self._win):
            self._draw_loss(canvas, left)
            return
        if self._saver.wanted:
            self._saver.take(canvas, partial(self._draw_picture, canvas, win))
        win.draw(canvas, self._camera(canvas))
        if self.showing:
            win.draw_count(canvas)
        else:
            draw_win(canvas, left, self.seconds(canvas), self._rewards())

    def _draw_loss(self, canvas: Canvas, left: FRect) -> None:
        camera, view = self._camera(canvas), self._board_view
        draw_place(canvas, camera, view.theme, view.playback.board.obstacles, view.air.angle)
        drawn = self._hops[: len(self._hops) if canvas.look.reduced_motion else self.ticks]
        view.draw(
            canvas, camera, under=partial(draw_hops, canvas, camera, drawn, BREEZE, [self._state.bubble])
        )
        pop = next(event for event in self._history.steps[-1].events if isinstance(event, Popped))
        draw_pop(canvas, left, self._state, self._hops[-3:], self.theme, pop_text(pop, self._hops[-1].push))

    def draw_side(self, canvas: Canvas, room: FRect, menu: ResultsMenu) -> None:
        if self._win and (self.showing or not self._cards):
            self._win.draw_items(canvas, room)
        else:
            seconds = self.seconds(canvas)
            draw_cards(canvas, room, self._cards, self.context.party, seconds)

    def _draw_picture(self, canvas: Canvas, win: WinView) -> None:
        page, camera = canvas.page, self._camera(canvas)
        win.draw(canvas, camera, still=True)
        draw_bubble(canvas, camera.centre(self._state.bubble), camera.size * 1.2, Mood.CHEERING)
        rewards = self._rewards()._replace(praise=self._praise(with_news=False))
        draw_win(canvas, FRect(page.x + 24, page.y + 40, 504, page.h), 99, rewards)
        column = FRect(page.right - 492, page.y + 30, 472, page.h - 60)
        room = draw_credits(canvas, column, self._game.variant.name, self._playing.code)
        if self._cards:
            draw_cards(canvas, room, self._cards, self.context.party, 99)
        else:
            win.draw_items(canvas, room)
