"""The workstation side: data, activations, heads and their evaluation, the study, and honesty training."""
