"""The screens round a match that every game shares: set-up, leaving and the closing message."""

from collections.abc import Sequence

from na_moskvu.screens.catalog import MAIN_GAME
from na_moskvu.screens.screen import MAIN_PAGE, AnyScreens, Controls, Screen, button, rows
from na_moskvu.screens.taps import (
    BeginTap,
    GamesTap,
    LevelTap,
    NewTap,
    ResignTap,
    ReviewTap,
    RulesTap,
)
from na_moskvu.screens.wording import Html, label, paragraphs, say

RESTART_PAGE = "restart"


def setup(
    screens: AnyScreens,
    controls: Controls,
    options: object,
    levels: Sequence[tuple[str, bool]],
    commitment: str,
    rules: RulesTap,
) -> Screen:
    """`levels` has each level with whether it is the chosen one."""
    at = (controls.match, controls.decision)
    choices = [
        button(
            label("setup-chosen" if chosen else "setup-choice", name=screens.level_name(level)),
            LevelTap(*at, level),
        )
        for level, chosen in levels
    ]
    return Screen(
        paragraphs(
            say("setup-title", title=screens.title()),
            screens.briefing(options),
            say("setup-commitment", commitment=commitment),
        ),
        [
            *rows(choices, 2),
            [button(label("button-rules"), rules), button(label("button-games"), GamesTap())],
            [button(label("button-begin"), BeginTap(*at))],
        ],
    )


def resign_question(summary: str, controls: Controls, *, then_new: bool) -> Screen:
    key = "resign-for-new" if then_new else "resign-question"
    tap = ResignTap(controls.match, controls.decision, then_new)
    return Screen(
        say(key, summary=summary),
        [
            [button(label(f"{key}.confirm"), tap)],
            [controls.page(label("button-keep-playing"), MAIN_PAGE)],
        ],
    )


def skip_question(controls: Controls) -> Screen:
    skip = button(label("skip-question.confirm"), ResignTap(controls.match, controls.decision))
    return Screen(
        say("skip-question"), [[skip], [controls.page(label("skip-question.stay"), MAIN_PAGE)]]
    )


def after_practice(story: Html | None) -> Screen:
    """With no story, it was skipped."""
    play = button(label("button-real-game"), NewTap(MAIN_GAME))
    return Screen(story or say("skip-done"), [[play]])


def resigned(summary: str) -> Html:
    return say("closing-resigned", summary=summary)


def closing(
    story: Html,
    result: str,
    *,
    game_id: str,
    review_of: int | None,
    secret: str,
    salt: str,
    commitment: str,
) -> Screen:
    """`result` is won, lost or draw."""
    review = [button(label("review-button"), ReviewTap(review_of))] if review_of else []
    return Screen(
        paragraphs(
            story,
            say("closing-tag", result=result),
            say("closing-proof", secret=secret, salt=salt, commitment=commitment),
        ),
        [[*review, button(label("button-again"), NewTap(game_id))]],
    )
