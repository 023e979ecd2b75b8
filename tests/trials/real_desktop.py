"""Work the real game under a real window manager: python -m tests.trials.real_desktop [:DISPLAY] [TRIAL ...]

Needs Debian's xvfb, openbox, xdotool, wmctrl, x11-utils and x11-xkb-utils.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.paths import ROOT

MAIN = ROOT / "main.py"
MOVES = [f"fan B{row} up" for row in range(1, 16, 2)]
MAXIMISED = "maximized_vert,maximized_horz"
Q, Z, ENTER, CAPS_LOCK, ALT, RIGHT_ALT, CTRL = "24", "52", "36", "66", "64", "108", "37"  # X's key codes
TRIALS = {}


class Desk:
    def __init__(self, folder, display, cleanup):
        self.folder, self._cleanup = folder, cleanup
        self._env = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")} | {
            "DISPLAY": display,
            "BUBBLE_TRAVEL_HOME": str(folder),
            "SDL_AUDIODRIVER": "dummy",
        }

    def spawn(self, *command):
        process = subprocess.Popen(
            command, env=self._env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        self._cleanup.callback(process.wait)
        self._cleanup.callback(process.terminate)
        return process

    def run(self, *command):
        return subprocess.run(list(map(str, command)), env=self._env, capture_output=True, text=True).stdout

    def start(self, *arguments):
        self._game = self.spawn(sys.executable, MAIN, *arguments)
        until(self._windows)
        time.sleep(3)
        (self._window,) = self._windows()  # only now, as SDL remakes it for the graphics card

    def _windows(self):
        return re.findall(r"^(\S+).*Bubble Travel", self.run("wmctrl", "-l"), re.M)

    def play(self):
        board = ["####E###", *["#......#"] * 17, "####S###"]
        record = self.folder / "record.json"
        record.write_text(json.dumps({"format": 1, "board": board, "bag": ["fan"] * 14, "actions": MOVES}))
        self.start("play", record)

    def restart(self):
        self.run("wmctrl", "-ic", self._window)
        assert self._game.wait(20) == 0
        self.start()

    def do(self, *steps):
        self.run("xdotool", *(self._window if step == "WINDOW" else step for step in steps))
        time.sleep(1.6)

    def manage(self, change):
        self.run("wmctrl", "-ir", self._window, "-b", change)
        time.sleep(1.6)

    def box(self):
        text = self.run("xwininfo", "-id", self._window)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return tuple(int(re.search(name + r":\s+(-?\d+)", text)[1]) for name in names)

    def shape(self):
        state = self.run("xprop", "-id", self._window, "_NET_WM_STATE")
        return "full" if "FULLSCREEN" in state else "maximised" if "MAXIMIZED" in state else self.box()[2:]

    def moves(self):
        with tempfile.TemporaryDirectory() as export:
            self.run(sys.executable, MAIN, "export", export)
            (save,) = Path(export, "games").glob("*.json")
            return json.loads(save.read_text()).get("actions", [])


def until(answer):
    for _ in range(300):
        if found := answer():
            return found
        time.sleep(0.1)
    raise TimeoutError


def expect(found, wanted):
    assert found == wanted, f"expected {wanted}, found {found}"


@contextmanager
def desktop(display, screen="1600x900", layout="us", **settings):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        desk = Desk(Path(folder), display, cleanup)
        (desk.folder / "settings.json").write_text(json.dumps(settings))
        server = desk.spawn("Xvfb", display, "-screen", "0", f"{screen}x24", "-noreset", "-nolisten", "tcp")
        time.sleep(1)
        assert server.poll() is None, f"the display {display} is taken"
        until(lambda: desk.run("xwininfo", "-root"))
        desk.run("xdotool", "key", "shift")  # makes its keyboard the one that gets the layout
        desk.run("setxkbmap", *layout.split())
        desk.spawn("openbox", "--sm-disable")
        until(lambda: desk.run("wmctrl", "-m"))
        yield desk


def trial(function):
    TRIALS[function.__name__] = function
    return function


@trial
def fits(display):
    for width, height, size in ((1280, 720, [1280, 720]), (800, 600, [99999, 99999])):
        with desktop(display, f"{width}x{height}", window_size=size, fullscreen=width == 800) as desk:
            desk.start()
            if desk.shape() == "full":
                desk.do("key", "F11")
            x, y, w, h = desk.box()
            assert 0 <= x <= width - w and 0 < y <= height - h, desk.box()


@trial
def shapes_survive_restarts_on_the_card(display):
    shapes_survive_restarts(display, "card")


@trial
def shapes_survive_restarts(display, graphics="auto"):
    with desktop(display, graphics=graphics) as desk:
        desk.start()
        desk.do("windowsize", "WINDOW", 1100, 640)
        desk.manage(f"add,{MAXIMISED}")
        desk.do("windowminimize", "WINDOW", "sleep", 1, "windowactivate", "WINDOW")
        desk.restart()
        expect(desk.shape(), "maximised")
        desk.do("key", "F11")
        desk.restart()
        expect(desk.shape(), "full")
        desk.do("key", "F11")
        expect(desk.shape(), "maximised")
        desk.manage(f"remove,{MAXIMISED}")
        expect(desk.shape(), (1100, 640))
        desk.restart()
        expect(desk.shape(), (1100, 640))


@trial
def the_manager_changes_full_screen(display):
    with desktop(display) as desk:
        desk.start()
        desk.manage("add,fullscreen")
        desk.do("key", "F11")
        expect(desk.shape(), (1280, 720))
        desk.manage("add,fullscreen")
        desk.manage("remove,fullscreen")
        expect(desk.shape(), (1280, 720))
        desk.manage("add,fullscreen")
        desk.restart()
        expect(desk.shape(), "full")
        desk.manage("remove,fullscreen")
        expect(desk.shape(), (1280, 720))
        desk.do("key", "F11")
        expect(desk.shape(), "full")
        desk.do("key", "F11", "sleep", 1.5)
        desk.manage(f"add,{MAXIMISED}")
        desk.do("key", "F11")
        desk.manage("remove,fullscreen")
        expect(desk.shape(), "maximised")
        desk.do(
            "key", "F11", "sleep", 0.1, "key", "F11", "sleep", 0.1, "key", "F11", "sleep", 0.1, "key", "F11"
        )
        desk.restart()
        expect(desk.shape(), "maximised")
        desk.manage(f"remove,{MAXIMISED}")
        expect(desk.shape(), (1280, 720))


@trial
def alt_enter_held_and_a_resting_mouse(display):
    with desktop(display, layout="cz") as desk:
        desk.play()
        desk.do("mousemove", 890, 450, "sleep", 0.3, "key", Q)
        desk.do("keydown", ALT, "keydown", ENTER, "sleep", 2, "keyup", ALT, "sleep", 1, "keyup", ENTER)
        expect((desk.shape(), desk.moves()), ("full", MOVES[:-1]))
        desk.do("key", f"{RIGHT_ALT}+{ENTER}")
        expect(desk.shape(), (1280, 720))
        desk.do("windowmove", "WINDOW", 100, 60, "sleep", 0.5, "mousemove_relative", 1, 1)
        desk.do("key", ENTER)
        expect(desk.moves(), MOVES)


@trial
def other_layouts(display):
    for layout in ("ru -option caps:escape", "gr -option caps:swapescape"):
        with desktop(display, layout=layout) as desk:
            desk.play()
            desk.do("key", f"{CTRL}+{Z}")
            expect(desk.moves(), MOVES[:-1])
            desk.do("key", CAPS_LOCK, "sleep", 0.5, "key", Q)  # pauses, and only closes the pause
            expect(desk.moves(), MOVES[:-1])
            desk.do("keydown", CTRL, "keydown", Z, "sleep", 3, "keyup", Z, "keyup", CTRL)
            expect(desk.moves(), [])


@trial
def typing(display):
    with desktop(display) as desk:
        desk.start()
        for way in "ds":  # to the door Party, and then to the players
            desk.do("key", way, "sleep", 0.3, "key", "space", "sleep", 1)
        desk.do("keydown", "r", "sleep", 2, "keyup", "r")  # opens the name, and is not typed into it
        desk.do("key", "x", "keydown", "BackSpace", "sleep", 1.5, "keyup", "BackSpace")
        desk.do("keydown", "q", "sleep", 2, "keyup", "q")
        desk.do("keydown", "BackSpace", "sleep", 0.9, "keyup", "BackSpace", "key", "Return")
        desk.do("key", "Escape")
        (player,) = json.loads((desk.folder / "settings.json").read_text())["characters"].values()
        assert re.fullmatch("q{2,8}", player["name"]), player


def main(*arguments):
    display = next((argument for argument in arguments if argument.startswith(":")), ":74")
    for name in [argument for argument in arguments if argument != display] or TRIALS:
        TRIALS[name](display)
        print(f"{name}: ok", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
