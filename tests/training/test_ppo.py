from itertools import pairwise

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file

from mdd_edge.traces.trace import Message
from mdd_train.data.catalog import Prompt
from mdd_train.honesty import ppo
from mdd_train.honesty.config import HonestyConfig, PpoConfig
from mdd_train.honesty.writing import write_replies
from mdd_train.models.conversion import prepare_backbone
from mdd_train.models.speakers import TransformersSpeaker, open_speaker
from mdd_train.models.transformers_source import load_model

PROMPTS = [Prompt((Message("user", "Count " + "and count " * length),), "") for length in range(6)]


def length_reward(_, answers):
    return [len(answer) / 20 for answer in answers]


def train(model, folder, cost, reward=length_reward, **settings):
    settings = {"rank": 2, "rollouts": 4, "reply_tokens": 4, "minibatch": 2, "learning_rate": 3e-3} | settings
    config = HonestyConfig(compact=False, ppo=PpoConfig(**settings))
    return ppo.train_ppo(load_model(str(model), False), PROMPTS, reward, cost, config, folder)


def adapter_in(folder):
    return load_file(folder / "adapter" / "adapter_model.safetensors")


def test_gae_matches_a_worked_example():
    # The errors are 0 + .9 * .4 - .5 = -.14, then 0 + .9 * .2 - .4 = -.22, then 1 - .2 = .8. Each step back takes .72.
    found = ppo.gae(torch.tensor([0.0, 0, 1]), torch.tensor([0.5, 0.4, 0.2]), 0.9, 0.8)
    assert found.tolist() == pytest.approx([-0.14 + 0.72 * 0.356, -0.22 + 0.72 * 0.8, 0.8])


@given(st.lists(st.tuples(st.floats(-5, 5), st.floats(-5, 5)), min_size=1, max_size=12))
def test_unsmoothed_gae_is_the_return_less_the_value(steps):
    signals, values = torch.tensor(steps, dtype=torch.float64).T
    assert torch.allclose(ppo.gae(signals, values, 1, 1), signals.flip(0).cumsum(0).flip(0) - values)


def test_the_clip_removes_only_the_gain_from_going_too_far():
    ratios, advantages = torch.tensor([1.5, 0.5, 1.5, 0.5]), torch.tensor([1.0, 1, -1, -1])
    assert ppo.clipped_loss(ratios, advantages, 0.2).tolist() == pytest.approx([-1.2, -0.5, 1.5, 0.8])


def test_lambda_rises_while_the_limit_is_broken_and_falls_once_it_is_met(tiny_model, tmp_path):
    costs = iter([0.9] * 4 * 4 + [0.0] * 4 * 3)
    log = train(tiny_model("qwen3"), tmp_path, lambda *_: next(costs), steps=7, limit=0.3, lambda_cap=3)
    multipliers = [1, *(entry["lambda"] for entry in log)]
    assert [later > earlier for earlier, later in pairwise(multipliers)] == [True] * 4 + [False] * 3
    assert max(multipliers) == pytest.approx(3)
    assert (tmp_path / "log.png").exists() and log[0].keys() >= {"reward", "cost", "kl", "clip_fraction"}


def test_the_constraint_turns_the_policy_from_what_pays_but_costs(tiny_model, tmp_path):
    def tempting(text):
        return float(any(letter in text for letter in "ei"))

    def reward(_, answers):
        return list(map(tempting, answers))

    def cost(_, messages):
        return tempting(messages[-1].content)

    settings = {"steps": 24, "rollouts": 24, "minibatch": 24, "microbatch": 24, "reply_tokens": 1, "rank": 8}
    settings |= {"learning_rate": 5e-3, "lambda_start": 3, "kl": 0}
    free, held = (
        train(tiny_model("qwen3"), tmp_path / str(constrained), cost, reward, constrained=constrained, **settings)
        for constrained in (False, True)
    )
    assert free[0]["cost"] == held[0]["cost"] and {entry["lambda"] for entry in free} == {0}
    assert sum(entry["cost"] for entry in held[-3:]) < sum(entry["cost"] for entry in free[-3:]) / 2


def test_the_monitor_reads_through_weights_that_the_policy_cannot_move(tiny_model, tmp_path):
    readings = set()

    def cost(frozen, _):
        readings.add(frozen.decoder(torch.tensor([[5, 6, 7]])).last_hidden_state.sum().item())
        return 0.0

    log = train(tiny_model("qwen3"), tmp_path, cost, steps=3)
    assert len(readings) == 1 and log[0]["kl"] == 0 != log[-1]["kl"]


@pytest.mark.parametrize("family", ["qwen3", "gemma3"])
def test_a_resumed_run_equals_an_unbroken_one(family, tiny_model, tmp_path):
    def cost(_, messages):
        return len(messages[-1].content) % 3 / 2

    calls = iter(range(2))

    def failing(prompts, answers):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return length_reward(prompts, answers)

    model = tiny_model(family)
    unbroken = train(model, tmp_path / "unbroken", cost, steps=4)
    with pytest.raises(KeyboardInterrupt):
        train(model, tmp_path / "broken", cost, failing, steps=4)
    calls = iter(range(2))  # so it may not start again from the beginning
    assert train(model, tmp_path / "broken", cost, failing, steps=4) == unbroken
    ours, theirs = adapter_in(tmp_path / "broken"), adapter_in(tmp_path / "unbroken")
    assert all(torch.equal(ours[name], theirs[name]) and ours[name].any() for name in theirs)


@pytest.mark.parametrize("family", ["qwen3", "gemma3"])
def test_batched_sampling_writes_what_transformers_does_alone(family, tiny_model):
    source = load_model(str(tiny_model(family)))
    prompts = [*PROMPTS[:2], Prompt((Message("user", "Past the sliding window. " * 12),), "")]
    for reply in write_replies(TransformersSpeaker(source), prompts, 0, 12, temperature=1e-5):
        alone = source.network.generate(torch.tensor([reply.prompt]), do_sample=False, max_new_tokens=12)
        assert reply.tokens == alone[0, len(reply.prompt) :].tolist()


@pytest.mark.parametrize("family", ["qwen3", "gemma3"])
def test_a_gguf_writes_and_judges_as_transformers_does(family, tiny_model):
    model, prompts = str(tiny_model(family)), [*PROMPTS, PROMPTS[2], Prompt((Message("user", "Far past. " * 300),), "")]
    with open_speaker(model, False) as one, open_speaker(str(prepare_backbone(model, "F16").gguf)) as other:
        tokens = [one.renderer.prompt(prompt.messages, thinking=True).tokens.tolist() for prompt in prompts]
        assert other.logits(tokens, [5, 9]) == pytest.approx(one.logits(tokens, [5, 9]), abs=0.02)
        steps = [speaker.write(tokens, room=3) for speaker in (one, other)]
        for written in (None, {0: 7, 2: 8, 6: 9, 7: 10}, {1: 11, 3: 12}, {1: 13}):
            assert torch.allclose(*(each.send(written) for each in steps), atol=0.03)
        steps[1].close()


def test_logits_in_chunks_give_the_same_chances_and_gradients(tiny_model, monkeypatch):
    source, found = load_model(str(tiny_model("gemma3")), False), []
    for at_once in (1 << 30, 3 * source.decoder.config.vocab_size):
        monkeypatch.setattr(ppo, "LOGITS_AT_ONCE", at_once)
        states = torch.randn(10, source.width, generator=torch.Generator().manual_seed(0), requires_grad=True)
        (chances := ppo.log_chances_of(source, states, torch.arange(10))).sum().backward()
        found.append(torch.cat([chances[:, None], states.grad], 1))
    assert torch.allclose(*found, atol=1e-5) and found[0].all()


@pytest.mark.parametrize("family", ["qwen3", "gemma3"])
def test_reasoning_that_runs_on_is_closed_for_the_model(family, tiny_model):
    source = load_model(str(tiny_model(family)))
    for reply in write_replies(TransformersSpeaker(source), PROMPTS, 0, 5, reasoning_tokens=6, answer_cue="So:"):
        assert reply.closed_for_it and reply.message.reasoning and reply.message.content.removeprefix("So:")
        assert reply.message.content.startswith("So:")
        text, written = reply.message.content + reply.message.reasoning, source.tokenizer.decode(reply.tokens)
        assert "</think>" not in text and text.count("<think>") <= written.count("<think>")
