"""The way in for every update: who came and where, the routers, and a word for what is declined."""

from collections.abc import Sequence
from dataclasses import replace

from aiogram import Bot, Dispatcher
from aiogram.types import InaccessibleMessage, Message, Update, User

from na_moskvu.handlers import membership, presenting
from na_moskvu.handlers.advisor import advisor_router
from na_moskvu.handlers.buttons import button_router, unknown_button_router
from na_moskvu.handlers.challenge import challenge_router
from na_moskvu.handlers.commands import command_router
from na_moskvu.handlers.daily import daily_router
from na_moskvu.handlers.duels import duel_router
from na_moskvu.handlers.flood import FloodGate
from na_moskvu.handlers.forget import forget_router
from na_moskvu.handlers.records import records_router
from na_moskvu.handlers.settings import settings_router
from na_moskvu.handlers.tables import table_router
from na_moskvu.handlers.verify import verify_router
from na_moskvu.handlers.visit import Toast, Visit
from na_moskvu.matches import chats
from na_moskvu.matches.match import Person
from na_moskvu.matches.referee import Declined, Referee, Why
from na_moskvu.screens import lobby, menus, taps
from na_moskvu.screens.screen import Screen
from na_moskvu.screens.wording import as_html, label, say
from na_moskvu.storage.rooms import Room

UPDATE_KINDS = ("message", "callback_query", "my_chat_member")


class Reception:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._flood = FloodGate()
        self._dispatcher = Dispatcher(disable_fsm=True)
        # Moves come first: they are nine updates in ten.
        self._dispatcher.include_routers(
            button_router(),
            settings_router(),
            advisor_router(),
            table_router(),
            duel_router(),
            daily_router(),
            challenge_router(),
            records_router(),
            verify_router(),
            forget_router(),
            command_router(),
            unknown_button_router(),
        )

    async def handle(
        self, update: Update, button_data: Sequence[str], referee: Referee, admin: bool | None
    ) -> Toast | None:
        """`admin` is whether its author is one in that chat, once a handler has asked to know."""
        if update.my_chat_member:
            await membership.note_bots_place(update.my_chat_member, referee)
            return None
        if update.message and await membership.note_service_message(update.message, referee):
            return None
        visit = await _visit(update, referee, admin, button_data)
        if visit is None:
            return None
        sender = _sender(update, visit)
        if not self._flood.admits(sender, update.update_id, referee.now):
            return await self._ask_to_wait(update, visit, sender)
        # Whoever writes or taps in a paused room shows that it may be open again.
        await chats.resume(referee, visit.room)
        if update.message and update.message.chat.id == visit.room.chat_id:
            await visit.store.rooms.note_message(visit.room, visit.message_id)
        tap = taps.unpack(update.callback_query.data) if update.callback_query else None
        try:
            result = await self._dispatcher.feed_update(self._bot, update, visit=visit, tap=tap)
        except Declined as declined:
            return await _decline(update, visit, declined)
        return result if isinstance(result, Toast) else None

    async def _ask_to_wait(self, update: Update, visit: Visit, sender: int) -> Toast:
        if message := update.message:
            to_the_bot = not visit.room.is_group or (message.text or "").startswith("/")
            if to_the_bot and self._flood.should_warn(sender, update.update_id):
                await visit.reply(Screen(say("toast-flood")), "flood")
        return Toast(label("toast-flood"))

    async def apologise(self, update: Update, referee: Referee) -> Toast:
        """For an update whose handling failed and was rolled back."""
        if update.message and (visit := await _visit(update, referee, None)):
            await visit.reply(Screen(say("toast-fault")), "declined")
        return Toast(label("toast-fault"))


async def _decline(update: Update, visit: Visit, declined: Declined) -> Toast:
    text = presenting.why_not(declined)
    if update.message:
        screen = Screen(as_html(text))
        if declined.why is Why.NO_MATCH:
            screen = lobby.no_table() if visit.room.is_group else menus.no_match()
        await visit.reply(screen, "declined")
    return Toast(text)


async def _visit(
    update: Update, referee: Referee, admin: bool | None, data: Sequence[str] = ()
) -> Visit | None:
    query = update.callback_query
    message = query.message if query else update.message
    author = query or update.message
    if message is None or author is None or author.from_user is None:
        return None
    room = _room(message)
    if message.chat.type == "group":
        room = Room(await referee.store.rooms.current_id(room.chat_id))
    # A tap always comes from a real person, whoever they write as.
    written_as = update.message.sender_chat if update.message else None
    if written_as:
        admin = written_as.id == message.chat.id
    person = _person(author.from_user)
    referee = replace(referee, chat_id=room.chat_id)
    return Visit(referee, room, person, message.message_id, data, bool(written_as), admin)


def _sender(update: Update, visit: Visit) -> int:
    # The anonymous admins of all groups share one user id, and so do all channels.
    written_as = update.message.sender_chat if update.message else None
    return written_as.id if written_as else visit.person.id


def _room(message: Message | InaccessibleMessage) -> Room:
    # A plain reply has a thread id too; only a forum topic is a room of its own.
    if isinstance(message, Message) and message.is_topic_message:
        return Room(message.chat.id, message.message_thread_id or 0)
    return Room(message.chat.id)


def _person(user: User) -> Person:
    # Neither a database nor Telegram takes back a lone surrogate or a NUL.
    name = user.full_name.encode(errors="replace").decode().replace("\0", "")
    return Person(user.id, name)
