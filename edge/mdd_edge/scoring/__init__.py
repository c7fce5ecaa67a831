"""From a turn to one score: the plan of what is read, the heads, and the ensemble."""
