"""Gets a bundle onto a device and into service, and back out: signatures, packages and installs."""
