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
###   lesson = les
###   value = waarde
###   quiz = quiz
###   schedule = planning
###   league = competitie
###   remainder = rest van de deling, rest na deling

## Descriptions in Discord's list of commands

about-nim = Speel Nim
about-nim-admin = Modereer Nim op deze server
about-learn = Nieuw met Nim? Leer stap voor stap hoe je wint
about-start = Speel tegen de computer
about-draw = Doe je zet: pak iets van een stapel
about-challenge = Speel tegen een mens
about-daily = Probeer de dagpuzzel
about-sprint = Vind winnende zetten tegen de klok
about-arena = Open een toernooi voor iedereen
about-quiz = Stel iedereen dezelfde vragen; ze antwoorden wanneer ze willen
about-board = Toon je spel opnieuw
about-resign = Geef je spel op
about-hint = Vraag een hint (dan geen punten, en je winstreeks stopt)
about-review = Bekijk wat je laatste spel besliste
about-rules = Lees de regels
about-leaderboard = Bekijk de beste spelers van deze server
about-stats = Bekijk de resultaten van een speler
about-help = Bekijk wat Nim is en waar je begint
about-forget = Wis al je gegevens
about-schedule = Open hier elke week of dag een arena of quiz. Zonder opties: de lijst
about-void = Beëindig de spellen van een speler zonder uitslag
about-exclude = Verberg een speler op de ranglijsten; die speelt dan oefenspellen
about-include = Laat een uitgesloten speler weer toe
about-reset = Maak de ranglijsten van deze server leeg
about-language = Kies de taal van openbare berichten
option-variant = Welk spel (standaard: Knikkers)
option-level = Hoe goed de computer speelt (standaard: willekeurig dom of slim)
option-first = Wie begint (standaard: willekeurig)
option-duel-first = Wie begint (maakt van het duel een oefenspel)
option-piles = Je eigen stapels, zoals 21 of 3 4 5 (oefenspel)
option-max-take = Hoeveel je per zet hoogstens pakt, bij Stokjes of Klassiek
option-takes = De enige aantallen die je mag pakken, zoals 1 4 5
option-last = Of je wint of verliest als je de laatste pakt
option-practice = Speel zonder dat er een score verandert
option-private = Alleen jij ziet het spel
option-opponent = Tegen wie (standaard: iedereen mag accepteren)
option-blitz = Speel met heel weinig tijd per zet
option-n = Hoeveel je pakt
option-pile = Welke stapel, als er meerdere zijn
option-rules-of = Welk spel (standaard: het spel dat je speelt)
option-drill = Train op maar één spel, zonder score
option-lesson = Welke les (standaard: verder waar je was)
option-minutes = Hoeveel minuten het duurt (standaard: 15)
option-quiz-variant = Welk spel (standaard: Gemengd)
option-questions = Hoeveel vragen (standaard: 8)
option-difficulty = Hoe moeilijk (standaard: makkelijk)
option-hours = Hoeveel uur de quiz open blijft (standaard: 24)
option-quiz-private = Alleen jij ziet ieders naam en uitslag
option-quiz-piles = De stapels van de eerste vraag, zoals 3 5 7
option-event = Wat er opent
option-day = Op welke dag
option-time = Hoe laat, zoals 20:00
option-zone = Je tijdzone, zoals Berlin, America/New_York of UTC+2
option-event-variant = Welk spel (standaard: Knikkers bij een arena, Gemengd bij een quiz)
option-role = Een rol om te pingen bij de start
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
lesson-name = { $lesson ->
    [sticks] Stokjes
    [marbles] Knikkers
    [mirror] Twee stapels
    [classic] Drie stapels
    [reversed] De laatste verliest
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Wild, één stapel
   *[values] Wild, twee stapels
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Duels
    [sprint] Sprint
   *[league] Competitie
}
difficulty-name = { $difficulty ->
    [easy] makkelijk
    [medium] gemiddeld
   *[hard] moeilijk
}
day-name = { $day ->
    [monday] Elke maandag
    [tuesday] Elke dinsdag
    [wednesday] Elke woensdag
    [thursday] Elke donderdag
    [friday] Elke vrijdag
    [saturday] Elke zaterdag
    [sunday] Elke zondag
   *[daily] Elke dag
}
variant-mixed = Gemengd
choice-me = ik
choice-them = mijn tegenstander
choice-wins = wint
choice-loses = verliest
choice-both = beide stapels
someone = Iemand
computer = computer
between-items = {", "}
between-sentences = {" "}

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
button-no-move-wins = Geen zet wint
button-value = Waarde { $value }
button-show-board = Toon het bord
button-results = Uitslagen
button-results-of = Uitslagen { $number }
button-learn = Leren
button-skip = Overslaan
button-commands = Opdrachten en punten
button-hint = Hint
button-hint-costs-points = Hint (0 punten, reeks stopt)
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
button-yesterday = Puzzel van gisteren
button-again = Nog eens
button-accept = Accepteren
button-decline = Weigeren
button-ready = Klaar
button-next-game = Volgend spel
button-leave = Verlaten
button-refresh = Vernieuwen
button-end = Beëindigen
button-report = Verslag
button-close = Quiz sluiten
button-remove = Verwijder { $number }
button-automatic = Automatisch

## The board

sides-solo = { $level ->
    [stupid] { $host } tegen de domme computer
    [average] { $host } tegen de gemiddelde computer
   *[smart] { $host } tegen de slimme computer
}
sides-duel = { $host } tegen { $rival }
stakes-ranked = om punten
stakes-practice = oefenspel
blitz = blitz
daily-title = Dagpuzzel { $date }
rule-marbles = Pak er minstens 1, en hoogstens de helft van de stapel.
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
rule-wythoff = Pak zoveel je wilt van één stapel, of evenveel van beide stapels.
rule-fibonacci = Pak hoogstens twee keer zoveel als de ander net pakte (bij de eerste zet zoveel je wilt, maar niet alles).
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
turn-race = **Wie het eerst zet**, begint: jullie kunnen nu allebei tikken. Wees snel, maar een foute zet geeft de winst weg.
time-runs-out = De tijd verloopt { $time }.
time-runs-out-soon = { $seconds ->
    [one] Tijd: { $seconds } seconde. Die verloopt { $time }.
   *[other] Tijd: { $seconds } seconden. Die verloopt { $time }.
}
was-faster = { $name } was sneller, dus de andere tik telt niet als zet.
note-judged-soon = Zetten over in dit spel: { $count }. Daarna gaat het naar wie zeker zou kunnen winnen.
note-unreadable-record = Dit telt niet mee, want ik kan de opgeslagen resultaten van een speler niet lezen. Die zijn gelaten zoals ze waren. Meld dit alsjeblieft aan wie deze bot beheert.
reminder = { $name }, jij bent aan zet. De tijd verloopt { $time }.
larger-takes = Gebruik `/nim draw` om meer te pakken.
outdated-tap = { $name }, het spel was al verder, dus je tik heeft niets gedaan.
note-pair-limit = Dit spel telt niet mee. Dezelfde twee spelers kunnen per dag maar zoveel duels om punten spelen: { $limit }.
note-unwinnable = Dit spel telt niet mee, want de computer kon vanaf het begin zeker winnen.
note-hinted = Je hebt een hint gevraagd, dus winnen levert geen punten op en stopt je winstreeks.
note-daily = Je wint zeker, als je de goede zetten vindt. Je hebt één poging.
player-wins = { $name } wint!
computer-wins = De computer wint!
cause-resigned = { $name } heeft opgegeven.
cause-out-of-time = { $name } had geen tijd meer.
cause-faces-last-marble = { $name } blijft met de laatste knikker zitten.
cause-computer-faces-last-marble = De computer blijft met de laatste knikker zitten.
cause-took-last = { $name } heeft de laatste gepakt.
cause-computer-took-last = De computer heeft de laatste gepakt.
cause-cannot-move = { $name } kan geen zet doen.
cause-computer-cannot-move = De computer kan geen zet doen.
cause-judged = De arena heeft dit spel gestopt om de vaart erin te houden. Vanaf hier kon { $name } zeker winnen.
no-result-unreachable = Ik kon een speler niet laten zien dat die aan zet was, dus er is geen uitslag.
no-result-for-an-arena = { $name } verliet dit spel voor een arena, dus er is geen uitslag.
no-result-voided = Een moderator heeft dit spel beëindigd. Er is geen uitslag.
no-result-out-of-time = De tijd was om voordat iemand een zet deed, dus er is geen uitslag.
no-result-dropped = { $name } gaf op zonder een zet te doen, dus er is geen uitslag.
review-invitation = Er is een manier om dit spel te winnen. ‘Leren’ helpt je die te vinden, en ‘Analyse’ laat zien waar het misging.
points-added = { $added ->
    [one] **+{ $added } punt**. Je hebt er nu { $total } van de { $most } die te winnen zijn.
   *[other] **+{ $added } punten**. Je hebt er nu { $total } van de { $most } die te winnen zijn.
}
points-total = Je hebt { $total } van de { $most } punten die te winnen zijn.
points-none-after-hint = Geen punten na een hint.
points-none-new = Geen nieuwe punten: per soort spel tellen alleen je vier beste overwinningen.
points-full = Je hebt alle punten die er tegen de computer te winnen zijn! Kijk nu in de sprint hoe snel je bent.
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
daily-next-at = Volgende puzzel: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } heeft hem opgelost: een reeks van { $streak } dag.
   *[other] { $name } heeft hem opgelost: een reeks van { $streak } dagen.
}
daily-shared-missed = { $name } heeft deze niet opgelost. Lukt het jou?

## Rules in full

rules-turns = Twee spelers zetten om de beurt, en niemand mag passen.
rules-marbles = De helft wordt naar beneden afgerond: van 15 mag je er 1 t/m 7 pakken. Het spel stopt als er nog één knikker over is.
rules-wythoff = Bij 8 en 10 kun je er 5 van de tweede stapel pakken, zodat 8 en 5 overblijven, of 3 van beide, zodat 5 en 7 overblijven.
rules-fibonacci = Pakt je tegenstander er 3, dan mag jij er 1 t/m 6 pakken. Pak jij er dan 5, dan mag de ander er 1 t/m 10 pakken.
rules-capped = Je kunt nooit meer pakken dan er nog op de stapel ligt.
rules-uncapped = Een zet mag een stapel leegmaken.
rules-wild = Waren de aantallen 2 en 5, dan mocht je er precies 2 of precies 5 pakken, en was bij een stapel van 1 geen zet mogelijk.
rules-play-it = Speel het met { $command }.
rules-others = De andere soorten spel: { $list }.
rules-how-to-move = Doe je zet op het bord, of met een opdracht zoals { $command }.
rules-deadline = Deze beurt eindigt { $time }. Is je tijd om, dan verlies je het spel.

## Hints

nudge-marbles = Redeneer terug. Laat je 1 knikker over, dan win je. Wat is dus de kleinste stapel waarvan je tegenstander er niet 1 voor jou kan overlaten? Laat die over, en je wint ook. Zoek nu de volgende van die stapels, en ga zo door.
nudge-sticks = Wat je tegenstander ook pakt, je kunt zo antwoorden dat jullie twee zetten samen altijd hetzelfde totaal geven. Wat is dat totaal? Tel vanaf het einde van het spel omhoog, in stappen van die grootte.
nudge-one-pile = Er is één stapel, en je mag pakken zoveel je wilt. Hoe snel kun je winnen?
nudge-classic = Twee gelijke stapels zijn een val: wie moet zetten, wordt nagedaan. Dezelfde val schuilt in ongelijke stapels. Splits elke stapel in groepjes van 8, 4, 2 en 1, het grootste eerst, en maak paren van gelijke groepjes. Welke hebben geen partner?
nudge-remainders = Omdat je per zet maar een beperkt aantal mag pakken, deel je eerst elke stapel door { $cycle } en kijk je alleen naar de rest van elke deling.
nudge-reversed = Hier verlies je als je de laatste pakt, dus je moet op een ander einde aansturen.
nudge-wythoff = Bij sommige paren stapels verliest wie aan zet is. Zoek het kleinste van die paren door te proberen. Kunnen twee van zulke paren een getal gemeen hebben, of hetzelfde verschil tussen hun stapels?
nudge-fibonacci = Splits de stapel in delen van 1, 2, 3, 5, 8, 13, 21 enzovoort, steeds het grootste dat past. Welk deel kun je pakken, zodat je tegenstander het volgende deel niet helemaal kan pakken?
nudge-wild = Probeer één stapel van 0, dan van 1, dan van 2, enzovoort. Bij welke groottes verliest wie aan zet is? Dat zijn de groottes van waaruit geen zet naar nog zo'n grootte leidt.
nudge-values = Reken de waarden uit, vanaf 0 omhoog. Wat kun je doen met twee stapels die dezelfde waarde hebben?
hint-take = { $from ->
    [only] **Pak er { $count }** en laat { $left } over.
    [both] **Pak er { $count } van beide** en laat { $left } over.
   *[other] **Pak er { $count } van stapel { $from }** en laat { $left } over.
}
hint-wins-now = Daarmee win je het spel.
hint-none = **Geen enkele zet wint**, tenzij je tegenstander een fout maakt. Rek het spel en hoop daarop.
hint-idea = Het idee
hint-here = In deze stelling
strategy-marbles = Laat altijd een van deze getallen over: { $list }. Die heten veilig, en elk is het dubbele van het vorige, plus één. Vanaf een veilig getal haal je het veilige getal eronder niet, zelfs niet als je de helft pakt. Je tegenstander laat dus nooit een veilig getal over, jij kunt dat altijd, en de ander blijft met de laatste knikker zitten.
strategy-sticks = Laat altijd een veelvoud van { $cycle } over: { $list } enzovoort. Wat je tegenstander ook pakt, pak er zoveel dat jullie twee zetten samen { $cycle } zijn. Uiteindelijk pak jij de laatste.
strategy-sticks-reversed = Laat altijd één meer dan een veelvoud van { $cycle } over: { $list } enzovoort. Wat je tegenstander ook pakt, pak er zoveel dat jullie twee zetten samen { $cycle } zijn. Uiteindelijk moet de ander de laatste pakken.
strategy-one-pile = Eén stapel en geen limiet: pak alles.
strategy-one-pile-reversed = Eén stapel en geen limiet: pak alles op één na.
strategy-remainders = Deel eerst elke stapel door { $cycle } en gebruik de rest van die deling in plaats van de grootte. Volle setjes van { $cycle } doen er niet toe: wat je tegenstander ook uit een setje pakt, jij kunt het opmaken.
strategy-classic = Splits elke stapel in groepjes van 1, 2, 4, 8 enzovoort, het grootste eerst: 7 is 4 + 2 + 1. Tel de groepjes van elke grootte. Is elk aantal even, dan is de stelling veilig: laat die over voor je tegenstander, en je kunt zeker winnen. Elke zet van de ander maakt een aantal oneven, en jij kunt ze altijd allemaal weer even maken.
strategy-classic-move = Zo vind je de zet: zoek het grootste groepje waarvan het aantal oneven is, en dek een stapel af waar het in zit. Tel de groepjes op die in de andere stapels zonder partner blijven. Verklein de afgedekte stapel tot dat getal.
strategy-classic-reversed = Omdat je verliest als je de laatste pakt, is er één uitzondering: zou na die zet geen stapel groter zijn dan 1, laat dan in plaats daarvan een oneven aantal enen over.
strategy-wythoff = Een paar stapels is veilig als je zeker kunt winnen nadat je het hebt overgelaten. Bouw de veilige paren zelf: elk begint met het kleinste nog ongebruikte getal, en het verschil tussen de stapels wordt steeds één groter: { $list } enzovoort. Geen zet leidt van het ene naar het andere. Vanuit elke andere stelling kun je er een bereiken: verklein één stapel tot die bij de andere past, of pak van beide om bij het veilige paar met hetzelfde verschil te komen.
strategy-wythoff-reversed = Omdat je verliest als je de laatste pakt, zijn 0-1 en 2-2 veilig in plaats van 0-0 en 1-2.
strategy-wythoff-far = Is het verschil groot, vermenigvuldig het dan met 1,618 en rond naar beneden af. Dat is de kleinste stapel van het veilige paar met dat verschil.
strategy-fibonacci = Splits de stapel in Fibonacci-getallen ({ $list }), steeds het grootste dat past, en pak het kleinste deel. Het volgende deel is meer dan twee keer zo groot, dus je tegenstander kan het niet helemaal pakken. Splits bij je volgende beurt opnieuw: het kleinste deel mag je altijd pakken. Zo maak alleen jij ooit een deel op, en pak jij de laatste munt.
strategy-wild-example = Van { $size } kun je bijvoorbeeld overlaten: { $sizes }. De waarden daarvan zijn { $values }. Het kleinste getal dat daar ontbreekt is { $value }, dus dat is de gezochte waarde.
strategy-wild-two = Laat altijd twee stapels met dezelfde waarde over. Elke zet van je tegenstander maakt de waarden verschillend, en jij kunt ze altijd weer gelijk maken. Zo komt de ander zonder zetten te zitten.
strategy-wild-several = Gebruik nu van elke stapel de waarde in plaats van de grootte.
why-none = Wie hier aan zet is, verliest dus. Zo'n stelling wil je voor je tegenstander overlaten.
why-safe-numbers = De veilige getallen om over te laten zijn { $list }.
why-safe-pairs = De veilige paren om over te laten zijn { $list } enzovoort.
why-mirror = Twee gelijke stapels zijn veilig om over te laten: wat je tegenstander van de ene pakt, pak jij van de andere.
why-sticks-none = Deel je { $pile } door { $cycle }, dan is de rest { $remainder }, en elke zet verandert die rest.
why-classic-even = Elk aantal in de onderste rij is even, en elke zet maakt een van die aantallen oneven.
why-wild-one = Een zet wint alleen als die een grootte met ✓ overlaat.
why-equal-values = Twee stapels zijn veilig om over te laten als hun waarden gelijk zijn.
why-marbles = Het dichtstbijzijnde veilige getal onder { $pile } is { $safe }, en { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, een veelvoud van { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, één meer dan een veelvoud van { $cycle }.
why-remainders = De resten na deling: { $piles }.
why-remainders-after = De resten van de deling na deze zet: { $piles }.
why-values = Elke stapel met zijn waarde: { $piles }.
why-values-after = Na de winnende zet: { $piles }.
why-classic = Dek stapel { $pile } af. In de andere stapels hebben deze groepjes geen partner: { $groups }.
why-classic-all-paired = Dek stapel { $pile } af. In de andere stapels heeft elk groepje een partner.
why-classic-aim = { $counted ->
    [size] Stapel { $pile } moet dus van { $now } naar { $target }.
    [remainder] Bij stapel { $pile } moet de rest na deling dus van { $now } naar { $target }.
   *[value] Stapel { $pile } moet dus van waarde { $now } naar een grootte met waarde { $target }.
}
why-classic-ending = { $counted ->
    [size] Dit is de uitzondering. Als geen stapel groter is dan 1 en het aantal enen oneven is, krijgt wie aan zet is uiteindelijk de laatste.
   *[remainder] Dit is de uitzondering. Als geen rest na deling groter is dan 1 en het aantal enen oneven is, krijgt wie aan zet is uiteindelijk de laatste.
}
why-wythoff-both = Het verschil tussen de stapels is { $gap }, en dat blijft zo als je van beide pakt. Het veilige paar met dat verschil is { $pair }.
why-wythoff-one = { $kept } en { $target } vormen een veilig paar, dus verklein stapel { $pile } tot { $target }.
why-fibonacci = { $sum }, dus het kleinste deel is { $part }. Pak je dat, dan mag je tegenstander er hoogstens { $most } pakken, en dat is minder dan het volgende deel, { $next }.
why-fibonacci-short = Gesplitst in Fibonacci-getallen: { $sum }. Het kleinste deel is { $part }, maar je mag er hoogstens { $most } pakken.

## Review

review-opening = Het spel begon met { $piles }.
review-legend = ❌ markeert een zet die een zekere winst weggaf.
review-thrown-away = **Zet { $number } besliste het spel**: die gaf een zekere winst weg.
review-stopped-ahead = **De verliezer had nog kunnen winnen** toen het spel stopte.
review-never-winnable = **De winnaar maakte geen enkele fout** en kon vanaf de eigen eerste zet zeker winnen.
review-no-result = Het spel eindigde zonder uitslag.
would-have-won = { $from ->
    [only] Bij { $piles } was een winnende zet: { $count } pakken en { $left } overlaten.
    [both] Bij { $piles } was een winnende zet: { $count } van beide pakken en { $left } overlaten.
   *[other] Bij { $piles } was een winnende zet: { $count } van stapel { $from } pakken en { $left } overlaten.
}
no-move-would-have-won = Bij { $piles } kon geen enkele zet winnen.
right-move = Goed! Bij { $piles } win je door { $left } over te laten.
task-move-or-none = **Jij bent aan zet. Met welke zet kun je zeker winnen, als er zo'n zet is?**
task-value = **Wat is de waarde van deze stapel?**
some-moves-shown = Niet elke zet heeft een knop.
right-no-move = Goed! Bij { $piles } wint geen enkele zet.
right-value = Goed! Een stapel van { $size } heeft waarde { $value }.

## Lessons

lesson-heading = Les { $number } van { $count }
lesson-find = Vind de truc: stap { $number } van { $count }
lesson-in-a-row = { $count } van de { $needed } op rij
lesson-count-again = Met ‘Volgende’ krijg je een nieuwe vraag, en begint je telling opnieuw.
lesson-new-rule = Let op: de regel is veranderd!
lesson-so-safe = Dus { $piles } is veilig om over te laten.
lesson-only-all-wins = Alleen alles pakken zou winnen, dus we schrijven er { $piles } onder.
lesson-passed = **Je hebt deze les gehaald!**
course-passed = **Je hebt alle lessen gehaald!** Kijk nu in de sprint hoe snel je bent.
lesson-play-it = Met ‘Spelen’ probeer je het uit tegen de slimme computer. Alleen jij ziet dat spel.
intro-sticks = Bij Nim pakken twee spelers om de beurt iets weg. Er is een truc om te winnen, en die ga je in heel kleine spelletjes zelf vinden. Jij begint, en je tegenstander maakt nooit een fout.
intro-marbles = De knikkers liggen op één hoop: de stapel. Je mag hoogstens de helft pakken, naar beneden afgerond: van 5 dus 1 of 2. Laat er maar 1 over voor je tegenstander, en je wint.
intro-mirror = Nu zijn er twee hoopjes stenen: de stapels. Elke beurt pak je van maar één stapel. Stapels van 0 en 3 schrijven we als 0-3.
intro-classic = Je weet al dat je wint door twee gelijke stapels over te laten. Bij drie stapels, het klassieke Nim, zit de truc beter verstopt. Een tabel laat hem zien.
intro-reversed = Hetzelfde spel, maar nu verliest wie de laatste steen pakt. Werkt de oude truc nog?
intro-wythoff = Weer twee stapels, met één nieuwe zet: je mag van beide tegelijk evenveel pakken. Gelijke stapels overlaten werkt dus niet meer!
intro-fibonacci = Nu beperkt elke zet de volgende: pak jij er 2, dan mag je tegenstander er hoogstens 4 pakken. Jij doet de eerste zet, dus je mag niet alles pakken.
intro-wild = Bij Wild mag je alleen bepaalde aantallen pakken, en die zijn elk spel anders. Lees de regel elke keer: die verandert ook in deze les.
intro-values = Bij Wild met twee stapels helpt het om elke stapelgrootte een getal te geven: de waarde.
legend-safe-sizes = ✓ staat bij een **veilig** getal: laat het over voor je tegenstander, en je kunt zeker winnen. ✗ staat bij een getal waarmee de ander zou kunnen winnen.
legend-safe-pairs = ✓ staat bij de **veilige** stapels die al gevonden zijn: laat ze over voor je tegenstander, en je kunt zeker winnen.
legend-table = Elke stapel is gesplitst in groepjes van 4, 2 en 1, het grootste eerst. Onder de streep staat het aantal groepjes van elke grootte.
legend-found = ✓ staat bij stapels die **veilig** zijn om over te laten, met hun aantallen groepjes. Zie je een patroon?
legend-grid = Stapel 1 telt naar rechts, stapel 2 omhoog. Een zet gaat naar links, omlaag of schuin naar linksonder, zoals de dame bij schaken. Land op een ✓: die paren zijn **veilig** om over te laten, ook andersom.
legend-you-are-here = Jij staat op het ?.
legend-smallest-takes = Bovenste rij: munten. Eronder: het kleinste aantal dat je daar kunt pakken om te winnen. Kijk na je zet onder wat er over is. Is dat meer dan het dubbele van wat jij pakte, dan win je.
legend-making-values = Een lege stapel heeft **waarde** 0. Schrijf voor elke andere grootte de waarden op van de groottes die één zet kan overlaten. De eigen waarde is het kleinste getal, vanaf 0, dat niet in dat rijtje staat.
legend-values = Bovenste rij: de grootte van een stapel. Eronder: de waarde ervan.
legend-comparing-values = Twee stapels met dezelfde waarde gedragen zich als twee gelijke stapels: wie aan zet is, verliest.
wrong-takes-the-last = Daarmee pak je de laatste, dus je verliest.
wrong-loses-at-once = Laat je { $left } over, dan laat je tegenstander { $then } over en wint.
wrong-is-punished = Laat je { $left } over, dan laat je tegenstander { $then } over, en dan kun jij niet meer winnen.
wrong-allows-a-take = Als je er { $count } pakt en { $left } overlaat, mag je tegenstander er { $reply } pakken, en die zet wint.
wrong-try-again = Probeer een ander antwoord.
wrong-a-move-wins = Een van de zetten wint wel. Zoek er een die iets met ✓ overlaat.
wrong-a-take-wins = Een van de zetten wint wel. Kijk bij elke zet onder het getal dat overblijft.
wrong-equal-values-win = Een van de zetten wint wel. Kun je twee stapels met dezelfde waarde overlaten?
wrong-value = Niet helemaal. Eén zet kan overlaten: { $sizes }. De waarden daaronder zijn: { $values }. Tel vanaf 0: welk getal ontbreekt als eerste?
idea-sticks = De veilige getallen zijn 0, 4, 8, 12 enzovoort. Deel het aantal stokjes door 4: de **rest** van die deling is het aantal dat je pakt. Vul daarna elke zet van je tegenstander aan, zodat jullie er samen 4 pakken. Ben jij aan zet en heeft de deling geen rest, dan wint geen enkele zet.
named-sticks = Na elke beurt laat je een veelvoud van 4 over. Iets wat nooit verandert, heet een **invariant**.
idea-marbles = De veilige getallen zijn 1, 3, 7, 15, 31, 63: elk is het dubbele van het vorige, plus 1. Pak er zoveel dat je op het eerste veilige getal eronder komt. Vanaf een veilig getal is zelfs de helft daarvoor te weinig, dus dan wint geen enkele zet.
named-marbles = Elk is 1 minder dan een **macht van twee**: 2, 4, 8, 16. Je vond ze door vanaf het einde **terug te redeneren**.
idea-mirror = Maak de twee stapels gelijk. Doe daarna je tegenstander na: wat die van de ene stapel pakt, pak jij van de andere. Je hebt altijd een zet, dus jij krijgt de laatste steen. Ben jij aan zet en zijn de stapels al gelijk, dan wint geen enkele zet.
named-mirror = Beide kanten gelijk houden heet **symmetrie**.
idea-classic = Stapels zijn veilig als elk aantal even is: elke zet verstoort dat, en jij kunt het altijd herstellen. Zoek daarvoor het grootste groepje met een oneven aantal, en dek een stapel af waar het in zit. Tel in de andere stapels de groepjes zonder partner op. Verklein de afgedekte stapel tot dat getal. Grotere stapels hebben ook groepjes van 8, 16 enzovoort nodig.
named-classic = Getallen schrijven met achten, vieren, tweeën en enen heet **binair**. Kijken welke aantallen oneven zijn heet **XOR**, of de **nim-som**.
idea-reversed = Speel zoals eerst, en maak elk aantal even. Maar is aan het begin van je beurt maar één stapel groter dan 1, verklein die dan tot 1 of 0, zodat er een **oneven** aantal losse stenen overblijft. Jullie pakken om de beurt één steen, en je tegenstander krijgt de laatste.
named-reversed = Een spel waarin de laatste zet verliest, heet een **misère**-spel.
idea-wythoff = De veilige paren zijn 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Elk begint met het kleinste nog ongebruikte getal, en het verschil (groot min klein) wordt steeds 1 groter. Om er een te bereiken, verklein je één stapel tot de partner van de andere. Of pak van beide, zodat het verschil gelijk blijft, tot het paar met dat verschil.
named-wythoff = Het grootste getal is ongeveer 1,618 keer het kleinste: de **gulden snede**.
idea-fibonacci = Bij 2, 3, 5, 8, 13, 21, 34 wint geen enkele eerste zet: elk getal is de som van de twee ervoor. Splits de munten in zulke getallen (en 1), het grootste eerst: 12 = 8 + 3 + 1. Pak het kleinste deel. Mag je er van de regel niet zoveel pakken, dan wint geen enkele zet.
named-fibonacci = Dit zijn de **Fibonacci-getallen**. Dat je elk getal zo kunt splitsen, is de **stelling van Zeckendorf**.
idea-wild = Dit werkt bij elke regel. Begin bij 0, dat veilig is om over te laten, en ga steeds één grootte omhoog. Leidt een zet naar een veilige grootte, dan is de grootte waar je staat niet veilig. Doet geen enkele zet dat, dan is die wel veilig. Laat daarna altijd een veilige grootte over. Papier helpt!
named-wild = Een veilige grootte is een **verliezende stelling** voor wie aan zet is. De andere zijn **winnende stellingen**.
idea-values = Reken van elke grootte de waarde uit, vanaf 0 omhoog: in een echt spel maak je deze tabel zelf. Laat dan twee stapels met dezelfde waarde over. Elke zet maakt de waarden verschillend, en jij kunt de hoogste altijd verlagen tot ze gelijk zijn. Ben jij aan zet en zijn ze al gelijk, dan wint geen enkele zet.
named-values = Elke stapel speelt als een klassieke stapel die zo groot is als zijn waarde. Dit is de **stelling van Sprague-Grundy**.

## Challenges

challenge-named = { $rival }, { $host } daagt je uit.
challenge-open = { $host } daagt iedereen uit.
challenge-rematch = { $rival }, { $host } biedt je een revanche aan.
challenge-race = Het is een race: jullie zien het bord op hetzelfde moment, en wie het eerst op een zet tikt, heeft de eerste beurt.
challenge-random-start = Het lot bepaalt wie begint.
challenge-starter = { $name } begint.
challenge-acceptor-starts = Wie accepteert, begint.
challenge-piles = Het spel begint met { $piles }.
challenge-call = { $name }, ben je er? Het bord verschijnt zodra jullie allebei klaar zijn.
challenge-begun = { $name }, je duel is begonnen.
challenge-declined = De uitdaging van { $name } is geweigerd.
challenge-withdrawn = De uitdaging van { $name } is ingetrokken.
challenge-lapsed = Niemand heeft op tijd geantwoord op de uitdaging van { $name }.
challenge-lapsed-unready = De uitdaging is verlopen, omdat { $name } niet op ‘Klaar’ tikte.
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
sprint-unscored = Deze ronde telt niet mee voor de ranglijst.
sprint-shared = Kun jij { $name } verslaan?

## The arena

arena-title = Arena
arena-invitation = Tik op ‘Spelen’ voor een snel spel tegen wie er vrij is. Kom en ga wanneer je wilt. Wie aan het eind de meeste spellen heeft gewonnen, wordt eerste.
arena-ends-at = De arena eindigt om { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } speler
   *[other] { $count } spelers
}
arena-waiting = Klaar voor een spel: { $names }
arena-lost-seat = Het bericht met je spel kwijt? ‘Spelen’ haalt het terug.
no-results-yet = Nog niemand heeft een uitslag.
confirm-end-arena = Deze arena voor iedereen beëindigen? Er starten dan geen spellen meer, en lopende spellen tellen nog mee.
confirm-drop-game = Je hebt hier een spel tegen de computer. Wil je dat zonder uitslag stoppen en meedoen aan de arena?
arena-closing = Er starten geen spellen meer. Lopende spellen tellen nog mee.
arena-over = De arena is voorbij.
arena-running-here = Er loopt al een arena in dit kanaal.
arena-winner = { $name } wint de arena!
arena-winners = { $others } en { $last } winnen de arena!
arena-many-winners = { $count ->
    [one] { $count } speler wint de arena!
   *[other] { $count } spelers winnen samen de arena!
}
well-played = Goed gespeeld, { $names }!
seat-waiting = **Wachten** op een tegenstander, het liefst een nieuwe. Blijf hier: het bord verschijnt in dit bericht.
seat-ready = **Er is een tegenstander vrij.** Tik op ‘Klaar’ als je er nog bent. Anders ga je uit de wachtrij.
seats-lost = De arena roept! Tik op ‘Spelen’ om je spel te zien.
seat-resting = Je wacht nu niet op een spel. Tik op ‘Volgend spel’ als je wilt spelen.
seat-rank = Jouw plaats: #{ $rank }

## Quizzes

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Vind de winnende zet in { $count } spel Nim, voor iedereen hetzelfde. Je hebt één poging, wanneer je maar wilt. Nieuw met Nim? Gebruik eerst `/nim learn`.
   *[other] Vind de winnende zet in { $count } spellen Nim, voor iedereen dezelfde. Je hebt één poging, wanneer je maar wilt. Nieuw met Nim? Gebruik eerst `/nim learn`.
}
quiz-closes-at = Open tot: { $date }
quiz-closed = Deze quiz is gesloten.
quiz-seen-by-all = Iedereen hier kan de uitslagen zien.
quiz-seen-by-setter = Alleen { $name } ziet ieders uitslag. Jij ziet alleen die van jezelf.
quiz-seen-by-nobody = Je ziet alleen je eigen uitslag, en niemand anders ziet die.
quiz-setter-note = { $name } heeft deze quiz gemaakt. Om zelf mee te tellen, moet { $name } eerst spelen en dan pas op ‘Uitslagen’ tikken.
quiz-question = Vraag { $number } van { $count }
quiz-how-it-counts = Goede antwoorden tellen het zwaarst, daarna snelheid. De klok van een vraag stopt bij 60 seconden.
quiz-mark = { $right } goed · { $seconds } s
quiz-unfinished = niet af
quiz-score = { $right } van de { $count } goed · { $seconds } s
quiz-more-misses = Andere foute antwoorden, waarvoor hier geen plek is: { $count }.
quiz-unranked = Je hebt het verslag gelezen, en dat verklapt antwoorden, dus je eigen poging telt niet mee.
quiz-results-hidden = In deze quiz kun je alleen je eigen uitslag zien.
quiz-winner = { $name } wint de quiz!
quiz-winners = { $others } en { $last } winnen de quiz!
quiz-many-winners = { $count ->
    [one] { $count } speler wint de quiz!
   *[other] { $count } spelers winnen samen de quiz!
}
confirm-close-quiz = Deze quiz nu sluiten? Dan kan niemand meer antwoorden.
report-legend = Per vraag: hoeveel spelers het goed hadden, en ❌ het meest gegeven foute antwoord, met hoeveel spelers dat gaven.
report-right = { $percent }% goed
report-no-file = Ik kan het bestand met ieders antwoorden niet bijvoegen, want ik mis hier de machtiging ‘Bestanden bijvoegen’.

## Schedules

schedule-set = Dit opent hier vanzelf en telt mee voor de competitie.
schedule-replaced = Dit vervangt de planning die hier op die tijd stond, en neemt geen van de oude opties over.
counts-for-the-league = Dit telt mee voor de maandcompetitie van de server.
next-event = De volgende keer: { $date }
schedule-cannot-ping = Die rol kan ik niet pingen. Kies er een waarvan de instellingen iedereen toestaan de rol te @vermelden.
schedule-how-to-remove = Gebruik `/nim-admin schedule` zonder opties om planningen te zien of te verwijderen.
no-schedules = Deze server heeft geen planning. Zo maak je er een: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = gepauzeerd
schedule-why-paused = Een planning wordt gepauzeerd als Discord het bericht ervan drie keer op rij weigert. Controleer of het kanaal nog bestaat en of ik er berichten mag sturen, en stel de planning dan opnieuw in.
league-unscheduled = Er staat niets gepland. Een moderator kan iets plannen met `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Ranglijst
leaderboard-page = pagina { $number } van { $last }
leaderboard-own = Jouw plaats:
leaderboard-empty = Er staat nog niemand op. Wees de eerste, met { $command }.
leaderboard-solo-note = Per soort spel leveren je vier beste overwinningen punten op. Een pictogram markeert elke soort waarin een speler de slimme computer zonder hint heeft verslagen.
leaderboard-duels-note = Een ? markeert een speler die minder dan drie tegenstanders heeft gehad. Spelers verdwijnen van deze lijst na 60 dagen zonder duel om punten.
leaderboard-sprint-note = De beste sprint van elke speler in deze maand. De lijst begint elke maand opnieuw.
leaderboard-league-note = Geplande arena's en quizzen tellen mee, voor iedereen die een spel of alle vragen afmaakt. De eerste drie krijgen 10, 7 en 5 punten, de anderen 3. Bij minder dan drie spelers krijgt ieder er 3. De lijst begint elke maand opnieuw.
leaderboard-last-month-and-more = Vorige maand: { $names } en anderen ({ $more })
leaderboard-last-month = Vorige maand: { $names }
points = { $count ->
    [one] { $count } punt
   *[other] { $count } punten
}
won-and-lost = { $won } gewonnen, { $lost } verloren
stats-none = nog geen spellen die meetellen
stats-streak = Op rij: { $streak }, record { $best }
stats-form = Recent, nieuwste achteraan:
stats-sprint = record { $best }, deze maand { $month }
stats-arenas = Gewonnen arena's: { $count }
stats-lessons = { $count ->
    [one] { $passed } van { $count } les gehaald
   *[other] { $passed } van { $count } lessen gehaald
}
stats-provisional = Een ? achter een rating betekent dat de speler minder dan drie tegenstanders heeft gehad.
help-what-nim-is = **Nim** is een spel voor twee. Jullie pakken om de beurt dingen van een stapel, en het laatste beslist wie er wint.
help-where-to-begin = Er is een truc om elke keer te winnen. Tik op **Leren** om die zelf te vinden, of begin meteen met **Spelen**.

## Help

help-solo = **Punten tegen de computer.** Winnen levert 1 op tegen de domme, 3 tegen de gemiddelde en 5 tegen de slimme. Per soort spel tellen je vier beste overwinningen. Zo'n spel heet een spel om punten, en je kunt het altijd winnen.
help-duels = **Duels** zijn races tussen twee mensen om de winnende zet te vinden. Je rating begint op 1500 en stijgt als je wint. Per dag tellen maar vijf duels met dezelfde persoon mee.
help-practice = Een **oefenspel** verandert geen enkele score. Een spel met je eigen stapels of regels is een oefenspel.
help-time = **Tijd** per beurt. Duel: { $duel }. Blitz: { $blitz }. Tegen de computer: { $solo }. Is je tijd om, dan verlies je.
help-data = **Privacy.** Ik bewaar je ID, weergavenaam, scores en lessen. Afgelopen spellen en quizzen blijven zo lang bewaard: { $period }.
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

confirm-forget = Hiermee geef je je spellen op en wis je je naam, scores, lessen en quizantwoorden op elke server. Je verliest ook de verslagen van quizzen die je hebt gemaakt. Eén ding blijft: als een moderator je op de ranglijsten van een server heeft verborgen, bewaar ik je ID om dat te onthouden.
forgotten = Je gegevens zijn gewist. Als je weer speelt, begin je opnieuw.
confirm-reset = Dit wist de punten, rating, sprints en resultaten van elke speler op deze server.
reset-done = De ranglijsten van deze server zijn leeg.
voided = { $count ->
    [0] { $name } heeft geen lopend spel op deze server.
   *[other] Spellen van { $name } die zonder uitslag zijn beëindigd: { $count }.
}
voided-sprint = De sprint van deze speler is gestopt en houdt de score tot nu toe. `/nim-admin exclude` verbergt de scores van de speler.
excluded = { $name } is verborgen op de ranglijsten van deze server en speelt hier alleen oefenspellen. `/nim-admin include` maakt dit ongedaan.
included = { $name } is nu niet uitgesloten: de resultaten staan op de ranglijsten van deze server, en nieuwe spellen tellen mee.
language-question = Kies de taal van openbare berichten hier. Wat maar één persoon ziet, is altijd in de taal van die persoon.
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
needs-role = { $option } moet een rol zijn.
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
not-offered = Dat is niet een van de antwoorden op deze vraag. Gebruik een van de knoppen erbij.
in-a-duel = Je speelt een duel in dit kanaal. Maak dat af, en doe dan mee aan de arena.
hidden-stats = Een moderator heeft de resultaten van die speler verborgen.
still-running = Dat spel is nog niet voorbij. Maak het eerst af.
already-over = Dat spel is al voorbij. `/nim review` toont hoe het afliep.
no-hints = Duels om punten, de dagpuzzel en de arena hebben geen hints. ‘Analyse’ legt het spel na afloop uit.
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
own-challenge = Je kunt je eigen uitdaging niet accepteren. Wacht op een tegenstander, of trek de uitdaging in met de grijze knop.
not-your-challenge = Die uitdaging is niet voor jou. Maak er zelf een met `/nim challenge`.
not-yours-to-withdraw = Alleen de uitdager kan dat intrekken. Tik op de groene knop om te spelen.
already-accepted = Die uitdaging is al geaccepteerd. Maak er zelf een met `/nim challenge`.
opponent-busy = { $name } speelt al een ander spel in dit kanaal. Probeer het opnieuw als dat voorbij is.
rematch-offered = { $name } heeft je al een revanche aangeboden. Tik bij dat aanbod op de groene knop.
opponent-gone = Je tegenstander heeft de eigen gegevens gewist. Zoek een nieuwe met `/nim challenge`.
nobody-else-here = Alleen jij en ik zijn hier. Zoek andere spelers op een server, of speel tegen mij met `/nim start`.
nobody-else-would-see = Niemand anders zou dat zien, want je mist hier de machtiging ‘Externe apps gebruiken’. Vraag een moderator om je die te geven of om mij aan deze server toe te voegen.
arena-full = Deze arena is vol. Doe mee met de volgende, of open er een in een ander kanaal met `/nim arena`.
arena-too-late = Deze arena loopt af, dus er starten geen spellen meer.
arena-excluded = Een moderator heeft je uitgesloten van de ranglijsten van deze server, dus je kunt hier niet meedoen aan een arena.
not-your-arena = Alleen een moderator kan deze arena beëindigen. Wie de arena opende, kan dat ook, maar alleen tot het eerste spel is afgelopen.
too-few-questions = Met die opties vind ik te weinig verschillende vragen: { $count }. Vraag er bij `questions` minder, of sta grotere stapels of meer zetten toe.
too-many-quizzes = Je hebt al zoveel quizzen open als één persoon mag: { $most }. Open de uitslagen van een quiz om die te sluiten.
quiz-full = Deze quiz is vol. Het maximale aantal spelers is { $most }.
not-your-quiz = Alleen wie deze quiz heeft gemaakt, kan hem sluiten.
incomplete-schedule = Een planning heeft `event`, `day` en `time` nodig, zoals hier: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Ik weet niet zeker welke tijd je bij `time` bedoelt. Schrijf die als `20:00` of `8:30pm`.
unreadable-zone = Ik weet niet zeker welke tijdzone je bij `zone` bedoelt. Geef de officiële naam, zoals `Asia/Kolkata`, of de stad uit die naam, zoals `Berlin`, of een tijdverschil, zoals `UTC+2`. Afkortingen als `EST` kunnen meerdere dingen betekenen.
no-zone = Geef met `zone` je tijdzone aan, zoals `zone:Berlin`, `zone:America/New_York` of `zone:UTC+2`.
minutes-of-a-quiz = `minutes` is alleen voor een arena. Een geplande quiz blijft open tot de volgende.
cannot-post = Voor een planning moet ik hier zelf berichten kunnen sturen. Voeg me aan deze server toe en geef me hier de machtigingen ‘Kanaal bekijken’ en ‘Berichten verzenden’ (in een thread ‘Berichten verzenden in threads’).
too-many-schedules = Deze server heeft al zoveel planningen als mag: { $most }. Gebruik `/nim-admin schedule` zonder opties om er een te verwijderen.
servers-only = Dat werkt alleen op een server. Hier toont `/nim stats` je resultaten.
own-stats-only = In een DM zie je alleen je eigen resultaten. Gebruik `/nim stats` zonder speler.
not-a-moderator = Daarvoor is de machtiging ‘Server beheren’ nodig. Vraag het een moderator.

## The terminal

word-yes = ja
word-no = nee
word-help = help
word-quit = stop
word-both = beide
terminal-player = Speler
terminal-welcome = Nieuw met Nim? Typ `learn` voor korte lessen die je laten zien hoe je wint.
terminal-ask-rules = Ken je de regels? (ja of nee)
terminal-yes-or-no = Antwoord met ja of nee.
terminal-ask-first-name = Naam van de eerste speler?
terminal-ask-second-name = Naam van de tweede speler?
terminal-name-taken = Die naam is al bezet. Kies een andere.
terminal-resuming = Je onafgemaakte spel gaat verder.
terminal-resigned = Je onafgemaakte spel is opgegeven.
terminal-dropped = Je onafgemaakte spel is gestopt zonder uitslag, omdat je geen enkele zet deed.
terminal-help = In de terminal mag je `/nim` weglaten. Probeer `learn`, `daily`, `sprint`, `stats` of `start variant:wild`.
terminal-not-understood = Dat begreep ik niet.
terminal-needs-two = Start `nimbot play --two-players` voor een duel in de terminal.
terminal-needs-discord = Daarvoor is Discord nodig. Probeer hier `learn` of `sprint`.
terminal-prompt = Typ een van deze: { $list }.
terminal-prompt-count = Typ hoeveel je pakt, of een van deze: { $list }.
terminal-prompt-pile = Typ hoeveel en welke stapel (`1 2` pakt er 1 van stapel 2), of een van deze: { $list }.
terminal-prompt-both = Typ hoeveel en welke stapel (`1 2` pakt er 1 van stapel 2, en ‘1 { $both }’ pakt er 1 van beide), of een van deze: { $list }.
