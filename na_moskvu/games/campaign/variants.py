"""The few rules that a scenario may play its own way, whoever calls them."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from na_moskvu.games.campaign.tables import Tables

P = ParamSpec("P")
R = TypeVar("R")
VariantT = TypeVar("VariantT", bound=Callable[..., Any])


class Variable(Generic[P, R]):
    """Marks a rule that follows the class of the tables which it is given."""

    def __init__(self, usual: Callable[Concatenate[Tables, P], R]) -> None:
        self.usual = usual
        self._variants: dict[type, Callable[Concatenate[Tables, P], R]] = {}

    def __call__(self, tables: Tables, *args: P.args, **kwargs: P.kwargs) -> R:
        return self._variants.get(type(tables), self.usual)(tables, *args, **kwargs)

    def under(self, tables: type[Tables]) -> Callable[[VariantT], VariantT]:
        """Marks a scenario's own version of the rule."""

        def register(variant: VariantT) -> VariantT:
            self._variants[tables] = variant
            return variant

        return register
