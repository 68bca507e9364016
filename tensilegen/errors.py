"""The errors that a user can cause."""

from dataclasses import dataclass


class Error(Exception):
    """Base of every error that a user can cause."""


class Rejected(Error):
    """A candidate solution that cannot be built. The message holds the numbers and a remedy."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message

    def __str__(self) -> str:
        return f"{self.rule}: {self.message}"


@dataclass(frozen=True)
class Rule:
    """A named reason to reject. Declared at module level, where the manual's list finds it."""

    name: str
    meaning: str

    def reject(self, message: str) -> Rejected:
        return Rejected(self.name, message)
