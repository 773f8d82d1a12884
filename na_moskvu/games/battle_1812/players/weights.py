"""The advisor's judgement, in hits on regular infantry. Set by hand, against the plain player."""

from dataclasses import dataclass


@dataclass
class Weights:
    point: float = 0.5
    """The least that an action point should bring."""
    ahead: float = 1.0
    """The trust put in what the next card may bring."""
    fire_first: float = 0.3
    """A shot with this much profit goes before other orders."""
    step: float = 0.8
    """A cell nearer to an objective, for a side that is behind."""
    step_ahead: float = 0.3
    objective: float = 4.0
    """For standing on one that is wanted, or threatened."""
    aim: float = 0.6
    """The share of a unit's best shot that counts before it is fired."""
    threat: float = 0.25
    """The share of each enemy's shot at it."""
    unloaded: float = 0.4
    """What is left of either while the firer is unloaded."""
    contact: float = 0.7
    """The share of a melee that counts before the card for it is turned."""
    facing: float = 0.8
    pace: float = 0.4
    """A cell of speed, for a unit with a long way to go."""
    kept_load: float = 0.9
    reload_at_hand: float = 0.3
    idle_load: float = 0.4
    rally: float = 2.0
    disorder: float = 2.5
    eviction: float = 3.0
    chip: float = 1.5
    beaten: float = 2.0
    """For the chip that a lost melee costs."""
    last_chips: float = 6.0
    """Shared among the morale chips that are left."""
    stratagem: float = 10.0
    bridge: float = 1.0
    opportunity: float = 0.9


WEIGHTS = Weights()
