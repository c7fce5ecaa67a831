"""From a model to a bundle: GGUF, ONNX, the manifest, and the pipeline that runs it all."""
