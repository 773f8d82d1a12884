"""What screens and computer players ask of a position: its orders, their cost and their odds.

Landing in a few minutes, with these signatures (`position` is `view.position`):

    offers(tables, position, who=None) -> dict[BattleAction, Offer]   # all legal, or one party's
        Offer: cost: int, units: tuple[int, ...], card: Card | None, ends: tuple[Cell, ...]
        (`ends`: where each of `units` arrives, for a Movement)
    default_action(position) -> Next | Pass
    cost(tables, position, action) -> int
    shots(tables, position, Fire) -> list[FireOdds]
    fire_odds(tables, position, unit, target) -> FireOdds      # Units; as if loaded and in arc
        FireOdds: unit, target, die: Die(sides, bonus), shifts: dict[str, int], chance, hits
        shift keys: range, stands, cover, disorder, flank, formation, target, card, heroic
    clashes(tables, position, Melee) -> list[MeleeOdds]
    melee_odds(tables, position, unit, target) -> MeleeOdds
        MeleeOdds: unit, target, die, against, shifts, enemy_shifts, win, lose, hits, hits_taken,
        rout, routed.  shift keys: start, flank, stands, disorder, formation, cavalry,
        earthwork, heroic
    challenge_odds(tables, position, Challenge) -> float        # that the target falls back
    rally_odds(tables, position, unit) -> float
    exposed_to(tables, position, action) -> list[int]           # who may fire at this move
    targets(tables, position, unit) -> list[Unit]               # in range, arc and sight
    in_command(tables, position, unit) -> bool
    tally(tables, position, side) -> Tally

and on the game, `game.Battle1812`: tables, apply_in_place(state, seat, action, dice) (keeps no
recap), and imagine(view, random) -> State, a state that fits the view.
"""
