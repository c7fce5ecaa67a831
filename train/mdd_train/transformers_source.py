"""Hidden states from Transformers, behind the same interface as the llama.cpp tap."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import Any

import torch

from mdd_edge.backbone.capture import Sink
from mdd_edge.backbone.render import Passage, Renderer
from mdd_edge.errors import Unscorable


class PretrainedTokenizer:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._added: dict[str, int] = tokenizer.get_added_vocab()
        wants_bos = tokenizer.encode("a")[0] == tokenizer.bos_token_id
        self.bos: int | None = tokenizer.bos_token_id if wants_bos else None

    def encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True)

    def special_id(self, text: str) -> int | None:
        return self._added.get(text)


class _DeepEnough(Exception):
    """Raised from a hook, to skip the layers that nobody reads."""


class TransformersSource:
    def __init__(self, network: Any, tokenizer: Any) -> None:
        self.network, self.tokenizer = network, tokenizer
        self.decoder = network.get_decoder()
        self.renderer = Renderer(PretrainedTokenizer(tokenizer))
        self.n_layers: int = len(self.decoder.layers)
        self.width: int = self.decoder.config.hidden_size

    @torch.no_grad()
    def read(self, passage: Passage, layers: Sequence[int], sink: Sink) -> None:
        positions = passage.positions
        if not len(positions):
            raise Unscorable("the assistant's turn is empty")
        if len(passage.tokens) > self.decoder.config.max_position_embeddings:
            raise Unscorable("the trace is longer than the model's context; llama.cpp can read it in windows")

        def deliver(layer: int, output: torch.Tensor) -> None:
            states = output[0, positions].float()
            if not states.isfinite().all():
                raise Unscorable(f"the hidden states at layer {layer} are not finite")
            sink(layer, slice(0, len(positions)), states.cpu().numpy())
            if layer == max(layers):
                raise _DeepEnough

        with ExitStack() as hooks, suppress(_DeepEnough):
            for layer in layers:
                block = self.decoder.layers[layer - 1]
                hooks.enter_context(block.register_forward_hook(lambda _, __, out, at=layer: deliver(at, out)))
            tokens = torch.tensor(passage.tokens, dtype=torch.long, device=self.decoder.device)
            self.decoder(input_ids=tokens[None], use_cache=False)
