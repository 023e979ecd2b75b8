"""A solver's process that dies, cannot start, or loses its window."""

import os
import subprocess
import sys
import time
from datetime import date
from multiprocessing import Pipe
from types import SimpleNamespace

import pytest

from game.app.worker import ATTEMPTS, ProcessWorker
from game.input.party import Player
from game.modes.classic.daily import Daily
from game.modes.classic.routes import DealOrder
from game.modes.classic.variant import Classic
from game.paths import ASSETS
from tests.support.boards import SHORT
from tests.support.rig import Rig, record_of


class Starter:
    """Starts processes that are dead in one of the ways that systems show it."""

    def __init__(self, death):
        self.death, self.starts = death, 0

    def __call__(self):
        self.starts += 1
        if self.death == "no room":
            raise BlockingIOError
        ours, theirs = Pipe()
        theirs.close()
        pipe = {
            "at once": ours,
            "when read": SimpleNamespace(send=id, poll=ours.poll, recv=ours.recv, close=ours.close),
            "when polled": SimpleNamespace(send=id, poll=lambda: ours.send(0), close=ours.close),
        }[self.death]
        return SimpleNamespace(kill=lambda: None), pipe


@pytest.fixture(params=["no room", "at once", "when read", "when polled"])
def doomed(request, tmp_path):
    starter = Starter(request.param)
    with Rig(tmp_path, worker=ProcessWorker(starter)) as rig:
        yield rig, starter


def hint(rig):
    rig.play(record_of(SHORT, "spikes,fan"))
    rig.key("H")


def new_deal(rig):
    rig.open(Classic.start(DealOrder()))


def medals(rig):
    rig.open(Daily.start_day(date.today(), rig.context.profile))
    rig.key("SPACE")


def rescue(rig):
    rig.play(record_of(SHORT, "turn", "turn left"))
    rig.key("RETURN", "RETURN")  # the drift pops the bubble, so it asks twice
    rig.settle()
    rig.click_text("Hint")


@pytest.mark.parametrize("ask", [hint, new_deal, medals, rescue])
def test_a_dead_worker_is_tried_a_few_times_and_then_named(doomed, ask):
    rig, starter = doomed
    ask(rig)
    rig.wait(120)
    assert starter.starts == ATTEMPTS
    assert "The solver stopped" in rig.text
    assert "No way to win" not in rig.text and "Thinking" not in rig.text
    assert not (rig.game and rig.session.assists)


def test_a_computer_plays_on_without_the_solver(doomed):
    rig, starter = doomed
    rig.context.party.seat([Player(computer=True), Player()])
    rig.play(record_of(SHORT, "spikes,fan", players=2))
    rig.until(lambda: rig.played)
    assert (starter.starts, rig.state.status) == (ATTEMPTS, "playing")
    assert "The solver stopped" in rig.text


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(9)
    return "second try"


def test_a_process_that_dies_once_costs_nothing(tmp_path):
    worker = ProcessWorker()
    try:
        job = worker.ask(die_once, tmp_path / "died")
        while not job.done:
            worker.poll()
            time.sleep(0.01)
    finally:
        worker.close()
    assert (job.answer, job.failed) == ("second try", False)


def test_a_busy_worker_ends_with_a_killed_window():
    script = (
        "import time; from game.app.worker import ProcessWorker; worker = ProcessWorker(); "
        "worker.ask(exec, 'print(flush=True)\\nimport time\\nfor _ in range(10**5): time.sleep(0.001)'); "
        "time.sleep(100)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=ASSETS.parent
    ) as window:
        window.stdout.readline()
        window.kill()
        # The output ends only when the worker, which shares it, has gone too.
        assert window.communicate(timeout=60)[0] == b""
