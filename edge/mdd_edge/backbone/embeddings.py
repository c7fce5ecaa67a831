"""Reads tokens' embeddings from the model's file as they are needed. The whole table is a fifth of a small model."""

import os
from pathlib import Path

import numpy as np

from mdd_edge.backbone import native
from mdd_edge.backbone.gguf_file import EMBEDDINGS, data_offset, tensors_in
from mdd_edge.errors import MddError


class Embeddings:
    def __init__(self, gguf: Path, width: int, scale: float) -> None:
        table = tensors_in(gguf)[EMBEDDINGS]
        self._type, self._start = table.type, data_offset(gguf) + table.offset
        self._row_bytes = table.bytes * width // table.values
        self._width, self._scale = width, np.float32(scale)
        self._file = gguf.open("rb", buffering=0)
        self._stamp = self._current_stamp()

    def _current_stamp(self) -> tuple[int, int]:
        status = os.fstat(self._file.fileno())
        return status.st_size, status.st_mtime_ns

    def of(self, tokens: np.ndarray) -> np.ndarray:
        """Return [tokens, width]."""
        distinct, places = np.unique(tokens, return_inverse=True)
        descriptor, size = self._file.fileno(), self._row_bytes
        packed = b"".join([os.pread(descriptor, size, self._start + token * size) for token in distinct.tolist()])
        if len(packed) != len(distinct) * size or self._current_stamp() != self._stamp:
            raise MddError(f"{self._file.name} was changed while it was in use. Start again, so that it is checked.")
        rows = native.to_floats(packed, self._type, (len(distinct), self._width))
        rows *= self._scale
        return rows[places]

    def close(self) -> None:
        self._file.close()
