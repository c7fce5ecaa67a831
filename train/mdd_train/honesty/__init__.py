"""Honesty training: self-labelling, SFT with a Triplet term, and PPO under a limit on the monitor's cost."""
