"""A bundle's files: its manifest, its thresholds, who may have signed them, and the memory that it needs."""
