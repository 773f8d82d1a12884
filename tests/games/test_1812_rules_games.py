"""Whole games, and the game behind the protocol."""

import pytest

from na_moskvu.games.battle_1812 import events, forecast
from na_moskvu.games.battle_1812.actions import Brief, Pass
from na_moskvu.games.battle_1812.state import Options
from na_moskvu.games.catalog import game_for
from na_moskvu.games.dice import FastDice
from na_moskvu.games.protocol import DuelGame, Refused
from tests.support.battle_1812 import CHECKS, GAME, TABLES, Drill, foot
from tests.support.checker import check_game


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(TABLES.scenarios)))
def test_a_random_game_passes_the_checker(seed, scenario):
    options = Options(scenario, ("russia", "france")[seed % 2])
    assert check_game(GAME, options, CHECKS, seed)[-1].ending


@pytest.mark.parametrize("scenario", TABLES.scenarios)
def test_the_default_action_alone_ends_a_game(scenario):
    dice = FastDice(scenario)
    state, _ = GAME.setup(Options(scenario), dice)
    while actors := GAME.actors(state):
        GAME.apply_in_place(state, actors[0], forecast.default_action(state.position), dice)
    assert state.position.actions <= 80 * TABLES.scenarios[scenario].turns


def test_it_is_a_duel_with_a_scenario_and_a_side():
    assert isinstance(game_for("1812"), DuelGame)
    options = GAME.configure(GAME.options("hard"), "side", "france")
    assert (options.side, GAME.opponent(options.level)) == ("france", "advisor")
    assert list(GAME.settings(options)) == ["scenario", "side"]
    with pytest.raises(ValueError, match="unknown scenario"):
        GAME.configure(options, "scenario", "waterloo")


def test_only_the_mover_acts():
    drill = Drill([foot("e6")])
    with pytest.raises(Refused, match="not_your_turn"):
        drill.game.apply(drill.state, 1, Pass(), FastDice(0))
    assert drill.refusal(Brief("u1", "any")) == "no_such_unit"


def test_a_recap_runs_from_that_sides_last_action():
    drill = Drill([foot("e6")])
    drill.do(Pass(), 1, 5)
    drill.do(Brief("u1", "any"))
    recaps = [[type(e) for e in drill.game.view(drill.state, seat).recap] for seat in (0, 1)]
    assert recaps == [
        [events.InitiativeLost, events.InitiativeRolled, events.Briefed],
        [events.Briefed],
    ]
