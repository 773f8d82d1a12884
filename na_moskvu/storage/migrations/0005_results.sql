-- Running totals, so that /stats and /top never read the matches.

CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    name TEXT NOT NULL
);

CREATE TABLE tallies (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    played INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, level)
);

-- Each player's best ranked score.
CREATE TABLE high_scores (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    score INTEGER NOT NULL,
    scored_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, game, level)
);
CREATE INDEX high_scores_in_order ON high_scores (game, level, score DESC, scored_at, user_id);

-- How many rows of high_scores have each score: a place is a sum over scores, not over players.
-- It names nobody. To erase a user, call Results.forget first, which keeps it in step.
CREATE TABLE score_counts (
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (game, level, score)
);

CREATE TABLE medals (
    user_id BIGINT NOT NULL,
    medal TEXT NOT NULL,
    earned_in BIGINT NOT NULL,
    PRIMARY KEY (user_id, medal)
);

CREATE TABLE group_players (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, chat_id)
);
CREATE INDEX group_players_by_chat ON group_players (chat_id, seen_at);
CREATE INDEX moved_chats_by_new_id ON moved_chats (new_id);
