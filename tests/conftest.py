import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# OpenCV would otherwise take every core from the tests that run beside it.
os.environ["OPENCV_FOR_THREADS_NUM"] = "1"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test is an English-speaking user with an empty data folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CONQUEST_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """So that whichever test chooses Share listens on loopback."""
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    """So that text is set alike on every machine."""
    monkeypatch.setattr("conquest.rendering.lettering.system_fonts", tuple)


@pytest.fixture
def drive():
    """`drive(table, language, size)` opens a window and returns its Driver. No table means the example."""
    from tests.driver import Driver

    drivers = []

    def start(*arguments, **options):
        drivers.append(Driver(*arguments, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.window.close()


@pytest.fixture(autouse=True)
def viewed(monkeypatch):
    """The addresses that the system's viewer was asked to open. No test starts a real one."""
    asked = []
    monkeypatch.setattr("webbrowser.open", lambda address: not asked.append(address))
    return asked


@pytest.fixture
def share(monkeypatch):
    """`share(table)` serves it to phones. Its worker is a thread, which starts sooner than a process."""
    from tests.phones import Host

    monkeypatch.setattr("conquest.phone.workers._new_pool", lambda: ThreadPoolExecutor(1))
    hosts = []
    yield lambda table: hosts.append(Host(table)) or hosts[-1]
    for host in hosts:
        host.server.close()
