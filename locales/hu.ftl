### Hungarian. Written by a model and not checked by a native speaker.
### No suffix or article depends on a variable's sound, so a numbered pile is "2. kupac", with no article.
###
### take = elvesz, elvétel
### pile = kupac
### marble, stick, stone, coin = golyó, pálcika, kavics, érme
### smart, average, stupid = okos, átlagos, buta
### ranked = rangsorolt
### practice = gyakorlás
### duel = párbaj
### challenge = kihívás
### race = versenyfutás
### sprint = sprint
### drill = edzés
### daily = napi feladvány
### arena = aréna
### seat = hely
### board = tábla
### leaderboard = ranglista
### safe = biztonságos

## Descriptions

about-nim = Játssz Nimet
about-nim-admin = A Nim moderálása ezen a szerveren
about-start = Játssz a gép ellen
about-draw = Lépj: vegyél el egy kupacból
about-challenge = Játssz ember ellen
about-daily = Próbáld ki a mai feladványt
about-sprint = Keress nyerő lépéseket időre
about-arena = Nyiss bajnokságot, amelybe bárki beszállhat
about-board = Nézd meg újra a játékodat
about-resign = Add fel a játékodat
about-hint = Kérj tippet (a játék így nem ér pontot)
about-review = Nézd meg, min múlt a legutóbbi játékod
about-rules = Olvasd el a szabályokat
about-leaderboard = Nézd meg a szerver legjobb játékosait
about-stats = Nézd meg egy játékos eredményeit
about-help = Nézd meg a parancsokat és a pontozást
about-forget = Töröld minden adatodat
about-void = Egy játékos játékainak lezárása eredmény nélkül
about-exclude = Játékos elrejtése a ranglistákról; a játékai gyakorlásnak számítanak
about-include = Kizárt játékos visszaengedése
about-reset = A szerver ranglistáinak kiürítése
about-language = A nyilvános üzenetek nyelvének kiválasztása
option-variant = Melyik játék (alapból: golyók)
option-level = Milyen jól játszik a gép (alapból: véletlenszerűen buta vagy okos)
option-first = Ki kezd (alapból: véletlenszerű)
option-duel-first = Ki kezd (a párbaj így gyakorlás lesz)
option-piles = Saját kupacok, például 21 vagy 3 4 5 (gyakorlás)
option-max-take = Legfeljebb hány vehető el egy lépésben a pálcikás vagy a klasszikus játékban (gyakorlás)
option-takes = Csak ezek a darabszámok vehetők el, például 1 4 5 (gyakorlás)
option-last = Nyer vagy veszít, aki az utolsót elveszi (gyakorlás)
option-practice = Játék úgy, hogy egy pontszám sem változik
option-private = Csak te látod a játékot
option-opponent = Ki ellen játszol (alapból: bárki elfogadhatja)
option-blitz = Játék rövid lépésidővel
option-n = Hányat veszel el
option-pile = Melyik kupac, ha több van
option-rules-of = Melyik játék (alapból: amelyiket játszod)
option-drill = Edzés egyetlen játékkal, pontok nélkül
option-minutes = Hány percig tart (alapból: 15)
option-board = Melyik ranglista (alapból: szóló)
option-page = Melyik oldal
option-stats-of = Kinek az eredményei (alapból: a tieid)
option-member = Melyik játékos

## Names

variant-name = { $variant ->
    [marbles] Golyók
    [sticks] Pálcikák
    [classic] Klasszikus
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Vad
}
level-name = { $level ->
    [stupid] buta
    [average] átlagos
   *[smart] okos
}
variant-mixed = Vegyes
choice-me = én
choice-them = az ellenfelem
choice-wins = nyer
choice-loses = veszít
choice-both = mindkét kupac
someone = Valaki
computer = gép

## Buttons

button-take = { $from ->
    [only] Elveszek { $count } db-ot
    [both] Mindkettőből { $count } db
   *[other] { $from }. kupacból { $count } db
}
menu-takes = { $from ->
    [only] Elveszek { $least }–{ $most } db-ot
    [both] Mindkettőből { $least }–{ $most } db
   *[other] { $from }. kupacból { $least }–{ $most } db
}
button-hint = Tipp
button-hint-costs-points = Tipp (nem jár pont)
button-show-move = Mutasd a lépést
button-rules = Szabályok
button-resign = Feladom
button-confirm = Megerősítem
button-rematch = Visszavágó
button-review = Elemzés
button-how-to-win = Így nyerhetsz
button-try-again = Újrapróbálom
button-next = Következő
button-previous = Előző
button-share = Megosztás
button-play = Játék
button-daily = Napi feladvány
button-yesterday = Tegnapi befejezése
button-again = Még egyszer
button-accept = Elfogadás
button-decline = Elutasítás
button-ready = Kész
button-next-game = Következő játék
button-leave = Kiszállok
button-refresh = Frissítés
button-end = Lezárás
button-automatic = Automatikus

## Board

sides-solo = { $level ->
    [stupid] { $host } a buta gép ellen
    [average] { $host } az átlagos gép ellen
   *[smart] { $host } az okos gép ellen
}
sides-duel = { $host } kontra { $rival }
stakes-ranked = rangsorolt
stakes-practice = gyakorlás
blitz = villám
daily-title = Napi feladvány { $date }

rule-marbles = Vegyél el legalább egyet, legfeljebb a kupac felét.
rule-up-to = { $most ->
    [1] Vegyél el 1 darabot.
   *[other] Vegyél el 1–{ $most } darabot.
}
rule-up-to-from-one-pile = { $most ->
    [1] Vegyél el 1 darabot egy kupacból.
   *[other] Vegyél el 1–{ $most } darabot egy kupacból.
}
rule-any = Vegyél el akárhányat.
rule-any-from-one-pile = Vegyél el akárhányat egy kupacból.
rule-wythoff = Vegyél el akárhányat egy kupacból, vagy ugyanannyit mindkettőből.
rule-fibonacci = Legfeljebb az előző elvétel kétszeresét vedd el; az első lépés nem viheti el mindet.
rule-wild = Vegyél el { $others } vagy { $last } darabot egy kupacból.
rule-wild-one-take = Vegyél el pontosan { $count } darabot egy kupacból.
rule-wild-undealt = Vegyél el egy kupacból, de csak bizonyos darabszámokat, amelyek minden játékban mások.
ending-marbles = Akinek az utolsó golyó marad, veszít.
ending-wins = { $piece ->
    [stick] Aki az utolsó pálcikát elveszi, nyer.
    [coin] Aki az utolsó érmét elveszi, nyer.
   *[stone] Aki az utolsó kavicsot elveszi, nyer.
}
ending-loses = { $piece ->
    [stick] Aki az utolsó pálcikát elveszi, veszít.
   *[stone] Aki az utolsó kavicsot elveszi, veszít.
}
ending-wild = Aki nem tud lépni, veszít.

player-took = { $from ->
    [only] { $name } elvett { $count } darabot, maradt { $left }.
    [both] { $name } elvett { $count } darabot mindkettőből, maradt { $left }.
   *[other] { $name } elvett { $count } darabot ({ $from }. kupac), maradt { $left }.
}
computer-took = { $from ->
    [only] A gép elvett { $count } darabot, maradt { $left }.
    [both] A gép elvett { $count } darabot mindkettőből, maradt { $left }.
   *[other] A gép elvett { $count } darabot ({ $from }. kupac), maradt { $left }.
}
last-take-was = Az előző elvétel { $count } volt.
marbles-left = { $count ->
    [one] **{ $count }** golyó maradt
   *[other] **{ $count }** golyó maradt
}
sticks-left = { $count ->
    [one] **{ $count }** pálcika maradt
   *[other] **{ $count }** pálcika maradt
}
stones-left = { $count ->
    [one] **{ $count }** kavics maradt
   *[other] **{ $count }** kavics maradt
}
coins-left = { $count ->
    [one] **{ $count }** érme maradt
   *[other] **{ $count }** érme maradt
}
pile-size = { $number }. kupac: **{ $count }**

turn = **{ $name } lép**.
turn-up-to = { $most ->
    [1] **{ $name } lép**: vegyél el 1 darabot.
   *[other] **{ $name } lép**: vegyél el 1–{ $most } darabot.
}
turn-race = **Aki előbb lép**, az kezd: most mindketten koppinthattok. Találd meg a nyerő lépést, mert egy rosszal átadod a győzelmet.
time-runs-out = Az idő { $time } lejár.
reminder = { $name }, te lépsz. Az idő { $time } lejár.
larger-takes = Ha többet vennél el: `/nim draw`.
outdated-tap = { $name }, elavult táblára koppintottál, így nem történt lépés.
note-pair-limit = Gyakorlás, mert a rangsorolt párbajoknak páronként napi korlátja van: { $limit }.
note-unwinnable = Gyakorlás, mert a gép indult nyerő állásból.
note-hinted = Tippet kértél, így a győzelem nem ér pontot, és megszakítja a sorozatodat.
note-daily = A kezdőállás biztosan megnyerhető, és egy próbálkozásod van.

player-wins = { $name } nyert!
computer-wins = A gép nyert!
cause-resigned = { $name } feladta.
cause-out-of-time = { $name } kifutott az időből.
no-result-voided = Egy moderátor lezárta ezt a játékot. Nincs eredménye.
no-result-out-of-time = Lejárt az idő, mielőtt bármelyik játékos lépett volna, így nincs eredmény.
no-result-dropped = Eredmény nélkül zárult, mert { $name } egyszer sem lépett.
review-invitation = Az Elemzés megmutatja, min múlt ez a játék, és hogyan nyerheted meg a következőt.

points-added = { $added ->
    [one] **+{ $added } pont**, összesen { $total }/{ $most }.
   *[other] **+{ $added } pont**, összesen { $total }/{ $most }.
}
points-total = Pontjaid: { $total }/{ $most }.
points-none-after-hint = Tipp után nem jár pont.
points-none-new = Nincs új pont: változatonként csak a négy legjobb győzelmed számít.
points-full = Minden szólópontot megszereztél! Most nézd meg a sprintben, milyen gyors vagy.

confirm-resign = Feladod a játékot? Ezzel elveszíted.
confirm-resign-unbegun = Feladod a játékot? Még nem léptél, így nem lesz eredménye.
confirm-resign-daily = Feladod a napi feladványt? Ez az egyetlen próbálkozásod, és a sorozatod megszakad.
confirm-or-ignore = Ez nem vonható vissza. Ha nem akarsz változtatni, hagyd figyelmen kívül ezt az üzenetet.
resigned = Feladtad.

## Daily

daily-solved = { $streak ->
    [one] Megoldva! A sorozatod { $streak } napos.
   *[other] Megoldva! A sorozatod { $streak } napos.
}
daily-shared-solved = { $streak ->
    [one] { $name } megoldotta, a sorozata { $streak } napos.
   *[other] { $name } megoldotta, a sorozata { $streak } napos.
}
daily-shared-missed = { $name } ezt nem oldotta meg. Neked sikerül?

## Rules

rules-turns = Két játékos felváltva lép, passzolni nem lehet.
rules-marbles = A felét lefelé kerekítjük: 15-ből 1–7 darabot vehetsz el. A játék véget ér, ha egy golyó marad.
rules-wythoff = Ha 8 és 10 van, elvehetsz például 5-öt a második kupacból (marad 8 és 5), vagy 3-at mindkettőből (marad 5 és 7).
rules-fibonacci = Ha az ellenfeled 3-at vesz el, te 1–6 darabot vehetsz el. Ha erre 5-öt veszel el, ő 1–10 darabot vehet el.
rules-capped = Sosem vehetsz el többet, mint amennyi a kupacban van.
rules-uncapped = Egy lépés ki is üríthet egy kupacot.
rules-wild = Ha a két szám 2 és 5 lenne, pontosan 2-t vagy pontosan 5-öt vehetnél el, az 1 darabos kupacból pedig semmit.
rules-play-it = Így indíthatod: { $command }.
rules-others = A többi változat: { $list }.
rules-how-to-move = Lépj a táblán vagy paranccsal, például: { $command }.
rules-deadline = A lépésidő { $time } lejár. Aki kifut az időből, veszít.

## Hints

nudge-marbles = Gondolkodj visszafelé. Akinek az utolsó golyó marad, veszít. Mekkora kupacokból hagyhatná neked az ellenfeled csak azt az egyet? Az ezeknél eggyel nagyobb kupacot biztonságos neki hagyni. Most kérdezd meg ugyanezt arról a kupacról, és haladj tovább felfelé.
nudge-sticks = Bármennyit vesz el az ellenfeled, tudsz úgy felelni, hogy a két elvétel összege mindig ugyanannyi legyen. Mennyi ez az összeg? Számolj vissza a végétől ekkora lépésekben.
nudge-one-pile = Ha egy kupac van, és nincs korlát, milyen hamar döntheted el a játékot?
nudge-classic = Két egyforma kupac csapda: aki lép, azt leutánozzák. Ugyanez a csapda az eltérő kupacokban is ott lapul. Bontsd mindet 1, 2, 4, 8 stb. darabos csoportokra, a legnagyobbal kezdve, és párosítsd az egyformákat. Melyek maradnak pár nélkül?
nudge-remainders = Mivel az elvétel korlátozott, előbb ossz el minden kupacot ezzel: { $cycle }, és csak a maradékokat nézd.
nudge-reversed = Itt az veszít, aki az utolsót elveszi, ezért más végjátékra kell törekedni.
nudge-wythoff = Egyes kupacpároknál az veszít, akinek lépnie kell. Keresd meg próbálgatással a legkisebb ilyen párt. Lehet két ilyen párban közös szám, vagy azonos a kupacok különbsége?
nudge-fibonacci = Bontsd a kupacot 1, 2, 3, 5, 8, 13, 21 stb. darabos részekre, mindig a legnagyobbat véve, amelyik belefér. Melyik részt vehetnéd el úgy, hogy az ellenfeled ne vihesse el egészben a következőt?
nudge-wild = Próbálj ki egyetlen 0, majd 1, majd 2 stb. darabos kupacot. Mely méreteknél veszít az, akinek lépnie kell? Azoknál, amelyekből egy lépés sem vezet másik ilyen mérethez. Több kupacnál keress egyformán viselkedő méreteket: két ilyen kioltja egymást.

hint-take = { $from ->
    [only] **Vegyél el { $count } darabot**, így marad { $left }.
    [both] **Vegyél el { $count } darabot mindkettőből**, így marad { $left }.
   *[other] **Vegyél el { $count } darabot ({ $from }. kupac)**, így marad { $left }.
}
hint-wins-now = Ezzel a javadra dől el a játék.
hint-none = **Hibátlan játék ellen nincs nyerő lépés.** Nyújtsd el a játékot, hátha hibázik az ellenfél.
hint-idea = Az ötlet
hint-here = Ebben az állásban

strategy-marbles = Ezeket a kupacokat biztonságos hagyni: { $list }. Mindegyik az előző kétszerese plusz egy. Biztonságos kupacból még a felét elvéve sem érhető el az alatta lévő. Az ellenfeled tehát kénytelen nem biztonságos kupacot hagyni, te újra biztonságossá teszed, és végül neki marad az utolsó golyó.
strategy-sticks = Mindig { $cycle } többszörösét hagyd: { $list } és így tovább. Bármennyit vesz el az ellenfeled, vegyél el annyit, hogy együtt { $cycle } legyen, míg végül te veszed el az utolsót.
strategy-sticks-reversed = Mindig { $cycle } valamely többszörösénél eggyel többet hagyj: { $list } és így tovább. Bármennyit vesz el az ellenfeled, vegyél el annyit, hogy együtt { $cycle } legyen, míg végül neki marad az utolsó.
strategy-one-pile = Ha egy kupac van, és nincs korlát, vedd el az egészet.
strategy-one-pile-reversed = Ha egy kupac van, és nincs korlát, egy híján vedd el mindet.
strategy-remainders = Előbb ossz el minden kupacot ezzel: { $cycle }, és a mérete helyett a maradékával számolj. A teljes, { $cycle } darabos adagok nem számítanak: bármennyit vesz el az egyikből az ellenfeled, te elveheted annak az adagnak a többi részét.
strategy-classic = Bonts minden kupacot 1, 2, 4, 8 stb. darabos csoportokra, mindig a legnagyobbat véve, amelyik belefér: 7 = 4 + 2 + 1. Párosítsd kettesével az egyforma csoportokat; három egyformából az egyiknek nem jut pár. Egy állást akkor biztonságos hagyni, ha nincs pár nélküli csoport. Ezt minden lépés elrontja, te pedig mindig helyreállíthatod, amíg ki nem ürül az asztal.
strategy-classic-move = A lépéshez válassz egy kupacot, amelyben megvan a legnagyobb pár nélküli csoport, és tedd félre. Párosítsd a többi kupac csoportjait, és add össze a pár nélkül maradókat. Ennyire kell csökkentened a félretett kupacot.
strategy-classic-reversed = Mivel az veszít, aki az utolsót elveszi, van egy kivétel: ha a lépés után semmi sem maradna 1-nél nagyobb, hagyj inkább páratlan számú 1-est.
strategy-wythoff = Építsd fel a biztonságos párokat 0-0-tól. Minden új pár a legkisebb, még nem használt számmal kezdődik, a különbsége pedig eggyel nagyobb az előzőénél: { $list } és így tovább. Két párnak sosincs közös száma vagy különbsége, így egyikből sem vezet lépés a másikba. Minden más állásból elérhetsz egyet: csökkentsd az egyik kupacot úgy, hogy biztonságos párt alkosson a másikkal, vagy vegyél el mindkettőből az azonos különbségű biztonságos párig.
strategy-wythoff-reversed = Mivel az veszít, aki az utolsót elveszi, 0-0 és 1-2 helyett 0-1 és 2-2 a biztonságos.
strategy-wythoff-far = Nagy különbségnél a biztonságos pár kisebb kupaca a különbség 1,618-szorosa, lefelé kerekítve.
strategy-fibonacci = Bontsd a kupacot Fibonacci-számokra ({ $list }), mindig a legnagyobbat véve, amelyik belefér, és vedd el a legkisebb részt. A következő rész több mint kétszer ekkora, így az ellenfeled nem viheti el egészben. Amit hagy, bontsd fel újra: a legkisebb része sosem több az ő elvétele kétszeresénél. Így mindig csak te fogyasztasz el egy részt, és te veszed el az utolsó érmét.
strategy-wild-example = Ha például a méret { $size }, egy lépés után ezek egyike maradhat: { $sizes }. Az értékeik: { $values }, a legkisebb hiányzó szám pedig { $value }.
strategy-wild-two = Mindig két egyenlő értékű kupacot hagyj. Az ellenfeled kénytelen eltérővé tenni az értékeket, te újra kiegyenlíted őket, így ő fogy ki a lépésekből.
strategy-wild-several = Most minden kupacnál az értékével számolj a mérete helyett.

why-none = Akinek innen lépnie kell, veszít: ilyen állást az ellenfelednek érdemes hagyni.
why-marbles = { $pile } alatt a legközelebbi biztonságos kupac { $safe }, és { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, ami { $cycle } többszöröse.
why-sticks-reversed = { $pile } − { $count } = { $safe }, ami eggyel több { $cycle } egyik többszörösénél.
why-remainders = Maradékok: { $piles }.
why-remainders-after = Maradékok a lépés után: { $piles }.
why-values = Értékek: { $piles }.
why-values-after = Értékek a lépés után: { $piles }.
why-classic = Tedd félre ezt: { $pile }. kupac. A többiben ezek a csoportok maradnak pár nélkül: { $groups }.
why-classic-all-paired = Tedd félre ezt: { $pile }. kupac. A többiben nem marad pár nélküli csoport.
why-classic-aim = { $counted ->
    [size] Tehát a méret ({ $pile }. kupac) { $now } helyett legyen { $target }.
    [remainder] Tehát a maradék ({ $pile }. kupac) { $now } helyett legyen { $target }.
   *[value] Tehát olyan méretet hagyj ({ $pile }. kupac), amelynek az értéke { $now } helyett { $target }.
}
why-classic-ending = { $counted ->
    [size] Ez a kivétel. Ha nincs 1-nél nagyobb kupac, és páratlan számú 1-es van, annak jut az utolsó, akinek lépnie kell.
   *[remainder] Ez a kivétel. Ha nincs 1-nél nagyobb maradék, és páratlan számú 1-es van, annak jut az utolsó, akinek lépnie kell.
}
why-wythoff-both = A kupacok különbsége { $gap }, és ez megmarad, ha mindkettőből veszel el. Az ilyen különbségű biztonságos pár: { $pair }.
why-wythoff-one = { $kept } és { $target } biztonságos párt alkot, ezért csökkentsd a kupacot ({ $pile }. kupac) { $target } darabra.
why-fibonacci = { $sum }, tehát a legkisebb rész { $part }. Az ellenfeled ezután legfeljebb { $most } darabot vehet el, ami kevesebb a következő résznél ({ $next }).

## Review

review-opening = A kezdőállás { $piles } volt.
review-legend = ❌ jelöli a biztos győzelmet eljátszó lépést.
review-thrown-away = **Ez döntött: { $number }. lépés**, mert eljátszotta a biztos győzelmet.
review-stopped-ahead = **A vesztes még nyerhetett volna**, amikor a játék véget ért.
review-never-winnable = **A győztes egyszer sem hibázott**, és az első lépésétől biztos nyerésre állt.
review-no-result = A játék eredmény nélkül ért véget.
would-have-won = { $from ->
    [only] Amikor az állás { $piles } volt, { $count } darab elvétele nyert volna: maradt volna { $left }.
    [both] Amikor az állás { $piles } volt, mindkettőből { $count } darab elvétele nyert volna: maradt volna { $left }.
   *[other] Amikor az állás { $piles } volt, { $count } darab elvétele ({ $from }. kupac) nyert volna: maradt volna { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } kihív téged.
challenge-open = { $host } bárkit kihív.
challenge-rematch = { $rival }, { $host } visszavágót ajánl neked.
challenge-race = Ez versenyfutás: egyszerre látjátok meg a táblát, és az kezd, aki előbb lép.
challenge-random-start = A véletlen dönti el, ki kezd.
challenge-starter = { $name } kezd.
challenge-acceptor-starts = Az kezd, aki elfogadja.
challenge-piles = A kezdőállás: { $piles }.
challenge-call = { $name }, itt vagy? A tábla megjelenik, amint mindketten készen álltok.
challenge-begun = { $name }, elkezdődött a párbajod.
challenge-declined = { $name } kihívását elutasították.
challenge-withdrawn = { $name } kihívása visszavonva.
challenge-lapsed = { $name } kihívása válasz nélkül lejárt.
challenge-cancelled = { $name } kihívása törölve.
challenge-gone = Ez a kihívás lejárt, vagy visszavonták. Indíts újat: `/nim challenge`.
continued-below = Egy újabb üzenetben folytatódik.

## Sprint

sprint-drill = Edzés
sprint-solved = { $count } megoldva
sprint-lives = { $count ->
    [one] { $count } élet
   *[other] { $count } élet
}
sprint-task = **Találd meg a nyerő lépést.** A rossz lépés egy életbe kerül.
seconds-left = Még { $seconds } másodperc van hátra.
sprint-out-of-lives = Elfogytak az életeid.
sprint-over = Vége a sprintnek.
sprint-out-of-time = Lejárt az idő.
sprint-best = Ez a legjobb eredményed a hónapban!
sprint-unscored = Ez a menet nem számít bele semmibe.
sprint-shared = Tudsz jobbat, mint { $name }?

## Arena

arena-title = Aréna
arena-invitation = Koppints a Játék gombra, és jön egy Élő-pontra menő, rövid lépésidejű versenyfutás azzal, aki épp szabad. Bármikor be- és kiszállhatsz: az vezet, aki a legtöbbször nyer.
arena-closing = Több játék nem indul. A még zajlók számítanak.
arena-over = Az aréna véget ért.
arena-running-here = Ebben a csatornában már zajlik egy aréna.
arena-winner = { $name } nyerte az arénát!
arena-winners = { $others } és { $last } nyerte az arénát!
well-played = Szép játék volt, { $names }!
seat-waiting = **Várakozás** ellenfélre, lehetőleg olyanra, akivel még nem játszottál. Maradj itt: a tábla ebben az üzenetben jelenik meg.
seat-resting = Nem állsz sorban, és ezzel semmit sem veszítesz. Ha játszanál, koppints a Következő játék gombra.
seat-rank = Helyezésed: { $rank }.

## Leaderboards

leaderboard-title = Ranglista
leaderboard-page = oldal: { $number }/{ $last }
leaderboard-own = Helyezésed:
leaderboard-empty = Még senki sincs a listán. Légy te az első: { $command }.
leaderboard-solo-note = Változatonként a négy legjobb győzelmed ér pontot. Ikon jelöli azokat a változatokat, amelyekben a játékos tipp nélkül legyőzte az okos gépet.
leaderboard-duels-note = ? jelöli azt, akinek háromnál kevesebb ellenfele volt. Aki 60 napig nem vív rangsorolt párbajt, lekerül a listáról.
leaderboard-sprint-note = Minden játékos legjobb e havi sprintje. A lista havonta újraindul.
leaderboard-last-month = Múlt hónap: { $names }
points = { $count ->
    [one] { $count } pont
   *[other] { $count } pont
}
won-and-lost = { $won } győzelem, { $lost } vereség
stats-none = még nincs rangsorolt eredmény
stats-streak = Sorozat: { $streak }, legjobb: { $best }
stats-form = Mostanában (a legújabb a végén):
stats-sprint = rekord: { $best }, e hónapban: { $month }
stats-arenas = Megnyert arénák: { $count }

## Help

help-solo = **Szólópontok.** Változatonként a négy legjobb győzelmed számít: 1 pont a buta, 3 az átlagos, 5 az okos gép ellen. Minden rangsorolt játék megnyerhető.
help-duels = **A párbaj** versenyfutás a nyerő lépésért; az Élő-pontszám 1500-ról indul. Ugyanazzal a játékossal naponta csak az első öt párbajod rangsorolt.
help-practice = **A gyakorlás** egy pontszámon sem változtat. A saját kupacokkal vagy szabályokkal indított játék gyakorlás.
help-time = **Lépésidő.** Párbaj: { $duel }. Villám: { $blitz }. A gép ellen: { $solo }. Aki kifut belőle, veszít.
help-data = **Adatvédelem.** Az azonosítódat, a megjelenített nevedet és a pontszámaidat tárolom. A befejezett játékok megőrzési ideje: { $period }.
help-privacy-link = Adatvédelmi tájékoztató: { $link }
help-support-link = Támogatás: { $link }
days = { $count ->
    [one] { $count } nap
   *[other] { $count } nap
}
hours = { $count ->
    [one] { $count } óra
   *[other] { $count } óra
}
minutes = { $count ->
    [one] { $count } perc
   *[other] { $count } perc
}
seconds = { $count ->
    [one] { $count } másodperc
   *[other] { $count } másodperc
}

## Erasing and moderating

confirm-forget = Ezzel feladod a játékaidat, és minden szerveren törlődik a neved, a pontszámaid, az Élő-pontjaid és a sorozataid. Az azonosítód csak akkor marad meg, ha egy moderátor kizárt téged: így marad érvényben a kizárás.
forgotten = Az adataid törölve. Ha újra játszol, tiszta lappal indulsz.
confirm-reset = Ez törli minden játékos pontjait, Élő-pontszámát, sprintjeit és eredményeit ezen a szerveren.
reset-done = A szerver ranglistái üresek.
voided = { $count ->
    [0] { $name } most nem játszik ezen a szerveren.
   *[other] { $name } eredmény nélkül lezárt játékainak száma: { $count }.
}
excluded = { $name } nem látszik a szerver ranglistáin, és az itteni játékai gyakorlásnak számítanak. Visszavonás: `/nim-admin include`.
included = { $name } most nincs kizárva: az eredményei látszanak a szerver ranglistáin, és az új játékai számítanak.
language-question = Válaszd ki az itteni nyilvános üzenetek nyelvét. A privátok mindig az olvasójuk nyelvén jelennek meg.
language-fixed = A nyilvános üzenetek nyelve: { $language }.
language-automatic = A nyilvános üzenetek a játékosaik nyelvét követik.

## Refusals

fault = Bocs, valami elromlott nálam. A játékaid megvannak. Próbáld újra kicsit később.
busy = Bocs, elfoglalt vagyok vagy újraindulok, így nem történt semmi. Próbáld újra pár másodperc múlva.
unknown-command = Ezt a parancsot nem ismerem. A `/nim help` felsorolja mindet.
unknown-control = Ez a gomb már nem működik. A `/nim board` újra megmutatja a játékodat.
no-options = Ennek a parancsnak nincsenek opciói.
unknown-option = Ennek a parancsnak csak ezek az opciói: { $list }.
repeated-option = { $option } kétszer szerepel. Csak egyszer add meg.
needs-number = { $option }: egész szám kell, legalább 1.
needs-number-up-to = { $option }: egész szám kell 1 és { $most } között.
needs-one-of = { $option }: ezek egyike kell: { $list }.
needs-shorter-text = { $option } túl hosszú. Legfeljebb { $most } karakter lehet.
needs-player = { $option }: egy játékost kell megadni.
unreadable-numbers = { $option }: ezt nem tudom értelmezni. Egész számokat adj meg, például `21` vagy `3 4 5`.
ambiguous-numbers = { $option }: ez lehet egy szám, de több is. Az ezret így írd: `1000`, a számok közé pedig tegyél szóközt.
pile-count = { $most ->
    [1] Ehhez a játékhoz egy kupac kell, például `piles:21`.
    [2] Ehhez a játékhoz két kupac kell, például `piles:8 13`.
   *[other] Ehhez a játékhoz 1–8 kupac kell, például `piles:3 4 5`.
}
pile-size-limits = Ebben a játékban egy kupac { $least }–{ $most } darabos lehet.
too-many-takes = A `takes` legfeljebb 12 számot tartalmazhat.
take-size = A `takes` minden számának 1 és { $most } között kell lennie.
repeated-take = Egy szám kétszer szerepel a `takes` opcióban. Mindet csak egyszer add meg.
no-first-move = Nem lenne első lépés, mert a legkisebb elvétel { $count }. Legyen egy kupac legalább ekkora.
does-not-fit = { $option } nem illik ehhez a játékhoz. Hagyd ki, vagy a `variant` legyen ezek egyike: { $list }.

no-game = Itt most nem zajlik játékod. A `/nim start` indít egyet, a `/nim review` pedig megmutatja, hogyan végződött a legutóbbi.
only-daily = A napi feladványhoz nincs tipp, és a saját tábláján zajlik, amelyet a `/nim daily` mutat meg. Másik játékhoz: `/nim start`.
only-sprint = A sprint a saját tábláján zajlik, és nincs hozzá tipp. Másik játékhoz: `/nim start`.
already-playing = Már van itt egy játékod. A `/nim board` megmutatja, a `/nim resign` feladja.
not-your-game = Ez valaki más játéka. Indíts sajátot: `/nim start`.
not-your-turn = Nem te következel. Várd meg, míg { $name } lép.
open-on-the-board = A versenyfutás első lépését a táblán kell megtenni. Ott koppints; a `/nim board` újra megmutatja.
game-gone = Ezt már nem tárolom. Indíts új játékot: `/nim start`.
still-running = Ennek a játéknak még nincs vége. Előbb fejezd be.
already-over = Ennek a játéknak már vége. A `/nim review` megmutatja, hogyan végződött.
no-hints = A rangsorolt párbajban, a napi feladványban és az arénában nincs tipp. Az Elemzés elmagyarázza a játékot, ha véget ért.
daily-closed = Ez a feladvány lezárult. A mai itt van: `/nim daily`.
nothing-to-review = Itt nincs elemezhető befejezett játékod. Játssz egyet: `/nim start`.
already-shared = Ezt már megosztottad.

which-pile = Add meg a kupacot is (`pile`): { $list }.
one-pile-only = Ebben a játékban egy kupac van, így csak azt add meg, hányat veszel el.
no-such-pile = Ebben a játékban ilyen kupacból nem vehetsz el. A `pile` legyen ezek egyike: { $list }.
nothing-fits = Ott már egy lépésre sem maradt elég. A `pile` legyen ezek egyike: { $list }.
not-listed = Ennyit itt nem lehet elvenni. Válassz ezek közül: { $list }.
too-few = Legalább 1 darabot el kell venned.
too-many-half = Túl sok: legfeljebb { $pile } felét veheted el.
too-many-smaller-pile = Túl sok: a kisebb kupacban csak { $most } van.
too-many-pile = Túl sok: a kupacban csak { $most } van.
too-many-first-move = Túl sok: az első lépés nem viheti el az egész kupacot.
too-many-twice = Túl sok: legfeljebb az előző elvétel ({ $previous }) kétszeresét veheted el.
too-many-limit = Túl sok: egy lépésben legfeljebb { $most } darab vehető el.

self-challenge = Magadat nem hívhatod ki. Válassz mást, vagy játssz a gép ellen: `/nim start`.
bot-challenge = A botok nem fogadhatnak el kihívást. A gép ellen így játszhatsz: `/nim start`.
own-challenge = A saját kihívásodat nem fogadhatod el. Várj ellenfélre, vagy vond vissza az Elutasítás gombbal.
not-your-challenge = Ez a kihívás nem neked szól. Indíts sajátot: `/nim challenge`.
not-yours-to-withdraw = Ezt csak a kihívó vonhatja vissza. Ha játszanál, koppints az Elfogadás gombra.
already-accepted = Ezt a kihívást már elfogadták. Indíts sajátot: `/nim challenge`.
opponent-busy = { $name } épp másik játékot játszik ebben a csatornában. Próbáld újra, ha az véget ért.
rematch-offered = { $name } már ajánlott neked visszavágót. Koppints ott az Elfogadás gombra.
opponent-gone = Az ellenfeled törölte az adatait. Keress újat: `/nim challenge`.
nobody-else-here = Csak ketten vagyunk itt. Keress játékosokat egy szerveren, vagy játssz ellenem: `/nim start`.
nobody-else-would-see = Ezt senki más nem látná, mert itt nincs Külső alkalmazások használata jogosultságod. Kérj meg egy moderátort, hogy adja meg, vagy adjon hozzá engem a szerverhez.
arena-full = Ez az aréna megtelt. Szállj be a következőbe, vagy nyiss egyet másik csatornában: `/nim arena`.
arena-too-late = Ez az aréna a végéhez közeledik, így több játék nem indul.
arena-excluded = Egy moderátor kizárt a szerver ranglistáiról, így itt nem szállhatsz be arénába.
not-your-arena = Ezt az arénát csak moderátor zárhatja le. Az is megteheti, aki megnyitotta, de csak amíg az első játék véget nem ér.
servers-only = Ez csak szerveren működik. Itt a `/nim stats` mutatja az eredményeidet.
own-stats-only = Privát üzenetben csak a saját eredményeidet láthatod. Használd a `/nim stats` parancsot játékos nélkül.
not-a-moderator = Ehhez Szerver kezelése jogosultság kell. Szólj egy moderátornak.

## Terminal

word-yes = igen
word-no = nem
word-help = súgó
word-quit = kilépés
terminal-player = Játékos
terminal-ask-rules = Ismered a szabályokat? (igen vagy nem)
terminal-yes-or-no = Kérlek, így válaszolj: igen vagy nem.
terminal-ask-first-name = Az első játékos neve?
terminal-ask-second-name = A második játékos neve?
terminal-name-taken = Ez a név foglalt. Adj meg másikat.
terminal-resuming = Folytatjuk a félbehagyott játékodat.
terminal-resigned = A félbehagyott játékod feladva.
terminal-dropped = A félbehagyott játékod eredmény nélkül zárult, mert egyszer sem léptél.
terminal-not-understood = Ezt nem értettem.
terminal-needs-two = A terminálos párbajhoz ezt futtasd: `nimbot play --two-players`.
terminal-prompt = Írd be ezek egyikét: { $list }.
terminal-prompt-count = Írd be, hányat veszel el, vagy ezek egyikét: { $list }.
terminal-prompt-pile = Írd be, hányat és melyik kupacból (`1 2`: 1 darab a 2. kupacból), vagy ezek egyikét: { $list }.
