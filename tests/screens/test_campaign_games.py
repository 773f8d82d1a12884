"""Every screen of whole games, against the checks that all games share."""

from random import Random

import pytest

from na_moskvu.games.campaign.actions import Confirm
from na_moskvu.games.campaign.game import Campaign
from na_moskvu.games.campaign.rulesets.v1 import TABLES
from na_moskvu.games.dice import FastDice
from na_moskvu.games.replay import Move, advance, begin
from na_moskvu.screens.campaign import CampaignScreens
from tests.support import screen_checks as checks

GAME = Campaign(TABLES)
SCREENS = CampaignScreens(TABLES)
POLICIES = {**GAME.policies(), "forward": lambda view, random: [Confirm()]}


@pytest.mark.parametrize("level", GAME.levels())
@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("seed", range(2))
def test_every_screen_of_a_game(seed, policy, level):
    dice, random = FastDice(f"{seed}{policy}{level}"), Random(seed)
    checks.check_html(SCREENS.briefing(GAME.options(level)))
    progress = begin(GAME, GAME.options(level), dice)
    while not GAME.outcome(progress.state):
        view = GAME.view(progress.state, 0)
        checks.check_toast(SCREENS.summary(view))
        checks.check_html(SCREENS.ending(view))
        actions = POLICIES[policy](view, random)
        checks.check_toast(SCREENS.moment(view))
        checks.check_words(SCREENS.describe(view, actions))
        for action in actions:
            checks.check_panels(GAME, SCREENS, progress, 0, dice)
            progress, events = advance(GAME, progress, Move(0, action), dice)
            for event in events:
                if event.reported:
                    checks.check_html(SCREENS.report(event).text, checks.CAPTION_LIMIT)
    view = GAME.view(progress.state, 0)
    ending = SCREENS.ending(view)
    checks.check_html(ending)
    assert ("Москва выстояла" in ending) == view.won
    assert ("Совет" in ending) != view.won
