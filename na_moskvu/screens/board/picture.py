"""Puts a board's layers together."""

from PIL import Image

from na_moskvu.screens.board.model import Board
from na_moskvu.screens.drawing.canvas import to_jpeg
from na_moskvu.screens.drawing.palette import PAPER


def draw_board(board: Board) -> bytes:
    """A JPEG. The same board gives the same bytes, from any thread."""
    return to_jpeg(Image.new("RGB", (board.terrain.width * 80, board.terrain.height * 80), PAPER))
