-- Format 3.

-- A leaderboard is a server, a contest and a period. The period is a month, or 0 for one that never starts afresh.
-- A score is the leaderboard's whole order as one number.
CREATE TABLE scores (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    contest TEXT NOT NULL,
    period BIGINT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (server, player, contest, period)
);
INSERT INTO scores (server, player, contest, period, score)
    SELECT server, player, 'solo', 0, solo_score FROM standings WHERE solo_score IS NOT NULL
    UNION ALL
    SELECT server, player, 'duels', 0, duels_score FROM standings WHERE duels_score IS NOT NULL
    UNION ALL
    SELECT server, player, 'sprint', sprint_score / 4294967296, sprint_score % 4294967296 FROM standings
        WHERE sprint_score IS NOT NULL
    UNION ALL
    SELECT server, player, 'sprint', earlier_sprint_score / 4294967296, earlier_sprint_score % 4294967296 FROM standings
        WHERE earlier_sprint_score / 4294967296 <> sprint_score / 4294967296;
CREATE INDEX scores_in_order ON scores (server, contest, period, score DESC, player);

-- How many players have each score, so that a rank is a short sum however many players there are.
DROP TABLE score_counts;
CREATE TABLE score_counts (
    server BIGINT NOT NULL,
    contest TEXT NOT NULL,
    period BIGINT NOT NULL,
    score BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (server, contest, period, score)
);
INSERT INTO score_counts (server, contest, period, score, players)
    SELECT server, contest, period, score, COUNT(*) FROM scores GROUP BY server, contest, period, score;
CREATE INDEX score_counts_left_empty ON score_counts (server) WHERE players = 0;

-- A player is away once they have gone too long without a ranked duel to be on its leaderboard.
DROP INDEX standings_by_solo;
DROP INDEX standings_by_duels;
DROP INDEX standings_by_sprint;
DROP INDEX standings_by_earlier_sprint;
DROP INDEX standings_by_absence;
ALTER TABLE standings ADD COLUMN is_away BIGINT NOT NULL DEFAULT 0;
UPDATE standings SET is_away = 1 WHERE duels_score IS NULL AND dueled_on IS NOT NULL AND excluded = 0;
ALTER TABLE standings DROP COLUMN solo_score;
ALTER TABLE standings DROP COLUMN duels_score;
ALTER TABLE standings DROP COLUMN sprint_score;
ALTER TABLE standings DROP COLUMN earlier_sprint_score;
CREATE INDEX standings_by_absence ON standings (dueled_on) WHERE is_away = 0 AND dueled_on IS NOT NULL;
CREATE INDEX standings_excluded ON standings (server, player) WHERE excluded = 1;

-- The public messages of arenas and quizzes. With neither a message nor a time, one is waiting for a tap.
CREATE TABLE posts (
    event BIGINT NOT NULL,
    part TEXT NOT NULL,             -- 'opening' or 'ending'
    kind TEXT NOT NULL,             -- 'arena' or 'quiz'
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    message BIGINT,                 -- set once it has been made
    due_at BIGINT,                  -- when to try to make it
    PRIMARY KEY (event, part)
);
INSERT INTO posts (event, part, kind, server, channel)
    SELECT id, 'ending', 'arena', server, channel FROM arenas WHERE finished_at IS NOT NULL AND is_announced = 0;
CREATE INDEX posts_by_time ON posts (due_at) WHERE due_at IS NOT NULL;
ALTER TABLE arenas DROP COLUMN is_announced;

-- What each event has added to records, so that an exclusion can hand it on.
CREATE TABLE honours (
    event BIGINT NOT NULL,
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    is_title BIGINT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (event, player)
);
CREATE INDEX honours_by_player ON honours (player);
CREATE INDEX honours_by_server ON honours (server);
-- The month for which an event counts. It is NULL before its end, and after a reset.
ALTER TABLE arenas ADD COLUMN honoured_in BIGINT;

-- The message that shows a duel, where the bot may edit it with no token.
ALTER TABLE games ADD COLUMN message BIGINT;

-- The players of unfinished games. They have nothing to do with an arena's seats.
ALTER TABLE seats RENAME TO occupants;

-- Each player's way through the lessons.
CREATE TABLE courses (
    player BIGINT NOT NULL PRIMARY KEY,
    passed TEXT NOT NULL,           -- such as 'sticks marbles'
    details TEXT NOT NULL           -- JSON: the lesson under way, and its question
);

CREATE TABLE quizzes (
    id BIGINT NOT NULL PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    setter BIGINT,                  -- NULL if it was scheduled, or its setter is forgotten
    setter_name TEXT,
    details TEXT NOT NULL,          -- JSON: its questions, and when it closes
    finished_at BIGINT,
    honoured_in BIGINT              -- the month for which it counts in the league, if it does
);
CREATE INDEX quizzes_open ON quizzes (channel) WHERE finished_at IS NULL;
CREATE INDEX quizzes_by_setter ON quizzes (setter) WHERE setter IS NOT NULL;
CREATE INDEX quizzes_by_end ON quizzes (finished_at) WHERE finished_at IS NOT NULL;

-- Each player's only try at a quiz.
CREATE TABLE tries (
    quiz BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    answers TEXT NOT NULL,          -- such as '3 5@2 none'
    millis BIGINT NOT NULL,         -- the time that those answers took
    asked_at BIGINT,
    has_read_the_report BIGINT NOT NULL,
    is_finished BIGINT NOT NULL,
    score BIGINT,                   -- right answers and time as one number; NULL if it is not ranked
    PRIMARY KEY (quiz, player)
);
CREATE INDEX tries_in_order ON tries (quiz, score DESC, player);
CREATE INDEX tries_by_player ON tries (player);

CREATE TABLE schedules (
    id BIGINT NOT NULL PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    details TEXT NOT NULL,          -- JSON: what it opens, and when
    next_at BIGINT                  -- on the wall clock; NULL while it is paused
);
CREATE INDEX schedules_by_server ON schedules (server);
CREATE INDEX schedules_by_channel ON schedules (channel);
CREATE INDEX schedules_by_time ON schedules (next_at);
