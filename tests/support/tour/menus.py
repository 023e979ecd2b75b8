"""The menus."""

from itertools import repeat

from game.language import _
from game.modes.classic.routes import NewGame
from game.scenes import routes
from game.scenes.dialogs.working import Working
from game.scenes.menu.guide_pages import GUIDE_PAGES


def menu_stops(rig, fresh):
    fresh()
    yield "title"
    rig.key("UP")
    rig.wait(900)
    yield "title-left-alone"
    for door in ("party", "board", "more"):
        fresh(routes.Door(door))
        yield f"door-{door}"
    fresh(routes.PastGames())
    yield "past-games-empty"
    fresh(NewGame())
    yield "setup"
    rig.key("DOWN", "RETURN", "RETURN", "LEFT", "DOWN")
    rig.wait(20)
    yield "setup-scenario"
    rig.click(rig.spot("code"))
    rig.type("7KQ2-M9XA")
    rig.key("RETURN")
    rig.wait(20)
    yield "typing"
    fresh(routes.SettingsMenu())
    for page in range(5):
        rig.wait(30)
        yield f"settings-{page}"
        rig.key("E")
    fresh(Working(_("Bringing your saves up to date"), repeat(0.62)))
    yield "working"
    fresh(routes.Controls())
    yield "controls"
    rig.key("DOWN")
    yield "controls-key"
    rig.key("RETURN")
    yield "controls-waiting"
    fresh(routes.Guide())
    for page in range(len(GUIDE_PAGES)):
        rig.wait(90)
        yield f"guide-{page}"
        rig.key("RIGHT")
