"""The items that the pause menus and the results share."""

from dataclasses import replace

from game.language import _
from game.modes.rush.runs import RushGame
from game.modes.turns.active_game import ActiveGame
from game.modes.turns.session import TurnSession
from game.modes.turns.variant import Offer
from game.scenes import routes
from game.scenes.menu_scene import Item
from game.scenes.routes import BACK, Transition, agreed, home, swap
from game.storage.metadata import Assist

WITH_THE_GAME = 2  # scenes to close: such a menu, and the play scene under it


def shared_decision(item: Item) -> Item:
    """Return an item that one player cannot choose for all the others."""
    return replace(item, choose=agreed(f"{item.label}?", item.choose)) if item.choose else item


def resume_item() -> Item:
    return Item(key="resume", label=_("Resume"), icon="play", choose=BACK)


def players_item(playing: TurnSession | RushGame) -> Item:
    return Item(key="players", label=_("Players"), icon="players", choose=Transition(routes.Lobby(playing)))


def settings_item() -> Item:
    return Item(key="options", label=_("Settings"), icon="gear", choose=Transition(routes.SettingsMenu()))


def main_menu_item() -> Item:
    return Item(key="menu", label=_("Main menu"), icon="home", choose=home())


def offer_item(offer: Offer) -> Item:
    way = home(offer.destination) if offer.from_title else Transition(offer.destination, close=WITH_THE_GAME)
    return Item(key=offer.key, label=offer.label, icon=offer.icon, choose=way)


def rescue_items(game: ActiveGame, *, with_show: bool = False) -> list[Item]:
    if Assist.RESCUE not in game.session.allowed:
        return []
    open_bag = game.session.history.setup.open_bag
    note = _("Undoes the real mistake") if open_bag else _("Peeks into the bag, rewinds")
    rescue = Item(
        key="rescue", label=_("Rescue"), note=note, icon="buoy", choose=swap(routes.Rescue(game, show=False))
    )
    show = Item(key="show", label=_("Show me a win"), icon="eye", choose=swap(routes.Rescue(game, show=True)))
    return [rescue, show] if with_show else [rescue]


def ways_out(game: ActiveGame) -> list[Item]:
    back = [offer_item(game.mode.way_back)] if game.mode.way_back else []
    return [*back, main_menu_item()]
