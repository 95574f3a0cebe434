"""Fixtures for the tests of players."""

from contextlib import ExitStack

import pytest

from common.launch import SETTINGS
from common.merge_rules import merge_rules, upgrade
from common.storage.store import Store
from tools.stress.files import settle


@pytest.fixture
def launch(tmp_path):
    """Opens a data folder as a window does, without the window."""
    with ExitStack() as stores:

        def launch(folder=tmp_path):
            store = Store(folder, SETTINGS, rules=merge_rules, upgrade=upgrade)
            stores.callback(store.close)
            settle(store)
            return store

        yield launch


@pytest.fixture
def away(tmp_path_factory):
    """The place for a second copy of the folder."""
    return tmp_path_factory.mktemp("away") / "копия"
