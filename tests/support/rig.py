"""The real game, driven by real events, one frame at a time."""

import math
import os
from functools import cache

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.app.loop import App
from game.app.modes import codecs
from game.app.worker import ProcessWorker
from game.engine import Action, parse_action
from game.engine.bag import Token
from game.engine.grid import row_of
from game.engine.notation import parse_board
from game.engine.setup import Setup
from game.input.mouse import MIN_MOTION
from game.input.proposals import HOLD_TICKS
from game.input.sdl_library import sdl_library
from game.input.targets import AtAction
from game.intents import AtButton, Command, Target
from game.modes.turns.routes import Play
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.state import AtReadout, Readout
from game.scenes import routes
from game.solver.graded_deals import find_deal
from game.solver.jobs import Job
from game.solver.medals import dewy_deal
from game.storage.profile import Profile
from game.storage.records import Record
from game.timing import TICK
from game.ui.widgets import AtItem
from tests.support.virtual_pad import VirtualPad

QUIET = {"language": "en", "music_volume": 0, "effects_volume": 0, "wind_volume": 0}
BUTTONS = {
    "a": pygame.CONTROLLER_BUTTON_A,
    "b": pygame.CONTROLLER_BUTTON_B,
    "x": pygame.CONTROLLER_BUTTON_X,
    "y": pygame.CONTROLLER_BUTTON_Y,
    "lb": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "rb": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "ls": pygame.CONTROLLER_BUTTON_LEFTSTICK,
    "rs": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
    "start": pygame.CONTROLLER_BUTTON_START,
    "select": pygame.CONTROLLER_BUTTON_BACK,
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}
TRIGGERS = {"lt": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "rt": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
# A deal's medals take seconds to find, and most tests ask for the same few deals.
_REMEMBERED = {question: cache(question) for question in (find_deal, dewy_deal)}


class InstantWorker(ProcessWorker):
    """Answers on the spot, so that a test counts frames and never seconds."""

    def ask(self, question, *arguments):
        return Job(done=True, answer=_REMEMBERED.get(question, question)(*arguments))


def record_of(rows, bag="", actions="", **rest):
    """Make a record from rows with spaces between them, and from tokens and actions with commas."""
    setup = Setup(parse_board(rows.split()), tuple(Token(t.strip()) for t in bag.split(",") if t), **rest)
    return Record(setup, tuple(parse_action(text) for text in actions.split(",") if text), {})


class Rig:
    def __init__(self, folder, size=(960, 540), worker=None, writer=None, **settings):
        profile = Profile(folder, writer, codecs())
        profile.change(**QUIET | {"window_size": size} | settings)
        self.app = App(profile, worker or InstantWorker())
        self.app.stack.preloads = False  # so that no test depends on the clock
        self.context = self.app.context
        self.context.random.seed(1)
        self.canvas = self.app.window.canvas
        self.pads = []
        self._pointer = 0, 0
        pygame.event.clear()
        self.frame()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pad in self.pads:
            pad.detach()
        self.app.close()

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def screen(self):
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def game(self):
        return self.app.context.game

    @property
    def session(self):
        """The screen's own, or else the open game's."""
        return (self.scene if hasattr(self.scene, "session") else self.game).session

    @property
    def state(self):
        return self.session.state

    @property
    def played(self):
        return [str(action) for action in self.session.history.actions]

    @property
    def text(self):
        """Everything that can be read on the screen now."""
        self.app.draw()
        return " ".join(line.text for line in self.canvas.written)

    @property
    def item_keys(self):
        return [item.key for row in self.scene.items() for item in row]

    @property
    def takes_text(self):
        """Whether the system would turn keys into text."""
        return bool(sdl_library().SDL_IsTextInputActive())

    def frame(self):
        self.app.frame(TICK)

    def wait(self, ticks=1):
        """Let time pass. Drawing changes nothing, so it is left out to keep the tests quick."""
        for _ in range(ticks):
            self.app.advance(TICK)

    def until(self, condition, ticks=3000):
        for _ in range(ticks):
            if condition():
                return
            self.wait()
        raise AssertionError(f"still waiting, on the screen {self.screen}: {self.text}")

    def settle(self):
        """Wait for the animation to end, and for the end screen if the game is over."""
        self.until(lambda: self.screen != "Play" or self.game.view.settled)
        self.wait()
        self.until(lambda: self.screen != "Results" or not self.scene.view.showing)
        self.wait(24)

    def watch_opening(self):
        """Wait until a game that has just been dealt takes a press as a play."""
        self.until(lambda: self.screen == "Play" and not self.game.view.tracking.sweeping)
        self.wait(30)

    def finish_work(self):
        """Wait for a progress bar to end."""
        self.until(lambda: self.screen != "Working")
        self.wait(25)

    def open(self, destination):
        self.app.follow(routes.Transition(destination))
        self.wait()

    def play(self, record):
        self.open(Play(record))
        self.calm()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def key(self, *names, letter=0, mod=0):
        """Tap keys, named by their place on a US keyboard."""
        for name in names:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, scancode=getattr(pygame, f"KSCAN_{name}"), key=letter, mod=mod)
            self.wait()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.wait()

    def _pixel(self, point):
        return round(point[0] * self.canvas.scale), round(point[1] * self.canvas.scale)

    def point(self, point):
        self.app.draw()
        x, y = self._pixel(point)
        if self.context.devices.mouse.resting and math.dist((x, y), self._pointer) < MIN_MOTION:
            self.post(pygame.MOUSEMOTION, pos=(x + 2 * MIN_MOTION, y), rel=(1, 1), buttons=(0, 0, 0))
        self._pointer = x, y
        self.post(pygame.MOUSEMOTION, pos=(x, y), rel=(1, 1), buttons=(0, 0, 0))
        self.wait()

    def click(self, point, button=pygame.BUTTON_LEFT):
        self.point(point)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=self._pixel(point), button=button)
        self.wait()

    def click_text(self, text):
        """Click where these words are drawn."""
        self.app.draw()
        boxes = [line.box for line in self.canvas.written if line.text == text]
        assert boxes, f"{text!r} is not on the screen: {self.text}"
        self.click(boxes[0].center)

    def spot(self, target):
        """Return where a target is drawn. A command, an action or an item's key stands for its target."""
        if not isinstance(target, Target):
            target = {Command: AtButton, Action: AtAction}.get(type(target), AtItem)(target)
        self.app.draw()
        return next(box.center for box, meant in self.canvas.hotspots if meant == target)

    def cell(self, cell):
        """Return where a cell is, after bringing it into view by the mini-map if need be."""
        tracking = self.game.view.tracking
        self.until(lambda: not tracking.moving)
        if not 40 < tracking.camera(self.canvas, self.canvas.area).centre(cell)[1] < self.canvas.area.h - 40:
            x, y = HudLayout.of(self.canvas).minimap.center
            self.click((x, y + (9 - row_of(cell)) * 22))
            self.until(lambda: not tracking.moving)
        return tracking.camera(self.canvas, self.canvas.area).centre(cell)

    def click_button(self, command):
        """Click a button of the play screen, through the tray if it is not on show."""
        self.app.draw()
        if AtButton(command) not in [target for _, target in self.canvas.hotspots]:
            self.point(self.spot(AtReadout(Readout.TRAY)))
        self.click(self.spot(command))

    def plug(self, name="Virtual Pad", mapped=True, paddles=False):
        self.pads.append(VirtualPad(name, mapped=mapped, paddles=paddles).attach())
        self.wait(2)
        return self.pads[-1]

    def seat(self, *players):
        self.context.party.seat(list(players))

    def press(self, pad, *names):
        for name in names:
            for down in (True, False):
                if name in TRIGGERS:
                    pad.tilt(TRIGGERS[name], down)
                else:
                    (pad.press if down else pad.release)(BUTTONS[name])
                self.wait(2)

    def hold(self, pad, name, ticks=HOLD_TICKS + 4):
        pad.press(BUTTONS[name])
        self.wait(ticks)
        pad.release(BUTTONS[name])
        self.wait(2)

    def hold_key(self, name, ticks=HOLD_TICKS + 4, letter=0, mod=0):
        fields = {"scancode": getattr(pygame, f"KSCAN_{name}"), "key": letter, "mod": mod}
        self.post(pygame.KEYDOWN, **fields)
        self.wait(ticks)
        self.post(pygame.KEYUP, **fields)
        self.wait()

    def calm(self):
        """Take a moment on a new screen, as a party must before anything can be chosen."""
        devices = [player.device for player in self.context.party.players if player.device]
        self.until(lambda: not any(map(self.app.gate.is_debouncing, devices)))

    def sit(self, count):
        """Plug in pads, and join with each."""
        pads = [self.plug(f"Pad {len(self.pads)}") for _ in range(count)]
        for pad in pads:
            self.press(pad, "a")
        self.calm()
        return pads

    def click_items(self, *keys):
        for key in keys:
            self.click(self.spot(key))

    def choose(self, pad, key, *more):
        """Walk a menu's focus to an item with the d-pad, and press A. Then the same for each of `more`."""
        if not self.context.party.holders:
            self.press(pad, "a")  # which only joins
        if self.screen == "Results" and key not in self.item_keys:
            self.choose(pad, "more")
        for _ in range(60):
            items = self.scene.items()
            y, x = self.scene.focused(items)
            if items[y][x].key == key:
                self.calm()
                self.press(pad, "a")
                return self.choose(pad, *more) if more else None
            self.press(pad, "right" if key in [item.key for item in items[y]] else "down")
        raise AssertionError(f"{key} cannot be reached on the screen {self.screen}")

    def picture(self):
        self.app.draw()
        return self.canvas.surface.copy()
