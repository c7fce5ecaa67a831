"""The workstation side: data, activations, probes and their evaluation."""
