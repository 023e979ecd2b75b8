"""The short form of `tests.tools.power_cut`, and proof that its checks can fail."""

from random import Random

import pytest

from tests.support.pastimes import PASTIMES
from tests.support.save_log import facts_behind, facts_in
from tests.tools.power_cut import cut_power, play


def _reports(folder, pastime):
    reports = []
    play(folder, [pastime], Random(1), lambda *news: reports.append(news))
    return reports


def test_a_killed_game_keeps_every_finished_write_and_starts_again(tmp_path):
    assert len(list(cut_power(tmp_path, ["team_level", "text_entry"], seed=1))) == 2


@pytest.mark.parametrize("pastime", PASTIMES)
def test_a_pastime_is_saved_in_full_and_its_loss_would_be_noticed(tmp_path, pastime):
    play(tmp_path, (), Random(1), lambda *_: None)
    before = facts_in(tmp_path)
    reports = _reports(tmp_path, pastime)
    assert facts_behind(before, reports, facts_in(tmp_path)) == []
    with pytest.raises(AssertionError, match="which is none of"):
        facts_behind(before, reports, before)


def test_a_torn_or_missing_file_would_be_noticed(tmp_path):
    _reports(tmp_path, "settings_and_looks")
    (tmp_path / "progress.json").write_text('{"format": 1, "be')
    with pytest.raises(AssertionError, match="is torn"):
        facts_in(tmp_path)
    (tmp_path / "progress.json").unlink()
    with pytest.raises(AssertionError, match="was missing"):
        facts_in(tmp_path)
