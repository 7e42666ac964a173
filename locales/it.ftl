### Italian. Written by a model, and not checked by a native speaker.
###
### take = prendere, presa
### pile = mucchio
### marble = biglia
### stick = bastoncino
### stone = sasso
### coin = moneta
### smart = furbo
### average = medio
### stupid = tonto
### ranked = classificato
### practice = allenamento
### duel = duello
### challenge = sfida
### race = corsa
### sprint = sprint
### drill = esercizio
### daily = enigma del giorno
### arena = arena
### seat = posto
### board = tavolo
### leaderboard = classifica
### safe = sicuro
### lesson = lezione
### value = valore
### quiz = quiz
### schedule = programmazione
### league = campionato
### remainder = resto della divisione
### count (of groups) = conteggio

## Descriptions in Discord's list of commands

about-nim = Gioca a Nim
about-nim-admin = Modera Nim in questo server
about-learn = Non conosci Nim? Impara a vincere, un passo alla volta
about-start = Gioca contro il computer
about-draw = Fai la tua mossa: prendi da un mucchio
about-challenge = Gioca contro una persona
about-daily = Prova l’enigma del giorno
about-sprint = Trova le mosse vincenti contro il tempo
about-arena = Apri un torneo a cui può unirsi chiunque
about-quiz = Poni a tutti le stesse domande, da fare quando vogliono
about-board = Mostra di nuovo la tua partita
about-resign = Abbandona la tua partita
about-hint = Chiedi un indizio (la partita non dà punti e chiude la tua serie)
about-review = Scopri cosa ha deciso la tua ultima partita
about-rules = Leggi le regole
about-leaderboard = Guarda chi gioca meglio in questo server
about-stats = Guarda le statistiche di una persona
about-help = Scopri cos’è Nim e da dove cominciare
about-forget = Cancella tutti i tuoi dati
about-schedule = Apri qui arene o quiz ogni settimana o giorno. Senza opzioni: elenco
about-void = Termina senza risultato le partite di una persona
about-exclude = Nascondi qualcuno dalle classifiche: giocherà solo allenamenti
about-include = Riammetti una persona esclusa
about-reset = Svuota le classifiche di questo server
about-language = Scegli la lingua dei messaggi pubblici
option-variant = Quale gioco (predefinito: biglie)
option-level = Il livello del computer (predefinito: tonto o furbo, a caso)
option-first = Chi inizia (predefinito: a caso)
option-duel-first = Chi inizia (il duello diventa un allenamento)
option-piles = Mucchi a tua scelta, come 21 o 3 4 5 (allenamento)
option-max-take = La presa massima per mossa, in bastoncini o classico
option-takes = Le sole prese consentite, come 1 4 5
option-last = Se chi prende l’ultimo pezzo vince o perde
option-practice = Gioca senza cambiare alcun punteggio
option-private = Solo tu vedi la partita
option-opponent = Chi sfidare (predefinito: può accettare chiunque)
option-blitz = Gioca con pochissimo tempo per mossa
option-n = Quanti pezzi prendere
option-pile = Quale mucchio, se ce n’è più di uno
option-rules-of = Quale gioco (predefinito: quello in corso)
option-drill = Esercitati su un solo gioco, senza punteggio
option-lesson = Quale lezione (predefinita: da dove hai lasciato)
option-minutes = Quanti minuti dura (predefinito: 15)
option-quiz-variant = Quale gioco (predefinito: misto)
option-questions = Quante domande (predefinito: 8)
option-difficulty = Quanto è difficile (predefinito: facile)
option-hours = Quante ore resta aperto (predefinito: 24)
option-quiz-private = Solo tu vedi i nomi e i risultati di tutti
option-quiz-piles = I mucchi della prima domanda, come 3 5 7
option-event = Che cosa aprire
option-day = In che giorno
option-time = A che ora, come 20:00
option-zone = Il tuo fuso orario, come Berlin, America/New_York o UTC+2
option-event-variant = Quale gioco (predefinito: biglie per l’arena, misto per il quiz)
option-role = Un ruolo da menzionare all’apertura
option-board = Quale classifica (predefinita: singolo)
option-page = Quale pagina
option-stats-of = Le statistiche di chi (predefinite: le tue)
option-member = Quale persona

## Names

variant-name = { $variant ->
    [marbles] Biglie
    [sticks] Bastoncini
    [classic] Classico
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Sorpresa
}
level-name = { $level ->
    [stupid] tonto
    [average] medio
   *[smart] furbo
}
lesson-name = { $lesson ->
    [sticks] Bastoncini
    [marbles] Biglie
    [mirror] Due mucchi
    [classic] Tre mucchi
    [reversed] L’ultimo fa perdere
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Sorpresa, un mucchio
   *[values] Sorpresa, due mucchi
}
contest-name = { $contest ->
    [solo] Singolo
    [duels] Duelli
    [sprint] Sprint
   *[league] Campionato
}
difficulty-name = { $difficulty ->
    [easy] facile
    [medium] medio
   *[hard] difficile
}
day-name = { $day ->
    [monday] Ogni lunedì
    [tuesday] Ogni martedì
    [wednesday] Ogni mercoledì
    [thursday] Ogni giovedì
    [friday] Ogni venerdì
    [saturday] Ogni sabato
    [sunday] Ogni domenica
   *[daily] Ogni giorno
}
variant-mixed = Misto
choice-me = io
choice-them = l’altra persona
choice-wins = vince
choice-loses = perde
choice-both = entrambi i mucchi
someone = Qualcuno
computer = computer
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Prendi { $count }
    [both] { $count } da entrambi
   *[other] { $count } dal mucchio { $from }
}
menu-takes = { $from ->
    [only] Prendi da { $least } a { $most }
    [both] Prendi da { $least } a { $most } da entrambi
   *[other] Prendi da { $least } a { $most } dal mucchio { $from }
}
button-no-move-wins = Nessuna vince
button-value = Valore { $value }
button-show-board = Vedi il tavolo
button-results = Risultati
button-results-of = Risultati { $number }
button-learn = Impara
button-skip = Salta
button-commands = Comandi e punti
button-hint = Indizio
button-hint-costs-points = Indizio (0 punti, fine serie)
button-show-move = Vedi la mossa
button-rules = Regole
button-resign = Abbandona
button-confirm = Conferma
button-rematch = Rivincita
button-review = Analisi
button-how-to-win = Come vincere
button-try-again = Riprova
button-next = Avanti
button-previous = Indietro
button-share = Condividi
button-play = Gioca
button-daily = Enigma del giorno
button-yesterday = Enigma di ieri
button-again = Ancora
button-accept = Accetta
button-decline = Rifiuta
button-ready = Ci sono
button-next-game = Altra partita
button-leave = Lascia la coda
button-refresh = Aggiorna
button-end = Termina
button-report = Resoconto
button-close = Chiudi quiz
button-remove = Rimuovi { $number }
button-automatic = Automatica

## The board

sides-solo = { $level ->
    [stupid] { $host } contro il computer tonto
    [average] { $host } contro il computer medio
   *[smart] { $host } contro il computer furbo
}
sides-duel = { $host } contro { $rival }
stakes-ranked = classificata
stakes-practice = allenamento
blitz = blitz
daily-title = Enigma del giorno { $date }
rule-marbles = Prendine almeno 1, e al massimo metà del mucchio.
rule-up-to = { $most ->
    [1] Prendine 1.
   *[other] Prendine da 1 a { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Prendine 1 da un solo mucchio.
   *[other] Prendine da 1 a { $most } da un solo mucchio.
}
rule-any = Prendi quanti pezzi vuoi.
rule-any-from-one-pile = Prendi quanti pezzi vuoi da un solo mucchio.
rule-wythoff = Prendi quanti pezzi vuoi da un solo mucchio, o lo stesso numero da entrambi i mucchi.
rule-fibonacci = Prendi fino al doppio di quanto ha appena preso chi hai di fronte (alla prima mossa, quanto vuoi, ma non tutto).
rule-wild = Prendine { $others } o { $last } da un solo mucchio.
rule-wild-one-take = Prendine esattamente { $count } da un solo mucchio.
rule-wild-undealt = Prendi da un solo mucchio, ma solo certe quantità, che cambiano a ogni partita.
ending-marbles = Chi resta con l’ultima biglia perde.
ending-wins = { $piece ->
    [stick] Chi prende l’ultimo bastoncino vince.
    [coin] Chi prende l’ultima moneta vince.
   *[stone] Chi prende l’ultimo sasso vince.
}
ending-loses = { $piece ->
    [stick] Chi prende l’ultimo bastoncino perde.
   *[stone] Chi prende l’ultimo sasso perde.
}
ending-wild = Chi non può muovere perde.
player-took = { $from ->
    [only] { $name } ne prende { $count } e lascia { $left }.
    [both] { $name } ne prende { $count } da entrambi e lascia { $left }.
   *[other] { $name } ne prende { $count } dal mucchio { $from } e lascia { $left }.
}
computer-took = { $from ->
    [only] Il computer ne prende { $count } e lascia { $left }.
    [both] Il computer ne prende { $count } da entrambi e lascia { $left }.
   *[other] Il computer ne prende { $count } dal mucchio { $from } e lascia { $left }.
}
last-take-was = L’ultima presa è stata di { $count }.
marbles-left = { $count ->
    [one] Resta **{ $count }** biglia
   *[other] Restano **{ $count }** biglie
}
sticks-left = { $count ->
    [one] Resta **{ $count }** bastoncino
   *[other] Restano **{ $count }** bastoncini
}
stones-left = { $count ->
    [one] Resta **{ $count }** sasso
   *[other] Restano **{ $count }** sassi
}
coins-left = { $count ->
    [one] Resta **{ $count }** moneta
   *[other] Restano **{ $count }** monete
}
pile-size = Mucchio { $number }: **{ $count }**
turn = **Tocca a { $name }**.
turn-up-to = { $most ->
    [1] **Tocca a { $name }**: prendine 1.
   *[other] **Tocca a { $name }**: prendine da 1 a { $most }.
}
turn-race = **Chi muove prima** inizia: potete già premere tutti e due. Fate in fretta, ma una mossa sbagliata regala la vittoria.
time-runs-out = Il tempo scade { $time }.
time-runs-out-soon = { $seconds ->
    [one] Tempo: { $seconds } secondo. Scade { $time }.
   *[other] Tempo: { $seconds } secondi. Scade { $time }.
}
was-faster = { $name } ha premuto prima, quindi l’altra mossa non è stata fatta.
note-judged-soon = Mosse rimaste in questa partita: { $count }. Poi la vittoria va a chi potrebbe vincere di sicuro.
note-unreadable-record = Non assegno punteggi, perché non riesco a leggere le statistiche salvate di una delle persone in gioco. Le ho lasciate com’erano. Per favore, avvisa chi gestisce questo bot.
reminder = { $name }, tocca a te. Il tempo scade { $time }.
larger-takes = Per prenderne di più, usa `/nim draw`.
outdated-tap = { $name }, la partita era già andata avanti, quindi il tuo tocco non ha avuto effetto.
note-pair-limit = Questa partita non dà punti. Le stesse due persone hanno un limite di duelli classificati al giorno: { $limit }.
note-unwinnable = Questa partita non dà punti, perché il computer poteva vincere di sicuro fin dall’inizio.
note-hinted = Hai chiesto un indizio, quindi vincere non dà punti e interrompe la tua serie di vittorie.
note-daily = Puoi vincere di sicuro, se trovi le mosse giuste. Hai un solo tentativo.
player-wins = Vince { $name }!
computer-wins = Vince il computer!
cause-resigned = { $name } ha abbandonato.
cause-out-of-time = { $name } ha esaurito il tempo.
cause-faces-last-marble = { $name } resta con l’ultima biglia.
cause-computer-faces-last-marble = Il computer resta con l’ultima biglia.
cause-took-last = { $name } ha preso l’ultimo pezzo.
cause-computer-took-last = Il computer ha preso l’ultimo pezzo.
cause-cannot-move = { $name } non può muovere.
cause-computer-cannot-move = Il computer non può muovere.
cause-judged = L’arena ha fermato questa partita per tenere il ritmo. Da qui, { $name } poteva vincere di sicuro.
no-result-unreachable = Non ho potuto mostrare a qualcuno che era il suo turno, quindi non c’è risultato.
no-result-for-an-arena = { $name } ha lasciato questa partita per unirsi a un’arena, quindi non c’è risultato.
no-result-voided = La moderazione ha terminato questa partita. Resta senza risultato.
no-result-out-of-time = Il tempo è scaduto prima che qualcuno muovesse, quindi non c’è risultato.
no-result-dropped = { $name } ha abbandonato prima di fare una mossa, quindi non c’è risultato.
review-invitation = C’è un modo per vincere a questo gioco. «Impara» ti aiuta a trovarlo, e «Analisi» mostra dove ti è sfuggita la vittoria.
points-added = { $added ->
    [one] **+{ $added } punto**. Ora ne hai { $total } su { $most } in palio.
   *[other] **+{ $added } punti**. Ora ne hai { $total } su { $most } in palio.
}
points-total = Sei a { $total } su { $most } punti in palio.
points-none-after-hint = Niente punti dopo un indizio.
points-none-new = Nessun nuovo punto: contano solo le tue quattro migliori vittorie in ogni tipo di gioco.
points-full = Hai tutti i punti possibili contro il computer! Ora misura la tua velocità nello sprint.
confirm-resign = Abbandonare questa partita? La perderai.
confirm-resign-unbegun = Abbandonare questa partita? Non hai ancora mosso, quindi resterà senza risultato.
confirm-resign-daily = Abbandonare l’enigma del giorno? È il tuo unico tentativo, e la tua serie si interromperà.
confirm-or-ignore = Non si può annullare. Per lasciare tutto com’è, ignora questo messaggio.
resigned = Hai abbandonato.

## The daily

daily-solved = { $streak ->
    [one] Risolto! La tua serie è di { $streak } giorno.
   *[other] Risolto! La tua serie è di { $streak } giorni.
}
daily-next-at = Prossimo enigma: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } l’ha risolto: serie di { $streak } giorno.
   *[other] { $name } l’ha risolto: serie di { $streak } giorni.
}
daily-shared-missed = { $name } non l’ha risolto. Tu ci riesci?

## Rules in full

rules-turns = Si gioca in due, a turno, e non si può passare.
rules-marbles = La metà si arrotonda per difetto: su 15 puoi prenderne da 1 a 7. La partita finisce quando resta una biglia.
rules-wythoff = Con 8 e 10 potresti prenderne 5 dal secondo mucchio, lasciando 8 e 5, oppure 3 da entrambi, lasciando 5 e 7.
rules-fibonacci = Se chi hai di fronte ne prende 3, tu puoi prenderne da 1 a 6. Se poi ne prendi 5, potrà prenderne da 1 a 10.
rules-capped = Non puoi mai prendere più di quanto resta nel mucchio.
rules-uncapped = Una mossa può svuotare un mucchio.
rules-wild = Se i numeri fossero 2 e 5, potresti prenderne esattamente 2 o esattamente 5, e un mucchio da 1 non permetterebbe alcuna mossa.
rules-play-it = Per giocarci, usa { $command }.
rules-others = Gli altri tipi di gioco: { $list }.
rules-how-to-move = Muovi sul tavolo, o con un comando come { $command }.
rules-deadline = Questo turno finisce { $time }. Chi esaurisce il tempo perde la partita.

## Hints

nudge-marbles = Ragiona a ritroso. Se lasci 1 biglia, vinci. Allora, qual è il mucchio più piccolo da cui chi hai di fronte non può lasciartene 1? Lascia proprio quello, e vinci lo stesso. Ora trova il prossimo mucchio così, e continua.
nudge-sticks = Qualunque sia la presa avversaria, puoi rispondere in modo che le due prese diano sempre lo stesso totale. Quale? Parti dalla fine del gioco e sali a passi di quel totale.
nudge-one-pile = C’è un solo mucchio, e puoi prendere quanti pezzi vuoi. Qual è il modo più rapido di vincere?
nudge-classic = Due mucchi uguali sono una trappola: chi deve muovere si vede copiare la mossa. La stessa trappola si nasconde nei mucchi disuguali. Scomponi ogni mucchio in gruppi da 8, 4, 2 e 1, partendo dal più grande, e abbina i gruppi uguali a due a due. Quali non hanno un compagno?
nudge-remainders = Dato che ogni presa ha un limite, dividi prima ogni mucchio per { $cycle } e guarda solo i resti di queste divisioni.
nudge-reversed = Qui chi prende l’ultimo pezzo perde, quindi il finale a cui puntare è diverso.
nudge-wythoff = Con certe coppie di mucchi, chi deve muovere perde. Trova la più piccola per tentativi. Due coppie così possono avere un numero in comune, o la stessa differenza tra i mucchi?
nudge-fibonacci = Scomponi il mucchio in parti scelte tra 1, 2, 3, 5, 8, 13, 21 e così via, usando sempre la più grande possibile. Quale parte potresti prendere, in modo che chi hai di fronte non possa prendere per intero la successiva?
nudge-wild = Prova con un solo mucchio da 0, poi da 1, poi da 2 e così via. Con quali dimensioni perde chi deve muovere? Sono quelle da cui nessuna mossa porta a un’altra dimensione così.
nudge-values = Calcola i valori, salendo da 0. Che cosa puoi fare con due mucchi che hanno lo stesso valore?
hint-take = { $from ->
    [only] **Prendine { $count }** e lascia { $left }.
    [both] **Prendine { $count } da entrambi** e lascia { $left }.
   *[other] **Prendine { $count } dal mucchio { $from }** e lascia { $left }.
}
hint-wins-now = Così vinci la partita.
hint-none = **Nessuna mossa vince**, a meno che chi hai di fronte non sbagli. Fai durare la partita e spera che succeda.
hint-idea = L’idea
hint-here = In questa posizione
strategy-marbles = Lascia sempre uno di questi numeri: { $list }. Si chiamano sicuri, e ognuno è il doppio del precedente, più uno. Da un numero sicuro, nemmeno prendendo la metà si arriva a quello sotto. Quindi chi hai di fronte non lascia mai un numero sicuro, tu puoi sempre farlo, e sarà l’altra persona a restare con l’ultima biglia.
strategy-sticks = Lascia sempre un multiplo di { $cycle }: { $list } e così via. Qualunque sia la presa avversaria, prendi quanto basta perché le due prese facciano { $cycle }. Alla fine, l’ultimo lo prendi tu.
strategy-sticks-reversed = Lascia sempre uno in più di un multiplo di { $cycle }: { $list } e così via. Qualunque sia la presa avversaria, prendi quanto basta perché le due prese facciano { $cycle }. Alla fine, chi hai di fronte deve prendere l’ultimo.
strategy-one-pile = Con un solo mucchio e nessun limite, prendilo tutto.
strategy-one-pile-reversed = Con un solo mucchio e nessun limite, prendi tutti i pezzi tranne uno.
strategy-remainders = Dividi prima ogni mucchio per { $cycle } e usa il resto di questa divisione al posto della sua dimensione. I blocchi completi da { $cycle } non contano: qualunque sia la presa avversaria da un blocco, tu puoi finirlo.
strategy-classic = Scomponi ogni mucchio in gruppi da 1, 2, 4, 8 e così via, partendo dal più grande: 7 è 4 + 2 + 1. Conta i gruppi di ogni dimensione. Se tutti i conteggi sono pari, la posizione è sicura: lasciala a chi hai di fronte, e puoi garantirti la vittoria. Ogni sua mossa rende dispari un conteggio, e tu puoi sempre farli tornare tutti pari.
strategy-classic-move = Per trovare la mossa, cerca il gruppo più grande con un conteggio dispari e copri un mucchio che lo contiene. Negli altri mucchi, somma i gruppi che non hanno un compagno. Riduci il mucchio coperto a quel numero.
strategy-classic-reversed = Poiché chi prende l’ultimo pezzo perde, c’è un’eccezione: se quella mossa non lasciasse nessun mucchio più grande di 1, lascia invece un numero dispari di mucchi da 1.
strategy-wythoff = Una coppia di mucchi è sicura se, lasciandola, puoi garantirti la vittoria. Costruisci tu le coppie sicure: ognuna inizia con il più piccolo numero non ancora usato, e la differenza tra i suoi mucchi cresce ogni volta di uno: { $list } e così via. Nessuna mossa porta da una all’altra. Da ogni altra posizione puoi raggiungerne una: riduci un mucchio perché faccia coppia con l’altro, oppure prendi da entrambi fino alla coppia sicura con la stessa differenza.
strategy-wythoff-reversed = Poiché chi prende l’ultimo pezzo perde, 0-1 e 2-2 sono sicure al posto di 0-0 e 1-2.
strategy-wythoff-far = Se la differenza è grande, moltiplicala per 1,618 e arrotonda per difetto. Ottieni il mucchio più piccolo della sua coppia sicura.
strategy-fibonacci = Scomponi il mucchio in numeri di Fibonacci ({ $list }), usando sempre il più grande possibile, e prendi la parte più piccola. La successiva è più del doppio, quindi chi hai di fronte non può prenderla per intero. Al tuo prossimo turno, scomponi di nuovo: potrai sempre prendere la parte più piccola. Così solo tu finisci le parti, e prendi tu l’ultima moneta.
strategy-wild-example = Per esempio, da { $size } puoi lasciare: { $sizes }. I loro valori sono { $values }. Il più piccolo numero che manca tra questi è { $value }, quindi è questo il valore del mucchio.
strategy-wild-two = Lascia sempre due mucchi con lo stesso valore. Ogni mossa avversaria rende diversi i valori, e tu puoi sempre farli tornare uguali. Così è chi hai di fronte a restare senza mosse.
strategy-wild-several = Ora usa il valore di ogni mucchio al posto della sua dimensione.
why-none = Quindi chi deve muovere da qui perde. È una posizione che vorresti lasciare a chi hai di fronte.
why-safe-numbers = I numeri sicuri da lasciare sono { $list }.
why-safe-pairs = Le coppie sicure da lasciare sono { $list } e così via.
why-mirror = Due mucchi uguali sono sicuri da lasciare: quello che chi hai di fronte prende da uno, tu lo prendi dall’altro.
why-sticks-none = { $pile } diviso { $cycle } dà resto { $remainder }, e ogni mossa cambia questo resto.
why-classic-even = Tutti i conteggi dell’ultima riga sono pari, e ogni mossa ne rende dispari uno.
why-wild-one = Una mossa vince solo se lascia una dimensione segnata con ✓.
why-equal-values = Due mucchi sono sicuri da lasciare quando hanno lo stesso valore.
why-marbles = Il numero sicuro più vicino sotto { $pile } è { $safe }, e { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, che è un multiplo di { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, che è uno in più di un multiplo di { $cycle }.
why-remainders = I resti delle divisioni: { $piles }.
why-remainders-after = I resti delle divisioni dopo questa mossa: { $piles }.
why-values = Ogni mucchio, con il suo valore: { $piles }.
why-values-after = Dopo la mossa vincente: { $piles }.
why-classic = Copri il mucchio { $pile }. Negli altri mucchi, questi gruppi non hanno un compagno: { $groups }.
why-classic-all-paired = Copri il mucchio { $pile }. Negli altri mucchi, ogni gruppo ha un compagno.
why-classic-aim = { $counted ->
    [size] Quindi il mucchio { $pile } deve passare da { $now } a { $target }.
    [remainder] Quindi, per il mucchio { $pile }, il resto della divisione deve passare da { $now } a { $target }.
   *[value] Quindi il mucchio { $pile } deve passare dal valore { $now } a una dimensione che ha valore { $target }.
}
why-classic-ending = { $counted ->
    [size] Questa è l’eccezione. Se nessun mucchio supera 1 e i mucchi da 1 sono in numero dispari, l’ultimo pezzo tocca a chi deve muovere.
   *[remainder] Questa è l’eccezione. Se nessun resto della divisione supera 1 e i resti uguali a 1 sono in numero dispari, l’ultimo pezzo tocca a chi deve muovere.
}
why-wythoff-both = La differenza tra i mucchi è { $gap }, e prendendo da entrambi non cambia. La coppia sicura con quella differenza è { $pair }.
why-wythoff-one = { $kept } e { $target } formano una coppia sicura, quindi riduci il mucchio { $pile } a { $target }.
why-fibonacci = { $sum }, quindi la parte più piccola è { $part }. Dopo che l’hai presa, chi hai di fronte potrà prenderne al massimo { $most }, cioè meno della parte successiva, { $next }.
why-fibonacci-short = Scomposto in numeri di Fibonacci: { $sum }. La parte più piccola è { $part }, ma puoi prenderne al massimo { $most }.

## Review

review-opening = La partita è iniziata da { $piles }.
review-legend = ❌ indica una mossa che ha sprecato una vittoria certa.
review-thrown-away = **La mossa { $number } ha deciso la partita**: ha sprecato una vittoria certa.
review-stopped-ahead = **Chi ha perso poteva ancora vincere** quando la partita si è fermata.
review-never-winnable = **Chi ha vinto non ha mai sbagliato**, e poteva vincere di sicuro fin dalla sua prima mossa.
review-no-result = La partita è finita senza risultato.
would-have-won = { $from ->
    [only] Con { $piles }, una mossa vincente era prenderne { $count } e lasciare { $left }.
    [both] Con { $piles }, una mossa vincente era prenderne { $count } da entrambi e lasciare { $left }.
   *[other] Con { $piles }, una mossa vincente era prenderne { $count } dal mucchio { $from } e lasciare { $left }.
}
no-move-would-have-won = Con { $piles }, nessuna mossa poteva vincere.
right-move = Giusto! Con { $piles }, si vince lasciando { $left }.
task-move-or-none = **Tocca a te. Quale mossa ti fa vincere di sicuro, se ce n’è una?**
task-value = **Qual è il valore di questo mucchio?**
some-moves-shown = Solo alcune mosse hanno un pulsante.
right-no-move = Giusto! Con { $piles }, nessuna mossa vince.
right-value = Giusto! Un mucchio da { $size } ha valore { $value }.

## Lessons

lesson-heading = Lezione { $number } di { $count }
lesson-find = Scopri il trucco: passo { $number } di { $count }
lesson-in-a-row = { $count } su { $needed } di fila
lesson-count-again = «Avanti» ti dà una nuova domanda, e la tua serie riparte da zero.
lesson-new-rule = Attenzione: la regola è cambiata!
lesson-so-safe = Quindi { $piles } è sicuro da lasciare.
lesson-only-all-wins = Si vincerebbe solo prendendo tutto, quindi sotto scriviamo { $piles }.
lesson-passed = **Hai superato questa lezione!**
course-passed = **Hai superato tutte le lezioni!** Ora misura la tua velocità nello sprint.
lesson-play-it = Con «Gioca» provi il trucco contro il computer furbo. Solo tu vedi quella partita.
intro-sticks = Nel Nim, due persone prendono a turno degli oggetti. C’è un trucco per vincere, e lo scoprirai con partite piccolissime. Inizi tu, e chi hai di fronte non sbaglia mai.
intro-marbles = Le biglie stanno tutte in un mucchio. Puoi prenderne fino a metà, arrotondando per difetto: su 5, puoi prenderne 1 o 2. Lasciane solo 1 a chi hai di fronte, e vinci.
intro-mirror = Ora ci sono due mucchi di sassi. A ogni turno prendi da uno solo dei due. Un mucchio da 0 e uno da 3 si scrivono 0-3.
intro-classic = Sai già che si vince lasciando due mucchi uguali. Con tre mucchi, cioè nel Nim classico, il trucco è nascosto meglio. Una tabella te lo mostrerà.
intro-reversed = È lo stesso gioco, ma ora chi prende l’ultimo sasso perde. Il trucco di prima funziona ancora?
intro-wythoff = Di nuovo due mucchi, con una mossa in più: puoi prendere lo stesso numero da entrambi in una volta. Quindi lasciare mucchi uguali non funziona più!
intro-fibonacci = Ora ogni mossa limita la successiva: se ne prendi 2, chi hai di fronte può prenderne fino a 4. Inizi tu, quindi non puoi prendere tutto.
intro-wild = Nel gioco Sorpresa puoi prendere solo certe quantità, che cambiano da una partita all’altra. Leggi la regola ogni volta: cambia anche in questa lezione.
intro-values = Nel gioco Sorpresa con due mucchi, conviene dare a ogni dimensione del mucchio un numero, chiamato valore.
legend-safe-sizes = ✓ indica un numero **sicuro**: lascialo a chi hai di fronte, e puoi garantirti la vittoria. ✗ indica un numero da cui potrebbe vincere l’altra persona.
legend-safe-pairs = ✓ indica i mucchi **sicuri** trovati finora: lasciali a chi hai di fronte, e puoi garantirti la vittoria.
legend-table = Ogni mucchio è scomposto in gruppi da 4, 2 e 1, partendo dal più grande. Sotto la linea c’è il conteggio dei gruppi di ogni dimensione.
legend-found = ✓ indica mucchi **sicuri** da lasciare, con i loro conteggi. Che cosa hanno in comune?
legend-grid = Il mucchio 1 si conta verso destra, il mucchio 2 verso l’alto. Una mossa va a sinistra, in basso o in diagonale in basso a sinistra, come la regina degli scacchi. Fermati su un ✓: quelle coppie sono **sicure** da lasciare, in qualsiasi ordine.
legend-you-are-here = Tu sei sulla casella «?».
legend-smallest-takes = Sopra: le monete. Sotto: la presa più piccola che vince da lì. Dopo la tua mossa, guarda sotto il numero rimasto. Se lì c’è più del doppio di quanto hai preso, vinci.
legend-making-values = Un mucchio vuoto ha **valore** 0. Per ogni altra dimensione, elenca i valori delle dimensioni che una mossa può lasciare. Il suo valore è il più piccolo numero che manca in quell’elenco, partendo da 0.
legend-values = Sopra: la dimensione di un mucchio. Sotto: il suo valore.
legend-comparing-values = Due mucchi con lo stesso valore si comportano come due mucchi uguali: chi deve muovere perde.
wrong-takes-the-last = Così prendi l’ultimo pezzo, e perdi.
wrong-loses-at-once = Se lasci { $left }, chi hai di fronte lascia { $then } e vince.
wrong-is-punished = Se lasci { $left }, chi hai di fronte lascia { $then }, e non puoi più vincere.
wrong-allows-a-take = Se ne prendi { $count } e lasci { $left }, chi hai di fronte può prenderne { $reply }, che è una mossa vincente.
wrong-try-again = Prova un’altra risposta.
wrong-a-move-wins = Una mossa vincente c’è. Cercane una che lasci qualcosa segnato con ✓.
wrong-a-take-wins = Una mossa vincente c’è. Per ogni mossa, guarda sotto il numero che lascia.
wrong-equal-values-win = Una mossa vincente c’è. Riesci a lasciare due mucchi con lo stesso valore?
wrong-value = Non proprio. Una mossa può lasciare: { $sizes }. I valori scritti sotto sono: { $values }. Contando da 0, qual è il primo numero che manca?
idea-sticks = I numeri sicuri sono 0, 4, 8, 12 e così via. Dividi i bastoncini per 4: il **resto della divisione** ti dice quanti prenderne. Poi, qualunque sia la presa avversaria, prendi quanto basta per fare 4 in due. Se al tuo turno il resto è 0, nessuna mossa vince.
named-sticks = Dopo ogni tuo turno lasci un multiplo di 4. Una cosa che non cambia mai si chiama **invariante**.
idea-marbles = I numeri sicuri sono 1, 3, 7, 15, 31, 63: ognuno è il doppio del precedente, più 1. Prendi quanto basta per scendere al più vicino. Da un numero sicuro, nemmeno la metà basta per arrivare a quello sotto, quindi nessuna mossa vince.
named-marbles = Ognuno è 1 in meno di una **potenza di due**: 2, 4, 8, 16. Li hai trovati **ragionando a ritroso**, dalla fine.
idea-mirror = Rendi uguali i due mucchi. Poi copia chi hai di fronte: quello che prende da un mucchio, tu prendilo dall’altro. Hai sempre una mossa, quindi l’ultimo sasso è tuo. Se al tuo turno i mucchi sono già uguali, nessuna mossa vince.
named-mirror = Mantenere uguali i due lati si chiama **simmetria**.
idea-classic = I mucchi sono sicuri quando tutti i conteggi sono pari: ogni mossa rompe questo equilibrio, e tu puoi sempre ristabilirlo. Per farlo, trova il gruppo più grande con un conteggio dispari e copri un mucchio che lo contiene. Negli altri mucchi, somma i gruppi senza compagno. Riduci il mucchio coperto a quel numero. Per i mucchi più grandi servono anche gruppi da 8, 16 e così via.
named-classic = Scrivere i numeri con gruppi da 8, 4, 2 e 1 è usare il sistema **binario**. Cercare i conteggi dispari si chiama **XOR**, o **somma nim**.
idea-reversed = Gioca come prima, rendendo pari tutti i conteggi. Ma quando il tuo turno inizia con un solo mucchio più grande di 1, riducilo a 1 o a 0, in modo che resti un numero **dispari** di sassi singoli. Poi ne prendete uno a turno, e l’ultimo tocca a chi hai di fronte.
named-reversed = Un gioco in cui l’ultima mossa fa perdere si chiama gioco **misère**.
idea-wythoff = Le coppie sicure sono 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Ognuna inizia con il più piccolo numero non ancora usato, e la differenza (il grande meno il piccolo) cresce di 1. Per raggiungerne una, riduci un mucchio al numero che fa coppia con l’altro. Oppure prendi da entrambi, così la differenza non cambia, fino alla coppia con quella differenza.
named-wythoff = Il numero più grande è circa 1,618 volte il più piccolo: è la **sezione aurea**.
idea-fibonacci = Nessuna prima mossa vince con 2, 3, 5, 8, 13, 21, 34: ognuno è la somma dei due precedenti. Scomponi il mucchio in questi numeri (e 1), partendo dal più grande: 12 = 8 + 3 + 1. Prendi la parte più piccola. Se la regola non ti permette di prenderne così tante, nessuna mossa vince.
named-fibonacci = Sono i **numeri di Fibonacci**. Ogni numero naturale si può scomporre così: è il **teorema di Zeckendorf**.
idea-wild = Funziona con qualsiasi regola. Parti da 0, che è sicuro da lasciare, e sali di uno alla volta. Se una mossa porta a una dimensione sicura, quella di partenza non è sicura. Se nessuna mossa ci arriva, è sicura. Poi lascia sempre una dimensione sicura. Carta e penna aiutano!
named-wild = Una dimensione sicura è una **posizione perdente** per chi deve muovere. Le altre sono **posizioni vincenti**.
idea-values = Calcola il valore di ogni dimensione, salendo da 0: in una partita vera, scrivi tu questa tabella. Poi lascia due mucchi con lo stesso valore. Ogni mossa rende diversi i valori, e tu puoi sempre abbassare il più grande fino a pareggiarli. Se al tuo turno sono già uguali, nessuna mossa vince.
named-values = Ogni mucchio si gioca come un mucchio classico grande quanto il suo valore. È il **teorema di Sprague-Grundy**.

## Challenges

challenge-named = { $rival }, { $host } ti sfida.
challenge-open = { $host } sfida chiunque.
challenge-rematch = { $rival }, { $host } ti propone la rivincita.
challenge-race = È una corsa: vedete il tavolo nello stesso momento, e il primo turno va a chi preme prima una mossa.
challenge-random-start = La sorte decide chi inizia.
challenge-starter = Inizia { $name }.
challenge-acceptor-starts = Inizia chi accetta.
challenge-piles = La partita inizia da { $piles }.
challenge-call = { $name }, ci sei? Il tavolo appare appena entrambe le parti confermano.
challenge-begun = { $name }, il tuo duello è iniziato.
challenge-declined = La sfida di { $name } è stata rifiutata.
challenge-withdrawn = La sfida di { $name } è stata ritirata.
challenge-lapsed = Nessuno ha risposto in tempo alla sfida di { $name }.
challenge-lapsed-unready = La sfida è scaduta, perché { $name } non ha premuto «Ci sono».
challenge-cancelled = La sfida di { $name } è stata annullata.
challenge-gone = Questa sfida è scaduta o è stata ritirata. Lanciane un’altra con `/nim challenge`.
continued-below = Si continua in un messaggio più recente.

## The sprint

sprint-drill = Esercizio
sprint-solved = { $count ->
    [one] { $count } risolta
   *[other] { $count } risolte
}
sprint-lives = { $count ->
    [one] { $count } vita
   *[other] { $count } vite
}
sprint-task = **Trova la mossa vincente.** Un errore costa una vita.
seconds-left = Secondi rimasti: { $seconds }.
sprint-out-of-lives = Le vite sono finite.
sprint-over = Lo sprint è finito.
sprint-out-of-time = Tempo scaduto.
sprint-best = È il tuo record del mese!
sprint-unscored = Questo tentativo non conta per la classifica.
sprint-shared = Riesci a battere { $name }?

## The arena

arena-title = Arena
arena-invitation = Premi «Gioca» per una partita veloce contro chi è disponibile. Entra ed esci quando vuoi. Vince chi alla fine ha più vittorie.
arena-ends-at = L’arena termina alle ore { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } partecipante
   *[other] { $count } partecipanti
}
arena-waiting = In attesa di una partita: { $names }
arena-lost-seat = Hai perso il messaggio con la tua partita? Con «Gioca» lo ritrovi.
no-results-yet = Nessuno ha ancora un risultato.
confirm-end-arena = Terminare questa arena per tutti? Non inizieranno altre partite, e quelle in corso conteranno.
confirm-drop-game = Qui hai una partita contro il computer. Vuoi annullarla, senza risultato, e unirti all’arena?
arena-closing = Non inizieranno altre partite. Quelle in corso contano.
arena-over = L’arena è terminata.
arena-running-here = In questo canale c’è già un’arena in corso.
arena-winner = { $name } vince l’arena!
arena-winners = { $others } e { $last } vincono l’arena!
arena-many-winners = { $count ->
    [one] { $count } partecipante vince l’arena!
   *[other] { $count } partecipanti vincono l’arena a pari merito!
}
well-played = Complimenti, { $names }!
seat-waiting = **In attesa** di qualcuno da affrontare, se possibile un volto nuovo. Resta qui: il tavolo apparirà in questo messaggio.
seat-ready = **C’è qualcuno da affrontare.** Premi «Ci sono» se sei ancora lì. Altrimenti esci dalla coda.
seats-lost = È ora di tornare nell’arena. Il pulsante «Gioca» mostra la partita.
seat-resting = Non stai aspettando una partita. Premi «Altra partita» quando vuoi giocare.
seat-rank = La tua posizione: n. { $rank }

## Quizzes

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Trova la mossa vincente in { $count } partita di Nim, uguale per tutti. Hai un solo tentativo, quando vuoi. Non conosci Nim? Usa prima `/nim learn`.
   *[other] Trova la mossa vincente in { $count } partite di Nim, uguali per tutti. Hai un solo tentativo, quando vuoi. Non conosci Nim? Usa prima `/nim learn`.
}
quiz-closes-at = Chiusura: { $date }
quiz-closed = Questo quiz è chiuso.
quiz-seen-by-all = Qui tutti possono vedere i risultati.
quiz-seen-by-setter = Solo { $name } vede i risultati di tutti. Tu vedi solo il tuo.
quiz-seen-by-nobody = Vedi solo il tuo risultato, e nessun altro lo vede.
quiz-setter-note = { $name } ha creato questo quiz. Per entrare in classifica, { $name } deve giocare prima di premere «Risultati».
quiz-question = Domanda { $number } di { $count }
quiz-how-it-counts = Contano prima le risposte giuste, poi la velocità. Il cronometro di ogni domanda si ferma a 60 secondi.
quiz-mark = { $right ->
    [one] { $right } giusta · { $seconds } s
   *[other] { $right } giuste · { $seconds } s
}
quiz-unfinished = incompleto
quiz-score = Risposte giuste: { $right } su { $count } · { $seconds } s
quiz-more-misses = Altre risposte sbagliate, per cui qui non c’è spazio: { $count }.
quiz-unranked = Hai letto il resoconto, che svela le risposte, quindi il tuo tentativo non entra in classifica.
quiz-results-hidden = In questo quiz puoi vedere solo il tuo risultato.
quiz-winner = { $name } vince il quiz!
quiz-winners = { $others } e { $last } vincono il quiz!
quiz-many-winners = { $count ->
    [one] { $count } partecipante vince il quiz!
   *[other] { $count } partecipanti vincono il quiz a pari merito!
}
confirm-close-quiz = Chiudere questo quiz adesso? Nessuno potrà più rispondere.
report-legend = Per ogni domanda: quanti hanno risposto bene, e ❌ l’errore più comune, con quanti l’hanno fatto.
report-right = { $percent }% giuste
report-no-file = Non posso allegare il file con le risposte di tutti, perché qui non ho il permesso «Allegare file».

## Schedules

schedule-set = Questo evento si aprirà qui da solo, e conterà per il campionato.
schedule-replaced = Sostituisce la programmazione che c’era qui a quell’ora, e non mantiene nessuna delle vecchie opzioni.
counts-for-the-league = Conta per il campionato mensile del server.
next-event = Prossimo evento: { $date }
schedule-cannot-ping = Non posso menzionare quel ruolo. Scegline uno le cui impostazioni consentano a chiunque di menzionarlo.
schedule-how-to-remove = Per vedere o rimuovere le programmazioni, usa `/nim-admin schedule` senza opzioni.
no-schedules = Questo server non ha programmazioni. Creane una così: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = in pausa
schedule-why-paused = Una programmazione va in pausa quando Discord rifiuta il suo messaggio tre volte di fila. Controlla che il suo canale esista ancora e che io possa scriverci, poi impostala di nuovo.
league-unscheduled = Non ci sono eventi in arrivo. La moderazione può programmarne uno con `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Classifica
leaderboard-page = pagina { $number } di { $last }
leaderboard-own = La tua posizione:
leaderboard-empty = Non c’è ancora nessuno. Comincia tu, con { $command }.
leaderboard-solo-note = Danno punti le tue quattro migliori vittorie in ogni tipo di gioco. Un’icona indica ogni gioco in cui la persona ha battuto il computer furbo senza indizi.
leaderboard-duels-note = Un ? indica chi ha affrontato meno di tre persone. Si esce da questa lista dopo 60 giorni senza duelli classificati.
leaderboard-sprint-note = Il miglior sprint di ogni persona in questo mese. La lista si azzera ogni mese.
leaderboard-league-note = Contano le arene e i quiz programmati, per chi finisce una partita o tutte le domande. I primi tre posti valgono 10, 7 e 5 punti, gli altri 3. Con meno di tre persone, ognuna ne riceve 3. La lista si azzera ogni mese.
leaderboard-last-month-and-more = Il mese scorso: { $names } e altre persone ({ $more })
leaderboard-last-month = Il mese scorso: { $names }
points = { $count ->
    [one] { $count } punto
   *[other] { $count } punti
}
won-and-lost = vinte: { $won }, perse: { $lost }
stats-none = ancora nessuna partita che conti
stats-streak = Di fila: { $streak }, record { $best }
stats-form = Ultime partite, la più recente in fondo:
stats-sprint = record assoluto { $best }, questo mese { $month }
stats-arenas = Arene vinte: { $count }
stats-lessons = { $count ->
    [one] Lezione superata: { $passed } su { $count }
   *[other] Lezioni superate: { $passed } su { $count }
}
stats-provisional = Un ? dopo il rating indica chi ha affrontato meno di tre persone.
help-what-nim-is = **Nim** è un gioco per due. A turno si prendono oggetti da un mucchio, e l’ultimo oggetto decide chi vince.
help-where-to-begin = C’è un trucco per vincere ogni volta. Premi **Impara** per scoprirlo da te, o buttati subito con **Gioca**.

## Help

help-solo = **Punti contro il computer.** Una vittoria vale 1 contro quello tonto, 3 contro quello medio e 5 contro quello furbo. Contano le tue quattro migliori vittorie in ogni tipo di gioco. Una partita così si dice classificata, e puoi sempre vincerla.
help-duels = **I duelli** sono corse tra due persone a chi trova la mossa vincente. Il tuo rating (il tuo livello di gioco) parte da 1500 e sale quando vinci. Contano solo cinque duelli al giorno con la stessa persona.
help-practice = **L’allenamento** non cambia alcun punteggio. Una partita con mucchi o regole a tua scelta è un allenamento.
help-time = **Tempo** per turno. Duello: { $duel }. Blitz: { $blitz }. Contro il computer: { $solo }. Chi lo esaurisce perde.
help-data = **Privacy.** Conservo il tuo ID, il nome visualizzato, i punteggi e le lezioni. Le partite e i quiz finiti sono conservati per { $period }.
help-privacy-link = Informativa sulla privacy: { $link }
help-support-link = Assistenza: { $link }
days = { $count ->
    [one] { $count } giorno
   *[other] { $count } giorni
}
hours = { $count ->
    [one] { $count } ora
   *[other] { $count } ore
}
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minuti
}
seconds = { $count ->
    [one] { $count } secondo
   *[other] { $count } secondi
}

## Erasing and moderating

confirm-forget = Così abbandoni le tue partite e cancelli il tuo nome, i punteggi, le lezioni e le risposte ai quiz in tutti i server. Perdi anche i resoconti dei quiz che hai creato. Resta una sola cosa: se la moderazione ha deciso di nasconderti dalle classifiche di un server, conservo il tuo ID per ricordarlo.
forgotten = I tuoi dati sono stati cancellati. Se giochi di nuovo, riparti da zero.
confirm-reset = Così cancelli punti, rating, sprint e statistiche di ogni persona in questo server.
reset-done = Le classifiche di questo server sono vuote.
voided = { $count ->
    [0] { $name } non ha partite in corso in questo server.
   *[other] Partite di { $name } terminate senza risultato: { $count }.
}
voided-sprint = Il suo sprint è stato fermato, e mantiene il punteggio raggiunto. `/nim-admin exclude` nasconde i suoi punteggi.
excluded = { $name } non compare più nelle classifiche di questo server, e le sue partite qui sono allenamenti. Per annullare, usa `/nim-admin include`.
included = Ora non c’è esclusione per { $name }: le sue statistiche compaiono nelle classifiche di questo server, e le sue nuove partite contano.
language-question = Scegli la lingua dei messaggi pubblici qui. Quelli che vede una sola persona sono sempre nella sua lingua.
language-fixed = Lingua dei messaggi pubblici: { $language }.
language-automatic = I messaggi pubblici seguono la lingua di chi gioca.

## Refusals

fault = Scusa, qualcosa è andato storto da parte mia. Le tue partite sono salve. Riprova tra un attimo.
busy = Scusa, sono occupato o mi sto riavviando, quindi non ho fatto nulla. Riprova tra qualche secondo.
unknown-command = Non conosco questo comando. `/nim help` li elenca tutti.
unknown-control = Questo pulsante non funziona più. `/nim board` mostra di nuovo la tua partita.
no-options = Questo comando non accetta opzioni.
unknown-option = Questo comando accetta solo queste opzioni: { $list }.
repeated-option = L’opzione { $option } compare due volte. Indicala una volta sola.
needs-number = { $option } richiede un numero intero, da 1 in su.
needs-number-up-to = { $option } richiede un numero intero da 1 a { $most }.
needs-one-of = { $option } richiede uno di questi valori: { $list }.
needs-shorter-text = Il testo di { $option } è troppo lungo. Il limite, in caratteri, è { $most }.
needs-player = { $option } richiede una persona.
needs-role = { $option } richiede un ruolo.
unreadable-numbers = Non riesco a leggere { $option }. Scrivi numeri interi, come `21` o `3 4 5`.
ambiguous-numbers = In { $option } potrebbe esserci un numero solo o più di uno. Scrivi mille come `1000`, e separa i numeri con spazi.
pile-count = { $most ->
    [1] Questo gioco usa un solo mucchio, come `piles:21`.
    [2] Questo gioco usa due mucchi, come `piles:8 13`.
   *[other] Questo gioco usa da 1 a 8 mucchi, come `piles:3 4 5`.
}
pile-size-limits = In questo gioco, un mucchio contiene da { $least } a { $most } pezzi.
too-many-takes = `takes` può avere al massimo 12 numeri.
take-size = Ogni numero in `takes` deve essere tra 1 e { $most }.
repeated-take = Un numero compare due volte in `takes`. Indica ciascuno una volta sola.
no-first-move = Non ci sarebbe una prima mossa, perché la presa minima è { $count }. Serve un mucchio grande almeno così.
does-not-fit = L’opzione { $option } non vale per questo gioco. Toglila, o scegli `variant` tra: { $list }.
no-game = Non hai partite in corso qui. `/nim start` ne inizia una, e `/nim review` mostra com’è finita l’ultima.
only-daily = L’enigma del giorno non ha indizi e si gioca sul suo tavolo, che trovi con `/nim daily`. Per un’altra partita, usa `/nim start`.
only-sprint = Lo sprint si gioca sul suo tavolo e non ha indizi. Per un’altra partita, usa `/nim start`.
already-playing = Hai già una partita qui. Con `/nim board` la vedi, con `/nim resign` la abbandoni.
not-your-game = Questa partita è di un’altra persona. Inizia la tua con `/nim start`.
not-your-turn = Non è il tuo turno. Aspetta { $name }.
open-on-the-board = La prima mossa di una corsa si fa sul tavolo. Premi lì; `/nim board` lo mostra di nuovo.
game-gone = Non è più in memoria. Inizia una nuova partita con `/nim start`.
not-offered = Non è una delle risposte a questa domanda. Usa uno dei suoi pulsanti.
in-a-duel = Hai un duello in corso in questo canale. Finiscilo, poi unisciti all’arena.
hidden-stats = La moderazione ha nascosto le statistiche di quella persona.
still-running = Questa partita è ancora in corso. Prima finiscila.
already-over = Questa partita è già finita. `/nim review` mostra com’è andata.
no-hints = Nei duelli classificati, nell’enigma del giorno e nell’arena non ci sono indizi. Analisi spiega la partita quando è finita.
daily-closed = Questo enigma è chiuso. Quello di oggi è in `/nim daily`.
nothing-to-review = Qui non hai partite finite da analizzare. Giocane una con `/nim start`.
already-shared = L’hai già condiviso.
which-pile = Indica anche il mucchio con `pile`: { $list }.
one-pile-only = Questo gioco ha un solo mucchio, quindi indica solo quanti pezzi prendere.
no-such-pile = In questa partita non si può prendere da quel mucchio. Scegli `pile` tra: { $list }.
nothing-fits = Lì non resta abbastanza per nessuna mossa. Scegli `pile` tra: { $list }.
not-listed = Questo numero non è consentito qui. Scegli tra: { $list }.
too-few = Devi prenderne almeno 1.
too-many-half = Troppo: puoi prendere al massimo la metà di { $pile }.
too-many-smaller-pile = Troppo: il mucchio più piccolo ne ha solo { $most }.
too-many-pile = Troppo: il mucchio ne ha solo { $most }.
too-many-first-move = Troppo: alla prima mossa non si può prendere tutto il mucchio.
too-many-twice = Troppo: puoi prendere al massimo il doppio dell’ultima presa, che era di { $previous }.
too-many-limit = Troppo: una mossa ne prende al massimo { $most }.
self-challenge = Non puoi autosfidarti. Scegli un’altra persona, o gioca contro il computer con `/nim start`.
bot-challenge = I bot non possono accettare sfide. Per giocare contro il computer, usa `/nim start`.
own-challenge = Non puoi accettare la tua stessa sfida. Aspetta qualcuno, o ritirala con il pulsante grigio.
not-your-challenge = Questa sfida non è rivolta a te. Lancia la tua con `/nim challenge`.
not-yours-to-withdraw = Solo chi ha lanciato la sfida può ritirarla. Per giocare, premi il pulsante verde.
already-accepted = Questa sfida è già stata accettata. Lancia la tua con `/nim challenge`.
opponent-busy = { $name } sta giocando un’altra partita in questo canale. Riprova quando sarà finita.
rematch-offered = { $name } ti ha già proposto la rivincita. Premi il pulsante verde su quella proposta.
opponent-gone = L’altra persona ha cancellato i suoi dati. Trovane un’altra con `/nim challenge`.
nobody-else-here = Qui ci siamo solo io e te. Cerca altre persone in un server, o gioca contro di me con `/nim start`.
nobody-else-would-see = Nessun altro lo vedrebbe, perché qui non hai il permesso «Usare app esterne». Chiedi alla moderazione di dartelo, o di aggiungermi a questo server.
arena-full = Questa arena è piena. Unisciti alla prossima, o aprine una in un altro canale con `/nim arena`.
arena-too-late = Questa arena sta terminando, quindi non inizieranno altre partite.
arena-excluded = La moderazione ha deciso di escluderti dalle classifiche di questo server, quindi qui non puoi unirti a un’arena.
not-your-arena = Solo la moderazione può terminare questa arena. Può farlo anche chi l’ha aperta, ma solo finché non è finita la prima partita.
too-few-questions = Con queste opzioni trovo troppo poche domande diverse: { $count }. Chiedine meno in `questions`, o consenti mucchi più grandi o più mosse.
too-many-quizzes = Hai già il massimo di quiz aperti per persona: { $most }. Per chiuderne uno, apri i suoi risultati.
quiz-full = Questo quiz è al completo. Il massimo di partecipanti è { $most }.
not-your-quiz = Solo chi ha creato questo quiz può chiuderlo.
incomplete-schedule = Una programmazione richiede `event`, `day` e `time`, così: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Non capisco con certezza che ora indichi `time`. Scrivila come `20:00` o `8:30pm`.
unreadable-zone = Non capisco con certezza che fuso indichi `zone`. Scrivi il suo nome ufficiale, come `Asia/Kolkata`, o la città di quel nome, come `Berlin`, o una differenza oraria, come `UTC+2`. Le sigle come `EST` possono avere più significati.
no-zone = Indica il fuso orario con `zone`, come `zone:Berlin`, `zone:America/New_York` o `zone:UTC+2`.
minutes-of-a-quiz = `minutes` vale solo per un’arena. Un quiz programmato resta aperto fino al successivo.
cannot-post = Per una programmazione, devo poter scrivere qui per conto mio. Aggiungimi a questo server, e dammi qui i permessi «Visualizzare il canale» e «Inviare messaggi» (in un thread, «Inviare messaggi nei thread»).
too-many-schedules = Questo server ha già il massimo di programmazioni: { $most }. Per rimuoverne una, usa `/nim-admin schedule` senza opzioni.
servers-only = Funziona solo in un server. Qui, `/nim stats` mostra le tue statistiche.
own-stats-only = In un messaggio diretto puoi vedere solo le tue statistiche. Usa `/nim stats` senza indicare nessuno.
not-a-moderator = Serve il permesso «Gestire il server». Chiedi alla moderazione.

## The terminal

word-yes = sì
word-no = no
word-help = aiuto
word-quit = esci
word-both = entrambi
terminal-player = Giocatore
terminal-welcome = Non conosci Nim? Scrivi `learn` per brevi lezioni che ti insegnano a vincere.
terminal-ask-rules = Conosci le regole? (sì o no)
terminal-yes-or-no = Rispondi sì o no.
terminal-ask-first-name = Nome della prima persona?
terminal-ask-second-name = Nome della seconda persona?
terminal-name-taken = Questo nome è già in uso. Scegline un altro.
terminal-resuming = Riprendiamo la tua partita in sospeso.
terminal-resigned = La tua partita in sospeso è stata abbandonata.
terminal-dropped = La tua partita in sospeso è annullata senza risultato, perché non hai mai mosso.
terminal-help = Nel terminale puoi omettere `/nim`. Prova `learn`, `daily`, `sprint`, `stats` o `start variant:wild`.
terminal-not-understood = Non ho capito.
terminal-needs-two = Per un duello nel terminale, esegui `nimbot play --two-players`.
terminal-needs-discord = Per questo serve Discord. Qui, prova `learn` o `sprint`.
terminal-prompt = Scrivi una di queste opzioni: { $list }.
terminal-prompt-count = Scrivi quanti pezzi prendere, o una di queste opzioni: { $list }.
terminal-prompt-pile = Scrivi quanti pezzi e da quale mucchio (`1 2` ne prende 1 dal mucchio 2), o una di queste opzioni: { $list }.
terminal-prompt-both = Scrivi quanti pezzi e da quale mucchio (`1 2` ne prende 1 dal mucchio 2, e «1 { $both }» ne prende 1 da entrambi), o una di queste opzioni: { $list }.
