"""Filters for the routers. All are coroutines: aiogram runs any other kind in a thread."""

from typing import Any

from aiogram.filters import Command, Filter
from aiogram.types import CallbackQuery, Message

from na_moskvu.screens import taps


class Tapped(Filter):
    def __init__(self, kind: type[taps.Tap]) -> None:
        self._kind = kind

    async def __call__(self, query: CallbackQuery) -> bool | dict[str, Any]:
        tap = taps.unpack(query.data)
        return {"tap": tap} if isinstance(tap, self._kind) else False


async def is_private(message: Message) -> bool:
    return message.chat.type == "private"


def command(*names: str) -> Command:
    return Command(*names, ignore_case=True)
