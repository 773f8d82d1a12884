"""The briefing and the rulebook, with every number taken from the tables."""

from collections.abc import Callable
from typing import TypeAlias

from na_moskvu.games.campaign.tables import EnemyCard, Side, Tables
from na_moskvu.games.campaign.terms import RESOURCES, SEASONS, CardKind, Level, Result, Season
from na_moskvu.screens.campaign import effects, words
from na_moskvu.screens.screen import Chapter
from na_moskvu.screens.wording import Html, Value, capital, join, label, lines, paragraphs, say

Target: TypeAlias = Callable[[EnemyCard, Season], str]
"""The front that a strategic card names."""


def briefing(tables: Tables, level: Level) -> Html:
    return paragraphs(say("campaign-briefing", **goal(tables)), level_line(tables, level))


def chapters(tables: Tables, target: Target = lambda card, _: str(card.front)) -> list[Chapter]:
    return [
        _chapter("goal", **goal(tables)),
        _chapter("stock", **stock_figures(tables)),
        _production(tables),
        _chapter("battle", **battle_figures(tables)),
        _chapter(
            "outcome",
            results=lines(*(_result(tables, result) for result in tables.results)),
            n=tables.unpaid_steps,
        ),
        _chapter("placement", **placement_figures(tables)),
        _chapter(
            "score",
            levels=lines(*(level_line(tables, level) for level in tables.levels)),
            win=tables.score_for_win,
            step=tables.score_per_step_left,
            battle=tables.score_per_battle,
        ),
        _chapter("events", limit=tables.hand_limit, cards=event_cards(tables)),
        _chapter("battle_cards", cards=_player_cards(tables, "battle")),
        _chapter("either", cards=_player_cards(tables, "either")),
        _chapter("permanent", cards=_player_cards(tables, "permanent")),
        _chapter(
            "summer", last=tables.summer_turns, cards=_strategic_cards(tables, "summer", target)
        ),
        _chapter(
            "autumn",
            first=tables.summer_turns + 1,
            cards=_strategic_cards(tables, "autumn", target),
        ),
        _chapter("local", cards=_local_cards(tables)),
    ]


def chapter(name: str, key: str, /, **values: Value) -> Chapter:
    return Chapter(name, label(key), say(f"{key}.text", **values))


def _chapter(name: str, /, **values: Value) -> Chapter:
    return chapter(name, f"rules-{name}", **values)


def goal(tables: Tables) -> dict[str, Value]:
    strikes = sum(card.copies for card in tables.enemy_cards.values() if card.strategic)
    return {"n": tables.track_end, "turns": strikes, "most": strikes + 1}


def level_line(tables: Tables, level: Level) -> Html:
    row = tables.levels[level]
    return say(
        "campaign-briefing-level",
        level=words.level_name(level),
        strength=row.strength,
        signed=words.signed(row.strength),
        factor=row.score_factor,
    )


def stock_figures(tables: Tables) -> dict[str, Value]:
    start = tables.start_stock
    return {
        "stock": words.holdings(start, (name for name in RESOURCES if start[name])),
        "n": tables.start_corps,
        "hand": tables.start_hand,
        "people": words.amount("people", tables.income_people),
        "victory": words.amount("propaganda", tables.victory_propaganda),
    }


def battle_figures(tables: Tables) -> dict[str, Value]:
    return {
        "limit": tables.reinforcement_limit,
        "reinforcement": words.amount("industry", tables.reinforcement_cost),
        "withdrawal": words.amount("propaganda", tables.withdrawal_cost),
        "save": words.amount("propaganda", tables.save_cost),
    }


def placement_figures(tables: Tables) -> dict[str, Value]:
    cost = words.amount("industry", tables.placement_cost)
    return {"cost": cost, "summer": tables.summer_turns, "n": tables.deserters}


def _production(tables: Tables) -> Chapter:
    return _chapter("production", **production_terms(tables, "chain-{}.use"))


def production_terms(tables: Tables, use_key: str) -> dict[str, Value]:
    """What a chapter on production quotes. `use_key` names the message on each chain's use."""
    chains = tables.chains.items()
    entries = [
        say(
            "rules-chain",
            name=words.chain_name(name),
            limit=row.limit,
            takes=words.amounts(row.takes),
            gives=words.amount(row.product, row.gives),
            use=label(use_key.format(name)),
        )
        for name, row in chains
    ]
    return {
        "chains": paragraphs(*entries),
        "short": tables.short_handed_gives,
        "short_chains": words.chain_names(name for name, row in chains if row.short_handed),
        "bonus": tables.slogan_bonus,
        "slogan": words.amount("propaganda", tables.slogan_cost),
        "slogan_chains": words.chain_names(name for name, row in chains if row.slogan),
    }


def _result(tables: Tables, result: Result) -> Html:
    row = tables.results[result]
    name = capital(label(f"result-{result}"))
    owed = words.amounts({"propaganda": row.propaganda_owed})
    wiped_out = row.track_if_wiped_out
    return join(
        " ",
        say("rules-result", name=name, advance=label("battle-advance", n=row.track)),
        say("rules-result-wiped", n=wiped_out) if wiped_out != row.track else None,
        say("battle-owed", losses=owed) if owed else None,
    )


def event_cards(tables: Tables) -> Html:
    return _player_cards(tables, "industrial", "popular", "military")


def _player_cards(tables: Tables, *kinds: CardKind) -> Html:
    cards = (card for card in tables.player_cards.values() if card.kind in kinds)
    return paragraphs(*(effects.card_entry(card, with_step=False) for card in cards))


def _strategic_cards(tables: Tables, season: Season, target: Target) -> Html:
    return paragraphs(
        *(
            lines(
                words.bold(words.enemy_name(card, season)),
                _side(words.front_name(target(card, season)), card.side(season)),
                words.enemy_history(card, season),
            )
            for card in tables.enemy_cards.values()
            if card.front
        )
    )


def _local_cards(tables: Tables) -> Html:
    return paragraphs(*(_local(card) for card in tables.enemy_cards.values() if not card.strategic))


def _local(card: EnemyCard) -> Html:
    return lines(
        words.bold(words.tally([words.enemy_name(card, "summer")] * card.copies)),
        *(_side(label(f"season-{season}"), card.side(season)) for season in SEASONS),
        words.enemy_history(card, "summer"),
    )


def _side(name: str, side: Side) -> Html:
    losses, lasting = words.amounts(side.losses), effects.lasting_losses(side)
    return join(
        " ",
        say("rules-enemy-side", name=name, strength=side.strength),
        say("battle-owed", losses=losses) if losses else None,
        say("effect-for-good", losses=lasting) if lasting else None,
    )
