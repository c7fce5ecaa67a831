"""How well a detector does on labelled rows, and the report that says so."""
