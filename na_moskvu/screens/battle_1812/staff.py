"""The pages behind «Штаб»: the armies, each unit, standing orders and the full recap."""

from collections import defaultdict

from na_moskvu.games.battle_1812 import actions as act
from na_moskvu.games.battle_1812.terms import ENEMY, SIDES, Side
from na_moskvu.games.grid.cells import cell_named
from na_moskvu.screens.battle_1812 import orders, picture, roster, words
from na_moskvu.screens.battle_1812.desk import Desk
from na_moskvu.screens.battle_1812.panel import (
    PAGE_ROOM,
    RECAP_PAGE,
    STAFF_PAGE,
    STRATAGEM_TOPIC,
    last_rows,
    picking_page,
    with_board,
)
from na_moskvu.screens.battle_1812.recap import recap
from na_moskvu.screens.picking import Room, pick
from na_moskvu.screens.screen import Button, Controls, Screen, rows
from na_moskvu.screens.wording import Html, label, lines, paragraphs, say

_STANDING_PAGE = "standing"
_UNIT_PAGE = "unit"
_RECAP_LINES = 16


def staff_page(desk: Desk, controls: Controls, page: str) -> Screen | None:
    """None for a page that is not one of the staff's."""
    if page == STAFF_PAGE:
        return _staff(desk, controls)
    if page == RECAP_PAGE:
        told = recap(desk.view, _RECAP_LINES)
        text = lines(say("b1812-recap-title"), *told or [say("b1812-recap-title.empty")])
        keyboard = last_rows(desk, controls, [controls.back()])
        return with_board(desk, text, keyboard, picture.with_recap(picture.field(desk), desk))
    for side in SIDES:
        if page == side:
            return _army(desk, controls, side)
    for unit in desk.position.fighting():
        if page == f"{_UNIT_PAGE}{unit.id}":
            keyboard = last_rows(desk, controls, [_back(controls, unit.side)])
            shown = picture.with_selected(picture.field(desk), desk, (unit.id,))
            return with_board(desk, roster.unit_sheet(desk, unit), keyboard, shown)
    if desk.commands and page.startswith(orders.STANDING_PREFIX):
        return _standing_orders(desk, controls, page)
    return None


def stratagem_popup(desk: Desk) -> str:
    side, drawn = desk.view.side, desk.view.stratagem
    if side is None:
        return label("b1812-secret.onlooker")
    if drawn is None:
        return label("b1812-secret.none")
    stratagem = desk.scenario.armies[side].stratagems[drawn]
    cells = ", ".join(words.cell(cell_named(unit.at)) for unit in stratagem.group.units)
    name = words.commander(stratagem.group.name)
    return label(f"b1812-secret.{stratagem.kind}", name=name, cells=cells)


def _back(controls: Controls, page: str) -> Button:
    return controls.page(label("button-back"), page)


def _staff(desk: Desk, controls: Controls) -> Screen:
    position, sides = desk.position, (desk.side, ENEMY[desk.side])
    told: list[Html] = []
    buttons = [controls.page(words.side(side), side) for side in sides]
    buttons.append(controls.page(label("b1812-button.recap"), RECAP_PAGE))
    if any(isinstance(action, act.Brief) for action in desk.legal):
        buttons.append(controls.page(label("b1812-button.standing"), _STANDING_PAGE))
    keepers = sides if desk.view.side is None else sides[:1]
    if any(position.armies[side].has_stratagem for side in keepers):
        buttons.append(controls.popup(label("b1812-button.secret"), STRATAGEM_TOPIC))
    extras = {"chip": act.BuyChip(), "pass": act.Pass()}
    onward = {button.data for button in desk.onward(controls)}
    for name, action in extras.items():
        button = controls.move(label(f"b1812-order-{name}"), action)
        if action in desk.legal and button.data not in onward:
            cost, points = desk.legal[action].cost, words.points(position.points)
            told.append(say(f"b1812-order-{name}.line", cost=cost, points=points))
            buttons.append(button)
    if desk.view.side is not None:
        buttons.append(controls.resign())
    text = paragraphs(
        lines(
            say("b1812-staff", turn=position.turn, turns=desk.scenario.turns),
            roster.objectives(desk),
            say("b1812-staff.shots", n=position.armies[desk.side].opportunity),
        ),
        lines(*told),
    )
    keyboard = [*rows(buttons, 2), *last_rows(desk, controls, [controls.back()])]
    return with_board(desk, text, keyboard, picture.field(desk))


def _army(desk: Desk, controls: Controls, side: Side) -> Screen:
    buttons = [
        controls.page(words.unit_button(unit), f"{_UNIT_PAGE}{unit.id}")
        for unit in desk.position.fighting(side)
    ]
    keyboard = [*rows(buttons, 4), *last_rows(desk, controls, [_back(controls, STAFF_PAGE)])]
    return with_board(desk, roster.army(desk, side), keyboard, picture.field(desk))


def _standing_orders(desk: Desk, controls: Controls, page: str) -> Screen:
    first_room = Room(PAGE_ROOM.rows, lines=1)
    sheet = pick(
        orders.standing_offers(desk), page, controls, PAGE_ROOM, first_room, _STANDING_PAGE
    )
    if not sheet.is_first:
        return picking_page(desk, controls, sheet)
    by_stance = defaultdict(list)
    for unit in desk.position.fighting(desk.side):
        if unit.arm != "cavalry":
            by_stance[label(f"b1812-stance.{unit.stance}").capitalize()].append(unit.id)
    current = [f"{stance}: {words.numbers(units)}" for stance, units in by_stance.items()]
    shots = desk.position.armies[desk.side].opportunity
    text = paragraphs(say("b1812-standing-orders", n=shots), lines(*current, *sheet.lines))
    turning = [_back(controls, STAFF_PAGE), *sheet.turning]
    keyboard = [*sheet.keyboard, *last_rows(desk, controls, turning)]
    return with_board(desk, text, keyboard, picture.with_choices(picture.field(desk), desk, sheet))
