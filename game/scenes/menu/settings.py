"""The settings, beside a small game that shows them at work."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.intents import Command, Intent
from game.language import LANGUAGES, _, pgettext
from game.playfield.board.miniatures import Demo
from game.playfield.board.shaft import shaft_pictures
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.dialogs.save_transfer import asking_for_a_folder, exporting
from game.scenes.menu.guide_pages import SHOWPIECE
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition
from game.scenes.views.little_tower import draw_little_tower
from game.scenes.views.noticeboard import draw_noticeboard
from game.storage.settings import DEAD_ZONES, GRAPHICS, VOLUMES
from game.ui.canvas import Canvas
from game.ui.menu import stepped
from game.ui.pictures import Picture, pictures_matching
from game.ui.tabbed_menu import TabbedMenu
from game.ui.widgets import rows

_SPEEDS = (50, 75, 100, 150, 200, 300)


def is_bystander(context: Context, intent: Intent) -> bool:
    """Settings that no player of a party has opened are the mouse's. The players can only close them."""
    unowned = len(context.party.holders) > 1 and context.menu_owner is None
    return unowned and intent.player is not None and intent.command not in (Command.BACK, Command.ESCAPE)


class SettingsMenuScene(TabbedMenu[Transition], MenuScene):
    def __init__(self, context: Context, _destination: routes.SettingsMenu) -> None:
        super().__init__(context)
        self._demo = Demo(SHOWPIECE.history(), self.theme)

    def tabs(self) -> list[tuple[str, str]]:
        names = (
            pgettext("settings tab", "Game"),
            _("Screen"),
            _("Sound"),
            _("Controls"),
            pgettext("settings tab", "Saves"),
        )
        return [(name, "") for name in names]  # five leave no room for icons

    def _switch(self, name: str, label: str, icon: str, note: str = "") -> Item:
        on = getattr(self.context.settings, name)
        return Item(
            key=name,
            label=label,
            icon=icon,
            note=note,
            switch=on,
            choose=lambda: self.context.profile.change(**{name: not on}),
        )

    def _volume(self, name: str, label: str, icon: str) -> Item:
        level = getattr(self.context.settings, name)

        def step(by: int) -> None:
            self.context.profile.change(**{name: level + by if level + by in VOLUMES else level})

        return Item(key=name, label=label, icon=icon, level=level, step=step)

    def _game(self) -> list[Item]:
        settings, change = self.context.settings, self.context.profile.change
        return [
            Item(
                key="language",
                label=_("Language"),
                icon="globe",
                value=LANGUAGES.get(settings.language, _("System default")),
                step=lambda by: change(language=stepped(["auto", *LANGUAGES], settings.language, by)),
            ),
            Item(
                key="animation_speed",
                label=_("Animation speed"),
                icon="speed",
                value=_("{share}%").format(share=settings.animation_speed),
                step=lambda by: change(animation_speed=stepped(_SPEEDS, settings.animation_speed, by)),
            ),
            self._switch(
                "path_preview", _("Show the bubble's path"), "path", _("Turn it off for a harder game")
            ),
            self._switch(
                "smart_aim", _("Smart aim"), "jump", _("Starts the cursor on a good play, like a hint")
            ),
            self._switch("dew", _("Dew and score"), "flag", _("Turn it off for the plain board game")),
            self._switch("unlock_all", _("Unlock all levels"), "lock"),
        ]

    def _screen(self) -> list[Item]:
        graphics, change = self.context.settings.graphics, self.context.profile.change
        names = {"auto": _("Automatic"), "card": _("Graphics card"), "processor": _("Processor")}
        return [
            self._switch("fullscreen", _("Full screen"), "screen", "F11, Alt+Enter"),
            self._switch("large_text", _("Larger text"), "text"),
            self._switch("high_contrast", _("High contrast"), "contrast"),
            self._switch("reduced_motion", _("Reduced motion"), "calm", _("No shaking, sparks or swaying")),
            Item(
                key="graphics",
                label=_("Drawing"),
                icon="gear",
                value=names[graphics],
                step=lambda by: change(graphics=stepped(GRAPHICS, graphics, by)),
            ),
        ]

    def _sound(self) -> list[Item]:
        return [
            self._volume("music_volume", _("Music"), "music"),
            self._volume("effects_volume", _("Effects"), "sound"),
            self._volume("wind_volume", _("Wind"), "wind"),
            self._switch("background_sound", _("Sound behind other windows"), "screen"),
        ]

    def _controls(self) -> list[Item]:
        remap = Item(
            key="remap", label=_("Change keys and buttons"), icon="keys", choose=Transition(routes.Controls())
        )
        share = self.context.settings.dead_zone

        def step(by: int) -> None:
            self.context.profile.change(dead_zone=min(max(share + 5 * by, DEAD_ZONES[0]), DEAD_ZONES[-1]))

        return [
            remap,
            Item(
                key="dead_zone",
                label=_("Stick dead zone"),
                icon="ping",
                note=_("Raise it if the cursor drifts"),
                value=_("{share}%").format(share=share),
                step=step,
            ),
            self._switch("rumble", _("Rumble"), "pad"),
            self._switch(
                "bluetooth_rumble",
                _("PlayStation rumble over Bluetooth"),
                "pad",
                _("Other games may need the pad restarted"),
            ),
        ]

    def _saves(self) -> list[Item]:
        return [
            Item(
                key="export",
                label=_("Export"),
                icon="folder",
                note=_("Games, scores and levels, as files"),
                choose=partial(exporting, self.context),
            ),
            Item(
                key="import",
                label=_("Import"),
                icon="plus",
                note=_("Or drop a folder on the window"),
                choose=partial(asking_for_a_folder, self.context),
            ),
        ]

    def page_items(self) -> list[list[Item]]:
        pages = self._game, self._screen, self._sound, self._controls, self._saves
        return [[item] for item in pages[self.page]()]

    def handle(self, intent: Intent) -> Transition | None:
        return None if is_bystander(self.context, intent) else super().handle(intent)

    def update(self) -> Transition | None:
        self._demo.board_view.playback.speed = self.context.settings.animation_speed / 100
        self._demo.update()
        self.context.speaker.set_wind(0.7 * (self.focus == "wind_volume"))
        return super().update()

    def leave(self) -> None:
        self.context.speaker.set_wind(0)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [*pictures_matching("menus/stall", "menus/island"), *shaft_pictures(canvas, self.theme)]

    def draw(self, canvas: Canvas) -> None:
        room = draw_noticeboard(canvas, "stall", _("Settings"))
        self.draw_tabs(canvas, room.move_to(h=96))
        items = [item for (item,) in self.page_items()]
        in_use = _("The graphics card is in use") if canvas.smooth else _("The processor is in use")
        items = [replace(item, note=in_use) if item.key == "graphics" else item for item in items]
        self.draw_items(
            canvas, items, rows(FRect(room.x + 20, room.y + 150, room.w - 40, 630), len(items), 132, 12)
        )
        draw_little_tower(canvas, self._demo, FRect(room.right + 150, room.y - 20, 480, 660))
        self.draw_prompts(canvas)
