"""Fits heads, and writes them as the ONNX graphs that the device runs. Each kind has a module of its own."""
