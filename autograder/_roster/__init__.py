"""Reading class lists, and finding the student that a row or a name means."""
