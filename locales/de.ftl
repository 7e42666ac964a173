### German. Written by a model, and not checked by a native speaker.
###
### Glossary.
###   take = nehmen
###   pile = Haufen
###   marble, stick, stone, coin = Murmel, Stäbchen, Stein, Münze
###   smart, average, stupid = schlau, mittel, dumm
###   ranked = gewertet
###   practice = Übung
###   duel = Duell
###   challenge = Herausforderung
###   race = Rennen
###   sprint = Sprint
###   drill = Training
###   daily = Tagesrätsel
###   arena = Arena
###   seat = Sitzplatz
###   board = Brett
###   leaderboard = Bestenliste
###   safe = sicher
###   lesson = Lektion
###   value = Wert
###   quiz = Quiz
###   schedule = Zeitplan
###   league = Liga
###   remainder = Rest der Division, Divisionsrest

## Descriptions in Discord's list of commands

about-nim = Spiele Nim
about-nim-admin = Moderiere Nim auf diesem Server
about-learn = Neu bei Nim? Lerne Schritt für Schritt, wie du gewinnst
about-start = Spiele gegen den Computer
about-draw = Mach deinen Zug: Nimm etwas von einem Haufen
about-challenge = Spiele gegen einen Menschen
about-daily = Versuch dich am Tagesrätsel
about-sprint = Finde Gewinnzüge gegen die Uhr
about-arena = Eröffne ein Turnier für alle
about-quiz = Stell allen dieselben Fragen; sie antworten, wann sie wollen
about-board = Zeige dein Spiel erneut an
about-resign = Gib dein Spiel auf
about-hint = Hol dir einen Tipp (dann keine Punkte, und deine Siegesserie endet)
about-review = Sieh, was dein letztes Spiel entschieden hat
about-rules = Lies die Regeln
about-leaderboard = Sieh dir die Besten dieses Servers an
about-stats = Sieh dir die Bilanz einer Person an
about-help = Erfahre, was Nim ist und wo du anfängst
about-forget = Lösche alle deine Daten
about-schedule = Arena oder Quiz hier wöchentlich oder täglich. Ohne Optionen: Liste
about-void = Beende die Spiele einer Person ohne Ergebnis
about-exclude = Blende jemanden in den Bestenlisten aus; Spiele sind dann Übung
about-include = Lass eine ausgeschlossene Person wieder zu
about-reset = Leere die Bestenlisten dieses Servers
about-language = Wähle die Sprache öffentlicher Nachrichten
option-variant = Welches Spiel (Standard: Murmeln)
option-level = Wie gut der Computer spielt (Standard: zufällig dumm oder schlau)
option-first = Wer anfängt (Standard: zufällig)
option-duel-first = Wer anfängt (macht das Duell zur Übung)
option-piles = Eigene Haufen, etwa 21 oder 3 4 5 (Übung)
option-max-take = Wie viele ein Zug höchstens nimmt, bei Stäbchen oder Klassisch
option-takes = Die einzigen Anzahlen, die man nehmen darf, etwa 1 4 5
option-last = Ob gewinnt oder verliert, wer das letzte Stück nimmt
option-practice = Spiele, ohne dass sich ein Punktestand ändert
option-private = Nur du siehst das Spiel
option-opponent = Gegen wen (Standard: alle dürfen annehmen)
option-blitz = Spiele mit sehr wenig Zeit pro Zug
option-n = Wie viele du nimmst
option-pile = Welcher Haufen, falls es mehrere gibt
option-rules-of = Welches Spiel (Standard: das, das du gerade spielst)
option-drill = Trainiere nur ein Spiel, ohne Wertung
option-lesson = Welche Lektion (Standard: wo du aufgehört hast)
option-minutes = Dauer in Minuten (Standard: 15)
option-quiz-variant = Welches Spiel (Standard: gemischt)
option-questions = Wie viele Fragen (Standard: 8)
option-difficulty = Wie schwer (Standard: leicht)
option-hours = Wie viele Stunden es offen bleibt (Standard: 24)
option-quiz-private = Nur du siehst die Namen und Ergebnisse aller
option-quiz-piles = Die Haufen der ersten Frage, etwa 3 5 7
option-event = Was starten soll
option-day = An welchem Tag
option-time = Um wie viel Uhr, etwa 20:00
option-zone = Deine Zeitzone, etwa Berlin, America/New_York oder UTC+2
option-event-variant = Welches Spiel (Standard: Murmeln bei Arena, gemischt bei Quiz)
option-role = Eine Rolle, die zum Start angepingt wird
option-board = Welche Bestenliste (Standard: Solo)
option-page = Welche Seite
option-stats-of = Wessen Bilanz (Standard: deine)
option-member = Welche Person

## Names

variant-name = { $variant ->
    [marbles] Murmeln
    [sticks] Stäbchen
    [classic] Klassisch
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Wild
}
level-name = { $level ->
    [stupid] dumm
    [average] mittel
   *[smart] schlau
}
lesson-name = { $lesson ->
    [sticks] Stäbchen
    [marbles] Murmeln
    [mirror] Zwei Haufen
    [classic] Drei Haufen
    [reversed] Der letzte Stein verliert
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Wild, ein Haufen
   *[values] Wild, zwei Haufen
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Duelle
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] leicht
    [medium] mittel
   *[hard] schwer
}
day-name = { $day ->
    [monday] Jeden Montag
    [tuesday] Jeden Dienstag
    [wednesday] Jeden Mittwoch
    [thursday] Jeden Donnerstag
    [friday] Jeden Freitag
    [saturday] Jeden Samstag
    [sunday] Jeden Sonntag
   *[daily] Jeden Tag
}
variant-mixed = Gemischt
choice-me = ich
choice-them = mein Gegner
choice-wins = gewinnt
choice-loses = verliert
choice-both = beide Haufen
someone = Jemand
computer = Computer
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Nimm { $count }
    [both] { $count } von beiden
   *[other] { $count } von Haufen { $from }
}
menu-takes = { $from ->
    [only] Nimm { $least } bis { $most }
    [both] Nimm { $least } bis { $most } von beiden
   *[other] Nimm { $least } bis { $most } von Haufen { $from }
}
button-no-move-wins = Kein Zug gewinnt
button-value = Wert { $value }
button-show-board = Brett zeigen
button-results = Ergebnisse
button-results-of = Ergebnisse { $number }
button-learn = Lernen
button-skip = Überspringen
button-commands = Befehle und Punkte
button-hint = Tipp
button-hint-costs-points = Tipp (0 Punkte, Serie endet)
button-show-move = Zug zeigen
button-rules = Regeln
button-resign = Aufgeben
button-confirm = Bestätigen
button-rematch = Revanche
button-review = Analyse
button-how-to-win = So gewinnst du
button-try-again = Neuer Versuch
button-next = Weiter
button-previous = Zurück
button-share = Teilen
button-play = Spielen
button-daily = Tagesrätsel
button-yesterday = Gestriges fortsetzen
button-again = Noch mal
button-accept = Annehmen
button-decline = Ablehnen
button-ready = Bereit
button-next-game = Nächstes Spiel
button-leave = Verlassen
button-refresh = Aktualisieren
button-end = Beenden
button-report = Bericht
button-close = Quiz schließen
button-remove = { $number } löschen
button-automatic = Automatisch

## The board

sides-solo = { $level ->
    [stupid] { $host } gegen den dummen Computer
    [average] { $host } gegen den mittelguten Computer
   *[smart] { $host } gegen den schlauen Computer
}
sides-duel = { $host } gegen { $rival }
stakes-ranked = gewertet
stakes-practice = Übung
blitz = Blitz
daily-title = Tagesrätsel { $date }
rule-marbles = Nimm mindestens 1 und höchstens die Hälfte des Haufens.
rule-up-to = { $most ->
    [1] Nimm 1.
   *[other] Nimm 1 bis { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Nimm 1 von einem Haufen.
   *[other] Nimm 1 bis { $most } von einem Haufen.
}
rule-any = Nimm beliebig viele.
rule-any-from-one-pile = Nimm beliebig viele von einem Haufen.
rule-wythoff = Nimm beliebig viele von einem Haufen oder gleich viele von beiden Haufen.
rule-fibonacci = Nimm bis zu doppelt so viele, wie dein Gegner gerade genommen hat (im ersten Zug beliebig viele, aber nicht alle).
rule-wild = Nimm { $others } oder { $last } von einem Haufen.
rule-wild-one-take = Nimm genau { $count } von einem Haufen.
rule-wild-undealt = Nimm von einem Haufen, aber nur bestimmte Anzahlen, die in jedem Spiel neu sind.
ending-marbles = Wer auf der letzten Murmel sitzen bleibt, verliert.
ending-wins = { $piece ->
    [stick] Wer das letzte Stäbchen nimmt, gewinnt.
    [coin] Wer die letzte Münze nimmt, gewinnt.
   *[stone] Wer den letzten Stein nimmt, gewinnt.
}
ending-loses = { $piece ->
    [stick] Wer das letzte Stäbchen nimmt, verliert.
   *[stone] Wer den letzten Stein nimmt, verliert.
}
ending-wild = Wer nicht ziehen kann, verliert.
player-took = { $from ->
    [only] { $name } nahm { $count }, übrig: { $left }.
    [both] { $name } nahm { $count } von beiden, übrig: { $left }.
   *[other] { $name } nahm { $count } von Haufen { $from }, übrig: { $left }.
}
computer-took = { $from ->
    [only] Der Computer nahm { $count }, übrig: { $left }.
    [both] Der Computer nahm { $count } von beiden, übrig: { $left }.
   *[other] Der Computer nahm { $count } von Haufen { $from }, übrig: { $left }.
}
last-take-was = Zuletzt genommen: { $count }.
marbles-left = { $count ->
    [one] Noch **{ $count }** Murmel
   *[other] Noch **{ $count }** Murmeln
}
sticks-left = { $count ->
    [one] Noch **{ $count }** Stäbchen
   *[other] Noch **{ $count }** Stäbchen
}
stones-left = { $count ->
    [one] Noch **{ $count }** Stein
   *[other] Noch **{ $count }** Steine
}
coins-left = { $count ->
    [one] Noch **{ $count }** Münze
   *[other] Noch **{ $count }** Münzen
}
pile-size = Haufen { $number }: **{ $count }**
turn = **{ $name } ist am Zug**.
turn-up-to = { $most ->
    [1] **{ $name } ist am Zug**: Nimm 1.
   *[other] **{ $name } ist am Zug**: Nimm 1 bis { $most }.
}
turn-race = **Wer zuerst zieht**, fängt an: Ihr könnt jetzt beide tippen. Seid schnell, aber ein falscher Zug verschenkt den Sieg.
time-runs-out = Die Zeit läuft { $time } ab.
time-runs-out-soon = { $seconds ->
    [one] Zeit: { $seconds } Sekunde. Sie läuft { $time } ab.
   *[other] Zeit: { $seconds } Sekunden. Sie läuft { $time } ab.
}
was-faster = { $name } war schneller, daher zählt das andere Tippen nicht als Zug.
note-judged-soon = Verbleibende Züge in diesem Spiel: { $count }. Danach geht es an die Person, die sicher gewinnen könnte.
note-unreadable-record = Es wird nichts gewertet, weil ich die gespeicherte Bilanz einer Person nicht lesen kann. Die Bilanz bleibt unverändert. Sag bitte denen Bescheid, die diesen Bot betreiben.
reminder = { $name }, du bist am Zug. Die Zeit läuft { $time } ab.
larger-takes = Um mehr zu nehmen, nutze `/nim draw`.
outdated-tap = { $name }, das Spiel war schon weiter, daher hat dein Tippen nichts bewirkt.
note-pair-limit = Dieses Spiel wird nicht gewertet. Dieselben zwei Personen können pro Tag nur so viele gewertete Duelle spielen: { $limit }.
note-unwinnable = Dieses Spiel wird nicht gewertet, weil der Computer von Anfang an sicher gewinnen konnte.
note-hinted = Du hast dir einen Tipp geholt, also bringt ein Sieg keine Punkte und beendet deine Siegesserie.
note-daily = Du gewinnst sicher, wenn du die richtigen Züge findest. Du hast einen Versuch.
player-wins = { $name } gewinnt!
computer-wins = Der Computer gewinnt!
cause-resigned = { $name } hat aufgegeben.
cause-out-of-time = { $name } hat die Zeit überschritten.
cause-faces-last-marble = { $name } bleibt auf der letzten Murmel sitzen.
cause-computer-faces-last-marble = Der Computer bleibt auf der letzten Murmel sitzen.
cause-took-last = { $name } hat das letzte Stück genommen.
cause-computer-took-last = Der Computer hat das letzte Stück genommen.
cause-cannot-move = { $name } kann nicht ziehen.
cause-computer-cannot-move = Der Computer kann nicht ziehen.
cause-judged = Die Arena hat dieses Spiel gestoppt, damit es zügig weitergeht. Von hier aus hätte { $name } sicher gewinnen können.
no-result-unreachable = Ich konnte einer Person nicht anzeigen, dass sie am Zug ist, daher gibt es kein Ergebnis.
no-result-for-an-arena = { $name } hat dieses Spiel für eine Arena verlassen, daher hat es kein Ergebnis.
no-result-voided = Die Moderation hat dieses Spiel beendet. Es hat kein Ergebnis.
no-result-out-of-time = Die Zeit lief ab, bevor jemand gezogen hat, daher gibt es kein Ergebnis.
no-result-dropped = { $name } hat aufgegeben, ohne gezogen zu haben, daher gibt es kein Ergebnis.
review-invitation = Dieses Spiel lässt sich gewinnen. „Lernen“ hilft dir, den Weg zu finden, und „Analyse“ zeigt, wo es schiefging.
points-added = { $added ->
    [one] **+{ $added } Punkt**. Du hast jetzt { $total } von { $most } möglichen.
   *[other] **+{ $added } Punkte**. Du hast jetzt { $total } von { $most } möglichen.
}
points-total = Du hast { $total } von { $most } möglichen Punkten.
points-none-after-hint = Nach einem Tipp gibt es keine Punkte.
points-none-new = Keine neuen Punkte: Pro Spielart zählen nur deine vier besten Siege.
points-full = Du hast alle Punkte, die es gegen den Computer gibt! Teste jetzt im Sprint, wie schnell du bist.
confirm-resign = Dieses Spiel aufgeben? Du verlierst es damit.
confirm-resign-unbegun = Dieses Spiel aufgeben? Du hast noch nicht gezogen, also bleibt es ohne Ergebnis.
confirm-resign-daily = Das Tagesrätsel aufgeben? Das ist dein einziger Versuch, und deine Serie endet.
confirm-or-ignore = Das lässt sich nicht rückgängig machen. Soll alles bleiben, wie es ist, ignoriere diese Nachricht.
resigned = Du hast aufgegeben.

## The daily

daily-solved = { $streak ->
    [one] Gelöst! Deine Serie: { $streak } Tag.
   *[other] Gelöst! Deine Serie: { $streak } Tage.
}
daily-next-at = Nächstes Rätsel: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } hat es gelöst. Serie: { $streak } Tag.
   *[other] { $name } hat es gelöst. Serie: { $streak } Tage.
}
daily-shared-missed = { $name } hat dieses Rätsel nicht gelöst. Schaffst du es?

## Rules in full

rules-turns = Ihr zieht zu zweit abwechselnd, und niemand darf passen.
rules-marbles = Die Hälfte wird abgerundet: Von 15 darfst du 1 bis 7 nehmen. Das Spiel endet, wenn nur noch eine Murmel übrig ist.
rules-wythoff = Bei 8 und 10 könntest du 5 vom zweiten Haufen nehmen, dann bleiben 8 und 5, oder 3 von beiden, dann bleiben 5 und 7.
rules-fibonacci = Nimmt dein Gegner 3, darfst du 1 bis 6 nehmen. Nimmst du dann 5, darf dein Gegner 1 bis 10 nehmen.
rules-capped = Du kannst nie mehr nehmen, als noch im Haufen liegt.
rules-uncapped = Ein Zug darf einen Haufen leeren.
rules-wild = Wären die Zahlen 2 und 5, dürftest du genau 2 oder genau 5 nehmen, und ein Haufen mit 1 ließe keinen Zug zu.
rules-play-it = Spiel es mit { $command }.
rules-others = Die anderen Spielarten: { $list }.
rules-how-to-move = Zieh auf dem Brett oder mit einem Befehl wie { $command }.
rules-deadline = Die Zeit für diesen Zug endet { $time }. Wer sie überschreitet, verliert das Spiel.

## Hints

nudge-marbles = Denk rückwärts. Lässt du 1 Murmel übrig, gewinnst du. Was ist also der kleinste Haufen, von dem dein Gegner dir nicht 1 übrig lassen kann? Hinterlässt du diesen, gewinnst du auch. Finde nun den nächsten solchen Haufen, und so weiter.
nudge-sticks = Egal, was dein Gegner nimmt: Du kannst so antworten, dass eure beiden Züge zusammen immer dieselbe Summe ergeben. Welche ist es? Zähl vom Spielende aus in solchen Schritten aufwärts.
nudge-one-pile = Es gibt einen Haufen, und du darfst beliebig viele nehmen. Wie schnell kannst du gewinnen?
nudge-classic = Zwei gleiche Haufen sind eine Falle: Wer ziehen muss, wird nachgeahmt. Dieselbe Falle steckt in ungleichen Haufen. Zerlege jeden Haufen in Gruppen von 8, 4, 2 und 1, die größte zuerst, und bilde Paare aus gleichen Gruppen. Welche haben keinen Partner?
nudge-remainders = Weil ein Zug nur begrenzt viele nehmen darf, teile zuerst jeden Haufen durch { $cycle } und achte nur auf die Reste dieser Division.
nudge-reversed = Hier verliert, wer das letzte Stück nimmt, also musst du auf ein anderes Ende hinspielen.
nudge-wythoff = Bei manchen Haufenpaaren verliert, wer am Zug ist. Finde das kleinste solche Paar durch Ausprobieren. Können zwei solche Paare eine Zahl gemeinsam haben oder denselben Abstand zwischen ihren Haufen?
nudge-fibonacci = Zerlege den Haufen in Teile aus 1, 2, 3, 5, 8, 13, 21 usw., immer mit dem größten, der passt. Welchen Teil könntest du nehmen, sodass dein Gegner den nächsten Teil nicht ganz nehmen kann?
nudge-wild = Probiere einen Haufen mit 0, dann mit 1, dann mit 2 usw. Bei welchen Größen verliert, wer am Zug ist? Es sind die, von denen kein Zug zu einer anderen solchen Größe führt.
nudge-values = Bestimme die Werte, von 0 aufwärts. Was kannst du mit zwei Haufen machen, die denselben Wert haben?
hint-take = { $from ->
    [only] **Nimm { $count }**, übrig: { $left }.
    [both] **Nimm { $count } von beiden**, übrig: { $left }.
   *[other] **Nimm { $count } von Haufen { $from }**, übrig: { $left }.
}
hint-wins-now = Damit gewinnst du das Spiel.
hint-none = **Kein Zug gewinnt**, außer dein Gegner macht einen Fehler. Zieh das Spiel in die Länge und hoffe darauf.
hint-idea = Die Idee
hint-here = In dieser Stellung
strategy-marbles = Hinterlasse immer eine dieser Zahlen: { $list }. Sie heißen sicher, und jede ist das Doppelte der vorigen plus eins. Von einer sicheren Zahl erreicht man die nächstkleinere sichere nicht einmal, wenn man die Hälfte nimmt. Dein Gegner hinterlässt also nie eine sichere Zahl, du kannst es immer, und am Ende bleibt dein Gegner auf der letzten Murmel sitzen.
strategy-sticks = Hinterlasse immer ein Vielfaches von { $cycle }: { $list } usw. Egal, was dein Gegner nimmt: Nimm so viele, dass eure beiden Züge zusammen { $cycle } ergeben. Am Ende nimmst du das letzte Stück.
strategy-sticks-reversed = Hinterlasse immer eins mehr als ein Vielfaches von { $cycle }: { $list } usw. Egal, was dein Gegner nimmt: Nimm so viele, dass eure beiden Züge zusammen { $cycle } ergeben. Am Ende muss dein Gegner das letzte Stück nehmen.
strategy-one-pile = Ein Haufen, kein Limit: Nimm alles.
strategy-one-pile-reversed = Ein Haufen, kein Limit: Nimm alles bis auf ein Stück.
strategy-remainders = Teile zuerst jeden Haufen durch { $cycle } und rechne mit dem Rest dieser Division statt mit der Größe. Volle { $cycle }er-Päckchen spielen keine Rolle: Was dein Gegner auch von einem nimmt, du kannst es leer machen.
strategy-classic = Zerlege jeden Haufen in Gruppen von 1, 2, 4, 8 usw., die größte zuerst: 7 ist 4 + 2 + 1. Zähle die Gruppen jeder Größe. Ist jede Anzahl gerade, ist die Stellung sicher: Hinterlässt du sie deinem Gegner, kannst du auf jeden Fall gewinnen. Jeder Zug deines Gegners macht eine Anzahl ungerade, und du kannst immer alle wieder gerade machen.
strategy-classic-move = So findest du den Zug: Such die größte Gruppe, deren Anzahl ungerade ist, und deck einen Haufen ab, der sie enthält. Addiere die Gruppen, die in den anderen Haufen ohne Partner bleiben. Verkleinere den abgedeckten Haufen auf diese Zahl.
strategy-classic-reversed = Weil man mit dem letzten Stück verliert, gibt es eine Ausnahme: Wäre nach diesem Zug kein Haufen größer als 1, hinterlasse stattdessen eine ungerade Anzahl Einsen.
strategy-wythoff = Ein Haufenpaar ist sicher, wenn du es hinterlassen und dann auf jeden Fall gewinnen kannst. Bau die sicheren Paare selbst: Jedes beginnt mit der kleinsten noch unbenutzten Zahl, und der Abstand zwischen den Haufen wächst um eins: { $list } usw. Kein Zug führt von einem zum anderen. Von überall sonst erreichst du eins: Verkleinere einen Haufen, bis er zum anderen passt, oder nimm von beiden, um das sichere Paar mit demselben Abstand zu erreichen.
strategy-wythoff-reversed = Weil man mit dem letzten Stück verliert, sind 0-1 und 2-2 sicher statt 0-0 und 1-2.
strategy-wythoff-far = Ist der Abstand groß, multipliziere ihn mit 1,618 und runde ab. Das ist der kleinere Haufen des sicheren Paars mit diesem Abstand.
strategy-fibonacci = Zerlege den Haufen in Fibonacci-Zahlen ({ $list }), immer mit der größten, die passt, und nimm den kleinsten Teil. Der nächste Teil ist mehr als doppelt so groß, also kann dein Gegner ihn nicht ganz nehmen. Bist du wieder dran, zerlege neu: Den kleinsten Teil darfst du immer nehmen. So räumst immer nur du einen Teil ganz ab, und du nimmst die letzte Münze.
strategy-wild-example = Von { $size } aus kannst du zum Beispiel hinterlassen: { $sizes }. Die Werte dazu sind { $values }. Die kleinste Zahl, die dort fehlt, ist { $value }, also ist das der gesuchte Wert.
strategy-wild-two = Hinterlasse immer zwei Haufen mit gleichem Wert. Jeder Zug deines Gegners macht die Werte verschieden, und du kannst sie immer wieder gleich machen. So gehen deinem Gegner die Züge aus, nicht dir.
strategy-wild-several = Rechne nun bei jedem Haufen mit dem Wert statt mit der Größe.
why-none = Wer hier am Zug ist, verliert also. So eine Stellung möchtest du deinem Gegner hinterlassen.
why-safe-numbers = Die sicheren Zahlen zum Hinterlassen sind { $list }.
why-safe-pairs = Die sicheren Paare zum Hinterlassen sind { $list } usw.
why-mirror = Zwei gleiche Haufen zu hinterlassen ist sicher: Was dein Gegner von einem nimmt, nimmst du vom anderen.
why-sticks-none = { $pile } geteilt durch { $cycle } lässt den Rest { $remainder }, und jeder Zug ändert diesen Divisionsrest.
why-classic-even = Jede Anzahl in der untersten Zeile ist gerade, und jeder Zug macht eine davon ungerade.
why-wild-one = Ein Zug gewinnt nur, wenn er eine Größe mit ✓ hinterlässt.
why-equal-values = Zwei Haufen zu hinterlassen ist sicher, wenn ihre Werte gleich sind.
why-marbles = Die nächste sichere Zahl unter { $pile } ist { $safe }, und { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, also ein Vielfaches von { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, also eins mehr als ein Vielfaches von { $cycle }.
why-remainders = Die Reste der Division: { $piles }.
why-remainders-after = Die Divisionsreste nach diesem Zug: { $piles }.
why-values = Jeder Haufen mit seinem Wert: { $piles }.
why-values-after = Nach dem Gewinnzug: { $piles }.
why-classic = Deck Haufen { $pile } ab. In den anderen Haufen haben diese Gruppen keinen Partner: { $groups }.
why-classic-all-paired = Deck Haufen { $pile } ab. In den anderen Haufen hat jede Gruppe einen Partner.
why-classic-aim = { $counted ->
    [size] Also musst du Haufen { $pile } von { $now } auf { $target } bringen.
    [remainder] Also musst du Haufen { $pile } vom Divisionsrest { $now } auf den Divisionsrest { $target } bringen.
   *[value] Also musst du Haufen { $pile } vom Wert { $now } auf eine Größe mit dem Wert { $target } bringen.
}
why-classic-ending = { $counted ->
    [size] Das ist die Ausnahme. Ist kein Haufen größer als 1 und die Anzahl der Einsen ungerade, dann gilt: Wer am Zug ist, bekommt am Ende das letzte Stück.
   *[remainder] Das ist die Ausnahme. Ist kein Divisionsrest größer als 1 und die Anzahl der Einsen ungerade, dann gilt: Wer am Zug ist, bekommt am Ende das letzte Stück.
}
why-wythoff-both = Der Abstand zwischen den Haufen ist { $gap } und bleibt gleich, wenn du von beiden nimmst. Das sichere Paar mit diesem Abstand ist { $pair }.
why-wythoff-one = { $kept } und { $target } bilden ein sicheres Paar, also verkleinere Haufen { $pile } auf { $target }.
why-fibonacci = { $sum }, der kleinste Teil ist also { $part }. Nimmst du ihn, darf dein Gegner höchstens { $most } nehmen, und das ist weniger als der nächste Teil, { $next }.
why-fibonacci-short = In Fibonacci-Zahlen zerlegt: { $sum }. Der kleinste Teil ist { $part }, aber du darfst höchstens { $most } nehmen.

## Review

review-opening = Das Spiel begann mit { $piles }.
review-legend = ❌ markiert einen Zug, der einen sicheren Sieg verschenkt hat.
review-thrown-away = **Zug { $number } hat das Spiel entschieden**: Er hat einen sicheren Sieg verschenkt.
review-stopped-ahead = **Wer verloren hat, hätte noch gewinnen können**, als das Spiel endete.
review-never-winnable = **Wer gewonnen hat, blieb fehlerfrei** und konnte vom ersten eigenen Zug an sicher gewinnen.
review-no-result = Das Spiel endete ohne Ergebnis.
would-have-won = { $from ->
    [only] Bei { $piles } war ein möglicher Gewinnzug: { $count } nehmen und { $left } hinterlassen.
    [both] Bei { $piles } war ein möglicher Gewinnzug: { $count } von beiden nehmen und { $left } hinterlassen.
   *[other] Bei { $piles } war ein möglicher Gewinnzug: { $count } von Haufen { $from } nehmen und { $left } hinterlassen.
}
no-move-would-have-won = Bei { $piles } konnte kein Zug gewinnen.
right-move = Richtig! Bei { $piles } gewinnt, wer { $left } hinterlässt.
task-move-or-none = **Du bist dran. Mit welchem Zug kannst du auf jeden Fall gewinnen, falls es einen gibt?**
task-value = **Welchen Wert hat dieser Haufen?**
some-moves-shown = Nicht jeder Zug hat einen Button.
right-no-move = Richtig! Bei { $piles } gewinnt kein Zug.
right-value = Richtig! Ein Haufen mit { $size } hat den Wert { $value }.

## Lessons

lesson-heading = Lektion { $number } von { $count }
lesson-find = Finde den Trick: Schritt { $number } von { $count }
lesson-in-a-row = { $count } von { $needed } in Folge
lesson-count-again = Mit „Weiter“ bekommst du eine neue Frage, und die Zählung beginnt von vorn.
lesson-new-rule = Achtung: Die Regel hat sich geändert!
lesson-so-safe = Es ist also sicher, { $piles } zu hinterlassen.
lesson-only-all-wins = Gewinnen würde nur, wer alle nimmt, also schreiben wir { $piles } darunter.
lesson-passed = **Du hast diese Lektion geschafft!**
course-passed = **Du hast alle Lektionen geschafft!** Teste jetzt im Sprint, wie schnell du bist.
lesson-play-it = Mit „Spielen“ probierst du es gegen den schlauen Computer aus. Dieses Spiel siehst nur du.
intro-sticks = Bei Nim nehmen zwei Personen abwechselnd etwas weg. Zum Gewinnen gibt es einen Trick, und den findest du in winzigen Spielen selbst. Du fängst an, und dein Gegner macht nie einen Fehler.
intro-marbles = Die Murmeln liegen alle auf einem Haufen. Du darfst bis zur Hälfte nehmen, abgerundet: von 5 also 1 oder 2. Lässt du deinem Gegner nur 1 übrig, gewinnst du.
intro-mirror = Jetzt gibt es zwei Haufen mit Steinen. In jedem Zug nimmst du nur von einem davon. Haufen mit 0 und 3 schreiben wir als 0-3.
intro-classic = Du weißt schon: Wer zwei gleiche Haufen hinterlässt, gewinnt. Bei drei Haufen, dem klassischen Nim, ist der Trick besser versteckt. Eine Tabelle zeigt ihn dir.
intro-reversed = Dasselbe Spiel, aber jetzt verliert, wer den letzten Stein nimmt. Klappt der alte Trick noch?
intro-wythoff = Wieder zwei Haufen, mit einem neuen Zug: Du darfst von beiden zugleich gleich viele nehmen. Gleiche Haufen zu hinterlassen klappt also nicht mehr!
intro-fibonacci = Jetzt begrenzt jeder Zug den nächsten: Nimmst du 2, darf dein Gegner bis zu 4 nehmen. Du ziehst zuerst und darfst deshalb nicht alles nehmen.
intro-wild = Bei Wild darfst du nur bestimmte Anzahlen nehmen, und die ändern sich von Spiel zu Spiel. Lies jedes Mal die Regel: Sie ändert sich auch in dieser Lektion.
intro-values = Bei Wild mit zwei Haufen hilft es, jeder Haufengröße eine Zahl zu geben: ihren Wert.
legend-safe-sizes = ✓ markiert eine **sichere** Zahl: Hinterlässt du sie deinem Gegner, kannst du auf jeden Fall gewinnen. ✗ markiert eine Zahl, von der aus dein Gegner gewinnen könnte.
legend-safe-pairs = ✓ markiert die bisher gefundenen **sicheren** Haufen: Hinterlässt du sie deinem Gegner, kannst du auf jeden Fall gewinnen.
legend-table = Jeder Haufen ist in Gruppen von 4, 2 und 1 zerlegt, die größte zuerst. Unter dem Strich steht die Anzahl der Gruppen jeder Größe.
legend-found = ✓ markiert Haufen, die du **sicher** hinterlassen kannst, mit ihren Gruppen-Anzahlen. Siehst du ein Muster?
legend-grid = Haufen 1 zählt nach rechts, Haufen 2 nach oben. Ein Zug geht nach links, nach unten oder schräg nach links unten, wie die Dame im Schach. Lande auf einem ✓: Diese Paare kannst du **sicher** hinterlassen, auch andersherum.
legend-you-are-here = Du stehst auf dem ?.
legend-smallest-takes = Obere Zeile: Münzen. Darunter: wie viele man dort mindestens nehmen muss, um zu gewinnen. Schau nach deinem Zug unter die Zahl, die übrig ist. Steht dort mehr als das Doppelte von dem, was du genommen hast, gewinnst du.
legend-making-values = Ein leerer Haufen hat den **Wert** 0. Für jede andere Größe notierst du die Werte der Größen, die ein Zug hinterlassen kann. Ihr eigener Wert ist die kleinste Zahl ab 0, die in dieser Liste fehlt.
legend-values = Obere Zeile: die Größe eines Haufens. Darunter: sein Wert.
legend-comparing-values = Zwei Haufen mit gleichem Wert verhalten sich wie zwei gleiche Haufen: Wer am Zug ist, verliert.
wrong-takes-the-last = Damit nimmst du das letzte Stück und verlierst.
wrong-loses-at-once = Hinterlässt du { $left }, hinterlässt dein Gegner { $then } und gewinnt.
wrong-is-punished = Hinterlässt du { $left }, hinterlässt dein Gegner { $then }, und dann kannst du nicht mehr gewinnen.
wrong-allows-a-take = Wenn du { $count } nimmst und { $left } hinterlässt, darf dein Gegner { $reply } nehmen und gewinnt damit.
wrong-try-again = Probier eine andere Antwort.
wrong-a-move-wins = Doch, einer der Züge gewinnt. Such einen, der etwas mit ✓ hinterlässt.
wrong-a-take-wins = Doch, einer der Züge gewinnt. Schau bei jedem unter die Zahl, die er hinterlässt.
wrong-equal-values-win = Doch, einer der Züge gewinnt. Kannst du zwei Haufen mit gleichem Wert hinterlassen?
wrong-value = Nicht ganz. Ein Zug kann hinterlassen: { $sizes }. Darunter stehen die Werte: { $values }. Zähl ab 0: Welche Zahl fehlt als erste?
idea-sticks = Die sicheren Zahlen sind 0, 4, 8, 12 usw. Teile die Anzahl der Stäbchen durch 4: Der **Rest** dieser Division sagt dir, wie viele du nimmst. Ergänze danach jeden Zug deines Gegners so, dass ihr zusammen 4 nehmt. Bist du dran und die Division geht ohne Rest auf, gewinnt kein Zug.
named-sticks = Nach jedem deiner Züge bleibt ein Vielfaches von 4. Etwas, das sich nie ändert, heißt **Invariante**.
idea-marbles = Die sicheren Zahlen sind 1, 3, 7, 15, 31, 63: Jede ist das Doppelte der vorigen plus 1. Nimm so viele, dass du die nächstkleinere davon erreichst. Von einer sicheren Zahl aus reicht dafür nicht einmal die Hälfte, also gewinnt dort kein Zug.
named-marbles = Jede ist um 1 kleiner als eine **Zweierpotenz**: 2, 4, 8, 16. Du hast sie durch **Rückwärtsarbeiten** vom Ende her gefunden.
idea-mirror = Mach die beiden Haufen gleich groß. Ahme dann deinen Gegner nach: Was dein Gegner von einem Haufen nimmt, nimmst du vom anderen. So hast du immer einen Zug und bekommst den letzten Stein. Bist du dran und die Haufen sind schon gleich, gewinnt kein Zug.
named-mirror = Wenn beide Seiten gleich bleiben, heißt das **Symmetrie**.
idea-classic = Haufen sind sicher, wenn jede Anzahl gerade ist: Jeder Zug zerstört das, und du kannst es immer reparieren. Such dazu die größte Gruppe mit ungerader Anzahl und deck einen Haufen ab, der sie enthält. Addiere in den anderen Haufen die Gruppen ohne Partner. Verkleinere den abgedeckten Haufen auf diese Zahl. Größere Haufen brauchen auch Gruppen zu 8, 16 und so weiter.
named-classic = Zahlen mit Achtern, Vierern, Zweiern und Einern zu schreiben heißt **Zweiersystem** (binär). Das Prüfen auf ungerade Anzahlen heißt **XOR** oder **Nim-Summe**.
idea-reversed = Spiel wie bisher und mach jede Anzahl gerade. Ist aber vor deinem Zug nur ein Haufen größer als 1, verkleinere ihn auf 1 oder 0, sodass eine **ungerade** Anzahl einzelner Steine bleibt. Dann nehmt ihr abwechselnd je einen Stein, und dein Gegner bekommt den letzten.
named-reversed = Ein Spiel, bei dem der letzte Zug verliert, heißt **Misère**-Spiel.
idea-wythoff = Die sicheren Paare sind 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Jedes beginnt mit der kleinsten noch unbenutzten Zahl, und der Abstand (groß minus klein) wächst um 1. Um eins zu erreichen, verkleinere einen Haufen auf die Partnerzahl des anderen. Oder nimm von beiden, wobei der Abstand gleich bleibt, bis zum Paar mit diesem Abstand.
named-wythoff = Die größere Zahl ist etwa 1,618-mal so groß wie die kleinere: der **Goldene Schnitt**.
idea-fibonacci = Bei 2, 3, 5, 8, 13, 21, 34 gewinnt kein erster Zug: Jede Zahl ist die Summe der beiden davor. Zerlege die Münzen in solche Zahlen (und 1), die größte zuerst: 12 = 8 + 3 + 1. Nimm den kleinsten Teil. Erlaubt dir die Regel nicht so viele, gewinnt kein Zug.
named-fibonacci = Das sind die **Fibonacci-Zahlen**. Dass sich jede Zahl so zerlegen lässt, ist der **Satz von Zeckendorf**.
idea-wild = Das klappt bei jeder Regel. Beginne bei 0, denn 0 zu hinterlassen ist sicher, und geh Größe für Größe aufwärts. Führt ein Zug zu einer sicheren Größe, ist die Größe, bei der du stehst, nicht sicher. Führt keiner dorthin, ist sie sicher. Hinterlasse dann immer eine sichere Größe. Papier hilft!
named-wild = Eine sichere Größe ist eine **Verluststellung** für die Person, die am Zug ist. Die anderen sind **Gewinnstellungen**.
idea-values = Bestimme den Wert jeder Größe, von 0 aufwärts: Im echten Spiel schreibst du diese Tabelle selbst. Hinterlasse dann zwei Haufen mit gleichem Wert. Jeder Zug macht die Werte verschieden, und du kannst den größeren Wert immer auf den kleineren senken. Bist du dran und sie sind schon gleich, gewinnt kein Zug.
named-values = Jeder Haufen spielt sich wie ein klassischer Haufen, der so groß ist wie sein Wert. Das ist der **Satz von Sprague-Grundy**.

## Challenges

challenge-named = { $rival }, { $host } fordert dich heraus.
challenge-open = { $host } fordert alle heraus.
challenge-rematch = { $rival }, { $host } bietet dir eine Revanche an.
challenge-race = Es ist ein Rennen: Ihr seht das Brett im selben Moment, und wer zuerst einen Zug antippt, fängt an.
challenge-random-start = Der Zufall entscheidet, wer anfängt.
challenge-starter = { $name } fängt an.
challenge-acceptor-starts = Wer annimmt, fängt an.
challenge-piles = Das Spiel beginnt mit { $piles }.
challenge-call = { $name }, bist du da? Das Brett erscheint, sobald ihr beide bereit seid.
challenge-begun = { $name }, dein Duell läuft.
challenge-declined = Die Herausforderung von { $name } wurde abgelehnt.
challenge-withdrawn = Die Herausforderung von { $name } wurde zurückgezogen.
challenge-lapsed = Niemand hat rechtzeitig auf die Herausforderung von { $name } geantwortet.
challenge-lapsed-unready = Die Herausforderung ist abgelaufen, weil { $name } nicht auf „Bereit“ getippt hat.
challenge-cancelled = Die Herausforderung von { $name } wurde abgebrochen.
challenge-gone = Diese Herausforderung ist abgelaufen oder wurde zurückgezogen. Starte eine neue mit `/nim challenge`.
continued-below = Weiter geht es in einer neueren Nachricht.

## The sprint

sprint-drill = Training
sprint-solved = { $count } gelöst
sprint-lives = { $count ->
    [one] { $count } Leben
   *[other] { $count } Leben
}
sprint-task = **Finde den Gewinnzug.** Ein falscher kostet ein Leben.
seconds-left = Verbleibende Sekunden: { $seconds }.
sprint-out-of-lives = Keine Leben mehr.
sprint-over = Der Sprint ist vorbei.
sprint-out-of-time = Die Zeit ist um.
sprint-best = Deine Bestleistung in diesem Monat!
sprint-unscored = Dieser Lauf zählt nicht für die Bestenliste.
sprint-shared = Kannst du { $name } schlagen?

## The arena

arena-title = Arena
arena-invitation = Tippe auf „Spielen“ für ein schnelles Spiel gegen jemanden, der gerade frei ist. Komm und geh, wie du magst. Wer am Ende die meisten Spiele gewonnen hat, holt den ersten Platz.
arena-ends-at = Die Arena endet um { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
arena-waiting = Bereit für ein Spiel: { $names }
arena-lost-seat = Die Nachricht mit deinem Spiel ist weg? „Spielen“ holt sie zurück.
no-results-yet = Noch hat niemand ein Ergebnis.
confirm-end-arena = Diese Arena für alle beenden? Dann starten keine Spiele mehr, und die laufenden zählen noch.
confirm-drop-game = Du hast hier ein Spiel gegen den Computer. Willst du es ohne Ergebnis abbrechen und in die Arena gehen?
arena-closing = Es starten keine Spiele mehr. Die laufenden zählen noch.
arena-over = Die Arena ist vorbei.
arena-running-here = In diesem Kanal läuft schon eine Arena.
arena-winner = { $name } gewinnt die Arena!
arena-winners = { $others } und { $last } gewinnen die Arena!
arena-many-winners = { $count ->
    [one] { $count } Person gewinnt die Arena!
   *[other] { $count } Personen gewinnen gemeinsam die Arena!
}
well-played = Gut gespielt, { $names }!
seat-waiting = **Warten** auf einen Gegner, möglichst einen neuen. Bleib hier: Das Brett erscheint in dieser Nachricht.
seat-ready = **Ein Gegner ist frei.** Tippe auf „Bereit“, wenn du noch da bist. Sonst verlässt du die Warteschlange.
seats-lost = Die Arena ruft! Ein Tippen auf „Spielen“ zeigt das eigene Spiel.
seat-resting = Du wartest gerade auf kein Spiel. Tippe auf „Nächstes Spiel“, wenn du spielen willst.
seat-rank = Dein Rang: #{ $rank }

## Quizzes

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Finde den Gewinnzug in { $count } Nim-Spiel, das für alle gleich ist. Du hast einen Versuch, wann immer du willst. Neu bei Nim? Nutze zuerst `/nim learn`.
   *[other] Finde den Gewinnzug in { $count } Nim-Spielen, die für alle gleich sind. Du hast einen Versuch, wann immer du willst. Neu bei Nim? Nutze zuerst `/nim learn`.
}
quiz-closes-at = Offen bis: { $date }
quiz-closed = Dieses Quiz ist geschlossen.
quiz-seen-by-all = Alle hier können die Ergebnisse sehen.
quiz-seen-by-setter = Nur { $name } sieht die Ergebnisse aller. Du siehst nur dein eigenes.
quiz-seen-by-nobody = Du siehst nur dein eigenes Ergebnis, und niemand sonst sieht es.
quiz-setter-note = { $name } hat dieses Quiz erstellt. Um darin gewertet zu werden, muss { $name } erst spielen und dann auf „Ergebnisse“ tippen.
quiz-question = Frage { $number } von { $count }
quiz-how-it-counts = Zuerst zählen richtige Antworten, dann das Tempo. Pro Frage stoppt die Uhr bei 60 Sekunden.
quiz-mark = { $right } richtig · { $seconds } s
quiz-unfinished = unvollständig
quiz-score = { $right } von { $count } richtig · { $seconds } s
quiz-more-misses = Weitere falsche Antworten, für die hier kein Platz ist: { $count }.
quiz-unranked = Du hast den Bericht gelesen, der Antworten verrät, daher wird dein eigener Versuch nicht gewertet.
quiz-results-hidden = In diesem Quiz kannst du nur dein eigenes Ergebnis sehen.
quiz-winner = { $name } gewinnt das Quiz!
quiz-winners = { $others } und { $last } gewinnen das Quiz!
quiz-many-winners = { $count ->
    [one] { $count } Person gewinnt das Quiz!
   *[other] { $count } Personen gewinnen gemeinsam das Quiz!
}
confirm-close-quiz = Dieses Quiz jetzt schließen? Dann kann niemand mehr antworten.
report-legend = Zu jeder Frage: wie viele richtig lagen, und ❌ die häufigste falsche Antwort und wie viele sie gaben.
report-right = { $percent } % richtig
report-no-file = Ich kann die Datei mit allen Antworten nicht anhängen, weil mir hier die Berechtigung „Dateien anhängen“ fehlt.

## Schedules

schedule-set = Das startet hier von selbst und zählt für die Liga.
schedule-replaced = Das ersetzt den Zeitplan, der hier für diese Zeit galt, und übernimmt keine der alten Optionen.
counts-for-the-league = Das zählt für die Monatsliga des Servers.
next-event = Nächster Termin: { $date }
schedule-cannot-ping = Diese Rolle kann ich nicht anpingen. Wähle eine, deren Einstellungen allen erlauben, sie zu @erwähnen.
schedule-how-to-remove = Um Zeitpläne aufzulisten oder zu löschen, nutze `/nim-admin schedule` ohne Optionen.
no-schedules = Dieser Server hat keinen Zeitplan. So legst du einen an: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = pausiert
schedule-why-paused = Ein Zeitplan wird pausiert, wenn Discord seine Nachricht dreimal in Folge ablehnt. Prüfe, ob es den Kanal noch gibt und ob ich dort schreiben darf, und leg den Zeitplan dann neu an.
league-unscheduled = Es steht kein Termin an. Die Moderation kann mit `/nim-admin schedule` einen planen.

## Leaderboards and stats

leaderboard-title = Bestenliste
leaderboard-page = Seite { $number } von { $last }
leaderboard-own = Dein Rang:
leaderboard-empty = Hier steht noch niemand. Mach den Anfang mit { $command }.
leaderboard-solo-note = Pro Spielart bringen deine vier besten Siege Punkte. Ein Symbol markiert jede Spielart, in der jemand den schlauen Computer ohne Tipp besiegt hat.
leaderboard-duels-note = Ein ? markiert, wer weniger als drei verschiedene Gegner hatte. Nach 60 Tagen ohne gewertetes Duell fällt man aus dieser Liste.
leaderboard-sprint-note = Der beste Sprint jeder Person in diesem Monat. Die Liste beginnt jeden Monat neu.
leaderboard-league-note = Arenen und Quizze nach Zeitplan zählen für alle, die ein Spiel oder alle Fragen abschließen. Die ersten drei bekommen 10, 7 und 5 Punkte, alle anderen 3. Bei weniger als drei Personen bekommt jede 3. Die Liste beginnt jeden Monat neu.
leaderboard-last-month-and-more = Letzter Monat: { $names } und weitere ({ $more })
leaderboard-last-month = Letzter Monat: { $names }
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
won-and-lost = { $won } gewonnen, { $lost } verloren
stats-none = noch keine Spiele, die zählen
stats-streak = In Folge: { $streak }, Rekord { $best }
stats-form = Letzte Spiele, neuestes am Ende:
stats-sprint = Rekord { $best }, diesen Monat { $month }
stats-arenas = Gewonnene Arenen: { $count }
stats-lessons = { $count ->
    [one] { $passed } von { $count } Lektion geschafft
   *[other] { $passed } von { $count } Lektionen geschafft
}
stats-provisional = Ein ? hinter dem Rating heißt, dass die Person weniger als drei verschiedene Gegner hatte.
help-what-nim-is = **Nim** ist ein Spiel für zwei. Ihr nehmt abwechselnd etwas von einem Haufen, und das letzte Stück entscheidet, wer gewinnt.
help-where-to-begin = Es gibt einen Trick, mit dem du jedes Mal gewinnst. Tippe auf **Lernen**, um ihn selbst zu finden, oder leg mit **Spielen** gleich los.

## Help

help-solo = **Punkte gegen den Computer.** Ein Sieg bringt 1 gegen den dummen, 3 gegen den mittelguten und 5 gegen den schlauen. Pro Spielart zählen deine vier besten Siege. So ein Spiel heißt gewertet, und du kannst es immer gewinnen.
help-duels = **Duelle** sind Rennen zwischen zwei Personen um den Gewinnzug. Dein Rating startet bei 1500 und steigt, wenn du gewinnst. Pro Tag zählen nur fünf Duelle mit derselben Person.
help-practice = **Übung** ändert keinen Punktestand. Ein Spiel mit eigenen Haufen oder Regeln ist Übung.
help-time = **Zeit** pro Zug. Duell: { $duel }. Blitz: { $blitz }. Gegen den Computer: { $solo }. Wer sie überschreitet, verliert.
help-data = **Datenschutz.** Ich speichere deine ID, deinen Anzeigenamen, deine Punktestände und Lektionen. Beendete Spiele und Quizze werden so lange aufbewahrt: { $period }.
help-privacy-link = Datenschutzerklärung: { $link }
help-support-link = Support: { $link }
days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}

## Erasing and moderating

confirm-forget = Damit gibst du deine Spiele auf und löschst deinen Namen, deine Punktestände, Lektionen und Quiz-Antworten auf allen Servern. Du verlierst auch die Berichte der Quizze, die du erstellt hast. Eines bleibt: Hat die Moderation dich in den Bestenlisten eines Servers ausgeblendet, behalte ich deine ID, um mir das zu merken.
forgotten = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
confirm-reset = Das löscht Punkte, Rating, Sprints und Bilanz aller Personen auf diesem Server.
reset-done = Die Bestenlisten dieses Servers sind leer.
voided = { $count ->
    [0] { $name } hat auf diesem Server kein laufendes Spiel.
   *[other] Ohne Ergebnis beendete Spiele von { $name }: { $count }.
}
voided-sprint = Der Sprint dieser Person wurde gestoppt und behält den bisherigen Punktestand. `/nim-admin exclude` blendet ihre Punktestände aus.
excluded = { $name } ist in den Bestenlisten dieses Servers ausgeblendet und spielt hier nur zur Übung. `/nim-admin include` macht das rückgängig.
included = { $name } ist jetzt nicht ausgeschlossen: Die Bilanz erscheint in den Bestenlisten dieses Servers, und neue Spiele zählen.
language-question = Wähle die Sprache öffentlicher Nachrichten hier. Was nur eine Person sieht, ist immer in ihrer Sprache.
language-fixed = Sprache öffentlicher Nachrichten: { $language }.
language-automatic = Öffentliche Nachrichten richten sich nach der Sprache der Spielenden.

## Refusals

fault = Tut mir leid, bei mir ist etwas schiefgegangen. Deinen Spielen ist nichts passiert. Versuch es bitte gleich noch mal.
busy = Tut mir leid, ich bin ausgelastet oder starte neu, daher ist nichts passiert. Versuch es bitte in ein paar Sekunden noch mal.
unknown-command = Diesen Befehl kenne ich nicht. `/nim help` listet alle auf.
unknown-control = Dieser Button funktioniert nicht mehr. `/nim board` zeigt dein Spiel neu an.
no-options = Dieser Befehl hat keine Optionen.
unknown-option = Dieser Befehl hat nur diese Optionen: { $list }.
repeated-option = { $option } ist doppelt angegeben. Gib es nur einmal an.
needs-number = { $option } braucht eine ganze Zahl ab 1.
needs-number-up-to = { $option } braucht eine ganze Zahl von 1 bis { $most }.
needs-one-of = { $option } braucht einen dieser Werte: { $list }.
needs-shorter-text = { $option } ist zu lang. Das Limit liegt bei { $most } Zeichen.
needs-player = { $option } braucht eine Person.
needs-role = { $option } braucht eine Rolle.
unreadable-numbers = Die Angabe bei { $option } kann ich nicht lesen. Gib ganze Zahlen an, etwa `21` oder `3 4 5`.
ambiguous-numbers = Die Angabe bei { $option } könnte eine Zahl sein oder mehrere. Schreib tausend als `1000` und trenne Zahlen mit Leerzeichen.
pile-count = { $most ->
    [1] Dieses Spiel wird mit einem Haufen gespielt, etwa `piles:21`.
    [2] Dieses Spiel wird mit zwei Haufen gespielt, etwa `piles:8 13`.
   *[other] Dieses Spiel wird mit 1 bis 8 Haufen gespielt, etwa `piles:3 4 5`.
}
pile-size-limits = In diesem Spiel enthält ein Haufen { $least } bis { $most }.
too-many-takes = `takes` darf höchstens 12 Zahlen enthalten.
take-size = Jede Zahl in `takes` muss im Bereich 1 bis { $most } liegen.
repeated-take = Eine Zahl steht doppelt in `takes`. Gib jede nur einmal an.
no-first-move = Es gäbe keinen ersten Zug, da man mindestens { $count } nehmen muss. Mach einen Haufen mindestens so groß.
does-not-fit = { $option } passt nicht zu diesem Spiel. Lass es weg oder setze `variant` auf einen dieser Werte: { $list }.
no-game = Du hast hier kein laufendes Spiel. `/nim start` startet eins, und `/nim review` zeigt, wie dein letztes ausging.
only-daily = Das Tagesrätsel hat keine Tipps und wird auf einem eigenen Brett gespielt, das `/nim daily` zeigt. Für ein anderes Spiel nutze `/nim start`.
only-sprint = Der Sprint wird auf einem eigenen Brett gespielt und hat keine Tipps. Für ein anderes Spiel nutze `/nim start`.
already-playing = Du hast hier schon ein Spiel. `/nim board` zeigt es, und mit `/nim resign` gibst du es auf.
not-your-game = Das ist nicht dein Spiel. Starte dein eigenes mit `/nim start`.
not-your-turn = Du bist nicht am Zug. Warte auf { $name }.
open-on-the-board = Der erste Zug eines Rennens wird auf dem Brett gemacht. Tippe ihn dort an; `/nim board` zeigt es erneut.
game-gone = Das ist nicht mehr gespeichert. Starte ein neues Spiel mit `/nim start`.
not-offered = Das ist keine der Antworten auf diese Frage. Nutze einen ihrer Buttons.
in-a-duel = Du bist in diesem Kanal in einem Duell. Spiel es zu Ende und komm dann in die Arena.
hidden-stats = Die Moderation hat die Bilanz dieser Person ausgeblendet.
still-running = Dieses Spiel ist noch nicht vorbei. Spiel es erst zu Ende.
already-over = Dieses Spiel ist schon vorbei. `/nim review` zeigt, wie es ausging.
no-hints = In gewerteten Duellen, im Tagesrätsel und in der Arena gibt es keine Tipps. „Analyse“ erklärt das Spiel, sobald es vorbei ist.
daily-closed = Dieses Rätsel ist geschlossen. Das heutige gibt es mit `/nim daily`.
nothing-to-review = Du hast hier kein beendetes Spiel für eine Analyse. Spiel eins mit `/nim start`.
already-shared = Das hast du schon geteilt.
which-pile = Gib mit `pile` auch den Haufen an: { $list }.
one-pile-only = Dieses Spiel hat nur einen Haufen, gib also nur an, wie viele du nimmst.
no-such-pile = Von diesem Haufen kannst du in diesem Spiel nicht nehmen. Setze `pile` auf einen dieser Werte: { $list }.
nothing-fits = Dort liegt zu wenig für einen Zug. Setze `pile` auf einen dieser Werte: { $list }.
not-listed = Diese Anzahl ist hier nicht erlaubt. Nimm eine von diesen: { $list }.
too-few = Du musst mindestens 1 nehmen.
too-many-half = Zu viele: Du darfst höchstens die Hälfte von { $pile } nehmen.
too-many-smaller-pile = Zu viele: Der kleinere Haufen hat nur { $most }.
too-many-pile = Zu viele: Der Haufen hat nur { $most }.
too-many-first-move = Zu viele: Im ersten Zug darfst du nicht den ganzen Haufen nehmen.
too-many-twice = Zu viele: Du darfst höchstens doppelt so viele nehmen, wie zuletzt genommen wurden ({ $previous }).
too-many-limit = Zu viele: Pro Zug darfst du höchstens { $most } nehmen.
self-challenge = Du kannst dich nicht selbst herausfordern. Wähle jemand anderen oder spiel mit `/nim start` gegen den Computer.
bot-challenge = Bots können keine Herausforderungen annehmen. Gegen den Computer spielst du mit `/nim start`.
own-challenge = Du kannst deine eigene Herausforderung nicht annehmen. Warte auf einen Gegner oder zieh sie mit dem grauen Button zurück.
not-your-challenge = Diese Herausforderung gilt nicht dir. Starte deine eigene mit `/nim challenge`.
not-yours-to-withdraw = Zurückziehen kann nur, wer herausgefordert hat. Zum Spielen tippe auf den grünen Button.
already-accepted = Diese Herausforderung wurde schon angenommen. Starte deine eigene mit `/nim challenge`.
opponent-busy = { $name } ist in diesem Kanal in einem anderen Spiel. Versuch es wieder, wenn es vorbei ist.
rematch-offered = { $name } hat dir schon eine Revanche angeboten. Tippe bei diesem Angebot auf den grünen Button.
opponent-gone = Dein Gegner hat die eigenen Daten gelöscht. Finde mit `/nim challenge` einen neuen.
nobody-else-here = Hier sind nur wir zwei. Such dir andere auf einem Server oder spiel mit `/nim start` gegen mich.
nobody-else-would-see = Das würde sonst niemand sehen, weil dir hier die Berechtigung „Externe Apps verwenden“ fehlt. Bitte die Moderation, sie dir zu geben oder mich zu diesem Server hinzuzufügen.
arena-full = Diese Arena ist voll. Mach bei der nächsten mit oder eröffne mit `/nim arena` eine in einem anderen Kanal.
arena-too-late = Diese Arena geht zu Ende, daher starten keine Spiele mehr.
arena-excluded = Die Moderation hat dich von den Bestenlisten dieses Servers ausgeschlossen, daher kannst du hier an keiner Arena teilnehmen.
not-your-arena = Nur die Moderation kann diese Arena beenden. Wer sie eröffnet hat, kann es auch, aber nur bis das erste Spiel vorbei ist.
too-few-questions = Mit diesen Optionen finde ich zu wenige verschiedene Fragen: { $count }. Verlange bei `questions` weniger oder erlaube größere Haufen oder mehr Züge.
too-many-quizzes = Du hast schon so viele Quizze offen, wie eine Person darf: { $most }. Um eins zu schließen, öffne seine Ergebnisse.
quiz-full = Dieses Quiz ist voll. Höchstzahl der Teilnehmenden: { $most }.
not-your-quiz = Nur wer dieses Quiz erstellt hat, kann es schließen.
incomplete-schedule = Ein Zeitplan braucht `event`, `day` und `time`, etwa so: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Ich bin nicht sicher, welche Uhrzeit bei `time` gemeint ist. Schreib sie wie `20:00` oder `8:30pm`.
unreadable-zone = Ich bin nicht sicher, welche Zeitzone bei `zone` gemeint ist. Gib ihren offiziellen Namen an, etwa `Asia/Kolkata`, oder die Stadt aus diesem Namen, etwa `Berlin`, oder eine Zeitverschiebung, etwa `UTC+2`. Kürzel wie `EST` können Verschiedenes bedeuten.
no-zone = Gib mit `zone` deine Zeitzone an, etwa `zone:Berlin`, `zone:America/New_York` oder `zone:UTC+2`.
minutes-of-a-quiz = `minutes` gibt es nur für eine Arena. Ein Quiz nach Zeitplan bleibt bis zum nächsten offen.
cannot-post = Für einen Zeitplan muss ich hier von selbst schreiben können. Füge mich zu diesem Server hinzu und gib mir hier die Berechtigungen „Kanal anzeigen“ und „Nachrichten senden“ (in einem Thread „Nachrichten in Threads senden“).
too-many-schedules = Dieser Server hat schon so viele Zeitpläne, wie er darf: { $most }. Um einen zu löschen, nutze `/nim-admin schedule` ohne Optionen.
servers-only = Das geht nur auf einem Server. Hier zeigt `/nim stats` deine Bilanz.
own-stats-only = In einer Direktnachricht siehst du nur deine eigene Bilanz. Nutze `/nim stats`, ohne jemanden anzugeben.
not-a-moderator = Dafür brauchst du die Berechtigung „Server verwalten“. Wende dich an die Moderation.

## The terminal

word-yes = ja
word-no = nein
word-help = hilfe
word-quit = ende
word-both = beide
terminal-player = Spieler
terminal-welcome = Neu bei Nim? Gib `learn` ein, und kurze Lektionen zeigen dir, wie du gewinnst.
terminal-ask-rules = Kennst du die Regeln? (ja oder nein)
terminal-yes-or-no = Bitte antworte mit ja oder nein.
terminal-ask-first-name = Name der ersten Person?
terminal-ask-second-name = Name der zweiten Person?
terminal-name-taken = Dieser Name ist vergeben. Bitte wähle einen anderen.
terminal-resuming = Dein offenes Spiel wird fortgesetzt.
terminal-resigned = Dein offenes Spiel wurde aufgegeben.
terminal-dropped = Dein offenes Spiel wurde ohne Ergebnis abgebrochen, da du nie gezogen hast.
terminal-help = Im Terminal kannst du `/nim` weglassen. Probier `learn`, `daily`, `sprint`, `stats` oder `start variant:wild`.
terminal-not-understood = Das habe ich nicht verstanden.
terminal-needs-two = Für ein Duell im Terminal starte `nimbot play --two-players`.
terminal-needs-discord = Dafür brauchst du Discord. Probier hier `learn` oder `sprint`.
terminal-prompt = Gib eins davon ein: { $list }.
terminal-prompt-count = Gib ein, wie viele du nimmst, oder eins davon: { $list }.
terminal-prompt-pile = Gib Anzahl und Haufen ein (`1 2` nimmt 1 von Haufen 2) oder eins davon: { $list }.
terminal-prompt-both = Gib Anzahl und Haufen ein (`1 2` nimmt 1 von Haufen 2, und „1 { $both }“ nimmt 1 von beiden) oder eins davon: { $list }.
