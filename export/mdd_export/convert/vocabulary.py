"""Writes a Transformers tokenizer into a GGUF file."""

import json
import re
from typing import Any

import gguf

from mdd_edge.errors import MddError
from mdd_train.transformers_source import PretrainedTokenizer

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
