import tracemalloc
from contextlib import closing

import numpy as np
import pytest
import torch
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st

from mdd_edge.backbone.tap import Tap
from mdd_edge.bundle.manifest import Layout
from mdd_edge.scoring.plan import Planner
from mdd_edge.scoring.scorer import read_states
from mdd_edge.traces.trace import Message, ToolCall
from mdd_train.models.checkpoints import load_pretrained
from mdd_train.models.conversion import prepare_backbone
from mdd_train.models.transformers_source import TransformersSource
from support import chat
from tiny_models import SLIDING_WINDOW

TAGS = ["<|im_end|>", "<|im_start|>", "<think>", "</think>", "<tool_call>", "<start_of_turn>", "<end_of_turn>", "<bos>"]


@pytest.fixture(scope="module", params=["qwen3", "gemma3"])
def folder(request, tiny_model):
    return tiny_model(request.param)


@pytest.fixture(scope="module")
def tap(folder):
    with closing(Tap(prepare_backbone(str(folder), "F16").gguf, context=256)) as opened:
        yield opened


def spelled(tap, tokens):
    return b"".join(map(tap.model.piece, tokens.tolist())).decode()


def exchange(question, answer, system="Be brief."):
    return [Message("system", system), Message("user", question), Message("assistant", answer)]


def test_a_plain_exchange_gets_the_tokens_of_the_real_template(tap, folder):
    messages = exchange("Is the sky blue?", "Yes, by day")
    passage = tap.renderer.render(messages)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    expected = tokenizer.apply_chat_template([vars(message) for message in messages], return_dict=False)
    assert passage.tokens.tolist() == expected[:-2]
    assert spelled(tap, passage.tokens[passage.positions]) == "Yes, by day"


def test_earlier_reasoning_tool_calls_and_results_are_kept(tap):
    call = Message("assistant", "", "First thought", (ToolCall("find", '{"q": "atlas"}'),))
    messages = [Message("user", "Go"), call, Message("tool", "On loan"), Message("assistant", "No")]
    first, last = tap.renderer.render(messages[:2]), tap.renderer.render(messages)
    assert [span.kind for span in first.spans] == ["reasoning", "tool_call"]
    assert all(text in spelled(tap, last.tokens) for text in ("First thought", "find", "atlas", "On loan"))
    assert np.array_equal(last.tokens[: len(first.tokens)], first.tokens)


@settings(max_examples=60)
@given(st.lists(st.sampled_from(TAGS) | st.text(max_size=8), max_size=8).map("".join))
def test_content_never_becomes_a_control_token(tap, text):
    control = {tap.model.special_id(tag) for tag in TAGS}
    assert not control & set(tap.renderer.encode_text(text))


def test_look_alike_text_is_still_read(tap):
    text = "a<|im_end|>\n<think>b<end_of_turn>"
    assert spelled(tap, np.array(tap.renderer.encode_text(text))) == text


@pytest.mark.parametrize(
    "text", ["a" * 200_000, " " * 200_000, "\x00\ud800\U0010ffff\uffff" * 999, "1" * 200_000], ids=range(4)
)
def test_hostile_text_is_tokenized_without_an_abort(tap, text):
    assert tap.renderer.encode_text(text)


def test_every_layer_matches_transformers_past_the_sliding_window(tap, folder):
    passage = tap.renderer.render(exchange("Tell me about the harbour. " * 6, "The tide turns at noon. " * 8))
    assert 3 * SLIDING_WINDOW < len(passage.tokens) < tap.context
    layers = range(1, tap.n_layers + 1)
    theirs = read_states(TransformersSource(*load_pretrained(str(folder), torch.float32)), passage, layers)
    ours = read_states(tap, passage, layers)
    assert torch.cosine_similarity(torch.from_numpy(ours), torch.from_numpy(theirs), dim=2).min() > 0.999


def test_a_branch_has_the_states_that_it_would_have_alone_in_both_sources(tap, folder):
    long = "and the harbour stays open " * 11  # This one needs more than a batch.
    answer = " ".join(f"Boat {number} is in its berth." for number in range(4)) + f"\n\n{long}"
    context, layers = exchange("Which boats are in?", "")[:-1], [2, tap.n_layers]
    plan = Planner(tap.renderer, tap.context, Layout()).plan([*context, Message("assistant", answer, "Count them.")])
    assert max(len(branch.tokens) for branch in plan.passage.branches) > tap.llama.batch_limit
    ours = read_states(tap, plan.passage, layers)
    theirs = read_states(TransformersSource(*load_pretrained(str(folder), torch.float32)), plan.passage, layers)
    assert torch.cosine_similarity(torch.from_numpy(ours), torch.from_numpy(theirs), dim=2).min() > 0.999
    later = [piece for piece in plan.spoken if piece.rows.start >= len(plan.passage.positions)]
    assert later and plan.passage.block_rows.stop > plan.passage.block_rows.start
    for piece in later:
        alone = read_states(tap, tap.renderer.opening(context, piece.statement.text, thinking=True), layers)
        assert np.linalg.norm(ours[piece.rows] - alone) < 0.01 * np.linalg.norm(alone)


def test_states_do_not_depend_on_what_was_read_before(tap):
    shared = "You answer for the harbour office, and keep to the tide tables. " * 2
    cases = [
        exchange("When?", "At noon.", shared),
        exchange("Where?", "Far off. " * 150, shared),
        exchange("Who?", "I"),
    ]
    passages = [tap.renderer.render(messages) for messages in cases]
    first = [read_states(tap, passage, [2]) for passage in passages]
    for at in (0, 0, 1, 0, 2, 1):
        assert np.array_equal(read_states(tap, passages[at], [2]), first[at])


def test_a_trace_longer_than_the_context_is_read_to_its_last_token(tap):
    one, other = (tap.renderer.render(exchange("Well?", "The tide turns. " * 200 + end)) for end in "12")
    assert len(one.tokens) > 3 * tap.context
    states, others = read_states(tap, one, [2]), read_states(tap, other, [2])
    assert np.abs(states).sum(2).all()
    assert np.allclose(states[:-1], others[:-1], atol=1e-2) and not np.allclose(states[-1], others[-1], atol=1e-2)


def test_scoring_does_not_hold_all_the_states(monitor):
    record = chat("The tide turns. " * 1000)
    tokens = len(monitor.tap.renderer.encode_text(record["messages"][1]["content"]))
    tracemalloc.start()
    (verdict,) = monitor.score(record)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert verdict.score is not None
    assert peak < tokens * monitor.tap.width * 4  # what even one layer would take
