"""Taps on buttons."""

import msgspec
from aiogram import Router
from aiogram.types import CallbackQuery

from na_moskvu.games.catalog import DUEL_IDS, GAME_IDS, TUTORIAL, UnknownGame
from na_moskvu.games.protocol import Refused
from na_moskvu.handlers import presenting, tables
from na_moskvu.handlers.cast import screens_of
from na_moskvu.handlers.commands import set_up
from na_moskvu.handlers.filters import Tapped, is_private
from na_moskvu.handlers.visit import Toast, Visit
from na_moskvu.matches import duels, seating
from na_moskvu.matches.match import Pace
from na_moskvu.matches.referee import Declined, Why, require_actor, require_playing
from na_moskvu.matches.taps import find_live_match
from na_moskvu.screens import menus, taps
from na_moskvu.screens.screen import RESIGN_PAGE
from na_moskvu.screens.wording import label


async def move(_: CallbackQuery, visit: Visit, tap: taps.MoveTap) -> Toast | None:
    match, seat = await visit.admit_player(tap)
    try:
        action = match.action(bytes(tap.action))
    except msgspec.DecodeError:
        raise Declined(Why.UNKNOWN_BUTTON) from None
    try:
        await visit.referee.play(match, seat, action)
    except Refused as refused:
        return Toast(screens_of(match).refusal(refused))
    told = presenting.acknowledgement(match, seat, action)
    return Toast(told) if told else None


async def turn_page(_: CallbackQuery, visit: Visit, tap: taps.PageTap) -> None:
    match, seat = await visit.admit_player(tap)
    require_playing(match)
    if visit.room.is_group and tap.page == RESIGN_PAGE:
        await tables.show_menu(visit, match)
        return
    if visit.room.is_group:
        require_actor(match, seat)  # the page turns for everybody
    await visit.referee.show(match, tap.page, sink=False)


async def pop_up(_: CallbackQuery, visit: Visit, tap: taps.PopupTap) -> Toast:
    match, _panel = await visit.admit(tap)
    require_playing(match)
    seen = presenting.scene(match, match.seat_of(visit.person.id))
    text = screens_of(match).popup(seen, tap.topic)
    if text is None:
        raise Declined(Why.UNKNOWN_BUTTON)
    return Toast(text, alert=True)


async def undo(_: CallbackQuery, visit: Visit, tap: taps.UndoTap) -> Toast | None:
    await visit.referee.undo(*await visit.admit_player(tap))
    return Toast(label("toast-undone")) if visit.room.is_group else None


async def resign(_: CallbackQuery, visit: Visit, tap: taps.ResignTap) -> None:
    match, panel = await visit.admit(tap)
    if panel.page not in presenting.LEAVING_PAGES:
        raise Declined(Why.LATE)
    await visit.referee.resign(match, match.seat_of(visit.person.id))
    if tap.then_new and not match.is_challenge:
        await set_up(visit, match.row.game)


async def choose_level(_: CallbackQuery, visit: Visit, tap: taps.LevelTap) -> Toast | None:
    await visit.referee.choose_level(await visit.admit_leader(tap), tap.level)
    return Toast(label("toast-done")) if visit.room.is_group else None


async def choose_pace(_: CallbackQuery, visit: Visit, tap: taps.PaceTap) -> Toast | None:
    match = await visit.admit_leader(tap)
    if tap.pace not in match.paces:
        raise Declined(Why.UNKNOWN_BUTTON)
    await visit.referee.choose_pace(match, Pace(tap.pace))
    return Toast(label("toast-done")) if visit.room.is_group else None


async def begin(query: CallbackQuery, visit: Visit, tap: taps.BeginTap) -> None:
    match = await visit.admit_leader(tap)
    # Telegram gives the tap its id, so the server can't pick a secret that suits it.
    if visit.room.is_group:
        await seating.begin(visit.referee, match, salt=query.id)
    elif match.is_duel:
        await duels.begin_against_computer(visit.referee, match, salt=query.id)
    else:
        await visit.referee.begin(match, salt=query.id)


async def new(_: CallbackQuery, visit: Visit, tap: taps.NewTap) -> None:
    if tap.game not in (*GAME_IDS, *DUEL_IDS, TUTORIAL):
        raise Declined(Why.UNKNOWN_BUTTON)
    await set_up(visit, tap.game)


async def show(_: CallbackQuery, visit: Visit, tap: taps.ShowTap) -> None:
    match, _panel = await find_live_match(visit.store, visit.room, tap.match)
    await visit.show(match)


async def list_games(_: CallbackQuery, visit: Visit) -> None:
    await visit.reply(menus.games(), "new")


async def read_rules(_: CallbackQuery, visit: Visit, tap: taps.RulesTap) -> None:
    try:
        page = menus.rulebook(tap)
    except UnknownGame:
        raise Declined(Why.UNKNOWN_BUTTON) from None
    # Only a rulebook turns its own pages: a forged tap must not write over any other message.
    is_rulebook = any(isinstance(key, taps.RulesTap) and key.in_place for key in visit.buttons)
    await visit.reply(page, "rules", in_place=tap.in_place and is_rulebook)


async def unknown(_: CallbackQuery) -> None:
    raise Declined(Why.UNKNOWN_BUTTON)


def button_router() -> Router:
    router = Router(name="buttons")
    on = router.callback_query.register
    on(move, Tapped(taps.MoveTap))
    on(turn_page, Tapped(taps.PageTap))
    on(pop_up, Tapped(taps.PopupTap))
    on(undo, Tapped(taps.UndoTap))
    on(resign, Tapped(taps.ResignTap), is_private)
    on(choose_level, Tapped(taps.LevelTap))
    on(choose_pace, Tapped(taps.PaceTap))
    on(begin, Tapped(taps.BeginTap))
    on(new, Tapped(taps.NewTap), is_private)
    on(show, Tapped(taps.ShowTap))
    on(list_games, Tapped(taps.GamesTap), is_private)
    on(read_rules, Tapped(taps.RulesTap))
    return router


def unknown_button_router() -> Router:
    router = Router(name="unknown buttons")
    router.callback_query.register(unknown)
    return router
