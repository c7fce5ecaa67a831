"""A bundle: its manifest, opening it, its self-test, and the memory that it needs."""
