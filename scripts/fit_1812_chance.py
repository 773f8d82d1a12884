"""Fits the chance that the advisor of «1812» gives, and prints it for players/outlook.py."""

import argparse
import multiprocessing
from random import Random

import numpy as np

from na_moskvu.bot.simulate import usable_cores
from na_moskvu.games.battle_1812.players.outlook import features
from na_moskvu.games.catalog import game_for
from na_moskvu.games.dice import FastDice

GAME = game_for("1812")
SCENARIOS = list(GAME.tables.scenarios)
NEWTON_STEPS = 12


def samples(number):
    """From a game of the advisor against itself: a row for each bout, and whether Russia won."""
    scenario = SCENARIOS[number % len(SCENARIOS)]
    dice, advise = FastDice(f"fit:{number}"), GAME.policies()["advisor"]
    state, _ = GAME.setup(GAME.configure(GAME.options(), "scenario", scenario), dice)
    rows, which = {}, [name == scenario for name in SCENARIOS]
    while actors := GAME.actors(state):
        rows.setdefault(GAME.bout(state), [*features(GAME.tables, state.position), *which])
        action = advise(GAME.view(state, actors[0]), Random(0))[0]
        GAME.apply_in_place(state, actors[0], action, dice)
    return [[*row, state.position.winner == "russia"] for row in rows.values()]


def columns(games):
    table = np.array([row for game in games for row in game], dtype=float)
    return table[:, :-1], table[:, -1]


def predict(inputs, slopes):
    return 1 / (1 + np.exp(-inputs @ slopes))


def fit(inputs, won):
    slopes = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEPS):
        chance = predict(inputs, slopes)
        curvature = (inputs.T * (chance * (1 - chance))) @ inputs + np.eye(len(slopes))
        slopes += np.linalg.solve(curvature, inputs.T @ (won - chance) - slopes)
    return slopes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="a quarter are kept for the test")
    games = parser.parse_args().games
    if games < 20:
        parser.error("--games must be at least 20")
    with multiprocessing.get_context("spawn").Pool(usable_cores()) as pool:
        played = pool.map(samples, range(games))
    slopes = fit(*columns(played[games // 4 :]))
    numbers, count = slopes.round(3).tolist(), len(SCENARIOS)
    print(f"SLOPES = {tuple(numbers[:-count])}")
    print(f"RUSSIAN_EDGE = {dict(zip(SCENARIOS, numbers[-count:], strict=True))}")
    inputs, won = columns(played[: games // 4])
    print(f"Brier score on unseen games: {np.mean((predict(inputs, slopes) - won) ** 2):.3f}")


if __name__ == "__main__":
    main()
