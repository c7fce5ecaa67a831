"""A monitor that writes no answers loads only the layers that it reads."""

import errno
import os
import random
import shutil
from contextlib import closing

import gguf
import numpy as np
import pytest

from mdd_edge.backbone.gguf_file import FirstLayers
from mdd_edge.backbone.tap import Tap, Tuning
from mdd_edge.errors import MddError
from mdd_edge.scoring.scorer import read_states
from mdd_edge.traces.trace import Message
from mdd_train.models.conversion import prepare_backbone

TURN = [Message("user", "When does the tide turn? " * 12), Message("assistant", "The tide turns at six.")]


@pytest.mark.parametrize(("family", "deepest"), [("qwen3", 2), ("llama3", 1), ("smollm3", 4), ("gemma3", 6)])
def test_the_first_layers_alone_give_the_very_same_states(family, deepest, tiny_model):
    path = prepare_backbone(str(tiny_model(family)), "Q4_K_M").gguf
    writing = Tuning(generating=True)
    with closing(Tap(path, 512, tuning=writing)) as whole, closing(Tap(path, 512, deepest_layer=deepest)) as first:
        assert first.n_layers == deepest < whole.n_layers
        states = [read_states(tap, tap.renderer.render(TURN), range(1, deepest + 1)) for tap in (whole, first)]
    assert np.array_equal(*states)


def test_a_file_that_changes_while_its_embeddings_are_read_stops_the_monitor(tiny_model, tmp_path):
    path = shutil.copy(prepare_backbone(str(tiny_model("qwen3")), "Q4_K_M").gguf, tmp_path / "own.gguf")
    with closing(Tap(path, 512)) as tap:
        path.write_bytes(bytes(path.stat().st_size))
        with pytest.raises(MddError, match="changed while it was in use"):
            read_states(tap, tap.renderer.render(TURN), [1])


@pytest.mark.parametrize("alignment", [8, 32, 256])
def test_any_layout_is_read_right_from_any_place(alignment, tmp_path):
    chance = random.Random(alignment)
    names = ["output_norm.weight", *(f"blk.{at}.{part}.weight" for at in range(12) for part in ("attn_q", "ffn_up"))]
    chance.shuffle(names)
    tensors = {name: np.float32([chance.random() for _ in range(chance.randint(1, 40))]) for name in names}
    writer = gguf.GGUFWriter(tmp_path / "whole.gguf", "llama")
    writer.add_custom_alignment(alignment)
    writer.add_block_count(12)
    for name, values in tensors.items():
        writer.add_tensor(name, values)
    for step in (writer.write_header_to_file, writer.write_kv_data_to_file, writer.write_tensors_to_file, writer.close):
        step()

    with FirstLayers(tmp_path / "whole.gguf", 2) as file:
        content = file.readall()
        assert file.seek(0, os.SEEK_END) == len(content)
        for start in chance.choices(range(len(content) + 9), k=50):
            file.seek(start)
            assert file.readall() == content[start:]
    (tmp_path / "cut.gguf").write_bytes(content)
    cut = gguf.GGUFReader(tmp_path / "cut.gguf")
    assert cut.fields["llama.block_count"].contents() == 2 and len(cut.tensors) == 5
    assert all(np.array_equal(tensor.data, tensors[tensor.name]) for tensor in cut.tensors)


def test_a_file_that_cannot_be_read_to_its_end_is_refused_with_the_cause(tiny_model, tmp_path, monkeypatch):
    path = prepare_backbone(str(tiny_model("qwen3")), "Q4_K_M").gguf
    (short := tmp_path / "short.gguf").write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(MddError, match="not within the file bounds"):
        Tap(short, 512, deepest_layer=2)

    def failing(*_):
        raise OSError(errno.EIO, "")

    monkeypatch.setattr(os, "preadv", failing)
    with pytest.raises(MddError, match=os.strerror(errno.EIO)):
        Tap(path, 512, deepest_layer=2)
