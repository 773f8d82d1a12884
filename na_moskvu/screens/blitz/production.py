"""The production step: the plan, with its slogans on the same page."""

from msgspec.structs import replace

from na_moskvu.games.blitz import battle, moves
from na_moskvu.games.blitz.state import View
from na_moskvu.games.blitz.tables import Tables
from na_moskvu.games.campaign.actions import ChangeBatches, Confirm, SetSlogan
from na_moskvu.games.campaign.production import plan_forecast
from na_moskvu.games.campaign.state import Plan
from na_moskvu.games.campaign.terms import ChainId
from na_moskvu.screens.blitz.header import header, tools
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.campaign.header import SPENDABLE
from na_moskvu.screens.campaign.production import _recipe
from na_moskvu.screens.screen import Button, Controls, Screen
from na_moskvu.screens.wording import Html, fold, label, lines, paragraphs, say


def production_panel(tables: Tables, view: View, controls: Controls) -> Screen:
    # Asked of an empty plan, so that no row comes or goes while the plan is being changed.
    idle = replace(view, plan=Plan())
    chains = [c for c in tables.chains if not moves.refusal(tables, idle, ChangeBatches(c, 1))]
    text = paragraphs(
        lines(header(tables, view), _cover(tables, view)),
        lines(
            say("production-intro") if view.turn == 1 else None,
            say("blitz-last-plan") if view.turn == tables.turns - 1 else None,
            _recipes(Desk(tables.base, view, (), controls), chains),
            _consequences(tables, view),
        ),
    )
    return Screen(
        text,
        [
            *(_row(tables, view, controls, chain) for chain in chains),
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


def _recipes(desk: Desk, chains: list[ChainId]) -> Html:
    cost = f"{desk.tables.slogan_cost} {label('amount-propaganda.unit')}"
    slogan = say("blitz-slogan-recipe", cost=cost, bonus=desk.tables.slogan_bonus)
    recipes = lines(*(_recipe(desk, chain) for chain in chains), slogan)
    return say("production-recipes", recipes=recipes)


def _consequences(tables: Tables, view: View) -> Html:
    plan = plan_forecast(tables.base, view)
    gains, short = words.amounts(plan.gives), words.chain_names(plan.short_handed)
    return lines(
        fold(say("blitz-gives", gains=gains)) if gains else say("production-idle"),
        say("production-short", chains=short) if short else None,
        say("production-drafted", n=plan.workers_spent) if plan.workers_spent else None,
        fold(say("production-spare", stock=words.holdings(plan.spare, SPENDABLE))),
    )


def _row(tables: Tables, view: View, controls: Controls, chain: ChainId) -> list[Button]:
    name = label(words.short(f"chain-{chain}"))
    row = [
        controls.move(words.MINUS, ChangeBatches(chain, -1)),
        controls.popup(words.counted(name, view.plan.count(chain)), chain),
        controls.move("+", ChangeBatches(chain, 1)),
    ]
    if tables.chains[chain].slogan:
        on = chain in view.plan.slogans
        text = label("blitz-slogan-on" if on else "blitz-slogan-off")
        row.append(controls.move(text, SetSlogan(chain, not on)))
    return row
