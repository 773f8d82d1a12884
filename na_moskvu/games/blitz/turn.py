"""The order of a turn: income, production, one enemy card, products."""

from na_moskvu.games.blitz import battle
from na_moskvu.games.blitz.events import Attacked, Log
from na_moskvu.games.blitz.planning import usual_plan
from na_moskvu.games.blitz.state import Position, State, Threat
from na_moskvu.games.blitz.tables import Choice, Tables
from na_moskvu.games.campaign import production
from na_moskvu.games.campaign.events import GameOver, ProductionSkipped
from na_moskvu.games.campaign.state import Options, Plan
from na_moskvu.games.dice import Dice


def deal(tables: Tables, options: Options, dice: Dice) -> State:
    position = Position(
        level=options.level,
        stock=tables.base.start_stock.copy(),
        fronts={},
        placed={},
        battles={},
        track_steps={},
    )
    position.plan = usual_plan(tables, position)
    deck = dice.shuffle(0, "enemy-deck", tables.base.enemy_deck())
    return State(position, tuple(deck[: tables.turns]))


def confirm_plan(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    production.start_batches(tables.base, state.position, log)
    _attack(tables, state, dice, log)


def answer(tables: Tables, state: State, choice: Choice, dice: Dice, log: Log) -> None:
    position = state.position
    finish_turn(tables, position, choice, dice, log)
    if position.step == "over":
        return
    if position.turn < tables.turns:
        position.plan = usual_plan(tables, position)
    else:
        log.append(ProductionSkipped(position.turn))
        _attack(tables, state, dice, log)


def finish_turn(tables: Tables, position: Position, choice: Choice, dice: Dice, log: Log) -> None:
    """From an answer to the end of the game, or to the next turn's income. It turns no card."""
    battle.settle(tables, position, choice, dice, log)
    held = position.track < tables.base.track_end
    if not held or position.turn == tables.turns:
        position.step, position.won = "over", held
        position.score = battle.final_score(tables, position)
        log.append(GameOver(position.turn, held, position.score))
        return
    production.deliver_products(tables.base, position, log)
    position.turn += 1
    position.step, position.plan = "production", Plan()
    production.take_income(tables.base, position, log)


def face(position: Position, threat: Threat) -> None:
    position.step, position.threat = "battle", threat
    position.enemy_seen += (threat.card,)


def _attack(tables: Tables, state: State, dice: Dice, log: Log) -> None:
    position = state.position
    card, state.deck = state.deck[0], state.deck[1:]
    [die] = dice.roll(position.turn, "price")
    face(position, Threat(card, die))
    log.append(Attacked(position.turn, card, die))
    if battle.affordable(tables, position) == ["nothing"]:
        answer(tables, state, "nothing", dice, log)
