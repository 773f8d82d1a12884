"""«Генштаб» for «1812».

Each order is appraised by its exact odds and by where it leaves its units. The best is given if
it brings more than its action points would on the cards not yet turned.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from na_moskvu.games.advice import Advice, Weighed
from na_moskvu.games.battle_1812 import forecast
from na_moskvu.games.battle_1812.actions import BattleAction, Challenge, Fire
from na_moskvu.games.battle_1812.forecast import Offer
from na_moskvu.games.battle_1812.players.appraisal import Appraisal
from na_moskvu.games.battle_1812.players.outlook import chance
from na_moskvu.games.battle_1812.players.plain import ORDERS
from na_moskvu.games.battle_1812.players.reasons import reason_for
from na_moskvu.games.battle_1812.players.weights import WEIGHTS as W
from na_moskvu.games.battle_1812.state import Position, View
from na_moskvu.games.battle_1812.tables import Tables
from na_moskvu.games.battle_1812.terms import ENEMY, Card, Verb

_LOOKED_FOR: frozenset[Verb] = frozenset({"melee", "reload", "rally"})
"""Moves are too many to try on every card: the least worth of a point stands for them."""
_SURE_GAIN = 1.5
"""An order that brings this much for a point needs no look ahead."""


class _Rated(NamedTuple):
    action: BattleAction
    profit: float
    """Over what its points would bring otherwise."""


def _enemy_would_quit(position: Position, appraisal: Appraisal) -> bool:
    if position.armies[ENEMY[position.mover]].chips:
        return False
    return position.army.chips > 0 or appraisal.stations.bearings.ahead


class Staff:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def advise(self, view: View) -> Advice[BattleAction]:
        return self.weigh(view, ()).best

    def weigh(self, view: View, actions: Sequence[BattleAction]) -> Weighed[BattleAction]:
        tables, position = self._tables, view.position
        offers = forecast.offers(tables, position, verbs=ORDERS)
        appraisal = Appraisal(tables, position)
        gains = {a: appraisal.gain(a, offer) for a, offer in appraisal.shortlist(offers).items()}
        price = W.haste if _enemy_would_quit(position, appraisal) else W.point
        best = self._best(position, gains, offers, price)
        cost = offers[best.action].cost
        if 0 < best.profit < cost * (_SURE_GAIN - price) and position.points > 2:
            price = max(price, self._worth_of_turning(position, appraisal))
            best = self._best(position, gains, offers, price)
        reason = reason_for(tables, position, best.action, offers[best.action])
        advice = Advice((best.action,), chance(tables, position, position.mover), reason)
        if not actions or actions[0] == best.action or actions[0] not in offers:
            return Weighed(advice, advice.chance)
        offer = offers[actions[0]]
        profit = appraisal.gain(actions[0], offer) - price * offer.cost
        if actions[0] == forecast.default_action(position):
            profit = 0
        loss = max(0, best.profit - profit)
        return Weighed(advice, chance(tables, position, position.mover, -loss))

    def _best(
        self,
        position: Position,
        gains: dict[BattleAction, float],
        offers: dict[BattleAction, Offer],
        price: float,
    ) -> _Rated:
        """A challenge can't wait, and fire goes before whatever it may soften."""
        rated = [_Rated(a, gain - price * offers[a].cost) for a, gain in gains.items()]
        return max(
            (one for one in rated if one.profit > 0),
            key=lambda one: (
                isinstance(one.action, Challenge),
                isinstance(one.action, Fire) and one.profit > W.fire_first,
                one.profit / max(1, offers[one.action].cost),
            ),
            default=_Rated(forecast.default_action(position), 0),
        )

    def _worth_of_turning(self, position: Position, appraisal: Appraisal) -> float:
        """The expected gain for each point that the next card and its orders would take."""
        army = position.army
        unseen = Counter(army.deck) - Counter(army.turned)
        gain = points = 0.0
        for card, copies in sorted(unseen.items()):
            orders = self._orders_on(position, card, appraisal)[: position.points - 1]
            gain += copies * sum(orders)
            points += copies * (1 + len(orders))
        return W.ahead * gain / points if points else 0

    def _orders_on(self, position: Position, card: Card, appraisal: Appraisal) -> list[float]:
        """The gains of the orders worth giving, were that card next: the best first."""
        tables = self._tables
        if _LOOKED_FOR.isdisjoint(tables.cards[card].verbs):
            return []
        guess = position.copy()
        guess.army.turned += (card,)
        guess.army.heroic, guess.army.choices = position.army.card == "heroic_moment", ()
        for unit in guess.units:
            unit.acted = False
        judge = Appraisal(tables, guess, appraisal.stations)
        options = [
            (judge.gain(action, offer), offer.units)
            for action, offer in forecast.offers(tables, guess, verbs=_LOOKED_FOR).items()
            if offer.card == card
        ]
        gains, busy = [], set[int]()
        for gain, units in sorted(options, reverse=True):
            if gain > W.point and busy.isdisjoint(units):
                gains.append(gain)
                busy.update(units)
        return gains
