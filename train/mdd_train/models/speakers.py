"""A model that writes or judges, a batch at a time: in Transformers, or as a GGUF file in llama.cpp."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Protocol

import llama_cpp
import numpy as np
import torch
from torch import Tensor

from mdd_edge.backbone.context import MAX_BATCH, Context, Run
from mdd_edge.backbone.model import Model
from mdd_edge.backbone.render import Renderer
from mdd_edge.backbone.threads import default_threads
from mdd_edge.errors import MddError
from mdd_train.models.checkpoints import is_gguf
from mdd_train.models.transformers_source import TransformersSource, end_of_turn, load_model, logits_of, padded

# It yields the next logits [sequences, vocabulary]. It is sent the token of each row of those that goes on.
Writing = Generator[Tensor, dict[int, int], None]

MAX_SEQUENCES = 256  # llama.cpp allows no more.


class Speaker(Protocol):
    renderer: Renderer

    def text_of(self, tokens: Sequence[int]) -> str: ...

    def ends_turn(self, token: int) -> bool: ...

    def write(self, prompts: Sequence[list[int]], room: int) -> Writing:
        """No more than `room` tokens will follow any of the prompts."""

    def logits(self, prompts: Sequence[list[int]], choices: list[int]) -> np.ndarray:
        """[prompts, choices]: those of the token that would follow each prompt."""


class TransformersSpeaker:
    def __init__(self, source: TransformersSource) -> None:
        self._source, self.renderer = source, source.renderer
        self._stops = {end_of_turn(source), source.tokenizer.eos_token_id}

    def text_of(self, tokens: Sequence[int]) -> str:
        return self._source.tokenizer.decode(tokens)

    def ends_turn(self, token: int) -> bool:
        return token in self._stops

    @torch.no_grad()
    def write(self, prompts: Sequence[list[int]], room: int) -> Writing:
        inputs, cache = padded(self._source, prompts), None
        while True:
            output = self._source.decoder(**inputs, cache=cache, use_cache=True)
            written = yield logits_of(self._source, output.last_hidden_state[:, -1])
            cache, mask, going_on = output.cache, inputs["attention_mask"], list(written)
            if len(going_on) < len(mask):
                cache.batch_select_indices(mask.new_tensor(going_on))
            inputs = {
                "input_ids": mask.new_tensor(list(written.values()))[:, None],
                "attention_mask": torch.nn.functional.pad(mask[going_on], (0, 1), value=1),
                "position_ids": inputs["position_ids"][going_on, -1:] + 1,
            }

    @torch.no_grad()
    def logits(self, prompts: Sequence[list[int]], choices: list[int]) -> np.ndarray:
        states = self._source.decoder(**padded(self._source, prompts), use_cache=False).last_hidden_state[:, -1]
        return logits_of(self._source, states, choices).cpu().numpy()


def _in_common(one: Sequence[int], other: Sequence[int]) -> int:
    return next(
        (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), min(len(one), len(other))
    )


class GgufSpeaker:
    def __init__(self, model: Model, threads: int | None = None) -> None:
        if model.embeddings:
            raise ValueError("the model was loaded only to read")
        self._model, self._threads, self.renderer = model, threads or default_threads(), Renderer(model)

    def text_of(self, tokens: Sequence[int]) -> str:
        return b"".join(map(self._model.piece, tokens)).decode(errors="replace")

    def ends_turn(self, token: int) -> bool:
        return self._model.ends_turn(token)

    def write(self, prompts: Sequence[list[int]], room: int) -> Writing:
        """Each prompt shares the keys of its opening with the earlier one that is most like it."""
        if (longest := max(map(len, prompts)) + room) > self._model.trained_context:
            raise MddError(
                f"A text of {longest} tokens is too long for this model, which takes {self._model.trained_context}."
            )
        if len(prompts) > (most := min(MAX_SEQUENCES, self._model.sliding_window or MAX_SEQUENCES)):
            raise MddError(f"llama.cpp takes at most {most} texts at once. Use a smaller batch.")
        shared = [
            max(((_in_common(own[:-1], other), parent) for parent, other in enumerate(prompts[:at])), default=(0, 0))
            for at, own in enumerate(prompts)
        ]
        cells = sum(len(own) - length + room for own, (length, _) in zip(prompts, shared, strict=True))
        size = max(cells, 4 * MAX_BATCH)  # A smaller context would take smaller batches.
        with closing(Context(self._model, size, self._threads, len(prompts), all_states=False)) as context:
            for sequence, (own, (length, parent)) in enumerate(zip(prompts, shared, strict=True)):
                if length:
                    context.share(parent, sequence, length)
                for start in range(length, len(own) - 1, context.batch_limit):
                    context.decode(
                        [Run(np.array(own[:-1][start : start + context.batch_limit]), start, sequence)], "nothing"
                    )
            runs = [Run(np.array(own[-1:]), len(own) - 1, sequence) for sequence, own in enumerate(prompts)]
            while True:
                context.decode(runs, "logits")
                rows = (llama_cpp.llama_get_logits_ith(context.handle, row) for row in range(len(runs)))
                shape = (self._model.vocabulary_size,)
                written = yield torch.from_numpy(np.stack([np.ctypeslib.as_array(row, shape) for row in rows]))
                runs = [
                    Run(np.array([token]), runs[at].position + 1, runs[at].sequence) for at, token in written.items()
                ]

    def logits(self, prompts: Sequence[list[int]], choices: list[int]) -> np.ndarray:
        with closing(self.write(prompts, room=0)) as writing:
            return next(writing)[:, choices].numpy()


@contextmanager
def open_speaker(model: str, compact: bool | None = None, threads: int | None = None) -> Iterator[Speaker]:
    """`model` is a hub id, a folder or a GGUF file."""
    if is_gguf(model):
        with closing(Model(Path(model))) as opened:
            yield GgufSpeaker(opened, threads)
    else:
        yield TransformersSpeaker(load_model(model, compact))
