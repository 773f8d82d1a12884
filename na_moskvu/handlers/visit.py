"""What a handler is given, and what it gives back."""

from dataclasses import dataclass
from typing import NamedTuple

from na_moskvu.games.protocol import Seat
from na_moskvu.matches.match import Match, Person, Status
from na_moskvu.matches.notices import Reply, post
from na_moskvu.matches.referee import Declined, Referee, Why, require_playing
from na_moskvu.matches.taps import Admitted, admit
from na_moskvu.screens.screen import Screen
from na_moskvu.screens.taps import PanelTap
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

    async def admit(self, tap: PanelTap) -> Admitted:
        return await admit(
            self.store,
            self.room,
            self.person.id,
            match_id=tap.match,
            decision=tap.decision,
            message_id=self.message_id,
        )

    async def current_seat(self) -> tuple[Match, Seat]:
        """The match that a command acts on: the one in play that was touched last."""
        live = await self.referee.live_matches(self.room)
        if not live:
            raise Declined(Why.NO_MATCH)
        match = next((match for match in live if match.status is Status.PLAYING), live[0])
        require_playing(match)
        seat = match.seat_of(self.person.id)
        if seat is None:
            raise Declined(Why.NOT_SEATED)
        return match, seat

    async def reply(self, screen: Screen, subject: str, *, in_place: bool = False) -> None:
        """An unsent reply on the same subject is replaced by this one."""
        keyboard = [[(key.label, key.data) for key in row] for row in screen.keyboard]
        reply = Reply(str(screen.text), keyboard, self.message_id if in_place else None)
        if in_place:
            subject = f"{subject}:{self.message_id}"
        await post(self.store, self.room, reply, self.referee.now, subject)
