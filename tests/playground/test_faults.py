import asyncio

import pytest
from aiogram.exceptions import TelegramMigrateToChat, TelegramNetworkError, TelegramRetryAfter

from na_moskvu.playground.errors import REFUSALS


async def test_every_refusal_can_be_ordered_and_is_no_violation(pg, api, user):
    for name, refusal in REFUSALS.items():
        pg.fail("sendMessage", name)
        reply = await api("sendMessage", chat_id=user.id, text="a")
        assert reply["error_code"] == pg.calls[-1].status == refusal.status
        assert refusal.reason in reply["description"]
    assert user.chat.messages == pg.violations == []


async def test_aiogram_reads_the_parameters_of_an_error(pg, bot, user):
    pg.fail("sendMessage", "too_many_requests", retry_after=7)
    pg.fail("sendMessage", "migrated", migrate_to_chat_id=-100)
    with pytest.raises(TelegramRetryAfter) as flood:
        await bot.send_message(user.id, "a")
    with pytest.raises(TelegramMigrateToChat) as moved:
        await bot.send_message(user.id, "a")
    assert (flood.value.retry_after, moved.value.migrate_to_chat_id) == (7, -100)


async def test_a_fault_keeps_to_its_chat_and_count(pg, api, user):
    other = pg.user("Борис")
    pg.fail("sendMessage", "bad_gateway", times=2, chat_id=user.id)
    for each in (other, user, user, user):
        await api("sendMessage", chat_id=each.id, text="a")
    assert [call.status for call in pg.calls] == [200, 502, 502, 200]


@pytest.mark.parametrize(("error", "delivered"), [("drop", 0), ("drop_after", 1)])
async def test_a_dropped_connection(pg, bot, user, error, delivered):
    pg.fail("sendMessage", error)
    with pytest.raises(TelegramNetworkError):
        await bot.send_message(user.id, "a")
    assert len(user.chat.messages) == delivered


@pytest.mark.parametrize(("error", "delivered"), [("timeout", 0), ("timeout_after", 1)])
async def test_a_time_out_holds_the_call_until_the_server_stops(pg, bot, user, error, delivered):
    pg.fail("sendMessage", error)
    call = asyncio.create_task(bot.send_message(user.id, "a"))
    await pg.wait_for(lambda: pg.calls)
    await bot.get_me()
    assert (call.done(), len(user.chat.messages)) == (False, delivered)
    await pg.stop()
    with pytest.raises(TelegramNetworkError):
        await call


async def test_the_hook_runs_before_the_call_takes_effect(pg, bot, user):
    seen = []

    async def hook(method, params):
        seen.append((method, params["chat_id"], user.chat.messages))

    pg.on_call = hook
    await bot.send_message(user.id, "a")
    assert seen == [("sendMessage", user.id, [])]


async def test_bad_requests(pg, api, http):
    assert (await http.get(f"{pg.url}/bot1:WRONG/getMe")).status == 401
    assert (await api("sendPigeon"))["error_code"] == 404
    assert (await api("GETME"))["ok"]
    assert "chat not found" in (await api("sendMessage", chat_id=1, text="a"))["description"]
    for body in ("{", "[1]", '{"text": "\\ud800"}'):
        url, headers = f"{pg.url}/bot{pg.token}/sendMessage", {"Content-Type": "application/json"}
        assert (await http.post(url, data=body, headers=headers)).status == 400


async def test_a_misspelt_fault_is_refused(pg):
    with pytest.raises(ValueError, match="Unknown error"):
        pg.fail("sendMessage", "oops")
    with pytest.raises(ValueError, match="Unknown method"):
        pg.fail("send_message", "drop")
