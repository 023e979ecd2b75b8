"""What Rush adds to the shared tests."""

from itertools import takewhile

from game.engine.rush.orders import OrderRefusal
from game.engine.rush.state import RunPhase
from game.engine.rush.tuning import Pace
from game.input.party import Player
from game.modes.rush.routes import Rush, RushMenu, RushReady
from game.scenes import routes
from tests.modes.rush.bots import clear_shaft
from tests.support.far_places import press, some_day, visit
from tests.support.pastimes import choose

_LONGEST_RUN = 6000  # ticks


def tour_stops(rig, fresh):
    rig.seat(Player())
    fresh(Rush(seed="tour"))
    rig.wait(60)
    yield "rush-first"
    rig.key("Q")
    yield "rush-refused"
    rig.key("ESCAPE")
    rig.wait(20)
    yield "rush-pause"
    rig.key("ESCAPE")
    rig.wait(30)
    yield "rush-countdown"
    rig.seat(*(Player(computer=at > 1) for at in range(4)))
    fresh(Rush(seed="tour"))
    session = rig.session
    clear_shaft(session, rig.wait)
    yield "rush-four"
    rig.until(lambda: rig.game.view.glide.climbed() > 0.5)
    yield "rush-climb"
    rig.until(lambda: session.run.number)
    session.run = session.run._replace(lives=1, moves=session.run.rules.most_moves, wait=1)
    rig.until(lambda: rig.screen == "Results")
    rig.wait(70)
    yield "rush-results"
    rig.seat(*(Player() for _ in range(4)))
    fresh(RushReady())
    yield "rush-ready"
    fresh(Rush(seed="tour"))
    clear_shaft(rig.session, rig.wait)
    rig.session.run = rig.session.run._replace(lives=0, phase=RunPhase.BURST, wait=1)
    rig.until(lambda: rig.screen == "Results")
    rig.game.active.sign(dict.fromkeys(range(4), "WMW"))
    rig.wait(70)
    yield "rush-signing"
    fresh(RushMenu())
    yield "rush-hall"
    rig.click(rig.spot(0))
    rig.wait(30)
    yield "rush-watched"


def monkey_starts(rig, chance):
    def run(*, paused=False):
        visit(rig, Rush(chance.choice(list(Pace)), day=chance.choice((None, some_day(chance)))))
        if paused:
            rig.app.follow(rig.scene.interrupt())

    def after_a_run(*keys):
        rig.seat(Player())  # or it may wait for a pad that has been pulled out
        run()
        clear_shaft(rig.session, rig.scene.update)  # for a score to sign
        for _ in takewhile(lambda _: rig.screen == "Play", range(_LONGEST_RUN)):
            rig.wait()
        if rig.screen == "Results":
            press(rig, *keys)

    return [
        lambda: visit(rig, RushMenu()),
        lambda: visit(rig, RushReady()),
        run,
        lambda: run(paused=True),
        after_a_run,
        lambda: after_a_run("watch"),
    ]


def rush(rig, chance):
    """Leave a run, continue it to its end, and sign it."""
    rig.open(Rush(seed=str(chance.random())))
    clear_shaft(rig.session, rig.wait)
    left = rig.session.run
    rig.app.follow(routes.home(RushMenu()))
    choose(rig, "continue")
    rig.until(lambda: rig.screen == "Play")
    run = rig.session.run  # it may be that of a second process
    assert run.seed != left.seed or run.tick >= left.tick, "Continue went back in time"
    rig.until(lambda: rig.screen == "Results", ticks=20_000)
    rig.wait(40)
    for letter in chance.sample("ABCXYZ", 3):
        rig.type(letter)


def check_reward(game, progress):
    if game.status == "lost" and game.kind == "rush" and game.points:
        assert game.initials and game.subject in progress.heights, f"{game.id} is over, and has no score"


MONKEY_PLAYS = ("RushGame",)
PASTIMES = {rush: "score"}
CAUSES = OrderRefusal
