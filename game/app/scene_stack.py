"""The scene stack: carries out transitions, and cross-fades between screens."""

from __future__ import annotations

import math
from copy import copy

from pygame import Surface

from game.playfield.board.pieces import piece
from game.playfield.scenery.backdrop import draw_backdrop
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.end.results import ResultsScene
from game.scenes.menu.controls import ControlsScene
from game.scenes.menu.guide import GuideScene
from game.scenes.menu.past_games import PastGamesScene
from game.scenes.menu.settings import SettingsMenuScene
from game.scenes.menu.teach_pad import TeachPadScene
from game.scenes.menu.title import TitleScene
from game.scenes.mode import Screens
from game.scenes.play.pause import PauseScene
from game.scenes.play.reconnect import ReconnectScene
from game.scenes.scene import Scene
from game.scenes.setup.hungriest import HungriestScene
from game.scenes.setup.lobby import LobbyScene
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import smooth
from game.ui.sprite_cache import Unfinished

SHELL_SCREENS: Screens = {
    routes.Controls: ControlsScene,
    routes.Guide: GuideScene,
    routes.Hungriest: HungriestScene,
    routes.Lobby: LobbyScene,
    routes.PastGames: PastGamesScene,
    routes.Pause: PauseScene,
    routes.Reconnect: ReconnectScene,
    routes.Results: ResultsScene,
    routes.SettingsMenu: SettingsMenuScene,
    routes.TeachPad: TeachPadScene,
    routes.Title: TitleScene,
}
FADE_SECONDS = 0.22
_SLOW = 0.3  # seconds of loading, after which it is shown that something is happening
PATIENCE = 0.012  # seconds of a frame that may go on making sprites


class SceneStack:
    def __init__(self, context: Context, canvas: Canvas) -> None:
        self._context = context
        self._canvas = canvas
        self.screens = dict(SHELL_SCREENS)
        for mode in context.modes:
            self.screens.update(mode.screens)
        self.scenes: list[Scene] = [TitleScene(context, routes.Title())]
        self._still: tuple[object, Surface] | None = None  # what lies under an overlay, and when that holds
        self._fading: Surface | None = None
        self._faded = 0.0  # seconds
        self._seen = False  # whether the top scene has been drawn whole
        self._unfinished = False  # whether the last frame was
        self.age = 0.0  # seconds since the last transition
        self.patience: float | None = PATIENCE  # None: every frame is drawn whole, however long that takes

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def playing(self) -> bool:
        """Whether a game of any kind is under way, whatever menus lie over it."""
        return any(scene.in_game for scene in self.scenes)

    @property
    def fading(self) -> bool:
        return self._fading is not None

    @property
    def loading(self) -> bool:
        """Whether the top scene has yet to be seen."""
        return self._unfinished and not self._seen

    def follow(self, transition: routes.Transition) -> None:
        for _ in range(min(transition.close, len(self.scenes) - 1)):
            self.scenes.pop().leave()
        if callable(transition.open):
            self.scenes.append(transition.open(self._context))
        elif transition.open:
            self.scenes.append(self.screens[type(transition.open)](self._context, transition.open))
        elif transition.close:
            self.top.resume()
        self._still = None
        self._canvas.forget_layout()  # a second click in this frame must not hit the old screen
        self._canvas.sprites.forget_loading()
        if not self._unfinished:  # or the canvas holds half a picture
            self._fading = self._canvas.surface.copy()
        self._faded = self.age = 0
        self._seen = False

    def update(self) -> routes.Transition | None:
        self.age += TICK
        self._faded += 0 if self._unfinished else TICK
        if self._faded > FADE_SECONDS:
            self._fading = None
        heard = next(scene for scene in reversed(self.scenes) if scene.music)
        self._context.speaker.set_music(heard.music, heard.tempo)
        return self.top.update()

    def draw(self, canvas: Canvas) -> bool:
        """Draw a frame, and say whether it is fit to be shown.

        A screen whose pictures are still loading stays behind the last one, and is tried again next frame.
        """
        hotspots = canvas.hotspots
        try:
            with canvas.sprites.limited(self.patience):
                self._draw_scenes(canvas)
        except Unfinished:
            self._unfinished, canvas.hotspots = True, hotspots
        else:
            self._unfinished, self._seen = False, True
        if not (self._fading and self._fading.size == canvas.pixels):
            return not self._unfinished
        faded = 0.1 + 0.9 * smooth((self._faded + canvas.lag) / FADE_SECONDS)
        self._fading.set_alpha(None if self._unfinished else round(255 * (1 - faded)))
        canvas.surface.blit(self._fading)
        if self._unfinished and self.age > _SLOW:
            x, y = canvas.page.center
            for at in range(3):
                canvas.put(
                    piece(canvas, "film", 56),
                    (x + 70 * (at - 1), y - 16 * math.sin(canvas.ambient_time * 8 - at)),
                )
        return True

    def _draw_scenes(self, canvas: Canvas) -> None:
        canvas.forget_layout()
        if self.top.overlay:
            self._draw_veiled(canvas)
            self.top.draw(canvas)
        else:
            self._draw_below(canvas)

    def _draw_below(self, canvas: Canvas) -> None:
        below = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        if not below.paints_scenery:
            draw_backdrop(canvas, below.theme)
        below.draw(canvas)

    def _draw_veiled(self, canvas: Canvas) -> None:
        """A covered scene gets no ticks, so its picture is kept until something outside it changes."""
        context = self._context
        players = [copy(player) for player in context.party.players]
        outside = canvas.pixels, canvas.look, context.settings, players, context.devices.latest
        if self._still and self._still[0] == outside:
            canvas.surface.blit(self._still[1])
            return
        self._draw_below(canvas)
        canvas.veil()
        self._still = outside, canvas.surface.copy()
