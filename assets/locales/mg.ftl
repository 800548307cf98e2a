# Model-written. docs/contributing.md says how to correct it.
# Malagasy nouns do not change in the plural, so counts need no variants.

title = Fanorona
motto = Ny lalao malagasy amin’ny fanatonana sy fialana
language-name = { $language ->
    [fr] Français
    [mg] Malagasy
   *[en] English
}

## Players

you = Ianao
side = { $side ->
    [white] Fotsy
   *[black] Mainty
}
level = { $level ->
    [novice] Zazavao
    [apprentice] Mpianatra
    [player] Mpilalao
    [expert] Mahay
    [master] Kalaza
   *[sovereign] Mpanjaka
}
level-about = { $level ->
    [novice] Mihinana izay hitany
    [apprentice] Mijery ny valinao
    [player] Mametraka fandrika tsotra
    [expert] Zara raha mamela banga
    [master] Mahita dimy dia mialoha
   *[sovereign] Mampiasa ny heriny rehetra
}
level-place = Mpifanandrina { $place } / { $total }
level-next = Manaraka
level-locked = Reseo ny { level }
level-beaten = Resy · fandresena { $count }
level-unlocked = Misokatra ny { level }
thinking = Mieritreritra…
stones = vato

## Buttons

play-level = Hiady amin’ny { level } ({ side })
play-again = Hilalao indray
continue-game = Tohizo ny lalaonao
back-to-game = Hiverina amin’ny lalao
new-game = Lalao vaovao
how-to-play = Fomba filalao
settings = Fikirana
home = Fandraisana
menu = Safidy
close = Akatony
hint = Hevitra
undo = Avereno
moves = Dia
moves-none = Mbola tsy nisy dia natao.
approach = Fanatonana
withdraw = Fialana
end-turn = Ajanony eto
resign = Hanaiky resy
keep-playing = Hanohy
what-next = Inona no manaraka?
to-view-flat = Sary 2D
to-view-solid = Sary 3D
reset-camera = Avereno ny fijery

## A new game

opponent = Mpifanandrina
rules = Fitsipika
rules-standard = Mahazatra
rules-rulebook = Boky
rules-custom = Manokana
rules-standard-about = Azonao ajanona ny tohy aorian’ny fihinanana rehetra. Resy izay voahidy.
rules-rulebook-about = Tsy maintsy tohizana ny tohy raha mbola azo. Sahala raha misy voahidy.
rule-chain = Tsy maintsy vitaina ny tohy
rule-first-capture = Tsy mitohy ny fihinanana voalohany
rule-blocked = Sahala raha misy voahidy
leave-title = Hiala amin’ity lalao ity?
leave-about = Mbola tsy vita ny lalaonao. Hotehirizina amin’izao izy.
resign-title = Hanaiky resy ve?
resign-about = Hisaina ho faharesena izany.

## During a game

status-your-turn = Anjaranao
status-side-to-move = Anjaran’ny { side }
status-thinking = Mieritreritra ny { level }
status-playing = Milalao ny { level }
status-choose = Fanatonana sa fialana?
status-chain = Mihinana hatrany
status-chain-or-stop = Tohizo, na ajanony eto
advice-capture = Tsy maintsy mihinana ianao. Raiso ny vato voafaritra.
advice-paika = Tsy misy hohanina. Manaova paika amin’ny vato voafaritra.
advice-place = Mametraha vato eo amin’ny teboka mazava.
advice-step = Mandehana eo amin’ny teboka mazava.
advice-approach = Mankanesa eo { $point } hihinana { $count } amin’ny fanatonana.
advice-withdrawal = Mankanesa eo { $point } hihinana { $count } amin’ny fialana.
advice-both-ways = Mihinana amin’ny fomba roa ny dia mankeo { $point }. Hisafidy ianao.
advice-choose = Mihinana { $approach } ny fanatonana, { $withdrawal } ny fialana.
hint-thinking = Mandinika ny lalaonao ny Kalaza…
hint-turn = { $turn } no hataon’ny Kalaza.
hint-stop = Hijanona eto ny Kalaza.
warning-repetition = Efa niseho indroa ity toerana ity. Sahala raha intelo.
warning-no-captures = Sahala raha mbola dia { $count } avy tsy misy fihinanana.
opening-vaky-loha = Fanombohana: vaky loha
opening-havanana = Fanombohana: havanana
opening-havia = Fanombohana: havia
opening-kobaka-fohy = Fanombohana: kobaka fohy
opening-kobaka-lava = Fanombohana: kobaka lava

## Why something is refused

refusal-game-over = Vita ny lalao.
refusal-off-board = Tsy misy io teboka io amin’ity lakam-panorona ity.
refusal-no-stone = Tsy misy vato eo. Raiso ny vato voafaritra.
refusal-not-your-stone = An’ny mpifanandrina aminao io vato io.
refusal-stone-blocked = Tsy misy teboka malalaka halehan’io vato io.
refusal-must-capture = Misy azo hanina any an-kafa, ka tsy maintsy mihinana ianao.
refusal-occupied = Efa misy vato eo. Mifidiana teboka malalaka.
refusal-not-adjacent = Dingana iray ihany ny vato, manaraka ny tsipika.
refusal-no-diagonal = Tsy misy tsipika mitsivalana eto. Manaraka tsipika ny vato.
refusal-same-direction = Tsy azo mitovy lalana indroa misesy ny tohy.
refusal-already-visited = Efa nandalo teo io vato io tamin’ity dia ity.
refusal-chain-must-capture = Tsy maintsy mihinana ny dingana rehetra amin’ny tohy.
refusal-other-stone = Ny vato vao nihinana ihany no afaka manohy.
refusal-chain-must-continue = Amin’ireto fitsipika ireto, tohizana ny tohy raha mbola azo.
refusal-no-chain = Aorian’ny fihinanana ihany vao azo ajanona ny dia.
refusal-no-such-capture = Tsy mihinana amin’izany fomba izany io dingana io.
refusal-must-choose = Fidio ny iray amin’ireo andalana roa voamarika.
refusal-must-feed = Tsy maintsy mamela hohanina ny mpampihinam-bela.
refusal-must-place = Apetraka daholo aloha ny vato telo vao afindra.
refusal-nothing-to-place = Tsy misy vato hapetraka intsony.
refusal-cannot-chain = Tsy mitohy aorian’ny dingana voalohany ity dia ity.

## The end

result-you-win = Nandresy ianao
result-level-wins = Nandresy ny { level }
result-side-wins = Nandresy ny { side }
result-draw = Sahala
reason-no-stones = Lany vato ny { side }.
reason-blocked = Voahidy ny { side } ka tsy afa-mihetsika.
reason-repetition = Niseho intelo ny toerana iray.
reason-no-captures = Samy nanao dia 25 tsy nisy fihinanana ny roa tonta.
reason-three-in-a-row = Nahalahatra vato telo ny { side }.
reason-resigned = Nanaiky resy ny { side }.
star-earned = Kintana iray
star-about = Nandresy tsy nila hevitra na famerenana

## Settings

language = Fiteny
settings-board = Ny lakam-panorona
view = Fijery
view-solid = 3D
view-flat = 2D
material = Akora
material-rosewood = Voamboana
material-granite = Vatolampy
material-contrast = Loko miavaka
on-end = Atsangano rehefa mijoro ny efijery
settings-motion = Fihetsika sy feo
speed = Hafainganana
speed-slow = Miadana
speed-normal = Antonony
speed-fast = Haingana
reduced-motion = Ahena ny fihetsika
mute = Tsy misy feo
volume = Hamafin’ny feo
settings-display = Efijery
interface-scale = Haben’ny soratra
interface-scale-limited = Hatramin’ny { $percent }% no zakan’ity efijery ity.
full-screen = Efijery feno

## Notices

storage-second-copy = Efa misy Fanorona hafa mandeha. Afaka milalao eto ianao, fa tsy hisy voatahiry.
storage-unavailable = Tsy voasokatra ny tahiry. Afaka milalao ianao, fa tsy hisy voatahiry. ({ $cause })
storage-blocked = Sakanan’ity mpitety ity ny fitehirizana. Afaka milalao ianao, fa tsy hisy voatahiry.
storage-newer = Avy amin’ny Fanorona vaovao kokoa ny tahirinao ka tsy kitihina. Afaka milalao ianao, fa tsy hisy voatahiry.
storage-damaged = Nisy tahiry simba. Natokana ao amin’ny { $place } izy.
storage-write-failed = Feno na mihidy ny fitehirizana. Afaka manohy ianao, fa tsy voatahiry ny dianao farany.
gamepad-disconnected = Tapaka ny fifandraisana amin’ny fibaikoana.
address-invalid = Diso ny “{ $name }” ao amin’ny adiresy: { $cause }
search-failed = Tsy afaka nanomboka ny solosaina. Jereo ny fifandraisanao: mbola hanandrana izy.

## For screen readers

spoken-turn = { side }: { $path }. { $count ->
    [0] Paika.
   *[other] Mihinana { $count }: { $taken }.
}
spoken-undone = Naverina ny dia.
spoken-stone = { $point }, { side }
spoken-movable = { $point }, { side }, afaka mihetsika
spoken-target = { $point }, malalaka, azo aleha
spoken-empty = { $point }, malalaka

## How to play. Each line is a paragraph; " | " divides a table's columns.

help-tips = Tetika
help-controls = Baiko
help-about = Momba
help-goal = Hano ny vato rehetra
help-goal-text =
    Ny Fotsy no manomboka. Rehefa anjaranao, afindrao manaraka tsipika ho eo amin’ny teboka malalaka akaiky ny vato iray. Ny laka ihany, ireo lavaka lehibe, no andalovan’ny tsipika mitsivalana.
    Raha misy vatonao afaka mihinana, dia tsy maintsy mihinana ianao. Raha tsy izany, dingana tsotra iray no atao: ny paika.
help-approach = Mihinana amin’ny fanatonana
help-approach-text = Manatòna vaton’ny fahavalo ka mijanona eo anilany. Haninao io vato io sy izay rehetra mifanesy ao aoriany.
help-withdrawal = Mihinana amin’ny fialana
help-withdrawal-text = Mialà mahitsy amin’ny vaton’ny fahavalo eo anilanao. Haninao izy sy ny andalany. Raha mety ny fomba roa, ianao no misafidy.
help-chains = Ny tohy
help-chains-text =
    Rehefa avy nihinana ny vato iray, dia afaka mihinana indray. Tsy maintsy miova lalana isaky ny mihinana izy, ary tsy miverina amin’ny teboka efa nodiaviny tamin’io dia io.
    Amin’ny fitsipika Mahazatra, afaka mijanona ianao aorian’ny fihinanana rehetra. Amin’ny fitsipika Boky, tohizana raha mbola azo.
help-end = Ny fiafaran’ny lalao
help-end-text =
    Resy izay lany vato. Izay tsy afa-mihetsika dia resy amin’ny fitsipika Mahazatra, ary sahala amin’ny fitsipika Boky.
    Sahala raha miseho intelo ny toerana iray, na rehefa samy nanao dia 25 tsy nisy fihinanana.
help-tips-text =
    1. Jereo izay hijanonan’ny vatonao. Raha milahatra amin’ny namany izy ka misy teboka malalaka eo amin’ny farany, dia fanatonana iray no handany azy rehetra.
    2. Raha mihinana amin’ny fomba roa ny dingana iray, aleo ny azo antoka toy izay ny lava.
    3. Tsy maintsy mivily ny fihinanana tsirairay, ka mihinana andalana roa ny vato afaka mivily.
    4. Manana lalana valo fa tsy efatra ny vato eo amin’ny laka. Mahay manafika kokoa izy ary sarotra fandrihana.
    5. Zara raha mahatratra vato irery ny mpihaza tokana. Raha roa amin’ny tsipika mifanila, tsy misy lalana handosirany.
help-pointer = Totozy sy fikasihana
help-pointer-text =
    Fidio ny vato voafaritra, avy eo ny teboka mazava, na tariho ho eo ny vato. Ny isa eo amin’ny teboka no isan’ny vato hohanina.
    Tariho amin’ny bokotra havanana, na amin’ny rantsana roa, raha hanongilana sy hanodina ny lakam-panorona.
help-keys = Fitendry
help-keys-text =
    Zana-tsipìka | Manetsika ny tondro
    Enter, Espace | Mandray vato, na mametraka azy
    A, W | Fanatonana, fialana
    E | Mamarana ny dia
    H, U, N | Hevitra, famerenana, lalao vaovao
    Esc | Mamela ny vato, na manokatra ny safidy
    Tab | Mankany amin’ny bokotra
    V, F, M | 2D na 3D, efijery feno, feo
    Shift + zana-tsipìka | Manongilana sy manodina; R mamerina
help-gamepad = Fibaikoana
help-gamepad-text =
    Stick, d-pad | Manetsika ny tondro, na mikendry amin’ny vato voaray
    A, B | Milalao, manafoana
    LB, RB | Vato na teboka azo aleha, aloha na aoriana
    X | Mamarana ny dia, na fanatonana
    Y | Hevitra, na fialana
    LT, RT | Famerenana, 2D na 3D
    Start, Select | Safidy, mankany amin’ny bokotra
    Stick havanana | Manongilana sy manodina; tsindrio hamerina
help-story = Lalao avy eto Madagasikara
help-story-text =
    Lalao nentin-drazana malagasy ny fanorona, ary mbola be mpilalao. Avy amin’ny alquerque izy.
    Hoy ny lovantsofina: nisy mpanjaka nampanantena ny fanjakany ho an’izay zanany tonga aloha. Nijanona namita fanorona sarotra ny lahimatoa, ka very fanjakana.
help-ladder = Ny herin’ny mpifanandrina
ladder-score = Mahazo { $percent }% amin’ny { level } (lalao { $games })
ladder-score-random = Mahazo { $percent }% amin’ny lalao kisendrasendra (lalao { $games })
ladder-mirror = Tamin’ny lalao { $games } nifanaovan’ny Mpilalao sy ny tenany, { $white } no an’ny Fotsy, { $black } no an’ny Mainty, ary { $draws } no sahala.
help-credits = Fisaorana
help-credits-text = Rindrambaiko malalaka, lisansa MIT na Apache 2.0. Endri-tsoratra: Inter sy Fraunces (Open Font Licence). Kisary: Phosphor (MIT). Modely ara-piteny no nanoratra ny lahatsoratra frantsay sy malagasy.

## The web page, before the game has started. One line each, with no variables.

page-loading = Mandahatra ny vato…
page-starting = Manomboka…
page-unsupported = Tsy mandeha amin’ity mpitety ity ny lalao, fa mila WebGL2 sy WebAssembly. Havaozy izy, na alefaso ny fanafainganana sary.
page-download = Tsy azo nalaina ny lalao. Jereo ny fifandraisanao.
page-graphics = Nesorin’ny mpitety ny sarin’ny lalao. Voatahiry hatramin’ny dingana farany ny lalaonao.
page-crash = Nisy olana ka nijanona ny lalao. Voatahiry hatramin’ny dingana farany ny lalaonao.
page-no-script = Mila JavaScript ny lalao.
page-retry = Andramo indray
page-instructions = Ny zana-tsipìka no mampifindra eo amin’ny bokotra sy ny lakam-panorona. Enter no mandray vato na milalao. Esc no manokatra ny safidy.
