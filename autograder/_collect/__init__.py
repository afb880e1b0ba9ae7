"""From the exchange to submitted/."""
