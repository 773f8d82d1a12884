"""/stats, /top, and the word of a new medal."""

from collections.abc import Sequence

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from na_moskvu.games.catalog import TABLE_IDS, game_for
from na_moskvu.handlers.filters import Tapped, command
from na_moskvu.handlers.visit import Visit
from na_moskvu.matches import challenge, medals, results, streaks
from na_moskvu.matches.match import CHALLENGE_SLOT, Match
from na_moskvu.matches.referee import Declined, Why
from na_moskvu.screens import records
from na_moskvu.screens.catalog import MAIN_GAME
from na_moskvu.screens.names import display_names
from na_moskvu.screens.records import GAMES, LEADERS, Page, Row, Standings
from na_moskvu.screens.screen import Screen
from na_moskvu.screens.taps import RecordsTap
from na_moskvu.screens.wording import Html
from na_moskvu.storage.database import Store
from na_moskvu.storage.results import Board


async def news(store: Store, match: Match) -> Html | None:
    """The medals that this match was the first to earn, for its closing message."""
    names = display_names([held.name for held in match.seats])
    return records.new_medals(
        [
            (name if len(names) > 1 else None, await medals.earned_in(store, match, held.user_id))
            for held, name in zip(match.seats, names, strict=True)
            if held.user_id is not None
        ]
    )


async def stats(_: Message, visit: Visit) -> None:
    if visit.anonymous:
        await visit.reply(records.not_for_anonymous(), "stats")
    else:
        await _show(visit, Page("stats"))


async def top(_: Message, visit: Visit) -> None:
    if visit.room.is_group and not visit.anonymous:
        await visit.store.results.note_in_group(
            visit.person.id, visit.room.chat_id, visit.referee.now
        )
    await _show(visit, Page("top"))


async def turn_page(_: CallbackQuery, visit: Visit, tap: RecordsTap) -> None:
    page = Page.of(tap)
    if page is None or page.game not in ("", *GAMES):
        raise Declined(Why.UNKNOWN_BUTTON)
    # Only these screens' own buttons name a reader, so no other message is written over.
    await _show(visit, page, in_place=page.reader == visit.person.id and tap in visit.buttons)


async def _show(visit: Visit, page: Page, *, in_place: bool = False) -> None:
    await visit.store.results.rename(*visit.person)
    page = page._replace(reader=visit.person.id)
    await visit.reply(await _screen(visit, page), f"{page.kind}:{page.reader}", in_place=in_place)


async def _screen(visit: Visit, page: Page) -> Screen:
    match page.kind:
        case "stats":
            return records.stats(page, await _career(visit), await _medals(visit))
        case "medals":
            return records.medal_list(page, visit.person.name, await _medals(visit))
        case "games":
            return records.game_list(page)
        case "top":
            return await _top(visit, page)


async def _career(visit: Visit) -> records.Career:
    games = {
        (tally.game, tally.level): records.Result(tally.played, tally.wins, tally.best)
        for tally in await visit.store.results.tallies(visit.person.id)
    }
    challenges = games.pop(Board(CHALLENGE_SLOT), None)
    streak = await streaks.current(visit.store, visit.person.id, visit.referee.now)
    return records.Career(visit.person.name, games, challenges, streak.days, streak.best)


async def _medals(visit: Visit) -> records.Medals:
    return records.Medals(await visit.store.results.medals(visit.person.id), medals.every_medal())


async def _top(visit: Visit, page: Page) -> Screen:
    store, reader = visit.store, visit.person.id
    board = await _board(visit, page)
    of_group = visit.room.is_group and not page.scope
    among = await store.results.group_players(visit.room.chat_id) if of_group else None
    today = await _today(visit, among)
    all_time = await results.ranking(store, board, reader, LEADERS, among)
    return records.top(
        page._replace(game=board.game, level=board.level),
        await _standings(visit, today, named=of_group),
        await _standings(visit, all_time, named=of_group),
        public=await _is_public(store, reader),
        in_group=visit.room.is_group,
    )


async def _today(visit: Visit, among: Sequence[int] | None) -> results.Ranking:
    store, reader, now = visit.store, visit.person.id, visit.referee.now
    best = await challenge.standings(store, now, LEADERS if among is None else len(among), among)
    rows = [results.Placed(row.place, row.user_id, row.name, row.score) for row in best]
    if among is not None:
        return results.Ranking.of(rows, reader, LEADERS)
    attempt = await store.challenges.attempt(challenge.today(now), reader)
    place = await store.challenges.place(attempt.match_id) if attempt else None
    if attempt is None or place is None:
        return results.Ranking(rows)
    own = results.Placed(place.place, reader, visit.person.name, attempt.score or 0)
    return results.Ranking(rows, own, place.players)


async def _board(visit: Visit, page: Page) -> Board:
    """What the page leaves open is what the reader plays most; in a group, at a table."""
    tallies = await visit.store.results.tallies(visit.person.id)
    played = [t for t in tallies if t.game in GAMES and page.game in ("", t.game)]
    favourite = max(
        played, key=lambda t: (visit.room.is_group and t.game in TABLE_IDS, t.played), default=None
    )
    game = game_for(favourite.game if favourite else page.game or MAIN_GAME)
    wanted = (page.level, favourite and favourite.level, getattr(game.options(), "level", ""))
    return Board(game.id, next((level for level in wanted if level and level in game.levels()), ""))


async def _standings(visit: Visit, ranking: results.Ranking, *, named: bool) -> Standings:
    """Consent is read as the table is drawn, so withdrawing it acts at once."""

    async def row(entry: results.Placed) -> Row:
        shown = named or await _is_public(visit.store, entry.user_id)
        own = entry.user_id == visit.person.id
        return Row(entry.place, entry.name if shown else None, entry.score, own)

    own = await row(ranking.own) if ranking.own else None
    return Standings([await row(entry) for entry in ranking.leaders], own, ranking.players)


async def _is_public(store: Store, user_id: int) -> bool:
    return bool((await store.preferences.get(user_id)).public_name)


def records_router() -> Router:
    router = Router(name="records")
    router.message.register(stats, command("stats"))
    router.message.register(top, command("top"))
    router.callback_query.register(turn_page, Tapped(RecordsTap))
    return router
