"""The turn-a-day pace: starting such a match, and what each new day does to it."""

from na_moskvu.games.catalog import game_for
from na_moskvu.matches import pacing
from na_moskvu.matches.match import DAILY_SLOT, Match, Pace, Person, Status, to_json, with_seats
from na_moskvu.matches.referee import Referee
from na_moskvu.storage.matches import SeatRow
from na_moskvu.storage.rooms import Room

GAMES = ("campaign", "regions")
"""Those that one person can play at this pace."""
MORNING_PAGE = "morning"
REMINDER_PAGE = "reminder"


async def live_daily(referee: Referee, room: Room) -> Match | None:
    last = await referee.store.matches.latest_in(room, DAILY_SLOT)
    return await with_seats(referee.store, last) if last and last.outcome is None else None


async def open_daily(referee: Referee, room: Room, person: Person, game_id: str | None) -> Match:
    """The room's daily match, or else a lobby for one."""
    live = await live_daily(referee, room)
    if live and (live.status is Status.PLAYING or game_id in (None, live.row.game)):
        return live
    if live:
        await referee.abandon(live)
    game = game_for(game_id or GAMES[0])
    match = await referee.create(room, DAILY_SLOT, game, to_json(game.options()), Pace.DAILY)
    await referee.reseat(match, SeatRow(0, person.id, person.name))
    return match


async def new_day(referee: Referee, match: Match) -> None:
    """Opens the next turn; or, if the last one still waits, reminds of it."""
    store, row = referee.store, match.row
    chosen = await store.preferences.get(row.chat_id)
    if pacing.is_early(referee.now, chosen):
        # Left over from downtime: it must not come at night, and then again in the morning.
        await store.timers.set(match.id, pacing.Timer.DAY, pacing.opening(referee.now, chosen))
        return
    if match.is_resting:
        row.open_turn, row.reminders = match.progress.turn, 0
        page = MORNING_PAGE
    elif pacing.wants_reminder(match, chosen):
        row.reminders += 1
        page = REMINDER_PAGE
    else:
        return
    pacing.begin_day(match, referee.now, chosen)
    await store.matches.save(row)
    await store.panels.redraw(match.id, page=page, sink=True)
    await referee.restart_clock(match)
    await pacing.call_deputy(store, match, referee.now)


async def reschedule(referee: Referee, chat_id: int) -> None:
    """After a change of the chat's zone, hour or reminders."""
    for row in await referee.store.matches.live_in_chat(chat_id):
        if row.pace == Pace.DAILY and row.status == Status.PLAYING:
            match = await with_seats(referee.store, row)
            # A group's running deadline stands: its players have been told the time.
            if match.is_resting or not match.room.is_group:
                await referee.restart_clock(match, catch_up=match.is_resting)
            await referee.store.panels.redraw(match.id)
