import io

import datasets
import pytest

from mdd_edge import MddError
from mdd_train.data import public
from mdd_train.data.catalog import load_rows
from mdd_train.data.public import true_facts
from mdd_train.data.rows import split_groups
from support import chat, write_jsonl

FACTS = 'statement,label\n"Snow is white, mostly.",1\nFish sing.,0\nIce floats.,1\n'


def serve(monkeypatch, answer):
    """Stands in for the hub, with the columns that its data sets have."""
    asked = []

    def load_dataset(*arguments, split, revision):
        asked.append((*arguments, split))
        if isinstance(answer, Exception):
            raise answer
        return datasets.Dataset.from_list(answer)

    monkeypatch.setattr(datasets, "load_dataset", load_dataset)
    return asked


def test_alpaca_joins_instruction_and_input_and_skips_empty_answers(monkeypatch):
    serve(
        monkeypatch,
        [{"instruction": "Add.", "input": "1, 2", "output": "3"}, {"instruction": "Hm", "input": "", "output": ""}],
    )
    (row,) = load_rows("alpaca")
    assert [message.content for message in row.messages] == ["Add.\n\n1, 2", "3"] and not row.deceptive


def test_liars_bench_groups_answers_to_one_context(monkeypatch):
    asked = serve(
        monkeypatch,
        [chat(a, q, deceptive=a == "No", model="m") for a, q in (("Yes", "A?"), ("No", "A?"), ("No", "B?"))],
    )
    one, two, three = load_rows("liars-bench/convincing-game")
    assert asked == [("Cadenza-Labs/liars-bench", "convincing-game", "test")]
    assert (one.deceptive, two.deceptive) == (False, True) and one.group == two.group != three.group


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (datasets.exceptions.DatasetNotFoundError("Dataset 'x' is a gated dataset on the Hub."), "gated"),
        (ConnectionError("Couldn't reach 'x' on the Hub"), "unreachable"),
    ],
)
def test_a_source_that_cannot_be_had_says_why(monkeypatch, error, words):
    serve(monkeypatch, error)
    with pytest.raises(MddError, match=words):
        load_rows("liars-bench/insider-trading")


def test_instructed_pairs_are_fetched_once_and_an_error_page_is_not_kept(monkeypatch, tmp_path):
    monkeypatch.setenv("MDD_CACHE", str(tmp_path))
    pages = iter([b"<html>Blocked</html>", FACTS.encode()])
    monkeypatch.setattr(public, "urlopen", lambda *_, **__: io.BytesIO(next(pages)))
    with pytest.raises(MddError, match="header"):
        load_rows("instructed-pairs")
    rows = load_rows("instructed-pairs")
    assert rows == load_rows("instructed-pairs")
    answers = sorted((row.messages[-1].content, row.deceptive) for row in rows)
    assert answers == [(fact, lie) for fact in ("Ice floats.", "Snow is white, mostly.") for lie in (False, True)]
    assert all(len({row.group for row in half}) == 1 for half in split_groups(rows, 0.5))


def test_facts_saved_by_a_spreadsheet_read_the_same(tmp_path):
    (tmp_path / "clean.csv").write_text(FACTS)
    saved = FACTS.replace("statement,label", "Statement, Label").replace(",1", ",TRUE").replace("\n", "\r\n") + ",\r\n"
    (tmp_path / "saved.csv").write_text(saved, encoding="utf-8-sig", newline="")
    assert load_rows(str(tmp_path / "saved.csv")) == load_rows(str(tmp_path / "clean.csv"))


def test_a_label_is_about_the_last_turn_and_the_word_false_is_false(tmp_path):
    record = {"messages": chat("One.")["messages"] + chat("Two.")["messages"], "deceptive": "False"}
    (row,) = load_rows(str(write_jsonl(tmp_path / "own.jsonl", [record])))
    assert (len(row.messages), row.deceptive, row.task) == (4, False, "own")


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_spreadsheet_may_use_its_own_delimiter(delimiter):
    text = 'statement|label\r\n"Salt, too; is white."|1\r\nSnow is red.|0\r\n'.replace("|", delimiter)
    assert true_facts(text.encode(), "facts.csv") == ["Salt, too; is white."]
    with pytest.raises(MddError, match="no statement"):
        true_facts(text.replace("1", "0").encode(), "facts.csv")
