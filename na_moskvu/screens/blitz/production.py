"""The production step: the plan, with its slogans on the same page."""

from na_moskvu.games.blitz import battle
from na_moskvu.games.blitz.state import View
from na_moskvu.games.blitz.tables import Tables
from na_moskvu.games.campaign.actions import Confirm, SetSlogan
from na_moskvu.games.campaign.production import plan_forecast
from na_moskvu.games.campaign.terms import ChainId
from na_moskvu.screens.blitz.header import header, tools
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.campaign.header import SPENDABLE
from na_moskvu.screens.campaign.production import can_run, recipe, stepper
from na_moskvu.screens.screen import Button, Controls, Screen
from na_moskvu.screens.wording import Html, fold, label, lines, say


def production_panel(tables: Tables, view: View, controls: Controls) -> Screen:
    desk = Desk(tables.base, view, (), controls)
    chains = [chain for chain in tables.chains if can_run(desk, chain)]
    slogans = [c for c in chains if tables.chains[c].slogan and _slogan_affordable(tables, view)]
    text = lines(
        header(tables, view),
        _cover(tables, view),
        say("production-recipes", recipes=lines(*(recipe(desk, chain) for chain in chains))),
        say("production-intro") if view.turn == 1 else None,
        say("blitz-last-plan") if view.turn == tables.turns - 1 else None,
        _consequences(tables, view),
        _slogans_line(tables, view) if slogans else None,
    )
    return Screen(
        text,
        [
            *(stepper(desk, chain) for chain in chains),
            [_slogan_switch(view, controls, chain) for chain in slogans],
            tools(controls),
            [*controls.undo(), controls.move(label("production-confirm"), Confirm())],
        ],
    )


def chain_popup(tables: Tables, view: View, chain: ChainId) -> str:
    row = tables.chains[chain]
    return label(
        "production-popup",
        name=words.chain_name(chain),
        takes=words.amounts(row.takes),
        gives=words.amount(row.product, row.gives),
        count=view.plan.count(chain),
        limit=row.limit,
        use=label(f"blitz-use.{chain}"),
    )


def _cover(tables: Tables, view: View) -> Html:
    prices = battle.next_prices(tables, view)
    covered = sum(price <= view.stock["reserve"] for price in prices)
    chance = 100 * covered // len(prices)
    return say("blitz-cover", least=min(prices), n=max(prices), chance=chance)


def _consequences(tables: Tables, view: View) -> Html:
    plan = plan_forecast(tables.base, view)
    gains, short = words.amounts(plan.gives), words.chain_names(plan.short_handed)
    return lines(
        fold(say("blitz-gives", gains=gains)) if gains else say("production-idle"),
        say("production-short", chains=short) if short else None,
        say("production-drafted", n=plan.workers_spent) if plan.workers_spent else None,
        fold(say("production-spare", stock=words.holdings(plan.spare, SPENDABLE))),
    )


def _slogan_affordable(tables: Tables, view: View) -> bool:
    return view.stock["propaganda"] >= tables.base.slogan_cost


def _slogans_line(tables: Tables, view: View) -> Html:
    if view.plan.slogans:
        return say("production-slogans", chains=words.chain_names(view.plan.slogans))
    return say("blitz-slogan-recipe", cost=tables.base.slogan_cost, bonus=tables.base.slogan_bonus)


def _slogan_switch(view: View, controls: Controls, chain: ChainId) -> Button:
    on = chain in view.plan.slogans
    text = label("blitz-slogan-on" if on else "blitz-slogan-off", name=words.chain_name(chain))
    return controls.move(text, SetSlogan(chain, not on))
