"""One player: a classic game and the campaign."""

from game.engine.cards import Card
from game.engine.events import Popped, Won
from game.engine.notation import parse_cell
from game.input.targets import AtSlot
from game.modes.classic.routes import DealScreen
from game.modes.journey.feats import STARS
from game.modes.journey.routes import CampaignEnd, WorldEnd, WorldMap
from game.modes.journey.variant import Campaign
from game.modes.turns.routes import Play, Replay
from game.playfield.hud.state import AtReadout, Readout
from game.scenes import routes
from game.scenes.routes import Looks
from game.solver.graded_deals import Grade, find_deal
from game.storage.levels import campaign
from game.storage.levels.shipped import shipped_level, star_count
from game.storage.levels.worlds import main_journey, team_journey
from tests.support.boards import BUSY, BUSY_BAG, SHORT
from tests.support.rig import pygame, record_of
from tests.support.scripted_player import asked_of_a_player
from tests.support.winning import grant, play_line, win


def solo_stops(rig, fresh):
    fresh(DealScreen(rig.context.worker.ask(find_deal, "tour", 8, "coop", 1, False, Grade("gentle")).answer))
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
    rig.key("H")
    rig.wait(20)
    yield "play-route"
    rig.key("H", "H")
    rig.wait(20)
    yield "play-hint"
    rig.key("ESCAPE")
    rig.wait(20)
    yield "pause"
    fresh(Play(record_of(BUSY, BUSY_BAG, bubble=parse_cell("G6"))))
    rig.point(rig.cell(parse_cell("I9")))
    rig.wait(20)
    yield "play-aiming"
    rig.point(rig.cell(parse_cell("E3")))
    rig.wait(50)
    yield "play-illegal"
    rig.click(rig.cell(parse_cell("F7")))
    rig.wait(20)
    yield "play-refused-by-the-bubble"
    rig.click(rig.cell(parse_cell("G6")))
    rig.wait(20)
    yield "play-refused-on-the-bubble"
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
    fresh(Play(record_of(SHORT, "bounce,spikes", "bounce E3", bubble=parse_cell("E2"))))
    assert rig.state.phase == "side"
    yield "play-side"
    rig.key("RIGHT")
    rig.settle()
    for _time in range(2):
        rig.click(rig.cell(parse_cell("F5")))
        if rig.session.pending_confirmation:
            yield "play-doubt"
    rig.until(lambda: rig.game.playback.clip and isinstance(rig.game.playback.clip.event, Popped))
    rig.wait(20)
    yield "play-pop"
    rig.settle()
    yield "end-pop"
    fresh(Play(record_of(BUSY, "spikes,spikes,fan,fan,fan", card=Card("###....#", (5,)))))
    for _time in range(4):
        rig.key("F", "F")
        rig.settle()
    yield "play-card"
    fresh(Play(record_of(BUSY, BUSY_BAG, bubble=parse_cell("E9"))))
    yield "play-last-warning"
    rig.post(pygame.DROPFILE, file="no such game.json")
    rig.wait(30)
    yield "play-toast"
    fresh(Play(record_of(SHORT, "fan,spikes", "fan B2 right")))
    yield "play-coast"
    rig.key("F")
    rig.until(lambda: rig.game.playback.clip and isinstance(rig.game.playback.clip.event, Won))
    rig.wait(30)
    yield "play-win"
    rig.settle()
    rig.wait(60)
    yield "end-win"
    rig.click(rig.spot("more"))
    rig.wait(10)
    yield "end-more"
    rig.open(Replay(rig.game.active.record()))
    rig.wait(150)
    yield "replay"
    fresh(routes.PastGames())
    yield "past-games"
    rig.key("DOWN", "RIGHT", "RETURN")
    rig.wait(20)
    yield "past-games-deleted"
    rig.key("RETURN")
    fresh()
    yield "title-continue"


def campaign_stops(rig, fresh):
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
        fresh(WorldMap(world.levels[1].id))
        yield f"map-{world.id}"
        fresh(WorldMap(world.levels[5].id))
        yield f"map-{world.id}-bend"
        fresh(Campaign.start(world.levels[-1]))
        yield f"level-{world.id}"
    fresh(CampaignEnd())
    rig.key("RETURN")
    rig.wait(20)
    yield "ending"
    tall = shipped_level("the-great-bubble")
    fresh(Campaign.start(tall))
    rig.key("H")
    yield "level-idea"
    rig.key("H", "H", "H", "SPACE")
    fresh(Campaign.pick(tall))
    yield "level-carried-on"
    yield from _reward_stops(rig, fresh)


def _reward_stops(rig, fresh):
    profile = rig.context.profile
    for level in main_journey().trail:  # as far as one whose win opens a look
        stars = star_count(profile.progress)
        opens = any(stars < goal <= stars + 3 for goal in STARS.values())
        if opens and not (level.setup.drops or level.id in profile.progress.best):
            break
        grant(rig, [level])
    fresh(Campaign.start(level))
    win(rig)
    rig.wait(150)
    yield "end-new-look"
    fresh(Looks())
    rig.key("RIGHT")
    rig.wait(40)
    yield "looks"
    rig.key("E", "RIGHT")
    rig.wait(20)
    yield "looks-feats"
    fresh(WorldEnd(campaign()[1]))
    rig.key("RETURN")
    rig.wait(20)
    yield "world-end"


def journey_stops(rig, fresh):
    world, team = campaign()[0], team_journey()
    dew = next(level for level in world.levels if level.setup.drops)
    grant(rig, [world.levels[-2]])
    for name, level in (("dew", dew), ("bonus", world.branches[0].level)):
        fresh(WorldMap(level.id))
        yield f"map-{name}"
    fresh(Campaign.start(dew))
    yield "level-dew"
    win(rig)
    rig.wait(150)
    yield "end-dew"
    later = campaign()[2]
    fresh(Campaign.start(later.levels[later.branches[0].stop]))
    win(rig)
    rig.wait(150)
    yield "end-bonus-opened"
    for page in team.worlds:
        fresh(WorldMap(page.levels[1].id))
        yield f"map-{page.id}"
    fresh(Campaign.start(team.trail[-1]))
    yield "level-team"
    encore = shipped_level("encore")
    fresh(Campaign.start(encore))
    play_line(rig, encore.solution[:6])
    yield "level-sides"
    fresh(CampaignEnd(team=True))
    rig.key("RETURN")
    rig.wait(20)
    yield "ending-team"
