"""Cells, signs and the one door to liblouis."""
