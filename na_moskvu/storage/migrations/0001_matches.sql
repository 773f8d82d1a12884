-- What Telegram sent. A handled row loses its payload, and stays a while to catch repeats.
CREATE TABLE updates (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    update_id BIGINT NOT NULL UNIQUE,
    chat_id BIGINT NOT NULL,
    payload TEXT,
    received_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX updates_waiting ON updates (chat_id, id) WHERE payload IS NOT NULL;
CREATE INDEX updates_by_age ON updates (received_at);

CREATE TABLE rooms (
    chat_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    paused INTEGER NOT NULL DEFAULT 0,
    last_message_id BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, thread_id)
);

CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    slot TEXT NOT NULL,
    game TEXT NOT NULL,
    ruleset INTEGER NOT NULL,
    format INTEGER NOT NULL,
    options TEXT NOT NULL,
    secret TEXT NOT NULL,
    salt TEXT,
    status TEXT NOT NULL,
    decision INTEGER NOT NULL,
    snapshot TEXT,
    outcome TEXT,
    created_at DOUBLE PRECISION NOT NULL,
    updated_at DOUBLE PRECISION NOT NULL
);
CREATE UNIQUE INDEX matches_live ON matches (chat_id, thread_id, slot) WHERE outcome IS NULL;
CREATE INDEX matches_by_room ON matches (chat_id, thread_id, id);

CREATE TABLE seats (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT,
    name TEXT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE moves (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);

-- A panel is out of date while version > shown_version, and must be sent anew, at the bottom
-- of its room, while sink_version > shown_version.
CREATE TABLE panels (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    chat_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    message_id BIGINT,
    page TEXT NOT NULL DEFAULT '',
    version INTEGER NOT NULL DEFAULT 1,
    shown_version INTEGER NOT NULL DEFAULT 0,
    sink_version INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, chat_id)
);
CREATE INDEX panels_outdated ON panels (chat_id) WHERE version > shown_version;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    subject TEXT,
    notice TEXT NOT NULL,
    created_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX outbox_by_chat ON outbox (chat_id, id);
