"""Setting and watching the threshold on a site's own traffic."""
