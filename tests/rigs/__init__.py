"""Real assistive software, run with no hardware. Each rig is a context manager."""
