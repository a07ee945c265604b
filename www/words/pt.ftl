### Portuguese (Brazilian, avoiding words that are obscure in Portugal).
### Model-made: no native speaker has checked it.
### The reader is "você". A player's blank takes no article, and nothing agrees with its gender.
### Every form of a-move is feminine, like "jogada". The singular is [1], since [one] also holds 0.
###
### Glossary.
### disc: peça
### column, row, cell: coluna, fileira, casa
### line: linha
### line, in a study or an opening: variante
### variant of the game: modo
### to drop, to pop: soltar, tirar (a pop: retirada)
### move, game, draw: jogada, partida, empate
### threat: ameaça
### to block: bloquear
### double threat, stacked threats: ameaça dupla, ameaças empilhadas
### odd threat, even threat: ameaça ímpar, ameaça par
### forced: forçado
### quiet move: jogada tranquila
### to follow up: cobrir
### plan: plano
### proven, estimate: provado, estimativa
### verdict: avaliação
### coach, hint, analysis, review: treinador, dica, análise, revisão
### puzzle, lesson, exercise, opening, study: desafio, lição, exercício, abertura, estudo
### rating, accuracy, streak, record: pontuação, precisão, série, histórico
### ladder: escada
### takeback, rematch: voltar a jogada, revanche
### relay: retransmissor
### backup: cópia de segurança

## The language

language-name = Português
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
language = Idioma
language-auto = Como no navegador
language-failed = Não foi possível carregar esse idioma. Verifique a conexão e tente de novo.

## The page's fixed labels, which its HTML names

page-title = Fourfall: jogue e aprenda Quatro em Linha
page-description = Jogue e aprenda Quatro em Linha: todos os modos conhecidos, adversários do mais bonzinho ao perfeito e um treinador. Funciona sem internet.
needs-javascript = O Fourfall precisa de JavaScript.
start-failed = Não foi possível iniciar o Fourfall
start-advice = Verifique a conexão e recarregue a página. Se não resolver, tente mais tarde ou em um navegador mais recente.
start-again = Recarregar
start-stored = Suas partidas continuam neste dispositivo. Você pode salvá-las em um arquivo e importá-lo depois. Não compartilhe esse arquivo.
start-backup = Salvar cópia de segurança
menu =
    .aria-label = Menu
menu-new = Nova partida
menu-saves = Partidas salvas
menu-editor = Montar posição
puzzles = Desafios
menu-rules = Regras
menu-settings = Ajustes
board =
    .aria-label = O tabuleiro. Em uma coluna, as setas para cima e para baixo leem casa por casa, e S lê tudo. Esc encerra a leitura.
columns =
    .aria-label = Colunas
panel =
    .aria-label = Partida
zoom-in = Ampliar
zoom-out = Reduzir
zoom-fit = Ver tudo
player-cards =
    .aria-label = Jogadores
wake = Acordar o computador
export-all = Exportar tudo
start-clock = Iniciar o relógio
seat-question = Quem é você nesta partida?
play-here = Jogar por todos aqui
leave-seat = Mudar de lado
behind = Esta partida continuou em outra aba.
catch-up = Ver como está agora
rematch = Revanche
comfort = Boa tentativa! A Revisão mostra no que reparar.
drawer = Mais
easy-daily = Desafio fácil
hard-daily = Desafio difícil
learn-to-play = Aprenda a vencer
choose-opponent = Contra quem você quer jogar?
start-friends = Um amigo neste aparelho
start-online = Um amigo online
invite = Convidar um amigo
online-choice = Você é a primeira pessoa abaixo. Um só link convida todas as outras.
game-clock = Relógio para a partida toda
more-options = Mais: tamanho, jogadores, tempo
by-grade = Por dificuldade
finishes = Tabuleiro
marks = Símbolos nas peças
review = Revisão
backup-offer = Suas partidas e seu histórico estão só neste navegador, que pode apagá-los. Uma cópia de segurança protege tudo.
play-on = Continuar daqui
threats = Ameaças
review-progress =
    .aria-label = Revisando a partida
graph =
    .aria-label = Quem estava ganhando, jogada a jogada
try-again = Tentar de novo
engine-details = Detalhes do motor
save = Salvar
restart = Recomeçar
moves =
    .aria-label = Jogadas
brushes =
    .aria-label = Peça a colocar
settle = Deixar cair as peças
editor-play = Jogar
clear = Limpar
mirror = Espelhar
swap = Trocar cores
from-game = Copiar a partida
last-draft = Abrir a última montagem
editor-paste = Colar jogadas, link ou grade
first-to-move = Quem joga primeiro
variant = Modo
install = Instalar
update = Nova versão
step = Avançar
speed =
    .aria-label = Velocidade
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-fastest = Máxima
undo = Desfazer
redo = Refazer
hint = Dica
analysis = Análise
share = Compartilhar
close =
    .aria-label = Fechar
ways =
    .aria-label = Forma de jogar
by-link-choice = Por link, cada um no seu aparelho. Você é o primeiro jogador abaixo.
players = Jogadores
starter = Quem começa
series-games = Partidas
timed = Tempo por jogada
seconds = Segundos por jogada
timeout = Quando o tempo acaba
timeout-move = Jogada ao acaso
timeout-lose = Perde a partida
start = Começar
game-name = Nome desta partida
restore = Recuperar
delete-many = Apagar várias de uma vez
delete-many-about = Seus resultados, estrelas e pontuações ficam, assim como as partidas on-line em andamento. Os exercícios tirados de uma partida somem com ela.
import = Importar
paste-game = Colar partida
keep-storage = Pedir ao navegador que as guarde
no-saves = Todas as partidas que você joga aparecem aqui. Você também pode arrastar um arquivo de partidas para a página.
saves =
    .aria-label = Partidas
extents =
    .aria-label = O que enviar
link = Link desta partida
copy = Copiar
send = Enviar…
by-link-help = Para jogar por link, envie-o depois de cada jogada. A resposta do seu amigo continua a mesma partida aqui.
code =
    .aria-label = Código QR do link
copy-emoji = Copiar como emojis
save-picture = Salvar como imagem
diagram-and-embed = Diagrama e código para um site
diagram =
    .alt = O diagrama
caption = Legenda
move-numbers = Numerar as jogadas
black-and-white = Preto e branco
save-png = Salvar em PNG
save-svg = Salvar em SVG
copy-embed = Copiar o código para um site
worksheets = Folha para imprimir, com respostas
step-first =
    .aria-label = Ir para o início
step-back =
    .aria-label = Jogada anterior
step-on =
    .aria-label = Jogada seguinte
step-last =
    .aria-label = Ir para o fim
export-game = Exportar como arquivo
paste-text = Jogadas, link ou grade
loading = Carregando…
by-theme = Por tema
learn = Aprender
tabs =
    .aria-label = Partes de Aprender
to-map =
    .aria-label = Voltar ao mapa
map =
    .aria-label = O caminho
placement = Já jogo bem
faces = Seu rosto
hats = Vença um animal para ganhar o chapéu dele
more-lessons = Mais lições
practise = Treinar esta vitória
dailies = Desafios de hoje
share-daily = Copiar meu resultado
rated-puzzles = Desafios do seu nível
explore = Explorar as aberturas
explore-about = Aonde leva cada jogada e quantas boas respostas ela deixa
as-first = Aprenda a vencer quando você começa
as-second = Aprenda a jogar em segundo
new-study = Novo estudo
studies-about = Variantes e comentários, no modo que está no tabuleiro. Você também pode salvar qualquer análise como estudo.
studies =
    .aria-label = Estudos
causes = O que mais faz você perder
explorer-games = Você venceu, empatou, perdeu
explorer =
    .aria-label = Aonde leva cada coluna
keep-study = Salvar como estudo
study-title =
    .aria-label = Nome deste estudo
    .placeholder = Dê um nome ao estudo
comment =
    .aria-label = Comentário sobre esta posição
    .placeholder = Comente esta posição
promote = Tornar variante principal
rules-variants =
    .aria-label = Modo
keys = Teclas
key-column = Jogar nessa coluna
key-name-enter = Enter
key-aim = Escolher a coluna e soltar
key-step = Na análise e na revisão: percorrer a partida. Com Shift, mirar
key-read = Ler o tabuleiro casa por casa
key-say = Ler o tabuleiro inteiro no leitor de tela
key-pop = Tirar a peça da coluna escolhida
key-special = Escolher bigorna, parede, dupla ou bomba
key-undo = Desfazer, refazer
key-name-home = Home
key-name-end = End
key-ends = O início, a última jogada
key-tools = Dica, análise, nova partida
key-zoom = Ampliar ou reduzir um tabuleiro grande
key-name-ctrl = Ctrl
key-paste = Colar jogadas, link ou grade
key-brush = A próxima cor, ao montar uma posição
themes = Claro ou escuro
sound = Som
speech = Ler as dicas em voz alta
show-threats = Mostrar ameaças no tabuleiro
install-help = Para instalar o Fourfall, toque no botão Compartilhar do navegador e depois em “Adicionar à Tela de Início”. O app instalado começa vazio: para levar suas partidas, escolha Exportar tudo em Partidas salvas e importe o arquivo no app.
privacy = Tudo fica neste aparelho, a menos que você convide um amigo ou aceite um convite. Não há conta e, depois da primeira visita, só as partidas online precisam de internet.
relays = Retransmissores
relays-help = Estes servidores transmitem as partidas online que você começa. Escreva um endereço por linha, ou deixe em branco para usar os de sempre.
check-relays = Testar
width = Largura
height = Altura
connect = Em linha
person = Pessoa
seat-levels =
    .label = A escada
seat-house =
    .label = Mais adversários
player-name =
    .placeholder = Nome
rename = Renomear
duplicate = Duplicar
export = Exportar
delete = Apagar
back = Voltar
plan-rule =
    .aria-label = O plano
show-why = Ver por quê
show-better = Jogada melhor
next = Próximo
wordings = Explicações do treinador
advanced = Avançado
game-menu =
    .aria-label = Mais para esta partida
editor-more = Regras e jogadores

## Players

colour = { $colour ->
   *[red] Vermelho
    [yellow] Amarelo
    [green] Verde
    [purple] Roxo
    [orange] Laranja
    [blue] Azul
    [pink] Rosa
    [brown] Marrom
    [black] Preto
    [white] Branco
}
you = Você
computer-name = { $name } ({ $opponent })
house-opponent = Computador
is-thinking = Pensando…
says-praise = { $opponent ->
   *[rung1] “Piu! Muito bem!”
    [rung2] “Quic! Que esperteza!”
    [rung3] “Que salto!”
    [rung4] “Ai, minhas orelhas!”
    [rung5] “Rrr. Que classe.”
    [rung6] “Au! Boa!”
    [rung7] “Calma e força.”
    [rung8] “Que raposa!”
    [rung9] “Uhu! Que sabedoria.”
    [rung10] “Grr… que força.”
    [rung11] “Digno de um rei!”
    [rung12] “Bip. Correto.”
}
says-after-game = { $opponent ->
   *[rung1] “Piu! De novo?”
    [rung2] “Tente me pegar!”
    [rung3] “Mais um pulo?”
    [rung4] “Foi divertido!”
    [rung5] “Miau. Mais uma?”
    [rung6] “Au! Mais, mais!”
    [rung7] “Hora do lanche.”
    [rung8] “Olha a armadilha!”
    [rung9] “Uhu. Reflita.”
    [rung10] “Boa luta!”
    [rung11] “Volte mais forte!”
    [rung12] “Bip. Tente de novo.”
}
says-welcome = { $opponent ->
   *[rung1] Piu! Quatro em linha vencem. Você consegue antes de mim?
    [rung2] Quic! Quando eu tiver três, entre no meu caminho.
    [rung3] Croac! Consigo bloquear uma linha, mas não duas de uma vez.
    [rung4] Orelhas em pé! Olhe sempre a casa de cima.
    [rung5] Rrr. Ataque sem parar, e eu fico sem tempo para pensar.
    [rung6] Au! Ocupe o centro e espere antes de pular.
    [rung7] Sem pressa. Cedo ou tarde, alguém fica sem jogadas.
    [rung8] Algumas ameaças só parecem perigosas. Vou mostrar quais contam.
    [rung9] Uhu! Monte cedo a sua ameaça e estrague a minha.
    [rung10] Desta vez eu começo. Vamos ver você jogar em segundo.
    [rung11] Está na frente? Roar! Eu nunca desisto.
    [rung12] Bip. Eu não erro. Mas você começa, e isso basta.
}
rating = { $rating } pontos
rung-of = Adversário { $rung } de { $rungs }.
rung-beaten = Este você já venceu.
rung-next = Este é o próximo a vencer.
rung-record = Vitórias: { $wins } de { $games }
rung-option = { $key ->
    [easy] { $rung }. { $name } (Fácil)
    [moderate] { $rung }. { $name } (Moderado)
    [medium] { $rung }. { $name } (Médio)
    [hard] { $rung }. { $name } (Difícil)
    [unyielding] { $rung }. { $name } (Implacável)
   *[other] { $rung }. { $name }
}
versus = { $first } × { $second }
points-of = { $points }/{ $needed }
seconds-left = { $seconds }s
opponent-name = { $opponent ->
   *[rung1] Piu
    [rung2] Tico
    [rung3] Pulo
    [rung4] Trevo
    [rung5] Mimi
    [rung6] Biscoito
    [rung7] Bambu
    [rung8] Brasa
    [rung9] Lua
    [rung10] Bruno
    [rung11] Rex
    [rung12] Quad
    [random] Aleatório
    [careful] Cuidadoso
    [grader] Avaliador
    [greedy] Guloso
    [chain] Corrente
    [averager] Média { $depth }
    [minimax] Minimax { $depth }
}
opponent-motto = { $opponent ->
   *[rung1] Faz torres
    [rung2] Enche o chão
    [rung3] Imita você
    [rung4] Confia em todos
    [rung5] Adora atacar
    [rung6] Um passo à frente
    [rung7] Ocupa o meio
    [rung8] Faz armadilhas
    [rung9] Adora diagonais
    [rung10] Enxerga longe
    [rung11] Estraga linhas
    [rung12] Resolveu o jogo
}
opponent-about = { $opponent ->
   *[rung1] Um pintinho que faz torres e muitas vezes não repara em uma linha.
    [rung2] Um ratinho que corre pela fileira de baixo e não vê as diagonais.
    [rung3] Um sapo que gosta de pular em cima da sua última peça.
    [rung4] Um coelho que sabe vencer e bloquear, mas cai em todas as armadilhas.
    [rung5] Uma gata que ameaça sempre que pode, sem plano nenhum.
    [rung6] Um cão que prevê uma jogada de cada jogador e não vê algumas armadilhas.
    [rung7] Um panda que ocupa o meio e vê as armadilhas simples.
    [rung8] Uma raposa que vê as armadilhas curtas e prepara as dela.
    [rung9] Uma coruja que vê bem à frente e gosta de diagonais.
    [rung10] Um urso que vê muito à frente e entende de fileiras pares e ímpares.
    [rung11] Um leão que calcula a fundo e atrapalha você.
    [rung12] Um robô: perfeito no tabuleiro padrão e o mais forte que consegue nos outros.
    [random] Faz uma jogada qualquer.
    [careful] Vence quando pode, evita entregar a vitória e, de resto, joga ao acaso.
    [grader] É cuidadoso e gosta de ter duas ou três peças em linha.
    [greedy] Completa linhas, estraga as suas ou vai para o meio.
    [chain] Vence, bloqueia ou une as sequências mais longas de qualquer cor.
    [averager] Calcula a média de vitórias e derrotas de todas as formas de jogar mais { $depth ->
        [1] uma peça.
       *[other] { $depth } peças.
    }
    [minimax] { $depth ->
        [1] Vence quando pode e não vê mais nada.
       *[other] Vê todas as vitórias e derrotas nas próximas { $depth } peças, e mais nada.
    }
}

## Variants and their rules

variant-name = { $variant ->
   *[classic] Clássico
    [five] Cinco em Linha
    [popout] PopOut
    [pop10] Pop 10
    [power] Superpeças
    [lines] Mais Linhas
}
variant-summary = { $variant ->
   *[classic] Solte as peças. A primeira linha de { line-length } vence.
    [five] O tabuleiro é mais largo, e você precisa de cinco.
    [popout] Solte uma peça ou tire uma das suas por baixo.
    [pop10] Encha o tabuleiro e depois tire peças das suas linhas.
    [power] Peças especiais: esmague uma coluna com a bigorna.
    [lines] Encha o tabuleiro. Cada linha vale um ponto.
}
variant-option = { $variant ->
   *[five] Começar com as colunas das pontas cheias
    [popout] Vence a retirada que dá linha aos dois
    [pop10] A peça tem de voltar para outra coluna
    [power] Incluir a parede, a dupla e a bomba
}
line-length = { $connect ->
    [3] três
    [4] quatro
    [5] cinco
   *[other] { $connect }
}
variant-rules = { $variant ->
   *[classic]
        Na sua vez, solte uma peça em uma coluna. Ela cai até a casa livre mais baixa.

        Vence quem fizer primeiro uma linha de { line-length } peças: deitada, em pé ou na diagonal.

        Se o tabuleiro ficar cheio e ninguém tiver uma linha, é empate.
    [five]
        Na sua vez, solte uma peça em uma coluna. O tabuleiro tem nove colunas.

        Vence quem fizer primeiro uma linha de cinco peças. Tabuleiro cheio sem nenhuma linha é empate.

        Com as pontas cheias, a primeira e a última coluna já começam preenchidas. Essas peças contam para as suas linhas.
    [popout]
        Na sua vez, solte uma peça ou tire uma das suas da fileira de baixo. A coluna desce.

        A primeira linha de { line-length } vence, não importa quem fez a jogada.

        Se uma retirada der uma linha aos dois jogadores, quem tirou a peça perde. Há uma opção em que vence.

        Tabuleiro cheio não é o fim, enquanto você puder tirar uma peça. A mesma posição pela terceira vez é empate.
    [pop10]
        Primeiro encham o tabuleiro, fileira por fileira, de baixo para cima. As linhas ainda não valem nada.

        Depois, tire uma das suas peças da fileira de baixo. Se ela fazia parte de uma linha de quatro, fique com ela e jogue de novo.

        Se não fazia, solte-a em qualquer coluna com espaço, e a sua vez termina. Há uma opção que proíbe a coluna de onde ela saiu.

        Sem peças na fileira de baixo, você passa a vez. Vence quem juntar primeiro dez peças; 100 jogadas sem ninguém ficar com uma dão empate.
    [power]
        Jogue como no Clássico: a primeira linha de { line-length } vence. Uma vez por partida, você pode jogar cada peça especial no lugar de uma comum.

        Bigorna: esmaga todas as peças da coluna e para na fileira de baixo. Como qualquer peça, precisa de espaço no topo da coluna.

        Parede: em seguida, solte uma peça comum, que não pode vencer.

        Dupla: em seguida, solte uma peça comum, que pode vencer.

        Bomba: em seguida, tire uma peça do adversário da fileira de baixo. Se isso der uma linha ao adversário, você perde.

        Cada jogador tem uma bigorna. Há uma opção que inclui as outras três.
    [lines]
        Soltem peças, um de cada vez, até encher o tabuleiro. Uma linha não termina a partida.

        Cada linha de { line-length } vale um ponto. Em { $longer } peças seguidas há duas linhas, e uma só peça pode marcar vários pontos.

        Vence quem fizer mais pontos. Se os primeiros ficarem iguais, é empate.
}
variant-opening = { $variant }. { $summary }
summary-timed = { $summary } · { $seconds } s por jogada
summary-online = { $summary } · online
summary-by-link = { $summary } · por link
variant-sized = { $variant } { $size }
game-rules = { $variant } { $size } · { $connect } em linha
titled = { $title } · { $rest }
limits-fixed = O modo { $variant } é para dois jogadores e tem tabuleiro próprio.
limits-two = O modo { $variant } é para dois jogadores.
rules-size = Um tabuleiro tem de 4 a 99 colunas e de 4 a 99 fileiras.
rules-connect = Neste tabuleiro, uma linha tem de 3 a { $most } peças.
rules-fixed = O modo { $variant } é jogado em { $size }, com linhas de { $connect }.
rules-players = { $most ->
    [2] O modo { $variant } é para 2 jogadores.
   *[other] O modo { $variant } é para 2 a { $most } jogadores.
}
special = { $kind ->
   *[anvil] bigorna
    [wall] parede
    [double] dupla
    [bomb] bomba
}

## Moves

a-move = { $kind ->
   *[drop] a coluna { $column }
    [pass] a passagem de vez
    [pop] a retirada na coluna { $column }
    [anvil] a bigorna na coluna { $column }
    [wall] a parede na coluna { $column }
    [double] a dupla na coluna { $column }
    [bomb] a bomba na coluna { $column }
}
a-move-first = { $kind ->
   *[drop] A coluna { $column }
    [pass] A passagem de vez
    [pop] A retirada na coluna { $column }
    [anvil] A bigorna na coluna { $column }
    [wall] A parede na coluna { $column }
    [double] A dupla na coluna { $column }
    [bomb] A bomba na coluna { $column }
}
plays-a-move = { $kind ->
    [drop] joga na coluna { $column }
    [pass] passa a vez
    [pop] tira uma peça da coluna { $column }
   *[other] joga { a-move }
}
played = { $kind ->
    [drop] { $name } jogou na coluna { $column }.
    [pass] { $name } passou a vez.
    [pop] { $name } tirou uma peça da coluna { $column }.
   *[other] { $name } jogou { a-move }.
}
scored = { $kind ->
    [drop] { $name } jogou na coluna { $column } e agora tem { $points }.
    [pop] { $name } tirou uma peça da coluna { $column } e agora tem { $points }.
   *[other] { $name } jogou { a-move } e agora tem { $points }.
}
move-name = Jogada { $number }: { $notation }, { $name }, { a-move }
move-of = (Jogada { $number } de { $moves }.)
your-turn = Sua vez, { $name }.
turn-of = Vez de { $name }.
wins = { $name } venceu!
you-win = Você venceu!
gave-up = { $how ->
   *[time] { $name } ficou sem tempo.
    [resign] { $name } desistiu.
    [silence] O tempo de { $name } acabou, e houve pedido para encerrar a partida.
    [draw] Os jogadores concordaram em parar.
}
ended-by = { $cause ->
   *[repetition] A mesma posição apareceu pela terceira vez.
    [no-progress] Ninguém ficou com uma peça em 100 jogadas.
    [too-long] A partida chegou a 20.000 jogadas.
    [both-popper-wins] Isso deu uma linha aos dois, e vence quem tirou a peça.
    [both-popper-loses] Isso deu uma linha aos dois, e perde quem tirou a peça.
    [popped-for-other] Isso completou a linha do adversário.
}
resign = Desistir
resign-really = Desistir mesmo?
move-now = Jogue já
still-proving = { $name } ainda está provando qual é a melhor jogada.
guessed = Essa jogada de { $name } é um palpite, não está provada.
drawn = Empate!
nobody-wins = A partida terminou.
restarted = Tabuleiro novo. A última partida está em Partidas salvas.
first-advice = Toque ou clique em uma coluna para soltar sua peça.
choose-column = { $kind ->
   *[anvil] Agora escolha uma coluna para a bigorna.
    [wall] Agora escolha uma coluna para a parede.
    [double] Agora escolha uma coluna para a dupla.
    [bomb] Agora escolha uma coluna para a bomba.
}
prompt-fill = Preencha a fileira mais baixa.
prompt-pass = Você não tem peça para tirar, então passa a vez.
prompt-pop = Tire uma das suas peças de baixo.
prompt-drop-back = Solte a peça de volta no tabuleiro.
prompt-full-board = O tabuleiro está cheio: tire uma das suas peças de baixo.
prompt-after-wall = Solte uma segunda peça, que não pode vencer.
prompt-after-double = Solte uma segunda peça.
prompt-after-bomb = Tire uma das peças de baixo do adversário.
illegal-move = { $cause ->
    [over] A partida terminou.
    [no-column] Não existe a coluna { $column }.
    [full] A coluna { $column } está cheia.
    [empty] A coluna { $column } está vazia.
    [lowest-row] Primeiro é preciso preencher a fileira mais baixa.
    [another-column] A peça tem de voltar para outra coluna.
    [after-wall] A peça depois da parede não pode vencer.
   *[not-now] Essa jogada não pode ser feita agora.
}
illegal-disc = Essa peça é de { $owner }.
must-pop = Agora você tem de tirar uma peça: use os botões abaixo do tabuleiro.
game-is-over = A partida terminou. Escolha Revanche para jogar de novo.
computer-moved-here = Aqui era a vez do computador. Escolha Desfazer ou Refazer para chegar à sua vez.
time-ran-out = O tempo acabou, então foi feita uma jogada ao acaso.
clock-warning = { $seconds ->
    [1] Falta 1 segundo.
   *[other] Faltam { $seconds } segundos.
}
zoomed-in = Tabuleiro ampliado. Agora toque em uma coluna, ou arraste para ver o resto.
pause = Pausar
resume = Continuar

## The board, for a screen reader

column = Coluna { $column }
column-full = Coluna { $column }, cheia
pop = Tirar { $column }
column-heading = Coluna { $column }.
stack = De cima para baixo: { $names }.
stack-empty = Vazia.
cell-taken = Coluna { $column }, fileira { $row }: { $name }
cell-empty = Coluna { $column }, fileira { $row }: vazia
marked-threat = ameaça de { $name }
marked-claim = bolinha de { $name }
marked-step = jogada { $number } da variante, de { $name }
marked-star = a estrela
marked-barred = barrada até o fim
marked-line = na linha marcada
marked-good = um visto
marked-bad = um X

## A new game

dialog-title = { $page ->
   *[new] Nova partida
    [saves] Partidas salvas
    [share] Compartilhar
    [paste] Colar partida
    [corners] Onde está o tabuleiro?
    [learn] Aprender
    [menu] Menu
    [rules] Regras
    [settings] Ajustes
    [invite] Jogar online
    [join] Convite
    [move] Continuar em outro aparelho
}
way = { $way ->
   *[computer] Contra o computador
    [friends] Com amigos
    [online] Online
    [watch] Ver o computador jogar
}
seat-of = Quem é o jogador { $number }
name-of = Nome do jogador { $number }
colour-of = Cor do jogador { $number }
starter-toss = Sorteio
coin-toss = 🪙 Sorteio: começa { $first }, depois { $others }.
finish = { $finish ->
   *[blue] Azul
    [wood] Madeira
    [slate] Pedra
}
no-clock = Nenhum
clock-option = { $increment ->
    [0] { $minutes }+0: { $minutes } min para cada um
   *[other] { $minutes }+{ $increment }: { $minutes } min para cada um, mais { $increment } s por jogada
}
timer-range = O tempo por jogada vai de { $least } a { $most } segundos.
theme = { $theme ->
   *[system] Como no aparelho
    [light] Claro
    [dark] Escuro
}

## The end of a game

with-hints = { $count ->
    [1] Partida com { $count } dica.
   *[other] Partida com { $count } dicas.
}
with-takebacks = { $count ->
    [1] Uma jogada foi desfeita.
   *[other] { $count } jogadas foram desfeitas.
}
with-analysis = O treinador analisou a partida antes do fim.
uncounted = Esta partida não está no seu histórico, porque { $opponent } não a jogou aqui desde o tabuleiro vazio.
uncounted-twice = Esta partida já terminou uma vez, e só aquele resultado entra no seu histórico.
branched = Você continua em uma nova partida, e a antiga fica em Partidas salvas.
will-not-count = Você jogou por { $opponent }, por isso esta partida não vai entrar no seu histórico.
stakes = Com Dica, Desfazer ou Análise, a vitória dá estrela, mas não pontua.
stakes-none = Esta partida é de treino. Para ganhar a estrela, comece uma nova.
stakes-second-try = É uma segunda tentativa: a vitória dá estrela, mas não pontua.
record = Contra { $opponent }: { $wins } { $wins ->
    [1] vitória
   *[other] vitórias
}, { $draws } { $draws ->
    [1] empate
   *[other] empates
}, { $losses } { $losses ->
    [1] derrota
   *[other] derrotas
}.
record-helped = { $count ->
    [1] Uma das vitórias teve ajuda.
   *[other] { $count } das vitórias tiveram ajuda.
}
try-easier = Mais fácil: { $opponent }
try-next = Agora contra { $opponent }
on-to = Agora, { $opponent }
hat-won = Você ganhou o chapéu de { $opponent }!
tally-wins = { $name } { $wins }
tally = { $left ->
    [0] { $wins } · empates { $draws }
    [1] { $wins } · empates { $draws } · falta 1
   *[other] { $wins } · empates { $draws } · faltam { $left }
}

## Every day

rating-now = Sua pontuação: { $rating }
rating-changed = { $rating } ({ $change })
daily-open = Hoje, o mesmo para todos
daily-unsolved = Ainda não resolvido
daily-solved = Resolvido ✓
days-in-a-row = { $days ->
    [1] 🔥 Série de um dia
   *[other] 🔥 { $days } dias seguidos
}

## Playing by link, and sharing

you-move-next = Você é { $name }. Jogue e envie o link de volta.
you-wait = Você é { $name }. Ainda não é a sua vez.
i-am = Eu sou { $name }
seat-first = Primeiro escolha quem é você nesta partida.
friend-to-move = É a vez de { $name }. Envie a partida e abra o link que chegar de volta.
wait-for = É a vez de { $name }.
no-help-online = As dicas e a análise ficam desligadas até o fim desta partida online.
move-was-answered = Esta jogada não pode mais ser mudada. Escolha Refazer para chegar à última jogada.
send-game = Enviar a partida para { $name }
send-last-move = Enviar sua última jogada
send-result = Enviar o resultado
link-is-earlier = Este link é de um momento anterior da partida. Veja como ela está agora.
link-differs = As jogadas deste link são diferentes das da sua partida salva, por isso ele abriu como outra partida.
link-changed-move = { $name } desfez a última jogada e fez outra.
link-played-on = Alguém continuou a sua partida contra o computador. Ela abriu como outra partida, e a sua está em Partidas salvas.
link-moved-for-you = Este link tem jogadas de { $name } que não foram feitas neste aparelho.
link-refused = Não é possível abrir este link.
extent = { $extent ->
   *[game] A partida inteira
    [numbered] Este desafio
    [study] O estudo
    [position] A posição à vista
    [puzzle] Como desafio
    [line] Esta sequência de jogadas
}
copied = Copiado.
copy-refused = O navegador não deixou copiar. Selecione o link e copie-o manualmente.

## Saved games and storage

open = Abrir
continue = Continuar
show-more = Mostrar mais ({ $count })
save-won = { $name } venceu
save-drawn = Empate
save-broken-off = Interrompida
resign-first = Primeiro desista desta partida, para não deixar seu amigo esperando.
save-your-turn = Sua vez
save-asked = Espera sua resposta
save-in-progress = Em andamento
save-state = { $hints ->
    [0] { $result } · { move-count } · { $date }
   *[other] { $result } · { move-count } · dicas: { $hints } · { $date }
}
move-count = { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}
saved-as = Salva como “{ $title }”.
saved-unnamed = Salva sem nome.
copy-of = Cópia de { $title }
copy-of-unnamed = Cópia de uma partida
deleted = { $count ->
    [1] A partida foi apagada.
   *[other] { $count } partidas foram apagadas.
}
delete-group = { $group ->
    [finished] Terminadas, sem nome ({ $count })
    [elsewhere] De links e arquivos, sem nome ({ $count })
   *[all] Todas as partidas ({ $count })
}
delete-group-really = { $count ->
    [one] Apagar mesmo { $count } partida?
   *[other] Apagar mesmo { $count } partidas?
}
game-is-gone = Essa partida não está mais na lista.
save-unreadable = Não é possível abrir esta partida
save-kept = Ela fica guardada como está e pode ser exportada.
save-newer = Ela foi salva por uma versão mais recente do Fourfall.
save-not-one = Está danificada: não é uma partida salva.
save-incomplete = Está danificada: falta uma parte.
save-damaged = Está danificada.
last-game-unreadable = Não é possível abrir sua última partida.
last-game-kept = Ela fica guardada em Partidas salvas.
went-on-elsewhere = Esta partida seguiu outro caminho em outra aba. As duas estão em Partidas salvas.
games-pruned = Faltou espaço, por isso foram apagadas partidas antigas entre computadores: { $count }.
storage-blocked = Este navegador não deixa a página guardar nada. Você pode continuar jogando, mas exporte suas partidas antes de fechar esta aba.
storage-full = Não há mais espaço, por isso suas últimas alterações não foram salvas. Exporte suas partidas e depois apague algumas.
storage-at-risk = Este navegador pode apagar suas partidas e seu progresso: o Safari faz isso após uma semana sem visitas. Exportar tudo cria uma cópia de segurança, com as chaves das suas partidas online.
storage-lasting = Este navegador prometeu guardar suas partidas e seu progresso, a menos que você limpe os dados dele. Exportar tudo cria uma cópia de segurança, com as chaves das suas partidas online.
storage-granted = O navegador vai guardar suas partidas e seu progresso.
storage-declined = O navegador não prometeu guardá-las. Instalar o Fourfall pode ajudar, e uma cópia de segurança sempre ajuda.
worker-failed = { $cause ->
    [unsupported] O computador não consegue pensar: este navegador não o iniciou. Sua partida está segura. Use um navegador mais recente.
    [not-loaded] O computador não consegue pensar: não foi possível carregá-lo. Sua partida está segura. Acorde-o ou recarregue a página.
    [silent] O computador não consegue pensar: ele não respondeu. Sua partida está segura. Acorde-o ou recarregue a página.
   *[broken] O computador não consegue pensar: ele teve uma falha. Sua partida está segura. Acorde-o ou recarregue a página.
}
crashed = Algo deu errado. Sua partida está salva: recarregue a página.

## Files

file-heading = Uma partida do Fourfall. Para carregá-la, abra Partidas salvas e escolha Importar.
backup-heading = Uma cópia de segurança do Fourfall: partidas e progresso. Para carregá-la, abra Partidas salvas e escolha Importar.
backup-has-keys = Ela contém as chaves das suas partidas online. Quem a tiver pode jogá-las no seu lugar.
file-game = { $title } { $variant }: { $players }
file-study = Estudo: { $title }
file-unreadable = Ilegível
file-not-read = Não foi possível ler “{ $file }”.
file-too-large = “{ $file }” tem mais de { $megabytes } MB.
file-not-text = “{ $file }” não é texto, portanto não contém partidas.
importing = Importando “{ $file }”…
import-holds = “{ $file }” contém:
holds-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
holds-studies = { $count ->
    [one] { $count } estudo
   *[other] { $count } estudos
}
holds-progress = Resultados e progresso
holds-name = Ajustes, com o nome “{ $name }”
holds-relays = Servidores para as partidas on-line que você começar: { $relays }
holds-online = { $count ->
    [one] As chaves de { $count } partida on-line, que se conecta a { $relays }
   *[other] As chaves de { $count } partidas on-line, que se conectam a { $relays }
}
import-question = Só importe tudo se o arquivo for seu. Os resultados dele ficarão no seu histórico para sempre.
import-all = Importar tudo
import-games = Só partidas e estudos
cancel-import = Cancelar
not-imported = “{ $file }” não foi importado.
imported = “{ $file }”: { $added ->
    [1] 1 partida importada
   *[other] { $added } partidas importadas
}{ $present ->
    [0] {"."}
    [1] ; 1 já estava aqui.
   *[other] ; { $present } já estavam aqui.
}
imported-updates = { $count ->
    [1] Uma partida foi atualizada.
   *[other] { $count } partidas foram atualizadas.
}
imported-studies = { $present ->
    [0] { $added ->
        [1] Um estudo importado. Ele está em Aprender, na aba Estudos.
       *[other] { $added } estudos importados. Eles estão em Aprender, na aba Estudos.
    }
    [1] Estudos importados: { $added }; 1 já estava aqui.
   *[other] Estudos importados: { $added }; { $present } já estavam aqui.
}
imported-unstored = Não foi possível guardar tudo, então não apague o arquivo.
imported-parts = O progresso e os ajustes do arquivo foram combinados com os seus.
imported-short = “{ $file }” não é o backup inteiro. Faltam partidas ou resultados (linhas: { $count }); exporte de novo, se puder.
imported-garbled = A linha { $number } de { $file } tem letras que não foi possível ler. Elas aparecem como “�”. Salve o arquivo em UTF-8 para mantê-las.
line-left-out = A linha { $number } de “{ $file }” ficou de fora.
more-left-out = { $count ->
    [1] Mais uma linha ficou de fora.
   *[other] Mais { $count } linhas ficaram de fora.
}
import-doubtful = Não está claro se é uma partida. Cole o texto para ver como ele é lido.
import-no-room = Não há mais espaço.

## Reading a pasted text or a link

paste-other = Usar esta leitura
paste-mend = Corrigir no editor
read-game-text = Lido como texto de partida.
read-no-moves = Lido como partida sem jogadas.
read-numbers = Lido como jogadas, com as colunas contadas a partir de { $first }.
read-scored = Lido como jogadas, com as colunas contadas a partir de { $first } e um valor no fim.
read-letters = Lido como jogadas, com letras para as colunas.
read-squares = Lido como jogadas, indicadas pelas casas.
read-pairs = { $partner ->
   *[row] Lido como jogadas, cada uma com coluna e fileira, contadas a partir de { $first }.
    [number] Lido como jogadas, cada uma com coluna e número, contando a partir de { $first }.
}
read-grid = { $direction ->
   *[rows-down] Lido como grade de { $size }, a começar pela fileira de cima.
    [rows-up] Lido como grade de { $size }, a começar pela fileira de baixo.
    [columns-up] Lido como grade de { $size }, coluna por coluna, de baixo para cima.
    [columns-down] Lido como grade de { $size }, coluna por coluna, de cima para baixo.
}
read-cells = { $direction ->
   *[rows-down] Lido como lista de casas de { $size }, a começar pela fileira de cima.
    [rows-up] Lido como lista de casas de { $size }, a começar pela fileira de baixo.
    [columns-up] Lido como lista de casas de { $size }, coluna por coluna, de baixo para cima.
    [columns-down] Lido como lista de casas de { $size }, coluna por coluna, de cima para baixo.
}
read-first = { $symbol } é o jogador 1.
set-aside = Partes ignoradas: { $things }.
aside-frame = uma moldura
aside-heading = os nomes das colunas
aside-scores = os números de um programa de análise
aside-boards = { $count ->
    [1] um tabuleiro anterior
   *[other] { $count } tabuleiros anteriores
}
aside-text = “{ $text }”
text-too-long = O texto tem mais de { $kilobytes } KB.
text-repeated = “{ $key }” aparece duas vezes, com valores diferentes.
text-unknown-value = “{ $key }” não pode ser “{ $value }”.
use-word = Use “{ $word }”.
use-either = Use “{ $first }” ou “{ $second }”.
use-between = Use de { $least } a { $most }.
use-one-of = Use um destes valores: { $words }.
use-size = Use colunas x fileiras, de 4 a 99 cada, como 7x6.
use-seat = Use “human” ou um adversário, como “easy”.
use-colour = Use uma cor, como “red”.
text-foreign-option = “{ $key }” é uma opção só de v={ $owner }.
text-missing-moves = O texto veio cortado: faltam algumas jogadas.
text-cut-link = Ele veio cortado: peça o link inteiro.
text-too-many-lines = O estudo tem mais de { $most } variantes.
text-damaged-study = As variantes ou os comentários não correspondem às jogadas.
text-newer-study = Este estudo é de uma versão mais recente do Fourfall. Recarregue a página para atualizar.
text-illegal-move = { $cause ->
    [over] A jogada { $number } não é possível: a partida terminou.
    [no-column] A jogada { $number } não é possível: não existe a coluna { $column }.
    [full] A jogada { $number } não é possível: a coluna { $column } está cheia.
    [empty] A jogada { $number } não é possível: a coluna { $column } está vazia.
    [wrong-disc] A jogada { $number } não é possível: quem joga não pode tirar essa peça.
    [lowest-row] A jogada { $number } não é possível: primeiro é preciso preencher a fileira mais baixa.
    [another-column] A jogada { $number } não é possível: a peça tem de voltar para outra coluna.
    [after-wall] A jogada { $number } não é possível: a peça depois da parede não pode vencer.
   *[not-now] A jogada { $number } não é possível: as regras não permitem esse tipo de jogada ali.
}
text-not-a-move = A jogada { $number } não é possível: “{ $found }” não é uma jogada.
text-too-many-rows = O tabuleiro tem { $found } fileiras, mas cabem no máximo { $most }.
text-not-a-digit = A fileira { $row } do tabuleiro tem “{ $found }”, que não é um número de 0 a 4.
text-row-length = A fileira { $row } do tabuleiro deveria ter { $expected } casas, mas tem { $found }.
text-too-many-seats = “seats” indica { $named } jogadores, mas a partida tem { $players }.
text-only-drops = { $opponent } só sabe soltar peças, por isso não pode jogar { $variant }.
text-no-position = Não há nenhuma posição neste texto. Use jogadas, como 4453, um link ou uma grade de peças.
text-no-game-in-link = Este link não contém nenhuma partida.
text-stray-word = “{ $found }” está entre as jogadas, mas não é uma delas.
text-left-over = A linha { $line } tem “{ $found }”, que parece parte de um tabuleiro, mas não se encaixa em nenhum.
text-several-boards = Há vários tabuleiros, e o último não é continuação dos outros. Deixe só um.
text-several-games = Há { $count } partidas neste texto. Deixe só uma, ou importe todas como arquivo.
text-cell-count = A lista deveria ter { $expected } casas, mas tem { $found }.
text-not-their-turn = A jogada { $number } é atribuída a “{ $name }”, que não tem a vez.
text-wrong-row = A jogada { $number } cai na fileira { $row }, e não na fileira { $given }.
text-other-size = O texto trata de um tabuleiro de { $size }. Escreva as jogadas depois de “size={ $size }&pos=”.
text-odd-pairs = Estes pares não são colunas com suas fileiras.
text-uneven-grid = A fileira na linha { $line } deveria ter { $expected } casas, mas tem { $found }.
text-unknown-symbol = “{ $found }” não é uma peça nem uma casa vazia.
text-too-many-kinds = Há { $count } tipos de peça, e o máximo é de 4 jogadores.
text-grid-size = A grade é de { $size }.

## Diagrams and sheets of puzzles

shade = { $player ->
   *[1] Preto
    [2] Branco
    [3] Cinza-escuro
    [4] Cinza-claro
}
diagram-to-move = { $name } joga
diagram-won = { $name } venceu
diagram-drawn = Empate
embed-title = Uma partida de Quatro em Linha
sheet-title = Desafios de Quatro em Linha: { $grade }
sheet-task = { $place }. { $task }
sheet-name = Nome:
sheet-how = Embaixo de cada tabuleiro, circule o número da coluna certa.
sheet-rows = As fileiras são contadas de baixo para cima.
sheet-answers = Respostas
sheet-all-right = Qualquer uma destas colunas está certa: { $columns }.
sheet-source = (Desafio { $number } do Fourfall)
sheet-saved = A folha está nos seus downloads. É só abrir e imprimir.

## Setting up a position

eraser = Borracha
editor-ready = Pronto. { $name } joga primeiro.
fault-not-allowed = O modo { $variant } não permite montar posições.
fault-no-player = Esta partida não tem o jogador { $number }.
fault-floating = { $more ->
    [0] A peça na coluna { $column }, fileira { $row } está no ar.
   *[other] A peça na coluna { $column }, fileira { $row } está no ar, assim como mais { $more }.
}
fault-line = { $name } já tem uma linha, a partir da coluna { $column }, fileira { $row }.
fault-too-many = { $name } tem peças demais: { $lead } a mais que { $other }.
fault-out-of-turn = Não pode ser a vez de { $name }, que tem mais peças que { $other }.

## The coach

verdict = { $fate ->
    [wins] vence em { move-count }
    [wins-within] vence em { move-count } ou menos
    [draws] empata
    [lost] perde de imediato
    [loses] perde em { move-count }
    [loses-within] perde em { move-count } ou menos
    [good] parece boa
    [bad] parece ruim
   *[even] parece equilibrada
}
badge = { $fate ->
    [wins] vence
    [draws] empata
    [lost] perde
    [loses] perde
    [good] boa?
    [bad] ruim?
   *[even] igual?
}
best = melhor
move-verdict = { a-move-first } { verdict }.
outlook = { $fate ->
    [wins] { $own } vence em { move-count }
    [wins-within] { $own } vence em { move-count } ou menos
    [draws] Empate com as melhores jogadas
    [lost] { $other } vence
    [loses] { $other } vence em { move-count }
    [loses-within] { $other } vence em { move-count } ou menos
    [good] { $own } parece estar melhor
    [bad] { $own } parece estar pior
   *[even] A partida parece equilibrada
}
analysis-working = Calculando…
not-move = Evite { a-move }.
return = { $subject ->
    [position] Voltar à posição
    [study] Variante principal
   *[play] Voltar à partida
}
what-it-does = { $reason ->
   *[wins] vence de imediato
    [wins-this-turn] vence antes de a vez terminar
    [blocks] bloqueia { $rival }, que venceria ali
    [defends] impede a vitória de { $rival }
    [double] cria duas ameaças de uma vez, nas colunas { $first } e { $second }
    [double-moves] cria duas ameaças de uma vez: { $first } e { $second }
    [stacked] empilha duas ameaças na coluna { $first }: depois do bloqueio, { $mover } vence por cima
    [unstoppable] cria uma ameaça que { $rival } não tem como parar com segurança
    [forced] inicia uma vitória forçada: cada jogada é uma ameaça, até { $rival } não conseguir parar todas
    [prepares] prepara com calma uma vitória forçada, e nenhuma defesa salva { $rival }
    [odd] vence pela espera: no fim, { $rival } tem de jogar sob a ameaça ímpar na coluna { $first }, fileira { $row }
    [even] vence pela espera: no fim, { $rival } tem de jogar sob a ameaça par na coluna { $first }, fileira { $row }
    [scores] marca um ponto
    [denies] ocupa a casa onde { $rival } marcaria um ponto
}
advice = { a-move-first } { what-it-does }.
advice-purpose = { a-move-first } { $purpose ->
   *[builds] aumenta uma linha
    [blocks] bloqueia uma linha de { $other }
    [threat] cria uma ameaça à espera, na fileira { $row }
    [prevents] impede a ameaça dupla de { $other }
    [middle] fica no maior número de linhas
}.
advice-holds-out = { a-move-first } é a que resiste mais tempo.
advice-looks-best = { a-move-first } parece a melhor.
hint-thinking = Pensando…
hint-ask-again = Peça outra dica para ver a jogada.
idea-win = Você pode vencer agora mesmo.
danger-column = { $other } ameaça vencer na coluna { $column }.
danger-move = { $other } ameaça vencer com { $win }.
danger-two = { $other } ameaça vencer de duas formas: com { $first } e com { $second }.
danger-unstoppable = Nenhuma jogada impede isso de vez.
danger-trap = Cuidado: { $moves } deixaria { $other } vencer.
danger-slow-trap = Cuidado: { $moves } deixaria { $other } vencer em duas jogadas.
danger-safe = Sem risco: { $moves }.
danger-double = { $other } está a uma jogada de uma ameaça dupla.
either = { $first } ou { $second }
idea-line = { $effect ->
   *[builds] Olhe a linha marcada. Você consegue aumentá-la?
    [blocks] Olhe a linha marcada. Você consegue bloqueá-la?
}
idea-score = Você pode marcar um ponto agora mesmo.
idea-deny = { $other } ameaça marcar um ponto na coluna { $column }.
idea-double = Procure uma jogada que crie duas ameaças de uma vez.
idea-stacked = Procure duas ameaças, uma em cima da outra.
idea-forced = Faça uma ameaça atrás da outra: { $other } tem de bloquear sempre, e vai perder.
idea-prepares = Uma jogada tranquila prepara uma vitória impossível de evitar.
idea-squeeze = A ameaça na coluna { $column }, fileira { $row } vai vencer quando { $other } ficar sem jogadas seguras.
idea-without-reason = { $fate ->
    [wins] { $own } pode forçar a vitória em { move-count }.
    [wins-within] { $own } pode forçar a vitória em { move-count } ou menos.
    [draws] { $own } pode segurar o empate.
    [lost] { $other } pode vencer, mas ainda não acabou: dificulte.
    [loses] { $other } só vence com as jogadas certas, então resista ao máximo.
    [good] { $own } parece estar melhor. Procure uma jogada que ajude várias das suas linhas.
    [bad] { $own } parece estar pior. Procure uma jogada que ajude várias das suas linhas.
   *[even] A partida parece equilibrada. Procure uma jogada que ajude várias das suas linhas.
}
slip-unblocked = Isso não bloqueia a vitória de { $other } na coluna { $column }.
slip-undefended = Isso não impede { $other } de vencer com { $win }.
slip-other-threat = Isso bloqueia uma ameaça, mas { $other } tem outra: { $win }.
explain-defends = { $mover } simplesmente se defende com { $reply }.
explain-fills = Isso enche o tabuleiro: empate.
danger-later = { $next } joga antes e talvez tenha de bloquear.
plan-title = O plano de { $name }
slip-underneath = Isso deixa { $other } vencer por cima.
slip-completes = Isso completa a linha de { $other }.
explain-does = Essa jogada { what-it-does }.
explain-allows = Com isso, { $mover } { plays-a-move }, o que { what-it-does }.
explain-answer = { $mover } responde com { $reply }.
explain-answer-on-top = Isso dá a { $mover } a casa de cima.
explain-guess = A melhor resposta de { $mover } parece ser { $reply }.
explain-leads-to = { $later ->
    [1] Depois da melhor defesa de { $rival },
   *[other] Depois de mais { $later } jogadas de cada lado, com a melhor defesa de { $rival },
} { $mover } { plays-a-move }, o que { what-it-does }.
plan-begins = { $later ->
    [0] Agora
    [1] Depois de mais uma jogada de cada lado, se { $rival } jogar da melhor forma,
   *[other] Depois de mais { $later } jogadas de cada lado, se { $rival } jogar da melhor forma,
}
plan-wins = { plan-begins } { $mover } vence contra qualquer defesa, { $method }.
plan-holds = { plan-begins } { $mover } segura o empate { $method }.
method-following-up = cobrindo as peças, isto é, respondendo por cima sempre que pode
method-rows = ocupando { $rows }
plan-rows = { $parity ->
   *[even] { $exceptions ->
        [0] as fileiras pares
        [1] as fileiras pares, exceto na coluna { $columns }
       *[other] as fileiras pares, exceto nas colunas { $columns }
    }
    [odd] { $exceptions ->
        [0] as fileiras ímpares
        [1] as fileiras ímpares, exceto na coluna { $columns }
       *[other] as fileiras ímpares, exceto nas colunas { $columns }
    }
}
place = coluna { $column }, fileira { $row }
odd-or-even-threat = { $parity ->
   *[odd] ameaça ímpar
    [even] ameaça par
}
finish-squeeze = Na melhor das hipóteses, { $rival } fica sem jogadas seguras e tem de jogar sob a { odd-or-even-threat } de { $mover } na { $cell }.
finish-later-squeeze = Na defesa mais longa, { $mover } consegue uma { odd-or-even-threat } na { $cell }, e { $rival } fica sem jogadas seguras e tem de jogar sob ela.
finish-stacked = Na defesa mais longa, { $mover } empilha duas ameaças na coluna { $column }, nas fileiras { $lower } e { $upper }.
finish-double = Na defesa mais longa, { $mover } consegue duas ameaças de uma vez e vence na { $cell }.
tip = { $lesson ->
   *[win-and-block] Antes de cada jogada, procure três em linha: primeiro as suas, depois as do adversário.
    [centre] Comece pelo meio: é por ali que passam mais linhas.
    [underneath] Antes de soltar uma peça, olhe para a casa que fica em cima dela.
    [double-threats] Veja onde uma só peça criaria duas ameaças e chegue lá primeiro.
    [stacked-threats] Fique de olho nas colunas de que duas linhas precisam, uma acima da outra.
    [forced-sequences] Siga cada ameaça de cabeça: onde cai o bloqueio?
    [quiet-moves] Depois de uma jogada que não ameaça nada, pense no que ela prepara.
    [running-out] Três em linha contam mesmo quando a quarta casa está lá no alto.
    [following-up] Jogue em cima da peça do adversário, e as casas serão suas, uma sim, uma não.
}
tougher-move = { a-move-first } { tougher }.
tougher = { $fate ->
    [bad] parece uma defesa mais firme
   *[other] teria resistido mais tempo
}
final-outlook = No tabuleiro: { $outlook }.
review-title = Revisão
review-needs-moves = Só o tabuleiro não mostra como foi a partida. Da próxima vez, marque as jogadas enquanto joga.
review-guessed = Aqui a ordem das jogadas é um palpite, por isso esta não é avaliada.
at-least-draw = { $own } pode segurar pelo menos o empate
explaining = Descobrindo por quê…
why-title = O que acontece após { a-move }
why-one-line = Uma variante, com a melhor defesa. Faça qualquer jogada para testá-la.
why-guess = Esta variante é um palpite do treinador, não está provada.
why-dots = Os pontos são as casas de { $name }.
why-sample = Uma defesa entre muitas. Jogue você para testar outra.
why-follows = Siga o plano. A Dica mostra a jogada dele.
why-defends = Tente qualquer defesa. O treinador só segue o plano.
why-free = Tente qualquer jogada. O treinador responde o melhor que pode.
why-left-plan = Isso sai do plano, que { plays-a-move }. Escolha Desfazer para voltar.
why-clause = { $clause ->
   *[win] O plano vence na coluna { $column }.
    [block] O plano bloqueia na coluna { $column }.
    [stack] O plano joga sob suas duas ameaças empilhadas na coluna { $column }.
    [star] O plano ocupa a estrela, na coluna { $column }.
    [follow-up] O plano ocupa a bolinha de cima, na coluna { $column }.
    [claim] O plano ocupa a bolinha livre mais à { $side ->
       *[left] esquerda
        [right] direita
    }, na coluna { $column }.
    [wait] Nenhuma bolinha segura está livre, então o plano espera na coluna { $column }.
}
rule-first = Vença se puder, e bloqueie se precisar.
rule-threats = Nunca jogue logo abaixo de uma ameaça de { $rival }. Sob duas ameaças suas empilhadas, jogue de imediato; sob uma só, apenas se não restar mais nada.
rule-star = Ocupe a estrela ({ $cell }) assim que puder.
rule-barred = Deixe a casa barrada ({ $cell }) por último.
rule-claims = Ocupe uma bolinha: a que fica em cima da última peça de { $rival } ou, se não der, a mais à { $side ->
   *[left] esquerda
    [right] direita
}. As bolinhas marcam fileiras alternadas: { $rows }.
rule-spare = Se não houver bolinha livre, jogue na coluna { $column } ou, se não der, na mais à { $side ->
   *[left] esquerda
    [right] direita
}.
rule-leftmost = Se não houver bolinha livre, jogue na coluna mais à { $side ->
   *[left] esquerda
    [right] direita
}.
play-as = Jogar como { $name }
wording = { $wording ->
   *[auto] Conforme o adversário
    [short] Curtas
    [full] Completas
}
better-move = Era melhor { a-move }, que { verdict }.
mark = { $mark ->
    [best] é a melhor
    [slower] vence mais devagar
    [sooner] perde mais cedo
    [gave-away-win] deixou escapar a vitória
    [lost] custou a partida
    [losing] uma jogada perdedora
   *[fine] parece razoável
    [doubtful] parece um erro
}
story-title = { $event ->
   *[last-chance] { $who ->
        [you] Sua última chance
       *[named] A última chance de { $name }
    }
    [missed-win] { $who ->
        [you] Sua vitória perdida
       *[named] A vitória perdida de { $name }
    }
    [threat] { $who ->
        [you] Sua ameaça vencedora
       *[named] A ameaça vencedora de { $name }
    }
    [doubtful] A provável virada
    [end] O fim
    [kind] Boa tentativa! Olhe aqui
}
move-number = Jogada { $number }
who-can = { $who ->
    [you] você pode
   *[named] { $other } pode
}
harm = { $harm ->
   *[wins] forçar a vitória
    [draws] segurar o empate
    [wins-on-top] vencer por cima
    [wins-now] vencer na hora
    [double] criar duas ameaças de uma vez
    [stacked] empilhar duas ameaças
    [forced] vencer com uma ameaça após a outra
    [threat] criar uma ameaça que espera na fileira { $row }
    [line] aumentar a linha marcada
    [winning-line] aumentar a linha que depois venceu
    [threat-on-top] jogar por cima e ameaçar na fileira { $row }
    [line-on-top] jogar por cima, na linha marcada
    [winning-line-on-top] jogar por cima, na linha que depois venceu
    [spoils] jogar por cima e estragar a linha marcada
    [takes] ocupar a casa assinalada
    [won-with] vencer no fim, aqui com a linha marcada
}
flaw-harm = Após { a-move }, { who-can } { harm }.
flaw-harm-with = Após { a-move }, { who-can } { harm }, com { $reply }.
flaw-harm-now = Agora { who-can } { harm }.
flaw-cure = { a-move-first } { $cure ->
   *[wins] mantém a vitória
    [safe] não tinha risco
    [lasts] teria resistido mais
    [looks-better] parece melhor
    [wins-now] teria vencido na hora
    [double] teria vencido com duas ameaças de uma vez
    [stacked] teria vencido com duas ameaças empilhadas
    [forced] teria vencido com uma ameaça após a outra
    [blocks] teria bloqueado isso
    [threat] teria criado uma ameaça à espera, na fileira { $row }
    [builds] teria aumentado a linha marcada
    [middle] fica mais perto do meio, em mais linhas
}.
flaw-open-lines = { a-move-first } fica em mais linhas abertas: { $many } contra { $few }.
story-threat = Esta jogada criou uma ameaça na { $cell }.
story-threats = Esta jogada criou uma ameaça dupla: colunas { $first } e { $second }.
story-threatened = Esta jogada ameaçava vencer com { $win }.
story-strength = { $strength ->
   *[ready] Era preciso pará-la na hora.
    [paired] Uma jogada não bloqueia as duas.
    [stacked] Bloquear a ameaça de baixo abre esta.
    [lower] Ela vem antes da ameaça adversária, mais alta.
    [waiting] A partir de agora, jogar logo abaixo perde.
}
story-stop = Na jogada { $number }, a coluna { $column } teria bloqueado esta linha.
story-end = { $downfall ->
   *[unblocked] { $who ->
        [you] Você não bloqueou a coluna { $column }.
       *[named] { $name } não bloqueou a coluna { $column }.
    }
    [two-threats] { $who ->
        [you] Você só podia bloquear uma de duas ameaças.
       *[named] { $name } só podia bloquear uma de duas ameaças.
    }
    [stacked] { $who ->
        [you] Seu bloqueio abriu a ameaça de cima.
       *[named] O bloqueio de { $name } abriu a ameaça de cima.
    }
    [underneath] { $who ->
        [you] Você jogou logo abaixo da ameaça.
       *[named] { $name } jogou logo abaixo da ameaça.
    }
    [no-safe-move] { $who ->
        [you] Você ficou sem jogadas seguras e jogou sob a ameaça.
       *[named] { $name } ficou sem jogadas seguras e jogou sob a ameaça.
    }
}
story-rows = { $parity ->
   *[odd] As fileiras ímpares costumam ficar com quem começa.
    [even] As fileiras pares costumam ficar com quem joga em segundo.
}
line-marked = Linha marcada de { $name }: da { $first } até a { $second }.
turning-point = O momento decisivo foi a jogada { $number }, de { $name }: { a-move } { mark }, enquanto { $best_move } { $fate ->
    [bad] { tougher }
    [loses] { tougher }
   *[other] { verdict }
}.
no-turning-point = Nenhuma jogada mudou o resultado.
no-clear-mistake = Nenhuma jogada parece um erro claro.
decided-from = A partir da jogada { $number }, { $name } tinha uma vitória comprovada.
accuracy = Precisão: { $shares }
accuracy-estimated = Precisão estimada: { $shares }
accuracy-of = { $name } { $percent }%
graph-key = Acima: vantagem de { $first }. Abaixo: de { $second }.
graph-key-many = Acima: vantagem de { $first }. Abaixo: de outro jogador.
details-solved = { $name }: resolvido, { node-count }, { $millis } ms
details-plain = { $name }: { node-count }, { $millis } ms
details-searched = { $name }: profundidade { $depth }, { node-count }, { $millis } ms
node-count = { $nodes ->
    [1] 1 nó
    [one] { $nodes } nós
   *[other] { $nodes } nós
}
details-value = { $notation }: { $worth }
details-estimate = cerca de { $chances }
details-line = Prevê { $line }

## Puzzles and lessons

grade = { $grade ->
   *[1] Iniciante
    [2] Fácil
    [3] Médio
    [4] Difícil
    [5] Mestre
}
theme-name = { $theme ->
   *[double-threat] Ameaça dupla
    [stacked-threats] Ameaças empilhadas
    [forced-sequence] Sequência forçada
    [quiet-move] Jogada tranquila
    [odd-and-even] Par e ímpar
    [deep-plan] Plano profundo
    [defence] Defesa
    [one-move] Uma jogada
    [opening] A abertura
    [popout] PopOut
    [five-in-a-row] Cinco em Linha
}
puzzle-title = Desafio { $number } · { $grade }
daily-title = { $tier ->
   *[easy] Desafio fácil de hoje · nº { $number }
    [hard] Desafio difícil de hoje · nº { $number }
}
puzzle-again = Desafio { $number }, mais uma vez
puzzle-rating-now = Pontuação nos desafios: { $rating }
puzzle-theme = Tema: { $theme }.
puzzle-totals = Resolvidos: { $solved } de { $all } · série { $streak } · recorde { $best }
solved-of = { $solved } de { $all }
streak = Série: { $streak } · recorde { $best }
aim-win = { $name } joga e vence em { move-count }.
aim-save = { $name } joga. Só uma jogada salva a partida.
aim-keep = { $name } joga. Encontre uma boa jogada.
aim-keep-win = { $name } joga. Encontre uma jogada que vença.
aim-defend = { $name } joga. Há perigo: encontre uma jogada segura.
aim-convert = { $name } joga. Vença a partida.
danger-is-met = { a-move-first } afasta o perigo.
right = Certo!
wrong = Essa não.
win-let-go = Isso deixa a vitória escapar.
wrong-slow = Há uma vitória mais rápida.
wins-at-once = Você podia ter vencido de imediato.
wins-slowly = Sua jogada também vence, mas leva { $moves } jogadas.
same-move = Essa é a jogada da partida.
nothing-better = Olhando mais a fundo, o treinador não encontra nada melhor que a jogada da partida.
judging = Verificando…
solved = Resolvido!
solved-win = Resolvido! { $name } vence.
move-taken-back = Sua jogada foi desfeita. Agora tente outra.
skip = Pular
done = Concluir
next-puzzle = Próximo desafio
retry-title = Nova tentativa na jogada { $number }
retry-text = Na partida, a jogada foi { a-move }. Encontre algo melhor.
placement-title = Encontre seu nível
placement-task = O primeiro erro ou dica encerra o teste e define seu lugar no mapa.
won-game-title = Vença uma partida ganha
won-game-about = Outra partida: primeiro perto do fim, depois de mais atrás
won-game-ahead = O melhor jogo leva da posição escolhida até aqui. Vença e vá voltando. “Pular” leva direto a ela.
won-game-task = A defesa resiste o máximo que pode. Vale qualquer jogada que mantenha a vitória.
won-game-ends = O treino só volta enquanto a partida está ganha.
further-back = Mais atrás
no-won-game = Aqui não há vitória forçada à vista.
no-such-puzzle = Este link é de um desafio que não existe.
library-failed = Não foi possível carregar os desafios. Verifique a conexão e tente de novo.
lesson-step = { $title } · { $step } de { $steps }
lesson-done = Concluída ✓
lesson-steps = { $steps } passos
lesson-title = { $lesson ->
   *[win-and-block] Vencer e bloquear
    [centre] O centro
    [double-threats] Ameaças duplas
    [stacked-threats] Ameaças empilhadas
    [forced-sequences] Sequências forçadas
    [quiet-moves] Jogadas tranquilas
    [odd-and-even] Fileiras pares e ímpares
    [running-out] Ficar sem jogadas
    [first-player] Como vence quem começa
    [following-up] Cobrir
    [counting] Como se contam as vitórias
    [verdicts] Ler uma avaliação
    [second-player] Jogar em segundo
    [popout] PopOut
    [four-in-a-line] Quatro em linha
    [building] Montar uma ameaça
    [spoiling] Estragar uma ameaça
    [won-games] Vencer uma partida ganha
}
lesson-text = { $lesson ->
   *[win-and-block] Vence quem faz uma linha de quatro: deitada, em pé ou na diagonal. Antes de cada jogada, faça duas perguntas. Posso vencer agora? Meu adversário pode vencer logo depois? Se ele puder, bloqueie.
    [centre] Pela coluna do meio passam mais linhas do que por qualquer outra, e toda linha que atravessa o tabuleiro precisa dela. Ali as peças valem por duas: ajudam você e atrapalham o adversário.
    [double-threats] Uma ameaça é uma casa vazia que daria quatro em linha a você. Uma ameaça pode ser bloqueada. Duas de uma vez, não. Por isso, procure jogadas que criem duas, e fique de olho nas do adversário.
    [stacked-threats] Duas ameaças, uma em cima da outra, também vencem. O adversário tem de bloquear a de baixo, e essa peça deixa você jogar na de cima.
    [forced-sequences] Quando você ameaça vencer, o adversário só tem uma jogada, e assim dá para ver bem à frente. Use as ameaças para pôr peças onde você precisa, até ter duas ameaças de uma vez.
    [quiet-moves] Muitas vezes, a jogada mais forte não ameaça nada. Ela prepara ameaças, mais do que uma só jogada consegue parar.
    [odd-and-even] Conte as fileiras de baixo para cima. Conforme o tabuleiro enche, o primeiro jogador costuma ficar com as fileiras ímpares (1, 3, 5), e o segundo, com as pares. Por isso o Vermelho quer uma ameaça em fileira ímpar, e o Amarelo, em fileira par. Nunca jogue logo abaixo da sua própria ameaça: ela seria bloqueada.
    [running-out] Ninguém pode passar a vez. Quando só restam jogadas sob as suas ameaças, o adversário tem de abrir uma delas para você. Conte as casas seguras e garanta que a última seja sua.
    [first-player] Com jogo perfeito, o primeiro jogador vence, mas só se começar pelo meio, e só com a última peça. O plano é criar uma ameaça ímpar, estragar as ameaças pares do adversário e esperar. Basta um deslize para virar empate ou derrota.
    [following-up] Cobrir é responder a cada peça na mesma coluna, por cima dela. Assim você fica com uma casa sim, uma não, e o adversário sempre tem de abrir a seguinte. Se uma dessas casas for a sua ameaça, você nem precisa calcular. Quase todos os planos do treinador se baseiam nisso.
    [counting] “Vence em 3” quer dizer que você faz quatro em linha até a sua terceira jogada, faça o adversário o que fizer. Uma defesa mais fraca só perde mais cedo. “Vence em 19” é igualmente certo, mas ninguém vê tão longe: só vale se você continuar encontrando uma jogada vencedora. Peça ao treinador o plano por trás disso.
    [verdicts] Escolha Análise para ver uma avaliação sobre cada coluna, e escolha de novo para jogar. “Vence”, “empata” e “perde” estão provados: dizem como a partida termina se os dois lados jogarem com perfeição a partir dali. “Parece boa” é só uma estimativa do computador. Erro é uma jogada que transforma uma vitória em empate ou derrota, ou um empate em derrota.
    [second-player] Se o Vermelho começa pelo meio, o Amarelo perde contra um jogo perfeito, mas ninguém é perfeito. Fique perto do meio e escolha jogadas que deixem ao Vermelho uma só boa resposta. Qualquer outra primeira jogada já é um deslize: ao lado do meio, só empata; mais para fora, perde. O lugar das ameaças do Amarelo é nas fileiras pares.
    [popout] No PopOut, em vez de soltar uma peça, você pode tirar uma das suas da fileira de baixo. Tudo o que está em cima dela desce uma fileira. Por isso, olhe para cada uma das suas peças de baixo e imagine a coluna uma fileira mais baixa: pense nas suas linhas e nas do adversário. Tabuleiro cheio não é o fim.
    [four-in-a-line] Solte suas peças nas colunas. Quatro em linha vencem: na horizontal, na vertical ou na diagonal.
    [building] Uma ameaça com o buraco fora de alcance não pode ser bloqueada, e espera o tabuleiro encher. Quem começa quer esse buraco na fileira 3 ou 5; quem joga em segundo, na 2, 4 ou 6.
    [spoiling] O adversário também quer uma ameaça que espere. Procure duas peças dele em uma linha cujo último buraco cairia nas fileiras dele, e ocupe antes a terceira casa.
    [won-games] Comece perto do fim, onde a vitória é fácil de ver, e depois de mais atrás. Na Análise, “Treinar esta vitória” faz o mesmo com qualquer posição ganha ou estudo seu.
}
lesson-task = { $step ->
   *[counting-1] Vença em 2: uma jogada para criar as ameaças e outra para terminar.
    [counting-2] Vença em 3. Conte só as suas jogadas.
    [verdicts-1] Aqui, várias colunas vencem. Jogue na que vence mais cedo.
    [verdicts-2] O Amarelo não tem como vencer. Encontre a coluna que empata.
    [verdicts-3] Só uma coluna diz “vence”, por mais longe que a vitória esteja. Jogue nela.
    [popout-1] Tire uma peça para que outra caia na sua linha.
    [popout-2] Uma retirada pode criar duas ameaças de uma vez.
    [popout-3] Comece com uma retirada e vá até o fim.
}
on-own-row = { $parity ->
   *[odd] em uma fileira ímpar
    [even] em uma fileira par
}
idea-task = { $idea ->
   *[four] Faça quatro em linha!
    [block] Bloqueie as três em linha!
    [win-first] Não precisa bloquear. Vença primeiro!
    [double] Crie dois jeitos de vencer de uma vez!
    [stop-double] Duas com espaço dos dois lados: bloqueie já!
    [look-above] Olhe a casa de cima antes de jogar. Não entregue a vitória a { $other }.
    [stack] Crie duas ameaças, uma em cima da outra.
    [force] Ameace a cada jogada, até que um bloqueio não baste.
    [middle] Ocupe a coluna por onde passam mais linhas.
    [prepare] Nenhuma ameaça funciona ainda. Construa primeiro, ataque depois.
    [wait] Sua ameaça espera lá em cima. Jogue em qualquer lugar, menos logo abaixo dela.
    [follow-up] Cubra cada peça para ficar com os pontos, até { $other } não ter jogada segura.
    [choose-threat] { story-rows } Crie uma ameaça que conte: com o buraco { on-own-row }.
    [lower-threat] { $other } tem uma ameaça. Crie a sua mais abaixo na mesma coluna, { on-own-row }.
    [outrank] { $other } tem uma ameaça par. Crie uma ímpar em outra coluna.
    [build-threat] Faça três em linha, com o buraco fora de alcance { on-own-row }.
    [spoil-threat] { $other } está a uma peça de uma ameaça { on-own-row }. Ocupe antes essa casa.
    [decide] Montar uma ameaça ou estragar uma? Olhe as linhas dos dois lados.
    [win-it] Sua partida está ganha. Termine-a contra a defesa mais longa.
}
idea-point = { $idea ->
   *[four] Quatro em linha vencem.
    [block] Essa linha não pode mais ser completada.
    [win-first] Procure sempre as suas quatro primeiro.
    [double] Uma peça não bloqueia as duas.
    [stop-double] Isso impede a ameaça dupla.
    [look-above] Quem joga logo abaixo de uma ameaça a entrega.
    [stack] O bloqueio sustentou a sua peça vencedora.
    [force] Cada ameaça deixava uma só resposta, então dava para ver até o fim.
    [middle] Aqui, só a coluna do centro vence.
    [prepare] Uma jogada tranquila preparou mais do que { $other } podia deter.
    [wait] Ninguém pode passar. Quando as outras colunas enchem, { $other } fica sem jogadas seguras.
    [follow-up] Ao cobrir, você fica com uma casa a cada duas, sem calcular.
    [choose-threat] A ameaça nas outras fileiras não teria vencido. Conte sempre a fileira do buraco, de baixo para cima.
    [lower-threat] Na mesma coluna, a ameaça mais baixa vem primeiro.
    [outrank] Em colunas diferentes, a ameaça ímpar de quem começa costuma vencer uma par.
    [build-threat] Ela ainda não pode ser bloqueada. Deixe vazia a casa de baixo e encha as outras colunas.
    [spoil-threat] Antes de cada jogada tranquila, veja onde { $other } poderia fazer três com o buraco { on-own-row }.
    [decide] Jogando em segundo, impeça as ameaças ímpares e crie pares.
    [win-it] Mantenha sua ameaça, não entregue nada e espere.
}

## The Learn page

tab = { $tab ->
   *[puzzles] Desafios
    [openings] Aberturas
    [studies] Estudos
    [progress] Progresso
}
step-due = Refaça o que você errou
step-due-why = { $count ->
    [1] Um exercício à sua espera
   *[other] { $count } exercícios à sua espera
}
step-lesson = Lição: { $title }
step-game = Uma partida contra { $opponent }
hats-won = { $won } de { $all } chapéus
win-the-hat = Vença, e o chapéu é seu
face-name = { $face ->
   *[disc] Peça
    [pig] Porquinho
    [koala] Coala
    [tiger] Tigre
    [monkey] Macaco
    [unicorn] Unicórnio
    [dragon] Dragão
    [penguin] Pinguim
}
still-reviewing = { $count ->
    [1] O treinador está revisando mais uma partida sua.
   *[other] O treinador está revisando mais { $count } partidas suas.
}
daily-name = { $tier ->
   *[easy] Fácil
    [hard] Difícil
}
start-a-streak = Resolva um dos dois todos os dias para fazer uma série.
keep-the-streak = { $days ->
    [1] Você resolveu um ontem. Resolva outro hoje para fazer uma série.
   *[other] { $days } dias seguidos. Resolva um hoje para manter a série.
}
longest-streak = Sua maior sequência, em dias: { $days }.
result-heading = Fourfall, { $date }
result-line = { $tier ->
   *[easy] Fácil { $signs }
    [hard] Difícil { $signs }
}
recalled-title = Da sua partida de { $date }
recalled-task = Você errou aqui.
recalled-mirrored = Você errou aqui. Desta vez, o tabuleiro está espelhado.
recalled-played = Na partida, você escolheu { a-move }.
recalled-played-mirrored = Neste tabuleiro espelhado, a sua jogada da partida é { a-move }.

## Ratings and progress

puzzle-rating-is = Sua pontuação nos desafios é { $rating }
puzzles-find-level = Os primeiros descobrem o seu nível
ladder-rating = Pontuação
rating-unsettled = Aparece aqui quando se estabilizar, após mais alguns resultados.
ladder-rating-about = { $count ->
    [0] Para ter uma pontuação, jogue o Clássico contra o computador, sem dicas e sem voltar jogadas.
    [1] Com base em uma partida. Quem está mais perto do seu nível é { $opponent }.
   *[other] Com base em { $count } partidas. Quem está mais perto do seu nível é { $opponent }.
}
puzzle-rating = Pontuação nos desafios
puzzle-rating-about = { $count ->
    [0] Resolva um desafio para ter a sua.
    [1] Com base na sua primeira tentativa em um desafio.
   *[other] Com base nas suas primeiras tentativas em { $count } desafios.
}
accuracy-title = Precisão
accuracy-about = { $count ->
    [0] Termine uma partida, e o treinador vai revisá-la.
    [1] Na sua última partida.
   *[other] A média das suas últimas { $count } partidas.
}
percent = { $percent }%
chart-read = De { $first } em { $from } a { $last } em { $to }
no-causes = Quando você perde uma partida, o treinador anota qual ideia a decidiu.
causes-about = A ideia que decidiu cada uma das suas últimas derrotas. Escolha uma para ver a lição.
games-lost = { $count ->
    [1] Uma partida
   *[other] { $count } partidas
}

## Openings

opening-name = { $opening ->
   *[first] As linhas vencedoras
    [second-4] Vermelho abre na 4: faça armadilhas
    [second-3] Vermelho abre na 3 ou 5: segure
    [second-2] Vermelho abre na 2 ou 6: vença
    [second-1] Vermelho abre na 1 ou 7: vença
}
lines-learnt = Aprendidas: { $learnt } de { $all }
coverage = Você sabe vencer { $quad }% das partidas de Quad e { $bruno }% das de Bruno.
aim-line = { $name } joga. Qual jogada você aprendeu?
motive = { $deed ->
   *[finishes] A coluna { $column } deixa { $other } sem defesa contra a sua próxima jogada.
    [blocks] A coluna { $column } bloqueia as quatro de { $other }.
    [waits] A coluna { $column } cria uma ameaça que espera { on-own-row }: a { $row }.
    [forces] A coluna { $column } ameaça vencer, então a resposta de { $other } é forçada.
    [prevents] A coluna { $column } ocupa a casa de onde { $other } ameaçaria na fileira { $row }.
    [middle] A coluna { $column } ocupa o centro, por onde passam mais linhas.
    [builds-for-row] A coluna { $column } monta uma linha que pode terminar { on-own-row } ({ $row }).
    [cuts] A coluna { $column } corta uma linha de { $other }.
    [builds] A coluna { $column } reforça uma linha sua.
    [keeps-row] A coluna { $column } ocupa uma casa { on-own-row }, onde suas ameaças contam.
    [takes-row] A coluna { $column } tira de { $other } uma casa { on-own-row }.
    [passes] A coluna { $column } é uma jogada de espera: agora { $other } precisa se decidir.
}
only-win = Nenhuma outra jogada vence.
line-is-new = Uma linha nova. As jogadas são mostradas.
line-from-memory = Jogue a variante de abertura de memória.
line-mirrored = Esta é a variante espelhada.
good-too = Essa também é boa.
line-goes-otherwise = Mas esta abertura segue com outra jogada, que deixa menos para aprender.
plan-goes-otherwise = Mas o plano tem outra jogada. Uma dica a mostra.
line-sets-trap = Aqui, todas as jogadas perdem contra um jogo perfeito. A que você vai aprender é a que mais dificulta a vida do adversário.
prospect-win = { $other } errou: agora { $own } pode vencer.
prospect-draw = { $other } errou: agora { $own } pode segurar o empate.
prospect-loss = { $other } ainda pode vencer com jogo perfeito, então resista ao máximo.
line-ends = Você chegou ao fim da variante!
line-not-yet = Ela conta quando você a jogar sem erros nem dicas.
line-has-plan = Daqui em diante, o treinador sabe o caminho.
line-is-open = A Análise mostra como a partida pode seguir.
line-goes-on = O capítulo de Quad no mapa a leva até a vitória.
plan-task = Primeiro vença ou bloqueie, e nunca jogue sob uma ameaça. Depois, nesta ordem: { $order }.
plan-star = a estrela
plan-dots = { $side ->
   *[left] o ponto sobre a última peça, o ponto mais à esquerda
    [right] o ponto sobre a última peça, o ponto mais à direita
}
plan-spare = a coluna { $column }
plan-barred = Deixe a casa barrada por último.
plan-from-memory = Agora o plano, de memória. Uma dica o mostra.
now-from-memory = Agora de memória
explorer-replies = Boas respostas de { $name }
explorer-answers = Boas jogadas seguintes de { $name }
explorer-own = { $wins }–{ $draws }–{ $losses }

## Studies, and puzzles from friends

prune = Apagar a partir daqui
prune-really = { $count ->
    [1] Apagar mesmo?
   *[other] Apagar mesmo { $count } jogadas?
}
delete-really = Apagar mesmo?
study-untitled = Estudo sem nome
study-about = { $moves ->
    [1] { $variant } · uma jogada · { $date }
   *[other] { $variant } · { $moves } jogadas · { $date }
}
study-saved = Salvo em Aprender, na aba Estudos. Todas as alterações ficam guardadas.
study-received = Este estudo agora está em Aprender, na aba Estudos.
study-beside = Você já tem outro estudo chamado “{ $title }”. Os dois estão em Aprender, na aba Estudos.
study-updated = Sua cópia deste estudo foi atualizada.
tries-title = Análise: { $players }
tries-kept = As jogadas que você testou estão em Aprender, na aba Estudos.
study-full = Este estudo está cheio. Apague algo dele ou comece outro.
comment-too-long = Em um comentário cabem { $most } caracteres, então o resto ficou de fora.
shared-title = De um amigo
proving = Procurando a prova do desafio…
friend-is-asked = Seu amigo vai ler:
no-puzzle = { $cause ->
   *[unproven] Isto não serve como desafio: não foi possível provar a resposta a tempo.
    [lost] Isto não serve como desafio: { $name } perde com qualquer jogada.
    [any-move] Isto não serve como desafio: todas as jogadas dão no mesmo.
}
look-with-analysis = A Análise mostra a posição.
puzzle-is-over = Este link é de um desafio em uma partida que já terminou.

## Online play

own-name = Seu nome (opcional)
invitation-link = Link do convite
send-invitation = { $count ->
    [1] Envie este link a um amigo.
   *[other] Envie este link a { $count } amigos.
}
host-may-leave = Você não precisa esperar aqui: a partida fica em Partidas salvas.
invitation-again = Se alguém não encontrar mais esta partida, pode pedir seu lugar de volta com este link.
let-others-watch = Deixar outros assistirem
watch-link = Link para assistir
copy-watch-link = Copiar este link
what-relays-see = A partida passa criptografada por retransmissores ({ $relays }). Eles veem seu endereço de internet e quando você joga, mas não veem nomes nem jogadas.
link-works-anyway = O link continua valendo: a partida segue quando algum responder, ou você pode enviar cada jogada por link.
invited-by = { $name } convida você para jogar
invited-by-friend = Um amigo convida você para jogar
invited-to-watch = Assista a { $players }
terms-rules = { $variant } em { $size }, para { $players } jogadores.
terms-option = { $option }.
terms-players = A partida é { $players }, com um computador.
terms-clock = { $minutes ->
    [1] Cada um tem um minuto.
   *[other] Cada um tem { $minutes } minutos.
}
terms-increment = { $seconds ->
    [1] Cada jogada acrescenta 1 segundo.
   *[other] Cada jogada acrescenta { $seconds } segundos.
}
terms-timer = Cada jogada pode levar { $seconds } segundos, e quem ficar ausente por mais tempo pode perder.
clock-waits = O relógio começa quando todos estiverem aqui.
join = Entrar
watch = Assistir
joining = Entrando…
turn-down = Não, valeu
turned-down = { $name } recusou o convite.
friend-turned-down = Alguém recusou o convite.
invitation-withdrawn = Este convite foi retirado.
invitation-is-over = Esta partida acabou. Para jogar, peça um novo convite.
seats-are-taken = Todos os lugares desta partida estão ocupados.
seat-was-yours = Você já entrou em outro navegador? Diga quem é e terá seu lugar de volta quando os outros aceitarem.
seat-was-taken = Outra pessoa entrou antes, então você está assistindo a esta partida. Se foi você, abra o convite de novo.
move-seat = Continuar em outro aparelho
move-seat-how = Abra este link no outro aparelho ou navegador. Depois volte e toque em Aceitar aqui.
seat-link = Link para o outro aparelho
invited-to-move = Continue jogando como { $name }
continue-here = Continuar aqui
seat-has-moved = Seu lugar passou para outro aparelho.
seat-is-here = Agora você joga neste aparelho.
own-seat-wanted = Passar seu lugar para o aparelho que mostra o código { $code }?
seat-wanted = Outro aparelho pede para jogar como { $name }. Só aceite se essa pessoa vir o código { $code }.
seat-asked-for = Peça à outra pessoa que toque em Aceitar, ou toque no seu outro aparelho. Seu código é { $code }.
seat-refused = { $name } recusou seu pedido do lugar. Para pedir de novo, abra o link outra vez.
invitation-damaged = Este link está danificado ou foi alterado. Peça ao seu amigo que o envie de novo.
invitation-newer = Este link é de uma versão mais recente do Fourfall. Recarregue a página e abra o link de novo.
no-relays = A lista de retransmissores está vazia ou não carregou. Verifique a conexão ou indique um retransmissor em Ajustes.
no-relay-address = “{ $word }”, em Ajustes, não é um endereço de retransmissor. Um endereço é assim: wss://relay.example.org.
too-many-relays = Em Ajustes cabem no máximo { $most } retransmissores.
relay-checking = { $relay }: testando…
relay-works = { $relay } guarda e entrega.
relay-only-delivers = { $relay } entrega, mas não guarda. Só ajuda enquanto os dois jogadores estão presentes.
relay-only-stores = { $relay } guarda, mas não entrega de imediato. As jogadas vão chegar com atraso.
relay-drops = { $relay } recebe as mensagens e as descarta.
relay-refuses = { $relay } recusa: “{ $reason }”
relay-silent = { $relay } não responde.
title-turns = { $count ->
    [1] ● Sua vez · Fourfall
   *[other] ● Sua vez em { $count } partidas · Fourfall
}
turn-elsewhere = É a sua vez em { $players }. Veja em Partidas salvas.
offer-elsewhere = Uma proposta espera sua resposta em { $players }. Veja em Partidas salvas.
ended-elsewhere = A partida { $players } terminou. Veja em Partidas salvas.
is-here = { $name } está aqui
is-away = { $name } está ausente
is-gone = { $name } saiu
has-left = { $name } saiu da partida.
you-have-left = Você saiu da partida.
leave-game = Sair
leave-game-really = Sair mesmo?
computer-waits = O computador joga quando { $name } voltar
you-are-watching = Você está assistindo
waiting-for-friends = { $count ->
    [1] Esperando um amigo entrar
   *[other] Esperando { $count } amigos entrarem
}
show-invitation = Mostrar o convite
invite-others = Convidar
move-sending = Enviando…
move-sent = Enviada ✓
move-delivered = Entregue ✓✓
last-move-unsent = Enviando sua última jogada…
no-relay-answers = Nenhum retransmissor responde.
clock-is-wrong = Os retransmissores dizem que a data ou a hora deste aparelho está errada. Acerte-a.
relays-drop = Os retransmissores descartam o que recebem.
move-counts-anyway = Sua jogada vale quando chegar, mesmo atrasada. Deixe esta página aberta.
move-anyway = Seu relógio está correndo, então jogue mesmo assim: a jogada vai valer.
may-have-gone-on = A partida pode ter avançado.
moves-are-kept = Suas jogadas ficam guardadas e seguem assim que der.
relays-refuse = Nenhum retransmissor aceita suas jogadas. Um deles diz: “{ $reason }”.
too-long-for-relays = Esta partida ficou longa demais para os retransmissores. Ela pode continuar por link.
came-by-link = A jogada de { $name } chegou só por link, então envie a sua da mesma forma.
by-link-instead = Enviar a partida por link
friend-is-newer = Seu amigo tem uma versão mais recente do Fourfall. Recarregue a página para atualizar.
ticket-newer = Esta partida online foi salva por uma versão mais recente do Fourfall. Recarregue a página para atualizar.
ticket-damaged = As chaves desta partida online estão danificadas, por isso não é possível chegar a ela.
seat-fault = { $fault ->
   *[illegal] O aparelho de { $name } enviou algo que as regras não permitem. Isso não foi aceito.
    [rewritten] O aparelho de { $name } alterou o que tinha enviado antes. Isso não foi aceito.
    [differs] O aparelho de { $name } recebeu jogadas diferentes das que o seu recebeu, por isso a partida parou.
}
ask-draw = Propor empate
ask-takeback = Voltar jogada
offer-made = { $offer ->
   *[draw] { $name } propõe empate.
    [takeback] { $name } pede para voltar uma jogada.
    [rematch] { $name } quer uma revanche.
}
offer-waits = { $offer ->
   *[draw] Você propôs empate. Esperando a resposta…
    [takeback] Você propôs voltar a jogada. Esperando a resposta…
    [rematch] Você propôs uma revanche. Esperando a resposta…
}
offer-waits-for-others = Você aceitou. Esperando os outros…
offer-declined = { $offer ->
   *[draw] { $name } recusou o empate.
    [takeback] { $name } não aceitou voltar a jogada.
    [rematch] { $name } recusou a revanche.
}
accept = Aceitar
decline = Recusar
taken-back = A jogada foi desfeita.
rematch-has-begun = A revanche começou.
go-to-rematch = Assistir à revanche
claim = { $players ->
    [2] Acabou o tempo de { $name }: reivindicar a vitória
   *[other] Acabou o tempo de { $name }: terminar a partida
}
you-have-claimed = Você reivindicou a vitória.
claim-waits = Se não vier jogada, você poderá reivindicar em até um minuto.
claim-is-open = Vale, a menos que { $name } só tenha perdido a conexão.
claim-has-failed = { $name } só tinha perdido a conexão, então sua reivindicação não vale.
reactions =
    .aria-label = Reações
reaction = { $reaction ->
   *[hello] Olá!
    [nice] Boa jogada!
    [wow] Uau!
    [oops] Ops!
    [thanks] Boa partida!
}
reacts = { $emoji } { $name }: { $words }
real-game = Ajuda em jogo real
them = Rival
played-by = Jogar contra
copy-guidance = { $step ->
   *[empty] Já está jogando? Use uma imagem ou toque para pôr as peças.
    [taps] Toque para pôr uma peça ou trocar sua cor. Dois toques tiram a de cima.
    [compare] Compare com a imagem. Um toque corrige uma casa.
    [doubts] Confira as casas com “?”. Um toque corrige uma casa.
}
check-size = Seu tabuleiro tem { $width } de largura e { $height } de altura?
cells-across = Colunas
cells-high = Fileiras
who-begins = Jogo novo: quem começa?
i-begin = Eu
they-begin = O rival
who-is-to-move = De quem é a vez?
played-past-win = O jogo já estava ganho antes da última peça.
moves-added = { $count ->
    [one] { $count } jogada nova.
   *[other] { $count } jogadas novas.
}
moves-mended = { $count ->
    [one] { $count } jogada é corrigida.
   *[other] { $count } jogadas são corrigidas.
}
nothing-new = Este é o seu jogo até aqui.
another-game = Outro jogo
is-another-game = É um jogo novo.
order-guessed = A ordem é um palpite.
take-photo = Tirar foto
choose-picture = Escolher imagem
paste-picture = Colar
catch-up-tool = Atualizar
photo =
    .alt = Sua imagem
reading-picture = Lendo a imagem…
no-board = Nenhum tabuleiro foi achado na imagem.
picture-problem = { $problem ->
   *[failed] Não foi possível ler a imagem. Tente outra ou toque para pôr as peças.
    [no-picture] Este navegador não abre esse arquivo como imagem. Use um JPEG ou um PNG.
    [too-large] A imagem é grande demais. Pode ter { $megabytes } MB e { $megapixels } megapixels.
    [not-loaded] O leitor de imagens não carregou. Na primeira vez ele precisa de rede.
}
clipboard-empty = Copie antes uma captura de tela ou um jogo, depois aperte Colar.
clipboard-refused = O navegador não deixou colar. Escolha a imagem ou aperte Ctrl+V.
mark-corners = Marcar os cantos
corners-help = Arraste os quatro anéis até os cantos da grade.
corner = Canto { $number }. As setas o movem.
read-corners = Ler o tabuleiro
marked-doubt = pouco claro na imagem
real-your-turn = Sua vez
real-their-turn = Toque na jogada do rival
real-standing = { $fate ->
   *[draws] Você pode empatar.
    [wins] Você pode forçar a vitória.
    [loses] O rival vence se não errar.
}
best-move = Melhor jogada
swap-sides = Trocar de lado
other-side = Trocar: eu sou { $name }
carry-out = Faça a jogada de { $name } no seu tabuleiro
then-yours = Depois faça a sua e toque nela aqui.
