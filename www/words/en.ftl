### Every word of the page, in Fluent (https://projectfluent.org). docs/languages.md says how to translate it.
### Code names a message and fills its blanks. What a message selects by is a key, and is not translated.
### A message that is "a part of other messages" sees their blanks. A language may reshape it, or add its own.
###
### Blanks that hold a player: $name $own $other $mover $rival $owner $next. A player is a colour, an opponent or
### a person's own name, of unknown gender, and cannot be inflected.
### Blanks that hold a move, as a-move spells it: $reply $win $best_move, and often $first and $second.
###
### Glossary. Each idea has one term.
### disc: a playing piece
### column, row, cell: rows count from the bottom
### line: four discs side by side, on top of each other or slanting
### line, in a study or an opening: a sequence of moves
### to drop, to pop: to put a disc in at the top; to take one out at the bottom
### move, game, draw
### threat: an empty cell that would complete a line
### to block: to fill that cell first
### double threat, stacked threats: two threats at once; two on top of each other
### odd threat, even threat: one on row 1, 3 or 5; one on row 2, 4 or 6
### forced: leaving only one reply
### quiet move: one that threatens nothing
### to follow up: to answer on top of the opponent's last disc
### plan: a simple rule that wins against every defence
### proven, estimate: certain; the computer's guess
### verdict: what a move is worth
### coach, hint, analysis, review: who explains; help with one move; verdicts as you play; the coach on a whole game
### puzzle, lesson, exercise, opening, study
### rating, accuracy, streak, record: a strength as a number; a share of good moves; successes in a row; wins and losses
### ladder: the twelve opponents, from gentle to perfect
### takeback, rematch
### relay: a server that carries online games
### backup: a file with all games and progress

## The language

# In the language itself.
language-name = English
# "ltr", or "rtl" for a language that is written from right to left.
language-direction = ltr
# What stands between two sentences, and between the items of a list.
between-sentences = { " " }
between-items = { ", " }
language = Language
language-auto = As the browser
language-failed = That language could not be loaded. Check the connection and try again.

## The page's fixed labels, which its HTML names

page-title = Fourfall: play and learn Connect Four
page-description = Play and learn Connect Four: every well-known variant, opponents from gentle to perfect, and a coach. Works offline.
needs-javascript = Fourfall needs JavaScript.
start-failed = Fourfall could not start
start-advice = Check the connection and reload. If that does not help, try again later, or in a newer browser.
start-again = Reload
start-stored = Your games are still on this device. You can save them as a file and import it later. Keep that file to yourself.
start-backup = Save a backup
menu =
    .aria-label = Menu
menu-new = New game
menu-saves = Saved games
menu-editor = Set up a position
puzzles = Puzzles
menu-rules = Rules
menu-settings = Settings
board =
    .aria-label = The board. On a column, the up and down arrows read it cell by cell, and S says all of it. Escape stops reading.
columns =
    .aria-label = Columns
panel =
    .aria-label = Game
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Whole board
player-cards =
    .aria-label = Players
# A button that starts the engine again after it has failed.
wake = Wake the computer
export-all = Export all
start-clock = Start the clock
seat-question = Which player are you?
play-here = Play all sides here
leave-seat = Change my side
behind = This game has gone on in another tab.
catch-up = Show it as it now stands
rematch = Rematch
comfort = Good try! Review shows what to look for.
# The buttons under the board have room for about nine letters each: More, Undo, Redo, Hint, Analysis, Share.
drawer = More
easy-daily = Easy puzzle
hard-daily = Hard puzzle
learn-to-play = Learn to win
choose-opponent = Who would you like to play?
start-friends = A friend at this device
start-online = A friend online
invite = Invite a friend
online-choice = You are the first person below. One link invites all the others.
game-clock = Clock for the whole game
more-options = More: sizes, players, timer
by-grade = By difficulty
finishes = Board
marks = Marks on the discs
review = Review
backup-offer = Your games and your record are only in this browser, which may delete them. A backup keeps them safe.
play-on = Play on from here
threats = Threats
review-progress =
    .aria-label = Reviewing the game
graph =
    .aria-label = Who stood to win, move by move
try-again = Try again
engine-details = Engine details
save = Save
restart = Restart
moves =
    .aria-label = Moves
brushes =
    .aria-label = Disc to place
settle = Let the discs fall
editor-play = Play
clear = Clear
mirror = Mirror
swap = Swap colours
from-game = Copy the game
last-draft = Open my last set-up
editor-paste = Paste moves, a link or a grid
first-to-move = First to move
variant = Variant
install = Install
update = Update ready
# A button: lets the computers that are watched make one move.
step = Step
speed =
    .aria-label = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-fastest = Fastest
undo = Undo
redo = Redo
hint = Hint
analysis = Analysis
share = Share
close =
    .aria-label = Close
ways =
    .aria-label = Way to play
by-link-choice = By link, each on their own device. You are the first player below.
players = Players
starter = Who starts
# How many games the computers play.
series-games = Games
timed = Turn timer
seconds = Seconds a move
timeout = When time runs out
timeout-move = A random move
timeout-lose = The game is lost
start = Start
game-name = Name of this game
restore = Undo delete
delete-many = Delete many at once
delete-many-about = Your results, stars and ratings stay. So do online games that are going on. Exercises made from a game go with it.
import = Import
paste-game = Paste a game
keep-storage = Ask the browser to keep them
no-saves = Every game that you play is listed here. You can also drop a file of games on the page.
saves =
    .aria-label = Games
extents =
    .aria-label = What to share
link = Link to this game
copy = Copy
send = Send…
by-link-help = To play by link, send this after each move. Your friend’s reply continues the same game here.
code =
    .aria-label = QR code of the link
copy-emoji = Copy as emoji
save-picture = Save as a picture
diagram-and-embed = Diagram, and code for a web page
diagram =
    .alt = The diagram
caption = Caption
move-numbers = Move numbers
black-and-white = Black and white
save-png = Save as PNG
save-svg = Save as SVG
copy-embed = Copy the code for a web page
worksheets = A sheet to print, with answers
step-first =
    .aria-label = To the start
step-back =
    .aria-label = One move back
step-on =
    .aria-label = One move on
step-last =
    .aria-label = To the end
export-game = Export as a file
paste-text = Moves, a link or a grid
loading = Loading…
by-theme = By theme
learn = Learn
tabs =
    .aria-label = Parts of Learn
to-map =
    .aria-label = Back to the map
map =
    .aria-label = The path
placement = I already play well
faces = Your face
hats = Beat an animal to win its hat
more-lessons = More lessons
practise = Practise this win
dailies = Today’s puzzles
share-daily = Copy my result
rated-puzzles = Puzzles for your level
explore = Explore the openings
explore-about = What each move leads to, and how many good replies it leaves
as-first = Learn to win when you start
as-second = Learn to play second
new-study = New study
studies-about = Side lines and comments, in the variant that is on the board. You can also save any analysis as a study.
studies =
    .aria-label = Studies
causes = What costs you most games
explorer-games = You won, drew, lost
explorer =
    .aria-label = What each column leads to
keep-study = Save as a study
study-title =
    .aria-label = Name of this study
    .placeholder = Name this study
comment =
    .aria-label = Comment on this position
    .placeholder = Comment on this position
promote = Make this the main line
rules-variants =
    .aria-label = Variant
keys = Keys
key-column = Play that column
key-name-enter = Enter
key-aim = Aim, and drop
key-step = In analysis and review: step through the game. With Shift, aim
key-read = Read the board cell by cell
key-say = Say the whole board to a screen reader
key-pop = Pop the column you aim at
key-special = Pick up the anvil, wall, double or bomb
key-undo = Undo, redo
key-name-home = Home
key-name-end = End
key-ends = The start, the latest move
key-tools = Hint, analysis, new game
key-zoom = Zoom a big board
key-name-ctrl = Ctrl
key-paste = Paste moves, a link or a grid
key-brush = The next colour, when setting up
themes = Light or dark
sound = Sound
speech = Read tips aloud
show-threats = Show threats on the board
install-help = To install Fourfall, tap the browser’s Share button, then “Add to Home Screen”. The installed app starts empty: to take your games along, choose Export all under Saved games, and import that file there.
privacy = Everything stays on this device, unless you invite a friend or join one. There is no account, and after one visit only online games need a network.
relays = Relays
relays-help = These servers carry the online games that you start. Put one address on each line, or empty the box for the usual ones.
check-relays = Check them
width = Width
height = Height
# How many discs make a line.
connect = In a line
person = Person
seat-levels =
    .label = The ladder
seat-house =
    .label = More opponents
player-name =
    .placeholder = Name
rename = Rename
duplicate = Duplicate
export = Export
delete = Delete
back = Back
plan-rule =
    .aria-label = The plan
show-why = Show why
show-better = Better move
next = Next
# A setting: how much the coach says.
wordings = The coach’s words
advanced = Advanced
game-menu =
    .aria-label = More for this game
editor-more = Rules and players

## Players

# Also the name of a player who has no other: "Red wins!"
colour = { $colour ->
   *[red] Red
    [yellow] Yellow
    [green] Green
    [purple] Purple
    [orange] Orange
    [blue] Blue
    [pink] Pink
    [brown] Brown
    [black] Black
    [white] White
}
you = You
computer-name = { $name } ({ $opponent })
house-opponent = Computer
is-thinking = Thinking…
says-praise = { $opponent ->
   *[rung1] “Peep! Well done!”
    [rung2] “Squeak! Clever!”
    [rung3] “What a leap!”
    [rung4] “Ooh, my ears!”
    [rung5] “Purr. Nicely done.”
    [rung6] “Woof! Good one!”
    [rung7] “Calm and strong.”
    [rung8] “Sly as a fox!”
    [rung9] “Hoo! Very wise.”
    [rung10] “Grr… strong play.”
    [rung11] “Fit for a king!”
    [rung12] “Beep. Correct.”
}
says-after-game = { $opponent ->
   *[rung1] “Peep! Again?”
    [rung2] “Catch me next time!”
    [rung3] “Hop in again!”
    [rung4] “That was fun!”
    [rung5] “Meow. Once more?”
    [rung6] “Woof! More, more!”
    [rung7] “Time for a snack.”
    [rung8] “Mind my traps!”
    [rung9] “Hoo. Think it over.”
    [rung10] “A good fight!”
    [rung11] “Come back stronger!”
    [rung12] “Beep. Try again.”
}
says-welcome = { $opponent ->
   *[rung1] Peep! Four in a line wins. Can you get four before me?
    [rung2] Squeak! When I have three, get in my way.
    [rung3] Ribbit! I can block one line, but not two at once.
    [rung4] Ears up! Always look at the cell on top.
    [rung5] Purr. Pounce, and pounce again, and I have no time to think.
    [rung6] Woof! Take the middle, and sit still before you jump.
    [rung7] No hurry. Sooner or later, someone runs out of moves.
    [rung8] Some threats only look dangerous. I will show you which ones count.
    [rung9] Hoo! Build your own threat early, and spoil mine.
    [rung10] I start this time. Let us see you play second.
    [rung11] Ahead, are you? Roar! I never resign.
    [rung12] Beep. I make no mistakes. But you start, and that is enough.
}
rating = Rated { $rating }
rung-of = Opponent { $rung } of { $rungs }.
rung-beaten = You have beaten this one.
rung-next = This is the next to beat.
rung-record = Won { $wins } of { $games }
rung-option = { $key ->
    [easy] { $rung }. { $name } (Easy)
    [moderate] { $rung }. { $name } (Moderate)
    [medium] { $rung }. { $name } (Medium)
    [hard] { $rung }. { $name } (Hard)
    [unyielding] { $rung }. { $name } (Unyielding)
   *[other] { $rung }. { $name }
}
# Two players. With more, $first is itself such a pair.
versus = { $first } v { $second }
points-of = { $points }/{ $needed }
seconds-left = { $seconds }s
# The animals may be renamed. "Averager" and "Minimax" are ways of thinking.
opponent-name = { $opponent ->
   *[rung1] Pip
    [rung2] Nib
    [rung3] Hop
    [rung4] Clover
    [rung5] Mitten
    [rung6] Biscuit
    [rung7] Bamboo
    [rung8] Ember
    [rung9] Sage
    [rung10] Bruno
    [rung11] Rex
    [rung12] Quad
    [random] Random
    [careful] Careful
    [grader] Grader
    [greedy] Greedy
    [chain] Chain
    [averager] Averager { $depth }
    [minimax] Minimax { $depth }
}
opponent-motto = { $opponent ->
   *[rung1] Builds towers
    [rung2] Fills the floor
    [rung3] Copies you
    [rung4] Trusts everyone
    [rung5] Loves to pounce
    [rung6] One move ahead
    [rung7] Takes the middle
    [rung8] Sets traps
    [rung9] Loves diagonals
    [rung10] Plans far ahead
    [rung11] Spoils your lines
    [rung12] Solved the game
}
opponent-about = { $opponent ->
   *[rung1] A chick who builds towers, and often overlooks a line.
    [rung2] A mouse who runs along the lowest row, and misses slanting lines.
    [rung3] A frog who likes to jump on top of your last disc.
    [rung4] A rabbit who sees wins and blocks, but falls into every trap.
    [rung5] A cat who threatens at every chance, without a plan.
    [rung6] A dog who looks one move ahead for each player, and misses some traps.
    [rung7] A panda who takes the middle, and sees simple traps.
    [rung8] A fox who sees short traps, and sets her own.
    [rung9] An owl who looks well ahead, and likes slanting lines.
    [rung10] A bear who looks far ahead, and knows about odd and even rows.
    [rung11] A lion who searches deeply, and gets in your way.
    [rung12] A robot: perfect on the standard board, and as strong as it can be on others.
    [random] Plays any move at all.
    [careful] Takes a win, avoids giving one, and otherwise plays at random.
    [grader] Careful, and likes to have twos and threes in a row.
    [greedy] Completes lines, spoils yours, or goes to the middle.
    [chain] Wins, blocks, or joins the longest runs of either colour.
    [averager] Averages the wins and losses of all ways to play { $depth } more discs.
    [minimax] { $depth ->
        [1] Takes a win, and sees nothing else.
       *[other] Sees every win and loss within { $depth } discs, and nothing else.
    }
}

## Variants and their rules

variant-name = { $variant ->
   *[classic] Classic
    [five] Five in a Row
    [popout] PopOut
    [pop10] Pop 10
    [power] Power Up
    [lines] Most Lines
}
variant-summary = { $variant ->
   *[classic] Drop discs. The first line of { line-length } wins.
    [five] A wider board, and you need five.
    [popout] Drop a disc, or pop yours out of the bottom.
    [pop10] Fill the board, then pop discs from your lines.
    [power] Special discs: crush a column with your anvil.
    [lines] Fill the board. Every line is a point.
}
variant-option = { $variant ->
   *[five] Start with the outer columns filled
    [popout] A pop that gives both a line wins
    [pop10] A disc must go back into another column
    [power] Add the wall, double and bomb
}
# A part of other messages: how many discs make a line.
line-length = { $connect ->
    [3] three
    [4] four
    [5] five
   *[other] { $connect }
}
variant-rules = { $variant ->
   *[classic]
        Take turns to drop a disc into a column. It falls to the lowest free place.

        The first player with { line-length } discs in a line wins: across, up and down, or slanting.

        If the board fills up and nobody has a line, it is a draw.
    [five]
        Take turns to drop a disc into a column. The board has nine columns.

        The first player with five discs in a line wins. A full board without one is a draw.

        With filled edges, the two outer columns start full. Those discs count in your lines.
    [popout]
        On your turn, drop a disc, or pop one of your own discs out of the bottom row. The column slides down.

        The first line of { line-length } wins, whoever made the move.

        If a pop gives both players a line, the one who popped loses. An option makes that a win.

        A full board is not the end while you can pop. The same position for the third time is a draw.
    [pop10]
        First fill the board, row by row from the bottom. Lines mean nothing yet.

        Then pop one of your own discs out of the bottom row. If it was part of a line of four, keep it and go again.

        If it was not, drop it back into any column with room, and your turn ends. An option bars the column it came from.

        With no disc in the bottom row you pass. The first to keep ten discs wins; 100 moves without one are a draw.
    [power]
        Play as in Classic: the first line of { line-length } wins. Once a game, you may play each special disc in place of an ordinary one.

        Anvil: it crushes every disc in its column and lands on the bottom row. Like any disc, it needs room at the top of the column.

        Wall: then drop an ordinary disc, which must not win.

        Double: then drop an ordinary disc, which may win.

        Bomb: then pop one of your opponent’s discs out of the bottom row. If that gives your opponent a line, you lose.

        Each player has an anvil. An option adds the other three.
    [lines]
        Take turns to drop discs until the board is full. A line does not end the game.

        Every line of { line-length } is a point. A row of { $longer } discs holds two lines, and one disc can score several.

        The most points win. A tie at the top is a draw.
}
variant-opening = { $variant }. { $summary }
summary-timed = { $summary } · { $seconds } s a move
summary-online = { $summary } · online
summary-by-link = { $summary } · by link
variant-sized = { $variant } { $size }
game-rules = { $variant } { $size } · { $connect } in a line
titled = { $title } · { $rest }
limits-fixed = { $variant } is for two players, on its own board.
limits-two = { $variant } is for two players.
rules-size = A board has 4 to 99 columns and 4 to 99 rows.
rules-connect = A line has 3 to { $most } discs on this board.
rules-fixed = { $variant } is played on { $size } with lines of { $connect }.
rules-players = { $most ->
    [2] { $variant } is for 2 players.
   *[other] { $variant } is for 2 to { $most } players.
}
# The special discs of Power Up.
special = { $kind ->
   *[anvil] anvil
    [wall] wall
    [double] double
    [bomb] bomb
}

## Moves

# A part of other messages: a move within a sentence, and at its start.
a-move = { $kind ->
   *[drop] column { $column }
    [pass] a pass
    [pop] the pop in column { $column }
    [anvil] the anvil in column { $column }
    [wall] the wall in column { $column }
    [double] the double in column { $column }
    [bomb] the bomb in column { $column }
}
a-move-first = { $kind ->
   *[drop] Column { $column }
    [pass] A pass
    [pop] The pop in column { $column }
    [anvil] The anvil in column { $column }
    [wall] The wall in column { $column }
    [double] The double in column { $column }
    [bomb] The bomb in column { $column }
}
played = { $kind ->
    [pass] { $name } passed.
    [pop] { $name } popped column { $column }.
   *[other] { $name } played { a-move }.
}
scored = { $kind ->
    [pop] { $name } popped column { $column } and has { $points }.
   *[other] { $name } played { a-move } and has { $points }.
}
# A button in the list of moves shows the number and the notation, and its name must hold them side by side.
move-name = Move { $number }: { $notation }, { $name }, { a-move }
move-of = (Move { $number } of { $moves }.)
your-turn = Your turn, { $name }.
turn-of = { $name }’s turn.
wins = { $name } wins!
you-win = You win!
gave-up = { $how ->
   *[time] { $name } ran out of time.
    [resign] { $name } resigned.
    [silence] { $name }’s time ran out, and that was claimed.
    [draw] The players agreed to stop.
}
ended-by = { $cause ->
   *[repetition] The same position came up for the third time.
    [no-progress] Nobody has kept a disc for 100 moves.
    [too-long] The game has reached 20,000 moves.
    [both-popper-wins] That gave both a line, so the one who popped wins.
    [both-popper-loses] That gave both a line, so the one who popped loses.
    [popped-for-other] That completed the other player’s line.
}
resign = Resign
resign-really = Really resign?
move-now = Move now
still-proving = { $name } is still proving the best move.
guessed = That move of { $name }’s is a guess, not a proof.
drawn = It’s a draw.
nobody-wins = The game is over.
restarted = A fresh board. The last game is in Saved games.
first-advice = Tap or click a column to drop your disc.
choose-column = { $kind ->
   *[anvil] Now choose a column for the anvil.
    [wall] Now choose a column for the wall.
    [double] Now choose a column for the double.
    [bomb] Now choose a column for the bomb.
}
prompt-fill = Fill the lowest row.
prompt-pass = You have no disc to pop, so you pass.
prompt-pop = Pop one of your bottom discs.
prompt-drop-back = Drop the disc back in.
prompt-full-board = The board is full: pop one of your bottom discs.
prompt-after-wall = Drop a second disc, which must not win.
prompt-after-double = Drop a second disc.
prompt-after-bomb = Pop one of your opponent’s bottom discs.
illegal-move = { $cause ->
    [over] The game is over.
    [no-column] There is no column { $column }.
    [full] Column { $column } is full.
    [empty] Column { $column } is empty.
    [lowest-row] The lowest row must be filled first.
    [another-column] The disc must go back into another column.
    [after-wall] The disc after a wall must not win.
   *[not-now] That move cannot be played now.
}
illegal-disc = That disc is { $owner }’s.
must-pop = You have to pop now: use the buttons under the board.
game-is-over = The game is over. Choose Rematch to play again.
computer-moved-here = This was the computer’s move. Choose Undo or Redo to reach your turn.
time-ran-out = Time ran out, so a move was played at random.
clock-warning = { $seconds } seconds left.
zoomed-in = Zoomed in. Now tap a column, or drag to look around.
pause = Pause
# A button: the computers that are watched play on.
resume = Play

## The board, for a screen reader

column = Column { $column }
column-full = Column { $column }, full
# A small button under a column. Keep the number last: it alone shows where the word does not fit.
pop = Pop { $column }
column-heading = Column { $column }.
stack = From the top: { $names }.
stack-empty = Empty.
cell-taken = Column { $column }, row { $row }: { $name }
cell-empty = Column { $column }, row { $row }: empty
# What is drawn in that cell. These follow it as the items of a list.
marked-threat = { $name }’s threat
marked-claim = a dot of { $name }’s
marked-step = move { $number } of the line, by { $name }
marked-star = the star
marked-barred = barred until last
marked-line = in the marked line
marked-good = a tick
marked-bad = a cross

## A new game

dialog-title = { $page ->
   *[new] New game
    [saves] Saved games
    [share] Share
    [paste] Paste a game
    [corners] Where is the board?
    [learn] Learn
    [menu] Menu
    [rules] Rules
    [settings] Settings
    [invite] Play online
    [join] Invitation
    [move] Continue on another device
}
way = { $way ->
   *[computer] Against the computer
    [friends] With friends
    [online] Online
    [watch] Watch the computer
}
seat-of = Who plays as player { $number }
name-of = Name of player { $number }
colour-of = Colour of player { $number }
starter-toss = Coin toss
coin-toss = 🪙 Coin toss: { $first } starts, then { $others }.
finish = { $finish ->
   *[blue] Blue
    [wood] Wood
    [slate] Slate
}
no-clock = None
clock-option = { $increment ->
    [0] { $minutes }+0: { $minutes } min each
   *[other] { $minutes }+{ $increment }: { $minutes } min each, and { $increment } s a move
}
timer-range = The timer takes { $least } to { $most } seconds.
theme = { $theme ->
   *[system] As the device
    [light] Light
    [dark] Dark
}

## The end of a game

with-hints = { $count ->
    [one] Played with { $count } hint.
   *[other] Played with { $count } hints.
}
with-takebacks = { $count ->
    [one] One move was taken back.
   *[other] { $count } moves were taken back.
}
with-analysis = The coach analysed the game before it was over.
uncounted = This game is not in your record, since { $opponent } did not play it here from an empty board.
uncounted-twice = This game has already ended once, and only that ending is in your record.
branched = You go on in a new game, and the old one stays in Saved games.
will-not-count = You have moved for { $opponent }, so this game will not count in your record.
stakes = With Hint, Undo or Analysis, a win earns its star but is not rated.
stakes-none = This game is for practice. To earn the star, start a new one.
stakes-second-try = This is a second try, so a win earns its star but is not rated.
record = Against { $opponent }: { $wins } won, { $draws } drawn, { $losses } lost.
record-helped = { $count ->
    [one] One of the wins had help.
   *[other] { $count } of the wins had help.
}
try-easier = Easier: { $opponent }
try-next = Play { $opponent } next
on-to = On to { $opponent }
hat-won = You have won { $opponent }’s hat!
tally-wins = { $name } { $wins }
# $wins is a list of tally-wins.
tally = { $left ->
    [0] { $wins } · drawn { $draws }
   *[other] { $wins } · drawn { $draws } · { $left } more to play
}

## Every day

rating-now = Your rating: { $rating }
rating-changed = { $rating } ({ $change })
daily-open = The same for everyone today
daily-unsolved = Not solved yet
daily-solved = Solved ✓
days-in-a-row = { $days ->
    [one] 🔥 One day in a row
   *[other] 🔥 { $days } days in a row
}

## Playing by link, and sharing

you-move-next = You are { $name }. Move, then send the link back.
you-wait = You are { $name }. It is not your turn yet.
i-am = I am { $name }
seat-first = First choose which player you are.
friend-to-move = It is { $name }’s turn. Send the game, and open the link that comes back.
wait-for = It is { $name }’s turn.
no-help-online = Hints and analysis are off until this online game ends.
move-was-answered = This move can no longer be changed. Choose Redo to reach the latest move.
send-game = Send the game to { $name }
send-last-move = Send your last move
send-result = Send the result
link-is-earlier = This link is from earlier in the game. Here it is as it now stands.
link-differs = This link’s moves differ from your saved game, so it is opened as a separate game.
link-changed-move = { $name } has taken back the last move, and played another.
link-played-on = Someone has played on from your game against the computer. It is opened as a separate game, and yours is in Saved games.
link-moved-for-you = This link has moves for { $name } that were not made on this device.
link-refused = This link cannot be opened.
extent = { $extent ->
   *[game] The whole game
    [numbered] This puzzle
    [study] The study
    [position] The position in view
    [puzzle] As a puzzle
    [line] This line of moves
}
copied = Copied.
copy-refused = The browser did not allow copying. Select the link and copy it yourself.

## Saved games and storage

open = Open
continue = Continue
show-more = Show more ({ $count })
save-won = { $name } won
save-drawn = Drawn
save-broken-off = Broken off
resign-first = Resign this game first, so that your friend is not left waiting.
save-your-turn = Your turn
save-asked = Waiting for your answer
save-in-progress = In progress
save-state = { $hints ->
    [0] { $result } · { move-count } · { $date }
   *[other] { $result } · { move-count } · hints: { $hints } · { $date }
}
# A part of other messages.
move-count = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
saved-as = Saved as “{ $title }”.
saved-unnamed = Saved without a name.
copy-of = Copy of { $title }
copy-of-unnamed = Copy of a game
deleted = { $count ->
    [one] The game was deleted.
   *[other] { $count } games were deleted.
}
delete-group = { $group ->
    [finished] Finished, without a name ({ $count })
    [elsewhere] From links and files, without a name ({ $count })
   *[all] All games ({ $count })
}
delete-group-really = { $count ->
    [one] Really delete one game?
   *[other] Really delete { $count } games?
}
game-is-gone = That game is no longer in the list.
save-unreadable = This game cannot be opened
save-kept = It is kept as it is, and can be exported.
save-newer = It was saved by a newer version of Fourfall.
save-not-one = It is damaged: it is not a saved game.
save-incomplete = It is damaged: a part of it is missing.
save-damaged = It is damaged.
last-game-unreadable = Your last game cannot be opened.
last-game-kept = It is kept in Saved games.
went-on-elsewhere = This game went on differently in another tab. Both are in Saved games.
games-pruned = { $count ->
    [one] Storage was full, so an old game between computers was removed.
   *[other] Storage was full, so { $count } old games between computers were removed.
}
storage-blocked = This browser does not let the page store anything. You can play on, but export your games before you close this tab.
storage-full = Storage is full, so your latest changes are not saved. Export your games, then delete some.
storage-at-risk = This browser may delete your games and progress: Safari does after a week without a visit. Export all makes a backup, with the keys to your online games.
storage-lasting = This browser has promised to keep your games and progress, unless you clear its data. Export all makes a backup, with the keys to your online games.
storage-granted = The browser will keep your games and progress.
storage-declined = The browser did not promise to keep them. Installing Fourfall may help, and a backup always does.
worker-failed = { $cause ->
    [unsupported] The computer cannot think: this browser would not start it. Your game is safe. Try a newer browser.
    [not-loaded] The computer cannot think: it could not be loaded. Your game is safe. Wake it, or reload the page.
    [silent] The computer cannot think: it did not answer. Your game is safe. Wake it, or reload the page.
   *[broken] The computer cannot think: it broke down. Your game is safe. Wake it, or reload the page.
}
crashed = Something went wrong. Your game is saved: reload the page.

## Files

file-heading = A Fourfall game. To load it: open Saved games and choose Import.
backup-heading = A Fourfall backup: games and progress. To load it: open Saved games and choose Import.
backup-has-keys = It holds the keys to your online games. Whoever has it can play them as you.
file-game = { $title } { $variant }: { $players }
file-study = Study: { $title }
file-unreadable = Unreadable
file-not-read = “{ $file }” could not be read.
file-too-large = “{ $file }” is larger than { $megabytes } MB.
file-not-text = “{ $file }” is not text, so it holds no games.
importing = Importing “{ $file }”…
import-holds = “{ $file }” holds:
holds-games = { $count ->
    [one] One game
   *[other] { $count } games
}
holds-studies = { $count ->
    [one] One study
   *[other] { $count } studies
}
holds-progress = Results and progress
holds-name = Settings, with the name “{ $name }”
holds-relays = Servers for the online games that you start: { $relays }
holds-online = { $count ->
    [one] The keys to an online game, which connects to { $relays }
   *[other] The keys to { $count } online games, which connect to { $relays }
}
import-question = Import all of it only if it is your own. Its results then stay in your record for good.
import-all = Import all of it
import-games = Only games and studies
cancel-import = Cancel
not-imported = “{ $file }” was not imported.
imported = { $present ->
    [0] { $added ->
        [one] “{ $file }”: { $added } game imported.
       *[other] “{ $file }”: { $added } games imported.
    }
   *[other] { $added ->
        [one] “{ $file }”: { $added } game imported, and { $present } already here.
       *[other] “{ $file }”: { $added } games imported, and { $present } already here.
    }
}
imported-updates = { $count ->
    [one] One game was brought up to date.
   *[other] { $count } games were brought up to date.
}
imported-studies = { $present ->
    [0] { $added ->
        [one] One study imported. It is in Learn, under Studies.
       *[other] { $added } studies imported. They are in Learn, under Studies.
    }
   *[other] Studies: { $added } imported, and { $present } already here.
}
imported-unstored = Not all of it could be stored, so keep the file.
imported-parts = Its progress and settings were merged with yours.
imported-short = “{ $file }” is not the whole backup. Games or results are missing (lines: { $count }), so export it again if you can.
imported-garbled = Line { $number } of { $file } has letters that could not be read. They stand as “�”. Save the file as UTF-8 to keep them.
line-left-out = Line { $number } of “{ $file }” was left out.
more-left-out = { $count ->
    [one] One more line was left out.
   *[other] { $count } more lines were left out.
}
import-doubtful = It is not plainly a game. Paste it to see how it reads.
import-no-room = There is no room for it.

## Reading a pasted text or a link

paste-other = Use this instead
paste-mend = Mend it in the editor
read-game-text = Read as game text.
read-no-moves = Read as a game without moves.
read-numbers = Read as moves, columns counted from { $first }.
read-scored = Read as moves, columns counted from { $first }, and a score after them.
read-letters = Read as moves, columns as letters.
read-squares = Read as moves, as squares.
read-pairs = { $partner ->
   *[row] Read as moves, each a column with its row, counted from { $first }.
    [number] Read as moves, each a column with its number, counted from { $first }.
}
read-grid = { $direction ->
   *[rows-down] Read as a grid for { $size }, top row first.
    [rows-up] Read as a grid for { $size }, bottom row first.
    [columns-up] Read as a grid for { $size }, column by column from the bottom.
    [columns-down] Read as a grid for { $size }, column by column from the top.
}
read-cells = { $direction ->
   *[rows-down] Read as a list of cells for { $size }, top row first.
    [rows-up] Read as a list of cells for { $size }, bottom row first.
    [columns-up] Read as a list of cells for { $size }, column by column from the bottom.
    [columns-down] Read as a list of cells for { $size }, column by column from the top.
}
# $symbol is the sign that stands for a disc in the pasted grid.
read-first = { $symbol } is player 1.
set-aside = Set aside: { $things }.
aside-frame = a frame
aside-heading = the columns’ names
aside-scores = a solver’s figures
aside-boards = { $count ->
    [one] an earlier board
   *[other] { $count } earlier boards
}
aside-text = “{ $text }”
text-too-long = The text is longer than { $kilobytes } KB.
text-repeated = “{ $key }” is given twice, with different values.
text-unknown-value = “{ $key }” cannot be “{ $value }”.
use-word = Use “{ $word }”.
use-either = Use “{ $first }” or “{ $second }”.
use-between = Use { $least } to { $most }.
use-one-of = Use one of these: { $words }.
use-size = Use columns x rows, 4 to 99 each, such as 7x6.
use-seat = Use “human”, or an opponent such as “easy”.
use-colour = Use a colour such as “red”.
text-foreign-option = “{ $key }” is an option of v={ $owner } only.
text-missing-moves = The text was cut short: some of its moves are missing.
text-cut-link = It was cut short: ask for the whole of it.
text-too-many-lines = The study has more than { $most } side lines.
text-damaged-study = Its side lines or comments do not fit its moves.
text-newer-study = This study is from a newer version of Fourfall. Reload the page to get it.
text-illegal-move = { $cause ->
    [over] Move { $number } cannot be played: the game is over.
    [no-column] Move { $number } cannot be played: there is no column { $column }.
    [full] Move { $number } cannot be played: column { $column } is full.
    [empty] Move { $number } cannot be played: column { $column } is empty.
    [wrong-disc] Move { $number } cannot be played: that disc is not the mover’s to pop.
    [lowest-row] Move { $number } cannot be played: the lowest row must be filled first.
    [another-column] Move { $number } cannot be played: the disc must go back into another column.
    [after-wall] Move { $number } cannot be played: the disc after a wall must not win.
   *[not-now] Move { $number } cannot be played: the rules do not allow that kind of move there.
}
text-not-a-move = Move { $number } cannot be played: “{ $found }” is not a move.
text-too-many-rows = The board has { $found } rows, but at most { $most } fit.
text-not-a-digit = Row { $row } of the board has “{ $found }”, which is not 0 to 4.
text-row-length = Row { $row } of the board should have { $expected } cells, but has { $found }.
text-too-many-seats = “seats” names { $named } players, but the game has { $players }.
text-only-drops = { $opponent } only drops discs, so it cannot play { $variant }.
text-no-position = There is no position in this text. Give moves such as 4453, a link, or a grid of discs.
text-no-game-in-link = This link holds no game.
text-stray-word = “{ $found }” stands among the moves, but is not one.
text-left-over = Line { $line } has “{ $found }”, which looks like part of a board, but fits none.
text-several-boards = There are several boards, and the last does not follow from the others. Give one.
text-several-games = There are { $count } games in this text. Give one, or import them as a file.
text-cell-count = The list should have { $expected } cells, but has { $found }.
text-not-their-turn = Move { $number } is given to “{ $name }”, whose turn it is not.
text-wrong-row = Move { $number } lands in row { $row }, not in row { $given }.
text-other-size = The text is about a board of { $size }. Give its moves after “size={ $size }&pos=”.
text-odd-pairs = These pairs are not columns with their rows.
text-uneven-grid = The row in line { $line } should have { $expected } cells, but has { $found }.
text-unknown-symbol = “{ $found }” is neither a disc nor an empty cell.
text-too-many-kinds = There are { $count } kinds of disc, and at most 4 players.
text-grid-size = The grid is { $size }.

## Diagrams and sheets of puzzles

shade = { $player ->
   *[1] Black
    [2] White
    [3] Dark grey
    [4] Light grey
}
diagram-to-move = { $name } to move
diagram-won = { $name } has won
diagram-drawn = A draw
embed-title = A game of Connect Four
sheet-title = Connect Four puzzles: { $grade }
sheet-task = { $place }. { $task }
sheet-name = Name:
sheet-how = Under each board, circle the number of the column to play.
sheet-rows = Rows count from the bottom.
sheet-answers = Answers
sheet-all-right = Each of these columns is right: { $columns }.
sheet-source = (Fourfall’s puzzle { $number })
sheet-saved = The sheet is among your downloads. Open it, and print it.

## Setting up a position

eraser = Eraser
editor-ready = Ready. { $name } moves first.
fault-not-allowed = { $variant } has no set-up positions.
fault-no-player = This game has no player { $number }.
fault-floating = { $more ->
    [0] The disc in column { $column }, row { $row } floats.
   *[other] The disc in column { $column }, row { $row } floats, and { $more } more.
}
fault-line = { $name } already has a line, from column { $column }, row { $row }.
fault-too-many = { $name } has too many discs: { $lead } more than { $other }.
fault-out-of-turn = { $name } cannot be to move, having more discs than { $other }.

## The coach

# What a move is worth. The first four are proven, and the others estimated. It is also a part of other messages.
verdict = { $fate ->
    [wins] wins in { $moves }
    [wins-within] wins in { $moves } or fewer
    [draws] draws
    [lost] loses at once
    [loses] loses in { $moves }
    [loses-within] loses in { $moves } or fewer
    [good] looks good
    [bad] looks bad
   *[even] looks even
}
# The same, as the word over a number on a column. There is room for about seven letters.
badge = { $fate ->
    [wins] wins in
    [draws] draws
    [lost] loses in
    [loses] loses in
    [good] good?
    [bad] bad?
   *[even] even?
}
# Over the best column. It has the same room as a badge.
best = best
move-verdict = { a-move-first } { verdict }.
outlook = { $fate ->
    [wins] { $own } wins in { $moves }
    [wins-within] { $own } wins in { $moves } or fewer
    [draws] A draw with best play
    [lost] { $other } wins
    [loses] { $other } wins in { $moves }
    [loses-within] { $other } wins in { $moves } or fewer
    [good] { $own } seems to stand better
    [bad] { $own } seems to stand worse
   *[even] The game looks even
}
analysis-working = Working it out…
not-move = Not { a-move }.
return = { $subject ->
    [position] Back to the position
    [study] Main line
   *[play] Back to the game
}
# A part of other messages: what a move does.
what-it-does = { $reason ->
   *[wins] wins at once
    [wins-this-turn] wins before the turn is over
    [blocks] blocks { $rival }, who would win there
    [defends] stops { $rival }’s win
    [double] makes two threats at once, in columns { $first } and { $second }
    [double-moves] makes two threats at once: { $first } and { $second }
    [stacked] stacks two threats in column { $first }: after the block, { $mover } wins on top
    [unstoppable] makes a threat that { $rival } has no safe way to stop
    [forced] starts a forced win: every move is a threat, until { $rival } cannot stop them all
    [prepares] quietly prepares a forced win, and no defence saves { $rival }
    [odd] wins by waiting, until { $rival } must play under the odd threat in column { $first }, row { $row }
    [even] wins by waiting, until { $rival } must play under the even threat in column { $first }, row { $row }
    [scores] scores a point
    [denies] takes the cell where { $rival } would score
}
advice = { a-move-first } { what-it-does }.
advice-purpose = { a-move-first } { $purpose ->
   *[builds] builds up a line
    [blocks] blocks a line of { $other }’s
    [threat] makes a waiting threat, on row { $row }
    [prevents] stops { $other }’s double threat
    [middle] lies on the most lines
}.
advice-holds-out = { a-move-first } holds out longest.
advice-looks-best = { a-move-first } looks best.
hint-thinking = Thinking…
hint-ask-again = Ask again for the move.
idea-win = You can win right now.
danger-column = { $other } threatens to win in column { $column }.
danger-move = { $other } threatens to win with { $win }.
danger-two = { $other } threatens to win in two ways: { $first } and { $second }.
danger-unstoppable = No move stops it for good.
# Here and in the next two, $moves is one move or several: "column 3 or 7".
danger-trap = Careful: { $moves } lets { $other } win.
danger-slow-trap = Careful: { $moves } lets { $other } win in two moves.
danger-safe = Safe: { $moves }.
danger-double = { $other } is one move from a double threat.
either = { $first } or { $second }
idea-line = { $effect ->
   *[builds] Look at the marked line. Can you add to it?
    [blocks] Look at the marked line. Can you block it?
}
idea-score = You can score right now.
idea-deny = { $other } threatens to score in column { $column }.
idea-double = Look for a move that makes two threats at once.
idea-stacked = Look for two threats, one on top of the other.
idea-forced = Keep making threats: { $other } must block each time, and will lose.
idea-prepares = A quiet move sets up a win that cannot be stopped.
idea-squeeze = The threat in column { $column }, row { $row } will win, once { $other } runs out of safe moves.
idea-without-reason = { $fate ->
    [wins] { $own } can force a win in { $moves }.
    [wins-within] { $own } can force a win in { $moves } or fewer.
    [draws] { $own } can hold a draw.
    [lost] { $other } can win, but it is not over: make it hard.
    [loses] { $other } wins only with the right moves, so make it hard.
    [good] { $own } seems to stand better. Look for a move that helps several of your lines.
    [bad] { $own } seems to stand worse. Look for a move that helps several of your lines.
   *[even] The game looks even. Look for a move that helps several of your lines.
}
# In English the apostrophe is a plain one, since programs may know this sentence from the command line's JSON.
slip-unblocked = It does not block { $other }'s win in column { $column }.
slip-undefended = It does not stop { $other }’s win with { $win }.
slip-other-threat = It blocks one threat, but { $other } has another: { $win }.
explain-defends = { $mover } simply defends with { $reply }.
explain-fills = It fills the board: a draw.
danger-later = { $next } moves first, and may have to block it.
plan-title = { $name }’s plan
slip-underneath = It lets { $other } win on top.
slip-completes = It completes { $other }’s line.
# "It" is the move that was just named, here and in the other "slip" and "explain" messages.
explain-does = It { what-it-does }.
explain-allows = It lets { $mover } play { a-move }, which { what-it-does }.
explain-answer = { $mover } answers with { $reply }.
explain-answer-on-top = It gives { $mover } the cell on top.
explain-guess = { $mover }’s best answer seems to be { $reply }.
explain-leads-to = { $later ->
    [one] After { $rival }’s best defence,
   *[other] After { $later } more moves each, if { $rival } defends best,
} { $mover } plays { a-move }, which { what-it-does }.
# A part of other messages: when a plan begins.
plan-begins = { $later ->
    [0] Now
    [one] After one more move each, if { $rival } plays best,
   *[other] After { $later } more moves each, if { $rival } plays best,
}
# $method is one of the two "method" messages, and $rows is plan-rows.
plan-wins = { plan-begins } { $mover } beats every defence by { $method }.
plan-holds = { plan-begins } { $mover } holds the draw by { $method }.
method-following-up = following up, which is answering on top wherever it can
method-rows = taking { $rows }
plan-rows = { $parity ->
   *[even] { $exceptions ->
        [0] the even rows
        [one] the even rows, except in column { $columns }
       *[other] the even rows, except in columns { $columns }
    }
    [odd] { $exceptions ->
        [0] the odd rows
        [one] the odd rows, except in column { $columns }
       *[other] the odd rows, except in columns { $columns }
    }
}
# Fills the blank $cell.
place = column { $column }, row { $row }
# A part of other messages.
odd-or-even-threat = { $parity ->
   *[odd] odd threat
    [even] even threat
}
finish-squeeze = At best { $rival } runs out of safe moves, and must play under { $mover }’s { odd-or-even-threat } in { $cell }.
finish-later-squeeze = In the longest defence { $mover } gets an { odd-or-even-threat } in { $cell }, and { $rival } runs out of safe moves and must play under it.
finish-stacked = In the longest defence { $mover } stacks two threats in column { $column }, on rows { $lower } and { $upper }.
finish-double = In the longest defence { $mover } gets two threats at once, and wins in { $cell }.
# What to take into the next game, by the lesson that teaches it.
tip = { $lesson ->
   *[win-and-block] Before each move, look for three in a line: yours first, then theirs.
    [centre] Start in the middle: most lines go through it.
    [underneath] Before you drop a disc, look at the cell on top of it.
    [double-threats] Ask where one disc would make two threats, and get there first.
    [stacked-threats] Watch any column that two lines need, one above the other.
    [forced-sequences] Follow each threat in your head: where does the block land?
    [quiet-moves] After a move that threatens nothing, ask what it prepares.
    [running-out] Three in a line count even when the fourth cell is high up.
    [following-up] Play on top of your opponent’s disc, and every second cell is yours.
}
tougher-move = { a-move-first } { tougher }.
# A part of other messages: what a move does that loses too.
tougher = { $fate ->
    [bad] looks like a tougher defence
   *[other] would have held out longer
}
final-outlook = On the board: { $outlook }.
review-title = Review
review-needs-moves = A board alone does not show how the game went. Next time, tap in the moves as you play.
review-guessed = The order of the moves here is a guess, so this one is not judged.
at-least-draw = { $own } can hold at least a draw
explaining = Working out why…
why-title = What follows { a-move }
why-one-line = One line, with the best defence. Play any move to test it.
why-guess = This line is the coach’s guess, not a proof.
why-dots = The dots are { $name }’s cells.
why-sample = One defence of many. Play it out to try another.
why-follows = Follow the plan. Hint shows its move.
why-defends = Try any defence. The coach only follows the plan.
why-free = Try any move. The coach answers as well as it can.
why-left-plan = That leaves the plan, which plays { a-move }. Undo goes back.
why-clause = { $clause ->
   *[win] The plan takes the win in column { $column }.
    [block] The plan blocks in column { $column }.
    [stack] The plan plays under its two stacked threats in column { $column }.
    [star] The plan takes the star, in column { $column }.
    [follow-up] The plan takes the dot on top, in column { $column }.
    [claim] The plan takes the { $side ->
       *[left] leftmost
        [right] rightmost
    } free dot, in column { $column }.
    [wait] No safe dot is free, so the plan waits in column { $column }.
}
rule-first = Win if you can, and block if you must.
rule-threats = Never play just under { $rival }’s threat. Play under two stacked threats of your own at once, but under a single one only if nothing else is left.
rule-star = Take the star ({ $cell }) as soon as you can.
rule-barred = Leave the barred cell ({ $cell }) until last.
rule-claims = Take a dot: the one on top of { $rival }’s last disc, or else the { $side ->
   *[left] leftmost
    [right] rightmost
}. The dots are on every second row: { $rows }.
rule-spare = If no dot is free, play column { $column }, or else the { $side ->
   *[left] leftmost
    [right] rightmost
}.
rule-leftmost = If no dot is free, play the { $side ->
   *[left] leftmost
    [right] rightmost
} column.
play-as = Play as { $name }
wording = { $wording ->
   *[auto] To suit the opponent
    [short] Short
    [full] Full
}
better-move = Better was { a-move }, which { verdict }.
mark = { $mark ->
    [best] best
    [slower] wins more slowly
    [sooner] loses sooner
    [gave-away-win] gave away the win
    [lost] lost the game
    [losing] a losing move
   *[fine] looks fine
    [doubtful] looks like a mistake
}
# A moment of a review. Here and below, $who is "you" where the player is the reader.
story-title = { $event ->
   *[last-chance] { $who ->
        [you] Your last chance
       *[named] { $name }’s last chance
    }
    [missed-win] { $who ->
        [you] Your missed win
       *[named] { $name }’s missed win
    }
    [threat] { $who ->
        [you] Your winning threat
       *[named] { $name }’s winning threat
    }
    [doubtful] Likely turning point
    [end] The end
    [kind] Good try! Look here
}
move-number = Move { $number }
# Parts of the "flaw-harm" messages: what the other player can do after a bad move.
who-can = { $who ->
    [you] you can
   *[named] { $other } can
}
harm = { $harm ->
   *[wins] force a win
    [draws] hold a draw
    [wins-on-top] win on top
    [wins-now] win at once
    [double] make two threats at once
    [stacked] stack two threats
    [forced] win by threat after threat
    [threat] make a threat that waits on row { $row }
    [line] add to the marked line
    [winning-line] add to the line that later won
    [threat-on-top] play on top, for a threat on row { $row }
    [line-on-top] play on top, in the marked line
    [winning-line-on-top] play on top, in the line that later won
    [spoils] play on top, and spoil the marked line
    [takes] take the ticked cell
    [won-with] win in the end, here with the marked line
}
flaw-harm = After { a-move }, { who-can } { harm }.
flaw-harm-with = After { a-move }, { who-can } { harm }, with { $reply }.
flaw-harm-now = Now { who-can } { harm }.
flaw-cure = { a-move-first } { $cure ->
   *[wins] keeps the win
    [safe] would have been safe
    [lasts] would have lasted longer
    [looks-better] looks better
    [wins-now] would have won at once
    [double] would have won, with two threats at once
    [stacked] would have won, with two stacked threats
    [forced] would have won, by one threat after another
    [blocks] would have blocked it
    [threat] would have made a waiting threat, on row { $row }
    [builds] would have added to the marked line
    [middle] lies nearer the middle, on more lines
}.
# An open line is one that a player can still complete.
flaw-open-lines = { a-move-first } lies on more open lines: { $many } against { $few }.
story-threat = This move made a threat in { $cell }.
story-threats = This move made a double threat: columns { $first } and { $second }.
story-threatened = This move threatened to win with { $win }.
story-strength = { $strength ->
   *[ready] It had to be stopped at once.
    [paired] One disc cannot block both.
    [stacked] Blocking the threat just under it opens this one.
    [lower] It comes before the other side’s higher threat.
    [waiting] From now on, playing just under it loses.
}
story-stop = On move { $number }, column { $column } would have blocked this line.
story-end = { $downfall ->
   *[unblocked] { $who ->
        [you] You did not block column { $column }.
       *[named] { $name } did not block column { $column }.
    }
    [two-threats] { $who ->
        [you] You could block only one of two threats.
       *[named] { $name } could block only one of two threats.
    }
    [stacked] { $who ->
        [you] Your block opened the threat on top.
       *[named] { $name }’s block opened the threat on top.
    }
    [underneath] { $who ->
        [you] You played just under the threat.
       *[named] { $name } played just under the threat.
    }
    [no-safe-move] { $who ->
        [you] You had no safe move left, and played under the threat.
       *[named] { $name } had no safe move left, and played under the threat.
    }
}
story-rows = { $parity ->
   *[odd] Odd rows usually go to the first player.
    [even] Even rows usually go to the second player.
}
# For a screen reader. $first and $second are cells, as "place" spells them.
line-marked = Marked for { $name }: the line from { $first } to { $second }.
turning-point = The turning point: move { $number }, { a-move } by { $name }, { mark }, where { $best_move } { $fate ->
    [bad] { tougher }
    [loses] { tougher }
   *[other] { verdict }
}.
no-turning-point = No move changed the result.
no-clear-mistake = No move looks like a clear mistake.
decided-from = From move { $number } on, { $name } had a proven win.
accuracy = Accuracy: { $shares }
accuracy-estimated = Estimated accuracy: { $shares }
accuracy-of = { $name } { $percent }%
graph-key = Above: { $first } is ahead. Below: { $second }.
graph-key-many = Above: { $first } is ahead. Below: another player.
details-solved = { $name }: solved, { node-count }, { $millis } ms
details-plain = { $name }: { node-count }, { $millis } ms
details-searched = { $name }: depth { $depth }, { node-count }, { $millis } ms
# A part of other messages.
node-count = { $nodes ->
    [one] 1 node
   *[other] { $nodes } nodes
}
details-value = { $notation }: { $worth }
details-estimate = about { $chances }
details-line = Expects { $line }

## Puzzles and lessons

grade = { $grade ->
   *[1] Beginner
    [2] Easy
    [3] Medium
    [4] Hard
    [5] Expert
}
theme-name = { $theme ->
   *[double-threat] Double threat
    [stacked-threats] Stacked threats
    [forced-sequence] Forced sequence
    [quiet-move] Quiet move
    [odd-and-even] Odd and even
    [deep-plan] Deep plan
    [defence] Defence
    [one-move] One move
    [opening] The opening
    [popout] PopOut
    [five-in-a-row] Five in a Row
}
puzzle-title = Puzzle { $number } · { $grade }
daily-title = { $tier ->
   *[easy] Today’s easy puzzle · number { $number }
    [hard] Today’s hard puzzle · number { $number }
}
puzzle-again = Puzzle { $number }, once more
puzzle-rating-now = Puzzle rating: { $rating }
puzzle-theme = Theme: { $theme }.
puzzle-totals = { $solved } of { $all } solved · streak { $streak } · best { $best }
solved-of = { $solved } of { $all }
streak = Streak: { $streak } · best { $best }
aim-win = { $name } to move and win in { $moves }.
aim-save = { $name } to move. Only one move saves the game.
aim-keep = { $name } to move. Find a good move.
aim-keep-win = { $name } to move. Find a move that wins.
aim-defend = { $name } to move. There is danger: find a safe move.
aim-convert = { $name } to move. Win the game.
danger-is-met = { a-move-first } deals with the danger.
right = Right!
wrong = Not that one.
win-let-go = That lets the win go.
wrong-slow = There is a quicker win.
wins-at-once = You could have won at once.
wins-slowly = Your move wins too, but takes { $moves } moves.
same-move = That is the move from the game.
nothing-better = Looking deeper, the coach finds nothing better than the move from the game.
judging = Checking…
solved = Solved!
solved-win = Solved! { $name } wins.
move-taken-back = Your move is taken back. Now try another.
skip = Skip
done = Done
next-puzzle = Next puzzle
retry-title = A second try at move { $number }
retry-text = In the game, { a-move } was played. Find something better.
placement-title = Find your level
placement-task = Your first slip or hint ends the test, and sets your place on the map.
won-game-title = Win a won game
won-game-about = Another game: first from near its end, and then from further back
won-game-ahead = Best play leads here from the position that you chose. Win it, and work back. “Skip” goes straight there.
won-game-task = The defence holds out as long as it can. Any move that keeps the win will do.
won-game-ends = The practice goes back only as far as the win does.
further-back = Further back
no-won-game = The coach finds no forced win here.
no-such-puzzle = This link is to a puzzle that does not exist.
library-failed = The puzzles could not be loaded. Check the connection and try again.
lesson-step = { $title } · { $step } of { $steps }
lesson-done = Done ✓
lesson-steps = { $steps } steps
lesson-title = { $lesson ->
   *[win-and-block] Win and block
    [centre] The centre
    [double-threats] Double threats
    [stacked-threats] Stacked threats
    [forced-sequences] Forced sequences
    [quiet-moves] Quiet moves
    [odd-and-even] Odd and even rows
    [running-out] Running out of moves
    [first-player] How the first player wins
    [following-up] Following up
    [counting] How wins are counted
    [verdicts] Reading a verdict
    [second-player] Playing second
    [popout] PopOut
    [four-in-a-line] Four in a line
    [building] Building a threat
    [spoiling] Spoiling a threat
    [won-games] Winning a won game
}
lesson-text = { $lesson ->
   *[win-and-block] Four in a line wins: across, up and down, or slanting. Before every move ask two things. Can I win now? Can my opponent win next? If so, block.
    [centre] More lines run through the middle column than through any other, and every line across the board needs it. Discs there work twice: they help you, and they are in your opponent’s way.
    [double-threats] A threat is an empty place that would give you four. One threat can be blocked. Two at once cannot, so look for moves that make two, and watch for your opponent’s.
    [stacked-threats] Two threats on top of each other win as well. Your opponent must block the lower one, and that disc lets you play the upper one.
    [forced-sequences] When you threaten to win, your opponent has only one move, so you can see far ahead. Use threats to put discs where you need them, until you have two threats at once.
    [quiet-moves] The strongest move is often no threat at all. It prepares threats, more of them than one move can stop.
    [odd-and-even] Count rows from the bottom. As the board fills, the first player tends to get the odd rows (1, 3, 5) and the second player the even ones. So Red wants a threat on an odd row, and Yellow on an even row. Never play just under your own threat: it would be blocked.
    [running-out] Nobody may pass. When every column left lies under one of your threats, your opponent must open one for you. Count the safe places, and make sure that you take the last.
    [first-player] With perfect play the first player wins, but only by starting in the middle, and only with the very last disc. The plan is to make an odd threat, spoil the opponent’s even ones, and wait. One slip turns it into a draw or a loss.
    [following-up] To follow up is to answer each disc in the same column, on top of it. Then you get every second cell, and your opponent must always open the next. If one of those cells is your threat, you need not look ahead at all. Most of the coach’s plans are built on this.
    [counting] “Wins in 3” means that you have four in a line by your own third move, whatever your opponent does. A weaker defence only loses sooner. “Wins in 19” is just as certain, but no person sees that far: it holds only if you keep finding a winning move. Ask the coach for the plan behind it.
    [verdicts] Press Analysis to see a verdict over each column, and press it again to move. “Wins”, “draws” and “loses” are proven: they say how the game ends if both sides play perfectly from there. “Looks good” is only the computer’s guess. A mistake is a move that turns a win into a draw or a loss, or a draw into a loss.
    [second-player] If Red starts in the middle, Yellow loses against perfect play, but no person is perfect. Stay near the middle, and choose moves that leave Red only one good reply. Any other first move is already a slip: beside the middle it only draws, and further out it loses. Yellow’s threats belong on the even rows.
    [popout] In PopOut you may take one of your own discs out of the bottom row instead of dropping one. Everything above it falls one row. So look at each of your bottom discs, and picture its column one row lower: for your lines, and for your opponent’s. A full board is not the end.
    [four-in-a-line] Drop your discs into the columns. Four in a line wins: across, up and down, or slanting.
    [building] A threat whose gap is out of reach cannot be blocked, so it waits until the board fills. The first player wants that gap on row 3 or 5, and the second player on row 2, 4 or 6.
    [spoiling] Your opponent wants a waiting threat too. Look for their two discs in a line whose last gap would lie on their own rows, and take the third cell before they do.
    [won-games] Start near the end, where the win is easy to see, and then further back. In Analysis, “Practise this win” does the same with any won position or study of yours.
}
lesson-task = { $step ->
   *[counting-1] Win in 2: one move to make the threats, and one to finish.
    [counting-2] Win in 3. Count only your own moves.
    [verdicts-1] Several columns win here. Play the one that wins soonest.
    [verdicts-2] Nothing wins for Yellow. Find the column that draws.
    [verdicts-3] Only one column says “wins”, however far away the win is. Play it.
    [popout-1] Pop a disc so that another falls into your line.
    [popout-2] A pop can make two threats at once.
    [popout-3] Begin with a pop, and see it through.
}
# A part of other messages. Rows are counted from the bottom.
on-own-row = { $parity ->
   *[odd] on an odd row
    [even] on an even row
}
idea-task = { $idea ->
   *[four] Get four in a line!
    [block] Block the three in a line!
    [win-first] No need to block. Win first!
    [double] Make two ways to win at once!
    [stop-double] Two with room on both sides: block them now!
    [look-above] Look at the cell on top before you drop. Do not hand { $other } the win.
    [stack] Make two threats, one on top of the other.
    [force] Make a threat with every move, until one block is not enough.
    [middle] Take the column that most lines go through.
    [prepare] No threat works yet. Build first, and strike after.
    [wait] Your threat waits up there. Play anywhere but just under it.
    [follow-up] Answer each disc on top, so that the dots are yours, until { $other } has no safe move.
    [choose-threat] { story-rows } Make a threat that counts: one with its gap { on-own-row }.
    [lower-threat] { $other } has a threat. Make yours lower in the same column, { on-own-row }.
    [outrank] { $other } has an even threat. Make an odd one of your own, in another column.
    [build-threat] Build three in a line, with the gap out of reach { on-own-row }.
    [spoil-threat] { $other } is one disc from a threat { on-own-row }. Take that disc’s cell first.
    [decide] Build a threat, or spoil one? Look at both sides’ lines.
    [win-it] You have a won game. Finish it against the longest defence.
}
idea-point = { $idea ->
   *[four] Four in a line wins.
    [block] Now that line cannot be finished.
    [win-first] Always look for your own four first.
    [double] One disc cannot block both.
    [stop-double] That stops the double threat.
    [look-above] Whoever plays just under a threat hands it over.
    [stack] The block carried your winning disc.
    [force] Each threat left one answer, so you could see to the end.
    [middle] Here, only the middle column wins.
    [prepare] One quiet move prepared more than { $other } could stop.
    [wait] Nobody may pass. As the other columns fill up, { $other } runs out of safe moves.
    [follow-up] By answering on top you get every second cell, without looking ahead.
    [choose-threat] The threat on the other rows would not have won. Always count the gap’s row, from the bottom.
    [lower-threat] In one column, the lower threat comes first.
    [outrank] In different columns, the first player’s odd threat usually beats an even one.
    [build-threat] It cannot be blocked yet. Now leave the cell under it alone, and fill the other columns.
    [spoil-threat] Before each quiet move, ask where { $other } could make three with the gap { on-own-row }.
    [decide] Playing second, stop the odd threats and make even ones.
    [win-it] Keep your threat, give nothing away, and wait.
}

## The Learn page

tab = { $tab ->
   *[puzzles] Puzzles
    [openings] Openings
    [studies] Studies
    [progress] Progress
}
step-due = Try again what you missed
step-due-why = { $count ->
    [one] One exercise is due
   *[other] { $count } exercises are due
}
step-lesson = Lesson: { $title }
step-game = A game against { $opponent }
hats-won = { $won } of { $all } hats
win-the-hat = Win, and the hat is yours
face-name = { $face ->
   *[disc] Disc
    [pig] Pig
    [koala] Koala
    [tiger] Tiger
    [monkey] Monkey
    [unicorn] Unicorn
    [dragon] Dragon
    [penguin] Penguin
}
still-reviewing = { $count ->
    [one] The coach is going through one more of your games.
   *[other] The coach is going through { $count } more of your games.
}
daily-name = { $tier ->
   *[easy] Easy
    [hard] Hard
}
start-a-streak = Solve either of them each day for a streak.
keep-the-streak = { $days ->
    [one] You solved one yesterday. Solve one today to make it a streak.
   *[other] { $days } days in a row. Solve one today to keep it going.
}
longest-streak = Your longest streak was { $days } days.
result-heading = Fourfall, { $date }
result-line = { $tier ->
   *[easy] Easy { $signs }
    [hard] Hard { $signs }
}
recalled-title = From your game on { $date }
recalled-task = You went wrong here.
recalled-mirrored = You went wrong here. This time the board is mirrored.
recalled-played = In the game you chose { a-move }.
recalled-played-mirrored = On this mirrored board, your move from the game is { a-move }.

## Ratings and progress

puzzle-rating-is = Your puzzle rating is { $rating }
puzzles-find-level = The first few find your level
ladder-rating = Rating
rating-unsettled = It shows here once it has settled, after some more results.
ladder-rating-about = { $count ->
    [0] Play the computer at Classic, without hints or takebacks, to get a rating.
    [one] From one game. Your closest match is { $opponent }.
   *[other] From { $count } games. Your closest match is { $opponent }.
}
puzzle-rating = Puzzle rating
puzzle-rating-about = { $count ->
    [0] Solve a puzzle to get one.
    [one] From your first try at one puzzle.
   *[other] From your first tries at { $count } puzzles.
}
accuracy-title = Accuracy
accuracy-about = { $count ->
    [0] Finish a game, and the coach will go through it.
    [one] In your last game.
   *[other] The mean of your last { $count } games.
}
percent = { $percent }%
chart-read = From { $first } on { $from } to { $last } on { $to }
no-causes = When you lose a game, the coach notes which idea decided it.
causes-about = The idea that decided each of your latest losses. Choose one for its lesson.
games-lost = { $count ->
    [one] One game
   *[other] { $count } games
}

## Openings

opening-name = { $opening ->
   *[first] The winning lines
    [second-4] Red starts in 4: set traps
    [second-3] Red starts in 3 or 5: hold
    [second-2] Red starts in 2 or 6: win
    [second-1] Red starts in 1 or 7: win
}
lines-learnt = { $learnt } of { $all } learnt
coverage = You know the win in { $quad }% of games against Quad, and { $bruno }% against Bruno.
aim-line = { $name } to move. Which move did you learn?
motive = { $deed ->
   *[finishes] Column { $column } leaves { $other } no way to stop your next move.
    [blocks] Column { $column } blocks { $other }’s four.
    [waits] Column { $column } makes a threat that waits { on-own-row }: row { $row }.
    [forces] Column { $column } threatens to win, so { $other }’s next move is forced.
    [prevents] Column { $column } takes the cell from which { $other } would threaten on row { $row }.
    [middle] Column { $column } takes the middle, where most lines go through.
    [builds-for-row] Column { $column } builds a line that can end { on-own-row } ({ $row }).
    [cuts] Column { $column } cuts a line of { $other }’s.
    [builds] Column { $column } adds to a line of yours.
    [keeps-row] Column { $column } takes a cell { on-own-row }, where your threats count.
    [takes-row] Column { $column } takes a cell { on-own-row } away from { $other }.
    [passes] Column { $column } is a waiting move: now { $other } has to commit.
}
only-win = No other move wins.
line-is-new = A new line. Its moves are shown.
line-from-memory = Play the opening line from memory.
line-mirrored = This is the line’s mirror image.
good-too = That is good too.
line-goes-otherwise = But this opening goes on with another move, which leaves less to learn.
plan-goes-otherwise = But the plan has another move. Hint shows it.
line-sets-trap = Every move loses to perfect play here. The one to learn makes it hardest to find.
prospect-win = { $other } has slipped: { $own } can now win.
prospect-draw = { $other } has slipped: { $own } can now hold a draw.
prospect-loss = { $other } can still win with perfect play, so make that hard.
line-ends = That is the whole line!
line-not-yet = It counts once you play it without a slip or a hint.
line-has-plan = From here the coach knows the way.
line-is-open = Analysis shows how it can go on.
line-goes-on = Quad’s chapter on the map takes it on to the win.
plan-task = Win or block first, and never play under a threat. Then take, in this order: { $order }.
plan-star = the star
plan-dots = { $side ->
   *[left] the dot on top of the last disc, the leftmost dot
    [right] the dot on top of the last disc, the rightmost dot
}
plan-spare = column { $column }
plan-barred = Leave the barred cell until last.
plan-from-memory = Now the plan, from memory. Hint shows it.
now-from-memory = Now from memory
explorer-replies = Good replies for { $name }
explorer-answers = Good moves next for { $name }
# Figures only: games won, drawn and lost.
explorer-own = { $wins }–{ $draws }–{ $losses }

## Studies, and puzzles from friends

prune = Delete from here
prune-really = { $count ->
    [one] Really delete it?
   *[other] Really delete { $count } moves?
}
delete-really = Really delete?
study-untitled = A study without a name
study-about = { $moves ->
    [one] { $variant } · one move · { $date }
   *[other] { $variant } · { $moves } moves · { $date }
}
study-saved = Saved in Learn, under Studies. Every change is kept.
study-received = This study is now in Learn, under Studies.
study-beside = You already have another study called “{ $title }”. Both are now in Learn, under Studies.
study-updated = Your copy of this study was brought up to date.
tries-title = Analysis: { $players }
tries-kept = The moves that you tried are in Learn, under Studies.
study-full = This study is full. Delete something from it, or start another.
comment-too-long = A comment holds { $most } characters, so the rest was left out.
shared-title = From a friend
proving = Proving the puzzle…
friend-is-asked = Your friend will read:
no-puzzle = { $cause ->
   *[unproven] This is no puzzle: its answer could not be proven in time.
    [lost] This is no puzzle: { $name } loses whatever the move.
    [any-move] This is no puzzle: every move is as good as any other.
}
look-with-analysis = Analysis shows the position.
puzzle-is-over = This link is to a puzzle in a game that is over.

## Online play

own-name = Your name (optional)
invitation-link = Invitation link
send-invitation = { $count ->
    [one] Send this link to a friend.
   *[other] Send this link to { $count } friends.
}
host-may-leave = You need not wait here: the game stays in Saved games.
invitation-again = If a friend can no longer find this game, this link lets them ask for their seat again.
let-others-watch = Let others watch
watch-link = Link for watching
copy-watch-link = Copy this link
what-relays-see = The game travels encrypted through relays ({ $relays }). They see your internet address and when you play, but no names or moves.
link-works-anyway = The link still works: the game goes on when one does, or you can send each move as a link.
invited-by = { $name } invites you to play
invited-by-friend = A friend invites you to play
invited-to-watch = Watch { $players }
terms-rules = { $variant } on { $size }, for { $players } players.
terms-option = { $option }.
# $players is their names, joined by "versus".
terms-players = It is { $players }, with a computer.
terms-clock = { $minutes ->
    [one] Each has one minute.
   *[other] Each has { $minutes } minutes.
}
terms-increment = A move adds { $seconds } seconds.
terms-timer = A move may take { $seconds } seconds, and whoever stays away longer can lose.
clock-waits = The clock starts when you are all here.
join = Join
watch = Watch
joining = Joining…
turn-down = No, thanks
turned-down = { $name } has turned the invitation down.
friend-turned-down = Someone has turned the invitation down.
invitation-withdrawn = This invitation has been withdrawn.
invitation-is-over = This game is over. To play, ask for a new invitation.
seats-are-taken = All the seats in this game are taken.
seat-was-yours = Have you joined before, in another browser? Say who you are, and you get your seat back when the others agree.
seat-was-taken = Someone else joined first, so you are watching this game. If that was you, open the invitation again.
move-seat = Continue on another device
move-seat-how = Open this link in your other device or browser. Then come back, and press Accept here.
seat-link = Link for your other device
invited-to-move = Play on as { $name }
continue-here = Continue here
seat-has-moved = Your seat has moved to another device.
seat-is-here = You now play on this device.
own-seat-wanted = Move your seat to the device that shows the code { $code }?
seat-wanted = Another device asks to play as { $name }. Accept only if your friend sees the code { $code }.
seat-asked-for = Ask your friend to press Accept, or press it on your other device. Your code is { $code }.
seat-refused = { $name } has said no to your request for the seat. To ask again, open the link again.
invitation-damaged = This link is damaged or has been changed. Ask your friend to send it again.
invitation-newer = This link is from a newer version of Fourfall. Reload the page, and open the link again.
no-relays = The list of relays is empty or could not be loaded. Check the connection, or name a relay in Settings.
no-relay-address = “{ $word }” in Settings is not a relay’s address. One looks like wss://relay.example.org.
too-many-relays = Settings can have at most { $most } relays.
relay-checking = { $relay }: checking…
relay-works = { $relay } stores and delivers.
relay-only-delivers = { $relay } delivers, but does not store. It helps only while both players are there.
relay-only-stores = { $relay } stores, but does not deliver at once. Moves will be late.
relay-drops = { $relay } takes messages, and drops them.
relay-refuses = { $relay } refuses: “{ $reason }”
relay-silent = { $relay } does not answer.
title-turns = { $count ->
    [one] ● Your turn · Fourfall
   *[other] ● Your turn in { $count } games · Fourfall
}
# $players names a game by its players, here and in the next two.
turn-elsewhere = It is your move in { $players }, under Saved games.
offer-elsewhere = An offer waits for your answer in { $players }, under Saved games.
ended-elsewhere = { $players } has ended. It is under Saved games.
is-here = { $name } is here
is-away = { $name } is away
is-gone = { $name } has left
has-left = { $name } has left the game.
you-have-left = You have left the game.
leave-game = Leave
leave-game-really = Really leave?
computer-waits = The computer moves when { $name } is back
you-are-watching = You are watching
waiting-for-friends = { $count ->
    [one] Waiting for a friend to join
   *[other] Waiting for { $count } friends to join
}
show-invitation = Show the invitation
invite-others = Invite
move-sending = Sending…
move-sent = Sent ✓
move-delivered = Delivered ✓✓
last-move-unsent = Sending your last move…
no-relay-answers = No relay answers.
clock-is-wrong = The relays say that this device’s date or time is wrong. Please put it right.
relays-drop = The relays drop what they are sent.
move-counts-anyway = Your move counts when it arrives, even late. Keep this page open.
move-anyway = Your clock is running, so move anyway: it will count.
may-have-gone-on = The game may have gone on.
moves-are-kept = Your moves are kept, and go as soon as they can.
relays-refuse = No relay takes your moves. One says: “{ $reason }”.
too-long-for-relays = This game has grown too long for relays. It can go on by link.
came-by-link = { $name }’s move came only by link, so send yours the same way.
by-link-instead = Send the game as a link
friend-is-newer = Your friend has a newer version of Fourfall. Reload the page to get it.
ticket-newer = This online game was saved by a newer version of Fourfall. Reload the page to get it.
ticket-damaged = The keys of this online game are damaged, so it cannot be reached.
seat-fault = { $fault ->
   *[illegal] { $name }’s device sent something that the rules do not allow. It was not accepted.
    [rewritten] { $name }’s device changed what it had sent before. That was not accepted.
    [differs] { $name }’s device has been sent other moves than yours has, so the game has stopped.
}
ask-draw = Offer a draw
ask-takeback = Take back
offer-made = { $offer ->
   *[draw] { $name } offers a draw.
    [takeback] { $name } asks to take a move back.
    [rematch] { $name } would like a rematch.
}
offer-waits = { $offer ->
   *[draw] You offered a draw. Waiting for an answer…
    [takeback] You offered a takeback. Waiting for an answer…
    [rematch] You offered a rematch. Waiting for an answer…
}
offer-waits-for-others = You have agreed. Waiting for the others…
offer-declined = { $offer ->
   *[draw] { $name } declined the draw.
    [takeback] { $name } declined the takeback.
    [rematch] { $name } declined the rematch.
}
accept = Accept
decline = Decline
taken-back = The move was taken back.
rematch-has-begun = The rematch has begun.
go-to-rematch = Watch the rematch
claim = { $players ->
    [2] { $name }’s time is up: claim the win
   *[other] { $name }’s time is up: end the game
}
you-have-claimed = You have claimed the win.
claim-waits = If no move comes, you can claim within a minute.
claim-is-open = It stands unless { $name } only lost the connection.
claim-has-failed = { $name } had only lost the connection, so your claim does not stand.
reactions =
    .aria-label = Reactions
reaction = { $reaction ->
   *[hello] Hello!
    [nice] Good move!
    [wow] Wow!
    [oops] Oops!
    [thanks] Good game!
}
reacts = { $emoji } { $name }: { $words }
# A real game is one on a toy or in another app, which this page follows.
real-game = Help in a real game
them = Them
played-by = Play against
copy-guidance = { $step ->
   *[empty] Already playing? Use a picture, or tap in the discs.
    [taps] Tap to add a disc. Tap a disc to change it, or the top one twice to remove it.
    [compare] Compare it with the picture. A tap corrects a cell.
    [doubts] Check the cells marked “?”. A tap corrects a cell.
}
check-size = Is your board { $width } wide and { $height } high?
cells-across = Cells across
cells-high = Cells high
who-begins = New game: who begins?
i-begin = I begin
they-begin = They begin
who-is-to-move = Who is to move?
played-past-win = The game was won before the last of these discs.
moves-added = { $count ->
    [one] One new move.
   *[other] { $count } new moves.
}
moves-mended = { $count ->
    [one] One move is corrected.
   *[other] { $count } moves are corrected.
}
nothing-new = This is your game so far.
another-game = Another game
is-another-game = This is a new game.
order-guessed = Their order is a guess.
take-photo = Take a photo
choose-picture = Choose a picture
paste-picture = Paste
catch-up-tool = Catch up
photo =
    .alt = Your picture
reading-picture = Reading the picture…
no-board = No board was found in this picture.
picture-problem = { $problem ->
   *[failed] The picture could not be read here. Try another, or tap in the discs.
    [no-picture] This browser cannot open that file as a picture. Use a JPEG or a PNG.
    [too-large] That picture is too large. It may have { $megabytes } MB and { $megapixels } megapixels.
    [not-loaded] The picture reader could not be loaded. It needs a network the first time.
}
clipboard-empty = Copy a screenshot or a game first, and then press Paste.
clipboard-refused = The browser did not allow pasting. Choose the picture, or press Ctrl+V.
mark-corners = Mark the corners
corners-help = Drag the four rings to the corners of the grid.
corner = Corner { $number }. The arrow keys move it.
read-corners = Read the board
marked-doubt = unclear in the picture
real-your-turn = Your turn
real-their-turn = Tap their move
real-standing = { $fate ->
   *[draws] You can hold a draw.
    [wins] You can force a win.
    [loses] They win if they make no mistake.
}
best-move = Best move
swap-sides = Swap sides
other-side = Swap: I am { $name }
carry-out = Make { $name }’s move on your board
then-yours = Then play your own, and tap it here.
