"""The study of Chang (2026, arXiv 2610.15314): selection, layers, ensembles, baselines and scaling."""
