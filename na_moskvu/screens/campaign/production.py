"""The production step: the plan, what it yields and leaves, and the slogans."""

from msgspec.structs import replace

from na_moskvu.games.campaign import forecast
from na_moskvu.games.campaign.actions import ChangeBatches, SetSlogan
from na_moskvu.games.campaign.state import Plan
from na_moskvu.games.campaign.terms import ChainId, Resource
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.campaign.header import SPENDABLE, header, scouted_line
from na_moskvu.screens.campaign.news import news
from na_moskvu.screens.screen import Button, Screen
from na_moskvu.screens.wording import Html, fold, has_wording, label, lines, paragraphs, say

SLOGANS_PAGE = "slogans"


def production_panel(desk: Desk) -> Screen:
    chains = [chain for chain in desk.tables.chains if can_run(desk, chain)]
    text = lines(
        header(desk),
        say("production-intro") if desk.view.turn == 1 else news(desk),
        scouted_line(desk),
        say("production-recipes", recipes=lines(*(recipe(desk, chain) for chain in chains)))
        if desk.lists_recipes
        else None,
        _consequences(desk),
    )
    slogans = desk.controls.page(label("slogans-button"), SLOGANS_PAGE)
    footer = desk.footer(label("production-confirm"), slogans)
    return Screen(text, [*(stepper(desk, chain) for chain in chains), *footer])


def slogans_page(desk: Desk) -> Screen | None:
    if desk.view.step != "production":
        return None
    tables = desk.tables
    cost = words.amount("propaganda", tables.slogan_cost)
    intro = say("slogans-intro", bonus=tables.slogan_bonus, cost=cost)
    keyboard = [[_slogan_switch(desk, name)] for name, row in tables.chains.items() if row.slogan]
    postponed = desk.view.postponed.slogans
    keyboard += [[_slogan_dismissal(desk, chain)] for chain in postponed]
    waiting = say("slogans-postponed", chains=words.chain_names(postponed)) if postponed else None
    text = paragraphs(say("slogans-title"), intro, waiting, _consequences(desk))
    return Screen(text, [*keyboard, desk.way_back()])


def chain_popup(desk: Desk, chain: ChainId) -> str:
    row = desk.tables.chains[chain]
    return label(
        "production-popup",
        name=words.chain_name(chain),
        takes=words.amounts(row.takes),
        gives=words.amount(row.product, row.gives),
        count=desk.view.plan.count(chain),
        limit=row.limit,
        use=label(f"chain-{chain}.use"),
    )


def can_run(desk: Desk, chain: ChainId) -> bool:
    """Asked of an empty plan, so that no row comes or goes while the plan is being changed."""
    idle = replace(desk.view, plan=Plan())
    return forecast.refusal(desk.tables, idle, ChangeBatches(chain, 1)) is None


def recipe(desk: Desk, chain: ChainId) -> Html:
    row = desk.tables.chains[chain]
    takes = "+".join(_ingredient(resource, count) for resource, count in row.takes.items())
    gives = words.brief_amounts({row.product: row.gives})
    return say("production-recipe", name=_short_name(chain), takes=takes, gives=gives)


def _ingredient(resource: Resource, count: int) -> str:
    unit = f"amount-{resource}.unit"
    if has_wording(unit):
        return label(unit) if count == 1 else f"{count} {label(unit)}"
    return label(f"resource-{resource}") if count == 1 else words.amount(resource, count)


def _consequences(desk: Desk) -> Html:
    plan = forecast.plan_forecast(desk.tables, desk.view)
    gains = words.amounts(plan.gives)
    short = words.chain_names(plan.short_handed)
    slogans = words.chain_names(desk.view.plan.slogans)
    paid = forecast.reinforcements_paid(desk.tables, desk.view, plan.spare)
    return lines(
        fold(say("production-gives", gains=gains)) if gains else say("production-idle"),
        say("production-slogans", chains=slogans) if slogans else None,
        say("production-short", chains=short) if short else None,
        say("production-drafted", n=plan.workers_spent) if plan.workers_spent else None,
        fold(say("production-spare", stock=words.holdings(plan.spare, SPENDABLE))),
        say("production-reinforcements", n=paid)
        if plan.spare["reserve"]
        else say("production-no-reserve"),
    )


def _short_name(chain: ChainId) -> str:
    return label(words.short(f"chain-{chain}"))


def stepper(desk: Desk, chain: ChainId) -> list[Button]:
    controls = desk.controls
    return [
        controls.move(words.MINUS, ChangeBatches(chain, -1)),
        controls.popup(words.counted(_short_name(chain), desk.view.plan.count(chain)), chain),
        controls.move("+", ChangeBatches(chain, 1)),
    ]


def _slogan_dismissal(desk: Desk, chain: ChainId) -> Button:
    text = label("slogans-dismiss", name=words.chain_name(chain))
    return desk.controls.move(text, SetSlogan(chain, False))


def _slogan_switch(desk: Desk, chain: ChainId) -> Button:
    on = chain in desk.view.plan.slogans
    text = label("slogans-on" if on else "slogans-off", name=words.chain_name(chain))
    return desk.controls.move(text, SetSlogan(chain, not on))
