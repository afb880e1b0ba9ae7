"""From source/ to release/ and the exchange."""
