"""Building a course of invented students, to try the commands on."""
