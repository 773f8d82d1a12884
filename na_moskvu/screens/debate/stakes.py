"""The pool of face-down cards, with the stakes on each and its chance."""

from na_moskvu.games.debate.actions import ClearStakes, Ready, Stake
from na_moskvu.games.protocol import Seat
from na_moskvu.screens.campaign import header
from na_moskvu.screens.debate.chamber import Chamber, asked, clipped
from na_moskvu.screens.screen import Button, Screen
from na_moskvu.screens.wording import Html, join, label, lines, paragraphs, say

OWN_TOPIC = "own"
_NAME_ON_BUTTON = 11


def stakes_panel(chamber: Chamber) -> Screen:
    controls, procedure = chamber.desk.controls, chamber.procedure
    authors = range(chamber.view.seats)
    call = "debate-stakes-intro" if chamber.view.position.turn == 1 else "debate-stakes-call"
    text = paragraphs(
        lines(chamber.heading(), header.stock_line(chamber.desk)),
        lines(*(_motion(chamber, author) for author in authors)),
        say(call, n=procedure.stakes, own=procedure.own_stakes),
    )
    keyboard = [
        *(_stake_buttons(chamber, author) for author in authors),
        [
            controls.popup(label("debate-mine"), OWN_TOPIC),
            controls.move(label("debate-withdraw"), ClearStakes()),
            controls.explain(),
        ],
        [controls.move(label("debate-ready"), Ready())],
    ]
    return Screen(text, keyboard)


def stakes_toast(chamber: Chamber, seat: Seat) -> str:
    placed = [
        label("text-times", name=name, n=motion.backers[seat])
        for name, motion in zip(chamber.names, chamber.view.floor.motions, strict=True)
        if motion.backers[seat]
    ]
    if not placed:
        return label("debate-toast-no-stakes")
    return label("debate-toast-stakes", stakes=", ".join(placed))


def _motion(chamber: Chamber, author: Seat) -> Html:
    floor = chamber.view.floor
    motion = floor.motions[author]
    return lines(
        say(
            "debate-motion",
            number=author + 1,
            name=chamber.names[author],
            resource=asked(motion.resource),
        ),
        join(
            " · ",
            say("debate-chance", chance=round(100 * motion.lots / floor.lots)),
            chamber.backers(motion) or label("debate-no-stakes"),
        ),
    )


def _stake_buttons(chamber: Chamber, author: Seat) -> list[Button]:
    name = clipped(chamber.names[author], _NAME_ON_BUTTON)
    return [
        chamber.desk.controls.move(
            label("debate-stake", number=author + 1, name=name, n=count), Stake(author, count)
        )
        for count in range(1, chamber.procedure.stakes + 1)
    ]
