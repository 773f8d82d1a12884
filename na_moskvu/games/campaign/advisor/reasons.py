"""Why a move is advised: the one thing about it that matters most."""

from na_moskvu.games.advice import Reason
from na_moskvu.games.campaign import battle, outcome, production
from na_moskvu.games.campaign.actions import PlayCard
from na_moskvu.games.campaign.advisor.appraisal import Appraiser
from na_moskvu.games.campaign.advisor.drafts import Move
from na_moskvu.games.campaign.state import Position
from na_moskvu.games.campaign.tables import Tables


def reason_for(appraiser: Appraiser, move: Move) -> Reason:
    tables, after = appraiser.tables, move.after
    if move.scout:
        return Reason("scout")
    match after.step:
        case "production":
            return _for_plan(tables, after)
        case "events":
            return _for_cards(tables, move)
        case "battle":
            return _for_defence(tables, after)
        case "saves":
            return _for_saves(tables, after)
    return _for_placement(appraiser, after)


def _for_plan(tables: Tables, after: Position) -> Reason:
    if not after.plan.batches:
        return Reason("idle")
    # A plan grows from its most useful batch.
    product = tables.chains[after.plan.batches[0]].product
    gives = production.plan_forecast(tables, after).gives
    return Reason(f"make-{product}", {"n": gives[product]})


def _for_cards(tables: Tables, move: Move) -> Reason:
    if not move.cards:
        return Reason("keep-cards")
    first = move.cards[0]
    details: dict[str, int | str] = {"card": getattr(first, "card", "")}
    if not isinstance(first, PlayCard):
        return Reason("discard", details)
    card = tables.player_cards[first.card]
    effect = card.effects[first.side]
    if effect.track_back:
        return Reason("counterattack", details)
    if card.kind == "permanent" or {"factories", "raw_limit"} & effect.gains.keys():
        return Reason("invest", details)
    if effect.front_corps or "reserve" in effect.gains:
        return Reason("card-corps", details)
    return Reason("card-stock", details)


def _for_defence(tables: Tables, after: Position) -> Reason:
    attack, odds = battle.current_attack(after), battle.odds(tables, after)
    details: dict[str, int | str] = {"own": odds.own, "enemy": odds.enemy}
    if attack.withdrawn:
        return Reason("withdraw")
    if odds.result == "won":
        return Reason("win" if attack.reinforced or attack.played else "enough", details)
    if outcome.prospects(tables, after)[1].held_by:
        return Reason("hold-track")
    if odds.result == "draw":
        return Reason("draw", details)
    return Reason("soften" if attack.reinforced or attack.played else "give-ground")


def _for_saves(tables: Tables, after: Position) -> Reason:
    saves = battle.current_attack(after).saves
    if not saves:
        return Reason("keep-propaganda")
    if outcome.reckon(tables, after, saves).steps < outcome.reckon(tables, after, 0).steps:
        return Reason("save-front")
    return Reason("save-corps", {"n": saves})


def _for_placement(appraiser: Appraiser, after: Position) -> Reason:
    if not any(after.placed.values()):
        return Reason("keep-reserve" if after.stock["reserve"] else "nothing-to-place")
    threats = appraiser.outlook(after, after.turn + 1).fronts
    front = max(after.placed, key=lambda at: (after.placed[at], threats[at].at_least[0]))
    percent = round(100 * threats[front].at_least[0])
    if percent in (0, 100):
        return Reason("meet-strike" if percent else "cover-later", {"front": front})
    return Reason("cover", {"front": front, "percent": percent})
