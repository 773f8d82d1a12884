"""/forget."""

from aiogram import Router


def forget_router() -> Router:
    return Router(name="forget")
