"""An invented support desk, whose tickets you can give to a model of your own."""

from looplab.worlds.desk._case import Case, open_ticket

__all__ = ["Case", "open_ticket"]
