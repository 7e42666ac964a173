### Everything that a player reads. Other languages follow this file, key for key.
### A message whose meaning changes gets a new key, so that no stale translation survives.
###
### Glossary. Use one word for each, throughout.
###   take      to remove pieces from a pile, which is the only kind of move; also the number removed
###   pile      a heap of pieces; several are numbered from 1
###   marble, stick, stone, coin      the pieces of the different games
###   smart, average, stupid          the computer's three levels; light-hearted, not insulting
###   ranked    counts towards scores; the opposite is practice
###   practice  changes no score
###   duel      a game between two people; a challenge is the offer of one
###   race      a duel that either player may open: whoever moves first starts
###   sprint    a timed run of positions, in each of which the player finds the winning move
###   drill     a sprint on one game, which counts for nothing
###   daily     the puzzle of the day
###   arena     a timed tournament in which players are paired again and again
###   seat      a player's private message in an arena
###   board     the message that shows a game; a leaderboard is the list of the best players
###   safe      of a position: whoever leaves it to the opponent can force a win
###
### Text is Discord's markdown. Leave everything in `backticks` as it is: players type it.
### $name, $host, $rival and the like are names of any gender, which cannot be declined.
### $time is a countdown that Discord writes in the reader's language, such as "in 9 minutes".
### $piles and $left are the sizes of the piles: "63", or "3-4-5".
### $from is "only" where there is one pile, "both" for both piles, or else the pile's number.
### The words in [brackets] are fixed, except the plural categories, which are your language's own.

## Descriptions in Discord's list of commands: plain text, at most 100 characters.

about-nim = Play Nim
about-nim-admin = Moderate Nim in this server
about-start = Play against the computer
# A move. It must not sound like offering a tie.
about-draw = Make your move: take some from a pile
about-challenge = Play against a person
about-daily = Try today's puzzle
about-sprint = Find winning moves against the clock
about-arena = Open a tournament that anyone can join
about-board = Show your game again
about-resign = Give up your game
about-hint = Get a hint (the game then scores no points)
about-review = See what decided your last game
about-rules = Read the rules
about-leaderboard = See this server's best players
about-stats = See a player's record
about-help = See the commands and how scoring works
about-forget = Erase all your data
about-void = End a player's games with no result
about-exclude = Hide a player from the leaderboards and make their games practice
about-include = Let an excluded player back in
about-reset = Empty this server's leaderboards
about-language = Choose the language of public messages
option-variant = Which game (default: marbles)
option-level = How well the computer plays (default: stupid or smart, at random)
option-first = Who starts (default: chosen at random)
option-duel-first = Who starts (makes the duel practice)
option-piles = Your own piles, such as 21 or 3 4 5 (practice)
option-max-take = The most that one move takes, in sticks or classic (practice)
option-takes = The only numbers that may be taken, such as 1 4 5 (practice)
option-last = Whether taking the last one wins or loses (practice)
option-practice = Play without changing any score
option-private = Only you see the game
option-opponent = Who to play (default: anyone may accept)
option-blitz = Play with short turns
option-n = How many to take
option-pile = Which pile, if there are several
option-rules-of = Which game (default: the one you are playing)
option-drill = Drill on one game, with no score
option-minutes = How many minutes it lasts (default: 15)
option-board = Which leaderboard (default: solo)
option-page = Which page
option-stats-of = Whose record (default: yours)
option-member = Which player

## Names, used in headings and in lists of choices: at most 30 characters.

# Wythoff and Fibonacci are mathematicians. Wild has a new, unpredictable rule each game.
variant-name = { $variant ->
    [marbles] Marbles
    [sticks] Sticks
    [classic] Classic
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Wild
}
level-name = { $level ->
    [stupid] stupid
    [average] average
   *[smart] smart
}
# Solo is play against the computer.
leaderboard-name = { $leaderboard ->
    [solo] Solo
    [duels] Duels
   *[sprint] Sprint
}
# Each game is of a random variant.
variant-mixed = Mixed
# Who starts.
choice-me = me
choice-them = my opponent
# What taking the last one does.
choice-wins = wins
choice-loses = loses
choice-both = both piles
# In place of a name that is erased or blank.
someone = Someone
# The bare noun, as it is spelt in the messages below. Players who name themselves so are marked as people.
computer = computer

## Buttons: plain text, as short as can be, at most 34 characters. In the terminal players type them.

button-take = { $from ->
    [only] Take { $count }
    [both] Take { $count } from both
   *[other] Take { $count } from pile { $from }
}
# Heads a menu of moves.
menu-takes = { $from ->
    [only] Take { $least } to { $most }
    [both] Take { $least } to { $most } from both
   *[other] Take { $least } to { $most } from pile { $from }
}
button-hint = Hint
button-hint-costs-points = Hint (no points)
button-show-move = Show the move
button-rules = Rules
button-resign = Resign
button-confirm = Confirm
button-rematch = Rematch
# Goes over a finished game.
button-review = Review
button-how-to-win = How to win
# Replays from the moment that decided the game.
button-try-again = Try again
# The next page, or the next game to try.
button-next = Next
button-previous = Previous
button-share = Share
button-play = Play
button-daily = Daily puzzle
button-yesterday = Finish yesterday's
# Starts another sprint.
button-again = Again
button-accept = Accept
button-decline = Decline
# "I am here."
button-ready = Ready
button-next-game = Next game
# Leaves the arena's queue.
button-leave = Leave
button-refresh = Refresh
# Ends the arena.
button-end = End
# The language follows the players'.
button-automatic = Automatic

## The board

sides-solo = { $level ->
    [stupid] { $host } against the computer, playing stupid
    [average] { $host } against the computer, playing average
   *[smart] { $host } against the computer, playing smart
}
sides-duel = { $host } against { $rival }
stakes-ranked = ranked
stakes-practice = practice
# A duel with short turns.
blitz = blitz
daily-title = Daily puzzle { $date }

# One of these rules is followed by one of the endings.
rule-marbles = Take 1 to half of the pile.
rule-up-to = { $most ->
    [1] Take 1.
   *[other] Take 1 to { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Take 1 from one pile.
   *[other] Take 1 to { $most } from one pile.
}
rule-any = Take any number.
rule-any-from-one-pile = Take any number from one pile.
rule-wythoff = Take any number from one pile, or the same from both.
# "The last take" is how many the opponent has just taken.
rule-fibonacci = Take up to twice the last take; the first move cannot take all.
# Exactly one of these numbers: "1, 4" and "5".
rule-wild = Take { $others } or { $last } from one pile.
rule-wild-one-take = Take exactly { $count } from one pile.
rule-wild-undealt = Take from one pile, but only certain numbers, which are new in each game.
ending-marbles = Whoever is left with the last marble loses.
ending-wins = { $piece ->
    [stick] Whoever takes the last stick wins.
    [coin] Whoever takes the last coin wins.
   *[stone] Whoever takes the last stone wins.
}
ending-loses = { $piece ->
    [stick] Whoever takes the last stick loses.
   *[stone] Whoever takes the last stone loses.
}
ending-wild = Whoever cannot move loses.

player-took = { $from ->
    [only] { $name } took { $count }, leaving { $left }.
    [both] { $name } took { $count } from both, leaving { $left }.
   *[other] { $name } took { $count } from pile { $from }, leaving { $left }.
}
computer-took = { $from ->
    [only] The computer took { $count }, leaving { $left }.
    [both] The computer took { $count } from both, leaving { $left }.
   *[other] The computer took { $count } from pile { $from }, leaving { $left }.
}
# Fibonacci, begun in the middle of a game.
last-take-was = The last take was { $count }.
marbles-left = { $count ->
    [one] **{ $count }** marble left
   *[other] **{ $count }** marbles left
}
sticks-left = { $count ->
    [one] **{ $count }** stick left
   *[other] **{ $count }** sticks left
}
stones-left = { $count ->
    [one] **{ $count }** stone left
   *[other] **{ $count }** stones left
}
coins-left = { $count ->
    [one] **{ $count }** coin left
   *[other] **{ $count }** coins left
}
pile-size = Pile { $number }: **{ $count }**

turn = **{ $name } to move**.
turn-up-to = { $most ->
    [1] **{ $name } to move**: take 1.
   *[other] **{ $name } to move**: take 1 to { $most }.
}
turn-race = **Whoever moves first** opens the game: you can both tap now. Find the winning move, since a wrong one gives the win away.
time-runs-out = Time runs out { $time }.
reminder = { $name }, it is your move. Time runs out { $time }.
larger-takes = For a larger take, use `/nim draw`.
outdated-tap = { $name }, that tap was on an outdated board, so it made no move.
note-pair-limit = Practice, because each pair has a daily limit of ranked duels: { $limit }.
note-unwinnable = Practice, because the computer had the winning start.
note-hinted = You took a hint, so a win scores nothing and ends your streak.
note-daily = The opening position has a sure win, and you have one try.

player-wins = { $name } wins!
computer-wins = The computer wins!
cause-resigned = { $name } resigned.
cause-out-of-time = { $name } ran out of time.
cause-last-marble = Only the last marble is left.
cause-last-wins = The last one is taken, and taking it wins.
cause-last-loses = The last one is taken, and taking it loses.
cause-no-move = No move is left.
no-result-voided = A moderator ended this game. It has no result.
no-result-out-of-time = Time ran out before any player moved, so there is no result.
no-result-cut-off = The bot restarted and could not reach the players, so there is no result.
no-result-dropped = Dropped with no result, since { $name } never moved.
review-invitation = Review shows what decided this game, and how to win the next.

points-added = { $added ->
    [one] **+{ $added } point**, making { $total } of { $most }.
   *[other] **+{ $added } points**, making { $total } of { $most }.
}
points-total = Your points: { $total } of { $most }.
points-none-after-hint = No points after a hint.
points-none-new = No new points: only your four best wins in each variant count.
points-full = You have every solo point there is! Now see how fast you are, in the sprint.

confirm-resign = Resign this game? You will lose it.
confirm-resign-unbegun = Resign this game? You have not moved yet, so it will have no result.
confirm-resign-daily = Resign the daily puzzle? This is your only try, and your streak will end.
confirm-or-ignore = This cannot be undone. To keep things as they are, ignore this message.
resigned = You have resigned.

## The daily

daily-solved = { $streak ->
    [one] Solved! Your streak is { $streak } day.
   *[other] Solved! Your streak is { $streak } days.
}
daily-next = A new puzzle comes each midnight, UTC.
daily-shared-solved = { $streak ->
    [one] { $name } solved it, for a streak of { $streak } day.
   *[other] { $name } solved it, for a streak of { $streak } days.
}
daily-shared-missed = { $name } did not solve this one. Can you?

## Rules in full. They must not give the strategy away.

rules-turns = Two players take turns, and nobody may pass.
rules-marbles = Half is rounded down: from 15 you may take 1 to 7. The game stops when one marble is left.
rules-wythoff = From 8 and 10 you might take 5 from the second pile, leaving 8 and 5, or 3 from both, leaving 5 and 7.
rules-fibonacci = If your opponent takes 3, you may take 1 to 6. If you then take 5, they may take 1 to 10.
rules-capped = You can never take more than the pile has left.
rules-uncapped = A move may empty a pile.
rules-wild = If the numbers were 2 and 5, you could take exactly 2 or exactly 5, and a pile of 1 would allow no move.
# $command is a command to type.
rules-play-it = Play it with { $command }.
rules-others = The other variants: { $list }.
rules-how-to-move = Move on the board, or with a command such as { $command }.
rules-deadline = This turn ends { $time }. Running out of time loses the game.

## Hints. A nudge asks a question, and gives away neither the move nor the pile to leave.

nudge-marbles = Work backwards. Facing the last marble loses. From which piles could your opponent leave you just that one? The next pile up is safe to leave them. Now ask the same about that pile, and keep climbing.
nudge-sticks = Whatever your opponent takes, you can answer so that the two takes always add up to the same total. What is that total? Count back from the end in steps of it.
nudge-one-pile = With one pile and no limit, how soon can you settle the game?
nudge-classic = Two equal piles are a trap: whoever moves gets copied. The same trap hides inside unequal piles. Split each into groups of 1, 2, 4, 8 and so on, largest first, and pair off equal groups. Which are left over?
nudge-remainders = With a limit on each take, first divide each pile by { $cycle }, and look only at the remainders.
nudge-reversed = Here, taking the last one loses, so the ending to aim for is different.
nudge-wythoff = Some pairs of piles lose for whoever must move. Find the smallest such pair by trying them. Can two such pairs share a number, or have the same gap between their piles?
nudge-fibonacci = Split the pile into parts from 1, 2, 3, 5, 8, 13, 21 and so on, always using the largest that fits. Which part could you take, so that your opponent cannot take the next part whole?
nudge-wild = Try a single pile of 0, then 1, then 2, and so on. At which sizes does whoever must move lose? They are the sizes from which no move reaches another such size. With several piles, look for sizes that behave alike: two of them cancel out.

hint-take = { $from ->
    [only] **Take { $count }**, leaving { $left }.
    [both] **Take { $count } from both**, leaving { $left }.
   *[other] **Take { $count } from pile { $from }**, leaving { $left }.
}
hint-wins-now = That settles the game in your favour.
hint-none = **No move wins against best play.** Make the game last, and hope for a slip.
# Headings: the strategy, and then how it applies to this position.
hint-idea = The idea
hint-here = In this position

strategy-marbles = The safe piles to leave are { $list }: each is double the one before, plus one. From a safe pile, even taking half cannot reach the next one down. So your opponent must leave an unsafe pile, you make it safe again, and in the end they face the last marble.
strategy-sticks = Always leave a multiple of { $cycle }: { $list } and so on. Whatever your opponent takes, take enough to make { $cycle } between you, until you take the last one.
strategy-sticks-reversed = Always leave one more than a multiple of { $cycle }: { $list } and so on. Whatever your opponent takes, take enough to make { $cycle } between you, until they face the last one.
strategy-one-pile = With one pile and no limit, take all of it.
strategy-one-pile-reversed = With one pile and no limit, take all but one.
strategy-remainders = First divide each pile by { $cycle }, and use its remainder in place of its size. Full sets of { $cycle } do not matter: whatever your opponent takes from one, you can take the rest.
strategy-classic = Split each pile into groups of 1, 2, 4, 8 and so on, always making the largest that fits: 7 is 4 + 2 + 1. Pair off equal groups, two by two; three alike leave one over. A position is safe to leave when no group is left over. Any move spoils that, and you can always restore it, down to the empty table.
strategy-classic-move = To find the move, pick a pile that has the largest leftover group, and set it aside. Pair off the other piles' groups, and add up those left over. That sum is what the pile you set aside must become.
strategy-classic-reversed = Since taking the last one loses, there is one exception: if that move would leave nothing above 1, leave an odd number of 1s instead.
strategy-wythoff = Build the safe pairs yourself, from 0-0. Each new pair starts with the smallest number not used yet, and its gap is one wider than the last: { $list } and so on. No two pairs share a number or a gap, so no move leads from one to another. From anywhere else you can reach one: cut one pile down to make a safe pair with the other, or take from both to reach the safe pair with the same gap.
strategy-wythoff-reversed = Since taking the last one loses, 0-1 and 2-2 are safe in place of 0-0 and 1-2.
strategy-wythoff-far = For a large gap, the smaller pile of the safe pair is the gap times 1.618, rounded down.
strategy-fibonacci = Split the pile into Fibonacci numbers ({ $list }), always using the largest that fits, and take the smallest part. The next part is more than twice as big, so your opponent cannot take it whole. Split what they leave afresh: its smallest part is never more than twice their take. So only you ever finish a part, and you take the last coin.
# A table follows, in which "5→2" means that a pile of 5 has the value 2.
strategy-wild = Give each size of pile a value, building up from an empty pile. A size with no move has the value 0. For any other, look at the values of the sizes that one move can leave: the smallest number, from 0, that is missing among them is its value. So a move always changes a pile's value, and can lower it to any smaller one. Size→value:
strategy-wild-example = For example, from { $size } a move can leave one of these sizes: { $sizes }. Their values are { $values }, and the smallest number missing there is { $value }.
strategy-wild-one = Always leave a size whose value is 0. Your opponent must change that, you restore it, and so it is they who run out of moves.
strategy-wild-two = Always leave two piles of equal value. Your opponent must make the values differ, you make them equal again, and so it is they who run out of moves.
# The strategy of classic follows.
strategy-wild-several = Now use each pile's value in place of its size.

why-none = Whoever must move from here loses: this is a position that you would want to leave to your opponent.
why-marbles = The nearest safe pile below { $pile } is { $safe }, and { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, which is a multiple of { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, which is one more than a multiple of { $cycle }.
why-remainders = Remainders: { $piles }.
why-remainders-after = Remainders after this move: { $piles }.
# $piles is such as "5→2, 9→1": each pile's size and value.
why-values = Values: { $piles }.
why-values-after = Values after this move: { $piles }.
# $groups is such as "4 + 1".
why-classic = Set pile { $pile } aside. The other piles leave these groups over: { $groups }.
why-classic-all-paired = Set pile { $pile } aside. The other piles leave no group over.
why-classic-aim = { $counted ->
    [size] So pile { $pile } must go from { $now } to { $target }.
    [remainder] So the remainder of pile { $pile } must go from { $now } to { $target }.
   *[value] So pile { $pile } must go from a value of { $now } to a size whose value is { $target }.
}
why-classic-ending = { $counted ->
    [size] This is the exception. With no pile above 1 and an odd number of 1s, whoever must move ends up with the last one.
   *[remainder] This is the exception. With no remainder above 1 and an odd number of 1s, whoever must move ends up with the last one.
}
why-wythoff-both = The gap between the piles is { $gap }, and taking from both keeps it. The safe pair with that gap is { $pair }.
why-wythoff-one = { $kept } and { $target } make a safe pair, so cut pile { $pile } down to { $target }.
# $sum is such as "20 = 13 + 5 + 2".
why-fibonacci = { $sum }, so the smallest part is { $part }. Your opponent may then take at most { $most }, which is short of the next part, { $next }.
why-fibonacci-none = The smallest part of { $pile } is { $part }, and you may take at most { $most }.

## Review

review-opening = The game began from { $piles }.
review-legend = ❌ marks a move that gave up a sure win.
review-thrown-away = **Move { $number } decided it**, by giving up a sure win.
review-stopped-ahead = **The loser could still have won** when the game stopped.
review-never-winnable = **The winner never slipped**, and had a sure win from their first move on.
review-no-result = The game ended with no result.
would-have-won = { $from ->
    [only] At { $piles }, the winning move was to take { $count }, leaving { $left }.
    [both] At { $piles }, the winning move was to take { $count } from both, leaving { $left }.
   *[other] At { $piles }, the winning move was to take { $count } from pile { $from }, leaving { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } challenges you.
challenge-open = { $host } challenges anyone.
challenge-rematch = { $rival }, { $host } offers you a rematch.
challenge-race = It is a race: you both see the board at once, and the first to move starts.
challenge-random-start = Chance decides who starts.
challenge-starter = { $name } starts.
challenge-acceptor-starts = Whoever accepts starts.
challenge-piles = The game begins from { $piles }.
challenge-lapses = The offer lapses { $time }.
challenge-call = { $name }, are you there? The board appears as soon as you are both ready.
challenge-accepted = The challenge is accepted.
challenge-begun = { $name }, your duel is on.
challenge-declined = The challenge from { $name } was declined.
challenge-withdrawn = The challenge from { $name } was withdrawn.
challenge-lapsed = The challenge from { $name } lapsed unanswered.
challenge-cancelled = The challenge from { $name } was cancelled.
challenge-gone = This challenge has lapsed or been withdrawn. Make a new one with `/nim challenge`.
continued-below = This goes on in a newer message.

## The sprint

sprint-drill = Drill
# How many positions have been solved.
sprint-solved = { $count } solved
sprint-lives = { $count ->
    [one] { $count } life
   *[other] { $count } lives
}
sprint-task = **Find the winning move.** A wrong one costs a life.
sprint-seconds-left = Seconds left: { $seconds }.
sprint-out-of-lives = No lives are left.
sprint-over = The sprint is over.
sprint-out-of-time = Time is up.
sprint-best = That is your best this month!
sprint-unscored = This run counts for nothing.
sprint-shared = Can you beat { $name }?

## The arena

arena-title = Arena
arena-invitation = Tap Play for a rated race with short turns, against whoever is free. Come and go as you like: most wins leads.
arena-ends = The arena ends { $time }.
arena-closing = No more games will start. Those still running count.
arena-over = The arena is over.
arena-running-here = An arena is already running in this channel.
arena-winner = { $name } wins the arena!
# $others is one name, or several with commas.
arena-winners = { $others } and { $last } win the arena!
arena-many-winners = Players who share first place: { $count }.
# $names is one name, or several.
arena-well-played = Well played, { $names }!
seat-waiting = **Waiting** for an opponent, a new one if possible. Stay here: the board will appear in this message.
seat-called = **An opponent is free.** Tap Ready if you are still there, or you will leave the queue { $time }.
seat-resting = You are not in the queue, which costs nothing. Tap Next game when you want to play.
seat-rank = Your place: #{ $rank }
seat-lost = { $name }, your arena game needs you. Tap Play to get your seat back.

## Leaderboards and stats

leaderboard-title = Leaderboard
leaderboard-page = page { $number } of { $last }
leaderboard-own = Your rank:
leaderboard-empty = Nobody is listed yet. Be the first, with { $command }.
leaderboard-solo-note = Your four best wins in each variant score. An icon marks each variant in which a player has beaten smart without a hint.
leaderboard-duels-note = A ? marks a player who has met fewer than three opponents. Players leave this list after 60 days without a ranked duel.
leaderboard-sprint-note = Each player's best sprint of this month. The list starts afresh each month.
leaderboard-last-month = Last month: { $names }
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
# Counts of games.
won-and-lost = { $won } won, { $lost } lost
stats-none = nothing ranked yet
# Wins or solved dailies in a row.
stats-streak = Streak { $streak }, best { $best }
# Coloured squares follow, one for each of the latest games.
stats-form = Lately, newest last:
stats-sprint = best ever { $best }, this month { $month }
stats-arenas = Arenas won: { $count }

## Help

help-title = **Nim**: take turns taking from a pile, and outthink your opponent.
help-solo = **Solo points.** Your four best wins in each variant count: 1 point against stupid, 3 against average, 5 against smart. Every ranked game can be won.
help-duels = **Duels** are races to the winning move, rated from 1500. Only your first five duels a day with the same person are ranked.
help-practice = **Practice** changes no score. A game with your own piles or rules is practice.
# Each variable is a period, such as "10 minutes".
help-time = **Time** for a turn. Duel: { $duel }. Blitz: { $blitz }. Against the computer: { $solo }. Running out loses.
help-data = **Privacy.** I store your id, display name and scores. Finished games are kept this long: { $period }.
help-privacy-link = Privacy policy: { $link }
help-support-link = Support: { $link }
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}

## Erasing and moderating

confirm-forget = This resigns your games, and erases your name, scores, ratings and streaks in every server. Only if a moderator has excluded you does your id stay, to keep that exclusion.
forgotten = Your data is erased. If you play again, you start afresh.
confirm-reset = This erases every player's points, rating, sprints and record in this server.
reset-done = This server's leaderboards are empty.
voided = { $count ->
    [0] { $name } has no game running in this server.
   *[other] Games of { $name } that were ended with no result: { $count }.
}
excluded = { $name } is hidden from this server's leaderboards, and their games here are practice. `/nim-admin include` undoes this.
included = { $name } is not excluded now: their record shows on this server's leaderboards, and their new games count.
language-question = Choose the language of public messages here. Private ones are always in their reader's language.
# $language is a language's own name, such as "Deutsch".
language-fixed = Language of public messages: { $language }.
language-automatic = Public messages follow the language of their players.

## Refusals: the cause, and what to do instead. $option, $list and $command are words to type.

fault = Sorry, something went wrong on my side. Your games are safe. Please try again in a moment.
busy = Sorry, I'm busy or restarting, so nothing was done. Please try again in a few seconds.
unknown-command = I don't know that command. `/nim help` lists them all.
unknown-control = That button no longer works. `/nim board` shows your game afresh.
no-options = That command takes no options.
unknown-option = That command takes only these options: { $list }.
repeated-option = { $option } is given twice. Give it once.
needs-number = { $option } needs a whole number, 1 or more.
needs-number-up-to = { $option } needs a whole number from 1 to { $most }.
needs-one-of = { $option } needs one of these: { $list }.
needs-shorter-text = { $option } is too long. The limit, in characters, is { $most }.
needs-player = { $option } needs a player.
unreadable-numbers = I can't read those { $option }. Give whole numbers, such as `21` or `3 4 5`.
ambiguous-numbers = Those { $option } could be one number or several. Write a thousand as `1000`, and put spaces between numbers.
pile-count = { $most ->
    [1] That game is played with one pile, such as `piles:21`.
    [2] That game is played with two piles, such as `piles:8 13`.
   *[other] That game is played with 1 to 8 piles, such as `piles:3 4 5`.
}
pile-size-limits = In that game, a pile holds { $least } to { $most }.
too-many-takes = `takes` can have at most 12 numbers.
take-size = Each number in `takes` must be from 1 to { $most }.
repeated-take = A number appears twice in `takes`. Give each once.
no-first-move = There would be no first move, since the smallest take is { $count }. Make a pile at least that large.
does-not-fit = { $option } does not fit that game. Leave it out, or set `variant` to one of these: { $list }.

no-game = You have no game running here. `/nim start` starts one, and `/nim review` shows how your last one ended.
only-daily = The daily puzzle has no hints, and is played on its own board, which `/nim daily` shows. For another game, use `/nim start`.
only-sprint = The sprint is played on its own board, and has no hints. For another game, use `/nim start`.
already-playing = You already have a game here. `/nim board` shows it, and `/nim resign` gives it up.
not-your-game = That is someone else's game. Start your own with `/nim start`.
not-your-turn = It is not your turn. Wait for { $name }.
open-on-the-board = The first move of a race is made on the board. Tap it there; `/nim board` shows it again.
game-gone = That is no longer stored. Start a new game with `/nim start`.
still-running = That game is not over yet. Finish it first.
already-over = That game is already over. `/nim review` shows how it ended.
no-hints = Ranked duels, the daily and the arena have no hints. Review explains the game once it is over.
daily-closed = That puzzle has closed. `/nim daily` has today's.
nothing-to-review = You have no finished game here to review. Play one with `/nim start`.
already-shared = You have already shared that.

which-pile = Say which `pile` as well: { $list }.
one-pile-only = This game has one pile, so give just the number to take.
no-such-pile = That is no pile to take from in this game. Set `pile` to one of these: { $list }.
nothing-fits = There is not enough left there for any move. Set `pile` to one of these: { $list }.
not-listed = That number is not allowed here. Take one of these: { $list }.
# Each of the next is followed by how many may be taken.
too-few = You must take at least 1.
too-many-half = Too many: you may take at most half of { $pile }.
too-many-smaller-pile = Too many: the smaller pile has only { $most }.
too-many-pile = Too many: the pile has only { $most }.
too-many-first-move = Too many: the first move cannot take the whole pile.
too-many-twice = Too many: you may take at most twice the last take, which was { $previous }.
too-many-limit = Too many: a move takes at most { $most }.

self-challenge = You can't challenge yourself. Pick someone else, or play the computer with `/nim start`.
bot-challenge = Bots can't accept challenges. To play the computer, use `/nim start`.
own-challenge = You can't accept your own challenge. Wait for an opponent, or withdraw it with Decline.
not-your-challenge = That challenge is not yours to answer. Make your own with `/nim challenge`.
not-yours-to-withdraw = Only the challenger can withdraw that. To play, tap Accept.
already-accepted = That challenge has already been accepted. Make your own with `/nim challenge`.
opponent-busy = { $name } is in another game in this channel. Try again once it is over.
rematch-offered = { $name } has already offered you a rematch. Tap Accept on that offer.
opponent-gone = Your opponent has erased their data. Find a new one with `/nim challenge`.
nobody-else-here = Only you and I are here. Find other players in a server, or play me with `/nim start`.
# "Use External Apps" is a permission: use Discord's own name for it.
nobody-else-would-see = Nobody else would see that, because you lack the Use External Apps permission here. Ask a moderator for it, or to add me to this server.
arena-full = This arena is full. Join the next one, or open one in another channel with `/nim arena`.
arena-too-late = This arena is ending, so no more games will start.
arena-excluded = A moderator has excluded you from this server's leaderboards, so you cannot join an arena here.
not-your-arena = Only a moderator can end this arena. Whoever opened it can too, but only until the first game has finished.
servers-only = That works only in a server. Here, `/nim stats` shows your record.
own-stats-only = In a DM you can see only your own record. Use `/nim stats` without a player.
# "Manage Server" is a permission: use Discord's own name for it.
not-a-moderator = That needs the Manage Server permission. Ask a moderator.

## The terminal

# Words that the player types, in lower case.
word-yes = yes
word-no = no
word-help = help
word-quit = quit
# The player's name, where none is asked for.
terminal-player = Player
terminal-ask-rules = Do you know the rules? (yes or no)
terminal-yes-or-no = Please answer yes or no.
terminal-ask-first-name = First player's name?
terminal-ask-second-name = Second player's name?
terminal-name-taken = That name is taken. Please give another.
terminal-resuming = Picking up your unfinished game.
terminal-resigned = Your unfinished game is resigned.
terminal-dropped = Your unfinished game is dropped with no result, since you never moved.
terminal-help = In the terminal you can leave out `/nim`. Try `daily`, `sprint`, `stats`, or `start variant:wild`.
terminal-not-understood = I didn't understand that.
terminal-needs-two = For a duel in the terminal, run `nimbot play --two-players`.
terminal-no-arena = An arena needs Discord. Here, try `sprint`.
# $list is the words that can be typed.
terminal-prompt = Type one of these: { $list }.
terminal-prompt-count = Type how many to take, or one of these: { $list }.
terminal-prompt-pile = Type how many and which pile (`1 2` takes 1 from pile 2), or one of these: { $list }.
terminal-prompt-both = Type how many and which pile (`1 2` takes 1 from pile 2, `1 both` from both), or one of these: { $list }.
