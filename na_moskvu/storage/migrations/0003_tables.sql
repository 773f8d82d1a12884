ALTER TABLE matches ADD COLUMN pace TEXT NOT NULL DEFAULT 'untimed';
ALTER TABLE matches ADD COLUMN host_id BIGINT;

-- The deputy plays a seat that is away, and for one decision a seat that was late at it.
ALTER TABLE seats ADD COLUMN away INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN late_at INTEGER;

CREATE INDEX panels_by_chat ON panels (chat_id);

CREATE TABLE timers (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (match_id, kind)
);
CREATE INDEX timers_by_time ON timers (due_at);

-- Groups that became supergroups: a tap made just before may be handled just after.
CREATE TABLE moved_chats (
    old_id BIGINT PRIMARY KEY,
    new_id BIGINT NOT NULL
);
