"""The storage interface: a database gives transactions, and a transaction gives the tables."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from na_moskvu.storage.challenges import Challenges
from na_moskvu.storage.erasure import Erasure
from na_moskvu.storage.jobs import Jobs
from na_moskvu.storage.matches import Matches
from na_moskvu.storage.outbox import Outbox
from na_moskvu.storage.panels import Panels
from na_moskvu.storage.preferences import Preferences
from na_moskvu.storage.results import Results
from na_moskvu.storage.rooms import Rooms
from na_moskvu.storage.sql import Backlog, Sql
from na_moskvu.storage.streaks import Streaks
from na_moskvu.storage.timers import Timers
from na_moskvu.storage.updates import Updates


class Store:
    """The tables, for the length of one transaction."""

    def __init__(self, sql: Sql) -> None:
        self.added = added = Backlog(set(), set(), set())
        self.updates = Updates(sql, added)
        self.rooms = Rooms(sql, added)
        self.matches = Matches(sql, added)
        self.panels = Panels(sql, added)
        self.outbox = Outbox(sql, added)
        self.jobs = Jobs(sql, added)
        self.timers = Timers(sql, added)
        self.preferences = Preferences(sql, added)
        self.streaks = Streaks(sql, added)
        self.results = Results(sql, added)
        self.challenges = Challenges(sql, added)
        self.erasure = Erasure(sql, added)

    async def backlog(self) -> Backlog:
        return Backlog(
            set(await self.updates.waiting_chats()),
            {*await self.outbox.waiting_chats(), *await self.panels.waiting_chats()},
            set(await self.jobs.waiting_chats()),
        )


class Database(Protocol):
    on_commit: Callable[[Backlog], None]
    """Is told of the work that each transaction added, once that is safely stored."""

    def transaction(self) -> AbstractAsyncContextManager[Store]:
        """All of it is on disk when the block ends, or none of it. Raises `StorageError`."""

    def reading(self) -> AbstractAsyncContextManager[Store]:
        """Sees only what is committed, and must not write."""

    async def close(self) -> None: ...
