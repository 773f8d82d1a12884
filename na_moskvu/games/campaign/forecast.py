"""What a panel may ask about a view. These are the functions that the rules themselves use.

All take `(tables, view, ...)` and change nothing:

refusal(action) -> Refused | None       why any action can't be taken now
plan_forecast() -> PlanForecast         batches, takes, gives, spare, short_handed, workers_spent
reinforcement_limit() -> int
reinforcements_paid(spare) -> int       how many that spare stock pays for, within the limit
playable() -> list[PlayCard]            every way to play a card now
card_refusal(card) -> Refused | None    why a card can't be played now in any way
default_discards() -> tuple[str, ...]   what Confirm discards from an overfull hand
odds() -> Odds                          corps, cards, permanent, bonus, own, enemy, result,
                                        destroyed, dice (how many), keep_chance (0 to 1)
prospects() -> (Reckoning, Reckoning)   before the dice: if all corps stand, and if all are routed
most_saves() -> int
reckon(saves) -> Reckoning              after the dice: saved, destroyed, routed, left, owed, unpaid,
                                        unpaid_propaganda, unpaid_losses, breaks_batches,
                                        track_move, held_by, steps, track_after
enemy_strength(cards, season) -> int    with the level's share
strikes_ahead() -> dict                 north, centre, south, die
enemy_cards_left() -> int
known_last_turn() -> bool
"""
