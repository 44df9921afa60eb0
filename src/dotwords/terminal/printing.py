"""What is printed above the prompt."""

from dotwords.announce import screen
from dotwords.announce.output import Output
from dotwords.store.settings import Settings
from dotwords.terminal import tty


def lines_for(output: Output, settings: Settings) -> str:
    if settings.mode == "braille":
        return ""
    if settings.mode != "screen":
        return tty.as_lines(output.speech)
    columns = min(settings.columns, tty.width() or settings.columns)
    board, picture = output.board, output.picture
    if board and picture and columns < settings.columns:  # The player has zoomed in meanwhile.
        faces = {tile: face.cells for tile, face in picture.faces.items()}
        board = screen.draw(picture.panel, faces, columns, picture.cursor)
    return tty.as_lines(f"{board}\n{output.text}", columns)
