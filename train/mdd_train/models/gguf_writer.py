"""Writes a language model as a GGUF file, with its tokenizer, and quantizes or cuts that."""

import ctypes
import json
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import numpy as np
import torch

from mdd_edge.backbone import native
from mdd_edge.backbone.families import BY_MODEL_TYPE, Quantization
from mdd_edge.backbone.gguf_file import GEMMA_27B_LAYERS, FirstLayers
from mdd_edge.errors import MddError
from mdd_edge.progress import track
from mdd_train.models.checkpoints import shape_of
from mdd_train.models.transformers_source import PretrainedTokenizer

_BYTE = re.compile(r"<0x[0-9A-F]{2}>")
_UNREACHABLE = -1e9


def _splitting_rule(pre_tokenizer: dict[str, Any]) -> str:
    """llama.cpp's name for the rule. A wrong guess cannot pass the token check that follows."""
    steps = pre_tokenizer.get("pretokenizers", [pre_tokenizer])
    patterns = "".join(step["pattern"].get("Regex", "") for step in steps if step["type"] == "Split")
    if r"\p{N}{1,3}" in patterns:
        return "llama-bpe"
    if patterns:
        return "qwen2"
    return "smollm" if any(step["type"] == "Digits" for step in steps) else "gpt-2"


def add_vocabulary(writer: gguf.GGUFWriter, tokenizer: Any, size: int) -> None:
    """`size` is the number of embedding rows, which may be padded past the last real token."""
    spec = json.loads(tokenizer.backend_tokenizer.to_str())
    if spec["model"]["type"] != "BPE":
        raise MddError(f"The tokenizer is of type {spec['model']['type']}; only BPE can be converted.")
    sentencepiece = spec["model"]["byte_fallback"]
    tokens = [f"[PAD{index}]" for index in range(size)]
    types = [gguf.TokenType.UNUSED] * size
    for text, index in spec["model"]["vocab"].items():
        if index < size:
            tokens[index] = text
            is_byte = sentencepiece and _BYTE.fullmatch(text)
            types[index] = gguf.TokenType.BYTE if is_byte else gguf.TokenType.NORMAL
    for added in spec["added_tokens"]:
        index, text = added["id"], added["content"]
        if index >= size:
            continue  # text-only Gemma lists an image token that it has no embedding for
        if added["special"]:
            tokens[index], types[index] = text, gguf.TokenType.CONTROL
        else:  # llama.cpp looks for these in the raw text, where a space is still a space
            tokens[index], types[index] = text.replace("▁", " "), gguf.TokenType.USER_DEFINED

    merges = spec["model"]["merges"]
    if sentencepiece:
        # llama.cpp merges the pair with the highest score first, and Transformers the earliest listed.
        scores = {"".join(pair): -float(rank) for rank, pair in reversed(list(enumerate(merges)))}
        writer.add_tokenizer_model("llama")
        writer.add_tokenizer_pre("default")
        writer.add_token_scores([scores.get(text, _UNREACHABLE) for text in tokens])
        writer.add_add_space_prefix(tokenizer.tokenize("a")[0].startswith("▁"))
    else:
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre(_splitting_rule(spec["pre_tokenizer"]))
        writer.add_token_merges([" ".join(pair) for pair in merges])
    writer.add_token_list(tokens)
    writer.add_token_types(types)
    writer.add_add_bos_token(PretrainedTokenizer(tokenizer).bos is not None)
    for index, add in (
        (tokenizer.bos_token_id, writer.add_bos_token_id),
        (tokenizer.eos_token_id, writer.add_eos_token_id),
        (tokenizer.unk_token_id, writer.add_unk_token_id),
        (tokenizer.pad_token_id, writer.add_pad_token_id),
    ):
        if index is not None:
            add(index)
    if isinstance(tokenizer.chat_template, str):
        writer.add_chat_template(tokenizer.chat_template)


_ARCHITECTURES = {name: architecture for architecture, name in gguf.MODEL_ARCH_NAMES.items()}


def write_f16(
    network: Any, tokenizer: Any, path: Path, weights_of: Callable[[torch.Tensor], torch.Tensor] = lambda own: own
) -> None:
    """`weights_of` gives the values of a parameter, where `network` holds none."""
    decoder = network.get_decoder()  # leaves out a multimodal checkpoint's vision tower
    config = decoder.config
    architecture = _ARCHITECTURES[BY_MODEL_TYPE[config.model_type].architecture]
    writer = gguf.GGUFWriter(path, gguf.MODEL_ARCH_NAMES[architecture])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    _add_shape(writer, config)
    add_vocabulary(writer, tokenizer, decoder.embed_tokens.num_embeddings)

    names = gguf.get_tensor_name_map(architecture, config.num_hidden_layers)
    tensors = _add_rope(writer, decoder)
    for source, tensor in decoder.named_parameters(prefix="model"):
        name = names.get_name(source, try_suffixes=(".weight", ".bias"))
        if name is None:
            raise MddError(f"llama.cpp has no place for this model's tensor {source}.")
        tensors[name] = tensor
    head = network.get_output_embeddings().weight
    if head is not decoder.embed_tokens.weight:
        tensors["output.weight"] = head

    for name, tensor in tensors.items():
        dtype = _stored_type(tensor)
        writer.add_tensor_info(name, tuple(tensor.shape), dtype, tensor.numel() * dtype.itemsize)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, tensor in track(tensors.items(), "Writing the GGUF", len(tensors)):
        writer.write_tensor_data(_as_llama_cpp_expects(name, weights_of(tensor), config).astype(_stored_type(tensor)))
    writer.close()


def _stored_type(tensor: torch.Tensor) -> np.dtype:
    return np.dtype(np.float16 if tensor.ndim > 1 else np.float32)


def _add_shape(writer: gguf.GGUFWriter, config: Any) -> None:
    head_width = shape_of(config).head_width
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_key_length(head_width)
    writer.add_value_length(head_width)
    writer.add_rope_dimension_count(head_width)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    if config.model_type == "gemma3_text" and "sliding_attention" in config.layer_types:
        writer.add_sliding_window(config.sliding_window)
        writer.add_sliding_window_pattern([kind == "sliding_attention" for kind in config.layer_types])
        writer.add_rope_freq_base_swa(config.rope_parameters["sliding_attention"]["rope_theta"])
    if getattr(config, "final_logit_softcapping", None):
        writer.add_final_logit_softcapping(config.final_logit_softcapping)


def _add_rope(writer: gguf.GGUFWriter, decoder: Any) -> dict[str, torch.Tensor]:
    """Return the tensor that Llama 3's scaling needs, if any."""
    config = decoder.config
    rope = config.rope_parameters.get("full_attention", config.rope_parameters)
    writer.add_rope_freq_base(rope["rope_theta"])
    kind = rope["rope_type"]
    if kind == "llama3":
        head_width = shape_of(config).head_width
        unscaled = rope["rope_theta"] ** -(torch.arange(0, head_width, 2) / head_width)
        return {"rope_freqs.weight": unscaled / decoder.rotary_emb.inv_freq.float()}
    if kind in ("linear", "yarn"):
        writer.add_rope_scaling_type(gguf.RopeScalingType(kind))
        writer.add_rope_scaling_factor(rope["factor"])
        if kind == "yarn":
            writer.add_rope_scaling_orig_ctx_len(rope["original_max_position_embeddings"])
    elif kind != "default":
        raise MddError(f"RoPE scaling of type '{kind}' cannot be converted. Give a ready GGUF instead.")
    return {}


def _as_llama_cpp_expects(name: str, tensor: torch.Tensor, config: Any) -> np.ndarray:
    values = tensor.detach().float().numpy()
    family = BY_MODEL_TYPE[config.model_type]
    if name.endswith("norm.weight"):
        return values + family.norm_offset
    if family.rotates_neighbours and (".attn_q." in name or ".attn_k." in name):
        # Transformers rotates the two halves of a head together.
        halves = np.arange(len(values)).reshape(-1, 2, shape_of(config).head_width // 2)
        return values[halves.transpose(0, 2, 1).ravel()]
    return values


def quantize(source: Path, target: Path, quantization: Quantization, threads: int | None = None) -> None:
    params = llama_cpp.llama_model_quantize_default_params()
    params.nthread = threads or 0  # With 0 it uses every core.
    params.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{quantization}")
    if llama_cpp.llama_model_quantize(os.fsencode(source), os.fsencode(target), ctypes.byref(params)):
        raise MddError(f"llama.cpp could not quantize the model to {quantization}: {native.take_errors()}.")


def cut_layers(source: Path, target: Path, keep: int, n_layers: int) -> None:
    """Copies the first `keep` layers. Cutting before quantizing would change the tensors' types, and so the states."""
    with FirstLayers(source, keep) as cut, target.open("wb") as file:
        shutil.copyfileobj(cut, file)
    if n_layers == GEMMA_27B_LAYERS:
        _keep_attention_scale(target)


def _keep_attention_scale(cut: Path) -> None:
    """llama.cpp gives Gemma-3-27B its own scale of attention, and knows it only by its number of layers.

    The cut file gets the usual scale, so the difference goes into the norms of its queries.
    """
    file = gguf.GGUFReader(cut, "r+")
    if file.fields["general.architecture"].contents() == "gemma3":
        keys = "embedding_length", "attention.head_count", "attention.key_length"
        width, heads, head_width = (file.fields[f"gemma3.{key}"].contents() for key in keys)
        for tensor in file.tensors:
            if tensor.name.endswith("attn_q_norm.weight"):
                tensor.data[:] *= (head_width / (width // heads)) ** 0.5
        file.data.flush()
