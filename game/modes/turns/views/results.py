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
from game.modes.turns.player_awards import honours_of
from game.modes.turns.routes import Replay
from game.modes.turns.views.honour_cards import PlayerCard, draw_cards, rival_cards, team_cards
from game.modes.turns.views.items import offer_item, rescue_items
from game.modes.turns.views.party_words import question_before
from game.modes.turns.views.results_view import (
    FIRST_REWARD,
    NEXT_REWARD,
    Rewards,
    Tally,
    draw_pop,
    draw_win,
)
from game.playfield.board.board_view import BoardView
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
from game.storage.history import hops_of
from game.storage.records import longest_chain
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.palette import BREEZE, GOLD
from game.ui.pictures import Picture

_FIREWORKS, _FIREWORK_TICKS = 10, 18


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
        self._chain = longest_chain(game.record())
        self._cards = self._player_cards()
        self._speaker = context.party.humans[0]  # whose press is being handled
        self._ticks = 0
        self.theme = playing.theme
        self._board_view = BoardView(
            state._replace(board=board_as_travelled(history)), self.theme, history.score
        )
        self._tracking = Tracking(state.board.frame, state.bubble, whole=True)

    def _player_cards(self) -> list[PlayerCard]:
        session = self._game.session
        honours = honours_of(self._history, session.seating) if len(self.context.party) > 1 else []
        if self._result.standings:
            return rival_cards(honours, self._result.standings, session.party.tally, won=self._won)
        return team_cards(honours, scored=self._game.variant.has_dew)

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
        watch = Item(key="watch", label=_("Watch the replay"), icon="eye", choose=self._watch)
        return [*items, shared_decision(watch), *[self._undo_item()] * self._may_undo, players]

    def prompts(self) -> list[tuple[Command, str]]:
        """Two at most, since a third would reach the board."""
        back = (Command.UNDO, _("Undo")) if self.undoes else (Command.BACK, _("Back"))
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
        session, player = self._game.session, self._speaker

        def undo() -> Transition:
            session.undo(player)
            return BACK

        question = question_before(session, Command.UNDO, player)
        return agreed(question, undo) if question else undo()

    def repeats(self, intent: Intent, menu: ResultsMenu) -> bool:
        """So that the hold which undoes the last move goes on in the game."""
        return intent.command is Command.UNDO and self._may_undo and len(self.context.party.humans) == 1

    def handle(self, intent: Intent, menu: ResultsMenu) -> Transition | bool:
        self._speaker = self._speaker if intent.player is None else intent.player
        if intent.command is Command.HINT and (helps := self._help_items()):
            return agreed(f"{helps[0].label}?", helps[0].choose or BACK)
        return intent.command is Command.UNDO and self._may_undo and self._undo()

    def update(self, ticks: int) -> None:
        self._ticks = ticks
        self._board_view.update(self._history)
        number, off = divmod(self._ticks, _FIREWORK_TICKS)
        if self._won and not off and number <= _FIREWORKS:
            self._board_view.firework(number)
        for reward in range(self._won * max(1, self._result.stars or 0) + len(self._praise())):
            if self._ticks == round((FIRST_REWARD + reward * NEXT_REWARD) / TICK):
                self.context.speaker.play(Cue.STAR, 2 * reward)

    def _praise(self) -> list[str]:
        par, moves, lines = self._game.metadata.par, self._state.moves, list(self._result.praise)
        if self._won and par and moves <= par and not self._game.variant.has_dew:
            lines.append(_("Under par!") if moves < par else _("Right on par!"))
        if self._result.crown:
            lines.append(_("A crown: no hints!"))
        elif self._won and not self._game.session.assists:
            lines.append(_("No hints, no undo"))
        if self._result.detour:
            lines.append(_("A bonus level is open!"))
        return lines

    def _rewards(self) -> Rewards:
        game, result, points = self._game, self._result, self._history.score.points
        tallies = [
            Tally(self._state.moves, lambda count: with_par(moves_text(count), game.metadata.par)),
            Tally(self._chain, lambda count: _("Longest chain: {count}").format(count=count)),
        ]
        goal = next_medal_text(points, game.metadata.medals, as_heading=True)
        if result.drops is not None:
            total = game.variant.setup.drops.bit_count()
            tallies[:1] = (
                Tally(result.drops, lambda count: drops_text(count, total)),
                Tally(points, lambda count: _("Points: {points}").format(points=points_text(count))),
            )
            goal = next_star_text(result.drops, total) if result.stars else ""
        elif game.variant.has_dew:
            tallies.insert(0, Tally(points, points_text))
        notes = filter(None, [goal, *result.notes])
        return Rewards(result.stars or 0, result.medal, tallies, self._praise(), list(notes), result.crown)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        state, theme = self._board_view.playback.state, self._board_view.theme
        place = place_pictures(canvas, self._tracking.camera(canvas, canvas.area), theme)
        close_up = close_up_pictures(canvas, state, theme) if state.status == "lost" else ()
        return [*place, *close_up, Picture("hud/ribbon")]

    def draw(self, canvas: Canvas, menu: ResultsMenu) -> None:
        camera, left = self._tracking.camera(canvas, canvas.area), HudLayout.of(canvas).left
        view = self._board_view
        draw_place(canvas, camera, view.theme, view.playback.board.obstacles, view.air.angle)
        drawn = self._hops[: len(self._hops) if canvas.look.reduced_motion else self._ticks]
        path = partial(
            draw_hops,
            canvas,
            camera,
            drawn,
            GOLD if self._won else BREEZE,
            [] if self._won else [self._state.bubble],
        )
        self._board_view.draw(canvas, camera, under=path)
        left = left.move_to(y=canvas.page.y, h=canvas.page.h)
        if self._won:
            draw_win(canvas, left, self._ticks * TICK + canvas.lag, self._rewards())
        else:
            pop = next(event for event in self._history.steps[-1].events if isinstance(event, Popped))
            draw_pop(
                canvas, left, self._state, self._hops[-3:], self.theme, pop_text(pop, self._hops[-1].push)
            )

    def draw_side(self, canvas: Canvas, room: FRect, menu: ResultsMenu) -> None:
        seconds = 99 if canvas.look.reduced_motion else self._ticks * TICK + canvas.lag
        draw_cards(canvas, room, self._cards, self.context.party, seconds)
