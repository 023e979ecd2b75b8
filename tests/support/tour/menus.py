"""The menus and the Workshop."""

import shutil
from itertools import repeat

from game.language import _
from game.modes.classic.routes import NewGame
from game.modes.workshop.routes import MyLevels, StartingPoints
from game.scenes import routes
from game.scenes.dialogs.working import Working
from game.scenes.menu.guide_pages import GUIDE_PAGES
from game.storage.levels import campaign


def menu_stops(rig, fresh):
    fresh()
    yield "title"
    rig.key("UP")
    rig.wait(900)
    yield "title-left-alone"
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
    fresh(MyLevels())
    yield "my-levels-empty"
    folder = rig.context.profile.folder / "levels"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "broken.tmx").write_text("<map")
    fresh(MyLevels())
    rig.key("RIGHT", "RIGHT", "RETURN")
    yield "my-levels-broken"
    yield from _workshop_stops(rig, fresh)


def _workshop_stops(rig, fresh):
    folder = rig.context.profile.folder / "levels"
    for world in campaign()[:3]:
        shutil.copy(world.levels[0].path, folder)
    fresh(MyLevels())
    rig.key("RETURN")
    for key in (("tool", "dew"), ("add", "spikes"), "hand"):
        rig.click(rig.spot(key))
    rig.key("H", "SPACE")
    rig.wait(40)
    yield "editor"
    rig.key("H", "ESCAPE")
    rig.wait(20)
    yield "my-levels"
    rig.key("RETURN")
    rig.wait(20)
    yield "level-sheet"
    fresh(StartingPoints())
    yield "starting-points"
    rig.click(rig.spot("dice"))
    rig.key("RETURN")
    board = rig.session.draft.board
    for door in (board.frame.entrance, board.frame.exit):
        rig.click(rig.scene.board.camera(rig.canvas).centre(board.frame.doorstep(door)))
    rig.wait(20)
    yield "editor-flaws"
