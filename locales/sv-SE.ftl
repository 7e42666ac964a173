### Swedish. Written by a model and not checked by a native speaker.
###
### take = ta (the number removed: det som togs, antal)
### pile = hög
### marble, stick, stone, coin = kula, sticka, sten, mynt
### smart, average, stupid = smart, medel, korkad
### ranked = rankad
### practice = träning
### duel = duell
### challenge = utmaning
### race = kapplöpning
### sprint = sprint
### drill = övning
### daily = dagens kluring
### arena = arena
### seat = plats
### board = bräde
### leaderboard = topplista
### safe = säker

## Descriptions

about-nim = Spela Nim
about-nim-admin = Moderera Nim på den här servern
about-start = Spela mot datorn
about-draw = Gör ditt drag: ta från en hög
about-challenge = Spela mot en människa
about-daily = Testa dagens kluring
about-sprint = Hitta vinnande drag på tid
about-arena = Öppna en turnering där alla kan vara med
about-board = Visa ditt parti igen
about-resign = Ge upp ditt parti
about-hint = Få en ledtråd (partiet ger då inga poäng)
about-review = Se vad som avgjorde ditt senaste parti
about-rules = Läs reglerna
about-leaderboard = Se serverns bästa spelare
about-stats = Se en spelares statistik
about-help = Se kommandona och hur poängen räknas
about-forget = Radera alla dina uppgifter
about-void = Avsluta en spelares partier utan resultat
about-exclude = Dölj en spelare från topplistorna och gör spelarens partier till träning
about-include = Släpp in en utesluten spelare igen
about-reset = Töm serverns topplistor
about-language = Välj språk för offentliga meddelanden
option-variant = Vilket spel (standard: kulor)
option-level = Hur bra datorn spelar (standard: slumpvis korkad eller smart)
option-first = Vem som börjar (standard: lottas)
option-duel-first = Vem som börjar (gör duellen till träning)
option-piles = Egna högar, till exempel 21 eller 3 4 5 (träning)
option-max-take = Hur många ett drag högst får ta, i stickor eller klassisk (träning)
option-takes = De enda antal som får tas, till exempel 1 4 5 (träning)
option-last = Om den som tar den sista vinner eller förlorar (träning)
option-practice = Spela utan att några poäng ändras
option-private = Bara du ser partiet
option-opponent = Vem du vill möta (standard: vem som helst får acceptera)
option-blitz = Spela med kort betänketid
option-n = Hur många du tar
option-pile = Vilken hög, om det finns flera
option-rules-of = Vilket spel (standard: det du spelar)
option-drill = Öva på ett spel, utan poäng
option-minutes = Hur många minuter den varar (standard: 15)
option-board = Vilken topplista (standard: solo)
option-page = Vilken sida
option-stats-of = Vems statistik (standard: din)
option-member = Vilken spelare

## Names

variant-name = { $variant ->
    [marbles] Kulor
    [sticks] Stickor
    [classic] Klassisk
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Vild
}
level-name = { $level ->
    [stupid] korkad
    [average] medel
   *[smart] smart
}
variant-mixed = Blandat
choice-me = jag
choice-them = min motståndare
choice-wins = vinner
choice-loses = förlorar
choice-both = båda högarna
someone = Någon
computer = datorn

## Buttons

button-take = { $from ->
    [only] Ta { $count }
    [both] Ta { $count } från båda
   *[other] Ta { $count } från hög { $from }
}
menu-takes = { $from ->
    [only] Ta { $least }–{ $most }
    [both] Ta { $least }–{ $most } från båda
   *[other] Ta { $least }–{ $most } från hög { $from }
}
button-hint = Ledtråd
button-hint-costs-points = Ledtråd (inga poäng)
button-show-move = Visa draget
button-rules = Regler
button-resign = Ge upp
button-confirm = Bekräfta
button-rematch = Revansch
button-review = Analys
button-how-to-win = Så vinner du
button-try-again = Försök igen
button-next = Nästa
button-previous = Föregående
button-share = Dela
button-play = Spela
button-daily = Dagens kluring
button-yesterday = Gör klart gårdagens
button-again = Igen
button-accept = Acceptera
button-decline = Avböj
button-ready = Redo
button-next-game = Nästa parti
button-leave = Lämna
button-refresh = Uppdatera
button-end = Avsluta
button-automatic = Automatiskt

## Board

sides-solo = { $level ->
    [stupid] { $host } mot datorn, nivå korkad
    [average] { $host } mot datorn, nivå medel
   *[smart] { $host } mot datorn, nivå smart
}
sides-duel = { $host } mot { $rival }
stakes-ranked = rankat
stakes-practice = träning
blitz = blixt
daily-title = Dagens kluring { $date }

rule-marbles = Ta minst 1 och högst halva högen.
rule-up-to = { $most ->
    [1] Ta 1.
   *[other] Ta 1–{ $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Ta 1 från en hög.
   *[other] Ta 1–{ $most } från en hög.
}
rule-any = Ta valfritt antal.
rule-any-from-one-pile = Ta valfritt antal från en hög.
rule-wythoff = Ta valfritt antal från en hög, eller lika många från båda.
rule-fibonacci = Ta högst dubbelt så många som togs senast; första draget får inte ta alla.
rule-wild = Ta { $others } eller { $last } från en hög.
rule-wild-one-take = Ta exakt { $count } från en hög.
rule-wild-undealt = Ta från en hög, men bara vissa antal, som är nya i varje parti.
ending-marbles = Den som blir sittande med sista kulan förlorar.
ending-wins = { $piece ->
    [stick] Den som tar sista stickan vinner.
    [coin] Den som tar sista myntet vinner.
   *[stone] Den som tar sista stenen vinner.
}
ending-loses = { $piece ->
    [stick] Den som tar sista stickan förlorar.
   *[stone] Den som tar sista stenen förlorar.
}
ending-wild = Den som inte kan göra något drag förlorar.

player-took = { $from ->
    [only] { $name } tog { $count } och lämnade { $left }.
    [both] { $name } tog { $count } från båda och lämnade { $left }.
   *[other] { $name } tog { $count } från hög { $from } och lämnade { $left }.
}
computer-took = { $from ->
    [only] Datorn tog { $count } och lämnade { $left }.
    [both] Datorn tog { $count } från båda och lämnade { $left }.
   *[other] Datorn tog { $count } från hög { $from } och lämnade { $left }.
}
last-take-was = Senast togs { $count }.
marbles-left = { $count ->
    [one] **{ $count }** kula kvar
   *[other] **{ $count }** kulor kvar
}
sticks-left = { $count ->
    [one] **{ $count }** sticka kvar
   *[other] **{ $count }** stickor kvar
}
stones-left = { $count ->
    [one] **{ $count }** sten kvar
   *[other] **{ $count }** stenar kvar
}
coins-left = { $count ->
    [one] **{ $count }** mynt kvar
   *[other] **{ $count }** mynt kvar
}
pile-size = Hög { $number }: **{ $count }**

turn = **{ $name } står på tur**.
turn-up-to = { $most ->
    [1] **{ $name } står på tur**: ta 1.
   *[other] **{ $name } står på tur**: ta 1–{ $most }.
}
turn-race = **Den som drar först** öppnar partiet: ni kan båda trycka nu. Hitta det vinnande draget, för ett felaktigt ger bort vinsten.
time-runs-out = Tiden går ut { $time }.
reminder = { $name }, det är din tur. Tiden går ut { $time }.
larger-takes = Använd `/nim draw` för att ta fler.
outdated-tap = { $name }, du tryckte på ett inaktuellt bräde, så inget drag gjordes.
note-pair-limit = Träning, eftersom varje par har en daglig gräns för rankade dueller: { $limit }.
note-unwinnable = Träning, eftersom datorn hade den vinnande starten.
note-hinted = Du tog en ledtråd, så en vinst ger inga poäng och bryter din svit.
note-daily = Startställningen har en garanterad vinst, och du har ett försök.

player-wins = { $name } vinner!
computer-wins = Datorn vinner!
cause-resigned = { $name } gav upp.
cause-out-of-time = { $name } fick slut på tid.
no-result-voided = En moderator avslutade partiet. Det har inget resultat.
no-result-out-of-time = Tiden gick ut innan någon spelare gjort ett drag, så det blir inget resultat.
no-result-dropped = Avbrutet utan resultat, eftersom { $name } aldrig gjorde något drag.
review-invitation = Analys visar vad som avgjorde partiet och hur du vinner nästa.

points-added = { $added ->
    [one] **+{ $added } poäng**, totalt { $total } av { $most }.
   *[other] **+{ $added } poäng**, totalt { $total } av { $most }.
}
points-total = Dina poäng: { $total } av { $most }.
points-none-after-hint = Inga poäng efter en ledtråd.
points-none-new = Inga nya poäng: bara dina fyra bästa vinster i varje variant räknas.
points-full = Du har alla solopoäng som finns! Testa nu hur snabb du är i sprinten.

confirm-resign = Ge upp partiet? Då förlorar du det.
confirm-resign-unbegun = Ge upp partiet? Du har inte gjort något drag än, så det får inget resultat.
confirm-resign-daily = Ge upp dagens kluring? Det här är ditt enda försök, och din svit bryts.
confirm-or-ignore = Det går inte att ångra. Ignorera meddelandet om du inte vill ändra något.
resigned = Du har gett upp.

## Daily

daily-solved = { $streak ->
    [one] Löst! Din svit är { $streak } dag.
   *[other] Löst! Din svit är { $streak } dagar.
}
daily-shared-solved = { $streak ->
    [one] { $name } löste den och har en svit på { $streak } dag.
   *[other] { $name } löste den och har en svit på { $streak } dagar.
}
daily-shared-missed = { $name } löste inte den här. Kan du?

## Rules

rules-turns = Två spelare turas om, och ingen får passa.
rules-marbles = Hälften avrundas nedåt: från 15 får du ta 1–7. Partiet är slut när en kula är kvar.
rules-wythoff = Från 8 och 10 kan du till exempel ta 5 från andra högen och lämna 8 och 5, eller 3 från båda och lämna 5 och 7.
rules-fibonacci = Om motståndaren tar 3 får du ta 1–6. Tar du då 5 får motståndaren ta 1–10.
rules-capped = Du kan aldrig ta fler än det finns kvar i högen.
rules-uncapped = Ett drag får tömma en hög.
rules-wild = Om antalen vore 2 och 5 fick du ta exakt 2 eller exakt 5, och en hög med 1 skulle inte tillåta något drag.
rules-play-it = Spela med { $command }.
rules-others = Övriga varianter: { $list }.
rules-how-to-move = Gör draget på brädet eller med ett kommando som { $command }.
rules-deadline = Den här turen tar slut { $time }. Den som får slut på tid förlorar.

## Hints

nudge-marbles = Tänk baklänges. Den som sitter med sista kulan förlorar. Från vilka högar kan motståndaren lämna bara den åt dig? Högen närmast över dem är säker att lämna. Ställ nu samma fråga om den högen, och fortsätt uppåt.
nudge-sticks = Vad motståndaren än tar kan du svara så att de två dragen alltid ger samma summa. Vilken summa är det? Räkna bakåt från slutet i så stora steg.
nudge-one-pile = Med en enda hög och ingen gräns, hur snabbt kan du avgöra partiet?
nudge-classic = Två lika stora högar är en fälla: den som drar blir härmad. Samma fälla gömmer sig i olika stora högar. Dela varje hög i grupper om 1, 2, 4, 8 och så vidare, störst först, och para ihop lika grupper. Vilka blir över?
nudge-remainders = När det finns en gräns per drag delar du först varje hög med { $cycle } och ser bara på resterna.
nudge-reversed = Här förlorar den som tar den sista, så du ska sikta på ett annat slut.
nudge-wythoff = Vissa par av högar är förlorade för den som står på tur. Pröva dig fram till det minsta. Kan två sådana par ha ett tal gemensamt, eller samma skillnad mellan högarna?
nudge-fibonacci = Dela högen i delar om 1, 2, 3, 5, 8, 13, 21 och så vidare, alltid med den största som får plats. Vilken del kan du ta så att motståndaren inte kan ta hela nästa del?
nudge-wild = Pröva en ensam hög med 0, sedan 1, sedan 2 och så vidare. Vid vilka storlekar förlorar den som står på tur? Det är de där inget drag når en annan sådan storlek. Med flera högar letar du efter storlekar som beter sig lika: två sådana tar ut varandra.

hint-take = { $from ->
    [only] **Ta { $count }** och lämna { $left }.
    [both] **Ta { $count } från båda** och lämna { $left }.
   *[other] **Ta { $count } från hög { $from }** och lämna { $left }.
}
hint-wins-now = Det avgör partiet till din fördel.
hint-none = **Inget drag vinner mot perfekt spel.** Dra ut på partiet och hoppas på en miss.
hint-idea = Idén
hint-here = I den här ställningen

strategy-marbles = De säkra högarna att lämna är { $list }: var och en är dubbla den förra plus ett. Från en säker hög når man inte nästa lägre ens genom att ta hälften. Motståndaren måste alltså lämna en osäker hög, du gör den säker igen, och till slut sitter motståndaren med sista kulan.
strategy-sticks = Lämna alltid en multipel av { $cycle }: { $list } och så vidare. Vad motståndaren än tar, ta så att det blir { $cycle } tillsammans, tills du tar den sista.
strategy-sticks-reversed = Lämna alltid en mer än en multipel av { $cycle }: { $list } och så vidare. Vad motståndaren än tar, ta så att det blir { $cycle } tillsammans, tills motståndaren sitter med den sista.
strategy-one-pile = Med en enda hög och ingen gräns tar du alla.
strategy-one-pile-reversed = Med en enda hög och ingen gräns tar du alla utom en.
strategy-remainders = Dela först varje hög med { $cycle } och använd resten i stället för storleken. Hela uppsättningar om { $cycle } spelar ingen roll: vad motståndaren än tar ur en sådan kan du ta de övriga.
strategy-classic = Dela varje hög i grupper om 1, 2, 4, 8 och så vidare, alltid med den största som får plats: 7 är 4 + 2 + 1. Para ihop lika grupper två och två; av tre lika blir en över. En ställning är säker att lämna när ingen grupp blir över. Varje drag förstör det, och du kan alltid återställa det, ända tills bordet är tomt.
strategy-classic-move = Så hittar du draget: välj en hög som har den största överblivna gruppen och lägg den högen åt sidan. Para ihop de andra högarnas grupper och summera dem som blir över. Summan är vad den undanlagda högen ska bli.
strategy-classic-reversed = Eftersom den som tar den sista förlorar finns ett undantag: om draget inte skulle lämna något större än 1, lämna i stället ett udda antal ettor.
strategy-wythoff = Bygg de säkra paren själv, från 0-0. Varje nytt par börjar med det minsta oanvända talet, och skillnaden är ett större än i det förra: { $list } och så vidare. Inga två par har samma tal eller skillnad, så inget drag leder från ett till ett annat. Från alla andra ställningar kan du nå ett: minska ena högen så att den bildar ett säkert par med den andra, eller ta från båda ner till det säkra paret med samma skillnad.
strategy-wythoff-reversed = Eftersom den som tar den sista förlorar är 0-1 och 2-2 säkra i stället för 0-0 och 1-2.
strategy-wythoff-far = Vid stor skillnad är det säkra parets mindre hög skillnaden gånger 1,618, avrundat nedåt.
strategy-fibonacci = Dela högen i Fibonaccital ({ $list }), alltid med det största som får plats, och ta den minsta delen. Nästa del är mer än dubbelt så stor, så motståndaren kan inte ta hela. Dela upp det som lämnas på nytt: minsta delen är aldrig mer än dubbelt så stor som det motståndaren tog. Alltså är det bara du som gör slut på en del, och du tar sista myntet.
strategy-wild-example = Från { $size } kan ett drag till exempel lämna någon av dessa storlekar: { $sizes }. Deras värden är { $values }, och det minsta tal som saknas där är { $value }.
strategy-wild-two = Lämna alltid två högar med samma värde. Motståndaren måste göra värdena olika, du gör dem lika igen, och därför är det motståndaren som får slut på drag.
strategy-wild-several = Använd nu varje högs värde i stället för dess storlek.

why-none = Den som står på tur här förlorar: en sådan ställning vill du lämna åt motståndaren.
why-marbles = Närmaste säkra hög under { $pile } är { $safe }, och { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, som är en multipel av { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, som är en mer än en multipel av { $cycle }.
why-remainders = Rester: { $piles }.
why-remainders-after = Rester efter draget: { $piles }.
why-values = Värden: { $piles }.
why-values-after = Värden efter draget: { $piles }.
why-classic = Lägg hög { $pile } åt sidan. I de andra högarna blir dessa grupper över: { $groups }.
why-classic-all-paired = Lägg hög { $pile } åt sidan. I de andra högarna blir ingen grupp över.
why-classic-aim = { $counted ->
    [size] Hög { $pile } måste alltså gå från { $now } till { $target }.
    [remainder] Resten för hög { $pile } måste alltså gå från { $now } till { $target }.
   *[value] Hög { $pile } måste alltså gå från värdet { $now } till en storlek med värdet { $target }.
}
why-classic-ending = { $counted ->
    [size] Det här är undantaget. Med ingen hög över 1 och ett udda antal ettor får den som står på tur den sista.
   *[remainder] Det här är undantaget. Med ingen rest över 1 och ett udda antal ettor får den som står på tur den sista.
}
why-wythoff-both = Skillnaden mellan högarna är { $gap }, och den består om du tar från båda. Det säkra paret med den skillnaden är { $pair }.
why-wythoff-one = { $kept } och { $target } är ett säkert par, så minska hög { $pile } till { $target }.
why-fibonacci = { $sum }, så minsta delen är { $part }. Motståndaren får sedan ta högst { $most }, vilket inte räcker till nästa del, { $next }.

## Review

review-opening = Partiet började från { $piles }.
review-legend = ❌ markerar ett drag som gav bort en garanterad vinst.
review-thrown-away = **Drag { $number } avgjorde**, genom att ge bort en garanterad vinst.
review-stopped-ahead = **Förloraren kunde fortfarande ha vunnit** när partiet tog slut.
review-never-winnable = **Vinnaren missade aldrig** och hade en garanterad vinst från sitt första drag.
review-no-result = Partiet slutade utan resultat.
would-have-won = { $from ->
    [only] Vid { $piles } var det vinnande draget att ta { $count } och lämna { $left }.
    [both] Vid { $piles } var det vinnande draget att ta { $count } från båda och lämna { $left }.
   *[other] Vid { $piles } var det vinnande draget att ta { $count } från hög { $from } och lämna { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } utmanar dig.
challenge-open = { $host } utmanar vem som helst.
challenge-rematch = { $rival }, { $host } erbjuder dig revansch.
challenge-race = Det är en kapplöpning: ni ser brädet samtidigt, och den som drar först börjar.
challenge-random-start = Slumpen avgör vem som börjar.
challenge-starter = { $name } börjar.
challenge-acceptor-starts = Den som accepterar börjar.
challenge-piles = Partiet börjar från { $piles }.
challenge-call = { $name }, är du där? Brädet visas så fort ni båda är redo.
challenge-begun = { $name }, din duell är igång.
challenge-declined = Utmaningen från { $name } avböjdes.
challenge-withdrawn = Utmaningen från { $name } drogs tillbaka.
challenge-lapsed = Utmaningen från { $name } gick ut utan svar.
challenge-cancelled = Utmaningen från { $name } ställdes in.
challenge-gone = Utmaningen har gått ut eller dragits tillbaka. Skapa en ny med `/nim challenge`.
continued-below = Fortsättning följer i ett nyare meddelande.

## Sprint

sprint-drill = Övning
sprint-solved = { $count ->
    [one] { $count } löst
   *[other] { $count } lösta
}
sprint-lives = { $count ->
    [one] { $count } liv
   *[other] { $count } liv
}
sprint-task = **Hitta det vinnande draget.** Fel drag kostar ett liv.
seconds-left = Sekunder kvar: { $seconds }.
sprint-out-of-lives = Liven är slut.
sprint-over = Sprinten är slut.
sprint-out-of-time = Tiden är ute.
sprint-best = Ditt bästa resultat den här månaden!
sprint-unscored = Den här rundan räknas inte.
sprint-shared = Kan du slå { $name }?

## Arena

arena-title = Arena
arena-invitation = Tryck på Spela för en rankad kapplöpning med kort betänketid mot någon som är ledig. Kom och gå som du vill: den med flest vinster leder.
arena-closing = Inga fler partier startar. De som pågår räknas.
arena-over = Arenan är slut.
arena-running-here = En arena pågår redan i den här kanalen.
arena-winner = { $name } vinner arenan!
arena-winners = { $others } och { $last } vinner arenan!
well-played = Bra spelat, { $names }!
seat-waiting = **Väntar** på en motståndare, helst en ny. Stanna här: brädet visas i det här meddelandet.
seat-resting = Du står inte i kön, och det kostar inget. Tryck på Nästa parti när du vill spela.
seat-rank = Din placering: { $rank }

## Leaderboards

leaderboard-title = Topplista
leaderboard-page = sida { $number } av { $last }
leaderboard-own = Din placering:
leaderboard-empty = Ingen är med på listan än. Bli först, med { $command }.
leaderboard-solo-note = Dina fyra bästa vinster i varje variant ger poäng. En ikon visar varje variant där spelaren har slagit nivå smart utan ledtråd.
leaderboard-duels-note = Ett ? markerar en spelare som har mött färre än tre motståndare. Spelare lämnar listan efter 60 dagar utan en rankad duell.
leaderboard-sprint-note = Varje spelares bästa sprint den här månaden. Listan börjar om varje månad.
leaderboard-last-month = Förra månaden: { $names }
points = { $count ->
    [one] { $count } poäng
   *[other] { $count } poäng
}
won-and-lost = vinster: { $won }, förluster: { $lost }
stats-none = inget rankat än
stats-streak = Svit { $streak }, rekord { $best }
stats-form = På sistone, nyast sist:
stats-sprint = rekord { $best }, denna månad { $month }
stats-arenas = Vunna arenor: { $count }

## Help

help-solo = **Solopoäng.** Dina fyra bästa vinster i varje variant räknas: 1 poäng mot korkad, 3 mot medel, 5 mot smart. Alla rankade partier går att vinna.
help-duels = **Dueller** är kapplöpningar till det vinnande draget, med en rating som börjar på 1500. Bara dina fem första dueller per dag mot samma person är rankade.
help-practice = **Träning** ändrar inga poäng. Ett parti med egna högar eller regler är träning.
help-time = **Tid** per drag. Duell: { $duel }. Blixt: { $blitz }. Mot datorn: { $solo }. Den som får slut på tid förlorar.
help-data = **Integritet.** Jag sparar ditt id, ditt visningsnamn och dina poäng. Avslutade partier sparas i { $period }.
help-privacy-link = Integritetspolicy: { $link }
help-support-link = Support: { $link }
days = { $count ->
    [one] { $count } dag
   *[other] { $count } dagar
}
hours = { $count ->
    [one] { $count } timme
   *[other] { $count } timmar
}
minutes = { $count ->
    [one] { $count } minut
   *[other] { $count } minuter
}
seconds = { $count ->
    [one] { $count } sekund
   *[other] { $count } sekunder
}

## Erasing and moderating

confirm-forget = Då ger du upp dina partier, och ditt namn, dina poäng, din rating och dina sviter raderas på alla servrar. Ditt id finns kvar bara om en moderator har uteslutit dig, så att uteslutningen består.
forgotten = Dina uppgifter är raderade. Spelar du igen börjar du om från början.
confirm-reset = Det här raderar alla spelares poäng, rating, sprintar och statistik på den här servern.
reset-done = Serverns topplistor är tomma.
voided = { $count ->
    [0] { $name } har inget pågående parti på den här servern.
   *[other] Partier för { $name } som avslutades utan resultat: { $count }.
}
excluded = { $name } döljs från serverns topplistor, och spelarens partier här är träning. `/nim-admin include` ångrar det.
included = { $name } är inte utesluten nu: statistiken syns på serverns topplistor, och nya partier räknas.
language-question = Välj språk för offentliga meddelanden här. Privata visas alltid på läsarens språk.
language-fixed = Språk för offentliga meddelanden: { $language }.
language-automatic = Offentliga meddelanden följer spelarnas språk.

## Refusals

fault = Förlåt, något gick fel hos mig. Dina partier finns kvar. Försök igen om en stund.
busy = Förlåt, jag är upptagen eller startar om, så inget gjordes. Försök igen om några sekunder.
unknown-command = Det kommandot känner jag inte till. `/nim help` visar alla.
unknown-control = Den knappen fungerar inte längre. `/nim board` visar ditt parti på nytt.
no-options = Det kommandot har inga alternativ.
unknown-option = Det kommandot har bara dessa alternativ: { $list }.
repeated-option = { $option } har angetts två gånger. Ange det en gång.
needs-number = { $option } kräver ett heltal, minst 1.
needs-number-up-to = { $option } kräver ett heltal från 1 till { $most }.
needs-one-of = { $option } kräver något av dessa: { $list }.
needs-shorter-text = { $option } är för långt. Gränsen är { $most } tecken.
needs-player = { $option } kräver en spelare.
unreadable-numbers = Jag kan inte tolka { $option }. Ange heltal, till exempel `21` eller `3 4 5`.
ambiguous-numbers = { $option } kan läsas som ett tal eller flera. Skriv tusen som `1000`, och sätt mellanslag mellan talen.
pile-count = { $most ->
    [1] Det spelet spelas med en hög, till exempel `piles:21`.
    [2] Det spelet spelas med två högar, till exempel `piles:8 13`.
   *[other] Det spelet spelas med 1–8 högar, till exempel `piles:3 4 5`.
}
pile-size-limits = I det spelet har en hög från { $least } till { $most }.
too-many-takes = `takes` kan ha högst 12 tal.
take-size = Varje tal i `takes` måste vara från 1 till { $most }.
repeated-take = Ett tal står två gånger i `takes`. Ange varje tal en gång.
no-first-move = Det skulle inte finnas något första drag, eftersom man måste ta minst { $count }. Gör en hög minst så stor.
does-not-fit = { $option } passar inte det spelet. Utelämna det, eller sätt `variant` till något av dessa: { $list }.

no-game = Du har inget pågående parti här. `/nim start` startar ett, och `/nim review` visar hur ditt senaste slutade.
only-daily = Dagens kluring har inga ledtrådar och spelas på sitt eget bräde, som `/nim daily` visar. Använd `/nim start` för ett annat parti.
only-sprint = Sprinten spelas på sitt eget bräde och har inga ledtrådar. Använd `/nim start` för ett annat parti.
already-playing = Du har redan ett parti här. `/nim board` visar det, och `/nim resign` ger upp det.
not-your-game = Det där är någon annans parti. Starta ett eget med `/nim start`.
not-your-turn = Det är inte din tur. Vänta på { $name }.
open-on-the-board = Första draget i en kapplöpning görs på brädet. Tryck där; `/nim board` visar det igen.
game-gone = Det där finns inte sparat längre. Starta ett nytt parti med `/nim start`.
still-running = Det partiet är inte slut än. Spela klart det först.
already-over = Det partiet är redan slut. `/nim review` visar hur det gick.
no-hints = Rankade dueller, dagens kluring och arenan har inga ledtrådar. Analys förklarar partiet när det är slut.
daily-closed = Den kluringen är stängd. Dagens hittar du med `/nim daily`.
nothing-to-review = Du har inget avslutat parti att analysera här. Spela ett med `/nim start`.
already-shared = Du har redan delat det.

which-pile = Ange också hög med `pile`: { $list }.
one-pile-only = Det här spelet har en enda hög, så ange bara hur många du tar.
no-such-pile = Någon sådan hög går inte att ta från i det här partiet. Sätt `pile` till något av dessa: { $list }.
nothing-fits = Det finns för få kvar där för något drag. Sätt `pile` till något av dessa: { $list }.
not-listed = Det antalet är inte tillåtet här. Ta något av dessa: { $list }.
too-few = Du måste ta minst 1.
too-many-half = För många: du får ta högst hälften av { $pile }.
too-many-smaller-pile = För många: den mindre högen har bara { $most }.
too-many-pile = För många: högen har bara { $most }.
too-many-first-move = För många: första draget får inte ta hela högen.
too-many-twice = För många: senast togs { $previous }, och du får ta högst dubbelt så många.
too-many-limit = För många: ett drag tar högst { $most }.

self-challenge = Du kan inte utmana dig själv. Välj någon annan, eller spela mot datorn med `/nim start`.
bot-challenge = Bottar kan inte acceptera utmaningar. Spela mot datorn med `/nim start`.
own-challenge = Du kan inte acceptera din egen utmaning. Vänta på en motståndare, eller dra tillbaka den med Avböj.
not-your-challenge = Den utmaningen är inte till dig. Skapa en egen med `/nim challenge`.
not-yours-to-withdraw = Bara utmanaren kan dra tillbaka den. Tryck på Acceptera om du vill spela.
already-accepted = Den utmaningen är redan accepterad. Skapa en egen med `/nim challenge`.
opponent-busy = { $name } spelar ett annat parti i den här kanalen. Försök igen när det är slut.
rematch-offered = { $name } har redan erbjudit dig revansch. Tryck på Acceptera i det erbjudandet.
opponent-gone = Din motståndare har raderat sina uppgifter. Hitta en ny med `/nim challenge`.
nobody-else-here = Det är bara du och jag här. Hitta andra spelare på en server, eller spela mot mig med `/nim start`.
nobody-else-would-see = Ingen annan skulle se det, eftersom du saknar behörigheten Använd externa appar här. Be en moderator att ge dig den eller lägga till mig på servern.
arena-full = Arenan är full. Var med i nästa, eller öppna en i en annan kanal med `/nim arena`.
arena-too-late = Arenan håller på att avslutas, så inga fler partier startar.
arena-excluded = En moderator har uteslutit dig från serverns topplistor, så du kan inte vara med i en arena här.
not-your-arena = Bara en moderator kan avsluta arenan. Den som öppnade den kan också, men bara tills första partiet är slut.
servers-only = Det fungerar bara på en server. Här visar `/nim stats` din statistik.
own-stats-only = I ett DM kan du bara se din egen statistik. Använd `/nim stats` utan spelare.
not-a-moderator = Det kräver behörigheten Hantera server. Fråga en moderator.

## Terminal

word-yes = ja
word-no = nej
word-help = hjälp
word-quit = sluta
terminal-player = Spelare
terminal-ask-rules = Kan du reglerna? (ja eller nej)
terminal-yes-or-no = Svara ja eller nej.
terminal-ask-first-name = Första spelarens namn?
terminal-ask-second-name = Andra spelarens namn?
terminal-name-taken = Namnet är upptaget. Ange ett annat.
terminal-resuming = Fortsätter ditt oavslutade parti.
terminal-resigned = Ditt oavslutade parti är uppgivet.
terminal-dropped = Ditt oavslutade parti avbryts utan resultat, eftersom du aldrig gjorde något drag.
terminal-not-understood = Det där förstod jag inte.
terminal-needs-two = Kör `nimbot play --two-players` för en duell i terminalen.
terminal-prompt = Skriv något av dessa: { $list }.
terminal-prompt-count = Skriv hur många du tar, eller något av dessa: { $list }.
terminal-prompt-pile = Skriv antal och hög (`1 2` tar 1 från hög 2), eller något av dessa: { $list }.
