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
### lesson = lekcja
### value = wartość
### quiz = quiz
### schedule = harmonogram
### league = liga
### remainder = reszta z dzielenia

## Descriptions in Discord's list of commands

about-nim = Zagraj w Nim
about-nim-admin = Moderuj Nim na tym serwerze
about-learn = Nie znasz gry Nim? Naucz się wygrywać krok po kroku
about-start = Zagraj z komputerem
about-draw = Wykonaj ruch: weź coś ze stosu
about-challenge = Zagraj z inną osobą
about-daily = Zmierz się z zagadką dnia
about-sprint = Znajduj wygrywające ruchy na czas
about-arena = Otwórz turniej, do którego każdy może dołączyć
about-quiz = Zadaj wszystkim te same pytania, do rozwiązania w dowolnej chwili
about-board = Pokaż ponownie swoją grę
about-resign = Poddaj grę
about-hint = Weź podpowiedź (gra nie da punktów i przerwie twoją serię wygranych)
about-review = Zobacz, co rozstrzygnęło twoją ostatnią grę
about-rules = Przeczytaj zasady
about-leaderboard = Zobacz najlepszych graczy na tym serwerze
about-stats = Zobacz wyniki gracza
about-help = Zobacz, czym jest Nim i od czego zacząć
about-forget = Usuń wszystkie swoje dane
about-schedule = Otwieraj tu arenę lub quiz co tydzień lub co dzień. Bez opcji: lista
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
option-max-take = Ile najwyżej można wziąć w ruchu (patyczki lub gra klasyczna)
option-takes = Jedyne liczby, jakie wolno brać, np. 1 4 5
option-last = Czy wzięcie ostatniej sztuki wygrywa, czy przegrywa
option-practice = Graj bez wpływu na wyniki
option-private = Tylko ty widzisz grę
option-opponent = Z kim grasz (domyślnie: każdy może przyjąć wyzwanie)
option-blitz = Graj z bardzo krótkim czasem na ruch
option-n = Ile wziąć
option-pile = Który stos, jeśli jest ich kilka
option-rules-of = Która gra (domyślnie: ta, w którą grasz)
option-drill = Ćwicz tylko jedną grę, bez punktów
option-lesson = Która lekcja (domyślnie: od miejsca przerwania)
option-minutes = Ile minut trwa (domyślnie: 15)
option-quiz-variant = Która gra (domyślnie: mieszanka)
option-questions = Ile pytań (domyślnie: 8)
option-difficulty = Poziom trudności (domyślnie: łatwy)
option-hours = Ile godzin jest otwarty (domyślnie: 24)
option-quiz-private = Tylko ty widzisz nazwy i wyniki wszystkich
option-quiz-piles = Stosy w pierwszym pytaniu, np. 3 5 7
option-event = Co otwierać
option-day = W który dzień
option-time = O której godzinie, np. 20:00
option-zone = Twoja strefa czasowa, np. Berlin, America/New_York lub UTC+2
option-event-variant = Która gra (domyślnie: kulki na arenie, mieszanka w quizie)
option-role = Rola do powiadomienia przy otwarciu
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
lesson-name = { $lesson ->
    [sticks] Patyczki
    [marbles] Kulki
    [mirror] Dwa stosy
    [classic] Trzy stosy
    [reversed] Ostatni przegrywa
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Szalona, jeden stos
   *[values] Szalona, dwa stosy
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Pojedynki
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] łatwy
    [medium] średni
   *[hard] trudny
}
day-name = { $day ->
    [monday] W poniedziałki
    [tuesday] We wtorki
    [wednesday] W środy
    [thursday] W czwartki
    [friday] W piątki
    [saturday] W soboty
    [sunday] W niedziele
   *[daily] Codziennie
}
variant-mixed = Mieszanka
choice-me = ja
choice-them = przeciwnik
choice-wins = wygrywa
choice-loses = przegrywa
choice-both = oba stosy
someone = Ktoś
computer = komputer
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Weź { $count }
    [both] Weź po { $count } z obu
   *[other] Weź { $count } ze stosu { $from }
}
menu-takes = { $from ->
    [only] Weź od { $least } do { $most }
    [both] Weź po { $least }–{ $most } z obu
   *[other] Weź { $least }–{ $most } ze stosu { $from }
}
button-no-move-wins = Nic nie wygrywa
button-value = Wartość { $value }
button-show-board = Pokaż planszę
button-results = Wyniki
button-results-of = Wyniki { $number }
button-learn = Nauka
button-skip = Pomiń
button-commands = Komendy i punkty
button-hint = Podpowiedź
button-hint-costs-points = Podpowiedź (0 pkt, koniec serii)
button-show-move = Pokaż ruch
button-rules = Zasady
button-resign = Poddaj się
button-confirm = Potwierdź
button-rematch = Rewanż
button-review = Analiza
button-how-to-win = Jak wygrać
button-try-again = Spróbuj znów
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
button-report = Raport
button-close = Zamknij quiz
button-remove = Usuń { $number }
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
rule-marbles = Weź co najmniej 1, a najwyżej połowę stosu.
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
rule-wythoff = Weź dowolną liczbę z jednego stosu albo po tyle samo z obu stosów.
rule-fibonacci = Weź najwyżej dwa razy tyle, ile właśnie wzięła druga osoba (w pierwszym ruchu dowolną liczbę, ale nie wszystko).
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
turn-race = **Kto pierwszy zrobi ruch**, ten zaczyna: możecie już klikać. Liczy się szybkość, ale błędny ruch oddaje wygraną.
time-runs-out = Czas mija { $time }.
time-runs-out-soon = { $seconds ->
    [one] Czas: { $seconds } sekunda. Mija { $time }.
    [few] Czas: { $seconds } sekundy. Mija { $time }.
    [many] Czas: { $seconds } sekund. Mija { $time }.
   *[other] Czas: { $seconds } sekund. Mija { $time }.
}
was-faster = Ruch gracza { $name } był szybszy, więc drugie kliknięcie nie wykonało ruchu.
note-judged-soon = Ruchy do końca tej gry: { $count }. Potem zwycięży ten, kto będzie mieć pozycję dającą pewną wygraną.
note-unreadable-record = Nic się nie liczy do wyników, bo nie mogę odczytać zapisanych danych jednego z graczy. Zostały bez zmian. Powiedz o tym osobie, która prowadzi tego bota.
reminder = { $name }, twój ruch. Czas mija { $time }.
larger-takes = Aby wziąć więcej, użyj `/nim draw`.
outdated-tap = { $name }, gra poszła już dalej, więc twoje kliknięcie nic nie zmieniło.
note-pair-limit = Ta gra nie liczy się do wyników. Te same dwie osoby mają dzienny limit pojedynków rankingowych: { $limit }.
note-unwinnable = Ta gra nie liczy się do wyników, bo komputer od początku mógł zapewnić sobie wygraną.
note-hinted = Grasz z podpowiedzią, więc wygrana nie da punktów i przerwie twoją serię wygranych.
note-daily = Wygrasz na pewno, jeśli znajdziesz właściwe ruchy. Masz jedną próbę.
player-wins = { $name } wygrywa!
computer-wins = Komputer wygrywa!
cause-resigned = { $name } poddaje się.
cause-out-of-time = { $name } przekracza czas.
cause-faces-last-marble = { $name } zostaje z ostatnią kulką.
cause-computer-faces-last-marble = Komputer zostaje z ostatnią kulką.
cause-took-last = { $name } bierze ostatnią sztukę.
cause-computer-took-last = Komputer bierze ostatnią sztukę.
cause-cannot-move = { $name } nie ma ruchu.
cause-computer-cannot-move = Komputer nie ma ruchu.
cause-judged = Arena przerwała tę grę, by nie było przestojów. W tej pozycji { $name } może zapewnić sobie wygraną.
no-result-unreachable = Nie udało mi się pokazać graczowi, że ma ruch, więc nie ma wyniku.
no-result-for-an-arena = { $name } opuszcza tę grę, by dołączyć do areny, więc nie ma wyniku.
no-result-voided = Moderator zakończył tę grę. Pozostaje bez wyniku.
no-result-out-of-time = Czas minął, zanim którykolwiek gracz zrobił ruch, więc nie ma wyniku.
no-result-dropped = { $name } rezygnuje przed swoim pierwszym ruchem, więc nie ma wyniku.
review-invitation = Jest sposób, by wygrać w tę grę. „Nauka” pomoże ci go znaleźć, a „Analiza” pokaże, gdzie wygrana się wymknęła.
points-added = { $added ->
    [one] **+{ $added } punkt**. Masz teraz { $total } z { $most } możliwych do zdobycia.
    [few] **+{ $added } punkty**. Masz teraz { $total } z { $most } możliwych do zdobycia.
    [many] **+{ $added } punktów**. Masz teraz { $total } z { $most } możliwych do zdobycia.
   *[other] **+{ $added } punktów**. Masz teraz { $total } z { $most } możliwych do zdobycia.
}
points-total = Masz { $total } z { $most } punktów możliwych do zdobycia.
points-none-after-hint = Po podpowiedzi nie ma punktów.
points-none-new = Bez nowych punktów: w każdym rodzaju gry liczą się tylko twoje cztery najlepsze wygrane.
points-full = Masz wszystkie punkty, jakie można zdobyć z komputerem! Teraz sprawdź swoją szybkość w sprincie.
confirm-resign = Poddać tę grę? Przegrasz ją.
confirm-resign-unbegun = Poddać tę grę? Nie było jeszcze twojego ruchu, więc pozostanie bez wyniku.
confirm-resign-daily = Poddać zagadkę dnia? To twoja jedyna próba, a twoja seria się skończy.
confirm-or-ignore = Tego nie da się cofnąć. Jeśli nie chcesz nic zmieniać, zignoruj tę wiadomość.
resigned = Poddajesz grę.

## The daily

daily-solved = { $streak ->
    [one] Rozwiązane! Twoja seria: { $streak } dzień.
    [few] Rozwiązane! Twoja seria: { $streak } dni.
    [many] Rozwiązane! Twoja seria: { $streak } dni.
   *[other] Rozwiązane! Twoja seria: { $streak } dni.
}
daily-next-at = Następna zagadka: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } rozwiązuje zagadkę! Seria: { $streak } dzień.
    [few] { $name } rozwiązuje zagadkę! Seria: { $streak } dni.
    [many] { $name } rozwiązuje zagadkę! Seria: { $streak } dni.
   *[other] { $name } rozwiązuje zagadkę! Seria: { $streak } dni.
}
daily-shared-missed = { $name } tym razem bez rozwiązania. A ty dasz radę?

## Rules in full

rules-turns = Dwie osoby wykonują ruchy na zmianę i nie wolno pasować.
rules-marbles = Połowę zaokrągla się w dół: z 15 możesz wziąć od 1 do 7. Gra kończy się, gdy zostanie jedna kulka.
rules-wythoff = Przy 8 i 10 możesz np. wziąć 5 z drugiego stosu, zostawiając 8 i 5, albo po 3 z obu, zostawiając 5 i 7.
rules-fibonacci = Jeśli przeciwnik weźmie 3, możesz wziąć od 1 do 6. Jeśli weźmiesz wtedy 5, przeciwnik może wziąć od 1 do 10.
rules-capped = Nigdy nie można wziąć więcej, niż zostało w stosie.
rules-uncapped = Jednym ruchem można zabrać cały stos.
rules-wild = Przy liczbach 2 i 5 można wziąć dokładnie 2 lub dokładnie 5, a stos o wielkości 1 nie pozwala na żaden ruch.
rules-play-it = Aby zagrać, użyj { $command }.
rules-others = Pozostałe rodzaje gry: { $list }.
rules-how-to-move = Wykonaj ruch na planszy albo komendą, np. { $command }.
rules-deadline = Ta tura kończy się { $time }. Przekroczenie czasu oznacza przegraną.

## Hints

nudge-marbles = Myśl od końca. Jeśli zostawisz 1 kulkę, wygrywasz. Jaki jest więc najmniejszy stos, z którego przeciwnik nie może zostawić ci 1? Zostaw właśnie taki, a też wygrasz. Teraz znajdź następny taki stos i szukaj dalej.
nudge-sticks = Cokolwiek weźmie przeciwnik, możesz odpowiedzieć tak, by wasze dwa ruchy dawały zawsze tę samą sumę. Jaka to suma? Licz w górę od końca gry, skacząc właśnie o tyle.
nudge-one-pile = Jest jeden stos i możesz wziąć, ile chcesz. Jak szybko możesz wygrać?
nudge-classic = Dwa równe stosy to pułapka: ruchy tego, kto zaczyna, można powtarzać. Ta sama pułapka kryje się w nierównych stosach. Podziel każdy stos na grupy po 8, 4, 2 i 1, od największej, i połącz równe grupy w pary. Które zostają bez pary?
nudge-remainders = W jednym ruchu nie można wziąć dowolnie dużo, więc najpierw podziel każdy stos przez { $cycle } i patrz tylko na reszty z dzielenia.
nudge-reversed = Tutaj wzięcie ostatniej sztuki przegrywa, więc trzeba dążyć do innej końcówki.
nudge-wythoff = Przy niektórych parach stosów przegrywa ten, kto ma ruch. Znajdź najmniejszą taką parę metodą prób. Czy dwie takie pary mogą mieć wspólną liczbę albo tę samą różnicę między stosami?
nudge-fibonacci = Podziel stos na części spośród 1, 2, 3, 5, 8, 13, 21 itd., zawsze wybierając największą, która się mieści. Którą część możesz wziąć, by przeciwnik nie mógł wziąć następnej w całości?
nudge-wild = Sprawdź jeden stos o wielkości 0, potem 1, potem 2 itd. Przy jakich wielkościach przegrywa ten, kto ma ruch? To te, z których żaden ruch nie prowadzi do innej takiej wielkości.
nudge-values = Oblicz wartości po kolei, od 0 w górę. Co możesz zrobić z dwoma stosami o tej samej wartości?
hint-take = { $from ->
    [only] **Weź { $count }**, zostawiając { $left }.
    [both] **Weź po { $count } z obu**, zostawiając { $left }.
   *[other] **Weź { $count } ze stosu { $from }**, zostawiając { $left }.
}
hint-wins-now = Tak wygrywasz grę.
hint-none = **Żaden ruch nie wygrywa**, chyba że przeciwnik się pomyli. Przeciągaj grę i licz na taką pomyłkę.
hint-idea = Idea
hint-here = W tej pozycji
strategy-marbles = Zawsze zostawiaj jedną z tych liczb: { $list }. Nazywamy je bezpiecznymi, a każda to dwa razy poprzednia plus jeden. Z bezpiecznej liczby nie da się zejść do niższej bezpiecznej, nawet biorąc połowę. Przeciwnik nigdy więc nie zostawi bezpiecznej liczby, a ty zawsze możesz. W końcu przeciwnik zostaje z ostatnią kulką.
strategy-sticks = Zawsze zostawiaj wielokrotność liczby { $cycle }: { $list } itd. Cokolwiek weźmie przeciwnik, weź tyle, by wasze dwa ruchy dały razem { $cycle }. Na końcu to ty weźmiesz ostatnią sztukę.
strategy-sticks-reversed = Zawsze zostawiaj o jeden więcej niż wielokrotność liczby { $cycle }: { $list } itd. Cokolwiek weźmie przeciwnik, weź tyle, by wasze dwa ruchy dały razem { $cycle }. Na końcu przeciwnik musi wziąć ostatnią sztukę.
strategy-one-pile = Przy jednym stosie i bez limitu weź wszystko.
strategy-one-pile-reversed = Przy jednym stosie i bez limitu weź wszystko oprócz jednej sztuki.
strategy-remainders = Najpierw podziel każdy stos przez { $cycle } i zamiast jego wielkości używaj reszty z tego dzielenia. Pełne zestawy po { $cycle } nie mają znaczenia: cokolwiek przeciwnik weźmie z takiego zestawu, ty możesz go dokończyć.
strategy-classic = Podziel każdy stos na grupy po 1, 2, 4, 8 itd., zaczynając od największej: 7 to 4 + 2 + 1. Policz grupy każdej wielkości. Jeśli każda z tych liczb jest parzysta, pozycja jest bezpieczna: zostaw ją przeciwnikowi, a masz pewną wygraną. Po każdym ruchu przeciwnika któraś liczba staje się nieparzysta, a ty zawsze możesz sprawić, by wszystkie znów były parzyste.
strategy-classic-move = Aby znaleźć ruch, poszukaj największej grupy, która występuje nieparzystą liczbę razy, i zakryj stos, który ją zawiera. W pozostałych stosach dodaj do siebie grupy bez pary. Zmniejsz zakryty stos do tej liczby.
strategy-classic-reversed = Ponieważ wzięcie ostatniej sztuki przegrywa, jest jeden wyjątek: jeśli po tym ruchu żaden stos nie byłby większy niż 1, zostaw zamiast tego nieparzystą liczbę jedynek.
strategy-wythoff = Para stosów jest bezpieczna, jeśli po jej zostawieniu masz pewną wygraną. Zbuduj bezpieczne pary samodzielnie: każda zaczyna się od najmniejszej jeszcze nieużytej liczby, a różnica między stosami rośnie o jeden: { $list } itd. Żaden ruch nie prowadzi z jednej do drugiej. Z każdej innej pozycji da się do którejś dojść: zmniejsz jeden stos tak, by pasował do drugiego, albo weź z obu, by dojść do bezpiecznej pary o tej samej różnicy.
strategy-wythoff-reversed = Ponieważ wzięcie ostatniej sztuki przegrywa, bezpieczne są 0-1 i 2-2 zamiast 0-0 i 1-2.
strategy-wythoff-far = Gdy różnica jest duża, pomnóż ją przez 1,618 i zaokrąglij w dół. Wyjdzie mniejszy stos bezpiecznej pary o tej różnicy.
strategy-fibonacci = Podziel stos na liczby Fibonacciego ({ $list }), zawsze wybierając największą, która się mieści, i weź najmniejszą część. Następna część jest ponad dwa razy większa, więc przeciwnik nie może wziąć jej w całości. W następnej turze podziel stos od nowa: zawsze będzie ci wolno wziąć najmniejszą część. Dlatego tylko ty kończysz części i to ty bierzesz ostatnią monetę.
strategy-wild-example = Na przykład z { $size } możesz zostawić: { $sizes }. Ich wartości to { $values }. Najmniejsza liczba, której wśród nich brakuje, to { $value }, więc taka jest wartość tego stosu.
strategy-wild-two = Zawsze zostawiaj dwa stosy o tej samej wartości. Po każdym ruchu przeciwnika wartości się różnią, a ty zawsze możesz je znów wyrównać. Dlatego to przeciwnikowi skończą się ruchy.
strategy-wild-several = Teraz zamiast wielkości każdego stosu używaj jego wartości.
why-none = Kto więc ma tu ruch, przegrywa. Właśnie taką pozycję warto zostawić przeciwnikowi.
why-safe-numbers = Bezpieczne liczby do zostawienia to { $list }.
why-safe-pairs = Bezpieczne pary do zostawienia to { $list } itd.
why-mirror = Dwa równe stosy można bezpiecznie zostawić: ile przeciwnik weźmie z jednego, tyle ty bierzesz z drugiego.
why-sticks-none = Reszta z dzielenia { $pile } przez { $cycle } to { $remainder }, a każdy ruch tę resztę zmienia.
why-classic-even = Każda liczba w dolnym wierszu jest parzysta, a po dowolnym ruchu któraś stanie się nieparzysta.
why-wild-one = Ruch wygrywa tylko wtedy, gdy zostawia wielkość oznaczoną ✓.
why-equal-values = Dwa stosy można bezpiecznie zostawić, gdy mają tę samą wartość.
why-marbles = Najbliższa bezpieczna liczba poniżej { $pile } to { $safe }, a { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, czyli wielokrotność liczby { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, czyli o jeden więcej niż wielokrotność liczby { $cycle }.
why-remainders = Reszty z dzielenia: { $piles }.
why-remainders-after = Reszty z dzielenia po tym ruchu: { $piles }.
why-values = Każdy stos i jego wartość: { $piles }.
why-values-after = Po wygrywającym ruchu: { $piles }.
why-classic = Zakryj stos { $pile }. W pozostałych stosach bez pary zostają grupy: { $groups }.
why-classic-all-paired = Zakryj stos { $pile }. W pozostałych stosach każda grupa ma parę.
why-classic-aim = { $counted ->
    [size] Stos { $pile } trzeba więc zmniejszyć z { $now } do { $target }.
    [remainder] W stosie { $pile } reszta z dzielenia musi się więc zmienić z { $now } na { $target }.
   *[value] Stos { $pile } musi więc przejść z wartości { $now } do wielkości o wartości { $target }.
}
why-classic-ending = { $counted ->
    [size] To właśnie ten wyjątek. Gdy żaden stos nie jest większy niż 1, a liczba jedynek jest nieparzysta, ostatnia sztuka przypadnie temu, kto ma teraz ruch.
   *[remainder] To właśnie ten wyjątek. Gdy żadna reszta z dzielenia nie jest większa niż 1, a liczba jedynek jest nieparzysta, ostatnia sztuka przypadnie temu, kto ma teraz ruch.
}
why-wythoff-both = Różnica między stosami to { $gap }, a branie z obu jej nie zmienia. Bezpieczna para o tej różnicy to { $pair }.
why-wythoff-one = { $kept } i { $target } tworzą bezpieczną parę, więc zmniejsz stos { $pile } do { $target }.
why-fibonacci = { $sum }, więc najmniejsza część to { $part }. Gdy ją weźmiesz, przeciwnik może wziąć najwyżej { $most }, czyli mniej niż następna część, { $next }.
why-fibonacci-short = Podział na liczby Fibonacciego: { $sum }. Najmniejsza część to { $part }, ale możesz wziąć najwyżej { $most }.

## Review

review-opening = Pozycja początkowa: { $piles }.
review-legend = ❌ oznacza ruch, który zmarnował pewną wygraną.
review-thrown-away = **O wyniku zdecydował ruch { $number }**: zmarnował pewną wygraną.
review-stopped-ahead = **Przegrana strona wciąż mogła wygrać**, gdy gra się skończyła.
review-never-winnable = **Zwycięska strona nie popełniła błędu** i od swojego pierwszego ruchu miała pewną wygraną.
review-no-result = Gra zakończyła się bez wyniku.
would-have-won = { $from ->
    [only] Aby wygrać z pozycji { $piles }, można było na przykład wziąć { $count } i zostawić { $left }.
    [both] Aby wygrać z pozycji { $piles }, można było na przykład wziąć po { $count } z obu i zostawić { $left }.
   *[other] Aby wygrać z pozycji { $piles }, można było na przykład wziąć { $count } ze stosu { $from } i zostawić { $left }.
}
no-move-would-have-won = W pozycji { $piles } żaden ruch nie dawał wygranej.
right-move = Dobrze! W pozycji { $piles } wygrywasz, zostawiając { $left }.
task-move-or-none = **Twoja kolej. Czy jakiś ruch daje ci pewną wygraną? Który?**
task-value = **Jaka jest wartość tego stosu?**
some-moves-shown = Tylko niektóre ruchy mają przycisk.
right-no-move = Dobrze! W pozycji { $piles } żaden ruch nie wygrywa.
right-value = Dobrze! Stos o wielkości { $size } ma wartość { $value }.

## Lessons

lesson-heading = Lekcja { $number } z { $count }
lesson-find = Odkryj sposób: krok { $number } z { $count }
lesson-in-a-row = Dobrze z rzędu: { $count } z { $needed }
lesson-count-again = „Dalej” da ci nowe pytanie, a liczenie zacznie się od nowa.
lesson-new-rule = Uwaga: zasada się zmieniła!
lesson-so-safe = Zatem { $piles } można bezpiecznie zostawić.
lesson-only-all-wins = Wygrałoby tylko wzięcie wszystkiego, więc pod tą liczbą piszemy { $piles }.
lesson-passed = **Lekcja zaliczona!**
course-passed = **Wszystkie lekcje zaliczone!** Teraz sprawdź swoją szybkość w sprincie.
lesson-play-it = Kliknij „Graj”, by wypróbować to na bystrym komputerze. Tę grę widzisz tylko ty.
intro-sticks = W grze Nim dwie osoby na zmianę zabierają przedmioty. Jest sposób na wygraną, a ty odkryjesz go w malutkich grach. Ty zaczynasz, a przeciwnik nigdy się nie myli.
intro-marbles = Kulki leżą na jednej kupce, którą nazywamy stosem. Możesz wziąć najwyżej połowę, zaokrągloną w dół: z 5 to 1 lub 2. Zostaw przeciwnikowi tylko 1, a wygrasz.
intro-mirror = Teraz są dwie kupki kamieni, czyli stosy. W każdej turze bierzesz tylko z jednego z nich. Stosy o wielkości 0 i 3 zapisujemy jako 0-3.
intro-classic = Wiesz już, że zostawienie dwóch równych stosów daje wygraną. Przy trzech stosach, czyli w klasycznej grze Nim, sposób jest lepiej ukryty. Pokaże go tabela.
intro-reversed = Ta sama gra, ale teraz kto weźmie ostatni kamień, przegrywa. Czy stary sposób nadal działa?
intro-wythoff = Znów dwa stosy i jeden nowy ruch: możesz wziąć po tyle samo z obu naraz. Zostawianie równych stosów już więc nie działa!
intro-fibonacci = Teraz każdy ruch ogranicza następny: jeśli weźmiesz 2, przeciwnik może wziąć najwyżej 4. Ty zaczynasz, więc nie możesz wziąć wszystkiego.
intro-wild = W grze szalonej wolno brać tylko określone liczby, w każdej grze inne. Za każdym razem czytaj zasadę: w tej lekcji też się zmienia.
intro-values = W grze szalonej z dwoma stosami warto każdej wielkości stosu przypisać liczbę, zwaną jej wartością.
legend-safe-sizes = ✓ oznacza liczbę **bezpieczną**: zostaw ją przeciwnikowi, a masz pewną wygraną. ✗ oznacza liczbę, przy której przeciwnik może wygrać.
legend-safe-pairs = ✓ oznacza znalezione dotąd **bezpieczne** stosy: zostaw je przeciwnikowi, a masz pewną wygraną.
legend-table = Każdy stos jest podzielony na grupy po 4, 2 i 1, od największej. Pod kreską widać, ile jest grup każdej wielkości.
legend-found = ✓ oznacza stosy, które można **bezpiecznie** zostawić, wraz z liczbami ich grup. Widzisz jakąś prawidłowość?
legend-grid = Stos 1 liczymy w prawo, a stos 2 w górę. Ruch prowadzi w lewo, w dół albo na ukos w lewo i w dół, jak hetman w szachach. Stań na ✓: te pary można **bezpiecznie** zostawić, w dowolnej kolejności.
legend-you-are-here = Znak ? pokazuje, gdzie jesteś.
legend-smallest-takes = Górny wiersz: monety. Pod nim: ile najmniej trzeba wtedy wziąć, by wygrać. Po swoim ruchu spójrz pod liczbę, która została. Jeśli jest tam więcej niż dwa razy tyle, ile bierzesz, wygrywasz.
legend-making-values = Pusty stos ma **wartość** 0. Dla każdej innej wielkości wypisz wartości tych wielkości, które można zostawić jednym ruchem. Jej wartość to najmniejsza liczba, licząc od 0, której nie ma na tej liście.
legend-values = Górny wiersz: wielkość stosu. Pod nim: jego wartość.
legend-comparing-values = Dwa stosy o tej samej wartości zachowują się jak dwa równe stosy: kto ma ruch, przegrywa.
wrong-takes-the-last = Tak bierzesz ostatnią sztukę, więc przegrywasz.
wrong-loses-at-once = Jeśli zostawisz { $left }, przeciwnik zostawi { $then } i wygra.
wrong-is-punished = Jeśli zostawisz { $left }, przeciwnik zostawi { $then }, a wtedy już nie wygrasz.
wrong-allows-a-take = Jeśli weźmiesz { $count } i zostawisz { $left }, przeciwnik może wziąć { $reply } i tak zapewnić sobie wygraną.
wrong-try-again = Spróbuj innej odpowiedzi.
wrong-a-move-wins = Jeden z ruchów jednak wygrywa. Poszukaj takiego, który zostawia coś ze znakiem ✓.
wrong-a-take-wins = Jeden z ruchów jednak wygrywa. Przy każdym spójrz pod liczbę, którą zostawia.
wrong-equal-values-win = Jeden z ruchów jednak wygrywa. Czy możesz zostawić dwa stosy o tej samej wartości?
wrong-value = Nie całkiem. Jednym ruchem można zostawić: { $sizes }. Wartości pod nimi to: { $values }. Licz od 0: której liczby brakuje jako pierwszej?
idea-sticks = Bezpieczne liczby to 0, 4, 8, 12 itd. Podziel liczbę patyczków przez 4 i weź tyle, ile wynosi **reszta z dzielenia**. Potem, cokolwiek weźmie przeciwnik, bierz tyle, by razem wyszło 4. Jeśli w twojej turze dzielenie wychodzi bez reszty, żaden ruch nie wygrywa.
named-sticks = Po każdej swojej turze zostawiasz wielokrotność liczby 4. Coś, co nigdy się nie zmienia, to **niezmiennik**.
idea-marbles = Bezpieczne liczby to 1, 3, 7, 15, 31, 63: każda to dwa razy poprzednia plus 1. Weź tyle, by zejść do najbliższej z nich. Z bezpiecznej liczby nawet wzięcie połowy nie wystarczy, by zejść do niższej, więc żaden ruch nie wygrywa.
named-marbles = Każda jest o 1 mniejsza od **potęgi dwójki**: 2, 4, 8, 16. Udało ci się je znaleźć dzięki **rozumowaniu od końca**.
idea-mirror = Wyrównaj oba stosy. Potem naśladuj przeciwnika: ile weźmie z jednego stosu, tyle ty weź z drugiego. Zawsze masz ruch, więc ostatni kamień będzie twój. Jeśli w twojej turze stosy już są równe, żaden ruch nie wygrywa.
named-mirror = Gdy obie strony pozostają takie same, mówimy o **symetrii**.
idea-classic = Stosy są bezpieczne, gdy liczba grup każdej wielkości jest parzysta: każdy ruch to psuje, a ty zawsze możesz to naprawić. Znajdź w tym celu największą grupę, która występuje nieparzystą liczbę razy, i zakryj stos, który ją zawiera. W pozostałych stosach dodaj do siebie grupy bez pary. Zmniejsz zakryty stos do tej liczby. Większe stosy wymagają też grup po 8, 16 i tak dalej.
named-classic = Zapis liczb za pomocą ósemek, czwórek, dwójek i jedynek to **system dwójkowy**. Sprawdzanie, których grup jest nieparzyście wiele, to **XOR**, czyli **nim-suma**.
idea-reversed = Graj jak wcześniej, tak by liczba grup każdej wielkości była parzysta. Ale gdy na początku twojej tury tylko jeden stos jest większy niż 1, zmniejsz go do 1 lub 0, tak by została **nieparzysta** liczba pojedynczych kamieni. Bierzecie na zmianę po jednym, a ostatni przypada przeciwnikowi.
named-reversed = Gra, w której ostatni ruch przegrywa, to gra **misère** (czytaj: mizer).
idea-wythoff = Bezpieczne pary to 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Każda zaczyna się od najmniejszej jeszcze nieużytej liczby, a różnica (większa minus mniejsza) rośnie o 1. Aby dojść do takiej pary, zmniejsz jeden stos do liczby, która tworzy parę z drugim. Albo weź z obu, co nie zmienia różnicy, i zejdź do pary o tej różnicy.
named-wythoff = Większa liczba jest około 1,618 raza większa od mniejszej: to **złota proporcja**.
idea-fibonacci = Przy 2, 3, 5, 8, 13, 21, 34 żaden pierwszy ruch nie wygrywa. Każda z tych liczb to suma dwóch poprzednich. Podziel monety na takie liczby (oraz 1), od największej: 12 = 8 + 3 + 1. Weź najmniejszą część. Jeśli zasada nie pozwala ci tyle wziąć, żaden ruch nie wygrywa.
named-fibonacci = To **liczby Fibonacciego**. O tym, że każdą liczbę da się tak rozłożyć, mówi **twierdzenie Zeckendorfa**.
idea-wild = To działa przy każdej zasadzie. Zacznij od 0, które można bezpiecznie zostawić, i sprawdzaj po kolei coraz większe stosy. Jeśli jakiś ruch prowadzi do bezpiecznej wielkości, sprawdzana wielkość nie jest bezpieczna. Jeśli żaden, jest bezpieczna. Potem zawsze zostawiaj bezpieczną wielkość. Przyda się kartka!
named-wild = Bezpieczna wielkość to **pozycja przegrywająca** dla tego, kto ma ruch. Pozostałe to **pozycje wygrywające**.
idea-values = Oblicz wartość każdej wielkości, od 0 w górę: w prawdziwej grze zrób taką tabelę samodzielnie. Potem zostaw dwa stosy o tej samej wartości. Po każdym ruchu wartości się różnią, a ty zawsze możesz obniżyć większą do poziomu mniejszej. Jeśli w twojej turze już są równe, żaden ruch nie wygrywa.
named-values = Każdy stos działa jak klasyczny stos o wielkości równej jego wartości. To **twierdzenie Sprague’a-Grundy’ego**.

## Challenges

challenge-named = { $rival }, { $host } rzuca ci wyzwanie.
challenge-open = { $host } rzuca wyzwanie każdemu.
challenge-rematch = { $rival }, { $host } proponuje ci rewanż.
challenge-race = To wyścig: planszę zobaczycie w tej samej chwili, a zaczyna ten, kto pierwszy kliknie ruch.
challenge-random-start = Los zdecyduje, kto zaczyna.
challenge-starter = Zaczyna { $name }.
challenge-acceptor-starts = Zaczyna ten, kto przyjmie wyzwanie.
challenge-piles = Pozycja początkowa: { $piles }.
challenge-call = { $name }, jesteś tam? Plansza pojawi się, gdy obie strony będą gotowe.
challenge-begun = { $name }, twój pojedynek się zaczął.
challenge-declined = Wyzwanie gracza { $name } zostało odrzucone.
challenge-withdrawn = Wyzwanie gracza { $name } zostało wycofane.
challenge-lapsed = Nikt nie odpowiedział na czas na wyzwanie gracza { $name }.
challenge-lapsed-unready = Wyzwanie wygasło, bo zabrakło kliknięcia „Jestem” od gracza { $name }.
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
sprint-unscored = To podejście nie liczy się do rankingu.
sprint-shared = Pobijesz wynik gracza { $name }?

## The arena

arena-title = Arena
arena-invitation = Kliknij „Graj”, by zagrać szybką grę z kimś, kto akurat nie gra. Dołączaj i wychodź, kiedy chcesz. Pierwsze miejsce zajmie ten, kto na końcu będzie mieć najwięcej wygranych.
arena-ends-at = Koniec areny: { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } gracz
    [few] { $count } graczy
    [many] { $count } graczy
   *[other] { $count } graczy
}
arena-waiting = W kolejce do gry: { $names }
arena-lost-seat = Nie widzisz wiadomości ze swoją grą? Przycisk „Graj” ją przywróci.
no-results-yet = Nikt nie ma jeszcze wyniku.
confirm-end-arena = Zakończyć tę arenę dla wszystkich? Nowe gry już się nie zaczną, a trwające będą się liczyć.
confirm-drop-game = Masz tu grę z komputerem. Przerwać ją bez wyniku i dołączyć do areny?
arena-closing = Nowe gry już się nie zaczną. Trwające się liczą.
arena-over = Arena zakończona.
arena-running-here = Na tym kanale trwa już arena.
arena-winner = { $name } wygrywa arenę!
arena-winners = { $others } i { $last } wygrywają arenę!
arena-many-winners = { $count ->
    [one] { $count } osoba wygrywa arenę!
    [few] { $count } osoby wspólnie wygrywają arenę!
    [many] { $count } osób wspólnie wygrywa arenę!
   *[other] { $count } osób wspólnie wygrywa arenę!
}
well-played = Dobra gra, { $names }!
seat-waiting = **Czekasz** na przeciwnika, w miarę możliwości nowego. Zostań tutaj: plansza pojawi się w tej wiadomości.
seat-ready = **Jest z kim zagrać.** Kliknij „Jestem”, jeśli nadal tu jesteś. Inaczej wypadniesz z kolejki.
seats-lost = Arena czeka. Kliknij „Graj”, by zobaczyć swoją grę.
seat-resting = Nie czekasz teraz na grę. Kliknij „Następna gra”, gdy zechcesz zagrać.
seat-rank = Twoja pozycja: #{ $rank }

## Quizzes

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Znajdź wygrywający ruch w { $count } grze Nim, tej samej dla wszystkich. Masz jedną próbę, kiedy tylko zechcesz. Nie znasz gry Nim? Zacznij od `/nim learn`.
    [few] Znajdź wygrywający ruch w { $count } grach Nim, tych samych dla wszystkich. Masz jedną próbę, kiedy tylko zechcesz. Nie znasz gry Nim? Zacznij od `/nim learn`.
    [many] Znajdź wygrywający ruch w { $count } grach Nim, tych samych dla wszystkich. Masz jedną próbę, kiedy tylko zechcesz. Nie znasz gry Nim? Zacznij od `/nim learn`.
   *[other] Znajdź wygrywający ruch w { $count } grach Nim, tych samych dla wszystkich. Masz jedną próbę, kiedy tylko zechcesz. Nie znasz gry Nim? Zacznij od `/nim learn`.
}
quiz-closes-at = Zamknięcie: { $date }
quiz-closed = Ten quiz jest już zamknięty.
quiz-seen-by-all = Wyniki widzą tu wszyscy.
quiz-seen-by-setter = Wyniki wszystkich widzi tylko { $name }. Ty widzisz tylko swój.
quiz-seen-by-nobody = Widzisz tylko swój wynik i nikt inny go nie widzi.
quiz-setter-note = Ten quiz zadaje { $name }. Aby zająć w nim miejsce, { $name } musi zagrać przed kliknięciem „Wyniki”.
quiz-question = Pytanie { $number } z { $count }
quiz-how-it-counts = Najbardziej liczą się dobre odpowiedzi, a potem szybkość. Zegar pytania zatrzymuje się po 60 sekundach.
quiz-mark = { $right } dobrze · { $seconds } s
quiz-unfinished = nieukończony
quiz-score = { $right } z { $count } dobrze · { $seconds } s
quiz-more-misses = Inne błędne odpowiedzi, które się tu nie mieszczą: { $count }.
quiz-unranked = Znasz już raport, który zdradza odpowiedzi, więc twoja próba jest poza klasyfikacją.
quiz-results-hidden = W tym quizie widzisz tylko swój wynik.
quiz-winner = { $name } wygrywa quiz!
quiz-winners = { $others } i { $last } wygrywają quiz!
quiz-many-winners = { $count ->
    [one] { $count } osoba wygrywa quiz!
    [few] { $count } osoby wspólnie wygrywają quiz!
    [many] { $count } osób wspólnie wygrywa quiz!
   *[other] { $count } osób wspólnie wygrywa quiz!
}
confirm-close-quiz = Zamknąć teraz ten quiz? Nikt nie będzie już mógł odpowiadać.
report-legend = Przy każdym pytaniu: ile osób odpowiedziało dobrze oraz ❌ najczęstsza błędna odpowiedź i ile osób ją podało.
report-right = { $percent }% dobrze
report-no-file = Nie mogę dołączyć pliku z odpowiedziami wszystkich, bo nie mam tu uprawnienia „Załączanie plików”.

## Schedules

schedule-set = To wydarzenie będzie się tu otwierać samo i liczyć do ligi.
schedule-replaced = Zastępuje to harmonogram, który był tu o tej porze, wraz ze wszystkimi jego opcjami.
counts-for-the-league = To wydarzenie liczy się do miesięcznej ligi serwera.
next-event = Następne wydarzenie: { $date }
schedule-cannot-ping = Nie mogę powiadomić tej roli. Wybierz taką, której ustawienia zezwalają wszystkim na @wzmianki o niej.
schedule-how-to-remove = Aby zobaczyć lub usunąć harmonogramy, użyj `/nim-admin schedule` bez opcji.
no-schedules = Ten serwer nie ma harmonogramu. Utwórz go tak: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = wstrzymany
schedule-why-paused = Harmonogram zostaje wstrzymany, gdy Discord trzy razy z rzędu odrzuci jego wiadomość. Sprawdź, czy kanał nadal istnieje i czy mogę na nim pisać, a potem ustaw harmonogram ponownie.
league-unscheduled = Nie ma zaplanowanych wydarzeń. Moderator może je zaplanować przez `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Ranking
leaderboard-page = strona { $number } z { $last }
leaderboard-own = Twoja pozycja:
leaderboard-empty = Nikogo tu jeszcze nie ma. Otwórz listę, używając { $command }.
leaderboard-solo-note = W każdym rodzaju gry punkty dają twoje cztery najlepsze wygrane. Ikona oznacza każdy rodzaj gry, w którym gracz pokonał bystry komputer bez podpowiedzi.
leaderboard-duels-note = Znak ? oznacza gracza, który grał z mniej niż trzema przeciwnikami. Po 60 dniach bez pojedynku rankingowego gracz znika z tej listy.
leaderboard-sprint-note = Najlepszy sprint każdego gracza w tym miesiącu. Co miesiąc lista zaczyna się od nowa.
leaderboard-league-note = Areny i quizy z harmonogramu liczą się każdemu, kto ukończy grę lub odpowie na wszystkie pytania. Pierwsza trójka dostaje 10, 7 i 5 punktów, a pozostali po 3. Gdy graczy jest mniej niż trzech, każdy dostaje 3. Co miesiąc lista zaczyna się od nowa.
leaderboard-last-month-and-more = Poprzedni miesiąc: { $names } i inni ({ $more })
leaderboard-last-month = Poprzedni miesiąc: { $names }
points = { $count ->
    [one] { $count } punkt
    [few] { $count } punkty
    [many] { $count } punktów
   *[other] { $count } punktów
}
won-and-lost = wygrane: { $won }, przegrane: { $lost }
stats-none = jeszcze bez gier, które się liczą
stats-streak = Z rzędu: { $streak }, rekord { $best }
stats-form = Ostatnie gry, najnowsza na końcu:
stats-sprint = rekord { $best }, w tym miesiącu { $month }
stats-arenas = Wygrane areny: { $count }
stats-lessons = { $count ->
    [one] Zaliczono { $passed } z { $count } lekcji
    [few] Zaliczono { $passed } z { $count } lekcji
    [many] Zaliczono { $passed } z { $count } lekcji
   *[other] Zaliczono { $passed } z { $count } lekcji
}
stats-provisional = Znak ? przy punktach rankingowych oznacza, że gracz ma za sobą gry z mniej niż trzema przeciwnikami.
help-what-nim-is = **Nim** to gra dla dwóch osób. Na zmianę bierzecie przedmioty ze stosu, a ostatni z nich decyduje, kto wygra.
help-where-to-begin = Jest sposób, by wygrywać za każdym razem. Kliknij **Nauka**, by odkryć go samodzielnie, albo od razu **Graj**.

## Help

help-solo = **Punkty za grę z komputerem.** Wygrana z głupiutkim daje 1 punkt, z przeciętnym 3, a z bystrym 5. W każdym rodzaju gry liczą się twoje cztery najlepsze wygrane. Taką grę nazywamy rankingową i zawsze da się ją wygrać.
help-duels = **Pojedynki** to wyścigi dwóch osób: kto szybciej znajdzie wygrywający ruch. Zaczynasz z 1500 punktami rankingowymi, a wygrane je zwiększają. Liczy się tylko pięć pojedynków dziennie z tą samą osobą.
help-practice = **Trening** nie wpływa na wyniki. Gra z własnymi stosami lub zasadami to trening.
help-time = **Czas** na ruch. Pojedynek: { $duel }. Blitz: { $blitz }. Z komputerem: { $solo }. Przekroczenie oznacza przegraną.
help-data = **Prywatność.** Przechowuję twoje ID, wyświetlaną nazwę, wyniki i lekcje. Czas przechowywania zakończonych gier i quizów: { $period }.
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

confirm-forget = W ten sposób poddasz swoje gry i usuniesz swoją nazwę, wyniki, lekcje i odpowiedzi z quizów na wszystkich serwerach. Stracisz też raporty z zadanych przez siebie quizów. Zostaje jedno: jeśli moderator ukrył cię w rankingach serwera, zachowam twoje ID, by o tym pamiętać.
forgotten = Twoje dane zostały usunięte. Jeśli znów zagrasz, zaczniesz od nowa.
confirm-reset = To usunie punkty, punkty rankingowe, sprinty i wyniki wszystkich graczy na tym serwerze.
reset-done = Rankingi tego serwera są puste.
voided = { $count ->
    [0] { $name } nie ma żadnej trwającej gry na tym serwerze.
   *[other] Gry gracza { $name } zakończone bez wyniku: { $count }.
}
voided-sprint = Sprint tej osoby został zatrzymany i zachowuje dotychczasowy wynik. `/nim-admin exclude` ukrywa jej wyniki.
excluded = { $name } znika z rankingów tego serwera, a gry tej osoby są tu treningiem. Cofniesz to przez `/nim-admin include`.
included = { $name } nie podlega teraz wykluczeniu: wyniki tej osoby widać w rankingach tego serwera, a jej nowe gry się liczą.
language-question = Wybierz język tutejszych wiadomości publicznych. Te, które widzi tylko jedna osoba, są zawsze w jej języku.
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
needs-role = { $option } wymaga wskazania roli.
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
not-offered = To nie jest żadna z odpowiedzi na to pytanie. Użyj jednego z jego przycisków.
in-a-duel = Toczysz pojedynek na tym kanale. Dokończ go, a potem dołącz do areny.
hidden-stats = Moderator ukrył wyniki tego gracza.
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
own-challenge = Nie możesz przyjąć własnego wyzwania. Poczekaj na przeciwnika albo wycofaj je szarym przyciskiem.
not-your-challenge = To wyzwanie nie jest do ciebie. Rzuć własne przez `/nim challenge`.
not-yours-to-withdraw = Wyzwanie może wycofać tylko osoba, która je rzuciła. Aby zagrać, kliknij zielony przycisk.
already-accepted = To wyzwanie zostało już przyjęte. Rzuć własne przez `/nim challenge`.
opponent-busy = { $name } ma inną grę na tym kanale. Spróbuj ponownie, gdy się skończy.
rematch-offered = { $name } już proponuje ci rewanż. Kliknij zielony przycisk przy tej propozycji.
opponent-gone = Druga osoba usunęła swoje dane. Znajdź kogoś innego przez `/nim challenge`.
nobody-else-here = Jesteśmy tu tylko ty i ja. Poszukaj graczy na serwerze albo zagraj ze mną przez `/nim start`.
nobody-else-would-see = Nikt inny by tego nie zobaczył, bo nie masz tu uprawnienia „Używanie aplikacji zewnętrznych”. Poproś moderatora o nie albo o dodanie mnie do tego serwera.
arena-full = Ta arena jest pełna. Dołącz do następnej albo otwórz nową na innym kanale przez `/nim arena`.
arena-too-late = Ta arena się kończy, więc nowe gry już się nie zaczną.
arena-excluded = Moderator wykluczył cię z rankingów tego serwera, więc nie możesz tu dołączyć do areny.
not-your-arena = Tę arenę może zakończyć tylko moderator. Osoba, która ją otworzyła, też może, ale tylko do końca pierwszej gry.
too-few-questions = Przy tych opcjach znajduję za mało różnych pytań: { $count }. Zmniejsz `questions` albo pozwól na większe stosy lub więcej ruchów.
too-many-quizzes = Masz już tyle otwartych quizów, ile wolno jednej osobie: { $most }. Aby któryś zamknąć, otwórz jego wyniki.
quiz-full = W tym quizie nie ma już miejsc. Limit graczy: { $most }.
not-your-quiz = Ten quiz może zamknąć tylko osoba, która go zadała.
incomplete-schedule = Harmonogram wymaga opcji `event`, `day` i `time`, np.: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Nie mam pewności, o którą godzinę chodzi w `time`. Zapisz ją jak `20:00` lub `8:30pm`.
unreadable-zone = Nie mam pewności, o którą strefę chodzi w `zone`. Podaj jej oficjalną nazwę, np. `Asia/Kolkata`, miasto z tej nazwy, np. `Berlin`, albo przesunięcie, np. `UTC+2`. Skróty takie jak `EST` mogą mieć kilka znaczeń.
no-zone = Podaj strefę czasową w `zone`, np. `zone:Berlin`, `zone:America/New_York` lub `zone:UTC+2`.
minutes-of-a-quiz = `minutes` dotyczy tylko areny. Quiz z harmonogramu jest otwarty aż do następnego.
cannot-post = Aby harmonogram działał, muszę móc tu pisać samodzielnie. Dodaj mnie do tego serwera i nadaj mi tu uprawnienia „Wyświetlanie kanału” i „Wysyłanie wiadomości” (w wątku: „Wysyłanie wiadomości w wątkach”).
too-many-schedules = Ten serwer ma już tyle harmonogramów, ile wolno: { $most }. Aby któryś usunąć, użyj `/nim-admin schedule` bez opcji.
servers-only = To działa tylko na serwerze. Tutaj `/nim stats` pokaże twoje wyniki.
own-stats-only = W wiadomości prywatnej zobaczysz tylko swoje wyniki. Użyj `/nim stats` bez podawania gracza.
not-a-moderator = To wymaga uprawnienia „Zarządzanie serwerem”. Poproś moderatora.

## The terminal

word-yes = tak
word-no = nie
word-help = pomoc
word-quit = koniec
word-both = oba
terminal-player = Gracz
terminal-welcome = Nie znasz gry Nim? Wpisz `learn`, a krótkie lekcje pokażą ci, jak wygrywać.
terminal-ask-rules = Znasz zasady? (tak lub nie)
terminal-yes-or-no = Odpowiedz tak lub nie.
terminal-ask-first-name = Imię pierwszego gracza?
terminal-ask-second-name = Imię drugiego gracza?
terminal-name-taken = To imię jest zajęte. Podaj inne.
terminal-resuming = Wracamy do twojej niedokończonej gry.
terminal-resigned = Twoja niedokończona gra została poddana.
terminal-dropped = Twoja niedokończona gra została przerwana bez wyniku, bo nie było w niej twojego ruchu.
terminal-help = W terminalu możesz pominąć `/nim`. Wypróbuj `learn`, `daily`, `sprint`, `stats` lub `start variant:wild`.
terminal-not-understood = Nie rozumiem.
terminal-needs-two = Aby rozegrać pojedynek w terminalu, uruchom `nimbot play --two-players`.
terminal-needs-discord = Do tego potrzebny jest Discord. Tutaj wypróbuj `learn` lub `sprint`.
terminal-prompt = Wpisz jedno z tych słów: { $list }.
terminal-prompt-count = Wpisz, ile wziąć, albo jedno z tych słów: { $list }.
terminal-prompt-pile = Wpisz, ile i z którego stosu (`1 2` bierze 1 ze stosu 2), albo jedno z tych słów: { $list }.
terminal-prompt-both = Wpisz, ile i z którego stosu (`1 2` bierze 1 ze stosu 2, a „1 { $both }” bierze po 1 z obu), albo jedno z tych słów: { $list }.
