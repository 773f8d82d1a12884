"""Who is awaited and until when: deadlines, and the call for the deputy."""

from enum import StrEnum

from na_moskvu.matches.match import Match, Pace, Status
from na_moskvu.storage.database import Store

MOVE = "move"
"""The kind of job in which a computer player acts for a seat."""


class Timer(StrEnum):
    NUDGE = "nudge"
    DEADLINE = "deadline"


async def restart_clock(store: Store, match: Match, now: float, seconds: float) -> None:
    """Gives the current decision its full time."""
    if match.pace is Pace.UNTIMED:
        return
    if match.status is Status.PLAYING and match.people:
        await store.timers.set(match.id, Timer.NUDGE, now + seconds / 2)
        await store.timers.set(match.id, Timer.DEADLINE, now + seconds)
    else:
        await store.timers.clear(match.id)


async def call_deputy(store: Store, match: Match, now: float) -> None:
    """The deputy acts once no person is awaited, so it never takes what one of them wanted."""
    if match.status is Status.PLAYING and match.people and not match.awaited:
        seat = match.game.actors(match.progress.state)[0]
        await store.jobs.add(match.question(MOVE, seat), match.room, None, now)
