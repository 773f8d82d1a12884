-- At the daily pace: the last turn that may be played, when its day began, the local midnight
-- after that, how many reminders in a row went unanswered, and the last report's event.
ALTER TABLE matches ADD COLUMN open_turn INTEGER NOT NULL DEFAULT 1;
ALTER TABLE matches ADD COLUMN day_began DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN day_ends DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN reminders INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN last_report TEXT;

-- A day is a date's ordinal, in the chat's zone.
ALTER TABLE seats ADD COLUMN mention_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN mentions INTEGER NOT NULL DEFAULT 0;

DROP INDEX timers_by_time;
CREATE INDEX timers_by_kind ON timers (kind, due_at);

CREATE TABLE preferences (
    chat_id BIGINT PRIMARY KEY,
    zone TEXT NOT NULL,
    minute INTEGER NOT NULL,
    reminders INTEGER NOT NULL,
    pictures INTEGER NOT NULL,
    public_name INTEGER NOT NULL,
    asking TEXT NOT NULL
);

CREATE TABLE streaks (
    user_id BIGINT PRIMARY KEY,
    days INTEGER NOT NULL,
    best INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    forgiven_day INTEGER NOT NULL
);
