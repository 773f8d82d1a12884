"""The plan that production opens with, and the taps that turn one plan into another."""

from na_moskvu.games.blitz.actions import BlitzAction
from na_moskvu.games.blitz.state import Position
from na_moskvu.games.blitz.tables import Tables
from na_moskvu.games.campaign.actions import ChangeBatches, SetSlogan
from na_moskvu.games.campaign.state import Plan
from na_moskvu.games.campaign.stock import covers, pay
from na_moskvu.games.campaign.terms import Amounts, ChainId

_WORKERS_KEPT = 2


class Drafting:
    """A plan being put together from full batches, as far as the stock goes."""

    def __init__(self, tables: Tables, stock: Amounts) -> None:
        self._chains = tables.base.chains
        self.spare = stock.copy()
        self.batches: list[ChainId] = []

    def run(self, chain: ChainId, most: int | None = None) -> int:
        """Returns how many batches there was stock for."""
        row = self._chains[chain]
        count = 0
        most = row.limit if most is None else min(most, row.limit)
        while count < most and covers(self.spare, row.takes):
            pay(self.spare, row.takes)
            self.batches.append(chain)
            count += 1
        return count


def usual_plan(tables: Tables, position: Position) -> Plan:
    """Corps first, then the arms for next turn's corps, then the raw for those arms."""
    plan = Drafting(tables, position.stock)
    batches_ahead = tables.turns - 1 - position.turn
    plan.run("draft", position.stock["people"] - _WORKERS_KEPT if batches_ahead else None)
    plan.run("refit")
    if batches_ahead > 0:
        plan.run("arsenal")
    if batches_ahead > 1:
        plan.run("mine", 1)
    return Plan(tuple(plan.batches))


def taps_between(offered: Plan, wanted: Plan) -> list[BlitzAction]:
    """Removals come first, so the stock covers every plan on the way."""
    missing = list(wanted.batches)
    taps: list[BlitzAction] = [
        SetSlogan(chain, False) for chain in offered.slogans if chain not in wanted.slogans
    ]
    for chain in offered.batches:
        if chain in missing:
            missing.remove(chain)
        else:
            taps.append(ChangeBatches(chain, -1))
    taps += [ChangeBatches(chain, 1) for chain in missing]
    return taps + [SetSlogan(name, True) for name in wanted.slogans if name not in offered.slogans]
