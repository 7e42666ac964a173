### Polish. Written by a model and not checked by a native speaker.
###
### take = brać, wziąć
### pile = stos
### marble, stick, stone, coin = kulka, patyczek, kamień, moneta
### smart, average, stupid = bystry, przeciętny, głupiutki
### ranked = rankingowy
### practice = trening
### duel = pojedynek
### challenge = wyzwanie
### race = wyścig
### sprint = sprint
### drill = ćwiczenie
### daily = zagadka dnia
### arena = arena
### seat = miejsce
### board = plansza
### leaderboard = ranking
### safe = bezpieczny

## Descriptions

about-nim = Zagraj w Nim
about-nim-admin = Moderuj Nim na tym serwerze
about-start = Zagraj z komputerem
about-draw = Wykonaj ruch: weź coś ze stosu
about-challenge = Zagraj z inną osobą
about-daily = Zmierz się z zagadką dnia
about-sprint = Znajduj wygrywające ruchy na czas
about-arena = Otwórz turniej, do którego każdy może dołączyć
about-board = Pokaż ponownie swoją grę
about-resign = Poddaj grę
about-hint = Weź podpowiedź (gra nie da wtedy punktów)
about-review = Zobacz, co rozstrzygnęło twoją ostatnią grę
about-rules = Przeczytaj zasady
about-leaderboard = Zobacz najlepszych graczy na tym serwerze
about-stats = Zobacz wyniki gracza
about-help = Zobacz komendy i zasady punktacji
about-forget = Usuń wszystkie swoje dane
about-void = Zakończ gry gracza bez wyniku
about-exclude = Ukryj gracza w rankingach i zmień jego gry w trening
about-include = Przywróć wykluczonego gracza
about-reset = Wyczyść rankingi tego serwera
about-language = Wybierz język publicznych wiadomości
option-variant = Która gra (domyślnie: kulki)
option-level = Jak dobrze gra komputer (domyślnie: losowo głupiutki lub bystry)
option-first = Kto zaczyna (domyślnie: losowo)
option-duel-first = Kto zaczyna (pojedynek staje się treningiem)
option-piles = Własne stosy, np. 21 lub 3 4 5 (trening)
option-max-take = Ile najwyżej można wziąć w ruchu, w patyczkach lub grze klasycznej (trening)
option-takes = Jedyne liczby, jakie wolno brać, np. 1 4 5 (trening)
option-last = Czy wzięcie ostatniej sztuki wygrywa, czy przegrywa (trening)
option-practice = Graj bez wpływu na wyniki
option-private = Tylko ty widzisz grę
option-opponent = Z kim grasz (domyślnie: każdy może przyjąć wyzwanie)
option-blitz = Graj z krótkim czasem na ruch
option-n = Ile wziąć
option-pile = Który stos, jeśli jest ich kilka
option-rules-of = Która gra (domyślnie: ta, w którą grasz)
option-drill = Ćwiczenie jednej gry, bez punktów
option-minutes = Ile minut trwa (domyślnie: 15)
option-board = Który ranking (domyślnie: solo)
option-page = Która strona
option-stats-of = Czyje wyniki (domyślnie: twoje)
option-member = Który gracz

## Names

variant-name = { $variant ->
    [marbles] Kulki
    [sticks] Patyczki
    [classic] Klasyczna
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Szalona
}
level-name = { $level ->
    [stupid] głupiutki
    [average] przeciętny
   *[smart] bystry
}
variant-mixed = Mieszanka
choice-me = ja
choice-them = przeciwnik
choice-wins = wygrywa
choice-loses = przegrywa
choice-both = oba stosy
someone = Ktoś
computer = komputer

## Buttons

button-take = { $from ->
    [only] Weź { $count }
    [both] Weź po { $count } z obu
   *[other] Weź { $count } ze stosu { $from }
}
menu-takes = { $from ->
    [only] Weź od { $least } do { $most }
    [both] Weź od { $least } do { $most } z obu
   *[other] Weź od { $least } do { $most } ze stosu { $from }
}
button-hint = Podpowiedź
button-hint-costs-points = Podpowiedź (bez punktów)
button-show-move = Pokaż ruch
button-rules = Zasady
button-resign = Poddaj się
button-confirm = Potwierdź
button-rematch = Rewanż
button-review = Analiza
button-how-to-win = Jak wygrać
button-try-again = Spróbuj ponownie
button-next = Dalej
button-previous = Wstecz
button-share = Udostępnij
button-play = Graj
button-daily = Zagadka dnia
button-yesterday = Dokończ wczorajszą
button-again = Jeszcze raz
button-accept = Przyjmij
button-decline = Odrzuć
button-ready = Jestem
button-next-game = Następna gra
button-leave = Wyjdź
button-refresh = Odśwież
button-end = Zakończ
button-automatic = Automatycznie

## The board

sides-solo = { $level ->
    [stupid] { $host } kontra głupiutki komputer
    [average] { $host } kontra przeciętny komputer
   *[smart] { $host } kontra bystry komputer
}
sides-duel = { $host } kontra { $rival }
stakes-ranked = gra rankingowa
stakes-practice = trening
blitz = blitz
daily-title = Zagadka dnia { $date }

rule-marbles = Weź od 1 do połowy stosu.
rule-up-to = { $most ->
    [1] Weź 1.
   *[other] Weź od 1 do { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Weź 1 z jednego stosu.
   *[other] Weź od 1 do { $most } z jednego stosu.
}
rule-any = Weź dowolną liczbę.
rule-any-from-one-pile = Weź dowolną liczbę z jednego stosu.
rule-wythoff = Weź dowolną liczbę z jednego stosu albo po tyle samo z obu.
rule-fibonacci = Weź najwyżej dwa razy tyle, ile wzięto ostatnio; w pierwszym ruchu nie wolno wziąć wszystkiego.
rule-wild = Weź { $others } lub { $last } z jednego stosu.
rule-wild-one-take = Weź dokładnie { $count } z jednego stosu.
rule-wild-undealt = Bierz z jednego stosu, ale tylko określone liczby, nowe w każdej grze.
ending-marbles = Komu zostanie ostatnia kulka, ten przegrywa.
ending-wins = { $piece ->
    [stick] Kto weźmie ostatni patyczek, wygrywa.
    [coin] Kto weźmie ostatnią monetę, wygrywa.
   *[stone] Kto weźmie ostatni kamień, wygrywa.
}
ending-loses = { $piece ->
    [stick] Kto weźmie ostatni patyczek, przegrywa.
   *[stone] Kto weźmie ostatni kamień, przegrywa.
}
ending-wild = Kto nie ma ruchu, przegrywa.

player-took = { $from ->
    [only] { $name } bierze { $count } i zostawia { $left }.
    [both] { $name } bierze po { $count } z obu i zostawia { $left }.
   *[other] { $name } bierze { $count } ze stosu { $from } i zostawia { $left }.
}
computer-took = { $from ->
    [only] Komputer bierze { $count } i zostawia { $left }.
    [both] Komputer bierze po { $count } z obu i zostawia { $left }.
   *[other] Komputer bierze { $count } ze stosu { $from } i zostawia { $left }.
}
last-take-was = Ostatnio wzięto { $count }.
marbles-left = { $count ->
    [one] Została **{ $count }** kulka
    [few] Zostały **{ $count }** kulki
    [many] Zostało **{ $count }** kulek
   *[other] Zostało **{ $count }** kulek
}
sticks-left = { $count ->
    [one] Został **{ $count }** patyczek
    [few] Zostały **{ $count }** patyczki
    [many] Zostało **{ $count }** patyczków
   *[other] Zostało **{ $count }** patyczków
}
stones-left = { $count ->
    [one] Został **{ $count }** kamień
    [few] Zostały **{ $count }** kamienie
    [many] Zostało **{ $count }** kamieni
   *[other] Zostało **{ $count }** kamieni
}
coins-left = { $count ->
    [one] Została **{ $count }** moneta
    [few] Zostały **{ $count }** monety
    [many] Zostało **{ $count }** monet
   *[other] Zostało **{ $count }** monet
}
pile-size = Stos { $number }: **{ $count }**

turn = **Ruch ma { $name }**.
turn-up-to = { $most ->
    [1] **Ruch ma { $name }**: weź 1.
   *[other] **Ruch ma { $name }**: weź od 1 do { $most }.
}
turn-race = **Kto pierwszy zrobi ruch**, ten otwiera grę: możecie już klikać. Znajdźcie wygrywający ruch, bo błędny oddaje wygraną.
time-runs-out = Czas mija { $time }.
reminder = { $name }, twój ruch. Czas mija { $time }.
larger-takes = Aby wziąć więcej, użyj `/nim draw`.
outdated-tap = { $name }, to było kliknięcie na nieaktualnej planszy, więc ruchu nie wykonano.
note-pair-limit = Trening, bo każda para ma dzienny limit pojedynków rankingowych: { $limit }.
note-unwinnable = Trening, bo komputer miał wygraną pozycję na starcie.
note-hinted = Użyto podpowiedzi, więc wygrana nie da punktów i zakończy twoją serię.
note-daily = Pozycja początkowa daje pewną wygraną, a ty masz jedną próbę.

player-wins = { $name } wygrywa!
computer-wins = Komputer wygrywa!
cause-resigned = { $name } poddaje się.
cause-out-of-time = { $name } przekracza czas.
no-result-voided = Moderator zakończył tę grę. Pozostaje bez wyniku.
no-result-out-of-time = Czas minął, zanim którykolwiek gracz zrobił ruch, więc nie ma wyniku.
no-result-dropped = Gra przerwana bez wyniku, bo { $name } nie ma na koncie żadnego ruchu.
review-invitation = Analiza pokaże, co rozstrzygnęło tę grę i jak wygrać następną.

points-added = { $added ->
    [one] **+{ $added } punkt**, razem { $total } z { $most }.
    [few] **+{ $added } punkty**, razem { $total } z { $most }.
    [many] **+{ $added } punktów**, razem { $total } z { $most }.
   *[other] **+{ $added } punktów**, razem { $total } z { $most }.
}
points-total = Twoje punkty: { $total } z { $most }.
points-none-after-hint = Po podpowiedzi nie ma punktów.
points-none-new = Bez nowych punktów: liczą się tylko cztery twoje najlepsze wygrane w każdym wariancie.
points-full = Masz komplet punktów solo! Teraz sprawdź swoją szybkość w sprincie.

confirm-resign = Poddać tę grę? Przegrasz ją.
confirm-resign-unbegun = Poddać tę grę? Nie było jeszcze twojego ruchu, więc pozostanie bez wyniku.
confirm-resign-daily = Poddać zagadkę dnia? To twoja jedyna próba, a twoja seria się skończy.
confirm-or-ignore = Tego nie da się cofnąć. Jeśli nie chcesz nic zmieniać, zignoruj tę wiadomość.
resigned = Gra została poddana.

## The daily

daily-solved = { $streak ->
    [one] Rozwiązane! Twoja seria: { $streak } dzień.
    [few] Rozwiązane! Twoja seria: { $streak } dni.
    [many] Rozwiązane! Twoja seria: { $streak } dni.
   *[other] Rozwiązane! Twoja seria: { $streak } dni.
}
daily-shared-solved = { $streak ->
    [one] { $name } rozwiązuje zagadkę! Seria: { $streak } dzień.
    [few] { $name } rozwiązuje zagadkę! Seria: { $streak } dni.
    [many] { $name } rozwiązuje zagadkę! Seria: { $streak } dni.
   *[other] { $name } rozwiązuje zagadkę! Seria: { $streak } dni.
}
daily-shared-missed = { $name } tym razem bez rozwiązania. A ty dasz radę?

## Rules

rules-turns = Dwie osoby wykonują ruchy na zmianę i nie wolno pasować.
rules-marbles = Połowę zaokrągla się w dół: z 15 możesz wziąć od 1 do 7. Gra kończy się, gdy zostanie jedna kulka.
rules-wythoff = Przy 8 i 10 możesz np. wziąć 5 z drugiego stosu, zostawiając 8 i 5, albo po 3 z obu, zostawiając 5 i 7.
rules-fibonacci = Jeśli przeciwnik weźmie 3, możesz wziąć od 1 do 6. Jeśli weźmiesz wtedy 5, przeciwnik może wziąć od 1 do 10.
rules-capped = Nigdy nie można wziąć więcej, niż zostało w stosie.
rules-uncapped = Jednym ruchem można zabrać cały stos.
rules-wild = Przy liczbach 2 i 5 można wziąć dokładnie 2 lub dokładnie 5, a stos o wielkości 1 nie pozwala na żaden ruch.
rules-play-it = Aby zagrać, użyj { $command }.
rules-others = Pozostałe warianty: { $list }.
rules-how-to-move = Wykonaj ruch na planszy albo komendą, np. { $command }.
rules-deadline = Ta tura kończy się { $time }. Przekroczenie czasu oznacza przegraną.

## Hints

nudge-marbles = Myśl od końca. Kto ma przed sobą ostatnią kulkę, przegrywa. Z jakich stosów przeciwnik mógłby zostawić ci tylko tę jedną? Stos o jeden większy od największego z nich możesz mu bezpiecznie zostawić. Teraz zapytaj o to samo dla tego stosu i idź coraz wyżej.
nudge-sticks = Cokolwiek weźmie przeciwnik, możesz odpowiedzieć tak, by oba ruchy dawały zawsze tę samą sumę. Jaka to suma? Odliczaj od końca takimi właśnie krokami.
nudge-one-pile = Jeden stos i brak limitu: jak szybko możesz rozstrzygnąć grę?
nudge-classic = Dwa równe stosy to pułapka: kto zrobi ruch, zostanie skopiowany. Ta sama pułapka kryje się w nierównych stosach. Podziel każdy na grupy po 1, 2, 4, 8 itd., od największej, i połącz równe grupy w pary. Które zostają bez pary?
nudge-remainders = Gdy ruch ma limit, najpierw podziel każdy stos przez { $cycle } i patrz tylko na reszty.
nudge-reversed = Tutaj wzięcie ostatniej sztuki przegrywa, więc trzeba dążyć do innej końcówki.
nudge-wythoff = Przy niektórych parach stosów przegrywa ten, kto ma ruch. Znajdź najmniejszą taką parę metodą prób. Czy dwie takie pary mogą mieć wspólną liczbę albo tę samą różnicę między stosami?
nudge-fibonacci = Podziel stos na części spośród 1, 2, 3, 5, 8, 13, 21 itd., zawsze wybierając największą, która się mieści. Którą część możesz wziąć, by przeciwnik nie mógł wziąć następnej w całości?
nudge-wild = Sprawdź pojedynczy stos o wielkości 0, potem 1, potem 2 itd. Przy jakich wielkościach przegrywa ten, kto ma ruch? To te, z których żaden ruch nie prowadzi do innej takiej wielkości. Przy kilku stosach szukaj wielkości, które zachowują się tak samo: dwie takie się znoszą.

hint-take = { $from ->
    [only] **Weź { $count }**, zostawiając { $left }.
    [both] **Weź po { $count } z obu**, zostawiając { $left }.
   *[other] **Weź { $count } ze stosu { $from }**, zostawiając { $left }.
}
hint-wins-now = To rozstrzyga grę na twoją korzyść.
hint-none = **Przy bezbłędnej grze przeciwnika żaden ruch nie wygrywa.** Przeciągaj grę i licz na pomyłkę.
hint-idea = Idea
hint-here = W tej pozycji

strategy-marbles = Bezpiecznie jest zostawiać stosy { $list }: każdy to dwukrotność poprzedniego plus jeden. Z bezpiecznego stosu nawet wzięcie połowy nie pozwala zejść do kolejnego. Przeciwnik musi więc zostawić stos, który nie jest bezpieczny, ty znów robisz z niego bezpieczny, a na końcu to jemu zostaje ostatnia kulka.
strategy-sticks = Zawsze zostawiaj wielokrotność { $cycle }: { $list } itd. Cokolwiek weźmie przeciwnik, bierz tyle, by razem wyszło { $cycle }, aż weźmiesz ostatnią sztukę.
strategy-sticks-reversed = Zawsze zostawiaj o jeden więcej niż wielokrotność { $cycle }: { $list } itd. Cokolwiek weźmie przeciwnik, bierz tyle, by razem wyszło { $cycle }, aż zostanie mu ostatnia sztuka.
strategy-one-pile = Przy jednym stosie i bez limitu weź wszystko.
strategy-one-pile-reversed = Przy jednym stosie i bez limitu weź wszystko oprócz jednej sztuki.
strategy-remainders = Najpierw podziel każdy stos przez { $cycle } i zamiast jego wielkości używaj reszty. Pełne zestawy po { $cycle } nie mają znaczenia: cokolwiek przeciwnik weźmie z takiego zestawu, ty możesz wziąć to, co z niego zostało.
strategy-classic = Podziel każdy stos na grupy po 1, 2, 4, 8 itd., zawsze tworząc największą, która się mieści: 7 to 4 + 2 + 1. Połącz równe grupy w pary; z trzech jednakowych jedna zostaje bez pary. Pozycję można bezpiecznie zostawić, gdy każda grupa ma parę. Każdy ruch to psuje, a ty zawsze możesz to naprawić, aż stół będzie pusty.
strategy-classic-move = Aby znaleźć ruch, wybierz stos zawierający największą grupę bez pary i odłóż go na bok. Połącz w pary grupy z pozostałych stosów i zsumuj te bez pary. Właśnie tyle musi zostać w odłożonym stosie.
strategy-classic-reversed = Ponieważ wzięcie ostatniej sztuki przegrywa, jest jeden wyjątek: jeśli po tym ruchu nie zostałoby nic większego od 1, zostaw zamiast tego nieparzystą liczbę jedynek.
strategy-wythoff = Zbuduj bezpieczne pary samodzielnie, od 0-0. Każda nowa para zaczyna się od najmniejszej nieużytej liczby, a jej różnica jest o jeden większa niż w poprzedniej: { $list } itd. Żadne dwie pary nie mają wspólnej liczby ani różnicy, więc żaden ruch nie prowadzi z jednej do drugiej. Z każdej innej pozycji da się do którejś dojść: zmniejsz jeden stos, by tworzył z drugim bezpieczną parę, albo weź z obu, by dojść do bezpiecznej pary o tej samej różnicy.
strategy-wythoff-reversed = Ponieważ wzięcie ostatniej sztuki przegrywa, bezpieczne są 0-1 i 2-2 zamiast 0-0 i 1-2.
strategy-wythoff-far = Przy dużej różnicy mniejszy stos bezpiecznej pary to różnica razy 1,618, z zaokrągleniem w dół.
strategy-fibonacci = Podziel stos na liczby Fibonacciego ({ $list }), zawsze wybierając największą, która się mieści, i weź najmniejszą część. Następna część jest ponad dwa razy większa, więc przeciwnik nie weźmie jej w całości. To, co zostawi, podziel od nowa: najmniejsza część nigdy nie przekracza dwukrotności tego, co wziął. Dlatego tylko ty kończysz części i to ty bierzesz ostatnią monetę.
strategy-wild-example = Na przykład z { $size } można jednym ruchem zostawić jedną z tych wielkości: { $sizes }. Ich wartości to { $values }, a najmniejsza brakująca tam liczba to { $value }.
strategy-wild-two = Zawsze zostawiaj dwa stosy o równej wartości. Przeciwnik musi zepsuć tę równość, ty ją przywracasz, więc to jemu skończą się ruchy.
strategy-wild-several = Teraz zamiast wielkości każdego stosu używaj jego wartości.

why-none = Kto ma tu ruch, przegrywa: właśnie taką pozycję warto zostawiać przeciwnikowi.
why-marbles = Najbliższy bezpieczny stos poniżej { $pile } to { $safe }, a { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, czyli wielokrotność { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, czyli o jeden więcej niż wielokrotność { $cycle }.
why-remainders = Reszty: { $piles }.
why-remainders-after = Reszty po tym ruchu: { $piles }.
why-values = Wartości: { $piles }.
why-values-after = Wartości po tym ruchu: { $piles }.
why-classic = Odłóż stos { $pile } na bok. W pozostałych stosach bez pary zostają grupy: { $groups }.
why-classic-all-paired = Odłóż stos { $pile } na bok. W pozostałych stosach każda grupa ma parę.
why-classic-aim = { $counted ->
    [size] Stos { $pile } trzeba więc zmniejszyć z { $now } do { $target }.
    [remainder] Resztę stosu { $pile } trzeba więc zmienić z { $now } na { $target }.
   *[value] Stos { $pile } musi więc przejść z wartości { $now } do wielkości o wartości { $target }.
}
why-classic-ending = { $counted ->
    [size] To właśnie ten wyjątek. Gdy żaden stos nie przekracza 1, a liczba jedynek jest nieparzysta, ostatnia sztuka przypada temu, kto ma ruch.
   *[remainder] To właśnie ten wyjątek. Gdy żadna reszta nie przekracza 1, a liczba jedynek jest nieparzysta, ostatnia sztuka przypada temu, kto ma ruch.
}
why-wythoff-both = Różnica między stosami to { $gap }, a branie z obu jej nie zmienia. Bezpieczna para o tej różnicy to { $pair }.
why-wythoff-one = { $kept } i { $target } tworzą bezpieczną parę, więc zmniejsz stos { $pile } do { $target }.
why-fibonacci = { $sum }, więc najmniejsza część to { $part }. Przeciwnik może potem wziąć najwyżej { $most }, czyli mniej niż następna część, { $next }.

## Review

review-opening = Pozycja początkowa: { $piles }.
review-legend = ❌ oznacza ruch, który zaprzepaścił pewną wygraną.
review-thrown-away = **Zdecydował ruch { $number }**, który zaprzepaścił pewną wygraną.
review-stopped-ahead = **Przegrana strona wciąż mogła wygrać**, gdy gra się skończyła.
review-never-winnable = **Zwycięska strona nie popełniła błędu** i od swojego pierwszego ruchu miała pewną wygraną.
review-no-result = Gra zakończyła się bez wyniku.
would-have-won = { $from ->
    [only] Przy { $piles } wygrywało wzięcie { $count } i zostawienie { $left }.
    [both] Przy { $piles } wygrywało wzięcie po { $count } z obu i zostawienie { $left }.
   *[other] Przy { $piles } wygrywało wzięcie { $count } ze stosu { $from } i zostawienie { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } rzuca ci wyzwanie.
challenge-open = { $host } rzuca wyzwanie każdemu.
challenge-rematch = { $rival }, { $host } proponuje ci rewanż.
challenge-race = To wyścig: planszę zobaczycie jednocześnie, a zaczyna ten, kto pierwszy zrobi ruch.
challenge-random-start = Los zdecyduje, kto zaczyna.
challenge-starter = Zaczyna { $name }.
challenge-acceptor-starts = Zaczyna ten, kto przyjmie wyzwanie.
challenge-piles = Pozycja początkowa: { $piles }.
challenge-call = { $name }, jesteś tam? Plansza pojawi się, gdy obie strony będą gotowe.
challenge-begun = { $name }, twój pojedynek się zaczął.
challenge-declined = Wyzwanie gracza { $name } zostało odrzucone.
challenge-withdrawn = Wyzwanie gracza { $name } zostało wycofane.
challenge-lapsed = Wyzwanie gracza { $name } wygasło bez odpowiedzi.
challenge-cancelled = Wyzwanie gracza { $name } zostało anulowane.
challenge-gone = To wyzwanie wygasło lub zostało wycofane. Rzuć nowe przez `/nim challenge`.
continued-below = Ciąg dalszy w nowszej wiadomości.

## The sprint

sprint-drill = Ćwiczenie
sprint-solved = Rozwiązane: { $count }
sprint-lives = { $count ->
    [one] { $count } życie
    [few] { $count } życia
    [many] { $count } żyć
   *[other] { $count } żyć
}
sprint-task = **Znajdź wygrywający ruch.** Błędny kosztuje życie.
seconds-left = Pozostało sekund: { $seconds }.
sprint-out-of-lives = Nie masz już żyć.
sprint-over = Koniec sprintu.
sprint-out-of-time = Czas minął.
sprint-best = To twój rekord w tym miesiącu!
sprint-unscored = To podejście nie liczy się do wyników.
sprint-shared = Pobijesz wynik gracza { $name }?

## The arena

arena-title = Arena
arena-invitation = Kliknij „Graj”, by stoczyć rankingowy wyścig z krótkimi turami z kimś, kto akurat nie gra. Dołączaj i wychodź, kiedy chcesz: prowadzi ten, kto ma najwięcej wygranych.
arena-closing = Nowe gry już się nie zaczną. Trwające się liczą.
arena-over = Arena zakończona.
arena-running-here = Na tym kanale trwa już arena.
arena-winner = { $name } wygrywa arenę!
arena-winners = { $others } i { $last } wygrywają arenę!
well-played = Dobra gra, { $names }!
seat-waiting = **Czekasz** na przeciwnika, w miarę możliwości nowego. Zostań tutaj: plansza pojawi się w tej wiadomości.
seat-resting = Nie ma cię w kolejce i nic na tym nie tracisz. Kliknij „Następna gra”, gdy zechcesz zagrać.
seat-rank = Twoja pozycja: #{ $rank }

## Leaderboards

leaderboard-title = Ranking
leaderboard-page = strona { $number } z { $last }
leaderboard-own = Twoja pozycja:
leaderboard-empty = Nikogo tu jeszcze nie ma. Otwórz listę, używając { $command }.
leaderboard-solo-note = Punktują cztery twoje najlepsze wygrane w każdym wariancie. Ikona oznacza wariant, w którym gracz pokonał bystry komputer bez podpowiedzi.
leaderboard-duels-note = Znak ? oznacza gracza, który grał z mniej niż trzema przeciwnikami. Po 60 dniach bez pojedynku rankingowego gracz znika z tej listy.
leaderboard-sprint-note = Najlepszy sprint każdego gracza w tym miesiącu. Co miesiąc lista zaczyna się od nowa.
leaderboard-last-month = Poprzedni miesiąc: { $names }
points = { $count ->
    [one] { $count } punkt
    [few] { $count } punkty
    [many] { $count } punktów
   *[other] { $count } punktów
}
won-and-lost = wygrane: { $won }, przegrane: { $lost }
stats-none = jeszcze bez gier rankingowych
stats-streak = Seria { $streak }, rekord { $best }
stats-form = Ostatnie gry, najnowsza na końcu:
stats-sprint = rekord { $best }, w tym miesiącu { $month }
stats-arenas = Wygrane areny: { $count }

## Help

help-solo = **Punkty solo.** Liczą się cztery twoje najlepsze wygrane w każdym wariancie: 1 punkt z głupiutkim komputerem, 3 z przeciętnym, 5 z bystrym. Każdą grę rankingową da się wygrać.
help-duels = **Pojedynki** to wyścigi do wygrywającego ruchu, z punktami rankingowymi liczonymi od 1500. Rankingowych jest tylko pięć pierwszych pojedynków dziennie z tą samą osobą.
help-practice = **Trening** nie wpływa na wyniki. Gra z własnymi stosami lub zasadami to trening.
help-time = **Czas** na ruch. Pojedynek: { $duel }. Blitz: { $blitz }. Z komputerem: { $solo }. Przekroczenie oznacza przegraną.
help-data = **Prywatność.** Przechowuję twoje ID, wyświetlaną nazwę i wyniki. Czas przechowywania zakończonych gier: { $period }.
help-privacy-link = Polityka prywatności: { $link }
help-support-link = Wsparcie: { $link }
days = { $count ->
    [one] { $count } dzień
    [few] { $count } dni
    [many] { $count } dni
   *[other] { $count } dni
}
hours = { $count ->
    [one] { $count } godzina
    [few] { $count } godziny
    [many] { $count } godzin
   *[other] { $count } godzin
}
minutes = { $count ->
    [one] { $count } minuta
    [few] { $count } minuty
    [many] { $count } minut
   *[other] { $count } minut
}
seconds = { $count ->
    [one] { $count } sekunda
    [few] { $count } sekundy
    [many] { $count } sekund
   *[other] { $count } sekund
}

## Erasing and moderating

confirm-forget = To podda twoje gry i usunie twoją nazwę, wyniki, punkty rankingowe i serie na wszystkich serwerach. Twoje ID zostanie tylko wtedy, gdy moderator cię wykluczył, aby zachować to wykluczenie.
forgotten = Twoje dane zostały usunięte. Jeśli znów zagrasz, zaczniesz od nowa.
confirm-reset = To usunie punkty, punkty rankingowe, sprinty i wyniki wszystkich graczy na tym serwerze.
reset-done = Rankingi tego serwera są puste.
voided = { $count ->
    [0] { $name } nie ma żadnej trwającej gry na tym serwerze.
   *[other] Gry gracza { $name } zakończone bez wyniku: { $count }.
}
excluded = { $name } znika z rankingów tego serwera, a gry tej osoby są tu treningiem. Cofniesz to przez `/nim-admin include`.
included = { $name } nie podlega teraz wykluczeniu: wyniki tej osoby widać w rankingach tego serwera, a jej nowe gry się liczą.
language-question = Wybierz język tutejszych wiadomości publicznych. Prywatne są zawsze w języku odbiorcy.
language-fixed = Język publicznych wiadomości: { $language }.
language-automatic = Publiczne wiadomości są w języku graczy, których dotyczą.

## Refusals

fault = Przepraszam, coś poszło nie tak po mojej stronie. Twoim grom nic nie grozi. Spróbuj ponownie za chwilę.
busy = Przepraszam, mam dużo pracy albo się restartuję, więc nic nie wykonano. Spróbuj ponownie za kilka sekund.
unknown-command = Nie znam tej komendy. Wszystkie znajdziesz w `/nim help`.
unknown-control = Ten przycisk już nie działa. `/nim board` pokaże twoją grę na nowo.
no-options = Ta komenda nie ma opcji.
unknown-option = Ta komenda ma tylko te opcje: { $list }.
repeated-option = Opcję { $option } podano dwa razy. Podaj ją raz.
needs-number = { $option } wymaga liczby całkowitej, co najmniej 1.
needs-number-up-to = { $option } wymaga liczby całkowitej od 1 do { $most }.
needs-one-of = { $option } wymaga jednej z tych wartości: { $list }.
needs-shorter-text = Tekst w { $option } jest za długi. Limit znaków: { $most }.
needs-player = { $option } wymaga wskazania gracza.
unreadable-numbers = Nie mogę odczytać opcji { $option }. Podaj liczby całkowite, np. `21` lub `3 4 5`.
ambiguous-numbers = W opcji { $option } może chodzić o jedną liczbę lub kilka. Tysiąc zapisz jako `1000`, a liczby oddziel spacjami.
pile-count = { $most ->
    [1] W tej grze jest jeden stos, np. `piles:21`.
    [2] W tej grze są dwa stosy, np. `piles:8 13`.
   *[other] W tej grze jest od 1 do 8 stosów, np. `piles:3 4 5`.
}
pile-size-limits = W tej grze stos liczy od { $least } do { $most }.
too-many-takes = `takes` może zawierać najwyżej 12 liczb.
take-size = Każda liczba w `takes` musi wynosić od 1 do { $most }.
repeated-take = Liczba w `takes` się powtarza. Podaj każdą raz.
no-first-move = Pierwszy ruch byłby niemożliwy, bo trzeba wziąć co najmniej { $count }. Ustaw stos co najmniej tej wielkości.
does-not-fit = { $option } nie pasuje do tej gry. Pomiń tę opcję albo ustaw `variant` na jedną z wartości: { $list }.

no-game = Nie masz tu trwającej gry. `/nim start` zaczyna nową, a `/nim review` pokazuje, jak skończyła się ostatnia.
only-daily = Zagadka dnia nie ma podpowiedzi i toczy się na własnej planszy, którą pokazuje `/nim daily`. Inną grę zaczniesz przez `/nim start`.
only-sprint = Sprint toczy się na własnej planszy i nie ma podpowiedzi. Inną grę zaczniesz przez `/nim start`.
already-playing = Masz już tutaj grę. `/nim board` ją pokazuje, a `/nim resign` poddaje.
not-your-game = To gra kogoś innego. Zacznij własną przez `/nim start`.
not-your-turn = To nie twoja tura. Poczekaj, ruch ma { $name }.
open-on-the-board = Pierwszy ruch w wyścigu wykonuje się na planszy. Kliknij go tam; `/nim board` pokaże ją ponownie.
game-gone = Tego już nie przechowuję. Zacznij nową grę przez `/nim start`.
still-running = Ta gra jeszcze trwa. Najpierw ją dokończ.
already-over = Ta gra już się skończyła. `/nim review` pokaże jak.
no-hints = W pojedynkach rankingowych, zagadce dnia i na arenie nie ma podpowiedzi. Analiza objaśni grę po jej zakończeniu.
daily-closed = Ta zagadka jest już zamknięta. Dzisiejszą znajdziesz w `/nim daily`.
nothing-to-review = Nie masz tu zakończonej gry do analizy. Zagraj przez `/nim start`.
already-shared = To już zostało przez ciebie udostępnione.

which-pile = Podaj też `pile`: { $list }.
one-pile-only = W tej grze jest jeden stos, więc podaj tylko, ile wziąć.
no-such-pile = Z takiego stosu nie można brać w tej grze. Ustaw `pile` na jedną z wartości: { $list }.
nothing-fits = Zostało tam za mało na jakikolwiek ruch. Ustaw `pile` na jedną z wartości: { $list }.
not-listed = Ta liczba jest tu niedozwolona. Weź jedną z tych: { $list }.
too-few = Musisz wziąć co najmniej 1.
too-many-half = Za dużo: możesz wziąć najwyżej połowę z { $pile }.
too-many-smaller-pile = Za dużo: mniejszy stos ma tylko { $most }.
too-many-pile = Za dużo: stos ma tylko { $most }.
too-many-first-move = Za dużo: w pierwszym ruchu nie wolno wziąć całego stosu.
too-many-twice = Za dużo: możesz wziąć najwyżej dwa razy tyle, ile wzięto ostatnio, a wzięto { $previous }.
too-many-limit = Za dużo: w jednym ruchu można wziąć najwyżej { $most }.

self-challenge = Nie możesz rzucić wyzwania sobie. Wybierz kogoś innego albo zagraj z komputerem przez `/nim start`.
bot-challenge = Boty nie przyjmują wyzwań. Aby zagrać z komputerem, użyj `/nim start`.
own-challenge = Nie możesz przyjąć własnego wyzwania. Poczekaj na przeciwnika albo wycofaj je przyciskiem „Odrzuć”.
not-your-challenge = To wyzwanie nie jest do ciebie. Rzuć własne przez `/nim challenge`.
not-yours-to-withdraw = Wyzwanie może wycofać tylko osoba, która je rzuciła. Aby zagrać, kliknij „Przyjmij”.
already-accepted = To wyzwanie zostało już przyjęte. Rzuć własne przez `/nim challenge`.
opponent-busy = { $name } ma inną grę na tym kanale. Spróbuj ponownie, gdy się skończy.
rematch-offered = { $name } już proponuje ci rewanż. Kliknij „Przyjmij” przy tej propozycji.
opponent-gone = Druga osoba usunęła swoje dane. Znajdź kogoś innego przez `/nim challenge`.
nobody-else-here = Jesteśmy tu tylko ty i ja. Poszukaj graczy na serwerze albo zagraj ze mną przez `/nim start`.
nobody-else-would-see = Nikt inny by tego nie zobaczył, bo nie masz tu uprawnienia „Używanie aplikacji zewnętrznych”. Poproś moderatora o nie albo o dodanie mnie do tego serwera.
arena-full = Ta arena jest pełna. Dołącz do następnej albo otwórz nową na innym kanale przez `/nim arena`.
arena-too-late = Ta arena się kończy, więc nowe gry już się nie zaczną.
arena-excluded = Moderator wykluczył cię z rankingów tego serwera, więc nie możesz tu dołączyć do areny.
not-your-arena = Tę arenę może zakończyć tylko moderator. Osoba, która ją otworzyła, też może, ale tylko do końca pierwszej gry.
servers-only = To działa tylko na serwerze. Tutaj `/nim stats` pokaże twoje wyniki.
own-stats-only = W wiadomości prywatnej zobaczysz tylko swoje wyniki. Użyj `/nim stats` bez podawania gracza.
not-a-moderator = To wymaga uprawnienia „Zarządzanie serwerem”. Poproś moderatora.

## The terminal

word-yes = tak
word-no = nie
word-help = pomoc
word-quit = koniec
terminal-player = Gracz
terminal-ask-rules = Znasz zasady? (tak lub nie)
terminal-yes-or-no = Odpowiedz tak lub nie.
terminal-ask-first-name = Imię pierwszego gracza?
terminal-ask-second-name = Imię drugiego gracza?
terminal-name-taken = To imię jest zajęte. Podaj inne.
terminal-resuming = Wracamy do twojej niedokończonej gry.
terminal-resigned = Twoja niedokończona gra została poddana.
terminal-dropped = Twoja niedokończona gra została przerwana bez wyniku, bo nie było w niej twojego ruchu.
terminal-not-understood = Nie rozumiem.
terminal-needs-two = Aby rozegrać pojedynek w terminalu, uruchom `nimbot play --two-players`.
terminal-prompt = Wpisz jedno z tych słów: { $list }.
terminal-prompt-count = Wpisz, ile wziąć, albo jedno z tych słów: { $list }.
terminal-prompt-pile = Wpisz, ile i z którego stosu (`1 2` bierze 1 ze stosu 2), albo jedno z tych słów: { $list }.
