"""The campaign's desk, with a map on it."""

from dataclasses import dataclass

from na_moskvu.games.campaign.tables import EnemyCard
from na_moskvu.games.campaign.terms import Season
from na_moskvu.games.regions import forecast
from na_moskvu.games.regions.state import View
from na_moskvu.games.regions.tables import Tables
from na_moskvu.games.regions.terms import Region
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.regions import land
from na_moskvu.screens.wording import Html, say


@dataclass(frozen=True, slots=True)
class RegionsDesk(Desk):
    tables: Tables
    view: View

    def forces_line(self, *, in_full: bool = False) -> Html:
        view, reserve = self.view, self.view.stock["reserve"]
        if in_full:
            return land.garrisons(self.tables, view.fronts, view.occupied, reserve)
        held, corps = len(forecast.held(self.tables, view)), sum(view.fronts.values())
        return say("regions-totals", held=held, n=corps, reserve=reserve)

    def landing(self, card: EnemyCard, season: Season) -> tuple[Region | None, int]:
        aim = self.tables.aims[season].get(card.id)
        if aim is None:
            return card.front, 0
        region, passed = forecast.landing(self.tables, self.view, aim)
        return region, self.tables.momentum * len(passed)

    def threats(self) -> dict[Region, str]:
        """Each region's chance of the next strike."""
        chances = forecast.next_strike_chances(self.tables, self.view)
        return {region: f"{chance:.0%}" for region, chance in chances.items()}
