"""What has happened since the last decision, also in the steps that passed by themselves."""

from na_moskvu.games.campaign import events
from na_moskvu.screens.campaign import effects, words
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.wording import Html, label, lines, say


def news(desk: Desk) -> Html:
    if desk.view.turn == 1 and desk.view.step == "production":
        return say("news-dealt", cards=words.card_names(desk.view.hand))
    return lines(*(_item(desk, event) for event in desk.news))


def _item(desk: Desk, event: events.CampaignEvent) -> Html | None:
    match event:
        case events.Income():
            return say("news-income", gains=words.amounts(event.gains, "+"))
        case events.ProductionSkipped():
            return say("news-skipped")
        case events.CardDrawn():
            card = desk.tables.player_cards[event.card]
            for_later = card.effects[0].step != desk.view.step
            return say("news-drawn", card=effects.card_entry(card, with_step=for_later))
        case events.CardPlayed():
            effect = desk.tables.player_cards[event.card].effects[event.side]
            does = effects.effect_text(effect, desk.season)
            return say("news-played", card=f"{words.card_name(event.card)} ({does})")
        case events.CardDiscarded():
            return say("news-discarded", card=words.card_name(event.card))
        case events.Products():
            gains = words.amounts(event.gains, "+")
            return lines(
                say("news-products", gains=gains) if gains else None,
                say("news-top-up", n=event.raw_top_up) if event.raw_top_up else None,
            )
        case events.Desertion():
            return say("news-desertion", where=label(f"front-{event.front}.on"), n=event.corps)
    return None
