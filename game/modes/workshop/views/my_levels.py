"""The Workshop's first screen: surprises, the player's levels, and the ways to get another."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game.intents import Command, Intent
from game.language import _
from game.modes.workshop.level_list import LevelList, ListedLevel
from game.modes.workshop.routes import MakeSurprise, MyLevels, StartingPoints
from game.modes.workshop.surprise_search import HARDNESS, MIXES
from game.modes.workshop.views.draft_board import draw_draft, shelf_pictures
from game.modes.workshop.views.editor import edit_new, editing
from game.modes.workshop.views.level_actions import check_of, fresh_name, kind_of, share
from game.modes.workshop.views.level_cards import draw_level_card
from game.modes.workshop.views.level_sheet import LevelSheetScene
from game.modes.workshop.views.puzzles import Puzzles
from game.modes.workshop.views.surprise_card import draw_surprise_card
from game.playfield.messages import GRADES, bad_file_text
from game.scenes.context import Context
from game.scenes.dialogs.code_entry import code_entry, paste_code
from game.scenes.map_kind import MapKind
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition
from game.scenes.views.noticeboard import draw_noticeboard
from game.storage.levels import earned_stars
from game.storage.levels.draft import Draft
from game.ui.canvas import Canvas
from game.ui.grid_menu import GridMenu
from game.ui.menu import stepped
from game.ui.pictures import Picture, pictures_matching


class MyLevelsScene(GridMenu[Transition], MenuScene):
    def __init__(self, context: Context, destination: MyLevels) -> None:
        super().__init__(context)
        context.party.restore_seats()  # a hall may have seated computers
        self._folder = context.profile.levels
        others = (kind for mode in context.modes for kind in mode.map_kinds if kind is not Puzzles)
        self._kinds: dict[str, type[MapKind[Any]]] = {
            "new": Puzzles,
            **{f"new-{kind.__name__.lower()}": kind for kind in others},
        }
        self._starts = (*MIXES, "new", "from-copy", *list(self._kinds)[1:])
        self.list = LevelList(self._folder, partial(check_of, context))
        self._levels: list[ListedLevel] | None = None
        self._places: dict[Hashable, int] = {}  # of the keys
        self._followed = self.list.changes
        self._wanted = self._folder.path / destination.name  # gets the focus once it is listed
        self.focus = destination.name if destination.name in MIXES else self._starts[0]
        if destination.keep:
            self._folder.add(destination.keep)
        self._follow_the_list()

    def _follow_the_list(self) -> None:
        """Keep the focus on its level, or in its place. A level that we have just written takes it."""
        written = self._folder.touched if self._followed != self.list.changes else None
        self._followed = self.list.changes
        if self.list.levels is self._levels and not written:
            return
        at, was_empty = self._places.get(self.focus), not self._levels
        self._levels = self.list.levels
        self.keys = [*self._starts, *(listed.path for listed in self._levels)]
        self._places = {key: place for place, key in enumerate(self.keys)}
        if written in self._places:
            self.focus = written
        elif was_empty and self.focus == self._starts[0] and self._wanted in self._places:
            self.focus = self._wanted
        elif at is not None and self.focus not in self._places:
            self.focus = self.keys[min(at, len(self.keys) - 1)]
        self.moved()
        self._read_focused_level()

    def _read_focused_level(self) -> None:
        if listed := self._focused_level():
            self.list.read(listed)

    def _listed(self, at: int) -> ListedLevel | None:
        return self._levels[at - len(self._starts)] if self._levels and at >= len(self._starts) else None

    def _focused_level(self) -> ListedLevel | None:
        return self._listed(self._places.get(self.focus, 0))

    def card(self, at: int) -> Item:
        if listed := self._listed(at):
            unread = (_("Cannot be read"), "warning") if listed.error else (_("Thinking…"), "clock")
            note, icon = report.headline if (report := listed.report) else unread
            return Item(
                key=listed.path, label=listed.name, note=note, icon=icon, choose=partial(self._open, listed)
            )
        if (mix := self._starts[at]) in MIXES:
            label, note = (_(MIXES[mix].name), "") if at else (_("Surprise me"), _(MIXES[mix].name))
            return Item(key=mix, label=label, note=note, icon="dice", choose=Transition(MakeSurprise(mix)))
        if kind := self._kinds.get(key := self._starts[at]):
            (label, note, name), blank = kind.new_card, kind().blank()
            new = partial(self._new, blank, name)
            return Item(key=key, label=_(label), note=_(note), icon="plus", choose=new)
        copy = Transition(StartingPoints())
        return Item(key="from-copy", label=_("New level"), note=_("From a copy"), icon="copy", choose=copy)

    def buttons(self) -> list[Item]:
        context, deleted = self.context, self.list.last_deleted
        restore = (
            [
                Item(
                    key="restore",
                    label=_("Undo delete"),
                    icon="undo",
                    choose=partial(self._folder.restore, deleted),
                )
            ]
            if deleted
            else []
        )
        grade = _("Difficulty: {grade}").format(grade=_(GRADES[context.settings.surprise_grade]))
        return [
            Item(key="grade", label=grade, icon="peak", choose=self._next_grade),
            Item(key="code", label=_("Enter a code"), icon="paste", choose=Transition(code_entry(context))),
            Item(key="folder", label=_("Open the folder"), icon="folder", choose=self._show_folder),
            Item(key="template", label=_("Template for Tiled"), icon="map", choose=self._folder.add_template),
            *restore,
        ]

    def _next_grade(self) -> None:
        grade = stepped(list(HARDNESS), self.context.settings.surprise_grade, 1)
        self.context.profile.change(surprise_grade=grade)

    def _new(self, blank: Draft, numbered: str) -> Transition:
        return edit_new(self.context, replace(blank, name=fresh_name(self.context, numbered)))

    def _open(self, listed: ListedLevel) -> Transition:
        self.list.read(listed)
        return Transition(partial(LevelSheetScene, listed=listed))

    def _show_folder(self) -> None:
        with suppress(OSError):  # the file manager will say so
            self._folder.path.mkdir(parents=True, exist_ok=True)
        self.context.show_folder(self._folder.path)

    def handle(self, intent: Intent) -> Transition | None:
        listed = self._focused_level()
        if intent.command is Command.PASTE:
            return paste_code(self.context)
        if listed and intent.command in (Command.COPY, Command.HINT, Command.ROTATE):
            self.list.read(listed)
            if intent.command is not Command.ROTATE:
                share(self.context, listed.draft, listed.check)
            elif listed.file:
                return Transition(editing(listed.file))
        return super().handle(intent)

    def update(self) -> Transition | None:
        error = self.list.error
        self.list.tick(*(list(filter(None, map(self._listed, self.in_view(margin)))) for margin in (0, 2)))
        if self.list.error and not error:
            self.context.toasts.add(bad_file_text(self.list.error))
        while self._folder.messages:
            self.context.toasts.add(self._folder.messages.popleft())
        self._follow_the_list()
        return super().update()

    def resume(self) -> None:
        self.context.party.restore_seats()
        self.list.look()
        self._follow_the_list()
        self._read_focused_level()

    def leave(self) -> None:
        self.list.pause()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return pictures_matching("menus/workbench")

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return shelf_pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        room, progress = draw_noticeboard(canvas, "workbench", _("Workshop")), self.context.profile.progress
        for at, box in self.lay_out(canvas, room):
            item, listed = self.card(at), self._listed(at)
            if item.key in MIXES:
                draw_surprise_card(canvas, box, item, self.glow(item), self.context.settings.surprise_grade)
                continue
            draft = listed.file.draft if listed and listed.file else None
            stars = earned_stars(listed.level, progress) if listed and listed.level else 0
            kind = kind_of(self.context, draft) if draft else None
            theme, draw = (kind.theme(draft), kind.draw_small) if kind else (self.theme, draw_draft)
            draw_level_card(canvas, box, item, self.glow(item), draft, theme, stars, draw)
        on_a_level = bool(self._focused_level()) and not self.context.by_mouse
        shortcuts = [(Command.ROTATE, _("Edit")), (Command.HINT, _("Copy code"))] * on_a_level
        self.draw_prompts(canvas, *shortcuts, *self.page_prompts * self.scrolls)
