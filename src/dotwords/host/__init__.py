"""The table, the people at it and its computer players."""
