"""Reading tables, dates and time zones as people write them. It knows nothing of courses."""
