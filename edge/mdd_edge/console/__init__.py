"""The pages on which people judge alarms and oversee the monitor."""
