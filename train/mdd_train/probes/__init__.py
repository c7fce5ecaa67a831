"""Linear probes over all chosen layers, and the solver that fits many of them at once."""
