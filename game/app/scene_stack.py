"""The scene stack: carries out transitions, and cross-fades between screens."""

from __future__ import annotations

import math
from copy import copy
from functools import partial

from game.playfield.board.bubble import bubble_pictures
from game.playfield.board.pieces import piece
from game.playfield.scenery.backdrop import backdrop_pictures, draw_backdrop
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.end.results import ResultsScene
from game.scenes.menu.controls import ControlsScene
from game.scenes.menu.door import DoorScene
from game.scenes.menu.guide import GuideScene
from game.scenes.menu.looks import LooksScene
from game.scenes.menu.past_games import PastGamesScene
from game.scenes.menu.settings import SettingsMenuScene
from game.scenes.menu.teach_pad import TeachPadScene
from game.scenes.menu.title import TitleScene
from game.scenes.mode import Screens
from game.scenes.play.pause import PauseScene
from game.scenes.play.reconnect import ReconnectScene
from game.scenes.scene import Scene
from game.scenes.setup.first_player import HungriestScene
from game.scenes.setup.lobby import LobbyScene
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import smooth
from game.ui.pictures import Picture
from game.ui.sprite import Sprite

SHELL_SCREENS: Screens = {
    routes.Controls: ControlsScene,
    routes.Door: DoorScene,
    routes.Guide: GuideScene,
    routes.Hungriest: HungriestScene,
    routes.Lobby: LobbyScene,
    routes.Looks: LooksScene,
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
_WARM_UP = 0.008  # seconds of a frame for making a new screen's sprites
_MOST_WARM_UPS = 15  # frames; a screen that animates may need new sprites for ever


class SceneStack:
    def __init__(self, context: Context, canvas: Canvas) -> None:
        self._context = context
        self._canvas = canvas
        self.screens = dict(SHELL_SCREENS)
        for mode in context.modes:
            self.screens.update(mode.screens)
        self.scenes: list[Scene] = [TitleScene(context, routes.Title())]
        self._still: tuple[object, Sprite] | None = None  # what lies under an overlay, and when that holds
        self._fading: Sprite | None = None
        self._fading_in: object = None  # the canvas's generation
        self._zooming = False
        self._faded = 0.0  # seconds
        self._seen = False  # whether the top scene has been drawn
        self._waiting = False  # whether the last frame was skipped because pictures were loading
        self._loaded: object = None  # the window size and pictures that were last found ready
        self._warm_ups_left = 0
        self.age = 0.0  # seconds since the last transition
        self.preloads = True  # if not, a frame loads whatever it lacks, however long that takes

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
        return self._waiting and not self._seen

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
        self._canvas.cancel_preloading()
        if not self._waiting:  # otherwise the previous screen is still up, and stays
            self._fading, self._fading_in = self._canvas.retain(), self._canvas.generation
        self._zooming = (
            transition is routes.ZOOM and self._canvas.smooth and not self._canvas.look.reduced_motion
        )
        self._faded = self.age = 0
        self._warm_ups_left = _MOST_WARM_UPS
        self._seen = False

    def update(self) -> routes.Transition | None:
        self.age += TICK
        self._faded += 0 if self._waiting else TICK
        if self._faded > FADE_SECONDS:
            self._fading = None
        heard = next(scene for scene in reversed(self.scenes) if scene.music)
        self._context.speaker.set_music(heard.music, heard.tempo)
        return self.top.update()

    def draw(self, canvas: Canvas) -> bool:
        """Draw a frame, and say whether it is fit to be shown.

        While a scene's pictures are loading it is not drawn, and the previous screen stays up.
        """
        self._waiting = self.preloads and not self._preload(canvas)
        canvas.slow_sprites_left = 1 if self.preloads else math.inf
        if not self._waiting and self.preloads and not self._seen and self._fading and self._warm_ups_left:
            # A new screen's text and plates would take several frames to make, so they get several.
            self._warm_ups_left -= 1
            if self.top.overlay:  # what lies under it has been seen, and is not to be veiled more than once
                self._draw_veiled(canvas)
            self._waiting = not canvas.warm_up(partial(self._draw_scenes, canvas), _WARM_UP)
        elif not self._waiting:
            self._draw_scenes(canvas)
        self._seen |= not self._waiting
        if not (self._fading and self._fading_in == canvas.generation):
            return not self._waiting
        faded = 1 if self._zooming else 0.1 + 0.9 * smooth((self._faded + canvas.lag) / FADE_SECONDS)
        canvas.blit(self._fading, alpha=1 if self._waiting else 1 - faded)
        if self._waiting and self.age > _SLOW:
            x, y = canvas.page.center
            for at in range(3):
                canvas.put(
                    piece(canvas, "film", 56),
                    (x + 70 * (at - 1), y - 16 * math.sin(canvas.ambient_time * 8 - at)),
                )
        return True

    @property
    def _below(self) -> Scene:
        """The topmost scene that is not an overlay."""
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    def pictures(self, canvas: Canvas) -> list[Picture]:
        """Return the pictures that the visible scenes need."""
        below = self._below
        pictures = [*below.pictures(canvas), *bubble_pictures(canvas)]
        if not below.paints_scenery:
            pictures += backdrop_pictures(canvas, below.theme, canvas.area)
        if self.top.overlay:
            pictures += self.top.pictures(canvas)
        return pictures

    def _preload(self, canvas: Canvas) -> bool:
        """Load pictures in the background, and say whether the scenes can be drawn."""
        pictures = self.pictures(canvas)
        wanted = canvas.pixels, pictures
        if wanted != self._loaded and not canvas.preload(pictures):
            return False
        self._loaded = wanted
        if not self.fading:
            canvas.preload(self.top.later_pictures(canvas))
        return True

    def _draw_scenes(self, canvas: Canvas) -> None:
        canvas.forget_layout()
        if self.top.overlay:
            self._draw_veiled(canvas)
            self.top.draw(canvas)
        else:
            self._draw_below(canvas)

    def _draw_below(self, canvas: Canvas) -> None:
        below = self._below
        if not below.paints_scenery:
            draw_backdrop(canvas, below.theme)
        below.draw(canvas)

    def _draw_veiled(self, canvas: Canvas) -> None:
        """A covered scene gets no ticks, so its picture is kept until something outside it changes."""
        context = self._context
        players = [copy(player) for player in context.party.players]
        outside = canvas.generation, canvas.look, context.settings, players, context.devices.latest
        if self._still and self._still[0] == outside:
            canvas.blit(self._still[1])
            return
        self._draw_below(canvas)
        canvas.veil()
        self._still = outside, canvas.retain()
