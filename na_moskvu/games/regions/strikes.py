"""Where a strike lands, and where those still in the deck may."""

from typing import NamedTuple

from na_moskvu.games.campaign import enemy
from na_moskvu.games.campaign.events import Log
from na_moskvu.games.campaign.terms import Season
from na_moskvu.games.dice import Dice
from na_moskvu.games.regions.events import Attacked
from na_moskvu.games.regions.state import Attack, Position, State
from na_moskvu.games.regions.tables import Tables
from na_moskvu.games.regions.terms import Region


class Landing(NamedTuple):
    region: Region
    passed: tuple[Region, ...]


def current_attack(position: Position) -> Attack:
    assert position.attack, "only the battle and saves steps have an attack"
    return position.attack


def landing(tables: Tables, position: Position, aim: Region) -> Landing:
    """A strike goes through occupied regions towards Moscow, which is never one of them."""
    passed: tuple[Region, ...] = ()
    while aim in position.occupied:
        passed += (aim,)
        aim = tables.regions[aim].neighbours[0]
    return Landing(aim, passed)


def launch_attack(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    position, turn = state.position, state.position.turn
    season = tables.season(turn)
    cards, last, reshuffled = enemy.turn_cards(tables, state, dice)
    aim, die = tables.aims[season].get(cards[-1]), None
    if aim is None:
        [die] = dice.roll(turn, "front")
        aim = tables.fronts[die - 1]
    region, passed = landing(tables, position, aim)
    momentum = tables.momentum * len(passed)
    position.attack = Attack(cards, region, die, last, reshuffled, momentum=momentum, passed=passed)
    strength = enemy.enemy_strength(tables, position, cards, season) + momentum
    log.append(
        Attacked(turn, cards, season, region, die, strength, last, reshuffled, passed, momentum)
    )


def next_attack_turn(position: Position) -> int:
    return position.turn + (position.step not in ("production", "events"))


def _strategic(tables: Tables) -> list[str]:
    return [card.id for card in tables.enemy_cards.values() if card.front]


def cards_ahead(tables: Tables, position: Position) -> list[str]:
    """The strategic cards not yet turned."""
    return [card for card in _strategic(tables) if card not in position.enemy_seen]


def next_cards(tables: Tables, position: Position) -> list[str]:
    """The strategic cards that may lead the next attack, all equally likely."""
    if position.scouted and tables.enemy_cards[position.scouted[-1]].strategic:
        return [position.scouted[-1]]
    return cards_ahead(tables, position) or _strategic(tables)


def strikes_ahead(
    tables: Tables, position: Position, season: Season | None = None
) -> enemy.Strikes:
    """Where the cards not yet turned would land: by default, in the next attack's season."""
    aims = tables.aims[season or tables.season(next_attack_turn(position))]
    strikes = dict.fromkeys((*tables.fronts, "die"), 0)
    for card in cards_ahead(tables, position):
        strikes[landing(tables, position, aims[card]).region if card in aims else "die"] += 1
    return strikes


def chances(
    tables: Tables, position: Position, cards: list[str], season: Season
) -> dict[Region, float]:
    """For each region, that a card picked from these lands on it."""
    aims = tables.aims[season]
    aimed = [aims[card] for card in cards if card in aims]
    by_die = (len(cards) - len(aimed)) / len(tables.fronts)
    shares = dict.fromkeys(tables.fronts, 0.0)
    for aim in tables.fronts:
        shares[landing(tables, position, aim).region] += (aimed.count(aim) + by_die) / len(cards)
    return shares


def next_strike_chances(tables: Tables, position: Position) -> dict[Region, float]:
    season = tables.season(next_attack_turn(position))
    return chances(tables, position, next_cards(tables, position), season)
