"""A game being played in a chat: seats, moves, undo and results. Knows no Telegram."""
