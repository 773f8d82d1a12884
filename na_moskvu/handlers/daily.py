"""/daily, and the turn-a-day pace's part of a panel."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from na_moskvu.games.catalog import TABLE_IDS
from na_moskvu.handlers import tables
from na_moskvu.handlers.filters import Tapped, command, in_group, is_private
from na_moskvu.handlers.visit import Visit
from na_moskvu.matches import daily
from na_moskvu.matches.match import Pace, Status
from na_moskvu.screens.catalog import game_named
from na_moskvu.screens.screen import Screen
from na_moskvu.screens.taps import DailyTap
from na_moskvu.screens.wording import say


async def alone(_: Message, visit: Visit, command: CommandObject) -> None:
    game_id = game_named(command.args) if command.args else None
    if command.args and game_id not in daily.GAMES:
        await visit.reply(Screen(say("daily-which")), "new")
    else:
        await set_up_daily(visit, game_id)


async def by_button(_: CallbackQuery, visit: Visit) -> None:
    await set_up_daily(visit, None)


async def set_up_daily(visit: Visit, game_id: str | None) -> None:
    match = await daily.open_daily(visit.referee, visit.room, visit.person, game_id)
    await visit.show(match)


async def together(_: Message, visit: Visit, command: CommandObject) -> None:
    if live := await daily.live_daily(visit.referee, visit.room):
        await visit.show(live)
        return
    named = game_named(command.args or "")
    table = await tables.open_table(visit, named if named in TABLE_IDS else None, Pace.DAILY)
    if table.status is Status.LOBBY and Pace.DAILY in table.paces and visit.may_lead(table):
        await visit.referee.choose_pace(table, Pace.DAILY)


def daily_router() -> Router:
    router = Router(name="daily")
    router.message.register(alone, is_private, command("daily"))
    router.message.register(together, in_group, command("daily"))
    router.callback_query.register(by_button, Tapped(DailyTap), is_private)
    return router
