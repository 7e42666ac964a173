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
### lesson = pamoka
### value = vertė
### quiz = viktorina
### schedule = tvarkaraštis
### league = lyga
### remainder = dalybos liekana

## Descriptions in Discord's list of commands

about-nim = Žaisk Nim
about-nim-admin = Moderuok Nim šiame serveryje
about-learn = Nežinai Nim? Išmok laimėti žingsnis po žingsnio
about-start = Žaisk prieš kompiuterį
about-draw = Atlik ėjimą: paimk iš krūvelės
about-challenge = Žaisk prieš žmogų
about-daily = Išbandyk šios dienos galvosūkį
about-sprint = Rask laiminčius ėjimus, kol nesibaigė laikas
about-arena = Pradėk turnyrą, prie kurio gali prisijungti visi
about-quiz = Užduok visiems tuos pačius klausimus, atsakyti galima bet kada
about-board = Vėl pamatyk savo žaidimą
about-resign = Pasiduok savo žaidime
about-hint = Gauk užuominą (žaidimas neduos taškų ir nutrauks pergalių seriją)
about-review = Pažiūrėk, kas nulėmė tavo paskutinį žaidimą
about-rules = Perskaityk taisykles
about-leaderboard = Pažiūrėk geriausius šio serverio žaidėjus
about-stats = Pažiūrėk žaidėjo rezultatus
about-help = Sužinok, kas yra Nim ir nuo ko pradėti
about-forget = Ištrink visus savo duomenis
about-schedule = Renk areną ar viktoriną kas savaitę ar kasdien. Be parinkčių: sąrašas
about-void = Užbaik žaidėjo žaidimus be rezultato
about-exclude = Paslėpk žaidėją lyderių lentelėse ir paversk jo žaidimus treniruotėmis
about-include = Grąžink pašalintą žaidėją
about-reset = Išvalyk šio serverio lyderių lenteles
about-language = Pasirink viešų žinučių kalbą
option-variant = Kuris žaidimas (numatyta: rutuliukai)
option-level = Kaip žaidžia kompiuteris (numatyta: atsitiktinai kvailas arba gudrus)
option-first = Kas pradeda (numatyta: atsitiktinai)
option-duel-first = Kas pradeda (dvikova tampa treniruote)
option-piles = Tavo krūvelės, pvz., 21 arba 3 4 5 (treniruotė)
option-max-take = Kiek daugiausia imama vienu ėjimu (pagaliukai ar klasikinis)
option-takes = Vieninteliai kiekiai, kuriuos galima imti, pvz., 1 4 5
option-last = Ar tas, kas paima paskutinį, laimi, ar pralaimi
option-practice = Žaisk be įtakos rezultatams
option-private = Žaidimą matai tik tu
option-opponent = Su kuo žaisti (numatyta: priimti gali bet kas)
option-blitz = Žaisk su labai trumpu ėjimo laiku
option-n = Kiek imti
option-pile = Kuri krūvelė, jei jų kelios
option-rules-of = Kuris žaidimas (numatyta: tas, kurį žaidi)
option-drill = Tik vieno žaidimo pratybos, be taškų
option-lesson = Kuri pamoka (numatyta: tęsti, kur sustojai)
option-minutes = Kiek minučių trunka (numatyta: 15)
option-quiz-variant = Kuris žaidimas (numatyta: mišrus)
option-questions = Kiek klausimų (numatyta: 8)
option-difficulty = Sunkumas (numatyta: lengva)
option-hours = Kiek valandų ji atvira (numatyta: 24)
option-quiz-private = Visų vardus ir rezultatus matai tik tu
option-quiz-piles = Pirmo klausimo krūvelės, pvz., 3 5 7
option-event = Ką rengti
option-day = Kurią dieną
option-time = Kelintą valandą, pvz., 20:00
option-zone = Tavo laiko juosta, pvz., Berlin, America/New_York arba UTC+2
option-event-variant = Kuris žaidimas (numatyta: arenai rutuliukai, viktorinai mišrus)
option-role = Rolė, kurią paminėti prasidėjus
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
lesson-name = { $lesson ->
    [sticks] Pagaliukai
    [marbles] Rutuliukai
    [mirror] Dvi krūvelės
    [classic] Trys krūvelės
    [reversed] Paskutinis pralaimi
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Pašėlęs, viena krūvelė
   *[values] Pašėlęs, dvi krūvelės
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Dvikovos
    [sprint] Sprintas
   *[league] Lyga
}
difficulty-name = { $difficulty ->
    [easy] lengva
    [medium] vidutinė
   *[hard] sunki
}
day-name = { $day ->
    [monday] Pirmadieniais
    [tuesday] Antradieniais
    [wednesday] Trečiadieniais
    [thursday] Ketvirtadieniais
    [friday] Penktadieniais
    [saturday] Šeštadieniais
    [sunday] Sekmadieniais
   *[daily] Kasdien
}
variant-mixed = Mišrus
choice-me = aš
choice-them = varžovas
choice-wins = laimi
choice-loses = pralaimi
choice-both = abi krūvelės
someone = Kažkas
computer = kompiuteris
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Imti { $count }
    [both] Po { $count } iš abiejų
   *[other] Imti { $count } iš { $from }-os
}
menu-takes = { $from ->
    [only] Imti { $least }–{ $most }
    [both] Imti po { $least }–{ $most } iš abiejų
   *[other] Imti { $least }–{ $most } iš { $from }-os krūvelės
}
button-no-move-wins = Joks nelaimi
button-value = Vertė { $value }
button-show-board = Rodyti lentą
button-results = Rezultatai
button-results-of = Rezultatai { $number }
button-learn = Mokytis
button-skip = Praleisti
button-commands = Komandos ir taškai
button-hint = Užuomina
button-hint-costs-points = Užuomina (be taškų ir serijos)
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
button-report = Ataskaita
button-close = Uždaryti
button-remove = Šalinti { $number }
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
rule-marbles = Imk bent 1, bet ne daugiau kaip pusę krūvelės.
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
rule-wythoff = Imk kiek nori iš vienos krūvelės arba po lygiai iš abiejų krūvelių.
rule-fibonacci = Imk ne daugiau kaip dukart tiek, kiek ką tik paėmė kitas žaidėjas (pirmu ėjimu kiek nori, bet ne viską).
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
turn-race = **Kas paeis greičiau**, tas pradės: spausti jau gali abi pusės. Skubėk, bet klaidingas ėjimas atiduoda pergalę.
time-runs-out = Laikas baigsis { $time }.
time-runs-out-soon = { $seconds ->
    [one] Laikas: { $seconds } sekundė. Jis baigsis { $time }.
    [few] Laikas: { $seconds } sekundės. Jis baigsis { $time }.
   *[other] Laikas: { $seconds } sekundžių. Jis baigsis { $time }.
}
was-faster = { $name } suspėjo greičiau, todėl kitas paspaudimas ėjimo neatliko.
note-judged-soon = Šiame žaidime liko ėjimų: { $count }. Tada pergalė atiteks tam, kas galėtų ją užsitikrinti.
note-unreadable-record = Niekas neįskaitoma, nes negaliu perskaityti vieno žaidėjo išsaugotų rezultatų. Jie palikti tokie, kokie buvo. Pranešk apie tai šio boto prižiūrėtojui.
reminder = { $name }, tavo ėjimas. Laikas baigsis { $time }.
larger-takes = Jei nori paimti daugiau, naudok `/nim draw`.
outdated-tap = { $name }, žaidimas jau buvo pasistūmėjęs, todėl tavo paspaudimas nieko nepakeitė.
note-pair-limit = Šis žaidimas neįskaitomas. Tie patys du žaidėjai turi reitinginių dvikovų dienos limitą: { $limit }.
note-unwinnable = Šis žaidimas neįskaitomas, nes kompiuteris nuo pradžių galėjo užsitikrinti pergalę.
note-hinted = Paprašei užuominos, todėl pergalė taškų neduos ir nutrauks tavo pergalių seriją.
note-daily = Tikrai laimėsi, jei rasi teisingus ėjimus. Turi vieną bandymą.
player-wins = { $name } laimi!
computer-wins = Kompiuteris laimi!
cause-resigned = { $name } pasidavė.
cause-out-of-time = { $name } pritrūko laiko.
cause-faces-last-marble = { $name } liko su paskutiniu rutuliuku.
cause-computer-faces-last-marble = Kompiuteriui liko paskutinis rutuliukas.
cause-took-last = { $name } paėmė paskutinį.
cause-computer-took-last = Kompiuteris paėmė paskutinį.
cause-cannot-move = { $name } neturi ėjimo.
cause-computer-cannot-move = Kompiuteris neturi ėjimo.
cause-judged = Arena sustabdė šį žaidimą, kad nereikėtų laukti. Šioje pozicijoje { $name } galėjo užsitikrinti pergalę.
no-result-unreachable = Nepavyko žaidėjui parodyti, kad atėjo eilė eiti, todėl rezultato nėra.
no-result-for-an-arena = { $name } paliko šį žaidimą dėl arenos, todėl rezultato nėra.
no-result-voided = Šį žaidimą užbaigė moderatorius. Rezultato nėra.
no-result-out-of-time = Laikas baigėsi nė vienam žaidėjui nepaėjus, todėl rezultato nėra.
no-result-dropped = { $name } pasidavė dar prieš savo pirmą ėjimą, todėl rezultato nėra.
review-invitation = Yra būdas laimėti šį žaidimą. Mygtukas „Mokytis“ padės jį atrasti, o „Analizė“ parodys, kur pergalė išsprūdo.
points-added = { $added ->
    [one] **+{ $added } taškas**. Dabar turi { $total } iš { $most } galimų.
    [few] **+{ $added } taškai**. Dabar turi { $total } iš { $most } galimų.
   *[other] **+{ $added } taškų**. Dabar turi { $total } iš { $most } galimų.
}
points-total = Tavo taškai: { $total } iš { $most } galimų.
points-none-after-hint = Po užuominos taškai neskiriami.
points-none-new = Naujų taškų nėra: skaičiuojamos tik keturios geriausios tavo pergalės kiekvienos rūšies žaidime.
points-full = Surinkai visus taškus, kuriuos galima laimėti prieš kompiuterį! Dabar išbandyk savo greitį sprinte.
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
daily-next-at = Kitas galvosūkis: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } išsprendė! Serija: { $streak } diena.
    [few] { $name } išsprendė! Serija: { $streak } dienos.
   *[other] { $name } išsprendė! Serija: { $streak } dienų.
}
daily-shared-missed = { $name } šio neišsprendė. Gal pavyks tau?

## Rules in full

rules-turns = Du žaidėjai eina paeiliui, praleisti ėjimo negalima.
rules-marbles = Pusė apvalinama žemyn: iš 15 gali imti nuo 1 iki 7. Žaidimas baigiasi, kai lieka vienas rutuliukas.
rules-wythoff = Kai yra 8 ir 10, gali, pavyzdžiui, paimti 5 iš antros krūvelės ir palikti 8 ir 5, arba po 3 iš abiejų ir palikti 5 ir 7.
rules-fibonacci = Jei varžovas paima 3, gali imti nuo 1 iki 6. Jei tada paimi 5, varžovas gali imti nuo 1 iki 10.
rules-capped = Niekada negalima paimti daugiau, nei liko krūvelėje.
rules-uncapped = Vienu ėjimu galima paimti visą krūvelę.
rules-wild = Jei kiekiai būtų 2 ir 5, galėtum imti lygiai 2 arba lygiai 5, o krūvelėje, kurioje yra 1, ėjimo nebūtų.
rules-play-it = Žaisk su komanda { $command }.
rules-others = Kitos žaidimo rūšys: { $list }.
rules-how-to-move = Ėjimą atlik lentoje arba komanda, pvz., { $command }.
rules-deadline = Šio ėjimo laikas baigsis { $time }. Kas pritrūksta laiko, pralaimi.

## Hints

nudge-marbles = Mąstyk nuo galo. Jei palieki 1 rutuliuką, laimi. Tad kokia mažiausia krūvelė, iš kurios varžovas negali tau palikti 1? Palik būtent tokią, ir taip pat laimėsi. Dabar rask kitą tokią krūvelę ir ieškok toliau.
nudge-sticks = Kad ir kiek paimtų varžovas, gali atsakyti taip, kad abiejų jūsų ėjimų suma visada būtų ta pati. Kokia ta suma? Skaičiuok nuo žaidimo pabaigos aukštyn tokiais žingsniais.
nudge-one-pile = Krūvelė viena, o imti gali kiek nori. Kaip greitai gali laimėti?
nudge-classic = Dvi lygios krūvelės yra spąstai: kad ir ką darytų tas, kieno ėjimas, kitas tai pakartoja. Tie patys spąstai slypi ir nelygiose krūvelėse. Kiekvieną krūvelę išskaidyk į grupes po 8, 4, 2 ir 1, pradėk nuo didžiausios, o vienodas grupes suporuok. Kurios lieka be poros?
nudge-remainders = Vienu ėjimu galima paimti tik ribotą kiekį, tad pirmiausia kiekvieną krūvelę padalyk iš { $cycle } ir žiūrėk tik į dalybos liekanas.
nudge-reversed = Čia pralaimi tas, kas paima paskutinį, todėl reikia siekti kitokios pabaigos.
nudge-wythoff = Esant kai kurioms krūvelių poroms pralaimi tas, kieno ėjimas. Bandymais rask mažiausią tokią porą. Ar dvi tokios poros gali turėti bendrą skaičių arba tą patį skirtumą tarp krūvelių?
nudge-fibonacci = Išskaidyk krūvelę į dalis iš sekos 1, 2, 3, 5, 8, 13, 21 ir t. t., kaskart rinkis didžiausią, kuri telpa. Kurią dalį galėtum paimti, kad varžovas negalėtų paimti visos kitos pagal dydį dalies?
nudge-wild = Išbandyk vieną krūvelę, kurioje yra 0, tada 1, tada 2 ir t. t. Kokiems dydžiams esant pralaimi tas, kieno ėjimas? Tai dydžiai, iš kurių joks ėjimas neveda į kitą tokį dydį.
nudge-values = Apskaičiuok vertes iš eilės, nuo 0 aukštyn. Ką gali padaryti su dviem vienodos vertės krūvelėmis?
hint-take = { $from ->
    [only] **Imk { $count }**, liks { $left }.
    [both] **Imk po { $count } iš abiejų**, liks { $left }.
   *[other] **Imk { $count } iš { $from }-os krūvelės**, liks { $left }.
}
hint-wins-now = Taip laimėsi žaidimą.
hint-none = **Joks ėjimas nelaimi**, nebent varžovas suklys. Tęsk žaidimą kuo ilgiau ir tikėkis klaidos.
hint-idea = Idėja
hint-here = Šioje pozicijoje
strategy-marbles = Visada palik vieną iš šių skaičių: { $list }. Jie vadinami saugiais, o kiekvienas yra dvigubas ankstesnis plius vienas. Nuo saugaus skaičiaus net paėmus pusę nepasiekiamas mažesnis saugus. Tad varžovas niekada nepalieka saugaus skaičiaus, tu visada gali, ir paskutinis rutuliukas lieka varžovui.
strategy-sticks = Visada palik skaičiaus { $cycle } kartotinį: { $list } ir t. t. Kad ir kiek paimtų varžovas, imk tiek, kad abiejų jūsų ėjimų suma būtų { $cycle }. Galiausiai paskutinį paimsi tu.
strategy-sticks-reversed = Visada palik vienu daugiau nei skaičiaus { $cycle } kartotinis: { $list } ir t. t. Kad ir kiek paimtų varžovas, imk tiek, kad abiejų jūsų ėjimų suma būtų { $cycle }. Galiausiai paskutinį turės paimti varžovas.
strategy-one-pile = Kai krūvelė viena ir limito nėra, imk viską.
strategy-one-pile-reversed = Kai krūvelė viena ir limito nėra, imk viską, išskyrus vieną.
strategy-remainders = Pirmiausia kiekvieną krūvelę padalyk iš { $cycle } ir vietoj jos dydžio naudok šios dalybos liekaną. Pilni rinkiniai po { $cycle } nesvarbūs: kad ir kiek varžovas paimtų iš tokio rinkinio, tu gali jį užbaigti.
strategy-classic = Kiekvieną krūvelę išskaidyk į grupes po 1, 2, 4, 8 ir t. t., pradėk nuo didžiausios: 7 yra 4 + 2 + 1. Suskaičiuok kiekvieno dydžio grupes. Jei visi šie skaičiai lyginiai, pozicija saugi: palik ją varžovui, ir pergalė tau garantuota. Po bet kurio varžovo ėjimo kuris nors skaičius tampa nelyginis, o tu visada gali vėl padaryti visus lyginius.
strategy-classic-move = Kad rastum ėjimą, ieškok didžiausios grupės, kuri pasitaiko nelyginį skaičių kartų, ir uždenk krūvelę, kurioje ji yra. Kitose krūvelėse sudėk grupes, likusias be poros. Uždengtą krūvelę sumažink iki šio skaičiaus.
strategy-classic-reversed = Kadangi pralaimi tas, kas paima paskutinį, yra viena išimtis: jei po to ėjimo neliktų nė vienos krūvelės, didesnės už 1, vietoj to palik nelyginį skaičių vienetų.
strategy-wythoff = Krūvelių pora saugi, jei ją palikus pergalė tau garantuota. Saugias poras gali susidaryti savarankiškai: kiekviena prasideda mažiausiu dar nepanaudotu skaičiumi, o skirtumas tarp krūvelių didėja vienetu: { $list } ir t. t. Joks ėjimas neveda iš vienos į kitą. Iš bet kurios kitos pozicijos kurią nors pasieksi: sumažink vieną krūvelę, kad ji tiktų prie kitos, arba imk iš abiejų, kad gautum saugią porą su tuo pačiu skirtumu.
strategy-wythoff-reversed = Kadangi pralaimi tas, kas paima paskutinį, vietoj 0-0 ir 1-2 saugios yra 0-1 ir 2-2.
strategy-wythoff-far = Didelį skirtumą padaugink iš 1,618 ir suapvalink žemyn. Gausi mažesniąją saugios poros su tokiu skirtumu krūvelę.
strategy-fibonacci = Išskaidyk krūvelę į Fibonačio skaičius ({ $list }), kaskart rinkis didžiausią, kuris telpa, ir paimk mažiausią dalį. Kita pagal dydį dalis daugiau nei dvigubai didesnė, tad varžovas negali paimti jos visos. Per kitą savo ėjimą skaidyk iš naujo: mažiausią dalį visada galėsi paimti. Taigi dalis užbaigi tik tu, tu paimi ir paskutinę monetą.
strategy-wild-example = Pavyzdžiui, iš { $size } gali palikti: { $sizes }. Jų vertės yra { $values }. Mažiausias tarp jų trūkstamas skaičius yra { $value }, tad tokia ir yra šios krūvelės vertė.
strategy-wild-two = Visada palik dvi vienodos vertės krūveles. Po bet kurio varžovo ėjimo vertės skiriasi, o tu visada gali jas vėl sulyginti. Tad ėjimų pritrūks varžovas.
strategy-wild-several = Dabar vietoj kiekvienos krūvelės dydžio naudok jos vertę.
why-none = Taigi čia pralaimi tas, kieno ėjimas. Būtent tokią poziciją verta palikti varžovui.
why-safe-numbers = Saugu palikti šiuos skaičius: { $list }.
why-safe-pairs = Saugu palikti šias poras: { $list } ir t. t.
why-mirror = Dvi lygias krūveles palikti saugu: kiek varžovas paima iš vienos, tiek tu paimi iš kitos.
why-sticks-none = Padalijus { $pile } iš { $cycle }, gaunama liekana { $remainder }, o kiekvienas ėjimas tą liekaną pakeičia.
why-classic-even = Visi apatinės eilutės skaičiai lyginiai, o po bet kurio ėjimo kuris nors tampa nelyginis.
why-wild-one = Ėjimas laimi tik tada, kai palieka dydį, pažymėtą ✓.
why-equal-values = Dvi krūveles palikti saugu, kai jų vertės vienodos.
why-marbles = Artimiausias saugus skaičius, mažesnis už { $pile }, yra { $safe }, o { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, o tai skaičiaus { $cycle } kartotinis.
why-sticks-reversed = { $pile } − { $count } = { $safe }, o tai vienu daugiau nei skaičiaus { $cycle } kartotinis.
why-remainders = Dalybos liekanos: { $piles }.
why-remainders-after = Dalybos liekanos po šio ėjimo: { $piles }.
why-values = Kiekviena krūvelė ir jos vertė: { $piles }.
why-values-after = Po laiminčio ėjimo: { $piles }.
why-classic = Uždenk { $pile }-ą krūvelę. Kitose krūvelėse be poros lieka šios grupės: { $groups }.
why-classic-all-paired = Uždenk { $pile }-ą krūvelę. Kitose krūvelėse kiekviena grupė turi porą.
why-classic-aim = { $counted ->
    [size] Taigi { $pile }-a krūvelė turi sumažėti nuo { $now } iki { $target }.
    [remainder] Taigi { $pile }-os krūvelės dalybos liekana turi pasikeisti iš { $now } į { $target }.
   *[value] Taigi { $pile }-a krūvelė turi pereiti nuo vertės { $now } prie dydžio, kurio vertė { $target }.
}
why-classic-ending = { $counted ->
    [size] Tai ir yra išimtis. Kai nė viena krūvelė neviršija 1, o vienetų skaičius nelyginis, paskutinis atitenka tam, kieno ėjimas.
   *[remainder] Tai ir yra išimtis. Kai nė viena dalybos liekana neviršija 1, o vienetų skaičius nelyginis, paskutinis atitenka tam, kieno ėjimas.
}
why-wythoff-both = Skirtumas tarp krūvelių yra { $gap }, ir imant iš abiejų jis nekinta. Saugi pora su tokiu skirtumu yra { $pair }.
why-wythoff-one = { $kept } ir { $target } sudaro saugią porą, tad sumažink { $pile }-ą krūvelę iki { $target }.
why-fibonacci = { $sum }, tad mažiausia dalis yra { $part }. Kai ją paimsi, varžovas galės imti daugiausia { $most }, o tai mažiau už kitą pagal dydį dalį, { $next }.
why-fibonacci-short = Išskaidžius į Fibonačio skaičius: { $sum }. Mažiausia dalis yra { $part }, bet gali imti daugiausia { $most }.

## Review

review-opening = Pradinė pozicija: { $piles }.
review-legend = ❌ žymi ėjimą, kuriuo paleista garantuota pergalė.
review-thrown-away = **Žaidimą nulėmė { $number }-as ėjimas**: juo paleista garantuota pergalė.
review-stopped-ahead = **Pralaimėjusi pusė dar galėjo laimėti**, kai žaidimas nutrūko.
review-never-winnable = **Laimėjusi pusė nė karto nesuklydo** ir nuo pirmo savo ėjimo turėjo garantuotą pergalę.
review-no-result = Žaidimas baigėsi be rezultato.
would-have-won = { $from ->
    [only] Pozicijoje { $piles } vienas būdas laimėti buvo paimti { $count } ir palikti { $left }.
    [both] Pozicijoje { $piles } vienas būdas laimėti buvo paimti po { $count } iš abiejų ir palikti { $left }.
   *[other] Pozicijoje { $piles } vienas būdas laimėti buvo paimti { $count } iš { $from }-os krūvelės ir palikti { $left }.
}
no-move-would-have-won = Pozicijoje { $piles } joks ėjimas negalėjo laimėti.
right-move = Teisingai! Pozicijoje { $piles } laimi, jei palieki { $left }.
task-move-or-none = **Tavo ėjimas. Ar kuris nors ėjimas garantuoja tau pergalę? Kuris?**
task-value = **Kokia šios krūvelės vertė?**
some-moves-shown = Mygtukus turi tik kai kurie ėjimai.
right-no-move = Teisingai! Pozicijoje { $piles } joks ėjimas nelaimi.
right-value = Teisingai! Krūvelės, kurioje yra { $size }, vertė lygi { $value }.

## Lessons

lesson-heading = Pamoka { $number } iš { $count }
lesson-find = Atrask gudrybę: žingsnis { $number } iš { $count }
lesson-in-a-row = Teisingai iš eilės: { $count } iš { $needed }
lesson-count-again = Mygtukas „Toliau“ duos naują klausimą, o skaičiavimas prasidės iš naujo.
lesson-new-rule = Dėmesio: taisyklė pasikeitė!
lesson-so-safe = Taigi { $piles } palikti saugu.
lesson-only-all-wins = Laimėti būtų galima tik paėmus viską, tad po šiuo skaičiumi rašome { $piles }.
lesson-passed = **Įveikei šią pamoką!**
course-passed = **Įveikei visas pamokas!** Dabar išbandyk savo greitį sprinte.
lesson-play-it = Spausk „Žaisti“ ir išbandyk tai prieš gudrų kompiuterį. Tą žaidimą matysi tik tu.
intro-sticks = Žaidime Nim du žaidėjai paeiliui ima daiktus. Yra gudrybė, kaip laimėti, ir tu ją atrasi mažyčiuose žaidimuose. Pradedi tu, o varžovas niekada neklysta.
intro-marbles = Rutuliukai sudėti į vieną krūvelę. Gali imti daugiausia pusę, apvalinant žemyn: iš 5 tai 1 arba 2. Palik varžovui tik 1, ir laimėsi.
intro-mirror = Dabar yra dvi akmenukų krūvelės. Kiekvienu ėjimu imi tik iš vienos. Krūveles, kuriose yra 0 ir 3, užrašome taip: 0-3.
intro-classic = Jau žinai, kad palikus dvi lygias krūveles laimima. Kai krūvelės trys, o tai klasikinis Nim, gudrybė paslėpta geriau. Ją parodys lentelė.
intro-reversed = Tas pats žaidimas, bet dabar tas, kas paima paskutinį akmenuką, pralaimi. Ar senoji gudrybė vis dar veikia?
intro-wythoff = Vėl dvi krūvelės ir vienas naujas ėjimas: gali imti po lygiai iš abiejų iškart. Tad palikti lygias krūveles nebepadeda!
intro-fibonacci = Dabar kiekvienas ėjimas riboja kitą: jei paimi 2, varžovas gali imti daugiausia 4. Pradedi tu, tad negali paimti visko.
intro-wild = Pašėlusiame žaidime galima imti tik tam tikrus kiekius, ir kiekviename žaidime jie vis kiti. Kaskart perskaityk taisyklę: ji keičiasi ir šioje pamokoje.
intro-values = Pašėlusiame žaidime su dviem krūvelėmis pravartu kiekvienam krūvelės dydžiui priskirti skaičių, vadinamą jo verte.
legend-safe-sizes = ✓ žymi **saugų** skaičių: palik jį varžovui, ir pergalė tau garantuota. ✗ žymi skaičių, nuo kurio varžovas galėtų laimėti.
legend-safe-pairs = ✓ žymi iki šiol rastas **saugias** krūveles: palik jas varžovui, ir pergalė tau garantuota.
legend-table = Kiekviena krūvelė išskaidyta į grupes po 4, 2 ir 1, pradedant nuo didžiausios. Po brūkšniu parašyta, kiek yra kiekvieno dydžio grupių.
legend-found = ✓ žymi krūveles, kurias palikti **saugu**, kartu su jų grupių skaičiais. Ar matai dėsningumą?
legend-grid = Pirma krūvelė skaičiuojama į dešinę, antra į viršų. Einama į kairę, žemyn arba įstrižai žemyn į kairę, kaip šachmatų valdove. Atsistok ant ✓: šias poras palikti **saugu**, bet kuria tvarka.
legend-you-are-here = Ženklas ? rodo, kur esi.
legend-smallest-takes = Viršutinė eilutė: monetos. Po ja: kiek mažiausiai tada reikia paimti, kad laimėtum. Po savo ėjimo pažiūrėk, kas parašyta po likusiu skaičiumi. Jei ten daugiau nei dukart tiek, kiek paėmei, laimi.
legend-making-values = Tuščios krūvelės **vertė** yra 0. Bet kuriam kitam dydžiui surašyk vertes tų dydžių, kuriuos galima palikti vienu ėjimu. Jo paties vertė yra mažiausias skaičius, pradedant nuo 0, kurio tame sąraše nėra.
legend-values = Viršutinė eilutė: krūvelės dydis. Po ja: krūvelės vertė.
legend-comparing-values = Dvi vienodos vertės krūvelės elgiasi kaip dvi lygios krūvelės: pralaimi tas, kieno ėjimas.
wrong-takes-the-last = Taip paimi paskutinį, todėl pralaimi.
wrong-loses-at-once = Jei paliksi { $left }, varžovas paliks { $then } ir laimės.
wrong-is-punished = Jei paliksi { $left }, varžovas paliks { $then }, ir tada laimėti nebegalėsi.
wrong-allows-a-take = Jei paimsi { $count } ir paliksi { $left }, varžovas galės paimti { $reply } ir taip užsitikrinti pergalę.
wrong-try-again = Pabandyk kitą atsakymą.
wrong-a-move-wins = Vienas iš ėjimų vis dėlto laimi. Ieškok tokio, kuris palieka tai, kas pažymėta ✓.
wrong-a-take-wins = Vienas iš ėjimų vis dėlto laimi. Patikrink kiekvieną: kas parašyta po skaičiumi, kurį jis palieka?
wrong-equal-values-win = Vienas iš ėjimų vis dėlto laimi. Ar gali palikti dvi vienodos vertės krūveles?
wrong-value = Ne visai. Vienu ėjimu galima palikti: { $sizes }. Po jais parašytos vertės: { $values }. Skaičiuok nuo 0: kurio skaičiaus pritrūksta pirmiausia?
idea-sticks = Saugūs skaičiai yra 0, 4, 8, 12 ir t. t. Padalyk pagaliukų skaičių iš 4 ir paimk tiek, kokia yra **dalybos liekana**. Paskui, kad ir kiek paimtų varžovas, imk tiek, kad kartu išeitų 4. Jei per tavo ėjimą skaičius dalijasi be liekanos, joks ėjimas nelaimi.
named-sticks = Po kiekvieno savo ėjimo palieki skaičiaus 4 kartotinį. Tai, kas niekada nesikeičia, vadinama **invariantu**.
idea-marbles = Saugūs skaičiai yra 1, 3, 7, 15, 31, 63: kiekvienas yra dvigubas ankstesnis plius 1. Imk tiek, kad pasiektum artimiausią mažesnį. Nuo saugaus skaičiaus net pusės per mažai mažesniam pasiekti, tad joks ėjimas nelaimi.
named-marbles = Kiekvienas vienetu mažesnis už **dvejeto laipsnį**: 2, 4, 8, 16. Juos rasti tau padėjo **sprendimas nuo galo**.
idea-mirror = Sulygink abi krūveles. Tada kartok varžovo ėjimus: kiek paima iš vienos krūvelės, tiek imk iš kitos. Visada turėsi ėjimą, tad paskutinis akmenukas bus tavo. Jei per tavo ėjimą krūvelės jau lygios, joks ėjimas nelaimi.
named-mirror = Kai abi pusės išlieka vienodos, tai vadinama **simetrija**.
idea-classic = Krūvelės saugios, kai kiekvieno dydžio grupių skaičius lyginis: bet kuris ėjimas tai sugadina, o tu visada gali pataisyti. Tam rask didžiausią grupę, kuri pasitaiko nelyginį skaičių kartų, ir uždenk krūvelę, kurioje ji yra. Kitose krūvelėse sudėk grupes, likusias be poros. Uždengtą krūvelę sumažink iki šio skaičiaus. Didesnėms krūvelėms reikia ir grupių iš 8, 16 ir taip toliau.
named-classic = Skaičių užrašymas aštuonetais, ketvertais, dvejetais ir vienetais yra **dvejetainė sistema**. Tikrinimas, kurių grupių skaičius nelyginis, vadinamas **XOR**, arba **nim suma**.
idea-reversed = Žaisk kaip anksčiau, kad visi grupių skaičiai būtų lyginiai. Bet kai tavo ėjimo pradžioje tik viena krūvelė didesnė už 1, sumažink ją iki 1 arba 0 taip, kad liktų **nelyginis** skaičius pavienių akmenukų. Imsite paeiliui po vieną, ir paskutinis teks varžovui.
named-reversed = Žaidimas, kuriame paskutinis ėjimas pralaimi, vadinamas **mizeriu** (pranc. misère).
idea-wythoff = Saugios poros yra 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Kiekviena prasideda mažiausiu dar nepanaudotu skaičiumi, o skirtumas (didesnis minus mažesnis) didėja vienetu. Kad tokią pasiektum, sumažink vieną krūvelę iki skaičiaus, sudarančio porą su kita. Arba imk iš abiejų (skirtumas nuo to nekinta), kol liks pora su tokiu skirtumu.
named-wythoff = Didesnis skaičius yra maždaug 1,618 karto didesnis už mažesnį: tai **aukso pjūvis**.
idea-fibonacci = Kai yra 2, 3, 5, 8, 13, 21, 34, joks pirmas ėjimas nelaimi. Kiekvienas šių skaičių yra dviejų ankstesnių suma. Išskaidyk monetas į tokius skaičius (ir 1), pradėk nuo didžiausio: 12 = 8 + 3 + 1. Imk mažiausią dalį. Jei taisyklė neleidžia tiek paimti, joks ėjimas nelaimi.
named-fibonacci = Tai **Fibonačio skaičiai**. Kad taip galima išskaidyti kiekvieną skaičių, teigia **Cekendorfo teorema**.
idea-wild = Tai tinka bet kuriai taisyklei. Pradėk nuo 0, kurį palikti saugu, ir kilk aukštyn po vieną dydį. Jei koks nors ėjimas veda į saugų dydį, tikrinamas dydis nesaugus. Jei joks neveda, jis saugus. Tada visada palik saugų dydį. Pravers popieriaus lapas!
named-wild = Saugus dydis yra **pralaiminti pozicija** tam, kieno ėjimas. Kiti dydžiai yra **laiminčios pozicijos**.
idea-values = Apskaičiuok kiekvieno dydžio vertę, nuo 0 aukštyn: tikrame žaidime tokią lentelę susidaryk savarankiškai. Tada palik dvi vienodos vertės krūveles. Po bet kurio ėjimo vertės skiriasi, o tu visada gali didesnę sumažinti iki mažesnės. Jei per tavo ėjimą jos jau vienodos, joks ėjimas nelaimi.
named-values = Kiekviena krūvelė elgiasi kaip klasikinė krūvelė, kurios dydis lygus jos vertei. Tai **Sprego ir Grandžio teorema** (Sprague-Grundy).

## Challenges

challenge-named = { $rival }, { $host } meta tau iššūkį.
challenge-open = { $host } meta iššūkį bet kam.
challenge-rematch = { $rival }, { $host } siūlo tau revanšą.
challenge-race = Tai lenktynės: lentą pamatysite tą pačią akimirką, o pradės tas, kas greičiau paspaus ėjimą.
challenge-random-start = Kas pradeda, lems burtai.
challenge-starter = Pradeda { $name }.
challenge-acceptor-starts = Pradeda tas, kas priima iššūkį.
challenge-piles = Pradinė pozicija: { $piles }.
challenge-call = { $name }, ar tu čia? Lenta pasirodys, kai tik abi pusės bus pasiruošusios.
challenge-begun = { $name }, tavo dvikova prasidėjo.
challenge-declined = Iššūkis, kurį metė { $name }, atmestas.
challenge-withdrawn = Iššūkis, kurį metė { $name }, atsiimtas.
challenge-lapsed = Į iššūkį, kurį metė { $name }, niekas laiku neatsakė.
challenge-lapsed-unready = Iššūkio laikas baigėsi, nes { $name } nepaspaudė „Aš čia“.
challenge-cancelled = Iššūkis, kurį metė { $name }, atšauktas.
challenge-gone = Šio iššūkio laikas baigėsi arba jis buvo atsiimtas. Mesk naują su `/nim challenge`.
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
sprint-unscored = Šis bandymas į lyderių lentelę neįskaitomas.
sprint-shared = Ar pasirodysi geriau nei { $name }?

## The arena

arena-title = Arena
arena-invitation = Spausk „Žaisti“ ir sužaisk greitą žaidimą su tuo, kas laisvas. Ateik ir išeik kada nori. Pirmą vietą užims tas, kas pabaigoje turės daugiausia pergalių.
arena-ends-at = Arena baigsis { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } žaidėjas
    [few] { $count } žaidėjai
   *[other] { $count } žaidėjų
}
arena-waiting = Žaidimo laukia: { $names }
arena-lost-seat = Pametei žinutę su savo žaidimu? Mygtukas „Žaisti“ ją sugrąžins.
no-results-yet = Dar niekas neturi rezultato.
confirm-end-arena = Užbaigti šią areną visiems? Nauji žaidimai nebeprasidės, o dar vykstantys bus įskaityti.
confirm-drop-game = Čia žaidi prieš kompiuterį. Nutraukti tą žaidimą be rezultato ir prisijungti prie arenos?
arena-closing = Nauji žaidimai nebeprasidės. Dar vykstantys bus įskaityti.
arena-over = Arena baigėsi.
arena-running-here = Šiame kanale arena jau vyksta.
arena-winner = { $name } laimi areną!
arena-winners = { $others } ir { $last } laimi areną!
arena-many-winners = { $count ->
    [one] Areną laimi { $count } žaidėjas!
    [few] Areną kartu laimi { $count } žaidėjai!
   *[other] Areną kartu laimi { $count } žaidėjų!
}
well-played = Puikiai sužaista, { $names }!
seat-waiting = **Laukiama** varžovo, jei įmanoma, naujo. Lik čia: lenta pasirodys šioje žinutėje.
seat-ready = **Yra su kuo žaisti.** Jei dar esi čia, spausk „Aš čia“. Kitaip iškrisi iš eilės.
seats-lost = Arena laukia. Žaidimas pasirodys paspaudus „Žaisti“.
seat-resting = Dabar žaidimo nelauki. Kai norėsi žaisti, spausk „Kitas žaidimas“.
seat-rank = Tavo pozicija: #{ $rank }

## Quizzes

quiz-title = Viktorina
quiz-invitation = { $count ->
    [one] Rask laimintį ėjimą { $count } Nim žaidime. Klausimai visiems vienodi. Turi vieną bandymą, kada tik nori. Nežinai Nim? Pradėk nuo `/nim learn`.
    [few] Rask laimintį ėjimą { $count } Nim žaidimuose. Klausimai visiems vienodi. Turi vieną bandymą, kada tik nori. Nežinai Nim? Pradėk nuo `/nim learn`.
   *[other] Rask laimintį ėjimą { $count } Nim žaidimų. Klausimai visiems vienodi. Turi vieną bandymą, kada tik nori. Nežinai Nim? Pradėk nuo `/nim learn`.
}
quiz-closes-at = Uždaroma: { $date }
quiz-closed = Ši viktorina uždaryta.
quiz-seen-by-all = Rezultatus čia mato visi.
quiz-seen-by-setter = Visų rezultatus mato tik { $name }. Tu matai tik savąjį.
quiz-seen-by-nobody = Matai tik savo rezultatą, ir niekas kitas jo nemato.
quiz-setter-note = Šią viktoriną parengė { $name }. Kad užimtų joje vietą, { $name } turi pirma sužaisti ir tik tada spausti „Rezultatai“.
quiz-question = Klausimas { $number } iš { $count }
quiz-how-it-counts = Svarbiausia teisingi atsakymai, paskui greitis. Klausimo laikrodis sustoja ties 60 sekundžių.
quiz-mark = { $right } teisingai · { $seconds } s
quiz-unfinished = nebaigta
quiz-score = { $right } iš { $count } teisingai · { $seconds } s
quiz-more-misses = Kiti klaidingi atsakymai, kurie čia netilpo: { $count }.
quiz-unranked = Perskaitei ataskaitą, kuri išduoda atsakymus, todėl už tavo bandymą vieta neskiriama.
quiz-results-hidden = Šioje viktorinoje gali matyti tik savo rezultatą.
quiz-winner = { $name } laimi viktoriną!
quiz-winners = { $others } ir { $last } laimi viktoriną!
quiz-many-winners = { $count ->
    [one] Viktoriną laimi { $count } žaidėjas!
    [few] Viktoriną kartu laimi { $count } žaidėjai!
   *[other] Viktoriną kartu laimi { $count } žaidėjų!
}
confirm-close-quiz = Uždaryti šią viktoriną dabar? Niekas nebegalės atsakinėti.
report-legend = Prie kiekvieno klausimo: kiek atsakė teisingai, taip pat ❌ dažniausias klaidingas atsakymas ir kiek žaidėjų jį pasirinko.
report-right = { $percent } % teisingai
report-no-file = Negaliu pridėti failo su visų atsakymais, nes čia neturiu leidimo „Pridėti failus“.

## Schedules

schedule-set = Šis renginys čia prasidės savaime ir bus įskaitomas į lygą.
schedule-replaced = Tai pakeičia tuo laiku čia buvusį tvarkaraštį ir neišsaugo jokių senų parinkčių.
counts-for-the-league = Tai įskaitoma į serverio mėnesio lygą.
next-event = Kitas renginys: { $date }
schedule-cannot-ping = Negaliu paminėti šios rolės. Pasirink tokią, kurios nustatymai leidžia bet kam ją @paminėti.
schedule-how-to-remove = Tvarkaraščius pamatysi arba pašalinsi su `/nim-admin schedule` be parinkčių.
no-schedules = Šis serveris neturi tvarkaraščio. Sukurk jį taip: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = pristabdytas
schedule-why-paused = Tvarkaraštis pristabdomas, kai Discord tris kartus iš eilės atmeta jo žinutę. Patikrink, ar jo kanalas dar yra ir ar galiu ten rašyti, tada nustatyk jį iš naujo.
league-unscheduled = Artėjančių renginių nėra. Moderatorius gali juos suplanuoti su `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Lyderių lentelė
leaderboard-page = puslapis { $number } iš { $last }
leaderboard-own = Tavo pozicija:
leaderboard-empty = Čia dar nieko nėra. Pradėk sąrašą su { $command }.
leaderboard-solo-note = Taškus duoda keturios geriausios tavo pergalės kiekvienos rūšies žaidime. Piktograma žymi kiekvieną rūšį, kurioje žaidėjas be užuominos įveikė gudrų kompiuterį.
leaderboard-duels-note = Ženklas ? žymi žaidėją, žaidusį su mažiau nei trimis varžovais. Po 60 dienų be reitinginės dvikovos žaidėjas dingsta iš šio sąrašo.
leaderboard-sprint-note = Geriausias kiekvieno žaidėjo šio mėnesio sprintas. Kas mėnesį sąrašas pradedamas iš naujo.
leaderboard-league-note = Tvarkaraščio arenos ir viktorinos įskaitomos visiems, kas baigia žaidimą arba atsako į visus klausimus. Pirmi trys gauna 10, 7 ir 5 taškus, kiti po 3. Jei žaidėjų mažiau nei trys, kiekvienas gauna 3. Kas mėnesį sąrašas pradedamas iš naujo.
leaderboard-last-month-and-more = Praėjęs mėnuo: { $names } ir kiti ({ $more })
leaderboard-last-month = Praėjęs mėnuo: { $names }
points = { $count ->
    [one] { $count } taškas
    [few] { $count } taškai
   *[other] { $count } taškų
}
won-and-lost = laimėta { $won }, pralaimėta { $lost }
stats-none = įskaitomų žaidimų dar nėra
stats-streak = Iš eilės: { $streak }, rekordas { $best }
stats-form = Pastarieji žaidimai, naujausias gale:
stats-sprint = rekordas { $best }, šį mėnesį { $month }
stats-arenas = Laimėta arenų: { $count }
stats-lessons = { $count ->
    [one] Įveikta { $passed } iš { $count } pamokos
    [few] Įveikta { $passed } iš { $count } pamokų
   *[other] Įveikta { $passed } iš { $count } pamokų
}
stats-provisional = Ženklas ? po reitingo reiškia, kad žaidėjas žaidė su mažiau nei trimis varžovais.
help-what-nim-is = **Nim** yra žaidimas dviem. Paeiliui imate daiktus iš krūvelės, o paskutinis daiktas nulemia, kas laimi.
help-where-to-begin = Yra gudrybė, kaip laimėti kaskart. Spausk **Mokytis** ir atrask ją arba iškart spausk **Žaisti**.

## Help

help-solo = **Taškai prieš kompiuterį.** Pergalė prieš kvailą duoda 1 tašką, prieš vidutinį 3, prieš gudrų 5. Skaičiuojamos keturios geriausios tavo pergalės kiekvienos rūšies žaidime. Toks žaidimas vadinamas reitinginiu, ir jį visada įmanoma laimėti.
help-duels = **Dvikovos** yra dviejų žmonių lenktynės, kas greičiau ras laimintį ėjimą. Tavo reitingas prasideda nuo 1500 ir kyla, kai laimi. Su tuo pačiu žmogumi įskaitomos tik penkios dvikovos per dieną.
help-practice = **Treniruotė** rezultatų nekeičia. Žaidimas su savomis krūvelėmis ar taisyklėmis yra treniruotė.
help-time = **Laikas** ėjimui. Dvikova: { $duel }. Žaibo dvikova: { $blitz }. Prieš kompiuterį: { $solo }. Kas pritrūksta laiko, pralaimi.
help-data = **Privatumas.** Saugau tavo ID, rodomą vardą, rezultatus ir pamokas. Baigtų žaidimų ir viktorinų saugojimo trukmė: { $period }.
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

confirm-forget = Taip pasiduosi savo žaidimuose ir ištrinsi savo vardą, rezultatus, pamokas bei viktorinų atsakymus visuose serveriuose. Taip pat prarasi savo parengtų viktorinų ataskaitas. Lieka viena: jei moderatorius paslėpė tave serverio lyderių lentelėse, pasiliksiu tavo ID, kad tai atsiminčiau.
forgotten = Tavo duomenys ištrinti. Jei žaisi vėl, pradėsi iš naujo.
confirm-reset = Taip ištrinsi visų žaidėjų taškus, reitingą, sprintus ir rezultatus šiame serveryje.
reset-done = Šio serverio lyderių lentelės tuščios.
voided = { $count ->
    [0] { $name } šiame serveryje neturi vykstančio žaidimo.
   *[other] Be rezultato užbaigta žaidimų, kuriuos žaidė { $name }: { $count }.
}
voided-sprint = Šio asmens sprintas sustabdytas, o iki tol surinktas rezultatas lieka. `/nim-admin exclude` paslepia šio asmens rezultatus.
excluded = { $name } nebesimato šio serverio lyderių lentelėse, o šio asmens žaidimai čia yra treniruotės. Tai atšaukia `/nim-admin include`.
included = { $name } dabar nėra tarp pašalintųjų: rezultatai rodomi šio serverio lyderių lentelėse, o nauji žaidimai įskaitomi.
language-question = Pasirink čia rodomų viešų žinučių kalbą. Tos, kurias mato tik vienas žmogus, visada rodomos jo kalba.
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
needs-role = Parinkčiai { $option } reikia rolės.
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
not-offered = Tai nėra vienas iš šio klausimo atsakymų. Spausk kurį nors jo mygtuką.
in-a-duel = Šiame kanale žaidi dvikovą. Užbaik ją, tada prisijunk prie arenos.
hidden-stats = Moderatorius paslėpė šio žaidėjo rezultatus.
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
own-challenge = Negali priimti savo iššūkio. Palauk varžovo arba atsiimk iššūkį pilku mygtuku.
not-your-challenge = Šis iššūkis skirtas ne tau. Mesk savo su `/nim challenge`.
not-yours-to-withdraw = Iššūkį atsiimti gali tik tas, kas jį metė. Jei nori žaisti, spausk žalią mygtuką.
already-accepted = Šis iššūkis jau priimtas. Mesk savo su `/nim challenge`.
opponent-busy = { $name } šiame kanale žaidžia kitą žaidimą. Bandyk vėl, kai tas žaidimas baigsis.
rematch-offered = { $name } jau pasiūlė tau revanšą. Prie to pasiūlymo spausk žalią mygtuką.
opponent-gone = Tavo varžovas ištrynė savo duomenis. Susirask naują su `/nim challenge`.
nobody-else-here = Čia tik tu ir aš. Paieškok žaidėjų serveryje arba žaisk prieš mane su `/nim start`.
nobody-else-would-see = Niekas kitas to nepamatytų, nes čia neturi leidimo „Naudoti išorines programėles“. Paprašyk moderatoriaus jį suteikti arba pridėti mane prie šio serverio.
arena-full = Ši arena pilna. Prisijunk prie kitos arba pradėk naują kitame kanale su `/nim arena`.
arena-too-late = Ši arena baigiasi, todėl nauji žaidimai nebeprasidės.
arena-excluded = Moderatorius pašalino tave iš šio serverio lyderių lentelių, todėl čia negali prisijungti prie arenos.
not-your-arena = Šią areną užbaigti gali tik moderatorius. Gali ir tas, kas ją pradėjo, bet tik kol nesibaigė pirmas žaidimas.
too-few-questions = Su šiomis parinktimis randu per mažai skirtingų klausimų: { $count }. Sumažink `questions` arba leisk didesnes krūveles ar daugiau ėjimų.
too-many-quizzes = Jau turi tiek atvirų viktorinų, kiek leidžiama vienam žmogui: { $most }. Jei nori kurią uždaryti, atverk jos rezultatus.
quiz-full = Ši viktorina pilna. Didžiausias žaidėjų skaičius: { $most }.
not-your-quiz = Šią viktoriną uždaryti gali tik tas, kas ją parengė.
incomplete-schedule = Tvarkaraščiui reikia `event`, `day` ir `time`, pvz.: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Neaišku, koks laikas nurodytas parinktyje `time`. Rašyk taip: `20:00` arba `8:30pm`.
unreadable-zone = Neaišku, kokia laiko juosta nurodyta parinktyje `zone`. Nurodyk oficialų jos pavadinimą, pvz., `Asia/Kolkata`, miestą iš to pavadinimo, pvz., `Berlin`, arba poslinkį, pvz., `UTC+2`. Tokios santrumpos kaip `EST` gali turėti kelias reikšmes.
no-zone = Parinktyje `zone` nurodyk laiko juostą, pvz., `zone:Berlin`, `zone:America/New_York` arba `zone:UTC+2`.
minutes-of-a-quiz = `minutes` tinka tik arenai. Tvarkaraščio viktorina lieka atvira iki kitos.
cannot-post = Kad tvarkaraštis veiktų, turiu galėti čia rašyti savarankiškai. Pridėk mane prie šio serverio ir suteik man čia leidimus „Peržiūrėti kanalą“ ir „Siųsti žinutes“ (gijoje – „Siųsti žinutes gijose“).
too-many-schedules = Šis serveris jau turi tiek tvarkaraščių, kiek leidžiama: { $most }. Jei nori kurį pašalinti, naudok `/nim-admin schedule` be parinkčių.
servers-only = Tai veikia tik serveryje. Čia `/nim stats` parodys tavo rezultatus.
own-stats-only = Asmeninėse žinutėse gali matyti tik savo rezultatus. Naudok `/nim stats` be žaidėjo.
not-a-moderator = Tam reikia leidimo „Valdyti serverį“. Kreipkis į moderatorių.

## The terminal

word-yes = taip
word-no = ne
word-help = pagalba
word-quit = baigti
word-both = abi
terminal-player = Žaidėjas
terminal-welcome = Nežinai Nim? Įvesk `learn`, ir trumpos pamokos parodys, kaip laimėti.
terminal-ask-rules = Ar žinai taisykles? (taip arba ne)
terminal-yes-or-no = Atsakyk taip arba ne.
terminal-ask-first-name = Pirmo žaidėjo vardas?
terminal-ask-second-name = Antro žaidėjo vardas?
terminal-name-taken = Šis vardas užimtas. Įvesk kitą.
terminal-resuming = Tęsiame tavo nebaigtą žaidimą.
terminal-resigned = Nebaigtame žaidime tau įskaitytas pasidavimas.
terminal-dropped = Tavo nebaigtas žaidimas nutrauktas be rezultato, nes neatlikai nė vieno ėjimo.
terminal-help = Terminale `/nim` gali praleisti. Išbandyk `learn`, `daily`, `sprint`, `stats` arba `start variant:wild`.
terminal-not-understood = Nesupratau.
terminal-needs-two = Dvikovai terminale paleisk `nimbot play --two-players`.
terminal-needs-discord = Tam reikia Discord. Čia išbandyk `learn` arba `sprint`.
terminal-prompt = Įvesk vieną iš šių žodžių: { $list }.
terminal-prompt-count = Įvesk, kiek imti, arba vieną iš šių žodžių: { $list }.
terminal-prompt-pile = Įvesk, kiek ir iš kurios krūvelės (`1 2` paima 1 iš 2-os krūvelės), arba vieną iš šių žodžių: { $list }.
terminal-prompt-both = Įvesk, kiek ir iš kurios krūvelės (`1 2` paima 1 iš 2-os krūvelės, o „1 { $both }“ paima po 1 iš abiejų), arba vieną iš šių žodžių: { $list }.
