"""What a handler is given, and what it gives back."""

from dataclasses import dataclass
from typing import NamedTuple

from na_moskvu.matches.match import Person
from na_moskvu.matches.notices import Reply, post
from na_moskvu.matches.referee import Referee
from na_moskvu.screens.screen import Screen
from na_moskvu.storage.database import Store
from na_moskvu.storage.rooms import Room


class Toast(NamedTuple):
    """The answer to a tap. It is sent once the tap's transaction has committed."""

    text: str
    alert: bool = False


@dataclass(frozen=True, slots=True)
class Visit:
    """One update: who came and where, inside that update's transaction.

    Handlers never call Telegram. What they want said goes to the outbox, so it commits with
    the move, and no chat waits on another's network.
    """

    referee: Referee
    room: Room
    person: Person
    message_id: int
    """The message that was sent, or the one whose button was tapped."""

    @property
    def store(self) -> Store:
        return self.referee.store

    async def reply(self, screen: Screen, subject: str, *, in_place: bool = False) -> None:
        """An unsent reply on the same subject is replaced by this one."""
        keyboard = [[(key.label, key.data) for key in row] for row in screen.keyboard]
        reply = Reply(str(screen.text), keyboard, self.message_id if in_place else None)
        if in_place:
            subject = f"{subject}:{self.message_id}"
        await post(self.store, self.room, reply, self.referee.now, subject)
