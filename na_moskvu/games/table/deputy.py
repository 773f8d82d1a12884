"""The campaign's plain policy, made to take over from any draft that a person has left."""

from random import Random

from na_moskvu.games.campaign import moves, placement
from na_moskvu.games.campaign.actions import CampaignAction, ChangeBatches, Confirm, PlaceEvenly
from na_moskvu.games.campaign.policies import plain_policy
from na_moskvu.games.campaign.state import Plan, Position, State
from na_moskvu.games.campaign.tables import Tables


def plain_duty(tables: Tables, position: Position, random: Random) -> list[CampaignAction]:
    """The taps for a duty step. In the events step they play one card, or else confirm."""
    if position.step == "placement" and placement.placeable(tables, position):
        return [PlaceEvenly(), Confirm()]
    taps = plain_policy(tables, position, random)
    if position.step != "production" or _allowed(tables, position, taps):
        return taps
    # Dropping a batch from the middle may fill a short-handed one and starve a later one.
    # Dropping the last is always allowed.
    idle = position.copy()
    idle.plan = Plan()
    clearing = [ChangeBatches(chain, -1) for chain in reversed(position.plan.batches)]
    return [*clearing, *plain_policy(tables, idle, random)]


def _allowed(tables: Tables, position: Position, taps: list[CampaignAction]) -> bool:
    draft = State(position.copy(), (), ())
    for tap in taps:
        if moves.refusal(tables, draft.position, tap):
            return False
        moves.perform(tables, draft, tap, [])
    return True
