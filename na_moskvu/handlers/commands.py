"""Commands and other messages."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from na_moskvu.games.catalog import TABLE_IDS
from na_moskvu.handlers import presenting
from na_moskvu.handlers.filters import command, is_private
from na_moskvu.handlers.visit import Visit
from na_moskvu.matches.match import Status
from na_moskvu.matches.referee import Declined, Why
from na_moskvu.screens import menus
from na_moskvu.screens.catalog import MAIN_GAME, game_named
from na_moskvu.screens.frames import RESTART_PAGE
from na_moskvu.screens.screen import MAIN_PAGE, RESIGN_PAGE, Screen
from na_moskvu.screens.wording import say


async def start(_: Message, visit: Visit) -> None:
    live = await visit.referee.live_matches(visit.room)
    playing = next((match for match in live if match.status is Status.PLAYING), None)
    waiting = presenting.listed(playing) if playing else None
    newcomer = not await visit.store.matches.any_in(visit.room)
    await visit.reply(menus.welcome(waiting, newcomer=newcomer), "start")


async def new(_: Message, visit: Visit, command: CommandObject) -> None:
    game_id = game_named(command.args) if command.args else MAIN_GAME
    if game_id is None:
        await visit.reply(menus.games(unknown=True), "new")
    elif game_id in TABLE_IDS:
        await visit.reply(Screen(say("table-group-only")), "new")
    else:
        await set_up(visit, game_id)


async def set_up(visit: Visit, game_id: str) -> None:
    match = await visit.referee.open(visit.room, visit.person, game_id)
    at_stake = match.status is Status.PLAYING and not match.is_practice
    await visit.referee.show(match, RESTART_PAGE if at_stake else MAIN_PAGE)


async def game(_: Message, visit: Visit) -> None:
    live = await visit.referee.live_matches(visit.room)
    if not live:
        raise Declined(Why.NO_MATCH)
    if len(live) == 1:
        await visit.show(live[0])
    else:
        await visit.reply(menus.match_list([presenting.listed(match) for match in live]), "game")


async def undo(_: Message, visit: Visit) -> None:
    match, seat = await visit.current_seat()
    await visit.referee.undo(match, seat)
    await visit.show(match)


async def resign(_: Message, visit: Visit) -> None:
    match, _seat = await visit.current_seat()
    await visit.referee.show(match, RESIGN_PAGE)


async def rules(_: Message, visit: Visit, command: CommandObject) -> None:
    live = [m for m in await visit.referee.live_matches(visit.room) if not m.is_practice]
    named = game_named(command.args or "")
    in_play = next((match.row for match in live if named in (None, match.row.game)), None)
    tap = (
        menus.rules_tap(in_play.game, in_play.ruleset)
        if in_play
        else menus.rules_tap(named or (TABLE_IDS[0] if visit.room.is_group else MAIN_GAME))
    )
    await visit.reply(menus.rulebook(tap), "rules")


async def show_help(_: Message, visit: Visit) -> None:
    await visit.reply(menus.help_screen(), "help")


async def point_to_buttons(_: Message, visit: Visit) -> None:
    await visit.reply(Screen(say("help-pointer")), "pointer")


def command_router() -> Router:
    router = Router(name="commands")
    on = router.message.register
    on(rules, command("rules"))
    on(start, is_private, command("start"))
    on(new, is_private, command("new"))
    on(game, command("game"))
    on(undo, command("undo"))
    on(resign, is_private, command("resign"))
    on(show_help, is_private, command("help"))
    on(point_to_buttons, is_private)
    return router
