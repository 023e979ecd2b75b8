"""The window: its normal size, maximised and full screen, which the settings follow whoever changes them."""

from __future__ import annotations

import logging

import pygame

from game.app.desktop import Desktop, inside_frame, is_stand_in, is_steam_deck, start_display, work_area
from game.intents import Target
from game.storage.profile import Profile
from game.storage.settings import SMALLEST_WINDOW
from game.ui.canvas import Canvas
from game.ui.card import CARD_ERRORS, CardRenderer
from game.ui.pictures import load_picture

# A window manager tells of one change in several events, in any order, and takes its time over a request.
SETTLING, OBEYING = 0.2, 1.0  # seconds

_HIDDEN = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)
_RESHAPED = (*_SHOWN, pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, pygame.WINDOWDISPLAYCHANGED)
_TEXTURES_LOST = (pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET)
_log = logging.getLogger(__name__)


class Window:
    def __init__(self, profile: Profile) -> None:
        start_display()
        pygame.font.init()
        self._profile = profile
        if is_steam_deck() and not profile.settings.fullscreen:
            profile.change(fullscreen=True)
        self.card: CardRenderer | None = None
        self._graphics = profile.settings.graphics
        self._open(self._graphics, pygame.WINDOWPOS_UNDEFINED)
        self.canvas = Canvas(self._new_frame())

    def _open(self, graphics: str, position: int | tuple[int, int]) -> None:
        settings = self._profile.settings
        size = self._normal_size = _within(settings.window_size, inside_frame(work_area(0)))
        self.sdl = pygame.Window(
            "Bubble Travel", size, position, resizable=True, allow_high_dpi=True, hidden=True
        )
        self.desktop = Desktop(self.sdl)
        # SDL may make the window anew for a card or a surface, and in another place.
        if graphics == "processor":
            self.sdl.get_surface()
        elif refusal := self._open_card(only_real=graphics == "auto"):
            _log.log(logging.INFO if graphics == "auto" else logging.WARNING, "No graphics card: %s", refusal)
            self.close()  # a window cannot have both a renderer and a surface, even in turn
            self._open("processor", position)
            return
        self.sdl.set_icon(load_picture("menus/icon", (128, 128)))
        self.sdl.show()
        if isinstance(position, tuple):
            self.sdl.position = position  # X11 has put its frame there
        self._fit()  # only now do we know its screen and its frame
        self.refresh_rate = self.desktop.refresh_rate()
        self.minimised = False
        self._focused = True
        self._fullscreen = False
        self._asked = False  # whether a request of ours may still be under way
        self._unsettled = 0.0  # seconds
        if settings.maximised:
            self.sdl.maximize()
            self._await_request()

    def _open_card(self, *, only_real: bool) -> str:
        """Return why it is of no use, if it is not."""
        if pygame.display.get_driver() == "dummy":  # SDL would try each Direct3D, and one aborts under Wine
            return "there is no screen"
        try:
            self.card = self.desktop.open_card()
        except CARD_ERRORS as error:
            return repr(error)
        return name if only_real and is_stand_in(name := self.desktop.card_name()) else ""

    def _reopen(self, graphics: str) -> None:
        self.remember()
        centred = pygame.Rect((0, 0), self._normal_size).move_to(center=self.desktop.room().center)
        position = centred.topleft if any(self.desktop.state()) else self.sdl.position
        self.close()
        self._open(graphics, position)
        self.set_fullscreen(self._profile.settings.fullscreen)
        self.canvas.use(self._new_frame())

    def close(self) -> None:
        if self.card:
            self.card.close()
            self.card = None
        self.sdl.destroy()

    def set_graphics(self, graphics: str) -> None:
        if graphics != self._graphics:
            self._graphics = graphics
            if self.card or graphics != "processor":
                self._reopen(graphics)

    @property
    def silent(self) -> bool:
        """Whether the game should make no sound, since the player has gone to another window."""
        return self.minimised or not (self._focused or self._profile.settings.background_sound)

    def toggle_fullscreen(self) -> None:
        self.remember()  # the window manager may have been first
        self._profile.change(fullscreen=not self._profile.settings.fullscreen)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self._fullscreen:
            return
        self._fullscreen = fullscreen
        self.sdl.set_fullscreen(desktop=True)  # or SDL would not leave a full screen that it did not enter
        if not fullscreen:
            self.sdl.set_windowed()
            if self._profile.settings.maximised:
                self.sdl.maximize()
            else:
                self.sdl.size = self._normal_size
        self._await_request()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (*_HIDDEN, *_SHOWN):
            self.minimised = event.type in _HIDDEN
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._focused = event.type == pygame.WINDOWFOCUSGAINED
        if event.type in _RESHAPED:
            self._unsettled = max(self._unsettled, SETTLING)
        if event.type in _TEXTURES_LOST and self.card:
            self.card.forget_textures()

    def update(self, seconds: float) -> None:
        if self._unsettled > 0:
            self._unsettled -= seconds
            if self._unsettled <= 0:
                self._settle()

    def remember(self) -> None:
        """Bring the settings up to date with what has been done to the window."""
        settings = self._profile.settings
        if self._asked or self.minimised or settings.fullscreen != self._fullscreen:
            return
        maximised, fullscreen = self.desktop.state()
        if self._fullscreen and not fullscreen:
            self._profile.change(fullscreen=False)  # and so SDL is told too, or it would go back
            return
        self._fullscreen = fullscreen
        now: dict[str, object] = {"fullscreen": fullscreen}
        if not fullscreen:
            now["maximised"] = maximised
        # A size that was only cut to fit this screen is not saved: the bigger one may come back.
        if not (fullscreen or maximised) and self.sdl.size != self._normal_size:
            now["window_size"] = self._normal_size = self.sdl.size
        if changes := {name: value for name, value in now.items() if value != getattr(settings, name)}:
            self._profile.change(**changes)

    def show_pointer(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)

    def keep_awake(self, wanted: bool) -> None:
        """Hold off the screen saver, though never from the background."""
        pygame.display.set_allow_screensaver(not wanted or self.minimised or not self._focused)

    def target_at(self, position: tuple[int, int]) -> Target | None:
        # On a high-density screen the mouse moves in points, which are larger than pixels.
        density = self.canvas.pixels[0] / max(1, self.sdl.size[0])
        return self.canvas.target_at((position[0] * density, position[1] * density))

    def begin_frame(self) -> Canvas:
        if self.card and self.card.fault:
            _log.warning("The graphics card failed, so the processor draws: %s", self.card.fault)
            self._reopen("processor")
        self.canvas.use(self._new_frame())
        return self.canvas

    def show_frame(self) -> None:
        if self.card is None:
            self.desktop.show_surface()
        elif not self.card.fault:
            self.card.show()

    def _new_frame(self) -> pygame.Surface | CardRenderer:
        if self.card is None:
            return self.sdl.get_surface()
        self.card.begin()
        return self.card

    def _settle(self) -> None:
        back_to_normal = self._asked and not any(self.desktop.state())
        if back_to_normal and self.sdl.size != _within(self.sdl.size, self.desktop.room()):
            self._fit()  # the screen has shrunk while we filled it
        self._asked = False
        self.refresh_rate = self.desktop.refresh_rate()
        self.remember()

    def _await_request(self) -> None:
        self._asked, self._unsettled = True, OBEYING

    def _fit(self) -> None:
        """Give the window its normal size, or as much of it as its screen has room for."""
        room = self.desktop.room()
        self.sdl.minimum_size = _within(SMALLEST_WINDOW, room)
        self._normal_size = size = _within(self._profile.settings.window_size, room)
        if self.sdl.size != size:
            self.sdl.size = size
        place = pygame.Rect(self.sdl.position, size)
        if not room.contains(place):
            self.sdl.position = place.clamp(room).topleft


def _within(size: tuple[int, int], room: pygame.Rect) -> tuple[int, int]:
    return min(size[0], room.w), min(size[1], room.h)
