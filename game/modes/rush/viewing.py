"""A stored run that is being watched."""

from game.engine.rush.events import RushEvent
from game.engine.rush.log import BadOrder, Rerun, RunLog
from game.engine.rush.state import Run
from game.intents import Command, Intent
from game.modes.rush.events import RunEvent
from game.modes.rush.next_shaft import NextShaft
from game.scenes.play.session import Session

SPEEDS = (1, 2, 4, 8)


class RunViewing(Session[RunEvent]):
    def __init__(self, log: RunLog) -> None:
        super().__init__()
        self._rerun = Rerun(log)
        self.speed = SPEEDS[0]
        self.coming = NextShaft()
        self.paused = False
        self.fault = ""  # why the log could not be played to its end

    @property
    def run(self) -> Run:
        return self._rerun.run

    @property
    def done(self) -> bool:
        return self._rerun.done or bool(self.fault)

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.CONFIRM:
            self.paused = not self.paused
        elif intent.command in (Command.RIGHT, Command.NEXT, Command.LEFT) and not intent.repeat:
            by = -1 if intent.command is Command.LEFT else 1
            self.speed = SPEEDS[(SPEEDS.index(self.speed) + by) % len(SPEEDS)]

    def tick(self) -> None:
        """Play one tick of the run. The scene calls this `speed` times, so that its view misses none."""
        if self.done:
            return
        events: list[RushEvent] = []
        try:
            self._rerun.step(events)
        except BadOrder as error:
            self.fault = str(error)
        self._events += events
        self.coming.work(self.run)
