#!/usr/bin/env python3
"""Double-click to play Fox Hunt."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        import runpy

        runpy.run_module("common.too_old")

    from common import launch

    sys.exit(launch.foxhunt())
