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
### lesson = lektion
### value = värde
### quiz = quiz (ett quiz)
### schedule = schema
### league = liga
### remainder = rest (vid division)

## Descriptions in Discord's list of commands

about-nim = Spela Nim
about-nim-admin = Moderera Nim på den här servern
about-learn = Ny på Nim? Lär dig vinna, ett litet steg i taget
about-start = Spela mot datorn
about-draw = Gör ditt drag: ta från en hög
about-challenge = Spela mot en människa
about-daily = Testa dagens kluring
about-sprint = Hitta vinnande drag på tid
about-arena = Öppna en turnering där alla kan vara med
about-quiz = Ge alla samma frågor, att svara på när det passar
about-board = Visa ditt parti igen
about-resign = Ge upp ditt parti
about-hint = Få en ledtråd (partiet ger då inga poäng och bryter din vinstsvit)
about-review = Se vad som avgjorde ditt senaste parti
about-rules = Läs reglerna
about-leaderboard = Se serverns bästa spelare
about-stats = Se en spelares statistik
about-help = Se vad Nim är och var du kan börja
about-forget = Radera alla dina uppgifter
about-schedule = Öppna arena eller quiz här varje vecka/dag. Utan alternativ: visa alla
about-void = Avsluta en spelares partier utan resultat
about-exclude = Dölj en spelare från topplistorna och gör partierna till träning
about-include = Släpp in en utesluten spelare igen
about-reset = Töm serverns topplistor
about-language = Välj språk för offentliga meddelanden
option-variant = Vilket spel (standard: kulor)
option-level = Hur bra datorn spelar (standard: slumpvis korkad eller smart)
option-first = Vem som börjar (standard: lottas)
option-duel-first = Vem som börjar (gör duellen till träning)
option-piles = Egna högar, till exempel 21 eller 3 4 5 (träning)
option-max-take = Hur många ett drag högst får ta, i stickor eller klassisk
option-takes = De enda antal som får tas, till exempel 1 4 5
option-last = Om den som tar den sista vinner eller förlorar
option-practice = Spela utan att några poäng ändras
option-private = Bara du ser partiet
option-opponent = Vem du vill möta (standard: vem som helst får acceptera)
option-blitz = Spela med mycket kort tid för varje drag
option-n = Hur många du tar
option-pile = Vilken hög, om det finns flera
option-rules-of = Vilket spel (standard: det du spelar)
option-drill = Öva på ett enda spel, utan poäng
option-lesson = Vilken lektion (standard: fortsätt där du slutade)
option-minutes = Hur många minuter den varar (standard: 15)
option-quiz-variant = Vilket spel (standard: blandat)
option-questions = Hur många frågor (standard: 8)
option-difficulty = Hur svårt (standard: lätt)
option-hours = Hur många timmar det är öppet (standard: 24)
option-quiz-private = Bara du ser allas namn och resultat
option-quiz-piles = Högarna i första frågan, till exempel 3 5 7
option-event = Vad som ska öppnas
option-day = Vilken dag
option-time = Vilken tid, till exempel 20:00
option-zone = Din tidszon, till exempel Berlin, America/New_York eller UTC+2
option-event-variant = Vilket spel (standard: kulor för arena, blandat för quiz)
option-role = En roll att pinga när det öppnar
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
lesson-name = { $lesson ->
    [sticks] Stickor
    [marbles] Kulor
    [mirror] Två högar
    [classic] Tre högar
    [reversed] Den sista förlorar
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Vild, med en hög
   *[values] Vild, med två högar
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Dueller
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] lätt
    [medium] medel
   *[hard] svårt
}
day-name = { $day ->
    [monday] Varje måndag
    [tuesday] Varje tisdag
    [wednesday] Varje onsdag
    [thursday] Varje torsdag
    [friday] Varje fredag
    [saturday] Varje lördag
    [sunday] Varje söndag
   *[daily] Varje dag
}
variant-mixed = Blandat
choice-me = jag
choice-them = min motståndare
choice-wins = vinner
choice-loses = förlorar
choice-both = båda högarna
someone = Någon
computer = datorn
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Ta { $count }
    [both] Ta { $count } ur båda
   *[other] Ta { $count } ur hög { $from }
}
menu-takes = { $from ->
    [only] Ta { $least }–{ $most }
    [both] Ta { $least }–{ $most } ur båda
   *[other] Ta { $least }–{ $most } ur hög { $from }
}
button-no-move-wins = Inget drag vinner
button-value = Värde { $value }
button-show-board = Visa brädet
button-results = Resultat
button-results-of = Resultat { $number }
button-learn = Lär dig
button-skip = Hoppa över
button-commands = Kommandon och poäng
button-hint = Ledtråd
button-hint-costs-points = Ledtråd (0 poäng, bryter svit)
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
button-report = Rapport
button-close = Stäng quiz
button-remove = Radera { $number }
button-automatic = Automatiskt

## The board

sides-solo = { $level ->
    [stupid] { $host } mot den korkade datorn
    [average] { $host } mot den medelbra datorn
   *[smart] { $host } mot den smarta datorn
}
sides-duel = { $host } mot { $rival }
stakes-ranked = rankat
stakes-practice = träning
blitz = blixt
daily-title = Dagens kluring { $date }
rule-marbles = Ta minst 1 och högst hälften av högen.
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
rule-wythoff = Ta hur många du vill från en hög, eller lika många från båda högarna.
rule-fibonacci = Ta högst dubbelt så många som den andra spelaren just tog (i första draget hur många du vill, men inte alla).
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
turn-race = **Den som drar först** börjar: ni kan båda trycka nu. Var snabb, men fel drag ger bort vinsten.
time-runs-out = Tiden går ut { $time }.
time-runs-out-soon = { $seconds ->
    [one] Tid: { $seconds } sekund. Den går ut { $time }.
   *[other] Tid: { $seconds } sekunder. Den går ut { $time }.
}
was-faster = { $name } var snabbare, så det andra trycket blev inget drag.
note-judged-soon = Drag kvar i partiet: { $count }. Sedan går segern till den som skulle kunna vinna säkert.
note-unreadable-record = Inget räknas, eftersom jag inte kan läsa en spelares sparade statistik. Den har lämnats orörd. Säg till den som driver botten.
reminder = { $name }, det är din tur. Tiden går ut { $time }.
larger-takes = Använd `/nim draw` för att ta fler.
outdated-tap = { $name }, partiet hade redan gått vidare, så inget hände när du tryckte.
note-pair-limit = Det här partiet räknas inte. Samma två spelare kan bara spela så här många rankade dueller per dag: { $limit }.
note-unwinnable = Det här partiet räknas inte, eftersom datorn kunde vinna säkert redan från början.
note-hinted = Du bad om en ledtråd, så en vinst ger inga poäng och bryter din vinstsvit.
note-daily = Du vinner säkert om du hittar rätt drag. Du har ett försök.
player-wins = { $name } vinner!
computer-wins = Datorn vinner!
cause-resigned = { $name } gav upp.
cause-out-of-time = { $name } fick slut på tid.
cause-faces-last-marble = { $name } blir sittande med sista kulan.
cause-computer-faces-last-marble = Datorn blir sittande med sista kulan.
cause-took-last = { $name } tog den sista.
cause-computer-took-last = Datorn tog den sista.
cause-cannot-move = { $name } kan inte göra något drag.
cause-computer-cannot-move = Datorn kan inte göra något drag.
cause-judged = Arenan stoppade partiet för att hålla tempot uppe. Härifrån kunde { $name } vinna säkert.
no-result-unreachable = Jag kunde inte visa en spelare att det var dags att dra, så det blir inget resultat.
no-result-for-an-arena = { $name } lämnade partiet för att vara med i en arena, så det får inget resultat.
no-result-voided = En moderator avslutade partiet. Det har inget resultat.
no-result-out-of-time = Tiden gick ut innan någon spelare gjort ett drag, så det blir inget resultat.
no-result-dropped = { $name } gav upp före sitt första drag, så det blir inget resultat.
review-invitation = Det finns ett sätt att vinna det här spelet. ”Lär dig” hjälper dig hitta det, och ”Analys” visar var det gick fel.
points-added = { $added ->
    [one] **+{ $added } poäng**. Nu har du { $total } av { $most } möjliga.
   *[other] **+{ $added } poäng**. Nu har du { $total } av { $most } möjliga.
}
points-total = Du har { $total } av { $most } möjliga poäng.
points-none-after-hint = Inga poäng efter en ledtråd.
points-none-new = Inga nya poäng: bara dina fyra bästa vinster i varje sorts spel räknas.
points-full = Du har alla poäng som går att få mot datorn! Testa nu hur snabb du är i sprinten.
confirm-resign = Ge upp partiet? Då förlorar du det.
confirm-resign-unbegun = Ge upp partiet? Du har inte gjort något drag än, så det får inget resultat.
confirm-resign-daily = Ge upp dagens kluring? Det här är ditt enda försök, och din svit bryts.
confirm-or-ignore = Det går inte att ångra. Ignorera meddelandet om du inte vill ändra något.
resigned = Du har gett upp.

## The daily

daily-solved = { $streak ->
    [one] Löst! Din svit är { $streak } dag.
   *[other] Löst! Din svit är { $streak } dagar.
}
daily-next-at = Nästa kluring: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } löste den och har en svit på { $streak } dag.
   *[other] { $name } löste den och har en svit på { $streak } dagar.
}
daily-shared-missed = { $name } löste inte den här. Kan du?

## Rules in full

rules-turns = Två spelare turas om, och ingen får passa.
rules-marbles = Hälften avrundas nedåt: från 15 får du ta 1–7. Partiet är slut när en kula är kvar.
rules-wythoff = Från 8 och 10 kan du till exempel ta 5 från andra högen och lämna 8 och 5, eller 3 från båda och lämna 5 och 7.
rules-fibonacci = Om motståndaren tar 3 får du ta 1–6. Tar du då 5 får motståndaren ta 1–10.
rules-capped = Du kan aldrig ta fler än det finns kvar i högen.
rules-uncapped = Ett drag får tömma en hög.
rules-wild = Om antalen vore 2 och 5 fick du ta exakt 2 eller exakt 5, och en hög med 1 skulle inte tillåta något drag.
rules-play-it = Spela med { $command }.
rules-others = Andra sorters spel: { $list }.
rules-how-to-move = Gör draget på brädet eller med ett kommando som { $command }.
rules-deadline = Den här turen tar slut { $time }. Den som får slut på tid förlorar.

## Hints

nudge-marbles = Tänk baklänges. Lämnar du 1 kula så vinner du. Vilken är då den minsta högen där motståndaren inte kan lämna 1 åt dig? Lämna den, så vinner du också. Hitta sedan nästa sådan hög, och fortsätt så.
nudge-sticks = Vad motståndaren än tar kan du svara så att era två drag alltid ger samma summa. Vilken summa är det? Räkna uppåt från spelets slut i så stora steg.
nudge-one-pile = Det finns en enda hög, och du får ta hur många du vill. Hur snabbt kan du vinna?
nudge-classic = Två lika stora högar är en fälla: den som måste dra blir härmad. Samma fälla gömmer sig i olika stora högar. Dela upp varje hög i grupper om 8, 4, 2 och 1, störst först, och para ihop lika grupper två och två. Vilka blir utan partner?
nudge-remainders = Eftersom ett drag bara får ta ett visst antal: dividera först varje hög med { $cycle } och titta bara på divisionernas rester.
nudge-reversed = Här förlorar den som tar den sista, så du ska sikta på ett annat slut.
nudge-wythoff = Vid vissa par av högar förlorar den som står på tur. Pröva dig fram till det minsta sådana paret. Kan två sådana par ha ett tal gemensamt, eller samma skillnad mellan högarna?
nudge-fibonacci = Dela upp högen i delar om 1, 2, 3, 5, 8, 13, 21 och så vidare, alltid med den största som får plats. Vilken del kan du ta så att motståndaren inte kan ta hela nästa del?
nudge-wild = Pröva en ensam hög med 0, sedan 1, sedan 2 och så vidare. Vid vilka storlekar förlorar den som står på tur? Det är de där inget drag når en annan sådan storlek.
nudge-values = Räkna ut värdena, från 0 och uppåt. Vad kan du göra med två högar som har samma värde?
hint-take = { $from ->
    [only] **Ta { $count }** och lämna { $left }.
    [both] **Ta { $count } från båda** och lämna { $left }.
   *[other] **Ta { $count } från hög { $from }** och lämna { $left }.
}
hint-wins-now = Då vinner du partiet.
hint-none = **Inget drag vinner**, om inte motståndaren gör en miss. Dra ut på partiet och hoppas på det.
hint-idea = Idén
hint-here = I den här ställningen
strategy-marbles = Lämna alltid något av de här talen: { $list }. De kallas säkra, och vart och ett är dubbelt så stort som det förra, plus ett. Från ett säkert tal når man inte nästa lägre ens genom att ta hälften. Motståndaren lämnar alltså aldrig ett säkert tal, du kan alltid göra det, och till slut sitter motståndaren med sista kulan.
strategy-sticks = Lämna alltid en multipel av { $cycle }: { $list } och så vidare. Vad motståndaren än tar, ta så att era två drag blir { $cycle } tillsammans. Till slut tar du den sista.
strategy-sticks-reversed = Lämna alltid en mer än en multipel av { $cycle }: { $list } och så vidare. Vad motståndaren än tar, ta så att era två drag blir { $cycle } tillsammans. Till slut måste motståndaren ta den sista.
strategy-one-pile = Med en enda hög och ingen gräns tar du alla.
strategy-one-pile-reversed = Med en enda hög och ingen gräns tar du alla utom en.
strategy-remainders = Dividera först varje hög med { $cycle } och använd resten vid divisionen i stället för högens storlek. Hela omgångar om { $cycle } spelar ingen roll: vad motståndaren än tar ur en sådan kan du göra slut på den.
strategy-classic = Dela upp varje hög i grupper om 1, 2, 4, 8 och så vidare, störst först: 7 är 4 + 2 + 1. Räkna grupperna av varje storlek. Om alla antal är jämna är ställningen säker: lämna den åt motståndaren, så kan du vinna säkert. Varje drag som motståndaren gör ger ett udda antal, och du kan alltid göra alla jämna igen.
strategy-classic-move = Så hittar du draget: leta upp den största gruppen som det finns ett udda antal av, och täck över en hög som har den. Addera de grupper i de andra högarna som saknar partner. Minska den övertäckta högen till det talet.
strategy-classic-reversed = Eftersom den som tar den sista förlorar finns ett undantag: om draget inte skulle lämna någon hög större än 1, lämna i stället ett udda antal ettor.
strategy-wythoff = Ett par högar är säkert om du kan vara säker på att vinna när du har lämnat det. Bygg de säkra paren själv: varje par börjar med det minsta oanvända talet, och skillnaden mellan högarna ökar med ett: { $list } och så vidare. Inget drag leder från ett av dem till ett annat. Från alla andra ställningar kan du nå ett: minska ena högen så att den passar den andra, eller ta från båda ner till det säkra paret med samma skillnad.
strategy-wythoff-reversed = Eftersom den som tar den sista förlorar är 0-1 och 2-2 säkra i stället för 0-0 och 1-2.
strategy-wythoff-far = Är skillnaden stor, multiplicera den med 1,618 och avrunda nedåt. Det ger den mindre högen i det säkra paret.
strategy-fibonacci = Dela upp högen i Fibonaccital ({ $list }), alltid med det största som får plats, och ta den minsta delen. Nästa del är mer än dubbelt så stor, så motståndaren kan inte ta hela. Dela upp på nytt när det är din tur: du får alltid ta den minsta delen. Alltså är det bara du som gör slut på en del, och du tar sista myntet.
strategy-wild-example = Från { $size } kan du till exempel lämna: { $sizes }. Deras värden är { $values }. Det minsta tal som saknas bland dem är { $value }, så det är högens värde.
strategy-wild-two = Lämna alltid två högar med samma värde. Varje drag av motståndaren gör värdena olika, och du kan alltid göra dem lika igen. Därför är det motståndaren som får slut på drag.
strategy-wild-several = Använd nu varje högs värde i stället för dess storlek.
why-none = Den som står på tur här förlorar alltså. En sådan ställning vill du lämna åt motståndaren.
why-safe-numbers = De säkra talen att lämna är { $list }.
why-safe-pairs = De säkra paren att lämna är { $list } och så vidare.
why-mirror = Två lika stora högar är säkra att lämna: det motståndaren tar från den ena tar du från den andra.
why-sticks-none = { $pile } dividerat med { $cycle } ger resten { $remainder }, och varje drag ändrar den resten.
why-classic-even = Alla antal på nedersta raden är jämna, och varje drag gör något av dem udda.
why-wild-one = Ett drag vinner bara om det lämnar en storlek märkt ✓.
why-equal-values = Två högar är säkra att lämna när de har samma värde.
why-marbles = Närmaste säkra tal under { $pile } är { $safe }, och { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, som är en multipel av { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, som är en mer än en multipel av { $cycle }.
why-remainders = Resterna vid divisionen: { $piles }.
why-remainders-after = Divisionens rester efter det här draget: { $piles }.
why-values = Varje hög, med sitt värde: { $piles }.
why-values-after = Efter det vinnande draget: { $piles }.
why-classic = Täck över hög { $pile }. I de andra högarna saknar de här grupperna partner: { $groups }.
why-classic-all-paired = Täck över hög { $pile }. I de andra högarna har alla grupper en partner.
why-classic-aim = { $counted ->
    [size] Hög { $pile } måste alltså gå från { $now } till { $target }.
    [remainder] Hög { $pile } måste alltså gå från resten { $now } till resten { $target } vid divisionen.
   *[value] Hög { $pile } måste alltså gå från värdet { $now } till en storlek med värdet { $target }.
}
why-classic-ending = { $counted ->
    [size] Det här är undantaget. Om ingen hög är större än 1 och antalet ettor är udda, får den som står på tur den sista.
   *[remainder] Det här är undantaget. Om ingen rest vid divisionen är större än 1 och antalet ettor är udda, får den som står på tur den sista.
}
why-wythoff-both = Skillnaden mellan högarna är { $gap }, och den består om du tar från båda. Det säkra paret med den skillnaden är { $pair }.
why-wythoff-one = { $kept } och { $target } är ett säkert par, så minska hög { $pile } till { $target }.
why-fibonacci = { $sum }, så minsta delen är { $part }. När du har tagit den får motståndaren ta högst { $most }, vilket är mindre än nästa del, { $next }.
why-fibonacci-short = Uppdelat i Fibonaccital: { $sum }. Minsta delen är { $part }, men du får ta högst { $most }.

## Review

review-opening = Partiet började från { $piles }.
review-legend = ❌ markerar ett drag som gav bort en säker vinst.
review-thrown-away = **Drag { $number } avgjorde partiet**: det gav bort en säker vinst.
review-stopped-ahead = **Förloraren kunde fortfarande ha vunnit** när partiet tog slut.
review-never-winnable = **Vinnaren missade aldrig** och kunde vinna säkert ända från sitt första drag.
review-no-result = Partiet slutade utan resultat.
would-have-won = { $from ->
    [only] Vid { $piles } var ett vinnande drag att ta { $count } och lämna { $left }.
    [both] Vid { $piles } var ett vinnande drag att ta { $count } från båda och lämna { $left }.
   *[other] Vid { $piles } var ett vinnande drag att ta { $count } från hög { $from } och lämna { $left }.
}
no-move-would-have-won = Vid { $piles } kunde inget drag vinna.
right-move = Rätt! Vid { $piles } vinner du på att lämna { $left }.
task-move-or-none = **Din tur. Vilket drag gör att du kan vinna säkert, om det finns något?**
task-value = **Vilket värde har den här högen?**
some-moves-shown = Bara vissa drag har en knapp.
right-no-move = Rätt! Vid { $piles } vinner inget drag.
right-value = Rätt! En hög med { $size } har värdet { $value }.

## Lessons

lesson-heading = Lektion { $number } av { $count }
lesson-find = Hitta knepet: steg { $number } av { $count }
lesson-in-a-row = { $count } av { $needed } i rad
lesson-count-again = ”Nästa” ger dig en ny fråga, och räkningen börjar om.
lesson-new-rule = Se upp: regeln har ändrats!
lesson-so-safe = Det är alltså säkert att lämna { $piles }.
lesson-only-all-wins = Enda sättet att vinna vore att ta alla, så vi skriver { $piles } under det talet.
lesson-passed = **Du har klarat lektionen!**
course-passed = **Du har klarat alla lektioner!** Testa nu hur snabb du är i sprinten.
lesson-play-it = Med ”Spela” kan du testa knepet mot den smarta datorn. Bara du ser det partiet.
intro-sticks = I Nim turas två spelare om att ta bort saker. Det finns ett knep för att vinna, och du ska hitta det i pyttesmå partier. Du börjar, och din motståndare gör aldrig fel.
intro-marbles = Kulorna ligger i en enda hög. Du får ta upp till hälften, avrundat nedåt: från 5 blir det 1 eller 2. Lämna bara 1 åt motståndaren, så vinner du.
intro-mirror = Nu finns det två högar med stenar. I varje drag tar du från bara en av dem. Högar med 0 och 3 skriver vi som 0-3.
intro-classic = Du vet att du vinner om du lämnar två lika stora högar. Med tre högar, alltså klassisk Nim, är knepet bättre gömt. En tabell kommer att visa det.
intro-reversed = Samma spel, men nu förlorar den som tar sista stenen. Fungerar det gamla knepet fortfarande?
intro-wythoff = Två högar igen, med ett nytt drag: du får ta lika många från båda på en gång. Nu fungerar det alltså inte att lämna lika stora högar!
intro-fibonacci = Nu begränsar varje drag nästa: tar du 2 får motståndaren ta upp till 4. Du gör första draget, så du får inte ta alla.
intro-wild = I Vild får du bara ta vissa antal, och de ändras från parti till parti. Läs regeln varje gång: den ändras i den här lektionen också.
intro-values = I Vild med två högar hjälper det att ge varje högstorlek ett tal, som kallas dess värde.
legend-safe-sizes = ✓ markerar ett **säkert** tal: lämna det åt motståndaren, så kan du vara säker på att vinna. ✗ markerar ett tal som motståndaren kan vinna från.
legend-safe-pairs = ✓ markerar de **säkra** högar du hittat hittills: lämna dem åt motståndaren, så kan du vara säker på att vinna.
legend-table = Varje hög är uppdelad i grupper om 4, 2 och 1, störst först. Under strecket står hur många grupper det finns av varje storlek.
legend-found = ✓ markerar högar som är **säkra** att lämna, med sina antal grupper. Ser du något mönster?
legend-grid = Hög 1 räknas åt höger och hög 2 uppåt. Ett drag går åt vänster, nedåt eller snett nedåt vänster, som damen i schack. Landa på ett ✓: de paren är **säkra** att lämna, oavsett ordning.
legend-you-are-here = Du står vid ?.
legend-smallest-takes = Övre raden: mynt. Under: det minsta antal man kan ta därifrån och vinna. Titta efter ditt drag under det antal som är kvar. Står det mer än dubbelt så många som du tog, så vinner du.
legend-making-values = En tom hög har **värdet** 0. För alla andra storlekar skriver du upp värdena för de storlekar som ett drag kan lämna. Högens eget värde är det minsta tal, från 0 räknat, som inte finns i listan.
legend-values = Övre raden: högens storlek. Under: dess värde.
legend-comparing-values = Två högar med samma värde fungerar som två lika stora högar: den som står på tur förlorar.
wrong-takes-the-last = Då tar du den sista, så du förlorar.
wrong-loses-at-once = Om du lämnar { $left } lämnar motståndaren { $then } och vinner.
wrong-is-punished = Om du lämnar { $left } lämnar motståndaren { $then }, och sedan kan du inte vinna.
wrong-allows-a-take = Om du tar { $count } och lämnar { $left } får motståndaren ta { $reply }, och det vinner.
wrong-try-again = Pröva ett annat svar.
wrong-a-move-wins = Ett av dragen vinner faktiskt. Leta efter ett som lämnar något märkt ✓.
wrong-a-take-wins = Ett av dragen vinner faktiskt. Titta för varje drag under talet som det lämnar.
wrong-equal-values-win = Ett av dragen vinner faktiskt. Kan du lämna två högar med samma värde?
wrong-value = Inte riktigt. Ett drag kan lämna: { $sizes }. Värdena under dem är: { $values }. Räkna från 0: vilket tal saknas först?
idea-sticks = De säkra talen är 0, 4, 8, 12 och så vidare. Dividera antalet stickor med 4 och ta lika många som divisionens **rest**. Vad motståndaren sedan än tar, ta så att det blir 4 tillsammans. Går divisionen jämnt upp när det är din tur, vinner inget drag.
named-sticks = Du lämnar en multipel av 4 efter varje drag. Något som aldrig ändras kallas en **invariant**.
idea-marbles = De säkra talen är 1, 3, 7, 15, 31, 63: vart och ett är dubbelt så stort som det förra, plus 1. Ta så att du når det närmaste under. Från ett säkert tal räcker inte ens hälften för att nå nästa lägre, så där vinner inget drag.
named-marbles = Varje tal är 1 mindre än en **tvåpotens**: 2, 4, 8, 16. Du hittade dem genom att **arbeta baklänges** från slutet.
idea-mirror = Gör de två högarna lika stora. Härma sedan motståndaren: det som tas från ena högen tar du från den andra. Du har alltid ett drag, så du får sista stenen. Är högarna redan lika stora när det är din tur, vinner inget drag.
named-mirror = Att hålla båda sidor lika kallas **symmetri**.
idea-classic = Högarna är säkra när alla antal är jämna: varje drag förstör det, och du kan alltid laga det. Leta då upp den största gruppen som det finns ett udda antal av, och täck över en hög som har den. Addera de grupper i de andra högarna som saknar partner. Minska den övertäckta högen till det talet. Större högar behöver också grupper om 8, 16 och så vidare.
named-classic = Att skriva tal som åttor, fyror, tvåor och ettor är att skriva dem **binärt**. Att leta efter udda antal kallas **XOR**, eller **nimsumman**.
idea-reversed = Spela som förut och gör alla antal jämna. Men när det blir din tur och bara en hög är större än 1, minskar du den till 1 eller 0, så att ett **udda** antal ensamma stenar blir kvar. Ni turas om att ta en sten var, och motståndaren får den sista.
named-reversed = Ett spel där sista draget förlorar kallas ett **misärspel**.
idea-wythoff = De säkra paren är 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Varje par börjar med det minsta oanvända talet, och skillnaden (stor minus liten) ökar med 1. För att nå ett minskar du ena högen till den andras partner. Eller ta från båda, så att skillnaden består, ner till paret med den skillnaden.
named-wythoff = Det större talet är ungefär 1,618 gånger det mindre: **gyllene snittet**.
idea-fibonacci = Inget första drag vinner från 2, 3, 5, 8, 13, 21, 34: varje tal är summan av de två före. Dela upp mynten i sådana tal (och 1), störst först: 12 = 8 + 3 + 1. Ta den minsta delen. Om regeln inte låter dig ta så många, vinner inget drag.
named-fibonacci = Det här är **Fibonaccitalen**. Att varje tal kan delas upp så här är **Zeckendorfs sats**.
idea-wild = Det här fungerar för alla regler. Börja med 0, som är säkert att lämna, och gå uppåt en storlek i taget. Om något drag når en säker storlek är den här storleken inte säker. Om inget drag gör det är den säker. Lämna sedan alltid en säker storlek. Papper och penna hjälper!
named-wild = En säker storlek är en **förlustställning** för den som står på tur. De andra är **vinstställningar**.
idea-values = Räkna ut värdet för varje storlek, från 0 och uppåt: i ett riktigt parti skriver du tabellen själv. Lämna sedan två högar med samma värde. Varje drag gör värdena olika, och du kan alltid sänka det större så att de blir lika igen. Är de redan lika när det är din tur, vinner inget drag.
named-values = Varje hög fungerar som en klassisk hög som är lika stor som dess värde. Det är **Sprague–Grundys sats**.

## Challenges

challenge-named = { $rival }, { $host } utmanar dig.
challenge-open = { $host } utmanar vem som helst.
challenge-rematch = { $rival }, { $host } erbjuder dig revansch.
challenge-race = Det är en kapplöpning: ni ser brädet samtidigt, och den som först trycker på ett drag får börja.
challenge-random-start = Slumpen avgör vem som börjar.
challenge-starter = { $name } börjar.
challenge-acceptor-starts = Den som accepterar börjar.
challenge-piles = Partiet börjar från { $piles }.
challenge-call = { $name }, är du där? Brädet visas så fort ni båda är redo.
challenge-begun = { $name }, din duell är igång.
challenge-declined = Utmaningen från { $name } avböjdes.
challenge-withdrawn = Utmaningen från { $name } drogs tillbaka.
challenge-lapsed = Ingen svarade i tid på utmaningen från { $name }.
challenge-lapsed-unready = Tiden för utmaningen gick ut, eftersom { $name } inte tryckte på Redo.
challenge-cancelled = Utmaningen från { $name } ställdes in.
challenge-gone = Tiden för utmaningen har gått ut, eller så har den dragits tillbaka. Skapa en ny med `/nim challenge`.
continued-below = Fortsättning följer i ett nyare meddelande.

## The sprint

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
sprint-unscored = Den här rundan räknas inte till topplistan.
sprint-shared = Kan du slå { $name }?

## The arena

arena-title = Arena
arena-invitation = Tryck på Spela för ett snabbt parti mot någon som är ledig. Kom och gå som du vill. Den som har vunnit flest partier på slutet kommer etta.
arena-ends-at = Arenan slutar { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } spelare
   *[other] { $count } spelare
}
arena-waiting = Redo för ett parti: { $names }
arena-lost-seat = Tappat bort meddelandet med ditt parti? ”Spela” tar fram det igen.
no-results-yet = Ingen har något resultat än.
confirm-end-arena = Avsluta arenan för alla? Inga fler partier startar, och de som pågår räknas.
confirm-drop-game = Du har ett parti mot datorn här. Avbryta det utan resultat och gå med i arenan?
arena-closing = Inga fler partier startar. De som pågår räknas.
arena-over = Arenan är slut.
arena-running-here = En arena pågår redan i den här kanalen.
arena-winner = { $name } vinner arenan!
arena-winners = { $others } och { $last } vinner arenan!
arena-many-winners = { $count ->
    [one] { $count } spelare vinner arenan!
   *[other] { $count } spelare vinner arenan tillsammans!
}
well-played = Bra spelat, { $names }!
seat-waiting = **Väntar** på en motståndare, helst en ny. Stanna här: brädet visas i det här meddelandet.
seat-ready = **En motståndare är ledig.** Tryck på Redo om du är kvar. Annars lämnar du kön.
seats-lost = Dags för arenan! Tryck på Spela för att se partiet.
seat-resting = Du väntar inte på något parti. Tryck på Nästa parti när du vill spela.
seat-rank = Din placering: { $rank }

## Quizzes

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Hitta det vinnande draget i { $count } parti Nim, samma för alla. Du har ett försök, när du vill. Ny på Nim? Börja med `/nim learn`.
   *[other] Hitta det vinnande draget i { $count } partier Nim, samma för alla. Du har ett försök, när du vill. Ny på Nim? Börja med `/nim learn`.
}
quiz-closes-at = Öppet till: { $date }
quiz-closed = Quizet är stängt.
quiz-seen-by-all = Alla här kan se resultaten.
quiz-seen-by-setter = Bara { $name } ser allas resultat. Du ser bara ditt eget.
quiz-seen-by-nobody = Du ser bara ditt eget resultat, och ingen annan ser det.
quiz-setter-note = { $name } skapade quizet. För att få en placering måste { $name } spela först och trycka på Resultat efteråt.
quiz-question = Fråga { $number } av { $count }
quiz-how-it-counts = Rätta svar räknas mest, sedan snabbhet. Klockan för en fråga stannar vid 60 sekunder.
quiz-mark = { $right } rätt · { $seconds } s
quiz-unfinished = inte klart
quiz-score = { $right } av { $count } rätt · { $seconds } s
quiz-more-misses = Fler felaktiga svar, som inte får plats här: { $count }.
quiz-unranked = Du har läst rapporten, som avslöjar svar, så ditt eget försök får ingen placering.
quiz-results-hidden = I det här quizet kan du bara se ditt eget resultat.
quiz-winner = { $name } vinner quizet!
quiz-winners = { $others } och { $last } vinner quizet!
quiz-many-winners = { $count ->
    [one] { $count } spelare vinner quizet!
   *[other] { $count } spelare vinner quizet tillsammans!
}
confirm-close-quiz = Stänga quizet nu? Ingen kommer att kunna svara mer.
report-legend = För varje fråga: hur många som hade rätt, och ❌ det vanligaste felsvaret med hur många som gav det.
report-right = { $percent } % rätt
report-no-file = Jag kan inte bifoga filen med allas svar, eftersom jag saknar behörigheten Bifoga filer här.

## Schedules

schedule-set = Det här öppnas här av sig självt och räknas till ligan.
schedule-replaced = Det ersätter schemat som fanns här vid den tiden, och behåller inga av de gamla alternativen.
counts-for-the-league = Det här räknas till serverns månadsliga.
next-event = Nästa gång: { $date }
schedule-cannot-ping = Jag kan inte pinga den rollen. Välj en vars inställningar tillåter alla att @omnämna den.
schedule-how-to-remove = Visa eller ta bort scheman med `/nim-admin schedule` utan alternativ.
no-schedules = Servern har inget schema. Skapa ett så här: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = pausat
schedule-why-paused = Ett schema pausas när Discord nekar dess inlägg tre gånger i rad. Kontrollera att kanalen finns kvar och att jag får skriva där, och lägg sedan in schemat igen.
league-unscheduled = Inget evenemang är på gång. En moderator kan planera ett med `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Topplista
leaderboard-page = sida { $number } av { $last }
leaderboard-own = Din placering:
leaderboard-empty = Ingen är med på listan än. Bli först, med { $command }.
leaderboard-solo-note = Dina fyra bästa vinster i varje sorts spel ger poäng. En ikon visar varje sort där spelaren har slagit den smarta datorn utan ledtråd.
leaderboard-duels-note = Ett ? markerar en spelare som har mött färre än tre motståndare. Spelare lämnar listan efter 60 dagar utan en rankad duell.
leaderboard-sprint-note = Varje spelares bästa sprint den här månaden. Listan börjar om varje månad.
leaderboard-league-note = Schemalagda arenor och quiz räknas, för alla som spelar klart ett parti eller svarar på alla frågor. De tre bästa får 10, 7 och 5 poäng, och övriga 3. Med färre än tre spelare får alla 3. Listan börjar om varje månad.
leaderboard-last-month-and-more = Förra månaden: { $names } med flera ({ $more })
leaderboard-last-month = Förra månaden: { $names }
points = { $count ->
    [one] { $count } poäng
   *[other] { $count } poäng
}
won-and-lost = vinster: { $won }, förluster: { $lost }
stats-none = inga partier som räknas än
stats-streak = I rad: { $streak }, rekord { $best }
stats-form = På sistone, nyast sist:
stats-sprint = rekord { $best }, denna månad { $month }
stats-arenas = Vunna arenor: { $count }
stats-lessons = { $count ->
    [one] Klarat { $passed } av { $count } lektion
   *[other] Klarat { $passed } av { $count } lektioner
}
stats-provisional = Ett ? efter en rating betyder att spelaren har mött färre än tre motståndare.
help-what-nim-is = **Nim** är ett spel för två. Ni turas om att ta saker från en hög, och den sista avgör vem som vinner.
help-where-to-begin = Det finns ett knep för att vinna varje gång. Tryck på **Lär dig** för att hitta det själv, eller kör igång direkt med **Spela**.

## Help

help-solo = **Poäng mot datorn.** En vinst ger 1 mot den korkade, 3 mot den medelbra och 5 mot den smarta. Dina fyra bästa vinster i varje sorts spel räknas. Ett sådant parti kallas rankat, och du kan alltid vinna det.
help-duels = **Dueller** är kapplöpningar där två personer letar efter det vinnande draget. Din rating börjar på 1500 och stiger när du vinner. Bara fem dueller per dag mot samma person räknas.
help-practice = **Träning** ändrar inga poäng. Ett parti med egna högar eller regler är träning.
help-time = **Tid** per drag. Duell: { $duel }. Blixt: { $blitz }. Mot datorn: { $solo }. Den som får slut på tid förlorar.
help-data = **Integritet.** Jag sparar ditt id, ditt visningsnamn, dina poäng och dina lektioner. Avslutade partier och quiz sparas i { $period }.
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

confirm-forget = Då ger du upp dina partier, och ditt namn, dina poäng, lektioner och quizsvar raderas på alla servrar. Du förlorar också rapporterna för quiz som du har skapat. En sak finns kvar: om en moderator har dolt dig från en servers topplistor sparar jag ditt id för att minnas det.
forgotten = Dina uppgifter är raderade. Spelar du igen börjar du om från början.
confirm-reset = Det här raderar alla spelares poäng, rating, sprintar och statistik på den här servern.
reset-done = Serverns topplistor är tomma.
voided = { $count ->
    [0] { $name } har inget pågående parti på den här servern.
   *[other] Partier för { $name } som avslutades utan resultat: { $count }.
}
voided-sprint = Spelarens sprint stoppades och behåller poängen hittills. `/nim-admin exclude` döljer spelarens poäng.
excluded = { $name } döljs från serverns topplistor, och spelarens partier här är träning. `/nim-admin include` ångrar det.
included = { $name } är inte utesluten nu: statistiken syns på serverns topplistor, och nya partier räknas.
language-question = Välj språk för offentliga meddelanden här. De som bara en person ser är alltid på läsarens språk.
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
needs-role = { $option } kräver en roll.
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
not-offered = Det är inte ett av svaren på den här frågan. Använd någon av frågans knappar.
in-a-duel = Du spelar en duell i den här kanalen. Spela klart den och gå sedan med i arenan.
hidden-stats = En moderator har dolt den spelarens statistik.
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
own-challenge = Du kan inte acceptera din egen utmaning. Vänta på en motståndare, eller dra tillbaka den med den grå knappen.
not-your-challenge = Den utmaningen är inte till dig. Skapa en egen med `/nim challenge`.
not-yours-to-withdraw = Bara utmanaren kan dra tillbaka den. Tryck på den gröna knappen om du vill spela.
already-accepted = Den utmaningen är redan accepterad. Skapa en egen med `/nim challenge`.
opponent-busy = { $name } spelar ett annat parti i den här kanalen. Försök igen när det är slut.
rematch-offered = { $name } har redan erbjudit dig revansch. Tryck på den gröna knappen i det erbjudandet.
opponent-gone = Din motståndare har raderat sina uppgifter. Hitta en ny med `/nim challenge`.
nobody-else-here = Det är bara du och jag här. Hitta andra spelare på en server, eller spela mot mig med `/nim start`.
nobody-else-would-see = Ingen annan skulle se det, eftersom du saknar behörigheten Använd externa appar här. Be en moderator att ge dig den eller lägga till mig på servern.
arena-full = Arenan är full. Var med i nästa, eller öppna en i en annan kanal med `/nim arena`.
arena-too-late = Arenan håller på att avslutas, så inga fler partier startar.
arena-excluded = En moderator har uteslutit dig från serverns topplistor, så du kan inte vara med i en arena här.
not-your-arena = Bara en moderator kan avsluta arenan. Den som öppnade den kan också, men bara tills första partiet är slut.
too-few-questions = Med de alternativen hittar jag för få olika frågor: { $count }. Be om färre med `questions`, eller tillåt större högar eller fler drag.
too-many-quizzes = Du har redan så många öppna quiz som en person får ha: { $most }. Öppna resultaten för ett av dem för att stänga det.
quiz-full = Quizet är fullt. Det kan ha högst { $most } spelare.
not-your-quiz = Bara den som skapade quizet kan stänga det.
incomplete-schedule = Ett schema behöver `event`, `day` och `time`, så här: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Jag är inte säker på vilken tid du menar med `time`. Skriv den som `20:00` eller `8:30pm`.
unreadable-zone = Jag är inte säker på vilken tidszon du menar med `zone`. Ange dess officiella namn, som `Asia/Kolkata`, staden i namnet, som `Berlin`, eller en tidsskillnad, som `UTC+2`. Förkortningar som `EST` kan betyda flera saker.
no-zone = Ange tidszon med `zone`, till exempel `zone:Berlin`, `zone:America/New_York` eller `zone:UTC+2`.
minutes-of-a-quiz = `minutes` gäller bara för en arena. Ett schemalagt quiz är öppet tills nästa börjar.
cannot-post = För ett schema måste jag kunna skriva här på egen hand. Lägg till mig på servern och ge mig behörigheterna Visa kanal och Skicka meddelanden här (i en tråd Skicka meddelanden i trådar).
too-many-schedules = Servern har redan så många scheman som den får ha: { $most }. Ta bort ett med `/nim-admin schedule` utan alternativ.
servers-only = Det fungerar bara på en server. Här visar `/nim stats` din statistik.
own-stats-only = I ett DM kan du bara se din egen statistik. Använd `/nim stats` utan spelare.
not-a-moderator = Det kräver behörigheten Hantera server. Fråga en moderator.

## The terminal

word-yes = ja
word-no = nej
word-help = hjälp
word-quit = sluta
word-both = båda
terminal-player = Spelare
terminal-welcome = Ny på Nim? Skriv `learn` för korta lektioner som visar hur du vinner.
terminal-ask-rules = Kan du reglerna? (ja eller nej)
terminal-yes-or-no = Svara ja eller nej.
terminal-ask-first-name = Första spelarens namn?
terminal-ask-second-name = Andra spelarens namn?
terminal-name-taken = Namnet är upptaget. Ange ett annat.
terminal-resuming = Fortsätter ditt oavslutade parti.
terminal-resigned = Ditt oavslutade parti är uppgivet.
terminal-dropped = Ditt oavslutade parti avbryts utan resultat, eftersom du aldrig gjorde något drag.
terminal-help = I terminalen kan du hoppa över `/nim`. Pröva `learn`, `daily`, `sprint`, `stats` eller `start variant:wild`.
terminal-not-understood = Det där förstod jag inte.
terminal-needs-two = Kör `nimbot play --two-players` för en duell i terminalen.
terminal-needs-discord = Det kräver Discord. Här kan du pröva `learn` eller `sprint`.
terminal-prompt = Skriv något av dessa: { $list }.
terminal-prompt-count = Skriv hur många du tar, eller något av dessa: { $list }.
terminal-prompt-pile = Skriv antal och hög (`1 2` tar 1 från hög 2), eller något av dessa: { $list }.
terminal-prompt-both = Skriv antal och hög (`1 2` tar 1 från hög 2, och ”1 { $both }” tar 1 från båda), eller något av dessa: { $list }.
