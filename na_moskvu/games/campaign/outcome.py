"""What a battle comes to: saves, debts, the track, and the end of the game."""

from msgspec import Struct
from msgspec.structs import astuple

from na_moskvu.games.campaign.battle import Odds, current_attack, odds
from na_moskvu.games.campaign.cards import battle_effect
from na_moskvu.games.campaign.events import Battle, GameOver, Log
from na_moskvu.games.campaign.payment import means, pay_debts
from na_moskvu.games.campaign.refusals import refuse
from na_moskvu.games.campaign.state import Position
from na_moskvu.games.campaign.stock import as_far_as_possible, gain, pay, shortfall
from na_moskvu.games.campaign.tables import Side, Tables
from na_moskvu.games.campaign.terms import Amounts, Cause, ChainId
from na_moskvu.games.campaign.variants import Variable
from na_moskvu.games.dice import Dice
from na_moskvu.games.protocol import Refused


class Debts(Struct, frozen=True):
    propaganda: int = 0
    """By the table of results."""
    losses: Amounts = {}
    """By the enemy's cards."""
    owed: Amounts = {}
    """The two together."""
    unpaid: Amounts = {}
    unpaid_propaganda: bool = False
    unpaid_losses: bool = False
    breaks_batches: bool = False


class Reckoning(Debts, frozen=True, kw_only=True):
    """A battle's outcome for given dice and saves. Only which batches break is left to chance."""

    saved: int
    destroyed: int
    routed: int
    left: int
    track_move: dict[Cause, int]
    held_by: tuple[str, ...]
    steps: int
    track_after: int


def _enemy_sides(tables: Tables, position: Position) -> list[Side]:
    season = tables.season(position.turn)
    return [tables.enemy_cards[card].side(season) for card in current_attack(position).cards]


def _debts(tables: Tables, position: Position, clash: Odds, saves: int) -> Debts:
    row = tables.results[clash.result]
    propaganda = row.propaganda_owed
    losses: Amounts = {}
    if row.defeat:
        for side in _enemy_sides(tables, position):
            gain(losses, side.losses)
    owed: Amounts = {"propaganda": propaganda} if propaganda else {}
    gain(owed, losses)

    unpaid: Amounts = {}
    breaks = False
    for resource, amount in owed.items():
        for_saves = saves * tables.save_cost if resource == "propaganda" else 0
        spare = position.stock[resource] - for_saves
        if spare < amount:
            total = means(position, resource) - for_saves
            breaks = breaks or total > spare
            if total < amount:
                unpaid[resource] = amount - total
    # The table's propaganda is paid before the cards', so it is the last to go unpaid.
    unpaid_propaganda = unpaid.get("propaganda", 0) > losses.get("propaganda", 0)
    unpaid_losses = not losses.keys().isdisjoint(unpaid)
    return Debts(propaganda, losses, owed, unpaid, unpaid_propaganda, unpaid_losses, breaks)


def _track_move(
    tables: Tables, position: Position, clash: Odds, left: int, debts: Debts
) -> tuple[dict[Cause, int], tuple[str, ...]]:
    row = tables.results[clash.result]
    move: dict[Cause, int] = {}
    steps = row.track if left else row.track_if_wiped_out
    if row.defeat and not left:
        steps += tables.fall_steps.get(current_attack(position).front, 0)
    if steps:
        move["result"] = steps
    if debts.unpaid_propaganda:
        move["unpaid_propaganda"] = tables.unpaid_steps
    if debts.unpaid_losses:
        move["unpaid_losses"] = tables.unpaid_steps

    # Cards that hold the track act on the whole move, penalties included.
    steps = sum(move.values())
    held_by: tuple[str, ...] = ()
    for card in current_attack(position).played if steps else ():
        effect = battle_effect(tables, card)
        relief = effect.relief_if_lost if row.defeat else 0
        if held := steps if effect.holds_track else min(steps, relief):
            steps -= held
            move["held"] = move.get("held", 0) - held
            held_by += (card,)
    return move, held_by


def _reckon(tables: Tables, position: Position, clash: Odds, routed: int, saves: int) -> Reckoning:
    destroyed = max(0, clash.destroyed - saves)
    routed -= max(0, saves - clash.destroyed)
    left = clash.corps - destroyed - routed
    debts = _debts(tables, position, clash, saves)
    move, held_by = _track_move(tables, position, clash, left, debts)
    steps = sum(move.values())
    return Reckoning(
        *astuple(debts),
        saved=saves,
        destroyed=destroyed,
        routed=routed,
        left=left,
        track_move=move,
        held_by=held_by,
        steps=steps,
        track_after=position.track + steps,
    )


def _routed_by_dice(position: Position) -> int:
    return sum([die % 2 for die in current_attack(position).dice])


def reckon(tables: Tables, position: Position, saves: int) -> Reckoning:
    """After the dice: the outcome with that many saves, of destroyed corps first."""
    return _reckon(tables, position, odds(tables, position), _routed_by_dice(position), saves)


def prospects(tables: Tables, position: Position) -> tuple[Reckoning, Reckoning]:
    """Before the dice: the outcome without saves if every die is even, and if every one is odd."""
    clash = odds(tables, position)
    return _reckon(tables, position, clash, 0, 0), _reckon(tables, position, clash, clash.dice, 0)


def _corps_lost(tables: Tables, position: Position) -> int:
    return odds(tables, position).destroyed + _routed_by_dice(position)


def most_saves(tables: Tables, position: Position) -> int:
    return min(_corps_lost(tables, position), position.stock["propaganda"] // tables.save_cost)


def saves_refusal(tables: Tables, position: Position, saves: int) -> Refused | None:
    if saves < 0:
        return refuse("invalid")
    lost = _corps_lost(tables, position)
    if saves > lost:
        return refuse("too_many_saves", limit=lost)
    return shortfall(position.stock, {"propaganda": saves * tables.save_cost})


def default_saves(tables: Tables, position: Position) -> int:
    """One, if that slows the track: only the first corps kept can."""
    unsaved = reckon(tables, position, 0)
    return int(not unsaved.left and reckon(tables, position, 1).steps < unsaved.steps)


def _suffer_lasting_effects(tables: Tables, position: Position, exposed: Amounts) -> Amounts:
    taken: Amounts = {}
    for side in _enemy_sides(tables, position):
        lost = as_far_as_possible(exposed, side.lasting)
        if side.takes_routed and position.stock["routed"]:
            lost["routed"] = position.stock["routed"]
        pay(position.stock, lost)
        gain(taken, lost)
    return taken


@Variable
def settle_battle(tables: Tables, position: Position, dice: Dice, log: Log) -> None:
    conclude(tables, position, take_losses(tables, position, dice, position.stock), log)


def take_losses(tables: Tables, position: Position, dice: Dice, exposed: Amounts) -> Battle:
    """Lose corps and pay debts. `exposed` is the part of the stock that lasting effects reach."""
    attack, clash, stock = current_attack(position), odds(tables, position), position.stock
    end = _reckon(tables, position, clash, _routed_by_dice(position), attack.saves)
    position.fronts[attack.front] = end.left
    stock["routed"] += end.routed
    stock["propaganda"] -= end.saved * tables.save_cost
    broken = pay_debts(position, end.propaganda, end.losses, dice) if end.owed else []
    defeat = tables.results[clash.result].defeat
    lasting = _suffer_lasting_effects(tables, position, exposed) if defeat else {}
    return _report(tables, position, clash, end, tuple(broken), lasting)


def conclude(tables: Tables, position: Position, battle: Battle, log: Log) -> None:
    """Report the battle and move the track, which may end the game."""
    log.append(battle)
    position.track = battle.track_after
    for cause, steps in battle.track_move.items():
        position.track_steps[cause] += steps
    position.battles[battle.result] += 1
    position.last_result = battle.result
    position.attack = None
    if position.track >= tables.track_end or battle.last:
        _end_game(tables, position, log)


def _report(
    tables: Tables,
    position: Position,
    clash: Odds,
    end: Reckoning,
    broken: tuple[ChainId, ...],
    lasting: Amounts,
) -> Battle:
    attack = current_attack(position)
    paid = {resource: owed - end.unpaid.get(resource, 0) for resource, owed in end.owed.items()}
    return Battle(
        turn=position.turn,
        front=attack.front,
        corps=clash.corps,
        bonus=clash.bonus,
        enemy=clash.enemy,
        cards=attack.played,
        dice=attack.dice,
        saved=end.saved,
        destroyed=end.destroyed,
        routed=end.routed,
        result=clash.result,
        unpaid_propaganda=end.unpaid_propaganda,
        unpaid_losses=end.unpaid_losses,
        track_before=position.track,
        track_after=end.track_after,
        level=position.level,
        season=tables.season(position.turn),
        enemy_cards=attack.cards,
        dropped=attack.dropped,
        front_die=attack.front_die,
        last=attack.last,
        reinforced=attack.reinforced,
        withdrawn=attack.withdrawn,
        permanent_bonus=clash.permanent,
        left=end.left,
        fronts=position.fronts.copy(),
        reserve=position.stock["reserve"],
        owed=end.owed,
        paid={resource: amount for resource, amount in paid.items() if amount},
        unpaid=end.unpaid,
        broken=broken,
        lasting=lasting,
        track_move=end.track_move,
        held_by=end.held_by,
    )


def _end_game(tables: Tables, position: Position, log: Log) -> None:
    steps_left = tables.track_end - position.track
    score = tables.score_per_battle * position.battles["won"]
    if steps_left > 0:
        score += tables.score_for_win + tables.score_per_step_left * steps_left
        score *= tables.levels[position.level].score_factor
    position.step, position.won, position.score = "over", steps_left > 0, score
    log.append(GameOver(position.turn, position.won, score))
