"""The terminal as a console: keyboard, speech, braille, sounds and screen. It knows no game."""
