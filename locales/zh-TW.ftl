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
### lesson = 課
### value = 值
### quiz = 測驗
### schedule = 定期活動
### league = 聯賽
### remainder = 餘數
### group, part, pair of piles = 組, 份, 組合

## Descriptions in Discord's list of commands

about-nim = 玩尼姆遊戲
about-nim-admin = 管理本伺服器的尼姆遊戲
about-learn = 第一次玩尼姆？一小步一小步學會怎麼贏
about-start = 和電腦對戰
about-draw = 走一步：從一堆裡拿走一些
about-challenge = 和其他玩家對戰
about-daily = 試試今天的謎題
about-sprint = 限時找出必勝走法
about-arena = 開一場人人都能參加的比賽
about-quiz = 給大家出同一份題目，各自有空時作答
about-board = 重新顯示你的對局
about-resign = 認輸並結束對局
about-hint = 查看提示（這局將不會得分，連勝也會中斷）
about-review = 看看上一局的勝負關鍵
about-rules = 查看規則
about-leaderboard = 查看本伺服器的頂尖玩家
about-stats = 查看玩家戰績
about-help = 看看尼姆是什麼，該從哪裡開始
about-forget = 刪除你的所有資料
about-schedule = 每週或每天在這裡開競技場或測驗。不填選項則列出現有安排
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
option-max-take = 木棒或經典玩法中，每步最多拿幾個
option-takes = 只能拿這些數量，例如 1 4 5
option-last = 拿走最後一個算贏還是算輸
option-practice = 不影響任何成績
option-private = 只有你看得到對局
option-opponent = 和誰對戰（預設：任何人都能接受）
option-blitz = 每步只有很短的時間
option-n = 拿幾個
option-pile = 有好幾堆時，從哪一堆拿
option-rules-of = 哪種玩法（預設：你正在玩的）
option-drill = 只練一種玩法，不計成績
option-lesson = 哪一課（預設：接著上次學）
option-minutes = 進行幾分鐘（預設：15）
option-quiz-variant = 哪種玩法（預設：混合）
option-questions = 幾題（預設：8）
option-difficulty = 難度（預設：簡單）
option-hours = 開放幾小時（預設：24）
option-quiz-private = 只有你看得到大家的名字和結果
option-quiz-piles = 第一題的各堆數量，例如 3 5 7
option-event = 開什麼活動
option-day = 在哪一天
option-time = 在幾點，例如 20:00 或 8pm
option-zone = 你的時區，例如 Berlin、America/New_York 或 UTC+2
option-event-variant = 哪種玩法（預設：競技場用彈珠，測驗用混合）
option-role = 開始時要提及的身分組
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
lesson-name = { $lesson ->
    [sticks] 木棒
    [marbles] 彈珠
    [mirror] 兩堆
    [classic] 三堆
    [reversed] 拿最後一個算輸
    [wythoff] 威佐夫
    [fibonacci] 費波那契
    [wild] 百變（一堆）
   *[values] 百變（兩堆）
}
contest-name = { $contest ->
    [solo] 單人
    [duels] 對決
    [sprint] 衝刺
   *[league] 聯賽
}
difficulty-name = { $difficulty ->
    [easy] 簡單
    [medium] 中等
   *[hard] 困難
}
day-name = { $day ->
    [monday] 每週一
    [tuesday] 每週二
    [wednesday] 每週三
    [thursday] 每週四
    [friday] 每週五
    [saturday] 每週六
    [sunday] 每週日
   *[daily] 每天
}
variant-mixed = 混合
choice-me = 我
choice-them = 對手
choice-wins = 算贏
choice-loses = 算輸
choice-both = 兩堆都拿
someone = 某人
computer = 電腦
between-items = {"、"}
between-sentences = {""}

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
button-no-move-wins = 沒有必勝走法
button-value = 值是 { $value }
button-show-board = 顯示棋盤
button-results = 結果
button-results-of = 結果 { $number }
button-learn = 學習
button-skip = 跳過
button-commands = 指令和計分
button-hint = 提示
button-hint-costs-points = 提示（不得分，中斷連勝）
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
button-report = 報告
button-close = 結束測驗
button-remove = 移除 { $number }
button-automatic = 自動

## The board

sides-solo = { $level ->
    [stupid] { $host } 對戰呆呆電腦
    [average] { $host } 對戰普通電腦
   *[smart] { $host } 對戰聰明電腦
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
rule-wythoff = 從一堆裡拿任意數量，或從兩堆裡各拿一樣多。
rule-fibonacci = 最多可拿對手剛才所拿數量的兩倍（第一步拿幾個都可以，但不能全部拿完）。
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
marbles-left = 剩下的彈珠：**{ $count }**
sticks-left = 剩下的木棒：**{ $count }**
stones-left = 剩下的石頭：**{ $count }**
coins-left = 剩下的硬幣：**{ $count }**
pile-size = 第 { $number } 堆：**{ $count }**
turn = **輪到 { $name }**。
turn-up-to = { $most ->
    [1] **輪到 { $name }**：拿 1 個。
   *[other] **輪到 { $name }**：拿 1 到 { $most } 個。
}
turn-race = **誰先出手**就由誰開局：現在雙方都能按。動作要快，但走錯就把勝利讓給對手了。
time-runs-out = 截止時間：{ $time }。
time-runs-out-soon = 限時 { $seconds } 秒。截止時間：{ $time }。
was-faster = { $name } 比較快，所以另一方按的那步沒有生效。
note-judged-soon = 這局還能走 { $count } 步。之後誰有必勝的方法，就判誰贏。
note-unreadable-record = 我讀不到某位玩家儲存的戰績，所以這局不計成績。那份戰績維持原狀。請告訴這個機器人的維護者。
reminder = { $name }，輪到你了。截止時間：{ $time }。
larger-takes = 想拿更多，請用 `/nim draw`。
outdated-tap = { $name }，對局已經往下進行了，你剛才按的沒有生效。
note-pair-limit = 這局不計成績。同樣兩位玩家每天最多進行 { $limit } 場排位對決。
note-unwinnable = 這局不計成績，因為電腦從一開始就有必勝的方法。
note-hinted = 你用了提示，所以贏了也不得分，連勝也會中斷。
note-daily = 只要每步都走對，你就一定能贏。你只有一次機會。
player-wins = { $name } 贏了！
computer-wins = 電腦贏了！
cause-resigned = { $name } 認輸了。
cause-out-of-time = { $name } 的時間用完了。
cause-faces-last-marble = 最後一顆彈珠留給了 { $name }。
cause-computer-faces-last-marble = 最後一顆彈珠留給了電腦。
cause-took-last = { $name } 拿走了最後一個。
cause-computer-took-last = 電腦拿走了最後一個。
cause-cannot-move = { $name } 無法再拿了。
cause-computer-cannot-move = 電腦無法再拿了。
cause-judged = 為了不耽誤進度，競技場停止了這局。從這裡走下去，{ $name } 有必勝的方法。
no-result-unreachable = 輪到某位玩家時，我沒能把棋盤顯示給對方，所以不計勝負。
no-result-for-an-arena = { $name } 離開這局去參加競技場了，所以不計勝負。
no-result-voided = 管理員結束了這局，不計勝負。
no-result-out-of-time = 還沒有人出手，時間就到了，不計勝負。
no-result-dropped = { $name } 一步都沒走就放棄了，所以不計勝負。
review-invitation = 這個遊戲是有方法贏的。「學習」幫你找到方法，「覆盤」告訴你哪一步錯過了。
points-added = **+{ $added } 分**。總共可得 { $most } 分，你現在有 { $total } 分。
points-total = 總共可得 { $most } 分，你有 { $total } 分。
points-none-after-hint = 用了提示，不得分。
points-none-new = 沒有新增積分：每種玩法只採計你得分最高的四場勝局。
points-full = 對戰電腦的積分你全部拿滿了！到衝刺試試你有多快吧。
confirm-resign = 要認輸嗎？這局會算你輸。
confirm-resign-unbegun = 要認輸嗎？你還沒出手，所以這局不計勝負。
confirm-resign-daily = 每日謎題要認輸嗎？機會只有這一次，連勝也會中斷。
confirm-or-ignore = 這個動作無法復原。想維持原狀，忽略這則訊息就好。
resigned = 你已認輸。

## The daily

daily-solved = 解開了！你已連勝 { $streak } 天。
daily-next-at = 下一道謎題：{ $time }
daily-shared-solved = { $name } 解開了，已連勝 { $streak } 天。
daily-shared-missed = { $name } 沒解開這題。換你試試？

## Rules in full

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

nudge-marbles = 倒過來想。留下 1 顆彈珠，你就贏了。那麼，讓對手無法只留 1 顆給你的堆，最小是幾顆？把它留給對手，你也會贏。再找下一個這樣的堆，一路推下去。
nudge-sticks = 不管對手拿幾個，你都能接著拿，讓兩步的總數每次都一樣。這個總數是多少？從對局的終點開始，每次加上它往上數。
nudge-one-pile = 只有一堆，而且拿幾個都可以。你最快幾步能贏？
nudge-classic = 兩堆一樣多是個陷阱：輪到誰，誰就會被對方模仿。數量不同的堆裡也藏著同樣的陷阱。把每堆由大到小拆成 8、4、2、1 個一組，再把一樣大的組兩兩配對。哪些組落單了？
nudge-remainders = 因為每步能拿的數量有上限，先把每堆除以 { $cycle }，只看餘數。
nudge-reversed = 這裡拿走最後一個算輸，所以要爭取的殘局不一樣。
nudge-wythoff = 有些兩堆的組合，輪到誰誰就輸。動手試試，找出最小的一個。兩個這樣的組合，可能含有同一個數，或兩堆的差相同嗎？
nudge-fibonacci = 用 1、2、3、5、8、13、21……把這堆拆成幾份，每次都用放得下的最大數。你拿走哪一份，對手就沒辦法把下一份整個拿走？
nudge-wild = 只看一堆，依序試 0 個、1 個、2 個……哪些數量是輪到誰誰就輸？從這樣的數量出發，怎麼拿都到不了另一個這樣的數量。
nudge-values = 從 0 開始，依序算出各個值。兩堆的值相同時，你可以怎麼做？
hint-take = { $from ->
    [only] **拿 { $count } 個**，剩下 { $left }。
    [both] **兩堆各拿 { $count } 個**，剩下 { $left }。
   *[other] **從第 { $from } 堆拿 { $count } 個**，剩下 { $left }。
}
hint-wins-now = 這樣你就贏了。
hint-none = 除非對手失誤，否則**沒有必勝走法**。盡量拖長對局，等對手出錯吧。
hint-idea = 原理
hint-here = 目前局面
strategy-marbles = 每次都留下這些數的其中一個：{ $list }。它們叫做安全數，每個都是前一個的兩倍加一。從安全數出發，就算拿一半也到不了下一個更小的安全數。所以對手永遠無法留下安全數，你卻每次都可以，最後一顆彈珠就會落到對手手上。
strategy-sticks = 每次都留下 { $cycle } 的倍數：{ $list } 等。不管對手拿幾個，你都讓兩人這兩步合計拿 { $cycle } 個。最後一個就會由你拿走。
strategy-sticks-reversed = 每次都留下比 { $cycle } 的倍數多 1 的數：{ $list } 等。不管對手拿幾個，你都讓兩人這兩步合計拿 { $cycle } 個。最後一個就只能由對手拿走。
strategy-one-pile = 只有一堆又沒有上限，全部拿走就好。
strategy-one-pile-reversed = 只有一堆又沒有上限，拿到只剩一個就好。
strategy-remainders = 先把每堆除以 { $cycle }，用所得的餘數代替這堆的數量。湊滿 { $cycle } 個的整份不用管：不管對手從一份裡拿幾個，你都能把這份拿完。
strategy-classic = 把每堆拆成 1、2、4、8……個一組，先拆最大的：7 就是 4 + 2 + 1。數數看每種大小各有幾組。如果組數全是偶數，局面就是安全的：把它留給對手，你就一定能贏。對手不管怎麼拿，都會讓某個組數變成奇數，而你總是能把它們全變回偶數。
strategy-classic-move = 要找出走法，先在組數是奇數的組裡找最大的，遮住含有它的一堆。把其他幾堆裡落單的組加起來。再把遮住的那堆減到這個數。
strategy-classic-reversed = 因為拿走最後一個算輸，所以有個例外：如果這樣走完後沒有大於 1 的堆，就改成留下奇數個只有 1 的堆。
strategy-wythoff = 如果留下某兩堆後你一定能贏，它們就是安全組合。你可以自己推出來：每個組合以還沒用過的最小數開頭，兩堆的差依序增加 1：{ $list } 等。一步無法從一個安全組合走到另一個。從其他任何局面都能走到安全組合：減少一堆，讓它和另一堆配上；或是兩堆一起拿，走到差相同的安全組合。
strategy-wythoff-reversed = 因為拿走最後一個算輸，安全的是 0-1 和 2-2，而不是 0-0 和 1-2。
strategy-wythoff-far = 差很大時，把差乘以 1.618，再無條件捨去小數。得到的就是對應的安全組合中較小的一堆。
strategy-fibonacci = 把這堆拆成費波那契數（{ $list }），每次都用放得下的最大數，然後拿走最小的一份。下一份比它的兩倍還大，所以對手無法整個拿走。再輪到你時重新拆開：最小的一份你一定可以拿。所以每一份都只會由你拿完，最後一枚硬幣也是你的。
strategy-wild-example = 例如，從 { $size } 可以留下：{ $sizes }。它們的值是 { $values }。其中沒出現的最小數是 { $value }，這就是原本那堆的值。
strategy-wild-two = 每次都留下值相同的兩堆。對手不管怎麼拿，兩個值都會變得不同，而你總是能讓它們再次相同。所以最後無法再拿的是對手。
strategy-wild-several = 接下來，用每堆的值代替它的數量。
why-none = 所以這個局面輪到誰誰就輸。它正是你會想留給對手的局面。
why-safe-numbers = 可以留下的安全數是 { $list }。
why-safe-pairs = 可以留下的安全組合是 { $list } 等。
why-mirror = 留下一樣多的兩堆是安全的：對手從一堆拿幾個，你就從另一堆拿幾個。
why-sticks-none = { $pile } 除以 { $cycle } 的餘數是 { $remainder }，而不管怎麼拿，這個餘數都會改變。
why-classic-even = 最下面一排的組數全是偶數，而不管怎麼拿，都會有組數變成奇數。
why-wild-one = 只有留下標著 ✓ 的數量才能贏。
why-equal-values = 兩堆的值相同時，留下它們是安全的。
why-marbles = 小於 { $pile } 且最接近的安全數是 { $safe }，而 { $pile } − { $safe } = { $count }。
why-sticks = { $pile } − { $count } = { $safe }，是 { $cycle } 的倍數。
why-sticks-reversed = { $pile } − { $count } = { $safe }，是 { $cycle } 的倍數再加一。
why-remainders = 相除後的餘數：{ $piles }。
why-remainders-after = 這一步之後的餘數：{ $piles }。
why-values = 每堆和它的值：{ $piles }。
why-values-after = 走出必勝的一步後：{ $piles }。
why-classic = 遮住第 { $pile } 堆。其他幾堆裡，落單的組是：{ $groups }。
why-classic-all-paired = 遮住第 { $pile } 堆。其他幾堆裡，每一組都能配對。
why-classic-aim = { $counted ->
    [size] 所以第 { $pile } 堆要從 { $now } 變成 { $target }。
    [remainder] 所以第 { $pile } 堆的餘數要從 { $now } 變成 { $target }。
   *[value] 所以第 { $pile } 堆現在的值是 { $now }，要減到值為 { $target } 的數量。
}
why-classic-ending = { $counted ->
    [size] 這就是那個例外。沒有大於 1 的堆，而且有奇數個 1 時，輪到誰，最後一個就會落到誰手上。
   *[remainder] 這就是那個例外。沒有大於 1 的餘數，而且有奇數個餘數是 1 時，輪到誰，最後一個就會落到誰手上。
}
why-wythoff-both = 兩堆的差是 { $gap }，兩堆一起拿時差不變。這個差對應的安全組合是 { $pair }。
why-wythoff-one = { $kept } 和 { $target } 是安全組合，所以把第 { $pile } 堆減到 { $target }。
why-fibonacci = { $sum }，所以最小的一份是 { $part }。你拿走它之後，對手最多拿 { $most } 個，比下一份的 { $next } 個少。
why-fibonacci-short = 拆成費波那契數：{ $sum }。最小的一份是 { $part }，但你最多只能拿 { $most } 個。

## Review

review-opening = 這局從 { $piles } 開始。
review-legend = ❌ 代表錯失必勝機會的一步。
review-thrown-away = **第 { $number } 步決定了勝負**：這一步錯失了必勝機會。
review-stopped-ahead = 對局停止時，**輸的一方其實還能贏**。
review-never-winnable = **贏的一方完全沒失誤**，從自己的第一步起就一直有必勝的方法。
review-no-result = 這局已結束，不計勝負。
would-have-won = { $from ->
    [only] 局面是 { $piles } 時，一種必勝走法是拿 { $count } 個，剩下 { $left }。
    [both] 局面是 { $piles } 時，一種必勝走法是兩堆各拿 { $count } 個，剩下 { $left }。
   *[other] 局面是 { $piles } 時，一種必勝走法是從第 { $from } 堆拿 { $count } 個，剩下 { $left }。
}
no-move-would-have-won = 局面是 { $piles } 時，沒有必勝走法。
right-move = 答對了！局面是 { $piles } 時，留下 { $left } 就能贏。
task-move-or-none = **輪到你了。有必勝走法嗎？如果有，是哪一步**？
task-value = **這一堆的值是多少**？
some-moves-shown = 只有部分走法有按鈕。
right-no-move = 答對了！局面是 { $piles } 時，沒有必勝走法。
right-value = 答對了！有 { $size } 個的堆，值是 { $value }。

## Lessons

lesson-heading = 第 { $number } 課（共 { $count } 課）
lesson-find = 找訣竅：第 { $number }/{ $count } 步
lesson-in-a-row = 連續答對 { $count }/{ $needed } 題
lesson-count-again = 按「下一個」換新的一題，連續答對的題數從頭算起。
lesson-new-rule = 注意：規則變了！
lesson-so-safe = 所以留下 { $piles } 是安全的。
lesson-only-all-wins = 只有全部拿走才能贏，所以我們在它下面寫上 { $piles }。
lesson-passed = **你通過這一課了**！
course-passed = **你通過所有課程了**！到衝刺試試你有多快吧。
lesson-play-it = 按「開始玩」，用這一招和聰明電腦比比看。那一局只有你看得到。
intro-sticks = 在尼姆遊戲裡，兩個人輪流拿走東西。想贏是有訣竅的，你會在幾局很小的遊戲裡找到它。你先走，而對手從不出錯。
intro-marbles = 彈珠都放在一起，叫做一堆。你最多可以拿一半，小數無條件捨去：有 5 顆時，可以拿 1 顆或 2 顆。只留 1 顆給對手，你就贏了。
intro-mirror = 現在有兩堆石頭。每次只能從其中一堆裡拿。一堆 0 顆、一堆 3 顆，我們記成 0-3。
intro-classic = 你已經知道，留下一樣多的兩堆就能贏。有三堆時就是經典尼姆，訣竅藏得更深。列成表格就看得出來。
intro-reversed = 還是同樣的遊戲，但現在拿走最後一顆石頭的人輸。原本的訣竅還有用嗎？
intro-wythoff = 又是兩堆，不過多了一種走法：可以同時從兩堆裡各拿一樣多。所以留下一樣多的兩堆行不通了！
intro-fibonacci = 現在每一步都會限制下一步：你拿 2 個，對手最多就能拿 4 個。你走的是第一步，所以不能全部拿完。
intro-wild = 在百變玩法裡，只能拿特定的數量，而且每局都不一樣。每次都要看清楚規則：這一課裡規則也會變。
intro-values = 玩兩堆的百變時，有個好方法：替一堆的每種數量標上一個數，叫做它的值。
legend-safe-sizes = ✓ 代表**安全**數：把它留給對手，你就一定能贏。✗ 代表留下後對手能贏的數。
legend-safe-pairs = ✓ 代表目前找到的**安全**組合：把它留給對手，你就一定能贏。
legend-table = 每堆都由大到小拆成 4、2、1 個一組。橫線下面是每種大小的組數。
legend-found = ✓ 代表留下後**安全**的幾堆，以及它們的組數。有什麼規律嗎？
legend-grid = 橫著數是第 1 堆，往上數是第 2 堆。每步可以往左、往下或往左下斜著走，就像西洋棋的皇后。要走到 ✓ 上：留下這些組合是**安全**的，兩堆對調也一樣。
legend-you-are-here = 你在 ? 的位置。
legend-smallest-takes = 上排是硬幣數，下排是從那裡要贏最少得拿幾個。你拿完後，看剩下的數下面是多少。如果它比你所拿數量的兩倍還大，你就能贏。
legend-making-values = 空堆的**值**是 0。其他的數量，先列出走一步能留下的各個數量的值。從 0 數起，沒被列出的最小數就是它自己的值。
legend-values = 上排是一堆的數量，下排是它的值。
legend-comparing-values = 值相同的兩堆，就像一樣多的兩堆：輪到誰誰就輸。
wrong-takes-the-last = 這樣會拿走最後一個，你就輸了。
wrong-loses-at-once = 如果你留下 { $left }，對手就會留下 { $then }，贏得這局。
wrong-is-punished = 如果你留下 { $left }，對手就會留下 { $then }，那你就贏不了了。
wrong-allows-a-take = 如果你拿 { $count } 個，留下 { $left }，對手就可以拿 { $reply } 個而獲勝。
wrong-try-again = 換個答案試試看。
wrong-a-move-wins = 其實有一種走法能贏。找找哪一步能留下標著 ✓ 的局面。
wrong-a-take-wins = 其實有一種走法能贏。一個一個試，看剩下的數下面是多少。
wrong-equal-values-win = 其實有一種走法能贏。你能留下值相同的兩堆嗎？
wrong-value = 不太對。走一步能留下：{ $sizes }。它們下面的值是：{ $values }。從 0 數起，最先缺的是哪個數？
idea-sticks = 安全數是 0、4、8、12……把木棒數除以 4，**餘數**是多少就拿幾根。之後不管對手拿幾根，你都讓兩人合計拿 4 根。如果輪到你時沒有餘數，就沒有必勝走法。
named-sticks = 你每次拿完，留下的都是 4 的倍數。這種始終不變的東西叫做**不變量**。
idea-marbles = 安全數是 1、3、7、15、31、63：每個都是前一個的兩倍加 1。拿走一些，留下比現在小且最接近的安全數。從安全數出發，就算拿一半也到不了更小的那個，所以沒有必勝走法。
named-marbles = 它們都比 **2 的次方**（2、4、8、16）少 1。你從結局往回想，用**逆推法**找到了它們。
idea-mirror = 先讓兩堆一樣多，然後模仿對手：對手從一堆拿幾顆，你就從另一堆拿幾顆。你一定有得拿，所以最後一顆石頭是你的。如果輪到你時兩堆已經一樣多，就沒有必勝走法。
named-mirror = 讓兩邊保持一樣，叫做**對稱**。
idea-classic = 組數全是偶數時，局面就是安全的：任何一步都會破壞它，而你總是能恢復。方法是：在組數是奇數的組裡找最大的，遮住含有它的一堆。把其他幾堆裡落單的組加起來。再把遮住的那堆減到這個數。更大的堆還要拆出 8 個一組、16 個一組的，依此類推。
named-classic = 用 8、4、2、1 來表示數，就是**二進位**。檢查組數是不是奇數的運算叫做 **XOR**（互斥或），也叫**尼姆和**。
idea-reversed = 照原本的方法走，讓組數全是偶數。但如果輪到你時只有一堆大於 1，就把那堆減到 1 或 0，讓只有一顆石頭的堆剩下**奇數**個。接著你們輪流各拿一顆，最後一顆就是對手的。
named-reversed = 走最後一步的人算輸，這樣的遊戲叫做**反常遊戲**（misère）。
idea-wythoff = 安全組合是 0-0、1-2、3-5、4-7、6-10、8-13、9-15、11-18、12-20。每個都以還沒用過的最小數開頭，差（大數減小數）依序增加 1。要走到安全組合，可以把一堆減到能和另一堆配成組合的數。也可以兩堆一起拿，這樣差不變，一直減到有這個差的組合。
named-wythoff = 較大的數大約是較小的數的 1.618 倍，這就是**黃金比例**。
idea-fibonacci = 從 2、3、5、8、13、21、34 開局時，第一步沒有必勝走法。這些數每個都是前兩個的和。把硬幣由大到小拆成這樣的數（也可以用 1）：12 = 8 + 3 + 1。拿走最小的一份。如果規則不讓你拿這麼多，就沒有必勝走法。
named-fibonacci = 這些就是**費波那契數**。每個數都能這樣拆開，這叫做**齊肯多夫定理**。
idea-wild = 這個方法適用於任何規則。留下 0 是安全的，從它開始，一個一個往上推。如果有一步能走到安全的數量，現在這個數量就不安全。如果哪一步都走不到，它就是安全的。之後每次都留下安全的數量。用紙筆會更容易！
named-wild = 對輪到的人來說，安全的數量是**必敗局面**，其他的是**必勝局面**。
idea-values = 從 0 開始，依序算出每種數量的值：真正對局時，這張表要你自己寫。然後留下值相同的兩堆。任何一步都會讓兩個值變得不同，而你總是能把較大的值降到和另一個一樣。如果輪到你時兩個值已經相同，就沒有必勝走法。
named-values = 每一堆都相當於經典玩法裡的一堆，數量就是它的值。這就是**斯普萊格–格隆第定理**（SG 定理）。

## Challenges

challenge-named = { $rival }，{ $host } 向你挑戰。
challenge-open = { $host } 發出挑戰，誰都可以應戰。
challenge-rematch = { $rival }，{ $host } 邀你再戰一局。
challenge-race = 這是搶先賽：雙方同時看到棋盤，先按下一種走法的人就是先手。
challenge-random-start = 隨機決定先手。
challenge-starter = { $name } 先手。
challenge-acceptor-starts = 接受挑戰的人先手。
challenge-piles = 這局從 { $piles } 開始。
challenge-call = { $name }，還在嗎？雙方都準備好後，棋盤就會馬上出現。
challenge-begun = { $name }，你的對決開始了。
challenge-declined = { $name } 的挑戰被拒絕了。
challenge-withdrawn = { $name } 的挑戰已撤回。
challenge-lapsed = 沒有人及時回應 { $name } 的挑戰。
challenge-lapsed-unready = { $name } 沒有按「準備」，所以挑戰過期了。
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
sprint-unscored = 這一輪不列入排行榜。
sprint-shared = 你能贏過 { $name } 嗎？

## The arena

arena-title = 競技場
arena-invitation = 按「開始玩」，和有空的玩家快速來一局。隨時都能加入或離開。結束時贏最多局的人就是第一名。
arena-ends-at = 競技場在 { $clock } 結束（{ $time }）。
player-count = { $count } 位玩家
arena-waiting = 等待對局：{ $names }
arena-lost-seat = 找不到你的對局訊息了？按「開始玩」就能找回來。
no-results-yet = 還沒有人有成績。
confirm-end-arena = 要替所有人結束這個競技場嗎？不會再開始新對局，進行中的對局仍會採計。
confirm-drop-game = 你正在這裡和電腦對戰。要放棄那一局（不計勝負），加入競技場嗎？
arena-closing = 不會再開始新對局，進行中的對局仍會採計。
arena-over = 競技場已結束。
arena-running-here = 這個頻道已經有競技場在進行了。
arena-winner = { $name } 奪得競技場冠軍！
arena-winners = { $others } 和 { $last } 並列競技場冠軍！
arena-many-winners = { $count } 位玩家並列競技場冠軍！
well-played = { $names }，表現真棒！
seat-waiting = **正在等待**對手，會盡量安排新對手。先別離開，棋盤會出現在這則訊息裡。
seat-ready = **有對手空出來了**。如果你還在，請按「準備」，否則你會退出排隊。
seats-lost = 競技場在等你。按「開始玩」查看你的對局。
seat-resting = 你目前沒有在等對局。想玩時請按「下一局」。
seat-rank = 你的排名：第 { $rank } 名

## Quizzes

quiz-title = 測驗
quiz-invitation = 在 { $count } 個尼姆局面裡找出必勝走法，大家的題目都一樣。隨時可以作答，但只有一次機會。第一次玩尼姆？先用 `/nim learn` 學學看。
quiz-closes-at = 截止時間：{ $date }
quiz-closed = 這次測驗已結束。
quiz-seen-by-all = 這裡的每個人都看得到結果。
quiz-seen-by-setter = 只有 { $name } 看得到大家的結果。你只看得到自己的。
quiz-seen-by-nobody = 你只看得到自己的結果，別人也看不到你的。
quiz-setter-note = 這次測驗由 { $name } 出題。{ $name } 若要列入排名，必須先作答，再按「結果」。
quiz-question = 第 { $number } 題（共 { $count } 題）
quiz-how-it-counts = 先比答對的題數，再比速度。每題計時到 60 秒就不再增加。
quiz-mark = 答對 { $right } 題 · { $seconds } 秒
quiz-unfinished = 未答完
quiz-score = 答對 { $right }/{ $count } 題 · { $seconds } 秒
quiz-more-misses = 另外還答錯 { $count } 題，這裡放不下了。
quiz-unranked = 你看過報告，裡面會透露答案，所以你自己的成績不列入排名。
quiz-results-hidden = 這次測驗裡，你只看得到自己的結果。
quiz-winner = { $name } 奪得測驗冠軍！
quiz-winners = { $others } 和 { $last } 並列測驗冠軍！
quiz-many-winners = { $count } 位玩家並列測驗冠軍！
confirm-close-quiz = 現在就結束這次測驗嗎？之後誰都不能再作答。
report-legend = 每題列出：答對率，以及 ❌ 最常見的錯誤答案和這樣答的人數。
report-right = 答對率 { $percent }%
report-no-file = 我在這裡沒有「附加檔案」權限，所以無法附上含有大家答案的檔案。

## Schedules

schedule-set = 這項活動會在這裡自動開始，並計入聯賽。
schedule-replaced = 它取代了這裡原本同一時間的定期活動，包括所有選項。
counts-for-the-league = 這一場計入伺服器的每月聯賽。
next-event = 下一場：{ $date }
schedule-cannot-ping = 我無法提及這個身分組。請選一個在設定裡開啟了「允許任何人 @提及這個身分組」的。
schedule-how-to-remove = 要查看或移除定期活動，請用 `/nim-admin schedule`，不填選項。
no-schedules = 本伺服器沒有定期活動。可以這樣建立：`/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = 已暫停
schedule-why-paused = 定期活動的訊息連續三次被 Discord 拒絕後，活動就會暫停。請確認頻道還在、我能在那裡傳送訊息，然後重新設定。
league-unscheduled = 目前沒有即將開始的活動。管理員可以用 `/nim-admin schedule` 安排。

## Leaderboards and stats

leaderboard-title = 排行榜
leaderboard-page = 第 { $number }/{ $last } 頁
leaderboard-own = 你的排名：
leaderboard-empty = 還沒有人上榜。用 { $command } 搶頭香吧。
leaderboard-solo-note = 每種玩法採計你得分最高的四場勝局。圖示代表玩家在該玩法中不靠提示贏過聰明電腦。
leaderboard-duels-note = ? 代表交手過的對手不到三人。60 天沒有排位對決的玩家會從榜上移除。
leaderboard-sprint-note = 每位玩家本月的衝刺最佳成績。榜單每月重新計算。
leaderboard-league-note = 在定期的競技場和測驗中，完成一局或答完所有題目的人都能得分。前三名分別得 10、7、5 分，其他人得 3 分。不到三人時，每人得 3 分。榜單每月重新計算。
leaderboard-last-month-and-more = 上個月：{ $names }，以及另外 { $more } 人
leaderboard-last-month = 上個月：{ $names }
points = { $count } 分
won-and-lost = { $won } 勝 { $lost } 敗
stats-none = 還沒有採計的對局
stats-streak = 連續 { $streak } 次，最高 { $best } 次
stats-form = 近況（最新的在最後）：
stats-sprint = 歷來最佳 { $best }，本月 { $month }
stats-arenas = 競技場奪冠：{ $count } 次
stats-lessons = 已通過 { $passed }/{ $count } 課
stats-provisional = 等級分後面的 ? 代表這位玩家交手過的對手不到三人。
help-what-nim-is = **尼姆**是兩個人玩的遊戲。雙方輪流從一堆東西裡拿走一些，最後一個決定誰贏。
help-where-to-begin = 有個訣竅能讓你每次都贏。按「**學習**」自己把它找出來，或按「**開始玩**」直接上場。

## Help

help-solo = **對戰電腦的積分**：贏「呆呆」得 1 分，「普通」3 分，「聰明」5 分。每種玩法採計你得分最高的四場勝局。這樣的對局叫做排位對局，你一定有辦法贏。
help-duels = **對決**是兩個人比誰先找到必勝走法。你的等級分從 1500 起算，贏了就會上升。每天和同一個人只採計五場對決。
help-practice = **練習**不影響任何成績。自訂堆或規則的對局都算練習。
help-time = 每步**時限**。對決：{ $duel }。快棋：{ $blitz }。對戰電腦：{ $solo }。逾時就算輸。
help-data = **隱私**：我會儲存你的 ID、顯示名稱、成績和課程進度。已結束的對局和測驗會保留 { $period }。
help-privacy-link = 隱私權政策：{ $link }
help-support-link = 支援：{ $link }
days = { $count } 天
hours = { $count } 小時
minutes = { $count } 分鐘
seconds = { $count } 秒

## Erasing and moderating

confirm-forget = 你進行中的對局會視為認輸，你在所有伺服器的名稱、成績、課程進度和測驗答案都會刪除。你出過的測驗，報告也看不到了。只有一樣會留下：如果管理員在某個伺服器的排行榜上隱藏了你，我會保留你的 ID 來記住這件事。
forgotten = 你的資料已刪除。再玩的話會從頭開始。
confirm-reset = 這會刪除本伺服器所有玩家的積分、等級分、衝刺成績和戰績。
reset-done = 本伺服器的排行榜已清空。
voided = { $count ->
    [0] { $name } 在本伺服器沒有進行中的對局。
   *[other] 已結束 { $name } 的 { $count } 場對局，不計勝負。
}
voided-sprint = 這位玩家的衝刺已停止，已得的成績會保留。用 `/nim-admin exclude` 可以隱藏其成績。
excluded = { $name } 已從本伺服器的排行榜上隱藏，在這裡的對局都算練習。用 `/nim-admin include` 可以復原。
included = { $name } 現在沒有被排除：戰績會顯示在本伺服器的排行榜上，新對局也會採計。
language-question = 選擇這裡公開訊息的語言。只有自己看得到的訊息一律使用閱讀者的語言。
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
needs-role = { $option } 需要指定一個身分組。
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
not-offered = 這不是這一題的選項。請按題目下的按鈕。
in-a-duel = 你正在這個頻道對決。先完成對決，再加入競技場吧。
hidden-stats = 管理員隱藏了這位玩家的戰績。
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
own-challenge = 不能接受自己的挑戰。請等待對手，或按灰色按鈕撤回。
not-your-challenge = 這個挑戰不是給你的。用 `/nim challenge` 自己發出挑戰吧。
not-yours-to-withdraw = 只有發出挑戰的人才能撤回。想玩就按綠色按鈕。
already-accepted = 這個挑戰已經被接受了。用 `/nim challenge` 自己發出挑戰吧。
opponent-busy = { $name } 正在這個頻道玩另一局，等結束後再試吧。
rematch-offered = { $name } 已經邀你再戰了。按那則邀請上的綠色按鈕吧。
opponent-gone = 對手已刪除自己的資料。用 `/nim challenge` 找個新對手吧。
nobody-else-here = 這裡只有你和我。到伺服器裡找其他玩家，或用 `/nim start` 和我玩。
nobody-else-would-see = 你在這裡沒有「使用外部應用程式」權限，所以別人看不到。請找管理員開啟權限，或把我加進本伺服器。
arena-full = 這個競技場已額滿。等下一場，或在其他頻道用 `/nim arena` 開一場。
arena-too-late = 競技場即將結束，不會再開始新對局。
arena-excluded = 管理員已將你排除在本伺服器的排行榜之外，所以你不能參加這裡的競技場。
not-your-arena = 只有管理員能結束這個競技場。發起人也可以，但僅限第一局結束之前。
too-few-questions = 依照這些選項，我只找得到 { $count } 道不同的題目。請減少 `questions`，或允許更大的堆、更多的走法。
too-many-quizzes = 每人最多同時開 { $most } 個測驗，你已經開滿了。要結束其中一個，請開啟它的結果。
quiz-full = 這次測驗已額滿，最多 { $most } 人參加。
not-your-quiz = 只有出題者能結束這次測驗。
incomplete-schedule = 定期活動需要 `event`、`day` 和 `time`，例如：`/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = 我不確定這個 `time` 是幾點。請寫成 `20:00` 或 `8:30pm` 這樣。
unreadable-zone = 我不確定這個 `zone` 是哪個時區。請填正式名稱（例如 `Asia/Kolkata`）、名稱裡的城市（例如 `Berlin`）或時差（例如 `UTC+2`）。`EST` 這類縮寫可能有好幾種意思。
no-zone = 請用 `zone` 指定時區，例如 `zone:Berlin`、`zone:America/New_York` 或 `zone:UTC+2`。
minutes-of-a-quiz = `minutes` 只用於競技場。定期測驗會一直開放到下一場開始。
cannot-post = 要設定定期活動，我必須能自己在這裡傳送訊息。請把我加進本伺服器，並給我這裡的「檢視頻道」和「傳送訊息」權限（在討論串裡則是「在討論串中傳送訊息」）。
too-many-schedules = 本伺服器的定期活動已達上限：{ $most } 項。要移除一項，請用 `/nim-admin schedule`，不填選項。
servers-only = 這只能在伺服器裡使用。在這裡可以用 `/nim stats` 查看自己的戰績。
own-stats-only = 私訊中只能查看自己的戰績。使用 `/nim stats` 時請不要指定玩家。
not-a-moderator = 這需要「管理伺服器」權限，請洽管理員。

## The terminal

word-yes = 是
word-no = 否
word-help = 說明
word-quit = 退出
word-both = 兩堆
terminal-player = 玩家
terminal-welcome = 第一次玩尼姆？輸入 `learn`，用幾堂短短的課學會怎麼贏。
terminal-ask-rules = 你知道規則嗎？（是 或 否）
terminal-yes-or-no = 請回答「是」或「否」。
terminal-ask-first-name = 第一位玩家的名字？
terminal-ask-second-name = 第二位玩家的名字？
terminal-name-taken = 這個名字有人用了，請換一個。
terminal-resuming = 繼續你未完成的對局。
terminal-resigned = 你未完成的對局已視為認輸。
terminal-dropped = 你一步都沒走，未完成的對局已作廢，不計勝負。
terminal-help = 在終端機裡可以省略 `/nim`。試試 `learn`、`daily`、`sprint`、`stats` 或 `start variant:wild`。
terminal-not-understood = 我看不懂。
terminal-needs-two = 想在終端機裡對決，請執行 `nimbot play --two-players`。
terminal-needs-discord = 這需要在 Discord 裡使用。在這裡可以試試 `learn` 或 `sprint`。
terminal-prompt = 請輸入其中之一：{ $list }。
terminal-prompt-count = 請輸入要拿的數量，或其中之一：{ $list }。
terminal-prompt-pile = 請輸入數量和第幾堆（`1 2` 代表從第 2 堆拿 1 個），或其中之一：{ $list }。
terminal-prompt-both = 請輸入數量和第幾堆（`1 2` 代表從第 2 堆拿 1 個，「1 { $both }」代表兩堆各拿 1 個），或其中之一：{ $list }。
