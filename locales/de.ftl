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

## Descriptions

about-nim = Spiele Nim
about-nim-admin = Moderiere Nim auf diesem Server
about-start = Spiele gegen den Computer
about-draw = Mach deinen Zug: Nimm etwas von einem Haufen
about-challenge = Spiele gegen einen Menschen
about-daily = Versuch dich am Tagesrätsel
about-sprint = Finde Gewinnzüge gegen die Uhr
about-arena = Eröffne ein Turnier für alle
about-board = Zeige dein Spiel erneut an
about-resign = Gib dein Spiel auf
about-hint = Hol dir einen Tipp (das Spiel bringt dann keine Punkte)
about-review = Sieh, was dein letztes Spiel entschieden hat
about-rules = Lies die Regeln
about-leaderboard = Sieh dir die Besten dieses Servers an
about-stats = Sieh dir die Bilanz einer Person an
about-help = Sieh dir die Befehle und das Punktesystem an
about-forget = Lösche alle deine Daten
about-void = Beende die Spiele einer Person ohne Ergebnis
about-exclude = Blende eine Person in den Bestenlisten aus und mach ihre Spiele zur Übung
about-include = Lass eine ausgeschlossene Person wieder zu
about-reset = Leere die Bestenlisten dieses Servers
about-language = Wähle die Sprache öffentlicher Nachrichten
option-variant = Welches Spiel (Standard: Murmeln)
option-level = Wie gut der Computer spielt (Standard: zufällig dumm oder schlau)
option-first = Wer anfängt (Standard: zufällig)
option-duel-first = Wer anfängt (macht das Duell zur Übung)
option-piles = Eigene Haufen, etwa 21 oder 3 4 5 (Übung)
option-max-take = Wie viele ein Zug höchstens nimmt, bei Stäbchen oder Klassisch (Übung)
option-takes = Die einzigen Anzahlen, die man nehmen darf, etwa 1 4 5 (Übung)
option-last = Ob gewinnt oder verliert, wer das letzte Stück nimmt (Übung)
option-practice = Spiele, ohne dass sich ein Punktestand ändert
option-private = Nur du siehst das Spiel
option-opponent = Gegen wen (Standard: alle dürfen annehmen)
option-blitz = Spiele mit kurzer Bedenkzeit
option-n = Wie viele du nimmst
option-pile = Welcher Haufen, falls es mehrere gibt
option-rules-of = Welches Spiel (Standard: das, das du gerade spielst)
option-drill = Trainiere ein einzelnes Spiel, ohne Wertung
option-minutes = Dauer in Minuten (Standard: 15)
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
variant-mixed = Gemischt
choice-me = ich
choice-them = mein Gegner
choice-wins = gewinnt
choice-loses = verliert
choice-both = beide Haufen
someone = Jemand
computer = Computer

## Buttons

button-take = { $from ->
    [only] Nimm { $count }
    [both] Nimm { $count } von beiden
   *[other] Nimm { $count } von Haufen { $from }
}
menu-takes = { $from ->
    [only] Nimm { $least } bis { $most }
    [both] Nimm { $least } bis { $most } von beiden
   *[other] Nimm { $least } bis { $most } von Haufen { $from }
}
button-hint = Tipp
button-hint-costs-points = Tipp (keine Punkte)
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
button-automatic = Automatisch

## The board

sides-solo = { $level ->
    [stupid] { $host } gegen den Computer, Stufe dumm
    [average] { $host } gegen den Computer, Stufe mittel
   *[smart] { $host } gegen den Computer, Stufe schlau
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
rule-wythoff = Nimm beliebig viele von einem Haufen oder gleich viele von beiden.
rule-fibonacci = Nimm bis zu doppelt so viele, wie zuletzt genommen wurden; im ersten Zug nicht alle.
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
turn-race = **Wer zuerst zieht**, eröffnet das Spiel: Ihr könnt jetzt beide aufs Brett tippen. Findet den Gewinnzug, denn ein falscher verschenkt den Sieg.
time-runs-out = Die Zeit läuft { $time } ab.
reminder = { $name }, du bist am Zug. Die Zeit läuft { $time } ab.
larger-takes = Um mehr zu nehmen, nutze `/nim draw`.
outdated-tap = { $name }, du hast auf ein veraltetes Brett getippt, daher wurde kein Zug gemacht.
note-pair-limit = Übung, denn pro Paar gilt ein Tageslimit für gewertete Duelle: { $limit }.
note-unwinnable = Übung, denn der Computer stand von Anfang an auf Gewinn.
note-hinted = Du hast einen Tipp genutzt, also bringt ein Sieg keine Punkte und beendet deine Serie.
note-daily = Die Startstellung lässt sich sicher gewinnen, und du hast einen Versuch.

player-wins = { $name } gewinnt!
computer-wins = Der Computer gewinnt!
cause-resigned = { $name } hat aufgegeben.
cause-out-of-time = { $name } hat die Zeit überschritten.
no-result-voided = Die Moderation hat dieses Spiel beendet. Es hat kein Ergebnis.
no-result-out-of-time = Die Zeit lief ab, bevor jemand gezogen hat, daher gibt es kein Ergebnis.
no-result-dropped = Ohne Ergebnis abgebrochen, da { $name } nie gezogen hat.
review-invitation = „Analyse“ zeigt, was dieses Spiel entschieden hat und wie du das nächste gewinnst.

points-added = { $added ->
    [one] **+{ $added } Punkt**, macht { $total } von { $most }.
   *[other] **+{ $added } Punkte**, macht { $total } von { $most }.
}
points-total = Deine Punkte: { $total } von { $most }.
points-none-after-hint = Nach einem Tipp gibt es keine Punkte.
points-none-new = Keine neuen Punkte: Pro Variante zählen nur deine vier besten Siege.
points-full = Du hast alle Solo-Punkte, die es gibt! Teste jetzt im Sprint, wie schnell du bist.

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
daily-shared-solved = { $streak ->
    [one] { $name } hat es gelöst. Serie: { $streak } Tag.
   *[other] { $name } hat es gelöst. Serie: { $streak } Tage.
}
daily-shared-missed = { $name } hat dieses Rätsel nicht gelöst. Schaffst du es?

## Rules

rules-turns = Ihr zieht zu zweit abwechselnd, und niemand darf passen.
rules-marbles = Die Hälfte wird abgerundet: Von 15 darfst du 1 bis 7 nehmen. Das Spiel endet, wenn nur noch eine Murmel übrig ist.
rules-wythoff = Bei 8 und 10 könntest du 5 vom zweiten Haufen nehmen, dann bleiben 8 und 5, oder 3 von beiden, dann bleiben 5 und 7.
rules-fibonacci = Nimmt dein Gegner 3, darfst du 1 bis 6 nehmen. Nimmst du dann 5, darf er 1 bis 10 nehmen.
rules-capped = Du kannst nie mehr nehmen, als noch im Haufen liegt.
rules-uncapped = Ein Zug darf einen Haufen leeren.
rules-wild = Wären die Zahlen 2 und 5, dürftest du genau 2 oder genau 5 nehmen, und ein Haufen mit 1 ließe keinen Zug zu.
rules-play-it = Spiel es mit { $command }.
rules-others = Die anderen Varianten: { $list }.
rules-how-to-move = Zieh auf dem Brett oder mit einem Befehl wie { $command }.
rules-deadline = Die Zeit für diesen Zug endet { $time }. Wer sie überschreitet, verliert das Spiel.

## Hints

nudge-marbles = Denk rückwärts. Wer vor der letzten Murmel sitzt, verliert. Von welchen Haufen aus könnte dein Gegner dir nur diese eine lassen? Der nächstgrößere Haufen ist sicher: Den kannst du ihm überlassen. Stell für diesen Haufen dieselbe Frage und arbeite dich so nach oben.
nudge-sticks = Egal, was dein Gegner nimmt: Du kannst so antworten, dass beide Züge zusammen immer dieselbe Summe ergeben. Welche ist es? Zähl in Schritten dieser Größe vom Ende zurück.
nudge-one-pile = Ein Haufen, kein Limit: Wie schnell kannst du das Spiel entscheiden?
nudge-classic = Zwei gleiche Haufen sind eine Falle: Wer zieht, wird nachgeahmt. Dieselbe Falle steckt in ungleichen Haufen. Zerlege jeden in Gruppen von 1, 2, 4, 8 usw., die größte zuerst, und bilde Paare aus gleichen Gruppen. Welche bleiben übrig?
nudge-remainders = Bei einem Limit pro Zug teilst du zuerst jeden Haufen durch { $cycle } und achtest nur auf die Reste.
nudge-reversed = Hier verliert, wer das letzte Stück nimmt, also musst du auf ein anderes Ende hinspielen.
nudge-wythoff = Bei manchen Haufenpaaren verliert, wer am Zug ist. Finde das kleinste solche Paar durch Ausprobieren. Können zwei solche Paare eine Zahl gemeinsam haben oder denselben Abstand zwischen ihren Haufen?
nudge-fibonacci = Zerlege den Haufen in Teile aus 1, 2, 3, 5, 8, 13, 21 usw., immer mit dem größten, der passt. Welchen Teil könntest du nehmen, sodass dein Gegner den nächsten nicht ganz nehmen kann?
nudge-wild = Probiere einen einzelnen Haufen mit 0, dann 1, dann 2 usw. Bei welchen Größen verliert, wer am Zug ist? Es sind die, von denen kein Zug zu einer anderen solchen Größe führt. Such bei mehreren Haufen nach Größen, die sich gleich verhalten: Zwei davon heben sich auf.

hint-take = { $from ->
    [only] **Nimm { $count }**, übrig: { $left }.
    [both] **Nimm { $count } von beiden**, übrig: { $left }.
   *[other] **Nimm { $count } von Haufen { $from }**, übrig: { $left }.
}
hint-wins-now = Das entscheidet das Spiel für dich.
hint-none = **Gegen perfektes Spiel gewinnt kein Zug.** Zieh das Spiel in die Länge und hoffe auf einen Fehler.
hint-idea = Die Idee
hint-here = In dieser Stellung

strategy-marbles = Sicher ist es, diese Haufen zu hinterlassen: { $list }. Jeder ist das Doppelte des vorigen, plus eins. Von einem sicheren Haufen erreicht man den nächstkleineren selbst dann nicht, wenn man die Hälfte nimmt. Dein Gegner muss also einen unsicheren Haufen hinterlassen, du machst ihn wieder sicher, und am Ende sitzt dein Gegner vor der letzten Murmel.
strategy-sticks = Hinterlasse immer ein Vielfaches von { $cycle }: { $list } usw. Egal, was dein Gegner nimmt: Nimm so viele, dass es zusammen { $cycle } sind, bis du das letzte nimmst.
strategy-sticks-reversed = Hinterlasse immer eins mehr als ein Vielfaches von { $cycle }: { $list } usw. Egal, was dein Gegner nimmt: Nimm so viele, dass es zusammen { $cycle } sind, bis er vor dem letzten sitzt.
strategy-one-pile = Ein Haufen, kein Limit: Nimm alles.
strategy-one-pile-reversed = Ein Haufen, kein Limit: Nimm alles bis auf ein Stück.
strategy-remainders = Teile zuerst jeden Haufen durch { $cycle } und rechne mit dem Rest statt mit der Größe. Volle { $cycle }er-Sätze spielen keine Rolle: Was dein Gegner auch von einem Satz nimmt, du kannst die übrigen nehmen.
strategy-classic = Zerlege jeden Haufen in Gruppen von 1, 2, 4, 8 usw., immer mit der größten, die passt: 7 ist 4 + 2 + 1. Bilde Paare aus je zwei gleichen Gruppen; bei drei gleichen bleibt eine übrig. Eine Stellung kannst du sicher hinterlassen, wenn keine Gruppe übrig bleibt. Jeder Zug zerstört das, und du kannst es immer wiederherstellen, bis der Tisch leer ist.
strategy-classic-move = So findest du den Zug: Wähle einen Haufen, der die größte übrige Gruppe enthält, und leg ihn beiseite. Bilde Paare aus den Gruppen der anderen Haufen und addiere die, die übrig bleiben. Auf diese Summe musst du den beiseitegelegten Haufen bringen.
strategy-classic-reversed = Weil man mit dem letzten Stück verliert, gibt es eine Ausnahme: Bliebe nach diesem Zug nichts über 1, hinterlasse stattdessen eine ungerade Anzahl Einsen.
strategy-wythoff = Bau dir die sicheren Paare selbst auf, ab 0-0. Jedes neue Paar beginnt mit der kleinsten noch unbenutzten Zahl, und sein Abstand ist um eins größer als der vorige: { $list } usw. Keine zwei Paare haben eine Zahl oder den Abstand gemeinsam, also führt kein Zug von einem zum anderen. Von überall sonst erreichst du eins: Verkleinere einen Haufen, sodass er mit dem anderen ein sicheres Paar bildet, oder nimm von beiden, um das sichere Paar mit demselben Abstand zu erreichen.
strategy-wythoff-reversed = Weil man mit dem letzten Stück verliert, sind 0-1 und 2-2 sicher statt 0-0 und 1-2.
strategy-wythoff-far = Bei großem Abstand ist der kleinere Haufen des sicheren Paars der Abstand mal 1,618, abgerundet.
strategy-fibonacci = Zerlege den Haufen in Fibonacci-Zahlen ({ $list }), immer mit der größten, die passt, und nimm den kleinsten Teil. Der nächste Teil ist mehr als doppelt so groß, also kann dein Gegner ihn nicht ganz nehmen. Zerlege neu, was er übrig lässt: Der kleinste Teil ist nie mehr als das Doppelte dessen, was er genommen hat. So räumst immer nur du einen Teil ab, und du nimmst die letzte Münze.
strategy-wild-example = Von { $size } aus kann ein Zug zum Beispiel eine dieser Größen hinterlassen: { $sizes }. Ihre Werte sind { $values }, und die kleinste Zahl, die dort fehlt, ist { $value }.
strategy-wild-two = Hinterlasse immer zwei Haufen mit gleichem Wert. Dein Gegner muss die Werte ungleich machen, du gleichst sie wieder an, und so gehen ihm die Züge aus.
strategy-wild-several = Rechne nun bei jedem Haufen mit dem Wert statt mit der Größe.

why-none = Wer hier am Zug ist, verliert: So eine Stellung möchtest du deinem Gegner hinterlassen.
why-marbles = Der nächste sichere Haufen unter { $pile } ist { $safe }, und { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, also ein Vielfaches von { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, also eins mehr als ein Vielfaches von { $cycle }.
why-remainders = Reste: { $piles }.
why-remainders-after = Reste nach diesem Zug: { $piles }.
why-values = Werte: { $piles }.
why-values-after = Werte nach diesem Zug: { $piles }.
why-classic = Leg Haufen { $pile } beiseite. Bei den anderen Haufen bleiben diese Gruppen übrig: { $groups }.
why-classic-all-paired = Leg Haufen { $pile } beiseite. Bei den anderen Haufen bleibt keine Gruppe übrig.
why-classic-aim = { $counted ->
    [size] Also musst du Haufen { $pile } von { $now } auf { $target } bringen.
    [remainder] Also musst du den Rest von Haufen { $pile } von { $now } auf { $target } bringen.
   *[value] Also musst du Haufen { $pile } vom Wert { $now } auf eine Größe mit dem Wert { $target } bringen.
}
why-classic-ending = { $counted ->
    [size] Das ist die Ausnahme. Liegt kein Haufen über 1 und ist die Anzahl der Einsen ungerade, bekommt das letzte Stück, wer am Zug ist.
   *[remainder] Das ist die Ausnahme. Liegt kein Rest über 1 und ist die Anzahl der Einsen ungerade, bekommt das letzte Stück, wer am Zug ist.
}
why-wythoff-both = Der Abstand zwischen den Haufen ist { $gap } und bleibt gleich, wenn du von beiden nimmst. Das sichere Paar mit diesem Abstand ist { $pair }.
why-wythoff-one = { $kept } und { $target } bilden ein sicheres Paar, also verkleinere Haufen { $pile } auf { $target }.
why-fibonacci = { $sum }, der kleinste Teil ist also { $part }. Dein Gegner darf dann höchstens { $most } nehmen, zu wenig für den nächsten Teil, { $next }.

## Review

review-opening = Das Spiel begann mit { $piles }.
review-legend = ❌ markiert einen Zug, der einen sicheren Sieg verschenkt hat.
review-thrown-away = **Zug { $number } war entscheidend**: Er hat einen sicheren Sieg verschenkt.
review-stopped-ahead = **Wer verloren hat, hätte noch gewinnen können**, als das Spiel endete.
review-never-winnable = **Wer gewonnen hat, blieb fehlerfrei** und hatte den Sieg vom ersten eigenen Zug an sicher.
review-no-result = Das Spiel endete ohne Ergebnis.
would-have-won = { $from ->
    [only] Bei { $piles } war der Gewinnzug, { $count } zu nehmen, übrig: { $left }.
    [both] Bei { $piles } war der Gewinnzug, { $count } von beiden zu nehmen, übrig: { $left }.
   *[other] Bei { $piles } war der Gewinnzug, { $count } von Haufen { $from } zu nehmen, übrig: { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } fordert dich heraus.
challenge-open = { $host } fordert alle heraus.
challenge-rematch = { $rival }, { $host } bietet dir eine Revanche an.
challenge-race = Es ist ein Rennen: Ihr seht das Brett gleichzeitig, und wer zuerst zieht, fängt an.
challenge-random-start = Der Zufall entscheidet, wer anfängt.
challenge-starter = { $name } fängt an.
challenge-acceptor-starts = Wer annimmt, fängt an.
challenge-piles = Das Spiel beginnt mit { $piles }.
challenge-call = { $name }, bist du da? Das Brett erscheint, sobald ihr beide bereit seid.
challenge-begun = { $name }, dein Duell läuft.
challenge-declined = Die Herausforderung von { $name } wurde abgelehnt.
challenge-withdrawn = Die Herausforderung von { $name } wurde zurückgezogen.
challenge-lapsed = Die Herausforderung von { $name } ist unbeantwortet verfallen.
challenge-cancelled = Die Herausforderung von { $name } wurde abgebrochen.
challenge-gone = Diese Herausforderung ist verfallen oder wurde zurückgezogen. Starte eine neue mit `/nim challenge`.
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
sprint-unscored = Dieser Lauf zählt nicht.
sprint-shared = Kannst du { $name } schlagen?

## The arena

arena-title = Arena
arena-invitation = Tippe auf „Spielen“ für ein gewertetes Rennen mit kurzer Bedenkzeit gegen jemanden, der gerade frei ist. Komm und geh, wie du magst: Wer die meisten Siege hat, führt.
arena-closing = Es starten keine Spiele mehr. Die laufenden zählen noch.
arena-over = Die Arena ist vorbei.
arena-running-here = In diesem Kanal läuft schon eine Arena.
arena-winner = { $name } gewinnt die Arena!
arena-winners = { $others } und { $last } gewinnen die Arena!
well-played = Gut gespielt, { $names }!
seat-waiting = **Warten** auf einen Gegner, möglichst einen neuen. Bleib hier: Das Brett erscheint in dieser Nachricht.
seat-resting = Du bist nicht in der Warteschlange, das kostet dich nichts. Tippe auf „Nächstes Spiel“, wenn du spielen willst.
seat-rank = Dein Rang: #{ $rank }

## Leaderboards and stats

leaderboard-title = Bestenliste
leaderboard-page = Seite { $number } von { $last }
leaderboard-own = Dein Rang:
leaderboard-empty = Hier steht noch niemand. Mach den Anfang mit { $command }.
leaderboard-solo-note = Pro Variante zählen deine vier besten Siege. Ein Symbol markiert jede Variante, in der jemand die Stufe schlau ohne Tipp besiegt hat.
leaderboard-duels-note = Ein ? markiert, wer weniger als drei verschiedene Gegner hatte. Nach 60 Tagen ohne gewertetes Duell fällt man aus dieser Liste.
leaderboard-sprint-note = Der beste Sprint jeder Person in diesem Monat. Die Liste beginnt jeden Monat neu.
leaderboard-last-month = Letzter Monat: { $names }
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
won-and-lost = { $won } gewonnen, { $lost } verloren
stats-none = noch nichts gewertet
stats-streak = Serie { $streak }, Rekord { $best }
stats-form = Letzte Spiele, neuestes am Ende:
stats-sprint = Rekord { $best }, diesen Monat { $month }
stats-arenas = Gewonnene Arenen: { $count }

## Help

help-solo = **Solo-Punkte.** Pro Variante zählen deine vier besten Siege: 1 Punkt gegen dumm, 3 gegen mittel, 5 gegen schlau. Jedes gewertete Spiel lässt sich gewinnen.
help-duels = **Duelle** sind Rennen um den Gewinnzug, das Rating startet bei 1500. Nur deine ersten fünf Duelle pro Tag mit derselben Person werden gewertet.
help-practice = **Übung** ändert keinen Punktestand. Ein Spiel mit eigenen Haufen oder Regeln ist Übung.
help-time = **Zeit** pro Zug. Duell: { $duel }. Blitz: { $blitz }. Gegen den Computer: { $solo }. Wer sie überschreitet, verliert.
help-data = **Datenschutz.** Ich speichere deine ID, deinen Anzeigenamen und deine Punktestände. Beendete Spiele werden so lange aufbewahrt: { $period }.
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

confirm-forget = Damit gibst du deine Spiele auf und löschst deinen Namen, deine Punktestände, Ratings und Serien auf allen Servern. Nur wenn die Moderation dich ausgeschlossen hat, bleibt deine ID gespeichert, damit der Ausschluss bestehen bleibt.
forgotten = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
confirm-reset = Das löscht Punkte, Rating, Sprints und Bilanz aller Personen auf diesem Server.
reset-done = Die Bestenlisten dieses Servers sind leer.
voided = { $count ->
    [0] { $name } hat auf diesem Server kein laufendes Spiel.
   *[other] Ohne Ergebnis beendete Spiele von { $name }: { $count }.
}
excluded = { $name } ist in den Bestenlisten dieses Servers ausgeblendet und spielt hier nur zur Übung. `/nim-admin include` macht das rückgängig.
included = { $name } ist jetzt nicht ausgeschlossen: Die Bilanz erscheint in den Bestenlisten dieses Servers, und neue Spiele zählen.
language-question = Wähle die Sprache öffentlicher Nachrichten hier. Private sind immer in der Sprache der Person, die sie liest.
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
own-challenge = Du kannst deine eigene Herausforderung nicht annehmen. Warte auf einen Gegner oder zieh sie mit „Ablehnen“ zurück.
not-your-challenge = Diese Herausforderung gilt nicht dir. Starte deine eigene mit `/nim challenge`.
not-yours-to-withdraw = Zurückziehen kann nur, wer herausgefordert hat. Zum Spielen tippe auf „Annehmen“.
already-accepted = Diese Herausforderung wurde schon angenommen. Starte deine eigene mit `/nim challenge`.
opponent-busy = { $name } ist in diesem Kanal in einem anderen Spiel. Versuch es wieder, wenn es vorbei ist.
rematch-offered = { $name } hat dir schon eine Revanche angeboten. Tippe dort auf „Annehmen“.
opponent-gone = Dein Gegner hat die eigenen Daten gelöscht. Finde mit `/nim challenge` einen neuen.
nobody-else-here = Hier sind nur wir zwei. Such dir andere auf einem Server oder spiel mit `/nim start` gegen mich.
nobody-else-would-see = Das würde sonst niemand sehen, weil dir hier die Berechtigung „Externe Apps verwenden“ fehlt. Bitte die Moderation, sie dir zu geben oder mich zu diesem Server hinzuzufügen.
arena-full = Diese Arena ist voll. Mach bei der nächsten mit oder eröffne mit `/nim arena` eine in einem anderen Kanal.
arena-too-late = Diese Arena geht zu Ende, daher starten keine Spiele mehr.
arena-excluded = Die Moderation hat dich von den Bestenlisten dieses Servers ausgeschlossen, daher kannst du hier an keiner Arena teilnehmen.
not-your-arena = Nur die Moderation kann diese Arena beenden. Wer sie eröffnet hat, kann es auch, aber nur bis das erste Spiel vorbei ist.
servers-only = Das geht nur auf einem Server. Hier zeigt `/nim stats` deine Bilanz.
own-stats-only = In einer Direktnachricht siehst du nur deine eigene Bilanz. Nutze `/nim stats`, ohne jemanden anzugeben.
not-a-moderator = Dafür brauchst du die Berechtigung „Server verwalten“. Wende dich an die Moderation.

## The terminal

word-yes = ja
word-no = nein
word-help = hilfe
word-quit = ende
terminal-player = Spieler
terminal-ask-rules = Kennst du die Regeln? (ja oder nein)
terminal-yes-or-no = Bitte antworte mit ja oder nein.
terminal-ask-first-name = Name der ersten Person?
terminal-ask-second-name = Name der zweiten Person?
terminal-name-taken = Dieser Name ist vergeben. Bitte wähle einen anderen.
terminal-resuming = Dein offenes Spiel wird fortgesetzt.
terminal-resigned = Dein offenes Spiel wurde aufgegeben.
terminal-dropped = Dein offenes Spiel wurde ohne Ergebnis abgebrochen, da du nie gezogen hast.
terminal-not-understood = Das habe ich nicht verstanden.
terminal-needs-two = Für ein Duell im Terminal starte `nimbot play --two-players`.
terminal-prompt = Gib eins davon ein: { $list }.
terminal-prompt-count = Gib ein, wie viele du nimmst, oder eins davon: { $list }.
terminal-prompt-pile = Gib Anzahl und Haufen ein (`1 2` nimmt 1 von Haufen 2) oder eins davon: { $list }.
