"""One whole game between computer players."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from na_moskvu.games.dice import FastDice
from na_moskvu.games.protocol import AnyGame, Event, Outcome, Policy


class Playthrough(NamedTuple):
    outcome: Outcome
    events: list[Event]
    moves: int


def play(
    game: AnyGame, options: object, policies: Sequence[Policy[Any, Any]], seed: int | str
) -> Playthrough:
    """Play with one policy per seat. The same seed gives the same game."""
    dice, random = FastDice(f"dice:{seed}"), Random(f"policy:{seed}")
    state, events = game.setup(options, dice)
    # Nobody else holds this state, so a game that can skip the copy may.
    apply_in_place = getattr(game, "apply_in_place", None)
    moves = 0
    while (outcome := game.outcome(state)) is None:
        seat = game.actors(state)[0]
        for action in policies[seat](game.view(state, seat), random):
            if apply_in_place:
                events += apply_in_place(state, seat, action, dice)
            else:
                state, news = game.apply(state, seat, action, dice)
                events += news
            moves += 1
    return Playthrough(outcome, events, moves)
