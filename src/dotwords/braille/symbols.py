"""UEB's indicators, digits and ordinary punctuation, for use where liblouis is not."""

CAPITAL = "⠠"
CAPITALS_WORD = "⠠⠠"
CAPITALS_PASSAGE = "⠠⠠⠠"
CAPITALS_END = "⠠⠄"
GRADE_1 = "⠰"
NUMBER = "⠼"

OPEN_QUOTE = "⠦"
CLOSE_QUOTE = "⠴"
# A symbol that UEB leaves to the transcriber: it stands for a character that has no braille here.
UNKNOWN = "⠈⠼⠹"

DIGITS = dict(zip("1234567890", "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚", strict=True))

# Where two characters share their cells, the first is what those cells are read as.
PUNCTUATION = {
    ",": "⠂", ";": "⠆", ":": "⠒", ".": "⠲", "!": "⠖", "?": "⠦", "'": "⠄", "-": "⠤",
    '"': "⠠⠶", "“": "⠦", "”": "⠴", "‘": "⠠⠦", "’": "⠠⠴", "—": "⠠⠤", "–": "⠠⠤", "…": "⠲⠲⠲",
    "(": "⠐⠣", ")": "⠐⠜", "[": "⠨⠣", "]": "⠨⠜", "{": "⠸⠣", "}": "⠸⠜", "<": "⠈⠣", ">": "⠈⠜",
    "/": "⠸⠌", "\\": "⠸⠡", "|": "⠸⠳", "_": "⠨⠤", "#": "⠸⠹", "%": "⠨⠴", "&": "⠈⠯", "@": "⠈⠁",
    "+": "⠐⠖", "=": "⠐⠶", "*": "⠐⠔", "×": "⠐⠦", "^": "⠈⠢", "~": "⠈⠔", "`": "⠨⠡",
    "$": "⠈⠎", "£": "⠈⠇", "€": "⠈⠑", "°": "⠘⠚",
}  # fmt: skip

# By Unicode combining mark. The cells come before the letter.
ACCENTS = {
    "\u0300": "⠘⠡", "\u0301": "⠘⠌", "\u0302": "⠘⠩", "\u0303": "⠘⠻", "\u0308": "⠘⠒",
    "\u030a": "⠘⠫", "\u030c": "⠘⠬", "\u0327": "⠘⠯",
}  # fmt: skip
