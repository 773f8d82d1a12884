"""What an order is worth to the mover, in hits on regular infantry, by the exact odds."""

from msgspec.structs import replace

from na_moskvu.games.battle_1812 import forecast
from na_moskvu.games.battle_1812.actions import (
    BattleAction,
    BuyChip,
    Challenge,
    Deploy,
    Face,
    Fire,
    Melee,
    Rally,
    Reload,
    Spring,
    Wheel,
    Work,
)
from na_moskvu.games.battle_1812.forecast import FireOdds, Offer
from na_moskvu.games.battle_1812.movement import facing_on_arrival
from na_moskvu.games.battle_1812.players.stations import Stations
from na_moskvu.games.battle_1812.players.weights import WEIGHTS as W
from na_moskvu.games.battle_1812.state import Position, Unit
from na_moskvu.games.battle_1812.survey import Survey
from na_moskvu.games.battle_1812.tables import Tables
from na_moskvu.games.grid.cells import Cell

_MOVES_WEIGHED = 3


class Appraisal:
    def __init__(
        self, tables: Tables, position: Position, stations: Stations | None = None
    ) -> None:
        self._tables, self._position = tables, position
        self._survey = Survey(tables, position)
        self.stations = stations or Stations(tables, position)

    def shortlist(self, offers: dict[BattleAction, Offer]) -> dict[BattleAction, Offer]:
        """Of each party's many moves, only the few that look best at a glance."""
        kept: dict[BattleAction, Offer] = {}
        moves: dict[tuple[int, ...], list[tuple[float, BattleAction]]] = {}
        units, glance = self._position.units, self.stations.glance
        for action, offer in offers.items():
            if offer.ends:
                look = sum(
                    glance(units[id], end) for id, end in zip(offer.units, offer.ends, strict=True)
                )
                look -= sum(glance(units[id], units[id].cell) for id in offer.units)
                moves.setdefault(offer.units, []).append((look, action))
            else:
                kept[action] = offer
        for party in moves.values():
            party.sort(key=lambda move: -move[0])
            kept |= {action: offers[action] for _, action in party[:_MOVES_WEIGHED]}
        return kept

    def gain(self, action: BattleAction, offer: Offer) -> float:
        """Before the points that it costs."""
        tables, position, stations = self._tables, self._position, self.stations
        units = [position.units[id] for id in offer.units]
        if offer.ends:
            return sum(self._move(action, u, end) for u, end in zip(units, offer.ends, strict=True))
        match action:
            case Fire():
                return sum(map(self._shot, forecast.shots(tables, position, action)))
            case Melee():
                return sum(map(stations.clash, forecast.clashes(tables, position, action)))
            case Reload():
                return sum(map(stations.load, units))
            case Rally():
                return W.rally * sum(forecast.rally_odds(tables, position, u) for u in units)
            case Face():
                return sum(stations.change(u, u.cell, action.facing, u.formation) for u in units)
            case Deploy():
                return sum(
                    stations.change(u, u.cell, action.facing or u.facing, action.formation)
                    for u in units
                )
            case Challenge():
                return self._challenge(action)
            case Spring():
                return W.stratagem
            case Work():
                return W.bridge * (position.terrain.ground[action.site] == "river")
            case BuyChip():
                loaded = sum(unit.loaded for unit in position.fighting(position.mover))
                return W.opportunity * (loaded > 0 and position.army.opportunity == 0)
        return 0

    def _move(self, action: BattleAction, unit: Unit, end: Cell) -> float:
        there = replace(unit, cell=end)
        if isinstance(action, Wheel):
            there.facing = action.facing
        facing = facing_on_arrival(self._survey, there, unit.cell)
        stations = self.stations
        return stations.change(unit, end, facing, unit.formation) - stations.exposure(there)

    def _shot(self, odds: FireOdds) -> float:
        """A shot is weighed against the better one that the load might be kept for."""
        position = self._position
        unit, target = position.units[odds.unit], position.units[odds.target]
        card = position.army.card
        row = self._tables.cards[card] if card else None
        reloads = row and "reload" in row.verbs and unit.arm in row.arms and not unit.acted
        kept = W.kept_load * (W.reload_at_hand if reloads else 1) * self.stations.patience
        return self.stations.damage(target, odds.hits) - kept

    def _challenge(self, action: Challenge) -> float:
        position = self._position
        target = position.units[action.target]
        prize = W.disorder * (not target.disordered) + W.eviction * (
            target.cell in position.holders
        )
        chip = W.chip + W.last_chips / max(1, position.army.chips - 1)
        return forecast.challenge_odds(self._tables, position, action) * prize - chip
