### Danish. Written by a model, and not checked by a native speaker.
###
### Glossary.
###   take = tage
###   pile = bunke
###   marble, stick, stone, coin = kugle, pind, sten, mønt
###   smart, average, stupid = klog, middel, dum
###   ranked = rangeret
###   practice = træning
###   duel = duel
###   challenge = udfordring
###   race = kapløb
###   sprint = sprint
###   drill = øvelse
###   daily = dagens opgave
###   arena = arena
###   seat = plads
###   board = bræt
###   leaderboard = rangliste
###   safe = sikker
###   lesson = lektion
###   value = værdi
###   quiz = quiz
###   schedule = tidsplan
###   league = liga
###   remainder = rest ved division

## Descriptions in Discord's list of commands

about-nim = Spil Nim
about-nim-admin = Moderer Nim på denne server
about-learn = Ny i Nim? Lær at vinde, ét lille skridt ad gangen
about-start = Spil mod computeren
about-draw = Lav dit træk: tag nogle fra en bunke
about-challenge = Spil mod et menneske
about-daily = Prøv dagens opgave
about-sprint = Find vindertræk på tid
about-arena = Åbn en turnering, som alle kan være med i
about-quiz = Stil alle de samme spørgsmål; de svarer, når de vil
about-board = Vis dit spil igen
about-resign = Opgiv dit spil
about-hint = Få et tip (så giver spillet ingen point, og din sejrsstime slutter)
about-review = Se, hvad der afgjorde dit seneste spil
about-rules = Læs reglerne
about-leaderboard = Se serverens bedste spillere
about-stats = Se en spillers resultater
about-help = Se, hvad Nim er, og hvor du begynder
about-forget = Slet alle dine data
about-schedule = Åbn en arena eller quiz her hver uge eller dag. Uden valg: vis listen
about-void = Afslut en spillers spil uden resultat
about-exclude = Skjul en spiller på ranglisterne, og gør spillerens spil til træning
about-include = Luk en udelukket spiller ind igen
about-reset = Tøm serverens ranglister
about-language = Vælg sprog for offentlige beskeder
option-variant = Hvilket spil (standard: Kugler)
option-level = Hvor godt computeren spiller (standard: tilfældigt dum eller klog)
option-first = Hvem der starter (standard: tilfældigt)
option-duel-first = Hvem der starter (gør duellen til træning)
option-piles = Dine egne bunker, fx 21 eller 3 4 5 (træning)
option-max-take = Hvor mange et træk højst må tage, i Pinde eller Klassisk
option-takes = De eneste antal, man må tage, fx 1 4 5
option-last = Om man vinder eller taber ved at tage den sidste
option-practice = Spil uden at ændre nogen score
option-private = Kun du ser spillet
option-opponent = Hvem du vil spille mod (standard: alle kan acceptere)
option-blitz = Spil med meget kort tid til hvert træk
option-n = Hvor mange du tager
option-pile = Hvilken bunke, hvis der er flere
option-rules-of = Hvilket spil (standard: det, du spiller)
option-drill = Øv kun ét spil, uden score
option-lesson = Hvilken lektion (standard: fortsæt, hvor du slap)
option-minutes = Hvor mange minutter den varer (standard: 15)
option-quiz-variant = Hvilket spil (standard: Blandet)
option-questions = Hvor mange spørgsmål (standard: 8)
option-difficulty = Hvor svær (standard: let)
option-hours = Hvor mange timer den er åben (standard: 24)
option-quiz-private = Kun du ser alles navne og resultater
option-quiz-piles = Bunkerne i første spørgsmål, fx 3 5 7
option-event = Hvad der skal åbne
option-day = Hvilken dag
option-time = Hvilket klokkeslæt, fx 20:00
option-zone = Din tidszone, fx Berlin, America/New_York eller UTC+2
option-event-variant = Hvilket spil (standard: Kugler i en arena, Blandet i en quiz)
option-role = En rolle, der pinges ved start
option-board = Hvilken rangliste (standard: Solo)
option-page = Hvilken side
option-stats-of = Hvis resultater (standard: dine)
option-member = Hvilken spiller

## Names

variant-name = { $variant ->
    [marbles] Kugler
    [sticks] Pinde
    [classic] Klassisk
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Vild
}
level-name = { $level ->
    [stupid] dum
    [average] middel
   *[smart] klog
}
lesson-name = { $lesson ->
    [sticks] Pinde
    [marbles] Kugler
    [mirror] To bunker
    [classic] Tre bunker
    [reversed] Den sidste taber
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Vild, én bunke
   *[values] Vild, to bunker
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Dueller
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] let
    [medium] middel
   *[hard] svær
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
choice-me = mig
choice-them = min modstander
choice-wins = vinder
choice-loses = taber
choice-both = begge bunker
someone = Nogen
computer = computeren
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Tag { $count }
    [both] Tag { $count } fra begge
   *[other] Tag { $count } fra bunke { $from }
}
menu-takes = { $from ->
    [only] Tag { $least } til { $most }
    [both] Tag { $least } til { $most } fra begge
   *[other] Tag { $least } til { $most } fra bunke { $from }
}
button-no-move-wins = Intet træk vinder
button-value = Værdi { $value }
button-show-board = Vis brættet
button-results = Resultater
button-results-of = Resultater { $number }
button-learn = Lær
button-skip = Spring over
button-commands = Kommandoer og point
button-hint = Tip
button-hint-costs-points = Tip (0 point, stimen slutter)
button-show-move = Vis trækket
button-rules = Regler
button-resign = Giv op
button-confirm = Bekræft
button-rematch = Omkamp
button-review = Analyse
button-how-to-win = Sådan vinder du
button-try-again = Prøv igen
button-next = Næste
button-previous = Forrige
button-share = Del
button-play = Spil
button-daily = Dagens opgave
button-yesterday = Gør gårsdagens færdig
button-again = Igen
button-accept = Accepter
button-decline = Afvis
button-ready = Klar
button-next-game = Næste spil
button-leave = Forlad
button-refresh = Opdater
button-end = Afslut
button-report = Rapport
button-close = Luk quiz
button-remove = Fjern { $number }
button-automatic = Automatisk

## The board

sides-solo = { $level ->
    [stupid] { $host } mod den dumme computer
    [average] { $host } mod den middelgode computer
   *[smart] { $host } mod den kloge computer
}
sides-duel = { $host } mod { $rival }
stakes-ranked = rangeret
stakes-practice = træning
blitz = lyn
daily-title = Dagens opgave { $date }
rule-marbles = Tag mindst 1 og højst halvdelen af bunken.
rule-up-to = { $most ->
    [1] Tag 1.
   *[other] Tag 1 til { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Tag 1 fra én bunke.
   *[other] Tag 1 til { $most } fra én bunke.
}
rule-any = Tag så mange, du vil.
rule-any-from-one-pile = Tag så mange, du vil, fra én bunke.
rule-wythoff = Tag så mange, du vil, fra én bunke, eller lige mange fra begge bunker.
rule-fibonacci = Tag op til dobbelt så mange, som den anden lige tog (i første træk så mange, du vil, men ikke alle).
rule-wild = Tag { $others } eller { $last } fra én bunke.
rule-wild-one-take = Tag præcis { $count } fra én bunke.
rule-wild-undealt = Tag fra én bunke, men kun bestemte antal, som er nye i hvert spil.
ending-marbles = Den, der sidder tilbage med den sidste kugle, taber.
ending-wins = { $piece ->
    [stick] Den, der tager den sidste pind, vinder.
    [coin] Den, der tager den sidste mønt, vinder.
   *[stone] Den, der tager den sidste sten, vinder.
}
ending-loses = { $piece ->
    [stick] Den, der tager den sidste pind, taber.
   *[stone] Den, der tager den sidste sten, taber.
}
ending-wild = Den, der ikke kan trække, taber.
player-took = { $from ->
    [only] { $name } tog { $count } og efterlod { $left }.
    [both] { $name } tog { $count } fra begge og efterlod { $left }.
   *[other] { $name } tog { $count } fra bunke { $from } og efterlod { $left }.
}
computer-took = { $from ->
    [only] Computeren tog { $count } og efterlod { $left }.
    [both] Computeren tog { $count } fra begge og efterlod { $left }.
   *[other] Computeren tog { $count } fra bunke { $from } og efterlod { $left }.
}
last-take-was = Sidst blev der taget { $count }.
marbles-left = { $count ->
    [one] **{ $count }** kugle tilbage
   *[other] **{ $count }** kugler tilbage
}
sticks-left = { $count ->
    [one] **{ $count }** pind tilbage
   *[other] **{ $count }** pinde tilbage
}
stones-left = { $count ->
    [one] **{ $count }** sten tilbage
   *[other] **{ $count }** sten tilbage
}
coins-left = { $count ->
    [one] **{ $count }** mønt tilbage
   *[other] **{ $count }** mønter tilbage
}
pile-size = Bunke { $number }: **{ $count }**
turn = **{ $name } har turen**.
turn-up-to = { $most ->
    [1] **{ $name } har turen**: tag 1.
   *[other] **{ $name } har turen**: tag 1 til { $most }.
}
turn-race = **Den, der trækker først**, starter: I kan begge trykke nu. Vær hurtig, men et forkert træk forærer sejren væk.
time-runs-out = Tiden udløber { $time }.
time-runs-out-soon = { $seconds ->
    [one] Tid: { $seconds } sekund. Den udløber { $time }.
   *[other] Tid: { $seconds } sekunder. Den udløber { $time }.
}
was-faster = { $name } var hurtigst, så det andet tryk blev ikke til et træk.
note-judged-soon = Træk tilbage i dette spil: { $count }. Derefter går sejren til den, der kunne være sikker på at vinde.
note-unreadable-record = Intet tæller, fordi jeg ikke kan læse en spillers gemte resultater. De er ikke blevet ændret. Sig det gerne til den, der driver denne bot.
reminder = { $name }, det er din tur. Tiden udløber { $time }.
larger-takes = Brug `/nim draw` for at tage flere.
outdated-tap = { $name }, spillet var allerede kommet videre, så dit tryk gjorde ingenting.
note-pair-limit = Dette spil tæller ikke. De samme to spillere kan kun spille så mange rangerede dueller om dagen: { $limit }.
note-unwinnable = Dette spil tæller ikke, fordi computeren fra start kunne være sikker på at vinde.
note-hinted = Du bad om et tip, så en sejr giver ingen point og afslutter din sejrsstime.
note-daily = Du kan være sikker på at vinde, hvis du finder de rigtige træk. Du har ét forsøg.
player-wins = { $name } vinder!
computer-wins = Computeren vinder!
cause-resigned = { $name } gav op.
cause-out-of-time = { $name } løb tør for tid.
cause-faces-last-marble = { $name } sidder tilbage med den sidste kugle.
cause-computer-faces-last-marble = Computeren sidder tilbage med den sidste kugle.
cause-took-last = { $name } har taget den sidste.
cause-computer-took-last = Computeren har taget den sidste.
cause-cannot-move = { $name } kan ikke trække.
cause-computer-cannot-move = Computeren kan ikke trække.
cause-judged = Arenaen stoppede dette spil for at holde tempoet. Herfra kunne { $name } være sikker på at vinde.
no-result-unreachable = Jeg kunne ikke vise en spiller, at det var spillerens tur, så der er intet resultat.
no-result-for-an-arena = { $name } forlod dette spil for at være med i en arena, så det har intet resultat.
no-result-voided = En moderator afsluttede dette spil. Det har intet resultat.
no-result-out-of-time = Tiden udløb, før nogen spiller trak, så der er intet resultat.
no-result-dropped = { $name } gav op uden at have trukket, så der er intet resultat.
review-invitation = Der er en måde at vinde dette spil på. ”Lær” hjælper dig med at finde den, og ”Analyse” viser, hvor det gik galt.
points-added = { $added ->
    [one] **+{ $added } point**. Du har nu { $total } af { $most } mulige.
   *[other] **+{ $added } point**. Du har nu { $total } af { $most } mulige.
}
points-total = Du har { $total } af { $most } mulige point.
points-none-after-hint = Ingen point efter et tip.
points-none-new = Ingen nye point: kun dine fire bedste sejre i hver slags spil tæller.
points-full = Du har alle de point, man kan få mod computeren! Se nu i sprinten, hvor hurtig du er.
confirm-resign = Vil du opgive spillet? Så taber du det.
confirm-resign-unbegun = Vil du opgive spillet? Du har ikke trukket endnu, så det får intet resultat.
confirm-resign-daily = Vil du opgive dagens opgave? Det er dit eneste forsøg, og din stime slutter.
confirm-or-ignore = Det kan ikke fortrydes. Ignorer denne besked, hvis alt skal forblive, som det er.
resigned = Du har givet op.

## The daily

daily-solved = { $streak ->
    [one] Løst! Din stime er på { $streak } dag.
   *[other] Løst! Din stime er på { $streak } dage.
}
daily-next-at = Næste opgave: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } løste den og har en stime på { $streak } dag.
   *[other] { $name } løste den og har en stime på { $streak } dage.
}
daily-shared-missed = { $name } løste ikke denne opgave. Kan du?

## Rules in full

rules-turns = To spillere skiftes til at trække, og ingen må melde pas.
rules-marbles = Halvdelen rundes ned: af 15 må du tage 1 til 7. Spillet slutter, når der er én kugle tilbage.
rules-wythoff = Ved 8 og 10 kan du fx tage 5 fra bunke nummer to og efterlade 8 og 5, eller 3 fra begge og efterlade 5 og 7.
rules-fibonacci = Tager din modstander 3, må du tage 1 til 6. Tager du så 5, må modstanderen tage 1 til 10.
rules-capped = Du kan aldrig tage flere, end der er tilbage i bunken.
rules-uncapped = Et træk må gerne tømme en bunke.
rules-wild = Var tallene 2 og 5, kunne du tage præcis 2 eller præcis 5, og en bunke på 1 ville ikke tillade noget træk.
rules-play-it = Spil det med { $command }.
rules-others = De andre slags spil: { $list }.
rules-how-to-move = Lav dit træk på brættet eller med en kommando som { $command }.
rules-deadline = Denne tur slutter { $time }. Løber du tør for tid, taber du spillet.

## Hints

nudge-marbles = Tænk baglæns. Efterlader du 1 kugle, vinder du. Hvad er så den mindste bunke, hvorfra din modstander ikke kan efterlade 1 til dig? Efterlad den, så vinder du også. Find nu den næste bunke af den slags, og bliv ved.
nudge-sticks = Uanset hvad din modstander tager, kan du svare, så jeres to træk altid giver samme sum. Hvad er den sum? Tæl opad fra spillets slutning i spring af den størrelse.
nudge-one-pile = Der er én bunke, og du må tage så mange, du vil. Hvor hurtigt kan du vinde?
nudge-classic = To lige store bunker er en fælde: den, der skal trække, bliver efterlignet. Samme fælde gemmer sig i bunker af forskellig størrelse. Del hver bunke op i grupper på 8, 4, 2 og 1, de største først, og sæt ens grupper sammen to og to. Hvilke har ingen makker?
nudge-remainders = Da et træk kun må tage et begrænset antal, skal du først dividere hver bunke med { $cycle } og kun se på resterne ved divisionen.
nudge-reversed = Her taber man ved at tage den sidste, så du skal sigte efter en anden slutning.
nudge-wythoff = Ved nogle par af bunker taber den, der skal trække. Find det mindste af de par ved at prøve dig frem. Kan to sådanne par have et tal til fælles eller samme forskel mellem bunkerne?
nudge-fibonacci = Del bunken op i dele på 1, 2, 3, 5, 8, 13, 21 osv., altid med den største, der passer. Hvilken del kan du tage, så din modstander ikke kan tage hele den næste del?
nudge-wild = Prøv én bunke på 0, så på 1, så på 2 osv. Ved hvilke størrelser taber den, der skal trække? Det er de størrelser, hvorfra intet træk fører til en anden af slagsen.
nudge-values = Regn værdierne ud, fra 0 og opad. Hvad kan du gøre med to bunker, der har samme værdi?
hint-take = { $from ->
    [only] **Tag { $count }**, og efterlad { $left }.
    [both] **Tag { $count } fra begge**, og efterlad { $left }.
   *[other] **Tag { $count } fra bunke { $from }**, og efterlad { $left }.
}
hint-wins-now = Dermed vinder du spillet.
hint-none = **Intet træk vinder**, medmindre din modstander laver en fejl. Træk spillet ud, og håb på, at det sker.
hint-idea = Idéen
hint-here = I denne stilling
strategy-marbles = Efterlad altid et af disse tal: { $list }. De kaldes sikre, og hvert er det dobbelte af det forrige, plus én. Fra et sikkert tal kan man ikke nå ned til det næste, selv om man tager halvdelen. Din modstander efterlader altså aldrig et sikkert tal, du kan altid, og til sidst sidder modstanderen med den sidste kugle.
strategy-sticks = Efterlad altid et tal i { $cycle }-tabellen: { $list } osv. Uanset hvad din modstander tager, så tag så mange, at jeres to træk giver { $cycle } tilsammen. Til sidst tager du den sidste.
strategy-sticks-reversed = Efterlad altid én mere end et tal i { $cycle }-tabellen: { $list } osv. Uanset hvad din modstander tager, så tag så mange, at jeres to træk giver { $cycle } tilsammen. Til sidst må modstanderen tage den sidste.
strategy-one-pile = Med én bunke og ingen grænse: tag det hele.
strategy-one-pile-reversed = Med én bunke og ingen grænse: tag alle på nær én.
strategy-remainders = Divider først hver bunke med { $cycle }, og brug resten ved divisionen i stedet for størrelsen. Hele sæt på { $cycle } betyder ikke noget: uanset hvad din modstander tager af et sæt, kan du tømme det.
strategy-classic = Del hver bunke op i grupper på 1, 2, 4, 8 osv., de største først: 7 er 4 + 2 + 1. Tæl grupperne af hver størrelse. Er hvert antal et lige tal, er stillingen sikker: efterlad den til din modstander, så kan du være sikker på at vinde. Ethvert træk fra modstanderen gør et antal ulige, og du kan altid gøre dem alle til lige tal igen.
strategy-classic-move = Sådan finder du trækket: find den største gruppe, der er et ulige antal af, og dæk en bunke til, som har den. Læg de grupper sammen, der står uden makker i de andre bunker. Skær den tildækkede bunke ned til det tal.
strategy-classic-reversed = Da man taber ved at tage den sidste, er der én undtagelse: hvis ingen bunke ville være større end 1 efter det træk, så efterlad i stedet et ulige antal 1'ere.
strategy-wythoff = Et par bunker er sikkert, hvis du kan være sikker på at vinde, når du har efterladt det. Byg selv de sikre par: hvert starter med det mindste tal, der ikke er brugt endnu, og forskellen mellem bunkerne vokser med én: { $list } osv. Intet træk fører fra ét til et andet. Fra alle andre stillinger kan du nå et: skær én bunke ned, så den passer til den anden, eller tag fra begge for at nå det sikre par med samme forskel.
strategy-wythoff-reversed = Da man taber ved at tage den sidste, er 0-1 og 2-2 sikre i stedet for 0-0 og 1-2.
strategy-wythoff-far = Er forskellen stor, så gang den med 1,618, og rund ned. Det er den mindste bunke i det sikre par med den forskel.
strategy-fibonacci = Del bunken op i Fibonacci-tal ({ $list }), altid med det største, der passer, og tag den mindste del. Den næste del er mere end dobbelt så stor, så din modstander kan ikke tage hele den del. Del op igen, næste gang det er din tur: du må altid tage den mindste del. Så er det kun dig, der tømmer en del, og du tager den sidste mønt.
strategy-wild-example = Fra { $size } kan du fx efterlade: { $sizes }. Deres værdier er { $values }. Det mindste tal, der mangler blandt dem, er { $value }, så det er bunkens værdi.
strategy-wild-two = Efterlad altid to bunker med samme værdi. Ethvert træk fra din modstander gør værdierne forskellige, og du kan altid gøre dem ens igen. Så er det modstanderen, der løber tør for træk.
strategy-wild-several = Brug nu hver bunkes værdi i stedet for dens størrelse.
why-none = Så den, der skal trække herfra, taber. Sådan en stilling vil du gerne efterlade til din modstander.
why-safe-numbers = De sikre tal at efterlade er { $list }.
why-safe-pairs = De sikre par at efterlade er { $list } osv.
why-mirror = To lige store bunker er sikre at efterlade: det, din modstander tager fra den ene, tager du fra den anden.
why-sticks-none = { $pile } divideret med { $cycle } giver { $remainder } til rest, og ethvert træk ændrer den rest.
why-classic-even = Hvert antal i nederste række er et lige tal, og ethvert træk gør et af dem ulige.
why-wild-one = Et træk vinder kun, hvis det efterlader en størrelse med ✓.
why-equal-values = To bunker er sikre at efterlade, når de har samme værdi.
why-marbles = Det nærmeste sikre tal under { $pile } er { $safe }, og { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, som er et tal i { $cycle }-tabellen.
why-sticks-reversed = { $pile } − { $count } = { $safe }, som er én mere end et tal i { $cycle }-tabellen.
why-remainders = Resterne ved divisionen: { $piles }.
why-remainders-after = Resterne ved division efter dette træk: { $piles }.
why-values = Hver bunke med sin værdi: { $piles }.
why-values-after = Efter vindertrækket: { $piles }.
why-classic = Dæk bunke { $pile } til. I de andre bunker har disse grupper ingen makker: { $groups }.
why-classic-all-paired = Dæk bunke { $pile } til. I de andre bunker har hver gruppe en makker.
why-classic-aim = { $counted ->
    [size] Så bunke { $pile } skal gå fra { $now } til { $target }.
    [remainder] Så for bunke { $pile } skal resten ved division gå fra { $now } til { $target }.
   *[value] Så bunke { $pile } skal gå fra værdien { $now } til en størrelse med værdien { $target }.
}
why-classic-ending = { $counted ->
    [size] Dette er undtagelsen. Hvis ingen bunke er større end 1, og antallet af 1'ere er ulige, ender den, der skal trække, med den sidste.
   *[remainder] Dette er undtagelsen. Hvis ingen rest ved divisionen er større end 1, og antallet af 1'ere er ulige, ender den, der skal trække, med den sidste.
}
why-wythoff-both = Forskellen mellem bunkerne er { $gap }, og den bevares, når du tager fra begge. Det sikre par med den forskel er { $pair }.
why-wythoff-one = { $kept } og { $target } danner et sikkert par, så skær bunke { $pile } ned til { $target }.
why-fibonacci = { $sum }, så den mindste del er { $part }. Når du har taget den, må din modstander højst tage { $most }, og det er mindre end den næste del, { $next }.
why-fibonacci-short = Delt op i Fibonacci-tal: { $sum }. Den mindste del er { $part }, men du må højst tage { $most }.

## Review

review-opening = Spillet begyndte med { $piles }.
review-legend = ❌ markerer et træk, der smed en sikker sejr væk.
review-thrown-away = **Træk { $number } afgjorde spillet**: det smed en sikker sejr væk.
review-stopped-ahead = **Taberen kunne stadig have vundet**, da spillet stoppede.
review-never-winnable = **Vinderen lavede ingen fejl** og kunne være sikker på at vinde lige fra sit første træk.
review-no-result = Spillet sluttede uden resultat.
would-have-won = { $from ->
    [only] Ved { $piles } var én måde at vinde på at tage { $count } og efterlade { $left }.
    [both] Ved { $piles } var én måde at vinde på at tage { $count } fra begge og efterlade { $left }.
   *[other] Ved { $piles } var én måde at vinde på at tage { $count } fra bunke { $from } og efterlade { $left }.
}
no-move-would-have-won = Ved { $piles } kunne intet træk vinde.
right-move = Rigtigt! Ved { $piles } vinder du ved at efterlade { $left }.
task-move-or-none = **Din tur. Hvilket træk gør dig sikker på at kunne vinde, hvis der er et?**
task-value = **Hvad er denne bunkes værdi?**
some-moves-shown = Kun nogle af trækkene har en knap.
right-no-move = Rigtigt! Ved { $piles } er der intet træk, der vinder.
right-value = Rigtigt! En bunke på { $size } har værdien { $value }.

## Lessons

lesson-heading = Lektion { $number } af { $count }
lesson-find = Find tricket: trin { $number } af { $count }
lesson-in-a-row = { $count } af { $needed } i træk
lesson-count-again = ”Næste” giver dig et nyt spørgsmål, og din optælling starter forfra.
lesson-new-rule = Pas på: reglen er ændret!
lesson-so-safe = Så det er sikkert at efterlade { $piles }.
lesson-only-all-wins = Man kan kun vinde ved at tage alle, så vi skriver { $piles } nedenunder.
lesson-passed = **Du har klaret denne lektion!**
course-passed = **Du har klaret alle lektionerne!** Se nu i sprinten, hvor hurtig du er.
lesson-play-it = Med ”Spil” kan du prøve det mod den kloge computer. Kun du ser det spil.
intro-sticks = I Nim skiftes to spillere til at tage ting væk. Der er et trick til at vinde, og det skal du finde i bittesmå spil. Du starter, og din modstander laver aldrig fejl.
intro-marbles = Kuglerne ligger samlet i én bunke. Du må tage op til halvdelen, rundet ned: af 5 altså 1 eller 2. Efterlad kun 1 til din modstander, så vinder du.
intro-mirror = Nu er der to bunker med sten. I hver tur tager du kun fra én af dem. Bunker på 0 og 3 skriver vi som 0-3.
intro-classic = Du ved, at man vinder ved at efterlade to lige store bunker. Med tre bunker, som er klassisk Nim, er tricket bedre gemt. En tabel vil vise det.
intro-reversed = Samme spil, men nu taber den, der tager den sidste sten. Virker det gamle trick stadig?
intro-wythoff = To bunker igen, med ét nyt træk: du må tage lige mange fra begge på én gang. Så det virker ikke længere at efterlade lige store bunker!
intro-fibonacci = Nu sætter hvert træk en grænse for det næste: tager du 2, må din modstander tage op til 4. Du trækker først, så du må ikke tage det hele.
intro-wild = I Vild må du kun tage bestemte antal, og de skifter fra spil til spil. Læs reglen hver gang: den skifter også i denne lektion.
intro-values = I Vild med to bunker hjælper det at give hver bunkestørrelse et tal, som kaldes dens værdi.
legend-safe-sizes = ✓ markerer et **sikkert** tal: efterlad det til din modstander, så kan du være sikker på at vinde. ✗ markerer et tal, som modstanderen kan vinde fra.
legend-safe-pairs = ✓ markerer de **sikre** bunker, der er fundet indtil nu: efterlad dem til din modstander, så kan du være sikker på at vinde.
legend-table = Hver bunke er delt op i grupper på 4, 2 og 1, de største først. Under stregen står antallet af grupper af hver størrelse.
legend-found = ✓ markerer bunker, der er **sikre** at efterlade, med deres antal grupper. Kan du se et mønster?
legend-grid = Bunke 1 tælles mod højre, og bunke 2 opad. Et træk går til venstre, ned eller skråt ned mod venstre, som dronningen i skak. Land på et ✓: de par er **sikre** at efterlade, uanset rækkefølgen.
legend-you-are-here = Du står ved ?.
legend-smallest-takes = Øverste række: mønter. Nedenunder: det mindste antal, man kan tage derfra og vinde. Se efter dit træk under det tal, der er tilbage. Står der mere end det dobbelte af det, du tog, vinder du.
legend-making-values = En tom bunke har **værdien** 0. For hver anden størrelse skriver du værdierne af de størrelser, som ét træk kan efterlade. Dens egen værdi er det mindste tal, fra 0 og op, der ikke står på den liste.
legend-values = Øverste række: bunkens størrelse. Nedenunder: dens værdi.
legend-comparing-values = To bunker med samme værdi opfører sig som to lige store bunker: den, der skal trække, taber.
wrong-takes-the-last = Så tager du den sidste, og du taber.
wrong-loses-at-once = Hvis du efterlader { $left }, efterlader din modstander { $then } og vinder.
wrong-is-punished = Hvis du efterlader { $left }, efterlader din modstander { $then }, og så kan du ikke vinde.
wrong-allows-a-take = Hvis du tager { $count } og efterlader { $left }, må din modstander tage { $reply }, og det træk vinder.
wrong-try-again = Prøv et andet svar.
wrong-a-move-wins = Et af trækkene vinder faktisk. Led efter et, der efterlader noget med ✓.
wrong-a-take-wins = Et af trækkene vinder faktisk. Se for hvert træk under det tal, det efterlader.
wrong-equal-values-win = Et af trækkene vinder faktisk. Kan du efterlade to bunker med samme værdi?
wrong-value = Ikke helt. Ét træk kan efterlade: { $sizes }. Værdierne under dem er: { $values }. Tæl fra 0: hvilket tal er det første, der mangler?
idea-sticks = De sikre tal er 0, 4, 8, 12 osv. Divider antallet af pinde med 4: divisionens **rest** er det antal, du skal tage. Uanset hvad din modstander så tager, tager du så mange, at I får 4 tilsammen. Går divisionen op, når det er din tur, er der intet træk, der vinder.
named-sticks = Efter hver tur efterlader du et tal i 4-tabellen (et multiplum af 4). Noget, der aldrig ændrer sig, kaldes en **invariant**.
idea-marbles = De sikre tal er 1, 3, 7, 15, 31, 63: hvert er det dobbelte af det forrige, plus 1. Tag så mange, at du når ned til det nærmeste. Fra et sikkert tal er selv halvdelen for lidt til at nå ned til det næste, så intet træk vinder.
named-marbles = Hvert tal er 1 mindre end en **potens af 2**: 2, 4, 8, 16. Du fandt dem ved at **tænke baglæns** fra slutningen.
idea-mirror = Gør de to bunker lige store. Efterlign så din modstander: det, modstanderen tager fra den ene bunke, tager du fra den anden. Du har altid et træk, så du får den sidste sten. Er bunkerne allerede lige store, når det er din tur, er der intet træk, der vinder.
named-mirror = At holde begge sider ens kaldes **symmetri**.
idea-classic = Bunker er sikre, når hvert antal er et lige tal: ethvert træk ødelægger det, og du kan altid rette op på det. Find den største gruppe, der er et ulige antal af, og dæk en bunke til, som har den. Læg de grupper i de andre bunker sammen, der ikke har en makker. Skær den tildækkede bunke ned til det tal. Større bunker kræver også grupper på 8, 16 og så videre.
named-classic = At skrive tal som 8'ere, 4'ere, 2'ere og 1'ere er **totalssystemet** (binære tal). At tjekke for ulige antal kaldes **XOR** eller **nim-summen**.
idea-reversed = Spil som før, og gør hvert antal til et lige tal. Men når din tur starter med kun én bunke, der er større end 1, så skær den ned til 1 eller 0, så der er et **ulige** antal enkelte sten tilbage. I skiftes til at tage én sten, og din modstander får den sidste.
named-reversed = Et spil, hvor det sidste træk taber, kaldes et **misère**-spil.
idea-wythoff = De sikre par er 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Hvert starter med det mindste tal, der ikke er brugt endnu, og forskellen (stor minus lille) vokser med 1. For at nå et af dem skærer du én bunke ned til den andens makker. Eller tag fra begge, så forskellen bevares, ned til parret med den forskel.
named-wythoff = Det største tal er cirka 1,618 gange det mindste: **det gyldne snit**.
idea-fibonacci = Intet første træk vinder fra 2, 3, 5, 8, 13, 21, 34: hvert tal er summen af de to foregående. Del mønterne op i sådanne tal (og 1), de største først: 12 = 8 + 3 + 1. Tag den mindste del. Hvis reglen ikke lader dig tage så mange, er der intet træk, der vinder.
named-fibonacci = Det er **Fibonacci-tallene**. At ethvert tal kan deles op på den måde, er **Zeckendorfs sætning**.
idea-wild = Dette virker med enhver regel. Start ved 0, som er sikkert at efterlade, og gå én størrelse op ad gangen. Hvis et træk fører til en sikker størrelse, er den størrelse, du står på, ikke sikker. Hvis intet træk gør, er den sikker. Efterlad så altid en sikker størrelse. Papir hjælper!
named-wild = En sikker størrelse er en **taberstilling** for den, der skal trække. De andre er **vinderstillinger**.
idea-values = Regn værdien af hver størrelse ud, fra 0 og opad: i et rigtigt spil skriver du selv denne tabel. Efterlad så to bunker med samme værdi. Ethvert træk gør værdierne forskellige, og du kan altid få den største værdi ned på den anden. Er de allerede ens, når det er din tur, er der intet træk, der vinder.
named-values = Hver bunke virker som en klassisk bunke, der er lige så stor som dens værdi. Det er **Sprague-Grundys sætning**.

## Challenges

challenge-named = { $rival }, { $host } udfordrer dig.
challenge-open = { $host } udfordrer hvem som helst.
challenge-rematch = { $rival }, { $host } tilbyder dig en omkamp.
challenge-race = Det er et kapløb: I ser brættet i samme øjeblik, og den, der først trykker på et træk, får første tur.
challenge-random-start = Tilfældet afgør, hvem der starter.
challenge-starter = { $name } starter.
challenge-acceptor-starts = Den, der accepterer, starter.
challenge-piles = Spillet begynder med { $piles }.
challenge-call = { $name }, er du der? Brættet vises, så snart I begge er klar.
challenge-begun = { $name }, din duel er i gang.
challenge-declined = Udfordringen fra { $name } blev afvist.
challenge-withdrawn = Udfordringen fra { $name } blev trukket tilbage.
challenge-lapsed = Ingen nåede at svare på udfordringen fra { $name }.
challenge-lapsed-unready = Udfordringen udløb, fordi { $name } ikke trykkede på ”Klar”.
challenge-cancelled = Udfordringen fra { $name } blev annulleret.
challenge-gone = Denne udfordring er udløbet eller trukket tilbage. Lav en ny med `/nim challenge`.
continued-below = Dette fortsætter i en nyere besked.

## The sprint

sprint-drill = Øvelse
sprint-solved = { $count } løst
sprint-lives = { $count ->
    [one] { $count } liv
   *[other] { $count } liv
}
sprint-task = **Find vindertrækket.** Et forkert træk koster et liv.
seconds-left = Sekunder tilbage: { $seconds }.
sprint-out-of-lives = Der er ikke flere liv.
sprint-over = Sprinten er slut.
sprint-out-of-time = Tiden er gået.
sprint-best = Det er dit bedste i denne måned!
sprint-unscored = Denne runde tæller ikke på ranglisten.
sprint-shared = Kan du slå { $name }?

## The arena

arena-title = Arena
arena-invitation = Tryk på ”Spil” for et hurtigt spil mod en, der er ledig. Kom og gå, som du vil. Den, der til sidst har vundet flest spil, bliver nummer ét.
arena-ends-at = Arenaen slutter kl. { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } spiller
   *[other] { $count } spillere
}
arena-waiting = Klar til et spil: { $names }
arena-lost-seat = Er beskeden med dit spil væk? ”Spil” henter den frem igen.
no-results-yet = Ingen har et resultat endnu.
confirm-end-arena = Vil du afslutte arenaen for alle? Der starter ikke flere spil, og dem, der er i gang, tæller.
confirm-drop-game = Du har et spil mod computeren her. Vil du afbryde det uden resultat og være med i arenaen?
arena-closing = Der starter ikke flere spil. Dem, der er i gang, tæller.
arena-over = Arenaen er slut.
arena-running-here = Der er allerede en arena i gang i denne kanal.
arena-winner = { $name } vinder arenaen!
arena-winners = { $others } og { $last } vinder arenaen!
arena-many-winners = { $count ->
    [one] { $count } spiller vinder arenaen!
   *[other] { $count } spillere vinder arenaen sammen!
}
well-played = Godt spillet, { $names }!
seat-waiting = **Venter** på en modstander, helst en ny. Bliv her: brættet vises i denne besked.
seat-ready = **En modstander er ledig.** Tryk på ”Klar”, hvis du stadig er der. Ellers forlader du køen.
seats-lost = Arenaen kalder! Tryk på ”Spil” for at se spillet.
seat-resting = Du venter ikke på et spil. Tryk på ”Næste spil”, når du vil spille.
seat-rank = Din placering: nr. { $rank }

## Quizzes

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Find vindertrækket i { $count } spil Nim, det samme for alle. Du har ét forsøg, når det passer dig. Ny i Nim? Brug `/nim learn` først.
   *[other] Find vindertrækket i { $count } spil Nim, de samme for alle. Du har ét forsøg, når det passer dig. Ny i Nim? Brug `/nim learn` først.
}
quiz-closes-at = Åben indtil: { $date }
quiz-closed = Denne quiz er lukket.
quiz-seen-by-all = Alle her kan se resultaterne.
quiz-seen-by-setter = Kun { $name } ser alles resultater. Du ser kun dit eget.
quiz-seen-by-nobody = Du ser kun dit eget resultat, og ingen andre ser det.
quiz-setter-note = { $name } har lavet denne quiz. For selv at få en placering skal { $name } spille først og derefter trykke på ”Resultater”.
quiz-question = Spørgsmål { $number } af { $count }
quiz-how-it-counts = Rigtige svar tæller mest, og derefter fart. Uret for et spørgsmål stopper ved 60 sekunder.
quiz-mark = { $right } rigtigt besvaret · { $seconds } s
quiz-unfinished = ikke færdig
quiz-score = { $right } af { $count } rigtige · { $seconds } s
quiz-more-misses = Andre forkerte svar, som der ikke er plads til her: { $count }.
quiz-unranked = Du har læst rapporten, som afslører svar, så dit eget forsøg får ingen placering.
quiz-results-hidden = I denne quiz kan du kun se dit eget resultat.
quiz-winner = { $name } vinder quizzen!
quiz-winners = { $others } og { $last } vinder quizzen!
quiz-many-winners = { $count ->
    [one] { $count } spiller vinder quizzen!
   *[other] { $count } spillere vinder quizzen sammen!
}
confirm-close-quiz = Vil du lukke quizzen nu? Så kan ingen svare længere.
report-legend = For hvert spørgsmål: hvor mange der svarede rigtigt, og ❌ det hyppigste forkerte svar, og hvor mange der gav det.
report-right = { $percent } % rigtige
report-no-file = Jeg kan ikke vedhæfte filen med alles svar, fordi jeg mangler tilladelsen Vedhæft filer her.

## Schedules

schedule-set = Dette åbner her af sig selv og tæller med i ligaen.
schedule-replaced = Dette erstatter den tidsplan, der var her på det tidspunkt, og beholder ingen af de gamle indstillinger.
counts-for-the-league = Dette tæller med i serverens månedlige liga.
next-event = Næste gang: { $date }
schedule-cannot-ping = Jeg kan ikke pinge den rolle. Vælg en, hvis indstillinger tillader alle at @nævne den.
schedule-how-to-remove = Brug `/nim-admin schedule` uden valgmuligheder for at se eller fjerne tidsplaner.
no-schedules = Denne server har ingen tidsplan. Lav en sådan her: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = på pause
schedule-why-paused = En tidsplan sættes på pause, når Discord afviser dens besked tre gange i træk. Tjek, at kanalen stadig findes, og at jeg må skrive der, og opret så tidsplanen igen.
league-unscheduled = Der er intet planlagt. En moderator kan planlægge noget med `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Rangliste
leaderboard-page = side { $number } af { $last }
leaderboard-own = Din placering:
leaderboard-empty = Ingen er på listen endnu. Bliv den første med { $command }.
leaderboard-solo-note = Dine fire bedste sejre i hver slags spil giver point. Et ikon markerer hver slags, hvor en spiller har slået den kloge computer uden tip.
leaderboard-duels-note = Et ? markerer en spiller, der har mødt færre end tre modstandere. Spillere ryger af listen efter 60 dage uden en rangeret duel.
leaderboard-sprint-note = Hver spillers bedste sprint i denne måned. Listen starter forfra hver måned.
leaderboard-league-note = Planlagte arenaer og quizzer tæller for alle, der gennemfører et spil eller alle spørgsmål. De tre bedste får 10, 7 og 5 point, og de øvrige 3. Med færre end tre spillere får hver 3. Listen starter forfra hver måned.
leaderboard-last-month-and-more = Sidste måned: { $names } og andre ({ $more })
leaderboard-last-month = Sidste måned: { $names }
points = { $count ->
    [one] { $count } point
   *[other] { $count } point
}
won-and-lost = { $won } vundet, { $lost } tabt
stats-none = endnu ingen spil, der tæller
stats-streak = I træk: { $streak }, rekord { $best }
stats-form = Seneste spil, nyeste sidst:
stats-sprint = rekord { $best }, denne måned { $month }
stats-arenas = Vundne arenaer: { $count }
stats-lessons = { $count ->
    [one] { $passed } af { $count } lektion klaret
   *[other] { $passed } af { $count } lektioner klaret
}
stats-provisional = Et ? efter en rating betyder, at spilleren har mødt færre end tre modstandere.
help-what-nim-is = **Nim** er et spil for to. I skiftes til at tage ting fra en bunke, og den sidste ting afgør, hvem der vinder.
help-where-to-begin = Der er et trick til at vinde hver gang. Tryk på **Lær** for selv at finde det, eller spring ud i det med **Spil**.

## Help

help-solo = **Point mod computeren.** En sejr giver 1 mod den dumme, 3 mod den middelgode og 5 mod den kloge. Dine fire bedste sejre i hver slags spil tæller. Sådan et spil kaldes rangeret, og du kan altid vinde det.
help-duels = **Dueller** er kapløb mellem to personer om at finde vindertrækket. Din rating starter på 1500 og stiger, når du vinder. Kun fem dueller om dagen mod samme person tæller.
help-practice = **Træning** ændrer ingen score. Et spil med dine egne bunker eller regler er træning.
help-time = **Tid** pr. tur. Duel: { $duel }. Lyn: { $blitz }. Mod computeren: { $solo }. Løber tiden ud, taber du.
help-data = **Privatliv.** Jeg gemmer dit id, dit visningsnavn, dine scorer og dine lektioner. Afsluttede spil og quizzer gemmes så længe: { $period }.
help-privacy-link = Privatlivspolitik: { $link }
help-support-link = Support: { $link }
days = { $count ->
    [one] { $count } dag
   *[other] { $count } dage
}
hours = { $count ->
    [one] { $count } time
   *[other] { $count } timer
}
minutes = { $count ->
    [one] { $count } minut
   *[other] { $count } minutter
}
seconds = { $count ->
    [one] { $count } sekund
   *[other] { $count } sekunder
}

## Erasing and moderating

confirm-forget = Dette opgiver dine spil og sletter dit navn, dine scorer, lektioner og quizsvar på alle servere. Du mister også rapporterne for de quizzer, du har lavet. Én ting bliver: hvis en moderator har skjult dig på en servers ranglister, gemmer jeg dit id for at huske det.
forgotten = Dine data er slettet. Spiller du igen, starter du forfra.
confirm-reset = Dette sletter alle spilleres point, rating, sprinter og resultater på denne server.
reset-done = Serverens ranglister er tomme.
voided = { $count ->
    [0] { $name } har intet spil i gang på denne server.
   *[other] Spil med { $name }, der blev afsluttet uden resultat: { $count }.
}
voided-sprint = Spillerens sprint blev stoppet og beholder sin score indtil nu. `/nim-admin exclude` skjuler spillerens scorer.
excluded = { $name } er skjult på serverens ranglister, og spillerens spil her er træning. `/nim-admin include` fortryder dette.
included = { $name } er ikke udelukket nu: resultaterne vises på serverens ranglister, og nye spil tæller.
language-question = Vælg sprog for offentlige beskeder her. Det, som kun én person ser, er altid på personens eget sprog.
language-fixed = Sprog for offentlige beskeder: { $language }.
language-automatic = Offentlige beskeder følger spillernes sprog.

## Refusals

fault = Beklager, noget gik galt hos mig. Der er ikke sket noget med dine spil. Prøv igen om lidt.
busy = Beklager, jeg har travlt eller genstarter, så der skete ikke noget. Prøv igen om et par sekunder.
unknown-command = Den kommando kender jeg ikke. `/nim help` viser dem alle.
unknown-control = Den knap virker ikke længere. `/nim board` viser dit spil på ny.
no-options = Den kommando har ingen valgmuligheder.
unknown-option = Den kommando har kun disse valgmuligheder: { $list }.
repeated-option = { $option } er angivet to gange. Angiv det kun én gang.
needs-number = { $option } skal være et helt tal, 1 eller mere.
needs-number-up-to = { $option } skal være et helt tal fra 1 til { $most }.
needs-one-of = { $option } skal være en af disse: { $list }.
needs-shorter-text = { $option } er for langt. Grænsen er { $most } tegn.
needs-player = { $option } skal være en spiller.
needs-role = { $option } skal være en rolle.
unreadable-numbers = Jeg kan ikke læse { $option }. Angiv hele tal, fx `21` eller `3 4 5`.
ambiguous-numbers = { $option } kan læses som ét tal eller flere. Skriv tusind som `1000`, og sæt mellemrum mellem tallene.
pile-count = { $most ->
    [1] Det spil spilles med én bunke, fx `piles:21`.
    [2] Det spil spilles med to bunker, fx `piles:8 13`.
   *[other] Det spil spilles med 1 til 8 bunker, fx `piles:3 4 5`.
}
pile-size-limits = I det spil rummer en bunke { $least } til { $most }.
too-many-takes = `takes` må højst have 12 tal.
take-size = Hvert tal i `takes` skal være fra 1 til { $most }.
repeated-take = Et tal står to gange i `takes`. Angiv hvert tal én gang.
no-first-move = Der ville ikke være noget første træk, da man mindst skal tage { $count }. Gør en bunke mindst så stor.
does-not-fit = { $option } passer ikke til det spil. Udelad det, eller sæt `variant` til en af disse: { $list }.
no-game = Du har intet spil i gang her. `/nim start` starter et, og `/nim review` viser, hvordan dit seneste endte.
only-daily = Dagens opgave har ingen tip og spilles på sit eget bræt, som `/nim daily` viser. Brug `/nim start` til et andet spil.
only-sprint = Sprinten spilles på sit eget bræt og har ingen tip. Brug `/nim start` til et andet spil.
already-playing = Du har allerede et spil her. `/nim board` viser det, og `/nim resign` opgiver det.
not-your-game = Det er en andens spil. Start dit eget med `/nim start`.
not-your-turn = Det er ikke din tur. Vent på { $name }.
open-on-the-board = Første træk i et kapløb laves på brættet. Tryk der; `/nim board` viser det igen.
game-gone = Det er ikke gemt længere. Start et nyt spil med `/nim start`.
not-offered = Det er ikke et af svarene på dette spørgsmål. Brug en af dets knapper.
in-a-duel = Du er i en duel i denne kanal. Spil den færdig, og vær så med i arenaen.
hidden-stats = En moderator har skjult den spillers resultater.
still-running = Det spil er ikke slut endnu. Spil det færdigt først.
already-over = Det spil er allerede slut. `/nim review` viser, hvordan det endte.
no-hints = Rangerede dueller, dagens opgave og arenaen har ingen tip. ”Analyse” forklarer spillet, når det er slut.
daily-closed = Den opgave er lukket. Du finder dagens med `/nim daily`.
nothing-to-review = Du har intet afsluttet spil at analysere her. Spil et med `/nim start`.
already-shared = Det har du allerede delt.
which-pile = Angiv også bunken med `pile`: { $list }.
one-pile-only = Dette spil har én bunke, så angiv kun, hvor mange du tager.
no-such-pile = Den bunke kan du ikke tage fra i dette spil. Sæt `pile` til en af disse: { $list }.
nothing-fits = Der er ikke nok tilbage der til et træk. Sæt `pile` til en af disse: { $list }.
not-listed = Det antal er ikke tilladt her. Tag et af disse antal: { $list }.
too-few = Du skal tage mindst 1.
too-many-half = For mange: du må højst tage halvdelen af { $pile }.
too-many-smaller-pile = For mange: den mindste bunke har kun { $most }.
too-many-pile = For mange: bunken har kun { $most }.
too-many-first-move = For mange: første træk må ikke tage hele bunken.
too-many-twice = For mange: du må højst tage dobbelt så mange, som der sidst blev taget, og det var { $previous }.
too-many-limit = For mange: et træk må højst tage { $most }.
self-challenge = Du kan ikke udfordre dig selv. Vælg en anden, eller spil mod computeren med `/nim start`.
bot-challenge = Botter kan ikke acceptere udfordringer. Brug `/nim start` for at spille mod computeren.
own-challenge = Du kan ikke acceptere din egen udfordring. Vent på en modstander, eller træk den tilbage med den grå knap.
not-your-challenge = Den udfordring er ikke til dig. Lav din egen med `/nim challenge`.
not-yours-to-withdraw = Kun udfordreren kan trække den tilbage. Tryk på den grønne knap for at spille.
already-accepted = Den udfordring er allerede accepteret. Lav din egen med `/nim challenge`.
opponent-busy = { $name } er i gang med et andet spil i denne kanal. Prøv igen, når det er slut.
rematch-offered = { $name } har allerede tilbudt dig en omkamp. Tryk på den grønne knap ved det tilbud.
opponent-gone = Din modstander har slettet sine data. Find en ny med `/nim challenge`.
nobody-else-here = Her er kun du og jeg. Find andre spillere på en server, eller spil mod mig med `/nim start`.
nobody-else-would-see = Ingen andre ville se det, fordi du mangler tilladelsen Brug eksterne apps her. Bed en moderator om den eller om at føje mig til serveren.
arena-full = Denne arena er fuld. Vær med i den næste, eller åbn en i en anden kanal med `/nim arena`.
arena-too-late = Denne arena er ved at slutte, så der starter ikke flere spil.
arena-excluded = En moderator har udelukket dig fra serverens ranglister, så du kan ikke være med i en arena her.
not-your-arena = Kun en moderator kan afslutte denne arena. Den, der åbnede den, kan også, men kun indtil det første spil er slut.
too-few-questions = Med de valg kan jeg finde for få forskellige spørgsmål: { $count }. Bed om færre i `questions`, eller tillad større bunker eller flere træk.
too-many-quizzes = Du har allerede så mange åbne quizzer, som én person må have: { $most }. Åbn resultaterne for en quiz for at lukke den.
quiz-full = Denne quiz er fuld. Det højeste antal spillere er { $most }.
not-your-quiz = Kun den, der har lavet quizzen, kan lukke den.
incomplete-schedule = En tidsplan skal have `event`, `day` og `time`, sådan her: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Jeg er ikke sikker på, hvilket klokkeslæt du mener i `time`. Skriv det som `20:00` eller `8:30pm`.
unreadable-zone = Jeg er ikke sikker på, hvilken tidszone du mener i `zone`. Angiv dens officielle navn, fx `Asia/Kolkata`, eller byen i det navn, fx `Berlin`, eller en tidsforskel, fx `UTC+2`. Forkortelser som `EST` kan betyde flere ting.
no-zone = Angiv din tidszone med `zone`, fx `zone:Berlin`, `zone:America/New_York` eller `zone:UTC+2`.
minutes-of-a-quiz = `minutes` er kun til en arena. En planlagt quiz er åben indtil den næste.
cannot-post = En tidsplan kræver, at jeg selv kan skrive her. Føj mig til serveren, og giv mig tilladelserne Vis kanal og Send beskeder her (i en tråd: Send beskeder i tråde).
too-many-schedules = Denne server har allerede så mange tidsplaner, som den må: { $most }. Brug `/nim-admin schedule` uden valgmuligheder for at fjerne en.
servers-only = Det virker kun på en server. Her viser `/nim stats` dine resultater.
own-stats-only = I en DM kan du kun se dine egne resultater. Brug `/nim stats` uden en spiller.
not-a-moderator = Det kræver tilladelsen Administrer server. Spørg en moderator.

## The terminal

word-yes = ja
word-no = nej
word-help = hjælp
word-quit = slut
word-both = begge
terminal-player = Spiller
terminal-welcome = Ny i Nim? Skriv `learn` for at få korte lektioner, der viser dig, hvordan du vinder.
terminal-ask-rules = Kender du reglerne? (ja eller nej)
terminal-yes-or-no = Svar ja eller nej.
terminal-ask-first-name = Navn på spiller 1?
terminal-ask-second-name = Navn på spiller 2?
terminal-name-taken = Det navn er optaget. Vælg et andet.
terminal-resuming = Fortsætter dit uafsluttede spil.
terminal-resigned = Dit uafsluttede spil er opgivet.
terminal-dropped = Dit uafsluttede spil er afbrudt uden resultat, da du aldrig trak.
terminal-help = I terminalen kan du udelade `/nim`. Prøv `learn`, `daily`, `sprint`, `stats` eller `start variant:wild`.
terminal-not-understood = Det forstod jeg ikke.
terminal-needs-two = Kør `nimbot play --two-players` for en duel i terminalen.
terminal-needs-discord = Det kræver Discord. Her kan du prøve `learn` eller `sprint`.
terminal-prompt = Skriv en af disse: { $list }.
terminal-prompt-count = Skriv, hvor mange du tager, eller en af disse: { $list }.
terminal-prompt-pile = Skriv antal og bunke (`1 2` tager 1 fra bunke 2) eller en af disse: { $list }.
terminal-prompt-both = Skriv antal og bunke (`1 2` tager 1 fra bunke 2, og ”1 { $both }” tager 1 fra begge) eller en af disse: { $list }.
