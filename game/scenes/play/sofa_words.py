"""What the play screen says to a party: what needs everyone's leave, and when a latecomer plays."""

from game.intents import Command
from game.language import _
from game.session.turn_session import TurnSession
from game.session.undo import last_press
from game.view.messages import player_name


def question_before(session: TurnSession, command: Command, player: int) -> str:
    """Return what to ask the others before a player's command is carried out, if anything."""
    if command is Command.UNDO and session.may_go_back and not session.undoes_alone(player):
        maker = last_press(session.history, session.seating)[1]
        name = player_name(session.party, player if maker is None else maker)
        return _("Undo the move by {player}?").format(player=name)
    if command is Command.RESTART and session.may_go_back:
        return f"{_('Restart')}?"
    if command is Command.REDO and session.history.restart_reversible and session.history.steps:
        return _("Bring back the game from before the restart?")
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
