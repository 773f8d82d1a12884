"""A group's commands, and the buttons of its lobby and its table's menu."""

from typing import cast

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from na_moskvu.games.catalog import DUEL_IDS, TABLE_IDS, game_for
from na_moskvu.games.protocol import DuelGame
from na_moskvu.handlers import presenting
from na_moskvu.handlers.cast import sitters
from na_moskvu.handlers.filters import Tapped, command, in_group
from na_moskvu.handlers.visit import Toast, Visit
from na_moskvu.matches import seating
from na_moskvu.matches.match import Match, Pace, Person, Status
from na_moskvu.matches.referee import Declined, Why
from na_moskvu.matches.taps import find_live_match, find_match
from na_moskvu.screens import lobby, menus, taps
from na_moskvu.screens.catalog import MAIN_GAME, game_named
from na_moskvu.screens.screen import Screen
from na_moskvu.screens.wording import Html, label, say


async def start(_: Message, visit: Visit) -> None:
    if table := await seating.live_table(visit.referee, visit.room):
        await visit.show(table)
    else:
        await visit.reply(lobby.greeting(), "start")


async def new(_: Message, visit: Visit, command: CommandObject) -> None:
    game_id = game_named(command.args) if command.args else MAIN_GAME
    if game_id is None:
        await visit.reply(menus.variants(), "new")
    elif game_id in DUEL_IDS and not cast(DuelGame, game_for(game_id)).in_groups:
        await visit.reply(Screen(say("duel-private-only")), "new")
    elif game_id in (MAIN_GAME, *TABLE_IDS, *DUEL_IDS):
        await open_table(visit, None if game_id == MAIN_GAME else game_id)
    else:
        await visit.reply(Screen(say("table-solo-only")), "new")


async def open_table(visit: Visit, game_id: str | None, pace: Pace | None = None) -> Match:
    table = await seating.live_table(visit.referee, visit.room)
    if table and table.status is Status.LOBBY and _is_another_kind(table, game_id):
        visit.require_leader(table)
        await visit.referee.abandon(table)
        table = None
    if table is None:
        host = None if visit.anonymous else visit.person
        return await seating.open_lobby(visit.referee, visit.room, host, game_id, pace)
    if table.status is Status.PLAYING:
        await visit.reply(Screen(say("table-busy")), "new")
    elif game_id in TABLE_IDS and game_id and visit.may_lead(table):
        await seating.choose_variant(visit.referee, table, game_id)
    await visit.show(table)
    return table


def _is_another_kind(table: Match, game_id: str | None) -> bool:
    return game_id not in (None, table.row.game) and (table.is_duel or game_id in DUEL_IDS)


async def resign(_: Message, visit: Visit) -> None:
    live = await visit.referee.live_matches(visit.room)
    if not live:
        raise Declined(Why.NO_MATCH)
    await show_menu(visit, live[0])


async def show_menu(visit: Visit, match: Match) -> None:
    """A message of its own: on the panel it would interrupt everybody."""
    menu = lobby.menu(match.id, presenting.summary(match), sitters(match))
    if match.is_duel and match.status is Status.PLAYING:
        menu = lobby.duel_menu(match.id, presenting.summary(match))
    await visit.reply(menu, "table-menu")


async def show_help(_: Message, visit: Visit) -> None:
    await visit.reply(menus.help_screen(in_group=True), "help")


async def gather(_: CallbackQuery, visit: Visit) -> None:
    await open_table(visit, None)


async def rematch(_: CallbackQuery, visit: Visit, tap: taps.RematchTap) -> None:
    last, _panel = await find_match(visit.store, visit.room, tap.match)
    is_new = await seating.live_table(visit.referee, visit.room) is None
    table = await open_table(visit, last.row.game if is_new else None, last.pace)
    # Only one of the players may call the others back.
    if is_new and last.seat_of(visit.person.id) is not None:
        for held in last.people:
            if held.user_id is not None and table.seat_of(held.user_id) is None:
                await seating.join(visit.referee, table, Person(held.user_id, held.name))


async def choose_variant(_: CallbackQuery, visit: Visit, tap: taps.VariantTap) -> Toast:
    await seating.choose_variant(visit.referee, await visit.admit_leader(tap), tap.game)
    return Toast(label("toast-done"))


async def join(_: CallbackQuery, visit: Visit, tap: taps.JoinTap) -> Toast:
    await seating.join(visit.referee, await _table(visit, tap.match), visit.person)
    return Toast(label("toast-joined"))


async def leave(_: CallbackQuery, visit: Visit, tap: taps.LeaveTap) -> Toast:
    await _unseat(visit, await _table(visit, tap.match), visit.person.id)
    return Toast(label("toast-left"))


async def free_seat(_: CallbackQuery, visit: Visit, tap: taps.FreeSeatTap) -> Toast:
    match = await _table(visit, tap.match)
    if match.is_duel and match.status is Status.PLAYING:
        raise Declined(Why.UNKNOWN_BUTTON)  # it would hand the host a win
    if tap.user != visit.person.id:
        visit.require_leader(match)
    if match.seat_of(tap.user) is not None:
        await _unseat(visit, match, tap.user)
    return Toast(label("toast-done"))


async def _unseat(visit: Visit, match: Match, user_id: int) -> None:
    names = {who.user_id: who.name for who in sitters(match)}
    await seating.leave(visit.referee, match, user_id)
    await _close_menu(visit, say("table-left", name=names[user_id]))


async def end(_: CallbackQuery, visit: Visit, tap: taps.EndTap) -> Toast:
    match = await _table(visit, tap.match)
    visit.require_leader(match)
    await _close_menu(visit, say("table-ended"))
    if match.status is Status.LOBBY:
        await visit.referee.abandon(match)
    else:
        await visit.referee.resign(match, match.seat_of(visit.person.id))
    return Toast(label("toast-done"))


async def stay(_: CallbackQuery, visit: Visit, tap: taps.StayTap) -> None:
    match = await _table(visit, tap.match)
    if match.seat_of(visit.person.id) is None:
        visit.require_leader(match)
    await _close_menu(visit, say("table-stayed"))
    await visit.show(match)


async def _close_menu(visit: Visit, text: Html) -> None:
    if any(isinstance(tap, taps.StayTap) for tap in visit.buttons):
        await visit.reply(Screen(text), "table-menu", in_place=True)


async def _table(visit: Visit, match_id: int) -> Match:
    return (await find_live_match(visit.store, visit.room, match_id))[0]


def table_router() -> Router:
    router = Router(name="tables")
    router.message.filter(in_group)
    router.callback_query.filter(in_group)
    router.message.register(start, command("start"))
    router.message.register(new, command("new"))
    router.message.register(resign, command("resign"))
    router.message.register(show_help, command("help"))
    on = router.callback_query.register
    on(gather, Tapped(taps.TableTap))
    on(rematch, Tapped(taps.RematchTap))
    on(choose_variant, Tapped(taps.VariantTap))
    on(join, Tapped(taps.JoinTap))
    on(leave, Tapped(taps.LeaveTap))
    on(free_seat, Tapped(taps.FreeSeatTap))
    on(end, Tapped(taps.EndTap))
    on(stay, Tapped(taps.StayTap))
    return router
