"""What a mode gives the shell to be played: a game, its results and its recording."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from pygame import FRect

from game.intents import Command, Intent
from game.playfield.scenery.themes import CLASSIC
from game.scenes.play.session import Session
from game.scenes.routes import Destination, SceneFactory, Transition
from game.scenes.scene import Drawable, Interactive
from game.storage.json_documents import Document
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.glyphs import ICONS
from game.ui.menu import Menu, MenuItem
from game.ui.pictures import Picture

if TYPE_CHECKING:
    from game.scenes.context import Context

ResultsMenu: TypeAlias = Menu[Transition]


class Game(Interactive, ABC):
    """Joins a session to its view. The shell pauses it, saves it, seats newcomers and shows its results."""

    session: Session[Any]
    real_time = False  # if so, it is saved whenever it stops, and its pause menu hides the field
    debounced = True  # whether a burst of Confirm that began on another screen is ignored
    computers_give_way = False  # whether somebody who joins takes a computer's seat
    button_icons: Mapping[Command, str] = ICONS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.unsaved = False  # set it, and the shell calls `save` before the next frame
        self.paused = False

    @abstractmethod
    def save(self) -> None:
        """All that this stores is one transaction."""

    @abstractmethod
    def document(self) -> Document:
        """Return the game as its file would have it, for a crash log."""

    @property
    @abstractmethod
    def finished(self) -> bool:
        """Whether it is over, and its last animation too."""

    @abstractmethod
    def results(self) -> ResultsView: ...

    @abstractmethod
    def again_route(self) -> Destination | SceneFactory:
        """Return the route to another game of the same kind."""

    @abstractmethod
    def buttons(self) -> dict[Command, str]:
        """Return what each button does, for the pause menu."""

    @abstractmethod
    def party_changed(self, newcomer: int | None = None) -> None: ...

    def pause_items(self) -> list[MenuItem[Transition]]:
        """Its own items, for the top of the pause menu."""
        return []

    def ways_out(self) -> list[MenuItem[Transition]]:
        """Where to go instead of the main menu."""
        return []

    @property
    def may_pause(self) -> bool:
        return True

    @property
    def quick_exit(self) -> bool:
        """Whether Pause goes straight back to the screen below."""
        return False

    @property
    def under_way(self) -> bool:
        """Whether anything more can be played."""
        return not self.finished

    @property
    def code(self) -> str:
        """What a friend can enter to play the same."""
        return ""


class ResultsView(ABC):
    """The mode's part of the results screen."""

    theme = CLASSIC
    music = ""
    paints_scenery = False
    undoes = False  # whether the control of Back is Undo here
    input_delay = 0.35  # so that a press meant for the game chooses nothing
    ticks = 0  # since the buttons appeared; the shell counts them

    @abstractmethod
    def again(self) -> MenuItem[Transition]:
        """Return the second button."""

    def onward(self) -> MenuItem[Transition] | None:
        """Return the first button, if there is something to go on to."""
        return None

    @abstractmethod
    def more(self) -> list[MenuItem[Transition]]:
        """Return what waits behind More, but for the ways out."""

    def guarded(self, item: MenuItem[Transition]) -> MenuItem[Transition]:
        """Return an item that must ask the others, if choosing it now would interrupt them."""
        return item

    def own_rows(self) -> list[list[MenuItem[Transition]]]:
        """Return things that it draws itself and that take the focus, such as initials."""
        return []

    @property
    def first_focus(self) -> Hashable:
        """The key of the likeliest choice, if that is not going on."""
        return None

    @property
    def showing(self) -> bool:
        """Whether an animation comes before the buttons. Meanwhile `handle` gets every intent."""
        return False

    def prompts(self) -> list[tuple[Command, str]]:
        """Return the footer, if it is not Choose and Back."""
        return []

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        """See `Drawable.pictures`."""
        return ()

    @abstractmethod
    def draw(self, canvas: Canvas, menu: ResultsMenu) -> None:
        """Draw all but the column at the right."""

    @abstractmethod
    def draw_side(self, canvas: Canvas, room: FRect, menu: ResultsMenu) -> None:
        """Draw in what the buttons leave of that column."""

    def handle(self, intent: Intent, menu: ResultsMenu) -> Transition | bool:
        """Return False to leave an intent to the menu."""
        return False

    def update(self) -> None:  # noqa: B027
        """Advance one tick."""

    def seconds(self, canvas: Canvas) -> float:
        """Return the time since the buttons appeared. With reduced motion, every animation has ended."""
        return 99 if canvas.look.reduced_motion else self.ticks * TICK + canvas.lag

    def takes_text(self, menu: ResultsMenu) -> bool:
        return False

    def repeats(self, intent: Intent, menu: ResultsMenu) -> bool:
        return False


class Recording(Drawable, ABC):
    """A game that is being watched. The shell's replay screen plays, pauses and seeks it."""

    speeds: Sequence[int] = ()  # that the viewer can choose from
    speed = 1

    @property
    @abstractmethod
    def length(self) -> int:
        """In steps of its own choosing, such as actions or seconds."""

    @property
    @abstractmethod
    def position(self) -> int: ...

    @abstractmethod
    def seek(self, position: int) -> None: ...

    def step(self, by: int) -> None:
        self.seek(max(0, min(self.position + by, self.length)))

    @abstractmethod
    def update(self, playing: bool) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> tuple[FRect, FRect]:
        """Draw the game, and return the room for the timeline and that for the menu."""

    def items(self) -> list[MenuItem[Transition]]:
        return []
