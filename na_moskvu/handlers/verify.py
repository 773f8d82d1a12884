"""/verify."""

from aiogram import Router


def verify_router() -> Router:
    return Router(name="verify")
