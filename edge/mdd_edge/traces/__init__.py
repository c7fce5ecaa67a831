"""From bytes to records, from records to conversations, and from those to the turns that get a verdict."""
