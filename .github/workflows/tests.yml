name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.10", "3.x"] # the oldest that the games support, and the newest
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The tests of upgrading build the earlier releases.
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install a display and a sound server
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          python -c 'from tests.runner.system import FOR_TESTS; print(*FOR_TESTS)' |
            xargs sudo apt-get install --yes --no-install-recommends
      - name: Enlarge the screen
        if: runner.os == 'Windows'
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
        shell: powershell
      - name: Run the tests
        run: python tests/run.py
      - name: Take screenshots
        if: ${{ !cancelled() }}
        run: python tests/run.py --tool screenshots
      - name: Keep the screenshots
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: screenshots-${{ matrix.system }}-${{ matrix.python }}
          path: screenshots/
