### French. Written by a model, and not checked by a native speaker.
###
### take = prendre, prise
### pile = tas
### marble = bille
### stick = bâtonnet
### stone = pierre
### coin = pièce
### smart = malin
### average = moyen
### stupid = bête
### ranked = classé
### practice = entraînement
### duel = duel
### challenge = défi
### race = course
### sprint = sprint
### drill = exercice
### daily = énigme du jour
### arena = arène
### seat = siège
### board = plateau
### leaderboard = classement
### safe = sûr
### lesson = leçon
### value = valeur
### quiz = quiz
### schedule = programmation
### league = ligue
### remainder = reste de la division
### count (of groups) = compte

## Descriptions in Discord's list of commands

about-nim = Jouer au jeu de Nim
about-nim-admin = Modérer Nim sur ce serveur
about-learn = Tu découvres Nim ? Apprends à gagner, pas à pas
about-start = Jouer contre l’ordinateur
about-draw = Jouer ton coup : prendre dans un tas
about-challenge = Jouer contre quelqu’un
about-daily = Tenter l’énigme du jour
about-sprint = Trouver des coups gagnants contre la montre
about-arena = Lancer un tournoi ouvert à tout le monde
about-quiz = Poser les mêmes questions à tous, à faire quand on veut
about-board = Réafficher ta partie
about-resign = Abandonner ta partie
about-hint = Obtenir un indice (partie sans points, fin de ta série de victoires)
about-review = Voir ce qui a décidé de ta dernière partie
about-rules = Lire les règles
about-leaderboard = Voir le classement de ce serveur
about-stats = Voir le bilan de quelqu’un
about-help = Découvrir le jeu de Nim, et par où commencer
about-forget = Effacer toutes tes données
about-schedule = Programmer ici une arène ou un quiz réguliers. Sans option : la liste
about-void = Arrêter les parties de quelqu’un, sans résultat
about-exclude = Masquer quelqu’un des classements ; ses parties ne comptent plus
about-include = Réintégrer une personne exclue
about-reset = Vider les classements de ce serveur
about-language = Choisir la langue des messages publics
option-variant = Quel jeu (par défaut : billes)
option-level = Le niveau de l’ordinateur (par défaut : bête ou malin, au hasard)
option-first = Qui commence (par défaut : au hasard)
option-duel-first = Qui commence (le duel devient un entraînement)
option-piles = Tes propres tas, comme 21 ou 3 4 5 (entraînement)
option-max-take = La prise maximale par coup, aux bâtonnets ou en classique
option-takes = Les seules prises permises, comme 1 4 5
option-last = Si la dernière prise fait gagner ou perdre
option-practice = Jouer sans modifier aucun score
option-private = Personne d’autre ne voit la partie
option-opponent = Qui affronter (par défaut : tout le monde peut accepter)
option-blitz = Jouer avec très peu de temps par coup
option-n = Combien en prendre
option-pile = Quel tas, s’il y en a plusieurs
option-rules-of = Quel jeu (par défaut : celui en cours)
option-drill = S’exercer à un seul jeu, sans score
option-lesson = Quelle leçon (par défaut : là où tu en étais)
option-minutes = La durée en minutes (par défaut : 15)
option-quiz-variant = Quel jeu (par défaut : mélange)
option-questions = Combien de questions (par défaut : 8)
option-difficulty = La difficulté (par défaut : facile)
option-hours = Combien d’heures il reste ouvert (par défaut : 24)
option-quiz-private = Personne d’autre que toi ne voit les noms et résultats de tous
option-quiz-piles = Les tas de la première question, comme 3 5 7
option-event = Ce qu’il faut ouvrir
option-day = Quel jour
option-time = À quelle heure, comme 20:00
option-zone = Ton fuseau horaire, comme Berlin, America/New_York ou UTC+2
option-event-variant = Quel jeu (par défaut : billes en arène, mélange en quiz)
option-role = Un rôle à mentionner à l’ouverture
option-board = Quel classement (par défaut : solo)
option-page = Quelle page
option-stats-of = Le bilan de qui (par défaut : le tien)
option-member = Quelle personne

## Names

variant-name = { $variant ->
    [marbles] Billes
    [sticks] Bâtonnets
    [classic] Classique
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Surprise
}
level-name = { $level ->
    [stupid] bête
    [average] moyen
   *[smart] malin
}
lesson-name = { $lesson ->
    [sticks] Bâtonnets
    [marbles] Billes
    [mirror] Deux tas
    [classic] Trois tas
    [reversed] La dernière fait perdre
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Surprise, un tas
   *[values] Surprise, deux tas
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Duels
    [sprint] Sprint
   *[league] Ligue
}
difficulty-name = { $difficulty ->
    [easy] facile
    [medium] moyen
   *[hard] difficile
}
day-name = { $day ->
    [monday] Chaque lundi
    [tuesday] Chaque mardi
    [wednesday] Chaque mercredi
    [thursday] Chaque jeudi
    [friday] Chaque vendredi
    [saturday] Chaque samedi
    [sunday] Chaque dimanche
   *[daily] Chaque jour
}
variant-mixed = Mélange
choice-me = moi
choice-them = mon adversaire
choice-wins = fait gagner
choice-loses = fait perdre
choice-both = les deux tas
someone = Quelqu’un
computer = ordinateur
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Prendre { $count }
    [both] { $count } de chaque tas
   *[other] { $count } du tas { $from }
}
menu-takes = { $from ->
    [only] Prendre { $least } à { $most }
    [both] Prendre { $least } à { $most } dans les deux
   *[other] Prendre { $least } à { $most } du tas { $from }
}
button-no-move-wins = Aucun coup ne gagne
button-value = Valeur { $value }
button-show-board = Voir le plateau
button-results = Résultats
button-results-of = Résultats { $number }
button-learn = Apprendre
button-skip = Passer
button-commands = Commandes et scores
button-hint = Indice
button-hint-costs-points = Indice (0 point, fin de série)
button-show-move = Voir le coup
button-rules = Règles
button-resign = Abandonner
button-confirm = Confirmer
button-rematch = Revanche
button-review = Analyse
button-how-to-win = Comment gagner
button-try-again = Réessayer
button-next = Suivant
button-previous = Précédent
button-share = Partager
button-play = Jouer
button-daily = Énigme du jour
button-yesterday = Finir celle d’hier
button-again = Encore
button-accept = Accepter
button-decline = Refuser
button-ready = Je suis là
button-next-game = Partie suivante
button-leave = Sortir
button-refresh = Actualiser
button-end = Terminer
button-report = Rapport
button-close = Fermer le quiz
button-remove = Retirer { $number }
button-automatic = Automatique

## The board

sides-solo = { $level ->
    [stupid] { $host } contre l’ordinateur bête
    [average] { $host } contre l’ordinateur moyen
   *[smart] { $host } contre l’ordinateur malin
}
sides-duel = { $host } contre { $rival }
stakes-ranked = classé
stakes-practice = entraînement
blitz = blitz
daily-title = Énigme du jour { $date }
rule-marbles = Prends-en au moins 1, et au plus la moitié du tas.
rule-up-to = { $most ->
    [1] Prends-en 1.
   *[other] Prends-en de 1 à { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Prends-en 1 dans un seul tas.
   *[other] Prends-en de 1 à { $most } dans un seul tas.
}
rule-any = Prends-en autant que tu veux.
rule-any-from-one-pile = Prends-en autant que tu veux dans un seul tas.
rule-wythoff = Prends-en autant que tu veux dans un seul tas, ou le même nombre dans chacun des deux tas.
rule-fibonacci = Prends jusqu’au double de ce que l’autre vient de prendre (au premier coup, autant que tu veux, mais pas tout).
rule-wild = Prends-en { $others } ou { $last } dans un seul tas.
rule-wild-one-take = Prends-en exactement { $count } dans un seul tas.
rule-wild-undealt = Prends dans un seul tas, mais seulement certains nombres, qui changent à chaque partie.
ending-marbles = Qui se retrouve avec la dernière bille perd.
ending-wins = { $piece ->
    [stick] Qui prend le dernier bâtonnet gagne.
    [coin] Qui prend la dernière pièce gagne.
   *[stone] Qui prend la dernière pierre gagne.
}
ending-loses = { $piece ->
    [stick] Qui prend le dernier bâtonnet perd.
   *[stone] Qui prend la dernière pierre perd.
}
ending-wild = Qui ne peut plus jouer perd.
player-took = { $from ->
    [only] { $name } en a pris { $count }, il reste { $left }.
    [both] { $name } en a pris { $count } dans les deux tas, il reste { $left }.
   *[other] { $name } en a pris { $count } dans le tas { $from }, il reste { $left }.
}
computer-took = { $from ->
    [only] L’ordinateur en a pris { $count }, il reste { $left }.
    [both] L’ordinateur en a pris { $count } dans les deux tas, il reste { $left }.
   *[other] L’ordinateur en a pris { $count } dans le tas { $from }, il reste { $left }.
}
last-take-was = La prise précédente était de { $count }.
marbles-left = { $count ->
    [one] Il reste **{ $count }** bille
   *[other] Il reste **{ $count }** billes
}
sticks-left = { $count ->
    [one] Il reste **{ $count }** bâtonnet
   *[other] Il reste **{ $count }** bâtonnets
}
stones-left = { $count ->
    [one] Il reste **{ $count }** pierre
   *[other] Il reste **{ $count }** pierres
}
coins-left = { $count ->
    [one] Il reste **{ $count }** pièce
   *[other] Il reste **{ $count }** pièces
}
pile-size = Tas { $number } : **{ $count }**
turn = **{ $name }, à toi**.
turn-up-to = { $most ->
    [1] **{ $name }, à toi** : prends-en 1.
   *[other] **{ $name }, à toi** : prends-en de 1 à { $most }.
}
turn-race = **Qui joue en premier** commence : vous pouvez appuyer dès maintenant, l’un comme l’autre. Faites vite, mais un mauvais coup offre la victoire à l’adversaire.
time-runs-out = Le temps expire { $time }.
time-runs-out-soon = { $seconds ->
    [one] Temps : { $seconds } seconde. Il expire { $time }.
   *[other] Temps : { $seconds } secondes. Il expire { $time }.
}
was-faster = { $name } a été plus rapide : l’autre coup n’a donc pas été joué.
note-judged-soon = Coups restants dans cette partie : { $count }. Ensuite, la victoire ira à qui pourrait gagner à coup sûr.
note-unreadable-record = Rien n’est compté, car je n’arrive pas à lire le bilan enregistré d’une des personnes qui jouent. Je n’y ai pas touché. Merci de prévenir la personne qui gère ce bot.
reminder = { $name }, c’est à toi. Le temps expire { $time }.
larger-takes = Pour en prendre plus, utilise `/nim draw`.
outdated-tap = { $name }, la partie avait déjà avancé : ton appui n’a rien fait.
note-pair-limit = Cette partie ne rapporte rien. Entre deux mêmes personnes, le nombre de duels classés par jour est limité à { $limit }.
note-unwinnable = Cette partie ne rapporte rien, car l’ordinateur pouvait gagner à coup sûr dès le départ.
note-hinted = Tu as demandé un indice : une victoire ne rapporte aucun point et met fin à ta série de victoires.
note-daily = Tu peux gagner à coup sûr, si tu trouves les bons coups. Tu n’as qu’un essai.
player-wins = { $name } gagne !
computer-wins = L’ordinateur gagne !
cause-resigned = { $name } a abandonné.
cause-out-of-time = { $name } a dépassé le temps.
cause-faces-last-marble = { $name } se retrouve avec la dernière bille.
cause-computer-faces-last-marble = L’ordinateur se retrouve avec la dernière bille.
cause-took-last = { $name } a pris le dernier objet.
cause-computer-took-last = L’ordinateur a pris le dernier objet.
cause-cannot-move = { $name } ne peut plus jouer.
cause-computer-cannot-move = L’ordinateur ne peut plus jouer.
cause-judged = L’arène a arrêté cette partie pour garder le rythme. Dans cette position, { $name } pouvait gagner à coup sûr.
no-result-unreachable = Je n’ai pas pu montrer son tour à l’un des deux camps : pas de résultat.
no-result-for-an-arena = { $name } a quitté cette partie pour rejoindre une arène : pas de résultat.
no-result-voided = La modération a arrêté cette partie. Elle est sans résultat.
no-result-out-of-time = Le temps a expiré avant que quiconque ne joue : pas de résultat.
no-result-dropped = { $name } a abandonné avant de jouer un coup : pas de résultat.
review-invitation = Il existe une méthode pour gagner à ce jeu. « Apprendre » t’aide à la trouver, et « Analyse » montre où la victoire t’a échappé.
points-added = { $added ->
    [one] **+{ $added } point**. Tu en as maintenant { $total } sur les { $most } à gagner.
   *[other] **+{ $added } points**. Tu en as maintenant { $total } sur les { $most } à gagner.
}
points-total = Tu as { $total } des { $most } points à gagner.
points-none-after-hint = Pas de points après un indice.
points-none-new = Pas de nouveaux points : seules comptent tes quatre meilleures victoires à chaque type de jeu.
points-full = Tu as tous les points possibles contre l’ordinateur ! Teste maintenant ta vitesse au sprint.
confirm-resign = Abandonner cette partie ? Tu la perdras.
confirm-resign-unbegun = Abandonner cette partie ? Tu n’as pas encore joué, elle sera donc sans résultat.
confirm-resign-daily = Abandonner l’énigme du jour ? C’est ton seul essai, et ta série prendra fin.
confirm-or-ignore = C’est irréversible. Pour ne rien changer, ignore ce message.
resigned = Tu as abandonné.

## The daily

daily-solved = { $streak ->
    [one] Énigme résolue ! Ta série est de { $streak } jour.
   *[other] Énigme résolue ! Ta série est de { $streak } jours.
}
daily-next-at = Prochaine énigme : { $time }
daily-shared-solved = { $streak ->
    [one] { $name } l’a résolue : série de { $streak } jour.
   *[other] { $name } l’a résolue : série de { $streak } jours.
}
daily-shared-missed = { $name } n’a pas résolu celle-ci. Y arriveras-tu ?

## Rules in full

rules-turns = On joue à deux, à tour de rôle, sans jamais passer.
rules-marbles = La moitié est arrondie à l’entier inférieur : sur 15, tu peux en prendre de 1 à 7. La partie s’arrête quand il reste une bille.
rules-wythoff = Avec 8 et 10, tu peux par exemple en prendre 5 dans le second tas et laisser 8 et 5, ou 3 dans les deux et laisser 5 et 7.
rules-fibonacci = Si ton adversaire en prend 3, tu peux en prendre de 1 à 6. Si tu en prends alors 5, l’autre peut en prendre de 1 à 10.
rules-capped = Tu ne peux jamais prendre plus que ce qui reste dans le tas.
rules-uncapped = Un coup peut vider un tas.
rules-wild = Si les nombres étaient 2 et 5, tu pourrais en prendre exactement 2 ou exactement 5, et un tas de 1 ne permettrait aucun coup.
rules-play-it = Pour y jouer : { $command }.
rules-others = Les autres types de jeu : { $list }.
rules-how-to-move = Joue sur le plateau, ou avec une commande comme { $command }.
rules-deadline = Ce tour se termine { $time }. Dépasser le temps fait perdre la partie.

## Hints

nudge-marbles = Pars de la fin. Si tu laisses 1 bille, tu gagnes. Quel est donc le plus petit tas à partir duquel ton adversaire ne peut pas t’en laisser 1 ? Laisse-lui ce tas, et tu gagnes aussi. Cherche ensuite le prochain tas de ce genre, et continue.
nudge-sticks = Quoi que prenne ton adversaire, tu peux répondre pour que vos deux prises fassent toujours le même total. Lequel ? Pars de la fin de la partie, et remonte par bonds de ce total.
nudge-one-pile = Il n’y a qu’un tas, et tu peux en prendre autant que tu veux. Quel est le moyen le plus rapide de gagner ?
nudge-classic = Deux tas égaux sont un piège : qui doit jouer se fait copier. Le même piège se cache dans des tas inégaux. Découpe chaque tas en groupes de 8, 4, 2 et 1, les plus grands d’abord, et mets les groupes égaux deux par deux. Lesquels n’ont pas de partenaire ?
nudge-remainders = Comme chaque prise est limitée, divise d’abord chaque tas par { $cycle }, et ne regarde que les restes de ces divisions.
nudge-reversed = Ici, la dernière prise fait perdre : la fin à viser est donc différente.
nudge-wythoff = Avec certaines paires de tas, qui doit jouer perd. Trouve la plus petite en faisant des essais. Deux de ces paires peuvent-elles avoir un nombre en commun, ou le même écart entre leurs tas ?
nudge-fibonacci = Découpe le tas en parts choisies parmi 1, 2, 3, 5, 8, 13, 21, etc., toujours la plus grande possible. Quelle part pourrais-tu prendre pour que ton adversaire ne puisse pas prendre la suivante en entier ?
nudge-wild = Essaie avec un seul tas de 0, puis de 1, puis de 2, etc. À quelles tailles la personne qui doit jouer perd-elle ? Ce sont celles d’où aucun coup ne mène à une autre de ces tailles.
nudge-values = Calcule les valeurs, en montant à partir de 0. Que peux-tu faire avec deux tas de même valeur ?
hint-take = { $from ->
    [only] **Prends-en { $count }**, pour laisser { $left }.
    [both] **Prends-en { $count } dans les deux tas**, pour laisser { $left }.
   *[other] **Prends-en { $count } dans le tas { $from }**, pour laisser { $left }.
}
hint-wins-now = Ce coup gagne la partie.
hint-none = **Aucun coup ne gagne**, sauf si ton adversaire se trompe. Fais durer la partie, et espère une erreur de sa part.
hint-idea = L’idée
hint-here = Dans cette position
strategy-marbles = Laisse toujours l’un de ces nombres : { $list }. On les appelle les nombres sûrs, et chacun est le double du précédent, plus un. Depuis un nombre sûr, même en prenant la moitié, on n’atteint pas celui du dessous. Ton adversaire ne laisse donc jamais un nombre sûr, toi tu le peux toujours, et la dernière bille finit par lui revenir.
strategy-sticks = Laisse toujours un multiple de { $cycle } : { $list }, etc. Quoi que prenne ton adversaire, complète pour que vos deux prises fassent { $cycle }. À la fin, c’est toi qui prends le dernier.
strategy-sticks-reversed = Laisse toujours un de plus qu’un multiple de { $cycle } : { $list }, etc. Quoi que prenne ton adversaire, complète pour que vos deux prises fassent { $cycle }. À la fin, ton adversaire doit prendre le dernier.
strategy-one-pile = Avec un seul tas et aucune limite, prends tout.
strategy-one-pile-reversed = Avec un seul tas et aucune limite, prends tout sauf 1.
strategy-remainders = Divise d’abord chaque tas par { $cycle }, et remplace sa taille par le reste de cette division. Les lots complets de { $cycle } ne comptent pas : quoi que ton adversaire prenne dans un lot, tu peux le finir.
strategy-classic = Découpe chaque tas en groupes de 1, 2, 4, 8, etc., les plus grands d’abord : 7, c’est 4 + 2 + 1. Compte les groupes de chaque taille. Si tous ces comptes sont pairs, la position est sûre : laisse-la à ton adversaire, et tu peux gagner à coup sûr. Chacun de ses coups rend un compte impair, et tu peux toujours les rendre à nouveau tous pairs.
strategy-classic-move = Pour trouver le coup, cherche le plus grand groupe dont le compte est impair, et cache un tas qui le contient. Dans les autres tas, additionne les groupes sans partenaire. Réduis le tas caché à ce nombre.
strategy-classic-reversed = Comme la dernière prise fait perdre, il y a une exception : si ce coup ne laisse aucun tas plus grand que 1, laisse plutôt un nombre impair de tas de 1.
strategy-wythoff = Une paire de tas est sûre si, en la laissant, tu peux gagner à coup sûr. Construis toi-même les paires sûres : chacune commence par le plus petit nombre pas encore utilisé, et l’écart entre ses tas augmente de un à chaque fois : { $list }, etc. Aucun coup ne mène de l’une à l’autre. De toute autre position, tu peux en atteindre une : réduis un tas pour qu’il aille avec l’autre, ou prends dans les deux pour atteindre la paire sûre de même écart.
strategy-wythoff-reversed = Comme la dernière prise fait perdre, les paires 0-1 et 2-2 sont sûres à la place de 0-0 et 1-2.
strategy-wythoff-far = Si l’écart est grand, multiplie-le par 1,618 et arrondis à l’entier inférieur. Tu obtiens le petit tas de la paire sûre qui a cet écart.
strategy-fibonacci = Découpe le tas en nombres de Fibonacci ({ $list }), toujours le plus grand possible, et prends la plus petite part. La part suivante fait plus du double, donc ton adversaire ne peut pas la prendre en entier. À ton prochain tour, redécoupe : tu auras toujours le droit de prendre la plus petite part. Il n’y a donc que toi qui termines des parts, et tu prends la dernière pièce.
strategy-wild-example = Par exemple, à partir de { $size }, tu peux laisser : { $sizes }. Leurs valeurs sont { $values }. Le plus petit nombre qui n’y figure pas est { $value } : c’est donc la valeur de ce tas.
strategy-wild-two = Laisse toujours deux tas de même valeur. Chaque coup de ton adversaire rend les valeurs différentes, et tu peux toujours les rendre à nouveau égales. C’est donc ton adversaire qui finit à court de coups.
strategy-wild-several = Utilise maintenant la valeur de chaque tas à la place de sa taille.
why-none = Donc, qui doit jouer ici perd. C’est une position que tu aimerais laisser à ton adversaire.
why-safe-numbers = Les nombres sûrs à laisser sont { $list }.
why-safe-pairs = Les paires sûres à laisser sont { $list }, etc.
why-mirror = Deux tas égaux sont sûrs à laisser : ce que ton adversaire prend dans l’un, tu le prends dans l’autre.
why-sticks-none = Dans la division de { $pile } par { $cycle }, le reste est { $remainder }, et chaque coup change ce reste.
why-classic-even = Tous les comptes de la ligne du bas sont pairs, et n’importe quel coup en rend un impair.
why-wild-one = Un coup ne gagne que s’il laisse une taille marquée ✓.
why-equal-values = Deux tas sont sûrs à laisser quand ils ont la même valeur.
why-marbles = Le nombre sûr le plus proche en dessous de { $pile } est { $safe }, et { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, soit un multiple de { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, soit un de plus qu’un multiple de { $cycle }.
why-remainders = Les restes des divisions : { $piles }.
why-remainders-after = Les restes des divisions après ce coup : { $piles }.
why-values = Chaque tas, avec sa valeur : { $piles }.
why-values-after = Après le coup gagnant : { $piles }.
why-classic = Cache le tas { $pile }. Dans les autres tas, ces groupes n’ont pas de partenaire : { $groups }.
why-classic-all-paired = Cache le tas { $pile }. Dans les autres tas, chaque groupe a un partenaire.
why-classic-aim = { $counted ->
    [size] Le tas { $pile } doit donc passer de { $now } à { $target }.
    [remainder] Pour le tas { $pile }, le reste de la division doit donc passer de { $now } à { $target }.
   *[value] Le tas { $pile } doit donc passer de la valeur { $now } à une taille dont la valeur est { $target }.
}
why-classic-ending = { $counted ->
    [size] C’est l’exception. Si aucun tas ne dépasse 1, et que les tas de 1 sont en nombre impair, la dernière prise revient à qui doit jouer.
   *[remainder] C’est l’exception. Si aucun reste de division ne dépasse 1, et que les 1 sont en nombre impair, la dernière prise revient à qui doit jouer.
}
why-wythoff-both = L’écart entre les tas est de { $gap }, et prendre dans les deux le conserve. La paire sûre qui a cet écart est { $pair }.
why-wythoff-one = { $kept } et { $target } forment une paire sûre : réduis donc le tas { $pile } à { $target }.
why-fibonacci = { $sum }, donc la plus petite part est { $part }. Quand tu l’auras prise, ton adversaire pourra en prendre au plus { $most }, soit moins que la part suivante, { $next }.
why-fibonacci-short = Découpage en nombres de Fibonacci : { $sum }. La plus petite part est { $part }, mais tu peux en prendre au plus { $most }.

## Review

review-opening = Position de départ : { $piles }.
review-legend = ❌ signale un coup qui a laissé filer une victoire assurée.
review-thrown-away = **Le coup { $number } a décidé de la partie** : il a laissé filer une victoire assurée.
review-stopped-ahead = **Le camp perdant pouvait encore gagner** quand la partie s’est arrêtée.
review-never-winnable = **Le camp gagnant n’a fait aucune erreur**, et pouvait gagner à coup sûr dès son premier coup.
review-no-result = La partie s’est terminée sans résultat.
would-have-won = { $from ->
    [only] Avec { $piles }, un coup gagnant était d’en prendre { $count }, pour laisser { $left }.
    [both] Avec { $piles }, un coup gagnant était d’en prendre { $count } dans les deux tas, pour laisser { $left }.
   *[other] Avec { $piles }, un coup gagnant était d’en prendre { $count } dans le tas { $from }, pour laisser { $left }.
}
no-move-would-have-won = Avec { $piles }, aucun coup ne pouvait gagner.
right-move = Bravo ! Avec { $piles }, on gagne en laissant { $left }.
task-move-or-none = **À toi. Quel coup te permet de gagner à coup sûr, s’il y en a un ?**
task-value = **Quelle est la valeur de ce tas ?**
some-moves-shown = Seuls certains coups ont un bouton.
right-no-move = Bravo ! Avec { $piles }, aucun coup ne gagne.
right-value = Bravo ! Un tas de { $size } a pour valeur { $value }.

## Lessons

lesson-heading = Leçon { $number } sur { $count }
lesson-find = Trouve l’astuce : étape { $number } sur { $count }
lesson-in-a-row = { $count } sur { $needed } d’affilée
lesson-count-again = « Suivant » te donne une nouvelle question, et ta série repart de zéro.
lesson-new-rule = Attention : la règle a changé !
lesson-so-safe = Donc { $piles } est sûr à laisser.
lesson-only-all-wins = Il faudrait tout prendre pour gagner, donc on écrit { $piles } en dessous.
lesson-passed = **Tu as réussi cette leçon !**
course-passed = **Tu as réussi toutes les leçons !** Teste maintenant ta vitesse au sprint.
lesson-play-it = « Jouer » te permet d’essayer contre l’ordinateur malin. Personne d’autre ne voit cette partie.
intro-sticks = Au jeu de Nim, deux personnes retirent des objets à tour de rôle. Il y a une astuce pour gagner, et tu vas la trouver avec de toutes petites parties. Tu commences, et ton adversaire ne se trompe jamais.
intro-marbles = Les billes forment un seul tas. Tu peux en prendre jusqu’à la moitié, arrondie à l’entier inférieur : sur 5, cela fait 1 ou 2. N’en laisse qu’une à ton adversaire, et tu gagnes.
intro-mirror = Il y a maintenant deux tas de pierres. À chaque tour, tu prends dans un seul des deux. Un tas de 0 et un tas de 3, cela s’écrit 0-3.
intro-classic = Tu sais qu’on gagne en laissant deux tas égaux. Avec trois tas, c’est le Nim classique, et l’astuce est mieux cachée. Un tableau va la montrer.
intro-reversed = C’est le même jeu, mais maintenant, qui prend la dernière pierre perd. L’astuce d’avant marche-t-elle encore ?
intro-wythoff = Encore deux tas, avec un nouveau coup : tu peux prendre le même nombre dans les deux à la fois. Laisser deux tas égaux ne marche donc plus !
intro-fibonacci = Maintenant, chaque coup limite le suivant : si tu en prends 2, ton adversaire peut en prendre jusqu’à 4. Tu commences, donc tu n’as pas le droit de tout prendre.
intro-wild = Au jeu Surprise, tu ne peux prendre que certains nombres, qui changent d’une partie à l’autre. Lis la règle à chaque fois : elle change aussi dans cette leçon.
intro-values = Au jeu Surprise à deux tas, il est utile de donner à chaque taille de tas un nombre, appelé sa valeur.
legend-safe-sizes = ✓ marque un nombre **sûr** : laisse-le à ton adversaire, et tu peux gagner à coup sûr. ✗ marque un nombre qui lui permettrait de gagner.
legend-safe-pairs = ✓ marque les tas **sûrs** déjà trouvés : laisse-les à ton adversaire, et tu peux gagner à coup sûr.
legend-table = Chaque tas est découpé en groupes de 4, 2 et 1, les plus grands d’abord. Sous le trait, on compte les groupes de chaque taille.
legend-found = ✓ marque des tas **sûrs** à laisser, avec leurs comptes de groupes. Vois-tu un point commun ?
legend-grid = Le tas 1 se compte vers la droite, et le tas 2 vers le haut. Un coup va à gauche, en bas, ou en diagonale vers le bas à gauche, comme une dame aux échecs. Arrive sur un ✓ : ces paires sont **sûres** à laisser, dans un ordre ou dans l’autre.
legend-you-are-here = Tu es sur la case « ? ».
legend-smallest-takes = En haut : le nombre de pièces. En dessous : la plus petite prise qui gagne à partir de là. Après ton coup, regarde sous le nombre qui reste. Si tu y lis plus du double de ta prise, tu gagnes.
legend-making-values = Un tas vide a pour **valeur** 0. Pour toute autre taille, fais la liste des valeurs des tailles qu’un coup peut laisser. Sa valeur à elle est le plus petit nombre absent de cette liste, en partant de 0.
legend-values = En haut : la taille d’un tas. En dessous : sa valeur.
legend-comparing-values = Deux tas de même valeur se comportent comme deux tas égaux : qui doit jouer perd.
wrong-takes-the-last = Avec ce coup, tu fais la dernière prise, donc tu perds.
wrong-loses-at-once = Si tu laisses { $left }, ton adversaire laisse { $then } et gagne.
wrong-is-punished = Si tu laisses { $left }, ton adversaire laisse { $then }, et tu ne peux plus gagner.
wrong-allows-a-take = Si tu en prends { $count } et laisses { $left }, ton adversaire peut en prendre { $reply }, et c’est un coup gagnant.
wrong-try-again = Essaie une autre réponse.
wrong-a-move-wins = Il y a bien un coup gagnant. Cherches-en un qui laisse une position marquée ✓.
wrong-a-take-wins = Il y a bien un coup gagnant. Pour chaque coup, regarde sous le nombre qu’il laisse.
wrong-equal-values-win = Il y a bien un coup gagnant. Peux-tu laisser deux tas de même valeur ?
wrong-value = Pas tout à fait. Un coup peut laisser : { $sizes }. Les valeurs écrites dessous sont : { $values }. En comptant à partir de 0, quel est le premier nombre qui manque ?
idea-sticks = Les nombres sûrs sont 0, 4, 8, 12, etc. Divise le nombre de bâtonnets par 4 : le **reste de la division** te dit combien en prendre. Ensuite, quoi que prenne ton adversaire, complète pour faire 4 à vous deux. Si, à ton tour, la division tombe juste, aucun coup ne gagne.
named-sticks = Après chacun de tes coups, tu laisses un multiple de 4. Ce qui ne change jamais s’appelle un **invariant**.
idea-marbles = Les nombres sûrs sont 1, 3, 7, 15, 31, 63 : chacun est le double du précédent, plus 1. Prends ce qu’il faut pour descendre au plus proche. Depuis un nombre sûr, même la moitié ne suffit pas pour atteindre celui du dessous, donc aucun coup ne gagne.
named-marbles = Chacun vaut 1 de moins qu’une **puissance de deux** : 2, 4, 8, 16. Tu les as trouvés en **raisonnant à rebours**, à partir de la fin.
idea-mirror = Rends les deux tas égaux. Puis copie ton adversaire : ce qui est pris dans un tas, prends-le dans l’autre. Tu as toujours un coup à jouer, donc la dernière pierre est pour toi. Si les tas sont déjà égaux à ton tour, aucun coup ne gagne.
named-mirror = Garder les deux côtés pareils, cela s’appelle la **symétrie**.
idea-classic = Les tas sont sûrs quand tous les comptes sont pairs : n’importe quel coup casse cela, et tu peux toujours le réparer. Pour cela, trouve le plus grand groupe dont le compte est impair, et cache un tas qui le contient. Dans les autres tas, additionne les groupes sans partenaire. Réduis le tas caché à ce nombre. Les tas plus grands demandent aussi des groupes de 8, de 16, et ainsi de suite.
named-classic = Écrire les nombres avec des 8, des 4, des 2 et des 1, c’est le **binaire**. Repérer les comptes impairs s’appelle le **OU exclusif** (XOR), ou la **somme de Nim**.
idea-reversed = Joue comme avant, en rendant tous les comptes pairs. Mais quand, à ton tour, un seul tas est plus grand que 1, réduis-le à 1 ou à 0, pour laisser un nombre **impair** de pierres seules. Vous en prenez ensuite une à tour de rôle, et la dernière revient à ton adversaire.
named-reversed = Un jeu où le dernier coup fait perdre s’appelle un jeu en version **misère**.
idea-wythoff = Les paires sûres sont 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Chacune commence par le plus petit nombre pas encore utilisé, et l’écart (le grand moins le petit) augmente de 1. Pour en atteindre une, réduis un tas au nombre qui va avec l’autre. Ou bien prends dans les deux, ce qui conserve l’écart, jusqu’à la paire qui a cet écart.
named-wythoff = Le grand nombre vaut environ 1,618 fois le petit : c’est le **nombre d’or**.
idea-fibonacci = Aucun premier coup ne gagne avec 2, 3, 5, 8, 13, 21, 34 : chacun est la somme des deux précédents. Découpe le tas avec ces nombres (et 1), les plus grands d’abord : 12 = 8 + 3 + 1. Prends la plus petite part. Si la règle ne te permet pas d’en prendre autant, aucun coup ne gagne.
named-fibonacci = Ce sont les **nombres de Fibonacci**. Tout nombre entier se découpe ainsi : c’est le **théorème de Zeckendorf**.
idea-wild = Cela marche avec n’importe quelle règle. Pars de 0, qui est sûr à laisser, et monte d’une taille à la fois. Si un coup mène à une taille sûre, la taille de départ n’est pas sûre. Si aucun coup n’y mène, elle est sûre. Ensuite, laisse toujours une taille sûre. Un brouillon peut aider !
named-wild = Une taille sûre est une **position perdante** pour qui doit jouer. Les autres sont des **positions gagnantes**.
idea-values = Calcule la valeur de chaque taille, en montant à partir de 0 : dans une vraie partie, écris ce tableau toi-même. Puis laisse deux tas de même valeur. N’importe quel coup rend les valeurs différentes, et tu peux toujours ramener la plus grande au niveau de l’autre. Si elles sont déjà égales à ton tour, aucun coup ne gagne.
named-values = Chaque tas se joue comme un tas classique aussi grand que sa valeur. C’est le **théorème de Sprague-Grundy**.

## Challenges

challenge-named = { $rival }, { $host } te défie.
challenge-open = { $host } lance un défi à qui veut.
challenge-rematch = { $rival }, { $host } te propose une revanche.
challenge-race = C’est une course : vous voyez le plateau au même instant, et qui appuie en premier sur un coup joue le premier tour.
challenge-random-start = Le hasard décide qui commence.
challenge-starter = { $name } commence.
challenge-acceptor-starts = Qui accepte commence.
challenge-piles = Position de départ : { $piles }.
challenge-call = { $name }, tu es là ? Le plateau apparaît dès que les deux camps sont prêts.
challenge-begun = { $name }, ton duel commence.
challenge-declined = Le défi lancé par { $name } a été refusé.
challenge-withdrawn = Le défi lancé par { $name } a été retiré.
challenge-lapsed = Personne n’a répondu à temps au défi lancé par { $name }.
challenge-lapsed-unready = Le défi a expiré, car { $name } n’a pas appuyé sur « Je suis là ».
challenge-cancelled = Le défi lancé par { $name } a été annulé.
challenge-gone = Ce défi a expiré ou a été retiré. Lances-en un autre avec `/nim challenge`.
continued-below = La suite est dans un message plus récent.

## The sprint

sprint-drill = Exercice
sprint-solved = { $count ->
    [one] { $count } résolue
   *[other] { $count } résolues
}
sprint-lives = { $count ->
    [one] { $count } vie
   *[other] { $count } vies
}
sprint-task = **Trouve le coup gagnant.** Une erreur coûte une vie.
seconds-left = Secondes restantes : { $seconds }.
sprint-out-of-lives = Il ne reste plus de vies.
sprint-over = Le sprint est terminé.
sprint-out-of-time = Le temps est écoulé.
sprint-best = C’est ton record du mois !
sprint-unscored = Cette tentative ne compte pas pour le classement.
sprint-shared = Peux-tu battre { $name } ?

## The arena

arena-title = Arène
arena-invitation = Appuie sur « Jouer » pour une partie rapide contre une personne libre. Pars et reviens quand tu veux. Qui a gagné le plus de parties à la fin l’emporte.
arena-ends-at = L’arène se termine à { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
}
arena-waiting = En attente d’une partie : { $names }
arena-lost-seat = Tu as perdu le message de ta partie ? « Jouer » le fait revenir.
no-results-yet = Personne n’a encore de résultat.
confirm-end-arena = Terminer cette arène pour tout le monde ? Plus aucune partie ne commencera, et celles en cours compteront.
confirm-drop-game = Tu as une partie contre l’ordinateur ici. L’annuler, sans résultat, et rejoindre l’arène ?
arena-closing = Plus aucune partie ne commencera. Celles en cours comptent.
arena-over = L’arène est terminée.
arena-running-here = Une arène est déjà en cours dans ce salon.
arena-winner = { $name } remporte l’arène !
arena-winners = { $others } et { $last } remportent l’arène !
arena-many-winners = { $count ->
    [one] { $count } personne remporte l’arène !
   *[other] { $count } personnes remportent l’arène ensemble !
}
well-played = Bien joué, { $names } !
seat-waiting = **En attente** d’adversaire, si possible quelqu’un de nouveau. Reste ici : le plateau apparaîtra dans ce message.
seat-ready = **Quelqu’un est libre pour t’affronter.** Appuie sur « Je suis là » si tu es encore là. Sinon, tu quittes la file.
seats-lost = Il est temps de revenir dans l’arène. Le bouton « Jouer » affiche la partie.
seat-resting = Tu n’attends pas de partie. Appuie sur « Partie suivante » quand tu veux jouer.
seat-rank = Ton rang : n° { $rank }

## Quizzes

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Trouve le coup gagnant dans { $count } partie de Nim, la même pour tout le monde. Tu as un seul essai, quand tu veux. Tu découvres Nim ? Commence par `/nim learn`.
   *[other] Trouve le coup gagnant dans { $count } parties de Nim, les mêmes pour tout le monde. Tu as un seul essai, quand tu veux. Tu découvres Nim ? Commence par `/nim learn`.
}
quiz-closes-at = Fermeture : { $date }
quiz-closed = Ce quiz est fermé.
quiz-seen-by-all = Tout le monde ici peut voir les résultats.
quiz-seen-by-setter = Il n’y a que { $name } qui voit les résultats de tout le monde. Tu ne vois que le tien.
quiz-seen-by-nobody = Tu ne vois que ton résultat, et personne d’autre ne le voit.
quiz-setter-note = { $name } a créé ce quiz. Pour figurer au classement, { $name } doit jouer avant d’appuyer sur « Résultats ».
quiz-question = Question { $number } sur { $count }
quiz-how-it-counts = Les bonnes réponses comptent d’abord, puis la vitesse. Le chrono d’une question s’arrête à 60 secondes.
quiz-mark = { $right ->
    [one] { $right } juste · { $seconds } s
   *[other] { $right } justes · { $seconds } s
}
quiz-unfinished = inachevé
quiz-score = Réponses justes : { $right } sur { $count } · { $seconds } s
quiz-more-misses = Autres mauvaises réponses, qui ne tiennent pas ici : { $count }.
quiz-unranked = Tu as lu le rapport, qui dévoile des réponses : ton essai n’est donc pas classé.
quiz-results-hidden = Dans ce quiz, tu ne peux voir que ton propre résultat.
quiz-winner = { $name } remporte le quiz !
quiz-winners = { $others } et { $last } remportent le quiz !
quiz-many-winners = { $count ->
    [one] { $count } personne remporte le quiz !
   *[other] { $count } personnes remportent le quiz ensemble !
}
confirm-close-quiz = Fermer ce quiz maintenant ? Plus personne ne pourra répondre.
report-legend = Pour chaque question : combien ont répondu juste, et ❌ l’erreur la plus fréquente, avec combien l’ont faite.
report-right = { $percent } % de réussite
report-no-file = Je ne peux pas joindre le fichier des réponses de tout le monde, car je n’ai pas ici la permission « Joindre des fichiers ».

## Schedules

schedule-set = Cet événement s’ouvrira ici tout seul, et comptera pour la ligue.
schedule-replaced = Cela remplace la programmation qui existait ici à cette heure, et ne garde aucune des anciennes options.
counts-for-the-league = Cela compte pour la ligue mensuelle du serveur.
next-event = Prochain rendez-vous : { $date }
schedule-cannot-ping = Je ne peux pas mentionner ce rôle. Choisis-en un dont les paramètres permettent à tout le monde de le mentionner.
schedule-how-to-remove = Pour voir ou retirer des programmations, utilise `/nim-admin schedule` sans option.
no-schedules = Ce serveur n’a aucune programmation. Crées-en une ainsi : `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = en pause
schedule-why-paused = Une programmation est mise en pause quand Discord refuse son message trois fois de suite. Vérifie que son salon existe encore et que je peux y écrire, puis recrée-la.
league-unscheduled = Aucun événement n’est prévu. La modération peut en programmer un avec `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Classement
leaderboard-page = page { $number } sur { $last }
leaderboard-own = Ton rang :
leaderboard-empty = Personne n’y figure encore. Ouvre le bal avec { $command }.
leaderboard-solo-note = Tes quatre meilleures victoires à chaque type de jeu rapportent des points. Une icône signale chaque jeu où la personne a battu l’ordinateur malin sans indice.
leaderboard-duels-note = Un « ? » signale une personne qui a affronté moins de trois adversaires. On quitte cette liste après 60 jours sans duel classé.
leaderboard-sprint-note = Le meilleur sprint du mois de chaque personne. La liste repart de zéro chaque mois.
leaderboard-league-note = Les arènes et les quiz programmés comptent, pour qui termine une partie ou toutes les questions. Les trois premières places valent 10, 7 et 5 points, et les autres 3. À moins de trois personnes, chacune en gagne 3. La liste repart de zéro chaque mois.
leaderboard-last-month-and-more = Le mois dernier : { $names }, et d’autres ({ $more })
leaderboard-last-month = Le mois dernier : { $names }
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
won-and-lost = victoires : { $won }, défaites : { $lost }
stats-none = encore aucune partie qui compte
stats-streak = D’affilée : { $streak }, record { $best }
stats-form = Dernières parties, la plus récente à la fin :
stats-sprint = record absolu { $best }, ce mois-ci { $month }
stats-arenas = Arènes remportées : { $count }
stats-lessons = { $count ->
    [one] Leçon réussie : { $passed } sur { $count }
   *[other] Leçons réussies : { $passed } sur { $count }
}
stats-provisional = Un « ? » après une cote signifie que la personne a affronté moins de trois adversaires.
help-what-nim-is = **Nim** se joue à deux. À tour de rôle, on prend des objets dans un tas, et le dernier objet décide qui gagne.
help-where-to-begin = Il y a une astuce pour gagner à chaque fois. Appuie sur **Apprendre** pour la trouver toi-même, ou lance-toi avec **Jouer**.

## Help

help-solo = **Points contre l’ordinateur.** Une victoire rapporte 1 contre le bête, 3 contre le moyen et 5 contre le malin. Tes quatre meilleures victoires à chaque type de jeu comptent. Une telle partie est dite classée, et tu peux toujours la gagner.
help-duels = **Les duels** sont des courses entre deux personnes pour trouver le coup gagnant. Ta cote démarre à 1500, et monte quand tu gagnes. Seuls cinq duels par jour contre la même personne comptent.
help-practice = **L’entraînement** ne modifie aucun score. Une partie avec tes propres tas ou règles est un entraînement.
help-time = **Temps** par tour. Duel : { $duel }. Blitz : { $blitz }. Contre l’ordinateur : { $solo }. Le dépasser fait perdre.
help-data = **Confidentialité.** Je conserve ton identifiant, ton nom d’affichage, tes scores et tes leçons. Les parties et les quiz terminés sont gardés { $period }.
help-privacy-link = Politique de confidentialité : { $link }
help-support-link = Assistance : { $link }
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}

## Erasing and moderating

confirm-forget = Tes parties seront abandonnées, et ton nom, tes scores, tes leçons et tes réponses aux quiz seront effacés sur tous les serveurs. Tu perdras aussi les rapports des quiz que tu as créés. Une seule chose reste : si la modération a décidé de te masquer des classements d’un serveur, je garde ton identifiant pour m’en souvenir.
forgotten = Tes données sont effacées. Si tu rejoues, tu repars de zéro.
confirm-reset = Cela efface les points, la cote, les sprints et le bilan de tout le monde sur ce serveur.
reset-done = Les classements de ce serveur sont vides.
voided = { $count ->
    [0] { $name } n’a aucune partie en cours sur ce serveur.
   *[other] Parties de { $name } arrêtées sans résultat : { $count }.
}
voided-sprint = Son sprint a été arrêté, et garde le score atteint. `/nim-admin exclude` masque ses scores.
excluded = { $name } n’apparaît plus dans les classements de ce serveur, et ses parties ici sont des entraînements. `/nim-admin include` annule cela.
included = { $name } n’est pas sous le coup d’une exclusion désormais : son bilan apparaît dans les classements de ce serveur, et ses nouvelles parties comptent.
language-question = Choisis la langue des messages publics ici. Ceux qu’une seule personne voit sont toujours dans sa langue.
language-fixed = Langue des messages publics : { $language }.
language-automatic = Les messages publics suivent la langue des personnes qui jouent.

## Refusals

fault = Désolé, un problème est survenu de mon côté. Tes parties sont intactes. Réessaie dans un instant.
busy = Désolé, je suis occupé ou je redémarre : rien n’a été fait. Réessaie dans quelques secondes.
unknown-command = Je ne connais pas cette commande. `/nim help` les liste toutes.
unknown-control = Ce bouton ne fonctionne plus. `/nim board` réaffiche ta partie.
no-options = Cette commande n’accepte aucune option.
unknown-option = Cette commande n’accepte que ces options : { $list }.
repeated-option = { $option } apparaît deux fois. Une seule suffit.
needs-number = { $option } attend un nombre entier, 1 ou plus.
needs-number-up-to = { $option } attend un nombre entier de 1 à { $most }.
needs-one-of = { $option } attend l’une de ces valeurs : { $list }.
needs-shorter-text = Le texte de { $option } est trop long. La limite, en caractères, est de { $most }.
needs-player = { $option } attend une personne.
needs-role = { $option } attend un rôle.
unreadable-numbers = Je n’arrive pas à lire { $option }. Donne des nombres entiers, comme `21` ou `3 4 5`.
ambiguous-numbers = Dans { $option }, on peut lire un seul nombre ou plusieurs. Écris mille ainsi : `1000`, et sépare les nombres par des espaces.
pile-count = { $most ->
    [1] Ce jeu se joue avec un seul tas, comme `piles:21`.
    [2] Ce jeu se joue avec deux tas, comme `piles:8 13`.
   *[other] Ce jeu se joue avec 1 à 8 tas, comme `piles:3 4 5`.
}
pile-size-limits = Dans ce jeu, la taille d’un tas va de { $least } à { $most }.
too-many-takes = `takes` accepte 12 nombres au plus.
take-size = Chaque nombre de `takes` doit aller de 1 à { $most }.
repeated-take = Un nombre apparaît deux fois dans `takes`. Donne chacun une seule fois.
no-first-move = Aucun premier coup ne serait possible, car la plus petite prise est de { $count }. Prévois un tas au moins aussi grand.
does-not-fit = { $option } ne convient pas à ce jeu. Retire cette option, ou choisis `variant` parmi : { $list }.
no-game = Tu n’as aucune partie en cours ici. `/nim start` en lance une, et `/nim review` montre comment la dernière s’est terminée.
only-daily = L’énigme du jour n’a pas d’indices et se joue sur son propre plateau, que `/nim daily` affiche. Pour une autre partie, utilise `/nim start`.
only-sprint = Le sprint se joue sur son propre plateau et n’a pas d’indices. Pour une autre partie, utilise `/nim start`.
already-playing = Tu as déjà une partie ici. `/nim board` l’affiche, et `/nim resign` l’abandonne.
not-your-game = C’est la partie de quelqu’un d’autre. Lance la tienne avec `/nim start`.
not-your-turn = Ce n’est pas ton tour. Attends { $name }.
open-on-the-board = Le premier coup d’une course se joue sur le plateau, avec les boutons ; `/nim board` le réaffiche.
game-gone = Ce n’est plus enregistré. Lance une nouvelle partie avec `/nim start`.
not-offered = Ce n’est pas l’une des réponses à cette question. Utilise l’un de ses boutons.
in-a-duel = Tu as un duel en cours dans ce salon. Termine-le, puis rejoins l’arène.
hidden-stats = La modération a masqué le bilan de cette personne.
still-running = Cette partie n’est pas terminée. Finis-la d’abord.
already-over = Cette partie est déjà terminée. `/nim review` en montre la fin.
no-hints = Pas d’indices dans les duels classés, l’énigme du jour et l’arène. Le bouton Analyse explique la partie une fois terminée.
daily-closed = Cette énigme est close. `/nim daily` propose celle du jour.
nothing-to-review = Tu n’as aucune partie terminée à analyser ici. Joues-en une avec `/nim start`.
already-shared = Tu l’as déjà partagé.
which-pile = Précise aussi le tas avec `pile` : { $list }.
one-pile-only = Ce jeu n’a qu’un tas : indique seulement combien en prendre.
no-such-pile = Tu ne peux pas prendre dans ce tas ici. Choisis `pile` parmi : { $list }.
nothing-fits = Il n’en reste pas assez là pour jouer un coup. Choisis `pile` parmi : { $list }.
not-listed = Ce nombre n’est pas permis ici. Choisis parmi : { $list }.
too-few = Tu dois en prendre au moins 1.
too-many-half = C’est trop : tu peux prendre au plus la moitié de { $pile }.
too-many-smaller-pile = C’est trop : le plus petit tas n’en a que { $most }.
too-many-pile = C’est trop : le tas n’en a que { $most }.
too-many-first-move = C’est trop : au premier coup, on ne peut pas prendre tout le tas.
too-many-twice = C’est trop : tu peux prendre au plus le double de la prise précédente, qui était de { $previous }.
too-many-limit = C’est trop : on en prend au plus { $most } par coup.
self-challenge = Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou affronte l’ordinateur avec `/nim start`.
bot-challenge = Les bots ne peuvent pas accepter de défi. Pour affronter l’ordinateur, utilise `/nim start`.
own-challenge = Tu ne peux pas accepter ton propre défi. Attends quelqu’un, ou retire-le avec le bouton gris.
not-your-challenge = Ce défi ne s’adresse pas à toi. Lance le tien avec `/nim challenge`.
not-yours-to-withdraw = Seule la personne qui a lancé ce défi peut le retirer. Pour jouer, appuie sur le bouton vert.
already-accepted = Ce défi a déjà été accepté. Lance le tien avec `/nim challenge`.
opponent-busy = { $name } joue une autre partie dans ce salon. Réessaie quand elle sera finie.
rematch-offered = { $name } t’a déjà proposé une revanche. Appuie sur le bouton vert de sa proposition.
opponent-gone = Ton adversaire a effacé ses données. Trouve quelqu’un d’autre avec `/nim challenge`.
nobody-else-here = Il n’y a que toi et moi ici. Trouve des adversaires sur un serveur, ou affronte-moi avec `/nim start`.
nobody-else-would-see = Personne d’autre ne le verrait, car tu n’as pas ici la permission « Utiliser des applications externes ». Demande à la modération de te l’accorder, ou de m’ajouter à ce serveur.
arena-full = Cette arène est complète. Rejoins la prochaine, ou ouvres-en une dans un autre salon avec `/nim arena`.
arena-too-late = Cette arène se termine : plus aucune partie ne commencera.
arena-excluded = La modération a décidé de t’exclure des classements de ce serveur : tu ne peux donc pas rejoindre d’arène ici.
not-your-arena = Seule la modération peut terminer cette arène. La personne qui l’a ouverte le peut aussi, mais seulement jusqu’à la fin de la première partie.
too-few-questions = Avec ces options, je trouve trop peu de questions différentes : { $count }. Demande moins de `questions`, ou permets des tas plus grands ou davantage de coups.
too-many-quizzes = Tu as déjà le maximum de quiz ouverts par personne : { $most }. Pour en fermer un, ouvre ses résultats.
quiz-full = Ce quiz est complet. Le nombre de places est limité à { $most }.
not-your-quiz = Seule la personne qui a créé ce quiz peut le fermer.
incomplete-schedule = Une programmation demande `event`, `day` et `time`, comme ceci : `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Je ne sais pas bien quelle heure `time` indique. Écris-la comme `20:00` ou `8:30pm`.
unreadable-zone = Je ne sais pas bien quel fuseau `zone` indique. Donne son nom officiel, comme `Asia/Kolkata`, ou la ville de ce nom, comme `Berlin`, ou un décalage, comme `UTC+2`. Les sigles comme `EST` peuvent avoir plusieurs sens.
no-zone = Précise le fuseau horaire avec `zone`, comme `zone:Berlin`, `zone:America/New_York` ou `zone:UTC+2`.
minutes-of-a-quiz = `minutes` ne sert que pour une arène. Un quiz programmé reste ouvert jusqu’au suivant.
cannot-post = Pour une programmation, je dois pouvoir écrire ici de moi-même. Ajoute-moi à ce serveur, et donne-moi ici les permissions « Voir le salon » et « Envoyer des messages » (dans un fil, « Envoyer des messages dans les fils »).
too-many-schedules = Ce serveur a déjà le maximum de programmations : { $most }. Pour en retirer une, utilise `/nim-admin schedule` sans option.
servers-only = Cela ne fonctionne que sur un serveur. Ici, `/nim stats` affiche ton bilan.
own-stats-only = En MP, tu ne peux voir que ton propre bilan. Utilise `/nim stats` sans indiquer personne.
not-a-moderator = Il faut la permission « Gérer le serveur ». Demande à la modération.

## The terminal

word-yes = oui
word-no = non
word-help = aide
word-quit = quitter
word-both = chaque
terminal-player = Joueur
terminal-welcome = Tu découvres Nim ? Tape `learn` pour de courtes leçons qui t’apprennent à gagner.
terminal-ask-rules = Connais-tu les règles ? (oui ou non)
terminal-yes-or-no = Réponds par oui ou non.
terminal-ask-first-name = Nom de la première personne ?
terminal-ask-second-name = Nom de la seconde personne ?
terminal-name-taken = Ce nom est déjà pris. Donnes-en un autre.
terminal-resuming = Reprise de ta partie en cours.
terminal-resigned = Ta partie en cours est abandonnée.
terminal-dropped = Ta partie en cours est annulée sans résultat, car tu n’as joué aucun coup.
terminal-help = Dans le terminal, tu peux omettre `/nim`. Essaie `learn`, `daily`, `sprint`, `stats` ou `start variant:wild`.
terminal-not-understood = Je n’ai pas compris.
terminal-needs-two = Pour un duel dans le terminal, lance `nimbot play --two-players`.
terminal-needs-discord = Il faut Discord pour cela. Ici, essaie `learn` ou `sprint`.
terminal-prompt = Tape au choix : { $list }.
terminal-prompt-count = Tape combien en prendre, ou au choix : { $list }.
terminal-prompt-pile = Tape combien et dans quel tas (`1 2` en prend 1 dans le tas 2), ou au choix : { $list }.
terminal-prompt-both = Tape combien et dans quel tas (`1 2` en prend 1 dans le tas 2, et « 1 { $both } » en prend 1 dans chaque tas), ou au choix : { $list }.
