"""Plays the given `na-moskvu` command up to its first map: its words, font and data all load."""

import asyncio
import sys

from na_moskvu.playground import Playground


async def play(command: str) -> None:
    async with Playground(rate_limits=False) as telegram:
        settings = {
            "BOT_TOKEN": telegram.token,
            "TELEGRAM_API_URL": telegram.url,
            "TELEGRAM_RATE_LIMITS": "false",
        }
        bot = await asyncio.create_subprocess_exec(command, env=settings)
        try:
            user = telegram.user()
            user.send("/start")
            tapped = set()

            def fresh_buttons():
                buttons = user.chat.messages[-1].buttons
                return [button for button in buttons if "▶" in button.text and button not in tapped]

            while not any(message.photo for message in user.chat.messages):
                [forward] = await telegram.wait_for(fresh_buttons, timeout=60)
                tapped.add(forward)
                user.tap(user.chat.messages[-1], forward)
        finally:
            bot.terminate()
            await bot.wait()


if __name__ == "__main__":
    asyncio.run(play(sys.argv[1]))
