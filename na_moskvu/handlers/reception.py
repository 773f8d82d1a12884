"""The way in for every update: who came and where, the routers, and a word for what is declined."""

from aiogram import Bot, Dispatcher
from aiogram.types import ChatMemberUpdated, InaccessibleMessage, Message, Update, User

from na_moskvu.handlers.advisor import advisor_router
from na_moskvu.handlers.buttons import button_router
from na_moskvu.handlers.commands import command_router
from na_moskvu.handlers.visit import Toast, Visit
from na_moskvu.matches.match import Person
from na_moskvu.matches.referee import Declined, Referee, Why
from na_moskvu.screens import menus
from na_moskvu.screens.screen import Screen
from na_moskvu.screens.wording import label, say
from na_moskvu.storage.rooms import Room

UPDATE_KINDS = ("message", "callback_query", "my_chat_member")


class Reception:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._dispatcher = Dispatcher(disable_fsm=True)
        self._dispatcher.include_routers(advisor_router(), button_router(), command_router())

    async def handle(self, update: Update, referee: Referee) -> Toast | None:
        if update.my_chat_member:
            await _note_membership(update.my_chat_member, referee)
            return None
        visit = _visit(update, referee)
        if visit is None:
            return None
        # Whoever writes or taps in a paused room shows that it may be open again.
        await visit.store.rooms.resume(visit.room)
        if update.message:
            await visit.store.rooms.note_message(visit.room, visit.message_id)
        try:
            result = await self._dispatcher.feed_update(self._bot, update, visit=visit)
        except Declined as declined:
            return await _decline(update, visit, declined.why)
        return result if isinstance(result, Toast) else None

    async def apologise(self, update: Update, referee: Referee) -> Toast:
        """For an update whose handling failed and was rolled back."""
        if update.message and (visit := _visit(update, referee)):
            await visit.reply(Screen(say("toast-fault")), "declined")
        return Toast(label("toast-fault"))


async def _decline(update: Update, visit: Visit, why: Why) -> Toast:
    if update.message:
        screen = menus.no_match() if why is Why.NO_MATCH else Screen(say(f"toast-{why}"))
        await visit.reply(screen, "declined")
    return Toast(label(f"toast-{why}"))


async def _note_membership(change: ChatMemberUpdated, referee: Referee) -> None:
    room = Room(change.chat.id)
    if change.new_chat_member.status in ("kicked", "left"):
        await referee.store.rooms.pause(room)
    else:
        await referee.store.rooms.resume(room)


def _visit(update: Update, referee: Referee) -> Visit | None:
    query = update.callback_query
    message = query.message if query else update.message
    author = query or update.message
    if message is None or author is None or author.from_user is None:
        return None
    return Visit(referee, _room(message), _person(author.from_user), message.message_id)


def _room(message: Message | InaccessibleMessage) -> Room:
    # A plain reply has a thread id too; only a forum topic is a room of its own.
    if isinstance(message, Message) and message.is_topic_message:
        return Room(message.chat.id, message.message_thread_id or 0)
    return Room(message.chat.id)


def _person(user: User) -> Person:
    # Neither a database nor Telegram takes back a lone surrogate or a NUL.
    name = user.full_name.encode(errors="replace").decode().replace("\0", "")
    return Person(user.id, name)
