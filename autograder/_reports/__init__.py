"""Exports for spreadsheets and LMSs, and the class report."""
