"""What trials are evidence of, and where goals and signs stand."""
