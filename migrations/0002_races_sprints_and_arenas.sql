-- Format 2. Months are UTC months since the year 0.

-- One row for each channel and each player that has been written to. A player's id is stored with
-- its top bit flipped, which keeps it apart from every channel's.
CREATE TABLE sessions (
    id BIGINT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,        -- raised by every commit, so that a stale copy is noticed
    written_at BIGINT NOT NULL
);
INSERT INTO sessions (id, version, written_at) SELECT id, version, written_at FROM channels;
DROP TABLE channels;

-- The interactions of the last few minutes that have acted. The key holds "each acts once".
CREATE TABLE requests (
    id BIGINT NOT NULL PRIMARY KEY
);

-- When the clocks should next look at a session.
CREATE TABLE alarms (
    session BIGINT NOT NULL PRIMARY KEY,
    player BIGINT,                  -- NULL for a channel's
    server BIGINT NOT NULL,
    due_at BIGINT NOT NULL
);
INSERT INTO alarms (session, server, due_at)
    SELECT channel, MIN(server), MIN(deadline) FROM (
        SELECT channel, server, deadline FROM games WHERE deadline IS NOT NULL
        UNION ALL SELECT channel, server, deadline FROM challenges WHERE deadline IS NOT NULL) AS running
    GROUP BY channel;
CREATE INDEX alarms_by_time ON alarms (due_at);
DROP INDEX games_by_deadline;
DROP INDEX challenges_by_deadline;

-- A score is a leaderboard's order as one number; NULL: not listed.
ALTER TABLE standings RENAME COLUMN solo_rung TO solo_score;
ALTER TABLE standings RENAME COLUMN duels_rung TO duels_score;
ALTER TABLE standings ADD COLUMN sprint_score BIGINT;
ALTER TABLE standings ADD COLUMN earlier_sprint_score BIGINT;
ALTER TABLE standings ADD COLUMN opponents BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN dueled_on BIGINT;

-- Streaks no longer break ties, and forgotten opponents no longer count. "+ 0" keeps SQLite from
-- searching all of a server's pairs for each player.
UPDATE standings SET
    solo_score = solo_score / 4294967296,
    opponents = (SELECT COUNT(*) FROM pairs
        WHERE (low = standings.player OR high = standings.player) AND pairs.server + 0 = standings.server AND finished > 0),
    dueled_on = COALESCE(
        (SELECT MAX(day) FROM pairs
            WHERE (low = standings.player OR high = standings.player) AND pairs.server + 0 = standings.server),
        (SELECT MAX(written_at) / 86400000 FROM sessions),
        0);
UPDATE standings SET duels_score = duels_score % 4294967296 WHERE opponents < 3 AND duels_score >= 4294967296;

CREATE INDEX standings_by_sprint ON standings (server, sprint_score DESC, player) WHERE sprint_score IS NOT NULL;
CREATE INDEX standings_by_earlier_sprint ON standings (server, earlier_sprint_score DESC, player)
    WHERE earlier_sprint_score IS NOT NULL;
CREATE INDEX standings_by_absence ON standings (dueled_on) WHERE duels_score IS NOT NULL;

-- How many players have each score, so that a rank is a short sum however many players there are.
CREATE TABLE score_counts (
    server BIGINT NOT NULL,
    leaderboard TEXT NOT NULL,
    score BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (server, leaderboard, score)
);
INSERT INTO score_counts (server, leaderboard, score, players)
    SELECT server, 'solo', solo_score, COUNT(*) FROM standings WHERE solo_score IS NOT NULL GROUP BY server, solo_score
    UNION ALL
    SELECT server, 'duels', duels_score, COUNT(*) FROM standings WHERE duels_score IS NOT NULL GROUP BY server, duels_score;
CREATE INDEX score_counts_left_empty ON score_counts (server) WHERE players = 0;
DROP TABLE rungs;

-- Each player's longest run of solved dailies, which outlives the dailies themselves.
CREATE TABLE streaks (
    player BIGINT NOT NULL PRIMARY KEY,
    best BIGINT NOT NULL
);
INSERT INTO streaks (player, best)
    SELECT player, MAX(streak_before + CASE WHEN details LIKE '%"winner":"host"%' THEN 1 ELSE 0 END) FROM dailies
    WHERE streak_before > 0 OR details LIKE '%"winner":"host"%' GROUP BY player;

CREATE TABLE sprints (
    id BIGINT NOT NULL PRIMARY KEY,
    player BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    details TEXT NOT NULL           -- JSON: name, server, position, score, misses
);
CREATE INDEX sprints_by_player ON sprints (player, id);
CREATE INDEX sprints_by_age ON sprints (ends_at);

CREATE TABLE arenas (
    id BIGINT NOT NULL PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    opener BIGINT,                  -- NULL once a game has finished
    details TEXT NOT NULL,          -- JSON: variant, language, end, phase
    finished_at BIGINT,
    is_announced BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX arenas_running ON arenas (channel) WHERE finished_at IS NULL;
CREATE INDEX arenas_by_opener ON arenas (opener) WHERE opener IS NOT NULL;
CREATE INDEX arenas_by_age ON arenas (finished_at) WHERE finished_at IS NOT NULL;

CREATE TABLE entrants (
    arena BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    details TEXT NOT NULL,          -- JSON: language, wins, losses, what they are doing
    PRIMARY KEY (arena, player)
);
CREATE INDEX entrants_by_player ON entrants (player);

-- Only those whose moderators have set a language.
CREATE TABLE servers (
    id BIGINT NOT NULL PRIMARY KEY,
    language TEXT NOT NULL
);
