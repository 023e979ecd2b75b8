"""The Workshop's screens."""

from __future__ import annotations

from dataclasses import dataclass

from game.scenes.routes import Destination


@dataclass(frozen=True)
class MyLevels(Destination):
    name: str = ""  # of the file to begin at


class StartingPoints(Destination): ...
