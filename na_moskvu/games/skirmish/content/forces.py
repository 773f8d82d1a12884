"""The ready-made forces. The first of each size is the default, and fits every map."""

from typing import cast

from na_moskvu.games.skirmish.tables import Force, Recruit
from na_moskvu.games.skirmish.terms import Kind


def _force(points: int, roster: str) -> Force:
    """In a roster, "rifles+medic" is a squad with its support."""
    units = [cast("list[Kind]", unit.split("+")) for unit in roster.split()]
    return Force(points, tuple(Recruit(kind, tuple(support)) for kind, *support in units))


FORCES: dict[str, Force] = {
    "line": _force(20, "tank rifles+sergeant rifles+medic gunners bazookas assault"),
    "raid": _force(20, "helicopter apc jeep bazookas rifles assault"),
    "battery": _force(
        20, "artillery rifles+specialist snipers bazookas grenadiers+commissar bazookas"
    ),
    "landing": _force(20, "cruiser boat bazookas rifles+engineer rifles assault"),
    "armour": _force(30, "tank tank apc rifles+engineer rifles+sergeant gunners bazookas assault"),
    "air": _force(30, "fighter bomber helicopter rifles+specialist bazookas gunners rifles"),
    "flotilla": _force(
        30, "cruiser submarine boat rifles+specialist bazookas bazookas gunners rifles"
    ),
    "brigade": _force(
        40,
        "tank tank artillery apc rifles+specialist rifles+medic grenadiers+commissar"
        " gunners+sergeant bazookas snipers",
    ),
    "strike": _force(
        40, "tank fighter helicopter bomber jeep rifles+specialist bazookas gunners rifles+engineer"
    ),
    "squadron": _force(
        40, "cruiser submarine boat tank helicopter rifles+specialist bazookas gunners rifles+medic"
    ),
}
