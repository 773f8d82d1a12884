"""Fires the timers that have come due."""

import logging
from collections.abc import Callable

from na_moskvu.bot.clock import Clock
from na_moskvu.matches import deadlines
from na_moskvu.matches.referee import Referee
from na_moskvu.storage.database import Database, Store
from na_moskvu.storage.sql import StorageError

log = logging.getLogger(__name__)

BATCH = 100


async def fire_due(database: Database, clock: Clock, referee: Callable[[Store], Referee]) -> None:
    """Each in a transaction of its own, so that taps get their turn in between."""
    while True:
        async with database.reading() as store:
            due = await store.timers.due(clock.now(), BATCH)
        if not due:
            return
        for timer in due:
            try:
                async with database.transaction() as store:
                    await deadlines.fire(referee(store), timer)
            except StorageError:
                raise
            except Exception:
                log.exception("A timer of match %d failed, and is dropped", timer.match_id)
                async with database.transaction() as store:
                    await store.timers.take(timer)
