"""Everything that a player does that reaches the disk. Each function is one short go, from the title."""

import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from game.engine import deal
from game.modes.classic.daily import Daily
from game.modes.classic.variant import play_deal
from game.modes.journey.variant import Campaign
from game.modes.turns.routes import Play
from game.scenes import routes
from game.scenes.routes import Looks
from game.solver.daily_list import daily_deal, first_day
from game.solver.solving import solve
from game.storage.looks import BODIES, TRAILS
from game.storage.metadata import GameMetadata
from game.storage.records import Record
from tests.support.far_places import level_kinds
from tests.support.modes import hooks
from tests.support.saves import listed, opened, save
from tests.support.scripted_player import asked_of_a_player
from tests.support.winning import grant


def choose(rig, key):
    rig.scene.focus = key
    rig.key("RETURN")


def enter(rig, text):
    assert rig.screen == "TextEntry"
    rig.hold_key("BACKSPACE", 80)
    rig.type(text)
    rig.key("RETURN")
    assert rig.screen != "TextEntry", rig.text


def some_name(chance):
    return f"Žofie {chance.randrange(1000)}"


def new_game(chance):
    return Record(deal(str(chance.random())))


def classic(rig, chance):
    rig.open(Play(new_game(chance)))
    for _ in range(25):
        rig.key("Q" if rig.state.over else chance.choice(("TAB", "E", "SPACE", "SPACE", "SPACE", "Q", "X")))


def _play_out(rig, solution):
    for action in asked_of_a_player(rig.state, solution):
        rig.session.play(action, rig.session.leader)
        rig.wait()
    rig.until(lambda: rig.screen == "Results")


def daily(rig, chance):
    day = first_day() + timedelta(chance.randrange(365))
    rig.open(play_deal(daily_deal(day), GameMetadata(Daily.id, day)))
    _play_out(rig, solve(rig.state, nodes=20_000).actions)


def win_level(rig, chance, mode, level):
    rig.open(mode.start(level))
    if chance.random() < 0.3:
        rig.key("H")  # which costs the crown
    _play_out(rig, level.dew_solution or level.solution)
    assert level.id in rig.context.profile.progress.best


def campaign(rig, chance):
    levels = level_kinds()[chance.choice(("dew level", "team level"))]
    unwon = [level for level in levels if level.id not in rig.context.profile.progress.best]
    win_level(rig, chance, Campaign, chance.choice(unwon or levels))


def text_entry(rig, chance):
    rig.open(routes.Lobby())
    rig.click(rig.spot("name0"))
    enter(rig, name := some_name(chance))
    rig.app.follow(routes.home())
    assert name in str(rig.context.settings.characters)


def settings_and_looks(rig, chance):
    rig.open(routes.SettingsMenu())
    for key in chance.choices(("path_preview", "smart_aim", "dew", "unlock_all", "animation_speed"), k=5):
        choose(rig, key)
    grant(rig, level_kinds()["plain level"][: chance.randrange(10, 40)][-10:])
    rig.app.follow(routes.home(Looks()))
    for look in chance.choices((*BODIES[:3], *TRAILS[:3]), k=5):
        choose(rig, look)


def past_games(rig, chance):
    profile = rig.context.profile
    save(profile, f"game-{chance.getrandbits(32)}", new_game(chance))
    rig.open(routes.PastGames())
    for game in chance.choices(listed(profile)[:2], k=6):
        count = len(listed(profile))
        rig.click(rig.spot((game.id, "delete")))  # the same button restores
        assert len(listed(profile)) != count


def export_and_import(rig, chance):
    """Export from the settings, and import another player's folder there."""
    rig.open(routes.SettingsMenu())
    rig.key("TAB")  # back to the last page
    with patch.object(type(rig.context), "show_folder") as show_folder:
        choose(rig, "export")
        rig.until(lambda: show_folder.called)
    with tempfile.TemporaryDirectory(dir=rig.context.profile.folder / "exports") as theirs:
        with closing(opened(Path(theirs))) as other:
            for _ in range(3):
                save(other, game_id := f"theirs-{chance.getrandbits(32)}", new_game(chance))
            other.tip_seen(game_id)
        choose(rig, "import")
        rig.hold_key("BACKSPACE", 600)
        enter(rig, theirs)
        rig.until(lambda: rig.screen == "SettingsMenu")
    assert rig.context.profile.games.get(game_id)


_SHARED = {daily: "medal", campaign: "stars"} | dict.fromkeys(
    (classic, text_entry, settings_and_looks, past_games, export_and_import)
)


def _with_rewards():
    return [pair for table in (_SHARED, *hooks("PASTIMES")) for pair in table.items()]


def all_pastimes():
    return {pastime.__name__: pastime for pastime, _ in _with_rewards()}


def rewards():
    """Name the pastimes that finish a game, each with what it earns."""
    return {pastime.__name__: reward for pastime, reward in _with_rewards() if reward}
