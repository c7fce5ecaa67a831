"""Writes a language model of a supported family as an f16 GGUF file, one tensor at a time."""

from pathlib import Path
from typing import Any

import gguf
import numpy as np
import torch

from mdd_edge.backbone.families import BY_MODEL_TYPE
from mdd_edge.errors import MddError
from mdd_edge.progress import track
from mdd_export.convert.vocabulary import add_vocabulary
from mdd_train.pretrained import shape_of

_ARCHITECTURES = {name: architecture for architecture, name in gguf.MODEL_ARCH_NAMES.items()}


def write_f16(network: Any, tokenizer: Any, path: Path) -> None:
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
    if head.data_ptr() != decoder.embed_tokens.weight.data_ptr():
        tensors["output.weight"] = head

    for name, tensor in tensors.items():
        dtype = _stored_type(tensor)
        writer.add_tensor_info(name, tuple(tensor.shape), dtype, tensor.numel() * dtype.itemsize)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, tensor in track(tensors.items(), "Writing the GGUF", len(tensors)):
        writer.write_tensor_data(_as_llama_cpp_expects(name, tensor, config).astype(_stored_type(tensor)))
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
    """Returns the tensor that Llama 3's scaling needs, if any."""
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
