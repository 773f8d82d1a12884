"""Answers to an attack, and saves. Their dice are few, so they are counted and not guessed."""

from itertools import combinations
from math import comb

from na_moskvu.games.campaign import battle, cards, outcome
from na_moskvu.games.campaign.actions import PlayCard, SetSaves
from na_moskvu.games.campaign.advisor.appraisal import Appraiser
from na_moskvu.games.campaign.advisor.drafts import Move, if_allowed, tapped, troops
from na_moskvu.games.campaign.state import Position
from na_moskvu.games.campaign.tables import Tables
from na_moskvu.games.search.playouts import LowDice, Rated
from na_moskvu.games.search.value import Estimate, mix

_STANDS, _ROUTED = 2, 1


def rate_saves(appraiser: Appraiser, position: Position, count: int) -> Estimate:
    settled = position.copy()
    battle.current_attack(settled).saves = count
    outcome.settle_battle(appraiser.tables, settled, LowDice(), [])
    return appraiser.estimate(settled, "fought")


def saves(appraiser: Appraiser, position: Position, wide: bool) -> list[Rated[Move]]:
    tables = appraiser.tables
    return [
        Rated(
            Move(tapped(tables, position, [SetSaves(count)])),
            rate_saves(appraiser, position, count),
        )
        for count in range(outcome.most_saves(tables, position) + 1)
    ]


def rate_defence(appraiser: Appraiser, position: Position, wide: bool = True) -> Estimate:
    """The mean over the dice. A narrow search takes only a middling throw, and the usual saves."""
    tables, rolled = appraiser.tables, position.copy()
    attack, dice = battle.current_attack(rolled), battle.odds(tables, position).dice
    throws = {routed: comb(dice, routed) / 2**dice for routed in range(dice + 1)}
    if dice > 1 and not wide:
        throws = {dice // 2: 1.0}
    shares = []
    for routed, share in throws.items():
        attack.dice = (_ROUTED,) * routed + (_STANDS,) * (dice - routed)
        most = outcome.most_saves(tables, rolled)
        if wide:
            tried = [rate_saves(appraiser, rolled, count) for count in range(min(most, 2) + 1)]
            shares.append((share, max(tried, key=lambda estimate: estimate.worth)))
        else:
            count = most and routed == dice and outcome.default_saves(tables, rolled)
            shares.append((share, rate_saves(appraiser, rolled, int(count))))
    return mix(shares)


def defences(appraiser: Appraiser, position: Position, wide: bool) -> list[Rated[Move]]:
    """Each number of corps, with each set of cards that has no card to spare."""
    tables = appraiser.tables
    playable = cards.playable(tables, position)
    sets = [plays for size in range(len(playable) + 1) for plays in combinations(playable, size)]
    found: list[Move] = []
    reached: dict[object, list[tuple[int, set[PlayCard]]]] = {}
    most = battle.reinforcements_paid(tables, position, position.stock)
    for corps in (*range(most + 1), *([-1] if wide else [])):
        for plays in sets:
            after = if_allowed(tables, position, (*troops(corps), *plays))
            if after is None:
                continue
            cheaper = reached.setdefault(_what_it_achieves(tables, after, corps, wide), [])
            if not any(sent <= corps and used <= set(plays) for sent, used in cheaper):
                cheaper.append((corps, set(plays)))
                found.append(Move(after, plays))
    return [Rated(move, rate_defence(appraiser, move.after, wide)) for move in found]


def _what_it_achieves(tables: Tables, position: Position, corps: int, wide: bool) -> object:
    odds = battle.odds(tables, position)
    holding = [
        card
        for card in battle.current_attack(position).played
        if (effect := cards.battle_effect(tables, card)).holds_track or effect.relief_if_lost
    ]
    troops_ = corps if wide else odds.dice > 0
    return odds.result, troops_, odds.enemy // 2, odds.result != "won" and tuple(holding)
