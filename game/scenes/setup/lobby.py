"""Who is playing: each person joins, picks a character and a name, and says when they are ready."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.audio.cues import Cue
from game.input.party import MOST_PLAYERS, Player
from game.intents import DESK, MOUSE, Command, Device, Intent
from game.language import _
from game.playfield.characters import character_pictures
from game.playfield.messages import player_name
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.joining import chime, join, remember_party
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import BACK, Transition, agreed
from game.scenes.setup.ready_check import SIDEWAYS
from game.scenes.views.garden import garden_pictures
from game.scenes.views.lobby_table import SEATED_SIZE, LobbyPlace, draw_lobby
from game.storage.characters import LONGEST_NAME, short_name
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.menu import Response
from game.ui.pictures import Picture, pictures_matching
from game.ui.widgets import draw_footer


class LobbyScene(MenuScene):
    """Every player has a focus of their own. `focus` is that of whoever pressed last."""

    paints_scenery = True

    def __init__(self, context: Context, destination: routes.Lobby) -> None:
        super().__init__(context)
        self._party, self._game = context.party, context.game if destination.in_game else None
        self.focus = "ready"
        self.ready: set[int] = set()
        self._foci: dict[int | None, Hashable] = {}
        self._presser: int | None = None  # whose press is being handled
        self._arrivals: dict[int, tuple[int, float]] = {}  # each place's character, and its age in seconds

    def admits(self, device: Device) -> bool:
        return True

    @property
    def seats(self) -> list[Player | None]:
        players = [None if player.away else player for player in self._party.players]
        return players + [None] * (MOST_PLAYERS - len(players))

    def items(self) -> list[list[Item]]:
        seats = [self._seat_items(at) for at in self._party.present]
        rows = [[items[part] for items in seats if part in items] for part in ("remove", "look", "name")]
        return [row for row in (*rows, self._additions(), [self._ready_item()]) if row]

    def focused(self, items: list[list[Item]]) -> tuple[int, int]:
        """A focus whose item has gone returns to Ready."""
        y, x = super().focused(items)
        return (y, x) if items[y][x].key == self.focus else (len(items) - 1, 0)

    def _ready_item(self) -> Item:
        return Item(key="ready", label=_("Ready"), choose=self._say_ready)

    def _additions(self) -> list[Item]:
        person = Item(key="person", label=_("Add a player"), icon="plus")
        computer = Item(key="computer", label=_("Add a computer"), icon="robot")
        person.choose, computer.choose = partial(self._add, computer=False), partial(self._add, computer=True)
        return [person, computer] if None in self.seats else []

    def _seat_items(self, at: int) -> dict[str, Item]:
        """A pad changes its character and its name with its own buttons, so those are not items."""
        party, device = self._party, self._party.players[at].device
        choices: dict[str, Callable[[], Transition | None]] = {}
        if device in (None, *DESK):
            choices = {"look": partial(party.next_character, at, 1), "name": partial(self._rename, at)}
        items = {
            part: Item(key=f"{part}{at}", label="", choose=choose, enabled=not device or self._presser == at)
            for part, choose in choices.items()
        }
        if party.humans != [at]:
            label = _("Remove {player}").format(player=player_name(party, at))
            items["remove"] = Item(key=f"remove{at}", label=label, icon="cross")
            items["remove"].choose = partial(self._ask_to_vacate, at)
        return items

    def _add(self, *, computer: bool) -> None:
        mouse_joins = self.context.by_mouse and self._party.holder(MOUSE) is None and not computer
        player = Player(MOUSE if mouse_joins else None, computer=computer, gentle=computer)
        self._changed(self._party.add(player))

    def _rename(self, at: int) -> Transition | None:
        player = self._party.players[at]
        if player.computer:
            player.gentle = not player.gentle
            return None

        def accept(text: str) -> Transition:
            self._party.names[player.character] = short_name(text)
            return BACK

        name = self._party.names.get(player.character, "")
        return Transition(TextEntry(_("Your name"), name, accept, LONGEST_NAME), personal=True)

    def _ask_to_vacate(self, at: int) -> Transition | None:
        """Ask first, so that nobody loses a seat to another's press, or in a game to their own mistake."""
        if self._party.players[at].device is None or (at == self._presser and not self._game):
            self._vacate(at)
            return None
        question = _("Play on without {player}?").format(player=player_name(self._party, at))
        return agreed(question, partial(self._vacate, at))

    def _vacate(self, at: int) -> None:
        self._party.leave(at)
        self.context.speaker.play(Cue.LEAVE)
        self._changed()

    def _changed(self, newcomer: int | None = None) -> None:
        self.ready &= set(self._party.holders)
        if self._game:
            self._game.party_changed(newcomer)

    def _say_ready(self) -> Transition | None:
        party, presser = self._party, self._presser
        if presser is not None:
            self.ready.add(presser)
        waited_for = [n for n in party.holders if n not in self.ready and not party.players[n].unplugged]
        if self._game:
            return BACK if not waited_for or presser == self.context.menu_owner else None
        self.context.said_ready = not waited_for and len(party.holders) > 1
        return None if waited_for else BACK

    def _join(self, device: Device) -> None:
        before, clicker = self._party.present, self._party.holder(MOUSE)
        if device in DESK and clicker is not None and self._party.holders == [clicker]:
            self._party.hand_over(clicker, None)  # they only clicked their way here, and now take the keys
        if (player := join(self.context, device, new_place_first=not self._game)) is None:
            return
        chime(self.context, player)
        self._foci.pop(player, None)
        self._changed(None if player in before else player)

    def handle(self, intent: Intent) -> Transition | None:
        party, device, command = self._party, intent.device, intent.command
        holder = party.holder(device)
        if holder is None and device != MOUSE and command is Command.CONFIRM:
            self._join(device)
            return None
        if holder is None and device not in DESK:
            return None
        self._presser = presser = party.player_for(device, None)
        self.focus = self._foci.get(presser, "ready")
        way = self._for_own_seat(command, holder) if holder is not None else None
        if way is None and not self._is_personal(command, holder):
            way = self._say_ready() if command is Command.PAUSE else super().handle(intent)
        self._foci[presser] = self.focus
        return way

    def _is_personal(self, command: Command, holder: int | None) -> bool:
        sideways = command in SIDEWAYS and self.focus == "ready"
        leaves = command is Command.BACK and self._party.humans != [holder] and not self.context.by_mouse
        return holder is not None and (sideways or leaves or command is Command.ROTATE)

    def _for_own_seat(self, command: Command, player: int) -> Transition | None:
        if not self._is_personal(command, player):
            return None
        if command is Command.ROTATE:
            return self._rename(player)
        if command in SIDEWAYS:
            self._party.next_character(player, SIDEWAYS[command])
            self.respond(Response.CHANGED)
        elif player in self.ready:
            self.ready.remove(player)
            self.respond(Response.WENT_BACK)
        else:
            return self._ask_to_vacate(player)
        return None

    def leave(self) -> None:
        if not self._game:
            self._party.close_gaps()
        remember_party(self.context)

    def update(self) -> Transition | None:
        before = {at: self._arrivals.get(at, (-1, 0.0)) for at in self._party.present}
        self._arrivals = {
            at: (self._party.characters[at], age + TICK if character == self._party.characters[at] else 0)
            for at, (character, age) in before.items()
        }
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [*garden_pictures(canvas), *pictures_matching("table/mat-*", "table/go*")]

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return character_pictures(canvas, MOST_PLAYERS, SEATED_SIZE)

    def _name(self, at: int) -> str:
        seat = self._party.players[at]
        strength = _("Computer: gentle") if seat.gentle else _("Computer: strong")
        return strength if seat.computer else player_name(self._party, at)

    def draw(self, canvas: Canvas) -> None:
        party, glyph = self._party, self.context.devices.glyph
        places = [
            LobbyPlace(
                seat,
                self._name(at),
                self._seat_items(at),
                self._arrivals.get(at, (0, 0))[1],
                at in self.ready,
            )
            if seat
            else None
            for at, seat in enumerate(self.seats)
        ]
        foci = {player: self._foci.get(player, "ready") for player in party.holders}
        draw_lobby(canvas, places, self._additions(), self._ready_item(), self.glow, foci, glyph)
        latest = self.context.devices.latest
        leaves = self._is_personal(Command.BACK, party.holder(latest))
        prompts = [(Command.CONFIRM, _("Choose")), (Command.BACK, _("Leave") if leaves else _("Back"))]
        if party.holder(latest) is not None and latest != MOUSE:
            prompts.append((Command.ROTATE, _("Your name")))
        draw_footer(canvas, prompts, partial(glyph, latest))
