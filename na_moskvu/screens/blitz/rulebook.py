"""The briefing and the rulebook, with every number taken from the tables."""

from na_moskvu.games.blitz.battle import floor_of
from na_moskvu.games.blitz.tables import Tables
from na_moskvu.games.campaign.tables import EnemyCard
from na_moskvu.games.campaign.terms import RESOURCES, SEASONS, Level, Season
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.rulebook import production_terms
from na_moskvu.screens.screen import Chapter
from na_moskvu.screens.wording import Html, Value, label, lines, paragraphs, say


def briefing(tables: Tables, level: Level) -> Html:
    goal = say("blitz-briefing", turns=tables.turns, n=tables.base.track_end)
    return paragraphs(goal, _level(tables, level))


def chapters(tables: Tables) -> list[Chapter]:
    base = tables.base
    start = base.start_stock
    return [
        _chapter(
            "goal",
            turns=tables.turns,
            summer=base.summer_turns,
            n=base.track_end,
            people=words.amount("people", base.income_people),
            stock=words.holdings(start, (name for name in RESOURCES if start[name])),
        ),
        _production(tables),
        _chapter(
            "battle",
            divisor=tables.strength_per_corps,
            unpaid=label("amount-steps", n=base.unpaid_steps),
            **{choice: label("amount-steps", n=steps) for choice, steps in tables.steps.items()},
        ),
        _chapter(
            "score",
            levels=lines(*(_level(tables, level) for level in base.levels)),
            win=tables.score_for_win,
            step=tables.score_per_step_left,
            held=tables.score_per_turn_held,
        ),
        _chapter(
            "cards",
            turns=tables.turns,
            cards=len(base.enemy_cards),
            sides=paragraphs(
                *(
                    lines(*(_side(tables, card, season) for season in SEASONS))
                    for card in base.enemy_cards.values()
                )
            ),
        ),
    ]


def _chapter(name: str, /, **values: Value) -> Chapter:
    return Chapter(name, label(f"blitz-rules-{name}"), say(f"blitz-rules-{name}.text", **values))


def _level(tables: Tables, level: Level) -> Html:
    row = tables.base.levels[level]
    return say(
        "blitz-level",
        level=words.level_name(level),
        strength=row.strength,
        signed=words.signed(row.strength),
        factor=row.score_factor,
    )


def _production(tables: Tables) -> Chapter:
    return _chapter("production", **production_terms(tables.base, "blitz-use.{}"))


def _side(tables: Tables, card: EnemyCard, season: Season) -> Html:
    side = card.side(season)
    return say(
        "blitz-rules-side",
        name=words.enemy_name(card, season),
        strength=side.strength,
        floor=floor_of(tables, side),
        losses=words.amounts(side.losses),
    )
