"""The moves worth a look at each step, as the value model rates them."""

from collections.abc import Callable

from na_moskvu.games.campaign import battle, cards, placement
from na_moskvu.games.campaign.actions import Discard, Place
from na_moskvu.games.campaign.advisor.appraisal import Appraiser
from na_moskvu.games.campaign.advisor.defences import defences, rate_defence, rate_saves, saves
from na_moskvu.games.campaign.advisor.drafts import Move, Taps, if_allowed, scouts, tapped
from na_moskvu.games.campaign.advisor.plans import plans, rate_plan
from na_moskvu.games.campaign.state import Position
from na_moskvu.games.campaign.terms import Step
from na_moskvu.games.search.playouts import Rated, best_first
from na_moskvu.games.search.value import Estimate


def rate(appraiser: Appraiser, position: Position) -> Estimate:
    """A draft, if it were confirmed as it stands."""
    match position.step:
        case "production":
            return rate_plan(appraiser, position, position.plan)
        case "events":
            discards = map(Discard, cards.default_discards(appraiser.tables, position))
            return appraiser.estimate(tapped(appraiser.tables, position, discards), "ready")
        case "battle":
            return rate_defence(appraiser, position)
        case "saves":
            return rate_saves(appraiser, position, battle.current_attack(position).saves)
    return appraiser.estimate(position, "placed")


def _events(appraiser: Appraiser, position: Position, wide: bool) -> list[Rated[Move]]:
    """Plays the best card while any helps. All that it tried on the way is worth a look too."""
    tables = appraiser.tables

    def with_discards(move: Move) -> Rated[Move]:
        if len(move.after.hand) <= tables.hand_limit:
            return Rated(move, appraiser.estimate(move.after, "ready"))
        ways = [with_discards(then(move, (Discard(card),))) for card in move.after.hand]
        return best_first(ways)[0]

    def then(move: Move, taps: Taps) -> Move:
        return Move(tapped(tables, move.after, taps), move.cards + taps)

    move = Move(position)
    found = [best := with_discards(move)]
    while ways := [then(move, (play,)) for play in cards.playable(tables, move.after)]:
        tried = [with_discards(way) for way in ways]
        found += tried
        leader = best_first(tried)[0]
        if leader.estimate.worth < best.estimate.worth:
            break
        best, move = leader, ways[tried.index(leader)]
    return found


def _placements(appraiser: Appraiser, position: Position, wide: bool) -> list[Rated[Move]]:
    """Places each corps where it helps most, and may stop at any point."""
    tables = appraiser.tables

    def around(start: Position, choices: list[Taps]) -> list[Rated[Move]]:
        drafts = [if_allowed(tables, start, taps) for taps in choices]
        return [
            Rated(Move(draft), appraiser.estimate(draft, "placed")) for draft in drafts if draft
        ]

    found = around(position, [()])
    one_more: list[Taps] = [(Place(front, 1),) for front in position.fronts]
    while ways := around(found[-1].move.after, one_more):
        found.append(best_first(ways)[0])
    if not wide:
        return found

    best = best_first(found)[0]
    shifts: list[Taps] = [
        (Place(source, -1), Place(target, 1))
        for source in position.fronts
        for target in position.fronts
        if source != target
    ]
    found += around(best.move.after, shifts)
    for play in cards.playable(tables, position):
        if scouts(tables, play) and placement.placeable(tables, position):
            found.append(Rated(Move(position, scout=play), best.estimate))
    return found


_FINDERS: dict[Step, Callable[[Appraiser, Position, bool], list[Rated[Move]]]] = {
    "production": plans,
    "events": _events,
    "battle": defences,
    "saves": saves,
    "placement": _placements,
}


def candidates(appraiser: Appraiser, position: Position, wide: bool) -> list[Rated[Move]]:
    """From a position without a draft. A narrow search is for playouts: quicker and rougher."""
    return _FINDERS[position.step](appraiser, position, wide)
