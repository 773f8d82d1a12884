"""Everything that changes a match. Each call is part of the caller's one transaction."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

import msgspec

from na_moskvu.games.catalog import TUTORIAL, game_for
from na_moskvu.games.dice import SECRET_BYTES
from na_moskvu.games.protocol import Action, AnyGame, Outcome, Seat
from na_moskvu.games.replay import Move, advance, begin
from na_moskvu.matches.match import FORMAT, Match, Person, Status, to_json, with_seats
from na_moskvu.matches.notices import Closing, Report, post
from na_moskvu.storage.database import Store
from na_moskvu.storage.matches import MatchRow, SeatRow
from na_moskvu.storage.rooms import Room


class Why(StrEnum):
    UNKNOWN_BUTTON = "unknown-button"
    NOT_SEATED = "not-seated"
    NOT_BEGUN = "not-begun"
    NO_MATCH = "no-match"
    OVER = "over"
    LATE = "late"
    OLD_PANEL = "old-panel"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NO_MOVES = "no-moves"
    NOT_YOUR_TURN = "not-your-turn"
    NO_HINTS = "no-hints"
    STALE_HINT = "stale-hint"
    TOO_MANY_HINTS = "too-many-hints"
    ADVISOR_BUSY = "advisor-busy"


class Declined(Exception):
    """A request that the match can't take. It is raised before the match is changed."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


def new_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)


@dataclass(frozen=True, slots=True)
class Referee:
    store: Store
    now: float
    make_secret: Callable[[], bytes] = new_secret

    async def live_matches(self, room: Room) -> list[Match]:
        """The last touched first."""
        return [await with_seats(self.store, row) for row in await self.store.matches.live_in(room)]

    async def open(self, room: Room, person: Person, game_id: str) -> Match:
        """The room's live match of that game, or else a new lobby with the last one's options."""
        for other in await self.live_matches(room):
            if other.row.slot != game_id and (other.status is Status.LOBBY or other.is_practice):
                await self._end(other, Status.ABANDONED, Outcome(winners=()))
        last = await self.store.matches.latest_in(room, slot=game_id)
        if last is not None and last.outcome is None:
            return await with_seats(self.store, last)
        game = game_for(game_id)
        row = MatchRow(
            id=0,
            chat_id=room.chat_id,
            thread_id=room.thread_id,
            slot=game_id,
            game=game_id,
            ruleset=game.ruleset,
            format=FORMAT,
            options=await self._likely_options(room, game, last),
            secret=self.make_secret().hex(),
            status=Status.LOBBY,
            created_at=self.now,
            updated_at=self.now,
        )
        row.id = await self.store.matches.add(row)
        seat = SeatRow(0, person.id, person.name)
        await self.store.matches.add_seat(row.id, seat)
        await self.store.panels.add(row.id, room)
        match = Match(row, [seat])
        if match.is_practice:
            await self.begin(match, salt=game_id)  # its dice are scripted: nothing to commit to
        return match

    async def _likely_options(self, room: Room, game: AnyGame, last: MatchRow | None) -> str:
        if last is not None and last.ruleset == game.ruleset:
            return last.options
        learner = last is None and await self.store.matches.latest_in(room, slot=TUTORIAL)
        return to_json(game.options(game.levels()[0] if learner else None))

    async def choose_level(self, match: Match, level: str) -> None:
        if match.status is not Status.LOBBY or level not in match.game.levels():
            raise Declined(Why.UNKNOWN_BUTTON)
        match.row.options = to_json(match.game.options(level))
        await self._save(match)

    async def begin(self, match: Match, salt: str) -> None:
        if match.status is not Status.LOBBY:
            raise Declined(Why.UNKNOWN_BUTTON)
        match.row.salt = salt
        match.row.status = Status.PLAYING
        match.move_to(begin(match.game, match.options, match.dice))
        await self._save(match, decided=True)

    async def move(self, match: Match, seat: Seat, action: Action) -> None:
        """Raises the game's `Refused` for a move against the rules."""
        require_playing(match)
        game, before = match.game, match.progress
        after, events = advance(game, before, Move(seat, action), match.dice)
        match.move_to(after)
        await self.store.matches.add_move(match.id, after.moves, seat, to_json(action))
        reported = [event for event in events if event.reported]
        for event in reported:
            report = Report(match.id, msgspec.Raw(to_json(event)))
            await post(self.store, match.room, report, self.now)
        if outcome := game.outcome(after.state):
            await self._end(match, Status.FINISHED, outcome)
        else:
            decided = game.decision(after.state) != game.decision(before.state)
            await self._save(match, decided=decided, sink=bool(reported))

    async def undo(self, match: Match, seat: Seat) -> None:
        require_playing(match)
        if not match.progress.can_undo(seat):
            raise Declined(Why.NOTHING_TO_UNDO if match.progress.moves else Why.NO_MOVES)
        await self.store.matches.remove_move(match.id, match.progress.moves)
        match.move_to(match.replayed(await self.store.matches.moves(match.id)))
        # A new decision, so that a double tap doesn't take back two moves.
        await self._save(match, decided=True)

    async def resign(self, match: Match) -> None:
        require_playing(match)
        await self._end(match, Status.RESIGNED, Outcome(winners=()))

    async def show(self, match: Match, page: str = "", *, sink: bool = True) -> None:
        """Shows that page of the panel, and makes this the match that commands act on."""
        match.row.updated_at = self.now
        await self.store.matches.save(match.row)
        await self.store.panels.redraw(match.id, page=page, sink=sink)

    async def _end(self, match: Match, status: Status, outcome: Outcome) -> None:
        match.row.status = status
        match.row.outcome = to_json(outcome)
        if status is not Status.ABANDONED:
            await post(self.store, match.room, Closing(match.id), self.now)
        await self._save(match, decided=True)

    async def _save(self, match: Match, *, decided: bool = False, sink: bool = False) -> None:
        match.row.decision += decided
        match.row.updated_at = self.now
        await self.store.matches.save(match.row)
        await self.store.panels.redraw(match.id, page="" if decided else None, sink=sink)


def require_playing(match: Match) -> None:
    if match.status is Status.LOBBY:
        raise Declined(Why.NOT_BEGUN)
    if match.status is not Status.PLAYING:
        raise Declined(Why.OVER)
