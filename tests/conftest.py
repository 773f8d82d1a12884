import logging

import pytest


@pytest.fixture
async def stage(tmp_path, caplog, request):
    """A running bot. A test fails if the bot logs an error, unless it says that it expects one."""
    from tests.support.stage import Stage  # aiogram takes seconds to import

    async with Stage(tmp_path / "bot.db") as stage:
        yield stage
    if not request.node.get_closest_marker("logs_errors"):
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert [logging.Formatter().format(record) for record in errors] == []


@pytest.fixture
def anna(stage):
    return stage.player("Анна")


@pytest.fixture
async def playing(anna):
    """Anna, at the first decision of a campaign."""
    await anna.begin()
    return anna


@pytest.fixture
async def trio(stage):
    """Three friends in a group that the bot has just joined."""
    from tests.support.group_stage import NAMES, Table

    return await Table.gather(stage, NAMES[:3])


@pytest.fixture
async def table(trio):
    """The three, at the first decision of a council."""
    return await trio.begin()
