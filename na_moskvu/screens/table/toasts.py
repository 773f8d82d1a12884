"""What a tap in a duty step came to. The toast comes at once, while the panel may lag."""

from na_moskvu.games.campaign import actions, forecast
from na_moskvu.games.campaign.state import Position
from na_moskvu.games.campaign.tables import Tables
from na_moskvu.games.protocol import Action
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.describing import decided, sentences
from na_moskvu.screens.wording import label


def duty_toast(tables: Tables, position: Position, action: Action) -> str:
    """`position` is the one after the move."""
    match action:
        case actions.ChangeBatches(chain):
            count = position.plan.count(chain)
            return label("table-toast-batches", chain=words.chain_name(chain), n=count)
        case actions.SetSlogan(chain, on):
            key = "table-toast-slogan-on" if on else "table-toast-slogan-off"
            return label(key, chain=words.chain_name(chain))
        case actions.PlayCard(card):
            played = label("table-toast-played", card=words.card_name(card))
            return f"{played}\n{strength_toast(tables, position)}".strip()
        case actions.Discard(card):
            return label("news-discarded", card=words.card_name(card))
        case actions.Reinforce() | actions.Withdraw():
            return strength_toast(tables, position)
        case (
            actions.SetSaves() | actions.Place() | actions.PlaceEvenly() | actions.ClearPlacement()
        ):
            return sentences(decided(tables, position), position.step)
    return label("table-toast-confirmed")


def strength_toast(tables: Tables, position: Position) -> str:
    """How the battle stands; empty in any other step."""
    if position.step != "battle":
        return ""
    odds = forecast.odds(tables, position)
    result = label(f"result-{odds.result}")
    return label("table-toast-strength", own=odds.own, enemy=odds.enemy, result=result)
