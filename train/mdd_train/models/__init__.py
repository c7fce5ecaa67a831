"""Checkpoints, their conversion to GGUF, the two sources of hidden states, their cache, and the judge."""
