-- Every kind of row that release 0.2.0 writes, on 2027-02-01. The players are Ann (1), Bob (2), Eve (3) and Dan (4).

INSERT INTO alarms (session, player, server, due_at) VALUES
(1, NULL, 1, 1801569600000),
(2, NULL, 1, 1801483230000),
(3, NULL, 1, 1801483230000),
(-9223372036854775807, 1, 1, 1801483380000),
(4, NULL, 1, 1801483260000),
(5, NULL, 1, 1801483800000);

INSERT INTO arenas (id, server, channel, opener, details, finished_at, is_announced) VALUES
(1888992047923672844, 1, 2, NULL, '{"variant":"wythoff","language":"en-US","ends_at":1801484100000,"phase":"over","revision":7}', 1801483200000, 0),
(1888992047923672847, 1, 3, 1, '{"variant":null,"language":"en-US","ends_at":1801484100000,"phase":"open","revision":3}', NULL, 0);

INSERT INTO challenges (id, server, channel, challenger, challenger_name, opponent, opponent_name, details, deadline) VALUES
(1888992047923672853, 1, 5, 1, 'Ann', 3, 'Eve', '{"setup":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":null,"practice":null,"is_blitz":true},"starter":null,"is_rematch":false,"language":"en-US","challenger_language":"en-US","presence":["rival",1801483221000],"calls":1}', 1801483821000);

INSERT INTO dailies (player, day, streak_before, details, moves, finished_at) VALUES
(1, 20850, 0, '{"setup":{"rules":{"variant":"sticks","max_take":5,"last":"wins"},"piles":[27],"practice":"chosen"},"opening":[27],"starter":"host","level":"smart","hinted":false,"end":{"how":"played_out","winner":"host","score":null},"language":"en-US","is_shared":true}', '3 3 3 2 4 5 1 5 1', 1801483200000),
(2, 20850, 0, '{"setup":{"rules":{"variant":"sticks","max_take":5,"last":"wins"},"piles":[27],"practice":"chosen"},"opening":[27],"starter":"host","level":"smart","hinted":false,"end":null,"language":"en-US"}', '', NULL);

INSERT INTO entrants (arena, player, name, details) VALUES
(1888992047923672844, 1, 'Ann', '{"language":"en-US","number":1,"activity":"resting","won":2,"lost":0,"last_game":[5,1801483200000],"is_excluded":false,"revision":7}'),
(1888992047923672844, 2, 'Bob', '{"language":"en-US","number":2,"activity":"resting","won":0,"lost":1,"last_game":[1,1801483200000],"is_excluded":false,"revision":7}'),
(1888992047923672844, 3, 'Eve', '{"language":"en-US","number":5,"activity":"resting","won":0,"lost":1,"last_game":[1,1801483200000],"is_excluded":false,"revision":7}'),
(1888992047923672847, 1, 'Ann', '{"language":"en-US","number":1,"activity":{"playing":1888992047923672848},"won":0,"lost":0,"last_game":null,"is_excluded":false,"revision":2}'),
(1888992047923672847, 2, 'Bob', '{"language":"en-US","number":2,"activity":{"playing":1888992047923672848},"won":0,"lost":0,"last_game":null,"is_excluded":false,"revision":2}'),
(1888992047923672847, 3, 'Eve', '{"language":"en-US","number":3,"activity":{"waiting":{"since":1801483200000,"acted_at":1801483200000}},"won":0,"lost":0,"last_game":null,"is_excluded":false,"revision":3}');

INSERT INTO games (id, server, channel, host, host_name, rival, rival_name, is_duel, details, moves, deadline, finished_at, has_result) VALUES
(1888992047923672842, 1, 1, 1, 'Ann', NULL, NULL, 0, '{"setup":{"rules":{"variant":"wild","max_take":null,"last":"wins"},"piles":null,"practice":null},"opening":[16,11],"takes":[1,4,6,8],"starter":"rival","level":"smart","hinted":false,"end":{"how":"played_out","winner":"host","score":{"solo":{"added":5,"total":5,"room":"wild"}}},"language":"en-US"}', '6@2 4 1@2 1 4@2 4 4 1 1 1', NULL, 1801483200000, 1),
(1888992047923672843, 1, 1, 2, 'Bob', NULL, NULL, 0, '{"setup":{"rules":{"variant":"sticks","max_take":3,"last":"wins"},"piles":null,"practice":null,"is_private":true},"opening":[21],"starter":"host","level":"smart","hinted":false,"end":{"how":"played_out","winner":"host","score":{"solo":{"added":5,"total":5,"room":"sticks"}}},"language":"en-US"}', '1 2 2 1 3 1 3 1 3 1 3', NULL, 1801483200000, 1),
(1888992047923672845, 1, 2, 1, 'Ann', 2, 'Bob', 1, '{"setup":{"rules":{"variant":"wythoff","max_take":null,"last":"wins"},"piles":null,"practice":null,"is_blitz":true},"opening":[11,20],"starter":null,"level":null,"hinted":false,"end":{"how":"resigned","winner":"host","score":{"duel":{"host":[1500,1662],"rival":[1500,1338]}}},"language":"en-US","arena":1888992047923672844}', '', NULL, 1801483200000, 1),
(1888992047923672846, 1, 2, 1, 'Ann', 3, 'Eve', 1, '{"setup":{"rules":{"variant":"wythoff","max_take":null,"last":"wins"},"piles":null,"practice":null,"is_blitz":true},"opening":[10,17],"starter":null,"level":null,"hinted":false,"end":{"how":"resigned","winner":"host","score":{"duel":{"host":[1662,1751],"rival":[1500,1383]}}},"language":"en-US","arena":1888992047923672844}', '', NULL, 1801483200000, 1),
(1888992047923672848, 1, 3, 1, 'Ann', 2, 'Bob', 1, '{"setup":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":null,"practice":null,"is_blitz":true},"opening":[70],"starter":null,"level":null,"hinted":false,"end":null,"language":"en-US","turn_millis":30000,"arena":1888992047923672847}', '', 1801483230000, NULL, 0),
(1888992047923672850, 1, 4, 1, 'Ann', 2, 'Bob', 1, '{"setup":{"rules":{"variant":"wild","max_take":null,"last":"wins","takes":[2,3]},"piles":[9,13],"practice":"chosen"},"opening":[9,13],"takes":[2,3],"starter":"host","level":null,"hinted":false,"end":null,"language":"en-US","turn_millis":600000,"remind_at":1801483260000}', '', 1801483800000, NULL, 0),
(1888992047923672851, 1, 1, 2, 'Bob', NULL, NULL, 0, '{"setup":{"rules":{"variant":"fibonacci","max_take":null,"last":"wins"},"piles":[20],"practice":"chosen"},"opening":[20],"starter":"host","level":"smart","hinted":false,"end":{"how":"resigned","winner":"rival","score":null},"language":"en-US"}', '2 4 1 2', NULL, 1801483200000, 1),
(1888992047923672852, 1, 1, 2, 'Bob', NULL, NULL, 0, '{"setup":{"rules":{"variant":"fibonacci","max_take":null,"last":"wins"},"piles":[11],"practice":"chosen","previous":2},"opening":[11],"starter":"host","level":"smart","hinted":false,"end":null,"language":"en-US","turn_millis":86400000}', '', 1801569600000, NULL, 0);

INSERT INTO notes (name, value) VALUES
('clock', 1801483221000);

INSERT INTO pairs (server, low, high, day, begun, finished) VALUES
(1, 1, 2, 20850, 2, 1),
(1, 1, 3, 20850, 1, 1);

INSERT INTO requests (id) VALUES
(1049),
(1050),
(1051);

INSERT INTO score_counts (server, leaderboard, score, players) VALUES
(1, 'sprint', 104470784507905, 0),
(1, 'sprint', 104470784507906, 0),
(1, 'solo', 5, 2),
(1, 'duels', 1338, 1),
(1, 'duels', 1662, 0),
(1, 'duels', 1383, 1),
(1, 'duels', 1751, 1),
(1, 'sprint', 104475079475201, 0),
(1, 'sprint', 104475079475202, 0),
(1, 'sprint', 104475079475203, 0),
(1, 'sprint', 104475079475204, 1);

INSERT INTO seats (channel, player, game) VALUES
(3, 1, 1888992047923672848),
(3, 2, 1888992047923672848),
(4, 1, 1888992047923672850),
(4, 2, 1888992047923672850),
(1, 2, 1888992047923672852);

INSERT INTO servers (id, language) VALUES
(2, 'de');

INSERT INTO sessions (id, version, written_at) VALUES
(-9223372036854775807, 1799064000016, 1801440000000),
(1, 1801483200017, 1801440000000),
(-9223372036854775806, 1801483200000, 1801483200000),
(2, 1801483200007, 1801440000000),
(3, 1801483200003, 1801440000000),
(4, 1801483200001, 1801440000000),
(5, 1801483200001, 1801440000000);

INSERT INTO sprints (id, player, ends_at, details) VALUES
(1886455332864472841, 1, 1799064180000, '{"server":1,"name":"Ann","language":"en-US","drill":null,"month":24324,"to_beat":0,"position":{"rules":{"variant":"sticks","max_take":3,"last":"wins"},"piles":[9],"previous":null},"solved":2,"misses":[],"seen":[745145602,2198218820,867934597],"is_over":true,"is_shared":false}'),
(1888992047923672849, 1, 1801483380000, '{"server":1,"name":"Ann","language":"en-US","drill":null,"month":24325,"to_beat":0,"position":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":[32],"previous":null},"solved":4,"misses":[{"position":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":[29],"previous":null},"take":"1","solved":4}],"seen":[3123235564,773984375,745145602,4250544871,2086814389,1356688160],"is_over":false,"is_shared":false}');

INSERT INTO standings (server, player, name, excluded, record, solo_score, duels_score, sprint_score, earlier_sprint_score, opponents, dueled_on) VALUES
(1, 1, 'Ann', 0, '{"solo":{"run":{"won":1,"lost":0,"streak":1,"best_streak":1,"form":[true]},"tallies":[{"variant":"wild","level":"smart","won":1,"lost":0,"unaided":1}]},"duels":{"run":{"won":2,"lost":0,"streak":2,"best_streak":2,"form":[true,true]},"rating":1750.5421098017523,"deviation":256.3451699831443,"volatility":0.05999905212792343},"best_sprint":4,"sprint_months":[[24325,4],[24324,2]],"arenas_won":1}', 5, 1751, 104475079475204, 104470784507906, 2, 20850),
(1, 2, 'Bob', 0, '{"solo":{"run":{"won":1,"lost":0,"streak":1,"best_streak":1,"form":[true]},"tallies":[{"variant":"sticks","level":"smart","won":1,"lost":0,"unaided":1}]},"duels":{"run":{"won":0,"lost":1,"streak":0,"best_streak":0,"form":[false]},"rating":1337.6891060937023,"deviation":290.3189637179804,"volatility":0.05999967537233814}}', 5, 1338, NULL, NULL, 1, 20850),
(1, 3, 'Eve', 0, '{"solo":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"tallies":[]},"duels":{"run":{"won":0,"lost":1,"streak":0,"best_streak":0,"form":[false]},"rating":1383.3580792733678,"deviation":286.92720667234573,"volatility":0.05999927707806306}}', NULL, 1383, NULL, NULL, 1, 20850),
(1, 4, '', 1, '{"solo":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"tallies":[]},"duels":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"rating":1500.0,"deviation":350.0,"volatility":0.06}}', NULL, NULL, NULL, NULL, 0, NULL);

INSERT INTO streaks (player, best) VALUES
(1, 1);
