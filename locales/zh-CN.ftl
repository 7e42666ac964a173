### Simplified Chinese. Written by a model, and not checked by a native speaker.
###
### take = 取
### pile = 堆
### marble, stick, stone, coin = 弹珠, 木棒, 石子, 硬币
### smart, average, stupid = 聪明, 普通, 笨笨
### ranked = 排位
### practice = 练习
### duel = 对决
### challenge = 挑战
### race = 抢先赛
### sprint = 冲刺
### drill = 特训
### daily = 每日谜题
### arena = 竞技场
### seat = 座位
### board = 棋盘
### leaderboard = 排行榜
### safe = 安全

## Commands

about-nim = 玩尼姆游戏
about-nim-admin = 管理本服务器的尼姆游戏
about-start = 和电脑对战
about-draw = 走一步：从一堆里取走一些
about-challenge = 和其他玩家对战
about-daily = 试试今天的谜题
about-sprint = 限时找出必胜走法
about-arena = 开一场人人都能参加的比赛
about-board = 重新显示你的对局
about-resign = 认输并结束对局
about-hint = 查看提示（本局将不得分）
about-review = 看看上一局的胜负关键
about-rules = 查看规则
about-leaderboard = 查看本服务器的顶尖玩家
about-stats = 查看玩家战绩
about-help = 查看命令和计分方式
about-forget = 删除你的全部数据
about-void = 结束某位玩家的对局，不计胜负
about-exclude = 在排行榜上隐藏某位玩家，其对局算作练习
about-include = 恢复被排除的玩家
about-reset = 清空本服务器的排行榜
about-language = 选择公开消息的语言
option-variant = 哪种玩法（默认：弹珠）
option-level = 电脑的水平（默认：笨笨或聪明，随机选择）
option-first = 谁先手（默认：随机）
option-duel-first = 谁先手（对决将算作练习）
option-piles = 自定义各堆数量，如 21 或 3 4 5（练习）
option-max-take = 木棒或经典玩法中，每步最多取几个（练习）
option-takes = 只允许取这些数量，如 1 4 5（练习）
option-last = 取走最后一个算赢还是算输（练习）
option-practice = 不影响任何成绩
option-private = 对局仅自己可见
option-opponent = 和谁对战（默认：任何人都可接受）
option-blitz = 缩短每步的时限
option-n = 取几个
option-pile = 有多堆时，从哪一堆取
option-rules-of = 哪种玩法（默认：你正在玩的）
option-drill = 特训一种玩法，不计成绩
option-minutes = 持续几分钟（默认：15）
option-board = 哪个排行榜（默认：单人）
option-page = 第几页
option-stats-of = 谁的战绩（默认：自己）
option-member = 哪位玩家

## Names

variant-name = { $variant ->
    [marbles] 弹珠
    [sticks] 木棒
    [classic] 经典
    [wythoff] 威佐夫
    [fibonacci] 斐波那契
   *[wild] 百变
}
level-name = { $level ->
    [stupid] 笨笨
    [average] 普通
   *[smart] 聪明
}
variant-mixed = 混合
choice-me = 我
choice-them = 对手
choice-wins = 算赢
choice-loses = 算输
choice-both = 两堆都取
someone = 某人
computer = 电脑

## Buttons

button-take = { $from ->
    [only] 取 { $count } 个
    [both] 两堆各取 { $count } 个
   *[other] 第 { $from } 堆取 { $count } 个
}
menu-takes = { $from ->
    [only] 取 { $least } 到 { $most } 个
    [both] 两堆各取 { $least } 到 { $most } 个
   *[other] 第 { $from } 堆取 { $least } 到 { $most } 个
}
button-hint = 提示
button-hint-costs-points = 提示（不得分）
button-show-move = 显示走法
button-rules = 规则
button-resign = 认输
button-confirm = 确认
button-rematch = 再战
button-review = 复盘
button-how-to-win = 怎么赢
button-try-again = 重试
button-next = 下一个
button-previous = 上一个
button-share = 分享
button-play = 开玩
button-daily = 每日谜题
button-yesterday = 继续昨日谜题
button-again = 再来一次
button-accept = 接受
button-decline = 拒绝
button-ready = 准备
button-next-game = 下一局
button-leave = 离开
button-refresh = 刷新
button-end = 结束
button-automatic = 自动

## The board

sides-solo = { $level ->
    [stupid] { $host } 对战电脑（笨笨）
    [average] { $host } 对战电脑（普通）
   *[smart] { $host } 对战电脑（聪明）
}
sides-duel = { $host } 对战 { $rival }
stakes-ranked = 排位
stakes-practice = 练习
blitz = 快棋
daily-title = 每日谜题 { $date }

rule-marbles = 每次至少取 1 个，最多取这堆的一半。
rule-up-to = { $most ->
    [1] 每次取 1 个。
   *[other] 每次取 1 到 { $most } 个。
}
rule-up-to-from-one-pile = { $most ->
    [1] 每次从一堆里取 1 个。
   *[other] 每次从一堆里取 1 到 { $most } 个。
}
rule-any = 每次可取任意个。
rule-any-from-one-pile = 每次从一堆里取任意个。
rule-wythoff = 从一堆里取任意个，或从两堆各取同样多。
rule-fibonacci = 最多可取对手上一步的两倍；第一步不能全部取完。
rule-wild = 每次从一堆里取 { $others } 或 { $last } 个。
rule-wild-one-take = 每次从一堆里恰好取 { $count } 个。
rule-wild-undealt = 每次从一堆里取，但只能取特定的数量，这些数量每局都会变。
ending-marbles = 轮到谁时只剩最后一颗弹珠，谁就输。
ending-wins = { $piece ->
    [stick] 谁取走最后一根木棒，谁就赢。
    [coin] 谁取走最后一枚硬币，谁就赢。
   *[stone] 谁取走最后一颗石子，谁就赢。
}
ending-loses = { $piece ->
    [stick] 谁取走最后一根木棒，谁就输。
   *[stone] 谁取走最后一颗石子，谁就输。
}
ending-wild = 谁无法再取，谁就输。

player-took = { $from ->
    [only] { $name } 取了 { $count } 个，剩下 { $left }。
    [both] { $name } 从两堆各取了 { $count } 个，剩下 { $left }。
   *[other] { $name } 从第 { $from } 堆取了 { $count } 个，剩下 { $left }。
}
computer-took = { $from ->
    [only] 电脑取了 { $count } 个，剩下 { $left }。
    [both] 电脑从两堆各取了 { $count } 个，剩下 { $left }。
   *[other] 电脑从第 { $from } 堆取了 { $count } 个，剩下 { $left }。
}
last-take-was = 上一步取了 { $count } 个。
marbles-left = 还剩 **{ $count }** 颗弹珠
sticks-left = 还剩 **{ $count }** 根木棒
stones-left = 还剩 **{ $count }** 颗石子
coins-left = 还剩 **{ $count }** 枚硬币
pile-size = 第 { $number } 堆：**{ $count }**

turn = **轮到 { $name }**。
turn-up-to = { $most ->
    [1] **轮到 { $name }**：取 1 个。
   *[other] **轮到 { $name }**：取 1 到 { $most } 个。
}
turn-race = **谁先出手**谁开局：现在双方都能点。找准必胜走法，走错就把胜机让给对手了。
time-runs-out = 截止时间：{ $time }。
reminder = { $name }，轮到你了。截止时间：{ $time }。
larger-takes = 想取更多，请用 `/nim draw`。
outdated-tap = { $name }，你点的棋盘已过期，这一步没有生效。
note-pair-limit = 本局算练习，因为同一对玩家每天最多进行 { $limit } 场排位对决。
note-unwinnable = 本局算练习，因为开局时电脑必胜。
note-hinted = 你用了提示，所以赢了也不得分，连胜也会中断。
note-daily = 开局有必胜走法，你只有一次机会。

player-wins = { $name } 赢了！
computer-wins = 电脑赢了！
cause-resigned = { $name } 认输了。
cause-out-of-time = { $name } 超时了。
no-result-voided = 管理员结束了本局，不计胜负。
no-result-out-of-time = 还没人出手就超时了，不计胜负。
no-result-dropped = { $name } 一步都没走，本局作废，不计胜负。
review-invitation = 点“复盘”，看看本局的胜负关键和下局怎么赢。

points-added = **+{ $added } 分**，累计 { $total }/{ $most }。
points-total = 你的积分：{ $total }/{ $most }。
points-none-after-hint = 用了提示，不得分。
points-none-new = 没有新增积分：每种玩法只计得分最高的四场胜局。
points-full = 单人积分已全部拿满！去冲刺里试试你有多快吧。

confirm-resign = 要认输吗？本局将判你输。
confirm-resign-unbegun = 要认输吗？你还没出手，所以本局不计胜负。
confirm-resign-daily = 要在每日谜题中认输吗？机会只有这一次，连胜也会中断。
confirm-or-ignore = 此操作无法撤销。想保持原样，忽略这条消息即可。
resigned = 你已认输。

## The daily

daily-solved = 解开了！你已连胜 { $streak } 天。
daily-shared-solved = { $name } 解开了，已连胜 { $streak } 天。
daily-shared-missed = { $name } 没解开这题。你来试试？

## Rules

rules-turns = 两人轮流取，不能跳过。
rules-marbles = 一半按向下取整算：15 颗时可取 1 到 7 颗。只剩一颗弹珠时，对局结束。
rules-wythoff = 比如两堆是 8 和 10，可以从第二堆取 5 个，剩下 8 和 5；也可以两堆各取 3 个，剩下 5 和 7。
rules-fibonacci = 对手取 3 个，你就可以取 1 到 6 个。如果你接着取 5 个，对手就可以取 1 到 10 个。
rules-capped = 取的数量不能超过这堆剩下的数量。
rules-uncapped = 可以一步取完一整堆。
rules-wild = 假如可取的数量是 2 和 5，就只能恰好取 2 个或恰好取 5 个，只剩 1 个的堆就没法取了。
rules-play-it = 用 { $command } 开玩。
rules-others = 其他玩法：{ $list }。
rules-how-to-move = 在棋盘上操作，或使用命令，如 { $command }。
rules-deadline = 本步截止时间：{ $time }。超时判负。

## Hints

nudge-marbles = 倒着想。面对最后一颗弹珠就输了。这堆有多少颗时，对手能只留一颗给你？比其中最大的再多一颗的堆，留给对手就是安全的。再对那一堆问同样的问题，一路往上推。
nudge-sticks = 不管对手取几个，你都能让两人取的总数保持不变。这个总数是多少？以它为间隔，从终点往回数。
nudge-one-pile = 只有一堆又没有上限，最快几步能定胜负？
nudge-classic = 两堆一样多是个陷阱：谁先取，谁就会被模仿。数量不同的堆里也藏着同样的陷阱。把每堆从大到小拆成 1、2、4、8……个一组，再把一样大的组两两配对。哪些组落单了？
nudge-remainders = 每步有上限时，先把每堆除以 { $cycle }，只看余数。
nudge-reversed = 这里取走最后一个算输，所以要争取的残局不一样。
nudge-wythoff = 有些两堆的组合，轮到谁谁就输。动手试试，找出最小的一个。两个这样的组合，能含有同一个数，或者两堆之差相同吗？
nudge-fibonacci = 用 1、2、3、5、8、13、21……把这堆拆成几份，每次都用放得下的最大数。取走哪一份，对手就没法把下一份整个取走？
nudge-wild = 先只看一堆，依次试 0 个、1 个、2 个……哪些数量是轮到谁谁就输？就是怎么取都到不了另一个同类数量的那些。有多堆时，找找性质相同的数量：两个就能互相抵消。

hint-take = { $from ->
    [only] **取 { $count } 个**，剩下 { $left }。
    [both] **两堆各取 { $count } 个**，剩下 { $left }。
   *[other] **从第 { $from } 堆取 { $count } 个**，剩下 { $left }。
}
hint-wins-now = 这样你就赢定了。
hint-none = **只要对手不出错，怎么走都赢不了**。尽量拖长对局，等对手失误吧。
hint-idea = 思路
hint-here = 当前局面

strategy-marbles = 留给对手的安全数量是 { $list }：每个都是前一个的两倍加一。从安全数量出发，就算取一半也到不了下一个更小的安全数量。所以对手只能留下不安全的数量，你再把它变回安全，最后面对最后一颗弹珠的就是对手。
strategy-sticks = 始终留下 { $cycle } 的倍数：{ $list } 等。不管对手取几个，你都让两人合计取 { $cycle } 个，直到你取走最后一个。
strategy-sticks-reversed = 始终留下 { $cycle } 的倍数再加一：{ $list } 等。不管对手取几个，你都让两人合计取 { $cycle } 个，直到把最后一个留给对手。
strategy-one-pile = 只有一堆又没有上限，全部取走就行。
strategy-one-pile-reversed = 只有一堆又没有上限，取到只剩一个就行。
strategy-remainders = 先把每堆除以 { $cycle }，用余数代替数量。凑满 { $cycle } 个的整份不用管：不管对手从中取几个，你都能取走剩下的。
strategy-classic = 把每堆拆成 1、2、4、8……个一组，每次都拆出尽可能大的组：7 就是 4 + 2 + 1。把一样大的组两两配对；有三个就会落单一个。没有组落单的局面，留给对手就是安全的。任何一步都会打破它，而你总能恢复，直到全部取完。
strategy-classic-move = 要找出走法，先挑一堆含有最大落单组的，放到一边。把其他堆的组两两配对，再把落单的加起来。这个和就是放到一边的那堆该变成的数。
strategy-classic-reversed = 因为取走最后一个算输，所以有个例外：如果这一步走完后没有大于 1 的，就改为留下奇数个 1。
strategy-wythoff = 从 0-0 开始，自己就能推出安全组合。每个新组合以还没用过的最小数开头，两堆之差比上一个大一：{ $list } 等。任意两个组合的数和差都不重复，所以一步没法从一个走到另一个。从其他任何局面都能走到安全组合：减少一堆，让它和另一堆构成安全组合；或者两堆同取，走到差相同的安全组合。
strategy-wythoff-reversed = 因为取走最后一个算输，安全的是 0-1 和 2-2，而不是 0-0 和 1-2。
strategy-wythoff-far = 差较大时，安全组合中较小的一堆等于差乘以 1.618，再向下取整。
strategy-fibonacci = 把这堆拆成斐波那契数（{ $list }），每次都用放得下的最大数，然后取走最小的一份。下一份比它的两倍还大，所以对手没法整个取走。把对手留下的重新拆分：最小的一份绝不会超过对手所取的两倍。所以每一份都只会由你取完，最后一枚硬币也归你。
strategy-wild-example = 例如，从 { $size } 走一步能留下这些数量：{ $sizes }。它们的值是 { $values }，其中没出现的最小数是 { $value }。
strategy-wild-two = 始终留下值相等的两堆。对手只能让值变得不等，你再让它们相等，所以最后无法再取的是对手。
strategy-wild-several = 接下来，用每堆的值代替它的数量。

why-none = 这个局面轮到谁谁就输：正是你想留给对手的那种。
why-marbles = 小于 { $pile } 的最近安全数量是 { $safe }，而 { $pile } − { $safe } = { $count }。
why-sticks = { $pile } − { $count } = { $safe }，是 { $cycle } 的倍数。
why-sticks-reversed = { $pile } − { $count } = { $safe }，是 { $cycle } 的倍数再加一。
why-remainders = 余数：{ $piles }。
why-remainders-after = 这一步之后的余数：{ $piles }。
why-values = 值：{ $piles }。
why-values-after = 这一步之后的值：{ $piles }。
why-classic = 把第 { $pile } 堆放到一边。其他堆落单的组是：{ $groups }。
why-classic-all-paired = 把第 { $pile } 堆放到一边。其他堆没有落单的组。
why-classic-aim = { $counted ->
    [size] 所以第 { $pile } 堆要从 { $now } 变成 { $target }。
    [remainder] 所以第 { $pile } 堆的余数要从 { $now } 变成 { $target }。
   *[value] 所以第 { $pile } 堆要从值为 { $now } 变成值为 { $target } 的数量。
}
why-classic-ending = { $counted ->
    [size] 这就是那个例外。没有大于 1 的堆，且有奇数个 1 时，轮到谁，最后一个就落到谁手里。
   *[remainder] 这就是那个例外。没有大于 1 的余数，且有奇数个 1 时，轮到谁，最后一个就落到谁手里。
}
why-wythoff-both = 两堆之差是 { $gap }，两堆同取时差不变。这个差对应的安全组合是 { $pair }。
why-wythoff-one = { $kept } 和 { $target } 是安全组合，所以把第 { $pile } 堆减到 { $target }。
why-fibonacci = { $sum }，所以最小的一份是 { $part }。之后对手最多取 { $most } 个，不够取完下一份的 { $next } 个。

## Review

review-opening = 本局从 { $piles } 开始。
review-legend = ❌ 表示错失必胜机会的一步。
review-thrown-away = **第 { $number } 步决定了胜负**，这一步错失了必胜机会。
review-stopped-ahead = 对局停止时，**输的一方其实还能赢**。
review-never-winnable = **赢的一方毫无失误**，从自己的第一步起就稳操胜券。
review-no-result = 本局已结束，不计胜负。
would-have-won = { $from ->
    [only] 局面为 { $piles } 时，必胜走法是取 { $count } 个，剩下 { $left }。
    [both] 局面为 { $piles } 时，必胜走法是两堆各取 { $count } 个，剩下 { $left }。
   *[other] 局面为 { $piles } 时，必胜走法是从第 { $from } 堆取 { $count } 个，剩下 { $left }。
}

## Challenges

challenge-named = { $rival }，{ $host } 向你发起挑战。
challenge-open = { $host } 发起挑战，谁都可以应战。
challenge-rematch = { $rival }，{ $host } 邀你再战一局。
challenge-race = 这是抢先赛：双方同时看到棋盘，谁先出手谁先手。
challenge-random-start = 随机决定先手。
challenge-starter = { $name } 先手。
challenge-acceptor-starts = 接受挑战的人先手。
challenge-piles = 本局从 { $piles } 开始。
challenge-call = { $name }，还在吗？双方都准备好后，棋盘马上出现。
challenge-begun = { $name }，你的对决开始了。
challenge-declined = { $name } 的挑战被拒绝了。
challenge-withdrawn = { $name } 的挑战已撤回。
challenge-lapsed = { $name } 的挑战无人回应，已过期。
challenge-cancelled = { $name } 的挑战已取消。
challenge-gone = 这个挑战已过期或已撤回。用 `/nim challenge` 重新发起吧。
continued-below = 后续请看新消息。

## The sprint

sprint-drill = 特训
sprint-solved = 答对 { $count } 题
sprint-lives = { $count } 条命
sprint-task = **找出必胜走法**。走错扣一条命。
seconds-left = 还剩 { $seconds } 秒。
sprint-out-of-lives = 命用完了。
sprint-over = 冲刺结束。
sprint-out-of-time = 时间到。
sprint-best = 这是你本月的最好成绩！
sprint-unscored = 本轮不计成绩。
sprint-shared = 你能超过 { $name } 吗？

## The arena

arena-title = 竞技场
arena-invitation = 点“开玩”，和空闲的玩家来一场每步时限很短、计等级分的抢先赛。随时来去，胜场最多者领先。
arena-closing = 不再开始新对局，进行中的对局仍然有效。
arena-over = 竞技场已结束。
arena-running-here = 本频道已有竞技场在进行中。
arena-winner = { $name } 夺得竞技场冠军！
arena-winners = { $others } 和 { $last } 并列竞技场冠军！
well-played = { $names }，打得漂亮！
seat-waiting = **正在等待**对手，会尽量安排新对手。别走开，棋盘会出现在这条消息里。
seat-resting = 你不在队列中，这没有任何损失。想玩时点“下一局”。
seat-rank = 你的排名：第 { $rank } 名

## Leaderboards and stats

leaderboard-title = 排行榜
leaderboard-page = 第 { $number }/{ $last } 页
leaderboard-own = 你的排名：
leaderboard-empty = 还没人上榜。用 { $command } 抢个第一吧。
leaderboard-solo-note = 每种玩法计得分最高的四场胜局。图标表示玩家在该玩法中不用提示赢过“聪明”。
leaderboard-duels-note = ? 表示交手过的对手不足三人。60 天没有排位对决的玩家会从榜上移除。
leaderboard-sprint-note = 每位玩家本月的冲刺最好成绩。榜单每月重置。
leaderboard-last-month = 上个月：{ $names }
points = { $count } 分
won-and-lost = { $won } 胜 { $lost } 负
stats-none = 暂无排位成绩
stats-streak = 连胜 { $streak }，最高 { $best }
stats-form = 近况（最新的在最后）：
stats-sprint = 历史最佳 { $best }，本月 { $month }
stats-arenas = 竞技场夺冠：{ $count } 次

## Help

help-solo = **单人积分**：每种玩法计得分最高的四场胜局。赢“笨笨”得 1 分，“普通”3 分，“聪明”5 分。每场排位对局都有办法赢。
help-duels = **对决**是比谁先找到必胜走法的抢先赛，等级分从 1500 起算。每天和同一个人只有前五场对决算排位。
help-practice = **练习**不影响任何成绩。自定义堆或规则的对局都算练习。
help-time = 每步**时限**。对决：{ $duel }。快棋：{ $blitz }。对战电脑：{ $solo }。超时判负。
help-data = **隐私**：我会保存你的 ID、显示名称和成绩。已结束的对局保留 { $period }。
help-privacy-link = 隐私政策：{ $link }
help-support-link = 支持：{ $link }
days = { $count } 天
hours = { $count } 小时
minutes = { $count } 分钟
seconds = { $count } 秒

## Erasing and moderating

confirm-forget = 你进行中的对局将按认输处理，你在所有服务器的名字、成绩、等级分和连胜记录都会删除。只有当管理员排除了你时，才会保留你的 ID，以维持排除状态。
forgotten = 你的数据已删除。再玩的话将从头开始。
confirm-reset = 这会删除本服务器所有玩家的积分、等级分、冲刺成绩和战绩。
reset-done = 本服务器的排行榜已清空。
voided = { $count ->
    [0] { $name } 在本服务器没有进行中的对局。
   *[other] 已结束 { $name } 的 { $count } 场对局，不计胜负。
}
excluded = { $name } 已从本服务器的排行榜上隐藏，在这里的对局都算练习。用 `/nim-admin include` 可以撤销。
included = { $name } 现在未被排除：战绩会显示在本服务器的排行榜上，新对局也会计入成绩。
language-question = 选择这里公开消息的语言。私密消息始终使用阅读者的语言。
language-fixed = 公开消息的语言：{ $language }。
language-automatic = 公开消息跟随玩家的语言。

## Refusals

fault = 抱歉，我这边出了点问题。你的对局不受影响，请稍后再试。
busy = 抱歉，我正忙或正在重启，没有执行任何操作。请过几秒再试。
unknown-command = 我不认识这个命令。用 `/nim help` 查看全部命令。
unknown-control = 这个按钮已失效。用 `/nim board` 重新显示你的对局。
no-options = 这个命令没有选项。
unknown-option = 这个命令只支持这些选项：{ $list }。
repeated-option = { $option } 填了两次，填一次就好。
needs-number = { $option } 需要一个不小于 1 的整数。
needs-number-up-to = { $option } 需要一个 1 到 { $most } 的整数。
needs-one-of = { $option } 需要是以下之一：{ $list }。
needs-shorter-text = { $option } 太长了，最多 { $most } 个字符。
needs-player = { $option } 需要指定一位玩家。
unreadable-numbers = 我看不懂 { $option } 的内容。请填整数，如 `21` 或 `3 4 5`。
ambiguous-numbers = 分不清 { $option } 是一个数还是几个数。一千请写成 `1000`，数与数之间用空格隔开。
pile-count = { $most ->
    [1] 这种玩法只用一堆，如 `piles:21`。
    [2] 这种玩法要用两堆，如 `piles:8 13`。
   *[other] 这种玩法用 1 到 8 堆，如 `piles:3 4 5`。
}
pile-size-limits = 这种玩法中，每堆可有 { $least } 到 { $most } 个。
too-many-takes = `takes` 最多填 12 个数。
take-size = `takes` 中的每个数都必须是 1 到 { $most }。
repeated-take = `takes` 中有重复的数，每个只填一次。
no-first-move = 最少也要取 { $count } 个，这样第一步就没法走。请让其中一堆至少有这么多。
does-not-fit = { $option } 不适用于这种玩法。请去掉它，或把 `variant` 设为以下之一：{ $list }。

no-game = 你在这里没有进行中的对局。用 `/nim start` 开一局，或用 `/nim review` 看上一局的结果。
only-daily = 每日谜题没有提示，要在专用棋盘上玩，用 `/nim daily` 打开。想玩别的，请用 `/nim start`。
only-sprint = 冲刺要在专用棋盘上玩，没有提示。想玩别的，请用 `/nim start`。
already-playing = 你在这里已经有一局了。用 `/nim board` 查看，或用 `/nim resign` 认输。
not-your-game = 这是别人的对局。用 `/nim start` 自己开一局吧。
not-your-turn = 还没轮到你，请等 { $name }。
open-on-the-board = 抢先赛的第一步要在棋盘上点。用 `/nim board` 可以重新显示棋盘。
game-gone = 这条记录已不再保存。用 `/nim start` 开一局新的吧。
still-running = 这局还没结束，先玩完吧。
already-over = 这局已经结束了。用 `/nim review` 查看结果。
no-hints = 排位对决、每日谜题和竞技场没有提示。结束后可以点“复盘”看讲解。
daily-closed = 这道谜题已截止。用 `/nim daily` 玩今天的吧。
nothing-to-review = 你在这里没有已结束的对局可复盘。用 `/nim start` 玩一局吧。
already-shared = 你已经分享过了。

which-pile = 还要指定 `pile`：{ $list }。
one-pile-only = 本局只有一堆，填要取的数量就行。
no-such-pile = 本局不能从这一堆取。请把 `pile` 设为以下之一：{ $list }。
nothing-fits = 那里剩得太少，没法取。请把 `pile` 设为以下之一：{ $list }。
not-listed = 不能取这个数量。请从中选一个：{ $list }。
too-few = 至少要取 1 个。
too-many-half = 太多了：最多只能取 { $pile } 的一半。
too-many-smaller-pile = 太多了：较小的一堆只有 { $most } 个。
too-many-pile = 太多了：这堆只有 { $most } 个。
too-many-first-move = 太多了：第一步不能取完整堆。
too-many-twice = 太多了：上一步取了 { $previous } 个，你最多只能取它的两倍。
too-many-limit = 太多了：每步最多取 { $most } 个。

self-challenge = 不能挑战自己。换个人，或用 `/nim start` 和电脑对战。
bot-challenge = 机器人不能接受挑战。想和电脑对战，请用 `/nim start`。
own-challenge = 不能接受自己的挑战。请等待对手，或点“拒绝”撤回。
not-your-challenge = 这个挑战不是给你的。用 `/nim challenge` 自己发起一个吧。
not-yours-to-withdraw = 只有发起者才能撤回。想玩就点“接受”。
already-accepted = 这个挑战已被接受。用 `/nim challenge` 自己发起一个吧。
opponent-busy = { $name } 正在本频道玩另一局，等结束后再试吧。
rematch-offered = { $name } 已经邀你再战了。在那条邀请上点“接受”吧。
opponent-gone = 对手已删除自己的数据。用 `/nim challenge` 找个新对手吧。
nobody-else-here = 这里只有你和我。去服务器里找其他玩家，或用 `/nim start` 和我玩。
nobody-else-would-see = 你在这里没有“使用外部APP”权限，所以别人看不到。请找管理员开通权限，或把我添加到本服务器。
arena-full = 这个竞技场已满员。等下一场，或在其他频道用 `/nim arena` 开一场。
arena-too-late = 竞技场即将结束，不再开始新对局。
arena-excluded = 管理员已将你排除在本服务器的排行榜之外，所以你不能参加这里的竞技场。
not-your-arena = 只有管理员能结束这个竞技场。发起者也可以，但仅限第一局结束之前。
servers-only = 这只能在服务器里使用。在这里可以用 `/nim stats` 查看自己的战绩。
own-stats-only = 私信中只能查看自己的战绩。使用 `/nim stats` 时请不要指定玩家。
not-a-moderator = 这需要“管理服务器”权限，请联系管理员。

## The terminal

word-yes = 是
word-no = 否
word-help = 帮助
word-quit = 退出
terminal-player = 玩家
terminal-ask-rules = 你了解规则吗？（是 或 否）
terminal-yes-or-no = 请回答“是”或“否”。
terminal-ask-first-name = 第一位玩家的名字？
terminal-ask-second-name = 第二位玩家的名字？
terminal-name-taken = 这个名字已被使用，请换一个。
terminal-resuming = 继续你未完成的对局。
terminal-resigned = 你未完成的对局已按认输处理。
terminal-dropped = 你一步都没走，未完成的对局已作废，不计胜负。
terminal-not-understood = 我没看懂。
terminal-needs-two = 想在终端里对决，请运行 `nimbot play --two-players`。
terminal-prompt = 请输入以下之一：{ $list }。
terminal-prompt-count = 请输入要取的数量，或以下之一：{ $list }。
terminal-prompt-pile = 请输入数量和第几堆（`1 2` 表示从第 2 堆取 1 个），或以下之一：{ $list }。
