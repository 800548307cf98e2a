# A message that begins "$level ->" or "$side ->" picks its wording by opponent or colour.

title = Fanorona
motto = Madagascar’s game of approach and withdrawal

## Players

you = You
your-friend = Your friend
your-opponent = Your opponent
side = { $side ->
    [white] White
   *[black] Black
}
who = { $who ->
    [you] You
    [white] White
    [black] Black
   *[named] { $name }
}
foe = { $opponent ->
    [white] White
    [black] Black
   *[named] { $name }
}
level = { $level ->
    [novice] Novice
    [apprentice] Apprentice
    [player] Player
    [expert] Expert
    [master] Master
   *[sovereign] Sovereign
}
character = { $level ->
    [novice] Sokina
    [apprentice] Maki
    [player] Tanalahy
    [expert] Hay-hay
    [master] Fosa
   *[sovereign] Voromahery
}
character-introduction = { $level ->
    [novice] A young tenrec who cannot leave a stone alone. Grabs first, and thinks afterwards.
    [apprentice] A ring-tailed lemur who leaps from capture to capture, and never knows when to stop.
    [player] A chameleon with one eye on the past and one on the future. Keeps close, and waits.
    [expert] An aye-aye who taps along your lines until one of them sounds hollow.
    [master] The forest’s hunter. Reads five turns ahead, presses, and trades down when in front.
   *[sovereign] The falcon of the kings. Sees the whole board from above, and simply plays best.
}
level-about = { $level ->
    [novice] Grabs what it sees
    [apprentice] Cannot resist a long chain
    [player] Waits, and sets traps
    [expert] Hunts for open lines
    [master] Presses, and trades down
   *[sovereign] Holds nothing back
}
level-place = { level } · { $place } of { $total }
level-locked = Beat { character } first
level-unplayed = Not played yet
level-record = You: { $won } won, { $lost } lost
level-record-drawn = You: { $won } won, { $drawn } drawn, { $lost } lost
level-unlocked = { character } will see you now
sparring-name = Omby
sparring-strength = Strength { $rating }
sparring-about = Omby, a zebu of carved wood, is your sparring partner: as strong as you like, and never tired.

## Buttons

play-level = Play { character } as { side }
play-character = Play { character }
play-sparring = Spar as { side }
rematch = Rematch
more = More
play-friend = Play a friend
friend-live = Live, by link,
friend-other-ways = or at this device
friend-waiting = Waiting
friend-seeking = Looking…
friend-games = { $count ->
    [one] in 1 game
   *[other] in { $count } games
}
daily-unsolved = Not solved yet
daily-streak = { $count ->
    [one] 1 day so far
   *[other] { $count } days running
}
continue-game = Continue your game
back-to-game = Resume the game
new-game = New game
how-to-play = How to play
settings = Settings
home = Home
menu = Menu
quit = Quit
quit-unsaved = Not everything is saved
quit-unsaved-about = To keep it, save a backup first: Games → Import and export.
close = Close
back = Back
done = Done
finish = Finish
hint = Hint
undo = Undo
moves = Moves
moves-none = No turn has been played yet.
approach = Approach
withdraw = Withdraw
end-turn = End turn
resign = Resign
keep-playing = Keep playing
what-next = What next?
switch-view = 2D or 3D
reset-camera = Reset camera

## A new game

opponent = Opponent
who-to-play = Who will you play?
a-friend = A friend
on-ladder = A win counts on the ladder.
off-ladder-position = From this position, a win unlocks nothing.
off-ladder-colour = You chose your colour, so a win unlocks nothing.
off-ladder-first = You chose who starts, so a win unlocks nothing.
off-ladder-match = A win in a match unlocks nothing.
match-my-level = Match my level
strength = Strength
strength-about = { character } plays at { $theirs }. Your rating is { $rating }; it follows your games on the full board with no hint or undo.
colour-by-turns = By turns
more-options = More options
rules = Rules
rules-standard = Standard
rules-rulebook = Rulebook
rules-custom = Custom
rules-standard-about = You may stop a chain after any capture. A blocked side loses.
rules-rulebook-about = A chain must go on while it can. A blocked side draws.
rule-chain = Chains must be finished
rule-first-capture = First captures cannot chain
rule-blocked = A blocked side draws
leave-title = Leave this game?
leave-about = Your game is not finished. You can resume it from Games.
resign-title = Resign this game?
resign-about = It will count as a loss for { side }.

## During a game

status-your-turn = Your turn
status-side-to-move = { side } to move
status-thinking = { $name } is thinking
status-playing = { $name } plays
status-other-tab = You are in another tab
advice-other-tab = Tap anywhere to play on here.
status-choose = Approach or withdraw?
status-chain = { $count ->
    [one] 1 stone so far
   *[other] { $count } stones so far
}
advice-chain = Keep capturing: step to a glowing point.
advice-chain-or-stop = Keep capturing, or stop here.
personal-best = Personal best!
recall-title = Turn { $number }: { $name }
recall-about = { $count ->
    [0] No capture: { $turn }
    [one] It took 1 stone: { $turn }
   *[other] It took { $count } stones: { $turn }
}
recall-end = Back to the game
give-up-title = { $count } stones behind
give-up-about = You can stop here, and see where it turned.
give-up = Resign and review
advice-capture = You must capture. Pick a ringed stone.
advice-paika = Nothing to capture. Step any ringed stone.
advice-place = Place a stone on a glowing point.
advice-step = Step to a glowing point.
advice-approach = Step to { $point } to take { $count } by approach.
advice-withdrawal = Step to { $point } to take { $count } by withdrawal.
advice-both-ways = The step to { $point } captures both ways. You will choose one.
advice-choose = Approach takes { $approach }, withdrawal takes { $withdrawal }.
hint-thinking = Looking for a good turn…
hint-stop = It is best to end the turn here.
hint-label-approach = take { $count } by approach
hint-label-withdrawal = take { $count } by withdrawal
hint-approach = Step from { $from } to { $to }, and take by approach.
hint-withdraw = Step from { $from } to { $to }, and take by withdrawal.
hint-step = Step from { $from } to { $to }.
hint-end-here = Stop here: choose “End turn”.
warning-repetition = This position has come up twice. A third time is a draw.
warning-no-captures = { $count ->
    [one] One more turn without a capture is a draw.
   *[other] { $count } more turns each without a capture is a draw.
}
opening = Opening: { $name }

## Why something is refused

refusal-game-over = The game is over.
refusal-off-board = This board has no such point.
refusal-no-stone = There is no stone there.
refusal-not-your-stone = That stone is your opponent’s.
refusal-stone-blocked = That stone has no empty point to step to.
refusal-must-capture = A capture is possible elsewhere, so you must capture.
refusal-occupied = That point is taken. Step to an empty one.
refusal-not-adjacent = A stone moves one step, to the next point on a line.
refusal-no-diagonal = There is no diagonal here. Stones follow the lines.
refusal-same-direction = A chain cannot go the same way twice running.
refusal-already-visited = This stone has already stood there in this turn.
refusal-chain-must-capture = Every step of a chain must capture.
refusal-other-stone = Only the stone that captured may go on.
refusal-chain-must-continue = Under these rules a chain must go on while it can.
refusal-no-chain = A turn can be ended early only after a capture.
refusal-no-such-capture = That step does not capture that way.
refusal-must-choose = Choose one of the two marked lines.
refusal-must-feed = The giver must leave the eater a capture.
refusal-must-place = All three stones are placed before any moves.
refusal-nothing-to-place = There is no stone left to place.
refusal-cannot-chain = This turn cannot go on after its first step.

## The end

result-you-win = You win
result-side-wins = { side } wins
result-name-wins = { $name } wins
result-draw = A draw
reason-no-stones = { side } has no stones left.
reason-blocked = { side } is blocked and cannot move.
reason-repetition = The same position came up three times.
reason-no-captures = Each side played 25 turns without a capture.
reason-three-in-a-row = { side } has three in a row.
reason-resigned = { side } resigned.
star-about = No hint and no undo
figure-turns = { $count ->
    [one] turn
   *[other] turns
}
figure-best-chain = best chain
figure-stones-left = { $count ->
    [one] stone left
   *[other] stones left
}
figure-rating = rating { $change }
place-won = New place: { $place }
climb-done = The palace is open
climb-done-about = You have beaten all six.
win-kept = Your win is kept. What you play from here is a separate game.

## Settings

language = Language
settings-board = Board
settings-play = Play
settings-general = General
settings-friends = With friends
settings-stones = Stones
view = View
view-solid = 3D
view-flat = 2D
place = Place
place-of-opponent = The opponent’s
place-veranda = The veranda
place-rock = The rock at dawn
place-palace = The royal room
place-price = Beat { character }
material = Material
material-of-the-place = The place’s own
material-rosewood = Rosewood
material-granite = Granite
material-contrast = High contrast
stones-of-the-place = Local stones
stones-quartz = Rose quartz
stones-celestite = Celestite
stones-gold = Gold
stones-price = { $count } challenges
on-end = Stand it on end when upright
rotate = Rotate
rotate-offer = For a larger board, tap Rotate.
remarks = Opponents speak
settings-sound = Sound
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
reduced-motion = Reduced motion
mute = Mute
vibration = Vibration
volume = Volume
music = Music
ambience = Ambience
music-in-games = Music during games
quality = 3D quality
quality-automatic = Automatic
quality-high = High
quality-low = Low
quality-lowered = This device draws slowly, so the quality is low for now. The 2D view is lighter still.
settings-saves = Your saves
interface-scale = Interface size
interface-scale-limited = This screen has room for { $percent }%.
full-screen = Full screen

## Notices

storage-second-copy = Another copy of Fanorona is running. You can play here, but nothing will be saved.
storage-unavailable = The saves cannot be opened. You can play, but nothing will be saved. ({ $cause })
storage-blocked = This browser blocks storage. You can play, but nothing will be saved.
storage-newer = Your saves come from a newer Fanorona and are left untouched. You can play, but nothing will be saved.
storage-damaged = Some saved data was damaged. It has been moved aside, to { $place }
storage-write-failed = Storage is full or locked, so your latest turns are not being saved. Before closing, save a backup from Games; deleting games there makes room.
storage-made-room = Storage is full, so the oldest reviews are being removed to make room. They can be made again.
storage-resumed = Saving works again, and nothing is missing.
storage-read-failed = Some saved data cannot be read just now. It is left as it is.
storage-evictable = This browser may clear your games if you stay away. To keep them safe, save a backup from Games.
storage-or-install = Or install the game, which keeps them safe too.
storage-at-risk = Your saves may be cleared
install = Install the game
install-about = Fanorona then opens from your home screen, plays with no network, and keeps your games safe.
install-on-iphone = Tap your browser’s Share button, then “Add to Home Screen”.
install-keeps-apart = The installed game starts empty. To bring your games, save a backup from Games here, and open it there.
screen-may-sleep = This browser will not keep the screen on. So as not to miss your turn, choose a longer screen timeout in your device’s settings.
lost-games = { $count ->
    [one] 1 game was lost to damage.
   *[other] { $count } games were lost to damage.
}
outdated-games = { $count ->
    [one] 1 game comes from a copy that may be older.
   *[other] { $count } games come from copies that may be older.
}
lost-reviews = { $count ->
    [one] 1 review was lost to damage, and can be made again.
   *[other] { $count } reviews were lost to damage, and can be made again.
}
lost-wins = Your wins were damaged, and counted again from your games. Some may be missing.
lost-lessons = Your lessons and puzzles were damaged. Some of what you solved may be missing.
lost-settings = Your settings were damaged, and may have changed.
lost-deleted = The deleted games were damaged, and cannot be brought back.
lost-others = A part of the saves is gone, and what it held cannot all be counted.
gamepad-disconnected = The gamepad was disconnected.
address-invalid = The address has a bad “{ $name }”: { $cause }
search-failed = The computer could not be started. Check your connection: it will keep trying.
graphics-missing = Fanorona found no graphics driver that it can use. It needs Vulkan, OpenGL, Metal or DirectX 12: try updating your graphics driver.
graphics-failed = Fanorona has to stop, because its graphics failed: { $cause }

## For screen readers

spoken-turn = { side }: { $path }. { $count ->
    [0] No capture.
   *[other] Takes { $count }: { $taken }.
}
spoken-undone = Turn taken back.
spoken-personal-best = { $count } stones in one turn: a personal best.
spoken-remark = { $name }: { $words }
spoken-star = A star, for no hint and no undo
spoken-rating = Your rating is now { $rating }
spoken-board = Board
spoken-empty = empty
spoken-can-move = can move
spoken-can-capture = can capture
spoken-can-place = a stone can be placed here
spoken-in-hand = in hand
spoken-targets = From { $point }, it can step to { $points }.
spoken-unavailable = Not available now
spoken-in-danger = in danger
spoken-marked = marked
spoken-step = you can step here
spoken-step-takes = a step here takes { $capture }
spoken-step-both-ways = a step here takes { $first }, or { $second }
spoken-choose = choose it to take { $capture }
spoken-approach = { $count } by approach ({ $taken })
spoken-withdrawal = { $count } by withdrawal ({ $taken })
spoken-capture = { $from } to { $to } takes { $capture }.
spoken-no-capture = Nothing to capture. These can move: { $points }.
spoken-place = Nothing to capture. Place a stone on an empty point.
spoken-not-to-move = You have no turn to play now.
spoken-no-turn = There is no last turn on this board.
spoken-no-game = No game is on the board.
spoken-side = { $count ->
    [0] { side }: no stones.
   *[other] { side }, { $count }: { $points }.
}
spoken-stones = { $count ->
    [one] { $count } stone
   *[other] { $count } stones
}
spoken-red-arrow = Red arrow: { $path }.
spoken-green-arrow = Green arrow: { $path }.
spoken-time = { $minutes ->
    [0] { "" }
    [one] { $minutes } minute{ " " }
   *[other] { $minutes } minutes{ " " }
}{ $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}
spoken-running = { $time }, running
spoken-clock = { $name }: { $time }.
spoken-no-clock = This game has no clock.
close-notice = Close the notice: { $words }
read-position = Read out the position
read-last-turn = Read out the last turn
read-captures = Read out the captures
read-clocks = Read out the clocks
type-turn = Type a turn
type-turn-about = Give each point that the stone goes through, as in e2 e3. If a step captures both ways, add A for approach or W for withdrawal.
type-turn-field = Your turn
type-turn-play = Play
type-turn-unreadable = That is not a turn. Give its points, as in e2 e3.

## How to play. Each line is a paragraph; " | " divides a table's columns.

help-tips = Tips
help-marks = Marks
help-controls = Controls
help-about = About
help-goal = Take every stone
help-goal-text =
    White moves first. On your turn, step one stone along a line to the next point, which must be empty. Diagonals run only through the larger hollows, the strong points.
    If any of your stones can capture, you must capture. Otherwise you play one plain step, a paika.
help-approach = Capture by approach
help-approach-text = Step towards an enemy stone so that you land next to it. You take that stone and the whole unbroken line behind it.
help-withdrawal = Capture by withdrawal
help-withdrawal-text = Step straight away from an enemy stone beside you. You take it and its line too. If one step could capture both ways, you choose one.
help-chains = Chains
help-chains-text =
    After a capture, the same stone may capture again. It must change direction each time, and never return to a point where it has stood in this turn.
    Under Standard rules you may stop after any capture. Under Rulebook rules you must go on while you can.
help-end = How a game ends
help-end-text =
    A side with no stones has lost. A side that cannot move loses under Standard rules, and draws under Rulebook rules.
    It is a draw when the same position comes up a third time, or after 25 turns each without a capture.
help-tips-text =
    1. Look where your stone ends up. If it lines up with your others and leaves an empty point at the end, one approach takes them all.
    2. When a step captures both ways, the safer line matters more than the longer one.
    3. Each capture must turn, so a stone that can turn onto a second line takes two rows.
    4. A stone on a strong point has eight directions, not four. It attacks more and is harder to trap.
    5. One hunter rarely catches a lone stone. Two on neighbouring lines leave it no safe step.
help-marks-title = Marks on the board
mark-movable = A ring: this stone may move.
mark-target = A glowing point: your stone may step here. The number is how many it takes; 2/1 is by approach, or by withdrawal.
mark-victim = A red cross: that step would take this stone.
mark-chain = A gold path: your chain so far. It may not come back to a dot.
mark-last-turn = A dashed path: the last turn. Small crosses show what it took.
mark-hint = A green arrow: a hint, or a turn that the engine shows you.
mark-hurts = A red dashed arrow: a mistake, or the turn that punishes it. Red crosses are the stones that it costs.
mark-prize = A green ring: the better turn wins this stone.
mark-danger = A warning, from the coach: this stone can be taken.
help-notation = How turns are written
help-notation-text =
    e3 | A point: its letter along the board, and its number up it
    c2→h3 ×14 | A stone went from c2 to h3, and took 14. Choose it in the list to see its path
    b2-b1 | In records and reviews: a paika
    d3-e3A | A step that takes by approach
    d3-e3W | A step that takes by withdrawal
    b2-c2A-c3W | A chain, step by step
    ?!  ?  ?? | An inaccuracy, a mistake, a blunder
help-pointer = Mouse and touch
help-pointer-text =
    Choose a ringed stone and then a glowing point, or drag the stone there. A number on a point says how many stones that step takes.
    Drag with the right button, or with two fingers, to tilt and turn the board.
help-keys = Keys
help-keys-text =
    Arrows | Move the cursor
    Enter, Space | Pick a stone up, or play to the point
    Tab | Go to the buttons
    Shift + arrows | Tilt and turn the board
help-gamepad = Gamepad
help-gamepad-text =
    Stick, d-pad | Move the cursor, or aim the stone in hand
    A, B | Play, cancel
    LB, RB | Previous or next legal stone or target
    LB, RB on a page | Previous or next page
    Select | Go to the buttons
    Right stick | Tilt and turn the board
help-story = A game from Madagascar
help-story-text =
    Fanorona is Madagascar’s traditional board game, and is still widely played there. It descends from alquerque.
    A legend tells of a king who promised his crown to whichever son reached him first. The elder stayed to finish a hard game of fanorona, and lost a kingdom.
help-ladder = How the opponents compare
ladder-score = Scores { $percent }% against { character } ({ $games } games)
ladder-score-random = Scores { $percent }% against random play ({ $games } games)
ladder-mirror = When the Player played itself { $games } times, White won { $white }, Black won { $black } and { $draws } were drawn.
help-credits = Credits
help-credits-text = Free software, under the MIT or Apache 2.0 licence. Type: Inter and Fraunces (Open Font Licence). Icons: Phosphor (MIT). The portraits are model-drawn. The French and Malagasy texts are model-written.

## The web page, before the game has started. One line each. Only `page-update` has a variable.

page-loading = Setting out the stones…
page-starting = Starting…
page-approach = Step up to a line of stones, and take it.
page-withdrawal = Or step away from one, and take that.
page-unsupported = This browser cannot run the game, which needs WebGL2 and WebAssembly. Update it, or turn on its graphics acceleration.
page-download = The game could not be downloaded. Check your connection.
page-graphics = The browser took the graphics away from the game. Your game is saved up to its last step.
page-crash = Something went wrong and the game stopped. Your game is saved up to its last step.
page-no-script = The game needs JavaScript.
page-retry = Try again
page-update = There is a new version of Fanorona. Download it now ({ $size } MB)?
page-copy-by-hand = This is not copied yet. Press Copy, or select all the text and copy it yourself.
page-copy = Copy
page-paste-by-hand = Paste in this box: hold a finger on it and choose Paste, or press Ctrl + V.
page-instructions = Tab and the arrow keys move between buttons and over the board. Enter picks a stone up, or plays. T types a turn. P reads the position, L the last turn, C the captures and K the clocks. Escape opens the menu.

## Boards and ways to play

board = Board
board-name = { $board ->
    [dimy] Dimy 5×5
    [telo] Telo in a row
    [telo-capture] Telo capture
   *[tsivy] Tsivy 9×5
}
game-title = { $board ->
    [tsivy] Fanorona
    [dimy] Fanoron-dimy
   *[telo] Fanoron-telo
}
board-about = { $board ->
    [dimy] Fanoron-dimy: the same rules with 12 stones each.
    [telo] Fanoron-telo: place three stones, then step them into a row.
    [telo-capture] Fanoron-telo: the capturing rules with 4 stones each.
   *[tsivy] Fanoron-tsivy: the full game, with 22 stones each.
}
ladder-of = The ladder of { $board }
mode-ladder = Ladder
mode-sparring = Sparring
mode-free = Free game
mode-two-people = Two people
mode-watch = Watch two of them play
start = Start
your-colour = Your colour
who-starts = Who starts
where = Where
at-this-device = At this device
by-link = By link
by-link-about = Play a turn, then send the link. Your opponent plays and sends theirs back.
your-name = Your name, for your friend
status-send-link = Send the link
advice-send-link = Copy the link, and send it to your friend in any message.
advice-share-link = Send it to your friend in any app for messages.
status-waiting = Waiting for your friend
status-waiting-for = Waiting for { $name }
advice-waiting = When their link comes back, open it or paste it here.
paste-reply = Paste the reply
advice-send-result = Send the link, so that your friend sees how it ended.
link-how-to-open = A game of Fanorona. To open it, copy this whole message, start Fanorona and press Ctrl + V, or choose Games, Import and export, Paste.
link-own = That is your own link. Send it to your friend, and open the one that comes back.
link-known = This link brings nothing new. Here is its game.
link-older = That link is an earlier one. Here is the game as it stands now.
link-parted = This link does not follow from the game that you have, so both are kept.
advice-line-up = Step a ringed stone. Three in a row wins.
clock = Clock: minutes + seconds a turn
clock-none = None
turns-board = Turn the board to each player
as-match = A match: keep the score
continue-match = Continue your match
next-game = Next game of the match
match-wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
match-score = Match: { $near } – { $far }
match-draws = { $count ->
    [0] The match so far
    [one] The match so far, with 1 draw
   *[other] The match so far, with { $count } draws
}
draw-offer = Offer a draw
draw-title = { side } offers a draw
draw-about = { side }, do you accept?
draw-accept = Accept
draw-from-friend = { $name } offers a draw
draw-about-you = Do you accept?
draw-with-turn = Play your turn. Your offer of a draw goes with its link.
draw-in-link = The link carries your offer of a draw.
reason-agreed = The players agreed to a draw.
reason-out-of-time = { side } ran out of time.
reason-abandoned = { side } left the game.
no-undo-time = A loss on time cannot be undone.
no-undo-link = A game by link cannot be undone once it is over.
back-to-board = Back to the board
play-from-here = Play from here
turn-board = Turn the board

## Vela

vela = Vela
eater = Eater
giver = Giver
play-vela = Play a vela
vela-offer = In a vela, { side } eats 17 stones one by one, and is freed by winning from there.
vela-eater = Vela: who eats
vela-none = No vela
advice-eater = { $count } still to eat. The eater must capture if it can: one stone a turn, with no chain.
advice-giver = { $count } still to be eaten. The giver takes nothing, and must leave the eater a capture if it can.
help-vela-text =
    A normal game is a riatra. Its loser may play a vela, as the eater, and moves first. The eater must capture if it can, but takes only the nearest stone and never chains. With no capture it plays a paika.
    The giver takes nothing, and must leave the eater a capture if it can. Once it is down to five stones, the normal rules resume. In a match, velas repeat until the eater wins one and is freed.
help-small-boards = The small boards
help-small-boards-text =
    Fanoron-dimy (5×5) and capturing fanoron-telo (3×3) follow the same rules with fewer stones.
    In the other fanoron-telo nothing is captured. Each side places three stones, then steps them along the lines. Three in a row, column or diagonal wins.

## Kept games

games = Games
games-all = All
games-unfinished = In progress
games-none = No games here yet. Every game you play is kept.
games-page = Page { $number } of { $total }
games-newer = Newer games
games-older = Older games
games-restore = Bring back the last deleted game
game-unfinished = In progress
game-name = Name this game
typing-space = Space
typing-erase = Erase
typing-done = Done
game-deleted = Deleted. The last ten deleted games can be brought back.
game-deleted-for-now = Deleted. It can be brought back until you close the game.
game-not-deleted = The saves cannot be read just now, so nothing was deleted.
kind-after-win = Played on after a win
kind-imported = Imported
kind-watched = Watched
filter = Filter
filter-anyone = Anyone
filter-others = Others
filter-result = Result
filter-any-result = Any result
filter-won = Won
filter-lost = Lost
filter-drawn = Drawn
filter-name = A player’s or a game’s name
filter-looking = Looking through your games…
filter-found = { $count ->
    [0] No game matches.
    [one] 1 game matches.
   *[other] { $count } games match.
}
versus = { $white } – { $black }
named = { $name }
two-sentences = { $first } { $second }
resume = Resume
replay = Replay
delete = Delete

## Games in and out

share = Share
share-about = A link holds the whole game, and needs no server.
share-me = Me
share-i-won = I won!
share-chain-title = { $count ->
    [one] { $count } stone in one turn
   *[other] { $count } stones in one turn
}
share-my-chain = My best turn
share-chain-by = Played by { $name }
send-picture = Send a picture
send-animation = Send the best chain
save-picture = Save a picture
save-animation = Save the best chain
in-app-title = You are inside another app
in-app-about = Your games and wins are saved only in this app, and it may clear them. Open Fanorona in your browser, and they go with you.
in-app-by-hand = If nothing opens, copy the link and paste it in your browser. It holds your saves, so send it to nobody.
in-app-leave = Open in my browser
in-app-stay = Play here
in-app-files = This app may not save or send files. Your browser can.
progress-title = Bring your progress here?
progress-about = This link holds games, wins and lessons. They will be added to those here. Go on only if you made the link yourself.
progress-bring = Bring it here
progress-too-large = There are too many games for one link. Save a backup, or delete some in Games.
megabytes = { $whole }.{ $tenth } MB
settings-offline = Offline
offline-about = To spare your data, the computer, puzzles and openings are fetched when you first use them.
offline-keep = Keep everything offline ({ $size })
offline-fetching = Downloading: { $size } to go.
offline-failed = The download stopped. Check your connection, and that the device has room.
offline-complete = Everything is kept on this device. Only live games need a connection.
update-title = A new version is out
update-about = It is a download of { $size }. You can go on playing this one, and update on Wi-Fi. Parts that you have never used may need the new one.
update-accept = Download
update-now = Get the new version ({ $size })
update-failed = The new version could not be downloaded. This one still works.
update-ready = The new version is here. It starts the next time you open the game.
copy-link = Copy the link
send-link = Send the link
copy-record = Copy the record
copy-position = Copy the position
save-record = Save as a .fgn file
copied = Copied.
copy-failed = The clipboard could not be used, so nothing was copied.
transfer = Import and export
import-about = Open a record or a backup, or paste a link, record or position. You can also drop a file on the window.
open-file = Open a file
paste = Paste
backup-about = A backup holds your games, wins, lessons and settings, and the key to your live games. Opening one adds to what is there.
backup-private = Keep it private: whoever has it can play as you.
save-backup = Save a backup
save-all-records = Save all games as .fgn
file-saved = Saved as { $name }
file-downloading = Your browser is downloading { $name }
file-may-be-blocked = To get the file, choose “Keep” if your browser calls the download insecure.
file-failed = { $name } could not be used: { $cause }
file-unreadable = { $name } could not be read.
paste-failed = There is no text to paste, or the clipboard cannot be read.
import-refused = Nothing was opened. { $cause }
import-done = { $count ->
    [0] You already have all of these games.
    [one] 1 game added.
   *[other] { $count } games added.
}
import-known = You already have this game.
import-updated = { $count ->
    [one] 1 game brought up to date.
   *[other] { $count } games brought up to date.
}
import-unsaved = These games are open here, but are not saved. Keep the file.
import-stopped = Only a part of the file was taken in. Keep it, and open it again later. { $cause }
import-no-room = Storage is full or locked.
import-cancelled = Cancelled. Nothing was changed.
import-cancelled-part = Stopped, with { $count ->
    [one] 1 game
   *[other] { $count } games
} added. Open the file again for the rest.
working-reading = Reading the file
working-comparing = Comparing games
working-storing = Saving the games
working-gathering = Gathering the games
export-too-large = Nothing was written: the file would be too large to open again.
export-lacks = This file is not whole. { $lack }
unread-store = The saves cannot be opened, so it holds only what was done since the game started.
unread-list = The list of games could not be read.
unread-games = { $count ->
    [one] 1 game could not be read.
   *[other] { $count } games could not be read.
}
unread-reviews = { $count ->
    [one] 1 review could not be read.
   *[other] { $count } reviews could not be read.
}
unread-wins = Your wins could not be read.
unread-lessons = Your lessons and puzzles could not be read.
unread-seats = The key to your live games could not be read.
unread-settings = Your settings could not be read.
backup-merged = The backup has been merged with what was here.
backup-too-large = A backup is at most { $most } MiB.
backup-damaged = This is not a backup, or it is damaged at line { $line }: { $cause }
backup-cut-short = This backup is cut short. Copy or download all of it again.
backup-damaged-game = The backup is damaged at its game { $number }: { $cause }
backup-newer = This backup comes from a newer Fanorona.

## Setting up a position

editor = Set up a position
edit-position = Edit the position
editor-about = Place the stones and choose who moves. Play then asks for the players and the rules.
editor-placing = Placing: { side }
editor-advice = Choose a point to place a stone, and again to remove it.
editor-full = { side } has only { $count } stones.
editor-over = This game would be over already. { $cause }
editor-play = Play
editor-clear = Clear
editor-usual = Usual set-up

## Replay, review and analysis

replay-title = Replay
replay-start = The start
replay-advice = Go through the game with the arrows: a whole turn at a time, or one step.
browse-first = To the start
browse-previous = Previous turn
browse-step-back = Previous step
browse-step-on = Next step
browse-next = Next turn
browse-last = To the end
review = Review
review-title = Review
reviewing = Reviewing the game
reviewing-about = The engine is looking at every turn.
review-best = The engine found nothing better.
review-good = A sound turn. The engine slightly prefers { $turn }.
review-forced = There was no other turn.
review-graph = The graph rises while { side } leads. A diamond is a turning point.
review-lost = The game was lost by now, so this turn is not graded.
turning-point = A turning point.
cancel = Cancel
next = Next
next-mistake = Next mistake
show-line = Show
retry = Retry
retry-mistakes = { $count ->
    [one] Retry 1 of your mistakes
   *[other] Retry { $count } of your mistakes
}
retry-prompt = The red arrow was played in the game. Find a better turn.
retry-solved = That is better than the turn played in the game.
back-to-review = Back to the review
analyse = Analyse
analysis = Analysis
analysis-depth = { side } to move · depth { $depth }
analysis-exact = { side } to move · exact
lines = Lines
lines-about = The best turns and what may follow. Values are White’s lead, in stones.
score-wins = { side } wins in { $count }
exact-about = The exact value of every turn, for the side to move. The number counts the winner’s turns to the end of the game.
exact-win = Wins in { $count }
exact-draw = Draw
exact-loss = Loses in { $count }

## A review’s report and key moments

report = Report
report-title = Your game with { $name }
every-turn = Every turn
see-moments = { $count ->
    [one] See the key moment
   *[other] See the { $count } key moments
}
accuracy-of = { $who ->
    [you] your accuracy
   *[other] { who }’s accuracy
}
story-led-from = { who } led from turn { $number } to the end.
story-led-throughout = { who } led all the way.
story-led-until = { who } last led at turn { $number }.
story-behind-from = { who } fell behind at turn { $number }.
story-never-led = { who } never had a clear lead.
about-turn = { $who ->
    [you] Turn { $number }
   *[other] Turn { $number }, by { who }
}: { $what }
turn-number = Turn { $number }
best-turn = The best turn
best-turn-yours = Your best turn
best-turn-none = None stood out while the game was still open.
find-title = A real find
praise-sacrifice = A sacrifice: { $given } given, and { $stones } taken straight back.
praise-stopped = { $stones ->
    [one] It took 1 stone
   *[other] A chain that took { $stones } stones
}, and it was right to stop there.
praise-chain = A chain that took { $stones } stones, where most turns go wrong.
praise-right-way = A step captured both ways, and this sound choice took { $stones }.
praise-safe-step = A safe step, where most steps go wrong.
praise-choice = A sound choice among { $count } turns, most of which go wrong.
turned = Where it turned
report-last-position = How it ended
turned-by = { $headline }.
turned-slowly = The lead grew here, with no one great mistake.
turned-nowhere = No one turn decided this game.
work-on = One thing to work on
work-on-once = { $fault }. That was costly in this game.
work-on-habit = { $fault }. That cost you in { $count } of your last { $total } reviewed games.
practise = Practise: { $subject }
tree-stayed = The game kept to the engine’s opening tree as far as that goes.
tree-left-soundly = { who } left the engine’s opening tree at turn { $number }, with a sound turn.
tree-left-weakly = { who } left the engine’s opening tree at turn { $number }, with a weak turn.
moment-title = Key moment { $number } of { $total }
show-me = Show me
try-it-again = Try it again
legend-followed = what followed
legend-played = what was played
legend-better = what was better
review-end = That was the game
review-end-kept = { $count ->
    [one] This moment is
   *[other] These { $count } moments are
} kept under You, to try again whenever you like.

## Stepping through a line

walk-played = What follows
walk-tempting = The tempting turn
walk-better = What was better
walk-place = { $number } of { $total }
walk-instead = Back to the choice
walk-instead-about = The stones are as they were. The green arrow is the better turn.
walk-steps = { who } { $who ->
    [you] step
   *[other] steps
}
walk-takes = { who } { $who ->
    [you] take
   *[other] takes
} { $count }
walk-quiet = A plain step, which takes nothing.
walk-by-approach = By approach.
walk-by-withdrawal = By withdrawal.
walk-by-chain = With a chain of { $count } steps.
walk-count = Taken so far: { $name } { $took }, { $other } { $lost }

## The coach

coach = Coach
coach-start = Coach me
coach-stop = Stop coaching
coach-about = The coach marks your stones in danger and warns of a blunder. A win with it earns no star.
coach-warning = Are you sure?
coach-play-on = Play it anyway
coach-take-back = Take it back

## Learning

learn = Learn
welcome = New to Fanorona?
welcome-greeting = Manao ahoana! I am Sokina. Shall we play with these stones?
welcome-about = Six animals keep the road to the king’s palace, and each must be beaten at fanorona. Learn the rules by playing them, in about five minutes.
welcome-already = I already play
welcome-learn = Learn the basics
skip = Skip
basics-done = You know the rules
basics-done-about = That is all you need for a first game. Hint and Undo are there whenever you want them.
basics-end = That was the basics
basics-skipped = You skipped { $count ->
    [one] 1 exercise
   *[other] { $count } exercises
}. You can come back to the lessons at any time, under Learn.
more-lessons = More lessons
lessons = Lessons
lesson-go-on = Go on with: { $name }
learn-done = { $count } of { $total } done
lessons-basics = The basics
lessons-strategy = Strategy
practice-basics = The basics: { $number } of { $total }
practice-exercise = Exercise { $number } of { $total }
practice-right = Well played
practice-wrong = Not that one
try-again = Try again
puzzle = Puzzle
puzzles = Puzzles
puzzle-daily = Puzzle of the day
puzzle-next = Next puzzle
puzzle-prompt = Find the best turn.
puzzle-go-on = Right so far. Find the next turn.
puzzle-hint-cost = A hint or a skip costs { $count ->
    [one] 1 rating point
   *[other] { $count } rating points
}.
puzzle-rating-lost = Your rating is down by { $count }.
puzzle-solved = That is the best turn.
puzzle-also-wins = That is proved to win too, though another turn wins sooner.
puzzle-standing = Rating { $rating } · Streak { $streak }
puzzle-difficulty = This puzzle’s difficulty: { $rating }
puzzles-about = Puzzles follow your rating. Only a first try with no hint raises it. Best streak: { $best }.
daily-solved = { $count ->
    [one] Solved: day 1
   *[other] Solved: { $count } days running
}
show-why = Show why
tempting-nothing = You took { $won } and gave { $given }. The tempting turn takes nothing.
tempting-less = You took { $won } and gave { $given }. The tempting turn takes only { $took }.
tempting-weaker = The tempting turn takes { $took }, but the engine finds that it ends worse.
tempting-costs = You took { $won } and gave { $given }. The tempting turn takes { $took } and loses { $lost }.
run = Run of five
run-done = Run finished
run-perfect = A perfect run
run-again = Five more
series-continue = Continue: { $name }
series-kept = Your place is kept. Continue from Learn.
figure-first-try = at the first try
rush = Rush
rush-about = Three minutes, three misses. Best: { $best }
rush-over = The rush is over
rush-time-up = Time is up
rush-missed = Three misses
rush-new-best = A new best!
rush-again = Rush again
figure-solved = solved
figure-best-rush = best rush
my-mistakes = My mistakes
mistakes-none = Key moments from your reviews, and puzzles that you miss, wait here until you have solved them three times running.
mistakes-later = Nothing more for today. The next comes back { $count ->
    [one] tomorrow
   *[other] in { $count } days
}.
endings = Endings
endings-about = Your opponent plays perfectly, and you are told at once if the result slips.
endings-solved = Done, against perfect play.
endings-another = Another position
tables-loading = Fetching the endgame tables…
download-failed = That could not be downloaded. Check your connection.
language-unavailable = That language could not be downloaded. Check your connection.

## Openings

openings = Openings
openings-five = The five first turns
openings-about = Go through the first eight turns, with what is proved, the engine’s values and your own results. Then practise any line.
explore = Explore from the start
explorer-about = { side } to move. A value is the engine’s opinion, unless it says “proved”.
explorer-fetching = Fetching the openings…
explorer-withheld = One of your live games stands at this position, so its values are hidden until that game moves on.
explorer-beyond = This position is beyond the opening tree.
explorer-beyond-answered = The opening tree ends here. The green arrow is the engine’s answer.
value-winning = Winning for { side }
value-better = Good for { side }
value-a-little-better = A little better for { side }
value-level = About level
value-a-little-worse = A little worse for { side }
value-worse = Bad for { side }
value-losing = Losing for { side }
proved-draw = Proved: a draw
proved-win = Proved: { side } wins
proved-holds = Proved: { side } can at least draw
results-line = { $how }: { $won } won, { $drawn } drawn, { $lost } lost
results-with = With it
results-against = Against it
practise-opening = Practise this opening
as-side = As { side }
opening-practice-about = The other side plays sound replies, and now and then a tempting mistake. Any turn that is proved best, or that the engine finds sound, is right.
opening-prompt = Play a sound turn.
opening-go-on = The engine finds that sound. Now answer the reply.
opening-go-on-proved = { $proof }. Now answer the reply.
opening-proved-loss = That is proved to lose. { $answer }
opening-solved = You are through the opening, by the engine’s values.
opening-solved-proved = { $proof }. You are through the opening.
opening-again = Another line

## You

rating-games = Games · { $rating }
rating-puzzles = Puzzles · { $rating }
rating-games-about = against the computer, on Omby’s scale
rating-puzzles-about = in puzzles
rating-games-none = It follows your games on the full board, with no hint, undo or coach.
rating-puzzles-none = It follows your first try at each new puzzle.
rating-games-course = From { $first } on { $date }, in { $count ->
    [one] 1 game
   *[other] { $count } games
}
rating-puzzles-course = From { $first } on { $date }, in { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
results = Your results
short-won = W
short-drawn = D
short-lost = L
figure-daily-streak = daily streak
costs-most = What costs you most
costs-none = { $count ->
    [0] Review a game, and its kinds of mistake are counted here.
   *[other] Your reviewed games have no mistake.
}
costs-from = { $count ->
    [one] From 1 reviewed game
   *[other] From your last { $count } reviewed games
}
days-played = Days played
days-in-all = { $count } in all
days-lately = { $count } of the last { $total }. A dot is a day of practice alone.

## Records, lessons and explanations

## Why a record is refused, or was put right

record-too-large = The file is larger than { $most } MiB.
record-too-many-games = The file holds more than { $most } games.
record-no-game = There is no game here. A record has tags such as [White "Soa"], or turns such as 1. f2-e3A.
record-cut-short = The record is cut short at line { $line }. Copy or download all of it again.
record-not-text = Line { $line }: this is not text. Save the record as plain text, in UTF-8.
record-too-deep = Line { $line }: side lines are nested more than { $most } deep.
record-bad-tag = Line { $line }: a tag is written on one line, like [White "Soa"].
record-unclosed = Line { $line }: “{ $bracket }” is never closed.
record-unopened = Line { $line }: “{ $bracket }” closes nothing.
record-tag-value = Line { $line }: { $tag } is “{ $found }”, not one of { $expected }.
record-repeated-tag = Line { $line }: a second { $tag } tag disagrees with the first.
record-vela-variant = Line { $line }: only Fanoron-tsivy has a vela.
record-position = Line { $line }, the starting position. { $cause }
record-turn = Line { $line }, turn { $number } for { side }, “{ $turn }”. { $cause }
record-turn-unreadable = That is not a turn. Write it like b2-b1, d3-e3A or b2-c2A-c3W.
record-turn-ambiguous = It could be any of these: { $turns }.
record-side-line = A side line was left out. { $cause }
record-stray-side-line = Line { $line }: a side line was left out, since it follows no turn that it could replace.
record-result = Line { $line }: the result { $written } disagrees with the rest of the game, so { $kept } is kept.
record-lost-letters = Line { $line }: some letters could not be read and were replaced. Save the record in UTF-8 to keep them.
record-game-too-large = Line { $line }: one game, or one JSON file, may hold at most { $most } MiB.
record-boardspace = Line { $line }: “{ $text }” is not part of a Boardspace game of Fanorona.
record-json = Line { $line }: this JSON is damaged, or is not an Abstract Play game record.
record-past-draw = Line { $line }: by this game’s rules it is a draw at move { $number }, so the rest was left out.
record-counter-set-back = Line { $line }: the count of turns without a capture was set back to 0, so that the position can be played.
record-rearranged = Line { $line }: the stones were rearranged in the middle of the game, so the rest was left out.
record-branches = Line { $line }: only the first branch of the game was read.

## Why a position is refused

record-position-empty = The position is empty.
record-position-rank-count = A board has 5 or 3 ranks, not { $found }.
record-position-rank-length = Rank { $rank } has { $found ->
    [one] 1 point
   *[other] { $found } points
} instead of { $expected }.
record-position-character = “{ $found }” is neither a stone nor an empty point.
record-position-side = The side to move, w or b, must follow the board.
record-position-counters = Only two whole numbers may follow the side to move: turns since a capture, and the move number.
position-part = “{ $part }” in this position is not understood. { $cause }
record-position-too-many = { side } has { $found } stones, but owns only { $most }.
record-position-no-stones = There are no stones on the board.
record-position-off-board = This board has no point { $point }.
record-position-shared-point = Two stones stand on { $point }.
record-position-both-in-a-row = Both sides have three in a row.
record-position-wrong-variant = A { $found } position cannot be played under { $expected } rules.

## Live games

live = Live
live-about = Play live from anywhere, with no account.
live-invite = Invite a friend
live-enter-code = Enter a code
live-anyone = Play anyone
live-other-ways = Or in another way
live-play-by-link = Play by link
live-no-server = Live games need a server, and this copy of the game has none. A game by link needs none: you send each other a link for every turn.
live-server = Server
live-through = Through { $server }
live-finding-server = Looking for one…
live-how-to-host = Name one, or host your own.
live-choose-server = Choose a server
live-server-address = A server’s address
live-bad-address = That is not an address. One is like example.org or 192.168.1.20:8080.
live-server-about = Leave it empty to use this site’s own server, or else the last one that you played on.
live-hosting = To play on your own Wi-Fi with no internet, choose Host a club in the desktop game. The manual’s page on hosting has the rest.
live-not-secure = A secure page cannot contact { $server }. Open that address in the browser instead.
live-new-server = A new server
live-new-server-about = This game is on a server that you have not used. It will see your network address, your name and your turns.
live-see-invitation = See the invitation
live-your-name = Your name
live-type-name = Type your name
invited-by = { $name } invites you
invited-by-nobody = A friend invites you
invited-side = You have { side }.
invited-host-here = They are at the board now.
invited-host-away = They are away just now. The game will wait.
invited-play = Play
invited-rules = Show me the rules first
invited-taken = This seat is taken
invited-taken-about = The invitation has been used, but you can watch the game. If it was you, choose Continue on another device there.
invited-gone = The invitation has ended
invited-gone-about = It was called off, or has expired. Ask your friend for a new one.
live-no-room = Storage is full, so the seat was not taken. Delete some games under Games, and try again.
live-no-saves = Nothing can be saved here, so the seat was not taken. Use a browser or a copy of the game that can save.
live-other-device = Continue on another device
live-other-device-title = Your other device
live-other-device-about = Scan this with your other device, or open the link there. Both then have all your live games on this server.
live-other-device-private = It is for you alone: whoever opens it can play as you.
live-continue-title = Your live games
live-continue-about = Continue only if this came from a device or a backup of your own. Whoever made it will share your seats there.
live-continue-here = Continue here
live-found = { $count ->
    [one] Your live game is here too now.
   *[other] Your { $count } live games are here too now.
}
live-found-none = You have no live game under way. Your next ones will be on both devices.
live-found-later = { $server } did not answer. It is asked again whenever you open Play a friend.
live-watch = Watch
live-not-now = Not now
live-days-about = With no turn for this long, the other player may claim the game
live-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
live-hours = { $count ->
    [one] an hour
   *[other] { $count } hours
}
live-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
live-seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
live-time-each = { $time } each.
live-time-and-increment = { $time } each, and { $more } a turn.
live-no-clock = No clock, and { $time } for each turn.
live-from-position = From a set position
live-days-a-turn = { $count ->
    [one] 1 day a turn
   *[other] { $count } days a turn
}
live-own-rules = Own rules
live-by-lot = By lot
live-create = Make the invitation
live-invitation = Invitation
live-invitation-about = Send the link, or let your friend scan it, or enter the code at { $server }. It works once, for two days.
live-you-play = { $terms } · You play { side }
live-only-here = This address works only on this computer. For a friend elsewhere, use its network address.
live-code-is = The code is { $code }.
live-call-off = Call it off
live-called-off = Called off
live-called-off-about = It had not really begun, so it has no result.
live-called-off-by = { $name } called the game off.
live-not-begun = Waiting for a second player
live-seeking = Looking for a player
live-seeking-about = The next to ask for { $clock } will be your opponent. The game begins as soon as someone comes.
live-nobody-here = Nobody else is here just now.
live-here = { $count ->
    [one] 1 other player is here.
   *[other] { $count } other players are here.
}
live-choose-clock = Choose a clock
live-someone-waits = Someone waits
live-meanwhile = Play the computer meanwhile
live-nobody-found = Nobody came to play, so the search has stopped.
live-refused = That did not work
live-connecting = Connecting…
live-reconnecting = Reconnecting…
live-slow = The line is slow
live-sending = Sending…
live-unreached = { $server } does not answer. Still trying.
live-unreached-why = { $server } does not answer. Still trying. ({ $cause })
live-will-be-sent = What you played is kept, and will be sent.
live-will-catch-up = The game is safe on the server, and will catch up.
live-gone = The game is gone
live-gone-about = The server does not have this game. It may have expired.
live-their-turn = Their turn
live-invited = Invited
live-offer-waits = An offer waits
live-has-ended = See the result
live-again-waits = Another game?
live-joined = { $name } has joined your game. It is under Play a friend.
live-turn-elsewhere = { $name } is waiting for your turn in a live game.
live-ended-elsewhere = A live game has ended: { $name }.
live-again-elsewhere = { $name } would like another game.
live-lost-elsewhere = The server no longer has a live game of yours: { $name }.
live-invitation-expired = An invitation of yours has expired.
live-abandon = Forget this game
live-abandon-about = Do this only if its server is gone for good: you lose your seat, and your friend is not told. The turns so far stay in Games.
live-keep-waiting = Keep waiting
live-game-on = You have a live game: { $name }. It is under Play a friend.
live-rewound = The server has lost the latest part of a game, which goes on from earlier: { $name }.
live-seek-stopped = The search for another player has stopped.
live-watching = You are watching.
live-away = { $name } is away
live-clock-runs = Their clock is running.
live-clocks-wait = Clocks start once you have both played.
live-clocks-wait-for-both = The clocks wait for both players.
live-first-turn-within = Play within { $time }, or the game is called off.
live-called-off-in = With no turn in { $time }, the game is called off.
live-no-first-turn = A first turn did not come in time, so the game has no result.
live-claim-if-away = If they are not back in { $time }, you may claim the game.
live-has-left = { $name } has left
live-claim-or-wait = Claim the win, or wait.
live-claim-in = You can leave and come back. With no turn in { $time }, you may claim the game.
live-claim = Claim the game
live-claim-about = Their time for this turn is up.
live-play-within = Play within { $time }, or the game can be claimed.
live-overdue = Play now: the game can be claimed from you.
live-give-time = Give 15 seconds
live-time-given = You gave 15 seconds.
live-time-received = { $name } gave you 15 seconds.
live-watch-link = Link to watch
live-keep = Keep this game
live-kept-at-end = Kept when it ends
live-kept = Kept in Games
live-you-offered = You have offered a draw.
live-you-asked = You have asked to take your turn back.
live-asks-take-back = { $name } asks to undo
live-or-play-on = To play on is to say no.
live-allow = Allow it
decline = No, thanks
live-declined = { $name } said no.
live-taken-back = The turn is taken back.
live-take-back-crossed = { $name } played before your request arrived. You can ask again.
live-take-back-played-on = { $name } played on, so your turn stands.
live-draw-played-on = { $name } played on, so there is no draw.
live-wants-rematch = { $name } would like to play again
live-wants-vela = { $name } would like to play a vela
live-next-asked = Waiting for an answer…
live-next-declined = No other game, for now.
live-withdraw = Stop waiting
live-say = Say
live-phrases = Show what others say
live-not-said = With no connection, that was not sent.
say-hello = Hello!
say-good-luck = Good luck!
say-well-played = Well played!
say-oops = Oops!
say-one-moment = One moment
say-thanks = Thank you!
say-good-game = Good game!
say-goodbye = Goodbye!
cause-too-old = This game is too old for the server. Update it, or load the page again.
cause-bad-code = That code is wrong, has been used, or has expired. Ask your friend for a new one.
cause-bad-terms = The server does not offer such a game.
cause-too-many-guesses = Too many wrong codes. Wait a minute, and try again.
cause-too-many-games = Too many games are open. Finish some, or try again later.
cause-full = The server is full just now.
cause-too-fast = That was too fast for the server. Wait a moment.
cause-unavailable = The server cannot store games just now. Still trying.
cause-unreadable = The server and this game do not understand each other. One may need an update.
cause-moved-on = The game had moved on, so that did not count.

## Why a link does not open

link-not-a-link = This is not a link to a game.
link-damaged = The link is damaged or cut short. Ask for it to be sent again.
link-newer-version = The link was made by a newer Fanorona. Update the game to open it.
link-too-long = The link is too long to be a game.

## A review's grades

grade-forced = Forced
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

## Why a turn was a mistake. These serve for either side's turns, so none says "you".

explain-opponent = { $opponent ->
    [white] White
   *[black] Black
}
explain-should-approach = The step to { $at } captures both ways. Approach was the one to choose: { $better }.
explain-should-withdraw = The step to { $at } captures both ways. Withdrawal was the one to choose: { $better }.
explain-stop-was-safe = Stopping at { $stop } was safe. Going on to { $end } lets { explain-opponent } take { $stones ->
    [one] a stone
   *[other] { $stones } stones
} with { $turn }.
explain-stop-was-better = Stopping at { $stop } was better. Going on to { $end } lets { explain-opponent } take { $stones ->
    [one] a stone
   *[other] { $stones } stones
} with { $turn }.
explain-stopped-short = The chain could go on from { $stop }: { $better } takes { $stones } stones instead of { $took }.
explain-chain-missed = There was a better chain: { $better } takes { $stones } stones instead of { $took }.
explain-capture-missed = There was a bigger capture: { $better } takes { $stones } stones instead of { $took }.
explain-line-open = This leaves the line from { $from } to { $to } open: { explain-opponent } takes { $stones } stones with { $turn }. Better was { $better }.
explain-stones-open = This lets { explain-opponent } take { $stones ->
    [one] a stone
   *[other] { $stones } stones
} with { $turn }. Better was { $better }.
explain-trap = A trap: { $bait } forces a capture, and after { $forced } { explain-opponent } takes { $stones } stones with { $turn }. Better was { $better }.
explain-no-safe-step = After { $turn }, every turn lets { explain-opponent } take a stone. Better was { $better }.
explain-sacrifice-missed = There was a sacrifice: { $better } forces a capture, and after { $forced }, { $turn } takes { $stones } stones.
explain-win-slipped = This lets a won game slip. { $better } wins by force.
explain-win-missed = { $better } wins by force.
explain-loses = Now { explain-opponent } wins by force, starting with { $turn }. Better was { $better }.
explain-exchange = The line that follows loses { $lost ->
    [one] a stone
   *[other] { $lost } stones
} and takes { $took }. Better was { $better }.
explain-weaker = { $better } leads to a better position.
explain-reason = { $reason } Better was { $better }.

## The same with no notation, for beside a picture. The green arrow is the better turn.

headline-wrong-capture = The wrong way to capture
headline-chain-too-far = A chain taken too far
headline-stopped-short = A chain stopped too soon
headline-more-to-take = There was more to take
headline-open-row = A row left open
headline-loose-stones = { $stones ->
    [one] A stone
   *[other] Stones
} left in reach
headline-trap = Into a trap
headline-no-safe-step = No safe step left
headline-sacrifice = A sacrifice missed
headline-win-missed = A win missed
headline-loses = A losing turn
headline-exchange = A losing exchange
headline-count = The worse of the count
headline-trade-behind = A trade while behind
headline-hemmed-in = Stones hemmed in
headline-let-loose = Too much room given
headline-strong-point-left = A strong point given up
headline-strong-point-missed = A strong point passed by
headline-weaker = A weaker turn
tell-should-approach = One step could capture both ways. Approach was the one to choose.
tell-should-withdraw = One step could capture both ways. Withdrawal was the one to choose.
tell-chain-too-far = Going on lets { foe } take { $stones ->
    [one] the marked stone
   *[other] the { $stones } marked stones
}.
tell-more-to-take = The green turn takes { $stones } stones. This one took { $took }.
tell-left-open = It lets { foe } take { $stones ->
    [one] the marked stone
   *[other] the { $stones } marked stones
}.
tell-trap = { foe } can force a capture, and then take { $stones } stones.
tell-no-safe-step = After the red step, every turn lets { foe } take a stone.
tell-sacrifice = The green turn forces { foe } to capture, and then { $stones } stones fall.
tell-win-missed = The green turn wins by force, whatever { foe } does.
tell-loses = Now { foe } wins by force, starting with the red arrow.
tell-exchange = The exchange that follows loses { $lost ->
    [one] a stone
   *[other] { $lost } stones
} and takes { $took }.
tell-count = Played out, this takes { $took } and loses { $lost }. The green turn takes { $could-take } and loses { $would-lose }.
tell-trade-behind = It trades { $stones } for { $stones } while { $behind } behind, and trades help whoever is ahead.
tell-hemmed-in = { $stones ->
    [one] The marked stone has
   *[other] The { $stones } marked stones have
} no safe step. The green turn leaves { $count } so.
tell-let-loose = It leaves { foe } { $safe ->
    [one] 1 safe turn
   *[other] { $safe } safe turns
}. The green turn leaves { $count ->
    [0] none
   *[other] only { $count }
}.
tell-strong-point-left = The stone left a point with diagonals for one with none.
tell-strong-point-missed = The green turn ends on a point with diagonals, and so has more ways on.
tell-weaker = The engine finds that the green turn leads to a better position.
gain-wins = The green turn wins { $more ->
    [one] 1 more stone
   *[other] { $more } more stones
}.
gain-saves = The green turn saves { $saved ->
    [one] 1 stone
   *[other] { $saved } stones
}.
gain-both = The green turn wins { $more } more, and saves { $saved }.
gain-balance = The green turn ends { $ahead ->
    [one] 1 stone
   *[other] { $ahead } stones
} better off.
gain-played-out = Played out, the green turn ends { $ahead } better off.
gain-keeps = The green turn keeps { $saved } more on the board.
gain-game = The green turn avoids that loss.
gain-room = The green turn keeps { $more ->
    [one] 1 more safe turn
   *[other] { $more } more safe turns
}.
gain-squeeze = The green turn takes away { $fewer ->
    [one] 1 safe answer
   *[other] { $fewer } safe answers
}.
gain-strong-point = The green turn holds more points with diagonals.

## Kinds of mistake

fault-open-row = Rows left open
fault-loose-stones = Stones left in reach
fault-chain-too-far = Chains taken too far
fault-wrong-capture = Approach or withdrawal
fault-missed-capture = Captures missed
fault-trap = Walking into traps
fault-missed-sacrifice = Sacrifices missed
fault-exchange = Counting exchanges
fault-room = Room to move
fault-finish = Forced wins overlooked

## The same without giving the answer away: the coach's warnings, and wrong tries

explain-warn-capture = That lets { explain-opponent } take { $stones ->
    [one] the marked stone
   *[other] the { $stones } marked stones
}.
explain-warn-trap = That walks into a trap: you are forced to capture, and then { explain-opponent } takes { $stones } stones.
explain-warn-no-safe-step = After the red step you would have no safe step.
explain-warn-loses = That loses the game, starting with the red arrow.
explain-warn-exchange = In the line that follows you lose { $lost ->
    [one] a stone
   *[other] { $lost } stones
} and take { $took }.
explain-warn-wrong-capture = Look again: one of those steps captures both ways.
explain-warn-take-more = You can take more than that.
explain-warn-win-slips = You have a win, and that lets it slip.
explain-warn-weaker = There is a better turn.
explain-try-answered = { explain-opponent } answers with the red arrow, and takes { $stones ->
    [one] a stone
   *[other] { $stones } stones
}.

## Puzzle themes

theme-long-chain = Long chain
theme-stop-early = Stop early
theme-approach-or-withdraw = Approach or withdraw
theme-sacrifice = Sacrifice
theme-quiet-trap = Quiet trap
theme-ending = Ending

## Ending drills

drill-win-3-1 = Win with three against one
drill-win-2-1 = Win with two against one
drill-hold-1-1 = Hold with one against one
drill-hold-2-2 = Hold with two against two
drill-win-2-1-long = A long hunt, two against one
drill-win-2-2 = Win with two against two
drill-hold-2-3 = Hold with two against three
drill-win-3-2 = Win with three against two
drill-win-prompt = This ending is won. Take every stone, against perfect play.
drill-hold-prompt = This ending is a draw. Hold it for { $turns } turns, against perfect play.
drill-held = Held for { $count } of { $total } turns
drill-lost = After that, { explain-opponent } wins by force.
drill-drawn = That lets the win slip: { explain-opponent } can now hold a draw.
drill-repeated = That goes round in circles. The same position a third time would be a draw.
drill-too-slow = Too slow: 25 turns each would pass without a capture, which is a draw.

## Lessons: the basics. A task in which no try can go wrong has no "-wrong" message.

lesson-steps-title = Steps and strong points
lesson-steps-1-prompt = You play White. A stone moves one step along a line. Pick up your stone and move it to the marked point.
lesson-steps-1-success = That is a step. Stones may go forwards, backwards or sideways.
lesson-steps-1-wrong = That is a legal step too. This time, go to the marked point.
lesson-steps-2-prompt = Only the larger hollows, the strong points, have diagonals. One of your stones is on one. Step it along a diagonal.
lesson-steps-2-success = A strong point has up to eight ways out. The others have four at most.
lesson-steps-2-wrong = That step was straight. Take the stone where the diagonals cross, and follow one.
lesson-approach-title = Capture by approach
lesson-approach-1-prompt = You win by taking every enemy stone. Step straight towards the near black stone, so that you land next to it.
lesson-approach-1-success = Taken! That is a capture by approach.
lesson-approach-2-prompt = An approach also takes the whole unbroken line behind that stone. Take as many as you can.
lesson-approach-2-success = Three at once. The gap saved the last stone of the row.
lesson-approach-2-wrong = That takes only one. Approach the row of three.
lesson-withdrawal-title = Capture by withdrawal
lesson-withdrawal-1-prompt = You can also capture by moving away. Step straight away from the black stone that touches yours.
lesson-withdrawal-1-success = Taken! That is a capture by withdrawal.
lesson-withdrawal-2-prompt = A withdrawal takes a whole line too, even along a diagonal. Take three stones.
lesson-withdrawal-2-success = One step back, and the whole diagonal is gone.
lesson-withdrawal-2-wrong = That takes only one. Step away from the diagonal line of three.
lesson-choice-title = Approach or withdraw?
lesson-choice-1-prompt = The step to the marked point approaches one line and leaves another. You may take only one of them. Choose the longer.
lesson-choice-1-success = The approach took three. The withdrawal would have taken one.
lesson-choice-1-wrong = The withdrawal takes one stone. Choose the approach, which takes three.
lesson-choice-2-prompt = Here is another step that captures both ways. Take the most.
lesson-choice-2-success = This time the withdrawal took more. Always look both ways.
lesson-choice-2-wrong = The approach takes one stone. There are two behind you.
lesson-compulsory-title = You must capture
lesson-compulsory-1-prompt = If any of your stones can capture, you must capture. That is why only one of these five may move. Play it.
lesson-compulsory-1-success = When a stone will not move, look for a capture elsewhere.
lesson-compulsory-2-prompt = With nothing to capture, you play one plain step, a paika. Step to a point where Black cannot take you.
lesson-compulsory-2-success = Safe. No black stone can land next to yours in a straight line.
lesson-compulsory-2-wrong = There Black can approach and take you. Keep further away.
lesson-chains-title = Chains
lesson-chains-1-prompt = After a capture, the same stone may capture again at once: a chain. Follow the two marks to take two stones.
lesson-chains-1-success = Two captures in one turn. Every step of a chain must capture.
lesson-chains-1-wrong = You stopped after one capture. Go on to the second mark.
lesson-chains-2-prompt = A chain must change direction at every step. Withdraw to the marked point, then turn to take a second stone.
lesson-chains-2-success = The stone straight ahead was out of reach: you cannot go the same way twice running.
lesson-chains-2-wrong = There is a second capture. After the first step, turn.
lesson-chains-3-prompt = A chain may never come back to a point it has stood on. Only one route takes all three stones. Find it.
lesson-chains-3-success = All three. Going round the other way, you would have had to return to your first point.
lesson-chains-3-wrong = That does not take them all. First withdraw from the black stone that stands apart, then from the other two.
lesson-stopping-title = Knowing when to stop
lesson-stopping-1-prompt = You may stop a chain after any capture. Going on is dangerous here: capture on the marked point, then choose “End turn”.
lesson-stopping-1-success = Wise. Taking one more stone would have cost you all four of yours.
lesson-stopping-1-wrong = You took one more, and Black takes all four of yours. Stop after the first capture.
lesson-stopping-2-prompt = Now put it all together. One chain of three steps takes every black stone. Win the game!
lesson-stopping-2-success = You win! You now know enough to play a game.
lesson-stopping-2-wrong = Some stones are left. Begin with an approach, then withdraw twice.

## Lessons: strategy

lesson-landing-title = Where your stone ends up
lesson-landing-1-prompt = Both captures take one stone. Before you choose, picture where your stone will stand, and what lines up with it.
lesson-landing-1-success = Your stones stay apart, and Black has nothing to take.
lesson-landing-1-wrong = Your stone filled the gap between two others. One approach now takes all three.
lesson-landing-2-prompt = Two stones either way. Which capture leaves you out of Black’s reach?
lesson-landing-2-success = A withdrawal often ends further from danger than an approach.
lesson-landing-2-wrong = Black steps into the space you cleared, and takes two back.
lesson-landing-3-prompt = Two of your stones can capture on the same point. Which should go?
lesson-landing-3-success = You took the stone that would have stood beside you.
lesson-landing-3-wrong = That makes a row of three with a black stone at its end. It withdraws and takes them all.
lesson-landing-4-prompt = You can take three stones, or one. Look at Black’s answer to each.
lesson-landing-4-success = One for nothing is better than three for four.
lesson-landing-4-wrong = You take three, but Black’s chain takes four.
lesson-counting-title = Counting both ways
lesson-counting-1-prompt = The line you do not take is still there to answer. For each choice, count what you take, less what you lose.
lesson-counting-1-success = One stone, but the dangerous one.
lesson-counting-1-wrong = You take two, and the stone you spared takes three.
lesson-counting-2-prompt = Two by approach, or one by withdrawal? Count Black’s answer too.
lesson-counting-2-success = One taken and none lost: you come out ahead.
lesson-counting-2-wrong = Two for two gains nothing. The other way wins a stone.
lesson-counting-3-prompt = Losing a stone can be worth it. Which way leaves you furthest ahead?
lesson-counting-3-success = Three for one. The safe turn is not always the best.
lesson-counting-3-wrong = That takes only one. The other way loses a stone, but takes three.
lesson-counting-4-prompt = Now count to the end of the chain. Find the turn that takes two and loses nothing.
lesson-counting-4-success = The smaller first capture led to the better turn.
lesson-counting-4-wrong = Black takes back as many as you took, or more. Deal with the two black stones on file e.
lesson-planning-title = Planning chains
lesson-planning-1-prompt = The biggest first capture is not always the way in. Trace the whole chain before you move, and take all five.
lesson-planning-1-success = Each capture opened the way to the next.
lesson-planning-1-wrong = That chain leaves stones behind. From each point, look for an approach and for a withdrawal.
lesson-planning-2-prompt = A point you have just emptied is a point you can step to. Take all six in four steps.
lesson-planning-2-success = Three small captures brought you to the big one.
lesson-planning-2-wrong = { lesson-planning-1-wrong }
lesson-planning-3-prompt = Strong points give a chain more ways to turn. Take all eight in five steps.
lesson-planning-3-success = Eight stones in one turn.
lesson-planning-3-wrong = { lesson-planning-1-wrong }
lesson-planning-4-prompt = Order matters, since no point can be used twice. Take all nine in six steps, starting with a withdrawal.
lesson-planning-4-success = Nine! Look for your opponent’s chains as carefully as for your own.
lesson-planning-4-wrong = { lesson-planning-1-wrong }
lesson-defence-title = Seeing the threat
lesson-defence-1-prompt = Before a paika, ask what Black would take if you passed. One of your stones is in danger. Save it.
lesson-defence-1-success = It is off every line that Black can use.
lesson-defence-1-wrong = Black can still capture. Only one step leaves nothing to take.
lesson-defence-2-prompt = A stone that touches yours threatens to withdraw. Find the only safe step.
lesson-defence-2-success = Black cannot withdraw from there: its own stones are in the way.
lesson-defence-2-wrong = { lesson-defence-1-wrong }
lesson-defence-3-prompt = Running away is not the only defence. Find the step that leaves Black no capture.
lesson-defence-3-success = Right beside an enemy stone is safe, when it has no room to withdraw.
lesson-defence-3-wrong = { lesson-defence-1-wrong }
lesson-sacrifice-title = Sacrifices
lesson-sacrifice-1-prompt = Black must capture too, even when it hurts. Step to the marked point to offer a stone, then take everything.
lesson-sacrifice-1-success = You gave one stone to pull Black’s into your chain.
lesson-sacrifice-1-wrong = You can win more. Leave Black just one capture, of one stone, and then play your longest chain.
lesson-sacrifice-2-prompt = You cannot save the threatened stone. Put the other where it can strike back.
lesson-sacrifice-2-success = Black’s capture emptied the very point you needed.
lesson-sacrifice-2-wrong = { lesson-sacrifice-1-wrong }
lesson-sacrifice-3-prompt = Which stone will Black have to move, and where will it land? Give one stone and take three.
lesson-sacrifice-3-success = A forced capture is a turn that you choose for your opponent.
lesson-sacrifice-3-wrong = { lesson-sacrifice-1-wrong }
lesson-sacrifice-4-prompt = Drag one black stone out of its line. Give one stone and take four.
lesson-sacrifice-4-success = Four for one. When you are offered a stone, ask why.
lesson-sacrifice-4-wrong = { lesson-sacrifice-1-wrong }
lesson-openings-title = The five openings
lesson-openings-1-prompt = Only the centre is empty, so White has five first turns, each with a name. Play havia: the marked stone to the centre.
lesson-openings-1-success = Havia takes two. It is proved to be a draw with best play.
lesson-openings-1-wrong = That is another opening. Move the marked stone.
lesson-openings-2-prompt = Havanana takes the other diagonal. Move the marked stone to the centre.
lesson-openings-2-success = Havanana is sharper: Black has a chain that takes six. Yet it is proved to be a draw.
lesson-openings-2-wrong = { lesson-openings-1-wrong }
lesson-openings-3-prompt = The stone beside the centre captures both ways. For kobaka fohy, move it and choose the approach.
lesson-openings-3-success = Kobaka fohy is the calmest: Black can take two at most. It too is proved to be a draw.
lesson-openings-3-wrong = That is another opening. Move the marked stone, and choose the approach.
lesson-openings-4-prompt = Kobaka lava is the same step, taking by withdrawal. Play it.
lesson-openings-4-success = Kobaka lava gives Black the most answers. The engine likes it least of the five.
lesson-openings-4-wrong = That is another opening. Move the marked stone, and choose the withdrawal.
lesson-openings-5-prompt = Vaky loha goes straight up the middle. Play it, and watch Black’s answer.
lesson-openings-5-success = Black takes four for your two. The engine prefers Black, who is proved to get a draw at least.
lesson-openings-5-wrong = { lesson-openings-1-wrong }
lesson-hunting-title = Hunting with two stones
lesson-hunting-1-prompt = Black must move, even when every step is bad. Leave the stone in the corner no safe step, then take it.
lesson-hunting-1-success = In a corner it could not withdraw, so you could stand right beside it.
lesson-hunting-1-wrong = That leaves Black a way out. List its steps, and cover each one.
lesson-hunting-2-prompt = Along the edge it has more exits, and one hunter cannot cover them all. Close the net with both.
lesson-hunting-2-success = One hunter covered three exits, and its partner the fourth.
lesson-hunting-2-wrong = { lesson-hunting-1-wrong }
lesson-hunting-3-prompt = Now plan further: take the stone on your third turn. First take away the steps that lead to open ground.
lesson-hunting-3-success = Two hunters on neighbouring lines sweep it to the edge.
lesson-hunting-3-wrong = After that you cannot take it by your third turn. Keep the hunters close, and out of its reach.
lesson-hunting-4-prompt = Three turns again. Bring the hunters to strong points, where each watches the most lines.
lesson-hunting-4-success = Caught. The ending drills have many more hunts to practise.
lesson-hunting-4-wrong = { lesson-hunting-3-wrong }
lesson-vela-title = The vela
lesson-vela-1-prompt = The loser of a game may play a vela, as the eater. An eater takes only the nearest stone of a line, and never chains. Capture.
lesson-vela-1-success = Just one stone. The eater feeds like this until the other side, the giver, is down to five.
lesson-vela-2-prompt = Now you are the giver. You take nothing, and if you can leave the eater a capture, you must. Offer a stone.
lesson-vela-2-success = The giver chooses what to offer, and so steers the eater’s stones.
lesson-vela-3-prompt = You are the eater, and Black has six stones. At five the normal rules return, and Black may capture. Eat with care.
lesson-vela-3-success = Safe. An eater who wins the vela is freed, and the next game is a normal one.
lesson-vela-3-wrong = The normal rules are back, and Black takes three at once.

## The climb

climb = The climb
climb-on = Climb on
legend = { $level ->
    [novice] “They say that old King Ralambo had two sons, and only one crown. I would have grabbed it!”
    [apprentice] “So the king sent word that he was ill. Whichever son reached him first would have the kingdom. Run!”
    [player] “The messenger found the elder son at a rock like this one, deep in a game. ‘In a moment,’ he said.”
    [expert] “He had three stones against five, and he could hear a way through. He played on, all through the night.”
    [master] “The younger son left his own game half played, and ran. By dawn he was at the gate, and the crown was his.”
   *[sovereign] “The elder came at noon, smiling, for he had won. We six have kept the road since, and wondered which son chose well.”
}
legend-untold = { character } knows the next piece of the legend.
ending-open = The end of the story
ending-title = The crown and the game
ending-text =
    The falcon folds its wings, and the palace door swings open. All six have followed you up the hill.
    “The younger son left the game, and won the crown,” says Voromahery. “The elder left the crown, and won his game. We have always wondered whether anyone could do both.”
    Sokina is already setting out the stones again.

## What the characters say. Each line must be true whenever its occasion comes, and hint at no move.

remark-hello-1 = { $level ->
    [novice] Ooh, stones! Are they for me?
    [apprentice] Hello! Watch me leap.
    [player] Sit. There is no hurry at all.
    [expert] Tap, tap. Let us hear how you play.
    [master] So you are the one they talk about.
   *[sovereign] You have climbed far. Begin.
}
remark-again-1 = { $level ->
    [novice] You came back! I kept the stones warm.
    [apprentice] Again? Yes! Again!
    [player] I have not moved since last time.
    [expert] I know that sound. It is you.
    [master] Back on my path, I see.
   *[sovereign] The board remembers you.
}
remark-again-2 = { $level ->
    [novice] This time I will think first. Maybe.
    [apprentice] My tail is twitching already.
    [player] One eye on you, one on the board.
    [expert] A fine night for listening.
    [master] I have had a good stretch. And you?
   *[sovereign] The wind is steady. Let us play.
}
remark-again-3 = { $level ->
    [novice] I have polished every stone. Twice!
    [apprentice] Ready, steady, leap!
    [player] Ah. You again. Good.
    [expert] Knock, knock. Who is there? You.
    [master] I could smell a game coming.
   *[sovereign] Sit down. The sky is clear.
}
remark-again-4 = { $level ->
    [novice] I dreamt of stones all night!
    [apprentice] I ran all the way here. Sideways!
    [player] I saw you coming, with both eyes.
    [expert] My long finger is warmed up.
    [master] Let us see who hunts whom.
   *[sovereign] A new game, and a new wind.
}
remark-your-chain-1 = { $level ->
    [novice] { $count }! I did not know that was allowed!
    [apprentice] { $count } in one turn! Teach me that!
    [player] { $count }. I think I have turned pale.
    [expert] { $count } stones. That rang very hollow.
    [master] { $count }. You have teeth after all.
   *[sovereign] { $count } stones. That was well seen.
}
remark-your-chain-2 = { $level ->
    [novice] Hey, where did they all go?
    [apprentice] Not that many! Oh, but it was pretty.
    [player] Neither of my eyes enjoyed that.
    [expert] My ears are still ringing.
    [master] A clean bite. I respect that.
   *[sovereign] Even a falcon blinks.
}
remark-your-chain-3 = { $level ->
    [novice] Give them back! No? Fair enough.
    [apprentice] Who taught you to leap like that?
    [player] I shall need a moment. Or a day.
    [expert] Tap, tap. So that was the gap.
    [master] { $count }. I felt that one.
   *[sovereign] A fine dive. I saw it too late.
}
remark-your-chain-4 = { $level ->
    [novice] { $count }! All my quills stood up!
    [apprentice] { $count }! Even my tail is impressed.
    [player] { $count }. That is a lot of stones.
    [expert] { $count } gone, and how quiet it is.
    [master] So the prey bites back.
   *[sovereign] { $count }. The court will hear of it.
}
remark-own-chain-1 = { $level ->
    [novice] { $count }! Did I do that?
    [apprentice] Hop, hop, hop: { $count }! I love it!
    [player] { $count }. Slowly, and then all at once.
    [expert] { $count }, all from one small gap.
    [master] { $count }. The hunt is going well.
   *[sovereign] { $count } stones, in one dive.
}
remark-own-chain-2 = { $level ->
    [novice] So many! Where shall I put them?
    [apprentice] Branch to branch to branch!
    [player] My tongue is longer than I am.
    [expert] Tap, tap, and out they come.
    [master] One pounce is often enough.
   *[sovereign] From above, it is all one line.
}
remark-own-chain-3 = { $level ->
    [novice] Mine, mine, mine! All { $count }!
    [apprentice] Did you see that? { $count } at once!
    [player] { $count }. It was worth the wait.
    [expert] { $count }. I heard them rattle.
    [master] { $count }. A decent meal.
   *[sovereign] { $count }. The wind was with me.
}
remark-own-chain-4 = { $level ->
    [novice] Oops! They were just lying there.
    [apprentice] Wheee! I could do this all day.
    [player] Oh. Were those yours?
    [expert] That wood was softer than it looked.
    [master] Pardon me. I was hungry.
   *[sovereign] Such is the view from the palace.
}
remark-trap-1 = { $level ->
    [novice] You took mine, and I got more! How?
    [apprentice] Some for you, more for me!
    [player] You had to take it. I could wait.
    [expert] You had to take, and I heard the gap.
    [master] I let you bite first.
   *[sovereign] A gift, and then its price.
}
remark-trap-2 = { $level ->
    [novice] That was a trap! I think.
    [apprentice] Down a branch, and up the tree!
    [player] A still branch can have a tongue.
    [expert] Captures are compulsory. Such a pity.
    [master] The bait was worth it.
   *[sovereign] What must be taken can be offered.
}
remark-trap-3 = { $level ->
    [novice] I lost some, then found more!
    [apprentice] Thank you for taking that one!
    [player] I do like a good wait.
    [expert] One tap, and the bark gives way.
    [master] A limp can be a trick.
   *[sovereign] A small loan, well repaid.
}
remark-trap-4 = { $level ->
    [novice] Was that clever? It felt clever!
    [apprentice] A little hop back, a big leap on!
    [player] I was only the colour of a gift.
    [expert] You heard the bait. I heard the rest.
    [master] Never trust an easy meal.
   *[sovereign] Kings give, and kings collect.
}
remark-beaten-1 = { $level ->
    [novice] You won! Maki jumps much further.
    [apprentice] Well played. Tanalahy is less hasty.
    [player] At last you came. Hay-hay hears all.
    [expert] No way in. Go softly: Fosa is hungry.
    [master] Outhunted. Only the falcon is above me.
   *[sovereign] The sky is yours. I bow to you.
}
remark-beaten-2 = { $level ->
    [novice] You won! May I keep one stone?
    [apprentice] You win! I leapt, but you landed.
    [player] Well done. I am going quite grey.
    [expert] I knocked, and you were solid.
    [master] A fair catch. Well hunted.
   *[sovereign] The palace bows to you today.
}
remark-beaten-3 = { $level ->
    [novice] Oh! Is it over? That was fun!
    [apprentice] Beaten! What a lovely tumble.
    [player] You were the more patient one.
    [expert] I shall hear that game for weeks.
    [master] Today I was the mouse.
   *[sovereign] You saw further than I did.
}
remark-beaten-4 = { $level ->
    [novice] You are good! Will you teach me?
    [apprentice] Down I come. Well played!
    [player] Neither eye can argue with that.
    [expert] Well played. Every note rang true.
    [master] I yield. You have earned it.
   *[sovereign] I fold my wings. Well played.
}
remark-winning-1 = { $level ->
    [novice] I won? I won! Shall we do it again?
    [apprentice] Wheee! Another? You will catch me yet.
    [player] Patience did it. Come back; I will be here.
    [expert] Look back, and you will hear it too.
    [master] A good chase. Rest, and come again.
   *[sovereign] No one reaches the top at the first flight.
}
remark-winning-2 = { $level ->
    [novice] I did it! You can have the next one.
    [apprentice] My game! Race you to the next.
    [player] Slow and steady. Do try again.
    [expert] There was a gap. We all have one.
    [master] You ran well. Run again.
   *[sovereign] You flew high. Fly again.
}
remark-winning-3 = { $level ->
    [novice] Wait until I tell Maki!
    [apprentice] That was fun! Your turn to chase.
    [player] Thank you. That was restful.
    [expert] A good game. I enjoyed the tune.
    [master] Caught you. No hard feelings?
   *[sovereign] The crown stays, for today.
}
remark-winning-4 = { $level ->
    [novice] Me? Really? Let us play more!
    [apprentice] I landed on top! Up you get.
    [player] Even I learnt this one step at a time.
    [expert] Listen to the review. It knows.
    [master] Every hunter was once a cub.
   *[sovereign] The road is always open to you.
}
remark-draw-1 = { $level ->
    [novice] Nobody won? Then we both did!
    [apprentice] A draw! My legs are tired anyway.
    [player] Neither moved the other. I like that.
    [expert] Sound wood on both sides.
    [master] Two hunters, and no dinner.
   *[sovereign] We share the sky today.
}
remark-draw-2 = { $level ->
    [novice] A draw! Half the stones each, then?
    [apprentice] Round and round! I feel dizzy.
    [player] We could sit like this for ever.
    [expert] Two echoes, and no answer.
    [master] We circled well, you and I.
   *[sovereign] Level wings. A worthy game.
}

## Challenges

challenges = Challenges
challenges-met = { $count } of { $total } challenges met
challenge-met = Challenge met
challenge-missed = Not this time
challenge-too-slow = Your turns are up.
challenge-stone-lost = A stone was taken.
challenge-turn = Your turn: { $number } of { $total }
challenge-restart = Restart
stones-won = You win new stones: { $name }.
stones-next = { $count } more for the next stones: { $name }.
stones-use = Use them
challenge-clean-sweep-title = Clean sweep
challenge-clean-sweep-goal = Sokina takes whatever you offer: win within { $turns } turns.
challenge-shiny-bait-title = Wait for it
challenge-shiny-bait-goal = Let Sokina blunder, then take { $stones } in one chain by turn { $turns }.
challenge-short-handed-title = Sticky paws
challenge-short-handed-goal = Sokina has pocketed some of yours: win with { $own } stones against { $theirs }.
challenge-twelve-title = The great leap
challenge-twelve-goal = Outleap Maki: take { $stones } stones in one chain.
challenge-leap-for-leap-title = One leap too far
challenge-leap-for-leap-goal = Let Maki leap, then take { $stones } in one chain by turn { $turns }.
challenge-no-branch-title = No branch to leap to
challenge-no-branch-goal = Give Maki nothing: lose no stone for { $turns } turns.
challenge-out-of-the-trap-title = Out of the trap
challenge-out-of-the-trap-goal = Tanalahy’s trap is closing: last { $turns } turns with { $own } against { $theirs }.
challenge-close-ranks-title = No more waiting
challenge-close-ranks-goal = Tanalahy would wait for ever: win within { $turns } turns.
challenge-vela-title = Eat your way out
challenge-vela-goal = Tanalahy feeds you, and plots: win this vela as the eater.
challenge-hollow-wood-title = Hollow wood
challenge-hollow-wood-goal = Open a line, as Hay-hay would, and take { $stones } in one chain by turn { $turns }.
challenge-sound-wood-title = Sound wood
challenge-sound-wood-goal = Leave Hay-hay no gap: lose no stone for { $turns } turns.
challenge-one-gap-title = The one gap
challenge-one-gap-goal = Find the gap in Hay-hay’s lines, and win with { $own } against { $theirs }.
challenge-the-hunter-title = Hunt the hunter
challenge-the-hunter-goal = Corner Fosa’s last stone within { $turns } turns.
challenge-the-hunted-title = The hunted
challenge-the-hunted-goal = Fosa presses with { $theirs } against { $own }: last { $turns } turns.
challenge-trade-down-title = One stone is enough
challenge-trade-down-goal = You are one ahead: finish it as Fosa would, within { $turns } turns.
challenge-the-dive-title = The dive
challenge-the-dive-goal = See it all from above, and win within { $turns } turns.
challenge-share-the-sky-title = Share the sky
challenge-share-the-sky-goal = Hold { $own } against { $theirs } for { $turns } turns, against perfect play.
challenge-the-elder-son-title = The elder son
challenge-the-elder-son-goal = Stay at the board, and win with { $own } stones against { $theirs }.

## Clubs
club-about = A club has members, ratings and tournaments.
club-host-about = A club night: this computer serves the phones in the room, with no internet.
club-host = Host a club
club-start = Start a club online
club-start-about = It lives on the server. Only those who have its link can see it.
club-make = Make the club
club-usual-title = Fanorona club
club-yours = Your club
club-cannot-host = The club could not be hosted: { $cause }
club-stop-hosting = Stop hosting
club-stop-hosting-about = Nobody can play in the club until you host it again. Its members and games are kept, and the clocks wait.
club-not-hosted = The club is closed
club-not-hosted-about = Host it, and the phones on this network can come in.
club-lost-own = Start the club’s server on this computer again.
club-lost-about = Are you on the club’s Wi-Fi? If its address has changed, scan its code again.
club-forget = Forget this club
club-no-way-in = The club is not open to you
club-bad-code = That code is not a club’s, or has been changed. Ask the organiser for the new one.
club-not-sent = The club cannot be reached just now, so nothing was sent.
club-unavailable = The club’s server cannot store anything just now, so nothing has changed.
club-unconfirmed = The connection was lost. Once it is back, look whether that was done.
club-moved-on = The club had changed meanwhile, so that was not done.
club-join = Join
club-join-about = { $count ->
    [0] Give the name that the club knows you by.
    [one] One player is here. Give the name that the club knows you by.
   *[other] { $count } players are here. Give the name that the club knows you by.
}
club-name-taken = { $name } is a member already. If that is you, ask for your place. If not, type another name.
club-that-is-me = That is me
club-check = Your number is { $check }
club-check-about = Show it to the organiser, who can give you your place, with your rating and your points.
club-claim = Is this { $name }?
club-claim-about = A device that shows the number { $check } asks for this place. Any other device of theirs loses it.
club-claim-waits = Someone asks for a member’s place. Answer on the club’s screen.
club-give-place = Give the place
club-refuse-place = Refuse
club-place-given = Welcome back. Your place is on this device now.
club-place-refused = That place was not given to you.
club-here = { $count } here
club-you-are = { $here } · you are { $name }
club-you-organise = { $here } · you organise
club-people = People
club-standings = Standings
club-games = Games
club-invite = Invite someone
club-organise = Organise
club-tonight = This evening
club-wall = Screen for the wall
club-back = Back to the club
club-nobody-yet = Nobody else has joined yet. They appear here as they come.
club-new = new
club-is-you = you · { $rating }
club-free = free · { $rating }
club-away = away · { $rating }
club-no-phone = no phone · { $rating }
club-playing = playing { $name }
club-challenged = has your challenge
club-see = See
club-challenge = A challenge
club-challenges-you = { $name } challenges you
club-your-game = Your game
club-you-have = You have { side } against { $name }.
club-go-to-board = Go to the board
club-next-game-ready = Your next game is ready.
club-game-stopped = The organiser has stopped it, or a player has left the club.
club-tell-organiser = If they do not come, tell the organiser.
club-news = { $title }: { $news }
club-tournament = Tournament
club-tournament-about = Players are paired for you, on phones or on real boards.
club-start-tournament = Start a tournament
club-tournament-over = The tournament is over
club-round = Round { $round }
club-round-of = Round { $round } of { $rounds }
club-round-shown = Round
club-pair-round = Pair round { $round }
club-results-in = Results in: { $count } of { $games }.
club-enter-results = Enter results
club-points = { $count ->
    [one] { $points } point
   *[other] { $points } points
}
club-own-standing = { $points } · place { $place }
club-on-real-board = Play it on real board { $board }, and tell the organiser the result.
club-own-bye = You have no opponent in this round.
club-wait-for-round = Your game is over. Stay near for what comes next.
club-from-next-round = You play from the next round on.
club-not-playing = You are not being paired.
club-enter = Play the next round
club-sit-out = Leave the tournament
club-sit-out-about = You keep your points, and can come back for a later round. A game of this round still counts.
club-winner = { $name } wins.
club-winners = First place is shared: { $names }.
club-many-winners = { $count } players share first place.
club-players = { $count } players
club-no-winner = It ended before anyone had scored.
club-tie-break = { $count ->
    [one] 1 win
   *[other] { $count } wins
} · tie-break { $score }
club-withdrawn = has left
club-ratings = Ratings
club-rated-games = { $count ->
    [one] 1 rated game
   *[other] { $count } rated games
}
club-ratings-about = Everyone begins at 1500. A question mark means that a rating is provisional, and can still move a long way.
club-no-games = No game has been played yet.
club-other-games = Other games
club-bye = no opponent
club-being-played = being played
club-no-result-yet = no result yet
club-result = Result
club-white-first = The first has White.
club-result-stops = They are playing now. A result stops their game.
club-won = { $name } won
club-drawn = A draw
club-absent = { $name } did not come
club-both-absent = Neither came
club-absent-about = Whoever did not come loses, and is not paired again until they come back.
club-clear-result = Take the result away
club-system = Who meets whom
club-swiss = Swiss
club-all-play-all = All play all
club-swiss-about = In each round, players meet someone new who has about as many points.
club-all-play-all-about = Everyone meets everyone, in { $count ->
    [one] 1 round
   *[other] { $count } rounds
}.
club-rounds = Rounds
club-double = Two games a round
club-real-boards = All on real boards
club-who-plays = Who plays
club-name-no-phone = { $name } (no phone)
club-name-away = { $name } (away)
club-start-with = { $count ->
    [0] It needs two players
    [one] It needs two players
   *[other] Start with { $count } players
}
club-add-player = Add a player with no phone
club-add-player-about = They play on a real board, and you enter their results.
club-add = Add
club-added = { $name } is in the club.
club-type-name = Type their name
club-type-title = Type the club’s name
club-member = Member
club-new-device-about = On a new device, they scan the code, give this name and choose That is me. You are then asked.
club-plays-next-round = Plays the next round
club-rename = Rename
club-remove = Remove
club-remove-about = { $name } leaves the club, and loses any unfinished game of the tournament. Their results stay. To keep them out, also change the code.
club-leave = Leave the club
club-leave-about = You lose any unfinished game of the tournament. Your results stay in the club, and only the organiser can give you your place back.
club-play-too = Play too
club-stop-playing = Only organise
club-stop-playing-about = You leave the list of players, and lose any unfinished game of the tournament. You still organise the club.
club-itself = The club itself
club-retitle = Rename the club
club-new-code = Change the code
club-new-code-about = The old code and its links stop working. Members stay in.
club-challenge-terms = Clock for challenges
club-end-tournament = End the tournament
club-end-tournament-about = The standings stay as they are now. Unfinished games are stopped, and count for nobody.
club-save-evening = Save the evening
club-save-all = Save all the club’s games
club-delete = Delete the club
club-delete-about = Every member, rating, tournament and game is deleted from the server, for good. Save its games first if you want them.
club-send-position = Send a position
club-send-here = Send to the club
club-send-about = In pairs, those who are here and free meet by strength, and anyone left over plays the computer. These games are not rated.
club-in-pairs = Play it in pairs
club-against-computer = Against the computer
club-position = A position to play
club-play-computer = Play the computer
club-clear-position = Take it down
club-scan = Scan to join
club-or-type = On this Wi-Fi or hotspot, scan the code, or type this into a browser:
club-or-enter-code = Or open this site, and choose Play a friend, then Enter a code:
club-on-this-wifi = on this Wi-Fi
club-no-network = This computer is on no network. Join a Wi-Fi or a phone’s hotspot, and the way in appears here. It needs no internet.
club-no-site = Phones cannot join, since this copy of the game has no folder named “site” beside it. The release archive has one.
club-nobody-arrives = Nobody arrives?
club-check-network = Are the phones on the same Wi-Fi or hotspot as the club’s computer? Turn their mobile data off, and have them stay on a network that has no internet.
club-check-firewall = Does that computer’s firewall let Fanorona in? Windows and macOS ask the first time. Allow it on public networks too.
club-check-guests = A school’s or a guest Wi-Fi may keep its devices apart. Use a phone’s hotspot instead.
club-check-addresses = This computer is on several networks. Try another of its addresses:
club-board = Board { $board }
club-stones = { $count ->
    [one] 1 stone
   *[other] { $count } stones
}
cause-unknown-club = The club has been deleted, or this server does not have it.
cause-not-a-member = This device has no place in the club now. To come back, scan its code.
cause-not-the-organiser = Only the organiser can do that.
cause-bad-name = Type a name first.
cause-name-taken = A member has that name already.
cause-busy = One of you is in a game. Finish that first.
cause-round-unfinished = A game of the tournament has no result yet.
cause-too-few-players = That needs at least two players who are free to play.
cause-too-many-players = A Swiss tournament takes 200 players, and an all-play-all 32.
cause-too-many-clubs = The server takes no more clubs from here. Delete one that you no longer need.
cause-club-full = The club is full: it may have 400 members and 20,000 games.
