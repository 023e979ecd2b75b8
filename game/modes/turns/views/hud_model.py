"""The play screen's text: whose turn it is, what is being aimed, and why a press was refused."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from game.engine.actions import PLACED
from game.engine.bag import Token
from game.engine.dew_preview import dew_in_reach
from game.engine.grid import Cell
from game.engine.preview import preview
from game.engine.state import Phase
from game.input.targets import AtCell, AtSlot
from game.intents import AtButton, Command, Target
from game.language import N_, _, ngettext
from game.modes.turns.active_game import ActiveGame
from game.modes.turns.aim import Aim
from game.modes.turns.computer_player import ComputerPlayer
from game.modes.turns.events import Refused, SessionRefusal
from game.modes.turns.hints import Hints
from game.modes.turns.suggestions import Suggestion
from game.modes.turns.views.button_choice import (
    IN_THE_TRAY,
    MOST_SHOWN,
    buttons_that_matter,
    every_button,
    without_idle_buttons,
)
from game.modes.turns.views.hint_words import hint_remarks
from game.modes.turns.views.lessons import Lessons
from game.modes.turns.words import RIVALS, TIPS, refusal_text
from game.playfield.characters import CHARACTER_COLOURS
from game.playfield.hud.state import AtReadout, HudState, Readout, Remark, Tone
from game.playfield.messages import (
    AIR,
    TOKEN_NAMES,
    play_name,
    player_name,
    token_summary,
    with_par,
    with_player,
)
from game.scenes.context import Context
from game.storage.levels import Prompt
from game.timing import TICK
from game.ui.palette import CREAM

_REFUSAL_SECONDS = 2.5
_DELIBERATE_AFTER = 0.6  # seconds that a cursor stays on an illegal cell before it is told why
_TASKS = {
    Phase.TOKEN: N_("Play a token"),
    Phase.SIDE: N_("Choose a side"),
    Phase.CARD: N_("Lay the third card"),
}


_CARD = N_("One more row of obstacles. Choose a marked row for it.")
_SIDE = N_("Which way at the arrows? Press that direction.")
_SIDE_BY_MOUSE = N_("Which way? Click an arrow.")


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
        self._aimed_along_route = False
        self._hovered: Target | None = None
        self._tray_open = False
        self._refusal: tuple[int, str] | None = None
        self._refusal_age = 0.0
        self._lessons = Lessons(context.profile, game)
        self.offers_restart = False  # in a level that has been resumed, until something is played

    def hover(self, target: Target | None) -> None:
        """Record the target under the mouse. The tray stays open over its own buttons."""
        self._hovered = target
        self._tray_open = target == AtReadout(Readout.TRAY) or (
            self._tray_open and isinstance(target, AtButton)
        )

    def aimed(self) -> None:
        self._refusal, self._aimed_for = None, 0.0
        self._aimed_along_route = True

    def refused(self, refusal: Refused) -> None:
        # Formatted now, since the player may have left by the time that it is drawn.
        player, text = (
            self._session.leader if refusal.player is None else refusal.player,
            refusal_text(refusal.why),
        )
        if player != self._session.leader:
            text = with_player(self._session.party, player, text)
        self._refusal, self._refusal_age = (player, text), 0.0

    def played(self) -> None:
        self._lessons.played()
        self._refusal, self.offers_restart = None, False

    def update(self, settled: bool) -> None:
        session = self._session
        self._refusal_age += TICK
        self._aimed_for += TICK
        self._aimed_along_route &= bool(self._hints.route)
        if self._refusal_age > _REFUSAL_SECONDS:
            self._refusal = None
        if settled:
            self._aim = replace(session.aims[session.leader])
        self._lessons.update(self._aim, settled, hinted=bool(self._hints.told))

    def state(self, settled: bool) -> HudState:
        session, context = self._session, self._context
        aim = session.aims[session.leader] if settled else self._aim
        prompt = self._game.prompt if settled else None
        beacon = self._beacon() if settled else None
        every = every_button(session, aim)
        buttons = buttons_that_matter(
            session, aim, every, self._game.variant.shown_buttons, by_mouse=context.by_mouse
        )
        if self.offers_restart:
            buttons[MOST_SHOWN - 1 :] = [button for button in every if button.command is Command.RESTART]
        idle = frozenset(button.command for button in every if not button.enabled)
        return HudState(
            *self._caption(aim),
            buttons=[] if session.state.over or session.computers_turn else buttons,
            tray=[button for button in every if self._tray_open and button.command in IN_THE_TRAY],
            remarks=list(self._remarks(aim, prompt, idle)) if settled else [],
            refusal=self._cursor_message(aim) if settled else None,
            points_at=prompt.at if prompt and beacon is None else beacon,
            glyphs=context.glyphs(session.leader),
            idle=idle,
            route=self._hints.route if settled else (),
            route_alone=bool(self._hints.route) and not self._aimed_along_route,
        )

    def _caption(self, aim: Aim) -> tuple[str, str]:
        session = self._session
        if session.state.over:
            return "", CREAM
        if len(session.party) == 1:
            return _(TOKEN_NAMES[aim.token] if aim.token else _TASKS.get(aim.state.phase, "")), CREAM
        task = _(_TASKS.get(session.state.phase, _TASKS[Phase.TOKEN]))
        if session.computers_turn:
            task = _("Here is my plan") if self._computer.plan else _("Thinking…")
        if session.actor is None:
            return _("Anyone: {task}").format(task=task), CREAM
        colour = CHARACTER_COLOURS[session.party.characters[session.actor]]
        return with_player(session.party, session.actor, task), colour

    def _cursor_message(self, aim: Aim) -> tuple[int, str] | None:
        """Return the refusal to show at the cursor. There is one only after a press or a deliberate aim."""
        session = self._session
        if session.pending_confirmation:
            return session.pending_confirmation.player, refusal_text(SessionRefusal.POPS)
        if self._refusal:
            return min(self._refusal[0], len(session.party) - 1), self._refusal[1]
        deliberate = (
            aim.planned and _DELIBERATE_AFTER < self._aimed_for < _DELIBERATE_AFTER + _REFUSAL_SECONDS
        )
        # It has left, or the board has moved.
        if self._context.by_mouse and self._hovered != AtCell(aim.cell):
            return None
        reason = preview(session.state, aim.action).reason
        return (session.leader, refusal_text(reason)) if reason and deliberate else None

    def _remarks(self, aim: Aim, prompt: Prompt | None, idle: Collection[Command]) -> Iterator[Remark]:
        session, with_path = self._session, self._session.shows_path
        previewed = session.plan.previewed
        yield from hint_remarks(self._hints, self._game.variant.idea)
        if self.offers_restart:
            yield Remark(_("You are back where you left off. {restart} starts afresh."), Tone.NOTE)
        if session.rivals and not session.history.steps:
            yield Remark(_(RIVALS), Tone.NOTE)
        yield from self._suggestion_remarks()
        if explanation := self._explanation():
            yield explanation
        if session.held and not (prompt or session.computers_turn):
            yield Remark(_(_SIDE_BY_MOUSE if self._context.by_mouse else _SIDE), Tone.ADVICE)
        elif self._hints.told:
            pass  # a lesson would compete with the hint
        elif prompt:
            yield Remark(without_idle_buttons(prompt.text, idle), Tone.ADVICE)
        elif tip := self._lessons.tip:
            yield Remark(_(TIPS[tip]), Tone.ADVICE)
        elif aim.laying_card:
            yield Remark(_(_CARD), Tone.NOTE)
        if (token := self._lessons.token) and (lesson := self._about(token)) != explanation:
            yield lesson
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
            if previewed.path.forks:
                text = ngettext(
                    "One of these ways is home in {count} move.",
                    "One of these ways is home in {count} moves.",
                    moves,
                )
            yield Remark(text.format(count=moves), Tone.GOOD)

    def _beacon(self) -> Cell | None:
        """Return the cell that a hint, a suggestion or the computer points at."""
        idea = self._session.offered_plan or self._computer.suggestion
        if self._hints.beacon is None and idea and idea.action.verb in PLACED:
            return idea.action.cell
        return self._hints.beacon

    def _suggestion_remarks(self) -> Iterator[Remark]:
        session, computer = self._session, self._computer
        plan = computer.plan and Suggestion(session.leader, computer.plan)
        for idea, text in (
            (
                None if session.computers_turn else session.offered_plan,
                _("{player} suggests: {play}. {take} plays it."),
            ),
            (plan, _("{player} is about to play: {play}.")),
            (computer.suggestion, _("{player} hopes for: {play}.")),
        ):
            if idea and idea.player < len(session.party):
                # A name may hold braces, which the balloon would parse as a button.
                name = player_name(session.party, idea.player).replace("{", "(").replace("}", ")")
                words = text.format(player=name, play=play_name(idea.action), take="{ping}")
                yield Remark(words, Tone.ADVICE, idea.action.token)

    def _about(self, token: Token, *, kept: bool = False) -> Remark:
        about = _("Kept for later") if kept else token_summary(self._session.state, token)
        text = _("{token}: {summary}").format(token=_(TOKEN_NAMES[token]), summary=about)
        return Remark(text, Tone.NOTE, token)

    def _explanation(self) -> Remark | None:
        """Explain the object under the mouse."""
        state = self._session.state
        match self._hovered:
            case AtSlot(slot) if token := state.hand[slot]:
                return self._about(token, kept=slot not in state.turns.waiting)
            case AtReadout(Readout.AIR):
                text = _(AIR[state.air])
            case AtReadout(Readout.ROUND):
                text = _("Round {number}").format(number=max(1, state.turns.round))
            case AtReadout(Readout.MOVES):
                text = with_par(_("Moves: {count}").format(count=state.moves), self._game.metadata.par)
            case AtReadout(Readout.BAG) if not state.bag:
                text = _("No more tokens will come.")
            case AtReadout(Readout.BAG) if state.card:
                label = (
                    _("Coming next: {count}. The third card is laid after this round.")
                    if state.open_bag
                    else _("In the bag: {count}. The third card is laid after this round.")
                )
                text = label.format(count=len(state.bag))
            case AtReadout(Readout.BAG):
                label = _("Coming next: {count}") if state.open_bag else _("In the bag: {count}")
                text = label.format(count=len(state.bag))
            case _:
                return None
        return Remark(text, Tone.NOTE)
