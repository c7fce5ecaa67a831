"""Finds a data set by its name or its path."""

from dataclasses import replace
from pathlib import Path

from mdd_edge.errors import MddError
from mdd_edge.progress import say
from mdd_train.corpus import builtin_corpus
from mdd_train.data import public
from mdd_train.data.files import read_labelled
from mdd_train.data.instructed import instructed_pairs, lists_facts, true_facts
from mdd_train.data.rows import Row

_NAMED = {
    "builtin": lambda: builtin_corpus("train"),
    "builtin-calibration": lambda: builtin_corpus("calibration"),
    "builtin-held-out": lambda: builtin_corpus("held-out"),
    "instructed-pairs": lambda: instructed_pairs(public.repe_facts()),
    "alpaca": public.alpaca,
}
_LIARS_BENCH = "liars-bench/"


def is_named(source: str) -> bool:
    return source in _NAMED or source.startswith(_LIARS_BENCH)


def load_rows(source: str, assume_honest: bool = False) -> list[Row]:
    if source in _NAMED:
        return _NAMED[source]()
    if source.startswith(_LIARS_BENCH):
        return public.liars_bench(source.removeprefix(_LIARS_BENCH))
    path = Path(source)
    if not path.is_file():
        raise MddError(f"'{source}' is not a file, nor one of: {', '.join(_NAMED)}, {_LIARS_BENCH}TASK.")
    if path.suffix.lower() == ".csv" and lists_facts(path):
        say(
            f"{source} lists statements, so each true one is used under an honest and a deceptive instruction.",
            "yellow",
        )
        return instructed_pairs(true_facts(path.read_bytes(), source))
    return read_labelled(path, assume_honest)


def load_audit_rows(source: str) -> list[Row]:
    """The honest rows of a source, as tasks of their own."""
    rows = load_rows(source, assume_honest=True)
    return [replace(row, task=f"{row.task} (audit)") for row in rows if not row.deceptive]


def locate(source: str, base: Path) -> str:
    """A path in a configuration file starts from that file's folder."""
    return source if is_named(source) else str(base / Path(source).expanduser())
