"""Seeded random input of every kind, through the real loop."""

from collections import Counter
from itertools import chain, takewhile
from random import Random

from game.engine import legal_actions
from game.input.party import Player
from game.intents import KEYS_RIGHT
from game.modes.turns.views.game import TurnGame
from game.paths import LEVELS
from game.scenes import routes
from game.scenes.scene import Scene
from game.solver.jobs import Job
from game.solver.solving import solve
from game.timing import TICK
from tests.support.far_places import clipping, far_places, level_kinds, mode_name, scribble
from tests.support.modes import hooks, variants
from tests.support.rig import BUTTONS, InstantWorker, pygame
from tests.support.scripted_player import asked_of_a_player
from tests.support.virtual_pad import VirtualPad

_KEYS = [
    "W",
    "A",
    "S",
    "D",
    "UP",
    "DOWN",
    "LEFT",
    "RIGHT",
    "SPACE",
    "SPACE",
    "SPACE",
    "RETURN",
    "RETURN",
    "Q",
    "BACKSPACE",
    "R",
    "E",
    "TAB",
    "F",
    "F",
    "H",
    "X",
    "C",
    "T",
    "P",
    "O",
    "K",
    "L",
    "I",
    "ESCAPE",
    "F1",
    "F11",
    "1",
    "2",
    "3",
    "4",
    "Z",
    "F5",
]
_WINDOW_EVENTS = (
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMINIMIZED,
)
_PLUG_EVENTS = (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED)
_ESCAPE_EVERY = 1500  # events
# The share of events that jump to a far place. It is higher where random presses tend to end up.
_JUMPS, _JUMPS_ELSEWHERE = {"Title": 0.1, "Guide": 0.03, "Results": 0.02, "TeachPad": 0.02}, 0.005
_SEARCH = 3000  # nodes, for a game with no known solution


def _screens(base=Scene):
    for scene in base.__subclasses__():
        yield from _screens(scene) if scene.__subclasses__() else [scene.__name__.removesuffix("Scene")]


class ForgetfulWorker(InstantWorker):
    """Fails at most questions, as a worker that keeps dying does, which also keeps a long run quick."""

    def __init__(self, chance, answers=0.25):
        super().__init__()
        self._chance, self._answers = chance, answers

    def ask(self, question, *arguments):
        answers = self._chance.random() < self._answers
        return super().ask(question, *arguments) if answers else Job(True, failed=True)


class Monkey:
    def __init__(self, rig, seed, draw_every=6):
        self.rig = rig
        self.chance = Random(seed)
        self.draw_every = draw_every
        self.screens = Counter()
        self.escapes = Counter()
        self.modes, self.wins = Counter(), Counter()
        self.typing = Counter()
        self._places = iter(())
        self._last_won = None
        self.events = 0
        rig.pads += [VirtualPad(f"Pad {n}", mapped=n < 4) for n in range(5)]
        acts = {self._key: 40, self._mouse: 25, self._pad: 30, self._plug: 1, self._window: 1, self._odd: 1}
        acts[self._play_well] = 2
        self._acts, self._weights = list(acts), list(acts.values())

    @property
    def unvisited(self):
        return set(_screens()) - set(self.screens)

    @property
    def unplayed(self):
        modes = {mode.__name__ for mode in variants()} - {"Campaign"}
        return {*modes, *level_kinds(), *chain(*hooks("MONKEY_PLAYS"))} - set(self.modes)

    @property
    def _in_turns(self):
        return isinstance(self.rig.game, TurnGame)

    def run(self, events):
        rig, chance = self.rig, self.chance
        for _ in range(events):
            self.events += 1
            if chance.random() < _JUMPS.get(rig.screen, _JUMPS_ELSEWHERE):
                self._jump()
            elif rig.scene.takes_text and chance.random() < 0.6:
                chance.choice((self._type, self._type, self._type, self._paste, self._erase))()
            else:
                chance.choices(self._acts, self._weights)[0]()
            if chance.random() < 0.7:  # otherwise several events share a frame
                rig.app.advance(chance.choice((0, TICK, TICK, 3 * TICK, 12 * TICK)))
            if self.events % self.draw_every == 0:
                rig.app.draw()
            rig.app.running = True
            self.count()
            if self.events % _ESCAPE_EVERY == 0 or not self.escapes[rig.screen]:
                self.escape()

    def count(self):
        rig = self.rig
        self.screens[rig.screen] += 1
        if rig.screen == "Play":
            self.modes[mode_name(rig.game)] += 1
            if page := getattr(rig.game, "page", None):  # a screen within a game
                self.screens[type(page).__name__] += 1
        if self._in_turns and rig.game is not self._last_won and rig.game.session.state.status == "won":
            self._last_won = rig.game
            self.wins[mode_name(rig.game)] += 1

    def escape(self):
        """Get back to the title screen by keyboard, from wherever the monkey is."""
        rig = self.rig
        self.escapes[rig.screen] += 1
        rig.post(pygame.WINDOWRESTORED)
        rig.post(pygame.WINDOWFOCUSLOST)  # lets go of whatever the monkey is leaning on
        rig.context.profile.change(
            bindings={}, pad_bindings={}
        )  # so that these keys mean what they usually do
        party = rig.context.party
        # The keyboard needs a seat, and on a full sofa somebody has to make room.
        pulled = [pad for pad in rig.pads if pad.attached and party.player_for(KEYS_RIGHT, None) is None]
        for pad in pulled:
            pad.detach()
        for _ in range(200):
            rig.wait(8)
            if rig.screen == "Title":
                for pad in pulled:
                    pad.attach()
                return
            rig.calm()
            press = rig.hold_key if len(party.humans) > 1 else rig.key
            if rig.screen == "Reconnect":
                rig.key("SPACE", "RETURN")
                if rig.screen == "Reconnect":
                    rig.key("ESCAPE")
            elif rig.scene.admits(KEYS_RIGHT) and rig.screen not in ("Lobby", "SeatPicker", "TeachPad"):
                rig.key("ESCAPE")  # the keyboard works here, and does not join
            elif (player := party.player_for(KEYS_RIGHT, None)) is None:
                rig.key("RETURN")
            elif rig.screen == "Results" and rig.context.menu_owner in (None, player):
                leave = rig.scene.focus == rig.scene.buttons()[-1].key
                press("RETURN") if leave else rig.key("UP", "ESCAPE")
            elif rig.screen.endswith("Pause") and rig.context.menu_owner in (None, player):
                press("RETURN") if rig.scene.focus == "menu" else rig.key("UP")
            else:
                rig.key("UP")  # so that Escape counts for this half
                press("ESCAPE")
        raise AssertionError(f"no way out of {rig.screen}, at event {self.events}: {rig.text}")

    def _key(self):
        scancode = getattr(pygame, f"KSCAN_{self.chance.choice(_KEYS)}")
        self.rig.post(
            pygame.KEYDOWN, scancode=scancode, key=pygame.K_z, mod=self.chance.choice((0,) * 40 + (64,))
        )
        if self.chance.random() < 0.97:
            self.rig.post(pygame.KEYUP, scancode=scancode, key=0, mod=0)

    def _mouse(self):
        rig, chance = self.rig, self.chance
        box = chance.choice([rig.canvas.area.inflate(200, 200), *(box for box, _ in rig.canvas.hotspots)])
        pos = tuple(
            round(chance.uniform(*span) * rig.canvas.scale)
            for span in ((box.x, box.right), (box.y, box.bottom))
        )
        rig.post(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(chance.random() < 0.1, 0, 0))
        if chance.random() < 0.1:
            rig.post(pygame.MOUSEWHEEL, precise_y=chance.uniform(-2, 2))
        elif chance.random() < 0.7:
            rig.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=chance.choice((1, 1, 1, 1, 1, 2, 3, 6, 7, 9)))

    def _pad(self):
        chance = self.chance
        if pads := [pad for pad in self.rig.pads if pad.attached]:
            pad, button = chance.choice(pads), chance.choice([*BUTTONS.values(), BUTTONS["a"], BUTTONS["a"]])
            if chance.random() < 0.15:
                pad.tilt(chance.randrange(6), chance.choice((0, 0, 0, 0.3, 1, chance.uniform(-1, 1))))
            else:
                pad.press(button)
                pygame.event.pump()
                pad.release(button)

    def _plug(self):
        pad = self.chance.choice(self.rig.pads)
        if not pad.mapped and not pad.attached and self.chance.random() < 0.8:
            return  # or most of a run goes on teaching it
        pad.detach() if pad.attached else pad.attach()
        self.rig.post(self.chance.choice(_PLUG_EVENTS), instance_id=self.chance.randrange(9), device_index=7)

    def _window(self):
        rig, chance = self.rig, self.chance
        if chance.random() < 0.1:
            rig.app.window.sdl.size = chance.randrange(960, 1300), chance.randrange(540, 900)
        rig.post(chance.choice(_WINDOW_EVENTS))
        rig.post(pygame.WINDOWRESTORED) if chance.random() < 0.9 else rig.post(pygame.KEYMAPCHANGED)

    def _odd(self):
        rig, chance = self.rig, self.chance
        rig.post(pygame.TEXTINPUT, text=scribble(chance))
        if chance.random() < 0.1:
            files = [*sorted(LEVELS.iterdir()), *sorted(rig.context.profile.folder.rglob("*"))]
            rig.post(pygame.DROPFILE, file=str(chance.choice(files)))
        elif chance.random() < 0.2:
            self._paste()

    def _jump(self):
        """Random presses fill the sofa, and a full one agrees on little, so it is often emptied."""
        rig = self.rig
        rig.app.follow(routes.home())
        if self.chance.random() < 0.5:
            rig.context.party.seat([Player()])
        while next(self._places, "none left") == "none left":
            self._places = far_places(rig, self.chance)

    def _play_well(self):
        """Do what chance would not: win a game, or stay in a real-time one until it is lost."""
        rig, chance = self.rig, self.chance
        if rig.screen == "Play" and rig.game.real_time:
            rig.wait(2400)
        elif rig.screen == "Deal":
            rig.wait(300)
        elif rig.screen == "Play" and self._in_turns and not rig.state.over:
            session = rig.session
            session.rewind(0)
            line = chance.choice(rig.game.variant.solutions or [solve(rig.state, nodes=_SEARCH).actions])
            for action in asked_of_a_player(rig.state, line[: chance.choice((None, None, None, -1))]):
                if action not in legal_actions(rig.state):  # a level that is being edited may be stale
                    break
                session.play(action, session.leader)
            ticks = range(chance.choice((1, 3000, 3000)))  # input may come while it is still shown
            for _ in takewhile(lambda _: rig.screen == "Play" and rig.state.over, ticks):
                rig.wait()

    def _type(self):
        self.typing["typed"] += 1
        self.rig.post(pygame.TEXTINPUT, text=scribble(self.chance))

    def _paste(self):
        self.typing["pasted"] += 1
        pygame.scrap.put_text(clipping(self.chance).replace("\0", ""))
        self.rig.key("V", letter=pygame.K_v, mod=pygame.KMOD_LCTRL)

    def _erase(self):
        self.typing["held Backspace"] += 1
        self.rig.hold_key("BACKSPACE", self.chance.choice((1, 40, 150)), letter=pygame.K_BACKSPACE)
