"""Results."""

from na_moskvu.storage.sql import Table


class Results(Table):
    pass
