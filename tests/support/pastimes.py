"""Everything that a player does that reaches the disk. Each function is one short go, from the title."""

import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from game.engine import deal
from game.modes.classic.daily import Daily
from game.modes.classic.variant import play_deal
from game.modes.journey.variant import Campaign
from game.modes.turns.routes import Looks
from game.modes.workshop.level_edits import Tool
from game.modes.workshop.own_level import OwnLevel
from game.modes.workshop.session import LULL
from game.modes.workshop.views.bench_layout import BOARD
from game.scenes import routes
from game.solver.daily_list import daily_deal, first_day
from game.solver.level_codes import level_code
from game.solver.solving import solve
from game.storage.levels import campaign_levels
from game.storage.looks import BODIES, TRAILS
from game.storage.metadata import GameMetadata
from game.storage.records import Record
from tests.support.far_places import draft_of, level_kinds
from tests.support.rig import pygame
from tests.support.rush_bots import clear_shaft
from tests.support.saves import listed, opened, save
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


def new_game(chance):
    return Record(deal(str(chance.random())))


def classic(rig, chance):
    rig.open(routes.Play(new_game(chance)))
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


def _win(rig, chance, mode, level):
    rig.open(mode.start(level))
    if chance.random() < 0.3:
        rig.key("H")  # which costs the crown
    _play_out(rig, level.dew_solution or level.solution)
    assert level.id in rig.context.profile.progress.best


def campaign(rig, chance):
    levels = level_kinds()[chance.choice(("dew level", "team level"))]
    unwon = [level for level in levels if level.id not in rig.context.profile.progress.best]
    _win(rig, chance, Campaign, chance.choice(unwon or levels))


def own_level(rig, chance):
    draft = replace(draft_of(chance.choice(level_kinds()["plain level"])), name=_name(chance))
    file = rig.context.profile.levels.add(draft)
    rig.context.profile.writer.flush()
    _win(rig, chance, OwnLevel, file.level())


def rush(rig, chance):
    """Leave a run, continue it to its end, and sign it."""
    rig.open(routes.Rush(seed=str(chance.random())))
    clear_shaft(rig.scene.session, rig.wait)
    left = rig.scene.session.run
    rig.app.follow(routes.home(routes.RushHall()))
    _choose(rig, "continue")
    rig.until(lambda: rig.screen == "Rush")
    run = rig.scene.session.run  # it may be that of a second process
    assert run.seed != left.seed or run.tick >= left.tick, "Continue went back in time"
    rig.until(lambda: rig.screen == "RushResults", ticks=20_000)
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
        _choose(rig, "export")
        rig.until(lambda: show_folder.called)
    with tempfile.TemporaryDirectory(dir=rig.context.profile.folder / "exports") as theirs:
        with closing(opened(Path(theirs))) as other:
            for _ in range(3):
                save(other, game_id := f"theirs-{chance.getrandbits(32)}", new_game(chance))
            other.tip_seen(game_id)
        _choose(rig, "import")
        rig.hold_key("BACKSPACE", 600)
        _enter(rig, theirs)
        rig.until(lambda: rig.screen == "SettingsMenu")
    assert rig.context.profile.games.get(game_id)


PASTIMES = {
    each.__name__: each
    for each in (
        *(classic, daily, campaign, own_level, rush),
        *(painting, text_entry, settings_and_looks, past_games, export_and_import),
    )
}
