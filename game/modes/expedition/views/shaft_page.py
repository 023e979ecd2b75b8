"""Playing a shaft: the aims, the buttons, and the sentence of whatever is pointed at."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.engine.actions import TURN
from game.engine.expedition.layouts import keeper_of
from game.engine.expedition.rules import SHAFTS, SHAFTS_AN_ACT
from game.engine.preview import preview
from game.engine.state import Phase
from game.input.targets import AtCell, AtSlot
from game.intents import ARROWS, MOUSE, Command, Intent
from game.language import _, points_text
from game.modes.expedition.plans import Plan, plan
from game.modes.expedition.session import OTHER_SIDE, ExpeditionSession
from game.modes.expedition.views.lessons import lesson, taught_play, teaches
from game.modes.expedition.views.plan_overlay import draw_pay_tag, draw_plan
from game.modes.expedition.views.shaft_view import ShaftLayout, ShaftView
from game.modes.expedition.views.tally import Tally
from game.modes.expedition.views.topics import Topic, draw_card, topic_at
from game.modes.turns.events import ConfirmationAsked, Refused, SessionRefusal, TurnEvent
from game.modes.turns.views import aim_overlay
from game.modes.turns.views.board_sounds import call_player
from game.modes.turns.views.cursors import CursorView
from game.modes.turns.views.hud.turn_token_buttons import draw_turn_uses
from game.modes.turns.words import refusal_text
from game.playfield.board.cursors import draw_beacon
from game.playfield.characters import player_colour
from game.playfield.hud.badges import draw_badge
from game.playfield.hud.buttons import draw_buttons
from game.playfield.hud.speech import draw_refusal, draw_remarks
from game.playfield.hud.state import Button
from game.playfield.messages import player_name
from game.scenes.context import Context
from game.scenes.play.session import Aimed, Pinged
from game.ui.canvas import Canvas
from game.ui.glyphs import Glyphs, is_mouse
from game.ui.palette import GOLD
from game.ui.text import SIGN, write
from game.ui.widgets import draw_glow

LOOK = Command.HINT  # a run has no hints, so its control is free
_REFUSAL_TICKS = 150


class ShaftPage:
    def __init__(self, context: Context, session: ExpeditionSession) -> None:
        self._context, self._session = context, session
        self.view = ShaftView(session.run)
        self.cursors = CursorView(session)
        self.tally: Tally | None = None
        self.closed = False  # whether the tally has been read
        self._pointed: Topic | None = None
        self._looking = False  # whether the directions step through the topics, and not the cells
        self._refusal = "", 0  # with the ticks that it has left
        self._follow_lesson()

    @property
    def settled(self) -> bool:
        """Whether the screen has caught up with a shaft that goes on."""
        return not (self.view.playback.behind or self._session.state.over)

    def topics(self) -> list[Topic]:
        """Return what a pad or the keys can look at."""
        run = self.view.run
        keepers = (keeper_of(run.deal, act) for act in range(SHAFTS // SHAFTS_AN_ACT))
        sources = run.shaft.tally if self.tally else ()
        abouts = *run.charms, *sources, "lives", "coins", "track", *keepers, "dew", "spin", "toll", "pile"
        return [Topic(about) for about in dict.fromkeys(abouts)]

    def handle(self, intent: Intent) -> None:
        session, command = self._session, intent.command
        leads = intent.player == session.leader or not self.settled
        if command is Command.POINT:
            self._point(intent)
        if leads and self._look(intent):
            return
        if self.tally:
            if command in (Command.CONFIRM, Command.CLICK):
                self.closed = self.tally.done
                self.tally.skip()
            return
        if command in (Command.CONFIRM, Command.CLICK, Command.AWAY) and intent.pressed:
            self.view.playback.hurry()
        session.handle(intent)

    def _point(self, intent: Intent) -> None:
        self._looking, self._pointed = False, None
        match intent.target:
            case Topic() as topic:
                self._pointed = topic
            case AtSlot(slot) if piece := self.view.playback.shaft.hand[slot]:
                self._pointed = Topic(piece)
            case AtCell(cell):
                self._pointed = topic_at(self.view.run.shaft, cell)

    def _look(self, intent: Intent) -> bool:
        """Say whether the intent was meant for looking round."""
        if intent.device == MOUSE:
            return False
        topics, command, was_looking = self.topics(), intent.command, self._looking
        if was_looking and command in ARROWS:
            at = topics.index(self._pointed) if self._pointed in topics else 0
            self._pointed = topics[
                (at + (1 if command in (Command.RIGHT, Command.DOWN) else -1)) % len(topics)
            ]
        else:
            self._looking = command is LOOK and not was_looking
            self._pointed = topics[0] if self._looking else None
        if was_looking or self._looking:
            self._context.speaker.play(Cue.MOVE)
        return was_looking or self._looking

    def handle_event(self, event: TurnEvent) -> None:
        play = self._context.speaker.play
        match event:
            case Refused(player, why):
                self._refusal = refusal_text(why), _REFUSAL_TICKS
                self.cursors.refuse(player or 0)
                play(Cue.REFUSE)
            case ConfirmationAsked():
                play(Cue.WARNING)
            case Aimed(player, turned) if player == self._session.leader:
                self._refusal = "", 0
                play(Cue.ROTATE if turned else Cue.CURSOR)
            case Pinged(player, cell):
                self.cursors.ping(player, cell)
                play(Cue.PING, 2 * player)

    def update(self) -> None:
        context, session, was_settled = self._context, self._session, self.settled
        self.view.update(context)
        self.cursors.update()
        self._refusal = self._refusal[0], self._refusal[1] - 1
        session.shown(self.settled)
        if self.settled and not was_settled:
            self._follow_lesson()
            if len(context.party.humans) > 1 and not session.riding:
                call_player(context, session.leader)
        if session.state.over and not self.view.playback.behind:
            self.tally = self.tally or Tally(session.run)
            self.tally.update(context.speaker)

    def _follow_lesson(self) -> None:
        """The aim starts on the marked cell, unless a mouse is already on the board."""
        session = self._session
        play = taught_play(session.run.shaft) if teaches(session.run) and self.settled else None
        if play and not (self._context.by_mouse and session.run.shaft.plays):
            session.aims.pick(session.leader, play.slot)
            session.aims.show(session.leader, play.action)

    def _plan(self) -> Plan | None:
        session = self._session
        if not self.settled:
            return None
        resting = session.plan.previewed.reason and not session.aims[session.leader].planned
        return plan(session.run.shaft) if resting else session.plan

    def draw(self, canvas: Canvas) -> None:
        session, view, aimed = self._session, self.view, self._plan()
        camera, layout, leader = view.camera(canvas), ShaftLayout.of(canvas), session.leader
        aim, glyphs = session.aims[leader], self._context.glyphs(leader)
        spots = (
            partial(aim_overlay.draw_legal_cells, canvas, camera, aim)
            if aimed and not session.throwing
            else None
        )
        view.draw_board(canvas, spots, partial(self._draw_plans, canvas, aimed) if aimed else None)
        view.draw_readouts(canvas, aimed, aim.slot if aimed else None, leader)
        if session.to_beat:
            goal = _("To beat: {points}. So far: {score}.").format(
                points=points_text(session.to_beat), score=points_text(view.run.score)
            )
            write(canvas, goal, (layout.left.x + 8, layout.left.bottom - 100), SIGN, room=layout.left.w)
        if self.tally:
            self._draw_tally(canvas, layout, self.tally, glyphs)
        else:
            self._draw_words(canvas, layout, glyphs)
            self._draw_buttons(canvas, layout, glyphs)
        if not (session.state.over or session.throwing):
            self.cursors.draw(canvas, camera, self.settled, hidden=session.party.computers)
        if aimed:
            if teaches(session.run) and (play := taught_play(session.run.shaft)):
                draw_glow(canvas, camera.square(play.action.cell), 1, 20)
                draw_beacon(canvas, camera.centre(play.action.cell), camera.size, GOLD, canvas.time)
            draw_pay_tag(canvas, camera, session.run.shaft, aimed, aim.cell)
            if warning := self._warning(aimed):
                draw_refusal(canvas, warning, self.cursors.point_of(camera, leader), camera.size)
        for box, target in canvas.hotspots if self._looking else ():
            if target == self._pointed:
                draw_glow(canvas, box, 1)

    def _warning(self, aimed: Plan) -> str:
        if not self._session.pending_confirmation:
            return self._refusal[0] if self._refusal[1] > 0 else ""
        if aimed.after.phase is Phase.LOST:
            return refusal_text(SessionRefusal.POPS)
        return _("This misses the toll! Press again to do it anyway.")

    def _draw_plans(self, canvas: Canvas, aimed: Plan) -> None:
        session, view = self._session, self.view
        camera, leader = view.camera(canvas), session.leader
        aim_overlay.keep_aim_clear(canvas, camera, session.aims[leader])
        draw_plan(canvas, camera, session.run.shaft, aimed, player_colour(canvas, leader))
        for player, aim in enumerate(session.aims):
            if player != leader and aim.planned and player in session.party.humans:
                wish = aim_overlay.Plan(player, preview(aim.state, aim.action), leads=False, with_path=False)
                aim_overlay.draw_ghost(canvas, camera, view.theme, wish)
        aim_overlay.draw_ghost(
            canvas, camera, view.theme, aim_overlay.Plan(leader, aimed.previewed, True, True)
        )

    def _draw_words(self, canvas: Canvas, layout: ShaftLayout, glyphs: Glyphs) -> None:
        session, run = self._session, self.view.run
        aim, topic = session.aims[session.leader], self._pointed
        if teaches(run) and not (session.riding or session.state.over):
            room = layout.on_right(224, 780)
            top = draw_remarks(canvas, room, lesson(run.shaft, is_mouse(glyphs)), glyphs) - 24
            room = FRect(room.x, top, room.w, room.bottom - top)
        else:
            room = self.view.draw_keeper(canvas)
            held = run.shaft.hand[aim.slot] if aim.slot is not None else None
            under = topic_at(run.shaft, aim.cell) if aim.planned and not self._context.by_mouse else None
            topic = topic or under or (Topic(held) if held else None)
        if topic:
            room = room.move_to(h=max(room.h, 280), bottom=room.bottom)
            draw_card(canvas, room, topic, topic.sentence(run.rules))

    def _draw_buttons(self, canvas: Canvas, layout: ShaftLayout, glyphs: Glyphs) -> None:
        session, by_mouse = self._session, is_mouse(glyphs)
        aim, has_sides = session.aims[session.leader], self.settled and session.plan.has_sides
        room = layout.on_left(692, 204)
        if len(session.party.humans) > 1:
            draw_badge(canvas, session.leader, (room.x + 34, layout.left.bottom - 44), 60)
            name = player_name(session.party, session.leader)
            write(
                canvas,
                name,
                (room.x + 80, layout.left.bottom - 44),
                SIGN.tinted(player_colour(canvas, session.leader)),
                room=380,
            )
        side = Button(OTHER_SIDE, _("Other side"), has_sides, icon="mirror")
        if by_mouse:
            side = side._replace(label=_("Wheel: other side"))
        if session.state.phase is not Phase.TOKEN or session.riding:
            buttons = [Button(Command.CONFIRM, _("Float on")), side] if has_sides else []
        else:
            buttons = [Button(Command.AWAY, _("Throw away"), icon="bin")]
            if self.settled and session.may_ride:
                ride = (
                    (Command.COAST, _("Ride to the exit"))
                    if by_mouse
                    else (Command.AWAY, _("Hold: ride to the exit"))
                )
                buttons.append(Button(*ride, bright=True))
            buttons += [side] * has_sides
            buttons += [Button(Command.ROTATE, _("Rotate"))] * aim.can_rotate
            buttons += [Button(Command.NEXT, _("Next token"))] * (not by_mouse)
        if self.settled and aim.choices and aim.choices[0].verb is TURN:
            draw_turn_uses(canvas, room, aim, glyphs)
            room.y += 72
        draw_buttons(canvas, room, buttons[:3], glyphs)
        if room.y < layout.left.y + 700:
            draw_buttons(canvas, room.move(0, 204), buttons[3:4], glyphs)
        self._draw_corner(canvas, layout, glyphs)

    def _draw_corner(self, canvas: Canvas, layout: ShaftLayout, glyphs: Glyphs) -> None:
        corner = layout.on_right(1010, 204)
        if not is_mouse(glyphs):
            draw_buttons(
                canvas, corner.move_to(w=250), [Button(LOOK, _("Explain"), bright=self._looking)], glyphs
            )
        draw_buttons(
            canvas, corner.move_to(w=212, right=corner.right), [Button(Command.PAUSE, _("Pause"))], glyphs
        )

    def _draw_tally(self, canvas: Canvas, layout: ShaftLayout, tally: Tally, glyphs: Glyphs) -> None:
        bottom = tally.draw(canvas, layout.on_right(214, 780))
        if tally.done:
            label = _("Results") if self._session.run.over else _("To the stall")
            room = FRect(layout.right.x + 60, bottom + 14, 410, 204)
            draw_buttons(canvas, room, [Button(Command.CONFIRM, label, bright=True)], glyphs)
        if topic := self._pointed:
            draw_card(canvas, layout.on_left(692, 340), topic, topic.sentence(self.view.run.rules))
