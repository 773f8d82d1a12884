"""Joins a match to its game's screens: the one place that knows both."""

from typing import Any

from na_moskvu.games.protocol import Seat
from na_moskvu.matches import advising
from na_moskvu.matches.match import Match, Status
from na_moskvu.screens import advice, frames, menus
from na_moskvu.screens.catalog import screens_for
from na_moskvu.screens.screen import RESIGN_PAGE, AnyScreens, Controls, Scene, Screen
from na_moskvu.screens.wording import label
from na_moskvu.storage.database import Store

LEAVING_PAGES = (RESIGN_PAGE, frames.RESTART_PAGE)


def screens_of(match: Match) -> AnyScreens:
    return screens_for(match.row.game, match.row.ruleset)


def reader_in(match: Match, chat_id: int) -> Seat | None:
    """Whose secrets a chat may see. A private chat has its user's id; a group sees nobody's."""
    return match.seat_of(chat_id)


def scene(match: Match, seat: Seat | None) -> Scene[Any, Any]:
    progress = match.progress
    return Scene(
        match.view(seat),
        [event for event in progress.news if event.seen_by(seat)],
        Controls(match.id, match.row.decision, progress.can_undo(seat), match.has_hints),
    )


def summary(match: Match) -> str:
    if match.status is Status.LOBBY:
        return label("match-not-begun")
    return screens_of(match).summary(match.view(None))


def listed(match: Match) -> menus.LiveMatch:
    return menus.LiveMatch(match.id, screens_of(match).title(), summary(match))


async def panel(store: Store, match: Match, chat_id: int, page: str) -> Screen:
    if match.status is Status.LOBBY:
        return _setup(match)
    seat = reader_in(match, chat_id)
    shown = scene(match, seat)
    if page == advice.HINT_PAGE and seat is not None:
        hint = await advising.current_hint(store, match, seat)
        if hint and hint.result:
            given = advising.read_advice(match, hint.result)
            moves = hint.question.moves
            return advice.hint(screens_of(match), shown.view, given, shown.controls, moves)
        if hint:
            return advice.thinking(shown.controls)
    if page in LEAVING_PAGES and match.is_practice:
        return frames.skip_question(shown.controls)
    if page in LEAVING_PAGES:
        then_new = page == frames.RESTART_PAGE
        return frames.resign_question(summary(match), shown.controls, then_new=then_new)
    return screens_of(match).panel(shown, page)


def report(match: Match, event: bytes) -> Screen:
    return screens_of(match).report(match.event(event))


async def review(store: Store, match: Match, seat: Seat, found: bytes) -> Screen:
    story = match.story(await store.matches.moves(match.id), seat)
    return advice.review(screens_of(match), story, advising.read_review(match, found))


def closing(match: Match, chat_id: int) -> Screen:
    outcome, seat = match.outcome, reader_in(match, chat_id)
    assert outcome is not None, "the secret of a live match must never be shown"
    if match.is_practice:
        skipped = match.status is Status.RESIGNED
        return frames.after_practice(
            None if skipped else screens_of(match).ending(match.view(seat))
        )
    if match.status is Status.RESIGNED:
        story = frames.resigned(summary(match))
    else:
        story = screens_of(match).ending(match.view(seat))
    return frames.closing(
        story,
        "draw" if outcome.draw else "won" if seat in outcome.winners else "lost",
        game_id=match.row.game,
        review_of=match.id if match.has_review else None,
        secret=match.row.secret,
        salt=match.row.salt or "",
        commitment=match.commitment,
    )


def _setup(match: Match) -> Screen:
    game, options = match.game, match.options
    return frames.setup(
        screens_of(match),
        Controls(match.id, match.row.decision),
        options,
        [(level, game.options(level) == options) for level in game.levels()],
        match.commitment,
        menus.rules_tap(match.row.game, match.row.ruleset),
    )
