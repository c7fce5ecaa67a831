"""The state folder: the chained verdict log, the read positions, and the alarms still to deliver."""
