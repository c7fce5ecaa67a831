"""From messages to hidden states: the chat styles, the renderer, the model and the tap."""
