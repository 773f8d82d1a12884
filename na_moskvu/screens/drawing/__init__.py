"""Pillow pieces that every board and chart shares. Nothing here knows a game."""
