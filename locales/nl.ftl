### Dutch. Written by a model, and not checked by a native speaker.
###
### Glossary.
###   take = pakken
###   pile = stapel
###   marble, stick, stone, coin = knikker, stokje, steen, munt
###   smart, average, stupid = slim, gemiddeld, dom
###   ranked = om punten
###   practice = oefenspel
###   duel = duel
###   challenge = uitdaging
###   race = race
###   sprint = sprint
###   drill = training
###   daily = dagpuzzel
###   arena = arena
###   seat = stoel
###   board = bord
###   leaderboard = ranglijst
###   safe = veilig

## Descriptions

about-nim = Speel Nim
about-nim-admin = Modereer Nim op deze server
about-start = Speel tegen de computer
about-draw = Doe je zet: pak iets van een stapel
about-challenge = Speel tegen een mens
about-daily = Probeer de dagpuzzel
about-sprint = Vind winnende zetten tegen de klok
about-arena = Open een toernooi voor iedereen
about-board = Toon je spel opnieuw
about-resign = Geef je spel op
about-hint = Vraag een hint (het spel levert dan geen punten op)
about-review = Bekijk wat je laatste spel besliste
about-rules = Lees de regels
about-leaderboard = Bekijk de beste spelers van deze server
about-stats = Bekijk de resultaten van een speler
about-help = Bekijk de opdrachten en de puntentelling
about-forget = Wis al je gegevens
about-void = Beëindig de spellen van een speler zonder uitslag
about-exclude = Verberg een speler op de ranglijsten en maak van diens spellen oefenspellen
about-include = Laat een uitgesloten speler weer toe
about-reset = Maak de ranglijsten van deze server leeg
about-language = Kies de taal van openbare berichten
option-variant = Welk spel (standaard: Knikkers)
option-level = Hoe goed de computer speelt (standaard: willekeurig dom of slim)
option-first = Wie begint (standaard: willekeurig)
option-duel-first = Wie begint (maakt van het duel een oefenspel)
option-piles = Je eigen stapels, zoals 21 of 3 4 5 (oefenspel)
option-max-take = Hoeveel je per zet hoogstens pakt, bij Stokjes of Klassiek (oefenspel)
option-takes = De enige aantallen die je mag pakken, zoals 1 4 5 (oefenspel)
option-last = Of je wint of verliest als je de laatste pakt (oefenspel)
option-practice = Speel zonder dat er een score verandert
option-private = Alleen jij ziet het spel
option-opponent = Tegen wie (standaard: iedereen mag accepteren)
option-blitz = Speel met korte beurten
option-n = Hoeveel je pakt
option-pile = Welke stapel, als er meerdere zijn
option-rules-of = Welk spel (standaard: het spel dat je speelt)
option-drill = Train op één spel, zonder score
option-minutes = Hoeveel minuten het duurt (standaard: 15)
option-board = Welke ranglijst (standaard: Solo)
option-page = Welke pagina
option-stats-of = Resultaten van wie (standaard: van jou)
option-member = Welke speler

## Names

variant-name = { $variant ->
    [marbles] Knikkers
    [sticks] Stokjes
    [classic] Klassiek
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Wild
}
level-name = { $level ->
    [stupid] dom
    [average] gemiddeld
   *[smart] slim
}
variant-mixed = Gemengd
choice-me = ik
choice-them = mijn tegenstander
choice-wins = wint
choice-loses = verliest
choice-both = beide stapels
someone = Iemand
computer = computer

## Buttons

button-take = { $from ->
    [only] Pak { $count }
    [both] Pak { $count } van beide
   *[other] Pak { $count } van stapel { $from }
}
menu-takes = { $from ->
    [only] Pak { $least } t/m { $most }
    [both] Pak { $least } t/m { $most } van beide
   *[other] Pak { $least } t/m { $most } van stapel { $from }
}
button-hint = Hint
button-hint-costs-points = Hint (geen punten)
button-show-move = Toon de zet
button-rules = Regels
button-resign = Opgeven
button-confirm = Bevestigen
button-rematch = Revanche
button-review = Analyse
button-how-to-win = Zo win je
button-try-again = Nieuwe poging
button-next = Volgende
button-previous = Vorige
button-share = Delen
button-play = Spelen
button-daily = Dagpuzzel
button-yesterday = Die van gisteren afmaken
button-again = Nog eens
button-accept = Accepteren
button-decline = Weigeren
button-ready = Klaar
button-next-game = Volgend spel
button-leave = Verlaten
button-refresh = Vernieuwen
button-end = Beëindigen
button-automatic = Automatisch

## The board

sides-solo = { $level ->
    [stupid] { $host } tegen de computer, niveau dom
    [average] { $host } tegen de computer, niveau gemiddeld
   *[smart] { $host } tegen de computer, niveau slim
}
sides-duel = { $host } tegen { $rival }
stakes-ranked = om punten
stakes-practice = oefenspel
blitz = blitz
daily-title = Dagpuzzel { $date }

rule-marbles = Pak 1 tot en met de helft van de stapel.
rule-up-to = { $most ->
    [1] Pak er 1.
   *[other] Pak er 1 t/m { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Pak er 1 van één stapel.
   *[other] Pak er 1 t/m { $most } van één stapel.
}
rule-any = Pak zoveel je wilt.
rule-any-from-one-pile = Pak zoveel je wilt van één stapel.
rule-wythoff = Pak zoveel je wilt van één stapel, of evenveel van beide.
rule-fibonacci = Pak hoogstens het dubbele van wat er net is gepakt; bij de eerste zet niet alles.
rule-wild = Pak er { $others } of { $last } van één stapel.
rule-wild-one-take = Pak er precies { $count } van één stapel.
rule-wild-undealt = Pak van één stapel, maar alleen bepaalde aantallen, die elk spel nieuw zijn.
ending-marbles = Wie met de laatste knikker blijft zitten, verliest.
ending-wins = { $piece ->
    [stick] Wie het laatste stokje pakt, wint.
    [coin] Wie de laatste munt pakt, wint.
   *[stone] Wie de laatste steen pakt, wint.
}
ending-loses = { $piece ->
    [stick] Wie het laatste stokje pakt, verliest.
   *[stone] Wie de laatste steen pakt, verliest.
}
ending-wild = Wie geen zet kan doen, verliest.

player-took = { $from ->
    [only] { $name } pakte er { $count } en liet { $left } over.
    [both] { $name } pakte er { $count } van beide en liet { $left } over.
   *[other] { $name } pakte er { $count } van stapel { $from } en liet { $left } over.
}
computer-took = { $from ->
    [only] De computer pakte er { $count } en liet { $left } over.
    [both] De computer pakte er { $count } van beide en liet { $left } over.
   *[other] De computer pakte er { $count } van stapel { $from } en liet { $left } over.
}
last-take-was = Laatst gepakt: { $count }.
marbles-left = { $count ->
    [one] Nog **{ $count }** knikker
   *[other] Nog **{ $count }** knikkers
}
sticks-left = { $count ->
    [one] Nog **{ $count }** stokje
   *[other] Nog **{ $count }** stokjes
}
stones-left = { $count ->
    [one] Nog **{ $count }** steen
   *[other] Nog **{ $count }** stenen
}
coins-left = { $count ->
    [one] Nog **{ $count }** munt
   *[other] Nog **{ $count }** munten
}
pile-size = Stapel { $number }: **{ $count }**

turn = **{ $name } is aan zet**.
turn-up-to = { $most ->
    [1] **{ $name } is aan zet**: pak er 1.
   *[other] **{ $name } is aan zet**: pak er 1 t/m { $most }.
}
turn-race = **Wie het eerst zet**, opent het spel: jullie kunnen nu allebei tikken. Vind de winnende zet, want een foute geeft de winst weg.
time-runs-out = De tijd verloopt { $time }.
reminder = { $name }, jij bent aan zet. De tijd verloopt { $time }.
larger-takes = Gebruik `/nim draw` om meer te pakken.
outdated-tap = { $name }, je tikte op een verouderd bord, dus er is geen zet gedaan.
note-pair-limit = Oefenspel, want elk tweetal heeft een daglimiet voor duels om punten: { $limit }.
note-unwinnable = Oefenspel, want de computer stond vanaf het begin gewonnen.
note-hinted = Je hebt een hint gebruikt, dus winnen levert niets op en beëindigt je reeks.
note-daily = De beginstelling is zeker te winnen, en je hebt één poging.

player-wins = { $name } wint!
computer-wins = De computer wint!
cause-resigned = { $name } heeft opgegeven.
cause-out-of-time = { $name } had geen tijd meer.
no-result-voided = Een moderator heeft dit spel beëindigd. Er is geen uitslag.
no-result-out-of-time = De tijd was om voordat iemand een zet deed, dus er is geen uitslag.
no-result-dropped = Gestopt zonder uitslag, omdat { $name } geen enkele zet deed.
review-invitation = Analyse laat zien wat dit spel besliste en hoe je het volgende wint.

points-added = { $added ->
    [one] **+{ $added } punt**, dat maakt { $total } van de { $most }.
   *[other] **+{ $added } punten**, dat maakt { $total } van de { $most }.
}
points-total = Je punten: { $total } van de { $most }.
points-none-after-hint = Geen punten na een hint.
points-none-new = Geen nieuwe punten: per variant tellen alleen je vier beste overwinningen.
points-full = Je hebt alle solopunten die er zijn! Kijk nu in de sprint hoe snel je bent.

confirm-resign = Dit spel opgeven? Dan verlies je het.
confirm-resign-unbegun = Dit spel opgeven? Je hebt nog geen zet gedaan, dus het krijgt geen uitslag.
confirm-resign-daily = De dagpuzzel opgeven? Dit is je enige poging, en je reeks stopt dan.
confirm-or-ignore = Dit kan niet ongedaan worden gemaakt. Negeer dit bericht om alles te laten zoals het is.
resigned = Je hebt opgegeven.

## The daily

daily-solved = { $streak ->
    [one] Opgelost! Je reeks staat op { $streak } dag.
   *[other] Opgelost! Je reeks staat op { $streak } dagen.
}
daily-shared-solved = { $streak ->
    [one] { $name } heeft hem opgelost: een reeks van { $streak } dag.
   *[other] { $name } heeft hem opgelost: een reeks van { $streak } dagen.
}
daily-shared-missed = { $name } heeft deze niet opgelost. Lukt het jou?

## Rules

rules-turns = Twee spelers zetten om de beurt, en niemand mag passen.
rules-marbles = De helft wordt naar beneden afgerond: van 15 mag je er 1 t/m 7 pakken. Het spel stopt als er nog één knikker over is.
rules-wythoff = Bij 8 en 10 kun je er 5 van de tweede stapel pakken, zodat 8 en 5 overblijven, of 3 van beide, zodat 5 en 7 overblijven.
rules-fibonacci = Pakt je tegenstander er 3, dan mag jij er 1 t/m 6 pakken. Pak jij er dan 5, dan mag de ander er 1 t/m 10 pakken.
rules-capped = Je kunt nooit meer pakken dan er nog op de stapel ligt.
rules-uncapped = Een zet mag een stapel leegmaken.
rules-wild = Waren de aantallen 2 en 5, dan mocht je er precies 2 of precies 5 pakken, en was bij een stapel van 1 geen zet mogelijk.
rules-play-it = Speel het met { $command }.
rules-others = De andere varianten: { $list }.
rules-how-to-move = Doe je zet op het bord, of met een opdracht zoals { $command }.
rules-deadline = Deze beurt eindigt { $time }. Is je tijd om, dan verlies je het spel.

## Hints

nudge-marbles = Redeneer terug. Wie met de laatste knikker blijft zitten, verliest. Vanaf welke stapels kan je tegenstander alleen die ene voor jou overlaten? De eerstvolgende grotere stapel kun je veilig achterlaten. Stel nu dezelfde vraag over die stapel, en klim zo verder.
nudge-sticks = Wat je tegenstander ook pakt, je kunt zo antwoorden dat jullie samen altijd op hetzelfde totaal uitkomen. Wat is dat totaal? Tel vanaf het einde terug in stappen van die grootte.
nudge-one-pile = Eén stapel en geen limiet: hoe snel kun je het spel beslissen?
nudge-classic = Twee gelijke stapels zijn een val: wie zet, wordt nagedaan. Dezelfde val schuilt in ongelijke stapels. Splits elke stapel in groepjes van 1, 2, 4, 8 enzovoort, het grootste eerst, en maak paren van gelijke groepjes. Welke blijven over?
nudge-remainders = Met een limiet per zet deel je eerst elke stapel door { $cycle } en kijk je alleen naar de resten.
nudge-reversed = Hier verlies je als je de laatste pakt, dus je moet op een ander einde aansturen.
nudge-wythoff = Bij sommige paren stapels verliest wie aan zet is. Zoek het kleinste van die paren door te proberen. Kunnen twee van zulke paren een getal gemeen hebben, of hetzelfde verschil tussen hun stapels?
nudge-fibonacci = Splits de stapel in delen van 1, 2, 3, 5, 8, 13, 21 enzovoort, steeds het grootste dat past. Welk deel kun je pakken, zodat je tegenstander het volgende deel niet helemaal kan pakken?
nudge-wild = Probeer één stapel van 0, dan 1, dan 2, enzovoort. Bij welke groottes verliest wie aan zet is? Dat zijn de groottes van waaruit geen zet naar nog zo'n grootte leidt. Zoek bij meerdere stapels naar groottes die zich hetzelfde gedragen: twee daarvan heffen elkaar op.

hint-take = { $from ->
    [only] **Pak er { $count }** en laat { $left } over.
    [both] **Pak er { $count } van beide** en laat { $left } over.
   *[other] **Pak er { $count } van stapel { $from }** en laat { $left } over.
}
hint-wins-now = Dat beslist het spel in jouw voordeel.
hint-none = **Tegen perfect spel wint geen enkele zet.** Rek het spel en hoop op een foutje.
hint-idea = Het idee
hint-here = In deze stelling

strategy-marbles = De veilige stapels om achter te laten zijn { $list }: elk is het dubbele van de vorige, plus één. Vanaf een veilige stapel bereik je de vorige niet, zelfs niet als je de helft pakt. Je tegenstander moet dus een onveilige stapel achterlaten, jij maakt hem weer veilig, en uiteindelijk zit de ander met de laatste knikker.
strategy-sticks = Laat altijd een veelvoud van { $cycle } over: { $list } enzovoort. Wat je tegenstander ook pakt, pak er zoveel dat het samen { $cycle } is, tot jij de laatste pakt.
strategy-sticks-reversed = Laat altijd één meer dan een veelvoud van { $cycle } over: { $list } enzovoort. Wat je tegenstander ook pakt, pak er zoveel dat het samen { $cycle } is, tot de ander met de laatste zit.
strategy-one-pile = Eén stapel en geen limiet: pak alles.
strategy-one-pile-reversed = Eén stapel en geen limiet: pak alles op één na.
strategy-remainders = Deel eerst elke stapel door { $cycle } en gebruik de rest in plaats van de grootte. Volle sets van { $cycle } doen er niet toe: wat je tegenstander ook uit een set pakt, jij kunt die set opmaken.
strategy-classic = Splits elke stapel in groepjes van 1, 2, 4, 8 enzovoort, steeds het grootste dat past: 7 is 4 + 2 + 1. Maak paren van gelijke groepjes, twee aan twee; bij drie gelijke blijft er één over. Een stelling is veilig om achter te laten als er geen groepje overblijft. Elke zet verstoort dat, en jij kunt het altijd herstellen, tot de tafel leeg is.
strategy-classic-move = Zo vind je de zet: kies een stapel met het grootste overgebleven groepje en leg die apart. Maak paren van de groepjes van de andere stapels en tel op wat overblijft. Op die som moet de apart gelegde stapel uitkomen.
strategy-classic-reversed = Omdat je verliest als je de laatste pakt, is er één uitzondering: zou die zet niets boven de 1 overlaten, laat dan in plaats daarvan een oneven aantal enen over.
strategy-wythoff = Bouw de veilige paren zelf op, vanaf 0-0. Elk nieuw paar begint met het kleinste nog ongebruikte getal, en het verschil is één groter dan bij het vorige: { $list } enzovoort. Geen twee paren hebben een getal of verschil gemeen, dus geen zet leidt van het ene naar het andere. Vanuit elke andere stelling kun je er een bereiken: verklein één stapel tot die met de andere een veilig paar vormt, of pak van beide om bij het veilige paar met hetzelfde verschil te komen.
strategy-wythoff-reversed = Omdat je verliest als je de laatste pakt, zijn 0-1 en 2-2 veilig in plaats van 0-0 en 1-2.
strategy-wythoff-far = Bij een groot verschil is de kleinste stapel van het veilige paar het verschil maal 1,618, naar beneden afgerond.
strategy-fibonacci = Splits de stapel in Fibonacci-getallen ({ $list }), steeds het grootste dat past, en pak het kleinste deel. Het volgende deel is meer dan twee keer zo groot, dus je tegenstander kan het niet helemaal pakken. Splits wat overblijft opnieuw: het kleinste deel is nooit meer dan het dubbele van wat de ander pakte. Zo maak alleen jij ooit een deel op, en pak jij de laatste munt.
strategy-wild-example = Vanaf { $size } kan een zet bijvoorbeeld een van deze groottes overlaten: { $sizes }. Hun waarden zijn { $values }, en het kleinste getal dat daar ontbreekt is { $value }.
strategy-wild-two = Laat altijd twee stapels met gelijke waarde over. Je tegenstander moet de waarden ongelijk maken, jij maakt ze weer gelijk, en zo komt de ander zonder zetten te zitten.
strategy-wild-several = Gebruik nu van elke stapel de waarde in plaats van de grootte.

why-none = Wie hier aan zet is, verliest: zo'n stelling wil je voor je tegenstander achterlaten.
why-marbles = De dichtstbijzijnde veilige stapel onder { $pile } is { $safe }, en { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, een veelvoud van { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, één meer dan een veelvoud van { $cycle }.
why-remainders = Resten: { $piles }.
why-remainders-after = Resten na deze zet: { $piles }.
why-values = Waarden: { $piles }.
why-values-after = Waarden na deze zet: { $piles }.
why-classic = Leg stapel { $pile } apart. Bij de andere stapels blijven deze groepjes over: { $groups }.
why-classic-all-paired = Leg stapel { $pile } apart. Bij de andere stapels blijft geen groepje over.
why-classic-aim = { $counted ->
    [size] Stapel { $pile } moet dus van { $now } naar { $target }.
    [remainder] Bij stapel { $pile } moet de rest na deling dus van { $now } naar { $target }.
   *[value] Stapel { $pile } moet dus van waarde { $now } naar een grootte met waarde { $target }.
}
why-classic-ending = { $counted ->
    [size] Dit is de uitzondering. Met geen enkele stapel boven de 1 en een oneven aantal enen krijgt wie aan zet is uiteindelijk de laatste.
   *[remainder] Dit is de uitzondering. Met geen enkele rest boven de 1 en een oneven aantal enen krijgt wie aan zet is uiteindelijk de laatste.
}
why-wythoff-both = Het verschil tussen de stapels is { $gap }, en dat blijft zo als je van beide pakt. Het veilige paar met dat verschil is { $pair }.
why-wythoff-one = { $kept } en { $target } vormen een veilig paar, dus verklein stapel { $pile } tot { $target }.
why-fibonacci = { $sum }, dus het kleinste deel is { $part }. Je tegenstander mag er dan hoogstens { $most } pakken, te weinig voor het volgende deel, { $next }.

## Review

review-opening = Het spel begon met { $piles }.
review-legend = ❌ markeert een zet die een zekere winst weggaf.
review-thrown-away = **Zet { $number } was beslissend**: die gaf een zekere winst weg.
review-stopped-ahead = **De verliezer had nog kunnen winnen** toen het spel stopte.
review-never-winnable = **De winnaar maakte geen enkele fout** en stond vanaf de eigen eerste zet gewonnen.
review-no-result = Het spel eindigde zonder uitslag.
would-have-won = { $from ->
    [only] Bij { $piles } was de winnende zet: { $count } pakken en { $left } overlaten.
    [both] Bij { $piles } was de winnende zet: { $count } van beide pakken en { $left } overlaten.
   *[other] Bij { $piles } was de winnende zet: { $count } van stapel { $from } pakken en { $left } overlaten.
}

## Challenges

challenge-named = { $rival }, { $host } daagt je uit.
challenge-open = { $host } daagt iedereen uit.
challenge-rematch = { $rival }, { $host } biedt je een revanche aan.
challenge-race = Het is een race: jullie zien het bord tegelijk, en wie het eerst zet, begint.
challenge-random-start = Het lot bepaalt wie begint.
challenge-starter = { $name } begint.
challenge-acceptor-starts = Wie accepteert, begint.
challenge-piles = Het spel begint met { $piles }.
challenge-call = { $name }, ben je er? Het bord verschijnt zodra jullie allebei klaar zijn.
challenge-begun = { $name }, je duel is begonnen.
challenge-declined = De uitdaging van { $name } is geweigerd.
challenge-withdrawn = De uitdaging van { $name } is ingetrokken.
challenge-lapsed = De uitdaging van { $name } is onbeantwoord verlopen.
challenge-cancelled = De uitdaging van { $name } is geannuleerd.
challenge-gone = Deze uitdaging is verlopen of ingetrokken. Maak een nieuwe met `/nim challenge`.
continued-below = Dit gaat verder in een nieuwer bericht.

## The sprint

sprint-drill = Training
sprint-solved = { $count } opgelost
sprint-lives = { $count ->
    [one] { $count } leven
   *[other] { $count } levens
}
sprint-task = **Vind de winnende zet.** Een foute kost een leven.
seconds-left = Seconden over: { $seconds }.
sprint-out-of-lives = Je levens zijn op.
sprint-over = De sprint is voorbij.
sprint-out-of-time = De tijd is om.
sprint-best = Je beste score van deze maand!
sprint-unscored = Deze ronde telt niet mee.
sprint-shared = Kun jij { $name } verslaan?

## The arena

arena-title = Arena
arena-invitation = Tik op Spelen voor een race om punten met korte beurten, tegen wie er vrij is. Kom en ga wanneer je wilt: wie het vaakst wint, staat bovenaan.
arena-closing = Er starten geen spellen meer. Lopende spellen tellen nog mee.
arena-over = De arena is voorbij.
arena-running-here = Er loopt al een arena in dit kanaal.
arena-winner = { $name } wint de arena!
arena-winners = { $others } en { $last } winnen de arena!
well-played = Goed gespeeld, { $names }!
seat-waiting = **Wachten** op een tegenstander, het liefst een nieuwe. Blijf hier: het bord verschijnt in dit bericht.
seat-resting = Je staat niet in de wachtrij, en dat kost je niets. Tik op Volgend spel als je wilt spelen.
seat-rank = Jouw plaats: #{ $rank }

## Leaderboards and stats

leaderboard-title = Ranglijst
leaderboard-page = pagina { $number } van { $last }
leaderboard-own = Jouw plaats:
leaderboard-empty = Er staat nog niemand op. Wees de eerste, met { $command }.
leaderboard-solo-note = Per variant tellen je vier beste overwinningen. Een pictogram markeert elke variant waarin een speler niveau slim zonder hint heeft verslagen.
leaderboard-duels-note = Een ? markeert een speler die minder dan drie tegenstanders heeft gehad. Spelers verdwijnen van deze lijst na 60 dagen zonder duel om punten.
leaderboard-sprint-note = De beste sprint van elke speler in deze maand. De lijst begint elke maand opnieuw.
leaderboard-last-month = Vorige maand: { $names }
points = { $count ->
    [one] { $count } punt
   *[other] { $count } punten
}
won-and-lost = { $won } gewonnen, { $lost } verloren
stats-none = nog niet om punten gespeeld
stats-streak = Reeks { $streak }, record { $best }
stats-form = Recent, nieuwste achteraan:
stats-sprint = record { $best }, deze maand { $month }
stats-arenas = Gewonnen arena's: { $count }

## Help

help-solo = **Solopunten.** Per variant tellen je vier beste overwinningen: 1 punt tegen dom, 3 tegen gemiddeld, 5 tegen slim. Elk spel om punten is te winnen.
help-duels = **Duels** zijn races naar de winnende zet, met een rating die op 1500 begint. Alleen je eerste vijf duels per dag met dezelfde persoon gaan om punten.
help-practice = Een **oefenspel** verandert geen enkele score. Een spel met je eigen stapels of regels is een oefenspel.
help-time = **Tijd** per beurt. Duel: { $duel }. Blitz: { $blitz }. Tegen de computer: { $solo }. Is je tijd om, dan verlies je.
help-data = **Privacy.** Ik bewaar je ID, weergavenaam en scores. Afgelopen spellen blijven zo lang bewaard: { $period }.
help-privacy-link = Privacybeleid: { $link }
help-support-link = Ondersteuning: { $link }
days = { $count ->
    [one] { $count } dag
   *[other] { $count } dagen
}
hours = { $count ->
    [one] { $count } uur
   *[other] { $count } uur
}
minutes = { $count ->
    [one] { $count } minuut
   *[other] { $count } minuten
}
seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } seconden
}

## Erasing and moderating

confirm-forget = Hiermee geef je je spellen op en wis je je naam, scores, ratings en reeksen op elke server. Alleen als een moderator je heeft uitgesloten, blijft je ID bewaard, om die uitsluiting te behouden.
forgotten = Je gegevens zijn gewist. Als je weer speelt, begin je opnieuw.
confirm-reset = Dit wist de punten, rating, sprints en resultaten van elke speler op deze server.
reset-done = De ranglijsten van deze server zijn leeg.
voided = { $count ->
    [0] { $name } heeft geen lopend spel op deze server.
   *[other] Spellen van { $name } die zonder uitslag zijn beëindigd: { $count }.
}
excluded = { $name } is verborgen op de ranglijsten van deze server en speelt hier alleen oefenspellen. `/nim-admin include` maakt dit ongedaan.
included = { $name } is nu niet uitgesloten: de resultaten staan op de ranglijsten van deze server, en nieuwe spellen tellen mee.
language-question = Kies de taal van openbare berichten hier. Privéberichten zijn altijd in de taal van de lezer.
language-fixed = Taal van openbare berichten: { $language }.
language-automatic = Openbare berichten volgen de taal van hun spelers.

## Refusals

fault = Sorry, er ging bij mij iets mis. Met je spellen is niets gebeurd. Probeer het zo nog eens.
busy = Sorry, ik heb het druk of start opnieuw op, dus er is niets gedaan. Probeer het over een paar seconden nog eens.
unknown-command = Die opdracht ken ik niet. `/nim help` toont ze allemaal.
unknown-control = Die knop werkt niet meer. `/nim board` toont je spel opnieuw.
no-options = Die opdracht heeft geen opties.
unknown-option = Die opdracht heeft alleen deze opties: { $list }.
repeated-option = { $option } staat er twee keer. Eén keer is genoeg.
needs-number = { $option } moet een geheel getal zijn, 1 of hoger.
needs-number-up-to = { $option } moet een geheel getal van 1 t/m { $most } zijn.
needs-one-of = { $option } moet een van deze zijn: { $list }.
needs-shorter-text = { $option } is te lang. Het maximale aantal tekens is { $most }.
needs-player = { $option } moet een speler zijn.
unreadable-numbers = Ik kan { $option } niet lezen. Gebruik gehele getallen, zoals `21` of `3 4 5`.
ambiguous-numbers = Bij { $option } kan één getal bedoeld zijn, of meerdere. Schrijf duizend als `1000` en zet spaties tussen getallen.
pile-count = { $most ->
    [1] Dat spel speel je met één stapel, zoals `piles:21`.
    [2] Dat spel speel je met twee stapels, zoals `piles:8 13`.
   *[other] Dat spel speel je met 1 t/m 8 stapels, zoals `piles:3 4 5`.
}
pile-size-limits = In dat spel bevat een stapel er { $least } t/m { $most }.
too-many-takes = `takes` mag hoogstens 12 getallen bevatten.
take-size = Elk getal in `takes` moet 1 t/m { $most } zijn.
repeated-take = Een getal staat twee keer in `takes`. Noem elk getal één keer.
no-first-move = Er zou geen eerste zet zijn, want je moet er minstens { $count } pakken. Maak een stapel minstens zo groot.
does-not-fit = { $option } past niet bij dat spel. Laat het weg, of zet `variant` op een van deze: { $list }.

no-game = Je hebt hier geen lopend spel. `/nim start` start er een, en `/nim review` toont hoe je laatste afliep.
only-daily = De dagpuzzel heeft geen hints en speel je op een eigen bord, dat `/nim daily` toont. Gebruik `/nim start` voor een ander spel.
only-sprint = De sprint speel je op een eigen bord, zonder hints. Gebruik `/nim start` voor een ander spel.
already-playing = Je hebt hier al een spel. `/nim board` toont het, en met `/nim resign` geef je het op.
not-your-game = Dat spel is van iemand anders. Start zelf een spel met `/nim start`.
not-your-turn = Je bent niet aan zet. Wacht op { $name }.
open-on-the-board = De eerste zet van een race doe je op het bord. Tik hem daar aan; `/nim board` toont het opnieuw.
game-gone = Dat is niet meer opgeslagen. Start een nieuw spel met `/nim start`.
still-running = Dat spel is nog niet voorbij. Maak het eerst af.
already-over = Dat spel is al voorbij. `/nim review` toont hoe het afliep.
no-hints = Duels om punten, de dagpuzzel en de arena hebben geen hints. Analyse legt het spel na afloop uit.
daily-closed = Die puzzel is gesloten. Die van vandaag vind je met `/nim daily`.
nothing-to-review = Je hebt hier geen afgelopen spel om te analyseren. Speel er een met `/nim start`.
already-shared = Dat heb je al gedeeld.

which-pile = Geef met `pile` ook de stapel aan: { $list }.
one-pile-only = Dit spel heeft één stapel, dus geef alleen aan hoeveel je pakt.
no-such-pile = Van die stapel kun je in dit spel niet pakken. Zet `pile` op een van deze: { $list }.
nothing-fits = Daar ligt te weinig voor een zet. Zet `pile` op een van deze: { $list }.
not-listed = Dat aantal mag hier niet. Pak een van deze aantallen: { $list }.
too-few = Je moet er minstens 1 pakken.
too-many-half = Te veel: je mag hoogstens de helft van { $pile } pakken.
too-many-smaller-pile = Te veel: de kleinste stapel heeft er maar { $most }.
too-many-pile = Te veel: de stapel heeft er maar { $most }.
too-many-first-move = Te veel: bij de eerste zet mag je niet de hele stapel pakken.
too-many-twice = Te veel: je mag hoogstens het dubbele pakken van wat er net is gepakt, en dat was { $previous }.
too-many-limit = Te veel: per zet pak je er hoogstens { $most }.

self-challenge = Je kunt jezelf niet uitdagen. Kies iemand anders, of speel tegen de computer met `/nim start`.
bot-challenge = Bots kunnen geen uitdagingen accepteren. Gebruik `/nim start` om tegen de computer te spelen.
own-challenge = Je kunt je eigen uitdaging niet accepteren. Wacht op een tegenstander, of trek de uitdaging in met Weigeren.
not-your-challenge = Die uitdaging is niet voor jou. Maak er zelf een met `/nim challenge`.
not-yours-to-withdraw = Alleen de uitdager kan dat intrekken. Tik op Accepteren om te spelen.
already-accepted = Die uitdaging is al geaccepteerd. Maak er zelf een met `/nim challenge`.
opponent-busy = { $name } speelt al een ander spel in dit kanaal. Probeer het opnieuw als dat voorbij is.
rematch-offered = { $name } heeft je al een revanche aangeboden. Tik bij dat aanbod op Accepteren.
opponent-gone = Je tegenstander heeft de eigen gegevens gewist. Zoek een nieuwe met `/nim challenge`.
nobody-else-here = Alleen jij en ik zijn hier. Zoek andere spelers op een server, of speel tegen mij met `/nim start`.
nobody-else-would-see = Niemand anders zou dat zien, want je mist hier de machtiging ‘Externe apps gebruiken’. Vraag een moderator om je die te geven of om mij aan deze server toe te voegen.
arena-full = Deze arena is vol. Doe mee met de volgende, of open er een in een ander kanaal met `/nim arena`.
arena-too-late = Deze arena loopt af, dus er starten geen spellen meer.
arena-excluded = Een moderator heeft je uitgesloten van de ranglijsten van deze server, dus je kunt hier niet meedoen aan een arena.
not-your-arena = Alleen een moderator kan deze arena beëindigen. Wie de arena opende, kan dat ook, maar alleen tot het eerste spel is afgelopen.
servers-only = Dat werkt alleen op een server. Hier toont `/nim stats` je resultaten.
own-stats-only = In een DM zie je alleen je eigen resultaten. Gebruik `/nim stats` zonder speler.
not-a-moderator = Daarvoor is de machtiging ‘Server beheren’ nodig. Vraag het een moderator.

## The terminal

word-yes = ja
word-no = nee
word-help = help
word-quit = stop
terminal-player = Speler
terminal-ask-rules = Ken je de regels? (ja of nee)
terminal-yes-or-no = Antwoord met ja of nee.
terminal-ask-first-name = Naam van de eerste speler?
terminal-ask-second-name = Naam van de tweede speler?
terminal-name-taken = Die naam is al bezet. Kies een andere.
terminal-resuming = Je onafgemaakte spel gaat verder.
terminal-resigned = Je onafgemaakte spel is opgegeven.
terminal-dropped = Je onafgemaakte spel is gestopt zonder uitslag, omdat je geen enkele zet deed.
terminal-not-understood = Dat begreep ik niet.
terminal-needs-two = Start `nimbot play --two-players` voor een duel in de terminal.
terminal-prompt = Typ een van deze: { $list }.
terminal-prompt-count = Typ hoeveel je pakt, of een van deze: { $list }.
terminal-prompt-pile = Typ hoeveel en welke stapel (`1 2` pakt er 1 van stapel 2), of een van deze: { $list }.
