"""Keeps an exception from escaping a method that Qt calls, which can crash PySide outright."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

_OTHER_CALLBACKS = ("event", "focusNextPrevChild", "paint", "data", "rowCount")


def is_called_by_qt(name: str) -> bool:
    return name.endswith("Event") or name in _OTHER_CALLBACKS


def _reporting(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception:
            sys.excepthook(*sys.exc_info())
            return False

    return call


class Guarded:
    """A base for every class that overrides one of Qt's callbacks."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name, method in list(vars(cls).items()):
            if is_called_by_qt(name):
                setattr(cls, name, _reporting(method))
