"""What the tables need of a database connection."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

Row: TypeAlias = Sequence[Any]


class StorageError(Exception):
    """The database can't be used now: locked, full, unwritable or gone. Nothing was changed."""


class Sql(Protocol):
    async def __call__(self, statement: str, *values: object) -> Sequence[Row]:
        """Runs one statement, with `?` for each value, and gives its rows."""


class Table:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql
