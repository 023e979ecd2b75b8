"""Where random presses seldom lead, and what they never spell."""

from datetime import timedelta
from functools import cache, partial

from game.engine import deal
from game.modes.classic.daily import Daily
from game.modes.classic.routes import Calendar, DealOrder, NewGame
from game.modes.classic.variant import Classic
from game.modes.journey.routes import CampaignEnd, WorldEnd, WorldMap
from game.modes.journey.variant import Campaign
from game.modes.turns.routes import Play, Rescue
from game.scenes import routes
from game.scenes.dialogs.code_entry import code_entry
from game.scenes.dialogs.save_transfer import asking_for_a_folder, exporting
from game.scenes.routes import Looks
from game.solver.daily_list import daily_deal, first_day
from game.solver.level_codes import level_code
from game.solver.pasted_codes import LONGEST_PASTE
from game.storage.levels import campaign, campaign_levels
from game.storage.levels.draft import LevelDraft
from game.storage.levels.worlds import main_journey, team_journey
from game.storage.metadata import GameMetadata
from game.storage.records import Record
from game.storage.saves.rows import new_id
from tests.support.modes import hooks
from tests.support.puzzles import bonus_levels
from tests.support.saves import save

LETTERS = (*"aZ7-  Žůß<&\"'/\\.%İ…я字אm\u0301\u200b\u202e\t\n\0🫧", "{x}", "%s", "con", "WWWWWWWWWWWW")


@cache
def level_kinds():
    trail = main_journey().trail
    return {
        "plain level": [level for level in trail if not level.setup.drops],
        "dew level": [level for level in trail if level.setup.drops],
        "bonus level": bonus_levels(),
        "team level": team_journey().all_levels,
    }


def mode_name(game):
    """Tell the campaign's kinds of level apart, since each has rules of its own."""
    mode = getattr(game, "variant", game)
    if isinstance(mode, Campaign):
        return next(kind for kind, levels in level_kinds().items() if mode.level in levels)
    return type(mode).__name__


def draft_of(level):
    return LevelDraft.of(level.setup, level.name, level.par, level.solution, level.dew_solution)


def scribble(chance):
    return "".join(chance.choices(LETTERS, k=chance.choice((1, 1, 1, 3, 12, 60))))


def clipping(chance):
    """Return something to paste: a code of either kind, whole or spoilt, or no code at all."""
    level, name = chance.choice(campaign_levels()), "".join(filter(str.isprintable, scribble(chance)))[:40]
    code = chance.choice((level_code(level.setup, name, level.par), daily_deal(some_day(chance)).code))
    cut = chance.randrange(len(code))
    spoilt = code[:cut], code[:cut] + scribble(chance) + code[cut + 1 :], "W" * (LONGEST_PASTE + cut - 3)
    return chance.choice((code, f"Try “{code.lower()}”,\r\nit is good", *spoilt, scribble(chance), ""))


def some_day(chance):
    """Not today, or a seed would mean another run each day."""
    return first_day() + timedelta(chance.randrange(4))


def press(rig, *keys):
    """Choose menu items by their keys, where they can be chosen."""
    for key in keys:
        if rig.screen == "Results" and key not in rig.item_keys:
            rig.scene.toggle_more()
        item = next((item for row in rig.scene.items() for item in row if item.key == key), None)
        if item and item.enabled:
            rig.app.follow(item.choose() if callable(item.choose) else item.choose)


def visit(rig, destination, *keys):
    rig.app.follow(routes.home())  # first, as the title gives lent seats back
    rig.app.follow(routes.Transition(destination))
    press(rig, *keys)


def far_places(rig, chance):
    """Go to each place in a random order, and yield while the game shows it."""
    context, go = rig.context, partial(visit, rig)

    def over_a_game(destination):
        go(Campaign.start(chance.choice(campaign_levels())))
        rig.app.follow(routes.Transition(destination))

    def saved_by_a_party():
        players = chance.randint(2, 4)
        record = GameMetadata(party=players).written_to(Record(deal(str(chance.random()), players=players)))
        save(context.profile, game_id := new_id(), record)
        go(Play(record, game_id))

    menus = (
        Calendar(),
        CampaignEnd(team=chance.random() < 0.5),
        routes.Controls(),
        routes.Door(chance.choice(("party", "board", "more"))),
        routes.Guide(),
        routes.Lobby(),
        Looks(),
        NewGame(),
        routes.PastGames(),
        routes.SettingsMenu(),
        WorldEnd(chance.choice(campaign())),
        WorldMap(),
        WorldMap(team=True),
        code_entry(context),
        Classic.start(DealOrder()),
        *(Campaign.pick(chance.choice(kind)) for kind in level_kinds().values()),
    )
    ways = [
        *(partial(go, each) for each in menus),
        lambda: go(Daily.start_day(some_day(chance), context.profile)),
        lambda: go(NewGame(), "hungriest"),
        lambda: go(NewGame(), "seed"),
        lambda: go(routes.Lobby(), f"name{context.party.humans[0]}"),
        lambda: over_a_game(Rescue(show=chance.random() < 0.5)),
        lambda: over_a_game(routes.Pause()),
        lambda: rig.app.follow(exporting(context)),
        lambda: rig.app.follow(asking_for_a_folder(context)),
        saved_by_a_party,
        *(way for starts in hooks("monkey_starts") for way in starts(rig, chance)),
    ]
    chance.shuffle(ways)
    for way in ways:
        way()
        yield
