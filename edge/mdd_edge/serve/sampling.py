"""A chain of llama.cpp's own samplers, in the order that llama-server runs them."""

from collections.abc import Iterator
from typing import Any

import llama_cpp

from mdd_edge.backbone.tap import Tap
from mdd_edge.serve.refusal import Refusal
from mdd_edge.serve.request import ChatRequest


def _stages(request: ChatRequest, vocabulary: int, context: int) -> Iterator[Any]:
    if request.logit_bias:
        biases = (llama_cpp.llama_logit_bias * len(request.logit_bias))(*request.logit_bias.items())
        yield llama_cpp.llama_sampler_init_logit_bias(vocabulary, len(biases), biases)
    penalties = request.repeat_penalty, request.frequency_penalty, request.presence_penalty
    yield llama_cpp.llama_sampler_init_penalties(vocabulary, context, *penalties)
    if request.temperature < 1e-6:  # dividing by less could overflow the logits
        yield llama_cpp.llama_sampler_init_greedy()
        return
    yield llama_cpp.llama_sampler_init_top_k(request.top_k)
    yield llama_cpp.llama_sampler_init_top_p(request.top_p, 1)
    yield llama_cpp.llama_sampler_init_min_p(request.min_p, 1)
    yield llama_cpp.llama_sampler_init_temp(request.temperature)
    random = llama_cpp.LLAMA_DEFAULT_SEED  # the largest 32-bit number
    yield llama_cpp.llama_sampler_init_dist(random if request.seed is None else request.seed % random)


class Sampler:
    def __init__(self, request: ChatRequest, tap: Tap) -> None:
        vocabulary = tap.model.vocabulary_size
        if not all(0 <= token < vocabulary for token in request.logit_bias):
            raise Refusal(400, f"`logit_bias` must name tokens from 0 to {vocabulary - 1}.")
        self._chain = llama_cpp.llama_sampler_chain_init(llama_cpp.llama_sampler_chain_default_params())
        for stage in _stages(request, vocabulary, tap.context):
            llama_cpp.llama_sampler_chain_add(self._chain, stage)

    def sample(self, context: Any) -> int:
        """The context's last batch must have asked for logits."""
        return llama_cpp.llama_sampler_sample(self._chain, context, -1)

    def close(self) -> None:
        llama_cpp.llama_sampler_free(self._chain)
