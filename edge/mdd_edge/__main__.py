"""For launchers that take a module, such as `accelerate launch -m mdd_edge`."""

from mdd_edge.cli import main

main(prog_name="mdd-edge")
