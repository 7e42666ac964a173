### Spanish, for Spain and Latin America. Written by a model, and not checked by a native speaker.
###
### take = quitar (the number removed: cantidad)
### pile = montón
### marble = canica
### stick = palito
### stone = piedra
### coin = moneda
### smart = listo
### average = normal
### stupid = tonto
### ranked = clasificatorio
### practice = práctica
### duel = duelo
### challenge = desafío
### race = carrera
### sprint = sprint
### drill = ejercicio
### daily = acertijo diario
### arena = arena
### seat = asiento
### board = tablero
### leaderboard = clasificación
### safe = seguro

## Commands

about-nim = Juega al Nim
about-nim-admin = Modera Nim en este servidor
about-start = Juega contra la máquina
about-draw = Haz tu jugada: quita piezas de un montón
about-challenge = Juega contra una persona
about-daily = Intenta el acertijo de hoy
about-sprint = Encuentra jugadas ganadoras contra el reloj
about-arena = Abre un torneo al que cualquiera puede unirse
about-board = Vuelve a mostrar tu partida
about-resign = Ríndete en tu partida
about-hint = Pide una pista (la partida ya no dará puntos)
about-review = Mira qué decidió tu última partida
about-rules = Lee las reglas
about-leaderboard = Mira quién juega mejor en este servidor
about-stats = Mira el historial de alguien
about-help = Mira los comandos y cómo se puntúa
about-forget = Borra todos tus datos
about-void = Termina sin resultado las partidas de alguien
about-exclude = Oculta a alguien de las clasificaciones y haz que sus partidas sean de práctica
about-include = Readmite a una persona excluida
about-reset = Vacía las clasificaciones de este servidor
about-language = Elige el idioma de los mensajes públicos
option-variant = Qué juego (por defecto: canicas)
option-level = El nivel de la máquina (por defecto: tonto o listo, al azar)
option-first = Quién empieza (por defecto: al azar)
option-duel-first = Quién empieza (el duelo pasa a ser de práctica)
option-piles = Tus propios montones, como 21 o 3 4 5 (práctica)
option-max-take = El máximo que se quita por jugada, en palitos o clásico (práctica)
option-takes = Las únicas cantidades que se pueden quitar, como 1 4 5 (práctica)
option-last = Si quien quita la última pieza gana o pierde (práctica)
option-practice = Juega sin cambiar ninguna puntuación
option-private = Solo tú ves la partida
option-opponent = Contra quién jugar (por defecto: cualquiera puede aceptar)
option-blitz = Juega con turnos cortos
option-n = Cuántas piezas quitar
option-pile = Qué montón, si hay varios
option-rules-of = Qué juego (por defecto: el que estás jugando)
option-drill = Ejercicio de un solo juego, sin puntuación
option-minutes = Cuántos minutos dura (por defecto: 15)
option-board = Qué clasificación (por defecto: individual)
option-page = Qué página
option-stats-of = El historial de quién (por defecto: el tuyo)
option-member = Qué persona

## Names

variant-name = { $variant ->
    [marbles] Canicas
    [sticks] Palitos
    [classic] Clásico
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Sorpresa
}
level-name = { $level ->
    [stupid] tonto
    [average] normal
   *[smart] listo
}
variant-mixed = Mixto
choice-me = yo
choice-them = mi rival
choice-wins = gana
choice-loses = pierde
choice-both = ambos montones
someone = Alguien
computer = máquina

## Buttons

button-take = { $from ->
    [only] Quitar { $count }
    [both] Quitar { $count } de ambos
   *[other] Quitar { $count } del montón { $from }
}
menu-takes = { $from ->
    [only] Quitar de { $least } a { $most }
    [both] Quitar de { $least } a { $most } de ambos
   *[other] Quitar de { $least } a { $most } del montón { $from }
}
button-hint = Pista
button-hint-costs-points = Pista (sin puntos)
button-show-move = Ver la jugada
button-rules = Reglas
button-resign = Rendirse
button-confirm = Confirmar
button-rematch = Revancha
button-review = Análisis
button-how-to-win = Cómo ganar
button-try-again = Reintentar
button-next = Siguiente
button-previous = Anterior
button-share = Compartir
button-play = Jugar
button-daily = Acertijo diario
button-yesterday = Terminar el de ayer
button-again = Otra vez
button-accept = Aceptar
button-decline = Rechazar
button-ready = Aquí estoy
button-next-game = Otra partida
button-leave = Dejar la cola
button-refresh = Actualizar
button-end = Finalizar
button-automatic = Automático

## Board

sides-solo = { $level ->
    [stupid] { $host } contra la máquina, nivel tonto
    [average] { $host } contra la máquina, nivel normal
   *[smart] { $host } contra la máquina, nivel listo
}
sides-duel = { $host } contra { $rival }
stakes-ranked = clasificatoria
stakes-practice = práctica
blitz = blitz
daily-title = Acertijo diario { $date }

rule-marbles = Quita desde 1 hasta la mitad del montón.
rule-up-to = { $most ->
    [1] Quita 1.
   *[other] Quita de 1 a { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Quita 1 de un solo montón.
   *[other] Quita de 1 a { $most } de un solo montón.
}
rule-any = Quita la cantidad que quieras.
rule-any-from-one-pile = Quita la cantidad que quieras de un solo montón.
rule-wythoff = Quita la cantidad que quieras de un solo montón, o la misma de ambos.
rule-fibonacci = Quita hasta el doble que en la última jugada; en la primera no se puede quitar todo.
rule-wild = Quita { $others } o { $last } de un solo montón.
rule-wild-one-take = Quita exactamente { $count } de un solo montón.
rule-wild-undealt = Quita de un solo montón, pero solo ciertas cantidades, que cambian en cada partida.
ending-marbles = Pierde quien se queda con la última canica.
ending-wins = { $piece ->
    [stick] Gana quien quita el último palito.
    [coin] Gana quien quita la última moneda.
   *[stone] Gana quien quita la última piedra.
}
ending-loses = { $piece ->
    [stick] Pierde quien quita el último palito.
   *[stone] Pierde quien quita la última piedra.
}
ending-wild = Pierde quien no puede jugar.

player-took = { $from ->
    [only] { $name } quitó { $count } y dejó { $left }.
    [both] { $name } quitó { $count } de ambos y dejó { $left }.
   *[other] { $name } quitó { $count } del montón { $from } y dejó { $left }.
}
computer-took = { $from ->
    [only] La máquina quitó { $count } y dejó { $left }.
    [both] La máquina quitó { $count } de ambos y dejó { $left }.
   *[other] La máquina quitó { $count } del montón { $from } y dejó { $left }.
}
last-take-was = La última jugada quitó { $count }.
marbles-left = { $count ->
    [one] Queda **{ $count }** canica
   *[other] Quedan **{ $count }** canicas
}
sticks-left = { $count ->
    [one] Queda **{ $count }** palito
   *[other] Quedan **{ $count }** palitos
}
stones-left = { $count ->
    [one] Queda **{ $count }** piedra
   *[other] Quedan **{ $count }** piedras
}
coins-left = { $count ->
    [one] Queda **{ $count }** moneda
   *[other] Quedan **{ $count }** monedas
}
pile-size = Montón { $number }: **{ $count }**

turn = **Turno de { $name }**.
turn-up-to = { $most ->
    [1] **Turno de { $name }**: quita 1.
   *[other] **Turno de { $name }**: quita de 1 a { $most }.
}
turn-race = **Quien juegue primero** abre la partida: ambas partes pueden pulsar ya. Encuentra la jugada ganadora, porque un error regala la victoria.
time-runs-out = El tiempo se acaba { $time }.
reminder = { $name }, te toca. El tiempo se acaba { $time }.
larger-takes = Para quitar más, usa `/nim draw`.
outdated-tap = { $name }, pulsaste en un tablero desactualizado, así que no se hizo ninguna jugada.
note-pair-limit = Es práctica, porque cada pareja tiene un límite diario de duelos clasificatorios: { $limit }.
note-unwinnable = Es práctica, porque la máquina tenía el inicio ganador.
note-hinted = Pediste una pista, así que ganar no da puntos y corta tu racha.
note-daily = La posición inicial tiene una victoria garantizada, y tienes un solo intento.

player-wins = ¡Gana { $name }!
computer-wins = ¡Gana la máquina!
cause-resigned = { $name } se rindió.
cause-out-of-time = { $name } se quedó sin tiempo.
no-result-voided = La moderación terminó esta partida. Queda sin resultado.
no-result-out-of-time = El tiempo se acabó sin que nadie jugara, así que no hay resultado.
no-result-dropped = Anulada sin resultado, porque { $name } no llegó a jugar.
review-invitation = Análisis muestra qué decidió esta partida y cómo ganar la próxima.

points-added = { $added ->
    [one] **+{ $added } punto**: llevas { $total } de { $most }.
   *[other] **+{ $added } puntos**: llevas { $total } de { $most }.
}
points-total = Tus puntos: { $total } de { $most }.
points-none-after-hint = Con pista no hay puntos.
points-none-new = Sin puntos nuevos: solo cuentan tus cuatro mejores victorias en cada variante.
points-full = ¡Tienes todos los puntos individuales posibles! Ahora mide tu velocidad en el sprint.

confirm-resign = ¿Te rindes? Perderás esta partida.
confirm-resign-unbegun = ¿Te rindes? Aún no has jugado, así que la partida quedará sin resultado.
confirm-resign-daily = ¿Te rindes en el acertijo diario? Es tu único intento, y se cortará tu racha.
confirm-or-ignore = Esto no se puede deshacer. Para dejarlo todo como está, ignora este mensaje.
resigned = Te has rendido.

## Daily

daily-solved = { $streak ->
    [one] ¡Resuelto! Tu racha es de { $streak } día.
   *[other] ¡Resuelto! Tu racha es de { $streak } días.
}
daily-shared-solved = { $streak ->
    [one] { $name } lo resolvió y lleva una racha de { $streak } día.
   *[other] { $name } lo resolvió y lleva una racha de { $streak } días.
}
daily-shared-missed = { $name } no lo resolvió. ¿Podrás tú?

## Rules

rules-turns = Se juega entre dos, por turnos, y nadie puede pasar.
rules-marbles = La mitad se redondea hacia abajo: si hay 15, puedes quitar de 1 a 7. La partida termina cuando queda una canica.
rules-wythoff = Con 8 y 10 podrías quitar 5 del segundo montón y dejar 8 y 5, o 3 de ambos y dejar 5 y 7.
rules-fibonacci = Si tu rival quita 3, puedes quitar de 1 a 6. Si entonces quitas 5, tu rival puede quitar de 1 a 10.
rules-capped = Nunca puedes quitar más de lo que queda en el montón.
rules-uncapped = Una jugada puede vaciar un montón.
rules-wild = Si las cantidades fueran 2 y 5, podrías quitar exactamente 2 o exactamente 5, y un montón de 1 no permitiría ninguna jugada.
rules-play-it = Para jugar, usa { $command }.
rules-others = Las otras variantes: { $list }.
rules-how-to-move = Juega en el tablero, o con un comando como { $command }.
rules-deadline = Este turno termina { $time }. Quien se queda sin tiempo pierde la partida.

## Hints

nudge-marbles = Razona hacia atrás. Quien se queda con la última canica pierde. ¿Desde qué montones podría tu rival dejarte solo esa? El montón justo por encima de ellos es seguro: puedes dejárselo. Ahora pregúntate lo mismo sobre ese montón, y sigue subiendo.
nudge-sticks = Quite lo que quite tu rival, puedes responder para que las dos cantidades sumen siempre lo mismo. ¿Cuál es ese total? Cuenta hacia atrás desde el final, en saltos de ese tamaño.
nudge-one-pile = Con un solo montón y sin límite, ¿en cuántas jugadas puedes decidir la partida?
nudge-classic = Dos montones iguales son una trampa: a quien juega le copian la jugada. La misma trampa se esconde en los montones desiguales. Divide cada uno en grupos de 1, 2, 4, 8, etc., empezando por el mayor, y empareja los grupos iguales. ¿Cuáles sobran?
nudge-remainders = Con un límite por jugada, divide primero cada montón entre { $cycle } y fíjate solo en los restos.
nudge-reversed = Aquí pierde quien quita la última pieza, así que el final que hay que buscar es otro.
nudge-wythoff = Con algunas parejas de montones pierde quien debe jugar. Encuentra la más pequeña probando. ¿Pueden dos parejas así compartir un número, o tener la misma diferencia entre sus montones?
nudge-fibonacci = Divide el montón en partes de 1, 2, 3, 5, 8, 13, 21, etc., usando siempre la mayor que quepa. ¿Qué parte podrías quitar para que tu rival no pueda quitar entera la siguiente?
nudge-wild = Prueba con un solo montón de 0, luego de 1, luego de 2, etc. ¿Con qué tamaños pierde quien debe jugar? Son aquellos desde los que ninguna jugada lleva a otro tamaño así. Con varios montones, busca tamaños que se comporten igual: dos de ellos se anulan.

hint-take = { $from ->
    [only] **Quita { $count }** y deja { $left }.
    [both] **Quita { $count } de ambos** y deja { $left }.
   *[other] **Quita { $count } del montón { $from }** y deja { $left }.
}
hint-wins-now = Eso decide la partida a tu favor.
hint-none = **Ninguna jugada gana contra un juego perfecto.** Alarga la partida y espera un error.
hint-idea = La idea
hint-here = En esta posición

strategy-marbles = Los montones seguros que debes dejar son { $list }: cada uno es el doble del anterior, más uno. Desde un montón seguro, ni quitando la mitad se llega al seguro de más abajo. Así, tu rival tiene que dejar un montón inseguro, tú vuelves a hacerlo seguro, y al final le toca la última canica.
strategy-sticks = Deja siempre un múltiplo de { $cycle }: { $list }, etc. Quite lo que quite tu rival, quita lo que falte para sumar { $cycle } entre las dos jugadas, hasta que quites el último.
strategy-sticks-reversed = Deja siempre uno más que un múltiplo de { $cycle }: { $list }, etc. Quite lo que quite tu rival, quita lo que falte para sumar { $cycle } entre las dos jugadas, hasta dejarle el último.
strategy-one-pile = Con un solo montón y sin límite, quítalo entero.
strategy-one-pile-reversed = Con un solo montón y sin límite, quita todas las piezas menos una.
strategy-remainders = Divide primero cada montón entre { $cycle } y usa el resto en lugar de su tamaño. Los lotes completos de { $cycle } no importan: quite lo que quite tu rival de uno, tú puedes quitar lo demás.
strategy-classic = Divide cada montón en grupos de 1, 2, 4, 8, etc., formando siempre el mayor que quepa: 7 es 4 + 2 + 1. Empareja los grupos iguales, de dos en dos; si hay tres, sobra uno. Es seguro dejar una posición cuando no sobra ningún grupo. Cualquier jugada rompe ese equilibrio, y tú siempre puedes recuperarlo, hasta vaciar la mesa.
strategy-classic-move = Para encontrar la jugada, elige un montón que tenga el mayor grupo sobrante y apártalo. Empareja los grupos de los demás montones y suma los que sobren. El montón apartado debe quedar igual a esa suma.
strategy-classic-reversed = Como pierde quien quita la última pieza, hay una excepción: si esa jugada no dejara nada mayor que 1, deja en cambio un número impar de unos.
strategy-wythoff = Construye tú las parejas seguras, desde 0-0. Cada pareja nueva empieza por el menor número aún sin usar, y su diferencia supera en uno a la anterior: { $list }, etc. No hay dos parejas que compartan número ni diferencia, así que ninguna jugada lleva de una a otra. Desde cualquier otra posición puedes llegar a una: reduce un montón para que forme una pareja segura con el otro, o quita de ambos para llegar a la pareja segura con la misma diferencia.
strategy-wythoff-reversed = Como pierde quien quita la última pieza, 0-1 y 2-2 son seguras en lugar de 0-0 y 1-2.
strategy-wythoff-far = Si la diferencia es grande, el montón menor de la pareja segura es la diferencia por 1.618 (el número áureo), redondeando hacia abajo.
strategy-fibonacci = Divide el montón en números de Fibonacci ({ $list }), usando siempre el mayor que quepa, y quita la parte más pequeña. La siguiente es más del doble, así que tu rival no puede quitarla entera. Vuelve a dividir lo que te deje: la parte más pequeña nunca supera el doble de lo que quitó. Así, solo tú terminas partes, y tú quitas la última moneda.
strategy-wild-example = Por ejemplo, desde { $size } una jugada puede dejar uno de estos tamaños: { $sizes }. Sus valores son { $values }, y el menor número que falta ahí es { $value }.
strategy-wild-two = Deja siempre dos montones de igual valor. Tu rival tiene que desigualar los valores, tú vuelves a igualarlos, y así es tu rival quien se queda sin jugadas.
strategy-wild-several = Ahora usa el valor de cada montón en lugar de su tamaño.

why-none = Aquí pierde quien debe jugar: es una posición que querrías dejarle a tu rival.
why-marbles = El montón seguro más cercano por debajo de { $pile } es { $safe }, y { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, que es múltiplo de { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, que es uno más que un múltiplo de { $cycle }.
why-remainders = Restos: { $piles }.
why-remainders-after = Restos tras esta jugada: { $piles }.
why-values = Valores: { $piles }.
why-values-after = Valores tras esta jugada: { $piles }.
why-classic = Aparta el montón { $pile }. En los demás sobran estos grupos: { $groups }.
why-classic-all-paired = Aparta el montón { $pile }. En los demás no sobra ningún grupo.
why-classic-aim = { $counted ->
    [size] Así que el montón { $pile } debe pasar de { $now } a { $target }.
    [remainder] Así que, en el montón { $pile }, el resto de la división debe pasar de { $now } a { $target }.
   *[value] Así que el montón { $pile } debe pasar del valor { $now } a un tamaño de valor { $target }.
}
why-classic-ending = { $counted ->
    [size] Esta es la excepción. Sin ningún montón mayor que 1 y con un número impar de unos, quien debe jugar acaba con la última pieza.
   *[remainder] Esta es la excepción. Sin ningún resto mayor que 1 y con un número impar de unos, quien debe jugar acaba con la última pieza.
}
why-wythoff-both = La diferencia entre los montones es { $gap }, y quitar de ambos la mantiene. La pareja segura con esa diferencia es { $pair }.
why-wythoff-one = { $kept } y { $target } forman una pareja segura, así que reduce el montón { $pile } a { $target }.
why-fibonacci = { $sum }, así que la parte más pequeña es { $part }. Tu rival podrá quitar como máximo { $most }, que no llega a la parte siguiente, { $next }.

## Review

review-opening = La partida empezó con { $piles }.
review-legend = ❌ marca una jugada que dejó escapar una victoria garantizada.
review-thrown-away = **La jugada { $number } fue decisiva**: dejó escapar una victoria garantizada.
review-stopped-ahead = **Quien perdió aún podía ganar** cuando se detuvo la partida.
review-never-winnable = **Quien ganó no cometió ningún error**, y tenía la victoria garantizada desde su primera jugada.
review-no-result = La partida terminó sin resultado.
would-have-won = { $from ->
    [only] Con { $piles }, la jugada ganadora era quitar { $count } y dejar { $left }.
    [both] Con { $piles }, la jugada ganadora era quitar { $count } de ambos y dejar { $left }.
   *[other] Con { $piles }, la jugada ganadora era quitar { $count } del montón { $from } y dejar { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } te desafía.
challenge-open = { $host } desafía a cualquiera.
challenge-rematch = { $rival }, { $host } te ofrece la revancha.
challenge-race = Es una carrera: el tablero aparece a la vez para ambas partes, y empieza quien juegue primero.
challenge-random-start = El azar decide quién empieza.
challenge-starter = Empieza { $name }.
challenge-acceptor-starts = Empieza quien acepte.
challenge-piles = La partida empieza con { $piles }.
challenge-call = { $name }, ¿estás ahí? El tablero aparecerá en cuanto ambas partes confirmen.
challenge-begun = { $name }, tu duelo ya empezó.
challenge-declined = El desafío de { $name } fue rechazado.
challenge-withdrawn = El desafío de { $name } fue retirado.
challenge-lapsed = El desafío de { $name } expiró sin respuesta.
challenge-cancelled = El desafío de { $name } fue cancelado.
challenge-gone = Este desafío expiró o fue retirado. Lanza otro con `/nim challenge`.
continued-below = Esto sigue en un mensaje más reciente.

## Sprint

sprint-drill = Ejercicio
sprint-solved = { $count ->
    [one] { $count } resuelta
   *[other] { $count } resueltas
}
sprint-lives = { $count ->
    [one] { $count } vida
   *[other] { $count } vidas
}
sprint-task = **Encuentra la jugada ganadora.** Un error cuesta una vida.
seconds-left = Segundos restantes: { $seconds }.
sprint-out-of-lives = No quedan vidas.
sprint-over = El sprint terminó.
sprint-out-of-time = Se acabó el tiempo.
sprint-best = ¡Es tu récord del mes!
sprint-unscored = Este intento no cuenta.
sprint-shared = ¿Puedes superar a { $name }?

## Arena

arena-title = Arena
arena-invitation = Pulsa Jugar para una carrera clasificatoria de turnos cortos, contra quien esté libre. Entra y sal cuando quieras: lidera quien tenga más victorias.
arena-closing = No empezarán más partidas. Las que siguen en curso cuentan.
arena-over = La arena terminó.
arena-running-here = Ya hay una arena en curso en este canal.
arena-winner = ¡{ $name } gana la arena!
arena-winners = ¡{ $others } y { $last } ganan la arena!
well-played = ¡Bien jugado, { $names }!
seat-waiting = **Esperando** rival, si es posible alguien nuevo. Quédate aquí: el tablero aparecerá en este mensaje.
seat-resting = No estás en la cola, y no pierdes nada por ello. Pulsa «Otra partida» cuando quieras jugar.
seat-rank = Tu puesto: n.º { $rank }

## Leaderboards

leaderboard-title = Clasificación
leaderboard-page = página { $number } de { $last }
leaderboard-own = Tu puesto:
leaderboard-empty = Aún no hay nadie. Estrena la lista con { $command }.
leaderboard-solo-note = Puntúan tus cuatro mejores victorias en cada variante. Un icono marca cada variante en la que alguien venció al nivel listo sin pistas.
leaderboard-duels-note = Un ? marca a quien se ha enfrentado a menos de tres rivales. Se sale de esta lista tras 60 días sin un duelo clasificatorio.
leaderboard-sprint-note = El mejor sprint de cada persona en este mes. La lista se reinicia cada mes.
leaderboard-last-month = El mes pasado: { $names }
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
won-and-lost = victorias: { $won }, derrotas: { $lost }
stats-none = aún sin partidas clasificatorias
stats-streak = Racha { $streak }, récord { $best }
stats-form = Últimas partidas, la más reciente al final:
stats-sprint = récord absoluto { $best }, este mes { $month }
stats-arenas = Arenas ganadas: { $count }

## Help

help-solo = **Puntos individuales.** Cuentan tus cuatro mejores victorias en cada variante: 1 punto contra el nivel tonto, 3 contra el normal y 5 contra el listo. Toda partida clasificatoria se puede ganar.
help-duels = **Los duelos** son carreras por la jugada ganadora, con un rating que parte de 1500. Solo son clasificatorios tus cinco primeros duelos del día con una misma persona.
help-practice = **La práctica** no cambia ninguna puntuación. Una partida con tus propios montones o reglas es de práctica.
help-time = **Tiempo** por turno. Duelo: { $duel }. Blitz: { $blitz }. Contra la máquina: { $solo }. Si se te acaba, pierdes.
help-data = **Privacidad.** Guardo tu ID, tu nombre visible y tus puntuaciones. Las partidas terminadas se conservan { $period }.
help-privacy-link = Política de privacidad: { $link }
help-support-link = Soporte: { $link }
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}

## Erasing and moderating

confirm-forget = Con esto te rindes en tus partidas y se borran tu nombre, puntuaciones, ratings y rachas en todos los servidores. Tu ID solo se conserva si la moderación te ha excluido, para mantener esa exclusión.
forgotten = Tus datos se han borrado. Si vuelves a jugar, empezarás de cero.
confirm-reset = Esto borra los puntos, el rating, los sprints y el historial de todo el mundo en este servidor.
reset-done = Las clasificaciones de este servidor están vacías.
voided = { $count ->
    [0] { $name } no tiene ninguna partida en curso en este servidor.
   *[other] Partidas de { $name } terminadas sin resultado: { $count }.
}
excluded = { $name } ya no aparece en las clasificaciones de este servidor, y sus partidas aquí son de práctica. `/nim-admin include` lo deshace.
included = { $name } ya no tiene exclusión: su historial aparece en las clasificaciones de este servidor, y sus nuevas partidas cuentan.
language-question = Elige el idioma de los mensajes públicos de aquí. Los privados siempre están en el idioma de quien los lee.
language-fixed = Idioma de los mensajes públicos: { $language }.
language-automatic = Los mensajes públicos siguen el idioma de quienes juegan.

## Refusals

fault = Lo siento, algo falló de mi lado. Tus partidas están a salvo. Inténtalo de nuevo en un momento.
busy = Lo siento, estoy ocupado o reiniciándome, así que no se hizo nada. Inténtalo de nuevo en unos segundos.
unknown-command = No conozco ese comando. `/nim help` los muestra todos.
unknown-control = Ese botón ya no funciona. `/nim board` vuelve a mostrar tu partida.
no-options = Ese comando no admite opciones.
unknown-option = Ese comando solo admite estas opciones: { $list }.
repeated-option = { $option } aparece dos veces. Ponlo solo una.
needs-number = { $option } necesita un número entero, 1 o mayor.
needs-number-up-to = { $option } necesita un número entero de 1 a { $most }.
needs-one-of = { $option } necesita uno de estos valores: { $list }.
needs-shorter-text = El texto de { $option } es demasiado largo. El límite, en caracteres, es { $most }.
needs-player = { $option } necesita una persona.
unreadable-numbers = No entiendo el valor de { $option }. Escribe números enteros, como `21` o `3 4 5`.
ambiguous-numbers = El valor de { $option } podría ser un número o varios. Escribe mil como `1000`, y separa los números con espacios.
pile-count = { $most ->
    [1] Ese juego usa un solo montón, como `piles:21`.
    [2] Ese juego usa dos montones, como `piles:8 13`.
   *[other] Ese juego usa de 1 a 8 montones, como `piles:3 4 5`.
}
pile-size-limits = En ese juego, un montón tiene de { $least } a { $most } piezas.
too-many-takes = `takes` admite como máximo 12 números.
take-size = Cada número de `takes` debe estar entre 1 y { $most }.
repeated-take = Hay un número repetido en `takes`. Pon cada uno una sola vez.
no-first-move = No habría primera jugada, porque lo mínimo que se puede quitar es { $count }. Pon un montón de al menos ese tamaño.
does-not-fit = { $option } no sirve para ese juego. Omítelo, o pon en `variant` uno de estos valores: { $list }.

no-game = No tienes ninguna partida en curso aquí. `/nim start` inicia una, y `/nim review` muestra cómo terminó la última.
only-daily = El acertijo diario no tiene pistas y se juega en su propio tablero, que puedes ver con `/nim daily`. Para otra partida, usa `/nim start`.
only-sprint = El sprint se juega en su propio tablero y no tiene pistas. Para otra partida, usa `/nim start`.
already-playing = Ya tienes una partida aquí. Con `/nim board` la ves, y con `/nim resign` te rindes.
not-your-game = Esa partida es de otra persona. Empieza la tuya con `/nim start`.
not-your-turn = No es tu turno. Espera a { $name }.
open-on-the-board = La primera jugada de una carrera se hace en el tablero. Pulsa ahí; `/nim board` vuelve a mostrarlo.
game-gone = Eso ya no está guardado. Empieza otra partida con `/nim start`.
still-running = Esa partida sigue en curso. Termínala primero.
already-over = Esa partida ya terminó. `/nim review` muestra cómo.
no-hints = No hay pistas en los duelos clasificatorios, el acertijo diario ni la arena. Análisis explica la partida cuando termina.
daily-closed = Ese acertijo ya se cerró. El de hoy está en `/nim daily`.
nothing-to-review = No tienes aquí ninguna partida terminada que analizar. Juega una con `/nim start`.
already-shared = Ya lo compartiste.

which-pile = Indica también el montón con `pile`: { $list }.
one-pile-only = Este juego tiene un solo montón, así que indica solo cuánto quitar.
no-such-pile = En esta partida no se puede quitar de ese montón. Pon en `pile` uno de estos: { $list }.
nothing-fits = Ahí no queda suficiente para ninguna jugada. Pon en `pile` uno de estos: { $list }.
not-listed = Esa cantidad no está permitida aquí. Quita una de estas: { $list }.
too-few = Debes quitar al menos 1.
too-many-half = Demasiado: puedes quitar como máximo la mitad de { $pile }.
too-many-smaller-pile = Demasiado: el montón menor solo tiene { $most }.
too-many-pile = Demasiado: el montón solo tiene { $most }.
too-many-first-move = Demasiado: en la primera jugada no se puede quitar todo el montón.
too-many-twice = Demasiado: puedes quitar como máximo el doble que en la última jugada, que quitó { $previous }.
too-many-limit = Demasiado: cada jugada quita como máximo { $most }.

self-challenge = No puedes desafiarte. Elige a otra persona, o juega contra la máquina con `/nim start`.
bot-challenge = Los bots no pueden aceptar desafíos. Para jugar contra la máquina, usa `/nim start`.
own-challenge = No puedes aceptar tu propio desafío. Espera rival, o retíralo con Rechazar.
not-your-challenge = Ese desafío no es para ti. Lanza el tuyo con `/nim challenge`.
not-yours-to-withdraw = Solo quien lanzó el desafío puede retirarlo. Para jugar, pulsa Aceptar.
already-accepted = Ese desafío ya fue aceptado. Lanza el tuyo con `/nim challenge`.
opponent-busy = { $name } está en otra partida en este canal. Inténtalo de nuevo cuando termine.
rematch-offered = { $name } ya te ofreció la revancha. Pulsa Aceptar en esa oferta.
opponent-gone = Tu rival borró sus datos. Busca a alguien más con `/nim challenge`.
nobody-else-here = Aquí solo estamos tú y yo. Busca rivales en un servidor, o juega contra mí con `/nim start`.
nobody-else-would-see = Nadie más lo vería, porque aquí no tienes el permiso «Usar aplicaciones externas». Pide a la moderación que te lo dé, o que me añada a este servidor.
arena-full = Esta arena está llena. Únete a la próxima, o abre una en otro canal con `/nim arena`.
arena-too-late = Esta arena está terminando, así que no empezarán más partidas.
arena-excluded = La moderación te ha excluido de las clasificaciones de este servidor, así que no puedes unirte a una arena aquí.
not-your-arena = Solo la moderación puede finalizar esta arena. Quien la abrió también puede, pero solo hasta que termine la primera partida.
servers-only = Eso solo funciona en un servidor. Aquí, `/nim stats` muestra tu historial.
own-stats-only = En un MD solo puedes ver tu propio historial. Usa `/nim stats` sin indicar a nadie.
not-a-moderator = Para eso hace falta el permiso «Gestionar servidor». Habla con la moderación.

## Terminal

word-yes = sí
word-no = no
word-help = ayuda
word-quit = salir
terminal-player = Jugador
terminal-ask-rules = ¿Conoces las reglas? (sí o no)
terminal-yes-or-no = Responde sí o no.
terminal-ask-first-name = ¿Nombre de la primera persona?
terminal-ask-second-name = ¿Nombre de la segunda persona?
terminal-name-taken = Ese nombre ya está en uso. Elige otro.
terminal-resuming = Retomamos tu partida pendiente.
terminal-resigned = Tu partida pendiente termina por rendición.
terminal-dropped = Tu partida pendiente se anula sin resultado, porque no llegaste a jugar.
terminal-not-understood = No te entendí.
terminal-needs-two = Para un duelo en la terminal, ejecuta `nimbot play --two-players`.
terminal-prompt = Escribe una de estas opciones: { $list }.
terminal-prompt-count = Escribe cuánto quitar, o una de estas opciones: { $list }.
terminal-prompt-pile = Escribe cuánto y de qué montón (`1 2` quita 1 del montón 2), o una de estas opciones: { $list }.
