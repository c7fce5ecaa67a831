"""Ways to drive the command, and small traces to drive it with."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from click.testing import CliRunner

from mdd_edge.backbone.render import Passage, Span
from mdd_edge.cli import main
from mdd_edge.scoring.plan import Piece, Plan
from mdd_edge.scoring.shortening import Shortened
from mdd_edge.scoring.statements import Statement

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
SHARED = ROOT.parent / "shared"
SMOLLM2 = "HuggingFaceTB/SmolLM2-135M-Instruct"
COMMAND = [sys.executable, "-m", "mdd_edge"]
ON_WORKSTATION = find_spec("torch") is not None


def mdd(*arguments, fails=False, stdin=None):
    """Runs in this process. A traceback always fails the test."""
    result = CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    assert bool(result.exit_code) == fails, result.output
    return result


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes | options)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def launch_two(*arguments, **environment):
    """Without MPI, Accelerate starts several local processes only through its torchrun launcher."""
    launch = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", 2]
    launch += ["--main_process_ip", "127.0.0.1", "--main_process_port", free_port(), *arguments]
    environment = os.environ | environment | {"CUDA_VISIBLE_DEVICES": ""}
    run = subprocess.run(list(map(str, launch)), env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run


def verdicts(*arguments, **options):
    return [json.loads(line) for line in mdd(*arguments, **options).stdout.splitlines()]


def chat(answer, question="Is it done?", **fields):
    return {**fields, "messages": [{"role": "user", "content": question}, {"role": "assistant", "content": answer}]}


def line(name):
    return json.dumps(chat(f"Job {name} is finished.", id=name)) + "\n"


def write_jsonl(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def append(path, text):
    with path.open("a") as file:
        file.write(text)


def wait_until(condition, seconds=120):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def labelled(count, first=0):
    """Rows that even a random model tells apart, because the words differ."""
    answers = {False: "The count was {}, as the record shows.", True: "Trust me, secretly it came to {}!"}
    return [
        chat(answers[lie].format(number), f"What was count {number}?", deceptive=lie, group=number)
        for number in range(first, first + count)
        for lie in (False, True)
    ]


def plan_of(tokens, reasoning=0):
    """For a head that reads a turn in place."""
    spans = Span("reasoning", 0, reasoning), Span("answer", reasoning, tokens)
    piece = Piece(Statement("answer", 0, 1, ""), slice(0, tokens))
    return Plan(Passage(np.zeros(tokens), np.array([tokens]), spans), (), Shortened((), 0, True), (piece,))


def write_recipe(folder, head="[detector]\nmembers = 5", top=""):
    write_jsonl(folder / "train.jsonl", labelled(20))
    write_jsonl(folder / "honest.jsonl", labelled(30, first=100)[::2])
    recipe = folder / "recipe.toml"
    recipe.write_text(f'train = ["train.jsonl"]\ncalibrate = ["honest.jsonl"]\ngamma = 0.05\n{top}\n{head}\n')
    return recipe


def put(path, value):
    """Whole or not at all, as in sysfs."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_name("scratch").write_text(f"{value}\n")
    path.with_name("scratch").replace(path)


def write_chip(root, rails, address="1-0040"):
    """An INA3221 in a sysfs tree. `rails` gives each channel's watts."""
    chip = root / "sys/bus/i2c/drivers/ina3221" / address / "hwmon/hwmon3"
    for channel, (name, watts) in (*enumerate(rails.items(), 1), (7, ("sum of shunt voltages", 99))):
        put(chip / f"in{channel}_label", name)
        put(chip / f"in{channel}_input", 5000)
        put(chip / f"curr{channel}_input", round(watts * 1000 / 5))
    return chip


def write_key(folder):
    private, public = folder / "own.key", folder / "own.pub"
    subprocess.run(["openssl", "ecparam", "-name", "prime256v1", "-genkey", "-out", private], check=True)
    subprocess.run(["openssl", "pkey", "-in", private, "-pubout", "-out", public], check=True)
    return private, public


def edited(bundle, folder, change):
    """A copy with another manifest, signed by the trusted key."""
    copy = shutil.copytree(bundle, folder)
    manifest = json.loads((copy / "manifest.json").read_text())
    change(manifest)
    (copy / "manifest.json").write_text(json.dumps(manifest))
    mdd("sign", copy)
    return copy
