"""A player who knows what to play: finds the presses, or the clicks, that play it."""

from collections import deque
from dataclasses import replace

from game.engine.actions import CARD, DISCARD, PLACED, STEER
from game.engine.grid import cell_at
from game.engine.resolution import advance
from game.input.targets import DIRECTIONS, AtSlot
from game.intents import Command, Intent
from game.modes.turns.flights import forced_action
from game.modes.turns.party_aims import Aims
from tests.support.rig import pygame

AIMING = (Command.JUMP, Command.NEXT, Command.ROTATE, *DIRECTIONS)
KEYS = dict(
    zip(
        (*AIMING, Command.CONFIRM, Command.AWAY),
        ["TAB", "E", "R", "W", "S", "A", "D", "SPACE", "F"],
        strict=True,
    )
)
PAD = dict(zip(KEYS, ["lb", "rb", "x", "up", "down", "left", "right", "a", "rt"], strict=True))


def presses_for(session, action, player=None):
    """Return the fewest commands that aim at an action and play it. The session is left as it is."""
    if action.verb is STEER:
        return [Command(action.way.word)]
    player = session.leader if player is None else player
    trial = Aims(session.history, session.seating, lambda _: None)
    queue, seen = deque([(session.aims[player], [])]), set()
    while queue:
        aim, presses = queue.popleft()
        if aim.action == action:
            return [*presses, Command.CONFIRM]
        for command in AIMING:
            moved = trial._aims[player] = replace(aim)
            trial.adjust(player, Intent(command, "trial", player))
            if (key := (moved.slot, moved.cell, moved.shape, moved.choice)) not in seen:
                seen.add(key)
                queue.append((moved, [*presses, command]))
    raise AssertionError(f"{action} cannot be aimed")


def asked_of_a_player(state, line):
    """Yield a line's actions, less the drifts and the choices of side that make themselves."""
    for action in line:
        if action != forced_action(state):
            yield action
        state = advance(state, action)


def _play(rig, action, aim_and_press, press_again):
    before = rig.played
    aim_and_press()
    if rig.session.pending_confirmation:
        press_again()
    assert rig.played[: len(before) + 1] == [*before, str(action)]
    assert all(step.follows for step in rig.session.history.steps[len(before) + 1 :])
    rig.settle()


def play_by_keys(rig, action):
    keys = [KEYS[command] for command in presses_for(rig.session, action)]
    _play(rig, action, lambda: rig.key(*keys), lambda: rig.key(keys[-1]))


def play_by_pad(rig, pad, action):
    buttons = [PAD[command] for command in presses_for(rig.session, action)]
    _play(rig, action, lambda: rig.press(pad, *buttons), lambda: rig.press(pad, buttons[-1]))


def play_by_mouse(rig, action):
    if action.token:
        rig.click(rig.spot(AtSlot(rig.state.turns.playable()[action.token])))
    if action.verb is CARD:
        place = rig.cell(cell_at(1, action.row))
    elif action.verb in PLACED:
        place = rig.cell(action.cell)
    else:
        place = rig.spot(action if action.verb is not DISCARD else Command.CONFIRM)
    rig.point(place)
    for _ in range(5):
        if rig.session.aims[rig.session.leader].action != action:
            rig.click(place, pygame.BUTTON_RIGHT)
    _play(rig, action, lambda: rig.click(place), lambda: rig.click(place))


def join(rig, count, hungriest=0):
    pads = rig.sit(count)
    rig.context.party.hungriest = hungriest
    return pads
