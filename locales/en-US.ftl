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
###   lesson    one of nine parts of the course; a player passes it
###   value     in wild, the number that is given to a size of pile (its Grundy value)
###   quiz      the same questions for everybody; whoever makes one sets it, and each player has one try
###   schedule  a standing order to open an arena or a quiz every week or day; the league adds up their places
###   board     the message that shows a game; a leaderboard is the list of the best players
###   safe      of a position: whoever leaves it to the opponent can force a win
###
### Text is Discord's markdown. Leave everything in `backticks` as it is: players type it.
### $name, $host, $rival and the like are names of any gender, which cannot be declined.
### $time is a countdown that Discord writes in the reader's language, such as "in 9 minutes".
### $piles and $left are the sizes of the piles: "63", or "3-4-5".
### $from is "only" where there is one pile, "both" for both piles, or else the pile's number.
### A line that starts with a number and a dot is drawn as a list, so write that dot as \. outside buttons.
### The words in [brackets] are fixed, except the plural categories, which are your language's own.

## Descriptions in Discord's list of commands: plain text, at most 100 characters.

about-nim = Play Nim
about-nim-admin = Moderate Nim in this server
about-learn = New to Nim? Learn to win, one small step at a time
about-start = Play against the computer
# A move. It must not sound like offering a tie.
about-draw = Make your move: take some from a pile
about-challenge = Play against a person
about-daily = Try today's puzzle
about-sprint = Find winning moves against the clock
about-arena = Open a tournament that anyone can join
about-quiz = Set the same questions for everybody, to answer in their own time
about-board = Show your game again
about-resign = Give up your game
about-hint = Get a hint (the game then scores no points, and ends your winning streak)
about-review = See what decided your last game
about-rules = Read the rules
about-leaderboard = See this server's best players
about-stats = See a player's record
about-help = See what Nim is, and where to begin
about-forget = Erase all your data
about-schedule = Open an arena or a quiz here every week or day. With no options: list them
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
option-max-take = The most that one move takes, in sticks or classic
option-takes = The only numbers that may be taken, such as 1 4 5
option-last = Whether taking the last one wins or loses
option-practice = Play without changing any score
option-private = Only you see the game
option-opponent = Who to play (default: anyone may accept)
option-blitz = Play with very little time for each move
option-n = How many to take
option-pile = Which pile, if there are several
option-rules-of = Which game (default: the one you are playing)
option-drill = Practise one game only, with no score
option-lesson = Which lesson (default: go on where you stopped)
option-minutes = How many minutes it lasts (default: 15)
option-quiz-variant = Which game (default: mixed)
option-questions = How many questions (default: 8)
option-difficulty = How hard (default: easy)
option-hours = How many hours it stays open (default: 24)
option-quiz-private = Only you see everybody's names and results
option-quiz-piles = The piles of the first question, such as 3 5 7
option-event = What to open
option-day = On which day
option-time = At what time, such as 20:00 or 8pm
# Players must type the city's English name, so leave the examples as they are.
option-zone = Your time zone, such as Berlin, America/New_York or UTC+2
option-event-variant = Which game (default: marbles for an arena, mixed for a quiz)
# A role is a group of members in Discord: use Discord's own word.
option-role = A role to ping when it opens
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
lesson-name = { $lesson ->
    [sticks] Sticks
    [marbles] Marbles
    [mirror] Two piles
    [classic] Three piles
    [reversed] The last one loses
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Wild, with one pile
   *[values] Wild, with two piles
}
# Solo is play against the computer. The league adds up a month's scheduled events.
contest-name = { $contest ->
    [solo] Solo
    [duels] Duels
    [sprint] Sprint
   *[league] League
}
# Of a quiz.
difficulty-name = { $difficulty ->
    [easy] easy
    [medium] medium
   *[hard] hard
}
day-name = { $day ->
    [monday] Every Monday
    [tuesday] Every Tuesday
    [wednesday] Every Wednesday
    [thursday] Every Thursday
    [friday] Every Friday
    [saturday] Every Saturday
    [sunday] Every Sunday
   *[daily] Every day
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
# What stands between the items of a list, and between two sentences on one line.
between-items = {", "}
between-sentences = {" "}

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
button-no-move-wins = No move wins
button-value = Value { $value }
button-show-board = Show the board
button-results = Results
# The results of the quiz with this number.
button-results-of = Results { $number }
# Opens a lesson.
button-learn = Learn
# Leaves out the rest of a lesson's first part.
button-skip = Skip
button-commands = Commands and scoring
button-hint = Hint
button-hint-costs-points = Hint (no points, ends streak)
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
# How a quiz's questions went, for whoever set it.
button-report = Report
# Closes a quiz, so that nobody can answer any more.
button-close = Close quiz
# Removes the schedule with this number.
button-remove = Remove { $number }
# The language follows the players'.
button-automatic = Automatic

## The board

sides-solo = { $level ->
    [stupid] { $host } against the stupid computer
    [average] { $host } against the average computer
   *[smart] { $host } against the smart computer
}
sides-duel = { $host } against { $rival }
stakes-ranked = ranked
stakes-practice = practice
# A duel with short turns.
blitz = blitz
daily-title = Daily puzzle { $date }

# One of these rules is followed by one of the endings.
rule-marbles = Take at least 1, and at most half of the pile.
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
rule-wythoff = Take any number from one pile, or the same number from both piles.
# It must stay one sentence.
rule-fibonacci = Take up to twice as many as the other player just took (on the first move, any number but not all).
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
turn-race = **Whoever moves first** starts: you can both tap now. Be quick, but a wrong move gives the win away.
time-runs-out = Time runs out { $time }.
time-runs-out-soon = { $seconds ->
    [one] Time: { $seconds } second. It runs out { $time }.
   *[other] Time: { $seconds } seconds. It runs out { $time }.
}
was-faster = { $name } was faster, so the other tap made no move.
note-judged-soon = Moves left in this game: { $count }. Then it goes to whoever could be sure of winning.
note-unreadable-record = Nothing is scored, because I cannot read a player's saved record. It has been left as it is. Please tell whoever runs this bot.
reminder = { $name }, it is your move. Time runs out { $time }.
larger-takes = For a larger take, use `/nim draw`.
outdated-tap = { $name }, the game had already moved on, so your tap did nothing.
note-pair-limit = This game scores nothing. The same two players can play only so many ranked duels a day: { $limit }.
note-unwinnable = This game scores nothing, because the computer could be sure of winning from the start.
note-hinted = You asked for a hint, so a win scores no points and ends your winning streak.
note-daily = You can be sure of winning, if you find the right moves. You have one try.

player-wins = { $name } wins!
computer-wins = The computer wins!
cause-resigned = { $name } resigned.
cause-out-of-time = { $name } ran out of time.
cause-faces-last-marble = { $name } is left with the last marble.
cause-computer-faces-last-marble = The computer is left with the last marble.
cause-took-last = { $name } has taken the last one.
cause-computer-took-last = The computer has taken the last one.
cause-cannot-move = { $name } cannot move.
cause-computer-cannot-move = The computer cannot move.
cause-judged = The arena stopped this game to keep things moving. From here, { $name } could be sure of winning.
no-result-unreachable = I could not show a player their turn, so there is no result.
no-result-for-an-arena = { $name } left this game to join an arena, so it has no result.
no-result-voided = A moderator ended this game. It has no result.
no-result-out-of-time = Time ran out before any player moved, so there is no result.
no-result-dropped = { $name } gave up before making a move, so there is no result.
review-invitation = There is a way to win this game. Learn helps you find it, and Review shows where it went wrong.

points-added = { $added ->
    [one] **+{ $added } point**. You now have { $total } of the { $most } there are to win.
   *[other] **+{ $added } points**. You now have { $total } of the { $most } there are to win.
}
points-total = You have { $total } of the { $most } points there are to win.
points-none-after-hint = No points after a hint.
points-none-new = No new points: only your four best wins at each kind of game count.
points-full = You have every point there is against the computer! Now see how fast you are, in the sprint.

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
# $time is a day and a time of day.
daily-next-at = Next puzzle: { $time }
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
rules-others = The other kinds of game: { $list }.
rules-how-to-move = Move on the board, or with a command such as { $command }.
rules-deadline = This turn ends { $time }. Running out of time loses the game.

## Hints. A nudge asks a question, and gives away neither the move nor the pile to leave.

nudge-marbles = Work backwards. If you leave 1 marble, you win. So what is the smallest pile from which your opponent cannot leave you 1? Leave them that, and you win too. Now find the next such pile, and keep going.
nudge-sticks = Whatever your opponent takes, you can answer so that your two moves always add up to the same total. What is that total? Count up from the end of the game in steps of it.
nudge-one-pile = There is one pile, and you may take any number. How soon can you win?
nudge-classic = Two equal piles are a trap: whoever must move gets copied. The same trap hides inside unequal piles. Split each pile into groups of 8, 4, 2 and 1, biggest first, and match equal groups in twos. Which have no partner?
# A remainder is what is left over in a division.
nudge-remainders = Since a move can take only so many, first divide each pile by { $cycle }, and look only at the remainders.
nudge-reversed = Here, taking the last one loses, so the ending to aim for is different.
nudge-wythoff = From some pairs of piles, whoever must move loses. Find the smallest such pair by trying. Can two such pairs share a number, or have the same gap between their piles?
nudge-fibonacci = Split the pile into parts from 1, 2, 3, 5, 8, 13, 21 and so on, always using the biggest that fits. Which part could you take, so that your opponent cannot take all of the next part?
nudge-wild = Try one pile of 0, then of 1, then of 2, and so on. At which sizes does whoever must move lose? Those are the sizes from which no move reaches another such size.
nudge-values = Work out the values, going up from 0. What can you do with two piles that have the same value?

hint-take = { $from ->
    [only] **Take { $count }**, leaving { $left }.
    [both] **Take { $count } from both**, leaving { $left }.
   *[other] **Take { $count } from pile { $from }**, leaving { $left }.
}
hint-wins-now = That wins the game.
hint-none = **No move wins**, unless your opponent slips. Make the game last, and hope that they do.
# Headings: the strategy, and then how it applies to this position.
hint-idea = The idea
hint-here = In this position

strategy-marbles = Always leave one of these numbers: { $list }. They are called safe, and each is double the one before, plus one. From a safe number, even taking half cannot reach the next one down. So your opponent never leaves a safe number, you always can, and they end up with the last marble.
strategy-sticks = Always leave a multiple of { $cycle }: { $list } and so on. Whatever your opponent takes, take enough for your two moves to add up to { $cycle }. In the end, you take the last one.
strategy-sticks-reversed = Always leave one more than a multiple of { $cycle }: { $list } and so on. Whatever your opponent takes, take enough for your two moves to add up to { $cycle }. In the end, they must take the last one.
strategy-one-pile = With one pile and no limit, take all of it.
strategy-one-pile-reversed = With one pile and no limit, take all but one.
strategy-remainders = First divide each pile by { $cycle }, and use the remainder of that division in place of its size. Full sets of { $cycle } do not matter: whatever your opponent takes from one, you can finish it.
strategy-classic = Split each pile into groups of 1, 2, 4, 8 and so on, biggest first: 7 is 4 + 2 + 1. Count the groups of each size. If every count is even, the position is safe: leave it to your opponent, and you can be sure of winning. Any move of theirs makes a count odd, and you can always make them all even again.
strategy-classic-move = To find the move, look for the biggest group whose count is odd, and cover up a pile that has it. Add up the groups that have no partner in the other piles. Cut the covered pile down to that number.
strategy-classic-reversed = Since taking the last one loses, there is one exception: if that move would leave no pile bigger than 1, leave an odd number of 1s instead.
strategy-wythoff = A pair of piles is safe if you can be sure of winning after leaving it. Build the safe pairs yourself: each starts with the smallest number not used yet, and the gap between its piles grows by one: { $list } and so on. No move leads from one to another. From anywhere else you can reach one: cut one pile down to fit the other, or take from both to reach the safe pair with the same gap.
strategy-wythoff-reversed = Since taking the last one loses, 0-1 and 2-2 are safe in place of 0-0 and 1-2.
strategy-wythoff-far = For a big gap, multiply it by 1.618 and round down. That is the smaller pile of its safe pair.
strategy-fibonacci = Split the pile into Fibonacci numbers ({ $list }), always using the biggest that fits, and take the smallest part. The next part is more than twice as big, so your opponent cannot take all of it. On your next turn, split again: you may always take the smallest part. So only you ever finish a part, and you take the last coin.
strategy-wild-example = For example, from { $size } you can leave: { $sizes }. Their values are { $values }. The smallest number missing from those is { $value }, so that is the value of a pile of { $size }.
strategy-wild-two = Always leave two piles with the same value. Any move by your opponent makes the values differ, and you can always make them the same again. So it is they who run out of moves.
# The strategy of classic follows.
strategy-wild-several = Now use each pile's value in place of its size.

why-none = So whoever must move from here loses. It is a position that you would like to leave to your opponent.
why-safe-numbers = The safe numbers to leave are { $list }.
why-safe-pairs = The safe pairs to leave are { $list } and so on.
why-mirror = Two equal piles are safe to leave: whatever your opponent takes from one, you take from the other.
why-sticks-none = Dividing { $pile } by { $cycle } leaves a remainder of { $remainder }, and every move changes that remainder.
why-classic-even = Every count in the bottom row is even, and any move makes one of them odd.
why-wild-one = A move wins only if it leaves a size marked ✓.
why-equal-values = Two piles are safe to leave when their values are the same.
why-marbles = The nearest safe number below { $pile } is { $safe }, and { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, which is a multiple of { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, which is one more than a multiple of { $cycle }.
# These are remainders of a division.
why-remainders = The remainders after dividing: { $piles }.
why-remainders-after = The remainders after this move: { $piles }.
# $piles is such as "5→2, 9→1": each pile's size and value.
why-values = Each pile, with its value: { $piles }.
why-values-after = After the winning move: { $piles }.
# $groups is such as "4 + 1".
why-classic = Cover up pile { $pile }. In the other piles, these groups have no partner: { $groups }.
why-classic-all-paired = Cover up pile { $pile }. In the other piles, every group has a partner.
# A remainder is what is left over in a division.
why-classic-aim = { $counted ->
    [size] So pile { $pile } must go from { $now } to { $target }.
    [remainder] So pile { $pile } must go from a remainder of { $now } to a remainder of { $target }.
   *[value] So pile { $pile } must go from a value of { $now } to a size whose value is { $target }.
}
why-classic-ending = { $counted ->
    [size] This is the exception. If no pile is bigger than 1, and there is an odd number of 1s, whoever must move ends up with the last one.
   *[remainder] This is the exception. If no remainder is bigger than 1, and there is an odd number of 1s, whoever must move ends up with the last one.
}
why-wythoff-both = The gap between the piles is { $gap }, and taking from both keeps it. The safe pair with that gap is { $pair }.
why-wythoff-one = { $kept } and { $target } make a safe pair, so cut pile { $pile } down to { $target }.
# $sum is such as "20 = 13 + 5 + 2".
why-fibonacci = { $sum }, so the smallest part is { $part }. After you take it, your opponent may take at most { $most }, which is less than the next part, { $next }.
# $sum is such as "20 = 13 + 5 + 2", or a single number.
why-fibonacci-short = Split into Fibonacci numbers: { $sum }. The smallest part is { $part }, but you may take at most { $most }.

## Review

review-opening = The game began from { $piles }.
review-legend = ❌ marks a move that threw away a sure win.
review-thrown-away = **Move { $number } decided the game**: it threw away a sure win.
review-stopped-ahead = **The loser could still have won** when the game stopped.
review-never-winnable = **The winner never slipped**, and could be sure of winning from their first move on.
review-no-result = The game ended with no result.
would-have-won = { $from ->
    [only] From { $piles }, one way to win was to take { $count }, leaving { $left }.
    [both] From { $piles }, one way to win was to take { $count } from both, leaving { $left }.
   *[other] From { $piles }, one way to win was to take { $count } from pile { $from }, leaving { $left }.
}
no-move-would-have-won = From { $piles }, no move could win.
right-move = Right! From { $piles }, leaving { $left } wins.
task-move-or-none = **Your turn. Which move lets you be sure of winning, if any does?**
task-value = **What is the value of this pile?**
some-moves-shown = Only some moves have a button.
right-no-move = Right! From { $piles }, no move wins.
right-value = Right! A pile of { $size } has the value { $value }.

## Lessons, for a twelve-year-old who has never heard of Nim. Use the words that schools use for the mathematics.

lesson-heading = Lesson { $number } of { $count }
lesson-find = Find the trick: step { $number } of { $count }
# Right answers, one after another.
lesson-in-a-row = { $count } of { $needed } in a row
lesson-count-again = Next gives you a new question, and your count starts again.
lesson-new-rule = Look out: the rule has changed!
lesson-so-safe = So { $piles } is safe to leave.
lesson-only-all-wins = Only taking all would win, so under { $piles } we write { $piles }.
lesson-passed = **You have passed this lesson!**
course-passed = **You have passed every lesson!** Now see how fast you are, in the sprint.
lesson-play-it = Play lets you try it on the smart computer. Only you see that game.
intro-sticks = In Nim, two players take turns taking things away. There is a trick to winning, and you will find it in tiny games. You go first, and your opponent never makes a mistake.
intro-marbles = The marbles lie in one heap, called the pile. You may take up to half, rounded down: from 5, that is 1 or 2. Leave your opponent just 1, and you win.
intro-mirror = Now there are two heaps of stones, called piles. Each turn, you take from only one of them. We write piles of 0 and 3 as 0-3.
intro-classic = You know that leaving two equal piles wins. With three piles, which is classic Nim, the trick is better hidden. A table will show it.
intro-reversed = The same game, but now whoever takes the last stone loses. Does the old trick still work?
intro-wythoff = Two piles again, with one new move: you may take the same number from both at once. So leaving equal piles no longer works!
intro-fibonacci = Now each move limits the next: if you take 2, your opponent may take up to 4. You move first, so you may not take everything.
intro-wild = In wild, you may take only certain numbers, and they change from game to game. Read the rule each time: it changes in this lesson too.
intro-values = For wild with two piles, it helps to give each size of pile a number, called its value.
# Each legend stands above a diagram.
legend-safe-sizes = ✓ marks a **safe** number: leave it to your opponent, and you can be sure of winning. ✗ marks a number that they could win from.
legend-safe-pairs = ✓ marks the **safe** piles found so far: leave them to your opponent, and you can be sure of winning.
legend-table = Each pile is split into groups of 4, 2 and 1, biggest first. Under the line is how many groups of each size there are.
legend-found = ✓ marks piles that are **safe** to leave, with their counts. Is there a pattern?
legend-grid = Pile 1 counts across, and pile 2 up. A move goes left, down, or diagonally down-left, like a chess queen. Land on a ✓: those pairs are **safe** to leave, in either order.
legend-you-are-here = You are at ?.
legend-smallest-takes = Top row: coins. Below: the smallest take that wins from there. After your move, find the number under what is left. If it is more than double what you took, you win.
legend-making-values = An empty pile has the **value** 0. For any other size, list the values of the sizes that one move can leave. Its own value is the smallest number not in that list, starting from 0.
legend-values = Top row: the size of a pile. Below: its value.
legend-comparing-values = Two piles with the same value behave like two equal piles: whoever must move loses.
wrong-takes-the-last = That takes the last one, so you lose.
wrong-loses-at-once = If you leave { $left }, your opponent leaves { $then } and wins.
wrong-is-punished = If you leave { $left }, your opponent leaves { $then }, and then you cannot win.
wrong-allows-a-take = If you take { $count } and leave { $left }, your opponent may take { $reply }, which wins.
wrong-try-again = Try another answer.
wrong-a-move-wins = One of the moves does win. Look for one that leaves something marked ✓.
wrong-a-take-wins = One of the moves does win. For each, look under the number that it leaves.
wrong-equal-values-win = One of the moves does win. Can you leave two piles with the same value?
wrong-value = Not quite. One move can leave: { $sizes }. The values under those are: { $values }. Counting from 0, which is the first number missing?
idea-sticks = The safe numbers are 0, 4, 8, 12 and so on. Divide the sticks by 4, and take as many as the **remainder**. Then, whatever your opponent takes, take enough to make 4 between you. If there is no remainder on your turn, no move wins.
named-sticks = You leave a multiple of 4 after every turn. Something that never changes is called an **invariant**.
idea-marbles = The safe numbers are 1, 3, 7, 15, 31, 63: each is double the one before, plus 1. Take enough to reach the nearest one below. From a safe number, even half is too little to reach the one below, so no move wins.
named-marbles = Each is 1 less than a **power of two**: 2, 4, 8, 16. You found them by **working backwards** from the end.
idea-mirror = Make the two piles equal. Then copy your opponent: whatever they take from one pile, take from the other. You always have a move, so you get the last stone. If the piles are already equal on your turn, no move wins.
named-mirror = Keeping both sides the same is called **symmetry**.
idea-classic = Piles are safe when every count is even: any move spoils that, and you can always mend it. To do so, find the biggest group with an odd count, and cover up a pile that has it. Among the other piles, add up the groups that have no partner. Cut the covered pile down to that number. Bigger piles also need groups of 8, 16 and so on.
named-classic = Writing numbers as 8s, 4s, 2s and 1s is **binary**. Checking for odd counts is called **XOR**, or the **nim-sum**.
idea-reversed = Play as before, making every count even. But when your turn starts with just one pile bigger than 1, cut that pile to 1 or 0, so that an **odd** number of single stones is left. You take turns, one stone each, and your opponent gets the last.
named-reversed = A game in which the last move loses is called **misère** play.
idea-wythoff = The safe pairs are 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Each starts with the smallest number not used yet, and the gap (big minus small) grows by 1. To reach one, cut one pile down to the other's partner. Or take from both, which keeps the gap, down to the pair with that gap.
named-wythoff = The bigger number is about 1.618 times the smaller: the **golden ratio**.
idea-fibonacci = No first move wins from 2, 3, 5, 8, 13, 21, 34: each is the sum of the two before. Split the coins into such numbers (and 1), biggest first: 12 = 8 + 3 + 1. Take the smallest part. If the rule does not let you take that many, no move wins.
named-fibonacci = These are the **Fibonacci numbers**. That every number splits this way is **Zeckendorf's theorem**.
idea-wild = This works for any rule. Start from 0, which is safe to leave, and go up one size at a time. If some move reaches a safe size, this size is not safe. If no move does, it is safe. Then always leave a safe size. Paper helps!
named-wild = A safe size is a **losing position** for whoever must move. The others are **winning positions**.
idea-values = Work out the value of each size, going up from 0: in a real game, write this table yourself. Then leave two piles with the same value. Any move makes the values differ, and you can always bring the bigger one down to match. If they are already the same on your turn, no move wins.
named-values = Each pile plays like a classic pile as big as its value. This is the **Sprague-Grundy theorem**.

## Challenges

challenge-named = { $rival }, { $host } challenges you.
challenge-open = { $host } challenges anyone.
challenge-rematch = { $rival }, { $host } offers you a rematch.
challenge-race = It is a race: you both see the board at the same moment, and whoever taps a move first gets the first turn.
challenge-random-start = Chance decides who starts.
challenge-starter = { $name } starts.
challenge-acceptor-starts = Whoever accepts starts.
challenge-piles = The game begins from { $piles }.
challenge-call = { $name }, are you there? The board appears as soon as you are both ready.
challenge-begun = { $name }, your duel is on.
challenge-declined = The challenge from { $name } was declined.
challenge-withdrawn = The challenge from { $name } was withdrawn.
challenge-lapsed = Nobody answered the challenge from { $name } in time.
challenge-lapsed-unready = The challenge ran out of time, because { $name } did not tap Ready.
challenge-cancelled = The challenge from { $name } was cancelled.
challenge-gone = This challenge has run out of time, or was taken back. Make a new one with `/nim challenge`.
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
seconds-left = Seconds left: { $seconds }.
sprint-out-of-lives = No lives are left.
sprint-over = The sprint is over.
sprint-out-of-time = Time is up.
sprint-best = That is your best this month!
sprint-unscored = This run does not count for the leaderboard.
sprint-shared = Can you beat { $name }?

## The arena

arena-title = Arena
arena-invitation = Tap Play for a quick game against whoever is free. Come and go as you like. Whoever has won the most games at the end comes first.
# $clock is a time of day, such as "20:15".
arena-ends-at = The arena ends at { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
# $names is one name, or several.
arena-waiting = Ready for a game: { $names }
arena-lost-seat = Lost the message with your game? Play brings it back.
no-results-yet = Nobody has a result yet.
confirm-end-arena = End this arena for everybody? No more games will start, and those still running will count.
confirm-drop-game = You have a game against the computer here. Drop it, with no result, and join the arena?
arena-closing = No more games will start. Those still running count.
arena-over = The arena is over.
arena-running-here = An arena is already running in this channel.
arena-winner = { $name } wins the arena!
# $others is one name, or several with commas.
arena-winners = { $others } and { $last } win the arena!
arena-many-winners = { $count ->
    [one] { $count } player wins the arena!
   *[other] { $count } players win the arena together!
}
# $names is one name, or several.
well-played = Well played, { $names }!
seat-waiting = **Waiting** for an opponent, a new one if possible. Stay here: the board will appear in this message.
seat-ready = **An opponent is free.** Tap Ready if you are still there. If not, you leave the queue.
# It follows the names of one player or of many.
seats-lost = The arena needs you. Tap Play to see your game.
seat-resting = You are not waiting for a game. Tap Next game when you want to play.
seat-rank = Your place: #{ $rank }

## Quizzes. Whoever makes one is said to set it.

quiz-title = Quiz
quiz-invitation = { $count ->
    [one] Find the winning move in { $count } game of Nim, the same for everybody. You get one try, whenever you like. New to Nim? Use `/nim learn` first.
   *[other] Find the winning move in { $count } games of Nim, the same for everybody. You get one try, whenever you like. New to Nim? Use `/nim learn` first.
}
# $date is a day and a time of day, which cannot be declined.
quiz-closes-at = Open until: { $date }
quiz-closed = This quiz has closed.
quiz-seen-by-all = Everybody here can see the results.
quiz-seen-by-setter = Only { $name } sees everybody's results. You see only your own.
quiz-seen-by-nobody = You see only your own result, and nobody else sees it.
quiz-setter-note = { $name } set this quiz. To be ranked in it, { $name } must play before tapping Results.
quiz-question = Question { $number } of { $count }
quiz-how-it-counts = Right answers count most, and then speed. A question's clock stops at 60 seconds.
# A count of right answers, and "s" for seconds.
quiz-mark = { $right } right · { $seconds } s
# Of a try in which some questions have no answer.
quiz-unfinished = unfinished
quiz-score = { $right } of { $count } right · { $seconds } s
quiz-more-misses = Other wrong answers, for which there is no room here: { $count }.
quiz-unranked = You have read the report, which gives answers away, so your own try is not ranked.
quiz-results-hidden = In this quiz, you can see only your own result.
quiz-winner = { $name } wins the quiz!
# $others is one name, or several with commas.
quiz-winners = { $others } and { $last } win the quiz!
quiz-many-winners = { $count ->
    [one] { $count } player wins the quiz!
   *[other] { $count } players win the quiz together!
}
confirm-close-quiz = Close this quiz now? Nobody will be able to answer any more.
report-legend = For each question: the share who were right, and ❌ the commonest wrong answer, with how many gave it.
report-right = { $percent }% right
# "Attach Files" is a permission: use Discord's own name for it.
report-no-file = I cannot attach the file with everybody's answers, because I lack the Attach Files permission here.

## Schedules

schedule-set = This will open here by itself, and count for the league.
schedule-replaced = This replaces the schedule that was here at that time, and keeps none of the old options.
counts-for-the-league = This counts for the server's monthly league.
next-event = The next one: { $date }
# "Allow anyone to @mention this role" is a role's setting: use Discord's own words for it.
schedule-cannot-ping = I cannot ping that role. Choose one whose settings allow anyone to mention it.
schedule-how-to-remove = To list or remove schedules, use `/nim-admin schedule` with no options.
no-schedules = This server has no schedule. Make one like this: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = paused
schedule-why-paused = A schedule is paused when Discord refuses its post three times in a row. Check that its channel still exists and that I may post there, and then set it again.
league-unscheduled = No event is coming up. A moderator can plan one with `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Leaderboard
leaderboard-page = page { $number } of { $last }
leaderboard-own = Your rank:
leaderboard-empty = Nobody is listed yet. Be the first, with { $command }.
leaderboard-solo-note = Your four best wins at each kind of game score points. An icon marks each kind at which a player has beaten the smart computer without a hint.
leaderboard-duels-note = A ? marks a player who has met fewer than three opponents. Players leave this list after 60 days without a ranked duel.
leaderboard-sprint-note = Each player's best sprint of this month. The list starts afresh each month.
leaderboard-league-note = Scheduled arenas and quizzes count, for all who finish a game or every question. The first three earn 10, 7 and 5 points, and the rest 3. With fewer than three players, each earns 3. The list starts again each month.
leaderboard-last-month-and-more = Last month: { $names }, and others ({ $more })
leaderboard-last-month = Last month: { $names }
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
# Counts of games.
won-and-lost = { $won } won, { $lost } lost
stats-none = no games that count yet
# Wins or solved dailies in a row.
stats-streak = In a row: { $streak }, best { $best }
# Coloured squares follow, one for each of the latest games.
stats-form = Lately, newest last:
stats-sprint = best ever { $best }, this month { $month }
stats-arenas = Arenas won: { $count }
stats-lessons = { $count ->
    [one] { $passed } of { $count } lesson passed
   *[other] { $passed } of { $count } lessons passed
}
stats-provisional = A ? after a rating means that the player has met fewer than three opponents.
help-what-nim-is = **Nim** is a game for two. You take turns taking things from a pile, and the last one decides who wins.
help-where-to-begin = There is a trick to winning every time. Tap **Learn** to find it for yourself, or jump in with **Play**.

## Help

help-solo = **Points against the computer.** A win scores 1 against the stupid one, 3 against the average one, and 5 against the smart one. Your four best wins at each kind of game count. Such a game is called ranked, and you can always win it.
help-duels = **Duels** are races between two people to find the winning move. Your rating starts at 1500, and goes up when you win. Only five duels a day with the same person count.
help-practice = **Practice** changes no score. A game with your own piles or rules is practice.
# Each variable is a period, such as "10 minutes".
help-time = **Time** for a turn. Duel: { $duel }. Blitz: { $blitz }. Against the computer: { $solo }. Running out loses.
help-data = **Privacy.** I store your id, display name, scores and lessons. Finished games and quizzes are kept this long: { $period }.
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

confirm-forget = This gives up your games, and erases your name, scores, lessons and quiz answers in every server. You also lose the reports of quizzes that you have set. One thing stays: if a moderator has hidden you from a server's leaderboards, I keep your id to remember that.
forgotten = Your data is erased. If you play again, you start afresh.
confirm-reset = This erases every player's points, rating, sprints and record in this server.
reset-done = This server's leaderboards are empty.
voided = { $count ->
    [0] { $name } has no game running in this server.
   *[other] Games of { $name } that were ended with no result: { $count }.
}
voided-sprint = Their sprint was stopped, and keeps its score so far. `/nim-admin exclude` hides their scores.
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
needs-role = { $option } needs a role.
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
not-offered = That is not one of the answers to this question. Use one of its buttons.
in-a-duel = You are in a duel in this channel. Finish it, and then join the arena.
hidden-stats = A moderator has hidden that player's record.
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
own-challenge = You can't accept your own challenge. Wait for an opponent, or take it back with the grey button.
not-your-challenge = That challenge is not yours to answer. Make your own with `/nim challenge`.
not-yours-to-withdraw = Only the challenger can take that back. To play, tap the green button.
already-accepted = That challenge has already been accepted. Make your own with `/nim challenge`.
opponent-busy = { $name } is in another game in this channel. Try again once it is over.
rematch-offered = { $name } has already offered you a rematch. Tap the green button on that offer.
opponent-gone = Your opponent has erased their data. Find a new one with `/nim challenge`.
nobody-else-here = Only you and I are here. Find other players in a server, or play me with `/nim start`.
# "Use External Apps" is a permission: use Discord's own name for it.
nobody-else-would-see = Nobody else would see that, because you lack the Use External Apps permission here. Ask a moderator for it, or to add me to this server.
arena-full = This arena is full. Join the next one, or open one in another channel with `/nim arena`.
arena-too-late = This arena is ending, so no more games will start.
arena-excluded = A moderator has excluded you from this server's leaderboards, so you cannot join an arena here.
not-your-arena = Only a moderator can end this arena. Whoever opened it can too, but only until the first game has finished.
too-few-questions = With those options I can find too few different questions: { $count }. Ask for fewer `questions`, or allow bigger piles or more moves.
too-many-quizzes = You already have as many quizzes open as one person may: { $most }. To close one, open its results.
quiz-full = This quiz is full. The most players it can have is { $most }.
not-your-quiz = Only whoever set this quiz can close it.
incomplete-schedule = A schedule needs `event`, `day` and `time`, like this: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = I can't be sure what `time` that is. Write it like `20:00` or `8:30pm`.
unreadable-zone = I can't be sure what `zone` that is. Give its official name, such as `Asia/Kolkata`, or the city in that name, such as `Berlin`, or an offset, such as `UTC+2`. Short names such as `EST` can mean several things.
no-zone = Say which time `zone` you mean, such as `zone:Berlin`, `zone:America/New_York` or `zone:UTC+2`.
minutes-of-a-quiz = `minutes` is only for an arena. A scheduled quiz stays open until the next one.
# The permissions have names of Discord's own: use those.
cannot-post = For a schedule, I must be able to post here by myself. Add me to this server, and give me the View Channel and Send Messages permissions here (in a thread, Send Messages in Threads).
too-many-schedules = This server already has as many schedules as it may: { $most }. To remove one, use `/nim-admin schedule` with no options.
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
# Typed after a number, to take from both piles. One word.
word-both = both
# The player's name, where none is asked for.
terminal-player = Player
terminal-welcome = New to Nim? Type `learn` for short lessons that show you how to win.
terminal-ask-rules = Do you know the rules? (yes or no)
terminal-yes-or-no = Please answer yes or no.
terminal-ask-first-name = First player's name?
terminal-ask-second-name = Second player's name?
terminal-name-taken = That name is taken. Please give another.
terminal-resuming = Picking up your unfinished game.
terminal-resigned = Your unfinished game is resigned.
terminal-dropped = Your unfinished game is dropped with no result, since you never moved.
terminal-help = In the terminal you can leave out `/nim`. Try `learn`, `daily`, `sprint`, `stats`, or `start variant:wild`.
terminal-not-understood = I didn't understand that.
terminal-needs-two = For a duel in the terminal, run `nimbot play --two-players`.
terminal-needs-discord = That needs Discord. Here, try `learn` or `sprint`.
# $list is the words that can be typed.
terminal-prompt = Type one of these: { $list }.
terminal-prompt-count = Type how many to take, or one of these: { $list }.
terminal-prompt-pile = Type how many and which pile (`1 2` takes 1 from pile 2), or one of these: { $list }.
terminal-prompt-both = Type how many and which pile (`1 2` takes 1 from pile 2, and "1 { $both }" takes 1 from both), or one of these: { $list }.
