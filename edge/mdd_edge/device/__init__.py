"""The machine: what it is, the power that it draws, and whose turn it is to use its memory."""
