"""Filters intents before they reach the scene, for when several people hold devices.

It lets new devices join, restricts a menu to whoever opened it, opens proposals, and debounces presses
across a change of scene. For a single player only the filter on key repeat applies.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.app.scene_stack import SceneStack
from game.audio.cues import Cue
from game.input.bursts import BURST_TICKS
from game.input.proposals import Proposal
from game.intents import ARROWS, DESK, MOUSE, Command, Device, Intent
from game.language import _
from game.playfield.messages import player_name
from game.scenes.context import Context
from game.scenes.joining import greet, join
from game.scenes.routes import Transition, agreed
from game.scenes.scene import Scene

_GRACE_TICKS = 18  # ticks after a new screen appears, before anything can be chosen on it
_DEBOUNCED = (Command.CONFIRM, Command.PAUSE)
_CLOSING = (Command.PAUSE, Command.ESCAPE, Command.BACK)


class InputGate:
    def __init__(self, context: Context, stack: SceneStack) -> None:
        self._context = context
        self._stack = stack
        self._ticks = 0
        self._screen = stack.top
        self._shown_at = 0
        self._pressed_at: dict[Device, int] = {}
        self._settled: set[Device] = set()  # those that have stopped pressing since this screen appeared
        self._repeating: dict[Device, Command] = {}  # the command of each one's last press, if repeatable
        self._owned_above = 0  # how many scenes lie under the menu that has an owner
        self._owned: Scene | None = None  # that menu, once it is open
        self._overruled: set[int] = set()  # whose menus the others have had to close, in this game

    def deliver(self, intent: Intent) -> Transition | None:
        context, scene, party = self._context, self._stack.top, self._context.party
        self.sync_with_scene()
        if self._is_unwanted_repeat(intent):
            return None
        admitted = scene.admits(intent.device)
        if not admitted and not self._has_joined(intent):
            return None
        person = party.player_for(intent.device, None)
        if self._debounce(intent):
            return None
        if person is not None and intent.pressed:
            owner = context.menu_owner
            if owner not in (None, person) and not admitted:
                return self._from_non_owner(intent, person)
            if context.proposals.object(person):
                context.speaker.play(Cue.BACK)
        elif context.menu_owner not in (None, person) and not admitted:
            return None
        intent = replace(self._in_context(intent), player=party.player_for(intent.device, scene.acting))
        return self._seek_agreement(scene.handle(intent), intent, person)

    def tick(self) -> Transition | None:
        self._ticks += 1
        self.sync_with_scene()
        accepted = self._context.proposals.tick(self._context.devices.holds)
        return accepted.outcome() if accepted else None

    def is_debouncing(self, device: Device) -> bool:
        """Return whether Confirm would now be ignored, as part of a burst begun on the previous screen."""
        self.sync_with_scene()
        in_burst = self._ticks - self._pressed_at.get(device, -BURST_TICKS) < BURST_TICKS
        early = self._ticks - self._shown_at < _GRACE_TICKS
        return len(self._context.party.holders) > 1 and device not in self._settled and (in_burst or early)

    def sync_with_scene(self) -> None:
        context, stack = self._context, self._stack
        owner, party = context.menu_owner, context.party
        menu = next(iter(stack.scenes[self._owned_above :]), None)
        self._owned = self._owned or menu
        if menu is None or menu is not self._owned or owner not in party.humans or party.unplugged == owner:
            context.menu_owner = None
        if stack.top is not self._screen:
            self._screen, self._shown_at, self._settled = stack.top, self._ticks, set()
            context.proposals.clear()
            if not stack.playing:
                self._overruled.clear()

    def _in_context(self, intent: Intent) -> Intent:
        undoes = self._stack.top.in_game and intent.command is Command.BACK
        return replace(intent, command=Command.UNDO) if undoes else intent

    def _is_unwanted_repeat(self, intent: Intent) -> bool:
        """A held control repeats only its first command: the Back that left a menu must not undo a move."""
        if intent.command in ARROWS or not (intent.pressed or intent.repeat):
            return False
        meant = self._in_context(intent)
        began = self._repeating.pop(intent.device, None)
        if self._stack.top.repeats(meant) and (intent.pressed or began is meant.command):
            self._repeating[intent.device] = meant.command
        return intent.repeat and intent.device not in self._repeating

    def _debounce(self, intent: Intent) -> bool:
        if intent.command not in _DEBOUNCED or intent.device == MOUSE:
            return False
        game = self._context.game if self._stack.top.in_game else None
        harmless = intent.command is Command.CONFIRM and game is not None and not game.debounced
        waits = self.is_debouncing(intent.device) and not harmless
        self._pressed_at[intent.device] = self._ticks
        if self._context.party.player_for(intent.device, None) is None:
            return False  # it is asking to join
        if not waits:
            self._settled.add(intent.device)
        return waits

    def _has_joined(self, intent: Intent) -> bool:
        """Let a device join, and return whether its press is passed on to the scene."""
        context, party, device = self._context, self._context.party, intent.device
        playing, asks = self._stack.playing, intent.command is Command.CONFIRM
        if party.holder(device) is not None:
            return True
        if device in DESK:
            if intent.pressed:
                party.used(device)
            if party.player_for(device, None) is not None or (device == MOUSE and not playing):
                return True
            asks |= intent.command is Command.CLICK and device == MOUSE
        elif not party.holders or (
            not playing and len(party.humans) == 1 and party.holder(MOUSE) is not None
        ):
            # The first pad is the first player's. A mouse was only what started the game.
            party.hand_over(first := party.humans[0], None)
            join(context, device, new_place_first=False)
            if asks and not playing:
                greet(context, first)
                self._pressed_at[device] = self._ticks
            return playing or not asks
        if asks:
            self._seat(device)
        elif intent.pressed:
            context.toasts.add(_("To join, press the button that chooses: A on a pad, Space or Enter."))
        return False

    def _seat(self, device: Device) -> None:
        context, before = self._context, self._context.party.present
        player = join(context, device, new_place_first=not self._stack.playing)
        if player is None:
            return
        words = [scene.welcome(player) for scene in self._stack.scenes if player not in before]
        greet(context, player, " ".join(filter(None, words)))
        self._pressed_at[device] = self._ticks
        self._settled.clear()  # there are now several players, so the first is debounced too

    def _from_non_owner(self, intent: Intent, person: int) -> Transition | None:
        """Those who did not open a menu can say yes or no to a choice in it, or ask to have it closed."""
        context, owner = self._context, self._context.menu_owner
        if intent.command is Command.CONFIRM and (accepted := context.proposals.agree_in_menu(person)):
            return accepted.outcome()
        if context.proposals.object(person):
            context.speaker.play(Cue.BACK)
        elif owner is not None and intent.command not in _CLOSING:
            context.toasts.add(_("{player} has the menu.").format(player=player_name(context.party, owner)))
        if owner is None or intent.command not in _CLOSING:
            return None
        return self._seek_agreement(
            agreed(_("Close the menu?"), partial(self._overrule, owner)), intent, person
        )

    def _overrule(self, owner: int) -> Transition:
        self._overruled.add(owner)
        return Transition(close=len(self._stack.scenes) - self._owned_above)

    def _seek_agreement(
        self, transition: Transition | None, intent: Intent, person: int | None
    ) -> Transition | None:
        context = self._context
        if transition and transition.personal and person is not None:
            opening = partial(self._open_for, person, transition)
            transition = (
                agreed(_("Stop the game for a moment?"), opening) if person in self._overruled else opening()
            )
        if transition is None or transition.on_agreed is None:
            return transition
        if person is None and self._stack.playing:
            return None
        # Someone using a menu with the only device has been handed it, so needs no agreement.
        handed = len(context.party.holders) < 2 and intent.command in (Command.CONFIRM, Command.CLICK)
        outcome = partial(self._carry_out, transition.on_agreed, person)
        if len(context.party.humans) == 1 or person is None or handed:
            return outcome()
        proposal = Proposal(transition.question, outcome, person, intent.device, intent.command)
        if accepted := context.proposals.propose(proposal):
            return accepted.outcome()
        context.speaker.play(Cue.WARNING)
        return None

    def _carry_out(self, action: Callable[[], Transition | None], person: int | None) -> Transition | None:
        """A personal menu that has been agreed to belongs to whoever asked for it."""
        transition = action()
        if transition and transition.personal and person is not None:
            return self._open_for(person, transition)
        return transition

    def _open_for(self, person: int, transition: Transition) -> Transition:
        if self._context.menu_owner is None and len(self._context.party.humans) > 1:
            self._context.menu_owner, self._owned_above = person, len(self._stack.scenes)
            self._owned = None
        return replace(transition, personal=False)
