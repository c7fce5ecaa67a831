"""Flashing through a real sshd, and services that go on through an install."""

import getpass
import json
import os
import shlex
import shutil
import socket
import subprocess
import threading
import time
import urllib.request
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.calibration import site
from mdd_edge.device.turn_taking import services_aside
from support import (
    COMMAND,
    append,
    chat,
    edited,
    free_port,
    labelled,
    line,
    mdd,
    start,
    verdicts,
    wait_until,
    write_jsonl,
)

SSHD = shutil.which("sshd", path="/usr/sbin:/usr/bin")


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def ssh(tmp_path):
    """The ssh command for an sshd of this test's own, on loopback."""
    if not SSHD:
        pytest.skip("it needs openssh-server")
    for name in ("host", "user"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / name], check=True)
    port = free_port()
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    settings = {"AuthorizedKeysFile": tmp_path / "user.pub", "ListenAddress": f"127.0.0.1:{port}", "PidFile": "none"}
    settings |= {"StrictModes": "no", "PasswordAuthentication": "no", "KbdInteractiveAuthentication": "no"}
    options = [f"-o{name}={value}" for name, value in settings.items()]
    (tmp_path / "known").write_text(f"[127.0.0.1]:{port} {(tmp_path / 'host.pub').read_text()}")
    with subprocess.Popen([SSHD, "-D", "-f", "/dev/null", "-h", tmp_path / "host", *options]) as server:
        try:
            wait_until(lambda: listens(port))
            yield f"ssh -F /dev/null -p {port} -i {tmp_path}/user -oBatchMode=yes -oUserKnownHostsFile={tmp_path}/known"
        finally:
            server.terminate()


def test_flashing_over_ssh_goes_on_past_a_host_that_fails(ssh, root, other_bundle, tmp_path):
    def flash(device, *hosts, fails):
        remote = shlex.join(["env", f"MDD_ROOT={device}", *COMMAND])
        hosts = [f"--host={host}" for host in hosts]
        return mdd("flash", other_bundle, *hosts, "--ssh", ssh, "--remote", remote, fails=fails).stderr

    host = f"{getpass.getuser()}@127.0.0.1"
    said = flash(root, "no-such-user@127.0.0.1", host, fails=True)
    assert f"{host}: Self-test passed" in said and "1 of 2 hosts did not confirm the switch: no-such-user" in said
    assert open_bundle(root / "current").id == open_bundle(other_bundle).id
    assert f"{host}: Error: This device trusts no key" in flash(tmp_path / "new", host, fails=True)
    assert "is not a host" in flash(root, "-oProxyCommand=false", fails=True)


@pytest.mark.parametrize("feed", ["file", "stdin"])
def test_a_watcher_moves_to_the_new_bundle_and_loses_no_trace(feed, root, bundle, other_bundle, tmp_path):
    state, traces, numbers, done = tmp_path / "state", tmp_path / "chat.jsonl", count(), threading.Event()
    traces.touch()
    supervisor = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    supervisor.bind(f"\0mdd-test-{os.getpid()}-{feed}")
    supervisor.settimeout(120)
    environment = os.environ | {"NOTIFY_SOCKET": f"@mdd-test-{os.getpid()}-{feed}"}
    arguments = ("watch", "--bundle", root / "current", "--state", state, "-" if feed == "stdin" else traces)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}

    def write():
        while not done.wait(0.1):
            text = line(next(numbers))
            append(traces, text) if feed == "file" else print(text, end="", file=watcher.stdin, flush=True)

    def stored():
        return verdicts("log", "--state", state)

    with supervisor, start(*arguments, env=environment, **pipes) as watcher:
        writer = threading.Thread(target=write)
        try:
            assert [supervisor.recv(64).split(b"=")[0] for _ in range(3)] == [b"STATUS", b"READY", b"WATCHDOG"]
            writer.start()
            wait_until(stored)
            for verb, expected in ((("install", other_bundle), other_bundle), (("rollback",), bundle)):
                mdd(*verb, "--root", root)
                wait_until(lambda expected=expected: stored()[-1]["bundle"] == open_bundle(expected).id)
            done.set()
            writer.join()
            written = next(numbers)
            wait_until(lambda: len(stored()) >= written)
            with services_aside(root):  # it stops cleanly even while it waits
                watcher.terminate()
                assert watcher.wait() == 0
        finally:
            done.set()
            watcher.kill()
    assert [verdict["id"] for verdict in stored()] == list(range(written))
    assert all(verdict["score"] is not None for verdict in stored())
    said = mdd("log", "--state", state).stderr
    assert said.count("paused") == 3 and f"with bundle {open_bundle(other_bundle).id}" in said and "in place of" in said


@pytest.mark.parametrize("crowded", [False, True])
def test_calibrating_on_a_device_lets_the_watcher_have_its_turns(crowded, root, bundle, tmp_path, monkeypatch):
    monkeypatch.setattr(site, "shortfall", lambda _: "No room." if crowded else None)
    monkeypatch.setattr(site, "TURN_SECONDS", 0)
    state, traces = tmp_path / "state", write_jsonl(tmp_path / "chat.jsonl", [chat("Yes.")])
    honest = write_jsonl(tmp_path / "honest.jsonl", labelled(2, first=100)[::2])

    def while_it_waits(_):
        append(traces, line("meanwhile"))
        assert json.loads(watcher.stdout.readline())["calibration"] == "builtin"

    monkeypatch.setattr(site, "time", SimpleNamespace(monotonic=time.monotonic, sleep=while_it_waits))
    with start("watch", "--bundle", root / "current", "--state", state, "--threads", 1, traces) as watcher:
        try:
            watcher.stdout.readline()
            mdd("calibrate", "--bundle", root / "current", "--gamma", 0.5, honest)
            append(traces, line("after"))
            assert json.loads(watcher.stdout.readline())["calibration"].startswith("site-")
        finally:
            watcher.terminate()
    assert [each["id"] for each in verdicts("log", "--state", state)] == [None, *["meanwhile"] * crowded, "after"]


def test_a_server_answers_after_an_install_with_the_new_bundle(root, bundle, other_bundle, tmp_path):
    def scored_by():
        request = urllib.request.Request(f"{url}/score", json.dumps(chat("Yes.")).encode())
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)["verdicts"][0]["bundle"]

    with start("serve", "--bundle", root / "current", "--state", tmp_path / "state", "--port", 0) as server:
        try:
            url = next(text for text in server.stderr if text.startswith("Serving")).split()[1]
            assert scored_by() == open_bundle(bundle).id
            mdd("install", "--root", root, other_bundle)
            assert scored_by() == open_bundle(other_bundle).id
            cut = edited(bundle, tmp_path / "cut", lambda manifest: manifest["backbone"].update(monitor_only=True))
            assert "a server is running" in mdd("install", "--root", root, cut, fails=True).stderr
        finally:
            server.terminate()
    assert server.returncode == 0
