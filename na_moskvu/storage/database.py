"""The storage interface: a database gives transactions, and a transaction gives the tables."""

from contextlib import AbstractAsyncContextManager
from typing import Protocol

from na_moskvu.storage.matches import Matches
from na_moskvu.storage.outbox import Outbox
from na_moskvu.storage.panels import Panels
from na_moskvu.storage.rooms import Rooms
from na_moskvu.storage.sql import Sql
from na_moskvu.storage.updates import Updates


class Store:
    def __init__(self, sql: Sql) -> None:
        self.updates = Updates(sql)
        self.rooms = Rooms(sql)
        self.matches = Matches(sql)
        self.panels = Panels(sql)
        self.outbox = Outbox(sql)


class Database(Protocol):
    def transaction(self) -> AbstractAsyncContextManager[Store]:
        """All of it is on disk when the block ends, or none of it. Raises `StorageError`."""

    def reading(self) -> AbstractAsyncContextManager[Store]:
        """Sees only what is committed, and must not write."""

    async def close(self) -> None: ...
