"""Measurements of the device runtime. Each module runs with `python -m`."""
