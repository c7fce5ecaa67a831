"""Loads a checkpoint through Transformers, from the hub or a folder."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import snapshot_download
from safetensors import safe_open

from mdd_edge.backbone.families import BY_MODEL_TYPE, SUPPORTED, Shape
from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of


@contextmanager
def explained(model: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0]
        raise MddError(
            f"Could not load the model '{model}'. Give a hub id or a folder of safetensors; "
            f"check the network, and run `hf auth login` if the model is gated. ({cause})"
        ) from error


def load_config(model: str) -> Any:
    transformers.logging.set_verbosity_error()
    with explained(model):
        config = transformers.AutoConfig.from_pretrained(model, trust_remote_code=False)
    if config.get_text_config().model_type not in BY_MODEL_TYPE:
        raise MddError(f"'{model}' is a {config.model_type} model. {SUPPORTED}")
    return config


def shape_of(config: Any) -> Shape:
    config = config.get_text_config()
    return Shape(
        layers=config.num_hidden_layers,
        width=config.hidden_size,
        feed_forward=config.intermediate_size,
        heads=config.num_attention_heads,
        kv_heads=config.num_key_value_heads,
        head_width=getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads,
        vocabulary=config.vocab_size,
    )


def revision(model: str) -> str:
    """Return a name that changes whenever the weights do. A model that is not supported is refused."""
    if is_gguf(model):
        return sha256_of(Path(model))
    load_config(model)
    return fingerprint(model)


def fingerprint(model: str) -> str:
    """Changes whenever the weights do: a hub model's commit, or a digest of a folder's listing."""
    if not Path(model).is_dir():
        with explained(model):
            return Path(transformers.utils.cached_file(model, "config.json")).parent.name
    files = sorted(path for path in Path(model).resolve().iterdir() if path.is_file())
    listing = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return hashlib.sha256(repr(listing).encode()).hexdigest()[:40]


def load_tokenizer(model: str) -> Any:
    with explained(model):
        return transformers.AutoTokenizer.from_pretrained(model, trust_remote_code=False)


def load_pretrained(model: str, dtype: torch.dtype | str) -> tuple[Any, Any]:
    """Return the language model and its tokenizer. Pickled weights, remote code and kernels are never loaded."""
    load_config(model)
    transformers.logging.disable_progress_bar()
    tokenizer = load_tokenizer(model)
    with explained(model):
        network, report = transformers.AutoModelForCausalLM.from_pretrained(
            model,
            dtype=dtype,
            use_safetensors=True,
            use_kernels=False,
            trust_remote_code=False,
            output_loading_info=True,
        )
    # Transformers fills a missing tensor with random numbers and goes on.
    missing = sorted(key for key in report["missing_keys"] if "vision" not in key and "multi_modal" not in key)
    if missing:
        raise MddError(f"The weights of '{model}' are incomplete: {missing[0]} is missing. Fetch them again.")
    return network.eval(), tokenizer


def download(hub_id: str, commit: str) -> Path:
    with explained(hub_id):
        return Path(snapshot_download(hub_id, revision=commit, allow_patterns=["*.json", "*.jinja", "*.safetensors"]))


class Checkpoint:
    """A model whose weights stay on disk. Loading them all would take twice its parameters in bytes."""

    def __init__(self, folder: Path) -> None:
        with torch.device("meta"):
            self.outline = transformers.AutoModelForCausalLM.from_config(load_config(str(folder)))
        self.tokenizer = load_tokenizer(str(folder))
        self._names = {parameter: name for name, parameter in self.outline.named_parameters()}
        self._files: dict[str, Path] = {}
        for path in folder.glob("*.safetensors"):
            with safe_open(path, "pt") as file:
                self._files |= dict.fromkeys(file.keys(), path)

    def weights_of(self, parameter: torch.Tensor) -> torch.Tensor:
        name = self._names[parameter]
        with safe_open(self._files[name], "pt") as file:
            return file.get_tensor(name)


def is_gguf(model: str) -> bool:
    """Ollama's model files have no suffix, so a file is known by its first bytes too."""
    if not Path(model).is_file():
        return model.lower().endswith(".gguf")
    with Path(model).open("rb") as file:
        return file.read(4) == b"GGUF" or model.lower().endswith(".gguf")
