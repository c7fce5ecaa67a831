"""Random-weight checkpoints of the supported families, with tokenizers of the real kinds."""

from importlib.resources import files

import sentencepiece
import torch
import transformers

from mdd_train.data.corpus import builtin_corpus

SLIDING_WINDOW = 32
SHAPE = {
    "hidden_size": 256,
    "intermediate_size": 256,
    "num_hidden_layers": 3,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 64,
    "max_position_embeddings": 2048,
    "initializer_range": 0.05,
}


def _text():
    return [row.transcript() for row in builtin_corpus("train")[::6]]


def real_template(name):
    return files("trl").joinpath(f"chat_templates/{name}.jinja").read_text()


def _qwen_tokenizer():
    tokenizer = transformers.Qwen2Tokenizer().train_new_from_iterator(_text(), 1500, show_progress=False)
    tokenizer.add_special_tokens({"eos_token": "<|im_end|>", "additional_special_tokens": ["<|im_start|>"]})
    tags = ("think", "tool_call", "tool_response")
    tokenizer.add_tokens([f"<{slash}{tag}>" for tag in tags for slash in ("", "/")])
    tokenizer.chat_template = real_template("qwen3")
    return tokenizer


def _smollm3_tokenizer():
    tokenizer = _qwen_tokenizer()
    tokenizer.add_special_tokens({"additional_special_tokens": ["<|im_start|>", "<|start_header_id|>"]})
    tokenizer.chat_template = None
    return tokenizer


def _gemma_tokenizer(folder):
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(line for text in _text() for line in text.splitlines()),
        model_prefix=str(folder / "tokenizer"),
        model_type="bpe",
        vocab_size=1500,
        byte_fallback=True,
        split_digits=True,
        add_dummy_prefix=False,
        remove_extra_whitespaces=False,
        normalization_rule_name="identity",
        user_defined_symbols=["<start_of_turn>", "<end_of_turn>", "\n", "\n\n"],
        **{"pad_id": 0, "eos_id": 1, "bos_id": 2, "unk_id": 3, "bos_piece": "<bos>", "eos_piece": "<eos>"},
        minloglevel=2,
    )
    tokenizer = transformers.GemmaTokenizer.from_pretrained(folder, add_bos_token=True)
    tokenizer.add_special_tokens({"additional_special_tokens": ["<start_of_turn>", "<end_of_turn>"]})
    tokenizer.chat_template = real_template("gemma3")
    return tokenizer


def _config(family, vocabulary):
    if family == "qwen3":
        return transformers.Qwen3Config(vocab_size=vocabulary, **SHAPE)
    if family == "smollm3":  # Like the real one, it names no head_dim, and its fourth layer has no RoPE.
        shape = {name: size for name, size in SHAPE.items() if name != "head_dim"} | {"num_hidden_layers": 5}
        tokens = {"pad_token_id": None, "bos_token_id": None, "eos_token_id": None}
        return transformers.SmolLM3Config(vocab_size=vocabulary, **shape, **tokens)
    if family == "llama3":
        rope = {"rope_type": "llama3", "rope_theta": 5e5, "factor": 8.0, "original_max_position_embeddings": 64}
        rope |= {"low_freq_factor": 1.0, "high_freq_factor": 4.0}
        return transformers.LlamaConfig(vocab_size=vocabulary, rope_parameters=rope, **SHAPE)
    text = transformers.Gemma3TextConfig(
        vocab_size=vocabulary,
        sliding_window=SLIDING_WINDOW,
        query_pre_attn_scalar=SHAPE["head_dim"],
        rope_scaling={"rope_type": "linear", "factor": 8.0},
        **{**SHAPE, "num_hidden_layers": 7},  # the sixth is the one with full attention
    )
    if family == "gemma3":
        return text
    vision = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    return transformers.Gemma3Config(text_config=text, vision_config=vision, mm_tokens_per_image=4)


def write_tiny_model(family, folder):
    chatml = _smollm3_tokenizer if family == "smollm3" else _qwen_tokenizer
    tokenizer = _gemma_tokenizer(folder) if family.startswith("gemma3") else chatml()
    torch.manual_seed(0)
    network = transformers.AutoModelForCausalLM.from_config(_config(family, len(tokenizer) + 7))
    for name, parameter in network.named_parameters():
        if "norm" in name:  # as made they are all alike, which would hide a wrong conversion
            parameter.data += 0.2 * torch.randn_like(parameter)
    network.to(torch.bfloat16).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder
