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

## Descriptions

about-nim = Igraj Nim
about-nim-admin = Moderiraj Nim na ovom serveru
about-start = Igraj protiv računala
about-draw = Odigraj potez: uzmi nešto s hrpe
about-challenge = Igraj protiv druge osobe
about-daily = Okušaj se u današnjoj zagonetki
about-sprint = Traži pobjedničke poteze u utrci s vremenom
about-arena = Otvori turnir kojem se svatko može pridružiti
about-board = Ponovno prikaži svoju igru
about-resign = Predaj svoju igru
about-hint = Zatraži savjet (igra tada ne nosi bodove)
about-review = Pogledaj što je odlučilo tvoju zadnju igru
about-rules = Pročitaj pravila
about-leaderboard = Pogledaj najbolje igrače ovog servera
about-stats = Pogledaj učinak igrača
about-help = Pogledaj naredbe i način bodovanja
about-forget = Izbriši sve svoje podatke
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
option-max-take = Koliko se najviše uzima u potezu, u štapićima ili klasičnoj igri (trening)
option-takes = Jedini brojevi koji se smiju uzeti, npr. 1 4 5 (trening)
option-last = Pobjeđuje li ili gubi tko uzme zadnji komad (trening)
option-practice = Igraj bez utjecaja na bodove
option-private = Samo ti vidiš igru
option-opponent = Protiv koga igraš (zadano: svatko može prihvatiti)
option-blitz = Igraj s kratkim vremenom za potez
option-n = Koliko uzeti
option-pile = Koja hrpa, ako ih je više
option-rules-of = Koja igra (zadano: ona koju igraš)
option-drill = Vježba jedne igre, bez bodova
option-minutes = Koliko minuta traje (zadano: 15)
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
variant-mixed = Miješano
choice-me = ja
choice-them = protivnik
choice-wins = pobjeđuje
choice-loses = gubi
choice-both = obje hrpe
someone = Netko
computer = računalo

## Buttons

button-take = { $from ->
    [only] Uzmi { $count }
    [both] Uzmi po { $count } s obje
   *[other] Uzmi { $count } s hrpe { $from }
}
menu-takes = { $from ->
    [only] Uzmi od { $least } do { $most }
    [both] Uzmi od { $least } do { $most } s obje
   *[other] Uzmi od { $least } do { $most } s hrpe { $from }
}
button-hint = Savjet
button-hint-costs-points = Savjet (bez bodova)
button-show-move = Pokaži potez
button-rules = Pravila
button-resign = Predaj
button-confirm = Potvrdi
button-rematch = Revanš
button-review = Analiza
button-how-to-win = Kako pobijediti
button-try-again = Pokušaj ponovno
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
button-automatic = Automatski

## The board

sides-solo = { $level ->
    [stupid] { $host } protiv računala koje igra blesavo
    [average] { $host } protiv računala koje igra prosječno
   *[smart] { $host } protiv računala koje igra pametno
}
sides-duel = { $host } – { $rival }
stakes-ranked = rangirano
stakes-practice = trening
blitz = blic
daily-title = Dnevna zagonetka { $date }

rule-marbles = Uzmi od 1 do polovice hrpe.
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
rule-wythoff = Uzmi koliko želiš s jedne hrpe ili jednako s obje.
rule-fibonacci = Uzmi najviše dvostruko od zadnjeg uzimanja; prvim se potezom ne smije uzeti sve.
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
turn-race = **Tko prvi odigra**, otvara igru: obje strane već mogu pritisnuti. Pronađi pobjednički potez, jer pogrešnim poklanjaš pobjedu.
time-runs-out = Vrijeme istječe { $time }.
reminder = { $name }, na potezu si. Vrijeme istječe { $time }.
larger-takes = Želiš li uzeti više, upiši `/nim draw`.
outdated-tap = { $name }, to je bio pritisak na zastarjelu ploču, pa potez nije odigran.
note-pair-limit = Trening, jer svaki par ima dnevno ograničenje rangiranih dvoboja: { $limit }.
note-unwinnable = Trening, jer je računalo imalo dobivenu početnu poziciju.
note-hinted = Igraš uz savjet, pa pobjeda ne nosi bodove i prekida tvoj niz.
note-daily = Početna pozicija nudi sigurnu pobjedu, a imaš jedan pokušaj.

player-wins = { $name } pobjeđuje!
computer-wins = Računalo pobjeđuje!
cause-resigned = { $name } predaje igru.
cause-out-of-time = { $name } ostaje bez vremena.
no-result-voided = Moderator je završio ovu igru. Nema rezultata.
no-result-out-of-time = Vrijeme je isteklo prije nego što je ijedan igrač odigrao, pa nema rezultata.
no-result-dropped = Prekinuto bez rezultata, jer { $name } nema nijedan odigran potez.
review-invitation = Analiza pokazuje što je odlučilo ovu igru i kako dobiti sljedeću.

points-added = { $added ->
    [one] **+{ $added } bod**, ukupno { $total } od { $most }.
    [few] **+{ $added } boda**, ukupno { $total } od { $most }.
   *[other] **+{ $added } bodova**, ukupno { $total } od { $most }.
}
points-total = Tvoji bodovi: { $total } od { $most }.
points-none-after-hint = Nakon savjeta nema bodova.
points-none-new = Nema novih bodova: broje se samo tvoje četiri najbolje pobjede u svakoj varijanti.
points-full = Imaš sve moguće solo bodove! Sad provjeri svoju brzinu u sprintu.

confirm-resign = Predati ovu igru? Izgubit ćeš je.
confirm-resign-unbegun = Predati ovu igru? Još nemaš nijedan odigran potez, pa će igra ostati bez rezultata.
confirm-resign-daily = Predati dnevnu zagonetku? Ovo ti je jedini pokušaj, a niz će ti se prekinuti.
confirm-or-ignore = Ovo se ne može poništiti. Ako ne želiš ništa mijenjati, zanemari ovu poruku.
resigned = Igra je predana.

## The daily

daily-solved = { $streak ->
    [one] Riješeno! Tvoj niz: { $streak } dan.
    [few] Riješeno! Tvoj niz: { $streak } dana.
   *[other] Riješeno! Tvoj niz: { $streak } dana.
}
daily-shared-solved = { $streak ->
    [one] { $name } ima rješenje! Niz: { $streak } dan.
    [few] { $name } ima rješenje! Niz: { $streak } dana.
   *[other] { $name } ima rješenje! Niz: { $streak } dana.
}
daily-shared-missed = { $name } ovaj put nema rješenje. Možeš li ti?

## Rules

rules-turns = Dva igrača igraju naizmjence i nitko ne smije preskočiti potez.
rules-marbles = Polovica se zaokružuje nadolje: od 15 smiješ uzeti od 1 do 7. Igra završava kad ostane jedna pikula.
rules-wythoff = Od 8 i 10 možeš, primjerice, uzeti 5 s druge hrpe i ostaviti 8 i 5, ili po 3 s obje i ostaviti 5 i 7.
rules-fibonacci = Ako protivnik uzme 3, smiješ uzeti od 1 do 6. Ako tada uzmeš 5, protivnik smije uzeti od 1 do 10.
rules-capped = Nikad ne možeš uzeti više nego što je ostalo na hrpi.
rules-uncapped = Jednim se potezom smije uzeti cijela hrpa.
rules-wild = Ako su brojevi 2 i 5, smiješ uzeti točno 2 ili točno 5, a na hrpi od 1 nema poteza.
rules-play-it = Zaigraj uz { $command }.
rules-others = Ostale varijante: { $list }.
rules-how-to-move = Igraj na ploči ili naredbom, npr. { $command }.
rules-deadline = Ovaj potez istječe { $time }. Kome istekne vrijeme, gubi igru.

## Hints

nudge-marbles = Kreni od kraja. Kome ostane zadnja pikula, gubi. S kojih bi ti hrpa protivnik mogao ostaviti samo nju? Prva hrpa veća od njih sigurna je: nju možeš ostaviti protivniku. Sad se isto zapitaj za tu hrpu i nastavi se penjati.
nudge-sticks = Što god protivnik uzme, možeš odgovoriti tako da dva uzimanja uvijek daju isti zbroj. Koji je to zbroj? Broji od kraja u tolikim koracima.
nudge-one-pile = Jedna hrpa, bez ograničenja: koliko brzo možeš odlučiti igru?
nudge-classic = Dvije jednake hrpe su zamka: tko odigra, toga drugi kopira. Ista se zamka krije i u nejednakim hrpama. Podijeli svaku na skupine od 1, 2, 4, 8 itd., od najveće, i upari jednake skupine. Koje ostaju bez para?
nudge-remainders = Kad je uzimanje ograničeno, najprije svaku hrpu podijeli brojem { $cycle } i gledaj samo ostatke.
nudge-reversed = Ovdje gubi tko uzme zadnji komad, pa treba ciljati na drukčiju završnicu.
nudge-wythoff = Kod nekih parova hrpa gubi onaj tko je na potezu. Isprobavanjem nađi najmanji takav par. Mogu li dva takva para imati zajednički broj ili istu razliku između hrpa?
nudge-fibonacci = Podijeli hrpu na dijelove iz niza 1, 2, 3, 5, 8, 13, 21 itd., uvijek birajući najveći koji stane. Koji dio možeš uzeti tako da protivnik ne može uzeti cijeli sljedeći?
nudge-wild = Isprobaj jednu hrpu od 0, zatim 1, zatim 2 itd. Kod kojih veličina gubi onaj tko je na potezu? To su one s kojih nijedan potez ne vodi do druge takve veličine. Ako je hrpa više, traži veličine koje se ponašaju jednako: dvije takve se poništavaju.

hint-take = { $from ->
    [only] **Uzmi { $count }** i ostavi { $left }.
    [both] **Uzmi po { $count } s obje** i ostavi { $left }.
   *[other] **Uzmi { $count } s hrpe { $from }** i ostavi { $left }.
}
hint-wins-now = Time je igra odlučena u tvoju korist.
hint-none = **Protiv savršene igre nijedan potez ne pobjeđuje.** Odugovlači i nadaj se pogrešci.
hint-idea = Ideja
hint-here = U ovoj poziciji

strategy-marbles = Sigurno je ostaviti hrpe { $list }: svaka je dvostruka prethodna plus jedan. Sa sigurne hrpe ni uzimanjem polovice ne stiže se do sljedeće sigurne ispod nje. Protivnik zato mora ostaviti nesigurnu hrpu, ti je opet učiniš sigurnom i na kraju njemu ostaje zadnja pikula.
strategy-sticks = Uvijek ostavi višekratnik broja { $cycle }: { $list } itd. Što god protivnik uzme, uzmi toliko da zajedno bude { $cycle }, sve dok ne uzmeš zadnji komad.
strategy-sticks-reversed = Uvijek ostavi jedan više od višekratnika broja { $cycle }: { $list } itd. Što god protivnik uzme, uzmi toliko da zajedno bude { $cycle }, sve dok mu ne ostane zadnji komad.
strategy-one-pile = S jednom hrpom i bez ograničenja uzmi sve.
strategy-one-pile-reversed = S jednom hrpom i bez ograničenja uzmi sve osim jednog komada.
strategy-remainders = Najprije svaku hrpu podijeli brojem { $cycle } i umjesto veličine koristi njezin ostatak. Puni kompleti od { $cycle } nisu važni: što god protivnik uzme iz jednog, ti možeš uzeti ostalo.
strategy-classic = Podijeli svaku hrpu na skupine od 1, 2, 4, 8 itd., uvijek slažući najveću koja stane: 7 je 4 + 2 + 1. Upari jednake skupine, dvije po dvije; od tri jednake jedna ostaje bez para. Poziciju je sigurno ostaviti kad nijedna skupina nije bez para. Svaki potez to kvari, a ti to uvijek možeš popraviti, sve do praznog stola.
strategy-classic-move = Da nađeš potez, odaberi hrpu koja sadrži najveću skupinu bez para i stavi je sa strane. Upari skupine ostalih hrpa i zbroji one bez para. Upravo toliko mora ostati na hrpi koja je sa strane.
strategy-classic-reversed = Budući da gubi tko uzme zadnji komad, postoji jedna iznimka: ako nakon tog poteza ne bi ostalo ništa veće od 1, umjesto toga ostavi neparan broj jedinica.
strategy-wythoff = Složi sigurne parove, počevši od 0-0. Svaki novi par počinje najmanjim još neiskorištenim brojem, a razlika mu je za jedan veća od prethodne: { $list } itd. Nikoja dva para nemaju zajednički broj ni razliku, pa nijedan potez ne vodi od jednog do drugog. Iz svake druge pozicije možeš doći do nekoga od njih: smanji jednu hrpu tako da s drugom čini siguran par ili uzmi s obje da dođeš do sigurnog para s istom razlikom.
strategy-wythoff-reversed = Budući da gubi tko uzme zadnji komad, sigurni su 0-1 i 2-2 umjesto 0-0 i 1-2.
strategy-wythoff-far = Kod velike razlike manju hrpu sigurnog para dobiješ tako da razliku pomnožiš s 1,618 i zaokružiš nadolje.
strategy-fibonacci = Podijeli hrpu na Fibonaccijeve brojeve ({ $list }), uvijek birajući najveći koji stane, i uzmi najmanji dio. Sljedeći je dio više nego dvostruko veći, pa ga protivnik ne može uzeti cijelog. Ono što ostavi podijeli iznova: najmanji dio nikad nije veći od njegova dvostrukog uzimanja. Tako samo ti dovršavaš dijelove i ti uzimaš zadnji novčić.
strategy-wild-example = Na primjer, od { $size } nakon poteza može ostati jedna od ovih veličina: { $sizes }. Njihove su vrijednosti { $values }, a najmanji broj kojeg tu nema je { $value }.
strategy-wild-two = Uvijek ostavi dvije hrpe jednake vrijednosti. Protivnik mora narušiti tu jednakost, ti je vratiš, pa će on ostati bez poteza.
strategy-wild-several = Sad umjesto veličine svake hrpe koristi njezinu vrijednost.

why-none = Tko je ovdje na potezu, gubi: baš takvu poziciju želiš ostaviti protivniku.
why-marbles = Najbliža sigurna hrpa ispod { $pile } je { $safe }, a { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, što je višekratnik broja { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, što je jedan više od višekratnika broja { $cycle }.
why-remainders = Ostaci: { $piles }.
why-remainders-after = Ostaci nakon ovog poteza: { $piles }.
why-values = Vrijednosti: { $piles }.
why-values-after = Vrijednosti nakon ovog poteza: { $piles }.
why-classic = Stavi hrpu { $pile } sa strane. U ostalim hrpama bez para ostaju ove skupine: { $groups }.
why-classic-all-paired = Stavi hrpu { $pile } sa strane. U ostalim hrpama nijedna skupina nije bez para.
why-classic-aim = { $counted ->
    [size] Hrpa { $pile } zato mora pasti s { $now } na { $target }.
    [remainder] Ostatak pri dijeljenju hrpe { $pile } zato mora prijeći s { $now } na { $target }.
   *[value] Hrpa { $pile } zato mora s vrijednosti { $now } prijeći na veličinu čija je vrijednost { $target }.
}
why-classic-ending = { $counted ->
    [size] Ovo je ta iznimka. Kad nijedna hrpa nije veća od 1, a broj jedinica je neparan, zadnji komad pripadne onome tko je na potezu.
   *[remainder] Ovo je ta iznimka. Kad nijedan ostatak nije veći od 1, a broj jedinica je neparan, zadnji komad pripadne onome tko je na potezu.
}
why-wythoff-both = Razlika između hrpa je { $gap } i uzimanjem s obje se ne mijenja. Siguran par s tom razlikom je { $pair }.
why-wythoff-one = { $kept } i { $target } čine siguran par, pa smanji hrpu { $pile } na { $target }.
why-fibonacci = { $sum }, pa je najmanji dio { $part }. Protivnik tada smije uzeti najviše { $most }, što je manje od sljedećeg dijela, { $next }.

## Review

review-opening = Igra je počela iz pozicije { $piles }.
review-legend = ❌ označava potez kojim je ispuštena sigurna pobjeda.
review-thrown-away = **Odlučio je { $number }. potez**, kojim je ispuštena sigurna pobjeda.
review-stopped-ahead = **Poražena je strana još mogla pobijediti** kad je igra stala.
review-never-winnable = **Pobjednička strana nijednom nije pogriješila** i od svog je prvog poteza imala sigurnu pobjedu.
review-no-result = Igra je završila bez rezultata.
would-have-won = { $from ->
    [only] U poziciji { $piles } pobjednički je potez bio uzeti { $count } i ostaviti { $left }.
    [both] U poziciji { $piles } pobjednički je potez bio uzeti po { $count } s obje i ostaviti { $left }.
   *[other] U poziciji { $piles } pobjednički je potez bio uzeti { $count } s hrpe { $from } i ostaviti { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } te izaziva.
challenge-open = { $host } izaziva bilo koga.
challenge-rematch = { $rival }, { $host } ti nudi revanš.
challenge-race = Ovo je utrka: ploču vidite istodobno, a počinje tko prvi odigra.
challenge-random-start = Ždrijeb odlučuje tko počinje.
challenge-starter = Počinje { $name }.
challenge-acceptor-starts = Počinje tko prihvati izazov.
challenge-piles = Igra počinje iz pozicije { $piles }.
challenge-call = { $name }, jesi li tu? Ploča će se pojaviti čim obje strane budu spremne.
challenge-begun = { $name }, tvoj je dvoboj počeo.
challenge-declined = Izazov koji šalje { $name } je odbijen.
challenge-withdrawn = { $name } povlači izazov.
challenge-lapsed = Izazov koji šalje { $name } istekao je bez odgovora.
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
sprint-unscored = Ovaj se pokušaj ne boduje.
sprint-shared = Možeš li bolje nego { $name }?

## The arena

arena-title = Arena
arena-invitation = Pritisni „Igraj” za rangiranu utrku s kratkim potezima protiv bilo koga tko je slobodan. Dolazi i odlazi kad želiš: vodi tko ima najviše pobjeda.
arena-closing = Nove igre više ne počinju. One u tijeku se broje.
arena-over = Arena je završena.
arena-running-here = U ovom kanalu već traje arena.
arena-winner = { $name } osvaja arenu!
arena-winners = { $others } i { $last } osvajaju arenu!
well-played = Dobro odigrano, { $names }!
seat-waiting = **Čekaš** protivnika, po mogućnosti novog. Ostani ovdje: ploča će se pojaviti u ovoj poruci.
seat-resting = Nisi u redu čekanja i time ništa ne gubiš. Pritisni „Sljedeća igra” kad poželiš igrati.
seat-rank = Tvoj plasman: #{ $rank }

## Leaderboards

leaderboard-title = Ljestvica
leaderboard-page = stranica { $number } od { $last }
leaderboard-own = Tvoj plasman:
leaderboard-empty = Ovdje još nema nikoga. Zauzmi prvo mjesto uz { $command }.
leaderboard-solo-note = Boduju se tvoje četiri najbolje pobjede u svakoj varijanti. Ikona označava varijantu u kojoj je igrač bez savjeta pobijedio pametno računalo.
leaderboard-duels-note = Znak ? označava igrača koji je igrao s manje od tri protivnika. Nakon 60 dana bez rangiranog dvoboja igrač ispada s ovog popisa.
leaderboard-sprint-note = Najbolji sprint svakog igrača u ovom mjesecu. Popis svaki mjesec kreće ispočetka.
leaderboard-last-month = Prošli mjesec: { $names }
points = { $count ->
    [one] { $count } bod
    [few] { $count } boda
   *[other] { $count } bodova
}
won-and-lost = pobjede: { $won }, porazi: { $lost }
stats-none = još nema rangiranih igara
stats-streak = Niz { $streak }, rekord { $best }
stats-form = Zadnje igre, najnovija na kraju:
stats-sprint = rekord { $best }, ovaj mjesec { $month }
stats-arenas = Osvojene arene: { $count }

## Help

help-solo = **Solo bodovi.** Broje se tvoje četiri najbolje pobjede u svakoj varijanti: 1 bod protiv blesavog računala, 3 protiv prosječnog, 5 protiv pametnog. Svaka se rangirana igra može dobiti.
help-duels = **Dvoboji** su utrke do pobjedničkog poteza, a rejting kreće od 1500. Rangira se samo prvih pet dvoboja dnevno s istom osobom.
help-practice = **Trening** ne utječe na bodove. Igra s vlastitim hrpama ili pravilima je trening.
help-time = **Vrijeme** za potez. Dvoboj: { $duel }. Blic: { $blitz }. Protiv računala: { $solo }. Kome istekne, gubi.
help-data = **Privatnost.** Čuvam tvoj ID, ime za prikaz i bodove. Rok čuvanja završenih igara: { $period }.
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

confirm-forget = Ovime predaješ svoje igre i brišeš svoje ime, bodove, rejtinge i nizove na svim serverima. Tvoj ID ostaje samo ako te moderator isključio, kako bi to isključenje i dalje vrijedilo.
forgotten = Tvoji su podaci izbrisani. Ako opet zaigraš, krećeš ispočetka.
confirm-reset = Ovime brišeš bodove, rejting, sprintove i učinak svih igrača na ovom serveru.
reset-done = Ljestvice ovog servera su prazne.
voided = { $count ->
    [0] { $name } nema igru u tijeku na ovom serveru.
   *[other] { $name } – broj igara završenih bez rezultata: { $count }.
}
excluded = { $name } se ne prikazuje na ljestvicama ovog servera, a igre te osobe ovdje su trening. To poništavaš uz `/nim-admin include`.
included = { $name } sada nije među isključenima: učinak te osobe vidi se na ljestvicama ovog servera, a nove joj se igre broje.
language-question = Odaberi jezik ovdašnjih javnih poruka. Privatne su uvijek na jeziku čitatelja.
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
own-challenge = Ne možeš prihvatiti vlastiti izazov. Pričekaj protivnika ili povuci izazov gumbom „Odbij”.
not-your-challenge = Taj izazov nije upućen tebi. Uputi svoj uz `/nim challenge`.
not-yours-to-withdraw = Izazov može povući samo izazivač. Za igru pritisni „Prihvati”.
already-accepted = Taj je izazov već prihvaćen. Uputi svoj uz `/nim challenge`.
opponent-busy = { $name } igra drugu igru u ovom kanalu. Pokušaj ponovno kad završi.
rematch-offered = { $name } ti već nudi revanš. Pritisni „Prihvati” na toj ponudi.
opponent-gone = Druga je strana izbrisala svoje podatke. Nađi novog protivnika uz `/nim challenge`.
nobody-else-here = Ovdje smo samo ti i ja. Potraži igrače na nekom serveru ili igraj sa mnom uz `/nim start`.
nobody-else-would-see = Nitko drugi to ne bi vidio jer ovdje nemaš dopuštenje „Koristi vanjske aplikacije”. Zamoli moderatora da ti ga da ili da me doda na ovaj server.
arena-full = Ova je arena puna. Pridruži se sljedećoj ili otvori novu u drugom kanalu uz `/nim arena`.
arena-too-late = Ova arena završava, pa nove igre više ne počinju.
arena-excluded = Moderator te isključio s ljestvica ovog servera, pa se ovdje ne možeš pridružiti areni.
not-your-arena = Ovu arenu može završiti samo moderator. Može i osoba koja ju je otvorila, ali samo dok ne završi prva igra.
servers-only = To radi samo na serveru. Ovdje `/nim stats` pokazuje tvoj učinak.
own-stats-only = U izravnoj poruci možeš vidjeti samo svoj učinak. Upiši `/nim stats` bez igrača.
not-a-moderator = Za to treba dopuštenje „Upravljaj serverom”. Obrati se moderatoru.

## The terminal

word-yes = da
word-no = ne
word-help = pomoć
word-quit = kraj
terminal-player = Igrač
terminal-ask-rules = Znaš li pravila? (da ili ne)
terminal-yes-or-no = Odgovori da ili ne.
terminal-ask-first-name = Ime prvog igrača?
terminal-ask-second-name = Ime drugog igrača?
terminal-name-taken = To je ime zauzeto. Upiši drugo.
terminal-resuming = Nastavljamo tvoju nedovršenu igru.
terminal-resigned = Tvoja je nedovršena igra predana.
terminal-dropped = Tvoja je nedovršena igra prekinuta bez rezultata jer u njoj nemaš nijedan odigran potez.
terminal-not-understood = To ne razumijem.
terminal-needs-two = Za dvoboj u terminalu pokreni `nimbot play --two-players`.
terminal-prompt = Upiši jedno od ovoga: { $list }.
terminal-prompt-count = Upiši koliko uzimaš ili jedno od ovoga: { $list }.
terminal-prompt-pile = Upiši koliko i s koje hrpe (`1 2` uzima 1 s hrpe 2) ili jedno od ovoga: { $list }.
