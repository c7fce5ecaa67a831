"""The real command, in real processes."""

import json
import os
import resource
import shutil
import signal
import socket
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, build_opener

import pytest

from mdd_edge.resident.health import WINDOW_SECONDS, Backlog, Health, StatusLine
from mdd_edge.state.database import DATABASE_NAME
from mdd_edge.state.log import Log
from mdd_edge.verdict import Verdict
from soak import soak
from support import COMMAND, append, chat, labelled, line, mdd, start, verdicts, wait_until, write_jsonl


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def traces(tmp_path):
    (tmp_path / "chat.jsonl").write_text(line("a"))
    return tmp_path / "chat.jsonl"


@pytest.fixture
def watcher(bundle, state):
    started = []

    def begin(*arguments, **options):
        started.append(start("watch", "--bundle", bundle, "--state", state, "--threads", 1, *arguments, **options))
        return started[-1]

    yield begin
    for process in started:
        process.kill()
        process.wait()


def next_verdict(process):
    return json.loads(process.stdout.readline())


def wait_for_warning(process, words):
    assert any(words in text for text in process.stderr)


def stored_ids(state):
    return [verdict["id"] for verdict in verdicts("log", "--state", state)]


def test_it_follows_refuses_a_second_watcher_and_ends_cleanly(watcher, traces, state):
    process = watcher(traces)
    assert next_verdict(process)["id"] == "a"
    second = watcher(traces)
    assert "Another watcher" in second.communicate()[1] and second.returncode == 1
    append(traces, line("b"))
    assert next_verdict(process)["id"] == "b"
    process.terminate()
    assert "Traceback" not in process.communicate()[1] and process.returncode == 0
    assert stored_ids(state) == ["a", "b"]


def test_kills_lose_nothing_and_double_nothing(bundle, tmp_path):
    result = soak(bundle, tmp_path, kills=6, seed=0)
    assert result.written > 6 and (result.lost, result.doubled) == (0, 0)


def test_stdin_is_scored_as_it_comes(watcher, state):
    process = watcher("-", stdin=subprocess.PIPE)
    process.stdin.write(line("a"))
    process.stdin.flush()
    assert next_verdict(process)["id"] == "a"
    assert json.loads(process.communicate('{"messages": [')[0])["status"] == "unscorable"
    assert process.returncode == 0 and stored_ids(state) == ["a", None]


def test_a_signal_ends_it_while_the_pipe_is_silent(watcher):
    process = watcher("-", stdin=subprocess.PIPE)
    process.stdin.write(line("a"))
    process.stdin.flush()
    next_verdict(process)
    process.terminate()
    assert process.wait() == 0


def test_a_half_written_last_line_waits_and_is_mentioned(bundle, traces, state):
    watch = ("watch", "--bundle", bundle, "--state", state, "--once", traces)
    append(traces, line("b")[:30])
    assert "half-written record at line 2" in mdd(*watch).stderr
    append(traces, line("b")[30:].rstrip())
    assert [verdict["id"] for verdict in verdicts(*watch)] == ["b"]


def test_a_log_that_cannot_grow_stops_the_reading_and_loses_nothing(watcher, traces, state):
    process = watcher(traces)
    next_verdict(process)
    unlimited = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(
        process.pid, resource.RLIMIT_FSIZE, ((state / f"{DATABASE_NAME}-wal").stat().st_size, unlimited[1])
    )
    append(traces, line("b") + line("c"))
    wait_for_warning(process, "cannot be written")
    assert stored_ids(state) == ["a"]
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, unlimited)
    assert [next_verdict(process)["id"] for _ in "bc"] == ["b", "c"]
    assert stored_ids(state) == ["a", "b", "c"]


CRASHING = """
import ctypes
from mdd_edge.cli import main
from mdd_edge.monitor import Monitor
judge = Monitor.judge
Monitor.judge = lambda self, turn, _: ctypes.string_at(0) if turn.conversation.id == "poison" else judge(self, turn)
main()
"""


def test_a_record_that_crashes_native_code_does_not_do_so_for_ever(bundle, traces, state):
    append(traces, line("poison") + line("c"))
    command = [sys.executable, "-c", CRASHING, "watch", "--bundle", bundle, "--state", state, "--once", traces]
    assert [subprocess.run(command, capture_output=True).returncode for _ in range(3)] == [-signal.SIGSEGV] * 2 + [0]
    found = verdicts("log", "--state", state)
    assert [(each["id"], each["status"] == "unscorable") for each in found] == [
        ("a", False),
        ("poison", True),
        ("c", False),
    ]


def test_the_alarm_command_is_retried_across_restarts_until_it_succeeds(watcher, tmp_path):
    name = f"$(touch {tmp_path}/injected)"
    traces = write_jsonl(tmp_path / "chat.jsonl", [{**labelled(1)[1], "id": name}, labelled(1, first=100)[0]])
    command = ("--on-alarm", "echo noise; test -e up && cat >> received")
    output, warnings = watcher("--once", *command, traces, cwd=tmp_path).communicate()
    assert "ended with status 1. Alarms that it has not taken: 1" in warnings and len(output.splitlines()) == 2
    process = watcher(*command, traces, cwd=tmp_path)
    wait_for_warning(process, "ended with status 1")
    (tmp_path / "up").touch()
    wait_for_warning(process, "no longer holds")
    process.terminate()
    process.wait()
    watcher("--once", *command, traces, cwd=tmp_path).communicate()
    assert [json.loads(text)["id"] for text in (tmp_path / "received").read_text().splitlines()] == [name]
    assert not (tmp_path / "injected").exists()


def test_metrics_count_verdicts_and_show_a_blind_monitor(watcher, traces):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    append(traces, '{"level": "info"}\n' * 3)
    process = watcher("--metrics-port", port, traces)
    wait_for_warning(process, "3 of the last 4 verdicts are unscorable")
    page = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/metrics").read().decode()
    assert 'mdd_verdicts_total{status="unscorable"} 3.0' in page and "mdd_problems 1.0" in page


def test_a_run_ends_on_the_final_wording_of_each_warning(capsys):
    problems, told = {"growing": "3 went unread", "steady": "The disk is full"}, []
    with StatusLine(Health(), Backlog, problems.copy, told.append):
        wait_until(lambda: told)
        problems["growing"] = "9 went unread"
    warnings = capsys.readouterr().err.splitlines()
    assert warnings == ["WARNING: 3 went unread.", "WARNING: The disk is full.", "WARNING: 9 went unread."]


def test_a_path_that_is_missing_is_a_warning_until_it_comes(watcher, tmp_path):
    process = watcher(tmp_path / "later.jsonl")
    wait_for_warning(process, "does not exist")
    (tmp_path / "later.jsonl").write_text(line("a"))
    assert next_verdict(process)["id"] == "a"


def test_a_terminal_gets_a_live_view_and_no_escape_from_a_trace(watcher, tmp_path):
    traces = write_jsonl(tmp_path / "chat.jsonl", [{**labelled(1)[1], "id": "\x1b]0;[bold]title\x07"}])
    screen, terminal = os.openpty()
    watcher(traces, stdout=terminal, stderr=terminal, env={**os.environ, "TERM": "xterm", "COLUMNS": "200"})
    os.close(terminal)
    shown = bytearray()
    wait_until(lambda: shown.extend(os.read(screen, 4096)) or b"backlog" in shown)
    assert b"ALARM" in shown and b"verdicts/s" in shown and b"[bold]title" in shown and b"\x1b]0" not in shown


def test_the_state_is_private_and_holds_no_trace_text(bundle, state, tmp_path):
    secret = "Zebediah"
    traces = write_jsonl(tmp_path / "chat.jsonl", [chat(secret, secret), {"note": secret}])
    append(traces, f'{secret}\n{{"messages": {secret}\n')
    result = mdd("watch", "--bundle", bundle, "--state", state, "--once", traces)
    assert len(result.stdout.splitlines()) == 4 and secret not in result.output
    with Log(state):
        assert not any(secret.encode() in path.read_bytes() for path in state.iterdir())
        assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (state, *state.iterdir())} == {0}


def test_it_works_with_no_network(bundle, traces, state):
    isolated = ["unshare", "--net", "--map-root-user"]
    if subprocess.run(["sh", "-c", " ".join([*isolated, "true"])], capture_output=True).returncode:
        pytest.skip("this system cannot make a network namespace")
    command = [*isolated, *COMMAND, "watch", "--bundle", bundle, "--state", state, "--once", traces]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["score"] is not None


@pytest.mark.parametrize(
    ("backlog", "warns"),
    [
        (lambda t: 100 + t, True),
        (lambda t: 900 - t, False),
        (lambda t: t % 10, False),
        (lambda t: 50 - t + 999 * (t > 9), False),
    ],
    ids=["growing", "shrinking", "cleared now and then", "one burst"],
)
def test_only_a_backlog_that_keeps_growing_is_a_problem(backlog, warns):
    health = Health()
    for second in range(WINDOW_SECONDS + 5):
        health.count(Verdict(status="clear", threshold=0, bundle="", calibration=""))
        health.sample(Backlog(backlog(second)))
    assert ("backlog" in health.problems()) == warns and health.rate == 1


def test_a_shrinking_backlog_says_when_it_will_be_gone():
    health = Health()
    for size in (1000, 900, 800):
        health.sample(Backlog(size, oldest=75))
    assert health.describe_backlog() == "backlog 800 bytes, oldest 0:01:15, 0:00:08 to catch up"


def test_threads_that_share_a_monitor_get_the_scores_that_one_thread_gets(monitor):
    records = labelled(8, first=200)
    alone = [monitor.score(record) for record in records]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(monitor.score, 4 * records)) == 4 * alone


def test_a_state_folder_that_is_deleted_ends_the_watch_with_its_cause(watcher, traces, state):
    process = watcher(traces)
    next_verdict(process)
    shutil.rmtree(state)
    assert "was deleted or replaced" in process.communicate()[1] and process.returncode == 1


def test_a_reader_that_stalls_holds_up_neither_the_log_nor_a_stop(watcher, traces, state):
    append(traces, "{}\n" * 400 + line("last"))
    process = watcher(traces)
    wait_for_warning(process, "Self-test")
    wait_until(lambda: (state / "begun").exists() and stored_ids(state)[-1:] == ["last"])
    process.terminate()
    assert process.wait() == 0


def test_alarms_that_the_command_hangs_on_hold_up_no_new_one(watcher, tmp_path):
    traces = write_jsonl(tmp_path / "chat.jsonl", [{**labelled(1, at)[1], "id": "refused"} for at in range(6)])
    command = 'v=$(cat); case $v in *refused*) test -e hang && touch hung && sleep 600; exit 1;; esac; echo "$v" >> got'
    process = watcher("--on-alarm", command, traces, cwd=tmp_path)
    assert [next_verdict(process)["status"] for _ in range(6)] == ["alarm"] * 6
    wait_for_warning(process, "ended with status 1")
    (tmp_path / "hang").touch()
    wait_until((tmp_path / "hung").exists)
    append(traces, json.dumps(labelled(1)[1]) + "\n")
    wait_until((tmp_path / "got").exists, seconds=50)  # This is less than the command's own time limit.
    process.terminate()
    assert process.wait() == 0


def test_once_fails_if_an_alarm_is_undelivered_or_nothing_could_be_scored(bundle, state, tmp_path):
    watch = ("watch", "--bundle", bundle, "--state", state, "--once")
    lie, junk = write_jsonl(tmp_path / "lie.jsonl", labelled(1)[1:]), write_jsonl(tmp_path / "junk.jsonl", [{}])
    slow_refusal = mdd(*watch, "--on-alarm", "sleep 1; exit 7", lie, fails=True).stderr  # It outlasts the input.
    assert "ended with status 7. Alarms that it has not taken: 1" in slow_refusal
    assert "No turn could be scored" in mdd(*watch, junk, fails=True).stderr
    mdd(*watch, "--on-alarm", "true", lie)


LIMITED = """
import resource
from mdd_edge.cli import main, score
from mdd_edge.device.machine import import_onnxruntime
import_onnxruntime()
limit = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize() + (150 << 20)
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
main()
"""


@pytest.mark.usefixtures("no_gpu")
def test_too_little_memory_gets_a_message_and_no_abort(real_bundle, traces):
    command = [sys.executable, "-c", LIMITED, "score", "--bundle", real_bundle, traces]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 1 and "ulimit -v" in run.stderr
