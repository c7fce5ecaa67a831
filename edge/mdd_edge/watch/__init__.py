"""Follows trace files, and stores exactly one verdict for each turn in them."""
