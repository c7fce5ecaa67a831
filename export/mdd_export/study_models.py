"""Opens the models of a study, in llama.cpp or in Transformers."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import cast, get_args

import llama_cpp
import torch

from mdd_edge.backbone.tap import Tap
from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of
from mdd_export.backbone import prepare_backbone
from mdd_export.convert.quantize import Quantization
from mdd_train.cache import gguf_key
from mdd_train.pretrained import load_pretrained, revision
from mdd_train.processes import processes
from mdd_train.study.config import StudyConfig
from mdd_train.study.run import OpenModel
from mdd_train.transformers_source import TransformersSource


class StudyModels:
    def __init__(self, config: StudyConfig, threads: int | None) -> None:
        if config.quantization not in get_args(Quantization):
            raise MddError(f"The quantization must be one of: {', '.join(get_args(Quantization))}.")
        self._config, self.threads = config, threads
        if threads:
            torch.set_num_threads(threads)

    def gguf(self, model: str) -> Path:
        with processes().main_process_first():
            return prepare_backbone(model, cast(Quantization, self._config.quantization)).gguf

    @contextmanager
    def open(self, model: str) -> Iterator[OpenModel]:
        if self._config.backend == "llama.cpp":
            gguf = self.gguf(model)
            with closing(Tap(gguf, self._config.context, self.threads)) as tap:
                parameters = llama_cpp.llama_model_n_params(tap.model.handle)
                yield OpenModel(tap, gguf_key(sha256_of(gguf), tap.context), parameters)
            return
        on_gpu = torch.cuda.is_available()
        dtype = torch.bfloat16 if on_gpu else torch.float32
        network, tokenizer = load_pretrained(model, dtype)
        source = TransformersSource(network.to(processes().device) if on_gpu else network, tokenizer)
        yield OpenModel(source, f"transformers {revision(model)} {dtype}", network.num_parameters())
        network.to("meta")  # the next subject needs the memory
        torch.cuda.empty_cache()
