"""Results."""

from na_moskvu.matches.match import Match
from na_moskvu.storage.database import Store


async def record(store: Store, match: Match, now: float) -> None:
    """Called once, as a match that is neither practice nor abandoned ends."""
