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
###   lesson = leksjon
###   value = verdi
###   quiz = quiz
###   schedule = tidsplan
###   league = liga
###   remainder = rest ved divisjon

## Descriptions in Discord's list of commands

about-nim = Spill Nim
about-nim-admin = Moderer Nim på denne serveren
about-learn = Er Nim nytt for deg? Lær å vinne, ett lite steg om gangen
about-start = Spill mot datamaskinen
about-draw = Gjør trekket ditt: ta noen fra en haug
about-challenge = Spill mot et menneske
about-daily = Prøv dagens nøtt
about-sprint = Finn vinnertrekk på tid
about-arena = Åpne en turnering som alle kan bli med i
about-quiz = Gi alle de samme spørsmålene; de svarer når de vil
about-board = Vis spillet ditt igjen
about-resign = Gi opp spillet ditt
about-hint = Få et hint (da gir spillet ingen poeng, og seiersrekken din brytes)
about-review = Se hva som avgjorde det siste spillet ditt
about-rules = Les reglene
about-leaderboard = Se serverens beste spillere
about-stats = Se resultatene til en spiller
about-help = Se hva Nim er, og hvor du begynner
about-forget = Slett alle dataene dine
about-schedule = Åpne en arena eller quiz her hver uke eller dag. Uten valg: vis listen
about-void = Avslutt en spillers spill uten resultat
about-exclude = Skjul en spiller fra topplistene og gjør spillerens spill til trening
about-include = Slipp en utestengt spiller inn igjen
about-reset = Tøm serverens topplister
about-language = Velg språk for offentlige meldinger
option-variant = Hvilket spill (standard: Klinkekuler)
option-level = Hvor godt datamaskinen spiller (standard: tilfeldig dum eller smart)
option-first = Hvem som starter (standard: tilfeldig)
option-duel-first = Hvem som starter (gjør duellen til trening)
option-piles = Dine egne hauger, f.eks. 21 eller 3 4 5 (trening)
option-max-take = Det meste ett trekk kan ta, i Pinner eller Klassisk
option-takes = De eneste antallene man kan ta, f.eks. 1 4 5
option-last = Om man vinner eller taper ved å ta den siste
option-practice = Spill uten å endre noen poengsum
option-private = Bare du ser spillet
option-opponent = Hvem du vil spille mot (standard: alle kan godta)
option-blitz = Spill med svært kort tid til hvert trekk
option-n = Hvor mange du tar
option-pile = Hvilken haug, hvis det er flere
option-rules-of = Hvilket spill (standard: det du spiller)
option-drill = Øv på bare ett spill, uten poeng
option-lesson = Hvilken leksjon (standard: fortsett der du slapp)
option-minutes = Hvor mange minutter den varer (standard: 15)
option-quiz-variant = Hvilket spill (standard: Blandet)
option-questions = Hvor mange spørsmål (standard: 8)
option-difficulty = Hvor vanskelig (standard: lett)
option-hours = Hvor mange timer den er åpen (standard: 24)
option-quiz-private = Bare du ser alles navn og resultater
option-quiz-piles = Haugene i første spørsmål, f.eks. 3 5 7
option-event = Hva som skal åpnes
option-day = Hvilken dag
option-time = Hvilket klokkeslett, f.eks. 20:00
option-zone = Tidssonen din, f.eks. Berlin, America/New_York eller UTC+2
option-event-variant = Hvilket spill (standard: Klinkekuler i arena, Blandet i quiz)
option-role = En rolle som pinges ved start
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
lesson-name = { $lesson ->
    [sticks] Pinner
    [marbles] Klinkekuler
    [mirror] To hauger
    [classic] Tre hauger
    [reversed] Den siste taper
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Vill, én haug
   *[values] Vill, to hauger
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Dueller
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] lett
    [medium] middels
   *[hard] vanskelig
}
day-name = { $day ->
    [monday] Hver mandag
    [tuesday] Hver tirsdag
    [wednesday] Hver onsdag
    [thursday] Hver torsdag
    [friday] Hver fredag
    [saturday] Hver lørdag
    [sunday] Hver søndag
   *[daily] Hver dag
}
variant-mixed = Blandet
choice-me = meg
choice-them = motstanderen min
choice-wins = vinner
choice-loses = taper
choice-both = begge haugene
someone = Noen
computer = datamaskinen
between-items = {", "}
between-sentences = {" "}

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
button-no-move-wins = Ingen trekk vinner
button-value = Verdi { $value }
button-show-board = Vis brettet
button-results = Resultater
button-results-of = Resultater { $number }
button-learn = Lær
button-skip = Hopp over
button-commands = Kommandoer og poeng
button-hint = Hint
button-hint-costs-points = Hint (0 poeng, bryter rekken)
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
button-report = Rapport
button-close = Steng quiz
button-remove = Fjern { $number }
button-automatic = Automatisk

## The board

sides-solo = { $level ->
    [stupid] { $host } mot den dumme datamaskinen
    [average] { $host } mot den middels gode datamaskinen
   *[smart] { $host } mot den smarte datamaskinen
}
sides-duel = { $host } mot { $rival }
stakes-ranked = rangert
stakes-practice = trening
blitz = lyn
daily-title = Dagens nøtt { $date }
rule-marbles = Ta minst 1 og høyst halvparten av haugen.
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
rule-wythoff = Ta så mange du vil fra én haug, eller like mange fra begge haugene.
rule-fibonacci = Ta opptil dobbelt så mange som den andre nettopp tok (i første trekk så mange du vil, men ikke alle).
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
turn-race = **Den som trekker først**, starter: dere kan begge trykke nå. Vær rask, men et feil trekk gir bort seieren.
time-runs-out = Tiden går ut { $time }.
time-runs-out-soon = { $seconds ->
    [one] Tid: { $seconds } sekund. Den går ut { $time }.
   *[other] Tid: { $seconds } sekunder. Den går ut { $time }.
}
was-faster = { $name } var raskest, så det andre trykket ble ikke noe trekk.
note-judged-soon = Trekk igjen i dette spillet: { $count }. Deretter går seieren til den som kunne vært sikker på å vinne.
note-unreadable-record = Ingenting teller, fordi jeg ikke klarer å lese de lagrede resultatene til en spiller. De er ikke endret. Si gjerne fra til den som driver denne boten.
reminder = { $name }, det er din tur. Tiden går ut { $time }.
larger-takes = Bruk `/nim draw` for å ta flere.
outdated-tap = { $name }, spillet hadde allerede gått videre, så trykket ditt gjorde ingenting.
note-pair-limit = Dette spillet teller ikke. De samme to spillerne kan bare spille så mange rangerte dueller per dag: { $limit }.
note-unwinnable = Dette spillet teller ikke, fordi datamaskinen kunne være sikker på å vinne helt fra start.
note-hinted = Du ba om et hint, så en seier gir ingen poeng og bryter seiersrekken din.
note-daily = Du kan være sikker på å vinne hvis du finner de riktige trekkene. Du har ett forsøk.
player-wins = { $name } vinner!
computer-wins = Datamaskinen vinner!
cause-resigned = { $name } ga opp.
cause-out-of-time = { $name } gikk tom for tid.
cause-faces-last-marble = { $name } sitter igjen med den siste klinkekulen.
cause-computer-faces-last-marble = Datamaskinen sitter igjen med den siste klinkekulen.
cause-took-last = { $name } har tatt den siste.
cause-computer-took-last = Datamaskinen har tatt den siste.
cause-cannot-move = { $name } kan ikke trekke.
cause-computer-cannot-move = Datamaskinen kan ikke trekke.
cause-judged = Arenaen stoppet dette spillet for å holde tempoet oppe. Herfra kunne { $name } vært sikker på å vinne.
no-result-unreachable = Jeg fikk ikke vist en spiller at det var spillerens tur, så det blir ikke noe resultat.
no-result-for-an-arena = { $name } forlot dette spillet for å bli med i en arena, så det har ikke noe resultat.
no-result-voided = En moderator avsluttet dette spillet. Det har ikke noe resultat.
no-result-out-of-time = Tiden gikk ut før noen spiller trakk, så det blir ikke noe resultat.
no-result-dropped = { $name } ga opp uten å ha gjort et trekk, så det blir ikke noe resultat.
review-invitation = Det finnes en måte å vinne dette spillet på. «Lær» hjelper deg å finne den, og «Analyse» viser hvor det glapp.
points-added = { $added ->
    [one] **+{ $added } poeng**. Du har nå { $total } av { $most } mulige.
   *[other] **+{ $added } poeng**. Du har nå { $total } av { $most } mulige.
}
points-total = Du har { $total } av { $most } mulige poeng.
points-none-after-hint = Ingen poeng etter et hint.
points-none-new = Ingen nye poeng: bare de fire beste seirene dine i hver spilltype teller.
points-full = Du har alle poengene man kan få mot datamaskinen! Prøv nå sprinten og se hvor rask du er.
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
daily-next-at = Neste nøtt: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } løste den og har en rekke på { $streak } dag.
   *[other] { $name } løste den og har en rekke på { $streak } dager.
}
daily-shared-missed = { $name } løste ikke denne. Klarer du det?

## Rules in full

rules-turns = To spillere trekker etter tur, og ingen kan stå over.
rules-marbles = Halvparten rundes ned: av 15 kan du ta 1 til 7. Spillet er slutt når det er én klinkekule igjen.
rules-wythoff = Ved 8 og 10 kan du for eksempel ta 5 fra haug nummer to og etterlate 8 og 5, eller 3 fra begge og etterlate 5 og 7.
rules-fibonacci = Tar motstanderen 3, kan du ta 1 til 6. Tar du så 5, kan motstanderen ta 1 til 10.
rules-capped = Du kan aldri ta flere enn det er igjen i haugen.
rules-uncapped = Et trekk kan tømme en haug.
rules-wild = Var tallene 2 og 5, kunne du ta nøyaktig 2 eller nøyaktig 5, og en haug på 1 ville ikke tillate noe trekk.
rules-play-it = Spill det med { $command }.
rules-others = De andre spilltypene: { $list }.
rules-how-to-move = Trekk på brettet, eller med en kommando som { $command }.
rules-deadline = Denne turen slutter { $time }. Går tiden ut, taper du spillet.

## Hints

nudge-marbles = Tenk baklengs. Etterlater du 1 klinkekule, vinner du. Hva er da den minste haugen der motstanderen ikke kan etterlate 1 til deg? Etterlat den, så vinner du også. Finn nå den neste slike haugen, og fortsett sånn.
nudge-sticks = Uansett hva motstanderen tar, kan du svare slik at de to trekkene deres alltid gir samme sum. Hva er den summen? Tell oppover fra slutten av spillet i steg av den størrelsen.
nudge-one-pile = Det er én haug, og du kan ta så mange du vil. Hvor fort kan du vinne?
nudge-classic = To like hauger er en felle: den som må trekke, blir hermet etter. Samme felle skjuler seg i hauger av ulik størrelse. Del hver haug opp i grupper på 8, 4, 2 og 1, de største først, og sett like grupper sammen to og to. Hvilke har ingen partner?
nudge-remainders = Siden et trekk bare kan ta et begrenset antall, deler du først hver haug på { $cycle } og ser bare på restene ved divisjonen.
nudge-reversed = Her taper man ved å ta den siste, så du må sikte mot en annen avslutning.
nudge-wythoff = Ved noen par av hauger taper den som skal trekke. Finn det minste slike paret ved å prøve deg fram. Kan to slike par ha et tall felles, eller samme forskjell mellom haugene?
nudge-fibonacci = Del haugen opp i deler på 1, 2, 3, 5, 8, 13, 21 osv., alltid med den største som passer. Hvilken del kan du ta, slik at motstanderen ikke kan ta hele den neste delen?
nudge-wild = Prøv én haug på 0, så på 1, så på 2 osv. Ved hvilke størrelser taper den som skal trekke? Det er størrelsene der ingen trekk fører til en annen slik størrelse.
nudge-values = Regn ut verdiene, fra 0 og oppover. Hva kan du gjøre med to hauger som har samme verdi?
hint-take = { $from ->
    [only] **Ta { $count }** og etterlat { $left }.
    [both] **Ta { $count } fra begge** og etterlat { $left }.
   *[other] **Ta { $count } fra haug { $from }** og etterlat { $left }.
}
hint-wins-now = Da vinner du spillet.
hint-none = **Ingen trekk vinner**, med mindre motstanderen gjør en feil. Dra ut spillet, og håp at det skjer.
hint-idea = Ideen
hint-here = I denne stillingen
strategy-marbles = Etterlat alltid ett av disse tallene: { $list }. De kalles trygge, og hvert er det dobbelte av det forrige, pluss én. Fra et trygt tall når man ikke ned til det neste, selv om man tar halvparten. Motstanderen etterlater altså aldri et trygt tall, du kan alltid gjøre det, og til slutt sitter motstanderen med den siste klinkekulen.
strategy-sticks = Etterlat alltid et tall i { $cycle }-gangen: { $list } osv. Uansett hva motstanderen tar, tar du så mange at de to trekkene blir { $cycle } til sammen. Til slutt tar du den siste.
strategy-sticks-reversed = Etterlat alltid én mer enn et tall i { $cycle }-gangen: { $list } osv. Uansett hva motstanderen tar, tar du så mange at de to trekkene blir { $cycle } til sammen. Til slutt må motstanderen ta den siste.
strategy-one-pile = Med én haug og ingen grense: ta alt.
strategy-one-pile-reversed = Med én haug og ingen grense: ta alle unntatt én.
strategy-remainders = Del først hver haug på { $cycle }, og bruk resten ved divisjonen i stedet for størrelsen. Hele sett på { $cycle } spiller ingen rolle: uansett hva motstanderen tar av et sett, kan du tømme det.
strategy-classic = Del hver haug opp i grupper på 1, 2, 4, 8 osv., de største først: 7 er 4 + 2 + 1. Tell gruppene av hver størrelse. Er hvert antall et partall, er stillingen trygg: etterlat den til motstanderen, så kan du være sikker på å vinne. Ethvert trekk fra motstanderen gjør et antall til oddetall, og du kan alltid gjøre alle til partall igjen.
strategy-classic-move = Slik finner du trekket: finn den største gruppen der antallet er et oddetall, og dekk til en haug som har den. Legg sammen gruppene som står uten partner i de andre haugene. Reduser den tildekte haugen til det tallet.
strategy-classic-reversed = Siden man taper ved å ta den siste, finnes det ett unntak: hvis ingen haug ville vært større enn 1 etter det trekket, sørger du i stedet for at antallet enere blir et oddetall.
strategy-wythoff = Et par hauger er trygt hvis du kan være sikker på å vinne når du har etterlatt det. Bygg de trygge parene selv: hvert starter med det minste tallet som ikke er brukt ennå, og forskjellen mellom haugene øker med én: { $list } osv. Ingen trekk fører fra ett til et annet. Fra alle andre stillinger kan du nå et av dem: reduser én haug så den passer til den andre, eller ta fra begge for å nå det trygge paret med samme forskjell.
strategy-wythoff-reversed = Siden man taper ved å ta den siste, er 0-1 og 2-2 trygge i stedet for 0-0 og 1-2.
strategy-wythoff-far = Er forskjellen stor, ganger du den med 1,618 og runder ned. Det er den minste haugen i det trygge paret med den forskjellen.
strategy-fibonacci = Del haugen opp i Fibonacci-tall ({ $list }), alltid med det største som passer, og ta den minste delen. Neste del er mer enn dobbelt så stor, så motstanderen kan ikke ta hele. Del opp på nytt neste gang det er din tur: du har alltid lov til å ta den minste delen. Dermed er det bare du som tømmer en del, og du tar den siste mynten.
strategy-wild-example = Fra { $size } kan du for eksempel etterlate: { $sizes }. Verdiene deres er { $values }. Det minste tallet som mangler der, er { $value }, så det er haugens verdi.
strategy-wild-two = Etterlat alltid to hauger med samme verdi. Ethvert trekk fra motstanderen gjør verdiene ulike, og du kan alltid gjøre dem like igjen. Dermed er det motstanderen som går tom for trekk.
strategy-wild-several = Bruk nå verdien til hver haug i stedet for størrelsen.
why-none = Den som skal trekke herfra, taper altså. En slik stilling vil du gjerne etterlate til motstanderen.
why-safe-numbers = De trygge tallene å etterlate er { $list }.
why-safe-pairs = De trygge parene å etterlate er { $list } osv.
why-mirror = To like hauger er trygge å etterlate: det motstanderen tar fra den ene, tar du fra den andre.
why-sticks-none = { $pile } delt på { $cycle } gir { $remainder } i rest, og ethvert trekk endrer den resten.
why-classic-even = Hvert antall i nederste rad er et partall, og ethvert trekk gjør ett av dem til oddetall.
why-wild-one = Et trekk vinner bare hvis det etterlater en størrelse merket ✓.
why-equal-values = To hauger er trygge å etterlate når de har samme verdi.
why-marbles = Nærmeste trygge tall under { $pile } er { $safe }, og { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, som er et tall i { $cycle }-gangen.
why-sticks-reversed = { $pile } − { $count } = { $safe }, som er én mer enn et tall i { $cycle }-gangen.
why-remainders = Restene ved divisjonen: { $piles }.
why-remainders-after = Restene ved divisjon etter dette trekket: { $piles }.
why-values = Hver haug med sin verdi: { $piles }.
why-values-after = Etter vinnertrekket: { $piles }.
why-classic = Dekk til haug { $pile }. I de andre haugene har disse gruppene ingen partner: { $groups }.
why-classic-all-paired = Dekk til haug { $pile }. I de andre haugene har hver gruppe en partner.
why-classic-aim = { $counted ->
    [size] Altså må haug { $pile } gå fra { $now } til { $target }.
    [remainder] For haug { $pile } må altså resten ved divisjon gå fra { $now } til { $target }.
   *[value] Altså må haug { $pile } gå fra verdien { $now } til en størrelse med verdien { $target }.
}
why-classic-ending = { $counted ->
    [size] Dette er unntaket. Hvis ingen haug er større enn 1 og antallet enere er et oddetall, ender den som skal trekke, opp med den siste.
   *[remainder] Dette er unntaket. Hvis ingen rest ved divisjonen er større enn 1 og antallet enere er et oddetall, ender den som skal trekke, opp med den siste.
}
why-wythoff-both = Forskjellen mellom haugene er { $gap }, og den bevares når du tar fra begge. Det trygge paret med den forskjellen er { $pair }.
why-wythoff-one = { $kept } og { $target } danner et trygt par, så reduser haug { $pile } til { $target }.
why-fibonacci = { $sum }, så den minste delen er { $part }. Når du har tatt den, kan motstanderen ta høyst { $most }, som er mindre enn neste del, { $next }.
why-fibonacci-short = Delt opp i Fibonacci-tall: { $sum }. Den minste delen er { $part }, men du kan ta høyst { $most }.

## Review

review-opening = Spillet begynte med { $piles }.
review-legend = ❌ markerer et trekk som ga bort en sikker seier.
review-thrown-away = **Trekk { $number } avgjorde spillet**: det ga bort en sikker seier.
review-stopped-ahead = **Taperen kunne fortsatt ha vunnet** da spillet stoppet.
review-never-winnable = **Vinneren gjorde ingen feil** og kunne være sikker på å vinne helt fra sitt første trekk.
review-no-result = Spillet endte uten resultat.
would-have-won = { $from ->
    [only] Ved { $piles } var én måte å vinne på å ta { $count } og etterlate { $left }.
    [both] Ved { $piles } var én måte å vinne på å ta { $count } fra begge og etterlate { $left }.
   *[other] Ved { $piles } var én måte å vinne på å ta { $count } fra haug { $from } og etterlate { $left }.
}
no-move-would-have-won = Ved { $piles } kunne ingen trekk vinne.
right-move = Riktig! Ved { $piles } vinner du ved å etterlate { $left }.
task-move-or-none = **Din tur. Hvilket trekk gjør deg sikker på å kunne vinne, hvis det finnes et?**
task-value = **Hva er verdien til denne haugen?**
some-moves-shown = Bare noen av trekkene har en knapp.
right-no-move = Riktig! Ved { $piles } er det ingen trekk som vinner.
right-value = Riktig! En haug på { $size } har verdien { $value }.

## Lessons

lesson-heading = Leksjon { $number } av { $count }
lesson-find = Finn trikset: steg { $number } av { $count }
lesson-in-a-row = { $count } av { $needed } på rad
lesson-count-again = «Neste» gir deg et nytt spørsmål, og tellingen din starter på nytt.
lesson-new-rule = Pass på: regelen er endret!
lesson-so-safe = Altså er det trygt å etterlate { $piles }.
lesson-only-all-wins = Man kan bare vinne ved å ta alle, så vi skriver { $piles } under.
lesson-passed = **Du har klart denne leksjonen!**
course-passed = **Du har klart alle leksjonene!** Prøv nå sprinten og se hvor rask du er.
lesson-play-it = Med «Spill» kan du prøve det mot den smarte datamaskinen. Bare du ser det spillet.
intro-sticks = I Nim bytter to spillere på å ta bort ting. Det finnes et triks for å vinne, og det skal du finne i bitte små spill. Du starter, og motstanderen gjør aldri feil.
intro-marbles = Klinkekulene ligger samlet i én haug. Du kan ta opptil halvparten, rundet ned: av 5 altså 1 eller 2. Etterlat bare 1 til motstanderen, så vinner du.
intro-mirror = Nå er det to hauger med steiner. Hver tur tar du fra bare én av dem. Hauger på 0 og 3 skriver vi som 0-3.
intro-classic = Du vet at man vinner ved å etterlate to like hauger. Med tre hauger, som er klassisk Nim, er trikset bedre gjemt. En tabell vil vise det.
intro-reversed = Samme spill, men nå taper den som tar den siste steinen. Virker det gamle trikset fortsatt?
intro-wythoff = To hauger igjen, med ett nytt trekk: du kan ta like mange fra begge på én gang. Da nytter det ikke lenger å etterlate like hauger!
intro-fibonacci = Nå setter hvert trekk en grense for det neste: tar du 2, kan motstanderen ta opptil 4. Du trekker først, så du kan ikke ta alt.
intro-wild = I Vill kan du bare ta bestemte antall, og de skifter fra spill til spill. Les regelen hver gang: den skifter i denne leksjonen også.
intro-values = I Vill med to hauger hjelper det å gi hver haugstørrelse et tall, som vi kaller verdien.
legend-safe-sizes = ✓ markerer et **trygt** tall: etterlat det til motstanderen, så kan du være sikker på å vinne. ✗ markerer et tall som motstanderen kan vinne fra.
legend-safe-pairs = ✓ markerer de **trygge** haugene som er funnet så langt: etterlat dem til motstanderen, så kan du være sikker på å vinne.
legend-table = Hver haug er delt opp i grupper på 4, 2 og 1, de største først. Under streken står antallet grupper av hver størrelse.
legend-found = ✓ markerer hauger som er **trygge** å etterlate, med antall grupper. Ser du et mønster?
legend-grid = Haug 1 telles mot høyre, og haug 2 oppover. Et trekk går til venstre, ned eller på skrå ned mot venstre, som dronningen i sjakk. Land på en ✓: de parene er **trygge** å etterlate, uansett rekkefølge.
legend-you-are-here = Du står på ?.
legend-smallest-takes = Øverste rad: mynter. Under: det minste antallet man kan ta derfra og vinne. Når du har trukket, ser du under tallet som er igjen. Står det mer enn det dobbelte av det du tok, vinner du.
legend-making-values = En tom haug har **verdien** 0. For alle andre størrelser skriver du opp verdiene til størrelsene som ett trekk kan etterlate. Haugens egen verdi er det minste tallet, fra 0 og opp, som ikke står på den listen.
legend-values = Øverste rad: størrelsen på en haug. Under: verdien dens.
legend-comparing-values = To hauger med samme verdi oppfører seg som to like hauger: den som skal trekke, taper.
wrong-takes-the-last = Da tar du den siste, og du taper.
wrong-loses-at-once = Hvis du etterlater { $left }, etterlater motstanderen { $then } og vinner.
wrong-is-punished = Hvis du etterlater { $left }, etterlater motstanderen { $then }, og da kan du ikke vinne.
wrong-allows-a-take = Hvis du tar { $count } og etterlater { $left }, kan motstanderen ta { $reply }, og det trekket vinner.
wrong-try-again = Prøv et annet svar.
wrong-a-move-wins = Ett av trekkene vinner faktisk. Let etter et som etterlater noe merket ✓.
wrong-a-take-wins = Ett av trekkene vinner faktisk. For hvert trekk ser du under tallet det etterlater.
wrong-equal-values-win = Ett av trekkene vinner faktisk. Kan du etterlate to hauger med samme verdi?
wrong-value = Ikke helt. Ett trekk kan etterlate: { $sizes }. Verdiene under dem er: { $values }. Tell fra 0: hvilket tall er det første som mangler?
idea-sticks = De trygge tallene er 0, 4, 8, 12 osv. Del antallet pinner på 4: **resten** ved divisjonen er antallet du skal ta. Uansett hva motstanderen tar etterpå, tar du så mange at det blir 4 til sammen. Går divisjonen opp når det er din tur, er det ingen trekk som vinner.
named-sticks = Etter hver tur etterlater du et tall i 4-gangen (et multiplum av 4). Noe som aldri endrer seg, kalles en **invariant**.
idea-marbles = De trygge tallene er 1, 3, 7, 15, 31, 63: hvert er det dobbelte av det forrige, pluss 1. Ta så mange at du kommer ned til det nærmeste. Fra et trygt tall er selv halvparten for lite til å nå ned til det neste, så ingen trekk vinner.
named-marbles = Hvert tall er 1 mindre enn en **toerpotens**: 2, 4, 8, 16. Du fant dem ved å **tenke baklengs** fra slutten.
idea-mirror = Gjør de to haugene like store. Herm så etter motstanderen: det motstanderen tar fra den ene haugen, tar du fra den andre. Du har alltid et trekk, så du får den siste steinen. Er haugene allerede like når det er din tur, er det ingen trekk som vinner.
named-mirror = Å holde begge sider like kalles **symmetri**.
idea-classic = Hauger er trygge når hvert antall er et partall: ethvert trekk ødelegger det, og du kan alltid rette det opp. Finn den største gruppen der antallet er et oddetall, og dekk til en haug som har den. Legg sammen gruppene uten partner i de andre haugene. Reduser den tildekte haugen til det tallet. Større hauger trenger også grupper på 8, 16 og så videre.
named-classic = Å skrive tall som åttere, firere, toere og enere er **totallssystemet** (binære tall). Å sjekke hvilke antall som er oddetall, kalles **XOR** eller **nim-summen**.
idea-reversed = Spill som før, og gjør hvert antall til partall. Men når turen din starter med bare én haug som er større enn 1, reduserer du den til 1 eller 0, slik at antallet enkeltsteiner blir et **oddetall**. Dere tar én stein hver etter tur, og motstanderen får den siste.
named-reversed = Et spill der det siste trekket taper, kalles et **misère**-spill.
idea-wythoff = De trygge parene er 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Hvert starter med det minste tallet som ikke er brukt ennå, og forskjellen (stor minus liten) øker med 1. For å nå et av dem reduserer du én haug til partneren til den andre. Eller ta fra begge, så forskjellen bevares, ned til paret med den forskjellen.
named-wythoff = Det største tallet er omtrent 1,618 ganger det minste: **det gylne snitt**.
idea-fibonacci = Ingen førstetrekk vinner fra 2, 3, 5, 8, 13, 21, 34: hvert tall er summen av de to foran. Del myntene opp i slike tall (og 1), de største først: 12 = 8 + 3 + 1. Ta den minste delen. Hvis regelen ikke lar deg ta så mange, er det ingen trekk som vinner.
named-fibonacci = Dette er **Fibonacci-tallene**. At alle tall kan deles opp slik, er **Zeckendorfs setning**.
idea-wild = Dette virker med alle regler. Start på 0, som er trygt å etterlate, og gå opp én størrelse om gangen. Hvis et trekk fører til en trygg størrelse, er størrelsen du står på, ikke trygg. Hvis ingen trekk gjør det, er den trygg. Etterlat så alltid en trygg størrelse. Papir hjelper!
named-wild = En trygg størrelse er en **tapsstilling** for den som skal trekke. De andre er **vinnerstillinger**.
idea-values = Regn ut verdien til hver størrelse, fra 0 og oppover: i et ekte spill skriver du denne tabellen selv. Etterlat så to hauger med samme verdi. Ethvert trekk gjør verdiene ulike, og du kan alltid få den største verdien ned til den andre. Er de allerede like når det er din tur, er det ingen trekk som vinner.
named-values = Hver haug virker som en klassisk haug som er like stor som verdien. Dette er **Sprague-Grundys setning**.

## Challenges

challenge-named = { $rival }, { $host } utfordrer deg.
challenge-open = { $host } utfordrer hvem som helst.
challenge-rematch = { $rival }, { $host } tilbyr deg omkamp.
challenge-race = Det er et kappløp: dere ser brettet i samme øyeblikk, og den som først trykker på et trekk, får første tur.
challenge-random-start = Det er tilfeldig hvem som starter.
challenge-starter = { $name } starter.
challenge-acceptor-starts = Den som godtar, starter.
challenge-piles = Spillet begynner med { $piles }.
challenge-call = { $name }, er du der? Brettet vises så snart begge er klare.
challenge-begun = { $name }, duellen din er i gang.
challenge-declined = Utfordringen fra { $name } ble avslått.
challenge-withdrawn = Utfordringen fra { $name } ble trukket tilbake.
challenge-lapsed = Ingen svarte på utfordringen fra { $name } i tide.
challenge-lapsed-unready = Utfordringen utløp fordi { $name } ikke trykket på «Klar».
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
sprint-unscored = Denne runden teller ikke på topplisten.
sprint-shared = Klarer du å slå { $name }?

## The arena

arena-title = Arena
arena-invitation = Trykk på «Spill» for et raskt spill mot en som er ledig. Kom og gå som du vil. Den som har vunnet flest spill til slutt, får førsteplassen.
arena-ends-at = Arenaen slutter kl. { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } spiller
   *[other] { $count } spillere
}
arena-waiting = Klar for et spill: { $names }
arena-lost-seat = Mistet du meldingen med spillet ditt? «Spill» henter den fram igjen.
no-results-yet = Ingen har et resultat ennå.
confirm-end-arena = Vil du avslutte arenaen for alle? Ingen flere spill starter, og de som pågår, teller.
confirm-drop-game = Du har et spill mot datamaskinen her. Vil du avbryte det uten resultat og bli med i arenaen?
arena-closing = Ingen flere spill starter. De som pågår, teller.
arena-over = Arenaen er over.
arena-running-here = Det pågår allerede en arena i denne kanalen.
arena-winner = { $name } vinner arenaen!
arena-winners = { $others } og { $last } vinner arenaen!
arena-many-winners = { $count ->
    [one] { $count } spiller vinner arenaen!
   *[other] { $count } spillere vinner arenaen sammen!
}
well-played = Godt spilt, { $names }!
seat-waiting = **Venter** på en motstander, helst en ny. Bli her: brettet vises i denne meldingen.
seat-ready = **En motstander er ledig.** Trykk på «Klar» hvis du fortsatt er der. Ellers forlater du køen.
seats-lost = Arenaen kaller! Trykk på «Spill» for å se spillet.
seat-resting = Du venter ikke på et spill. Trykk på «Neste spill» når du vil spille.
seat-rank = Din plassering: nr. { $rank }

## Quizzes

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Finn vinnertrekket i { $count } Nim-spill, det samme for alle. Du har ett forsøk, når det passer deg. Er Nim nytt for deg? Bruk `/nim learn` først.
   *[other] Finn vinnertrekket i { $count } Nim-spill, de samme for alle. Du har ett forsøk, når det passer deg. Er Nim nytt for deg? Bruk `/nim learn` først.
}
quiz-closes-at = Åpen til: { $date }
quiz-closed = Denne quizen er stengt.
quiz-seen-by-all = Alle her kan se resultatene.
quiz-seen-by-setter = Bare { $name } ser alles resultater. Du ser bare ditt eget.
quiz-seen-by-nobody = Du ser bare ditt eget resultat, og ingen andre ser det.
quiz-setter-note = { $name } har laget denne quizen. For å få en plassering selv må { $name } spille først og så trykke på «Resultater».
quiz-question = Spørsmål { $number } av { $count }
quiz-how-it-counts = Riktige svar teller mest, deretter fart. Klokken for et spørsmål stopper på 60 sekunder.
quiz-mark = { $right } rett · { $seconds } s
quiz-unfinished = ikke fullført
quiz-score = { $right } av { $count } rett · { $seconds } s
quiz-more-misses = Andre gale svar, som det ikke er plass til her: { $count }.
quiz-unranked = Du har lest rapporten, som røper svar, så ditt eget forsøk får ingen plassering.
quiz-results-hidden = I denne quizen kan du bare se ditt eget resultat.
quiz-winner = { $name } vinner quizen!
quiz-winners = { $others } og { $last } vinner quizen!
quiz-many-winners = { $count ->
    [one] { $count } spiller vinner quizen!
   *[other] { $count } spillere vinner quizen sammen!
}
confirm-close-quiz = Vil du stenge quizen nå? Da kan ingen svare lenger.
report-legend = For hvert spørsmål: hvor mange som svarte rett, og ❌ det vanligste gale svaret, med hvor mange som ga det.
report-right = { $percent } % rett
report-no-file = Jeg kan ikke legge ved filen med alles svar, fordi jeg mangler tillatelsen Legg ved filer her.

## Schedules

schedule-set = Dette åpner her av seg selv og teller i ligaen.
schedule-replaced = Dette erstatter tidsplanen som var her på det tidspunktet, og beholder ingen av de gamle innstillingene.
counts-for-the-league = Dette teller i serverens månedlige liga.
next-event = Neste gang: { $date }
schedule-cannot-ping = Jeg kan ikke pinge den rollen. Velg en der innstillingene tillater alle å @nevne den.
schedule-how-to-remove = Bruk `/nim-admin schedule` uten alternativer for å se eller fjerne tidsplaner.
no-schedules = Denne serveren har ingen tidsplan. Lag en slik: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = på pause
schedule-why-paused = En tidsplan settes på pause når Discord avviser meldingen tre ganger på rad. Sjekk at kanalen fortsatt finnes, og at jeg kan skrive der, og sett så opp tidsplanen på nytt.
league-unscheduled = Ingenting er planlagt. En moderator kan planlegge noe med `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Toppliste
leaderboard-page = side { $number } av { $last }
leaderboard-own = Din plassering:
leaderboard-empty = Ingen står på listen ennå. Bli den første, med { $command }.
leaderboard-solo-note = De fire beste seirene dine i hver spilltype gir poeng. Et ikon markerer hver type der en spiller har slått den smarte datamaskinen uten hint.
leaderboard-duels-note = Et ? markerer en spiller som har møtt færre enn tre motstandere. Spillere faller ut av listen etter 60 dager uten en rangert duell.
leaderboard-sprint-note = Hver spillers beste sprint denne måneden. Listen starter på nytt hver måned.
leaderboard-league-note = Planlagte arenaer og quizer teller for alle som fullfører et spill eller alle spørsmålene. De tre beste får 10, 7 og 5 poeng, og de andre 3. Med færre enn tre spillere får hver 3. Listen starter på nytt hver måned.
leaderboard-last-month-and-more = Forrige måned: { $names } og andre ({ $more })
leaderboard-last-month = Forrige måned: { $names }
points = { $count ->
    [one] { $count } poeng
   *[other] { $count } poeng
}
won-and-lost = { $won } vunnet, { $lost } tapt
stats-none = ingen spill som teller ennå
stats-streak = På rad: { $streak }, rekord { $best }
stats-form = Siste spill, nyeste til slutt:
stats-sprint = rekord { $best }, denne måneden { $month }
stats-arenas = Arenaer vunnet: { $count }
stats-lessons = { $count ->
    [one] { $passed } av { $count } leksjon klart
   *[other] { $passed } av { $count } leksjoner klart
}
stats-provisional = Et ? etter en rating betyr at spilleren har møtt færre enn tre motstandere.
help-what-nim-is = **Nim** er et spill for to. Dere bytter på å ta ting fra en haug, og den siste tingen avgjør hvem som vinner.
help-where-to-begin = Det finnes et triks for å vinne hver gang. Trykk på **Lær** for å finne det selv, eller sett i gang med **Spill**.

## Help

help-solo = **Poeng mot datamaskinen.** En seier gir 1 mot den dumme, 3 mot den middels gode og 5 mot den smarte. De fire beste seirene dine i hver spilltype teller. Et slikt spill kalles rangert, og du kan alltid vinne det.
help-duels = **Dueller** er kappløp mellom to personer om å finne vinnertrekket. Ratingen din starter på 1500 og stiger når du vinner. Bare fem dueller per dag mot samme person teller.
help-practice = **Trening** endrer ingen poengsum. Et spill med dine egne hauger eller regler er trening.
help-time = **Tid** per tur. Duell: { $duel }. Lyn: { $blitz }. Mot datamaskinen: { $solo }. Går tiden ut, taper du.
help-data = **Personvern.** Jeg lagrer ID-en din, visningsnavnet ditt, poengsummene og leksjonene dine. Avsluttede spill og quizer lagres så lenge: { $period }.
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

confirm-forget = Med dette gir du opp spillene dine og sletter navnet ditt, poengsummene, leksjonene og quizsvarene dine på alle servere. Du mister også rapportene for quizer du har laget. Én ting beholdes: hvis en moderator har skjult deg fra topplistene på en server, beholder jeg ID-en din for å huske det.
forgotten = Dataene dine er slettet. Spiller du igjen, starter du på nytt.
confirm-reset = Dette sletter alle spilleres poeng, rating, sprinter og resultater på denne serveren.
reset-done = Serverens topplister er tomme.
voided = { $count ->
    [0] { $name } har ingen spill i gang på denne serveren.
   *[other] Spill med { $name } som ble avsluttet uten resultat: { $count }.
}
voided-sprint = Spillerens sprint ble stoppet og beholder poengsummen så langt. `/nim-admin exclude` skjuler spillerens poengsummer.
excluded = { $name } er skjult fra serverens topplister, og spillerens spill her er trening. `/nim-admin include` angrer dette.
included = { $name } er ikke utestengt nå: resultatene vises på serverens topplister, og nye spill teller.
language-question = Velg språk for offentlige meldinger her. Det som bare én person ser, er alltid på personens eget språk.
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
needs-role = { $option } må være en rolle.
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
not-offered = Det er ikke et av svarene på dette spørsmålet. Bruk en av knappene der.
in-a-duel = Du er i en duell i denne kanalen. Fullfør den, og bli så med i arenaen.
hidden-stats = En moderator har skjult resultatene til den spilleren.
still-running = Det spillet er ikke over ennå. Fullfør det først.
already-over = Det spillet er allerede over. `/nim review` viser hvordan det endte.
no-hints = Rangerte dueller, dagens nøtt og arenaen har ingen hint. «Analyse» forklarer spillet når det er over.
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
own-challenge = Du kan ikke godta din egen utfordring. Vent på en motstander, eller trekk den tilbake med den grå knappen.
not-your-challenge = Den utfordringen er ikke til deg. Lag din egen med `/nim challenge`.
not-yours-to-withdraw = Bare utfordreren kan trekke den tilbake. Trykk på den grønne knappen for å spille.
already-accepted = Den utfordringen er allerede godtatt. Lag din egen med `/nim challenge`.
opponent-busy = { $name } er i et annet spill i denne kanalen. Prøv igjen når det er over.
rematch-offered = { $name } har allerede tilbudt deg omkamp. Trykk på den grønne knappen i det tilbudet.
opponent-gone = Motstanderen din har slettet dataene sine. Finn en ny med `/nim challenge`.
nobody-else-here = Det er bare du og jeg her. Finn andre spillere på en server, eller spill mot meg med `/nim start`.
nobody-else-would-see = Ingen andre ville sett det, fordi du mangler tillatelsen Bruk eksterne apper her. Be en moderator om den, eller om å legge meg til på serveren.
arena-full = Denne arenaen er full. Bli med i den neste, eller åpne en i en annen kanal med `/nim arena`.
arena-too-late = Denne arenaen går mot slutten, så ingen flere spill starter.
arena-excluded = En moderator har utestengt deg fra serverens topplister, så du kan ikke bli med i en arena her.
not-your-arena = Bare en moderator kan avslutte denne arenaen. Den som åpnet den, kan også det, men bare til det første spillet er ferdig.
too-few-questions = Med de valgene finner jeg for få ulike spørsmål: { $count }. Be om færre i `questions`, eller tillat større hauger eller flere trekk.
too-many-quizzes = Du har allerede så mange åpne quizer som én person kan ha: { $most }. Åpne resultatene for en quiz for å stenge den.
quiz-full = Denne quizen er full. Høyeste antall spillere er { $most }.
not-your-quiz = Bare den som har laget quizen, kan stenge den.
incomplete-schedule = En tidsplan trenger `event`, `day` og `time`, slik: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Jeg er ikke sikker på hvilket klokkeslett du mener i `time`. Skriv det som `20:00` eller `8:30pm`.
unreadable-zone = Jeg er ikke sikker på hvilken tidssone du mener i `zone`. Oppgi det offisielle navnet, f.eks. `Asia/Kolkata`, eller byen i det navnet, f.eks. `Berlin`, eller en tidsforskjell, f.eks. `UTC+2`. Forkortelser som `EST` kan bety flere ting.
no-zone = Oppgi tidssonen din med `zone`, f.eks. `zone:Berlin`, `zone:America/New_York` eller `zone:UTC+2`.
minutes-of-a-quiz = `minutes` er bare for en arena. En planlagt quiz er åpen til den neste starter.
cannot-post = En tidsplan krever at jeg kan skrive her på egen hånd. Legg meg til på serveren, og gi meg tillatelsene Vis kanal og Send meldinger her (i en tråd: Send meldinger i tråder).
too-many-schedules = Denne serveren har allerede så mange tidsplaner som den kan ha: { $most }. Bruk `/nim-admin schedule` uten alternativer for å fjerne en.
servers-only = Det virker bare på en server. Her viser `/nim stats` resultatene dine.
own-stats-only = I en DM kan du bare se dine egne resultater. Bruk `/nim stats` uten en spiller.
not-a-moderator = Det krever tillatelsen Administrer server. Spør en moderator.

## The terminal

word-yes = ja
word-no = nei
word-help = hjelp
word-quit = slutt
word-both = begge
terminal-player = Spiller
terminal-welcome = Er Nim nytt for deg? Skriv `learn` for korte leksjoner som viser deg hvordan du vinner.
terminal-ask-rules = Kan du reglene? (ja eller nei)
terminal-yes-or-no = Svar ja eller nei.
terminal-ask-first-name = Navn på spiller 1?
terminal-ask-second-name = Navn på spiller 2?
terminal-name-taken = Det navnet er opptatt. Velg et annet.
terminal-resuming = Fortsetter det uferdige spillet ditt.
terminal-resigned = Det uferdige spillet ditt er gitt opp.
terminal-dropped = Det uferdige spillet ditt er avbrutt uten resultat, siden du aldri trakk.
terminal-help = I terminalen kan du sløyfe `/nim`. Prøv `learn`, `daily`, `sprint`, `stats` eller `start variant:wild`.
terminal-not-understood = Det forsto jeg ikke.
terminal-needs-two = Kjør `nimbot play --two-players` for en duell i terminalen.
terminal-needs-discord = Det krever Discord. Her kan du prøve `learn` eller `sprint`.
terminal-prompt = Skriv en av disse: { $list }.
terminal-prompt-count = Skriv hvor mange du tar, eller en av disse: { $list }.
terminal-prompt-pile = Skriv antall og haug (`1 2` tar 1 fra haug 2), eller en av disse: { $list }.
terminal-prompt-both = Skriv antall og haug (`1 2` tar 1 fra haug 2, og «1 { $both }» tar 1 fra begge), eller en av disse: { $list }.
