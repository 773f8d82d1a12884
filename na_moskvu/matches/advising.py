"""Hints and reviews: asking for them, and what becomes of the answers."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from na_moskvu.games import thinking
from na_moskvu.games.advice import Advice
from na_moskvu.games.protocol import Seat
from na_moskvu.games.review import Review
from na_moskvu.matches.match import Match, Status, load_match
from na_moskvu.matches.notices import Reviewed, Word, post
from na_moskvu.matches.referee import Declined, Referee, Why, require_playing
from na_moskvu.storage.database import Store
from na_moskvu.storage.jobs import JobRow, Question
from na_moskvu.storage.rooms import Room

HINT = "hint"
REVIEW = "review"

MOST_ASKED_A_MINUTE = 20
"""By one user. Asking at every step of a brisk game stays under it."""
MOST_WAITING = 200


def _question(match: Match, kind: str, seat: Seat) -> Question:
    return Question(match.id, kind, seat, match.row.decision, match.progress.moves)


async def _ask(referee: Referee, question: Question, room: Room, user_id: int) -> str | None:
    """The answer, if that very question has had one."""
    jobs = referee.store.jobs
    if asked := await jobs.find(question):
        return asked.result
    if await jobs.count_asked(user_id, since=referee.now - 60) >= MOST_ASKED_A_MINUTE:
        raise Declined(Why.TOO_MANY_HINTS)
    if await jobs.count_waiting() >= MOST_WAITING:
        raise Declined(Why.ADVISOR_BUSY)
    await jobs.add(question, room, user_id, referee.now)
    return None


async def ask_hint(referee: Referee, match: Match, seat: Seat, room: Room, user_id: int) -> bool:
    """Gives whether the hint is ready. If not, the panel is redrawn when it is."""
    require_playing(match)
    if not match.has_hints:
        raise Declined(Why.NO_HINTS)
    if seat not in match.game.actors(match.progress.state):
        raise Declined(Why.NOT_YOUR_TURN)
    answer = await _ask(referee, _question(match, HINT, seat), room, user_id)
    if not match.row.hinted:
        match.row.hinted = 1
        await referee.store.matches.save(match.row)
    return answer is not None


async def current_hint(store: Store, match: Match, seat: Seat) -> JobRow | None:
    """What was asked about the match as it stands; any move makes a hint stale."""
    return await store.jobs.find(_question(match, HINT, seat))


def read_advice(match: Match, result: str) -> Advice[Any]:
    advice: Advice[Any] = match.decode_with_actions(Advice, result)
    return advice


def read_review(match: Match, result: bytes) -> Review[Any]:
    review: Review[Any] = match.decode_with_actions(Review, result)
    return review


async def follow_hint(referee: Referee, match: Match, seat: Seat, moves: int) -> None:
    require_playing(match)
    hint = await current_hint(referee.store, match, seat)
    if hint is None or hint.result is None or hint.question.moves != moves:
        raise Declined(Why.STALE_HINT)
    for action in read_advice(match, hint.result).actions:
        await referee.move(match, seat, action)
    await referee.store.panels.redraw(match.id, page="")


async def ask_review(referee: Referee, match: Match, seat: Seat, room: Room, user_id: int) -> None:
    if match.status not in (Status.FINISHED, Status.RESIGNED) or not match.has_review:
        raise Declined(Why.UNKNOWN_BUTTON)
    if answer := await _ask(referee, _question(match, REVIEW, seat), room, user_id):
        await _post_review(referee, match.id, seat, room, answer)


async def _post_review(referee: Referee, match_id: int, seat: Seat, room: Room, text: str) -> None:
    notice = Reviewed(match_id, seat, msgspec.Raw(text))
    await post(referee.store, room, notice, referee.now, subject=f"review:{match_id}:{seat}")


async def work_for(store: Store, job: JobRow) -> Callable[[], str] | None:
    """What a worker must compute; None if the match has moved on since the question."""
    asked = job.question
    match = await load_match(store, asked.match_id)
    if match is None or _question(match, asked.kind, asked.seat) != asked:
        return None
    rules = (match.row.game, match.row.ruleset)
    if asked.kind == REVIEW:
        story = match.story(await store.matches.moves(match.id), asked.seat)
        return partial(thinking.look_back, *rules, story.choices)
    return partial(thinking.advise, *rules, match.view(asked.seat))


async def take_answer(referee: Referee, job: JobRow, result: str) -> None:
    await referee.store.jobs.finish(job.id, result)
    asked = job.question
    if asked.kind == REVIEW:
        await _post_review(referee, asked.match_id, asked.seat, job.room, result)
    else:
        await referee.store.panels.redraw(asked.match_id)


async def give_up(referee: Referee, job: JobRow) -> None:
    """The question is forgotten, so that it can be asked again."""
    await referee.store.jobs.remove(job.id)
    await referee.store.panels.redraw(job.question.match_id, sink=True)
    await post(referee.store, job.room, Word("advisor-failed"), referee.now, "advisor-failed")
