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
### lesson = 课
### value = 值
### quiz = 测验
### schedule = 定期活动
### league = 联赛
### remainder = 余数
### group, part, pair of piles = 组, 份, 组合

## Descriptions in Discord's list of commands

about-nim = 玩尼姆游戏
about-nim-admin = 管理本服务器的尼姆游戏
about-learn = 第一次玩尼姆？一小步一小步学会怎么赢
about-start = 和电脑对战
about-draw = 走一步：从一堆里取走一些
about-challenge = 和其他玩家对战
about-daily = 试试今天的谜题
about-sprint = 限时找出必胜走法
about-arena = 开一场人人都能参加的比赛
about-quiz = 给大家出同一套题，各自有空时作答
about-board = 重新显示你的对局
about-resign = 认输并结束对局
about-hint = 查看提示（本局将不得分，连胜也会中断）
about-review = 看看上一局的胜负关键
about-rules = 查看规则
about-leaderboard = 查看本服务器的顶尖玩家
about-stats = 查看玩家战绩
about-help = 看看尼姆是什么，从哪里开始
about-forget = 删除你的全部数据
about-schedule = 每周或每天在这里开竞技场或测验。不填选项则列出已有安排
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
option-max-take = 木棒或经典玩法中，每步最多取几个
option-takes = 只允许取这些数量，如 1 4 5
option-last = 取走最后一个算赢还是算输
option-practice = 不影响任何成绩
option-private = 对局仅自己可见
option-opponent = 和谁对战（默认：任何人都可接受）
option-blitz = 每步只有很短的时间
option-n = 取几个
option-pile = 有多堆时，从哪一堆取
option-rules-of = 哪种玩法（默认：你正在玩的）
option-drill = 只练一种玩法，不计成绩
option-lesson = 哪一课（默认：接着上次学）
option-minutes = 持续几分钟（默认：15）
option-quiz-variant = 哪种玩法（默认：混合）
option-questions = 几道题（默认：8）
option-difficulty = 难度（默认：简单）
option-hours = 开放几小时（默认：24）
option-quiz-private = 只有你能看到大家的名字和结果
option-quiz-piles = 第一题的各堆数量，如 3 5 7
option-event = 开什么活动
option-day = 在哪一天
option-time = 在几点，如 20:00 或 8pm
option-zone = 你的时区，如 Berlin、America/New_York 或 UTC+2
option-event-variant = 哪种玩法（默认：竞技场用弹珠，测验用混合）
option-role = 开始时要提及的身份组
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
lesson-name = { $lesson ->
    [sticks] 木棒
    [marbles] 弹珠
    [mirror] 两堆
    [classic] 三堆
    [reversed] 取最后一个算输
    [wythoff] 威佐夫
    [fibonacci] 斐波那契
    [wild] 百变（一堆）
   *[values] 百变（两堆）
}
contest-name = { $contest ->
    [solo] 单人
    [duels] 对决
    [sprint] 冲刺
   *[league] 联赛
}
difficulty-name = { $difficulty ->
    [easy] 简单
    [medium] 中等
   *[hard] 困难
}
day-name = { $day ->
    [monday] 每周一
    [tuesday] 每周二
    [wednesday] 每周三
    [thursday] 每周四
    [friday] 每周五
    [saturday] 每周六
    [sunday] 每周日
   *[daily] 每天
}
variant-mixed = 混合
choice-me = 我
choice-them = 对手
choice-wins = 算赢
choice-loses = 算输
choice-both = 两堆都取
someone = 某人
computer = 电脑
between-items = {"、"}
between-sentences = {""}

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
button-no-move-wins = 没有必胜走法
button-value = 值是 { $value }
button-show-board = 显示棋盘
button-results = 结果
button-results-of = 结果 { $number }
button-learn = 学习
button-skip = 跳过
button-commands = 命令和计分
button-hint = 提示
button-hint-costs-points = 提示（不得分，中断连胜）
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
button-report = 报告
button-close = 结束测验
button-remove = 删除 { $number }
button-automatic = 自动

## The board

sides-solo = { $level ->
    [stupid] { $host } 对战笨笨电脑
    [average] { $host } 对战普通电脑
   *[smart] { $host } 对战聪明电脑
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
rule-wythoff = 从一堆里取任意个，或从两堆里各取同样多。
rule-fibonacci = 最多可取对手刚才所取数量的两倍（第一步取几个都行，但不能全部取完）。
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
marbles-left = 剩余弹珠：**{ $count }**
sticks-left = 剩余木棒：**{ $count }**
stones-left = 剩余石子：**{ $count }**
coins-left = 剩余硬币：**{ $count }**
pile-size = 第 { $number } 堆：**{ $count }**
turn = **轮到 { $name }**。
turn-up-to = { $most ->
    [1] **轮到 { $name }**：取 1 个。
   *[other] **轮到 { $name }**：取 1 到 { $most } 个。
}
turn-race = **谁先出手**谁开局：现在双方都能点。动作要快，但走错就把胜利让给对手了。
time-runs-out = 截止时间：{ $time }。
time-runs-out-soon = 限时 { $seconds } 秒。截止时间：{ $time }。
was-faster = { $name } 更快，所以另一方点的那步没有生效。
note-judged-soon = 本局还能走 { $count } 步。之后谁有必胜的办法，就判谁赢。
note-unreadable-record = 我读不出某位玩家保存的战绩，所以本局不计成绩。那份战绩保持原样。请告诉这个机器人的运营者。
reminder = { $name }，轮到你了。截止时间：{ $time }。
larger-takes = 想取更多，请用 `/nim draw`。
outdated-tap = { $name }，对局已经往下进行了，你刚才点的没有生效。
note-pair-limit = 本局不计成绩。同样两位玩家每天最多进行 { $limit } 场排位对决。
note-unwinnable = 本局不计成绩，因为电脑从一开始就有必胜的办法。
note-hinted = 你用了提示，所以赢了也不得分，连胜也会中断。
note-daily = 只要每步都走对，你就一定能赢。你只有一次机会。
player-wins = { $name } 赢了！
computer-wins = 电脑赢了！
cause-resigned = { $name } 认输了。
cause-out-of-time = { $name } 超时了。
cause-faces-last-marble = 最后一颗弹珠留给了 { $name }。
cause-computer-faces-last-marble = 最后一颗弹珠留给了电脑。
cause-took-last = { $name } 取走了最后一个。
cause-computer-took-last = 电脑取走了最后一个。
cause-cannot-move = { $name } 没法再取了。
cause-computer-cannot-move = 电脑没法再取了。
cause-judged = 为了不耽误进度，竞技场停止了本局。从这里走下去，{ $name } 有必胜的办法。
no-result-unreachable = 轮到某位玩家时，我没能把棋盘显示给对方，所以不计胜负。
no-result-for-an-arena = { $name } 离开本局去参加竞技场了，所以不计胜负。
no-result-voided = 管理员结束了本局，不计胜负。
no-result-out-of-time = 还没人出手就超时了，不计胜负。
no-result-dropped = { $name } 一步没走就放弃了，所以不计胜负。
review-invitation = 这个游戏是有办法赢的。“学习”帮你找到办法，“复盘”告诉你哪一步错过了。
points-added = **+{ $added } 分**。总共可得 { $most } 分，你现在有 { $total } 分。
points-total = 总共可得 { $most } 分，你有 { $total } 分。
points-none-after-hint = 用了提示，不得分。
points-none-new = 没有新增积分：每种玩法只计你得分最高的四场胜局。
points-full = 对战电脑的积分你已全部拿满！去冲刺里试试你有多快吧。
confirm-resign = 要认输吗？本局将判你输。
confirm-resign-unbegun = 要认输吗？你还没出手，所以本局不计胜负。
confirm-resign-daily = 要在每日谜题中认输吗？机会只有这一次，连胜也会中断。
confirm-or-ignore = 此操作无法撤销。想保持原样，忽略这条消息即可。
resigned = 你已认输。

## The daily

daily-solved = 解开了！你已连胜 { $streak } 天。
daily-next-at = 下一道谜题：{ $time }
daily-shared-solved = { $name } 解开了，已连胜 { $streak } 天。
daily-shared-missed = { $name } 没解开这题。你来试试？

## Rules in full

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

nudge-marbles = 倒着想。留下 1 颗弹珠，你就赢了。那么，让对手没法只留 1 颗给你的堆，最小是几颗？把它留给对手，你也能赢。再找下一个这样的堆，一路推下去。
nudge-sticks = 不管对手取几个，你都能接着取，让两步的总数每次都一样。这个总数是多少？从对局的终点开始，每次加上它往上数。
nudge-one-pile = 只有一堆，而且取几个都行。你最快几步能赢？
nudge-classic = 两堆一样多是个陷阱：轮到谁，谁就会被对方模仿。数量不同的堆里也藏着同样的陷阱。把每堆从大到小拆成 8、4、2、1 个一组，再把一样大的组两两配对。哪些组落单了？
nudge-remainders = 因为每步能取的数量有上限，先把每堆除以 { $cycle }，只看余数。
nudge-reversed = 这里取走最后一个算输，所以要争取的残局不一样。
nudge-wythoff = 有些两堆的组合，轮到谁谁就输。动手试试，找出最小的一个。两个这样的组合，能含有同一个数，或者两堆之差相同吗？
nudge-fibonacci = 用 1、2、3、5、8、13、21……把这堆拆成几份，每次都用放得下的最大数。你取走哪一份，对手就没法把下一份整个取走？
nudge-wild = 只看一堆，依次试 0 个、1 个、2 个……哪些数量是轮到谁谁就输？从这样的数量出发，怎么取都到不了另一个这样的数量。
nudge-values = 从 0 开始，依次算出各个值。两堆的值相同时，你可以怎么做？
hint-take = { $from ->
    [only] **取 { $count } 个**，剩下 { $left }。
    [both] **两堆各取 { $count } 个**，剩下 { $left }。
   *[other] **从第 { $from } 堆取 { $count } 个**，剩下 { $left }。
}
hint-wins-now = 这样你就赢了。
hint-none = 除非对手失误，否则**没有必胜走法**。尽量拖长对局，等对手出错吧。
hint-idea = 思路
hint-here = 当前局面
strategy-marbles = 每次都留下这些数中的一个：{ $list }。它们叫作安全数，每个都是前一个的两倍加一。从安全数出发，就算取一半也到不了下一个更小的安全数。所以对手永远留不下安全数，你却总能留下，最后一颗弹珠就会落到对手手里。
strategy-sticks = 每次都留下 { $cycle } 的倍数：{ $list } 等。不管对手取几个，你都让两人这两步合计取 { $cycle } 个。最后一个就会由你取走。
strategy-sticks-reversed = 每次都留下比 { $cycle } 的倍数多 1 的数：{ $list } 等。不管对手取几个，你都让两人这两步合计取 { $cycle } 个。最后一个就只能由对手取走。
strategy-one-pile = 只有一堆又没有上限，全部取走就行。
strategy-one-pile-reversed = 只有一堆又没有上限，取到只剩一个就行。
strategy-remainders = 先把每堆除以 { $cycle }，用所得的余数代替这堆的数量。凑满 { $cycle } 个的整份不用管：不管对手从一份里取几个，你都能把这份取完。
strategy-classic = 把每堆拆成 1、2、4、8……个一组，先拆最大的：7 就是 4 + 2 + 1。数一数每种大小各有几组。如果组数全是偶数，局面就是安全的：把它留给对手，你就一定能赢。对手不管怎么取，都会让某个组数变成奇数，而你总能把它们全变回偶数。
strategy-classic-move = 要找出走法，先在组数是奇数的组里找最大的，遮住含有它的一堆。把其他几堆里落单的组加起来。再把遮住的那堆减到这个数。
strategy-classic-reversed = 因为取走最后一个算输，所以有个例外：如果这样走完后没有大于 1 的堆，就改为留下奇数个只有 1 的堆。
strategy-wythoff = 如果留下某两堆后你一定能赢，它们就是安全组合。你可以自己推出来：每个组合以还没用过的最小数开头，两堆之差依次增加 1：{ $list } 等。一步没法从一个安全组合走到另一个。从其他任何局面都能走到安全组合：减少一堆，让它和另一堆配上；或者两堆同取，走到差相同的安全组合。
strategy-wythoff-reversed = 因为取走最后一个算输，安全的是 0-1 和 2-2，而不是 0-0 和 1-2。
strategy-wythoff-far = 差较大时，把差乘以 1.618，再去掉小数部分。得到的就是对应安全组合中较小的一堆。
strategy-fibonacci = 把这堆拆成斐波那契数（{ $list }），每次都用放得下的最大数，然后取走最小的一份。下一份比它的两倍还大，所以对手没法整个取走。再轮到你时重新拆分：最小的一份你总是可以取。所以每一份都只会由你取完，最后一枚硬币也归你。
strategy-wild-example = 例如，从 { $size } 可以留下：{ $sizes }。它们的值是 { $values }。其中没出现的最小数是 { $value }，这就是原来那堆的值。
strategy-wild-two = 每次都留下值相同的两堆。对手不管怎么取，两个值都会变得不同，而你总能让它们再次相同。所以最后没法再取的是对手。
strategy-wild-several = 接下来，用每堆的值代替它的数量。
why-none = 所以这个局面轮到谁谁就输。它正是你想留给对手的局面。
why-safe-numbers = 可以留下的安全数是 { $list }。
why-safe-pairs = 可以留下的安全组合是 { $list } 等。
why-mirror = 留下一样多的两堆是安全的：对手从一堆取几个，你就从另一堆取几个。
why-sticks-none = { $pile } 除以 { $cycle } 的余数是 { $remainder }，而不管怎么取，这个余数都会变。
why-classic-even = 最下面一行的组数全是偶数，而不管怎么取，都会有组数变成奇数。
why-wild-one = 只有留下标着 ✓ 的数量才能赢。
why-equal-values = 两堆的值相同时，留下它们是安全的。
why-marbles = 比 { $pile } 小且最接近的安全数是 { $safe }，而 { $pile } − { $safe } = { $count }。
why-sticks = { $pile } − { $count } = { $safe }，是 { $cycle } 的倍数。
why-sticks-reversed = { $pile } − { $count } = { $safe }，是 { $cycle } 的倍数再加一。
why-remainders = 相除后的余数：{ $piles }。
why-remainders-after = 这一步之后的余数：{ $piles }。
why-values = 每堆和它的值：{ $piles }。
why-values-after = 走出必胜的一步后：{ $piles }。
why-classic = 遮住第 { $pile } 堆。其他几堆里，落单的组是：{ $groups }。
why-classic-all-paired = 遮住第 { $pile } 堆。其他几堆里，每一组都能配对。
why-classic-aim = { $counted ->
    [size] 所以第 { $pile } 堆要从 { $now } 变成 { $target }。
    [remainder] 所以第 { $pile } 堆的余数要从 { $now } 变成 { $target }。
   *[value] 所以第 { $pile } 堆现在的值是 { $now }，要减到值为 { $target } 的数量。
}
why-classic-ending = { $counted ->
    [size] 这就是那个例外。没有大于 1 的堆，且有奇数个 1 时，轮到谁，最后一个就落到谁手里。
   *[remainder] 这就是那个例外。没有大于 1 的余数，且有奇数个余数是 1 时，轮到谁，最后一个就落到谁手里。
}
why-wythoff-both = 两堆之差是 { $gap }，两堆同取时差不变。这个差对应的安全组合是 { $pair }。
why-wythoff-one = { $kept } 和 { $target } 是安全组合，所以把第 { $pile } 堆减到 { $target }。
why-fibonacci = { $sum }，所以最小的一份是 { $part }。你取走它之后，对手最多取 { $most } 个，比下一份的 { $next } 个少。
why-fibonacci-short = 拆成斐波那契数：{ $sum }。最小的一份是 { $part }，但你最多只能取 { $most } 个。

## Review

review-opening = 本局从 { $piles } 开始。
review-legend = ❌ 表示错失必胜机会的一步。
review-thrown-away = **第 { $number } 步决定了胜负**：这一步错失了必胜机会。
review-stopped-ahead = 对局停止时，**输的一方其实还能赢**。
review-never-winnable = **赢的一方毫无失误**，从自己的第一步起就一直有必胜的办法。
review-no-result = 本局已结束，不计胜负。
would-have-won = { $from ->
    [only] 局面为 { $piles } 时，一种必胜走法是取 { $count } 个，剩下 { $left }。
    [both] 局面为 { $piles } 时，一种必胜走法是两堆各取 { $count } 个，剩下 { $left }。
   *[other] 局面为 { $piles } 时，一种必胜走法是从第 { $from } 堆取 { $count } 个，剩下 { $left }。
}
no-move-would-have-won = 局面为 { $piles } 时，没有必胜走法。
right-move = 答对了！局面为 { $piles } 时，留下 { $left } 就能赢。
task-move-or-none = **轮到你了。有必胜走法吗？如果有，是哪一步**？
task-value = **这一堆的值是多少**？
some-moves-shown = 只有部分走法有按钮。
right-no-move = 答对了！局面为 { $piles } 时，没有必胜走法。
right-value = 答对了！有 { $size } 个的堆，值是 { $value }。

## Lessons

lesson-heading = 第 { $number } 课（共 { $count } 课）
lesson-find = 找窍门：第 { $number }/{ $count } 步
lesson-in-a-row = 连续答对 { $count }/{ $needed } 题
lesson-count-again = 点“下一个”换一道新题，连续答对的题数从头算起。
lesson-new-rule = 注意：规则变了！
lesson-so-safe = 所以留下 { $piles } 是安全的。
lesson-only-all-wins = 只有全部取走才能赢，所以我们在它下面写上 { $piles }。
lesson-passed = **你通过了这一课**！
course-passed = **你通过了所有课程**！去冲刺里试试你有多快吧。
lesson-play-it = 点“开玩”，用这一招和聪明电脑比一比。那一局只有你能看到。
intro-sticks = 在尼姆游戏里，两个人轮流取走东西。想赢是有窍门的，你会在几局很小的游戏里找到它。你先走，而对手从不出错。
intro-marbles = 弹珠都放在一起，叫作一堆。你最多可以取一半，有小数就舍去：有 5 颗时，可以取 1 颗或 2 颗。只给对手留下 1 颗，你就赢了。
intro-mirror = 现在有两堆石子。每次只能从其中一堆里取。一堆 0 颗、一堆 3 颗，我们记作 0-3。
intro-classic = 你已经知道，留下一样多的两堆就能赢。有三堆时就是经典尼姆，窍门藏得更深。列个表就能看出来。
intro-reversed = 还是同样的游戏，但现在谁取走最后一颗石子，谁就输。原来的窍门还管用吗？
intro-wythoff = 又是两堆，不过多了一种走法：可以同时从两堆里各取同样多。所以留下一样多的两堆不再管用了！
intro-fibonacci = 现在每一步都会限制下一步：你取 2 个，对手最多就能取 4 个。你走的是第一步，所以不能全部取完。
intro-wild = 在百变玩法里，只能取特定的数量，而且每局都不一样。每次都要看清规则：这一课里规则也会变。
intro-values = 玩两堆的百变时，有个好办法：给一堆的每种数量标上一个数，叫作它的值。
legend-safe-sizes = ✓ 表示**安全**数：把它留给对手，你就一定能赢。✗ 表示留下后对手能赢的数。
legend-safe-pairs = ✓ 表示目前找到的**安全**组合：把它留给对手，你就一定能赢。
legend-table = 每堆都从大到小拆成了 4、2、1 个一组。横线下面是每种大小的组数。
legend-found = ✓ 表示留下后**安全**的几堆，以及它们的组数。有什么规律吗？
legend-grid = 横着数是第 1 堆，往上数是第 2 堆。每步可以向左、向下或向左下斜着走，就像国际象棋里的皇后。要走到 ✓ 上：留下这些组合是**安全**的，两堆对调也一样。
legend-you-are-here = 你在 ? 的位置。
legend-smallest-takes = 上一行是硬币数，下一行是从那里要赢最少得取几个。你取完后，看剩下的数下面是几。如果它比你所取数量的两倍还大，你就能赢。
legend-making-values = 空堆的**值**是 0。对其他数量，先列出走一步能留下的各个数量的值。从 0 数起，没被列出的最小数就是它自己的值。
legend-values = 上一行是一堆的数量，下一行是它的值。
legend-comparing-values = 值相同的两堆，就像一样多的两堆：轮到谁谁就输。
wrong-takes-the-last = 这样会取走最后一个，你就输了。
wrong-loses-at-once = 如果你留下 { $left }，对手就留下 { $then }，赢了这一局。
wrong-is-punished = 如果你留下 { $left }，对手就留下 { $then }，那你就赢不了了。
wrong-allows-a-take = 如果你取 { $count } 个，留下 { $left }，对手就可以取 { $reply } 个，从而获胜。
wrong-try-again = 换个答案试试。
wrong-a-move-wins = 其实有一种走法能赢。找找哪一步能留下标着 ✓ 的局面。
wrong-a-take-wins = 其实有一种走法能赢。逐个试试，看剩下的数下面是几。
wrong-equal-values-win = 其实有一种走法能赢。你能留下值相同的两堆吗？
wrong-value = 不太对。走一步能留下：{ $sizes }。它们下面的值是：{ $values }。从 0 数起，最先缺的是哪个数？
idea-sticks = 安全数是 0、4、8、12……把木棒数除以 4，**余数**是几就取几根。之后不管对手取几根，你都让两人合计取 4 根。如果轮到你时没有余数，就没有必胜走法。
named-sticks = 你每次取完，留下的都是 4 的倍数。这种始终不变的东西叫作**不变量**。
idea-marbles = 安全数是 1、3、7、15、31、63：每个都是前一个的两倍加 1。取走一些，留下比现在小且最接近的安全数。从安全数出发，就算取一半也到不了更小的那个，所以没有必胜走法。
named-marbles = 它们都比 **2 的幂**（2、4、8、16）少 1。你从结局往回想，用**倒推法**找到了它们。
idea-mirror = 先让两堆一样多，然后模仿对手：对手从一堆取几颗，你就从另一堆取几颗。你总是有得取，所以最后一颗石子归你。如果轮到你时两堆已经一样多，就没有必胜走法。
named-mirror = 让两边保持一样，叫作**对称**。
idea-classic = 组数全是偶数时，局面就是安全的：任何一步都会破坏它，而你总能恢复。方法是：在组数是奇数的组里找最大的，遮住含有它的一堆。把其他几堆里落单的组加起来。再把遮住的那堆减到这个数。更大的堆还要拆出 8 个一组、16 个一组的，依此类推。
named-classic = 用 8、4、2、1 来表示数，就是**二进制**。检查组数是不是奇数的运算叫作**异或**（XOR），也叫**尼姆和**。
idea-reversed = 照原来的方法走，让组数全是偶数。但如果轮到你时只有一堆大于 1，就把那堆减到 1 或 0，让只有一颗石子的堆剩下**奇数**个。接着你们轮流各取一颗，最后一颗就归对手。
named-reversed = 走最后一步的人算输，这样的游戏叫作**反常游戏**（misère）。
idea-wythoff = 安全组合是 0-0、1-2、3-5、4-7、6-10、8-13、9-15、11-18、12-20。每个都以还没用过的最小数开头，差（大数减小数）依次增加 1。要走到安全组合，可以把一堆减到能和另一堆配成组合的数。也可以两堆同取，这样差不变，一直减到有这个差的组合。
named-wythoff = 较大的数大约是较小的数的 1.618 倍，这就是**黄金比**。
idea-fibonacci = 从 2、3、5、8、13、21、34 开局时，第一步没有必胜走法。这些数每个都是前两个的和。把硬币从大到小拆成这样的数（也可以用 1）：12 = 8 + 3 + 1。取走最小的一份。如果规则不让你取这么多，就没有必胜走法。
named-fibonacci = 这些就是**斐波那契数**。每个数都能这样拆开，这叫作**齐肯多夫定理**。
idea-wild = 这个方法对任何规则都管用。留下 0 是安全的，从它开始，一个一个往上推。如果有一步能走到安全的数量，现在这个数量就不安全。如果哪一步都走不到，它就是安全的。之后每次都留下安全的数量。用纸笔会更容易！
named-wild = 对轮到的人来说，安全的数量是**必败局面**，其他的是**必胜局面**。
idea-values = 从 0 开始，依次算出每种数量的值：真正对局时，这张表要你自己写。然后留下值相同的两堆。任何一步都会让两个值变得不同，而你总能把较大的值降到和另一个一样。如果轮到你时两个值已经相同，就没有必胜走法。
named-values = 每一堆都相当于经典玩法里的一堆，数量就是它的值。这就是**斯普莱格–格隆第定理**（SG 定理）。

## Challenges

challenge-named = { $rival }，{ $host } 向你发起挑战。
challenge-open = { $host } 发起挑战，谁都可以应战。
challenge-rematch = { $rival }，{ $host } 邀你再战一局。
challenge-race = 这是抢先赛：双方同时看到棋盘，谁先点一种走法，谁就是先手。
challenge-random-start = 随机决定先手。
challenge-starter = { $name } 先手。
challenge-acceptor-starts = 接受挑战的人先手。
challenge-piles = 本局从 { $piles } 开始。
challenge-call = { $name }，还在吗？双方都准备好后，棋盘马上出现。
challenge-begun = { $name }，你的对决开始了。
challenge-declined = { $name } 的挑战被拒绝了。
challenge-withdrawn = { $name } 的挑战已撤回。
challenge-lapsed = 没有人及时回应 { $name } 的挑战。
challenge-lapsed-unready = { $name } 没有点“准备”，所以挑战过期了。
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
sprint-unscored = 本轮不计入排行榜。
sprint-shared = 你能超过 { $name } 吗？

## The arena

arena-title = 竞技场
arena-invitation = 点“开玩”，和有空的玩家快速来一局。随时可以加入或离开。结束时赢得最多的人获得第一名。
arena-ends-at = 竞技场在 { $clock } 结束（{ $time }）。
player-count = { $count } 位玩家
arena-waiting = 等待对局：{ $names }
arena-lost-seat = 找不到你的对局消息了？点“开玩”就能找回。
no-results-yet = 还没有人有成绩。
confirm-end-arena = 要为所有人结束这个竞技场吗？不会再开始新对局，进行中的对局仍然有效。
confirm-drop-game = 你在这里正和电脑对战。要放弃那一局（不计胜负），加入竞技场吗？
arena-closing = 不再开始新对局，进行中的对局仍然有效。
arena-over = 竞技场已结束。
arena-running-here = 本频道已有竞技场在进行中。
arena-winner = { $name } 夺得竞技场冠军！
arena-winners = { $others } 和 { $last } 并列竞技场冠军！
arena-many-winners = { $count } 位玩家并列竞技场冠军！
well-played = { $names }，打得漂亮！
seat-waiting = **正在等待**对手，会尽量安排新对手。别走开，棋盘会出现在这条消息里。
seat-ready = **有对手空出来了**。如果你还在，请点“准备”，否则你会退出队列。
seats-lost = 竞技场在等你。点“开玩”查看你的对局。
seat-resting = 你现在没有在等对局。想玩时点“下一局”。
seat-rank = 你的排名：第 { $rank } 名

## Quizzes

quiz-title = 测验
quiz-invitation = 在 { $count } 个尼姆局面里找出必胜走法，大家的题目都一样。随时可以作答，但只有一次机会。第一次玩尼姆？先用 `/nim learn` 学一学。
quiz-closes-at = 截止时间：{ $date }
quiz-closed = 这次测验已结束。
quiz-seen-by-all = 这里的每个人都能看到结果。
quiz-seen-by-setter = 只有 { $name } 能看到大家的结果。你只能看到自己的。
quiz-seen-by-nobody = 你只能看到自己的结果，别人也看不到你的。
quiz-setter-note = 这次测验由 { $name } 出题。{ $name } 要想参加排名，必须先作答，再点“结果”。
quiz-question = 第 { $number } 题（共 { $count } 题）
quiz-how-it-counts = 先比答对的题数，再比速度。每题计时到 60 秒就不再增加。
quiz-mark = 答对 { $right } 题 · { $seconds } 秒
quiz-unfinished = 未答完
quiz-score = 答对 { $right }/{ $count } 题 · { $seconds } 秒
quiz-more-misses = 还有 { $count } 道错题，这里放不下了。
quiz-unranked = 你看过报告，里面会透露答案，所以你自己的成绩不参加排名。
quiz-results-hidden = 这次测验里，你只能看到自己的结果。
quiz-winner = { $name } 夺得测验冠军！
quiz-winners = { $others } 和 { $last } 并列测验冠军！
quiz-many-winners = { $count } 位玩家并列测验冠军！
confirm-close-quiz = 现在就结束这次测验吗？之后谁都不能再作答。
report-legend = 每题列出：正确率，以及 ❌ 最常见的错误答案和这样答的人数。
report-right = 正确率 { $percent }%
report-no-file = 我在这里没有“添加附件”权限，所以没法附上包含大家答案的文件。

## Schedules

schedule-set = 这项活动会在这里自动开始，并计入联赛。
schedule-replaced = 它取代了这里原来同一时间的定期活动，包括全部选项。
counts-for-the-league = 本场计入服务器的每月联赛。
next-event = 下一场：{ $date }
schedule-cannot-ping = 我没法提及这个身份组。请选一个在设置里开启了“允许任何人@提及此身份组”的。
schedule-how-to-remove = 要查看或删除定期活动，请用 `/nim-admin schedule`，不填选项。
no-schedules = 本服务器没有定期活动。可以这样创建：`/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = 已暂停
schedule-why-paused = 定期活动的消息连续三次被 Discord 拒绝后，活动就会暂停。请确认频道还在、我能在那里发消息，然后重新设置。
league-unscheduled = 目前没有即将开始的活动。管理员可以用 `/nim-admin schedule` 安排。

## Leaderboards and stats

leaderboard-title = 排行榜
leaderboard-page = 第 { $number }/{ $last } 页
leaderboard-own = 你的排名：
leaderboard-empty = 还没人上榜。用 { $command } 抢个第一吧。
leaderboard-solo-note = 每种玩法计你得分最高的四场胜局。图标表示玩家在该玩法中不用提示赢过聪明电脑。
leaderboard-duels-note = ? 表示交手过的对手不足三人。60 天没有排位对决的玩家会从榜上移除。
leaderboard-sprint-note = 每位玩家本月的冲刺最好成绩。榜单每月重置。
leaderboard-league-note = 在定期的竞技场和测验中，完成一局或答完所有题的人都能得分。前三名分别得 10、7、5 分，其他人得 3 分。不足三人时，每人得 3 分。榜单每月重置。
leaderboard-last-month-and-more = 上个月：{ $names }，以及另外 { $more } 人
leaderboard-last-month = 上个月：{ $names }
points = { $count } 分
won-and-lost = { $won } 胜 { $lost } 负
stats-none = 还没有计入成绩的对局
stats-streak = 连续 { $streak } 次，最高 { $best } 次
stats-form = 近况（最新的在最后）：
stats-sprint = 历史最佳 { $best }，本月 { $month }
stats-arenas = 竞技场夺冠：{ $count } 次
stats-lessons = 已通过 { $passed }/{ $count } 课
stats-provisional = 等级分后面的 ? 表示这位玩家交手过的对手不足三人。
help-what-nim-is = **尼姆**是两个人玩的游戏。双方轮流从一堆东西里取走一些，最后一个决定谁赢。
help-where-to-begin = 有个窍门能让你每次都赢。点“**学习**”自己把它找出来，或点“**开玩**”直接开始。

## Help

help-solo = **对战电脑的积分**：赢“笨笨”得 1 分，“普通”3 分，“聪明”5 分。每种玩法计你得分最高的四场胜局。这样的对局叫作排位对局，你总有办法赢。
help-duels = **对决**是两个人比谁先找到必胜走法。你的等级分从 1500 起算，赢了就上升。每天和同一个人只有五场对决计入成绩。
help-practice = **练习**不影响任何成绩。自定义堆或规则的对局都算练习。
help-time = 每步**时限**。对决：{ $duel }。快棋：{ $blitz }。对战电脑：{ $solo }。超时判负。
help-data = **隐私**：我会保存你的 ID、显示名称、成绩和课程进度。已结束的对局和测验保留 { $period }。
help-privacy-link = 隐私政策：{ $link }
help-support-link = 支持：{ $link }
days = { $count } 天
hours = { $count } 小时
minutes = { $count } 分钟
seconds = { $count } 秒

## Erasing and moderating

confirm-forget = 你进行中的对局将按认输处理，你在所有服务器的名字、成绩、课程进度和测验答案都会删除。你出过的测验，报告也看不到了。只有一样会留下：如果管理员在某个服务器的排行榜上隐藏了你，我会保留你的 ID 来记住这件事。
forgotten = 你的数据已删除。再玩的话将从头开始。
confirm-reset = 这会删除本服务器所有玩家的积分、等级分、冲刺成绩和战绩。
reset-done = 本服务器的排行榜已清空。
voided = { $count ->
    [0] { $name } 在本服务器没有进行中的对局。
   *[other] 已结束 { $name } 的 { $count } 场对局，不计胜负。
}
voided-sprint = 这位玩家的冲刺已停止，已得的成绩会保留。用 `/nim-admin exclude` 可以隐藏其成绩。
excluded = { $name } 已从本服务器的排行榜上隐藏，在这里的对局都算练习。用 `/nim-admin include` 可以撤销。
included = { $name } 现在未被排除：战绩会显示在本服务器的排行榜上，新对局也会计入成绩。
language-question = 选择这里公开消息的语言。仅自己可见的消息始终使用阅读者的语言。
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
needs-role = { $option } 需要指定一个身份组。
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
not-offered = 这不是本题的选项。请点题目下的按钮。
in-a-duel = 你正在本频道对决。先完成对决，再加入竞技场吧。
hidden-stats = 管理员隐藏了这位玩家的战绩。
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
own-challenge = 不能接受自己的挑战。请等待对手，或点灰色按钮撤回。
not-your-challenge = 这个挑战不是给你的。用 `/nim challenge` 自己发起一个吧。
not-yours-to-withdraw = 只有发起者才能撤回。想玩就点绿色按钮。
already-accepted = 这个挑战已被接受。用 `/nim challenge` 自己发起一个吧。
opponent-busy = { $name } 正在本频道玩另一局，等结束后再试吧。
rematch-offered = { $name } 已经邀你再战了。点那条邀请上的绿色按钮吧。
opponent-gone = 对手已删除自己的数据。用 `/nim challenge` 找个新对手吧。
nobody-else-here = 这里只有你和我。去服务器里找其他玩家，或用 `/nim start` 和我玩。
nobody-else-would-see = 你在这里没有“使用外部APP”权限，所以别人看不到。请找管理员开通权限，或把我添加到本服务器。
arena-full = 这个竞技场已满员。等下一场，或在其他频道用 `/nim arena` 开一场。
arena-too-late = 竞技场即将结束，不再开始新对局。
arena-excluded = 管理员已将你排除在本服务器的排行榜之外，所以你不能参加这里的竞技场。
not-your-arena = 只有管理员能结束这个竞技场。发起者也可以，但仅限第一局结束之前。
too-few-questions = 按这些选项，我只能找到 { $count } 道不同的题。请减少 `questions`，或允许更大的堆、更多的走法。
too-many-quizzes = 每人最多同时开 { $most } 个测验，你已经开满了。要结束其中一个，请打开它的结果。
quiz-full = 这次测验已满员，最多 { $most } 人参加。
not-your-quiz = 只有出题人能结束这次测验。
incomplete-schedule = 定期活动需要 `event`、`day` 和 `time`，例如：`/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = 我不确定这个 `time` 是几点。请写成 `20:00` 或 `8:30pm` 这样。
unreadable-zone = 我不确定这个 `zone` 是哪个时区。请填正式名称（如 `Asia/Kolkata`）、名称里的城市（如 `Berlin`）或时差（如 `UTC+2`）。`EST` 这类缩写可能有好几种意思。
no-zone = 请用 `zone` 指定时区，如 `zone:Berlin`、`zone:America/New_York` 或 `zone:UTC+2`。
minutes-of-a-quiz = `minutes` 只用于竞技场。定期测验会一直开放到下一场开始。
cannot-post = 要设置定期活动，我必须能自己在这里发消息。请把我添加到本服务器，并给我这里的“查看频道”和“发送消息”权限（在子区里则是“在子区内发送消息”）。
too-many-schedules = 本服务器的定期活动已达上限：{ $most } 项。要删除一项，请用 `/nim-admin schedule`，不填选项。
servers-only = 这只能在服务器里使用。在这里可以用 `/nim stats` 查看自己的战绩。
own-stats-only = 私信中只能查看自己的战绩。使用 `/nim stats` 时请不要指定玩家。
not-a-moderator = 这需要“管理服务器”权限，请联系管理员。

## The terminal

word-yes = 是
word-no = 否
word-help = 帮助
word-quit = 退出
word-both = 两堆
terminal-player = 玩家
terminal-welcome = 第一次玩尼姆？输入 `learn`，用几节短课学会怎么赢。
terminal-ask-rules = 你了解规则吗？（是 或 否）
terminal-yes-or-no = 请回答“是”或“否”。
terminal-ask-first-name = 第一位玩家的名字？
terminal-ask-second-name = 第二位玩家的名字？
terminal-name-taken = 这个名字已被使用，请换一个。
terminal-resuming = 继续你未完成的对局。
terminal-resigned = 你未完成的对局已按认输处理。
terminal-dropped = 你一步都没走，未完成的对局已作废，不计胜负。
terminal-help = 在终端里可以省略 `/nim`。试试 `learn`、`daily`、`sprint`、`stats` 或 `start variant:wild`。
terminal-not-understood = 我没看懂。
terminal-needs-two = 想在终端里对决，请运行 `nimbot play --two-players`。
terminal-needs-discord = 这需要在 Discord 里使用。在这里可以试试 `learn` 或 `sprint`。
terminal-prompt = 请输入以下之一：{ $list }。
terminal-prompt-count = 请输入要取的数量，或以下之一：{ $list }。
terminal-prompt-pile = 请输入数量和第几堆（`1 2` 表示从第 2 堆取 1 个），或以下之一：{ $list }。
terminal-prompt-both = 请输入数量和第几堆（`1 2` 表示从第 2 堆取 1 个，“1 { $both }”表示两堆各取 1 个），或以下之一：{ $list }。
