from multiprocessing.pool import ThreadPool

import pytest

from conquest.files import load
from conquest.paths import ASSETS
from conquest.phone import workers
from tests.phones import Host


@pytest.fixture
def ford():
    return load(ASSETS / "examples" / "ford-at-dawn.yaml")


@pytest.fixture
def host(ford, monkeypatch):
    """Its worker is a thread, which starts sooner. The browser's tests and the command's have processes."""
    monkeypatch.setattr(workers, "_new_pool", lambda: ThreadPool(1))
    shared = Host(ford)
    yield shared
    shared.server.close()
