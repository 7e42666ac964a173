-- Every kind of row that release 0.3.0 writes, on 2027-03-02. The players are Ann (1), Bob (2), Eve (3) and Dan (4).

INSERT INTO alarms (session, player, server, due_at) VALUES
(1, NULL, 1, 1804078800000),
(2, NULL, 1, 1803992430000),
(3, NULL, 1, 1804078800000),
(-9223372036854775807, 1, 1, 1803992580000),
(4, NULL, 1, 1803993000000);

INSERT INTO arenas (id, server, channel, opener, details, finished_at, honoured_in) VALUES
(1891623134823177698, 1, 2, NULL, '{"variant":null,"language":"en-US","ends_at":1803993300000,"phase":"open","revision":5,"occasion":{"schedule":1891532537856777696,"role":null,"next_at":1804597200000}}', NULL, NULL);

INSERT INTO challenges (id, server, channel, challenger, challenger_name, opponent, opponent_name, details, deadline) VALUES
(1891623134823177704, 1, 4, 4, 'Dan', NULL, NULL, '{"setup":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":null,"practice":null},"starter":null,"is_rematch":false,"language":"en-US","challenger_language":"en-US","presence":["host",1803992400000],"calls":0}', 1803993000000);

INSERT INTO courses (player, passed, details) VALUES
(2, 'sticks', '{"lesson":"values","stage":{"find":[1,{"position":{"rules":{"variant":"wild","max_take":null,"last":"wins","takes":[1,3,4]},"piles":[2],"previous":null},"offered":"=0 =1 =2 =3"}]},"last":[{"rules":{"variant":"wild","max_take":null,"last":"wins","takes":[1,3,4]},"piles":[1],"previous":null},"=1"],"recent":[],"step":10}');

INSERT INTO dailies (player, day, streak_before, details, moves, finished_at) VALUES
(1, 20879, 0, '{"setup":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":[99],"practice":"chosen"},"opening":[99],"starter":"host","level":"smart","hinted":false,"end":{"how":"played_out","winner":"host","score":null},"language":"en-US"}', '36 9 23 12 4 7 1 1 3 1 1', 1803992400000);

INSERT INTO entrants (arena, player, name, details) VALUES
(1891623134823177698, 1, 'Ann', '{"language":"en-US","number":1,"activity":{"playing":1891623134823177700},"won":1,"lost":0,"last_game":[2,1803992400000],"revision":5}'),
(1891623134823177698, 2, 'Bob', '{"language":"en-US","number":2,"activity":"resting","won":0,"lost":1,"lost_to":[1],"last_game":[1,1803992400000],"revision":3}'),
(1891623134823177698, 3, 'Eve', '{"language":"en-US","number":5,"activity":{"playing":1891623134823177700},"won":0,"lost":0,"last_game":null,"revision":5}');

INSERT INTO games (id, server, channel, host, host_name, rival, rival_name, is_duel, details, moves, deadline, finished_at, has_result) VALUES
(1891623134823177699, 1, 2, 1, 'Ann', 2, 'Bob', 1, '{"setup":{"rules":{"variant":"classic","max_take":null,"last":"wins"},"piles":null,"practice":null,"is_blitz":true},"opening":[4,10,15],"starter":null,"level":null,"hinted":false,"end":{"how":"resigned","winner":"host","score":{"duel":{"host":[1500,1662],"rival":[1500,1338]}}},"language":"en-US","arena":1891623134823177698,"is_race":true,"offered":"3 2@2 5@2 6@2 8@2 10@2 1@3 4@3 7@3 8@3 9@3 12@3"}', '', NULL, 1803992400000, 1),
(1891623134823177700, 1, 2, 1, 'Ann', 3, 'Eve', 1, '{"setup":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":null,"practice":null,"is_blitz":true},"opening":[10],"starter":null,"level":null,"hinted":false,"end":null,"language":"en-US","turn_millis":30000,"arena":1891623134823177698,"is_race":true,"offered":"1 2 3 4 5"}', '', 1803992430000, NULL, 0),
(1891623134823177702, 1, 1, 1, 'Ann', NULL, NULL, 0, '{"setup":{"rules":{"variant":"wild","max_take":null,"last":"wins"},"piles":null,"practice":null},"opening":[15,11],"takes":[1,2,6,8],"starter":"rival","level":"smart","hinted":false,"end":{"how":"played_out","winner":"host","score":{"solo":{"added":5,"total":5,"room":"marbles"}}},"language":"en-US"}', '8 6 1 1@2 1@2 2@2 2@2 2@2 2@2 1@2', NULL, 1803992400000, 1);

INSERT INTO honours (event, player, server, is_title, points) VALUES
(1891532537856777695, 1, 1, 0, 10),
(1891532537856777695, 2, 1, 0, 7),
(1891532537856777695, 3, 1, 0, 7);

INSERT INTO occupants (channel, player, game) VALUES
(2, 1, 1891623134823177700),
(2, 3, 1891623134823177700);

INSERT INTO pairs (server, low, high, day, begun, finished) VALUES
(1, 1, 2, 20879, 1, 1),
(1, 1, 3, 20879, 1, 0);

INSERT INTO posts (event, part, kind, server, channel, message, due_at) VALUES
(1891532537856777695, 'opening', 'quiz', 1, 1, 1, NULL),
(1891532537856777695, 'ending', 'quiz', 1, 1, 1, NULL),
(1891623134823177697, 'opening', 'quiz', 1, 1, 1, NULL),
(1891623134823177698, 'opening', 'arena', 1, 2, 1, NULL);

INSERT INTO quizzes (id, server, channel, setter, setter_name, details, finished_at, honoured_in) VALUES
(1891532537856777695, 1, 1, NULL, NULL, '{"occasion":{"schedule":1891528762983177694,"role":null,"next_at":1803992400000},"language":"en-US","is_private":false,"difficulty":"medium","questions":[{"position":{"rules":{"variant":"sticks","max_take":4,"last":"wins"},"piles":[47],"previous":null},"offered":"1 2 3 4 none"},{"position":{"rules":{"variant":"sticks","max_take":5,"last":"wins"},"piles":[43],"previous":null},"offered":"1 2 3 4 5 none"},{"position":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":[31],"previous":null},"offered":"1 2 4 5 6 7 8 9 10 12 13 14 none"},{"position":{"rules":{"variant":"classic","max_take":null,"last":"wins"},"piles":[6,3,11],"previous":null},"offered":"1 3 4 5 6 1@2 3@2 2@3 3@3 6@3 7@3 10@3 none"},{"position":{"rules":{"variant":"fibonacci","max_take":null,"last":"wins"},"piles":[41],"previous":null},"offered":"2 10 15 17 18 22 25 30 33 35 36 37 none"},{"position":{"rules":{"variant":"fibonacci","max_take":null,"last":"wins"},"piles":[42],"previous":null},"offered":"7 8 11 12 13 18 20 22 23 24 26 32 none"},{"position":{"rules":{"variant":"wythoff","max_take":null,"last":"wins"},"piles":[4,7],"previous":null},"offered":"1 3 4 1@2 2@2 3@2 4@2 5@2 6@2 7@2 1@both 4@both none"},{"position":{"rules":{"variant":"wild","max_take":null,"last":"wins","takes":[1,6,7]},"piles":[8,11],"previous":null},"offered":"1 6 7 1@2 6@2 7@2 none"}],"closes_at":1803992400000}', 1803992400000, 24326),
(1891623134823177697, 1, 1, NULL, NULL, '{"occasion":{"schedule":1891528762983177694,"role":null,"next_at":1804078800000},"language":"en-US","is_private":false,"difficulty":"medium","questions":[{"position":{"rules":{"variant":"sticks","max_take":4,"last":"wins"},"piles":[58],"previous":null},"offered":"1 2 3 4 none"},{"position":{"rules":{"variant":"sticks","max_take":5,"last":"wins"},"piles":[31],"previous":null},"offered":"1 2 3 4 5 none"},{"position":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":[32],"previous":null},"offered":"1 2 3 5 6 7 9 10 11 12 14 16 none"},{"position":{"rules":{"variant":"classic","max_take":null,"last":"wins"},"piles":[3,8,11],"previous":null},"offered":"1 2 3@2 5@2 6@2 3@3 5@3 7@3 8@3 9@3 10@3 11@3 none"},{"position":{"rules":{"variant":"fibonacci","max_take":null,"last":"wins"},"piles":[34],"previous":6},"offered":"1 2 3 4 5 6 7 8 9 10 11 12 none"},{"position":{"rules":{"variant":"fibonacci","max_take":null,"last":"wins"},"piles":[15],"previous":null},"offered":"1 2 3 4 5 6 7 8 9 10 13 14 none"},{"position":{"rules":{"variant":"wythoff","max_take":null,"last":"wins"},"piles":[16,4],"previous":null},"offered":"2 4 7 9 10 14 15 1@2 3@2 4@2 1@both 4@both none"},{"position":{"rules":{"variant":"wild","max_take":null,"last":"wins","takes":[1,8,9]},"piles":[4,10],"previous":null},"offered":"1 1@2 8@2 9@2 none"}],"closes_at":1804078800000}', NULL, NULL),
(1891623134823177701, 1, 3, 4, 'Dan', '{"occasion":null,"language":"en-US","is_private":true,"difficulty":null,"questions":[{"position":{"rules":{"variant":"classic","max_take":null,"last":"wins"},"piles":[3,5,7],"previous":null},"offered":"1 2 3 2@2 3@2 4@2 5@2 3@3 4@3 5@3 6@3 7@3 none"},{"position":{"rules":{"variant":"classic","max_take":null,"last":"wins"},"piles":[3,4,2],"previous":null},"offered":"1 2 3 1@2 2@2 3@2 4@2 1@3 2@3 none"}],"closes_at":1804078800000}', NULL, NULL);

INSERT INTO schedules (id, server, channel, details, next_at) VALUES
(1891528762983177694, 1, 1, '{"fixture":"quiz","variant":null,"day":null,"hour":13,"minute":0,"zone":"UTC","role":null,"language":"en-US","refusals":0}', 1804078800000),
(1891532537856777696, 1, 2, '{"fixture":{"arena":{"seconds":900}},"variant":null,"day":"tuesday","hour":14,"minute":0,"zone":"Europe/Berlin","role":null,"language":"en-US","refusals":0}', 1804597200000);

INSERT INTO score_counts (server, contest, period, score, players) VALUES
(1, 'league', 24326, 7, 2),
(1, 'league', 24326, 10, 1),
(1, 'duels', 0, 1338, 1),
(1, 'duels', 0, 1662, 1),
(1, 'solo', 0, 5, 1),
(1, 'sprint', 24326, 1, 0),
(1, 'sprint', 24326, 2, 1);

INSERT INTO scores (server, player, contest, period, score) VALUES
(1, 1, 'league', 24326, 10),
(1, 2, 'league', 24326, 7),
(1, 3, 'league', 24326, 7),
(1, 1, 'duels', 0, 1662),
(1, 2, 'duels', 0, 1338),
(1, 1, 'solo', 0, 5),
(1, 1, 'sprint', 24326, 2);

INSERT INTO servers (id, language) VALUES
(2, 'de');

INSERT INTO sessions (id, version, written_at) VALUES
(1, 1803902400008, 1803945600000),
(-9223372036854775807, 1803906000018, 1803945600000),
(-9223372036854775806, 1803906000020, 1803945600000),
(-9223372036854775805, 1803906000008, 1803859200000),
(2, 1803906000006, 1803945600000),
(3, 1803992400000, 1803992400000),
(4, 1803992400000, 1803992400000);

INSERT INTO sprints (id, player, ends_at, details) VALUES
(1891623134823177703, 1, 1803992580000, '{"server":1,"name":"Ann","language":"en-US","drill":null,"month":24326,"to_beat":0,"position":{"rules":{"variant":"sticks","max_take":3,"last":"wins"},"piles":[9],"previous":null},"offered":"1 2 3","solved":2,"misses":[],"seen":[1797833067,1730722591,1747500210],"is_over":false,"is_shared":false}');

INSERT INTO standings (server, player, name, excluded, record, opponents, dueled_on, is_away) VALUES
(1, 1, 'Ann', 0, '{"solo":{"run":{"won":1,"lost":0,"streak":1,"best_streak":1,"form":[true]},"tallies":[{"variant":"wild","level":"smart","won":1,"lost":0,"unaided":1}]},"duels":{"run":{"won":1,"lost":0,"streak":1,"best_streak":1,"form":[true]},"rating":1662.3108939062977,"deviation":290.3189637179804,"volatility":0.05999967537233814},"best_sprint":2,"sprint_months":[[24326,2],null],"league_months":[[24326,10],null]}', 1, 20879, 0),
(1, 2, 'Bob', 0, '{"solo":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"tallies":[]},"duels":{"run":{"won":0,"lost":1,"streak":0,"best_streak":0,"form":[false]},"rating":1337.6891060937023,"deviation":290.3189637179804,"volatility":0.05999967537233814},"league_months":[[24326,7],null]}', 1, 20879, 0),
(1, 3, 'Eve', 0, '{"solo":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"tallies":[]},"duels":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"rating":1500.0,"deviation":350.0,"volatility":0.06},"league_months":[[24326,7],null]}', 0, NULL, 0),
(1, 8368771128511259702, '', 1, '{"solo":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"tallies":[]},"duels":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"rating":1500.0,"deviation":350.0,"volatility":0.06}}', 0, NULL, 0);

INSERT INTO streaks (player, best) VALUES
(1, 1);

INSERT INTO tries (quiz, player, name, answers, millis, asked_at, has_read_the_report, is_finished, score) VALUES
(1891532537856777695, 1, 'Ann', '2 1 none 6@3 2 8 none 1', 0, 1803906000000, 0, 1, 8999),
(1891532537856777695, 2, 'Bob', '1 2 1 1 10 7 1 6', 0, 1803906000000, 0, 1, 999),
(1891532537856777695, 3, 'Eve', '1 2 1 1 10 7 1 6', 0, 1803906000000, 0, 1, 999),
(1891623134823177701, 2, 'Bob', '2', 0, 1803992400000, 0, 0, 939);
