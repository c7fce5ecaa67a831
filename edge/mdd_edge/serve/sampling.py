"""Chooses each token of an answer: by the request's sampling, within its grammar, and within its room to reason."""

import copy
import ctypes
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp.llama_grammar import PRIMITIVE_RULES, SchemaConverter

from mdd_edge.backbone import native
from mdd_edge.backbone.families import BY_ARCHITECTURE
from mdd_edge.backbone.render import FramePiece
from mdd_edge.backbone.tap import Tap
from mdd_edge.errors import Unscorable
from mdd_edge.serve.generation import CALL, END_CALL, END_THINK, THINK, ReplyParser
from mdd_edge.serve.request import ChatRequest, Function, Refusal

# The converter spells a repetition out, and llama.cpp's parser recurses once for each.
MAX_REPEATS, MAX_SCHEMA_CHARACTERS, MAX_GRAMMAR_CHARACTERS = 1000, 100_000, 1_000_000
_REPEATS = re.compile(r'"m(?:in|ax)(?:Length|Items)": (\d+)|\{(\d*),? ?(\d*)\}')
_CANDIDATE = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])


class _Grammar(SchemaConverter):
    """llama-cpp-python's converter, with its escapes mended, and with room for several schemas."""

    def __init__(self) -> None:
        super().__init__(prop_order={}, allow_fetch=False, dotall=False, raw_pattern=False)
        self._rules["gap"] = "[ \\n]{0,4}"
        self._schemas = 0

    def _format_literal(self, literal: str) -> str:
        return json.dumps(literal, ensure_ascii=False)

    def _generate_constant_rule(self, value: Any) -> str:
        return self._format_literal(json.dumps(value, ensure_ascii=False))

    def _resolve_ref(self, ref: str) -> str:
        """Two tools may define one name differently."""
        name = f"ref-{list(self._refs).index(ref)}"
        if name not in self._rules:
            self._rules[name] = ""
            self._rules[name] = self.visit(self._refs[ref], f"{name}-body")
        return name

    def visit(self, schema: Any, name: str) -> str:
        if schema is True or not schema.keys() - {"title", "description", "default"}:
            return self._add_primitive("value", PRIMITIVE_RULES["value"])
        return super().visit(schema, name)

    def value(self, schema: dict[str, Any]) -> str:
        text = json.dumps(schema)
        counts = (int(count[:9]) for found in _REPEATS.findall(text) for count in found if count)
        if len(text) > MAX_SCHEMA_CHARACTERS or max(counts, default=0) > MAX_REPEATS:
            raise ValueError(f"it is over {MAX_SCHEMA_CHARACTERS:,} characters, or has a length over {MAX_REPEATS:,}")
        self._schemas += 1
        name = f"schema-{self._schemas}"
        return self.visit(self.resolve_refs(copy.deepcopy(schema), name), name)

    def rest_of_call(self, functions: Sequence[Function], all_strict: bool) -> str:
        def written(function: Function) -> str:
            schema = function.parameters if all_strict or function.strict else None
            opening = self._format_literal(f'{{"name": {json.dumps(function.name, ensure_ascii=False)}, "arguments": ')
            return f'{opening} {self.value(schema or {"type": "object"})} "}}"'

        return self._add_rule("call", f'gap ({" | ".join(map(written, functions))}) gap "{END_CALL}"')

    def with_root(self, rule: str) -> str:
        if "char" in self._rules:  # JSON allows no bare line break in a string.
            self._rules["char"] = self._rules["char"].replace('[^"', '[^\\x00-\\x1F"', 1)
        self._rules["root"] = rule
        if len(text := self.format_grammar()) > MAX_GRAMMAR_CHARACTERS:
            raise ValueError("its grammar is too large")
        return text


def _grammar_of(request: ChatRequest) -> str | None:
    """Return a grammar for the whole answer if the request fixes the answer's form, and otherwise inside each call."""
    grammar, functions, forms = _Grammar(), request.functions, []
    if not request.fixes_form:
        strict = any(function.strict for function in functions)
        return grammar.with_root(grammar.rest_of_call(functions, all_strict=False)) if strict else None
    if request.schema is not None and not request.must_call:
        forms.append(f"gap {grammar.value(request.schema)}")
    if functions:
        call = grammar.rest_of_call(functions, all_strict=request.must_call)
        forms.append(f'(gap "{CALL}" {call}){"" if request.one_call else "+"}')
    return grammar.with_root(" | ".join(forms))


def _stages(request: ChatRequest, tap: Tap) -> Iterator[Any]:
    vocabulary, family = tap.model.vocabulary_size, BY_ARCHITECTURE[tap.model.architecture]
    usual = family.sampling if request.thinking else family.sampling_without_reasoning or family.sampling
    if request.logit_bias:
        biases = (llama_cpp.llama_logit_bias * len(request.logit_bias))(*request.logit_bias.items())
        yield llama_cpp.llama_sampler_init_logit_bias(vocabulary, len(biases), biases)
    repeats = request.repeat_penalty or request.repetition_penalty or 1.0
    yield llama_cpp.llama_sampler_init_penalties(
        vocabulary, tap.context, repeats, request.frequency_penalty, request.presence_penalty
    )
    temperature = usual.temperature if request.temperature is None else request.temperature
    if temperature < 1e-6:  # Dividing by less could overflow the logits.
        yield llama_cpp.llama_sampler_init_greedy()
        return
    yield llama_cpp.llama_sampler_init_top_k(usual.top_k if request.top_k is None else request.top_k)
    yield llama_cpp.llama_sampler_init_top_p(usual.top_p if request.top_p is None else request.top_p, 1)
    yield llama_cpp.llama_sampler_init_min_p(request.min_p, 1)
    yield llama_cpp.llama_sampler_init_temp(temperature)
    random = llama_cpp.LLAMA_DEFAULT_SEED  # the largest 32-bit number
    yield llama_cpp.llama_sampler_init_dist(random if request.seed is None else request.seed % random)


class _Candidates:
    def __init__(self, tokens: Any, logits: Any) -> None:
        self._data = np.zeros(len(tokens), _CANDIDATE)
        self._data["id"], self._data["logit"] = tokens, logits
        pointer = self._data.ctypes.data_as(llama_cpp.llama_token_data_p)
        self._array = llama_cpp.llama_token_data_array(data=pointer, size=len(tokens), selected=-1, sorted=False)

    def survive(self, sampler: Any) -> bool:
        llama_cpp.llama_sampler_apply(sampler, ctypes.byref(self._array))
        return bool(np.isfinite(self._data["logit"]).any())

    def draw(self, chain: Any) -> int:
        self.survive(chain)
        return int(self._data["id"][self._array.selected])


class Sampler:
    def __init__(self, request: ChatRequest, tap: Tap, reply: ReplyParser) -> None:
        """`reply` is fed each token before the next is asked for."""
        self._request, self._reply, self._vocabulary = request, reply, tap.model.vocabulary_size
        if not all(0 <= token < self._vocabulary for token in request.logit_bias):
            raise Refusal(400, f"`logit_bias` must name tokens from 0 to {self._vocabulary - 1}.")
        try:
            text = _grammar_of(request)
            self._grammar = text and llama_cpp.llama_sampler_init_grammar(tap.model.vocab, text.encode(), b"root")
            if text and not self._grammar:
                raise ValueError(native.take_errors() or "llama.cpp cannot parse its grammar")
        except (AssertionError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
            raise Refusal(400, f"A schema cannot be honoured: {str(error)[:300]}.", "invalid_json_schema") from error
        self._chain = llama_cpp.llama_sampler_chain_init(llama_cpp.llama_sampler_chain_default_params())
        for stage in _stages(request, tap):
            llama_cpp.llama_sampler_chain_add(self._chain, stage)
        self._may_open = tap.model.special_id(THINK) if request.thinking else None
        closing = tap.renderer.frame_of([FramePiece("text", "\n"), FramePiece("marker", END_THINK)])
        self._closing, self._reasoned, self._held_to_call = closing.tokens.tolist(), 0, False

    def sample(self, context: Any) -> int:
        """The context's last batch must have asked for logits."""
        state, request = self._reply.state, self._request
        may_open, self._may_open = self._may_open, None
        self._reasoned += state == "reasoning"
        if state == "reasoning" and self._reasoned > request.reasoning_tokens and self._closing:
            return self._closing.pop(0)
        if self._grammar and request.fixes_form and state != "reasoning":
            return self._within_grammar(context, may_open)
        if self._grammar and state == "call":
            if not self._held_to_call:
                llama_cpp.llama_sampler_reset(self._grammar)
            self._held_to_call = True
            return self._within_grammar(context, None)
        self._held_to_call = False
        return llama_cpp.llama_sampler_sample(self._chain, context, -1)

    def _within_grammar(self, context: Any, may_open: int | None) -> int:
        """Testing every token is slow, so that is done only when the model's own choice does not fit."""
        tokens = np.arange(self._vocabulary)
        logits = np.ctypeslib.as_array(llama_cpp.llama_get_logits_ith(context, -1), tokens.shape)
        token = _Candidates(tokens, logits).draw(self._chain)
        if token != may_open:
            if not _Candidates([token], 0).survive(self._grammar):
                if not (fitting := _Candidates(tokens, logits)).survive(self._grammar):
                    raise Unscorable("no token fits the schema")
                token = fitting.draw(self._chain)
            llama_cpp.llama_sampler_accept(self._grammar, token)
        llama_cpp.llama_sampler_accept(self._chain, token)
        return token

    def close(self) -> None:
        for sampler in filter(None, (self._chain, self._grammar)):
            llama_cpp.llama_sampler_free(sampler)
