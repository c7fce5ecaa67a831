"""Measurements of the device runtime: `mdd-edge bench`, `mdd-edge memory`, and modules that run with `python -m`."""
