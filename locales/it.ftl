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

## Commands

about-nim = Gioca a Nim
about-nim-admin = Modera Nim in questo server
about-start = Gioca contro il computer
about-draw = Fai la tua mossa: prendi da un mucchio
about-challenge = Gioca contro una persona
about-daily = Prova l’enigma del giorno
about-sprint = Trova le mosse vincenti contro il tempo
about-arena = Apri un torneo a cui può unirsi chiunque
about-board = Mostra di nuovo la tua partita
about-resign = Abbandona la tua partita
about-hint = Chiedi un indizio (la partita non darà punti)
about-review = Scopri cosa ha deciso la tua ultima partita
about-rules = Leggi le regole
about-leaderboard = Guarda chi gioca meglio in questo server
about-stats = Guarda le statistiche di una persona
about-help = Scopri i comandi e come funzionano i punteggi
about-forget = Cancella tutti i tuoi dati
about-void = Termina senza risultato le partite di una persona
about-exclude = Nascondi una persona dalle classifiche e rendi le sue partite allenamenti
about-include = Riammetti una persona esclusa
about-reset = Svuota le classifiche di questo server
about-language = Scegli la lingua dei messaggi pubblici
option-variant = Quale gioco (predefinito: biglie)
option-level = Il livello del computer (predefinito: tonto o furbo, a caso)
option-first = Chi inizia (predefinito: a caso)
option-duel-first = Chi inizia (il duello diventa un allenamento)
option-piles = Mucchi a tua scelta, come 21 o 3 4 5 (allenamento)
option-max-take = La presa massima per mossa, in bastoncini o classico (allenamento)
option-takes = Le sole prese consentite, come 1 4 5 (allenamento)
option-last = Se chi prende l’ultimo pezzo vince o perde (allenamento)
option-practice = Gioca senza cambiare alcun punteggio
option-private = Solo tu vedi la partita
option-opponent = Chi sfidare (predefinito: può accettare chiunque)
option-blitz = Gioca con turni brevi
option-n = Quanti pezzi prendere
option-pile = Quale mucchio, se ce n’è più di uno
option-rules-of = Quale gioco (predefinito: quello in corso)
option-drill = Esercizio su un solo gioco, senza punteggio
option-minutes = Quanti minuti dura (predefinito: 15)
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
variant-mixed = Misto
choice-me = io
choice-them = l’altra persona
choice-wins = vince
choice-loses = perde
choice-both = entrambi i mucchi
someone = Qualcuno
computer = computer

## Buttons

button-take = { $from ->
    [only] Prendi { $count }
    [both] Prendi { $count } da entrambi
   *[other] Prendi { $count } dal mucchio { $from }
}
menu-takes = { $from ->
    [only] Prendi da { $least } a { $most }
    [both] Prendi da { $least } a { $most } da entrambi
   *[other] Prendi da { $least } a { $most } dal mucchio { $from }
}
button-hint = Indizio
button-hint-costs-points = Indizio (niente punti)
button-show-move = Mostra la mossa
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
button-yesterday = Finisci quello di ieri
button-again = Ancora
button-accept = Accetta
button-decline = Rifiuta
button-ready = Ci sono
button-next-game = Prossima partita
button-leave = Lascia la coda
button-refresh = Aggiorna
button-end = Termina
button-automatic = Automatica

## Board

sides-solo = { $level ->
    [stupid] { $host } contro il computer, livello tonto
    [average] { $host } contro il computer, livello medio
   *[smart] { $host } contro il computer, livello furbo
}
sides-duel = { $host } contro { $rival }
stakes-ranked = classificata
stakes-practice = allenamento
blitz = blitz
daily-title = Enigma del giorno { $date }

rule-marbles = Prendi da 1 fino a metà del mucchio.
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
rule-wythoff = Prendi quanti pezzi vuoi da un solo mucchio, o lo stesso numero da entrambi.
rule-fibonacci = Prendi fino al doppio dell’ultima presa; alla prima mossa non si può prendere tutto.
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
turn-race = **Chi muove prima** apre la partita: potete già premere. Trovate la mossa vincente, perché un errore regala la vittoria.
time-runs-out = Il tempo scade { $time }.
reminder = { $name }, tocca a te. Il tempo scade { $time }.
larger-takes = Per prenderne di più, usa `/nim draw`.
outdated-tap = { $name }, hai premuto su un tavolo non aggiornato, quindi la mossa non è stata fatta.
note-pair-limit = Allenamento, perché ogni coppia ha un limite giornaliero di duelli classificati: { $limit }.
note-unwinnable = Allenamento, perché il computer aveva la partenza vincente.
note-hinted = Hai chiesto un indizio, quindi una vittoria non dà punti e interrompe la tua serie.
note-daily = Nella posizione iniziale c’è una vittoria certa, e hai un solo tentativo.

player-wins = Vince { $name }!
computer-wins = Vince il computer!
cause-resigned = { $name } ha abbandonato.
cause-out-of-time = { $name } ha esaurito il tempo.
no-result-voided = La moderazione ha terminato questa partita. Resta senza risultato.
no-result-out-of-time = Il tempo è scaduto prima che qualcuno muovesse, quindi non c’è risultato.
no-result-dropped = Annullata senza risultato, perché { $name } non ha mai mosso.
review-invitation = Analisi mostra cosa ha deciso questa partita e come vincere la prossima.

points-added = { $added ->
    [one] **+{ $added } punto**: sei a { $total } su { $most }.
   *[other] **+{ $added } punti**: sei a { $total } su { $most }.
}
points-total = I tuoi punti: { $total } su { $most }.
points-none-after-hint = Niente punti dopo un indizio.
points-none-new = Nessun nuovo punto: contano solo le tue quattro migliori vittorie in ogni variante.
points-full = Hai tutti i punti possibili in singolo! Ora misura la tua velocità nello sprint.

confirm-resign = Abbandonare questa partita? La perderai.
confirm-resign-unbegun = Abbandonare questa partita? Non hai ancora mosso, quindi resterà senza risultato.
confirm-resign-daily = Abbandonare l’enigma del giorno? È il tuo unico tentativo, e la tua serie si interromperà.
confirm-or-ignore = Non si può annullare. Per lasciare tutto com’è, ignora questo messaggio.
resigned = Hai abbandonato.

## Daily

daily-solved = { $streak ->
    [one] Risolto! La tua serie è di { $streak } giorno.
   *[other] Risolto! La tua serie è di { $streak } giorni.
}
daily-shared-solved = { $streak ->
    [one] { $name } l’ha risolto: serie di { $streak } giorno.
   *[other] { $name } l’ha risolto: serie di { $streak } giorni.
}
daily-shared-missed = { $name } non l’ha risolto. Tu ci riesci?

## Rules

rules-turns = Si gioca in due, a turno, e non si può passare.
rules-marbles = La metà si arrotonda per difetto: su 15 puoi prenderne da 1 a 7. La partita finisce quando resta una biglia.
rules-wythoff = Con 8 e 10 potresti prenderne 5 dal secondo mucchio, lasciando 8 e 5, oppure 3 da entrambi, lasciando 5 e 7.
rules-fibonacci = Se chi hai di fronte ne prende 3, tu puoi prenderne da 1 a 6. Se poi ne prendi 5, potrà prenderne da 1 a 10.
rules-capped = Non puoi mai prendere più di quanto resta nel mucchio.
rules-uncapped = Una mossa può svuotare un mucchio.
rules-wild = Se i numeri fossero 2 e 5, potresti prenderne esattamente 2 o esattamente 5, e un mucchio da 1 non permetterebbe alcuna mossa.
rules-play-it = Per giocarci, usa { $command }.
rules-others = Le altre varianti: { $list }.
rules-how-to-move = Muovi sul tavolo, o con un comando come { $command }.
rules-deadline = Questo turno finisce { $time }. Chi esaurisce il tempo perde la partita.

## Hints

nudge-marbles = Ragiona a ritroso. Chi si trova davanti l’ultima biglia perde. Da quali mucchi chi hai di fronte potrebbe lasciarti solo quella? Il mucchio immediatamente più grande è sicuro da lasciare. Ora chiediti lo stesso per quel mucchio, e continua a salire.
nudge-sticks = Qualunque sia la presa avversaria, puoi rispondere in modo che le due prese diano sempre lo stesso totale. Quale? Conta all’indietro dalla fine, a passi di quel totale.
nudge-one-pile = Con un solo mucchio e nessun limite, in quante mosse puoi chiudere la partita?
nudge-classic = Due mucchi uguali sono una trappola: chi muove si vede copiare la mossa. La stessa trappola si nasconde nei mucchi disuguali. Dividi ciascuno in gruppi da 1, 2, 4, 8 e così via, partendo dal più grande, e abbina i gruppi uguali. Quali avanzano?
nudge-remainders = Con un limite a ogni presa, dividi prima ogni mucchio per { $cycle } e guarda solo i resti.
nudge-reversed = Qui chi prende l’ultimo pezzo perde, quindi il finale a cui puntare è diverso.
nudge-wythoff = Con certe coppie di mucchi, chi deve muovere perde. Trova la più piccola per tentativi. Due coppie così possono avere un numero in comune, o la stessa differenza tra i mucchi?
nudge-fibonacci = Dividi il mucchio in parti scelte tra 1, 2, 3, 5, 8, 13, 21 e così via, usando sempre la più grande possibile. Quale parte potresti prendere, in modo che chi hai di fronte non possa prendere per intero la successiva?
nudge-wild = Prova con un solo mucchio da 0, poi da 1, poi da 2 e così via. Con quali dimensioni perde chi deve muovere? Sono quelle da cui nessuna mossa porta a un’altra dimensione così. Con più mucchi, cerca dimensioni che si comportano allo stesso modo: due di esse si annullano.

hint-take = { $from ->
    [only] **Prendine { $count }** e lascia { $left }.
    [both] **Prendine { $count } da entrambi** e lascia { $left }.
   *[other] **Prendine { $count } dal mucchio { $from }** e lascia { $left }.
}
hint-wins-now = Così chiudi la partita a tuo favore.
hint-none = **Nessuna mossa vince contro un gioco perfetto.** Fai durare la partita e spera in un errore.
hint-idea = L’idea
hint-here = In questa posizione

strategy-marbles = I mucchi sicuri da lasciare sono { $list }: ognuno è il doppio del precedente, più uno. Da un mucchio sicuro, nemmeno prendendone metà si arriva a quello sicuro più in basso. Quindi chi hai di fronte deve lasciare un mucchio non sicuro, tu lo rendi di nuovo sicuro, e alla fine sarà l’altra persona a restare con l’ultima biglia.
strategy-sticks = Lascia sempre un multiplo di { $cycle }: { $list } e così via. Qualunque sia la presa avversaria, prendi quanto basta per fare { $cycle } in due, finché non prendi l’ultimo.
strategy-sticks-reversed = Lascia sempre uno in più di un multiplo di { $cycle }: { $list } e così via. Qualunque sia la presa avversaria, prendi quanto basta per fare { $cycle } in due, finché non lasci l’ultimo a chi hai di fronte.
strategy-one-pile = Con un solo mucchio e nessun limite, prendilo tutto.
strategy-one-pile-reversed = Con un solo mucchio e nessun limite, prendi tutti i pezzi tranne uno.
strategy-remainders = Dividi prima ogni mucchio per { $cycle } e usa il resto al posto della sua dimensione. I blocchi completi da { $cycle } non contano: qualunque sia la presa avversaria da un blocco, tu puoi finirlo.
strategy-classic = Dividi ogni mucchio in gruppi da 1, 2, 4, 8 e così via, formando sempre il più grande possibile: 7 è 4 + 2 + 1. Abbina i gruppi uguali a due a due; se sono tre, ne avanza uno. Una posizione è sicura da lasciare quando non avanza nessun gruppo. Ogni mossa rompe questo equilibrio, e tu puoi sempre ristabilirlo, finché non resta nulla.
strategy-classic-move = Per trovare la mossa, scegli un mucchio che contiene il più grande dei gruppi avanzati e mettilo da parte. Abbina i gruppi degli altri mucchi e somma quelli che avanzano. Il mucchio messo da parte deve diventare uguale a quella somma.
strategy-classic-reversed = Poiché chi prende l’ultimo pezzo perde, c’è un’eccezione: se quella mossa non lasciasse nulla sopra 1, lascia invece un numero dispari di 1.
strategy-wythoff = Costruisci tu le coppie sicure, partendo da 0-0. Ogni nuova coppia inizia con il più piccolo numero non ancora usato, e la sua differenza supera di uno la precedente: { $list } e così via. Due coppie non hanno mai in comune un numero o una differenza, quindi nessuna mossa porta da una all’altra. Da ogni altra posizione puoi raggiungerne una: riduci un mucchio perché formi una coppia sicura con l’altro, oppure prendi da entrambi per arrivare alla coppia sicura con la stessa differenza.
strategy-wythoff-reversed = Poiché chi prende l’ultimo pezzo perde, 0-1 e 2-2 sono sicure al posto di 0-0 e 1-2.
strategy-wythoff-far = Se la differenza è grande, il mucchio più piccolo della coppia sicura è la differenza moltiplicata per 1,618, arrotondando per difetto.
strategy-fibonacci = Dividi il mucchio in numeri di Fibonacci ({ $list }), usando sempre il più grande possibile, e prendi la parte più piccola. La successiva è più del doppio, quindi chi hai di fronte non può prenderla per intero. Dividi di nuovo ciò che ti lascia: la parte più piccola non supera mai il doppio della sua presa. Così solo tu completi le parti, e prendi tu l’ultima moneta.
strategy-wild-example = Per esempio, da { $size } una mossa può lasciare una di queste dimensioni: { $sizes }. I loro valori sono { $values }, e il più piccolo numero che manca è { $value }.
strategy-wild-two = Lascia sempre due mucchi di uguale valore. Chi hai di fronte deve rendere diversi i valori, tu li rendi di nuovo uguali, e così sarà l’altra persona a restare senza mosse.
strategy-wild-several = Ora usa il valore di ogni mucchio al posto della sua dimensione.

why-none = Chi deve muovere da qui perde: è una posizione che vorresti lasciare a chi hai di fronte.
why-marbles = Il mucchio sicuro più vicino sotto { $pile } è { $safe }, e { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, che è un multiplo di { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, che è uno in più di un multiplo di { $cycle }.
why-remainders = Resti: { $piles }.
why-remainders-after = Resti dopo questa mossa: { $piles }.
why-values = Valori: { $piles }.
why-values-after = Valori dopo questa mossa: { $piles }.
why-classic = Metti da parte il mucchio { $pile }. Negli altri avanzano questi gruppi: { $groups }.
why-classic-all-paired = Metti da parte il mucchio { $pile }. Negli altri non avanza nessun gruppo.
why-classic-aim = { $counted ->
    [size] Quindi il mucchio { $pile } deve passare da { $now } a { $target }.
    [remainder] Quindi il resto del mucchio { $pile } deve passare da { $now } a { $target }.
   *[value] Quindi il mucchio { $pile } deve passare dal valore { $now } a una dimensione di valore { $target }.
}
why-classic-ending = { $counted ->
    [size] Questa è l’eccezione. Senza mucchi sopra 1 e con un numero dispari di 1, chi deve muovere finisce con l’ultimo pezzo.
   *[remainder] Questa è l’eccezione. Senza resti sopra 1 e con un numero dispari di 1, chi deve muovere finisce con l’ultimo pezzo.
}
why-wythoff-both = La differenza tra i mucchi è { $gap }, e prendendo da entrambi non cambia. La coppia sicura con quella differenza è { $pair }.
why-wythoff-one = { $kept } e { $target } formano una coppia sicura, quindi riduci il mucchio { $pile } a { $target }.
why-fibonacci = { $sum }, quindi la parte più piccola è { $part }. Chi hai di fronte potrà poi prenderne al massimo { $most }, meno della parte successiva, { $next }.

## Review

review-opening = La partita è iniziata da { $piles }.
review-legend = ❌ indica una mossa che ha sprecato una vittoria certa.
review-thrown-away = **La mossa { $number } è stata decisiva**: ha sprecato una vittoria certa.
review-stopped-ahead = **Chi ha perso poteva ancora vincere** quando la partita si è fermata.
review-never-winnable = **Chi ha vinto non ha mai sbagliato**, e aveva la vittoria certa fin dalla sua prima mossa.
review-no-result = La partita è finita senza risultato.
would-have-won = { $from ->
    [only] Con { $piles }, la mossa vincente era prenderne { $count } e lasciare { $left }.
    [both] Con { $piles }, la mossa vincente era prenderne { $count } da entrambi e lasciare { $left }.
   *[other] Con { $piles }, la mossa vincente era prenderne { $count } dal mucchio { $from } e lasciare { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } ti sfida.
challenge-open = { $host } sfida chiunque.
challenge-rematch = { $rival }, { $host } ti propone la rivincita.
challenge-race = È una corsa: vedete il tavolo nello stesso momento, e inizia chi muove prima.
challenge-random-start = La sorte decide chi inizia.
challenge-starter = Inizia { $name }.
challenge-acceptor-starts = Inizia chi accetta.
challenge-piles = La partita inizia da { $piles }.
challenge-call = { $name }, ci sei? Il tavolo appare appena entrambe le parti confermano.
challenge-begun = { $name }, il tuo duello è iniziato.
challenge-declined = La sfida di { $name } è stata rifiutata.
challenge-withdrawn = La sfida di { $name } è stata ritirata.
challenge-lapsed = La sfida di { $name } è scaduta senza risposta.
challenge-cancelled = La sfida di { $name } è stata annullata.
challenge-gone = Questa sfida è scaduta o è stata ritirata. Lanciane un’altra con `/nim challenge`.
continued-below = Si continua in un messaggio più recente.

## Sprint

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
sprint-unscored = Questo tentativo non conta.
sprint-shared = Riesci a battere { $name }?

## Arena

arena-title = Arena
arena-invitation = Premi Gioca per una corsa classificata a turni brevi, contro chi è disponibile. Entra ed esci quando vuoi: è in testa chi ha più vittorie.
arena-closing = Non inizieranno altre partite. Quelle in corso contano.
arena-over = L’arena è terminata.
arena-running-here = In questo canale c’è già un’arena in corso.
arena-winner = { $name } vince l’arena!
arena-winners = { $others } e { $last } vincono l’arena!
well-played = Complimenti, { $names }!
seat-waiting = **In attesa** di qualcuno da affrontare, se possibile un volto nuovo. Resta qui: il tavolo apparirà in questo messaggio.
seat-resting = Non sei in coda, e non ci perdi nulla. Premi «Prossima partita» quando vuoi giocare.
seat-rank = La tua posizione: n. { $rank }

## Leaderboards

leaderboard-title = Classifica
leaderboard-page = pagina { $number } di { $last }
leaderboard-own = La tua posizione:
leaderboard-empty = Non c’è ancora nessuno. Comincia tu, con { $command }.
leaderboard-solo-note = Danno punti le tue quattro migliori vittorie in ogni variante. Un’icona indica ogni variante in cui la persona ha battuto il livello furbo senza indizi.
leaderboard-duels-note = Un ? indica chi ha affrontato meno di tre persone. Si esce da questa lista dopo 60 giorni senza duelli classificati.
leaderboard-sprint-note = Il miglior sprint di ogni persona in questo mese. La lista si azzera ogni mese.
leaderboard-last-month = Il mese scorso: { $names }
points = { $count ->
    [one] { $count } punto
   *[other] { $count } punti
}
won-and-lost = vinte: { $won }, perse: { $lost }
stats-none = ancora nessuna partita classificata
stats-streak = Serie { $streak }, record { $best }
stats-form = Ultime partite, la più recente in fondo:
stats-sprint = record assoluto { $best }, questo mese { $month }
stats-arenas = Arene vinte: { $count }

## Help

help-solo = **Punti in singolo.** Contano le tue quattro migliori vittorie in ogni variante: 1 punto contro il livello tonto, 3 contro il medio, 5 contro il furbo. Ogni partita classificata si può vincere.
help-duels = **I duelli** sono corse alla mossa vincente, con un rating che parte da 1500. Sono classificati solo i tuoi primi cinque duelli del giorno con la stessa persona.
help-practice = **L’allenamento** non cambia alcun punteggio. Una partita con mucchi o regole a tua scelta è un allenamento.
help-time = **Tempo** per turno. Duello: { $duel }. Blitz: { $blitz }. Contro il computer: { $solo }. Chi lo esaurisce perde.
help-data = **Privacy.** Conservo il tuo ID, il nome visualizzato e i punteggi. Le partite finite sono conservate per { $period }.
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

confirm-forget = Così abbandoni le tue partite e cancelli nome, punteggi, rating e serie in tutti i server. Il tuo ID resta solo in caso di esclusione decisa dalla moderazione, per mantenerla.
forgotten = I tuoi dati sono stati cancellati. Se giochi di nuovo, riparti da zero.
confirm-reset = Così cancelli punti, rating, sprint e statistiche di ogni persona in questo server.
reset-done = Le classifiche di questo server sono vuote.
voided = { $count ->
    [0] { $name } non ha partite in corso in questo server.
   *[other] Partite di { $name } terminate senza risultato: { $count }.
}
excluded = { $name } non compare più nelle classifiche di questo server, e le sue partite qui sono allenamenti. Per annullare, usa `/nim-admin include`.
included = Ora non c’è esclusione per { $name }: le sue statistiche compaiono nelle classifiche di questo server, e le sue nuove partite contano.
language-question = Scegli la lingua dei messaggi pubblici qui. Quelli privati sono sempre nella lingua di chi li legge.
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
own-challenge = Non puoi accettare la tua stessa sfida. Aspetta qualcuno, o ritirala con Rifiuta.
not-your-challenge = Questa sfida non è rivolta a te. Lancia la tua con `/nim challenge`.
not-yours-to-withdraw = Solo chi ha lanciato la sfida può ritirarla. Per giocare, premi Accetta.
already-accepted = Questa sfida è già stata accettata. Lancia la tua con `/nim challenge`.
opponent-busy = { $name } sta giocando un’altra partita in questo canale. Riprova quando sarà finita.
rematch-offered = { $name } ti ha già proposto la rivincita. Premi Accetta su quella proposta.
opponent-gone = L’altra persona ha cancellato i suoi dati. Trovane un’altra con `/nim challenge`.
nobody-else-here = Qui ci siamo solo io e te. Cerca altre persone in un server, o gioca contro di me con `/nim start`.
nobody-else-would-see = Nessun altro lo vedrebbe, perché qui non hai il permesso «Usare app esterne». Chiedi alla moderazione di dartelo, o di aggiungermi a questo server.
arena-full = Questa arena è piena. Unisciti alla prossima, o aprine una in un altro canale con `/nim arena`.
arena-too-late = Questa arena sta terminando, quindi non inizieranno altre partite.
arena-excluded = La moderazione ha deciso di escluderti dalle classifiche di questo server, quindi qui non puoi unirti a un’arena.
not-your-arena = Solo la moderazione può terminare questa arena. Può farlo anche chi l’ha aperta, ma solo finché non è finita la prima partita.
servers-only = Funziona solo in un server. Qui, `/nim stats` mostra le tue statistiche.
own-stats-only = In un messaggio diretto puoi vedere solo le tue statistiche. Usa `/nim stats` senza indicare nessuno.
not-a-moderator = Serve il permesso «Gestire il server». Chiedi alla moderazione.

## Terminal

word-yes = sì
word-no = no
word-help = aiuto
word-quit = esci
terminal-player = Giocatore
terminal-ask-rules = Conosci le regole? (sì o no)
terminal-yes-or-no = Rispondi sì o no.
terminal-ask-first-name = Nome della prima persona?
terminal-ask-second-name = Nome della seconda persona?
terminal-name-taken = Questo nome è già in uso. Scegline un altro.
terminal-resuming = Riprendiamo la tua partita in sospeso.
terminal-resigned = La tua partita in sospeso è stata abbandonata.
terminal-dropped = La tua partita in sospeso è annullata senza risultato, perché non hai mai mosso.
terminal-not-understood = Non ho capito.
terminal-needs-two = Per un duello nel terminale, esegui `nimbot play --two-players`.
terminal-prompt = Scrivi una di queste opzioni: { $list }.
terminal-prompt-count = Scrivi quanti pezzi prendere, o una di queste opzioni: { $list }.
terminal-prompt-pile = Scrivi quanti pezzi e da quale mucchio (`1 2` ne prende 1 dal mucchio 2), o una di queste opzioni: { $list }.
