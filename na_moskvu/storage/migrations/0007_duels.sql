-- A duel's rival is "computer" or "friend"; other games have none.
ALTER TABLE matches ADD COLUMN rival TEXT NOT NULL DEFAULT '';

-- A photo can't be edited into a text, so delivery must know which a panel is.
ALTER TABLE panels ADD COLUMN pictured INTEGER NOT NULL DEFAULT 0;
