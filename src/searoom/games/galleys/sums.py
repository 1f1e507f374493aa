"""A number together with how it was reached, so that the page can show its working."""

from typing import NamedTuple


class Term(NamedTuple):
    """One line of a sum: what it is for, what it adds, its clause, and the ship that it comes from."""

    kind: str
    value: int
    rule: str
    ship: str | None = None


class Sum(NamedTuple):
    terms: tuple[Term, ...]

    @classmethod
    def of(cls, *terms: Term) -> "Sum":
        """The first term, and those of the others that add something."""
        return cls((terms[0], *[term for term in terms[1:] if term.value]))

    @property
    def total(self) -> int:
        return sum([term.value for term in self.terms])

    def plus(self, term: Term) -> "Sum":
        return Sum((*self.terms, term)) if term.value else self

    def at_least_one(self, rule: str) -> "Sum":
        return self.plus(Term("at_least_one", max(0, 1 - self.total), rule))
