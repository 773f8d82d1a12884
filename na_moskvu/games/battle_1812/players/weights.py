"""The advisor's judgement, in hits on regular infantry. Tuned against the plain player."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    point: float = 0.5
    """The least that an action point should bring."""
    ahead: float = 0.9
    """The trust put in what the next card may bring."""
    fire_first: float = 0.3
    """A shot with this much profit goes before other orders."""
    haste: float = 2.0
    """The same, once an army morale card would win the battle."""
    broken: float = 0.5
    """What is left of a hit's worth once its army has no chips to lose."""
    endgame: float = 1.5
    """How much more the objectives count as both armies run out of morale."""
    guns: float = 1.15
    """How much more a hit on guns counts, for the fire that it silences."""
    exposure: float = 0.45
    """The share of the opportunity fire that a move draws."""
    step: float = 1.2
    """A cell nearer to an objective, for a side that is behind."""
    step_ahead: float = 0.22
    objective: float = 5.0
    """For standing on one that is wanted, or threatened."""
    aim: float = 0.6
    """The share of a unit's best shot that counts before it is fired."""
    threat: float = 0.25
    """The share of each enemy's shot at it."""
    unloaded: float = 0.4
    """What is left of either while the firer is unloaded."""
    contact: float = 0.55
    """The share of a melee that counts before the card for it is turned."""
    facing: float = 0.6
    pace: float = 0.25
    """A cell of speed, for a unit with a long way to go."""
    kept_load: float = 0.8
    reload_at_hand: float = 0.3
    idle_load: float = 0.4
    rally: float = 2.0
    disorder: float = 2.5
    eviction: float = 4.0
    chip: float = 2.5
    last_chips: float = 3.0
    """Shared among the morale chips that are left."""
    beaten: float = 3.0
    """For the chip that a lost melee costs."""
    stratagem: float = 10.0
    bridge: float = 1.0
    opportunity: float = 0.9


WEIGHTS = Weights()
