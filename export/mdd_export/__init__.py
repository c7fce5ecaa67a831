"""From a model to a bundle: GGUF, ONNX, signing and flashing, and the pipelines of `build` and `train`."""
