"""Erasure."""

from na_moskvu.storage.sql import Table


class Erasure(Table):
    pass
