"""Missions, and how each way to play ends."""

from na_moskvu.games.skirmish.battle import Battle
from na_moskvu.games.skirmish.events import Ended, MissionDrawn, MissionFulfilled
from na_moskvu.games.skirmish.state import Position
from na_moskvu.games.skirmish.tables import Tables
from na_moskvu.games.skirmish.terms import SIDES, Ending, Side
from na_moskvu.games.skirmish.wounds import destroy


def points(position: Position) -> tuple[int, int]:
    return position.armies[0].points, position.armies[1].points


def missions_done(position: Position) -> tuple[int, int]:
    return len(position.armies[0].fulfilled), len(position.armies[1].fulfilled)


def undrawn_missions(tables: Tables, position: Position, side: Side) -> list[str]:
    """Each side has a deck of its own."""
    army = position.armies[side]
    return [
        name
        for name, mission in tables.missions.items()
        if name not in army.missions + army.fulfilled
        and (mission.needs != "water" or position.terrain.water)
    ]


def draw_missions(battle: Battle, side: Side) -> None:
    army = battle.position.armies[side]
    while len(army.missions) < battle.tables.missions_held:
        deck = undrawn_missions(battle.tables, battle.position, side)
        if not deck:
            return
        drawn = deck[battle.roll("mission", 1, len(deck))[0] - 1]
        army.missions += (drawn,)
        battle.log.append(MissionDrawn(battle.turn, side, drawn))


def score_missions(battle: Battle) -> None:
    """As the mover's turn ends. Those drawn now are first asked a turn later."""
    position, side = battle.position, battle.position.mover
    army, known = position.army, position.known_to(side)
    for name in army.missions:
        if battle.tables.missions[name].fulfilled(known, side):
            army.missions = tuple(other for other in army.missions if other != name)
            army.fulfilled += (name,)
            battle.log.append(MissionFulfilled(battle.turn, side, name))
    if len(army.fulfilled) >= battle.tables.missions_to_win:
        _end(battle, "missions", side)
    else:
        draw_missions(battle, side)


def may_call(tables: Tables, position: Position) -> bool:
    return position.mode == "endless" and position.turn > tables.call_after


def end_if_wiped_out(battle: Battle) -> None:
    position = battle.position
    present = {u.side for u in position.fielded() if not (u.hidden and position.mode == "endless")}
    if len(present) < len(SIDES) and not position.ending:
        _end(battle, "wiped_out", present.pop() if present else _leader(position))


def end_on_points(battle: Battle, ending: Ending) -> None:
    """Units with nobody on their feet count as destroyed, or the last turn would be wasted."""
    while down := [unit for unit in battle.position.fielded() if not unit.models]:
        destroy(battle, down[0])
    _end(battle, ending, _leader(battle.position))


def _leader(position: Position) -> Side | None:
    """By missions, if there are any, and then by points."""
    first, second = zip(missions_done(position), points(position), strict=True)
    return None if first == second else int(second > first)


def _end(battle: Battle, ending: Ending, winner: Side | None) -> None:
    position = battle.position
    position.ending, position.winner = ending, winner
    battle.log.append(Ended(battle.turn, ending, winner, points(position), missions_done(position)))
