"""Taps on buttons."""

import msgspec
from aiogram import Router
from aiogram.types import CallbackQuery

from na_moskvu.games.catalog import GAME_IDS, TUTORIAL, UnknownGame
from na_moskvu.games.protocol import Refused
from na_moskvu.handlers import presenting
from na_moskvu.handlers.commands import set_up
from na_moskvu.handlers.filters import Tapped
from na_moskvu.handlers.visit import Toast, Visit
from na_moskvu.matches.referee import Declined, Why, require_playing
from na_moskvu.matches.taps import find_live_match
from na_moskvu.screens import menus, taps


async def move(_: CallbackQuery, visit: Visit, tap: taps.MoveTap) -> Toast | None:
    match, seat, _panel = await visit.admit(tap)
    try:
        action = match.action(bytes(tap.action))
    except msgspec.DecodeError:
        raise Declined(Why.UNKNOWN_BUTTON) from None
    try:
        await visit.referee.move(match, seat, action)
    except Refused as refused:
        return Toast(presenting.screens_of(match).refusal(refused))
    return None


async def turn_page(_: CallbackQuery, visit: Visit, tap: taps.PageTap) -> None:
    match = (await visit.admit(tap)).match
    require_playing(match)
    await visit.referee.show(match, tap.page, sink=False)


async def pop_up(_: CallbackQuery, visit: Visit, tap: taps.PopupTap) -> Toast:
    match, seat, _panel = await visit.admit(tap)
    require_playing(match)
    text = presenting.screens_of(match).popup(presenting.scene(match, seat), tap.topic)
    if text is None:
        raise Declined(Why.UNKNOWN_BUTTON)
    return Toast(text, alert=True)


async def undo(_: CallbackQuery, visit: Visit, tap: taps.UndoTap) -> None:
    match, seat, _panel = await visit.admit(tap)
    await visit.referee.undo(match, seat)


async def resign(_: CallbackQuery, visit: Visit, tap: taps.ResignTap) -> None:
    match, _seat, panel = await visit.admit(tap)
    if panel.page not in presenting.LEAVING_PAGES:
        raise Declined(Why.LATE)
    await visit.referee.resign(match)
    if tap.then_new:
        await set_up(visit, match.row.game)


async def choose_level(_: CallbackQuery, visit: Visit, tap: taps.LevelTap) -> None:
    await visit.referee.choose_level((await visit.admit(tap)).match, tap.level)


async def begin(query: CallbackQuery, visit: Visit, tap: taps.BeginTap) -> None:
    # Telegram gives the tap its id, so the server can't pick a secret that suits it.
    await visit.referee.begin((await visit.admit(tap)).match, salt=query.id)


async def new(_: CallbackQuery, visit: Visit, tap: taps.NewTap) -> None:
    if tap.game not in (*GAME_IDS, TUTORIAL) or visit.room.chat_id != visit.person.id:
        raise Declined(Why.UNKNOWN_BUTTON)
    await set_up(visit, tap.game)


async def show(_: CallbackQuery, visit: Visit, tap: taps.ShowTap) -> None:
    match, _panel = await find_live_match(visit.store, visit.room, tap.match)
    await visit.referee.show(match)


async def list_games(_: CallbackQuery, visit: Visit) -> None:
    await visit.reply(menus.games(), "new")


async def read_rules(_: CallbackQuery, visit: Visit, tap: taps.RulesTap) -> None:
    try:
        page = menus.rulebook(tap)
    except UnknownGame:
        raise Declined(Why.UNKNOWN_BUTTON) from None
    await visit.reply(page, "rules", in_place=tap.in_place)


async def unknown(_: CallbackQuery) -> None:
    raise Declined(Why.UNKNOWN_BUTTON)


def button_router() -> Router:
    router = Router(name="buttons")
    on = router.callback_query.register
    on(move, Tapped(taps.MoveTap))
    on(turn_page, Tapped(taps.PageTap))
    on(pop_up, Tapped(taps.PopupTap))
    on(undo, Tapped(taps.UndoTap))
    on(resign, Tapped(taps.ResignTap))
    on(choose_level, Tapped(taps.LevelTap))
    on(begin, Tapped(taps.BeginTap))
    on(new, Tapped(taps.NewTap))
    on(show, Tapped(taps.ShowTap))
    on(list_games, Tapped(taps.GamesTap))
    on(read_rules, Tapped(taps.RulesTap))
    on(unknown)
    return router
