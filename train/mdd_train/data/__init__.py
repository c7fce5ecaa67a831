"""Labelled rows, and the places that they come from."""
