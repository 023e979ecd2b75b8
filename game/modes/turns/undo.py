"""What one press of Undo takes back, and whether it counts as help."""

from game.engine.setup import Setup
from game.engine.state import Phase
from game.modes.turns.flights import WITHIN_A_FLIGHT, forced_action
from game.modes.turns.seating import Seating
from game.storage.history import History
from game.storage.metadata import Assist


def last_press(history: History, seating: Seating) -> tuple[int, int | None]:
    """Return the step that a person's last press began with, and whose it was.

    Its sides and drifts go with it, and so does what computers played after it.
    """
    computers, makers = seating.party.computers, seating.makers(history)
    presses = [
        at
        for at, step in enumerate(history.steps)
        if not (step.follows or step.action.verb in WITHIN_A_FLIGHT)
    ]
    made = [at for at in presses if makers[at] not in computers]
    return (made[-1], makers[made[-1]]) if made else (0, None)


def made_last_move(history: History, seating: Seating, player: int) -> bool:
    """Say whether an undo would take back this player's move and nobody else's, not even a computer's."""
    at, maker = last_press(history, seating)
    later = history.steps[at + 1 :]
    chosen = (step for step in later if step.before.phase is Phase.SIDE and not forced_action(step.before))
    alone = all(step.follows for step in later) and all(step.player == player for step in chosen)
    return maker == player and alone


def assists_after_rewind(assists: frozenset[Assist], setup: Setup, length: int) -> frozenset[Assist]:
    """A puzzle begun again is a fresh try, as it hides nothing. A closed bag has been seen."""
    return assists - {Assist.UNDO} if length == 0 and setup.open_bag else assists | {Assist.UNDO}
