"""Writes docs/rules.md from the chapters that the bot shows: `python scripts/write_rules.py`."""

import re
from html import unescape
from pathlib import Path

from na_moskvu.games.campaign.rulesets.v1 import TABLES
from na_moskvu.screens.campaign import CampaignScreens
from na_moskvu.screens.wording import label

RULES = Path(__file__).resolve().parents[1] / "docs" / "rules.md"


def markdown(html: str) -> str:
    text = re.sub(r"</?i>", "*", re.sub(r"</?b>", "**", html))
    text = re.sub(r"^• ", "- ", text, flags=re.MULTILINE)
    # Markdown joins neighbouring lines, unless the second one is a list item.
    return unescape(re.sub(r"(?<=[^\n])\n(?!\n|- |\d\. )", "<br>\n", text))


def document() -> str:
    parts = [
        "<!-- Written by scripts/write_rules.py from the locales and the tables. -->",
        f"# {label('rules-document')}",
        label("rules-document.note"),
    ]
    for chapter in CampaignScreens(TABLES).chapters():
        parts += [f"## {chapter.title}", markdown(chapter.text)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    RULES.write_text(document(), encoding="utf-8")
