"""The web page, and the frames and console by which a person on another device is reached."""
