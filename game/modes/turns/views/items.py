"""Menu items of a turn-based game."""

from game.language import _
from game.modes.turns.routes import Rescue
from game.modes.turns.session import TurnSession
from game.modes.turns.variant import Offer
from game.scenes.menu_scene import Item
from game.scenes.play.items import WITH_THE_GAME
from game.scenes.routes import Transition, home, swap
from game.storage.metadata import Assist


def offer_item(offer: Offer) -> Item:
    way = home(offer.destination) if offer.from_title else Transition(offer.destination, close=WITH_THE_GAME)
    return Item(key=offer.key, label=offer.label, icon=offer.icon, choose=way)


def rescue_items(session: TurnSession) -> list[Item]:
    """After a pop, the only step of a hint that is left is the way back."""
    if Assist.RESCUE not in session.allowed:
        return []
    note = _("Back to where it can be won")
    rescue = Item(key="rescue", label=_("Hint"), note=note, icon="hint", choose=swap(Rescue(show=False)))
    show = Item(key="show", label=_("Show me a win"), icon="eye", choose=swap(Rescue(show=True)))
    return [rescue, show]
