"""The default detector: small attention probes, on layers chosen for the model at hand."""
