"""Hints and reviews."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from na_moskvu.handlers.filters import Tapped, command
from na_moskvu.handlers.visit import Toast, Visit
from na_moskvu.matches import advising
from na_moskvu.matches.referee import Declined, Why
from na_moskvu.matches.taps import find_match
from na_moskvu.screens import taps
from na_moskvu.screens.advice import HINT_PAGE
from na_moskvu.screens.wording import label


async def hint_command(_: Message, visit: Visit) -> None:
    match, seat = await visit.current_seat()
    await advising.ask_hint(visit.referee, match, seat, visit.room, visit.person.id)
    await visit.referee.show(match, HINT_PAGE)


async def hint(_: CallbackQuery, visit: Visit, tap: taps.HintTap) -> Toast | None:
    match, seat = await visit.admit_player(tap)
    if await advising.ask_hint(visit.referee, match, seat, visit.room, visit.person.id):
        await visit.referee.show(match, HINT_PAGE, sink=False)
        return None
    # The answer usually comes in a moment, so an edit that says "wait" would only flicker.
    await visit.store.panels.set_page(match.id, HINT_PAGE)
    return Toast(label("hint-thinking"))


async def follow(_: CallbackQuery, visit: Visit, tap: taps.FollowHintTap) -> None:
    match, seat = await visit.admit_player(tap)
    await advising.follow_hint(visit.referee, match, seat, tap.moves)


async def review(_: CallbackQuery, visit: Visit, tap: taps.ReviewTap) -> Toast:
    match, _panel = await find_match(visit.store, visit.room, tap.match)
    seat = match.seat_of(visit.person.id)
    if seat is None:
        raise Declined(Why.NOT_SEATED)
    await advising.ask_review(visit.referee, match, seat, visit.room, visit.person.id)
    return Toast(label("review-started"))


def advisor_router() -> Router:
    router = Router(name="advisor")
    router.message.register(hint_command, command("hint"))
    on = router.callback_query.register
    on(hint, Tapped(taps.HintTap))
    on(follow, Tapped(taps.FollowHintTap))
    on(review, Tapped(taps.ReviewTap))
    return router
