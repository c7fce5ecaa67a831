"""Writes fitted heads as the float32 ONNX graphs that the device runs."""
