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
### lesson = lecke
### value = érték
### quiz = kvíz
### schedule = időzítés
### league = liga
### remainder = (osztási) maradék

## Descriptions in Discord's list of commands

about-nim = Játssz Nimet
about-nim-admin = A Nim moderálása ezen a szerveren
about-learn = Új neked a Nim? Tanulj meg nyerni, apró lépésekben
about-start = Játssz a gép ellen
about-draw = Lépj: vegyél el egy kupacból
about-challenge = Játssz ember ellen
about-daily = Próbáld ki a mai feladványt
about-sprint = Keress nyerő lépéseket időre
about-arena = Nyiss bajnokságot, amelybe bárki beszállhat
about-quiz = Tedd fel mindenkinek ugyanazokat a kérdéseket, bármikor felelhetnek
about-board = Nézd meg újra a játékodat
about-resign = Add fel a játékodat
about-hint = Kérj tippet (a játék így nem ér pontot, a nyerő sorozatod megszakad)
about-review = Nézd meg, min múlt a legutóbbi játékod
about-rules = Olvasd el a szabályokat
about-leaderboard = Nézd meg a szerver legjobb játékosait
about-stats = Nézd meg egy játékos eredményeit
about-help = Nézd meg, mi a Nim, és hol érdemes kezdeni
about-forget = Töröld minden adatodat
about-schedule = Heti vagy napi aréna vagy kvíz nyitása itt. Opciók nélkül: lista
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
option-max-take = Legfeljebb hány vehető el egyszerre (pálcikák, klasszikus)
option-takes = Csak ezek a darabszámok vehetők el, például 1 4 5
option-last = Nyer vagy veszít, aki az utolsót elveszi
option-practice = Játék úgy, hogy egy pontszám sem változik
option-private = Csak te látod a játékot
option-opponent = Ki ellen játszol (alapból: bárki elfogadhatja)
option-blitz = Játék nagyon rövid lépésidővel
option-n = Hányat veszel el
option-pile = Melyik kupac, ha több van
option-rules-of = Melyik játék (alapból: amelyiket játszod)
option-drill = Edzés egyetlen játékkal, pontok nélkül
option-lesson = Melyik lecke (alapból: ahol abbahagytad)
option-minutes = Hány percig tart (alapból: 15)
option-quiz-variant = Melyik játék (alapból: vegyes)
option-questions = Hány kérdés (alapból: 8)
option-difficulty = Milyen nehéz (alapból: könnyű)
option-hours = Hány óráig van nyitva (alapból: 24)
option-quiz-private = Csak te látod mindenki nevét és eredményét
option-quiz-piles = Az első kérdés kupacai, például 3 5 7
option-event = Mi nyíljon meg
option-day = Melyik napon
option-time = Hány órakor, például 20:00
option-zone = Az időzónád, például Berlin, America/New_York vagy UTC+2
option-event-variant = Melyik játék (alapból: arénában golyók, kvízben vegyes)
option-role = Melyik rangot pingeljem nyitáskor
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
lesson-name = { $lesson ->
    [sticks] Pálcikák
    [marbles] Golyók
    [mirror] Két kupac
    [classic] Három kupac
    [reversed] Az utolsó veszít
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Vad, egy kupaccal
   *[values] Vad, két kupaccal
}
contest-name = { $contest ->
    [solo] Szóló
    [duels] Párbajok
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] könnyű
    [medium] közepes
   *[hard] nehéz
}
day-name = { $day ->
    [monday] Minden hétfőn
    [tuesday] Minden kedden
    [wednesday] Minden szerdán
    [thursday] Minden csütörtökön
    [friday] Minden pénteken
    [saturday] Minden szombaton
    [sunday] Minden vasárnap
   *[daily] Mindennap
}
variant-mixed = Vegyes
choice-me = én
choice-them = az ellenfelem
choice-wins = nyer
choice-loses = veszít
choice-both = mindkét kupac
someone = Valaki
computer = gép
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Elveszek: { $count }
    [both] Mindkettőből { $count }
   *[other] { $from }. kupacból { $count }
}
menu-takes = { $from ->
    [only] Elveszek: { $least }–{ $most }
    [both] Mindkettőből { $least }–{ $most }
   *[other] { $from }. kupacból { $least }–{ $most }
}
button-no-move-wins = Nincs nyerő lépés
button-value = Értéke { $value }
button-show-board = Mutasd a táblát
button-results = Eredmények
button-results-of = Eredmények { $number }
button-learn = Tanulás
button-skip = Kihagyom
button-commands = Parancsok, pontozás
button-hint = Tipp
button-hint-costs-points = Tipp (0 pont, sorozat vége)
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
button-report = Összesítő
button-close = Kvíz lezárása
button-remove = Törlés { $number }
button-automatic = Automatikus

## The board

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
rule-marbles = Vegyél el legalább egyet, de legfeljebb a kupac felét.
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
rule-wythoff = Vegyél el akárhányat egy kupacból, vagy ugyanannyit mindkét kupacból.
rule-fibonacci = Legfeljebb kétszer annyit vegyél el, mint az előbb a másik játékos (az első lépésben akárhányat, csak ne mindet).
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
pile-size = { $number }\. kupac: **{ $count }**
turn = **{ $name } lép**.
turn-up-to = { $most ->
    [1] **{ $name } lép**: vegyél el 1 darabot.
   *[other] **{ $name } lép**: vegyél el 1–{ $most } darabot.
}
turn-race = **Aki előbb lép**, az kezd: most mindketten koppinthattok. Légy gyors, de egy rossz lépéssel átadod a győzelmet.
time-runs-out = Az idő { $time } lejár.
time-runs-out-soon = { $seconds ->
    [one] Idő: { $seconds } másodperc. Lejár: { $time }.
   *[other] Idő: { $seconds } másodperc. Lejár: { $time }.
}
was-faster = { $name } gyorsabb volt, így a másik koppintásból nem lett lépés.
note-judged-soon = Ebben a játékban még { $count } lépés van hátra. Utána az győz, aki biztosan nyerni tudna.
note-unreadable-record = Ez most nem számít bele semmibe, mert nem tudom beolvasni az egyik játékos mentett eredményeit. Nem nyúltam hozzájuk. Kérlek, szólj a bot üzemeltetőjének.
reminder = { $name }, te lépsz. Az idő { $time } lejár.
larger-takes = Ha többet vennél el: `/nim draw`.
outdated-tap = { $name }, a játék közben továbbhaladt, így a koppintásodra nem történt semmi.
note-pair-limit = Ez a játék nem ér pontot. Ugyanaz a két játékos naponta legfeljebb { $limit } rangsorolt párbajt vívhat.
note-unwinnable = Ez a játék nem ér pontot, mert a gép már az elejétől biztosan nyerni tudott.
note-hinted = Tippet kértél, így a győzelem nem ér pontot, és megszakítja a nyerő sorozatodat.
note-daily = Biztosan nyersz, ha megtalálod a jó lépéseket. Egy próbálkozásod van.
player-wins = { $name } nyert!
computer-wins = A gép nyert!
cause-resigned = { $name } feladta.
cause-out-of-time = { $name } kifutott az időből.
cause-faces-last-marble = { $name } kapta az utolsó golyót.
cause-computer-faces-last-marble = A gép kapta az utolsó golyót.
cause-took-last = { $name } vette el az utolsót.
cause-computer-took-last = A gép vette el az utolsót.
cause-cannot-move = { $name } nem tud lépni.
cause-computer-cannot-move = A gép nem tud lépni.
cause-judged = Az aréna leállította ezt a játékot, hogy haladjunk. Innen { $name } biztosan nyerni tudott volna.
no-result-unreachable = Az egyik játékosnak nem tudtam megmutatni, hogy ő következik, így nincs eredmény.
no-result-for-an-arena = { $name } otthagyta ezt a játékot, hogy beszálljon egy arénába, így nincs eredmény.
no-result-voided = Egy moderátor lezárta ezt a játékot. Nincs eredménye.
no-result-out-of-time = Lejárt az idő, mielőtt bármelyik játékos lépett volna, így nincs eredmény.
no-result-dropped = { $name } még az első lépése előtt feladta, így nincs eredmény.
review-invitation = Ezt a játékot meg lehet nyerni. A Tanulás segít rájönni, hogyan, az Elemzés pedig megmutatja, hol csúszott el.
points-added = { $added ->
    [one] **+{ $added } pont**. Most { $total } pontod van, összesen { $most } szerezhető.
   *[other] **+{ $added } pont**. Most { $total } pontod van, összesen { $most } szerezhető.
}
points-total = { $total } pontod van, összesen { $most } szerezhető.
points-none-after-hint = Tipp után nem jár pont.
points-none-new = Nincs új pont: játékfajtánként csak a négy legjobb győzelmed számít.
points-full = Minden pontot megszereztél, amit a gép ellen lehet! Most nézd meg a sprintben, milyen gyors vagy.
confirm-resign = Feladod a játékot? Ezzel elveszíted.
confirm-resign-unbegun = Feladod a játékot? Még nem léptél, így nem lesz eredménye.
confirm-resign-daily = Feladod a napi feladványt? Ez az egyetlen próbálkozásod, és a sorozatod megszakad.
confirm-or-ignore = Ez nem vonható vissza. Ha nem akarsz változtatni, hagyd figyelmen kívül ezt az üzenetet.
resigned = Feladtad.

## The daily

daily-solved = { $streak ->
    [one] Megoldva! A sorozatod { $streak } napos.
   *[other] Megoldva! A sorozatod { $streak } napos.
}
daily-next-at = Következő feladvány: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } megoldotta, a sorozata { $streak } napos.
   *[other] { $name } megoldotta, a sorozata { $streak } napos.
}
daily-shared-missed = { $name } ezt nem oldotta meg. Neked sikerül?

## Rules in full

rules-turns = Két játékos felváltva lép, passzolni nem lehet.
rules-marbles = A felét lefelé kerekítjük: 15-ből 1–7 darabot vehetsz el. A játék véget ér, ha egy golyó marad.
rules-wythoff = Ha 8 és 10 van, elvehetsz például 5-öt a második kupacból (marad 8 és 5), vagy 3-at mindkettőből (marad 5 és 7).
rules-fibonacci = Ha az ellenfeled 3-at vesz el, te 1–6 darabot vehetsz el. Ha erre 5-öt veszel el, ő 1–10 darabot vehet el.
rules-capped = Sosem vehetsz el többet, mint amennyi a kupacban van.
rules-uncapped = Egy lépés ki is üríthet egy kupacot.
rules-wild = Ha a két szám 2 és 5 lenne, pontosan 2-t vagy pontosan 5-öt vehetnél el, az 1 darabos kupacból pedig semmit.
rules-play-it = Így indíthatod: { $command }.
rules-others = A többi játékfajta: { $list }.
rules-how-to-move = Lépj a táblán vagy paranccsal, például: { $command }.
rules-deadline = A lépésidő { $time } lejár. Aki kifut az időből, veszít.

## Hints

nudge-marbles = Gondolkodj visszafelé. Ha 1 golyót hagysz, nyersz. Melyik hát a legkisebb kupac, amelyből az ellenfeled nem tud neked 1-et hagyni? Ha azt hagyod neki, akkor is nyersz. Most keresd meg a következő ilyen kupacot, és így tovább.
nudge-sticks = Bármennyit vesz el az ellenfeled, tudsz úgy felelni, hogy ketten együtt mindig ugyanannyit vegyetek el. Mennyi ez az összeg? Számolj a játék végétől felfelé ekkora ugrásokkal.
nudge-one-pile = Egy kupac van, és akárhányat elvehetsz. Milyen hamar tudsz nyerni?
nudge-classic = Két egyforma kupac csapda: akinek lépnie kell, azt leutánozzák. Ugyanez a csapda az eltérő kupacokban is ott lapul. Bonts minden kupacot 8-as, 4-es, 2-es és 1-es csoportokra, a legnagyobbal kezdve, és állítsd párba az egyformákat. Melyeknek nem jut pár?
nudge-remainders = Mivel egyszerre nem vehetsz el akármennyit, előbb ossz el minden kupacot ezzel: { $cycle }, és csak az osztási maradékokat nézd.
nudge-reversed = Itt az veszít, aki az utolsót elveszi, ezért más végjátékra kell törekedni.
nudge-wythoff = Egyes kupacpároknál az veszít, akinek lépnie kell. Keresd meg próbálgatással a legkisebb ilyen párt. Lehet két ilyen párban közös szám, vagy lehet ugyanannyi a kupacaik különbsége?
nudge-fibonacci = Bontsd a kupacot 1, 2, 3, 5, 8, 13, 21 stb. darabos részekre, mindig a legnagyobbat választva, amelyik belefér. Melyik részt vehetnéd el úgy, hogy az ellenfeled ne vihesse el egészben a következőt?
nudge-wild = Próbálj ki egyetlen 0, majd 1, majd 2 stb. darabos kupacot. Mely méreteknél veszít az, akinek lépnie kell? Azoknál, amelyekből egyik lépés sem vezet másik ilyen mérethez.
nudge-values = Számold ki az értékeket 0-tól felfelé. Mit tehetsz két olyan kupaccal, amelynek ugyanannyi az értéke?
hint-take = { $from ->
    [only] **Vegyél el { $count } darabot**, így marad { $left }.
    [both] **Vegyél el { $count } darabot mindkettőből**, így marad { $left }.
   *[other] **Vegyél el { $count } darabot ({ $from }. kupac)**, így marad { $left }.
}
hint-wins-now = Ezzel megnyered a játékot.
hint-none = **Nincs nyerő lépés**, hacsak az ellenfeled nem hibázik. Nyújtsd el a játékot, hátha megteszi.
hint-idea = Az ötlet
hint-here = Ebben az állásban
strategy-marbles = Mindig e számok egyikét hagyd: { $list }. Ezeket biztonságosnak hívjuk, és mindegyik az előző kétszerese plusz egy. Biztonságos számból még a felét elvéve sem érhető el az alatta lévő. Az ellenfeled tehát sosem hagy biztonságos számot, te mindig tudsz, és végül neki marad az utolsó golyó.
strategy-sticks = Mindig { $cycle } többszörösét hagyd: { $list } és így tovább. Bármennyit vesz el az ellenfeled, vegyél el annyit, hogy a kettő együtt { $cycle } legyen. A végén te veszed el az utolsót.
strategy-sticks-reversed = Mindig { $cycle } valamely többszörösénél eggyel többet hagyj: { $list } és így tovább. Bármennyit vesz el az ellenfeled, vegyél el annyit, hogy a kettő együtt { $cycle } legyen. A végén neki kell elvennie az utolsót.
strategy-one-pile = Ha egy kupac van, és nincs korlát, vedd el az egészet.
strategy-one-pile-reversed = Ha egy kupac van, és nincs korlát, egy híján vedd el mindet.
strategy-remainders = Előbb ossz el minden kupacot ezzel: { $cycle }, és a mérete helyett az osztási maradékkal számolj. A teljes, { $cycle } darabos adagok nem számítanak: bármennyit vesz el az egyikből az ellenfeled, te elfogyaszthatod azt az adagot.
strategy-classic = Bonts minden kupacot 1-es, 2-es, 4-es, 8-as stb. csoportokra, a legnagyobbal kezdve: 7 = 4 + 2 + 1. Számold meg, melyik méretből hány csoport van. Ha mindegyikből páros sok van, az állás biztonságos: hagyd az ellenfelednek, és biztosan nyerni tudsz. Bármit lép, valamelyik darabszám páratlan lesz, te pedig mindig újra párossá teheted mindet.
strategy-classic-move = Így találod meg a lépést: keresd meg a legnagyobb csoportot, amelyből páratlan sok van, és takarj le egy kupacot, amelyben van ilyen. Add össze a többi kupac pár nélkül maradó csoportjait. Csökkentsd a letakart kupacot ennyire.
strategy-classic-reversed = Mivel az veszít, aki az utolsót elveszi, van egy kivétel: ha a lépés után nem maradna 1-nél nagyobb kupac, hagyj inkább páratlan számú 1-est.
strategy-wythoff = Egy kupacpár akkor biztonságos, ha azt hagyva biztosan nyerni tudsz. Építsd fel magad a biztonságos párokat: mindegyik a legkisebb, még nem használt számmal kezdődik, a kupacok különbsége pedig mindig eggyel nő: { $list } és így tovább. Egyikből sem vezet lépés egy másikba. Minden más állásból elérhetsz egyet: csökkentsd az egyik kupacot úgy, hogy illjen a másikhoz, vagy vegyél el mindkettőből az azonos különbségű biztonságos párig.
strategy-wythoff-reversed = Mivel az veszít, aki az utolsót elveszi, 0-0 és 1-2 helyett 0-1 és 2-2 a biztonságos.
strategy-wythoff-far = Ha nagy a különbség, szorozd meg 1,618-del, és kerekíts lefelé. Ez lesz a hozzá tartozó biztonságos pár kisebb kupaca.
strategy-fibonacci = Bontsd a kupacot Fibonacci-számokra ({ $list }), mindig a legnagyobbat választva, amelyik belefér, és vedd el a legkisebb részt. A következő rész több mint kétszer ekkora, így az ellenfeled nem viheti el egészben. Amikor újra te jössz, bontsd fel megint: a legkisebb részt mindig elveheted. Így mindig csak te fogyasztasz el egy részt, és te veszed el az utolsó érmét.
strategy-wild-example = Ha például a méret { $size }, ezeket hagyhatod: { $sizes }. Az értékeik: { $values }. A legkisebb szám, amely hiányzik közülük, { $value }, tehát ez a kupac értéke.
strategy-wild-two = Mindig két egyenlő értékű kupacot hagyj. Bármit lép az ellenfeled, az értékek eltérnek, te pedig mindig újra kiegyenlítheted őket. Így ő fogy ki a lépésekből.
strategy-wild-several = Most minden kupacnál az értékével számolj a mérete helyett.
why-none = Akinek tehát innen lépnie kell, veszít. Ilyen állást az ellenfelednek érdemes hagyni.
why-safe-numbers = Ezeket a számokat biztonságos hagyni: { $list }.
why-safe-pairs = Ezeket a párokat biztonságos hagyni: { $list } és így tovább.
why-mirror = Két egyforma kupacot biztonságos hagyni: amennyit az ellenfeled elvesz az egyikből, annyit veszel el te a másikból.
why-sticks-none = Ha az osztandó { $pile }, az osztó { $cycle }, akkor a maradék { $remainder }, és ezt a maradékot minden lépés megváltoztatja.
why-classic-even = Az alsó sorban minden darabszám páros, és bármelyik lépés páratlanná teszi valamelyiket.
why-wild-one = Egy lépés csak akkor nyerő, ha ✓ jelű méretet hagy.
why-equal-values = Két kupacot akkor biztonságos hagyni, ha egyenlő az értékük.
why-marbles = { $pile } alatt a legközelebbi biztonságos szám { $safe }, és { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, ami { $cycle } többszöröse.
why-sticks-reversed = { $pile } − { $count } = { $safe }, ami eggyel több { $cycle } egyik többszörösénél.
why-remainders = Az osztási maradékok: { $piles }.
why-remainders-after = Az osztási maradékok e lépés után: { $piles }.
why-values = A kupacok és az értékük: { $piles }.
why-values-after = A nyerő lépés után: { $piles }.
why-classic = Takard le ezt: { $pile }. kupac. A többi kupacban ezeknek a csoportoknak nincs párja: { $groups }.
why-classic-all-paired = Takard le ezt: { $pile }. kupac. A többi kupacban minden csoportnak van párja.
why-classic-aim = { $counted ->
    [size] Tehát a méret ({ $pile }. kupac) { $now } helyett legyen { $target }.
    [remainder] Tehát az osztási maradék ({ $pile }. kupac) { $now } helyett legyen { $target }.
   *[value] Tehát olyan méretet hagyj ({ $pile }. kupac), amelynek az értéke { $now } helyett { $target }.
}
why-classic-ending = { $counted ->
    [size] Ez a kivétel. Ha nincs 1-nél nagyobb kupac, és páratlan számú 1-es van, annak jut az utolsó, akinek lépnie kell.
   *[remainder] Ez a kivétel. Ha nincs 1-nél nagyobb osztási maradék, és páratlan számú 1-es van, annak jut az utolsó, akinek lépnie kell.
}
why-wythoff-both = A kupacok különbsége { $gap }, és ez megmarad, ha mindkettőből veszel el. Az ilyen különbségű biztonságos pár: { $pair }.
why-wythoff-one = { $kept } és { $target } biztonságos párt alkot, ezért csökkentsd a kupacot ({ $pile }. kupac) { $target } darabra.
why-fibonacci = { $sum }, tehát a legkisebb rész { $part }. Ha ezt elveszed, az ellenfeled legfeljebb { $most } darabot vehet el, ami kevesebb a következő résznél ({ $next }).
why-fibonacci-short = Fibonacci-számokra bontva: { $sum }. A legkisebb rész { $part }, de te legfeljebb { $most } darabot vehetsz el.

## Review

review-opening = A kezdőállás { $piles } volt.
review-legend = ❌ jelöli azt a lépést, amellyel elúszott a biztos győzelem.
review-thrown-away = **Ez döntötte el a játékot: { $number }. lépés.** Ezzel úszott el a biztos győzelem.
review-stopped-ahead = **A vesztes még nyerhetett volna**, amikor a játék véget ért.
review-never-winnable = **A győztes egyszer sem hibázott**, és az első lépésétől kezdve biztosan nyerni tudott.
review-no-result = A játék eredmény nélkül ért véget.
would-have-won = { $from ->
    [only] Amikor az állás { $piles } volt, például { $count } darabot lehetett volna elvenni a győzelemhez, hogy { $left } maradjon.
    [both] Amikor az állás { $piles } volt, például mindkettőből { $count } darabot lehetett volna elvenni a győzelemhez, hogy { $left } maradjon.
   *[other] Amikor az állás { $piles } volt, például { $count } darabot ({ $from }. kupac) lehetett volna elvenni a győzelemhez, hogy { $left } maradjon.
}
no-move-would-have-won = Amikor az állás { $piles } volt, nem volt nyerő lépés.
right-move = Így van! Ha az állás { $piles }, az a lépés nyer, amely után { $left } marad.
task-move-or-none = **Te jössz. Melyik lépéssel tudsz biztosan nyerni, ha van ilyen?**
task-value = **Mennyi ennek a kupacnak az értéke?**
some-moves-shown = Nem minden lépésnek van gombja.
right-no-move = Így van! Ha az állás { $piles }, nincs nyerő lépés.
right-value = Így van! Egy { $size } darabos kupac értéke { $value }.

## Lessons

lesson-heading = Lecke: { $number }/{ $count }
lesson-find = Jöjj rá a trükkre: { $number }/{ $count }
lesson-in-a-row = Egymás után: { $count }/{ $needed }
lesson-count-again = A Következő gomb új kérdést ad, és elölről kezdjük a számolást.
lesson-new-rule = Vigyázz, megváltozott a szabály!
lesson-so-safe = Ezt tehát biztonságos hagyni: { $piles }.
lesson-only-all-wins = Csak az összes elvételével lehetne nyerni, ezért ez kerül a szám alá: { $piles }.
lesson-passed = **Teljesítetted ezt a leckét!**
course-passed = **Minden leckét teljesítettél!** Most nézd meg a sprintben, milyen gyors vagy.
lesson-play-it = A Játék gombbal kipróbálhatod az okos gép ellen. Azt a játékot csak te látod.
intro-sticks = A Nimben két játékos felváltva vesz el tárgyakat. A győzelemnek van egy trükkje, és te egészen kicsi játékokban fogsz rájönni. Te kezdesz, az ellenfeled pedig sosem hibázik.
intro-marbles = A golyók egy kupacban vannak. Legfeljebb a felét veheted el, lefelé kerekítve: 5-ből tehát 1-et vagy 2-t. Ha csak 1-et hagysz az ellenfelednek, nyersz.
intro-mirror = Most két kupac kavics van. Egy lépésben csak az egyikből vehetsz el. Ha a kupacokban 0 és 3 van, azt így írjuk: 0-3.
intro-classic = Már tudod, hogy nyersz, ha két egyforma kupacot hagysz. Három kupacnál, vagyis a klasszikus Nimben jobban elbújik a trükk. Egy táblázat megmutatja.
intro-reversed = Ugyanaz a játék, de most az veszít, aki az utolsó kavicsot elveszi. Működik még a régi trükk?
intro-wythoff = Megint két kupac, egy új lépéssel: egyszerre mindkettőből elvehetsz ugyanannyit. Így már hiába hagysz egyforma kupacokat!
intro-fibonacci = Most minden lépés korlátozza a következőt: ha 2-t veszel el, az ellenfeled legfeljebb 4-et vehet el. Te kezdesz, ezért nem veheted el az összeset.
intro-wild = A vad játékban csak bizonyos darabszámokat vehetsz el, és ezek játékról játékra mások. Mindig olvasd el a szabályt: ebben a leckében is változik.
intro-values = A kétkupacos vad játékban segít, ha minden kupacmérethez rendelünk egy számot. Ez a méret értéke.
legend-safe-sizes = ✓ jelöli a **biztonságos** számot: hagyd az ellenfelednek, és biztosan nyerni tudsz. ✗ jelöli azt, amelyből ő nyerhetne.
legend-safe-pairs = ✓ jelöli az eddig talált **biztonságos** kupacokat: hagyd őket az ellenfelednek, és biztosan nyerni tudsz.
legend-table = Minden kupacot 4-es, 2-es és 1-es csoportokra bontunk, a legnagyobbal kezdve. A vonal alatt látod, melyik méretből hány csoport van.
legend-found = ✓ jelöli azokat a kupacokat, amelyeket **biztonságos** hagyni, a csoportjaik darabszámával. Látsz szabályosságot?
legend-grid = Az 1. kupac jobbra nő, a 2. felfelé. Balra, lefelé vagy átlósan balra le léphetsz, mint a vezér a sakkban. Lépj ✓ jelre: ezeket a párokat **biztonságos** hagyni, bármelyik sorrendben.
legend-you-are-here = Te a ? jelnél állsz.
legend-smallest-takes = Felső sor: az érmék száma. Alatta: a legkisebb elvétel, amely onnan nyer. A lépésed után nézd meg, mi áll a megmaradt szám alatt. Ha ez több, mint az elvételed kétszerese, nyersz.
legend-making-values = Az üres kupac **értéke** 0. Minden más méretnél írd fel azoknak a méreteknek az értékét, amelyek egy lépés után maradhatnak. A kupac saját értéke 0-tól számolva a legkisebb szám, amely nincs a listán.
legend-values = Felső sor: a kupac mérete. Alatta: az értéke.
legend-comparing-values = Két egyenlő értékű kupac úgy viselkedik, mint két egyforma kupac: akinek lépnie kell, veszít.
wrong-takes-the-last = Ezzel elveszed az utolsót, tehát veszítesz.
wrong-loses-at-once = Ha utánad { $left } marad, az ellenfeled úgy lép, hogy { $then } maradjon, és nyer.
wrong-is-punished = Ha utánad { $left } marad, az ellenfeled úgy lép, hogy { $then } maradjon, és onnan már nem nyerhetsz.
wrong-allows-a-take = Ha elveszel { $count } darabot, és { $left } marad, az ellenfeled elvehet { $reply } darabot, és ezzel nyer.
wrong-try-again = Próbálj másik választ.
wrong-a-move-wins = Pedig van nyerő lépés. Keress olyat, amely után ✓ jelű állás marad.
wrong-a-take-wins = Pedig van nyerő lépés. Nézd meg mindegyiknél, mi áll a megmaradó szám alatt.
wrong-equal-values-win = Pedig van nyerő lépés. Tudsz két egyenlő értékű kupacot hagyni?
wrong-value = Nem egészen. Egy lépés után ezek maradhatnak: { $sizes }. Az alattuk álló értékek: { $values }. Ha 0-tól számolsz, melyik szám hiányzik először?
idea-sticks = A biztonságos számok: 0, 4, 8, 12 és így tovább. Oszd el a pálcikák számát 4-gyel, és vegyél el annyit, amennyi az **osztási maradék**. Ezután bármennyit vesz el az ellenfeled, egészítsd ki 4-re. Ha te jössz, és az osztásnak nincs maradéka, nincs nyerő lépés.
named-sticks = Minden lépésed után 4 többszöröse marad. Ami sosem változik, azt **invariánsnak** hívjuk.
idea-marbles = A biztonságos számok: 1, 3, 7, 15, 31, 63. Mindegyik az előző kétszerese plusz 1. Vegyél el annyit, hogy elérd a legközelebbi kisebbet. Biztonságos számból a felét elvenni is kevés ahhoz, hogy elérd az alatta lévőt, ezért onnan nincs nyerő lépés.
named-marbles = Mindegyik 1-gyel kisebb egy **kettőhatványnál**: 2, 4, 8, 16. Úgy találtad meg őket, hogy a végétől **visszafelé gondolkodtál**.
idea-mirror = Tedd egyformává a két kupacot. Aztán utánozd az ellenfeledet: amennyit ő elvesz az egyikből, annyit vegyél el a másikból. Mindig tudsz lépni, így tiéd az utolsó kavics. Ha te jössz, és a kupacok már egyformák, nincs nyerő lépés.
named-mirror = Ha a két oldal mindig egyforma, azt **szimmetriának** hívjuk.
idea-classic = A kupacok akkor biztonságosak, ha minden darabszám páros: ezt minden lépés elrontja, te pedig mindig helyrehozhatod. Ehhez keresd meg a legnagyobb csoportot, amelyből páratlan sok van, és takarj le egy kupacot, amelyben van ilyen. Add össze a többi kupac pár nélkül maradó csoportjait. Csökkentsd a letakart kupacot ennyire. A nagyobb kupacokhoz 8-as, 16-os és további csoportok is kellenek.
named-classic = Ha a számokat 8-asokból, 4-esekből, 2-esekből és 1-esekből rakjuk össze, az a **kettes számrendszer**. A páratlan darabszámok keresésének neve **XOR** vagy **nim-összeg**.
idea-reversed = Játssz úgy, mint eddig: tegyél minden darabszámot párossá. De ha te jössz, és már csak egy kupac nagyobb 1-nél, csökkentsd azt 1-re vagy 0-ra úgy, hogy **páratlan** számú magányos kavics maradjon. Felváltva vesztek el egyet-egyet, és az utolsó az ellenfelednek jut.
named-reversed = Az olyan játékot, amelyben az utolsó lépés veszít, **betli** (misère) játéknak hívjuk.
idea-wythoff = A biztonságos párok: 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Mindegyik a legkisebb, még nem használt számmal kezdődik, a különbség (nagy mínusz kicsi) pedig 1-gyel nő. Úgy érsz el egyet, hogy az egyik kupacot a másik párjára csökkented. Vagy vegyél el mindkettőből (így megmarad a különbség), míg el nem éred az ilyen különbségű párt.
named-wythoff = A nagyobb szám körülbelül 1,618-szerese a kisebbnek: ez az **aranymetszés**.
idea-fibonacci = Nincs nyerő első lépés, ha az érmék száma 2, 3, 5, 8, 13, 21, 34: mindegyik az előző kettő összege. Bontsd az érméket ilyen számokra (az 1 is jó), a legnagyobbal kezdve: 12 = 8 + 3 + 1. Vedd el a legkisebb részt. Ha a szabály nem enged ennyit elvenni, nincs nyerő lépés.
named-fibonacci = Ezek a **Fibonacci-számok**. Azt, hogy minden szám felbontható így, **Zeckendorf tétele** mondja ki.
idea-wild = Ez bármilyen szabállyal működik. Indulj a 0-tól, amelyet biztonságos hagyni, és haladj egyesével felfelé. Ha valamelyik lépés biztonságos mérethez vezet, akkor ez a méret nem biztonságos. Ha egyik sem, akkor biztonságos. Ezután mindig biztonságos méretet hagyj. Papíron könnyebb!
named-wild = A biztonságos méret **vesztő állás** annak, akinek lépnie kell. A többi **nyerő állás**.
idea-values = Számold ki minden méret értékét 0-tól felfelé: igazi játékban magad írd fel ezt a táblázatot. Aztán hagyj két egyenlő értékű kupacot. Minden lépés eltérővé teszi az értékeket, te pedig a nagyobb értéket mindig lecsökkentheted a másikra. Ha te jössz, és már egyenlők, nincs nyerő lépés.
named-values = Minden kupac úgy viselkedik, mint egy akkora klasszikus kupac, amennyi az értéke. Ez a **Sprague–Grundy-tétel**.

## Challenges

challenge-named = { $rival }, { $host } kihív téged.
challenge-open = { $host } bárkit kihív.
challenge-rematch = { $rival }, { $host } visszavágót ajánl neked.
challenge-race = Ez versenyfutás: egyszerre látjátok meg a táblát, és az kezd, aki előbb koppint egy lépésre.
challenge-random-start = A véletlen dönti el, ki kezd.
challenge-starter = { $name } kezd.
challenge-acceptor-starts = Az kezd, aki elfogadja.
challenge-piles = A kezdőállás: { $piles }.
challenge-call = { $name }, itt vagy? A tábla megjelenik, amint mindketten készen álltok.
challenge-begun = { $name }, elkezdődött a párbajod.
challenge-declined = { $name } kihívását elutasították.
challenge-withdrawn = { $name } kihívása visszavonva.
challenge-lapsed = { $name } kihívására senki sem válaszolt időben.
challenge-lapsed-unready = A kihívás lejárt, mert { $name } nem koppintott a Kész gombra.
challenge-cancelled = { $name } kihívása törölve.
challenge-gone = Ennek a kihívásnak lejárt az ideje, vagy visszavonták. Indíts újat: `/nim challenge`.
continued-below = Egy újabb üzenetben folytatódik.

## The sprint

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
sprint-unscored = Ez a menet nem számít bele a ranglistába.
sprint-shared = Tudsz jobbat, mint { $name }?

## The arena

arena-title = Aréna
arena-invitation = Koppints a Játék gombra, és jön egy gyors játék azzal, aki épp szabad. Bármikor be- és kiszállhatsz. Az lesz az első, aki a végéig a legtöbb játékot nyeri.
arena-ends-at = Az aréna vége: { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } játékos
   *[other] { $count } játékos
}
arena-waiting = Játékra kész: { $names }
arena-lost-seat = Eltűnt az üzenet a játékoddal? A Játék gomb visszahozza.
no-results-yet = Még senkinek sincs eredménye.
confirm-end-arena = Lezárod az arénát mindenkinek? Több játék nem indul, a még zajlók pedig számítanak.
confirm-drop-game = Van itt egy játékod a gép ellen. Abbahagyod eredmény nélkül, és beszállsz az arénába?
arena-closing = Több játék nem indul. A még zajlók számítanak.
arena-over = Az aréna véget ért.
arena-running-here = Ebben a csatornában már zajlik egy aréna.
arena-winner = { $name } nyerte az arénát!
arena-winners = { $others } és { $last } nyerte az arénát!
arena-many-winners = { $count ->
    [one] { $count } játékos nyerte az arénát!
   *[other] { $count } játékos közösen nyerte az arénát!
}
well-played = Szép játék volt, { $names }!
seat-waiting = **Várakozás** ellenfélre, lehetőleg olyanra, akivel még nem játszottál. Maradj itt: a tábla ebben az üzenetben jelenik meg.
seat-ready = **Van szabad ellenfél.** Ha még itt vagy, koppints a Kész gombra. Különben kikerülsz a sorból.
seats-lost = Vár az aréna! A Játék gomb megmutatja a táblát.
seat-resting = Most nem vársz játékra. Ha játszanál, koppints a Következő játék gombra.
seat-rank = Helyezésed: { $rank }.

## Quizzes

quiz-title = Kvíz
quiz-invitation = { $count ->
    [one] Találd meg a nyerő lépést { $count } Nim-játékban, amely mindenkinek ugyanaz. Egyszer próbálkozhatsz, amikor csak akarsz. Új neked a Nim? Kezdd ezzel: `/nim learn`.
   *[other] Találd meg a nyerő lépést { $count } Nim-játékban, amelyek mindenkinek ugyanazok. Egyszer próbálkozhatsz, amikor csak akarsz. Új neked a Nim? Kezdd ezzel: `/nim learn`.
}
quiz-closes-at = Eddig van nyitva: { $date }
quiz-closed = Ez a kvíz lezárult.
quiz-seen-by-all = Az eredményeket itt mindenki láthatja.
quiz-seen-by-setter = Csak { $name } látja mindenki eredményét. Te csak a sajátodat látod.
quiz-seen-by-nobody = Csak a saját eredményedet látod, és azt senki más nem látja.
quiz-setter-note = A kvízt { $name } hozta létre. { $name } csak akkor kap helyezést, ha játszik, mielőtt az Eredmények gombra koppint.
quiz-question = Kérdés: { $number }/{ $count }
quiz-how-it-counts = Elsősorban a jó válaszok számítanak, aztán a gyorsaság. Egy kérdés órája 60 másodpercnél megáll.
quiz-mark = { $right } jó · { $seconds } mp
quiz-unfinished = befejezetlen
quiz-score = { $right }/{ $count } jó · { $seconds } mp
quiz-more-misses = További rossz válaszok, amelyek nem férnek ide: { $count }.
quiz-unranked = Elolvastad az összesítőt, amely válaszokat árul el, így a saját próbálkozásod nem kap helyezést.
quiz-results-hidden = Ebben a kvízben csak a saját eredményedet láthatod.
quiz-winner = { $name } nyerte a kvízt!
quiz-winners = { $others } és { $last } nyerte a kvízt!
quiz-many-winners = { $count ->
    [one] { $count } játékos nyerte a kvízt!
   *[other] { $count } játékos közösen nyerte a kvízt!
}
confirm-close-quiz = Lezárod most a kvízt? Utána már senki sem válaszolhat.
report-legend = Kérdésenként: hányan válaszoltak jól, ❌ után pedig a leggyakoribb rossz válasz, és hogy hányan adták.
report-right = { $percent }% jó
report-no-file = Nem tudom csatolni a mindenki válaszait tartalmazó fájlt, mert itt nincs Fájlok csatolása jogosultságom.

## Schedules

schedule-set = Ez magától megnyílik majd itt, és beleszámít a ligába.
schedule-replaced = Ez felváltja az itt ugyanerre az időpontra szóló időzítést, annak minden opciójával együtt.
counts-for-the-league = Ez beleszámít a szerver havi ligájába.
next-event = A következő: { $date }
schedule-cannot-ping = Ezt a rangot nem tudom pingelni. Válassz olyat, amelyet a beállításai szerint bárki @megemlíthet.
schedule-how-to-remove = Az időzítések listázásához vagy törléséhez használd a `/nim-admin schedule` parancsot opciók nélkül.
no-schedules = Ezen a szerveren nincs időzítés. Így hozhatsz létre egyet: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = szünetel
schedule-why-paused = Az időzítés szünetel, ha a Discord egymás után háromszor elutasítja az üzenetét. Nézd meg, hogy megvan-e még a csatornája, és írhatok-e oda, aztán állítsd be újra.
league-unscheduled = Nincs közelgő esemény. Egy moderátor így időzíthet egyet: `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Ranglista
leaderboard-page = oldal: { $number }/{ $last }
leaderboard-own = Helyezésed:
leaderboard-empty = Még senki sincs a listán. Légy te az első: { $command }.
leaderboard-solo-note = Játékfajtánként a négy legjobb győzelmed ér pontot. Ikon jelöli azokat a fajtákat, amelyekben a játékos tipp nélkül legyőzte az okos gépet.
leaderboard-duels-note = ? jelöli azt, akinek háromnál kevesebb ellenfele volt. Aki 60 napig nem vív rangsorolt párbajt, lekerül a listáról.
leaderboard-sprint-note = Minden játékos legjobb e havi sprintje. A lista havonta újraindul.
leaderboard-league-note = Az időzített arénák és kvízek számítanak, mindenkinek, aki befejez egy játékot, vagy minden kérdésre válaszol. Az első három 10, 7 és 5 pontot kap, a többiek 3-at. Ha háromnál kevesebb a játékos, mindenki 3-at kap. A lista havonta újraindul.
leaderboard-last-month-and-more = Múlt hónap: { $names } és mások ({ $more })
leaderboard-last-month = Múlt hónap: { $names }
points = { $count ->
    [one] { $count } pont
   *[other] { $count } pont
}
won-and-lost = { $won } győzelem, { $lost } vereség
stats-none = még nincs beszámító játék
stats-streak = Egymás után: { $streak }, legjobb: { $best }
stats-form = Mostanában (a legújabb a végén):
stats-sprint = rekord: { $best }, e hónapban: { $month }
stats-arenas = Megnyert arénák: { $count }
stats-lessons = { $count ->
    [one] { $passed }/{ $count } lecke teljesítve
   *[other] { $passed }/{ $count } lecke teljesítve
}
stats-provisional = Az Élő-pontszám utáni ? azt jelenti, hogy a játékosnak háromnál kevesebb ellenfele volt.
help-what-nim-is = A **Nim** kétszemélyes játék. Felváltva vesztek el tárgyakat egy kupacból, és az utolsó darab dönti el, ki nyer.
help-where-to-begin = Van egy trükk, amellyel mindig nyerhetsz. Koppints a **Tanulás** gombra, hogy magad jöjj rá, vagy vágj bele a **Játék** gombbal.

## Help

help-solo = **Pontok a gép ellen.** Egy győzelem 1 pontot ér a buta, 3-at az átlagos, 5-öt az okos gép ellen. Játékfajtánként a négy legjobb győzelmed számít. Az ilyen játékot rangsoroltnak hívjuk, és mindig megnyerheted.
help-duels = **A párbaj** két ember versenyfutása a nyerő lépésért. Az Élő-pontszámod 1500-ról indul, és nő, ha nyersz. Ugyanazzal a játékossal naponta csak öt párbaj számít.
help-practice = **A gyakorlás** egy pontszámon sem változtat. A saját kupacokkal vagy szabályokkal indított játék gyakorlás.
help-time = **Lépésidő.** Párbaj: { $duel }. Villám: { $blitz }. A gép ellen: { $solo }. Aki kifut belőle, veszít.
help-data = **Adatvédelem.** Az azonosítódat, a megjelenített nevedet, a pontszámaidat és a leckéidet tárolom. A befejezett játékok és kvízek megőrzési ideje: { $period }.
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

confirm-forget = Ezzel feladod a játékaidat, és minden szerveren törlöm a nevedet, a pontszámaidat, a leckéidet és a kvízválaszaidat. Az általad létrehozott kvízek összesítőit is elveszíted. Egyvalami marad meg: ha egy moderátor elrejtett egy szerver ranglistáiról, megőrzöm az azonosítódat, hogy erre emlékezzek.
forgotten = Az adataid törölve. Ha újra játszol, tiszta lappal indulsz.
confirm-reset = Ez törli minden játékos pontjait, Élő-pontszámát, sprintjeit és eredményeit ezen a szerveren.
reset-done = A szerver ranglistái üresek.
voided = { $count ->
    [0] { $name } most nem játszik ezen a szerveren.
   *[other] { $name } eredmény nélkül lezárt játékainak száma: { $count }.
}
voided-sprint = A játékos sprintje leállt, az addigi pontszáma megmarad. A `/nim-admin exclude` elrejti a pontszámait.
excluded = { $name } nem látszik a szerver ranglistáin, és az itteni játékai gyakorlásnak számítanak. Visszavonás: `/nim-admin include`.
included = { $name } most nincs kizárva: az eredményei látszanak a szerver ranglistáin, és az új játékai számítanak.
language-question = Válaszd ki az itteni nyilvános üzenetek nyelvét. Amit csak egyvalaki lát, az mindig az ő nyelvén jelenik meg.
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
needs-role = { $option }: egy rangot kell megadni.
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
not-offered = Ez nincs a kérdés válaszai között. Használd a kérdés valamelyik gombját.
in-a-duel = Épp párbajozol ebben a csatornában. Fejezd be, aztán szállj be az arénába.
hidden-stats = Egy moderátor elrejtette ennek a játékosnak az eredményeit.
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
own-challenge = A saját kihívásodat nem fogadhatod el. Várj ellenfélre, vagy vond vissza a szürke gombbal.
not-your-challenge = Ez a kihívás nem neked szól. Indíts sajátot: `/nim challenge`.
not-yours-to-withdraw = Ezt csak a kihívó vonhatja vissza. Ha játszanál, koppints a zöld gombra.
already-accepted = Ezt a kihívást már elfogadták. Indíts sajátot: `/nim challenge`.
opponent-busy = { $name } épp másik játékot játszik ebben a csatornában. Próbáld újra, ha az véget ért.
rematch-offered = { $name } már ajánlott neked visszavágót. Koppints annál az ajánlatnál a zöld gombra.
opponent-gone = Az ellenfeled törölte az adatait. Keress újat: `/nim challenge`.
nobody-else-here = Csak ketten vagyunk itt. Keress játékosokat egy szerveren, vagy játssz ellenem: `/nim start`.
nobody-else-would-see = Ezt senki más nem látná, mert itt nincs Külső alkalmazások használata jogosultságod. Kérj meg egy moderátort, hogy adja meg, vagy adjon hozzá engem a szerverhez.
arena-full = Ez az aréna megtelt. Szállj be a következőbe, vagy nyiss egyet másik csatornában: `/nim arena`.
arena-too-late = Ez az aréna a végéhez közeledik, így több játék nem indul.
arena-excluded = Egy moderátor kizárt a szerver ranglistáiról, így itt nem szállhatsz be arénába.
not-your-arena = Ezt az arénát csak moderátor zárhatja le. Az is megteheti, aki megnyitotta, de csak amíg az első játék véget nem ér.
too-few-questions = Ezekkel az opciókkal túl kevés különböző kérdést találok: { $count }. Kérj kevesebbet (`questions`), vagy engedj nagyobb kupacokat vagy több lépést.
too-many-quizzes = Már annyi nyitott kvízed van, amennyi egy embernek lehet: { $most }. Ha lezárnál egyet, nyisd meg az eredményeit.
quiz-full = Ez a kvíz megtelt. Legfeljebb { $most } játékosa lehet.
not-your-quiz = Ezt a kvízt csak az zárhatja le, aki létrehozta.
incomplete-schedule = Az időzítéshez `event`, `day` és `time` is kell, így: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Nem tudom biztosan, milyen időpont ez (`time`). Így írd: `20:00` vagy `8:30pm`.
unreadable-zone = Nem tudom biztosan, melyik időzóna ez (`zone`). Add meg a hivatalos nevét (például `Asia/Kolkata`), a nevében szereplő várost (például `Berlin`) vagy az eltolást (például `UTC+2`). A rövidítések, mint az `EST`, többfélét is jelenthetnek.
no-zone = Add meg az időzónát (`zone`), például `zone:Berlin`, `zone:America/New_York` vagy `zone:UTC+2`.
minutes-of-a-quiz = A `minutes` csak arénához való. Az időzített kvíz a következőig marad nyitva.
cannot-post = Az időzítéshez magamtól is tudnom kell ide írni. Adj hozzá a szerverhez, és adj nekem itt Csatorna megtekintése és Üzenetek küldése jogosultságot (gondolatmenetben: Üzenetek küldése gondolatmenetekben).
too-many-schedules = Ezen a szerveren már annyi időzítés van, amennyi lehet: { $most }. A törléshez használd a `/nim-admin schedule` parancsot opciók nélkül.
servers-only = Ez csak szerveren működik. Itt a `/nim stats` mutatja az eredményeidet.
own-stats-only = Privát üzenetben csak a saját eredményeidet láthatod. Használd a `/nim stats` parancsot játékos nélkül.
not-a-moderator = Ehhez Szerver kezelése jogosultság kell. Szólj egy moderátornak.

## The terminal

word-yes = igen
word-no = nem
word-help = súgó
word-quit = kilépés
word-both = mindkettőből
terminal-player = Játékos
terminal-welcome = Új neked a Nim? Írd be, hogy `learn`, és rövid leckék megmutatják, hogyan nyerhetsz.
terminal-ask-rules = Ismered a szabályokat? (igen vagy nem)
terminal-yes-or-no = Kérlek, így válaszolj: igen vagy nem.
terminal-ask-first-name = Az első játékos neve?
terminal-ask-second-name = A második játékos neve?
terminal-name-taken = Ez a név foglalt. Adj meg másikat.
terminal-resuming = Folytatjuk a félbehagyott játékodat.
terminal-resigned = A félbehagyott játékod feladva.
terminal-dropped = A félbehagyott játékod eredmény nélkül zárult, mert egyszer sem léptél.
terminal-help = A terminálban a `/nim` elhagyható. Próbáld ki ezeket: `learn`, `daily`, `sprint`, `stats` vagy `start variant:wild`.
terminal-not-understood = Ezt nem értettem.
terminal-needs-two = A terminálos párbajhoz ezt futtasd: `nimbot play --two-players`.
terminal-needs-discord = Ehhez Discord kell. Itt ezeket próbáld: `learn` vagy `sprint`.
terminal-prompt = Írd be ezek egyikét: { $list }.
terminal-prompt-count = Írd be, hányat veszel el, vagy ezek egyikét: { $list }.
terminal-prompt-pile = Írd be, hányat és melyik kupacból (`1 2`: 1 darab a 2. kupacból), vagy ezek egyikét: { $list }.
terminal-prompt-both = Írd be, hányat és melyik kupacból (`1 2`: 1 darab a 2. kupacból, „1 { $both }”: 1-1 darab mindkettőből), vagy ezek egyikét: { $list }.
