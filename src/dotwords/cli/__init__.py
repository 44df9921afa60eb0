"""The command line and the menu: all wiring."""
