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

## Commands

about-nim = Jouer au jeu de Nim
about-nim-admin = Modérer Nim sur ce serveur
about-start = Jouer contre l’ordinateur
about-draw = Jouer ton coup : prendre dans un tas
about-challenge = Jouer contre quelqu’un
about-daily = Tenter l’énigme du jour
about-sprint = Trouver des coups gagnants contre la montre
about-arena = Lancer un tournoi ouvert à tout le monde
about-board = Réafficher ta partie
about-resign = Abandonner ta partie
about-hint = Obtenir un indice (la partie ne rapporte alors aucun point)
about-review = Voir ce qui a décidé de ta dernière partie
about-rules = Lire les règles
about-leaderboard = Voir le classement de ce serveur
about-stats = Voir le bilan de quelqu’un
about-help = Voir les commandes et le calcul des scores
about-forget = Effacer toutes tes données
about-void = Arrêter les parties de quelqu’un, sans résultat
about-exclude = Masquer quelqu’un des classements et passer ses parties en entraînement
about-include = Réintégrer une personne exclue
about-reset = Vider les classements de ce serveur
about-language = Choisir la langue des messages publics
option-variant = Quel jeu (par défaut : billes)
option-level = Le niveau de l’ordinateur (par défaut : bête ou malin, au hasard)
option-first = Qui commence (par défaut : au hasard)
option-duel-first = Qui commence (le duel devient un entraînement)
option-piles = Tes propres tas, comme 21 ou 3 4 5 (entraînement)
option-max-take = La prise maximale par coup, aux bâtonnets ou en classique (entraînement)
option-takes = Les seules prises permises, comme 1 4 5 (entraînement)
option-last = Si la dernière prise fait gagner ou perdre (entraînement)
option-practice = Jouer sans modifier aucun score
option-private = Personne d’autre ne voit la partie
option-opponent = Qui affronter (par défaut : tout le monde peut accepter)
option-blitz = Jouer avec des tours courts
option-n = Combien en prendre
option-pile = Quel tas, s’il y en a plusieurs
option-rules-of = Quel jeu (par défaut : celui en cours)
option-drill = Un exercice sur un seul jeu, sans score
option-minutes = La durée en minutes (par défaut : 15)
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
variant-mixed = Mélange
choice-me = moi
choice-them = mon adversaire
choice-wins = fait gagner
choice-loses = fait perdre
choice-both = les deux tas
someone = Quelqu’un
computer = ordinateur

## Buttons

button-take = { $from ->
    [only] Prendre { $count }
    [both] Prendre { $count } dans les deux
   *[other] Prendre { $count } du tas { $from }
}
menu-takes = { $from ->
    [only] Prendre { $least } à { $most }
    [both] Prendre { $least } à { $most } dans les deux
   *[other] Prendre { $least } à { $most } du tas { $from }
}
button-hint = Indice
button-hint-costs-points = Indice (0 point)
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
button-automatic = Automatique

## Board

sides-solo = { $level ->
    [stupid] { $host } contre l’ordinateur, niveau bête
    [average] { $host } contre l’ordinateur, niveau moyen
   *[smart] { $host } contre l’ordinateur, niveau malin
}
sides-duel = { $host } contre { $rival }
stakes-ranked = classé
stakes-practice = entraînement
blitz = blitz
daily-title = Énigme du jour { $date }

rule-marbles = Prends de 1 à la moitié du tas.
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
rule-wythoff = Prends-en autant que tu veux dans un seul tas, ou le même nombre dans chacun des deux.
rule-fibonacci = Prends jusqu’au double de la prise précédente ; au premier coup, interdit de tout prendre.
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
turn-race = **Qui joue en premier** ouvre la partie : les deux camps peuvent appuyer dès maintenant. Trouvez le coup gagnant, car une erreur offre la victoire à l’autre.
time-runs-out = Le temps expire { $time }.
reminder = { $name }, c’est à toi. Le temps expire { $time }.
larger-takes = Pour en prendre plus, utilise `/nim draw`.
outdated-tap = { $name }, ce plateau n’était plus à jour : ton coup n’a pas été joué.
note-pair-limit = Entraînement, car les duels classés entre deux mêmes personnes sont limités à { $limit } par jour.
note-unwinnable = Entraînement, car l’ordinateur avait un départ gagnant.
note-hinted = Tu as pris un indice : une victoire ne rapporte rien et met fin à ta série.
note-daily = La position de départ offre une victoire assurée, et tu n’as qu’un essai.

player-wins = { $name } gagne !
computer-wins = L’ordinateur gagne !
cause-resigned = { $name } a abandonné.
cause-out-of-time = { $name } a dépassé le temps.
no-result-voided = La modération a arrêté cette partie. Elle est sans résultat.
no-result-out-of-time = Le temps a expiré avant que quiconque ne joue : pas de résultat.
no-result-dropped = Partie annulée sans résultat, car { $name } n’a joué aucun coup.
review-invitation = Le bouton Analyse montre ce qui a décidé de cette partie, et comment gagner la prochaine.

points-added = { $added ->
    [one] **+{ $added } point**, soit { $total } sur { $most }.
   *[other] **+{ $added } points**, soit { $total } sur { $most }.
}
points-total = Tes points : { $total } sur { $most }.
points-none-after-hint = Pas de points après un indice.
points-none-new = Pas de nouveaux points : seules tes quatre meilleures victoires par variante comptent.
points-full = Tu as tous les points solo possibles ! Teste maintenant ta vitesse au sprint.

confirm-resign = Abandonner cette partie ? Tu la perdras.
confirm-resign-unbegun = Abandonner cette partie ? Tu n’as pas encore joué, elle sera donc sans résultat.
confirm-resign-daily = Abandonner l’énigme du jour ? C’est ton seul essai, et ta série prendra fin.
confirm-or-ignore = C’est irréversible. Pour ne rien changer, ignore ce message.
resigned = Tu as abandonné.

## Daily

daily-solved = { $streak ->
    [one] Énigme résolue ! Ta série est de { $streak } jour.
   *[other] Énigme résolue ! Ta série est de { $streak } jours.
}
daily-shared-solved = { $streak ->
    [one] { $name } l’a résolue : série de { $streak } jour.
   *[other] { $name } l’a résolue : série de { $streak } jours.
}
daily-shared-missed = { $name } n’a pas résolu celle-ci. Y arriveras-tu ?

## Rules

rules-turns = On joue à deux, à tour de rôle, sans jamais passer.
rules-marbles = La moitié est arrondie à l’entier inférieur : sur 15, tu peux en prendre de 1 à 7. La partie s’arrête quand il reste une bille.
rules-wythoff = Avec 8 et 10, tu peux par exemple en prendre 5 dans le second tas et laisser 8 et 5, ou 3 dans les deux et laisser 5 et 7.
rules-fibonacci = Si ton adversaire en prend 3, tu peux en prendre de 1 à 6. Si tu en prends alors 5, l’autre peut en prendre de 1 à 10.
rules-capped = Tu ne peux jamais prendre plus que ce qui reste dans le tas.
rules-uncapped = Un coup peut vider un tas.
rules-wild = Si les nombres étaient 2 et 5, tu pourrais en prendre exactement 2 ou exactement 5, et un tas de 1 ne permettrait aucun coup.
rules-play-it = Pour y jouer : { $command }.
rules-others = Les autres variantes : { $list }.
rules-how-to-move = Joue sur le plateau, ou avec une commande comme { $command }.
rules-deadline = Ce tour se termine { $time }. Dépasser le temps fait perdre la partie.

## Hints

nudge-marbles = Raisonne à rebours. Qui se retrouve face à la dernière bille perd. Quels tas permettraient à ton adversaire de ne te laisser que celle-là ? Le tas juste au-dessus est sûr : tu peux le lui laisser. Pose-toi la même question pour ce tas, et continue de remonter.
nudge-sticks = Quoi que prenne ton adversaire, tu peux répondre pour que vos deux prises fassent toujours le même total. Lequel ? Compte à rebours depuis la fin, par bonds de ce total.
nudge-one-pile = Avec un seul tas et aucune limite, en combien de coups peux-tu plier la partie ?
nudge-classic = Deux tas égaux sont un piège : qui joue se fait copier. Le même piège se cache dans des tas inégaux. Découpe chacun en groupes de 1, 2, 4, 8, etc., les plus grands d’abord, et réunis par paires les groupes égaux. Lesquels restent seuls ?
nudge-remainders = Quand la prise est limitée, divise d’abord chaque tas par { $cycle }, et ne regarde que les restes.
nudge-reversed = Ici, la dernière prise fait perdre : la fin à viser est donc différente.
nudge-wythoff = Certaines paires de tas font perdre la personne qui doit jouer. Trouve la plus petite en faisant des essais. Deux de ces paires peuvent-elles avoir un nombre en commun, ou le même écart entre leurs tas ?
nudge-fibonacci = Découpe le tas en parts choisies parmi 1, 2, 3, 5, 8, 13, 21, etc., toujours la plus grande possible. Quelle part pourrais-tu prendre pour que ton adversaire ne puisse pas prendre la suivante en entier ?
nudge-wild = Essaie un tas unique de 0, puis 1, puis 2, etc. À quelles tailles la personne qui doit jouer perd-elle ? Ce sont celles d’où aucun coup ne mène à une autre de ces tailles. Avec plusieurs tas, cherche les tailles qui se comportent pareil : deux d’entre elles s’annulent.

hint-take = { $from ->
    [only] **Prends-en { $count }**, pour laisser { $left }.
    [both] **Prends-en { $count } dans les deux tas**, pour laisser { $left }.
   *[other] **Prends-en { $count } dans le tas { $from }**, pour laisser { $left }.
}
hint-wins-now = Cela plie la partie en ta faveur.
hint-none = **Aucun coup ne gagne face à un jeu parfait.** Fais durer la partie, et espère une erreur.
hint-idea = L’idée
hint-here = Dans cette position

strategy-marbles = Les tas sûrs à laisser sont { $list } : chacun vaut le double du précédent, plus un. Depuis un tas sûr, même en prenant la moitié, on n’atteint pas le tas sûr du dessous. Ton adversaire doit donc laisser un tas qui n’est pas sûr, tu le rends sûr à nouveau, et à la fin l’autre se retrouve face à la dernière bille.
strategy-sticks = Laisse toujours un multiple de { $cycle } : { $list }, etc. Quoi que prenne ton adversaire, complète pour faire { $cycle } à vous deux, jusqu’à prendre le dernier.
strategy-sticks-reversed = Laisse toujours un de plus qu’un multiple de { $cycle } : { $list }, etc. Quoi que prenne ton adversaire, complète pour faire { $cycle } à vous deux, jusqu’à lui laisser le dernier.
strategy-one-pile = Avec un seul tas et aucune limite, prends tout.
strategy-one-pile-reversed = Avec un seul tas et aucune limite, prends tout sauf 1.
strategy-remainders = Divise d’abord chaque tas par { $cycle }, et utilise le reste à la place de sa taille. Les lots complets de { $cycle } ne comptent pas : quoi que ton adversaire prenne dans un lot, tu peux le finir.
strategy-classic = Découpe chaque tas en groupes de 1, 2, 4, 8, etc., en formant toujours le plus grand possible : 7 donne 4 + 2 + 1. Réunis les groupes égaux par paires ; s’il y en a trois, l’un reste seul. Une position est sûre à laisser quand aucun groupe ne reste seul. Tout coup rompt cet équilibre, et tu peux toujours le rétablir, jusqu’à vider la table.
strategy-classic-move = Pour trouver le coup, choisis un tas qui contient le plus grand des groupes restés seuls, et mets-le de côté. Réunis par paires les groupes des autres tas, et additionne ceux qui restent seuls. Le tas mis de côté doit être ramené à cette somme.
strategy-classic-reversed = Comme la dernière prise fait perdre, il y a une exception : si ce coup ne laisse rien au-dessus de 1, laisse plutôt des 1 en nombre impair.
strategy-wythoff = Construis toi-même les paires sûres, à partir de 0-0. Chaque nouvelle paire commence par le plus petit nombre pas encore utilisé, et son écart dépasse de un le précédent : { $list }, etc. Deux paires n’ont jamais de nombre ni d’écart en commun, donc aucun coup ne mène de l’une à l’autre. De toute autre position, tu peux en atteindre une : réduis un tas pour former une paire sûre avec l’autre, ou prends dans les deux pour atteindre la paire sûre de même écart.
strategy-wythoff-reversed = Comme la dernière prise fait perdre, les paires 0-1 et 2-2 sont sûres à la place de 0-0 et 1-2.
strategy-wythoff-far = Pour un grand écart, le petit tas de la paire sûre vaut l’écart multiplié par 1,618, arrondi à l’entier inférieur.
strategy-fibonacci = Découpe le tas en nombres de Fibonacci ({ $list }), toujours le plus grand possible, et prends la plus petite part. La part suivante fait plus du double, donc ton adversaire ne peut pas la prendre en entier. Redécoupe ce qu’on te laisse : la plus petite part ne dépasse jamais le double de la prise adverse. Il n’y a donc que toi qui termines des parts, et tu prends la dernière pièce.
strategy-wild-example = Par exemple, à partir de { $size }, un coup peut laisser l’une de ces tailles : { $sizes }. Leurs valeurs sont { $values }, et le plus petit nombre qui n’y figure pas est { $value }.
strategy-wild-two = Laisse toujours deux tas de même valeur. Ton adversaire doit rendre les valeurs différentes, tu rétablis l’égalité, et c’est donc l’autre qui finit à court de coups.
strategy-wild-several = Utilise maintenant la valeur de chaque tas à la place de sa taille.

why-none = Qui doit jouer ici perd : c’est une position que tu voudrais laisser à ton adversaire.
why-marbles = Le tas sûr le plus proche sous { $pile } est { $safe }, et { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, soit un multiple de { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, soit un de plus qu’un multiple de { $cycle }.
why-remainders = Restes : { $piles }.
why-remainders-after = Restes après ce coup : { $piles }.
why-values = Valeurs : { $piles }.
why-values-after = Valeurs après ce coup : { $piles }.
why-classic = Mets le tas { $pile } de côté. Dans les autres tas, ces groupes restent seuls : { $groups }.
why-classic-all-paired = Mets le tas { $pile } de côté. Dans les autres tas, aucun groupe ne reste seul.
why-classic-aim = { $counted ->
    [size] Le tas { $pile } doit donc passer de { $now } à { $target }.
    [remainder] Le reste du tas { $pile } doit donc passer de { $now } à { $target }.
   *[value] Le tas { $pile } doit donc passer de la valeur { $now } à une taille de valeur { $target }.
}
why-classic-ending = { $counted ->
    [size] C’est l’exception. Sans tas au-dessus de 1 et avec des 1 en nombre impair, la dernière prise revient à qui doit jouer.
   *[remainder] C’est l’exception. Sans reste au-dessus de 1 et avec des 1 en nombre impair, la dernière prise revient à qui doit jouer.
}
why-wythoff-both = L’écart entre les tas est de { $gap }, et prendre dans les deux le conserve. La paire sûre qui a cet écart est { $pair }.
why-wythoff-one = { $kept } et { $target } forment une paire sûre : réduis donc le tas { $pile } à { $target }.
why-fibonacci = { $sum }, donc la plus petite part est { $part }. Ton adversaire pourra alors en prendre au plus { $most }, soit moins que la part suivante, { $next }.

## Review

review-opening = Position de départ : { $piles }.
review-legend = ❌ signale un coup qui a laissé filer une victoire assurée.
review-thrown-away = **Le coup { $number } a tout décidé**, en laissant filer une victoire assurée.
review-stopped-ahead = **Le camp perdant pouvait encore gagner** quand la partie s’est arrêtée.
review-never-winnable = **Le camp gagnant n’a fait aucune erreur**, et avait une victoire assurée dès son premier coup.
review-no-result = La partie s’est terminée sans résultat.
would-have-won = { $from ->
    [only] À { $piles }, le coup gagnant était d’en prendre { $count }, pour laisser { $left }.
    [both] À { $piles }, le coup gagnant était d’en prendre { $count } dans les deux tas, pour laisser { $left }.
   *[other] À { $piles }, le coup gagnant était d’en prendre { $count } dans le tas { $from }, pour laisser { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } te défie.
challenge-open = { $host } lance un défi à qui veut.
challenge-rematch = { $rival }, { $host } te propose une revanche.
challenge-race = C’est une course : vous voyez le plateau en même temps, et qui joue en premier commence.
challenge-random-start = Le hasard décide qui commence.
challenge-starter = { $name } commence.
challenge-acceptor-starts = Qui accepte commence.
challenge-piles = Position de départ : { $piles }.
challenge-call = { $name }, tu es là ? Le plateau apparaît dès que les deux camps sont prêts.
challenge-begun = { $name }, ton duel commence.
challenge-declined = Le défi lancé par { $name } a été refusé.
challenge-withdrawn = Le défi lancé par { $name } a été retiré.
challenge-lapsed = Le défi lancé par { $name } a expiré sans réponse.
challenge-cancelled = Le défi lancé par { $name } a été annulé.
challenge-gone = Ce défi a expiré ou a été retiré. Lances-en un autre avec `/nim challenge`.
continued-below = La suite est dans un message plus récent.

## Sprint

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
sprint-unscored = Cette tentative ne compte pas.
sprint-shared = Peux-tu battre { $name } ?

## Arena

arena-title = Arène
arena-invitation = Appuie sur Jouer pour une course classée à tours courts, contre une personne libre. Va et viens à ta guise : qui a le plus de victoires mène.
arena-closing = Plus aucune partie ne commencera. Celles en cours comptent.
arena-over = L’arène est terminée.
arena-running-here = Une arène est déjà en cours dans ce salon.
arena-winner = { $name } remporte l’arène !
arena-winners = { $others } et { $last } remportent l’arène !
well-played = Bien joué, { $names } !
seat-waiting = **En attente** d’adversaire, si possible quelqu’un de nouveau. Reste ici : le plateau apparaîtra dans ce message.
seat-resting = Tu n’es pas dans la file, et ça ne te coûte rien. Appuie sur « Partie suivante » quand tu veux jouer.
seat-rank = Ton rang : n° { $rank }

## Leaderboards

leaderboard-title = Classement
leaderboard-page = page { $number } sur { $last }
leaderboard-own = Ton rang :
leaderboard-empty = Personne n’y figure encore. Ouvre le bal avec { $command }.
leaderboard-solo-note = Tes quatre meilleures victoires par variante comptent. Une icône signale chaque variante où la personne a battu le niveau malin sans indice.
leaderboard-duels-note = Un « ? » signale une personne qui a affronté moins de trois adversaires. On quitte cette liste après 60 jours sans duel classé.
leaderboard-sprint-note = Le meilleur sprint du mois de chaque personne. La liste repart de zéro chaque mois.
leaderboard-last-month = Le mois dernier : { $names }
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
won-and-lost = victoires : { $won }, défaites : { $lost }
stats-none = rien de classé pour l’instant
stats-streak = Série { $streak }, record { $best }
stats-form = Dernières parties, la plus récente à la fin :
stats-sprint = record absolu { $best }, ce mois-ci { $month }
stats-arenas = Arènes remportées : { $count }

## Help

help-solo = **Points solo.** Tes quatre meilleures victoires par variante comptent : 1 point contre le niveau bête, 3 contre moyen, 5 contre malin. Toute partie classée peut être gagnée.
help-duels = **Les duels** sont des courses au coup gagnant, avec une cote qui démarre à 1500. Seuls tes cinq premiers duels du jour contre une même personne sont classés.
help-practice = **L’entraînement** ne modifie aucun score. Une partie avec tes propres tas ou règles est un entraînement.
help-time = **Temps** par tour. Duel : { $duel }. Blitz : { $blitz }. Contre l’ordinateur : { $solo }. Le dépasser fait perdre.
help-data = **Confidentialité.** Je conserve ton identifiant, ton nom d’affichage et tes scores. Les parties terminées sont gardées { $period }.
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

confirm-forget = Tes parties seront abandonnées, et ton nom, tes scores, tes cotes et tes séries seront effacés sur tous les serveurs. Ton identifiant n’est conservé qu’en cas d’exclusion par la modération, pour la maintenir.
forgotten = Tes données sont effacées. Si tu rejoues, tu repars de zéro.
confirm-reset = Cela efface les points, la cote, les sprints et le bilan de tout le monde sur ce serveur.
reset-done = Les classements de ce serveur sont vides.
voided = { $count ->
    [0] { $name } n’a aucune partie en cours sur ce serveur.
   *[other] Parties de { $name } arrêtées sans résultat : { $count }.
}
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
own-challenge = Tu ne peux pas accepter ton propre défi. Attends quelqu’un, ou retire-le avec Refuser.
not-your-challenge = Ce défi ne s’adresse pas à toi. Lance le tien avec `/nim challenge`.
not-yours-to-withdraw = Seule la personne qui a lancé ce défi peut le retirer. Pour jouer, appuie sur Accepter.
already-accepted = Ce défi a déjà été accepté. Lance le tien avec `/nim challenge`.
opponent-busy = { $name } joue une autre partie dans ce salon. Réessaie quand elle sera finie.
rematch-offered = { $name } t’a déjà proposé une revanche. Appuie sur Accepter sous sa proposition.
opponent-gone = Ton adversaire a effacé ses données. Trouve quelqu’un d’autre avec `/nim challenge`.
nobody-else-here = Il n’y a que toi et moi ici. Trouve des adversaires sur un serveur, ou affronte-moi avec `/nim start`.
nobody-else-would-see = Personne d’autre ne le verrait, car tu n’as pas ici la permission « Utiliser des applications externes ». Demande à la modération de te l’accorder, ou de m’ajouter à ce serveur.
arena-full = Cette arène est complète. Rejoins la prochaine, ou ouvres-en une dans un autre salon avec `/nim arena`.
arena-too-late = Cette arène se termine : plus aucune partie ne commencera.
arena-excluded = La modération a décidé de t’exclure des classements de ce serveur : tu ne peux donc pas rejoindre d’arène ici.
not-your-arena = Seule la modération peut terminer cette arène. La personne qui l’a ouverte le peut aussi, mais seulement jusqu’à la fin de la première partie.
servers-only = Cela ne fonctionne que sur un serveur. Ici, `/nim stats` affiche ton bilan.
own-stats-only = En MP, tu ne peux voir que ton propre bilan. Utilise `/nim stats` sans indiquer personne.
not-a-moderator = Il faut la permission « Gérer le serveur ». Demande à la modération.

## Terminal

word-yes = oui
word-no = non
word-help = aide
word-quit = quitter
terminal-player = Joueur
terminal-ask-rules = Connais-tu les règles ? (oui ou non)
terminal-yes-or-no = Réponds par oui ou non.
terminal-ask-first-name = Nom de la première personne ?
terminal-ask-second-name = Nom de la seconde personne ?
terminal-name-taken = Ce nom est déjà pris. Donnes-en un autre.
terminal-resuming = Reprise de ta partie en cours.
terminal-resigned = Ta partie en cours est abandonnée.
terminal-dropped = Ta partie en cours est annulée sans résultat, car tu n’as joué aucun coup.
terminal-not-understood = Je n’ai pas compris.
terminal-needs-two = Pour un duel dans le terminal, lance `nimbot play --two-players`.
terminal-prompt = Tape au choix : { $list }.
terminal-prompt-count = Tape combien en prendre, ou au choix : { $list }.
terminal-prompt-pile = Tape combien et dans quel tas (`1 2` en prend 1 dans le tas 2), ou au choix : { $list }.
