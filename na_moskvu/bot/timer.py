"""Fires the timers that have come due."""

import logging
from collections.abc import Callable, Sequence

from na_moskvu.bot.clock import Clock
from na_moskvu.bot.pacing import Pacer
from na_moskvu.matches import deadlines
from na_moskvu.matches.referee import Referee
from na_moskvu.storage.database import Database, Store
from na_moskvu.storage.sql import StorageError
from na_moskvu.storage.timers import TimerRow

log = logging.getLogger(__name__)

BATCH = 100


class Timekeeper:
    """Each timer fires in a transaction of its own, so that taps get their turn in between."""

    def __init__(
        self, database: Database, pacer: Pacer, clock: Clock, referee: Callable[[Store], Referee]
    ) -> None:
        self._database = database
        self._pacer = pacer
        self._clock = clock
        self._referee = referee

    async def fire_deadlines(self) -> None:
        while due := await self._due(deadlines.URGENT):
            for timer in due:
                await self._fire(timer)

    async def fire_openings(self) -> None:
        """Thousands may share a minute. Each waits, as a row, for a send that nobody else needs."""
        while due := await self._due(deadlines.PATIENT):
            for timer in due:
                await self._pacer.spare()
                await self._fire(timer)

    async def _due(self, kinds: Sequence[str]) -> list[TimerRow]:
        now = self._clock.now()
        async with self._database.reading() as store:
            return [timer for kind in kinds for timer in await store.timers.due(kind, now, BATCH)]

    async def _fire(self, timer: TimerRow) -> None:
        try:
            async with self._database.transaction() as store:
                await deadlines.fire(self._referee(store), timer)
        except StorageError:
            raise
        except Exception:
            log.exception("A timer of match %d failed, and is dropped", timer.match_id)
            async with self._database.transaction() as store:
                await store.timers.take(timer)
