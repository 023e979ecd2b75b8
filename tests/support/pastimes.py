"""Everything that a player does that reaches the disk. Each function is one short go, from the title."""

from game.engine import deal
from game.modes.journey.variant import Campaign
from game.modes.rush.routes import Rush
from game.modes.turns.routes import Looks, Play
from game.modes.workshop.level_edits import Tool
from game.modes.workshop.routes import MyLevels
from game.modes.workshop.session import LULL
from game.modes.workshop.views.bench_layout import BOARD
from game.scenes import routes
from game.solver.level_codes import level_code
from game.storage.levels import campaign_levels
from game.storage.looks import BODIES, TRAILS
from game.storage.records import Record
from tests.support.far_places import level_kinds
from tests.support.rig import pygame
from tests.support.rush_bots import clear_shaft
from tests.support.scripted_player import asked_of_a_player
from tests.support.winning import grant


def _choose(rig, key):
    rig.scene.focus = key
    rig.key("RETURN")


def _enter(rig, text):
    assert rig.screen == "TextEntry"
    rig.hold_key("BACKSPACE", 80)
    rig.type(text)
    rig.key("RETURN")
    assert rig.screen != "TextEntry", rig.text


def _name(chance):
    return f"Žofie {chance.randrange(1000)}"


def _new_game(chance):
    return Record(deal(str(chance.random())))


def classic(rig, chance):
    rig.open(Play(_new_game(chance)))
    for _ in range(25):
        rig.key("Q" if rig.state.over else chance.choice(("TAB", "E", "SPACE", "SPACE", "SPACE", "Q", "X")))


def _win(rig, chance, kind):
    unwon = [level for level in level_kinds()[kind] if level.id not in rig.context.profile.progress.best]
    level = chance.choice(unwon or level_kinds()[kind])
    rig.open(Campaign.start(level))
    if chance.random() < 0.3:
        rig.key("H")  # which costs the crown
    for action in asked_of_a_player(rig.state, level.dew_solution or level.solution):
        rig.session.play(action, rig.session.leader)
        rig.wait()
    rig.until(lambda: rig.screen == "Results")
    assert level.id in rig.context.profile.progress.best


def dew_level(rig, chance):
    _win(rig, chance, "dew level")


def team_level(rig, chance):
    _win(rig, chance, "team level")


def rush(rig, chance):
    rig.context.profile.writer.flush()  # a real run is long enough for the last one to be written
    rig.open(Rush(seed=str(chance.random()), resumed=chance.random() < 0.5))
    session = rig.session
    clear_shaft(session, rig.wait)
    rig.until(lambda: rig.screen == "Results", ticks=20_000)
    rig.wait(40)
    for letter in chance.sample("ABCXYZ", 3):
        rig.type(letter)


def painting(rig, chance):
    rig.open(MyLevels())
    _choose(rig, "new")
    for _ in range(8):
        rig.session.tool = chance.choice((Tool.OBSTACLE, Tool.SPIKES, Tool.FAN, Tool.DEW))
        rig.key(*chance.choices("WASD", k=2))
        rig.scene.focus = BOARD  # the cursor may have walked off it
        rig.key(chance.choice(("SPACE", "SPACE", "SPACE", "F", "Q")))
        rig.wait(LULL + 2)


def text_entry(rig, chance):
    """Enter a level's code, rename that level, and name a player."""
    level = chance.choice(campaign_levels())
    rig.open(MyLevels())
    _choose(rig, "code")
    pygame.scrap.put_text(level_code(level.setup, _name(chance), level.par))
    rig.key("V", letter=pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert rig.screen == "Play"
    rig.context.profile.writer.flush()  # or it is not in the list yet
    rig.app.follow(routes.home(MyLevels()))
    _choose(rig, rig.context.profile.levels.latest.path)
    _choose(rig, "rename")
    _enter(rig, _name(chance))
    rig.app.follow(routes.home(routes.Lobby()))
    rig.click(rig.spot("name0"))
    _enter(rig, name := _name(chance))
    rig.app.follow(routes.home())
    assert name in str(rig.context.settings.characters)


def settings_and_looks(rig, chance):
    rig.open(routes.SettingsMenu())
    for key in chance.choices(("path_preview", "smart_aim", "dew", "unlock_all", "animation_speed"), k=5):
        _choose(rig, key)
    grant(rig, level_kinds()["plain level"][: chance.randrange(10, 40)][-10:])
    rig.app.follow(routes.home(Looks()))
    for look in chance.choices((*BODIES[:3], *TRAILS[:3]), k=5):
        _choose(rig, look)


def past_games(rig, chance):
    games = rig.context.profile.games
    games.save(games.new_id(), _new_game(chance))
    rig.open(routes.PastGames())
    for game in chance.choices(games.summaries()[:2], k=6):
        count = len(games.summaries())
        rig.click(rig.spot((game.id, "delete")))  # the same button restores
        assert len(games.summaries()) != count


PASTIMES = {
    each.__name__: each
    for each in (classic, dew_level, team_level, rush, painting, text_entry, settings_and_looks, past_games)
}
