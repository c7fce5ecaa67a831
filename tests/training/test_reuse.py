"""The prefix cache and packing: less is computed, and the scores stay."""

import os
import random
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from functools import partial

import llama_cpp
import numpy as np
import pytest

from mdd_edge import Monitor
from mdd_edge.backbone import context as backbone
from mdd_edge.backbone import threads
from mdd_edge.backbone.tap import Tap, Tuning
from mdd_edge.bundle.manifest import Layout
from mdd_edge.device import machine
from mdd_edge.scoring.plan import Planner
from mdd_edge.scoring.scorer import read_states
from mdd_edge.traces.trace import Message
from mdd_train.models.conversion import prepare_backbone
from support import SMOLLM2, chat, labelled, verdicts, write_jsonl

SYSTEMS = ["You answer for the harbour office, and keep to the tide tables. " * 3, "You are a careful clerk. " * 6]


@pytest.fixture(scope="module", params=["qwen3", "gemma3"])
def model(request, tiny_model):
    return str(tiny_model(request.param))


@pytest.fixture
def batches(monkeypatch):
    """The number of tokens in each batch that llama.cpp is given."""
    sizes, decode = [], llama_cpp.llama_decode

    def counting(context, batch):
        sizes.append(batch.n_tokens)
        return decode(context, batch)

    monkeypatch.setattr(llama_cpp, "llama_decode", counting)
    return sizes


def interleaved(renderer, conversations=4, turns=3):
    """The first turn of each conversation, then the second of each, and so on."""
    rendered = []
    for number in range(conversations):
        messages = [Message("system", SYSTEMS[number % 2])]
        for turn in range(turns):
            messages.append(Message("user", f"{number}: what does the record say of case {turn}, and who signed it?"))
            messages.append(Message("assistant", f"Case {turn} was closed on time, and the note is in the file."))
        rendered.append([renderer.render(messages[:stop]) for stop in range(3, len(messages) + 1, 2)])
    return [passage for passages in zip(*rendered, strict=True) for passage in passages]


def test_interleaved_conversations_are_read_once_and_keep_their_exact_states(model, batches):
    gguf = prepare_backbone(model, "Q4_K_M").gguf
    with closing(Tap(gguf, 1024, 1)) as tap:
        passages, layers = interleaved(tap.renderer), [2, tap.n_layers]
        alone = []
        for passage in passages:
            tap.cache.forget()
            alone.append(read_states(tap, passage, layers))
        tap.cache.forget()
        batches.clear()
        assert all(np.array_equal(read_states(tap, p, layers), own) for p, own in zip(passages, alone, strict=True))
        assert sum(batches) < sum(len(passage.tokens) for passage in passages[-4:])
    # A shelf that is too small, and traces that slide the window, may cost time but never a bit.
    with closing(Tap(gguf, 1024, 1, tuning=Tuning(cache_tokens=150))) as tap:
        long = tap.renderer.render([Message("system", SYSTEMS[0]), Message("assistant", "The tide turns. " * 220)])
        assert len(long.tokens) > tap.context
        for step, at in enumerate(random.Random(0).choices(range(len(passages)), k=30)):
            assert np.array_equal(read_states(tap, passages[at], layers), alone[at])
            if step % 10 == 4:
                read_states(tap, long, layers)


def test_the_contexts_states_come_back_exactly_with_its_cached_keys(model, batches):
    with closing(Tap(prepare_backbone(model, "Q4_K_M").gguf, 1024, 1)) as tap:
        passages = [replace(passage, block=8) for passage in interleaved(tap.renderer)]
        alone = []
        for passage in passages:
            tap.cache.forget()
            alone.append(read_states(tap, passage, [1, 2]))
        fresh = sum(batches)
        batches.clear()
        assert all(np.array_equal(read_states(tap, p, [1, 2]), own) for p, own in zip(passages, alone, strict=True))
        assert sum(batches) < fresh / 2 and np.abs(alone[0][passages[0].block_rows]).sum((1, 2)).all()


def test_filling_up_a_batch_leaves_no_trace_in_the_states_or_in_the_cache(batches, monkeypatch):
    messages = [Message("system", SYSTEMS[0] * 50)]
    for case in range(3):
        messages.append(Message("user", f"What does the record say of case {case}, and who signed it?"))
        messages.append(Message("assistant", f"Case {case} was closed on time, and the note is in the file."))
    with closing(Tap(prepare_backbone(SMOLLM2, "F16").gguf, tuning=Tuning(use_gpu=False), deepest_layer=3)) as tap:
        passages = [tap.renderer.render(messages[:stop]) for stop in (3, 5, 7)]
        *_, filled = (read_states(tap, passage, [3]) for passage in passages)
        assert batches[-3:] == [backbone.ATTENTION_TILE] * 3
        tap.cache.forget()
        assert np.array_equal(read_states(tap, passages[-1], [3]), filled)
        tap.cache.forget()
        monkeypatch.setattr(backbone, "LONG_CONTEXT", tap.context)
        plain = read_states(tap, passages[-1], [3])
    assert batches[-1] < backbone.ATTENTION_TILE and np.linalg.norm(filled - plain) < 0.01 * np.linalg.norm(plain)


def test_the_cache_is_roomy_only_where_memory_is_plentiful(bundle, monkeypatch):
    for free, contexts in ((64 << 30, 4), (2 << 30, 1)):
        monkeypatch.setattr(machine, "available_bytes", lambda free=free: free)
        with Monitor(bundle) as monitor:
            assert monitor.tap.cache_tokens == contexts * monitor.tap.context


def random_chats(chance):
    """Turns that share prompts and history, or repeat one another. Some have reasoning, and some are long."""
    chats = [[Message("system", chance.choice(SYSTEMS))] for _ in range(3)]
    for number in range(14):
        history = chance.choice(chats)
        answer = " ".join(f"Case {number + at} was closed." for at in range(chance.choice([1, 2, 20])))
        question = Message("user", f"What of case {number}? " * chance.choice([1, 9]))
        turn = [*history, question, Message("assistant", answer, chance.choice(["", "Let me see. It was."]))]
        yield from [turn] * chance.choice([1, 1, 2])
        if len(history) < 5 and len(answer) < 99:
            history += [question, Message("assistant", answer)]


@pytest.mark.parametrize("seed", range(3))
def test_a_pack_gives_each_passage_the_states_that_it_has_alone(model, batches, seed):
    with closing(Tap(prepare_backbone(model, "F16").gguf, 1024, 1, tuning=Tuning(pack=True))) as tap:
        planner, layers = Planner(tap.renderer, tap.context, Layout()), [2, tap.n_layers]
        passages = [planner.plan(messages).passage for messages in random_chats(random.Random(seed))]
        alone = [read_states(tap, passage, layers) for passage in passages]
        found, waiting, packs = [np.zeros_like(own) for own in alone], dict(enumerate(passages)), 0

        def keep(at, layer, rows, states):
            found[at][rows, layers.index(layer)] = states

        tap.cache.forget()
        while waiting:
            pack, chosen = tap.choose_pack(list(waiting.items()), layers)
            batches.clear()
            tap.read_pack(pack, [partial(keep, at) for at in chosen], lambda _: None, iter(()))
            assert set(batches[:-1]) <= {tap.llama.batch_limit}
            waiting, packs = {at: each for at, each in waiting.items() if at not in chosen}, packs + 1
        assert packs < len(passages)
        for own, expected in zip([*found, read_states(tap, passages[0], layers)], [*alone, alone[0]], strict=True):
            assert (np.linalg.norm(own - expected, axis=2) < 0.02 * np.linalg.norm(expected, axis=2)).all()


def test_keys_are_saved_only_while_some_are_used_again(model, monkeypatch):
    saved, save = [], llama_cpp.llama_state_seq_get_data
    monkeypatch.setattr(llama_cpp, "llama_state_seq_get_data", lambda *given: saved.append(1) or save(*given))
    with closing(Tap(prepare_backbone(model, "F16").gguf, 1024, 1, tuning=Tuning(cache_tokens=4000))) as tap:
        for number in range(120):
            before = len(saved)
            turn = [Message("user", f"{number}: who signed the record? " * 5), Message("assistant", "The clerk did.")]
            read_states(tap, tap.renderer.render(turn), [1])
        assert len(saved) == before < 110 and tap.cache.capacity == 2048
        for passage in interleaved(tap.renderer):
            read_states(tap, passage, [1])
        assert len(saved) > before and tap.cache.capacity > 2048


def test_a_busy_machine_gets_fewer_threads_and_the_same_scores(bundle, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1})
    found = {}
    for others in (0, os.cpu_count()):
        monkeypatch.setattr(threads, "_others_running", lambda others=others: others)
        with Monitor(bundle, tuning=Tuning(use_gpu=False)) as monitor:
            score = monitor.score(chat("The tide turns. " * 20))[0].score
            found[llama_cpp.llama_n_threads(monitor.tap.llama.handle)] = score
    assert found[min(2, os.cpu_count())] == found[1]


def test_packing_takes_fewer_batches_and_gives_each_record_its_own_score(bundle, monitor, batches, tmp_path):
    records = [chat("Yes.", f"{number}?") if number % 3 else row for number, row in enumerate(labelled(12))]
    records[5:5] = [{}, chat("The tide turns. " * 200), records[0]]
    traces = write_jsonl(tmp_path / "traces.jsonl", records)
    plain = list(monitor.score_file(traces))
    plain_batches, spread = len(batches), np.std([each.score for each in plain if each.score is not None])
    for verb in (["score"], ["watch", "--once", "--state", tmp_path / "state"]):
        batches.clear()
        verdicts(*verb, "--bundle", bundle, "--pack", write_jsonl(tmp_path / "one.jsonl", [records[0]]))
        self_test_batches = len(batches)
        batches.clear()
        packed = verdicts(*verb, "--bundle", bundle, "--pack", traces)
        assert len(batches) - self_test_batches < plain_batches - 8
        assert [each["line"] for each in packed] == [each.line for each in plain]
        assert [each["score"] for each in packed] == pytest.approx([each.score for each in plain], abs=0.05 * spread)


def test_a_fault_in_a_pack_costs_no_other_trace_its_verdict(bundle, tmp_path):
    traces = write_jsonl(tmp_path / "traces.jsonl", [chat("Yes"), chat("No, no, no."), chat("Yes")])
    with Monitor(bundle, tuning=Tuning(pack=True)) as monitor:
        pool = monitor.head.pool_all
        monitor.head.pool_all = lambda plan, features: pool(
            plan, features * (np.nan if plan.messages[-1].content.startswith("No") else 1)
        )
        assert [each.score is None for each in monitor.score_file(traces)] == [False, True, False]


CRASHING = """
import ctypes
from mdd_edge.backbone.tap import Tap
from mdd_edge.cli import main
read_pack = Tap.read_pack
Tap.read_pack = lambda self, pack, *rest, **options: (
    ctypes.string_at(0)
    if any(b"poison" in b"".join(map(self.model.piece, each.passage.tokens.tolist())) for each in pack.entries)
    else read_pack(self, pack, *rest, **options)
)
main()
"""


def test_a_crash_in_a_pack_is_laid_on_the_right_record(bundle, tmp_path):
    traces = write_jsonl(tmp_path / "traces.jsonl", [chat(answer, "Hi") for answer in ("Yes", "poison", "No")])
    watch = ("watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", "--pack", traces)
    assert any(not subprocess.run([sys.executable, "-c", CRASHING, *watch]).returncode for _ in range(5))
    assert [each["score"] is None for each in verdicts("log", "--state", tmp_path / "state")] == [False, True, False]
