"""Runs the bot: against Telegram, or with no token against the playground."""

import asyncio
import os
import secrets
import signal
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from na_moskvu.bot.app import App, connect
from na_moskvu.bot.clock import MovableClock, SystemClock
from na_moskvu.bot.problems import Problem
from na_moskvu.bot.settings import Settings
from na_moskvu.storage.database import Database
from na_moskvu.storage.sql import StorageError
from na_moskvu.storage.sqlite import SqliteDatabase, sole_bot


async def serve(settings: Settings) -> None:
    """Returns on SIGTERM or Ctrl+C. Raises `Problem`."""
    _cancel_on_sigterm()
    with suppress(asyncio.CancelledError):
        async with AsyncExitStack() as stack:
            if settings.bot_token:
                clock = SystemClock()
                database = await _open_database(stack, settings.database_path)
                bot = connect(settings.bot_token.get_secret_value(), settings.telegram_api_url)
            else:
                path = settings.database_path
                own_path = path.parent / f"{path.stem}-playground.db"
                database = await _open_database(stack, own_path)
                clock = MovableClock(own_path.with_suffix(".clock"))
                bot = connect(*await _start_playground(stack, settings, clock))
            await App(
                bot,
                database,
                clock,
                rate_limits=settings.telegram_rate_limits,
                decision_seconds=settings.live_decision_seconds,
            ).run()


async def _open_database(stack: AsyncExitStack, path: Path) -> Database:
    try:
        database = await SqliteDatabase.open(path)
        stack.push_async_callback(database.close)
        stack.enter_context(sole_bot(path))
    except StorageError as error:
        raise Problem(f"DATABASE_URL: can't use the database {path}: {error}") from None
    return database


async def _start_playground(
    stack: AsyncExitStack, settings: Settings, clock: MovableClock
) -> tuple[str, str]:
    """Gives its token and its address."""
    from na_moskvu.playground import Playground  # a real bot has no need to load it

    token = f"1941:{secrets.token_urlsafe()}"
    playground = Playground(token, clock.now, settings.telegram_rate_limits, clock.move)
    host, port = settings.http_host, settings.http_port
    try:
        await playground.start(host=host, port=port)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise Problem(f"HTTP_HOST, HTTP_PORT: can't listen on {host}:{port}: {reason}") from None
    stack.push_async_callback(playground.stop)
    print(f"BOT_TOKEN is not set, so the game runs in the playground: {playground.url}", flush=True)
    return token, playground.url


def _cancel_on_sigterm() -> None:
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows has no such handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
