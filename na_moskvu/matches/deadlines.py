"""What happens when a timer comes due, and when the deputy has made up its mind."""

import random

from na_moskvu.games.protocol import Seat
from na_moskvu.matches import challenge, daily, seating
from na_moskvu.matches.local_time import day_of
from na_moskvu.matches.match import Match, Pace, Status, load_match
from na_moskvu.matches.notices import Summons, post
from na_moskvu.matches.pacing import MOVE, Timer
from na_moskvu.matches.referee import Referee
from na_moskvu.storage.jobs import Question
from na_moskvu.storage.timers import TimerRow

MISSES_TO_LOSE_A_SEAT = 3
MOST_MENTIONS_A_DAY = 2
DOWNTIME_SECONDS = 3600
"""A daily deadline as overdue as this passed while the bot was down, so nobody is to blame."""

URGENT: tuple[str, ...] = (Timer.NUDGE, Timer.DEADLINE)
PATIENT: tuple[str, ...] = (Timer.DAY, challenge.TIMER)


async def fire(referee: Referee, timer: TimerRow) -> None:
    store = referee.store
    match = await load_match(store, timer.match_id)
    if not await store.timers.take(timer) or match is None or match.status is not Status.PLAYING:
        return
    if timer.kind == challenge.TIMER:
        await challenge.expire(referee, match)
        return
    if len(match.rooms) == 1 and await store.rooms.is_paused(match.room):
        return  # nobody can see the panel; resuming starts the clock again
    if timer.kind == Timer.DAY:
        await daily.new_day(referee, match)
    elif match.pace is not Pace.LIVE and referee.now - timer.due_at > DOWNTIME_SECONDS:
        await referee.resume_clock(match)
        await store.panels.redraw(match.id, sink=True)
    elif timer.kind == Timer.NUDGE:
        await _nudge(referee, match)
    else:
        await _time_is_up(referee, match)


async def _nudge(referee: Referee, match: Match) -> None:
    seats = match.awaited
    if match.pace is Pace.DAILY:
        seats = [seat for seat in seats if await _spend_mention(referee, match, seat)]
    if seats:
        await _summon(referee, match, "nudge", seats)
        chat_id = None if match.room.is_group else match.seats[seats[0]].user_id
        await referee.store.panels.redraw(match.id, sink=True, chat_id=chat_id)


async def _spend_mention(referee: Referee, match: Match, seat: Seat) -> bool:
    held = match.seats[seat]
    today = day_of(referee.now, (await referee.store.preferences.get(match.row.chat_id)).zone)
    spent = held.mentions if held.mention_day >= today else 0
    if spent < MOST_MENTIONS_A_DAY:
        await referee.reseat(match, held._replace(mention_day=today, mentions=spent + 1))
    return spent < MOST_MENTIONS_A_DAY


async def _time_is_up(referee: Referee, match: Match) -> None:
    late: list[Seat] = []
    gone: list[Seat] = []
    for seat in match.awaited:
        held = match.seats[seat]
        missed = held._replace(misses=held.misses + 1, late_at=match.bout)
        if match.is_duel and missed.misses >= MISSES_TO_LOSE_A_SEAT:
            await _summon(referee, match, "forfeit", [seat])
            await referee.resign(match, seat)
            return
        if missed.misses >= MISSES_TO_LOSE_A_SEAT:
            missed = missed._replace(away=1)
        await referee.reseat(match, missed)
        (gone if missed.away else late).append(seat)
    await _summon(referee, match, "late", late)
    await _summon(referee, match, "gone", gone)
    await seating.carry_on(referee, match, sink=bool(late or gone), restart_clock=True)


async def _summon(referee: Referee, match: Match, why: str, seats: list[Seat]) -> None:
    if seats:
        summons = Summons(match.id, match.row.decision, why, seats)
        for room in match.rooms:
            if why != "nudge" or room.is_group or match.seat_of(room.chat_id) in seats:
                await post(referee.store, room, summons, referee.now, f"summons:{match.id}:{why}")


async def deputy_moves(referee: Referee, asked: Question, chosen: str | None) -> None:
    """`chosen` is its actions as JSON. If its thinking failed, any legal move beats a stall."""
    match = await load_match(referee.store, asked.match_id)
    if match is None or match.question(MOVE, asked.seat) != asked:
        return
    if not match.people or match.is_resting or asked.seat in match.awaited:
        return  # the table paused, or the seat was taken, while the deputy thought
    actions = match.decode_with_actions(list, chosen) if chosen else []
    if not actions:
        actions = [random.choice(match.game.legal(match.progress.state, asked.seat))]
    for action in actions:
        await referee.move(match, asked.seat, action)
