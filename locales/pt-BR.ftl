### Brazilian Portuguese. Written by a model, and not checked by a native speaker.
###
### take = tirar, retirada
### pile = pilha
### marble = bolinha
### stick = palito
### stone = pedra
### coin = moeda
### smart = esperto
### average = médio
### stupid = bobo
### ranked = ranqueado
### practice = treino
### duel = duelo
### challenge = desafio
### race = corrida
### sprint = sprint
### drill = exercício
### daily = enigma do dia
### arena = arena
### seat = assento
### board = tabuleiro
### leaderboard = ranking
### safe = seguro

## Commands

about-nim = Jogue Nim
about-nim-admin = Modere o Nim neste servidor
about-start = Jogue contra o computador
about-draw = Faça sua jogada: tire peças de uma pilha
about-challenge = Jogue contra uma pessoa
about-daily = Tente o enigma do dia
about-sprint = Ache jogadas vencedoras contra o relógio
about-arena = Abra um torneio em que qualquer pessoa pode entrar
about-board = Mostre sua partida de novo
about-resign = Desista da sua partida
about-hint = Peça uma dica (a partida deixa de valer pontos)
about-review = Veja o que decidiu sua última partida
about-rules = Leia as regras
about-leaderboard = Veja quem joga melhor neste servidor
about-stats = Veja o histórico de alguém
about-help = Veja os comandos e como funciona a pontuação
about-forget = Apague todos os seus dados
about-void = Encerre as partidas de alguém sem resultado
about-exclude = Oculte alguém dos rankings e torne as partidas dessa pessoa treinos
about-include = Readmita uma pessoa excluída
about-reset = Zere os rankings deste servidor
about-language = Escolha o idioma das mensagens públicas
option-variant = Qual jogo (padrão: bolinhas)
option-level = O nível do computador (padrão: bobo ou esperto, por sorteio)
option-first = Quem começa (padrão: por sorteio)
option-duel-first = Quem começa (o duelo vira treino)
option-piles = Suas próprias pilhas, como 21 ou 3 4 5 (treino)
option-max-take = O máximo que se tira por jogada, em palitos ou clássico (treino)
option-takes = As únicas quantidades que se pode tirar, como 1 4 5 (treino)
option-last = Se quem tira a última peça vence ou perde (treino)
option-practice = Jogue sem alterar nenhuma pontuação
option-private = Só você vê a partida
option-opponent = Contra quem jogar (padrão: qualquer pessoa pode aceitar)
option-blitz = Jogue com turnos curtos
option-n = Quantas peças tirar
option-pile = Qual pilha, se houver várias
option-rules-of = Qual jogo (padrão: o que você está jogando)
option-drill = Exercício de um só jogo, sem pontuação
option-minutes = Quantos minutos dura (padrão: 15)
option-board = Qual ranking (padrão: solo)
option-page = Qual página
option-stats-of = O histórico de quem (padrão: o seu)
option-member = Qual pessoa

## Names

variant-name = { $variant ->
    [marbles] Bolinhas
    [sticks] Palitos
    [classic] Clássico
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Surpresa
}
level-name = { $level ->
    [stupid] bobo
    [average] médio
   *[smart] esperto
}
variant-mixed = Misto
choice-me = eu
choice-them = a outra pessoa
choice-wins = vence
choice-loses = perde
choice-both = as duas pilhas
someone = Alguém
computer = computador

## Buttons

button-take = { $from ->
    [only] Tirar { $count }
    [both] Tirar { $count } de ambas
   *[other] Tirar { $count } da pilha { $from }
}
menu-takes = { $from ->
    [only] Tirar de { $least } a { $most }
    [both] Tirar de { $least } a { $most } de ambas
   *[other] Tirar de { $least } a { $most } da pilha { $from }
}
button-hint = Dica
button-hint-costs-points = Dica (sem pontos)
button-show-move = Ver a jogada
button-rules = Regras
button-resign = Desistir
button-confirm = Confirmar
button-rematch = Revanche
button-review = Análise
button-how-to-win = Como vencer
button-try-again = Tentar de novo
button-next = Avançar
button-previous = Voltar
button-share = Compartilhar
button-play = Jogar
button-daily = Enigma do dia
button-yesterday = Terminar o de ontem
button-again = De novo
button-accept = Aceitar
button-decline = Recusar
button-ready = Estou aqui
button-next-game = Próxima partida
button-leave = Deixar a fila
button-refresh = Atualizar
button-end = Encerrar
button-automatic = Automático

## Board

sides-solo = { $level ->
    [stupid] { $host } contra o computador, nível bobo
    [average] { $host } contra o computador, nível médio
   *[smart] { $host } contra o computador, nível esperto
}
sides-duel = { $host } contra { $rival }
stakes-ranked = ranqueada
stakes-practice = treino
blitz = blitz
daily-title = Enigma do dia { $date }

rule-marbles = Tire de 1 até a metade da pilha.
rule-up-to = { $most ->
    [1] Tire 1.
   *[other] Tire de 1 a { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Tire 1 de uma só pilha.
   *[other] Tire de 1 a { $most } de uma só pilha.
}
rule-any = Tire qualquer quantidade.
rule-any-from-one-pile = Tire qualquer quantidade de uma só pilha.
rule-wythoff = Tire qualquer quantidade de uma só pilha, ou a mesma quantidade de ambas.
rule-fibonacci = Tire até o dobro da última retirada; na primeira jogada, não vale tirar tudo.
rule-wild = Tire { $others } ou { $last } de uma só pilha.
rule-wild-one-take = Tire exatamente { $count } de uma só pilha.
rule-wild-undealt = Tire de uma só pilha, mas apenas certas quantidades, que mudam a cada partida.
ending-marbles = Quem fica só com a última bolinha na sua vez perde.
ending-wins = { $piece ->
    [stick] Quem tira o último palito vence.
    [coin] Quem tira a última moeda vence.
   *[stone] Quem tira a última pedra vence.
}
ending-loses = { $piece ->
    [stick] Quem tira o último palito perde.
   *[stone] Quem tira a última pedra perde.
}
ending-wild = Quem não pode jogar perde.

player-took = { $from ->
    [only] { $name } tirou { $count } e deixou { $left }.
    [both] { $name } tirou { $count } de ambas e deixou { $left }.
   *[other] { $name } tirou { $count } da pilha { $from } e deixou { $left }.
}
computer-took = { $from ->
    [only] O computador tirou { $count } e deixou { $left }.
    [both] O computador tirou { $count } de ambas e deixou { $left }.
   *[other] O computador tirou { $count } da pilha { $from } e deixou { $left }.
}
last-take-was = A última retirada foi de { $count }.
marbles-left = { $count ->
    [0] Restam **{ $count }** bolinhas
    [one] Resta **{ $count }** bolinha
   *[other] Restam **{ $count }** bolinhas
}
sticks-left = { $count ->
    [0] Restam **{ $count }** palitos
    [one] Resta **{ $count }** palito
   *[other] Restam **{ $count }** palitos
}
stones-left = { $count ->
    [0] Restam **{ $count }** pedras
    [one] Resta **{ $count }** pedra
   *[other] Restam **{ $count }** pedras
}
coins-left = { $count ->
    [0] Restam **{ $count }** moedas
    [one] Resta **{ $count }** moeda
   *[other] Restam **{ $count }** moedas
}
pile-size = Pilha { $number }: **{ $count }**

turn = **Vez de { $name }**.
turn-up-to = { $most ->
    [1] **Vez de { $name }**: tire 1.
   *[other] **Vez de { $name }**: tire de 1 a { $most }.
}
turn-race = **Quem jogar primeiro** abre a partida: vocês já podem tocar. Achem a jogada vencedora, pois um erro entrega a vitória.
time-runs-out = O tempo acaba { $time }.
reminder = { $name }, é a sua vez. O tempo acaba { $time }.
larger-takes = Para tirar mais, use `/nim draw`.
outdated-tap = { $name }, você tocou em um tabuleiro desatualizado, então nenhuma jogada foi feita.
note-pair-limit = É treino, porque cada dupla tem um limite diário de duelos ranqueados: { $limit }.
note-unwinnable = É treino, porque o computador começou em posição vencedora.
note-hinted = Você pediu uma dica, então vencer não dá pontos e encerra sua sequência.
note-daily = A posição inicial tem uma vitória garantida, e você só tem uma tentativa.

player-wins = { $name } venceu!
computer-wins = O computador venceu!
cause-resigned = { $name } desistiu.
cause-out-of-time = { $name } ficou sem tempo.
no-result-voided = A moderação encerrou esta partida. Ela fica sem resultado.
no-result-out-of-time = O tempo acabou antes de alguém jogar, então não há resultado.
no-result-dropped = Anulada sem resultado, pois { $name } não chegou a jogar.
review-invitation = A Análise mostra o que decidiu esta partida e como vencer a próxima.

points-added = { $added ->
    [one] **+{ $added } ponto**, somando { $total } de { $most }.
   *[other] **+{ $added } pontos**, somando { $total } de { $most }.
}
points-total = Seus pontos: { $total } de { $most }.
points-none-after-hint = Com dica, não há pontos.
points-none-new = Sem pontos novos: só contam suas quatro melhores vitórias em cada variante.
points-full = Você tem todos os pontos solo possíveis! Agora teste sua velocidade no sprint.

confirm-resign = Desistir desta partida? Você vai perdê-la.
confirm-resign-unbegun = Desistir desta partida? Você ainda não jogou, então ela ficará sem resultado.
confirm-resign-daily = Desistir do enigma do dia? É sua única tentativa, e sua sequência vai acabar.
confirm-or-ignore = Não dá para desfazer. Para deixar tudo como está, ignore esta mensagem.
resigned = Você desistiu.

## Daily

daily-solved = { $streak ->
    [one] Resolvido! Sua sequência é de { $streak } dia.
   *[other] Resolvido! Sua sequência é de { $streak } dias.
}
daily-shared-solved = { $streak ->
    [one] { $name } resolveu e tem uma sequência de { $streak } dia.
   *[other] { $name } resolveu e tem uma sequência de { $streak } dias.
}
daily-shared-missed = { $name } não resolveu este. Você consegue?

## Rules

rules-turns = Duas pessoas se revezam, e ninguém pode passar a vez.
rules-marbles = A metade é arredondada para baixo: com 15, você pode tirar de 1 a 7. A partida termina quando resta uma bolinha.
rules-wythoff = Com 8 e 10, você poderia tirar 5 da segunda pilha, deixando 8 e 5, ou 3 de ambas, deixando 5 e 7.
rules-fibonacci = Se a outra pessoa tirar 3, você pode tirar de 1 a 6. Se você então tirar 5, ela pode tirar de 1 a 10.
rules-capped = Você nunca pode tirar mais do que resta na pilha.
rules-uncapped = Uma jogada pode esvaziar uma pilha.
rules-wild = Se os números fossem 2 e 5, você poderia tirar exatamente 2 ou exatamente 5, e uma pilha de 1 não permitiria nenhuma jogada.
rules-play-it = Para jogar, use { $command }.
rules-others = As outras variantes: { $list }.
rules-how-to-move = Jogue no tabuleiro ou com um comando como { $command }.
rules-deadline = Este turno termina { $time }. Quem fica sem tempo perde a partida.

## Hints

nudge-marbles = Pense de trás para a frente. Quem fica com a última bolinha perde. A partir de quais pilhas a outra pessoa poderia deixar só essa para você? A pilha logo acima delas é segura para você deixar. Agora faça a mesma pergunta sobre essa pilha, e continue subindo.
nudge-sticks = Não importa quanto a outra pessoa tire, você pode responder de modo que as duas retiradas sempre somem o mesmo total. Que total é esse? Conte de trás para a frente, a partir do fim, em saltos desse tamanho.
nudge-one-pile = Com uma só pilha e sem limite, em quantas jogadas você consegue decidir a partida?
nudge-classic = Duas pilhas iguais são uma armadilha: quem joga tem a jogada copiada. A mesma armadilha se esconde em pilhas desiguais. Divida cada uma em grupos de 1, 2, 4, 8 etc., começando pelo maior, e forme pares de grupos iguais. Quais sobram?
nudge-remainders = Com um limite por retirada, primeiro divida cada pilha por { $cycle } e olhe só para os restos.
nudge-reversed = Aqui, quem tira a última peça perde, então o final a buscar é outro.
nudge-wythoff = Com certos pares de pilhas, quem tem a vez perde. Ache o menor deles testando. Dois pares assim podem ter um número em comum, ou a mesma diferença entre as pilhas?
nudge-fibonacci = Divida a pilha em partes de 1, 2, 3, 5, 8, 13, 21 etc., usando sempre a maior que couber. Qual parte você poderia tirar para que a outra pessoa não consiga tirar a próxima inteira?
nudge-wild = Teste uma única pilha de 0, depois de 1, depois de 2, e assim por diante. Em quais tamanhos perde quem tem a vez? São aqueles dos quais nenhuma jogada leva a outro tamanho desses. Com várias pilhas, procure tamanhos que se comportam igual: dois deles se anulam.

hint-take = { $from ->
    [only] **Tire { $count }**, deixando { $left }.
    [both] **Tire { $count } de ambas**, deixando { $left }.
   *[other] **Tire { $count } da pilha { $from }**, deixando { $left }.
}
hint-wins-now = Isso decide a partida a seu favor.
hint-none = **Nenhuma jogada vence contra um jogo perfeito.** Prolongue a partida e torça por um erro.
hint-idea = A ideia
hint-here = Nesta posição

strategy-marbles = As pilhas seguras para deixar são { $list }: cada uma é o dobro da anterior, mais um. De uma pilha segura, nem tirando a metade se chega à segura logo abaixo. Assim, a outra pessoa tem que deixar uma pilha insegura, você a torna segura de novo, e no fim é ela quem fica com a última bolinha.
strategy-sticks = Deixe sempre um múltiplo de { $cycle }: { $list } etc. Não importa quanto a outra pessoa tire, tire o que falta para vocês somarem { $cycle }, até você tirar o último.
strategy-sticks-reversed = Deixe sempre um a mais que um múltiplo de { $cycle }: { $list } etc. Não importa quanto a outra pessoa tire, tire o que falta para vocês somarem { $cycle }, até ela ficar com o último.
strategy-one-pile = Com uma só pilha e sem limite, tire tudo.
strategy-one-pile-reversed = Com uma só pilha e sem limite, tire todas as peças menos uma.
strategy-remainders = Primeiro divida cada pilha por { $cycle } e use o resto no lugar do tamanho. Lotes completos de { $cycle } não importam: se a outra pessoa tirar parte de um lote, você pode tirar o que sobrar dele.
strategy-classic = Divida cada pilha em grupos de 1, 2, 4, 8 etc., formando sempre o maior que couber: 7 é 4 + 2 + 1. Forme pares de grupos iguais; se houver três, sobra um. É seguro deixar uma posição quando não sobra nenhum grupo. Qualquer jogada quebra esse equilíbrio, e você sempre pode restaurá-lo, até esvaziar a mesa.
strategy-classic-move = Para achar a jogada, escolha uma pilha que tenha o maior grupo que sobrou e deixe-a de lado. Forme pares com os grupos das outras pilhas e some os que sobrarem. A pilha deixada de lado deve ficar igual a essa soma.
strategy-classic-reversed = Como quem tira a última peça perde, há uma exceção: se essa jogada não for deixar nada acima de 1, deixe em vez disso uma quantidade ímpar de 1s.
strategy-wythoff = Monte você os pares seguros, a partir de 0-0. Cada novo par começa com o menor número ainda não usado, e sua diferença é um a mais que a anterior: { $list } etc. Dois pares nunca têm número nem diferença em comum, então nenhuma jogada leva de um a outro. De qualquer outra posição, dá para chegar a um: reduza uma pilha para formar um par seguro com a outra, ou tire de ambas para chegar ao par seguro com a mesma diferença.
strategy-wythoff-reversed = Como quem tira a última peça perde, 0-1 e 2-2 são seguros no lugar de 0-0 e 1-2.
strategy-wythoff-far = Para uma diferença grande, a pilha menor do par seguro é a diferença vezes 1,618, arredondando para baixo.
strategy-fibonacci = Divida a pilha em números de Fibonacci ({ $list }), usando sempre o maior que couber, e tire a menor parte. A próxima parte é mais que o dobro, então a outra pessoa não pode tirá-la inteira. Divida de novo o que ela deixar: a menor parte nunca passa do dobro do que ela tirou. Assim, só você termina as partes, e você tira a última moeda.
strategy-wild-example = Por exemplo, a partir de { $size }, uma jogada pode deixar um destes tamanhos: { $sizes }. Os valores deles são { $values }, e o menor número que falta aí é { $value }.
strategy-wild-two = Deixe sempre duas pilhas de mesmo valor. A outra pessoa tem que tornar os valores diferentes, você os iguala de novo, e assim é ela quem fica sem jogadas.
strategy-wild-several = Agora use o valor de cada pilha no lugar do tamanho.

why-none = Quem tem a vez aqui perde: é uma posição que você gostaria de deixar para a outra pessoa.
why-marbles = A pilha segura mais próxima abaixo de { $pile } é { $safe }, e { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, que é múltiplo de { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, que é um a mais que um múltiplo de { $cycle }.
why-remainders = Restos: { $piles }.
why-remainders-after = Restos após esta jogada: { $piles }.
why-values = Valores: { $piles }.
why-values-after = Valores após esta jogada: { $piles }.
why-classic = Deixe a pilha { $pile } de lado. Nas outras, sobram estes grupos: { $groups }.
why-classic-all-paired = Deixe a pilha { $pile } de lado. Nas outras, não sobra nenhum grupo.
why-classic-aim = { $counted ->
    [size] Então a pilha { $pile } deve ir de { $now } para { $target }.
    [remainder] Então o resto da divisão da pilha { $pile } deve ir de { $now } para { $target }.
   *[value] Então a pilha { $pile } deve ir do valor { $now } para um tamanho de valor { $target }.
}
why-classic-ending = { $counted ->
    [size] Esta é a exceção. Sem nenhuma pilha acima de 1 e com uma quantidade ímpar de 1s, quem tem a vez acaba ficando com a última peça.
   *[remainder] Esta é a exceção. Sem nenhum resto acima de 1 e com uma quantidade ímpar de 1s, quem tem a vez acaba ficando com a última peça.
}
why-wythoff-both = A diferença entre as pilhas é { $gap }, e tirar de ambas a mantém. O par seguro com essa diferença é { $pair }.
why-wythoff-one = { $kept } e { $target } formam um par seguro, então reduza a pilha { $pile } para { $target }.
why-fibonacci = { $sum }, então a menor parte é { $part }. A outra pessoa poderá tirar no máximo { $most }, menos que a próxima parte, { $next }.

## Review

review-opening = A partida começou com { $piles }.
review-legend = ❌ marca uma jogada que desperdiçou uma vitória garantida.
review-thrown-away = **A jogada { $number } foi decisiva**: desperdiçou uma vitória garantida.
review-stopped-ahead = **Quem perdeu ainda podia vencer** quando a partida parou.
review-never-winnable = **Quem venceu não errou nenhuma vez**, e tinha a vitória garantida desde sua primeira jogada.
review-no-result = A partida terminou sem resultado.
would-have-won = { $from ->
    [only] Com { $piles }, a jogada vencedora era tirar { $count }, deixando { $left }.
    [both] Com { $piles }, a jogada vencedora era tirar { $count } de ambas, deixando { $left }.
   *[other] Com { $piles }, a jogada vencedora era tirar { $count } da pilha { $from }, deixando { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } desafia você.
challenge-open = { $host } desafia qualquer pessoa.
challenge-rematch = { $rival }, { $host } propõe uma revanche.
challenge-race = É uma corrida: vocês veem o tabuleiro ao mesmo tempo, e começa quem jogar primeiro.
challenge-random-start = A sorte decide quem começa.
challenge-starter = { $name } começa.
challenge-acceptor-starts = Quem aceitar começa.
challenge-piles = A partida começa com { $piles }.
challenge-call = { $name }, você está aí? O tabuleiro aparece assim que os dois lados confirmarem.
challenge-begun = { $name }, seu duelo começou.
challenge-declined = O desafio de { $name } foi recusado.
challenge-withdrawn = O desafio de { $name } foi retirado.
challenge-lapsed = O desafio de { $name } expirou sem resposta.
challenge-cancelled = O desafio de { $name } foi cancelado.
challenge-gone = Este desafio expirou ou foi retirado. Lance outro com `/nim challenge`.
continued-below = Continua em uma mensagem mais recente.

## Sprint

sprint-drill = Exercício
sprint-solved = { $count ->
    [0] { $count } resolvidas
    [one] { $count } resolvida
   *[other] { $count } resolvidas
}
sprint-lives = { $count ->
    [0] { $count } vidas
    [one] { $count } vida
   *[other] { $count } vidas
}
sprint-task = **Ache a jogada vencedora.** Um erro custa uma vida.
seconds-left = Segundos restantes: { $seconds }.
sprint-out-of-lives = Acabaram as vidas.
sprint-over = O sprint terminou.
sprint-out-of-time = O tempo acabou.
sprint-best = É o seu recorde do mês!
sprint-unscored = Esta tentativa não conta.
sprint-shared = Você consegue superar { $name }?

## Arena

arena-title = Arena
arena-invitation = Toque em Jogar para uma corrida ranqueada de turnos curtos, contra quem estiver livre. Entre e saia quando quiser: lidera quem tiver mais vitórias.
arena-closing = Nenhuma outra partida vai começar. As que estão em andamento contam.
arena-over = A arena terminou.
arena-running-here = Já há uma arena em andamento neste canal.
arena-winner = { $name } venceu a arena!
arena-winners = { $others } e { $last } venceram a arena!
well-played = Parabéns, { $names }!
seat-waiting = **Aguardando** oponente, se possível alguém novo. Fique aqui: o tabuleiro vai aparecer nesta mensagem.
seat-resting = Você não está na fila, e não perde nada com isso. Toque em “Próxima partida” quando quiser jogar.
seat-rank = Sua posição: nº { $rank }

## Leaderboards

leaderboard-title = Ranking
leaderboard-page = página { $number } de { $last }
leaderboard-own = Sua posição:
leaderboard-empty = Ainda não há ninguém. Estreie a lista com { $command }.
leaderboard-solo-note = Pontuam suas quatro melhores vitórias em cada variante. Um ícone marca cada variante em que a pessoa venceu o nível esperto sem dica.
leaderboard-duels-note = Um ? marca quem enfrentou menos de três oponentes. Sai desta lista quem passa 60 dias sem duelo ranqueado.
leaderboard-sprint-note = O melhor sprint de cada pessoa neste mês. A lista recomeça todo mês.
leaderboard-last-month = Mês passado: { $names }
points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
won-and-lost = vitórias: { $won }, derrotas: { $lost }
stats-none = nada ranqueado ainda
stats-streak = Sequência { $streak }, recorde { $best }
stats-form = Últimas partidas, a mais recente no fim:
stats-sprint = recorde geral { $best }, neste mês { $month }
stats-arenas = Arenas vencidas: { $count }

## Help

help-solo = **Pontos solo.** Contam suas quatro melhores vitórias em cada variante: 1 ponto contra o nível bobo, 3 contra o médio, 5 contra o esperto. Toda partida ranqueada pode ser vencida.
help-duels = **Duelos** são corridas pela jogada vencedora, com rating que começa em 1500. Só os seus cinco primeiros duelos do dia com a mesma pessoa são ranqueados.
help-practice = **Treino** não altera nenhuma pontuação. Uma partida com suas próprias pilhas ou regras é treino.
help-time = **Tempo** por turno. Duelo: { $duel }. Blitz: { $blitz }. Contra o computador: { $solo }. Quem fica sem tempo perde.
help-data = **Privacidade.** Guardo seu ID, nome de exibição e pontuações. As partidas terminadas ficam guardadas por { $period }.
help-privacy-link = Política de privacidade: { $link }
help-support-link = Suporte: { $link }
days = { $count ->
    [one] { $count } dia
   *[other] { $count } dias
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

confirm-forget = Com isso, você desiste das suas partidas e apaga seu nome, pontuações, ratings e sequências em todos os servidores. Seu ID só fica se a moderação tiver excluído você dos rankings, para manter essa exclusão.
forgotten = Seus dados foram apagados. Se jogar de novo, você começa do zero.
confirm-reset = Isso apaga os pontos, o rating, os sprints e o histórico de todo mundo neste servidor.
reset-done = Os rankings deste servidor estão vazios.
voided = { $count ->
    [0] { $name } não tem partida em andamento neste servidor.
   *[other] Partidas de { $name } encerradas sem resultado: { $count }.
}
excluded = { $name } não aparece mais nos rankings deste servidor, e as partidas dessa pessoa aqui são treino. `/nim-admin include` desfaz isso.
included = Agora não há exclusão para { $name }: o histórico dessa pessoa aparece nos rankings deste servidor, e as novas partidas dela contam.
language-question = Escolha o idioma das mensagens públicas aqui. As privadas ficam sempre no idioma de quem lê.
language-fixed = Idioma das mensagens públicas: { $language }.
language-automatic = As mensagens públicas seguem o idioma de quem joga.

## Refusals

fault = Desculpe, algo deu errado do meu lado. Suas partidas estão a salvo. Tente de novo em instantes.
busy = Desculpe, estou ocupado ou reiniciando, então nada foi feito. Tente de novo em alguns segundos.
unknown-command = Não conheço esse comando. `/nim help` lista todos.
unknown-control = Esse botão não funciona mais. `/nim board` mostra sua partida de novo.
no-options = Esse comando não aceita opções.
unknown-option = Esse comando só aceita estas opções: { $list }.
repeated-option = { $option } aparece duas vezes. Informe só uma.
needs-number = { $option } precisa de um número inteiro, 1 ou mais.
needs-number-up-to = { $option } precisa de um número inteiro de 1 a { $most }.
needs-one-of = { $option } precisa de um destes valores: { $list }.
needs-shorter-text = O texto de { $option } é longo demais. O limite, em caracteres, é { $most }.
needs-player = { $option } precisa de uma pessoa.
unreadable-numbers = Não entendi o valor de { $option }. Informe números inteiros, como `21` ou `3 4 5`.
ambiguous-numbers = O valor de { $option } pode ser um número ou vários. Escreva mil como `1000` e separe os números com espaços.
pile-count = { $most ->
    [1] Esse jogo usa uma só pilha, como `piles:21`.
    [2] Esse jogo usa duas pilhas, como `piles:8 13`.
   *[other] Esse jogo usa de 1 a 8 pilhas, como `piles:3 4 5`.
}
pile-size-limits = Nesse jogo, uma pilha tem de { $least } a { $most } peças.
too-many-takes = `takes` pode ter no máximo 12 números.
take-size = Cada número em `takes` deve ser de 1 a { $most }.
repeated-take = Um número aparece duas vezes em `takes`. Informe cada um só uma vez.
no-first-move = Não haveria primeira jogada, pois a menor retirada é { $count }. Crie uma pilha de pelo menos esse tamanho.
does-not-fit = { $option } não serve para esse jogo. Remova essa opção ou escolha `variant` entre: { $list }.

no-game = Você não tem partida em andamento aqui. `/nim start` começa uma, e `/nim review` mostra como a última terminou.
only-daily = O enigma do dia não tem dicas e é jogado em um tabuleiro próprio, que `/nim daily` mostra. Para outra partida, use `/nim start`.
only-sprint = O sprint é jogado em um tabuleiro próprio e não tem dicas. Para outra partida, use `/nim start`.
already-playing = Você já tem uma partida aqui. Use `/nim board` para vê-la, ou `/nim resign` para desistir.
not-your-game = Essa partida é de outra pessoa. Comece a sua com `/nim start`.
not-your-turn = Não é a sua vez. Espere { $name }.
open-on-the-board = A primeira jogada de uma corrida é feita no tabuleiro. Toque nele; `/nim board` o mostra de novo.
game-gone = Isso não está mais guardado. Comece outra partida com `/nim start`.
still-running = Essa partida ainda não acabou. Termine-a primeiro.
already-over = Essa partida já acabou. `/nim review` mostra como terminou.
no-hints = Não há dicas nos duelos ranqueados, no enigma do dia nem na arena. A Análise explica a partida quando ela termina.
daily-closed = Esse enigma já fechou. O de hoje está em `/nim daily`.
nothing-to-review = Você não tem partida terminada aqui para analisar. Jogue uma com `/nim start`.
already-shared = Você já compartilhou isso.

which-pile = Informe também a pilha em `pile`: { $list }.
one-pile-only = Este jogo tem uma só pilha, então informe apenas quanto tirar.
no-such-pile = Não dá para tirar dessa pilha nesta partida. Escolha `pile` entre: { $list }.
nothing-fits = Não resta o bastante ali para nenhuma jogada. Escolha `pile` entre: { $list }.
not-listed = Essa quantidade não é permitida aqui. Tire uma destas: { $list }.
too-few = Você precisa tirar pelo menos 1.
too-many-half = Passou do limite: você pode tirar no máximo a metade de { $pile }.
too-many-smaller-pile = Passou do limite: a pilha menor só tem { $most }.
too-many-pile = Passou do limite: a pilha só tem { $most }.
too-many-first-move = Passou do limite: na primeira jogada, não vale tirar a pilha toda.
too-many-twice = Passou do limite: você pode tirar no máximo o dobro da última retirada, que foi de { $previous }.
too-many-limit = Passou do limite: cada jogada tira no máximo { $most }.

self-challenge = Você não pode se desafiar. Escolha outra pessoa ou jogue contra o computador com `/nim start`.
bot-challenge = Bots não podem aceitar desafios. Para jogar contra o computador, use `/nim start`.
own-challenge = Você não pode aceitar seu próprio desafio. Espere alguém ou retire-o com Recusar.
not-your-challenge = Esse desafio não é para você. Lance o seu com `/nim challenge`.
not-yours-to-withdraw = Só quem lançou o desafio pode retirá-lo. Para jogar, toque em Aceitar.
already-accepted = Esse desafio já foi aceito. Lance o seu com `/nim challenge`.
opponent-busy = { $name } está em outra partida neste canal. Tente de novo quando ela terminar.
rematch-offered = { $name } já propôs uma revanche a você. Toque em Aceitar nessa proposta.
opponent-gone = A outra pessoa apagou os dados dela. Ache mais alguém com `/nim challenge`.
nobody-else-here = Aqui só estamos você e eu. Ache oponentes em um servidor ou jogue contra mim com `/nim start`.
nobody-else-would-see = Ninguém mais veria isso, porque você não tem a permissão “Usar aplicativos externos” aqui. Peça à moderação que a conceda ou que me adicione a este servidor.
arena-full = Esta arena está lotada. Entre na próxima ou abra uma em outro canal com `/nim arena`.
arena-too-late = Esta arena está terminando, então nenhuma outra partida vai começar.
arena-excluded = A moderação excluiu você dos rankings deste servidor, então você não pode entrar em uma arena aqui.
not-your-arena = Só a moderação pode encerrar esta arena. Quem a abriu também pode, mas só até a primeira partida terminar.
servers-only = Isso só funciona em um servidor. Aqui, `/nim stats` mostra seu histórico.
own-stats-only = Em uma DM, você só pode ver seu próprio histórico. Use `/nim stats` sem indicar ninguém.
not-a-moderator = Isso exige a permissão “Gerenciar servidor”. Fale com a moderação.

## Terminal

word-yes = sim
word-no = não
word-help = ajuda
word-quit = sair
terminal-player = Jogador
terminal-ask-rules = Você conhece as regras? (sim ou não)
terminal-yes-or-no = Responda sim ou não.
terminal-ask-first-name = Nome da primeira pessoa?
terminal-ask-second-name = Nome da segunda pessoa?
terminal-name-taken = Esse nome já está em uso. Escolha outro.
terminal-resuming = Retomando sua partida pendente.
terminal-resigned = Sua partida pendente foi encerrada por desistência.
terminal-dropped = Sua partida pendente foi anulada sem resultado, pois você não chegou a jogar.
terminal-not-understood = Não entendi.
terminal-needs-two = Para um duelo no terminal, execute `nimbot play --two-players`.
terminal-prompt = Digite uma destas opções: { $list }.
terminal-prompt-count = Digite quanto tirar ou uma destas opções: { $list }.
terminal-prompt-pile = Digite quanto e de qual pilha (`1 2` tira 1 da pilha 2) ou uma destas opções: { $list }.
