"""Every game, under every version of its tables that a stored match may name."""

from na_moskvu.games.campaign.game import Campaign
from na_moskvu.games.campaign.rulesets import v1
from na_moskvu.games.protocol import AnyGame

_GAMES: tuple[AnyGame, ...] = (Campaign(v1.TABLES),)

GAME_IDS: tuple[str, ...] = tuple(dict.fromkeys(game.id for game in _GAMES))


class UnknownGame(LookupError):
    pass


def game_for(game_id: str, ruleset: int | None = None) -> AnyGame:
    """The game under that ruleset, or under its newest."""
    versions = {game.ruleset: game for game in _GAMES if game.id == game_id}
    if not versions:
        raise UnknownGame(f"unknown game {game_id!r}")
    if ruleset is None:
        return versions[max(versions)]
    if ruleset not in versions:
        raise UnknownGame(f"game {game_id!r} has no ruleset {ruleset}")
    return versions[ruleset]
