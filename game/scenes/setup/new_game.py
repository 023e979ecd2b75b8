"""Setting up a classic game, beside a live picture of the board."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache, partial
from typing import Any

from pygame import FRect

from game.engine import NotationError, State, deal
from game.engine.cards import DECK, FIRST_ROWS
from game.engine.dealing import WIDTHS, Layout
from game.engine.grid import cell_name
from game.intents import Command, Intent
from game.language import N_, _
from game.modes.classic import Classic
from game.modes.destinations import DealOrder
from game.modes.scenarios import OWN, SCENARIOS, Scenario
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import BACK, Transition, home
from game.solver.deal_codes import Grade
from game.storage.settings import Hand
from game.ui.canvas import Canvas
from game.ui.menu import stepped
from game.ui.text import BODY, paragraph
from game.ui.widgets import columns, draw_heading, rows
from game.view.board.board_view import BoardView
from game.view.board.camera import Camera
from game.view.hud.sidebar import draw_third_card
from game.view.messages import GRADES, player_name, players_text

_HANDS = {Hand.DEALT: N_("Dealt"), Hand.SHARED: N_("Shared"), Hand.PASSED: N_("In turns")}
_WIDTHS = dict(zip(WIDTHS, (N_("Standard"), N_("Wide"), N_("Widest")), strict=True))
_BAGS = {"coop": N_("Friendly"), "spiky": N_("Spiky")}
_ABOUT: dict[Hashable, str] = {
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
    "seed": N_("The same seed and the same choices give the same game again."),
    "code": N_("Every deal has a code, shown when you pause. Enter a friend's to play their game."),
}
_SHUFFLE_TICKS = 70


@lru_cache(maxsize=1)
def _first_position(seed: str, columns: int, layout: Layout | None) -> State:
    return deal(seed, columns, layout=layout).start()


class NewGameScene(MenuScene):
    def __init__(self, context: Context, _destination: routes.NewGame) -> None:
        super().__init__(context)
        self.seed = ""
        self.scenario: Scenario | None = None
        self._ticks = 0
        self._board_view = BoardView(self._sample(), self.theme)

    def _sample(self) -> State:
        """Return the scenario's board, or one random board after another."""
        settings = self.context.settings
        layout = self.scenario and self.scenario.layout(settings.columns)
        if self.seed and settings.grade == "any":  # the other grades search on from the seed
            return _first_position(self.seed, settings.columns, layout)
        shuffles = 0 if settings.reduced_motion else self._ticks // _SHUFFLE_TICKS
        return _first_position(str(shuffles), settings.columns, layout)

    def _setting(self, name: str, label: str, icon: str, options: Mapping[Any, str]) -> Item:
        value = getattr(self.context.settings, name)

        def step(by: int) -> None:
            self.context.profile.change(**{name: stepped(list(options), value, by)})

        return Item(key=name, label=label, icon=icon, value=_(options[value]), step=step)

    def _choices(self) -> list[list[Item]]:
        party, settings = self.context.party, self.context.settings
        layout = self.scenario and self.scenario.layout(settings.columns)
        order = DealOrder(
            settings.columns, settings.bag, Grade(settings.grade), settings.hand, self.seed, layout
        )
        people = [
            Item(
                key="players",
                label=players_text(len(party)),
                icon="players",
                choose=Transition(routes.Lobby()),
            )
        ]
        hand = []
        if len(party) > 1:
            first = player_name(party, party.hungriest)
            people.append(
                Item(key="hungriest", label=_("Hungriest"), note=first, choose=Transition(routes.Hungriest()))
            )
            hand = [[self._setting("hand", _("Hand"), "next", _HANDS)]]
        board = _(self.scenario.name) if self.scenario else _("Random")
        seed = routes.TextEntry(_("Seed"), self.seed, self._take_seed)
        code = routes.TextEntry(_("Deal code"), "", self._take_code)
        return [
            [
                Item(
                    key="start",
                    label=_("Start"),
                    icon="play",
                    choose=Transition(Classic.start(order)),
                )
            ],
            people,
            *hand,
            [self._setting("grade", _("Difficulty"), "peak", GRADES)],
            [self._setting("columns", _("Width"), "width", _WIDTHS)],
            [self._setting("bag", _("Bag"), "dice", _BAGS)],
            [Item(key="board", label=_("Board"), icon="map", value=board, step=self._step_scenario)],
            [
                Item(
                    key="seed",
                    label=_("Seed"),
                    note=self.seed or _("Random"),
                    icon="pencil",
                    choose=Transition(seed),
                ),
                Item(key="code", label=_("Deal code"), icon="flag", choose=Transition(code)),
            ],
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
            edit("exit", _("Exit"), cell_name(layout.exit), lambda by: own._replace(exit=own.exit + by)),
            *reversed(cards),
            edit(
                "entrance",
                _("Entrance"),
                cell_name(layout.entrance),
                lambda by: own._replace(entrance=own.entrance + by),
            ),
        ]

    def items(self) -> list[list[Item]]:
        return self._choices() + [[edit] for edit in self._edits()]

    def _step_scenario(self, by: int) -> None:
        self.scenario = stepped([None, *SCENARIOS], self.scenario, by)

    def _take_seed(self, text: str) -> Transition:
        self.seed = text.strip()
        return BACK

    def _take_code(self, text: str) -> Transition | str:
        try:
            return home(Classic.start_code(text, self.context.settings.hand))
        except NotationError:
            return _("That code is not valid. Check it letter by letter.")

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command is Command.PAUSE:  # a pad's Start button
            self.focus = "start"
            intent = Intent(Command.CONFIRM, intent.device)
        return super().handle(intent)

    def update(self) -> Transition | None:
        self._ticks += 1
        self._board_view.playback.show(self._sample())
        self._board_view.update()
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        room = draw_heading(canvas, _("New game"), 700)
        choices = self._choices()
        for row, box in zip(choices, rows(room.move_to(w=700), len(choices), 104, 10), strict=True):
            self.draw_items(canvas, row, columns(box, len(row), 10))
        board = FRect(room.x + 715, canvas.page.y + 30, 540, 1020)
        self._board_view.draw(canvas, Camera.fitted(canvas, self._board_view.playback.board.frame, board))

        about = FRect(room.right - 505, canvas.page.y + 60, 540, 290)
        canvas.panel(about)
        topic = (
            getattr(self.context.settings, str(self.focus))
            if self.focus in ("hand", "grade", "bag")
            else self.focus
        )
        paragraph(
            canvas,
            _(_ABOUT.get(topic, _ABOUT["board"])),
            about.inflate(-56, -32),
            BODY._replace(size=30),
            middle=True,
        )
        edits = self._edits()
        boxes = rows(FRect(about.x, about.bottom + 20, about.w, 600), len(edits), 104, 10)
        self.draw_items(canvas, edits, boxes)
        if self.scenario:
            for card, box in zip(reversed(self.scenario.cards), boxes[1:4], strict=True):
                draw_third_card(canvas, FRect(box.right - 232, box.y + 19, 172, 56), DECK[card])
        else:
            canvas.put(
                canvas.art("spinner", 420, angle=int(canvas.sway * 10) % 72 * 5),
                (about.centerx, about.bottom + 300),
            )
        self.draw_prompts(canvas)
