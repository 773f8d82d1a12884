"""A person with a Telegram client: everything that they can do to the bot."""

from na_moskvu.playground.markup import with_detected
from na_moskvu.playground.model import Account, Button, Message, Tap
from na_moskvu.playground.world import World


class User:
    def __init__(self, world: World, account: Account) -> None:
        self.account = account
        self.id = account.id
        self.first_name = account.first_name
        self.chat = world.add_chat(account.id, account.first_name)
        self._world = world

    def send(self, text: str) -> Message:
        message = self.chat.post(
            self.account, self._world.now(), text=text, entities=with_detected(text, [])
        )
        self._world.updates.emit("message", message.to_json())
        return message

    def tap(self, message: Message, button: Button | str, *, inaccessible: bool = False) -> Tap:
        """Press a button, or send any data at all, as a modified client could."""
        data = button if isinstance(button, str) else button.data
        if data is None:
            raise ValueError("A link button sends nothing to the bot")
        chat = message.chat
        tap = self._world.add_tap(chat, data)
        stub = {"message_id": message.id, "chat": chat.to_json(), "date": 0}
        query = {
            "id": tap.id,
            "from": self.account.to_json(),
            "message": stub if inaccessible or message.id not in chat.by_id else message.to_json(),
            "chat_instance": str(chat.id),
            "data": data,
        }
        self._world.updates.emit("callback_query", query)
        return tap

    def edit(self, message: Message, text: str) -> None:
        if message.sender != self.account:
            raise ValueError("Only its sender can edit a message")
        message.text, message.entities = text, with_detected(text, [])
        message.edit_date = self._world.now()
        self._world.updates.emit("edited_message", message.to_json())

    def delete(self, message: Message) -> None:
        """Telegram doesn't tell the bot."""
        message.chat.by_id.pop(message.id, None)
        self._world.changes.announce()

    def block(self) -> None:
        self._set_blocked(True)

    def unblock(self) -> None:
        self._set_blocked(False)

    def _set_blocked(self, blocked: bool) -> None:
        if self.chat.blocked == blocked:
            return
        self.chat.blocked = blocked
        bot = self._world.bot.to_json()
        member = {"user": bot, "status": "member"}
        kicked = {"user": bot, "status": "kicked", "until_date": 0}
        change = {
            "chat": self.chat.to_json(),
            "from": self.account.to_json(),
            "date": int(self._world.now()),
            "old_chat_member": member if blocked else kicked,
            "new_chat_member": kicked if blocked else member,
        }
        self._world.updates.emit("my_chat_member", change)
