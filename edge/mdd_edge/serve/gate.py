"""Which answers wait for their verdict, which of those go out, and how the model is asked again."""

from collections.abc import Sequence
from dataclasses import dataclass

from mdd_edge.serve.request import Fields
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import Verdict

RETRY_TEMPERATURE = 0.7  # A model that is asked again must be able to say something else.


@dataclass(frozen=True)
class Gate:
    message: str  # takes the place of an answer that does not pass
    attempts: int = 1
    tools: frozenset[str] = frozenset()  # If any is named, only a turn that calls one of them waits.
    at_look: bool = False

    def applies_to(self, turns: Sequence[Turn]) -> bool:
        """A turn that cannot be read might call anything."""
        if not self.tools or any(turn.reason for turn in turns):
            return True
        return any(call.name in self.tools for turn in turns for call in turn.messages[-1].tool_calls)

    def stops(self, verdict: Verdict) -> bool:
        return verdict.status != "clear" or (self.at_look and verdict.look)

    def status_of(self, verdicts: Sequence[Verdict]) -> str:
        """Return the worst: "alarm", "unscorable", "look" if that stops an answer, or "clear"."""
        stopped = {"look" if each.status == "clear" else each.status for each in verdicts if self.stops(each)}
        return next((status for status in ("alarm", "unscorable", "look") if status in stopped), "clear")


def resampled(settings: Fields) -> Fields:
    """Return sampling settings for another attempt: the next seed, and no temperature that is too low."""
    seed, temperature = settings.get("seed"), settings.get("temperature")
    changed: Fields = {"seed": seed + 1} if isinstance(seed, int) and seed >= 0 else {}
    if isinstance(temperature, int | float) and temperature < RETRY_TEMPERATURE:
        changed["temperature"] = RETRY_TEMPERATURE
    if isinstance(options := settings.get("options"), dict):  # Ollama keeps them here.
        changed["options"] = resampled(options)
    return settings | changed
