"""The rules: state, moves and the dealer, with no wording and no search."""
