import json
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from conquest.cli import main
from conquest.files import load
from conquest.paths import ASSETS
from tests.phones import Phone

ROOT = Path(__file__).parents[2]


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copy(ASSETS / "examples" / "ford-at-dawn.yaml", tmp_path / "ford.yaml"))


def heard(phone, news):
    state = phone.watch().data
    for _ in range(15):
        if news in state["news"]:
            return
        state = phone.watch(state["version"]).data
    raise AssertionError(state["news"])


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_it_prints_the_address_saves_each_change_and_stops_on_ctrl_c(file):
    process = subprocess.Popen(
        [sys.executable, "main.py", "share", file, "--host", "127.0.0.1", "--port", "0", "--json"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        # A test run in the background would hand down its deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        phone = Phone(process.stdout.readline().strip())
        assert phone.look(action="sight", actor="crossbowmen", target="pikemen").data["report"]["tone"]
        phone.change("drag", thing="knights", by=(1, 0))
        assert load(file).regiment("knights").at == (46, 9)
        file.write_text(file.read_text("utf-8").replace("at: [46, 9]", "at: [40, 9]") + "# Mine\n", "utf-8")
        heard(phone, "changed at the computer")
        phone.change("drag", thing="knights", by=(1, 0))
        assert load(file).regiment("knights").at == (41, 9)
        assert "# Mine" in file.with_stem("ford.old-2").read_text("utf-8")
        file.write_text("name: [half typed\n")
        heard(phone, "cannot be read now")
        phone.change("drag", thing="knights", by=(1, 0))
        heard(phone, "now go to ford-2.yaml")
        process.send_signal(signal.SIGINT)
        out, errors = process.communicate(timeout=30)
    finally:
        process.kill()
    assert (process.returncode, json.loads(out)["changes"]) == (0, 3)
    assert "Aki (Red) moved Knights" in errors and "ford-2.yaml" in errors and "Traceback" not in errors
    assert file.read_text() == "name: [half typed\n" and "ford.old.yaml" in errors
    assert load(file.with_stem("ford-2")).regiment("knights").at == (42, 9)
    with pytest.raises(ConnectionRefusedError):
        phone.request()


def test_a_busy_or_impossible_port_is_bad_input(file, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        for port, cause in ((busy.getsockname()[1], "is in use"), (70000, "from 0 to 65535")):
            assert main(["share", str(file), "--host", "127.0.0.1", "--port", str(port)]) == 2
            assert cause in capsys.readouterr().err


def test_the_server_is_not_imported_until_it_is_wanted():
    script = (
        "import sys, conquest.cli; from conquest.window.window import Window;"
        "Window().step([]); sys.exit('aiohttp' in sys.modules or 'conquest.phone' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
