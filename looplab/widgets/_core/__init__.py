"""What every widget is built from: the base class, controls, charts, scripts and templates."""
