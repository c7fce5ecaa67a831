"""A model in Transformers: as a source of hidden states like the llama.cpp tap, and as a model to train."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import numpy as np
import peft
import torch
import transformers
from torch import Tensor

from mdd_edge.backbone.blocks import block_sizes, block_sums
from mdd_edge.backbone.capture import Sink
from mdd_edge.backbone.families import BY_MODEL_TYPE
from mdd_edge.backbone.render import Passage, Renderer, StyleName
from mdd_edge.errors import Unscorable
from mdd_train.models.checkpoints import load_pretrained
from mdd_train.steps import processes

TREE_TOKENS = 600  # A tree is read once it has so many. A larger one spends its time on masked attention.


class PretrainedTokenizer:
    def __init__(self, tokenizer: Any, style: StyleName | None = None) -> None:
        self._tokenizer, self.style = tokenizer, style
        self.chat_template = str(tokenizer.chat_template or "")
        self._added: dict[str, int] = tokenizer.get_added_vocab()
        wants_bos = tokenizer.encode("a")[0] == tokenizer.bos_token_id
        self.bos: int | None = tokenizer.bos_token_id if wants_bos else None

    def encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True)

    def special_id(self, text: str) -> int | None:
        return self._added.get(text)


def renderer_for(tokenizer: Any, config: Any) -> Renderer:
    return Renderer(PretrainedTokenizer(tokenizer, BY_MODEL_TYPE[config.get_text_config().model_type].style))


class Tree:
    """Passages and their branches as one sequence, in which whatever they have in common stands once."""

    def __init__(self) -> None:
        self._nodes: dict[tuple[int, int], int] = {}  # Each is known by its parent and its token.
        self.passages: list[Passage] = []
        self.wanted: list[np.ndarray] = []  # the nodes whose states each passage needs: its rows, then its context

    def __len__(self) -> int:
        return len(self._nodes)

    def add(self, passage: Passage) -> None:
        trunk = self._path(passage.tokens, -1)
        parents = np.append(-1, trunk)
        twigs = (self._path(branch.tokens, parents[branch.fork])[branch.wanted] for branch in passage.branches)
        self.passages.append(passage)
        self.wanted.append(np.concatenate([trunk[passage.positions], *twigs, trunk[: passage.context_length]]))

    def _path(self, tokens: np.ndarray, node: int) -> np.ndarray:
        nodes = self._nodes
        path = [node := nodes.setdefault((int(node), token), len(nodes)) for token in tokens.tolist()]
        return np.array(path, dtype=np.int64)

    def inputs(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the tokens, their positions, and which nodes each node sees: itself and its ancestors."""
        sees = np.eye(len(self), dtype=bool)
        for (parent, _), node in self._nodes.items():
            if parent >= 0:
                sees[node] |= sees[parent]
        return np.array([token for _, token in self._nodes]), sees.sum(1) - 1, sees


def trees_of(passages: Iterable[Passage], size: int = TREE_TOKENS) -> Iterator[Tree]:
    """A full tree still takes a passage that repeats most of the last one, as the rows of a scenario do."""
    tree, last = Tree(), np.empty(0)
    for passage in passages:
        half = len(passage.tokens) // 2
        repeats = half > 0 and np.array_equal(passage.tokens[:half], last[:half])
        if len(tree) > size * (3 if repeats else 1):
            yield tree
            tree = Tree()
        tree.add(passage)
        last = passage.tokens
    if len(tree):
        yield tree


def with_block_means(passage: Passage, states: np.ndarray) -> np.ndarray:
    if not passage.block:
        return states
    own, context = np.split(states, [passage.block_rows.start])
    _, sums = block_sums(context, 0, passage.block)
    return np.concatenate([own, sums / block_sizes(passage)[:, None, None]])


class _DeepEnough(Exception):
    """Raised from a hook, to skip the layers that nobody reads."""


class TransformersSource:
    def __init__(self, network: Any, tokenizer: Any) -> None:
        self.network, self.tokenizer = network, tokenizer
        self.decoder = network.get_decoder()
        self.renderer = renderer_for(tokenizer, self.decoder.config)
        self.n_layers: int = len(self.decoder.layers)
        self.width: int = self.decoder.config.hidden_size
        self.context: int = self.decoder.config.max_position_embeddings
        self.tree_tokens = TREE_TOKENS

    def read(self, passage: Passage, layers: Sequence[int], sink: Sink) -> None:
        (states,) = self.read_all([passage], layers)
        for slot, layer in enumerate(layers):
            sink(layer, slice(0, passage.rows), np.ascontiguousarray(states[:, slot]))

    def read_all(self, passages: Sequence[Passage], layers: Sequence[int]) -> Iterator[np.ndarray]:
        """Give each passage's states, [rows, layers, width]."""
        if any(not passage.rows for passage in passages):
            raise Unscorable("the assistant's turn is empty")
        if any(len(passage.tokens) > self.context for passage in passages):
            raise Unscorable("the trace is longer than the model's context; llama.cpp can read it in windows")
        for tree in trees_of(passages, self.tree_tokens):
            nodes = np.unique(np.concatenate(tree.wanted))
            states = self._states(tree, nodes, layers)
            for passage, wanted in zip(tree.passages, tree.wanted, strict=True):
                yield with_block_means(passage, states[np.searchsorted(nodes, wanted)])

    @torch.no_grad()
    def _states(self, tree: Tree, nodes: np.ndarray, layers: Sequence[int]) -> np.ndarray:
        states = np.empty((len(nodes), len(layers), self.width), dtype=np.float32)

        def deliver(layer: int, output: torch.Tensor) -> None:
            own = output[0, nodes].float()
            if not own.isfinite().all():
                raise Unscorable(f"the hidden states at layer {layer} are not finite")
            states[:, layers.index(layer)] = own.cpu().numpy()
            if layer == max(layers):
                raise _DeepEnough

        tokens, positions, sees = (torch.tensor(each, device=self.decoder.device) for each in tree.inputs())
        with ExitStack() as hooks, suppress(_DeepEnough):
            for layer in layers:
                block = self.decoder.layers[layer - 1]
                hooks.enter_context(block.register_forward_hook(lambda _, __, out, at=layer: deliver(at, out)))
            mask = self._mask(sees, positions)
            self.decoder(input_ids=tokens[None], position_ids=positions[None], attention_mask=mask, use_cache=False)
        return states

    def _mask(self, sees: torch.Tensor, positions: torch.Tensor) -> torch.Tensor | dict[str, torch.Tensor]:
        config = self.decoder.config
        if "sliding_attention" not in (getattr(config, "layer_types", None) or ()):
            return sees[None, None]
        near = positions[:, None] - positions < config.sliding_window
        return {"full_attention": sees[None, None], "sliding_attention": (sees & near)[None, None]}


def is_compact(choice: bool | None) -> bool:
    return torch.cuda.is_available() if choice is None else choice


def dtype_for(compact: bool | None) -> torch.dtype:
    return torch.bfloat16 if is_compact(compact) else torch.float32


def _text_only(network: Any) -> Any:
    """Return a multimodal Gemma-3 without its vision tower, which nothing here trains or ships."""
    if network.config is network.config.get_text_config():
        return network
    with torch.device("meta"):
        text = transformers.AutoModelForCausalLM.from_config(network.config.get_text_config())
    text.model, text.lm_head = network.get_decoder(), network.get_output_embeddings()
    text.generation_config = network.generation_config
    return text.eval()


def load_model(
    model: str, compact: bool | None = None, adapters: Sequence[Path] = (), on_cpu: bool = False
) -> TransformersSource:
    """Each of `adapters` is merged into the weights, in order."""
    network, tokenizer = load_pretrained(model, dtype_for(compact))
    network = _text_only(network).to("cpu" if on_cpu else processes().device)
    for adapter in adapters:
        network = peft.PeftModel.from_pretrained(network, adapter, torch_device=str(network.device)).merge_and_unload()
    return TransformersSource(network.eval(), tokenizer)


def add_lora(source: TransformersSource, rank: int, seed: int) -> peft.PeftModel:
    """Work in place, so `source` now computes with the adapter. The seed gives every process the same start."""
    torch.manual_seed(seed)
    config = peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear", task_type="CAUSAL_LM")
    adapted = peft.get_peft_model(source.network, config)
    assert isinstance(adapted, peft.PeftModel)
    return adapted


def logits_of(source: TransformersSource, states: Tensor, only: list[int] | None = None) -> Tensor:
    """Take some of the decoder's last states. Those of `only` a few tokens are in float32: bf16 would tie them."""
    head = source.network.get_output_embeddings()
    logits = head(states).float() if only is None else states.float() @ head.weight[only].float().T
    cap = getattr(source.decoder.config, "final_logit_softcapping", None)
    return cap * torch.tanh(logits / cap) if cap else logits


def padded(source: TransformersSource, sequences: Sequence[Sequence[int]]) -> dict[str, Tensor]:
    """Return the decoder's inputs. The padding is on the left, so every sequence ends in the last column."""
    length, device = max(map(len, sequences)), source.decoder.device
    tokens = torch.tensor([[0] * (length - len(own)) + list(own) for own in sequences], device=device)
    mask = torch.tensor([[0] * (length - len(own)) + [1] * len(own) for own in sequences], device=device)
    return {"input_ids": tokens, "attention_mask": mask, "position_ids": (mask.cumsum(1) - 1).clamp(min=0)}


def end_of_turn(source: TransformersSource) -> int:
    marker = source.renderer.tokenizer.special_id(source.renderer.style.footer[0].text)
    return source.tokenizer.eos_token_id if marker is None else marker
