-- A day is a date's ordinal, in Moscow. The key of its traces is dropped when it closes.
CREATE TABLE challenges (
    day INTEGER PRIMARY KEY,
    ruleset INTEGER NOT NULL,
    secret TEXT NOT NULL,
    trace_key TEXT,
    advisor_score INTEGER
);
CREATE INDEX challenges_keyed ON challenges (day) WHERE trace_key IS NOT NULL;

-- Only an attempt that was played out in time has a score.
CREATE TABLE attempts (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    day INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    score INTEGER,
    corps INTEGER,
    UNIQUE (user_id, day)
);
CREATE INDEX attempts_ranked ON attempts (day, score DESC, corps DESC, match_id)
    WHERE score IS NOT NULL;

-- How many got each result, so that a place costs the same however many have played.
CREATE TABLE challenge_tallies (
    day INTEGER NOT NULL,
    score INTEGER NOT NULL,
    corps INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (day, score, corps)
);

-- Keyed hashes of those who used the day's attempt and then asked to be forgotten.
CREATE TABLE challenge_traces (
    day INTEGER NOT NULL,
    trace TEXT NOT NULL,
    PRIMARY KEY (day, trace)
);

-- The chats of the forgotten, until the last message to them is out.
CREATE TABLE farewells (
    chat_id BIGINT PRIMARY KEY,
    said_at DOUBLE PRECISION NOT NULL
);

CREATE INDEX updates_by_chat ON updates (chat_id);
CREATE INDEX rooms_paused ON rooms (chat_id) WHERE paused = 1;
