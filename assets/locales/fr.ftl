# Model-written. docs/contributing.md says how to correct it.

title = Fanorona
motto = Le jeu malgache d’approche et d’éloignement

## Players

you = Vous
your-friend = Votre ami
your-opponent = Votre adversaire
side = { $side ->
    [white] Blancs
   *[black] Noirs
}
who = { $who ->
    [you] Vous
    [white] Les Blancs
    [black] Les Noirs
   *[named] { $name }
}
foe = { $opponent ->
    [white] les Blancs
    [black] les Noirs
   *[named] { $name }
}
level = { $level ->
    [novice] Novice
    [apprentice] Apprenti
    [player] Joueur
    [expert] Expert
    [master] Maître
   *[sovereign] Souverain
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
    [novice] Un jeune tenrec qui ne peut pas laisser un pion tranquille. Il prend d’abord, et réfléchit après.
    [apprentice] Un maki qui bondit de prise en prise, et ne sait jamais s’arrêter.
    [player] Un caméléon, un œil sur le passé et l’autre sur l’avenir. Il serre les rangs, et attend.
    [expert] Un aye-aye qui tapote vos lignes jusqu’à ce que l’une sonne creux.
    [master] Le chasseur de la forêt. Il voit cinq coups à l’avance, presse, et échange quand il mène.
   *[sovereign] Le faucon des rois. Il voit tout le plateau d’en haut, et joue simplement le meilleur coup.
}
the-level = { $level ->
    [apprentice] l’Apprenti
    [expert] l’Expert
   *[other] le { level }
}
level-about = { $level ->
    [novice] Prend ce qu’il voit
    [apprentice] Adore les longues chaînes
    [player] Attend, et tend des pièges
    [expert] Traque les lignes ouvertes
    [master] Presse, puis échange
   *[sovereign] Ne retient pas ses coups
}
level-place = { level } · { $place } sur { $total }
level-locked = Battez d’abord { character }
level-unplayed = Pas encore affronté
level-record = Vous : { $won } V, { $lost } D
level-record-drawn = Vous : { $won } V, { $drawn } N, { $lost } D
level-unlocked = { character } vous attend
sparring-name = Omby
sparring-strength = Force { $rating }
sparring-about = Omby, zébu de bois sculpté, est votre partenaire d’entraînement : aussi fort que vous voulez, jamais fatigué.

## Buttons

play-level = Défier { character } avec les { side }
play-character = Défier { character }
play-sparring = S’entraîner avec les { side }
rematch = Revanche
more = Plus
play-friend = Avec un ami
friend-live = En direct, par lien
friend-other-ways = ou sur cet appareil
friend-waiting = En attente
friend-seeking = Recherche…
friend-games = { $count ->
    [one] dans 1 partie
   *[other] dans { $count } parties
}
daily-unsolved = Pas encore résolu
daily-streak = { $count ->
    [one] 1 jour
   *[other] { $count } jours de suite
}
continue-game = Reprendre votre partie
back-to-game = Reprendre la partie
new-game = Nouvelle partie
how-to-play = Comment jouer
settings = Réglages
home = Accueil
menu = Menu
quit = Quitter
quit-unsaved = Tout n’est pas enregistré
quit-unsaved-about = Pour le garder, enregistrez d’abord une sauvegarde : Parties → Importer et exporter.
close = Fermer
back = Retour
done = Terminé
finish = Terminer
hint = Conseil
undo = Annuler
moves = Coups
moves-none = Aucun coup n’a encore été joué.
approach = Approche
withdraw = Éloignement
end-turn = Finir le tour
resign = Abandonner
keep-playing = Continuer
what-next = Et ensuite ?
switch-view = 2D ou 3D
reset-camera = Recentrer la vue

## A new game

opponent = Adversaire
who-to-play = Contre qui jouez-vous ?
a-friend = Un ami
on-ladder = Une victoire compte sur l’échelle.
off-ladder-position = Depuis cette position, une victoire ne débloque rien.
off-ladder-colour = Vous avez choisi votre couleur : une victoire ne débloque rien.
off-ladder-first = Vous avez choisi qui commence : une victoire ne débloque rien.
off-ladder-match = Une victoire en match ne débloque rien.
match-my-level = S’adapter à mon niveau
strength = Force
strength-about = { character } joue à { $theirs }. Votre classement est { $rating } ; il suit vos parties sur le grand plateau, sans conseil ni annulation.
colour-by-turns = En alternance
more-options = Plus d’options
rules = Règles
rules-standard = Standard
rules-rulebook = Livret
rules-custom = Au choix
rules-standard-about = Vous pouvez arrêter un enchaînement après chaque prise. Un camp bloqué perd.
rules-rulebook-about = Un enchaînement continue tant qu’il le peut. Un camp bloqué fait partie nulle.
rule-chain = Enchaînement obligatoire
rule-first-capture = Première prise sans enchaînement
rule-blocked = Partie nulle si un camp est bloqué
leave-title = Quitter la partie ?
leave-about = Votre partie n’est pas finie. Vous pourrez la reprendre dans Parties.
resign-title = Abandonner ?
resign-about = La partie sera perdue pour les { side }.

## During a game

status-your-turn = À vous de jouer
status-side-to-move = Aux { side } de jouer
status-thinking = { $name } réfléchit
status-playing = { $name } joue
status-other-tab = Vous êtes dans un autre onglet
advice-other-tab = Touchez l’écran pour continuer ici.
status-choose = Approche ou éloignement ?
status-chain = { $count ->
    [one] Déjà 1 pion
   *[other] Déjà { $count } pions
}
advice-chain = Continuez à prendre : allez sur un point lumineux.
advice-chain-or-stop = Continuez à prendre, ou arrêtez-vous ici.
personal-best = Record personnel !
recall-title = Coup { $number } : { $name }
recall-about = { $count ->
    [0] Sans prise : { $turn }
    [one] 1 pion pris : { $turn }
   *[other] { $count } pions pris : { $turn }
}
recall-end = Retour à la partie
give-up-title = { $count } pions de retard
give-up-about = Vous pouvez arrêter, et voir où tout a basculé.
give-up = Abandonner et revoir
advice-capture = La prise est obligatoire. Choisissez un pion cerclé.
advice-paika = Rien à prendre. Déplacez un pion cerclé.
advice-place = Posez un pion sur un point lumineux.
advice-step = Allez sur un point lumineux.
advice-approach = Allez en { $point } pour en prendre { $count } par approche.
advice-withdrawal = Allez en { $point } pour en prendre { $count } par éloignement.
advice-both-ways = Le pas vers { $point } prend des deux façons. Vous choisirez.
advice-choose = L’approche en prend { $approach }, l’éloignement { $withdrawal }.
hint-thinking = Recherche d’un bon coup…
hint-stop = Mieux vaut finir le coup ici.
hint-label-approach = prendre { $count } par approche
hint-label-withdrawal = prendre { $count } par éloignement
hint-approach = Allez de { $from } en { $to }, et prenez par approche.
hint-withdraw = Allez de { $from } en { $to }, et prenez par éloignement.
hint-step = Allez de { $from } en { $to }.
hint-end-here = Arrêtez ici : choisissez « Finir le tour ».
warning-repetition = Cette position est apparue deux fois. À la troisième, partie nulle.
warning-no-captures = { $count ->
    [one] Encore un coup sans prise et la partie est nulle.
   *[other] Encore { $count } coups chacun sans prise et la partie est nulle.
}
opening = Ouverture : { $name }

## Why something is refused

refusal-game-over = La partie est finie.
refusal-off-board = Ce point n’existe pas sur ce plateau.
refusal-no-stone = Il n’y a pas de pion à cet endroit.
refusal-not-your-stone = Ce pion est à votre adversaire.
refusal-stone-blocked = Ce pion n’a aucun point libre où aller.
refusal-must-capture = Une prise est possible ailleurs : elle est obligatoire.
refusal-occupied = Ce point est occupé. Allez sur un point libre.
refusal-not-adjacent = Un pion avance d’un seul pas, le long d’une ligne.
refusal-no-diagonal = Il n’y a pas de diagonale ici. Les pions suivent les lignes.
refusal-same-direction = On ne prend pas deux fois de suite dans la même direction.
refusal-already-visited = Ce pion est déjà passé par là pendant ce tour.
refusal-chain-must-capture = Chaque pas d’un enchaînement doit prendre.
refusal-other-stone = Seul le pion qui vient de prendre peut continuer.
refusal-chain-must-continue = Avec ces règles, l’enchaînement continue tant qu’il le peut.
refusal-no-chain = On ne peut écourter son tour qu’après une prise.
refusal-no-such-capture = Ce pas ne prend pas de cette façon.
refusal-must-choose = Choisissez l’une des deux lignes marquées.
refusal-must-feed = Le donneur doit laisser une prise au mangeur.
refusal-must-place = On pose ses trois pions avant d’en déplacer un.
refusal-nothing-to-place = Il ne reste aucun pion à poser.
refusal-cannot-chain = Ce tour s’arrête après son premier pas.

## The end

result-you-win = Vous gagnez
result-side-wins = Les { side } gagnent
result-name-wins = { $name } gagne
result-draw = Partie nulle
reason-no-stones = Les { side } n’ont plus de pions.
reason-blocked = Les { side } sont bloqués et ne peuvent plus jouer.
reason-repetition = La même position est apparue trois fois.
reason-no-captures = Chaque camp a joué 25 coups sans prise.
reason-three-in-a-row = Les { side } ont aligné trois pions.
reason-resigned = Les { side } ont abandonné.
star-about = Sans conseil ni annulation
figure-turns = { $count ->
    [one] coup
   *[other] coups
}
figure-best-chain = max. d’un coup
figure-stones-left = { $count ->
    [one] pion restant
   *[other] pions restants
}
figure-rating = cote { $change }
place-won = Nouveau lieu : { $place }
climb-done = Le palais est ouvert
climb-done-about = Vous les avez battus tous les six.
win-kept = Votre victoire est conservée. La suite est une partie à part.

## Settings

language = Langue
settings-board = Plateau
settings-play = Jeu
settings-general = Général
settings-friends = Entre amis
settings-stones = Pions
view = Vue
view-solid = 3D
view-flat = 2D
place = Lieu
place-of-opponent = Celui de l’adversaire
place-veranda = La véranda
place-rock = Le rocher à l’aube
place-palace = La salle royale
place-price = Battez { character }
material = Matière
material-of-the-place = Celle du lieu
material-rosewood = Palissandre
material-granite = Granit
material-contrast = Contraste élevé
stones-of-the-place = Ceux du lieu
stones-quartz = Quartz rose
stones-celestite = Célestine
stones-gold = Or
stones-price = { $count } défis
on-end = Le dresser en mode portrait
rotate = Pivoter
rotate-offer = Pour un plateau plus grand, touchez Pivoter.
remarks = Les adversaires parlent
settings-sound = Son
speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
reduced-motion = Animations réduites
mute = Couper le son
vibration = Vibrations
volume = Volume
music = Musique
ambience = Ambiance
music-in-games = Musique pendant les parties
quality = Qualité de la 3D
quality-automatic = Auto
quality-high = Haute
quality-low = Basse
quality-lowered = Cet appareil dessine lentement : la qualité est basse pour l’instant. La vue 2D est plus légère encore.
settings-saves = Vos sauvegardes
interface-scale = Taille de l’interface
interface-scale-limited = Cet écran permet { $percent } %.
full-screen = Plein écran

## Notices

storage-second-copy = Fanorona est déjà ouvert ailleurs. Vous pouvez jouer ici, mais rien ne sera enregistré.
storage-unavailable = Les sauvegardes sont inaccessibles. Vous pouvez jouer, mais rien ne sera enregistré. ({ $cause })
storage-blocked = Ce navigateur bloque le stockage. Vous pouvez jouer, mais rien ne sera enregistré.
storage-newer = Vos sauvegardes viennent d’une version plus récente et restent intactes. Vous pouvez jouer, mais rien ne sera enregistré.
storage-damaged = Des données enregistrées étaient abîmées. Elles ont été mises de côté, dans { $place }
storage-write-failed = Le stockage est plein ou verrouillé : vos derniers coups ne sont pas enregistrés. Avant de fermer, faites une sauvegarde dans Parties ; y supprimer des parties libère de la place.
storage-made-room = Le stockage est plein : les plus anciens bilans sont supprimés pour faire de la place. Ils peuvent être refaits.
storage-resumed = L’enregistrement a repris, et rien ne manque.
storage-read-failed = Des données sont illisibles pour le moment. Elles restent intactes.
storage-evictable = Ce navigateur peut effacer vos parties en votre absence. Pour les protéger, faites une sauvegarde dans Parties.
storage-or-install = Ou installez le jeu, ce qui les protège aussi.
storage-at-risk = Vos données peuvent être effacées
install = Installer le jeu
install-about = Fanorona s’ouvre alors depuis l’écran d’accueil, se joue sans réseau, et garde vos parties à l’abri.
install-on-iphone = Touchez le bouton Partager du navigateur, puis « Sur l’écran d’accueil ».
install-keeps-apart = Le jeu installé démarre à vide. Pour y retrouver vos parties, faites ici une sauvegarde dans Parties, et ouvrez-la là-bas.
screen-may-sleep = Ce navigateur ne garde pas l’écran allumé. Pour ne pas manquer votre tour, allongez le délai de mise en veille dans les réglages de l’appareil.
lost-games = { $count ->
    [one] 1 partie abîmée est perdue.
   *[other] { $count } parties abîmées sont perdues.
}
outdated-games = { $count ->
    [one] 1 partie vient d’une copie peut-être plus ancienne.
   *[other] { $count } parties viennent de copies peut-être plus anciennes.
}
lost-reviews = { $count ->
    [one] 1 bilan abîmé est perdu ; il peut être refait.
   *[other] { $count } bilans abîmés sont perdus ; ils peuvent être refaits.
}
lost-wins = Vos victoires, abîmées, ont été recomptées d’après vos parties. Il peut en manquer.
lost-lessons = Vos leçons et problèmes étaient abîmés. Des réussites peuvent manquer.
lost-settings = Vos réglages étaient abîmés, et ont pu changer.
lost-deleted = Les parties supprimées étaient abîmées, et ne peuvent plus être rétablies.
lost-others = Une partie des sauvegardes a disparu, et son contenu ne peut être entièrement compté.
gamepad-disconnected = La manette a été débranchée.
address-invalid = L’adresse contient un « { $name } » incorrect : { $cause }
search-failed = L’ordinateur n’a pas pu démarrer. Vérifiez votre connexion : il va réessayer.
graphics-missing = Fanorona n’a trouvé aucun pilote graphique utilisable. Il lui faut Vulkan, OpenGL, Metal ou DirectX 12 : essayez de mettre à jour votre pilote graphique.
graphics-failed = Fanorona doit s’arrêter, car son affichage a échoué : { $cause }

## For screen readers

spoken-turn = { side } : { $path }. { $count ->
    [0] Pas de prise.
    [one] Une prise : { $taken }.
   *[other] { $count } prises : { $taken }.
}
spoken-undone = Coup annulé.
spoken-personal-best = { $count } pions en un coup : un record personnel.
spoken-remark = { $name } : { $words }
spoken-star = Une étoile, sans conseil ni annulation
spoken-rating = Votre classement est maintenant { $rating }
spoken-board = Plateau
spoken-empty = libre
spoken-can-move = peut jouer
spoken-can-capture = peut prendre
spoken-can-place = on peut poser un pion ici
spoken-in-hand = en main
spoken-targets = De { $point }, il peut aller en { $points }.
spoken-unavailable = Indisponible pour l’instant
spoken-in-danger = en danger
spoken-marked = marqué
spoken-step = vous pouvez aller ici
spoken-step-takes = aller ici prend { $capture }
spoken-step-both-ways = aller ici prend { $first }, ou { $second }
spoken-choose = choisissez-le pour prendre { $capture }
spoken-approach = { $count } par approche ({ $taken })
spoken-withdrawal = { $count } par éloignement ({ $taken })
spoken-capture = De { $from } à { $to } prend { $capture }.
spoken-no-capture = Rien à prendre. Ces pions peuvent jouer : { $points }.
spoken-place = Rien à prendre. Posez un pion sur un point libre.
spoken-not-to-move = Vous n’avez pas de coup à jouer pour l’instant.
spoken-no-turn = Il n’y a pas de dernier coup sur ce plateau.
spoken-no-game = Aucune partie n’est sur le plateau.
spoken-side = { $count ->
    [0] { side } : aucun pion.
   *[other] { side }, { $count } : { $points }.
}
spoken-stones = { $count ->
    [one] { $count } pion
   *[other] { $count } pions
}
spoken-red-arrow = Flèche rouge : { $path }.
spoken-green-arrow = Flèche verte : { $path }.
spoken-time = { $minutes ->
    [0] { "" }
    [one] { $minutes } minute{ " " }
   *[other] { $minutes } minutes{ " " }
}{ $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}
spoken-running = { $time }, en marche
spoken-clock = { $name } : { $time }.
spoken-no-clock = Cette partie n’a pas de pendule.
close-notice = Fermer l’avis : { $words }
read-position = Lire la position
read-last-turn = Lire le dernier coup
read-captures = Lire les prises possibles
read-clocks = Lire les pendules
type-turn = Taper un coup
type-turn-about = Donnez chaque point où passe le pion, comme e2 e3. Si un pas prend des deux façons, ajoutez A pour l’approche ou W pour l’éloignement.
type-turn-field = Votre coup
type-turn-play = Jouer
type-turn-unreadable = Ce n’est pas un coup. Donnez ses points, comme e2 e3.

## How to play. Each line is a paragraph; " | " divides a table's columns.

help-tips = Astuces
help-marks = Signes
help-controls = Touches
help-about = À propos
help-goal = Prendre tous les pions
help-goal-text =
    Les Blancs commencent. À votre tour, déplacez un pion le long d’une ligne jusqu’au point voisin, qui doit être libre. Les diagonales ne passent que par les grands creux, les points forts.
    Si l’un de vos pions peut prendre, la prise est obligatoire. Sinon, vous jouez un simple pas, un paika.
help-approach = Prise par approche
help-approach-text = Avancez vers un pion adverse jusqu’à le toucher. Vous prenez ce pion et toute la ligne continue derrière lui.
help-withdrawal = Prise par éloignement
help-withdrawal-text = Éloignez-vous en ligne droite d’un pion adverse voisin. Vous le prenez avec sa ligne. Si un pas peut prendre des deux façons, vous choisissez.
help-chains = Enchaînements
help-chains-text =
    Après une prise, le même pion peut prendre encore. Il doit changer de direction à chaque fois, sans jamais revenir sur un point où il est passé pendant ce tour.
    En règles Standard, vous pouvez vous arrêter après chaque prise. En règles Livret, vous continuez tant que c’est possible.
help-end = Fin de la partie
help-end-text =
    Le camp qui n’a plus de pions a perdu. Un camp bloqué perd en règles Standard et fait partie nulle en règles Livret.
    La partie est nulle quand la même position apparaît une troisième fois, ou après 25 coups chacun sans prise.
help-tips-text =
    1. Regardez où finit votre pion. S’il s’aligne avec les autres en laissant un point libre au bout, une seule approche les prend tous.
    2. Quand un pas prend des deux façons, la ligne la plus sûre vaut mieux que la plus longue.
    3. Chaque prise doit tourner : un pion qui peut tourner vers une seconde ligne en prend deux.
    4. Sur un point fort, un pion a huit directions au lieu de quatre. Il attaque plus et se piège moins.
    5. Un seul chasseur attrape rarement un pion isolé. Deux, sur des lignes voisines, ne lui laissent aucun pas sûr.
help-marks-title = Les signes du plateau
mark-movable = Un anneau : ce pion peut bouger.
mark-target = Un point lumineux : votre pion peut y aller. Le nombre dit combien il en prend ; 2/1, c’est par approche ou par éloignement.
mark-victim = Une croix rouge : ce pas prendrait ce pion.
mark-chain = Un tracé doré : votre chaîne en cours. Elle ne peut pas repasser par un point marqué.
mark-last-turn = Un tracé en pointillés : le dernier coup. De petites croix montrent ses prises.
mark-hint = Une flèche verte : un conseil, ou un coup que le moteur vous montre.
mark-hurts = Une flèche rouge en pointillé : une erreur, ou le coup qui la punit. Les croix rouges sont les pions qu’elle coûte.
mark-prize = Un anneau vert : le meilleur coup gagne ce pion.
mark-danger = Un avertissement de l’entraîneur : ce pion peut être pris.
help-notation = L’écriture des coups
help-notation-text =
    e3 | Un point : sa lettre en largeur, son chiffre en hauteur
    c2→h3 ×14 | Un pion est allé de c2 à h3, et en a pris 14. Choisissez-le dans la liste pour voir son trajet
    b2-b1 | Dans les notations et les bilans : un paika
    d3-e3A | Un pas qui prend par approche
    d3-e3W | Un pas qui prend par éloignement
    b2-c2A-c3W | Une chaîne, pas à pas
    ?!  ?  ?? | Une imprécision, une erreur, une gaffe
help-pointer = Souris et écran tactile
help-pointer-text =
    Choisissez un pion cerclé puis un point lumineux, ou faites-y glisser le pion. Le nombre sur un point indique combien de pions ce pas prend.
    Glissez avec le bouton droit, ou avec deux doigts, pour incliner et tourner le plateau.
help-keys = Clavier
help-keys-text =
    Flèches | Déplacer le curseur
    Entrée, Espace | Saisir un pion, ou jouer sur le point
    Tab | Passer aux boutons
    Maj + flèches | Incliner et tourner le plateau
help-gamepad = Manette
help-gamepad-text =
    Stick, croix | Déplacer le curseur, ou viser avec le pion saisi
    A, B | Jouer, reposer
    LB, RB | Pion ou point permis précédent ou suivant
    LB, RB sur une page | Page précédente ou suivante
    Select | Passer aux boutons
    Stick droit | Incliner et tourner le plateau
help-story = Un jeu de Madagascar
help-story-text =
    Le fanorona est le jeu de plateau traditionnel de Madagascar, où il est toujours très pratiqué. Il descend de l’alquerque.
    Une légende raconte qu’un roi promit sa couronne au premier de ses fils qui le rejoindrait. L’aîné resta finir une partie difficile de fanorona, et perdit un royaume.
help-ladder = La force des adversaires
ladder-score = Marque { $percent } % contre { character } ({ $games } parties)
ladder-score-random = Marque { $percent } % contre un jeu au hasard ({ $games } parties)
ladder-mirror = Sur { $games } parties du Joueur contre lui-même, les Blancs en ont gagné { $white }, les Noirs { $black }, et { $draws } ont été nulles.
help-credits = Crédits
help-credits-text = Logiciel libre, sous licence MIT ou Apache 2.0. Polices : Inter et Fraunces (Open Font Licence). Icônes : Phosphor (MIT). Les portraits, ainsi que les textes français et malgaches, sont l’œuvre d’un modèle de langage.

## The web page, before the game has started. One line each, with no variables.

page-loading = Mise en place des pions…
page-starting = Démarrage…
page-approach = Approchez d’une ligne de pions : elle est prise.
page-withdrawal = Ou éloignez-vous d’une ligne : elle est prise aussi.
page-unsupported = Ce navigateur ne peut pas lancer le jeu, qui demande WebGL2 et WebAssembly. Mettez-le à jour, ou activez son accélération graphique.
page-download = Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion.
page-graphics = Le navigateur a retiré l’affichage au jeu. Votre partie est enregistrée jusqu’à son dernier pas.
page-crash = Une erreur a arrêté le jeu. Votre partie est enregistrée jusqu’à son dernier pas.
page-no-script = Le jeu a besoin de JavaScript.
page-retry = Réessayer
page-update = Une nouvelle version de Fanorona est disponible. La télécharger maintenant ({ $size } Mo) ?
page-copy-by-hand = Ce texte n’est pas encore copié. Appuyez sur Copier, ou sélectionnez-le en entier et copiez-le vous-même.
page-copy = Copier
page-paste-by-hand = Collez dans ce cadre : appuyez longuement dessus et choisissez Coller, ou faites Ctrl + V.
page-instructions = Tab et les flèches parcourent les boutons et le plateau. Entrée saisit un pion, ou joue. T permet de taper un coup. P lit la position, L le dernier coup, C les prises et K les pendules. Échap ouvre le menu.

## Boards and ways to play

board = Plateau
board-name = { $board ->
    [dimy] Dimy 5×5
    [telo] Telo aligné
    [telo-capture] Telo à prises
   *[tsivy] Tsivy 9×5
}
game-title = { $board ->
    [tsivy] Fanorona
    [dimy] Fanoron-dimy
   *[telo] Fanoron-telo
}
board-about = { $board ->
    [dimy] Fanoron-dimy : les mêmes règles, avec 12 pions chacun.
    [telo] Fanoron-telo : posez trois pions, puis alignez-les.
    [telo-capture] Fanoron-telo : les règles de prise, avec 4 pions chacun.
   *[tsivy] Fanoron-tsivy : le grand jeu, avec 22 pions chacun.
}
ladder-of = L’échelle du { $board }
mode-ladder = Échelle
mode-sparring = Exercice
mode-free = Partie libre
mode-two-people = À deux
mode-watch = Regarder deux d’entre eux jouer
start = Commencer
your-colour = Votre couleur
who-starts = Qui commence
where = Où
at-this-device = Sur cet appareil
by-link = Par lien
by-link-about = Jouez un coup, puis envoyez le lien. Votre adversaire joue et renvoie le sien.
your-name = Votre nom, pour votre ami
status-send-link = Envoyez le lien
advice-send-link = Copiez le lien, et envoyez-le à votre ami par message.
advice-share-link = Envoyez-le à votre ami avec la messagerie de votre choix.
status-waiting = En attente de votre ami
status-waiting-for = En attente de { $name }
advice-waiting = Quand son lien revient, ouvrez-le ou collez-le ici.
paste-reply = Coller la réponse
advice-send-result = Envoyez le lien, pour que votre ami voie la fin.
link-how-to-open = Une partie de fanorona. Pour l’ouvrir, copiez tout ce message, lancez Fanorona et faites Ctrl + V, ou choisissez Parties, puis Coller dans l’import.
link-own = C’est votre propre lien. Envoyez-le à votre ami, puis ouvrez celui qui revient.
link-known = Ce lien n’apporte rien de neuf. Voici sa partie.
link-older = Ce lien est ancien. Voici la partie telle qu’elle est maintenant.
link-parted = Ce lien ne fait pas suite à votre partie : les deux sont conservées.
advice-line-up = Déplacez un pion cerclé. Trois alignés gagnent.
clock = Pendule : minutes + secondes par coup
clock-none = Aucune
turns-board = Tourner le plateau à chaque tour
as-match = Un match : compter les points
continue-match = Reprendre votre match
next-game = Partie suivante du match
match-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
match-score = Match : { $near } – { $far }
match-draws = { $count ->
    [0] Le score du match
    [one] Le score du match, avec 1 nulle
   *[other] Le score du match, avec { $count } nulles
}
draw-offer = Proposer la nulle
draw-title = Les { side } proposent la nulle
draw-about = { side }, acceptez-vous ?
draw-accept = Accepter
draw-from-friend = { $name } propose la nulle
draw-about-you = Acceptez-vous ?
draw-with-turn = Jouez votre coup. Votre offre de nulle partira avec le lien.
draw-in-link = Le lien porte votre offre de nulle.
reason-agreed = Les joueurs ont convenu de la nulle.
reason-out-of-time = Les { side } ont perdu au temps.
reason-abandoned = Les { side } ont quitté la partie.
no-undo-time = Une défaite au temps ne s’annule pas.
no-undo-link = Une partie par lien terminée ne s’annule pas.
back-to-board = Retour au plateau
play-from-here = Jouer d’ici
turn-board = Tourner le plateau

## Vela

vela = Vela
eater = Mangeur
giver = Donneur
play-vela = Jouer une vela
vela-offer = Dans une vela, les { side } mangent 17 pions un à un, et se libèrent en gagnant ensuite.
vela-eater = Vela : qui mange
vela-none = Pas de vela
advice-eater = Encore { $count } à manger. Le mangeur doit prendre s’il le peut : un pion par tour, sans enchaîner.
advice-giver = Encore { $count } à donner. Le donneur ne prend rien, et doit offrir une prise s’il le peut.
help-vela-text =
    Une partie normale est une riatra. Son perdant peut jouer une vela, comme mangeur, et commence. Le mangeur doit prendre s’il le peut, mais seulement le pion le plus proche, sans enchaîner. Sans prise, il joue un paika.
    Le donneur ne prend rien, et doit offrir une prise s’il le peut. Quand il n’a plus que cinq pions, les règles normales reprennent. En match, les velas se répètent jusqu’à ce que le mangeur gagne et se libère.
help-small-boards = Les petits plateaux
help-small-boards-text =
    Le fanoron-dimy (5×5) et le fanoron-telo à prises (3×3) suivent les mêmes règles avec moins de pions.
    Dans l’autre fanoron-telo, on ne prend rien. Chaque camp pose trois pions, puis les déplace sur les lignes. Trois pions alignés gagnent.

## Kept games

games = Parties
games-all = Toutes
games-unfinished = En cours
games-none = Aucune partie ici. Chaque partie jouée est conservée.
games-page = Page { $number } sur { $total }
games-newer = Parties plus récentes
games-older = Parties plus anciennes
games-restore = Rétablir la dernière partie supprimée
game-unfinished = En cours
game-name = Nommer cette partie
typing-space = Espace
typing-erase = Effacer
typing-done = Terminé
game-deleted = Supprimée. Les dix dernières parties supprimées peuvent être rétablies.
game-deleted-for-now = Supprimée. Elle peut être rétablie jusqu’à la fermeture du jeu.
game-not-deleted = Les sauvegardes sont illisibles pour le moment : rien n’a été supprimé.
kind-after-win = Suite d’une victoire
kind-imported = Importée
kind-watched = Regardée
filter = Filtrer
filter-anyone = Tous
filter-others = Autres
filter-result = Résultat
filter-any-result = Tout résultat
filter-won = Gagnées
filter-lost = Perdues
filter-drawn = Nulles
filter-name = Nom d’un joueur ou d’une partie
filter-looking = Recherche dans vos parties…
filter-found = { $count ->
    [0] Aucune partie ne correspond.
    [one] 1 partie correspond.
   *[other] { $count } parties correspondent.
}
versus = { $white } – { $black }
named = { $name }
two-sentences = { $first } { $second }
resume = Reprendre
replay = Revoir
delete = Supprimer

## Games in and out

share = Partager
share-about = Un lien contient toute la partie, sans serveur.
share-me = Moi
share-i-won = J’ai gagné !
share-chain-title = { $count ->
    [one] { $count } pion en un coup
   *[other] { $count } pions en un coup
}
share-my-chain = Mon meilleur coup
share-chain-by = Joué par { $name }
send-picture = Envoyer une image
send-animation = Envoyer le meilleur coup
save-picture = Enregistrer une image
save-animation = Enregistrer le meilleur coup
in-app-title = Vous êtes dans une autre appli
in-app-about = Vos parties et victoires ne sont gardées que dans cette appli, qui peut les effacer. Ouvrez Fanorona dans votre navigateur : elles vous suivent.
in-app-by-hand = Si rien ne s’ouvre, copiez le lien et collez-le dans votre navigateur. Il contient vos sauvegardes : ne l’envoyez à personne.
in-app-leave = Ouvrir dans mon navigateur
in-app-stay = Jouer ici
in-app-files = Cette appli ne peut pas toujours enregistrer ou envoyer un fichier. Votre navigateur le peut.
progress-title = Reprendre votre progression ici ?
progress-about = Ce lien contient des parties, des victoires et des leçons. Elles s’ajouteront à celles d’ici. Continuez seulement si vous avez créé ce lien.
progress-bring = La reprendre
progress-too-large = Il y a trop de parties pour un seul lien. Enregistrez une sauvegarde, ou supprimez-en dans Parties.
megabytes = { $whole },{ $tenth } Mo
settings-offline = Hors ligne
offline-about = Pour ménager vos données, l’ordinateur, les problèmes et les ouvertures sont téléchargés à leur premier usage.
offline-keep = Tout garder hors ligne ({ $size })
offline-fetching = Téléchargement : encore { $size }.
offline-failed = Le téléchargement s’est arrêté. Vérifiez la connexion, et la place sur l’appareil.
offline-complete = Tout est gardé sur cet appareil. Seules les parties en direct demandent une connexion.
update-title = Une nouvelle version est sortie
update-about = Elle demande un téléchargement de { $size }. Vous pouvez continuer avec celle-ci, et la mettre à jour en Wi-Fi. Ce que vous n’avez jamais utilisé peut exiger la nouvelle.
update-accept = Télécharger
update-now = Prendre la nouvelle version ({ $size })
update-failed = La nouvelle version n’a pas pu être téléchargée. Celle-ci fonctionne toujours.
update-ready = La nouvelle version est là. Elle démarrera à la prochaine ouverture du jeu.
copy-link = Copier le lien
send-link = Envoyer le lien
copy-record = Copier la feuille de partie
copy-position = Copier la position
save-record = Enregistrer en .fgn
copied = Copié.
copy-failed = Le presse-papiers est inaccessible : rien n’a été copié.
transfer = Importer et exporter
import-about = Ouvrez une partie ou une sauvegarde, ou collez un lien, une partie ou une position. Vous pouvez aussi déposer un fichier sur la fenêtre.
open-file = Ouvrir un fichier
paste = Coller
backup-about = Une sauvegarde contient vos parties, victoires, leçons et réglages, et la clé de vos parties en direct. L’ouvrir complète ce qui est déjà là.
backup-private = Gardez-la pour vous : qui l’a peut jouer à votre place.
save-backup = Enregistrer une sauvegarde
save-all-records = Toutes les parties en .fgn
file-saved = Enregistré sous { $name }
file-downloading = Votre navigateur télécharge { $name }
file-may-be-blocked = Pour obtenir le fichier, choisissez « Conserver » si le navigateur juge le téléchargement non sécurisé.
file-failed = Impossible d’utiliser { $name } : { $cause }
file-unreadable = Impossible de lire { $name }.
paste-failed = Il n’y a rien à coller, ou le presse-papiers est inaccessible.
import-refused = Rien n’a été ouvert. { $cause }
import-done = { $count ->
    [0] Vous avez déjà toutes ces parties.
    [one] 1 partie ajoutée.
   *[other] { $count } parties ajoutées.
}
import-known = Vous avez déjà cette partie.
import-updated = { $count ->
    [one] 1 partie mise à jour.
   *[other] { $count } parties mises à jour.
}
import-unsaved = Ces parties sont ouvertes ici, mais pas enregistrées. Gardez le fichier.
import-stopped = Le fichier n’a été importé qu’en partie. Gardez-le, et rouvrez-le plus tard. { $cause }
import-no-room = Le stockage est plein ou verrouillé.
import-cancelled = Annulé. Rien n’a changé.
import-cancelled-part = Arrêté, avec { $count ->
    [one] { $count } partie ajoutée
   *[other] { $count } parties ajoutées
}. Rouvrez le fichier pour la suite.
working-reading = Lecture du fichier
working-comparing = Comparaison
working-storing = Enregistrement
working-gathering = Préparation
export-too-large = Rien n’a été écrit : le fichier serait trop grand pour être rouvert.
export-lacks = Ce fichier est incomplet. { $lack }
unread-store = Les sauvegardes sont inaccessibles : il ne contient que ce qui a été fait depuis le lancement.
unread-list = La liste des parties n’a pas pu être lue.
unread-games = { $count ->
    [one] 1 partie n’a pas pu être lue.
   *[other] { $count } parties n’ont pas pu être lues.
}
unread-reviews = { $count ->
    [one] 1 bilan n’a pas pu être lu.
   *[other] { $count } bilans n’ont pas pu être lus.
}
unread-wins = Vos victoires n’ont pas pu être lues.
unread-lessons = Vos leçons et problèmes n’ont pas pu être lus.
unread-seats = La clé de vos parties en direct n’a pas pu être lue.
unread-settings = Vos réglages n’ont pas pu être lus.
backup-merged = La sauvegarde a été fusionnée avec vos données.
backup-too-large = Une sauvegarde fait au plus { $most } Mio.
backup-damaged = Ce n’est pas une sauvegarde, ou elle est abîmée ligne { $line } : { $cause }
backup-cut-short = Cette sauvegarde est coupée. Copiez-la ou téléchargez-la de nouveau en entier.
backup-damaged-game = La sauvegarde est abîmée à sa partie { $number } : { $cause }
backup-newer = Cette sauvegarde vient d’un Fanorona plus récent.

## Setting up a position

editor = Composer une position
edit-position = Modifier la position
editor-about = Posez les pions et choisissez le trait. Jouer demande ensuite les joueurs et les règles.
editor-placing = Pose : { side }
editor-advice = Choisissez un point pour y poser un pion, à nouveau pour l’ôter.
editor-full = Les { side } n’ont que { $count } pions.
editor-over = Cette partie serait déjà finie. { $cause }
editor-play = Jouer
editor-clear = Vider
editor-usual = Position de départ

## Replay, review and analysis

replay-title = Revoir
replay-start = Le début
replay-advice = Parcourez la partie avec les flèches : par coup entier, ou pas à pas.
browse-first = Au début
browse-previous = Coup précédent
browse-step-back = Pas précédent
browse-step-on = Pas suivant
browse-next = Coup suivant
browse-last = À la fin
review = Bilan
review-title = Bilan
reviewing = Bilan en cours
reviewing-about = Le moteur examine chaque coup.
review-best = Le moteur n’a rien trouvé de mieux.
review-good = Un bon coup. Le moteur préfère un peu { $turn }.
review-forced = Il n’y avait pas d’autre coup.
review-graph = La courbe monte quand les { side } mènent. Un losange marque un tournant.
review-lost = La partie était déjà perdue : ce coup n’est pas noté.
turning-point = Un tournant.
cancel = Arrêter
next = Suivant
next-mistake = Erreur suivante
show-line = Voir
retry = Rejouer
retry-mistakes = { $count ->
    [one] Rejouer 1 de vos erreurs
   *[other] Rejouer { $count } de vos erreurs
}
retry-prompt = La flèche rouge a été jouée dans la partie. Trouvez mieux.
retry-solved = C’est mieux que le coup joué dans la partie.
back-to-review = Retour au bilan
analyse = Analyser
analysis = Analyse
analysis-depth = Aux { side } · profondeur { $depth }
analysis-exact = Aux { side } · valeurs exactes
lines = Variantes
lines-about = Les meilleurs coups et leur suite. Les valeurs donnent l’avance des Blancs, en pions.
score-wins = { side } : gain en { $count }
exact-about = La valeur exacte de chaque coup, pour le camp au trait. Le nombre compte les coups du vainqueur jusqu’à la fin de la partie.
exact-win = Gagne en { $count }
exact-draw = Nulle
exact-loss = Perd en { $count }

## A review’s report and key moments

report = Résumé
report-title = Votre partie contre { $name }
every-turn = Tous les coups
see-moments = { $count ->
    [one] Voir le moment clé
   *[other] Voir les { $count } moments clés
}
accuracy-of = { $who ->
    [you] votre précision
   *[other] précision : { $name }
}
story-led-from = { who } : en tête du coup { $number } à la fin.
story-led-throughout = { who } : en tête de bout en bout.
story-led-until = { who } : dernier avantage au coup { $number }.
story-behind-from = { who } : en retard dès le coup { $number }.
story-never-led = { who } : jamais nettement en tête.
about-turn = { $who ->
    [you] Coup { $number }
   *[other] Coup { $number } ({ $name })
} : { $what }
turn-number = Coup { $number }
best-turn = Le plus beau coup
best-turn-yours = Votre plus beau coup
best-turn-none = Aucun ne s’est détaché tant que la partie était ouverte.
find-title = Une trouvaille
praise-sacrifice = Un sacrifice : { $given } de donné, et { $stones } repris aussitôt.
praise-stopped = { $stones ->
    [one] Un pion pris
   *[other] Un enchaînement de { $stones } pions
}, et s’arrêter là était juste.
praise-chain = Un enchaînement de { $stones } pions, là où la plupart des coups échouent.
praise-right-way = Un pas prenait des deux façons, et ce bon choix en a pris { $stones }.
praise-safe-step = Un pas sûr, là où la plupart des pas échouent.
praise-choice = Un bon choix parmi { $count } coups, dont la plupart échouent.
turned = Le tournant
report-last-position = La position finale
turned-by = { $headline }.
turned-slowly = L’écart s’est creusé ici, sans grosse erreur.
turned-nowhere = Aucun coup n’a décidé à lui seul de la partie.
work-on = Un point à travailler
work-on-once = { $fault }. Cela a coûté cher dans cette partie.
work-on-habit = { $fault }. Cela vous a coûté dans { $count } de vos { $total } dernières parties revues.
practise = S’exercer : { $subject }
tree-stayed = La partie a suivi l’arbre d’ouvertures du moteur jusqu’au bout.
tree-left-soundly = { who } : sortie de l’arbre du moteur au coup { $number }, par un bon coup.
tree-left-weakly = { who } : sortie de l’arbre du moteur au coup { $number }, par un coup faible.
moment-title = Moment clé { $number } sur { $total }
show-me = Montrer
try-it-again = Le rejouer
legend-followed = la suite
legend-played = le coup joué
legend-better = ce qui valait mieux
review-end = Voilà pour cette partie
review-end-kept = { $count ->
    [one] Ce moment est gardé
   *[other] Ces { $count } moments sont gardés
} dans « Vous », à rejouer quand vous voudrez.

## Stepping through a line

walk-played = La suite
walk-tempting = Le coup tentant
walk-better = Ce qui valait mieux
walk-place = { $number } sur { $total }
walk-instead = Retour au choix
walk-instead-about = Les pions sont revenus en place. La flèche verte est le meilleur coup.
walk-steps = { who } { $who ->
    [you] faites
    [named] fait
   *[other] font
} un pas
walk-takes = { who } en { $who ->
    [you] prenez
    [named] prend
   *[other] prennent
} { $count }
walk-quiet = Un simple pas, sans prise.
walk-by-approach = Par approche.
walk-by-withdrawal = Par éloignement.
walk-by-chain = Par un enchaînement de { $count } pas.
walk-count = Pris jusqu’ici : { $name } { $took }, { $other } { $lost }

## The coach

coach = Entraîneur
coach-start = Activer l’entraîneur
coach-stop = Arrêter l’entraîneur
coach-about = L’entraîneur signale vos pions en danger et prévient d’une grosse erreur. Une victoire avec lui ne donne pas d’étoile.
coach-warning = Êtes-vous sûr ?
coach-play-on = Jouer quand même
coach-take-back = Reprendre le coup

## Learning

learn = Apprendre
welcome = Vous débutez ?
welcome-greeting = Manao ahoana ! Je suis Sokina. On joue avec ces pions ?
welcome-about = Six animaux gardent la route du palais, et il faut battre chacun au fanorona. Apprenez les règles en jouant, en cinq minutes environ.
welcome-already = Je sais déjà jouer
welcome-learn = Apprendre les bases
skip = Passer
basics-done = Vous connaissez les règles
basics-done-about = Cela suffit pour une première partie. Conseil et Annuler sont là quand vous voulez.
basics-end = Fin des bases
basics-skipped = Vous avez passé { $count ->
    [one] 1 exercice
   *[other] { $count } exercices
}. Les leçons vous attendent dans Apprendre.
more-lessons = Autres leçons
lessons = Leçons
lesson-go-on = Continuer : { $name }
learn-done = { $count } sur { $total }
lessons-basics = Les bases
lessons-strategy = Stratégie
practice-basics = Les bases : { $number } sur { $total }
practice-exercise = Exercice { $number } sur { $total }
practice-right = Bien joué
practice-wrong = Pas ce coup-là
try-again = Réessayer
puzzle = Problème
puzzles = Problèmes
puzzle-daily = Problème du jour
puzzle-next = Problème suivant
puzzle-prompt = Trouvez le meilleur coup.
puzzle-go-on = Juste. Trouvez le coup suivant.
puzzle-hint-cost = Un conseil ou passer coûte { $count ->
    [one] 1 point
   *[other] { $count } points
} de classement.
puzzle-rating-lost = Votre classement baisse de { $count }.
puzzle-solved = C’est le meilleur coup.
puzzle-also-wins = Ce coup gagne aussi, c’est prouvé, mais un autre gagne plus vite.
puzzle-standing = Classement { $rating } · Série { $streak }
puzzle-difficulty = Difficulté de ce problème : { $rating }
puzzles-about = Les problèmes suivent votre classement. Seul un premier essai sans conseil le fait monter. Meilleure série : { $best }.
daily-solved = { $count ->
    [one] Résolu : 1er jour
   *[other] Résolu : { $count } jours de suite
}
show-why = Pourquoi ?
tempting-nothing = Vous en prenez { $won } et en donnez { $given }. Le coup tentant ne prend rien.
tempting-less = Vous en prenez { $won } et en donnez { $given }. Le coup tentant n’en prend que { $took }.
tempting-weaker = Le coup tentant en prend { $took }, mais finit moins bien selon le moteur.
tempting-costs = Vous en prenez { $won } et en donnez { $given }. Le coup tentant en prend { $took } et en perd { $lost }.
run = Série de cinq
run-done = Série terminée
run-perfect = Une série parfaite
run-again = Cinq de plus
series-continue = Reprendre : { $name }
series-kept = Votre place est gardée. Reprenez depuis Apprendre.
figure-first-try = du premier coup
rush = Sprint
rush-about = Trois minutes, trois erreurs. Record : { $best }
rush-over = Le sprint est fini
rush-time-up = Temps écoulé
rush-missed = Trois erreurs
rush-new-best = Nouveau record !
rush-again = Un autre sprint
figure-solved = résolus
figure-best-rush = meilleur sprint
my-mistakes = Mes erreurs
mistakes-none = Les moments clés de vos bilans et les problèmes manqués attendent ici, jusqu’à trois réussites de suite.
mistakes-later = Plus rien pour aujourd’hui. La prochaine revient { $count ->
    [one] demain
   *[other] dans { $count } jours
}.
endings = Finales
endings-about = Votre adversaire joue parfaitement, et vous êtes averti dès que le résultat vous échappe.
endings-solved = Réussi, contre un jeu parfait.
endings-another = Autre position
tables-loading = Téléchargement des tables de finales…
download-failed = Le téléchargement a échoué. Vérifiez votre connexion.
language-unavailable = Cette langue n’a pas pu être téléchargée. Vérifiez votre connexion.

## Openings

openings = Ouvertures
openings-five = Les cinq premiers coups
openings-about = Parcourez les huit premiers coups, avec ce qui est prouvé, les valeurs du moteur et vos résultats. Puis exercez-vous.
explore = Explorer depuis le début
explorer-about = Aux { side } de jouer. Sauf mention « prouvé », une valeur est l’avis du moteur.
explorer-fetching = Téléchargement des ouvertures…
explorer-withheld = Une de vos parties en direct en est à cette position. Ses valeurs sont cachées jusqu’au coup suivant.
explorer-beyond = Cette position est hors de l’arbre des ouvertures.
explorer-beyond-answered = L’arbre des ouvertures s’arrête ici. La flèche verte est la réponse du moteur.
value-winning = { side } : gagnant
value-better = { side } : bon
value-a-little-better = { side } : un peu mieux
value-level = À peu près égal
value-a-little-worse = { side } : moins bien
value-worse = { side } : mauvais
value-losing = { side } : perdant
proved-draw = Prouvé : nulle
proved-win = Prouvé : les { side } gagnent
proved-holds = Prouvé : au moins la nulle pour les { side }
results-line = { $how } : { $won } V, { $drawn } N, { $lost } D
results-with = Avec
results-against = Contre
practise-opening = Travailler l’ouverture
as-side = Avec les { side }
opening-practice-about = L’autre camp joue de bonnes réponses, et parfois une erreur tentante. Tout coup prouvé optimal, ou que le moteur juge bon, est accepté.
opening-prompt = Jouez un bon coup.
opening-go-on = Le moteur juge ce coup bon. À vous de répondre.
opening-go-on-proved = { $proof }. À vous de répondre.
opening-proved-loss = Ce coup perd, c’est prouvé. { $answer }
opening-solved = Vous avez passé l’ouverture, selon les valeurs du moteur.
opening-solved-proved = { $proof }. Vous avez passé l’ouverture.
opening-again = Autre variante

## You

rating-games = Parties · { $rating }
rating-puzzles = Problèmes · { $rating }
rating-games-about = contre l’ordinateur, à l’échelle d’Omby
rating-puzzles-about = aux problèmes
rating-games-none = Il suit vos parties sur le grand plateau, sans conseil, retour ni entraîneur.
rating-puzzles-none = Il suit votre premier essai à chaque nouveau problème.
rating-games-course = Parti de { $first } le { $date }, en { $count ->
    [one] 1 partie
   *[other] { $count } parties
}
rating-puzzles-course = Parti de { $first } le { $date }, en { $count ->
    [one] 1 problème
   *[other] { $count } problèmes
}
results = Vos résultats
short-won = V
short-drawn = N
short-lost = D
figure-daily-streak = jours de suite
costs-most = Ce qui vous coûte le plus
costs-none = { $count ->
    [0] Faites le bilan d’une partie : ses erreurs seront comptées ici.
   *[other] Vos parties revues n’ont aucune erreur.
}
costs-from = { $count ->
    [one] D’après 1 partie revue
   *[other] D’après vos { $count } dernières parties revues
}
days-played = Jours de jeu
days-in-all = { $count } en tout
days-lately = { $count } sur les { $total } derniers. Un point : des exercices seulement.

## Records, lessons and explanations

## Why a record is refused, or was put right

record-too-large = Le fichier dépasse { $most } Mio.
record-too-many-games = Le fichier contient plus de { $most } parties.
record-no-game = Aucune partie ici. Une partie notée a des balises comme [White "Soa"], ou des coups comme 1. f2-e3A.
record-cut-short = La partie notée est coupée à la ligne { $line }. Copiez-la ou téléchargez-la de nouveau en entier.
record-not-text = Ligne { $line } : ce n’est pas du texte. Enregistrez la partie en texte brut, en UTF-8.
record-too-deep = Ligne { $line } : les variantes s’emboîtent sur plus de { $most } niveaux.
record-bad-tag = Ligne { $line } : une balise s’écrit sur une seule ligne, comme [White "Soa"].
record-unclosed = Ligne { $line } : le signe « { $bracket } » n’est jamais refermé.
record-unopened = Ligne { $line } : le signe « { $bracket } » ne referme rien.
record-tag-value = Ligne { $line } : { $tag } vaut « { $found } », au lieu de l’une de ces valeurs : { $expected }.
record-repeated-tag = Ligne { $line } : une seconde balise { $tag } contredit la première.
record-vela-variant = Ligne { $line } : seul le fanoron-tsivy a une vela.
record-position = Ligne { $line }, position de départ. { $cause }
record-turn = Ligne { $line }, coup { $number } des { side }, « { $turn } ». { $cause }
record-turn-unreadable = Ce n’est pas un coup. Écrivez-le comme b2-b1, d3-e3A ou b2-c2A-c3W.
record-turn-ambiguous = Ce peut être l’un de ces coups : { $turns }.
record-side-line = Une variante a été écartée. { $cause }
record-stray-side-line = Ligne { $line } : une variante a été écartée, car elle ne suit aucun coup à remplacer.
record-result = Ligne { $line } : le résultat { $written } contredit le reste de la partie ; { $kept } est retenu.
record-lost-letters = Ligne { $line } : des lettres illisibles ont été remplacées. Enregistrez la partie en UTF-8 pour les garder.
record-game-too-large = Ligne { $line } : une partie, ou un fichier JSON, ne peut dépasser { $most } Mio.
record-boardspace = Ligne { $line } : « { $text } » n’a pas sa place dans une partie de fanorona de Boardspace.
record-json = Ligne { $line } : ce JSON est abîmé, ou n’est pas une partie d’Abstract Play.
record-past-draw = Ligne { $line } : selon les règles de ce jeu, la partie est nulle au coup { $number } ; la suite a été omise.
record-counter-set-back = Ligne { $line } : le compte des coups sans prise a été remis à 0, pour que la position soit jouable.
record-rearranged = Ligne { $line } : les pierres ont été replacées en cours de partie ; la suite a été omise.
record-branches = Ligne { $line } : seule la première branche de la partie a été lue.

## Why a position is refused

record-position-empty = La position est vide.
record-position-rank-count = Un plateau a 5 ou 3 rangées, et non { $found }.
record-position-rank-length = La rangée { $rank } a { $found ->
    [one] { $found } point
   *[other] { $found } points
} au lieu de { $expected }.
record-position-character = « { $found } » n’est ni un pion ni un point libre.
record-position-side = Le camp qui joue, w ou b, doit suivre le plateau.
record-position-counters = Seuls deux entiers peuvent suivre le camp qui joue : les coups depuis une prise, et le numéro du coup.
position-part = « { $part } » n’est pas compris dans cette position. { $cause }
record-position-too-many = Les { side } ont { $found } pions, mais n’en possèdent que { $most }.
record-position-no-stones = Il n’y a aucun pion sur le plateau.
record-position-off-board = Le point { $point } n’existe pas sur ce plateau.
record-position-shared-point = Deux pions occupent { $point }.
record-position-both-in-a-row = Les deux camps ont aligné trois pions.
record-position-wrong-variant = Une position de { $found } ne se joue pas avec les règles du { $expected }.

## Live games

live = En direct
live-about = Jouez en direct, de partout et sans compte.
live-invite = Inviter un ami
live-enter-code = Saisir un code
live-anyone = Avec n’importe qui
live-other-ways = Ou autrement
live-play-by-link = Jouer par lien
live-no-server = Le direct demande un serveur, et ce jeu n’en a pas. Une partie par lien s’en passe : vous vous envoyez un lien à chaque coup.
live-server = Serveur
live-through = Par { $server }
live-finding-server = Recherche…
live-how-to-host = Indiquez-en un, ou hébergez le vôtre.
live-choose-server = Choisir un serveur
live-server-address = L’adresse d’un serveur
live-bad-address = Ce n’est pas une adresse. Par exemple : example.org ou 192.168.1.20:8080.
live-server-about = Laissez vide pour utiliser le serveur de ce site, ou sinon le dernier où vous avez joué.
live-hosting = Pour jouer sur votre Wi-Fi sans Internet, choisissez Héberger un club dans le jeu pour ordinateur. Le manuel dit le reste.
live-not-secure = Une page sécurisée ne peut pas joindre { $server }. Ouvrez plutôt cette adresse dans le navigateur.
live-new-server = Un nouveau serveur
live-new-server-about = Cette partie est sur un serveur que vous n’avez jamais utilisé. Il verra votre adresse réseau, votre nom et vos coups.
live-see-invitation = Voir l’invitation
live-your-name = Votre nom
live-type-name = Écrivez votre nom
invited-by = { $name } vous invite
invited-by-nobody = Un ami vous invite
invited-side = Vous avez les { side }.
invited-host-here = Votre hôte est devant le plateau.
invited-host-away = Votre hôte est absent. La partie attendra.
invited-play = Jouer
invited-rules = Voir d’abord les règles
invited-taken = La place est prise
invited-taken-about = L’invitation a servi, mais vous pouvez regarder la partie. Si c’était vous, choisissez là-bas Continuer sur un autre appareil.
invited-gone = L’invitation n’est plus valable
invited-gone-about = Elle a été annulée, ou a expiré. Demandez-en une autre.
live-no-room = Le stockage est plein : la place n’a pas été prise. Supprimez des parties, puis réessayez.
live-no-saves = Rien ne peut être enregistré ici : la place n’a pas été prise. Utilisez un navigateur ou un jeu qui le peut.
live-other-device = Continuer sur un autre appareil
live-other-device-title = Votre autre appareil
live-other-device-about = Scannez ceci avec votre autre appareil, ou ouvrez-y le lien. Les deux auront toutes vos parties en direct sur ce serveur.
live-other-device-private = Il est pour vous seul : qui l’ouvre peut jouer à votre place.
live-continue-title = Vos parties en direct
live-continue-about = Ne continuez que si ceci vient de votre appareil ou de votre sauvegarde. Son auteur partagera vos places sur ce serveur.
live-continue-here = Continuer ici
live-found = { $count ->
    [one] Votre partie en direct est aussi ici.
   *[other] Vos { $count } parties en direct sont aussi ici.
}
live-found-none = Aucune partie en direct en cours. Les prochaines seront sur les deux appareils.
live-found-later = { $server } n’a pas répondu. Il sera interrogé à chaque ouverture de cette page.
live-watch = Regarder
live-not-now = Pas maintenant
live-days-about = Sans coup pendant ce délai, l’autre peut réclamer la victoire
live-days = { $count ->
    [one] 1 jour
   *[other] { $count } jours
}
live-hours = { $count ->
    [one] une heure
   *[other] { $count } heures
}
live-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
live-seconds = { $count ->
    [one] 1 seconde
   *[other] { $count } secondes
}
live-time-each = { $time } chacun.
live-time-and-increment = { $time } chacun, plus { $more } par coup.
live-no-clock = Sans pendule, avec { $time } par coup.
live-from-position = Depuis une position donnée
live-days-a-turn = { $count ->
    [one] 1 jour par coup
   *[other] { $count } jours par coup
}
live-own-rules = Règles à part
live-by-lot = Au hasard
live-create = Créer l’invitation
live-invitation = Invitation
live-invitation-about = Envoyez le lien, faites-le scanner, ou faites saisir le code sur { $server }. Il sert une fois, pendant deux jours.
live-you-play = { $terms } · Vous avez les { side }
live-only-here = Cette adresse ne marche que sur cet ordinateur. Pour un ami ailleurs, prenez son adresse réseau.
live-code-is = Le code est { $code }.
live-call-off = Annuler
live-called-off = Partie annulée
live-called-off-about = Elle n’avait pas vraiment commencé : pas de résultat.
live-called-off-by = { $name } a annulé la partie.
live-not-begun = En attente d’un second joueur
live-seeking = Recherche d’un joueur
live-seeking-about = Le prochain à demander { $clock } sera votre adversaire. La partie commence dès que quelqu’un arrive.
live-nobody-here = Personne d’autre n’est là pour l’instant.
live-here = { $count ->
    [one] 1 autre joueur est là.
   *[other] { $count } autres joueurs sont là.
}
live-choose-clock = Choisissez une cadence
live-someone-waits = On vous attend
live-meanwhile = Jouer contre l’ordinateur
live-nobody-found = Personne n’est venu : la recherche est arrêtée.
live-refused = Cela n’a pas marché
live-connecting = Connexion…
live-reconnecting = Reconnexion…
live-slow = La connexion est lente
live-sending = Envoi…
live-unreached = { $server } ne répond pas. Nouvel essai en cours.
live-unreached-why = { $server } ne répond pas. Nouvel essai en cours. ({ $cause })
live-will-be-sent = Votre coup est gardé, et sera envoyé.
live-will-catch-up = La partie est gardée sur le serveur, et reprendra.
live-gone = La partie a disparu
live-gone-about = Le serveur n’a pas cette partie. Elle a peut-être expiré.
live-their-turn = À l’autre
live-invited = Invité
live-offer-waits = Une offre attend
live-has-ended = Voir le résultat
live-again-waits = Une autre ?
live-joined = { $name } a rejoint votre partie. Voyez « Avec un ami ».
live-turn-elsewhere = { $name } attend votre coup dans une partie en direct.
live-ended-elsewhere = Une partie en direct est finie : { $name }.
live-again-elsewhere = { $name } voudrait une autre partie.
live-lost-elsewhere = Le serveur n’a plus une de vos parties en direct : { $name }.
live-invitation-expired = Une de vos invitations a expiré.
live-abandon = Oublier la partie
live-abandon-about = Seulement si son serveur a disparu pour de bon : vous perdez votre place, sans que votre ami le sache. Les coups joués restent dans vos parties.
live-keep-waiting = Attendre encore
live-game-on = Vous avez une partie en direct : { $name }. Voyez « Avec un ami ».
live-rewound = Le serveur a perdu la fin d’une partie, qui reprend plus tôt : { $name }.
live-seek-stopped = La recherche d’un autre joueur est arrêtée.
live-watching = Vous regardez.
live-away = { $name } n’est pas là
live-clock-runs = Sa pendule tourne.
live-clocks-wait = Pendules après un coup chacun.
live-clocks-wait-for-both = Les pendules attendent les deux joueurs.
live-first-turn-within = Jouez dans les { $time }, ou la partie est annulée.
live-called-off-in = Sans coup dans les { $time }, la partie est annulée.
live-no-first-turn = Un premier coup n’est pas venu à temps : pas de résultat.
live-claim-if-away = Sans retour dans les { $time }, vous pourrez réclamer la victoire.
live-has-left = { $name } n’est plus là
live-claim-or-wait = Réclamez la victoire, ou attendez.
live-claim-in = Vous pouvez revenir plus tard. Sans coup d’ici { $time }, vous pourrez réclamer la victoire.
live-claim = Réclamer la victoire
live-claim-about = Son délai pour ce coup est écoulé.
live-play-within = Jouez d’ici { $time }, ou la victoire pourra être réclamée.
live-overdue = Jouez vite : la victoire peut être réclamée.
live-give-time = Donner 15 secondes
live-time-given = Vous avez donné 15 secondes.
live-time-received = { $name } vous donne 15 secondes.
live-watch-link = Lien pour regarder
live-keep = Garder la partie
live-kept-at-end = Gardée à la fin
live-kept = Partie gardée
live-you-offered = Vous avez proposé la nulle.
live-you-asked = Vous avez demandé à reprendre votre coup.
live-asks-take-back = { $name } veut reprendre
live-or-play-on = Jouer, c’est refuser.
live-allow = Accepter
decline = Non merci
live-declined = { $name } a refusé.
live-taken-back = Le coup est repris.
live-take-back-crossed = { $name } a joué avant votre demande. Vous pouvez redemander.
live-take-back-played-on = { $name } a joué : votre coup reste.
live-draw-played-on = { $name } a joué : pas de nulle.
live-wants-rematch = { $name } voudrait rejouer
live-wants-vela = { $name } voudrait jouer une vela
live-next-asked = En attente d’une réponse…
live-next-declined = Pas d’autre partie pour l’instant.
live-withdraw = Ne plus attendre
live-say = Dire
live-phrases = Voir ce que dit l’autre
live-not-said = Sans connexion, ce n’est pas parti.
say-hello = Bonjour !
say-good-luck = Bonne chance !
say-well-played = Bien joué !
say-oops = Oups !
say-one-moment = Un instant
say-thanks = Merci !
say-good-game = Belle partie !
say-goodbye = Au revoir !
cause-too-old = Ce jeu est trop ancien pour le serveur. Mettez-le à jour, ou rechargez la page.
cause-bad-code = Ce code est faux, déjà utilisé ou expiré. Demandez-en un autre à votre ami.
cause-bad-terms = Le serveur ne propose pas une telle partie.
cause-too-many-guesses = Trop de codes faux. Attendez une minute, puis réessayez.
cause-too-many-games = Trop de parties sont ouvertes. Finissez-en, ou réessayez plus tard.
cause-full = Le serveur est plein pour l’instant.
cause-too-fast = C’était trop rapide pour le serveur. Attendez un peu.
cause-unavailable = Le serveur ne peut rien enregistrer. Nouvel essai en cours.
cause-unreadable = Le serveur et ce jeu ne se comprennent pas. Il faut peut-être une mise à jour.
cause-moved-on = La partie avait avancé : cela n’a pas compté.

## Why a link does not open

link-not-a-link = Ce lien ne mène pas à une partie.
link-damaged = Le lien est abîmé ou tronqué. Demandez qu’on vous le renvoie.
link-newer-version = Ce lien vient d’une version plus récente. Mettez le jeu à jour pour l’ouvrir.
link-too-long = Ce lien est trop long pour être une partie.

## A review's grades

grade-forced = Forcé
grade-best = Meilleur coup
grade-good = Bon coup
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe

## Why a turn was a mistake. These serve for either side's turns, so none says "you".

explain-opponent = { $opponent ->
    [white] Blancs
   *[black] Noirs
}
explain-should-approach = Le pas vers { $at } prend des deux façons. Il fallait choisir l’approche : { $better }.
explain-should-withdraw = Le pas vers { $at } prend des deux façons. Il fallait choisir l’éloignement : { $better }.
explain-stop-was-safe = S’arrêter en { $stop } était sûr. Continuer jusqu’en { $end } laisse les { explain-opponent } prendre { $stones ->
    [one] un pion
   *[other] { $stones } pions
} par { $turn }.
explain-stop-was-better = Mieux valait s’arrêter en { $stop }. Continuer jusqu’en { $end } laisse les { explain-opponent } prendre { $stones ->
    [one] un pion
   *[other] { $stones } pions
} par { $turn }.
explain-stopped-short = L’enchaînement pouvait continuer après { $stop } : { $better } prend { $stones } pions au lieu de { $took }.
explain-chain-missed = Il y avait un meilleur enchaînement : { $better } prend { $stones } pions au lieu de { $took }.
explain-capture-missed = Il y avait une plus grosse prise : { $better } prend { $stones } pions au lieu de { $took }.
explain-line-open = La ligne de { $from } à { $to } reste ouverte : les { explain-opponent } prennent { $stones } pions par { $turn }. Mieux valait { $better }.
explain-stones-open = Ce coup laisse les { explain-opponent } prendre { $stones ->
    [one] un pion
   *[other] { $stones } pions
} par { $turn }. Mieux valait { $better }.
explain-trap = Un piège : { $bait } force une prise, et après { $forced } les { explain-opponent } prennent { $stones } pions par { $turn }. Mieux valait { $better }.
explain-no-safe-step = Après { $turn }, tous les coups laissent une prise aux { explain-opponent }. Mieux valait { $better }.
explain-sacrifice-missed = Il y avait un sacrifice : { $better } force une prise, et après { $forced }, { $turn } prend { $stones } pions.
explain-win-slipped = Ce coup laisse échapper le gain. { $better } gagne de force.
explain-win-missed = { $better } gagne de force.
explain-loses = Les { explain-opponent } gagnent alors de force, en commençant par { $turn }. Mieux valait { $better }.
explain-exchange = La suite perd { $lost ->
    [one] un pion
   *[other] { $lost } pions
} et en prend { $took }. Mieux valait { $better }.
explain-weaker = { $better } mène à une meilleure position.
explain-reason = { $reason } Mieux valait { $better }.

## The same with no notation, for beside a picture. The green arrow is the better turn.

headline-wrong-capture = La mauvaise prise
headline-chain-too-far = Un enchaînement trop long
headline-stopped-short = Un arrêt trop tôt
headline-more-to-take = Il y avait plus à prendre
headline-open-row = Une ligne laissée ouverte
headline-loose-stones = { $stones ->
    [one] Un pion laissé
   *[other] Des pions laissés
} en prise
headline-trap = Dans le piège
headline-no-safe-step = Plus de pas sûr
headline-sacrifice = Un sacrifice manqué
headline-win-missed = Un gain manqué
headline-loses = Un coup perdant
headline-exchange = Un échange perdant
headline-count = Le compte est moins bon
headline-trade-behind = Un échange en retard
headline-hemmed-in = Des pions à l’étroit
headline-let-loose = Trop d’espace laissé
headline-strong-point-left = Un point fort abandonné
headline-strong-point-missed = Un point fort négligé
headline-weaker = Un coup plus faible
tell-should-approach = Un pas prenait des deux façons. Il fallait choisir l’approche.
tell-should-withdraw = Un pas prenait des deux façons. Il fallait choisir l’éloignement.
tell-chain-too-far = Continuer laisse { foe } prendre { $stones ->
    [one] le pion marqué
   *[other] les { $stones } pions marqués
}.
tell-more-to-take = Le coup vert prend { $stones } pions. Celui-ci en a pris { $took }.
tell-left-open = Ce coup laisse { foe } prendre { $stones ->
    [one] le pion marqué
   *[other] les { $stones } pions marqués
}.
tell-trap = Ce coup laisse { foe } forcer une prise, puis prendre { $stones } pions.
tell-no-safe-step = Après le pas rouge, tout coup laisse { foe } prendre un pion.
tell-sacrifice = Le coup vert force { foe } à prendre, puis { $stones } pions tombent.
tell-win-missed = Le coup vert gagne de force, contre toute défense.
tell-loses = Ce coup laisse { foe } gagner de force, par la flèche rouge.
tell-exchange = L’échange qui suit perd { $lost ->
    [one] un pion
   *[other] { $lost } pions
} et en prend { $took }.
tell-count = Au bout du compte : { $took } pris, { $lost } perdus. Avec le coup vert : { $could-take } pris, { $would-lose } perdus.
tell-trade-behind = Échanger { $stones } contre { $stones } avec { $behind } de retard aide celui qui mène.
tell-hemmed-in = { $stones ->
    [one] Le pion marqué n’a
   *[other] Les { $stones } pions marqués n’ont
} aucun pas sûr. Avec le coup vert : { $count }.
tell-let-loose = Coups sûrs pour { foe } : { $safe }. Après le coup vert : { $count }.
tell-strong-point-left = Le pion a quitté un point à diagonales pour un point qui n’en a pas.
tell-strong-point-missed = Le coup vert finit sur un point à diagonales, qui offre plus d’issues.
tell-weaker = Selon le moteur, le coup vert mène à une meilleure position.
gain-wins = Le coup vert gagne { $more ->
    [one] 1 pion
   *[other] { $more } pions
} de plus.
gain-saves = Le coup vert sauve { $saved ->
    [one] 1 pion
   *[other] { $saved } pions
}.
gain-both = Le coup vert en gagne { $more } de plus, et en sauve { $saved }.
gain-balance = Le coup vert finit avec { $ahead ->
    [one] 1 pion
   *[other] { $ahead } pions
} de mieux.
gain-played-out = Au bout du compte, le coup vert fait { $ahead } de mieux.
gain-keeps = Le coup vert en garde { $saved } de plus en jeu.
gain-game = Le coup vert évite cette défaite.
gain-room = Le coup vert garde { $more ->
    [one] 1 coup sûr
   *[other] { $more } coups sûrs
} de plus.
gain-squeeze = Le coup vert retire { $fewer ->
    [one] 1 réponse sûre
   *[other] { $fewer } réponses sûres
}.
gain-strong-point = Le coup vert tient plus de points à diagonales.

## Kinds of mistake

fault-open-row = Lignes laissées ouvertes
fault-loose-stones = Pions laissés en prise
fault-chain-too-far = Enchaînements trop longs
fault-wrong-capture = Approche ou éloignement
fault-missed-capture = Prises manquées
fault-trap = Pièges non vus
fault-missed-sacrifice = Sacrifices manqués
fault-exchange = Échanges mal comptés
fault-room = Manque d’espace
fault-finish = Gains forcés non vus

## The same without giving the answer away: the coach's warnings, and wrong tries

explain-warn-capture = Ce coup laisse les { explain-opponent } prendre { $stones ->
    [one] le pion marqué
   *[other] les { $stones } pions marqués
}.
explain-warn-trap = C’est un piège : vous devrez prendre, puis les { explain-opponent } prennent { $stones } pions.
explain-warn-no-safe-step = Après le pas rouge, vous n’auriez plus aucun pas sûr.
explain-warn-loses = Ce coup perd la partie, à commencer par la flèche rouge.
explain-warn-exchange = Dans la suite, vous perdez { $lost ->
    [one] un pion
   *[other] { $lost } pions
} et en prenez { $took }.
explain-warn-wrong-capture = Regardez bien : l’un de ces pas prend des deux façons.
explain-warn-take-more = Vous pouvez prendre davantage.
explain-warn-win-slips = Vous avez un gain, et ce coup le laisse échapper.
explain-warn-weaker = Il y a un meilleur coup.
explain-try-answered = Les { explain-opponent } répondent par la flèche rouge, et prennent { $stones ->
    [one] un pion
   *[other] { $stones } pions
}.

## Puzzle themes

theme-long-chain = Long enchaînement
theme-stop-early = S’arrêter à temps
theme-approach-or-withdraw = Approche ou éloignement
theme-sacrifice = Sacrifice
theme-quiet-trap = Piège tranquille
theme-ending = Finale

## Ending drills

drill-win-3-1 = Gagner à trois contre un
drill-win-2-1 = Gagner à deux contre un
drill-hold-1-1 = Tenir à un contre un
drill-hold-2-2 = Tenir à deux contre deux
drill-win-2-1-long = Longue chasse à deux contre un
drill-win-2-2 = Gagner à deux contre deux
drill-hold-2-3 = Tenir à deux contre trois
drill-win-3-2 = Gagner à trois contre deux
drill-win-prompt = Cette finale est gagnée. Prenez tous les pions, contre un jeu parfait.
drill-hold-prompt = Cette finale est nulle. Tenez { $turns } coups, contre un jeu parfait.
drill-held = Tenu { $count } coups sur { $total }
drill-lost = Après ce coup, les { explain-opponent } gagnent de force.
drill-drawn = Le gain s’échappe : les { explain-opponent } peuvent maintenant tenir la nulle.
drill-repeated = Vous tournez en rond. La même position une troisième fois, et la partie serait nulle.
drill-too-slow = Trop lent : 25 coups chacun passeraient sans prise, et la partie serait nulle.

## Lessons: the basics. A task in which no try can go wrong has no "-wrong" message.

lesson-steps-title = Pas et points forts
lesson-steps-1-prompt = Vous avez les Blancs. Un pion fait un pas le long d’une ligne. Saisissez le vôtre et posez-le sur le point marqué.
lesson-steps-1-success = Voilà un pas. Un pion peut avancer, reculer ou aller de côté.
lesson-steps-1-wrong = Ce pas est permis aussi. Cette fois, allez sur le point marqué.
lesson-steps-2-prompt = Seuls les grands creux, les points forts, ont des diagonales. L’un de vos pions est sur un point fort. Jouez-le en diagonale.
lesson-steps-2-success = Un point fort offre jusqu’à huit directions. Les autres, quatre au plus.
lesson-steps-2-wrong = Ce pas était droit. Prenez le pion au croisement des diagonales, et suivez-en une.
lesson-approach-title = Prise par approche
lesson-approach-1-prompt = On gagne en prenant tous les pions adverses. Avancez droit vers le pion noir le plus proche, jusqu’à le toucher.
lesson-approach-1-success = Pris ! C’est une prise par approche.
lesson-approach-2-prompt = L’approche prend aussi toute la ligne continue derrière ce pion. Prenez-en le plus possible.
lesson-approach-2-success = Trois d’un coup. Le point libre a sauvé le dernier pion de la rangée.
lesson-approach-2-wrong = Cela n’en prend qu’un. Approchez la rangée de trois.
lesson-withdrawal-title = Prise par éloignement
lesson-withdrawal-1-prompt = On prend aussi en s’éloignant. Éloignez-vous en ligne droite du pion noir qui touche le vôtre.
lesson-withdrawal-1-success = Pris ! C’est une prise par éloignement.
lesson-withdrawal-2-prompt = L’éloignement prend aussi toute une ligne, même en diagonale. Prenez trois pions.
lesson-withdrawal-2-success = Un pas en arrière, et toute la diagonale disparaît.
lesson-withdrawal-2-wrong = Cela n’en prend qu’un. Éloignez-vous de la diagonale de trois.
lesson-choice-title = Approche ou éloignement ?
lesson-choice-1-prompt = Le pas vers le point marqué approche une ligne et en quitte une autre. Vous n’en prenez qu’une. Choisissez la plus longue.
lesson-choice-1-success = L’approche en a pris trois. L’éloignement n’en aurait pris qu’un.
lesson-choice-1-wrong = L’éloignement prend un pion. Choisissez l’approche, qui en prend trois.
lesson-choice-2-prompt = Voici un autre pas qui prend des deux façons. Prenez le plus possible.
lesson-choice-2-success = Cette fois, l’éloignement prenait plus. Regardez toujours des deux côtés.
lesson-choice-2-wrong = L’approche prend un pion. Il y en a deux derrière vous.
lesson-compulsory-title = La prise est obligatoire
lesson-compulsory-1-prompt = Si l’un de vos pions peut prendre, la prise est obligatoire. Un seul de ces cinq pions peut donc bouger. Jouez-le.
lesson-compulsory-1-success = Quand un pion refuse de bouger, cherchez une prise ailleurs.
lesson-compulsory-2-prompt = Sans prise possible, on joue un simple pas, un paika. Allez sur un point où les Noirs ne peuvent pas vous prendre.
lesson-compulsory-2-success = À l’abri. Aucun pion noir ne peut approcher le vôtre en ligne droite.
lesson-compulsory-2-wrong = Là, les Noirs vous prennent par approche. Restez plus loin.
lesson-chains-title = Enchaînements
lesson-chains-1-prompt = Après une prise, le même pion peut aussitôt prendre encore : c’est un enchaînement. Suivez les deux marques pour prendre deux pions.
lesson-chains-1-success = Deux prises en un seul coup. Chaque pas d’un enchaînement doit prendre.
lesson-chains-1-wrong = Vous n’avez fait qu’une prise. Continuez vers la seconde marque.
lesson-chains-2-prompt = Un enchaînement change de direction à chaque pas. Éloignez-vous vers le point marqué, puis tournez pour prendre un second pion.
lesson-chains-2-success = Le pion droit devant était hors d’atteinte : on ne va pas deux fois de suite dans la même direction.
lesson-chains-2-wrong = Il y a une seconde prise. Après le premier pas, tournez.
lesson-chains-3-prompt = Un enchaînement ne repasse jamais par le même point. Un seul chemin prend les trois pions. Trouvez-le.
lesson-chains-3-success = Les trois ! Par l’autre côté, il aurait fallu revenir à votre point de départ.
lesson-chains-3-wrong = Il reste au moins un pion. Éloignez-vous d’abord du pion noir isolé, puis des deux autres.
lesson-stopping-title = Savoir s’arrêter
lesson-stopping-1-prompt = On peut s’arrêter après chaque prise. Ici, continuer est dangereux : prenez sur le point marqué, puis choisissez « Finir le tour ».
lesson-stopping-1-success = Sage décision. Un pion de plus vous aurait coûté vos quatre pions.
lesson-stopping-1-wrong = Un pion de plus, et les Noirs prennent vos quatre pions. Arrêtez-vous après la première prise.
lesson-stopping-2-prompt = À vous de tout combiner. Un enchaînement de trois pas prend tous les pions noirs. Gagnez la partie !
lesson-stopping-2-success = Gagné ! Vous en savez assez pour jouer une partie.
lesson-stopping-2-wrong = Il reste des pions. Commencez par une approche, puis éloignez-vous deux fois.

## Lessons: strategy

lesson-landing-title = Où finit votre pion
lesson-landing-1-prompt = Les deux prises rapportent un pion. Avant de choisir, imaginez où sera votre pion, et ce qui s’alignera avec lui.
lesson-landing-1-success = Vos pions restent séparés, et les Noirs n’ont rien à prendre.
lesson-landing-1-wrong = Votre pion a comblé le trou entre deux autres. Une seule approche prend les trois.
lesson-landing-2-prompt = Deux pions dans les deux cas. Quelle prise vous laisse hors d’atteinte ?
lesson-landing-2-success = L’éloignement finit souvent plus loin du danger que l’approche.
lesson-landing-2-wrong = Les Noirs entrent dans l’espace que vous avez libéré, et en reprennent deux.
lesson-landing-3-prompt = Deux de vos pions peuvent prendre sur le même point. Lequel jouer ?
lesson-landing-3-success = Vous avez pris le pion qui serait resté à côté du vôtre.
lesson-landing-3-wrong = Cela forme une rangée de trois avec un pion noir au bout. Il s’éloigne et les prend tous.
lesson-landing-4-prompt = Vous pouvez prendre trois pions, ou un seul. Regardez la réponse des Noirs dans chaque cas.
lesson-landing-4-success = Un pion pour rien vaut mieux que trois contre quatre.
lesson-landing-4-wrong = Vous en prenez trois, mais l’enchaînement des Noirs en prend quatre.
lesson-counting-title = Compter des deux côtés
lesson-counting-1-prompt = La ligne que vous ne prenez pas pourra répondre. Pour chaque choix, comptez ce que vous prenez, moins ce que vous perdez.
lesson-counting-1-success = Un seul pion, mais le plus dangereux.
lesson-counting-1-wrong = Vous en prenez deux, et le pion épargné en prend trois.
lesson-counting-2-prompt = Deux par approche, ou un par éloignement ? Comptez aussi la réponse des Noirs.
lesson-counting-2-success = Un pris, aucun perdu : vous y gagnez.
lesson-counting-2-wrong = Deux contre deux, cela ne rapporte rien. L’autre prise gagne un pion.
lesson-counting-3-prompt = Perdre un pion peut en valoir la peine. Quelle prise vous rapporte le plus ?
lesson-counting-3-success = Trois contre un. Le coup prudent n’est pas toujours le meilleur.
lesson-counting-3-wrong = Cela n’en prend qu’un. L’autre prise perd un pion, mais en prend trois.
lesson-counting-4-prompt = Comptez maintenant jusqu’au bout de l’enchaînement. Trouvez le coup qui en prend deux sans rien perdre.
lesson-counting-4-success = La plus petite prise menait au meilleur coup.
lesson-counting-4-wrong = Les Noirs en reprennent autant, ou plus. Occupez-vous des deux pions noirs de la colonne e.
lesson-planning-title = Préparer un enchaînement
lesson-planning-1-prompt = La plus grosse prise n’est pas toujours le bon début. Suivez tout l’enchaînement avant de jouer, et prenez les cinq pions.
lesson-planning-1-success = Chaque prise a ouvert la voie à la suivante.
lesson-planning-1-wrong = Cet enchaînement laisse des pions. À chaque point, cherchez une approche et un éloignement.
lesson-planning-2-prompt = Un point que vous venez de vider est un point où aller. Prenez les six pions en quatre pas.
lesson-planning-2-success = Trois petites prises vous ont mené à la grande.
lesson-planning-2-wrong = { lesson-planning-1-wrong }
lesson-planning-3-prompt = Les points forts offrent plus de virages. Prenez les huit pions en cinq pas.
lesson-planning-3-success = Huit pions en un seul coup.
lesson-planning-3-wrong = { lesson-planning-1-wrong }
lesson-planning-4-prompt = L’ordre compte, car aucun point ne sert deux fois. Prenez les neuf pions en six pas, en commençant par un éloignement.
lesson-planning-4-success = Neuf ! Cherchez les enchaînements adverses avec autant de soin que les vôtres.
lesson-planning-4-wrong = { lesson-planning-1-wrong }
lesson-defence-title = Voir la menace
lesson-defence-1-prompt = Avant un paika, demandez-vous ce que les Noirs prendraient si vous passiez. Un de vos pions est en danger. Sauvez-le.
lesson-defence-1-success = Il n’est plus sur aucune ligne utile aux Noirs.
lesson-defence-1-wrong = Les Noirs peuvent encore prendre. Un seul pas ne leur laisse rien.
lesson-defence-2-prompt = Un pion qui touche le vôtre menace de s’éloigner. Trouvez le seul pas sûr.
lesson-defence-2-success = De là, les Noirs ne peuvent pas s’éloigner : leurs propres pions les gênent.
lesson-defence-2-wrong = { lesson-defence-1-wrong }
lesson-defence-3-prompt = Fuir n’est pas la seule défense. Trouvez le pas qui ne laisse aucune prise aux Noirs.
lesson-defence-3-success = Contre un pion adverse, on est à l’abri s’il n’a pas la place de s’éloigner.
lesson-defence-3-wrong = { lesson-defence-1-wrong }
lesson-sacrifice-title = Sacrifices
lesson-sacrifice-1-prompt = Les Noirs aussi doivent prendre, même à leurs dépens. Offrez un pion en allant sur le point marqué, puis prenez tout.
lesson-sacrifice-1-success = Vous avez donné un pion pour attirer celui des Noirs dans votre enchaînement.
lesson-sacrifice-1-wrong = Vous pouvez gagner plus. Ne laissez aux Noirs qu’une prise, d’un seul pion, puis jouez votre plus long enchaînement.
lesson-sacrifice-2-prompt = Impossible de sauver le pion menacé. Placez l’autre là où il pourra riposter.
lesson-sacrifice-2-success = La prise des Noirs a libéré le point qu’il vous fallait.
lesson-sacrifice-2-wrong = { lesson-sacrifice-1-wrong }
lesson-sacrifice-3-prompt = Quel pion les Noirs devront-ils jouer, et où finira-t-il ? Donnez un pion et prenez-en trois.
lesson-sacrifice-3-success = Une prise forcée, c’est un coup que vous choisissez pour l’adversaire.
lesson-sacrifice-3-wrong = { lesson-sacrifice-1-wrong }
lesson-sacrifice-4-prompt = Attirez un pion noir hors de sa ligne. Donnez un pion et prenez-en quatre.
lesson-sacrifice-4-success = Quatre contre un. Quand on vous offre un pion, demandez-vous pourquoi.
lesson-sacrifice-4-wrong = { lesson-sacrifice-1-wrong }
lesson-openings-title = Les cinq ouvertures
lesson-openings-1-prompt = Seul le centre est libre : les Blancs ont cinq premiers coups, qui ont chacun un nom. Jouez havia : le pion marqué au centre.
lesson-openings-1-success = Havia prend deux pions. Bien jouée, elle mène à la nulle : c’est prouvé.
lesson-openings-1-wrong = C’est une autre ouverture. Jouez le pion marqué.
lesson-openings-2-prompt = Havanana prend l’autre diagonale. Jouez le pion marqué au centre.
lesson-openings-2-success = Havanana est plus risquée : un enchaînement noir prend six pions. Pourtant, la nulle est prouvée.
lesson-openings-2-wrong = { lesson-openings-1-wrong }
lesson-openings-3-prompt = Le pion voisin du centre prend des deux façons. Pour kobaka fohy, jouez-le et choisissez l’approche.
lesson-openings-3-success = Kobaka fohy est la plus calme : les Noirs en prennent deux au plus. Là aussi, la nulle est prouvée.
lesson-openings-3-wrong = C’est une autre ouverture. Jouez le pion marqué, et choisissez l’approche.
lesson-openings-4-prompt = Kobaka lava est le même pas, avec prise par éloignement. Jouez-le.
lesson-openings-4-success = Kobaka lava laisse le plus de réponses aux Noirs. C’est celle que le moteur aime le moins.
lesson-openings-4-wrong = C’est une autre ouverture. Jouez le pion marqué, et choisissez l’éloignement.
lesson-openings-5-prompt = Vaky loha fonce droit par le milieu. Jouez-la, et regardez la réponse des Noirs.
lesson-openings-5-success = Les Noirs en prennent quatre contre deux. Le moteur les préfère, et il est prouvé qu’ils ne perdent pas.
lesson-openings-5-wrong = { lesson-openings-1-wrong }
lesson-hunting-title = Chasser à deux pions
lesson-hunting-1-prompt = Les Noirs doivent jouer, même si tous les pas sont mauvais. Ne laissez aucun pas sûr au pion du coin, puis prenez-le.
lesson-hunting-1-success = Dans le coin, il ne pouvait pas s’éloigner : vous pouviez le toucher sans risque.
lesson-hunting-1-wrong = Cela laisse une issue aux Noirs. Comptez leurs pas possibles, et couvrez-les tous.
lesson-hunting-2-prompt = Sur le bord, il a plus d’issues, et un seul chasseur ne les couvre pas toutes. Fermez le filet à deux.
lesson-hunting-2-success = Un chasseur couvrait trois issues, et son partenaire la quatrième.
lesson-hunting-2-wrong = { lesson-hunting-1-wrong }
lesson-hunting-3-prompt = Voyez plus loin : prenez le pion à votre troisième coup. Interdisez d’abord les pas qui mènent au large.
lesson-hunting-3-success = Deux chasseurs sur des lignes voisines le rabattent vers le bord.
lesson-hunting-3-wrong = Après ce coup, vous ne le prendrez pas au troisième. Gardez les chasseurs proches, mais hors de sa portée.
lesson-hunting-4-prompt = Encore en trois coups. Amenez les chasseurs sur des points forts, d’où chacun surveille le plus de lignes.
lesson-hunting-4-success = Attrapé. Les exercices de finales offrent bien d’autres chasses.
lesson-hunting-4-wrong = { lesson-hunting-3-wrong }
lesson-vela-title = La vela
lesson-vela-1-prompt = Le perdant d’une partie peut jouer une vela, comme mangeur. Il ne prend que le premier pion d’une ligne, sans enchaîner. Prenez.
lesson-vela-1-success = Un seul pion. Le mangeur continue ainsi jusqu’à ce que l’autre camp, le donneur, n’en ait plus que cinq.
lesson-vela-2-prompt = Vous voici donneur. Vous ne prenez rien, et si vous pouvez laisser une prise au mangeur, vous le devez. Offrez un pion.
lesson-vela-2-success = Le donneur choisit ce qu’il offre, et dirige ainsi les pions du mangeur.
lesson-vela-3-prompt = Vous êtes le mangeur, et les Noirs ont six pions. À cinq, les règles normales reprennent et ils pourront prendre. Mangez prudemment.
lesson-vela-3-success = À l’abri. Le mangeur qui gagne la vela est libéré, et la partie suivante est normale.
lesson-vela-3-wrong = Les règles normales reprennent, et les Noirs en prennent trois d’un coup.

## L’ascension

climb = L’ascension
climb-on = Continuer la montée
legend = { $level ->
    [novice] « On dit que le vieux roi Ralambo avait deux fils, et une seule couronne. Moi, je l’aurais prise ! »
    [apprentice] « Le roi fit dire qu’il était malade. Le premier fils à le rejoindre aurait le royaume. Vite ! »
    [player] « Le messager trouva l’aîné sur un rocher comme celui-ci, en pleine partie. “Un instant”, dit-il. »
    [expert] « Il avait trois pions contre cinq, et il entendait une issue. Il joua toute la nuit. »
    [master] « Le cadet laissa sa partie en plan, et courut. À l’aube il était à la porte, et la couronne était à lui. »
   *[sovereign] « L’aîné vint à midi, souriant, car il avait gagné. Depuis, nous six gardons la route, sans savoir qui a bien choisi. »
}
legend-untold = { character } connaît la suite de la légende.
ending-open = La fin de l’histoire
ending-title = La couronne et la partie
ending-text =
    Le faucon replie ses ailes, et la porte du palais s’ouvre. Tous les six vous ont suivi jusqu’en haut.
    « Le cadet a laissé la partie, et gagné la couronne, dit Voromahery. L’aîné a laissé la couronne, et gagné sa partie. Nous nous demandions si quelqu’un saurait faire les deux. »
    Sokina est déjà en train de replacer les pions.

## Ce que disent les personnages.

remark-hello-1 = { $level ->
    [novice] Oh, des pions ! C’est pour moi ?
    [apprentice] Salut ! Regarde-moi bondir.
    [player] Asseyez-vous. Rien ne presse.
    [expert] Toc, toc. Écoutons votre jeu.
    [master] Alors, c’est de vous qu’on parle.
   *[sovereign] Vous êtes monté haut. Commençons.
}
remark-again-1 = { $level ->
    [novice] Te revoilà ! J’ai gardé les pions au chaud.
    [apprentice] Encore ? Oui ! Encore !
    [player] Je n’ai pas bougé depuis la dernière fois.
    [expert] Je connais ce bruit. C’est vous.
    [master] De retour sur ma piste.
   *[sovereign] Le plateau se souvient de vous.
}
remark-again-2 = { $level ->
    [novice] Cette fois, je réfléchis d’abord. Peut-être.
    [apprentice] Ma queue frétille déjà.
    [player] Un œil sur vous, un sur le plateau.
    [expert] Belle nuit pour tendre l’oreille.
    [master] Je me suis bien étiré. Et vous ?
   *[sovereign] Le vent est calme. Jouons.
}
remark-again-3 = { $level ->
    [novice] J’ai frotté chaque pion. Deux fois !
    [apprentice] À vos marques, prêts, hop !
    [player] Ah. Encore vous. Tant mieux.
    [expert] Toc, toc. Qui est là ? Vous.
    [master] Je flairais une partie.
   *[sovereign] Prenez place. Le ciel est clair.
}
remark-again-4 = { $level ->
    [novice] J’ai rêvé de pions toute la nuit !
    [apprentice] Je suis venu en courant. De côté !
    [player] Je vous ai vu venir, des deux yeux.
    [expert] Mon long doigt est échauffé.
    [master] Voyons qui chasse qui.
   *[sovereign] Nouvelle partie, vent nouveau.
}
remark-your-chain-1 = { $level ->
    [novice] { $count } ! Je ne savais pas qu’on avait le droit !
    [apprentice] { $count } d’un coup ! Apprends-moi !
    [player] { $count }. Je crois que j’ai pâli.
    [expert] { $count } pions. Voilà qui sonnait creux.
    [master] { $count }. Vous avez donc des dents.
   *[sovereign] { $count } pions. C’était bien vu.
}
remark-your-chain-2 = { $level ->
    [novice] Hé, où sont-ils tous passés ?
    [apprentice] Pas autant ! Oh, mais que c’était joli.
    [player] Aucun de mes yeux n’a aimé cela.
    [expert] J’en ai les oreilles qui sifflent.
    [master] Belle morsure. Je m’incline.
   *[sovereign] Même un faucon cligne des yeux.
}
remark-your-chain-3 = { $level ->
    [novice] Rends-les-moi ! Non ? Bon, d’accord.
    [apprentice] Qui t’a appris à bondir comme ça ?
    [player] Il me faut un instant. Ou un jour.
    [expert] Toc, toc. La brèche était donc là.
    [master] { $count }. Celle-là, je l’ai sentie.
   *[sovereign] Beau piqué. Je l’ai vu trop tard.
}
remark-your-chain-4 = { $level ->
    [novice] { $count } ! Mes piquants se dressent !
    [apprentice] { $count } ! Même ma queue t’admire.
    [player] { $count }. Cela fait bien des pions.
    [expert] { $count } de moins, et quel silence.
    [master] Ainsi, la proie mord aussi.
   *[sovereign] { $count }. La cour en parlera.
}
remark-own-chain-1 = { $level ->
    [novice] { $count } ! C’est moi qui ai fait ça ?
    [apprentice] Hop, hop, hop : { $count } ! J’adore !
    [player] { $count }. Lentement, puis tout d’un coup.
    [expert] { $count }, par une seule petite brèche.
    [master] { $count }. La chasse est bonne.
   *[sovereign] { $count } pions, d’un seul piqué.
}
remark-own-chain-2 = { $level ->
    [novice] Tant que ça ! Où les ranger ?
    [apprentice] De branche en branche !
    [player] Ma langue est plus longue que moi.
    [expert] Toc, toc, et les voilà dehors.
    [master] Un seul bond suffit souvent.
   *[sovereign] Vu d’en haut, tout s’aligne.
}
remark-own-chain-3 = { $level ->
    [novice] À moi, à moi ! Tous les { $count } !
    [apprentice] Tu as vu ça ? { $count } d’un coup !
    [player] { $count }. Cela valait l’attente.
    [expert] { $count }. Je les entendais trembler.
    [master] { $count }. Un repas honnête.
   *[sovereign] { $count }. Le vent était pour moi.
}
remark-own-chain-4 = { $level ->
    [novice] Oups ! Ils traînaient par là.
    [apprentice] Youpi ! Je ferais ça tout le jour.
    [player] Oh. Ils étaient à vous ?
    [expert] Ce bois était plus tendre que prévu.
    [master] Pardon. J’avais faim.
   *[sovereign] Telle est la vue depuis le palais.
}
remark-trap-1 = { $level ->
    [novice] Tu m’en prends, et j’en ai plus ! Comment ?
    [apprentice] Un peu pour toi, plus pour moi !
    [player] Il fallait prendre. Moi, j’attendais.
    [expert] Il fallait prendre, et j’ai entendu la brèche.
    [master] Je vous ai laissé mordre d’abord.
   *[sovereign] Un cadeau, puis son prix.
}
remark-trap-2 = { $level ->
    [novice] C’était un piège ! Je crois.
    [apprentice] Je descends, pour mieux grimper !
    [player] Une branche immobile peut avoir une langue.
    [expert] La prise est obligatoire. Quel dommage.
    [master] L’appât en valait la peine.
   *[sovereign] Ce qu’il faut prendre peut s’offrir.
}
remark-trap-3 = { $level ->
    [novice] J’en perds, et j’en trouve plus !
    [apprentice] Merci d’avoir pris celui-là !
    [player] J’aime tant une bonne attente.
    [expert] Un petit coup, et l’écorce cède.
    [master] Boiter peut être une ruse.
   *[sovereign] Un petit prêt, bien remboursé.
}
remark-trap-4 = { $level ->
    [novice] C’était malin ? On aurait dit !
    [apprentice] Petit saut en arrière, grand bond !
    [player] D’un cadeau, j’avais la couleur.
    [expert] Vous avez ouï l’appât. Moi, la suite.
    [master] Méfiez-vous d’un repas facile.
   *[sovereign] Les rois donnent, puis reprennent.
}
remark-beaten-1 = { $level ->
    [novice] Tu as gagné ! Maki saute bien plus loin.
    [apprentice] Bien joué. Tanalahy est moins pressé.
    [player] Vous voilà. Hay-hay entend tout.
    [expert] Aucune faille. Doucement : Fosa a faim.
    [master] Meilleur chasseur que moi. Reste le faucon.
   *[sovereign] Le ciel est à vous. Je m’incline.
}
remark-beaten-2 = { $level ->
    [novice] Tu as gagné ! Je garde un pion ?
    [apprentice] Bravo ! J’ai sauté, tu as atterri.
    [player] Bravo. J’en deviens tout gris.
    [expert] J’ai frappé, et vous étiez solide.
    [master] Belle prise. Bien chassé.
   *[sovereign] Aujourd’hui, le palais vous salue.
}
remark-beaten-3 = { $level ->
    [novice] Oh ! C’est fini ? C’était bien !
    [apprentice] Battu ! Quelle jolie culbute.
    [player] Vous avez été le plus patient.
    [expert] J’entendrai longtemps cette partie.
    [master] Aujourd’hui, la souris, c’était moi.
   *[sovereign] Vous avez vu plus loin que moi.
}
remark-beaten-4 = { $level ->
    [novice] Tu joues bien ! Tu m’apprendras ?
    [apprentice] Me voilà par terre. Bien joué !
    [player] Aucun de mes yeux ne proteste.
    [expert] Bien joué. Tout sonnait juste.
    [master] Je m’incline. C’est mérité.
   *[sovereign] Je replie mes ailes. Bien joué.
}
remark-winning-1 = { $level ->
    [novice] J’ai gagné ? J’ai gagné ! On recommence ?
    [apprentice] Youpi ! Une autre ? Tu m’attraperas.
    [player] La patience a payé. Revenez, je serai là.
    [expert] Revoyez la partie. Vous l’entendrez aussi.
    [master] Belle poursuite. Revenez vite.
   *[sovereign] Nul n’atteint le sommet d’un seul vol.
}
remark-winning-2 = { $level ->
    [novice] Gagné ! La prochaine est pour toi.
    [apprentice] À moi ! Vite, la suivante.
    [player] Lentement, sûrement. Réessayez.
    [expert] Une brèche. Nous en avons tous.
    [master] Belle course. Courez encore.
   *[sovereign] Vous avez volé haut. Recommencez.
}
remark-winning-3 = { $level ->
    [novice] Attends que je le dise à Maki !
    [apprentice] C’était drôle ! À toi de me courir après.
    [player] Merci. C’était reposant.
    [expert] Bonne partie. L’air m’a plu.
    [master] Attrapé. Sans rancune ?
   *[sovereign] La couronne reste, pour aujourd’hui.
}
remark-winning-4 = { $level ->
    [novice] Moi ? Vraiment ? Jouons encore !
    [apprentice] Je retombe sur mes pattes ! Debout.
    [player] Moi aussi, j’ai appris pas à pas.
    [expert] Écoutez l’analyse. Elle sait.
    [master] Tout chasseur a été petit.
   *[sovereign] La route vous reste ouverte.
}
remark-draw-1 = { $level ->
    [novice] Personne n’a gagné ? Alors nous deux !
    [apprentice] Nulle ! J’avais mal aux pattes.
    [player] Aucun n’a fait bouger l’autre. J’aime cela.
    [expert] Du bois sain des deux côtés.
    [master] Deux chasseurs, et pas de dîner.
   *[sovereign] Aujourd’hui, nous partageons le ciel.
}
remark-draw-2 = { $level ->
    [novice] Nulle ! On partage les pions ?
    [apprentice] On tourne en rond ! J’ai le vertige.
    [player] Nous pourrions rester ainsi toujours.
    [expert] Deux échos, et pas de réponse.
    [master] Nous avons bien rôdé, vous et moi.
   *[sovereign] Ailes égales. Une digne partie.
}

## Challenges

challenges = Défis
challenges-met = Défis relevés : { $count } sur { $total }
challenge-met = Défi relevé
challenge-missed = Pas cette fois
challenge-too-slow = Vos coups sont épuisés.
challenge-stone-lost = Un pion a été pris.
challenge-turn = À vous : { $number } sur { $total }
challenge-restart = Recommencer
stones-won = Vous gagnez de nouveaux pions : { $name }.
stones-next = Encore { $count } pour les pions suivants : { $name }.
stones-use = Les utiliser
challenge-clean-sweep-title = Place nette
challenge-clean-sweep-goal = Sokina prend tout ce qu’on lui offre : gagnez en { $turns } coups.
challenge-shiny-bait-title = Patience
challenge-shiny-bait-goal = Laissez Sokina se découvrir, puis prenez-en { $stones } d’un coup au tour { $turns }.
challenge-short-handed-title = Pattes collantes
challenge-short-handed-goal = Sokina vous a chipé des pions : gagnez à { $own } contre { $theirs }.
challenge-twelve-title = Le grand bond
challenge-twelve-goal = Bondissez mieux que Maki : prenez { $stones } pions d’un coup.
challenge-leap-for-leap-title = Un bond de trop
challenge-leap-for-leap-goal = Laissez Maki bondir, puis prenez-en { $stones } d’un coup au tour { $turns }.
challenge-no-branch-title = Pas une branche
challenge-no-branch-goal = Ne laissez rien à Maki : ne perdez aucun pion en { $turns } coups.
challenge-out-of-the-trap-title = Hors du piège
challenge-out-of-the-trap-goal = Le piège se referme : tenez { $turns } coups à { $own } contre { $theirs }.
challenge-close-ranks-title = Assez attendu
challenge-close-ranks-goal = Tanalahy attendrait sans fin : gagnez en { $turns } coups.
challenge-vela-title = Mangez pour sortir
challenge-vela-goal = Tanalahy vous nourrit, et ruse : gagnez cette vela en mangeur.
challenge-hollow-wood-title = Bois creux
challenge-hollow-wood-goal = Ouvrez une ligne, comme Hay-hay, et prenez-en { $stones } d’un coup au tour { $turns }.
challenge-sound-wood-title = Bois sain
challenge-sound-wood-goal = Pas une brèche pour Hay-hay : ne perdez aucun pion en { $turns } coups.
challenge-one-gap-title = L’unique brèche
challenge-one-gap-goal = Trouvez la brèche de Hay-hay, et gagnez à { $own } contre { $theirs }.
challenge-the-hunter-title = Chasser le chasseur
challenge-the-hunter-goal = Acculez le dernier pion de Fosa en { $turns } coups.
challenge-the-hunted-title = La proie
challenge-the-hunted-goal = Fosa presse à { $theirs } contre { $own } : tenez { $turns } coups.
challenge-trade-down-title = Un pion suffit
challenge-trade-down-goal = Vous avez un pion de plus : concluez comme Fosa, en { $turns } coups.
challenge-the-dive-title = Le piqué
challenge-the-dive-goal = Voyez tout d’en haut, et gagnez en { $turns } coups.
challenge-share-the-sky-title = Partager le ciel
challenge-share-the-sky-goal = Tenez { $turns } coups à { $own } contre { $theirs }, face au jeu parfait.
challenge-the-elder-son-title = Le fils aîné
challenge-the-elder-son-goal = Restez au plateau, et gagnez à { $own } pions contre { $theirs }.

## Clubs
club-about = Un club a des membres, un classement et des tournois.
club-host-about = Soirée de club : cet ordinateur sert les téléphones de la salle, sans Internet.
club-host = Héberger un club
club-start = Créer un club en ligne
club-start-about = Il vit sur le serveur. Seuls ceux qui ont son lien le voient.
club-make = Créer le club
club-usual-title = Club de fanorona
club-yours = Votre club
club-cannot-host = Impossible d’héberger le club : { $cause }
club-stop-hosting = Arrêter d’héberger
club-stop-hosting-about = Personne ne pourra jouer au club avant que vous l’hébergiez de nouveau. Ses membres et ses parties sont gardés, et les pendules attendent.
club-not-hosted = Le club est fermé
club-not-hosted-about = Hébergez-le, et les téléphones de ce réseau pourront entrer.
club-lost-own = Relancez le serveur du club sur cet ordinateur.
club-lost-about = Êtes-vous sur le Wi-Fi du club ? Si son adresse a changé, scannez de nouveau son code.
club-forget = Oublier ce club
club-no-way-in = Ce club ne vous est pas ouvert
club-bad-code = Ce code n’est pas celui d’un club, ou il a changé. Demandez le nouveau à l’organisateur.
club-not-sent = Le club est injoignable : rien n’a été envoyé.
club-unavailable = Le serveur du club ne peut rien enregistrer : rien n’a changé.
club-unconfirmed = La connexion a été perdue. À son retour, regardez si cela a été fait.
club-moved-on = Le club avait changé entre-temps : cela n’a pas été fait.
club-join = Rejoindre
club-join-about = { $count ->
    [0] Donnez le nom sous lequel le club vous connaît.
    [one] Une personne est là. Donnez le nom sous lequel le club vous connaît.
   *[other] { $count } personnes sont là. Donnez le nom sous lequel le club vous connaît.
}
club-name-taken = { $name } est déjà membre. Si c’est vous, demandez votre place. Sinon, écrivez un autre nom.
club-that-is-me = C’est moi
club-check = Votre numéro est { $check }
club-check-about = Montrez-le à l’organisateur, qui peut vous rendre votre place, avec votre cote et vos points.
club-claim = Est-ce bien { $name } ?
club-claim-about = Un appareil qui affiche le numéro { $check } demande cette place. Son ancien appareil la perdra.
club-claim-waits = Quelqu’un demande la place d’un membre. Répondez sur l’écran du club.
club-give-place = Donner la place
club-refuse-place = Refuser
club-place-given = Bon retour. Votre place est maintenant sur cet appareil.
club-place-refused = Cette place ne vous a pas été donnée.
club-here = { $count } ici
club-you-are = { $here } · vous êtes { $name }
club-you-organise = { $here } · vous organisez
club-people = Membres
club-standings = Classement
club-games = Parties
club-invite = Inviter
club-organise = Organiser
club-tonight = Ce soir
club-wall = Écran mural
club-back = Retour au club
club-nobody-yet = Personne d’autre n’a encore rejoint le club. Chacun apparaît ici en arrivant.
club-new = nouveau
club-is-you = vous · { $rating }
club-free = libre · { $rating }
club-away = pas là · { $rating }
club-no-phone = sans téléphone · { $rating }
club-playing = joue contre { $name }
club-challenged = a reçu votre défi
club-see = Voir
club-challenge = Un défi
club-challenges-you = { $name } vous défie
club-your-game = Votre partie
club-you-have = Vous avez les { side } contre { $name }.
club-go-to-board = Aller au plateau
club-next-game-ready = Votre prochaine partie est prête.
club-game-stopped = L’organisateur l’a arrêtée, ou un joueur a quitté le club.
club-tell-organiser = Si personne ne vient, prévenez l’organisateur.
club-news = { $title } : { $news }
club-tournament = Tournoi
club-tournament-about = Les joueurs sont appariés pour vous, sur téléphone ou sur de vrais plateaux.
club-start-tournament = Lancer un tournoi
club-tournament-over = Le tournoi est fini
club-round = Ronde { $round }
club-round-of = Ronde { $round } sur { $rounds }
club-round-shown = Ronde
club-pair-round = Apparier la ronde { $round }
club-results-in = Résultats connus : { $count } sur { $games }.
club-enter-results = Saisir les résultats
club-points = { $count ->
    [one] { $points } point
   *[other] { $points } points
}
club-own-standing = { $points } · place { $place }
club-on-real-board = Jouez sur le vrai plateau { $board }, et donnez le résultat à l’organisateur.
club-own-bye = Vous n’avez pas d’adversaire à cette ronde.
club-wait-for-round = Votre partie est finie. Restez là pour la suite.
club-from-next-round = Vous jouez dès la prochaine ronde.
club-not-playing = Vous n’êtes pas dans les appariements.
club-enter = Jouer la prochaine ronde
club-sit-out = Quitter le tournoi
club-sit-out-about = Vous gardez vos points, et pouvez revenir à une autre ronde. Une partie de cette ronde compte encore.
club-winner = { $name } l’emporte.
club-winners = La première place est partagée : { $names }.
club-many-winners = { $count } joueurs se partagent la première place.
club-players = { $count } joueurs
club-no-winner = Il s’est arrêté avant le premier point.
club-tie-break = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
} · départage { $score }
club-withdrawn = a quitté
club-ratings = Cotes
club-rated-games = { $count ->
    [one] { $count } partie cotée
   *[other] { $count } parties cotées
}
club-ratings-about = Chacun commence à 1500. Un point d’interrogation marque une cote provisoire, qui peut encore beaucoup bouger.
club-no-games = Aucune partie n’a encore été jouée.
club-other-games = Autres parties
club-bye = sans adversaire
club-being-played = en cours
club-no-result-yet = pas encore de résultat
club-result = Résultat
club-white-first = Le premier a les Blancs.
club-result-stops = Ils jouent en ce moment. Un résultat arrête leur partie.
club-won = { $name } a gagné
club-drawn = Partie nulle
club-absent = Forfait de { $name }
club-both-absent = Double forfait
club-absent-about = Un absent perd, et n’est plus apparié avant son retour.
club-clear-result = Retirer le résultat
club-system = Qui rencontre qui
club-swiss = Suisse
club-all-play-all = Toutes rondes
club-swiss-about = À chaque ronde, chacun rencontre un nouvel adversaire qui a presque autant de points.
club-all-play-all-about = Chacun rencontre tous les autres, en { $count ->
    [one] 1 ronde
   *[other] { $count } rondes
}.
club-rounds = Rondes
club-double = Deux parties par ronde
club-real-boards = Tous sur de vrais plateaux
club-who-plays = Qui joue
club-name-no-phone = { $name } (sans téléphone)
club-name-away = { $name } (pas là)
club-start-with = { $count ->
    [one] Il faut deux joueurs
   *[other] Lancer avec { $count } joueurs
}
club-add-player = Ajouter un joueur sans téléphone
club-add-player-about = Il joue sur un vrai plateau, et vous saisissez ses résultats.
club-add = Ajouter
club-added = { $name } est au club.
club-type-name = Écrivez son nom
club-type-title = Écrivez le nom du club
club-member = Membre
club-new-device-about = Sur un nouvel appareil : scanner le code, donner ce nom et choisir C’est moi. La demande vous arrive alors.
club-plays-next-round = Joue la prochaine ronde
club-rename = Renommer
club-remove = Exclure
club-remove-about = { $name } quitte le club, et perd toute partie de tournoi inachevée. Ses résultats restent. Pour l’empêcher de revenir, changez aussi le code.
club-leave = Quitter le club
club-leave-about = Vous perdez toute partie de tournoi inachevée. Vos résultats restent au club, et seul l’organisateur peut vous rendre votre place.
club-play-too = Jouer aussi
club-stop-playing = Seulement organiser
club-stop-playing-about = Vous quittez la liste des joueurs, et perdez toute partie de tournoi inachevée. Vous organisez toujours le club.
club-itself = Le club lui-même
club-retitle = Renommer le club
club-new-code = Changer le code
club-new-code-about = L’ancien code et ses liens ne marchent plus. Les membres restent.
club-challenge-terms = Pendule des défis
club-end-tournament = Arrêter le tournoi
club-end-tournament-about = Le classement reste tel quel. Les parties en cours sont arrêtées, et ne comptent pour personne.
club-save-evening = Enregistrer la soirée
club-save-all = Enregistrer toutes les parties
club-delete = Supprimer le club
club-delete-about = Membres, cotes, tournois et parties sont supprimés du serveur, pour de bon. Enregistrez d’abord les parties si vous y tenez.
club-send-position = Envoyer une position
club-send-here = Envoyer au club
club-send-about = Par deux, ceux qui sont là et libres se rencontrent selon leur force, et celui qui reste joue contre l’ordinateur. Ces parties ne sont pas cotées.
club-in-pairs = La jouer par deux
club-against-computer = Contre l’ordinateur
club-position = Une position à jouer
club-play-computer = Jouer contre l’ordinateur
club-clear-position = La retirer
club-scan = Scannez pour entrer
club-or-type = Sur ce Wi-Fi ou ce partage de connexion, scannez le code, ou tapez ceci dans un navigateur :
club-or-enter-code = Ou ouvrez ce site, et choisissez Avec un ami, puis Saisir un code :
club-on-this-wifi = sur ce Wi-Fi
club-no-network = Cet ordinateur n’est sur aucun réseau. Rejoignez un Wi-Fi ou le partage de connexion d’un téléphone, et l’entrée s’affiche ici. Internet n’est pas nécessaire.
club-no-site = Les téléphones ne peuvent pas entrer : ce jeu n’a pas de dossier « site » à côté de lui. L’archive publiée en a un.
club-nobody-arrives = Personne n’arrive ?
club-check-network = Les téléphones sont-ils sur le même réseau que l’ordinateur du club ? Coupez leurs données mobiles, et gardez le réseau même s’il n’a pas Internet.
club-check-firewall = Le pare-feu de cet ordinateur laisse-t-il entrer Fanorona ? Windows et macOS le demandent la première fois. Autorisez aussi les réseaux publics.
club-check-guests = Le Wi-Fi d’une école ou d’invités peut isoler ses appareils. Prenez plutôt le partage de connexion d’un téléphone.
club-check-addresses = Cet ordinateur est sur plusieurs réseaux. Essayez une autre de ses adresses :
club-board = Plateau { $board }
club-stones = { $count ->
    [one] { $count } pion
   *[other] { $count } pions
}
cause-unknown-club = Le club a été supprimé, ou ce serveur ne l’a pas.
cause-not-a-member = Cet appareil n’a plus de place au club. Pour revenir, scannez son code.
cause-not-the-organiser = Seul l’organisateur peut faire cela.
cause-bad-name = Écrivez d’abord un nom.
cause-name-taken = Un membre porte déjà ce nom.
cause-busy = L’un de vous joue déjà. Finissez d’abord cette partie.
cause-round-unfinished = Une partie du tournoi n’a pas encore de résultat.
cause-too-few-players = Il faut au moins deux joueurs libres.
cause-too-many-players = Un tournoi suisse prend 200 joueurs, et un toutes rondes 32.
cause-too-many-clubs = Le serveur ne prend plus de clubs d’ici. Supprimez-en un qui ne sert plus.
cause-club-full = Le club est plein : il peut avoir 400 membres et 20 000 parties.
