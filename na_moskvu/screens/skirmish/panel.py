"""The live panel: each phase's main page, and the pages on which an order is picked."""

from na_moskvu.games.skirmish import actions as act
from na_moskvu.games.skirmish import forecast
from na_moskvu.screens.duel_text import height
from na_moskvu.screens.picking import Room, Sheet, pick
from na_moskvu.screens.screen import MAIN_PAGE, Button, Controls, Screen, rows
from na_moskvu.screens.skirmish import orders, picture, roster, words
from na_moskvu.screens.skirmish.coach import coach_line
from na_moskvu.screens.skirmish.desk import Desk
from na_moskvu.screens.skirmish.recap import recap
from na_moskvu.screens.wording import Html, label, lines, say

STAFF_PAGE = "staff"
RECAP_PAGE = "recap"
MISSIONS_PAGE = "missions"
_SHOP_PAGE = "shop"
_PAGE_ROOM = Room(rows=4, lines=6)
_MAIN_ROOM = Room(rows=3, lines=3)
_UNDER_SWEEP_ROOM = Room(rows=2, lines=3)
_FORCES_ROOM = Room(rows=2, lines=4)
# What a phone shows under the board, beside the frame's status and the last two rows.
_PHONE_LINES = 12
_LINES_PER_ROW = 2
_RECAP_LENGTHS = range(6, 1, -1)


def orders_panel(desk: Desk, controls: Controls, page: str) -> Screen:
    forces = orders.force_offers(desk)
    if forces and page.partition(":")[0] == MAIN_PAGE:
        sheet = pick(forces, page, controls, _FORCES_ROOM, _FORCES_ROOM)
        shop = [*sheet.turning, controls.page(label("skirmish-button.shop"), _SHOP_PAGE)]
        return _main_page(desk, controls, sheet, [], [*sheet.keyboard, shop], [])
    sweep = _sweep(desk, controls)
    room, home = _UNDER_SWEEP_ROOM if sweep else _MAIN_ROOM, _SHOP_PAGE if forces else MAIN_PAGE
    sheet = pick(orders.field_offers(desk), page, controls, _PAGE_ROOM, room, home)
    if not sheet.is_first:
        return _picking_page(desk, controls, sheet)
    turning = [controls.back(), *sheet.turning] if forces else sheet.turning
    return _main_page(
        desk, controls, sheet, _volley(desk, sheet), [sweep, *sheet.keyboard], turning
    )


def last_rows(desk: Desk, controls: Controls, buttons: list[Button]) -> list[list[Button]]:
    """The ways back and on, in one row if they fit."""
    return rows([*buttons, *_onward(desk, controls)], 2)


def _onward(desk: Desk, controls: Controls) -> list[Button]:
    """The ▶ button, for the side that moves."""
    if not desk.commands:
        return []
    action = forecast.default(desk.tables, desk.position)
    deed = label("skirmish-button.call") if action == act.Call() else _next_label(desk)
    return [controls.move(label("skirmish-onward", deed=deed), action)]


def _next_label(desk: Desk) -> str:
    if any(isinstance(action, act.Pick) for action in desk.legal):
        return label("skirmish-next.default-force")
    key = "hold-fire" if act.FireAll() in desk.legal else desk.position.phase
    return label(f"skirmish-next.{key}")


def _main_page(
    desk: Desk,
    controls: Controls,
    sheet: Sheet,
    told: list[str],
    choices: list[list[Button]],
    turning: list[Button],
) -> Screen:
    choices = [row for row in choices if row]
    now = lines(_standing(desk), _prompt(desk, sheet), *told, *sheet.lines, coach_line(desk))
    past = _recap(desk, _PHONE_LINES - height(now) - _LINES_PER_ROW * len(choices))
    staff = controls.page(label("skirmish-button.staff"), STAFF_PAGE)
    hint = controls.hint() if desk.commands else []
    aids = [*turning, staff, *hint, controls.explain()]
    aside = controls.undo()
    if not aside and len(recap(desk, len(past) + 1)) > len(past):
        aside = [controls.page(label("skirmish-button.recap"), RECAP_PAGE)]
    if desk.army.missions:
        aside.append(controls.page(label("skirmish-button.missions"), MISSIONS_PAGE))
    if act.Call() in desk.legal:
        aside.append(controls.move(_next_label(desk), act.Next()))
    keyboard = [*choices, *rows(aids, 4), *last_rows(desk, controls, aside)]
    shown = picture.with_choices(picture.with_recap(picture.field(desk), desk), desk, sheet)
    return picture.with_board(desk, lines(*past, now), keyboard, shown)


def _picking_page(desk: Desk, controls: Controls, sheet: Sheet) -> Screen:
    assert sheet.actor is not None
    units = [desk.position.units[unit] for unit in sheet.actor.units]
    heading = roster.heading(desk, units[0]) if units else _standing(desk)
    text = lines(heading, *sheet.lines or [say("skirmish-prompt.order")])
    keyboard = [*sheet.keyboard, *last_rows(desk, controls, sheet.turning)]
    shown = picture.with_choices(picture.field(desk), desk, sheet)
    return picture.with_board(desk, text, keyboard, shown)


def _sweep(desk: Desk, controls: Controls) -> list[Button]:
    """The order that the whole force takes at once."""
    sweeps = {"advance": act.AdvanceAll(), "volley": act.FireAll()}
    return [
        controls.move(label(f"skirmish-button.{name}"), action)
        for name, action in sweeps.items()
        if action in desk.legal
    ]


def _volley(desk: Desk, sheet: Sheet) -> list[str]:
    """The odds of firing with all, unless every shot has its own line already."""
    told = {offer.action for offer in sheet.offers}
    is_untold = any(isinstance(action, act.Fire) and action not in told for action in desk.legal)
    return [orders.volley_line(desk)] if is_untold else []


def _recap(desk: Desk, spare: int) -> list[str]:
    """As much as there is room for, but always the gist."""
    for most in _RECAP_LENGTHS:
        told = recap(desk, most)
        if sum(map(height, told)) <= spare:
            break
    return told


def _standing(desk: Desk) -> Html:
    position = desk.position
    phase, mark = label(f"skirmish-phase.{position.phase}"), words.mark(position.mover)
    if not desk.commands:
        side, phase = words.side(position.mover), phase.lower()
        title = say("skirmish-standing.other", mark=mark, side=side, phase=phase)
    else:
        title = say("skirmish-standing", mark=mark, phase=phase)
    if position.phase in ("muster", "deploy"):
        return lines(title, _funds(desk))
    tally = say(
        "skirmish-standing.score", title=title, turn=position.turn, score=roster.score(desk)
    )
    return lines(tally, _funds(desk))


def _funds(desk: Desk) -> Html | None:
    if not any(isinstance(action, act.Buy | act.Attach) for action in desk.legal):
        return None
    funds = desk.army.funds
    if funds is None:
        return say("skirmish-funds.none")
    return say("skirmish-funds", points=words.points(funds))


def _prompt(desk: Desk, sheet: Sheet) -> Html | None:
    """What the buttons don't say: whose orders they give, or what a squad is listed for."""
    if sheet.actor is None or not sheet.actor.units:
        attaches = any(isinstance(action, act.Attach) for action in desk.legal)
        return (
            say("skirmish-prompt.attach") if attaches and desk.position.phase == "muster" else None
        )
    if (
        all(isinstance(offer.action, act.Fire | act.Melee) for offer in sheet.offers)
        and sheet.offers
    ):
        return None
    return say("skirmish-prompt.only", who=words.named(desk.position, *sheet.actor.units))
