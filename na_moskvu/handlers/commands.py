"""Commands and other messages."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import Message

from na_moskvu.games.protocol import Seat
from na_moskvu.handlers import presenting
from na_moskvu.handlers.visit import Visit
from na_moskvu.matches.match import Match, Status
from na_moskvu.matches.referee import Declined, Why, require_playing
from na_moskvu.screens import menus
from na_moskvu.screens.catalog import MAIN_GAME, game_named
from na_moskvu.screens.frames import RESTART_PAGE
from na_moskvu.screens.screen import MAIN_PAGE, RESIGN_PAGE, Screen
from na_moskvu.screens.wording import say


async def start(_: Message, visit: Visit) -> None:
    live = await visit.referee.live_matches(visit.room)
    playing = next((match for match in live if match.status is Status.PLAYING), None)
    await visit.reply(menus.welcome(presenting.listed(playing) if playing else None), "start")


async def new(_: Message, visit: Visit, command: CommandObject) -> None:
    game_id = game_named(command.args) if command.args else MAIN_GAME
    if game_id is None:
        await visit.reply(menus.unknown_game(), "new")
    else:
        await set_up(visit, game_id)


async def set_up(visit: Visit, game_id: str) -> None:
    match = await visit.referee.open(visit.room, visit.person, game_id)
    await visit.referee.show(match, MAIN_PAGE if match.status is Status.LOBBY else RESTART_PAGE)


async def game(_: Message, visit: Visit) -> None:
    live = await visit.referee.live_matches(visit.room)
    if not live:
        raise Declined(Why.NO_MATCH)
    if len(live) == 1:
        await visit.referee.show(live[0])
    else:
        await visit.reply(menus.match_list([presenting.listed(match) for match in live]), "game")


async def undo(_: Message, visit: Visit) -> None:
    match, seat = await current_seat(visit)
    await visit.referee.undo(match, seat)
    await visit.referee.show(match)


async def resign(_: Message, visit: Visit) -> None:
    match, _seat = await current_seat(visit)
    await visit.referee.show(match, RESIGN_PAGE)


async def rules(_: Message, visit: Visit, command: CommandObject) -> None:
    live = await visit.referee.live_matches(visit.room)
    named = game_named(command.args or "")
    in_play = next((match.row for match in live if named in (None, match.row.game)), None)
    tap = (
        menus.rules_tap(in_play.game, in_play.ruleset)
        if in_play
        else menus.rules_tap(named or MAIN_GAME)
    )
    await visit.reply(menus.rulebook(tap), "rules")


async def show_help(_: Message, visit: Visit) -> None:
    await visit.reply(menus.help_screen(), "help")


async def point_to_private_chat(_: Message, visit: Visit) -> None:
    await visit.reply(Screen(say("help-group")), "pointer")


async def point_to_buttons(_: Message, visit: Visit) -> None:
    await visit.reply(Screen(say("help-pointer")), "pointer")


async def current_seat(visit: Visit) -> tuple[Match, Seat]:
    """The match that a command acts on: the one in play that was touched last."""
    live = await visit.referee.live_matches(visit.room)
    if not live:
        raise Declined(Why.NO_MATCH)
    match = next((match for match in live if match.status is Status.PLAYING), live[0])
    require_playing(match)
    seat = match.seat_of(visit.person.id)
    if seat is None:
        raise Declined(Why.NOT_SEATED)
    return match, seat


# A coroutine, since aiogram runs a plain function or a magic filter in a thread.
async def _is_private(message: Message) -> bool:
    return message.chat.type == "private"


def _command(*names: str) -> Command:
    return Command(*names, ignore_case=True)


def command_router() -> Router:
    router = Router(name="commands")
    on = router.message.register
    on(rules, _command("rules"))
    on(start, _is_private, _command("start"))
    on(new, _is_private, _command("new"))
    on(game, _is_private, _command("game"))
    on(undo, _is_private, _command("undo"))
    on(resign, _is_private, _command("resign"))
    on(show_help, _is_private, _command("help"))
    on(point_to_buttons, _is_private)
    on(point_to_private_chat, _command(*menus.PRIVATE_COMMANDS))
    return router
