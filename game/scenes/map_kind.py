"""What a mode gives the Workshop, so that its maps can be drawn, checked, tried and shared there.

A *piece* is the name of a row in `map_pieces.py`, or of one that the mode adds, such as `fan-left`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from game.playfield.scenery.themes import CLASSIC, Theme
from game.storage.levels.draft import Draft, Place
from game.storage.levels.level_file import LevelFile

if TYPE_CHECKING:  # a session uses this module, and must not load pygame
    from pygame import FRect

    from game.playfield.board.camera import Camera
    from game.scenes.map_pieces import Tool
    from game.scenes.routes import Destination, SceneFactory
    from game.solver.jobs import Worker
    from game.ui.canvas import Canvas
    from game.ui.pictures import Picture
    from game.ui.sprite import Sprite

D = TypeVar("D", bound=Draft)


class Option(NamedTuple):
    """A button that changes the whole map. One that is `on` or off shows a picture; any other, an icon."""

    key: str
    label: str
    picture: str
    changed: Callable[[], Draft]
    on: bool | None = None


class Verdict(Enum):
    UNFINISHED = auto()
    THINKING = auto()
    WINNABLE = auto()
    IMPOSSIBLE = auto()  # proven
    NOT_FOUND = auto()


class Statement(NamedTuple):
    text: str
    icon: str


class Report(NamedTuple):
    verdict: Verdict
    headline: Statement
    lines: Sequence[Statement] = ()


class Problem(NamedTuple):
    text: str
    places: tuple[Place, ...] = ()


class MapCheck(ABC, Generic[D]):
    """Judges a draft as it changes. Anything slow is asked of the solver's process."""

    def __init__(self, worker: Worker, on_better: Callable[[], None] = lambda: None) -> None:
        """`on_better` is called when a try has improved on what `filled_in` gave."""
        self.worker, self.on_better = worker, on_better

    @abstractmethod
    def follow(self, draft: D) -> None: ...

    @property
    @abstractmethod
    def flaws(self) -> Sequence[Problem]:
        """Why the draft cannot be played."""

    @property
    def warnings(self) -> Sequence[Problem]:
        return ()

    @property
    @abstractmethod
    def done(self) -> bool: ...

    @property
    @abstractmethod
    def answered(self) -> bool:
        """Whether the first, short part of the work is done, so that `settled` is worth saving."""

    @abstractmethod
    def tick(self) -> None: ...

    @abstractmethod
    def pause(self) -> None:
        """Free the solver for another screen."""

    @abstractmethod
    def filled_in(self, draft: D) -> D:
        """Return the draft with all that has been worked out, in place of what it had."""

    def settled(self, draft: D) -> D:
        """Return the draft with its own results if it has any, or else with ours."""
        return self.filled_in(draft) if draft == draft.unsolved else draft

    @abstractmethod
    def report(self, draft: D) -> Report:
        """`draft` is the followed one, as it is saved."""


class MapKind(ABC, Generic[D]):
    """A mode lists these in `Mode.map_kinds`. Each screen makes its own instance."""

    draft_type: ClassVar[type[Draft]]
    check_type: type[MapCheck[D]]
    sizes: ClassVar[tuple[range, range]]  # columns and rows, with the walls
    new_card: ClassVar[tuple[str, str, str]]  # a blank one's label, note and numbered name, untranslated
    wide: ClassVar[bool] = False  # whether it needs the width of the page more than its height

    @abstractmethod
    def blank(self) -> D: ...

    def shipped(self) -> Sequence[Callable[[], D]]:
        """Return a reader for each map that the mode offers to be copied."""
        return ()

    def theme(self, draft: D) -> Theme:
        """Return the scenery that it is played in."""
        return CLASSIC

    @abstractmethod
    def tools(self, draft: D) -> Sequence[Tool]: ...

    @abstractmethod
    def options(self, draft: D) -> Sequence[Option]: ...

    @abstractmethod
    def pieces_at(self, draft: D, place: Place) -> tuple[str, ...]:
        """Return what lies in a cell, the lowest first. The outer wall is no piece."""

    @abstractmethod
    def refusal(self, draft: D, place: Place, piece: str | None) -> str:
        """Say why a piece cannot go in a cell, if it cannot. None is the eraser."""

    @abstractmethod
    def with_pieces(self, draft: D, place: Place, pieces: Sequence[str]) -> D:
        """Replace what is in a cell. Of two pieces that cannot share it, the later stays."""

    @abstractmethod
    def mirrored(self, draft: D) -> D: ...

    @abstractmethod
    def resized(self, draft: D, columns: int, rows: int) -> D: ...

    @abstractmethod
    def code(self, draft: D) -> str: ...

    @abstractmethod
    def play(self, file: LevelFile[D], check: MapCheck[D]) -> Destination: ...

    @abstractmethod
    def trial(self, draft: D, check: MapCheck[D]) -> SceneFactory:
        """Return a game that keeps nothing, and that Pause leaves."""

    @abstractmethod
    def art(self, canvas: Canvas, piece: str, size: float) -> Sprite: ...

    @abstractmethod
    def camera(self, canvas: Canvas, draft: D, room: FRect) -> Camera: ...

    @abstractmethod
    def pictures(self, canvas: Canvas, camera: Camera, theme: Theme) -> list[Picture]: ...

    def update(self, draft: D) -> None:
        """Advance what `draw` animates by a tick."""

    @abstractmethod
    def draw(
        self, canvas: Canvas, camera: Camera, draft: D, theme: Theme, ages: Mapping[Place, float]
    ) -> None:
        """Fill the screen with the map in its scenery. `ages` are the seconds since cells changed."""

    @abstractmethod
    def draw_small(self, canvas: Canvas, room: FRect, draft: D, theme: Theme) -> None: ...
