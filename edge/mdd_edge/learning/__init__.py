"""What a site can do with its own turns: refit a head from its findings, and drill the monitor with planted lies."""
