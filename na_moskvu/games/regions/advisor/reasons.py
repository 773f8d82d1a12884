"""Why a move is advised, where the map is the reason. Otherwise the campaign's reason stands."""

from na_moskvu.games.advice import Reason
from na_moskvu.games.campaign import battle, outcome
from na_moskvu.games.campaign.actions import PlayCard
from na_moskvu.games.campaign.advisor import reasons as campaign
from na_moskvu.games.campaign.advisor.drafts import Move
from na_moskvu.games.regions import land
from na_moskvu.games.regions.advisor.appraisal import RegionsAppraiser
from na_moskvu.games.regions.advisor.drafts import after
from na_moskvu.games.regions.outcome import overrun
from na_moskvu.games.regions.state import Attack, Position
from na_moskvu.games.regions.tables import Evacuation, Tables
from na_moskvu.games.regions.terms import CAPITAL


def reason_for(appraiser: RegionsAppraiser, move: Move) -> Reason:
    return _of_the_map(appraiser.tables, after(move), move) or campaign.reason_for(appraiser, move)


def _of_the_map(tables: Tables, position: Position, move: Move) -> Reason | None:
    if position.attack:
        finder = _for_defence if position.step == "battle" else _for_saves
        return finder(tables, position, position.attack)
    if position.moved and len(position.moved) >= sum(position.placed.values()):
        return Reason("regroup", {"front": position.moved[0][1]})
    match move.cards:
        case (PlayCard(card, side, str(region)), *_):
            if isinstance(tables.player_cards[card].effects[side], Evacuation):
                return Reason("evacuate", {"front": region})
    return None


def _for_defence(tables: Tables, position: Position, attack: Attack) -> Reason | None:
    odds = battle.odds(tables, position)
    if land.freeable(tables, position):
        return Reason("break-through", {"own": odds.own, "enemy": odds.enemy})
    if not attack.marched:
        return None
    if odds.result in ("won", "draw"):
        return Reason(f"march-{odds.result}", {"own": odds.own, "enemy": odds.enemy})
    return Reason("march-hold", {"front": attack.front})


def _for_saves(tables: Tables, position: Position, attack: Attack) -> Reason | None:
    if attack.freeing and len(land.freeable(tables, position)) > 1:
        return Reason("liberate", {"front": attack.freeing})
    result, left = battle.odds(tables, position).result, outcome.reckon(tables, position, 0).left
    if attack.saves and overrun(tables, result, left):
        key = "keep-capital" if attack.front == CAPITAL else "keep-region"
        return Reason(key, {"front": attack.front})
    return None
