"""What each step of a hint says."""

from collections.abc import Iterator

from game.engine.actions import PLACED, Verb
from game.engine.grid import cell_name
from game.language import _
from game.modes.turns.hints import Hints, HintStep
from game.playfield.hud.state import Remark, Tone
from game.playfield.messages import TOKEN_NAMES, choice_name


def hint_remarks(hints: Hints, idea: str) -> Iterator[Remark]:
    if words := _words(hints, idea):
        yield Remark(words, Tone.ADVICE)
        if words == idea:  # in a balloon of its own, which is left out if the idea needs the room
            yield Remark(_("Ask again to see how."), Tone.NOTE)
        elif hints.offers_rescue and not hints.hopeless:
            yield Remark(_("That is a guess. Ask again to go back to where a win is sure."), Tone.NOTE)


def _words(hints: Hints, idea: str) -> str:
    advice = hints.advice
    if hints.thinking:
        return _("Thinking…")
    if advice is None or not hints.told:
        return ""
    if hints.hopeless and not hints.offers_rescue:
        return _("It cannot be won from here.")
    if hints.hopeless:
        return _("It cannot be won from here. Ask again to go back to where it could.")
    if hints.told is HintStep.THE_IDEA:
        return idea if hints.in_words else _route_words(hints)
    if advice.verb is Verb.CARD:
        return _("Try row {row}.").format(row=advice.row)
    if advice.verb not in PLACED:
        return _("Try this: {choice}").format(choice=choice_name(advice))
    steps = {
        HintStep.WHICH_TOKEN: _("Try this token: {token}. Ask again to see where."),
        HintStep.WHERE: _("It goes on {cell}. Ask again to have it aimed."),
        HintStep.THE_PLAY: _("Like this. Try it here, on {cell}."),
    }
    return steps[hints.told].format(token=_(TOKEN_NAMES[PLACED[advice.verb]]), cell=cell_name(advice.cell))


def _route_words(hints: Hints) -> str:
    if not hints.route:
        return _("No sure way home was found from here. Ask again for the best guess.")
    if hints.misses_dew:
        return _("The white arrows lead towards home, but not past all the dew. Ask again to see how.")
    return _("Send the bubble along the white arrows. Ask again to see how.")
