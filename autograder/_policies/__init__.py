"""Due dates, extensions, late penalties and teams."""
