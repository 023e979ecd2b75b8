"""The screens of Party and Versus."""

from dataclasses import dataclass

from game.engine.party.hall import Hall
from game.engine.party.state import Game
from game.modes.party.records import GameRecord
from game.scenes.routes import Destination


class PartyMenu(Destination): ...


@dataclass(frozen=True)
class ReadyCheck(Destination):
    """Gather the players for a stage or a cup."""

    stage: int = 0  # 0: the next one to be earned
    versus: bool = False
    seed: str = ""  # empty: a random one
    hall: Hall | None = None  # a player's own, in place of the shipped ones


@dataclass(frozen=True)
class ResumeGame(Destination):
    id: str
    record: GameRecord
    game: Game  # where the record ends


@dataclass(frozen=True)
class WatchGame(Destination):
    record: GameRecord
