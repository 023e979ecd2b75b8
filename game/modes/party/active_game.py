"""A stage or a round with its party: who plays each seat, what is saved, and what comes next."""

from __future__ import annotations

from game.engine.party.clock import start_game
from game.engine.party.log import GameLog
from game.engine.party.orders import Order, Verb
from game.engine.party.state import Game
from game.input.party import Party, Player
from game.modes.party.bots import RIVAL_STRENGTHS, STEADY
from game.modes.party.cup import Cup
from game.modes.party.feats import round_earned
from game.modes.party.records import GameRecord, saved_game
from game.modes.party.routes import ReadyCheck, ResumeGame
from game.modes.party.session import PartySession
from game.modes.party.stages import best_score, earned, versus_hall
from game.storage.profile import Profile
from game.storage.saves.rows import new_id


def beginning(record: GameRecord, game_id: str = "") -> ResumeGame:
    """Return the way into a game that has no orders yet."""
    return ResumeGame(game_id or new_id(), record, start_game(record.log.setup))


def seat_party(party: Party, record: GameRecord, game: Game) -> None:
    """Seat those who are here in a saved game: in people's seats first, and then in computers'."""
    characters = [party.characters[player] for player in party.steering]
    taken = dict(zip(sorted(game.crew, key=record.computers.__contains__), characters, strict=False))

    def seat(at: int) -> Player:
        if at in taken:
            return Player(guest=True, character=taken[at])
        played = at in game.crew and (game.versus or at in record.computers)
        return Player(computer=played, away=not played)

    party.seat_in_saved_game([seat(at) for at in range(max(game.crew) + 1)])


class ActiveGame:
    def __init__(self, start: ResumeGame, party: Party, profile: Profile) -> None:
        self.id, self._begun = start.id, start.record
        self._party, self._profile = party, profile
        self._computers = set(start.record.computers)
        self._next_id = new_id()  # of the cup's next round
        self._closed = False  # whether its end has been saved
        self.best_before = best_score(profile.progress, start.record.stage, len(start.game.crew))
        self.session = PartySession(start.record.log, start.game)
        self.session.count_down()
        self.follow_party()

    @property
    def record(self) -> GameRecord:
        return self._begun._replace(log=self.session.log, computers=tuple(sorted(self._computers)))

    @property
    def people(self) -> list[int]:
        return self._party.steering

    @property
    def cup(self) -> Cup | None:
        """With this round counted, once it is over."""
        cup, game = self._begun.cup, self.session.game
        return cup.after(game) if cup and game.over else cup

    @property
    def again(self) -> ReadyCheck:
        game, stage, cup = self.session.game, self._begun.stage, self._begun.cup
        shipped = stage or (cup and game.hall == versus_hall(cup.hall_number))
        return ReadyCheck(stage, game.versus, hall=None if shipped else game.hall)

    def follow_party(self) -> None:
        """People come and go in a stage. A round's seats are fixed, and computers play the empty ones."""
        session, people = self.session, self.people
        game = session.game
        if not (game.versus or game.over):
            wanted = {*people, *self._party.computers}
            for player in sorted(wanted - set(game.crew)):
                session.give(player, Order(Verb.JOIN))
            for player in sorted(set(game.crew) - wanted):
                session.give(player, Order(Verb.LEAVE))
        seconds = RIVAL_STRENGTHS[self._begun.strength] if game.versus else STEADY
        session.set_computers({player: seconds for player in session.game.crew if player not in people})
        self._computers.update(session.bots)

    def next_round(self) -> ResumeGame | None:
        """Return the next round of an undecided cup, with a side for anyone who has come meanwhile."""
        if not (cup := self.cup) or cup.champion is not None:
            return None
        for _seat in range(len(cup.sides), max(self._party.present) + 1):
            cup = cup._replace(
                sides=(*cup.sides, len(cup.wins)), handicaps=(*cup.handicaps, 0), wins=(*cup.wins, 0)
            )
        log, computers = GameLog(cup.next_round(self.again.hall)), tuple(sorted(self.session.bots))
        return beginning(self._begun._replace(log=log, cup=cup, computers=computers), self._next_id)

    def save(self) -> None:
        """A game that has only been looked at is not kept. A round's end leaves the next one waiting."""
        game, record, games = self.session.game, self.record, self._profile.games
        if self._closed or not (record.log.orders or game.over):
            return
        games.save(saved_game(self.id, record, game))
        self._closed = game.over
        if game.over and record.stage:
            self._profile.achieve(earned(record.stage, game))
        elif game.over and game.versus:
            self._profile.achieve(round_earned(self._profile.progress, game, self.cup, self.people))
        if game.over and (coming := self.next_round()):
            games.save(saved_game(coming.id, coming.record, coming.game))
