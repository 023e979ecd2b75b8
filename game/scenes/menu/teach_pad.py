"""Learns the layout of a joystick that SDL does not know, one press at a time."""

from __future__ import annotations

from pygame import FRect

from game.audio.cues import Cue
from game.input.bindings import PAD, Bindings
from game.intents import ARROWS, Command, Device, Intent
from game.language import _
from game.playfield.messages import COMMANDS
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.routes import BACK, Transition
from game.scenes.scene import Scene
from game.scenes.views.device_pictures import draw_pad
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.palette import GOLD, INK, MINT
from game.ui.text import BANNER, BODY, TITLE, paragraph, write
from game.ui.widgets import columns, draw_footer, draw_hanging_sign

_NEEDED = (Command.CONFIRM, Command.BACK, *ARROWS, Command.ROTATE, Command.NEXT, Command.PAUSE)
_STEPS = (*_NEEDED, Command.AWAY, Command.JUMP, Command.HINT, Command.REDO)
_TIMEOUT = 20  # seconds; the device may be a wheel or a sensor that nobody is holding


class TeachPadScene(Scene):
    overlay = True

    def __init__(self, context: Context, destination: routes.TeachPad) -> None:
        super().__init__(context)
        self._device = destination.device
        self._sources: list[str] = []  # an empty one is a step that was skipped
        self._controls = [Bindings().control(PAD, command) for command in _STEPS]
        self._idle = 0.0

    def admits(self, device: Device) -> bool:
        return True

    def handle(self, intent: Intent) -> Transition | None:
        if intent.device != self._device:
            return BACK if intent.command in (Command.BACK, Command.ESCAPE) else None
        self._idle = 0
        if intent.control not in self._sources:
            self._sources.append(intent.control)
        elif intent.control == self._sources[0] and len(self._sources) >= len(_NEEDED):
            self._sources.append("")
        else:
            self.context.speaker.play(Cue.REFUSE)
            return None
        self.context.speaker.play(Cue.SELECT, len(self._sources) - 1)
        if len(self._sources) < len(_STEPS):
            return None
        if pad := self.context.devices.pads.get(self._device):
            layout = {
                control: source
                for control, source in zip(self._controls, self._sources, strict=True)
                if source
            }
            self.context.profile.change(pad_mappings=self.context.settings.pad_mappings | {pad.guid: layout})
            self.context.toasts.add(_("The gamepad is ready, and will be remembered."))
        return BACK

    def update(self) -> Transition | None:
        self._idle += TICK
        return BACK if self._idle > _TIMEOUT or self._device not in self.context.devices.pads else None

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.page.center
        step = len(self._sources)
        draw_hanging_sign(canvas, FRect(x - 660, y - 440, 1320, 850))
        write(canvas, _("A new gamepad! Press the button for:"), (x, y - 350), TITLE, "center", room=1220)
        write(canvas, _(COMMANDS[_STEPS[step]]), (x, y - 255), BANNER, "center")
        draw_pad(canvas, (x, y), "xbox", self._controls[step])
        for at, box in enumerate(columns(FRect(x - 450, y + 200, 900, 56), len(_STEPS), 14)):
            canvas.panel(box, MINT if at < step else GOLD if at == step else INK, radius=28, lip=4)
            if at < step:
                canvas.icon("check", box.center, 30, INK)
        if step >= len(_NEEDED):
            about = _("Out of buttons? Press the first one again to skip this.")
            paragraph(canvas, about, FRect(x - 600, y + 290, 1200, 100), BODY._replace(size=32), centred=True)
        draw_footer(canvas, [(Command.BACK, _("Back"))], self.context.glyphs())
