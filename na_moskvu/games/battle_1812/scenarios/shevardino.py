"""Shevardino, 5 September: Compans storms the redoubt that screens the Russian left."""

from na_moskvu.games.battle_1812.scenario import ArmySpec, GroupSpec, Objective, Scenario
from na_moskvu.games.battle_1812.scenarios.muster import foot, guns, horse
from na_moskvu.games.battle_1812.terms import Formation

_COMPANIES: tuple[Formation, ...] = ("line", "square", "attack_column")

SCENARIO = Scenario(
    scale="company",
    rows=(
        "====v==",
        ".......",
        "....e..",
        "h...e..",
        ".......",
        "v......",
        "ww..www",
    ),
    turns=2,
    stride=1,
    armies={
        "russia": ArmySpec(
            "w",
            (
                GroupSpec("neverovsky", "average", foot("f3 f2 f4 f5"), _COMPANIES),
                GroupSpec("gorchakov", "average", guns("e3 e4")),
            ),
            without=("cavalry_move",) * 3,
        ),
        "france": ArmySpec(
            "e",
            (
                GroupSpec("compans", "skilled", foot("b3 b2 b4 b5"), _COMPANIES),
                GroupSpec("nansouty", "average", horse("a2 a1 a3 b1")),
            ),
            without=("artillery_move", "artillery_reload") * 2,
            extra_chips=1,
        ),
    },
    objectives=(
        Objective("e3", 1, "russia"),
        Objective("e4", 1, "russia"),
        Objective("e1", 1, "russia"),
    ),
)
