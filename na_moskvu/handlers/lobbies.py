"""The panel of a match that has not begun, and the invitation to one."""

from na_moskvu.handlers import pace_lines
from na_moskvu.handlers.cast import names, screens_of, sitters
from na_moskvu.matches import duels, seating
from na_moskvu.matches.match import Match, Pace, Rival
from na_moskvu.matches.referee import Referee
from na_moskvu.screens import duels as duel_screens
from na_moskvu.screens import frames, lobby, menus
from na_moskvu.screens.screen import Button, Controls, DuelScreens, Screen
from na_moskvu.screens.taps import AcceptTap
from na_moskvu.screens.wording import label, paragraphs


async def setup(referee: Referee, match: Match, page: str) -> Screen:
    screens, controls = screens_of(match), Controls(match.id, match.row.decision)
    options = match.options
    if isinstance(screens, DuelScreens) and (values := match.duel.settings(options).get(page)):
        return duel_screens.setting_page(screens, controls, page, values, getattr(options, page))
    rules = menus.rules_tap(match.row.game, match.row.ruleset)
    settings = _settings(referee, match, controls)
    briefing = paragraphs(
        screens.briefing(options), await pace_lines.daily_briefing(referee, match)
    )
    if match.room.is_group:
        table = lobby.Lobby(
            match.row.game,
            screens.title(),
            briefing,
            sitters(match),
            seating.seat_counts(match),
            match.commitment,
        )
        return lobby.lobby(table, controls, settings, rules)
    shown = frames.setup(screens, controls, briefing, settings, match.commitment, rules)
    if match.row.rival != Rival.FRIEND:
        return shown
    address = duel_screens.link(referee.bot_username, match.id, duels.token(match))
    return duel_screens.inviting(shown, address)


def _settings(referee: Referee, match: Match, controls: Controls) -> list[list[Button]]:
    screens, rows = screens_of(match), []
    if isinstance(screens, DuelScreens):
        offered = match.duel.settings(match.options)
        rows += duel_screens.setting_rows(screens, controls, offered, match.options)
        if not match.room.is_group:
            rows.append(duel_screens.rival_row(controls, tuple(Rival), match.row.rival))
    if match.level:
        rows += frames.level_rows(screens, controls, match.game.levels(), match.level)
    return rows + lobby.pace_rows(controls, match.paces, match.pace, referee.decision_seconds)


def invitation(referee: Referee, match: Match) -> Screen:
    screens, options = screens_of(match), match.options
    assert isinstance(screens, DuelScreens), "only a duel has invitations"
    terms = [label("duel-host-chose")]
    for setting in match.duel.settings(options):
        value = screens.value_name(setting, getattr(options, setting))
        terms.append(label("duel-setting", name=screens.setting_name(setting), value=value))
    if match.pace is Pace.UNTIMED:
        terms.append(label("duel-term-untimed"))
    else:
        terms.append(label("duel-term-time", time=pace_lines.allowance(referee, match)))
    accept = AcceptTap(match.id, duels.token(match))
    return duel_screens.invitation(
        names(match)[0], screens.title(), terms, match.commitment, accept
    )
