"""«Генштаб» for «1812».

Each order is priced by its exact odds and by where it leaves its units, and set against what its
action points would bring on the cards not yet turned.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from na_moskvu.games.advice import Advice, Weighed
from na_moskvu.games.battle_1812 import forecast
from na_moskvu.games.battle_1812.actions import BattleAction, Challenge, Next, Pass
from na_moskvu.games.battle_1812.players import outlook
from na_moskvu.games.battle_1812.players.appraisal import Appraisal
from na_moskvu.games.battle_1812.players.plain import ORDERS
from na_moskvu.games.battle_1812.players.reasons import reason_for
from na_moskvu.games.battle_1812.state import Position, View
from na_moskvu.games.battle_1812.tables import Tables
from na_moskvu.games.battle_1812.terms import Card, Verb
from na_moskvu.games.search.doctrine import Amounts, Chooser, Doctrine, Prices, best_option

_LOOKED_FOR: frozenset[Verb] = frozenset({"melee", "reload", "rally"})
"""Moves are too many to try on every card: the price of a point stands for them."""
_LOG_ODDS_OF_A_PRICE = 0.025
"""For the cost of a mistake: a morale chip is priced at about 9, and moves the odds by 0.2."""


class Staff:
    def __init__(self, tables: Tables, doctrine: Doctrine, choose: Chooser = best_option) -> None:
        self._tables, self._doctrine, self._choose = tables, doctrine, choose

    def features(self, position: Position, seat: int) -> Amounts:
        return outlook.features(self._tables, position, position.side_of(seat))

    def order(self, view: View) -> BattleAction:
        return _Council(self._tables, view.position, self._doctrine).decide(self._choose)

    def advise(self, view: View) -> Advice[BattleAction]:
        return self.weigh(view, ()).best

    def weigh(self, view: View, actions: Sequence[BattleAction]) -> Weighed[BattleAction]:
        tables, position, doctrine = self._tables, view.position, self._doctrine
        council = _Council(tables, position, doctrine)
        best, features = (
            council.decide(self._choose),
            outlook.features(tables, position, position.mover),
        )
        reason = reason_for(tables, position, best, council.offers[best])
        advice = Advice((best,), doctrine.chance(features), reason)
        if not actions or actions[0] not in council.offers:
            return Weighed(advice, advice.chance)
        loss = max(0, council.profit(best) - council.profit(actions[0]))
        return Weighed(advice, doctrine.chance(features, _LOG_ODDS_OF_A_PRICE * loss))


class _Council:
    """One decision."""

    def __init__(self, tables: Tables, position: Position, doctrine: Doctrine) -> None:
        self._tables, self._position = tables, position
        self._prices = Prices(doctrine, outlook.circumstances(tables, position))
        self._appraisal = Appraisal(tables, position)
        self.offers = forecast.offers(tables, position, verbs=ORDERS)

    def decide(self, choose: Chooser) -> BattleAction:
        """A challenge can't wait, so it is settled before all else."""
        default, prices = forecast.default_action(self._position), self._prices
        challenges = [action for action in self.offers if isinstance(action, Challenge)]
        if challenges and (place := choose(prices, [{}, *map(self._merits, challenges)])):
            return challenges[place - 1]
        listed = self._appraisal.shortlist(self.offers, prices)
        actions = [default, *(one for one in listed if one != default and one not in challenges)]
        if len(actions) == 1:
            return default
        return actions[choose(prices, list(map(self._merits, actions)))]

    def profit(self, action: BattleAction) -> float:
        return self._prices.of(self._merits(action))

    def _merits(self, action: BattleAction) -> Amounts:
        position, offer = self._position, self.offers[action]
        if isinstance(action, Next):
            return outlook.merits_of_turning(self._tables, position)
        if isinstance(action, Pass):
            return {"pass": position.points > 0}
        merits = self._appraisal.merits(action, offer)
        if offer.cost:
            merits |= {"point": offer.cost, "cards_forgone": offer.cost * self._worth_of_turning}
        return merits

    @cached_property
    def _worth_of_turning(self) -> float:
        """The expected gain for each point that the next card and its orders would take."""
        army, spare = self._position.army, self._position.points - 1
        if spare < 1:
            return 0
        unseen = Counter(army.deck) - Counter(army.turned)
        gain = points = 0.0
        for card, copies in sorted(unseen.items()):
            orders = self._orders_on(card)[:spare]
            gain += copies * sum(orders)
            points += copies * (1 + len(orders))
        return gain / points if points else 0

    def _orders_on(self, card: Card) -> list[float]:
        """The gains of the orders worth giving, were that card next: the best first."""
        tables, position, prices = self._tables, self._position, self._prices
        if _LOOKED_FOR.isdisjoint(tables.cards[card].verbs):
            return []
        guess = position.copy()
        guess.army.turned += (card,)
        guess.army.heroic, guess.army.choices = position.army.card == "heroic_moment", ()
        for unit in guess.units:
            unit.acted = False
        judge = Appraisal(tables, guess, self._appraisal.stations)
        options = [
            (prices.of(judge.merits(action, offer)), offer.units)
            for action, offer in forecast.offers(tables, guess, verbs=_LOOKED_FOR).items()
            if offer.card == card
        ]
        gains, busy = [], set[int]()
        for gain, units in sorted(options, reverse=True):
            if gain + prices["point"] > 0 and busy.isdisjoint(units):
                gains.append(gain)
                busy.update(units)
        return gains
