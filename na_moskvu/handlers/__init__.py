"""Thin aiogram routers: an update becomes a call into `matches`."""
