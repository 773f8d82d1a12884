ALTER TABLE matches ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;

-- Thinking that is done outside the event loop. A finished row stays a while, so that the same
-- question gets its answer at once, and so that a user's requests can be counted.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    seat INTEGER NOT NULL,
    decision INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    chat_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    user_id BIGINT,
    result TEXT,
    created_at DOUBLE PRECISION NOT NULL,
    UNIQUE (match_id, kind, seat, decision, moves)
);
CREATE INDEX jobs_waiting ON jobs (chat_id, id) WHERE result IS NULL;
CREATE INDEX jobs_by_user ON jobs (user_id, created_at);
CREATE INDEX jobs_by_age ON jobs (created_at);
