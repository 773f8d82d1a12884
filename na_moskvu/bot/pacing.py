"""Keeps sends and edits within Telegram's rates, with room to spare for network jitter."""

from typing import NamedTuple

from na_moskvu.bot.clock import Clock


class Rate(NamedTuple):
    """At most `burst + seconds / interval` messages in any stretch of time."""

    interval: float
    burst: int

    def wait(self, booked_until: float, now: float) -> float:
        return booked_until - (self.burst - 1) * self.interval - now


PRIVATE_CHAT = Rate(1.0, 4)
GROUP = Rate(60 / 16, 3)  # 19 in any minute
OVERALL = Rate(1 / 25, 3)  # 28 in any second


def _rate(chat_id: int) -> Rate:
    return PRIVATE_CHAT if chat_id > 0 else GROUP


class Pacer:
    def __init__(self, clock: Clock, *, enabled: bool = True) -> None:
        self._clock = clock
        self._enabled = enabled
        self._booked_until: dict[int, float] = {}
        self._all_booked_until = 0.0
        self._spare_at = 0.0

    async def ready(self, chat_id: int) -> None:
        """Waits until the chat may get a message, without using that right."""
        booked_until = self._booked_until.get(chat_id, 0.0)
        if (wait := _rate(chat_id).wait(booked_until, self._clock.monotonic())) > 0:
            await self._clock.sleep(wait)

    async def take(self, chat_id: int) -> None:
        """Waits for the chat's turn and the bot's, and uses them. One caller a chat at a time."""
        if not self._enabled:
            return
        await self.ready(chat_id)
        now = self._clock.monotonic()
        wait = OVERALL.wait(self._all_booked_until, now)
        self._all_booked_until = max(self._all_booked_until, now) + OVERALL.interval
        if wait > 0:
            await self._clock.sleep(wait)
        booked_until = max(self._booked_until.get(chat_id, 0.0), self._clock.monotonic())
        self._booked_until[chat_id] = booked_until + _rate(chat_id).interval

    async def spare(self) -> None:
        """Waits for a turn that no other message has booked, leaving the burst to live taps."""
        if not self._enabled:
            return
        while (wait := max(self._all_booked_until, self._spare_at) - self._clock.monotonic()) > 0:
            await self._clock.sleep(wait)
        self._spare_at = self._clock.monotonic() + OVERALL.interval

    def forget_idle_chats(self) -> None:
        now = self._clock.monotonic()
        self._booked_until = {chat: at for chat, at in self._booked_until.items() if at > now}
