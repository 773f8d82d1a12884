"""/settings."""

from aiogram import Router


def settings_router() -> Router:
    return Router(name="settings")
