"""The camp when it is left open over midnight."""

from datetime import date

from game.language import date_text
from game.modes.expedition.records import final_run, saved_run
from game.modes.expedition.routes import ExpeditionMenu
from game.storage.saves.rows import new_id
from tests.modes.expedition.driving import won_record
from tests.support.midnight import pass_midnight


def test_the_camp_offers_the_new_day_without_yesterdays_best(rig, monkeypatch):
    record = won_record()._replace(day=date.today())
    rig.context.profile.games.save(saved_run(new_id(), record, final_run(record)))
    rig.open(ExpeditionMenu())
    assert "Best today" in rig.text
    today = pass_midnight(monkeypatch)
    assert ("Best today" in rig.text, date_text(today) in rig.text) == (False, True)
    rig.click(rig.spot("day"))
    assert str(today) in rig.session.run.deal.seed
