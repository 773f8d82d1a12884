"""Why the advice is what it is, in terms that a player can check on the panel."""

from na_moskvu.games.advice import Reason
from na_moskvu.games.blitz import battle
from na_moskvu.games.blitz.planning import usual_plan
from na_moskvu.games.blitz.state import View
from na_moskvu.games.blitz.tables import Choice, Tables
from na_moskvu.games.campaign.production import products, staff
from na_moskvu.games.campaign.state import Plan


def of_answer(tables: Tables, view: View, choice: Choice) -> Reason:
    room = tables.base.track_end - view.track
    if battle.terms(tables, view, choice).steps >= room:
        return Reason("doomed")
    if choice == "nothing":
        return Reason("spare")
    if choice == "beat":
        if battle.terms(tables, view, "yield").steps >= room:
            return Reason("must")
        return Reason("last" if view.turn == tables.turns else "cheap")
    price = battle.corps_for(tables, view, "beat")
    if price > view.stock["reserve"]:
        return Reason("short")
    return Reason("dear", {"n": price - battle.corps_for(tables, view, "yield")})


def of_plan(tables: Tables, view: View, plan: Plan) -> Reason:
    """Names what sets the plan apart from the usual one."""
    usual = usual_plan(tables, view)
    corps, usual_corps = (_corps(tables, view, each) for each in (plan, usual))
    if corps > usual_corps or (corps and view.turn == tables.turns - 1):
        return Reason("corps", {"n": corps})
    if plan.count("draft") < usual.count("draft"):
        return Reason("workers")
    return Reason("slogan" if plan.slogans else "supply")


def _corps(tables: Tables, view: View, plan: Plan) -> int:
    batches, _ = staff(tables.base, view.stock, plan)
    return products(tables.base, batches).get("reserve", 0)
