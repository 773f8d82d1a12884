"""How the plain policy votes: for the card that a beginner would think the biggest."""

from na_moskvu.games.campaign.state import Position
from na_moskvu.games.campaign.tables import Effect, PlayerCard, Tables
from na_moskvu.games.council.actions import AGAINST_ALL, Vote
from na_moskvu.games.council.state import Sitting
from na_moskvu.games.council.voting import ballot, takes_effect_at_once

_CORPS = 2
"""A corps, or a point of strength, against a unit of any other resource."""
_OTHER_EFFECT = 1


def plain_vote(tables: Tables, position: Position, sitting: Sitting) -> Vote:
    """Never for a card that would take the last propaganda at once."""
    worths = {}
    for choice in ballot(sitting):
        if choice >= 0:
            card = tables.player_cards[sitting.agenda[choice]]
            if not _takes_last_propaganda(tables, position, card):
                worths[choice] = max(map(_worth, card.effects)) - sum(card.cost.values())
    return Vote(max(worths, key=worths.__getitem__, default=AGAINST_ALL))


def _takes_last_propaganda(tables: Tables, position: Position, card: PlayerCard) -> bool:
    price = card.cost.get("propaganda", 0)
    last = 0 < price == position.stock["propaganda"]
    return last and takes_effect_at_once(tables, position, card.id)


def _worth(effect: Effect) -> int:
    corps = effect.gains.get("reserve", 0) + effect.front_corps
    strength = effect.strength_in("autumn") + sum(effect.fortifies.values())
    goods = sum(count for resource, count in effect.gains.items() if resource != "reserve")
    return _CORPS * (corps + strength) + goods or _OTHER_EFFECT
