import pytest
from msgspec.structs import replace

from na_moskvu.games.campaign.rulesets.v1 import TABLES
from na_moskvu.screens.campaign import CampaignScreens
from na_moskvu.screens.campaign.effects import card_text
from scripts import write_rules
from tests.support import screen_checks as checks

CHAPTERS = CampaignScreens(TABLES).chapters()


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_a_chapter_fits_a_message_and_its_title_half_a_row(chapter):
    checks.check_html(f"<b>{chapter.title}</b>\n\n{chapter.text}")
    assert len(chapter.title) <= checks.LABEL_WIDTHS[2]


def test_every_card_has_its_history():
    sides = sum(2 if card.strategic else 1 for card in TABLES.enemy_cards.values())
    histories = sum(chapter.text.count("<i>") for chapter in CHAPTERS)
    assert histories == len(TABLES.player_cards) + sides


def test_numbers_follow_the_tables():
    tables = replace(TABLES, track_end=21, placement_cost=5)
    book = "".join(chapter.text for chapter in CampaignScreens(tables).chapters())
    assert "Если враг пройдёт 21 шаг," in book
    assert "Цена за корпус: 5 промышленности." in book


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("gifts", "+2 материала, +1 сырьё. Цена: 1 пропаганда."),
        ("siberians", "+3 корпуса в резерв. Цена: 1 промышленность."),
        ("yelnya", "Враг отходит на 1 шаг. Цена: 2 корпуса из резерва."),
        ("rasputitsa", "+1 к силе летом, +3 осенью."),
        ("lend_lease", "+2 промышленности или +2 материала."),
        ("t34", "+1 к силе на всех фронтах до конца игры. Цена: 4 материала."),
        (
            "partisans",
            "Перед боем: убрать сильнейшую местную карту врага. На шаге «События»: +2 сырья.",
        ),
    ],
)
def test_effects_are_worded_from_the_rows(card, words):
    assert card_text(TABLES.player_cards[card]) == words


def test_the_rules_document_is_current():
    current = write_rules.RULES.read_text(encoding="utf-8") == write_rules.document()
    assert current, "run scripts/write_rules.py"
