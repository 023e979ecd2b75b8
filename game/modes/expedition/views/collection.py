"""The collection: what has been found, and how to open the rest."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.engine.expedition.charms import POOL
from game.engine.expedition.keepers import KEEPERS, TIERS
from game.engine.expedition.rules import BAGS
from game.engine.expedition.upgrades import UPGRADES
from game.language import N_, _
from game.modes.expedition.routes import Collection
from game.modes.expedition.unlocks import feat, how_to_open, is_open
from game.modes.expedition.views.topics import Topic
from game.playfield.scenery.themes import theme_of
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, GOLD, INK, MINT, WHITE
from game.ui.tabbed_menu import TabbedMenu
from game.ui.text import BODY, HEADING, SIGN, TAG, paragraph, write
from game.ui.widgets import AtItem, draw_glow, draw_heading

# A page's name, icon and things, and how many go in a row.
_PAGES: Sequence[tuple[str, str, Sequence[str], int]] = (
    (N_("Charms"), "hint", POOL, 10),
    (N_("Upgrades"), "up", list(UPGRADES), 6),
    (N_("Keepers"), "eye", list(KEEPERS), 3),
    (N_("Bags and tiers"), "peak", [*BAGS, *TIERS], 5),
)


class CollectionScene(TabbedMenu[Transition], MenuScene):
    music = "menu"
    theme = theme_of("turns")

    def __init__(self, context: Context, _destination: Collection) -> None:
        MenuScene.__init__(self, context)
        self._feats = context.profile.progress.feats
        self.focus = _PAGES[0][2][0]

    def tabs(self) -> list[tuple[str, str]]:
        return [(_(name), icon) for name, icon, _things, _across in _PAGES]

    def page_items(self) -> list[list[Item]]:
        _name, _icon, things, across = _PAGES[self.page]
        return [
            [Item(key=thing, label="") for thing in things[at : at + across]]
            for at in range(0, len(things), across)
        ]

    def _is_found(self, thing: str) -> bool:
        """A bag or a tier needs no finding."""
        if thing in BAGS or thing in TIERS:
            return is_open(self._feats, thing)
        return bool(feat(self._feats, f"found:{thing}"))

    def _draw_thing(self, canvas: Canvas, box: FRect, thing: str) -> None:
        found = self._is_found(thing)
        Topic(thing).draw(canvas, box.center, box.w, 1 if found else 0.18)
        if not is_open(self._feats, thing):
            canvas.icon("lock", box.center, box.w * 0.4, CREAM)
        elif feat(self._feats, f"won:{thing}"):
            canvas.put(canvas.picture("pieces/star", 52), (box.right - 16, box.y + 16))

    def draw(self, canvas: Canvas) -> None:
        room, grid = draw_heading(canvas, _("Collection")), self.page_items()
        things = _PAGES[self.page][2]
        count = _("Found: {found} of {count}").format(
            found=sum(map(self._is_found, things)), count=len(things)
        )
        write(canvas, count, (room.right, room.y - 70), SIGN._replace(size=40), "midright")
        self.draw_tabs(canvas, room.move_to(h=92))
        board = FRect(room.x, room.y + 122, 1290, room.h - 122)
        canvas.panel(board)
        step = int(min((board.w - 40) / len(grid[0]), (board.h - 40) / len(grid), 240))
        for y, line in enumerate(grid):
            for x, item in enumerate(line):
                centre = (
                    board.centerx + step * (x - (len(grid[0]) - 1) / 2),
                    board.centery + step * (y - (len(grid) - 1) / 2),
                )
                box = FRect(0, 0, step - 12, step - 12).move_to(center=centre)
                canvas.hotspot(box, AtItem(item.key))
                draw_glow(canvas, box, self.glow(item))
                canvas.panel(box, INK, opacity=0.8)
                self._draw_thing(canvas, box, str(item.key))
        shown = self.focus if isinstance(self.focus, str) else things[0]
        self._draw_details(
            canvas, FRect(board.right + 20, board.y, room.right - board.right - 20, board.h), shown
        )
        self.draw_prompts(canvas)

    def _draw_details(self, canvas: Canvas, box: FRect, thing: str) -> None:
        canvas.panel(box)
        topic, inside = Topic(thing), box.inflate(-56, 0)
        self._draw_thing(canvas, FRect(0, 0, 220, 220).move_to(midtop=(box.centerx, box.y + 30)), thing)
        write(canvas, topic.name, (box.centerx, box.y + 290), HEADING.tinted(GOLD), "center", room=inside.w)
        if not is_open(self._feats, thing):
            text, note = how_to_open(thing), _("Locked")
        elif not self._is_found(thing):
            text = _("It waits at the end of an act.") if thing in KEEPERS else _("It turns up at the stall.")
            note = _("Not found yet")
        else:
            won = feat(self._feats, f"won:{thing}")
            text, note = topic.sentence(), _("Won with it at tier {tier}").format(tier=won) if won else ""
        paragraph(
            canvas,
            text,
            FRect(inside.x, box.y + 336, inside.w, 260),
            BODY._replace(size=32, colour=WHITE),
            centred=True,
        )
        write(canvas, note, (box.centerx, box.bottom - 50), TAG.tinted(MINT), "center", room=inside.w)
