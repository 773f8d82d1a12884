"""What a panel says of time: when the next turn opens, or how long a decision may take."""

from na_moskvu.matches import local_time, pacing
from na_moskvu.matches.match import Match, Pace
from na_moskvu.matches.referee import Referee
from na_moskvu.screens import daily, lobby
from na_moskvu.screens.settings import zone_name
from na_moskvu.screens.wording import Html, label


async def when_due(referee: Referee, match: Match, timer: pacing.Timer) -> str | None:
    due = await referee.store.timers.get(match.id, timer)
    if due is None:
        return None
    chosen = await referee.store.preferences.get(referee.chat_id or match.row.chat_id)
    zone, now = chosen.zone, referee.now
    return daily.when(
        local_time.local(due, zone), local_time.local(now, zone), zone_name(zone, now)
    )


def allowance(referee: Referee, match: Match) -> str:
    return (
        lobby.duration(referee.decision_seconds) if match.pace is Pace.LIVE else label("duel-day")
    )


async def time_to_decide(referee: Referee, match: Match) -> str:
    if match.pace is Pace.LIVE:
        return label("table-time", time=allowance(referee, match))
    due = await when_due(referee, match, pacing.Timer.DEADLINE)
    return label("daily-until", when=due) if due else ""


async def daily_briefing(referee: Referee, match: Match) -> Html | None:
    if match.pace is not Pace.DAILY:
        return None
    chosen = await referee.store.preferences.get(match.row.chat_id)
    hours, minutes = divmod(chosen.minute, 60)
    return daily.briefing(f"{hours:02}:{minutes:02} ({zone_name(chosen.zone, referee.now)})")
