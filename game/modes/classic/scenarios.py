"""Named layouts for a classic game, and the edits that make one's own."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.cards import DECK
from game.engine.dealing import Layout, entrances, exits
from game.language import N_


class Scenario(NamedTuple):
    """The doors are places on the spinner, counted from the right if negative, so they suit any width."""

    name: str
    cards: tuple[int, int, int]
    entrance: int
    exit: int

    def layout(self, columns: int) -> Layout:
        ins, outs = entrances(columns), exits(columns)
        return Layout(self.cards, ins[self.entrance % len(ins)], outs[self.exit % len(outs)])

    def with_card(self, which: int, by: int) -> Scenario:
        """Step one card through the deck, past the two that are in use."""
        cards = list(self.cards)
        while cards[which] in self.cards:
            cards[which] = (cards[which] + by) % len(DECK)
        return self._replace(name=OWN, cards=(cards[0], cards[1], cards[2]))


def _named(name: str, lower: str, upper: str, third: str, entrance: int, exit: int) -> Scenario:
    return Scenario(name, (DECK.index(lower), DECK.index(upper), DECK.index(third)), entrance, exit)


OWN = N_("Your own")
SCENARIOS = (
    _named(N_("Open sky"), "..##..", ".###..", "..###.", 3, 6),
    _named(N_("Slalom"), "####..", "..####", "###...", 2, 3),
    _named(N_("Keyholes"), "##.###", "####.#", "#.####", 4, -4),
    _named(N_("Hourglass"), ".####.", "##..##", "..##..", 3, 1),
    _named(N_("The long way"), "#####.", ".#####", "###..#", 0, -1),
)
