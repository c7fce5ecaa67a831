"""A site's own thresholds: the rows that set them, their storage, and the watch for drift."""
