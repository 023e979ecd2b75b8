"""What Expedition adds to the shared tests."""

from game.engine.expedition.actions import BUY, Denial
from game.engine.expedition.rules import SHAFTS
from game.engine.expedition.state import Stage
from game.input.party import Player
from game.modes.expedition.routes import Collection, Expedition, ExpeditionMenu, WatchExpedition
from game.modes.expedition.unlocks import feat
from game.scenes import routes
from tests.modes.expedition.driving import page, settle, won_record, won_run_at
from tests.support.far_places import some_day, visit
from tests.support.pastimes import choose


def _in_the_last_stall(run):
    return run.stage is Stage.STALL and run.cleared == SHAFTS - 1


def tour_stops(rig, fresh):
    fresh(Expedition())
    yield "expedition-first"
    fresh(won_run_at(_in_the_last_stall))
    rig.point(rig.spot((BUY, 3)))
    yield "expedition-stall"
    rig.click(rig.spot("onward"))
    rig.wait(40)
    yield "expedition-keeper"
    rig.seat(Player(), Player())
    fresh(won_run_at(lambda run: run.shaft.layout.depth == SHAFTS - 1 and run.shaft.plays == 2))
    yield "expedition-finale"
    rig.seat(Player())
    fresh(won_run_at(lambda run: run.over))
    settle(rig)
    yield "expedition-tally"
    rig.key("RETURN")
    rig.wait(70)
    yield "expedition-results"
    fresh(ExpeditionMenu())
    yield "expedition-camp"
    rig.open(Collection())
    rig.wait(20)
    yield "expedition-collection"


def monkey_starts(rig, chance):
    return [
        lambda: visit(rig, ExpeditionMenu()),
        lambda: visit(rig, Collection()),
        lambda: visit(rig, Expedition(day=chance.choice((None, some_day(chance))))),
        lambda: visit(
            rig, won_run_at(lambda run: (run.stage is Stage.STALL and chance.random() < 0.2) or run.over)
        ),
        lambda: visit(rig, won_run_at(lambda run: run.stage is Stage.CHOICE)),
        lambda: visit(rig, won_run_at(lambda run: chance.random() < 0.02 or run.over)),
        lambda: visit(rig, won_run_at(lambda run: run.over)),
        lambda: visit(rig, WatchExpedition(won_record())),
    ]


def expedition(rig, chance):
    """Leave a run, continue it, and throw every token away until it is over."""
    rig.open(Expedition(seed=str(chance.randrange(1000))))
    rig.key("F", "F")
    left = rig.session.run
    rig.app.follow(routes.home(ExpeditionMenu()))
    choose(rig, "continue")
    run = rig.session.run  # it may be that of a second process
    assert run.deal != left.deal or run.turns >= left.turns, "Continue went back in time"
    for _press in range(5000):
        if rig.screen != "Play":
            return
        if page(rig) == "Stall":
            rig.game.page.focus = "onward"
        rig.key("F" if page(rig) == "Shaft" and rig.state.phase == "token" else "RETURN")
    raise AssertionError("the run never ended")


def check_reward(game, progress):
    if game.kind == "expedition":
        assert feat(progress.feats, "coins") and feat(progress.feats, "shafts") >= game.moves, (
            f"{game.id} has no feats"
        )


MONKEY_PLAYS = ("ExpeditionGame",)
PASTIMES = {expedition: "feats"}
CAUSES = Denial
