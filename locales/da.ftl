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

## Descriptions

about-nim = Spil Nim
about-nim-admin = Moderer Nim på denne server
about-start = Spil mod computeren
about-draw = Lav dit træk: tag nogle fra en bunke
about-challenge = Spil mod et menneske
about-daily = Prøv dagens opgave
about-sprint = Find vindertræk på tid
about-arena = Åbn en turnering, som alle kan være med i
about-board = Vis dit spil igen
about-resign = Opgiv dit spil
about-hint = Få et tip (så giver spillet ingen point)
about-review = Se, hvad der afgjorde dit seneste spil
about-rules = Læs reglerne
about-leaderboard = Se serverens bedste spillere
about-stats = Se en spillers resultater
about-help = Se kommandoerne og pointsystemet
about-forget = Slet alle dine data
about-void = Afslut en spillers spil uden resultat
about-exclude = Skjul en spiller på ranglisterne, og gør spillerens spil til træning
about-include = Luk en udelukket spiller ind igen
about-reset = Tøm serverens ranglister
about-language = Vælg sprog for offentlige beskeder
option-variant = Hvilket spil (standard: Kugler)
option-level = Hvor godt computeren spiller (standard: dum eller klog, valgt tilfældigt)
option-first = Hvem der starter (standard: tilfældigt)
option-duel-first = Hvem der starter (gør duellen til træning)
option-piles = Dine egne bunker, fx 21 eller 3 4 5 (træning)
option-max-take = Hvor mange et træk højst må tage, i Pinde eller Klassisk (træning)
option-takes = De eneste antal, man må tage, fx 1 4 5 (træning)
option-last = Om man vinder eller taber ved at tage den sidste (træning)
option-practice = Spil uden at ændre nogen score
option-private = Kun du ser spillet
option-opponent = Hvem du vil spille mod (standard: alle kan acceptere)
option-blitz = Spil med korte ture
option-n = Hvor mange du tager
option-pile = Hvilken bunke, hvis der er flere
option-rules-of = Hvilket spil (standard: det, du spiller)
option-drill = Øvelse i ét spil, uden score
option-minutes = Hvor mange minutter den varer (standard: 15)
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
variant-mixed = Blandet
choice-me = mig
choice-them = min modstander
choice-wins = vinder
choice-loses = taber
choice-both = begge bunker
someone = Nogen
computer = computeren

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
button-hint = Tip
button-hint-costs-points = Tip (ingen point)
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
button-automatic = Automatisk

## The board

sides-solo = { $level ->
    [stupid] { $host } mod computeren, niveau dum
    [average] { $host } mod computeren, niveau middel
   *[smart] { $host } mod computeren, niveau klog
}
sides-duel = { $host } mod { $rival }
stakes-ranked = rangeret
stakes-practice = træning
blitz = lyn
daily-title = Dagens opgave { $date }

rule-marbles = Tag fra 1 til halvdelen af bunken.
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
rule-wythoff = Tag så mange, du vil, fra én bunke, eller lige mange fra begge.
rule-fibonacci = Tag op til dobbelt så mange, som der sidst blev taget; første træk må ikke tage alle.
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
turn-race = **Den, der trækker først**, åbner spillet: I kan begge trykke nu. Find vindertrækket, for et forkert træk forærer sejren væk.
time-runs-out = Tiden udløber { $time }.
reminder = { $name }, det er din tur. Tiden udløber { $time }.
larger-takes = Brug `/nim draw` for at tage flere.
outdated-tap = { $name }, du trykkede på et forældet bræt, så der blev ikke lavet noget træk.
note-pair-limit = Træning, fordi hvert par har en daglig grænse for rangerede dueller: { $limit }.
note-unwinnable = Træning, fordi computeren stod til at vinde fra start.
note-hinted = Du fik et tip, så en sejr giver ingen point og afslutter din stime.
note-daily = Startstillingen rummer en sikker sejr, og du har ét forsøg.

player-wins = { $name } vinder!
computer-wins = Computeren vinder!
cause-resigned = { $name } gav op.
cause-out-of-time = { $name } løb tør for tid.
no-result-voided = En moderator afsluttede dette spil. Det har intet resultat.
no-result-out-of-time = Tiden udløb, før nogen spiller trak, så der er intet resultat.
no-result-dropped = Afbrudt uden resultat, da { $name } aldrig trak.
review-invitation = Analyse viser, hvad der afgjorde spillet, og hvordan du vinder det næste.

points-added = { $added ->
    [one] **+{ $added } point**, i alt { $total } af { $most }.
   *[other] **+{ $added } point**, i alt { $total } af { $most }.
}
points-total = Dine point: { $total } af { $most }.
points-none-after-hint = Ingen point efter et tip.
points-none-new = Ingen nye point: kun dine fire bedste sejre i hver variant tæller.
points-full = Du har alle de solopoint, der findes! Se nu, hvor hurtig du er, i sprinten.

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
daily-shared-solved = { $streak ->
    [one] { $name } løste den og har en stime på { $streak } dag.
   *[other] { $name } løste den og har en stime på { $streak } dage.
}
daily-shared-missed = { $name } løste ikke denne opgave. Kan du?

## Rules

rules-turns = To spillere skiftes til at trække, og ingen må melde pas.
rules-marbles = Halvdelen rundes ned: af 15 må du tage 1 til 7. Spillet slutter, når der er én kugle tilbage.
rules-wythoff = Ved 8 og 10 kan du fx tage 5 fra bunke nummer to og efterlade 8 og 5, eller 3 fra begge og efterlade 5 og 7.
rules-fibonacci = Tager din modstander 3, må du tage 1 til 6. Tager du så 5, må modstanderen tage 1 til 10.
rules-capped = Du kan aldrig tage flere, end der er tilbage i bunken.
rules-uncapped = Et træk må gerne tømme en bunke.
rules-wild = Var tallene 2 og 5, kunne du tage præcis 2 eller præcis 5, og en bunke på 1 ville ikke tillade noget træk.
rules-play-it = Spil det med { $command }.
rules-others = De andre varianter: { $list }.
rules-how-to-move = Lav dit træk på brættet eller med en kommando som { $command }.
rules-deadline = Denne tur slutter { $time }. Løber du tør for tid, taber du spillet.

## Hints

nudge-marbles = Tænk baglæns. Den, der står med den sidste kugle, taber. Fra hvilke bunker kan din modstander efterlade dig kun den ene? Bunken lige over dem er sikker at efterlade. Stil nu samme spørgsmål om den bunke, og fortsæt opad.
nudge-sticks = Uanset hvad din modstander tager, kan du svare, så de to træk altid giver samme sum. Hvad er den sum? Tæl baglæns fra slutningen i spring af den størrelse.
nudge-one-pile = Med én bunke og ingen grænse: hvor hurtigt kan du afgøre spillet?
nudge-classic = To lige store bunker er en fælde: den, der trækker, bliver efterlignet. Samme fælde gemmer sig i bunker af forskellig størrelse. Del hver op i grupper på 1, 2, 4, 8 osv., de største først, og dan par af ens grupper. Hvilke bliver tilovers?
nudge-remainders = Når der er en grænse pr. træk, så divider først hver bunke med { $cycle }, og se kun på resterne.
nudge-reversed = Her taber man ved at tage den sidste, så du skal sigte efter en anden slutning.
nudge-wythoff = Nogle par af bunker er tabt for den, der skal trække. Find det mindste af de par ved at prøve dig frem. Kan to sådanne par have et tal til fælles eller samme forskel mellem bunkerne?
nudge-fibonacci = Del bunken op i dele på 1, 2, 3, 5, 8, 13, 21 osv., altid med den største, der passer. Hvilken del kan du tage, så din modstander ikke kan tage hele den næste del?
nudge-wild = Prøv en enkelt bunke på 0, så 1, så 2 osv. Ved hvilke størrelser taber den, der skal trække? Det er de størrelser, hvorfra intet træk fører til en anden af slagsen. Med flere bunker skal du lede efter størrelser, der opfører sig ens: to af dem ophæver hinanden.

hint-take = { $from ->
    [only] **Tag { $count }**, og efterlad { $left }.
    [both] **Tag { $count } fra begge**, og efterlad { $left }.
   *[other] **Tag { $count } fra bunke { $from }**, og efterlad { $left }.
}
hint-wins-now = Det afgør spillet til din fordel.
hint-none = **Intet træk vinder mod perfekt spil.** Træk spillet ud, og håb på en fejl.
hint-idea = Idéen
hint-here = I denne stilling

strategy-marbles = De sikre bunker at efterlade er { $list }: hver er det dobbelte af den forrige, plus én. Fra en sikker bunke kan man ikke nå ned til den næste, selv om man tager halvdelen. Din modstander er altså nødt til at efterlade en usikker bunke, du gør den sikker igen, og til sidst står modstanderen med den sidste kugle.
strategy-sticks = Efterlad altid et multiplum af { $cycle }: { $list } osv. Uanset hvad din modstander tager, så tag nok til, at det giver { $cycle } tilsammen, indtil du tager den sidste.
strategy-sticks-reversed = Efterlad altid én mere end et multiplum af { $cycle }: { $list } osv. Uanset hvad din modstander tager, så tag nok til, at det giver { $cycle } tilsammen, indtil modstanderen står med den sidste.
strategy-one-pile = Med én bunke og ingen grænse: tag det hele.
strategy-one-pile-reversed = Med én bunke og ingen grænse: tag alle på nær én.
strategy-remainders = Divider først hver bunke med { $cycle }, og brug resten i stedet for størrelsen. Hele sæt på { $cycle } betyder ikke noget: uanset hvad din modstander tager af et sæt, kan du tage de øvrige.
strategy-classic = Del hver bunke op i grupper på 1, 2, 4, 8 osv., altid med den største, der passer: 7 er 4 + 2 + 1. Dan par af ens grupper, to og to; af tre ens bliver én tilovers. En stilling er sikker at efterlade, når ingen gruppe er tilovers. Ethvert træk ødelægger det, og du kan altid genoprette det, indtil bordet er tomt.
strategy-classic-move = Sådan finder du trækket: vælg en bunke, der indeholder den største af de grupper, som er tilovers, og læg den til side. Dan par af de andre bunkers grupper, og læg dem sammen, der er tilovers. Den sum skal bunken, du lagde til side, ende på.
strategy-classic-reversed = Da man taber ved at tage den sidste, er der én undtagelse: hvis trækket ikke ville efterlade noget over 1, så efterlad i stedet et ulige antal 1'ere.
strategy-wythoff = Byg selv de sikre par, fra 0-0. Hvert nyt par starter med det mindste tal, der ikke er brugt endnu, og forskellen er én større end i det forrige: { $list } osv. Ingen to par har et tal eller en forskel til fælles, så intet træk fører fra ét til et andet. Fra alle andre stillinger kan du nå et: skær én bunke ned, så den danner et sikkert par med den anden, eller tag fra begge for at nå det sikre par med samme forskel.
strategy-wythoff-reversed = Da man taber ved at tage den sidste, er 0-1 og 2-2 sikre i stedet for 0-0 og 1-2.
strategy-wythoff-far = Ved en stor forskel er den mindste bunke i det sikre par forskellen gange 1,618, rundet ned.
strategy-fibonacci = Del bunken op i Fibonacci-tal ({ $list }), altid med det største, der passer, og tag den mindste del. Den næste del er mere end dobbelt så stor, så din modstander kan ikke tage den hele. Del det, der er tilbage, op på ny: den mindste del er aldrig mere end det dobbelte af, hvad modstanderen tog. Så er det kun dig, der tømmer en del, og du tager den sidste mønt.
strategy-wild-example = Fra { $size } kan et træk fx efterlade en af disse størrelser: { $sizes }. Deres værdier er { $values }, og det mindste tal, der mangler, er { $value }.
strategy-wild-two = Efterlad altid to bunker med samme værdi. Din modstander er nødt til at gøre værdierne forskellige, du gør dem ens igen, og så er det modstanderen, der løber tør for træk.
strategy-wild-several = Brug nu hver bunkes værdi i stedet for dens størrelse.

why-none = Den, der skal trække herfra, taber: sådan en stilling vil du gerne efterlade til din modstander.
why-marbles = Den nærmeste sikre bunke under { $pile } er { $safe }, og { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, som er et multiplum af { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, som er én mere end et multiplum af { $cycle }.
why-remainders = Rester: { $piles }.
why-remainders-after = Rester efter dette træk: { $piles }.
why-values = Værdier: { $piles }.
why-values-after = Værdier efter dette træk: { $piles }.
why-classic = Læg bunke { $pile } til side. De andre bunker har disse grupper tilovers: { $groups }.
why-classic-all-paired = Læg bunke { $pile } til side. De andre bunker har ingen grupper tilovers.
why-classic-aim = { $counted ->
    [size] Så bunke { $pile } skal gå fra { $now } til { $target }.
    [remainder] Så resten for bunke { $pile } skal gå fra { $now } til { $target }.
   *[value] Så bunke { $pile } skal gå fra værdien { $now } til en størrelse med værdien { $target }.
}
why-classic-ending = { $counted ->
    [size] Dette er undtagelsen. Når ingen bunke er over 1, og antallet af 1'ere er ulige, ender den, der skal trække, med den sidste.
   *[remainder] Dette er undtagelsen. Når ingen rest er over 1, og antallet af 1'ere er ulige, ender den, der skal trække, med den sidste.
}
why-wythoff-both = Forskellen mellem bunkerne er { $gap }, og den bevares, når du tager fra begge. Det sikre par med den forskel er { $pair }.
why-wythoff-one = { $kept } og { $target } danner et sikkert par, så skær bunke { $pile } ned til { $target }.
why-fibonacci = { $sum }, så den mindste del er { $part }. Din modstander må så højst tage { $most }, hvilket er mindre end den næste del, { $next }.

## Review

review-opening = Spillet begyndte med { $piles }.
review-legend = ❌ markerer et træk, der smed en sikker sejr væk.
review-thrown-away = **Træk { $number } afgjorde det** ved at smide en sikker sejr væk.
review-stopped-ahead = **Taberen kunne stadig have vundet**, da spillet stoppede.
review-never-winnable = **Vinderen lavede ingen fejl** og havde en sikker sejr fra sit første træk.
review-no-result = Spillet sluttede uden resultat.
would-have-won = { $from ->
    [only] Ved { $piles } var vindertrækket at tage { $count } og efterlade { $left }.
    [both] Ved { $piles } var vindertrækket at tage { $count } fra begge og efterlade { $left }.
   *[other] Ved { $piles } var vindertrækket at tage { $count } fra bunke { $from } og efterlade { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } udfordrer dig.
challenge-open = { $host } udfordrer hvem som helst.
challenge-rematch = { $rival }, { $host } tilbyder dig en omkamp.
challenge-race = Det er et kapløb: I ser brættet samtidig, og den, der trækker først, starter.
challenge-random-start = Tilfældet afgør, hvem der starter.
challenge-starter = { $name } starter.
challenge-acceptor-starts = Den, der accepterer, starter.
challenge-piles = Spillet begynder med { $piles }.
challenge-call = { $name }, er du der? Brættet vises, så snart I begge er klar.
challenge-begun = { $name }, din duel er i gang.
challenge-declined = Udfordringen fra { $name } blev afvist.
challenge-withdrawn = Udfordringen fra { $name } blev trukket tilbage.
challenge-lapsed = Udfordringen fra { $name } udløb uden svar.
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
sprint-unscored = Denne runde tæller ikke.
sprint-shared = Kan du slå { $name }?

## The arena

arena-title = Arena
arena-invitation = Tryk på Spil for et rangeret kapløb med korte ture mod en, der er ledig. Kom og gå, som du vil: den med flest sejre fører.
arena-closing = Der starter ikke flere spil. Dem, der er i gang, tæller.
arena-over = Arenaen er slut.
arena-running-here = Der er allerede en arena i gang i denne kanal.
arena-winner = { $name } vinder arenaen!
arena-winners = { $others } og { $last } vinder arenaen!
well-played = Godt spillet, { $names }!
seat-waiting = **Venter** på en modstander, helst en ny. Bliv her: brættet vises i denne besked.
seat-resting = Du står ikke i kø, og det koster ikke noget. Tryk på Næste spil, når du vil spille.
seat-rank = Din placering: nr. { $rank }

## Leaderboards and stats

leaderboard-title = Rangliste
leaderboard-page = side { $number } af { $last }
leaderboard-own = Din placering:
leaderboard-empty = Ingen er på listen endnu. Bliv den første med { $command }.
leaderboard-solo-note = Dine fire bedste sejre i hver variant giver point. Et ikon markerer hver variant, hvor en spiller har slået niveau klog uden tip.
leaderboard-duels-note = Et ? markerer en spiller, der har mødt færre end tre modstandere. Spillere ryger af listen efter 60 dage uden en rangeret duel.
leaderboard-sprint-note = Hver spillers bedste sprint i denne måned. Listen starter forfra hver måned.
leaderboard-last-month = Sidste måned: { $names }
points = { $count ->
    [one] { $count } point
   *[other] { $count } point
}
won-and-lost = { $won } vundet, { $lost } tabt
stats-none = intet rangeret endnu
stats-streak = Stime { $streak }, rekord { $best }
stats-form = Seneste spil, nyeste sidst:
stats-sprint = rekord { $best }, denne måned { $month }
stats-arenas = Vundne arenaer: { $count }

## Help

help-solo = **Solopoint.** Dine fire bedste sejre i hver variant tæller: 1 point mod dum, 3 mod middel, 5 mod klog. Alle rangerede spil kan vindes.
help-duels = **Dueller** er kapløb om vindertrækket, med en rating, der starter på 1500. Kun dine første fem dueller om dagen mod samme person er rangerede.
help-practice = **Træning** ændrer ingen score. Et spil med dine egne bunker eller regler er træning.
help-time = **Tid** pr. tur. Duel: { $duel }. Lyn: { $blitz }. Mod computeren: { $solo }. Løber tiden ud, taber du.
help-data = **Privatliv.** Jeg gemmer dit id, dit visningsnavn og dine scorer. Afsluttede spil gemmes så længe: { $period }.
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

confirm-forget = Dette opgiver dine spil og sletter dit navn, dine scorer, ratings og stimer på alle servere. Kun hvis en moderator har udelukket dig, gemmes dit id, så udelukkelsen består.
forgotten = Dine data er slettet. Spiller du igen, starter du forfra.
confirm-reset = Dette sletter alle spilleres point, rating, sprinter og resultater på denne server.
reset-done = Serverens ranglister er tomme.
voided = { $count ->
    [0] { $name } har intet spil i gang på denne server.
   *[other] Spil med { $name }, der blev afsluttet uden resultat: { $count }.
}
excluded = { $name } er skjult på serverens ranglister, og spillerens spil her er træning. `/nim-admin include` fortryder dette.
included = { $name } er ikke udelukket nu: resultaterne vises på serverens ranglister, og nye spil tæller.
language-question = Vælg sprog for offentlige beskeder her. Private beskeder er altid på læserens sprog.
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
still-running = Det spil er ikke slut endnu. Spil det færdigt først.
already-over = Det spil er allerede slut. `/nim review` viser, hvordan det endte.
no-hints = Rangerede dueller, dagens opgave og arenaen har ingen tip. Analyse forklarer spillet, når det er slut.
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
own-challenge = Du kan ikke acceptere din egen udfordring. Vent på en modstander, eller træk den tilbage med Afvis.
not-your-challenge = Den udfordring er ikke til dig. Lav din egen med `/nim challenge`.
not-yours-to-withdraw = Kun udfordreren kan trække den tilbage. Tryk på Accepter for at spille.
already-accepted = Den udfordring er allerede accepteret. Lav din egen med `/nim challenge`.
opponent-busy = { $name } er i gang med et andet spil i denne kanal. Prøv igen, når det er slut.
rematch-offered = { $name } har allerede tilbudt dig en omkamp. Tryk på Accepter ved det tilbud.
opponent-gone = Din modstander har slettet sine data. Find en ny med `/nim challenge`.
nobody-else-here = Her er kun du og jeg. Find andre spillere på en server, eller spil mod mig med `/nim start`.
nobody-else-would-see = Ingen andre ville se det, fordi du mangler tilladelsen Brug eksterne apps her. Bed en moderator om den eller om at føje mig til serveren.
arena-full = Denne arena er fuld. Vær med i den næste, eller åbn en i en anden kanal med `/nim arena`.
arena-too-late = Denne arena er ved at slutte, så der starter ikke flere spil.
arena-excluded = En moderator har udelukket dig fra serverens ranglister, så du kan ikke være med i en arena her.
not-your-arena = Kun en moderator kan afslutte denne arena. Den, der åbnede den, kan også, men kun indtil det første spil er slut.
servers-only = Det virker kun på en server. Her viser `/nim stats` dine resultater.
own-stats-only = I en DM kan du kun se dine egne resultater. Brug `/nim stats` uden en spiller.
not-a-moderator = Det kræver tilladelsen Administrer server. Spørg en moderator.

## The terminal

word-yes = ja
word-no = nej
word-help = hjælp
word-quit = slut
terminal-player = Spiller
terminal-ask-rules = Kender du reglerne? (ja eller nej)
terminal-yes-or-no = Svar ja eller nej.
terminal-ask-first-name = Navn på spiller 1?
terminal-ask-second-name = Navn på spiller 2?
terminal-name-taken = Det navn er optaget. Vælg et andet.
terminal-resuming = Fortsætter dit uafsluttede spil.
terminal-resigned = Dit uafsluttede spil er opgivet.
terminal-dropped = Dit uafsluttede spil er afbrudt uden resultat, da du aldrig trak.
terminal-not-understood = Det forstod jeg ikke.
terminal-needs-two = Kør `nimbot play --two-players` for en duel i terminalen.
terminal-prompt = Skriv en af disse: { $list }.
terminal-prompt-count = Skriv, hvor mange du tager, eller en af disse: { $list }.
terminal-prompt-pile = Skriv antal og bunke (`1 2` tager 1 fra bunke 2) eller en af disse: { $list }.
