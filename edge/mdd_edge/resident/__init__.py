"""What `watch` and `serve` share: the resident monitor, the alarm command, health and the status line."""
