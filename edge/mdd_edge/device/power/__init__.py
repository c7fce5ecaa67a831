"""Power sensors. Energy is measured, or it is not given: nothing here estimates it."""
