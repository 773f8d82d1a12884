"""Ruleset 1."""

from na_moskvu.games.skirmish.abilities import ABILITIES
from na_moskvu.games.skirmish.content import FORCES, MAPS, MISSIONS
from na_moskvu.games.skirmish.tables import Tables
from na_moskvu.games.skirmish.units import UNITS

TABLES = Tables(
    version=1,
    units=UNITS,
    abilities=ABILITIES,
    maps=MAPS,
    forces=FORCES,
    missions=MISSIONS,
    cycles={"battle": 8, "missions": 12, "endless": 30, "free": 8},
)
