"""A tour of every screen in a telling state, for the legibility tests and for pictures."""

from game.input.party import Player
from game.scenes.routes import home
from tests.support.modes import hooks
from tests.support.tour.alone import campaign_stops, journey_stops, solo_stops
from tests.support.tour.menus import menu_stops
from tests.support.tour.together import dew_stops, party_stops


def tour(rig):
    """Yield the name of each stop while the game shows it."""

    def fresh(destination=None):
        rig.app.follow(home(destination))
        rig.wait(20)

    yield from menu_stops(rig, fresh)
    yield from solo_stops(rig, fresh)
    yield from campaign_stops(rig, fresh)
    yield from journey_stops(rig, fresh)
    yield from dew_stops(rig, fresh)
    for stops in hooks("tour_stops"):
        rig.seat(Player())
        yield from stops(rig, fresh)
    yield from party_stops(rig, fresh)
