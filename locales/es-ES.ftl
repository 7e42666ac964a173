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
### lesson = lección
### value = valor
### quiz = quiz
### schedule = programación
### league = liga
### remainder = resto de la división (residuo in much of Latin America)
### count (of groups) = cantidad

## Descriptions in Discord's list of commands

about-nim = Juega al Nim
about-nim-admin = Modera Nim en este servidor
about-learn = ¿No conoces el Nim? Aprende a ganar, paso a paso
about-start = Juega contra la máquina
about-draw = Haz tu jugada: quita piezas de un montón
about-challenge = Juega contra una persona
about-daily = Intenta el acertijo de hoy
about-sprint = Encuentra jugadas ganadoras contra el reloj
about-arena = Abre un torneo al que cualquiera puede unirse
about-quiz = Pon las mismas preguntas a todos, para responder cuando quieran
about-board = Vuelve a mostrar tu partida
about-resign = Ríndete en tu partida
about-hint = Pide una pista (la partida no da puntos y corta tu racha de victorias)
about-review = Mira qué decidió tu última partida
about-rules = Lee las reglas
about-leaderboard = Mira quién juega mejor en este servidor
about-stats = Mira el historial de alguien
about-help = Mira qué es el Nim y por dónde empezar
about-forget = Borra todos tus datos
about-schedule = Abre aquí una arena o quiz cada semana o día. Sin opciones: la lista
about-void = Termina sin resultado las partidas de alguien
about-exclude = Oculta a alguien de las clasificaciones; sus partidas serán práctica
about-include = Readmite a una persona excluida
about-reset = Vacía las clasificaciones de este servidor
about-language = Elige el idioma de los mensajes públicos
option-variant = Qué juego (por defecto: canicas)
option-level = El nivel de la máquina (por defecto: tonto o listo, al azar)
option-first = Quién empieza (por defecto: al azar)
option-duel-first = Quién empieza (el duelo pasa a ser de práctica)
option-piles = Tus propios montones, como 21 o 3 4 5 (práctica)
option-max-take = El máximo que se quita por jugada, en palitos o clásico
option-takes = Las únicas cantidades que se pueden quitar, como 1 4 5
option-last = Si quien quita la última pieza gana o pierde
option-practice = Juega sin cambiar ninguna puntuación
option-private = Solo tú ves la partida
option-opponent = Contra quién jugar (por defecto: cualquiera puede aceptar)
option-blitz = Juega con muy poco tiempo por jugada
option-n = Cuántas piezas quitar
option-pile = Qué montón, si hay varios
option-rules-of = Qué juego (por defecto: el que estás jugando)
option-drill = Practica un solo juego, sin puntuación
option-lesson = Qué lección (por defecto: donde lo dejaste)
option-minutes = Cuántos minutos dura (por defecto: 15)
option-quiz-variant = Qué juego (por defecto: mixto)
option-questions = Cuántas preguntas (por defecto: 8)
option-difficulty = Qué dificultad (por defecto: fácil)
option-hours = Cuántas horas queda abierto (por defecto: 24)
option-quiz-private = Solo tú ves los nombres y resultados de todos
option-quiz-piles = Los montones de la primera pregunta, como 3 5 7
option-event = Qué abrir
option-day = Qué día
option-time = A qué hora, como 20:00 u 8pm
option-zone = Tu zona horaria, como Berlin, America/New_York o UTC+2
option-event-variant = Qué juego (por defecto: canicas en la arena, mixto en el quiz)
option-role = Un rol que mencionar cuando se abra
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
lesson-name = { $lesson ->
    [sticks] Palitos
    [marbles] Canicas
    [mirror] Dos montones
    [classic] Tres montones
    [reversed] La última pierde
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Sorpresa, un montón
   *[values] Sorpresa, dos montones
}
contest-name = { $contest ->
    [solo] Individual
    [duels] Duelos
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] fácil
    [medium] intermedio
   *[hard] difícil
}
day-name = { $day ->
    [monday] Cada lunes
    [tuesday] Cada martes
    [wednesday] Cada miércoles
    [thursday] Cada jueves
    [friday] Cada viernes
    [saturday] Cada sábado
    [sunday] Cada domingo
   *[daily] Cada día
}
variant-mixed = Mixto
choice-me = yo
choice-them = mi rival
choice-wins = gana
choice-loses = pierde
choice-both = ambos montones
someone = Alguien
computer = máquina
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Quitar { $count }
    [both] { $count } de ambos
   *[other] { $count } del montón { $from }
}
menu-takes = { $from ->
    [only] Quitar de { $least } a { $most }
    [both] Quitar de { $least } a { $most } de ambos
   *[other] Quitar de { $least } a { $most } del montón { $from }
}
button-no-move-wins = Ninguna gana
button-value = Valor { $value }
button-show-board = Ver el tablero
button-results = Resultados
button-results-of = Resultados { $number }
button-learn = Aprender
button-skip = Saltar
button-commands = Comandos y puntos
button-hint = Pista
button-hint-costs-points = Pista (sin puntos, corta racha)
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
button-leave = Dejar la fila
button-refresh = Actualizar
button-end = Finalizar
button-report = Informe
button-close = Cerrar quiz
button-remove = Borrar { $number }
button-automatic = Automático

## The board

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
rule-marbles = Quita al menos 1 y, como máximo, la mitad del montón.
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
rule-wythoff = Quita la cantidad que quieras de un solo montón, o la misma cantidad de ambos montones.
rule-fibonacci = Quita hasta el doble de lo que acaba de quitar tu rival (en la primera jugada, lo que quieras, pero no todo).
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
turn-race = **Quien juegue primero** empieza: cualquiera de los dos puede pulsar ya. Date prisa, pero una mala jugada regala la victoria.
time-runs-out = El tiempo se acaba { $time }.
time-runs-out-soon = { $seconds ->
    [one] Tiempo: { $seconds } segundo. Se acaba { $time }.
   *[other] Tiempo: { $seconds } segundos. Se acaba { $time }.
}
was-faster = { $name } pulsó antes, así que la otra jugada no se hizo.
note-judged-soon = Jugadas que le quedan a esta partida: { $count }. Después, gana quien pueda asegurarse la victoria.
note-unreadable-record = No se puntúa nada, porque no puedo leer el historial guardado de alguien que juega. Lo dejé como estaba. Por favor, avisa a quien administra este bot.
reminder = { $name }, te toca. El tiempo se acaba { $time }.
larger-takes = Para quitar más, usa `/nim draw`.
outdated-tap = { $name }, la partida ya había avanzado, así que lo que pulsaste no hizo nada.
note-pair-limit = Esta partida no puntúa. Las mismas dos personas tienen un límite de duelos clasificatorios al día: { $limit }.
note-unwinnable = Esta partida no puntúa, porque la máquina podía asegurarse la victoria desde el principio.
note-hinted = Pediste una pista, así que ganar no da puntos y corta tu racha de victorias.
note-daily = Puedes asegurarte la victoria, si encuentras las jugadas correctas. Tienes un solo intento.
player-wins = ¡Gana { $name }!
computer-wins = ¡Gana la máquina!
cause-resigned = { $name } se rindió.
cause-out-of-time = { $name } se quedó sin tiempo.
cause-faces-last-marble = { $name } se queda con la última canica.
cause-computer-faces-last-marble = La máquina se queda con la última canica.
cause-took-last = { $name } quitó la última pieza.
cause-computer-took-last = La máquina quitó la última pieza.
cause-cannot-move = { $name } no puede jugar.
cause-computer-cannot-move = La máquina no puede jugar.
cause-judged = La arena detuvo esta partida para mantener el ritmo. Desde aquí, { $name } podía asegurarse la victoria.
no-result-unreachable = No pude mostrarle su turno a alguien, así que no hay resultado.
no-result-for-an-arena = { $name } dejó esta partida para unirse a una arena, así que no hay resultado.
no-result-voided = La moderación terminó esta partida. Queda sin resultado.
no-result-out-of-time = El tiempo se acabó sin que nadie jugara, así que no hay resultado.
no-result-dropped = { $name } se rindió antes de hacer una jugada, así que no hay resultado.
review-invitation = Hay una forma de ganar este juego. «Aprender» te ayuda a encontrarla, y «Análisis» muestra dónde se te escapó la victoria.
points-added = { $added ->
    [one] **+{ $added } punto**. Ya tienes { $total } de los { $most } que se pueden ganar.
   *[other] **+{ $added } puntos**. Ya tienes { $total } de los { $most } que se pueden ganar.
}
points-total = Tienes { $total } de los { $most } puntos que se pueden ganar.
points-none-after-hint = Con pista no hay puntos.
points-none-new = Sin puntos nuevos: solo cuentan tus cuatro mejores victorias en cada tipo de juego.
points-full = ¡Tienes todos los puntos posibles contra la máquina! Ahora mide tu velocidad en el sprint.
confirm-resign = ¿Te rindes? Perderás esta partida.
confirm-resign-unbegun = ¿Te rindes? Aún no has jugado, así que la partida quedará sin resultado.
confirm-resign-daily = ¿Te rindes en el acertijo diario? Es tu único intento, y se cortará tu racha.
confirm-or-ignore = Esto no se puede deshacer. Para dejarlo todo como está, ignora este mensaje.
resigned = Te has rendido.

## The daily

daily-solved = { $streak ->
    [one] ¡Resuelto! Tu racha es de { $streak } día.
   *[other] ¡Resuelto! Tu racha es de { $streak } días.
}
daily-next-at = Próximo acertijo: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } lo resolvió y lleva una racha de { $streak } día.
   *[other] { $name } lo resolvió y lleva una racha de { $streak } días.
}
daily-shared-missed = { $name } no lo resolvió. ¿Podrás tú?

## Rules in full

rules-turns = Se juega entre dos, por turnos, y nadie puede pasar.
rules-marbles = La mitad se redondea hacia abajo: si hay 15, puedes quitar de 1 a 7. La partida termina cuando queda una canica.
rules-wythoff = Con 8 y 10 podrías quitar 5 del segundo montón y dejar 8 y 5, o 3 de ambos y dejar 5 y 7.
rules-fibonacci = Si tu rival quita 3, puedes quitar de 1 a 6. Si entonces quitas 5, tu rival puede quitar de 1 a 10.
rules-capped = Nunca puedes quitar más de lo que queda en el montón.
rules-uncapped = Una jugada puede vaciar un montón.
rules-wild = Si las cantidades fueran 2 y 5, podrías quitar exactamente 2 o exactamente 5, y un montón de 1 no permitiría ninguna jugada.
rules-play-it = Para jugar, usa { $command }.
rules-others = Los otros tipos de juego: { $list }.
rules-how-to-move = Juega en el tablero, o con un comando como { $command }.
rules-deadline = Este turno termina { $time }. Quien se queda sin tiempo pierde la partida.

## Hints

nudge-marbles = Razona hacia atrás. Si dejas 1 canica, ganas. Entonces, ¿cuál es el montón más pequeño desde el que tu rival no puede dejarte 1? Déjale ese, y también ganas. Ahora busca el siguiente montón así, y continúa.
nudge-sticks = Quite lo que quite tu rival, puedes responder para que las dos jugadas sumen siempre lo mismo. ¿Cuál es ese total? Parte del final del juego y sube en saltos de ese tamaño.
nudge-one-pile = Hay un solo montón, y puedes quitar lo que quieras. ¿Cuál es la forma más rápida de ganar?
nudge-classic = Dos montones iguales son una trampa: a quien le toca jugar le copian la jugada. La misma trampa se esconde en los montones desiguales. Separa cada montón en grupos de 8, 4, 2 y 1, empezando por el mayor, y junta los grupos iguales de dos en dos. ¿Cuáles quedan sin pareja?
nudge-remainders = Como hay un límite por jugada, divide primero cada montón entre { $cycle } y fíjate solo en el resto (o residuo) de cada división.
nudge-reversed = Aquí pierde quien quita la última pieza, así que el final que hay que buscar es otro.
nudge-wythoff = Con algunas parejas de montones pierde quien debe jugar. Encuentra la más pequeña probando. ¿Pueden dos parejas así compartir un número, o tener la misma diferencia entre sus montones?
nudge-fibonacci = Separa el montón en partes de 1, 2, 3, 5, 8, 13, 21, etc., usando siempre la mayor que quepa. ¿Qué parte podrías quitar para que tu rival no pueda quitar entera la siguiente?
nudge-wild = Prueba con un solo montón de 0, luego de 1, luego de 2, etc. ¿Con qué tamaños pierde quien debe jugar? Son aquellos desde los que ninguna jugada lleva a otro tamaño así.
nudge-values = Calcula los valores, subiendo desde 0. ¿Qué puedes hacer con dos montones que tienen el mismo valor?
hint-take = { $from ->
    [only] **Quita { $count }** y deja { $left }.
    [both] **Quita { $count } de ambos** y deja { $left }.
   *[other] **Quita { $count } del montón { $from }** y deja { $left }.
}
hint-wins-now = Con eso ganas la partida.
hint-none = **Ninguna jugada gana**, salvo que tu rival se equivoque. Alarga la partida, a ver si lo hace.
hint-idea = La idea
hint-here = En esta posición
strategy-marbles = Deja siempre uno de estos números: { $list }. Se llaman seguros, y cada uno es el doble del anterior, más uno. Desde un número seguro, ni quitando la mitad se llega al seguro anterior. Así, tu rival nunca deja un número seguro, tú siempre puedes dejarlo, y al final tu rival se queda con la última canica.
strategy-sticks = Deja siempre un múltiplo de { $cycle }: { $list }, etc. Quite lo que quite tu rival, quita lo que falte para que las dos jugadas sumen { $cycle }. Al final, tú quitas el último.
strategy-sticks-reversed = Deja siempre uno más que un múltiplo de { $cycle }: { $list }, etc. Quite lo que quite tu rival, quita lo que falte para que las dos jugadas sumen { $cycle }. Al final, tu rival tiene que quitar el último.
strategy-one-pile = Con un solo montón y sin límite, quítalo entero.
strategy-one-pile-reversed = Con un solo montón y sin límite, quita todas las piezas menos una.
strategy-remainders = Divide primero cada montón entre { $cycle } y usa el resto (o residuo) de esa división en lugar de su tamaño. Los lotes completos de { $cycle } no importan: quite lo que quite tu rival de un lote, tú puedes terminarlo.
strategy-classic = Separa cada montón en grupos de 1, 2, 4, 8, etc., empezando por el mayor: 7 es 4 + 2 + 1. Cuenta los grupos de cada tamaño. Si todas las cantidades son pares, la posición es segura: déjasela a tu rival y podrás asegurarte la victoria. Cualquier jugada suya vuelve impar alguna cantidad, y tú siempre puedes hacer que todas sean pares otra vez.
strategy-classic-move = Para encontrar la jugada, busca el grupo más grande del que haya una cantidad impar, y tapa un montón que lo tenga. En los demás montones, suma los grupos que no tienen pareja. Reduce el montón tapado a ese número.
strategy-classic-reversed = Como pierde quien quita la última pieza, hay una excepción: si esa jugada no dejara ningún montón mayor que 1, deja en cambio un número impar de montones de 1.
strategy-wythoff = Una pareja de montones es segura si, al dejarla, puedes asegurarte la victoria. Construye tú las parejas seguras: cada una empieza por el menor número aún sin usar, y la diferencia entre sus montones crece de uno en uno: { $list }, etc. Ninguna jugada lleva de una a otra. Desde cualquier otra posición puedes llegar a una: reduce un montón para que haga pareja con el otro, o quita de ambos hasta la pareja segura con la misma diferencia.
strategy-wythoff-reversed = Como pierde quien quita la última pieza, 0-1 y 2-2 son seguras en lugar de 0-0 y 1-2.
strategy-wythoff-far = Si la diferencia es grande, multiplícala por 1,618 (algo más de uno y medio) y redondea hacia abajo. Ese es el montón menor de su pareja segura.
strategy-fibonacci = Separa el montón en números de Fibonacci ({ $list }), usando siempre el mayor que quepa, y quita la parte más pequeña. La siguiente es más del doble, así que tu rival no puede quitarla entera. En tu próximo turno, vuelve a separar: siempre podrás quitar la parte más pequeña. Así, solo tú terminas partes, y tú quitas la última moneda.
strategy-wild-example = Por ejemplo, desde { $size } puedes dejar: { $sizes }. Sus valores son { $values }. El menor número que falta ahí es { $value }, así que ese es el valor del montón.
strategy-wild-two = Deja siempre dos montones con el mismo valor. Cualquier jugada de tu rival hace que los valores sean distintos, y tú siempre puedes volver a igualarlos. Así, es tu rival quien se queda sin jugadas.
strategy-wild-several = Ahora usa el valor de cada montón en lugar de su tamaño.
why-none = Así que aquí pierde quien debe jugar. Es una posición que te gustaría dejarle a tu rival.
why-safe-numbers = Los números seguros que debes dejar son { $list }.
why-safe-pairs = Las parejas seguras que debes dejar son { $list }, etc.
why-mirror = Es seguro dejar dos montones iguales: lo que tu rival quite de uno, tú lo quitas del otro.
why-sticks-none = Al dividir { $pile } entre { $cycle }, el resto es { $remainder }, y cualquier jugada cambia ese resto.
why-classic-even = Todas las cantidades de la fila de abajo son pares, y cualquier jugada vuelve impar alguna.
why-wild-one = Una jugada solo gana si deja un tamaño marcado con ✓.
why-equal-values = Es seguro dejar dos montones cuando tienen el mismo valor.
why-marbles = El número seguro más cercano por debajo de { $pile } es { $safe }, y { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, que es múltiplo de { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, que es uno más que un múltiplo de { $cycle }.
why-remainders = Los restos de las divisiones: { $piles }.
why-remainders-after = Los restos de las divisiones tras esta jugada: { $piles }.
why-values = Cada montón, con su valor: { $piles }.
why-values-after = Tras la jugada ganadora: { $piles }.
why-classic = Tapa el montón { $pile }. En los demás montones, estos grupos no tienen pareja: { $groups }.
why-classic-all-paired = Tapa el montón { $pile }. En los demás montones, todos los grupos tienen pareja.
why-classic-aim = { $counted ->
    [size] Así que el montón { $pile } debe pasar de { $now } a { $target }.
    [remainder] Así que, en el montón { $pile }, el resto de la división debe pasar de { $now } a { $target }.
   *[value] Así que el montón { $pile } debe pasar del valor { $now } a un tamaño cuyo valor sea { $target }.
}
why-classic-ending = { $counted ->
    [size] Esta es la excepción. Si ningún montón es mayor que 1 y hay un número impar de montones de 1, quien debe jugar acaba con la última pieza.
   *[remainder] Esta es la excepción. Si ningún resto de la división es mayor que 1 y hay un número impar de unos, quien debe jugar acaba con la última pieza.
}
why-wythoff-both = La diferencia entre los montones es { $gap }, y quitar de ambos la mantiene. La pareja segura con esa diferencia es { $pair }.
why-wythoff-one = { $kept } y { $target } forman una pareja segura, así que reduce el montón { $pile } a { $target }.
why-fibonacci = { $sum }, así que la parte más pequeña es { $part }. Cuando la quites, tu rival podrá quitar como máximo { $most }, que es menos que la parte siguiente, { $next }.
why-fibonacci-short = Separado en números de Fibonacci: { $sum }. La parte más pequeña es { $part }, pero puedes quitar como máximo { $most }.

## Review

review-opening = La partida empezó con { $piles }.
review-legend = ❌ marca una jugada que dejó escapar una victoria asegurada.
review-thrown-away = **La jugada { $number } decidió la partida**: dejó escapar una victoria asegurada.
review-stopped-ahead = **Quien perdió aún podía ganar** cuando se detuvo la partida.
review-never-winnable = **Quien ganó no cometió ningún error**, y podía asegurarse la victoria desde su primera jugada.
review-no-result = La partida terminó sin resultado.
would-have-won = { $from ->
    [only] Con { $piles }, una jugada ganadora era quitar { $count } y dejar { $left }.
    [both] Con { $piles }, una jugada ganadora era quitar { $count } de ambos y dejar { $left }.
   *[other] Con { $piles }, una jugada ganadora era quitar { $count } del montón { $from } y dejar { $left }.
}
no-move-would-have-won = Con { $piles }, ninguna jugada podía ganar.
right-move = ¡Correcto! Con { $piles }, se gana dejando { $left }.
task-move-or-none = **Te toca. ¿Qué jugada te asegura la victoria, si es que hay alguna?**
task-value = **¿Cuál es el valor de este montón?**
some-moves-shown = Solo algunas jugadas tienen botón.
right-no-move = ¡Correcto! Con { $piles }, ninguna jugada gana.
right-value = ¡Correcto! Un montón de { $size } tiene valor { $value }.

## Lessons

lesson-heading = Lección { $number } de { $count }
lesson-find = Descubre el truco: paso { $number } de { $count }
lesson-in-a-row = { $count } de { $needed } seguidas
lesson-count-again = «Siguiente» te da una pregunta nueva, y tu racha vuelve a empezar.
lesson-new-rule = ¡Atención: la regla cambió!
lesson-so-safe = Así que es seguro dejar { $piles }.
lesson-only-all-wins = Solo se ganaría quitando todo, así que escribimos { $piles } debajo.
lesson-passed = **¡Superaste esta lección!**
course-passed = **¡Superaste todas las lecciones!** Ahora mide tu velocidad en el sprint.
lesson-play-it = Con «Jugar» puedes probarlo contra la máquina en nivel listo. Solo tú ves esa partida.
intro-sticks = En el Nim, dos personas van quitando cosas por turnos. Hay un truco para ganar, y lo vas a descubrir con partidas muy pequeñas. Empiezas tú, y tu rival nunca se equivoca.
intro-marbles = Las canicas están todas en un montón. Puedes quitar hasta la mitad, redondeando hacia abajo: si hay 5, puedes quitar 1 o 2. Déjale solo 1 a tu rival, y ganas.
intro-mirror = Ahora hay dos montones de piedras. En cada turno quitas de uno solo. Si los montones tienen 0 y 3, lo escribimos 0-3.
intro-classic = Ya sabes que se gana dejando dos montones iguales. Con tres montones, que es el Nim clásico, el truco está más escondido. Una tabla te lo mostrará.
intro-reversed = Es el mismo juego, pero ahora pierde quien quita la última piedra. ¿Sigue funcionando el truco de antes?
intro-wythoff = Otra vez dos montones, con una jugada nueva: puedes quitar la misma cantidad de ambos a la vez. ¡Así que dejar montones iguales ya no sirve!
intro-fibonacci = Ahora cada jugada limita la siguiente: si quitas 2, tu rival puede quitar hasta 4. Empiezas tú, así que no puedes quitar todo.
intro-wild = En Sorpresa solo puedes quitar ciertas cantidades, que cambian de una partida a otra. Lee la regla cada vez: también cambia en esta lección.
intro-values = En Sorpresa con dos montones, ayuda darle a cada tamaño de montón un número, llamado su valor.
legend-safe-sizes = ✓ marca un número **seguro**: déjaselo a tu rival y podrás asegurarte la victoria. ✗ marca un número con el que tu rival podría ganar.
legend-safe-pairs = ✓ marca los montones **seguros** que ya encontraste: déjaselos a tu rival y podrás asegurarte la victoria.
legend-table = Cada montón se separa en grupos de 4, 2 y 1, empezando por el mayor. Bajo la línea está la cantidad de grupos de cada tamaño.
legend-found = ✓ marca montones que es **seguro** dejar, con sus cantidades de grupos. ¿Ves algún patrón?
legend-grid = El montón 1 se cuenta hacia la derecha, y el 2 hacia arriba. Una jugada va a la izquierda, abajo o en diagonal hacia abajo a la izquierda, como la reina del ajedrez. Llega a un ✓: es **seguro** dejar esas parejas, en cualquier orden.
legend-you-are-here = Estás en la casilla «?».
legend-smallest-takes = Arriba: las monedas. Debajo: lo mínimo que hay que quitar para ganar desde ahí. Tras tu jugada, mira debajo del número que queda. Si ahí hay más del doble de lo que quitaste, ganas.
legend-making-values = Un montón vacío tiene **valor** 0. Para cualquier otro tamaño, anota los valores de los tamaños que puede dejar una jugada. Su propio valor es el menor número que no está en esa lista, empezando por 0.
legend-values = Arriba: el tamaño de un montón. Debajo: su valor.
legend-comparing-values = Dos montones con el mismo valor se comportan como dos montones iguales: pierde quien debe jugar.
wrong-takes-the-last = Así quitas la última, y pierdes.
wrong-loses-at-once = Si dejas { $left }, tu rival deja { $then } y gana.
wrong-is-punished = Si dejas { $left }, tu rival deja { $then }, y ya no puedes ganar.
wrong-allows-a-take = Si quitas { $count } y dejas { $left }, tu rival puede quitar { $reply }, que es una jugada ganadora.
wrong-try-again = Prueba otra respuesta.
wrong-a-move-wins = Sí hay una jugada que gana. Busca una que deje algo marcado con ✓.
wrong-a-take-wins = Sí hay una jugada que gana. Para cada una, mira debajo del número que deja.
wrong-equal-values-win = Sí hay una jugada que gana. ¿Puedes dejar dos montones con el mismo valor?
wrong-value = No exactamente. Una jugada puede dejar: { $sizes }. Los valores que tienen debajo son: { $values }. Contando desde 0, ¿cuál es el primer número que falta?
idea-sticks = Los números seguros son 0, 4, 8, 12, etc. Divide los palitos entre 4: el **resto de la división** (o residuo) te dice cuántos quitar. Después, quite lo que quite tu rival, quita lo que falte para sumar 4. Si en tu turno la división es exacta, ninguna jugada gana.
named-sticks = Después de cada turno tuyo dejas un múltiplo de 4. Algo que nunca cambia se llama **invariante**.
idea-marbles = Los números seguros son 1, 3, 7, 15, 31, 63: cada uno es el doble del anterior, más 1. Quita lo necesario para bajar al más cercano. Desde un número seguro, ni la mitad basta para llegar al anterior, así que ninguna jugada gana.
named-marbles = Cada uno es 1 menos que una **potencia de dos**: 2, 4, 8, 16. Los encontraste **razonando hacia atrás**, desde el final.
idea-mirror = Iguala los dos montones. Después copia a tu rival: lo que quite de un montón, quítalo tú del otro. Siempre tienes una jugada, así que la última piedra es tuya. Si en tu turno los montones ya son iguales, ninguna jugada gana.
named-mirror = Mantener iguales los dos lados se llama **simetría**.
idea-classic = Los montones son seguros cuando todas las cantidades de grupos son pares: cualquier jugada lo estropea, y tú siempre puedes arreglarlo. Para eso, busca el grupo más grande con cantidad impar y tapa un montón que lo tenga. En los demás montones, suma los grupos sin pareja. Reduce el montón tapado a ese número. Los montones más grandes necesitan también grupos de 8, 16, etc.
named-classic = Escribir los números con ochos, cuatros, doses y unos es usar el sistema **binario**. Buscar las cantidades impares se llama **XOR**, o **suma nim**.
idea-reversed = Juega como antes, haciendo pares todas las cantidades. Pero si al empezar tu turno solo hay un montón mayor que 1, redúcelo a 1 o a 0, para que quede un número **impar** de piedras sueltas. Después se quita una por turno, y la última le toca a tu rival.
named-reversed = Un juego en el que pierde quien hace la última jugada se llama juego **misère**.
idea-wythoff = Las parejas seguras son 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Cada una empieza por el menor número aún sin usar, y la diferencia (el mayor menos el menor) crece de 1 en 1. Para llegar a una, reduce un montón al número que hace pareja con el otro. O quita de ambos, lo que mantiene la diferencia, hasta la pareja con esa diferencia.
named-wythoff = El número mayor es unas 1,618 veces el menor (algo más de vez y media): es el **número áureo**.
idea-fibonacci = Ninguna primera jugada gana con 2, 3, 5, 8, 13, 21, 34: cada uno es la suma de los dos anteriores. Separa las monedas en esos números (y el 1), empezando por el mayor: 12 = 8 + 3 + 1. Quita la parte más pequeña. Si la regla no te deja quitar tantas, ninguna jugada gana.
named-fibonacci = Son los **números de Fibonacci**. Todo número natural se puede separar así: es el **teorema de Zeckendorf**.
idea-wild = Esto sirve para cualquier regla. Empieza por 0, que es seguro, y sube de uno en uno. Si desde un tamaño alguna jugada lleva a otro seguro, ese tamaño no es seguro. Si ninguna lo hace, sí lo es. Después, deja siempre un tamaño seguro. ¡Usa lápiz y papel!
named-wild = Un tamaño seguro es una **posición perdedora** para quien debe jugar. Los demás son **posiciones ganadoras**.
idea-values = Calcula el valor de cada tamaño, subiendo desde 0: en una partida de verdad, escribe tú esta tabla. Después deja dos montones con el mismo valor. Cualquier jugada hace distintos los valores, y tú siempre puedes bajar el mayor hasta igualarlos. Si en tu turno ya son iguales, ninguna jugada gana.
named-values = Cada montón funciona como un montón clásico tan grande como su valor. Es el **teorema de Sprague-Grundy**.

## Challenges

challenge-named = { $rival }, { $host } te desafía.
challenge-open = { $host } desafía a cualquiera.
challenge-rematch = { $rival }, { $host } te ofrece la revancha.
challenge-race = Es una carrera: el tablero aparece a la vez para los dos, y quien pulse antes una jugada se lleva el primer turno.
challenge-random-start = El azar decide quién empieza.
challenge-starter = Empieza { $name }.
challenge-acceptor-starts = Empieza quien acepte.
challenge-piles = La partida empieza con { $piles }.
challenge-call = { $name }, ¿estás ahí? El tablero aparecerá en cuanto ambas partes confirmen.
challenge-begun = { $name }, tu duelo ya empezó.
challenge-declined = El desafío de { $name } fue rechazado.
challenge-withdrawn = El desafío de { $name } fue retirado.
challenge-lapsed = Nadie respondió a tiempo al desafío de { $name }.
challenge-lapsed-unready = Se acabó el tiempo del desafío, porque { $name } no pulsó «Aquí estoy».
challenge-cancelled = El desafío de { $name } fue cancelado.
challenge-gone = A este desafío se le acabó el tiempo, o fue retirado. Lanza otro con `/nim challenge`.
continued-below = Esto sigue en un mensaje más reciente.

## The sprint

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
sprint-unscored = Este intento no cuenta para la clasificación.
sprint-shared = ¿Puedes superar a { $name }?

## The arena

arena-title = Arena
arena-invitation = Pulsa «Jugar» para una partida rápida contra quien esté libre. Entra y sal cuando quieras. Gana quien tenga más victorias al final.
arena-ends-at = Hora de cierre de la arena: { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
}
arena-waiting = Esperando partida: { $names }
arena-lost-seat = ¿Perdiste el mensaje con tu partida? Con «Jugar» lo recuperas.
no-results-yet = Nadie tiene resultados todavía.
confirm-end-arena = ¿Finalizar esta arena para todos? No empezarán más partidas, y las que siguen en curso contarán.
confirm-drop-game = Tienes aquí una partida contra la máquina. ¿Quieres dejarla, sin resultado, y unirte a la arena?
arena-closing = No empezarán más partidas. Las que siguen en curso cuentan.
arena-over = La arena terminó.
arena-running-here = Ya hay una arena en curso en este canal.
arena-winner = ¡{ $name } gana la arena!
arena-winners = ¡{ $others } y { $last } ganan la arena!
arena-many-winners = { $count ->
    [one] ¡{ $count } participante gana la arena!
   *[other] ¡{ $count } participantes comparten la victoria en la arena!
}
well-played = ¡Bien jugado, { $names }!
seat-waiting = **Esperando** rival, si es posible alguien nuevo. Quédate aquí: el tablero aparecerá en este mensaje.
seat-ready = **Hay rival disponible.** Pulsa «Aquí estoy» si sigues ahí. Si no, sales de la fila.
seats-lost = Es hora de volver a la arena. El botón «Jugar» muestra la partida.
seat-resting = No estás esperando partida. Pulsa «Otra partida» cuando quieras jugar.
seat-rank = Tu puesto: n.º { $rank }

## Quizzes

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Encuentra la jugada ganadora en { $count } partida de Nim, la misma para todos. Tienes un solo intento, cuando quieras. ¿No conoces el Nim? Usa antes `/nim learn`.
   *[other] Encuentra la jugada ganadora en { $count } partidas de Nim, las mismas para todos. Tienes un solo intento, cuando quieras. ¿No conoces el Nim? Usa antes `/nim learn`.
}
quiz-closes-at = Abierto hasta: { $date }
quiz-closed = Este quiz ya se cerró.
quiz-seen-by-all = Aquí todos pueden ver los resultados.
quiz-seen-by-setter = Solo { $name } ve los resultados de todos. Tú solo ves el tuyo.
quiz-seen-by-nobody = Solo ves tu propio resultado, y nadie más lo ve.
quiz-setter-note = { $name } creó este quiz. Para entrar en su clasificación, { $name } debe jugar antes de pulsar «Resultados».
quiz-question = Pregunta { $number } de { $count }
quiz-how-it-counts = Cuentan primero los aciertos, y después la velocidad. El reloj de cada pregunta se detiene a los 60 segundos.
quiz-mark = { $right ->
    [one] { $right } acierto · { $seconds } s
   *[other] { $right } aciertos · { $seconds } s
}
quiz-unfinished = sin terminar
quiz-score = Aciertos: { $right } de { $count } · { $seconds } s
quiz-more-misses = Otras respuestas incorrectas, que no caben aquí: { $count }.
quiz-unranked = Leíste el informe, que revela respuestas, así que tu intento no entra en la clasificación.
quiz-results-hidden = En este quiz solo puedes ver tu propio resultado.
quiz-winner = ¡{ $name } gana el quiz!
quiz-winners = ¡{ $others } y { $last } ganan el quiz!
quiz-many-winners = { $count ->
    [one] ¡{ $count } participante gana el quiz!
   *[other] ¡{ $count } participantes comparten la victoria en el quiz!
}
confirm-close-quiz = ¿Cerrar este quiz ahora? Ya nadie podrá responder.
report-legend = Para cada pregunta: cuántos acertaron, y ❌ el error más común, con cuántos lo cometieron.
report-right = { $percent } % de aciertos
report-no-file = No puedo adjuntar el archivo con las respuestas de todos, porque aquí no tengo el permiso «Adjuntar archivos».

## Schedules

schedule-set = Este evento se abrirá aquí automáticamente y contará para la liga.
schedule-replaced = Esto reemplaza la programación que había aquí a esa hora, y no conserva ninguna de las opciones anteriores.
counts-for-the-league = Esto cuenta para la liga mensual del servidor.
next-event = Próximo evento: { $date }
schedule-cannot-ping = No puedo mencionar ese rol. Elige uno cuyos ajustes permitan que cualquiera lo mencione.
schedule-how-to-remove = Para ver o borrar programaciones, usa `/nim-admin schedule` sin opciones.
no-schedules = Este servidor no tiene ninguna programación. Crea una así: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = en pausa
schedule-why-paused = Una programación se pausa cuando Discord rechaza su mensaje tres veces seguidas. Comprueba que su canal aún existe y que puedo escribir en él, y vuelve a crearla.
league-unscheduled = No hay ningún evento previsto. La moderación puede programar uno con `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Clasificación
leaderboard-page = página { $number } de { $last }
leaderboard-own = Tu puesto:
leaderboard-empty = Aún no hay nadie. Estrena la lista con { $command }.
leaderboard-solo-note = Dan puntos tus cuatro mejores victorias en cada tipo de juego. Un icono marca cada juego en el que esa persona venció sin pistas a la máquina en nivel listo.
leaderboard-duels-note = Un ? marca a quien se ha enfrentado a menos de tres rivales. Se sale de esta lista tras 60 días sin un duelo clasificatorio.
leaderboard-sprint-note = El mejor sprint de cada persona en este mes. La lista se reinicia cada mes.
leaderboard-league-note = Cuenta cada arena y cada quiz programados, para quien termine una partida o todas las preguntas. Los tres primeros puestos dan 10, 7 y 5 puntos, y los demás, 3. Con menos de tres participantes, cada uno gana 3. La lista se reinicia cada mes.
leaderboard-last-month-and-more = El mes pasado: { $names } y otras personas ({ $more })
leaderboard-last-month = El mes pasado: { $names }
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
won-and-lost = victorias: { $won }, derrotas: { $lost }
stats-none = aún sin partidas que cuenten
stats-streak = Racha: { $streak }, récord { $best }
stats-form = Últimas partidas, la más reciente al final:
stats-sprint = récord absoluto { $best }, este mes { $month }
stats-arenas = Arenas ganadas: { $count }
stats-lessons = { $count ->
    [one] { $passed } de { $count } lección superada
   *[other] { $passed } de { $count } lecciones superadas
}
stats-provisional = Un ? después de un rating indica que esa persona se ha enfrentado a menos de tres rivales.
help-what-nim-is = El **Nim** es un juego para dos. Por turnos se quitan cosas de un montón, y la última decide quién gana.
help-where-to-begin = Hay un truco para ganar siempre. Pulsa **Aprender** para descubrirlo por tu cuenta, o lánzate con **Jugar**.

## Help

help-solo = **Puntos contra la máquina.** Una victoria da 1 contra el nivel tonto, 3 contra el normal y 5 contra el listo. Cuentan tus cuatro mejores victorias en cada tipo de juego. Una partida así se llama clasificatoria, y siempre puedes ganarla.
help-duels = **Los duelos** son carreras entre dos personas por encontrar la jugada ganadora. Tu rating (tu nivel de juego) empieza en 1500 y sube cuando ganas. Solo cuentan cinco duelos al día con la misma persona.
help-practice = **La práctica** no cambia ninguna puntuación. Una partida con tus propios montones o reglas es de práctica.
help-time = **Tiempo** por turno. Duelo: { $duel }. Blitz: { $blitz }. Contra la máquina: { $solo }. Si se te acaba, pierdes.
help-data = **Privacidad.** Guardo tu ID, tu nombre visible, tus puntuaciones y tus lecciones. Cada partida o quiz que termina se conserva { $period }.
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

confirm-forget = Con esto te rindes en tus partidas y se borran tu nombre, puntuaciones, lecciones y respuestas de quiz en todos los servidores. También pierdes el informe de cada quiz que hayas creado. Solo queda una cosa: si la moderación te ocultó de las clasificaciones de un servidor, guardo tu ID para recordarlo.
forgotten = Tus datos se han borrado. Si vuelves a jugar, empezarás de cero.
confirm-reset = Esto borra los puntos, el rating, los sprints y el historial de todo el mundo en este servidor.
reset-done = Las clasificaciones de este servidor están vacías.
voided = { $count ->
    [0] { $name } no tiene ninguna partida en curso en este servidor.
   *[other] Partidas de { $name } terminadas sin resultado: { $count }.
}
voided-sprint = Su sprint se detuvo y conserva la puntuación que llevaba. `/nim-admin exclude` oculta sus puntuaciones.
excluded = { $name } ya no aparece en las clasificaciones de este servidor, y sus partidas aquí son de práctica. `/nim-admin include` lo deshace.
included = { $name } ya no tiene exclusión: su historial aparece en las clasificaciones de este servidor, y sus nuevas partidas cuentan.
language-question = Elige el idioma de los mensajes públicos de aquí. Los que solo ve una persona siempre están en su idioma.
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
needs-role = { $option } necesita un rol.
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
not-offered = Esa no es una de las respuestas de esta pregunta. Usa uno de sus botones.
in-a-duel = Estás en un duelo en este canal. Termínalo y después únete a la arena.
hidden-stats = La moderación ocultó el historial de esa persona.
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
own-challenge = No puedes aceptar tu propio desafío. Espera rival, o retíralo con el botón gris.
not-your-challenge = Ese desafío no es para ti. Lanza el tuyo con `/nim challenge`.
not-yours-to-withdraw = Solo quien lanzó el desafío puede retirarlo. Para jugar, pulsa el botón verde.
already-accepted = Ese desafío ya fue aceptado. Lanza el tuyo con `/nim challenge`.
opponent-busy = { $name } está en otra partida en este canal. Inténtalo de nuevo cuando termine.
rematch-offered = { $name } ya te ofreció la revancha. Pulsa el botón verde de esa oferta.
opponent-gone = Tu rival borró sus datos. Busca a alguien más con `/nim challenge`.
nobody-else-here = Aquí solo estamos tú y yo. Busca rivales en un servidor, o juega contra mí con `/nim start`.
nobody-else-would-see = Nadie más lo vería, porque aquí no tienes el permiso «Usar aplicaciones externas». Pide a la moderación que te lo dé, o que me añada a este servidor.
arena-full = Esta arena está llena. Únete a la próxima, o abre una en otro canal con `/nim arena`.
arena-too-late = Esta arena está terminando, así que no empezarán más partidas.
arena-excluded = La moderación te ha excluido de las clasificaciones de este servidor, así que no puedes unirte a una arena aquí.
not-your-arena = Solo la moderación puede finalizar esta arena. Quien la abrió también puede, pero solo hasta que termine la primera partida.
too-few-questions = Con esas opciones encuentro muy pocas preguntas distintas: { $count }. Pide menos en `questions`, o permite montones más grandes o más jugadas.
too-many-quizzes = Ya tienes abierto el máximo de quizzes por persona: { $most }. Para cerrar uno, abre sus resultados.
quiz-full = Este quiz está lleno. El máximo de participantes es { $most }.
not-your-quiz = Solo quien creó este quiz puede cerrarlo.
incomplete-schedule = Una programación necesita `event`, `day` y `time`, así: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = No tengo claro qué hora indica `time`. Escríbela como `20:00` u `8:30pm`.
unreadable-zone = No tengo claro qué zona indica `zone`. Escribe su nombre oficial, como `Asia/Kolkata`, o la ciudad de ese nombre, como `Berlin`, o una diferencia horaria, como `UTC+2`. Las siglas como `EST` pueden significar varias cosas.
no-zone = Indica la zona horaria con `zone`, como `zone:Berlin`, `zone:America/New_York` o `zone:UTC+2`.
minutes-of-a-quiz = `minutes` solo sirve para una arena. Un quiz programado queda abierto hasta el siguiente.
cannot-post = Para una programación, tengo que poder escribir aquí por mi cuenta. Añádeme a este servidor y dame aquí los permisos «Ver canal» y «Enviar mensajes» (en un hilo, «Enviar mensajes en hilos»).
too-many-schedules = Este servidor ya tiene el máximo de programaciones: { $most }. Para borrar una, usa `/nim-admin schedule` sin opciones.
servers-only = Eso solo funciona en un servidor. Aquí, `/nim stats` muestra tu historial.
own-stats-only = En un MD solo puedes ver tu propio historial. Usa `/nim stats` sin indicar a nadie.
not-a-moderator = Para eso hace falta el permiso «Gestionar servidor». Habla con la moderación.

## The terminal

word-yes = sí
word-no = no
word-help = ayuda
word-quit = salir
word-both = ambos
terminal-player = Jugador
terminal-welcome = ¿No conoces el Nim? Escribe `learn` para ver lecciones cortas que te enseñan a ganar.
terminal-ask-rules = ¿Conoces las reglas? (sí o no)
terminal-yes-or-no = Responde sí o no.
terminal-ask-first-name = ¿Nombre de la primera persona?
terminal-ask-second-name = ¿Nombre de la segunda persona?
terminal-name-taken = Ese nombre ya está en uso. Elige otro.
terminal-resuming = Retomamos tu partida pendiente.
terminal-resigned = Tu partida pendiente termina por rendición.
terminal-dropped = Tu partida pendiente se anula sin resultado, porque no llegaste a jugar.
terminal-help = En la terminal puedes omitir `/nim`. Prueba `learn`, `daily`, `sprint`, `stats` o `start variant:wild`.
terminal-not-understood = No te entendí.
terminal-needs-two = Para un duelo en la terminal, ejecuta `nimbot play --two-players`.
terminal-needs-discord = Para eso hace falta Discord. Aquí, prueba `learn` o `sprint`.
terminal-prompt = Escribe una de estas opciones: { $list }.
terminal-prompt-count = Escribe cuánto quitar, o una de estas opciones: { $list }.
terminal-prompt-pile = Escribe cuánto y de qué montón (`1 2` quita 1 del montón 2), o una de estas opciones: { $list }.
terminal-prompt-both = Escribe cuánto y de qué montón (`1 2` quita 1 del montón 2, y «1 { $both }» quita 1 de ambos), o una de estas opciones: { $list }.
