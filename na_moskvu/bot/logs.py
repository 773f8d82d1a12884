"""Logging that never shows a token, even inside a library's error."""

import logging
import re

_TOKEN = re.compile(r"(?<=/bot)\d+(:|%3A)[\w-]+|\d{5,}:[\w-]{30,}")


class Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN.sub("<token>", super().format(record))


def set_up_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("na_moskvu").setLevel(logging.INFO)
