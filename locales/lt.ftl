### Lithuanian. Written by a model and not checked by a native speaker.
###
### take = imti, paimti
### pile = krūvelė
### marble, stick, stone, coin = rutuliukas, pagaliukas, akmenukas, moneta
### smart, average, stupid = gudrus, vidutinis, kvailas
### ranked = reitinginis
### practice = treniruotė
### duel = dvikova
### challenge = iššūkis
### race = lenktynės
### sprint = sprintas
### drill = pratybos
### daily = dienos galvosūkis
### arena = arena
### seat = vieta
### board = lenta
### leaderboard = lyderių lentelė
### safe = saugus

## Descriptions

about-nim = Žaisk Nim
about-nim-admin = Moderuok Nim šiame serveryje
about-start = Žaisk prieš kompiuterį
about-draw = Atlik ėjimą: paimk iš krūvelės
about-challenge = Žaisk prieš žmogų
about-daily = Išbandyk šios dienos galvosūkį
about-sprint = Rask laiminčius ėjimus, kol nesibaigė laikas
about-arena = Pradėk turnyrą, prie kurio gali prisijungti visi
about-board = Vėl parodyti tavo žaidimą
about-resign = Pasiduok savo žaidime
about-hint = Gauk užuominą (tada žaidimas taškų neduos)
about-review = Pažiūrėk, kas nulėmė tavo paskutinį žaidimą
about-rules = Perskaityk taisykles
about-leaderboard = Pažiūrėk geriausius šio serverio žaidėjus
about-stats = Pažiūrėk žaidėjo rezultatus
about-help = Sužinok komandas ir kaip skaičiuojami taškai
about-forget = Ištrink visus savo duomenis
about-void = Užbaik žaidėjo žaidimus be rezultato
about-exclude = Paslėpk žaidėją lyderių lentelėse ir paversk jo žaidimus treniruotėmis
about-include = Grąžink pašalintą žaidėją
about-reset = Išvalyk šio serverio lyderių lenteles
about-language = Pasirink viešų žinučių kalbą
option-variant = Kuris žaidimas (numatyta: rutuliukai)
option-level = Kaip gerai žaidžia kompiuteris (numatyta: atsitiktinai kvailas arba gudrus)
option-first = Kas pradeda (numatyta: atsitiktinai)
option-duel-first = Kas pradeda (dvikova tampa treniruote)
option-piles = Tavo krūvelės, pvz., 21 arba 3 4 5 (treniruotė)
option-max-take = Kiek daugiausia galima paimti vienu ėjimu, žaidžiant pagaliukus ar klasikinį (treniruotė)
option-takes = Vieninteliai kiekiai, kuriuos galima imti, pvz., 1 4 5 (treniruotė)
option-last = Ar tas, kas paima paskutinį, laimi, ar pralaimi (treniruotė)
option-practice = Žaisk be įtakos rezultatams
option-private = Žaidimą matai tik tu
option-opponent = Su kuo žaisti (numatyta: priimti gali bet kas)
option-blitz = Žaisk su trumpu ėjimo laiku
option-n = Kiek imti
option-pile = Kuri krūvelė, jei jų kelios
option-rules-of = Kuris žaidimas (numatyta: tas, kurį žaidi)
option-drill = Vieno žaidimo pratybos, be taškų
option-minutes = Kiek minučių trunka (numatyta: 15)
option-board = Kuri lyderių lentelė (numatyta: solo)
option-page = Kuris puslapis
option-stats-of = Kieno rezultatai (numatyta: tavo)
option-member = Kuris žaidėjas

## Names

variant-name = { $variant ->
    [marbles] Rutuliukai
    [sticks] Pagaliukai
    [classic] Klasikinis
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Pašėlęs
}
level-name = { $level ->
    [stupid] kvailas
    [average] vidutinis
   *[smart] gudrus
}
variant-mixed = Mišrus
choice-me = aš
choice-them = varžovas
choice-wins = laimi
choice-loses = pralaimi
choice-both = abi krūvelės
someone = Kažkas
computer = kompiuteris

## Buttons

button-take = { $from ->
    [only] Imti { $count }
    [both] Imti po { $count } iš abiejų
   *[other] Imti { $count } iš { $from }-os krūvelės
}
menu-takes = { $from ->
    [only] Imti { $least }–{ $most }
    [both] Imti po { $least }–{ $most } iš abiejų
   *[other] Imti { $least }–{ $most } iš { $from }-os krūvelės
}
button-hint = Užuomina
button-hint-costs-points = Užuomina (be taškų)
button-show-move = Rodyti ėjimą
button-rules = Taisyklės
button-resign = Pasiduoti
button-confirm = Patvirtinti
button-rematch = Revanšas
button-review = Analizė
button-how-to-win = Kaip laimėti
button-try-again = Bandyti vėl
button-next = Toliau
button-previous = Atgal
button-share = Dalintis
button-play = Žaisti
button-daily = Dienos galvosūkis
button-yesterday = Baigti vakarykštį
button-again = Dar kartą
button-accept = Priimti
button-decline = Atmesti
button-ready = Aš čia
button-next-game = Kitas žaidimas
button-leave = Išeiti
button-refresh = Atnaujinti
button-end = Užbaigti
button-automatic = Automatiškai

## The board

sides-solo = { $level ->
    [stupid] { $host } prieš kvailą kompiuterį
    [average] { $host } prieš vidutinį kompiuterį
   *[smart] { $host } prieš gudrų kompiuterį
}
sides-duel = { $host } – { $rival }
stakes-ranked = reitinginis
stakes-practice = treniruotė
blitz = žaibo dvikova
daily-title = Dienos galvosūkis { $date }

rule-marbles = Imk nuo 1 iki pusės krūvelės.
rule-up-to = { $most ->
    [1] Imk 1.
   *[other] Imk nuo 1 iki { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Imk 1 iš vienos krūvelės.
   *[other] Imk nuo 1 iki { $most } iš vienos krūvelės.
}
rule-any = Imk kiek nori.
rule-any-from-one-pile = Imk kiek nori iš vienos krūvelės.
rule-wythoff = Imk kiek nori iš vienos krūvelės arba po lygiai iš abiejų.
rule-fibonacci = Imk ne daugiau kaip dukart tiek, kiek paimta paskutiniu ėjimu; pirmu ėjimu negalima paimti visko.
rule-wild = Imk { $others } arba { $last } iš vienos krūvelės.
rule-wild-one-take = Imk lygiai { $count } iš vienos krūvelės.
rule-wild-undealt = Imk iš vienos krūvelės, bet tik tam tikrus kiekius, kurie kiekviename žaidime nauji.
ending-marbles = Kam lieka paskutinis rutuliukas, tas pralaimi.
ending-wins = { $piece ->
    [stick] Kas paima paskutinį pagaliuką, laimi.
    [coin] Kas paima paskutinę monetą, laimi.
   *[stone] Kas paima paskutinį akmenuką, laimi.
}
ending-loses = { $piece ->
    [stick] Kas paima paskutinį pagaliuką, pralaimi.
   *[stone] Kas paima paskutinį akmenuką, pralaimi.
}
ending-wild = Kas neturi ėjimo, pralaimi.

player-took = { $from ->
    [only] { $name } paėmė { $count }, liko { $left }.
    [both] { $name } paėmė po { $count } iš abiejų, liko { $left }.
   *[other] { $name } paėmė { $count } iš { $from }-os krūvelės, liko { $left }.
}
computer-took = { $from ->
    [only] Kompiuteris paėmė { $count }, liko { $left }.
    [both] Kompiuteris paėmė po { $count } iš abiejų, liko { $left }.
   *[other] Kompiuteris paėmė { $count } iš { $from }-os krūvelės, liko { $left }.
}
last-take-was = Paskutiniu ėjimu paimta { $count }.
marbles-left = { $count ->
    [one] Liko **{ $count }** rutuliukas
    [few] Liko **{ $count }** rutuliukai
   *[other] Liko **{ $count }** rutuliukų
}
sticks-left = { $count ->
    [one] Liko **{ $count }** pagaliukas
    [few] Liko **{ $count }** pagaliukai
   *[other] Liko **{ $count }** pagaliukų
}
stones-left = { $count ->
    [one] Liko **{ $count }** akmenukas
    [few] Liko **{ $count }** akmenukai
   *[other] Liko **{ $count }** akmenukų
}
coins-left = { $count ->
    [one] Liko **{ $count }** moneta
    [few] Liko **{ $count }** monetos
   *[other] Liko **{ $count }** monetų
}
pile-size = { $number }-a krūvelė: **{ $count }**

turn = **Ėjimą daro { $name }**.
turn-up-to = { $most ->
    [1] **Ėjimą daro { $name }**: imk 1.
   *[other] **Ėjimą daro { $name }**: imk nuo 1 iki { $most }.
}
turn-race = **Kas paeis greičiau**, tas pradės žaidimą: spausti jau gali abi pusės. Rask laimintį ėjimą, nes klaidingas atiduoda pergalę.
time-runs-out = Laikas baigsis { $time }.
reminder = { $name }, tavo ėjimas. Laikas baigsis { $time }.
larger-takes = Jei nori paimti daugiau, naudok `/nim draw`.
outdated-tap = { $name }, paspaudei pasenusioje lentoje, todėl ėjimas neatliktas.
note-pair-limit = Treniruotė, nes kiekviena pora turi reitinginių dvikovų dienos limitą: { $limit }.
note-unwinnable = Treniruotė, nes kompiuteris turėjo laiminčią pradinę poziciją.
note-hinted = Pasinaudojai užuomina, todėl pergalė taškų neduos ir nutrauks tavo seriją.
note-daily = Pradinėje pozicijoje yra garantuota pergalė, o tu turi vieną bandymą.

player-wins = { $name } laimi!
computer-wins = Kompiuteris laimi!
cause-resigned = { $name } pasidavė.
cause-out-of-time = { $name } pritrūko laiko.
no-result-voided = Šį žaidimą užbaigė moderatorius. Rezultato nėra.
no-result-out-of-time = Laikas baigėsi nė vienam žaidėjui nepaėjus, todėl rezultato nėra.
no-result-dropped = Nutraukta be rezultato, nes { $name } neatliko nė vieno ėjimo.
review-invitation = Analizė parodys, kas nulėmė šį žaidimą ir kaip laimėti kitą.

points-added = { $added ->
    [one] **+{ $added } taškas**, dabar turi { $total } iš { $most }.
    [few] **+{ $added } taškai**, dabar turi { $total } iš { $most }.
   *[other] **+{ $added } taškų**, dabar turi { $total } iš { $most }.
}
points-total = Tavo taškai: { $total } iš { $most }.
points-none-after-hint = Po užuominos taškai neskiriami.
points-none-new = Naujų taškų nėra: skaičiuojamos tik keturios geriausios tavo pergalės kiekviename variante.
points-full = Surinkai visus įmanomus solo taškus! Dabar išbandyk savo greitį sprinte.

confirm-resign = Pasiduoti? Šį žaidimą pralaimėsi.
confirm-resign-unbegun = Pasiduoti? Dar neatlikai ėjimo, todėl žaidimas liks be rezultato.
confirm-resign-daily = Pasiduoti dienos galvosūkyje? Tai vienintelis tavo bandymas, ir tavo serija nutrūks.
confirm-or-ignore = To atšaukti negalima. Jei nenori nieko keisti, nepaisyk šios žinutės.
resigned = Tu pasidavei.

## The daily

daily-solved = { $streak ->
    [one] Išspręsta! Tavo serija: { $streak } diena.
    [few] Išspręsta! Tavo serija: { $streak } dienos.
   *[other] Išspręsta! Tavo serija: { $streak } dienų.
}
daily-shared-solved = { $streak ->
    [one] { $name } išsprendė! Serija: { $streak } diena.
    [few] { $name } išsprendė! Serija: { $streak } dienos.
   *[other] { $name } išsprendė! Serija: { $streak } dienų.
}
daily-shared-missed = { $name } šio neišsprendė. Gal pavyks tau?

## Rules

rules-turns = Du žaidėjai eina paeiliui, praleisti ėjimo negalima.
rules-marbles = Pusė apvalinama žemyn: iš 15 gali imti nuo 1 iki 7. Žaidimas baigiasi, kai lieka vienas rutuliukas.
rules-wythoff = Kai yra 8 ir 10, gali, pavyzdžiui, paimti 5 iš antros krūvelės ir palikti 8 ir 5, arba po 3 iš abiejų ir palikti 5 ir 7.
rules-fibonacci = Jei varžovas paima 3, gali imti nuo 1 iki 6. Jei tada paimi 5, varžovas gali imti nuo 1 iki 10.
rules-capped = Niekada negalima paimti daugiau, nei liko krūvelėje.
rules-uncapped = Vienu ėjimu galima paimti visą krūvelę.
rules-wild = Jei kiekiai būtų 2 ir 5, galėtum imti lygiai 2 arba lygiai 5, o krūvelėje, kurioje yra 1, ėjimo nebūtų.
rules-play-it = Žaisk su komanda { $command }.
rules-others = Kiti variantai: { $list }.
rules-how-to-move = Ėjimą atlik lentoje arba komanda, pvz., { $command }.
rules-deadline = Šio ėjimo laikas baigsis { $time }. Kas pritrūksta laiko, pralaimi.

## Hints

nudge-marbles = Mąstyk nuo galo. Kam lieka paskutinis rutuliukas, tas pralaimi. Iš kokių krūvelių varžovas galėtų tau palikti tik tą vieną? Artimiausią už jas didesnę krūvelę jam palikti saugu. Dabar to paties paklausk apie ją ir kilk toliau.
nudge-sticks = Kad ir kiek paimtų varžovas, gali atsakyti taip, kad abiejų ėjimų suma visada būtų ta pati. Kokia ta suma? Skaičiuok nuo galo tokiais žingsniais.
nudge-one-pile = Viena krūvelė ir jokio limito: kaip greitai gali nulemti žaidimą?
nudge-classic = Dvi lygios krūvelės yra spąstai: kad ir ką darytų vienas, kitas tai pakartoja. Tie patys spąstai slypi ir nelygiose krūvelėse. Kiekvieną padalyk į grupes po 1, 2, 4, 8 ir t. t., pradėk nuo didžiausios, o vienodas grupes suporuok. Kurios lieka be poros?
nudge-remainders = Kai ėjimas turi limitą, pirmiausia kiekvieną krūvelę padalyk iš { $cycle } ir žiūrėk tik į liekanas.
nudge-reversed = Čia pralaimi tas, kas paima paskutinį, todėl reikia siekti kitokios pabaigos.
nudge-wythoff = Kai kuriose krūvelių porose pralaimi tas, kieno ėjimas. Bandymais rask mažiausią tokią porą. Ar dvi tokios poros gali turėti bendrą skaičių arba tą patį skirtumą tarp krūvelių?
nudge-fibonacci = Padalyk krūvelę į dalis iš sekos 1, 2, 3, 5, 8, 13, 21 ir t. t., kaskart rinkis didžiausią, kuri telpa. Kurią dalį galėtum paimti, kad varžovas negalėtų paimti visos artimiausios didesnės dalies?
nudge-wild = Išbandyk vieną krūvelę, kurioje yra 0, tada 1, tada 2 ir t. t. Kokiems dydžiams esant pralaimi tas, kieno ėjimas? Tai dydžiai, iš kurių joks ėjimas neveda į kitą tokį dydį. Kai krūvelių kelios, ieškok vienodai besielgiančių dydžių: du tokie vienas kitą panaikina.

hint-take = { $from ->
    [only] **Imk { $count }**, liks { $left }.
    [both] **Imk po { $count } iš abiejų**, liks { $left }.
   *[other] **Imk { $count } iš { $from }-os krūvelės**, liks { $left }.
}
hint-wins-now = Tai nulemia žaidimą tavo naudai.
hint-none = **Prieš tobulą žaidimą nelaimi joks ėjimas.** Tęsk žaidimą kuo ilgiau ir tikėkis klaidos.
hint-idea = Idėja
hint-here = Šioje pozicijoje

strategy-marbles = Saugu palikti šias krūveles: { $list }. Kiekviena yra dviguba ankstesnė plius vienas. Iš saugios krūvelės net paėmus pusę nepasiekiama artimiausia mažesnė saugi. Tad varžovas turi palikti nesaugią krūvelę, tu ją vėl padarai saugią, ir galiausiai jam lieka paskutinis rutuliukas.
strategy-sticks = Visada palik skaičiaus { $cycle } kartotinį: { $list } ir t. t. Kad ir kiek paimtų varžovas, imk tiek, kad kartu išeitų { $cycle }, kol paimsi paskutinį.
strategy-sticks-reversed = Visada palik vienu daugiau nei skaičiaus { $cycle } kartotinis: { $list } ir t. t. Kad ir kiek paimtų varžovas, imk tiek, kad kartu išeitų { $cycle }, kol jam liks paskutinis.
strategy-one-pile = Kai krūvelė viena ir limito nėra, imk viską.
strategy-one-pile-reversed = Kai krūvelė viena ir limito nėra, imk viską, išskyrus vieną.
strategy-remainders = Pirmiausia kiekvieną krūvelę padalyk iš { $cycle } ir vietoj jos dydžio naudok liekaną. Pilni rinkiniai po { $cycle } nesvarbūs: kad ir kiek varžovas paimtų iš tokio rinkinio, tu gali paimti likusius.
strategy-classic = Kiekvieną krūvelę padalyk į grupes po 1, 2, 4, 8 ir t. t., kaskart sudaryk didžiausią, kuri telpa: 7 yra 4 + 2 + 1. Vienodas grupes suporuok po dvi; iš trijų vienodų viena lieka be poros. Poziciją palikti saugu, kai be poros nelieka nė viena grupė. Bet koks ėjimas tai sugadina, o tu visada gali tai atkurti, kol stalas ištuštės.
strategy-classic-move = Kad rastum ėjimą, pasirink krūvelę, kurioje yra didžiausia grupė be poros, ir atidėk ją į šalį. Suporuok kitų krūvelių grupes ir sudėk likusias be poros. Būtent tiek turi likti atidėtoje krūvelėje.
strategy-classic-reversed = Kadangi pralaimi tas, kas paima paskutinį, yra viena išimtis: jei po to ėjimo neliktų nieko didesnio už 1, vietoj to palik nelyginį skaičių vienetų.
strategy-wythoff = Susidaryk saugias poras, pradėk nuo 0-0. Kiekviena nauja pora prasideda mažiausiu dar nepanaudotu skaičiumi, o jos skirtumas vienetu didesnis nei ankstesnės: { $list } ir t. t. Jokios dvi poros neturi bendro skaičiaus ar skirtumo, tad joks ėjimas neveda iš vienos į kitą. Iš bet kurios kitos pozicijos kurią nors pasieksi: sumažink vieną krūvelę, kad su kita ji sudarytų saugią porą, arba imk iš abiejų, kad gautum saugią porą su tuo pačiu skirtumu.
strategy-wythoff-reversed = Kadangi pralaimi tas, kas paima paskutinį, vietoj 0-0 ir 1-2 saugios yra 0-1 ir 2-2.
strategy-wythoff-far = Kai skirtumas didelis, mažesnioji saugios poros krūvelė lygi skirtumui, padaugintam iš 1,618, apvalinant žemyn.
strategy-fibonacci = Padalyk krūvelę į Fibonačio skaičius ({ $list }), kaskart rinkis didžiausią, kuris telpa, ir paimk mažiausią dalį. Kita pagal dydį dalis daugiau nei dvigubai didesnė, tad varžovas negali paimti jos visos. Tai, ką jis paliks, padalyk iš naujo: mažiausia dalis niekada neviršija dvigubo jo paimto kiekio. Taigi dalis užbaigi tik tu, tu paimi ir paskutinę monetą.
strategy-wild-example = Pavyzdžiui, iš { $size } vienu ėjimu galima palikti vieną iš šių dydžių: { $sizes }. Jų vertės yra { $values }, o mažiausias ten trūkstamas skaičius yra { $value }.
strategy-wild-two = Visada palik dvi vienodos vertės krūveles. Varžovas turi tą lygybę suardyti, tu ją atkuri, tad ėjimų pritrūks būtent jis.
strategy-wild-several = Dabar vietoj kiekvienos krūvelės dydžio naudok jos vertę.

why-none = Čia pralaimi tas, kieno ėjimas: būtent tokią poziciją verta palikti varžovui.
why-marbles = Artimiausia saugi krūvelė, mažesnė už { $pile }, yra { $safe }, o { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, o tai skaičiaus { $cycle } kartotinis.
why-sticks-reversed = { $pile } − { $count } = { $safe }, o tai vienu daugiau nei skaičiaus { $cycle } kartotinis.
why-remainders = Liekanos: { $piles }.
why-remainders-after = Liekanos po šio ėjimo: { $piles }.
why-values = Vertės: { $piles }.
why-values-after = Vertės po šio ėjimo: { $piles }.
why-classic = Atidėk { $pile }-ą krūvelę į šalį. Kitose krūvelėse be poros lieka šios grupės: { $groups }.
why-classic-all-paired = Atidėk { $pile }-ą krūvelę į šalį. Kitose krūvelėse be poros nelieka nė viena grupė.
why-classic-aim = { $counted ->
    [size] Taigi { $pile }-a krūvelė turi sumažėti nuo { $now } iki { $target }.
    [remainder] Taigi { $pile }-os krūvelės liekana turi pasikeisti iš { $now } į { $target }.
   *[value] Taigi { $pile }-a krūvelė turi pereiti nuo vertės { $now } prie dydžio, kurio vertė { $target }.
}
why-classic-ending = { $counted ->
    [size] Tai ir yra išimtis. Kai nė viena krūvelė neviršija 1, o vienetų skaičius nelyginis, paskutinis atitenka tam, kieno ėjimas.
   *[remainder] Tai ir yra išimtis. Kai nė viena liekana neviršija 1, o vienetų skaičius nelyginis, paskutinis atitenka tam, kieno ėjimas.
}
why-wythoff-both = Skirtumas tarp krūvelių yra { $gap }, ir imant iš abiejų jis nekinta. Saugi pora su tokiu skirtumu yra { $pair }.
why-wythoff-one = { $kept } ir { $target } sudaro saugią porą, tad sumažink { $pile }-ą krūvelę iki { $target }.
why-fibonacci = { $sum }, tad mažiausia dalis yra { $part }. Varžovas tada galės imti daugiausia { $most }, o tai mažiau už kitą pagal dydį dalį, { $next }.

## Review

review-opening = Pradinė pozicija: { $piles }.
review-legend = ❌ žymi ėjimą, kuriuo paleista garantuota pergalė.
review-thrown-away = **Viską nulėmė { $number }-as ėjimas**, kuriuo paleista garantuota pergalė.
review-stopped-ahead = **Pralaimėjusi pusė dar galėjo laimėti**, kai žaidimas nutrūko.
review-never-winnable = **Laimėjusi pusė nė karto nesuklydo** ir nuo pirmo savo ėjimo turėjo garantuotą pergalę.
review-no-result = Žaidimas baigėsi be rezultato.
would-have-won = { $from ->
    [only] Pozicijoje { $piles } laimintis ėjimas buvo paimti { $count } ir palikti { $left }.
    [both] Pozicijoje { $piles } laimintis ėjimas buvo paimti po { $count } iš abiejų ir palikti { $left }.
   *[other] Pozicijoje { $piles } laimintis ėjimas buvo paimti { $count } iš { $from }-os krūvelės ir palikti { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } meta tau iššūkį.
challenge-open = { $host } meta iššūkį bet kam.
challenge-rematch = { $rival }, { $host } siūlo tau revanšą.
challenge-race = Tai lenktynės: lentą pamatysite vienu metu, o pradės tas, kas paeis greičiau.
challenge-random-start = Kas pradeda, lems burtai.
challenge-starter = Pradeda { $name }.
challenge-acceptor-starts = Pradeda tas, kas priima iššūkį.
challenge-piles = Pradinė pozicija: { $piles }.
challenge-call = { $name }, ar tu čia? Lenta pasirodys, kai tik abi pusės bus pasiruošusios.
challenge-begun = { $name }, tavo dvikova prasidėjo.
challenge-declined = Iššūkis, kurį metė { $name }, atmestas.
challenge-withdrawn = Iššūkis, kurį metė { $name }, atsiimtas.
challenge-lapsed = Iššūkis, kurį metė { $name }, liko be atsako ir nebegalioja.
challenge-cancelled = Iššūkis, kurį metė { $name }, atšauktas.
challenge-gone = Šis iššūkis nebegalioja arba buvo atsiimtas. Mesk naują su `/nim challenge`.
continued-below = Tęsinys naujesnėje žinutėje.

## The sprint

sprint-drill = Pratybos
sprint-solved = Išspręsta: { $count }
sprint-lives = { $count ->
    [one] { $count } gyvybė
    [few] { $count } gyvybės
   *[other] { $count } gyvybių
}
sprint-task = **Rask laimintį ėjimą.** Klaidingas kainuoja gyvybę.
seconds-left = Liko sekundžių: { $seconds }.
sprint-out-of-lives = Gyvybių nebeliko.
sprint-over = Sprintas baigtas.
sprint-out-of-time = Laikas baigėsi.
sprint-best = Tai tavo šio mėnesio rekordas!
sprint-unscored = Šis bandymas neįskaitomas.
sprint-shared = Ar pasirodysi geriau nei { $name }?

## The arena

arena-title = Arena
arena-invitation = Spausk „Žaisti“ ir stok į reitingines lenktynes su trumpais ėjimais prieš bet kurį laisvą varžovą. Ateik ir išeik kada nori: pirmauja tas, kas turi daugiausia pergalių.
arena-closing = Nauji žaidimai nebeprasidės. Dar vykstantys bus įskaityti.
arena-over = Arena baigėsi.
arena-running-here = Šiame kanale arena jau vyksta.
arena-winner = { $name } laimi areną!
arena-winners = { $others } ir { $last } laimi areną!
well-played = Puikiai sužaista, { $names }!
seat-waiting = **Laukiama** varžovo, jei įmanoma, naujo. Lik čia: lenta pasirodys šioje žinutėje.
seat-resting = Tavęs nėra eilėje, ir dėl to nieko neprarandi. Kai norėsi žaisti, spausk „Kitas žaidimas“.
seat-rank = Tavo pozicija: #{ $rank }

## Leaderboards

leaderboard-title = Lyderių lentelė
leaderboard-page = puslapis { $number } iš { $last }
leaderboard-own = Tavo pozicija:
leaderboard-empty = Čia dar nieko nėra. Pradėk sąrašą su { $command }.
leaderboard-solo-note = Taškus duoda keturios geriausios tavo pergalės kiekviename variante. Piktograma žymi variantą, kuriame žaidėjas be užuominos įveikė gudrų kompiuterį.
leaderboard-duels-note = Ženklas ? žymi žaidėją, žaidusį su mažiau nei trimis varžovais. Po 60 dienų be reitinginės dvikovos žaidėjas dingsta iš šio sąrašo.
leaderboard-sprint-note = Geriausias kiekvieno žaidėjo šio mėnesio sprintas. Kas mėnesį sąrašas pradedamas iš naujo.
leaderboard-last-month = Praėjęs mėnuo: { $names }
points = { $count ->
    [one] { $count } taškas
    [few] { $count } taškai
   *[other] { $count } taškų
}
won-and-lost = laimėta { $won }, pralaimėta { $lost }
stats-none = reitinginių žaidimų dar nėra
stats-streak = Serija { $streak }, rekordas { $best }
stats-form = Pastarieji žaidimai, naujausias gale:
stats-sprint = rekordas { $best }, šį mėnesį { $month }
stats-arenas = Laimėta arenų: { $count }

## Help

help-solo = **Solo taškai.** Skaičiuojamos keturios geriausios tavo pergalės kiekviename variante: 1 taškas prieš kvailą kompiuterį, 3 prieš vidutinį, 5 prieš gudrų. Kiekvieną reitinginį žaidimą įmanoma laimėti.
help-duels = **Dvikovos** yra lenktynės iki laiminčio ėjimo, pradinis reitingas yra 1500. Reitinginės tik pirmos penkios dienos dvikovos su tuo pačiu žmogumi.
help-practice = **Treniruotė** rezultatų nekeičia. Žaidimas su savomis krūvelėmis ar taisyklėmis yra treniruotė.
help-time = **Laikas** ėjimui. Dvikova: { $duel }. Žaibo dvikova: { $blitz }. Prieš kompiuterį: { $solo }. Kas pritrūksta laiko, pralaimi.
help-data = **Privatumas.** Saugau tavo ID, rodomą vardą ir rezultatus. Baigtų žaidimų saugojimo trukmė: { $period }.
help-privacy-link = Privatumo politika: { $link }
help-support-link = Pagalba: { $link }
days = { $count ->
    [one] { $count } diena
    [few] { $count } dienos
   *[other] { $count } dienų
}
hours = { $count ->
    [one] { $count } valanda
    [few] { $count } valandos
   *[other] { $count } valandų
}
minutes = { $count ->
    [one] { $count } minutė
    [few] { $count } minutės
   *[other] { $count } minučių
}
seconds = { $count ->
    [one] { $count } sekundė
    [few] { $count } sekundės
   *[other] { $count } sekundžių
}

## Erasing and moderating

confirm-forget = Taip pasiduosi savo žaidimuose ir ištrinsi savo vardą, rezultatus, reitingus bei serijas visuose serveriuose. Tavo ID liks tik tada, jei moderatorius tave pašalino iš lyderių lentelių, kad tas pašalinimas toliau galiotų.
forgotten = Tavo duomenys ištrinti. Jei žaisi vėl, pradėsi iš naujo.
confirm-reset = Taip ištrinsi visų žaidėjų taškus, reitingą, sprintus ir rezultatus šiame serveryje.
reset-done = Šio serverio lyderių lentelės tuščios.
voided = { $count ->
    [0] { $name } šiame serveryje neturi vykstančio žaidimo.
   *[other] Be rezultato užbaigta žaidimų, kuriuos žaidė { $name }: { $count }.
}
excluded = { $name } nebesimato šio serverio lyderių lentelėse, o šio asmens žaidimai čia yra treniruotės. Tai atšaukia `/nim-admin include`.
included = { $name } dabar nėra tarp pašalintųjų: rezultatai rodomi šio serverio lyderių lentelėse, o nauji žaidimai įskaitomi.
language-question = Pasirink čia rodomų viešų žinučių kalbą. Privačios visada rodomos skaitytojo kalba.
language-fixed = Viešų žinučių kalba: { $language }.
language-automatic = Viešos žinutės rodomos jų žaidėjų kalba.

## Refusals

fault = Atsiprašau, man kažkas nepavyko. Tavo žaidimai nenukentėjo. Netrukus bandyk dar kartą.
busy = Atsiprašau, turiu daug darbo arba persikraunu, todėl niekas neatlikta. Bandyk dar kartą po kelių sekundžių.
unknown-command = Tokios komandos nežinau. Visas išvardija `/nim help`.
unknown-control = Šis mygtukas nebeveikia. `/nim board` parodys tavo žaidimą iš naujo.
no-options = Ši komanda neturi parinkčių.
unknown-option = Ši komanda turi tik šias parinktis: { $list }.
repeated-option = Parinktis { $option } nurodyta dukart. Nurodyk ją vieną kartą.
needs-number = Parinkčiai { $option } reikia sveikojo skaičiaus, 1 arba didesnio.
needs-number-up-to = Parinkčiai { $option } reikia sveikojo skaičiaus nuo 1 iki { $most }.
needs-one-of = Parinkčiai { $option } reikia vienos iš šių reikšmių: { $list }.
needs-shorter-text = Parinkties { $option } tekstas per ilgas. Simbolių limitas: { $most }.
needs-player = Parinkčiai { $option } reikia žaidėjo.
unreadable-numbers = Negaliu perskaityti parinkties { $option }. Nurodyk sveikuosius skaičius, pvz., `21` arba `3 4 5`.
ambiguous-numbers = Parinktyje { $option } tai gali būti vienas skaičius arba keli. Tūkstantį rašyk `1000`, o skaičius atskirk tarpais.
pile-count = { $most ->
    [1] Šis žaidimas žaidžiamas su viena krūvele, pvz., `piles:21`.
    [2] Šis žaidimas žaidžiamas su dviem krūvelėmis, pvz., `piles:8 13`.
   *[other] Šis žaidimas žaidžiamas su 1–8 krūvelėmis, pvz., `piles:3 4 5`.
}
pile-size-limits = Šiame žaidime krūvelėje gali būti nuo { $least } iki { $most }.
too-many-takes = Parinktyje `takes` gali būti daugiausia 12 skaičių.
take-size = Kiekvienas `takes` skaičius turi būti nuo 1 iki { $most }.
repeated-take = Parinktyje `takes` skaičius kartojasi. Kiekvieną nurodyk vieną kartą.
no-first-move = Pirmo ėjimo nebūtų, nes imti reikia mažiausiai { $count }. Nurodyk bent tokio dydžio krūvelę.
does-not-fit = { $option } šiam žaidimui netinka. Praleisk šią parinktį arba nustatyk vieną iš šių `variant` reikšmių: { $list }.

no-game = Čia neturi vykstančio žaidimo. `/nim start` pradeda naują, o `/nim review` parodo, kaip baigėsi paskutinis.
only-daily = Dienos galvosūkis neturi užuominų ir žaidžiamas atskiroje lentoje, kurią parodo `/nim daily`. Kitam žaidimui naudok `/nim start`.
only-sprint = Sprintas žaidžiamas atskiroje lentoje ir neturi užuominų. Kitam žaidimui naudok `/nim start`.
already-playing = Čia jau turi žaidimą. Su `/nim board` jį pamatysi, o su `/nim resign` pasiduosi.
not-your-game = Tai kito žmogaus žaidimas. Pradėk savo su `/nim start`.
not-your-turn = Dabar ne tavo ėjimas. Palauk, kol paeis { $name }.
open-on-the-board = Pirmas lenktynių ėjimas atliekamas lentoje. Spausk ten; `/nim board` ją parodys vėl.
game-gone = Tai nebesaugoma. Pradėk naują žaidimą su `/nim start`.
still-running = Šis žaidimas dar nesibaigė. Pirma jį užbaik.
already-over = Šis žaidimas jau baigėsi. `/nim review` parodys kaip.
no-hints = Reitinginėse dvikovose, dienos galvosūkyje ir arenoje užuominų nėra. Žaidimui pasibaigus jį paaiškins Analizė.
daily-closed = Šis galvosūkis jau uždarytas. Šiandienos galvosūkį rasi su `/nim daily`.
nothing-to-review = Čia neturi baigto žaidimo analizei. Sužaisk su `/nim start`.
already-shared = Tuo jau pasidalinai.

which-pile = Nurodyk ir `pile`: { $list }.
one-pile-only = Šiame žaidime krūvelė viena, tad nurodyk tik, kiek imti.
no-such-pile = Iš tokios krūvelės šiame žaidime imti negalima. Nustatyk vieną iš šių `pile` reikšmių: { $list }.
nothing-fits = Ten liko per mažai bet kokiam ėjimui. Nustatyk vieną iš šių `pile` reikšmių: { $list }.
not-listed = Toks kiekis čia neleidžiamas. Imk vieną iš šių: { $list }.
too-few = Turi paimti bent 1.
too-many-half = Per daug: gali imti daugiausia pusę iš { $pile }.
too-many-smaller-pile = Per daug: mažesnėje krūvelėje yra tik { $most }.
too-many-pile = Per daug: krūvelėje yra tik { $most }.
too-many-first-move = Per daug: pirmu ėjimu negalima paimti visos krūvelės.
too-many-twice = Per daug: gali imti ne daugiau kaip dukart tiek, kiek paimta paskutiniu ėjimu, o paimta { $previous }.
too-many-limit = Per daug: vienu ėjimu galima paimti daugiausia { $most }.

self-challenge = Negali mesti iššūkio sau. Pasirink ką nors kitą arba žaisk prieš kompiuterį su `/nim start`.
bot-challenge = Botai negali priimti iššūkių. Žaidimui prieš kompiuterį naudok `/nim start`.
own-challenge = Negali priimti savo iššūkio. Palauk varžovo arba atsiimk iššūkį mygtuku „Atmesti“.
not-your-challenge = Šis iššūkis skirtas ne tau. Mesk savo su `/nim challenge`.
not-yours-to-withdraw = Iššūkį atsiimti gali tik tas, kas jį metė. Jei nori žaisti, spausk „Priimti“.
already-accepted = Šis iššūkis jau priimtas. Mesk savo su `/nim challenge`.
opponent-busy = { $name } šiame kanale žaidžia kitą žaidimą. Bandyk vėl, kai tas žaidimas baigsis.
rematch-offered = { $name } jau pasiūlė tau revanšą. Prie to pasiūlymo spausk „Priimti“.
opponent-gone = Tavo varžovas ištrynė savo duomenis. Susirask naują su `/nim challenge`.
nobody-else-here = Čia tik tu ir aš. Paieškok žaidėjų serveryje arba žaisk prieš mane su `/nim start`.
nobody-else-would-see = Niekas kitas to nepamatytų, nes čia neturi leidimo „Naudoti išorines programėles“. Paprašyk moderatoriaus jį suteikti arba pridėti mane prie šio serverio.
arena-full = Ši arena pilna. Prisijunk prie kitos arba pradėk naują kitame kanale su `/nim arena`.
arena-too-late = Ši arena baigiasi, todėl nauji žaidimai nebeprasidės.
arena-excluded = Moderatorius pašalino tave iš šio serverio lyderių lentelių, todėl čia negali prisijungti prie arenos.
not-your-arena = Šią areną užbaigti gali tik moderatorius. Gali ir tas, kas ją pradėjo, bet tik kol nesibaigė pirmas žaidimas.
servers-only = Tai veikia tik serveryje. Čia `/nim stats` parodys tavo rezultatus.
own-stats-only = Asmeninėse žinutėse gali matyti tik savo rezultatus. Naudok `/nim stats` be žaidėjo.
not-a-moderator = Tam reikia leidimo „Valdyti serverį“. Kreipkis į moderatorių.

## The terminal

word-yes = taip
word-no = ne
word-help = pagalba
word-quit = baigti
terminal-player = Žaidėjas
terminal-ask-rules = Ar žinai taisykles? (taip arba ne)
terminal-yes-or-no = Atsakyk taip arba ne.
terminal-ask-first-name = Pirmo žaidėjo vardas?
terminal-ask-second-name = Antro žaidėjo vardas?
terminal-name-taken = Šis vardas užimtas. Įvesk kitą.
terminal-resuming = Tęsiame tavo nebaigtą žaidimą.
terminal-resigned = Nebaigtame žaidime tau įskaitytas pasidavimas.
terminal-dropped = Tavo nebaigtas žaidimas nutrauktas be rezultato, nes neatlikai nė vieno ėjimo.
terminal-not-understood = Nesupratau.
terminal-needs-two = Dvikovai terminale paleisk `nimbot play --two-players`.
terminal-prompt = Įvesk vieną iš šių žodžių: { $list }.
terminal-prompt-count = Įvesk, kiek imti, arba vieną iš šių žodžių: { $list }.
terminal-prompt-pile = Įvesk, kiek ir iš kurios krūvelės (`1 2` paima 1 iš 2-os krūvelės), arba vieną iš šių žodžių: { $list }.
