### Norwegian Bokmål. Written by a model, and not checked by a native speaker.
###
### Glossary.
###   take = ta
###   pile = haug
###   marble, stick, stone, coin = klinkekule, pinne, stein, mynt
###   smart, average, stupid = smart, middels, dum
###   ranked = rangert
###   practice = trening
###   duel = duell
###   challenge = utfordring
###   race = kappløp
###   sprint = sprint
###   drill = øvelse
###   daily = dagens nøtt
###   arena = arena
###   seat = plass
###   board = brett
###   leaderboard = toppliste
###   safe = trygg

## Descriptions

about-nim = Spill Nim
about-nim-admin = Moderer Nim på denne serveren
about-start = Spill mot datamaskinen
about-draw = Gjør trekket ditt: ta noen fra en haug
about-challenge = Spill mot et menneske
about-daily = Prøv dagens nøtt
about-sprint = Finn vinnertrekk på tid
about-arena = Åpne en turnering som alle kan bli med i
about-board = Vis spillet ditt igjen
about-resign = Gi opp spillet ditt
about-hint = Få et hint (da gir spillet ingen poeng)
about-review = Se hva som avgjorde det siste spillet ditt
about-rules = Les reglene
about-leaderboard = Se serverens beste spillere
about-stats = Se resultatene til en spiller
about-help = Se kommandoene og poengsystemet
about-forget = Slett alle dataene dine
about-void = Avslutt en spillers spill uten resultat
about-exclude = Skjul en spiller fra topplistene og gjør spillerens spill til trening
about-include = Slipp en utestengt spiller inn igjen
about-reset = Tøm serverens topplister
about-language = Velg språk for offentlige meldinger
option-variant = Hvilket spill (standard: Klinkekuler)
option-level = Hvor godt datamaskinen spiller (standard: dum eller smart, valgt tilfeldig)
option-first = Hvem som starter (standard: tilfeldig)
option-duel-first = Hvem som starter (gjør duellen til trening)
option-piles = Dine egne hauger, f.eks. 21 eller 3 4 5 (trening)
option-max-take = Det meste ett trekk kan ta, i Pinner eller Klassisk (trening)
option-takes = De eneste antallene man kan ta, f.eks. 1 4 5 (trening)
option-last = Om man vinner eller taper ved å ta den siste (trening)
option-practice = Spill uten å endre noen poengsum
option-private = Bare du ser spillet
option-opponent = Hvem du vil spille mot (standard: alle kan godta)
option-blitz = Spill med kort betenkningstid
option-n = Hvor mange du tar
option-pile = Hvilken haug, hvis det er flere
option-rules-of = Hvilket spill (standard: det du spiller)
option-drill = Øvelse i ett spill, uten poeng
option-minutes = Hvor mange minutter den varer (standard: 15)
option-board = Hvilken toppliste (standard: Solo)
option-page = Hvilken side
option-stats-of = Hvem sine resultater (standard: dine)
option-member = Hvilken spiller

## Names

variant-name = { $variant ->
    [marbles] Klinkekuler
    [sticks] Pinner
    [classic] Klassisk
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Vill
}
level-name = { $level ->
    [stupid] dum
    [average] middels
   *[smart] smart
}
variant-mixed = Blandet
choice-me = meg
choice-them = motstanderen min
choice-wins = vinner
choice-loses = taper
choice-both = begge haugene
someone = Noen
computer = datamaskinen

## Buttons

button-take = { $from ->
    [only] Ta { $count }
    [both] Ta { $count } fra begge
   *[other] Ta { $count } fra haug { $from }
}
menu-takes = { $from ->
    [only] Ta { $least } til { $most }
    [both] Ta { $least } til { $most } fra begge
   *[other] Ta { $least } til { $most } fra haug { $from }
}
button-hint = Hint
button-hint-costs-points = Hint (ingen poeng)
button-show-move = Vis trekket
button-rules = Regler
button-resign = Gi opp
button-confirm = Bekreft
button-rematch = Omkamp
button-review = Analyse
button-how-to-win = Slik vinner du
button-try-again = Prøv igjen
button-next = Neste
button-previous = Forrige
button-share = Del
button-play = Spill
button-daily = Dagens nøtt
button-yesterday = Fullfør gårsdagens
button-again = En gang til
button-accept = Godta
button-decline = Avslå
button-ready = Klar
button-next-game = Neste spill
button-leave = Forlat
button-refresh = Oppdater
button-end = Avslutt
button-automatic = Automatisk

## The board

sides-solo = { $level ->
    [stupid] { $host } mot datamaskinen, nivå dum
    [average] { $host } mot datamaskinen, nivå middels
   *[smart] { $host } mot datamaskinen, nivå smart
}
sides-duel = { $host } mot { $rival }
stakes-ranked = rangert
stakes-practice = trening
blitz = lyn
daily-title = Dagens nøtt { $date }

rule-marbles = Ta fra 1 til halvparten av haugen.
rule-up-to = { $most ->
    [1] Ta 1.
   *[other] Ta 1 til { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Ta 1 fra én haug.
   *[other] Ta 1 til { $most } fra én haug.
}
rule-any = Ta så mange du vil.
rule-any-from-one-pile = Ta så mange du vil fra én haug.
rule-wythoff = Ta så mange du vil fra én haug, eller like mange fra begge.
rule-fibonacci = Ta opptil dobbelt så mange som det sist ble tatt; første trekk kan ikke ta alle.
rule-wild = Ta { $others } eller { $last } fra én haug.
rule-wild-one-take = Ta nøyaktig { $count } fra én haug.
rule-wild-undealt = Ta fra én haug, men bare bestemte antall, som er nye i hvert spill.
ending-marbles = Den som sitter igjen med den siste klinkekulen, taper.
ending-wins = { $piece ->
    [stick] Den som tar den siste pinnen, vinner.
    [coin] Den som tar den siste mynten, vinner.
   *[stone] Den som tar den siste steinen, vinner.
}
ending-loses = { $piece ->
    [stick] Den som tar den siste pinnen, taper.
   *[stone] Den som tar den siste steinen, taper.
}
ending-wild = Den som ikke kan trekke, taper.

player-took = { $from ->
    [only] { $name } tok { $count } og etterlot { $left }.
    [both] { $name } tok { $count } fra begge og etterlot { $left }.
   *[other] { $name } tok { $count } fra haug { $from } og etterlot { $left }.
}
computer-took = { $from ->
    [only] Datamaskinen tok { $count } og etterlot { $left }.
    [both] Datamaskinen tok { $count } fra begge og etterlot { $left }.
   *[other] Datamaskinen tok { $count } fra haug { $from } og etterlot { $left }.
}
last-take-was = Sist ble det tatt { $count }.
marbles-left = { $count ->
    [one] **{ $count }** klinkekule igjen
   *[other] **{ $count }** klinkekuler igjen
}
sticks-left = { $count ->
    [one] **{ $count }** pinne igjen
   *[other] **{ $count }** pinner igjen
}
stones-left = { $count ->
    [one] **{ $count }** stein igjen
   *[other] **{ $count }** steiner igjen
}
coins-left = { $count ->
    [one] **{ $count }** mynt igjen
   *[other] **{ $count }** mynter igjen
}
pile-size = Haug { $number }: **{ $count }**

turn = **{ $name } sin tur**.
turn-up-to = { $most ->
    [1] **{ $name } sin tur**: ta 1.
   *[other] **{ $name } sin tur**: ta 1 til { $most }.
}
turn-race = **Den som trekker først**, åpner spillet: dere kan begge trykke nå. Finn vinnertrekket, for et feil trekk gir bort seieren.
time-runs-out = Tiden går ut { $time }.
reminder = { $name }, det er din tur. Tiden går ut { $time }.
larger-takes = Bruk `/nim draw` for å ta flere.
outdated-tap = { $name }, du trykket på et utdatert brett, så det ble ikke gjort noe trekk.
note-pair-limit = Trening, fordi hvert par har en daglig grense for rangerte dueller: { $limit }.
note-unwinnable = Trening, fordi datamaskinen sto til vinst fra start.
note-hinted = Du brukte et hint, så en seier gir ingen poeng og bryter rekken din.
note-daily = Startstillingen har en sikker seier, og du har ett forsøk.

player-wins = { $name } vinner!
computer-wins = Datamaskinen vinner!
cause-resigned = { $name } ga opp.
cause-out-of-time = { $name } gikk tom for tid.
no-result-voided = En moderator avsluttet dette spillet. Det har ikke noe resultat.
no-result-out-of-time = Tiden gikk ut før noen spiller trakk, så det blir ikke noe resultat.
no-result-dropped = Avbrutt uten resultat, siden { $name } aldri trakk.
review-invitation = Analyse viser hva som avgjorde spillet, og hvordan du vinner det neste.

points-added = { $added ->
    [one] **+{ $added } poeng**, til sammen { $total } av { $most }.
   *[other] **+{ $added } poeng**, til sammen { $total } av { $most }.
}
points-total = Dine poeng: { $total } av { $most }.
points-none-after-hint = Ingen poeng etter et hint.
points-none-new = Ingen nye poeng: bare de fire beste seirene dine i hver variant teller.
points-full = Du har alle solopoengene som finnes! Se nå hvor rask du er, i sprinten.

confirm-resign = Vil du gi opp spillet? Da taper du det.
confirm-resign-unbegun = Vil du gi opp spillet? Du har ikke trukket ennå, så det får ikke noe resultat.
confirm-resign-daily = Vil du gi opp dagens nøtt? Dette er ditt eneste forsøk, og rekken din blir brutt.
confirm-or-ignore = Dette kan ikke angres. Ignorer denne meldingen hvis alt skal forbli som det er.
resigned = Du har gitt opp.

## The daily

daily-solved = { $streak ->
    [one] Løst! Rekken din er på { $streak } dag.
   *[other] Løst! Rekken din er på { $streak } dager.
}
daily-shared-solved = { $streak ->
    [one] { $name } løste den og har en rekke på { $streak } dag.
   *[other] { $name } løste den og har en rekke på { $streak } dager.
}
daily-shared-missed = { $name } løste ikke denne. Klarer du det?

## Rules

rules-turns = To spillere trekker etter tur, og ingen kan stå over.
rules-marbles = Halvparten rundes ned: av 15 kan du ta 1 til 7. Spillet er slutt når det er én klinkekule igjen.
rules-wythoff = Ved 8 og 10 kan du for eksempel ta 5 fra haug nummer to og etterlate 8 og 5, eller 3 fra begge og etterlate 5 og 7.
rules-fibonacci = Tar motstanderen 3, kan du ta 1 til 6. Tar du så 5, kan motstanderen ta 1 til 10.
rules-capped = Du kan aldri ta flere enn det er igjen i haugen.
rules-uncapped = Et trekk kan tømme en haug.
rules-wild = Var tallene 2 og 5, kunne du ta nøyaktig 2 eller nøyaktig 5, og en haug på 1 ville ikke tillate noe trekk.
rules-play-it = Spill det med { $command }.
rules-others = De andre variantene: { $list }.
rules-how-to-move = Trekk på brettet, eller med en kommando som { $command }.
rules-deadline = Denne turen slutter { $time }. Går tiden ut, taper du spillet.

## Hints

nudge-marbles = Tenk baklengs. Den som sitter med den siste klinkekulen, taper. Fra hvilke hauger kan motstanderen etterlate deg bare den ene? Haugen rett over dem er trygg å etterlate. Still nå samme spørsmål om den haugen, og fortsett oppover.
nudge-sticks = Uansett hva motstanderen tar, kan du svare slik at de to trekkene alltid gir samme sum. Hva er den summen? Tell bakover fra slutten i steg av den størrelsen.
nudge-one-pile = Med én haug og ingen grense: hvor fort kan du avgjøre spillet?
nudge-classic = To like hauger er en felle: den som trekker, blir hermet etter. Samme felle skjuler seg i hauger av ulik størrelse. Del hver opp i grupper på 1, 2, 4, 8 osv., de største først, og lag par av like grupper. Hvilke blir til overs?
nudge-remainders = Når det er en grense per trekk, deler du først hver haug på { $cycle } og ser bare på restene.
nudge-reversed = Her taper man ved å ta den siste, så du må sikte mot en annen avslutning.
nudge-wythoff = Noen par av hauger er tapt for den som skal trekke. Finn det minste slike paret ved å prøve deg fram. Kan to slike par ha et tall felles, eller samme forskjell mellom haugene?
nudge-fibonacci = Del haugen opp i deler på 1, 2, 3, 5, 8, 13, 21 osv., alltid med den største som passer. Hvilken del kan du ta, slik at motstanderen ikke kan ta hele den neste delen?
nudge-wild = Prøv én enkelt haug på 0, så 1, så 2 osv. Ved hvilke størrelser taper den som skal trekke? Det er størrelsene der ingen trekk fører til en annen slik størrelse. Med flere hauger ser du etter størrelser som oppfører seg likt: to av dem opphever hverandre.

hint-take = { $from ->
    [only] **Ta { $count }** og etterlat { $left }.
    [both] **Ta { $count } fra begge** og etterlat { $left }.
   *[other] **Ta { $count } fra haug { $from }** og etterlat { $left }.
}
hint-wins-now = Det avgjør spillet i din favør.
hint-none = **Ingen trekk vinner mot perfekt spill.** Dra ut spillet, og håp på en tabbe.
hint-idea = Ideen
hint-here = I denne stillingen

strategy-marbles = De trygge haugene å etterlate er { $list }: hver er det dobbelte av den forrige, pluss én. Fra en trygg haug når man ikke ned til den neste, selv om man tar halvparten. Motstanderen må altså etterlate en utrygg haug, du gjør den trygg igjen, og til slutt sitter motstanderen med den siste klinkekulen.
strategy-sticks = Etterlat alltid et multiplum av { $cycle }: { $list } osv. Uansett hva motstanderen tar, tar du nok til at det blir { $cycle } til sammen, helt til du tar den siste.
strategy-sticks-reversed = Etterlat alltid én mer enn et multiplum av { $cycle }: { $list } osv. Uansett hva motstanderen tar, tar du nok til at det blir { $cycle } til sammen, helt til motstanderen sitter med den siste.
strategy-one-pile = Med én haug og ingen grense: ta alt.
strategy-one-pile-reversed = Med én haug og ingen grense: ta alle unntatt én.
strategy-remainders = Del først hver haug på { $cycle }, og bruk resten i stedet for størrelsen. Hele sett på { $cycle } spiller ingen rolle: uansett hva motstanderen tar av et sett, kan du ta de øvrige.
strategy-classic = Del hver haug opp i grupper på 1, 2, 4, 8 osv., alltid med den største som passer: 7 er 4 + 2 + 1. Lag par av like grupper, to og to; av tre like blir én til overs. En stilling er trygg å etterlate når ingen gruppe er til overs. Ethvert trekk ødelegger det, og du kan alltid gjenopprette det, helt til bordet er tomt.
strategy-classic-move = Slik finner du trekket: velg en haug som har den største gruppen som er til overs, og legg haugen til side. Lag par av gruppene i de andre haugene, og legg sammen dem som blir til overs. Den summen skal haugen du la til side, ende på.
strategy-classic-reversed = Siden man taper ved å ta den siste, finnes det ett unntak: hvis trekket ikke ville etterlate noe over 1, etterlater du i stedet et odde antall enere.
strategy-wythoff = Bygg de trygge parene selv, fra 0-0. Hvert nytt par starter med det minste tallet som ikke er brukt ennå, og forskjellen er én større enn i det forrige: { $list } osv. Ingen to par har et tall eller en forskjell felles, så ingen trekk fører fra ett til et annet. Fra alle andre stillinger kan du komme til et trygt par: reduser én haug så den danner et trygt par med den andre, eller ta fra begge for å nå det trygge paret med samme forskjell.
strategy-wythoff-reversed = Siden man taper ved å ta den siste, er 0-1 og 2-2 trygge i stedet for 0-0 og 1-2.
strategy-wythoff-far = Ved stor forskjell er den minste haugen i det trygge paret forskjellen ganger 1,618, rundet ned.
strategy-fibonacci = Del haugen opp i Fibonacci-tall ({ $list }), alltid med det største som passer, og ta den minste delen. Neste del er mer enn dobbelt så stor, så motstanderen kan ikke ta hele. Del opp det som er igjen, på nytt: den minste delen er aldri mer enn det dobbelte av det motstanderen tok. Dermed er det bare du som tømmer en del, og du tar den siste mynten.
strategy-wild-example = Fra { $size } kan et trekk for eksempel etterlate en av disse størrelsene: { $sizes }. Verdiene deres er { $values }, og det minste tallet som mangler der, er { $value }.
strategy-wild-two = Etterlat alltid to hauger med lik verdi. Motstanderen må gjøre verdiene ulike, du gjør dem like igjen, og dermed er det motstanderen som går tom for trekk.
strategy-wild-several = Bruk nå verdien til hver haug i stedet for størrelsen.

why-none = Den som skal trekke herfra, taper: en slik stilling vil du gjerne etterlate til motstanderen.
why-marbles = Nærmeste trygge haug under { $pile } er { $safe }, og { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, som er et multiplum av { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, som er én mer enn et multiplum av { $cycle }.
why-remainders = Rester: { $piles }.
why-remainders-after = Rester etter dette trekket: { $piles }.
why-values = Verdier: { $piles }.
why-values-after = Verdier etter dette trekket: { $piles }.
why-classic = Legg haug { $pile } til side. De andre haugene har disse gruppene til overs: { $groups }.
why-classic-all-paired = Legg haug { $pile } til side. De andre haugene har ingen grupper til overs.
why-classic-aim = { $counted ->
    [size] Altså må haug { $pile } gå fra { $now } til { $target }.
    [remainder] Altså må resten for haug { $pile } gå fra { $now } til { $target }.
   *[value] Altså må haug { $pile } gå fra verdien { $now } til en størrelse med verdien { $target }.
}
why-classic-ending = { $counted ->
    [size] Dette er unntaket. Når ingen haug er over 1 og antallet enere er et oddetall, ender den som skal trekke, opp med den siste.
   *[remainder] Dette er unntaket. Når ingen rest er over 1 og antallet enere er et oddetall, ender den som skal trekke, opp med den siste.
}
why-wythoff-both = Forskjellen mellom haugene er { $gap }, og den bevares når du tar fra begge. Det trygge paret med den forskjellen er { $pair }.
why-wythoff-one = { $kept } og { $target } danner et trygt par, så reduser haug { $pile } til { $target }.
why-fibonacci = { $sum }, så den minste delen er { $part }. Motstanderen kan da ta høyst { $most }, som er mindre enn neste del, { $next }.

## Review

review-opening = Spillet begynte med { $piles }.
review-legend = ❌ markerer et trekk som ga bort en sikker seier.
review-thrown-away = **Trekk { $number } avgjorde**, ved å gi bort en sikker seier.
review-stopped-ahead = **Taperen kunne fortsatt ha vunnet** da spillet stoppet.
review-never-winnable = **Vinneren gjorde ingen feil** og hadde en sikker seier fra sitt første trekk.
review-no-result = Spillet endte uten resultat.
would-have-won = { $from ->
    [only] Ved { $piles } var vinnertrekket å ta { $count } og etterlate { $left }.
    [both] Ved { $piles } var vinnertrekket å ta { $count } fra begge og etterlate { $left }.
   *[other] Ved { $piles } var vinnertrekket å ta { $count } fra haug { $from } og etterlate { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } utfordrer deg.
challenge-open = { $host } utfordrer hvem som helst.
challenge-rematch = { $rival }, { $host } tilbyr deg omkamp.
challenge-race = Det er et kappløp: dere ser brettet samtidig, og den som trekker først, starter.
challenge-random-start = Det er tilfeldig hvem som starter.
challenge-starter = { $name } starter.
challenge-acceptor-starts = Den som godtar, starter.
challenge-piles = Spillet begynner med { $piles }.
challenge-call = { $name }, er du der? Brettet vises så snart begge er klare.
challenge-begun = { $name }, duellen din er i gang.
challenge-declined = Utfordringen fra { $name } ble avslått.
challenge-withdrawn = Utfordringen fra { $name } ble trukket tilbake.
challenge-lapsed = Utfordringen fra { $name } utløp uten svar.
challenge-cancelled = Utfordringen fra { $name } ble avlyst.
challenge-gone = Denne utfordringen er utløpt eller trukket tilbake. Lag en ny med `/nim challenge`.
continued-below = Dette fortsetter i en nyere melding.

## The sprint

sprint-drill = Øvelse
sprint-solved = { $count } løst
sprint-lives = { $count ->
    [one] { $count } liv
   *[other] { $count } liv
}
sprint-task = **Finn vinnertrekket.** Et feil trekk koster et liv.
seconds-left = Sekunder igjen: { $seconds }.
sprint-out-of-lives = Ingen liv igjen.
sprint-over = Sprinten er over.
sprint-out-of-time = Tiden er ute.
sprint-best = Det er ditt beste denne måneden!
sprint-unscored = Denne runden teller ikke.
sprint-shared = Klarer du å slå { $name }?

## The arena

arena-title = Arena
arena-invitation = Trykk på Spill for et rangert kappløp med kort betenkningstid, mot en som er ledig. Kom og gå som du vil: den med flest seire leder.
arena-closing = Ingen flere spill starter. De som pågår, teller.
arena-over = Arenaen er over.
arena-running-here = Det pågår allerede en arena i denne kanalen.
arena-winner = { $name } vinner arenaen!
arena-winners = { $others } og { $last } vinner arenaen!
well-played = Godt spilt, { $names }!
seat-waiting = **Venter** på en motstander, helst en ny. Bli her: brettet vises i denne meldingen.
seat-resting = Du står ikke i køen, og det koster ingenting. Trykk på Neste spill når du vil spille.
seat-rank = Din plassering: nr. { $rank }

## Leaderboards and stats

leaderboard-title = Toppliste
leaderboard-page = side { $number } av { $last }
leaderboard-own = Din plassering:
leaderboard-empty = Ingen står på listen ennå. Bli den første, med { $command }.
leaderboard-solo-note = De fire beste seirene dine i hver variant gir poeng. Et ikon markerer hver variant der en spiller har slått nivå smart uten hint.
leaderboard-duels-note = Et ? markerer en spiller som har møtt færre enn tre motstandere. Spillere faller ut av listen etter 60 dager uten en rangert duell.
leaderboard-sprint-note = Hver spillers beste sprint denne måneden. Listen starter på nytt hver måned.
leaderboard-last-month = Forrige måned: { $names }
points = { $count ->
    [one] { $count } poeng
   *[other] { $count } poeng
}
won-and-lost = { $won } vunnet, { $lost } tapt
stats-none = ingenting rangert ennå
stats-streak = Rekke { $streak }, rekord { $best }
stats-form = Siste spill, nyeste til slutt:
stats-sprint = rekord { $best }, denne måneden { $month }
stats-arenas = Arenaer vunnet: { $count }

## Help

help-solo = **Solopoeng.** De fire beste seirene dine i hver variant teller: 1 poeng mot dum, 3 mot middels, 5 mot smart. Alle rangerte spill kan vinnes.
help-duels = **Dueller** er kappløp om vinnertrekket, med en rating som starter på 1500. Bare de fem første duellene dine per dag mot samme person er rangerte.
help-practice = **Trening** endrer ingen poengsum. Et spill med dine egne hauger eller regler er trening.
help-time = **Tid** per tur. Duell: { $duel }. Lyn: { $blitz }. Mot datamaskinen: { $solo }. Går tiden ut, taper du.
help-data = **Personvern.** Jeg lagrer ID-en din, visningsnavnet ditt og poengsummene dine. Avsluttede spill lagres så lenge: { $period }.
help-privacy-link = Personvernerklæring: { $link }
help-support-link = Brukerstøtte: { $link }
days = { $count ->
    [one] { $count } dag
   *[other] { $count } dager
}
hours = { $count ->
    [one] { $count } time
   *[other] { $count } timer
}
minutes = { $count ->
    [one] { $count } minutt
   *[other] { $count } minutter
}
seconds = { $count ->
    [one] { $count } sekund
   *[other] { $count } sekunder
}

## Erasing and moderating

confirm-forget = Med dette gir du opp spillene dine og sletter navn, poengsummer, ratinger og rekker på alle servere. Bare hvis en moderator har utestengt deg, beholdes ID-en din, slik at utestengingen består.
forgotten = Dataene dine er slettet. Spiller du igjen, starter du på nytt.
confirm-reset = Dette sletter alle spilleres poeng, rating, sprinter og resultater på denne serveren.
reset-done = Serverens topplister er tomme.
voided = { $count ->
    [0] { $name } har ingen spill i gang på denne serveren.
   *[other] Spill med { $name } som ble avsluttet uten resultat: { $count }.
}
excluded = { $name } er skjult fra serverens topplister, og spillerens spill her er trening. `/nim-admin include` angrer dette.
included = { $name } er ikke utestengt nå: resultatene vises på serverens topplister, og nye spill teller.
language-question = Velg språk for offentlige meldinger her. Private meldinger er alltid på leserens språk.
language-fixed = Språk for offentlige meldinger: { $language }.
language-automatic = Offentlige meldinger følger spillernes språk.

## Refusals

fault = Beklager, noe gikk galt hos meg. Spillene dine er i behold. Prøv igjen om litt.
busy = Beklager, jeg er opptatt eller starter på nytt, så ingenting ble gjort. Prøv igjen om noen sekunder.
unknown-command = Den kommandoen kjenner jeg ikke. `/nim help` viser alle.
unknown-control = Den knappen virker ikke lenger. `/nim board` viser spillet ditt på nytt.
no-options = Den kommandoen har ingen alternativer.
unknown-option = Den kommandoen har bare disse alternativene: { $list }.
repeated-option = { $option } er oppgitt to ganger. Oppgi det bare én gang.
needs-number = { $option } må være et helt tall, 1 eller mer.
needs-number-up-to = { $option } må være et helt tall fra 1 til { $most }.
needs-one-of = { $option } må være en av disse: { $list }.
needs-shorter-text = { $option } er for langt. Grensen er { $most } tegn.
needs-player = { $option } må være en spiller.
unreadable-numbers = Jeg klarer ikke å lese { $option }. Oppgi hele tall, f.eks. `21` eller `3 4 5`.
ambiguous-numbers = { $option } kan leses som ett tall eller flere. Skriv tusen som `1000`, og sett mellomrom mellom tallene.
pile-count = { $most ->
    [1] Det spillet spilles med én haug, f.eks. `piles:21`.
    [2] Det spillet spilles med to hauger, f.eks. `piles:8 13`.
   *[other] Det spillet spilles med 1 til 8 hauger, f.eks. `piles:3 4 5`.
}
pile-size-limits = I det spillet rommer en haug { $least } til { $most }.
too-many-takes = `takes` kan ha høyst 12 tall.
take-size = Hvert tall i `takes` må være fra 1 til { $most }.
repeated-take = Et tall står to ganger i `takes`. Oppgi hvert tall én gang.
no-first-move = Det ville ikke finnes noe første trekk, siden man må ta minst { $count }. Gjør en haug minst så stor.
does-not-fit = { $option } passer ikke til det spillet. Utelat det, eller sett `variant` til en av disse: { $list }.

no-game = Du har ingen spill i gang her. `/nim start` starter et, og `/nim review` viser hvordan det forrige endte.
only-daily = Dagens nøtt har ingen hint og spilles på sitt eget brett, som `/nim daily` viser. Bruk `/nim start` for et annet spill.
only-sprint = Sprinten spilles på sitt eget brett og har ingen hint. Bruk `/nim start` for et annet spill.
already-playing = Du har allerede et spill her. `/nim board` viser det, og med `/nim resign` gir du det opp.
not-your-game = Det er noen andres spill. Start ditt eget med `/nim start`.
not-your-turn = Det er ikke din tur. Vent på { $name }.
open-on-the-board = Første trekk i et kappløp gjøres på brettet. Trykk der; `/nim board` viser det igjen.
game-gone = Det er ikke lagret lenger. Start et nytt spill med `/nim start`.
still-running = Det spillet er ikke over ennå. Fullfør det først.
already-over = Det spillet er allerede over. `/nim review` viser hvordan det endte.
no-hints = Rangerte dueller, dagens nøtt og arenaen har ingen hint. Analyse forklarer spillet når det er over.
daily-closed = Den nøtten er stengt. Du finner dagens med `/nim daily`.
nothing-to-review = Du har ingen avsluttede spill å analysere her. Spill et med `/nim start`.
already-shared = Det har du allerede delt.

which-pile = Oppgi også haugen med `pile`: { $list }.
one-pile-only = Dette spillet har én haug, så oppgi bare hvor mange du tar.
no-such-pile = Den haugen kan du ikke ta fra i dette spillet. Sett `pile` til en av disse: { $list }.
nothing-fits = Det er ikke nok igjen der til et trekk. Sett `pile` til en av disse: { $list }.
not-listed = Det antallet er ikke tillatt her. Ta ett av disse antallene: { $list }.
too-few = Du må ta minst 1.
too-many-half = For mange: du kan ta høyst halvparten av { $pile }.
too-many-smaller-pile = For mange: den minste haugen har bare { $most }.
too-many-pile = For mange: haugen har bare { $most }.
too-many-first-move = For mange: første trekk kan ikke ta hele haugen.
too-many-twice = For mange: du kan ta høyst dobbelt så mange som det sist ble tatt, og det var { $previous }.
too-many-limit = For mange: et trekk kan ta høyst { $most }.

self-challenge = Du kan ikke utfordre deg selv. Velg noen andre, eller spill mot datamaskinen med `/nim start`.
bot-challenge = Boter kan ikke godta utfordringer. Bruk `/nim start` for å spille mot datamaskinen.
own-challenge = Du kan ikke godta din egen utfordring. Vent på en motstander, eller trekk den tilbake med Avslå.
not-your-challenge = Den utfordringen er ikke til deg. Lag din egen med `/nim challenge`.
not-yours-to-withdraw = Bare utfordreren kan trekke den tilbake. Trykk på Godta for å spille.
already-accepted = Den utfordringen er allerede godtatt. Lag din egen med `/nim challenge`.
opponent-busy = { $name } er i et annet spill i denne kanalen. Prøv igjen når det er over.
rematch-offered = { $name } har allerede tilbudt deg omkamp. Trykk på Godta i det tilbudet.
opponent-gone = Motstanderen din har slettet dataene sine. Finn en ny med `/nim challenge`.
nobody-else-here = Det er bare du og jeg her. Finn andre spillere på en server, eller spill mot meg med `/nim start`.
nobody-else-would-see = Ingen andre ville sett det, fordi du mangler tillatelsen Bruk eksterne apper her. Be en moderator om den, eller om å legge meg til på serveren.
arena-full = Denne arenaen er full. Bli med i den neste, eller åpne en i en annen kanal med `/nim arena`.
arena-too-late = Denne arenaen går mot slutten, så ingen flere spill starter.
arena-excluded = En moderator har utestengt deg fra serverens topplister, så du kan ikke bli med i en arena her.
not-your-arena = Bare en moderator kan avslutte denne arenaen. Den som åpnet den, kan også det, men bare til det første spillet er ferdig.
servers-only = Det virker bare på en server. Her viser `/nim stats` resultatene dine.
own-stats-only = I en DM kan du bare se dine egne resultater. Bruk `/nim stats` uten en spiller.
not-a-moderator = Det krever tillatelsen Administrer server. Spør en moderator.

## The terminal

word-yes = ja
word-no = nei
word-help = hjelp
word-quit = slutt
terminal-player = Spiller
terminal-ask-rules = Kan du reglene? (ja eller nei)
terminal-yes-or-no = Svar ja eller nei.
terminal-ask-first-name = Navn på spiller 1?
terminal-ask-second-name = Navn på spiller 2?
terminal-name-taken = Det navnet er opptatt. Velg et annet.
terminal-resuming = Fortsetter det uferdige spillet ditt.
terminal-resigned = Det uferdige spillet ditt er gitt opp.
terminal-dropped = Det uferdige spillet ditt er avbrutt uten resultat, siden du aldri trakk.
terminal-not-understood = Det forsto jeg ikke.
terminal-needs-two = Kjør `nimbot play --two-players` for en duell i terminalen.
terminal-prompt = Skriv en av disse: { $list }.
terminal-prompt-count = Skriv hvor mange du tar, eller en av disse: { $list }.
terminal-prompt-pile = Skriv antall og haug (`1 2` tar 1 fra haug 2), eller en av disse: { $list }.
