"""Which commands are the three buttons. Blowing left and right lie left and right under the hand."""

from game.engine.party.orders import Verb
from game.intents import KEYS_LEFT, KEYS_RIGHT, MOUSE, Command, Device

STEPS = {Command.UP: (0, 1), Command.DOWN: (0, -1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}

# The commands that blow left, blow right and poke. The first of each is the one that is shown.
_Layout = tuple[tuple[Command, ...], ...]
_VERBS = Verb.LEFT, Verb.RIGHT, Verb.POKE
_PAD: _Layout = (
    (Command.ROTATE, Command.JUMP, Command.REDO),
    (Command.UNDO, Command.NEXT, Command.AWAY),
    (Command.CONFIRM, Command.HINT),
)
_LAYOUTS: dict[Device, _Layout] = {
    KEYS_LEFT: ((Command.UNDO,), (Command.NEXT,), (Command.CONFIRM,)),
    KEYS_RIGHT: ((Command.JUMP, Command.NEXT), (Command.AWAY, Command.ROTATE), (Command.CONFIRM,)),
    MOUSE: ((Command.CONFIRM,), (Command.ROTATE,), (Command.PING, Command.WHEEL_UP, Command.WHEEL_DOWN)),
}


def verb_of(device: Device, command: Command) -> Verb | None:
    layout = zip(_VERBS, _LAYOUTS.get(device, _PAD), strict=True)
    return next((verb for verb, commands in layout if command in commands), None)


def shown_commands(device: Device, family: str) -> dict[Verb, Command]:
    """On a Nintendo pad X and B are not left and right, so it is shown its shoulder buttons."""
    left, right, poke = _LAYOUTS.get(device, _PAD)
    at = int(family == "nintendo")
    return {Verb.LEFT: left[at], Verb.RIGHT: right[at], Verb.POKE: poke[0]}
