"""The campaign's moves worth a look, with marches, liberation and moves added to them."""

from itertools import combinations_with_replacement

from na_moskvu.games.campaign import battle, placement
from na_moskvu.games.campaign.advisor import candidates as campaign
from na_moskvu.games.campaign.advisor.drafts import Move as Draft
from na_moskvu.games.regions import land, marches, moves
from na_moskvu.games.regions.actions import Liberate, March, Move
from na_moskvu.games.regions.advisor.appraisal import RegionsAppraiser
from na_moskvu.games.regions.advisor.drafts import after, tapped
from na_moskvu.games.regions.placement import routes
from na_moskvu.games.regions.state import Position
from na_moskvu.games.regions.strikes import current_attack
from na_moskvu.games.regions.terms import Region
from na_moskvu.games.search.playouts import Rated, best_first

_WORTH_SCOUTING = 3
"""With this many corps to place, knowing the strike is worth more than the card's other side."""


def candidates(appraiser: RegionsAppraiser, position: Position, wide: bool) -> list[Rated[Draft]]:
    """From a position without a draft. A narrow search is quicker and rougher."""
    if position.step == "battle":
        return _defences(appraiser, position, wide)
    if position.step == "placement":
        return _placements(appraiser, position, wide)
    starts = [position]
    if position.step == "saves" and (regions := land.freeable(appraiser.tables, position)):
        starts = [tapped(appraiser.tables, position, [Liberate(region)]) for region in regions]
    return [rated for start in starts for rated in campaign.candidates(appraiser, start, wide)]


def _marches(appraiser: RegionsAppraiser, position: Position, corps: int) -> list[Position]:
    """Every way for that many corps to march in."""
    tables = appraiser.tables
    found = []
    for sources in combinations_with_replacement(marches.march_sources(tables, position), corps):
        draft = position.copy()
        if all(_march(appraiser, draft, source) for source in sources):
            found.append(draft)
    return found


def _march(appraiser: RegionsAppraiser, draft: Position, source: Region) -> bool:
    if moves.refusal(appraiser.tables, draft, March(source, 1)):
        return False
    marches.march(appraiser.tables, draft, source, 1)
    return True


def _defences(appraiser: RegionsAppraiser, position: Position, wide: bool) -> list[Rated[Draft]]:
    """Each number of marching corps, from where they are least missed, with each answer to that."""
    tables = appraiser.tables
    threats = appraiser.outlook(position, position.turn + 1).fronts

    def missed(draft: Position) -> float:
        return sum([threats[at].strikes / (corps + 2) for at, corps in draft.fronts.items()])

    found = campaign.candidates(appraiser, position, wide)
    if not wide and battle.odds(tables, position).result == "won":
        return found
    for corps in range(1, tables.march_limit + 1):
        if drafts := _marches(appraiser, position, corps):
            answers = campaign.candidates(appraiser, min(drafts, key=missed), wide)
            found += [rated for rated in answers if not current_attack(after(rated.move)).withdrawn]
    return found


def _placements(appraiser: RegionsAppraiser, position: Position, wide: bool) -> list[Rated[Draft]]:
    """The best placement from the reserve, and then the best move for as long as one helps."""
    tables = appraiser.tables
    found = campaign.candidates(appraiser, position, wide)
    scouting = [rated for rated in found if rated.move.scout]
    if scouting and placement.placeable(tables, position) >= _WORTH_SCOUTING:
        return scouting
    found = [rated for rated in found if not rated.move.scout]

    threats = appraiser.outlook(position, position.turn + 1).fronts
    ways = [
        Move(source, to, 1)
        for source, to in routes(tables)
        if wide or threats[to].strikes > threats[source].strikes
    ]
    best = best_first(found)[0]
    while True:
        start = after(best.move)
        drafts = [
            tapped(tables, start, [way]) for way in ways if not moves.refusal(tables, start, way)
        ]
        tried = [Rated(Draft(draft), appraiser.estimate(draft, "placed")) for draft in drafts]
        leader = best_first([best, *tried])[0]
        if leader is best:
            return found
        found.append(best := leader)
