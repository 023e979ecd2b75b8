"""A model of a sofa: three careful players who follow hints, and one pad that never stops pressing."""

from random import Random

from game.engine.actions import STEER
from game.input.proposals import HOLD_TICKS
from game.intents import Command
from game.modes.turns.undo import last_press
from tests.support.rig import BUTTONS, TRIGGERS
from tests.support.scripted_player import PAD

_PATIENCE = 5  # pops of the restless one's that are taken back
_REACTION = 20  # ticks that a careful player takes to notice a hold


class Sofa:
    """The careful ones stop the restless pad's holds, close its menus and take back its pops, in pairs."""

    def __init__(self, rig, seed):
        self.rig = rig
        self.chance = Random(seed)
        self.pads = rig.sit(4)
        self.restless = self.chance.randrange(4)
        self.careful = [player for player in range(4) if player != self.restless]
        self.presses = self.ticks = self.pops_undone = 0
        self._down, self._until = None, 0
        self._made = []  # the careful players' steps

    def play(self, record, ticks=40_000):
        """Play until the game is won, or lost by the careful ones themselves, and return how it ended."""
        rig = self.rig
        rig.play(record)
        self.session = session = rig.session
        while self.ticks < ticks:
            self._wait(4)
            if rig.screen == "Play":
                self._take_turn()
            elif rig.screen != "Results":
                self._together("b")
            elif self._popped_by_restless() and self.pops_undone < _PATIENCE:
                self._together("b")
                self.pops_undone += not session.state.over
            else:
                return session.state.status
        raise AssertionError(f"unfinished on {rig.screen}, after {rig.played}: {rig.text}")

    def _popped_by_restless(self):
        session = self.session
        return (
            session.state.status == "lost"
            and last_press(session.history, session.seating)[1] == self.restless
        )

    def _take_turn(self):
        session, game = self.session, self.rig.game
        player = self.careful[0] if session.actor is None else session.actor
        if player == self.restless or not game.view.settled:
            return
        advice = game.hints.advice
        if game.hints.hopeless:
            self._press(player, "a")
        elif advice is None or (advice.verb is not STEER and session.aims[player].action != advice):
            self._press(player, "y")
        else:
            self._press(player, PAD[Command(advice.way.word)] if advice.verb is STEER else "a")

    def _together(self, name):
        screen = self.rig.scene
        for player in self.careful[:2]:
            if self.rig.scene is screen:
                self._press(player, name)

    def _press(self, player, name):
        for down in (True, False):
            self._set(self.pads[player], name, down)
            self._wait(2, watching=False)
        if name == "a":
            self._wait(32)  # they do not hammer it

    def _wait(self, ticks, watching=True):
        rig = self.rig
        for _ in range(ticks):
            self._fidget()
            rig.wait()
            self.ticks += 1
            self._check()
            held = [each for each in rig.context.proposals if each.progress * HOLD_TICKS > _REACTION]
            if watching and any(each.player == self.restless for each in held):
                self._press(self.careful[-1], "x")

    def _fidget(self):
        if self.ticks < self._until:
            return
        pad, chance = self.pads[self.restless], self.chance
        if self._down:
            self._set(pad, self._down, False)
            self._down, self._until = None, self.ticks + chance.randint(1, 8)
        else:
            self._down = chance.choice([*BUTTONS, *TRIGGERS, "a", "a", "b"])
            self._set(pad, self._down, True)
            self._until = self.ticks + (2 * HOLD_TICKS if chance.random() < 0.03 else chance.randint(1, 6))
            self.presses += 1

    @staticmethod
    def _set(pad, name, down):
        if name in TRIGGERS:
            pad.tilt(TRIGGERS[name], down)
        else:
            (pad.press if down else pad.release)(BUTTONS[name])

    def _check(self):
        assert self.rig.game and self.rig.session is self.session, "the game was left"
        assert len(self.rig.context.party.present) == 4, "somebody lost their seat"
        made = [
            step for step in self.session.history.steps if step.player != self.restless and not step.follows
        ]
        assert made[: len(self._made)] == self._made, "a careful player's move was lost"
        self._made = made
