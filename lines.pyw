#!/usr/bin/env python3
"""Double-click to play Lines."""

import runpy
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        runpy.run_module("common.too_old")

    from common import launch

    sys.exit(launch.lines())
