-- One text for SQLite and PostgreSQL, so every column is BIGINT or TEXT.
-- Times are milliseconds since 1970; days are UTC days since 1970.
-- Server 0 is all DMs, and server -1 is the terminal.

CREATE TABLE channels (
    id BIGINT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,        -- raised by every write to the channel's games and challenges
    recent TEXT NOT NULL,           -- the last interaction ids that wrote here
    written_at BIGINT NOT NULL
);

CREATE TABLE games (
    id BIGINT NOT NULL PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    host BIGINT,                    -- NULL once forgotten
    host_name TEXT,
    rival BIGINT,                   -- NULL for the computer, or once forgotten
    rival_name TEXT,
    is_duel BIGINT NOT NULL,
    details TEXT NOT NULL,          -- JSON: rules, opening piles, level, ending, score
    moves TEXT NOT NULL,            -- such as '3 5@2 1@both'
    deadline BIGINT,                -- NULL once finished, and in the terminal
    finished_at BIGINT,
    has_result BIGINT NOT NULL
);
CREATE INDEX games_by_deadline ON games (is_duel, deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_age ON games (finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX games_by_host ON games (host, server, finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX games_by_rival ON games (rival, server, finished_at) WHERE finished_at IS NOT NULL AND rival IS NOT NULL;

-- The players of unfinished games. The key holds "one game per player and channel".
CREATE TABLE seats (
    channel BIGINT NOT NULL,
    player BIGINT NOT NULL,
    game BIGINT NOT NULL,
    PRIMARY KEY (channel, player)
);
CREATE INDEX seats_by_player ON seats (player);

CREATE TABLE challenges (
    id BIGINT NOT NULL PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    challenger BIGINT NOT NULL,
    challenger_name TEXT NOT NULL,
    opponent BIGINT,                -- NULL: anyone may accept
    opponent_name TEXT,
    details TEXT NOT NULL,          -- JSON: rules, piles, who starts
    deadline BIGINT,
    UNIQUE (channel, challenger)
);
CREATE INDEX challenges_by_deadline ON challenges (deadline);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_opponent ON challenges (opponent);

CREATE TABLE standings (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    excluded BIGINT NOT NULL,
    record TEXT NOT NULL,           -- JSON: wins, losses, streaks, rating
    solo_rung BIGINT,               -- the board's order as one number; NULL: not listed
    duels_rung BIGINT,
    PRIMARY KEY (server, player)
);
CREATE INDEX standings_by_player ON standings (player);
CREATE INDEX standings_by_solo ON standings (server, solo_rung DESC, player) WHERE solo_rung IS NOT NULL;
CREATE INDEX standings_by_duels ON standings (server, duels_rung DESC, player) WHERE duels_rung IS NOT NULL;

-- How many players stand on each rung, so that a rank is a short sum however many players there are.
CREATE TABLE rungs (
    server BIGINT NOT NULL,
    board TEXT NOT NULL,
    rung BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (server, board, rung)
);
CREATE INDEX rungs_left_empty ON rungs (server) WHERE players = 0;

-- Two players who have begun a ranked duel, lower id first.
CREATE TABLE pairs (
    server BIGINT NOT NULL,
    low BIGINT NOT NULL,
    high BIGINT NOT NULL,
    day BIGINT NOT NULL,
    begun BIGINT NOT NULL,          -- on that day
    finished BIGINT NOT NULL,       -- ever
    PRIMARY KEY (server, low, high)
);
CREATE INDEX pairs_by_low ON pairs (low);
CREATE INDEX pairs_by_high ON pairs (high);

-- The key holds "one daily per player and date".
CREATE TABLE dailies (
    player BIGINT NOT NULL,
    day BIGINT NOT NULL,
    streak_before BIGINT NOT NULL,
    details TEXT NOT NULL,
    moves TEXT NOT NULL,
    finished_at BIGINT,
    PRIMARY KEY (player, day)
);
CREATE INDEX dailies_by_day ON dailies (day);

-- What the bot remembers about itself.
CREATE TABLE notes (
    name TEXT NOT NULL PRIMARY KEY,
    value BIGINT NOT NULL
);
