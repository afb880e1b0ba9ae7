"""Parsing tables, dates and time zones as people write them. Nothing here knows about courses."""
