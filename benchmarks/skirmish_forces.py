"""For duels.py: the ready-made forces of «Стычка» against each other, and the abilities used."""

from collections import Counter
from functools import partial
from itertools import combinations

from figures import table
from table_balance import rate

from na_moskvu.games.catalog import game_for
from na_moskvu.games.simulation import play
from na_moskvu.games.skirmish.actions import Pick
from na_moskvu.games.skirmish.events import AbilityUsed
from na_moskvu.games.skirmish.state import Options

FORCE_TARGET = 0.65
POLICIES = ("plain", "advisor")


def maps_for(game, names):
    tables = game.tables
    recruits = [recruit for name in names for recruit in tables.forces[name].units]
    ships = any(tables.units[recruit.kind].domain == "sea" for recruit in recruits)
    return [name for name, each in tables.maps.items() if not ships or "~" in each.rows[0]]


def leading(force, policy, view, random):
    return [Pick(force)] if view.position.phase == "muster" else policy(view, random)


def battle(policy, pair, seed, number):
    """The winning force, if any, and the abilities used."""
    game, names = game_for("skirmish"), pair[::-1] if number % 2 else pair
    maps, points = maps_for(game, names), game.tables.forces[names[0]].points
    options = Options(maps[number // 2 % len(maps)], "battle", str(points))
    players = [partial(leading, name, game.policies()[policy]) for name in names]
    outcome, events, _ = play(game, options, players, f"{seed}:{pair}:{number}")
    used = {event.ability for event in events if isinstance(event, AbilityUsed)}
    return None if outcome.draw else names[outcome.winners[0]], used


def report(pool, seed, games):
    tables = game_for("skirmish").tables
    forces = tables.forces
    pairs = [(a, b) for a, b in combinations(forces, 2) if forces[a].points == forces[b].points]
    played = Counter(name for pair in pairs for name in pair * games)
    wins, used = {policy: Counter() for policy in POLICIES}, Counter()
    for policy in POLICIES:
        for pair in pairs:
            for winner, abilities in pool.map(partial(battle, policy, pair, seed), range(games)):
                wins[policy][winner] += 1
                used.update(abilities)
    rows = []
    for name, force in forces.items():
        met = all(wins[policy][name] / played[name] <= FORCE_TARGET for policy in POLICIES)
        rates = (rate(wins[policy][name], played[name]) for policy in POLICIES)
        rows.append([name, str(force.points), *rates, "met" if met else "**missed**"])
    yield (
        f"Each ready-made force's wins against the others of its size, {games} battles a pair"
        " with one policy on both sides, on every map that takes both forces:"
    )
    yield table(["force", "points", *POLICIES, f"at most {FORCE_TARGET:.0%}"], *rows)
    orders = [name for name, ability in tables.abilities.items() if ability.phase]
    counts = ", ".join(f"{name} {used[name]}" for name in sorted(orders, key=lambda n: -used[n]))
    total = len(POLICIES) * len(pairs) * games
    yield f"Of those {total} battles, the number in which each ability was used: {counts}."
