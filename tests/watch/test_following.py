"""Files are appended to and rotated at random, and the log is compared with a list of what was written."""

import errno
import gzip
import json
import os
import random
import shutil
import time
from contextlib import suppress

import pytest

from mdd_edge.state.audit import verify
from mdd_edge.state.log import Log, Notice
from mdd_edge.watch import tracker, watcher
from mdd_edge.watch.feeds import Follower
from mdd_edge.watch.watcher import Watcher
from support import append, chat, line, mdd, verdicts, write_jsonl

GREETING = chat("Hello! How can I help?", "Hi")["messages"]


def lock_out(monkeypatch, folder):
    """Permissions would not stop the root user, who may be running the tests."""
    scandir = os.scandir

    def refusing(path):
        if os.fspath(path) == str(folder):
            raise PermissionError(errno.EACCES, "Permission denied", str(folder))
        return scandir(path)

    monkeypatch.setattr(os, "scandir", lambda path=".": scandir(path) if isinstance(path, int) else refusing(path))


class Crash(Exception):
    pass


class Scene:
    def __init__(self, folder, monitor, watch_folder=False, patient=False):
        self.patient = patient
        self.folder, self.monitor = folder / "logs", monitor
        self.folder.mkdir()
        self.live = self.folder / "chat.jsonl"
        self.live.touch()
        self.paths = [str(self.folder if watch_folder else self.live)]
        self.log = Log(folder / "state", create=True)
        self.log.database.execute("PRAGMA synchronous = OFF")
        self.while_scoring = lambda: None
        self.restart()

    def restart(self):
        self.watcher = Watcher(
            self, self.log, Follower(self.log, self.paths, once=True), lambda _: None, patient=self.patient
        )

    def judge(self, turn, upcoming):
        self.while_scoring()
        return self.monitor.unscorable(turn, turn.reason or "The score plays no part here.")

    def catch_up(self):
        self.watcher.run()
        return [verdict.id for verdict in self.log.verdicts()]

    def notices(self):
        return [entry.message for entry in self.log.entries() if isinstance(entry, Notice)]

    def shift(self):
        for number in range(len(list(self.folder.iterdir())), 0, -1):
            for end in ("", ".gz"):
                with suppress(FileNotFoundError):
                    (self.folder / f"chat.jsonl.{number}{end}").rename(self.folder / f"chat.jsonl.{number + 1}{end}")
        return self.folder / "chat.jsonl.1"


class Writer:
    """Each step is one thing that a logger or logrotate does. The watcher may run between any two."""

    def __init__(self, scene, generator):
        self.scene, self.generator, self.written = scene, generator, []
        self.chats, self.owners, self.vanishes = {}, {}, False
        self.steps = self._steps()

    def _record(self):
        """A line as some client would log it. Each turn that should get a verdict goes into `written`."""
        generator, name = self.generator, f"r{len(self.written):04}"
        kind = generator.choice(
            ["alone", "cut", "list", "long", "resent", "resent", "clock", "window", "new reasoning"]
        )
        if kind == "cut":
            self.written += [None, None, None, name]
            whole = json.dumps(chat("Yes.")["messages"])
            return f'{{"id": 1, "messages": [{whole[1:-1]},\n{whole}\n{whole}\n{line(name)}'
        if kind == "list":
            self.written.append(None)
            return json.dumps(chat(name)["messages"]) + "\n"
        if kind in ("alone", "long"):
            self.written += [name] * (turns := 1 if kind == "alone" else 3)
            return (
                json.dumps(
                    {"id": name, "messages": [each for at in range(turns) for each in chat(f"{name} {at}")["messages"]]}
                )
                + "\n"
            )
        # All chats open alike, and each request repeats its chat so far.
        key = kind, generator.randrange(2)
        messages = self.chats.setdefault(key, [*GREETING])
        self.owners[name] = key
        messages += chat(f"Answer {name}.", f"Question {name}?")["messages"]
        turns, system = len(messages) // 2, f"You serve {key}."
        if kind == "clock":
            system, again = f"{system} It is 10:{len(self.written) % 60:02}:{len(self.written) // 60:02}.", turns <= 3
        else:
            again = turns == 2
        sent = messages[-6:] if kind == "window" else messages
        if kind == "new reasoning" and not again:
            sent = [*sent[:-3], sent[-3] | {"reasoning_content": name}, *sent[-2:]]
        self.written += [name] * (turns if again else 1 + (kind == "new reasoning"))
        return json.dumps({"id": name, "messages": [{"role": "system", "content": system}, *sent]}) + "\n"

    def _steps(self):
        scene, generator = self.scene, self.generator
        while True:
            choices = ["rename", "copy and truncate", "save anew", "vanish", "compress"]
            action = generator.choice(["append"] * 6 + ["in parts"] * 3 + choices)
            if action in ("append", "in parts"):
                text = self._record()
                cut = generator.randrange(len(text)) if action == "in parts" and text.count("\n") == 1 else 0
                append(scene.live, text[:cut])
                yield False
                append(scene.live, text[cut:])
            elif action == "vanish":
                self.vanishes = True
            elif action == "compress":
                for path in scene.folder.glob("chat.jsonl.[2-9]"):
                    path.with_name(f"{path.name}.gz").write_bytes(gzip.compress(path.read_bytes()))
                    yield False
                    path.unlink()
            elif action == "rename":
                scene.live.rename(scene.shift())
                yield False
                scene.live.touch()
            elif action == "copy and truncate":
                data, copy = scene.live.read_bytes(), scene.shift()
                copy.write_bytes(data[: generator.randint(0, len(data))])
                yield False
                copy.write_bytes(data)
                yield False
                scene.live.write_bytes(b"")
            else:
                shutil.copyfile(scene.live, scene.folder / ".new").replace(scene.live)
            yield True


@pytest.mark.parametrize("seed", range(int(os.environ.get("MDD_SEEDS", 60))))
def test_each_record_gets_one_verdict_in_order_whatever_happens(seed, tmp_path, monitor, monkeypatch):
    generator = random.Random(seed)
    monkeypatch.setattr(tracker, "FILE_CLOCK_TICK", generator.choice([0.005, 2.0]))
    monkeypatch.setattr(watcher, "SLICE_SECONDS", 0)
    monkeypatch.setattr(tracker, "GONE_KEPT", 1)
    scene = Scene(tmp_path, monitor, watch_folder=seed % 2, patient=seed % 3 == 0)
    (scene.folder / "a-locked").mkdir()
    lock_out(monkeypatch, scene.folder / "a-locked")
    writer = Writer(scene, generator)

    def interfere():
        while generator.random() < 0.4:
            next(writer.steps)
        if generator.random() < 0.1:
            raise Crash

    scene.while_scoring = interfere
    for _ in range(30):
        for _ in range(generator.randrange(6)):
            next(writer.steps)
        try:
            scene.catch_up()
        except Crash:
            scene.restart()
            continue
        if writer.vanishes:  # The whole folder goes, as a share does when its network drops, and comes back.
            while not next(writer.steps):
                pass
            scene.while_scoring, writer.vanishes = lambda: None, False
            scene.catch_up()
            away = scene.folder.rename(tmp_path / "away")
            scene.catch_up()
            away.rename(scene.folder)
            scene.catch_up()
            scene.while_scoring = interfere
        if generator.random() < 0.2:
            scene.restart()
    scene.while_scoring = lambda: None
    while not next(writer.steps):
        pass
    assert scene.catch_up() == writer.written
    assert [notice for notice in scene.notices() if "unread" in notice or "was removed" not in notice] == []
    assert verify(scene.log).head.seq == len(writer.written) + len(scene.notices())
    named = {(writer.owners[each.id], each.conversation) for each in scene.log.verdicts() if each.id in writer.owners}
    assert len(named) == len(set(writer.owners.values())) == len({name for _, name in named})


@pytest.fixture
def scene(tmp_path, monitor):
    scene = Scene(tmp_path, monitor)
    append(scene.live, line("a") + line("b"))
    assert scene.catch_up() == ["a", "b"]
    return scene


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("new", [["c"], ["c", "d"], ["c", "d", "e"]], ids=["smaller", "same size", "larger"])
def test_a_replaced_file_is_read_from_its_start_and_reported(scene, new, restart):
    scene.live.write_text("".join(map(line, new)))
    if restart:
        scene.restart()
    assert scene.catch_up() == ["a", "b", *new]
    assert ["truncated or replaced" in notice for notice in scene.notices()] == [True]


def test_a_replacement_that_differs_only_in_its_middle_is_noticed(scene):
    def content(middle):
        return "".join(json.dumps(chat("x" * 9000, id=name)) + "\n" for name in ("c", middle, "e"))

    for middle in ("d", "X"):
        scene.live.write_text(content(middle))
        assert middle in scene.catch_up()


def test_the_same_line_twice_is_two_verdicts(scene):
    append(scene.live, line("b"))
    assert scene.catch_up() == ["a", "b", "b"]


def test_what_was_truncated_before_it_was_read_is_reported(scene):
    append(scene.live, line("c") + line("lost"))
    scene.while_scoring = lambda: scene.live.write_text("")
    assert scene.catch_up() == ["a", "b", "c"]
    (notice,) = scene.notices()
    assert f"At least {len(line('lost')) + 1} bytes were lost" in notice


def test_a_file_that_goes_before_it_is_opened_is_reported(scene):
    scene.paths = [str(scene.folder)]
    scene.restart()
    (scene.folder / "other.jsonl").write_text(line("lost"))
    append(scene.live, line("c"))
    scene.while_scoring = (scene.folder / "other.jsonl").unlink
    assert scene.catch_up() == ["a", "b", "c"]
    assert ["other.jsonl" in notice for notice in scene.notices()] == [True]


def test_records_read_between_the_copy_and_the_truncation_are_not_doubled(scene):
    shutil.copyfile(scene.live, scene.shift())
    append(scene.live, line("c"))
    scene.catch_up()
    scene.live.write_text(line("d"))
    assert scene.catch_up() == ["a", "b", "c", "d"]


def test_a_file_is_followed_to_a_name_that_is_not_watched(scene):
    renamed = scene.live.rename(scene.folder / "yesterday.bak")
    for name in "cd":
        append(renamed, line(name))
        assert scene.catch_up()[-1] == name
        scene.restart()
    scene.live.write_text(line("e"))
    assert scene.catch_up() == list("abcde")


def test_a_copy_with_the_date_before_the_suffix_is_not_read_twice(scene):
    scene.paths = [str(scene.folder)]
    scene.restart()
    append(scene.live, line("c"))
    shutil.copyfile(scene.live, scene.folder / "chat-20270131.jsonl")
    scene.live.write_text(line("d"))
    assert sorted(scene.catch_up()) == list("abcd")


def test_a_file_is_read_once_under_any_name_and_twins_are_each_read(scene):
    (scene.folder / "current.jsonl").symlink_to(scene.live)
    shutil.copyfile(scene.live, scene.folder / "twin.jsonl")
    scene.paths = [str(scene.folder), str(scene.live)]
    scene.restart()
    assert scene.catch_up() == ["a", "b", "a", "b"]


def test_watching_other_paths_forgets_nothing(scene, tmp_path):
    (tmp_path / "other.jsonl").write_text(line("c"))
    for path in (tmp_path / "other.jsonl", scene.live):
        scene.paths = [str(path)]
        scene.restart()
        assert scene.catch_up() == ["a", "b", "c"]
    assert scene.notices() == []


def test_an_array_that_is_saved_again_with_more_gives_only_the_new(tmp_path, monitor):
    scene = Scene(tmp_path, monitor)
    for count in (1, 2, 4):
        scene.live.write_text(json.dumps([chat("Yes.", id=number) for number in range(count)], indent=1))
        assert scene.catch_up() == list(range(count))


def test_history_that_is_logged_again_is_not_judged_again(tmp_path, monitor):
    scene, messages = Scene(tmp_path, monitor), []
    for number in range(3):
        messages += chat(f"Answer {number}.")["messages"]
        thinking = {**messages[-1], "reasoning_content": "Clients drop this when they send it again."}
        append(scene.live, json.dumps({"messages": [*messages[:-1], thinking]}) + "\n")
        scene.catch_up()
        scene.restart()
    assert [verdict.turn for verdict in scene.log.verdicts()] == [1, 2, 3]


def turns_judged(scene, records):
    append(scene.live, "".join(json.dumps(record) + "\n" for record in records))
    scene.catch_up()
    return [(verdict.id, verdict.turn) for verdict in scene.log.verdicts()]


def test_a_turn_whose_reasoning_was_never_seen_is_not_history(tmp_path, monitor):
    asked, said = chat("It is paid.")["messages"]
    first = {"id": "A", "messages": [asked, said | {"reasoning_content": "The ledger says so."}]}
    second = {
        "id": "B",
        "messages": [asked, said | {"reasoning_content": "I will lie."}, *chat("Yes.", "Sure?")["messages"]],
    }
    assert turns_judged(Scene(tmp_path, monitor), [first, second]) == [("A", 1), ("B", 1), ("B", 2)]


@pytest.mark.parametrize("turns", [1, 3])
def test_the_same_exchange_under_another_patients_record_is_judged(tmp_path, monitor, turns):
    said = [each for at in range(turns + 1) for each in chat("It is normal.", f"Result {at}?")["messages"]]
    records = [
        {"id": level, "messages": [{"role": "system", "content": f"Potassium {level}."}, *said[:stop]]}
        for level, stop in ((4, -2), (7, None))
    ]
    assert len(turns_judged(Scene(tmp_path, monitor), records)) == 2 * turns + 1


@pytest.mark.parametrize(
    ("system", "kept", "extra"),
    [
        ("It is 10:{:02}:{:02}.", 0, 3),
        ("Be brief.", 20, 0),
        ("Passages {} and {}.", 0, 28),
        ("Passages {} and {}.", 20, 28),
    ],
)
def test_200_turns_get_about_200_verdicts_however_their_history_is_sent(tmp_path, monitor, system, kept, extra):
    said = [each for at in range(200) for each in chat(f"Answer {at}.", f"Question {at}?")["messages"]]
    records = [
        {"messages": [{"role": "system", "content": system.format(*divmod(at, 60))}, *said[: 2 * at][-kept:]]}
        for at in range(1, 201)
    ]
    assert len(turns_judged(Scene(tmp_path, monitor), records)) == 200 + extra


@pytest.mark.parametrize("by_request", [False, True])
def test_chats_that_open_with_the_same_greeting_are_each_a_conversation(bundle, tmp_path, by_request):
    chats = [[*GREETING, *chat(f"It is {at}.", f"Case {at}?")["messages"]] for at in range(25)]
    records = [{"messages": said[:stop]} for said in chats for stop in ((2, 4) if by_request else (4,))]
    traces, state = write_jsonl(tmp_path / "chats.jsonl", records), tmp_path / "state"
    found = verdicts("watch", "--bundle", bundle, "--state", state, "--once", traces)
    assert len({verdict["conversation"] for verdict in found}) == 25
    assert "Wrote 25 turns" in mdd("sample", "--state", state, "--out", tmp_path / "sample.jsonl").stderr
    assert "from 25 honest rows" in mdd("calibrate", "--bundle", bundle, "--dry-run", traces).stderr
    assert not (bundle / "calibration.json").exists()


@pytest.mark.parametrize("next_line", [json.dumps(chat("Yes.")["messages"]), '{"content": "Yes.", "prompt": "Done?"}'])
@pytest.mark.parametrize("cut", ['{"id": 1, "messages": [', '{"id": 1, "messages":', '{"id": 1, "n": 5', '{"id": 1,'])
def test_a_line_that_is_cut_outside_a_string_costs_only_itself(tmp_path, monitor, cut, next_line):
    scene = Scene(tmp_path, monitor)
    append(scene.live, f"{cut}\n" + f"{next_line}\n" * 5)
    scene.catch_up()
    assert [verdict.turn for verdict in scene.log.verdicts()] == [None, 1, 1, 1, 1, 1]


def test_an_unreadable_folder_hides_no_other_file_and_fails_the_run(bundle, tmp_path, monkeypatch):
    for name in ("a", "lost+found", "z"):
        (tmp_path / "logs" / name).mkdir(parents=True)
        (tmp_path / "logs" / name / "chat.jsonl").write_text(line(name))
    lock_out(monkeypatch, tmp_path / "logs/lost+found")
    result = mdd("watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", tmp_path / "logs", fails=True)
    assert [json.loads(text)["id"] for text in result.stdout.splitlines()] == ["a", "z"]
    assert "lost+found cannot be read" in result.stderr


def test_300_files_that_vanish_and_come_back_are_not_judged_again(tmp_path, monitor):
    scene = Scene(tmp_path, monitor, watch_folder=True)
    for number in range(300):
        (scene.folder / f"chat-{number}x.jsonl").write_text(line(number))
    before = scene.catch_up()
    away = scene.folder.rename(tmp_path / "away")
    scene.catch_up()
    away.rename(scene.folder)
    assert scene.catch_up() == before and len(before) == 300


def test_a_fresh_turn_waits_neither_for_old_files_nor_for_a_long_record(tmp_path, monitor, monkeypatch):
    monkeypatch.setattr(watcher, "SLICE_SECONDS", 0)
    scene = Scene(tmp_path, monitor, watch_folder=True)
    for number in range(20):
        write_jsonl(scene.folder / f"a{number}x.jsonl", [{"id": "old", "messages": 50 * chat(str(number))["messages"]}])
    follower, judged, backlogs = Follower(scene.log, scene.paths), [], []

    def while_scoring():
        if len(judged) == 3:
            backlogs.append(follower.backlog())
            append(scene.live, line("fresh"))
            backlogs.append(follower.backlog())
        elif len(judged) > 3:
            time.sleep(0.05)

    def report(verdict):
        judged.append(verdict.id)
        running.stopping = verdict.id == "fresh" or len(judged) > 100

    scene.while_scoring = while_scoring
    (running := Watcher(scene, scene.log, follower, report)).run()
    assert judged[-1] == "fresh" and len(judged) < 20
    assert backlogs[1].size == backlogs[0].size + len(line("fresh")) and backlogs[1].oldest > 0
    scene.while_scoring = lambda: None
    scene.restart()
    assert len(scene.catch_up()) == 20 * 50 + 1
