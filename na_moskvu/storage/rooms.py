"""The places where the bot speaks."""

from typing import NamedTuple

from na_moskvu.storage.sql import Table


class Room(NamedTuple):
    """A chat, or one topic of a forum."""

    chat_id: int
    thread_id: int = 0


def room_is_open(table: str) -> str:
    """An SQL condition: the room of that table's row is not paused."""
    return f"""NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.paused = 1
        AND rooms.chat_id = {table}.chat_id AND rooms.thread_id = {table}.thread_id)"""


class Rooms(Table):
    async def pause(self, room: Room) -> None:
        """Holds back all that is due there: Telegram won't let the bot write."""
        await self._sql(
            """INSERT INTO rooms (chat_id, thread_id, paused) VALUES (?, ?, 1)
            ON CONFLICT (chat_id, thread_id) DO UPDATE SET paused = 1""",
            *room,
        )

    async def resume(self, room: Room) -> None:
        if await self._sql(
            """UPDATE rooms SET paused = 0 WHERE chat_id = ? AND thread_id = ? AND paused = 1
            RETURNING chat_id""",
            *room,
        ):
            self._added.sends.add(room.chat_id)

    async def note_message(self, room: Room, message_id: int) -> None:
        await self._sql(
            """INSERT INTO rooms (chat_id, thread_id, last_message_id) VALUES (?, ?, ?)
            ON CONFLICT (chat_id, thread_id) DO UPDATE
            SET last_message_id = excluded.last_message_id
            WHERE excluded.last_message_id > rooms.last_message_id""",
            *room,
            message_id,
        )

    async def last_message_id(self, room: Room) -> int:
        rows = await self._sql(
            "SELECT last_message_id FROM rooms WHERE chat_id = ? AND thread_id = ?", *room
        )
        return int(rows[0][0]) if rows else 0
