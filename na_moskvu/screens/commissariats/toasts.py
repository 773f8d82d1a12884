"""What a tap did and how many points are left: the panel that all share may lag by seconds."""

from typing import TypeVar

from na_moskvu.games.campaign import forecast
from na_moskvu.games.campaign.actions import ChangeBatches, Confirm, Reinforce, SetSlogan, Withdraw
from na_moskvu.games.commissariats.actions import PlaySlot, Recall
from na_moskvu.games.commissariats.events import CardShown, Readied
from na_moskvu.games.protocol import Action, Seat
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.describing import decided
from na_moskvu.screens.commissariats.desk import SharedDesk
from na_moskvu.screens.commissariats.hands import gist
from na_moskvu.screens.table.toasts import duty_toast, strength_toast
from na_moskvu.screens.wording import label

DeedT = TypeVar("DeedT", CardShown, Readied)


def toast(desk: SharedDesk, seat: Seat, action: Action) -> str:
    """`desk` is the one after the move, which may have ended its step or even its turn."""
    left = desk.table.points[seat]
    match action:
        case ChangeBatches():
            return _with_points(_batch(desk, action), left)
        case SetSlogan():
            return _with_points(duty_toast(desk.tables, desk.view, action), left)
        case Recall():
            return _with_points(label("commissariats-toast-recalled"), left)
        case Reinforce() | Withdraw():
            [orders] = decided(desk.tables, desk.view) or [label("commissariats-toast-no-orders")]
            return f"{orders}. {strength_toast(desk.tables, desk.view)}"
        case PlaySlot() if shown := _latest(desk, CardShown, seat):
            return _card(desk, shown)
        case Confirm() if readied := _latest(desk, Readied, seat):
            return _readiness(readied)
    return duty_toast(desk.tables, desk.view, action)


def _with_points(told: str, points: int) -> str:
    return f"{told} {label('commissariats-toast-points', n=points)}"


def _latest(desk: SharedDesk, kind: type[DeedT], seat: Seat) -> DeedT | None:
    own = (at for at in reversed(desk.news) if isinstance(at, kind) and at.seat == seat)
    return next(own, None)


def _batch(desk: SharedDesk, action: ChangeBatches) -> str:
    chain, plan = action.chain, forecast.plan_forecast(desk.tables, desk.view)
    change = "added" if action.by > 0 else "removed"
    if action.by > 0 and chain in plan.short_handed:
        change = "short"
    count = desk.view.plan.count(chain)
    return label(f"commissariats-toast-{change}", chain=words.chain_name(chain), n=count)


def _card(desk: SharedDesk, shown: CardShown) -> str:
    does = gist(desk, shown.card, shown.side, shown.front)
    played = label("commissariats-toast-played", card=words.card_name(shown.card), does=does)
    if desk.tables.player_cards[shown.card].effects[shown.side].step == "events":
        return _with_points(played, shown.points)
    return f"{played} {strength_toast(desk.tables, desk.view)}".strip()


def _readiness(readied: Readied) -> str:
    if readied.step == "battle":
        return label("commissariats-toast-ready-to-fight")
    routine = words.chain_names(readied.routine)
    key = "commissariats-toast-routine" if routine else "commissariats-toast-ready"
    return _with_points(label(key, chains=routine), readied.points)
