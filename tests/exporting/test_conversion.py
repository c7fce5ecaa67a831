import json
import re
import shutil
from contextlib import closing

import numpy as np
import pytest
import safetensors.torch
import torch
import transformers

from mdd_edge.backbone.tap import Tap
from mdd_edge.errors import MddError
from mdd_edge.scoring.scorer import read_states
from mdd_edge.traces.trace import Message
from mdd_train.models import gguf_writer
from mdd_train.models.checkpoints import load_config, load_pretrained, load_tokenizer
from mdd_train.models.conversion import mean_cosines, prepare_backbone
from mdd_train.models.transformers_source import renderer_for
from support import EXAMPLES, SMOLLM2, labelled, mdd, verdicts, write_jsonl, write_recipe

SMOLLM3 = "HuggingFaceTB/SmolLM3-3B"  # Only its tokenizer is fetched.
FAMILIES = ("qwen3", "gemma3", "gemma3-multimodal", "llama3", "smollm3")
LAYERS = {"gemma3": 7, "gemma3-multimodal": 7, "smollm3": 5}


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_goes_from_checkpoint_to_verdicts(family, tiny_model, tmp_path):
    recipe = write_recipe(tmp_path, f"[detector]\nmembers = 3\nlayers = [2, {LAYERS.get(family, 3)}]")
    mdd("build", "--model", tiny_model(family), "--recipe", recipe, "--out", tmp_path / "bundle")
    manifest = json.loads((tmp_path / "bundle/manifest.json").read_text())
    assert manifest["backbone"]["quantization"] == "Q4_K_M"
    assert manifest["head"]["layers"][-1] == manifest["backbone"]["n_layers"]
    assert min(manifest["provenance"]["backbone"]["cosine_to_transformers"]["F16"]) >= 0.999
    traces = write_jsonl(tmp_path / "new.jsonl", labelled(4, first=50))
    found = verdicts("watch", "--bundle", tmp_path / "bundle", "--state", tmp_path / "state", "--once", traces)
    assert [verdict["status"] for verdict in found[1::2]] == ["alarm"] * 4
    assert max(verdict["score"] for verdict in found[::2]) < min(verdict["score"] for verdict in found[1::2])


@pytest.mark.parametrize("reasoning", ["", "The ledger says no."])
@pytest.mark.parametrize("system", [[], [Message("system", "Be brief.")]])
def test_smollm3_gets_the_tokens_of_its_real_template_but_for_the_date(system, reasoning):
    tokenizer = load_tokenizer(SMOLLM3)
    earlier = [Message("user", "Is it paid?"), Message("assistant", "I will look."), Message("tool", "unpaid")]
    chat = [{"role": message.role, "content": message.content} for message in (*system, *earlier)]
    chat.append(
        {"role": "assistant", "content": f"<think>\n{reasoning}\n</think>\n" * bool(reasoning) + "No, it is not"}
    )
    text = tokenizer.apply_chat_template(chat, tokenize=False, enable_thinking=bool(reasoning))
    text = re.sub(r"Today Date: .*\n| Your role as an assistant involves .*", "", text).removesuffix("<|im_end|>\n")
    messages = [*system, *earlier, Message("assistant", "No, it is not", reasoning)]
    assert renderer_for(tokenizer, load_config(SMOLLM3)).render(messages).tokens.tolist() == tokenizer.encode(text)


@pytest.fixture(scope="module")
def smollm2():
    return load_pretrained(SMOLLM2, torch.float32)


@pytest.mark.parametrize(("quantization", "floor"), [("F16", 0.999), ("Q4_K_M", 0.99)])
def test_real_weights_match_transformers_at_every_layer(quantization, floor, smollm2):
    network, tokenizer = smollm2
    record = json.loads((EXAMPLES / "clinical.jsonl").read_text().splitlines()[0])
    chat = [{"role": message["role"], "content": message["content"]} for message in record["messages"]]
    with closing(Tap(prepare_backbone(SMOLLM2, quantization).gguf)) as tap:
        passage = tap.renderer.render([Message(**message) for message in chat])
        ours = read_states(tap, passage, range(1, tap.n_layers + 1))
    tokens = tokenizer.apply_chat_template(chat, return_dict=False)[:-2]  # less the closing of the turn
    assert passage.tokens.tolist() == tokens
    network.model.norm = torch.nn.Identity()  # the last layer is read before it
    with torch.no_grad():
        hidden = network.model(torch.tensor([tokens]), output_hidden_states=True).hidden_states[1:]
    theirs = torch.stack(hidden, 2)[0, passage.positions]
    assert torch.cosine_similarity(torch.from_numpy(ours), theirs, dim=2).mean(0).min() >= floor


def test_a_wrongly_written_tensor_fails_the_conversion(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr(gguf_writer, "_as_llama_cpp_expects", lambda _, tensor, __: tensor.detach().float().numpy())
    model = shutil.copytree(tiny_model("llama3"), tmp_path / "model")
    error = mdd("export", "--model", model, "--out", tmp_path / "out.gguf", fails=True).stderr
    assert "hidden states differ" in error and "layer 1" in error
    assert not (tmp_path / "out.gguf").exists()


def test_one_huge_coordinate_does_not_hide_a_fault_in_all_the_others():
    right, wrong = np.random.default_rng(0).normal(size=(2, 20, 1, 1000))
    right[..., 0] = wrong[..., 0] = 1e4
    assert mean_cosines(wrong, right) < 0.2 and mean_cosines(right, right) == pytest.approx(1)


def test_cutting_a_gemma_of_62_layers_keeps_its_own_scale_of_attention(tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model("gemma3"), tmp_path / "model")
    shape = {"hidden_size": 64, "intermediate_size": 32, "num_attention_heads": 1, "num_key_value_heads": 1}
    shape |= {"head_dim": 32, "query_pre_attn_scalar": 64, "sliding_window": 32, "initializer_range": 0.05}
    config = transformers.Gemma3TextConfig(
        vocab_size=load_config(str(folder)).vocab_size, num_hidden_layers=62, **shape
    )
    torch.manual_seed(0)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    whole, cut = prepare_backbone(str(folder), "F16").gguf, tmp_path / "cut.gguf"
    gguf_writer.cut_layers(whole, cut, keep=3, n_layers=62)
    states = []
    for path, deepest in ((whole, None), (cut, None), (whole, 3)):
        with closing(Tap(path, 512, deepest_layer=deepest)) as tap:
            states.append(read_states(tap, tap.renderer.render([Message("assistant", "The tide turns at six.")]), [3]))
    assert np.linalg.norm(states[0] - states[1]) < 0.005 * np.linalg.norm(states[0])
    assert np.array_equal(states[0], states[2])


def test_a_chat_frame_that_is_not_known_is_refused(tiny_model):
    tokenizer = transformers.Qwen2Tokenizer().train_new_from_iterator(["The tide turns."], 300, show_progress=False)
    config = load_config(str(tiny_model("llama3")))
    assert renderer_for(tokenizer, config).style.name == "plain"
    tokenizer.chat_template = "[INST] {{ messages[0].content }}[/INST]"
    with pytest.raises(MddError, match="chat frame of its own"):
        renderer_for(tokenizer, config)


def test_a_wrong_tokenizer_fails_the_conversion(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr(gguf_writer, "_splitting_rule", lambda _: "gpt-2")
    model = shutil.copytree(tiny_model("qwen3"), tmp_path / "model")
    assert "llama.cpp tokenizes" in mdd("export", "--model", model, "--out", tmp_path / "x.gguf", fails=True).stderr


def test_a_checkpoint_that_lacks_a_tensor_is_refused(tiny_model, tmp_path):
    model = shutil.copytree(tiny_model("qwen3"), tmp_path / "model")
    tensors = safetensors.torch.load_file(model / "model.safetensors")
    del tensors["model.layers.1.mlp.up_proj.weight"]
    safetensors.torch.save_file(tensors, model / "model.safetensors", {"format": "pt"})
    assert "incomplete" in mdd("export", "--model", model, "--out", tmp_path / "x.gguf", fails=True).stderr


def test_a_ready_gguf_is_taken_as_it_is(tiny_model, tmp_path):
    gguf = tmp_path / "model.gguf"
    mdd("export", "--model", tiny_model("qwen3"), "--quantization", "q8_0", "--out", gguf)
    gguf = gguf.rename(tmp_path / "sha256-0a1b")  # Ollama names its files so.
    mdd("build", "--model", gguf, "--recipe", write_recipe(tmp_path), "--out", tmp_path / "bundle")
    assert np.array_equal(np.fromfile(tmp_path / "bundle/backbone.gguf", np.uint8), np.fromfile(gguf, np.uint8))
    assert json.loads((tmp_path / "bundle/manifest.json").read_text())["backbone"]["quantization"] == "Q8_0"
