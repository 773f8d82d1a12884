"""«На Москву!»: board wargames in Telegram."""
