"""Plays Party through the real loop."""

from game.engine.party.orders import Verb
from game.modes.party.bots import QUICK, Bot
from game.modes.party.routes import ReadyCheck
from game.scenes import routes
from tests.support.rig import BUTTONS

PAD_BUTTONS = {Verb.LEFT: "x", Verb.RIGHT: "b", Verb.POKE: "a"}


def gather(rig, count, asked=None):
    """Open a ready check, and press A on so many new pads."""
    rig.app.follow(routes.home(asked or ReadyCheck(1, seed="test")))
    pads = [rig.plug(f"Pad {len(rig.pads)}") for _ in range(count)]
    for pad in pads:
        rig.press(pad, "a")
    return pads


def kick_off(rig):
    """Wait for the game to open, and for its countdown."""
    rig.until(lambda: rig.screen == "Play" and not rig.session.countdown)


def start(rig, count, asked=None):
    pads = gather(rig, count, asked)
    kick_off(rig)
    return pads


def skip_to(rig, ticks_left):
    """Let the session run without the rest of the loop, which is quicker."""
    while rig.session.game.ticks_left > ticks_left:
        rig.session.tick()
        rig.session.take_events()
    rig.wait()


def finish(rig):
    skip_to(rig, 2)
    rig.until(lambda: rig.screen == "Results")
    rig.wait(60)


def _button_towards(cursor, order):
    (x, y), (to_x, to_y) = cursor.cell, order.cell
    if x != to_x:
        return "left" if to_x < x else "right"
    return PAD_BUTTONS[order.verb] if y == to_y else "down" if to_y < y else "up"


def play(rig, pads, ticks, seconds=QUICK):
    """Let a bot hold each pad: it taps the d-pad as far as its cell, and presses the button."""
    session = rig.session
    bots, wanted = [Bot(session.game, seat, seconds) for seat in range(len(pads))], {}
    for _ in range(ticks // 2):
        if session.game.over:
            break
        down = []
        for seat, (pad, bot) in enumerate(zip(pads, bots, strict=True)):
            if order := wanted.pop(seat, None) or bot.act(session.game):
                name = _button_towards(session.cursors[seat], order)
                if name not in PAD_BUTTONS.values():
                    wanted[seat] = order
                pad.press(BUTTONS[name])
                down.append((pad, BUTTONS[name]))
        rig.wait()
        for pad, button in down:
            pad.release(button)
        rig.wait()


def orders(rig):
    return [f"{player + 1} {order}" for _, player, order in rig.session.log.orders]


def at_cell(rig, cell):
    return rig.game.view.hall.camera(rig.canvas).point(cell)
