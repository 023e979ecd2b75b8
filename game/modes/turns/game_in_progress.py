"""A game played in turns: who acts, what help is allowed, and what play, undo and redo do."""

from __future__ import annotations

from collections.abc import Callable

from game.engine import Action, State
from game.input.party import Party
from game.modes.turns.confirmations import Confirmations
from game.modes.turns.events import ConfirmationAsked, Refused, SessionRefusal, TurnEvent
from game.modes.turns.flights import WITHIN_A_FLIGHT, Flights, forced_action, goes_on_unharmed
from game.modes.turns.party_aims import Aims
from game.modes.turns.seating import Seating
from game.modes.turns.suggestions import Suggestions
from game.modes.turns.team_plan import TeamPlan, leaders_plan, with_teammates
from game.modes.turns.undo import assists_after_rewind, last_press, made_last_move
from game.scenes.play.session import Session
from game.storage.history import History, Step
from game.storage.metadata import Assist

ALL_ASSISTS = frozenset(Assist)
_NOT_FOR_RIVALS = frozenset((Assist.HINT, Assist.RESCUE, Assist.SMART_AIM))


class GameInProgress(Session[TurnEvent]):
    def __init__(
        self,
        history: History,
        seating: Seating,
        assists: frozenset[Assist] = frozenset(),
        allowed: frozenset[Assist] = ALL_ASSISTS,
        has_rivals: Callable[[Party], bool] = lambda _party: False,
    ) -> None:
        """`assists` is the help used so far, out of that which is `allowed`."""
        super().__init__()
        self.history = history
        self.seating = seating
        self.party = seating.party
        self._allowed, self._has_rivals = allowed, has_rivals
        seating.follow(history)
        self.aims = Aims(history, seating, self.report)
        self.suggestions = Suggestions(history)
        self._taken_back: set[tuple[int, int]] = set()  # each player, and the step, of an undo
        self.assists = assists
        self._confirmations = Confirmations(self.report)
        self._seen = True
        self._latest_player = 0
        self.shows_path = True  # if not, nothing else may reveal where the bubble is going
        self.flights = Flights(history, self.report)
        self.plan = self._combine_aims()

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def rivals(self) -> bool:
        return self._has_rivals(self.party)

    @property
    def allowed(self) -> frozenset[Assist]:
        return self._allowed - _NOT_FOR_RIVALS if self.rivals else self._allowed

    @property
    def pending_confirmation(self) -> ConfirmationAsked | None:
        return self._confirmations.pending

    @property
    def actor(self) -> int | None:
        return self.seating.actor(self.state)

    @property
    def leader(self) -> int:
        """The player whose aim counts: the one to act, or the last active one if anyone may."""
        if (actor := self.actor) is not None:
            return actor
        humans = self.party.humans
        return self._latest_player if self._latest_player in humans else humans[0]

    @property
    def mover(self) -> int | None:
        """Who made the last action."""
        return self.history.steps[-1].player if self.history.steps else None

    @property
    def computers_turn(self) -> bool:
        return not self.state.over and self.actor in self.party.computers

    @property
    def held(self) -> list[Step]:
        """The flight that waits for a side. On the screen, its token is still being aimed."""
        return self.history.steps[self.flights.flown :]

    @property
    def may_go_back(self) -> bool:
        """The result of a game between rivals is final."""
        final = self.rivals and self.state.over
        return bool(self.history.steps) and Assist.UNDO in self.allowed and not final

    def is_aiming(self, player: int) -> bool:
        """Say whether an undo would only let go of this player's held token, having shown nothing new."""
        return (
            self.shows_path
            and bool(self.held)
            and last_press(self.history, self.seating) == (self.flights.flown, player)
        )

    def may_undo(self, player: int) -> bool:
        return self.may_go_back and (not self.rivals or made_last_move(self.history, self.seating, player))

    def undoes_alone(self, player: int) -> bool:
        """Say whether the last move is this player's to take back: their own, and only once."""
        at, maker = last_press(self.history, self.seating)
        return maker in (player, None) and ((player, at) not in self._taken_back or self.is_aiming(player))

    def guide(self, *, shows_path: bool, smart_aim: bool) -> None:
        self.shows_path = shows_path
        self.aims.set_smart(smart_aim and Assist.SMART_AIM in self.allowed)

    def tick(self) -> None:
        self._confirmations.tick()
        # A game may be saved or taken over where there is no decision. Only a press may lose it.
        if goes_on_unharmed(self.state):
            self._fly()
        self.plan = self._combine_aims()

    def _combine_aims(self) -> TeamPlan:
        state, leader = self.state, self.leader
        for aim in self.aims:
            aim.state = state
        plan = leaders_plan(state, self.held, self.aims[leader].action, leader)
        alone = self.rivals or len(self.party) == 1
        return plan if alone else with_teammates(plan, state, self.aims, self.seating)

    def shown(self, caught_up: bool) -> None:
        """Record whether the animation has caught up with the position."""
        self._seen = caught_up

    def make_leader(self, player: int) -> None:
        """Make this player the leader wherever anyone may act, and drop any warning."""
        self._latest_player = player
        self._confirmations.cancel()

    def used(self, assist: Assist) -> None:
        self.assists |= {assist}

    def permits(self, assist: Assist, player: int) -> bool:
        """Say whether this help is allowed, and refuse the player if it is not."""
        if assist not in self.allowed:
            self.report(Refused(player, SessionRefusal.NOT_IN_THIS_MODE))
        return assist in self.allowed

    def party_changed(self, newcomer: int | None = None) -> None:
        if newcomer is not None:
            self.seating.welcome(newcomer, self.state)
        self._refit(keep_plans=True)

    def play(self, action: Action, player: int) -> None:
        """Play an action, and after it everything that needs no decision."""
        self._record(action, player, follows=action.verb in WITHIN_A_FLIGHT)
        self._fly()

    def _fly(self) -> None:
        while action := forced_action(self.state):
            self._record(action, self.leader, follows=True)
        self.flights.played()
        self.plan = self._combine_aims()

    def _record(self, action: Action, player: int, *, follows: bool) -> None:
        self.history.play(action, player, follows)
        self._seen = False
        self._confirmations.cancel()
        self.seating.follow(self.history)
        self.aims.played(player)

    def undo(self, player: int) -> None:
        if self._permits_return(player, self.may_undo(player)):
            at, _maker = last_press(self.history, self.seating)
            action = self.history.steps[at].action
            if self.is_aiming(player):
                self.history.seek(at)
                self._jumped(keep_plans=True)
            else:
                self._taken_back.add((player, at))
                self.rewind(at, keep_plans=len(self.party) > 1)
            self.aims.took_back(self.leader, action)

    def restart(self, player: int) -> None:
        if self._permits_return(player, self.may_go_back):
            self.history.restart()
            self._taken_back.clear()
            self.rewind(0)

    def _permits_return(self, player: int, may: bool) -> bool:
        if not self.history.steps:
            self.report(Refused(player, SessionRefusal.NOTHING_TO_UNDO))
        elif self.permits(Assist.UNDO, player) and not may:
            self.report(Refused(player, SessionRefusal.RIVALS_MOVE))
        return may

    def redo(self, player: int) -> None:
        if self.history.restart_reversible:
            self.history.reverse_restart()
            self.used(Assist.UNDO)
            self.history.seek(len(self.history.steps) - 1)  # the last step is shown again
            self._jumped()
        if not self.history.undone:
            self.report(Refused(player, SessionRefusal.NOTHING_TO_REDO))
            return
        while self.history.redo() and self.history.more_follows:
            pass
        self.flights.played(redone=True)
        self._refit(keep_plans=False)

    def rewind(self, length: int, *, keep_plans: bool = False) -> None:
        """Go back to an earlier position. Redo brings everything back."""
        self.history.seek(length)
        self.assists = assists_after_rewind(self.assists, self.history.setup, length)
        self._jumped(keep_plans=keep_plans)

    def _jumped(self, *, keep_plans: bool = False) -> None:
        self.flights.rewound()
        self._refit(keep_plans=keep_plans)

    def _refit(self, *, keep_plans: bool) -> None:
        self.seating.follow(self.history)
        self._confirmations.cancel()
        self.aims.refit(keep_plans=keep_plans)
        self.plan = self._combine_aims()
