### Romanian. Written by a model and not checked by a native speaker.
###
### Glossary
###   take = a lua
###   pile = grămadă
###   marble, stick, stone, coin = bilă, băț, piatră, monedă
###   smart, average, stupid = isteț, mediu, prostuț
###   ranked = oficial
###   practice = antrenament
###   duel = duel
###   challenge = provocare
###   race = cursă
###   sprint = sprint
###   drill = exercițiu
###   daily = problema zilei
###   arena = arenă
###   seat = masă
###   board = tablă
###   leaderboard = clasament
###   safe = sigur

## Descriptions

about-nim = Joacă Nim
about-nim-admin = Moderează Nim pe acest server
about-start = Joacă împotriva calculatorului
about-draw = Fă o mutare: ia dintr-o grămadă
about-challenge = Joacă împotriva unei persoane
about-daily = Încearcă problema zilei
about-sprint = Găsește mutări câștigătoare contra cronometru
about-arena = Deschide un turneu în care poate intra oricine
about-board = Afișează-ți din nou partida
about-resign = Cedează partida
about-hint = Cere un indiciu (partida nu mai aduce puncte)
about-review = Vezi ce a decis ultima ta partidă
about-rules = Citește regulile
about-leaderboard = Vezi cei mai buni jucători de pe server
about-stats = Vezi palmaresul unui jucător
about-help = Vezi comenzile și cum se acordă punctele
about-forget = Șterge-ți toate datele
about-void = Încheie fără rezultat partidele unui jucător
about-exclude = Ascunde un jucător din clasamente și transformă-i partidele în antrenamente
about-include = Reprimește un jucător exclus
about-reset = Golește clasamentele serverului
about-language = Alege limba mesajelor publice
option-variant = Ce joc (implicit: bile)
option-level = Cât de bine joacă calculatorul (implicit: prostuț sau isteț, la întâmplare)
option-first = Cine începe (implicit: la întâmplare)
option-duel-first = Cine începe (duelul devine antrenament)
option-piles = Grămezile tale, de exemplu 21 sau 3 4 5 (antrenament)
option-max-take = Cât se poate lua cel mult la o mutare, la bețe sau clasic (antrenament)
option-takes = Singurele cantități care se pot lua, de exemplu 1 4 5 (antrenament)
option-last = Cine ia ultima piesă câștigă sau pierde? (antrenament)
option-practice = Joacă fără să schimbi vreun scor
option-private = Doar tu vezi partida
option-opponent = Cu cine joci (implicit: poate accepta oricine)
option-blitz = Joacă cu timp scurt de mutare
option-n = Câte iei
option-pile = Din ce grămadă, dacă sunt mai multe
option-rules-of = Ce joc (implicit: cel pe care îl joci)
option-drill = Exercițiu la un singur joc, fără scor
option-minutes = Câte minute durează (implicit: 15)
option-board = Ce clasament (implicit: solo)
option-page = Ce pagină
option-stats-of = Al cui palmares (implicit: al tău)
option-member = Ce jucător

## Names

variant-name = { $variant ->
    [marbles] Bile
    [sticks] Bețe
    [classic] Clasic
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Surpriză
}
level-name = { $level ->
    [stupid] prostuț
    [average] mediu
   *[smart] isteț
}
variant-mixed = Mixt
choice-me = eu
choice-them = adversarul
choice-wins = câștigă
choice-loses = pierde
choice-both = ambele grămezi
someone = Cineva
computer = calculator

## Buttons

button-take = { $from ->
    [only] Ia { $count }
    [both] Ia câte { $count } din ambele
   *[other] Ia { $count } din grămada { $from }
}
menu-takes = { $from ->
    [only] Ia între { $least } și { $most }
    [both] Ia câte { $least }–{ $most } din ambele
   *[other] Ia { $least }–{ $most } din grămada { $from }
}
button-hint = Indiciu
button-hint-costs-points = Indiciu (fără puncte)
button-show-move = Arată mutarea
button-rules = Reguli
button-resign = Cedează
button-confirm = Confirmă
button-rematch = Revanșă
button-review = Analiză
button-how-to-win = Cum câștigi
button-try-again = Reîncearcă
button-next = Înainte
button-previous = Înapoi
button-share = Distribuie
button-play = Joacă
button-daily = Problema zilei
button-yesterday = Termin-o pe cea de ieri
button-again = Din nou
button-accept = Acceptă
button-decline = Refuză
button-ready = Gata
button-next-game = Altă partidă
button-leave = Ieși
button-refresh = Actualizează
button-end = Încheie
button-automatic = Automat

## The board

sides-solo = { $level ->
    [stupid] { $host } contra calculatorului, nivel prostuț
    [average] { $host } contra calculatorului, nivel mediu
   *[smart] { $host } contra calculatorului, nivel isteț
}
sides-duel = { $host } contra { $rival }
stakes-ranked = oficial
stakes-practice = antrenament
blitz = blitz
daily-title = Problema zilei { $date }

rule-marbles = Ia cel puțin 1 și cel mult jumătate din grămadă.
rule-up-to = { $most ->
    [1] Ia 1.
   *[other] Ia între 1 și { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Ia 1 dintr-o singură grămadă.
   *[other] Ia între 1 și { $most } dintr-o singură grămadă.
}
rule-any = Ia oricâte.
rule-any-from-one-pile = Ia oricâte dintr-o singură grămadă.
rule-wythoff = Ia oricâte dintr-o singură grămadă sau același număr din ambele.
rule-fibonacci = Ia cel mult dublu față de cât s-a luat ultima dată; la prima mutare nu se poate lua tot.
rule-wild = Ia { $others } sau { $last } dintr-o singură grămadă.
rule-wild-one-take = Ia exact { $count } dintr-o singură grămadă.
rule-wild-undealt = Ia dintr-o singură grămadă, dar numai anumite cantități, altele la fiecare partidă.
ending-marbles = Cine rămâne cu ultima bilă pierde.
ending-wins = { $piece ->
    [stick] Cine ia ultimul băț câștigă.
    [coin] Cine ia ultima monedă câștigă.
   *[stone] Cine ia ultima piatră câștigă.
}
ending-loses = { $piece ->
    [stick] Cine ia ultimul băț pierde.
   *[stone] Cine ia ultima piatră pierde.
}
ending-wild = Cine nu mai poate muta pierde.

player-took = { $from ->
    [only] { $name } a luat { $count } și a lăsat { $left }.
    [both] { $name } a luat câte { $count } din ambele și a lăsat { $left }.
   *[other] { $name } a luat { $count } din grămada { $from } și a lăsat { $left }.
}
computer-took = { $from ->
    [only] Calculatorul a luat { $count } și a lăsat { $left }.
    [both] Calculatorul a luat câte { $count } din ambele și a lăsat { $left }.
   *[other] Calculatorul a luat { $count } din grămada { $from } și a lăsat { $left }.
}
last-take-was = Luate la ultima mutare: { $count }.
marbles-left = { $count ->
    [one] A rămas **{ $count }** bilă
    [few] Au rămas **{ $count }** bile
   *[other] Au rămas **{ $count }** de bile
}
sticks-left = { $count ->
    [one] A rămas **{ $count }** băț
    [few] Au rămas **{ $count }** bețe
   *[other] Au rămas **{ $count }** de bețe
}
stones-left = { $count ->
    [one] A rămas **{ $count }** piatră
    [few] Au rămas **{ $count }** pietre
   *[other] Au rămas **{ $count }** de pietre
}
coins-left = { $count ->
    [one] A rămas **{ $count }** monedă
    [few] Au rămas **{ $count }** monede
   *[other] Au rămas **{ $count }** de monede
}
pile-size = Grămada { $number }: **{ $count }**

turn = **Mută { $name }**.
turn-up-to = { $most ->
    [1] **Mută { $name }**: ia 1.
   *[other] **Mută { $name }**: ia între 1 și { $most }.
}
turn-race = **Cine mută mai repede** deschide partida: oricare dintre voi poate apăsa acum. Găsește mutarea câștigătoare, căci una greșită dă victoria adversarului.
time-runs-out = Timpul expiră { $time }.
reminder = { $name }, e rândul tău. Timpul expiră { $time }.
larger-takes = Ca să iei mai multe, folosește `/nim draw`.
outdated-tap = { $name }, ai apăsat pe o tablă veche, așa că mutarea nu s-a făcut.
note-pair-limit = Antrenament, fiindcă fiecare pereche are o limită zilnică de dueluri oficiale: { $limit }.
note-unwinnable = Antrenament, fiindcă poziția de start era câștigătoare pentru calculator.
note-hinted = Ai cerut un indiciu, deci o victorie nu aduce puncte și îți întrerupe seria.
note-daily = Poziția de start are o victorie garantată, iar tu ai o singură încercare.

player-wins = { $name } câștigă!
computer-wins = Calculatorul câștigă!
cause-resigned = { $name } a cedat.
cause-out-of-time = { $name } a rămas fără timp.
no-result-voided = Un moderator a încheiat această partidă. Nu are rezultat.
no-result-out-of-time = Timpul a expirat înainte să mute vreun jucător, deci nu există rezultat.
no-result-dropped = Partidă anulată, fără rezultat, fiindcă { $name } nu a mutat deloc.
review-invitation = „Analiză” îți arată ce a decis partida și cum s-o câștigi pe următoarea.

points-added = { $added ->
    [one] **+{ $added } punct**, în total { $total } din { $most }.
    [few] **+{ $added } puncte**, în total { $total } din { $most }.
   *[other] **+{ $added } de puncte**, în total { $total } din { $most }.
}
points-total = Punctele tale: { $total } din { $most }.
points-none-after-hint = După un indiciu nu primești puncte.
points-none-new = Niciun punct nou: contează doar cele mai bune patru victorii ale tale în fiecare variantă.
points-full = Ai toate punctele solo posibile! Acum testează-ți viteza la sprint.

confirm-resign = Cedezi partida? O vei pierde.
confirm-resign-unbegun = Cedezi partida? Nu ai mutat încă, deci nu va avea rezultat.
confirm-resign-daily = Cedezi la problema zilei? E singura ta încercare, iar seria ta se va întrerupe.
confirm-or-ignore = Acțiunea nu poate fi anulată. Ca să rămână totul cum e, ignoră acest mesaj.
resigned = Ai cedat.

## The daily

daily-solved = { $streak ->
    [one] Rezolvat! Ai o serie de { $streak } zi.
    [few] Rezolvat! Ai o serie de { $streak } zile.
   *[other] Rezolvat! Ai o serie de { $streak } de zile.
}
daily-shared-solved = { $streak ->
    [one] { $name } a rezolvat-o și are o serie de { $streak } zi.
    [few] { $name } a rezolvat-o și are o serie de { $streak } zile.
   *[other] { $name } a rezolvat-o și are o serie de { $streak } de zile.
}
daily-shared-missed = { $name } nu a rezolvat-o. Tu poți?

## Rules

rules-turns = Doi jucători mută pe rând și nimeni nu poate zice pas.
rules-marbles = Jumătatea se rotunjește în jos: din 15 poți lua între 1 și 7. Partida se oprește când rămâne o singură bilă.
rules-wythoff = Din 8 și 10 poți lua, de exemplu, 5 din a doua grămadă, lăsând 8 și 5, sau câte 3 din ambele, lăsând 5 și 7.
rules-fibonacci = Dacă adversarul ia 3, poți lua între 1 și 6. Dacă apoi iei 5, el poate lua între 1 și 10.
rules-capped = Nu poți lua mai mult decât a rămas în grămadă.
rules-uncapped = O mutare poate goli o grămadă.
rules-wild = Dacă numerele ar fi 2 și 5, ai putea lua exact 2 sau exact 5, iar o grămadă de 1 nu ar permite nicio mutare.
rules-play-it = Joacă folosind { $command }.
rules-others = Celelalte variante: { $list }.
rules-how-to-move = Mută pe tablă sau cu o comandă precum { $command }.
rules-deadline = Timpul pentru această mutare expiră { $time }. Cine rămâne fără timp pierde.

## Hints

nudge-marbles = Gândește de la coadă. Cine rămâne cu ultima bilă pierde. Din ce grămezi ți-ar putea lăsa adversarul doar bila aceea? Următoarea grămadă ca mărime e sigură de lăsat. Acum pune aceeași întrebare despre ea și urcă mai departe.
nudge-sticks = Oricât ar lua adversarul, poți răspunde astfel încât cele două mutări să dea mereu același total. Care e totalul? Numără înapoi de la final, cu acest pas.
nudge-one-pile = Cu o singură grămadă și fără limită, cât de repede poți decide partida?
nudge-classic = Două grămezi egale sunt o capcană: cine mută e copiat. Aceeași capcană se ascunde și în grămezile inegale. Împarte-o pe fiecare în grupe de 1, 2, 4, 8 și așa mai departe, începând cu cea mai mare, și fă perechi din grupele egale. Care rămân fără pereche?
nudge-remainders = Fiindcă există o limită pe mutare, împarte mai întâi fiecare grămadă la { $cycle } și uită-te doar la resturi.
nudge-reversed = Aici, cine ia ultima piesă pierde, deci finalul de urmărit e altul.
nudge-wythoff = Unele perechi de grămezi sunt pierzătoare pentru cine e la mutare. Găsește-o prin încercări pe cea mai mică. Pot două astfel de perechi să aibă un număr comun sau aceeași diferență între grămezi?
nudge-fibonacci = Împarte grămada în părți de 1, 2, 3, 5, 8, 13, 21 și așa mai departe, alegând-o mereu pe cea mai mare care încape. Ce parte ai putea lua ca adversarul să n-o poată lua întreagă pe următoarea?
nudge-wild = Încearcă o singură grămadă de 0, apoi de 1, apoi de 2 și așa mai departe. La ce mărimi pierde cine e la mutare? La cele din care nicio mutare nu duce la o altă astfel de mărime. Cu mai multe grămezi, caută mărimi care se comportă la fel: două dintre ele se anulează.

hint-take = { $from ->
    [only] **Ia { $count }** și lasă { $left }.
    [both] **Ia câte { $count } din ambele** și lasă { $left }.
   *[other] **Ia { $count } din grămada { $from }** și lasă { $left }.
}
hint-wins-now = Asta decide partida în favoarea ta.
hint-none = **Nicio mutare nu câștigă contra unui joc perfect.** Lungește partida și speră la o greșeală.
hint-idea = Ideea
hint-here = În această poziție

strategy-marbles = Grămezile sigure de lăsat sunt { $list }: fiecare e dublul celei dinainte, plus unu. Dintr-o grămadă sigură nu se ajunge la cea de sub ea nici luând jumătate. Așa că adversarul trebuie să lase una nesigură, tu o faci iar sigură, iar la final el rămâne cu ultima bilă.
strategy-sticks = Lasă mereu un multiplu de { $cycle }: { $list } și așa mai departe. Oricât ar lua adversarul, ia cât să faceți împreună { $cycle }, până iei ultima piesă.
strategy-sticks-reversed = Lasă mereu cu unu mai mult decât un multiplu de { $cycle }: { $list } și așa mai departe. Oricât ar lua adversarul, ia cât să faceți împreună { $cycle }, până rămâne el cu ultima piesă.
strategy-one-pile = Cu o singură grămadă și fără limită, ia tot.
strategy-one-pile-reversed = Cu o singură grămadă și fără limită, ia tot în afară de o piesă.
strategy-remainders = Împarte mai întâi fiecare grămadă la { $cycle } și folosește restul în locul mărimii ei. Seturile complete de { $cycle } nu contează: oricât ar lua adversarul dintr-unul, tu poți lua ce rămâne.
strategy-classic = Împarte fiecare grămadă în grupe de 1, 2, 4, 8 și așa mai departe, formând-o mereu pe cea mai mare care încape: 7 este 4 + 2 + 1. Fă perechi din grupele egale; din trei la fel, una rămâne singură. O poziție e sigură de lăsat când nicio grupă nu rămâne fără pereche. Orice mutare strică asta, iar tu poți mereu s-o refaci, până nu mai rămâne nimic.
strategy-classic-move = Ca să găsești mutarea, alege o grămadă care conține cea mai mare grupă fără pereche și pune-o deoparte. Fă perechi din grupele celorlalte grămezi și adună-le pe cele rămase singure. La această sumă trebuie să ajungă grămada pusă deoparte.
strategy-classic-reversed = Fiindcă cine ia ultima piesă pierde, există o excepție: dacă acea mutare n-ar lăsa nimic mai mare de 1, lasă în schimb un număr impar de 1-uri.
strategy-wythoff = Construiește perechile sigure pornind de la 0-0. Fiecare pereche nouă începe cu cel mai mic număr încă nefolosit, iar diferența ei e cu unu mai mare decât precedenta: { $list } și așa mai departe. Nu există două perechi cu un număr comun sau cu aceeași diferență, deci nicio mutare nu duce de la una la alta. Din orice altă poziție poți ajunge la una: micșorează o grămadă până face o pereche sigură cu cealaltă sau ia din ambele până la perechea sigură cu aceeași diferență.
strategy-wythoff-reversed = Fiindcă cine ia ultima piesă pierde, 0-1 și 2-2 sunt sigure în loc de 0-0 și 1-2.
strategy-wythoff-far = La o diferență mare, grămada mai mică din perechea sigură este diferența ori 1,618, rotunjit în jos.
strategy-fibonacci = Împarte grămada în numere Fibonacci ({ $list }), alegându-l mereu pe cel mai mare care încape, și ia partea cea mai mică. Următoarea parte depășește dublul ei, deci adversarul n-o poate lua întreagă. Împarte din nou ce lasă el: partea cea mai mică nu depășește niciodată dublul numărului luat de el. Așa că doar tu termini câte o parte și tu iei ultima monedă.
strategy-wild-example = De exemplu, din { $size } o mutare poate lăsa una dintre mărimile: { $sizes }. Valorile lor sunt { $values }, iar cel mai mic număr care lipsește este { $value }.
strategy-wild-two = Lasă mereu două grămezi cu valori egale. Adversarul trebuie să strice egalitatea, tu o refaci, așa că el rămâne fără mutări.
strategy-wild-several = Acum folosește valoarea fiecărei grămezi în locul mărimii ei.

why-none = Cine e la mutare aici pierde: e o poziție pe care ai vrea s-o lași adversarului.
why-marbles = Cea mai apropiată grămadă sigură sub { $pile } este { $safe }, iar { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, adică un multiplu de { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, adică cu unu mai mult decât un multiplu de { $cycle }.
why-remainders = Resturi: { $piles }.
why-remainders-after = Resturi după această mutare: { $piles }.
why-values = Valori: { $piles }.
why-values-after = Valori după această mutare: { $piles }.
why-classic = Pune deoparte grămada { $pile }. În celelalte rămân fără pereche grupele: { $groups }.
why-classic-all-paired = Pune deoparte grămada { $pile }. În celelalte nu rămâne nicio grupă fără pereche.
why-classic-aim = { $counted ->
    [size] Deci grămada { $pile } trebuie să ajungă de la { $now } la { $target }.
    [remainder] Deci restul grămezii { $pile } trebuie să ajungă de la { $now } la { $target }.
   *[value] Deci grămada { $pile } trebuie să ajungă de la valoarea { $now } la o mărime cu valoarea { $target }.
}
why-classic-ending = { $counted ->
    [size] Aceasta e excepția. Fără nicio grămadă mai mare de 1 și cu un număr impar de 1-uri, cine e la mutare rămâne cu ultima piesă.
   *[remainder] Aceasta e excepția. Fără niciun rest mai mare de 1 și cu un număr impar de 1-uri, cine e la mutare rămâne cu ultima piesă.
}
why-wythoff-both = Diferența dintre grămezi este { $gap } și se păstrează dacă iei din ambele. Perechea sigură cu această diferență este { $pair }.
why-wythoff-one = { $kept } și { $target } fac o pereche sigură, deci micșorează grămada { $pile } la { $target }.
why-fibonacci = { $sum }, deci partea cea mai mică este { $part }. Adversarul poate lua apoi cel mult { $most }, mai puțin decât partea următoare, { $next }.

## Review

review-opening = Partida a început de la { $piles }.
review-legend = ❌ marchează o mutare care a irosit o victorie garantată.
review-thrown-away = **Mutarea { $number } a decis partida**, irosind o victorie garantată.
review-stopped-ahead = **Cine a pierdut încă putea câștiga** când s-a oprit partida.
review-never-winnable = **Cine a câștigat nu a greșit deloc** și a avut victoria garantată de la prima sa mutare.
review-no-result = Partida s-a încheiat fără rezultat.
would-have-won = { $from ->
    [only] La { $piles }, mutarea câștigătoare era să iei { $count }, lăsând { $left }.
    [both] La { $piles }, mutarea câștigătoare era să iei câte { $count } din ambele, lăsând { $left }.
   *[other] La { $piles }, mutarea câștigătoare era să iei { $count } din grămada { $from }, lăsând { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } te provoacă.
challenge-open = { $host } provoacă pe oricine.
challenge-rematch = { $rival }, { $host } îți propune o revanșă.
challenge-race = E o cursă: vedeți tabla în același timp și începe cine mută mai repede.
challenge-random-start = Sorții decid cine începe.
challenge-starter = Începe { $name }.
challenge-acceptor-starts = Începe cine acceptă.
challenge-piles = Partida începe de la { $piles }.
challenge-call = { $name }, ești aici? Tabla apare imediat ce ambele părți sunt gata.
challenge-begun = { $name }, duelul tău a început.
challenge-declined = Provocarea de la { $name } a fost refuzată.
challenge-withdrawn = Provocarea de la { $name } a fost retrasă.
challenge-lapsed = Provocarea de la { $name } a expirat fără răspuns.
challenge-cancelled = Provocarea de la { $name } a fost anulată.
challenge-gone = Această provocare a expirat sau a fost retrasă. Lansează alta cu `/nim challenge`.
continued-below = Continuarea e într-un mesaj mai nou.

## The sprint

sprint-drill = Exercițiu
sprint-solved = rezolvate: { $count }
sprint-lives = { $count ->
    [one] { $count } viață
    [few] { $count } vieți
   *[other] { $count } de vieți
}
sprint-task = **Găsește mutarea câștigătoare.** Una greșită te costă o viață.
seconds-left = Secunde rămase: { $seconds }.
sprint-out-of-lives = Nu mai ai vieți.
sprint-over = Sprintul s-a încheiat.
sprint-out-of-time = Timpul a expirat.
sprint-best = E recordul tău din luna asta!
sprint-unscored = Această încercare nu se punctează.
sprint-shared = Poți mai bine decât { $name }?

## The arena

arena-title = Arenă
arena-invitation = Apasă „Joacă” pentru o cursă pe rating, cu timp scurt de mutare, contra oricui e liber. Vii și pleci când vrei: conduce cine are cele mai multe victorii.
arena-closing = Nu mai încep alte partide. Cele în desfășurare contează.
arena-over = Arena s-a încheiat.
arena-running-here = Pe acest canal e deja o arenă în desfășurare.
arena-winner = { $name } câștigă arena!
arena-winners = { $others } și { $last } câștigă arena!
well-played = Bine jucat, { $names }!
seat-waiting = **Aștepți** un adversar, pe cât posibil unul nou. Rămâi aici: tabla va apărea în acest mesaj.
seat-resting = Nu ești la coadă, iar asta nu te costă nimic. Apasă „Altă partidă” când vrei să joci.
seat-rank = Locul tău: #{ $rank }

## Leaderboards and stats

leaderboard-title = Clasament
leaderboard-page = pagina { $number } din { $last }
leaderboard-own = Locul tău:
leaderboard-empty = Încă nu e nimeni aici. Deschide tu lista, cu { $command }.
leaderboard-solo-note = Se punctează cele mai bune patru victorii ale tale în fiecare variantă. O pictogramă marchează fiecare variantă în care jucătorul a învins nivelul isteț fără indiciu.
leaderboard-duels-note = Semnul ? marchează un jucător care a întâlnit mai puțin de trei adversari. Jucătorii ies din listă după 60 de zile fără un duel oficial.
leaderboard-sprint-note = Cel mai bun sprint al fiecărui jucător din luna asta. Lista pornește de la zero în fiecare lună.
leaderboard-last-month = Luna trecută: { $names }
points = { $count ->
    [one] { $count } punct
    [few] { $count } puncte
   *[other] { $count } de puncte
}
won-and-lost = victorii: { $won }, înfrângeri: { $lost }
stats-none = încă nimic oficial
stats-streak = Serie: { $streak }, record: { $best }
stats-form = Recent, cea mai nouă la urmă:
stats-sprint = record: { $best }, luna asta: { $month }
stats-arenas = Arene câștigate: { $count }

## Help

help-solo = **Puncte solo.** Contează cele mai bune patru victorii ale tale în fiecare variantă: 1 punct la nivelul prostuț, 3 la mediu, 5 la isteț. Orice partidă oficială poate fi câștigată.
help-duels = **Duelurile** sunt curse spre mutarea câștigătoare, cu rating care pornește de la 1500. Doar primele cinci dueluri pe zi cu aceeași persoană sunt oficiale.
help-practice = **Antrenamentul** nu schimbă niciun scor. O partidă cu grămezile sau regulile tale e antrenament.
help-time = **Timp** de mutare. Duel: { $duel }. Blitz: { $blitz }. Contra calculatorului: { $solo }. Dacă expiră, pierzi.
help-data = **Confidențialitate.** Îți păstrez ID-ul, numele afișat și scorurile. Partidele încheiate se păstrează { $period }.
help-privacy-link = Politica de confidențialitate: { $link }
help-support-link = Asistență: { $link }
days = { $count ->
    [one] { $count } zi
    [few] { $count } zile
   *[other] { $count } de zile
}
hours = { $count ->
    [one] { $count } oră
    [few] { $count } ore
   *[other] { $count } de ore
}
minutes = { $count ->
    [one] { $count } minut
    [few] { $count } minute
   *[other] { $count } de minute
}
seconds = { $count ->
    [one] { $count } secundă
    [few] { $count } secunde
   *[other] { $count } de secunde
}

## Erasing and moderating

confirm-forget = Astfel îți cedezi partidele și îți ștergi numele, scorurile, ratingurile și seriile de pe toate serverele. ID-ul tău rămâne doar dacă te-a exclus un moderator, ca să se păstreze excluderea.
forgotten = Datele tale au fost șterse. Dacă joci din nou, o iei de la zero.
confirm-reset = Astfel se șterg punctele, ratingul, sprinturile și palmaresul tuturor jucătorilor de pe acest server.
reset-done = Clasamentele acestui server sunt goale.
voided = { $count ->
    [0] { $name } nu are nicio partidă în desfășurare pe acest server.
   *[other] Partide încheiate fără rezultat pentru { $name }: { $count }.
}
excluded = { $name } nu mai apare în clasamentele serverului, iar partidele sale de aici sunt antrenamente. `/nim-admin include` anulează asta.
included = { $name } nu are acum nicio excludere: palmaresul său apare în clasamentele serverului, iar partidele noi contează.
language-question = Alege limba mesajelor publice de aici. Cele private sunt mereu în limba cui le citește.
language-fixed = Limba mesajelor publice: { $language }.
language-automatic = Mesajele publice urmează limba jucătorilor.

## Refusals

fault = Scuze, ceva n-a mers la mine. Partidele tale sunt intacte. Încearcă din nou peste puțin timp.
busy = Scuze, sunt ocupat sau repornesc, așa că nu s-a făcut nimic. Încearcă din nou în câteva secunde.
unknown-command = Nu cunosc comanda asta. `/nim help` le arată pe toate.
unknown-control = Butonul acela nu mai merge. `/nim board` îți arată din nou partida.
no-options = Această comandă nu are opțiuni.
unknown-option = Această comandă are doar opțiunile: { $list }.
repeated-option = { $option } apare de două ori. Scrie opțiunea o singură dată.
needs-number = { $option } cere un număr întreg, cel puțin 1.
needs-number-up-to = { $option } cere un număr întreg de la 1 la { $most }.
needs-one-of = { $option } cere una dintre acestea: { $list }.
needs-shorter-text = Textul din { $option } e prea lung. Limita de caractere este { $most }.
needs-player = { $option } cere un jucător.
unreadable-numbers = Nu pot citi ce ai scris la { $option }. Scrie numere întregi, ca `21` sau `3 4 5`.
ambiguous-numbers = La { $option } poate fi un singur număr sau mai multe. Scrie o mie ca `1000` și pune spații între numere.
pile-count = { $most ->
    [1] Acest joc are o singură grămadă, de exemplu `piles:21`.
    [2] Acest joc are două grămezi, de exemplu `piles:8 13`.
   *[other] Acest joc are între 1 și 8 grămezi, de exemplu `piles:3 4 5`.
}
pile-size-limits = În acest joc, o grămadă are între { $least } și { $most }.
too-many-takes = `takes` poate avea cel mult 12 numere.
take-size = Fiecare număr din `takes` trebuie să fie de la 1 la { $most }.
repeated-take = Un număr apare de două ori în `takes`. Scrie-l pe fiecare o singură dată.
no-first-move = Prima mutare ar fi imposibilă, fiindcă se ia cel puțin { $count }. Fă o grămadă măcar atât de mare.
does-not-fit = { $option } nu se potrivește cu acest joc. Renunță la opțiune sau alege la `variant` una dintre acestea: { $list }.

no-game = Nu ai nicio partidă în desfășurare aici. `/nim start` începe una, iar `/nim review` arată cum s-a încheiat ultima.
only-daily = Problema zilei nu are indicii și se joacă pe tabla ei, pe care o vezi cu `/nim daily`. Pentru altă partidă, folosește `/nim start`.
only-sprint = Sprintul se joacă pe tabla lui și nu are indicii. Pentru altă partidă, folosește `/nim start`.
already-playing = Ai deja o partidă aici. O vezi cu `/nim board` și o cedezi cu `/nim resign`.
not-your-game = E partida altcuiva. Începe-o pe a ta cu `/nim start`.
not-your-turn = Nu e rândul tău. Așteaptă să mute { $name }.
open-on-the-board = Prima mutare a unei curse se face pe tablă. Apasă acolo; `/nim board` o arată din nou.
game-gone = Asta nu se mai păstrează. Începe o partidă nouă cu `/nim start`.
still-running = Partida nu s-a încheiat încă. Termin-o mai întâi.
already-over = Partida s-a încheiat deja. `/nim review` arată cum.
no-hints = Duelurile oficiale, problema zilei și arena nu au indicii. „Analiză” explică partida după ce se încheie.
daily-closed = Problema aceea s-a închis. Pe cea de azi o găsești cu `/nim daily`.
nothing-to-review = Nu ai aici nicio partidă încheiată de analizat. Joacă una cu `/nim start`.
already-shared = Ai distribuit deja asta.

which-pile = Spune și grămada, la `pile`: { $list }.
one-pile-only = Acest joc are o singură grămadă, deci spune doar câte iei.
no-such-pile = În această partidă nu poți lua dintr-o astfel de grămadă. Alege la `pile` una dintre acestea: { $list }.
nothing-fits = Acolo nu a rămas destul pentru nicio mutare. Alege la `pile` una dintre acestea: { $list }.
not-listed = Numărul acesta nu e permis aici. Alege unul dintre acestea: { $list }.
too-few = Trebuie să iei cel puțin 1.
too-many-half = Prea multe: poți lua cel mult jumătate din { $pile }.
too-many-smaller-pile = Prea multe: grămada mai mică are doar { $most }.
too-many-pile = Prea multe: grămada are doar { $most }.
too-many-first-move = Prea multe: la prima mutare nu se poate lua toată grămada.
too-many-twice = Prea multe: poți lua cel mult dublu față de cât s-a luat ultima dată ({ $previous }).
too-many-limit = Prea multe: la o mutare poți lua cel mult { $most }.

self-challenge = Nu te poți provoca pe tine. Alege pe altcineva sau joacă cu calculatorul: `/nim start`.
bot-challenge = Boții nu pot accepta provocări. Ca să joci cu calculatorul, folosește `/nim start`.
own-challenge = Nu-ți poți accepta propria provocare. Așteaptă un adversar sau retrage-o cu „Refuză”.
not-your-challenge = Provocarea asta nu e pentru tine. Lansează una cu `/nim challenge`.
not-yours-to-withdraw = Doar cine a lansat provocarea o poate retrage. Ca să joci, apasă „Acceptă”.
already-accepted = Provocarea a fost deja acceptată. Lansează una cu `/nim challenge`.
opponent-busy = { $name } joacă altă partidă pe acest canal. Încearcă din nou după ce se încheie.
rematch-offered = { $name } ți-a propus deja o revanșă. Apasă „Acceptă” la acea propunere.
opponent-gone = Adversarul tău și-a șters datele. Găsește altul cu `/nim challenge`.
nobody-else-here = Aici suntem doar tu și cu mine. Caută jucători pe un server sau joacă cu mine: `/nim start`.
nobody-else-would-see = Nimeni altcineva n-ar vedea asta, fiindcă nu ai aici permisiunea „Folosește aplicații externe”. Roagă un moderator să ți-o dea sau să mă adauge pe server.
arena-full = Arena e plină. Intră în următoarea sau deschide una pe alt canal cu `/nim arena`.
arena-too-late = Arena se încheie, deci nu mai încep alte partide.
arena-excluded = Un moderator te-a exclus din clasamentele serverului, deci nu poți intra într-o arenă aici.
not-your-arena = Doar un moderator poate încheia arena. Poate și cine a deschis-o, dar numai până se termină prima partidă.
servers-only = Asta merge doar pe un server. Aici, `/nim stats` îți arată palmaresul.
own-stats-only = În mesajele directe îți poți vedea doar propriul palmares. Folosește `/nim stats` fără jucător.
not-a-moderator = E nevoie de permisiunea „Gestionează serverul”. Apelează la un moderator.

## The terminal

word-yes = da
word-no = nu
word-help = ajutor
word-quit = ieșire
terminal-player = Jucător
terminal-ask-rules = Știi regulile? (da sau nu)
terminal-yes-or-no = Te rog, răspunde cu da sau nu.
terminal-ask-first-name = Numele primului jucător?
terminal-ask-second-name = Numele celui de-al doilea jucător?
terminal-name-taken = Numele e deja luat. Alege altul.
terminal-resuming = Reluăm partida ta neterminată.
terminal-resigned = Partida ta neterminată a fost cedată.
terminal-dropped = Partida ta neterminată a fost anulată, fără rezultat, fiindcă nu ai mutat deloc.
terminal-not-understood = Nu am înțeles.
terminal-needs-two = Pentru un duel în terminal, rulează `nimbot play --two-players`.
terminal-prompt = Scrie una dintre acestea: { $list }.
terminal-prompt-count = Scrie câte iei sau una dintre acestea: { $list }.
terminal-prompt-pile = Scrie câte iei și din ce grămadă (`1 2` ia 1 din grămada 2) sau una dintre acestea: { $list }.
