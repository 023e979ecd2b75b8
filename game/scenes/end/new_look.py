"""The sign on the results that announces a new look."""

from pygame import FRect

from game.language import _, ngettext
from game.playfield.board.look_samples import draw_look
from game.scenes.context import Context
from game.storage.looks import BODIES, Look, unseen
from game.ui.canvas import Canvas
from game.ui.palette import MINT
from game.ui.text import BANNER, TAG, write
from game.ui.widgets import AtItem, draw_glow, draw_hanging_sign

HEIGHT = 128


def take_new_looks(context: Context) -> list[Look]:
    """Return the looks that the player has not heard of, and note that now they have."""
    profile = context.profile
    looks = [feat.look for feat in unseen(context.feats(), profile.progress)]
    looks = [look for look in looks if f"announced:{look.id}" not in profile.progress.tips]
    for look in looks:
        profile.tip_seen(f"announced:{look.id}")
    return looks


def draw_new_looks(canvas: Canvas, sign: FRect, looks: list[Look], focus: float) -> None:
    look = looks[-1]
    draw_glow(canvas, sign, focus)
    draw_hanging_sign(canvas, sign)
    canvas.hotspot(sign, AtItem("looks"))
    draw_look(canvas, look, (sign.x + 70, sign.centery + 4), 108 if look in BODIES else 60)
    x, room = sign.centerx + 56, sign.w - 150
    several = ngettext("{count} new look!", "{count} new looks!", len(looks)).format(count=len(looks))
    heading = several if len(looks) > 1 else _("A new look!")
    write(canvas, heading, (x, sign.y + 36), TAG.tinted(MINT), "center", room=room)
    write(canvas, _(look.name), (x, sign.y + 86), BANNER._replace(size=40), "center", room=room)
