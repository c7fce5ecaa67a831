"""Putting a bundle on a device, and checking that it works there."""
