"""/challenge."""

from aiogram import Router


def challenge_router() -> Router:
    return Router(name="challenge")
