"""Long polling. aiogram's own acknowledges before handling, and stalls on one bad update."""

import logging
from typing import Any

from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramConflictError,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import TelegramMethod

from na_moskvu.bot.clock import Clock, backoff
from na_moskvu.bot.inbox import Inbox, update_id_of
from na_moskvu.bot.problems import WrongToken
from na_moskvu.handlers.reception import UPDATE_KINDS
from na_moskvu.storage.sql import StorageError

log = logging.getLogger(__name__)

POLL_SECONDS = 25


class GetRawUpdates(TelegramMethod[list[Any]]):
    __returning__ = list[Any]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int = POLL_SECONDS
    allowed_updates: list[str] = list(UPDATE_KINDS)  # noqa: RUF012 (pydantic copies it)


async def poll(bot: Bot, inbox: Inbox, clock: Clock) -> None:
    """Runs until it is cancelled, or raises `WrongToken`."""
    offset: int | None = None
    failures = 0
    while True:
        try:
            updates = await bot(GetRawUpdates(offset=offset), request_timeout=POLL_SECONDS + 10)
            # That reply confirmed the offset. Ids may start again lower, so it is not sent twice.
            offset = None
            if updates:
                await inbox.accept(updates)
                ids = [found for raw in updates if (found := update_id_of(raw)) is not None]
                offset = max(ids) + 1 if ids else None
            failures = 0
        except TelegramUnauthorizedError:
            raise WrongToken from None
        except TelegramRetryAfter as error:
            await clock.sleep(error.retry_after)
        except (AiogramError, StorageError) as error:
            failures += 1
            log.warning("%s", _explain(error))
            await clock.sleep(backoff(failures))


def _explain(error: Exception) -> str:
    if isinstance(error, StorageError):
        return f"Updates wait at Telegram, because the database can't be used: {error}"
    if not isinstance(error, TelegramConflictError):
        return f"Telegram can't be reached, will try again: {error}"
    if "webhook" in error.message:
        return (
            "This bot has a webhook set, so Telegram gives it no updates by polling. Stop the copy"
            " that uses the webhook and call deleteWebhook, or use another BOT_TOKEN"
        )
    return "Another program is polling with this BOT_TOKEN. Stop it: only one may run"
