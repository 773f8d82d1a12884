"""The plain policy: the solo game's rules of thumb, for one seat's points and hand."""

from random import Random

from na_moskvu.games.campaign import production
from na_moskvu.games.campaign.actions import ChangeBatches, Confirm, PlayCard
from na_moskvu.games.campaign.policies import plain_policy
from na_moskvu.games.campaign.state import Plan
from na_moskvu.games.campaign.tables import Tables
from na_moskvu.games.campaign.terms import ChainId
from na_moskvu.games.commissariats import hands, planning
from na_moskvu.games.commissariats.actions import PlaySlot, Recall
from na_moskvu.games.commissariats.state import Order, View
from na_moskvu.games.commissariats.tables import Charter
from na_moskvu.games.protocol import Action, Seat
from na_moskvu.games.table.duties import on_duty


def plan(tables: Tables, charter: Charter, view: View, seat: Seat, random: Random) -> list[Action]:
    """The seat's share of the solo plan, then what those who are ready have left undone."""
    draft = view.position.copy()
    points = view.points[seat] - (charter.card_price if _holds_event(tables, view) else 0)
    taps: list[Action] = []
    for chain in _share(charter, view, seat, _missing(tables, view, random)):
        price = planning.price(charter, view, Order(seat, chain))
        # The point put by for a card still goes on the seat's own work.
        spare = view.points[seat] - len(taps) * price if price == charter.own_price else points
        if price <= spare and planning.runs_in_full(tables, draft, chain):
            production.change_batches(draft, chain, 1)
            taps.append(ChangeBatches(chain, 1))
            points -= price
    if not taps and seat not in view.involved:
        taps.append(Recall())
    return [*taps, Confirm()]


def play_cards(tables: Tables, view: View, seat: Seat, random: Random) -> list[Action]:
    """The events step, or a battle: what the solo player would do with this hand."""
    position = view.position.copy()
    position.hand = tuple(filter(None, view.hand))
    commands = seat == on_duty(view)
    taps: list[Action] = []
    for tap in plain_policy(tables, position, random):
        if isinstance(tap, PlayCard):
            sides = [way.side for way in hands.ways(tables, position, tap.card)]
            taps.append(PlaySlot(view.hand.index(tap.card), sides.index(tap.side)))
        elif commands or isinstance(tap, Confirm):
            taps.append(tap)
    # With its last card gone a seat is no longer awaited.
    played = sum(isinstance(tap, PlaySlot) for tap in taps)
    if position.step == "battle" and not commands and played == len(position.hand):
        taps.pop()
    return taps


def _holds_event(tables: Tables, view: View) -> bool:
    cards = (tables.player_cards[card] for card in view.hand if card)
    return any(effect.step == "events" for card in cards for effect in card.effects)


def _missing(tables: Tables, view: View, random: Random) -> list[ChainId]:
    idle = view.position.copy()
    idle.plan = Plan()
    taps = plain_policy(tables, idle, random)
    wanted = [tap.chain for tap in taps if isinstance(tap, ChangeBatches)]
    for chain in view.position.plan.batches:
        if chain in wanted:
            wanted.remove(chain)
    return wanted


def _share(charter: Charter, view: View, seat: Seat, missing: list[ChainId]) -> list[ChainId]:
    def within(holder: Seat, chain: ChainId) -> bool:
        return planning.is_own(charter, view, Order(holder, chain))

    own = [chain for chain in missing if within(seat, chain)]
    undone = [chain for chain in missing if not any(within(at, chain) for at in view.awaited)]
    return own + undone
