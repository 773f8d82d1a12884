"""/forget."""

from aiogram import F, Router
from aiogram.filters import CommandStart
from aiogram.types import CallbackQuery, Message

from na_moskvu.handlers.filters import Tapped, command, in_group, is_private
from na_moskvu.handlers.visit import Visit
from na_moskvu.matches import attempts, challenge, forgetting
from na_moskvu.matches.referee import Declined, Why
from na_moskvu.screens import forget as screens
from na_moskvu.screens.taps import ForgetTap

SUBJECT = "forget"


async def ask(_: Message, visit: Visit) -> None:
    traced = await attempts.has_tried_today(visit.referee, visit.person.id)
    day = challenge.today(visit.referee.now) if traced else None
    await visit.reply(screens.question(day), SUBJECT)


async def answer(_: CallbackQuery, visit: Visit, tap: ForgetTap) -> None:
    if tap not in visit.buttons:
        raise Declined(Why.UNKNOWN_BUTTON)
    if tap != screens.YES:
        await visit.reply(screens.kept(), SUBJECT, in_place=True)
        return
    traced = await forgetting.forget(visit.referee, visit.person.id)
    day = challenge.today(visit.referee.now) if traced else None
    await visit.reply(screens.farewell(day), SUBJECT, in_place=True)


async def point_to_private(_: Message, visit: Visit) -> None:
    await visit.reply(screens.private_only(visit.referee.bot_username), SUBJECT)


def forget_router() -> Router:
    router = Router(name="forget")
    by_link = CommandStart(ignore_case=True, magic=F.args == screens.START_WORD)
    router.message.register(ask, is_private, command("forget"))
    router.message.register(ask, is_private, by_link)
    router.message.register(point_to_private, in_group, command("forget"))
    router.callback_query.register(answer, Tapped(ForgetTap), is_private)
    return router
