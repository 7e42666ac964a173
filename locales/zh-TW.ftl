### Traditional Chinese (Taiwan). Written by a model, and not checked by a native speaker.
###
### take = 拿
### pile = 堆
### marble, stick, stone, coin = 彈珠, 木棒, 石頭, 硬幣
### smart, average, stupid = 聰明, 普通, 呆呆
### ranked = 排位
### practice = 練習
### duel = 對決
### challenge = 挑戰
### race = 搶先賽
### sprint = 衝刺
### drill = 特訓
### daily = 每日謎題
### arena = 競技場
### seat = 座位
### board = 棋盤
### leaderboard = 排行榜
### safe = 安全

## Commands

about-nim = 玩尼姆遊戲
about-nim-admin = 管理本伺服器的尼姆遊戲
about-start = 和電腦對戰
about-draw = 走一步：從一堆裡拿走一些
about-challenge = 和其他玩家對戰
about-daily = 試試今天的謎題
about-sprint = 限時找出必勝走法
about-arena = 開一場人人都能參加的比賽
about-board = 重新顯示你的對局
about-resign = 認輸並結束對局
about-hint = 查看提示（這局將不會得分）
about-review = 看看上一局的勝負關鍵
about-rules = 查看規則
about-leaderboard = 查看本伺服器的頂尖玩家
about-stats = 查看玩家戰績
about-help = 查看指令和計分方式
about-forget = 刪除你的所有資料
about-void = 結束某位玩家的對局，不計勝負
about-exclude = 在排行榜上隱藏某位玩家，其對局視為練習
about-include = 恢復被排除的玩家
about-reset = 清空本伺服器的排行榜
about-language = 選擇公開訊息的語言
option-variant = 哪種玩法（預設：彈珠）
option-level = 電腦的實力（預設：呆呆或聰明，隨機決定）
option-first = 誰先手（預設：隨機）
option-duel-first = 誰先手（對決會視為練習）
option-piles = 自訂各堆數量，例如 21 或 3 4 5（練習）
option-max-take = 木棒或經典玩法中，每步最多拿幾個（練習）
option-takes = 只能拿這些數量，例如 1 4 5（練習）
option-last = 拿走最後一個算贏還是算輸（練習）
option-practice = 不影響任何成績
option-private = 只有你看得到對局
option-opponent = 和誰對戰（預設：任何人都能接受）
option-blitz = 縮短每步的時限
option-n = 拿幾個
option-pile = 有好幾堆時，從哪一堆拿
option-rules-of = 哪種玩法（預設：你正在玩的）
option-drill = 特訓一種玩法，不計成績
option-minutes = 進行幾分鐘（預設：15）
option-board = 哪個排行榜（預設：單人）
option-page = 第幾頁
option-stats-of = 誰的戰績（預設：自己）
option-member = 哪位玩家

## Names

variant-name = { $variant ->
    [marbles] 彈珠
    [sticks] 木棒
    [classic] 經典
    [wythoff] 威佐夫
    [fibonacci] 費波那契
   *[wild] 百變
}
level-name = { $level ->
    [stupid] 呆呆
    [average] 普通
   *[smart] 聰明
}
variant-mixed = 混合
choice-me = 我
choice-them = 對手
choice-wins = 算贏
choice-loses = 算輸
choice-both = 兩堆都拿
someone = 某人
computer = 電腦

## Buttons

button-take = { $from ->
    [only] 拿 { $count } 個
    [both] 兩堆各拿 { $count } 個
   *[other] 第 { $from } 堆拿 { $count } 個
}
menu-takes = { $from ->
    [only] 拿 { $least } 到 { $most } 個
    [both] 兩堆各拿 { $least } 到 { $most } 個
   *[other] 第 { $from } 堆拿 { $least } 到 { $most } 個
}
button-hint = 提示
button-hint-costs-points = 提示（不得分）
button-show-move = 顯示走法
button-rules = 規則
button-resign = 認輸
button-confirm = 確認
button-rematch = 再戰
button-review = 覆盤
button-how-to-win = 怎麼贏
button-try-again = 重試
button-next = 下一個
button-previous = 上一個
button-share = 分享
button-play = 開始玩
button-daily = 每日謎題
button-yesterday = 繼續昨日謎題
button-again = 再來一次
button-accept = 接受
button-decline = 拒絕
button-ready = 準備
button-next-game = 下一局
button-leave = 離開
button-refresh = 重新整理
button-end = 結束
button-automatic = 自動

## The board

sides-solo = { $level ->
    [stupid] { $host } 對戰電腦（呆呆）
    [average] { $host } 對戰電腦（普通）
   *[smart] { $host } 對戰電腦（聰明）
}
sides-duel = { $host } 對戰 { $rival }
stakes-ranked = 排位
stakes-practice = 練習
blitz = 快棋
daily-title = 每日謎題 { $date }

rule-marbles = 每次至少拿 1 個，最多拿這堆的一半。
rule-up-to = { $most ->
    [1] 每次拿 1 個。
   *[other] 每次拿 1 到 { $most } 個。
}
rule-up-to-from-one-pile = { $most ->
    [1] 每次從一堆裡拿 1 個。
   *[other] 每次從一堆裡拿 1 到 { $most } 個。
}
rule-any = 每次拿幾個都可以。
rule-any-from-one-pile = 每次從一堆裡拿，數量不限。
rule-wythoff = 從一堆裡拿任意數量，或從兩堆各拿一樣多。
rule-fibonacci = 最多可拿對手上一步的兩倍；第一步不能全部拿完。
rule-wild = 每次從一堆裡拿 { $others } 或 { $last } 個。
rule-wild-one-take = 每次從一堆裡拿剛好 { $count } 個。
rule-wild-undealt = 每次從一堆裡拿，但只能拿特定的數量，這些數量每局都會變。
ending-marbles = 輪到誰時只剩最後一顆彈珠，誰就輸。
ending-wins = { $piece ->
    [stick] 拿走最後一根木棒的人贏。
    [coin] 拿走最後一枚硬幣的人贏。
   *[stone] 拿走最後一顆石頭的人贏。
}
ending-loses = { $piece ->
    [stick] 拿走最後一根木棒的人輸。
   *[stone] 拿走最後一顆石頭的人輸。
}
ending-wild = 無法再拿的人輸。

player-took = { $from ->
    [only] { $name } 拿了 { $count } 個，剩下 { $left }。
    [both] { $name } 從兩堆各拿了 { $count } 個，剩下 { $left }。
   *[other] { $name } 從第 { $from } 堆拿了 { $count } 個，剩下 { $left }。
}
computer-took = { $from ->
    [only] 電腦拿了 { $count } 個，剩下 { $left }。
    [both] 電腦從兩堆各拿了 { $count } 個，剩下 { $left }。
   *[other] 電腦從第 { $from } 堆拿了 { $count } 個，剩下 { $left }。
}
last-take-was = 上一步拿了 { $count } 個。
marbles-left = 還剩 **{ $count }** 顆彈珠
sticks-left = 還剩 **{ $count }** 根木棒
stones-left = 還剩 **{ $count }** 顆石頭
coins-left = 還剩 **{ $count }** 枚硬幣
pile-size = 第 { $number } 堆：**{ $count }**

turn = **輪到 { $name }**。
turn-up-to = { $most ->
    [1] **輪到 { $name }**：拿 1 個。
   *[other] **輪到 { $name }**：拿 1 到 { $most } 個。
}
turn-race = **誰先出手**就由誰開局：現在雙方都能按。找出必勝走法，走錯就把勝利讓給對手了。
time-runs-out = 截止時間：{ $time }。
reminder = { $name }，輪到你了。截止時間：{ $time }。
larger-takes = 想拿更多，請用 `/nim draw`。
outdated-tap = { $name }，你按的是舊的棋盤，這一步沒有生效。
note-pair-limit = 這局算練習，因為同一對玩家每天最多進行 { $limit } 場排位對決。
note-unwinnable = 這局算練習，因為開局時電腦必勝。
note-hinted = 你用了提示，所以贏了也不得分，連勝也會中斷。
note-daily = 開局有必勝走法，你只有一次機會。

player-wins = { $name } 贏了！
computer-wins = 電腦贏了！
cause-resigned = { $name } 認輸了。
cause-out-of-time = { $name } 的時間用完了。
no-result-voided = 管理員結束了這局，不計勝負。
no-result-out-of-time = 還沒有人出手，時間就到了，不計勝負。
no-result-dropped = { $name } 一步都沒走，這局作廢，不計勝負。
review-invitation = 按「覆盤」，看看這局的勝負關鍵和下一局怎麼贏。

points-added = **+{ $added } 分**，累計 { $total }/{ $most }。
points-total = 你的積分：{ $total }/{ $most }。
points-none-after-hint = 用了提示，不得分。
points-none-new = 沒有新增積分：每種玩法只採計得分最高的四場勝局。
points-full = 單人積分全部拿滿了！到衝刺試試你有多快吧。

confirm-resign = 要認輸嗎？這局會算你輸。
confirm-resign-unbegun = 要認輸嗎？你還沒出手，所以這局不計勝負。
confirm-resign-daily = 每日謎題要認輸嗎？機會只有這一次，連勝也會中斷。
confirm-or-ignore = 這個動作無法復原。想維持原狀，忽略這則訊息就好。
resigned = 你已認輸。

## The daily

daily-solved = 解開了！你已連勝 { $streak } 天。
daily-shared-solved = { $name } 解開了，已連勝 { $streak } 天。
daily-shared-missed = { $name } 沒解開這題。換你試試？

## Rules

rules-turns = 兩人輪流拿，不能跳過。
rules-marbles = 一半採無條件捨去：15 顆時可拿 1 到 7 顆。只剩一顆彈珠時，對局結束。
rules-wythoff = 例如兩堆是 8 和 10，可以從第二堆拿 5 個，剩下 8 和 5；也可以兩堆各拿 3 個，剩下 5 和 7。
rules-fibonacci = 對手拿 3 個，你就可以拿 1 到 6 個。如果你接著拿 5 個，對手就可以拿 1 到 10 個。
rules-capped = 拿的數量不能超過這堆剩下的數量。
rules-uncapped = 可以一步拿完一整堆。
rules-wild = 假設能拿的數量是 2 和 5，就只能拿剛好 2 個或剛好 5 個，只剩 1 個的堆就不能拿了。
rules-play-it = 用 { $command } 開始玩。
rules-others = 其他玩法：{ $list }。
rules-how-to-move = 在棋盤上操作，或使用指令，例如 { $command }。
rules-deadline = 這一步的截止時間：{ $time }。逾時就算輸。

## Hints

nudge-marbles = 倒過來想。面對最後一顆彈珠就輸了。這堆有幾顆時，對手能只留一顆給你？比其中最大的再多一顆的堆，留給對手就是安全的。再對那一堆問同樣的問題，一路往上推。
nudge-sticks = 不管對手拿幾個，你都能讓兩人拿的總數維持不變。這個總數是多少？以它為間隔，從終點往回數。
nudge-one-pile = 只有一堆又沒有上限，最快幾步能分出勝負？
nudge-classic = 兩堆一樣多是個陷阱：誰先拿，誰就會被模仿。數量不同的堆裡也藏著同樣的陷阱。把每堆由大到小拆成 1、2、4、8……個一組，再把一樣大的組兩兩配對。哪些組落單了？
nudge-remainders = 每步有上限時，先把每堆除以 { $cycle }，只看餘數。
nudge-reversed = 這裡拿走最後一個算輸，所以要爭取的殘局不一樣。
nudge-wythoff = 有些兩堆的組合，輪到誰誰就輸。動手試試，找出最小的一對。兩對這樣的組合，可能含有同一個數，或兩堆的差相同嗎？
nudge-fibonacci = 用 1、2、3、5、8、13、21……把這堆拆成幾份，每次都用放得下的最大數。拿走哪一份，對手就沒辦法把下一份整個拿走？
nudge-wild = 先只看一堆，依序試 0 個、1 個、2 個……哪些數量是輪到誰誰就輸？就是怎麼拿都到不了另一個同類數量的那些。有好幾堆時，找找性質相同的數量：兩個就能互相抵銷。

hint-take = { $from ->
    [only] **拿 { $count } 個**，剩下 { $left }。
    [both] **兩堆各拿 { $count } 個**，剩下 { $left }。
   *[other] **從第 { $from } 堆拿 { $count } 個**，剩下 { $left }。
}
hint-wins-now = 這樣你就贏定了。
hint-none = **只要對手不出錯，怎麼走都贏不了**。盡量拖長對局，等對手失誤吧。
hint-idea = 原理
hint-here = 目前局面

strategy-marbles = 留給對手的安全數量是 { $list }：每個都是前一個的兩倍加一。從安全數量出發，就算拿一半也到不了下一個更小的安全數量。所以對手只能留下不安全的數量，你再把它變回安全，到頭來面對最後一顆彈珠的就是對手。
strategy-sticks = 每次都留下 { $cycle } 的倍數：{ $list } 等。不管對手拿幾個，你都讓兩人合計拿 { $cycle } 個，直到你拿走最後一個。
strategy-sticks-reversed = 每次都留下 { $cycle } 的倍數再加一：{ $list } 等。不管對手拿幾個，你都讓兩人合計拿 { $cycle } 個，直到把最後一個留給對手。
strategy-one-pile = 只有一堆又沒有上限，全部拿走就好。
strategy-one-pile-reversed = 只有一堆又沒有上限，拿到只剩一個就好。
strategy-remainders = 先把每堆除以 { $cycle }，用餘數代替數量。湊滿 { $cycle } 個的整份不用管：不管對手從中拿幾個，你都能拿走剩下的。
strategy-classic = 把每堆拆成 1、2、4、8……個一組，每次都拆出盡可能大的組：7 就是 4 + 2 + 1。把一樣大的組兩兩配對；有三個就會落單一個。沒有任何組落單的局面，留給對手就是安全的。任何一步都會破壞它，而你總是能恢復，直到全部拿完。
strategy-classic-move = 要找出走法，先挑一堆含有最大落單組的，放到一旁。把其他堆的組兩兩配對，再把落單的加起來。這個總和就是放到一旁的那堆該變成的數。
strategy-classic-reversed = 因為拿走最後一個算輸，所以有個例外：如果這一步走完後沒有大於 1 的，就改成留下奇數個 1。
strategy-wythoff = 從 0-0 開始，自己就能推出安全組合。每個新組合以還沒用過的最小數開頭，兩堆的差比上一個多一：{ $list } 等。任兩個組合的數和差都不重複，所以無法一步從一個走到另一個。從其他任何局面都能走到安全組合：減少一堆，讓它和另一堆成為安全組合；或是兩堆一起拿，走到差相同的安全組合。
strategy-wythoff-reversed = 因為拿走最後一個算輸，安全的是 0-1 和 2-2，而不是 0-0 和 1-2。
strategy-wythoff-far = 差很大時，安全組合中較小的一堆等於差乘以 1.618，再無條件捨去小數。
strategy-fibonacci = 把這堆拆成費波那契數（{ $list }），每次都用放得下的最大數，然後拿走最小的一份。下一份比它的兩倍還大，所以對手無法整個拿走。把對手留下的重新拆開：最小的一份絕不會超過對手所拿的兩倍。所以每一份都只會由你拿完，最後一枚硬幣也是你的。
strategy-wild-example = 例如，從 { $size } 走一步能留下這些數量：{ $sizes }。它們的值是 { $values }，其中沒出現的最小數是 { $value }。
strategy-wild-two = 每次都留下值相等的兩堆。對手只能讓值變得不同，你再讓它們相等，所以最後無法再拿的是對手。
strategy-wild-several = 接下來，用每堆的值代替它的數量。

why-none = 這個局面輪到誰誰就輸：正是你會想留給對手的那種。
why-marbles = 小於 { $pile } 且最接近的安全數量是 { $safe }，而 { $pile } − { $safe } = { $count }。
why-sticks = { $pile } − { $count } = { $safe }，是 { $cycle } 的倍數。
why-sticks-reversed = { $pile } − { $count } = { $safe }，是 { $cycle } 的倍數再加一。
why-remainders = 餘數：{ $piles }。
why-remainders-after = 這一步之後的餘數：{ $piles }。
why-values = 值：{ $piles }。
why-values-after = 這一步之後的值：{ $piles }。
why-classic = 把第 { $pile } 堆放到一旁。其他堆落單的組是：{ $groups }。
why-classic-all-paired = 把第 { $pile } 堆放到一旁。其他堆沒有落單的組。
why-classic-aim = { $counted ->
    [size] 所以第 { $pile } 堆要從 { $now } 變成 { $target }。
    [remainder] 所以第 { $pile } 堆的餘數要從 { $now } 變成 { $target }。
   *[value] 所以第 { $pile } 堆要從值為 { $now } 變成值為 { $target } 的數量。
}
why-classic-ending = { $counted ->
    [size] 這就是那個例外。沒有大於 1 的堆，而且有奇數個 1 時，輪到誰，最後一個就會落到誰手上。
   *[remainder] 這就是那個例外。沒有大於 1 的餘數，而且有奇數個 1 時，輪到誰，最後一個就會落到誰手上。
}
why-wythoff-both = 兩堆的差是 { $gap }，兩堆一起拿時差不變。這個差對應的安全組合是 { $pair }。
why-wythoff-one = { $kept } 和 { $target } 是安全組合，所以把第 { $pile } 堆減到 { $target }。
why-fibonacci = { $sum }，所以最小的一份是 { $part }。之後對手最多拿 { $most } 個，不夠拿完下一份的 { $next } 個。

## Review

review-opening = 這局從 { $piles } 開始。
review-legend = ❌ 代表錯失必勝機會的一步。
review-thrown-away = **第 { $number } 步決定了勝負**，這一步錯失了必勝機會。
review-stopped-ahead = 對局停止時，**輸的一方其實還能贏**。
review-never-winnable = **贏的一方完全沒失誤**，從自己的第一步起就穩操勝券。
review-no-result = 這局已結束，不計勝負。
would-have-won = { $from ->
    [only] 局面是 { $piles } 時，必勝走法是拿 { $count } 個，剩下 { $left }。
    [both] 局面是 { $piles } 時，必勝走法是兩堆各拿 { $count } 個，剩下 { $left }。
   *[other] 局面是 { $piles } 時，必勝走法是從第 { $from } 堆拿 { $count } 個，剩下 { $left }。
}

## Challenges

challenge-named = { $rival }，{ $host } 向你挑戰。
challenge-open = { $host } 發出挑戰，誰都可以應戰。
challenge-rematch = { $rival }，{ $host } 邀你再戰一局。
challenge-race = 這是搶先賽：雙方同時看到棋盤，先出手的人就是先手。
challenge-random-start = 隨機決定先手。
challenge-starter = { $name } 先手。
challenge-acceptor-starts = 接受挑戰的人先手。
challenge-piles = 這局從 { $piles } 開始。
challenge-call = { $name }，還在嗎？雙方都準備好後，棋盤就會馬上出現。
challenge-begun = { $name }，你的對決開始了。
challenge-declined = { $name } 的挑戰被拒絕了。
challenge-withdrawn = { $name } 的挑戰已撤回。
challenge-lapsed = { $name } 的挑戰無人回應，已過期。
challenge-cancelled = { $name } 的挑戰已取消。
challenge-gone = 這個挑戰已過期或已撤回。用 `/nim challenge` 重新挑戰吧。
continued-below = 後續請看新訊息。

## The sprint

sprint-drill = 特訓
sprint-solved = 答對 { $count } 題
sprint-lives = { $count } 條命
sprint-task = **找出必勝走法**。走錯扣一條命。
seconds-left = 還剩 { $seconds } 秒。
sprint-out-of-lives = 命用完了。
sprint-over = 衝刺結束。
sprint-out-of-time = 時間到。
sprint-best = 這是你本月的最佳成績！
sprint-unscored = 這一輪不計成績。
sprint-shared = 你能贏過 { $name } 嗎？

## The arena

arena-title = 競技場
arena-invitation = 按「開始玩」，和有空的玩家來一場每步時限很短、計等級分的搶先賽。隨時都能進出，勝場最多的人領先。
arena-closing = 不會再開始新對局，進行中的對局仍會採計。
arena-over = 競技場已結束。
arena-running-here = 這個頻道已經有競技場在進行了。
arena-winner = { $name } 奪得競技場冠軍！
arena-winners = { $others } 和 { $last } 並列競技場冠軍！
well-played = { $names }，表現真棒！
seat-waiting = **正在等待**對手，會盡量安排新對手。先別離開，棋盤會出現在這則訊息裡。
seat-resting = 你目前沒在排隊，這不會有任何損失。想玩時請按「下一局」。
seat-rank = 你的排名：第 { $rank } 名

## Leaderboards and stats

leaderboard-title = 排行榜
leaderboard-page = 第 { $number }/{ $last } 頁
leaderboard-own = 你的排名：
leaderboard-empty = 還沒有人上榜。用 { $command } 搶頭香吧。
leaderboard-solo-note = 每種玩法採計得分最高的四場勝局。圖示代表玩家在該玩法中不靠提示贏過「聰明」。
leaderboard-duels-note = ? 代表交手過的對手不到三人。60 天沒有排位對決的玩家會從榜上移除。
leaderboard-sprint-note = 每位玩家本月的衝刺最佳成績。榜單每月重新計算。
leaderboard-last-month = 上個月：{ $names }
points = { $count } 分
won-and-lost = { $won } 勝 { $lost } 敗
stats-none = 還沒有排位成績
stats-streak = 連勝 { $streak }，最高 { $best }
stats-form = 近況（最新的在最後）：
stats-sprint = 歷來最佳 { $best }，本月 { $month }
stats-arenas = 競技場奪冠：{ $count } 次

## Help

help-solo = **單人積分**：每種玩法採計得分最高的四場勝局。贏「呆呆」得 1 分，「普通」3 分，「聰明」5 分。每場排位對局都有辦法贏。
help-duels = **對決**是比誰先找到必勝走法的搶先賽，等級分從 1500 起算。每天和同一個人只有前五場對決算排位。
help-practice = **練習**不影響任何成績。自訂堆或規則的對局都算練習。
help-time = 每步**時限**。對決：{ $duel }。快棋：{ $blitz }。對戰電腦：{ $solo }。逾時就算輸。
help-data = **隱私**：我會儲存你的 ID、顯示名稱和成績。已結束的對局會保留 { $period }。
help-privacy-link = 隱私權政策：{ $link }
help-support-link = 支援：{ $link }
days = { $count } 天
hours = { $count } 小時
minutes = { $count } 分鐘
seconds = { $count } 秒

## Erasing and moderating

confirm-forget = 你進行中的對局會視為認輸，你在所有伺服器的名稱、成績、等級分和連勝紀錄都會刪除。只有在管理員排除了你的情況下，才會保留你的 ID，以維持排除狀態。
forgotten = 你的資料已刪除。再玩的話會從頭開始。
confirm-reset = 這會刪除本伺服器所有玩家的積分、等級分、衝刺成績和戰績。
reset-done = 本伺服器的排行榜已清空。
voided = { $count ->
    [0] { $name } 在本伺服器沒有進行中的對局。
   *[other] 已結束 { $name } 的 { $count } 場對局，不計勝負。
}
excluded = { $name } 已從本伺服器的排行榜上隱藏，在這裡的對局都算練習。用 `/nim-admin include` 可以復原。
included = { $name } 現在沒有被排除：戰績會顯示在本伺服器的排行榜上，新對局也會採計。
language-question = 選擇這裡公開訊息的語言。私人訊息一律使用閱讀者的語言。
language-fixed = 公開訊息的語言：{ $language }。
language-automatic = 公開訊息會依照玩家的語言顯示。

## Refusals

fault = 抱歉，我這邊出了點問題。你的對局不受影響，請稍後再試。
busy = 抱歉，我正在忙或正在重新啟動，所以沒有執行任何動作。請過幾秒再試。
unknown-command = 我不認得這個指令。用 `/nim help` 查看所有指令。
unknown-control = 這個按鈕已失效。用 `/nim board` 重新顯示你的對局。
no-options = 這個指令沒有選項。
unknown-option = 這個指令只支援這些選項：{ $list }。
repeated-option = { $option } 填了兩次，填一次就好。
needs-number = { $option } 需要 1 以上的整數。
needs-number-up-to = { $option } 需要 1 到 { $most } 的整數。
needs-one-of = { $option } 必須是其中之一：{ $list }。
needs-shorter-text = { $option } 太長了，最多 { $most } 個字元。
needs-player = { $option } 需要指定一位玩家。
unreadable-numbers = 我看不懂 { $option } 的內容。請填整數，例如 `21` 或 `3 4 5`。
ambiguous-numbers = 分不清 { $option } 是一個數還是好幾個數。一千請寫成 `1000`，數字之間用空格隔開。
pile-count = { $most ->
    [1] 這種玩法只用一堆，例如 `piles:21`。
    [2] 這種玩法要用兩堆，例如 `piles:8 13`。
   *[other] 這種玩法用 1 到 8 堆，例如 `piles:3 4 5`。
}
pile-size-limits = 這種玩法中，每堆可以有 { $least } 到 { $most } 個。
too-many-takes = `takes` 最多填 12 個數。
take-size = `takes` 裡的每個數都必須是 1 到 { $most }。
repeated-take = `takes` 裡有重複的數，每個只填一次。
no-first-move = 最少也要拿 { $count } 個，這樣第一步就沒得走。請讓其中一堆至少有這麼多。
does-not-fit = { $option } 不適用於這種玩法。請省略它，或把 `variant` 設為其中之一：{ $list }。

no-game = 你在這裡沒有進行中的對局。用 `/nim start` 開一局，或用 `/nim review` 看上一局的結果。
only-daily = 每日謎題沒有提示，要在專用棋盤上玩，用 `/nim daily` 開啟。想玩別的，請用 `/nim start`。
only-sprint = 衝刺要在專用棋盤上玩，沒有提示。想玩別的，請用 `/nim start`。
already-playing = 你在這裡已經有一局了。用 `/nim board` 查看，或用 `/nim resign` 認輸。
not-your-game = 這是別人的對局。用 `/nim start` 自己開一局吧。
not-your-turn = 還沒輪到你，請等 { $name }。
open-on-the-board = 搶先賽的第一步要在棋盤上按。用 `/nim board` 可以重新顯示棋盤。
game-gone = 這筆紀錄已不再保存。用 `/nim start` 開新的一局吧。
still-running = 這局還沒結束，先玩完吧。
already-over = 這局已經結束了。用 `/nim review` 查看結果。
no-hints = 排位對決、每日謎題和競技場沒有提示。結束後可以按「覆盤」看解說。
daily-closed = 這道謎題已截止。用 `/nim daily` 玩今天的吧。
nothing-to-review = 你在這裡沒有已結束的對局可以覆盤。用 `/nim start` 玩一局吧。
already-shared = 你已經分享過了。

which-pile = 還要指定 `pile`：{ $list }。
one-pile-only = 這局只有一堆，填要拿的數量就好。
no-such-pile = 這局不能從那一堆拿。請把 `pile` 設為其中之一：{ $list }。
nothing-fits = 那裡剩太少，沒辦法拿。請把 `pile` 設為其中之一：{ $list }。
not-listed = 不能拿這個數量。請從中選一個：{ $list }。
too-few = 至少要拿 1 個。
too-many-half = 太多了：最多只能拿 { $pile } 的一半。
too-many-smaller-pile = 太多了：較小的那堆只有 { $most } 個。
too-many-pile = 太多了：這堆只有 { $most } 個。
too-many-first-move = 太多了：第一步不能拿完整堆。
too-many-twice = 太多了：上一步拿了 { $previous } 個，你最多只能拿它的兩倍。
too-many-limit = 太多了：每步最多拿 { $most } 個。

self-challenge = 不能挑戰自己。換個人，或用 `/nim start` 和電腦對戰。
bot-challenge = 機器人不能接受挑戰。想和電腦對戰，請用 `/nim start`。
own-challenge = 不能接受自己的挑戰。請等待對手，或按「拒絕」撤回。
not-your-challenge = 這個挑戰不是給你的。用 `/nim challenge` 自己發出挑戰吧。
not-yours-to-withdraw = 只有發出挑戰的人才能撤回。想玩就按「接受」。
already-accepted = 這個挑戰已經被接受了。用 `/nim challenge` 自己發出挑戰吧。
opponent-busy = { $name } 正在這個頻道玩另一局，等結束後再試吧。
rematch-offered = { $name } 已經邀你再戰了。在那則邀請上按「接受」吧。
opponent-gone = 對手已刪除自己的資料。用 `/nim challenge` 找個新對手吧。
nobody-else-here = 這裡只有你和我。到伺服器裡找其他玩家，或用 `/nim start` 和我玩。
nobody-else-would-see = 你在這裡沒有「使用外部應用程式」權限，所以別人看不到。請找管理員開啟權限，或把我加進本伺服器。
arena-full = 這個競技場已額滿。等下一場，或在其他頻道用 `/nim arena` 開一場。
arena-too-late = 競技場即將結束，不會再開始新對局。
arena-excluded = 管理員已將你排除在本伺服器的排行榜之外，所以你不能參加這裡的競技場。
not-your-arena = 只有管理員能結束這個競技場。發起人也可以，但僅限第一局結束之前。
servers-only = 這只能在伺服器裡使用。在這裡可以用 `/nim stats` 查看自己的戰績。
own-stats-only = 私訊中只能查看自己的戰績。使用 `/nim stats` 時請不要指定玩家。
not-a-moderator = 這需要「管理伺服器」權限，請洽管理員。

## The terminal

word-yes = 是
word-no = 否
word-help = 說明
word-quit = 退出
terminal-player = 玩家
terminal-ask-rules = 你知道規則嗎？（是 或 否）
terminal-yes-or-no = 請回答「是」或「否」。
terminal-ask-first-name = 第一位玩家的名字？
terminal-ask-second-name = 第二位玩家的名字？
terminal-name-taken = 這個名字有人用了，請換一個。
terminal-resuming = 繼續你未完成的對局。
terminal-resigned = 你未完成的對局已視為認輸。
terminal-dropped = 你一步都沒走，未完成的對局已作廢，不計勝負。
terminal-not-understood = 我看不懂。
terminal-needs-two = 想在終端機裡對決，請執行 `nimbot play --two-players`。
terminal-prompt = 請輸入其中之一：{ $list }。
terminal-prompt-count = 請輸入要拿的數量，或其中之一：{ $list }。
terminal-prompt-pile = 請輸入數量和第幾堆（`1 2` 代表從第 2 堆拿 1 個），或其中之一：{ $list }。
