"""Messages for a party: questions that need everyone's consent, and when a latecomer plays."""

from game.intents import Command
from game.language import _
from game.modes.turns.session import TurnSession
from game.modes.turns.undo import last_press
from game.playfield.messages import player_name


def question_before(session: TurnSession, command: Command, player: int) -> str:
    """Return what to ask the others before a player's command is carried out, if anything."""
    history, party = session.history, session.party
    if command is Command.UNDO and session.may_undo(player):
        maker = last_press(history, session.seating)[1]
        if session.state.status == "won":  # a win belongs to everyone, whoever made the last move
            return _("Undo the winning move?")
        if session.undoes_alone(player):
            return ""
        if maker is None or maker >= len(party):
            return _("Undo the last move?")
        return _("Undo the move by {player}?").format(player=player_name(party, maker))
    if command is Command.RESTART and session.may_go_back:
        return _("Restart?")
    if command is Command.REDO and history.restart_reversible:
        return _("Bring back the game from before the restart?") if history.steps else ""
    if command is Command.REDO and history.next_redo and history.next_redo.player not in (player, None):
        return _("Redo?")
    return ""


def when_they_play(session: TurnSession, player: int) -> str:
    seating, state = session.seating, session.state
    if state.over or (player in seating.waiting and not state.bag):
        return _("Their turn comes in the next game.")
    if player in seating.waiting:
        return _("Their turn comes in the next round.")
    if session.actor in (None, player):
        return _("They can play right now.")
    before = seating.order[seating.order.index(player) - 1]
    return _("Their turn comes after {player}.").format(player=player_name(session.party, before))
