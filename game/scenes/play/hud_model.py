"""What the play screen says: whose turn it is, what is being aimed, and why a press was turned down."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.engine.actions import PLACED, Verb
from game.engine.dew_preview import dew_in_reach
from game.engine.grid import Cell, cell_name
from game.engine.preview import preview
from game.engine.state import Phase
from game.intents import AtButton, Target
from game.language import N_, _, ngettext
from game.modes.active_game import ActiveGame
from game.scenes.common.context import Context
from game.scenes.play.button_choice import buttons_that_matter, every_button
from game.session.aim import Aim
from game.session.click_targets import AtCell, AtSlot
from game.session.computer_player import ComputerPlayer
from game.session.hint_steps import Hints, HintStep
from game.session.session_events import Refused
from game.session.suggestions import Suggestion
from game.session.tips import Tip, tips_for
from game.storage.levels import Prompt
from game.timing import TICK
from game.ui.palette import CREAM
from game.view.characters import CHARACTER_COLOURS
from game.view.hud.hud_state import AtReadout, HudState, Readout, Remark, Tone
from game.view.messages import (
    AIR,
    TIPS,
    TOKEN_NAMES,
    TOKEN_SUMMARIES,
    choice_name,
    objection,
    play_name,
    player_name,
    with_par,
)

_REFUSAL_SECONDS = 2.5
_DELIBERATE_AFTER = 0.6  # seconds that a cursor stays on an illegal cell before it is told why
_TIP_READ_AFTER = 1.5  # seconds on screen before a tip counts as seen
_TASKS = {
    Phase.TOKEN: N_("Play a token"),
    Phase.SIDE: N_("Choose a side"),
    Phase.CARD: N_("Lay the third card"),
    Phase.DRIFT: N_("Let it drift"),
}


_CARD = N_("One more row of obstacles. Choose a marked row for it.")


class HudModel:
    def __init__(self, context: Context, game: ActiveGame, hints: Hints, computer: ComputerPlayer) -> None:
        self._context = context
        self._game = game
        self._session = game.session
        self._hints = hints
        self._computer = computer
        self._aim = replace(
            self._session.aims[self._session.leader]
        )  # it does not run ahead of the animation
        self._aimed_for = 0.0
        self._hovered: Target | None = None
        self._tray_open = False
        self._refusal: tuple[int, str] | None = None
        self._refusal_age = 0.0
        self._tip: Tip | None = None
        self._tip_age = 0.0

    def hover(self, target: Target | None) -> None:
        """Hear what the mouse is on. The tray stays open over its own buttons."""
        self._hovered = target
        self._tray_open = target == AtReadout(Readout.TRAY) or (
            self._tray_open and isinstance(target, AtButton)
        )

    def aimed(self) -> None:
        self._refusal, self._aimed_for = None, 0.0

    def refused(self, refusal: Refused) -> None:
        # Put into words now, since the player may have left by the time that it is drawn.
        player, text = (
            self._session.leader if refusal.player is None else refusal.player,
            objection(refusal.why),
        )
        if player != self._session.leader:
            text = f"{player_name(self._session.party, player)}: {text}"
        self._refusal, self._refusal_age = (player, text), 0.0

    def played(self) -> None:
        if self._tip and self._tip_age > _TIP_READ_AFTER:
            self._context.profile.tip_seen(self._tip)
        self._refusal, self._tip = None, None

    def update(self, settled: bool) -> None:
        session = self._session
        self._refusal_age += TICK
        self._aimed_for += TICK
        if self._refusal_age > _REFUSAL_SECONDS:
            self._refusal = None
        if settled:
            self._aim = replace(session.aims[session.leader])
        if self._tip:
            self._tip_age += TICK
        elif settled and session.shows_path and not self._game.prompt:  # a tip would tell what the path does
            tips = tips_for(session.state, preview(session.state, self._aim.action))
            self._tip = next((tip for tip in tips if tip not in self._context.profile.progress.tips), None)
            self._tip_age = 0

    def state(self, settled: bool) -> HudState:
        session, context = self._session, self._context
        aim = session.aims[session.leader] if settled else self._aim
        prompt = self._game.prompt if settled else None
        beacon = self._beacon() if settled else None
        buttons = buttons_that_matter(session, aim, self._game.mode.shown_buttons, by_mouse=context.by_mouse)
        return HudState(
            *self._caption(aim),
            buttons=[] if session.state.over or session.computers_turn else buttons,
            tray=every_button(session, aim)[1:] if self._tray_open else [],
            remarks=list(self._remarks(aim, prompt)) if settled else [],
            refusal=self._line_by_cursor(aim) if settled else None,
            points_at=prompt.at if prompt and beacon is None else beacon,
            glyphs=context.glyphs(session.leader),
        )

    def _caption(self, aim: Aim) -> tuple[str, str]:
        session = self._session
        if session.state.over:
            return "", CREAM
        if len(session.party) == 1:
            return _(TOKEN_NAMES[aim.token] if aim.token else _TASKS.get(aim.state.phase, "")), CREAM
        task = _(_TASKS[session.state.phase])
        if session.computers_turn:
            task = _("Here is my plan") if self._computer.plan else _("Thinking…")
        if session.actor is None:
            return f"{_('Anyone')}: {task}", CREAM
        return f"{player_name(session.party, session.actor)}: {task}", CHARACTER_COLOURS[
            session.party.characters[session.actor]
        ]

    def _line_by_cursor(self, aim: Aim) -> tuple[int, str] | None:
        """There is one only after a press or a deliberate aim."""
        session = self._session
        if session.doubted:
            return session.doubted.player, objection(session.doubted.doubt)
        if self._refusal:
            return min(self._refusal[0], len(session.party) - 1), self._refusal[1]
        deliberate = (
            aim.planned and _DELIBERATE_AFTER < self._aimed_for < _DELIBERATE_AFTER + _REFUSAL_SECONDS
        )
        # It has left, or the board has moved.
        if self._context.by_mouse and self._hovered != AtCell(aim.cell):
            return None
        reason = preview(session.state, aim.action).reason
        return (session.leader, objection(reason)) if reason and deliberate else None

    def _remarks(self, aim: Aim, prompt: Prompt | None) -> Iterator[Remark]:
        session, with_path = self._session, self._session.shows_path
        previewed = preview(session.state, aim.action)
        if advice := self._advice():
            yield Remark(advice, Tone.ADVICE)
        yield from self._teamwork()
        if explanation := self._explanation():
            yield explanation
        if with_path and session.doomed:
            yield Remark(_("No tokens are left, and it will not get home. Undo, or restart."), Tone.WARNING)
        elif prompt:
            yield Remark(prompt.text, Tone.ADVICE)
        elif self._tip:
            yield Remark(_(TIPS[self._tip]), Tone.ADVICE)
        elif aim.laying_card:
            yield Remark(_(_CARD), Tone.NOTE)
        pushed = with_path and not prompt and previewed.action and not previewed.reason
        if (
            pushed
            and (moves := previewed.path.wins_in)
            and not dew_in_reach(session.state, session.history.score)
        ):
            text = ngettext(
                "This way the bubble is home in {count} move.",
                "This way the bubble is home in {count} moves.",
                moves,
            )
            yield Remark(text.format(count=moves), Tone.GOOD)

    def _beacon(self) -> Cell | None:
        """Return the cell that a hint, a suggestion or the computer points at."""
        idea = self._session.suggestion or self._computer.hope
        if self._hints.beacon is None and idea and idea.action.verb in PLACED:
            return idea.action.cell
        return self._hints.beacon

    def _teamwork(self) -> Iterator[Remark]:
        session, computer = self._session, self._computer
        plan = computer.plan and Suggestion(session.leader, computer.plan)
        for idea, text in (
            (
                None if session.computers_turn else session.suggestion,
                _("{player} suggests: {play}. {take} plays it."),
            ),
            (plan, _("{player} is about to play: {play}.")),
            (computer.hope, _("{player} hopes for: {play}.")),
        ):
            if idea and idea.player < len(session.party):
                # A name may hold braces, which the balloon would take for a button.
                name = player_name(session.party, idea.player).replace("{", "(").replace("}", ")")
                words = text.format(player=name, play=play_name(idea.action), take="{ping}")
                yield Remark(words, Tone.ADVICE, idea.action.token)

    def _explanation(self) -> Remark | None:
        """Explain the object under the mouse."""
        state = self._session.state
        match self._hovered:
            case AtSlot(slot) if token := state.hand[slot]:
                about = _(TOKEN_SUMMARIES[token]) if slot in state.turns.waiting else _("Kept for later")
                return Remark(f"{_(TOKEN_NAMES[token])}: {about}", Tone.NOTE, token)
            case AtReadout(Readout.AIR):
                text = _(AIR[state.air])
            case AtReadout(Readout.ROUND):
                text = _("Round {number}").format(number=max(1, state.turns.round))
            case AtReadout(Readout.MOVES):
                text = with_par(_("Moves: {count}").format(count=state.moves), self._game.metadata.par)
            case AtReadout(Readout.BAG) if not state.bag:
                text = _("No more tokens will come.")
            case AtReadout(Readout.BAG):
                label = _("Coming next: {count}") if state.open_bag else _("In the bag: {count}")
                text = label.format(count=len(state.bag))
                if state.card:
                    text += ". " + _("The third card is laid after this round.")
            case _:
                return None
        return Remark(text, Tone.NOTE)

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
