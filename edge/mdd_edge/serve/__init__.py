"""An OpenAI-compatible server whose model is monitored as it writes."""
