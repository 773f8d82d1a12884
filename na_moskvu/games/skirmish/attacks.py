"""The odds of the two attacks that every unit has."""

from na_moskvu.games.skirmish.fire import volley
from na_moskvu.games.skirmish.melee import blows
from na_moskvu.games.skirmish.odds import Odds, odds_of
from na_moskvu.games.skirmish.state import Unit
from na_moskvu.games.skirmish.survey import Survey


def fire_odds(survey: Survey, unit: Unit, target: Unit) -> Odds:
    return odds_of(volley(survey, unit, target), len(target.models))


def blow_odds(survey: Survey, unit: Unit, target: Unit) -> Odds:
    return odds_of(blows(survey, unit, target), len(target.models))


def melee_odds(survey: Survey, unit: Unit, target: Unit) -> tuple[Odds, Odds]:
    """Of its blows, and of the answering ones."""
    return blow_odds(survey, unit, target), blow_odds(survey, target, unit)
