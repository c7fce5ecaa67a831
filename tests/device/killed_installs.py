"""Kills installs and rollbacks just before a random step of theirs, and prints what the device holds after each."""

import inspect
import json
import os
import random
import shutil
import signal
import sys
import time
from pathlib import Path

import model_signing  # noqa: F401  (once here, and not in each child)
import onnxruntime  # noqa: F401

from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.deploy.installing import Device, install, roll_back
from mdd_edge.deploy.package import entries_of_package
from mdd_edge.files import sha256_of
from mdd_edge.progress import console

TRACED = {inspect.getfile(inspect.unwrap(each)) for each in (install, entries_of_package, sha256_of)}


def run(action, fatal):
    """Returns how many lines of the deploying code ran, or None if the child was killed first."""
    reading, writing = os.pipe()
    if child := os.fork():
        os.close(writing)
        with os.fdopen(reading) as pipe:
            counted = pipe.read()
        status = os.waitpid(child, 0)[1]
        assert status == 0 or os.WTERMSIG(status) == signal.SIGKILL, "it failed without being killed"
        return int(counted) if counted else None
    lines = 0

    def count(frame, event, _):
        nonlocal lines
        if frame.f_code.co_filename not in TRACED:
            return None
        if frame.f_code.co_name == "sha256_of":
            return None
        lines += event == "line"
        if lines == fatal:
            os.kill(os.getpid(), signal.SIGKILL)
            time.sleep(60)
        return count

    try:
        sys.settrace(count)
        action()
        sys.settrace(None)
        os.write(writing, str(lines).encode())
        os._exit(0)
    finally:
        os._exit(1)


def main(pristine, package, kills):
    console.quiet = True
    device, draw = Device(pristine.with_name("trial")), random.Random(0)

    def reset():
        shutil.rmtree(device.root, ignore_errors=True)
        shutil.copytree(pristine, device.root, symlinks=True)

    def installing():
        with package.open("rb") as file:
            install(device, entries_of_package(file))

    def report():
        previous = device.previous and open_bundle(device.folder(device.previous)).id
        print(json.dumps([open_bundle(device.link).id, previous]), flush=True)

    reset()
    lines = run(installing, None)
    # Half of the kills fall in the last quarter, where the switch is.
    for fatal in (*draw.sample(range(1, lines), kills // 2), *draw.sample(range(3 * lines // 4, lines), kills // 2)):
        reset()
        assert run(installing, fatal) is None
        report()
        if fatal % 5 == 0:
            assert run(installing, None) and run(lambda: roll_back(device), None)
            assert not (device.root / "incoming").exists()
            assert (device.current, device.previous) == (Device(pristine).current, package.stem.split("-")[-1])


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
