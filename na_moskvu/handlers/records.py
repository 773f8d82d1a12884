"""/records."""

from aiogram import Router


def records_router() -> Router:
    return Router(name="records")
