"""Screens become Bot API calls, with each error that has a remedy on the spot."""

import asyncio
import html
import logging
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import DeleteMessage, EditMessageReplyMarkup, TelegramMethod
from aiogram.types import BufferedInputFile

from na_moskvu.bot.calls import EditText, SendFile, SendPicture, SendText, markup
from na_moskvu.bot.failures import Failure, classify
from na_moskvu.bot.pacing import Pacer
from na_moskvu.screens.screen import Screen
from na_moskvu.storage.rooms import Room

log = logging.getLogger(__name__)

CAPTION_LIMIT = 1024

# One thread: each would keep megabytes of the allocator's memory to itself.
_PAINTER = ThreadPoolExecutor(1, "painter")
_NO_REMEDY_HERE = (Failure.PASSING, Failure.UNREACHABLE)


class Messenger:
    def __init__(self, bot: Bot, pacer: Pacer) -> None:
        self._bot = bot
        self._pacer = pacer

    async def send(self, room: Room, screen: Screen) -> int:
        """Gives the new message's id. A picture that can't be drawn or sent is left out.

        A text too long for a caption follows its picture as a message of its own.
        """
        common: dict[str, Any] = {
            "chat_id": room.chat_id,
            "message_thread_id": room.thread_id or None,
            "reply_markup": markup(screen.keyboard),
        }
        if screen.document:
            name, content = screen.document
            file = SendFile(
                document=BufferedInputFile(content, name), caption=screen.text, **common
            )
            return int((await self._call(room, file))["message_id"])
        if picture := await _draw(screen):
            if len(_plain(screen.text).encode("utf-16-le")) > 2 * CAPTION_LIMIT:
                bare: dict[str, Any] = {**common, "reply_markup": None}
                await self._send_photo(room, SendPicture(photo=picture, **bare))
            elif sent_id := await self._send_photo(
                room, SendPicture(photo=picture, caption=screen.text, **common)
            ):
                return sent_id
        sent = await self._call_with_text(room, SendText(text=screen.text, **common))
        return int(sent["message_id"])

    async def edit(self, room: Room, message_id: int, screen: Screen) -> int:
        """Gives the id of the message that now shows the screen: a new one if the old is gone."""
        method = EditText(
            chat_id=room.chat_id,
            message_id=message_id,
            text=screen.text,
            reply_markup=markup(screen.keyboard),
        )
        try:
            await self._call_with_text(room, method)
        except AiogramError as error:
            failure = classify(error)
            if failure is Failure.MESSAGE_GONE:
                return await self.send(room, screen)
            if failure is not Failure.HARMLESS:
                raise
        return message_id

    async def retire(self, room: Room, message_id: int) -> None:
        """Deletes a message; one too old for that only loses its buttons."""
        try:
            await self._bot(DeleteMessage(chat_id=room.chat_id, message_id=message_id))
            return
        except AiogramError as error:
            if classify(error) in _NO_REMEDY_HERE:
                raise
            if classify(error) is Failure.HARMLESS:
                return
        try:
            strip = EditMessageReplyMarkup(chat_id=room.chat_id, message_id=message_id)
            await self._call(room, strip)
        except AiogramError as error:
            if classify(error) in _NO_REMEDY_HERE:
                raise

    async def _send_photo(self, room: Room, method: SendPicture) -> int | None:
        for _upload in range(2):
            try:
                return int((await self._call(room, method))["message_id"])
            except AiogramError as error:
                if classify(error) in _NO_REMEDY_HERE:
                    raise
                log.info("Chat %d refused a picture: %s", room.chat_id, error)
                if classify(error) is not Failure.BAD_FILE:
                    break
        return None

    async def _call_with_text(self, room: Room, method: SendText | EditText) -> Any:
        try:
            return await self._call(room, method)
        except AiogramError as error:
            if classify(error) is not Failure.BAD_MARKUP:
                raise
            log.error("Telegram refused our markup, so it goes as plain text: %s", error)
        plain = _plain(method.text)
        return await self._call(room, method.model_copy(update={"text": plain, "parse_mode": None}))

    async def _call(self, room: Room, method: TelegramMethod[Any]) -> Any:
        await self._pacer.take(room.chat_id)
        return await self._bot(method)


def _plain(text: str) -> str:
    return html.unescape(re.sub(r"<[^<>]*>", "", text))


async def _draw(screen: Screen) -> BufferedInputFile | None:
    if screen.picture is None:
        return None
    try:
        return BufferedInputFile(
            await asyncio.wrap_future(_PAINTER.submit(screen.picture)), "picture.jpg"
        )
    except Exception:
        log.exception("A picture could not be drawn, so its text goes alone")
        return None
