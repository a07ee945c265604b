### Italian.
### Model-made: no native speaker has checked it.
### The reader is "tu". A player's blank takes no article, and nothing agrees with its gender.
### Every form of a-move is feminine, like "mossa", and never follows a preposition that would merge with its article.
###
### Glossary.
### disc: pedina
### column, row, cell: colonna, riga, casella
### line: fila
### line, in a study or an opening: linea
### to drop, to pop: inserire, estrarre (a pop: estrazione)
### move, game, draw: mossa, partita, pareggio
### threat: minaccia
### to block: bloccare
### double threat, stacked threats: doppia minaccia, minacce sovrapposte
### odd threat, even threat: minaccia dispari, minaccia pari
### forced: forzato
### quiet move: mossa tranquilla
### to follow up: coprire
### plan: piano
### proven, estimate: dimostrato, stima
### verdict: valutazione
### coach, hint, analysis, review: allenatore, indizio, analisi, revisione
### puzzle, lesson, exercise, opening, study: problema, lezione, esercizio, apertura, studio
### rating, accuracy, streak, record: punteggio, precisione, serie, bilancio
### ladder: scala
### takeback, rematch: ritirare la mossa, rivincita
### relay: ripetitore
### backup: copia di sicurezza

## The language

language-name = Italiano
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
language = Lingua
language-auto = Come il browser
language-failed = Impossibile caricare questa lingua. Controlla la connessione e riprova.

## The page's fixed labels, which its HTML names

page-title = Fourfall: gioca e impara Quattro in fila
page-description = Gioca e impara Quattro in fila: tutte le varianti più note, avversari dal più docile a quello perfetto e un allenatore. Funziona anche offline.
needs-javascript = Fourfall ha bisogno di JavaScript.
start-failed = Fourfall non è riuscito ad avviarsi
start-advice = Controlla la connessione e ricarica. Se non basta, riprova più tardi o con un browser più recente.
start-again = Ricarica
start-stored = Le tue partite sono ancora su questo dispositivo. Puoi salvarle in un file e importarlo in seguito. Tieni quel file per te.
start-backup = Salva una copia di sicurezza
menu =
    .aria-label = Menu
menu-new = Nuova partita
menu-saves = Partite salvate
menu-editor = Crea una posizione
puzzles = Problemi
menu-rules = Regole
menu-settings = Impostazioni
board =
    .aria-label = Il tabellone. Su una colonna, le frecce su e giù lo leggono casella per casella, e S lo legge tutto. Esc termina la lettura.
columns =
    .aria-label = Colonne
panel =
    .aria-label = Partita
zoom-in = Ingrandisci
zoom-out = Riduci
zoom-fit = Vedi tutto
player-cards =
    .aria-label = Giocatori
wake = Sveglia il computer
export-all = Esporta tutto
start-clock = Avvia l’orologio
seat-question = Quale giocatore sei?
play-here = Gioca qui per tutti
leave-seat = Cambia giocatore
behind = Questa partita è andata avanti in un’altra scheda.
catch-up = Mostra com’è adesso
rematch = Rivincita
comfort = Bel tentativo! La Revisione ti mostra a cosa badare.
drawer = Altro
easy-daily = Problema facile
hard-daily = Problema difficile
learn-to-play = Impara a vincere
choose-opponent = Con chi vuoi giocare?
start-friends = Un amico qui con te
start-online = Un amico online
invite = Invita un amico
online-choice = Tu sei la prima persona qui sotto. Un solo link invita tutte le altre.
game-clock = Orologio per tutta la partita
more-options = Altro: misure, giocatori, tempo
by-grade = Per difficoltà
finishes = Tabellone
marks = Simboli sulle pedine
review = Revisione
backup-offer = Le tue partite e il tuo bilancio sono solo in questo browser, che potrebbe eliminarli. Una copia di sicurezza li mette al riparo.
play-on = Continua da qui
threats = Minacce
review-progress =
    .aria-label = Revisione della partita in corso
graph =
    .aria-label = Chi stava vincendo, mossa per mossa
try-again = Riprova
engine-details = Dettagli del motore
save = Salva
restart = Ricomincia
moves =
    .aria-label = Mosse
brushes =
    .aria-label = Pedina da mettere
settle = Fai cadere le pedine
editor-play = Gioca
clear = Svuota
mirror = Specchia
swap = Scambia i colori
from-game = Copia la partita
last-draft = Apri l’ultima posizione
editor-paste = Incolla mosse, link o griglia
first-to-move = Chi muove per primo
variant = Variante
install = Installa
update = Nuova versione
step = Avanza
speed =
    .aria-label = Velocità
speed-slow = Lenta
speed-normal = Normale
speed-fast = Veloce
speed-fastest = Massima
undo = Annulla
redo = Ripeti
hint = Indizio
analysis = Analisi
share = Condividi
close =
    .aria-label = Chiudi
ways =
    .aria-label = Modo di giocare
by-link-choice = Via link, ognuno sul suo dispositivo. Tu sei il primo giocatore qui sotto.
players = Giocatori
starter = Chi inizia
series-games = Partite
timed = Tempo per mossa
seconds = Secondi per mossa
timeout = Quando scade il tempo
timeout-move = Una mossa a caso
timeout-lose = La partita è persa
start = Inizia
game-name = Nome di questa partita
restore = Ripristina
delete-many = Eliminane molte insieme
delete-many-about = Risultati, stelle e punteggi restano, e anche le partite online in corso. Gli esercizi tratti da una partita spariscono con essa.
import = Importa
paste-game = Incolla una partita
keep-storage = Chiedi al browser di conservarle
no-saves = Qui trovi tutte le partite che giochi. Puoi anche trascinare sulla pagina un file di partite.
saves =
    .aria-label = Partite
extents =
    .aria-label = Che cosa condividere
link = Link a questa partita
copy = Copia
send = Invia…
by-link-help = Per giocare via link, invialo dopo ogni mossa. La risposta del tuo amico fa continuare qui la stessa partita.
code =
    .aria-label = Codice QR del link
copy-emoji = Copia come emoji
save-picture = Salva come immagine
diagram-and-embed = Diagramma e codice per un sito
diagram =
    .alt = Il diagramma
caption = Didascalia
move-numbers = Numeri delle mosse
black-and-white = Bianco e nero
save-png = Salva come PNG
save-svg = Salva come SVG
copy-embed = Copia il codice per un sito
worksheets = Un foglio da stampare, con le soluzioni
step-first =
    .aria-label = Vai all’inizio
step-back =
    .aria-label = Una mossa indietro
step-on =
    .aria-label = Una mossa avanti
step-last =
    .aria-label = Vai alla fine
export-game = Esporta come file
paste-text = Mosse, un link o una griglia
loading = Caricamento…
by-theme = Per tema
learn = Impara
tabs =
    .aria-label = Sezioni di Impara
to-map =
    .aria-label = Torna alla mappa
map =
    .aria-label = Il percorso
placement = Gioco già bene
faces = La tua faccia
hats = Batti un animale per vincere il suo cappello
more-lessons = Altre lezioni
practise = Allena questa vittoria
dailies = I problemi di oggi
share-daily = Copia il risultato
rated-puzzles = Problemi per il tuo livello
explore = Esplora le aperture
explore-about = Dove porta ogni mossa e quante buone risposte lascia
as-first = Impara a vincere quando inizi tu
as-second = Impara a giocare per secondo
new-study = Nuovo studio
studies-about = Linee secondarie e commenti, nella variante che è sul tabellone. Puoi anche salvare qualsiasi analisi come studio.
studies =
    .aria-label = Studi
causes = Che cosa ti costa più partite
explorer-games = Hai vinto, pareggiato, perso
explorer =
    .aria-label = Dove porta ogni colonna
keep-study = Salva come studio
study-title =
    .aria-label = Nome di questo studio
    .placeholder = Dai un nome allo studio
comment =
    .aria-label = Commento a questa posizione
    .placeholder = Commenta questa posizione
promote = Rendi linea principale
rules-variants =
    .aria-label = Variante
keys = Tasti
key-column = Gioca in quella colonna
key-name-enter = Invio
key-aim = Mira e inserisci
key-step = In analisi e revisione: scorrere la partita. Con Maiusc, mirare
key-read = Leggi il tabellone casella per casella
key-say = Fai leggere tutto il tabellone al lettore di schermo
key-pop = Estrai dalla colonna a cui miri
key-special = Prendi incudine, barriera, doppia o bomba
key-undo = Annulla, ripeti
key-name-home = Home
key-name-end = Fine
key-ends = L’inizio, l’ultima mossa
key-tools = Indizio, analisi, nuova partita
key-zoom = Zoom su un tabellone grande
key-name-ctrl = Ctrl
key-paste = Incolla mosse, link o griglia
key-brush = Il colore successivo, quando crei una posizione
themes = Chiaro o scuro
sound = Suoni
speech = Leggi i consigli ad alta voce
show-threats = Mostra le minacce sul tabellone
install-help = Per installare Fourfall, tocca il pulsante Condividi del browser, poi «Aggiungi alla schermata Home». L’app installata parte vuota: per portare con te le tue partite, scegli Esporta tutto in Partite salvate e importa il file nell’app.
privacy = Tutto resta su questo dispositivo, a meno che tu non inviti un amico o accetti un invito. Non c’è nessun account e, dopo la prima visita, la rete serve solo per le partite online.
relays = Ripetitori
relays-help = Questi server trasmettono le partite online che inizi tu. Scrivi un indirizzo per riga, o svuota il riquadro per usare i soliti.
check-relays = Controllali
width = Larghezza
height = Altezza
connect = In fila
person = Persona
seat-levels =
    .label = La scala
seat-house =
    .label = Altri avversari
player-name =
    .placeholder = Nome
rename = Rinomina
duplicate = Duplica
export = Esporta
delete = Elimina
back = Indietro
plan-rule =
    .aria-label = Il piano
show-why = Vedi perché
show-better = Mossa migliore
next = Avanti
wordings = Spiegazioni dell’allenatore
advanced = Avanzate
game-menu =
    .aria-label = Altro per questa partita
editor-more = Regole e giocatori

## Players

colour = { $colour ->
   *[red] Rosso
    [yellow] Giallo
    [green] Verde
    [purple] Viola
    [orange] Arancione
    [blue] Blu
    [pink] Rosa
    [brown] Marrone
    [black] Nero
    [white] Bianco
}
you = Tu
computer-name = { $name } ({ $opponent })
house-opponent = Computer
is-thinking = Sta pensando…
says-praise = { $opponent ->
   *[rung1] «Pio! Benissimo!»
    [rung2] «Squit! Che furbizia!»
    [rung3] «Che salto!»
    [rung4] «Oh, le mie orecchie!»
    [rung5] «Frrr. Che classe.»
    [rung6] «Bau! Grande!»
    [rung7] «Calma e forza.»
    [rung8] «Che volpe!»
    [rung9] «Uhu! Che saggezza.»
    [rung10] «Grr… che forza.»
    [rung11] «Degno di un re!»
    [rung12] «Bip. Corretto.»
}
says-after-game = { $opponent ->
   *[rung1] «Pio! Ancora?»
    [rung2] «Prova a prendermi!»
    [rung3] «Un altro salto?»
    [rung4] «Che divertente!»
    [rung5] «Miao. Un’altra?»
    [rung6] «Bau! Ancora!»
    [rung7] «Ora di merenda.»
    [rung8] «Occhio ai tranelli!»
    [rung9] «Uhu. Riflettici.»
    [rung10] «Bella lotta!»
    [rung11] «Torna più forte!»
    [rung12] «Bip. Riprova.»
}
says-welcome = { $opponent ->
   *[rung1] Pio! Quattro in fila vincono. Ci riesci prima di me?
    [rung2] Squit! Quando ne ho tre, mettiti in mezzo.
    [rung3] Cra! Posso bloccare una fila, ma non due insieme.
    [rung4] Orecchie dritte! Guarda sempre la casella sopra.
    [rung5] Frrr. Attacca e attacca ancora, e non avrò tempo di pensare.
    [rung6] Bau! Prendi il centro e aspetta prima di saltare.
    [rung7] Senza fretta. Prima o poi qualcuno resta senza mosse.
    [rung8] Certe minacce sembrano solo pericolose. Ti mostro quali contano.
    [rung9] Uhu! Costruisci presto la tua minaccia e rovina la mia.
    [rung10] Stavolta inizio io. Vediamo come giochi per secondo.
    [rung11] Sei in vantaggio? Roar! Io non mi arrendo mai.
    [rung12] Bip. Non faccio errori. Ma inizi tu, e tanto basta.
}
rating = { $rating } punti
rung-of = Avversario { $rung } di { $rungs }.
rung-beaten = Hai già battuto questo avversario.
rung-next = È il prossimo da battere.
rung-record = Vinte: { $wins } su { $games }
rung-option = { $key ->
    [easy] { $rung }. { $name } (Facile)
    [moderate] { $rung }. { $name } (Moderato)
    [medium] { $rung }. { $name } (Medio)
    [hard] { $rung }. { $name } (Difficile)
    [unyielding] { $rung }. { $name } (Implacabile)
   *[other] { $rung }. { $name }
}
versus = { $first } contro { $second }
points-of = { $points }/{ $needed }
seconds-left = { $seconds }s
opponent-name = { $opponent ->
   *[rung1] Pio
    [rung2] Cacio
    [rung3] Oplà
    [rung4] Carota
    [rung5] Micia
    [rung6] Biscotto
    [rung7] Bambù
    [rung8] Fiamma
    [rung9] Salvia
    [rung10] Bruno
    [rung11] Rex
    [rung12] Quad
    [random] Casuale
    [careful] Prudente
    [grader] Giudice
    [greedy] Ingordo
    [chain] Catena
    [averager] Media { $depth }
    [minimax] Minimax { $depth }
}
opponent-motto = { $opponent ->
   *[rung1] Fa le torri
    [rung2] Riempie il fondo
    [rung3] Ti copia
    [rung4] Si fida di tutti
    [rung5] Ama gli agguati
    [rung6] Una mossa avanti
    [rung7] Prende il centro
    [rung8] Tende trappole
    [rung9] Ama le diagonali
    [rung10] Vede lontano
    [rung11] Ti rovina le file
    [rung12] Ha risolto il gioco
}
opponent-about = { $opponent ->
   *[rung1] Un pulcino che costruisce torri e spesso non si accorge di una fila.
    [rung2] Un topolino che corre lungo la riga più bassa e non vede le diagonali.
    [rung3] Una rana che ama saltare sopra la tua ultima pedina.
    [rung4] Un coniglio che sa vincere e bloccare, ma cade in ogni trappola.
    [rung5] Una gatta che minaccia appena può, senza un piano.
    [rung6] Un cane che prevede una mossa per giocatore, e a cui qualche trappola sfugge.
    [rung7] Un panda che prende il centro e vede le trappole semplici.
    [rung8] Una volpe che vede le trappole brevi e tende le sue.
    [rung9] Una civetta che guarda bene avanti e ama le diagonali.
    [rung10] Un orso che vede lontano e se ne intende di righe pari e dispari.
    [rung11] Un leone che calcola a fondo e ti mette i bastoni tra le ruote.
    [rung12] Un robot: perfetto sul tabellone standard, e più forte che può sugli altri.
    [random] Gioca una mossa qualsiasi.
    [careful] Vince se può, evita di regalare la vittoria e per il resto gioca a caso.
    [grader] È prudente, e gli piace avere due o tre pedine in fila.
    [greedy] Completa le file, rovina le tue o va al centro.
    [chain] Vince, blocca o unisce le sequenze più lunghe di qualsiasi colore.
    [averager] Fa la media di vittorie e sconfitte fra tutti i modi di giocare { $depth ->
        [one] un’altra pedina.
       *[other] altre { $depth } pedine.
    }
    [minimax] { $depth ->
        [1] Vince se può, e non vede nient’altro.
       *[other] Vede ogni vittoria e sconfitta entro { $depth } pedine, e nient’altro.
    }
}

## Variants and their rules

variant-name = { $variant ->
   *[classic] Classica
    [five] Cinque in fila
    [popout] PopOut
    [pop10] Pop 10
    [power] Superpedine
    [lines] A punti
}
variant-summary = { $variant ->
   *[classic] Inserisci le pedine. Vince la prima fila di { line-length }.
    [five] Il tabellone è più largo, e ne servono cinque.
    [popout] Inserisci una pedina, o estraine una tua dal fondo.
    [pop10] Riempi il tabellone, poi estrai le pedine dalle tue file.
    [power] Pedine speciali: schiaccia una colonna con l’incudine.
    [lines] Riempi il tabellone. Ogni fila vale un punto.
}
variant-option = { $variant ->
   *[five] Si inizia con le colonne esterne piene
    [popout] Vince l’estrazione che dà una fila a entrambi
    [pop10] La pedina va rimessa in un’altra colonna
    [power] Anche con barriera, doppia e bomba
}
line-length = { $connect ->
    [3] tre
    [4] quattro
    [5] cinque
   *[other] { $connect }
}
variant-rules = { $variant ->
   *[classic]
        A turno, si inserisce una pedina in una colonna. La pedina cade nella casella libera più bassa.

        Vince chi per primo mette in fila { line-length } pedine: in orizzontale, in verticale o in diagonale.

        Se il tabellone si riempie e nessuno ha una fila, è pareggio.
    [five]
        A turno, si inserisce una pedina in una colonna. Il tabellone ha nove colonne.

        Vince chi per primo mette in fila cinque pedine. Se il tabellone si riempie senza una fila, è pareggio.

        Con i bordi pieni, le due colonne esterne sono già riempite all’inizio. Quelle pedine contano per le tue file.
    [popout]
        Al tuo turno, inserisci una pedina oppure estraine una tua dalla riga più bassa. La colonna scivola giù.

        Vince la prima fila di { line-length }, chiunque abbia fatto la mossa.

        Se un’estrazione dà una fila a entrambi, perde chi ha estratto. Con un’opzione, invece, vince.

        Il tabellone pieno non è la fine, finché puoi estrarre. Se la stessa posizione compare per la terza volta, è pareggio.
    [pop10]
        Prima si riempie il tabellone, riga per riga dal basso. Le file non contano ancora.

        Poi estrai una tua pedina dalla riga più bassa. Se faceva parte di una fila di quattro, tienila e gioca di nuovo.

        Altrimenti rimettila in una colonna dove c’è posto, e il tuo turno finisce. Un’opzione vieta la colonna da cui è uscita.

        Se non hai pedine nella riga più bassa, passi. Vince chi per primo tiene dieci pedine; dopo 100 mosse senza tenerne una, è pareggio.
    [power]
        Si gioca come nella Classica: vince la prima fila di { line-length }. Una volta per partita, puoi giocare ogni pedina speciale al posto di una normale.

        Incudine: schiaccia tutte le pedine della sua colonna e si ferma nella riga più bassa. Come ogni pedina, ha bisogno di posto in cima alla colonna.

        Barriera: subito dopo inserisci una pedina normale, che non deve vincere.

        Doppia: subito dopo inserisci una pedina normale, che può vincere.

        Bomba: subito dopo estrai una pedina dell’avversario dalla riga più bassa. Se così l’avversario ottiene una fila, perdi.

        Ogni giocatore ha un’incudine. Un’opzione aggiunge le altre tre.
    [lines]
        A turno, si inseriscono pedine finché il tabellone è pieno. Una fila non chiude la partita.

        Ogni fila di { line-length } vale un punto. In { $longer } pedine di seguito ci sono due file, e una sola pedina può segnare più punti.

        Vince chi ha più punti. Se i primi sono a pari punti, è pareggio.
}
variant-opening = { $variant }. { $summary }
summary-timed = { $summary } · { $seconds } s per mossa
summary-online = { $summary } · online
summary-by-link = { $summary } · via link
variant-sized = { $variant } { $size }
game-rules = { $variant } { $size } · { $connect } in fila
titled = { $title } · { $rest }
limits-fixed = La variante { $variant } è per due giocatori e ha un tabellone tutto suo.
limits-two = La variante { $variant } è per due giocatori.
rules-size = Un tabellone ha da 4 a 99 colonne e da 4 a 99 righe.
rules-connect = Su questo tabellone una fila ha da 3 a { $most } pedine.
rules-fixed = La variante { $variant } si gioca su { $size } con file di { $connect }.
rules-players = { $most ->
    [2] La variante { $variant } è per 2 giocatori.
   *[other] La variante { $variant } prevede da 2 a { $most } giocatori.
}
special = { $kind ->
   *[anvil] incudine
    [wall] barriera
    [double] doppia
    [bomb] bomba
}

## Moves

a-move = { $kind ->
   *[drop] la colonna { $column }
    [pass] la rinuncia al turno
    [pop] l’estrazione in colonna { $column }
    [anvil] l’incudine in colonna { $column }
    [wall] la barriera in colonna { $column }
    [double] la doppia in colonna { $column }
    [bomb] la bomba in colonna { $column }
}
a-move-first = { $kind ->
   *[drop] La colonna { $column }
    [pass] La rinuncia al turno
    [pop] L’estrazione in colonna { $column }
    [anvil] L’incudine in colonna { $column }
    [wall] La barriera in colonna { $column }
    [double] La doppia in colonna { $column }
    [bomb] La bomba in colonna { $column }
}
plays-a-move = { $kind ->
    [drop] gioca in colonna { $column }
    [pass] passa
    [pop] estrae dalla colonna { $column }
   *[other] gioca { a-move }
}
played = { $kind ->
    [drop] { $name } ha giocato in colonna { $column }.
    [pass] { $name } ha passato il turno.
    [pop] { $name } ha estratto dalla colonna { $column }.
   *[other] { $name } ha giocato { a-move }.
}
scored = { $kind ->
    [drop] { $name } ha giocato in colonna { $column } e sale a { $points }.
    [pop] { $name } ha estratto dalla colonna { $column } e sale a { $points }.
   *[other] { $name } ha giocato { a-move } e sale a { $points }.
}
move-name = Mossa { $number }: { $notation }, { $name }, { a-move }
move-of = (Mossa { $number } di { $moves }.)
your-turn = Tocca a te, { $name }.
turn-of = Tocca a { $name }.
wins = Vince { $name }!
you-win = Hai vinto!
gave-up = { $how ->
   *[time] { $name } ha finito il tempo.
    [resign] { $name } ha abbandonato.
    [silence] Il tempo di { $name } è scaduto, e un avversario l’ha fatto valere.
    [draw] I giocatori hanno deciso insieme di fermarsi.
}
ended-by = { $cause ->
   *[repetition] La stessa posizione si è ripetuta per la terza volta.
    [no-progress] Nessuno ha tenuto una pedina per 100 mosse.
    [too-long] La partita è arrivata a 20.000 mosse.
    [both-popper-wins] Così entrambi hanno una fila, e vince chi ha estratto.
    [both-popper-loses] Così entrambi hanno una fila, e perde chi ha estratto.
    [popped-for-other] Così si è completata la fila dell’avversario.
}
resign = Abbandona
resign-really = Abbandoni davvero?
move-now = Muovi ora
still-proving = { $name } sta ancora dimostrando qual è la mossa migliore.
guessed = Questa mossa di { $name } è un’ipotesi, non è dimostrata.
drawn = Pareggio!
nobody-wins = La partita è finita.
restarted = Si ricomincia. L’ultima partita è in Partite salvate.
first-advice = Tocca o clicca una colonna per inserire la tua pedina.
choose-column = { $kind ->
   *[anvil] Ora scegli una colonna per l’incudine.
    [wall] Ora scegli una colonna per la barriera.
    [double] Ora scegli una colonna per la doppia.
    [bomb] Ora scegli una colonna per la bomba.
}
prompt-fill = Riempi la riga più bassa.
prompt-pass = Non hai pedine da estrarre, quindi passi.
prompt-pop = Estrai una tua pedina dal fondo.
prompt-drop-back = Inserisci di nuovo la pedina.
prompt-full-board = Il tabellone è pieno: estrai una tua pedina dal fondo.
prompt-after-wall = Inserisci una seconda pedina, che non deve vincere.
prompt-after-double = Inserisci una seconda pedina.
prompt-after-bomb = Estrai dal fondo una pedina dell’avversario.
illegal-move = { $cause ->
    [over] La partita è finita.
    [no-column] La colonna { $column } non esiste.
    [full] La colonna { $column } è piena.
    [empty] La colonna { $column } è vuota.
    [lowest-row] Prima va riempita la riga più bassa.
    [another-column] La pedina va rimessa in un’altra colonna.
    [after-wall] La pedina dopo la barriera non deve vincere.
   *[not-now] Questa mossa non si può giocare adesso.
}
illegal-disc = Quella pedina è di { $owner }.
must-pop = Ora devi estrarre: usa i pulsanti sotto il tabellone.
game-is-over = La partita è finita. Scegli Rivincita per giocare ancora.
computer-moved-here = Qui toccava al computer. Scegli Annulla o Ripeti per arrivare al tuo turno.
time-ran-out = Il tempo è scaduto, quindi è stata giocata una mossa a caso.
clock-warning = { $seconds ->
    [one] Resta un secondo.
   *[other] Restano { $seconds } secondi.
}
zoomed-in = Tabellone ingrandito. Ora tocca una colonna, o trascina per spostarti.
pause = Pausa
resume = Riprendi

## The board, for a screen reader

column = Colonna { $column }
column-full = Colonna { $column }, piena
pop = Estrai { $column }
column-heading = Colonna { $column }.
stack = Dall’alto: { $names }.
stack-empty = Vuota.
cell-taken = Colonna { $column }, riga { $row }: { $name }
cell-empty = Colonna { $column }, riga { $row }: vuota
marked-threat = minaccia di { $name }
marked-claim = pallino di { $name }
marked-step = mossa { $number } della linea, di { $name }
marked-star = la stella
marked-barred = sbarrata fino alla fine
marked-line = nella fila segnata
marked-good = una spunta
marked-bad = una croce

## A new game

dialog-title = { $page ->
   *[new] Nuova partita
    [saves] Partite salvate
    [share] Condividi
    [paste] Incolla una partita
    [corners] Dov’è il tabellone?
    [learn] Impara
    [menu] Menu
    [rules] Regole
    [settings] Impostazioni
    [invite] Gioca online
    [join] Invito
    [move] Continua su un altro dispositivo
}
way = { $way ->
   *[computer] Contro il computer
    [friends] Con gli amici
    [online] Online
    [watch] Guarda il computer
}
seat-of = Chi è il giocatore { $number }
name-of = Nome del giocatore { $number }
colour-of = Colore del giocatore { $number }
starter-toss = Sorteggio
coin-toss = 🪙 Sorteggio: inizia { $first }, poi { $others }.
finish = { $finish ->
   *[blue] Blu
    [wood] Legno
    [slate] Ardesia
}
no-clock = Nessuno
clock-option = { $increment ->
    [0] { $minutes }+0: { $minutes } min a testa
   *[other] { $minutes }+{ $increment }: { $minutes } min a testa, più { $increment } s per mossa
}
timer-range = Il tempo per mossa va da { $least } a { $most } secondi.
theme = { $theme ->
   *[system] Come il dispositivo
    [light] Chiaro
    [dark] Scuro
}

## The end of a game

with-hints = { $count ->
    [one] Giocata con { $count } indizio.
   *[other] Giocata con { $count } indizi.
}
with-takebacks = { $count ->
    [one] È stata ritirata una mossa.
   *[other] Sono state ritirate { $count } mosse.
}
with-analysis = L’allenatore ha analizzato la partita prima che finisse.
uncounted = Questa partita non è nel tuo bilancio, perché { $opponent } non l’ha giocata qui dal tabellone vuoto.
uncounted-twice = Questa partita è già finita una volta, e nel tuo bilancio conta solo quel risultato.
branched = Continui in una nuova partita, e la vecchia resta in Partite salvate.
will-not-count = Hai mosso al posto di { $opponent }, quindi questa partita non conterà nel tuo bilancio.
stakes = Con Indizio, Annulla o Analisi, la vittoria dà la stella ma non punti.
stakes-none = Questa partita è di allenamento. Per la stella, iniziane una nuova.
stakes-second-try = È un secondo tentativo: la vittoria dà la stella ma non punti.
record = Contro { $opponent }: { $wins } { $wins ->
    [one] vinta
   *[other] vinte
}, { $draws } { $draws ->
    [one] pareggiata
   *[other] pareggiate
}, { $losses } { $losses ->
    [one] persa
   *[other] perse
}.
record-helped = { $count ->
    [one] Una delle vittorie è arrivata con un aiuto.
   *[other] { $count } delle vittorie sono arrivate con un aiuto.
}
try-easier = Più facile: { $opponent }
try-next = Ora sfida { $opponent }
on-to = Ora { $opponent }
hat-won = Hai vinto il cappello di { $opponent }!
tally-wins = { $name } { $wins }
tally = { $left ->
    [0] { $wins } · pareggi { $draws }
   *[other] { $wins } · pareggi { $draws } · ancora { $left } da giocare
}

## Every day

rating-now = Il tuo punteggio: { $rating }
rating-changed = { $rating } ({ $change })
daily-open = Oggi è uguale per tutti
daily-unsolved = Ancora da risolvere
daily-solved = Risolto ✓
days-in-a-row = { $days ->
    [one] 🔥 Serie di un giorno
   *[other] 🔥 { $days } giorni di seguito
}

## Playing by link, and sharing

you-move-next = Tu sei { $name }. Muovi, poi rimanda il link.
you-wait = Tu sei { $name }. Non è ancora il tuo turno.
i-am = Sono { $name }
seat-first = Prima scegli quale giocatore sei.
friend-to-move = Tocca a { $name }. Invia la partita e apri il link che ricevi in risposta.
wait-for = Tocca a { $name }.
no-help-online = Indizi e analisi sono disattivati fino alla fine di questa partita online.
move-was-answered = Questa mossa non si può più cambiare. Scegli Ripeti per arrivare all’ultima mossa.
send-game = Invia la partita a { $name }
send-last-move = Invia la tua ultima mossa
send-result = Invia il risultato
link-is-earlier = Questo link risale a un momento precedente della partita. Eccola com’è adesso.
link-differs = Le mosse di questo link sono diverse da quelle della tua partita salvata, quindi si apre come partita a parte.
link-changed-move = { $name } ha ritirato l’ultima mossa e ne ha giocata un’altra.
link-played-on = Qualcuno ha continuato la tua partita contro il computer. Si apre come partita a parte, e la tua è in Partite salvate.
link-moved-for-you = Questo link contiene mosse di { $name } che non sono state fatte su questo dispositivo.
link-refused = Impossibile aprire questo link.
extent = { $extent ->
   *[game] Tutta la partita
    [numbered] Questo problema
    [study] Lo studio
    [position] La posizione mostrata
    [puzzle] Come problema
    [line] Questa sequenza di mosse
}
copied = Copiato.
copy-refused = Il browser non ha permesso di copiare. Seleziona il link e copialo tu.

## Saved games and storage

open = Apri
continue = Continua
show-more = Mostra altre ({ $count })
save-won = Ha vinto { $name }
save-drawn = Pareggio
save-broken-off = Interrotta
resign-first = Prima abbandona questa partita, così il tuo amico non resta ad aspettare.
save-your-turn = Tocca a te
save-asked = Aspetta la tua risposta
save-in-progress = In corso
save-state = { $hints ->
    [0] { $result } · { move-count } · { $date }
   *[other] { $result } · { move-count } · indizi: { $hints } · { $date }
}
move-count = { $moves ->
    [one] 1 mossa
   *[other] { $moves } mosse
}
saved-as = Salvata come «{ $title }».
saved-unnamed = Salvata senza nome.
copy-of = Copia di { $title }
copy-of-unnamed = Copia di una partita
deleted = { $count ->
    [one] La partita è stata eliminata.
   *[other] Sono state eliminate { $count } partite.
}
delete-group = { $group ->
    [finished] Finite, senza nome ({ $count })
    [elsewhere] Da link e file, senza nome ({ $count })
   *[all] Tutte le partite ({ $count })
}
delete-group-really = { $count ->
    [one] Eliminare davvero una partita?
   *[other] Eliminare davvero { $count } partite?
}
game-is-gone = Quella partita non è più nell’elenco.
save-unreadable = Impossibile aprire questa partita
save-kept = Viene conservata così com’è e si può esportare.
save-newer = È stata salvata da una versione più recente di Fourfall.
save-not-one = È danneggiata: non è una partita salvata.
save-incomplete = È danneggiata: ne manca una parte.
save-damaged = È danneggiata.
last-game-unreadable = Impossibile aprire la tua ultima partita.
last-game-kept = È conservata in Partite salvate.
went-on-elsewhere = Questa partita è continuata in modo diverso in un’altra scheda. Le trovi entrambe in Partite salvate.
games-pruned = { $count ->
    [one] Lo spazio era esaurito, quindi è stata eliminata una vecchia partita tra computer.
   *[other] Lo spazio era esaurito, quindi sono state eliminate { $count } vecchie partite tra computer.
}
storage-blocked = Questo browser non permette alla pagina di salvare nulla. Puoi continuare a giocare, ma esporta le tue partite prima di chiudere questa scheda.
storage-full = Lo spazio è esaurito, quindi le ultime modifiche non sono salvate. Esporta le tue partite, poi eliminane qualcuna.
storage-at-risk = Questo browser potrebbe eliminare le tue partite e i tuoi progressi: Safari lo fa dopo una settimana senza visite. Esporta tutto crea una copia di sicurezza, con le chiavi delle tue partite online.
storage-lasting = Questo browser ha promesso di conservare le tue partite e i tuoi progressi, a meno che tu non ne cancelli i dati. Esporta tutto crea una copia di sicurezza, con le chiavi delle tue partite online.
storage-granted = Il browser conserverà le tue partite e i tuoi progressi.
storage-declined = Il browser non ha promesso di conservarle. Installare Fourfall può aiutare, e una copia di sicurezza aiuta sempre.
worker-failed = { $cause ->
    [unsupported] Il computer non riesce a pensare: questo browser non l’ha avviato. La tua partita è al sicuro. Prova un browser più recente.
    [not-loaded] Il computer non riesce a pensare: non è stato possibile caricarlo. La tua partita è al sicuro. Sveglialo o ricarica la pagina.
    [silent] Il computer non riesce a pensare: non ha risposto. La tua partita è al sicuro. Sveglialo o ricarica la pagina.
   *[broken] Il computer non riesce a pensare: si è guastato. La tua partita è al sicuro. Sveglialo o ricarica la pagina.
}
crashed = Qualcosa è andato storto. La tua partita è salvata: ricarica la pagina.

## Files

file-heading = Una partita di Fourfall. Per caricarla, apri Partite salvate e scegli Importa.
backup-heading = Una copia di sicurezza di Fourfall: partite e progressi. Per caricarla, apri Partite salvate e scegli Importa.
backup-has-keys = Contiene le chiavi delle tue partite online. Chi ce l’ha può giocarle al posto tuo.
file-game = { $title } { $variant }: { $players }
file-study = Studio: { $title }
file-unreadable = Illeggibile
file-not-read = Impossibile leggere «{ $file }».
file-too-large = «{ $file }» supera { $megabytes } MB.
file-not-text = «{ $file }» non è un testo, quindi non contiene partite.
importing = Importazione di «{ $file }»…
import-holds = «{ $file }» contiene:
holds-games = { $count ->
    [one] Una partita
   *[other] { $count } partite
}
holds-studies = { $count ->
    [one] Uno studio
   *[other] { $count } studi
}
holds-progress = Risultati e progressi
holds-name = Impostazioni, con il nome «{ $name }»
holds-relays = Server per le partite online che inizi tu: { $relays }
holds-online = { $count ->
    [one] Le chiavi di una partita online, che si collega a { $relays }
   *[other] Le chiavi di { $count } partite online, che si collegano a { $relays }
}
import-question = Importa tutto solo se il file è tuo. I suoi risultati resteranno per sempre nel tuo bilancio.
import-all = Importa tutto
import-games = Solo partite e studi
cancel-import = Lascia stare
not-imported = «{ $file }» non è stato importato.
imported = «{ $file }»: { $added ->
    [one] 1 partita importata
   *[other] { $added } partite importate
}{ $present ->
    [0] {"."}
    [one] ; 1 c’era già.
   *[other] ; { $present } c’erano già.
}
imported-updates = { $count ->
    [one] È stata aggiornata una partita.
   *[other] Sono state aggiornate { $count } partite.
}
imported-studies = { $present ->
    [0] { $added ->
        [one] Uno studio importato. Lo trovi in Impara, sotto Studi.
       *[other] { $added } studi importati. Li trovi in Impara, sotto Studi.
    }
   *[other] Studi importati: { $added }; già presenti: { $present }.
}
imported-unstored = Non è stato possibile salvare tutto, quindi conserva il file.
imported-parts = I progressi e le impostazioni del file sono stati uniti ai tuoi.
imported-short = «{ $file }» non è il backup completo. Mancano partite o risultati (righe: { $count }): se puoi, esportalo di nuovo.
imported-garbled = La riga { $number } di { $file } contiene lettere illeggibili, mostrate come «�». Salva il file in UTF-8 per conservarle.
line-left-out = La riga { $number } di «{ $file }» è stata saltata.
more-left-out = { $count ->
    [one] È stata saltata un’altra riga.
   *[other] Sono state saltate altre { $count } righe.
}
import-doubtful = Non è chiaro se sia una partita. Incollala per vedere come viene letta.
import-no-room = Non c’è più spazio.

## Reading a pasted text or a link

paste-other = Usa questa lettura
paste-mend = Correggi nell’editor
read-game-text = Letto come testo di una partita.
read-no-moves = Letto come partita senza mosse.
read-numbers = Letto come mosse, con le colonne contate da { $first }.
read-scored = Letto come mosse, con le colonne contate da { $first } e un valore alla fine.
read-letters = Letto come mosse, con le colonne indicate da lettere.
read-squares = Letto come mosse, indicate da caselle.
read-pairs = { $partner ->
   *[row] Letto come mosse, ognuna con colonna e riga, contando da { $first }.
    [number] Letto come mosse, ognuna con colonna e numero, contando da { $first }.
}
read-grid = { $direction ->
   *[rows-down] Letto come griglia { $size }, a partire dalla riga più alta.
    [rows-up] Letto come griglia { $size }, a partire dalla riga più bassa.
    [columns-up] Letto come griglia { $size }, colonna per colonna dal basso.
    [columns-down] Letto come griglia { $size }, colonna per colonna dall’alto.
}
read-cells = { $direction ->
   *[rows-down] Letto come elenco di caselle per { $size }, a partire dalla riga più alta.
    [rows-up] Letto come elenco di caselle per { $size }, a partire dalla riga più bassa.
    [columns-up] Letto come elenco di caselle per { $size }, colonna per colonna dal basso.
    [columns-down] Letto come elenco di caselle per { $size }, colonna per colonna dall’alto.
}
read-first = { $symbol } è il giocatore 1.
set-aside = Parti ignorate: { $things }.
aside-frame = una cornice
aside-heading = i nomi delle colonne
aside-scores = i numeri di un risolutore
aside-boards = { $count ->
    [one] un tabellone precedente
   *[other] { $count } tabelloni precedenti
}
aside-text = «{ $text }»
text-too-long = Il testo supera { $kilobytes } KB.
text-repeated = «{ $key }» compare due volte, con valori diversi.
text-unknown-value = «{ $key }» non può essere «{ $value }».
use-word = Usa «{ $word }».
use-either = Usa «{ $first }» o «{ $second }».
use-between = Usa un valore da { $least } a { $most }.
use-one-of = Usa uno di questi valori: { $words }.
use-size = Usa colonne x righe, da 4 a 99 ciascuna, per esempio 7x6.
use-seat = Usa «human», oppure un avversario come «easy».
use-colour = Usa un colore come «red».
text-foreign-option = «{ $key }» è un’opzione solo di v={ $owner }.
text-missing-moves = Il testo è troncato: mancano alcune mosse.
text-cut-link = È troncato: fattelo mandare per intero.
text-too-many-lines = Lo studio ha più di { $most } linee secondarie.
text-damaged-study = Le linee secondarie o i commenti non corrispondono alle mosse.
text-newer-study = Questo studio viene da una versione più recente di Fourfall. Ricarica la pagina per averla.
text-illegal-move = { $cause ->
    [over] La mossa { $number } non si può giocare: la partita è finita.
    [no-column] La mossa { $number } non si può giocare: la colonna { $column } non esiste.
    [full] La mossa { $number } non si può giocare: la colonna { $column } è piena.
    [empty] La mossa { $number } non si può giocare: la colonna { $column } è vuota.
    [wrong-disc] La mossa { $number } non si può giocare: chi muove non può estrarre quella pedina.
    [lowest-row] La mossa { $number } non si può giocare: prima va riempita la riga più bassa.
    [another-column] La mossa { $number } non si può giocare: la pedina va rimessa in un’altra colonna.
    [after-wall] La mossa { $number } non si può giocare: la pedina dopo la barriera non deve vincere.
   *[not-now] La mossa { $number } non si può giocare: in quel punto le regole non permettono una mossa del genere.
}
text-not-a-move = La mossa { $number } non si può giocare: «{ $found }» non è una mossa.
text-too-many-rows = Il tabellone ha { $found } righe, ma ce ne stanno al massimo { $most }.
text-not-a-digit = La riga { $row } del tabellone contiene «{ $found }», che non è una cifra da 0 a 4.
text-row-length = La riga { $row } del tabellone dovrebbe avere { $expected } caselle, ma ne ha { $found }.
text-too-many-seats = «seats» indica { $named } giocatori, ma la partita ne ha { $players }.
text-only-drops = { $opponent } sa solo inserire pedine, quindi non può giocare la variante { $variant }.
text-no-position = In questo testo non c’è nessuna posizione. Scrivi delle mosse come 4453, un link o una griglia di pedine.
text-no-game-in-link = Questo link non contiene nessuna partita.
text-stray-word = «{ $found }» è in mezzo alle mosse, ma non è una mossa.
text-left-over = La riga { $line } del testo contiene «{ $found }», che sembra parte di un tabellone, ma non rientra in nessuno.
text-several-boards = Ci sono più tabelloni, e l’ultimo non è il seguito degli altri. Lasciane uno solo.
text-several-games = In questo testo ci sono { $count } partite. Lasciane una sola, o importale come file.
text-cell-count = L’elenco dovrebbe avere { $expected } caselle, ma ne ha { $found }.
text-not-their-turn = La mossa { $number } è attribuita a «{ $name }», ma non è il suo turno.
text-wrong-row = La mossa { $number } cade nella riga { $row }, non nella riga { $given }.
text-other-size = Il testo parla di una griglia { $size }. Scrivi le mosse dopo «size={ $size }&pos=».
text-odd-pairs = Queste coppie non sono colonne con le loro righe.
text-uneven-grid = Alla riga { $line } del testo dovrebbero esserci { $expected } caselle, ma se ne contano { $found }.
text-unknown-symbol = «{ $found }» non è né una pedina né una casella vuota.
text-too-many-kinds = Ci sono { $count } tipi di pedina, e i giocatori sono al massimo 4.
text-grid-size = La griglia è { $size }.

## Diagrams and sheets of puzzles

shade = { $player ->
   *[1] Nero
    [2] Bianco
    [3] Grigio scuro
    [4] Grigio chiaro
}
diagram-to-move = Muove { $name }
diagram-won = Ha vinto { $name }
diagram-drawn = Pareggio
embed-title = Una partita a Quattro in fila
sheet-title = Problemi di Quattro in fila: { $grade }
sheet-task = { $place }. { $task }
sheet-name = Nome:
sheet-how = Sotto ogni tabellone, cerchia il numero della colonna giusta.
sheet-rows = Le righe si contano dal basso.
sheet-answers = Soluzioni
sheet-all-right = Ognuna di queste colonne è giusta: { $columns }.
sheet-source = (Problema { $number } di Fourfall)
sheet-saved = Il foglio è tra i tuoi download. Aprilo e stampalo.

## Setting up a position

eraser = Gomma
editor-ready = Tutto pronto. La prima mossa tocca a { $name }.
fault-not-allowed = Nella variante { $variant } non si possono creare posizioni.
fault-no-player = In questa partita non c’è il giocatore { $number }.
fault-floating = { $more ->
    [0] La pedina in colonna { $column }, riga { $row } è sospesa in aria.
    [one] La pedina in colonna { $column }, riga { $row } è sospesa in aria, e così un’altra.
   *[other] La pedina in colonna { $column }, riga { $row } è sospesa in aria, e così altre { $more }.
}
fault-line = { $name } ha già una fila, che parte da colonna { $column }, riga { $row }.
fault-too-many = { $name } ha troppe pedine: { $lead } in più di { $other }.
fault-out-of-turn = Non può toccare a { $name }, che ha più pedine di { $other }.

## The coach

verdict = { $fate ->
    [wins] vince in { move-count }
    [wins-within] vince in { move-count } al massimo
    [draws] pareggia
    [lost] perde subito
    [loses] perde in { move-count }
    [loses-within] perde in { move-count } al massimo
    [good] sembra buona
    [bad] sembra cattiva
   *[even] sembra equilibrata
}
badge = { $fate ->
    [wins] vince
    [draws] pari
    [lost] perde
    [loses] perde
    [good] bene?
    [bad] male?
   *[even] pari?
}
best = migliore
move-verdict = { a-move-first } { verdict }.
outlook = { $fate ->
    [wins] { $own } vince in { move-count }
    [wins-within] { $own } vince in { move-count } al massimo
    [draws] Pareggio con il gioco migliore
    [lost] { $other } vince
    [loses] { $other } vince in { move-count }
    [loses-within] { $other } vince in { move-count } al massimo
    [good] { $own } sembra stare meglio
    [bad] { $own } sembra stare peggio
   *[even] La partita sembra equilibrata
}
analysis-working = Calcolo in corso…
not-move = Evita { a-move }.
return = { $subject ->
    [position] Torna alla posizione
    [study] Linea principale
   *[play] Torna alla partita
}
what-it-does = { $reason ->
   *[wins] vince subito
    [wins-this-turn] vince in quello stesso turno
    [blocks] blocca { $rival }, che lì vincerebbe
    [defends] impedisce a { $rival } di vincere
    [double] crea due minacce insieme, nelle colonne { $first } e { $second }
    [double-moves] crea due minacce insieme: { $first } e { $second }
    [stacked] sovrappone due minacce in colonna { $first }: dopo il blocco, { $mover } vince nella casella sopra
    [unstoppable] crea una minaccia che { $rival } non può fermare in modo sicuro
    [forced] avvia una vittoria forzata: ogni mossa è una minaccia, finché { $rival } non riesce più a fermarle tutte
    [prepares] prepara con calma una vittoria forzata, e nessuna difesa salva { $rival }
    [odd] vince aspettando: alla fine { $rival } deve giocare sotto la minaccia dispari in colonna { $first }, riga { $row }
    [even] vince aspettando: alla fine { $rival } deve giocare sotto la minaccia pari in colonna { $first }, riga { $row }
    [scores] segna un punto
    [denies] prende la casella in cui { $rival } segnerebbe un punto
}
advice = { a-move-first } { what-it-does }.
advice-purpose = { a-move-first } { $purpose ->
   *[builds] allunga una fila
    [blocks] blocca una fila di { $other }
    [threat] crea una minaccia in attesa, in riga { $row }
    [prevents] ferma la doppia minaccia di { $other }
    [middle] sta sul maggior numero di file
}.
advice-holds-out = { a-move-first } resiste più a lungo di tutte.
advice-looks-best = { a-move-first } sembra la mossa migliore.
hint-thinking = Ci penso…
hint-ask-again = Chiedi ancora per sapere la mossa.
idea-win = Puoi vincere subito.
danger-column = { $other } minaccia di vincere in colonna { $column }.
danger-move = { $other } minaccia di vincere con { $win }.
danger-two = { $other } minaccia di vincere in due modi: con { $first } e con { $second }.
danger-unstoppable = Nessuna mossa lo impedisce del tutto.
danger-trap = Attenzione: { $moves } farebbe vincere { $other }.
danger-slow-trap = Attenzione: { $moves } farebbe vincere { $other } in due mosse.
danger-safe = Senza rischi: { $moves }.
danger-double = { $other } è a una mossa da una doppia minaccia.
either = { $first } o { $second }
idea-line = { $effect ->
   *[builds] Guarda la fila segnata. Puoi allungarla?
    [blocks] Guarda la fila segnata. Puoi bloccarla?
}
idea-score = Puoi segnare subito un punto.
idea-deny = { $other } minaccia di segnare un punto in colonna { $column }.
idea-double = Cerca una mossa che crei due minacce insieme.
idea-stacked = Cerca due minacce, una sopra l’altra.
idea-forced = Continua a minacciare: { $other } deve bloccare ogni volta, e perderà.
idea-prepares = Una mossa tranquilla prepara una vittoria che non si può fermare.
idea-squeeze = La minaccia in colonna { $column }, riga { $row } vincerà, quando { $other } resterà senza mosse sicure.
idea-without-reason = { $fate ->
    [wins] { $own } può forzare la vittoria in { move-count }.
    [wins-within] { $own } può forzare la vittoria in { move-count } al massimo.
    [draws] { $own } può tenere il pareggio.
    [lost] { $other } può vincere, ma non è finita: dai del filo da torcere.
    [loses] { $other } vince solo con le mosse giuste, quindi dai del filo da torcere.
    [good] { $own } sembra stare meglio. Cerca una mossa utile a più di una tua fila.
    [bad] { $own } sembra stare peggio. Cerca una mossa utile a più di una tua fila.
   *[even] La partita sembra equilibrata. Cerca una mossa utile a più di una tua fila.
}
slip-unblocked = Non blocca la vittoria di { $other } in colonna { $column }.
slip-undefended = Non impedisce a { $other } di vincere con { $win }.
slip-other-threat = Questa mossa blocca una minaccia, ma { $other } ne ha un’altra: { $win }.
explain-defends = { $mover } si difende semplicemente con { $reply }.
explain-fills = Questa mossa riempie il tabellone: è pareggio.
danger-later = Prima muove { $next }, che forse dovrà bloccare.
plan-title = Il piano di { $name }
slip-underneath = Permette a { $other } di vincere nella casella sopra.
slip-completes = Questa mossa completa la fila di { $other }.
explain-does = Questa mossa { what-it-does }.
explain-allows = Permette a { $mover } di rispondere con { a-move }, che { what-it-does }.
explain-answer = { $mover } risponde con { $reply }.
explain-answer-on-top = Questa mossa lascia a { $mover } la casella sopra.
explain-guess = La risposta migliore di { $mover } sembra essere { $reply }.
explain-leads-to = { $later ->
    [one] Dopo la miglior difesa di { $rival },
   *[other] Dopo altre { $later } mosse a testa, se { $rival } si difende al meglio,
} { $mover } { plays-a-move }, mossa che { what-it-does }.
plan-begins = { $later ->
    [0] Ora
    [one] Dopo un’altra mossa a testa, se { $rival } gioca al meglio,
   *[other] Dopo altre { $later } mosse a testa, se { $rival } gioca al meglio,
}
plan-wins = { plan-begins } { $mover } batte ogni difesa { $method }.
plan-holds = { plan-begins } { $mover } tiene il pareggio { $method }.
method-following-up = coprendo, cioè rispondendo sopra ogni volta che può
method-rows = prendendo { $rows }
plan-rows = { $parity ->
   *[even] { $exceptions ->
        [0] le righe pari
        [one] le righe pari, tranne che nella colonna { $columns }
       *[other] le righe pari, tranne che nelle colonne { $columns }
    }
    [odd] { $exceptions ->
        [0] le righe dispari
        [one] le righe dispari, tranne che nella colonna { $columns }
       *[other] le righe dispari, tranne che nelle colonne { $columns }
    }
}
place = colonna { $column }, riga { $row }
odd-or-even-threat = { $parity ->
   *[odd] minaccia dispari
    [even] minaccia pari
}
finish-squeeze = Nel migliore dei casi { $rival } resta senza mosse sicure e deve giocare sotto la { odd-or-even-threat } di { $mover } in { $cell }.
finish-later-squeeze = Nella difesa più lunga { $mover } ottiene una { odd-or-even-threat } in { $cell }, e { $rival } resta senza mosse sicure e deve giocarci sotto.
finish-stacked = Nella difesa più lunga { $mover } sovrappone due minacce in colonna { $column }, nelle righe { $lower } e { $upper }.
finish-double = Nella difesa più lunga { $mover } ottiene due minacce insieme e vince in { $cell }.
tip = { $lesson ->
   *[win-and-block] Prima di ogni mossa, cerca tre pedine in fila: prima le tue, poi quelle dell’avversario.
    [centre] Inizia dal centro: è da lì che passano più file.
    [underneath] Prima di inserire una pedina, guarda la casella che le sta sopra.
    [double-threats] Chiediti dove una sola pedina creerebbe due minacce, e arrivaci prima tu.
    [stacked-threats] Tieni d’occhio ogni colonna che serve a due file, una sopra l’altra.
    [forced-sequences] Segui a mente ogni minaccia: dove cade la pedina che blocca?
    [quiet-moves] Dopo una mossa che non minaccia nulla, chiediti che cosa prepara.
    [running-out] Tre in fila contano anche quando la quarta casella è molto in alto.
    [following-up] Gioca sopra la pedina dell’avversario, e una casella su due sarà tua.
}
tougher-move = { a-move-first } { tougher }.
tougher = { $fate ->
    [bad] sembra una difesa più tenace
   *[other] avrebbe resistito più a lungo
}
final-outlook = Sul tabellone: { $outlook }.
review-title = Revisione
review-needs-moves = Il tabellone da solo non mostra com’è andata la partita. La prossima volta inserisci le mosse mentre giochi.
review-guessed = Qui l’ordine delle mosse è un’ipotesi, quindi questa non viene valutata.
at-least-draw = { $own } può tenere almeno il pareggio
explaining = Cerco il perché…
why-title = Che cosa succede dopo { a-move }
why-one-line = Una linea, con la difesa migliore. Gioca una mossa qualsiasi per metterla alla prova.
why-guess = Questa linea è un’ipotesi dell’allenatore, non è dimostrata.
why-dots = I puntini sono le caselle di { $name }.
why-sample = Una difesa fra tante. Gioca tu per provarne un’altra.
why-follows = Segui il piano. Indizio ti mostra la sua mossa.
why-defends = Prova qualsiasi difesa. L’allenatore si limita a seguire il piano.
why-free = Prova qualsiasi mossa. L’allenatore risponde meglio che può.
why-left-plan = Così esci dal piano, che { plays-a-move }. Con Annulla torni indietro.
why-clause = { $clause ->
   *[win] Il piano vince in colonna { $column }.
    [block] Il piano prevede di bloccare in colonna { $column }.
    [stack] Il piano gioca sotto le sue due minacce sovrapposte in colonna { $column }.
    [star] Il piano prende la stella, in colonna { $column }.
    [follow-up] Il piano prende il pallino subito sopra, in colonna { $column }.
    [claim] Il piano prende il pallino libero più a { $side ->
       *[left] sinistra
        [right] destra
    }, in colonna { $column }.
    [wait] Nessun pallino sicuro è libero, quindi il piano aspetta in colonna { $column }.
}
rule-first = Vinci se puoi, e blocca se devi.
rule-threats = Non giocare mai proprio sotto una minaccia di { $rival }. Sotto due tue minacce sovrapposte gioca subito; sotto una sola, soltanto se non resta altro.
rule-star = Prendi la stella ({ $cell }) appena puoi.
rule-barred = Lascia per ultima la casella sbarrata ({ $cell }).
rule-claims = Prendi un pallino: quello sopra l’ultima pedina di { $rival }, altrimenti quello più a { $side ->
   *[left] sinistra
    [right] destra
}. I pallini segnano una riga su due: { $rows }.
rule-spare = Se nessun pallino è libero, gioca in colonna { $column }, altrimenti in quella più a { $side ->
   *[left] sinistra
    [right] destra
}.
rule-leftmost = Se nessun pallino è libero, gioca nella colonna più a { $side ->
   *[left] sinistra
    [right] destra
}.
play-as = Gioca come { $name }
wording = { $wording ->
   *[auto] In base all’avversario
    [short] Brevi
    [full] Complete
}
better-move = Era meglio { a-move }, che { verdict }.
mark = { $mark ->
    [best] è la migliore
    [slower] vince più lentamente
    [sooner] perde prima
    [gave-away-win] ha buttato via la vittoria
    [lost] è costata la partita
    [losing] una mossa perdente
   *[fine] sembra andare bene
    [doubtful] sembra un errore
}
story-title = { $event ->
   *[last-chance] { $who ->
        [you] La tua ultima occasione
       *[named] L’ultima occasione di { $name }
    }
    [missed-win] { $who ->
        [you] La tua vittoria mancata
       *[named] La vittoria mancata di { $name }
    }
    [threat] { $who ->
        [you] La tua minaccia vincente
       *[named] La minaccia vincente di { $name }
    }
    [doubtful] La probabile svolta
    [end] La fine
    [kind] Bel tentativo! Guarda qui
}
move-number = Mossa { $number }
who-can = { $who ->
    [you] puoi
   *[named] { $other } può
}
harm = { $harm ->
   *[wins] forzare la vittoria
    [draws] tenere il pareggio
    [wins-on-top] vincere nella casella sopra
    [wins-now] vincere subito
    [double] creare due minacce insieme
    [stacked] sovrapporre due minacce
    [forced] vincere con una minaccia dopo l’altra
    [threat] creare una minaccia che aspetta in riga { $row }
    [line] allungare la fila segnata
    [winning-line] allungare la fila che poi ha vinto
    [threat-on-top] giocare sopra e minacciare in riga { $row }
    [line-on-top] giocare sopra, nella fila segnata
    [winning-line-on-top] giocare sopra, nella fila che poi ha vinto
    [spoils] giocare sopra e rovinare la fila segnata
    [takes] prendere la casella con la spunta
    [won-with] vincere alla fine, qui con la fila segnata
}
flaw-harm = Dopo { a-move }, { who-can } { harm }.
flaw-harm-with = Dopo { a-move }, { who-can } { harm }, con { $reply }.
flaw-harm-now = Ora { who-can } { harm }.
flaw-cure = { a-move-first } { $cure ->
   *[wins] conserva la vittoria
    [safe] era senza rischi
    [lasts] avrebbe resistito di più
    [looks-better] sembra meglio
    [wins-now] avrebbe vinto subito
    [double] avrebbe vinto con due minacce insieme
    [stacked] avrebbe vinto con due minacce sovrapposte
    [forced] avrebbe vinto con una minaccia dopo l’altra
    [blocks] lo avrebbe impedito
    [threat] avrebbe creato una minaccia in attesa, in riga { $row }
    [builds] avrebbe allungato la fila segnata
    [middle] è più vicina al centro, su più file
}.
flaw-open-lines = { a-move-first } sta su più file aperte: { $many } contro { $few }.
story-threat = Questa mossa ha creato una minaccia in { $cell }.
story-threats = Questa mossa ha creato una doppia minaccia: colonne { $first } e { $second }.
story-threatened = Questa mossa minacciava di vincere con { $win }.
story-strength = { $strength ->
   *[ready] Andava fermata subito.
    [paired] Una sola mossa non può bloccarle entrambe.
    [stacked] Bloccare la minaccia sotto apre questa.
    [lower] Arriva prima della minaccia avversaria, più alta.
    [waiting] Da ora, giocare subito sotto fa perdere.
}
story-stop = Alla mossa { $number }, la colonna { $column } avrebbe bloccato questa fila.
story-end = { $downfall ->
   *[unblocked] { $who ->
        [you] Non hai bloccato la colonna { $column }.
       *[named] { $name } non ha bloccato la colonna { $column }.
    }
    [two-threats] { $who ->
        [you] Potevi bloccare solo una minaccia su due.
       *[named] { $name } poteva bloccare solo una minaccia su due.
    }
    [stacked] { $who ->
        [you] Il tuo blocco ha aperto la minaccia sopra.
       *[named] Il blocco di { $name } ha aperto la minaccia sopra.
    }
    [underneath] { $who ->
        [you] Hai giocato subito sotto la minaccia.
       *[named] { $name } ha giocato subito sotto la minaccia.
    }
    [no-safe-move] { $who ->
        [you] Non avevi più mosse sicure e hai giocato sotto la minaccia.
       *[named] { $name } non aveva più mosse sicure e ha giocato sotto la minaccia.
    }
}
story-rows = { $parity ->
   *[odd] Le righe dispari vanno di solito a chi inizia.
    [even] Le righe pari vanno di solito a chi gioca per secondo.
}
line-marked = Fila segnata di { $name }: da { $first } a { $second }.
turning-point = La svolta è la mossa { $number }, di { $name }: { a-move } { mark }, mentre { $best_move } { $fate ->
    [bad] { tougher }
    [loses] { tougher }
   *[other] { verdict }
}.
no-turning-point = Nessuna mossa ha cambiato il risultato.
no-clear-mistake = Nessuna mossa sembra un chiaro errore.
decided-from = Dalla mossa { $number } in poi, { $name } aveva una vittoria dimostrata.
accuracy = Precisione: { $shares }
accuracy-estimated = Precisione stimata: { $shares }
accuracy-of = { $name } { $percent }%
graph-key = Sopra: è in vantaggio { $first }. Sotto: { $second }.
graph-key-many = Sopra: è in vantaggio { $first }. Sotto: un altro giocatore.
details-solved = { $name }: risolta, { node-count }, { $millis } ms
details-plain = { $name }: { node-count }, { $millis } ms
details-searched = { $name }: profondità { $depth }, { node-count }, { $millis } ms
node-count = { $nodes ->
    [one] 1 nodo
   *[other] { $nodes } nodi
}
details-value = { $notation }: { $worth }
details-estimate = circa { $chances }
details-line = Prevede { $line }

## Puzzles and lessons

grade = { $grade ->
   *[1] Primi passi
    [2] Facile
    [3] Medio
    [4] Difficile
    [5] Esperto
}
theme-name = { $theme ->
   *[double-threat] Doppia minaccia
    [stacked-threats] Minacce sovrapposte
    [forced-sequence] Sequenza forzata
    [quiet-move] Mossa tranquilla
    [odd-and-even] Pari e dispari
    [deep-plan] Piano profondo
    [defence] Difesa
    [one-move] Una mossa
    [opening] L’apertura
    [popout] PopOut
    [five-in-a-row] Cinque in fila
}
puzzle-title = Problema { $number } · { $grade }
daily-title = { $tier ->
   *[easy] Problema facile di oggi · n. { $number }
    [hard] Problema difficile di oggi · n. { $number }
}
puzzle-again = Problema { $number }, di nuovo
puzzle-rating-now = Punteggio nei problemi: { $rating }
puzzle-theme = Tema: { $theme }.
puzzle-totals = Risolti: { $solved } su { $all } · serie { $streak } · record { $best }
solved-of = { $solved } su { $all }
streak = Serie: { $streak } · record { $best }
aim-win = { $name } muove e vince in { move-count }.
aim-save = Muove { $name }. Una sola mossa salva la partita.
aim-keep = Muove { $name }. Trova una buona mossa.
aim-keep-win = Muove { $name }. Trova una mossa vincente.
aim-defend = Muove { $name }. C’è un pericolo: trova una mossa sicura.
aim-convert = Muove { $name }. Vinci la partita.
danger-is-met = { a-move-first } evita il pericolo.
right = Giusto!
wrong = Non questa.
win-let-go = Così la vittoria sfugge.
wrong-slow = C’è una vittoria più rapida.
wins-at-once = Potevi vincere subito.
wins-slowly = Anche la tua mossa vince, ma in { $moves } mosse.
same-move = È la mossa giocata in partita.
nothing-better = Guardando più a fondo, l’allenatore non trova nulla di meglio della mossa giocata in partita.
judging = Verifica…
solved = Risolto!
solved-win = Risolto! Vince { $name }.
move-taken-back = La tua mossa è stata ritirata. Ora provane un’altra.
skip = Salta
done = Fatto
next-puzzle = Altro problema
retry-title = Secondo tentativo alla mossa { $number }
retry-text = In partita è stata scelta { a-move }. Trova di meglio.
placement-title = Trova il tuo livello
placement-task = Il primo errore o aiuto chiude la prova e fissa il tuo posto sulla mappa.
won-game-title = Vinci una partita vinta
won-game-about = Un’altra partita: prima vicino alla fine, poi da più indietro
won-game-ahead = Il gioco migliore porta qui dalla posizione scelta. Vinci e torna indietro. «Salta» ti porta subito lì.
won-game-task = La difesa resiste il più a lungo possibile. Va bene ogni mossa che conserva la vittoria.
won-game-ends = L’esercizio torna indietro solo finché la partita è vinta.
further-back = Più indietro
no-won-game = Qui non si trova una vittoria forzata.
no-such-puzzle = Questo link porta a un problema che non esiste.
library-failed = Impossibile caricare i problemi. Controlla la connessione e riprova.
lesson-step = { $title } · { $step } di { $steps }
lesson-done = Fatta ✓
lesson-steps = { $steps } passi
lesson-title = { $lesson ->
   *[win-and-block] Vincere e bloccare
    [centre] Il centro
    [double-threats] Doppie minacce
    [stacked-threats] Minacce sovrapposte
    [forced-sequences] Sequenze forzate
    [quiet-moves] Mosse tranquille
    [odd-and-even] Righe pari e dispari
    [running-out] Restare senza mosse
    [first-player] Come vince chi inizia
    [following-up] Coprire
    [counting] Come si contano le vittorie
    [verdicts] Leggere una valutazione
    [second-player] Giocare per secondi
    [popout] PopOut
    [four-in-a-line] Quattro in fila
    [building] Costruire una minaccia
    [spoiling] Rovinare una minaccia
    [won-games] Vincere una partita vinta
}
lesson-text = { $lesson ->
   *[win-and-block] Con quattro in fila si vince: in orizzontale, in verticale o in diagonale. Prima di ogni mossa fatti due domande. Posso vincere adesso? Il mio avversario può vincere subito dopo? Se può, bloccalo.
    [centre] Dalla colonna centrale passano più file che da ogni altra, e serve a tutte le file che attraversano il tabellone. Lì le pedine valgono doppio: aiutano te e intralciano l’avversario.
    [double-threats] Una minaccia è una casella vuota che ti darebbe quattro in fila. Una minaccia si può bloccare. Due insieme no: cerca quindi le mosse che ne creano due, e fai attenzione a quelle dell’avversario.
    [stacked-threats] Anche due minacce una sopra l’altra vincono. L’avversario deve bloccare quella più bassa, e la sua pedina ti permette di giocare in quella più alta.
    [forced-sequences] Quando minacci di vincere, l’avversario ha una sola mossa, così puoi vedere lontano. Usa le minacce per mettere le pedine dove ti servono, fino ad avere due minacce insieme.
    [quiet-moves] Spesso la mossa più forte non minaccia nulla. Prepara delle minacce, più di quante una sola mossa possa fermarne.
    [odd-and-even] Conta le righe dal basso. Man mano che il tabellone si riempie, al primo giocatore di solito toccano le righe dispari (1, 3, 5) e al secondo quelle pari. Perciò il Rosso vuole una minaccia su una riga dispari, e il Giallo su una riga pari. Non giocare mai proprio sotto una tua minaccia: verrebbe bloccata.
    [running-out] Nessuno può passare. Quando si può giocare solo sotto le tue minacce, l’avversario deve aprirtene una. Conta le caselle sicure, e fai in modo di prendere tu l’ultima.
    [first-player] Con un gioco perfetto il primo giocatore vince, ma solo se inizia al centro, e solo con l’ultimissima pedina. Il piano è creare una minaccia dispari, rovinare quelle pari dell’avversario e aspettare. Basta una svista per finire con un pareggio o una sconfitta.
    [following-up] Coprire vuol dire rispondere a ogni pedina nella stessa colonna, subito sopra. Così prendi una casella su due, e l’avversario deve sempre aprirti la successiva. Se una di quelle caselle è la tua minaccia, non devi calcolare proprio nulla. Quasi tutti i piani dell’allenatore si basano su questo.
    [counting] «Vince in 3» vuol dire che fai quattro in fila entro la tua terza mossa, qualunque cosa faccia l’avversario. Una difesa più debole perde soltanto prima. «Vince in 19» è altrettanto certo, ma nessuno vede così lontano: vale solo se continui a trovare una mossa vincente. Chiedi all’allenatore il piano che c’è dietro.
    [verdicts] Premi Analisi per vedere una valutazione sopra ogni colonna, e premi di nuovo per muovere. «Vince», «pareggia» e «perde» sono dimostrati: dicono come finisce la partita se da lì in poi entrambi giocano alla perfezione. «Sembra buona» è solo una stima del computer. Un errore è una mossa che trasforma una vittoria in un pareggio o in una sconfitta, oppure un pareggio in una sconfitta.
    [second-player] Se il Rosso inizia al centro, il Giallo perde contro un gioco perfetto, ma nessuno è perfetto. Resta vicino al centro e scegli mosse che lascino al Rosso una sola buona risposta. Ogni altra prima mossa è già una svista: accanto al centro pareggia soltanto, e più in là perde. Il posto delle minacce del Giallo è sulle righe pari.
    [popout] In PopOut, invece di inserire una pedina, puoi estrarne una tua dalla riga più bassa. Tutto quello che le sta sopra scende di una riga. Guarda quindi ogni tua pedina sul fondo e immagina la sua colonna una riga più giù: pensa alle tue file e a quelle dell’avversario. Il tabellone pieno non è la fine.
    [four-in-a-line] Fai cadere le pedine nelle colonne. Quattro in fila vincono: in orizzontale, in verticale o in diagonale.
    [building] Una minaccia con il buco fuori portata non si può bloccare, e aspetta che il tabellone si riempia. Chi inizia vuole quel buco sulla riga 3 o 5, chi gioca per secondo sulla 2, 4 o 6.
    [spoiling] Anche l’avversario vuole una minaccia che aspetta. Cerca due sue pedine in una fila il cui ultimo buco cadrebbe sulle sue righe, e prendi prima tu la terza casella.
    [won-games] Parti vicino alla fine, dove la vittoria si vede bene, e poi da più indietro. Nell’Analisi, «Allena questa vittoria» fa lo stesso con ogni posizione vinta o studio.
}
lesson-task = { $step ->
   *[counting-1] Vinci in 2: una mossa per creare le minacce e una per finire.
    [counting-2] Vinci in 3. Conta solo le tue mosse.
    [verdicts-1] Qui vincono più colonne. Gioca quella che vince prima.
    [verdicts-2] Il Giallo non ha mosse vincenti. Trova la colonna che pareggia.
    [verdicts-3] Una sola colonna dice «vince», per quanto lontana sia la vittoria. Giocala.
    [popout-1] Estrai una pedina in modo che un’altra cada nella tua fila.
    [popout-2] Un’estrazione può creare due minacce insieme.
    [popout-3] Inizia con un’estrazione e vai fino in fondo.
}
on-own-row = { $parity ->
   *[odd] su una riga dispari
    [even] su una riga pari
}
idea-task = { $idea ->
   *[four] Metti quattro pedine in fila!
    [block] Blocca le tre in fila!
    [win-first] Non serve bloccare. Vinci prima tu!
    [double] Crea due modi di vincere insieme!
    [stop-double] Due con spazio ai due lati: blocca subito!
    [look-above] Guarda la casella sopra prima di giocare. Non regalare la vittoria a { $other }.
    [stack] Crea due minacce, una sopra l’altra.
    [force] Minaccia a ogni mossa, finché un blocco non basta più.
    [middle] Prendi la colonna da cui passano più file.
    [prepare] Nessuna minaccia funziona ancora. Prima costruisci, poi colpisci.
    [wait] La tua minaccia aspetta lassù. Gioca ovunque, ma non subito sotto.
    [follow-up] Copri ogni pedina per prenderti i puntini, finché { $other } resta senza mosse sicure.
    [choose-threat] { story-rows } Crea una minaccia che conta: con il buco { on-own-row }.
    [lower-threat] { $other } ha una minaccia. Crea la tua più in basso nella stessa colonna, { on-own-row }.
    [outrank] { $other } ha una minaccia pari. Creane una dispari in un’altra colonna.
    [build-threat] Metti tre pedine in fila, con il buco fuori portata { on-own-row }.
    [spoil-threat] A { $other } manca una pedina per una minaccia { on-own-row }. Prendi prima quella casella.
    [decide] Costruire una minaccia o rovinarla? Guarda le file di entrambi.
    [win-it] Hai una partita vinta. Chiudila contro la difesa più lunga.
}
idea-point = { $idea ->
   *[four] Quattro in fila vincono.
    [block] Quella fila non si può più completare.
    [win-first] Cerca sempre prima le tue quattro.
    [double] Una pedina non può bloccarle entrambe.
    [stop-double] Così fermi la doppia minaccia.
    [look-above] Chi gioca subito sotto una minaccia la regala.
    [stack] Il blocco ha sorretto la tua pedina vincente.
    [force] Ogni minaccia lasciava una sola risposta, così potevi vedere fino in fondo.
    [middle] Qui vince solo la colonna centrale.
    [prepare] Una mossa tranquilla ha preparato più di quanto { $other } potesse fermare.
    [wait] Nessuno può passare. Quando le altre colonne si riempiono, { $other } resta senza mosse sicure.
    [follow-up] Coprendo prendi una casella su due, senza calcolare.
    [choose-threat] La minaccia sulle altre righe non avrebbe vinto. Conta sempre la riga del buco, dal basso.
    [lower-threat] Nella stessa colonna, la minaccia più bassa arriva prima.
    [outrank] In colonne diverse, la minaccia dispari di chi inizia di solito batte una pari.
    [build-threat] Non si può ancora bloccare. Lascia vuota la casella sotto e riempi le altre colonne.
    [spoil-threat] Prima di ogni mossa tranquilla, chiediti dove { $other } potrebbe farne tre con il buco { on-own-row }.
    [decide] Giocando per secondi, ferma le minacce dispari e creane di pari.
    [win-it] Conserva la minaccia, non regalare nulla e aspetta.
}

## The Learn page

tab = { $tab ->
   *[puzzles] Problemi
    [openings] Aperture
    [studies] Studi
    [progress] Progressi
}
step-due = Riprova dove hai sbagliato
step-due-why = { $count ->
    [one] Un esercizio da ripassare
   *[other] { $count } esercizi da ripassare
}
step-lesson = Lezione: { $title }
step-game = Una partita contro { $opponent }
hats-won = Cappelli: { $won } su { $all }
win-the-hat = Vinci, e il cappello è tuo
face-name = { $face ->
   *[disc] Pedina
    [pig] Maialino
    [koala] Koala
    [tiger] Tigre
    [monkey] Scimmia
    [unicorn] Unicorno
    [dragon] Drago
    [penguin] Pinguino
}
still-reviewing = { $count ->
    [one] L’allenatore sta rivedendo un’altra tua partita.
   *[other] L’allenatore sta rivedendo altre { $count } tue partite.
}
daily-name = { $tier ->
   *[easy] Facile
    [hard] Difficile
}
start-a-streak = Risolvi uno dei due ogni giorno per fare una serie.
keep-the-streak = { $days ->
    [one] Ieri ne hai risolto uno. Risolvine uno oggi per fare una serie.
   *[other] { $days } giorni di seguito. Risolvine uno oggi per continuare la serie.
}
longest-streak = La tua serie più lunga, in giorni: { $days }.
result-heading = Fourfall, { $date }
result-line = { $tier ->
   *[easy] Facile { $signs }
    [hard] Difficile { $signs }
}
recalled-title = Da una tua partita ({ $date })
recalled-task = Qui hai sbagliato.
recalled-mirrored = Qui hai sbagliato. Stavolta il tabellone è allo specchio.
recalled-played = In partita hai scelto { a-move }.
recalled-played-mirrored = Su questo tabellone allo specchio, la tua mossa della partita è { a-move }.

## Ratings and progress

puzzle-rating-is = Il tuo punteggio nei problemi è { $rating }
puzzles-find-level = I primi servono a trovare il tuo livello
ladder-rating = Punteggio
rating-unsettled = Comparirà qui quando si sarà stabilizzato, dopo qualche altro risultato.
ladder-rating-about = { $count ->
    [0] Per avere un punteggio, gioca la variante Classica contro il computer, senza indizi e senza ritirare mosse.
    [one] In base a una partita. L’avversario più vicino al tuo livello è { $opponent }.
   *[other] In base a { $count } partite. L’avversario più vicino al tuo livello è { $opponent }.
}
puzzle-rating = Punteggio nei problemi
puzzle-rating-about = { $count ->
    [0] Risolvi un problema per averlo.
    [one] In base al tuo primo tentativo in un problema.
   *[other] In base ai tuoi primi tentativi in { $count } problemi.
}
accuracy-title = Precisione
accuracy-about = { $count ->
    [0] Finisci una partita, e l’allenatore la rivedrà.
    [one] Nella tua ultima partita.
   *[other] La media delle tue ultime { $count } partite.
}
percent = { $percent }%
chart-read = Da { $first } ({ $from }) a { $last } ({ $to })
no-causes = Quando perdi una partita, l’allenatore annota quale idea l’ha decisa.
causes-about = L’idea che ha deciso ognuna delle tue ultime sconfitte. Scegline una per aprire la sua lezione.
games-lost = { $count ->
    [one] Una partita
   *[other] { $count } partite
}

## Openings

opening-name = { $opening ->
   *[first] Le varianti vincenti
    [second-4] Il Rosso apre in 4: tendi trappole
    [second-3] Il Rosso apre in 3 o 5: resisti
    [second-2] Il Rosso apre in 2 o 6: vinci
    [second-1] Il Rosso apre in 1 o 7: vinci
}
lines-learnt = Imparate: { $learnt } su { $all }
coverage = Sai vincere il { $quad }% delle partite di Quad e il { $bruno }% di quelle di Bruno.
aim-line = Muove { $name }. Quale mossa hai imparato?
motive = { $deed ->
   *[finishes] La colonna { $column } lascia { $other } senza difesa contro la tua prossima mossa.
    [blocks] La colonna { $column } blocca la fila di { $other }.
    [waits] La colonna { $column } crea una minaccia che aspetta { on-own-row }: la { $row }.
    [forces] La colonna { $column } minaccia di vincere, quindi la risposta di { $other } è forzata.
    [prevents] La colonna { $column } prende la casella da cui { $other } minaccerebbe sulla riga { $row }.
    [middle] La colonna { $column } prende il centro, da cui passano più file.
    [builds-for-row] La colonna { $column } costruisce una fila che può finire { on-own-row } ({ $row }).
    [cuts] La colonna { $column } taglia una fila di { $other }.
    [builds] La colonna { $column } rafforza una tua fila.
    [keeps-row] La colonna { $column } prende una casella { on-own-row }, dove contano le tue minacce.
    [takes-row] La colonna { $column } toglie a { $other } una casella { on-own-row }.
    [passes] La colonna { $column } è una mossa d’attesa: ora { $other } deve decidere.
}
only-win = Nessun’altra mossa vince.
line-is-new = Una nuova variante. Le sue mosse sono mostrate.
line-from-memory = Gioca la linea d’apertura a memoria.
line-mirrored = Questa è la linea allo specchio.
good-too = Va bene anche questa.
line-goes-otherwise = Ma questa apertura continua con un’altra mossa, che lascia meno da imparare.
plan-goes-otherwise = Ma il piano ha un’altra mossa. Un aiuto la mostra.
line-sets-trap = Qui ogni mossa perde contro un gioco perfetto. Quella da imparare lo rende più difficile da trovare.
prospect-win = { $other } ha sbagliato: ora { $own } può vincere.
prospect-draw = { $other } ha sbagliato: ora { $own } può tenere il pareggio.
prospect-loss = { $other } può ancora vincere con un gioco perfetto, quindi dai del filo da torcere.
line-ends = Hai completato la linea!
line-not-yet = Conta quando la giochi senza errori né aiuti.
line-has-plan = Da qui in poi l’allenatore conosce la strada.
line-is-open = L’Analisi mostra come si può continuare.
line-goes-on = Il capitolo di Quad sulla mappa la porta fino alla vittoria.
plan-task = Prima vinci o blocca, e non giocare mai sotto una minaccia. Poi, nell’ordine: { $order }.
plan-star = la stella
plan-dots = { $side ->
   *[left] il puntino sopra l’ultima pedina, quello più a sinistra
    [right] il puntino sopra l’ultima pedina, quello più a destra
}
plan-spare = la colonna { $column }
plan-barred = Lascia per ultima la casella sbarrata.
plan-from-memory = Ora il piano, a memoria. Un aiuto lo mostra.
now-from-memory = Ora a memoria
explorer-replies = Buone risposte per { $name }
explorer-answers = Buone mosse seguenti per { $name }
explorer-own = { $wins }–{ $draws }–{ $losses }

## Studies, and puzzles from friends

prune = Elimina da qui
prune-really = { $count ->
    [one] La elimini davvero?
   *[other] Elimini davvero { $count } mosse?
}
delete-really = Elimini davvero?
study-untitled = Studio senza nome
study-about = { $moves ->
    [one] { $variant } · una mossa · { $date }
   *[other] { $variant } · { $moves } mosse · { $date }
}
study-saved = Salvato in Impara, sotto Studi. Ogni modifica viene conservata.
study-received = Ora questo studio è in Impara, sotto Studi.
study-beside = Hai già un altro studio chiamato «{ $title }». Ora sono entrambi in Impara, sotto Studi.
study-updated = La tua copia di questo studio è stata aggiornata.
tries-title = Analisi: { $players }
tries-kept = Le mosse che hai provato sono in Impara, sotto Studi.
study-full = Questo studio è pieno. Elimina qualcosa, o iniziane un altro.
comment-too-long = Un commento può avere { $most } caratteri, quindi il resto è stato omesso.
shared-title = Da un amico
proving = Dimostrazione del problema…
friend-is-asked = Il tuo amico leggerà:
no-puzzle = { $cause ->
   *[unproven] Non va bene come problema: non è stato possibile dimostrare la soluzione in tempo.
    [lost] Non va bene come problema: { $name } perde con qualsiasi mossa.
    [any-move] Non va bene come problema: una mossa vale l’altra.
}
look-with-analysis = L’Analisi mostra la posizione.
puzzle-is-over = Questo link porta a un problema in una partita già finita.

## Online play

own-name = Il tuo nome (facoltativo)
invitation-link = Link d’invito
send-invitation = { $count ->
    [one] Invia questo link a un amico.
   *[other] Invia questo link a { $count } amici.
}
host-may-leave = Non serve aspettare qui: la partita resta in Partite salvate.
invitation-again = Se qualcuno non trova più questa partita, con questo link può richiedere il suo posto.
let-others-watch = Lascia guardare gli altri
watch-link = Link per guardare
copy-watch-link = Copia questo link
what-relays-see = La partita viaggia cifrata attraverso dei ripetitori ({ $relays }). Vedono il tuo indirizzo internet e quando giochi, ma non i nomi né le mosse.
link-works-anyway = Il link funziona lo stesso: la partita continua appena uno risponde, oppure puoi inviare ogni mossa come link.
invited-by = { $name } ti invita a giocare
invited-by-friend = Un amico ti invita a giocare
invited-to-watch = Guarda { $players }
terms-rules = { $variant } su { $size }, per { $players } giocatori.
terms-option = { $option }.
terms-players = La partita è { $players }, con un computer.
terms-clock = { $minutes ->
    [one] Ognuno ha un minuto.
   *[other] Ognuno ha { $minutes } minuti.
}
terms-increment = { $seconds ->
    [one] Ogni mossa aggiunge un secondo.
   *[other] Ogni mossa aggiunge { $seconds } secondi.
}
terms-timer = Per ogni mossa ci sono { $seconds } secondi, e chi resta via più a lungo può perdere.
clock-waits = L’orologio parte quando ci siete tutti.
join = Partecipa
watch = Guarda
joining = Ingresso in corso…
turn-down = No, grazie
turned-down = { $name } ha rifiutato l’invito.
friend-turned-down = Qualcuno ha rifiutato l’invito.
invitation-withdrawn = Questo invito è stato ritirato.
invitation-is-over = Questa partita è finita. Per giocare, chiedi un nuovo invito.
seats-are-taken = I posti di questa partita sono tutti occupati.
seat-was-yours = Hai già accettato l’invito in un altro browser? Di’ chi sei e riavrai il tuo posto quando gli altri accettano.
seat-was-taken = Qualcun altro è arrivato prima, quindi stai guardando questa partita. Se eri tu, riapri l’invito.
move-seat = Continua su un altro dispositivo
move-seat-how = Apri questo link sull’altro dispositivo o browser. Poi torna qui e premi Accetta.
seat-link = Link per l’altro dispositivo
invited-to-move = Continua a giocare come { $name }
continue-here = Continua qui
seat-has-moved = Il tuo posto è passato a un altro dispositivo.
seat-is-here = Ora giochi su questo dispositivo.
own-seat-wanted = Spostare il tuo posto sul dispositivo che mostra il codice { $code }?
seat-wanted = Un altro dispositivo chiede di giocare come { $name }. Accetta solo se quella persona vede il codice { $code }.
seat-asked-for = Chiedi all’altra persona di premere Accetta, o premilo sull’altro dispositivo. Il tuo codice è { $code }.
seat-refused = { $name } ha rifiutato la tua richiesta del posto. Per chiederlo di nuovo, riapri il link.
invitation-damaged = Questo link è danneggiato o è stato modificato. Chiedi al tuo amico di inviarlo di nuovo.
invitation-newer = Questo link viene da una versione più recente di Fourfall. Ricarica la pagina e riapri il link.
no-relays = L’elenco dei ripetitori è vuoto o non è stato caricato. Controlla la connessione, o indica un ripetitore in Impostazioni.
no-relay-address = «{ $word }», in Impostazioni, non è l’indirizzo di un ripetitore. Un indirizzo è fatto così: wss://relay.example.org.
too-many-relays = In Impostazioni possono esserci al massimo { $most } ripetitori.
relay-checking = { $relay }: controllo in corso…
relay-works = { $relay } conserva e consegna.
relay-only-delivers = { $relay } consegna, ma non conserva. Serve solo quando ci sono entrambi i giocatori.
relay-only-stores = { $relay } conserva, ma non consegna subito. Le mosse arriveranno in ritardo.
relay-drops = { $relay } accetta i messaggi e li scarta.
relay-refuses = { $relay } rifiuta: «{ $reason }»
relay-silent = { $relay } non risponde.
title-turns = { $count ->
    [one] ● Tocca a te · Fourfall
   *[other] ● Tocca a te in { $count } partite · Fourfall
}
turn-elsewhere = Tocca a te nella partita { $players }, in Partite salvate.
offer-elsewhere = Una proposta aspetta la tua risposta nella partita { $players }, in Partite salvate.
ended-elsewhere = La partita { $players } è finita. La trovi in Partite salvate.
is-here = { $name } è qui
is-away = { $name } è assente
is-gone = { $name } ha lasciato la partita
has-left = { $name } ha lasciato la partita.
you-have-left = Hai lasciato la partita.
leave-game = Lascia
leave-game-really = Lasci davvero?
computer-waits = Il computer muove quando torna { $name }
you-are-watching = Stai guardando
waiting-for-friends = { $count ->
    [one] In attesa di un amico
   *[other] In attesa di { $count } amici
}
show-invitation = Mostra l’invito
invite-others = Invita
move-sending = Invio…
move-sent = Inviata ✓
move-delivered = Consegnata ✓✓
last-move-unsent = Invio della tua ultima mossa…
no-relay-answers = Nessun ripetitore risponde.
clock-is-wrong = I ripetitori dicono che la data o l’ora di questo dispositivo è sbagliata. Correggila.
relays-drop = I ripetitori scartano ciò che ricevono.
move-counts-anyway = La tua mossa varrà quando arriva, anche in ritardo. Lascia aperta questa pagina.
move-anyway = Il tuo orologio corre, quindi muovi lo stesso: la mossa varrà.
may-have-gone-on = La partita potrebbe essere andata avanti.
moves-are-kept = Le tue mosse sono conservate e partono appena possibile.
relays-refuse = Nessun ripetitore accetta le tue mosse. Uno dice: «{ $reason }».
too-long-for-relays = Questa partita è diventata troppo lunga per i ripetitori. Può continuare via link.
came-by-link = La mossa di { $name } è arrivata solo via link, quindi invia la tua allo stesso modo.
by-link-instead = Invia la partita come link
friend-is-newer = Il tuo amico ha una versione più recente di Fourfall. Ricarica la pagina per averla.
ticket-newer = Questa partita online è stata salvata da una versione più recente di Fourfall. Ricarica la pagina per averla.
ticket-damaged = Le chiavi di questa partita online sono danneggiate, quindi non è raggiungibile.
seat-fault = { $fault ->
   *[illegal] Il dispositivo di { $name } ha inviato qualcosa che le regole non permettono. Non è stato accettato.
    [rewritten] Il dispositivo di { $name } ha cambiato ciò che aveva già inviato. La modifica non è stata accettata.
    [differs] Il dispositivo di { $name } ha ricevuto mosse diverse da quelle arrivate al tuo, quindi la partita si è fermata.
}
ask-draw = Proponi pareggio
ask-takeback = Ritira mossa
offer-made = { $offer ->
   *[draw] { $name } propone il pareggio.
    [takeback] { $name } chiede di ritirare una mossa.
    [rematch] { $name } vorrebbe la rivincita.
}
offer-waits = { $offer ->
   *[draw] Hai proposto il pareggio. In attesa di risposta…
    [takeback] Hai proposto di ritirare la mossa. In attesa di risposta…
    [rematch] Hai proposto la rivincita. In attesa di risposta…
}
offer-waits-for-others = Hai accettato. In attesa degli altri…
offer-declined = { $offer ->
   *[draw] { $name } ha rifiutato il pareggio.
    [takeback] { $name } ha rifiutato il ritiro della mossa.
    [rematch] { $name } ha rifiutato la rivincita.
}
accept = Accetta
decline = Rifiuta
taken-back = La mossa è stata ritirata.
rematch-has-begun = La rivincita è iniziata.
go-to-rematch = Guarda la rivincita
claim = { $players ->
    [2] { $name } ha finito il tempo: reclama la vittoria
   *[other] { $name } ha finito il tempo: chiudi la partita
}
you-have-claimed = Hai richiesto la vittoria.
claim-waits = Se non arriva una mossa, entro un minuto potrai dichiarare il tempo scaduto.
claim-is-open = Vale, a meno che { $name } abbia solo perso la connessione.
claim-has-failed = { $name } aveva solo perso la connessione, quindi la tua richiesta non vale.
reactions =
    .aria-label = Reazioni
reaction = { $reaction ->
   *[hello] Ciao!
    [nice] Bella mossa!
    [wow] Wow!
    [oops] Ops!
    [thanks] Bella partita!
}
reacts = { $emoji } { $name }: { $words }
real-game = Aiuto in partita vera
them = Avversario
played-by = Gioca contro
copy-guidance = { $step ->
   *[empty] Stai già giocando? Usa un’immagine o tocca per mettere le pedine.
    [taps] Tocca per mettere una pedina o cambiarne il colore. Due tocchi tolgono quella in cima.
    [compare] Confronta con l’immagine. Un tocco corregge una casella.
    [doubts] Controlla le caselle con «?». Un tocco corregge una casella.
}
check-size = Il tuo tabellone è largo { $width } e alto { $height }?
cells-across = Colonne
cells-high = Righe
who-begins = Nuova partita: chi inizia?
i-begin = Io
they-begin = L’avversario
who-is-to-move = A chi tocca?
played-past-win = La partita era già vinta prima dell’ultima pedina.
moves-added = { $count ->
    [one] Una mossa nuova.
   *[other] { $count } mosse nuove.
}
moves-mended = { $count ->
    [one] Una mossa viene corretta.
   *[other] { $count } mosse vengono corrette.
}
nothing-new = Questa è la tua partita finora.
another-game = Altra partita
is-another-game = È una nuova partita.
order-guessed = L’ordine è un’ipotesi.
take-photo = Scatta una foto
choose-picture = Scegli immagine
paste-picture = Incolla
catch-up-tool = Aggiorna
photo =
    .alt = La tua immagine
reading-picture = Lettura dell’immagine…
no-board = Nessun tabellone trovato nell’immagine.
picture-problem = { $problem ->
   *[failed] Non è stato possibile leggere l’immagine. Provane un’altra o metti le pedine.
    [no-picture] Questo browser non apre quel file come immagine. Usa un JPEG o un PNG.
    [too-large] L’immagine è troppo grande. Può avere { $megabytes } MB e { $megapixels } megapixel.
    [not-loaded] Il lettore di immagini non si è caricato. La prima volta serve la rete.
}
clipboard-empty = Copia prima uno screenshot o una partita, poi premi Incolla.
clipboard-refused = Il browser non ha permesso di incollare. Scegli l’immagine o premi Ctrl+V.
mark-corners = Segna gli angoli
corners-help = Trascina i quattro anelli sugli angoli della griglia.
corner = Angolo { $number }. Le frecce lo spostano.
read-corners = Leggi il tabellone
marked-doubt = poco chiaro nell’immagine
real-your-turn = Tocca a te
real-their-turn = Tocca la mossa avversaria
real-standing = { $fate ->
   *[draws] Puoi pareggiare.
    [wins] Puoi forzare la vittoria.
    [loses] L’avversario vince se non sbaglia.
}
best-move = Mossa migliore
swap-sides = Cambia lato
other-side = Cambia: sono { $name }
carry-out = Fai la mossa di { $name } sul tuo tabellone
then-yours = Poi fai la tua e toccala qui.
