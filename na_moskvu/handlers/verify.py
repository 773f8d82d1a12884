"""/verify: the record of the room's last finished match."""

from aiogram import Router

from na_moskvu.matches import exporting
from na_moskvu.matches.match import Match
from na_moskvu.screens import verify as screens
from na_moskvu.screens.screen import Screen
from na_moskvu.storage.database import Store


async def record_screen(store: Store, match: Match) -> Screen:
    return screens.record_file(await exporting.record_of(store, match))


def verify_router() -> Router:
    return Router(name="verify")
