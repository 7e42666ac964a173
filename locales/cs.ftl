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
### lesson = lekce
### value = hodnota
### quiz = kvíz
### schedule = rozvrh
### league = liga
### remainder = zbytek po dělení

## Descriptions in Discord's list of commands

about-nim = Zahraj si Nim
about-nim-admin = Moderuj Nim na tomto serveru
about-learn = Neznáš Nim? Nauč se vyhrávat krok za krokem
about-start = Hraj proti počítači
about-draw = Udělej tah: vezmi něco z hromádky
about-challenge = Hraj proti člověku
about-daily = Zkus dnešní hádanku
about-sprint = Hledej vítězné tahy na čas
about-arena = Otevři turnaj, do kterého se může přidat kdokoli
about-quiz = Zadej všem stejné otázky, odpovědět mohou kdykoli
about-board = Zobraz znovu svou hru
about-resign = Vzdej svou hru
about-hint = Nech si napovědět (hra pak nedá body a ukončí tvou sérii výher)
about-review = Podívej se, co rozhodlo tvou poslední hru
about-rules = Přečti si pravidla
about-leaderboard = Zobraz nejlepší hráče tohoto serveru
about-stats = Zobraz výsledky hráče
about-help = Zjisti, co je Nim a kde začít
about-forget = Smaž všechna svá data
about-schedule = Otevírej tu arénu či kvíz každý týden nebo den. Bez voleb: seznam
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
option-max-take = Kolik nejvýše lze vzít jedním tahem, v sirkách nebo klasice
option-takes = Jediné počty, které se smějí brát, třeba 1 4 5
option-last = Zda ten, kdo vezme poslední kus, vyhrává, nebo prohrává
option-practice = Hraj bez vlivu na skóre
option-private = Hru vidíš jen ty
option-opponent = S kým hrát (výchozí: přijmout může kdokoli)
option-blitz = Hraj s velmi krátkým časem na tah
option-n = Kolik vzít
option-pile = Která hromádka, pokud jich je víc
option-rules-of = Která hra (výchozí: ta, kterou hraješ)
option-drill = Procvičuj jen jednu hru, bez skóre
option-lesson = Která lekce (výchozí: pokračovat od posledního místa)
option-minutes = Kolik minut potrvá (výchozí: 15)
option-quiz-variant = Která hra (výchozí: mix)
option-questions = Kolik otázek (výchozí: 8)
option-difficulty = Jak těžký (výchozí: lehký)
option-hours = Kolik hodin bude otevřený (výchozí: 24)
option-quiz-private = Jména a výsledky všech vidíš jen ty
option-quiz-piles = Hromádky v první otázce, třeba 3 5 7
option-event = Co otevírat
option-day = Který den
option-time = V kolik hodin, třeba 20:00
option-zone = Tvé časové pásmo, třeba Berlin, America/New_York nebo UTC+2
option-event-variant = Která hra (výchozí: kuličky pro arénu, mix pro kvíz)
option-role = Role, kterou při otevření upozornit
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
lesson-name = { $lesson ->
    [sticks] Sirky
    [marbles] Kuličky
    [mirror] Dvě hromádky
    [classic] Tři hromádky
    [reversed] Poslední prohrává
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Divočina, jedna hromádka
   *[values] Divočina, dvě hromádky
}
contest-name = { $contest ->
    [solo] Sólo
    [duels] Duely
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] lehký
    [medium] střední
   *[hard] těžký
}
day-name = { $day ->
    [monday] Každé pondělí
    [tuesday] Každé úterý
    [wednesday] Každou středu
    [thursday] Každý čtvrtek
    [friday] Každý pátek
    [saturday] Každou sobotu
    [sunday] Každou neděli
   *[daily] Každý den
}
variant-mixed = Mix
choice-me = já
choice-them = soupeř
choice-wins = vyhrává
choice-loses = prohrává
choice-both = obě hromádky
someone = Někdo
computer = počítač
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Vzít { $count }
    [both] { $count } z obou
   *[other] { $count } z hromádky { $from }
}
menu-takes = { $from ->
    [only] Vzít { $least } až { $most }
    [both] Vzít { $least } až { $most } z obou
   *[other] Vzít { $least } až { $most } z hromádky { $from }
}
button-no-move-wins = Nic nevyhrává
button-value = Hodnota { $value }
button-show-board = Ukázat desku
button-results = Výsledky
button-results-of = Výsledky { $number }
button-learn = Učit se
button-skip = Přeskočit
button-commands = Příkazy a body
button-hint = Nápověda
button-hint-costs-points = Nápověda (bez bodů, konec série)
button-show-move = Ukázat tah
button-rules = Pravidla
button-resign = Vzdát
button-confirm = Potvrdit
button-rematch = Odveta
button-review = Rozbor
button-how-to-win = Jak vyhrát
button-try-again = Zkusit znovu
button-next = Další
button-previous = Zpět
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
button-report = Přehled
button-close = Uzavřít kvíz
button-remove = Odebrat { $number }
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
rule-marbles = Vezmi aspoň 1 a nejvýše polovinu hromádky.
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
rule-wythoff = Vezmi libovolný počet z jedné hromádky, nebo stejný počet z obou hromádek.
rule-fibonacci = Vezmi nejvýše dvojnásobek toho, co právě vzal druhý hráč (prvním tahem libovolný počet, ale ne všechno).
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
turn-race = **Kdo táhne dřív**, začíná: klepnout teď můžete oba. Pospěš si, ale chybným tahem výhru daruješ.
time-runs-out = Čas vyprší { $time }.
time-runs-out-soon = { $seconds ->
    [one] Čas: { $seconds } sekunda. Vyprší { $time }.
    [few] Čas: { $seconds } sekundy. Vyprší { $time }.
   *[other] Čas: { $seconds } sekund. Vyprší { $time }.
}
was-faster = Tah hráče { $name } byl rychlejší, takže druhé klepnutí žádný tah neprovedlo.
note-judged-soon = Zbývá tahů v této hře: { $count }. Pak zvítězí ten, kdo by si dokázal zajistit výhru.
note-unreadable-record = Nic se neboduje, protože nedokážu přečíst uložené výsledky jednoho hráče. Zůstaly beze změny. Řekni to prosím tomu, kdo tohoto bota provozuje.
reminder = { $name }, jsi na tahu. Čas vyprší { $time }.
larger-takes = Chceš-li vzít víc, použij `/nim draw`.
outdated-tap = { $name }, hra už mezitím pokročila, takže tvé klepnutí nic neudělalo.
note-pair-limit = Tato hra se neboduje. Stejná dvojice hráčů má denní limit hodnocených duelů: { $limit }.
note-unwinnable = Tato hra se neboduje, protože počítač si od začátku mohl zajistit výhru.
note-hinted = Hraješ s nápovědou, takže výhra nepřinese body a ukončí tvou sérii výher.
note-daily = Když najdeš správné tahy, určitě vyhraješ. Máš jeden pokus.
player-wins = { $name } vyhrává!
computer-wins = Počítač vyhrává!
cause-resigned = { $name } se vzdává.
cause-out-of-time = { $name } překračuje časový limit.
cause-faces-last-marble = { $name } zůstává s poslední kuličkou.
cause-computer-faces-last-marble = Na počítač zbyla poslední kulička.
cause-took-last = { $name } bere poslední kus.
cause-computer-took-last = Počítač bere poslední kus.
cause-cannot-move = { $name } nemůže táhnout.
cause-computer-cannot-move = Počítač nemůže táhnout.
cause-judged = Aréna tuto hru zastavila, aby se nečekalo. Z této pozice si { $name } může zajistit výhru.
no-result-unreachable = Nepodařilo se mi ukázat hráči, že je na tahu, takže hra je bez výsledku.
no-result-for-an-arena = { $name } odchází z této hry do arény, takže hra je bez výsledku.
no-result-voided = Tuto hru ukončil moderátor. Je bez výsledku.
no-result-out-of-time = Čas vypršel dřív, než některý hráč táhl, takže hra je bez výsledku.
no-result-dropped = { $name } se vzdává před svým prvním tahem, takže hra je bez výsledku.
review-invitation = Na tuhle hru existuje vítězný postup. Tlačítko „Učit se“ ti ho pomůže najít a „Rozbor“ ukáže, kde výhra utekla.
points-added = { $added ->
    [one] **+{ $added } bod**. Teď máš { $total } z { $most } možných.
    [few] **+{ $added } body**. Teď máš { $total } z { $most } možných.
   *[other] **+{ $added } bodů**. Teď máš { $total } z { $most } možných.
}
points-total = Máš { $total } z { $most } možných bodů.
points-none-after-hint = Po nápovědě body nejsou.
points-none-new = Žádné nové body: v každém druhu hry se počítají jen tvé čtyři nejlepší výhry.
points-full = Máš všechny body, které jdou proti počítači získat! Teď si ve sprintu vyzkoušej rychlost.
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
daily-next-at = Další hádanka: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } má vyřešeno! Série: { $streak } den.
    [few] { $name } má vyřešeno! Série: { $streak } dny.
   *[other] { $name } má vyřešeno! Série: { $streak } dní.
}
daily-shared-missed = { $name } tentokrát vyřešeno nemá. Zvládneš to ty?

## Rules in full

rules-turns = Dva hráči se střídají a nikdo nesmí tah vynechat.
rules-marbles = Polovina se zaokrouhluje dolů: z 15 smíš vzít 1 až 7. Hra končí, když zbude jedna kulička.
rules-wythoff = Z 8 a 10 můžeš třeba vzít 5 z druhé hromádky a nechat 8 a 5, nebo 3 z obou a nechat 5 a 7.
rules-fibonacci = Když soupeř vezme 3, smíš vzít 1 až 6. Když pak vezmeš 5, soupeř smí vzít 1 až 10.
rules-capped = Nikdy nemůžeš vzít víc, než v hromádce zbývá.
rules-uncapped = Jedním tahem lze vzít celou hromádku.
rules-wild = Při počtech 2 a 5 smíš vzít přesně 2, nebo přesně 5, a z hromádky o velikosti 1 táhnout nejde.
rules-play-it = Zahraj si přes { $command }.
rules-others = Ostatní druhy hry: { $list }.
rules-how-to-move = Táhni na desce nebo příkazem, třeba { $command }.
rules-deadline = Tento tah končí { $time }. Komu vyprší čas, prohrává.

## Hints

nudge-marbles = Postupuj od konce. Když necháš 1 kuličku, vyhráváš. Jaká je tedy nejmenší hromádka, ze které ti soupeř nemůže nechat 1? Nech právě takovou a vyhraješ také. Teď najdi další takovou hromádku a pokračuj.
nudge-sticks = Ať soupeř vezme cokoli, můžeš odpovědět tak, aby vaše dva tahy daly vždy stejný součet. Jaký to je? Počítej od konce hry nahoru po takových krocích.
nudge-one-pile = Hromádka je jen jedna a smíš vzít, kolik chceš. Jak rychle můžeš vyhrát?
nudge-classic = Dvě stejné hromádky jsou past: kdo musí táhnout, po tom se dá každý tah zopakovat. Stejná past se skrývá i v nestejných hromádkách. Rozděl každou na skupiny po 8, 4, 2 a 1, od největší, a stejné skupiny dej do párů. Které pár nemají?
nudge-remainders = Jedním tahem jde vzít jen omezený počet, a tak nejdřív vyděl každou hromádku číslem { $cycle } a sleduj jen zbytky po dělení.
nudge-reversed = Tady prohrává, kdo vezme poslední kus, takže je třeba mířit k jiné koncovce.
nudge-wythoff = U některých dvojic hromádek prohrává ten, kdo je na tahu. Zkoušením najdi nejmenší takovou dvojici. Mohou mít dvě takové dvojice společné číslo nebo stejný rozdíl mezi hromádkami?
nudge-fibonacci = Rozděl hromádku na části z řady 1, 2, 3, 5, 8, 13, 21 atd. a vždy použij největší, která se vejde. Kterou část můžeš vzít, aby soupeř nemohl vzít tu další celou?
nudge-wild = Zkus jednu hromádku o velikosti 0, pak 1, pak 2 atd. Při kterých velikostech prohrává ten, kdo je na tahu? Jsou to ty, ze kterých žádný tah nevede na jinou takovou velikost.
nudge-values = Urči hodnoty postupně od 0 nahoru. Co můžeš udělat se dvěma hromádkami, které mají stejnou hodnotu?
hint-take = { $from ->
    [only] **Vezmi { $count }** a nech { $left }.
    [both] **Vezmi { $count } z obou** a nech { $left }.
   *[other] **Vezmi { $count } z hromádky { $from }** a nech { $left }.
}
hint-wins-now = Tím hru vyhraješ.
hint-none = **Žádný tah nevyhrává**, pokud soupeř neudělá chybu. Hru protahuj a doufej, že ji udělá.
hint-idea = Myšlenka
hint-here = V této pozici
strategy-marbles = Vždy nech jedno z těchto čísel: { $list }. Říká se jim bezpečná a každé je dvojnásobek předchozího plus jedna. Z bezpečného čísla se na nejbližší nižší nedostane ani ten, kdo vezme polovinu. Soupeř tedy bezpečné číslo nikdy nenechá, ty můžeš vždy, a poslední kulička nakonec zbude na soupeře.
strategy-sticks = Vždy nech násobek čísla { $cycle }: { $list } atd. Ať soupeř vezme cokoli, vezmi tolik, aby vaše dva tahy daly dohromady { $cycle }. Poslední kus nakonec vezmeš ty.
strategy-sticks-reversed = Vždy nech o jedna víc než násobek čísla { $cycle }: { $list } atd. Ať soupeř vezme cokoli, vezmi tolik, aby vaše dva tahy daly dohromady { $cycle }. Poslední kus nakonec musí vzít soupeř.
strategy-one-pile = S jednou hromádkou a bez limitu vezmi všechno.
strategy-one-pile-reversed = S jednou hromádkou a bez limitu vezmi všechno až na jeden kus.
strategy-remainders = Nejdřív vyděl každou hromádku číslem { $cycle } a místo její velikosti použij zbytek po tomto dělení. Na celých sadách po { $cycle } nezáleží: ať z některé soupeř vezme cokoli, ty ji můžeš dobrat.
strategy-classic = Rozděl každou hromádku na skupiny po 1, 2, 4, 8 atd., od největší: 7 je 4 + 2 + 1. Spočítej skupiny každé velikosti. Když jsou všechny počty sudé, je pozice bezpečná: nech ji soupeři a máš výhru jistou. Po každém tahu soupeře je některý počet lichý a ty z nich vždy můžeš zase udělat samé sudé.
strategy-classic-move = Tah najdeš takto: vyhledej největší skupinu s lichým počtem a zakryj hromádku, která ji obsahuje. V ostatních hromádkách sečti skupiny, které nemají pár. Na toto číslo zmenši zakrytou hromádku.
strategy-classic-reversed = Protože prohrává, kdo vezme poslední kus, platí jedna výjimka: pokud by po tom tahu nezůstala žádná hromádka větší než 1, nech místo toho lichý počet jedniček.
strategy-wythoff = Dvojice hromádek je bezpečná, když ji necháš soupeři a máš pak výhru jistou. Bezpečné dvojice si můžeš sestavit: každá začíná nejmenším dosud nepoužitým číslem a rozdíl mezi hromádkami roste o jedna: { $list } atd. Žádný tah nevede z jedné do druhé. Odkudkoli jinud se do některé dostaneš: zmenši jednu hromádku tak, aby patřila k druhé, nebo ber z obou a dojdi k bezpečné dvojici se stejným rozdílem.
strategy-wythoff-reversed = Protože prohrává, kdo vezme poslední kus, jsou místo 0-0 a 1-2 bezpečné 0-1 a 2-2.
strategy-wythoff-far = Velký rozdíl vynásob číslem 1,618 a zaokrouhli dolů. Vyjde ti menší hromádka bezpečné dvojice s tímto rozdílem.
strategy-fibonacci = Rozděl hromádku na Fibonacciho čísla ({ $list }), vždy použij největší, které se vejde, a vezmi nejmenší část. Další část je víc než dvakrát větší, takže ji soupeř nemůže vzít celou. V dalším tahu hromádku rozděl znovu: nejmenší část smíš vzít vždy. Části tak dobíráš jen ty a vezmeš i poslední minci.
strategy-wild-example = Například z { $size } můžeš nechat: { $sizes }. Jejich hodnoty jsou { $values }. Nejmenší číslo, které mezi nimi chybí, je { $value }, a to je tedy hodnota této hromádky.
strategy-wild-two = Vždy nech dvě hromádky se stejnou hodnotou. Po každém tahu soupeře se hodnoty liší a ty je vždy můžeš zase vyrovnat. Tahy tedy dojdou soupeři.
strategy-wild-several = Teď místo velikosti každé hromádky použij její hodnotu.
why-none = Kdo je tedy v této pozici na tahu, prohrává. Právě takovou pozici chceš nechat soupeři.
why-safe-numbers = Bezpečná čísla, která můžeš nechat, jsou { $list }.
why-safe-pairs = Bezpečné dvojice, které můžeš nechat, jsou { $list } atd.
why-mirror = Dvě stejné hromádky je bezpečné nechat: kolik soupeř vezme z jedné, tolik ty vezmeš z druhé.
why-sticks-none = Zbytek po dělení čísla { $pile } číslem { $cycle } je { $remainder } a každý tah tento zbytek změní.
why-classic-even = Všechny počty ve spodním řádku jsou sudé a po každém tahu bude některý z nich lichý.
why-wild-one = Tah vyhrává jen tehdy, když nechá velikost označenou ✓.
why-equal-values = Dvě hromádky je bezpečné nechat, když mají stejnou hodnotu.
why-marbles = Nejbližší bezpečné číslo pod { $pile } je { $safe } a { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, což je násobek čísla { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, což je o jedna víc než násobek čísla { $cycle }.
why-remainders = Zbytky po dělení: { $piles }.
why-remainders-after = Po tomto tahu jsou zbytky po dělení: { $piles }.
why-values = Každá hromádka a její hodnota: { $piles }.
why-values-after = Po vítězném tahu: { $piles }.
why-classic = Zakryj hromádku { $pile }. V ostatních hromádkách nemají pár tyto skupiny: { $groups }.
why-classic-all-paired = Zakryj hromádku { $pile }. V ostatních hromádkách má každá skupina pár.
why-classic-aim = { $counted ->
    [size] Hromádka { $pile } se tedy musí zmenšit z { $now } na { $target }.
    [remainder] U hromádky { $pile } se tedy musí zbytek po dělení změnit z { $now } na { $target }.
   *[value] Hromádka { $pile } tedy musí přejít z hodnoty { $now } na velikost s hodnotou { $target }.
}
why-classic-ending = { $counted ->
    [size] Tohle je ta výjimka. Když žádná hromádka není větší než 1 a jedniček je lichý počet, poslední kus zbude na toho, kdo je na tahu.
   *[remainder] Tohle je ta výjimka. Když žádný zbytek po dělení není větší než 1 a jedniček je lichý počet, poslední kus zbude na toho, kdo je na tahu.
}
why-wythoff-both = Rozdíl mezi hromádkami je { $gap } a braním z obou se nemění. Bezpečná dvojice s tímto rozdílem je { $pair }.
why-wythoff-one = { $kept } a { $target } tvoří bezpečnou dvojici, takže zmenši hromádku { $pile } na { $target }.
why-fibonacci = { $sum }, takže nejmenší část je { $part }. Když ji vezmeš, soupeř smí vzít nejvýše { $most }, což je méně než další část, { $next }.
why-fibonacci-short = Rozklad na Fibonacciho čísla: { $sum }. Nejmenší část je { $part }, ale ty smíš vzít nejvýše { $most }.

## Review

review-opening = Hra začala z pozice { $piles }.
review-legend = ❌ označuje tah, který zahodil jistou výhru.
review-thrown-away = **Hru rozhodl { $number }. tah**: zahodil jistou výhru.
review-stopped-ahead = **Poražená strana ještě mohla vyhrát**, když hra skončila.
review-never-winnable = **Vítězná strana ani jednou nechybovala** a od svého prvního tahu měla jistou výhru.
review-no-result = Hra skončila bez výsledku.
would-have-won = { $from ->
    [only] V pozici { $piles } šlo vyhrát třeba takto: vzít { $count } a nechat { $left }.
    [both] V pozici { $piles } šlo vyhrát třeba takto: vzít { $count } z obou a nechat { $left }.
   *[other] V pozici { $piles } šlo vyhrát třeba takto: vzít { $count } z hromádky { $from } a nechat { $left }.
}
no-move-would-have-won = V pozici { $piles } nemohl vyhrát žádný tah.
right-move = Správně! V pozici { $piles } vyhraješ, když necháš { $left }.
task-move-or-none = **Jsi na tahu. Zajistí ti některý tah výhru? Který?**
task-value = **Jakou hodnotu má tato hromádka?**
some-moves-shown = Tlačítko mají jen některé tahy.
right-no-move = Správně! V pozici { $piles } žádný tah nevyhrává.
right-value = Správně! Hromádka o velikosti { $size } má hodnotu { $value }.

## Lessons

lesson-heading = Lekce { $number } z { $count }
lesson-find = Objev trik: krok { $number } z { $count }
lesson-in-a-row = Správně v řadě: { $count } z { $needed }
lesson-count-again = Tlačítko „Další“ ti dá novou otázku a počítat se začne znovu.
lesson-new-rule = Pozor: pravidlo se změnilo!
lesson-so-safe = Nechat { $piles } je tedy bezpečné.
lesson-only-all-wins = Vyhrát by šlo jen sebráním všeho, a tak pod toto číslo napíšeme { $piles }.
lesson-passed = **Tuto lekci máš splněnou!**
course-passed = **Máš splněné všechny lekce!** Teď si ve sprintu vyzkoušej rychlost.
lesson-play-it = Tlačítkem „Hrát“ si to vyzkoušíš proti chytrému počítači. Tu hru uvidíš jen ty.
intro-sticks = Ve hře Nim dva hráči střídavě odebírají věci. Na výhru existuje trik a ty ho objevíš v malinkých hrách. Začínáš ty a soupeř nikdy neudělá chybu.
intro-marbles = Kuličky leží na jedné hromádce. Smíš vzít nejvýše polovinu, zaokrouhlenou dolů: z 5 tedy 1 nebo 2. Nech soupeři jen 1 a vyhráváš.
intro-mirror = Teď jsou tu dvě hromádky kamenů. V každém tahu bereš jen z jedné z nich. Hromádky o velikosti 0 a 3 zapisujeme jako 0-3.
intro-classic = Už víš, že kdo nechá dvě stejné hromádky, vyhraje. U tří hromádek, což je klasický Nim, je trik schovaný lépe. Ukáže ho tabulka.
intro-reversed = Stejná hra, ale kdo teď vezme poslední kámen, prohrává. Funguje starý trik pořád?
intro-wythoff = Zase dvě hromádky a jeden nový tah: smíš vzít stejný počet z obou najednou. Nechávat stejné hromádky už tedy nefunguje!
intro-fibonacci = Teď každý tah omezuje ten další: když vezmeš 2, soupeř smí vzít nejvýše 4. Začínáš ty, takže nesmíš vzít všechno.
intro-wild = V divočině smíš brát jen určité počty, které se hru od hry mění. Pokaždé si přečti pravidlo: mění se i v této lekci.
intro-values = V divočině se dvěma hromádkami pomůže dát každé velikosti hromádky číslo, kterému říkáme hodnota.
legend-safe-sizes = ✓ označuje **bezpečné** číslo: nech ho soupeři a máš výhru jistou. ✗ označuje číslo, ze kterého může vyhrát soupeř.
legend-safe-pairs = ✓ označuje dosud nalezené **bezpečné** hromádky: nech je soupeři a máš výhru jistou.
legend-table = Každá hromádka je rozdělená na skupiny po 4, 2 a 1, od největší. Pod čarou je počet skupin každé velikosti.
legend-found = ✓ označuje hromádky, které je **bezpečné** nechat, i s počty jejich skupin. Vidíš v tom nějakou pravidelnost?
legend-grid = Hromádka 1 se počítá doprava, hromádka 2 nahoru. Tah vede doleva, dolů nebo šikmo doleva dolů, jako u dámy v šachu. Dojdi na ✓: tyto dvojice je **bezpečné** nechat, v libovolném pořadí.
legend-you-are-here = Znak ? ukazuje, kde jsi.
legend-smallest-takes = Horní řádek: mince. Pod ním: kolik nejméně je odtud třeba vzít k výhře. Po svém tahu se podívej pod počet, který zbyl. Když je tam víc než dvojnásobek toho, co bereš, vyhráváš.
legend-making-values = Prázdná hromádka má **hodnotu** 0. U každé jiné velikosti vypiš hodnoty velikostí, které jde nechat jedním tahem. Její hodnota je nejmenší číslo, počítáno od 0, které v tom seznamu není.
legend-values = Horní řádek: velikost hromádky. Pod ním: její hodnota.
legend-comparing-values = Dvě hromádky se stejnou hodnotou se chovají jako dvě stejné hromádky: kdo je na tahu, prohrává.
wrong-takes-the-last = Tím vezmeš poslední kus, takže prohraješ.
wrong-loses-at-once = Když necháš { $left }, soupeř nechá { $then } a vyhraje.
wrong-is-punished = Když necháš { $left }, soupeř nechá { $then } a ty už pak vyhrát nemůžeš.
wrong-allows-a-take = Když vezmeš { $count } a necháš { $left }, soupeř smí vzít { $reply }, a tím si zajistí výhru.
wrong-try-again = Zkus jinou odpověď.
wrong-a-move-wins = Jeden z tahů přece jen vyhrává. Hledej takový, který nechá něco se znakem ✓.
wrong-a-take-wins = Jeden z tahů přece jen vyhrává. U každého se podívej pod číslo, které po něm zbude.
wrong-equal-values-win = Jeden z tahů přece jen vyhrává. Dokážeš nechat dvě hromádky se stejnou hodnotou?
wrong-value = Ne tak docela. Jedním tahem jde nechat: { $sizes }. Hodnoty pod nimi jsou: { $values }. Počítej od 0: které číslo chybí jako první?
idea-sticks = Bezpečná čísla jsou 0, 4, 8, 12 atd. Vyděl počet sirek čtyřmi a vezmi tolik, kolik je **zbytek po dělení**. Ať pak soupeř vezme cokoli, vezmi tolik, aby to dohromady dalo 4. Když jsi na tahu a dělení vyjde beze zbytku, žádný tah nevyhrává.
named-sticks = Po každém svém tahu necháváš násobek čtyř. Něčemu, co se nikdy nemění, se říká **invariant**.
idea-marbles = Bezpečná čísla jsou 1, 3, 7, 15, 31, 63: každé je dvojnásobek předchozího plus 1. Vezmi tolik, aby zbylo nejbližší nižší z nich. Z bezpečného čísla nestačí k tomu nižšímu vzít ani polovinu, takže žádný tah nevyhrává.
named-marbles = Každé je o 1 menší než **mocnina dvou**: 2, 4, 8, 16. Objevit ti je pomohl **postup od konce**.
idea-mirror = Vyrovnej obě hromádky. Pak po soupeři opakuj: kolik vezme z jedné hromádky, tolik vezmi z druhé. Vždy máš čím táhnout, takže poslední kámen bude tvůj. Když jsi na tahu a hromádky už stejné jsou, žádný tah nevyhrává.
named-mirror = Když obě strany zůstávají stejné, říká se tomu **souměrnost** neboli **symetrie**.
idea-classic = Hromádky jsou bezpečné, když jsou všechny počty skupin sudé: každý tah to pokazí a ty to vždy můžeš spravit. Najdi k tomu největší skupinu s lichým počtem a zakryj hromádku, která ji obsahuje. V ostatních hromádkách sečti skupiny, které nemají pár. Na toto číslo zmenši zakrytou hromádku. Větší hromádky potřebují také skupiny po 8, 16 a tak dále.
named-classic = Zápis čísel pomocí osmiček, čtyřek, dvojek a jedniček je **dvojková soustava**. Hledání lichých počtů se říká **XOR** neboli **nim-součet**.
idea-reversed = Hraj jako dřív, aby byly všechny počty sudé. Když je ale na začátku tvého tahu jen jedna hromádka větší než 1, zmenši ji na 1 nebo 0 tak, aby zbyl **lichý** počet osamělých kamenů. Pak berete střídavě po jednom a poslední zbude na soupeře.
named-reversed = Hře, ve které poslední tah prohrává, se říká **betlová** hra neboli **misère**.
idea-wythoff = Bezpečné dvojice jsou 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Každá začíná nejmenším dosud nepoužitým číslem a rozdíl (větší minus menší) roste o 1. Dostaneš se k nim tak, že jednu hromádku zmenšíš na číslo, které patří do dvojice k druhé. Nebo ber z obou, čímž se rozdíl nemění, až ke dvojici s tímto rozdílem.
named-wythoff = Větší číslo je asi 1,618krát větší než to menší: to je **zlatý řez**.
idea-fibonacci = Z 2, 3, 5, 8, 13, 21, 34 žádný první tah nevyhrává. Každé z těch čísel je součtem dvou předchozích. Rozděl mince na taková čísla (a 1), od největšího: 12 = 8 + 3 + 1. Vezmi nejmenší část. Když ti pravidlo tolik vzít nedovolí, žádný tah nevyhrává.
named-fibonacci = To jsou **Fibonacciho čísla**. Že jde takto rozložit každé číslo, říká **Zeckendorfova věta**.
idea-wild = Tohle funguje pro každé pravidlo. Začni od 0, kterou je bezpečné nechat, a postupuj po jedné nahoru. Když některý tah vede na bezpečnou velikost, zkoumaná velikost bezpečná není. Když žádný, bezpečná je. Pak vždy nechávej bezpečnou velikost. Pomůže ti papír!
named-wild = Bezpečná velikost je **prohrávající pozice** pro toho, kdo je na tahu. Ostatní jsou **vyhrávající pozice**.
idea-values = Urči hodnotu každé velikosti, od 0 nahoru: ve skutečné hře si takovou tabulku napiš. Pak nech dvě hromádky se stejnou hodnotou. Po každém tahu se hodnoty liší a ty vždy můžeš tu větší snížit na tu menší. Když jsi na tahu a už stejné jsou, žádný tah nevyhrává.
named-values = Každá hromádka se chová jako klasická hromádka tak velká, jaká je její hodnota. To je **Spragueova-Grundyho věta**.

## Challenges

challenge-named = { $rival }, { $host } tě vyzývá.
challenge-open = { $host } vyzývá kohokoli.
challenge-rematch = { $rival }, { $host } ti nabízí odvetu.
challenge-race = Je to závod: desku uvidíte oba naráz a začíná ten, kdo dřív klepne na tah.
challenge-random-start = Kdo začne, určí náhoda.
challenge-starter = Začíná { $name }.
challenge-acceptor-starts = Začíná ten, kdo výzvu přijme.
challenge-piles = Hra začíná z pozice { $piles }.
challenge-call = { $name }, jsi tu? Deska se objeví, jakmile budou obě strany připravené.
challenge-begun = { $name }, tvůj duel začal.
challenge-declined = Výzva od hráče { $name } byla odmítnuta.
challenge-withdrawn = Výzva od hráče { $name } byla stažena.
challenge-lapsed = Na výzvu od hráče { $name } nikdo včas neodpověděl.
challenge-lapsed-unready = Výzva vypršela, protože od hráče { $name } nepřišlo klepnutí na „Jsem tu“.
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
sprint-unscored = Tento pokus se do žebříčku nepočítá.
sprint-shared = Zvládneš víc než { $name }?

## The arena

arena-title = Aréna
arena-invitation = Klepni na „Hrát“ a dej si rychlou hru s někým, kdo má zrovna volno. Přicházej a odcházej, jak chceš. První bude ten, kdo má na konci nejvíc výher.
arena-ends-at = Konec arény: { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } hráč
    [few] { $count } hráči
   *[other] { $count } hráčů
}
arena-waiting = Ve frontě na hru: { $names }
arena-lost-seat = Nemůžeš najít zprávu se svou hrou? Tlačítko „Hrát“ ti ji vrátí.
no-results-yet = Zatím nikdo nemá výsledek.
confirm-end-arena = Ukončit tuto arénu pro všechny? Další hry už nezačnou a rozehrané se budou počítat.
confirm-drop-game = Máš tu rozehranou hru proti počítači. Zrušit ji bez výsledku a přidat se do arény?
arena-closing = Další hry už nezačnou. Rozehrané se počítají.
arena-over = Aréna skončila.
arena-running-here = V tomto kanálu už aréna běží.
arena-winner = { $name } vyhrává arénu!
arena-winners = { $others } a { $last } vyhrávají arénu!
arena-many-winners = { $count ->
    [one] Arénu vyhrává { $count } hráč!
    [few] Arénu společně vyhrávají { $count } hráči!
   *[other] Arénu společně vyhrává { $count } hráčů!
}
well-played = Pěkná hra, { $names }!
seat-waiting = **Čekáš** na soupeře, pokud možno nového. Zůstaň tady: deska se objeví v této zprávě.
seat-ready = **Máš s kým hrát.** Pokud tu pořád jsi, klepni na „Jsem tu“. Jinak z fronty vypadneš.
seats-lost = Aréna čeká. Hra se zobrazí po klepnutí na „Hrát“.
seat-resting = Teď na hru nečekáš. Až budeš chtít hrát, klepni na „Další hra“.
seat-rank = Tvé pořadí: #{ $rank }

## Quizzes

quiz-title = Kvíz
quiz-invitation = { $count ->
    [one] Najdi vítězný tah v { $count } hře Nim, stejné pro všechny. Máš jeden pokus, kdykoli se ti to hodí. Neznáš Nim? Začni s `/nim learn`.
    [few] Najdi vítězný tah ve { $count } hrách Nim, stejných pro všechny. Máš jeden pokus, kdykoli se ti to hodí. Neznáš Nim? Začni s `/nim learn`.
   *[other] Najdi vítězný tah v { $count } hrách Nim, stejných pro všechny. Máš jeden pokus, kdykoli se ti to hodí. Neznáš Nim? Začni s `/nim learn`.
}
quiz-closes-at = Uzávěrka: { $date }
quiz-closed = Tento kvíz je už uzavřený.
quiz-seen-by-all = Výsledky tu vidí všichni.
quiz-seen-by-setter = Výsledky všech vidí jen { $name }. Ty vidíš jen svůj.
quiz-seen-by-nobody = Vidíš jen svůj výsledek a nikdo jiný ho nevidí.
quiz-setter-note = Tento kvíz zadává { $name }. Pokud chce být { $name } v pořadí, musí hrát dřív, než klepne na „Výsledky“.
quiz-question = Otázka { $number } z { $count }
quiz-how-it-counts = Nejvíc rozhodují správné odpovědi, potom rychlost. Čas u otázky se zastaví na 60 sekundách.
quiz-mark = { $right } správně · { $seconds } s
quiz-unfinished = nedokončeno
quiz-score = { $right } z { $count } správně · { $seconds } s
quiz-more-misses = Další chybné odpovědi, které se sem nevešly: { $count }.
quiz-unranked = Už znáš přehled, který prozrazuje odpovědi, takže se tvůj pokus do pořadí nepočítá.
quiz-results-hidden = V tomto kvízu vidíš jen svůj výsledek.
quiz-winner = { $name } vyhrává kvíz!
quiz-winners = { $others } a { $last } vyhrávají kvíz!
quiz-many-winners = { $count ->
    [one] Kvíz vyhrává { $count } hráč!
    [few] Kvíz společně vyhrávají { $count } hráči!
   *[other] Kvíz společně vyhrává { $count } hráčů!
}
confirm-close-quiz = Uzavřít teď tento kvíz? Nikdo už nebude moct odpovídat.
report-legend = U každé otázky: kolik hráčů odpovědělo správně a ❌ nejčastější chybná odpověď s počtem těch, kdo ji dali.
report-right = { $percent } % správně
report-no-file = Nemohu přiložit soubor s odpověďmi všech, protože tu nemám oprávnění „Přikládat soubory“.

## Schedules

schedule-set = Tato akce se tu bude otevírat sama a počítat se do ligy.
schedule-replaced = Nahrazuje to rozvrh, který tu na tento čas byl, a nezachovává žádnou z původních voleb.
counts-for-the-league = Tato akce se počítá do měsíční ligy serveru.
next-event = Příští akce: { $date }
schedule-cannot-ping = Tuto roli nemohu upozornit. Vyber takovou, která má v nastavení povoleno, aby ji mohl @zmínit kdokoli.
schedule-how-to-remove = Rozvrhy vypíšeš nebo odebereš přes `/nim-admin schedule` bez voleb.
no-schedules = Tento server nemá žádný rozvrh. Vytvoříš ho takto: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = pozastaveno
schedule-why-paused = Rozvrh se pozastaví, když Discord třikrát po sobě odmítne jeho zprávu. Zkontroluj, že jeho kanál stále existuje a že tam smím psát, a pak ho nastav znovu.
league-unscheduled = Žádná akce se nechystá. Moderátor ji může naplánovat přes `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Žebříček
leaderboard-page = strana { $number } z { $last }
leaderboard-own = Tvé pořadí:
leaderboard-empty = Zatím tu nikdo není. Buď první, použij { $command }.
leaderboard-solo-note = V každém druhu hry bodují tvé čtyři nejlepší výhry. Ikona označuje každý druh, ve kterém hráč bez nápovědy porazil chytrý počítač.
leaderboard-duels-note = Znak ? označuje hráče, který se utkal s méně než třemi soupeři. Po 60 dnech bez hodnoceného duelu hráč z tohoto seznamu zmizí.
leaderboard-sprint-note = Nejlepší sprint každého hráče v tomto měsíci. Seznam začíná každý měsíc nanovo.
leaderboard-league-note = Arény a kvízy z rozvrhu se počítají všem, kdo dohrají hru nebo odpoví na všechny otázky. První tři získají 10, 7 a 5 bodů, ostatní po 3. Když jsou hráči méně než tři, každý získá 3. Seznam začíná každý měsíc nanovo.
leaderboard-last-month-and-more = Minulý měsíc: { $names } a další ({ $more })
leaderboard-last-month = Minulý měsíc: { $names }
points = { $count ->
    [one] { $count } bod
    [few] { $count } body
   *[other] { $count } bodů
}
won-and-lost = výhry: { $won }, prohry: { $lost }
stats-none = zatím žádné hry, které se počítají
stats-streak = V řadě: { $streak }, rekord { $best }
stats-form = Poslední hry, nejnovější na konci:
stats-sprint = rekord { $best }, tento měsíc { $month }
stats-arenas = Vyhrané arény: { $count }
stats-lessons = { $count ->
    [one] Splněno { $passed } z { $count } lekce
    [few] Splněno { $passed } ze { $count } lekcí
   *[other] Splněno { $passed } z { $count } lekcí
}
stats-provisional = Znak ? za ratingem znamená, že se hráč utkal s méně než třemi soupeři.
help-what-nim-is = **Nim** je hra pro dva. Střídavě berete věci z hromádky a ta poslední rozhodne, kdo vyhraje.
help-where-to-begin = Existuje trik, jak vyhrát pokaždé. Klepni na **Učit se** a objev ho, nebo rovnou na **Hrát**.

## Help

help-solo = **Body proti počítači.** Za výhru nad hloupým je 1 bod, nad průměrným 3 a nad chytrým 5. V každém druhu hry se počítají tvé čtyři nejlepší výhry. Takové hře se říká hodnocená a vždy se dá vyhrát.
help-duels = **Duely** jsou závody dvou lidí o to, kdo dřív najde vítězný tah. Tvůj rating začíná na 1500 a s výhrami roste. Se stejným člověkem se počítá jen pět duelů denně.
help-practice = **Trénink** skóre nemění. Hra s vlastními hromádkami nebo pravidly je trénink.
help-time = **Čas** na tah. Duel: { $duel }. Bleskovka: { $blitz }. Proti počítači: { $solo }. Komu vyprší, prohrává.
help-data = **Soukromí.** Ukládám tvé ID, zobrazované jméno, skóre a lekce. Doba uchování dohraných her a kvízů: { $period }.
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

confirm-forget = Tímto vzdáš své hry a smažeš své jméno, skóre, lekce a odpovědi v kvízech na všech serverech. Přijdeš také o přehledy tebou zadaných kvízů. Jedna věc zůstane: pokud tě moderátor skryl ze žebříčků některého serveru, nechám si tvé ID, abych na to pamatoval.
forgotten = Tvá data jsou smazána. Pokud si znovu zahraješ, začneš od začátku.
confirm-reset = Tímto smažeš body, rating, sprinty a výsledky všech hráčů na tomto serveru.
reset-done = Žebříčky tohoto serveru jsou prázdné.
voided = { $count ->
    [0] { $name } nemá na tomto serveru žádnou rozehranou hru.
   *[other] Hry hráče { $name } ukončené bez výsledku: { $count }.
}
voided-sprint = Sprint tohoto hráče byl zastaven a dosavadní skóre zůstává. `/nim-admin exclude` skóre tohoto hráče skryje.
excluded = { $name } se v žebříčcích tohoto serveru nezobrazuje a hraje tu jen tréninkově. Vrátíš to přes `/nim-admin include`.
included = { $name } teď není mezi vyloučenými: výsledky se zobrazují v žebříčcích tohoto serveru a nové hry se počítají.
language-question = Vyber jazyk zdejších veřejných zpráv. Ty, které vidí jen jeden člověk, jsou vždy v jeho jazyce.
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
needs-role = { $option } vyžaduje roli.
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
not-offered = To není žádná z odpovědí na tuto otázku. Použij některé z jejích tlačítek.
in-a-duel = V tomto kanálu hraješ duel. Dohraj ho a pak se přidej do arény.
hidden-stats = Výsledky tohoto hráče skryl moderátor.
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
own-challenge = Vlastní výzvu přijmout nemůžeš. Počkej na soupeře, nebo ji stáhni šedým tlačítkem.
not-your-challenge = Tato výzva není pro tebe. Vytvoř vlastní přes `/nim challenge`.
not-yours-to-withdraw = Výzvu může stáhnout jen ten, od koho je. Chceš-li hrát, klepni na zelené tlačítko.
already-accepted = Tato výzva už byla přijata. Vytvoř vlastní přes `/nim challenge`.
opponent-busy = { $name } hraje v tomto kanálu jinou hru. Zkus to znovu, až skončí.
rematch-offered = { $name } ti už odvetu nabízí. Klepni u té nabídky na zelené tlačítko.
opponent-gone = Druhá strana smazala svá data. Najdi si někoho jiného přes `/nim challenge`.
nobody-else-here = Jsme tu jen ty a já. Najdi další hráče na serveru, nebo hraj se mnou přes `/nim start`.
nobody-else-would-see = Nikdo jiný by to neviděl, protože tu nemáš oprávnění „Používat externí aplikace“. Požádej o ně moderátora, nebo ať mě přidá na tento server.
arena-full = Tato aréna je plná. Přidej se do příští, nebo otevři novou v jiném kanálu přes `/nim arena`.
arena-too-late = Tato aréna končí, takže další hry už nezačnou.
arena-excluded = Moderátor tě vyloučil ze žebříčků tohoto serveru, takže se tu do arény přidat nemůžeš.
not-your-arena = Tuto arénu může ukončit jen moderátor. Ten, kdo ji otevřel, také, ale jen dokud neskončí první hra.
too-few-questions = S těmito volbami najdu příliš málo různých otázek: { $count }. Sniž `questions`, nebo povol větší hromádky či víc tahů.
too-many-quizzes = Už máš otevřeno tolik kvízů, kolik jeden člověk smí: { $most }. Chceš-li některý uzavřít, otevři jeho výsledky.
quiz-full = Tento kvíz je plný. Nejvyšší počet hráčů: { $most }.
not-your-quiz = Tento kvíz může uzavřít jen ten, kdo ho zadal.
incomplete-schedule = Rozvrh potřebuje `event`, `day` a `time`, třeba takto: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Nevím jistě, jaký čas volba `time` znamená. Napiš ho jako `20:00` nebo `8:30pm`.
unreadable-zone = Nevím jistě, jaké pásmo volba `zone` znamená. Zadej jeho oficiální název, třeba `Asia/Kolkata`, město z toho názvu, třeba `Berlin`, nebo posun, třeba `UTC+2`. Zkratky jako `EST` mohou mít víc významů.
no-zone = Zadej v `zone` časové pásmo, třeba `zone:Berlin`, `zone:America/New_York` nebo `zone:UTC+2`.
minutes-of-a-quiz = `minutes` platí jen pro arénu. Kvíz z rozvrhu zůstává otevřený až do dalšího.
cannot-post = Pro rozvrh potřebuji, abych sem mohl psát sám. Přidej mě na tento server a dej mi tu oprávnění „Zobrazit kanál“ a „Posílat zprávy“ (ve vlákně „Posílat zprávy ve vláknech“).
too-many-schedules = Tento server už má tolik rozvrhů, kolik smí: { $most }. Některý odebereš přes `/nim-admin schedule` bez voleb.
servers-only = To funguje jen na serveru. Tady ti `/nim stats` ukáže tvé výsledky.
own-stats-only = V přímé zprávě uvidíš jen své výsledky. Použij `/nim stats` bez hráče.
not-a-moderator = K tomu je potřeba oprávnění „Spravovat server“. Požádej moderátora.

## The terminal

word-yes = ano
word-no = ne
word-help = pomoc
word-quit = konec
word-both = obě
terminal-player = Hráč
terminal-welcome = Neznáš Nim? Napiš `learn` a krátké lekce ti ukážou, jak vyhrát.
terminal-ask-rules = Znáš pravidla? (ano nebo ne)
terminal-yes-or-no = Odpověz prosím ano nebo ne.
terminal-ask-first-name = Jméno prvního hráče?
terminal-ask-second-name = Jméno druhého hráče?
terminal-name-taken = Toto jméno je obsazené. Zadej jiné.
terminal-resuming = Pokračujeme v tvé rozehrané hře.
terminal-resigned = Tvá rozehraná hra je vzdána.
terminal-dropped = Tvá rozehraná hra je zrušena bez výsledku, protože v ní nemáš ani jeden tah.
terminal-help = V terminálu můžeš `/nim` vynechat. Zkus `learn`, `daily`, `sprint`, `stats` nebo `start variant:wild`.
terminal-not-understood = Tomu nerozumím.
terminal-needs-two = Pro duel v terminálu spusť `nimbot play --two-players`.
terminal-needs-discord = K tomu je potřeba Discord. Tady zkus `learn` nebo `sprint`.
terminal-prompt = Napiš jedno z těchto slov: { $list }.
terminal-prompt-count = Napiš, kolik vzít, nebo jedno z těchto slov: { $list }.
terminal-prompt-pile = Napiš, kolik a z které hromádky (`1 2` vezme 1 z hromádky 2), nebo jedno z těchto slov: { $list }.
terminal-prompt-both = Napiš, kolik a z které hromádky (`1 2` vezme 1 z hromádky 2 a „1 { $both }“ vezme 1 z obou), nebo jedno z těchto slov: { $list }.
