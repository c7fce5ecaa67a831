"""Files are appended to and rotated at random, and the log is compared with a list of what was written."""

import json
import os
import random
import shutil
from contextlib import suppress

import pytest

from mdd_edge.state.audit import verify
from mdd_edge.state.entries import Notice
from mdd_edge.state.log import Log
from mdd_edge.watch import tracker
from mdd_edge.watch.follower import Follower
from mdd_edge.watch.watcher import Watcher
from support import append, chat, line


class Crash(Exception):
    pass


class Scene:
    def __init__(self, folder, monitor, watch_folder=False):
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
        self.watcher = Watcher(self, self.log, Follower(self.log, self.paths, once=True), lambda _: None)

    def judge(self, turn, upcoming):
        self.while_scoring()
        return self.monitor.unscorable(turn, turn.reason)  # the score plays no part here

    def catch_up(self):
        self.watcher.run()
        return [verdict.id for verdict in self.log.verdicts()]

    def notices(self):
        return [entry.message for entry in self.log.entries() if isinstance(entry, Notice)]

    def shift(self):
        for number in range(len(list(self.folder.iterdir())), 0, -1):
            with suppress(FileNotFoundError):
                (self.folder / f"chat.jsonl.{number}").rename(self.folder / f"chat.jsonl.{number + 1}")
        return self.folder / "chat.jsonl.1"


class Writer:
    """Each step is one thing that a logger or logrotate does. The watcher may run between any two."""

    def __init__(self, scene, generator):
        self.scene, self.generator, self.written = scene, generator, []
        self.steps = self._steps()

    def _steps(self):
        scene, generator = self.scene, self.generator
        while True:
            action = generator.choice(["append"] * 4 + ["in parts"] * 2 + ["rename", "copy and truncate", "save anew"])
            if action in ("append", "in parts"):
                self.written.append(f"r{len(self.written):04}")
                text = line(self.written[-1])
                cut = generator.randrange(len(text)) if action == "in parts" else 0
                append(scene.live, text[:cut])
                yield False
                append(scene.live, text[cut:])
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
    scene = Scene(tmp_path, monitor, watch_folder=seed % 2)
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
        if generator.random() < 0.2:
            scene.restart()
    scene.while_scoring = lambda: None
    while not next(writer.steps):
        pass
    assert scene.catch_up() == writer.written
    assert scene.notices() == []
    assert verify(scene.log).head.seq == len(writer.written)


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
