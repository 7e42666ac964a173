### Czech. Written by a model and not checked by a native speaker.
###
### take = brát, vzít
### pile = hromádka
### marble, stick, stone, coin = kulička, sirka, kámen, mince
### smart, average, stupid = chytrý, průměrný, hloupý
### ranked = hodnocený
### practice = trénink
### duel = duel
### challenge = výzva
### race = závod
### sprint = sprint
### drill = nácvik
### daily = denní hádanka
### arena = aréna
### seat = místo
### board = deska
### leaderboard = žebříček
### safe = bezpečný

## Descriptions

about-nim = Zahraj si Nim
about-nim-admin = Moderuj Nim na tomto serveru
about-start = Hraj proti počítači
about-draw = Udělej tah: vezmi něco z hromádky
about-challenge = Hraj proti člověku
about-daily = Zkus dnešní hádanku
about-sprint = Hledej vítězné tahy na čas
about-arena = Otevři turnaj, do kterého se může přidat kdokoli
about-board = Zobraz znovu svou hru
about-resign = Vzdej svou hru
about-hint = Nech si napovědět (za hru pak nejsou body)
about-review = Podívej se, co rozhodlo tvou poslední hru
about-rules = Přečti si pravidla
about-leaderboard = Zobraz nejlepší hráče tohoto serveru
about-stats = Zobraz výsledky hráče
about-help = Zobraz příkazy a způsob bodování
about-forget = Smaž všechna svá data
about-void = Ukonči hry hráče bez výsledku
about-exclude = Skryj hráče ze žebříčků a změň jeho hry na trénink
about-include = Vezmi vyloučeného hráče zpět
about-reset = Vyprázdni žebříčky tohoto serveru
about-language = Vyber jazyk veřejných zpráv
option-variant = Která hra (výchozí: kuličky)
option-level = Jak dobře počítač hraje (výchozí: náhodně hloupý, nebo chytrý)
option-first = Kdo začíná (výchozí: náhodně)
option-duel-first = Kdo začíná (z duelu se stane trénink)
option-piles = Vlastní hromádky, třeba 21 nebo 3 4 5 (trénink)
option-max-take = Kolik nejvýše lze vzít jedním tahem, v sirkách nebo klasice (trénink)
option-takes = Jediné počty, které se smějí brát, třeba 1 4 5 (trénink)
option-last = Zda ten, kdo vezme poslední kus, vyhrává, nebo prohrává (trénink)
option-practice = Hraj bez vlivu na skóre
option-private = Hru vidíš jen ty
option-opponent = S kým hrát (výchozí: přijmout může kdokoli)
option-blitz = Hraj s krátkým časem na tah
option-n = Kolik vzít
option-pile = Která hromádka, pokud jich je víc
option-rules-of = Která hra (výchozí: ta, kterou hraješ)
option-drill = Nácvik jedné hry, bez skóre
option-minutes = Kolik minut potrvá (výchozí: 15)
option-board = Který žebříček (výchozí: sólo)
option-page = Která strana
option-stats-of = Čí výsledky (výchozí: tvoje)
option-member = Který hráč

## Names

variant-name = { $variant ->
    [marbles] Kuličky
    [sticks] Sirky
    [classic] Klasika
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Divočina
}
level-name = { $level ->
    [stupid] hloupý
    [average] průměrný
   *[smart] chytrý
}
variant-mixed = Mix
choice-me = já
choice-them = soupeř
choice-wins = vyhrává
choice-loses = prohrává
choice-both = obě hromádky
someone = Někdo
computer = počítač

## Buttons

button-take = { $from ->
    [only] Vzít { $count }
    [both] Vzít { $count } z obou
   *[other] Vzít { $count } z hromádky { $from }
}
menu-takes = { $from ->
    [only] Vzít { $least } až { $most }
    [both] Vzít { $least } až { $most } z obou
   *[other] Vzít { $least } až { $most } z hromádky { $from }
}
button-hint = Nápověda
button-hint-costs-points = Nápověda (bez bodů)
button-show-move = Ukázat tah
button-rules = Pravidla
button-resign = Vzdát
button-confirm = Potvrdit
button-rematch = Odveta
button-review = Rozbor
button-how-to-win = Jak vyhrát
button-try-again = Zkusit znovu
button-next = Další
button-previous = Předchozí
button-share = Sdílet
button-play = Hrát
button-daily = Denní hádanka
button-yesterday = Dohrát včerejší
button-again = Znovu
button-accept = Přijmout
button-decline = Odmítnout
button-ready = Jsem tu
button-next-game = Další hra
button-leave = Odejít
button-refresh = Obnovit
button-end = Ukončit
button-automatic = Automaticky

## The board

sides-solo = { $level ->
    [stupid] { $host } proti hloupému počítači
    [average] { $host } proti průměrnému počítači
   *[smart] { $host } proti chytrému počítači
}
sides-duel = { $host } vs. { $rival }
stakes-ranked = hodnocená hra
stakes-practice = trénink
blitz = bleskovka
daily-title = Denní hádanka { $date }

rule-marbles = Vezmi 1 až polovinu hromádky.
rule-up-to = { $most ->
    [1] Vezmi 1.
   *[other] Vezmi 1 až { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Vezmi 1 z jedné hromádky.
   *[other] Vezmi 1 až { $most } z jedné hromádky.
}
rule-any = Vezmi libovolný počet.
rule-any-from-one-pile = Vezmi libovolný počet z jedné hromádky.
rule-wythoff = Vezmi libovolný počet z jedné hromádky, nebo stejný z obou.
rule-fibonacci = Vezmi nejvýše dvojnásobek toho, co se vzalo naposledy; prvním tahem nelze vzít vše.
rule-wild = Vezmi { $others } nebo { $last } z jedné hromádky.
rule-wild-one-take = Vezmi přesně { $count } z jedné hromádky.
rule-wild-undealt = Ber z jedné hromádky, ale jen určité počty, které jsou v každé hře nové.
ending-marbles = Na koho zbude poslední kulička, prohrává.
ending-wins = { $piece ->
    [stick] Kdo vezme poslední sirku, vyhrává.
    [coin] Kdo vezme poslední minci, vyhrává.
   *[stone] Kdo vezme poslední kámen, vyhrává.
}
ending-loses = { $piece ->
    [stick] Kdo vezme poslední sirku, prohrává.
   *[stone] Kdo vezme poslední kámen, prohrává.
}
ending-wild = Kdo nemůže táhnout, prohrává.

player-took = { $from ->
    [only] { $name } bere { $count } a nechává { $left }.
    [both] { $name } bere { $count } z obou a nechává { $left }.
   *[other] { $name } bere { $count } z hromádky { $from } a nechává { $left }.
}
computer-took = { $from ->
    [only] Počítač bere { $count } a nechává { $left }.
    [both] Počítač bere { $count } z obou a nechává { $left }.
   *[other] Počítač bere { $count } z hromádky { $from } a nechává { $left }.
}
last-take-was = Naposledy vzato: { $count }.
marbles-left = { $count ->
    [one] Zbývá **{ $count }** kulička
    [few] Zbývají **{ $count }** kuličky
   *[other] Zbývá **{ $count }** kuliček
}
sticks-left = { $count ->
    [one] Zbývá **{ $count }** sirka
    [few] Zbývají **{ $count }** sirky
   *[other] Zbývá **{ $count }** sirek
}
stones-left = { $count ->
    [one] Zbývá **{ $count }** kámen
    [few] Zbývají **{ $count }** kameny
   *[other] Zbývá **{ $count }** kamenů
}
coins-left = { $count ->
    [one] Zbývá **{ $count }** mince
    [few] Zbývají **{ $count }** mince
   *[other] Zbývá **{ $count }** mincí
}
pile-size = Hromádka { $number }: **{ $count }**

turn = **Na tahu je { $name }**.
turn-up-to = { $most ->
    [1] **Na tahu je { $name }**: vezmi 1.
   *[other] **Na tahu je { $name }**: vezmi 1 až { $most }.
}
turn-race = **Kdo táhne dřív**, zahajuje hru: klepnout teď můžete oba. Najdi vítězný tah, protože chybným výhru daruješ.
time-runs-out = Čas vyprší { $time }.
reminder = { $name }, jsi na tahu. Čas vyprší { $time }.
larger-takes = Chceš-li vzít víc, použij `/nim draw`.
outdated-tap = { $name }, to bylo klepnutí na neaktuální desku, takže se tah neprovedl.
note-pair-limit = Trénink, protože každá dvojice má denní limit hodnocených duelů: { $limit }.
note-unwinnable = Trénink, protože počítač měl na začátku vyhranou pozici.
note-hinted = Hraješ s nápovědou, takže výhra nepřinese body a ukončí tvou sérii.
note-daily = Z výchozí pozice vede jistá výhra a máš jeden pokus.

player-wins = { $name } vyhrává!
computer-wins = Počítač vyhrává!
cause-resigned = { $name } se vzdává.
cause-out-of-time = { $name } překračuje časový limit.
no-result-voided = Tuto hru ukončil moderátor. Je bez výsledku.
no-result-out-of-time = Čas vypršel dřív, než některý hráč táhl, takže hra je bez výsledku.
no-result-dropped = Zrušeno bez výsledku, protože { $name } nemá ani jeden tah.
review-invitation = Rozbor ukáže, co tuto hru rozhodlo a jak vyhrát tu příští.

points-added = { $added ->
    [one] **+{ $added } bod**, celkem { $total } z { $most }.
    [few] **+{ $added } body**, celkem { $total } z { $most }.
   *[other] **+{ $added } bodů**, celkem { $total } z { $most }.
}
points-total = Tvoje body: { $total } z { $most }.
points-none-after-hint = Po nápovědě body nejsou.
points-none-new = Žádné nové body: počítají se jen tvé čtyři nejlepší výhry v každé variantě.
points-full = Máš všechny sólo body, které jdou získat! Teď si ve sprintu vyzkoušej rychlost.

confirm-resign = Vzdát tuto hru? Prohraješ ji.
confirm-resign-unbegun = Vzdát tuto hru? Ještě nemáš žádný tah, takže bude bez výsledku.
confirm-resign-daily = Vzdát denní hádanku? Je to tvůj jediný pokus a tvá série skončí.
confirm-or-ignore = Tohle nejde vrátit. Pokud nechceš nic měnit, tuto zprávu ignoruj.
resigned = Vzdáváš hru.

## The daily

daily-solved = { $streak ->
    [one] Vyřešeno! Tvá série: { $streak } den.
    [few] Vyřešeno! Tvá série: { $streak } dny.
   *[other] Vyřešeno! Tvá série: { $streak } dní.
}
daily-shared-solved = { $streak ->
    [one] { $name } má vyřešeno! Série: { $streak } den.
    [few] { $name } má vyřešeno! Série: { $streak } dny.
   *[other] { $name } má vyřešeno! Série: { $streak } dní.
}
daily-shared-missed = { $name } tentokrát vyřešeno nemá. Zvládneš to ty?

## Rules

rules-turns = Dva hráči se střídají a nikdo nesmí tah vynechat.
rules-marbles = Polovina se zaokrouhluje dolů: z 15 smíš vzít 1 až 7. Hra končí, když zbude jedna kulička.
rules-wythoff = Z 8 a 10 můžeš třeba vzít 5 z druhé hromádky a nechat 8 a 5, nebo 3 z obou a nechat 5 a 7.
rules-fibonacci = Když soupeř vezme 3, smíš vzít 1 až 6. Když pak vezmeš 5, soupeř smí vzít 1 až 10.
rules-capped = Nikdy nemůžeš vzít víc, než v hromádce zbývá.
rules-uncapped = Jedním tahem lze vzít celou hromádku.
rules-wild = Při počtech 2 a 5 smíš vzít přesně 2, nebo přesně 5, a z hromádky o velikosti 1 táhnout nejde.
rules-play-it = Zahraj si přes { $command }.
rules-others = Ostatní varianty: { $list }.
rules-how-to-move = Táhni na desce nebo příkazem, třeba { $command }.
rules-deadline = Tento tah končí { $time }. Komu vyprší čas, prohrává.

## Hints

nudge-marbles = Postupuj od konce. Na koho zbude poslední kulička, prohrává. Z jakých hromádek by ti soupeř mohl nechat právě tu jednu? Nejbližší větší hromádku mu můžeš bezpečně nechat. Teď si polož stejnou otázku pro ni a pokračuj výš.
nudge-sticks = Ať soupeř vezme cokoli, můžeš odpovědět tak, aby oba tahy daly vždy stejný součet. Jaký to je? Počítej od konce po takových krocích.
nudge-one-pile = Jedna hromádka a žádný limit: jak rychle můžeš hru rozhodnout?
nudge-classic = Dvě stejné hromádky jsou past: kdo táhne, toho druhý kopíruje. Stejná past se skrývá i v nestejných hromádkách. Rozděl každou na skupiny po 1, 2, 4, 8 atd., od největší, a stejné skupiny spáruj. Které zbudou?
nudge-remainders = Když má tah limit, nejdřív vyděl každou hromádku číslem { $cycle } a sleduj jen zbytky.
nudge-reversed = Tady prohrává, kdo vezme poslední kus, takže je třeba mířit k jiné koncovce.
nudge-wythoff = U některých dvojic hromádek prohrává ten, kdo je na tahu. Zkoušením najdi nejmenší takovou dvojici. Mohou mít dvě takové dvojice společné číslo nebo stejný rozdíl mezi hromádkami?
nudge-fibonacci = Rozděl hromádku na části z řady 1, 2, 3, 5, 8, 13, 21 atd. a vždy použij největší, která se vejde. Kterou část můžeš vzít, aby soupeř nemohl vzít tu další celou?
nudge-wild = Zkus jedinou hromádku o velikosti 0, pak 1, pak 2 atd. Při kterých velikostech prohrává ten, kdo je na tahu? Jsou to ty, ze kterých žádný tah nevede na jinou takovou velikost. U více hromádek hledej velikosti, které se chovají stejně: dvě takové se vyruší.

hint-take = { $from ->
    [only] **Vezmi { $count }** a nech { $left }.
    [both] **Vezmi { $count } z obou** a nech { $left }.
   *[other] **Vezmi { $count } z hromádky { $from }** a nech { $left }.
}
hint-wins-now = Tím hru rozhodneš ve svůj prospěch.
hint-none = **Proti bezchybné hře žádný tah nevyhrává.** Hru protahuj a doufej v chybu.
hint-idea = Myšlenka
hint-here = V této pozici

strategy-marbles = Bezpečné je nechávat hromádky { $list }: každá je dvojnásobek předchozí plus jedna. Z bezpečné hromádky se na nejbližší nižší nedostane ani ten, kdo vezme polovinu. Soupeř tedy musí nechat hromádku, která bezpečná není, ty z ní zase uděláš bezpečnou a nakonec na něj zbude poslední kulička.
strategy-sticks = Vždy nech násobek čísla { $cycle }: { $list } atd. Ať soupeř vezme cokoli, vezmi tolik, aby to dohromady dalo { $cycle }, dokud nevezmeš poslední kus.
strategy-sticks-reversed = Vždy nech o jedna víc než násobek čísla { $cycle }: { $list } atd. Ať soupeř vezme cokoli, vezmi tolik, aby to dohromady dalo { $cycle }, dokud na něj nezbude poslední kus.
strategy-one-pile = S jednou hromádkou a bez limitu vezmi všechno.
strategy-one-pile-reversed = S jednou hromádkou a bez limitu vezmi všechno až na jeden kus.
strategy-remainders = Nejdřív vyděl každou hromádku číslem { $cycle } a místo velikosti použij její zbytek. Na celých sadách po { $cycle } nezáleží: ať z některé soupeř vezme cokoli, ty ji můžeš dobrat.
strategy-classic = Rozděl každou hromádku na skupiny po 1, 2, 4, 8 atd. a vždy vytvoř největší, která se vejde: 7 je 4 + 2 + 1. Stejné skupiny spáruj; ze tří stejných jedna zbude. Pozici je bezpečné nechat, když žádná skupina nezbývá. Každý tah to pokazí a ty to vždy můžeš napravit, až bude stůl prázdný.
strategy-classic-move = Tah najdeš takto: vyber hromádku, která obsahuje největší zbylou skupinu, a dej ji stranou. Spáruj skupiny ostatních hromádek a sečti ty, které zbudou. Právě tolik musí v odložené hromádce zůstat.
strategy-classic-reversed = Protože prohrává, kdo vezme poslední kus, platí jedna výjimka: pokud by po tom tahu nezůstalo nic většího než 1, nech místo toho lichý počet jedniček.
strategy-wythoff = Sestav si bezpečné dvojice od 0-0. Každá nová začíná nejmenším dosud nepoužitým číslem a má rozdíl o jedna větší než předchozí: { $list } atd. Žádné dvě dvojice nemají společné číslo ani rozdíl, takže žádný tah nevede z jedné do druhé. Odkudkoli jinud se do některé dostaneš: zmenši jednu hromádku, aby s druhou tvořila bezpečnou dvojici, nebo ber z obou a dojdi k bezpečné dvojici se stejným rozdílem.
strategy-wythoff-reversed = Protože prohrává, kdo vezme poslední kus, jsou místo 0-0 a 1-2 bezpečné 0-1 a 2-2.
strategy-wythoff-far = Při velkém rozdílu je menší hromádka bezpečné dvojice rozdíl krát 1,618, zaokrouhleno dolů.
strategy-fibonacci = Rozděl hromádku na Fibonacciho čísla ({ $list }), vždy použij největší, které se vejde, a vezmi nejmenší část. Další část je víc než dvakrát větší, takže ji soupeř nemůže vzít celou. Co nechá, rozděl znovu: nejmenší část nikdy nepřesáhne dvojnásobek toho, co vzal. Části tak dobíráš jen ty a vezmeš i poslední minci.
strategy-wild-example = Například z { $size } lze tahem nechat jednu z těchto velikostí: { $sizes }. Jejich hodnoty jsou { $values } a nejmenší číslo, které tam chybí, je { $value }.
strategy-wild-two = Vždy nech dvě hromádky se stejnou hodnotou. Soupeř musí rovnost porušit, ty ji obnovíš, a tak tahy dojdou jemu.
strategy-wild-several = Teď místo velikosti každé hromádky použij její hodnotu.

why-none = Kdo je tady na tahu, prohrává: právě takovou pozici chceš nechávat soupeři.
why-marbles = Nejbližší bezpečná hromádka pod { $pile } je { $safe } a { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, což je násobek čísla { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, což je o jedna víc než násobek čísla { $cycle }.
why-remainders = Zbytky: { $piles }.
why-remainders-after = Zbytky po tomto tahu: { $piles }.
why-values = Hodnoty: { $piles }.
why-values-after = Hodnoty po tomto tahu: { $piles }.
why-classic = Dej hromádku { $pile } stranou. Z ostatních zbývají tyto skupiny: { $groups }.
why-classic-all-paired = Dej hromádku { $pile } stranou. Z ostatních žádná skupina nezbývá.
why-classic-aim = { $counted ->
    [size] Hromádka { $pile } se tedy musí zmenšit z { $now } na { $target }.
    [remainder] Zbytek hromádky { $pile } se tedy musí změnit z { $now } na { $target }.
   *[value] Hromádka { $pile } tedy musí přejít z hodnoty { $now } na velikost s hodnotou { $target }.
}
why-classic-ending = { $counted ->
    [size] Tohle je ta výjimka. Když žádná hromádka není větší než 1 a jedniček je lichý počet, poslední kus zbude na toho, kdo je na tahu.
   *[remainder] Tohle je ta výjimka. Když žádný zbytek není větší než 1 a jedniček je lichý počet, poslední kus zbude na toho, kdo je na tahu.
}
why-wythoff-both = Rozdíl mezi hromádkami je { $gap } a braním z obou se nemění. Bezpečná dvojice s tímto rozdílem je { $pair }.
why-wythoff-one = { $kept } a { $target } tvoří bezpečnou dvojici, takže zmenši hromádku { $pile } na { $target }.
why-fibonacci = { $sum }, takže nejmenší část je { $part }. Soupeř pak smí vzít nejvýše { $most }, což je méně než další část, { $next }.

## Review

review-opening = Hra začala z pozice { $piles }.
review-legend = ❌ označuje tah, který zahodil jistou výhru.
review-thrown-away = **Rozhodl { $number }. tah**, který zahodil jistou výhru.
review-stopped-ahead = **Poražená strana ještě mohla vyhrát**, když hra skončila.
review-never-winnable = **Vítězná strana ani jednou nechybovala** a od svého prvního tahu měla jistou výhru.
review-no-result = Hra skončila bez výsledku.
would-have-won = { $from ->
    [only] V pozici { $piles } bylo vítězným tahem vzít { $count } a nechat { $left }.
    [both] V pozici { $piles } bylo vítězným tahem vzít { $count } z obou a nechat { $left }.
   *[other] V pozici { $piles } bylo vítězným tahem vzít { $count } z hromádky { $from } a nechat { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } tě vyzývá.
challenge-open = { $host } vyzývá kohokoli.
challenge-rematch = { $rival }, { $host } ti nabízí odvetu.
challenge-race = Je to závod: desku uvidíte oba naráz a začíná ten, kdo táhne dřív.
challenge-random-start = Kdo začne, určí náhoda.
challenge-starter = Začíná { $name }.
challenge-acceptor-starts = Začíná ten, kdo výzvu přijme.
challenge-piles = Hra začíná z pozice { $piles }.
challenge-call = { $name }, jsi tu? Deska se objeví, jakmile budou obě strany připravené.
challenge-begun = { $name }, tvůj duel začal.
challenge-declined = Výzva od hráče { $name } byla odmítnuta.
challenge-withdrawn = Výzva od hráče { $name } byla stažena.
challenge-lapsed = Výzva od hráče { $name } vypršela bez odpovědi.
challenge-cancelled = Výzva od hráče { $name } byla zrušena.
challenge-gone = Tato výzva vypršela nebo byla stažena. Novou vytvoříš přes `/nim challenge`.
continued-below = Pokračování je v novější zprávě.

## The sprint

sprint-drill = Nácvik
sprint-solved = Vyřešeno: { $count }
sprint-lives = { $count ->
    [one] { $count } život
    [few] { $count } životy
   *[other] { $count } životů
}
sprint-task = **Najdi vítězný tah.** Chybný tě stojí život.
seconds-left = Zbývá sekund: { $seconds }.
sprint-out-of-lives = Došly životy.
sprint-over = Sprint skončil.
sprint-out-of-time = Čas vypršel.
sprint-best = To je tvůj rekord tohoto měsíce!
sprint-unscored = Tento pokus se nikam nepočítá.
sprint-shared = Zvládneš víc než { $name }?

## The arena

arena-title = Aréna
arena-invitation = Klepni na „Hrát“ a dej si hodnocený závod s krátkými tahy proti někomu, kdo má zrovna volno. Přicházej a odcházej, jak chceš: vede ten, kdo má nejvíc výher.
arena-closing = Další hry už nezačnou. Rozehrané se počítají.
arena-over = Aréna skončila.
arena-running-here = V tomto kanálu už aréna běží.
arena-winner = { $name } vyhrává arénu!
arena-winners = { $others } a { $last } vyhrávají arénu!
well-played = Pěkná hra, { $names }!
seat-waiting = **Čekáš** na soupeře, pokud možno nového. Zůstaň tady: deska se objeví v této zprávě.
seat-resting = Nejsi ve frontě a nic tě to nestojí. Až budeš chtít hrát, klepni na „Další hra“.
seat-rank = Tvé pořadí: #{ $rank }

## Leaderboards

leaderboard-title = Žebříček
leaderboard-page = strana { $number } z { $last }
leaderboard-own = Tvé pořadí:
leaderboard-empty = Zatím tu nikdo není. Buď první, použij { $command }.
leaderboard-solo-note = Bodují tvé čtyři nejlepší výhry v každé variantě. Ikona označuje variantu, ve které hráč bez nápovědy porazil chytrý počítač.
leaderboard-duels-note = Znak ? označuje hráče, který se utkal s méně než třemi soupeři. Po 60 dnech bez hodnoceného duelu hráč z tohoto seznamu zmizí.
leaderboard-sprint-note = Nejlepší sprint každého hráče v tomto měsíci. Seznam začíná každý měsíc nanovo.
leaderboard-last-month = Minulý měsíc: { $names }
points = { $count ->
    [one] { $count } bod
    [few] { $count } body
   *[other] { $count } bodů
}
won-and-lost = výhry: { $won }, prohry: { $lost }
stats-none = zatím nic hodnoceného
stats-streak = Série { $streak }, rekord { $best }
stats-form = Poslední hry, nejnovější na konci:
stats-sprint = rekord { $best }, tento měsíc { $month }
stats-arenas = Vyhrané arény: { $count }

## Help

help-solo = **Sólo body.** Počítají se tvé čtyři nejlepší výhry v každé variantě: 1 bod proti hloupému počítači, 3 proti průměrnému, 5 proti chytrému. Každá hodnocená hra se dá vyhrát.
help-duels = **Duely** jsou závody o vítězný tah, rating začíná na 1500. Hodnocených je jen prvních pět duelů denně se stejným člověkem.
help-practice = **Trénink** skóre nemění. Hra s vlastními hromádkami nebo pravidly je trénink.
help-time = **Čas** na tah. Duel: { $duel }. Bleskovka: { $blitz }. Proti počítači: { $solo }. Komu vyprší, prohrává.
help-data = **Soukromí.** Ukládám tvé ID, zobrazované jméno a skóre. Doba uchování dohraných her: { $period }.
help-privacy-link = Zásady ochrany soukromí: { $link }
help-support-link = Podpora: { $link }
days = { $count ->
    [one] { $count } den
    [few] { $count } dny
   *[other] { $count } dní
}
hours = { $count ->
    [one] { $count } hodina
    [few] { $count } hodiny
   *[other] { $count } hodin
}
minutes = { $count ->
    [one] { $count } minuta
    [few] { $count } minuty
   *[other] { $count } minut
}
seconds = { $count ->
    [one] { $count } sekunda
    [few] { $count } sekundy
   *[other] { $count } sekund
}

## Erasing and moderating

confirm-forget = Tímto vzdáš své hry a smažeš své jméno, skóre, ratingy a série na všech serverech. Tvé ID zůstane jen tehdy, pokud tě moderátor vyloučil, aby vyloučení dál platilo.
forgotten = Tvá data jsou smazána. Pokud si znovu zahraješ, začneš od začátku.
confirm-reset = Tímto smažeš body, rating, sprinty a výsledky všech hráčů na tomto serveru.
reset-done = Žebříčky tohoto serveru jsou prázdné.
voided = { $count ->
    [0] { $name } nemá na tomto serveru žádnou rozehranou hru.
   *[other] Hry hráče { $name } ukončené bez výsledku: { $count }.
}
excluded = { $name } se v žebříčcích tohoto serveru nezobrazuje a hraje tu jen tréninkově. Vrátíš to přes `/nim-admin include`.
included = { $name } teď není mezi vyloučenými: výsledky se zobrazují v žebříčcích tohoto serveru a nové hry se počítají.
language-question = Vyber jazyk zdejších veřejných zpráv. Soukromé jsou vždy v jazyce čtenáře.
language-fixed = Jazyk veřejných zpráv: { $language }.
language-automatic = Veřejné zprávy se řídí jazykem svých hráčů.

## Refusals

fault = Promiň, u mě se něco pokazilo. Tvé hry jsou v pořádku. Zkus to za chvíli znovu.
busy = Promiň, nestíhám nebo se restartuji, takže se nic neprovedlo. Zkus to za pár sekund znovu.
unknown-command = Tento příkaz neznám. Všechny vypíše `/nim help`.
unknown-control = Toto tlačítko už nefunguje. `/nim board` zobrazí tvou hru znovu.
no-options = Tento příkaz nemá žádné volby.
unknown-option = Tento příkaz má jen tyto volby: { $list }.
repeated-option = Volba { $option } je zadána dvakrát. Zadej ji jednou.
needs-number = { $option } vyžaduje celé číslo, 1 nebo větší.
needs-number-up-to = { $option } vyžaduje celé číslo od 1 do { $most }.
needs-one-of = { $option } vyžaduje jednu z těchto hodnot: { $list }.
needs-shorter-text = Text v { $option } je moc dlouhý. Limit znaků: { $most }.
needs-player = { $option } vyžaduje hráče.
unreadable-numbers = Volbu { $option } nedokážu přečíst. Zadej celá čísla, třeba `21` nebo `3 4 5`.
ambiguous-numbers = Ve volbě { $option } může jít o jedno číslo i o několik. Tisíc piš jako `1000` a čísla odděluj mezerami.
pile-count = { $most ->
    [1] Tato hra se hraje s jednou hromádkou, třeba `piles:21`.
    [2] Tato hra se hraje se dvěma hromádkami, třeba `piles:8 13`.
   *[other] Tato hra se hraje s 1 až 8 hromádkami, třeba `piles:3 4 5`.
}
pile-size-limits = V této hře má hromádka velikost { $least } až { $most }.
too-many-takes = `takes` smí obsahovat nejvýše 12 čísel.
take-size = Každé číslo v `takes` musí být od 1 do { $most }.
repeated-take = Některé číslo je v `takes` dvakrát. Zadej každé jednou.
no-first-move = První tah by nebyl možný, protože se bere nejméně { $count }. Nastav aspoň tak velkou hromádku.
does-not-fit = { $option } se k této hře nehodí. Volbu vynech, nebo nastav `variant` na jednu z hodnot: { $list }.

no-game = Nemáš tu rozehranou hru. `/nim start` spustí novou a `/nim review` ukáže, jak skončila ta poslední.
only-daily = Denní hádanka nemá nápovědy a hraje se na vlastní desce, kterou zobrazí `/nim daily`. Jinou hru spustíš přes `/nim start`.
only-sprint = Sprint se hraje na vlastní desce a nemá nápovědy. Jinou hru spustíš přes `/nim start`.
already-playing = Už tu jednu hru máš. Přes `/nim board` ji zobrazíš, přes `/nim resign` vzdáš.
not-your-game = To je hra někoho jiného. Vlastní spustíš přes `/nim start`.
not-your-turn = Nejsi na tahu. Počkej, až zahraje { $name }.
open-on-the-board = První tah závodu se dělá na desce. Klepni tam; `/nim board` desku zobrazí znovu.
game-gone = Tohle už není uložené. Spusť novou hru přes `/nim start`.
still-running = Tato hra ještě neskončila. Nejdřív ji dohraj.
already-over = Tato hra už skončila. `/nim review` ukáže jak.
no-hints = Hodnocené duely, denní hádanka a aréna nápovědy nemají. Rozbor hru vysvětlí, až skončí.
daily-closed = Tato hádanka je už uzavřená. Dnešní najdeš přes `/nim daily`.
nothing-to-review = Nemáš tu žádnou dohranou hru k rozboru. Zahraj si přes `/nim start`.
already-shared = Tohle už máš nasdílené.

which-pile = Zadej také `pile`: { $list }.
one-pile-only = Tato hra má jednu hromádku, takže zadej jen, kolik vzít.
no-such-pile = Z takové hromádky se v této hře brát nedá. Nastav `pile` na jednu z hodnot: { $list }.
nothing-fits = Tam už nezbývá dost na žádný tah. Nastav `pile` na jednu z hodnot: { $list }.
not-listed = Tento počet tu není povolen. Vezmi jeden z těchto: { $list }.
too-few = Musíš vzít aspoň 1.
too-many-half = To je moc: smíš vzít nejvýše polovinu z { $pile }.
too-many-smaller-pile = To je moc: menší hromádka má jen { $most }.
too-many-pile = To je moc: hromádka má jen { $most }.
too-many-first-move = To je moc: prvním tahem nelze vzít celou hromádku.
too-many-twice = To je moc: smíš vzít nejvýše dvojnásobek toho, co se vzalo naposledy, a to bylo { $previous }.
too-many-limit = To je moc: jedním tahem lze vzít nejvýše { $most }.

self-challenge = Sebe vyzvat nemůžeš. Vyber někoho jiného, nebo hraj proti počítači přes `/nim start`.
bot-challenge = Boti výzvy přijímat nemohou. Proti počítači si zahraješ přes `/nim start`.
own-challenge = Vlastní výzvu přijmout nemůžeš. Počkej na soupeře, nebo ji stáhni tlačítkem „Odmítnout“.
not-your-challenge = Tato výzva není pro tebe. Vytvoř vlastní přes `/nim challenge`.
not-yours-to-withdraw = Výzvu může stáhnout jen vyzyvatel. Chceš-li hrát, klepni na „Přijmout“.
already-accepted = Tato výzva už byla přijata. Vytvoř vlastní přes `/nim challenge`.
opponent-busy = { $name } hraje v tomto kanálu jinou hru. Zkus to znovu, až skončí.
rematch-offered = { $name } ti už odvetu nabízí. Klepni u té nabídky na „Přijmout“.
opponent-gone = Tvůj soupeř smazal svá data. Najdi si nového přes `/nim challenge`.
nobody-else-here = Jsme tu jen ty a já. Najdi další hráče na serveru, nebo hraj se mnou přes `/nim start`.
nobody-else-would-see = Nikdo jiný by to neviděl, protože tu nemáš oprávnění „Používat externí aplikace“. Požádej o ně moderátora, nebo ať mě přidá na tento server.
arena-full = Tato aréna je plná. Přidej se do příští, nebo otevři novou v jiném kanálu přes `/nim arena`.
arena-too-late = Tato aréna končí, takže další hry už nezačnou.
arena-excluded = Moderátor tě vyloučil ze žebříčků tohoto serveru, takže se tu do arény přidat nemůžeš.
not-your-arena = Tuto arénu může ukončit jen moderátor. Ten, kdo ji otevřel, také, ale jen dokud neskončí první hra.
servers-only = To funguje jen na serveru. Tady ti `/nim stats` ukáže tvé výsledky.
own-stats-only = V přímé zprávě uvidíš jen své výsledky. Použij `/nim stats` bez hráče.
not-a-moderator = K tomu je potřeba oprávnění „Spravovat server“. Požádej moderátora.

## The terminal

word-yes = ano
word-no = ne
word-help = pomoc
word-quit = konec
terminal-player = Hráč
terminal-ask-rules = Znáš pravidla? (ano nebo ne)
terminal-yes-or-no = Odpověz prosím ano nebo ne.
terminal-ask-first-name = Jméno prvního hráče?
terminal-ask-second-name = Jméno druhého hráče?
terminal-name-taken = Toto jméno je obsazené. Zadej jiné.
terminal-resuming = Pokračujeme v tvé rozehrané hře.
terminal-resigned = Tvá rozehraná hra je vzdána.
terminal-dropped = Tvá rozehraná hra je zrušena bez výsledku, protože v ní nemáš ani jeden tah.
terminal-not-understood = Tomu nerozumím.
terminal-needs-two = Pro duel v terminálu spusť `nimbot play --two-players`.
terminal-prompt = Napiš jedno z těchto slov: { $list }.
terminal-prompt-count = Napiš, kolik vzít, nebo jedno z těchto slov: { $list }.
terminal-prompt-pile = Napiš, kolik a z které hromádky (`1 2` vezme 1 z hromádky 2), nebo jedno z těchto slov: { $list }.
