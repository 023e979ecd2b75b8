"""Hints, rescue, the teammate and the process that they think in."""

import math
import time

import pytest

from game.app.worker import ProcessWorker
from game.engine import deal, legal_actions
from game.engine.notation import parse_cell
from game.input.party import Player
from game.input.targets import AtSlot
from game.intents import Command
from game.modes.turns import advice_job
from game.solver.advice import Advice
from game.solver.hints import hint
from game.solver.jobs import Job
from tests.support.boards import SHORT
from tests.support.rig import InstantWorker, Rig, record_of

# The turn sends the bubble into the wall; the loss comes two actions after the mistake.
DOOMED = record_of(SHORT, "turn,fan", "turn left,fan F5 down,drift")


class SlowWorker(InstantWorker):
    def ask(self, question, *arguments):
        self.job, self.answer = Job(), question(*arguments)
        return self.job

    def finish(self):
        self.job.done, self.job.answer = True, self.answer


def test_a_hint_comes_in_four_steps_and_is_not_punished(rig):
    rig.play(record_of(SHORT, "spikes,fan", open_bag=True))
    advice = hint(rig.state)
    for words in ("white arrows", "Try this token", "It goes on", "Like this"):
        rig.key("H")
        assert words in rig.text
    rig.key("SPACE")
    assert rig.played == [str(advice)]
    while rig.screen == "Play":
        rig.key("H", "H", "H", "H", "SPACE")
        rig.settle()
    assert "Home!" in rig.text
    assert "No hints, no undo" not in rig.text


def test_an_answer_about_an_earlier_position_is_dropped(tmp_path):
    worker = SlowWorker()
    with Rig(tmp_path, worker=worker) as rig:
        rig.play(record_of(SHORT, "spikes,fan"))
        rig.key("H")
        assert "Thinking…" in rig.text
        rig.key("F", "F")
        worker.finish()
        rig.settle()
        assert rig.game.hints.advice is None
        assert "Try" not in rig.text


def test_after_a_pop_a_hint_goes_back_to_the_real_mistake(rig):
    rig.play(DOOMED)
    rig.settle()
    rig.click_text("Hint")
    rig.wait()
    assert (rig.screen, rig.played) == ("Play", [])
    assert "Went back 3 steps" in rig.text


def test_after_a_guess_the_next_step_looks_into_the_bag_and_goes_back(rig, monkeypatch):
    monkeypatch.setattr(
        advice_job, "advise", lambda state, _score: Advice(legal_actions(state)[0], guess=True)
    )
    rig.play(record_of(SHORT, "turn,fan,spikes", "turn left"))
    rig.key("H", "H", "H", "H")
    assert "That is a guess" in rig.text and rig.session.assists == {"hint"}
    rig.key("H")
    rig.wait()
    assert (rig.played, rig.session.assists) == ([], {"hint", "rescue", "undo"})


def test_the_pause_menu_has_no_help_of_its_own(rig):
    rig.play(record_of(SHORT, "fan,spikes", "fan B2 right"))
    assert [item.key for item in rig.game.pause_items()] == ["restart"]


def test_show_me_plays_a_winning_line(rig):
    rig.play(DOOMED)
    rig.settle()
    rig.click_text("More")
    assert "Back to where it can be won" in rig.text
    rig.click_text("Show me a win")
    rig.until(lambda: rig.screen == "Replay" and not rig.scene.playing)
    assert rig.scene.recording.history.state.status == "won"


def test_a_computer_takes_its_own_turns_and_undo_goes_back_past_them(rig):
    rig.context.party.seat([Player(), Player(computer=True)])
    rig.play(record_of(SHORT, "bounce,fan,bounce", players=2))
    rig.key("F", "F", "SPACE")
    assert len(rig.played) == 1
    rig.until(lambda: rig.session.actor == 0)
    assert rig.session.history.steps[1].player == 1
    rig.key("Q")
    assert rig.played == []


def test_the_title_screen_plays_by_itself_when_left_alone(rig):
    rig.until(lambda: rig.scene.demo and rig.scene.demo.history.state.status == "won", ticks=6000)
    rig.key("RIGHT")
    rig.wait(35)
    assert rig.scene.demo is None


def test_the_daily_deal_counts_towards_the_streak(rig):
    rig.click_items("board", "daily")
    rig.key("SPACE")
    assert rig.game.variant.metadata.mode == "daily"
    assert rig.game.variant.metadata.par


def answer_to(worker, job):
    while not job.done:
        worker.poll()
        time.sleep(0.01)
    return job.answer


def test_the_worker_answers_can_be_interrupted_and_reports_its_faults():
    worker = ProcessWorker()
    try:
        endless = worker.ask(time.sleep, 3600)
        worker.poll()
        assert not endless.done
        state = deal("worker").start()
        assert answer_to(worker, worker.ask(hint, state)) == hint(state)
        assert (endless.done, endless.answer) == (True, None)
        with pytest.raises(ValueError, match="invalid literal"):
            answer_to(worker, worker.ask(int, "x"))
    finally:
        worker.close()


def test_a_hint_in_a_lost_puzzle_says_so_and_leads_back(rig):
    rig.play(record_of(SHORT, "fan,spikes", "fan F5 down", open_bag=True))
    rig.key("H")
    assert "It cannot be won from here" in rig.text
    rig.key("H")
    rig.wait()
    assert rig.played == []


@pytest.mark.parametrize("last", ["spikes", "obstacle"])
def test_a_hint_with_a_closed_bag_never_aims_a_play_that_pops(rig, last):
    ledge = "###E#### #......# #......# #......# #.###..#" + " #......#" * 4 + " ###S####"
    bag = f"bounce,bounce,bounce,{last},fan,teleport,fan,turn"
    rig.play(record_of(ledge, bag, "bounce G1,bounce G2,bounce G3"))
    rig.key("H")
    assert "It cannot be won from here" in rig.text
    rig.key("H")
    rig.wait()
    assert len(rig.played) < 3


def test_a_hint_is_not_hidden_by_an_aim_left_on_an_illegal_cell(rig):
    rig.play(record_of(SHORT, "bounce"))
    rig.point(rig.cell(parse_cell("E4")))
    rig.click_button(Command.HINT)
    assert "white arrows" in rig.text


def test_out_of_the_way_stays_under_the_mouse_whatever_the_token(rig):
    rig.play(record_of(SHORT, "fan,spikes,teleport,bounce"))
    places = set()
    for slot in range(4):
        rig.click(rig.spot(AtSlot(slot)))
        places.add(tuple(rig.spot(Command.AWAY)))
    assert len(places) == 1


def test_out_of_the_way_says_what_its_second_press_does(rig):
    rig.play(record_of(SHORT, "spikes,spikes"))
    rig.click_text("Out of the way")
    assert not rig.played
    rig.click_text("Leave it there")
    assert len(rig.played) == 1


def test_the_pause_names_no_button_that_a_mouse_does_not_have(rig):
    rig.play(record_of(SHORT, "fan,spikes"))
    rig.key("ESCAPE")
    assert "Next spot" in rig.text
    rig.click_items("resume")
    rig.click_button(Command.PAUSE)
    assert "Rotate" in rig.text and "Next spot" not in rig.text


def test_the_countdown_to_a_pop_leaves_the_gap_in_a_ledge_in_view(rig):
    rig.play(record_of("###E## #....# ##.### #....# #....# #....# #S####", "fan"))
    gap = rig.cell(parse_cell("C4"))
    rig.app.draw()
    (countdown,) = [
        line.box for line in rig.canvas.written if line.text == "3" and abs(line.box.centery - gap[1]) < 40
    ]
    assert math.dist(countdown.center, rig.cell(parse_cell("B4"))) < math.dist(countdown.center, gap)


def test_the_countdown_to_a_pop_beside_the_exit_stands_on_the_far_side(rig):
    rig.play(record_of("###E####" + " #......#" * 5 + " ##S#####", "fan"))
    pop = rig.cell(parse_cell("C6"))
    rig.app.draw()
    (countdown,) = [line.box for line in rig.canvas.written if line.text == "5" and line.box.y < pop[1]]
    assert countdown.right < pop[0]
