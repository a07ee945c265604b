### Spanish: neutral and international, for Spain and Latin America.
### Model-made: no native speaker has checked it.
### The reader is "tú". A player's name takes no article, and no adjective or participle agrees with it.
### A move is a noun with its article, so it never follows "a" or "de", which would contract with "el".
###
### Glossary.
### disc: ficha
### column, row, cell: columna, fila, casilla
### line: línea
### line, in a study or an opening: secuencia
### to drop, to pop: soltar, sacar (a pop: un saque)
### move, game, draw: jugada, partida, empate
### threat: amenaza
### to block: bloquear
### double threat, stacked threats: amenaza doble, amenazas apiladas
### odd threat, even threat: amenaza impar, amenaza par
### forced: forzado
### quiet move: jugada tranquila
### to follow up: responder encima
### plan: plan
### proven, estimate: demostrado, estimación
### verdict: veredicto
### coach, hint, analysis, review: entrenador, pista, análisis, repaso
### puzzle, lesson, exercise, opening, study: reto, lección, ejercicio, apertura, estudio
### rating, accuracy, streak, record: puntuación, precisión, racha, historial
### ladder: escalera
### takeback, rematch: deshacer una jugada, revancha
### relay: repetidor
### backup: copia de seguridad
### the computer, opponent, online: la máquina, rival, online

## The language

language-name = Español
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
language = Idioma
language-auto = Automático
language-failed = No se pudo cargar ese idioma. Revisa la conexión e inténtalo de nuevo.

## The page's fixed labels, which its HTML names

page-title = Fourfall: juega y aprende al cuatro en línea
page-description = Juega al cuatro en línea y aprende a ganar: todas las variantes conocidas, rivales desde principiantes hasta perfectos y un entrenador. Funciona sin conexión.
needs-javascript = Fourfall necesita JavaScript.
start-failed = Fourfall no pudo iniciarse
start-advice = Revisa la conexión y recarga la página. Si no funciona, prueba más tarde o con un navegador más reciente.
start-again = Recargar
start-stored = Tus partidas siguen en este dispositivo. Puedes guardarlas en un archivo e importarlo después. No compartas ese archivo.
start-backup = Guardar copia de seguridad
menu =
    .aria-label = Menú
menu-new = Nueva partida
menu-saves = Partidas guardadas
menu-editor = Crear una posición
puzzles = Retos
menu-rules = Reglas
menu-settings = Ajustes
board =
    .aria-label = El tablero. En una columna, las flechas arriba y abajo lo leen casilla por casilla, y la S lo lee entero. Escape termina la lectura.
columns =
    .aria-label = Columnas
panel =
    .aria-label = Partida
zoom-in = Acercar
zoom-out = Alejar
zoom-fit = Todo el tablero
player-cards =
    .aria-label = Jugadores
wake = Despertar a la máquina
export-all = Exportar todo
start-clock = Iniciar el reloj
seat-question = ¿Qué jugador eres?
play-here = Jugar aquí por todos
leave-seat = Cambiar de lado
behind = Esta partida continuó en otra pestaña.
catch-up = Ver cómo va ahora
rematch = Revancha
comfort = ¡Buen intento! En Repaso verás en qué fijarte.
drawer = Más
easy-daily = Reto fácil
hard-daily = Reto difícil
learn-to-play = Aprende a ganar
choose-opponent = ¿Contra quién quieres jugar?
start-friends = Un amigo, aquí mismo
start-online = Un amigo online
invite = Invitar a un amigo
online-choice = Eres la primera persona de la lista. Un solo enlace invita a las demás.
game-clock = Reloj para toda la partida
more-options = Más: tamaño, jugadores, tiempo
by-grade = Por dificultad
finishes = Tablero
marks = Marcas en las fichas
review = Repaso
backup-offer = Tus partidas y tu historial solo están en este navegador, que podría borrarlos. Una copia de seguridad los protege.
play-on = Seguir desde aquí
threats = Amenazas
review-progress =
    .aria-label = Repasando la partida
graph =
    .aria-label = Quién iba ganando, jugada a jugada
try-again = Otra vez
engine-details = Datos del motor
save = Guardar
restart = Reiniciar
moves =
    .aria-label = Jugadas
brushes =
    .aria-label = Ficha para colocar
settle = Dejar caer las fichas
editor-play = Jugar
clear = Vaciar
mirror = Reflejar
swap = Invertir colores
from-game = Copiar la partida
last-draft = Abrir mi última posición
editor-paste = Pega jugadas, un enlace o una cuadrícula
first-to-move = Juega primero
variant = Variante
install = Instalar
update = Nueva versión
step = Avanzar
speed =
    .aria-label = Velocidad
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-fastest = Máxima
undo = Deshacer
redo = Rehacer
hint = Pista
analysis = Análisis
share = Compartir
close =
    .aria-label = Cerrar
ways =
    .aria-label = Forma de jugar
by-link-choice = Por enlace, cada cual en su dispositivo. Eres el primer jugador de la lista.
players = Jugadores
starter = Quién empieza
series-games = Partidas
timed = Tiempo por jugada
seconds = Segundos por jugada
timeout = Si se acaba el tiempo
timeout-move = Jugada al azar
timeout-lose = Se pierde la partida
start = Empezar
game-name = Nombre de esta partida
restore = Recuperar
delete-many = Borrar muchas a la vez
delete-many-about = Tus resultados, estrellas y puntuaciones se conservan, y también las partidas en línea en curso. Los ejercicios sacados de una partida se borran con ella.
import = Importar
paste-game = Pegar una partida
keep-storage = Pedir al navegador que las conserve
no-saves = Aquí aparecen todas las partidas que juegas. También puedes arrastrar a la página un archivo de partidas.
saves =
    .aria-label = Partidas
extents =
    .aria-label = Qué compartir
link = Enlace a esta partida
copy = Copiar
send = Enviar…
by-link-help = Para jugar por enlace, envíalo después de cada jugada. La respuesta de tu amigo continúa aquí la misma partida.
code =
    .aria-label = Código QR del enlace
copy-emoji = Copiar como emojis
save-picture = Guardar como imagen
diagram-and-embed = Diagrama y código para una web
diagram =
    .alt = El diagrama
caption = Leyenda
move-numbers = Numerar jugadas
black-and-white = Blanco y negro
save-png = Guardar como PNG
save-svg = Guardar como SVG
copy-embed = Copiar el código para una web
worksheets = Hoja para imprimir, con soluciones
step-first =
    .aria-label = Ir al principio
step-back =
    .aria-label = Jugada anterior
step-on =
    .aria-label = Jugada siguiente
step-last =
    .aria-label = Ir al final
export-game = Exportar como archivo
paste-text = Jugadas, un enlace o una cuadrícula
loading = Cargando…
by-theme = Por tema
learn = Aprender
tabs =
    .aria-label = Secciones de Aprender
to-map =
    .aria-label = Volver al mapa
map =
    .aria-label = El camino
placement = Ya juego bien
faces = Tu cara
hats = Vence a un animal para ganar su sombrero
more-lessons = Más lecciones
practise = Practicar la victoria
dailies = Retos de hoy
share-daily = Copiar mi resultado
rated-puzzles = Retos para tu nivel
explore = Explorar las aperturas
explore-about = Adónde lleva cada jugada y cuántas buenas respuestas deja
as-first = Aprende a ganar si empiezas tú
as-second = Aprende a jugar en segundo lugar
new-study = Nuevo estudio
studies-about = Secuencias alternativas y comentarios, en la variante que está en el tablero. También puedes guardar cualquier análisis como estudio.
studies =
    .aria-label = Estudios
causes = Lo que más partidas te cuesta
explorer-games = Ganaste, empataste, perdiste
explorer =
    .aria-label = Adónde lleva cada columna
keep-study = Guardar como estudio
study-title =
    .aria-label = Nombre de este estudio
    .placeholder = Ponle nombre al estudio
comment =
    .aria-label = Comentario sobre esta posición
    .placeholder = Comenta esta posición
promote = Hacerla secuencia principal
rules-variants =
    .aria-label = Variante
keys = Teclas
key-column = Jugar en esa columna
key-name-enter = Enter
key-aim = Apuntar y soltar
key-step = En análisis y repaso: recorrer la partida. Con Mayús, apuntar
key-read = Leer el tablero casilla por casilla
key-say = Leer todo el tablero con el lector de pantalla
key-pop = Sacar de la columna a la que apuntas
key-special = Elegir el yunque, el muro, la doble o la bomba
key-undo = Deshacer, rehacer
key-name-home = Inicio
key-name-end = Fin
key-ends = El principio, la última jugada
key-tools = Pista, análisis, nueva partida
key-zoom = Acercar o alejar un tablero grande
key-name-ctrl = Ctrl
key-paste = Pegar jugadas, un enlace o una cuadrícula
key-brush = Siguiente color, al crear una posición
themes = Claro u oscuro
sound = Sonido
speech = Leer los consejos en voz alta
show-threats = Mostrar amenazas en el tablero
install-help = Para instalar Fourfall, toca el botón Compartir del navegador y luego «Añadir a pantalla de inicio» o «Agregar a Inicio». La aplicación instalada empieza vacía: para llevarte tus partidas, elige Exportar todo en Partidas guardadas e importa allí ese archivo.
privacy = Todo se queda en este dispositivo, salvo que invites a un amigo o te unas a su partida. No hay cuentas y, tras la primera visita, solo las partidas online necesitan conexión.
relays = Repetidores
relays-help = Estos servidores transmiten las partidas online que creas. Escribe una dirección por línea, o deja el cuadro vacío para usar los habituales.
check-relays = Comprobarlos
width = Ancho
height = Alto
connect = Fichas en línea
person = Persona
seat-levels =
    .label = La escalera
seat-house =
    .label = Más rivales
player-name =
    .placeholder = Nombre
rename = Renombrar
duplicate = Duplicar
export = Exportar
delete = Borrar
back = Volver
plan-rule =
    .aria-label = El plan
show-why = Ver por qué
show-better = Mejor jugada
next = Siguiente
wordings = Explicaciones del entrenador
advanced = Avanzado
game-menu =
    .aria-label = Más para esta partida
editor-more = Reglas y jugadores

## Players

colour = { $colour ->
   *[red] Rojo
    [yellow] Amarillo
    [green] Verde
    [purple] Morado
    [orange] Naranja
    [blue] Azul
    [pink] Rosa
    [brown] Marrón
    [black] Negro
    [white] Blanco
}
you = Tú
computer-name = { $name } ({ $opponent })
house-opponent = Máquina
is-thinking = Pensando…
says-praise = { $opponent ->
   *[rung1] «¡Pío! ¡Muy bien!»
    [rung2] «¡Uy! ¡Qué buena!»
    [rung3] «¡Vaya salto!»
    [rung4] «¡Ay, mis orejas!»
    [rung5] «Rrr. Bien hecho.»
    [rung6] «¡Guau! ¡Bravo!»
    [rung7] «Calma y fuerza.»
    [rung8] «¡Qué zorrería!»
    [rung9] «¡Uhu! Muy sabio.»
    [rung10] «Grr… qué fuerza.»
    [rung11] «¡Digno de un rey!»
    [rung12] «Bip. Correcto.»
}
says-after-game = { $opponent ->
   *[rung1] «¡Pío! ¿Otra?»
    [rung2] «¡A que no me pillas!»
    [rung3] «¡Salta otra vez!»
    [rung4] «¡Qué divertido!»
    [rung5] «Miau. ¿Una más?»
    [rung6] «¡Guau! ¡Más!»
    [rung7] «Hora de merendar.»
    [rung8] «¡Ojo, trampas!»
    [rung9] «Uhu. Piénsalo.»
    [rung10] «¡Buena pelea!»
    [rung11] «¡Vuelve más fuerte!»
    [rung12] «Bip. Reintenta.»
}
says-welcome = { $opponent ->
   *[rung1] ¡Pío! Cuatro en línea ganan. ¿Las consigues antes que yo?
    [rung2] ¡Uy! Cuando tenga tres, ponte en medio.
    [rung3] ¡Croac! Puedo bloquear una línea, pero no dos a la vez.
    [rung4] ¡Orejas arriba! Mira siempre la casilla de encima.
    [rung5] Rrr. Ataca una y otra vez, y no me dará tiempo a pensar.
    [rung6] ¡Guau! Ocupa el centro y espera antes de saltar.
    [rung7] Sin prisa. Tarde o temprano, alguien se queda sin jugadas.
    [rung8] Algunas amenazas solo parecen peligrosas. Te enseño cuáles cuentan.
    [rung9] ¡Uhu! Construye pronto tu amenaza y estropea la mía.
    [rung10] Esta vez empiezo yo. A ver cómo juegas en segundo lugar.
    [rung11] ¿Vas ganando? ¡Grrr! Yo nunca me rindo.
    [rung12] Bip. No cometo errores. Pero empiezas tú, y con eso basta.
}
rating = { $rating } puntos
rung-of = Rival { $rung } de { $rungs }.
rung-beaten = Ya le ganaste.
rung-next = Es tu próximo rival.
rung-record = Ganadas: { $wins }/{ $games }
rung-option = { $key ->
    [easy] { $rung }. { $name } (Fácil)
    [moderate] { $rung }. { $name } (Moderado)
    [medium] { $rung }. { $name } (Medio)
    [hard] { $rung }. { $name } (Difícil)
    [unyielding] { $rung }. { $name } (Implacable)
   *[other] { $rung }. { $name }
}
versus = { $first } vs. { $second }
points-of = { $points }/{ $needed }
seconds-left = { $seconds } s
opponent-name = { $opponent ->
   *[rung1] Pío
    [rung2] Miga
    [rung3] Saltina
    [rung4] Trébol
    [rung5] Michi
    [rung6] Canelo
    [rung7] Bambú
    [rung8] Chispa
    [rung9] Luna
    [rung10] Bruno
    [rung11] Rex
    [rung12] Tetra
    [random] Azar
    [careful] Prudente
    [grader] Tasador
    [greedy] Glotón
    [chain] Cadena
    [averager] Promedio { $depth }
    [minimax] Minimax { $depth }
}
opponent-motto = { $opponent ->
   *[rung1] Hace torres
    [rung2] Juega por abajo
    [rung3] Te imita
    [rung4] Confía en todos
    [rung5] Siempre ataca
    [rung6] Prevé una jugada
    [rung7] Ocupa el centro
    [rung8] Pone trampas
    [rung9] Ama las diagonales
    [rung10] Lo planea todo
    [rung11] Corta tus líneas
    [rung12] Resolvió el juego
}
opponent-about = { $opponent ->
   *[rung1] Un pollito que hace torres y al que se le escapan muchas líneas.
    [rung2] Una ratoncita que corre por la fila de abajo y no ve las diagonales.
    [rung3] Una rana a la que le gusta saltar encima de tu última ficha.
    [rung4] Un conejo que ve cuándo ganar y cuándo bloquear, pero cae en todas las trampas.
    [rung5] Un gato que amenaza siempre que puede, sin ningún plan.
    [rung6] Un perro que prevé una jugada de cada jugador y no ve algunas trampas.
    [rung7] Un panda que ocupa el centro y ve las trampas sencillas.
    [rung8] Un zorro que ve las trampas cortas y pone las suyas.
    [rung9] Una lechuza que prevé bastantes jugadas y prefiere las diagonales.
    [rung10] Un oso que prevé muchas jugadas y sabe de filas pares e impares.
    [rung11] Un león que calcula a fondo y te cierra el paso.
    [rung12] Un robot: perfecto en el tablero estándar, y tan fuerte como puede en los demás.
    [random] Hace cualquier jugada.
    [careful] Gana si puede, evita regalar la victoria y, por lo demás, juega al azar.
    [grader] Es prudente, y le gusta tener dos y tres fichas seguidas.
    [greedy] Completa líneas, corta las tuyas o va al centro.
    [chain] Gana, bloquea o se suma a las cadenas más largas de cualquier color.
    [averager] { $depth ->
        [one] Promedia las victorias y derrotas de todas las formas de jugar una ficha más.
       *[other] Promedia las victorias y derrotas de todas las formas de jugar { $depth } fichas más.
    }
    [minimax] { $depth ->
        [1] Gana si puede, y no ve nada más.
       *[other] Ve todas las victorias y derrotas en las próximas { $depth } fichas, y nada más.
    }
}

## Variants and their rules

variant-name = { $variant ->
   *[classic] Clásico
    [five] Cinco en línea
    [popout] PopOut
    [pop10] Saca 10
    [power] Poderes
    [lines] Más líneas
}
variant-summary = { $variant ->
   *[classic] Suelta fichas. Gana la primera línea de { line-length }.
    [five] Un tablero más ancho, y necesitas cinco.
    [popout] Suelta una ficha o saca una tuya por abajo.
    [pop10] Llena el tablero y luego saca fichas de tus líneas.
    [power] Fichas especiales: aplasta una columna con tu yunque.
    [lines] Llena el tablero. Cada línea es un punto.
}
variant-option = { $variant ->
   *[five] Empezar con las columnas de los lados llenas
    [popout] Gana el saque que da línea a los dos
    [pop10] La ficha debe volver a otra columna
    [power] Añadir el muro, la doble y la bomba
}
line-length = { $connect ->
    [3] tres
    [4] cuatro
    [5] cinco
   *[other] { $connect }
}
variant-rules = { $variant ->
   *[classic]
        Por turnos, cada jugador suelta una ficha en una columna. La ficha cae hasta la casilla libre más baja.

        Gana el primero que pone { line-length } fichas en línea: en horizontal, en vertical o en diagonal.

        Si el tablero se llena y nadie tiene una línea, es empate.
    [five]
        Por turnos, cada jugador suelta una ficha en una columna. El tablero tiene nueve columnas.

        Gana el primero que pone cinco fichas en línea. Si el tablero se llena sin ninguna línea, es empate.

        Con los lados llenos, la primera y la última columna empiezan completas. Esas fichas cuentan para tus líneas.
    [popout]
        En tu turno, suelta una ficha o haz un saque: saca una ficha tuya de la fila de abajo. Toda la columna baja.

        Gana la primera línea de { line-length }, sin importar quién hizo la jugada.

        Si un saque da una línea a los dos jugadores, pierde quien sacó. Hay una opción para que gane.

        Aunque el tablero esté lleno, la partida sigue mientras puedas sacar. Si una posición aparece por tercera vez, es empate.
    [pop10]
        Primero se llena el tablero, fila por fila desde abajo. Las líneas aún no cuentan.

        Luego saca una ficha tuya de la fila de abajo. Si era parte de una línea de cuatro, te la quedas y vuelves a jugar.

        Si no, suéltala de nuevo en cualquier columna con espacio, y tu turno termina. Una opción prohíbe la columna de la que salió.

        Si no tienes fichas en la fila de abajo, pasas. Gana el primero que se queda con diez fichas; tras 100 jugadas sin que nadie consiga una, es empate.
    [power]
        Se juega como en Clásico: gana la primera línea de { line-length }. Puedes jugar cada ficha especial una vez por partida, en lugar de una normal.

        Yunque: aplasta todas las fichas de su columna y cae hasta la fila de abajo. Como cualquier ficha, necesita espacio en lo alto de la columna.

        Muro: después sueltas una ficha normal, con la que no puedes ganar.

        Doble: después sueltas una ficha normal, con la que sí puedes ganar.

        Bomba: después sacas una ficha de tu rival de la fila de abajo. Si eso le da una línea a tu rival, pierdes.

        Cada jugador tiene un yunque. Una opción añade las otras tres fichas.
    [lines]
        Por turnos, se sueltan fichas hasta llenar el tablero. Una línea no termina la partida.

        Cada línea de { line-length } es un punto. Con { $longer } fichas seguidas tienes dos líneas, y una sola ficha puede dar varios puntos.

        Gana quien tiene más puntos. Si hay igualdad en el primer puesto, es empate.
}
variant-opening = { $variant }. { $summary }
summary-timed = { $summary } · { $seconds } s por jugada
summary-online = { $summary } · online
summary-by-link = { $summary } · por enlace
variant-sized = { $variant } { $size }
game-rules = { $variant } { $size } · { $connect } en línea
titled = { $title } · { $rest }
limits-fixed = { $variant } es para dos jugadores y tiene su propio tablero.
limits-two = { $variant } es para dos jugadores.
rules-size = Un tablero tiene de 4 a 99 columnas y de 4 a 99 filas.
rules-connect = En este tablero, una línea tiene de 3 a { $most } fichas.
rules-fixed = { $variant } se juega en un tablero de { $size }, con líneas de { $connect }.
rules-players = { $most ->
    [2] { $variant } es para 2 jugadores.
   *[other] { $variant } admite de 2 a { $most } jugadores.
}
special = { $kind ->
   *[anvil] yunque
    [wall] muro
    [double] doble
    [bomb] bomba
}

## Moves

a-move = { $kind ->
   *[drop] la columna { $column }
    [pass] un pase
    [pop] el saque en la columna { $column }
    [anvil] el yunque en la columna { $column }
    [wall] el muro en la columna { $column }
    [double] la doble en la columna { $column }
    [bomb] la bomba en la columna { $column }
}
a-move-first = { $kind ->
   *[drop] La columna { $column }
    [pass] Un pase
    [pop] El saque en la columna { $column }
    [anvil] El yunque en la columna { $column }
    [wall] El muro en la columna { $column }
    [double] La doble en la columna { $column }
    [bomb] La bomba en la columna { $column }
}
plays-a-move = { $kind ->
    [drop] juega en la columna { $column }
    [pass] pasa
    [pop] saca una ficha de la columna { $column }
   *[other] juega { a-move }
}
played = { $name } { plays-a-move }.
scored = { $name } { plays-a-move } y lleva { $points }.
move-name = Jugada { $number }: { $notation }, { $name }, { a-move }
move-of = (Jugada { $number } de { $moves }).
your-turn = Te toca, { $name }.
turn-of = Turno de { $name }.
wins = ¡Gana { $name }!
you-win = ¡Ganaste!
gave-up = { $how ->
   *[time] { $name } se quedó sin tiempo.
    [resign] { $name } se rindió.
    [silence] { $name } se quedó sin tiempo, y un rival lo reclamó.
    [draw] Los jugadores acordaron terminar.
}
ended-by = { $cause ->
   *[repetition] La misma posición se ha dado por tercera vez.
    [no-progress] Nadie se ha quedado una ficha en 100 jugadas.
    [too-long] La partida ha llegado a 20 000 jugadas.
    [both-popper-wins] Eso dio línea a los dos, así que gana quien sacó.
    [both-popper-loses] Eso dio línea a los dos, así que pierde quien sacó.
    [popped-for-other] Eso completó la línea del rival.
}
resign = Rendirse
resign-really = ¿Te rindes?
move-now = Juega ya
still-proving = { $name } aún está demostrando cuál es la mejor jugada.
guessed = Esa jugada de { $name } es una estimación: no está demostrada.
drawn = Es un empate.
nobody-wins = La partida terminó.
restarted = Tablero nuevo. La partida anterior está en Partidas guardadas.
first-advice = Elige una columna para soltar tu ficha.
choose-column = { $kind ->
   *[anvil] Ahora elige una columna para el yunque.
    [wall] Ahora elige una columna para el muro.
    [double] Ahora elige una columna para la doble.
    [bomb] Ahora elige una columna para la bomba.
}
prompt-fill = Llena la fila más baja.
prompt-pass = No tienes fichas que sacar, así que pasas.
prompt-pop = Saca una de tus fichas de abajo.
prompt-drop-back = Vuelve a soltar la ficha.
prompt-full-board = El tablero está lleno: saca una de tus fichas de abajo.
prompt-after-wall = Suelta otra ficha, pero sin ganar con ella.
prompt-after-double = Suelta otra ficha.
prompt-after-bomb = Saca una ficha de tu rival de la fila de abajo.
illegal-move = { $cause ->
    [over] La partida terminó.
    [no-column] No existe la columna { $column }.
    [full] La columna { $column } está llena.
    [empty] La columna { $column } está vacía.
    [lowest-row] Primero hay que llenar la fila más baja.
    [another-column] La ficha debe volver a otra columna.
    [after-wall] No se puede ganar con la ficha que sigue al muro.
   *[not-now] Esa jugada no se puede hacer ahora.
}
illegal-disc = Esa ficha es de { $owner }.
must-pop = Ahora tienes que sacar: usa los botones bajo el tablero.
game-is-over = La partida terminó. Elige Revancha para jugar otra vez.
computer-moved-here = Aquí jugó la máquina. Elige Deshacer o Rehacer para llegar a tu turno.
time-ran-out = Se acabó el tiempo y se hizo una jugada al azar.
clock-warning = { $seconds ->
    [one] Queda un segundo.
   *[other] Quedan { $seconds } segundos.
}
zoomed-in = Vista ampliada. Toca una columna o arrastra para moverte.
pause = Pausa
resume = Seguir

## The board, for a screen reader

column = Columna { $column }
column-full = Columna { $column }, llena
pop = Sacar { $column }
column-heading = Columna { $column }.
stack = Desde arriba: { $names }.
stack-empty = Vacía.
cell-taken = Columna { $column }, fila { $row }: { $name }
cell-empty = Columna { $column }, fila { $row }: vacía
marked-threat = amenaza de { $name }
marked-claim = casilla marcada de { $name }
marked-step = jugada { $number } de la secuencia, de { $name }
marked-star = la estrella
marked-barred = vetada hasta el final
marked-line = en la línea marcada
marked-good = una marca de acierto
marked-bad = una cruz

## A new game

dialog-title = { $page ->
   *[new] Nueva partida
    [saves] Partidas guardadas
    [share] Compartir
    [paste] Pegar una partida
    [corners] ¿Dónde está el tablero?
    [learn] Aprender
    [menu] Menú
    [rules] Reglas
    [settings] Ajustes
    [invite] Jugar online
    [join] Invitación
    [move] Seguir en otro dispositivo
}
way = { $way ->
   *[computer] Contra la máquina
    [friends] Con amigos
    [online] Online
    [watch] Mirar a la máquina
}
seat-of = Quién es el jugador { $number }
name-of = Nombre del jugador { $number }
colour-of = Color del jugador { $number }
starter-toss = Sorteo
coin-toss = 🪙 Sorteo: empieza { $first }; después, { $others }.
finish = { $finish ->
   *[blue] Azul
    [wood] Madera
    [slate] Pizarra
}
no-clock = Sin reloj
clock-option = { $increment ->
    [0] { $minutes }+0: { $minutes } min cada uno
   *[other] { $minutes }+{ $increment }: { $minutes } min cada uno y { $increment } s por jugada
}
timer-range = El tiempo por jugada va de { $least } a { $most } segundos.
theme = { $theme ->
   *[system] Como el dispositivo
    [light] Claro
    [dark] Oscuro
}

## The end of a game

with-hints = { $count ->
    [one] Se usó { $count } pista.
   *[other] Se usaron { $count } pistas.
}
with-takebacks = { $count ->
    [one] Se deshizo una jugada.
   *[other] Se deshicieron { $count } jugadas.
}
with-analysis = El entrenador analizó la partida antes de que terminara.
uncounted = Esta partida no está en tu historial, porque { $opponent } no la jugó aquí desde un tablero vacío.
uncounted-twice = Esta partida ya terminó una vez, y solo aquel final está en tu historial.
branched = Sigues en una partida nueva, y la anterior se queda en Partidas guardadas.
will-not-count = Has jugado por { $opponent }, así que esta partida no contará en tu historial.
stakes = Con Pista, Deshacer o Análisis, la victoria da estrella, pero no puntúa.
stakes-none = Esta partida es de práctica. Para ganar la estrella, empieza una nueva.
stakes-second-try = Es un segundo intento: la victoria da estrella, pero no puntúa.
record = Contra { $opponent }: { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}, { draw-count } y { $losses ->
    [one] { $losses } derrota
   *[other] { $losses } derrotas
}.
draw-count = { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
}
record-helped = { $count ->
    [one] Una victoria fue con ayuda.
   *[other] { $count } victorias fueron con ayuda.
}
try-easier = Más fácil: { $opponent }
try-next = Contra { $opponent }
on-to = Sigue: { $opponent }
hat-won = ¡Ganaste el sombrero de { $opponent }!
tally-wins = { $name } { $wins }
tally = { $left ->
    [0] { $wins } · { draw-count }
    [one] { $wins } · { draw-count } · falta { $left }
   *[other] { $wins } · { draw-count } · faltan { $left }
}

## Every day

rating-now = Tu puntuación: { $rating }
rating-changed = { $rating } ({ $change })
daily-open = Hoy, el mismo para todos
daily-unsolved = Aún sin resolver
daily-solved = Resuelto ✓
days-in-a-row = { $days ->
    [one] 🔥 Racha de un día
   *[other] 🔥 Racha de { $days } días
}

## Playing by link, and sharing

you-move-next = Eres { $name }. Juega y envía el enlace de vuelta.
you-wait = Eres { $name }. Aún no es tu turno.
i-am = Soy { $name }
seat-first = Primero elige qué jugador eres.
friend-to-move = Le toca a { $name }. Envía la partida y abre el enlace que te devuelvan.
wait-for = Le toca a { $name }.
no-help-online = No hay pistas ni análisis hasta que termine esta partida online.
move-was-answered = Esta jugada ya no se puede cambiar. Elige Rehacer para llegar a la última.
send-game = Enviar la partida a { $name }
send-last-move = Enviar tu última jugada
send-result = Enviar el resultado
link-is-earlier = Este enlace es de un momento anterior de la partida. Así va ahora.
link-differs = Las jugadas de este enlace no coinciden con tu partida guardada, así que se abre como una partida aparte.
link-changed-move = { $name } ha deshecho su última jugada y ha hecho otra.
link-played-on = Alguien continuó tu partida contra la máquina. Se abre como una partida aparte, y la tuya está en Partidas guardadas.
link-moved-for-you = Este enlace tiene jugadas de { $name } que no se hicieron en este dispositivo.
link-refused = Este enlace no se puede abrir.
extent = { $extent ->
   *[game] Toda la partida
    [numbered] Este reto
    [study] El estudio
    [position] Esta posición
    [puzzle] Como reto
    [line] Esta secuencia de jugadas
}
copied = Copiado.
copy-refused = El navegador no permitió copiar. Selecciona el enlace y cópialo tú.

## Saved games and storage

open = Abrir
continue = Continuar
show-more = Ver más ({ $count })
save-won = Ganó { $name }
save-drawn = Empate
save-broken-off = Interrumpida
resign-first = Primero ríndete en esta partida, para que tu amigo no se quede esperando.
save-your-turn = Te toca
save-asked = Espera tu respuesta
save-in-progress = En curso
save-state = { $hints ->
    [0] { $result } · { move-count } · { $date }
   *[other] { $result } · { move-count } · pistas: { $hints } · { $date }
}
move-count = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
saved-as = Guardada como «{ $title }».
saved-unnamed = Guardada sin nombre.
copy-of = Copia de { $title }
copy-of-unnamed = Copia de una partida
deleted = { $count ->
    [one] Se borró la partida.
   *[other] Se borraron { $count } partidas.
}
delete-group = { $group ->
    [finished] Terminadas, sin nombre ({ $count })
    [elsewhere] De enlaces y archivos, sin nombre ({ $count })
   *[all] Todas las partidas ({ $count })
}
delete-group-really = { $count ->
    [one] ¿Borrar una partida?
   *[other] ¿Borrar { $count } partidas?
}
game-is-gone = Esa partida ya no está en la lista.
save-unreadable = Esta partida no se puede abrir
save-kept = Se conserva tal cual y se puede exportar.
save-newer = Se guardó con una versión más reciente de Fourfall.
save-not-one = Está dañada: no es una partida guardada.
save-incomplete = Está dañada: le falta una parte.
save-damaged = Está dañada.
last-game-unreadable = Tu última partida no se puede abrir.
last-game-kept = Se conserva en Partidas guardadas.
went-on-elsewhere = Esta partida siguió de otra forma en otra pestaña. Las dos están en Partidas guardadas.
games-pruned = { $count ->
    [one] No quedaba espacio, así que se eliminó una partida antigua entre máquinas.
   *[other] No quedaba espacio, así que se eliminaron { $count } partidas antiguas entre máquinas.
}
storage-blocked = Este navegador no deja que la página guarde nada. Puedes seguir jugando, pero exporta tus partidas antes de cerrar esta pestaña.
storage-full = No queda espacio, así que tus últimos cambios no están guardados. Exporta tus partidas y luego borra algunas.
storage-at-risk = Este navegador podría borrar tus partidas y tu progreso: Safari lo hace tras una semana sin visitas. Exportar todo crea una copia de seguridad, con las claves de tus partidas online.
storage-lasting = Este navegador prometió conservar tus partidas y tu progreso, salvo que borres sus datos. Exportar todo crea una copia de seguridad, con las claves de tus partidas online.
storage-granted = El navegador conservará tus partidas y tu progreso.
storage-declined = El navegador no prometió conservarlas. Instalar Fourfall puede ayudar, y una copia de seguridad siempre ayuda.
worker-failed = { $cause ->
    [unsupported] La máquina no puede pensar: este navegador no la inició. Tu partida está a salvo. Prueba con un navegador más reciente.
    [not-loaded] La máquina no puede pensar: no se pudo cargar. Tu partida está a salvo. Despierta a la máquina o recarga la página.
    [silent] La máquina no puede pensar: no respondió. Tu partida está a salvo. Despierta a la máquina o recarga la página.
   *[broken] La máquina no puede pensar: dejó de funcionar. Tu partida está a salvo. Despierta a la máquina o recarga la página.
}
crashed = Algo salió mal. Tu partida está guardada: recarga la página.

## Files

file-heading = Una partida de Fourfall. Para cargarla, abre Partidas guardadas y elige Importar.
backup-heading = Una copia de seguridad de Fourfall: partidas y progreso. Para cargarla, abre Partidas guardadas y elige Importar.
backup-has-keys = Contiene las claves de tus partidas online. Quien la tenga puede jugarlas en tu nombre.
file-game = { $title } { $variant }: { $players }
file-study = Estudio: { $title }
file-unreadable = Ilegible
file-not-read = No se pudo leer «{ $file }».
file-too-large = «{ $file }» ocupa más de { $megabytes } MB.
file-not-text = «{ $file }» no es texto, así que no contiene partidas.
importing = Importando «{ $file }»…
import-holds = «{ $file }» contiene:
holds-games = { $count ->
    [one] Una partida
   *[other] { $count } partidas
}
holds-studies = { $count ->
    [one] Un estudio
   *[other] { $count } estudios
}
holds-progress = Resultados y progreso
holds-name = Ajustes, con el nombre «{ $name }»
holds-relays = Servidores para las partidas en línea que empieces: { $relays }
holds-online = { $count ->
    [one] Las claves de una partida en línea, que se conecta a { $relays }
   *[other] Las claves de { $count } partidas en línea, que se conectan a { $relays }
}
import-question = Impórtalo todo solo si es tuyo. Sus resultados quedarán en tu historial para siempre.
import-all = Importar todo
import-games = Solo partidas y estudios
cancel-import = Cancelar
not-imported = «{ $file }» no se ha importado.
imported = «{ $file }»: { $added ->
    [one] { $added } partida importada
   *[other] { $added } partidas importadas
}{ $present ->
    [0] {"."}
    [one] ; { $present } ya estaba aquí.
   *[other] ; { $present } ya estaban aquí.
}
imported-updates = { $count ->
    [one] Se actualizó una partida.
   *[other] Se actualizaron { $count } partidas.
}
imported-studies = { $present ->
    [0] { $added ->
        [one] Se importó un estudio. Está en Aprender, en Estudios.
       *[other] Se importaron { $added } estudios. Están en Aprender, en Estudios.
    }
    [one] Estudios importados: { $added }. Otro ya estaba aquí.
   *[other] Estudios importados: { $added }. Otros { $present } ya estaban aquí.
}
imported-unstored = No se pudo guardar todo, así que conserva el archivo.
imported-parts = Su progreso y sus ajustes se combinaron con los tuyos.
imported-short = «{ $file }» no es la copia completa. Faltan partidas o resultados (líneas: { $count }); expórtala de nuevo si puedes.
imported-garbled = La línea { $number } de { $file } tiene letras que no se pudieron leer. Aparecen como «�». Guarda el archivo como UTF-8 para conservarlas.
line-left-out = Se omitió la línea { $number } de «{ $file }».
more-left-out = { $count ->
    [one] Se omitió una línea más.
   *[other] Se omitieron { $count } líneas más.
}
import-doubtful = No está claro que sea una partida. Pega el texto para ver cómo se interpreta.
import-no-room = No queda espacio.

## Reading a pasted text or a link

paste-other = Usar esta lectura
paste-mend = Corregir en el editor
read-game-text = Leído como texto de partida.
read-no-moves = Leído como una partida sin jugadas.
read-numbers = Leído como jugadas, con las columnas contadas desde { $first }.
read-scored = Leído como jugadas, con las columnas contadas desde { $first } y una evaluación al final.
read-letters = Leído como jugadas, con letras para las columnas.
read-squares = Leído como jugadas, indicadas por su casilla.
read-pairs = { $partner ->
   *[row] Leído como jugadas: cada una es una columna con su fila, contando desde { $first }.
    [number] Leído como jugadas: cada una es una columna con su número, contando desde { $first }.
}
read-grid = { $direction ->
   *[rows-down] Leído como cuadrícula de { $size }, empezando por la fila de arriba.
    [rows-up] Leído como cuadrícula de { $size }, empezando por la fila de abajo.
    [columns-up] Leído como cuadrícula de { $size }, columna por columna desde abajo.
    [columns-down] Leído como cuadrícula de { $size }, columna por columna desde arriba.
}
read-cells = { $direction ->
   *[rows-down] Leído como lista de casillas de { $size }, empezando por la fila de arriba.
    [rows-up] Leído como lista de casillas de { $size }, empezando por la fila de abajo.
    [columns-up] Leído como lista de casillas de { $size }, columna por columna desde abajo.
    [columns-down] Leído como lista de casillas de { $size }, columna por columna desde arriba.
}
read-first = { $symbol } es el jugador 1.
set-aside = Sin contar: { $things }.
aside-frame = un marco
aside-heading = los nombres de las columnas
aside-scores = las cifras de un motor
aside-boards = { $count ->
    [one] un tablero anterior
   *[other] { $count } tableros anteriores
}
aside-text = «{ $text }»
text-too-long = El texto ocupa más de { $kilobytes } KB.
text-repeated = «{ $key }» aparece dos veces, con valores distintos.
text-unknown-value = «{ $key }» no puede ser «{ $value }».
use-word = Usa «{ $word }».
use-either = Usa «{ $first }» o «{ $second }».
use-between = Usa un valor de { $least } a { $most }.
use-one-of = Usa uno de estos valores: { $words }.
use-size = Usa columnas x filas, de 4 a 99 en cada caso, como 7x6.
use-seat = Usa «human» o un rival, como «easy».
use-colour = Usa un color, como «red».
text-foreign-option = «{ $key }» es una opción solo de v={ $owner }.
text-missing-moves = El texto está cortado: le faltan jugadas.
text-cut-link = Está cortado: pide que te lo envíen entero.
text-too-many-lines = El estudio tiene más de { $most } secuencias alternativas.
text-damaged-study = Sus secuencias alternativas o sus comentarios no encajan con sus jugadas.
text-newer-study = Este estudio es de una versión más reciente de Fourfall. Recarga la página para obtenerla.
text-illegal-move = { $cause ->
    [over] La jugada { $number } no se puede hacer: la partida ya terminó.
    [no-column] La jugada { $number } no se puede hacer: no existe la columna { $column }.
    [full] La jugada { $number } no se puede hacer: la columna { $column } está llena.
    [empty] La jugada { $number } no se puede hacer: la columna { $column } está vacía.
    [wrong-disc] La jugada { $number } no se puede hacer: quien juega no puede sacar esa ficha.
    [lowest-row] La jugada { $number } no se puede hacer: primero hay que llenar la fila más baja.
    [another-column] La jugada { $number } no se puede hacer: la ficha debe volver a otra columna.
    [after-wall] La jugada { $number } no se puede hacer: la ficha que sigue al muro no debe ganar.
   *[not-now] La jugada { $number } no se puede hacer: las reglas no permiten ahí ese tipo de jugada.
}
text-not-a-move = La jugada { $number } no se puede hacer: «{ $found }» no es una jugada.
text-too-many-rows = El tablero tiene { $found } filas, pero caben { $most } como máximo.
text-not-a-digit = La fila { $row } del tablero tiene «{ $found }», que no es una cifra de 0 a 4.
text-row-length = La fila { $row } del tablero debería tener { $expected } casillas, pero tiene { $found }.
text-too-many-seats = «seats» nombra a { $named } jugadores, pero la partida tiene { $players }.
text-only-drops = { $opponent } solo sabe soltar fichas, así que no puede jugar a { $variant }.
text-no-position = No hay ninguna posición en este texto. Pon jugadas, como 4453, un enlace o una cuadrícula de fichas.
text-no-game-in-link = Este enlace no contiene ninguna partida.
text-stray-word = «{ $found }» está entre las jugadas, pero no es una jugada.
text-left-over = La línea { $line } tiene «{ $found }», que parece parte de un tablero, pero no encaja en ninguno.
text-several-boards = Hay varios tableros, y el último no es continuación de los otros. Pon solo uno.
text-several-games = Hay { $count } partidas en este texto. Pon solo una, o impórtalas como archivo.
text-cell-count = La lista debería tener { $expected } casillas, pero tiene { $found }.
text-not-their-turn = La jugada { $number } figura como de «{ $name }», pero no es su turno.
text-wrong-row = La jugada { $number } cae en la fila { $row }, no en la { $given }.
text-other-size = El texto trata de un tablero de { $size }. Pon sus jugadas después de «size={ $size }&pos=».
text-odd-pairs = Estos pares no son columnas con sus filas.
text-uneven-grid = La fila de la línea { $line } debería tener { $expected } casillas, pero tiene { $found }.
text-unknown-symbol = «{ $found }» no es ni una ficha ni una casilla vacía.
text-too-many-kinds = Hay { $count } tipos de ficha, y el máximo es de 4 jugadores.
text-grid-size = La cuadrícula es de { $size }.

## Diagrams and sheets of puzzles

shade = { $player ->
   *[1] Negro
    [2] Blanco
    [3] Gris oscuro
    [4] Gris claro
}
diagram-to-move = Juega { $name }
diagram-won = Ganó { $name }
diagram-drawn = Empate
embed-title = Una partida de cuatro en línea
sheet-title = Retos de cuatro en línea: { $grade }
sheet-task = { $place }. { $task }
sheet-name = Nombre:
sheet-how = Debajo de cada tablero, rodea el número de la columna donde hay que jugar.
sheet-rows = Las filas se cuentan desde abajo.
sheet-answers = Soluciones
sheet-all-right = Cualquiera de estas columnas es correcta: { $columns }.
sheet-source = (Reto { $number } de Fourfall)
sheet-saved = La hoja está en tus descargas. Ábrela e imprímela.

## Setting up a position

eraser = Borrador
editor-ready = Todo listo. Empieza { $name }.
fault-not-allowed = En { $variant } no se pueden crear posiciones.
fault-no-player = En esta partida no hay jugador { $number }.
fault-floating = { $more ->
    [0] La ficha de la columna { $column }, fila { $row }, está flotando.
   *[other] La ficha de la columna { $column }, fila { $row }, está flotando, igual que { $more } más.
}
fault-line = { $name } ya tiene una línea, desde la columna { $column }, fila { $row }.
fault-too-many = { $name } tiene demasiadas fichas: { $lead } más que { $other }.
fault-out-of-turn = No puede ser el turno de { $name }, porque tiene más fichas que { $other }.

## The coach

verdict = { $fate ->
    [wins] gana en { move-count }
    [wins-within] gana en { move-count } como máximo
    [draws] empata
    [lost] pierde de inmediato
    [loses] pierde en { move-count }
    [loses-within] pierde en { move-count } como máximo
    [good] parece buena opción
    [bad] parece mala opción
   *[even] parece dejar el juego igualado
}
badge = { $fate ->
    [wins] gana
    [draws] empata
    [lost] pierde
    [loses] pierde
    [good] ¿bien?
    [bad] ¿mal?
   *[even] ¿igual?
}
best = mejor
move-verdict = { a-move-first } { verdict }.
outlook = { $fate ->
    [wins] { $own } gana en { move-count }
    [wins-within] { $own } gana en { move-count } como máximo
    [draws] Empate con juego perfecto
    [lost] { $other } gana
    [loses] { $other } gana en { move-count }
    [loses-within] { $other } gana en { move-count } como máximo
    [good] { $own } parece ir mejor
    [bad] { $own } parece ir peor
   *[even] La partida parece igualada
}
analysis-working = Calculando…
not-move = Evita { a-move }.
return = { $subject ->
    [position] Volver a la posición
    [study] Secuencia principal
   *[play] Volver a la partida
}
what-it-does = { $reason ->
   *[wins] gana de inmediato
    [wins-this-turn] gana en ese mismo turno
    [blocks] bloquea a { $rival }, que ganaría ahí
    [defends] impide que gane { $rival }
    [double] crea dos amenazas a la vez, en las columnas { $first } y { $second }
    [double-moves] crea dos amenazas a la vez: { $first } y { $second }
    [stacked] apila dos amenazas en la columna { $first }: tras el bloqueo, { $mover } gana justo encima
    [unstoppable] crea una amenaza que { $rival } no puede detener de forma segura
    [forced] inicia una victoria forzada: cada jugada es una amenaza, hasta que { $rival } no puede detenerlas todas
    [prepares] prepara con calma una victoria forzada, y ninguna defensa salva a { $rival }
    [odd] gana esperando: al final, { $rival } tiene que jugar debajo de la amenaza impar de la columna { $first }, fila { $row }
    [even] gana esperando: al final, { $rival } tiene que jugar debajo de la amenaza par de la columna { $first }, fila { $row }
    [scores] suma un punto
    [denies] ocupa la casilla donde { $rival } sumaría un punto
}
advice = { a-move-first } { what-it-does }.
advice-purpose = { a-move-first } { $purpose ->
   *[builds] amplía una línea
    [blocks] bloquea una línea de { $other }
    [threat] crea una amenaza en espera, en la fila { $row }
    [prevents] impide la amenaza doble de { $other }
    [middle] está en más líneas que ninguna
}.
advice-holds-out = { a-move-first } es lo que más resiste.
advice-looks-best = { a-move-first } parece lo mejor.
hint-thinking = Pensando…
hint-ask-again = Pide otra pista para ver la jugada.
idea-win = Puedes ganar ahora mismo.
danger-column = { $other } amenaza con ganar en la columna { $column }.
danger-move = { $other } amenaza ganar con { $win }.
danger-two = { $other } amenaza con ganar de dos formas: con { $first } y con { $second }.
danger-unstoppable = Ninguna jugada lo evita del todo.
danger-trap = Cuidado: { $moves } dejaría ganar a { $other }.
danger-slow-trap = Cuidado: { $moves } dejaría ganar a { $other } en dos jugadas.
danger-safe = Sin riesgo: { $moves }.
danger-double = { $other } está a una jugada de una amenaza doble.
either = { $first } o { $second }
idea-line = { $effect ->
   *[builds] Mira la línea marcada. ¿Puedes ampliarla?
    [blocks] Mira la línea marcada. ¿Puedes bloquearla?
}
idea-score = Puedes sumar un punto ahora mismo.
idea-deny = { $other } amenaza con sumar un punto en la columna { $column }.
idea-double = Busca una jugada que cree dos amenazas a la vez.
idea-stacked = Busca dos amenazas, una encima de la otra.
idea-forced = No pares de crear amenazas: { $other } tendrá que bloquear cada vez, y perderá.
idea-prepares = Una jugada tranquila prepara una victoria imparable.
idea-squeeze = La amenaza de la columna { $column }, fila { $row }, ganará cuando { $other } se quede sin jugadas seguras.
idea-without-reason = { $fate ->
    [wins] { $own } puede forzar la victoria en { move-count }.
    [wins-within] { $own } puede forzar la victoria en { move-count } como máximo.
    [draws] { $own } puede asegurar el empate.
    [lost] { $other } puede ganar, pero la partida no ha terminado: pónselo difícil.
    [loses] { $other } solo gana si acierta las jugadas, así que pónselo difícil.
    [good] { $own } parece ir mejor. Busca una jugada que sirva para varias de tus líneas.
    [bad] { $own } parece ir peor. Busca una jugada que sirva para varias de tus líneas.
   *[even] La partida parece igualada. Busca una jugada que sirva para varias de tus líneas.
}
slip-unblocked = Esa jugada no bloquea a { $other }, que gana en la columna { $column }.
slip-undefended = Esa jugada no impide que { $other } gane con { $win }.
slip-other-threat = Esa jugada bloquea una amenaza, pero { $other } tiene otra: { $win }.
explain-defends = { $mover } simplemente se defiende con { $reply }.
explain-fills = Esa jugada llena el tablero: empate.
danger-later = { $next } juega antes, y quizá tenga que bloquear.
plan-title = El plan de { $name }
slip-underneath = Esa jugada deja que { $other } gane justo encima.
slip-completes = Esa jugada completa la línea de { $other }.
explain-does = Esa jugada { what-it-does }.
to-play-a-move = { $kind ->
    [drop] jugar en la columna { $column }
    [pass] pasar
    [pop] sacar una ficha de la columna { $column }
   *[other] jugar { a-move }
}
explain-allows = Esa jugada le permite a { $mover } { to-play-a-move }, con lo que { what-it-does }.
explain-answer = { $mover } responde con { $reply }.
explain-answer-on-top = Esa jugada le da a { $mover } la casilla de encima.
explain-guess = La mejor respuesta de { $mover } parece ser { $reply }.
explain-leads-to = { $later ->
    [one] Tras la mejor defensa de { $rival },
   *[other] Tras { $later } jugadas más de cada uno, con la mejor defensa de { $rival },
} { $mover } { plays-a-move } y así { what-it-does }.
plan-begins = { $later ->
    [0] Ahora
    [one] Tras una jugada más de cada uno, con el mejor juego de { $rival },
   *[other] Tras { $later } jugadas más de cada uno, con el mejor juego de { $rival },
}
plan-wins = { plan-begins } { $mover } vence cualquier defensa { $method }.
plan-holds = { plan-begins } { $mover } asegura el empate { $method }.
method-following-up = respondiendo encima, es decir, jugando sobre la última ficha rival siempre que puede
method-rows = ocupando { $rows }
plan-rows = { $parity ->
   *[even] { $exceptions ->
        [0] las filas pares
        [one] las filas pares, salvo en la columna { $columns }
       *[other] las filas pares, salvo en las columnas { $columns }
    }
    [odd] { $exceptions ->
        [0] las filas impares
        [one] las filas impares, salvo en la columna { $columns }
       *[other] las filas impares, salvo en las columnas { $columns }
    }
}
place = la columna { $column } (fila { $row })
odd-or-even-threat = { $parity ->
   *[odd] amenaza impar
    [even] amenaza par
}
finish-squeeze = En el mejor de los casos, { $rival } se queda sin jugadas seguras y tiene que jugar debajo de la { odd-or-even-threat } de { $mover } en { $cell }.
finish-later-squeeze = Contra la defensa más larga, { $mover } consigue una { odd-or-even-threat } en { $cell }, y { $rival } se queda sin jugadas seguras y tiene que jugar debajo.
finish-stacked = Contra la defensa más larga, { $mover } apila dos amenazas en la columna { $column }, en las filas { $lower } y { $upper }.
finish-double = Contra la defensa más larga, { $mover } consigue dos amenazas a la vez y gana en { $cell }.
tip = { $lesson ->
   *[win-and-block] Antes de cada jugada, busca tres en línea: primero entre tus fichas, luego entre las de tu rival.
    [centre] Empieza por el centro: por ahí pasa la mayoría de las líneas.
    [underneath] Antes de soltar una ficha, mira la casilla que queda encima.
    [double-threats] Busca dónde una sola ficha crearía dos amenazas, y llega antes.
    [stacked-threats] Vigila las columnas donde dos líneas necesitan casillas, una encima de la otra.
    [forced-sequences] Sigue mentalmente cada amenaza: ¿dónde cae el bloqueo?
    [quiet-moves] Si una jugada no amenaza nada, pregúntate qué prepara.
    [running-out] Tres en línea cuentan aunque la cuarta casilla esté muy arriba.
    [following-up] Juega encima de la ficha de tu rival, y una de cada dos casillas será tuya.
}
tougher-move = { a-move-first } { tougher }.
tougher = { $fate ->
    [bad] parece una defensa más firme
   *[other] habría alargado la partida
}
final-outlook = En el tablero: { $outlook }.
review-title = Repaso
review-needs-moves = El tablero solo no muestra cómo fue la partida. La próxima vez, marca las jugadas mientras juegas.
review-guessed = Aquí el orden de las jugadas es una suposición, así que esta no se valora.
at-least-draw = { $own } puede asegurar al menos el empate
explaining = Buscando el porqué…
why-title = Qué pasa al { to-play-a-move }
why-one-line = Así podría seguir, con la mejor defensa. Prueba otra jugada si quieres.
why-guess = Esta secuencia es una estimación del entrenador: no está demostrada.
why-dots = Los puntos son las casillas de { $name }.
why-sample = Es una defensa entre muchas. Juega tú para probar otra.
why-follows = Sigue el plan. Con Pista verás su jugada.
why-defends = Prueba cualquier defensa. El entrenador solo sigue el plan.
why-free = Prueba cualquier jugada. El entrenador responde lo mejor que puede.
why-left-plan = Eso se sale del plan, que { plays-a-move }. Elige Deshacer para volver.
why-clause = { $clause ->
   *[win] El plan gana en la columna { $column }.
    [block] El plan es bloquear en la columna { $column }.
    [stack] El plan es jugar debajo de las dos amenazas propias apiladas, en la columna { $column }.
    [star] El plan es ocupar la estrella, en la columna { $column }.
    [follow-up] El plan es ocupar la casilla marcada de encima, en la columna { $column }.
    [claim] El plan es ocupar la primera casilla marcada libre por la { $side ->
       *[left] izquierda
        [right] derecha
    }, en la columna { $column }.
    [wait] No hay ninguna casilla marcada libre y segura, así que el plan es esperar en la columna { $column }.
}
rule-first = Gana si puedes y bloquea si hace falta.
rule-threats = Nunca juegues justo debajo de una amenaza de { $rival }. Si tienes dos amenazas apiladas, juega debajo enseguida; si es una sola, hazlo solo cuando no quede otra jugada.
rule-star = Ocupa la estrella ({ $cell }) en cuanto puedas.
rule-barred = Deja la casilla vetada ({ $cell }) para el final.
rule-claims = Ocupa una casilla marcada: la que está encima de la última ficha de { $rival } o, si no, la primera por la { $side ->
   *[left] izquierda
    [right] derecha
}. Las marcas están en filas alternas: { $rows }.
rule-spare = Si no hay casillas marcadas libres, juega en la columna { $column } o, si no se puede, en la primera por la { $side ->
   *[left] izquierda
    [right] derecha
}.
rule-leftmost = Si no hay casillas marcadas libres, juega en la primera columna por la { $side ->
   *[left] izquierda
    [right] derecha
}.
play-as = Jugar como { $name }
wording = { $wording ->
   *[auto] Según el rival
    [short] Breves
    [full] Completas
}
better-move = Era mejor { a-move }, que { verdict }.
mark = { $mark ->
    [best] es lo mejor
    [slower] gana más despacio
    [sooner] acelera la derrota
    [gave-away-win] deja escapar la victoria
    [lost] lleva a la derrota
    [losing] una jugada perdedora
   *[fine] parece estar bien
    [doubtful] parece un error
}
story-title = { $event ->
   *[last-chance] { $who ->
        [you] Tu última ocasión
       *[named] La última ocasión de { $name }
    }
    [missed-win] { $who ->
        [you] Dejaste pasar la victoria
       *[named] { $name } dejó pasar la victoria
    }
    [threat] { $who ->
        [you] Tu amenaza ganadora
       *[named] La amenaza ganadora de { $name }
    }
    [doubtful] El probable punto de giro
    [end] El final
    [kind] ¡Buen intento! Mira aquí
}
move-number = Jugada { $number }
who-can = { $who ->
    [you] puedes
   *[named] { $other } puede
}
harm = { $harm ->
   *[wins] forzar la victoria
    [draws] empatar
    [wins-on-top] ganar justo encima
    [wins-now] ganar enseguida
    [double] crear dos amenazas a la vez
    [stacked] apilar dos amenazas
    [forced] ganar con una amenaza tras otra
    [threat] crear una amenaza que espera en la fila { $row }
    [line] ampliar la línea marcada
    [winning-line] ampliar la línea que luego ganó
    [threat-on-top] jugar encima y amenazar en la fila { $row }
    [line-on-top] jugar encima, en la línea marcada
    [winning-line-on-top] jugar encima, en la línea que luego ganó
    [spoils] jugar encima y romper la línea marcada
    [takes] ocupar la casilla señalada
    [won-with] acabar ganando, aquí con la línea marcada
}
flaw-harm = Tras { a-move }, { who-can } { harm }.
flaw-harm-with = Tras { a-move }, { who-can } { harm }, con { $reply }.
flaw-harm-now = Ahora { who-can } { harm }.
flaw-cure = { a-move-first } { $cure ->
   *[wins] conserva la victoria
    [safe] no tenía riesgo
    [lasts] habría resistido más
    [looks-better] parece mejor
    [wins-now] habría ganado enseguida
    [double] habría ganado con dos amenazas a la vez
    [stacked] habría ganado con dos amenazas apiladas
    [forced] habría ganado con una amenaza tras otra
    [blocks] lo habría bloqueado
    [threat] habría creado una amenaza en espera, en la fila { $row }
    [builds] habría ampliado la línea marcada
    [middle] está más cerca del centro, en más líneas
}.
flaw-open-lines = { a-move-first } está en más líneas abiertas: { $many } frente a { $few }.
story-threat = Esta jugada creó una amenaza en { $cell }.
story-threats = Esta jugada creó una amenaza doble: columnas { $first } y { $second }.
story-threatened = Esta jugada amenazaba con ganar con { $win }.
story-strength = { $strength ->
   *[ready] Había que pararla de inmediato.
    [paired] Una ficha no puede bloquear las dos.
    [stacked] Bloquear la amenaza de debajo abre esta.
    [lower] Llega antes que la amenaza rival, que está más arriba.
    [waiting] Desde ahora, jugar justo debajo pierde.
}
story-stop = En la jugada { $number }, la columna { $column } habría bloqueado esta línea.
story-end = { $downfall ->
   *[unblocked] { $who ->
        [you] No bloqueaste la columna { $column }.
       *[named] { $name } no bloqueó la columna { $column }.
    }
    [two-threats] { $who ->
        [you] Solo podías bloquear una de dos amenazas.
       *[named] { $name } solo podía bloquear una de dos amenazas.
    }
    [stacked] { $who ->
        [you] Tu bloqueo abrió la amenaza de encima.
       *[named] El bloqueo de { $name } abrió la amenaza de encima.
    }
    [underneath] { $who ->
        [you] Jugaste justo debajo de la amenaza.
       *[named] { $name } jugó justo debajo de la amenaza.
    }
    [no-safe-move] { $who ->
        [you] Te quedaste sin jugadas seguras y jugaste debajo de la amenaza.
       *[named] { $name } se quedó sin jugadas seguras y jugó debajo de la amenaza.
    }
}
story-rows = { $parity ->
   *[odd] Las filas impares suelen ser de quien empieza.
    [even] Las filas pares suelen ser de quien juega segundo.
}
line-marked = Línea marcada de { $name }: desde { $first } hasta { $second }.
turning-point = El momento clave fue la jugada { $number }, de { $name }: { a-move } { mark }, mientras que { $best_move } { $fate ->
    [bad] { tougher }
    [loses] { tougher }
   *[other] { verdict }
}.
no-turning-point = Ninguna jugada cambió el resultado.
no-clear-mistake = Ninguna jugada parece un error claro.
decided-from = Desde la jugada { $number }, { $name } tenía una victoria demostrada.
accuracy = Precisión: { $shares }
accuracy-estimated = Precisión estimada: { $shares }
accuracy-of = { $name } { $percent }%
graph-key = Arriba: ventaja de { $first }. Abajo: de { $second }.
graph-key-many = Arriba: ventaja de { $first }. Abajo: de otro jugador.
details-solved = { $name }: posición resuelta, { node-count }, { $millis } ms
details-plain = { $name }: { node-count }, { $millis } ms
details-searched = { $name }: profundidad { $depth }, { node-count }, { $millis } ms
node-count = { $nodes ->
    [one] 1 nodo
   *[other] { $nodes } nodos
}
details-value = { $notation }: { $worth }
details-estimate = aprox. { $chances }
details-line = Prevé { $line }

## Puzzles and lessons

grade = { $grade ->
   *[1] Inicial
    [2] Fácil
    [3] Medio
    [4] Difícil
    [5] Experto
}
theme-name = { $theme ->
   *[double-threat] Amenaza doble
    [stacked-threats] Amenazas apiladas
    [forced-sequence] Secuencia forzada
    [quiet-move] Jugada tranquila
    [odd-and-even] Pares e impares
    [deep-plan] Plan profundo
    [defence] Defensa
    [one-move] Una jugada
    [opening] La apertura
    [popout] PopOut
    [five-in-a-row] Cinco en línea
}
puzzle-title = Reto { $number } · { $grade }
daily-title = { $tier ->
   *[easy] Reto fácil de hoy · n.º { $number }
    [hard] Reto difícil de hoy · n.º { $number }
}
puzzle-again = Reto { $number }, otra vez
puzzle-rating-now = Puntuación en retos: { $rating }
puzzle-theme = Tema: { $theme }.
puzzle-totals = Resueltos: { $solved } de { $all } · racha { $streak } · récord { $best }
solved-of = { $solved } de { $all }
streak = Racha: { $streak } · récord { $best }
aim-win = { $name } juega y gana en { move-count }.
aim-save = Juega { $name }. Solo una jugada salva la partida.
aim-keep = Juega { $name }. Encuentra una buena jugada.
aim-keep-win = Juega { $name }. Encuentra una jugada ganadora.
aim-defend = Juega { $name }. Hay peligro: encuentra una jugada segura.
aim-convert = Juega { $name }. Gana la partida.
danger-is-met = { a-move-first } evita el peligro.
right = ¡Correcto!
wrong = Esa no es.
win-let-go = Eso deja escapar la victoria.
wrong-slow = Casi. Busca una victoria más rápida.
wins-at-once = Podías ganar de inmediato.
wins-slowly = Así también ganas, pero en { move-count }.
same-move = Esa es la jugada de la partida.
nothing-better = Mirando más a fondo, el entrenador no encuentra nada mejor que la jugada de la partida.
judging = Comprobando…
solved = ¡Resuelto!
solved-win = ¡Resuelto! Gana { $name }.
move-taken-back = Se deshizo tu jugada. Ahora prueba otra.
skip = Saltar
done = Listo
next-puzzle = Siguiente reto
retry-title = Segundo intento en la jugada { $number }
retry-text = En la partida se eligió { a-move }. Encuentra algo mejor.
placement-title = Encuentra tu nivel
placement-task = Tu primer fallo o pista termina la prueba y fija tu lugar en el mapa.
won-game-title = Gana una partida ganada
won-game-about = Otra partida: primero cerca del final y luego desde más atrás
won-game-ahead = Aquí lleva el mejor juego desde la posición elegida. Gana y ve retrocediendo. «Saltar» te lleva directo a ella.
won-game-task = La defensa aguanta todo lo que puede. Vale cualquier jugada que conserve la victoria.
won-game-ends = La práctica solo retrocede mientras la partida esté ganada.
further-back = Más atrás
no-won-game = Aquí no se ve una victoria forzada.
no-such-puzzle = Este enlace lleva a un reto que no existe.
library-failed = No se pudieron cargar los retos. Revisa la conexión e inténtalo de nuevo.
lesson-step = { $title } · { $step } de { $steps }
lesson-done = Hecha ✓
lesson-steps = { $steps } pasos
lesson-title = { $lesson ->
   *[win-and-block] Ganar y bloquear
    [centre] El centro
    [double-threats] Amenazas dobles
    [stacked-threats] Amenazas apiladas
    [forced-sequences] Secuencias forzadas
    [quiet-moves] Jugadas tranquilas
    [odd-and-even] Filas pares e impares
    [running-out] Quedarse sin jugadas
    [first-player] Cómo gana quien empieza
    [following-up] Responder encima
    [counting] Cómo se cuentan las victorias
    [verdicts] Leer un veredicto
    [second-player] Jugar en segundo lugar
    [popout] PopOut
    [four-in-a-line] Cuatro en línea
    [building] Construir una amenaza
    [spoiling] Estropear una amenaza
    [won-games] Ganar una partida ganada
}
lesson-text = { $lesson ->
   *[win-and-block] Se gana con cuatro en línea: en horizontal, en vertical o en diagonal. Antes de cada jugada, hazte dos preguntas. ¿Puedo ganar ahora? ¿Puede ganar mi rival en su turno? Si puede, bloquea.
    [centre] Por la columna central pasan más líneas que por ninguna otra, y todas las que cruzan el tablero la necesitan. Ahí tus fichas valen el doble: te ayudan a ti y estorban a tu rival.
    [double-threats] Una amenaza es una casilla vacía que te daría cuatro en línea. Una amenaza se puede bloquear. Dos a la vez, no. Por eso, busca jugadas que creen dos, y vigila las de tu rival.
    [stacked-threats] Dos amenazas, una encima de la otra, también ganan. Tu rival tiene que bloquear la de abajo, y esa ficha te deja jugar en la de arriba.
    [forced-sequences] Cuando amenazas con ganar, tu rival solo tiene una jugada, así que puedes ver muy lejos. Usa las amenazas para poner fichas donde las necesitas, hasta tener dos amenazas a la vez.
    [quiet-moves] Muchas veces, la jugada más fuerte no amenaza nada. Prepara amenazas, más de las que se pueden detener con una sola jugada.
    [odd-and-even] Cuenta las filas desde abajo. Al llenarse el tablero, el primer jugador suele quedarse con las filas impares (1, 3, 5), y el segundo, con las pares. Por eso Rojo quiere una amenaza en fila impar, y Amarillo, en fila par. Nunca juegues justo debajo de tu propia amenaza: te la bloquearían.
    [running-out] Nadie puede pasar. Cuando en todas las columnas que quedan hay que jugar debajo de una amenaza tuya, tu rival tiene que abrirte una. Cuenta las casillas seguras y procura quedarte con la última.
    [first-player] Con juego perfecto gana el primer jugador, pero solo si empieza en el centro, y solo con su última ficha. El plan es crear una amenaza impar, anular las amenazas pares del rival y esperar. Basta un descuido para acabar en empate o en derrota.
    [following-up] Responder encima es contestar a cada ficha en la misma columna, justo sobre ella. Así te quedas con una de cada dos casillas, y tu rival siempre tiene que abrirte la siguiente. Si una de esas casillas es tu amenaza, no necesitas calcular nada. La mayoría de los planes del entrenador se basan en esto.
    [counting] «Gana en 3» significa que tendrás cuatro en línea, como mucho, en tu tercera jugada, haga lo que haga tu rival. Una defensa peor solo pierde antes. «Gana en 19» es igual de seguro, pero nadie ve tan lejos: solo se cumple si sigues encontrando jugadas ganadoras. Pregúntale al entrenador qué plan hay detrás.
    [verdicts] Elige Análisis para ver un veredicto sobre cada columna, y elígelo otra vez para jugar. «Gana», «empata» y «pierde» están demostrados: dicen cómo termina la partida si los dos juegan a la perfección desde ahí. «Parece buena opción» es solo una estimación de la máquina. Un error es una jugada que convierte una victoria en empate o derrota, o un empate en derrota.
    [second-player] Si Rojo empieza en el centro, Amarillo pierde contra un juego perfecto, pero nadie es perfecto. Quédate cerca del centro y elige jugadas que le dejen a Rojo una sola buena respuesta. Empezar en cualquier otra columna ya es un descuido: junto al centro solo se empata, y más lejos se pierde. Las amenazas de Amarillo deben ir en las filas pares.
    [popout] En PopOut puedes sacar una ficha tuya de la fila de abajo en lugar de soltar una. Todo lo que hay encima baja una fila. Por eso, mira cada una de tus fichas de abajo e imagina su columna una fila más baja: piensa en tus líneas y en las de tu rival. Un tablero lleno no es el final.
    [four-in-a-line] Deja caer tus fichas en las columnas. Cuatro en línea ganan: en horizontal, en vertical o en diagonal.
    [building] Una amenaza con el hueco fuera de alcance no se puede bloquear, así que espera a que se llene el tablero. Quien empieza quiere ese hueco en la fila 3 o 5; quien va después, en la 2, 4 o 6.
    [spoiling] Tu rival también quiere una amenaza que espere. Busca dos fichas suyas en una línea cuyo último hueco caería en sus filas y ocupa antes la tercera casilla.
    [won-games] Empieza cerca del final, donde la victoria se ve fácil, y luego desde más atrás. En Análisis, «Practicar la victoria» hace lo mismo con cualquier posición ganada o estudio tuyo.
}
lesson-task = { $step ->
   *[counting-1] Gana en 2: una jugada para crear las amenazas y otra para rematar.
    [counting-2] Gana en 3. Cuenta solo tus jugadas.
    [verdicts-1] Aquí ganan varias columnas. Juega en la que gana antes.
    [verdicts-2] Amarillo no tiene cómo ganar. Encuentra la columna que empata.
    [verdicts-3] Solo una columna dice «gana», por lejos que esté la victoria. Juega en ella.
    [popout-1] Saca una ficha para que otra caiga en tu línea.
    [popout-2] Un saque puede crear dos amenazas a la vez.
    [popout-3] Empieza sacando una ficha y sigue hasta el final.
}
on-own-row = { $parity ->
   *[odd] en una fila impar
    [even] en una fila par
}
idea-task = { $idea ->
   *[four] ¡Pon cuatro en línea!
    [block] ¡Bloquea las tres en línea!
    [win-first] No hace falta bloquear. ¡Gana antes!
    [double] ¡Crea dos formas de ganar a la vez!
    [stop-double] Dos con hueco a los dos lados: ¡bloquea ya!
    [look-above] Mira la casilla de encima antes de jugar. No le regales la victoria a { $other }.
    [stack] Crea dos amenazas, una encima de la otra.
    [force] Amenaza en cada jugada, hasta que un bloqueo no baste.
    [middle] Ocupa la columna por la que pasan más líneas.
    [prepare] Aún no sirve ninguna amenaza. Primero construye y luego golpea.
    [wait] Tu amenaza espera ahí arriba. Juega donde sea, menos justo debajo.
    [follow-up] Responde encima de cada ficha para quedarte los puntos, hasta que { $other } no tenga jugada segura.
    [choose-threat] { story-rows } Crea una amenaza que cuente: con el hueco { on-own-row }.
    [lower-threat] { $other } tiene una amenaza. Crea la tuya más abajo en la misma columna, { on-own-row }.
    [outrank] { $other } tiene una amenaza par. Crea una impar en otra columna.
    [build-threat] Pon tres en línea, con el hueco fuera de alcance { on-own-row }.
    [spoil-threat] A { $other } le falta una ficha para una amenaza { on-own-row }. Ocupa antes esa casilla.
    [decide] ¿Construir una amenaza o estropearla? Mira las líneas de los dos.
    [win-it] Tienes la partida ganada. Remátala contra la defensa más larga.
}
idea-point = { $idea ->
   *[four] Cuatro en línea ganan.
    [block] Esa línea ya no se puede completar.
    [win-first] Busca siempre primero tus cuatro.
    [double] Una ficha no puede tapar dos huecos.
    [stop-double] Así frenas la amenaza doble.
    [look-above] Quien juega justo debajo de una amenaza la entrega.
    [stack] El bloqueo sostuvo tu ficha ganadora.
    [force] Cada amenaza dejaba una sola respuesta, así que podías ver hasta el final.
    [middle] Aquí solo gana la columna central.
    [prepare] Una jugada tranquila preparó más de lo que { $other } podía parar.
    [wait] Nadie puede pasar. Al llenarse las otras columnas, { $other } se queda sin jugadas seguras.
    [follow-up] Si respondes encima, te llevas una de cada dos casillas sin calcular.
    [choose-threat] La amenaza en las otras filas no habría ganado. Cuenta siempre la fila del hueco, desde abajo.
    [lower-threat] En una misma columna, la amenaza más baja llega antes.
    [outrank] En columnas distintas, la amenaza impar de quien empieza suele ganar a una par.
    [build-threat] Aún no se puede bloquear. Deja libre la casilla de debajo y llena las otras columnas.
    [spoil-threat] Antes de cada jugada tranquila, mira dónde podría { $other } hacer tres con el hueco { on-own-row }.
    [decide] En segundo lugar, frena las amenazas impares y crea pares.
    [win-it] Conserva tu amenaza, no regales nada y espera.
}

## The Learn page

tab = { $tab ->
   *[puzzles] Retos
    [openings] Aperturas
    [studies] Estudios
    [progress] Progreso
}
step-due = Reintenta lo que fallaste
step-due-why = { $count ->
    [one] Un ejercicio pendiente
   *[other] { $count } ejercicios pendientes
}
step-lesson = Lección: { $title }
step-game = Una partida contra { $opponent }
hats-won = { $won } de { $all } sombreros
win-the-hat = Gana, y el sombrero es tuyo
face-name = { $face ->
   *[disc] Ficha
    [pig] Cerdito
    [koala] Koala
    [tiger] Tigre
    [monkey] Mono
    [unicorn] Unicornio
    [dragon] Dragón
    [penguin] Pingüino
}
still-reviewing = { $count ->
    [one] Al entrenador le queda por repasar una partida tuya.
   *[other] Al entrenador le quedan por repasar { $count } partidas tuyas.
}
daily-name = { $tier ->
   *[easy] Fácil
    [hard] Difícil
}
start-a-streak = Resuelve uno de los dos cada día para hacer una racha.
keep-the-streak = { $days ->
    [one] Ayer resolviste uno. Resuelve otro hoy para hacer una racha.
   *[other] Llevas { $days } días seguidos. Resuelve uno hoy para mantener la racha.
}
longest-streak = Tu racha más larga, en días: { $days }.
result-heading = Fourfall, { $date }
result-line = { $tier ->
   *[easy] Fácil { $signs }
    [hard] Difícil { $signs }
}
recalled-title = De tu partida del { $date }
recalled-task = Aquí te equivocaste.
recalled-mirrored = Aquí te equivocaste. Esta vez el tablero está reflejado.
recalled-played = En la partida elegiste { a-move }.
recalled-played-mirrored = En este tablero reflejado, tu jugada de la partida es { a-move }.

## Ratings and progress

puzzle-rating-is = Tu puntuación en retos es { $rating }
puzzles-find-level = Los primeros miden tu nivel
ladder-rating = Puntuación
rating-unsettled = Aparecerá aquí cuando se estabilice, tras algunos resultados más.
ladder-rating-about = { $count ->
    [0] Para tener puntuación, juega contra la máquina en Clásico, sin pistas y sin deshacer jugadas.
    [one] Según una partida. El rival más cercano a tu nivel es { $opponent }.
   *[other] Según { $count } partidas. El rival más cercano a tu nivel es { $opponent }.
}
puzzle-rating = Puntuación en retos
puzzle-rating-about = { $count ->
    [0] Resuelve un reto para tenerla.
    [one] Según tu primer intento en un reto.
   *[other] Según tus primeros intentos en { $count } retos.
}
accuracy-title = Precisión
accuracy-about = { $count ->
    [0] Termina una partida y el entrenador la repasará.
    [one] En tu última partida.
   *[other] El promedio de tus últimas { $count } partidas.
}
percent = { $percent }%
chart-read = De { $first } el { $from } a { $last } el { $to }
no-causes = Cuando pierdes una partida, el entrenador anota qué idea la decidió.
causes-about = La idea que decidió cada una de tus últimas derrotas. Elige una para ver su lección.
games-lost = { $count ->
    [one] Una partida
   *[other] { $count } partidas
}

## Openings

opening-name = { $opening ->
   *[first] Las líneas ganadoras
    [second-4] Rojo abre en 4: pon trampas
    [second-3] Rojo abre en 3 o 5: empata tú
    [second-2] Rojo abre en 2 o 6: gana tú
    [second-1] Rojo abre en 1 o 7: gana tú
}
lines-learnt = Aprendidas: { $learnt } de { $all }
coverage = Sabes ganar el { $quad } % de las partidas contra Tetra y el { $bruno } % contra Bruno.
aim-line = Juega { $name }. ¿Qué jugada aprendiste?
motive = { $deed ->
   *[finishes] La columna { $column } deja a { $other } sin defensa ante tu siguiente jugada.
    [blocks] La columna { $column } bloquea las cuatro de { $other }.
    [waits] La columna { $column } crea una amenaza que espera { on-own-row }: la { $row }.
    [forces] La columna { $column } amenaza con ganar, así que la respuesta de { $other } es forzada.
    [prevents] La columna { $column } ocupa la casilla desde la que { $other } amenazaría en la fila { $row }.
    [middle] La columna { $column } ocupa el centro, por donde pasan más líneas.
    [builds-for-row] La columna { $column } construye una línea que puede acabar { on-own-row } ({ $row }).
    [cuts] La columna { $column } corta una línea de { $other }.
    [builds] La columna { $column } refuerza una línea tuya.
    [keeps-row] La columna { $column } ocupa una casilla { on-own-row }, donde cuentan tus amenazas.
    [takes-row] La columna { $column } le quita a { $other } una casilla { on-own-row }.
    [passes] La columna { $column } es una jugada de espera: ahora { $other } debe decidirse.
}
only-win = Ninguna otra jugada gana.
line-is-new = Una línea nueva. Se muestran sus jugadas.
line-from-memory = Juega la secuencia de apertura de memoria.
line-mirrored = Esta es la misma secuencia, reflejada.
good-too = Esa también es buena.
line-goes-otherwise = Pero esta apertura sigue con otra jugada, con la que hay menos que aprender.
plan-goes-otherwise = Pero el plan tiene otra jugada. Una pista la muestra.
line-sets-trap = Aquí todas las jugadas pierden contra un juego perfecto. La que vas a aprender es la que más se lo complica al rival.
prospect-win = { $other } tuvo un descuido: ahora { $own } puede ganar.
prospect-draw = { $other } tuvo un descuido: ahora { $own } puede asegurar el empate.
prospect-loss = { $other } aún puede ganar con juego perfecto, así que pónselo difícil.
line-ends = ¡Esa es toda la secuencia!
line-not-yet = Cuenta cuando la juegues sin fallos ni pistas.
line-has-plan = Desde aquí, el entrenador conoce el camino.
line-is-open = En Análisis verás cómo puede continuar.
line-goes-on = El capítulo de Tetra en el mapa la lleva hasta la victoria.
plan-task = Primero gana o bloquea, y nunca juegues bajo una amenaza. Luego, por orden: { $order }.
plan-star = la estrella
plan-dots = { $side ->
   *[left] el punto sobre la última ficha, el primer punto por la izquierda
    [right] el punto sobre la última ficha, el primer punto por la derecha
}
plan-spare = la columna { $column }
plan-barred = Deja la casilla vetada para el final.
plan-from-memory = Ahora el plan, de memoria. Una pista lo muestra.
now-from-memory = Ahora de memoria
explorer-replies = Buenas respuestas de { $name }
explorer-answers = Luego, buenas jugadas de { $name }
explorer-own = { $wins }–{ $draws }–{ $losses }

## Studies, and puzzles from friends

prune = Borrar desde aquí
prune-really = { $count ->
    [one] ¿Borrarla de verdad?
   *[other] ¿Borrar { $count } jugadas?
}
delete-really = ¿Borrar de verdad?
study-untitled = Estudio sin nombre
study-about = { $moves ->
    [one] { $variant } · una jugada · { $date }
   *[other] { $variant } · { $moves } jugadas · { $date }
}
study-saved = Guardado en Aprender, en Estudios. Todos los cambios se conservan.
study-received = Este estudio ya está en Aprender, en Estudios.
study-beside = Ya tienes otro estudio llamado «{ $title }». Los dos están en Aprender, en Estudios.
study-updated = Tu copia de este estudio se ha actualizado.
tries-title = Análisis: { $players }
tries-kept = Las jugadas que probaste están en Aprender, en Estudios.
study-full = Este estudio está lleno. Borra algo o empieza otro.
comment-too-long = En un comentario caben { $most } caracteres, así que el resto se omitió.
shared-title = De un amigo
proving = Demostrando la solución…
friend-is-asked = Tu amigo leerá:
no-puzzle = { $cause ->
   *[unproven] No sirve como reto: su solución no se pudo demostrar a tiempo.
    [lost] No sirve como reto: { $name } pierde con cualquier jugada.
    [any-move] No sirve como reto: todas las jugadas valen lo mismo.
}
look-with-analysis = Puedes ver la posición en Análisis.
puzzle-is-over = Este enlace lleva a un reto de una partida ya terminada.

## Online play

own-name = Tu nombre (opcional)
invitation-link = Enlace de invitación
send-invitation = { $count ->
    [one] Envía este enlace a un amigo.
   *[other] Envía este enlace a { $count } amigos.
}
host-may-leave = No hace falta que esperes aquí: la partida se queda en Partidas guardadas.
invitation-again = Si alguien ya no encuentra esta partida, con este enlace puede volver a pedir su puesto.
let-others-watch = Dejar que otros miren
watch-link = Enlace para mirar
copy-watch-link = Copiar este enlace
what-relays-see = La partida viaja cifrada a través de repetidores ({ $relays }). Ven tu dirección de internet y cuándo juegas, pero no los nombres ni las jugadas.
link-works-anyway = El enlace sigue sirviendo: la partida continuará cuando responda alguno, o puedes enviar cada jugada como enlace.
invited-by = { $name } te invita a jugar
invited-by-friend = Un amigo te invita a jugar
invited-to-watch = Mira la partida { $players }
terms-rules = { $variant } en tablero de { $size }, para { $players } jugadores.
terms-option = { $option }.
terms-players = Juegan { $players }; participa la máquina.
terms-clock = { $minutes ->
    [one] Cada jugador tiene un minuto.
   *[other] Cada jugador tiene { $minutes } minutos.
}
terms-increment = { $seconds ->
    [one] Cada jugada suma un segundo.
   *[other] Cada jugada suma { $seconds } segundos.
}
terms-timer = Hay { $seconds } segundos por jugada, y quien se ausente más tiempo puede perder.
clock-waits = El reloj se pone en marcha cuando todos estén aquí.
join = Unirse
watch = Mirar
joining = Entrando…
turn-down = No, gracias
turned-down = { $name } ha rechazado la invitación.
friend-turned-down = Alguien ha rechazado la invitación.
invitation-withdrawn = Esta invitación se ha retirado.
invitation-is-over = Esta partida ha terminado. Para jugar, pide una invitación nueva.
seats-are-taken = Todos los puestos de esta partida están ocupados.
seat-was-yours = ¿Ya te uniste en otro navegador? Di quién eres y recuperarás tu puesto cuando los demás acepten.
seat-was-taken = Otra persona se unió antes, así que estás mirando esta partida. Si fuiste tú, vuelve a abrir la invitación.
move-seat = Seguir en otro dispositivo
move-seat-how = Abre este enlace en tu otro dispositivo o navegador. Luego vuelve y pulsa Aceptar aquí.
seat-link = Enlace para tu otro dispositivo
invited-to-move = Sigue jugando como { $name }
continue-here = Seguir aquí
seat-has-moved = Tu puesto ha pasado a otro dispositivo.
seat-is-here = Ahora juegas en este dispositivo.
own-seat-wanted = ¿Pasar tu puesto al dispositivo que muestra el código { $code }?
seat-wanted = Otro dispositivo pide jugar como { $name }. Acepta solo si esa persona ve el código { $code }.
seat-asked-for = Pide a la otra persona que pulse Aceptar, o púlsalo en tu otro dispositivo. Tu código es { $code }.
seat-refused = { $name } ha rechazado tu petición del puesto. Para pedirlo otra vez, vuelve a abrir el enlace.
invitation-damaged = Este enlace está dañado o fue modificado. Pídele a tu amigo que lo envíe de nuevo.
invitation-newer = Este enlace es de una versión más reciente de Fourfall. Recarga la página y vuelve a abrirlo.
no-relays = La lista de repetidores está vacía o no se pudo cargar. Revisa la conexión o indica un repetidor en Ajustes.
no-relay-address = «{ $word }», en Ajustes, no es una dirección de repetidor. Debe ser algo como wss://relay.example.org.
too-many-relays = En Ajustes puede haber { $most } repetidores como máximo.
relay-checking = { $relay }: comprobando…
relay-works = { $relay } guarda y entrega los mensajes.
relay-only-delivers = { $relay } entrega los mensajes, pero no los guarda. Solo sirve mientras los dos jugadores están conectados.
relay-only-stores = { $relay } guarda los mensajes, pero no los entrega enseguida. Las jugadas llegarán con retraso.
relay-drops = { $relay } acepta los mensajes y los descarta.
relay-refuses = { $relay } rechaza los mensajes: «{ $reason }»
relay-silent = { $relay } no responde.
title-turns = { $count ->
    [one] ● Te toca · Fourfall
   *[other] ● Te toca en { $count } partidas · Fourfall
}
turn-elsewhere = Te toca en { $players }. Ve a Partidas guardadas.
offer-elsewhere = Una propuesta espera tu respuesta en { $players }. Ve a Partidas guardadas.
ended-elsewhere = La partida { $players } terminó. Está en Partidas guardadas.
is-here = { $name } está aquí
is-away = { $name } está ausente
is-gone = { $name } se ha ido
has-left = { $name } ha dejado la partida.
you-have-left = Has dejado la partida.
leave-game = Salir
leave-game-really = ¿Seguro que sales?
computer-waits = La máquina jugará cuando vuelva { $name }
you-are-watching = Estás mirando
waiting-for-friends = { $count ->
    [one] Esperando a que se una un amigo
   *[other] Esperando a que se unan { $count } amigos
}
show-invitation = Ver la invitación
invite-others = Invitar
move-sending = Enviando…
move-sent = Enviada ✓
move-delivered = Entregada ✓✓
last-move-unsent = Enviando tu última jugada…
no-relay-answers = Ningún repetidor responde.
clock-is-wrong = Los repetidores dicen que la fecha o la hora de este dispositivo está mal. Corrígela.
relays-drop = Los repetidores descartan lo que reciben.
move-counts-anyway = Tu jugada valdrá cuando llegue, aunque sea tarde. Deja esta página abierta.
move-anyway = Tu reloj corre, así que juega igualmente: la jugada valdrá.
may-have-gone-on = La partida puede haber avanzado.
moves-are-kept = Tus jugadas se guardan y se enviarán en cuanto se pueda.
relays-refuse = Ningún repetidor acepta tus jugadas. Uno dice: «{ $reason }».
too-long-for-relays = Esta partida ya es demasiado larga para los repetidores. Puede seguir por enlace.
came-by-link = La jugada de { $name } llegó solo por enlace, así que envía la tuya del mismo modo.
by-link-instead = Enviar la partida como enlace
friend-is-newer = Tu amigo tiene una versión más reciente de Fourfall. Recarga la página para obtenerla.
ticket-newer = Esta partida online se guardó con una versión más reciente de Fourfall. Recarga la página para obtenerla.
ticket-damaged = Las claves de esta partida online están dañadas, así que no se puede acceder a ella.
seat-fault = { $fault ->
   *[illegal] El dispositivo de { $name } envió algo que las reglas no permiten. No se aceptó.
    [rewritten] El dispositivo de { $name } cambió lo que había enviado antes. No se aceptó el cambio.
    [differs] El dispositivo de { $name } no recibió las mismas jugadas que el tuyo, así que la partida se detuvo.
}
ask-draw = Ofrecer empate
ask-takeback = Pedir deshacer
offer-made = { $offer ->
   *[draw] { $name } ofrece un empate.
    [takeback] { $name } pide deshacer una jugada.
    [rematch] { $name } quiere la revancha.
}
offer-waits = { $offer ->
   *[draw] Ofreciste un empate. Esperando respuesta…
    [takeback] Pediste deshacer una jugada. Esperando respuesta…
    [rematch] Ofreciste la revancha. Esperando respuesta…
}
offer-waits-for-others = Has aceptado. Esperando a los demás…
offer-declined = { $offer ->
   *[draw] { $name } no aceptó el empate.
    [takeback] { $name } no aceptó deshacer la jugada.
    [rematch] { $name } no aceptó la revancha.
}
accept = Aceptar
decline = Rechazar
taken-back = Se deshizo la jugada.
rematch-has-begun = Empezó la revancha.
go-to-rematch = Mirar la revancha
claim = { $players ->
    [2] { $name } agotó su tiempo: reclamar la victoria
   *[other] { $name } agotó su tiempo: terminar la partida
}
you-have-claimed = Has reclamado la victoria.
claim-waits = Si no llega ninguna jugada, podrás reclamar en menos de un minuto.
claim-is-open = Vale, salvo que { $name } solo perdiera la conexión.
claim-has-failed = { $name } solo había perdido la conexión, así que tu reclamación no vale.
reactions =
    .aria-label = Reacciones
reaction = { $reaction ->
   *[hello] ¡Hola!
    [nice] ¡Buena jugada!
    [wow] ¡Guau!
    [oops] ¡Uy!
    [thanks] ¡Buena partida!
}
reacts = { $emoji } { $name }: { $words }
real-game = Ayuda en partida real
them = Rival
played-by = Jugar contra
copy-guidance = { $step ->
   *[empty] ¿Ya estás jugando? Usa una imagen o toca para poner las fichas.
    [taps] Toca para poner una ficha o cambiar su color. Dos toques quitan la de arriba.
    [compare] Compáralo con la imagen. Un toque corrige una casilla.
    [doubts] Revisa las casillas con «?». Un toque corrige una casilla.
}
check-size = ¿Tu tablero tiene { $width } de ancho y { $height } de alto?
cells-across = Columnas
cells-high = Filas
who-begins = Partida nueva: ¿quién empieza?
i-begin = Yo
they-begin = El rival
who-is-to-move = ¿A quién le toca?
played-past-win = La partida ya estaba ganada antes de la última ficha.
moves-added = { $count ->
    [one] Una jugada nueva.
   *[other] { $count } jugadas nuevas.
}
moves-mended = { $count ->
    [one] Se corrige una jugada.
   *[other] Se corrigen { $count } jugadas.
}
nothing-new = Así va tu partida.
another-game = Otra partida
is-another-game = Es una partida nueva.
order-guessed = El orden es una suposición.
take-photo = Hacer foto
choose-picture = Elegir imagen
paste-picture = Pegar
catch-up-tool = Actualizar
photo =
    .alt = Tu imagen
reading-picture = Leyendo la imagen…
no-board = No se encontró ningún tablero en la imagen.
picture-problem = { $problem ->
   *[failed] No se pudo leer la imagen. Prueba con otra o toca para poner las fichas.
    [no-picture] Este navegador no puede abrir ese archivo como imagen. Usa un JPEG o un PNG.
    [too-large] La imagen es demasiado grande. Puede tener { $megabytes } MB y { $megapixels } megapíxeles.
    [not-loaded] No se pudo cargar el lector de imágenes. La primera vez necesita conexión.
}
clipboard-empty = Copia primero una captura o una partida y luego pulsa Pegar.
clipboard-refused = El navegador no permitió pegar. Elige la imagen o pulsa Ctrl+V.
mark-corners = Marcar las esquinas
corners-help = Arrastra los cuatro aros a las esquinas de la cuadrícula.
corner = Esquina { $number }. Las flechas la mueven.
read-corners = Leer el tablero
marked-doubt = no se ve claro en la imagen
real-your-turn = Te toca
real-their-turn = Toca la jugada del rival
real-standing = { $fate ->
   *[draws] Puedes empatar.
    [wins] Puedes forzar la victoria.
    [loses] El rival gana si no falla.
}
best-move = Mejor jugada
swap-sides = Cambiar de bando
other-side = Cambiar: soy { $name }
carry-out = Haz la jugada de { $name } en tu tablero
then-yours = Luego haz la tuya y tócala aquí.
