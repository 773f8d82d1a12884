import asyncio

import pytest
from aiogram import Dispatcher
from aiogram.exceptions import TelegramConflictError
from aiogram.filters import CommandStart
from aiogram.types import InaccessibleMessage
from aiogram.utils.keyboard import InlineKeyboardBuilder

from na_moskvu.playground import Playground


async def open_poll(pg, api):
    arrived = asyncio.Event()

    async def notice(method, params):
        arrived.set()

    pg.on_call = notice
    poll = asyncio.create_task(api("getUpdates", timeout=50))
    await arrived.wait()
    return poll


async def test_a_polling_aiogram_bot_holds_a_conversation(pg, bot, user):
    dispatcher = Dispatcher()

    @dispatcher.message(CommandStart())
    async def greet(message):
        keyboard = InlineKeyboardBuilder().button(text="▶", callback_data="go").as_markup()
        await message.answer(f"<b>{message.from_user.first_name}</b>", reply_markup=keyboard)

    @dispatcher.callback_query()
    async def go(query):
        await query.message.edit_text(query.data)
        await query.answer("Принято")

    polling = asyncio.create_task(dispatcher.start_polling(bot, handle_signals=False))
    user.send("/start")
    [panel] = await pg.wait_for(lambda: user.chat.messages[1:])
    assert (panel.from_bot, panel.text) == (True, "Анна")
    tap = user.tap(panel, panel.buttons[0])
    await pg.wait_for(lambda: tap.answered and not pg.pending_updates)
    await dispatcher.stop_polling()
    await polling
    assert (panel.text, tap.text, pg.violations) == ("go", "Принято", [])


async def test_an_update_is_repeated_until_confirmed(pg, bot, user):
    user.send("1")
    user.send("2")
    [first] = await bot.get_updates(limit=1)
    assert len(await bot.get_updates()) == pg.pending_updates == 2
    [second] = await bot.get_updates(offset=first.update_id + 1)
    assert (second.message.text, pg.pending_updates) == ("2", 1)


async def test_a_repeated_update_arrives_despite_the_offset(pg, api):
    update = pg.push_update({"message": "undecodable"})
    offset = update["update_id"] + 1
    assert (await api("getUpdates"))["result"] == [update]
    pg.push_update(update)
    assert (await api("getUpdates", offset=offset))["result"] == [update]
    assert (await api("getUpdates", offset=offset))["result"] == []


async def test_taps_expire_long_before_messages(bot, user, clock):
    user.tap(user.send("a"), "x", inaccessible=True)
    assert isinstance((await bot.get_updates())[1].callback_query.message, InaccessibleMessage)
    clock.now += 151
    assert [update.event_type for update in await bot.get_updates()] == ["message"]
    clock.now += 24 * 3600
    assert await bot.get_updates() == []


async def test_allowed_updates_are_remembered(bot, user):
    await bot.get_updates(allowed_updates=["edited_message"])
    user.edit(user.send("1"), "2")
    assert [update.edited_message.text for update in await bot.get_updates()] == ["2"]


async def test_a_second_poller_displaces_the_first(pg, api):
    first = await open_poll(pg, api)
    assert (await api("getUpdates"))["ok"]
    assert (await first)["error_code"] == 409


async def test_a_webhook_shuts_out_polling(pg, bot):
    await bot.set_webhook(f"{pg.url}/hook")
    assert (await bot.get_webhook_info()).url == f"{pg.url}/hook"
    with pytest.raises(TelegramConflictError, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert await bot.get_updates() == []


async def test_stopping_ends_a_long_poll(pg, api):
    poll = await open_poll(pg, api)
    await pg.stop()
    assert (await poll)["result"] == []


async def test_a_taken_port(pg):
    with pytest.raises(OSError, match="address"):
        await Playground().start(port=int(pg.url.rpartition(":")[2]))


def test_a_restart_keeps_the_visitor_and_repeats_no_id(clock):
    before = Playground(now=lambda: clock.now)
    messages = [before.visitor.send("a") for _ in range(50)]
    clock.now += 1
    after = Playground(now=lambda: clock.now)
    assert after.visitor.id == before.visitor.id
    assert after.push_update({})["update_id"] > before.push_update({})["update_id"]
    assert messages[-1].id < after.visitor.send("a").id < 2**31
