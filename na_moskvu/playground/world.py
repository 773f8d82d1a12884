"""All that the stand-in for Telegram remembers."""

from collections.abc import Callable

from na_moskvu.playground.changes import Changes
from na_moskvu.playground.model import Account, Chat, File, Json, Tap
from na_moskvu.playground.rates import RateLimits
from na_moskvu.playground.updates import UpdateQueue

MESSAGE_ID_RANGE = 2_000_000_000


class World:
    def __init__(self, bot: Account, now: Callable[[], float], rate_limits: bool) -> None:
        self.bot = bot
        self.now = now
        self.changes = Changes()
        self.updates = UpdateQueue(now, self.changes)
        self.rates = RateLimits() if rate_limits else None
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, File] = {}
        self.taps: dict[str, Tap] = {}
        # Keyed by scope and language.
        self.commands: dict[tuple[str, str], list[Json]] = {}
        # Keyed by field ("description", "short_description") and language.
        self.profile: dict[tuple[str, str], str] = {}
        self._first_tap_id = int(now() * 1_000_000)

    def add_chat(self, chat_id: int, title: str, kind: str = "private") -> Chat:
        if chat_id in self.chats:
            raise ValueError(f"Chat {chat_id} already exists")
        # From the clock, so that a restart repeats no id; within 32 bits, as in Telegram.
        last_message_id = int(self.now() * 100) % MESSAGE_ID_RANGE
        chat = self.chats[chat_id] = Chat(chat_id, title, last_message_id, kind)
        return chat

    def add_tap(self, chat: Chat, data: str) -> Tap:
        tap = Tap(str(self._first_tap_id + len(self.taps)), chat.id, data, self.now())
        self.taps[tap.id] = tap
        return tap

    def menu(self, chat: Chat) -> list[Json]:
        """The commands that a Russian client shows in this chat: the narrowest scope wins."""
        kind = "all_private_chats" if chat.is_private else "all_group_chats"
        for scope in (f"chat:{chat.id}", kind, "default"):
            for language in ("ru", ""):
                if commands := self.commands.get((scope, language)):
                    return commands
        return []

    def description(self) -> str:
        return self.profile.get(("description", "ru")) or self.profile.get(("description", ""), "")


# A Bot API method: from parameters to a result, or to an awaitable one.
Method = Callable[[World, Json], object]
