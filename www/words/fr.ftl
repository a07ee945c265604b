### French. Model-made: no native speaker has checked it.
### The reader is "tu". A no-break space (U+00A0) stands before ! ? : ; % and inside « ».
### A name may begin with a vowel and has no known gender: it never follows "de" or "que", and nothing agrees with it.
###
### Glossary.
### disc: jeton
### board: grille
### column, row, cell: colonne, rangée, case
### line: alignement ("ligne" is only a line of text)
### line, in a study or an opening: suite
### to drop, to pop: poser, retirer (un retrait)
### move, game, draw: coup, partie, match nul (le nul)
### threat: menace
### to block: bloquer
### double threat, stacked threats: double menace, menaces superposées
### odd threat, even threat: menace impaire, menace paire
### forced: forcé
### quiet move: coup tranquille
### to follow up: recouvrir
### plan: plan
### proven, estimate: prouvé, estimation
### verdict: verdict
### coach, hint, analysis, review: coach, indice, analyse, bilan
### puzzle, lesson, exercise, opening, study: problème, leçon, exercice, ouverture, étude
### rating, accuracy, streak, record: classement, précision, série, palmarès
### ladder: échelle
### takeback, rematch: annulation (annuler un coup), revanche
### relay: relais
### backup: sauvegarde
### Saved games: Mes parties

## The language

language-name = Français
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
language = Langue
language-auto = Celle du navigateur
language-failed = Impossible de charger cette langue. Vérifie la connexion et réessaie.

## The page's fixed labels, which its HTML names

page-title = Fourfall : joue et progresse au Puissance 4
page-description = Joue et progresse au Puissance 4 : toutes les variantes connues, des adversaires du plus doux à l’imbattable, et un coach. Fonctionne hors ligne.
needs-javascript = Fourfall a besoin de JavaScript.
start-failed = Fourfall n’a pas pu démarrer
start-advice = Vérifie la connexion et recharge la page. Si cela ne suffit pas, réessaie plus tard ou avec un navigateur plus récent.
start-again = Recharger
start-stored = Tes parties sont toujours sur cet appareil. Tu peux les enregistrer dans un fichier et l’importer plus tard. Garde ce fichier pour toi.
start-backup = Enregistrer une sauvegarde
menu =
    .aria-label = Menu
menu-new = Nouvelle partie
menu-saves = Mes parties
menu-editor = Créer une position
puzzles = Problèmes
menu-rules = Règles
menu-settings = Réglages
board =
    .aria-label = La grille. Sur une colonne, les flèches haut et bas la lisent case par case, et S lit toute la grille. Échap arrête la lecture.
columns =
    .aria-label = Colonnes
panel =
    .aria-label = Partie
zoom-in = Agrandir
zoom-out = Réduire
zoom-fit = Toute la grille
player-cards =
    .aria-label = Joueurs
wake = Réveiller l’ordinateur
export-all = Tout exporter
start-clock = Lancer la pendule
seat-question = Quel joueur es-tu ?
play-here = Jouer tous les camps ici
leave-seat = Changer de camp
behind = Cette partie a continué dans un autre onglet.
catch-up = Voir où elle en est
rematch = Revanche
comfort = Bien essayé ! Le bilan te montre quoi surveiller.
drawer = Plus
easy-daily = Problème facile
hard-daily = Problème difficile
learn-to-play = Apprendre à gagner
choose-opponent = Contre qui veux-tu jouer ?
start-friends = Un ami sur cet appareil
start-online = Un ami en ligne
invite = Inviter un ami
online-choice = Tu es la première personne ci-dessous. Un seul lien invite toutes les autres.
game-clock = Pendule pour toute la partie
more-options = Plus : taille, joueurs, chrono
by-grade = Par difficulté
finishes = Grille
marks = Symboles sur les jetons
review = Bilan
backup-offer = Tes parties et ton palmarès ne sont que dans ce navigateur, qui peut les effacer. Une sauvegarde les met à l’abri.
play-on = Continuer d’ici
threats = Menaces
review-progress =
    .aria-label = Bilan en cours
graph =
    .aria-label = Qui avait l’avantage, coup par coup
try-again = Réessayer
engine-details = Détails du moteur
save = Enregistrer
restart = Recommencer
moves =
    .aria-label = Coups
brushes =
    .aria-label = Jeton à placer
settle = Faire tomber les jetons
editor-play = Jouer
clear = Vider
mirror = Miroir
swap = Inverser les couleurs
from-game = Copier la partie
last-draft = Ouvrir ma dernière position
editor-paste = Colle des coups, un lien ou une grille
first-to-move = Qui commence
variant = Variante
install = Installer
update = Mise à jour prête
step = Un coup
speed =
    .aria-label = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-fastest = Maximale
undo = Annuler
redo = Rétablir
hint = Indice
analysis = Analyse
share = Partager
close =
    .aria-label = Fermer
ways =
    .aria-label = Mode de jeu
by-link-choice = Par lien, chacun sur son appareil. Tu es le premier joueur ci-dessous.
players = Joueurs
starter = Qui commence
series-games = Parties
timed = Chrono par coup
seconds = Secondes par coup
timeout = Quand le temps est écoulé
timeout-move = Un coup au hasard
timeout-lose = La partie est perdue
start = Commencer
game-name = Nom de cette partie
restore = Restaurer
delete-many = Supprimer plusieurs parties
delete-many-about = Tes résultats, tes étoiles et tes classements restent, tout comme les parties en ligne en cours. Les exercices tirés d’une partie disparaissent avec elle.
import = Importer
paste-game = Coller une partie
keep-storage = Demander au navigateur de les garder
no-saves = Toutes les parties que tu joues s’affichent ici. Tu peux aussi déposer un fichier de parties sur la page.
saves =
    .aria-label = Parties
extents =
    .aria-label = Que partager
link = Lien vers cette partie
copy = Copier
send = Envoyer…
by-link-help = Pour jouer par lien, envoie-le après chaque coup. La réponse de ton ami continue la même partie ici.
code =
    .aria-label = QR code du lien
copy-emoji = Copier en émojis
save-picture = Enregistrer l’image
diagram-and-embed = Diagramme et code pour une page web
diagram =
    .alt = Le diagramme
caption = Légende
move-numbers = Numéros des coups
black-and-white = Noir et blanc
save-png = Enregistrer en PNG
save-svg = Enregistrer en SVG
copy-embed = Copier le code pour une page web
worksheets = Une fiche à imprimer, avec les solutions
step-first =
    .aria-label = Aller au début
step-back =
    .aria-label = Coup précédent
step-on =
    .aria-label = Coup suivant
step-last =
    .aria-label = Aller à la fin
export-game = Exporter en fichier
paste-text = Des coups, un lien ou une grille
loading = Chargement…
by-theme = Par thème
learn = Apprendre
tabs =
    .aria-label = Rubriques de la page Apprendre
to-map =
    .aria-label = Retour à la carte
map =
    .aria-label = Le chemin
placement = Je joue déjà bien
faces = Ton visage
hats = Bats un animal pour gagner son chapeau
more-lessons = Autres leçons
practise = Travailler ce gain
dailies = Problèmes du jour
share-daily = Copier mon résultat
rated-puzzles = Problèmes à ton niveau
explore = Explorer les ouvertures
explore-about = Où mène chaque coup, et combien de bonnes réponses il laisse
as-first = Apprends à gagner quand tu commences
as-second = Apprends à jouer en second
new-study = Nouvelle étude
studies-about = Des suites secondaires et des commentaires, dans la variante affichée. Tu peux aussi enregistrer toute analyse comme étude.
studies =
    .aria-label = Études
causes = Ce qui te coûte le plus de parties
explorer-games = Tes victoires, nuls, défaites
explorer =
    .aria-label = Où mène chaque colonne
keep-study = Enregistrer comme étude
study-title =
    .aria-label = Nom de cette étude
    .placeholder = Nomme cette étude
comment =
    .aria-label = Commentaire sur cette position
    .placeholder = Commente cette position
promote = En faire la suite principale
rules-variants =
    .aria-label = Variante
keys = Touches
key-column = Jouer dans cette colonne
key-name-enter = Entrée
key-aim = Viser, puis poser
key-step = En analyse et en bilan : parcourir la partie. Avec Maj, viser
key-read = Lire la grille case par case
key-say = Faire lire toute la grille au lecteur d’écran
key-pop = Retirer le jeton de la colonne visée
key-special = Prendre l’enclume, le mur, le double ou la bombe
key-undo = Annuler, rétablir
key-name-home = Début
key-name-end = Fin
key-ends = Le début, le dernier coup
key-tools = Indice, analyse, nouvelle partie
key-zoom = Zoomer sur une grande grille
key-name-ctrl = Ctrl
key-paste = Coller des coups, un lien ou une grille
key-brush = Couleur suivante, quand tu crées une position
themes = Clair ou sombre
sound = Son
speech = Lire les conseils à voix haute
show-threats = Afficher les menaces sur la grille
install-help = Pour installer Fourfall, touche le bouton Partager du navigateur, puis « Sur l’écran d’accueil ». L’appli installée est vide au départ : pour emporter tes parties, choisis « Tout exporter » dans « Mes parties », puis importe ce fichier dans l’appli.
privacy = Tout reste sur cet appareil, sauf si tu invites ou rejoins un ami. Il n’y a pas de compte, et après une première visite, seules les parties en ligne ont besoin du réseau.
relays = Relais
relays-help = Ces serveurs transmettent les parties en ligne que tu lances. Mets une adresse par ligne, ou vide le champ pour utiliser les relais habituels.
check-relays = Les tester
width = Largeur
height = Hauteur
connect = À aligner
person = Humain
seat-levels =
    .label = L’échelle
seat-house =
    .label = Autres adversaires
player-name =
    .placeholder = Nom
rename = Renommer
duplicate = Dupliquer
export = Exporter
delete = Supprimer
back = Retour
plan-rule =
    .aria-label = Le plan
show-why = Pourquoi ?
show-better = Meilleur coup
next = Suivant
wordings = Explications du coach
advanced = Avancé
game-menu =
    .aria-label = Plus pour cette partie
editor-more = Règles et joueurs

## Players

colour = { $colour ->
   *[red] Rouge
    [yellow] Jaune
    [green] Vert
    [purple] Violet
    [orange] Orange
    [blue] Bleu
    [pink] Rose
    [brown] Marron
    [black] Noir
    [white] Blanc
}
you = Toi
computer-name = { $name } ({ $opponent })
house-opponent = Ordinateur
is-thinking = Réfléchit…
says-praise = { $opponent ->
   *[rung1] « Piou ! Bravo ! »
    [rung2] « Couic ! Malin ! »
    [rung3] « Quel bond ! »
    [rung4] « Oh, mes oreilles ! »
    [rung5] « Ronron. Joli. »
    [rung6] « Ouaf ! Super ! »
    [rung7] « Calme et fort. »
    [rung8] « Quelle ruse ! »
    [rung9] « Hou ! Très sage. »
    [rung10] « Grr… solide. »
    [rung11] « Royal ! »
    [rung12] « Bip. Correct. »
}
says-after-game = { $opponent ->
   *[rung1] « Piou ! Encore ? »
    [rung2] « Attrape-moi ! »
    [rung3] « On resaute ? »
    [rung4] « C’était chouette ! »
    [rung5] « Miaou. Une autre ? »
    [rung6] « Ouaf ! Encore ! »
    [rung7] « L’heure du goûter. »
    [rung8] « Gare aux pièges ! »
    [rung9] « Hou. Médite. »
    [rung10] « Beau combat ! »
    [rung11] « Reviens me voir ! »
    [rung12] « Bip. Réessaie. »
}
says-welcome = { $opponent ->
   *[rung1] Piou ! Quatre jetons alignés, c’est gagné. Y arriveras-tu avant moi ?
    [rung2] Couic ! Quand j’en ai trois, barre-moi la route.
    [rung3] Coâ ! Je peux bloquer un alignement, mais pas deux à la fois.
    [rung4] Oreilles dressées ! Regarde toujours la case du dessus.
    [rung5] Ronron. Bondis, encore et encore, et je n’ai plus le temps de réfléchir.
    [rung6] Ouaf ! Prends le centre, et patiente avant de sauter.
    [rung7] Rien ne presse. Tôt ou tard, quelqu’un est à court de coups.
    [rung8] Certaines menaces n’ont de dangereux que l’air. Je te montre celles qui comptent.
    [rung9] Hou ! Construis tôt ta menace, et gâche la mienne.
    [rung10] Cette fois, je commence. Voyons comment tu joues en second.
    [rung11] Tu mènes ? Graou ! Je n’abandonne jamais.
    [rung12] Bip. Je ne fais pas d’erreur. Mais tu commences, et cela suffit.
}
rating = Classement { $rating }
rung-of = Adversaire { $rung } sur { $rungs }.
rung-beaten = Tu as déjà battu cet adversaire.
rung-next = C’est le prochain à battre.
rung-record = Gagnées : { $wins } sur { $games }
rung-option = { $key ->
    [easy] { $rung }. { $name } (Facile)
    [moderate] { $rung }. { $name } (Modéré)
    [medium] { $rung }. { $name } (Moyen)
    [hard] { $rung }. { $name } (Difficile)
    [unyielding] { $rung }. { $name } (Implacable)
   *[other] { $rung }. { $name }
}
versus = { $first } contre { $second }
points-of = { $points }/{ $needed }
seconds-left = { $seconds } s
opponent-name = { $opponent ->
   *[rung1] Piou
    [rung2] Mimi
    [rung3] Hop
    [rung4] Trèfle
    [rung5] Minou
    [rung6] Biscuit
    [rung7] Bambou
    [rung8] Flamme
    [rung9] Plume
    [rung10] Bruno
    [rung11] Rex
    [rung12] Quad
    [random] Hasard
    [careful] Prudent
    [grader] Noteur
    [greedy] Glouton
    [chain] Chaîne
    [averager] Moyenneur { $depth }
    [minimax] Minimax { $depth }
}
opponent-motto = { $opponent ->
   *[rung1] Bâtit des tours
    [rung2] Remplit le bas
    [rung3] Te copie
    [rung4] Ne se méfie pas
    [rung5] Adore bondir
    [rung6] Un coup d’avance
    [rung7] Prend le centre
    [rung8] Tend des pièges
    [rung9] Joue en diagonale
    [rung10] Voit très loin
    [rung11] Te barre la route
    [rung12] A résolu le jeu
}
opponent-about = { $opponent ->
   *[rung1] Un poussin qui bâtit des tours et rate souvent un alignement.
    [rung2] Une souris qui trotte sur la rangée du bas et ne voit pas les diagonales.
    [rung3] Une grenouille qui aime sauter sur ton dernier jeton.
    [rung4] Un lapin qui voit quand gagner ou bloquer, mais tombe dans tous les pièges.
    [rung5] Un chat qui menace dès qu’il peut, sans aucun plan.
    [rung6] Un chien qui prévoit un coup par joueur et rate certains pièges.
    [rung7] Un panda qui prend le centre et voit les pièges simples.
    [rung8] Une renarde qui voit les pièges courts et tend les siens.
    [rung9] Une chouette qui voit loin et aime les diagonales.
    [rung10] Un ours qui voit très loin et connaît les rangées paires et impaires.
    [rung11] Un lion qui calcule en profondeur et te barre la route.
    [rung12] Un robot : parfait sur la grille standard, et aussi fort qu’il le peut sur les autres.
    [random] Joue n’importe quel coup.
    [careful] Gagne s’il le peut, évite d’offrir la victoire, et sinon joue au hasard.
    [grader] Joue prudemment et aime aligner deux ou trois jetons.
    [greedy] Complète ses alignements, gâche les tiens ou va au centre.
    [chain] Gagne, bloque ou rejoint les plus longues chaînes, de l’une ou l’autre couleur.
    [averager] { $depth ->
        [one] Fait la moyenne des victoires et des défaites sur toutes les façons de jouer le prochain jeton.
       *[other] Fait la moyenne des victoires et des défaites sur toutes les façons de jouer les { $depth } prochains jetons.
    }
    [minimax] { $depth ->
        [1] Gagne s’il le peut, et ne voit rien d’autre.
       *[other] Voit toute victoire ou défaite dans les { $depth } prochains jetons, et rien d’autre.
    }
}

## Variants and their rules

variant-name = { $variant ->
   *[classic] Classique
    [five] Puissance 5
    [popout] PopOut
    [pop10] Pop 10
    [power] Super jetons
    [lines] Max de points
}
variant-summary = { $variant ->
   *[classic] Pose tes jetons. Le premier qui en aligne { line-length } gagne.
    [five] Une grille plus large, et cinq jetons à aligner.
    [popout] Pose un jeton, ou retire un des tiens par le bas.
    [pop10] Remplis la grille, puis retire les jetons de tes alignements.
    [power] Des jetons spéciaux : écrase une colonne avec ton enclume.
    [lines] Remplis la grille. Chaque alignement vaut un point.
}
variant-option = { $variant ->
   *[five] Les colonnes des bords sont pleines au départ
    [popout] Un retrait qui donne un alignement aux deux joueurs gagne
    [pop10] Un jeton doit être remis dans une autre colonne
    [power] Avec le mur, le double et la bombe
}
line-length = { $connect ->
    [3] trois
    [4] quatre
    [5] cinq
   *[other] { $connect }
}
variant-rules = { $variant ->
   *[classic]
        Chacun son tour, on pose un jeton dans une colonne. Il tombe dans la case libre la plus basse.

        Le premier qui aligne { line-length } jetons gagne : à l’horizontale, à la verticale ou en diagonale.

        Si la grille est pleine et que personne n’a d’alignement, c’est match nul.
    [five]
        Chacun son tour, on pose un jeton dans une colonne. La grille a neuf colonnes.

        Le premier qui aligne cinq jetons gagne. Si la grille est pleine sans alignement, c’est match nul.

        Avec les bords remplis, les deux colonnes extérieures sont pleines au départ. Leurs jetons comptent dans tes alignements.
    [popout]
        À ton tour, pose un jeton, ou retire un des tiens de la rangée du bas. La colonne descend alors d’un cran.

        Le premier alignement de { line-length } jetons gagne, peu importe qui a joué le coup.

        Si un retrait donne un alignement aux deux joueurs, celui qui a retiré le jeton perd. Avec une option, il gagne.

        Une grille pleine n’arrête pas la partie tant que tu peux retirer un jeton. Si la même position apparaît pour la troisième fois, c’est match nul.
    [pop10]
        On remplit d’abord la grille, rangée par rangée en partant du bas. Les alignements ne comptent pas encore.

        Retire ensuite un de tes jetons de la rangée du bas. S’il faisait partie d’un alignement de quatre, garde-le et rejoue.

        Sinon, remets-le dans une colonne où il reste de la place, et ton tour est fini. Une option interdit la colonne d’où il vient.

        Si tu n’as aucun jeton dans la rangée du bas, tu passes ton tour. Le premier à garder dix jetons gagne ; après 100 coups sans jeton gardé, c’est match nul.
    [power]
        On joue comme en Classique : le premier qui aligne { line-length } jetons gagne. Une fois par partie, tu peux jouer chaque jeton spécial à la place d’un jeton normal.

        Enclume : elle écrase tous les jetons de sa colonne et atterrit sur la rangée du bas. Comme pour tout jeton, il faut de la place en haut de la colonne.

        Mur : pose ensuite un jeton normal, qui ne doit pas gagner.

        Double : pose ensuite un jeton normal, qui a le droit de gagner.

        Bombe : retire ensuite un jeton adverse de la rangée du bas. Si cela donne un alignement à ton adversaire, tu perds.

        Chaque joueur a une enclume. Une option ajoute les trois autres jetons.
    [lines]
        Chacun son tour, on pose un jeton, jusqu’à ce que la grille soit pleine. Un alignement n’arrête pas la partie.

        Chaque alignement de { line-length } jetons vaut un point. Avec { $longer } jetons à la file, cela fait deux alignements, et un même jeton peut en compléter plusieurs.

        Celui qui a le plus de points gagne. En cas d’égalité en tête, c’est match nul.
}
variant-opening = { $variant }. { $summary }
summary-timed = { $summary } · { $seconds } s par coup
summary-online = { $summary } · en ligne
summary-by-link = { $summary } · par lien
variant-sized = { $variant } { $size }
game-rules = { $variant } { $size } · { $connect } à aligner
titled = { $title } · { $rest }
limits-fixed = La variante { $variant } se joue à deux, sur sa propre grille.
limits-two = La variante { $variant } se joue à deux.
rules-size = Une grille a de 4 à 99 colonnes et de 4 à 99 rangées.
rules-connect = Sur cette grille, un alignement compte de 3 à { $most } jetons.
rules-fixed = La variante { $variant } se joue en { $size }, avec { $connect } jetons à aligner.
rules-players = { $most ->
    [2] La variante { $variant } se joue à 2.
   *[other] La variante { $variant } se joue de 2 à { $most } joueurs.
}
special = { $kind ->
   *[anvil] enclume
    [wall] mur
    [double] double
    [bomb] bombe
}

## Moves

a-move = { $kind ->
   *[drop] la colonne { $column }
    [pass] un passage de tour
    [pop] le retrait en colonne { $column }
    [anvil] l’enclume en colonne { $column }
    [wall] le mur en colonne { $column }
    [double] le double en colonne { $column }
    [bomb] la bombe en colonne { $column }
}
a-move-first = { $kind ->
   *[drop] La colonne { $column }
    [pass] Passer son tour
    [pop] Le retrait en colonne { $column }
    [anvil] L’enclume en colonne { $column }
    [wall] Le mur en colonne { $column }
    [double] Le double en colonne { $column }
    [bomb] La bombe en colonne { $column }
}
has-played = { $kind ->
    [drop] a joué en colonne { $column }
    [pass] a passé son tour
    [pop] a retiré un jeton en colonne { $column }
   *[other] a joué { a-move }
}
played = { $name } { has-played }.
scored = { $name } { has-played } et a { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
move-name = Coup { $number } : { $notation }, { $name }, { a-move }
move-of = (Coup { $number } sur { $moves }.)
your-turn = À toi, { $name }.
turn-of = À { $name } de jouer.
wins = { $name } a gagné !
you-win = Tu as gagné !
gave-up = { $how ->
   *[time] { $name } a dépassé son temps.
    [resign] { $name } a abandonné.
    [silence] { $name } a dépassé son temps, et un adversaire l’a fait valoir.
    [draw] Les joueurs ont décidé ensemble d’arrêter.
}
ended-by = { $cause ->
   *[repetition] La même position est apparue pour la troisième fois.
    [no-progress] Personne n’a gardé de jeton depuis 100 coups.
    [too-long] La partie a atteint 20 000 coups.
    [both-popper-wins] Cela donne un alignement aux deux : qui a retiré gagne.
    [both-popper-loses] Cela donne un alignement aux deux : qui a retiré perd.
    [popped-for-other] Cela complète l’alignement de l’adversaire.
}
resign = Abandonner
resign-really = Tu abandonnes ?
move-now = Joue maintenant
still-proving = { $name } cherche encore à prouver le meilleur coup.
guessed = { $name } a joué ce coup sur une estimation, sans preuve.
drawn = Match nul.
nobody-wins = La partie est terminée.
restarted = Voici une grille vide. La partie précédente est dans « Mes parties ».
first-advice = Touche une colonne ou clique dessus pour poser ton jeton.
choose-column = { $kind ->
   *[anvil] Choisis une colonne pour l’enclume.
    [wall] Choisis une colonne pour le mur.
    [double] Choisis une colonne pour le double.
    [bomb] Choisis une colonne pour la bombe.
}
prompt-fill = Remplis la rangée la plus basse.
prompt-pass = Tu n’as aucun jeton à retirer : tu passes ton tour.
prompt-pop = Retire un de tes jetons du bas.
prompt-drop-back = Remets le jeton dans la grille.
prompt-full-board = La grille est pleine : retire un de tes jetons du bas.
prompt-after-wall = Pose un deuxième jeton, qui ne doit pas gagner.
prompt-after-double = Pose un deuxième jeton.
prompt-after-bomb = Retire un jeton adverse de la rangée du bas.
illegal-move = { $cause ->
    [over] La partie est terminée.
    [no-column] Il n’y a pas de colonne { $column }.
    [full] La colonne { $column } est pleine.
    [empty] La colonne { $column } est vide.
    [lowest-row] Il faut d’abord remplir la rangée la plus basse.
    [another-column] Le jeton doit être remis dans une autre colonne.
    [after-wall] Le jeton qui suit un mur ne doit pas gagner.
   *[not-now] Ce coup est impossible pour l’instant.
}
illegal-disc = Ce jeton est à { $owner }.
must-pop = Tu dois retirer un jeton : utilise les boutons sous la grille.
game-is-over = La partie est terminée. Choisis « Revanche » pour rejouer.
computer-moved-here = Ici, c’était à l’ordinateur de jouer. Choisis « Annuler » ou « Rétablir » pour revenir à ton tour.
time-ran-out = Temps écoulé : un coup a été joué au hasard.
clock-warning = { $seconds ->
    [one] Il reste { $seconds } seconde.
   *[other] Il reste { $seconds } secondes.
}
zoomed-in = Grille agrandie. Touche une colonne, ou fais glisser pour te déplacer.
pause = Pause
resume = Reprendre

## The board, for a screen reader

column = Colonne { $column }
column-full = Colonne { $column }, pleine
pop = Retirer { $column }
column-heading = Colonne { $column }.
stack = De haut en bas : { $names }.
stack-empty = Vide.
cell-taken = Colonne { $column }, rangée { $row } : { $name }
cell-empty = Colonne { $column }, rangée { $row } : vide
marked-threat = menace pour { $name }
marked-claim = case marquée pour { $name }
marked-step = coup { $number } de la suite, joué par { $name }
marked-star = l’étoile
marked-barred = barrée jusqu’à la fin
marked-line = dans l’alignement marqué
marked-good = une coche
marked-bad = une croix

## A new game

dialog-title = { $page ->
   *[new] Nouvelle partie
    [saves] Mes parties
    [share] Partager
    [paste] Coller une partie
    [corners] Où est la grille ?
    [learn] Apprendre
    [menu] Menu
    [rules] Règles
    [settings] Réglages
    [invite] Jouer en ligne
    [join] Invitation
    [move] Continuer sur un autre appareil
}
way = { $way ->
   *[computer] Contre l’ordinateur
    [friends] Entre amis
    [online] En ligne
    [watch] Regarder l’ordinateur
}
seat-of = Qui est le joueur { $number }
name-of = Nom du joueur { $number }
colour-of = Couleur du joueur { $number }
starter-toss = Pile ou face
coin-toss = 🪙 Pile ou face : { $first } commence, puis { $others }.
finish = { $finish ->
   *[blue] Bleu
    [wood] Bois
    [slate] Ardoise
}
no-clock = Aucune
clock-option = { $increment ->
    [0] { $minutes }+0 : { $minutes } min chacun
   *[other] { $minutes }+{ $increment } : { $minutes } min chacun, plus { $increment } s par coup
}
timer-range = Le chrono se règle de { $least } à { $most } secondes.
theme = { $theme ->
   *[system] Comme l’appareil
    [light] Clair
    [dark] Sombre
}

## The end of a game

with-hints = { $count ->
    [one] Partie jouée avec { $count } indice.
   *[other] Partie jouée avec { $count } indices.
}
with-takebacks = { $count ->
    [one] Un coup a été annulé.
   *[other] { $count } coups ont été annulés.
}
with-analysis = Le coach a analysé la partie avant la fin.
uncounted = Cette partie n’est pas dans ton palmarès, car { $opponent } ne l’a pas jouée ici depuis une grille vide.
uncounted-twice = Cette partie s’est déjà terminée une fois, et seul ce premier résultat est dans ton palmarès.
branched = Tu continues dans une nouvelle partie, et l’ancienne reste dans « Mes parties ».
will-not-count = Tu as joué à la place de { $opponent } : cette partie ne comptera pas dans ton palmarès.
stakes = Avec Indice, Annuler ou Analyse, une victoire donne l’étoile, mais n’est pas classée.
stakes-none = Cette partie est un entraînement. Pour gagner l’étoile, commences-en une nouvelle.
stakes-second-try = C’est un deuxième essai : une victoire donne l’étoile, mais n’est pas classée.
record = Contre { $opponent } : { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { draw-count }, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
}.
draw-count = { $draws ->
    [one] { $draws } nul
   *[other] { $draws } nuls
}
record-helped = { $count ->
    [one] Une victoire a été obtenue avec de l’aide.
   *[other] { $count } victoires ont été obtenues avec de l’aide.
}
try-easier = Plus facile : { $opponent }
try-next = Défier { $opponent }
on-to = Au tour de { $opponent }
hat-won = Tu as gagné le chapeau de { $opponent } !
tally-wins = { $name } { $wins }
tally = { $left ->
    [0] { $wins } · { draw-count }
   *[other] { $wins } · { draw-count } · encore { $left } à jouer
}

## Every day

rating-now = Ton classement : { $rating }
rating-changed = { $rating } ({ $change })
daily-open = Le même pour tous aujourd’hui
daily-unsolved = Pas encore résolu
daily-solved = Résolu ✓
days-in-a-row = { $days ->
    [one] 🔥 Série de { $days } jour
   *[other] 🔥 Série de { $days } jours
}

## Playing by link, and sharing

you-move-next = Tu es { $name }. Joue, puis renvoie le lien.
you-wait = Tu es { $name }. Ce n’est pas encore ton tour.
i-am = Je suis { $name }
seat-first = Choisis d’abord quel joueur tu es.
friend-to-move = C’est à { $name } de jouer. Envoie la partie, puis ouvre le lien que tu recevras.
wait-for = C’est à { $name } de jouer.
no-help-online = Les indices et l’analyse sont désactivés jusqu’à la fin de cette partie en ligne.
move-was-answered = Ce coup ne peut plus être changé. Choisis « Rétablir » pour revenir au dernier coup.
send-game = Envoyer la partie à { $name }
send-last-move = Envoyer ton dernier coup
send-result = Envoyer le résultat
link-is-earlier = Ce lien date d’un moment antérieur de la partie. Voici où elle en est.
link-differs = Les coups de ce lien diffèrent de ta partie enregistrée : il s’ouvre donc comme une autre partie.
link-changed-move = { $name } a annulé son dernier coup et en a joué un autre.
link-played-on = Quelqu’un a continué ta partie contre l’ordinateur. Sa version s’ouvre séparément, et la tienne est dans « Mes parties ».
link-moved-for-you = Ce lien contient des coups pour { $name } qui n’ont pas été joués sur cet appareil.
link-refused = Impossible d’ouvrir ce lien.
extent = { $extent ->
   *[game] Toute la partie
    [numbered] Ce problème
    [study] L’étude
    [position] La position affichée
    [puzzle] Comme problème
    [line] Cette suite de coups
}
copied = Copié.
copy-refused = Le navigateur a refusé la copie. Sélectionne le lien et copie-le toi-même.

## Saved games and storage

open = Ouvrir
continue = Continuer
show-more = Voir plus ({ $count })
save-won = { $name } a gagné
save-drawn = Match nul
save-broken-off = Interrompue
resign-first = Abandonne d’abord cette partie, pour ne pas laisser ton ami attendre.
save-your-turn = À toi
save-asked = Attend ta réponse
save-in-progress = En cours
save-state = { $hints ->
    [0] { $result } · { move-count } · { $date }
    [one] { $result } · { move-count } · { $hints } indice · { $date }
   *[other] { $result } · { move-count } · { $hints } indices · { $date }
}
move-count = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
saved-as = Partie enregistrée sous le nom « { $title } ».
saved-unnamed = Partie enregistrée sans nom.
copy-of = { $title } (copie)
copy-of-unnamed = Copie d’une partie
deleted = { $count ->
    [one] La partie a été supprimée.
   *[other] { $count } parties ont été supprimées.
}
delete-group = { $group ->
    [finished] Terminées, sans nom ({ $count })
    [elsewhere] De liens et de fichiers, sans nom ({ $count })
   *[all] Toutes les parties ({ $count })
}
delete-group-really = { $count ->
    [one] Vraiment supprimer une partie ?
   *[other] Vraiment supprimer { $count } parties ?
}
game-is-gone = Cette partie n’est plus dans la liste.
save-unreadable = Impossible d’ouvrir cette partie
save-kept = Elle est gardée telle quelle, et tu peux l’exporter.
save-newer = Elle a été enregistrée par une version plus récente de Fourfall.
save-not-one = Elle est endommagée : ce n’est pas une partie enregistrée.
save-incomplete = Elle est endommagée : il en manque un morceau.
save-damaged = Elle est endommagée.
last-game-unreadable = Impossible d’ouvrir ta dernière partie.
last-game-kept = Elle reste dans « Mes parties ».
went-on-elsewhere = Cette partie a continué autrement dans un autre onglet. Les deux versions sont dans « Mes parties ».
games-pruned = { $count ->
    [one] Le stockage était plein : une ancienne partie entre ordinateurs a été supprimée.
   *[other] Le stockage était plein : { $count } anciennes parties entre ordinateurs ont été supprimées.
}
storage-blocked = Ce navigateur ne laisse rien enregistrer. Tu peux continuer à jouer, mais exporte tes parties avant de fermer cet onglet.
storage-full = Le stockage est plein : tes derniers changements ne sont pas enregistrés. Exporte tes parties, puis supprimes-en quelques-unes.
storage-at-risk = Ce navigateur peut effacer tes parties et tes progrès : Safari le fait après une semaine sans visite. « Tout exporter » crée une sauvegarde, avec les clés de tes parties en ligne.
storage-lasting = Ce navigateur a promis de garder tes parties et tes progrès, sauf si tu effaces ses données. « Tout exporter » crée une sauvegarde, avec les clés de tes parties en ligne.
storage-granted = Le navigateur gardera tes parties et tes progrès.
storage-declined = Le navigateur n’a pas promis de les garder. Installer Fourfall peut aider, et une sauvegarde aide toujours.
worker-failed = { $cause ->
    [unsupported] L’ordinateur ne peut pas réfléchir : ce navigateur a refusé de le lancer. Ta partie ne risque rien. Essaie un navigateur plus récent.
    [not-loaded] L’ordinateur ne peut pas réfléchir : son chargement a échoué. Ta partie ne risque rien. Réveille-le, ou recharge la page.
    [silent] L’ordinateur ne peut pas réfléchir : il n’a pas répondu. Ta partie ne risque rien. Réveille-le, ou recharge la page.
   *[broken] L’ordinateur ne peut pas réfléchir : il est tombé en panne. Ta partie ne risque rien. Réveille-le, ou recharge la page.
}
crashed = Une erreur s’est produite. Ta partie est enregistrée : recharge la page.

## Files

file-heading = Une partie Fourfall. Pour la charger, ouvre « Mes parties » et choisis « Importer ».
backup-heading = Une sauvegarde Fourfall : parties et progrès. Pour la charger, ouvre « Mes parties » et choisis « Importer ».
backup-has-keys = Elle contient les clés de tes parties en ligne. Toute personne qui l’a peut y jouer à ta place.
file-game = { $title } { $variant } : { $players }
file-study = Étude : { $title }
file-unreadable = Illisible
file-not-read = Impossible de lire « { $file } ».
file-too-large = « { $file } » dépasse { $megabytes } Mo.
file-not-text = « { $file } » n’est pas un fichier texte : il ne contient donc aucune partie.
importing = Import de « { $file } »…
import-holds = « { $file } » contient :
holds-games = { $count ->
    [one] Une partie
   *[other] { $count } parties
}
holds-studies = { $count ->
    [one] Une étude
   *[other] { $count } études
}
holds-progress = Des résultats et des progrès
holds-name = Des réglages, avec le nom « { $name } »
holds-relays = Des serveurs pour les parties en ligne que tu lances : { $relays }
holds-online = { $count ->
    [one] Les clés d’une partie en ligne, qui se connecte à { $relays }
   *[other] Les clés de { $count } parties en ligne, qui se connectent à { $relays }
}
import-question = N’importe tout que si ce fichier est à toi. Ses résultats resteront dans ton palmarès pour de bon.
import-all = Tout importer
import-games = Seulement parties et études
cancel-import = Abandonner
not-imported = « { $file } » n’a pas été importé.
imported = « { $file } » : { $added ->
    [one] { $added } partie importée
   *[other] { $added } parties importées
}{ already-here }.
already-here = { $present ->
    [0] { "" }
    [one] , et { $present } déjà présente
   *[other] , et { $present } déjà présentes
}
imported-updates = { $count ->
    [one] Une partie a été mise à jour.
   *[other] { $count } parties ont été mises à jour.
}
imported-studies = { $present ->
    [0] { $added ->
        [one] { $added } étude importée. Elle est dans « Apprendre », rubrique « Études ».
       *[other] { $added } études importées. Elles sont dans « Apprendre », rubrique « Études ».
    }
   *[other] { $added ->
        [one] { $added } étude importée{ already-here }.
       *[other] { $added } études importées{ already-here }.
    }
}
imported-unstored = Tout n’a pas pu être enregistré : garde bien le fichier.
imported-parts = Les progrès et les réglages du fichier ont été fusionnés avec les tiens.
imported-short = « { $file } » n’est pas la sauvegarde entière. Il manque des parties ou des résultats (lignes : { $count }). Exporte-la de nouveau si tu peux.
imported-garbled = La ligne { $number } du fichier { $file } contient des lettres illisibles, remplacées par « � ». Enregistre le fichier en UTF-8 pour les garder.
line-left-out = La ligne { $number } du fichier « { $file } » a été ignorée.
more-left-out = { $count ->
    [one] Une autre ligne a été ignorée.
   *[other] { $count } autres lignes ont été ignorées.
}
import-doubtful = Il n’est pas sûr que ce soit une partie. Colle le texte pour voir comment il est lu.
import-no-room = Il n’y a plus de place.

## Reading a pasted text or a link

paste-other = Plutôt ceci
paste-mend = Corriger dans l’éditeur
read-game-text = Lu comme le texte d’une partie.
read-no-moves = Lu comme une partie sans coups.
read-numbers = Lu comme des coups, colonnes numérotées à partir de { $first }.
read-scored = Lu comme des coups suivis d’un score, colonnes numérotées à partir de { $first }.
read-letters = Lu comme des coups, colonnes notées par des lettres.
read-squares = Lu comme des coups, notés par leur case.
read-pairs = { $partner ->
   *[row] Lu comme des coups, chacun noté par sa colonne et sa rangée, à partir de { $first }.
    [number] Lu comme des coups, chacun noté par sa colonne et son numéro, à partir de { $first }.
}
read-grid = { $direction ->
   *[rows-down] Lu comme une grille { $size }, rangée du haut d’abord.
    [rows-up] Lu comme une grille { $size }, rangée du bas d’abord.
    [columns-up] Lu comme une grille { $size }, colonne par colonne, de bas en haut.
    [columns-down] Lu comme une grille { $size }, colonne par colonne, de haut en bas.
}
read-cells = { $direction ->
   *[rows-down] Lu comme la liste des cases d’une grille { $size }, rangée du haut d’abord.
    [rows-up] Lu comme la liste des cases d’une grille { $size }, rangée du bas d’abord.
    [columns-up] Lu comme la liste des cases d’une grille { $size }, colonne par colonne, de bas en haut.
    [columns-down] Lu comme la liste des cases d’une grille { $size }, colonne par colonne, de haut en bas.
}
read-first = { $symbol } est le joueur 1.
set-aside = Laissé de côté : { $things }.
aside-frame = un cadre
aside-heading = les noms des colonnes
aside-scores = les chiffres d’un solveur
aside-boards = { $count ->
    [one] une grille précédente
   *[other] { $count } grilles précédentes
}
aside-text = « { $text } »
text-too-long = Le texte dépasse { $kilobytes } Ko.
text-repeated = « { $key } » apparaît deux fois, avec des valeurs différentes.
text-unknown-value = « { $key } » ne peut pas valoir « { $value } ».
use-word = Utilise « { $word } ».
use-either = Utilise « { $first } » ou « { $second } ».
use-between = Utilise un nombre de { $least } à { $most }.
use-one-of = Utilise une de ces valeurs : { $words }.
use-size = Utilise colonnes x rangées, de 4 à 99 chacune, par exemple 7x6.
use-seat = Utilise « human », ou un adversaire comme « easy ».
use-colour = Utilise une couleur comme « red ».
text-foreign-option = L’option « { $key } » n’existe que pour v={ $owner }.
text-missing-moves = Le texte a été coupé : il manque des coups.
text-cut-link = Il a été coupé : redemande-le en entier.
text-too-many-lines = L’étude a plus de { $most } suites secondaires.
text-damaged-study = Ses suites secondaires ou ses commentaires ne correspondent pas à ses coups.
text-newer-study = Cette étude vient d’une version plus récente de Fourfall. Recharge la page pour obtenir cette version.
text-illegal-move = { $cause ->
    [over] Le coup { $number } est impossible : la partie est terminée.
    [no-column] Le coup { $number } est impossible : il n’y a pas de colonne { $column }.
    [full] Le coup { $number } est impossible : la colonne { $column } est pleine.
    [empty] Le coup { $number } est impossible : la colonne { $column } est vide.
    [wrong-disc] Le coup { $number } est impossible : ce joueur n’a pas le droit de retirer ce jeton.
    [lowest-row] Le coup { $number } est impossible : il faut d’abord remplir la rangée la plus basse.
    [another-column] Le coup { $number } est impossible : le jeton doit être remis dans une autre colonne.
    [after-wall] Le coup { $number } est impossible : le jeton qui suit un mur ne doit pas gagner.
   *[not-now] Le coup { $number } est impossible : les règles ne permettent pas ce type de coup à ce moment-là.
}
text-not-a-move = Le coup { $number } est impossible : « { $found } » n’est pas un coup.
text-too-many-rows = La grille a { $found } rangées, mais le maximum est de { $most }.
text-not-a-digit = La rangée { $row } de la grille contient « { $found } », qui n’est pas un chiffre de 0 à 4.
text-row-length = La rangée { $row } de la grille devrait avoir { $expected } cases, mais elle en a { $found }.
text-too-many-seats = « seats » indique { $named } joueurs, mais la partie en a { $players }.
text-only-drops = { $opponent } sait seulement poser des jetons et ne peut donc pas jouer à la variante { $variant }.
text-no-position = Il n’y a pas de position dans ce texte. Donne des coups comme 4453, un lien ou une grille de jetons.
text-no-game-in-link = Ce lien ne contient aucune partie.
text-stray-word = « { $found } » figure parmi les coups, mais n’en est pas un.
text-left-over = La ligne { $line } contient « { $found } », qui ressemble à un morceau de grille, mais ne correspond à aucune.
text-several-boards = Il y a plusieurs grilles, et la dernière ne découle pas des autres. N’en donne qu’une.
text-several-games = Il y a { $count } parties dans ce texte. N’en donne qu’une, ou importe-les sous forme de fichier.
text-cell-count = La liste devrait avoir { $expected } cases, mais elle en a { $found }.
text-not-their-turn = Le coup { $number } est attribué à « { $name } », mais ce n’est pas son tour.
text-wrong-row = Le coup { $number } tombe en rangée { $row }, et non en rangée { $given }.
text-other-size = Le texte parle d’une grille de { $size }. Donne ses coups après « size={ $size }&pos= ».
text-odd-pairs = Ces paires ne sont pas des colonnes avec leur rangée.
text-uneven-grid = La rangée de la ligne { $line } devrait avoir { $expected ->
    [one] { $expected } case
   *[other] { $expected } cases
}, mais elle en a { $found }.
text-unknown-symbol = « { $found } » n’est ni un jeton ni une case vide.
text-too-many-kinds = Il y a { $count } sortes de jetons, pour 4 joueurs au maximum.
text-grid-size = La grille fait { $size }.

## Diagrams and sheets of puzzles

shade = { $player ->
   *[1] Noir
    [2] Blanc
    [3] Gris foncé
    [4] Gris clair
}
diagram-to-move = À { $name } de jouer
diagram-won = { $name } a gagné
diagram-drawn = Match nul
embed-title = Une partie de Puissance 4
sheet-title = Problèmes de Puissance 4 : { $grade }
sheet-task = { $place }. { $task }
sheet-name = Nom :
sheet-how = Sous chaque grille, entoure le numéro de la colonne à jouer.
sheet-rows = Les rangées se comptent à partir du bas.
sheet-answers = Solutions
sheet-all-right = Chacune de ces colonnes convient : { $columns }.
sheet-source = (problème { $number } de Fourfall)
sheet-saved = La fiche est dans tes téléchargements. Ouvre-la et imprime-la.

## Setting up a position

eraser = Gomme
editor-ready = C’est prêt. { $name } commence.
fault-not-allowed = La variante { $variant } ne permet pas de créer une position.
fault-no-player = Il n’y a pas de joueur { $number } dans cette partie.
fault-floating = { $more ->
    [0] Le jeton en colonne { $column }, rangée { $row } flotte.
    [one] Le jeton en colonne { $column }, rangée { $row } flotte, ainsi qu’un autre.
   *[other] Le jeton en colonne { $column }, rangée { $row } flotte, ainsi que { $more } autres.
}
fault-line = { $name } a déjà un alignement, qui part de la colonne { $column }, rangée { $row }.
fault-too-many = { $name } a trop de jetons : { $lead } d’avance sur { $other }.
fault-out-of-turn = Ce ne peut pas être à { $name } de jouer, car { $other } a moins de jetons.

## The coach

verdict = { $fate ->
    [wins] gagne en { move-count }
    [wins-within] gagne en { move-count } au plus
    [draws] fait match nul
    [lost] perd aussitôt
    [loses] perd en { move-count }
    [loses-within] perd en { move-count } au plus
    [good] semble favorable
    [bad] semble défavorable
   *[even] semble neutre
}
badge = { $fate ->
    [wins] gagne
    [draws] nul
    [lost] perd
    [loses] perd
    [good] bon ?
    [bad] faible ?
   *[even] neutre ?
}
best = meilleur
move-verdict = { a-move-first } { verdict }.
outlook = { $fate ->
    [wins] { $own } gagne en { move-count }
    [wins-within] { $own } gagne en { move-count } au plus
    [draws] Match nul si chacun joue au mieux
    [lost] { $other } gagne
    [loses] { $other } gagne en { move-count }
    [loses-within] { $other } gagne en { move-count } au plus
    [good] { $own } semble avoir l’avantage
    [bad] { $own } semble en difficulté
   *[even] La partie semble équilibrée
}
analysis-working = Calcul en cours…
not-move = Pas { a-move }.
return = { $subject ->
    [position] Retour à la position
    [study] Suite principale
   *[play] Retour à la partie
}
what-it-does = { $reason ->
   *[wins] gagne aussitôt
    [wins-this-turn] gagne dans ce même tour
    [blocks] bloque { $rival }, qui gagnerait à cet endroit
    [defends] empêche { $rival } de gagner
    [double] crée deux menaces à la fois, en colonnes { $first } et { $second }
    [double-moves] crée deux menaces à la fois : { $first } et { $second }
    [stacked] superpose deux menaces en colonne { $first } : après le blocage, { $mover } gagne juste au-dessus
    [unstoppable] crée une menace contre laquelle { $rival } n’a aucune défense sûre
    [forced] lance une victoire forcée : chaque coup est une menace, et { $rival } finit par ne plus pouvoir tout bloquer
    [prepares] prépare calmement un gain forcé, et aucune défense ne sauve { $rival }
    [odd] gagne par l’attente : à la fin, { $rival } doit jouer sous la menace impaire en colonne { $first }, rangée { $row }
    [even] gagne par l’attente : à la fin, { $rival } doit jouer sous la menace paire en colonne { $first }, rangée { $row }
    [scores] marque un point
    [denies] prend la case où { $rival } marquerait un point
}
advice = { a-move-first } { what-it-does }.
advice-purpose = { a-move-first } { $purpose ->
   *[builds] prolonge un alignement
    [blocks] bloque un alignement de { $other }
    [threat] crée une menace en attente, en rangée { $row }
    [prevents] empêche la double menace de { $other }
    [middle] est sur le plus d’alignements
}.
advice-holds-out = { a-move-first } permet de résister le plus longtemps.
advice-looks-best = { a-move-first } semble être le meilleur choix.
hint-thinking = Le coach réfléchit…
hint-ask-again = Redemande pour voir le coup.
idea-win = Tu peux gagner tout de suite.
danger-column = { $other } menace de gagner en colonne { $column }.
danger-move = { $other } menace de gagner avec { $win }.
danger-two = { $other } menace de gagner de deux façons : { $first } et { $second }.
danger-unstoppable = Aucun coup ne l’en empêche pour de bon.
danger-trap = Attention : { $moves } laisserait { $other } gagner.
danger-slow-trap = Attention : { $moves } laisserait { $other } gagner en deux coups.
danger-safe = Sans risque : { $moves }.
danger-double = { $other } est à un coup d’une double menace.
either = { $first } ou { $second }
idea-line = { $effect ->
   *[builds] Regarde l’alignement marqué. Peux-tu le prolonger ?
    [blocks] Regarde l’alignement marqué. Peux-tu le bloquer ?
}
idea-score = Tu peux marquer tout de suite.
idea-deny = { $other } menace de marquer en colonne { $column }.
idea-double = Cherche un coup qui crée deux menaces à la fois.
idea-stacked = Cherche deux menaces, l’une juste au-dessus de l’autre.
idea-forced = Enchaîne les menaces : { $other } devra bloquer chaque fois, et perdra.
idea-prepares = Un coup tranquille prépare une victoire imparable.
idea-squeeze = La menace en colonne { $column }, rangée { $row } gagnera quand { $other } n’aura plus de coup sûr.
idea-without-reason = { $fate ->
    [wins] { $own } peut forcer la victoire en { move-count }.
    [wins-within] { $own } peut forcer la victoire en { move-count } au plus.
    [draws] { $own } peut tenir le nul.
    [lost] { $other } peut gagner, mais ce n’est pas fini : complique-lui la tâche.
    [loses] { $other } ne gagne qu’avec les bons coups : complique-lui la tâche.
    [good] { $own } semble avoir l’avantage. Cherche un coup utile à plusieurs de tes alignements.
    [bad] { $own } semble en difficulté. Cherche un coup utile à plusieurs de tes alignements.
   *[even] La partie semble équilibrée. Cherche un coup utile à plusieurs de tes alignements.
}
slip-unblocked = Ce coup ne bloque pas { $other }, qui gagne en colonne { $column }.
slip-undefended = Ce coup n’empêche pas { $other } de gagner avec { $win }.
slip-other-threat = Ce coup bloque une menace, mais { $other } en a une autre : { $win }.
explain-defends = { $mover } se défend simplement avec { $reply }.
explain-fills = Ce coup remplit la grille : match nul.
danger-later = { $next } joue avant, et devra peut-être bloquer.
plan-title = Le plan pour { $name }
slip-underneath = Ce coup laisse { $other } gagner juste au-dessus.
slip-completes = Ce coup complète un alignement pour { $other }.
explain-does = Ce coup { what-it-does }.
explain-allows = Ce coup permet à { $mover } de jouer { a-move }, qui { what-it-does }.
explain-answer = { $mover } répond par { $reply }.
explain-answer-on-top = Ce coup offre à { $mover } la case du dessus.
explain-guess = Pour { $mover }, la meilleure réponse semble être { $reply }.
explain-leads-to = { $later ->
    [one] Si { $rival } se défend au mieux,
   *[other] Après encore { $later } coups chacun, si { $rival } se défend au mieux,
} { $mover } joue { a-move }, qui { what-it-does }.
plan-begins = { $later ->
    [0] Désormais,
    [one] Après encore un coup chacun, si { $rival } joue au mieux,
   *[other] Après encore { $later } coups chacun, si { $rival } joue au mieux,
}
plan-wins = { plan-begins } { $mover } gagne contre toute défense en { $method }.
plan-holds = { plan-begins } { $mover } tient le nul en { $method }.
method-following-up = recouvrant, c’est-à-dire en répondant juste au-dessus chaque fois que c’est possible
method-rows = prenant { $rows }
plan-rows = { $parity ->
   *[even] { $exceptions ->
        [0] les rangées paires
        [one] les rangées paires, sauf en colonne { $columns }
       *[other] les rangées paires, sauf en colonnes { $columns }
    }
    [odd] { $exceptions ->
        [0] les rangées impaires
        [one] les rangées impaires, sauf en colonne { $columns }
       *[other] les rangées impaires, sauf en colonnes { $columns }
    }
}
place = colonne { $column }, rangée { $row }
odd-or-even-threat = { $parity ->
   *[odd] menace impaire
    [even] menace paire
}
finish-squeeze = { $mover } a une { odd-or-even-threat } en { $cell } : au mieux, { $rival } épuise ses coups sûrs et doit jouer dessous.
finish-later-squeeze = Contre la défense la plus longue, { $mover } obtient une { odd-or-even-threat } en { $cell }, puis { $rival } épuise ses coups sûrs et doit jouer dessous.
finish-stacked = Contre la défense la plus longue, { $mover } superpose deux menaces en colonne { $column }, rangées { $lower } et { $upper }.
finish-double = Contre la défense la plus longue, { $mover } obtient deux menaces à la fois et gagne en { $cell }.
tip = { $lesson ->
   *[win-and-block] Avant chaque coup, cherche trois jetons alignés : les tiens d’abord, puis ceux de l’adversaire.
    [centre] Commence au centre : la plupart des alignements y passent.
    [underneath] Avant de poser un jeton, regarde la case juste au-dessus.
    [double-threats] Cherche où un seul jeton créerait deux menaces, et joue là avant l’adversaire.
    [stacked-threats] Surveille toute colonne dont deux alignements ont besoin, l’un au-dessus de l’autre.
    [forced-sequences] Joue chaque menace dans ta tête : où tombe le jeton qui bloque ?
    [quiet-moves] Après un coup qui ne menace rien, demande-toi ce qu’il prépare.
    [running-out] Trois jetons alignés comptent, même si la quatrième case est très haute.
    [following-up] Joue juste au-dessus du jeton adverse, et une case sur deux est à toi.
}
tougher-move = { a-move-first } { tougher }.
tougher = { $fate ->
    [bad] semble offrir une meilleure défense
   *[other] aurait permis de résister plus longtemps
}
final-outlook = Sur la grille : { $outlook }.
review-title = Bilan
review-needs-moves = La grille seule ne montre pas le déroulement de la partie. La prochaine fois, saisis les coups en jouant.
review-guessed = Ici, l’ordre des coups est deviné. Celui-ci n’est donc pas jugé.
at-least-draw = { $own } peut au moins tenir le nul
explaining = Le coach cherche pourquoi…
why-title = Après { a-move }
why-one-line = Une suite possible, avec la meilleure défense. Joue n’importe quel coup pour la tester.
why-guess = Cette suite est une estimation du coach, pas une preuve.
why-dots = Les points sont les cases de { $name }.
why-sample = Une défense parmi d’autres. Joue toi-même pour en essayer une autre.
why-follows = Suis le plan. « Indice » montre son coup.
why-defends = Essaie la défense de ton choix. Le coach ne fait que suivre le plan.
why-free = Essaie le coup de ton choix. Le coach répond de son mieux.
why-left-plan = Ce coup sort du plan, qui prévoit { a-move }. Choisis « Annuler » pour revenir.
why-clause = { $clause ->
   *[win] Le plan gagne en colonne { $column }.
    [block] Le plan bloque en colonne { $column }.
    [stack] Le plan joue sous ses deux menaces superposées, en colonne { $column }.
    [star] Le plan est de prendre l’étoile, en colonne { $column }.
    [follow-up] Le plan est de prendre la case marquée juste au-dessus, en colonne { $column }.
    [claim] Le plan est de prendre la case marquée libre la plus à { $side ->
       *[left] gauche
        [right] droite
    }, en colonne { $column }.
    [wait] Aucune case marquée n’est jouable sans risque, alors le plan est d’attendre en colonne { $column }.
}
rule-first = Gagne si tu peux, et bloque s’il le faut.
rule-threats = Ne joue jamais juste sous une case où { $rival } menace de gagner. Si tu as deux menaces superposées, joue dessous tout de suite ; sous une seule de tes menaces, ne joue que s’il ne reste rien d’autre.
rule-star = Prends l’étoile ({ $cell }) dès que tu peux.
rule-barred = Garde la case barrée ({ $cell }) pour la fin.
rule-claims = Joue sur une case marquée : celle au-dessus du dernier jeton posé par { $rival }, sinon la plus à { $side ->
   *[left] gauche
    [right] droite
}. Les marques sont sur une rangée sur deux : { $rows }.
rule-spare = Si aucune case marquée n’est libre, joue en colonne { $column } ou, à défaut, dans la colonne la plus à { $side ->
   *[left] gauche
    [right] droite
}.
rule-leftmost = Si aucune case marquée n’est libre, joue dans la colonne la plus à { $side ->
   *[left] gauche
    [right] droite
}.
play-as = Jouer côté { $name }
wording = { $wording ->
   *[auto] Selon l’adversaire
    [short] Courtes
    [full] Détaillées
}
better-move = Il valait mieux choisir { a-move }, qui { verdict }.
mark = { $mark ->
    [best] meilleur coup
    [slower] gagne moins vite
    [sooner] perd plus vite
    [gave-away-win] laisse filer la victoire
    [lost] fait perdre la partie
    [losing] un coup perdant
   *[fine] semble correct
    [doubtful] semble être une erreur
}
story-title = { $event ->
   *[last-chance] { $who ->
        [you] Ta dernière chance
       *[named] Dernière chance pour { $name }
    }
    [missed-win] { $who ->
        [you] Ta victoire manquée
       *[named] Victoire manquée par { $name }
    }
    [threat] { $who ->
        [you] Ta menace gagnante
       *[named] La menace gagnante de { $name }
    }
    [doubtful] Le tournant probable
    [end] La fin
    [kind] Bien essayé ! Regarde ici
}
move-number = Coup { $number }
who-can = { $who ->
    [you] tu peux
   *[named] { $other } peut
}
harm = { $harm ->
   *[wins] forcer la victoire
    [draws] tenir le nul
    [wins-on-top] gagner juste au-dessus
    [wins-now] gagner aussitôt
    [double] créer deux menaces à la fois
    [stacked] superposer deux menaces
    [forced] gagner, menace après menace
    [threat] créer une menace qui attend en rangée { $row }
    [line] prolonger l’alignement marqué
    [winning-line] prolonger l’alignement qui a fini par gagner
    [threat-on-top] jouer au-dessus et menacer en rangée { $row }
    [line-on-top] jouer au-dessus, dans l’alignement marqué
    [winning-line-on-top] jouer au-dessus, dans l’alignement qui a fini par gagner
    [spoils] jouer au-dessus et casser l’alignement marqué
    [takes] prendre la case cochée
    [won-with] finir par gagner, ici avec l’alignement marqué
}
flaw-harm = Après { a-move }, { who-can } { harm }.
flaw-harm-with = Après { a-move }, { who-can } { harm }, avec { $reply }.
flaw-harm-now = Maintenant, { who-can } { harm }.
flaw-cure = { a-move-first } { $cure ->
   *[wins] garde le gain
    [safe] était sans risque
    [lasts] aurait résisté plus longtemps
    [looks-better] semble préférable
    [wins-now] aurait gagné aussitôt
    [double] aurait gagné, par deux menaces à la fois
    [stacked] aurait gagné, par deux menaces superposées
    [forced] aurait gagné, menace après menace
    [blocks] aurait bloqué cela
    [threat] aurait créé une menace en attente, en rangée { $row }
    [builds] aurait prolongé l’alignement marqué
    [middle] est plus près du centre, sur plus d’alignements
}.
flaw-open-lines = { a-move-first } est sur plus d’alignements ouverts : { $many } contre { $few }.
story-threat = Ce coup a créé une menace en { $cell }.
story-threats = Ce coup a créé une double menace : colonnes { $first } et { $second }.
story-threatened = Ce coup menaçait de gagner avec { $win }.
story-strength = { $strength ->
   *[ready] Il fallait la parer aussitôt.
    [paired] Un jeton ne peut pas bloquer les deux.
    [stacked] Bloquer la menace du dessous ouvre celle-ci.
    [lower] Elle passe avant la menace adverse, plus haute.
    [waiting] Désormais, jouer juste en dessous fait perdre.
}
story-stop = Au coup { $number }, la colonne { $column } aurait bloqué cet alignement.
story-end = { $downfall ->
   *[unblocked] { $who ->
        [you] Tu n’as pas bloqué la colonne { $column }.
       *[named] { $name } n’a pas bloqué la colonne { $column }.
    }
    [two-threats] { $who ->
        [you] Tu ne pouvais bloquer qu’une menace sur deux.
       *[named] { $name } ne pouvait bloquer qu’une menace sur deux.
    }
    [stacked] { $who ->
        [you] En bloquant, tu as ouvert la menace du dessus.
       *[named] En bloquant, { $name } a ouvert la menace du dessus.
    }
    [underneath] { $who ->
        [you] Tu as joué juste sous la menace.
       *[named] { $name } a joué juste sous la menace.
    }
    [no-safe-move] { $who ->
        [you] Tu n’avais plus de coup sûr, et tu as joué sous la menace.
       *[named] { $name } n’avait plus de coup sûr, et a joué sous la menace.
    }
}
story-rows = { $parity ->
   *[odd] Les rangées impaires vont souvent au premier joueur.
    [even] Les rangées paires vont souvent au second joueur.
}
line-marked = Alignement marqué de { $name } : de { $first } à { $second }.
which-mark = { $mark ->
    [best] le meilleur choix
   *[other] un choix qui { mark }
}
turning-point = Le tournant : au coup { $number }, { $name } { has-played }, { which-mark }, alors que { $best_move } { $fate ->
    [bad] { tougher }
    [loses] { tougher }
   *[other] { verdict }
}.
no-turning-point = Aucun coup n’a changé le résultat.
no-clear-mistake = Aucun coup ne semble être une erreur nette.
decided-from = Dès le coup { $number }, { $name } avait une victoire prouvée.
accuracy = Précision : { $shares }
accuracy-estimated = Précision estimée : { $shares }
accuracy-of = { $name } { $percent } %
graph-key = En haut : { $first } a l’avantage. En bas : { $second }.
graph-key-many = En haut : { $first } a l’avantage. En bas : un autre joueur.
node-count = { $nodes ->
    [one] { $nodes } nœud
   *[other] { $nodes } nœuds
}
details-solved = { $name } : résolu, { node-count }, { $millis } ms
details-plain = { $name } : { node-count }, { $millis } ms
details-searched = { $name } : profondeur { $depth }, { node-count }, { $millis } ms
details-value = { $notation } : { $worth }
details-estimate = environ { $chances }
details-line = Prévoit { $line }

## Puzzles and lessons

grade = { $grade ->
   *[1] Débutant
    [2] Facile
    [3] Moyen
    [4] Difficile
    [5] Expert
}
theme-name = { $theme ->
   *[double-threat] Double menace
    [stacked-threats] Menaces superposées
    [forced-sequence] Suite forcée
    [quiet-move] Coup tranquille
    [odd-and-even] Pair et impair
    [deep-plan] Plan à long terme
    [defence] Défense
    [one-move] En un coup
    [opening] L’ouverture
    [popout] PopOut
    [five-in-a-row] Puissance 5
}
puzzle-title = Problème { $number } · { $grade }
daily-title = { $tier ->
   *[easy] Problème facile du jour · nº { $number }
    [hard] Problème difficile du jour · nº { $number }
}
puzzle-again = Problème { $number }, nouvel essai
puzzle-rating-now = Classement problèmes : { $rating }
puzzle-theme = Thème : { $theme }.
puzzle-totals = { $solved ->
    [one] { $solved } résolu
   *[other] { $solved } résolus
} sur { $all } · série { $streak } · record { $best }
solved-of = { $solved } sur { $all }
streak = Série : { $streak } · record { $best }
aim-win = { $name } joue et gagne en { move-count }.
aim-save = À { $name } de jouer. Un seul coup sauve la partie.
aim-keep = À { $name } de jouer. Trouve un bon coup.
aim-keep-win = À { $name } de jouer. Trouve un coup gagnant.
aim-defend = À { $name } de jouer. Attention, danger : trouve un coup sûr.
aim-convert = À { $name } de jouer. Gagne la partie.
danger-is-met = { a-move-first } écarte le danger.
right = Bravo !
wrong = Pas celui-là.
win-let-go = Cela laisse échapper le gain.
wrong-slow = On peut gagner plus vite.
wins-at-once = Tu pouvais gagner tout de suite.
wins-slowly = Ton coup gagne aussi, mais en { move-count }.
same-move = C’est le coup joué dans la partie.
nothing-better = En cherchant plus loin, le coach ne trouve rien de mieux que le coup joué dans la partie.
judging = Vérification…
solved = Résolu !
solved-win = Résolu ! { $name } gagne.
move-taken-back = Ton coup est annulé. Essaies-en un autre.
skip = Passer
done = Terminé
next-puzzle = Problème suivant
retry-title = Une seconde chance au coup { $number }
retry-text = Dans la partie, le coup joué était { a-move }. Trouve mieux.
placement-title = Trouve ton niveau
placement-task = Ta première erreur ou ton premier indice arrête le test et fixe ta place sur la carte.
won-game-title = Gagne une partie gagnée
won-game-about = Une autre partie : d’abord près de la fin, puis de plus loin
won-game-ahead = Le meilleur jeu mène ici depuis la position choisie. Gagne, puis remonte. « Passer » y mène tout droit.
won-game-task = La défense tient le plus longtemps possible. Tout coup qui garde le gain convient.
won-game-ends = L’exercice ne remonte que tant que la partie est gagnée.
further-back = De plus loin
no-won-game = Aucun gain forcé n’est trouvé ici.
no-such-puzzle = Ce lien mène à un problème qui n’existe pas.
library-failed = Impossible de charger les problèmes. Vérifie la connexion et réessaie.
lesson-step = { $title } · { $step } sur { $steps }
lesson-done = Terminée ✓
lesson-steps = { $steps } étapes
lesson-title = { $lesson ->
   *[win-and-block] Gagner et bloquer
    [centre] Le centre
    [double-threats] Doubles menaces
    [stacked-threats] Menaces superposées
    [forced-sequences] Suites forcées
    [quiet-moves] Coups tranquilles
    [odd-and-even] Rangées paires et impaires
    [running-out] À court de coups
    [first-player] Comment gagne le premier joueur
    [following-up] Recouvrir
    [counting] Gagner en combien de coups ?
    [verdicts] Lire un verdict
    [second-player] Jouer en second
    [popout] PopOut
    [four-in-a-line] Aligner quatre jetons
    [building] Construire une menace
    [spoiling] Gâcher une menace
    [won-games] Gagner une partie gagnée
}
lesson-text = { $lesson ->
   *[win-and-block] Quatre jetons alignés, et c’est gagné : à l’horizontale, à la verticale ou en diagonale. Avant chaque coup, pose-toi deux questions. Est-ce que je peux gagner maintenant ? Mon adversaire peut-il gagner juste après ? Si oui, bloque-le.
    [centre] C’est par la colonne du centre que passent le plus d’alignements, et aucun alignement horizontal ou diagonal ne se fait sans elle. Tes jetons y servent deux fois : ils t’aident, et ils gênent ton adversaire.
    [double-threats] Une menace est une case vide qui te donnerait quatre jetons alignés. On peut bloquer une menace, mais pas deux à la fois. Cherche donc les coups qui en créent deux, et méfie-toi de ceux de ton adversaire.
    [stacked-threats] Deux menaces l’une sur l’autre gagnent aussi. Ton adversaire doit bloquer celle du bas, et son jeton te permet de jouer celle du haut.
    [forced-sequences] Quand tu menaces de gagner, ton adversaire n’a qu’une réponse : tu peux donc voir loin. Sers-toi des menaces pour amener des jetons là où il t’en faut, jusqu’à avoir deux menaces à la fois.
    [quiet-moves] Souvent, le coup le plus fort ne menace rien du tout. Il prépare des menaces, trop nombreuses pour qu’un seul coup les arrête.
    [odd-and-even] Compte les rangées à partir du bas. Quand la grille se remplit, le premier joueur obtient en général les rangées impaires (1, 3, 5), et le second les rangées paires. Rouge cherche donc une menace sur une rangée impaire, et Jaune sur une rangée paire. Ne joue jamais juste sous ta propre menace : elle serait bloquée.
    [running-out] Personne n’a le droit de passer son tour. Quand il ne reste à jouer que sous tes menaces, ton adversaire est obligé de t’en ouvrir une. Compte les cases sûres, et arrange-toi pour prendre la dernière.
    [first-player] Avec un jeu parfait, le premier joueur gagne, mais seulement en commençant au centre, et seulement avec son tout dernier jeton. Le plan : créer une menace impaire, gâcher les menaces paires de l’adversaire, et attendre. Un seul faux pas, et c’est le nul ou la défaite.
    [following-up] Recouvrir, c’est répondre à chaque jeton dans la même colonne, juste au-dessus. Tu obtiens ainsi une case sur deux, et c’est toujours à ton adversaire d’ouvrir la suivante. Si l’une de ces cases est ta menace, tu n’as plus rien à calculer. La plupart des plans du coach reposent sur cette idée.
    [counting] « Gagne en 3 coups » veut dire que tu alignes quatre jetons au plus tard à ton troisième coup, quoi que fasse ton adversaire. S’il se défend moins bien, il perd juste plus vite. « Gagne en 19 coups » est tout aussi certain, mais personne ne voit aussi loin : cela ne tient que si tu trouves chaque fois un coup gagnant. Demande au coach le plan qui se cache derrière.
    [verdicts] Appuie sur « Analyse » pour voir un verdict au-dessus de chaque colonne, puis appuie de nouveau pour jouer. « Gagne », « nul » et « perd » sont prouvés : ils disent comment finit la partie si les deux camps jouent ensuite parfaitement. « Semble favorable » n’est qu’une estimation de l’ordinateur. Une erreur est un coup qui change une victoire en nul ou en défaite, ou un nul en défaite.
    [second-player] Si Rouge commence au centre, Jaune perd contre un jeu parfait, mais personne n’est parfait. Reste près du centre, et choisis des coups qui ne laissent à Rouge qu’une seule bonne réponse. Tout autre premier coup est déjà un faux pas : à côté du centre, il ne donne que le nul, et plus loin, il perd. Jaune doit placer ses menaces sur les rangées paires.
    [popout] Dans PopOut, au lieu de poser un jeton, tu peux retirer un des tiens de la rangée du bas. Tout ce qui est au-dessus descend d’une rangée. Regarde donc chacun de tes jetons du bas, et imagine sa colonne un cran plus bas : pour tes alignements, et pour ceux de ton adversaire. Une grille pleine n’arrête pas la partie.
    [four-in-a-line] Laisse tomber tes jetons dans les colonnes. Quatre jetons alignés gagnent : à l’horizontale, à la verticale ou en diagonale.
    [building] Une menace dont le trou est hors de portée ne peut pas être bloquée : elle attend que la grille se remplisse. Le premier joueur veut ce trou sur la rangée 3 ou 5, le second sur la 2, 4 ou 6.
    [spoiling] Ton adversaire veut aussi une menace qui attend. Cherche deux de ses jetons dans un alignement dont le dernier trou serait sur ses rangées, et prends la troisième case avant lui.
    [won-games] Commence près de la fin, où le gain se voit bien, puis de plus loin. Dans l’analyse, « Travailler ce gain » fait de même avec toute position gagnée ou étude.
}
lesson-task = { $step ->
   *[counting-1] Gagne en 2 coups : un pour créer les menaces, un pour conclure.
    [counting-2] Gagne en 3 coups. Ne compte que les tiens.
    [verdicts-1] Ici, plusieurs colonnes gagnent. Joue celle qui gagne le plus vite.
    [verdicts-2] Aucun coup ne gagne pour Jaune. Trouve la colonne qui fait match nul.
    [verdicts-3] Une seule colonne affiche « gagne », même si la victoire est loin. Joue-la.
    [popout-1] Retire un jeton pour qu’un autre tombe dans ton alignement.
    [popout-2] Un retrait peut créer deux menaces à la fois.
    [popout-3] Commence par un retrait, et va jusqu’au bout.
}
on-own-row = { $parity ->
   *[odd] sur une rangée impaire
    [even] sur une rangée paire
}
idea-task = { $idea ->
   *[four] Aligne quatre jetons !
    [block] Bloque les trois jetons alignés !
    [win-first] Inutile de bloquer. Gagne d’abord !
    [double] Crée deux façons de gagner à la fois !
    [stop-double] Deux jetons libres des deux côtés : bloque vite !
    [look-above] Regarde la case du dessus avant de jouer. N’offre pas la victoire à { $other }.
    [stack] Crée deux menaces, l’une au-dessus de l’autre.
    [force] Menace à chaque coup, jusqu’à ce qu’un blocage ne suffise plus.
    [middle] Prends la colonne où passent le plus d’alignements.
    [prepare] Aucune menace ne marche encore. Construis d’abord, frappe ensuite.
    [wait] Ta menace attend là-haut. Joue n’importe où, sauf juste en dessous.
    [follow-up] Recouvre chaque jeton pour prendre les points, jusqu’à ce que { $other } n’ait plus de coup sûr.
    [choose-threat] { story-rows } Crée une menace qui compte : avec son trou { on-own-row }.
    [lower-threat] { $other } a une menace. Crée la tienne plus bas dans la même colonne, { on-own-row }.
    [outrank] { $other } a une menace paire. Crée une menace impaire dans une autre colonne.
    [build-threat] Aligne trois jetons, avec le trou hors de portée { on-own-row }.
    [spoil-threat] { $other } est à un jeton d’une menace { on-own-row }. Prends d’abord cette case.
    [decide] Construire une menace, ou en gâcher une ? Regarde les alignements des deux camps.
    [win-it] Ta partie est gagnée. Termine-la contre la plus longue défense.
}
idea-point = { $idea ->
   *[four] Quatre jetons alignés, c’est gagné.
    [block] Cet alignement ne peut plus être fini.
    [win-first] Cherche toujours tes quatre jetons d’abord.
    [double] Un seul jeton ne peut pas bloquer les deux.
    [stop-double] Cela arrête la double menace.
    [look-above] Jouer juste sous une menace, c’est l’offrir.
    [stack] Le blocage a porté ton jeton gagnant.
    [force] Chaque menace ne laissait qu’une réponse : tu pouvais voir jusqu’au bout.
    [middle] Ici, seule la colonne du centre gagne.
    [prepare] Un coup tranquille a préparé plus que { $other } ne pouvait arrêter.
    [wait] Personne ne peut passer. Quand les autres colonnes se remplissent, { $other } n’a plus de coup sûr.
    [follow-up] En recouvrant, tu prends une case sur deux, sans calculer.
    [choose-threat] La menace sur les autres rangées n’aurait pas gagné. Compte toujours la rangée du trou, depuis le bas.
    [lower-threat] Dans une même colonne, la menace la plus basse passe d’abord.
    [outrank] Dans des colonnes différentes, la menace impaire du premier joueur bat en général une paire.
    [build-threat] On ne peut pas encore la bloquer. Laisse vide la case du dessous, et remplis les autres colonnes.
    [spoil-threat] Avant chaque coup tranquille, cherche où { $other } pourrait aligner trois jetons avec le trou { on-own-row }.
    [decide] En second, arrête les menaces impaires et crée des paires.
    [win-it] Garde ta menace, n’offre rien, et attends.
}

## The Learn page

tab = { $tab ->
   *[puzzles] Problèmes
    [openings] Ouvertures
    [studies] Études
    [progress] Progrès
}
step-due = Retente ce que tu as raté
step-due-why = { $count ->
    [one] Un exercice à revoir
   *[other] { $count } exercices à revoir
}
step-lesson = Leçon : { $title }
step-game = Une partie contre { $opponent }
hats-won = Chapeaux : { $won } sur { $all }
win-the-hat = Gagne, et le chapeau est à toi
face-name = { $face ->
   *[disc] Jeton
    [pig] Cochon
    [koala] Koala
    [tiger] Tigre
    [monkey] Singe
    [unicorn] Licorne
    [dragon] Dragon
    [penguin] Pingouin
}
still-reviewing = { $count ->
    [one] Le coach fait encore le bilan d’une de tes parties.
   *[other] Le coach fait encore le bilan de { $count } de tes parties.
}
daily-name = { $tier ->
   *[easy] Facile
    [hard] Difficile
}
start-a-streak = Résous l’un des deux chaque jour pour faire une série.
keep-the-streak = { $days ->
    [one] Tu en as résolu un hier. Résous-en un aujourd’hui pour lancer une série.
   *[other] { $days } jours d’affilée. Résous-en un aujourd’hui pour continuer ta série.
}
longest-streak = Ta plus longue série, en jours : { $days }.
result-heading = Fourfall, { $date }
result-line = { $tier ->
   *[easy] Facile { $signs }
    [hard] Difficile { $signs }
}
recalled-title = Tiré de ta partie du { $date }
recalled-task = Ici, tu as fait une erreur.
recalled-mirrored = Ici, tu as fait une erreur. Cette fois, la grille est en miroir.
recalled-played = Dans la partie, tu as choisi { a-move }.
recalled-played-mirrored = Sur cette grille en miroir, ton coup de la partie est { a-move }.

## Ratings and progress

puzzle-rating-is = Ton classement problèmes : { $rating }
puzzles-find-level = Les premiers servent à trouver ton niveau
ladder-rating = Classement
rating-unsettled = Il s’affichera ici une fois stabilisé, après quelques résultats de plus.
ladder-rating-about = { $count ->
    [0] Joue en Classique contre l’ordinateur, sans indice ni coup annulé, pour obtenir un classement.
    [one] D’après une partie. L’adversaire le plus proche de ton niveau est { $opponent }.
   *[other] D’après { $count } parties. L’adversaire le plus proche de ton niveau est { $opponent }.
}
puzzle-rating = Classement problèmes
puzzle-rating-about = { $count ->
    [0] Résous un problème pour en obtenir un.
    [one] D’après ton premier essai sur un problème.
   *[other] D’après tes premiers essais sur { $count } problèmes.
}
accuracy-title = Précision
accuracy-about = { $count ->
    [0] Termine une partie, et le coach en fera le bilan.
    [one] Dans ta dernière partie.
   *[other] La moyenne de tes { $count } dernières parties.
}
percent = { $percent } %
chart-read = De { $first } le { $from } à { $last } le { $to }
no-causes = Quand tu perds une partie, le coach note l’idée qui a fait la différence.
causes-about = L’idée qui a fait la différence dans chacune de tes dernières défaites. Choisis-en une pour voir sa leçon.
games-lost = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}

## Openings

opening-name = { $opening ->
   *[first] Les suites gagnantes
    [second-4] Rouge ouvre en 4 : tends des pièges
    [second-3] Rouge ouvre en 3 ou 5 : tiens le nul
    [second-2] Rouge ouvre en 2 ou 6 : gagne
    [second-1] Rouge ouvre en 1 ou 7 : gagne
}
lines-learnt = { $learnt ->
    [one] { $learnt } apprise sur { $all }
   *[other] { $learnt } apprises sur { $all }
}
coverage = Tu sais gagner { $quad } % des parties de Quad et { $bruno } % de celles de Bruno.
aim-line = À { $name } de jouer. Quel coup as-tu appris ?
motive = { $deed ->
   *[finishes] La colonne { $column } laisse { $other } sans défense contre ton prochain coup.
    [blocks] La colonne { $column } bloque l’alignement de { $other }.
    [waits] La colonne { $column } crée une menace qui attend { on-own-row } : la { $row }.
    [forces] La colonne { $column } menace de gagner, donc la réponse de { $other } est forcée.
    [prevents] La colonne { $column } prend la case d’où { $other } menacerait sur la rangée { $row }.
    [middle] La colonne { $column } prend le centre, où passent le plus d’alignements.
    [builds-for-row] La colonne { $column } construit un alignement qui peut finir { on-own-row } ({ $row }).
    [cuts] La colonne { $column } coupe un alignement de { $other }.
    [builds] La colonne { $column } renforce un de tes alignements.
    [keeps-row] La colonne { $column } prend une case { on-own-row }, là où tes menaces comptent.
    [takes-row] La colonne { $column } prend à { $other } une case { on-own-row }.
    [passes] La colonne { $column } est un coup d’attente : { $other } doit maintenant choisir.
}
only-win = Aucun autre coup ne gagne.
line-is-new = Une nouvelle suite. Ses coups sont montrés.
line-from-memory = Joue la suite d’ouverture de mémoire.
line-mirrored = C’est la même suite, en miroir.
good-too = C’est bon aussi.
line-goes-otherwise = Mais cette ouverture continue par un autre coup, qui laisse moins de choses à apprendre.
plan-goes-otherwise = Mais le plan a un autre coup. Un indice le montre.
line-sets-trap = Ici, tous les coups perdent contre un jeu parfait. Le coup à apprendre est celui qui complique le plus la tâche de l’adversaire.
prospect-win = { $other } a fait un faux pas : { $own } peut maintenant gagner.
prospect-draw = { $other } a fait un faux pas : { $own } peut maintenant tenir le nul.
prospect-loss = { $other } peut encore gagner en jouant parfaitement : complique-lui la tâche.
line-ends = La suite est complète !
line-not-yet = Elle compte quand tu la joues sans erreur ni indice.
line-has-plan = À partir d’ici, le coach connaît le chemin.
line-is-open = L’analyse montre comment la partie peut continuer.
line-goes-on = Le chapitre de Quad, sur la carte, la mène jusqu’au gain.
plan-task = Gagne ou bloque d’abord, et ne joue jamais sous une menace. Puis, dans l’ordre : { $order }.
plan-star = l’étoile
plan-dots = { $side ->
   *[left] le point sur le dernier jeton, le point le plus à gauche
    [right] le point sur le dernier jeton, le point le plus à droite
}
plan-spare = la colonne { $column }
plan-barred = Garde la case barrée pour la fin.
plan-from-memory = Maintenant le plan, de mémoire. Un indice le montre.
now-from-memory = Et maintenant, de mémoire
explorer-replies = Bonnes réponses pour { $name }
explorer-answers = Bons coups ensuite pour { $name }
explorer-own = { $wins }–{ $draws }–{ $losses }

## Studies, and puzzles from friends

prune = Supprimer à partir d’ici
prune-really = { $count ->
    [one] Vraiment le supprimer ?
   *[other] Vraiment supprimer { $count } coups ?
}
delete-really = Vraiment supprimer ?
study-untitled = Étude sans nom
study-about = { $variant } · { move-count } · { $date }
study-saved = Étude enregistrée dans « Apprendre », rubrique « Études ». Chaque changement est gardé.
study-received = Cette étude est maintenant dans « Apprendre », rubrique « Études ».
study-beside = Tu as déjà une autre étude nommée « { $title } ». Les deux sont dans « Apprendre », rubrique « Études ».
study-updated = Ta copie de cette étude a été mise à jour.
tries-title = Analyse : { $players }
tries-kept = Les coups que tu as essayés sont dans « Apprendre », rubrique « Études ».
study-full = Cette étude est pleine. Fais-y de la place, ou crées-en une autre.
comment-too-long = Un commentaire est limité à { $most } caractères : le reste a été omis.
shared-title = De la part d’un ami
proving = Recherche de la preuve…
friend-is-asked = Ton ami lira :
no-puzzle = { $cause ->
   *[unproven] Impossible d’en faire un problème : la solution n’a pas pu être prouvée à temps.
    [lost] Impossible d’en faire un problème : { $name } perd quel que soit le coup.
    [any-move] Impossible d’en faire un problème : tous les coups se valent.
}
look-with-analysis = L’analyse montre la position.
puzzle-is-over = Ce lien mène à un problème dont la partie est déjà terminée.

## Online play

own-name = Ton nom (facultatif)
invitation-link = Lien d’invitation
send-invitation = { $count ->
    [one] Envoie ce lien à un ami.
   *[other] Envoie ce lien à { $count } amis.
}
host-may-leave = Pas besoin d’attendre ici : la partie reste dans « Mes parties ».
invitation-again = Si quelqu’un ne retrouve plus cette partie, ce lien lui permet de redemander sa place.
let-others-watch = Inviter des spectateurs
watch-link = Lien pour regarder
copy-watch-link = Copier ce lien
what-relays-see = La partie passe, chiffrée, par des relais ({ $relays }). Ils voient ton adresse IP et quand tu joues, mais ni les noms ni les coups.
link-works-anyway = Le lien reste valable : la partie reprendra dès qu’un relais répondra, ou tu peux envoyer chaque coup par lien.
invited-by = { $name } t’invite à jouer
invited-by-friend = Un ami t’invite à jouer
invited-to-watch = Regarde { $players }
terms-rules = { $variant } en { $size }, à { $players } joueurs.
terms-option = { $option }.
terms-players = C’est { $players }, avec un ordinateur.
terms-clock = { $minutes ->
    [one] Chacun a une minute.
   *[other] Chacun a { $minutes } minutes.
}
terms-increment = { $seconds ->
    [one] Chaque coup ajoute { $seconds } seconde.
   *[other] Chaque coup ajoute { $seconds } secondes.
}
terms-timer = Chaque coup est limité à { $seconds } secondes, et qui s’absente plus longtemps peut perdre.
clock-waits = La pendule démarre quand tout le monde est là.
join = Rejoindre
watch = Regarder
joining = Connexion…
turn-down = Non, merci
turned-down = { $name } a refusé l’invitation.
friend-turned-down = Quelqu’un a refusé l’invitation.
invitation-withdrawn = Cette invitation a été retirée.
invitation-is-over = Cette partie est finie. Pour jouer, demande une nouvelle invitation.
seats-are-taken = Toutes les places sont prises.
seat-was-yours = Tu as déjà rejoint la partie dans un autre navigateur ? Dis qui tu es : tu retrouveras ta place si les autres acceptent.
seat-was-taken = Quelqu’un a pris la place avant toi : tu regardes donc cette partie. Si c’était toi, rouvre l’invitation.
move-seat = Continuer sur un autre appareil
move-seat-how = Ouvre ce lien sur ton autre appareil ou navigateur. Reviens ensuite appuyer sur Accepter ici.
seat-link = Lien pour ton autre appareil
invited-to-move = Continuer à jouer : { $name }
continue-here = Continuer ici
seat-has-moved = Ta place est passée sur un autre appareil.
seat-is-here = Tu joues maintenant sur cet appareil.
own-seat-wanted = Déplacer ta place vers l’appareil qui affiche le code { $code } ?
seat-wanted = Un autre appareil demande à jouer à la place de { $name }. N’accepte que si cette personne voit le code { $code }.
seat-asked-for = Demande à l’autre personne d’appuyer sur Accepter, ou fais-le sur ton autre appareil. Ton code est { $code }.
seat-refused = { $name } a refusé ta demande de place. Pour redemander, rouvre le lien.
invitation-damaged = Ce lien est endommagé ou a été modifié. Demande à ton ami de le renvoyer.
invitation-newer = Ce lien vient d’une version plus récente de Fourfall. Recharge la page, puis rouvre le lien.
no-relays = La liste des relais est vide ou n’a pas pu être chargée. Vérifie la connexion, ou indique un relais dans les réglages.
no-relay-address = Dans les réglages, « { $word } » n’est pas une adresse de relais. Une adresse ressemble à wss://relay.example.org.
too-many-relays = Les réglages acceptent { $most } relais au maximum.
relay-checking = { $relay } : test en cours…
relay-works = { $relay } conserve et transmet.
relay-only-delivers = { $relay } transmet, mais ne conserve rien. Il ne sert que si les deux joueurs sont là.
relay-only-stores = { $relay } conserve, mais ne transmet pas tout de suite. Les coups arriveront en retard.
relay-drops = { $relay } accepte les messages, puis les jette.
relay-refuses = { $relay } refuse : « { $reason } »
relay-silent = { $relay } ne répond pas.
title-turns = { $count ->
    [one] ● À toi de jouer · Fourfall
   *[other] ● À toi de jouer dans { $count } parties · Fourfall
}
turn-elsewhere = À toi de jouer dans la partie { $players } : ouvre « Mes parties ».
offer-elsewhere = Une proposition attend ta réponse dans la partie { $players } : ouvre « Mes parties ».
ended-elsewhere = La partie { $players } est terminée. Elle est dans « Mes parties ».
is-here = { $name } est là
is-away = { $name } n’est pas là
is-gone = { $name } a quitté la partie
has-left = { $name } a quitté la partie.
you-have-left = Tu as quitté la partie.
leave-game = Quitter
leave-game-really = Tu quittes ?
computer-waits = L’ordinateur jouera quand { $name } sera de retour
you-are-watching = Tu regardes la partie
waiting-for-friends = { $count ->
    [one] En attente d’un ami
   *[other] En attente de { $count } amis
}
show-invitation = Voir l’invitation
invite-others = Inviter
move-sending = Envoi…
move-sent = Envoyé ✓
move-delivered = Reçu ✓✓
last-move-unsent = Envoi de ton dernier coup…
no-relay-answers = Aucun relais ne répond.
clock-is-wrong = Les relais disent que la date ou l’heure de cet appareil est fausse. Corrige-la.
relays-drop = Les relais jettent ce qu’ils reçoivent.
move-counts-anyway = Ton coup comptera à son arrivée, même tardive. Garde cette page ouverte.
move-anyway = Ta pendule tourne, alors joue quand même : le coup comptera.
may-have-gone-on = La partie a peut-être continué.
moves-are-kept = Tes coups sont gardés et partiront dès que possible.
relays-refuse = Aucun relais n’accepte tes coups. L’un d’eux répond : « { $reason } ».
too-long-for-relays = Cette partie est devenue trop longue pour les relais. Elle peut continuer par lien.
came-by-link = { $name } a joué, mais son coup n’est arrivé que par lien : envoie le tien de la même façon.
by-link-instead = Envoyer la partie par lien
friend-is-newer = Ton ami a une version plus récente de Fourfall. Recharge la page pour l’obtenir.
ticket-newer = Cette partie en ligne a été enregistrée par une version plus récente de Fourfall. Recharge la page pour obtenir cette version.
ticket-damaged = Les clés de cette partie en ligne sont endommagées : impossible d’y accéder.
seat-fault = { $fault ->
   *[illegal] L’appareil utilisé par { $name } a envoyé quelque chose que les règles interdisent. Cet envoi a été refusé.
    [rewritten] L’appareil utilisé par { $name } a modifié ce qu’il avait déjà envoyé. Ce changement a été refusé.
    [differs] L’appareil utilisé par { $name } n’a pas reçu les mêmes coups que le tien : la partie est donc arrêtée.
}
ask-draw = Proposer le nul
ask-takeback = Annuler le coup
offer-made = { $offer ->
   *[draw] { $name } propose le nul.
    [takeback] { $name } demande à annuler un coup.
    [rematch] { $name } propose une revanche.
}
offer-waits = { $offer ->
   *[draw] Tu as proposé le nul. En attente d’une réponse…
    [takeback] Tu as proposé d’annuler un coup. En attente d’une réponse…
    [rematch] Tu as proposé une revanche. En attente d’une réponse…
}
offer-waits-for-others = Tu as accepté. En attente des autres…
offer-declined = { $offer ->
   *[draw] { $name } a refusé le nul.
    [takeback] { $name } a refusé d’annuler le coup.
    [rematch] { $name } a refusé la revanche.
}
accept = Accepter
decline = Refuser
taken-back = Le coup a été annulé.
rematch-has-begun = La revanche a commencé.
go-to-rematch = Regarder la revanche
claim = { $players ->
    [2] { $name } a dépassé son temps : réclamer la victoire
   *[other] { $name } a dépassé son temps : terminer la partie
}
you-have-claimed = Tu as réclamé la victoire.
claim-waits = Si aucun coup n’arrive, tu pourras réclamer d’ici une minute.
claim-is-open = Cela tient, sauf si { $name } a seulement perdu la connexion.
claim-has-failed = { $name } avait seulement perdu la connexion : ta réclamation ne tient pas.
reactions =
    .aria-label = Réactions
reaction = { $reaction ->
   *[hello] Salut !
    [nice] Joli coup !
    [wow] Waouh !
    [oops] Oups !
    [thanks] Belle partie !
}
reacts = { $emoji } { $name } : { $words }
real-game = Aide en vraie partie
them = Adversaire
played-by = Jouer contre
copy-guidance = { $step ->
   *[empty] Déjà en jeu ? Prends une image, ou touche pour placer les jetons.
    [taps] Touche pour ajouter un jeton ou changer sa couleur, deux fois pour enlever celui du haut.
    [compare] Compare avec l’image. Touche une case pour la corriger.
    [doubts] Vérifie les cases marquées « ? ». Touche une case pour la corriger.
}
check-size = Ta grille fait-elle { $width } de large et { $height } de haut ?
cells-across = Colonnes
cells-high = Rangées
who-begins = Nouvelle partie : qui commence ?
i-begin = Moi
they-begin = L’adversaire
who-is-to-move = À qui de jouer ?
played-past-win = La partie était gagnée avant le dernier jeton.
moves-added = { $count ->
    [one] { $count } nouveau coup.
   *[other] { $count } nouveaux coups.
}
moves-mended = { $count ->
    [one] { $count } coup est corrigé.
   *[other] { $count } coups sont corrigés.
}
nothing-new = Voici ta partie jusqu’ici.
another-game = Autre partie
is-another-game = C’est une nouvelle partie.
order-guessed = L’ordre est deviné.
take-photo = Prendre une photo
choose-picture = Choisir une image
paste-picture = Coller
catch-up-tool = Rattraper
photo =
    .alt = Ton image
reading-picture = Lecture de l’image…
no-board = Aucune grille trouvée dans cette image.
picture-problem = { $problem ->
   *[failed] L’image n’a pas pu être lue. Essaies-en une autre, ou place les jetons.
    [no-picture] Ce navigateur ne peut pas ouvrir ce fichier comme image. Prends un JPEG ou un PNG.
    [too-large] Cette image est trop grande. La limite est de { $megabytes } Mo et { $megapixels } mégapixels.
    [not-loaded] Le lecteur d’images n’a pas pu être chargé. La première fois, il lui faut un réseau.
}
clipboard-empty = Copie d’abord une capture ou une partie, puis appuie sur Coller.
clipboard-refused = Le navigateur n’a pas permis de coller. Choisis l’image, ou appuie sur Ctrl+V.
mark-corners = Marquer les coins
corners-help = Fais glisser les quatre anneaux sur les coins de la grille.
corner = Coin { $number }. Les flèches le déplacent.
read-corners = Lire la grille
marked-doubt = peu clair sur l’image
real-your-turn = À toi
real-their-turn = Touche le coup adverse
real-standing = { $fate ->
   *[draws] Tu peux tenir le nul.
    [wins] Tu peux forcer la victoire.
    [loses] Sans erreur, l’adversaire gagne.
}
best-move = Meilleur coup
swap-sides = Changer de camp
other-side = Changer : je suis { $name }
carry-out = Joue le coup de { $name } sur ta grille
then-yours = Puis joue le tien, et touche-le ici.
