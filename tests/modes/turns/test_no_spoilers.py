"""The game never picks the answer, and never asks a question that has only one."""

import pytest

from game.engine import parse_action
from game.engine.actions import KEEP
from game.engine.grid import row_of
from game.engine.notation import parse_cell
from game.engine.preview import preview
from game.input.party import Party
from game.intents import KEYS_LEFT, Command, Intent
from game.modes.journey.variant import Campaign
from game.modes.turns.final_board import board_as_travelled
from game.modes.turns.ranked_placements import ranked_placements
from game.modes.turns.routes import Play
from game.modes.turns.seating import Seating
from game.modes.turns.session import TurnSession
from game.playfield.board.bubble_pose import mood_and_gaze
from game.scenes.routes import home
from game.storage.history import History
from game.storage.levels import campaign_levels, shipped_level
from game.storage.metadata import Assist
from tests.support.boards import SHORT
from tests.support.rig import record_of


def session_of(setup, actions=()):
    return TurnSession(History(setup, actions), Seating(setup, Party()))


def press(session, *commands):
    for command in commands:
        session.handle(Intent(command, KEYS_LEFT, 0))
        session.tick()


@pytest.mark.parametrize("level", campaign_levels(), ids=lambda level: level.id)
def test_confirm_alone_wins_no_level_nor_its_last_real_choice(level):
    needed = [
        at
        for at, (state, action) in enumerate(
            zip(History(level.setup, level.solution).states, level.solution, strict=False)
        )
        if action.token and action.verb is not KEEP and preview(state).path.wins_in is None
    ]
    for start in {0, needed[-1]}:
        session = session_of(level.setup, level.solution[:start])
        for _ in range(60):
            press(session, *[Command.CONFIRM] * (not session.state.over))
        assert session.state.status != "won"


def test_next_spot_reads_up_the_board_whatever_the_path():
    for level in campaign_levels():
        state = level.setup.start()
        for token in state.turns.playable():
            cells = [cell for cell in ranked_placements(state, token) if row_of(cell) >= row_of(state.bubble)]
            assert cells == sorted(cells)


def test_smart_aim_starts_on_a_useful_play_and_counts_as_help(rig):
    rig.context.profile.change(smart_aim=True)
    rig.open(Campaign.start(shipped_level("along-the-roof")))
    while not rig.state.over:
        rig.key("SPACE")
    assert (rig.state.status, rig.session.assists) == ("won", {Assist.SMART_AIM})


def test_a_side_that_alone_survives_is_taken_recorded_and_undone_with_its_move():
    session = session_of(record_of(SHORT, "bounce,fan", bubble=parse_cell("F1")).setup)
    session.play(parse_action("bounce F2"), 0)
    assert [str(action) for action in session.history.actions] == ["bounce F2", "steer left"]
    press(session, Command.UNDO)
    assert session.history.actions == ()


def test_a_real_choice_of_side_is_asked_and_has_no_default():
    session = session_of(record_of(SHORT, "bounce,fan", bubble=parse_cell("D4")).setup)
    session.play(parse_action("bounce D5"), 0)
    press(session, Command.CONFIRM)
    assert session.state.phase == "side"
    press(session, Command.RIGHT)
    assert session.state.bubble == parse_cell("E5")


def test_with_the_path_off_a_winning_and_a_losing_board_look_and_answer_alike(rig):
    rig.context.profile.change(path_preview=False)
    rig.key("W")
    seen = []
    for bubble in ("E2", "D2"):  # one is bound for home, and the other for the ledge
        rig.app.follow(home(Play(record_of(SHORT, "spikes,spikes", bubble=parse_cell(bubble)))))
        rig.wait(100)
        seen.append((rig.text, mood_and_gaze(rig.game.playback, 0, foresees=False)))
        rig.key("F")
        assert rig.played == []
        rig.key("SPACE")
        assert len(rig.played) == 1
    assert seen[0] == seen[1]


def test_the_final_picture_leaves_out_what_was_laid_across_the_path_later():
    line = "fan B2 right,spikes D1,drift,drift"
    history = History.of(record_of(SHORT, "fan,spikes", line))
    board = board_as_travelled(history)
    assert (board.spikes, board.fans) == (0, history.state.board.fans)


def test_it_keeps_what_the_bubble_came_back_to():
    line = "fan B2 right,spikes F1,fan F4 left"
    history = History.of(record_of(SHORT, "fan,spikes,fan", line))
    assert board_as_travelled(history) == history.state.board


def test_a_tail_wind_into_a_teleport_passes_over_no_cell():
    rows = "######E# #......# #......# #......# #U.....# #......# #^.....# ####S###"
    history = History.of(record_of(rows, "spikes,spikes", "spikes G5,spikes G2", bubble=parse_cell("B2")))
    assert board_as_travelled(history) == history.state.board
