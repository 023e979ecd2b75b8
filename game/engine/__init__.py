"""Every rule of Bubble Travel, with no input, output or clock.

The names here are public and stay in every release. The modules behind them may change.
"""

from game.engine.actions import Action, Reason, Refusal
from game.engine.dealing import deal
from game.engine.legality import legal_actions
from game.engine.notation import NotationError, parse_action
from game.engine.resolution import play
from game.engine.state import State

__all__ = [
    "Action",
    "NotationError",
    "Reason",
    "Refusal",
    "State",
    "deal",
    "legal_actions",
    "parse_action",
    "play",
]
