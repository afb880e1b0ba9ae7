"""Making anyone's text safe to show."""


def legible(text: str) -> str:
    """Without the control codes that steer a terminal, or the half characters that break a page."""
    return "".join(c if c.isprintable() or c == "\n" else " " if c.isspace() else "?" for c in text)
