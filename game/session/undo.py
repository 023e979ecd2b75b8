"""What one press of Undo takes back, whose move that was, and whether it counts as help."""

from game.engine.setup import Setup
from game.session.history import History, Step
from game.session.seating import Seating
from game.storage.metadata import Assist


def last_press(history: History, seating: Seating) -> int:
    """Return the step that a person's last press began with. What computers played after it goes with it."""
    computers = seating.party.computers
    made = [
        at
        for at, step in enumerate(history.steps)
        if not step.follows and seating.actor(step.before) not in computers
    ]
    return made[-1] if made else 0


def is_anothers(step: Step, player: int, seating: Seating) -> bool:
    """If a record does not say who played, it was whoever's turn it was, or nobody's."""
    maker = seating.actor(step.before) if step.player is None else step.player
    return maker not in (player, None) and len(seating.party.humans) > 1


def assists_after_rewind(assists: frozenset[Assist], setup: Setup, length: int) -> frozenset[Assist]:
    """A puzzle begun again is a fresh try, as it hides nothing. A closed bag has been seen."""
    return assists - {Assist.UNDO} if length == 0 and setup.open_bag else assists | {Assist.UNDO}
