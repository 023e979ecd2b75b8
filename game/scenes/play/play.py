"""The play screen of every mode. It pauses, saves, welcomes newcomers and leads to the results."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.intents import Command, Device, Intent
from game.language import _
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.play.game import Game
from game.scenes.routes import BACK, Transition, agreed
from game.scenes.scene import Scene
from game.timing import TICKS_A_SECOND
from game.ui.canvas import Canvas
from game.ui.pictures import Picture

_FREE_STOPS, _STOPS_COUNT_FOR = 2, 60 * TICKS_A_SECOND


def playing(make_game: Callable[[Context, Any], Game]) -> Callable[[Context, Any], Scene]:
    """Return the entry in `Mode.screens` for a destination that starts a game."""
    return lambda context, destination: PlayScene(context, make_game(context, destination))


class PlayScene(Scene):
    paints_scenery = True

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        self._ticks = 0  # of play
        self._stops: dict[Device, list[int]] = {}  # when each last asked for a menu
        context.games.append(game)
        self._sync_with_game()

    @property
    def acting(self) -> int | None:
        return self.game.acting

    @property
    def animating(self) -> bool:
        return self.game.animating

    def repeats(self, intent: Intent) -> bool:
        return self.game.repeats(intent)

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in (Command.PAUSE, Command.ESCAPE):
            pausing = partial(self._pause, personal=True)
            return BACK if self.game.quick_exit else self._stop_for(intent, pausing)
        transition = self.game.handle(intent)
        self._sync_with_game()
        if transition and transition.personal:
            return self._stop_for(intent, lambda: transition)
        return transition

    def _stop_for(self, intent: Intent, opening: Callable[[], Transition | None]) -> Transition | None:
        """One of a party who keeps opening menus, as a child does, has to ask the others."""
        earlier = self._stops.get(intent.device, [])
        self._stops[intent.device] = [*earlier, self._ticks][-_FREE_STOPS:]
        often = len(earlier) == _FREE_STOPS and self._ticks - earlier[0] < _STOPS_COUNT_FOR
        if often and len(self.context.party.holders) > 1:
            return agreed(_("Stop the game for a moment?"), opening)
        return opening()

    def update(self) -> Transition | None:
        self._ticks += 1
        self.game.paused = False  # here, since the others may have refused a pause
        if self.context.party.unplugged is not None and self.game.under_way:
            self._stop()
            return Transition(routes.Reconnect())
        transition = self.game.update()
        self._sync_with_game()
        return transition or (Transition(routes.Results()) if self.game.finished else None)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.game.pictures(canvas)

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.game.later_pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.game.draw(canvas)

    def toast_margin(self, canvas: Canvas) -> FRect | None:
        return self.game.toast_margin(canvas)

    def welcome(self, player: int) -> str:
        if not self.game.under_way:
            return ""
        self.game.party_changed(player)
        self._sync_with_game()
        return self.game.welcome(player)

    def interrupt(self) -> Transition | None:
        return self._pause() if self.game.real_time else None

    def resume(self) -> None:
        self.game.resume()
        self._sync_with_game()

    def save_now(self) -> None:
        self.game.unsaved |= self.game.real_time
        self._sync_with_game()

    def leave(self) -> None:
        self.save_now()
        self.game.leave()
        self.context.games.remove(self.game)
        self.context.speaker.set_wind(0)

    def _pause(self, *, personal: bool = False) -> Transition | None:
        if not self.game.may_pause:
            return None
        self._stop()
        return Transition(routes.Pause(), personal=personal)

    def _stop(self) -> None:
        self.game.paused = True
        self.save_now()

    def _sync_with_game(self) -> None:
        game = self.game
        self.theme, self.music, self.tempo, self.in_game = game.theme, game.music, game.tempo, game.under_way
        if game.unsaved:
            game.unsaved = False
            with self.context.profile.database.transaction():
                game.save()
