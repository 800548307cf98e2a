# A message that begins "$level ->" or "$side ->" picks its wording by opponent or colour.

title = Fanorona
motto = Madagascar’s game of approach and withdrawal
language-name = { $language ->
    [fr] Français
    [mg] Malagasy
   *[en] English
}

## Players

you = You
side = { $side ->
    [white] White
   *[black] Black
}
level = { $level ->
    [novice] Novice
    [apprentice] Apprentice
    [player] Player
    [expert] Expert
    [master] Master
   *[sovereign] Sovereign
}
level-about = { $level ->
    [novice] Grabs what it sees
    [apprentice] Looks at your reply
    [player] Sets simple traps
    [expert] Rarely leaves a line open
    [master] Reads five turns ahead
   *[sovereign] Holds nothing back
}
level-place = Opponent { $place } of { $total }
level-next = Next
level-locked = Beat the { level }
level-beaten = { $count ->
    [one] Beaten · 1 win
   *[other] Beaten · { $count } wins
}
level-unlocked = { level } unlocked
thinking = Thinking…
stones = { $count ->
    [one] stone
   *[other] stones
}

## Buttons

play-level = Play the { level } as { side }
play-again = Play again
continue-game = Continue your game
back-to-game = Back to the game
new-game = New game
how-to-play = How to play
settings = Settings
home = Home
menu = Menu
close = Close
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
to-view-flat = 2D view
to-view-solid = 3D view
reset-camera = Reset camera

## A new game

opponent = Opponent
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
leave-about = Your game is not finished. It will be kept as it stands.
resign-title = Resign this game?
resign-about = It will count as a loss.

## During a game

status-your-turn = Your turn
status-side-to-move = { side } to move
status-thinking = The { level } is thinking
status-playing = The { level } plays
status-choose = Approach or withdraw?
status-chain = Keep capturing
status-chain-or-stop = Keep capturing, or stop here
advice-capture = You must capture. Pick a ringed stone.
advice-paika = Nothing to capture. Step any ringed stone.
advice-place = Place a stone on a glowing point.
advice-step = Step to a glowing point.
advice-approach = Step to { $point } to take { $count } by approach.
advice-withdrawal = Step to { $point } to take { $count } by withdrawal.
advice-both-ways = The step to { $point } captures both ways. You will choose one.
advice-choose = Approach takes { $approach }, withdrawal takes { $withdrawal }.
hint-thinking = The Master is looking at your position…
hint-turn = The Master would play { $turn }.
hint-stop = The Master would end the turn here.
warning-repetition = This position has come up twice. A third time is a draw.
warning-no-captures = { $count ->
    [one] One more turn without a capture is a draw.
   *[other] { $count } more turns each without a capture is a draw.
}
opening-vaky-loha = Opening: vaky loha
opening-havanana = Opening: havanana
opening-havia = Opening: havia
opening-kobaka-fohy = Opening: kobaka fohy
opening-kobaka-lava = Opening: kobaka lava

## Why something is refused

refusal-game-over = The game is over.
refusal-off-board = This board has no such point.
refusal-no-stone = There is no stone there. Pick a ringed stone.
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
result-level-wins = The { level } wins
result-side-wins = { side } wins
result-draw = A draw
reason-no-stones = { side } has no stones left.
reason-blocked = { side } is blocked and cannot move.
reason-repetition = The same position came up three times.
reason-no-captures = Each side played 25 turns without a capture.
reason-three-in-a-row = { side } has three in a row.
reason-resigned = { side } resigned.
star-earned = A star
star-about = Won with no hint and no undo

## Settings

language = Language
settings-board = The board
view = View
view-solid = 3D
view-flat = 2D
material = Material
material-rosewood = Rosewood
material-granite = Granite
material-contrast = High contrast
on-end = Stand it on end when upright
settings-motion = Motion and sound
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
reduced-motion = Reduced motion
mute = Mute
volume = Volume
settings-display = Display
interface-scale = Interface size
interface-scale-limited = This screen has room for { $percent }%.
full-screen = Full screen

## Notices

storage-second-copy = Another copy of Fanorona is running. You can play here, but nothing will be saved.
storage-unavailable = The saves cannot be opened. You can play, but nothing will be saved. ({ $cause })
storage-blocked = This browser blocks storage. You can play, but nothing will be saved.
storage-newer = Your saves come from a newer Fanorona and are left untouched. You can play, but nothing will be saved.
storage-damaged = Some saved data was damaged. It has been moved aside, to { $place }
storage-write-failed = Storage is full or locked. You can play on, but your latest turns are not being saved.
gamepad-disconnected = The gamepad was disconnected.
address-invalid = The address has a bad “{ $name }”: { $cause }
search-failed = The computer could not be started. Check your connection: it will keep trying.

## For screen readers

spoken-turn = { side }: { $path }. { $count ->
    [0] No capture.
   *[other] Takes { $count }: { $taken }.
}
spoken-undone = Turn taken back.
spoken-stone = { $point }, { side }
spoken-movable = { $point }, { side }, can move
spoken-target = { $point }, empty, a legal step
spoken-empty = { $point }, empty

## How to play. Each line is a paragraph; " | " divides a table's columns.

help-tips = Tips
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
help-pointer = Mouse and touch
help-pointer-text =
    Choose a ringed stone and then a glowing point, or drag the stone there. A number on a point says how many stones that step takes.
    Drag with the right button, or with two fingers, to tilt and turn the board.
help-keys = Keys
help-keys-text =
    Arrows | Move the cursor
    Enter, Space | Pick a stone up, or play to the point
    A, W | Approach, withdraw
    E | End the turn
    H, U, N | Hint, undo, new game
    Escape | Put the stone down, or open the menu
    Tab | Go to the buttons
    V, F, M | 2D or 3D, full screen, mute
    Shift + arrows | Tilt and turn the board; R resets it
help-gamepad = Gamepad
help-gamepad-text =
    Stick, d-pad | Move the cursor, or aim the stone in hand
    A, B | Play, cancel
    LB, RB | Previous or next legal stone or target
    X | End the turn, or approach
    Y | Hint, or withdraw
    LT, RT | Undo, 2D or 3D
    Start, Select | Menu, go to the buttons
    Right stick | Tilt and turn the board; press to reset
help-story = A game from Madagascar
help-story-text =
    Fanorona is Madagascar’s traditional board game, and is still widely played there. It descends from alquerque.
    A legend tells of a king who promised his crown to whichever son reached him first. The elder stayed to finish a hard game of fanorona, and lost a kingdom.
help-ladder = How the opponents compare
ladder-score = Scores { $percent }% against the { level } ({ $games } games)
ladder-score-random = Scores { $percent }% against random play ({ $games } games)
ladder-mirror = When the Player played itself { $games } times, White won { $white }, Black won { $black } and { $draws } were drawn.
help-credits = Credits
help-credits-text = Free software, under the MIT or Apache 2.0 licence. Type: Inter and Fraunces (Open Font Licence). Icons: Phosphor (MIT). The French and Malagasy texts are model-written.

## The web page, before the game has started. One line each, with no variables.

page-loading = Setting out the stones…
page-starting = Starting…
page-unsupported = This browser cannot run the game, which needs WebGL2 and WebAssembly. Update it, or turn on its graphics acceleration.
page-download = The game could not be downloaded. Check your connection.
page-graphics = The browser took the graphics away from the game. Your game is saved up to its last step.
page-crash = Something went wrong and the game stopped. Your game is saved up to its last step.
page-no-script = The game needs JavaScript.
page-retry = Try again
page-instructions = Arrow keys move between buttons and over the board. Enter picks a stone up, or plays. Escape opens the menu.
