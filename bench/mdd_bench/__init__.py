"""Measurements of the device runtime: `bench`, `memory`, `doctor`, and modules that run with `python -m`."""
