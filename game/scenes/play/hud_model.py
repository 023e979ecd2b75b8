"""What the play screen says: whose turn it is, what is being aimed, and what each button does."""

from __future__ import annotations

from game.engine.actions import PLACED, Verb
from game.engine.grid import cell_name
from game.engine.preview import preview
from game.engine.state import Phase
from game.intents import Command
from game.language import N_, _, ngettext
from game.modes.active_game import ActiveGame
from game.session.aim import Aim
from game.session.hint_steps import Hints, HintStep
from game.session.ranked_placements import shapes_at
from game.session.session_events import Refused
from game.session.tips import Tip, tips_for
from game.storage.profile import Profile
from game.timing import TICK
from game.view.hud.sidebar import Button, Remark, Tone
from game.view.messages import TIPS, TOKEN_NAMES, TOKEN_SUMMARIES, choice_name, objection, player_name

_REFUSAL_SECONDS = 3.0
_TIP_READ_AFTER = 1.5  # seconds on screen before a tip counts as seen
_TASKS = {
    Phase.TOKEN: N_("Play a token"),
    Phase.SIDE: N_("Choose a side"),
    Phase.CARD: N_("Lay the third card"),
    Phase.DRIFT: N_("Let it drift"),
}
_TOPICS = {
    Phase.SIDE: (
        N_("Which way?"),
        N_("The bubble can go either way from here. Press towards the side that you want."),
    ),
    Phase.CARD: (N_("Third card"), N_("One more row of obstacles. Choose a marked row for it.")),
    Phase.DRIFT: (N_("Drifting"), TIPS[Tip.DRIFTING]),
}


def topic(aim: Aim) -> tuple[str, str]:
    """Return a title and a short explanation of what is being aimed."""
    if aim.token:
        return _(TOKEN_NAMES[aim.token]), _(TOKEN_SUMMARIES[aim.token])
    title, text = _TOPICS.get(aim.state.phase, ("", ""))
    return _(title), _(text)


class HudModel:
    def __init__(self, game: ActiveGame, hints: Hints, profile: Profile) -> None:
        self._game = game
        self._session = game.session
        self._hints = hints
        self._profile = profile
        self._refusal = ""
        self._refusal_age = 0.0
        self._tip: Tip | None = None
        self._tip_age = 0.0

    def refused(self, refusal: Refused | None) -> None:
        # Put into words now, since the player may have left by the time that it is drawn.
        self._refusal, self._refusal_age = objection(refusal.why) if refusal else "", 0.0
        if refusal and refusal.player is not None and refusal.player != self._session.leader:
            self._refusal = f"{player_name(self._session.party, refusal.player)}: {self._refusal}"

    def played(self) -> None:
        if self._tip and self._tip_age > _TIP_READ_AFTER:
            self._profile.tip_seen(self._tip)
        self._refusal, self._tip = "", None

    def update(self, settled: bool) -> None:
        self._refusal_age += TICK
        if self._refusal_age > _REFUSAL_SECONDS:
            self._refusal = ""
        session = self._session
        if self._tip:
            self._tip_age += TICK
        elif settled and not self._game.prompt:
            tips = tips_for(session.state, preview(session.state, session.aims[session.leader].action))
            self._tip = next((tip for tip in tips if tip not in self._profile.progress.tips), None)
            self._tip_age = 0

    def turn(self) -> tuple[int | None, str]:
        """Return who acts, if that needs saying, and what they are to do."""
        session = self._session
        if session.state.over:
            return None, ""
        task = _(_TASKS[session.state.phase])
        if len(session.party) == 1:
            return None, task
        if session.computers_turn:
            task = _("Thinking…")
        who = _("Anyone") if session.actor is None else player_name(session.party, session.actor)
        return session.actor, f"{who}: {task}"

    def remark(self, with_path: bool) -> Remark | None:
        """Return the one thing that most needs saying."""
        session = self._session
        if session.doubted:
            return Remark(objection(session.doubted.doubt), Tone.WARNING)
        if self._refusal:
            return Remark(self._refusal, Tone.WARNING)
        previewed = preview(session.state, session.aims[session.leader].action)
        if previewed.reason and not self._hints.thinking:
            return Remark(objection(previewed.reason), Tone.NOTE)
        if advice := self._advice():
            return Remark(advice, Tone.ADVICE)
        if with_path and session.doomed:
            return Remark(_("No tokens are left, and it will not get home. Undo, or restart."), Tone.WARNING)
        if with_path and previewed.must_pop:
            return Remark(_("This would pop the bubble."), Tone.WARNING)
        if self._tip:
            return Remark(_(TIPS[self._tip]), Tone.ADVICE)
        if with_path and previewed.action and (moves := previewed.path.wins_in):
            text = ngettext(
                "This way the bubble is home in {count} move.",
                "This way the bubble is home in {count} moves.",
                moves,
            )
            return Remark(text.format(count=moves), Tone.GOOD)
        return None

    def _advice(self) -> str:
        hints, advice = self._hints, self._hints.advice
        if hints.thinking:
            return _("Thinking…")
        if advice is None or not hints.told:
            return ""
        if hints.hopeless:
            return _("It cannot be won from here. Ask again to go back to where it could.")
        if advice.verb is Verb.CARD:
            return _("Try row {row}.").format(row=advice.row)
        if advice.verb not in PLACED:
            return _("Try this: {choice}").format(choice=choice_name(advice))
        steps = {
            HintStep.WHICH_TOKEN: _("Try this token: {token}. Ask again to see where."),
            HintStep.WHERE: _("It goes on {cell}. Ask again to have it aimed."),
            HintStep.THE_PLAY: _("Like this. Try it here, on {cell}."),
        }
        return steps[hints.told].format(
            token=_(TOKEN_NAMES[PLACED[advice.verb]]), cell=cell_name(advice.cell)
        )

    def buttons(self, aim: Aim) -> list[Button]:
        session = self._session
        history = session.history
        action, placing = aim.action, bool(aim.token and not aim.choices)
        shapes = len(shapes_at(aim.state, aim.token, aim.cell)) if aim.token else 0
        confirm = choice_name(action) if action and aim.choices else _("Place")
        rotate = _("Resize, rotate") if action and action.verb is Verb.OBSTACLE else _("Rotate")
        home = preview(aim.state).path.wins_in is not None
        several = len(session.party.humans) > 1
        return [
            Button(Command.CONFIRM, confirm, action is not None and not preview(aim.state, action).reason),
            Button(
                Command.ROTATE,
                rotate if placing else _("Change"),
                shapes > 1 or len(aim.choices) > 1 or aim.laying_card,
            ),
            Button(Command.NEXT, _("Next token"), len(session.seating.slots(aim.state, session.leader)) > 1),
            Button(Command.JUMP, _("Next spot"), placing),
            Button(
                Command.AWAY, _("Coast home") if home else _("Out of the way"), home or bool(aim.token), home
            ),
            Button(Command.HINT, _("Hint"), not session.computers_turn),
            Button(Command.UNDO, _("Undo"), bool(history.steps)),
            Button(Command.REDO, _("Redo"), bool(history.undone)),
            Button(Command.PING, _("Point"))
            if several
            else Button(Command.RESTART, _("Restart"), bool(history.steps)),
            Button(Command.PAUSE, _("Pause")),
        ]
