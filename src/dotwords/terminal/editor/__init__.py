"""The prompt with editing, history and keys: the one door to prompt_toolkit."""
