"""The briefing and the rulebook, with every number taken from the tables."""

from na_moskvu.games.campaign.tables import EnemyCard, Side, Tables
from na_moskvu.games.campaign.terms import RESOURCES, SEASONS, CardKind, Level, Result, Season
from na_moskvu.screens.campaign import effects, words
from na_moskvu.screens.screen import Chapter
from na_moskvu.screens.wording import Html, Value, join, label, lines, paragraphs, say


def briefing(tables: Tables, level: Level) -> Html:
    return paragraphs(say("campaign-briefing", **_goal(tables)), _level(tables, level))


def chapters(tables: Tables) -> list[Chapter]:
    return [
        _chapter("goal", **_goal(tables)),
        _stock(tables),
        _production(tables),
        _chapter(
            "battle",
            limit=tables.reinforcement_limit,
            reinforcement=words.amount("industry", tables.reinforcement_cost),
            withdrawal=words.amount("propaganda", tables.withdrawal_cost),
            save=words.amount("propaganda", tables.save_cost),
        ),
        _chapter(
            "outcome",
            results=lines(*(_result(tables, result) for result in tables.results)),
            n=tables.unpaid_steps,
        ),
        _chapter(
            "placement",
            cost=words.amount("industry", tables.placement_cost),
            summer=tables.summer_turns,
            n=tables.deserters,
        ),
        _chapter(
            "score",
            levels=lines(*(_level(tables, level) for level in tables.levels)),
            win=tables.score_for_win,
            step=tables.score_per_step_left,
            battle=tables.score_per_battle,
        ),
        _chapter(
            "events",
            limit=tables.hand_limit,
            cards=_player_cards(tables, "industrial", "popular", "military"),
        ),
        _chapter("battle_cards", cards=_player_cards(tables, "battle")),
        _chapter("either", cards=_player_cards(tables, "either")),
        _chapter("permanent", cards=_player_cards(tables, "permanent")),
        _chapter("summer", last=tables.summer_turns, cards=_strategic_cards(tables, "summer")),
        _chapter("autumn", first=tables.summer_turns + 1, cards=_strategic_cards(tables, "autumn")),
        _chapter("local", cards=_local_cards(tables)),
    ]


def _chapter(name: str, /, **values: Value) -> Chapter:
    return Chapter(name, label(f"rules-{name}"), say(f"rules-{name}.text", **values))


def _goal(tables: Tables) -> dict[str, Value]:
    strikes = sum(card.copies for card in tables.enemy_cards.values() if card.strategic)
    return {"n": tables.track_end, "turns": strikes, "most": strikes + 1}


def _level(tables: Tables, level: Level) -> Html:
    row = tables.levels[level]
    return say(
        "campaign-briefing-level",
        level=words.level_name(level),
        strength=row.strength,
        signed=words.signed(row.strength),
        factor=row.score_factor,
    )


def _stock(tables: Tables) -> Chapter:
    start = tables.start_stock
    return _chapter(
        "stock",
        stock=words.holdings(start, (name for name in RESOURCES if start[name])),
        n=tables.start_corps,
        hand=tables.start_hand,
        people=words.amount("people", tables.income_people),
        victory=words.amount("propaganda", tables.victory_propaganda),
    )


def _production(tables: Tables) -> Chapter:
    chains = tables.chains.items()
    entries = [
        say(
            "rules-chain",
            name=words.chain_name(name),
            limit=row.limit,
            takes=words.amounts(row.takes),
            gives=words.amount(row.product, row.gives),
            use=label(f"chain-{name}.use"),
        )
        for name, row in chains
    ]
    return _chapter(
        "production",
        chains=paragraphs(*entries),
        short=tables.short_handed_gives,
        short_chains=words.chain_names(name for name, row in chains if row.short_handed),
        bonus=tables.slogan_bonus,
        slogan=words.amount("propaganda", tables.slogan_cost),
        slogan_chains=words.chain_names(name for name, row in chains if row.slogan),
    )


def _result(tables: Tables, result: Result) -> Html:
    row = tables.results[result]
    name = words.capital(label(f"result-{result}"))
    owed = words.amounts({"propaganda": row.propaganda_owed})
    wiped_out = row.track_if_wiped_out
    return join(
        " ",
        say("rules-result", name=name, advance=label("battle-advance", n=row.track)),
        say("rules-result-wiped", n=wiped_out) if wiped_out != row.track else None,
        say("battle-owed", losses=owed) if owed else None,
    )


def _player_cards(tables: Tables, *kinds: CardKind) -> Html:
    cards = (card for card in tables.player_cards.values() if card.kind in kinds)
    return paragraphs(*(effects.card_entry(card, with_step=False) for card in cards))


def _strategic_cards(tables: Tables, season: Season) -> Html:
    return paragraphs(
        *(
            lines(
                words.bold(words.enemy_name(card, season)),
                _side(words.front_name(card.front), card.side(season)),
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
