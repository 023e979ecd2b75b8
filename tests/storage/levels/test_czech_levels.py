import re

import polib

from game.paths import ASSETS
from game.storage.levels import campaign, campaign_levels

CZECH = {
    entry.msgid: entry.msgstr for entry in polib.pofile(ASSETS / "locale/cs/levels.po").translated_entries()
}


def test_every_text_of_the_campaign_is_translated_and_nothing_else():
    texts = {text for world in campaign() for text in (world.name, world.idea)}
    for level in campaign_levels():
        texts |= {level.name, level.idea, *(prompt.text for prompt in level.prompts)} - {""}
    assert set(CZECH) == texts


def test_a_translation_is_short_and_names_the_same_buttons():
    ideas = {level.idea for level in campaign_levels()}
    for english, czech in CZECH.items():
        assert sorted(re.findall("{.*?}", czech)) == sorted(re.findall("{.*?}", english))
        assert len(czech) <= (120 if english in ideas else 95)


def test_no_two_levels_share_a_czech_name():
    assert len({CZECH[level.name] for level in campaign_levels()}) == len(campaign_levels())
