"""Fits the chance that the advisor of «Стычка» gives, and prints it for players/outlook.py."""

import argparse
from random import Random

import numpy as np
from fit_1812_chance import columns, fit, predict

from na_moskvu.games.catalog import game_for
from na_moskvu.games.dice import FastDice
from na_moskvu.games.skirmish.players.outlook import features
from na_moskvu.games.skirmish.state import Options

GAME = game_for("skirmish")


def samples(number):
    """From a game of the advisor against itself, with forces that plain chose: a row a phase."""
    random, dice = Random(number), FastDice(f"fit:{number}")
    options = Options(random.choice(list(GAME.tables.maps)))
    for setting in ("mode", "points"):
        values = [value for value in GAME.settings(options)[setting] if value != "none"]
        options = GAME.configure(options, setting, random.choice(values[:3]))
    state, _ = GAME.setup(options, dice)
    position, policies, rows = state.position, GAME.policies(), {}
    while actors := GAME.actors(state):
        mustering = position.phase == "muster"
        if position.phase not in ("muster", "deploy"):
            rows.setdefault((position.bout, position.phase), features(GAME.tables, position, 0))
        policy = policies["plain" if mustering else "advisor"]
        action = policy(GAME.view(state, actors[0]), random)[0]
        GAME.apply_in_place(state, actors[0], action, dice)
    won = 0.5 if position.winner is None else position.winner == 0
    return [[*row, won] for row in rows.values()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="a quarter are kept for the test")
    games = parser.parse_args().games
    if games < 20:
        parser.error("--games must be at least 20")
    played = [samples(number) for number in range(games)]
    slopes = fit(*columns(played[games // 4 :]))
    print(f"SLOPES = {tuple(slopes.round(3).tolist())}")
    inputs, won = columns(played[: games // 4])
    print(f"Brier score on unseen games: {np.mean((predict(inputs, slopes) - won) ** 2):.3f}")


if __name__ == "__main__":
    main()
