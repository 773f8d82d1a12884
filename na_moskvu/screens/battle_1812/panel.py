"""The live panel: the main page, and the pages on which an order is picked."""

from functools import partial

from na_moskvu.games.battle_1812 import actions as act
from na_moskvu.games.battle_1812.terms import SIDES
from na_moskvu.screens.battle_1812 import orders, picture, roster, words
from na_moskvu.screens.battle_1812.coach import coach_line
from na_moskvu.screens.battle_1812.desk import Desk
from na_moskvu.screens.battle_1812.recap import Weight, recap
from na_moskvu.screens.board import Board, draw_board
from na_moskvu.screens.duel_text import height
from na_moskvu.screens.picking import Actor, Room, Sheet, pick
from na_moskvu.screens.screen import Button, Controls, Keyboard, Screen, rows
from na_moskvu.screens.wording import Html, label, lines, paragraphs, say

STAFF_PAGE = "staff"
RECAP_PAGE = "recap"
STRATAGEM_TOPIC = "stratagem"
PAGE_ROOM = Room(rows=4, lines=5)
_MAIN_ROWS = 3
_MAIN_LINES = 3
# What a phone shows under the board, beside the frame's status and the last two rows.
_PHONE_LINES = 10
_LINES_PER_ROW = 2
_RECAP_LENGTHS = range(6, 1, -1)


def with_board(desk: Desk, text: Html, keyboard: Keyboard, shown: Board) -> Screen:
    listed = paragraphs(roster.field_list(desk), text)
    return Screen(text, keyboard, partial(draw_board, shown), listed)


def orders_panel(desk: Desk, controls: Controls, page: str) -> Screen:
    urgent_lines, urgent_rows = _urgent(desk, controls)
    coach = coach_line(desk)
    taken = len(urgent_lines) + height(coach or "")
    room = Room(max(1, _MAIN_ROWS - len(urgent_rows)), max(1, _MAIN_LINES - taken))
    sheet = pick(orders.field_offers(desk), page, controls, PAGE_ROOM, room)
    if not sheet.is_first:
        return picking_page(desk, controls, sheet)
    told = [*urgent_lines, *sheet.lines]
    now = lines(_standing(desk), _card(desk), _prompt(desk, sheet), *told, coach)
    spare = _PHONE_LINES - height(now) - _LINES_PER_ROW * (len(urgent_rows) + len(sheet.keyboard))
    past = _recap(desk, spare)
    is_cut = len(recap(desk.view, len(past) + 1, Weight.NOTABLE)) > len(past)
    more = [controls.page(label("b1812-button.recap"), RECAP_PAGE)] if is_cut else []
    hint = controls.hint() if desk.commands else []
    staff = controls.page(label("b1812-button.staff"), STAFF_PAGE)
    keyboard = [
        *urgent_rows,
        *sheet.keyboard,
        [*sheet.turning, staff, *hint, controls.explain()],
        [*(controls.undo() or more), *desk.onward(controls)],
    ]
    shown = picture.with_choices(picture.with_recap(picture.field(desk), desk), desk, sheet)
    return with_board(desk, lines(*past, now), keyboard, shown)


def picking_page(desk: Desk, controls: Controls, sheet: Sheet) -> Screen:
    assert sheet.actor is not None
    prompt = None if sheet.offers else say("b1812-pick-order")
    if any(isinstance(offer.action, act.March) for offer in sheet.offers):
        prompt = say("b1812-pick-order.march")
    text = paragraphs(
        _heading(desk, sheet.actor),
        lines(say("b1812-points-left", points=words.points(desk.position.points)), prompt),
    )
    keyboard = [*sheet.keyboard, *last_rows(desk, controls, sheet.turning)]
    shown = picture.with_choices(picture.field(desk), desk, sheet)
    return with_board(desk, lines(text, *sheet.lines), keyboard, shown)


def last_rows(desk: Desk, controls: Controls, buttons: list[Button]) -> list[list[Button]]:
    """The ways back and on, in one row if they fit."""
    return rows([*buttons, *desk.onward(controls)], 2)


def _heading(desk: Desk, actor: Actor) -> Html:
    position = desk.position
    first = position.units[actor.units[0]]
    if not act.is_group(actor.key.removeprefix(orders.STANDING_PREFIX)):
        return roster.unit_heading(desk, first)
    name = words.commander(position.groups[first.group].name)
    return say("b1812-group.heading", name=name, units=words.marked(position, *actor.units))


def _recap(desk: Desk, spare: int) -> list[str]:
    """As much as there is room for, but always the gist."""
    for most in _RECAP_LENGTHS:
        told = recap(desk.view, most, Weight.ROUTINE)
        if sum(map(height, told)) <= spare:
            break
    return told


def _prompt(desk: Desk, sheet: Sheet) -> Html | None:
    """What the buttons don't say: who may fire, or whose orders they give."""
    if sheet.actor is None:
        told = {offer.action for offer in sheet.offers}
        shots = [t for a, t in desk.legal.items() if isinstance(a, act.Fire) and a not in told]
        shooters = {unit for terms in shots for unit in terms.units}
        if not shooters:
            return None
        return say("b1812-may-fire", who=words.marked(desk.position, *shooters))
    who = words.marked(desk.position, *sheet.actor.units)
    if any(who in line for line in sheet.lines):
        return None
    return say("b1812-only-actor", who=who)


def _standing(desk: Desk) -> Html:
    position = desk.position
    whose = "own" if desk.view.side == position.mover else "other"
    # As a score, the reader's first: with the sides' marks it would read as two units' numbers.
    first = position.mover if desk.view.side is None else desk.view.side
    in_order = sorted(SIDES, key=lambda side: side != first)
    chips = ":".join(str(position.armies[side].chips) for side in in_order)
    return say(
        f"b1812-standing.{whose}",
        side=words.side(position.mover),
        mark=words.side(position.mover, "mark"),
        points=words.points(position.points),
        turn=position.turn,
        turns=desk.scenario.turns,
        chips=chips,
    )


def _card(desk: Desk) -> Html:
    army = desk.position.army
    if army.card is None:
        return say("b1812-face-up.none")
    does = label(f"b1812-card-{army.card}.does")
    is_useless = not any(terms.card for terms in desk.legal.values())
    if desk.commands and desk.tables.cards[army.card].verbs and is_useless:
        does = label("b1812-face-up.useless")
    heroic = say("b1812-face-up.heroic") if army.heroic else None
    return lines(say("b1812-face-up", card=words.card(army.card), does=does), heroic)


def _urgent(desk: Desk, controls: Controls) -> tuple[list[str], list[list[Button]]]:
    """The chances that pass with this order or this card."""
    told, buttons = [], []
    for action, terms in desk.legal.items():
        if isinstance(action, act.Challenge):
            told.append(orders.challenge_line(desk, action))
            text = label("b1812-order-challenge", target=words.number(action.target))
            buttons.append(controls.move(text, action))
        elif isinstance(action, act.Spring):
            told.append(label("b1812-order-spring.line", cost=terms.cost))
            buttons.append(controls.move(label("b1812-order-spring"), action))
            buttons.append(controls.popup(label("b1812-button.secret"), STRATAGEM_TOPIC))
    return told, rows(buttons, 2 if len(buttons) <= 2 else 3)
