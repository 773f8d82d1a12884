"""From an action to its rule: whether it is allowed, and what it does."""

from collections.abc import Sequence

from na_moskvu.games.blitz import battle, turn
from na_moskvu.games.blitz.actions import Answer, BlitzAction
from na_moskvu.games.blitz.events import Log
from na_moskvu.games.blitz.state import Position, State
from na_moskvu.games.blitz.tables import CHOICES, Tables
from na_moskvu.games.campaign import moves as campaign_moves
from na_moskvu.games.campaign import production
from na_moskvu.games.campaign.actions import ChangeBatches, Confirm, SetSlogan
from na_moskvu.games.campaign.refusals import refuse
from na_moskvu.games.campaign.stock import shortfall
from na_moskvu.games.dice import Dice
from na_moskvu.games.protocol import Refused


def refusal(tables: Tables, position: Position, action: BlitzAction) -> Refused | None:
    if position.step == "over":
        return refuse("game_over")
    if isinstance(action, Answer) != (position.step == "battle"):
        return refuse("wrong_step")
    if not isinstance(action, Answer):
        return campaign_moves.refusal(tables.base, position, action)
    if action.choice not in CHOICES:
        return refuse("invalid")
    return shortfall(position.stock, {"reserve": battle.corps_for(tables, position, action.choice)})


def legal(tables: Tables, position: Position) -> list[BlitzAction]:
    if position.step == "battle":
        return [Answer(choice) for choice in battle.affordable(tables, position)]
    return [
        action
        for action in campaign_moves.legal(tables.base, position)
        if isinstance(action, ChangeBatches | SetSlogan | Confirm)
    ]


def default(tables: Tables, position: Position) -> BlitzAction:
    """What ▶ does: the plan as it stands, or the firmest answer that the reserve can pay."""
    if position.step == "battle":
        return Answer(battle.affordable(tables, position)[0])
    return Confirm()


def edit_plan(position: Position, action: ChangeBatches | SetSlogan) -> None:
    if isinstance(action, ChangeBatches):
        production.change_batches(position, action.chain, action.by)
    else:
        production.set_slogan(position, action.chain, action.on)


def perform(tables: Tables, state: State, action: BlitzAction, dice: Dice, log: Log) -> None:
    """Carry out an allowed action, in place."""
    if isinstance(action, Answer):
        turn.answer(tables, state, action.choice, dice, log)
    elif isinstance(action, Confirm):
        turn.confirm_plan(tables, state, dice, log)
    else:
        edit_plan(state.position, action)


def after_edits(position: Position, actions: Sequence[BlitzAction]) -> Position:
    """The position with those of the actions that change its plan."""
    edited = position.copy()
    for action in actions:
        if isinstance(action, ChangeBatches | SetSlogan):
            edit_plan(edited, action)
    return edited
