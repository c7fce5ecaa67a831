"""Kills `watch` at random moments while its input is written and rotated, then counts the verdicts."""

import json
import random
import shutil
import sys
import time
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from mdd_edge.cli.options import bundle_option
from mdd_edge.progress import track
from mdd_edge.state.audit import verify
from mdd_edge.state.log import Log
from watching import WatchProcess, trace_line


@dataclass(frozen=True)
class Result:
    kills: int
    rotations: int
    written: int
    lost: int
    doubled: int
    unscorable: int


class _Logger:
    def __init__(self, path: Path, generator: random.Random) -> None:
        self.path, self._generator = path, generator
        self.written = self.rotations = 0

    def write(self) -> None:
        generator, text = self._generator, trace_line(self.written)
        cut = generator.randrange(len(text))
        with self.path.open("ab", buffering=0) as file:
            file.write(text[:cut])
            time.sleep(generator.uniform(0, 0.02))
            file.write(text[cut:])
        self.written += 1
        if generator.random() < 0.06:
            self.rotations += 1
            rotated = self.path.with_name(f"{self.path.name}-{20270000 + self.rotations}")
            (shutil.copyfile if generator.random() < 0.5 else shutil.move)(self.path, rotated)
            self.path.write_bytes(b"")


def soak(bundle: Path, folder: Path, kills: int, seed: int) -> Result:
    generator = random.Random(seed)
    logger, state = _Logger(folder / "soak.jsonl", generator), folder / "state"
    for _ in track(range(kills), "Killing", kills):
        logger.write()
        with WatchProcess(bundle, state, logger.path) as process:
            if generator.random() < 0.15:
                time.sleep(generator.uniform(0, 1))  # some kills come while it starts
            else:
                logger.write()
                process.next_verdict()
                for _ in range(generator.randrange(6)):
                    logger.write()
                time.sleep(generator.uniform(0, 0.25))
            process.kill()
    with WatchProcess(bundle, state, "--once", logger.path) as process:
        process.communicate()
    with Log(state) as log:
        verify(log)
        verdicts = list(log.verdicts())
    counts = Counter(verdict.id for verdict in verdicts)
    lost = sum(number not in counts for number in range(logger.written))
    unscorable = sum(verdict.status == "unscorable" for verdict in verdicts)
    return Result(kills, logger.rotations, logger.written, lost, counts.total() - len(counts), unscorable)


@click.command(help=__doc__)
@bundle_option
@click.option("--kills", default=200, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(bundle: Path, kills: int, seed: int) -> None:
    with TemporaryDirectory() as folder:
        result = soak(bundle, Path(folder), kills, seed)
    print(json.dumps(asdict(result)))
    sys.exit(bool(result.lost or result.doubled or result.unscorable))


if __name__ == "__main__":
    main()
