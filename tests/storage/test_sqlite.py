import os
import sqlite3
from contextlib import closing

import pytest

from na_moskvu.storage import migrate
from na_moskvu.storage.sql import StorageError
from na_moskvu.storage.sqlite import SqliteDatabase, sole_bot


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deep" / "bot.db"


@pytest.fixture
async def database(path):
    database = await SqliteDatabase.open(path)
    yield database
    await database.close()


async def test_commits_are_durable_and_the_file_is_private(database, path):
    assert await database._sql("PRAGMA journal_mode") == [("wal",)]
    assert await database._sql("PRAGMA synchronous") == [(2,)]
    assert os.name == "nt" or path.stat().st_mode & 0o077 == 0


async def test_a_database_that_stops_taking_writes_is_a_storage_error(database):
    await database._sql("PRAGMA query_only = ON")
    with pytest.raises(StorageError, match="not writable"):
        await database._prepare()


def test_migrations_are_numbered_without_gaps():
    numbers = list(migrate.migrations())
    assert numbers == list(range(1, len(numbers) + 1))


async def test_only_new_migrations_run_and_a_failed_one_changes_nothing(path, monkeypatch):
    await (await SqliteDatabase.open(path)).close()
    known = migrate.migrations()
    good = ["CREATE TABLE extra (x INTEGER)"]

    monkeypatch.setattr(migrate, "migrations", lambda: {**known, len(known) + 1: [*good, "OOPS"]})
    with pytest.raises(StorageError):
        await SqliteDatabase.open(path)
    monkeypatch.setattr(migrate, "migrations", lambda: {**known, len(known) + 1: good})
    await (await SqliteDatabase.open(path)).close()

    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT * FROM schema_version").fetchall() == [(len(known) + 1,)]


async def test_a_newer_database_is_refused_untouched(tmp_path):
    path = tmp_path / "bot.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("CREATE TABLE schema_version AS SELECT 999 AS version")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer"):
        await SqliteDatabase.open(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "words"),
    [("", "can't be opened"), ("notes.txt/bot.db", "not writable"), ("notes.txt", "not a SQLite")],
)
async def test_a_bad_path_says_what_is_wrong(tmp_path, name, words):
    (tmp_path / "notes.txt").write_text("some text of the operator's own " * 10)
    with pytest.raises(StorageError, match=words):
        await SqliteDatabase.open(tmp_path / name)


def test_a_second_bot_is_kept_off_the_file_until_the_first_stops(tmp_path):
    path = tmp_path / "bot.db"
    with sole_bot(path), pytest.raises(StorageError, match="another na-moskvu"), sole_bot(path):
        pass
    with sole_bot(path):
        pass


async def test_a_read_only_file_is_named_and_left_without_side_files(path, monkeypatch):
    await (await SqliteDatabase.open(path)).close()
    monkeypatch.setattr(os, "access", lambda checked, _: checked != path)  # root may write anything
    with pytest.raises(StorageError, match=r"bot\.db is not writable"):
        await SqliteDatabase.open(path)
    assert list(path.parent.iterdir()) == [path]
