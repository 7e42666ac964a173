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

## Descriptions

about-nim = Pelaa Nim-peliä
about-nim-admin = Moderoi Nim-peliä tällä palvelimella
about-start = Pelaa tietokonetta vastaan
about-draw = Tee siirtosi: ota kasasta
about-challenge = Pelaa ihmistä vastaan
about-daily = Kokeile päivän pulmaa
about-sprint = Etsi voittosiirtoja kelloa vastaan
about-arena = Avaa turnaus, johon kuka tahansa voi liittyä
about-board = Näytä pelisi uudelleen
about-resign = Luovuta pelisi
about-hint = Pyydä vihje (pelistä ei silloin saa pisteitä)
about-review = Katso, mikä ratkaisi viime pelisi
about-rules = Lue säännöt
about-leaderboard = Katso tämän palvelimen parhaat pelaajat
about-stats = Katso pelaajan tilastot
about-help = Katso komennot ja pisteytys
about-forget = Poista kaikki tietosi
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
option-max-take = Suurin sallittu otto tikuissa tai klassisessa (harjoitus)
option-takes = Ainoat määrät, jotka saa ottaa, kuten 1 4 5 (harjoitus)
option-last = Voittaako vai häviääkö viimeisen ottaja (harjoitus)
option-practice = Pelaa ilman vaikutusta pisteisiin tai vahvuuslukuun
option-private = Vain sinä näet pelin
option-opponent = Ketä vastaan pelaat (oletus: kuka tahansa voi hyväksyä)
option-blitz = Pelaa lyhyillä vuoroilla
option-n = Montako otat
option-pile = Mikä kasa, jos niitä on useita
option-rules-of = Mikä peli (oletus: se, jota pelaat)
option-drill = Treenaa yhtä peliä ilman pisteitä
option-minutes = Kesto minuutteina (oletus: 15)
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
variant-mixed = Sekalainen
choice-me = minä
choice-them = vastustajani
choice-wins = voittaa
choice-loses = häviää
choice-both = molemmat kasat
someone = Joku
computer = tietokone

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
button-hint = Vihje
button-hint-costs-points = Vihje (ei pisteitä)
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
button-automatic = Automaattinen

## Board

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
rule-wythoff = Ota niin monta kuin haluat yhdestä kasasta tai yhtä monta molemmista.
rule-fibonacci = Ota enintään kaksinkertainen määrä edelliseen ottoon nähden; avaussiirrolla ei saa ottaa kaikkia.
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
turn-race = **Ensimmäisenä siirtävä** avaa pelin: kumpikin voi painaa nyt. Etsi voittosiirto, sillä väärä siirto antaa voiton toiselle.
time-runs-out = Aika loppuu { $time }.
reminder = { $name }, on sinun vuorosi. Aika loppuu { $time }.
larger-takes = Suuremman oton teet komennolla `/nim draw`.
outdated-tap = { $name }, painoit vanhentunutta lautaa, joten siirtoa ei tehty.
note-pair-limit = Harjoitus, koska saman parin kilpapeleillä on päiväraja: { $limit }.
note-unwinnable = Harjoitus, koska tietokoneella oli alussa voittoasema.
note-hinted = Käytit vihjeen, joten voitto ei tuo pisteitä ja katkaisee putkesi.
note-daily = Alkuasemassa on varma voitto, ja sinulla on yksi yritys.

player-wins = { $name } voittaa!
computer-wins = Tietokone voittaa!
cause-resigned = { $name } luovutti.
cause-out-of-time = { $name } ylitti aikarajan.
no-result-voided = Moderaattori päätti tämän pelin ilman tulosta.
no-result-out-of-time = Aika loppui ennen kuin yksikään pelaaja siirsi, joten tulosta ei ole.
no-result-dropped = Peli raukesi ilman tulosta, koska { $name } ei siirtänyt kertaakaan.
review-invitation = Analyysi näyttää, mikä ratkaisi tämän pelin ja miten voitat seuraavan.

points-added = { $added ->
    [one] **+{ $added } piste**, yhteensä { $total }/{ $most }.
   *[other] **+{ $added } pistettä**, yhteensä { $total }/{ $most }.
}
points-total = Pisteesi: { $total }/{ $most }.
points-none-after-hint = Vihjeen jälkeen ei saa pisteitä.
points-none-new = Ei uusia pisteitä: kustakin muunnelmasta lasketaan vain neljä parasta voittoasi.
points-full = Sinulla on kaikki yksinpelin pisteet! Kokeile nyt nopeuttasi sprintissä.

confirm-resign = Luovutatko pelin? Häviät sen.
confirm-resign-unbegun = Luovutatko pelin? Et ole vielä siirtänyt, joten se jää ilman tulosta.
confirm-resign-daily = Luovutatko päivän pulman? Tämä on ainoa yrityksesi, ja putkesi katkeaa.
confirm-or-ignore = Tätä ei voi perua. Jos et halua muuttaa mitään, ohita tämä viesti.
resigned = Luovutit.

## Daily

daily-solved = { $streak ->
    [one] Ratkaistu! Putkesi on { $streak } päivä.
   *[other] Ratkaistu! Putkesi on { $streak } päivää.
}
daily-shared-solved = { $streak ->
    [one] { $name } ratkaisi sen, ja putki on nyt { $streak } päivä.
   *[other] { $name } ratkaisi sen, ja putki on nyt { $streak } päivää.
}
daily-shared-missed = { $name } ei ratkaissut tätä. Onnistutko sinä?

## Rules

rules-turns = Kaksi pelaajaa siirtää vuorotellen, eikä vuoroa saa jättää väliin.
rules-marbles = Puolikas pyöristetään alaspäin: jos kasassa on 15, saat ottaa 1–7. Peli päättyy, kun jäljellä on yksi kuula.
rules-wythoff = Jos kasoissa on 8 ja 10, voit ottaa vaikka 5 jälkimmäisestä kasasta (jää 8 ja 5) tai 3 molemmista (jää 5 ja 7).
rules-fibonacci = Jos vastustaja ottaa 3, saat ottaa 1–6. Jos sitten otat 5, hän saa ottaa 1–10.
rules-capped = Et voi koskaan ottaa enempää kuin kasassa on jäljellä.
rules-uncapped = Siirto saa tyhjentää kasan.
rules-wild = Jos määrät olisivat 2 ja 5, saisit ottaa tasan 2 tai tasan 5, eikä kasasta, jossa on 1, voisi ottaa mitään.
rules-play-it = Pelaa sitä komennolla { $command }.
rules-others = Muut muunnelmat: { $list }.
rules-how-to-move = Siirrä laudalla tai komennolla, kuten { $command }.
rules-deadline = Tämä vuoro päättyy { $time }. Jos aika loppuu, pelin häviää.

## Hints

nudge-marbles = Päättele lopusta alkuun. Se, jolle jää viimeinen kuula, häviää. Mistä kasoista vastustaja voisi jättää sinulle vain sen? Niitä seuraavaksi suurempi kasa on turvallinen jättää hänelle. Kysy nyt samaa siitä kasasta ja jatka ylöspäin.
nudge-sticks = Ottipa vastustaja mitä tahansa, voit vastata niin, että kahden oton summa on aina sama. Mikä se summa on? Laske lopusta taaksepäin sen kokoisin askelin.
nudge-one-pile = Kun kasoja on yksi eikä rajaa ole, kuinka pian voit ratkaista pelin?
nudge-classic = Kaksi yhtä suurta kasaa on ansa: siirtäjää voi matkia. Sama ansa piilee erisuurissa kasoissa. Jaa kukin ryhmiin kooltaan 1, 2, 4, 8 ja niin edelleen, suurin ensin, ja tee samankokoisista ryhmistä parit. Mitkä jäävät yli?
nudge-remainders = Kun otolla on yläraja, jaa ensin kukin kasa luvulla { $cycle } ja katso vain jakojäännöksiä.
nudge-reversed = Tässä viimeisen ottaja häviää, joten tavoiteltava loppu on erilainen.
nudge-wythoff = Joissakin kasapareissa vuorossa oleva häviää. Etsi pienin sellainen pari kokeilemalla. Voiko kahdessa sellaisessa parissa olla sama luku tai sama kasojen erotus?
nudge-fibonacci = Jaa kasa osiin luvuista 1, 2, 3, 5, 8, 13, 21 ja niin edelleen, aina suurinta mahtuvaa käyttäen. Minkä osan voisit ottaa niin, ettei vastustaja saa seuraavaa osaa kokonaan?
nudge-wild = Kokeile yhtä kasaa, jossa on 0, sitten 1, sitten 2 ja niin edelleen. Missä koossa vuorossa oleva häviää? Niissä, joista mikään siirto ei vie toiseen sellaiseen kokoon. Jos kasoja on useita, etsi samoin käyttäytyviä kokoja: kaksi sellaista kumoaa toisensa.

hint-take = { $from ->
    [only] **Ota { $count }**, jäljelle jää { $left }.
    [both] **Ota { $count } molemmista**, jäljelle jää { $left }.
   *[other] **Ota { $count } kasasta { $from }**, jäljelle jää { $left }.
}
hint-wins-now = Se ratkaisee pelin eduksesi.
hint-none = **Mikään siirto ei voita virheetöntä peliä vastaan.** Pitkitä peliä ja toivo lipsahdusta.
hint-idea = Idea
hint-here = Tässä asemassa

strategy-marbles = Vastustajalle on turvallista jättää kasat { $list }: kukin on kaksi kertaa edellinen plus yksi. Turvallisesta kasasta ei pääse seuraavaan pienempään edes ottamalla puolet. Vastustajan on siis jätettävä turvaton kasa, sinä teet siitä taas turvallisen, ja lopulta hänelle jää viimeinen kuula.
strategy-sticks = Jätä aina luvun { $cycle } monikerta: { $list } ja niin edelleen. Ottipa vastustaja mitä tahansa, täydennä ottojenne summaksi { $cycle }, kunnes otat viimeisen.
strategy-sticks-reversed = Jätä aina yksi enemmän kuin luvun { $cycle } monikerta: { $list } ja niin edelleen. Ottipa vastustaja mitä tahansa, täydennä ottojenne summaksi { $cycle }, kunnes hänelle jää viimeinen.
strategy-one-pile = Kun kasoja on yksi eikä rajaa ole, ota kaikki.
strategy-one-pile-reversed = Kun kasoja on yksi eikä rajaa ole, ota kaikki paitsi yksi.
strategy-remainders = Jaa ensin kukin kasa luvulla { $cycle } ja käytä koon sijasta jakojäännöstä. Täysillä { $cycle } kappaleen erillä ei ole väliä: ottipa vastustaja erästä mitä tahansa, voit ottaa loput.
strategy-classic = Jaa kukin kasa ryhmiin kooltaan 1, 2, 4, 8 ja niin edelleen, aina suurin mahtuva ensin: 7 on 4 + 2 + 1. Tee samankokoisista ryhmistä parit; kolmesta samanlaisesta jää yksi yli. Asema on turvallinen jättää, kun yhtään ryhmää ei jää yli. Jokainen siirto rikkoo tämän, ja sinä voit aina palauttaa sen, kunnes pöytä on tyhjä.
strategy-classic-move = Siirto löytyy näin: valitse kasa, jossa on suurin yli jäävä ryhmä, ja pane se sivuun. Tee muiden kasojen ryhmistä parit ja laske yli jäävät yhteen. Sivuun pantuun kasaan on jäätävä tuon summan verran.
strategy-classic-reversed = Koska viimeisen ottaja häviää, on yksi poikkeus: jos siirron jälkeen ei jäisi mitään ykköstä suurempaa, jätä sen sijaan pariton määrä ykkösiä.
strategy-wythoff = Muodosta turvalliset parit itse parista 0-0 alkaen. Uusi pari alkaa aina pienimmällä käyttämättömällä luvulla, ja sen erotus on yhdellä suurempi kuin edellisen: { $list } ja niin edelleen. Millään kahdella parilla ei ole samaa lukua tai erotusta, joten mikään siirto ei vie parista toiseen. Kaikkialta muualta sellaiseen pääsee: pienennä toinen kasa toisen turvalliseksi pariksi tai ota molemmista niin, että päädyt turvalliseen pariin, jolla on sama erotus.
strategy-wythoff-reversed = Koska viimeisen ottaja häviää, 0-1 ja 2-2 ovat turvallisia parien 0-0 ja 1-2 sijasta.
strategy-wythoff-far = Kun erotus on suuri, turvallisen parin pienempi kasa on erotus kertaa 1,618 alaspäin pyöristettynä.
strategy-fibonacci = Jaa kasa Fibonaccin luvuiksi ({ $list }), aina suurinta mahtuvaa käyttäen, ja ota pienin osa. Seuraava osa on yli kaksi kertaa niin suuri, joten vastustaja ei saa sitä kokonaan. Jaa hänen jättämänsä kasa uudelleen: sen pienin osa on aina enintään kaksi kertaa hänen ottonsa. Vain sinä siis otat osia loppuun, ja saat viimeisen kolikon.
strategy-wild-example = Esimerkiksi koosta { $size } pääsee yhdellä siirrolla näihin kokoihin: { $sizes }. Niiden arvot ovat { $values }, ja pienin puuttuva luku on { $value }.
strategy-wild-two = Jätä aina kaksi samanarvoista kasaa. Vastustajan on tehtävä arvoista erisuuret, sinä tasaat ne taas, ja niin siirrot loppuvat häneltä.
strategy-wild-several = Käytä nyt kunkin kasan arvoa sen koon sijasta.

why-none = Tässä vuorossa oleva häviää: tällainen asema kannattaisi jättää vastustajalle.
why-marbles = Lähin turvallinen kasa luvun { $pile } alapuolella on { $safe }, ja { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, joka on luvun { $cycle } monikerta.
why-sticks-reversed = { $pile } − { $count } = { $safe }, joka on yksi enemmän kuin luvun { $cycle } monikerta.
why-remainders = Jakojäännökset: { $piles }.
why-remainders-after = Jakojäännökset siirron jälkeen: { $piles }.
why-values = Arvot: { $piles }.
why-values-after = Arvot siirron jälkeen: { $piles }.
why-classic = Pane kasa { $pile } sivuun. Muista kasoista jäävät yli nämä ryhmät: { $groups }.
why-classic-all-paired = Pane kasa { $pile } sivuun. Muista kasoista ei jää yli yhtään ryhmää.
why-classic-aim = { $counted ->
    [size] Kasa { $pile } on siis pienennettävä koosta { $now } kokoon { $target }.
    [remainder] Kasan { $pile } jakojäännös on siis muutettava luvusta { $now } luvuksi { $target }.
   *[value] Kasa { $pile } on siis vietävä arvosta { $now } kokoon, jonka arvo on { $target }.
}
why-classic-ending = { $counted ->
    [size] Tämä on se poikkeus. Kun mikään kasa ei ole ykköstä suurempi ja ykkösiä on pariton määrä, viimeinen jää vuorossa olevalle.
   *[remainder] Tämä on se poikkeus. Kun mikään jakojäännös ei ole ykköstä suurempi ja ykkösiä on pariton määrä, viimeinen jää vuorossa olevalle.
}
why-wythoff-both = Kasojen erotus on { $gap }, ja molemmista ottaminen säilyttää sen. Turvallinen pari tällä erotuksella on { $pair }.
why-wythoff-one = { $kept } ja { $target } ovat turvallinen pari, joten pienennä kasa { $pile } kokoon { $target }.
why-fibonacci = { $sum }, joten pienin osa on { $part }. Vastustaja saa sitten ottaa enintään { $most }, mikä ei riitä seuraavaan osaan ({ $next }).

## Review

review-opening = Peli alkoi asemasta { $piles }.
review-legend = ❌ merkitsee siirtoa, joka hukkasi varman voiton.
review-thrown-away = **Siirto { $number } ratkaisi pelin**: se hukkasi varman voiton.
review-stopped-ahead = **Häviäjä olisi yhä voinut voittaa**, kun peli päättyi.
review-never-winnable = **Voittaja ei erehtynyt kertaakaan**, ja voitto oli varma hänen ensimmäisestä siirrostaan asti.
review-no-result = Peli päättyi ilman tulosta.
would-have-won = { $from ->
    [only] Asemassa { $piles } voittosiirto oli ottaa { $count } ja jättää { $left }.
    [both] Asemassa { $piles } voittosiirto oli ottaa { $count } molemmista ja jättää { $left }.
   *[other] Asemassa { $piles } voittosiirto oli ottaa { $count } kasasta { $from } ja jättää { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } haastaa sinut.
challenge-open = { $host } haastaa kenet tahansa.
challenge-rematch = { $rival }, { $host } tarjoaa sinulle revanssia.
challenge-race = Tämä on nopeuskisa: näette laudan yhtä aikaa, ja ensimmäisenä siirtävä aloittaa.
challenge-random-start = Aloittaja arvotaan.
challenge-starter = { $name } aloittaa.
challenge-acceptor-starts = Haasteen hyväksyjä aloittaa.
challenge-piles = Peli alkaa asemasta { $piles }.
challenge-call = { $name }, oletko paikalla? Lauta ilmestyy heti, kun olette molemmat valmiina.
challenge-begun = { $name }, kaksinpelisi on alkanut.
challenge-declined = Pelaajan { $name } haaste hylättiin.
challenge-withdrawn = Pelaajan { $name } haaste vedettiin pois.
challenge-lapsed = Pelaajan { $name } haaste raukesi ilman vastausta.
challenge-cancelled = Pelaajan { $name } haaste peruutettiin.
challenge-gone = Tämä haaste on rauennut tai vedetty pois. Tee uusi komennolla `/nim challenge`.
continued-below = Tämä jatkuu uudemmassa viestissä.

## Sprint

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
sprint-unscored = Tätä suoritusta ei lasketa.
sprint-shared = Pystytkö parempaan kuin { $name }?

## Arena

arena-title = Areena
arena-invitation = Paina Pelaa, niin pääset vapaata pelaajaa vastaan nopeuskisaan, jossa on lyhyet vuorot ja joka vaikuttaa vahvuuslukuun. Tule ja mene vapaasti: eniten voittanut johtaa.
arena-closing = Uusia pelejä ei enää ala. Käynnissä olevat lasketaan.
arena-over = Areena on päättynyt.
arena-running-here = Tällä kanavalla on jo areena käynnissä.
arena-winner = { $name } voittaa areenan!
arena-winners = { $others } ja { $last } voittavat areenan!
well-played = Hyvin pelattu, { $names }!
seat-waiting = **Odotetaan** vastustajaa, mieluiten uutta. Pysy tässä: lauta ilmestyy tähän viestiin.
seat-resting = Et ole jonossa, etkä menetä siinä mitään. Paina Seuraava peli, kun haluat pelata.
seat-rank = Sijasi: { $rank }.

## Leaderboards

leaderboard-title = Tulostaulu
leaderboard-page = sivu { $number }/{ $last }
leaderboard-own = Sijasi:
leaderboard-empty = Listalla ei ole vielä ketään. Ole ensimmäinen: { $command }.
leaderboard-solo-note = Pisteitä saat kunkin muunnelman neljästä parhaasta voitostasi. Kuvake näyttää muunnelmat, joissa pelaaja on voittanut fiksun ilman vihjettä.
leaderboard-duels-note = ? merkitsee pelaajaa, joka on kohdannut alle kolme vastustajaa. Pelaaja putoaa listalta, kun 60 päivää kuluu ilman kilpakaksinpeliä.
leaderboard-sprint-note = Kunkin pelaajan paras sprintti tässä kuussa. Lista alkaa alusta joka kuukausi.
leaderboard-last-month = Viime kuussa: { $names }
points = { $count ->
    [one] { $count } piste
   *[other] { $count } pistettä
}
won-and-lost = voittoja { $won }, tappioita { $lost }
stats-none = ei vielä kilpapelejä
stats-streak = Putki { $streak }, paras { $best }
stats-form = Viime pelit, uusin lopussa:
stats-sprint = ennätys { $best }, tässä kuussa { $month }
stats-arenas = Areenavoittoja: { $count }

## Help

help-solo = **Yksinpelin pisteet.** Kustakin muunnelmasta lasketaan neljä parasta voittoasi: 1 piste hölmöä, 3 keskivertoa ja 5 fiksua vastaan. Jokaisen kilpapelin voi voittaa.
help-duels = **Kaksinpelit** ovat nopeuskisoja voittosiirrosta, ja vahvuusluku on aluksi 1500. Vain päivän viisi ensimmäistä kaksinpeliäsi saman pelaajan kanssa ovat kilpapelejä.
help-practice = **Harjoitus** ei vaikuta pisteisiin eikä vahvuuslukuun. Peli omilla kasoilla tai säännöillä on harjoitus.
help-time = **Aika** vuoroa kohti. Kaksinpeli: { $duel }. Pikapeli: { $blitz }. Tietokonetta vastaan: { $solo }. Ajan ylittäjä häviää.
help-data = **Tietosuoja.** Tallennan tunnuksesi (ID), näyttönimesi ja pisteesi. Päättyneiden pelien säilytysaika: { $period }.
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

confirm-forget = Tämä luovuttaa pelisi ja poistaa nimesi, pisteesi, vahvuuslukusi ja putkesi kaikilta palvelimilta. Tunnuksesi (ID) säilyy vain, jos moderaattori on sulkenut sinut ulos, jotta sulku pysyy voimassa.
forgotten = Tietosi on poistettu. Jos pelaat uudelleen, aloitat alusta.
confirm-reset = Tämä poistaa kaikkien pelaajien pisteet, vahvuusluvut, sprintit ja tilastot tältä palvelimelta.
reset-done = Tämän palvelimen tulostaulut ovat tyhjät.
voided = { $count ->
    [0] Pelaajalla { $name } ei ole peliä kesken tällä palvelimella.
   *[other] Pelaajan { $name } pelejä päätetty ilman tulosta: { $count }.
}
excluded = { $name } on piilotettu tämän palvelimen tulostauluista, ja hänen pelinsä täällä ovat harjoituksia. `/nim-admin include` kumoaa tämän.
included = { $name } ei ole nyt suljettuna ulos: hänen tilastonsa näkyvät tämän palvelimen tulostauluissa, ja uudet pelit lasketaan.
language-question = Valitse julkisten viestien kieli täällä. Yksityiset viestit ovat aina lukijansa kielellä.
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
own-challenge = Et voi hyväksyä omaa haastettasi. Odota vastustajaa tai vedä haaste pois painamalla Hylkää.
not-your-challenge = Tuo haaste ei ole sinulle. Tee oma komennolla `/nim challenge`.
not-yours-to-withdraw = Vain haastaja voi vetää sen pois. Jos haluat pelata, paina Hyväksy.
already-accepted = Tuo haaste on jo hyväksytty. Tee oma komennolla `/nim challenge`.
opponent-busy = { $name } pelaa toista peliä tällä kanavalla. Yritä uudelleen, kun se on ohi.
rematch-offered = { $name } on jo tarjonnut sinulle revanssia. Paina siinä tarjouksessa Hyväksy.
opponent-gone = Vastustajasi on poistanut tietonsa. Etsi uusi komennolla `/nim challenge`.
nobody-else-here = Täällä olemme vain sinä ja minä. Etsi muita pelaajia palvelimelta tai pelaa minua vastaan komennolla `/nim start`.
nobody-else-would-see = Kukaan muu ei näkisi sitä, koska sinulta puuttuu täällä Käytä ulkoisia sovelluksia -oikeus. Pyydä moderaattoria antamaan se tai lisäämään minut tälle palvelimelle.
arena-full = Tämä areena on täynnä. Liity seuraavaan tai avaa uusi toisella kanavalla komennolla `/nim arena`.
arena-too-late = Tämä areena on päättymässä, joten uusia pelejä ei enää ala.
arena-excluded = Moderaattori on sulkenut sinut ulos tämän palvelimen tulostauluista, joten et voi liittyä areenalle täällä.
not-your-arena = Vain moderaattori voi päättää tämän areenan. Myös sen avaaja voi, mutta vain kunnes ensimmäinen peli on päättynyt.
servers-only = Tuo toimii vain palvelimella. Täällä `/nim stats` näyttää tilastosi.
own-stats-only = Yksityisviesteissä näet vain omat tilastosi. Käytä komentoa `/nim stats` ilman pelaajaa.
not-a-moderator = Tuo vaatii Hallinnoi palvelinta -oikeuden. Kysy moderaattorilta.

## Terminal

word-yes = kyllä
word-no = ei
word-help = ohje
word-quit = lopeta
terminal-player = Pelaaja
terminal-ask-rules = Tunnetko säännöt? (kyllä tai ei)
terminal-yes-or-no = Vastaa kyllä tai ei.
terminal-ask-first-name = Ensimmäisen pelaajan nimi?
terminal-ask-second-name = Toisen pelaajan nimi?
terminal-name-taken = Tuo nimi on varattu. Anna toinen.
terminal-resuming = Jatketaan kesken jäänyttä peliäsi.
terminal-resigned = Kesken jäänyt pelisi on luovutettu.
terminal-dropped = Kesken jäänyt pelisi raukesi ilman tulosta, koska et siirtänyt kertaakaan.
terminal-not-understood = En ymmärtänyt tuota.
terminal-needs-two = Kaksinpelin saat terminaalissa komennolla `nimbot play --two-players`.
terminal-prompt = Kirjoita jokin näistä: { $list }.
terminal-prompt-count = Kirjoita, montako otat, tai jokin näistä: { $list }.
terminal-prompt-pile = Kirjoita määrä ja kasa (`1 2` ottaa 1 kasasta 2) tai jokin näistä: { $list }.
