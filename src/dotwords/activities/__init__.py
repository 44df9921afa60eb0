"""Everything that a person can do. Each activity runs on any console."""
