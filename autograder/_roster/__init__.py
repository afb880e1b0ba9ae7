"""Class lists, and which student a row or a name means."""
