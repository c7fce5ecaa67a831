"""Errors whose message is written for the user. No message ever quotes trace text."""


class MddError(Exception):
    """A problem that the user can fix. The command prints it as one sentence, with no traceback."""


class Interrupted(Exception):
    """Nobody waits for the turn that is being read any more. It gets no verdict now."""


class Unscorable(MddError):
    """One record or turn cannot be scored. The run goes on, and the message becomes the reason."""
