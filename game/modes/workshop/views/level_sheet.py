"""One of the player's levels, large, with all that can be done with it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.intents import Command, Intent
from game.language import _
from game.modes.workshop.level_list import ListedLevel
from game.modes.workshop.views.draft_board import draw_draft
from game.modes.workshop.views.editor import editing
from game.modes.workshop.views.level_actions import kind_of, naming, share
from game.modes.workshop.views.verdict_sheet import draw_verdict
from game.playfield.board.pieces import token_art
from game.playfield.board.shaft import shaft_pictures
from game.playfield.messages import bad_file_text, best_text
from game.scenes.context import Context
from game.scenes.map_kind import Report, Statement
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.play.items import shared_decision
from game.scenes.routes import BACK, Transition, swap
from game.scenes.views.noticeboard import draw_noticeboard, draw_paper
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level_file import LevelFile
from game.storage.levels.properties import plain_text
from game.ui.canvas import Canvas
from game.ui.palette import CORAL
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import LABEL, SMALL, TAG, paragraph, write
from game.ui.widgets import rows

_TOKENS_SHOWN = 12


class LevelSheetScene(MenuScene):
    def __init__(self, context: Context, listed: ListedLevel) -> None:
        super().__init__(context)
        self._listed = listed
        if listed.draft:
            self.theme = kind_of(context, listed.draft).theme(listed.draft)

    def items(self) -> list[list[Item]]:
        check, file, items = self._listed.check, self._listed.file, []
        playable = check and not check.flaws
        if playable:
            items.append(Item(key="play", label=_("Play it"), icon="play", choose=self._play))
        if file:
            items.append(Item(key="edit", label=_("Edit"), icon="pencil", choose=swap(editing(file))))
        if playable:
            items.append(Item(key="share", label=_("Copy code"), icon="paste", choose=self._share))
        if file:
            rename = naming(file.draft.name, partial(self._rename, file))
            items += [
                Item(
                    key="duplicate",
                    label=_("Make a copy"),
                    icon="copy",
                    choose=partial(self._duplicate, file),
                ),
                Item(key="rename", label=_("Rename"), icon="text", choose=rename),
            ]
        items.append(shared_decision(Item(key="delete", label=_("Delete"), icon="bin", choose=self._delete)))
        return [[item] for item in items]

    def _play(self) -> Transition:
        file, check = self._listed.file, self._listed.check
        assert file and check
        return swap(kind_of(self.context, file.draft).play(file, check))

    def _share(self) -> None:
        share(self.context, self._listed.draft, self._listed.check)

    def _duplicate(self, file: LevelFile[Any]) -> Transition:
        file.copied().save(
            replace(file.draft, name=plain_text(_("Copy of {name}").format(name=file.draft.name)))
        )
        return BACK

    def _rename(self, file: LevelFile[Any], name: str) -> Transition:
        if name != file.draft.name:
            file.back_up()
            file.save(replace(file.draft, name=name))
        return Transition(close=2)

    def _delete(self) -> Transition:
        self.context.profile.levels.delete(self._listed.path)
        return BACK

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command is Command.COPY:
            self._share()
        return super().handle(intent)

    def update(self) -> Transition | None:
        if self._listed.check and self._listed.is_undecided:
            self._listed.check.tick()
        return super().update()

    def leave(self) -> None:
        if check := self._listed.check:
            check.pause()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [*pictures_matching("menus/workbench"), *shaft_pictures(canvas, self.theme)]

    def draw(self, canvas: Canvas) -> None:
        listed = self._listed
        room = draw_noticeboard(canvas, "workbench", listed.name)
        items = [item for (item,) in self.items()]
        self.draw_items(canvas, items, rows(room.move_to(x=room.right - 460, w=460), len(items), 116))
        draft, report, busy = listed.draft, listed.report, listed.is_undecided
        if report and isinstance(draft, LevelDraft):
            draw_draft(canvas, room.move_to(w=660), draft, self.theme)
            self._draw_facts(canvas, room.move_to(x=room.x + 700, w=500), draft, report, busy)
        elif report and draft:
            picture, sheet = room.move_to(w=1180, h=room.h - 250), FRect(room.x, room.bottom - 224, 1180, 224)
            kind_of(self.context, draft).draw_small(canvas, picture, draft, self.theme)
            draw_verdict(canvas, sheet, report.verdict, report.headline.text, report.lines, busy)
        else:
            paper = room.move_to(w=1180)
            style = LABEL._replace(size=38, bold=False, colour=draw_paper(canvas, paper))
            canvas.icon("warning", (paper.centerx, paper.y + 130), 160, CORAL)
            paragraph(
                canvas,
                bad_file_text(listed.error) if listed.error else "",
                paper.inflate(-100, -300).move(0, 100),
                style,
                centred=True,
            )
        self.draw_prompts(canvas)

    def _draw_facts(self, canvas: Canvas, room: FRect, draft: LevelDraft, report: Report, busy: bool) -> None:
        listed, lines = self._listed, list(report.lines)
        if listed.level:
            best = self.context.profile.progress.best.get(listed.level.id)
            lines[1:] = [Statement(best_text(replace(listed.level, par=None), best), "peak")]
        lines += [Statement(_("Team level"), "players")] * draft.dealt
        draw_verdict(canvas, room.move_to(h=380), report.verdict, report.headline.text, lines, busy)
        shelf = FRect(room.x, room.y + 410, room.w, room.h - 410)
        canvas.panel(shelf)
        write(canvas, _("Queue"), (shelf.x + 34, shelf.y + 48), LABEL)
        bag = draft.bag
        shown = bag if len(bag) <= _TOKENS_SHOWN else bag[: _TOKENS_SHOWN - 1]
        places = [(shelf.x + 64 + at % 6 * 74, shelf.y + 122 + at // 6 * 74) for at in range(_TOKENS_SHOWN)]
        for token, place in zip(shown, places, strict=False):
            canvas.put(token_art(canvas, token, 62), place)
        if len(shown) < len(bag):
            write(canvas, f"+{len(bag) - len(shown)}", places[-1], TAG, "center")
        name = FRect(shelf.x + 30, shelf.bottom - 116, shelf.w - 60, 100)
        paragraph(canvas, listed.path.name, name, SMALL, centred=True, middle=True)
