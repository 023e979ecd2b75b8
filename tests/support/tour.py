"""A tour of every screen in a telling state, for the legibility tests and for pictures."""

import shutil
from dataclasses import replace
from datetime import date, timedelta

import pygame

from game.engine import parse_action
from game.engine.cards import Card
from game.engine.events import Popped, Won
from game.engine.grid import cell_set
from game.engine.notation import parse_cell
from game.engine.rush.tuning import MOST_MOVES
from game.intents import Command, Intent
from game.modes.campaign import Campaign
from game.modes.daily import day_key
from game.scenes.common import routes
from game.scenes.common.routes import home
from game.session.click_targets import AtSlot
from game.session.guide_pages import GUIDE_PAGES
from game.session.party import Player
from game.solver.graded_deals import Grade, find_deal
from game.storage.levels import campaign
from game.storage.metadata import GameMetadata
from game.view.hud.hud_state import AtReadout, Readout
from tests.support.rig import BUTTONS, record_of
from tests.support.rush_bots import clear_shaft
from tests.support.scripted_player import asked_of_a_player

BUSY = (
    "####E##### #........# #........# #........# ####...### #........# #>"
    "......<# #........# #..####### #..o.....# "
    "#.......<# #.......<# #........# ###U#...## #........# #.......*# #........# #^.......# ######S###"
)
BUSY_BAG = "fan,bounce,turn,obstacle,teleport,fan,fan,spikes,bounce,turn,obstacle,fan"
SHORT = "####E## #.....# #.....# #.##..# #.....# #.....# ###S###"


def _seat(rig, *players):
    rig.context.party.seat(list(players))


def _four(rig):
    pads = [rig.plug(name) for name in ("Xbox pad", "PS5 DualSense", "Nintendo Switch Pro", "Pad")]
    _seat(rig, *(Player(f"pad-{pad.instance_id}") for pad in pads))
    return pads


def tour(rig):
    """Yield the name of each stop while the game shows it."""

    def fresh(destination=None):
        rig.app.follow(home(destination))
        rig.wait(20)

    yield from _menus(rig, fresh)
    yield from _solo(rig, fresh)
    yield from _campaign(rig, fresh)
    yield from _dew(rig, fresh)
    yield from _rush(rig, fresh)
    yield from _party(rig, fresh)


def _menus(rig, fresh):
    fresh()
    yield "title"
    rig.key("UP")
    rig.wait(900)
    yield "title-left-alone"
    fresh(routes.PastGames())
    yield "past-games-empty"
    fresh(routes.NewGame())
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
    for page in range(4):
        rig.wait(30)
        yield f"settings-{page}"
        rig.key("E")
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
    fresh(routes.MyLevels())
    yield "my-levels-empty"
    folder = rig.context.profile.folder / "levels"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "broken.tmx").write_text("<map")
    fresh(routes.MyLevels())
    rig.key("RIGHT", "RIGHT", "RETURN")
    yield "my-levels-broken"
    yield from _workshop(rig, fresh)


def _workshop(rig, fresh):
    folder = rig.context.profile.folder / "levels"
    for world in campaign()[:3]:
        shutil.copy(world.levels[0].path, folder)
    fresh(routes.MyLevels())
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
    yield "level-sheet"
    fresh(routes.StartingPoints())
    yield "starting-points"
    rig.click(rig.spot("dice"))
    rig.key("RETURN")
    board = rig.scene.session.draft.board
    for door in (board.frame.entrance, board.frame.exit):
        rig.click(rig.scene.board.camera(rig.canvas).centre(board.frame.doorstep(door)))
    rig.wait(20)
    yield "editor-flaws"


def _solo(rig, fresh):
    fresh(routes.Spinner(find_deal("tour", 8, "coop", 1, False, Grade("gentle"))))
    rig.wait(80)
    yield "dealing-spin"
    rig.wait(72)
    yield "dealing-cards"
    rig.wait(70)
    yield "dealing-bag"
    rig.until(lambda: rig.screen == "Play")
    rig.wait(40)
    yield "play-sweep"
    rig.wait(120)
    yield "play"
    rig.key("H", "H")
    rig.wait(20)
    yield "play-hint"
    rig.key("ESCAPE")
    rig.wait(20)
    yield "pause"
    fresh(routes.Play(record_of(BUSY, BUSY_BAG, bubble=parse_cell("G6"))))
    rig.point(rig.cell(parse_cell("I9")))
    rig.wait(20)
    yield "play-aiming"
    rig.point(rig.cell(parse_cell("E3")))
    rig.wait(50)
    yield "play-illegal"
    rig.point(rig.spot(AtSlot(1)))
    yield "play-explained"
    rig.point(rig.spot(AtReadout(Readout.TRAY)))
    yield "play-tray"
    rig.key("V")
    rig.wait(20)
    yield "play-whole"
    rig.key("V", "3")
    rig.wait(20)
    yield "play-turn"
    rig.key("1")
    rig.click(rig.cell(parse_cell("I6")))
    rig.wait(42)
    yield "play-chain"
    fresh(routes.Play(record_of(SHORT, "bounce,spikes", "bounce E3", bubble=parse_cell("E2"))))
    assert rig.state.phase == "side"
    yield "play-side"
    rig.key("RIGHT")
    rig.settle()
    for _ in range(2):
        rig.click(rig.cell(parse_cell("F5")))
        if rig.session.doubted:
            yield "play-doubt"
    rig.until(lambda: rig.scene.playback.clip and isinstance(rig.scene.playback.clip.event, Popped))
    rig.wait(20)
    yield "play-pop"
    rig.settle()
    yield "end-pop"
    fresh(routes.Play(record_of(BUSY, "spikes,spikes,fan,fan,fan", card=Card("###....#", (5,)))))
    for _ in range(4):
        rig.key("F", "F")
        rig.settle()
    yield "play-card"
    fresh(routes.Play(record_of(SHORT, "fan,spikes", "fan B2 right")))
    yield "play-coast"
    rig.key("F")
    rig.until(lambda: rig.scene.playback.clip and isinstance(rig.scene.playback.clip.event, Won))
    rig.wait(30)
    yield "play-win"
    rig.settle()
    rig.wait(60)
    yield "end-win"
    rig.open(routes.Replay(rig.game.record()))
    rig.wait(150)
    yield "replay"
    fresh(routes.PastGames())
    yield "past-games"
    fresh()
    yield "title-continue"


def _campaign(rig, fresh):
    first = campaign()[0].levels[0]
    fresh(Campaign.start(first))
    yield "tutorial"
    for action in asked_of_a_player(rig.state, first.solution):
        rig.session.play(action, 0)
    rig.wait()
    rig.settle()
    rig.wait(60)
    yield "end-level"
    for number, level in enumerate(campaign()[0].levels[1:5]):
        rig.context.profile.level_won(level.id, level.par + number, unaided=True)
    for world in campaign():
        fresh(routes.WorldMap(world.levels[1].id))
        yield f"map-{world.id}"
        fresh(Campaign.start(world.levels[-1]))
        yield f"level-{world.id}"
    fresh(routes.CampaignEnd())
    rig.key("RETURN")
    rig.wait(20)
    yield "ending"


def with_drops(record, dew, gold="", **metadata):
    cells = (cell_set(map(parse_cell, names.split())) for names in (dew, gold))
    setup = replace(record.setup, **dict(zip(("dew", "gold"), cells, strict=True)))
    return GameMetadata(**metadata).written_to(replace(record, setup=setup))


def _dew(rig, fresh):
    today = date.today()
    busy = record_of(BUSY, BUSY_BAG, bubble=parse_cell("G6"))
    fresh(routes.Play(with_drops(busy, "F7 E8 C6 C7 H2 H3 I5 G11", "D9 B8", medals=(2400, 3900))))
    rig.point(rig.cell(parse_cell("I6")))
    yield "dew-aiming"
    rig.click(rig.cell(parse_cell("I6")))
    rig.wait(48)
    yield "dew-chain"
    for back, medal in ((1, 3), (2, 1), (3, 2), (6, 2)):
        rig.context.profile.deal_played(day_key(today - timedelta(back)), 1200 * medal, medal)
    short = record_of(SHORT, "fan,spikes", "fan B2 right")
    fresh(routes.Play(with_drops(short, "E3 B5", "E5", mode="daily", date=today, medals=(1300, 2600), par=4)))
    rig.key("F")
    rig.settle()
    rig.wait(70)
    yield "end-daily"
    fresh(routes.Calendar())
    yield "calendar"
    fresh()
    yield "title-daily-done"
    _seat(rig, *(Player() for _ in range(4)))
    fresh(routes.Play(with_drops(record_of(SHORT, "fan,spikes,fan,spikes", players=4), "E3 B5", "E5")))
    rig.session.play(parse_action("fan B2 right"), 0)
    rig.wait()
    rig.settle()
    yield "play-rivals"
    rig.key("F")
    rig.settle()
    rig.wait(70)
    yield "end-rivals"


def _sofa(rig, fresh, pads):
    rig.context.party.hungriest = 0
    short = record_of(SHORT, "spikes,fan,fan,bounce", players=4)
    fresh(routes.Play(with_drops(short, "E3 B5", "E5")))
    rig.calm()
    rig.press(pads[2], "rb", "lb", "a")
    yield "play-suggestion"
    rig.session.play(parse_action("spikes F1"), 0)
    rig.wait()
    rig.settle()
    rig.press(pads[3], "rs")
    pads[2].press(BUTTONS["b"])
    rig.wait(50)
    yield "play-proposals"
    pads[2].release(BUTTONS["b"])
    rig.press(pads[1], "start")
    rig.wait(30)
    yield "pause-party"
    fresh()
    rig.choose(pads[0], "first")
    rig.wait()
    rig.calm()
    rig.press(pads[1], "a")
    rig.press(pads[3], "left")
    rig.wait(30)
    yield "seat-picker"
    fresh()
    fresh(routes.Play(with_drops(record_of(SHORT, "fan,turn,turn,turn", players=4), "E3 B5", "E5")))
    rig.session.play(parse_action("fan B2 right"), 0)
    rig.wait()
    rig.settle()
    rig.session.handle(Intent(Command.COAST, "tour", 1))
    rig.wait()
    rig.settle()
    rig.wait(70)
    yield "end-party"
    rig.context.party.hungriest = 0


def _rush(rig, fresh):
    _seat(rig, Player())
    fresh(routes.Rush(seed="tour"))
    rig.wait(60)
    yield "rush-first"
    rig.key("Q")
    yield "rush-refused"
    rig.key("ESCAPE")
    rig.wait(20)
    yield "rush-pause"
    _seat(rig, *(Player(computer=at > 1) for at in range(4)))
    fresh(routes.Rush(seed="tour"))
    session = rig.scene.session
    clear_shaft(session, rig.wait)
    yield "rush-four"
    rig.until(lambda: rig.scene.view.glide.climbed() > 0.5)
    yield "rush-climb"
    rig.until(lambda: session.run.number)
    session.run = session.run._replace(lives=1, moves=MOST_MOVES, wait=1)
    rig.until(lambda: rig.screen == "RushResults")
    rig.wait(70)
    yield "rush-results"
    _seat(rig, *(Player() for _ in range(4)))
    fresh(routes.RushHall())
    yield "rush-hall"
    rig.click(rig.spot(0))
    rig.wait(30)
    yield "rush-watched"


def _party(rig, fresh):
    _seat(rig, Player("keys-left"), Player(computer=True), Player())
    fresh(routes.Lobby())
    yield "lobby"
    pads = _four(rig)
    rig.context.party.names = {0: "Anna", 2: "Wolfgang W"}
    fresh(routes.Lobby())
    rig.press(pads[0], "a")
    rig.press(pads[1], "right")
    rig.press(pads[3], "up")
    rig.wait(40)
    yield "lobby-four"
    yield from _sofa(rig, fresh, pads)
    fresh(routes.NewGame())
    yield "setup-party"
    fresh(routes.Hungriest())
    yield "hungriest"
    rig.calm()
    rig.press(pads[0], "a")
    rig.wait(20)
    yield "hungriest-picked"
    fresh(routes.Play(record_of(BUSY, BUSY_BAG, bubble=parse_cell("G2"), players=4)))
    rig.press(pads[1], "lb", "lb", "ls")
    rig.press(pads[3], "up", "up", "lb")
    rig.press(pads[0], "lb")
    rig.wait(10)
    yield "play-four"
    rig.press(pads[1], "select")
    rig.open(routes.Controls())
    rig.wait(20)
    yield "controls-pad"
    rig.press(pads[1], "b", "b")
    pads[1].detach()
    rig.wait(30)
    yield "reconnect"
    rig.key("SPACE")
    rig.wait()
    stick = rig.plug("Old stick", mapped=False)
    rig.press(stick, "a", "a", "b")
    rig.wait(20)
    yield "teach-pad"
    stick.detach()
    rig.wait(2)
    rig.post(pygame.DROPFILE, file="no such game.json")
    rig.wait(30)
    yield "toast"
