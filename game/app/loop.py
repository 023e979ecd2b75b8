"""The main loop: events, then the fixed ticks that are due, then one interpolated frame."""

from __future__ import annotations

import logging
import os
import threading
from bisect import bisect_left
from pathlib import Path
from time import monotonic, time

import pygame

from game.app.input_gate import InputGate
from game.app.modes import mode_classes
from game.app.pacing import Pacer, frame_rate_on
from game.app.scene_stack import SceneStack
from game.app.window import Window
from game.app.worker import ProcessWorker
from game.audio.cues import Cue
from game.audio.speaker import Speaker
from game.input.devices import Devices
from game.input.pad_mappings import MAPPINGS_FILE, load_mappings
from game.input.party import Party
from game.intents import ARROWS, MOUSE, Command, Intent
from game.language import LANGUAGES, use_language
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.dialogs.save_transfer import importing, upgrading
from game.scenes.dialogs.working import WorkingScene
from game.scenes.file_opening import cannot_open, opening
from game.scenes.menu.teach_pad import TeachPadScene
from game.scenes.views.proposal_signs import draw_proposals
from game.storage.characters import names_in
from game.storage.errors import BadFile
from game.storage.levels import campaign
from game.storage.profile import Profile
from game.storage.saves.transfer import loose_saves
from game.storage.settings import Settings
from game.timing import TICK, TICKS_A_SECOND
from game.ui.canvas import Accessibility, Outfit

LONGEST_FRAME = 0.25  # seconds; time beyond this is dropped after a stall, not caught up
LONGEST_STALL = 3  # seconds; after a longer one, such as sleep, a real-time game pauses
MINIMISED_FRAME_RATE = 8
KEEP_AWAKE_TICKS = 5 * 60 * 60  # ticks with no input, after which nobody is playing
_RESTS_AFTER = 5 * 60, 30 * 60  # ticks with no input; each halves the frame rate of a still screen
_READ_LEVELS_AT = 30  # ticks
_DOUBLE_CLICK = 0.5  # seconds
_ROUNDING = 1e-7
_DRAGS = (pygame.WINDOWMOVED, pygame.WINDOWRESIZED)


class App:
    def __init__(self, profile: Profile, worker: ProcessWorker | None = None) -> None:
        self.window = Window(profile)
        self._worker = worker or ProcessWorker()
        bad_mappings = _load_mappings(profile.folder / MAPPINGS_FILE)  # before any pad is opened
        party = Party()
        self.context = Context(profile, Speaker(), Devices(self.window.target_at, party), self._worker, party)
        self.context.party.names = names_in(profile.settings.characters)
        self.context.modes = [mode(self.context) for mode in mode_classes()]
        self._applied: Settings | None = None
        self._apply_settings()
        if bad_mappings:
            self.context.toasts.add(cannot_open(bad_mappings))
        self.stack = SceneStack(self.context, self.window.canvas)
        self.gate = InputGate(self.context, self.stack)
        self.running = True
        self.ticks = 0
        self._last_input = 0
        self._owed = 0.0
        self._must_upgrade = bool(loose_saves(profile))

    def run(self) -> None:
        pacer, now = Pacer(), time()
        while self.running:
            seconds = pacer.wait(self.frame_rate)
            # On Linux and macOS the pacer's clock stops while the machine sleeps. The time of day does not.
            before, now = now, time()
            self.frame(now - before if now - before > LONGEST_STALL else seconds)

    @property
    def frame_rate(self) -> float:
        if self.window.minimised:
            return MINIMISED_FRAME_RATE
        still = not (self.stack.fading or self.stack.top.animating)
        halvings = bisect_left(_RESTS_AFTER, self.ticks - self._last_input) if still else 0
        return frame_rate_on(self.window.refresh_rate) / (1 << halvings)

    def frame(self, seconds: float) -> None:
        self.advance(seconds)
        if not self.window.minimised and self.draw():
            self.window.show_frame()

    def advance(self, seconds: float) -> None:
        """Do all of a frame but the drawing."""
        if self._must_upgrade:  # only now, so that it is on top of whatever the command line has opened
            self._must_upgrade = False
            self.follow(upgrading(self.context))
        asked = monotonic()
        events = pygame.event.get()
        # Windows blocks in that call while the window is dragged, and Rush must not jump afterwards.
        dragged = monotonic() - asked > LONGEST_FRAME and any(event.type in _DRAGS for event in events)
        if dragged or seconds > LONGEST_STALL:
            self.follow(self.stack.top.interrupt())
        for event in events:
            self._handle(event)
        self.window.update(min(seconds, LONGEST_FRAME))
        self._worker.poll()
        self._owed += 0 if self.window.minimised else min(seconds, LONGEST_FRAME)
        while self._owed > TICK - _ROUNDING:
            self._owed -= TICK
            self._tick()
        self._apply_settings()
        self._tell_desktop()
        context = self.context
        context.profile.writer.check()
        for notice in context.profile.take_notices():
            context.toasts.add(notice, vital=True)
            context.speaker.play(Cue.NOTICE)
        context.speaker.update(seconds)

    def draw(self) -> bool:
        """Draw a frame, and return whether it is complete."""
        canvas = self.window.begin_frame()
        canvas.cast = self.context.party.characters
        canvas.outfit = Outfit(self.context.settings.bubble_look, self.context.settings.trail_look)
        canvas.lag = max(0, round(self._owed, 6))
        canvas.time = self.ticks * TICK + canvas.lag
        whole = self.stack.draw(canvas)
        draw_proposals(canvas, self.context.proposals, self.context.party, self.context.glyphs)
        self.context.toasts.draw(canvas, self.stack.top.toast_margin(canvas))
        return whole

    def open(self, path: Path, *, keep: bool = False) -> None:
        self.follow(opening(self.context, path, keep=keep))

    def follow(self, transition: routes.Transition | None) -> None:
        if transition and transition.quit:
            self.running = False
        elif transition:
            self.stack.follow(transition)
            self.gate.sync_with_scene()  # before another can take its place, and inherit its owner
        self.context.devices.set_typing(self.stack.top.takes_text)

    def finish_saving(self) -> None:
        """Save the window's size and the open screens, and wait until everything is on the disk."""
        self.window.remember()
        for scene in self.stack.scenes:
            scene.save_now()
        self.context.profile.writer.flush()

    def close(self) -> None:
        try:
            self.finish_saving()
        finally:
            self.context.profile.close()
        self._worker.close()
        self.context.speaker.close()
        self.window.close()

    def _handle(self, event: pygame.Event) -> None:
        context = self.context
        self.window.handle(event)
        context.speaker.handle(event)
        context.speaker.set_muted(self.window.silent)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.follow(self.stack.top.interrupt())
        elif event.type == pygame.DROPFILE and not isinstance(self.stack.top, WorkingScene):
            if os.path.isdir(event.file):  # noqa: PTH112 - this one never raises
                self.follow(self.stack.top.interrupt())
                self.follow(importing(context, Path(event.file)))
            else:
                self.open(Path(event.file), keep=True)
        elif (
            event.type == pygame.MOUSEBUTTONDOWN
            and self.stack.age < _DOUBLE_CLICK
            and getattr(event, "clicks", 1) > 1
        ):
            return  # the second half of a double click was aimed at the screen before
        for intent in context.devices.intents(event):
            self._deliver(intent)
        for device in context.devices.take_unplugged():
            context.party.unplug(device)

    def _deliver(self, intent: Intent) -> None:
        if intent.command in ARROWS or not intent.repeat:
            self._last_input = self.ticks
        elif intent.command in (Command.FULL_SCREEN, Command.UNMAPPED):
            return
        if intent.command is Command.FULL_SCREEN:
            self.window.toggle_fullscreen()
        elif intent.command in (Command.CONFIRM, Command.CLICK) and self.stack.loading:
            return  # it was meant for the screen that is still up
        elif intent.command is Command.UNMAPPED and not isinstance(self.stack.top, TeachPadScene):
            if intent.control.startswith("button"):  # an axis may move with nobody near it
                self.follow(routes.Transition(routes.TeachPad(intent.device)))
        else:
            self.follow(self.gate.deliver(intent))

    def _tick(self) -> None:
        self.ticks += 1
        if self.ticks % TICKS_A_SECOND == 0:
            self.context.profile.every_second()
        # Too slow both for the start and for the frame that first needs them.
        if self.ticks == _READ_LEVELS_AT:
            threading.Thread(target=campaign, daemon=True).start()
        for intent in self.context.devices.tick():
            self._deliver(intent)
        self.follow(self.gate.tick())
        self.context.toasts.update()
        for mode in self.context.modes:
            self.follow(mode.update())
        self.follow(self.stack.update())

    def _apply_settings(self) -> None:
        context, settings = self.context, self.context.settings
        if settings is self._applied:
            return
        self._applied = settings
        use_language(_system_language() if settings.language == "auto" else settings.language)
        self.window.canvas.look = Accessibility(
            settings.high_contrast, settings.large_text, settings.reduced_motion
        )
        self.window.set_graphics(settings.graphics)
        self.window.set_fullscreen(settings.fullscreen)
        context.speaker.set_volumes(settings.music_volume, settings.effects_volume, settings.wind_volume)
        context.devices.apply(settings)

    def _tell_desktop(self) -> None:
        devices, party = self.context.devices, self.context.party
        beside_pads = len(party.humans) > 1 and party.player_for(MOUSE, None) is not None
        self.window.show_pointer(not devices.pad_in_use or (beside_pads and devices.mouse.used))
        # The system does not count a pad's presses as user activity, not even in a menu.
        playing = self.stack.top.in_game or devices.latest in devices.pads
        self.window.keep_awake(playing and self.ticks - self._last_input < KEEP_AWAKE_TICKS)


def _load_mappings(path: Path) -> BadFile | None:
    try:
        if os.path.lexists(path):
            load_mappings(path)
    except BadFile as error:
        logging.getLogger(__name__).warning("%s", error)
        return error
    return None


def _system_language() -> str:
    wanted = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in wanted if code in LANGUAGES), "en")
