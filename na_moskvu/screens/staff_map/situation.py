"""What the map in a turn's report shows."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Situation:
    heading: str
    """Plain text, such as "Ход 3 · август 1941"."""
    attack: str
    """The strategic card's name, as plain text."""
    autumn: bool
    track_before: int
    track: int
    """May exceed `track_end`."""
    track_end: int
    corps: tuple[int, int, int]
    """North, centre and south, after the battle."""
    reserve: int
    front: int
    """The front attacked: 0 north, 1 centre, 2 south."""
    own_strength: int
    enemy_strength: int
    result: str
    """One of won, draw, lost, undefended."""
    dice: tuple[int, ...]
    """Even stands, odd is routed."""
