# Model-written. docs/contributing.md says how to correct it.

title = Fanorona
motto = Le jeu malgache d’approche et d’éloignement
language-name = { $language ->
    [fr] Français
    [mg] Malagasy
   *[en] English
}

## Players

you = Vous
side = { $side ->
    [white] Blancs
   *[black] Noirs
}
level = { $level ->
    [novice] Novice
    [apprentice] Apprenti
    [player] Joueur
    [expert] Expert
    [master] Maître
   *[sovereign] Souverain
}
the-level = { $level ->
    [apprentice] l’Apprenti
    [expert] l’Expert
   *[other] le { level }
}
the-level-first = { $level ->
    [apprentice] L’Apprenti
    [expert] L’Expert
   *[other] Le { level }
}
level-about = { $level ->
    [novice] Prend ce qu’il voit
    [apprentice] Regarde votre réponse
    [player] Tend des pièges simples
    [expert] Laisse rarement une ligne ouverte
    [master] Calcule cinq coups d’avance
   *[sovereign] Joue à pleine force
}
level-place = Adversaire { $place } sur { $total }
level-next = Suivant
level-locked = Battez { the-level }
level-beaten = { $count ->
    [one] Battu · 1 victoire
   *[other] Battu · { $count } victoires
}
level-unlocked = { level } débloqué
thinking = Réfléchit…
stones = { $count ->
    [one] pion
   *[other] pions
}

## Buttons

play-level = Défier { the-level } avec les { side }
play-again = Rejouer
continue-game = Reprendre votre partie
back-to-game = Retour à la partie
new-game = Nouvelle partie
how-to-play = Comment jouer
settings = Réglages
home = Accueil
menu = Menu
close = Fermer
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
to-view-flat = Vue 2D
to-view-solid = Vue 3D
reset-camera = Recentrer la vue

## A new game

opponent = Adversaire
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
leave-about = Votre partie n’est pas finie. Elle sera conservée telle quelle.
resign-title = Abandonner ?
resign-about = La partie comptera comme une défaite.

## During a game

status-your-turn = À vous de jouer
status-side-to-move = Aux { side } de jouer
status-thinking = { the-level-first } réfléchit
status-playing = { the-level-first } joue
status-choose = Approche ou éloignement ?
status-chain = Continuez à prendre
status-chain-or-stop = Continuez, ou arrêtez ici
advice-capture = La prise est obligatoire. Choisissez un pion cerclé.
advice-paika = Rien à prendre. Déplacez un pion cerclé.
advice-place = Posez un pion sur un point lumineux.
advice-step = Allez sur un point lumineux.
advice-approach = Allez en { $point } pour en prendre { $count } par approche.
advice-withdrawal = Allez en { $point } pour en prendre { $count } par éloignement.
advice-both-ways = Le pas vers { $point } prend des deux façons. Vous choisirez.
advice-choose = L’approche en prend { $approach }, l’éloignement { $withdrawal }.
hint-thinking = Le Maître examine votre position…
hint-turn = Le Maître jouerait { $turn }.
hint-stop = Le Maître finirait le tour ici.
warning-repetition = Cette position est apparue deux fois. À la troisième, partie nulle.
warning-no-captures = { $count ->
    [one] Encore un coup sans prise et la partie est nulle.
   *[other] Encore { $count } coups chacun sans prise et la partie est nulle.
}
opening-vaky-loha = Ouverture : vaky loha
opening-havanana = Ouverture : havanana
opening-havia = Ouverture : havia
opening-kobaka-fohy = Ouverture : kobaka fohy
opening-kobaka-lava = Ouverture : kobaka lava

## Why something is refused

refusal-game-over = La partie est finie.
refusal-off-board = Ce point n’existe pas sur ce plateau.
refusal-no-stone = Il n’y a pas de pion ici. Choisissez un pion cerclé.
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
result-level-wins = { the-level-first } gagne
result-side-wins = Les { side } gagnent
result-draw = Partie nulle
reason-no-stones = Les { side } n’ont plus de pions.
reason-blocked = Les { side } sont bloqués et ne peuvent plus jouer.
reason-repetition = La même position est apparue trois fois.
reason-no-captures = Chaque camp a joué 25 coups sans prise.
reason-three-in-a-row = Les { side } ont aligné trois pions.
reason-resigned = Les { side } ont abandonné.
star-earned = Une étoile
star-about = Gagné sans conseil ni retour en arrière

## Settings

language = Langue
settings-board = Le plateau
view = Vue
view-solid = 3D
view-flat = 2D
material = Matière
material-rosewood = Palissandre
material-granite = Granit
material-contrast = Contraste élevé
on-end = Le dresser en mode portrait
settings-motion = Animation et son
speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
reduced-motion = Animations réduites
mute = Couper le son
volume = Volume
settings-display = Affichage
interface-scale = Taille de l’interface
interface-scale-limited = Cet écran permet { $percent } %.
full-screen = Plein écran

## Notices

storage-second-copy = Fanorona est déjà ouvert ailleurs. Vous pouvez jouer ici, mais rien ne sera enregistré.
storage-unavailable = Les sauvegardes sont inaccessibles. Vous pouvez jouer, mais rien ne sera enregistré. ({ $cause })
storage-blocked = Ce navigateur bloque le stockage. Vous pouvez jouer, mais rien ne sera enregistré.
storage-newer = Vos sauvegardes viennent d’une version plus récente et restent intactes. Vous pouvez jouer, mais rien ne sera enregistré.
storage-damaged = Des données enregistrées étaient abîmées. Elles ont été mises de côté, dans { $place }
storage-write-failed = Le stockage est plein ou verrouillé. Vous pouvez continuer, mais vos derniers coups ne sont pas enregistrés.
gamepad-disconnected = La manette a été débranchée.
address-invalid = L’adresse contient un « { $name } » incorrect : { $cause }
search-failed = L’ordinateur n’a pas pu démarrer. Vérifiez votre connexion : il va réessayer.

## For screen readers

spoken-turn = { side } : { $path }. { $count ->
    [0] Pas de prise.
    [one] Une prise : { $taken }.
   *[other] { $count } prises : { $taken }.
}
spoken-undone = Coup annulé.
spoken-stone = { $point }, { side }
spoken-movable = { $point }, { side }, peut jouer
spoken-target = { $point }, libre, coup possible
spoken-empty = { $point }, libre

## How to play. Each line is a paragraph; " | " divides a table's columns.

help-tips = Astuces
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
help-pointer = Souris et écran tactile
help-pointer-text =
    Choisissez un pion cerclé puis un point lumineux, ou faites-y glisser le pion. Le nombre sur un point indique combien de pions ce pas prend.
    Glissez avec le bouton droit, ou avec deux doigts, pour incliner et tourner le plateau.
help-keys = Clavier
help-keys-text =
    Flèches | Déplacer le curseur
    Entrée, Espace | Saisir un pion, ou jouer sur le point
    A, W | Approche, éloignement
    E | Finir le tour
    H, U, N | Conseil, annuler, nouvelle partie
    Échap | Reposer le pion, ou ouvrir le menu
    Tab | Passer aux boutons
    V, F, M | 2D ou 3D, plein écran, son
    Maj + flèches | Incliner et tourner le plateau ; R le recentre
help-gamepad = Manette
help-gamepad-text =
    Stick, croix | Déplacer le curseur, ou viser avec le pion saisi
    A, B | Jouer, reposer
    LB, RB | Pion ou point permis précédent ou suivant
    X | Finir le tour, ou approche
    Y | Conseil, ou éloignement
    LT, RT | Annuler, 2D ou 3D
    Start, Select | Menu, passer aux boutons
    Stick droit | Incliner et tourner le plateau ; appuyer pour recentrer
help-story = Un jeu de Madagascar
help-story-text =
    Le fanorona est le jeu de plateau traditionnel de Madagascar, où il est toujours très pratiqué. Il descend de l’alquerque.
    Une légende raconte qu’un roi promit sa couronne au premier de ses fils qui le rejoindrait. L’aîné resta finir une partie difficile de fanorona, et perdit un royaume.
help-ladder = La force des adversaires
ladder-score = Marque { $percent } % contre { the-level } ({ $games } parties)
ladder-score-random = Marque { $percent } % contre un jeu au hasard ({ $games } parties)
ladder-mirror = Sur { $games } parties du Joueur contre lui-même, les Blancs en ont gagné { $white }, les Noirs { $black }, et { $draws } ont été nulles.
help-credits = Crédits
help-credits-text = Logiciel libre, sous licence MIT ou Apache 2.0. Polices : Inter et Fraunces (Open Font Licence). Icônes : Phosphor (MIT). Les textes français et malgaches ont été écrits par un modèle de langage.

## The web page, before the game has started. One line each, with no variables.

page-loading = Mise en place des pions…
page-starting = Démarrage…
page-unsupported = Ce navigateur ne peut pas lancer le jeu, qui demande WebGL2 et WebAssembly. Mettez-le à jour, ou activez son accélération graphique.
page-download = Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion.
page-graphics = Le navigateur a retiré l’affichage au jeu. Votre partie est enregistrée jusqu’à son dernier pas.
page-crash = Une erreur a arrêté le jeu. Votre partie est enregistrée jusqu’à son dernier pas.
page-no-script = Le jeu a besoin de JavaScript.
page-retry = Réessayer
page-instructions = Les flèches parcourent les boutons et le plateau. Entrée saisit un pion, ou joue. Échap ouvre le menu.
