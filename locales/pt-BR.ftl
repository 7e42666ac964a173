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
### lesson = lição
### value = valor
### quiz = quiz
### schedule = agendamento
### league = liga
### remainder = resto da divisão
### count (of groups) = contagem

## Descriptions in Discord's list of commands

about-nim = Jogue Nim
about-nim-admin = Modere o Nim neste servidor
about-learn = Não conhece o Nim? Aprenda a vencer, passo a passo
about-start = Jogue contra o computador
about-draw = Faça sua jogada: tire peças de uma pilha
about-challenge = Jogue contra uma pessoa
about-daily = Tente o enigma do dia
about-sprint = Ache jogadas vencedoras contra o relógio
about-arena = Abra um torneio em que qualquer pessoa pode entrar
about-quiz = Faça as mesmas perguntas a todos, para responderem quando quiserem
about-board = Mostre sua partida de novo
about-resign = Desista da sua partida
about-hint = Peça uma dica (a partida não dá pontos e zera sua sequência)
about-review = Veja o que decidiu sua última partida
about-rules = Leia as regras
about-leaderboard = Veja quem joga melhor neste servidor
about-stats = Veja o histórico de alguém
about-help = Veja o que é o Nim e por onde começar
about-forget = Apague todos os seus dados
about-schedule = Abra aqui uma arena ou quiz toda semana ou dia. Sem opções: a lista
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
option-max-take = O máximo que se tira por jogada, em palitos ou clássico
option-takes = As únicas quantidades que se pode tirar, como 1 4 5
option-last = Se quem tira a última peça vence ou perde
option-practice = Jogue sem alterar nenhuma pontuação
option-private = Só você vê a partida
option-opponent = Contra quem jogar (padrão: qualquer pessoa pode aceitar)
option-blitz = Jogue com bem pouco tempo por jogada
option-n = Quantas peças tirar
option-pile = Qual pilha, se houver várias
option-rules-of = Qual jogo (padrão: o que você está jogando)
option-drill = Treine um só jogo, sem pontuação
option-lesson = Qual lição (padrão: de onde você parou)
option-minutes = Quantos minutos dura (padrão: 15)
option-quiz-variant = Qual jogo (padrão: misto)
option-questions = Quantas perguntas (padrão: 8)
option-difficulty = Qual dificuldade (padrão: fácil)
option-hours = Por quantas horas fica aberto (padrão: 24)
option-quiz-private = Só você vê os nomes e resultados de todos
option-quiz-piles = As pilhas da primeira pergunta, como 3 5 7
option-event = O que abrir
option-day = Em que dia
option-time = A que horas, como 20:00
option-zone = Seu fuso horário, como Berlin, America/New_York ou UTC+2
option-event-variant = Qual jogo (padrão: bolinhas na arena, misto no quiz)
option-role = Um cargo para mencionar na abertura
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
lesson-name = { $lesson ->
    [sticks] Palitos
    [marbles] Bolinhas
    [mirror] Duas pilhas
    [classic] Três pilhas
    [reversed] A última perde
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Surpresa, uma pilha
   *[values] Surpresa, duas pilhas
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Duelos
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] fácil
    [medium] médio
   *[hard] difícil
}
day-name = { $day ->
    [monday] Toda segunda
    [tuesday] Toda terça
    [wednesday] Toda quarta
    [thursday] Toda quinta
    [friday] Toda sexta
    [saturday] Todo sábado
    [sunday] Todo domingo
   *[daily] Todo dia
}
variant-mixed = Misto
choice-me = eu
choice-them = a outra pessoa
choice-wins = vence
choice-loses = perde
choice-both = as duas pilhas
someone = Alguém
computer = computador
between-items = {", "}
between-sentences = {" "}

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
button-no-move-wins = Nenhuma vence
button-value = Valor { $value }
button-show-board = Ver o tabuleiro
button-results = Resultados
button-results-of = Resultados { $number }
button-learn = Aprender
button-skip = Pular
button-commands = Comandos e pontos
button-hint = Dica
button-hint-costs-points = Dica (0 pontos, zera sequência)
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
button-report = Relatório
button-close = Fechar quiz
button-remove = Remover { $number }
button-automatic = Automático

## The board

sides-solo = { $level ->
    [stupid] { $host } contra o computador bobo
    [average] { $host } contra o computador médio
   *[smart] { $host } contra o computador esperto
}
sides-duel = { $host } contra { $rival }
stakes-ranked = ranqueada
stakes-practice = treino
blitz = blitz
daily-title = Enigma do dia { $date }
rule-marbles = Tire no mínimo 1 e no máximo a metade da pilha.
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
rule-wythoff = Tire qualquer quantidade de uma só pilha, ou a mesma quantidade das duas pilhas.
rule-fibonacci = Tire até o dobro do que o outro lado acabou de tirar (na primeira jogada, qualquer quantidade, mas não tudo).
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
turn-race = **Quem jogar primeiro** começa: os dois lados já podem tocar. Corram, mas uma jogada errada entrega a vitória.
time-runs-out = O tempo acaba { $time }.
time-runs-out-soon = { $seconds ->
    [one] Tempo: { $seconds } segundo. Acaba { $time }.
   *[other] Tempo: { $seconds } segundos. Acaba { $time }.
}
was-faster = { $name } tocou antes, então o outro toque não virou jogada.
note-judged-soon = Jogadas restantes nesta partida: { $count }. Depois, vence quem puder garantir a vitória.
note-unreadable-record = Nada é pontuado, porque não consigo ler o histórico salvo de alguém que está jogando. Ele ficou como estava. Por favor, avise quem cuida deste bot.
reminder = { $name }, é a sua vez. O tempo acaba { $time }.
larger-takes = Para tirar mais, use `/nim draw`.
outdated-tap = { $name }, a partida já tinha avançado, então seu toque não fez nada.
note-pair-limit = Esta partida não vale pontos. As mesmas duas pessoas têm um limite de duelos ranqueados por dia: { $limit }.
note-unwinnable = Esta partida não vale pontos, porque o computador podia garantir a vitória desde o início.
note-hinted = Você pediu uma dica, então vencer não dá pontos e encerra sua sequência de vitórias.
note-daily = Você pode garantir a vitória, se achar as jogadas certas. Você só tem uma tentativa.
player-wins = { $name } venceu!
computer-wins = O computador venceu!
cause-resigned = { $name } desistiu.
cause-out-of-time = { $name } ficou sem tempo.
cause-faces-last-marble = { $name } ficou com a última bolinha.
cause-computer-faces-last-marble = O computador ficou com a última bolinha.
cause-took-last = { $name } tirou a última peça.
cause-computer-took-last = O computador tirou a última peça.
cause-cannot-move = { $name } não tem como jogar.
cause-computer-cannot-move = O computador não tem como jogar.
cause-judged = A arena parou esta partida para manter o ritmo. A partir daqui, { $name } podia garantir a vitória.
no-result-unreachable = Não consegui mostrar a alguém que era sua vez, então não há resultado.
no-result-for-an-arena = { $name } saiu desta partida para entrar em uma arena, então não há resultado.
no-result-voided = A moderação encerrou esta partida. Ela fica sem resultado.
no-result-out-of-time = O tempo acabou antes de alguém jogar, então não há resultado.
no-result-dropped = { $name } desistiu antes de fazer uma jogada, então não há resultado.
review-invitation = Existe um jeito de vencer este jogo. “Aprender” ajuda você a descobri-lo, e “Análise” mostra onde a vitória escapou.
points-added = { $added ->
    [one] **+{ $added } ponto**. Agora você tem { $total } dos { $most } possíveis.
   *[other] **+{ $added } pontos**. Agora você tem { $total } dos { $most } possíveis.
}
points-total = Você tem { $total } dos { $most } pontos possíveis.
points-none-after-hint = Com dica, não há pontos.
points-none-new = Sem pontos novos: só contam suas quatro melhores vitórias em cada tipo de jogo.
points-full = Você tem todos os pontos possíveis contra o computador! Agora teste sua velocidade no sprint.
confirm-resign = Desistir desta partida? Você vai perdê-la.
confirm-resign-unbegun = Desistir desta partida? Você ainda não jogou, então ela ficará sem resultado.
confirm-resign-daily = Desistir do enigma do dia? É sua única tentativa, e sua sequência vai acabar.
confirm-or-ignore = Não dá para desfazer. Para deixar tudo como está, ignore esta mensagem.
resigned = Você desistiu.

## The daily

daily-solved = { $streak ->
    [one] Resolvido! Sua sequência é de { $streak } dia.
   *[other] Resolvido! Sua sequência é de { $streak } dias.
}
daily-next-at = Próximo enigma: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } resolveu e tem uma sequência de { $streak } dia.
   *[other] { $name } resolveu e tem uma sequência de { $streak } dias.
}
daily-shared-missed = { $name } não resolveu este. Você consegue?

## Rules in full

rules-turns = Duas pessoas se revezam, e ninguém pode passar a vez.
rules-marbles = A metade é arredondada para baixo: com 15, você pode tirar de 1 a 7. A partida termina quando resta uma bolinha.
rules-wythoff = Com 8 e 10, você poderia tirar 5 da segunda pilha, deixando 8 e 5, ou 3 de ambas, deixando 5 e 7.
rules-fibonacci = Se a outra pessoa tirar 3, você pode tirar de 1 a 6. Se você então tirar 5, ela pode tirar de 1 a 10.
rules-capped = Você nunca pode tirar mais do que resta na pilha.
rules-uncapped = Uma jogada pode esvaziar uma pilha.
rules-wild = Se os números fossem 2 e 5, você poderia tirar exatamente 2 ou exatamente 5, e uma pilha de 1 não permitiria nenhuma jogada.
rules-play-it = Para jogar, use { $command }.
rules-others = Os outros tipos de jogo: { $list }.
rules-how-to-move = Jogue no tabuleiro ou com um comando como { $command }.
rules-deadline = Este turno termina { $time }. Quem fica sem tempo perde a partida.

## Hints

nudge-marbles = Pense de trás para a frente. Se você deixar 1 bolinha, vence. Então, qual é a menor pilha a partir da qual a outra pessoa não consegue deixar 1 para você? Deixe essa para ela, e você também vence. Agora ache a próxima pilha assim, e continue.
nudge-sticks = Não importa quanto a outra pessoa tire, você pode responder de modo que as duas jogadas sempre somem o mesmo total. Que total é esse? Comece pelo fim do jogo e vá subindo em saltos desse tamanho.
nudge-one-pile = Há uma só pilha, e você pode tirar qualquer quantidade. Qual é o jeito mais rápido de vencer?
nudge-classic = Duas pilhas iguais são uma armadilha: quem precisa jogar tem a jogada copiada. A mesma armadilha se esconde em pilhas desiguais. Separe cada pilha em grupos de 8, 4, 2 e 1, começando pelo maior, e junte os grupos iguais de dois em dois. Quais ficam sem parceiro?
nudge-remainders = Como há um limite por jogada, primeiro divida cada pilha por { $cycle } e olhe só para os restos dessas divisões.
nudge-reversed = Aqui, quem tira a última peça perde, então o final a buscar é outro.
nudge-wythoff = Com certos pares de pilhas, quem tem a vez perde. Ache o menor deles testando. Dois pares assim podem ter um número em comum, ou a mesma diferença entre as pilhas?
nudge-fibonacci = Separe a pilha em partes de 1, 2, 3, 5, 8, 13, 21 etc., usando sempre a maior que couber. Qual parte você poderia tirar para que a outra pessoa não consiga tirar a próxima inteira?
nudge-wild = Teste uma única pilha de 0, depois de 1, depois de 2, e assim por diante. Em quais tamanhos perde quem tem a vez? São aqueles dos quais nenhuma jogada leva a outro tamanho desses.
nudge-values = Calcule os valores, subindo a partir do 0. O que você pode fazer com duas pilhas de mesmo valor?
hint-take = { $from ->
    [only] **Tire { $count }**, deixando { $left }.
    [both] **Tire { $count } de ambas**, deixando { $left }.
   *[other] **Tire { $count } da pilha { $from }**, deixando { $left }.
}
hint-wins-now = Isso vence a partida.
hint-none = **Nenhuma jogada vence**, a não ser que o outro lado erre. Prolongue a partida e torça para isso acontecer.
hint-idea = A ideia
hint-here = Nesta posição
strategy-marbles = Deixe sempre um destes números: { $list }. Eles são chamados de seguros, e cada um é o dobro do anterior, mais um. De um número seguro, nem tirando a metade se chega ao seguro logo abaixo. Assim, a outra pessoa nunca deixa um número seguro, você sempre consegue deixar, e é ela quem fica com a última bolinha.
strategy-sticks = Deixe sempre um múltiplo de { $cycle }: { $list } etc. Não importa quanto a outra pessoa tire, tire o que falta para as duas jogadas somarem { $cycle }. No fim, você tira o último.
strategy-sticks-reversed = Deixe sempre um a mais que um múltiplo de { $cycle }: { $list } etc. Não importa quanto a outra pessoa tire, tire o que falta para as duas jogadas somarem { $cycle }. No fim, ela tem que tirar o último.
strategy-one-pile = Com uma só pilha e sem limite, tire tudo.
strategy-one-pile-reversed = Com uma só pilha e sem limite, tire todas as peças menos uma.
strategy-remainders = Primeiro divida cada pilha por { $cycle } e use o resto dessa divisão no lugar do tamanho. Lotes completos de { $cycle } não importam: se a outra pessoa tirar parte de um lote, você pode terminá-lo.
strategy-classic = Separe cada pilha em grupos de 1, 2, 4, 8 etc., começando pelo maior: 7 é 4 + 2 + 1. Conte os grupos de cada tamanho. Se todas as contagens forem pares, a posição é segura: deixe-a para a outra pessoa, e você pode garantir a vitória. Qualquer jogada dela torna alguma contagem ímpar, e você sempre pode deixar todas pares de novo.
strategy-classic-move = Para achar a jogada, procure o maior grupo cuja contagem é ímpar e cubra uma pilha que o tenha. Nas outras pilhas, some os grupos que ficam sem parceiro. Reduza a pilha coberta para esse número.
strategy-classic-reversed = Como quem tira a última peça perde, há uma exceção: se essa jogada não for deixar nenhuma pilha maior que 1, deixe em vez disso um número ímpar de pilhas de 1.
strategy-wythoff = Um par de pilhas é seguro se, ao deixá-lo, você pode garantir a vitória. Monte você os pares seguros: cada um começa com o menor número ainda não usado, e a diferença entre as pilhas cresce de um em um: { $list } etc. Nenhuma jogada leva de um a outro. De qualquer outra posição, dá para chegar a um: reduza uma pilha para combinar com a outra, ou tire de ambas até o par seguro com a mesma diferença.
strategy-wythoff-reversed = Como quem tira a última peça perde, 0-1 e 2-2 são seguros no lugar de 0-0 e 1-2.
strategy-wythoff-far = Se a diferença for grande, multiplique-a por 1,618 e arredonde para baixo. Essa é a pilha menor do par seguro com essa diferença.
strategy-fibonacci = Separe a pilha em números de Fibonacci ({ $list }), usando sempre o maior que couber, e tire a menor parte. A próxima parte é mais que o dobro, então a outra pessoa não pode tirá-la inteira. Na sua próxima vez, separe de novo: você sempre poderá tirar a menor parte. Assim, só você termina as partes, e você tira a última moeda.
strategy-wild-example = Por exemplo, a partir de { $size }, você pode deixar: { $sizes }. Os valores desses tamanhos são { $values }. O menor número que falta aí é { $value }, então esse é o valor da pilha.
strategy-wild-two = Deixe sempre duas pilhas de mesmo valor. Qualquer jogada da outra pessoa torna os valores diferentes, e você sempre pode igualá-los de novo. Assim, é ela quem fica sem jogadas.
strategy-wild-several = Agora use o valor de cada pilha no lugar do tamanho.
why-none = Então quem tem a vez aqui perde. É uma posição que você gostaria de deixar para a outra pessoa.
why-safe-numbers = Os números seguros para deixar são { $list }.
why-safe-pairs = Os pares seguros para deixar são { $list } etc.
why-mirror = É seguro deixar duas pilhas iguais: o que o outro lado tirar de uma pilha, você tira da outra.
why-sticks-none = A divisão de { $pile } por { $cycle } deixa resto { $remainder }, e qualquer jogada muda esse resto.
why-classic-even = Todas as contagens da linha de baixo são pares, e qualquer jogada torna alguma delas ímpar.
why-wild-one = Uma jogada só vence se deixar um tamanho marcado com ✓.
why-equal-values = É seguro deixar duas pilhas quando elas têm o mesmo valor.
why-marbles = O número seguro mais próximo abaixo de { $pile } é { $safe }, e { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, que é múltiplo de { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, que é um a mais que um múltiplo de { $cycle }.
why-remainders = Os restos das divisões: { $piles }.
why-remainders-after = Os restos das divisões após esta jogada: { $piles }.
why-values = Cada pilha, com seu valor: { $piles }.
why-values-after = Após a jogada vencedora: { $piles }.
why-classic = Cubra a pilha { $pile }. Nas outras pilhas, estes grupos ficam sem parceiro: { $groups }.
why-classic-all-paired = Cubra a pilha { $pile }. Nas outras pilhas, todo grupo tem um parceiro.
why-classic-aim = { $counted ->
    [size] Então a pilha { $pile } deve ir de { $now } para { $target }.
    [remainder] Então, na pilha { $pile }, o resto da divisão deve ir de { $now } para { $target }.
   *[value] Então a pilha { $pile } deve ir do valor { $now } para um tamanho cujo valor seja { $target }.
}
why-classic-ending = { $counted ->
    [size] Esta é a exceção. Se nenhuma pilha é maior que 1 e há um número ímpar de pilhas de 1, quem tem a vez acaba ficando com a última peça.
   *[remainder] Esta é a exceção. Se nenhum resto de divisão é maior que 1 e há um número ímpar de restos 1, quem tem a vez acaba ficando com a última peça.
}
why-wythoff-both = A diferença entre as pilhas é { $gap }, e tirar de ambas a mantém. O par seguro com essa diferença é { $pair }.
why-wythoff-one = { $kept } e { $target } formam um par seguro, então reduza a pilha { $pile } para { $target }.
why-fibonacci = { $sum }, então a menor parte é { $part }. Depois que você a tirar, a outra pessoa poderá tirar no máximo { $most }, que é menos que a próxima parte, { $next }.
why-fibonacci-short = Separando em números de Fibonacci: { $sum }. A menor parte é { $part }, mas você pode tirar no máximo { $most }.

## Review

review-opening = A partida começou com { $piles }.
review-legend = ❌ marca uma jogada que desperdiçou uma vitória garantida.
review-thrown-away = **A jogada { $number } decidiu a partida**: desperdiçou uma vitória garantida.
review-stopped-ahead = **Quem perdeu ainda podia vencer** quando a partida parou.
review-never-winnable = **Quem venceu não errou nenhuma vez**, e podia garantir a vitória desde sua primeira jogada.
review-no-result = A partida terminou sem resultado.
would-have-won = { $from ->
    [only] Com { $piles }, uma jogada vencedora era tirar { $count }, deixando { $left }.
    [both] Com { $piles }, uma jogada vencedora era tirar { $count } de ambas, deixando { $left }.
   *[other] Com { $piles }, uma jogada vencedora era tirar { $count } da pilha { $from }, deixando { $left }.
}
no-move-would-have-won = Com { $piles }, nenhuma jogada podia vencer.
right-move = Isso! Com { $piles }, vence quem deixa { $left }.
task-move-or-none = **Sua vez. Qual jogada garante a sua vitória, se é que existe alguma?**
task-value = **Qual é o valor desta pilha?**
some-moves-shown = Só algumas jogadas têm botão.
right-no-move = Isso! Com { $piles }, nenhuma jogada vence.
right-value = Isso! Uma pilha de { $size } tem valor { $value }.

## Lessons

lesson-heading = Lição { $number } de { $count }
lesson-find = Descubra o truque: passo { $number } de { $count }
lesson-in-a-row = { $count } de { $needed } seguidas
lesson-count-again = “Avançar” traz uma nova pergunta, e sua sequência recomeça.
lesson-new-rule = Atenção: a regra mudou!
lesson-so-safe = Então é seguro deixar { $piles }.
lesson-only-all-wins = Só daria para vencer tirando tudo, então escrevemos { $piles } embaixo.
lesson-passed = **Você passou nesta lição!**
course-passed = **Você passou em todas as lições!** Agora teste sua velocidade no sprint.
lesson-play-it = Com “Jogar”, você testa o truque contra o computador esperto. Só você vê essa partida.
intro-sticks = No Nim, duas pessoas se revezam tirando objetos. Existe um truque para vencer, e você vai descobri-lo em partidas bem pequenas. Você começa, e o outro lado nunca erra.
intro-marbles = As bolinhas ficam em um monte só, chamado pilha. Você pode tirar até a metade, arredondada para baixo: com 5, isso dá 1 ou 2. Deixe só 1 para a outra pessoa, e você vence.
intro-mirror = Agora há dois montes de pedras, chamados pilhas. A cada vez, você tira de uma só delas. Pilhas de 0 e 3 são escritas assim: 0-3.
intro-classic = Você já sabe que deixar duas pilhas iguais vence. Com três pilhas, que é o Nim clássico, o truque fica mais escondido. Uma tabela vai mostrá-lo.
intro-reversed = É o mesmo jogo, mas agora quem tira a última pedra perde. O truque de antes ainda funciona?
intro-wythoff = Duas pilhas de novo, com uma jogada nova: você pode tirar a mesma quantidade de ambas de uma vez. Então deixar pilhas iguais não funciona mais!
intro-fibonacci = Agora cada jogada limita a próxima: se você tirar 2, a outra pessoa pode tirar até 4. Você começa, então não pode tirar tudo.
intro-wild = No jogo Surpresa, você só pode tirar certas quantidades, que mudam de uma partida para outra. Leia a regra toda vez: ela também muda nesta lição.
intro-values = No jogo Surpresa com duas pilhas, ajuda dar a cada tamanho de pilha um número, chamado de valor.
legend-safe-sizes = ✓ marca um número **seguro**: deixe-o para a outra pessoa, e você pode garantir a vitória. ✗ marca um número com o qual ela poderia vencer.
legend-safe-pairs = ✓ marca as pilhas **seguras** achadas até aqui: deixe-as para a outra pessoa, e você pode garantir a vitória.
legend-table = Cada pilha é separada em grupos de 4, 2 e 1, começando pelo maior. Abaixo da linha fica a contagem dos grupos de cada tamanho.
legend-found = ✓ marca pilhas **seguras** para deixar, com suas contagens. Você vê algum padrão?
legend-grid = A pilha 1 é contada para a direita, e a pilha 2, para cima. Uma jogada vai para a esquerda, para baixo ou na diagonal entre as duas direções, como a dama do xadrez. Pare em um ✓: esses pares são **seguros** para deixar, em qualquer ordem.
legend-you-are-here = Você está na casa “?”.
legend-smallest-takes = Em cima: as moedas. Embaixo: a menor retirada que vence a partir dali. Depois da sua jogada, olhe embaixo do número que sobrou. Se ali houver mais que o dobro do que você tirou, você vence.
legend-making-values = Uma pilha vazia tem **valor** 0. Para qualquer outro tamanho, liste os valores dos tamanhos que uma jogada pode deixar. O valor dele é o menor número que não está nessa lista, começando do 0.
legend-values = Em cima: o tamanho de uma pilha. Embaixo: o valor dela.
legend-comparing-values = Duas pilhas de mesmo valor se comportam como duas pilhas iguais: quem tem a vez perde.
wrong-takes-the-last = Assim você tira a última, e perde.
wrong-loses-at-once = Se você deixar { $left }, a outra pessoa deixa { $then } e vence.
wrong-is-punished = Se você deixar { $left }, a outra pessoa deixa { $then }, e aí você não tem como vencer.
wrong-allows-a-take = Se você tirar { $count } e deixar { $left }, a outra pessoa pode tirar { $reply }, que é uma jogada vencedora.
wrong-try-again = Tente outra resposta.
wrong-a-move-wins = Uma das jogadas vence, sim. Procure uma que deixe algo marcado com ✓.
wrong-a-take-wins = Uma das jogadas vence, sim. Para cada uma, olhe embaixo do número que ela deixa.
wrong-equal-values-win = Uma das jogadas vence, sim. Você consegue deixar duas pilhas de mesmo valor?
wrong-value = Ainda não. Uma jogada pode deixar: { $sizes }. Os valores embaixo desses números são: { $values }. Contando a partir do 0, qual é o primeiro número que falta?
idea-sticks = Os números seguros são 0, 4, 8, 12 etc. Divida os palitos por 4: o **resto da divisão** diz quantos tirar. Depois, não importa quanto a outra pessoa tire, tire o que falta para vocês somarem 4. Se na sua vez a divisão for exata, nenhuma jogada vence.
named-sticks = Depois de cada jogada sua, fica um múltiplo de 4. Algo que nunca muda se chama **invariante**.
idea-marbles = Os números seguros são 1, 3, 7, 15, 31, 63: cada um é o dobro do anterior, mais 1. Tire o bastante para descer ao mais próximo. De um número seguro, nem a metade basta para chegar ao de baixo, então nenhuma jogada vence.
named-marbles = Cada um é 1 a menos que uma **potência de dois**: 2, 4, 8, 16. Você os achou **pensando de trás para a frente**, a partir do fim.
idea-mirror = Deixe as duas pilhas iguais. Depois copie o outro lado: o que ele tirar de uma pilha, tire da outra. Você sempre tem uma jogada, então a última pedra é sua. Se na sua vez as pilhas já forem iguais, nenhuma jogada vence.
named-mirror = Manter os dois lados iguais se chama **simetria**.
idea-classic = As pilhas são seguras quando todas as contagens são pares: qualquer jogada estraga isso, e você sempre pode consertar. Para isso, ache o maior grupo com contagem ímpar e cubra uma pilha que o tenha. Nas outras pilhas, some os grupos sem parceiro. Reduza a pilha coberta para esse número. Pilhas maiores também precisam de grupos de 8, 16 e assim por diante.
named-classic = Escrever os números com grupos de 8, 4, 2 e 1 é usar o sistema **binário**. Procurar as contagens ímpares se chama **XOR**, ou **soma nim**.
idea-reversed = Jogue como antes, deixando todas as contagens pares. Mas, quando sua vez começar com só uma pilha maior que 1, reduza essa pilha para 1 ou 0, de modo que sobre um número **ímpar** de pedras sozinhas. Vocês se revezam, uma pedra por vez, e a última fica para a outra pessoa.
named-reversed = Um jogo em que a última jogada perde se chama jogo **misère**.
idea-wythoff = Os pares seguros são 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Cada um começa com o menor número ainda não usado, e a diferença (o maior menos o menor) cresce de 1 em 1. Para chegar a um, reduza uma pilha até o parceiro da outra. Ou tire de ambas, o que mantém a diferença, até o par com essa diferença.
named-wythoff = O número maior é cerca de 1,618 vezes o menor: é a **razão áurea**.
idea-fibonacci = Nenhuma primeira jogada vence com 2, 3, 5, 8, 13, 21, 34: cada um é a soma dos dois anteriores. Separe as moedas nesses números (e no 1), começando pelo maior: 12 = 8 + 3 + 1. Tire a menor parte. Se a regra não deixar você tirar tantas, nenhuma jogada vence.
named-fibonacci = Esses são os **números de Fibonacci**. Todo número natural pode ser separado assim: é o **teorema de Zeckendorf**.
idea-wild = Isto serve para qualquer regra. Comece pelo 0, que é seguro deixar, e suba um tamanho por vez. Se alguma jogada leva a um tamanho seguro, o tamanho de onde você saiu não é seguro. Se nenhuma leva, ele é seguro. Depois, deixe sempre um tamanho seguro. Papel e lápis ajudam!
named-wild = Um tamanho seguro é uma **posição perdedora** para quem tem a vez. Os outros são **posições vencedoras**.
idea-values = Calcule o valor de cada tamanho, subindo a partir do 0: em uma partida de verdade, escreva você esta tabela. Depois deixe duas pilhas de mesmo valor. Qualquer jogada torna os valores diferentes, e você sempre pode baixar o maior até igualar. Se na sua vez eles já forem iguais, nenhuma jogada vence.
named-values = Cada pilha funciona como uma pilha clássica do tamanho do seu valor. Esse é o **teorema de Sprague-Grundy**.

## Challenges

challenge-named = { $rival }, { $host } desafia você.
challenge-open = { $host } desafia qualquer pessoa.
challenge-rematch = { $rival }, { $host } propõe uma revanche.
challenge-race = É uma corrida: vocês veem o tabuleiro ao mesmo tempo, e quem tocar primeiro em uma jogada é quem começa.
challenge-random-start = A sorte decide quem começa.
challenge-starter = { $name } começa.
challenge-acceptor-starts = Quem aceitar começa.
challenge-piles = A partida começa com { $piles }.
challenge-call = { $name }, você está aí? O tabuleiro aparece assim que os dois lados confirmarem.
challenge-begun = { $name }, seu duelo começou.
challenge-declined = O desafio de { $name } foi recusado.
challenge-withdrawn = O desafio de { $name } foi retirado.
challenge-lapsed = Ninguém respondeu a tempo ao desafio de { $name }.
challenge-lapsed-unready = O tempo do desafio acabou, porque { $name } não tocou em “Estou aqui”.
challenge-cancelled = O desafio de { $name } foi cancelado.
challenge-gone = O tempo deste desafio acabou, ou ele foi retirado. Lance outro com `/nim challenge`.
continued-below = Continua em uma mensagem mais recente.

## The sprint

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
sprint-unscored = Esta tentativa não conta para o ranking.
sprint-shared = Você consegue superar { $name }?

## The arena

arena-title = Arena
arena-invitation = Toque em “Jogar” para uma partida rápida contra quem estiver livre. Entre e saia quando quiser. Quem tiver mais vitórias no fim fica em primeiro.
arena-ends-at = Fim da arena: { $clock } ({ $time }).
player-count = { $count ->
    [0] { $count } participantes
    [one] { $count } participante
   *[other] { $count } participantes
}
arena-waiting = À espera de partida: { $names }
arena-lost-seat = Perdeu a mensagem com a sua partida? “Jogar” a traz de volta.
no-results-yet = Ninguém tem resultado ainda.
confirm-end-arena = Encerrar esta arena para todo mundo? Nenhuma outra partida vai começar, e as que estão em andamento vão contar.
confirm-drop-game = Você tem uma partida contra o computador aqui. Quer largá-la, sem resultado, e entrar na arena?
arena-closing = Nenhuma outra partida vai começar. As que estão em andamento contam.
arena-over = A arena terminou.
arena-running-here = Já há uma arena em andamento neste canal.
arena-winner = { $name } venceu a arena!
arena-winners = { $others } e { $last } venceram a arena!
arena-many-winners = { $count ->
    [one] { $count } participante venceu a arena!
   *[other] { $count } participantes dividem a vitória na arena!
}
well-played = Parabéns, { $names }!
seat-waiting = **Aguardando** oponente, se possível alguém novo. Fique aqui: o tabuleiro vai aparecer nesta mensagem.
seat-ready = **Há oponente livre.** Toque em “Estou aqui” se você ainda estiver aí. Se não, você sai da fila.
seats-lost = É hora de voltar à arena. O botão “Jogar” mostra a partida.
seat-resting = Você não está esperando uma partida. Toque em “Próxima partida” quando quiser jogar.
seat-rank = Sua posição: nº { $rank }

## Quizzes

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Ache a jogada vencedora em { $count } partida de Nim, a mesma para todos. Você tem uma tentativa, quando quiser. Não conhece o Nim? Use `/nim learn` antes.
   *[other] Ache a jogada vencedora em { $count } partidas de Nim, as mesmas para todos. Você tem uma tentativa, quando quiser. Não conhece o Nim? Use `/nim learn` antes.
}
quiz-closes-at = Aberto até: { $date }
quiz-closed = Este quiz já fechou.
quiz-seen-by-all = Todo mundo aqui pode ver os resultados.
quiz-seen-by-setter = Só { $name } vê os resultados de todos. Você vê apenas o seu.
quiz-seen-by-nobody = Você vê apenas o seu resultado, e ninguém mais o vê.
quiz-setter-note = { $name } criou este quiz. Para entrar no ranking dele, { $name } precisa jogar antes de tocar em “Resultados”.
quiz-question = Pergunta { $number } de { $count }
quiz-how-it-counts = Contam primeiro os acertos, e depois a velocidade. O relógio de cada pergunta para em 60 segundos.
quiz-mark = { $right ->
    [0] { $right } acertos · { $seconds } s
    [one] { $right } acerto · { $seconds } s
   *[other] { $right } acertos · { $seconds } s
}
quiz-unfinished = incompleto
quiz-score = Acertos: { $right } de { $count } · { $seconds } s
quiz-more-misses = Outras respostas erradas, que não cabem aqui: { $count }.
quiz-unranked = Você leu o relatório, que revela respostas, então sua tentativa não entra no ranking.
quiz-results-hidden = Neste quiz, você só pode ver o seu próprio resultado.
quiz-winner = { $name } venceu o quiz!
quiz-winners = { $others } e { $last } venceram o quiz!
quiz-many-winners = { $count ->
    [one] { $count } participante venceu o quiz!
   *[other] { $count } participantes dividem a vitória no quiz!
}
confirm-close-quiz = Fechar este quiz agora? Ninguém mais vai poder responder.
report-legend = Para cada pergunta: quantos acertaram, e ❌ o erro mais comum, com quantos o cometeram.
report-right = { $percent }% de acertos
report-no-file = Não consigo anexar o arquivo com as respostas de todos, porque não tenho a permissão “Anexar arquivos” aqui.

## Schedules

schedule-set = Este evento vai abrir aqui sozinho e contar para a liga.
schedule-replaced = Isto substitui o agendamento que havia aqui nesse horário, e não mantém nenhuma das opções antigas.
counts-for-the-league = Isto conta para a liga mensal do servidor.
next-event = Próximo evento: { $date }
schedule-cannot-ping = Não consigo mencionar esse cargo. Escolha um cujas configurações permitam que qualquer um o mencione.
schedule-how-to-remove = Para ver ou remover agendamentos, use `/nim-admin schedule` sem opções.
no-schedules = Este servidor não tem agendamentos. Crie um assim: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = pausado
schedule-why-paused = Um agendamento é pausado quando o Discord recusa a mensagem dele três vezes seguidas. Confira se o canal ainda existe e se posso escrever lá, e depois agende de novo.
league-unscheduled = Não há nenhum evento previsto. A moderação pode agendar um com `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Ranking
leaderboard-page = página { $number } de { $last }
leaderboard-own = Sua posição:
leaderboard-empty = Ainda não há ninguém. Estreie a lista com { $command }.
leaderboard-solo-note = Dão pontos suas quatro melhores vitórias em cada tipo de jogo. Um ícone marca cada jogo em que a pessoa venceu o computador esperto sem dica.
leaderboard-duels-note = Um ? marca quem enfrentou menos de três oponentes. Sai desta lista quem passa 60 dias sem duelo ranqueado.
leaderboard-sprint-note = O melhor sprint de cada pessoa neste mês. A lista recomeça todo mês.
leaderboard-league-note = Arenas e quizzes agendados contam, para quem termina uma partida ou todas as perguntas. Os três primeiros lugares valem 10, 7 e 5 pontos, e os demais, 3. Com menos de três pessoas, cada uma ganha 3. A lista recomeça todo mês.
leaderboard-last-month-and-more = Mês passado: { $names } e outras pessoas ({ $more })
leaderboard-last-month = Mês passado: { $names }
points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
won-and-lost = vitórias: { $won }, derrotas: { $lost }
stats-none = ainda sem partidas que contem
stats-streak = Sequência: { $streak }, recorde { $best }
stats-form = Últimas partidas, a mais recente no fim:
stats-sprint = recorde geral { $best }, neste mês { $month }
stats-arenas = Arenas vencidas: { $count }
stats-lessons = { $count ->
    [one] { $passed } de { $count } lição concluída
   *[other] { $passed } de { $count } lições concluídas
}
stats-provisional = Um ? depois do rating indica que a pessoa enfrentou menos de três oponentes.
help-what-nim-is = **Nim** é um jogo para duas pessoas. Vocês se revezam tirando peças de uma pilha, e a última decide quem vence.
help-where-to-begin = Existe um truque para vencer sempre. Toque em **Aprender** para descobri-lo por conta própria, ou vá direto em **Jogar**.

## Help

help-solo = **Pontos contra o computador.** Uma vitória vale 1 contra o bobo, 3 contra o médio e 5 contra o esperto. Contam suas quatro melhores vitórias em cada tipo de jogo. Uma partida assim se chama ranqueada, e você sempre pode vencê-la.
help-duels = **Duelos** são corridas entre duas pessoas para achar a jogada vencedora. Seu rating (seu nível de jogo) começa em 1500 e sobe quando você vence. Só contam cinco duelos por dia com a mesma pessoa.
help-practice = **Treino** não altera nenhuma pontuação. Uma partida com suas próprias pilhas ou regras é treino.
help-time = **Tempo** por turno. Duelo: { $duel }. Blitz: { $blitz }. Contra o computador: { $solo }. Quem fica sem tempo perde.
help-data = **Privacidade.** Guardo seu ID, nome de exibição, pontuações e lições. Partidas e quizzes terminados ficam guardados por { $period }.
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

confirm-forget = Com isso, você desiste das suas partidas e apaga seu nome, pontuações, lições e respostas de quiz em todos os servidores. Você também perde os relatórios dos quizzes que criou. Só uma coisa fica: se a moderação ocultou você dos rankings de um servidor, guardo seu ID para me lembrar disso.
forgotten = Seus dados foram apagados. Se jogar de novo, você começa do zero.
confirm-reset = Isso apaga os pontos, o rating, os sprints e o histórico de todo mundo neste servidor.
reset-done = Os rankings deste servidor estão vazios.
voided = { $count ->
    [0] { $name } não tem partida em andamento neste servidor.
   *[other] Partidas de { $name } encerradas sem resultado: { $count }.
}
voided-sprint = O sprint dessa pessoa foi interrompido e mantém a pontuação que já tinha. `/nim-admin exclude` oculta as pontuações dela.
excluded = { $name } não aparece mais nos rankings deste servidor, e as partidas dessa pessoa aqui são treino. `/nim-admin include` desfaz isso.
included = Agora não há exclusão para { $name }: o histórico dessa pessoa aparece nos rankings deste servidor, e as novas partidas dela contam.
language-question = Escolha o idioma das mensagens públicas aqui. As que só uma pessoa vê ficam sempre no idioma dela.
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
needs-role = { $option } precisa de um cargo.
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
not-offered = Essa não é uma das respostas desta pergunta. Use um dos botões dela.
in-a-duel = Você está em um duelo neste canal. Termine-o e depois entre na arena.
hidden-stats = A moderação ocultou o histórico dessa pessoa.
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
own-challenge = Você não pode aceitar seu próprio desafio. Espere alguém ou retire-o com o botão cinza.
not-your-challenge = Esse desafio não é para você. Lance o seu com `/nim challenge`.
not-yours-to-withdraw = Só quem lançou o desafio pode retirá-lo. Para jogar, toque no botão verde.
already-accepted = Esse desafio já foi aceito. Lance o seu com `/nim challenge`.
opponent-busy = { $name } está em outra partida neste canal. Tente de novo quando ela terminar.
rematch-offered = { $name } já propôs uma revanche a você. Toque no botão verde dessa proposta.
opponent-gone = A outra pessoa apagou os dados dela. Ache mais alguém com `/nim challenge`.
nobody-else-here = Aqui só estamos você e eu. Ache oponentes em um servidor ou jogue contra mim com `/nim start`.
nobody-else-would-see = Ninguém mais veria isso, porque você não tem a permissão “Usar aplicativos externos” aqui. Peça à moderação que a conceda ou que me adicione a este servidor.
arena-full = Esta arena está lotada. Entre na próxima ou abra uma em outro canal com `/nim arena`.
arena-too-late = Esta arena está terminando, então nenhuma outra partida vai começar.
arena-excluded = A moderação excluiu você dos rankings deste servidor, então você não pode entrar em uma arena aqui.
not-your-arena = Só a moderação pode encerrar esta arena. Quem a abriu também pode, mas só até a primeira partida terminar.
too-few-questions = Com essas opções, acho poucas perguntas diferentes: { $count }. Peça menos em `questions`, ou permita pilhas maiores ou mais jogadas.
too-many-quizzes = Você já tem o máximo de quizzes abertos por pessoa: { $most }. Para fechar um, abra os resultados dele.
quiz-full = Este quiz está lotado. O máximo de participantes é { $most }.
not-your-quiz = Só quem criou este quiz pode fechá-lo.
incomplete-schedule = Um agendamento precisa de `event`, `day` e `time`, assim: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Não sei ao certo que horário `time` indica. Escreva como `20:00` ou `8:30pm`.
unreadable-zone = Não sei ao certo que fuso `zone` indica. Informe o nome oficial, como `Asia/Kolkata`, ou a cidade desse nome, como `Berlin`, ou uma diferença de horas, como `UTC+2`. Siglas como `EST` podem significar várias coisas.
no-zone = Informe o fuso horário em `zone`, como `zone:Berlin`, `zone:America/New_York` ou `zone:UTC+2`.
minutes-of-a-quiz = `minutes` só serve para uma arena. Um quiz agendado fica aberto até o próximo.
cannot-post = Para um agendamento, preciso poder escrever aqui por conta própria. Adicione-me a este servidor e me dê aqui as permissões “Ver canal” e “Enviar mensagens” (em um tópico, “Enviar mensagens em tópicos”).
too-many-schedules = Este servidor já tem o máximo de agendamentos: { $most }. Para remover um, use `/nim-admin schedule` sem opções.
servers-only = Isso só funciona em um servidor. Aqui, `/nim stats` mostra seu histórico.
own-stats-only = Em uma DM, você só pode ver seu próprio histórico. Use `/nim stats` sem indicar ninguém.
not-a-moderator = Isso exige a permissão “Gerenciar servidor”. Fale com a moderação.

## The terminal

word-yes = sim
word-no = não
word-help = ajuda
word-quit = sair
word-both = ambas
terminal-player = Jogador
terminal-welcome = Não conhece o Nim? Digite `learn` para ver lições curtas que ensinam a vencer.
terminal-ask-rules = Você conhece as regras? (sim ou não)
terminal-yes-or-no = Responda sim ou não.
terminal-ask-first-name = Nome da primeira pessoa?
terminal-ask-second-name = Nome da segunda pessoa?
terminal-name-taken = Esse nome já está em uso. Escolha outro.
terminal-resuming = Retomando sua partida pendente.
terminal-resigned = Sua partida pendente foi encerrada por desistência.
terminal-dropped = Sua partida pendente foi anulada sem resultado, pois você não chegou a jogar.
terminal-help = No terminal, você pode omitir `/nim`. Experimente `learn`, `daily`, `sprint`, `stats` ou `start variant:wild`.
terminal-not-understood = Não entendi.
terminal-needs-two = Para um duelo no terminal, execute `nimbot play --two-players`.
terminal-needs-discord = Isso precisa do Discord. Aqui, experimente `learn` ou `sprint`.
terminal-prompt = Digite uma destas opções: { $list }.
terminal-prompt-count = Digite quanto tirar ou uma destas opções: { $list }.
terminal-prompt-pile = Digite quanto e de qual pilha (`1 2` tira 1 da pilha 2) ou uma destas opções: { $list }.
terminal-prompt-both = Digite quanto e de qual pilha (`1 2` tira 1 da pilha 2, e “1 { $both }” tira 1 de ambas) ou uma destas opções: { $list }.
