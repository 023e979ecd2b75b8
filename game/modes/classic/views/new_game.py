"""The setup screen of a classic game."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from game.engine import deal
from game.engine.cards import FIRST_ROWS
from game.engine.dealing import WIDTHS, Layout
from game.engine.dew_layout import with_dew
from game.engine.grid import cell_name
from game.engine.setup import Setup
from game.intents import ARROWS, Command, Intent
from game.language import N_, NC_, _, pgettext
from game.modes.classic.routes import DealOrder, NewGame
from game.modes.classic.scenarios import OWN, SCENARIOS, Scenario
from game.modes.classic.variant import Classic
from game.modes.classic.views.new_game_table import SPINNER_SIZE, LaidTable
from game.modes.classic.views.spinner import spinner_pictures
from game.modes.classic.views.table_places import PLACES
from game.modes.turns.words import RIVALS
from game.playfield.messages import GRADES, player_name, players_text
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.dialogs.code_entry import code_entry, paste_code
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import BACK, Transition
from game.scenes.views.garden import draw_garden, garden_pictures
from game.scenes.views.table_focus import TableFocus
from game.scenes.views.table_labels import draw_explanation
from game.solver.deal_codes import Grade
from game.storage.levels import campaign
from game.storage.settings import SCENERIES, Hand
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.menu import WHEEL_AS_ARROWS, Response, stepped
from game.ui.pictures import Picture, pictures_matching, small_pictures
from game.ui.widgets import draw_footer, draw_heading

_HANDS = {Hand.DEALT: N_("Dealt"), Hand.SHARED: N_("Shared"), Hand.PASSED: N_("In turns")}
_WIDTHS = dict(zip(WIDTHS, (NC_("board width", "Standard"), N_("Wide"), N_("Widest")), strict=True))
_BAGS = {"coop": N_("Friendly"), "spiky": N_("Spiky")}
_DEW = {True: N_("With dew"), False: N_("Plain")}
_ABOUT: dict[Hashable, str] = {
    "dew": N_("Collect dew for points and medals, or play the plain board game."),
    "start": N_("Bring the bubble from the wand at the bottom to the glowing exit."),
    "players": N_("Up to four can play, with gamepads, the keyboard, the mouse or a computer teammate."),
    "hungriest": N_("The hungriest player goes first."),
    "dealt": N_("Each player has their own tokens and plays them in turn."),
    "shared": N_("Anyone may play any token, at any time."),
    "passed": N_("The tokens belong to everyone, and the turn goes round."),
    "gentle": N_("A deal that can be won with a few good placements."),
    "normal": N_("A deal that can be won, but not by luck."),
    "hard": N_(
        "A deal that can be won with many good placements. The third card may not go on the top two rows."
    ),
    "any": N_("Whatever the spinner and the bag give, as on the table. It may have no way to win."),
    "columns": N_("A wider board has more room, and its fans blow four cells instead of three."),
    "coop": N_("Plenty of fans and bounce bubbles, and no spikes."),
    "spiky": N_("Five spikes take the place of helpful tokens."),
    "board": N_("Let the spinner and the cards decide, or pick a scenario and change it as you like."),
    "scenery": N_("Finish a world of the journey, and you can play in its scenery, to its music."),
    "seed": N_("The same seed and the same choices give the same game again."),
    "code": N_("Every deal has a code, shown when you pause. Enter a friend's to play their game."),
}
_SHUFFLE_TICKS = 150
_SAMPLE = "sample"  # the board on show, among the keys of the items
_SHOULDERS = {Command.JUMP: -1, Command.NEXT: 1}


@lru_cache(maxsize=1)
def _sample_deal(seed: str, columns: int, layout: Layout | None, dew: bool) -> Setup:
    setup = deal(seed, columns, layout=layout)
    return with_dew(setup, seed) if dew else setup


class NewGameScene(MenuScene):
    paints_scenery = True

    def __init__(self, context: Context, _destination: NewGame) -> None:
        super().__init__(context)
        self.seed = ""
        self.scenario: Scenario | None = None
        self._ticks = 0
        self._changes: dict[Hashable, tuple[object, int]] = {}  # what each thing shows, and since which tick
        self._walk = TableFocus(PLACES)
        self.focus = "start"

    def _sample(self) -> Setup:
        """Return the scenario's board, or one random board after another."""
        settings = self.context.settings
        layout = self.scenario and self.scenario.layout(settings.columns)
        if self.seed and settings.grade == "any":  # the other grades search on from the seed
            return _sample_deal(self.seed, settings.columns, layout, settings.dew)
        shuffles = 0 if settings.reduced_motion else self._ticks // _SHUFFLE_TICKS
        return _sample_deal(str(shuffles), settings.columns, layout, settings.dew)

    def _setting(self, name: str, label: str, options: Mapping[Any, str]) -> Item:
        value = getattr(self.context.settings, name)

        def step(by: int) -> None:
            self.context.profile.change(**{name: stepped(list(options), value, by)})

        return Item(key=name, label=label, value=_(options[value]), step=step)

    def _scenery(self) -> Item:
        """A world's scenery is unlocked once that world is finished."""
        won, chosen = self.context.profile.progress.best, self.context.settings.scenery
        worlds = {
            world.id: world.name for world in campaign() if world.id == chosen or world.is_finished(won)
        }
        item = self._setting("scenery", _("Scenery"), {SCENERIES[0]: N_("Classic")} | worlds)
        return item if worlds else replace(item, step=None, enabled=False)

    def _people(self) -> list[Item]:
        party = self.context.party
        players = Item(key="players", label=players_text(len(party)), choose=Transition(routes.Lobby()))
        if len(party) == 1:
            return [players]
        first = player_name(party, party.hungriest)
        return [
            players,
            Item(key="hungriest", label=_("Hungriest"), note=first, choose=Transition(routes.Hungriest())),
            self._setting("hand", pgettext("tokens held", "Hand"), _HANDS),
        ]

    def _choices(self) -> list[Item]:
        settings = self.context.settings
        layout = self.scenario and self.scenario.layout(settings.columns)
        order = DealOrder(
            settings.columns,
            settings.bag,
            Grade(settings.grade),
            settings.hand,
            self.seed,
            layout,
            settings.dew,
        )
        board = _(self.scenario.name) if self.scenario else _("Random")
        seed = TextEntry(_("Seed"), self.seed, self._take_seed)
        code = code_entry(self.context)
        return [
            Item(key="start", label=_("Start"), choose=Transition(Classic.start(order))),
            self._setting("grade", _("Difficulty"), GRADES),
            self._setting("columns", _("Width"), _WIDTHS),
            self._setting("bag", _("Bag"), _BAGS),
            self._setting("dew", pgettext("with dew or plain", "Game"), _DEW),
            self._scenery(),
            Item(key="board", label=_("Board"), value=board, step=self._step_scenario),
            Item(key="seed", label=_("Seed"), note=self.seed or _("Random"), choose=Transition(seed)),
            Item(key="code", label=_("Deal code"), choose=Transition(code)),
        ]

    def _edits(self) -> list[Item]:
        if (scenario := self.scenario) is None:
            return []
        layout = scenario.layout(self.context.settings.columns)

        def edit(key: str, label: str, value: str, changed: Callable[[int], Scenario]) -> Item:
            return Item(
                key=key, label=label, value=value, step=lambda by: setattr(self, "scenario", changed(by))
            )

        names = [_("Row {row}").format(row=row) for row in FIRST_ROWS] + [_("Third card")]
        cards = [
            edit(f"card{at}", name, "", partial(scenario.with_card, at)) for at, name in enumerate(names)
        ]
        own = scenario._replace(name=OWN)
        return [
            edit(
                "exit",
                pgettext("door", "Exit"),
                cell_name(layout.exit),
                lambda by: own._replace(exit=own.exit + by),
            ),
            *reversed(cards),
            edit(
                "entrance",
                _("Entrance"),
                cell_name(layout.entrance),
                lambda by: own._replace(entrance=own.entrance + by),
            ),
        ]

    def items(self) -> list[list[Item]]:
        return [[item] for item in (*self._choices(), *self._people(), *self._edits())]

    def _step_scenario(self, by: int) -> None:
        self.scenario = stepped([None, *SCENARIOS], self.scenario, by)

    def _take_seed(self, text: str) -> Transition:
        self.seed = text.strip()
        return BACK

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command is Command.PASTE:
            return paste_code(self.context)
        items = {item.key: item for (item,) in self.items()}
        command = WHEEL_AS_ARROWS.get(intent.command, intent.command)
        if command is Command.PAUSE:  # a pad's Start button
            self.focus = "start"
            return super().handle(Intent(Command.CONFIRM, intent.device))
        if command in ARROWS:
            self.point(items[self._walk.next(self.focus, command, items)])
        elif command not in _SHOULDERS:
            return super().handle(intent)
        elif step := items[self.focus].step:
            step(_SHOULDERS[command])
            self.respond(Response.CHANGED)
        return None

    def _shown(self) -> dict[Hashable, object]:
        """Return what each thing on the table shows, so that it can spring when that changes."""
        shown: dict[Hashable, object] = {
            item.key: (item.label, item.value, item.note) for (item,) in self.items()
        }
        for at, card in enumerate(self.scenario.cards if self.scenario else ()):
            shown[f"card{at}"] = card
        return shown | {_SAMPLE: self._sample().board}

    def update(self) -> Transition | None:
        self._ticks += 1
        known = self._changes
        self._changes = {
            key: known[key] if key in known and known[key][0] == shown else (shown, self._ticks)
            for key, shown in self._shown().items()
        }
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        postcard = Picture(f"maps/postcard-{self.context.settings.scenery}", 180, angle=-6)
        return [
            *garden_pictures(canvas),
            *small_pictures("pieces"),
            *spinner_pictures(SPINNER_SIZE),
            postcard,
            *pictures_matching(
                "table/board-*",
                "table/go*",
                "table/hills-*",
                "table/card-*",
                "hud/sunburst",
                "hud/bag",
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        party, settings = self.context.party, self.context.settings
        items = {item.key: item for (item,) in self.items()}
        since: dict[Hashable, float] = dict.fromkeys((*items, _SAMPLE), 0.0)
        since |= {
            key: (self._ticks - tick) * TICK + canvas.lag for key, (_shown, tick) in self._changes.items()
        }
        draw_garden(canvas)
        draw_heading(canvas, _("Custom"), 620)
        LaidTable(
            entries=items,
            glows={key: self.glow(item) for key, item in items.items()},
            since=since,
            glyphs=self.context.glyphs(),
            settings=settings,
            players=len(party),
            hungriest=party.hungriest,
            sample=self._sample(),
            board_age=since[_SAMPLE],
            cards=self.scenario.cards if self.scenario else None,
        ).draw(canvas)
        topic = getattr(settings, str(self.focus)) if self.focus in ("hand", "grade", "bag") else self.focus
        rivals = len(party) > 1 and settings.bag == "spiky" and self.focus in ("start", "bag")
        draw_explanation(canvas, _(RIVALS if rivals else _ABOUT.get(topic, _ABOUT["board"])))
        confirm = _("Change") if self.focus in items and items[self.focus].step else _("Choose")
        draw_footer(canvas, [(Command.CONFIRM, confirm), (Command.BACK, _("Back"))], self.context.glyphs())
