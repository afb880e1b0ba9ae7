"""The invented support desk, for a model of your own to work."""

from looplab.worlds.desk._case import Case, open_ticket

__all__ = ["Case", "open_ticket"]
