"""What a panel or a computer player may ask of a view's position."""

from na_moskvu.games.skirmish import offers as offering
from na_moskvu.games.skirmish.actions import Call, Fire, Melee, Next, SkirmishAction, Use
from na_moskvu.games.skirmish.attacks import blow_odds, fire_odds
from na_moskvu.games.skirmish.odds import Odds
from na_moskvu.games.skirmish.state import Position
from na_moskvu.games.skirmish.survey import Survey
from na_moskvu.games.skirmish.tables import Tables
from na_moskvu.games.skirmish.victory import may_call

__all__ = ["Odds", "chance", "default", "odds", "offers"]


def offers(tables: Tables, position: Position) -> list[SkirmishAction]:
    """The mover's legal actions."""
    return [] if position.ending else offering.offers(Survey(tables, position))


def default(tables: Tables, position: Position) -> SkirmishAction:
    """The action behind ▶."""
    return Call() if may_call(tables, position) else Next()


def odds(tables: Tables, position: Position, action: Fire | Melee) -> Odds:
    """Of an attack on offer. For a melee's answering blows, swap the unit and the target."""
    unit, target = position.units[action.unit], position.units[action.target]
    attack = fire_odds if isinstance(action, Fire) else blow_odds
    return attack(Survey(tables, position), unit, target)


def chance(tables: Tables, position: Position, use: Use) -> float:
    ability = tables.abilities[use.ability]
    return ability.chance(Survey(tables, position), position.units[use.unit], use)
