"""The items that the pause menu and the end of a game both offer."""

from game.language import _
from game.scenes.common import routes
from game.scenes.common.routes import home, swap
from game.scenes.common.scene import Item
from game.session.sitting import Sitting


def rescue_item(sitting: Sitting) -> Item:
    note = (
        _("Undoes the real mistake") if sitting.history.setup.open_bag else _("Peeks into the bag, rewinds")
    )
    return Item(
        key="rescue",
        label=_("Rescue"),
        note=note,
        icon="buoy",
        choose=swap(routes.Rescue(sitting, show=False)),
    )


def ways_out(sitting: Sitting) -> list[Item]:
    items = [Item(key="menu", label=_("Main menu"), icon="home", choose=home())]
    if sitting.world:
        items.insert(
            0,
            Item(
                key="map",
                label=_("World map"),
                icon="map",
                choose=home(routes.WorldMap(sitting.metadata.level)),
            ),
        )
    elif sitting.level:
        items.insert(0, Item(key="map", label=_("My levels"), icon="pencil", choose=home(routes.MyLevels())))
    return items
