"""Challenges."""

from na_moskvu.storage.sql import Table


class Challenges(Table):
    pass
