"""Errors that name their cause. None of them quotes a seeker's words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class EscGraphError(Exception):
    """Base of every error that this package raises on purpose."""


class InputError(EscGraphError, ValueError):
    """The messages, options or a user's file cannot be used."""


class BundleError(EscGraphError, ValueError):
    """A bundle cannot be read or written."""


class ModelError(EscGraphError, RuntimeError):
    """A model could not be loaded, or gave nothing usable."""


def require_texts(texts: Sequence[str]) -> None:
    """A lone string would otherwise be read one letter at a time."""
    if isinstance(texts, str) or not all(isinstance(text, str) for text in texts):
        raise InputError('Pass a list of strings, such as ["I feel fine"].')


def describe_problems(error: "ValidationError") -> str:
    """Where a value is wrong and why. Pydantic's own message would quote the value."""
    problems = [(".".join(map(str, each["loc"])), each["msg"]) for each in error.errors()[:3]]
    return "; ".join(f"{place}: {message}" if place else message for place, message in problems)
