"""The two decisions of a battle: how to meet the attack, and whom to save after the dice."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from na_moskvu.games.campaign import forecast
from na_moskvu.games.campaign.actions import Reinforce, SetSaves, Withdraw
from na_moskvu.games.campaign.battle import current_attack
from na_moskvu.games.campaign.forecast import Odds, Reckoning
from na_moskvu.games.campaign.state import Attack
from na_moskvu.games.campaign.terms import Resource
from na_moskvu.screens.campaign import effects, fighting, words
from na_moskvu.screens.campaign.cards import card_notes, card_rows
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.campaign.header import header
from na_moskvu.screens.campaign.news import news
from na_moskvu.screens.screen import Button, Screen, rows
from na_moskvu.screens.wording import Html, fold, join, label, lines, paragraphs, say


class Additions(NamedTuple):
    """What a scenario puts into a battle's panel."""

    forces: Html | None = None
    prospects: Html | None = None
    price: Html | None = None
    rows: Sequence[list[Button]] = ()


_NOTHING = Additions()
_SPENT_IN_BATTLE: tuple[Resource, ...] = ("industry", "propaganda", "materiel")


def battle_panel(desk: Desk, more: Additions = _NOTHING) -> Screen:
    attack, odds = current_attack(desk.view), forecast.odds(desk.tables, desk.view)
    orders = _orders(desk, attack)
    stock = {resource: desk.view.stock[resource] for resource in _SPENT_IN_BATTLE}
    text = paragraphs(
        lines(header(desk), news(desk)),
        lines(_forces(desk, attack, odds), more.forces),
        _prospects(desk, odds, more.prospects),
        lines(
            card_notes(desk),
            *(price for price, _ in orders),
            more.price,
            say("header-stock", stock=words.brief_amounts(stock)),
        ),
    )
    confirm = label("battle-confirm", result=odds.result)
    keyboard = [*card_rows(desk), *more.rows, *(row for _, row in orders)]
    return Screen(text, [*keyboard, *desk.footer(confirm)])


def saves_panel(desk: Desk, more: Additions = _NOTHING) -> Screen:
    tables, view, attack = desk.tables, desk.view, current_attack(desk.view)
    odds = forecast.odds(tables, view)
    counts = range(forecast.most_saves(tables, view) + 1)
    choices = [forecast.reckon(tables, view, count) for count in counts]
    chosen = choices[attack.saves]
    text = paragraphs(
        header(desk),
        lines(
            fighting.result_line(attack.front, odds.result, odds.own, odds.enemy),
            fighting.dice_line(attack.dice),
        ),
        lines(
            say("saves-intro", cost=words.amount("propaganda", tables.save_cost)),
            say("saves-spare", n=view.stock["propaganda"]),
        ),
        lines(
            say("saves-chosen", n=attack.saves),
            fighting.corps_line(chosen.destroyed, chosen.routed, chosen.saved, chosen.left),
            _advance(desk, chosen),
            _bill(desk, odds, chosen),
        ),
        lines(more.prospects, _better_choice(choices, chosen)),
    )
    buttons = [
        desk.controls.move(
            label("panel-chosen", text=count) if count == attack.saves else str(count),
            SetSaves(count),
        )
        for count in counts
    ]
    return Screen(
        text,
        [*more.rows, *_even_rows(buttons), *desk.footer(label("saves-confirm", n=attack.saves))],
    )


def _even_rows(buttons: list[Button]) -> list[list[Button]]:
    """At most four a row, and no stray wide button under a full row."""
    return rows(buttons, ceil(len(buttons) / ceil(len(buttons) / 4)))


def _forces(desk: Desk, attack: Attack, odds: Odds) -> Html:
    name = words.enemy_name(desk.tables.enemy_cards[attack.cards[-1]], desk.season)
    return lines(
        say("battle-title", front=words.front_name(attack.front), name=name),
        say("battle-by-die", die=attack.front_die) if attack.front_die else None,
        say("battle-last") if attack.last else None,
        fighting.enemy_line(desk.tables, attack.cards, desk.season, odds.enemy, attack.momentum),
        fighting.own_line(odds.corps, odds.permanent, odds.bonus - odds.permanent),
        fighting.moved_line(attack.reinforced, attack.withdrawn),
    )


def _prospects(desk: Desk, odds: Odds, more: Html | None) -> Html:
    best, worst = forecast.prospects(desk.tables, desk.view)
    wiped_out = None
    if worst.steps != best.steps:
        fatal = _is_fatal(desk, worst) and not _is_fatal(desk, best)
        warning = say("battle-may-be-fatal") if fatal else None
        wiped_out = join(" ", say("battle-advance-wiped", n=worst.steps), warning)
    return lines(
        say(f"battle-verdict-{odds.result}", short=odds.enemy - odds.own + 1),
        say("battle-destroyed", n=odds.destroyed, dice=odds.dice) if odds.corps else None,
        say("battle-chance", chance=words.percent(odds.keep_chance)) if odds.dice else None,
        _advance(desk, best),
        wiped_out,
        more,
        _bill(desk, odds, best),
    )


def _is_fatal(desk: Desk, reckoning: Reckoning) -> bool:
    return reckoning.track_after >= desk.tables.track_end


def _advance(desk: Desk, reckoning: Reckoning) -> Html:
    warning = say("battle-fatal") if _is_fatal(desk, reckoning) else None
    return join(" ", say("battle-advance", n=reckoning.steps), warning)


def _bill(desk: Desk, odds: Odds, reckoning: Reckoning) -> Html:
    """What the rear pays for this outcome."""
    owed, missing = words.amounts(reckoning.owed), words.amounts(reckoning.unpaid)
    lasting = ""
    if desk.tables.results[odds.result].defeat:
        sides = (
            desk.tables.enemy_cards[card].side(desk.season)
            for card in current_attack(desk.view).cards
        )
        lasting = ", ".join(filter(None, map(effects.lasting_losses, sides)))
    return lines(
        fold(say("battle-owed", losses=owed)) if owed else None,
        say("effect-for-good", losses=lasting) if lasting else None,
        say("battle-breaks") if reckoning.breaks_batches else None,
        say("battle-unpaid", missing=missing) if missing else None,
    )


def _better_choice(choices: list[Reckoning], chosen: Reckoning) -> Html | None:
    best = min(choices, key=lambda choice: choice.steps)
    if best.steps == chosen.steps:
        return None
    distance = label("amount-steps", n=best.steps)
    return say("saves-better", n=best.saved, steps=best.steps, distance=distance)


def _orders(desk: Desk, attack: Attack) -> list[tuple[Html, list[Button]]]:
    """The price and buttons of reinforcing and of withdrawing, where the stock allows either."""
    tables, stock = desk.tables, desk.view.stock
    orders = []
    # Judged as before the draft, so that no row comes or goes under the thumb.
    in_reserve = stock["reserve"] - attack.withdrawn
    if attack.reinforced or (in_reserve and stock["industry"] >= tables.reinforcement_cost):
        cost = words.amount("industry", tables.reinforcement_cost)
        orders.append(_order(desk, "battle-reinforce", Reinforce, cost))
    on_front = desk.view.fronts[attack.front] - attack.reinforced
    if attack.withdrawn or (on_front and stock["propaganda"] >= tables.withdrawal_cost):
        cost = words.amount("propaganda", tables.withdrawal_cost)
        orders.append(_order(desk, "battle-withdraw", Withdraw, cost))
    return orders


def _order(
    desk: Desk, key: str, action: type[Reinforce | Withdraw], cost: str
) -> tuple[Html, list[Button]]:
    signs = {-1: words.MINUS, 1: "+"}
    row = [desk.controls.move(label(key, sign=sign), action(by)) for by, sign in signs.items()]
    return say(f"{key}-price", cost=cost), row
