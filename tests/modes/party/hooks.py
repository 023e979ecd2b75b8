"""What Party and Versus add to the shared tests."""

from game.input.party import Player
from game.intents import KEYS_LEFT, KEYS_RIGHT, MOUSE
from game.modes.party.hall_draft import read_draft
from game.modes.party.routes import PartyMenu, ReadyCheck
from game.modes.party.stages import STAGES, stars_of
from game.scenes import routes
from tests.modes.party.helpers import finish, skip_to
from tests.support.far_places import press, visit
from tests.support.pastimes import choose


def _begin(rig):
    """Start the game of the open ready check, whoever is in the party."""
    rig.scene.ready.update(rig.context.party.steering)
    rig.scene.gathering.set_computers(3)
    for _ in range(40):
        rig.wait()


def tour_stops(rig, fresh):
    fresh(PartyMenu())
    yield "party-stages"
    fresh(ReadyCheck(1, seed="tour"))
    rig.scene.ready.update(rig.context.party.steering)
    rig.until(lambda: rig.screen == "Play" and rig.game.lesson)
    yield "party-lesson"
    rig.seat(Player(KEYS_LEFT), Player(KEYS_RIGHT), Player(MOUSE))
    fresh(ReadyCheck(18, seed="tour"))
    yield "party-ready"
    _begin(rig)
    skip_to(rig, 800)
    rig.wait(20)
    yield "party-stage"
    rig.game.resume()
    rig.wait(rig.session.game.rules.beat_ticks + 8)
    yield "party-resumed"
    finish(rig)
    yield "party-results"
    fresh(ReadyCheck(versus=True, seed="tour"))
    rig.scene.gathering.set_computers(1)
    yield "versus-ready"
    _begin(rig)
    skip_to(rig, 2000)
    rig.wait(20)
    yield "versus-round"
    finish(rig)
    yield "versus-results"
    press(rig, "watch")
    rig.wait(30)
    yield "versus-watched"
    fresh()


def monkey_starts(rig, chance):
    def ready():
        visit(rig, ReadyCheck(chance.choice(STAGES), versus=chance.random() < 0.5))

    def playing():
        ready()
        _begin(rig)

    def after_a_game(*keys):
        rig.seat(Player())  # or it may wait for a pad that has been pulled out
        playing()
        if rig.screen == "Play":
            finish(rig)
            press(rig, *keys)

    return [lambda: visit(rig, PartyMenu()), ready, playing, after_a_game, lambda: after_a_game("watch")]


def party(rig, chance):
    """Leave a stage, and continue it to its end."""
    rig.open(ReadyCheck(1, seed=str(chance.random())))
    _begin(rig)
    skip_to(rig, 2000)
    left = rig.session.game
    rig.app.follow(routes.home())
    choose(rig, "continue")
    if rig.screen == "Play" and getattr(rig.session, "game", None):  # it may be a second process's game
        game = rig.session.game
        assert game.setup != left.setup or game.tick >= left.tick, "Continue went back in time"
        finish(rig)


def check_reward(game, progress):
    if game.kind == "party" and game.status == "won" and game.subject:
        number = int(game.subject.removeprefix("stage:"))
        assert stars_of(progress, number) >= game.moves, f"{game.id} is won, and has no stars"


MAP_READER = read_draft
MONKEY_PLAYS = ("PartyGame",)
PASTIMES = {party: "stars"}
