"""From a Transformers checkpoint to a checked, quantized GGUF file."""
