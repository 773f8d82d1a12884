"""Games that the value model learns from."""

from random import Random
from typing import Protocol

from na_moskvu.games.blitz import battle, turn
from na_moskvu.games.blitz.candidates import CHANGING
from na_moskvu.games.blitz.planning import usual_plan
from na_moskvu.games.blitz.state import Position, Threat, View
from na_moskvu.games.blitz.tables import Choice, Tables
from na_moskvu.games.blitz.worth import sample_of
from na_moskvu.games.campaign.production import start_batches
from na_moskvu.games.campaign.state import Options, Plan
from na_moskvu.games.dice import FastDice
from na_moskvu.games.search.playouts import Rated
from na_moskvu.games.search.value import Manner, Sample

_JOLT_CHANCE = 0.25
_JOLTS = (-2, -1, 0, 0, 0, 1, 2)


class Player(Protocol):
    def likely_plans(self, view: View) -> list[Plan]: ...

    def best_plan(self, view: View) -> Rated[Plan]: ...

    def best_answer(self, view: View) -> Rated[Choice]: ...


def rehearse(tables: Tables, player: Player, level: str, seed: str, manner: Manner) -> list[Sample]:
    dice, random = FastDice(seed), Random(f"jolts:{seed}")
    [known] = [name for name in tables.base.levels if name == level]
    state = turn.deal(tables, Options(known), dice)
    position, samples = state.position, [sample_of(tables, state.position)]
    for card in state.deck:
        if manner in ("plain", "exploring") and random.random() < _JOLT_CHANCE:
            for name in CHANGING:
                position.stock[name] = max(0, position.stock[name] + random.choice(_JOLTS))
            samples.append(sample_of(tables, position, follows=False))
        if position.turn < tables.turns:
            position.plan = _plan(tables, player, position, manner)
            start_batches(tables.base, position, [])
        turn.face(position, Threat(card, *dice.roll(position.turn, "price")))
        firmest = battle.affordable(tables, position)[0]
        choice = firmest if manner == "plain" else player.best_answer(position).move
        turn.finish_turn(tables, position, choice, dice, [])
        samples.append(sample_of(tables, position))
        if position.step == "over":
            break
    return samples


def _plan(tables: Tables, player: Player, position: Position, manner: Manner) -> Plan:
    position.plan = usual_plan(tables, position)
    if manner == "plain":
        return position.plan
    return (
        player.best_plan(position).move if manner == "advised" else player.likely_plans(position)[0]
    )
