"""A puzzle's flaws and verdicts, as text."""

from __future__ import annotations

from game.engine.flaws import Finding, Flaw
from game.engine.grid import LEFT, RIGHT, UP, cell_name, each_cell
from game.language import N_, _, ngettext
from game.modes.workshop.level_check import LevelCheck
from game.playfield.messages import moves_text
from game.scenes.map_kind import Statement, Verdict
from game.storage.levels.draft import LevelDraft

AIR_NAMES = {UP: N_("Air: up"), RIGHT: N_("Air: right"), LEFT: N_("Air: left")}
_FLAWS = {
    Flaw.NO_ENTRANCE: N_("There is no entrance"),
    Flaw.TWO_ENTRANCES: N_("More than one entrance"),
    Flaw.NO_EXIT: N_("There is no exit"),
    Flaw.TWO_EXITS: N_("More than one exit"),
    Flaw.STRAY_ENTRANCE: N_("A door goes in the wall, not in a corner"),
    Flaw.STRAY_EXIT: N_("A door goes in the wall, not in a corner"),
    Flaw.OPEN_RING: N_("The wall has a gap"),
    Flaw.BLOCKED_DOORSTEP: N_("A door is blocked"),
    Flaw.FACING_TELEPORTS: N_("Teleports face each other"),
    Flaw.SHARED_MOUTH: N_("Two teleports pull from one cell"),
    Flaw.DEADLY_START: N_("The bubble would pop at once"),
    Flaw.STRAY_DROP: N_("A drop lies in the wall"),
    Flaw.DOUBLE_DROP: N_("Two drops on one cell"),
}
_VERDICTS = {
    Verdict.UNFINISHED: (N_("Not finished"), "pencil"),
    Verdict.THINKING: (N_("Thinking…"), "clock"),
    Verdict.IMPOSSIBLE: (N_("Cannot be won"), "cross"),
    Verdict.NOT_FOUND: (N_("No win found"), "zoom"),
}


def flaw_text(finding: Finding) -> str:
    return _(_FLAWS[finding.flaw])


def _par_in_play(draft: LevelDraft) -> int | None:
    """Return the par, or None in a dew level, whose stars do not depend on moves."""
    return None if draft.dew or draft.gold else draft.par


def verdict_line(verdict: Verdict, draft: LevelDraft, check: LevelCheck | None) -> Statement:
    """The par is the draft's own, as it is in play. It gets a tick only if a known win reaches it."""
    if check and check.win:
        moves = check.win.moves
        if par := _par_in_play(draft):
            return Statement(_("Par {moves}").format(moves=par), "check" if moves <= par else "warning")
        text = ngettext("Win in {count} move", "Win in {count} moves", moves)
        return Statement(text.format(count=moves), "check")
    text, icon = _VERDICTS[verdict]
    return Statement(_(text), icon)


def details(draft: LevelDraft, check: LevelCheck | None) -> list[Statement]:
    """Return what else is known of a level. Only what is proven is called impossible."""
    if check is None:
        return [Statement(_placed(finding), "warning") for finding in draft.findings]
    if check.win is None:
        if check.verdict is Verdict.IMPOSSIBLE:
            return [Statement(_("Clear a way, or add a token to the queue"), "hint")]
        return [Statement(_("Win it yourself, and that counts"), "hint")] * check.answered
    return [_about_moves(draft, check.win.moves, check.proven), *_about_dew(check), *_about_tokens(check)]


def _about_moves(draft: LevelDraft, moves: int, proven: bool) -> Statement:
    par = _par_in_play(draft) or moves
    if par == moves:
        text = _("Winnable, and no win is shorter") if proven else _("Winnable; a shorter win may exist")
        return Statement(text, "flag")
    text = _("Shortest win: {moves}") if proven else _("Shortest win found: {moves}")
    return Statement(text.format(moves=moves_text(moves)), "flag" if moves < par else "warning")


def _placed(finding: Finding) -> str:
    cells = [cell_name(cell) for cell in each_cell(finding.cells)]
    places = ", ".join(cells[:2] + ["…"] * (len(cells) > 2))
    flaw = flaw_text(finding)
    return _("{flaw}: {cells}").format(flaw=flaw, cells=places) if cells else flaw


def _about_dew(check: LevelCheck) -> list[Statement]:
    if check.dew is None:
        return []
    total, missed = check.setup.drops.bit_count(), check.dew.best.missed.bit_count()
    if not missed:
        return [Statement(_("All the dew can be had"), "drop")]
    text = (
        ngettext("At most {taken} of {total} drop", "At most {taken} of {total} drops", total)
        if check.dew.proven
        else ngettext("Best found: {taken} of {total} drop", "Best found: {taken} of {total} drops", total)
    )
    return [Statement(text.format(taken=total - missed, total=total), "drop")]


def _about_tokens(check: LevelCheck) -> list[Statement]:
    if check.spare is None or not check.setup.bag:
        return []
    if not (count := len(check.spare.places)):
        if check.spare.proven:
            return [Statement(_("No single token can be left out"), "check")]
        return [Statement(_("No spare token found, but there may be one"), "zoom")]
    text = ngettext("Can be won without {count} token", "Can be won without {count} tokens", count)
    return [Statement(text.format(count=count), "cross")]
