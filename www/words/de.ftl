### German.
### Model-made: no native speaker has checked it.
### The reader is "du". Names are never inflected: they stand as a subject, or after a preposition such as "von".
### Moves are named without an article ("Spalte 3", "Amboss in Spalte 3"), so that they fit every case.
###
### Glossary.
### disc: Stein
### column, row, cell: Spalte, Zeile, Feld
### line: Reihe
### line, in a study or an opening: Variante
### variant: Spielart
### to drop, to pop: einwerfen, herausnehmen (the move is called Pop)
### move, game, draw: Zug, Spiel, Remis
### threat: Drohung
### to block: blocken
### double threat, stacked threats: Doppeldrohung, gestapelte Drohungen
### odd threat, even threat: ungerade Drohung, gerade Drohung
### forced: erzwungen
### quiet move: stiller Zug
### to follow up: nachlegen
### plan: Plan
### proven, estimate: bewiesen, Schätzung
### verdict: Urteil
### coach, hint, analysis, review: Coach, Tipp, Analyse, Rückblick
### puzzle, lesson, exercise, opening, study: Rätsel, Lektion, Übung, Eröffnung, Studie
### rating, accuracy, streak, record: Wertung, Genauigkeit, Serie, Bilanz
### ladder: Leiter
### takeback, rematch: Rücknahme, Revanche
### relay: Relay
### backup: Sicherung
### Saved games: Meine Spiele

## The language

language-name = Deutsch
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
language = Sprache
language-auto = Wie im Browser
language-failed = Diese Sprache konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal.

## The page's fixed labels, which its HTML names

page-title = Fourfall: Vier gewinnt spielen und lernen
page-description = Vier gewinnt spielen und lernen: alle bekannten Spielarten, Gegner von sanft bis perfekt und ein Coach. Auch offline.
needs-javascript = Fourfall braucht JavaScript.
start-failed = Fourfall konnte nicht starten
start-advice = Prüfe die Verbindung und lade die Seite neu. Hilft das nicht, versuche es später oder in einem neueren Browser.
start-again = Neu laden
start-stored = Deine Spiele sind noch auf diesem Gerät. Du kannst sie als Datei speichern und später importieren. Gib die Datei nicht weiter.
start-backup = Sicherung speichern
menu =
    .aria-label = Menü
menu-new = Neues Spiel
menu-saves = Meine Spiele
menu-editor = Stellung aufbauen
puzzles = Rätsel
menu-rules = Regeln
menu-settings = Einstellungen
board =
    .aria-label = Das Brett. In einer Spalte lesen die Pfeile nach oben und unten Feld für Feld vor, und S liest alles vor. Escape beendet das Vorlesen.
columns =
    .aria-label = Spalten
panel =
    .aria-label = Spiel
zoom-in = Größer
zoom-out = Kleiner
zoom-fit = Ganzes Brett
player-cards =
    .aria-label = Spieler
wake = Computer wecken
export-all = Alles exportieren
start-clock = Uhr starten
seat-question = Welcher Spieler bist du?
play-here = Alle Seiten hier spielen
leave-seat = Seite wechseln
behind = Dieses Spiel ging in einem anderen Tab weiter.
catch-up = Aktuellen Stand zeigen
rematch = Revanche
comfort = Guter Versuch! Der Rückblick zeigt, worauf du achten kannst.
drawer = Mehr
easy-daily = Leichtes Rätsel
hard-daily = Schweres Rätsel
learn-to-play = Gewinnen lernen
choose-opponent = Gegen wen möchtest du spielen?
start-friends = Zu zweit an diesem Gerät
start-online = Zu zweit online
invite = Freunde einladen
online-choice = Du bist unten die erste Person. Ein Link lädt alle anderen ein.
game-clock = Uhr für das ganze Spiel
more-options = Mehr: Größe, Spieler, Zeit
by-grade = Nach Schwierigkeit
finishes = Brett
marks = Zeichen auf den Steinen
review = Rückblick
backup-offer = Deine Spiele und deine Bilanz liegen nur in diesem Browser, und er kann sie löschen. Mit einer Sicherung gehen sie nicht verloren.
play-on = Ab hier spielen
threats = Drohungen
review-progress =
    .aria-label = Der Rückblick wird erstellt
graph =
    .aria-label = Wer auf Gewinn stand, Zug für Zug
try-again = Noch mal
engine-details = Engine-Details
save = Speichern
restart = Neustart
moves =
    .aria-label = Züge
brushes =
    .aria-label = Stein zum Setzen
settle = Steine fallen lassen
editor-play = Spielen
clear = Leeren
mirror = Spiegeln
swap = Farben tauschen
from-game = Spiel übernehmen
last-draft = Letzten Aufbau öffnen
editor-paste = Züge, Link oder Raster einfügen
first-to-move = Zuerst am Zug
variant = Spielart
install = Installieren
update = Update bereit
step = Ein Zug
speed =
    .aria-label = Tempo
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-fastest = Turbo
undo = Zurück
redo = Vor
hint = Tipp
analysis = Analyse
share = Teilen
close =
    .aria-label = Schließen
ways =
    .aria-label = Wie du spielen möchtest
by-link-choice = Per Link, alle am eigenen Gerät. Du bist unten der erste Spieler.
players = Spieler
starter = Wer beginnt
series-games = Spiele
timed = Zeit pro Zug
seconds = Sekunden pro Zug
timeout = Wenn die Zeit abläuft
timeout-move = Zufälliger Zug
timeout-lose = Spiel verloren
start = Starten
game-name = Name dieses Spiels
restore = Zurückholen
delete-many = Viele auf einmal löschen
delete-many-about = Deine Ergebnisse, Sterne und Wertungen bleiben, ebenso laufende Online-Spiele. Übungen aus einem Spiel verschwinden mit ihm.
import = Importieren
paste-game = Spiel einfügen
keep-storage = Browser bitten, sie zu behalten
no-saves = Hier stehen alle deine Spiele. Du kannst auch eine Datei mit Spielen auf die Seite ziehen.
saves =
    .aria-label = Spiele
extents =
    .aria-label = Was du teilen möchtest
link = Link zu diesem Spiel
copy = Kopieren
send = Senden…
by-link-help = Um per Link zu spielen, schick ihn nach jedem Zug. Mit der Antwort geht dasselbe Spiel hier weiter.
code =
    .aria-label = QR-Code des Links
copy-emoji = Als Emoji kopieren
save-picture = Als Bild speichern
diagram-and-embed = Diagramm zum Drucken, Code für Webseiten
diagram =
    .alt = Das Diagramm
caption = Beschriftung
move-numbers = Zugnummern
black-and-white = Schwarz-weiß
save-png = Als PNG speichern
save-svg = Als SVG speichern
copy-embed = Code für Webseite kopieren
worksheets = Arbeitsblatt mit Lösungen
step-first =
    .aria-label = Zum Anfang
step-back =
    .aria-label = Einen Zug zurück
step-on =
    .aria-label = Einen Zug vor
step-last =
    .aria-label = Zum Ende
export-game = Als Datei exportieren
paste-text = Züge, Link oder Raster
loading = Lädt…
by-theme = Nach Thema
learn = Lernen
tabs =
    .aria-label = Bereiche von „Lernen“
to-map =
    .aria-label = Zurück zur Karte
map =
    .aria-label = Der Weg
placement = Ich spiele schon gut
faces = Dein Gesicht
hats = Besiege ein Tier und gewinne seinen Hut
more-lessons = Weitere Lektionen
practise = Diesen Sieg üben
dailies = Rätsel des Tages
share-daily = Ergebnis kopieren
rated-puzzles = Rätsel für deine Stärke
explore = Eröffnungen erkunden
explore-about = Wohin jeder Zug führt und wie viele gute Antworten es darauf gibt
as-first = Gewinnen lernen, wenn du beginnst
as-second = Als Zweiter spielen lernen
new-study = Neue Studie
studies-about = Nebenvarianten und Kommentare, in der Spielart auf dem Brett. Du kannst auch jede Analyse als Studie speichern.
studies =
    .aria-label = Studien
causes = Was dich die meisten Spiele kostet
explorer-games = Deine Siege, Remis, Niederlagen
explorer =
    .aria-label = Wohin jede Spalte führt
keep-study = Als Studie speichern
study-title =
    .aria-label = Name dieser Studie
    .placeholder = Name der Studie
comment =
    .aria-label = Kommentar zu dieser Stellung
    .placeholder = Kommentar zu dieser Stellung
promote = Zur Hauptvariante machen
rules-variants =
    .aria-label = Spielart
keys = Tasten
key-column = Diese Spalte spielen
key-name-enter = Enter
key-aim = Zielen und einwerfen
key-step = In Analyse und Rückblick: durch das Spiel gehen. Mit Umschalt: zielen
key-read = Das Brett Feld für Feld vorlesen
key-say = Das ganze Brett per Screenreader vorlesen
key-pop = Stein aus der gewählten Spalte herausnehmen
key-special = Amboss, Mauer, Doppel oder Bombe nehmen
key-undo = Zurück, vor
key-name-home = Pos1
key-name-end = Ende
key-ends = Zum Anfang, zum letzten Zug
key-tools = Tipp, Analyse, neues Spiel
key-zoom = Ein großes Brett zoomen
key-name-ctrl = Strg
key-paste = Züge, Link oder Raster einfügen
key-brush = Nächste Farbe beim Aufbauen
themes = Hell oder dunkel
sound = Ton
speech = Tipps vorlesen
show-threats = Drohungen auf dem Brett zeigen
install-help = Um Fourfall zu installieren, tippe im Browser auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Die installierte App ist anfangs leer. Um deine Spiele mitzunehmen, wähle unter „Meine Spiele“ den Punkt „Alles exportieren“ und importiere die Datei in der App.
privacy = Alles bleibt auf diesem Gerät, solange du niemanden einlädst und keiner Einladung folgst. Es gibt kein Konto, und nach dem ersten Besuch brauchen nur Online-Spiele Internet.
relays = Relays
relays-help = Diese Server übertragen die Online-Spiele, die du startest. Schreib eine Adresse pro Zeile, oder lass das Feld leer, um die üblichen zu nutzen.
check-relays = Prüfen
width = Breite
height = Höhe
connect = In Reihe
person = Person
seat-levels =
    .label = Die Leiter
seat-house =
    .label = Mehr Gegner
player-name =
    .placeholder = Name
rename = Umbenennen
duplicate = Duplizieren
export = Exportieren
delete = Löschen
back = Zurück
plan-rule =
    .aria-label = Der Plan
show-why = Warum?
show-better = Besserer Zug
next = Weiter
wordings = So erklärt der Coach
advanced = Erweitert
game-menu =
    .aria-label = Mehr zu diesem Spiel
editor-more = Regeln und Spieler

## Players

colour = { $colour ->
   *[red] Rot
    [yellow] Gelb
    [green] Grün
    [purple] Lila
    [orange] Orange
    [blue] Blau
    [pink] Rosa
    [brown] Braun
    [black] Schwarz
    [white] Weiß
}
you = Du
computer-name = { $name } ({ $opponent })
house-opponent = Computer
is-thinking = Überlegt…
says-praise = { $opponent ->
   *[rung1] „Piep! Super!“
    [rung2] „Fiep! Schlau!“
    [rung3] „Was für ein Satz!“
    [rung4] „Oh, meine Ohren!“
    [rung5] „Schnurr. Fein.“
    [rung6] „Wuff! Klasse!“
    [rung7] „Ruhig und stark.“
    [rung8] „Du Schlaufuchs!“
    [rung9] „Huhu! Weise.“
    [rung10] „Brumm … stark.“
    [rung11] „Königlich!“
    [rung12] „Biep. Korrekt.“
}
says-after-game = { $opponent ->
   *[rung1] „Piep! Noch mal?“
    [rung2] „Fang mich doch!“
    [rung3] „Hüpf wieder rein!“
    [rung4] „Das war lustig!“
    [rung5] „Miau. Noch eins?“
    [rung6] „Wuff! Mehr!“
    [rung7] „Zeit für Bambus.“
    [rung8] „Achtung, Fallen!“
    [rung9] „Huhu. Denk nach.“
    [rung10] „Guter Kampf!“
    [rung11] „Komm wieder!“
    [rung12] „Biep. Neustart?“
}
says-welcome = { $opponent ->
   *[rung1] Piep! Vier in einer Reihe gewinnen. Schaffst du sie vor mir?
    [rung2] Fiep! Wenn ich drei habe, stell dich mir in den Weg.
    [rung3] Quak! Eine Reihe kann ich blocken, aber nicht zwei auf einmal.
    [rung4] Ohren auf! Schau immer auf das Feld darüber.
    [rung5] Schnurr. Spring mich an, immer wieder, dann komme ich nicht zum Denken.
    [rung6] Wuff! Nimm die Mitte, und mach Sitz, bevor du springst.
    [rung7] Nur die Ruhe. Früher oder später gehen jemandem die Züge aus.
    [rung8] Manche Drohungen sehen nur gefährlich aus. Ich zeige dir, welche zählen.
    [rung9] Huhu! Bau früh deine Drohung, und verdirb mir meine.
    [rung10] Diesmal fange ich an. Zeig, wie du an zweiter Stelle spielst.
    [rung11] Du liegst vorn? Roar! Ich gebe nie auf.
    [rung12] Biep. Ich mache keine Fehler. Aber du beginnst, und das genügt.
}
rating = Wertung { $rating }
rung-of = Gegner { $rung } von { $rungs }.
rung-beaten = Den hast du schon besiegt.
rung-next = Der ist als Nächster dran.
rung-record = { $wins } von { $games } gewonnen
rung-option = { $key ->
    [easy] { $rung }. { $name } (Leicht)
    [moderate] { $rung }. { $name } (Mäßig)
    [medium] { $rung }. { $name } (Mittel)
    [hard] { $rung }. { $name } (Schwer)
    [unyielding] { $rung }. { $name } (Eisern)
   *[other] { $rung }. { $name }
}
versus = { $first } gegen { $second }
points-of = { $points }/{ $needed }
seconds-left = { $seconds } s
opponent-name = { $opponent ->
   *[rung1] Piep
    [rung2] Krümel
    [rung3] Hops
    [rung4] Möhre
    [rung5] Mieze
    [rung6] Keks
    [rung7] Bambus
    [rung8] Funke
    [rung9] Schuhu
    [rung10] Bruno
    [rung11] Rex
    [rung12] Quad
    [random] Zufall
    [careful] Wachsam
    [grader] Sammler
    [greedy] Nimmersatt
    [chain] Kette
    [averager] Mittelwert { $depth }
    [minimax] Minimax { $depth }
}
opponent-motto = { $opponent ->
   *[rung1] Baut Türme
    [rung2] Bleibt am Boden
    [rung3] Macht dich nach
    [rung4] Vertraut allen
    [rung5] Greift gern an
    [rung6] Einen Zug voraus
    [rung7] Nimmt die Mitte
    [rung8] Stellt Fallen
    [rung9] Mag es schräg
    [rung10] Plant weit voraus
    [rung11] Stört deine Reihen
    [rung12] Löste das Spiel
}
opponent-about = { $opponent ->
   *[rung1] Ein Küken, das Türme baut und oft eine Reihe übersieht.
    [rung2] Eine Maus, die durch die unterste Zeile flitzt und schräge Reihen übersieht.
    [rung3] Ein Frosch, der gern auf deinen letzten Stein hüpft.
    [rung4] Ein Hase, der sieht, wo er gewinnen oder blocken kann, aber in jede Falle tappt.
    [rung5] Eine Katze, die bei jeder Gelegenheit droht, ganz ohne Plan.
    [rung6] Ein Hund, der für jeden Spieler einen Zug vorausdenkt und manche Falle übersieht.
    [rung7] Ein Panda, der die Mitte besetzt und einfache Fallen erkennt.
    [rung8] Eine Füchsin, die kurze Fallen erkennt und selbst welche stellt.
    [rung9] Eine Eule, die ein gutes Stück vorausdenkt und schräge Reihen mag.
    [rung10] Ein Bär, der weit vorausdenkt und sich mit geraden und ungeraden Zeilen auskennt.
    [rung11] Ein Löwe, der tief rechnet und sich dir in den Weg stellt.
    [rung12] Ein Roboter: auf dem normalen Brett perfekt, auf anderen so stark, wie er kann.
    [random] Spielt irgendeinen Zug.
    [careful] Nutzt jeden sofortigen Sieg, verschenkt möglichst keinen und spielt sonst zufällig.
    [grader] Ist wachsam und sammelt gern zwei oder drei Steine in einer Reihe.
    [greedy] Vollendet Reihen, stört deine oder geht in die Mitte.
    [chain] Gewinnt, blockt oder legt an die längsten Ketten an, egal welcher Farbe.
    [averager] { $depth ->
        [one] Mittelt Siege und Niederlagen über alle Möglichkeiten, noch einen Stein zu spielen.
       *[other] Mittelt Siege und Niederlagen über alle Möglichkeiten, noch { $depth } Steine zu spielen.
    }
    [minimax] { $depth ->
        [1] Nutzt jeden sofortigen Sieg und sieht sonst nichts.
       *[other] Sieht jeden Sieg und jede Niederlage bis zu { $depth } Steine voraus, sonst nichts.
    }
}

## Variants and their rules

variant-name = { $variant ->
   *[classic] Klassisch
    [five] Fünf gewinnt
    [popout] PopOut
    [pop10] Pop 10
    [power] Power-up
    [lines] Reihenjagd
}
variant-summary = { $variant ->
   *[classic] Wirf Steine ein. Wer zuerst { line-length } in einer Reihe hat, gewinnt.
    [five] Das Brett ist breiter, und du brauchst fünf.
    [popout] Wirf einen Stein ein oder nimm unten einen eigenen heraus.
    [pop10] Füll das Brett und nimm dann Steine aus deinen Reihen heraus.
    [power] Besondere Steine: Dein Amboss räumt eine Spalte leer.
    [lines] Füll das Brett. Jede Reihe ist ein Punkt.
}
variant-option = { $variant ->
   *[five] Die äußeren Spalten sind zu Beginn voll
    [popout] Ein Pop, der beiden eine Reihe bringt, gewinnt
    [pop10] Ein Stein muss in eine andere Spalte zurück
    [power] Mit Mauer, Doppel und Bombe
}
line-length = { $connect ->
    [3] drei
    [4] vier
    [5] fünf
   *[other] { $connect }
}
variant-rules = { $variant ->
   *[classic]
        Werft abwechselnd einen Stein in eine Spalte. Er fällt auf das unterste freie Feld.

        Wer zuerst { line-length } Steine in einer Reihe hat, gewinnt: nebeneinander, übereinander oder schräg.

        Ist das Brett voll und niemand hat eine Reihe, endet das Spiel unentschieden. Das nennt man Remis.
    [five]
        Werft abwechselnd einen Stein in eine Spalte. Das Brett hat neun Spalten.

        Wer zuerst fünf Steine in einer Reihe hat, gewinnt. Ein volles Brett ohne Reihe ist ein Remis.

        Mit gefüllten Rändern sind die beiden äußeren Spalten von Anfang an voll. Diese Steine zählen für deine Reihen mit.
    [popout]
        Bist du am Zug, wirfst du einen Stein ein oder nimmst einen eigenen aus der untersten Zeile heraus. Das nennt man Pop. Die Spalte rutscht dann nach unten.

        Wer zuerst { line-length } in einer Reihe hat, gewinnt, egal wer den Zug gemacht hat.

        Bringt ein Pop beiden eine Reihe, verliert, wer den Stein herausgenommen hat. Eine Option macht daraus einen Sieg.

        Ein volles Brett ist nicht das Ende, solange du einen Stein herausnehmen kannst. Dreimal dieselbe Stellung ist ein Remis.
    [pop10]
        Füllt zuerst das Brett, Zeile für Zeile von unten. Reihen zählen noch nicht.

        Dann nimmst du einen eigenen Stein aus der untersten Zeile heraus. Das nennt man Pop. Gehörte er zu einer Viererreihe, behältst du ihn und bist noch einmal am Zug.

        Wenn nicht, wirfst du ihn wieder in eine Spalte mit Platz ein, und dein Zug ist zu Ende. Eine Option sperrt die Spalte, aus der er kam.

        Ohne Stein in der untersten Zeile musst du passen. Wer zuerst zehn Steine hat, gewinnt. Behält 100 Züge lang niemand einen, ist es ein Remis.
    [power]
        Gespielt wird wie bei „Klassisch“: Wer zuerst { line-length } in einer Reihe hat, gewinnt. Jeden besonderen Stein darfst du einmal pro Spiel statt eines normalen spielen.

        Amboss: Er zerschlägt alle Steine in seiner Spalte und landet in der untersten Zeile. Wie jeder Stein braucht er oben in der Spalte Platz.

        Mauer: Danach wirfst du einen normalen Stein ein, der nicht gewinnen darf.

        Doppel: Danach wirfst du einen normalen Stein ein, der auch gewinnen darf.

        Bombe: Danach nimmst du einen Stein deines Gegners aus der untersten Zeile heraus. Bekommt dein Gegner dadurch eine Reihe, verlierst du.

        Jeder Spieler hat einen Amboss. Mit einer Option kommen die anderen drei dazu.
    [lines]
        Werft abwechselnd Steine ein, bis das Brett voll ist. Eine Reihe beendet das Spiel nicht.

        Jede Reihe aus { line-length } Steinen ist ein Punkt. { $longer } Steine am Stück sind zwei Reihen, und ein Stein kann mehrere Punkte bringen.

        Wer die meisten Punkte hat, gewinnt. Gleichstand an der Spitze ist ein Remis.
}
variant-opening = { $variant }. { $summary }
summary-timed = { $summary } · { $seconds } s pro Zug
summary-online = { $summary } · online
summary-by-link = { $summary } · per Link
variant-sized = { $variant } { $size }
game-rules = { $variant } { $size } · { $connect } in Reihe
titled = { $title } · { $rest }
limits-fixed = „{ $variant }“ spielt man zu zweit auf einem eigenen Brett.
limits-two = „{ $variant }“ spielt man zu zweit.
rules-size = Ein Brett hat 4 bis 99 Spalten und 4 bis 99 Zeilen.
rules-connect = Auf diesem Brett hat eine Reihe 3 bis { $most } Steine.
rules-fixed = „{ $variant }“ spielt man auf { $size } mit Reihen aus { $connect } Steinen.
rules-players = { $most ->
    [2] „{ $variant }“ ist für 2 Spieler.
   *[other] „{ $variant }“ ist für 2 bis { $most } Spieler.
}
special = { $kind ->
   *[anvil] Amboss
    [wall] Mauer
    [double] Doppel
    [bomb] Bombe
}

## Moves

a-move = { $kind ->
   *[drop] Spalte { $column }
    [pass] Passen
    [pop] Pop in Spalte { $column }
    [anvil] Amboss in Spalte { $column }
    [wall] Mauer in Spalte { $column }
    [double] Doppel in Spalte { $column }
    [bomb] Bombe in Spalte { $column }
}
a-move-first = { a-move }
played = { $kind ->
    [pass] { $name } passt.
    [pop] { $name } nimmt in Spalte { $column } einen Stein heraus.
   *[other] { $name } spielt { a-move }.
}
scored = { $kind ->
    [pop] { $name } nimmt in Spalte { $column } einen Stein heraus und hat jetzt { $points }.
   *[other] { $name } spielt { a-move } und hat jetzt { $points }.
}
move-name = Zug { $number }: { $notation }, { $name }, { a-move }
move-of = (Zug { $number } von { $moves }.)
your-turn = Du bist am Zug, { $name }.
turn-of = { $name } ist am Zug.
wins = { $name } gewinnt!
you-win = Du gewinnst!
gave-up = { $how ->
   *[time] { $name } hat die Zeit überschritten.
    [resign] { $name } hat aufgegeben.
    [silence] { $name } hat die Zeit überschritten, und das wurde reklamiert.
    [draw] Die Spieler haben sich geeinigt, aufzuhören.
}
ended-by = { $cause ->
   *[repetition] Dieselbe Stellung kam zum dritten Mal vor.
    [no-progress] Seit 100 Zügen hat niemand einen Stein behalten.
    [too-long] Das Spiel hat 20.000 Züge erreicht.
    [both-popper-wins] Damit haben beide eine Reihe, und wer herausgenommen hat, gewinnt.
    [both-popper-loses] Damit haben beide eine Reihe, und wer herausgenommen hat, verliert.
    [popped-for-other] Damit ist die Reihe des Gegners vollständig.
}
resign = Aufgeben
resign-really = Wirklich aufgeben?
move-now = Jetzt ziehen
still-proving = { $name } sucht noch den Beweis für den besten Zug.
guessed = Dieser Zug von { $name } beruht auf einer Schätzung, nicht auf einem Beweis.
drawn = Remis – unentschieden.
nobody-wins = Das Spiel ist vorbei.
restarted = Ein neues Brett. Das letzte Spiel steht unter „Meine Spiele“.
first-advice = Tippe oder klicke auf eine Spalte, um deinen Stein einzuwerfen.
choose-column = { $kind ->
   *[anvil] Wähle jetzt eine Spalte für den Amboss.
    [wall] Wähle jetzt eine Spalte für die Mauer.
    [double] Wähle jetzt eine Spalte für das Doppel.
    [bomb] Wähle jetzt eine Spalte für die Bombe.
}
prompt-fill = Füll die unterste freie Zeile.
prompt-pass = Du kannst keinen Stein herausnehmen und musst passen.
prompt-pop = Nimm unten einen deiner Steine heraus.
prompt-drop-back = Wirf den Stein wieder ein.
prompt-full-board = Das Brett ist voll: Nimm unten einen deiner Steine heraus.
prompt-after-wall = Wirf einen zweiten Stein ein. Er darf nicht gewinnen.
prompt-after-double = Wirf einen zweiten Stein ein.
prompt-after-bomb = Nimm unten einen Stein deines Gegners heraus.
illegal-move = { $cause ->
    [over] Das Spiel ist vorbei.
    [no-column] Es gibt keine Spalte { $column }.
    [full] Spalte { $column } ist voll.
    [empty] Spalte { $column } ist leer.
    [lowest-row] Erst muss die unterste freie Zeile gefüllt werden.
    [another-column] Der Stein muss in eine andere Spalte zurück.
    [after-wall] Der Stein nach einer Mauer darf nicht gewinnen.
   *[not-now] Dieser Zug geht jetzt nicht.
}
illegal-disc = Dieser Stein gehört { $owner }.
must-pop = Du musst jetzt einen Stein herausnehmen. Nutze die Knöpfe unter dem Brett.
game-is-over = Das Spiel ist vorbei. Wähle „Revanche“, um noch einmal zu spielen.
computer-moved-here = Hier war der Computer am Zug. Mit „Zurück“ oder „Vor“ kommst du zu deinem Zug.
time-ran-out = Die Zeit war um, darum wurde ein zufälliger Zug gespielt.
clock-warning = Noch { $seconds } Sekunden.
zoomed-in = Vergrößert. Tippe jetzt auf eine Spalte oder verschiebe das Brett.
pause = Pause
resume = Weiter

## The board, for a screen reader

column = Spalte { $column }
column-full = Spalte { $column }, voll
pop = Pop { $column }
column-heading = Spalte { $column }.
stack = Von oben: { $names }.
stack-empty = Leer.
cell-taken = Spalte { $column }, Zeile { $row }: { $name }
cell-empty = Spalte { $column }, Zeile { $row }: leer
marked-threat = Drohung von { $name }
marked-claim = markiertes Feld von { $name }
marked-step = Zug { $number } der Variante, von { $name }
marked-star = der Stern
marked-barred = bis zuletzt gesperrt
marked-line = in der markierten Reihe
marked-good = ein Haken
marked-bad = ein Kreuz

## A new game

dialog-title = { $page ->
   *[new] Neues Spiel
    [saves] Meine Spiele
    [share] Teilen
    [paste] Spiel einfügen
    [corners] Wo ist das Brett?
    [learn] Lernen
    [menu] Menü
    [rules] Regeln
    [settings] Einstellungen
    [invite] Online spielen
    [join] Einladung
    [move] Auf anderem Gerät weiterspielen
}
way = { $way ->
   *[computer] Gegen den Computer
    [friends] Mit Freunden
    [online] Online
    [watch] Dem Computer zuschauen
}
seat-of = Wer ist Spieler { $number }
name-of = Name von Spieler { $number }
colour-of = Farbe von Spieler { $number }
starter-toss = Münzwurf
coin-toss = 🪙 Münzwurf: { $first } beginnt, dann { $others }.
finish = { $finish ->
   *[blue] Blau
    [wood] Holz
    [slate] Schiefer
}
no-clock = Keine
clock-option = { $increment ->
    [0] { $minutes }+0: je { $minutes } Min.
   *[other] { $minutes }+{ $increment }: je { $minutes } Min., plus { $increment } s pro Zug
}
timer-range = Pro Zug sind { $least } bis { $most } Sekunden möglich.
theme = { $theme ->
   *[system] Wie das Gerät
    [light] Hell
    [dark] Dunkel
}

## The end of a game

with-hints = { $count ->
    [one] Mit { $count } Tipp gespielt.
   *[other] Mit { $count } Tipps gespielt.
}
with-takebacks = { $count ->
    [one] Ein Zug wurde zurückgenommen.
   *[other] { $count } Züge wurden zurückgenommen.
}
with-analysis = Der Coach hat das Spiel analysiert, bevor es vorbei war.
uncounted = Dieses Spiel zählt nicht für deine Bilanz, weil { $opponent } es nicht hier vom leeren Brett an gespielt hat.
uncounted-twice = Dieses Spiel war schon einmal zu Ende, und nur das erste Ergebnis zählt für deine Bilanz.
branched = Du spielst in einem neuen Spiel weiter. Das alte bleibt unter „Meine Spiele“.
will-not-count = Du hast für { $opponent } gezogen, darum zählt dieses Spiel nicht für deine Bilanz.
stakes = Mit Tipp, Zurück oder Analyse bringt ein Sieg den Stern, aber keine Wertung.
stakes-none = Dieses Spiel ist zum Üben. Für den Stern beginne ein neues.
stakes-second-try = Das ist ein zweiter Versuch: Ein Sieg bringt den Stern, aber keine Wertung.
record = Gegen { $opponent }: { $wins } gewonnen, { $draws } remis, { $losses } verloren.
record-helped = { $count ->
    [one] Ein Sieg davon mit Hilfe.
   *[other] { $count } Siege davon mit Hilfe.
}
try-easier = Leichter: { $opponent }
try-next = Jetzt gegen { $opponent }
on-to = Weiter zu { $opponent }
hat-won = Der Hut von { $opponent } gehört dir!
tally-wins = { $name } { $wins }
tally = { $left ->
    [0] { $wins } · Remis { $draws }
   *[other] { $wins } · Remis { $draws } · noch { $left } zu spielen
}

## Every day

rating-now = Deine Wertung: { $rating }
rating-changed = { $rating } ({ $change })
daily-open = Heute für alle dasselbe
daily-unsolved = Noch nicht gelöst
daily-solved = Gelöst ✓
days-in-a-row = { $days ->
    [one] 🔥 Ein Tag in Folge
   *[other] 🔥 { $days } Tage in Folge
}

## Playing by link, and sharing

you-move-next = Du bist { $name }. Mach deinen Zug und schick den Link zurück.
you-wait = Du bist { $name }. Du bist noch nicht am Zug.
i-am = Ich bin { $name }
seat-first = Wähle zuerst, welcher Spieler du bist.
friend-to-move = { $name } ist am Zug. Schick das Spiel und öffne den Link, der zurückkommt.
wait-for = { $name } ist am Zug.
no-help-online = Tipps und Analyse sind aus, bis dieses Online-Spiel vorbei ist.
move-was-answered = Dieser Zug lässt sich nicht mehr ändern. Mit „Vor“ kommst du zum letzten Zug.
send-game = Spiel an { $name } senden
send-last-move = Letzten Zug senden
send-result = Ergebnis senden
link-is-earlier = Dieser Link zeigt einen früheren Stand des Spiels. Hier ist der aktuelle.
link-differs = Die Züge in diesem Link weichen von deinem gespeicherten Spiel ab. Darum wird er als eigenes Spiel geöffnet.
link-changed-move = { $name } hat den letzten Zug zurückgenommen und einen anderen gespielt.
link-played-on = Jemand hat dein Spiel gegen den Computer weitergespielt. Es wird als eigenes Spiel geöffnet, und deins steht unter „Meine Spiele“.
link-moved-for-you = Dieser Link enthält Züge für { $name }, die nicht auf diesem Gerät gemacht wurden.
link-refused = Dieser Link lässt sich nicht öffnen.
extent = { $extent ->
   *[game] Ganzes Spiel
    [numbered] Dieses Rätsel
    [study] Die Studie
    [position] Diese Stellung
    [puzzle] Als Rätsel
    [line] Diese Zugfolge
}
copied = Kopiert.
copy-refused = Der Browser hat das Kopieren nicht erlaubt. Markiere den Link und kopiere ihn selbst.

## Saved games and storage

open = Öffnen
continue = Fortsetzen
show-more = Mehr zeigen ({ $count })
save-won = { $name } hat gewonnen
save-drawn = Remis
save-broken-off = Abgebrochen
resign-first = Gib dieses Spiel zuerst auf, damit niemand auf dich warten muss.
save-your-turn = Du bist am Zug
save-asked = Wartet auf deine Antwort
save-in-progress = Läuft noch
save-state = { $hints ->
    [0] { $result } · { move-count } · { $date }
   *[other] { $result } · { move-count } · Tipps: { $hints } · { $date }
}
move-count = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}
saved-as = Als „{ $title }“ gespeichert.
saved-unnamed = Ohne Namen gespeichert.
copy-of = Kopie von { $title }
copy-of-unnamed = Kopie eines Spiels
deleted = { $count ->
    [one] Das Spiel wurde gelöscht.
   *[other] { $count } Spiele wurden gelöscht.
}
delete-group = { $group ->
    [finished] Beendete ohne Namen ({ $count })
    [elsewhere] Aus Links und Dateien, ohne Namen ({ $count })
   *[all] Alle Spiele ({ $count })
}
delete-group-really = { $count ->
    [one] Wirklich ein Spiel löschen?
   *[other] Wirklich { $count } Spiele löschen?
}
game-is-gone = Dieses Spiel steht nicht mehr in der Liste.
save-unreadable = Dieses Spiel lässt sich nicht öffnen
save-kept = Es bleibt unverändert erhalten und lässt sich exportieren.
save-newer = Es wurde mit einer neueren Version von Fourfall gespeichert.
save-not-one = Es ist beschädigt: Das ist kein gespeichertes Spiel.
save-incomplete = Es ist beschädigt: Ein Teil fehlt.
save-damaged = Es ist beschädigt.
last-game-unreadable = Dein letztes Spiel lässt sich nicht öffnen.
last-game-kept = Es bleibt unter „Meine Spiele“ erhalten.
went-on-elsewhere = Dieses Spiel ging in einem anderen Tab anders weiter. Beide stehen unter „Meine Spiele“.
games-pruned = { $count ->
    [one] Der Speicher war voll. Darum wurde ein altes Spiel zwischen Computern entfernt.
   *[other] Der Speicher war voll. Darum wurden { $count } alte Spiele zwischen Computern entfernt.
}
storage-blocked = Dieser Browser lässt die Seite nichts speichern. Du kannst weiterspielen, aber exportiere deine Spiele, bevor du diesen Tab schließt.
storage-full = Der Speicher ist voll, deine letzten Änderungen sind nicht gespeichert. Exportiere deine Spiele und lösche dann einige.
storage-at-risk = Dieser Browser kann deine Spiele und Fortschritte löschen: Safari tut das nach einer Woche ohne Besuch. „Alles exportieren“ erstellt eine Sicherung, samt den Schlüsseln zu deinen Online-Spielen.
storage-lasting = Dieser Browser hat zugesagt, deine Spiele und Fortschritte zu behalten, solange du seine Daten nicht löschst. „Alles exportieren“ erstellt eine Sicherung, samt den Schlüsseln zu deinen Online-Spielen.
storage-granted = Der Browser behält deine Spiele und Fortschritte.
storage-declined = Der Browser hat nicht zugesagt, sie zu behalten. Fourfall zu installieren kann helfen, eine Sicherung hilft immer.
worker-failed = { $cause ->
    [unsupported] Der Computer kann nicht denken: Dieser Browser startet ihn nicht. Dein Spiel ist sicher. Versuch es mit einem neueren Browser.
    [not-loaded] Der Computer kann nicht denken: Er konnte nicht geladen werden. Dein Spiel ist sicher. Weck ihn oder lade die Seite neu.
    [silent] Der Computer kann nicht denken: Er hat nicht geantwortet. Dein Spiel ist sicher. Weck ihn oder lade die Seite neu.
   *[broken] Der Computer kann nicht denken: Er ist abgestürzt. Dein Spiel ist sicher. Weck ihn oder lade die Seite neu.
}
crashed = Etwas ist schiefgegangen. Dein Spiel ist gespeichert. Lade die Seite neu.

## Files

file-heading = Ein Spiel aus Fourfall. Zum Laden: „Meine Spiele“ öffnen und „Importieren“ wählen.
backup-heading = Eine Sicherung aus Fourfall: Spiele und Fortschritte. Zum Laden: „Meine Spiele“ öffnen und „Importieren“ wählen.
backup-has-keys = Sie enthält die Schlüssel zu deinen Online-Spielen. Wer sie hat, kann dort in deinem Namen spielen.
file-game = { $title } { $variant }: { $players }
file-study = Studie: { $title }
file-unreadable = Nicht lesbar
file-not-read = „{ $file }“ konnte nicht gelesen werden.
file-too-large = „{ $file }“ ist größer als { $megabytes } MB.
file-not-text = „{ $file }“ ist kein Text und enthält darum keine Spiele.
importing = „{ $file }“ wird importiert …
import-holds = „{ $file }“ enthält:
holds-games = { $count ->
    [one] Ein Spiel
   *[other] { $count } Spiele
}
holds-studies = { $count ->
    [one] Eine Studie
   *[other] { $count } Studien
}
holds-progress = Ergebnisse und Fortschritte
holds-name = Einstellungen, mit dem Namen „{ $name }“
holds-relays = Server für die Online-Spiele, die du beginnst: { $relays }
holds-online = { $count ->
    [one] Die Schlüssel zu einem Online-Spiel, das sich mit { $relays } verbindet
   *[other] Die Schlüssel zu { $count } Online-Spielen, die sich mit { $relays } verbinden
}
import-question = Importiere nur dann alles, wenn die Datei von dir ist. Ihre Ergebnisse bleiben dann für immer in deiner Bilanz.
import-all = Alles importieren
import-games = Nur Spiele und Studien
cancel-import = Abbrechen
not-imported = „{ $file }“ wurde nicht importiert.
imported = { $present ->
    [0] { $added ->
        [one] „{ $file }“: { $added } Spiel importiert.
       *[other] „{ $file }“: { $added } Spiele importiert.
    }
   *[other] { $added ->
        [one] „{ $file }“: { $added } Spiel importiert, { $present } schon vorhanden.
       *[other] „{ $file }“: { $added } Spiele importiert, { $present } schon vorhanden.
    }
}
imported-updates = { $count ->
    [one] Ein Spiel wurde aktualisiert.
   *[other] { $count } Spiele wurden aktualisiert.
}
imported-studies = { $present ->
    [0] { $added ->
        [one] Eine Studie importiert. Du findest sie in „Lernen“ unter „Studien“.
       *[other] { $added } Studien importiert. Du findest sie in „Lernen“ unter „Studien“.
    }
   *[other] Studien: { $added } importiert, { $present } schon vorhanden.
}
imported-unstored = Nicht alles ließ sich speichern. Heb die Datei also auf.
imported-parts = Fortschritte und Einstellungen aus der Datei wurden mit deinen zusammengeführt.
imported-short = „{ $file }“ ist nicht die ganze Sicherung. Spiele oder Ergebnisse fehlen (Zeilen: { $count }). Exportiere sie noch einmal, wenn du kannst.
imported-garbled = Zeile { $number } von { $file } enthält unlesbare Zeichen. Sie erscheinen als „�“. Speichere die Datei als UTF-8, damit sie erhalten bleiben.
line-left-out = Zeile { $number } von „{ $file }“ wurde ausgelassen.
more-left-out = { $count ->
    [one] Eine weitere Zeile wurde ausgelassen.
   *[other] { $count } weitere Zeilen wurden ausgelassen.
}
import-doubtful = Das ist nicht eindeutig ein Spiel. Füge es ein, um zu sehen, wie es gelesen wird.
import-no-room = Dafür ist kein Platz mehr.

## Reading a pasted text or a link

paste-other = Lieber so lesen
paste-mend = Im Editor ausbessern
read-game-text = Als Spieltext gelesen.
read-no-moves = Als Spiel ohne Züge gelesen.
read-numbers = Als Züge gelesen, Spalten ab { $first } gezählt.
read-scored = Als Züge mit einer Bewertung dahinter gelesen, Spalten ab { $first } gezählt.
read-letters = Als Züge gelesen, Spalten als Buchstaben.
read-squares = Als Züge gelesen, angegeben als Felder.
read-pairs = { $partner ->
   *[row] Als Züge gelesen, jeweils Spalte und Zeile, ab { $first } gezählt.
    [number] Als Züge gelesen, jeweils Spalte und Zugnummer, ab { $first } gezählt.
}
read-grid = { $direction ->
   *[rows-down] Als Raster für { $size } gelesen, oberste Zeile zuerst.
    [rows-up] Als Raster für { $size } gelesen, unterste Zeile zuerst.
    [columns-up] Als Raster für { $size } gelesen, Spalte für Spalte von unten.
    [columns-down] Als Raster für { $size } gelesen, Spalte für Spalte von oben.
}
read-cells = { $direction ->
   *[rows-down] Als Liste von Feldern für { $size } gelesen, oberste Zeile zuerst.
    [rows-up] Als Liste von Feldern für { $size } gelesen, unterste Zeile zuerst.
    [columns-up] Als Liste von Feldern für { $size } gelesen, Spalte für Spalte von unten.
    [columns-down] Als Liste von Feldern für { $size } gelesen, Spalte für Spalte von oben.
}
read-first = { $symbol } ist Spieler 1.
set-aside = Übergangen: { $things }.
aside-frame = ein Rahmen
aside-heading = die Namen der Spalten
aside-scores = die Zahlen eines Solvers
aside-boards = { $count ->
    [one] ein früheres Brett
   *[other] { $count } frühere Bretter
}
aside-text = „{ $text }“
text-too-long = Der Text ist länger als { $kilobytes } KB.
text-repeated = „{ $key }“ ist zweimal angegeben, mit verschiedenen Werten.
text-unknown-value = „{ $key }“ kann nicht „{ $value }“ sein.
use-word = Verwende „{ $word }“.
use-either = Verwende „{ $first }“ oder „{ $second }“.
use-between = Verwende { $least } bis { $most }.
use-one-of = Zur Wahl stehen: { $words }.
use-size = Verwende Spalten x Zeilen, je 4 bis 99, zum Beispiel 7x6.
use-seat = Verwende „human“ oder einen Gegner wie „easy“.
use-colour = Verwende eine Farbe wie „red“.
text-foreign-option = Die Option „{ $key }“ gibt es nur bei v={ $owner }.
text-missing-moves = Der Text ist abgeschnitten: Es fehlen Züge.
text-cut-link = Er ist abgeschnitten: Lass ihn dir vollständig schicken.
text-too-many-lines = Die Studie hat mehr als { $most } Nebenvarianten.
text-damaged-study = Die Nebenvarianten oder Kommentare passen nicht zu den Zügen.
text-newer-study = Diese Studie stammt aus einer neueren Version von Fourfall. Lade die Seite neu, um die Version zu bekommen.
text-illegal-move = { $cause ->
    [over] Zug { $number } geht nicht: Das Spiel ist vorbei.
    [no-column] Zug { $number } geht nicht: Es gibt keine Spalte { $column }.
    [full] Zug { $number } geht nicht: Spalte { $column } ist voll.
    [empty] Zug { $number } geht nicht: Spalte { $column } ist leer.
    [wrong-disc] Zug { $number } geht nicht: Wer am Zug ist, darf diesen Stein nicht herausnehmen.
    [lowest-row] Zug { $number } geht nicht: Erst muss die unterste freie Zeile gefüllt werden.
    [another-column] Zug { $number } geht nicht: Der Stein muss in eine andere Spalte zurück.
    [after-wall] Zug { $number } geht nicht: Der Stein nach einer Mauer darf nicht gewinnen.
   *[not-now] Zug { $number } geht nicht: Die Regeln erlauben dort keinen solchen Zug.
}
text-not-a-move = Zug { $number } geht nicht: „{ $found }“ ist kein Zug.
text-too-many-rows = Das Brett hat { $found } Zeilen, es passen aber höchstens { $most }.
text-not-a-digit = In Zeile { $row } des Bretts steht „{ $found }“. Erlaubt sind nur 0 bis 4.
text-row-length = Zeile { $row } des Bretts sollte { $expected } Felder haben, hat aber { $found }.
text-too-many-seats = „seats“ nennt { $named } Spieler, das Spiel hat aber { $players }.
text-only-drops = { $opponent } wirft nur Steine ein und kann darum „{ $variant }“ nicht spielen.
text-no-position = In diesem Text steht keine Stellung. Gib Züge wie 4453, einen Link oder ein Raster mit Steinen an.
text-no-game-in-link = Dieser Link enthält kein Spiel.
text-stray-word = „{ $found }“ steht zwischen den Zügen, ist aber keiner.
text-left-over = In Textzeile { $line } steht „{ $found }“. Das sieht aus wie ein Teil eines Bretts, passt aber zu keinem.
text-several-boards = Das sind mehrere Bretter, und das letzte folgt nicht aus den anderen. Gib nur eins an.
text-several-games = In diesem Text stehen { $count } Spiele. Gib nur eins an oder importiere sie als Datei.
text-cell-count = Die Liste sollte { $expected } Felder haben, hat aber { $found }.
text-not-their-turn = Zug { $number } soll von „{ $name }“ sein, aber am Zug ist jemand anderes.
text-wrong-row = Zug { $number } landet in Zeile { $row }, nicht in Zeile { $given }.
text-other-size = Im Text geht es um ein Brett der Größe { $size }. Gib die Züge nach „size={ $size }&pos=“ an.
text-odd-pairs = Diese Paare sind keine Spalten mit ihren Zeilen.
text-uneven-grid = Textzeile { $line } sollte { $expected } Felder haben, hat aber { $found }.
text-unknown-symbol = „{ $found }“ ist weder ein Stein noch ein leeres Feld.
text-too-many-kinds = Es gibt { $count } Sorten von Steinen, aber höchstens 4 Spieler.
text-grid-size = Das Raster hat die Größe { $size }.

## Diagrams and sheets of puzzles

shade = { $player ->
   *[1] Schwarz
    [2] Weiß
    [3] Dunkelgrau
    [4] Hellgrau
}
diagram-to-move = { $name } am Zug
diagram-won = { $name } hat gewonnen
diagram-drawn = Remis
embed-title = Ein Spiel „Vier gewinnt“
sheet-title = Rätsel zu „Vier gewinnt“: { $grade }
sheet-task = { $place }. { $task }
sheet-name = Name:
sheet-how = Kreise unter jedem Brett die Nummer der richtigen Spalte ein.
sheet-rows = Die Zeilen werden von unten gezählt.
sheet-answers = Lösungen
sheet-all-right = Jede dieser Spalten ist richtig: { $columns }.
sheet-source = (Rätsel { $number } aus Fourfall)
sheet-saved = Das Blatt liegt in deinen Downloads. Öffne es und druck es aus.

## Setting up a position

eraser = Radierer
editor-ready = Fertig. { $name } beginnt.
fault-not-allowed = Bei „{ $variant }“ lassen sich keine Stellungen aufbauen.
fault-no-player = In diesem Spiel gibt es keinen Spieler { $number }.
fault-floating = { $more ->
    [0] Der Stein in Spalte { $column }, Zeile { $row } schwebt.
    [one] Der Stein in Spalte { $column }, Zeile { $row } schwebt, und noch ein weiterer.
   *[other] Der Stein in Spalte { $column }, Zeile { $row } schwebt, und noch { $more } weitere.
}
fault-line = { $name } hat schon eine Reihe, ab Spalte { $column }, Zeile { $row }.
fault-too-many = { $name } hat zu viele Steine: { $lead } mehr als { $other }.
fault-out-of-turn = { $name } hat mehr Steine als { $other } und kann darum nicht am Zug sein.

## The coach

verdict = { $fate ->
    [wins] gewinnt { in-moves }
    [wins-within] gewinnt { in-moves } oder früher
    [draws] hält remis
    [lost] verliert sofort
    [loses] verliert { in-moves }
    [loses-within] verliert { in-moves } oder früher
    [good] sieht gut aus
    [bad] sieht schlecht aus
   *[even] sieht ausgeglichen aus
}
badge = { $fate ->
    [wins] siegt
    [draws] remis
    [lost] verliert
    [loses] verliert
    [good] gut?
    [bad] übel?
   *[even] gleich?
}
best = beste
move-verdict = { a-move-first } { verdict }.
outlook = { $fate ->
    [wins] { $own } gewinnt { in-moves }
    [wins-within] { $own } gewinnt { in-moves } oder früher
    [draws] Remis bei bestem Spiel
    [lost] { $other } gewinnt
    [loses] { $other } gewinnt { in-moves }
    [loses-within] { $other } gewinnt { in-moves } oder früher
    [good] { $own } scheint besser zu stehen
    [bad] { $own } scheint schlechter zu stehen
   *[even] Das Spiel sieht ausgeglichen aus
}
analysis-working = Wird berechnet…
not-move = Nicht { a-move }.
return = { $subject ->
    [position] Zur Stellung
    [study] Hauptvariante
   *[play] Zurück zum Spiel
}
what-it-does = { $reason ->
   *[wins] gewinnt sofort
    [wins-this-turn] gewinnt, bevor jemand anderes am Zug ist
    [blocks] blockt das Feld, auf dem { $rival } gewinnen würde
    [defends] verhindert den Sieg von { $rival }
    [double] schafft zwei Drohungen auf einmal, in den Spalten { $first } und { $second }
    [double-moves] schafft zwei Drohungen auf einmal: { $first } und { $second }
    [stacked] stapelt zwei Drohungen in Spalte { $first }: Wird die untere geblockt, gewinnt { $mover } direkt darüber
    [unstoppable] schafft eine Drohung, gegen die { $rival } keine sichere Abwehr hat
    [forced] leitet einen erzwungenen Sieg ein: Jeder Zug droht etwas, bis { $rival } nicht mehr alles abwehren kann
    [prepares] bereitet still einen erzwungenen Sieg vor, und keine Verteidigung rettet { $rival }
    [odd] gewinnt durch Abwarten: Irgendwann muss { $rival } unter die ungerade Drohung in Spalte { $first }, Zeile { $row } spielen
    [even] gewinnt durch Abwarten: Irgendwann muss { $rival } unter die gerade Drohung in Spalte { $first }, Zeile { $row } spielen
    [scores] bringt einen Punkt
    [denies] besetzt das Feld, auf dem { $rival } punkten würde
}
advice = { a-move-first } { what-it-does }.
advice-purpose = { a-move-first } { $purpose ->
   *[builds] baut eine Reihe aus
    [blocks] blockiert eine Reihe von { $other }
    [threat] schafft eine wartende Drohung in Zeile { $row }
    [prevents] verhindert die Doppeldrohung von { $other }
    [middle] liegt auf den meisten Reihen
}.
advice-holds-out = { a-move-first } hält am längsten stand.
advice-looks-best = { a-move-first } sieht am besten aus.
hint-thinking = Moment…
hint-ask-again = Frag noch einmal, dann kommt der Zug.
idea-win = Du kannst sofort gewinnen.
danger-column = { $other } droht, in Spalte { $column } zu gewinnen.
danger-move = { $other } droht, mit { $win } zu gewinnen.
danger-two = { $other } droht, auf zwei Arten zu gewinnen: mit { $first } und mit { $second }.
danger-unstoppable = Kein Zug verhindert das auf Dauer.
danger-trap = Vorsicht: Nach { $moves } könnte { $other } gewinnen.
danger-slow-trap = Vorsicht: Nach { $moves } könnte { $other } in zwei Zügen gewinnen.
danger-safe = Sicher: { $moves }.
danger-double = { $other } ist einen Zug von einer Doppeldrohung entfernt.
either = { $first } oder { $second }
idea-line = { $effect ->
   *[builds] Sieh dir die markierte Reihe an. Kannst du sie ausbauen?
    [blocks] Sieh dir die markierte Reihe an. Kannst du sie blockieren?
}
idea-score = Du kannst sofort punkten.
idea-deny = { $other } droht, in Spalte { $column } zu punkten.
idea-double = Such einen Zug, der zwei Drohungen auf einmal schafft.
idea-stacked = Such zwei Drohungen direkt übereinander.
idea-forced = Droh immer weiter: { $other } muss jedes Mal blocken und verliert am Ende.
idea-prepares = Ein stiller Zug bereitet einen Sieg vor, der nicht aufzuhalten ist.
idea-squeeze = Die Drohung in Spalte { $column }, Zeile { $row } gewinnt, sobald { $other } keinen sicheren Zug mehr hat.
in-moves = { $moves ->
    [one] in einem Zug
   *[other] in { $moves } Zügen
}
idea-without-reason = { $fate ->
    [wins] { $own } kann den Sieg { in-moves } erzwingen.
    [wins-within] { $own } kann den Sieg { in-moves } oder früher erzwingen.
    [draws] { $own } kann remis halten.
    [lost] { $other } kann gewinnen, aber noch ist es nicht vorbei: Wehr dich!
    [loses] { $other } gewinnt nur mit den richtigen Zügen, also wehr dich!
    [good] { $own } scheint besser zu stehen. Such einen Zug, der mehreren deiner Reihen nützt.
    [bad] { $own } scheint schlechter zu stehen. Such einen Zug, der mehreren deiner Reihen nützt.
   *[even] Das Spiel sieht ausgeglichen aus. Such einen Zug, der mehreren deiner Reihen nützt.
}
slip-unblocked = Das blockt den Sieg von { $other } in Spalte { $column } nicht.
slip-undefended = Das verhindert nicht, dass { $other } mit { $win } gewinnt.
slip-other-threat = Das blockt eine Drohung, aber { $other } hat noch eine: { $win }.
explain-defends = { $mover } verteidigt sich einfach mit { $reply }.
explain-fills = Damit ist das Brett voll: Remis.
danger-later = Vorher ist { $next } am Zug und muss vielleicht blocken.
plan-title = Der Plan von { $name }
slip-underneath = Dann kann { $other } direkt darüber gewinnen.
slip-completes = Das vollendet die Reihe von { $other }.
explain-does = Das { what-it-does }.
explain-allows = Dann kann { $mover } mit { a-move } antworten. Dieser Zug { what-it-does }.
explain-answer = { $mover } antwortet mit { $reply }.
explain-answer-on-top = Damit bekommt { $mover } das Feld darüber.
explain-guess = Die beste Antwort für { $mover } scheint { $reply } zu sein.
explain-leads-to = { $later ->
    [one] Nach der besten Verteidigung von { $rival }
   *[other] Verteidigt sich { $rival } bestmöglich, folgen noch je { $later } Züge. Dann
} setzt { $mover } mit { a-move } fort. Dieser Zug { what-it-does }.
plan-begins = { $later ->
    [0] Jetzt
    [one] Spielt { $rival } bestmöglich, folgt noch je ein Zug. Von da an
   *[other] Spielt { $rival } bestmöglich, folgen noch je { $later } Züge. Von da an
}
plan-wins = { plan-begins } gewinnt { $mover } gegen jede Verteidigung, und zwar so: { $method }.
plan-holds = { plan-begins } hält { $mover } das Remis, und zwar so: { $method }.
method-following-up = nachlegen, also möglichst immer direkt darüber antworten
method-rows = { $rows } besetzen
plan-rows = { $parity ->
   *[even] { $exceptions ->
        [0] die geraden Zeilen
        [one] die geraden Zeilen (außer in Spalte { $columns })
       *[other] die geraden Zeilen (außer in den Spalten { $columns })
    }
    [odd] { $exceptions ->
        [0] die ungeraden Zeilen
        [one] die ungeraden Zeilen (außer in Spalte { $columns })
       *[other] die ungeraden Zeilen (außer in den Spalten { $columns })
    }
}
place = Spalte { $column }, Zeile { $row }
odd-or-even-threat = { $parity ->
   *[odd] ungerade Drohung
    [even] gerade Drohung
}
finish-squeeze = Selbst im besten Fall hat { $rival } irgendwann keinen sicheren Zug mehr und muss unter die { odd-or-even-threat } von { $mover } in { $cell } spielen.
finish-later-squeeze = Bei der längsten Verteidigung bekommt { $mover } eine { odd-or-even-threat } in { $cell }. { $rival } hat irgendwann keinen sicheren Zug mehr und muss darunter spielen.
finish-stacked = Bei der längsten Verteidigung stapelt { $mover } zwei Drohungen in Spalte { $column }, in den Zeilen { $lower } und { $upper }.
finish-double = Bei der längsten Verteidigung bekommt { $mover } zwei Drohungen auf einmal und gewinnt in { $cell }.
tip = { $lesson ->
   *[win-and-block] Such vor jedem Zug nach drei Steinen in einer Reihe: erst bei dir, dann beim Gegner.
    [centre] Beginne in der Mitte: Durch sie laufen die meisten Reihen.
    [underneath] Bevor du einen Stein einwirfst, schau auf das Feld darüber.
    [double-threats] Frag dich, wo ein Stein zwei Drohungen schaffen würde, und sei zuerst dort.
    [stacked-threats] Achte auf jede Spalte, in der zwei Reihen direkt übereinander ein Feld brauchen.
    [forced-sequences] Spiel jede Drohung im Kopf durch: Wo landet der Stein, der sie blockt?
    [quiet-moves] Droht ein Zug nichts, frag dich, was er vorbereitet.
    [running-out] Drei in einer Reihe zählen auch, wenn das vierte Feld weit oben liegt.
    [following-up] Spiel immer auf den Stein deines Gegners, dann gehört dir jedes zweite Feld.
}
tougher-move = { a-move-first } { tougher }.
tougher = { $fate ->
    [bad] sieht nach einer zäheren Verteidigung aus
   *[other] hätte länger standgehalten
}
final-outlook = Auf dem Brett: { $outlook }.
review-title = Rückblick
review-needs-moves = Das Brett allein zeigt nicht, wie das Spiel lief. Tippe die Züge nächstes Mal beim Spielen ein.
review-guessed = Die Reihenfolge der Züge ist hier geraten. Darum wird dieser nicht bewertet.
at-least-draw = { $own } kann mindestens remis halten
explaining = Der Grund wird gesucht…
why-title = Was auf { a-move } folgt
why-one-line = Eine Variante mit der besten Verteidigung. Prüfe sie mit einem beliebigen Zug.
why-guess = Diese Variante ist eine Schätzung des Coachs, kein Beweis.
why-dots = Die Punkte sind die Felder von { $name }.
why-sample = Eine Verteidigung von vielen. Spiel selbst, um eine andere auszuprobieren.
why-follows = Folge dem Plan. „Tipp“ zeigt dir seinen Zug.
why-defends = Verteidige dich, wie du willst. Der Coach folgt nur dem Plan.
why-free = Probier einen beliebigen Zug. Der Coach antwortet, so gut er kann.
why-left-plan = Das weicht vom Plan ab: Er sieht { a-move } vor. Mit „Zurück“ kommst du wieder hin.
why-clause = { $clause ->
   *[win] Der Plan holt den Sieg in Spalte { $column }.
    [block] Der Plan blockt in Spalte { $column }.
    [stack] Nach Plan geht der Stein unter die zwei eigenen gestapelten Drohungen in Spalte { $column }.
    [star] Nach Plan geht der Stein auf den Stern, in Spalte { $column }.
    [follow-up] Nach Plan geht der Stein auf das markierte Feld direkt darüber, in Spalte { $column }.
    [claim] Nach Plan geht der Stein auf das erste freie markierte Feld von { $side ->
       *[left] links
        [right] rechts
    }, in Spalte { $column }.
    [wait] Kein markiertes Feld ist gefahrlos spielbar, also sieht der Plan einen Wartezug in Spalte { $column } vor.
}
rule-first = Gewinne, wenn du kannst, und blocke, wenn du musst.
rule-threats = Spiel nie direkt unter eine Drohung von { $rival }. Spiel sofort unter zwei eigene gestapelte Drohungen, unter eine einzelne aber nur, wenn nichts anderes bleibt.
rule-star = Nimm den Stern ({ $cell }), sobald du kannst.
rule-barred = Lass das gesperrte Feld ({ $cell }) bis zuletzt frei.
rule-claims = Besetze ein markiertes Feld: das über dem letzten Stein von { $rival }, sonst das erste von { $side ->
   *[left] links
    [right] rechts
}. Markiert ist jede zweite Zeile: { $rows }.
rule-spare = Ist kein markiertes Feld frei, spiel Spalte { $column }, sonst die erste von { $side ->
   *[left] links
    [right] rechts
}.
rule-leftmost = Ist kein markiertes Feld frei, spiel die erste Spalte von { $side ->
   *[left] links
    [right] rechts
}.
play-as = Als { $name } spielen
wording = { $wording ->
   *[auto] Je nach Gegner
    [short] Kurz
    [full] Ausführlich
}
better-move = Besser war { a-move }: Das { verdict }.
mark = { $mark ->
    [best] bester Zug
    [slower] gewinnt langsamer
    [sooner] verliert schneller
    [gave-away-win] verschenkt den Sieg
    [lost] verliert das Spiel
    [losing] ein Verlustzug
   *[fine] scheint in Ordnung
    [doubtful] sieht nach einem Fehler aus
}
story-title = { $event ->
   *[last-chance] { $who ->
        [you] Deine letzte Chance
       *[named] Letzte Chance für { $name }
    }
    [missed-win] { $who ->
        [you] Dein verpasster Sieg
       *[named] { $name } verpasst einen Sieg
    }
    [threat] { $who ->
        [you] Deine Siegdrohung
       *[named] Die Siegdrohung von { $name }
    }
    [doubtful] Wohl der Wendepunkt
    [end] Das Ende
    [kind] Guter Versuch! Schau hier
}
move-number = Zug { $number }
who-can = { $who ->
    [you] kannst du
   *[named] kann { $other }
}
harm = { $harm ->
   *[wins] den Sieg erzwingen
    [draws] ein Remis halten
    [wins-on-top] direkt darüber gewinnen
    [wins-now] sofort gewinnen
    [double] zwei Drohungen auf einmal schaffen
    [stacked] zwei Drohungen stapeln
    [forced] Drohung auf Drohung folgen lassen und gewinnen
    [threat] eine Drohung schaffen, die in Zeile { $row } wartet
    [line] die markierte Reihe ausbauen
    [winning-line] die Reihe ausbauen, die später gewann
    [threat-on-top] darüber spielen und in Zeile { $row } drohen
    [line-on-top] darüber spielen, in die markierte Reihe
    [winning-line-on-top] darüber spielen, in die Reihe, die später gewann
    [spoils] darüber spielen und die markierte Reihe zerstören
    [takes] das Feld mit dem Haken nehmen
    [won-with] am Ende gewinnen, hier mit der markierten Reihe
}
flaw-harm = Nach { a-move } { who-can } { harm }.
flaw-harm-with = Nach { a-move } { who-can } mit { $reply } { harm }.
flaw-harm-now = Jetzt { who-can } { harm }.
flaw-cure = { a-move-first } { $cure ->
   *[wins] hält den Sieg fest
    [safe] wäre sicher gewesen
    [lasts] hätte länger standgehalten
    [looks-better] sieht besser aus
    [wins-now] hätte sofort gewonnen
    [double] hätte mit zwei Drohungen auf einmal gewonnen
    [stacked] hätte mit zwei gestapelten Drohungen gewonnen
    [forced] hätte mit einer Drohung nach der anderen gewonnen
    [blocks] hätte das blockiert
    [threat] hätte eine wartende Drohung in Zeile { $row } geschaffen
    [builds] hätte die markierte Reihe ausgebaut
    [middle] liegt näher an der Mitte, auf mehr Reihen
}.
flaw-open-lines = { a-move-first } liegt auf mehr offenen Reihen: { $many } gegen { $few }.
story-threat = Dieser Zug schuf eine Drohung in { $cell }.
story-threats = Dieser Zug schuf eine Doppeldrohung: Spalten { $first } und { $second }.
story-threatened = Dieser Zug drohte, mit { $win } zu gewinnen.
story-strength = { $strength ->
   *[ready] Sie musste sofort gestoppt werden.
    [paired] Ein Stein kann nicht beide blockieren.
    [stacked] Wer die Drohung darunter blockiert, öffnet diese.
    [lower] Sie kommt vor der höheren Drohung der Gegenseite.
    [waiting] Wer ab jetzt direkt darunter spielt, verliert.
}
story-stop = In Zug { $number } hätte Spalte { $column } diese Reihe blockiert.
story-end = { $downfall ->
   *[unblocked] { $who ->
        [you] Du hast Spalte { $column } nicht blockiert.
       *[named] { $name } hat Spalte { $column } nicht blockiert.
    }
    [two-threats] { $who ->
        [you] Du konntest nur eine von zwei Drohungen blockieren.
       *[named] { $name } konnte nur eine von zwei Drohungen blockieren.
    }
    [stacked] { $who ->
        [you] Dein Block öffnete die Drohung darüber.
       *[named] Der Block von { $name } öffnete die Drohung darüber.
    }
    [underneath] { $who ->
        [you] Du hast direkt unter die Drohung gespielt.
       *[named] { $name } hat direkt unter die Drohung gespielt.
    }
    [no-safe-move] { $who ->
        [you] Du hattest keinen sicheren Zug mehr und spieltest unter die Drohung.
       *[named] { $name } hatte keinen sicheren Zug mehr und spielte unter die Drohung.
    }
}
story-rows = { $parity ->
   *[odd] Ungerade Zeilen bekommt meist, wer beginnt.
    [even] Gerade Zeilen bekommt meist, wer nachzieht.
}
line-marked = Markiert für { $name }: die Reihe von { $first } bis { $second }.
turning-point = Der Wendepunkt ist Zug { $number }: { a-move } von { $name } { mark }. { $best_move } dagegen { $fate ->
    [bad] { tougher }
    [loses] { tougher }
   *[other] { verdict }
}.
no-turning-point = Kein Zug hat das Ergebnis verändert.
no-clear-mistake = Kein Zug sieht nach einem klaren Fehler aus.
decided-from = Ab Zug { $number } war der Sieg für { $name } bewiesen.
accuracy = Genauigkeit: { $shares }
accuracy-estimated = Geschätzte Genauigkeit: { $shares }
accuracy-of = { $name } { $percent } %
graph-key = Oben liegt { $first } vorn, unten { $second }.
graph-key-many = Oben liegt { $first } vorn, unten jemand anderes.
details-solved = { $name }: gelöst, { node-count }, { $millis } ms
details-plain = { $name }: { node-count }, { $millis } ms
details-searched = { $name }: Tiefe { $depth }, { node-count }, { $millis } ms
node-count = { $nodes } Knoten
details-value = { $notation }: { $worth }
details-estimate = etwa { $chances }
details-line = Erwartet { $line }

## Puzzles and lessons

grade = { $grade ->
   *[1] Anfänger
    [2] Leicht
    [3] Mittel
    [4] Schwer
    [5] Profi
}
theme-name = { $theme ->
   *[double-threat] Doppeldrohung
    [stacked-threats] Gestapelte Drohungen
    [forced-sequence] Erzwungene Zugfolge
    [quiet-move] Stiller Zug
    [odd-and-even] Gerade und ungerade
    [deep-plan] Tiefer Plan
    [defence] Verteidigung
    [one-move] Ein Zug
    [opening] Eröffnung
    [popout] PopOut
    [five-in-a-row] Fünf gewinnt
}
puzzle-title = Rätsel { $number } · { $grade }
daily-title = { $tier ->
   *[easy] Leichtes Rätsel des Tages · Nr. { $number }
    [hard] Schweres Rätsel des Tages · Nr. { $number }
}
puzzle-again = Rätsel { $number }, noch einmal
puzzle-rating-now = Rätsel-Wertung: { $rating }
puzzle-theme = Thema: { $theme }.
puzzle-totals = { $solved } von { $all } gelöst · Serie { $streak } · Rekord { $best }
solved-of = { $solved } von { $all }
streak = Serie: { $streak } · Rekord { $best }
aim-win = { $name } zieht und gewinnt { in-moves }.
aim-save = { $name } am Zug. Nur ein Zug rettet das Spiel.
aim-keep = { $name } am Zug. Finde einen guten Zug.
aim-keep-win = { $name } am Zug. Finde einen Zug, der gewinnt.
aim-defend = { $name } am Zug. Es droht Gefahr: Finde einen sicheren Zug.
aim-convert = { $name } am Zug. Gewinne das Spiel.
danger-is-met = { a-move-first } wehrt die Gefahr ab.
right = Richtig!
wrong = Leider nicht.
win-let-go = Das verschenkt den Sieg.
wrong-slow = Es gibt einen schnelleren Sieg.
wins-at-once = Du hättest sofort gewinnen können.
wins-slowly = Dein Zug gewinnt auch, aber erst { in-moves }.
same-move = Das ist der Zug aus dem Spiel.
nothing-better = Bei genauerem Hinsehen findet der Coach nichts Besseres als den Zug aus dem Spiel.
judging = Wird geprüft…
solved = Gelöst!
solved-win = Gelöst! { $name } gewinnt.
move-taken-back = Dein Zug ist zurückgenommen. Probier jetzt einen anderen.
skip = Auslassen
done = Fertig
next-puzzle = Nächstes Rätsel
retry-title = Zweiter Versuch bei Zug { $number }
retry-text = Im Spiel kam { a-move }. Finde etwas Besseres.
placement-title = Finde deine Stufe
placement-task = Der erste Fehler oder Tipp beendet den Test und bestimmt deinen Platz auf der Karte.
won-game-title = Gewonnenes gewinnen
won-game-about = Ein anderes Spiel: erst kurz vor dem Ende, dann immer früher
won-game-ahead = Hierher führt bestes Spiel aus deiner Stellung. Gewinne, und arbeite dich zurück. „Auslassen“ führt direkt dorthin.
won-game-task = Die Verteidigung hält so lange wie möglich durch. Jeder Zug, der den Sieg behält, ist gut.
won-game-ends = Die Übung reicht nur so weit zurück wie der Sieg.
further-back = Weiter zurück
no-won-game = Hier ist kein erzwungener Sieg zu finden.
no-such-puzzle = Dieser Link führt zu einem Rätsel, das es nicht gibt.
library-failed = Die Rätsel konnten nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal.
lesson-step = { $title } · { $step } von { $steps }
lesson-done = Fertig ✓
lesson-steps = { $steps } Schritte
lesson-title = { $lesson ->
   *[win-and-block] Gewinnen und blocken
    [centre] Die Mitte
    [double-threats] Doppeldrohungen
    [stacked-threats] Gestapelte Drohungen
    [forced-sequences] Erzwungene Zugfolgen
    [quiet-moves] Stille Züge
    [odd-and-even] Gerade und ungerade Zeilen
    [running-out] Wenn die Züge ausgehen
    [first-player] So gewinnt, wer beginnt
    [following-up] Nachlegen
    [counting] Züge bis zum Sieg zählen
    [verdicts] Ein Urteil lesen
    [second-player] Als Zweiter spielen
    [popout] PopOut
    [four-in-a-line] Vier in einer Reihe
    [building] Eine Drohung bauen
    [spoiling] Eine Drohung verderben
    [won-games] Gewonnenes gewinnen
}
lesson-text = { $lesson ->
   *[win-and-block] Vier in einer Reihe gewinnen: nebeneinander, übereinander oder schräg. Stell dir vor jedem Zug zwei Fragen. Kann ich jetzt gewinnen? Kann mein Gegner im nächsten Zug gewinnen? Wenn er es kann, blocke.
    [centre] Durch die mittlere Spalte laufen mehr Reihen als durch jede andere, und jede Reihe quer über das Brett braucht sie. Steine dort zählen doppelt: Sie helfen dir und stehen deinem Gegner im Weg.
    [double-threats] Eine Drohung ist ein leeres Feld, mit dem du vier in einer Reihe hättest. Eine Drohung lässt sich blocken, zwei auf einmal nicht. Such also Züge, die zwei schaffen, und pass auf solche Züge deines Gegners auf.
    [stacked-threats] Auch zwei Drohungen direkt übereinander gewinnen. Dein Gegner muss die untere blocken, und auf seinem Stein erreichst du die obere.
    [forced-sequences] Wenn du zu gewinnen drohst, hat dein Gegner nur einen Zug. So kannst du weit vorausdenken. Bring mit Drohungen Steine dorthin, wo du sie brauchst, bis du zwei Drohungen auf einmal hast.
    [quiet-moves] Der stärkste Zug droht oft gar nichts. Er bereitet Drohungen vor, und zwar mehr, als ein Zug abwehren kann.
    [odd-and-even] Zähl die Zeilen von unten. Wenn sich das Brett füllt, bekommt der erste Spieler meist die ungeraden Zeilen (1, 3, 5) und der zweite die geraden. Rot will also eine Drohung in einer ungeraden Zeile, Gelb in einer geraden. Spiel nie direkt unter deine eigene Drohung: Sie würde geblockt.
    [running-out] Niemand darf passen. Wenn in jeder freien Spalte das nächste Feld unter einer deiner Drohungen liegt, muss dein Gegner dir eine davon öffnen. Zähl die sicheren Felder und sorg dafür, dass du das letzte bekommst.
    [first-player] Bei perfektem Spiel gewinnt der erste Spieler, aber nur, wenn er in der Mitte beginnt, und erst mit seinem allerletzten Stein. Der Plan: eine ungerade Drohung schaffen, die geraden des Gegners vereiteln und abwarten. Ein einziger Fehler macht daraus ein Remis oder eine Niederlage.
    [following-up] Nachlegen heißt: Du antwortest auf jeden Stein in derselben Spalte, direkt darüber. So bekommst du jedes zweite Feld, und dein Gegner muss dir immer das nächste öffnen. Ist eins dieser Felder deine Drohung, brauchst du gar nicht vorauszudenken. Darauf bauen die meisten Pläne des Coachs auf.
    [counting] „Gewinnt in 3“ heißt: Spätestens mit deinem dritten Zug hast du vier in einer Reihe, egal was dein Gegner tut. Eine schwächere Verteidigung verliert nur schneller. „Gewinnt in 19“ ist genauso sicher, aber so weit sieht kein Mensch: Es gilt nur, solange du immer wieder einen Zug findest, der gewinnt. Frag den Coach nach dem Plan dahinter.
    [verdicts] Drück auf „Analyse“, um über jeder Spalte ein Urteil zu sehen, und noch einmal, um zu ziehen. „Gewinnt“, „remis“ und „verliert“ sind bewiesen: So endet das Spiel, wenn beide Seiten von da an perfekt spielen. „Sieht gut aus“ ist nur eine Schätzung des Computers. Ein Fehler ist ein Zug, der aus einem Sieg ein Remis oder eine Niederlage macht oder aus einem Remis eine Niederlage.
    [second-player] Beginnt Rot in der Mitte, verliert Gelb gegen perfektes Spiel. Aber kein Mensch ist perfekt. Bleib nah an der Mitte und wähle Züge, auf die Rot nur eine gute Antwort hat. Jeder andere erste Zug ist schon ein Fehler: Neben der Mitte reicht er nur zum Remis, weiter außen verliert er. Die Drohungen von Gelb gehören in die geraden Zeilen.
    [popout] Bei PopOut darfst du einen eigenen Stein aus der untersten Zeile herausnehmen, statt einen einzuwerfen. Das nennt man Pop. Alles darüber fällt eine Zeile tiefer. Schau dir also jeden deiner untersten Steine an und stell dir seine Spalte eine Zeile tiefer vor: für deine Reihen und für die deines Gegners. Ein volles Brett ist nicht das Ende.
    [four-in-a-line] Wirf deine Steine in die Spalten. Vier in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
    [building] Eine Drohung, deren Lücke außer Reichweite liegt, lässt sich nicht blocken. Sie wartet, bis sich das Brett füllt. Wer beginnt, will die Lücke in Zeile 3 oder 5, die andere Seite in Zeile 2, 4 oder 6.
    [spoiling] Auch die Gegenseite will eine wartende Drohung. Such zwei ihrer Steine in einer Reihe, deren letzte Lücke in ihren Zeilen läge, und besetze das dritte Feld zuerst.
    [won-games] Beginne kurz vor dem Ende, wo der Sieg leicht zu sehen ist, und dann immer früher. In der Analyse macht „Diesen Sieg üben“ dasselbe mit jeder gewonnenen Stellung oder Studie.
}
lesson-task = { $step ->
   *[counting-1] Gewinne in 2: ein Zug für die Drohungen und einer für den Sieg.
    [counting-2] Gewinne in 3. Zähl nur deine eigenen Züge.
    [verdicts-1] Hier gewinnen mehrere Spalten. Spiel die, die am schnellsten gewinnt.
    [verdicts-2] Für Gelb gewinnt nichts. Finde die Spalte, die remis hält.
    [verdicts-3] Nur über einer Spalte steht „gewinnt“, wie fern der Sieg auch ist. Spiel sie.
    [popout-1] Nimm einen Stein so heraus, dass ein anderer in deine Reihe fällt.
    [popout-2] Ein Pop kann zwei Drohungen auf einmal schaffen.
    [popout-3] Beginne mit einem Pop und bring es zu Ende.
}
on-own-row = { $parity ->
   *[odd] in einer ungeraden Zeile
    [even] in einer geraden Zeile
}
idea-task = { $idea ->
   *[four] Bring vier in eine Reihe!
    [block] Blocke die drei in einer Reihe!
    [win-first] Du musst nicht blocken. Gewinne zuerst!
    [double] Schaffe zwei Wege zum Sieg auf einmal!
    [stop-double] Zwei mit Platz auf beiden Seiten: Blocke jetzt!
    [look-above] Schau vor dem Zug auf das Feld darüber. Schenk { $other } nicht den Sieg.
    [stack] Baue zwei Drohungen übereinander.
    [force] Drohe mit jedem Zug, bis ein Block nicht mehr reicht.
    [middle] Nimm die Spalte, durch die die meisten Reihen gehen.
    [prepare] Noch wirkt keine Drohung. Erst aufbauen, dann zuschlagen.
    [wait] Deine Drohung wartet dort oben. Spiel überall, nur nicht direkt darunter.
    [follow-up] Leg auf jeden Stein nach, damit die Punkte dir gehören, bis { $other } keinen sicheren Zug hat.
    [choose-threat] { story-rows } Baue eine Drohung, die zählt: mit der Lücke { on-own-row }.
    [lower-threat] { $other } hat eine Drohung. Baue deine tiefer in derselben Spalte, { on-own-row }.
    [outrank] { $other } hat eine gerade Drohung. Baue eine ungerade in einer anderen Spalte.
    [build-threat] Baue drei in einer Reihe, mit der Lücke außer Reichweite { on-own-row }.
    [spoil-threat] { $other } fehlt ein Stein zu einer Drohung { on-own-row }. Besetze dieses Feld zuerst.
    [decide] Eine Drohung bauen oder verderben? Schau auf die Reihen beider Seiten.
    [win-it] Du stehst auf Gewinn. Bring es gegen die zäheste Verteidigung zu Ende.
}
idea-point = { $idea ->
   *[four] Vier in einer Reihe gewinnen.
    [block] Diese Reihe wird nie mehr fertig.
    [win-first] Such immer zuerst deine eigenen vier.
    [double] Ein Stein kann nicht beide blocken.
    [stop-double] Das stoppt die Doppeldrohung.
    [look-above] Wer direkt unter eine Drohung spielt, gibt sie frei.
    [stack] Der Block hat deinen Siegstein getragen.
    [force] Jede Drohung ließ nur eine Antwort, also konntest du bis zum Ende sehen.
    [middle] Hier gewinnt nur die mittlere Spalte.
    [prepare] Ein stiller Zug hat mehr vorbereitet, als { $other } stoppen konnte.
    [wait] Niemand darf passen. Füllen sich die anderen Spalten, gehen { $other } die sicheren Züge aus.
    [follow-up] Wer nachlegt, bekommt jedes zweite Feld, ohne vorauszurechnen.
    [choose-threat] Die Drohung in den anderen Zeilen hätte nicht gewonnen. Zähl immer die Zeile der Lücke, von unten.
    [lower-threat] In einer Spalte kommt die tiefere Drohung zuerst.
    [outrank] In verschiedenen Spalten schlägt die ungerade Drohung des Beginnenden meist eine gerade.
    [build-threat] Sie lässt sich noch nicht blocken. Lass das Feld darunter frei und füll die anderen Spalten.
    [spoil-threat] Frag vor jedem stillen Zug, wo { $other } drei mit der Lücke { on-own-row } bauen könnte.
    [decide] An zweiter Stelle stoppst du ungerade Drohungen und baust gerade.
    [win-it] Behalte deine Drohung, verschenk nichts und warte.
}

## The Learn page

tab = { $tab ->
   *[puzzles] Rätsel
    [openings] Eröffnung
    [studies] Studien
    [progress] Fortschritt
}
step-due = Übe, was noch nicht geklappt hat
step-due-why = { $count ->
    [one] Eine Übung ist fällig
   *[other] { $count } Übungen sind fällig
}
step-lesson = Lektion: { $title }
step-game = Ein Spiel gegen { $opponent }
hats-won = { $won } von { $all } Hüten
win-the-hat = Gewinne, und der Hut gehört dir
face-name = { $face ->
   *[disc] Stein
    [pig] Schwein
    [koala] Koala
    [tiger] Tiger
    [monkey] Affe
    [unicorn] Einhorn
    [dragon] Drache
    [penguin] Pinguin
}
still-reviewing = { $count ->
    [one] Der Coach geht noch eins deiner Spiele durch.
   *[other] Der Coach geht noch { $count } deiner Spiele durch.
}
daily-name = { $tier ->
   *[easy] Leicht
    [hard] Schwer
}
start-a-streak = Löse jeden Tag eins von beiden, dann wird eine Serie daraus.
keep-the-streak = { $days ->
    [one] Gestern hast du eins gelöst. Löse heute wieder eins, dann wird eine Serie daraus.
   *[other] { $days } Tage in Folge. Löse heute eins, damit die Serie hält.
}
longest-streak = Deine längste Serie in Tagen: { $days }.
result-heading = Fourfall, { $date }
result-line = { $tier ->
   *[easy] Leicht { $signs }
    [hard] Schwer { $signs }
}
recalled-title = Aus deinem Spiel vom { $date }
recalled-task = Hier hast du einen Fehler gemacht.
recalled-mirrored = Hier hast du einen Fehler gemacht. Diesmal ist das Brett gespiegelt.
recalled-played = Im Spiel hast du { a-move } gewählt.
recalled-played-mirrored = Auf diesem gespiegelten Brett hättest du wie im Spiel { a-move } gewählt.

## Ratings and progress

puzzle-rating-is = Deine Rätsel-Wertung ist { $rating }
puzzles-find-level = Die ersten paar ermitteln deine Stärke
ladder-rating = Wertung
rating-unsettled = Sie erscheint hier nach einigen weiteren Ergebnissen, sobald sie sich eingependelt hat.
ladder-rating-about = { $count ->
    [0] Spiel „Klassisch“ gegen den Computer, ohne Tipps und Rücknahmen, um eine Wertung zu bekommen.
    [one] Aus einem Spiel. Am nächsten an deiner Stärke ist { $opponent }.
   *[other] Aus { $count } Spielen. Am nächsten an deiner Stärke ist { $opponent }.
}
puzzle-rating = Rätsel-Wertung
puzzle-rating-about = { $count ->
    [0] Löse ein Rätsel, um eine zu bekommen.
    [one] Aus deinem ersten Versuch bei einem Rätsel.
   *[other] Aus deinen ersten Versuchen bei { $count } Rätseln.
}
accuracy-title = Genauigkeit
accuracy-about = { $count ->
    [0] Beende ein Spiel, dann geht der Coach es durch.
    [one] In deinem letzten Spiel.
   *[other] Der Durchschnitt deiner letzten { $count } Spiele.
}
percent = { $percent } %
chart-read = Von { $first } am { $from } auf { $last } am { $to }
no-causes = Wenn du ein Spiel verlierst, notiert der Coach, welche Idee es entschieden hat.
causes-about = Diese Ideen haben deine letzten Niederlagen entschieden. Wähle eine, um zu ihrer Lektion zu kommen.
games-lost = { $count ->
    [one] Ein Spiel
   *[other] { $count } Spiele
}

## Openings

opening-name = { $opening ->
   *[first] Die Gewinnvarianten
    [second-4] Rot beginnt in 4: Fallen stellen
    [second-3] Rot beginnt in 3 oder 5: halten
    [second-2] Rot beginnt in 2 oder 6: gewinnen
    [second-1] Rot beginnt in 1 oder 7: gewinnen
}
lines-learnt = { $learnt } von { $all } gelernt
coverage = Du kennst den Sieg für { $quad } % der Spiele von Quad und { $bruno } % der von Bruno.
aim-line = { $name } am Zug. Welchen Zug hast du gelernt?
motive = { $deed ->
   *[finishes] Spalte { $column } lässt { $other } keine Abwehr gegen deinen nächsten Zug.
    [blocks] Spalte { $column } blockt die vier von { $other }.
    [waits] Spalte { $column } baut eine Drohung, die { on-own-row } wartet: Zeile { $row }.
    [forces] Spalte { $column } droht zu gewinnen, also ist der nächste Zug von { $other } erzwungen.
    [prevents] Spalte { $column } nimmt das Feld, von dem aus { $other } in Zeile { $row } drohen würde.
    [middle] Spalte { $column } nimmt die Mitte, durch die die meisten Reihen gehen.
    [builds-for-row] Spalte { $column } baut eine Reihe, die { on-own-row } enden kann ({ $row }).
    [cuts] Spalte { $column } durchkreuzt eine Reihe von { $other }.
    [builds] Spalte { $column } baut eine deiner Reihen aus.
    [keeps-row] Spalte { $column } nimmt ein Feld { on-own-row }, wo deine Drohungen zählen.
    [takes-row] Spalte { $column } nimmt { $other } ein Feld { on-own-row } weg.
    [passes] Spalte { $column } ist ein Wartezug: Jetzt muss sich { $other } festlegen.
}
only-win = Kein anderer Zug gewinnt.
line-is-new = Eine neue Variante. Ihre Züge werden gezeigt.
line-from-memory = Spiel die Variante auswendig.
line-mirrored = Das ist das Spiegelbild der Variante.
good-too = Das ist auch gut.
line-goes-otherwise = Diese Eröffnung geht aber mit einem anderen Zug weiter, bei dem du weniger lernen musst.
plan-goes-otherwise = Aber der Plan hat einen anderen Zug. Ein Tipp zeigt ihn.
line-sets-trap = Gegen perfektes Spiel verliert hier jeder Zug. Du lernst den Zug, der es dem Gegner am schwersten macht.
prospect-win = { $other } hat einen Fehler gemacht: { $own } kann jetzt gewinnen.
prospect-draw = { $other } hat einen Fehler gemacht: { $own } kann jetzt remis halten.
prospect-loss = { $other } kann mit perfektem Spiel immer noch gewinnen, also wehr dich!
line-ends = Das war die ganze Variante!
line-not-yet = Sie zählt, sobald du sie ohne Fehler und Tipp spielst.
line-has-plan = Ab hier kennt der Coach den Weg.
line-is-open = Die Analyse zeigt, wie es weitergehen kann.
line-goes-on = Das Kapitel von Quad auf der Karte führt sie bis zum Sieg.
plan-task = Erst gewinnen oder blocken, und nie unter eine Drohung spielen. Dann der Reihe nach: { $order }.
plan-star = der Stern
plan-dots = { $side ->
   *[left] der Punkt über dem letzten Stein, der erste Punkt von links
    [right] der Punkt über dem letzten Stein, der erste Punkt von rechts
}
plan-spare = Spalte { $column }
plan-barred = Lass das gesperrte Feld bis zuletzt frei.
plan-from-memory = Jetzt der Plan, aus dem Kopf. Ein Tipp zeigt ihn.
now-from-memory = Jetzt auswendig
explorer-replies = Gute Antworten für { $name }
explorer-answers = Gute Züge danach für { $name }
explorer-own = { $wins }–{ $draws }–{ $losses }

## Studies, and puzzles from friends

prune = Ab hier löschen
prune-really = { $count ->
    [one] Wirklich löschen?
   *[other] Wirklich { $count } Züge löschen?
}
delete-really = Wirklich löschen?
study-untitled = Studie ohne Namen
study-about = { $moves ->
    [one] { $variant } · ein Zug · { $date }
   *[other] { $variant } · { $moves } Züge · { $date }
}
study-saved = In „Lernen“ unter „Studien“ gespeichert. Jede Änderung bleibt erhalten.
study-received = Diese Studie findest du jetzt in „Lernen“ unter „Studien“.
study-beside = Du hast schon eine andere Studie namens „{ $title }“. Beide findest du in „Lernen“ unter „Studien“.
study-updated = Deine Kopie dieser Studie wurde aktualisiert.
tries-title = Analyse: { $players }
tries-kept = Die Züge, die du probiert hast, findest du in „Lernen“ unter „Studien“.
study-full = Diese Studie ist voll. Lösche etwas daraus oder beginne eine neue.
comment-too-long = Ein Kommentar fasst { $most } Zeichen, der Rest wurde weggelassen.
shared-title = Mit dir geteilt
proving = Die Lösung wird bewiesen…
friend-is-asked = Wer den Link öffnet, liest:
no-puzzle = { $cause ->
   *[unproven] Das ist kein Rätsel: Die Lösung ließ sich nicht rechtzeitig beweisen.
    [lost] Das ist kein Rätsel: { $name } verliert mit jedem Zug.
    [any-move] Das ist kein Rätsel: Alle Züge sind gleich gut.
}
look-with-analysis = Die Analyse zeigt die Stellung.
puzzle-is-over = Dieser Link führt zu einem Rätsel in einem Spiel, das schon vorbei ist.

## Online play

own-name = Dein Name (freiwillig)
invitation-link = Link zur Einladung
send-invitation = { $count ->
    [one] Schick diesen Link einem Freund oder einer Freundin.
   *[other] Schick diesen Link an { $count } Freunde.
}
host-may-leave = Du musst hier nicht warten: Das Spiel bleibt unter „Meine Spiele“.
invitation-again = Findet jemand dieses Spiel nicht mehr, lässt sich der Platz mit diesem Link zurückholen.
let-others-watch = Andere zuschauen lassen
watch-link = Link zum Zuschauen
copy-watch-link = Link kopieren
what-relays-see = Das Spiel läuft verschlüsselt über Relays ({ $relays }). Sie sehen deine IP-Adresse und wann du spielst, aber keine Namen oder Züge.
link-works-anyway = Der Link funktioniert trotzdem: Das Spiel geht weiter, sobald eins antwortet. Du kannst auch jeden Zug als Link schicken.
invited-by = { $name } lädt dich zum Spielen ein
invited-by-friend = Jemand lädt dich zum Spielen ein
invited-to-watch = Zuschauen: { $players }
terms-rules = { $variant } auf { $size }, für { $players } Spieler.
terms-option = { $option }.
terms-players = Es spielt { $players }, ein Computer ist dabei.
terms-clock = { $minutes ->
    [one] Jeder hat eine Minute.
   *[other] Jeder hat { $minutes } Minuten.
}
terms-increment = { $seconds ->
    [one] Pro Zug kommt eine Sekunde dazu.
   *[other] Pro Zug kommen { $seconds } Sekunden dazu.
}
terms-timer = Ein Zug darf { $seconds } Sekunden dauern. Wer länger wegbleibt, kann verlieren.
clock-waits = Die Uhr startet, wenn ihr alle da seid.
join = Mitspielen
watch = Zuschauen
joining = Du trittst bei…
turn-down = Nein, danke
turned-down = { $name } hat die Einladung abgelehnt.
friend-turned-down = Jemand hat die Einladung abgelehnt.
invitation-withdrawn = Diese Einladung wurde zurückgezogen.
invitation-is-over = Dieses Spiel ist vorbei. Bitte um eine neue Einladung, wenn du spielen willst.
seats-are-taken = Alle Plätze in diesem Spiel sind besetzt.
seat-was-yours = Bist du schon in einem anderen Browser beigetreten? Sag, wer du bist, und du bekommst deinen Platz zurück, wenn die anderen zustimmen.
seat-was-taken = Jemand anderes war schneller, darum schaust du bei diesem Spiel zu. Warst du das selbst, öffne die Einladung noch einmal.
move-seat = Auf anderem Gerät weiterspielen
move-seat-how = Öffne diesen Link auf deinem anderen Gerät oder im anderen Browser. Komm dann zurück und drück hier „Annehmen“.
seat-link = Link für dein anderes Gerät
invited-to-move = Als { $name } weiterspielen
continue-here = Hier weiterspielen
seat-has-moved = Dein Platz ist jetzt auf einem anderen Gerät.
seat-is-here = Du spielst jetzt auf diesem Gerät.
own-seat-wanted = Deinen Platz auf das Gerät verlegen, das den Code { $code } zeigt?
seat-wanted = Ein anderes Gerät will als { $name } spielen. Nimm nur an, wenn diese Person den Code { $code } sieht.
seat-asked-for = Bitte dein Gegenüber, „Annehmen“ zu drücken, oder tu es auf deinem anderen Gerät. Dein Code ist { $code }.
seat-refused = { $name } hat deine Bitte um den Platz abgelehnt. Um noch einmal zu fragen, öffne den Link erneut.
invitation-damaged = Dieser Link ist beschädigt oder wurde verändert. Lass ihn dir noch einmal schicken.
invitation-newer = Dieser Link stammt aus einer neueren Version von Fourfall. Lade die Seite neu und öffne den Link noch einmal.
no-relays = Die Liste der Relays ist leer oder konnte nicht geladen werden. Prüfe die Verbindung oder trag in den Einstellungen ein Relay ein.
no-relay-address = „{ $word }“ in den Einstellungen ist keine Relay-Adresse. So sieht eine aus: wss://relay.example.org.
too-many-relays = In den Einstellungen sind höchstens { $most } Relays möglich.
relay-checking = { $relay }: wird geprüft…
relay-works = { $relay } speichert und stellt zu.
relay-only-delivers = { $relay } stellt zu, speichert aber nicht. Es hilft nur, solange beide Spieler da sind.
relay-only-stores = { $relay } speichert, stellt aber nicht sofort zu. Züge kommen verspätet an.
relay-drops = { $relay } nimmt Nachrichten an und verwirft sie.
relay-refuses = { $relay } lehnt ab: „{ $reason }“
relay-silent = { $relay } antwortet nicht.
title-turns = { $count ->
    [one] ● Du bist am Zug · Fourfall
   *[other] ● Du bist in { $count } Spielen am Zug · Fourfall
}
turn-elsewhere = Im Spiel { $players } bist du am Zug. Es steht unter „Meine Spiele“.
offer-elsewhere = Im Spiel { $players } wartet ein Angebot auf deine Antwort. Das Spiel steht unter „Meine Spiele“.
ended-elsewhere = Das Spiel { $players } ist vorbei. Es steht unter „Meine Spiele“.
is-here = { $name } ist da
is-away = { $name } ist nicht da
is-gone = { $name } ist gegangen
has-left = { $name } hat das Spiel verlassen.
you-have-left = Du hast das Spiel verlassen.
leave-game = Verlassen
leave-game-really = Wirklich verlassen?
computer-waits = Der Computer zieht, wenn { $name } zurück ist
you-are-watching = Du schaust zu
waiting-for-friends = { $count ->
    [one] Noch eine Person muss beitreten
   *[other] Noch { $count } Personen müssen beitreten
}
show-invitation = Einladung zeigen
invite-others = Einladen
move-sending = Wird gesendet…
move-sent = Gesendet ✓
move-delivered = Zugestellt ✓✓
last-move-unsent = Dein letzter Zug wird gesendet…
no-relay-answers = Kein Relay antwortet.
clock-is-wrong = Die Relays melden, dass Datum oder Uhrzeit dieses Geräts falsch sind. Bitte stell sie richtig.
relays-drop = Die Relays verwerfen, was sie bekommen.
move-counts-anyway = Dein Zug zählt, auch wenn er spät ankommt. Lass diese Seite offen.
move-anyway = Deine Uhr läuft, also zieh trotzdem: Der Zug zählt.
may-have-gone-on = Vielleicht ist das Spiel schon weiter.
moves-are-kept = Deine Züge bleiben erhalten und werden so bald wie möglich gesendet.
relays-refuse = Kein Relay nimmt deine Züge an. Eins meldet: „{ $reason }“.
too-long-for-relays = Dieses Spiel ist zu lang für Relays geworden. Es kann per Link weitergehen.
came-by-link = Der Zug von { $name } kam nur per Link. Schick deinen also auch so.
by-link-instead = Spiel als Link senden
friend-is-newer = Dein Gegenüber hat eine neuere Version von Fourfall. Lade die Seite neu, um sie zu bekommen.
ticket-newer = Dieses Online-Spiel wurde mit einer neueren Version von Fourfall gespeichert. Lade die Seite neu, um sie zu bekommen.
ticket-damaged = Die Schlüssel dieses Online-Spiels sind beschädigt, darum ist es nicht erreichbar.
seat-fault = { $fault ->
   *[illegal] Das Gerät von { $name } hat etwas gesendet, das die Regeln nicht erlauben. Es wurde nicht angenommen.
    [rewritten] Das Gerät von { $name } hat geändert, was es vorher gesendet hatte. Das wurde nicht angenommen.
    [differs] Das Gerät von { $name } hat andere Züge bekommen als deins. Darum wurde das Spiel angehalten.
}
ask-draw = Remis anbieten
ask-takeback = Rücknahme
offer-made = { $offer ->
   *[draw] { $name } bietet ein Remis an.
    [takeback] { $name } möchte einen Zug zurücknehmen.
    [rematch] { $name } möchte eine Revanche.
}
offer-waits = { $offer ->
   *[draw] Du hast ein Remis angeboten. Die Antwort steht noch aus…
    [takeback] Du hast eine Rücknahme vorgeschlagen. Die Antwort steht noch aus…
    [rematch] Du hast eine Revanche angeboten. Die Antwort steht noch aus…
}
offer-waits-for-others = Du hast zugestimmt. Warten auf die anderen…
offer-declined = { $offer ->
   *[draw] { $name } hat das Remis abgelehnt.
    [takeback] { $name } hat die Rücknahme abgelehnt.
    [rematch] { $name } hat die Revanche abgelehnt.
}
accept = Annehmen
decline = Ablehnen
taken-back = Der Zug wurde zurückgenommen.
rematch-has-begun = Die Revanche hat begonnen.
go-to-rematch = Revanche ansehen
claim = { $players ->
    [2] Zeit von { $name } ist um: Sieg reklamieren
   *[other] Zeit von { $name } ist um: Spiel beenden
}
you-have-claimed = Du hast den Sieg reklamiert.
claim-waits = Kommt kein Zug, kannst du in höchstens einer Minute reklamieren.
claim-is-open = Das gilt, außer { $name } hatte nur keine Verbindung.
claim-has-failed = { $name } hatte nur keine Verbindung, darum gilt deine Reklamation nicht.
reactions =
    .aria-label = Reaktionen
reaction = { $reaction ->
   *[hello] Hallo!
    [nice] Guter Zug!
    [wow] Wow!
    [oops] Hoppla!
    [thanks] Gutes Spiel!
}
reacts = { $emoji } { $name }: { $words }
real-game = Hilfe im echten Spiel
them = Gegner
played-by = Spielen gegen
copy-guidance = { $step ->
   *[empty] Schon im Spiel? Nimm ein Bild oder tippe die Steine ein.
    [taps] Tippen setzt einen Stein oder färbt ihn um. Zweimal Tippen entfernt den obersten.
    [compare] Vergleiche mit dem Bild. Tippen korrigiert ein Feld.
    [doubts] Prüfe die Felder mit „?“. Tippen korrigiert ein Feld.
}
check-size = Ist dein Brett { $width } breit und { $height } hoch?
cells-across = Spalten
cells-high = Zeilen
who-begins = Neues Spiel: Wer beginnt?
i-begin = Ich
they-begin = Der Gegner
who-is-to-move = Wer ist am Zug?
played-past-win = Das Spiel war schon vor dem letzten Stein gewonnen.
moves-added = { $count ->
    [one] Ein neuer Zug.
   *[other] { $count } neue Züge.
}
moves-mended = { $count ->
    [one] Ein Zug wird korrigiert.
   *[other] { $count } Züge werden korrigiert.
}
nothing-new = Das ist dein Spiel bis jetzt.
another-game = Anderes Spiel
is-another-game = Das ist ein neues Spiel.
order-guessed = Die Reihenfolge ist geraten.
take-photo = Foto machen
choose-picture = Bild wählen
paste-picture = Einfügen
catch-up-tool = Nachtragen
photo =
    .alt = Dein Bild
reading-picture = Das Bild wird gelesen …
no-board = In diesem Bild wurde kein Brett gefunden.
picture-problem = { $problem ->
   *[failed] Das Bild ließ sich hier nicht lesen. Nimm ein anderes oder tippe die Steine ein.
    [no-picture] Dieser Browser kann die Datei nicht als Bild öffnen. Nimm ein JPEG oder PNG.
    [too-large] Das Bild ist zu groß. Erlaubt sind { $megabytes } MB und { $megapixels } Megapixel.
    [not-loaded] Der Bildleser ließ sich nicht laden. Beim ersten Mal braucht er ein Netz.
}
clipboard-empty = Kopiere erst einen Screenshot oder ein Spiel und drücke dann Einfügen.
clipboard-refused = Der Browser hat das Einfügen nicht erlaubt. Wähle das Bild oder drücke Strg+V.
mark-corners = Ecken markieren
corners-help = Ziehe die vier Ringe auf die Ecken des Gitters.
corner = Ecke { $number }. Die Pfeiltasten bewegen sie.
read-corners = Brett lesen
marked-doubt = im Bild unklar
real-your-turn = Du bist am Zug
real-their-turn = Tippe den Zug des Gegners
real-standing = { $fate ->
   *[draws] Du kannst Remis halten.
    [wins] Du kannst den Sieg erzwingen.
    [loses] Ohne Fehler gewinnt der Gegner.
}
best-move = Bester Zug
swap-sides = Seiten tauschen
other-side = Tauschen: Ich bin { $name }
carry-out = Mach den Zug von { $name } auf deinem Brett
then-yours = Dann zieh selbst und tippe den Zug hier ein.
