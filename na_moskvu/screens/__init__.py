"""What a player sees: a view becomes text, a keyboard and a picture. Pure."""
