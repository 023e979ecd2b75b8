"""User folders after years of play: five games a day, which are the daily, a level and three classic ones."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache

from game.modes.classic.daily import day_key
from game.modes.journey.variant import Campaign
from game.storage.json_documents import document_bytes
from game.storage.levels.shipped import campaign_levels
from game.storage.levels.worlds import campaign
from game.storage.metadata import GameMetadata
from game.storage.profile import Profile
from game.storage.progress import Progress, progress_json
from game.storage.records import record_json
from game.storage.saves.rows import board_game
from tests.support.positions import random_game


@cache
def _long_games():
    """The longest of many, since random play pops sooner than people do."""
    return sorted((random_game(4 * seed) for seed in range(200)), key=lambda each: len(each.actions))[-20:]


def _games(count):
    """Yield each id and record, oldest first. Every fourth attempt at a level is left unfinished."""
    levels, now = campaign_levels(), datetime.now()
    for number in range(count):
        when, record = now - timedelta(days=1 + (count - number) / 5), _long_games()[number % 20]
        if number % 5 == 0:
            record = GameMetadata("daily", when.date()).written_to(record)
        elif number % 5 == 1:
            level = levels[number // 5 % len(levels)]
            record = replace(Campaign.start(level).record, actions=level.solution)
        if number % 20 in (3, 6):
            record = replace(record, actions=record.actions[:-1])
        yield f"{when:%Y%m%d-%H%M%S}-{number:08x}", record


def _progress(count):
    """Every level is won, and every deal has a score and a medal."""
    today = datetime.now().date()
    keys = [day_key(today - timedelta(1 + day)) for day in range(count // 5)]
    keys += [f"deal:{number:012x}" for number in range(3 * count // 5)]
    return Progress(
        {level.id: level.par for level in campaign_levels()},
        tips=frozenset(world.tip for world in campaign()),
        scores=dict.fromkeys(keys, 12_345),
        unaided_scores=dict.fromkeys(keys[::2], 12_345),
        medals=dict.fromkeys(keys, 2),
    )


def fill(folder, count):
    profile = Profile(folder)
    with profile.database.transaction():
        for game_id, record in _games(count):
            profile.games.save(board_game(game_id, record))
        profile.achieve(_progress(count))
    profile.close()


def fill_with_old_files(folder, count):
    """Add games and progress as the 1.x releases wrote them."""
    (folder / "games").mkdir(parents=True, exist_ok=True)
    for game_id, record in _games(count):
        for suffix in (".json", ".json.bak"):
            (folder / "games" / (game_id + suffix)).write_bytes(document_bytes(record_json(record)))
    (folder / "progress.json").write_bytes(document_bytes(progress_json(_progress(count))))
