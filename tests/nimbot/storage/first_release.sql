-- Every kind of row that release 0.1.0 writes. The players are Ann (1), Bob (2) and Eve (3).

INSERT INTO channels VALUES
(1, 52, '149 151 152 154 155 164 165 169', 1799064600000),
(9, 5, '124 125 126 127 128', 1799064000000),
(2, 3, '166 167 168', 1799064600000),
(3, 1, '170', 1799064600000);

INSERT INTO games VALUES
(100, 1, 1, 1, 'Ann', NULL, NULL, 0, '{"setup":{"rules":{"variant":"sticks","max_take":3,"last":"wins"},"piles":null,"practice":null},"opening":[21],"starter":"host","level":"smart","hinted":false,"end":{"how":"played_out","winner":"host","score":{"solo":{"added":5,"total":5,"room":"sticks"}}}}', '1 1 3 1 3 1 3 1 3 1 3', NULL, 1799064000000, 1),
(107, 1, 1, 2, 'Bob', NULL, NULL, 0, '{"setup":{"rules":{"variant":"fibonacci","max_take":null,"last":"wins"},"piles":null,"practice":null},"opening":[42],"starter":"host","level":"average","hinted":true,"end":{"how":"played_out","winner":"host","score":{"solo":{"added":0,"total":0,"room":"fibonacci"}}}}', '8 1 1 1 2 2 1 1 1 1 2 1 2 1 1 1 2 1 1 1 2 1 2 1 1 1 2', NULL, 1799064000000, 1),
(124, 0, 9, 1, 'Ann', NULL, NULL, 0, '{"setup":{"rules":{"variant":"wythoff","max_take":null,"last":"wins"},"piles":null,"practice":null},"opening":[11,18],"starter":"rival","level":"stupid","hinted":false,"end":{"how":"played_out","winner":"host","score":{"solo":{"added":1,"total":1,"room":"wythoff"}}}}', '1 12@2 1 2@both 2 1@2 5 3@2', NULL, 1799064000000, 1),
(129, 1, 1, 1, 'Ann', 2, 'Bob', 1, '{"setup":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":null,"practice":null},"opening":[37],"starter":"host","level":null,"hinted":false,"end":{"how":"resigned","winner":"host","score":{"duel":{"host":[1500,1662],"rival":[1500,1338]}}}}', '', NULL, 1799064000000, 1),
(132, 1, 1, 2, 'Bob', NULL, NULL, 1, '{"setup":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":null,"practice":null},"opening":[83],"starter":"host","level":null,"hinted":false,"end":{"how":"resigned","winner":"host","score":{"duel":{"host":[1338,1503],"rival":[1500,1268]}}}}', '', NULL, 1799064000000, 1),
(137, 1, 1, 1, 'Ann', 2, 'Bob', 1, '{"setup":{"rules":{"variant":"sticks","max_take":3,"last":"wins"},"piles":null,"practice":null},"opening":[21],"starter":"host","level":null,"hinted":false,"end":{"how":"timed_out","winner":"host","score":{"duel":{"host":[1662,1753],"rival":[1503,1428]}}}}', '1', NULL, 1799064600000, 1),
(140, 1, 1, 3, 'Eve', NULL, NULL, 0, '{"setup":{"rules":{"variant":"sticks","max_take":3,"last":"wins"},"piles":null,"practice":"unwinnable"},"opening":[21],"starter":"rival","level":"smart","hinted":false,"end":{"how":"voided","winner":null,"score":null}}', '1', NULL, 1799064600000, 0),
(143, 1, 1, 3, 'Eve', NULL, NULL, 0, '{"setup":{"rules":{"variant":"sticks","max_take":3,"last":"wins"},"piles":null,"practice":"excluded"},"opening":[21],"starter":"host","level":"smart","hinted":false,"end":{"how":"resigned","winner":null,"score":null}}', '', NULL, 1799064600000, 0),
(154, 1, 1, 1, 'Ann', 2, 'Bob', 1, '{"setup":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":null,"practice":"pair_limit"},"opening":[86],"starter":"host","level":null,"hinted":false,"end":{"how":"voided","winner":null,"score":null}}', '', NULL, 1799064600000, 0),
(164, 1, 1, 1, 'Ann', NULL, NULL, 0, '{"setup":{"rules":{"variant":"classic","max_take":3,"last":"loses"},"piles":[3,4,5],"practice":"chosen"},"opening":[3,4,5],"starter":"host","level":"smart","hinted":false,"end":null}', '1@3 2', 1799151000000, NULL, 0),
(166, 1, 2, 1, 'Ann', 2, 'Bob', 1, '{"setup":{"rules":{"variant":"wythoff","max_take":null,"last":"wins"},"piles":[8,10],"practice":"chosen"},"opening":[8,10],"starter":"host","level":null,"hinted":false,"end":null}', '2@both', 1799065200000, NULL, 0);

INSERT INTO seats VALUES
(1, 1, 164),
(2, 1, 166),
(2, 2, 166);

INSERT INTO challenges VALUES
(169, 1, 1, 2, 'Bob', NULL, NULL, '{"setup":{"rules":{"variant":"sticks","max_take":3,"last":"wins"},"piles":null,"practice":null},"starter":null,"is_rematch":false}', 1799065200000),
(170, 1, 3, 3, 'Eve', 1, 'Ann', '{"setup":{"rules":{"variant":"marbles","max_take":null,"last":"loses"},"piles":null,"practice":"chosen"},"starter":"rival","is_rematch":false}', 1799065200000);

INSERT INTO standings VALUES
(1, 1, 'Ann', 0, '{"solo":{"run":{"won":1,"lost":0,"streak":1,"best_streak":1,"form":[true]},"tallies":[{"variant":"sticks","level":"smart","won":1,"lost":0,"unaided":1}]},"duels":{"run":{"won":2,"lost":0,"streak":2,"best_streak":2,"form":[true,true]},"opponents":1,"rating":1752.6758378716365,"deviation":248.06963083746444,"volatility":0.05999883516679725}}', 21474836481, 1753),
(1, 2, 'Bob', 0, '{"solo":{"run":{"won":1,"lost":0,"streak":0,"best_streak":0,"form":[true]},"tallies":[{"variant":"fibonacci","level":"average","won":1,"lost":0,"unaided":0}]},"duels":{"run":{"won":1,"lost":2,"streak":0,"best_streak":1,"form":[false,true,false]},"opponents":2,"rating":1428.2161452701603,"deviation":228.23326327081216,"volatility":0.059999389861773916}}', 0, 1428),
(0, 1, 'Ann', 0, '{"solo":{"run":{"won":1,"lost":0,"streak":1,"best_streak":1,"form":[true]},"tallies":[{"variant":"wythoff","level":"stupid","won":1,"lost":0,"unaided":1}]},"duels":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"opponents":0,"rating":1500.0,"deviation":350.0,"volatility":0.06}}', NULL, NULL),
(1, 3, 'Eve', 1, '{"solo":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"tallies":[]},"duels":{"run":{"won":0,"lost":0,"streak":0,"best_streak":0,"form":[]},"opponents":0,"rating":1500.0,"deviation":350.0,"volatility":0.06}}', NULL, NULL);

INSERT INTO rungs VALUES
(1, 'solo', 21474836481, 1),
(1, 'solo', 0, 1),
(1, 'duels', 1338, 0),
(1, 'duels', 1662, 0),
(1, 'duels', 1268, 0),
(1, 'duels', 1503, 0),
(1, 'duels', 1428, 1),
(1, 'duels', 1753, 1);

INSERT INTO pairs VALUES
(1, 1, 2, 20822, 6, 2);

INSERT INTO dailies VALUES
(1, 20822, 0, '{"setup":{"rules":{"variant":"sticks","max_take":5,"last":"wins"},"piles":[22],"practice":"chosen"},"opening":[22],"starter":"host","level":"smart","hinted":false,"end":{"how":"played_out","winner":"host","score":null}}', '4 1 5 1 5 1 5', 1799064600000),
(2, 20822, 0, '{"setup":{"rules":{"variant":"sticks","max_take":5,"last":"wins"},"piles":[22],"practice":"chosen"},"opening":[22],"starter":"host","level":"smart","hinted":false,"end":null}', '1 3', NULL);

INSERT INTO notes VALUES
('test_server', 1);
