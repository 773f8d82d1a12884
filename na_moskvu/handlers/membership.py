"""Telegram's own news of a chat: the bot or a player comes or goes, or the group is upgraded."""

from aiogram.types import ChatMemberUpdated, Message

from na_moskvu.handlers.visit import Visit
from na_moskvu.matches import chats, seating
from na_moskvu.matches.match import Person
from na_moskvu.matches.referee import Referee
from na_moskvu.screens import lobby
from na_moskvu.storage.rooms import Room

_OUT = ("kicked", "left")


async def note_bots_place(change: ChatMemberUpdated, referee: Referee) -> None:
    chat_id = change.chat.id
    if change.new_chat_member.status in _OUT:
        await referee.store.rooms.pause_chat(chat_id)
        return
    await chats.resume_chat(referee, chat_id)
    added = change.old_chat_member.status in _OUT and change.chat.type in ("group", "supergroup")
    if added and not await referee.store.matches.live_in_chat(chat_id):
        visit = Visit(referee, Room(chat_id), Person(change.from_user.id, ""), message_id=0)
        await visit.reply(lobby.greeting(), "start")


async def note_service_message(message: Message, referee: Referee) -> bool:
    """Gives whether it was one."""
    if message.migrate_to_chat_id:
        await chats.move_chat(referee, message.chat.id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await chats.move_chat(referee, message.migrate_from_chat_id, message.chat.id)
    elif message.left_chat_member:
        await seating.leave_chat(referee, message.chat.id, message.left_chat_member.id)
    else:
        return False
    return True
