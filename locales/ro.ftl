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
###   lesson = lecție
###   value = valoare
###   quiz = test
###   schedule = programare
###   league = ligă
###   remainder = restul împărțirii

## Descriptions in Discord's list of commands

about-nim = Joacă Nim
about-nim-admin = Moderează Nim pe acest server
about-learn = Nu știi Nim? Învață să câștigi, pas cu pas
about-start = Joacă împotriva calculatorului
about-draw = Fă o mutare: ia dintr-o grămadă
about-challenge = Joacă împotriva unei persoane
about-daily = Încearcă problema zilei
about-sprint = Găsește mutări câștigătoare contra cronometru
about-arena = Deschide un turneu în care poate intra oricine
about-quiz = Dă-le tuturor aceleași întrebări, la care răspund când vor
about-board = Afișează-ți din nou partida
about-resign = Cedează partida
about-hint = Cere un indiciu (partida nu dă puncte și îți rupe seria de victorii)
about-review = Vezi ce a decis ultima ta partidă
about-rules = Citește regulile
about-leaderboard = Vezi cei mai buni jucători de pe server
about-stats = Vezi palmaresul unui jucător
about-help = Vezi ce este Nim și de unde să începi
about-forget = Șterge-ți toate datele
about-schedule = Programează aici o arenă sau un test periodic. Fără opțiuni: lista
about-void = Încheie fără rezultat partidele unui jucător
about-exclude = Ascunde un jucător din clasamente; partidele sale devin antrenamente
about-include = Reprimește un jucător exclus
about-reset = Golește clasamentele serverului
about-language = Alege limba mesajelor publice
option-variant = Ce joc (implicit: bile)
option-level = Cât de bine joacă calculatorul (implicit: aleator, prostuț sau isteț)
option-first = Cine începe (implicit: la întâmplare)
option-duel-first = Cine începe (duelul devine antrenament)
option-piles = Grămezile tale, de exemplu 21 sau 3 4 5 (antrenament)
option-max-take = Cât se poate lua cel mult la o mutare, la bețe sau clasic
option-takes = Singurele cantități care se pot lua, de exemplu 1 4 5
option-last = Cine ia ultima piesă câștigă sau pierde?
option-practice = Joacă fără să schimbi vreun scor
option-private = Doar tu vezi partida
option-opponent = Cu cine joci (implicit: poate accepta oricine)
option-blitz = Joacă cu foarte puțin timp pentru fiecare mutare
option-n = Câte iei
option-pile = Din ce grămadă, dacă sunt mai multe
option-rules-of = Ce joc (implicit: cel pe care îl joci)
option-drill = Exersează un singur joc, fără scor
option-lesson = Ce lecție (implicit: de unde ai rămas)
option-minutes = Câte minute durează (implicit: 15)
option-quiz-variant = Ce joc (implicit: mixt)
option-questions = Câte întrebări (implicit: 8)
option-difficulty = Cât de greu (implicit: ușor)
option-hours = Câte ore rămâne deschis (implicit: 24)
option-quiz-private = Doar tu vezi numele și rezultatele tuturor
option-quiz-piles = Grămezile primei întrebări, de exemplu 3 5 7
option-event = Ce să se deschidă
option-day = În ce zi
option-time = La ce oră, de exemplu 20:00
option-zone = Fusul tău orar, de exemplu Berlin, America/New_York sau UTC+2
option-event-variant = Ce joc (implicit: bile la arenă, mixt la test)
option-role = Un rol de menționat la deschidere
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
lesson-name = { $lesson ->
    [sticks] Bețe
    [marbles] Bile
    [mirror] Două grămezi
    [classic] Trei grămezi
    [reversed] Ultima pierde
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Surpriză, o grămadă
   *[values] Surpriză, două grămezi
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Dueluri
    [sprint] Sprint
   *[league] Ligă
}
difficulty-name = { $difficulty ->
    [easy] ușor
    [medium] mediu
   *[hard] greu
}
day-name = { $day ->
    [monday] În fiecare luni
    [tuesday] În fiecare marți
    [wednesday] În fiecare miercuri
    [thursday] În fiecare joi
    [friday] În fiecare vineri
    [saturday] În fiecare sâmbătă
    [sunday] În fiecare duminică
   *[daily] În fiecare zi
}
variant-mixed = Mixt
choice-me = eu
choice-them = adversarul
choice-wins = câștigă
choice-loses = pierde
choice-both = ambele grămezi
someone = Cineva
computer = calculator
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Ia { $count }
    [both] { $count } din ambele
   *[other] { $count } din grămada { $from }
}
menu-takes = { $from ->
    [only] Ia între { $least } și { $most }
    [both] Ia câte { $least }–{ $most } din ambele
   *[other] Ia { $least }–{ $most } din grămada { $from }
}
button-no-move-wins = Niciuna nu câștigă
button-value = Valoarea { $value }
button-show-board = Arată tabla
button-results = Rezultate
button-results-of = Rezultate { $number }
button-learn = Învață
button-skip = Sari peste
button-commands = Comenzi și punctaj
button-hint = Indiciu
button-hint-costs-points = Indiciu (0 puncte, rupe seria)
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
button-yesterday = Continuă de ieri
button-again = Din nou
button-accept = Acceptă
button-decline = Refuză
button-ready = Gata
button-next-game = Altă partidă
button-leave = Ieși
button-refresh = Actualizează
button-end = Încheie
button-report = Raport
button-close = Închide testul
button-remove = Șterge { $number }
button-automatic = Automat

## The board

sides-solo = { $level ->
    [stupid] { $host } contra calculatorului prostuț
    [average] { $host } contra calculatorului mediu
   *[smart] { $host } contra calculatorului isteț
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
rule-wythoff = Ia oricâte dintr-o singură grămadă sau același număr din ambele grămezi.
rule-fibonacci = Ia cel mult dublu față de cât tocmai a luat celălalt jucător (la prima mutare, oricâte, dar nu pe toate).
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
turn-race = **Cine mută mai repede** începe: oricare dintre voi poate apăsa acum. Grăbește-te, dar o mutare greșită dă victoria adversarului.
time-runs-out = Timpul expiră { $time }.
time-runs-out-soon = { $seconds ->
    [one] Timp: { $seconds } secundă. Expiră { $time }.
    [few] Timp: { $seconds } secunde. Expiră { $time }.
   *[other] Timp: { $seconds } de secunde. Expiră { $time }.
}
was-faster = { $name } a apăsat mai repede, așa că cealaltă apăsare nu a făcut nicio mutare.
note-judged-soon = Mutări rămase în această partidă: { $count }. Apoi victoria îi revine cui ar putea câștiga sigur.
note-unreadable-record = Nu se punctează nimic, fiindcă nu pot citi palmaresul salvat al unui jucător. L-am lăsat cum era. Te rog, anunță persoana care administrează botul.
reminder = { $name }, e rândul tău. Timpul expiră { $time }.
larger-takes = Ca să iei mai multe, folosește `/nim draw`.
outdated-tap = { $name }, partida mersese deja mai departe, așa că apăsarea ta nu a avut efect.
note-pair-limit = Partida nu se punctează. Aceiași doi jucători pot juca doar atâtea dueluri oficiale pe zi: { $limit }.
note-unwinnable = Partida nu se punctează, fiindcă de la început calculatorul putea câștiga sigur.
note-hinted = Ai cerut un indiciu, deci o victorie nu aduce puncte și îți întrerupe seria de victorii.
note-daily = Câștigi sigur dacă găsești mutările potrivite. Ai o singură încercare.
player-wins = { $name } câștigă!
computer-wins = Calculatorul câștigă!
cause-resigned = { $name } a cedat.
cause-out-of-time = { $name } a rămas fără timp.
cause-faces-last-marble = { $name } a rămas cu ultima bilă.
cause-computer-faces-last-marble = Calculatorul a rămas cu ultima bilă.
cause-took-last = { $name } a luat ultima piesă.
cause-computer-took-last = Calculatorul a luat ultima piesă.
cause-cannot-move = { $name } nu mai poate muta.
cause-computer-cannot-move = Calculatorul nu mai poate muta.
cause-judged = Arena a oprit partida ca să păstreze ritmul. De aici, { $name } putea câștiga sigur.
no-result-unreachable = Nu i-am putut arăta unui jucător că e rândul său, deci nu există rezultat.
no-result-for-an-arena = { $name } a părăsit partida ca să intre într-o arenă, deci nu există rezultat.
no-result-voided = Un moderator a încheiat această partidă. Nu are rezultat.
no-result-out-of-time = Timpul a expirat înainte să mute vreun jucător, deci nu există rezultat.
no-result-dropped = { $name } a cedat înainte să facă vreo mutare, deci nu există rezultat.
review-invitation = Există o cale de a câștiga acest joc. „Învață” te ajută s-o găsești, iar „Analiză” îți arată unde a scăpat victoria.
points-added = { $added ->
    [one] **+{ $added } punct**. Acum ai { $total } din { $most } posibile.
    [few] **+{ $added } puncte**. Acum ai { $total } din { $most } posibile.
   *[other] **+{ $added } de puncte**. Acum ai { $total } din { $most } posibile.
}
points-total = Punctele tale: { $total } din { $most } posibile.
points-none-after-hint = După un indiciu nu primești puncte.
points-none-new = Niciun punct nou: contează doar cele mai bune patru victorii ale tale la fiecare tip de joc.
points-full = Ai toate punctele care se pot câștiga contra calculatorului! Acum vezi ce viteză ai, la sprint.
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
daily-next-at = Următoarea problemă: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } a rezolvat-o și are o serie de { $streak } zi.
    [few] { $name } a rezolvat-o și are o serie de { $streak } zile.
   *[other] { $name } a rezolvat-o și are o serie de { $streak } de zile.
}
daily-shared-missed = { $name } nu a rezolvat-o. Tu poți?

## Rules in full

rules-turns = Doi jucători mută pe rând și nimeni nu poate zice pas.
rules-marbles = Jumătatea se rotunjește în jos: din 15 poți lua între 1 și 7. Partida se oprește când rămâne o singură bilă.
rules-wythoff = Din 8 și 10 poți lua, de exemplu, 5 din a doua grămadă, lăsând 8 și 5, sau câte 3 din ambele, lăsând 5 și 7.
rules-fibonacci = Dacă adversarul ia 3, poți lua între 1 și 6. Dacă apoi iei 5, adversarul poate lua între 1 și 10.
rules-capped = Nu poți lua mai mult decât a rămas în grămadă.
rules-uncapped = O mutare poate goli o grămadă.
rules-wild = Dacă numerele ar fi 2 și 5, ai putea lua exact 2 sau exact 5, iar o grămadă de 1 nu ar permite nicio mutare.
rules-play-it = Joacă folosind { $command }.
rules-others = Celelalte tipuri de joc: { $list }.
rules-how-to-move = Mută pe tablă sau cu o comandă precum { $command }.
rules-deadline = Timpul pentru această mutare expiră { $time }. Cine rămâne fără timp pierde.

## Hints

nudge-marbles = Gândește de la sfârșit spre început. Dacă lași 1 bilă, câștigi. Care e deci cea mai mică grămadă din care adversarul nu-ți poate lăsa 1? Lasă-i-o pe aceea și câștigi la fel. Acum găsește următoarea astfel de grămadă și continuă.
nudge-sticks = Oricât ar lua adversarul, poți răspunde astfel încât cele două mutări ale voastre să dea mereu același total. Care e totalul? Pornește de la finalul jocului și numără în sus, cu acest pas.
nudge-one-pile = E o singură grămadă și poți lua oricâte. Cât de repede poți câștiga?
nudge-classic = Două grămezi egale sunt o capcană: mutările celui care începe pot fi copiate. Aceeași capcană se ascunde și în grămezile inegale. Desparte fiecare grămadă în grupe de 8, 4, 2 și 1, începând cu cea mai mare, și fă perechi din grupele egale. Care rămân fără pereche?
nudge-remainders = Fiindcă la o mutare nu poți lua oricâte, împarte mai întâi fiecare grămadă la { $cycle } și uită-te doar la resturile împărțirilor.
nudge-reversed = Aici, cine ia ultima piesă pierde, deci finalul de urmărit e altul.
nudge-wythoff = La unele perechi de grămezi, cine e la mutare pierde. Găsește prin încercări cea mai mică astfel de pereche. Pot două astfel de perechi să aibă un număr comun sau aceeași diferență între grămezi?
nudge-fibonacci = Desparte grămada în părți de 1, 2, 3, 5, 8, 13, 21 și așa mai departe, alegând-o mereu pe cea mai mare care încape. Ce parte ai putea lua ca adversarul să n-o poată lua întreagă pe următoarea?
nudge-wild = Încearcă o singură grămadă de 0, apoi de 1, apoi de 2 și așa mai departe. La ce mărimi pierde cine e la mutare? La cele din care nicio mutare nu duce la o altă astfel de mărime.
nudge-values = Calculează valorile, de la 0 în sus. Ce poți face cu două grămezi care au aceeași valoare?
hint-take = { $from ->
    [only] **Ia { $count }** și lasă { $left }.
    [both] **Ia câte { $count } din ambele** și lasă { $left }.
   *[other] **Ia { $count } din grămada { $from }** și lasă { $left }.
}
hint-wins-now = Așa câștigi partida.
hint-none = **Nicio mutare nu câștigă**, decât dacă adversarul greșește. Lungește partida și speră că va greși.
hint-idea = Ideea
hint-here = În această poziție
strategy-marbles = Lasă mereu unul dintre numerele: { $list }. Ele se numesc sigure și fiecare e dublul celui dinainte, plus unu. De la un număr sigur nu se ajunge la cel de sub el nici luând jumătate. Deci adversarul nu lasă niciodată un număr sigur, tu poți mereu, iar ultima bilă îi rămâne adversarului.
strategy-sticks = Lasă mereu un multiplu de { $cycle }: { $list } și așa mai departe. Oricât ar lua adversarul, ia atât cât cele două mutări să facă împreună { $cycle }. La final, tu iei ultima piesă.
strategy-sticks-reversed = Lasă mereu cu unu mai mult decât un multiplu de { $cycle }: { $list } și așa mai departe. Oricât ar lua adversarul, ia atât cât cele două mutări să facă împreună { $cycle }. La final, adversarul trebuie să ia ultima piesă.
strategy-one-pile = Cu o singură grămadă și fără limită, ia tot.
strategy-one-pile-reversed = Cu o singură grămadă și fără limită, ia tot în afară de o piesă.
strategy-remainders = Împarte mai întâi fiecare grămadă la { $cycle } și folosește restul împărțirii în locul mărimii ei. Seturile complete de { $cycle } nu contează: oricât ar lua adversarul dintr-unul, tu îl poți termina.
strategy-classic = Desparte fiecare grămadă în grupe de 1, 2, 4, 8 și așa mai departe, începând cu cea mai mare: 7 este 4 + 2 + 1. Numără grupele de fiecare mărime. Dacă toate totalurile sunt pare, poziția e sigură: las-o adversarului și poți câștiga sigur. Orice mutare a adversarului face un total impar, iar tu le poți face mereu din nou pare pe toate.
strategy-classic-move = Ca să găsești mutarea, caută cea mai mare grupă cu total impar și acoperă o grămadă care o conține. În celelalte grămezi, adună grupele care nu au pereche. Micșorează grămada acoperită până la acest număr.
strategy-classic-reversed = Fiindcă cine ia ultima piesă pierde, există o excepție: dacă acea mutare n-ar lăsa nicio grămadă mai mare decât 1, lasă în schimb un număr impar de grămezi de 1.
strategy-wythoff = O pereche de grămezi e sigură dacă, după ce o lași, poți câștiga cu siguranță. Construiește chiar tu perechile sigure: fiecare începe cu cel mai mic număr încă nefolosit, iar diferența dintre grămezi crește cu unu: { $list } și așa mai departe. Nicio mutare nu duce de la una la alta. Din orice altă poziție poți ajunge la una: micșorează o grămadă ca să se potrivească cu cealaltă sau ia din ambele până la perechea sigură cu aceeași diferență.
strategy-wythoff-reversed = Fiindcă cine ia ultima piesă pierde, 0-1 și 2-2 sunt sigure în loc de 0-0 și 1-2.
strategy-wythoff-far = Dacă diferența e mare, înmulțește-o cu 1,618 și rotunjește în jos. Obții grămada mai mică din perechea ei sigură.
strategy-fibonacci = Desparte grămada în numere Fibonacci ({ $list }), alegându-l mereu pe cel mai mare care încape, și ia partea cea mai mică. Următoarea parte depășește dublul ei, deci adversarul n-o poate lua întreagă. Când îți vine iar rândul, desparte din nou: ai mereu voie să iei partea cea mai mică. Așa că doar tu termini câte o parte și tu iei ultima monedă.
strategy-wild-example = De exemplu, din { $size } poți lăsa: { $sizes }. Valorile lor sunt { $values }. Cel mai mic număr care lipsește dintre ele este { $value }, deci aceasta e valoarea grămezii.
strategy-wild-two = Lasă mereu două grămezi cu aceeași valoare. Orice mutare a adversarului face valorile diferite, iar tu le poți egala mereu la loc. Deci adversarul rămâne fără mutări.
strategy-wild-several = Acum folosește valoarea fiecărei grămezi în locul mărimii ei.
why-none = Deci cine e la mutare aici pierde. E o poziție pe care ai vrea s-o lași adversarului.
why-safe-numbers = Numerele sigure de lăsat sunt { $list }.
why-safe-pairs = Perechile sigure de lăsat sunt { $list } și așa mai departe.
why-mirror = Două grămezi egale sunt sigure de lăsat: cât ia adversarul dintr-una, atât iei tu din cealaltă.
why-sticks-none = { $pile } împărțit la { $cycle } dă restul { $remainder }, iar orice mutare schimbă acest rest.
why-classic-even = Toate totalurile de pe rândul de jos sunt pare, iar orice mutare îl face impar pe unul dintre ele.
why-wild-one = O mutare câștigă doar dacă lasă o mărime marcată cu ✓.
why-equal-values = Două grămezi sunt sigure de lăsat când au aceeași valoare.
why-marbles = Cel mai apropiat număr sigur sub { $pile } este { $safe }, iar { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, adică un multiplu de { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, adică cu unu mai mult decât un multiplu de { $cycle }.
why-remainders = Resturile împărțirilor: { $piles }.
why-remainders-after = Resturile împărțirilor după această mutare: { $piles }.
why-values = Fiecare grămadă, cu valoarea ei: { $piles }.
why-values-after = După mutarea câștigătoare: { $piles }.
why-classic = Acoperă grămada { $pile }. În celelalte grămezi, aceste grupe nu au pereche: { $groups }.
why-classic-all-paired = Acoperă grămada { $pile }. În celelalte grămezi, fiecare grupă are pereche.
why-classic-aim = { $counted ->
    [size] Deci grămada { $pile } trebuie să ajungă de la { $now } la { $target }.
    [remainder] Deci, la grămada { $pile }, restul împărțirii trebuie să ajungă de la { $now } la { $target }.
   *[value] Deci grămada { $pile } trebuie să ajungă de la valoarea { $now } la o mărime cu valoarea { $target }.
}
why-classic-ending = { $counted ->
    [size] Aceasta e excepția. Dacă nicio grămadă nu e mai mare decât 1, iar numărul grămezilor de 1 e impar, cine e la mutare rămâne cu ultima piesă.
   *[remainder] Aceasta e excepția. Dacă niciun rest al împărțirii nu e mai mare decât 1, iar numărul resturilor egale cu 1 e impar, cine e la mutare rămâne cu ultima piesă.
}
why-wythoff-both = Diferența dintre grămezi este { $gap } și se păstrează dacă iei din ambele. Perechea sigură cu această diferență este { $pair }.
why-wythoff-one = { $kept } și { $target } fac o pereche sigură, deci micșorează grămada { $pile } la { $target }.
why-fibonacci = { $sum }, deci partea cea mai mică este { $part }. După ce o iei, adversarul poate lua cel mult { $most }, adică mai puțin decât partea următoare, { $next }.
why-fibonacci-short = Descompunerea în numere Fibonacci: { $sum }. Partea cea mai mică este { $part }, dar poți lua cel mult { $most }.

## Review

review-opening = Partida a început de la { $piles }.
review-legend = ❌ marchează o mutare care a irosit o victorie sigură.
review-thrown-away = **Mutarea { $number } a decis partida**: a irosit o victorie sigură.
review-stopped-ahead = **Cine a pierdut încă putea câștiga** când s-a oprit partida.
review-never-winnable = **Cine a câștigat nu a greșit deloc** și putea câștiga sigur încă de la prima sa mutare.
review-no-result = Partida s-a încheiat fără rezultat.
would-have-won = { $from ->
    [only] La { $piles }, o mutare câștigătoare era să iei { $count }, lăsând { $left }.
    [both] La { $piles }, o mutare câștigătoare era să iei câte { $count } din ambele, lăsând { $left }.
   *[other] La { $piles }, o mutare câștigătoare era să iei { $count } din grămada { $from }, lăsând { $left }.
}
no-move-would-have-won = La { $piles }, nicio mutare nu putea câștiga.
right-move = Corect! La { $piles }, câștigi dacă lași { $left }.
task-move-or-none = **E rândul tău. Cu ce mutare poți câștiga sigur, dacă există vreuna?**
task-value = **Care este valoarea acestei grămezi?**
some-moves-shown = Doar unele mutări au buton.
right-no-move = Corect! La { $piles }, nicio mutare nu câștigă.
right-value = Corect! O grămadă de { $size } are valoarea { $value }.

## Lessons

lesson-heading = Lecția { $number } din { $count }
lesson-find = Descoperă trucul: pasul { $number } din { $count }
lesson-in-a-row = { $count } din { $needed } la rând
lesson-count-again = „Înainte” îți dă o întrebare nouă, iar numărătoarea o ia de la capăt.
lesson-new-rule = Atenție: regula s-a schimbat!
lesson-so-safe = Deci { $piles } e o poziție sigură de lăsat.
lesson-only-all-wins = Ai câștiga doar luând tot, așa că scriem { $piles } dedesubt.
lesson-passed = **Ai trecut această lecție!**
course-passed = **Ai trecut toate lecțiile!** Acum vezi ce viteză ai, la sprint.
lesson-play-it = Cu „Joacă” poți încerca trucul contra calculatorului isteț. Doar tu vezi acea partidă.
intro-sticks = La Nim, doi jucători iau pe rând obiecte de pe masă. Există un truc ca să câștigi și îl vei descoperi în partide foarte mici. Tu începi, iar adversarul nu greșește niciodată.
intro-marbles = Bilele stau într-o singură grămadă. Poți lua cel mult jumătate, rotunjită în jos: din 5, asta înseamnă 1 sau 2. Lasă-i adversarului doar 1 și câștigi.
intro-mirror = Acum sunt două grămezi de pietre. La fiecare mutare iei doar din una dintre ele. Grămezile de 0 și 3 le scriem 0-3.
intro-classic = Știi că, dacă lași două grămezi egale, câștigi. Cu trei grămezi, adică la Nim clasic, trucul e mai bine ascuns. Un tabel ți-l va arăta.
intro-reversed = Același joc, dar acum cine ia ultima piatră pierde. Mai merge vechiul truc?
intro-wythoff = Iar două grămezi, cu o mutare nouă: poți lua același număr din ambele deodată. Deci nu mai merge să lași grămezi egale!
intro-fibonacci = Acum fiecare mutare o limitează pe următoarea: dacă iei 2, adversarul poate lua cel mult 4. Tu faci prima mutare, deci nu poți lua tot.
intro-wild = La Surpriză poți lua doar anumite cantități, care se schimbă de la o partidă la alta. Citește regula de fiecare dată: se schimbă și în această lecție.
intro-values = La Surpriză cu două grămezi, te ajută să dai fiecărei mărimi de grămadă un număr, numit valoarea ei.
legend-safe-sizes = ✓ marchează un număr **sigur**: lasă-l adversarului și poți câștiga cu siguranță. ✗ marchează un număr de la care adversarul ar putea câștiga.
legend-safe-pairs = ✓ marchează grămezile **sigure** găsite până acum: lasă-le adversarului și poți câștiga cu siguranță.
legend-table = Fiecare grămadă e despărțită în grupe de 4, 2 și 1, începând cu cea mai mare. Sub linie sunt totalurile: câte grupe sunt de fiecare mărime.
legend-found = ✓ marchează grămezile **sigure** de lăsat, cu totalurile lor. Observi vreo regulă?
legend-grid = Grămada 1 se numără spre dreapta, iar grămada 2 în sus. O mutare merge la stânga, în jos sau pe diagonală în stânga-jos, ca regina la șah. Oprește-te pe un ✓: acele perechi sunt **sigure** de lăsat, în orice ordine.
legend-you-are-here = Tu ești la semnul ?.
legend-smallest-takes = Rândul de sus: monedele. Dedesubt: cel mai mic număr pe care îl poți lua de acolo ca să câștigi. După mutarea ta, uită-te sub numărul rămas. Dacă acolo e mai mult decât dublul a cât ai luat, câștigi.
legend-making-values = O grămadă goală are **valoarea** 0. Pentru orice altă mărime, scrie valorile mărimilor pe care le poate lăsa o mutare. Valoarea ei este cel mai mic număr, începând de la 0, care nu e în această listă.
legend-values = Rândul de sus: mărimea grămezii. Dedesubt: valoarea ei.
legend-comparing-values = Două grămezi cu aceeași valoare se comportă ca două grămezi egale: cine e la mutare pierde.
wrong-takes-the-last = Așa iei ultima piesă, deci pierzi.
wrong-loses-at-once = Dacă lași { $left }, adversarul lasă { $then } și câștigă.
wrong-is-punished = Dacă lași { $left }, adversarul lasă { $then }, iar apoi nu mai poți câștiga.
wrong-allows-a-take = Dacă iei { $count } și lași { $left }, adversarul poate lua { $reply } și așa câștigă.
wrong-try-again = Încearcă alt răspuns.
wrong-a-move-wins = Una dintre mutări chiar câștigă. Caută una care lasă ceva marcat cu ✓.
wrong-a-take-wins = Una dintre mutări chiar câștigă. Pentru fiecare, uită-te sub numărul pe care îl lasă.
wrong-equal-values-win = Una dintre mutări chiar câștigă. Poți lăsa două grămezi cu aceeași valoare?
wrong-value = Nu chiar. O mutare poate lăsa: { $sizes }. Valorile de sub ele sunt: { $values }. Numărând de la 0, care e primul număr care lipsește?
idea-sticks = Numerele sigure sunt 0, 4, 8, 12 și așa mai departe. Împarte numărul bețelor la 4 și ia atâtea cât e **restul împărțirii**. Apoi, oricât ar lua adversarul, ia cât să faceți împreună 4. Dacă la rândul tău împărțirea e exactă, nicio mutare nu câștigă.
named-sticks = După fiecare mutare lași un multiplu de 4. Ceva care nu se schimbă niciodată se numește **invariant**.
idea-marbles = Numerele sigure sunt 1, 3, 7, 15, 31, 63: fiecare e dublul celui dinainte, plus 1. Ia cât să cobori la cel mai apropiat. De la un număr sigur, nici jumătate nu ajunge ca să cobori la următorul, deci nicio mutare nu câștigă.
named-marbles = Fiecare e cu 1 mai mic decât o **putere a lui 2**: 2, 4, 8, 16. Le-ai găsit pornind de la sfârșit, prin **metoda mersului invers**.
idea-mirror = Fă cele două grămezi egale. Apoi copiază-ți adversarul: cât ia dintr-o grămadă, atât iei tu din cealaltă. Ai mereu o mutare, deci tu iei ultima piatră. Dacă la rândul tău grămezile sunt deja egale, nicio mutare nu câștigă.
named-mirror = Când cele două părți rămân la fel, spunem că avem **simetrie**.
idea-classic = Grămezile sunt sigure când toate totalurile sunt pare: orice mutare strică asta, iar tu poți mereu să repari. Caută cea mai mare grupă cu total impar și acoperă o grămadă care o conține. În celelalte grămezi, adună grupele care nu au pereche. Micșorează grămada acoperită până la acest număr. Grămezile mai mari au nevoie și de grupe de 8, 16 și așa mai departe.
named-classic = Scrierea numerelor cu grupe de 8, 4, 2 și 1 este scrierea **în baza 2** (binară). Căutarea totalurilor impare se numește **XOR** sau **suma nim**.
idea-reversed = Joacă la fel ca înainte, făcând toate totalurile pare. Dar când îți vine rândul și o singură grămadă e mai mare decât 1, micșoreaz-o la 1 sau la 0, ca să rămână un număr **impar** de pietre singure. Luați pe rând câte o piatră, iar ultima îi revine adversarului.
named-reversed = Un joc în care ultima mutare pierde se numește joc **misère**.
idea-wythoff = Perechile sigure sunt 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Fiecare începe cu cel mai mic număr încă nefolosit, iar diferența (mare minus mic) crește cu 1. Ca să ajungi la una, micșorează o grămadă până la perechea celeilalte. Sau ia din ambele, ceea ce păstrează diferența, până la perechea cu acea diferență.
named-wythoff = Numărul mare este cam de 1,618 ori cât cel mic: acest raport e **numărul de aur**.
idea-fibonacci = Nicio primă mutare nu câștigă de la 2, 3, 5, 8, 13, 21, 34: fiecare e suma celor două dinainte. Desparte monedele în astfel de numere (și 1), începând cu cel mai mare: 12 = 8 + 3 + 1. Ia partea cea mai mică. Dacă regula nu te lasă să iei atâtea, nicio mutare nu câștigă.
named-fibonacci = Acestea sunt **numerele lui Fibonacci**. Faptul că orice număr se descompune așa este **teorema lui Zeckendorf**.
idea-wild = Metoda merge la orice regulă. Pornește de la 0, care e sigur de lăsat, și urcă mărime cu mărime. Dacă vreo mutare duce la o mărime sigură, mărimea de acum nu e sigură. Dacă nu duce niciuna, e sigură. Apoi lasă mereu o mărime sigură. O foaie de hârtie te ajută!
named-wild = O mărime sigură este o **poziție pierzătoare** pentru cine e la mutare. Celelalte sunt **poziții câștigătoare**.
idea-values = Calculează valoarea fiecărei mărimi, de la 0 în sus: într-o partidă adevărată, scrie chiar tu acest tabel. Apoi lasă două grămezi cu aceeași valoare. Orice mutare face valorile diferite, iar tu o poți coborî mereu pe cea mai mare până la cealaltă. Dacă la rândul tău sunt deja egale, nicio mutare nu câștigă.
named-values = Fiecare grămadă se joacă la fel ca o grămadă clasică de mărimea valorii ei. Aceasta e **teorema Sprague-Grundy**.

## Challenges

challenge-named = { $rival }, { $host } te provoacă.
challenge-open = { $host } provoacă pe oricine.
challenge-rematch = { $rival }, { $host } îți propune o revanșă.
challenge-race = E o cursă: vedeți tabla în același timp și începe cine apasă mai repede pe o mutare.
challenge-random-start = Sorții decid cine începe.
challenge-starter = Începe { $name }.
challenge-acceptor-starts = Începe cine acceptă.
challenge-piles = Partida începe de la { $piles }.
challenge-call = { $name }, ești aici? Tabla apare imediat ce ambele părți sunt gata.
challenge-begun = { $name }, duelul tău a început.
challenge-declined = Provocarea de la { $name } a fost refuzată.
challenge-withdrawn = Provocarea de la { $name } a fost retrasă.
challenge-lapsed = Nimeni nu a răspuns la timp la provocarea de la { $name }.
challenge-lapsed-unready = Provocarea a expirat, fiindcă { $name } nu a apăsat „Gata”.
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
sprint-unscored = Această încercare nu contează pentru clasament.
sprint-shared = Poți mai bine decât { $name }?

## The arena

arena-title = Arenă
arena-invitation = Apasă „Joacă” pentru o partidă rapidă cu cine e liber. Vii și pleci când vrei. Pe primul loc iese cine are la final cele mai multe victorii.
arena-ends-at = Arena se încheie la { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } jucător
    [few] { $count } jucători
   *[other] { $count } de jucători
}
arena-waiting = Gata de joc: { $names }
arena-lost-seat = Ai pierdut mesajul cu partida ta? „Joacă” îl aduce înapoi.
no-results-yet = Nimeni nu are încă un rezultat.
confirm-end-arena = Închei arena pentru toată lumea? Nu vor mai începe alte partide, iar cele în desfășurare vor conta.
confirm-drop-game = Ai aici o partidă contra calculatorului. Renunți la ea, fără rezultat, și intri în arenă?
arena-closing = Nu mai încep alte partide. Cele în desfășurare contează.
arena-over = Arena s-a încheiat.
arena-running-here = Pe acest canal e deja o arenă în desfășurare.
arena-winner = { $name } câștigă arena!
arena-winners = { $others } și { $last } câștigă arena!
arena-many-winners = { $count ->
    [one] { $count } jucător câștigă arena!
    [few] { $count } jucători câștigă împreună arena!
   *[other] { $count } de jucători câștigă împreună arena!
}
well-played = Bine jucat, { $names }!
seat-waiting = **Aștepți** un adversar, pe cât posibil unul nou. Rămâi aici: tabla va apărea în acest mesaj.
seat-ready = **Un adversar e liber.** Apasă „Gata” dacă mai ești aici. Altfel, ieși de la coadă.
seats-lost = Arena așteaptă! Butonul „Joacă” arată partida.
seat-resting = Acum nu aștepți nicio partidă. Apasă „Altă partidă” când vrei să joci.
seat-rank = Locul tău: #{ $rank }

## Quizzes

quiz-title = Test
quiz-invitation = { $count ->
    [one] Găsește mutarea câștigătoare în { $count } partidă de Nim, aceeași pentru toți. Ai o singură încercare, oricând vrei. Nu știi Nim? Începe cu `/nim learn`.
    [few] Găsește mutarea câștigătoare în { $count } partide de Nim, aceleași pentru toți. Ai o singură încercare, oricând vrei. Nu știi Nim? Începe cu `/nim learn`.
   *[other] Găsește mutarea câștigătoare în { $count } de partide de Nim, aceleași pentru toți. Ai o singură încercare, oricând vrei. Nu știi Nim? Începe cu `/nim learn`.
}
quiz-closes-at = Se închide: { $date }
quiz-closed = Acest test s-a închis.
quiz-seen-by-all = Toată lumea de aici poate vedea rezultatele.
quiz-seen-by-setter = Doar { $name } vede rezultatele tuturor. Tu îl vezi doar pe al tău.
quiz-seen-by-nobody = Îți vezi doar propriul rezultat și nu îl mai vede nimeni altcineva.
quiz-setter-note = { $name } a creat acest test. Ca să intre în clasamentul lui, { $name } trebuie să joace înainte să apese „Rezultate”.
quiz-question = Întrebarea { $number } din { $count }
quiz-how-it-counts = Contează întâi răspunsurile corecte, apoi viteza. Cronometrul unei întrebări se oprește la 60 de secunde.
quiz-mark = corecte: { $right } · { $seconds } s
quiz-unfinished = neterminat
quiz-score = corecte: { $right } din { $count } · { $seconds } s
quiz-more-misses = Alte răspunsuri greșite, care nu mai încap aici: { $count }.
quiz-unranked = Ai citit raportul, care dezvăluie răspunsuri, deci încercarea ta nu intră în clasament.
quiz-results-hidden = La acest test îți poți vedea doar propriul rezultat.
quiz-winner = { $name } câștigă testul!
quiz-winners = { $others } și { $last } câștigă testul!
quiz-many-winners = { $count ->
    [one] { $count } jucător câștigă testul!
    [few] { $count } jucători câștigă împreună testul!
   *[other] { $count } de jucători câștigă împreună testul!
}
confirm-close-quiz = Închizi testul acum? Nimeni nu va mai putea răspunde.
report-legend = Pentru fiecare întrebare: câți au răspuns corect și ❌ cel mai des întâlnit răspuns greșit, cu numărul celor care l-au dat.
report-right = { $percent }% corect
report-no-file = Nu pot atașa fișierul cu răspunsurile tuturor, fiindcă nu am aici permisiunea „Atașează fișiere”.

## Schedules

schedule-set = Evenimentul se va deschide aici automat și va conta pentru ligă.
schedule-replaced = Înlocuiește programarea care era aici la acea oră și nu păstrează niciuna dintre vechile opțiuni.
counts-for-the-league = Contează pentru liga lunară a serverului.
next-event = Data viitoare: { $date }
schedule-cannot-ping = Nu pot menționa acel rol. Alege unul ale cărui setări permit oricui să îl @menționeze.
schedule-how-to-remove = Ca să vezi sau să ștergi programări, folosește `/nim-admin schedule` fără opțiuni.
no-schedules = Serverul nu are nicio programare. Fă una așa: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = în pauză
schedule-why-paused = O programare intră în pauză când Discord îi refuză mesajul de trei ori la rând. Verifică dacă mai există canalul ei și dacă pot scrie acolo, apoi fă-o din nou.
league-unscheduled = Nu urmează niciun eveniment. Un moderator poate programa unul cu `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Clasament
leaderboard-page = pagina { $number } din { $last }
leaderboard-own = Locul tău:
leaderboard-empty = Încă nu e nimeni aici. Deschide tu lista, cu { $command }.
leaderboard-solo-note = Se punctează cele mai bune patru victorii ale tale la fiecare tip de joc. O pictogramă marchează fiecare tip la care jucătorul a învins calculatorul isteț fără indiciu.
leaderboard-duels-note = Semnul ? marchează un jucător care a întâlnit mai puțin de trei adversari. Jucătorii ies din listă după 60 de zile fără un duel oficial.
leaderboard-sprint-note = Cel mai bun sprint al fiecărui jucător din luna asta. Lista pornește de la zero în fiecare lună.
leaderboard-league-note = Contează arenele și testele programate, pentru toți cei care termină o partidă sau toate întrebările. Primii trei primesc 10, 7 și 5 puncte, iar ceilalți câte 3. Cu mai puțin de trei jucători, fiecare primește 3. Lista pornește de la zero în fiecare lună.
leaderboard-last-month-and-more = Luna trecută: { $names } și alții ({ $more })
leaderboard-last-month = Luna trecută: { $names }
points = { $count ->
    [one] { $count } punct
    [few] { $count } puncte
   *[other] { $count } de puncte
}
won-and-lost = victorii: { $won }, înfrângeri: { $lost }
stats-none = încă nicio partidă care să conteze
stats-streak = La rând: { $streak }, record: { $best }
stats-form = Recent, cea mai nouă la urmă:
stats-sprint = record: { $best }, luna asta: { $month }
stats-arenas = Arene câștigate: { $count }
stats-lessons = { $count ->
    [one] Lecții trecute: { $passed } din { $count }
    [few] Lecții trecute: { $passed } din { $count }
   *[other] Lecții trecute: { $passed } din { $count }
}
stats-provisional = Semnul ? după un rating arată că jucătorul a întâlnit mai puțin de trei adversari.
help-what-nim-is = **Nim** e un joc în doi. Luați pe rând obiecte dintr-o grămadă, iar ultimul obiect decide cine câștigă.
help-where-to-begin = Există un truc ca să câștigi de fiecare dată. Apasă **Învață** ca să-l descoperi chiar tu sau începe direct cu **Joacă**.

## Help

help-solo = **Puncte contra calculatorului.** O victorie aduce 1 punct contra celui prostuț, 3 contra celui mediu și 5 contra celui isteț. Contează cele mai bune patru victorii ale tale la fiecare tip de joc. O astfel de partidă se numește oficială și o poți câștiga întotdeauna.
help-duels = **Duelurile** sunt curse în care doi oameni caută mutarea câștigătoare. Ratingul tău pornește de la 1500 și crește când câștigi. Contează doar cinci dueluri pe zi cu aceeași persoană.
help-practice = **Antrenamentul** nu schimbă niciun scor. O partidă cu grămezile sau regulile tale e antrenament.
help-time = **Timp** de mutare. Duel: { $duel }. Blitz: { $blitz }. Contra calculatorului: { $solo }. Dacă expiră, pierzi.
help-data = **Confidențialitate.** Îți păstrez ID-ul, numele afișat, scorurile și lecțiile. Partidele și testele încheiate se păstrează { $period }.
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

confirm-forget = Astfel îți cedezi partidele și îți ștergi numele, scorurile, lecțiile și răspunsurile la teste de pe toate serverele. Pierzi și rapoartele testelor create de tine. Rămâne un singur lucru: dacă un moderator te-a ascuns din clasamentele unui server, îți păstrez ID-ul ca să țin minte asta.
forgotten = Datele tale au fost șterse. Dacă joci din nou, o iei de la zero.
confirm-reset = Astfel se șterg punctele, ratingul, sprinturile și palmaresul tuturor jucătorilor de pe acest server.
reset-done = Clasamentele acestui server sunt goale.
voided = { $count ->
    [0] { $name } nu are nicio partidă în desfășurare pe acest server.
   *[other] Partide încheiate fără rezultat pentru { $name }: { $count }.
}
voided-sprint = Sprintul jucătorului a fost oprit și păstrează scorul de până acum. `/nim-admin exclude` îi ascunde scorurile.
excluded = { $name } nu mai apare în clasamentele serverului, iar partidele sale de aici sunt antrenamente. `/nim-admin include` anulează asta.
included = { $name } nu are acum nicio excludere: palmaresul său apare în clasamentele serverului, iar partidele noi contează.
language-question = Alege limba mesajelor publice de aici. Cele pe care le vede o singură persoană sunt mereu în limba ei.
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
needs-role = { $option } cere un rol.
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
not-offered = Acesta nu e unul dintre răspunsurile la întrebare. Folosește unul dintre butoanele ei.
in-a-duel = Ești într-un duel pe acest canal. Termină-l, apoi intră în arenă.
hidden-stats = Un moderator a ascuns palmaresul acestui jucător.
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
own-challenge = Nu-ți poți accepta propria provocare. Așteaptă un adversar sau retrage-o cu butonul gri.
not-your-challenge = Provocarea asta nu e pentru tine. Lansează una cu `/nim challenge`.
not-yours-to-withdraw = Doar cine a lansat provocarea o poate retrage. Ca să joci, apasă butonul verde.
already-accepted = Provocarea a fost deja acceptată. Lansează una cu `/nim challenge`.
opponent-busy = { $name } joacă altă partidă pe acest canal. Încearcă din nou după ce se încheie.
rematch-offered = { $name } ți-a propus deja o revanșă. Apasă butonul verde de la acea propunere.
opponent-gone = Adversarul tău și-a șters datele. Găsește altul cu `/nim challenge`.
nobody-else-here = Aici suntem doar tu și cu mine. Caută jucători pe un server sau joacă cu mine: `/nim start`.
nobody-else-would-see = Nimeni altcineva n-ar vedea asta, fiindcă nu ai aici permisiunea „Folosește aplicații externe”. Roagă un moderator să ți-o dea sau să mă adauge pe server.
arena-full = Arena e plină. Intră în următoarea sau deschide una pe alt canal cu `/nim arena`.
arena-too-late = Arena se încheie, deci nu mai încep alte partide.
arena-excluded = Un moderator te-a exclus din clasamentele serverului, deci nu poți intra într-o arenă aici.
not-your-arena = Doar un moderator poate încheia arena. Poate și cine a deschis-o, dar numai până se termină prima partidă.
too-few-questions = Cu aceste opțiuni găsesc prea puține întrebări diferite: { $count }. Cere mai puține la `questions` sau permite grămezi mai mari ori mai multe mutări.
too-many-quizzes = Ai deja atâtea teste deschise câte poate avea o persoană: { $most }. Ca să închizi unul, deschide-i rezultatele.
quiz-full = Testul e plin. Numărul maxim de jucători este { $most }.
not-your-quiz = Doar cine a creat testul îl poate închide.
incomplete-schedule = O programare are nevoie de `event`, `day` și `time`, așa: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Nu știu sigur ce oră ai scris la `time`. Scrie-o ca `20:00` sau `8:30pm`.
unreadable-zone = Nu știu sigur ce fus orar ai scris la `zone`. Dă-i numele oficial, ca `Asia/Kolkata`, orașul din acel nume, ca `Berlin`, sau un decalaj, ca `UTC+2`. Prescurtările ca `EST` pot însemna mai multe lucruri.
no-zone = Spune fusul orar la `zone`, de exemplu `zone:Berlin`, `zone:America/New_York` sau `zone:UTC+2`.
minutes-of-a-quiz = `minutes` e doar pentru arenă. Un test programat rămâne deschis până la următorul.
cannot-post = Pentru o programare, trebuie să pot scrie aici din proprie inițiativă. Adaugă-mă pe server și dă-mi aici permisiunile „Vizualizează canalul” și „Trimite mesaje” (într-un fir, „Trimite mesaje în fire”).
too-many-schedules = Serverul are deja numărul maxim de programări: { $most }. Ca să ștergi una, folosește `/nim-admin schedule` fără opțiuni.
servers-only = Asta merge doar pe un server. Aici, `/nim stats` îți arată palmaresul.
own-stats-only = În mesajele directe îți poți vedea doar propriul palmares. Folosește `/nim stats` fără jucător.
not-a-moderator = E nevoie de permisiunea „Gestionează serverul”. Apelează la un moderator.

## The terminal

word-yes = da
word-no = nu
word-help = ajutor
word-quit = ieșire
word-both = ambele
terminal-player = Jucător
terminal-welcome = Nu știi Nim? Scrie `learn` pentru lecții scurte care îți arată cum să câștigi.
terminal-ask-rules = Știi regulile? (da sau nu)
terminal-yes-or-no = Te rog, răspunde cu da sau nu.
terminal-ask-first-name = Numele primului jucător?
terminal-ask-second-name = Numele celui de-al doilea jucător?
terminal-name-taken = Numele e deja luat. Alege altul.
terminal-resuming = Reluăm partida ta neterminată.
terminal-resigned = Partida ta neterminată a fost cedată.
terminal-dropped = Partida ta neterminată a fost anulată, fără rezultat, fiindcă nu ai mutat deloc.
terminal-help = În terminal poți sări peste `/nim`. Încearcă `learn`, `daily`, `sprint`, `stats` sau `start variant:wild`.
terminal-not-understood = Nu am înțeles.
terminal-needs-two = Pentru un duel în terminal, rulează `nimbot play --two-players`.
terminal-needs-discord = Pentru asta e nevoie de Discord. Aici, încearcă `learn` sau `sprint`.
terminal-prompt = Scrie una dintre acestea: { $list }.
terminal-prompt-count = Scrie câte iei sau una dintre acestea: { $list }.
terminal-prompt-pile = Scrie câte iei și din ce grămadă (`1 2` ia 1 din grămada 2) sau una dintre acestea: { $list }.
terminal-prompt-both = Scrie câte iei și din ce grămadă (`1 2` ia 1 din grămada 2, iar „1 { $both }” ia câte 1 din ambele) sau una dintre acestea: { $list }.
