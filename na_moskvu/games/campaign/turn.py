"""The order of a turn: what happens as each step opens and closes."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from na_moskvu.games.campaign import battle, cards, enemy, outcome, placement, production
from na_moskvu.games.campaign.events import Log, ProductionSkipped
from na_moskvu.games.campaign.state import Options, Plan, Position, State
from na_moskvu.games.campaign.tables import Tables
from na_moskvu.games.campaign.terms import CAUSES, RESULTS, Step
from na_moskvu.games.campaign.variants import Variable
from na_moskvu.games.dice import Dice


class Phase(NamedTuple):
    open: Callable[[Tables, State, Dice, Log], bool]
    """Returns whether there is anything to decide. If not, the step closes by itself."""
    close: Callable[[Tables, State, Dice, Log], None]


TurnOrder: TypeAlias = dict[Step, Phase]
"""A turn's steps in order. A variant may reorder or replace them."""


def _open_production(tables: Tables, state: State, dice: Dice, log: Log) -> bool:
    position = state.position
    if enemy.known_last_turn(tables, position):
        position.plan = Plan()
        log.append(ProductionSkipped(position.turn))
        return False
    production.renew_plan(tables, position)
    return bool(position.plan.batches) or not all(
        production.batch_refusal(tables, position.stock, position.plan, chain, 1)
        for chain in tables.chains
    )


def _close_production(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    production.start_batches(tables, state.position, log)


def _open_events(tables: Tables, state: State, dice: Dice, log: Log) -> bool:
    cards.draw_card(state, log)
    return can_use_hand(tables, state.position)


def can_use_hand(tables: Tables, position: Position) -> bool:
    """Whether the events step has a card to play or to discard."""
    return len(position.hand) > tables.hand_limit or bool(cards.playable(tables, position))


def _close_events(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    for card in cards.default_discards(tables, state.position):
        cards.discard(state.position, card, log)


def _open_battle(tables: Tables, state: State, dice: Dice, log: Log) -> bool:
    enemy.launch_attack(tables, state, dice, log)
    return can_answer_attack(tables, state.position)


def can_answer_attack(tables: Tables, position: Position) -> bool:
    return (
        not battle.withdraw_refusal(tables, position, 1)
        or not battle.reinforce_refusal(tables, position, 1)
        or bool(cards.playable(tables, position))
    )


def _close_battle(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    battle.roll_losses(tables, state.position, dice, log)


def _open_saves(tables: Tables, state: State, dice: Dice, log: Log) -> bool:
    position = state.position
    if not outcome.most_saves(tables, position):
        return False
    battle.current_attack(position).saves = outcome.default_saves(tables, position)
    return True


def _close_saves(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    outcome.settle_battle(tables, state.position, dice, log)


def _open_placement(tables: Tables, state: State, dice: Dice, log: Log) -> bool:
    position = state.position
    production.deliver_products(tables, position, log)
    if not placement.placeable(tables, position):
        return bool(cards.playable(tables, position))
    placement.place_evenly(tables, position)
    return True


def _close_placement(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    placement.finish_placement(state.position, log)
    placement.desert(tables, state.position, dice, log)


SOLO: TurnOrder = {
    "production": Phase(_open_production, _close_production),
    "events": Phase(_open_events, _close_events),
    "battle": Phase(_open_battle, _close_battle),
    "saves": Phase(_open_saves, _close_saves),
    "placement": Phase(_open_placement, _close_placement),
}


@Variable
def deal(tables: Tables, options: Options, dice: Dice, log: Log) -> State:
    """The pieces, the shuffled decks and the first hand, before any step has opened."""
    position = Position(
        level=options.level,
        stock=tables.start_stock.copy(),
        fronts=dict.fromkeys(tables.fronts, tables.start_corps),
        postponed=Plan(tables.opening_plan),
        placed=dict.fromkeys(tables.fronts, 0),
        battles=dict.fromkeys(RESULTS, 0),
        track_steps=dict.fromkeys(CAUSES, 0),
    )
    enemy_deck = dice.shuffle(0, "enemy-deck", tables.enemy_deck())
    player_deck = dice.shuffle(0, "player-deck", list(tables.player_cards))
    state = State(position, tuple(enemy_deck), tuple(player_deck))
    for _ in range(tables.start_hand):
        cards.draw_card(state, log)
    return state


def open_first_step(tables: Tables, state: State, dice: Dice, log: Log, steps: TurnOrder) -> None:
    state.position.step = step = next(iter(steps))
    if not steps[step].open(tables, state, dice, log):
        finish_step(tables, state, dice, log, steps)


def finish_step(tables: Tables, state: State, dice: Dice, log: Log, steps: TurnOrder) -> None:
    """Close the current step, and go on to the next that has something to decide."""
    position, order = state.position, list(steps)
    while True:
        steps[position.step].close(tables, state, dice, log)
        if position.step == "over":
            return
        following = (order.index(position.step) + 1) % len(order)
        if following == 0:
            position.turn += 1
            production.take_income(tables, position, log)
        position.step = order[following]
        if steps[position.step].open(tables, state, dice, log):
            return
