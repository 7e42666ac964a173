### Finnish. Written by a model and not checked by a native speaker.
###
### take = ottaa, otto
### pile = kasa
### marble, stick, stone, coin = kuula, tikku, kivi, kolikko
### smart, average, stupid = fiksu, keskiverto, hölmö
### ranked = kilpapeli, kilpa-
### practice = harjoitus
### duel = kaksinpeli
### challenge = haaste
### race = nopeuskisa
### sprint = sprintti
### drill = treeni
### daily = päivän pulma
### arena = areena
### seat = pelipaikka
### board = lauta
### leaderboard = tulostaulu
### safe = turvallinen
### lesson = oppitunti
### value = arvo
### quiz = visa
### schedule = ajastus
### league = liiga
### remainder = jakojäännös

## Descriptions in Discord's list of commands

about-nim = Pelaa Nim-peliä
about-nim-admin = Moderoi Nim-peliä tällä palvelimella
about-learn = Onko Nim uusi tuttavuus? Opi voittamaan pienin askelin
about-start = Pelaa tietokonetta vastaan
about-draw = Tee siirtosi: ota kasasta
about-challenge = Pelaa ihmistä vastaan
about-daily = Kokeile päivän pulmaa
about-sprint = Etsi voittosiirtoja kelloa vastaan
about-arena = Avaa turnaus, johon kuka tahansa voi liittyä
about-quiz = Anna kaikille samat kysymykset, joihin voi vastata omaan tahtiin
about-board = Näytä pelisi uudelleen
about-resign = Luovuta pelisi
about-hint = Pyydä vihje (peli ei silloin tuo pisteitä ja katkaisee voittoputken)
about-review = Katso, mikä ratkaisi viime pelisi
about-rules = Lue säännöt
about-leaderboard = Katso tämän palvelimen parhaat pelaajat
about-stats = Katso pelaajan tilastot
about-help = Katso, mikä Nim on ja mistä aloittaa
about-forget = Poista kaikki tietosi
about-schedule = Avaa areena tai visa joka viikko tai päivä. Ilman valintoja: lista
about-void = Päätä pelaajan pelit ilman tulosta
about-exclude = Piilota pelaaja tulostauluista ja tee hänen peleistään harjoituksia
about-include = Päästä ulos suljettu pelaaja takaisin
about-reset = Tyhjennä tämän palvelimen tulostaulut
about-language = Valitse julkisten viestien kieli
option-variant = Mikä peli (oletus: kuulat)
option-level = Kuinka hyvin tietokone pelaa (oletus: satunnaisesti hölmö tai fiksu)
option-first = Kuka aloittaa (oletus: arvotaan)
option-duel-first = Kuka aloittaa (tekee kaksinpelistä harjoituksen)
option-piles = Omat kasat, kuten 21 tai 3 4 5 (harjoitus)
option-max-take = Suurin sallittu otto tikuissa tai klassisessa
option-takes = Ainoat määrät, jotka saa ottaa, kuten 1 4 5
option-last = Voittaako vai häviääkö viimeisen ottaja
option-practice = Pelaa ilman vaikutusta pisteisiin tai vahvuuslukuun
option-private = Vain sinä näet pelin
option-opponent = Ketä vastaan pelaat (oletus: kuka tahansa voi hyväksyä)
option-blitz = Pelaa niin, että siirtoon on hyvin vähän aikaa
option-n = Montako otat
option-pile = Mikä kasa, jos niitä on useita
option-rules-of = Mikä peli (oletus: se, jota pelaat)
option-drill = Treenaa vain yhtä peliä ilman pisteitä
option-lesson = Mikä oppitunti (oletus: jatka siitä, mihin jäit)
option-minutes = Kesto minuutteina (oletus: 15)
option-quiz-variant = Mikä peli (oletus: sekalainen)
option-questions = Montako kysymystä (oletus: 8)
option-difficulty = Kuinka vaikea (oletus: helppo)
option-hours = Montako tuntia se on auki (oletus: 24)
option-quiz-private = Vain sinä näet kaikkien nimet ja tulokset
option-quiz-piles = Ensimmäisen kysymyksen kasat, kuten 3 5 7
option-event = Mitä avataan
option-day = Minä päivänä
option-time = Mihin aikaan, kuten 20:00
option-zone = Aikavyöhykkeesi, kuten Berlin, America/New_York tai UTC+2
option-event-variant = Mikä peli (oletus: areenalla kuulat, visassa sekalainen)
option-role = Rooli, jota pingataan, kun se avautuu
option-board = Mikä tulostaulu (oletus: yksinpeli)
option-page = Mikä sivu
option-stats-of = Kenen tilastot (oletus: omasi)
option-member = Kuka pelaaja

## Names

variant-name = { $variant ->
    [marbles] Kuulat
    [sticks] Tikut
    [classic] Klassinen
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Villi
}
level-name = { $level ->
    [stupid] hölmö
    [average] keskiverto
   *[smart] fiksu
}
lesson-name = { $lesson ->
    [sticks] Tikut
    [marbles] Kuulat
    [mirror] Kaksi kasaa
    [classic] Kolme kasaa
    [reversed] Viimeinen häviää
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Villi, yksi kasa
   *[values] Villi, kaksi kasaa
}
contest-name = { $contest ->
    [solo] Yksinpeli
    [duels] Kaksinpelit
    [sprint] Sprintti
   *[league] Liiga
}
difficulty-name = { $difficulty ->
    [easy] helppo
    [medium] keskitaso
   *[hard] vaikea
}
day-name = { $day ->
    [monday] Joka maanantai
    [tuesday] Joka tiistai
    [wednesday] Joka keskiviikko
    [thursday] Joka torstai
    [friday] Joka perjantai
    [saturday] Joka lauantai
    [sunday] Joka sunnuntai
   *[daily] Joka päivä
}
variant-mixed = Sekalainen
choice-me = minä
choice-them = vastustajani
choice-wins = voittaa
choice-loses = häviää
choice-both = molemmat kasat
someone = Joku
computer = tietokone
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Ota { $count }
    [both] Ota { $count } molemmista
   *[other] Ota { $count } kasasta { $from }
}
menu-takes = { $from ->
    [only] Ota { $least }–{ $most }
    [both] Ota { $least }–{ $most } molemmista
   *[other] Ota { $least }–{ $most } kasasta { $from }
}
button-no-move-wins = Ei voittosiirtoa
button-value = Arvo { $value }
button-show-board = Näytä lauta
button-results = Tulokset
button-results-of = Tulokset { $number }
button-learn = Opi
button-skip = Ohita
button-commands = Komennot ja pisteet
button-hint = Vihje
button-hint-costs-points = Vihje (ei pisteitä, putki poikki)
button-show-move = Näytä siirto
button-rules = Säännöt
button-resign = Luovuta
button-confirm = Vahvista
button-rematch = Revanssi
button-review = Analyysi
button-how-to-win = Näin voitat
button-try-again = Yritä uudelleen
button-next = Seuraava
button-previous = Edellinen
button-share = Jaa
button-play = Pelaa
button-daily = Päivän pulma
button-yesterday = Jatka eilistä
button-again = Uudestaan
button-accept = Hyväksy
button-decline = Hylkää
button-ready = Valmis
button-next-game = Seuraava peli
button-leave = Poistu
button-refresh = Päivitä
button-end = Päätä
button-report = Raportti
button-close = Sulje visa
button-remove = Poista { $number }
button-automatic = Automaattinen

## The board

sides-solo = { $level ->
    [stupid] { $host } vastaan hölmö tietokone
    [average] { $host } vastaan keskiverto tietokone
   *[smart] { $host } vastaan fiksu tietokone
}
sides-duel = { $host } vastaan { $rival }
stakes-ranked = kilpapeli
stakes-practice = harjoitus
blitz = pikapeli
daily-title = Päivän pulma { $date }
rule-marbles = Ota vähintään 1 ja enintään puolet kasasta.
rule-up-to = { $most ->
    [1] Ota 1.
   *[other] Ota 1–{ $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Ota 1 yhdestä kasasta.
   *[other] Ota 1–{ $most } yhdestä kasasta.
}
rule-any = Ota niin monta kuin haluat.
rule-any-from-one-pile = Ota yhdestä kasasta niin monta kuin haluat.
rule-wythoff = Ota niin monta kuin haluat yhdestä kasasta tai yhtä monta molemmista kasoista.
rule-fibonacci = Ota enintään kaksi kertaa niin monta kuin toinen pelaaja juuri otti (avaussiirrolla niin monta kuin haluat, mutta ei kaikkia).
rule-wild = Ota { $others } tai { $last } yhdestä kasasta.
rule-wild-one-take = Ota tasan { $count } yhdestä kasasta.
rule-wild-undealt = Ota yhdestä kasasta, mutta vain tiettyjä määriä, jotka vaihtuvat joka pelissä.
ending-marbles = Se, jolle jää viimeinen kuula, häviää.
ending-wins = { $piece ->
    [stick] Viimeisen tikun ottaja voittaa.
    [coin] Viimeisen kolikon ottaja voittaa.
   *[stone] Viimeisen kiven ottaja voittaa.
}
ending-loses = { $piece ->
    [stick] Viimeisen tikun ottaja häviää.
   *[stone] Viimeisen kiven ottaja häviää.
}
ending-wild = Se, joka ei voi siirtää, häviää.
player-took = { $from ->
    [only] { $name } otti { $count }, jäljelle jäi { $left }.
    [both] { $name } otti { $count } molemmista, jäljelle jäi { $left }.
   *[other] { $name } otti { $count } kasasta { $from }, jäljelle jäi { $left }.
}
computer-took = { $from ->
    [only] Tietokone otti { $count }, jäljelle jäi { $left }.
    [both] Tietokone otti { $count } molemmista, jäljelle jäi { $left }.
   *[other] Tietokone otti { $count } kasasta { $from }, jäljelle jäi { $left }.
}
last-take-was = Edellinen otto oli { $count }.
marbles-left = { $count ->
    [one] **{ $count }** kuula jäljellä
   *[other] **{ $count }** kuulaa jäljellä
}
sticks-left = { $count ->
    [one] **{ $count }** tikku jäljellä
   *[other] **{ $count }** tikkua jäljellä
}
stones-left = { $count ->
    [one] **{ $count }** kivi jäljellä
   *[other] **{ $count }** kiveä jäljellä
}
coins-left = { $count ->
    [one] **{ $count }** kolikko jäljellä
   *[other] **{ $count }** kolikkoa jäljellä
}
pile-size = Kasa { $number }: **{ $count }**
turn = **Vuorossa { $name }**.
turn-up-to = { $most ->
    [1] **Vuorossa { $name }**: ota 1.
   *[other] **Vuorossa { $name }**: ota 1–{ $most }.
}
turn-race = **Se, joka siirtää ensin**, aloittaa: kumpikin voi painaa nyt. Ole nopea, mutta väärä siirto antaa voiton toiselle.
time-runs-out = Aika loppuu { $time }.
time-runs-out-soon = { $seconds ->
    [one] Aikaa: { $seconds } sekunti. Se loppuu { $time }.
   *[other] Aikaa: { $seconds } sekuntia. Se loppuu { $time }.
}
was-faster = { $name } oli nopeampi, joten toinen painallus ei tehnyt siirtoa.
note-judged-soon = Siirtoja jäljellä tässä pelissä: { $count }. Sitten voiton saa se, joka voisi voittaa varmasti.
note-unreadable-record = Tätä ei lasketa, koska en pysty lukemaan erään pelaajan tallennettuja tilastoja. Ne on jätetty ennalleen. Kerro asiasta botin ylläpitäjälle.
reminder = { $name }, on sinun vuorosi. Aika loppuu { $time }.
larger-takes = Suuremman oton teet komennolla `/nim draw`.
outdated-tap = { $name }, peli oli jo edennyt, joten painalluksesi ei tehnyt mitään.
note-pair-limit = Tätä peliä ei lasketa. Samat kaksi pelaajaa voivat pelata päivässä vain näin monta kilpakaksinpeliä: { $limit }.
note-unwinnable = Tätä peliä ei lasketa, koska tietokoneella oli alusta asti varma keino voittaa.
note-hinted = Pyysit vihjeen, joten voitto ei tuo pisteitä ja katkaisee voittoputkesi.
note-daily = Voitat varmasti, jos löydät oikeat siirrot. Sinulla on yksi yritys.
player-wins = { $name } voittaa!
computer-wins = Tietokone voittaa!
cause-resigned = { $name } luovutti.
cause-out-of-time = { $name } ylitti aikarajan.
cause-faces-last-marble = Viimeinen kuula jäi pelaajalle { $name }.
cause-computer-faces-last-marble = Viimeinen kuula jäi tietokoneelle.
cause-took-last = { $name } otti viimeisen.
cause-computer-took-last = Tietokone otti viimeisen.
cause-cannot-move = { $name } ei voi siirtää.
cause-computer-cannot-move = Tietokone ei voi siirtää.
cause-judged = Areena pysäytti tämän pelin, jotta vauhti pysyy yllä. Tästä asemasta { $name } olisi voinut voittaa varmasti.
no-result-unreachable = En pystynyt näyttämään pelaajalle hänen vuoroaan, joten tulosta ei ole.
no-result-for-an-arena = { $name } jätti tämän pelin liittyäkseen areenalle, joten tulosta ei ole.
no-result-voided = Moderaattori päätti tämän pelin ilman tulosta.
no-result-out-of-time = Aika loppui ennen kuin yksikään pelaaja siirsi, joten tulosta ei ole.
no-result-dropped = { $name } luovutti ennen ensimmäistä siirtoaan, joten tulosta ei ole.
review-invitation = Tämän pelin voittamiseen on keino. Opi-painike auttaa löytämään sen, ja Analyysi näyttää, missä voitto karkasi.
points-added = { $added ->
    [one] **+{ $added } piste**. Sinulla on nyt { $total }, ja enimmäismäärä on { $most }.
   *[other] **+{ $added } pistettä**. Sinulla on nyt { $total }, ja enimmäismäärä on { $most }.
}
points-total = Sinulla on pisteitä { $total }, ja enimmäismäärä on { $most }.
points-none-after-hint = Vihjeen jälkeen ei saa pisteitä.
points-none-new = Ei uusia pisteitä: kustakin pelilajista lasketaan vain neljä parasta voittoasi.
points-full = Sinulla on kaikki pisteet, jotka tietokonetta vastaan voi saada! Kokeile nyt nopeuttasi sprintissä.
confirm-resign = Luovutatko pelin? Häviät sen.
confirm-resign-unbegun = Luovutatko pelin? Et ole vielä siirtänyt, joten se jää ilman tulosta.
confirm-resign-daily = Luovutatko päivän pulman? Tämä on ainoa yrityksesi, ja putkesi katkeaa.
confirm-or-ignore = Tätä ei voi perua. Jos et halua muuttaa mitään, ohita tämä viesti.
resigned = Luovutit.

## The daily

daily-solved = { $streak ->
    [one] Ratkaistu! Putkesi on { $streak } päivä.
   *[other] Ratkaistu! Putkesi on { $streak } päivää.
}
daily-next-at = Seuraava pulma: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } ratkaisi sen, ja putki on nyt { $streak } päivä.
   *[other] { $name } ratkaisi sen, ja putki on nyt { $streak } päivää.
}
daily-shared-missed = { $name } ei ratkaissut tätä. Onnistutko sinä?

## Rules in full

rules-turns = Kaksi pelaajaa siirtää vuorotellen, eikä vuoroa saa jättää väliin.
rules-marbles = Puolikas pyöristetään alaspäin: jos kasassa on 15, saat ottaa 1–7. Peli päättyy, kun jäljellä on yksi kuula.
rules-wythoff = Jos kasoissa on 8 ja 10, voit ottaa vaikka 5 jälkimmäisestä kasasta (jää 8 ja 5) tai 3 molemmista (jää 5 ja 7).
rules-fibonacci = Jos vastustaja ottaa 3, saat ottaa 1–6. Jos sitten otat 5, hän saa ottaa 1–10.
rules-capped = Et voi koskaan ottaa enempää kuin kasassa on jäljellä.
rules-uncapped = Siirto saa tyhjentää kasan.
rules-wild = Jos määrät olisivat 2 ja 5, saisit ottaa tasan 2 tai tasan 5, eikä kasasta, jossa on 1, voisi ottaa mitään.
rules-play-it = Pelaa sitä komennolla { $command }.
rules-others = Muut pelilajit: { $list }.
rules-how-to-move = Siirrä laudalla tai komennolla, kuten { $command }.
rules-deadline = Tämä vuoro päättyy { $time }. Jos aika loppuu, pelin häviää.

## Hints

nudge-marbles = Päättele lopusta alkuun. Jos jätät 1 kuulan, voitat. Mikä siis on pienin kasa, josta vastustaja ei voi jättää sinulle yhtä kuulaa? Jätä hänelle se, niin voitat silloinkin. Etsi sitten seuraava sellainen kasa ja jatka samoin.
nudge-sticks = Ottipa vastustaja mitä tahansa, voit vastata niin, että ottojenne summa on aina sama. Mikä se summa on? Laske pelin lopusta ylöspäin sen kokoisin askelin.
nudge-one-pile = Kasoja on yksi, ja saat ottaa niin monta kuin haluat. Kuinka pian voit voittaa?
nudge-classic = Kaksi yhtä suurta kasaa on ansa: vuorossa olevaa voi matkia. Sama ansa piilee erisuurissa kasoissa. Hajota kukin kasa ryhmiin, joiden koot ovat 8, 4, 2 ja 1, suurin ensin, ja tee samankokoisista ryhmistä pareja. Mitkä jäävät ilman paria?
nudge-remainders = Koska kerralla saa ottaa vain rajallisen määrän, jaa ensin kukin kasa luvulla { $cycle } ja katso vain jakojäännöksiä.
nudge-reversed = Tässä viimeisen ottaja häviää, joten tavoiteltava loppu on erilainen.
nudge-wythoff = Joissakin kasapareissa vuorossa oleva häviää. Etsi pienin sellainen pari kokeilemalla. Voiko kahdessa sellaisessa parissa olla sama luku tai sama kasojen erotus?
nudge-fibonacci = Hajota kasa osiin, joiden koot ovat 1, 2, 3, 5, 8, 13, 21 ja niin edelleen. Käytä aina suurinta, joka mahtuu. Minkä osan voisit ottaa niin, ettei vastustaja saa seuraavaa osaa kokonaan?
nudge-wild = Kokeile yhtä kasaa, jossa on 0, sitten 1, sitten 2 ja niin edelleen. Minkä kokoisilla kasoilla vuorossa oleva häviää? Niillä, joista mikään siirto ei vie toiseen sellaiseen kokoon.
nudge-values = Laske arvot nollasta ylöspäin. Mitä voit tehdä kahdella kasalla, joilla on sama arvo?
hint-take = { $from ->
    [only] **Ota { $count }**, jäljelle jää { $left }.
    [both] **Ota { $count } molemmista**, jäljelle jää { $left }.
   *[other] **Ota { $count } kasasta { $from }**, jäljelle jää { $left }.
}
hint-wins-now = Sillä voitat pelin.
hint-none = **Mikään siirto ei voita**, ellei vastustaja erehdy. Pitkitä peliä ja toivo, että niin käy.
hint-idea = Idea
hint-here = Tässä asemassa
strategy-marbles = Jätä aina jokin näistä luvuista: { $list }. Niitä sanotaan turvallisiksi, ja kukin on kaksi kertaa edellinen plus yksi. Turvallisesta luvusta ei pääse seuraavaan pienempään edes ottamalla puolet. Vastustaja ei siis koskaan jätä turvallista lukua, sinä voit aina jättää, ja lopulta hänelle jää viimeinen kuula.
strategy-sticks = Jätä aina luvun { $cycle } monikerta: { $list } ja niin edelleen. Ottipa vastustaja mitä tahansa, ota niin monta, että ottojenne summa on { $cycle }. Lopulta sinä otat viimeisen.
strategy-sticks-reversed = Jätä aina yksi enemmän kuin luvun { $cycle } monikerta: { $list } ja niin edelleen. Ottipa vastustaja mitä tahansa, ota niin monta, että ottojenne summa on { $cycle }. Lopulta hänen on otettava viimeinen.
strategy-one-pile = Kun kasoja on yksi eikä rajaa ole, ota kaikki.
strategy-one-pile-reversed = Kun kasoja on yksi eikä rajaa ole, ota kaikki paitsi yksi.
strategy-remainders = Jaa ensin kukin kasa luvulla { $cycle } ja käytä kasan koon sijasta jakojäännöstä. Täysillä { $cycle } kappaleen erillä ei ole väliä: ottipa vastustaja erästä mitä tahansa, voit ottaa erän loppuun.
strategy-classic = Hajota kukin kasa ryhmiin, joiden koot ovat 1, 2, 4, 8 ja niin edelleen, suurin ensin: 7 on 4 + 2 + 1. Laske, montako kunkin kokoista ryhmää on. Jos jokainen määrä on parillinen, asema on turvallinen: jätä se vastustajalle, niin voit voittaa varmasti. Jokainen hänen siirtonsa tekee jostakin määrästä parittoman, ja sinä voit aina tehdä kaikista taas parillisia.
strategy-classic-move = Siirto löytyy näin: etsi suurin ryhmä, jota on pariton määrä, ja peitä jokin kasa, jossa se on. Laske yhteen muiden kasojen ryhmät, jotka jäävät ilman paria. Pienennä peitetty kasa tuon summan kokoiseksi.
strategy-classic-reversed = Koska viimeisen ottaja häviää, on yksi poikkeus: jos siirron jälkeen mikään kasa ei olisi ykköstä suurempi, jätä sen sijaan pariton määrä ykkösiä.
strategy-wythoff = Kasapari on turvallinen, jos voit sen jätettyäsi voittaa varmasti. Muodosta turvalliset parit itse: kukin alkaa pienimmällä käyttämättömällä luvulla, ja kasojen erotus kasvaa aina yhdellä: { $list } ja niin edelleen. Mikään siirto ei vie tällaisesta parista toiseen. Kaikkialta muualta sellaiseen pääsee: pienennä toinen kasa toiseen sopivaksi tai ota molemmista niin, että päädyt turvalliseen pariin, jolla on sama erotus.
strategy-wythoff-reversed = Koska viimeisen ottaja häviää, 0-1 ja 2-2 ovat turvallisia parien 0-0 ja 1-2 sijasta.
strategy-wythoff-far = Jos erotus on suuri, kerro se luvulla 1,618 ja pyöristä alaspäin. Saat sitä vastaavan turvallisen parin pienemmän kasan.
strategy-fibonacci = Hajota kasa Fibonaccin luvuiksi ({ $list }), aina suurinta mahtuvaa käyttäen, ja ota pienin osa. Seuraava osa on yli kaksi kertaa niin suuri, joten vastustaja ei saa sitä kokonaan. Hajota kasa seuraavalla vuorollasi uudelleen: saat aina ottaa pienimmän osan. Vain sinä siis otat osia loppuun, ja saat viimeisen kolikon.
strategy-wild-example = Esimerkiksi koosta { $size } voit jättää: { $sizes }. Niiden arvot ovat { $values }. Pienin niistä puuttuva luku on { $value }, joten se on tämän koon arvo.
strategy-wild-two = Jätä aina kaksi kasaa, joilla on sama arvo. Jokainen vastustajan siirto tekee arvoista erisuuret, ja sinä voit aina tasata ne taas. Siirrot loppuvat siis häneltä.
strategy-wild-several = Käytä nyt kunkin kasan arvoa sen koon sijasta.
why-none = Tässä vuorossa oleva siis häviää. Tällainen asema kannattaisi jättää vastustajalle.
why-safe-numbers = Nämä luvut on turvallista jättää: { $list }.
why-safe-pairs = Nämä parit on turvallista jättää: { $list } ja niin edelleen.
why-mirror = Kaksi yhtä suurta kasaa on turvallista jättää: minkä vastustaja ottaa yhdestä, sen sinä otat toisesta.
why-sticks-none = Kun { $pile } jaetaan luvulla { $cycle }, jakojäännös on { $remainder }, ja jokainen siirto muuttaa sitä.
why-classic-even = Alimman rivin jokainen määrä on parillinen, ja jokainen siirto tekee jostakin niistä parittoman.
why-wild-one = Siirto voittaa vain, jos se jättää koon, jossa on merkki ✓.
why-equal-values = Kaksi kasaa on turvallista jättää, kun niillä on sama arvo.
why-marbles = Lähin lukua { $pile } pienempi turvallinen luku on { $safe }, ja { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, joka on luvun { $cycle } monikerta.
why-sticks-reversed = { $pile } − { $count } = { $safe }, joka on yksi enemmän kuin luvun { $cycle } monikerta.
why-remainders = Jakojäännökset: { $piles }.
why-remainders-after = Jakojäännökset tämän siirron jälkeen: { $piles }.
why-values = Kukin kasa ja sen arvo: { $piles }.
why-values-after = Voittosiirron jälkeen: { $piles }.
why-classic = Peitä kasa { $pile }. Muissa kasoissa nämä ryhmät jäävät ilman paria: { $groups }.
why-classic-all-paired = Peitä kasa { $pile }. Muissa kasoissa jokaisella ryhmällä on pari.
why-classic-aim = { $counted ->
    [size] Kasa { $pile } on siis pienennettävä koosta { $now } kokoon { $target }.
    [remainder] Kasan { $pile } jakojäännös on siis muutettava luvusta { $now } luvuksi { $target }.
   *[value] Kasa { $pile } on siis vietävä arvosta { $now } kokoon, jonka arvo on { $target }.
}
why-classic-ending = { $counted ->
    [size] Tämä on se poikkeus. Jos mikään kasa ei ole ykköstä suurempi ja ykkösiä on pariton määrä, viimeinen jää vuorossa olevalle.
   *[remainder] Tämä on se poikkeus. Jos mikään jakojäännös ei ole ykköstä suurempi ja ykkösiä on pariton määrä, viimeinen jää vuorossa olevalle.
}
why-wythoff-both = Kasojen erotus on { $gap }, ja molemmista ottaminen säilyttää sen. Turvallinen pari tällä erotuksella on { $pair }.
why-wythoff-one = { $kept } ja { $target } ovat turvallinen pari, joten pienennä kasa { $pile } kokoon { $target }.
why-fibonacci = { $sum }, joten pienin osa on { $part }. Kun otat sen, vastustaja saa ottaa enintään { $most }, mikä on vähemmän kuin seuraava osa, { $next }.
why-fibonacci-short = Fibonaccin luvuiksi hajotettuna: { $sum }. Pienin osa on { $part }, mutta saat ottaa enintään { $most }.

## Review

review-opening = Peli alkoi asemasta { $piles }.
review-legend = ❌ merkitsee siirtoa, joka hukkasi varman voiton.
review-thrown-away = **Siirto { $number } ratkaisi pelin**: se hukkasi varman voiton.
review-stopped-ahead = **Häviäjä olisi yhä voinut voittaa**, kun peli päättyi.
review-never-winnable = **Voittaja ei erehtynyt kertaakaan**, ja hänellä oli varma keino voittaa ensimmäisestä siirrostaan asti.
review-no-result = Peli päättyi ilman tulosta.
would-have-won = { $from ->
    [only] Asemassa { $piles } yksi tapa voittaa oli ottaa { $count } ja jättää { $left }.
    [both] Asemassa { $piles } yksi tapa voittaa oli ottaa { $count } molemmista ja jättää { $left }.
   *[other] Asemassa { $piles } yksi tapa voittaa oli ottaa { $count } kasasta { $from } ja jättää { $left }.
}
no-move-would-have-won = Asemassa { $piles } mikään siirto ei olisi voittanut.
right-move = Oikein! Asemassa { $piles } voitat, kun jätät { $left }.
task-move-or-none = **Sinun vuorosi. Millä siirrolla voit voittaa varmasti, vai onko sellaista?**
task-value = **Mikä on tämän kasan arvo?**
some-moves-shown = Vain osalla siirroista on painike.
right-no-move = Oikein! Asemassa { $piles } mikään siirto ei voita.
right-value = Oikein! Kun kasassa on { $size }, sen arvo on { $value }.

## Lessons

lesson-heading = Oppitunti { $number }/{ $count }
lesson-find = Keksi niksi: vaihe { $number }/{ $count }
lesson-in-a-row = { $count }/{ $needed } peräkkäin
lesson-count-again = Seuraava-painike antaa uuden kysymyksen, ja laskurisi alkaa alusta.
lesson-new-rule = Tarkkana: sääntö on muuttunut!
lesson-so-safe = On siis turvallista jättää { $piles }.
lesson-only-all-wins = Vain ottamalla kaikki voittaisi, joten kirjoitamme sen alle { $piles }.
lesson-passed = **Olet läpäissyt tämän oppitunnin!**
course-passed = **Olet läpäissyt kaikki oppitunnit!** Kokeile nyt nopeuttasi sprintissä.
lesson-play-it = Pelaa-painikkeella voit kokeilla niksiä fiksua tietokonetta vastaan. Vain sinä näet sen pelin.
intro-sticks = Nim-pelissä kaksi pelaajaa ottaa vuorotellen esineitä pois. Voittamiseen on niksi, ja keksit sen pikkuruisissa peleissä. Sinä aloitat, eikä vastustajasi tee koskaan virheitä.
intro-marbles = Kuulat ovat yhdessä kasassa. Saat ottaa enintään puolet, alaspäin pyöristettynä: viidestä siis 1 tai 2. Jätä vastustajalle vain 1, niin voitat.
intro-mirror = Nyt kivikasoja on kaksi. Joka vuorolla otat vain toisesta niistä. Kasat, joissa on 0 ja 3, merkitsemme näin: 0-3.
intro-classic = Tiedät jo, että voitat jättämällä kaksi yhtä suurta kasaa. Kolmella kasalla eli klassisessa Nim-pelissä niksi on paremmin piilossa. Taulukko paljastaa sen.
intro-reversed = Sama peli, mutta nyt viimeisen kiven ottaja häviää. Toimiiko vanha niksi vielä?
intro-wythoff = Taas kaksi kasaa ja yksi uusi siirto: saat ottaa kerralla yhtä monta molemmista. Yhtä suurten kasojen jättäminen ei siis enää toimi!
intro-fibonacci = Nyt jokainen siirto rajoittaa seuraavaa: jos otat 2, vastustaja saa ottaa enintään 4. Sinä aloitat, joten et saa ottaa kaikkia.
intro-wild = Villissä pelissä saa ottaa vain tiettyjä määriä, ja ne vaihtuvat pelistä toiseen. Lue sääntö joka kerta: se vaihtuu tälläkin oppitunnilla.
intro-values = Kun villissä pelissä on kaksi kasaa, jokaiselle kasan koolle kannattaa antaa luku, jota sanotaan sen arvoksi.
legend-safe-sizes = ✓ merkitsee **turvallista** lukua: jätä se vastustajalle, niin voit voittaa varmasti. ✗ merkitsee lukua, josta hän voisi voittaa.
legend-safe-pairs = ✓ merkitsee tähän mennessä löytyneitä **turvallisia** kasoja: jätä ne vastustajalle, niin voit voittaa varmasti.
legend-table = Kukin kasa on hajotettu ryhmiin, joiden koot ovat 4, 2 ja 1, suurin ensin. Viivan alla näkyy, montako kunkin kokoista ryhmää on.
legend-found = ✓ merkitsee kasoja, jotka on **turvallista** jättää, ja niiden ryhmien määriä. Huomaatko säännön?
legend-grid = Kasa 1 kasvaa oikealle ja kasa 2 ylöspäin. Siirto vie vasemmalle, alas tai vinosti alavasemmalle kuin shakin kuningatar. Pysähdy merkkiin ✓: ne parit on **turvallista** jättää kummin päin tahansa.
legend-you-are-here = Olet ?-merkin kohdalla.
legend-smallest-takes = Ylärivi: kolikot. Alla: pienin otto, jolla siitä voittaa. Katso siirtosi jälkeen jäljelle jääneen määrän alle. Jos luku on yli kaksi kertaa niin suuri kuin ottosi, voitat.
legend-making-values = Tyhjän kasan **arvo** on 0. Muun kokoiselle kasalle luettele niiden kokojen arvot, jotka yksi siirto voi jättää. Kasan oma arvo on nollasta alkaen pienin luku, joka ei ole luettelossa.
legend-values = Ylärivi: kasan koko. Alla: sen arvo.
legend-comparing-values = Kaksi kasaa, joilla on sama arvo, toimii kuin kaksi yhtä suurta kasaa: vuorossa oleva häviää.
wrong-takes-the-last = Silloin otat viimeisen, joten häviät.
wrong-loses-at-once = Jos jätät { $left }, vastustaja jättää { $then } ja voittaa.
wrong-is-punished = Jos jätät { $left }, vastustaja jättää { $then }, etkä sen jälkeen voi voittaa.
wrong-allows-a-take = Jos otat { $count } ja jätät { $left }, vastustaja saa ottaa { $reply }, ja sillä hän voittaa.
wrong-try-again = Kokeile toista vastausta.
wrong-a-move-wins = Jokin siirroista kyllä voittaa. Etsi sellainen, jonka jättämässä asemassa on merkki ✓.
wrong-a-take-wins = Jokin siirroista kyllä voittaa. Katso jokaisen kohdalla, mitä sen jättämän luvun alla lukee.
wrong-equal-values-win = Jokin siirroista kyllä voittaa. Voitko jättää kaksi kasaa, joilla on sama arvo?
wrong-value = Ei aivan. Yksi siirto voi jättää: { $sizes }. Niiden alla ovat arvot: { $values }. Laske nollasta alkaen: mikä luku puuttuu ensimmäisenä?
idea-sticks = Turvalliset luvut ovat 0, 4, 8, 12 ja niin edelleen. Jaa tikkujen määrä neljällä ja ota **jakojäännöksen** verran. Ottipa vastustaja sen jälkeen mitä tahansa, ota niin monta, että otatte yhteensä 4. Jos jako menee vuorollasi tasan, mikään siirto ei voita.
named-sticks = Jätät joka vuorolla luvun 4 monikerran. Asiaa, joka ei koskaan muutu, sanotaan **invariantiksi**.
idea-marbles = Turvalliset luvut ovat 1, 3, 7, 15, 31, 63: kukin on kaksi kertaa edellinen plus 1. Ota niin monta, että pääset lähimpään pienempään. Turvallisesta luvusta ei pääse seuraavaan pienempään edes ottamalla puolet, joten silloin mikään siirto ei voita.
named-marbles = Kukin on yhtä pienempi kuin jokin **kahden potenssi**: 2, 4, 8, 16. Löysit ne **päättelemällä lopusta alkuun**.
idea-mirror = Tee kasoista yhtä suuret. Matki sitten vastustajaa: minkä hän ottaa yhdestä kasasta, ota sinä toisesta. Sinulla on aina siirto, joten saat viimeisen kiven. Jos kasat ovat vuorollasi jo yhtä suuret, mikään siirto ei voita.
named-mirror = Sitä, että molemmat puolet pysyvät samanlaisina, sanotaan **symmetriaksi**.
idea-classic = Kasat ovat turvalliset, kun jokainen määrä on parillinen: jokainen siirto rikkoo tämän, ja sinä voit aina korjata sen. Etsi suurin ryhmä, jota on pariton määrä, ja peitä jokin kasa, jossa se on. Laske yhteen muiden kasojen ryhmät, jotka jäävät ilman paria. Pienennä peitetty kasa tuon summan kokoiseksi. Suuremmissa kasoissa tarvitaan myös 8:n ja 16:n ryhmiä ja niin edelleen.
named-classic = Kun luvut kirjoitetaan kahdeksikkoina, nelosina, kakkosina ja ykkösinä, ne ovat **binäärilukuja**. Parittomien määrien etsimisen nimi on **XOR** eli **nim-summa**.
idea-reversed = Pelaa kuten ennen ja tee jokaisesta määrästä parillinen. Mutta kun vuorosi alkaessa vain yksi kasa on ykköstä suurempi, jätä siihen 1 tai 0 niin, että yksittäisiä kiviä jää **pariton** määrä. Otatte vuorotellen yhden kiven, ja vastustaja saa viimeisen.
named-reversed = Peliä, jossa viimeinen siirto häviää, sanotaan **misääripeliksi**.
idea-wythoff = Turvalliset parit ovat 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Kukin alkaa pienimmällä käyttämättömällä luvulla, ja erotus (suuri miinus pieni) kasvaa yhdellä. Pääset sellaiseen pienentämällä toisen kasan toisen pariksi. Tai ota molemmista, jolloin erotus säilyy, niin että päädyt pariin, jolla on sama erotus.
named-wythoff = Suuremman luvun saa, kun pienemmän kertoo noin luvulla 1,618: tämä suhde on **kultainen leikkaus**.
idea-fibonacci = Mikään avaussiirto ei voita luvuista 2, 3, 5, 8, 13, 21, 34: kukin on kahden edellisen summa. Hajota kolikot tällaisiksi luvuiksi (myös 1 käy), suurin ensin: 12 = 8 + 3 + 1. Ota pienin osa. Jos sääntö ei anna ottaa niin monta, mikään siirto ei voita.
named-fibonacci = Nämä ovat **Fibonaccin lukuja**. Se, että jokaisen luvun voi hajottaa näin, on **Zeckendorfin lause**.
idea-wild = Tämä toimii millä tahansa säännöllä. Aloita nollasta, joka on turvallista jättää, ja etene ylöspäin koko kerrallaan. Jos jokin siirto vie turvalliseen kokoon, tämä koko ei ole turvallinen. Jos mikään ei vie, se on turvallinen. Jätä sitten aina turvallinen koko. Kynä ja paperi auttavat!
named-wild = Turvallinen koko on vuorossa olevalle **häviöasema**. Muut ovat **voittoasemia**.
idea-values = Laske jokaisen koon arvo nollasta ylöspäin: oikeassa pelissä teet tämän taulukon itse. Jätä sitten kaksi kasaa, joilla on sama arvo. Jokainen siirto tekee arvoista erisuuret, ja voit aina pienentää suuremman arvon toisen tasalle. Jos arvot ovat vuorollasi jo samat, mikään siirto ei voita.
named-values = Kukin kasa toimii kuin arvonsa kokoinen klassinen kasa. Tämä on **Spraguen–Grundyn lause**.

## Challenges

challenge-named = { $rival }, { $host } haastaa sinut.
challenge-open = { $host } haastaa kenet tahansa.
challenge-rematch = { $rival }, { $host } tarjoaa sinulle revanssia.
challenge-race = Tämä on nopeuskisa: näette laudan yhtä aikaa, ja se, joka ensin painaa siirtoa, saa ensimmäisen vuoron.
challenge-random-start = Aloittaja arvotaan.
challenge-starter = { $name } aloittaa.
challenge-acceptor-starts = Haasteen hyväksyjä aloittaa.
challenge-piles = Peli alkaa asemasta { $piles }.
challenge-call = { $name }, oletko paikalla? Lauta ilmestyy heti, kun olette molemmat valmiina.
challenge-begun = { $name }, kaksinpelisi on alkanut.
challenge-declined = Pelaajan { $name } haaste hylättiin.
challenge-withdrawn = Pelaajan { $name } haaste vedettiin pois.
challenge-lapsed = Kukaan ei vastannut ajoissa pelaajan { $name } haasteeseen.
challenge-lapsed-unready = Haasteen aika loppui, koska { $name } ei painanut Valmis-painiketta.
challenge-cancelled = Pelaajan { $name } haaste peruutettiin.
challenge-gone = Tämän haasteen aika on loppunut, tai se on vedetty pois. Tee uusi komennolla `/nim challenge`.
continued-below = Tämä jatkuu uudemmassa viestissä.

## The sprint

sprint-drill = Treeni
sprint-solved = { $count } ratkaistu
sprint-lives = { $count ->
    [one] { $count } elämä
   *[other] { $count } elämää
}
sprint-task = **Etsi voittosiirto.** Väärä siirto maksaa elämän.
seconds-left = Sekunteja jäljellä: { $seconds }.
sprint-out-of-lives = Elämät loppuivat.
sprint-over = Sprintti on ohi.
sprint-out-of-time = Aika loppui.
sprint-best = Paras tuloksesi tässä kuussa!
sprint-unscored = Tätä suoritusta ei lasketa tulostauluun.
sprint-shared = Pystytkö parempaan kuin { $name }?

## The arena

arena-title = Areena
arena-invitation = Paina Pelaa, niin pääset nopeaan peliin jotakuta vapaata pelaajaa vastaan. Tule ja mene vapaasti. Ykkönen on se, jolla on lopussa eniten voittoja.
arena-ends-at = Areena päättyy klo { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } pelaaja
   *[other] { $count } pelaajaa
}
arena-waiting = Valmiina peliin: { $names }
arena-lost-seat = Katosiko viesti, jossa pelisi on? Pelaa-painike tuo sen takaisin.
no-results-yet = Kenelläkään ei ole vielä tulosta.
confirm-end-arena = Päätetäänkö areena kaikilta? Uusia pelejä ei enää ala, ja käynnissä olevat lasketaan.
confirm-drop-game = Sinulla on täällä peli tietokonetta vastaan. Jätätkö sen ilman tulosta ja liityt areenalle?
arena-closing = Uusia pelejä ei enää ala. Käynnissä olevat lasketaan.
arena-over = Areena on päättynyt.
arena-running-here = Tällä kanavalla on jo areena käynnissä.
arena-winner = { $name } voittaa areenan!
arena-winners = { $others } ja { $last } voittavat areenan!
arena-many-winners = { $count ->
    [one] { $count } pelaaja voittaa areenan!
   *[other] { $count } pelaajaa voittaa areenan yhdessä!
}
well-played = Hyvin pelattu, { $names }!
seat-waiting = **Odotetaan** vastustajaa, mieluiten uutta. Pysy tässä: lauta ilmestyy tähän viestiin.
seat-ready = **Vastustaja on vapaana.** Paina Valmis, jos olet yhä paikalla. Muuten poistut jonosta.
seats-lost = Areena kutsuu! Pelin saa näkyviin Pelaa-painikkeella.
seat-resting = Et odota nyt peliä. Paina Seuraava peli, kun haluat pelata.
seat-rank = Sijasi: { $rank }.

## Quizzes

quiz-title = Visa
quiz-invitation = { $count ->
    [one] Etsi voittosiirto { $count } Nim-pelissä, joka on kaikille sama. Saat yhden yrityksen, milloin haluat. Onko Nim sinulle uusi? Kokeile ensin `/nim learn`.
   *[other] Etsi voittosiirto { $count } Nim-pelissä, jotka ovat kaikille samat. Saat yhden yrityksen, milloin haluat. Onko Nim sinulle uusi? Kokeile ensin `/nim learn`.
}
quiz-closes-at = Sulkeutuu: { $date }
quiz-closed = Tämä visa on sulkeutunut.
quiz-seen-by-all = Kaikki täällä näkevät tulokset.
quiz-seen-by-setter = Vain { $name } näkee kaikkien tulokset. Sinä näet vain omasi.
quiz-seen-by-nobody = Näet vain oman tuloksesi, eikä kukaan muu näe sitä.
quiz-setter-note = { $name } laati tämän visan. { $name } saa sijoituksen vain, jos pelaa ennen kuin painaa Tulokset.
quiz-question = Kysymys { $number }/{ $count }
quiz-how-it-counts = Ensin ratkaisevat oikeat vastaukset, sitten nopeus. Kysymyksen kello pysähtyy 60 sekuntiin.
quiz-mark = { $right } oikein · { $seconds } s
quiz-unfinished = kesken
quiz-score = { $right }/{ $count } oikein · { $seconds } s
quiz-more-misses = Muita vääriä vastauksia, jotka eivät mahdu tähän: { $count }.
quiz-unranked = Olet lukenut raportin, joka paljastaa vastauksia, joten oma yrityksesi ei saa sijoitusta.
quiz-results-hidden = Tässä visassa näet vain oman tuloksesi.
quiz-winner = { $name } voittaa visan!
quiz-winners = { $others } ja { $last } voittavat visan!
quiz-many-winners = { $count ->
    [one] { $count } pelaaja voittaa visan!
   *[other] { $count } pelaajaa voittaa visan yhdessä!
}
confirm-close-quiz = Suljetaanko visa nyt? Kukaan ei voi enää vastata.
report-legend = Jokaisesta kysymyksestä: moniko vastasi oikein sekä ❌ yleisin väärä vastaus ja sen antaneiden määrä.
report-right = { $percent } % oikein
report-no-file = En voi liittää tiedostoa, jossa on kaikkien vastaukset, koska minulta puuttuu täällä Liitä tiedostoja -oikeus.

## Schedules

schedule-set = Tämä avautuu täällä itsestään, ja se lasketaan liigaan.
schedule-replaced = Tämä korvaa täällä samaan aikaan olleen ajastuksen eikä säilytä mitään vanhoista valinnoista.
counts-for-the-league = Tämä lasketaan palvelimen kuukausiliigaan.
next-event = Seuraava kerta: { $date }
schedule-cannot-ping = En voi pingata tuota roolia. Valitse rooli, jonka asetukset sallivat kenen tahansa @mainita sen.
schedule-how-to-remove = Ajastuksia voit katsella ja poistaa komennolla `/nim-admin schedule` ilman valintoja.
no-schedules = Tällä palvelimella ei ole ajastuksia. Tee sellainen näin: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = tauolla
schedule-why-paused = Ajastus menee tauolle, kun Discord hylkää sen viestin kolmesti peräkkäin. Tarkista, että kanava on yhä olemassa ja että saan kirjoittaa sinne, ja tee ajastus sitten uudelleen.
league-unscheduled = Tapahtumia ei ole tulossa. Moderaattori voi ajastaa sellaisen komennolla `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Tulostaulu
leaderboard-page = sivu { $number }/{ $last }
leaderboard-own = Sijasi:
leaderboard-empty = Listalla ei ole vielä ketään. Ole ensimmäinen: { $command }.
leaderboard-solo-note = Pisteitä saat kunkin pelilajin neljästä parhaasta voitostasi. Kuvake näyttää lajit, joissa pelaaja on voittanut fiksun tietokoneen ilman vihjettä.
leaderboard-duels-note = ? merkitsee pelaajaa, joka on kohdannut alle kolme vastustajaa. Pelaaja putoaa listalta, kun 60 päivää kuluu ilman kilpakaksinpeliä.
leaderboard-sprint-note = Kunkin pelaajan paras sprintti tässä kuussa. Lista alkaa alusta joka kuukausi.
leaderboard-league-note = Ajastetut areenat ja visat lasketaan kaikille, jotka pelaavat yhden pelin loppuun tai vastaavat joka kysymykseen. Kolme parasta saa 10, 7 ja 5 pistettä, muut 3. Jos pelaajia on alle kolme, kukin saa 3. Lista alkaa alusta joka kuukausi.
leaderboard-last-month-and-more = Viime kuussa: { $names } ja muita ({ $more })
leaderboard-last-month = Viime kuussa: { $names }
points = { $count ->
    [one] { $count } piste
   *[other] { $count } pistettä
}
won-and-lost = voittoja { $won }, tappioita { $lost }
stats-none = ei vielä pelejä, jotka lasketaan
stats-streak = Peräkkäin: { $streak }, paras { $best }
stats-form = Viime pelit, uusin lopussa:
stats-sprint = ennätys { $best }, tässä kuussa { $month }
stats-arenas = Areenavoittoja: { $count }
stats-lessons = { $count ->
    [one] Oppitunteja läpäisty: { $passed }/{ $count }
   *[other] Oppitunteja läpäisty: { $passed }/{ $count }
}
stats-provisional = ? vahvuusluvun perässä tarkoittaa, että pelaaja on kohdannut alle kolme vastustajaa.
help-what-nim-is = **Nim** on kahden pelaajan peli. Otatte vuorotellen esineitä kasasta, ja viimeinen esine ratkaisee voittajan.
help-where-to-begin = On olemassa niksi, jolla voittaa joka kerta. Paina **Opi** ja keksi se itse, tai paina **Pelaa** ja aloita heti.

## Help

help-solo = **Pisteet tietokonetta vastaan.** Voitosta saa 1 pisteen hölmöä, 3 keskivertoa ja 5 fiksua vastaan. Kustakin pelilajista lasketaan neljä parasta voittoasi. Tällaista peliä sanotaan kilpapeliksi, ja voit aina voittaa sen.
help-duels = **Kaksinpeleissä** kaksi ihmistä etsii voittosiirtoa kilpaa. Vahvuuslukusi on aluksi 1500, ja se nousee, kun voitat. Saman pelaajan kanssa lasketaan vain viisi kaksinpeliä päivässä.
help-practice = **Harjoitus** ei vaikuta pisteisiin eikä vahvuuslukuun. Peli omilla kasoilla tai säännöillä on harjoitus.
help-time = **Aika** vuoroa kohti. Kaksinpeli: { $duel }. Pikapeli: { $blitz }. Tietokonetta vastaan: { $solo }. Ajan ylittäjä häviää.
help-data = **Tietosuoja.** Tallennan tunnuksesi (ID), näyttönimesi, pisteesi ja oppituntisi. Päättyneiden pelien ja visojen säilytysaika: { $period }.
help-privacy-link = Tietosuojakäytäntö: { $link }
help-support-link = Tuki: { $link }
days = { $count ->
    [one] { $count } päivä
   *[other] { $count } päivää
}
hours = { $count ->
    [one] { $count } tunti
   *[other] { $count } tuntia
}
minutes = { $count ->
    [one] { $count } minuutti
   *[other] { $count } minuuttia
}
seconds = { $count ->
    [one] { $count } sekunti
   *[other] { $count } sekuntia
}

## Erasing and moderating

confirm-forget = Tämä luovuttaa pelisi ja poistaa nimesi, pisteesi, oppituntisi ja visavastauksesi kaikilta palvelimilta. Menetät myös laatimiesi visojen raportit. Yksi asia säilyy: jos moderaattori on piilottanut sinut palvelimen tulostauluista, säilytän tunnuksesi (ID) muistaakseni sen.
forgotten = Tietosi on poistettu. Jos pelaat uudelleen, aloitat alusta.
confirm-reset = Tämä poistaa kaikkien pelaajien pisteet, vahvuusluvut, sprintit ja tilastot tältä palvelimelta.
reset-done = Tämän palvelimen tulostaulut ovat tyhjät.
voided = { $count ->
    [0] Pelaajalla { $name } ei ole peliä kesken tällä palvelimella.
   *[other] Pelaajan { $name } pelejä päätetty ilman tulosta: { $count }.
}
voided-sprint = Hänen sprinttinsä pysäytettiin, ja siihen asti kertynyt tulos jää voimaan. `/nim-admin exclude` piilottaa hänen tuloksensa.
excluded = { $name } on piilotettu tämän palvelimen tulostauluista, ja hänen pelinsä täällä ovat harjoituksia. `/nim-admin include` kumoaa tämän.
included = { $name } ei ole nyt suljettuna ulos: hänen tilastonsa näkyvät tämän palvelimen tulostauluissa, ja uudet pelit lasketaan.
language-question = Valitse julkisten viestien kieli täällä. Vain yhdelle näkyvät viestit ovat aina lukijansa kielellä.
language-fixed = Julkisten viestien kieli: { $language }.
language-automatic = Julkiset viestit noudattavat pelaajien kieltä.

## Refusals

fault = Anteeksi, minulla meni jokin vikaan. Pelisi ovat tallessa. Yritä hetken päästä uudelleen.
busy = Anteeksi, olen varattu tai käynnistyn uudelleen, joten mitään ei tehty. Yritä uudelleen muutaman sekunnin päästä.
unknown-command = En tunne tuota komentoa. `/nim help` luettelee kaikki.
unknown-control = Tuo painike ei enää toimi. `/nim board` näyttää pelisi uudelleen.
no-options = Tuolla komennolla ei ole valintoja.
unknown-option = Tuolla komennolla on vain nämä valinnat: { $list }.
repeated-option = { $option } on annettu kahdesti. Anna se vain kerran.
needs-number = { $option } vaatii kokonaisluvun, joka on vähintään 1.
needs-number-up-to = { $option } vaatii kokonaisluvun väliltä 1–{ $most }.
needs-one-of = { $option } vaatii jonkin näistä: { $list }.
needs-shorter-text = { $option } on liian pitkä. Merkkien enimmäismäärä on { $most }.
needs-player = { $option } vaatii pelaajan.
needs-role = { $option } vaatii roolin.
unreadable-numbers = En saa selvää valinnasta { $option }. Anna kokonaislukuja, kuten `21` tai `3 4 5`.
ambiguous-numbers = Valinnassa { $option } voi olla yksi luku tai useita. Kirjoita tuhat muodossa `1000` ja erota luvut välilyönneillä.
pile-count = { $most ->
    [1] Tuota peliä pelataan yhdellä kasalla, esimerkiksi `piles:21`.
    [2] Tuota peliä pelataan kahdella kasalla, esimerkiksi `piles:8 13`.
   *[other] Tuota peliä pelataan 1–8 kasalla, esimerkiksi `piles:3 4 5`.
}
pile-size-limits = Tuossa pelissä kasan koko on { $least }–{ $most }.
too-many-takes = Valinnassa `takes` voi olla enintään 12 lukua.
take-size = Valinnan `takes` jokaisen luvun on oltava väliltä 1–{ $most }.
repeated-take = Sama luku on kahdesti valinnassa `takes`. Anna kukin vain kerran.
no-first-move = Avaussiirtoa ei olisi, koska pienin otto on { $count }. Tee jostakin kasasta vähintään niin suuri.
does-not-fit = { $option } ei sovi tuohon peliin. Jätä se pois tai anna valinnalle `variant` jokin näistä: { $list }.
no-game = Sinulla ei ole täällä peliä kesken. `/nim start` aloittaa uuden, ja `/nim review` näyttää, miten edellinen päättyi.
only-daily = Päivän pulmassa ei ole vihjeitä, ja sitä pelataan omalla laudallaan, jonka `/nim daily` näyttää. Muun pelin aloitat komennolla `/nim start`.
only-sprint = Sprinttiä pelataan omalla laudallaan, eikä siinä ole vihjeitä. Muun pelin aloitat komennolla `/nim start`.
already-playing = Sinulla on jo peli täällä. `/nim board` näyttää sen, ja `/nim resign` luovuttaa sen.
not-your-game = Tuo on jonkun toisen peli. Aloita oma komennolla `/nim start`.
not-your-turn = Ei ole sinun vuorosi. Odota, että { $name } siirtää.
open-on-the-board = Nopeuskisan avaussiirto tehdään laudalla. Paina sitä siellä; `/nim board` näyttää laudan uudelleen.
game-gone = Tuo ei ole enää tallessa. Aloita uusi peli komennolla `/nim start`.
not-offered = Tuo ei ole tämän kysymyksen vastausvaihtoehto. Käytä jotakin sen painikkeista.
in-a-duel = Sinulla on kaksinpeli kesken tällä kanavalla. Pelaa se loppuun ja liity sitten areenalle.
hidden-stats = Moderaattori on piilottanut tuon pelaajan tilastot.
still-running = Tuo peli on vielä kesken. Pelaa se ensin loppuun.
already-over = Tuo peli on jo päättynyt. `/nim review` näyttää, miten siinä kävi.
no-hints = Kilpakaksinpeleissä, päivän pulmassa ja areenalla ei ole vihjeitä. Analyysi selittää pelin, kun se on ohi.
daily-closed = Tuo pulma on sulkeutunut. Tämänpäiväisen saat komennolla `/nim daily`.
nothing-to-review = Sinulla ei ole täällä päättynyttä peliä analysoitavaksi. Pelaa sellainen komennolla `/nim start`.
already-shared = Olet jo jakanut sen.
which-pile = Kerro myös kasa valinnalla `pile`: { $list }.
one-pile-only = Tässä pelissä on yksi kasa, joten anna vain otettava määrä.
no-such-pile = Sellaisesta kasasta ei voi ottaa tässä pelissä. Anna valinnalle `pile` jokin näistä: { $list }.
nothing-fits = Siellä ei ole tarpeeksi jäljellä mihinkään siirtoon. Anna valinnalle `pile` jokin näistä: { $list }.
not-listed = Tuo määrä ei ole tässä sallittu. Ota jokin näistä: { $list }.
too-few = Sinun on otettava vähintään 1.
too-many-half = Liikaa: saat ottaa enintään puolet määrästä { $pile }.
too-many-smaller-pile = Liikaa: pienemmässä kasassa on vain { $most }.
too-many-pile = Liikaa: kasassa on vain { $most }.
too-many-first-move = Liikaa: avaussiirrolla ei saa ottaa koko kasaa.
too-many-twice = Liikaa: saat ottaa enintään kaksinkertaisen määrän edelliseen ottoon ({ $previous }) nähden.
too-many-limit = Liikaa: yhdellä siirrolla saa ottaa enintään { $most }.
self-challenge = Et voi haastaa itseäsi. Valitse joku muu tai pelaa tietokonetta vastaan komennolla `/nim start`.
bot-challenge = Botit eivät voi hyväksyä haasteita. Tietokonetta vastaan pelaat komennolla `/nim start`.
own-challenge = Et voi hyväksyä omaa haastettasi. Odota vastustajaa tai vedä haaste pois harmaalla painikkeella.
not-your-challenge = Tuo haaste ei ole sinulle. Tee oma komennolla `/nim challenge`.
not-yours-to-withdraw = Vain haastaja voi vetää sen pois. Jos haluat pelata, paina vihreää painiketta.
already-accepted = Tuo haaste on jo hyväksytty. Tee oma komennolla `/nim challenge`.
opponent-busy = { $name } pelaa toista peliä tällä kanavalla. Yritä uudelleen, kun se on ohi.
rematch-offered = { $name } on jo tarjonnut sinulle revanssia. Paina siinä tarjouksessa vihreää painiketta.
opponent-gone = Vastustajasi on poistanut tietonsa. Etsi uusi komennolla `/nim challenge`.
nobody-else-here = Täällä olemme vain sinä ja minä. Etsi muita pelaajia palvelimelta tai pelaa minua vastaan komennolla `/nim start`.
nobody-else-would-see = Kukaan muu ei näkisi sitä, koska sinulta puuttuu täällä Käytä ulkoisia sovelluksia -oikeus. Pyydä moderaattoria antamaan se tai lisäämään minut tälle palvelimelle.
arena-full = Tämä areena on täynnä. Liity seuraavaan tai avaa uusi toisella kanavalla komennolla `/nim arena`.
arena-too-late = Tämä areena on päättymässä, joten uusia pelejä ei enää ala.
arena-excluded = Moderaattori on sulkenut sinut ulos tämän palvelimen tulostauluista, joten et voi liittyä areenalle täällä.
not-your-arena = Vain moderaattori voi päättää tämän areenan. Myös sen avaaja voi, mutta vain kunnes ensimmäinen peli on päättynyt.
too-few-questions = Noilla valinnoilla löydän liian vähän erilaisia kysymyksiä: { $count }. Pyydä vähemmän valinnalla `questions` tai salli suuremmat kasat tai useampia siirtoja.
too-many-quizzes = Sinulla on jo auki niin monta visaa kuin yhdellä saa olla: { $most }. Voit sulkea visan avaamalla sen tulokset.
quiz-full = Tämä visa on täynnä. Pelaajia voi olla enintään { $most }.
not-your-quiz = Vain visan laatija voi sulkea sen.
incomplete-schedule = Ajastus tarvitsee valinnat `event`, `day` ja `time`, näin: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = En ole varma, mitä kellonaikaa `time` tarkoittaa. Kirjoita se muodossa `20:00` tai `8:30pm`.
unreadable-zone = En ole varma, mitä aikavyöhykettä `zone` tarkoittaa. Anna sen virallinen nimi, kuten `Asia/Kolkata`, nimessä oleva kaupunki, kuten `Berlin`, tai aikaero, kuten `UTC+2`. Lyhenteet, kuten `EST`, voivat tarkoittaa montaa asiaa.
no-zone = Kerro aikavyöhyke valinnalla `zone`, kuten `zone:Berlin`, `zone:America/New_York` tai `zone:UTC+2`.
minutes-of-a-quiz = `minutes` koskee vain areenaa. Ajastettu visa on auki seuraavaan asti.
cannot-post = Ajastusta varten minun on voitava kirjoittaa tänne itse. Lisää minut tälle palvelimelle ja anna minulle täällä oikeudet Näytä kanava ja Lähetä viestejä (ketjussa Lähetä viestejä ketjuissa).
too-many-schedules = Tällä palvelimella on jo niin monta ajastusta kuin saa olla: { $most }. Poista jokin komennolla `/nim-admin schedule` ilman valintoja.
servers-only = Tuo toimii vain palvelimella. Täällä `/nim stats` näyttää tilastosi.
own-stats-only = Yksityisviesteissä näet vain omat tilastosi. Käytä komentoa `/nim stats` ilman pelaajaa.
not-a-moderator = Tuo vaatii Hallinnoi palvelinta -oikeuden. Kysy moderaattorilta.

## The terminal

word-yes = kyllä
word-no = ei
word-help = ohje
word-quit = lopeta
word-both = molemmista
terminal-player = Pelaaja
terminal-welcome = Onko Nim sinulle uusi? Kirjoita `learn`, niin lyhyet oppitunnit näyttävät, miten voitat.
terminal-ask-rules = Tunnetko säännöt? (kyllä tai ei)
terminal-yes-or-no = Vastaa kyllä tai ei.
terminal-ask-first-name = Ensimmäisen pelaajan nimi?
terminal-ask-second-name = Toisen pelaajan nimi?
terminal-name-taken = Tuo nimi on varattu. Anna toinen.
terminal-resuming = Jatketaan kesken jäänyttä peliäsi.
terminal-resigned = Kesken jäänyt pelisi on luovutettu.
terminal-dropped = Kesken jäänyt pelisi raukesi ilman tulosta, koska et siirtänyt kertaakaan.
terminal-help = Terminaalissa alun `/nim` voi jättää pois. Kokeile `learn`, `daily`, `sprint`, `stats` tai `start variant:wild`.
terminal-not-understood = En ymmärtänyt tuota.
terminal-needs-two = Kaksinpelin saat terminaalissa komennolla `nimbot play --two-players`.
terminal-needs-discord = Siihen tarvitaan Discord. Kokeile täällä `learn` tai `sprint`.
terminal-prompt = Kirjoita jokin näistä: { $list }.
terminal-prompt-count = Kirjoita, montako otat, tai jokin näistä: { $list }.
terminal-prompt-pile = Kirjoita määrä ja kasa (`1 2` ottaa 1 kasasta 2) tai jokin näistä: { $list }.
terminal-prompt-both = Kirjoita määrä ja kasa (`1 2` ottaa 1 kasasta 2, ja ”1 { $both }” ottaa 1 molemmista) tai jokin näistä: { $list }.
