"""The campaign's turn, with the steps that the map changes."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict

from na_moskvu.games.campaign import cards, production
from na_moskvu.games.campaign import placement as campaign_placement
from na_moskvu.games.campaign import turn as campaign
from na_moskvu.games.campaign.events import Log
from na_moskvu.games.campaign.state import Options
from na_moskvu.games.dice import Dice
from na_moskvu.games.regions import land, marches, outcome, placement, strikes
from na_moskvu.games.regions.state import Position, State
from na_moskvu.games.regions.tables import Tables


def _open_battle(tables: Tables, state: State, dice: Dice, log: Log) -> bool:
    strikes.launch_attack(tables, state, dice, log)
    position = state.position
    return campaign.can_answer_attack(tables, position) or bool(
        marches.march_sources(tables, position)
    )


def _open_saves(tables: Tables, state: State, dice: Dice, log: Log) -> bool:
    regions = land.freeable(tables, state.position)
    strikes.current_attack(state.position).freeing = regions[0] if regions else None
    return campaign.SOLO["saves"].open(tables, state, dice, log) or len(regions) > 1


def _close_saves(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    outcome.settle_battle(tables, state.position, dice, log)


def _open_placement(tables: Tables, state: State, dice: Dice, log: Log) -> bool:
    position = state.position
    production.deliver_products(tables, position, log)
    if not campaign_placement.placeable(tables, position):
        return placement.can_move(tables, position) or bool(cards.playable(tables, position))
    placement.place_by_threat(tables, position)
    return True


def _close_placement(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    placement.finish_placement(state.position, log)
    campaign_placement.desert(tables, state.position, dice, log)


def _hook(rule: Callable[..., object]) -> Any:
    """The campaign calls a rule back with what it was given: our tables and our state."""
    return rule


STEPS: campaign.TurnOrder = campaign.SOLO | {
    "battle": campaign.Phase(_hook(_open_battle), campaign.SOLO["battle"].close),
    "saves": campaign.Phase(_hook(_open_saves), _hook(_close_saves)),
    "placement": campaign.Phase(_hook(_open_placement), _hook(_close_placement)),
}


def deal(tables: Tables, options: Options, dice: Dice, log: Log) -> State:
    dealt = campaign.deal(tables, options, dice, log)
    works = {region: row.works() for region, row in tables.regions.items()}
    position = Position(**asdict(dealt.position), works=works)
    position.fronts = {region: row.start_corps for region, row in tables.regions.items()}
    return State(position, dealt.enemy_deck, dealt.player_deck)


def finish_step(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    campaign.finish_step(tables, state, dice, log, STEPS, _hook(land.take_income))
