"""A student's progress, in words, rows and pages."""
