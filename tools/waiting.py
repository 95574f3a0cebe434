"""Waiting for a condition instead of for a fixed time."""

import inspect
import time
from collections.abc import Callable
from typing import TypeVar

_T = TypeVar("_T")


def wait_until(condition: Callable[[], _T | None], timeout: float = 30, what: str = "") -> _T:
    """Return the first true result of `condition`.

    After `timeout` seconds raise TimeoutError, naming `what` or else quoting the condition.
    """
    __tracebackhide__ = True  # pytest then reports the caller's line.
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout:g} s in vain for {what or _source(condition)}")
        time.sleep(0.01)
    return result


def _source(condition: Callable[[], object]) -> str:
    try:
        return inspect.getsource(condition).strip()
    except (OSError, TypeError):
        return repr(condition)
