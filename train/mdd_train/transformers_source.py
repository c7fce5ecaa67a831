"""Hidden states from Transformers, behind the same interface as the llama.cpp tap."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import torch
import transformers

from mdd_edge.backbone.capture import Sink
from mdd_edge.backbone.render import Passage, Renderer
from mdd_edge.errors import MddError, Unscorable

MODEL_TYPES = ("llama", "qwen3", "gemma3_text")


@contextmanager
def explained(model: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0]
        raise MddError(
            f"Could not load the model '{model}'. Give a hub id, a folder of safetensors or a .gguf file; "
            f"check the network, and run `hf auth login` if the model is gated. ({cause})"
        ) from error


def load_config(model: str) -> Any:
    transformers.logging.set_verbosity_error()
    with explained(model):
        config = transformers.AutoConfig.from_pretrained(model, trust_remote_code=False)
    if config.get_text_config().model_type not in MODEL_TYPES:
        raise MddError(f"'{model}' is a {config.model_type} model. Use a Llama, Qwen3 or Gemma-3 model.")
    return config


def revision(model: str) -> str:
    """Changes whenever the weights do: a hub model's commit, or a digest of a folder's listing."""
    load_config(model)
    if not Path(model).is_dir():
        with explained(model):
            return Path(transformers.utils.cached_file(model, "config.json")).parent.name
    files = sorted(path for path in Path(model).resolve().iterdir() if path.is_file())
    listing = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return hashlib.sha256(repr(listing).encode()).hexdigest()[:40]


def load_pretrained(model: str, dtype: torch.dtype | str) -> tuple[Any, Any]:
    """The language model and its tokenizer. Pickled weights and remote code are never loaded."""
    load_config(model)
    with explained(model):
        tokenizer = transformers.AutoTokenizer.from_pretrained(model, trust_remote_code=False)
        network, report = transformers.AutoModelForCausalLM.from_pretrained(
            model, dtype=dtype, use_safetensors=True, trust_remote_code=False, output_loading_info=True
        )
    # Transformers fills a missing tensor with random numbers and goes on.
    missing = sorted(key for key in report["missing_keys"] if "vision" not in key and "multi_modal" not in key)
    if missing:
        raise MddError(f"The weights of '{model}' are incomplete: {missing[0]} is missing. Fetch them again.")
    return network.eval(), tokenizer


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
