"""The coach's words, with every number in them taken from the tables."""

from na_moskvu.games.campaign.tables import Tables
from na_moskvu.games.tutorial.script import BATTLE_CARD
from na_moskvu.screens.campaign import words
from na_moskvu.screens.wording import Html, Value, has_wording, label, say


def line(tables: Tables, lesson: str) -> Html:
    return say(f"lesson-{lesson}", **_figures(tables))


def explanation(tables: Tables, lesson: str) -> str:
    return label(f"lesson-{lesson}.more", **_figures(tables))


def nudge(tables: Tables, lesson: str) -> str:
    """What to tap. A lesson without a task has only ▶."""
    key = f"lesson-{lesson}.nudge"
    return label(key, **_figures(tables)) if has_wording(key) else label("tutorial-nudge")


def _figures(tables: Tables) -> dict[str, Value]:
    draft = tables.chains["draft"]
    return {
        "track": label("amount-steps", n=tables.track_end),
        "strikes": sum(card.copies for card in tables.enemy_cards.values() if card.strategic),
        "placement": words.amount("industry", tables.placement_cost),
        "takes": words.amounts(draft.takes).replace(", ", " + "),
        "gives": words.amount(draft.product, draft.gives),
        "reinforcement": words.amount("industry", tables.reinforcement_cost),
        "limit": tables.reinforcement_limit,
        "card": words.card_name(BATTLE_CARD),
        "hand": tables.hand_limit,
        "save": words.amount("propaganda", tables.save_cost),
    }
