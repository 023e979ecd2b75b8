"""What the Workshop adds to the shared tests."""

import shutil
from dataclasses import replace
from random import Random

import pytest

from game.modes.workshop.brush import Use
from game.modes.workshop.own_level import OwnLevel
from game.modes.workshop.routes import MakeSurprise, MyLevels, StartingPoints
from game.modes.workshop.session import IDLE_TICKS
from game.modes.workshop.surprise import Surprise, play_surprise
from game.modes.workshop.surprise_search import attempt
from game.modes.workshop.views.bench_layout import BOARD
from game.modes.workshop.views.editor import editing
from game.scenes import routes
from game.solver.level_codes import level_code
from game.storage.levels import campaign, campaign_levels
from game.storage.levels.level_file import LevelFile
from game.storage.levels.maps import level_of
from tests.support.far_places import draft_of, level_kinds, press, visit
from tests.support.pastimes import choose, enter, some_name, win_level
from tests.support.rig import pygame


@pytest.fixture(autouse=True)
def impatient_workshop(monkeypatch):
    """Tests answer the solver's questions on the spot, so a long search would hold them up."""
    monkeypatch.setattr("game.modes.workshop.level_check.PATIENT", 6_000)


def some_surprise(chance):
    while not (tried := attempt("bounces", "gentle", chance.getrandbits(32))).found:
        pass
    return play_surprise(tried.draft, "bounces")


def map_kinds(rig):
    return [kind for mode in rig.context.modes for kind in mode.map_kinds]


def tour_stops(rig, fresh):
    fresh(MyLevels())
    yield "my-levels-empty"
    rig.context.profile.change(surprise_grade="normal")
    fresh(MakeSurprise("bounces"))
    rig.wait(2)
    yield "surprise-making"
    rig.context.profile.change(surprise_grade="gentle")
    fresh(some_surprise(Random(0)))
    rig.key("ESCAPE")
    rig.wait(30)
    yield "surprise-paused"
    folder = rig.context.profile.folder / "levels"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "broken.tmx").write_text("<map")
    fresh(MyLevels())
    rig.click_items(folder / "broken.tmx")
    rig.wait(20)
    yield "my-levels-broken"
    for world in campaign()[:3]:
        shutil.copy(world.levels[0].path, folder)
    fresh(MyLevels())
    rig.click_items("new")
    for key in (("tool", "dew"), ("add", "spikes"), "hand"):
        rig.click(rig.spot(key))
    rig.key("H", "SPACE")
    rig.wait(40)
    yield "editor"
    rig.click(rig.spot(Use.SELECT))
    rig.key("H", "SPACE", "R", "D")
    yield "editor-pasting"
    rig.key("R")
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
    for kind in map_kinds(rig):
        if kind.wide:
            name = kind.__name__.lower()
            fresh(MyLevels())
            rig.click(rig.spot(f"new-{name}"))
            rig.key("H", "H", "SPACE")
            rig.wait(40)
            yield f"editor-{name}"
            rig.key("ESCAPE")
            rig.wait(2)
            rig.key("RETURN")
            rig.wait(20)
            yield f"sheet-{name}"


def monkey_starts(rig, chance):
    levels = rig.context.profile.levels

    def draft():
        return draft_of(chance.choice(campaign_levels()))

    def editor(*keys):
        visit(rig, editing(LevelFile(levels, draft())), *keys)

    def blank(*keys):
        kind = max(map_kinds(rig), key=lambda kind: kind.wide)  # a hall, unless Party has been deleted
        visit(rig, editing(LevelFile(levels, replace(kind().blank(), name="Mine"))), *keys)

    def sheet(*keys):
        levels.add(draft())
        visit(rig, MyLevels())
        press(rig, chance.choice(rig.scene.list.levels).path, *keys)

    return [
        lambda: visit(rig, StartingPoints()),
        lambda: visit(rig, OwnLevel.pick(level_of(levels.add(replace(draft(), name="Mine")).draft))),
        lambda: visit(rig, MakeSurprise("bounces")),
        lambda: visit(rig, some_surprise(chance)),
        editor,
        lambda: editor("name"),
        lambda: editor("try"),
        blank,
        lambda: blank("try"),
        sheet,
        lambda: sheet("rename"),
    ]


def own_level(rig, chance):
    draft = replace(draft_of(chance.choice(level_kinds()["plain level"])), name=some_name(chance))
    file = rig.context.profile.levels.add(draft)
    rig.context.profile.writer.flush()
    win_level(rig, chance, OwnLevel, file.level())


def surprise(rig, chance):
    win_level(rig, chance, Surprise, some_surprise(chance).level)


def painting(rig, chance):
    rig.open(MyLevels())
    choose(rig, chance.choice([key for key in rig.scene.keys if str(key).startswith("new")]))
    for _ in range(8):
        rig.scene.brush.take(chance.choice(rig.scene.brush.tools))
        rig.scene.brush.set_use(chance.choice((Use.PAINT, *Use)))
        rig.key(*chance.choices("WASD", k=2))
        rig.scene.focus = BOARD  # the cursor may have walked off it
        rig.key(chance.choice(("SPACE", "SPACE", "SPACE", "F", "Q")))
        rig.wait(IDLE_TICKS + 2)


def level_codes(rig, chance):
    """Enter a level's code, and rename that level."""
    level = chance.choice(campaign_levels())
    rig.open(MyLevels())
    choose(rig, "code")
    pygame.scrap.put_text(level_code(level.setup, some_name(chance), level.par))
    rig.key("V", letter=pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert rig.screen == "Play"
    rig.context.profile.writer.flush()  # or it is not in the list yet
    rig.app.follow(routes.home(MyLevels()))
    choose(rig, rig.context.profile.levels.latest.path)
    choose(rig, "rename")
    enter(rig, some_name(chance))


MONKEY_PLAYS = ("Trial",)
PASTIMES = {own_level: "stars", surprise: "stars", painting: None, level_codes: None}
