"""One player's cursor, and the action that it stands for."""

from __future__ import annotations

from dataclasses import dataclass

from game.engine import Action, State, legal_actions
from game.engine.actions import CARD, KEEP, PLACED, PLACING, REDRAW, SHAPES, STEER, TURN
from game.engine.bag import Token
from game.engine.bubble_path import BubblePath
from game.engine.grid import DOWN, LEFT, UP, Cell, Direction, cell_at, column_of, row_of
from game.engine.legality import token_actions
from game.engine.preview import preview
from game.engine.state import MOVE_LIMIT, Phase
from game.modes.turns.harmless_plays import changes_nothing
from game.modes.turns.ranked_placements import ranked_placements, shapes_at, steps_between

_SPOTS_WEIGHED = 24


def _lifetime(path: BubblePath) -> int:
    """Rate a course: a win is best, then an endless loop, then any pop."""
    return MOVE_LIMIT + 1 if path.wins_in else path.pops_in or MOVE_LIMIT


@dataclass(slots=True)
class Aim:
    state: State
    cell: Cell
    slot: int | None = None  # the token in hand, if the player has one to aim
    acting: bool = False
    shape: tuple[Direction, int] | None = None  # the way and length last asked for
    choice: Action | None = None  # for actions that go on no cell
    planned: bool = False  # whether the player has moved it since their last turn
    smart: bool = False  # whether it starts on a good play, rather than on a neutral one

    @property
    def token(self) -> Token | None:
        return None if self.slot is None else self.state.hand[self.slot]

    @property
    def laying_card(self) -> bool:
        return self.acting and self.state.phase is Phase.CARD

    @property
    def choices(self) -> list[Action]:
        """The actions to pick from when there is nothing to place, in the order shown."""
        token = self.token
        if token is None:
            return legal_actions(self.state) if self.acting and self.state.phase is not Phase.CARD else []
        if ranked_placements(self.state, token):
            return []
        # Keep sits between the two turns, so that left and right pick the turn that they name.
        order = {(TURN, LEFT): 0, (TURN, UP): 0, (KEEP, UP): 1, (REDRAW, UP): 3}
        return sorted(token_actions(self.state, token), key=lambda use: order.get((use.verb, use.way), 2))

    @property
    def action(self) -> Action | None:
        """What confirming would play. It may be illegal, so that the refusal can be explained."""
        if self.laying_card:
            return Action(CARD, row=row_of(self.cell))
        if choices := self.choices:
            return self.choice if self.choice in choices else self._first_choice(choices)
        if (token := self.token) is None:
            return None
        shapes = shapes_at(self.state, token, self.cell, self.smart)
        asked = [action for action in shapes if (action.way, action.length) == self.shape]
        return next(iter(asked or shapes), Action(PLACING[token], self.cell))

    @property
    def can_rotate(self) -> bool:
        shapes = shapes_at(self.state, self.token, self.cell) if self.token else ()
        return len(self.choices or shapes) > 1

    def _first_choice(self, choices: list[Action]) -> Action | None:
        """Any side would be a guess on the player's behalf, so none is chosen."""
        if self.smart:
            return self._safest(choices)
        if choices[0].verb is STEER:
            return None
        return next((choice for choice in choices if choice.verb is KEEP), choices[0])

    def _safest(self, choices: list[Action]) -> Action:
        def risk(action: Action) -> tuple[bool, int]:
            path = preview(self.state, action).path
            return action.verb is not KEEP, -_lifetime(path)

        return min(choices, key=risk)

    def begin(self) -> None:
        self.shape = self.choice = None
        self.planned = False
        if self.laying_card:
            rows = legal_actions(self.state)
            self.take(self._safest(rows) if self.smart else rows[len(rows) // 2])
        elif self.token and (by_cell := ranked_placements(self.state, self.token, self.smart)):
            plays = [actions[0] for actions in by_cell.values()]
            self.cell = (self._good(plays) if self.smart else self._neutral(plays)).cell

    def _good(self, plays: list[Action]) -> Action:
        """Return a play near the bubble's path that does not shorten its life."""
        return min(plays[:_SPOTS_WEIGHED], key=self._harm)

    def _neutral(self, plays: list[Action]) -> Action:
        """Return the nearest play that changes nothing, or failing that the furthest of all."""
        near = sorted(plays, key=lambda play: steps_between(play.cell, self.state.bubble))
        return next((play for play in near if changes_nothing(self.state, play)), near[-1])

    def _harm(self, play: Action) -> tuple[bool, bool]:
        previewed, before = preview(self.state, play), preview(self.state).path
        return previewed.must_pop, _lifetime(previewed.path) < _lifetime(before)

    def take(self, action: Action) -> None:
        """Aim at exactly this action of the acting seat's."""
        if action.token:
            self.slot = self.state.turns.playable()[action.token]
        if action.verb in PLACED:
            self.cell, self.shape = action.cell, (action.way, action.length)
        elif action.verb is CARD:
            self.cell = cell_at(column_of(self.cell), action.row)
        else:
            self.choice = action

    def point(self, cell: Cell) -> None:
        self.cell = cell
        # The side of the bubble that the pointer is on picks a turn or a side.
        rows, columns = (
            row_of(cell) - row_of(self.state.bubble),
            column_of(cell) - column_of(self.state.bubble),
        )
        lean = {UP: rows, DOWN: -rows, LEFT: -columns, Direction.RIGHT: columns}
        if choices := self.choices:
            toward = (use for use in choices if use.verb in (TURN, STEER) and lean[use.way] > 0)
            self.choice = next(toward, None)

    def move(self, way: Direction) -> None:
        if self.laying_card:
            rows = [
                action for action in legal_actions(self.state) if (action.row - row_of(self.cell)) * way > 0
            ]
            if rows and way in (UP, DOWN):
                self.take(rows[0] if way is UP else rows[-1])
        elif self.choices and self.acting:
            self.rotate(-1 if way in (UP, LEFT) else 1)
        elif self.state.board.frame.inner >> max(0, self.cell + way) & 1:
            self.cell += way
        elif not self.state.board.frame.inner >> self.cell & 1:  # the mouse left it on the ring
            self.cell = self.state.bubble

    def rotate(self, by: int) -> None:
        """Step through the legal shapes on this cell, or through the choices."""
        action = self.action
        if action is None:
            self.choice = next(iter(self.choices), None)
            return
        if options := legal_actions(self.state) if self.laying_card else self.choices:
            at = options.index(action) if action in options else 0
            chosen = options[(at + by) % len(options)]
            if self.laying_card:
                self.take(chosen)
            else:
                self.choice = chosen
        elif self.token and (legal := shapes_at(self.state, self.token, self.cell)):
            fitting = {(option.way, option.length) for option in legal}
            shapes = [shape for shape in SHAPES[action.verb] if shape in fitting]
            self.shape = shapes[(shapes.index((action.way, action.length)) + by) % len(shapes)]

    def jump(self) -> None:
        """Go to the next legal cell."""
        cells = list(ranked_placements(self.state, self.token, self.smart)) if self.token else []
        if not cells:
            self.rotate(1)
            return
        at = cells.index(self.cell) + 1 if self.cell in cells else 0
        self.cell, self.shape = cells[at % len(cells)], None
