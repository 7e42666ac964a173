### Croatian. Written by a model and not checked by a native speaker.
###
### take = uzeti
### pile = hrpa
### marble, stick, stone, coin = pikula, štapić, kamenčić, novčić
### smart, average, stupid = pametno, prosječno, blesavo
### ranked = rangiran
### practice = trening
### duel = dvoboj
### challenge = izazov
### race = utrka
### sprint = sprint
### drill = vježba
### daily = dnevna zagonetka
### arena = arena
### seat = mjesto
### board = ploča
### leaderboard = ljestvica
### safe = siguran
### lesson = lekcija
### value = vrijednost
### quiz = kviz
### schedule = raspored
### league = liga
### remainder = ostatak pri dijeljenju

## Descriptions in Discord's list of commands

about-nim = Igraj Nim
about-nim-admin = Moderiraj Nim na ovom serveru
about-learn = Ne znaš Nim? Nauči pobjeđivati, korak po korak
about-start = Igraj protiv računala
about-draw = Odigraj potez: uzmi nešto s hrpe
about-challenge = Igraj protiv druge osobe
about-daily = Okušaj se u današnjoj zagonetki
about-sprint = Traži pobjedničke poteze u utrci s vremenom
about-arena = Otvori turnir kojem se svatko može pridružiti
about-quiz = Zadaj svima ista pitanja, neka ih riješe kad stignu
about-board = Ponovno prikaži svoju igru
about-resign = Predaj svoju igru
about-hint = Zatraži savjet (igra tada ne nosi bodove i prekida tvoj niz pobjeda)
about-review = Pogledaj što je odlučilo tvoju zadnju igru
about-rules = Pročitaj pravila
about-leaderboard = Pogledaj najbolje igrače ovog servera
about-stats = Pogledaj učinak igrača
about-help = Saznaj što je Nim i odakle početi
about-forget = Izbriši sve svoje podatke
about-schedule = Otvaraj ovdje arenu ili kviz svaki tjedan ili dan. Bez opcija: popis
about-void = Završi igre nekog igrača bez rezultata
about-exclude = Sakrij igrača s ljestvica i pretvori njegove igre u trening
about-include = Vrati isključenog igrača
about-reset = Isprazni ljestvice ovog servera
about-language = Odaberi jezik javnih poruka
option-variant = Koja igra (zadano: pikule)
option-level = Koliko dobro računalo igra (zadano: nasumično blesavo ili pametno)
option-first = Tko počinje (zadano: nasumično)
option-duel-first = Tko počinje (dvoboj postaje trening)
option-piles = Vlastite hrpe, npr. 21 ili 3 4 5 (trening)
option-max-take = Koliko se najviše uzima u potezu, u štapićima ili klasičnoj igri
option-takes = Jedini brojevi koji se smiju uzeti, npr. 1 4 5
option-last = Pobjeđuje li ili gubi tko uzme zadnji komad
option-practice = Igraj bez utjecaja na bodove
option-private = Samo ti vidiš igru
option-opponent = Protiv koga igraš (zadano: svatko može prihvatiti)
option-blitz = Igraj s vrlo malo vremena za potez
option-n = Koliko uzeti
option-pile = Koja hrpa, ako ih je više
option-rules-of = Koja igra (zadano: ona koju igraš)
option-drill = Vježbaj samo jednu igru, bez bodova
option-lesson = Koja lekcija (zadano: nastavi od zadnjeg mjesta)
option-minutes = Koliko minuta traje (zadano: 15)
option-quiz-variant = Koja igra (zadano: miješano)
option-questions = Koliko pitanja (zadano: 8)
option-difficulty = Koliko teško (zadano: lagano)
option-hours = Koliko je sati otvoren (zadano: 24)
option-quiz-private = Samo ti vidiš svačija imena i rezultate
option-quiz-piles = Hrpe u prvom pitanju, npr. 3 5 7
option-event = Što otvarati
option-day = Koji dan
option-time = U koliko sati, npr. 20:00
option-zone = Tvoja vremenska zona, npr. Berlin, America/New_York ili UTC+2
option-event-variant = Koja igra (zadano: pikule za arenu, miješano za kviz)
option-role = Uloga koju treba obavijestiti pri otvaranju
option-board = Koja ljestvica (zadano: solo)
option-page = Koja stranica
option-stats-of = Čiji učinak (zadano: tvoj)
option-member = Koji igrač

## Names

variant-name = { $variant ->
    [marbles] Pikule
    [sticks] Štapići
    [classic] Klasična
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Divlja
}
level-name = { $level ->
    [stupid] blesavo
    [average] prosječno
   *[smart] pametno
}
lesson-name = { $lesson ->
    [sticks] Štapići
    [marbles] Pikule
    [mirror] Dvije hrpe
    [classic] Tri hrpe
    [reversed] Zadnji gubi
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Divlja, jedna hrpa
   *[values] Divlja, dvije hrpe
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Dvoboji
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] lagano
    [medium] srednje
   *[hard] teško
}
day-name = { $day ->
    [monday] Ponedjeljkom
    [tuesday] Utorkom
    [wednesday] Srijedom
    [thursday] Četvrtkom
    [friday] Petkom
    [saturday] Subotom
    [sunday] Nedjeljom
   *[daily] Svaki dan
}
variant-mixed = Miješano
choice-me = ja
choice-them = protivnik
choice-wins = pobjeđuje
choice-loses = gubi
choice-both = obje hrpe
someone = Netko
computer = računalo
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Uzmi { $count }
    [both] Po { $count } s obje
   *[other] Uzmi { $count } s hrpe { $from }
}
menu-takes = { $from ->
    [only] Uzmi od { $least } do { $most }
    [both] Uzmi od { $least } do { $most } s obje
   *[other] Uzmi od { $least } do { $most } s hrpe { $from }
}
button-no-move-wins = Ništa ne pobjeđuje
button-value = Vrijednost { $value }
button-show-board = Pokaži ploču
button-results = Rezultati
button-results-of = Rezultati { $number }
button-learn = Nauči
button-skip = Preskoči
button-commands = Naredbe i bodovi
button-hint = Savjet
button-hint-costs-points = Savjet (bez bodova, prekida niz)
button-show-move = Pokaži potez
button-rules = Pravila
button-resign = Predaj
button-confirm = Potvrdi
button-rematch = Revanš
button-review = Analiza
button-how-to-win = Kako pobijediti
button-try-again = Pokušaj opet
button-next = Dalje
button-previous = Natrag
button-share = Podijeli
button-play = Igraj
button-daily = Dnevna zagonetka
button-yesterday = Dovrši jučerašnju
button-again = Još jednom
button-accept = Prihvati
button-decline = Odbij
button-ready = Tu sam
button-next-game = Sljedeća igra
button-leave = Izađi
button-refresh = Osvježi
button-end = Završi
button-report = Izvještaj
button-close = Zatvori kviz
button-remove = Ukloni { $number }
button-automatic = Automatski

## The board

sides-solo = { $level ->
    [stupid] { $host } protiv blesavog računala
    [average] { $host } protiv prosječnog računala
   *[smart] { $host } protiv pametnog računala
}
sides-duel = { $host } – { $rival }
stakes-ranked = rangirano
stakes-practice = trening
blitz = blic
daily-title = Dnevna zagonetka { $date }
rule-marbles = Uzmi najmanje 1, a najviše polovicu hrpe.
rule-up-to = { $most ->
    [1] Uzmi 1.
   *[other] Uzmi od 1 do { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Uzmi 1 s jedne hrpe.
   *[other] Uzmi od 1 do { $most } s jedne hrpe.
}
rule-any = Uzmi koliko želiš.
rule-any-from-one-pile = Uzmi koliko želiš s jedne hrpe.
rule-wythoff = Uzmi koliko želiš s jedne hrpe ili jednak broj s obje hrpe.
rule-fibonacci = Uzmi najviše dvaput onoliko koliko je druga strana upravo uzela (u prvom potezu koliko želiš, ali ne sve).
rule-wild = Uzmi { $others } ili { $last } s jedne hrpe.
rule-wild-one-take = Uzmi točno { $count } s jedne hrpe.
rule-wild-undealt = Uzimaj s jedne hrpe, ali samo određene brojeve, koji su u svakoj igri novi.
ending-marbles = Kome ostane zadnja pikula, gubi.
ending-wins = { $piece ->
    [stick] Tko uzme zadnji štapić, pobjeđuje.
    [coin] Tko uzme zadnji novčić, pobjeđuje.
   *[stone] Tko uzme zadnji kamenčić, pobjeđuje.
}
ending-loses = { $piece ->
    [stick] Tko uzme zadnji štapić, gubi.
   *[stone] Tko uzme zadnji kamenčić, gubi.
}
ending-wild = Tko nema poteza, gubi.
player-took = { $from ->
    [only] { $name } uzima { $count } i ostavlja { $left }.
    [both] { $name } uzima po { $count } s obje i ostavlja { $left }.
   *[other] { $name } uzima { $count } s hrpe { $from } i ostavlja { $left }.
}
computer-took = { $from ->
    [only] Računalo uzima { $count } i ostavlja { $left }.
    [both] Računalo uzima po { $count } s obje i ostavlja { $left }.
   *[other] Računalo uzima { $count } s hrpe { $from } i ostavlja { $left }.
}
last-take-was = Zadnje uzimanje: { $count }.
marbles-left = { $count ->
    [one] Još **{ $count }** pikula
    [few] Još **{ $count }** pikule
   *[other] Još **{ $count }** pikula
}
sticks-left = { $count ->
    [one] Još **{ $count }** štapić
    [few] Još **{ $count }** štapića
   *[other] Još **{ $count }** štapića
}
stones-left = { $count ->
    [one] Još **{ $count }** kamenčić
    [few] Još **{ $count }** kamenčića
   *[other] Još **{ $count }** kamenčića
}
coins-left = { $count ->
    [one] Još **{ $count }** novčić
    [few] Još **{ $count }** novčića
   *[other] Još **{ $count }** novčića
}
pile-size = Hrpa { $number }: **{ $count }**
turn = **Na potezu je { $name }**.
turn-up-to = { $most ->
    [1] **Na potezu je { $name }**: uzmi 1.
   *[other] **Na potezu je { $name }**: uzmi od 1 do { $most }.
}
turn-race = **Tko prvi odigra**, taj počinje: obje strane već mogu pritisnuti. Požuri, ali pogrešnim potezom poklanjaš pobjedu.
time-runs-out = Vrijeme istječe { $time }.
time-runs-out-soon = { $seconds ->
    [one] Vrijeme: { $seconds } sekunda. Istječe { $time }.
    [few] Vrijeme: { $seconds } sekunde. Istječe { $time }.
   *[other] Vrijeme: { $seconds } sekundi. Istječe { $time }.
}
was-faster = { $name } igra brže, pa drugim pritiskom potez nije odigran.
note-judged-soon = Preostalo poteza u ovoj igri: { $count }. Zatim igru dobiva onaj tko si može osigurati pobjedu.
note-unreadable-record = Ništa se ne boduje jer ne mogu pročitati spremljeni učinak jednog igrača. Ostao je nepromijenjen. Molim te, javi to osobi koja vodi ovog bota.
reminder = { $name }, na potezu si. Vrijeme istječe { $time }.
larger-takes = Želiš li uzeti više, upiši `/nim draw`.
outdated-tap = { $name }, igra je već otišla dalje, pa tvoj pritisak nije ništa učinio.
note-pair-limit = Ova se igra ne boduje. Ista dva igrača imaju dnevno ograničenje rangiranih dvoboja: { $limit }.
note-unwinnable = Ova se igra ne boduje jer si je računalo od početka moglo osigurati pobjedu.
note-hinted = Igraš uz savjet, pa pobjeda ne nosi bodove i prekida tvoj niz pobjeda.
note-daily = Sigurno pobjeđuješ ako nađeš prave poteze. Imaš jedan pokušaj.
player-wins = { $name } pobjeđuje!
computer-wins = Računalo pobjeđuje!
cause-resigned = { $name } predaje igru.
cause-out-of-time = { $name } ostaje bez vremena.
cause-faces-last-marble = { $name } ostaje sa zadnjom pikulom.
cause-computer-faces-last-marble = Računalu ostaje zadnja pikula.
cause-took-last = { $name } uzima zadnji komad.
cause-computer-took-last = Računalo uzima zadnji komad.
cause-cannot-move = { $name } nema poteza.
cause-computer-cannot-move = Računalo nema poteza.
cause-judged = Arena je zaustavila ovu igru da se ne bi čekalo. Iz ove pozicije { $name } može osigurati pobjedu.
no-result-unreachable = Nije mi uspjelo pokazati igraču da je na potezu, pa nema rezultata.
no-result-for-an-arena = { $name } napušta ovu igru radi arene, pa nema rezultata.
no-result-voided = Moderator je završio ovu igru. Nema rezultata.
no-result-out-of-time = Vrijeme je isteklo prije nego što je ijedan igrač odigrao, pa nema rezultata.
no-result-dropped = { $name } odustaje prije svog prvog poteza, pa nema rezultata.
review-invitation = Postoji način da se ova igra dobije. Gumb „Nauči” pomaže ti da ga otkriješ, a „Analiza” pokazuje gdje je pobjeda izmaknula.
points-added = { $added ->
    [one] **+{ $added } bod**. Sad imaš { $total } od mogućih { $most }.
    [few] **+{ $added } boda**. Sad imaš { $total } od mogućih { $most }.
   *[other] **+{ $added } bodova**. Sad imaš { $total } od mogućih { $most }.
}
points-total = Tvoji bodovi: { $total } od mogućih { $most }.
points-none-after-hint = Nakon savjeta nema bodova.
points-none-new = Nema novih bodova: u svakoj vrsti igre broje se samo tvoje četiri najbolje pobjede.
points-full = Imaš sve bodove koji se mogu osvojiti protiv računala! Sad provjeri svoju brzinu u sprintu.
confirm-resign = Predati ovu igru? Izgubit ćeš je.
confirm-resign-unbegun = Predati ovu igru? Još nemaš nijedan odigran potez, pa će igra ostati bez rezultata.
confirm-resign-daily = Predati dnevnu zagonetku? Ovo ti je jedini pokušaj, a niz će ti se prekinuti.
confirm-or-ignore = Ovo se ne može poništiti. Ako ne želiš ništa mijenjati, zanemari ovu poruku.
resigned = Predaješ igru.

## The daily

daily-solved = { $streak ->
    [one] Riješeno! Tvoj niz: { $streak } dan.
    [few] Riješeno! Tvoj niz: { $streak } dana.
   *[other] Riješeno! Tvoj niz: { $streak } dana.
}
daily-next-at = Sljedeća zagonetka: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } ima rješenje! Niz: { $streak } dan.
    [few] { $name } ima rješenje! Niz: { $streak } dana.
   *[other] { $name } ima rješenje! Niz: { $streak } dana.
}
daily-shared-missed = { $name } ovaj put nema rješenje. Možeš li ti?

## Rules in full

rules-turns = Dva igrača igraju naizmjence i nitko ne smije preskočiti potez.
rules-marbles = Polovica se zaokružuje nadolje: od 15 smiješ uzeti od 1 do 7. Igra završava kad ostane jedna pikula.
rules-wythoff = Od 8 i 10 možeš, primjerice, uzeti 5 s druge hrpe i ostaviti 8 i 5, ili po 3 s obje i ostaviti 5 i 7.
rules-fibonacci = Ako protivnik uzme 3, smiješ uzeti od 1 do 6. Ako tada uzmeš 5, protivnik smije uzeti od 1 do 10.
rules-capped = Nikad ne možeš uzeti više nego što je ostalo na hrpi.
rules-uncapped = Jednim se potezom smije uzeti cijela hrpa.
rules-wild = Ako su brojevi 2 i 5, smiješ uzeti točno 2 ili točno 5, a na hrpi od 1 nema poteza.
rules-play-it = Zaigraj uz { $command }.
rules-others = Ostale vrste igre: { $list }.
rules-how-to-move = Igraj na ploči ili naredbom, npr. { $command }.
rules-deadline = Ovaj potez istječe { $time }. Kome istekne vrijeme, gubi igru.

## Hints

nudge-marbles = Kreni od kraja. Ako ostaviš 1 pikulu, pobjeđuješ. Koja je onda najmanja hrpa s koje ti protivnik ne može ostaviti 1? Ostavi baš takvu i opet pobjeđuješ. Sad nađi sljedeću takvu hrpu i nastavi dalje.
nudge-sticks = Što god protivnik uzme, možeš odgovoriti tako da vaša dva poteza uvijek daju isti zbroj. Koji je to zbroj? Broji od kraja igre prema gore u tolikim koracima.
nudge-one-pile = Hrpa je samo jedna i smiješ uzeti koliko želiš. Koliko brzo možeš pobijediti?
nudge-classic = Dvije jednake hrpe su zamka: tko mora igrati, toga druga strana oponaša. Ista se zamka krije i u nejednakim hrpama. Rastavi svaku hrpu na skupine od 8, 4, 2 i 1, počevši od najveće, i upari jednake skupine. Koje ostaju bez para?
nudge-remainders = U jednom se potezu smije uzeti samo ograničen broj, pa najprije svaku hrpu podijeli brojem { $cycle } i gledaj samo ostatke pri dijeljenju.
nudge-reversed = Ovdje gubi tko uzme zadnji komad, pa treba ciljati na drukčiju završnicu.
nudge-wythoff = Kod nekih parova hrpa gubi onaj tko je na potezu. Isprobavanjem nađi najmanji takav par. Mogu li dva takva para imati zajednički broj ili istu razliku između hrpa?
nudge-fibonacci = Rastavi hrpu na dijelove iz niza 1, 2, 3, 5, 8, 13, 21 itd., uvijek birajući najveći koji stane. Koji dio možeš uzeti tako da protivnik ne može uzeti cijeli sljedeći dio?
nudge-wild = Isprobaj jednu hrpu od 0, zatim od 1, zatim od 2 itd. Kod kojih veličina gubi onaj tko je na potezu? To su one s kojih nijedan potez ne vodi do druge takve veličine.
nudge-values = Izračunaj vrijednosti redom, od 0 naviše. Što možeš učiniti s dvije hrpe koje imaju istu vrijednost?
hint-take = { $from ->
    [only] **Uzmi { $count }** i ostavi { $left }.
    [both] **Uzmi po { $count } s obje** i ostavi { $left }.
   *[other] **Uzmi { $count } s hrpe { $from }** i ostavi { $left }.
}
hint-wins-now = Time dobivaš igru.
hint-none = **Nijedan potez ne pobjeđuje**, osim ako protivnik pogriješi. Odugovlači i nadaj se pogrešci.
hint-idea = Ideja
hint-here = U ovoj poziciji
strategy-marbles = Uvijek ostavi jedan od ovih brojeva: { $list }. Zovemo ih sigurnima, a svaki je dvostruki prethodni plus jedan. Sa sigurnog broja ni uzimanjem polovice ne stiže se do sljedećeg manjeg. Zato protivnik nikad ne ostavlja siguran broj, ti uvijek možeš, i na kraju protivniku ostaje zadnja pikula.
strategy-sticks = Uvijek ostavi višekratnik broja { $cycle }: { $list } itd. Što god protivnik uzme, uzmi toliko da vaša dva poteza zajedno daju { $cycle }. Na kraju ti uzimaš zadnji komad.
strategy-sticks-reversed = Uvijek ostavi jedan više od višekratnika broja { $cycle }: { $list } itd. Što god protivnik uzme, uzmi toliko da vaša dva poteza zajedno daju { $cycle }. Na kraju protivnik mora uzeti zadnji komad.
strategy-one-pile = S jednom hrpom i bez ograničenja uzmi sve.
strategy-one-pile-reversed = S jednom hrpom i bez ograničenja uzmi sve osim jednog komada.
strategy-remainders = Najprije svaku hrpu podijeli brojem { $cycle } i umjesto njezine veličine koristi ostatak pri tom dijeljenju. Puni kompleti od { $cycle } nisu važni: što god protivnik uzme iz jednog, ti ga možeš dovršiti.
strategy-classic = Rastavi svaku hrpu na skupine od 1, 2, 4, 8 itd., počevši od najveće: 7 je 4 + 2 + 1. Prebroji skupine svake veličine. Ako su svi ti brojevi parni, pozicija je sigurna: ostavi je protivniku i pobjeda ti je zajamčena. Nakon svakog poteza protivnika neki broj postane neparan, a ti ih uvijek možeš sve opet učiniti parnima.
strategy-classic-move = Da nađeš potez, potraži najveću skupinu koja se pojavljuje neparan broj puta i pokrij hrpu koja je sadrži. U ostalim hrpama zbroji skupine koje nemaju para. Pokrivenu hrpu smanji na taj broj.
strategy-classic-reversed = Budući da gubi tko uzme zadnji komad, postoji jedna iznimka: ako nakon tog poteza nijedna hrpa ne bi bila veća od 1, umjesto toga ostavi neparan broj jedinica.
strategy-wythoff = Par hrpa je siguran ako ti je pobjeda zajamčena kad ga ostaviš. Sigurne parove možeš složiti samostalno: svaki počinje najmanjim još neiskorištenim brojem, a razlika između hrpa raste za jedan: { $list } itd. Nijedan potez ne vodi od jednog do drugog. Iz svake druge pozicije možeš doći do nekoga od njih: smanji jednu hrpu tako da odgovara drugoj ili uzmi s obje da dođeš do sigurnog para s istom razlikom.
strategy-wythoff-reversed = Budući da gubi tko uzme zadnji komad, sigurni su 0-1 i 2-2 umjesto 0-0 i 1-2.
strategy-wythoff-far = Veliku razliku pomnoži s 1,618 i zaokruži nadolje. To je manja hrpa sigurnog para s tom razlikom.
strategy-fibonacci = Rastavi hrpu na Fibonaccijeve brojeve ({ $list }), uvijek birajući najveći koji stane, i uzmi najmanji dio. Sljedeći je dio više nego dvostruko veći, pa ga protivnik ne može uzeti cijelog. U sljedećem potezu rastavi iznova: najmanji dio uvijek smiješ uzeti. Tako samo ti dovršavaš dijelove i ti uzimaš zadnji novčić.
strategy-wild-example = Na primjer, od { $size } možeš ostaviti: { $sizes }. Njihove su vrijednosti { $values }. Najmanji broj kojeg među njima nema je { $value }, pa je to vrijednost te hrpe.
strategy-wild-two = Uvijek ostavi dvije hrpe iste vrijednosti. Nakon svakog poteza protivnika vrijednosti se razlikuju, a ti ih uvijek možeš opet izjednačiti. Zato će protivnik ostati bez poteza.
strategy-wild-several = Sad umjesto veličine svake hrpe koristi njezinu vrijednost.
why-none = Dakle, tko je ovdje na potezu, gubi. Baš takvu poziciju želiš ostaviti protivniku.
why-safe-numbers = Sigurni brojevi koje treba ostaviti su { $list }.
why-safe-pairs = Sigurni parovi koje treba ostaviti su { $list } itd.
why-mirror = Dvije jednake hrpe sigurno je ostaviti: koliko protivnik uzme s jedne, toliko ti uzmeš s druge.
why-sticks-none = Ostatak pri dijeljenju broja { $pile } brojem { $cycle } je { $remainder }, a svaki potez mijenja taj ostatak.
why-classic-even = Svi su brojevi u donjem retku parni, a nakon bilo kojeg poteza neki od njih postaje neparan.
why-wild-one = Potez pobjeđuje samo ako ostavlja veličinu označenu s ✓.
why-equal-values = Dvije je hrpe sigurno ostaviti kad imaju istu vrijednost.
why-marbles = Najbliži siguran broj ispod { $pile } je { $safe }, a { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, što je višekratnik broja { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, što je jedan više od višekratnika broja { $cycle }.
why-remainders = Ostaci pri dijeljenju: { $piles }.
why-remainders-after = Ostaci pri dijeljenju nakon ovog poteza: { $piles }.
why-values = Svaka hrpa i njezina vrijednost: { $piles }.
why-values-after = Nakon pobjedničkog poteza: { $piles }.
why-classic = Pokrij hrpu { $pile }. U ostalim hrpama bez para ostaju ove skupine: { $groups }.
why-classic-all-paired = Pokrij hrpu { $pile }. U ostalim hrpama svaka skupina ima para.
why-classic-aim = { $counted ->
    [size] Hrpu { $pile } zato treba smanjiti s { $now } na { $target }.
    [remainder] Kod hrpe { $pile } ostatak pri dijeljenju zato mora prijeći s { $now } na { $target }.
   *[value] Hrpa { $pile } zato mora s vrijednosti { $now } prijeći na veličinu čija je vrijednost { $target }.
}
why-classic-ending = { $counted ->
    [size] Ovo je ta iznimka. Kad nijedna hrpa nije veća od 1, a broj jedinica je neparan, zadnji komad pripadne onome tko je na potezu.
   *[remainder] Ovo je ta iznimka. Kad nijedan ostatak pri dijeljenju nije veći od 1, a broj jedinica je neparan, zadnji komad pripadne onome tko je na potezu.
}
why-wythoff-both = Razlika između hrpa je { $gap } i uzimanjem s obje se ne mijenja. Siguran par s tom razlikom je { $pair }.
why-wythoff-one = { $kept } i { $target } čine siguran par, pa smanji hrpu { $pile } na { $target }.
why-fibonacci = { $sum }, pa je najmanji dio { $part }. Kad ga uzmeš, protivnik smije uzeti najviše { $most }, što je manje od sljedećeg dijela, { $next }.
why-fibonacci-short = Rastav na Fibonaccijeve brojeve: { $sum }. Najmanji je dio { $part }, ali smiješ uzeti najviše { $most }.

## Review

review-opening = Igra je počela iz pozicije { $piles }.
review-legend = ❌ označava potez kojim je ispuštena sigurna pobjeda.
review-thrown-away = **Igru je odlučio { $number }. potez**: njime je ispuštena sigurna pobjeda.
review-stopped-ahead = **Poražena je strana još mogla pobijediti** kad je igra stala.
review-never-winnable = **Pobjednička strana nijednom nije pogriješila** i od svog je prvog poteza imala sigurnu pobjedu.
review-no-result = Igra je završila bez rezultata.
would-have-won = { $from ->
    [only] U poziciji { $piles } jedan je način za pobjedu bio uzeti { $count } i ostaviti { $left }.
    [both] U poziciji { $piles } jedan je način za pobjedu bio uzeti po { $count } s obje i ostaviti { $left }.
   *[other] U poziciji { $piles } jedan je način za pobjedu bio uzeti { $count } s hrpe { $from } i ostaviti { $left }.
}
no-move-would-have-won = U poziciji { $piles } nijedan potez nije vodio do pobjede.
right-move = Točno! U poziciji { $piles } pobjeđuješ ako ostaviš { $left }.
task-move-or-none = **Na potezu si. Jamči li ti neki potez pobjedu? Koji?**
task-value = **Kolika je vrijednost ove hrpe?**
some-moves-shown = Samo neki potezi imaju gumb.
right-no-move = Točno! U poziciji { $piles } nijedan potez ne pobjeđuje.
right-value = Točno! Hrpa od { $size } ima vrijednost { $value }.

## Lessons

lesson-heading = Lekcija { $number } od { $count }
lesson-find = Otkrij trik: korak { $number } od { $count }
lesson-in-a-row = { $count } od { $needed } zaredom
lesson-count-again = Gumb „Dalje” daje ti novo pitanje, a brojenje kreće ispočetka.
lesson-new-rule = Pazi: pravilo se promijenilo!
lesson-so-safe = Dakle, { $piles } je sigurno ostaviti.
lesson-only-all-wins = Pobjedu bi donijelo samo uzimanje svega, pa ispod tog broja pišemo { $piles }.
lesson-passed = **Lekcija je položena!**
course-passed = **Sve su lekcije položene!** Sad provjeri svoju brzinu u sprintu.
lesson-play-it = Gumbom „Igraj” možeš to isprobati protiv pametnog računala. Tu igru vidiš samo ti.
intro-sticks = U Nimu dva igrača naizmjence uzimaju predmete. Za pobjedu postoji trik, a ti ćeš ga otkriti u sasvim malim igrama. Ti počinješ, a protivnik nikad ne griješi.
intro-marbles = Pikule su na jednoj hrpi. Smiješ uzeti najviše polovicu, zaokruženu nadolje: od 5 to je 1 ili 2. Ostavi protivniku samo 1 i pobjeđuješ.
intro-mirror = Sad su tu dvije hrpe kamenčića. U svakom potezu uzimaš samo s jedne od njih. Hrpe od 0 i 3 zapisujemo kao 0-3.
intro-classic = Već znaš da pobjeđuje tko ostavi dvije jednake hrpe. S tri hrpe, a to je klasični Nim, trik je bolje skriven. Pokazat će ga tablica.
intro-reversed = Ista igra, ali sad gubi tko uzme zadnji kamenčić. Radi li stari trik i dalje?
intro-wythoff = Opet dvije hrpe, uz jedan novi potez: smiješ uzeti jednak broj s obje odjednom. Zato ostavljanje jednakih hrpa više ne pomaže!
intro-fibonacci = Sad svaki potez ograničava sljedeći: ako uzmeš 2, protivnik smije uzeti najviše 4. Ti počinješ, pa ne smiješ uzeti sve.
intro-wild = U divljoj igri smiješ uzimati samo određene brojeve, a oni se mijenjaju od igre do igre. Svaki put pročitaj pravilo: mijenja se i u ovoj lekciji.
intro-values = U divljoj igri s dvije hrpe korisno je svakoj veličini hrpe pridružiti broj koji zovemo njezinom vrijednošću.
legend-safe-sizes = ✓ označava **siguran** broj: ostavi ga protivniku i pobjeda ti je zajamčena. ✗ označava broj s kojeg protivnik može pobijediti.
legend-safe-pairs = ✓ označava dosad pronađene **sigurne** hrpe: ostavi ih protivniku i pobjeda ti je zajamčena.
legend-table = Svaka je hrpa rastavljena na skupine od 4, 2 i 1, počevši od najveće. Ispod crte piše koliko ima skupina svake veličine.
legend-found = ✓ označava hrpe koje je **sigurno** ostaviti, uz brojeve njihovih skupina. Vidiš li neku pravilnost?
legend-grid = Hrpa 1 broji se udesno, a hrpa 2 prema gore. Potez ide lijevo, dolje ili dijagonalno dolje lijevo, kao kraljica u šahu. Stani na ✓: te je parove **sigurno** ostaviti, u bilo kojem poretku.
legend-you-are-here = Znak ? pokazuje gdje si.
legend-smallest-takes = Gornji redak: novčići. Ispod: koliko najmanje odande treba uzeti za pobjedu. Nakon svog poteza pogledaj ispod broja koji je ostao. Ako ondje piše više od dvaput onoliko koliko uzimaš, pobjeđuješ.
legend-making-values = Prazna hrpa ima **vrijednost** 0. Za svaku drugu veličinu popiši vrijednosti veličina koje mogu ostati nakon jednog poteza. Njezina je vrijednost najmanji broj, počevši od 0, kojeg nema na tom popisu.
legend-values = Gornji redak: veličina hrpe. Ispod: njezina vrijednost.
legend-comparing-values = Dvije hrpe iste vrijednosti ponašaju se kao dvije jednake hrpe: tko je na potezu, gubi.
wrong-takes-the-last = Time uzimaš zadnji komad, pa gubiš.
wrong-loses-at-once = Ako ostaviš { $left }, protivnik ostavlja { $then } i pobjeđuje.
wrong-is-punished = Ako ostaviš { $left }, protivnik ostavlja { $then } i tada više ne možeš pobijediti.
wrong-allows-a-take = Ako uzmeš { $count } i ostaviš { $left }, protivnik smije uzeti { $reply } i tako osigurati pobjedu.
wrong-try-again = Pokušaj s drugim odgovorom.
wrong-a-move-wins = Jedan od poteza ipak pobjeđuje. Potraži onaj koji ostavlja nešto označeno s ✓.
wrong-a-take-wins = Jedan od poteza ipak pobjeđuje. Za svaki pogledaj ispod broja koji nakon njega ostaje.
wrong-equal-values-win = Jedan od poteza ipak pobjeđuje. Možeš li ostaviti dvije hrpe iste vrijednosti?
wrong-value = Ne baš. Nakon jednog poteza može ostati: { $sizes }. Vrijednosti ispod njih su: { $values }. Broji od 0: koji broj prvi nedostaje?
idea-sticks = Sigurni su brojevi 0, 4, 8, 12 itd. Podijeli broj štapića s 4 i uzmi onoliko koliki je **ostatak pri dijeljenju**. Zatim, što god protivnik uzme, uzmi toliko da zajedno bude 4. Ako si na potezu, a pri dijeljenju nema ostatka, nijedan potez ne pobjeđuje.
named-sticks = Nakon svakog svog poteza ostavljaš višekratnik broja 4. Ono što se nikad ne mijenja zove se **invarijanta**.
idea-marbles = Sigurni su brojevi 1, 3, 7, 15, 31, 63: svaki je dvostruki prethodni plus 1. Uzmi toliko da dođeš do najbližeg manjeg. Sa sigurnog broja ni polovica nije dovoljna da dođeš do onog ispod, pa nijedan potez ne pobjeđuje.
named-marbles = Svaki je za 1 manji od **potencije broja 2**: 2, 4, 8, 16. Do njih te dovelo **rješavanje unatrag**, od kraja.
idea-mirror = Izjednači dvije hrpe. Zatim oponašaj protivnika: koliko uzme s jedne hrpe, toliko ti uzmi s druge. Uvijek imaš potez, pa je zadnji kamenčić tvoj. Ako su hrpe već jednake kad si na potezu, nijedan potez ne pobjeđuje.
named-mirror = Kad obje strane ostaju jednake, to zovemo **simetrijom**.
idea-classic = Hrpe su sigurne kad je broj skupina svake veličine paran: svaki potez to kvari, a ti to uvijek možeš popraviti. Evo kako: nađi najveću skupinu koja se pojavljuje neparan broj puta i pokrij hrpu koja je sadrži. U ostalim hrpama zbroji skupine koje nemaju para. Pokrivenu hrpu smanji na taj broj. Za veće hrpe trebaju i skupine od 8, 16 i tako dalje.
named-classic = Zapis brojeva pomoću osmica, četvorki, dvojki i jedinica je **binarni zapis**. Provjera kojih skupina ima neparno mnogo zove se **XOR** ili **nim-zbroj**.
idea-reversed = Igraj kao prije, tako da svi brojevi skupina budu parni. Ali kad je na početku tvog poteza samo jedna hrpa veća od 1, smanji je na 1 ili 0 tako da ostane **neparan** broj pojedinačnih kamenčića. Uzimate naizmjence po jedan, a zadnji pripadne protivniku.
named-reversed = Igra u kojoj zadnji potez gubi zove se **misère** (čitaj: mizer).
idea-wythoff = Sigurni su parovi 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Svaki počinje najmanjim još neiskorištenim brojem, a razlika (veći minus manji) raste za 1. Da dođeš do takvog para, smanji jednu hrpu na broj koji je u paru s drugom. Ili uzmi s obje, čime se razlika ne mijenja, sve do para s tom razlikom.
named-wythoff = Veći je broj otprilike 1,618 puta veći od manjeg: to je **zlatni rez**.
idea-fibonacci = Od 2, 3, 5, 8, 13, 21, 34 nijedan prvi potez ne pobjeđuje. Svaki od tih brojeva zbroj je prethodnih dvaju. Rastavi novčiće na takve brojeve (i 1), počevši od najvećeg: 12 = 8 + 3 + 1. Uzmi najmanji dio. Ako ti pravilo ne dopušta uzeti toliko, nijedan potez ne pobjeđuje.
named-fibonacci = To su **Fibonaccijevi brojevi**. Da se svaki broj može tako rastaviti, kaže **Zeckendorfov teorem**.
idea-wild = Ovo vrijedi za svako pravilo. Kreni od 0, koju je sigurno ostaviti, i idi naviše, veličinu po veličinu. Ako neki potez vodi do sigurne veličine, ona koju gledaš nije sigurna. Ako nijedan ne vodi, sigurna je. Zatim uvijek ostavi sigurnu veličinu. Papir pomaže!
named-wild = Sigurna je veličina **gubitnička pozicija** za onoga tko je na potezu. Ostale su **pobjedničke pozicije**.
idea-values = Izračunaj vrijednost svake veličine, od 0 naviše: u pravoj igri tu tablicu napiši samostalno. Zatim ostavi dvije hrpe iste vrijednosti. Nakon svakog poteza vrijednosti se razlikuju, a ti uvijek možeš veću spustiti na manju. Ako su već iste kad si na potezu, nijedan potez ne pobjeđuje.
named-values = Svaka se hrpa ponaša kao klasična hrpa velika koliko i njezina vrijednost. To je **Sprague-Grundyjev teorem**.

## Challenges

challenge-named = { $rival }, { $host } te izaziva.
challenge-open = { $host } izaziva bilo koga.
challenge-rematch = { $rival }, { $host } ti nudi revanš.
challenge-race = Ovo je utrka: ploču vidite u istom trenutku, a počinje tko prvi pritisne neki potez.
challenge-random-start = Ždrijeb odlučuje tko počinje.
challenge-starter = Počinje { $name }.
challenge-acceptor-starts = Počinje tko prihvati izazov.
challenge-piles = Igra počinje iz pozicije { $piles }.
challenge-call = { $name }, jesi li tu? Ploča će se pojaviti čim obje strane budu spremne.
challenge-begun = { $name }, tvoj je dvoboj počeo.
challenge-declined = Izazov koji šalje { $name } je odbijen.
challenge-withdrawn = { $name } povlači izazov.
challenge-lapsed = Na izazov koji šalje { $name } nitko nije odgovorio na vrijeme.
challenge-lapsed-unready = Izazov je istekao jer { $name } ne pritišće „Tu sam”.
challenge-cancelled = Izazov koji šalje { $name } je otkazan.
challenge-gone = Ovaj je izazov istekao ili je povučen. Uputi novi uz `/nim challenge`.
continued-below = Nastavak je u novijoj poruci.

## The sprint

sprint-drill = Vježba
sprint-solved = Riješeno: { $count }
sprint-lives = { $count ->
    [one] { $count } život
    [few] { $count } života
   *[other] { $count } života
}
sprint-task = **Pronađi pobjednički potez.** Pogrešan te stoji života.
seconds-left = Preostalo sekundi: { $seconds }.
sprint-out-of-lives = Nemaš više života.
sprint-over = Sprint je završen.
sprint-out-of-time = Vrijeme je isteklo.
sprint-best = To ti je rekord ovog mjeseca!
sprint-unscored = Ovaj se pokušaj ne broji za ljestvicu.
sprint-shared = Možeš li bolje nego { $name }?

## The arena

arena-title = Arena
arena-invitation = Pritisni „Igraj” za brzu igru protiv bilo koga tko je slobodan. Dolazi i odlazi kad želiš. Prvo mjesto osvaja tko na kraju ima najviše pobjeda.
arena-ends-at = Arena završava u { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } igrač
    [few] { $count } igrača
   *[other] { $count } igrača
}
arena-waiting = U redu za igru: { $names }
arena-lost-seat = Ne možeš naći poruku sa svojom igrom? Gumb „Igraj” je vraća.
no-results-yet = Još nitko nema rezultat.
confirm-end-arena = Završiti ovu arenu za sve? Nove igre više neće počinjati, a one u tijeku će se brojiti.
confirm-drop-game = Ovdje imaš igru protiv računala. Prekinuti je bez rezultata i pridružiti se areni?
arena-closing = Nove igre više ne počinju. One u tijeku se broje.
arena-over = Arena je završena.
arena-running-here = U ovom kanalu već traje arena.
arena-winner = { $name } osvaja arenu!
arena-winners = { $others } i { $last } osvajaju arenu!
arena-many-winners = { $count ->
    [one] Arenu osvaja { $count } igrač!
    [few] Arenu zajedno osvajaju { $count } igrača!
   *[other] Arenu zajedno osvaja { $count } igrača!
}
well-played = Dobro odigrano, { $names }!
seat-waiting = **Čekaš** protivnika, po mogućnosti novog. Ostani ovdje: ploča će se pojaviti u ovoj poruci.
seat-ready = **Imaš s kim igrati.** Pritisni „Tu sam” ako si još tu. Inače ispadaš iz reda čekanja.
seats-lost = Arena čeka. Igra se prikazuje pritiskom na „Igraj”.
seat-resting = Sada ne čekaš igru. Pritisni „Sljedeća igra” kad poželiš igrati.
seat-rank = Tvoj plasman: #{ $rank }

## Quizzes

quiz-title = Kviz
quiz-invitation = { $count ->
    [one] Pronađi pobjednički potez u { $count } igri Nima. Pitanja su ista za sve. Imaš jedan pokušaj, kad god želiš. Ne znaš Nim? Najprije upiši `/nim learn`.
    [few] Pronađi pobjednički potez u { $count } igre Nima. Pitanja su ista za sve. Imaš jedan pokušaj, kad god želiš. Ne znaš Nim? Najprije upiši `/nim learn`.
   *[other] Pronađi pobjednički potez u { $count } igara Nima. Pitanja su ista za sve. Imaš jedan pokušaj, kad god želiš. Ne znaš Nim? Najprije upiši `/nim learn`.
}
quiz-closes-at = Zatvara se: { $date }
quiz-closed = Ovaj je kviz zatvoren.
quiz-seen-by-all = Rezultate ovdje vide svi.
quiz-seen-by-setter = Svačije rezultate vidi samo { $name }. Ti vidiš samo svoj.
quiz-seen-by-nobody = Vidiš samo svoj rezultat i nitko ga drugi ne vidi.
quiz-setter-note = Ovaj kviz zadaje { $name }. Za ulazak u poredak { $name } mora odigrati prije nego što pritisne „Rezultati”.
quiz-question = Pitanje { $number } od { $count }
quiz-how-it-counts = Najvažniji su točni odgovori, a zatim brzina. Sat za pitanje staje na 60 sekundi.
quiz-mark = { $right } točno · { $seconds } s
quiz-unfinished = nedovršeno
quiz-score = { $right } od { $count } točno · { $seconds } s
quiz-more-misses = Ostali netočni odgovori, za koje ovdje nema mjesta: { $count }.
quiz-unranked = Već znaš izvještaj, koji otkriva odgovore, pa tvoj pokušaj ne ulazi u poredak.
quiz-results-hidden = U ovom kvizu možeš vidjeti samo svoj rezultat.
quiz-winner = { $name } osvaja kviz!
quiz-winners = { $others } i { $last } osvajaju kviz!
quiz-many-winners = { $count ->
    [one] Kviz osvaja { $count } igrač!
    [few] Kviz zajedno osvajaju { $count } igrača!
   *[other] Kviz zajedno osvaja { $count } igrača!
}
confirm-close-quiz = Zatvoriti sada ovaj kviz? Nitko više neće moći odgovarati.
report-legend = Za svako pitanje: koliko ih je odgovorilo točno te ❌ najčešći netočan odgovor i koliko ga je igrača dalo.
report-right = { $percent } % točno
report-no-file = Ne mogu priložiti datoteku sa svačijim odgovorima jer ovdje nemam dopuštenje „Priloži datoteke”.

## Schedules

schedule-set = Ovaj će se događaj ovdje otvarati sam i brojiti se za ligu.
schedule-replaced = Ovo zamjenjuje raspored koji je ovdje bio u to vrijeme i ne zadržava nijednu staru opciju.
counts-for-the-league = Ovo se broji za mjesečnu ligu servera.
next-event = Sljedeći događaj: { $date }
schedule-cannot-ping = Ne mogu obavijestiti tu ulogu. Odaberi neku čije postavke svima dopuštaju da je @spomenu.
schedule-how-to-remove = Za popis ili uklanjanje rasporeda upiši `/nim-admin schedule` bez opcija.
no-schedules = Ovaj server nema raspored. Napravi ga ovako: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = pauziran
schedule-why-paused = Raspored se pauzira kad Discord triput zaredom odbije njegovu objavu. Provjeri postoji li još njegov kanal i smijem li ondje pisati, a zatim ga ponovno postavi.
league-unscheduled = Nema nadolazećih događaja. Moderator ih može zakazati uz `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Ljestvica
leaderboard-page = stranica { $number } od { $last }
leaderboard-own = Tvoj plasman:
leaderboard-empty = Ovdje još nema nikoga. Zauzmi prvo mjesto uz { $command }.
leaderboard-solo-note = U svakoj vrsti igre boduju se tvoje četiri najbolje pobjede. Ikona označava svaku vrstu u kojoj je igrač bez savjeta pobijedio pametno računalo.
leaderboard-duels-note = Znak ? označava igrača koji je igrao s manje od tri protivnika. Nakon 60 dana bez rangiranog dvoboja igrač ispada s ovog popisa.
leaderboard-sprint-note = Najbolji sprint svakog igrača u ovom mjesecu. Popis svaki mjesec kreće ispočetka.
leaderboard-league-note = Arene i kvizovi s rasporeda broje se svima koji dovrše jednu igru ili sva pitanja. Prvih troje dobiva 10, 7 i 5 bodova, a ostali po 3. Ako je igrača manje od tri, svatko dobiva 3. Popis svaki mjesec kreće ispočetka.
leaderboard-last-month-and-more = Prošli mjesec: { $names } i drugi ({ $more })
leaderboard-last-month = Prošli mjesec: { $names }
points = { $count ->
    [one] { $count } bod
    [few] { $count } boda
   *[other] { $count } bodova
}
won-and-lost = pobjede: { $won }, porazi: { $lost }
stats-none = još nema igara koje se broje
stats-streak = Zaredom: { $streak }, rekord { $best }
stats-form = Zadnje igre, najnovija na kraju:
stats-sprint = rekord { $best }, ovaj mjesec { $month }
stats-arenas = Osvojene arene: { $count }
stats-lessons = { $count ->
    [one] Položeno: { $passed } od { $count } lekcije
    [few] Položeno: { $passed } od { $count } lekcije
   *[other] Položeno: { $passed } od { $count } lekcija
}
stats-provisional = Znak ? iza rejtinga znači da igrač iza sebe ima manje od tri različita protivnika.
help-what-nim-is = **Nim** je igra za dvoje. Naizmjence uzimate predmete s hrpe, a zadnji odlučuje tko pobjeđuje.
help-where-to-begin = Postoji trik kojim se pobjeđuje svaki put. Pritisni **Nauči** da ga otkriješ ili odmah kreni uz **Igraj**.

## Help

help-solo = **Bodovi protiv računala.** Pobjeda nosi 1 bod protiv blesavog, 3 protiv prosječnog i 5 protiv pametnog. U svakoj vrsti igre broje se tvoje četiri najbolje pobjede. Takva se igra zove rangirana i uvijek je možeš dobiti.
help-duels = **Dvoboji** su utrke dviju osoba: tko će prije naći pobjednički potez. Tvoj rejting kreće od 1500 i raste kad pobijediš. S istom se osobom broji samo pet dvoboja dnevno.
help-practice = **Trening** ne utječe na bodove. Igra s vlastitim hrpama ili pravilima je trening.
help-time = **Vrijeme** za potez. Dvoboj: { $duel }. Blic: { $blitz }. Protiv računala: { $solo }. Kome istekne, gubi.
help-data = **Privatnost.** Čuvam tvoj ID, ime za prikaz, bodove i lekcije. Rok čuvanja završenih igara i kvizova: { $period }.
help-privacy-link = Pravila privatnosti: { $link }
help-support-link = Podrška: { $link }
days = { $count ->
    [one] { $count } dan
    [few] { $count } dana
   *[other] { $count } dana
}
hours = { $count ->
    [one] { $count } sat
    [few] { $count } sata
   *[other] { $count } sati
}
minutes = { $count ->
    [one] { $count } minuta
    [few] { $count } minute
   *[other] { $count } minuta
}
seconds = { $count ->
    [one] { $count } sekunda
    [few] { $count } sekunde
   *[other] { $count } sekundi
}

## Erasing and moderating

confirm-forget = Ovime predaješ svoje igre i brišeš svoje ime, bodove, lekcije i odgovore u kvizovima na svim serverima. Gubiš i izvještaje svojih kvizova. Jedno ostaje: ako te moderator sakrio s ljestvica nekog servera, čuvam tvoj ID da to zapamtim.
forgotten = Tvoji su podaci izbrisani. Ako opet zaigraš, krećeš ispočetka.
confirm-reset = Ovime brišeš bodove, rejting, sprintove i učinak svih igrača na ovom serveru.
reset-done = Ljestvice ovog servera su prazne.
voided = { $count ->
    [0] { $name } nema igru u tijeku na ovom serveru.
   *[other] { $name } – broj igara završenih bez rezultata: { $count }.
}
voided-sprint = Sprint te osobe je zaustavljen i zadržava dosadašnji rezultat. `/nim-admin exclude` skriva njezine rezultate.
excluded = { $name } se ne prikazuje na ljestvicama ovog servera, a igre te osobe ovdje su trening. To poništavaš uz `/nim-admin include`.
included = { $name } sada nije među isključenima: učinak te osobe vidi se na ljestvicama ovog servera, a nove joj se igre broje.
language-question = Odaberi jezik ovdašnjih javnih poruka. One koje vidi samo jedna osoba uvijek su na njezinu jeziku.
language-fixed = Jezik javnih poruka: { $language }.
language-automatic = Javne poruke prate jezik svojih igrača.

## Refusals

fault = Oprosti, nešto je kod mene pošlo po zlu. Tvoje su igre sačuvane. Pokušaj ponovno za trenutak.
busy = Oprosti, imam previše posla ili se ponovno pokrećem, pa ništa nije učinjeno. Pokušaj ponovno za nekoliko sekundi.
unknown-command = Ne znam tu naredbu. Sve ih navodi `/nim help`.
unknown-control = Taj gumb više ne radi. `/nim board` ponovno prikazuje tvoju igru.
no-options = Ta naredba nema opcija.
unknown-option = Ta naredba ima samo ove opcije: { $list }.
repeated-option = Opcija { $option } navedena je dvaput. Navedi je jednom.
needs-number = { $option } traži cijeli broj, 1 ili veći.
needs-number-up-to = { $option } traži cijeli broj od 1 do { $most }.
needs-one-of = { $option } traži jedno od ovoga: { $list }.
needs-shorter-text = Tekst u { $option } je predug. Najveći broj znakova: { $most }.
needs-player = { $option } traži igrača.
needs-role = { $option } traži ulogu.
unreadable-numbers = Ne mogu pročitati opciju { $option }. Navedi cijele brojeve, npr. `21` ili `3 4 5`.
ambiguous-numbers = U opciji { $option } to može biti jedan broj ili više njih. Tisuću piši kao `1000`, a brojeve odvoji razmacima.
pile-count = { $most ->
    [1] Ta se igra igra s jednom hrpom, npr. `piles:21`.
    [2] Ta se igra igra s dvije hrpe, npr. `piles:8 13`.
   *[other] Ta se igra igra s 1 do 8 hrpa, npr. `piles:3 4 5`.
}
pile-size-limits = U toj igri hrpa ima od { $least } do { $most }.
too-many-takes = `takes` smije imati najviše 12 brojeva.
take-size = Svaki broj u `takes` mora biti od 1 do { $most }.
repeated-take = Neki se broj u `takes` ponavlja. Navedi svaki jednom.
no-first-move = Prvi potez ne bi bio moguć jer se uzima najmanje { $count }. Postavi barem toliku hrpu.
does-not-fit = { $option } ne odgovara toj igri. Izostavi tu opciju ili postavi `variant` na jedno od ovoga: { $list }.
no-game = Ovdje nemaš igru u tijeku. `/nim start` pokreće novu, a `/nim review` pokazuje kako je završila zadnja.
only-daily = Dnevna zagonetka nema savjeta i igra se na vlastitoj ploči, koju prikazuje `/nim daily`. Za drugu igru upiši `/nim start`.
only-sprint = Sprint se igra na vlastitoj ploči i nema savjeta. Za drugu igru upiši `/nim start`.
already-playing = Ovdje već imaš igru. `/nim board` je prikazuje, a `/nim resign` predaje.
not-your-game = To je tuđa igra. Pokreni svoju uz `/nim start`.
not-your-turn = Nisi na potezu. Pričekaj da odigra { $name }.
open-on-the-board = Prvi potez utrke igra se na ploči. Pritisni ga ondje; `/nim board` je ponovno prikazuje.
game-gone = To više nije pohranjeno. Pokreni novu igru uz `/nim start`.
not-offered = To nije jedan od odgovora na ovo pitanje. Pritisni neki od njegovih gumba.
in-a-duel = U ovom kanalu igraš dvoboj. Dovrši ga, pa se pridruži areni.
hidden-stats = Moderator je sakrio učinak tog igrača.
still-running = Ta igra još nije gotova. Najprije je dovrši.
already-over = Ta je igra već gotova. `/nim review` pokazuje kako je završila.
no-hints = U rangiranim dvobojima, dnevnoj zagonetki i areni nema savjeta. Analiza objašnjava igru kad završi.
daily-closed = Ta je zagonetka zatvorena. Današnju otvara `/nim daily`.
nothing-to-review = Ovdje nemaš završenu igru za analizu. Odigraj jednu uz `/nim start`.
already-shared = To je već podijeljeno.
which-pile = Navedi i `pile`: { $list }.
one-pile-only = Ova igra ima jednu hrpu, pa navedi samo koliko uzimaš.
no-such-pile = S te se hrpe u ovoj igri ne može uzimati. Postavi `pile` na jedno od ovoga: { $list }.
nothing-fits = Ondje nije ostalo dovoljno ni za jedan potez. Postavi `pile` na jedno od ovoga: { $list }.
not-listed = Taj broj ovdje nije dopušten. Uzmi jedan od ovih: { $list }.
too-few = Moraš uzeti barem 1.
too-many-half = Previše: smiješ uzeti najviše polovicu od { $pile }.
too-many-smaller-pile = Previše: manja hrpa ima samo { $most }.
too-many-pile = Previše: hrpa ima samo { $most }.
too-many-first-move = Previše: prvim se potezom ne smije uzeti cijela hrpa.
too-many-twice = Previše: smiješ uzeti najviše dvostruko od zadnjeg uzimanja, koje je bilo { $previous }.
too-many-limit = Previše: jednim se potezom uzima najviše { $most }.
self-challenge = Ne možeš izazvati sebe. Odaberi nekog drugog ili igraj protiv računala uz `/nim start`.
bot-challenge = Botovi ne mogu prihvatiti izazov. Za igru protiv računala upiši `/nim start`.
own-challenge = Ne možeš prihvatiti vlastiti izazov. Pričekaj protivnika ili povuci izazov sivim gumbom.
not-your-challenge = Taj izazov nije upućen tebi. Uputi svoj uz `/nim challenge`.
not-yours-to-withdraw = Izazov može povući samo osoba koja ga je uputila. Za igru pritisni zeleni gumb.
already-accepted = Taj je izazov već prihvaćen. Uputi svoj uz `/nim challenge`.
opponent-busy = { $name } igra drugu igru u ovom kanalu. Pokušaj ponovno kad završi.
rematch-offered = { $name } ti već nudi revanš. Pritisni zeleni gumb na toj ponudi.
opponent-gone = Druga je strana izbrisala svoje podatke. Nađi novog protivnika uz `/nim challenge`.
nobody-else-here = Ovdje smo samo ti i ja. Potraži igrače na nekom serveru ili igraj sa mnom uz `/nim start`.
nobody-else-would-see = Nitko drugi to ne bi vidio jer ovdje nemaš dopuštenje „Koristi vanjske aplikacije”. Zamoli moderatora da ti ga da ili da me doda na ovaj server.
arena-full = Ova je arena puna. Pridruži se sljedećoj ili otvori novu u drugom kanalu uz `/nim arena`.
arena-too-late = Ova arena završava, pa nove igre više ne počinju.
arena-excluded = Moderator te isključio s ljestvica ovog servera, pa se ovdje ne možeš pridružiti areni.
not-your-arena = Ovu arenu može završiti samo moderator. Može i osoba koja ju je otvorila, ali samo dok ne završi prva igra.
too-few-questions = Uz te opcije nalazim premalo različitih pitanja: { $count }. Smanji `questions` ili dopusti veće hrpe ili više poteza.
too-many-quizzes = Već imaš onoliko otvorenih kvizova koliko jedna osoba smije: { $most }. Da neki zatvoriš, otvori njegove rezultate.
quiz-full = Ovaj je kviz pun. Najveći broj igrača: { $most }.
not-your-quiz = Ovaj kviz može zatvoriti samo osoba koja ga je zadala.
incomplete-schedule = Za raspored trebaju `event`, `day` i `time`, ovako: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Nije mi jasno koje je vrijeme u `time`. Napiši ga kao `20:00` ili `8:30pm`.
unreadable-zone = Nije mi jasno koja je zona u `zone`. Navedi njezin službeni naziv, npr. `Asia/Kolkata`, grad iz tog naziva, npr. `Berlin`, ili pomak, npr. `UTC+2`. Kratice poput `EST` mogu imati više značenja.
no-zone = U `zone` navedi vremensku zonu, npr. `zone:Berlin`, `zone:America/New_York` ili `zone:UTC+2`.
minutes-of-a-quiz = `minutes` vrijedi samo za arenu. Kviz s rasporeda ostaje otvoren do sljedećeg.
cannot-post = Za raspored moram ovdje moći samostalno objavljivati. Dodaj me na ovaj server i daj mi ovdje dopuštenja „Prikaži kanal” i „Šalji poruke” (u niti „Šalji poruke u nitima”).
too-many-schedules = Ovaj server već ima onoliko rasporeda koliko smije: { $most }. Da neki ukloniš, upiši `/nim-admin schedule` bez opcija.
servers-only = To radi samo na serveru. Ovdje `/nim stats` pokazuje tvoj učinak.
own-stats-only = U izravnoj poruci možeš vidjeti samo svoj učinak. Upiši `/nim stats` bez igrača.
not-a-moderator = Za to treba dopuštenje „Upravljaj serverom”. Obrati se moderatoru.

## The terminal

word-yes = da
word-no = ne
word-help = pomoć
word-quit = kraj
word-both = obje
terminal-player = Igrač
terminal-welcome = Ne znaš Nim? Upiši `learn` za kratke lekcije koje pokazuju kako pobijediti.
terminal-ask-rules = Znaš li pravila? (da ili ne)
terminal-yes-or-no = Odgovori da ili ne.
terminal-ask-first-name = Ime prvog igrača?
terminal-ask-second-name = Ime drugog igrača?
terminal-name-taken = To je ime zauzeto. Upiši drugo.
terminal-resuming = Nastavljamo tvoju nedovršenu igru.
terminal-resigned = Tvoja je nedovršena igra predana.
terminal-dropped = Tvoja je nedovršena igra prekinuta bez rezultata jer u njoj nemaš nijedan odigran potez.
terminal-help = U terminalu možeš izostaviti `/nim`. Isprobaj `learn`, `daily`, `sprint`, `stats` ili `start variant:wild`.
terminal-not-understood = To ne razumijem.
terminal-needs-two = Za dvoboj u terminalu pokreni `nimbot play --two-players`.
terminal-needs-discord = Za to treba Discord. Ovdje isprobaj `learn` ili `sprint`.
terminal-prompt = Upiši jedno od ovoga: { $list }.
terminal-prompt-count = Upiši koliko uzimaš ili jedno od ovoga: { $list }.
terminal-prompt-pile = Upiši koliko i s koje hrpe (`1 2` uzima 1 s hrpe 2) ili jedno od ovoga: { $list }.
terminal-prompt-both = Upiši koliko i s koje hrpe (`1 2` uzima 1 s hrpe 2, a „1 { $both }” uzima po 1 s obje) ili jedno od ovoga: { $list }.
