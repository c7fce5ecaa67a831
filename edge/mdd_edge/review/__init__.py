"""For the people who review alarms. The log holds no text, so all of it is read again from the traces."""
