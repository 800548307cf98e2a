# Model-written. docs/contributing.md says how to correct it.
# Malagasy nouns do not change in the plural, so counts need no variants.

title = Fanorona
motto = Ny lalao malagasy amin’ny fanatonana sy fialana

## Players

you = Ianao
your-friend = Namanao
your-opponent = Ny mpifanandrina aminao
side = { $side ->
    [white] Fotsy
   *[black] Mainty
}
who = { $who ->
    [you] ianao
    [white] ny Fotsy
    [black] ny Mainty
   *[named] i { $name }
}
foe = { $opponent ->
    [white] ny Fotsy
    [black] ny Mainty
   *[named] i { $name }
}
level = { $level ->
    [novice] Zazavao
    [apprentice] Mpianatra
    [player] Mpilalao
    [expert] Mahay
    [master] Kalaza
   *[sovereign] Mpanjaka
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
    [novice] Sokina kely tsy mahatanty mahita vato. Mihinana aloha, vao mieritreritra.
    [apprentice] Maki mitsambikina mihinana mifanesy, ary tsy mahalala ijanonana.
    [player] Tanalahy: ny iray maso mitodika ny lasa, ny iray mibanjina ny ho avy. Mitambatra, ary miandry.
    [expert] Hay-hay mandondòna ny andalanao mandra-pahita izay poakaty.
    [master] Mpihaza ao an’ala. Mahita dingana dimy mialoha, manery, ary mifanakalo rehefa mitarika.
   *[sovereign] Voromaherin’ny mpanjaka. Mahita ny lakapanorona manontolo, ary milalao ny tsara indrindra.
}
level-about = { $level ->
    [novice] Mihinana izay hitany
    [apprentice] Tia fihinanana mifanesy
    [player] Miandry sy mamandrika
    [expert] Mihaza andalana misokatra
    [master] Manery, dia mifanakalo
   *[sovereign] Tsy mitsitsy hery
}
level-place = { level } · { $place }/{ $total }
level-locked = Reseo aloha i { character }
level-unplayed = Mbola tsy nifanandrinana
level-record = Ianao: { $won } nandresy, { $lost } resy
level-record-drawn = { $won } nandresy, { $drawn } sahala, { $lost } resy
level-unlocked = Miandry anao i { character }
sparring-name = Omby
sparring-strength = Hery { $rating }
sparring-about = Omby, sary sokitra hazo, no namanao amin’ny fanazaran-tena: araka izay hery tianao, tsy mety reraka.

## Buttons

play-level = Hiady amin’i { character } ({ side })
play-character = Hiady amin’i { character }
play-sparring = Hiofana ({ side })
rematch = Averina
more = Hafa
play-friend = Amin-namana
friend-live = Mivantana, rohy,
friend-other-ways = na eto ihany
friend-waiting = Miandry
friend-seeking = Mitady…
friend-games = amin’ny lalao { $count }
daily-unsolved = Mbola tsy voavaha
daily-streak = { $count } andro misesy
continue-game = Tohizo ny lalaonao
back-to-game = Tohizo ny lalao
new-game = Lalao vaovao
how-to-play = Fomba filalao
settings = Fikirana
home = Fandraisana
menu = Safidy
quit = Hiala
quit-unsaved = Tsy voatahiry daholo
quit-unsaved-about = Raha te hitazona azy, manaova tahiry aloha: Tahiry → Hampiditra sy hamoaka.
close = Akatony
back = Hiverina
done = Vita
finish = Farano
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
switch-view = 2D na 3D
reset-camera = Avereno ny fijery

## A new game

opponent = Mpifanandrina
who-to-play = Iza no hifanandrinanao?
a-friend = Namana
on-ladder = Isaina amin’ny ambaratonga ny fandresena.
off-ladder-position = Avy amin’ity toerana ity, tsy manokatra na inona na inona ny fandresena.
off-ladder-colour = Ianao no nisafidy ny lokonao, ka tsy manokatra na inona na inona ny fandresena.
off-ladder-first = Ianao no nisafidy izay manomboka, ka tsy manokatra na inona na inona ny fandresena.
off-ladder-match = Tsy manokatra na inona na inona ny fandresena amin’ny fifaninanana.
match-my-level = Ampitovio amin’ny heriko
strength = Hery
strength-about = { $theirs } ny herin’i { character }. { $rating } ny anao; manaraka ny lalao tsivy tsy nisy hevitra na fiverenana izy.
colour-by-turns = Mifandimby
more-options = Safidy hafa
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
leave-about = Mbola tsy vita ny lalaonao. Azo tohizana ao amin’ny Tahiry izy.
resign-title = Hanaiky resy ve?
resign-about = Hisaina ho faharesen’ny { side } izany.

## During a game

status-your-turn = Anjaranao
status-side-to-move = Anjaran’ny { side }
status-thinking = Mieritreritra i { $name }
status-playing = { $name } no milalao
status-other-tab = Ao amin’ny vakizoro hafa ianao
advice-other-tab = Kasiho ny efijery raha hanohy eto.
status-choose = Fanatonana sa fialana?
status-chain = Vato { $count } hatreto
advice-chain = Tohizo ny fihinanana: mankanesa amin’ny teboka mazava.
advice-chain-or-stop = Tohizo ny fihinanana, na mijanòna eto.
personal-best = Zava-bita vaovao!
recall-title = Dingana { $number }: { $name }
recall-about = { $count ->
    [0] Tsy nihinana: { $turn }
   *[other] Vato { $count } no nohanina: { $turn }
}
recall-end = Hiverina amin’ny lalao
give-up-title = Tara vato { $count }
give-up-about = Afaka mijanona ianao, ka mijery izay nahadiso.
give-up = Hilavo lefona, handinika
advice-capture = Tsy maintsy mihinana ianao. Raiso ny vato voafaritra.
advice-paika = Tsy misy hohanina. Manaova paika amin’ny vato voafaritra.
advice-place = Mametraha vato eo amin’ny teboka mazava.
advice-step = Mandehana eo amin’ny teboka mazava.
advice-approach = Mankanesa eo { $point } hihinana { $count } amin’ny fanatonana.
advice-withdrawal = Mankanesa eo { $point } hihinana { $count } amin’ny fialana.
advice-both-ways = Mihinana amin’ny fomba roa ny dia mankeo { $point }. Hisafidy ianao.
advice-choose = Mihinana { $approach } ny fanatonana, { $withdrawal } ny fialana.
hint-thinking = Mitady dingana tsara…
hint-stop = Tsara raha mijanona eto.
hint-label-approach = { $count } amin’ny fanatonana
hint-label-withdrawal = { $count } amin’ny fialana
hint-approach = Afindrao avy any { $from } ho any { $to }, ary hano amin’ny fanatonana.
hint-withdraw = Afindrao avy any { $from } ho any { $to }, ary hano amin’ny fialana.
hint-step = Afindrao avy any { $from } ho any { $to }.
hint-end-here = Mijanòna eto: safidio ny “Ajanony eto”.
warning-repetition = Efa niseho indroa ity toerana ity. Sahala raha intelo.
warning-no-captures = Sahala raha mbola dia { $count } avy tsy misy fihinanana.
opening = Fanombohana: { $name }

## Why something is refused

refusal-game-over = Vita ny lalao.
refusal-off-board = Tsy misy io teboka io amin’ity lakam-panorona ity.
refusal-no-stone = Tsy misy vato eo.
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
result-side-wins = Nandresy ny { side }
result-name-wins = Nandresy: { $name }
result-draw = Sahala
reason-no-stones = Lany vato ny { side }.
reason-blocked = Voahidy ny { side } ka tsy afa-mihetsika.
reason-repetition = Niseho intelo ny toerana iray.
reason-no-captures = Samy nanao dia 25 tsy nisy fihinanana ny roa tonta.
reason-three-in-a-row = Nahalahatra vato telo ny { side }.
reason-resigned = Nanaiky resy ny { side }.
star-about = Tsy nisy hevitra na fiverenana
figure-turns = dingana
figure-best-chain = be indrindra
figure-stones-left = vato sisa
figure-rating = hery { $change }
place-won = Toerana vaovao: { $place }
climb-done = Misokatra ny lapa
climb-done-about = Resinao avokoa izy enina.
win-kept = Voatahiry ny fandresenao. Lalao hafa ny tohiny.

## Settings

language = Fiteny
settings-board = Endrika
settings-play = Lalao
settings-general = Ankapobeny
settings-friends = Miaraka amin’ny namana
settings-stones = Vato
view = Fijery
view-solid = 3D
view-flat = 2D
place = Toerana
place-of-opponent = An’ny mpifanandrina
place-veranda = Ny lavarangana
place-rock = Ny vatolampy
place-palace = Ny lapa
place-price = Reseo { character }
material = Akora
material-of-the-place = An’ny toerana
material-rosewood = Voamboana
material-granite = Vatolampy
material-contrast = Loko miavaka
stones-of-the-place = An’ny toerana
stones-quartz = Vato mavokely
stones-celestite = Selestita
stones-gold = Volamena
stones-price = Fanamby { $count }
on-end = Atsangano rehefa mijoro ny efijery
rotate = Ahodino
rotate-offer = Tsindrio ny Ahodino raha tianao ho lehibe kokoa ny laka.
remarks = Miteny ny mpifanandrina
settings-sound = Feo
speed = Hafainganana
speed-slow = Miadana
speed-normal = Antonony
speed-fast = Haingana
reduced-motion = Ahena ny fihetsika
mute = Tsy misy feo
vibration = Fihovitrovitra
volume = Hamafin’ny feo
music = Mozika
ambience = Feo manodidina
music-in-games = Mozika mandritra ny lalao
quality = Kalitaon’ny 3D
quality-automatic = Mandeha ho azy
quality-high = Ambony
quality-low = Ambany
quality-lowered = Miadana ity fitaovana ity, ka ambany aloha ny kalitao. Mbola maivana kokoa ny 2D.
settings-saves = Ny tahirinao
interface-scale = Haben’ny soratra
interface-scale-limited = Hatramin’ny { $percent }% no zakan’ity efijery ity.
full-screen = Efijery feno

## Notices

storage-second-copy = Efa misy Fanorona hafa mandeha. Afaka milalao eto ianao, fa tsy hisy voatahiry.
storage-unavailable = Tsy voasokatra ny tahiry. Afaka milalao ianao, fa tsy hisy voatahiry. ({ $cause })
storage-blocked = Sakanan’ity mpitety ity ny fitehirizana. Afaka milalao ianao, fa tsy hisy voatahiry.
storage-newer = Avy amin’ny Fanorona vaovao kokoa ny tahirinao ka tsy kitihina. Afaka milalao ianao, fa tsy hisy voatahiry.
storage-damaged = Nisy tahiry simba. Natokana ao amin’ny { $place } izy.
storage-write-failed = Feno na voahidy ny fitahirizana, ka tsy voatahiry ny dianao farany. Manaova tahiry ao amin’ny Tahiry alohan’ny hanidiana; mahazo toerana raha mamafa lalao.
storage-made-room = Feno ny fitahirizana, ka esorina ny tombana tranainy indrindra mba hisy toerana. Azo averina izany.
storage-resumed = Mandeha indray ny fitehirizana, ary tsy misy very.
storage-read-failed = Misy tahiry tsy voavaky amin’izao. Tsy kitihina izy.
storage-evictable = Mety hamafa ny lalaonao ity mpitety ity raha ela ianao no tsy tonga. Mba hiarovana azy, manaova tahiry.
storage-or-install = Na apetraho ny lalao, fa miaro azy koa izany.
storage-at-risk = Mety ho voafafa ny tahirinao
install = Apetraho ny lalao
install-about = Avy eo dia misokatra avy amin’ny efijery fandraisana ny Fanorona, azo lalaovina tsy misy tambajotra, ary voaaro ny lalaonao.
install-on-iphone = Tsindrio ny bokotra Share an’ny mpitety, avy eo “Add to Home Screen”.
install-keeps-apart = Foana ny lalao vao napetraka. Mba hitondrana ny lalaonao, manaova tahiry eto, dia sokafy any.
screen-may-sleep = Tsy mitazona ny efijery hirehitra ity mpitety ity. Mba tsy hahadiso ny anjaranao, halavao ao amin’ny fikirana ny finday ny fotoana alohan’ny hatoriany.
lost-games = Lalao { $count } no very noho ny fahasimbana.
outdated-games = Lalao { $count } no avy amin’ny dika mety ho tranainy kokoa.
lost-reviews = Tombana { $count } no very noho ny fahasimbana, fa azo averina.
lost-wins = Simba ny fandresenao ka nisaina indray avy amin’ny lalaonao. Mety misy very.
lost-lessons = Simba ny lesona sy ny olana. Mety misy very ny efa vitanao.
lost-settings = Simba ny fikiranao, ka mety niova.
lost-deleted = Simba ny lalao voafafa, ka tsy azo averina intsony.
lost-others = Very ny ampahany amin’ny tahiry, ary tsy voaisa avokoa izay tao.
gamepad-disconnected = Tapaka ny fifandraisana amin’ny fibaikoana.
address-invalid = Diso ny “{ $name }” ao amin’ny adiresy: { $cause }
search-failed = Tsy afaka nanomboka ny solosaina. Jereo ny fifandraisanao: mbola hanandrana izy.
graphics-missing = Tsy nahita pilaotin-tsary azo ampiasaina ny Fanorona. Mila Vulkan, OpenGL, Metal na DirectX 12 izy: andramo havaozina ny pilaotin-tsary.
graphics-failed = Tsy maintsy mijanona ny Fanorona, fa tsy nandeha ny sary: { $cause }

## For screen readers

spoken-turn = { side }: { $path }. { $count ->
    [0] Paika.
   *[other] Mihinana { $count }: { $taken }.
}
spoken-undone = Naverina ny dia.
spoken-personal-best = Vato { $count } indray mandeha: zava-bita vaovao.
spoken-remark = { $name }: { $words }
spoken-star = Kintana iray, satria tsy nisy hevitra na fiverenana
spoken-rating = { $rating } izao ny herinao
spoken-board = Laka
spoken-empty = malalaka
spoken-can-move = afaka mihetsika
spoken-can-capture = afaka mihinana
spoken-can-place = azo ametrahana vato
spoken-in-hand = eny an-tanana
spoken-targets = Avy eo { $point }, afaka mankany { $points } izy.
spoken-unavailable = Tsy azo ampiasaina izao
spoken-in-danger = tandindomin-doza
spoken-marked = voamarika
spoken-step = azo aleha
spoken-step-takes = raha mankeo dia mihinana { $capture }
spoken-step-both-ways = raha mankeo dia mihinana { $first }, na { $second }
spoken-choose = fidio mba hihinanana { $capture }
spoken-approach = { $count } amin’ny fanatonana ({ $taken })
spoken-withdrawal = { $count } amin’ny fialana ({ $taken })
spoken-capture = { $from } mankany { $to } mihinana { $capture }.
spoken-no-capture = Tsy misy hohanina. Ireto no afaka mihetsika: { $points }.
spoken-place = Tsy misy hohanina. Mametraha vato amin’ny toerana malalaka.
spoken-not-to-move = Tsy anjaranao ny milalao izao.
spoken-no-turn = Mbola tsy misy dia farany eto amin’ity laka ity.
spoken-no-game = Tsy misy lalao eo amin’ny laka.
spoken-side = { $count ->
    [0] { side }: tsy misy vato.
   *[other] { side }, { $count }: { $points }.
}
spoken-stones = vato { $count }
spoken-red-arrow = Zana-tsipìka mena: { $path }.
spoken-green-arrow = Zana-tsipìka maitso: { $path }.
spoken-time = { $minutes } minitra { $seconds } segondra
spoken-running = { $time }, mandeha
spoken-clock = { $name }: { $time }.
spoken-no-clock = Tsy misy famantaranandro ity lalao ity.
close-notice = Akatony ny filazana: { $words }
read-position = Vakio ny toerana
read-last-turn = Vakio ny dia farany
read-captures = Vakio ny azo hanina
read-clocks = Vakio ny famantaranandro
type-turn = Soraty ny dia
type-turn-about = Soraty ny toerana tsirairay lalovan’ny vato, ohatra e2 e3. Raha mihinana roa tonta ny dingana, ampio A ho an’ny fanatonana na W ho an’ny fialana.
type-turn-field = Ny dianao
type-turn-play = Lalaovy
type-turn-unreadable = Tsy dia izany. Soraty ny toerany, ohatra e2 e3.

## How to play. Each line is a paragraph; " | " divides a table's columns.

help-tips = Tetika
help-marks = Marika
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
help-marks-title = Ny marika eo amin’ny lakapanorona
mark-movable = Faribolana: afaka mihetsika io vato io.
mark-target = Teboka mazava: azon’ny vatonao aleha. Ny isa dia ny vato hohanina; 2/1 dia amin’ny fanatonana na fialana.
mark-victim = Lakroa mena: hohanin’io dingana io ity vato ity.
mark-chain = Lalana volamena: ny fihinananao hatreto. Tsy azo iverenana ny teboka voamarika.
mark-last-turn = Lalana tapatapaka: ny dingana farany. Ny lakroa kely no mampiseho izay nohaniny.
mark-hint = Zana-tsipìka maitso: hevitra, na dingana asehon’ny milina.
mark-hurts = Zana-tsipìka mena tapatapaka: fahadisoana, na ny dia manasazy azy. Ny lakroa mena dia ny vato very.
mark-prize = Faribolana maitso: azon’ny dia tsara kokoa io vato io.
mark-danger = Fampitandremana avy amin’ny mpanazatra: azo hanina io vato io.
help-notation = Fanoratana ny dingana
help-notation-text =
    e3 | Teboka: ny litera mitsivalana, ny isa mitsangana
    c2→h3 ×14 | Vato niala teo c2 ho eo h3, ary nihinana 14. Fidio ao amin’ny lisitra hahitana ny lalany
    b2-b1 | Ao amin’ny firaketana sy fandinihana: paika
    d3-e3A | Dingana mihinana amin’ny fanatonana
    d3-e3W | Dingana mihinana amin’ny fialana
    b2-c2A-c3W | Fihinanana mifanesy, tsikelikely
    ?!  ?  ?? | Tsy dia marina, diso, diso be
help-pointer = Totozy sy fikasihana
help-pointer-text =
    Fidio ny vato voafaritra, avy eo ny teboka mazava, na tariho ho eo ny vato. Ny isa eo amin’ny teboka no isan’ny vato hohanina.
    Tariho amin’ny bokotra havanana, na amin’ny rantsana roa, raha hanongilana sy hanodina ny lakam-panorona.
help-keys = Fitendry
help-keys-text =
    Zana-tsipìka | Manetsika ny tondro
    Enter, Espace | Mandray vato, na mametraka azy
    Tab | Mankany amin’ny bokotra
    Shift + zana-tsipìka | Manongilana sy manodina
help-gamepad = Fibaikoana
help-gamepad-text =
    Stick, d-pad | Manetsika ny tondro, na mikendry amin’ny vato voaray
    A, B | Milalao, manafoana
    LB, RB | Vato na teboka azo aleha, aloha na aoriana
    LB, RB amin’ny pejy | Pejy aloha na aoriana
    Select | Mankany amin’ny bokotra
    Stick havanana | Manongilana sy manodina
help-story = Lalao avy eto Madagasikara
help-story-text =
    Lalao nentin-drazana malagasy ny fanorona, ary mbola be mpilalao. Avy amin’ny alquerque izy.
    Hoy ny lovantsofina: nisy mpanjaka nampanantena ny fanjakany ho an’izay zanany tonga aloha. Nijanona namita fanorona sarotra ny lahimatoa, ka very fanjakana.
help-ladder = Ny herin’ny mpifanandrina
ladder-score = Mahazo { $percent }% amin’i { character } (lalao { $games })
ladder-score-random = Mahazo { $percent }% amin’ny lalao kisendrasendra (lalao { $games })
ladder-mirror = Tamin’ny lalao { $games } nifanaovan’ny Mpilalao sy ny tenany, { $white } no an’ny Fotsy, { $black } no an’ny Mainty, ary { $draws } no sahala.
help-credits = Fisaorana
help-credits-text = Rindrambaiko malalaka, lisansa MIT na Apache 2.0. Endri-tsoratra: Inter sy Fraunces (Open Font Licence). Kisary: Phosphor (MIT). Modely ara-piteny no nanao ny sary sy nanoratra ny lahatsoratra frantsay sy malagasy.

## The web page, before the game has started. One line each, with no variables.

page-loading = Mandahatra ny vato…
page-starting = Manomboka…
page-approach = Manatòna vato mifanesy, dia haninao izy.
page-withdrawal = Na mialà amin’ny vato mifanesy, dia haninao koa izy.
page-unsupported = Tsy mandeha amin’ity mpitety ity ny lalao, fa mila WebGL2 sy WebAssembly. Havaozy izy, na alefaso ny fanafainganana sary.
page-download = Tsy azo nalaina ny lalao. Jereo ny fifandraisanao.
page-graphics = Nesorin’ny mpitety ny sarin’ny lalao. Voatahiry hatramin’ny dingana farany ny lalaonao.
page-crash = Nisy olana ka nijanona ny lalao. Voatahiry hatramin’ny dingana farany ny lalaonao.
page-no-script = Mila JavaScript ny lalao.
page-retry = Andramo indray
page-update = Misy Fanorona vaovao kokoa. Alaina izao ve ({ $size } Mo)?
page-copy-by-hand = Mbola tsy voadika ity. Tsindrio ny Adikao, na fidio ny soratra rehetra ka adikao.
page-copy = Adikao
page-paste-by-hand = Apetaho ato anatin’ity: tsindrio ela izy ka fidio ny “Paste” na “Coller”, na tsindrio ny Ctrl + V.
page-instructions = Ny Tab sy ny zana-tsipìka no mifindra amin’ny bokotra sy ny laka. Ny Enter mandray vato, na milalao. Ny T hanoratana dia. Ny P mamaky ny toerana, ny L ny dia farany, ny C ny azo hanina, ary ny K ny famantaranandro. Ny Escape manokatra ny safidy.

## Boards and ways to play

board = Laka
board-name = { $board ->
    [dimy] Dimy 5×5
    [telo] Telo mahitsy
    [telo-capture] Telo mihinana
   *[tsivy] Tsivy 9×5
}
game-title = { $board ->
    [tsivy] Fanorona
    [dimy] Fanoron-dimy
   *[telo] Fanoron-telo
}
board-about = { $board ->
    [dimy] Fanoron-dimy: mitovy ny fitsipika, vato 12 avy.
    [telo] Fanoron-telo: mametraha vato telo, dia alaharo.
    [telo-capture] Fanoron-telo: misy fihinanana, vato 4 avy.
   *[tsivy] Fanoron-tsivy: ny lalao lehibe, vato 22 avy.
}
ladder-of = Ny ambaratongan’ny { $board }
mode-ladder = Ambaratonga
mode-sparring = Fiofanana
mode-free = Lalao malalaka
mode-two-people = Olona roa
mode-watch = Hijery ny roa amin’izy ireo milalao
start = Atombohy
your-colour = Ny lokonao
who-starts = Iza no manomboka
where = Aiza
at-this-device = Eto ihany
by-link = Amin’ny rohy
by-link-about = Milalaova, dia alefaso ny rohy. Milalao ny namanao ary mamerina ny azy.
your-name = Anaranao, ho an’ny namanao
status-send-link = Alefaso ny rohy
advice-send-link = Adikao ny rohy, dia alefaso amin’ny namanao.
advice-share-link = Alefaso amin’ny namanao amin’ny hafatra izy.
status-waiting = Miandry ny namanao
status-waiting-for = Miandry an’i { $name }
advice-waiting = Rehefa miverina ny rohiny, sokafy na apetaho eto.
paste-reply = Apetaho ny valiny
advice-send-result = Alefaso ny rohy, mba hahitan’ny namanao ny fiafarany.
link-how-to-open = Lalao fanorona. Mba hanokafana azy, adikao manontolo ity hafatra ity, sokafy ny Fanorona ary tsindrio Ctrl + V.
link-own = Rohinao ihany io. Alefaso amin’ny namanao, dia sokafy izay averiny.
link-known = Tsy misy vaovao amin’ity rohy ity. Indro ny lalao.
link-older = Rohy taloha io. Indro ny lalao amin’izao.
link-parted = Tsy manohy ny lalaonao ity rohy ity, ka tehirizina izy roa.
advice-line-up = Afindrao ny vato voafaritra. Mandresy izay mandahatra telo.
clock = Famantaranandro: minitra + segondra isaky ny dia
clock-none = Tsy misy
turns-board = Ahodino manatrika ny mpilalao ny laka
as-match = Fifaninanana: isaina ny isa
continue-match = Tohizo ny fifaninanana
next-game = Lalao manaraka
match-wins = fandresena { $count }
match-score = Fifaninanana: { $near } – { $far }
match-draws = Isa hatreto; sahala { $count }
draw-offer = Hangataka sahala
draw-title = Mangataka sahala ny { side }
draw-about = Manaiky ve ny { side }?
draw-accept = Manaiky
draw-from-friend = Mangataka sahala: { $name }
draw-about-you = Manaiky ve ianao?
draw-with-turn = Milalaova. Miaraka amin’ny rohy ny fangatahanao sahala.
draw-in-link = Ao amin’ny rohy ny fangatahanao sahala.
reason-agreed = Nifanaiky ho sahala ny mpilalao.
reason-out-of-time = Lany ny fotoanan’ny { side }.
reason-abandoned = Nandao ny lalao ny { side }.
no-undo-time = Tsy azo averina ny faharesena noho ny fotoana.
no-undo-link = Tsy azo averina ny lalao amin’ny rohy rehefa vita.
back-to-board = Hiverina amin’ny laka
play-from-here = Hilalao manomboka eto
turn-board = Ahodino ny laka

## Vela

vela = Vela
eater = Mpihinam-bela
giver = Mpampihinam-bela
play-vela = Hihinam-bela
vela-offer = Amin’ny vela, mihinana vato 17 tsirairay ny { side }, ary afa-bela raha mandresy.
vela-eater = Vela: iza no mihinana
vela-none = Tsy vela
advice-eater = Mbola { $count } no hohanina. Tsy maintsy mihinana ny mpihinam-bela raha azo: vato iray isaky ny dia.
advice-giver = Mbola { $count } no hohanina. Tsy mihinana ny mpampihinam-bela, ary tsy maintsy manome raha azo.
help-vela-text =
    Riatra no anaran’ny lalao tsotra. Afaka mihinam-bela izay resy, ary izy no manomboka. Tsy maintsy mihinana izy raha azo, nefa ny vato akaiky indrindra ihany, tsy misy tohy. Manao paika izy raha tsy misy hohanina.
    Tsy mihinana ny mpampihinam-bela, ary tsy maintsy manome raha azo. Miverina ny fitsipika mahazatra rehefa dimy sisa ny vatony. Amin’ny fifaninanana, averina ny vela mandra-pahafa-bela.
help-small-boards = Ny laka kely
help-small-boards-text =
    Mitovy fitsipika ny fanoron-dimy (5×5) sy ny fanoron-telo misy fihinanana (3×3), fa vitsy kokoa ny vato.
    Tsy misy fihinanana ny fanoron-telo iray hafa. Mametraka vato telo avy ny mpilalao, dia mamindra azy. Mandresy izay mandahatra telo.

## Kept games

games = Tahiry
games-all = Rehetra
games-unfinished = Tsy vita
games-none = Mbola tsy misy lalao eto. Tehirizina daholo ny lalaonao.
games-page = Pejy { $number } / { $total }
games-newer = Lalao vao kokoa
games-older = Lalao taloha
games-restore = Avereno ny lalao voafafa farany
game-unfinished = Tsy mbola vita
game-name = Omeo anarana ity lalao ity
typing-space = Elanelana
typing-erase = Fafao
typing-done = Vita
game-deleted = Voafafa. Azo averina ny lalao folo voafafa farany.
game-deleted-for-now = Voafafa. Azo averina mandra-pikaton’ny lalao.
game-not-deleted = Tsy voavaky ny tahiry amin’izao, ka tsy nisy voafafa.
kind-after-win = Tohin’ny fandresena
kind-imported = Nampidirina
kind-watched = Nojerena
filter = Sivana
filter-anyone = Rehetra
filter-others = Hafa
filter-result = Vokatra
filter-any-result = Vokatra rehetra
filter-won = Nandresy
filter-lost = Resy
filter-drawn = Sahala
filter-name = Anaran’ny mpilalao na ny lalao
filter-looking = Mitady amin’ny lalaonao…
filter-found = { $count ->
    [0] Tsy misy lalao mifanaraka.
   *[other] Lalao { $count } no mifanaraka.
}
versus = { $white } – { $black }
named = { $name }
two-sentences = { $first } { $second }
resume = Tohizo
replay = Jereo indray
delete = Fafao

## Games in and out

share = Zarao
share-about = Mitondra ny lalao manontolo ny rohy, tsy mila mpizara.
share-me = Izaho
share-i-won = Nandresy aho!
share-chain-title = Vato { $count } indray mandeha
share-my-chain = Ny diako tsara indrindra
share-chain-by = Nataon’i { $name }
send-picture = Alefaso ny sary
send-animation = Alefaso ny dia tsara indrindra
save-picture = Tahirizo ny sary
save-animation = Tahirizo ny dia tsara indrindra
in-app-title = Ao anaty rindrambaiko hafa ianao
in-app-about = Ato amin’ity rindrambaiko ity ihany no voatahiry ny lalao sy fandresenao, ary mety hofafany. Sokafy amin’ny mpitety ny Fanorona, dia hanaraka anao ireo.
in-app-by-hand = Raha tsy misy misokatra, adikao ny rohy ka apetaho ao amin’ny mpitety. Mitahiry ny lalaonao izy, ka aza alefa amin’olona.
in-app-leave = Sokafy amin’ny mpitety
in-app-stay = Hilalao eto
in-app-files = Mety tsy mahatahiry na mandefa rakitra ity rindrambaiko ity. Mahavita izany ny mpitety.
progress-title = Hoentina eto ny fandrosoanao?
progress-about = Misy lalao, fandresena ary lesona ity rohy ity. Hampiana amin’izay efa eto ireo. Tohizo raha ianao ihany no nanao ilay rohy.
progress-bring = Ento eto
progress-too-large = Be loatra ny lalao ka tsy omby rohy iray. Manaova tahiry, na mamafà lalao vitsivitsy.
megabytes = { $whole },{ $tenth } Mo
settings-offline = Tsy misy aterineto
offline-about = Mba hitsitsiana data, rehefa ampiasaina voalohany vao alaina ny solosaina, ny ankamantatra ary ny fanombohana.
offline-keep = Tahirizo daholo ({ $size })
offline-fetching = Maka: { $size } sisa.
offline-failed = Tapaka ny fakana. Jereo ny fifandraisana, sy ny toerana ao amin’ny fitaovana.
offline-complete = Voatahiry eto avokoa ny rehetra. Ny lalao mivantana ihany no mila fifandraisana.
update-title = Misy kinova vaovao
update-about = { $size } no alaina. Afaka manohy milalao ity ianao, ary manavao rehefa misy Wi-Fi. Mety mila ilay vaovao ny ampahany mbola tsy nampiasainao.
update-accept = Alaivo
update-now = Alaivo ny kinova vaovao ({ $size })
update-failed = Tsy azo ny kinova vaovao. Mbola mandeha ity iray ity.
update-ready = Tonga ny kinova vaovao. Hanomboka izy rehefa sokafanao indray ny lalao.
copy-link = Adikao ny rohy
send-link = Alefaso ny rohy
copy-record = Adikao ny firaketana
copy-position = Adikao ny toerana
save-record = Tehirizo ho .fgn
copied = Voadika.
copy-failed = Tsy azo nampiasaina ny fandikana, ka tsy nisy voadika.
transfer = Hampiditra sy hamoaka
import-about = Sokafy ny firaketana na tahiry, na apetaho ny rohy, firaketana na toerana. Azo alatsaka eo amin’ny varavarankely koa ny rakitra.
open-file = Hanokatra rakitra
paste = Apetaho
backup-about = Ao anaty tahiry ny lalao, fandresena, lesona sy fandrindrana, ary ny lakilen’ny lalao mivantana. Manampy ny efa misy ny fanokafana azy.
backup-private = Aza aseho olona: afaka milalao amin’ny anaranao izay manana azy.
save-backup = Hanao tahiry
save-all-records = Ny lalao rehetra ho .fgn
file-saved = Voatahiry ho { $name }
file-downloading = Alain’ny mpitety ny { $name }
file-may-be-blocked = Mba hahazoana ny rakitra, fidio ny “Keep” na “Conserver” raha lazain’ny mpitety fa tsy azo antoka ny fakana azy.
file-failed = Tsy azo nampiasaina ny { $name }: { $cause }
file-unreadable = Tsy voavaky ny { $name }.
paste-failed = Tsy misy soratra hapetaka, na tsy azo vakiana izy.
import-refused = Tsy nisy nosokafana. { $cause }
import-done = { $count ->
    [0] Efa anananao daholo ireo lalao ireo.
   *[other] Lalao { $count } no nampidirina.
}
import-known = Efa anananao ity lalao ity.
import-updated = Lalao { $count } no nohavaozina.
import-unsaved = Misokatra eto ireo lalao ireo, fa tsy voatahiry. Tehirizo ny rakitra.
import-stopped = Ampahany amin’ny rakitra ihany no tafiditra. Tehirizo izy, dia sokafy indray any aoriana. { $cause }
import-no-room = Feno na voahidy ny fitahirizana.
import-cancelled = Nofoanana. Tsy nisy niova.
import-cancelled-part = Najanona: lalao { $count } no tafiditra. Sokafy indray ny rakitra ho an’ny ambiny.
working-reading = Mamaky ny rakitra
working-comparing = Mampitaha lalao
working-storing = Mitahiry ny lalao
working-gathering = Manangona ny lalao
export-too-large = Tsy nisy nosoratana: ho lehibe loatra ny rakitra ka tsy ho voasokatra.
export-lacks = Tsy feno ity rakitra ity. { $lack }
unread-store = Tsy voasokatra ny tahiry, ka izay natao hatramin’ny nanokafana ihany no ao.
unread-list = Tsy voavaky ny lisitry ny lalao.
unread-games = Lalao { $count } no tsy voavaky.
unread-reviews = Tombana { $count } no tsy voavaky.
unread-wins = Tsy voavaky ny fandresenao.
unread-lessons = Tsy voavaky ny lesona sy ny olana.
unread-seats = Tsy voavaky ny lakilen’ny lalao mivantana.
unread-settings = Tsy voavaky ny fikiranao.
backup-merged = Nakambana tamin’izay teto ny tahiry.
backup-too-large = { $most } MiB farafahabetsany ny tahiry.
backup-damaged = Tsy tahiry ity, na simba eo amin’ny andalana { $line }: { $cause }
backup-cut-short = Tapaka ity tahiry ity. Adikao na alao manontolo indray.
backup-damaged-game = Simba eo amin’ny lalao faha-{ $number } ny tahiry: { $cause }
backup-newer = Avy amin’ny Fanorona vaovao kokoa ity tahiry ity.

## Setting up a position

editor = Handahatra vato
edit-position = Ovao ny toerana
editor-about = Apetraho ny vato ary fidio izay handeha. Avy eo no fidina ny mpilalao sy ny fitsipika.
editor-placing = Apetraka: { side }
editor-advice = Fidio ny teboka hametrahana vato; avereno hanalana azy.
editor-full = Vato { $count } ihany no an’ny { side }.
editor-over = Efa vita sahady ity lalao ity. { $cause }
editor-play = Hilalao
editor-clear = Fafao
editor-usual = Fanombohana

## Replay, review and analysis

replay-title = Famerenana
replay-start = Fanombohana
replay-advice = Araho amin’ny zana-tsipìka ny lalao: isaky ny dia, na isaky ny dingana.
browse-first = Amin’ny voalohany
browse-previous = Dia teo aloha
browse-step-back = Dingana teo aloha
browse-step-on = Dingana manaraka
browse-next = Dia manaraka
browse-last = Amin’ny farany
review = Tombano
review-title = Tombana
reviewing = Tombanana ny lalao
reviewing-about = Dinihin’ny milina ny dia rehetra.
review-best = Tsy nahita tsara kokoa ny milina.
review-good = Dia tsara. Aleon’ny milina kely { $turn }.
review-forced = Tsy nisy dia hafa.
review-graph = Miakatra ny tsipika raha mitarika ny { side }. Fihodinana ny diamondra.
review-lost = Efa resy ny lalao, ka tsy tombanana ity dia ity.
turning-point = Fihodinana.
cancel = Ajanony
next = Manaraka
next-mistake = Diso manaraka
show-line = Asehoy
retry = Andramo
retry-mistakes = Ahitsio ny diso { $count }
retry-prompt = Ny zana-tsipìka mena no natao. Mitadiava dia tsara kokoa.
retry-solved = Tsara noho ilay natao tamin’ny lalao izany.
back-to-review = Hiverina amin’ny tombana
analyse = Diniho
analysis = Fandinihana
analysis-depth = { side } · halalina { $depth }
analysis-exact = { side } · marina tanteraka
lines = Lalana
lines-about = Ny dia tsara indrindra sy ny tohiny. Ny isa dia ny tombon’ny Fotsy, amin’ny vato.
score-wins = { side }: mandresy afaka { $count }
exact-about = Ny sanda marin’ny dia tsirairay, ho an’izay handeha. Isaina ny dian’ny mpandresy hatramin’ny faran’ny lalao.
exact-win = Mandresy afaka { $count }
exact-draw = Sahala
exact-loss = Resy afaka { $count }

## A review’s report and key moments

report = Tatitra
report-title = Ny lalaonao tamin’i { $name }
every-turn = Ny dia rehetra
see-moments = Jereo ny fotoana lehibe { $count }
accuracy-of = { $who ->
    [you] fahamarinanao
   *[other] marina: { $name }
}
story-led-from = Nitarika { who } nanomboka tamin’ny dia { $number }.
story-led-throughout = Nitarika hatrany { who }.
story-led-until = Nitarika farany tamin’ny dia { $number } { who }.
story-behind-from = Tara { who } nanomboka tamin’ny dia { $number }.
story-never-led = Tsy nitarika mazava mihitsy { who }.
about-turn = { $who ->
    [you] Dia { $number }
   *[other] Dia { $number } ({ $name })
}: { $what }
turn-number = Dia { $number }
best-turn = Ny dia tsara indrindra
best-turn-yours = Ny dianao tsara indrindra
best-turn-none = Tsy nisy niavaka raha mbola nisokatra ny lalao.
find-title = Dia mahay
praise-sacrifice = Sorona: { $given } no nomena, ary { $stones } no nohanina avy hatrany.
praise-stopped = Nihinana vato { $stones }, ary mety ny nijanona teo.
praise-chain = Tohy nihinana vato { $stones }, nefa diso ny ankamaroan’ny dia.
praise-right-way = Nihinana tamin’ny fomba roa ny dingana, ary nahazo { $stones } ny safidy mety.
praise-safe-step = Dingana azo antoka, nefa diso ny ankamaroany.
praise-choice = Safidy tsara tamin’ny dia { $count }, nefa diso ny ankamaroany.
turned = Ny fihodinana
report-last-position = Ny niafarany
turned-by = { $headline }.
turned-slowly = Nitombo teto ny elanelana, tsy nisy diso lehibe.
turned-nowhere = Tsy nisy dia iray nanapaka ity lalao ity.
work-on = Zavatra iray hianarana
work-on-once = { $fault }. Nampatiantoka tamin’ity lalao ity izany.
work-on-habit = { $fault }. Nampatiantoka anao tamin’ny lalao { $count } amin’ny { $total } notombanana farany izany.
practise = Hizatra: { $subject }
tree-stayed = Nanaraka ny hazon’ny fanombohan’ny milina hatramin’ny farany ny lalao.
tree-left-soundly = Niala tamin’ny hazon’ny milina { who } tamin’ny dia { $number }, tamin’ny dia tsara.
tree-left-weakly = Niala tamin’ny hazon’ny milina { who } tamin’ny dia { $number }, tamin’ny dia malemy.
moment-title = Fotoana lehibe { $number }/{ $total }
show-me = Asehoy
try-it-again = Avereno
legend-followed = ny nanaraka
legend-played = ny natao
legend-better = ny tsara kokoa
review-end = Izay ny lalao
review-end-kept = Voatahiry ao amin’ny “Ianao” ireo fotoana { $count } ireo, azonao averina rehefa tianao.

## Stepping through a line

walk-played = Ny tohiny
walk-tempting = Ny dia maka fanahy
walk-better = Ny tsara kokoa
walk-place = { $number } / { $total }
walk-instead = Miverina amin’ny safidy
walk-instead-about = Niverina teo aloha ny vato. Ny zana-tsipìka maitso no dia tsara kokoa.
walk-steps = Mamindra { who }
walk-takes = Mihinana { $count } { who }
walk-quiet = Paika: tsy misy hanina.
walk-by-approach = Amin’ny fanatonana.
walk-by-withdrawal = Amin’ny fialana.
walk-by-chain = Amin’ny tohy misy dingana { $count }.
walk-count = Nohanina: { $name } { $took }, { $other } { $lost }

## The coach

coach = Mpanazatra
coach-start = Alefaso ny mpanazatra
coach-stop = Atsaharo ny mpanazatra
coach-about = Manamarika ny vatonao tandindomin-doza sy mampitandrina ny mpanazatra. Tsy mahazo kintana ny fandresena miaraka aminy.
coach-warning = Azonao antoka ve?
coach-play-on = Ataovy ihany
coach-take-back = Avereno

## Learning

learn = Hianatra
welcome = Vao manomboka ve?
welcome-greeting = Manao ahoana! Sokina aho. Hilalao ireto vato ireto isika?
welcome-about = Biby enina no miambina ny lalana mankany an-dapa, ary tsy maintsy resena amin’ny fanorona tsirairay. Ianaro am-pilalaovana ny fitsipika, ao anatin’ny dimy minitra eo ho eo.
welcome-already = Efa mahay aho
welcome-learn = Hianatra ny fototra
skip = Dingano
basics-done = Hainao ny fitsipika
basics-done-about = Ampy hilalaovana voalohany izany. Eo foana ny Hevitra sy ny Avereno.
basics-end = Tapitra ny fototra
basics-skipped = Fanazarana { $count } no nodinganinao. Ao amin’ny Hianatra foana ny lesona.
more-lessons = Lesona hafa
lessons = Lesona
lesson-go-on = Tohizo: { $name }
learn-done = { $count } amin’ny { $total } vita
lessons-basics = Ny fototra
lessons-strategy = Paikady
practice-basics = Ny fototra: { $number } / { $total }
practice-exercise = Fanazarana { $number } / { $total }
practice-right = Tsara be
practice-wrong = Tsy izany
try-again = Andramo indray
puzzle = Olana
puzzles = Olana
puzzle-daily = Olana anio
puzzle-next = Olana manaraka
puzzle-prompt = Tadiavo ny dia tsara indrindra.
puzzle-go-on = Marina hatreto. Tadiavo ny manaraka.
puzzle-hint-cost = Isa { $count } no very raha maka hevitra na mandingana.
puzzle-rating-lost = Nihena { $count } ny isanao.
puzzle-solved = Izany no dia tsara indrindra.
puzzle-also-wins = Voaporofo fa mandresy koa izany, saingy misy dia hafa haingana kokoa.
puzzle-standing = Isa { $rating } · Misesy { $streak }
puzzle-difficulty = Hasarotan’ity olana ity: { $rating }
puzzles-about = Manaraka ny isanao ny olana. Ny andrana voalohany tsy misy hevitra ihany no mampiakatra azy. Misesy indrindra: { $best }.
daily-solved = Voavaha: { $count } andro misesy
show-why = Nahoana?
tempting-nothing = Nihinana { $won } ianao ary very { $given }. Tsy mihinana ny dia maka fanahy.
tempting-less = Nihinana { $won } ianao ary very { $given }. { $took } monja no hanin’ny dia maka fanahy.
tempting-weaker = Mihinana { $took } ny dia maka fanahy, fa ratsy kokoa ny farany, hoy ny milina.
tempting-costs = Nihinana { $won } ianao, very { $given }. Ny dia maka fanahy: mihinana { $took }, very { $lost }.
run = Dimy misesy
run-done = Vita ny dimy
run-perfect = Tsy nisy diso
run-again = Dimy indray
series-continue = Tohizo: { $name }
series-kept = Voatahiry ny toeranao. Tohizo ao amin’ny Hianatra.
figure-first-try = andrana voalohany
rush = Haingana
rush-about = Telo minitra, diso telo. Tsara indrindra: { $best }
rush-over = Tapitra ny haingana
rush-time-up = Lany ny fotoana
rush-missed = Diso intelo
rush-new-best = Zava-bita vaovao!
rush-again = Indray mandeha
figure-solved = voavaha
figure-best-rush = haingana
my-mistakes = Ny disoko
mistakes-none = Miandry eto ny fotoana lehibe amin’ny tombana sy ny olana tsy voavaha, mandra-pahavoavahany intelo misesy.
mistakes-later = Tsy misy intsony anio. Hiverina afaka { $count } andro ny manaraka.
endings = Famaranana
endings-about = Tsy manao diso ny mpifanandrina, ary lazaina anao avy hatrany raha very ny vokatra.
endings-solved = Vita, na dia tsy nanao diso aza izy.
endings-another = Toerana hafa
tables-loading = Alaina ny tabilaon’ny famaranana…
download-failed = Tsy azo nalaina izany. Jereo ny fifandraisanao.
language-unavailable = Tsy azo nalaina io fiteny io. Jereo ny fifandraisanao.

## Openings

openings = Fiandohana
openings-five = Ireo dia voalohany dimy
openings-about = Diniho ny dia valo voalohany, miaraka amin’izay voaporofo, ny tomban’ny milina sy ny vokatrao. Avy eo mizara.
explore = Diniho hatrany am-boalohany
explorer-about = Anjaran’ny { side }. Hevitry ny milina ny tombana, afa-tsy ny “voaporofo”.
explorer-fetching = Alaina ny fanombohana…
explorer-withheld = Eto amin’ity toerana ity ny lalao mivantana iray ataonao, ka afenina ny sandany mandra-pitohin’izany.
explorer-beyond = Ivelan’ny hazon’ny fanombohana ity toerana ity.
explorer-beyond-answered = Tapitra eto ny hazon’ny fanombohana. Ny zana-tsipìka maitso no valin’ny milina.
value-winning = { side }: mandresy
value-better = { side }: tsara
value-a-little-better = { side }: tsaratsara
value-level = Saika mitovy
value-a-little-worse = { side }: ratsiratsy
value-worse = { side }: ratsy
value-losing = { side }: resy
proved-draw = Voaporofo: sahala
proved-win = Voaporofo: mandresy ny { side }
proved-holds = Voaporofo: tsy resy ny { side }
results-line = { $how }: { $won } F, { $drawn } S, { $lost } R
results-with = Nataonao
results-against = Natrehinao
practise-opening = Hizatra amin’ity
as-side = Amin’ny { side }
opening-practice-about = Mamaly tsara ny mpifanandrina, indraindray manao diso maka fanahy. Mety ny dia rehetra voaporofo fa tsara indrindra, na tsara hoy ny milina.
opening-prompt = Manaova dia tsara.
opening-go-on = Tsara izany, hoy ny milina. Valio indray izao.
opening-go-on-proved = { $proof }. Valio indray izao.
opening-proved-loss = Voaporofo fa resy izany. { $answer }
opening-solved = Tafita ny fanombohana ianao, araka ny tomban’ny milina.
opening-solved-proved = { $proof }. Tafita ny fanombohana ianao.
opening-again = Lalana hafa

## You

rating-games = Lalao · { $rating }
rating-puzzles = Olana · { $rating }
rating-games-about = amin’ny milina, araka ny refin’i Omby
rating-puzzles-about = amin’ny olana
rating-games-none = Manaraka ny lalao tsivy tsy nisy hevitra, fiverenana na mpanazatra izy.
rating-puzzles-none = Manaraka ny andrana voalohany isaky ny olana vaovao izy.
rating-games-course = { $first } tamin’ny { $date }; lalao { $count }
rating-puzzles-course = { $first } tamin’ny { $date }; olana { $count }
results = Ny vokatrao
short-won = F
short-drawn = S
short-lost = R
figure-daily-streak = andro misesy
costs-most = Izay mampatiantoka anao
costs-none = { $count ->
    [0] Tombano ny lalao iray, dia hisaina eto ny karazana diso.
   *[other] Tsy misy diso ny lalaonao notombanana.
}
costs-from = Avy amin’ny lalao { $count } notombanana farany
days-played = Andro nilalaovana
days-in-all = { $count } rehetra
days-lately = { $count } tamin’ny { $total } farany. Teboka: fanazarana ihany.

## Records, lessons and explanations

## Why a record is refused, or was put right

record-too-large = Mihoatra ny { $most } MiB ny rakitra.
record-too-many-games = Misy lalao mihoatra ny { $most } ao amin’ny rakitra.
record-no-game = Tsy misy lalao ato. Ny lalao voasoratra dia misy marika toy ny [White "Soa"], na dia toy ny 1. f2-e3A.
record-cut-short = Tapaka eo amin’ny andalana { $line } ny lalao voasoratra. Adikao na alao manontolo indray.
record-not-text = Andalana { $line }: tsy lahatsoratra ity. Tehirizo ho lahatsoratra tsotra UTF-8 ny lalao.
record-too-deep = Andalana { $line }: mifanosona mihoatra ny { $most } ny sampana.
record-bad-tag = Andalana { $line }: soratana amin’ny andalana iray ny marika, toy ny [White "Soa"].
record-unclosed = Andalana { $line }: tsy nakatona ny “{ $bracket }”.
record-unopened = Andalana { $line }: tsy misy akaton’ny “{ $bracket }”.
record-tag-value = Andalana { $line }: “{ $found }” ny { $tag }, nefa tokony ho iray amin’ireto: { $expected }.
record-repeated-tag = Andalana { $line }: mifanohitra amin’ny voalohany ny marika { $tag } faharoa.
record-vela-variant = Andalana { $line }: ny fanoron-tsivy ihany no misy vela.
record-position = Andalana { $line }, toerana fanombohana. { $cause }
record-turn = Andalana { $line }, dia faha-{ $number } an’ny { side }, “{ $turn }”. { $cause }
record-turn-unreadable = Tsy dia izany. Soraty toy ny b2-b1, d3-e3A na b2-c2A-c3W.
record-turn-ambiguous = Mety ho iray amin’ireto izy: { $turns }.
record-side-line = Nisy sampana navela. { $cause }
record-stray-side-line = Andalana { $line }: nisy sampana navela, satria tsy misy dia azony soloina eo alohany.
record-result = Andalana { $line }: tsy mifanaraka amin’ny lalao ny vokatra { $written }, ka { $kept } no notazonina.
record-lost-letters = Andalana { $line }: nisy litera tsy voavaky ka nosoloina. Tehirizo amin’ny UTF-8 ny lalao mba hitazonana azy.
record-game-too-large = Andalana { $line }: tsy mahazo mihoatra ny { $most } MiB ny lalao iray na ny rakitra JSON iray.
record-boardspace = Andalana { $line }: tsy anisan’ny lalao fanorona avy amin’ny Boardspace ny “{ $text }”.
record-json = Andalana { $line }: simba ity JSON ity, na tsy lalao avy amin’ny Abstract Play.
record-past-draw = Andalana { $line }: araka ny fitsipika eto dia sahala ny lalao eo amin’ny dia faha-{ $number }, ka navela ny tohiny.
record-counter-set-back = Andalana { $line }: naverina ho 0 ny isan’ny dia tsy nihinanana, mba ho azo lalaovina ny toerana.
record-rearranged = Andalana { $line }: novana toerana teo afovoan’ny lalao ny vato, ka navela ny tohiny.
record-branches = Andalana { $line }: ny sampana voalohany amin’ny lalao ihany no novakina.

## Why a position is refused

record-position-empty = Foana ny toerana.
record-position-rank-count = Laharana 5 na 3 no an’ny lakam-panorona, fa tsy { $found }.
record-position-rank-length = Misy teboka { $found } ny laharana { $rank }, nefa tokony ho { $expected }.
record-position-character = Tsy vato ary tsy teboka malalaka ny “{ $found }”.
record-position-side = Tsy maintsy soratana aorian’ny lakam-panorona izay handeha, w na b.
record-position-counters = Isa roa ihany no azo soratana aorian’izay handeha: ny dia hatramin’ny fihinanana, sy ny laharan’ny dia.
position-part = Tsy azo ny “{ $part }” amin’ity toerana ity. { $cause }
record-position-too-many = Manana vato { $found } ny { side }, nefa { $most } ihany no azy.
record-position-no-stones = Tsy misy vato eo amin’ny lakam-panorona.
record-position-off-board = Tsy misy teboka { $point } amin’ity lakam-panorona ity.
record-position-shared-point = Misy vato roa eo { $point }.
record-position-both-in-a-row = Samy nahalahatra vato telo ny roa tonta.
record-position-wrong-variant = Tsy azo lalaovina amin’ny fitsipiky ny { $expected } ny toerana { $found }.

## Live games

live = Mivantana
live-about = Milalaova mivantana na aiza na aiza, tsy mila kaonty.
live-invite = Hanasa namana
live-enter-code = Hampiditra kaody
live-anyone = Na iza na iza
live-other-ways = Na amin’ny fomba hafa
live-play-by-link = Hilalao amin’ny rohy
live-no-server = Mila mpizara ny lalao mivantana, nefa tsy manana ity. Tsy mila izany ny lalao amin’ny rohy: mifandefa rohy isaky ny dia ianareo.
live-server = Mpizara
live-through = Amin’ny { $server }
live-finding-server = Mitady…
live-how-to-host = Manondroa iray, na manangàna ny anao.
live-choose-server = Hifidy mpizara
live-server-address = Adiresin’ny mpizara
live-bad-address = Tsy adiresy izany. Ohatra: example.org na 192.168.1.20:8080.
live-server-about = Avelao foana raha hampiasa ny mpizaran’ity tranonkala ity, na ilay nilalaovanao farany.
live-hosting = Raha hilalao amin’ny Wi-Finao tsy misy aterineto, fidio ny Hampiantrano klioba ao amin’ny lalao ho an’ny solosaina. Ao amin’ny torolalana ny tohiny.
live-not-secure = Tsy afaka mifandray amin’ny { $server } ny pejy voaaro. Sokafy mivantana io adiresy io.
live-new-server = Mpizara vaovao
live-new-server-about = Ao amin’ny mpizara mbola tsy nampiasainao ity lalao ity. Ho hitany ny adiresinao, ny anaranao ary ny dianao.
live-see-invitation = Hijery ny fanasana
live-your-name = Ny anaranao
live-type-name = Soraty ny anaranao
invited-by = Manasa anao i { $name }
invited-by-nobody = Misy namana manasa anao
invited-side = Anao ny { side }.
invited-host-here = Efa eo am-piandrasana izy.
invited-host-away = Tsy eo izy izao. Hiandry ny lalao.
invited-play = Hilalao
invited-rules = Ny fitsipika aloha
invited-taken = Efa misy olona io toerana io
invited-taken-about = Efa nampiasaina ny fanasana, fa afaka mijery ianao. Raha ianao ihany ilay izy, fidio any ny Hanohy amin’ny fitaovana hafa.
invited-gone = Tapitra ny fanasana
invited-gone-about = Nofoanana izy na lany daty. Mangataha vaovao amin’ny namanao.
live-no-room = Feno ny fitehirizana, ka tsy noraisina ny toerana. Mamafà lalao vitsivitsy, dia andramo indray.
live-no-saves = Tsy afaka mitahiry eto, ka tsy noraisina ny toerana. Mampiasà mpitety na lalao afaka mitahiry.
live-other-device = Hanohy amin’ny fitaovana hafa
live-other-device-title = Ny fitaovanao hafa
live-other-device-about = Alaivo sary amin’ny fitaovanao hafa ity, na sokafy any ny rohy. Samy hanana ny lalaonao mivantana amin’ity mpizara ity izy roa.
live-other-device-private = Anao irery io: afaka milalao amin’ny anaranao izay manokatra azy.
live-continue-title = Ny lalaonao mivantana
live-continue-about = Tohizo raha avy amin’ny fitaovanao na tahirinao ihany ity. Hitambatra aminao amin’ny toeranao any izay nanao azy.
live-continue-here = Hanohy eto
live-found = Efa eto koa ny lalaonao mivantana { $count }.
live-found-none = Tsy manana lalao mivantana ianao izao. Ho hita amin’ny fitaovana roa ny manaraka.
live-found-later = Tsy namaly i { $server }. Anontaniana indray izy isaky ny manokatra ity pejy ity ianao.
live-watch = Hijery
live-not-now = Tsy izao
live-days-about = Raha tsy misy dia mandritra izao, afaka mitaky fandresena ny iray
live-days = { $count } andro
live-hours = { $count } ora
live-minutes = { $count } minitra
live-seconds = { $count } segondra
live-time-each = { $time } avy.
live-time-and-increment = { $time } avy, ampiana { $more } isaky ny dia.
live-no-clock = Tsy misy famantaranandro, { $time } isaky ny dia.
live-from-position = Avy amin’ny toerana voalahatra
live-days-a-turn = { $count } andro isaky ny dia
live-own-rules = Fitsipika manokana
live-by-lot = Antsapaka
live-create = Hamorona fanasana
live-invitation = Fanasana
live-invitation-about = Alefaso ny rohy, na asaivo alaina sary, na ampidirina ao amin’ny { $server } ny kaody. Indray mandeha ihany, mandritra ny roa andro.
live-you-play = { $terms } · Anao ny { side }
live-only-here = Eto amin’ity solosaina ity ihany no mandeha io adiresy io. Ny adiresiny amin’ny tambajotra no omeo ny namana.
live-code-is = { $code } ny kaody.
live-call-off = Foano
live-called-off = Nofoanana
live-called-off-about = Mbola tsy tena nanomboka, ka tsy misy vokany.
live-called-off-by = Nanafoana ny lalao: { $name }.
live-not-begun = Miandry mpilalao faharoa
live-seeking = Mitady mpilalao
live-seeking-about = Izay mangataka { $clock } manaraka no hifanandrina aminao. Manomboka ny lalao raha vao misy tonga.
live-nobody-here = Tsy misy olon-kafa eto izao.
live-here = Mpilalao hafa { $count } no eto.
live-choose-clock = Fidio ny fotoana
live-someone-waits = Misy miandry
live-meanwhile = Hilalao amin’ny solosaina aloha
live-nobody-found = Tsy nisy tonga, ka najanona ny fitadiavana.
live-refused = Tsy nety izany
live-connecting = Mifandray…
live-reconnecting = Mifandray indray…
live-slow = Miadana ny fifandraisana
live-sending = Alefa…
live-unreached = Tsy mamaly ny { $server }. Mbola manandrana.
live-unreached-why = Tsy mamaly i { $server }. Mbola andramana. ({ $cause })
live-will-be-sent = Voatahiry ny nataonao, ary halefa.
live-will-catch-up = Voatahiry ao amin’ny mpizara ny lalao, ary hitohy.
live-gone = Tsy eo intsony ny lalao
live-gone-about = Tsy ao amin’ny mpizara io lalao io. Mety efa lany daty.
live-their-turn = Anjarany
live-invited = Nasaina
live-offer-waits = Misy fangatahana
live-has-ended = Jereo ny vokatra
live-again-waits = Iray hafa ve?
live-joined = Tafiditra ny lalaonao: { $name }. Jereo ny “Amin-namana”.
live-turn-elsewhere = Miandry ny dianao amin’ny lalao mivantana: { $name }.
live-ended-elsewhere = Vita ny lalao mivantana: { $name }.
live-again-elsewhere = Te hilalao indray: { $name }.
live-lost-elsewhere = Tsy ao amin’ny mpizara intsony ny lalaonao: { $name }.
live-invitation-expired = Lany daty ny fanasanao iray.
live-abandon = Adinoy ity lalao ity
live-abandon-about = Raha tsy hiverina intsony ny mpizara ihany: very ny toeranao, ary tsy ho fantatry ny namanao. Voatahiry ny dia efa vita.
live-keep-waiting = Hiandry ihany
live-game-on = Manana lalao mivantana ianao: { $name }. Jereo ny “Amin-namana”.
live-rewound = Very tao amin’ny mpizara ny tapany faran’ny lalao, ka miverina aloha izy: { $name }.
live-seek-stopped = Najanona ny fitadiavana mpilalao hafa.
live-watching = Mijery ianao.
live-away = Tsy eo: { $name }
live-clock-runs = Mandeha ny fotoanany.
live-clocks-wait = Mandeha ny ora rehefa samy nilalao.
live-clocks-wait-for-both = Miandry ny mpilalao roa ny ora.
live-first-turn-within = Milalaova ao anatin’ny { $time }, fa raha tsy izany dia foana ny lalao.
live-called-off-in = Raha tsy misy dia ao anatin’ny { $time }, dia foana ny lalao.
live-no-first-turn = Tara ny dia voalohany, ka tsy misy vokany ny lalao.
live-claim-if-away = Raha tsy miverina ao anatin’ny { $time } izy, afaka mitaky fandresena ianao.
live-has-left = Lasa i { $name }
live-claim-or-wait = Takio ny fandresena, na miandrasa.
live-claim-in = Afaka miverina ianao. Raha tsy misy dia afaka { $time }, afaka mitaky fandresena ianao.
live-claim = Hitaky fandresena
live-claim-about = Tapitra ny fotoanany.
live-play-within = Milalaova ao anatin’ny { $time }, sao takiany ny fandresena.
live-overdue = Milalaova izao: azony takiana ny fandresena.
live-give-time = Hanome 15 segondra
live-time-given = Nanome 15 segondra ianao.
live-time-received = Nanome anao 15 segondra: { $name }.
live-watch-link = Rohy hijerena
live-keep = Hitahiry ny lalao
live-kept-at-end = Tehirizina rehefa tapitra
live-kept = Voatahiry
live-you-offered = Nangataka sahala ianao.
live-you-asked = Nangataka hamerina ny dianao ianao.
live-asks-take-back = Te hamerina dia: { $name }
live-or-play-on = Mandà ianao raha milalao.
live-allow = Ekena
decline = Tsia
live-declined = Nandà: { $name }.
live-taken-back = Naverina ny dia.
live-take-back-crossed = Efa nilalao i { $name } talohan’ny fangatahanao. Afaka mangataka indray ianao.
live-take-back-played-on = Nanohy i { $name }, ka mijanona ny dianao.
live-draw-played-on = Nanohy i { $name }, ka tsy misy sahala.
live-wants-rematch = Te hilalao indray: { $name }
live-wants-vela = Te hihinam-bela: { $name }
live-next-asked = Miandry valiny…
live-next-declined = Tsy misy lalao hafa aloha.
live-withdraw = Tsy hiandry intsony
live-say = Hiteny
live-phrases = Asehoy ny tenin’ny hafa
live-not-said = Tsy lasa izany, fa tsy misy fifandraisana.
say-hello = Manao ahoana!
say-good-luck = Mirary soa!
say-well-played = Mahay ianao!
say-oops = Indrisy!
say-one-moment = Andraso kely
say-thanks = Misaotra!
say-good-game = Lalao tsara!
say-goodbye = Veloma!
cause-too-old = Tranainy loatra ho an’ny mpizara ity lalao ity. Havaozy, na avereno ny pejy.
cause-bad-code = Diso, efa nampiasaina, na lany daty io kaody io. Mangataha vaovao amin’ny namanao.
cause-bad-terms = Tsy manolotra lalao toy izany ny mpizara.
cause-too-many-guesses = Be loatra ny kaody diso. Andraso iray minitra, dia andramo indray.
cause-too-many-games = Be loatra ny lalao misokatra. Vitao ny sasany, na andramo any aoriana.
cause-full = Feno ny mpizara amin’izao.
cause-too-fast = Haingana loatra ho an’ny mpizara izany. Andraso kely.
cause-unavailable = Tsy afaka mitahiry ny mpizara amin’izao. Mbola manandrana.
cause-unreadable = Tsy mifankahazo ny mpizara sy ity lalao ity. Mety mila havaozina.
cause-moved-on = Efa nandroso ny lalao, ka tsy nisaina izany.

## Why a link does not open

link-not-a-link = Tsy rohy mankany amin’ny lalao ity.
link-damaged = Simba na tapaka ny rohy. Angataho halefa indray izy.
link-newer-version = Avy amin’ny Fanorona vaovao kokoa ny rohy. Havaozy ny lalao vao sokafana.
link-too-long = Lava loatra ny rohy ka tsy mety ho lalao.

## A review's grades

grade-forced = Voatery
grade-best = Tsara indrindra
grade-good = Tsara
grade-inaccuracy = Latsaka kely
grade-mistake = Diso
grade-blunder = Diso be

## Why a turn was a mistake. These serve for either side's turns, so none says "you".

explain-opponent = { $opponent ->
    [white] Fotsy
   *[black] Mainty
}
explain-should-approach = Mihinana amin’ny fomba roa ny dingana mankeo { $at }. Ny fanatonana no tokony nofidina: { $better }.
explain-should-withdraw = Mihinana amin’ny fomba roa ny dingana mankeo { $at }. Ny fialana no tokony nofidina: { $better }.
explain-stop-was-safe = Azo antoka ny nijanona teo { $stop }. Raha tohizana hatreo { $end }, mihinana vato { $stones } amin’ny { $turn } ny { explain-opponent }.
explain-stop-was-better = Tsara kokoa ny nijanona teo { $stop }. Raha tohizana hatreo { $end }, mihinana vato { $stones } amin’ny { $turn } ny { explain-opponent }.
explain-stopped-short = Mbola azo notohizana avy eo { $stop }: mihinana vato { $stones } fa tsy { $took } ny { $better }.
explain-chain-missed = Nisy tohy tsara kokoa: mihinana vato { $stones } fa tsy { $took } ny { $better }.
explain-capture-missed = Nisy fihinanana lehibe kokoa: mihinana vato { $stones } fa tsy { $took } ny { $better }.
explain-line-open = Misokatra ny andalana { $from } ka hatreo { $to }: mihinana vato { $stones } amin’ny { $turn } ny { explain-opponent }. Tsara kokoa ny { $better }.
explain-stones-open = Lasa afaka mihinana vato { $stones } amin’ny { $turn } ny { explain-opponent }. Tsara kokoa ny { $better }.
explain-trap = Fandrika: manery hihinana ny { $bait }, ary aorian’ny { $forced } dia mihinana vato { $stones } amin’ny { $turn } ny { explain-opponent }. Tsara kokoa ny { $better }.
explain-no-safe-step = Aorian’ny { $turn }, mahazo mihinana ny { explain-opponent } na inona na inona atao. Tsara kokoa ny { $better }.
explain-sacrifice-missed = Nisy sorona azo natao: manery hihinana ny { $better }, ary aorian’ny { $forced } dia mihinana vato { $stones } ny { $turn }.
explain-win-slipped = Mandefa ny fandresena ity dia ity. Tsy maintsy mandresy ny { $better }.
explain-win-missed = Tsy maintsy mandresy ny { $better }.
explain-loses = Lasa tsy maintsy mandresy ny { explain-opponent }, manomboka amin’ny { $turn }. Tsara kokoa ny { $better }.
explain-exchange = Very vato { $lost } ary mihinana { $took } amin’ny tohiny. Tsara kokoa ny { $better }.
explain-weaker = Mitondra amin’ny toerana tsara kokoa ny { $better }.
explain-reason = { $reason } Tsara kokoa ny { $better }.

## The same with no notation, for beside a picture. The green arrow is the better turn.

headline-wrong-capture = Diso fomba fihinana
headline-chain-too-far = Tohy lava loatra
headline-stopped-short = Tohy nijanona aloha
headline-more-to-take = Mbola nisy azo nohanina
headline-open-row = Andalana nisokatra
headline-loose-stones = Vato navela ho tratra
headline-trap = Voafandrika
headline-no-safe-step = Tsy misy lalana intsony
headline-sacrifice = Sorona tsy hita
headline-win-missed = Fandresena tsy hita
headline-loses = Dia maharesy
headline-exchange = Takalo mampatiantoka
headline-count = Ratsy kokoa ny isa
headline-trade-behind = Takalo nefa tara
headline-hemmed-in = Vato voahidy
headline-let-loose = Nomena toerana loatra
headline-strong-point-left = Laka nilaozana
headline-strong-point-missed = Laka tsy noraisina
headline-weaker = Dia malemy kokoa
tell-should-approach = Nihinana tamin’ny fomba roa ny dingana iray. Ny fanatonana no mety.
tell-should-withdraw = Nihinana tamin’ny fomba roa ny dingana iray. Ny fialana no mety.
tell-chain-too-far = Raha tohizana dia mihinana ny vato { $stones } voamarika { foe }.
tell-more-to-take = Mihinana vato { $stones } ny dia maitso. { $took } no nohanin’ity.
tell-left-open = Afaka mihinana ny vato { $stones } voamarika { foe }.
tell-trap = Afaka manery hihinana { foe }, avy eo mihinana vato { $stones }.
tell-no-safe-step = Aorian’ny dingana mena, mihinana { foe } na inona atao.
tell-sacrifice = Voatery mihinana { foe } amin’ny dia maitso, dia very vato { $stones }.
tell-win-missed = Tsy maintsy mandresy ny dia maitso, na inona atao.
tell-loses = Tsy maintsy mandresy { foe }, manomboka amin’ny mena.
tell-exchange = Very vato { $lost } ary mihinana { $took } amin’ny takalo manaraka.
tell-count = Amin’ny farany: mihinana { $took }, very { $lost }. Ny maitso: mihinana { $could-take }, very { $would-lose }.
tell-trade-behind = Manakalo { $stones } amin’ny { $stones } nefa tara { $behind }: manampy ny mitarika izany.
tell-hemmed-in = Tsy manana dingana azo antoka ny vato { $stones } voamarika. Amin’ny maitso: { $count }.
tell-let-loose = Manana dia azo antoka { $safe } { foe }. Amin’ny maitso: { $count }.
tell-strong-point-left = Niala tamin’ny laka ny vato, ka tsy manana tsipika mitsivalana intsony.
tell-strong-point-missed = Mijanona eo amin’ny laka ny dia maitso, ka maro lalana kokoa.
tell-weaker = Hitan’ny milina fa mitondra amin’ny toerana tsara kokoa ny dia maitso.
gain-wins = Mahazo vato { $more } fanampiny ny maitso.
gain-saves = Mamonjy vato { $saved } ny maitso.
gain-both = Mahazo { $more } fanampiny sy mamonjy { $saved } ny maitso.
gain-balance = Mahatombo vato { $ahead } ny maitso.
gain-played-out = Amin’ny farany, mahatombo { $ahead } ny maitso.
gain-keeps = Mitazona vato { $saved } fanampiny ny maitso.
gain-game = Misoroka izany faharesena izany ny maitso.
gain-room = Mitazona dia azo antoka { $more } fanampiny ny maitso.
gain-squeeze = Manala valiny azo antoka { $fewer } ny maitso.
gain-strong-point = Mitazona laka betsaka kokoa ny maitso.

## Kinds of mistake

fault-open-row = Andalana misokatra
fault-loose-stones = Vato avela ho tratra
fault-chain-too-far = Tohy lava loatra
fault-wrong-capture = Fanatonana sa fialana
fault-missed-capture = Fihinanana tsy hita
fault-trap = Fandrika tsy hita
fault-missed-sacrifice = Sorona tsy hita
fault-exchange = Takalo diso isa
fault-room = Toerana hihetsehana
fault-finish = Fandresena tsy hita

## The same without giving the answer away: the coach's warnings, and wrong tries

explain-warn-capture = Lasa afaka mihinana ny vato { $stones } voamarika ny { explain-opponent }.
explain-warn-trap = Fandrika izany: voatery hihinana ianao, avy eo mihinana vato { $stones } ny { explain-opponent }.
explain-warn-no-safe-step = Aorian’ny dingana mena dia tsy hanana dingana azo antoka ianao.
explain-warn-loses = Resy ianao amin’izany, manomboka amin’ny zana-tsipìka mena.
explain-warn-exchange = Very vato { $lost } ianao ary mihinana { $took } amin’ny tohiny.
explain-warn-wrong-capture = Jereo indray: mihinana amin’ny fomba roa ny dingana iray.
explain-warn-take-more = Afaka mihinana mihoatra noho izany ianao.
explain-warn-win-slips = Afaka mandresy ianao, nefa mandefa izany io dia io.
explain-warn-weaker = Misy dia tsara kokoa.
explain-try-answered = Mamaly amin’ny mena ny { explain-opponent } ka mihinana vato { $stones }.

## Puzzle themes

theme-long-chain = Tohy lava
theme-stop-early = Mijanona aloha
theme-approach-or-withdraw = Fanatonana sa fialana
theme-sacrifice = Sorona
theme-quiet-trap = Fandrika mangina
theme-ending = Famaranana

## Ending drills

drill-win-3-1 = Mandresy: telo amin’ny iray
drill-win-2-1 = Mandresy: roa amin’ny iray
drill-hold-1-1 = Mahatana: iray amin’ny iray
drill-hold-2-2 = Mahatana: roa amin’ny roa
drill-win-2-1-long = Haza lava: roa amin’ny iray
drill-win-2-2 = Mandresy: roa amin’ny roa
drill-hold-2-3 = Mahatana: roa amin’ny telo
drill-win-3-2 = Mandresy: telo amin’ny roa
drill-win-prompt = Azo resena ity famaranana ity. Hano ny vato rehetra, na dia tsy diso mihitsy aza ny fahavalo.
drill-hold-prompt = Sahala ity famaranana ity. Tano mandritra ny dia { $turns }, na dia tsy diso mihitsy aza ny fahavalo.
drill-held = Voatana: dia { $count } / { $total }
drill-lost = Aorian’izany dia tsy maintsy mandresy ny { explain-opponent }.
drill-drawn = Lasa ny fandresena: afaka mahatana sahala izao ny { explain-opponent }.
drill-repeated = Mihodinkodina fotsiny izany. Ho sahala raha miseho fanintelony ny toerana iray.
drill-too-slow = Miadana loatra: ho lany tsy misy fihinanana ny dia 25 avy, ka ho sahala.

## Lessons: the basics. A task in which no try can go wrong has no "-wrong" message.

lesson-steps-title = Dingana sy laka
lesson-steps-1-prompt = Anao ny Fotsy. Dingana iray manaraka tsipika no fandehan’ny vato. Raiso ny vatonao ka afindrao eo amin’ny teboka voamarika.
lesson-steps-1-success = Izany no dingana. Afaka mandroso, mihemotra na mihilana ny vato.
lesson-steps-1-wrong = Mety koa izany. Fa izao, mankanesa eo amin’ny teboka voamarika.
lesson-steps-2-prompt = Ny laka ihany, ireo lavaka lehibe, no misy tsipika mitsivalana. Eo amin’ny laka ny vatonao iray. Afindrao mitsivalana izy.
lesson-steps-2-success = Manana lalana hatramin’ny valo ny laka. Efatra raha be indrindra ny an’ny hafa.
lesson-steps-2-wrong = Mahitsy io dingana io. Raiso ny vato eo amin’ny fihaonan’ny tsipika mitsivalana, ka araho ny iray.
lesson-approach-title = Mihinana amin’ny fanatonana
lesson-approach-1-prompt = Mandresy izay mahalany ny vaton’ny fahavalo. Manatòna mahitsy ny vato mainty akaiky, ka mijanona eo anilany.
lesson-approach-1-success = Lany! Izany no fihinanana amin’ny fanatonana.
lesson-approach-2-prompt = Hanin’ny fanatonana koa ny vato rehetra mifanesy ao aoriana. Hano izay betsaka indrindra.
lesson-approach-2-success = Telo indray mandeha. Ny banga no namonjy ny vato farany.
lesson-approach-2-wrong = Iray ihany no lany. Atòny ireo telo milahatra.
lesson-withdrawal-title = Mihinana amin’ny fialana
lesson-withdrawal-1-prompt = Azo atao koa ny mihinana amin’ny fialana. Mialà mahitsy amin’ny vato mainty mifanila amin’ny anao.
lesson-withdrawal-1-success = Lany! Izany no fihinanana amin’ny fialana.
lesson-withdrawal-2-prompt = Mihinana andalana iray manontolo koa ny fialana, na mitsivalana aza. Mihinàna vato telo.
lesson-withdrawal-2-success = Dingana iray mihemotra, dia lany ny andalana manontolo.
lesson-withdrawal-2-wrong = Iray ihany no lany. Mialà amin’ireo telo mitsivalana.
lesson-choice-title = Fanatonana sa fialana?
lesson-choice-1-prompt = Manatona andalana iray sady miala amin’ny iray ny dingana mankeo amin’ny marika. Iray ihany no azo hanina. Fidio ny lava.
lesson-choice-1-success = Nihinana telo ny fanatonana. Iray ihany no ho lanin’ny fialana.
lesson-choice-1-wrong = Vato iray no hanin’ny fialana. Fidio ny fanatonana, fa mihinana telo.
lesson-choice-2-prompt = Ity indray misy dingana mihinana amin’ny fomba roa. Hano izay betsaka indrindra.
lesson-choice-2-success = Ny fialana indray no nihinana betsaka. Jereo foana ny roa.
lesson-choice-2-wrong = Vato iray no hanin’ny fanatonana. Misy roa ao aorianao.
lesson-compulsory-title = Tsy maintsy mihinana
lesson-compulsory-1-prompt = Raha misy vatonao afaka mihinana, dia tsy maintsy mihinana. Koa iray amin’ireo dimy ihany no afaka mihetsika. Alefaso izy.
lesson-compulsory-1-success = Raha tsy mety mihetsika ny vato, mitadiava fihinanana any an-kafa.
lesson-compulsory-2-prompt = Raha tsy misy hohanina, dingana tsotra iray no atao: ny paika. Mankanesa amin’ny teboka tsy ahazoan’ny Mainty anao.
lesson-compulsory-2-success = Voavonjy. Tsy misy vato mainty afaka manatona mahitsy ny anao.
lesson-compulsory-2-wrong = Eo dia afaka manatona sy mihinana anao ny Mainty. Manalavira kokoa.
lesson-chains-title = Ny tohy
lesson-chains-1-prompt = Rehefa avy nihinana ny vato dia afaka mihinana indray avy hatrany: izany no tohy. Araho ireo marika roa hihinanana vato roa.
lesson-chains-1-success = Fihinanana roa tamin’ny dia iray. Tsy maintsy mihinana ny dingana rehetra amin’ny tohy.
lesson-chains-1-wrong = Nijanona taorian’ny fihinanana iray ianao. Tohizo hatreo amin’ny marika faharoa.
lesson-chains-2-prompt = Tsy maintsy miova lalana isaky ny dingana ny tohy. Mialà mankeo amin’ny marika, dia mivilia hihinana vato faharoa.
lesson-chains-2-success = Tsy azo ilay vato teo aloha mahitsy: tsy azo mitovy lalana indroa misesy.
lesson-chains-2-wrong = Mbola misy fihinanana faharoa. Mivilia aorian’ny dingana voalohany.
lesson-chains-3-prompt = Tsy miverina amin’ny teboka efa nodiaviny ny tohy. Lalana iray ihany no mahalany ireo vato telo. Tadiavo.
lesson-chains-3-success = Lany izy telo. Raha ny lalana hafa no naleha, dia tsy maintsy niverina teo amin’ny niaingana.
lesson-chains-3-wrong = Mbola misy tavela. Mialà aloha amin’ilay vato mainty mitokana, vao amin’ireo roa hafa.
lesson-stopping-title = Mahay mijanona
lesson-stopping-1-prompt = Azo ajanona aorian’ny fihinanana rehetra ny tohy. Loza ny manohy eto: mihinàna eo amin’ny marika, dia fidio ny “Ajanony eto”.
lesson-stopping-1-success = Hendry ianao. Raha nihinana iray fanampiny, dia ho lany ny vatonao efatra.
lesson-stopping-1-wrong = Nihinana iray fanampiny ianao, fa lanin’ny Mainty ny anao efatra. Mijanòna aorian’ny fihinanana voalohany.
lesson-stopping-2-prompt = Atambaro izao ny rehetra. Misy tohy telo dingana mahalany ny vato mainty rehetra. Mandrese!
lesson-stopping-2-success = Nandresy ianao! Efa ampy hilalaovana izao ny fahalalanao.
lesson-stopping-2-wrong = Mbola misy vato tavela. Atombohy amin’ny fanatonana, dia mialà indroa.

## Lessons: strategy

lesson-landing-title = Izay ijanonan’ny vatonao
lesson-landing-1-prompt = Samy mihinana vato iray ireo roa. Alohan’ny hifidy, eritrereto izay hijanonan’ny vatonao sy izay hilahatra aminy.
lesson-landing-1-success = Misaraka ny vatonao, ka tsy misy hohanin’ny Mainty.
lesson-landing-1-wrong = Nameno ny banga teo anelanelan’ny roa ny vatonao. Fanatonana iray dia mahalany azy telo.
lesson-landing-2-prompt = Samy mihinana vato roa. Iza no tsy ahatraran’ny Mainty anao?
lesson-landing-2-success = Matetika ny fialana no manalavitra ny loza kokoa noho ny fanatonana.
lesson-landing-2-wrong = Miditra eo amin’ny toerana nofoananao ny Mainty, ka mamaly mihinana roa.
lesson-landing-3-prompt = Misy vatonao roa afaka mihinana eo amin’ny teboka iray. Iza no alefa?
lesson-landing-3-success = Nohaninao ilay vato saika hijanona teo anilanao.
lesson-landing-3-wrong = Lasa telo milahatra ny vatonao, misy mainty eo amin’ny farany. Miala izy ka mahalany azy rehetra.
lesson-landing-4-prompt = Afaka mihinana vato telo ianao, na iray. Jereo ny valin’ny Mainty amin’ny tsirairay.
lesson-landing-4-success = Aleo iray maimaim-poana toy izay telo atakalo efatra.
lesson-landing-4-wrong = Mihinana telo ianao, fa mihinana efatra ny tohin’ny Mainty.
lesson-counting-title = Manisa ny roa tonta
lesson-counting-1-prompt = Mbola afaka mamaly ny andalana tsy nohaninao. Isaky ny safidy, isao izay haninao ka analao izay very.
lesson-counting-1-success = Vato iray ihany, fa ilay mampidi-doza.
lesson-counting-1-wrong = Mihinana roa ianao, fa mihinana telo ilay vato navelanao.
lesson-counting-2-prompt = Roa amin’ny fanatonana, sa iray amin’ny fialana? Isao koa ny valin’ny Mainty.
lesson-counting-2-success = Iray lany, tsy misy very: ianao no tombony.
lesson-counting-2-wrong = Tsy misy tombony ny roa atakalo roa. Mahazo vato iray ny fomba iray hafa.
lesson-counting-3-prompt = Indraindray tsy maninona ny very vato. Iza no fomba ahazoanao tombony indrindra?
lesson-counting-3-success = Telo atakalo iray. Tsy ny azo antoka foana no tsara indrindra.
lesson-counting-3-wrong = Iray ihany no lany. Very iray ny fomba iray hafa, saingy mihinana telo.
lesson-counting-4-prompt = Isao hatramin’ny faran’ny tohy izao. Tadiavo ny dia mihinana roa nefa tsy misy very.
lesson-counting-4-success = Ilay fihinanana kely no nitondra tamin’ny dia tsara kokoa.
lesson-counting-4-wrong = Mamaly mihinana mitovy na mihoatra ny Mainty. Esory ireo vato mainty roa eo amin’ny tsanganana e.
lesson-planning-title = Manomana tohy
lesson-planning-1-prompt = Tsy ny fihinanana lehibe foana no fanombohana tsara. Araho an-tsaina aloha ny tohy, ka lanio izy dimy.
lesson-planning-1-success = Nanokatra lalana ho an’ny manaraka ny fihinanana tsirairay.
lesson-planning-1-wrong = Mbola mamela vato io tohy io. Isaky ny teboka, mitadiava fanatonana sy fialana.
lesson-planning-2-prompt = Azonao aleha ny teboka vao nofoananao. Lanio amin’ny dingana efatra izy enina.
lesson-planning-2-success = Fihinanana kely telo no nitondra anao tany amin’ny lehibe.
lesson-planning-2-wrong = { lesson-planning-1-wrong }
lesson-planning-3-prompt = Manome fiviliana maro kokoa ny laka. Lanio amin’ny dingana dimy izy valo.
lesson-planning-3-success = Vato valo tamin’ny dia iray.
lesson-planning-3-wrong = { lesson-planning-1-wrong }
lesson-planning-4-prompt = Zava-dehibe ny filaharana, fa tsy azo diavina indroa ny teboka. Lanio amin’ny dingana enina izy sivy. Atombohy amin’ny fialana.
lesson-planning-4-success = Sivy! Diniho toy ny anao ihany ny tohin’ny fahavalo.
lesson-planning-4-wrong = { lesson-planning-1-wrong }
lesson-defence-title = Mahita ny loza
lesson-defence-1-prompt = Alohan’ny paika, eritrereto izay hohanin’ny Mainty raha tsy mihetsika ianao. Misy vatonao tandindomin-doza. Vonjeo.
lesson-defence-1-success = Tsy eo amin’ny tsipika azon’ny Mainty ampiasaina intsony izy.
lesson-defence-1-wrong = Mbola afaka mihinana ny Mainty. Dingana iray ihany no tsy mamela hohanina.
lesson-defence-2-prompt = Mety hiala ny vato mifanila amin’ny anao. Tadiavo ny hany dingana azo antoka.
lesson-defence-2-success = Tsy afaka miala avy eo ny Mainty: ny vatony ihany no misakana azy.
lesson-defence-2-wrong = { lesson-defence-1-wrong }
lesson-defence-3-prompt = Tsy ny mandositra ihany no fiarovana. Tadiavo ny dingana tsy mamela hohanin’ny Mainty.
lesson-defence-3-success = Azo antoka ny eo anilan’ny fahavalo, raha tsy manana toerana hialana izy.
lesson-defence-3-wrong = { lesson-defence-1-wrong }
lesson-sacrifice-title = Sorona
lesson-sacrifice-1-prompt = Tsy maintsy mihinana koa ny Mainty, na maty antoka aza. Mankanesa eo amin’ny marika hanolotra vato, dia lanio ny rehetra.
lesson-sacrifice-1-success = Nanome vato iray ianao hitarihana ny an’ny Mainty ho ao anaty tohinao.
lesson-sacrifice-1-wrong = Mbola afaka mahazo mihoatra ianao. Vato iray ihany avela hohanin’ny Mainty, dia ataovy ny tohy lava indrindra.
lesson-sacrifice-2-prompt = Tsy voavonjy ilay vato voarahona. Apetraho amin’izay ahafahany mamaly ny iray.
lesson-sacrifice-2-success = Ny fihinanan’ny Mainty no nanafoana ilay teboka nilainao.
lesson-sacrifice-2-wrong = { lesson-sacrifice-1-wrong }
lesson-sacrifice-3-prompt = Vato iza no tsy maintsy hafindran’ny Mainty, ary ho aiza? Manomeza iray ka mihinàna telo.
lesson-sacrifice-3-success = Rehefa terena hihinana ny fahavalo, dia ianao no misafidy ny diany.
lesson-sacrifice-3-wrong = { lesson-sacrifice-1-wrong }
lesson-sacrifice-4-prompt = Tariho hiala amin’ny andalany ny vato mainty iray. Manomeza iray ka mihinàna efatra.
lesson-sacrifice-4-success = Efatra atakalo iray. Rehefa misy manolotra vato anao, eritrereto ny antony.
lesson-sacrifice-4-wrong = { lesson-sacrifice-1-wrong }
lesson-openings-title = Ny fanombohana dimy
lesson-openings-1-prompt = Ny lakabe ihany no malalaka, ka dimy ny dia voalohany, samy manana anarana. Ataovy ny havia: ny vato voamarika mankeo amin’ny lakabe.
lesson-openings-1-success = Mihinana roa ny havia. Voaporofo fa sahala izy raha tsy misy diso.
lesson-openings-1-wrong = Fanombohana hafa izany. Afindrao ny vato voamarika.
lesson-openings-2-prompt = Ny tsipika mitsivalana iray hafa no hanin’ny havanana. Afindrao eo amin’ny lakabe ny vato voamarika.
lesson-openings-2-success = Sahisahy kokoa ny havanana: manana tohy mihinana enina ny Mainty. Voaporofo anefa fa sahala izy.
lesson-openings-2-wrong = { lesson-openings-1-wrong }
lesson-openings-3-prompt = Mihinana amin’ny fomba roa ny vato eo anilan’ny lakabe. Ho an’ny kobaka fohy, afindrao izy ka fidio ny fanatonana.
lesson-openings-3-success = Ny kobaka fohy no tony indrindra: roa raha be indrindra no hanin’ny Mainty. Voaporofo fa sahala koa izy.
lesson-openings-3-wrong = Fanombohana hafa izany. Afindrao ny vato voamarika, ka fidio ny fanatonana.
lesson-openings-4-prompt = Io dingana io ihany ny kobaka lava, fa fialana no ihinanana. Ataovy.
lesson-openings-4-success = Ny kobaka lava no manome valiny betsaka indrindra ho an’ny Mainty. Io no tsy tian’ny milina indrindra.
lesson-openings-4-wrong = Fanombohana hafa izany. Afindrao ny vato voamarika, ka fidio ny fialana.
lesson-openings-5-prompt = Mahitsy eo afovoany ny vaky loha. Ataovy, ka jereo ny valin’ny Mainty.
lesson-openings-5-success = Mihinana efatra ho solon’ny roa ny Mainty. Ny Mainty no tian’ny milina, ary voaporofo fa tsy resy izy.
lesson-openings-5-wrong = { lesson-openings-1-wrong }
lesson-hunting-title = Mihaza amin’ny vato roa
lesson-hunting-1-prompt = Tsy maintsy mihetsika ny Mainty, na ratsy daholo aza ny dingana. Aza avela hanan-dalana ilay vato an-jorony, dia hano.
lesson-hunting-1-success = Tsy afaka niala izy teo an-jorony, ka afaka nifanila taminy ianao.
lesson-hunting-1-wrong = Mbola manan-dalana ny Mainty. Tanisao ny dingana azony atao, ka tampeno daholo.
lesson-hunting-2-prompt = Maro kokoa ny lalany eny an-tsisiny, ka tsy voatampin’ny mpihaza iray. Akatony amin’izy roa ny harato.
lesson-hunting-2-success = Nanampina lalana telo ny mpihaza iray, ary ny namany no nanampina ny fahefatra.
lesson-hunting-2-wrong = { lesson-hunting-1-wrong }
lesson-hunting-3-prompt = Mijere lavidavitra: hano amin’ny dianao fahatelo ilay vato. Tampeno aloha ny lalana mankany amin’ny malalaka.
lesson-hunting-3-success = Manosika azy ho any an-tsisiny ny mpihaza roa amin’ny tsipika mifanila.
lesson-hunting-3-wrong = Aorian’izany dia tsy ho azonao amin’ny dia fahatelo izy. Ataovy akaiky ny mpihaza, nefa tsy ho tratrany.
lesson-hunting-4-prompt = Dia telo indray. Ento eo amin’ny laka ny mpihaza, fa eo izy no miambina tsipika betsaka indrindra.
lesson-hunting-4-success = Tratra. Mbola betsaka ny haza ao amin’ny fanazarana famaranana.
lesson-hunting-4-wrong = { lesson-hunting-3-wrong }
lesson-vela-title = Ny vela
lesson-vela-1-prompt = Afaka mihinam-bela izay resy. Ny vato akaiky indrindra ihany no hanin’ny mpihinam-bela, ary tsy manohy izy. Mihinàna.
lesson-vela-1-success = Vato iray ihany. Mihinana toy izany izy mandra-pahatongan’ny vaton’ny mpampihinam-bela ho dimy.
lesson-vela-2-prompt = Ianao indray no mpampihinam-bela. Tsy mihinana ianao, ary tsy maintsy manome hohanina raha azo atao. Manolora vato.
lesson-vela-2-success = Ny mpampihinam-bela no mifidy izay atolony, ka izy no mitarika ny vaton’ny mpihinana.
lesson-vela-3-prompt = Mpihinam-bela ianao, ary enina ny vaton’ny Mainty. Rehefa dimy dia miverina ny fitsipika, ka afaka mihinana izy. Mitandrema.
lesson-vela-3-success = Voavonjy. Afa-bela ny mpihinana raha mandresy, ary riatra indray ny lalao manaraka.
lesson-vela-3-wrong = Miverina ny fitsipika, ka mihinana telo avy hatrany ny Mainty.

## Ny fiakarana

climb = Fiakarana
climb-on = Hiakatra hatrany
legend = { $level ->
    [novice] “Voalaza fa nanana zanakalahy roa Ralambo mpanjaka, nefa iray ny fanjakana. Raha izaho dia nandrombaka azy!”
    [apprentice] “Nampilaza ny mpanjaka fa marary izy. Izay zanaka tonga voalohany no hahazo ny fanjakana. Haingana!”
    [player] “Hitan’ny iraka teo amin’ny vatolampy toy ity ny zokiny, variana nilalao. ‘Andraso kely’, hoy izy.”
    [expert] “Telo noho dimy ny vatony, ary reny fa nisy lalana. Nilalao nandritra ny alina izy.”
    [master] “Nandao ny lalaony ny zandriny, dia nihazakazaka. Teo am-bavahady izy vao mangiran-dratsy, ka azy ny fanjakana.”
   *[sovereign] “Tonga antoandro ny zokiny, nitsiky fa nandresy. Izahay enina no miambina ny lalana, manontany hoe iza no nahay nifidy.”
}
legend-untold = Mahalala ny tohin’ny angano { character }.
ending-open = Ny fiafaran’ny tantara
ending-title = Ny fanjakana sy ny lalao
ending-text =
    Mamalona ny elany ny voromahery, ary misokatra ny varavaran’ny lapa. Nanaraka anao hatrany an-tampony izy enina.
    “Ny zandriny nandao ny lalao, ka nahazo ny fanjakana,” hoy i Voromahery. “Ny zokiny nandao ny fanjakana, ka nandresy tamin’ny lalaony. Nanontany tena izahay raha hisy hahavita azy roa.”
    Efa mandahatra ny vato indray i Sokina.

## Ny lazain’ny biby.

remark-hello-1 = { $level ->
    [novice] O, vato! Ho ahy ve ireo?
    [apprentice] Salama! Jereo aho mitsambikina.
    [player] Mipetraha. Moramora ihany.
    [expert] Dòna, dòna. Henoy ny lalaonao.
    [master] Ianao izany ilay resahina.
   *[sovereign] Lavitra no niakaranao. Andao.
}
remark-again-1 = { $level ->
    [novice] Niverina ianao! Notehiriziko ny vato.
    [apprentice] Indray? Eny! Indray!
    [player] Mbola tsy nihetsika aho hatramin’ny teo.
    [expert] Fantatro io feo io. Ianao io.
    [master] Niverina amin’ny lalako ianao.
   *[sovereign] Mahatsiaro anao ny lakapanorona.
}
remark-again-2 = { $level ->
    [novice] Hieritreritra aloha aho izao. Angamba.
    [apprentice] Efa mihetsika sahady ny ramboko.
    [player] Maso iray aminao, iray amin’ny vato.
    [expert] Alina tsara hihainoana ity.
    [master] Efa nihinjitra tsara aho. Ary ianao?
   *[sovereign] Tony ny rivotra. Andao hilalao.
}
remark-again-3 = { $level ->
    [novice] Nokosehiko ny vato rehetra. Indroa!
    [apprentice] Vonona? Hopy!
    [player] A. Ianao indray. Tsara.
    [expert] Haody! Iza io? Ianao.
    [master] Nofofoniko fa hisy lalao.
   *[sovereign] Mipetraha. Madio ny lanitra.
}
remark-again-4 = { $level ->
    [novice] Nanonofy vato aho nandritra ny alina!
    [apprentice] Nihazakazaka aho ho aty!
    [player] Hitako tamin’ny maso roa ianao.
    [expert] Vonona ny rantsantanako lava.
    [master] Ho hitantsika izay mpihaza.
   *[sovereign] Lalao vaovao, rivotra vaovao.
}
remark-your-chain-1 = { $level ->
    [novice] { $count }! Tsy fantatro fa azo atao izany!
    [apprentice] { $count } indray mandeha! Ampianaro aho!
    [player] { $count }. Toa hatsatra aho.
    [expert] Vato { $count }. Tena poakaty tao.
    [master] { $count }. Misy nify ihany ianao.
   *[sovereign] Vato { $count }. Tsara fijery izany.
}
remark-your-chain-2 = { $level ->
    [novice] E, nankaiza daholo izy ireo?
    [apprentice] Be loatra izany! Fa tsara tarehy.
    [player] Samy tsy nahafaly ny masoko roa izany.
    [expert] Mbola mirimorimo ny sofiko.
    [master] Kaikitra madio. Manaja aho.
   *[sovereign] Na ny voromahery aza mipy maso.
}
remark-your-chain-3 = { $level ->
    [novice] Avereno! Tsia? Eny ary e.
    [apprentice] Iza no nampianatra anao hitsambikina?
    [player] Mila fotoana kely aho. Na iray andro.
    [expert] Dòna, dòna. Teo izany ny banga.
    [master] { $count }. Tsapako izany.
   *[sovereign] Tsara paoka. Tara aho vao nahita.
}
remark-your-chain-4 = { $level ->
    [novice] { $count }! Nitsangana ny tsiloko!
    [apprentice] { $count }! Gaga na ny ramboko aza.
    [player] { $count }. Betsaka izany.
    [expert] Lasa ny { $count }, dia mangina.
    [master] Mahay manaikitra koa ny haza.
   *[sovereign] { $count }. Ho ren’ny lapa izany.
}
remark-own-chain-1 = { $level ->
    [novice] { $count }! Izaho ve no nanao an’izany?
    [apprentice] Hopy, hopy: { $count }! Tiako be!
    [player] { $count }. Moramora, dia indray mandeha.
    [expert] { $count }, avy amin’ny banga kely iray.
    [master] { $count }. Tsara ny haza.
   *[sovereign] Vato { $count }, indray nipaoka.
}
remark-own-chain-2 = { $level ->
    [novice] Be izany! Aiza no hametrahako azy?
    [apprentice] Sampana, sampana, sampana!
    [player] Lava noho ny tenako ny lelako.
    [expert] Dòna, dòna, dia nivoaka izy.
    [master] Matetika ampy ny mitsambikina indray.
   *[sovereign] Avy eny ambony, andalana iray.
}
remark-own-chain-3 = { $level ->
    [novice] Ahy, ahy! Izy { $count } rehetra!
    [apprentice] Hitanao ve? { $count } indray mandeha!
    [player] { $count }. Nahomby ny fiandrasana.
    [expert] { $count }. Reko nikorintsana izy.
    [master] { $count }. Sakafo sahaza.
   *[sovereign] { $count }. Nomba ahy ny rivotra.
}
remark-own-chain-4 = { $level ->
    [novice] Oay! Nipetraka teo fotsiny izy.
    [apprentice] Hoa! Vitako tontolo andro izao.
    [player] O. Anao ve ireo?
    [expert] Malemy ihany io hazo io.
    [master] Azafady. Noana aho.
   *[sovereign] Izany no tazana avy eto an-dapa.
}
remark-trap-1 = { $level ->
    [novice] Nihinana ianao, fa betsaka ny ahy! Ahoana?
    [apprentice] Kely ho anao, be ho ahy!
    [player] Tsy maintsy nihinana ianao. Izaho niandry.
    [expert] Nihinana ianao, dia reko ny banga.
    [master] Navelako hanaikitra aloha ianao.
   *[sovereign] Fanomezana, dia ny vidiny.
}
remark-trap-2 = { $level ->
    [novice] Fandrika izany! Angamba.
    [apprentice] Midina kely, miakatra be!
    [player] Mety misy lela ny sampana tsy mihetsika.
    [expert] Tsy maintsy mihinana. Mampalahelo.
    [master] Nahomby ny jono.
   *[sovereign] Izay tsy maintsy hanina dia azo atolotra.
}
remark-trap-3 = { $level ->
    [novice] Very kely aho, dia nahita be!
    [apprentice] Misaotra nihinana an’iny!
    [player] Tiako ny miandry tsara.
    [expert] Dòna iray, dia miala ny hodiny.
    [master] Mety ho fitaka ny mandringa.
   *[sovereign] Trosa kely, voaloa tsara.
}
remark-trap-4 = { $level ->
    [novice] Fetsy ve izany? Toa izany!
    [apprentice] Mihemotra kely, mitsambikina lavitra!
    [player] Lokon’ny fanomezana ihany aho.
    [expert] Ny jono no renao. Ahy ny tohiny.
    [master] Aza matoky sakafo mora azo.
   *[sovereign] Manome ny mpanjaka, dia mitaky.
}
remark-beaten-1 = { $level ->
    [novice] Nandresy ianao! Mahay kokoa i Maki.
    [apprentice] Tsara lalao. Tsy maika toa ahy i Tanalahy.
    [player] Tonga ianao. Maranitra sofina i Hay-hay.
    [expert] Resy aho. Mitandrema: noana i Fosa.
    [master] Resy ny mpihaza. Ny voromahery sisa ambony.
   *[sovereign] Anao ny lanitra. Miondrika aho.
}
remark-beaten-2 = { $level ->
    [novice] Nandresy ianao! Omeo vato iray aho?
    [apprentice] Resy aho! Ianao no tafapetraka tsara.
    [player] Tsara. Miova volondavenona aho.
    [expert] Nandondona aho, fa mafy ianao.
    [master] Tratranao aho. Tsara haza.
   *[sovereign] Miondrika aminao ny lapa anio.
}
remark-beaten-3 = { $level ->
    [novice] O! Vita ve? Nahafinaritra izany!
    [apprentice] Resy! Tsara ihany ny nianjera.
    [player] Ianao no be faharetana kokoa.
    [expert] Ho reko ela io lalao io.
    [master] Izaho no totozy androany.
   *[sovereign] Lavitra noho ny ahy ny fijerinao.
}
remark-beaten-4 = { $level ->
    [novice] Mahay ianao! Ampianaro aho?
    [apprentice] Latsaka aho. Tsara lalao!
    [player] Samy manaiky ny masoko roa.
    [expert] Tsara lalao. Madio ny feony.
    [master] Manaiky aho. Mendrika ianao.
   *[sovereign] Avaloko ny elako. Tsara lalao.
}
remark-winning-1 = { $level ->
    [novice] Nandresy aho? Nandresy aho! Averina?
    [apprentice] Hoa! Iray indray? Ho tratranao ihany aho.
    [player] Nahomby ny faharetana. Miverena.
    [expert] Diniho ny lalao. Ho renao koa izany.
    [master] Haza tsara. Mialà sasatra, dia miverena.
   *[sovereign] Avo ny tampony. Manidina indray.
}
remark-winning-2 = { $level ->
    [novice] Vitako! Anao ny manaraka.
    [apprentice] Ahy ity! Andao amin’ny manaraka.
    [player] Miadana fa tody. Andramo indray.
    [expert] Nisy banga. Samy manana isika.
    [master] Tsara hazakazaka. Avereno.
   *[sovereign] Avo ny sidinao. Manidina indray.
}
remark-winning-3 = { $level ->
    [novice] Holazaiko an’i Maki izany!
    [apprentice] Nahafinaritra! Ianao indray no manenjika.
    [player] Misaotra. Nahatony izany.
    [expert] Lalao tsara. Nahafinaritra ny feony.
    [master] Tratra. Tsy misy lolom-po?
   *[sovereign] Mijanona eto ny satro-boninahitra.
}
remark-winning-4 = { $level ->
    [novice] Izaho? Tena ve? Andao hilalao indray!
    [apprentice] Izaho no ambony! Mitsangàna.
    [player] Nianatra tsikelikely koa aho.
    [expert] Henoy ny famerenana. Mahalala izy.
    [master] Zaza daholo ny mpihaza taloha.
   *[sovereign] Misokatra ho anao hatrany ny lalana.
}
remark-draw-1 = { $level ->
    [novice] Tsy nisy nandresy? Samy nandresy izany isika!
    [apprentice] Sahala! Efa reraka ihany ny tongotro.
    [player] Samy tsy nahahetsika. Tiako izany.
    [expert] Samy hazo mafy ny roa tonta.
    [master] Mpihaza roa, tsy misy sakafo.
   *[sovereign] Mizara ny lanitra isika anio.
}
remark-draw-2 = { $level ->
    [novice] Sahala! Hizara ny vato ve isika?
    [apprentice] Mihodinkodina! Fanina aho.
    [player] Afaka mipetraka toy izao foana isika.
    [expert] Ako roa, tsy misy valiny.
    [master] Nifanodidina tsara isika.
   *[sovereign] Elatra mitovy. Lalao mendrika.
}

## Challenges

challenges = Fanamby
challenges-met = Fanamby vita: { $count } amin’ny { $total }
challenge-met = Vita ny fanamby
challenge-missed = Tsy mbola izao
challenge-too-slow = Lany ny dianao.
challenge-stone-lost = Nisy vato voahinana.
challenge-turn = Anjaranao: { $number } amin’ny { $total }
challenge-restart = Averina
stones-won = Nahazo vato vaovao ianao: { $name }.
stones-next = { $count } sisa dia azo ny vato manaraka: { $name }.
stones-use = Ampiasao
challenge-clean-sweep-title = Fafana madio
challenge-clean-sweep-goal = Mihinana izay omena i Sokina: mandresè ao anatin’ny dia { $turns }.
challenge-shiny-bait-title = Andraso
challenge-shiny-bait-goal = Avelao ho diso i Sokina, dia hano { $stones } indray mandeha amin’ny dia faha-{ $turns }.
challenge-short-handed-title = Tanana maloto
challenge-short-handed-goal = Nalain’i Sokina ny vatonao sasany: mandresè amin’ny { $own } noho { $theirs }.
challenge-twelve-title = Tsambikina lehibe
challenge-twelve-goal = Ihoary i Maki: hano vato { $stones } amin’ny tohy iray.
challenge-leap-for-leap-title = Tsambikina tafahoatra
challenge-leap-for-leap-goal = Avelao hitsambikina i Maki, dia hano { $stones } amin’ny dia faha-{ $turns }.
challenge-no-branch-title = Tsy misy sampana
challenge-no-branch-goal = Aza omena i Maki: aza very vato mandritra ny dia { $turns }.
challenge-out-of-the-trap-title = Afa-pandrika
challenge-out-of-the-trap-goal = Mihidy ny fandrika: mahareta dia { $turns } amin’ny { $own } noho { $theirs }.
challenge-close-ranks-title = Ampy ny fiandrasana
challenge-close-ranks-goal = Hiandry foana i Tanalahy: mandresè ao anatin’ny dia { $turns }.
challenge-vela-title = Homàna hivoaka
challenge-vela-goal = Mamahana anao sy mamandrika i Tanalahy: reseo ity vela ity.
challenge-hollow-wood-title = Hazo poakaty
challenge-hollow-wood-goal = Sokafy ny andalana, dia hano { $stones } indray mandeha amin’ny dia faha-{ $turns }.
challenge-sound-wood-title = Hazo mafy
challenge-sound-wood-goal = Aza asiana banga: aza very vato mandritra ny dia { $turns }.
challenge-one-gap-title = Banga tokana
challenge-one-gap-goal = Tadiavo ny bangan’i Hay-hay, dia mandresè amin’ny { $own } noho { $theirs }.
challenge-the-hunter-title = Hazao ny mpihaza
challenge-the-hunter-goal = Tratraro ny vato faran’i Fosa ao anatin’ny dia { $turns }.
challenge-the-hunted-title = Ny haza
challenge-the-hunted-goal = Manery amin’ny { $theirs } noho { $own } i Fosa: mahareta dia { $turns }.
challenge-trade-down-title = Ampy ny vato iray
challenge-trade-down-goal = Mihoatra iray ianao: farano toa an’i Fosa, ao anatin’ny dia { $turns }.
challenge-the-dive-title = Ny paoka
challenge-the-dive-goal = Jereo avy eny ambony, dia mandresè ao anatin’ny dia { $turns }.
challenge-share-the-sky-title = Mizara ny lanitra
challenge-share-the-sky-goal = Mahareta dia { $turns } amin’ny { $own } noho { $theirs }, manoloana lalao tonga lafatra.
challenge-the-elder-son-title = Ny zokiny
challenge-the-elder-son-goal = Aza miala, ary mandresè amin’ny vato { $own } noho { $theirs }.

## Clubs
club-about = Misy mpikambana, laharana ary fifaninanana ny klioba.
club-host-about = Fotoan’ny klioba: ity solosaina ity no mampandeha ny finday ao an-trano, tsy mila aterineto.
club-host = Hampiantrano klioba
club-start = Hanangana klioba
club-start-about = Ao amin’ny mpizara izy. Izay manana ny rohiny ihany no mahita azy.
club-make = Atsangano
club-usual-title = Klioban’ny fanorona
club-yours = Ny kliobanao
club-cannot-host = Tsy afaka nampiantranoana ny klioba: { $cause }
club-stop-hosting = Atsaharo
club-stop-hosting-about = Tsy misy afaka milalao mandra-pampiantranoanao azy indray. Voatahiry ny mpikambana sy ny lalao, ary miandry ny famantaranandro.
club-not-hosted = Mikatona ny klioba
club-not-hosted-about = Ampiantranoy izy, dia afaka miditra ny finday amin’ity tambajotra ity.
club-lost-own = Alefaso indray ny mpizaran’ny klioba eto amin’ity solosaina ity.
club-lost-about = Ao amin’ny Wi-Fin’ny klioba ve ianao? Raha niova ny adiresiny, vakio indray ny kaody QR.
club-forget = Hadinoy ity klioba ity
club-no-way-in = Tsy misokatra ho anao ny klioba
club-bad-code = Tsy an’ny klioba io kaody io, na efa niova. Angataho amin’ny mpikarakara ny vaovao.
club-not-sent = Tsy tratra ny klioba izao, ka tsy nisy lasa.
club-unavailable = Tsy afaka mitahiry ny mpizaran’ny klioba izao, ka tsy nisy niova.
club-unconfirmed = Tapaka ny fifandraisana. Rehefa tafaverina, jereo raha vita izany.
club-moved-on = Efa niova ny klioba, ka tsy vita izany.
club-join = Hiditra
club-join-about = { $count ->
    [0] Soraty ny anarana ahafantaran’ny klioba anao.
   *[other] Mpilalao { $count } no eto. Soraty ny anarana ahafantaran’ny klioba anao.
}
club-name-taken = Efa mpikambana i { $name }. Raha ianao izany, angataho ny toeranao. Raha tsia, manorata anarana hafa.
club-that-is-me = Izaho izany
club-check = { $check } ny nomeraonao
club-check-about = Asehoy ny mpikarakara io, fa izy no afaka mamerina ny toeranao sy ny isanao.
club-claim = I { $name } ve ity?
club-claim-about = Fitaovana mampiseho ny nomerao { $check } no mangataka io toerana io. Ho very izany ny fitaovany taloha.
club-claim-waits = Misy mangataka ny toeran’ny mpikambana. Valio ao amin’ny efijerin’ny klioba.
club-give-place = Omeo
club-refuse-place = Lavo
club-place-given = Tongasoa indray. Eto amin’ity fitaovana ity izao ny toeranao.
club-place-refused = Tsy nomena anao io toerana io.
club-here = { $count } no eto
club-you-are = { $here } · { $name } ianao
club-you-organise = { $here } · mpikarakara ianao
club-people = Olona
club-standings = Laharana
club-games = Lalao
club-invite = Hanasa olona
club-organise = Hikarakara
club-tonight = Anio
club-wall = Efijery lehibe
club-back = Hiverina amin’ny klioba
club-nobody-yet = Mbola tsy misy olon-kafa niditra. Hiseho eto izy ireo rehefa tonga.
club-new = vaovao
club-is-you = ianao · { $rating }
club-free = malalaka · { $rating }
club-away = tsy eto · { $rating }
club-no-phone = tsy misy finday · { $rating }
club-playing = milalao amin’i { $name }
club-challenged = nahazo ny hamanao
club-see = Jereo
club-challenge = Hamana
club-challenges-you = Mihantsy anao i { $name }
club-your-game = Ny lalaonao
club-you-have = Anao ny { side }, mifanandrina amin’i { $name }.
club-go-to-board = Ho any amin’ny laka
club-next-game-ready = Vonona ny lalaonao manaraka.
club-game-stopped = Natsahatry ny mpikarakara, na nisy mpilalao niala tamin’ny klioba.
club-tell-organiser = Raha tsy tonga izy, lazao ny mpikarakara.
club-news = { $title }: { $news }
club-tournament = Fifaninanana
club-tournament-about = Ampifanandrinina ho azy ny mpilalao, amin’ny finday na amin’ny tena laka.
club-start-tournament = Hanomboka fifaninanana
club-tournament-over = Vita ny fifaninanana
club-round = Fihodinana { $round }
club-round-of = Fihodinana { $round }/{ $rounds }
club-round-shown = Fihodinana
club-pair-round = Hanomboka ny faha-{ $round }
club-results-in = Vokatra azo: { $count } amin’ny { $games }.
club-enter-results = Hampiditra vokatra
club-points = isa { $points }
club-own-standing = { $points } · laharana { $place }
club-on-real-board = Lalaovy eo amin’ny laka faha-{ $board }, dia lazao ny mpikarakara ny vokatra.
club-own-bye = Tsy manana mpifanandrina ianao amin’ity fihodinana ity.
club-wait-for-round = Vita ny lalaonao. Andraso ny tohiny.
club-from-next-round = Manomboka amin’ny fihodinana manaraka ianao.
club-not-playing = Tsy ampifanandrinina ianao izao.
club-enter = Hilalao amin’ny manaraka
club-sit-out = Hiala amin’ny fifaninanana
club-sit-out-about = Tazoninao ny isanao, ary afaka miverina ianao. Mbola isaina ny lalao amin’ity fihodinana ity.
club-winner = I { $name } no mpandresy.
club-winners = Mizara ny laharana voalohany: { $names }.
club-many-winners = Mpilalao { $count } no mizara ny laharana voalohany.
club-players = Mpilalao { $count }
club-no-winner = Nifarana talohan’ny nahazoana isa.
club-tie-break = fandresena { $count } · fanasarahana { $score }
club-withdrawn = niala
club-ratings = Isan-tanjaka
club-rated-games = lalao { $count } voaisa
club-ratings-about = 1500 no anombohan’ny rehetra. Vonjimaika ny isa misy baraingo, ka mbola mety hiova be.
club-no-games = Mbola tsy nisy lalao.
club-other-games = Lalao hafa
club-bye = tsy misy mpifanandrina
club-being-played = mandeha
club-no-result-yet = mbola tsy misy vokatra
club-result = Vokatra
club-white-first = An’ny voalohany ny Fotsy.
club-result-stops = Milalao izy ireo izao. Mampitsahatra ny lalao ny vokatra.
club-won = Nandresy i { $name }
club-drawn = Sahala
club-absent = Tsy tonga i { $name }
club-both-absent = Samy tsy tonga
club-absent-about = Resy izay tsy tonga, ary tsy ampifanandrinina mandra-piveriny.
club-clear-result = Esory ny vokatra
club-system = Iza no mifanandrina
club-swiss = Soisa
club-all-play-all = Mifanandrina daholo
club-swiss-about = Isaky ny fihodinana dia mpifanandrina vaovao mitovitovy isa no hatrehina.
club-all-play-all-about = Mifanandrina amin’ny rehetra ny tsirairay, ao anatin’ny fihodinana { $count }.
club-rounds = Fihodinana
club-double = Lalao roa isaky ny fihodinana
club-real-boards = Amin’ny tena laka daholo
club-who-plays = Iza no milalao
club-name-no-phone = { $name } (tsy misy finday)
club-name-away = { $name } (tsy eto)
club-start-with = { $count ->
    [0] Mila mpilalao roa
    [1] Mila mpilalao roa
   *[other] Atombohy: mpilalao { $count }
}
club-add-player = Mpilalao tsy misy finday
club-add-player-about = Amin’ny tena laka izy no milalao, ary ianao no mampiditra ny vokatra.
club-add = Ampio
club-added = Tafiditra i { $name }.
club-type-name = Soraty ny anarany
club-type-title = Soraty ny anaran’ny klioba
club-member = Mpikambana
club-new-device-about = Amin’ny fitaovana vaovao: vakiana ny kaody, soratana io anarana io, dia fidiana ny Izaho izany. Hanontaniana ianao avy eo.
club-plays-next-round = Milalao amin’ny manaraka
club-rename = Ovay anarana
club-remove = Esory
club-remove-about = Miala amin’ny klioba i { $name }, ary resy amin’ny lalao tsy vita ao amin’ny fifaninanana. Mijanona ny vokatra. Mba tsy hiverenany, ovay koa ny kaody.
club-leave = Hiala amin’ny klioba
club-leave-about = Resy ianao amin’ny lalao tsy vita ao amin’ny fifaninanana. Mijanona ao ny vokatra, ary ny mpikarakara ihany no afaka mamerina ny toeranao.
club-play-too = Hilalao koa
club-stop-playing = Hikarakara fotsiny
club-stop-playing-about = Miala amin’ny lisitry ny mpilalao ianao, ary resy amin’ny lalao tsy vita. Mbola ianao ihany no mpikarakara.
club-itself = Ny klioba
club-retitle = Ovay ny anaran’ny klioba
club-new-code = Ovay ny kaody
club-new-code-about = Tsy mandeha intsony ny kaody taloha sy ny rohiny. Mijanona ny mpikambana.
club-challenge-terms = Fe-potoanan’ny hamana
club-end-tournament = Farano ny fifaninanana
club-end-tournament-about = Mijanona toy izao ny laharana. Atsahatra ary tsy isaina ny lalao tsy vita.
club-save-evening = Tehirizo ny androany
club-save-all = Tehirizo ny lalao rehetra
club-delete = Fafao ny klioba
club-delete-about = Voafafa tanteraka ao amin’ny mpizara ny mpikambana, ny isa, ny fifaninanana ary ny lalao rehetra. Tehirizo aloha ny lalao raha ilainao.
club-send-position = Handefa toerana
club-send-here = Alefaso
club-send-about = Raha tsiroaroa, mifanandrina araka ny tanjany izay eto sy malalaka, ary milalao amin’ny milina izay sisa. Tsy isaina ireo lalao ireo.
club-in-pairs = Lalaovina tsiroaroa
club-against-computer = Amin’ny milina
club-position = Toerana holalaovina
club-play-computer = Hilalao amin’ny milina
club-clear-position = Esory
club-scan = Vakio dia midira
club-or-type = Amin’ity Wi-Fi ity, vakio ny kaody, na soraty amin’ny mpitety ity:
club-or-enter-code = Na sokafy ity tranonkala ity, dia fidio ny Amin-namana, avy eo Hampiditra kaody:
club-on-this-wifi = amin’ity Wi-Fi ity
club-no-network = Tsy misy tambajotra ity solosaina ity. Midira amin’ny Wi-Fi na ny hotspot-n’ny finday, dia hiseho eto ny fidirana. Tsy mila aterineto.
club-no-site = Tsy afaka miditra ny finday, satria tsy misy lahatahiry “site” eo akaikin’ity lalao ity. Misy izany ao amin’ny arisiva navoaka.
club-nobody-arrives = Tsy misy tonga?
club-check-network = Iray Wi-Fi amin’ny solosainan’ny klioba ve ny finday? Vonoy ny data, ary mijanòna amin’ilay tambajotra na tsy misy aterineto aza.
club-check-firewall = Mamela ny Fanorona ve ny firewall-n’io solosaina io? Manontany ny Windows sy macOS amin’ny voalohany. Avelao koa amin’ny tambajotra ho an’ny besinimaro.
club-check-guests = Mety manasaraka ny fitaovana ny Wi-Fin’ny sekoly na ny an’ny vahiny. Ny hotspot-n’ny finday no ampiasao.
club-check-addresses = Tambajotra maromaro no misy ity solosaina ity. Andramo ny adiresiny hafa:
club-board = Laka { $board }
club-stones = vato { $count }
cause-unknown-club = Voafafa ny klioba, na tsy ao amin’ity mpizara ity.
cause-not-a-member = Tsy manana toerana ao amin’ny klioba intsony ity fitaovana ity. Raha hiverina, vakio ny kaodiny.
cause-not-the-organiser = Ny mpikarakara ihany no afaka manao izany.
cause-bad-name = Manorata anarana aloha.
cause-name-taken = Efa misy mpikambana mitondra io anarana io.
cause-busy = Efa milalao ny iray aminareo. Vitao aloha izany.
cause-round-unfinished = Mbola misy lalao tsy misy vokatra ao amin’ny fifaninanana.
cause-too-few-players = Mila mpilalao malalaka roa farafahakeliny.
cause-too-many-players = Mpilalao 200 no zakan’ny fifaninanana soisa, ary 32 raha mifanandrina daholo.
cause-too-many-clubs = Tsy mandray klioba avy eto intsony ny mpizara. Fafao izay tsy ilainao intsony.
cause-club-full = Feno ny klioba: mpikambana 400 sy lalao 20 000 no zakany.
