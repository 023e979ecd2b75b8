"""The items that the pause menu and the results share."""

from dataclasses import replace
from functools import partial

from game.language import _
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.play.game import Game
from game.scenes.routes import Transition, agreed, home
from game.storage.saves.rows import SavedGame

WITH_THE_GAME = 2  # scenes to close: such a menu, and the play scene under it


def shared_decision(item: Item) -> Item:
    """Return an item that one player cannot choose for all the others."""
    return replace(item, choose=agreed(f"{item.label}?", item.choose)) if item.choose else item


def again_item(game: Game, label: str) -> Item:
    return Item(
        key="again", label=label, icon="restart", choose=lambda: Transition(game.again_route(), WITH_THE_GAME)
    )


def players_item() -> Item:
    return Item(key="players", label=_("Players"), icon="players", choose=Transition(routes.Lobby(True)))


def settings_item() -> Item:
    opening = Transition(routes.SettingsMenu(), personal=True)
    return Item(key="options", label=_("Settings"), icon="gear", choose=opening)


def main_menu_item() -> Item:
    return Item(key="menu", label=_("Main menu"), icon="home", choose=home())


def ways_out(game: Game) -> list[Item]:
    return [*game.ways_out(), main_menu_item()]


def continue_item(context: Context, game: SavedGame, note: str) -> Item:
    return Item(
        key="continue", label=_("Continue"), note=note, icon="play", choose=partial(context.open_saved, game)
    )
