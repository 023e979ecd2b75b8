"""The scene stack: carries out transitions, and cross-fades between screens."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pygame import Surface

from game.scenes.controls import ControlsScene
from game.scenes.dealing import DealingScene
from game.scenes.end import EndScene
from game.scenes.ending import EndingScene
from game.scenes.guide import GuideScene
from game.scenes.hungriest import HungriestScene
from game.scenes.kit import routes
from game.scenes.kit.context import Context
from game.scenes.kit.scene import Scene
from game.scenes.lobby import LobbyScene
from game.scenes.my_levels import MyLevelsScene
from game.scenes.options import OptionsScene
from game.scenes.past_games import PastGamesScene
from game.scenes.pause import PauseScene
from game.scenes.peek import PeekScene
from game.scenes.play.scene import PlayScene
from game.scenes.reconnect import ReconnectScene
from game.scenes.replay import ReplayScene
from game.scenes.setup import SetupScene
from game.scenes.teach_pad import TeachPadScene
from game.scenes.text_entry import TypingScene
from game.scenes.title import TitleScene
from game.scenes.world_map import WorldMapScene
from game.view.backdrop import draw_far_bubbles, draw_scenery
from game.view.canvas import Canvas
from game.view.easing import TICK, smooth

SCENES: dict[type[routes.Destination], Callable[[Context, Any], Scene]] = {
    routes.Controls: ControlsScene,
    routes.Dealing: DealingScene,
    routes.End: EndScene,
    routes.Ending: EndingScene,
    routes.Guide: GuideScene,
    routes.Hungriest: HungriestScene,
    routes.Lobby: LobbyScene,
    routes.MyLevels: MyLevelsScene,
    routes.NewGame: SetupScene,
    routes.Options: OptionsScene,
    routes.PastGames: PastGamesScene,
    routes.Pause: PauseScene,
    routes.Peek: PeekScene,
    routes.Play: PlayScene,
    routes.Reconnect: ReconnectScene,
    routes.Replay: ReplayScene,
    routes.TeachPad: TeachPadScene,
    routes.Title: TitleScene,
    routes.Typing: TypingScene,
    routes.WorldMap: WorldMapScene,
}
FADE_SECONDS = 0.22


class Stack:
    def __init__(self, context: Context, canvas: Canvas) -> None:
        self._context = context
        self._canvas = canvas
        self.scenes: list[Scene] = [TitleScene(context, routes.Title())]
        self._fading: Surface | None = None
        self.age = 0.0  # seconds since the last transition

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def fading(self) -> bool:
        return self._fading is not None

    def follow(self, transition: routes.Transition) -> None:
        for _ in range(min(transition.close, len(self.scenes) - 1)):
            self.scenes.pop().leave()
        if transition.open:
            self.scenes.append(SCENES[type(transition.open)](self._context, transition.open))
        else:
            self.top.resume()
        self._canvas.forget_layout()  # a second click in this frame must not hit the old screen
        self._fading, self.age = self._canvas.surface.copy(), 0

    def update(self) -> routes.Transition | None:
        self.age += TICK
        if self.age > FADE_SECONDS:
            self._fading = None
        self._context.speaker.set_theme(next(scene.music for scene in reversed(self.scenes) if scene.music))
        return self.top.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.forget_layout()
        below = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        canvas.theme = below.theme
        if not below.paints_scenery:
            draw_scenery(canvas)
            draw_far_bubbles(canvas)
        below.draw(canvas)
        if self.top.overlay:
            canvas.veil()
            self.top.draw(canvas)
        if self._fading and self._fading.size == canvas.pixels:
            self._fading.set_alpha(round(230 * (1 - smooth((self.age + canvas.lag) / FADE_SECONDS))))
            canvas.surface.blit(self._fading)
