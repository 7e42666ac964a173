### Japanese. Written by a model, and not checked by a native speaker.
###
### take = 取る
### pile = 山
### marble, stick, stone, coin = ビー玉, 棒, 石, コイン
### smart, average, stupid = かしこい, ふつう, おとぼけ
### ranked = ランク戦
### practice = 練習
### duel = デュエル
### challenge = 挑戦
### race = 早押し
### sprint = スプリント
### drill = 特訓
### daily = デイリーパズル
### arena = アリーナ
### seat = 席
### board = 盤面
### leaderboard = ランキング
### safe = 安全
### lesson = レッスン
### value = 値
### quiz = クイズ
### schedule = 定期開催
### league = リーグ
### remainder = 余り
### group, part, pair of piles = かたまり, 部分, 組

## Descriptions in Discord's list of commands

about-nim = ニムで遊ぶ
about-nim-admin = このサーバーのニムを管理する
about-learn = ニムは初めて？勝ち方を少しずつ学ぼう
about-start = コンピューターと対戦する
about-draw = 自分の番に山から取る
about-challenge = ほかの人と対戦する
about-daily = 今日のデイリーパズルを解く
about-sprint = 制限時間内に必勝手を見つける
about-arena = 誰でも参加できる大会を開く
about-quiz = 全員に同じ問題を出し、好きなときに答えてもらう
about-board = 自分のゲームを再表示する
about-resign = ゲームを降参する
about-hint = ヒントを見る（そのゲームはポイントなしになり、連勝も途切れる）
about-review = 前回のゲームの勝負の分かれ目を見る
about-rules = ルールを読む
about-leaderboard = このサーバーの上位プレイヤーを見る
about-stats = プレイヤーの戦績を見る
about-help = ニムとは何か、どこから始めるかを見る
about-forget = 自分のデータをすべて消去する
about-schedule = ここでアリーナやクイズを毎週または毎日開く。オプションなしで一覧を表示
about-void = プレイヤーのゲームを勝敗なしで終了する
about-exclude = プレイヤーをランキングから除外し、ゲームを練習扱いにする
about-include = プレイヤーの除外を解除する
about-reset = このサーバーのランキングを空にする
about-language = 公開メッセージの言語を選ぶ
option-variant = ゲームの種類（省略時：ビー玉）
option-level = コンピューターの強さ（省略時：「おとぼけ」か「かしこい」をランダムに選択）
option-first = どちらが先手か（省略時：ランダム）
option-duel-first = どちらが先手か（デュエルは練習扱い）
option-piles = 山を自分で指定。例：21 や 3 4 5（練習）
option-max-take = 棒取りやクラシックで1手に取れる上限
option-takes = 取れる数を限定。例：1 4 5
option-last = 最後の1個を取ると勝ちか負けか
option-practice = スコアを変えずに遊ぶ
option-private = ゲームを自分だけに表示する
option-opponent = 対戦相手（省略時：誰でも受けられる）
option-blitz = 1手の持ち時間をとても短くして遊ぶ
option-n = 取る数
option-pile = 山が複数あるとき、どの山から取るか
option-rules-of = ゲームの種類（省略時：プレイ中のもの）
option-drill = 1種類のゲームだけをスコアなしで練習する
option-lesson = どのレッスンか（省略時：前回の続き）
option-minutes = 何分間開催するか（省略時：15）
option-quiz-variant = ゲームの種類（省略時：ミックス）
option-questions = 問題の数（省略時：8）
option-difficulty = むずかしさ（省略時：初級）
option-hours = 何時間受け付けるか（省略時：24）
option-quiz-private = 全員の名前と結果を自分だけに表示する
option-quiz-piles = 第1問の山。例：3 5 7
option-event = 何を開くか
option-day = 何曜日に開くか
option-time = 何時に開くか。例：20:00 や 8pm
option-zone = タイムゾーン。例：Berlin、America/New_York、UTC+2
option-event-variant = ゲームの種類（省略時：アリーナはビー玉、クイズはミックス）
option-role = 開始時にメンションするロール
option-board = ランキングの種類（省略時：ソロ）
option-page = ページ番号
option-stats-of = 誰の戦績か（省略時：自分）
option-member = 対象のプレイヤー

## Names

variant-name = { $variant ->
    [marbles] ビー玉
    [sticks] 棒取り
    [classic] クラシック
    [wythoff] ワイトホフ
    [fibonacci] フィボナッチ
   *[wild] ワイルド
}
level-name = { $level ->
    [stupid] おとぼけ
    [average] ふつう
   *[smart] かしこい
}
lesson-name = { $lesson ->
    [sticks] 棒取り
    [marbles] ビー玉
    [mirror] 2つの山
    [classic] 3つの山
    [reversed] 最後を取ったら負け
    [wythoff] ワイトホフ
    [fibonacci] フィボナッチ
    [wild] ワイルド（山1つ）
   *[values] ワイルド（山2つ）
}
contest-name = { $contest ->
    [solo] ソロ
    [duels] デュエル
    [sprint] スプリント
   *[league] リーグ
}
difficulty-name = { $difficulty ->
    [easy] 初級
    [medium] 中級
   *[hard] 上級
}
day-name = { $day ->
    [monday] 毎週月曜日
    [tuesday] 毎週火曜日
    [wednesday] 毎週水曜日
    [thursday] 毎週木曜日
    [friday] 毎週金曜日
    [saturday] 毎週土曜日
    [sunday] 毎週日曜日
   *[daily] 毎日
}
variant-mixed = ミックス
choice-me = 自分
choice-them = 相手
choice-wins = 勝ち
choice-loses = 負け
choice-both = 両方の山
someone = 誰か
computer = コンピューター
between-items = {"、"}
between-sentences = {""}

## Buttons

button-take = { $from ->
    [only] { $count }個取る
    [both] 両方から{ $count }個ずつ
   *[other] 山{ $from }から{ $count }個
}
menu-takes = { $from ->
    [only] { $least }～{ $most }個取る
    [both] 両方から{ $least }～{ $most }個ずつ取る
   *[other] 山{ $from }から{ $least }～{ $most }個取る
}
button-no-move-wins = 勝てる手なし
button-value = 値は{ $value }
button-show-board = 盤面を見る
button-results = 結果
button-results-of = 結果{ $number }
button-learn = 学ぶ
button-skip = スキップ
button-commands = コマンドとスコア
button-hint = ヒント
button-hint-costs-points = ヒント（ポイントなし・連勝終了）
button-show-move = 答えを見る
button-rules = ルール
button-resign = 降参
button-confirm = 確定
button-rematch = 再戦
button-review = 振り返り
button-how-to-win = 勝ち方
button-try-again = やり直す
button-next = 次へ
button-previous = 前へ
button-share = シェア
button-play = プレイ
button-daily = デイリーパズル
button-yesterday = 昨日の続き
button-again = もう一回
button-accept = 受ける
button-decline = 辞退
button-ready = 準備完了
button-next-game = 次のゲーム
button-leave = 抜ける
button-refresh = 更新
button-end = 終了
button-report = レポート
button-close = 締め切る
button-remove = { $number }番を削除
button-automatic = 自動

## The board

sides-solo = { $level ->
    [stupid] { $host } 対 おとぼけコンピューター
    [average] { $host } 対 ふつうのコンピューター
   *[smart] { $host } 対 かしこいコンピューター
}
sides-duel = { $host } 対 { $rival }
stakes-ranked = ランク戦
stakes-practice = 練習
blitz = 早指し
daily-title = デイリーパズル { $date }
rule-marbles = 1個以上、山の半分以下を取ります。
rule-up-to = { $most ->
    [1] 1個取ります。
   *[other] 1～{ $most }個取ります。
}
rule-up-to-from-one-pile = { $most ->
    [1] 1つの山から1個取ります。
   *[other] 1つの山から1～{ $most }個取ります。
}
rule-any = 好きな数だけ取ります。
rule-any-from-one-pile = 1つの山から好きな数だけ取ります。
rule-wythoff = 1つの山から好きな数だけ取るか、両方の山から同じ数ずつ取ります。
rule-fibonacci = 直前に相手が取った数の2倍まで取れます（初手は、全部でなければいくつでも）。
rule-wild = 1つの山から{ $others }または{ $last }個を取ります。
rule-wild-one-take = 1つの山からちょうど{ $count }個取ります。
rule-wild-undealt = 1つの山から決まった数だけ取れます。取れる数はゲームごとに変わります。
ending-marbles = 最後のビー玉1個が残った状態で番が来た人の負け。
ending-wins = { $piece ->
    [stick] 最後の棒を取った人の勝ち。
    [coin] 最後のコインを取った人の勝ち。
   *[stone] 最後の石を取った人の勝ち。
}
ending-loses = { $piece ->
    [stick] 最後の棒を取った人の負け。
   *[stone] 最後の石を取った人の負け。
}
ending-wild = 取れなくなった人の負け。
player-took = { $from ->
    [only] { $name }が{ $count }個取って、残りは{ $left }。
    [both] { $name }が両方から{ $count }個ずつ取って、残りは{ $left }。
   *[other] { $name }が山{ $from }から{ $count }個取って、残りは{ $left }。
}
computer-took = { $from ->
    [only] コンピューターが{ $count }個取って、残りは{ $left }。
    [both] コンピューターが両方から{ $count }個ずつ取って、残りは{ $left }。
   *[other] コンピューターが山{ $from }から{ $count }個取って、残りは{ $left }。
}
last-take-was = 直前に取られたのは{ $count }個。
marbles-left = 残りのビー玉：**{ $count }**
sticks-left = 残りの棒：**{ $count }**
stones-left = 残りの石：**{ $count }**
coins-left = 残りのコイン：**{ $count }**
pile-size = 山{ $number }：**{ $count }**
turn = **{ $name }の番**です。
turn-up-to = { $most ->
    [1] **{ $name }の番**：1個取ってください。
   *[other] **{ $name }の番**：1～{ $most }個取ってください。
}
turn-race = **先に取った人**が先手！今なら2人ともタップできます。急ぎましょう。ただし、間違えると相手に勝ちをゆずることになります。
time-runs-out = 時間切れは{ $time }。
time-runs-out-soon = 持ち時間は{ $seconds }秒。時間切れは{ $time }。
was-faster = { $name }のほうが早かったので、もう1人のタップは無効でした。
note-judged-soon = このゲームはあと{ $count }手までです。そこで、必ず勝てる状態にある側の勝ちになります。
note-unreadable-record = 保存されたプレイヤーの戦績を読み取れないため、スコアはつきません。戦績はそのままにしてあります。このボットの運営者に知らせてください。
reminder = { $name }、あなたの番です。時間切れは{ $time }。
larger-takes = もっと多く取るには `/nim draw` を使ってください。
outdated-tap = { $name }、ゲームがもう先に進んでいたので、今のタップは無効でした。
note-pair-limit = このゲームはスコアに入りません。同じ2人のランク戦デュエルは、1日{ $limit }回までです。
note-unwinnable = 最初からコンピューターが必ず勝てる局面だったので、このゲームはスコアに入りません。
note-hinted = ヒントを見たので、勝ってもポイントは入らず、連勝も途切れます。
note-daily = 正しい手を見つけていけば、必ず勝てます。チャンスは1回きり。
player-wins = { $name }の勝ち！
computer-wins = コンピューターの勝ち！
cause-resigned = { $name }が降参しました。
cause-out-of-time = { $name }が時間切れになりました。
cause-faces-last-marble = 最後のビー玉が{ $name }に回ってきました。
cause-computer-faces-last-marble = 最後のビー玉がコンピューターに回ってきました。
cause-took-last = { $name }が最後の1個を取りました。
cause-computer-took-last = コンピューターが最後の1個を取りました。
cause-cannot-move = { $name }はもう取れません。
cause-computer-cannot-move = コンピューターはもう取れません。
cause-judged = アリーナの進行のため、このゲームを打ち切りました。ここからは{ $name }が必ず勝てる局面でした。
no-result-unreachable = プレイヤーに番が来たことを表示できなかったので、勝敗なしです。
no-result-for-an-arena = { $name }がアリーナに参加するためにこのゲームを抜けたので、勝敗なしです。
no-result-voided = モデレーターがこのゲームを終了しました。勝敗なしです。
no-result-out-of-time = 誰も取らないまま時間切れになったので、勝敗なしです。
no-result-dropped = { $name }が一度も取らずに降参したので、勝敗なしです。
review-invitation = このゲームには勝ち方があります。「学ぶ」でそれを見つけ、「振り返り」でどこで勝ちを逃したかを確かめましょう。
points-added = **+{ $added }ポイント**。これで全{ $most }ポイント中{ $total }ポイントです。
points-total = あなたは全{ $most }ポイント中{ $total }ポイントを集めています。
points-none-after-hint = ヒントを見たのでポイントはありません。
points-none-new = 追加ポイントなし。数えるのは、ゲームの種類ごとにポイントの高い4勝だけです。
points-full = コンピューター戦のポイントをすべて集めました！次はスプリントで速さを試しましょう。
confirm-resign = 降参しますか？このゲームは負けになります。
confirm-resign-unbegun = 降参しますか？まだ一度も取っていないので、勝敗なしになります。
confirm-resign-daily = デイリーパズルを降参しますか？チャンスはこの1回だけで、連続記録も途切れます。
confirm-or-ignore = 元には戻せません。今のままにする場合は、このメッセージを無視してください。
resigned = 降参しました。

## The daily

daily-solved = クリア！これで{ $streak }日連続です。
daily-next-at = 次のパズル：{ $time }
daily-shared-solved = { $name }がクリア！これで{ $streak }日連続です。
daily-shared-missed = { $name }はクリアならず。あなたは解けますか？

## Rules in full

rules-turns = 2人で交互に取ります。パスはできません。
rules-marbles = 半分は切り捨てです。15個なら1～7個取れます。ビー玉が残り1個になったら終了です。
rules-wythoff = 8と10なら、2つ目の山から5個取って8と5にしたり、両方から3個ずつ取って5と7にしたりできます。
rules-fibonacci = 相手が3個取ったら、あなたは1～6個取れます。そこで5個取ると、相手は1～10個取れます。
rules-capped = 山の残りより多くは取れません。
rules-uncapped = 1手で山を空にしてもかまいません。
rules-wild = 取れる数が2と5なら、ちょうど2個かちょうど5個を取れます。残りが1個の山からは取れません。
rules-play-it = { $command } で遊べます。
rules-others = ほかの種類のゲーム：{ $list }。
rules-how-to-move = 盤面から、または { $command } などのコマンドで取ります。
rules-deadline = この番の期限は{ $time }。時間切れは負けです。

## Hints

nudge-marbles = 終わりから考えましょう。ビー玉を1個残せば、あなたの勝ちです。では、相手があなたに1個だけ残すことのできない、いちばん小さい山は何個？それを相手に残しても勝てます。同じような次の山を探して、どんどん続けましょう。
nudge-sticks = 相手がいくつ取っても、2人の取った合計がいつも同じになるように返せます。その合計はいくつ？ゲームの終わりから、その数ずつ増やして数えてみましょう。
nudge-one-pile = 山は1つで、いくつ取ってもかまいません。最短何手で勝てるでしょう？
nudge-classic = 同じ大きさの山2つはワナです。番が来た人は、相手にまねされてしまいます。大きさが違う山にも同じワナが隠れています。各山を8、4、2、1のかたまりに大きい順で分け、同じかたまりを2つずつペアにしましょう。ペアにならないのはどれ？
nudge-remainders = 1手で取れる数に上限があるので、まず各山を{ $cycle }で割り、余りだけを見ましょう。
nudge-reversed = ここでは最後の1個を取ると負けなので、目指す終わり方が変わります。
nudge-wythoff = 2つの山の組には、番が来た人が負けるものがあります。いちばん小さい組を、試しながら探しましょう。そんな組どうしで、同じ数が入ったり、山の差が同じになったりするでしょうか？
nudge-fibonacci = 山を1、2、3、5、8、13、21…の部分に分けましょう。いつも、入る中で最大の数を使います。どの部分を取れば、相手は次の部分を丸ごと取れなくなるでしょう？
nudge-wild = 山1つで、0個、1個、2個…と順に試しましょう。番が来た人が負けるのは何個のとき？それは、どう取ってもほかの「負けの個数」にできない個数です。
nudge-values = 0から順に値を求めましょう。値が同じ山が2つあったら、何ができるでしょう？
hint-take = { $from ->
    [only] **{ $count }個取って**、残りを{ $left }にします。
    [both] **両方から{ $count }個ずつ取って**、残りを{ $left }にします。
   *[other] **山{ $from }から{ $count }個取って**、残りを{ $left }にします。
}
hint-wins-now = これであなたの勝ちです。
hint-none = 相手がミスをしないかぎり、**勝てる手はありません**。長引かせて、ミスを待ちましょう。
hint-idea = 考え方
hint-here = この局面では
strategy-marbles = いつも次のどれかの数を残しましょう：{ $list }。これを安全な数と呼びます。どれも1つ前の2倍に1を足した数です。安全な数からは、半分取っても1つ下の安全な数に届きません。だから相手は安全な数を残せず、あなたは毎回残せるので、最後のビー玉は相手に回ります。
strategy-sticks = いつも{ $cycle }の倍数（{ $list }…）を残しましょう。相手がいくつ取っても、2人の合計が{ $cycle }になるように取ります。そうすれば、最後の1個はあなたが取れます。
strategy-sticks-reversed = いつも{ $cycle }の倍数より1多い数（{ $list }…）を残しましょう。相手がいくつ取っても、2人の合計が{ $cycle }になるように取ります。そうすれば、最後の1個は相手が取るしかありません。
strategy-one-pile = 山が1つで上限がなければ、全部取りましょう。
strategy-one-pile-reversed = 山が1つで上限がなければ、1個だけ残して取りましょう。
strategy-remainders = まず各山を{ $cycle }で割り、山の大きさの代わりに、その割り算の余りを使います。{ $cycle }個そろったセットは無視できます。相手がそこからいくつ取っても、あなたがそのセットを取り切れるからです。
strategy-classic = 各山を1、2、4、8…のかたまりに、大きい順で分けます。7なら 4 + 2 + 1 です。かたまりの個数を大きさごとに数えましょう。どの個数も偶数なら、その局面は安全です。相手に残せば、あなたは必ず勝てます。相手がどう取ってもどれかの個数が奇数になり、あなたはいつでも全部を偶数に戻せます。
strategy-classic-move = 手を見つけるには、個数が奇数のかたまりのうち最大のものを探し、それを含む山を1つ隠します。ほかの山の中で、ペアにならないかたまりを合計します。隠した山を、その数まで減らしましょう。
strategy-classic-reversed = 最後の1個を取ると負けなので、例外が1つあります。その手で1より大きい山がなくなるなら、代わりに、1の山が奇数個残るようにしましょう。
strategy-wythoff = 相手に残せば必ず勝てる2つの山を、安全な組と呼びます。安全な組は自分で作れます。どの組もまだ使っていない最小の数で始まり、山の差は1ずつ大きくなります（{ $list }…）。安全な組から別の安全な組へは、1手では行けません。それ以外の局面からは必ず行けます。片方の山をもう片方に合う数まで減らすか、両方から取って同じ差の安全な組にしましょう。
strategy-wythoff-reversed = 最後の1個を取ると負けなので、0-0 と 1-2 の代わりに 0-1 と 2-2 が安全です。
strategy-wythoff-far = 差が大きいときは、差を1.618倍して小数点以下を切り捨てます。それが、その差の安全な組の小さいほうの山です。
strategy-fibonacci = 山をフィボナッチ数（{ $list }）に分けます。いつも入る中で最大の数を使い、いちばん小さい部分を取りましょう。次の部分はその2倍より大きいので、相手は丸ごとは取れません。次の番でまた分け直すと、いちばん小さい部分は必ず取れます。だから部分を取り切るのはいつもあなたで、最後のコインもあなたが取ります。
strategy-wild-example = たとえば、{ $size }から残せる大きさは{ $sizes }。その値は{ $values }です。そこにない最小の数は{ $value }なので、これがもとの山の値です。
strategy-wild-two = いつも、値が同じ2つの山を残しましょう。相手がどう取っても値はずれ、あなたはいつでも同じに戻せます。だから、取れなくなるのは相手です。
strategy-wild-several = ここからは、各山の大きさの代わりに値を使います。
why-none = だから、ここで番が来た人は負けます。相手に残したい局面です。
why-safe-numbers = 残すと安全な数は{ $list }です。
why-safe-pairs = 残すと安全な組は{ $list }などです。
why-mirror = 同じ大きさの山2つは、残すと安全です。相手が片方から取ったら、もう片方から同じ数を取ればよいからです。
why-sticks-none = { $pile }を{ $cycle }で割った余りは{ $remainder }で、どう取ってもこの余りは変わってしまいます。
why-classic-even = いちばん下の段の個数はすべて偶数で、どう取ってもどれかが奇数になります。
why-wild-one = 勝てるのは、✓ のついた大きさを残す手だけです。
why-equal-values = 2つの山は、値が同じなら残すと安全です。
why-marbles = { $pile }より小さくていちばん近い安全な数は{ $safe }で、{ $pile } − { $safe } = { $count } です。
why-sticks = { $pile } − { $count } = { $safe } で、これは{ $cycle }の倍数です。
why-sticks-reversed = { $pile } − { $count } = { $safe } で、これは{ $cycle }の倍数より1多い数です。
why-remainders = 割ったときの余り：{ $piles }。
why-remainders-after = この手のあとの余り：{ $piles }。
why-values = 各山とその値：{ $piles }。
why-values-after = 必勝手のあと：{ $piles }。
why-classic = 山{ $pile }を隠します。ほかの山でペアにならないかたまり：{ $groups }。
why-classic-all-paired = 山{ $pile }を隠します。ほかの山のかたまりは、すべてペアになります。
why-classic-aim = { $counted ->
    [size] だから、山{ $pile }を{ $now }から{ $target }にします。
    [remainder] だから、山{ $pile }を割った余りを{ $now }から{ $target }にします。
   *[value] だから、値が{ $now }の山{ $pile }を、値が{ $target }になる大きさにします。
}
why-classic-ending = { $counted ->
    [size] これが例外です。1より大きい山がなく、1の山が奇数個なら、番が来た人が最後の1個を取ることになります。
   *[remainder] これが例外です。1より大きい余りがなく、余り1の山が奇数個なら、番が来た人が最後の1個を取ることになります。
}
why-wythoff-both = 山の差は{ $gap }で、両方から取っても変わりません。この差の安全な組は { $pair } です。
why-wythoff-one = { $kept }と{ $target }は安全な組なので、山{ $pile }を{ $target }個まで減らします。
why-fibonacci = { $sum } なので、いちばん小さい部分は{ $part }です。それを取ると、相手が取れるのは最大{ $most }個で、次の部分の{ $next }には届きません。
why-fibonacci-short = フィボナッチ数に分けると { $sum }。いちばん小さい部分は{ $part }ですが、あなたは{ $most }個までしか取れません。

## Review

review-opening = 最初の局面は{ $piles }でした。
review-legend = ❌ は、確実な勝ちを逃した手です。
review-thrown-away = **{ $number }手目が勝負の分かれ目**。この手で確実な勝ちを逃しました。
review-stopped-ahead = 終了の時点で、**負けた側にはまだ勝ち筋がありました**。
review-never-winnable = **勝った側はノーミス**。自分の初手からずっと、必ず勝てる状態でした。
review-no-result = ゲームは勝敗なしで終わりました。
would-have-won = { $from ->
    [only] { $piles }では、{ $count }個取って{ $left }にするのが勝ち方の1つでした。
    [both] { $piles }では、両方から{ $count }個ずつ取って{ $left }にするのが勝ち方の1つでした。
   *[other] { $piles }では、山{ $from }から{ $count }個取って{ $left }にするのが勝ち方の1つでした。
}
no-move-would-have-won = { $piles }では、勝てる手はありませんでした。
right-move = 正解！{ $piles }からは、{ $left }を残せば勝てます。
task-move-or-none = **あなたの番です。必ず勝てる手はある？あるなら、どれ**？
task-value = **この山の値はいくつ**？
some-moves-shown = ボタンがあるのは一部の手だけです。
right-no-move = 正解！{ $piles }からは、勝てる手はありません。
right-value = 正解！大きさ{ $size }の山の値は{ $value }です。

## Lessons

lesson-heading = レッスン{ $number }/{ $count }
lesson-find = コツを見つけよう：ステップ{ $number }/{ $count }
lesson-in-a-row = 連続正解{ $count }/{ $needed }
lesson-count-again = 「次へ」で新しい問題が出ます。連続正解は数え直しです。
lesson-new-rule = 注意：ルールが変わりました！
lesson-so-safe = つまり、{ $piles }は残すと安全です。
lesson-only-all-wins = 全部取らないと勝てないので、その下には{ $piles }と書きます。
lesson-passed = **このレッスンに合格しました**！
course-passed = **すべてのレッスンに合格しました**！次はスプリントで速さを試しましょう。
lesson-play-it = 「プレイ」で、かしこいコンピューターを相手に試せます。そのゲームはあなたにしか見えません。
intro-sticks = ニムは、2人で交互にものを取っていくゲームです。勝つにはコツがあります。小さなゲームでそれを見つけましょう。あなたが先手で、相手は決してミスをしません。
intro-marbles = ビー玉がひとまとめに置いてあります。これを山と呼びます。取れるのは半分（切り捨て）までで、5個なら1個か2個です。相手に1個だけ残せば、あなたの勝ちです。
intro-mirror = 今度は、石の山が2つあります。1回に取れるのは、どちらか1つの山からだけです。0個の山と3個の山を、0-3 と書きます。
intro-classic = 同じ大きさの山を2つ残せば勝てるのでしたね。山が3つのクラシックなニムでは、コツがもっと上手に隠れています。表にすると見えてきますよ。
intro-reversed = 同じゲームですが、今度は最後の石を取った人の負けです。これまでのコツは、まだ使えるでしょうか？
intro-wythoff = また山は2つですが、新しい手が1つ増えます。両方の山から一度に同じ数ずつ取れるのです。だから、同じ大きさの山を残す作戦はもう使えません！
intro-fibonacci = 今度は、取った数で次の上限が決まります。あなたが2個取ると、相手は4個まで取れます。あなたは初手なので、全部は取れません。
intro-wild = ワイルドでは決まった数しか取れず、その数はゲームごとに変わります。毎回ルールを読みましょう。このレッスンの途中でも変わります。
intro-values = 山が2つのワイルドでは、山の大きさごとに数を1つ決めておくと便利です。この数を「値（あたい）」と呼びます。
legend-safe-sizes = ✓ は**安全**な数です。相手に残せば、あなたは必ず勝てます。✗ は、残すと相手が勝てる数です。
legend-safe-pairs = ✓ は、これまでに見つけた**安全**な山の組です。相手に残せば、あなたは必ず勝てます。
legend-table = 各山を、4、2、1のかたまりに大きい順で分けてあります。線の下は、大きさごとのかたまりの個数です。
legend-found = ✓ は、残すと**安全**な山と、そのかたまりの個数です。何かきまりはあるでしょうか？
legend-grid = 横が山1、縦が山2です。1手で、チェスのクイーンのように左、下、左ななめ下へ進めます。✓ に止まりましょう。その組は、順番が逆でも、残すと**安全**です。
legend-you-are-here = あなたは ? の位置にいます。
legend-smallest-takes = 上の段はコインの数、下の段はそこから勝てる最小の取り数です。取ったあとに残る数の下を見ましょう。それが取った数の2倍より大きければ、あなたが勝てます。
legend-making-values = 空の山の**値**は0です。ほかの大きさでは、1手で残せる大きさの値をすべて書き出します。0から数えて、そこにない最小の数が、その大きさの値です。
legend-values = 上の段は山の大きさ、下の段はその値です。
legend-comparing-values = 値が同じ2つの山は、同じ大きさの山2つと同じはたらきをします。番が来た人が負けます。
wrong-takes-the-last = それだと最後の1個を取るので、あなたの負けです。
wrong-loses-at-once = あなたが{ $left }を残すと、相手が{ $then }を残して勝ちます。
wrong-is-punished = あなたが{ $left }を残すと、相手は{ $then }を残します。そうなると、あなたはもう勝てません。
wrong-allows-a-take = あなたが{ $count }個取って{ $left }を残すと、相手は{ $reply }個取ることができ、それで相手が勝ちます。
wrong-try-again = ほかの答えを試しましょう。
wrong-a-move-wins = 勝てる手はありますよ。✓ のついたものを残す手を探しましょう。
wrong-a-take-wins = 勝てる手はありますよ。それぞれの手で、残る数の下を見ましょう。
wrong-equal-values-win = 勝てる手はありますよ。値が同じ2つの山を残せませんか？
wrong-value = おしい！1手で残せるのは{ $sizes }。その下の値は{ $values }です。0から数えて、最初に抜けている数はどれでしょう？
idea-sticks = 安全な数は0、4、8、12…です。棒の数を4で割り、その**余り**の数だけ取りましょう。あとは相手がいくつ取っても、2人の合計が4になるように取ります。自分の番で余りがなければ、勝てる手はありません。
named-sticks = あなたが取ったあとは、いつも4の倍数が残ります。このようにずっと変わらないものを**不変量**といいます。
idea-marbles = 安全な数は1、3、7、15、31、63で、どれも1つ前の2倍に1を足した数です。すぐ下の安全な数になるように取りましょう。安全な数からは、半分取っても1つ下の安全な数に届かないので、勝てる手はありません。
named-marbles = どれも**2の累乗**（2、4、8、16）より1小さい数です。あなたは、終わりから**逆向きに考える**ことでこれを見つけました。
idea-mirror = 2つの山を同じ大きさにしましょう。あとは相手のまねをします。相手が片方から取ったら、もう片方から同じ数を取ります。あなたには必ず取る手があるので、最後の石も取れます。自分の番ですでに同じ大きさなら、勝てる手はありません。
named-mirror = 両側が同じになっていることを**対称**といいます。
idea-classic = かたまりの個数がすべて偶数なら、その山は安全です。どう取ってもこの形は崩れ、あなたは必ず元に戻せます。戻すには、個数が奇数のかたまりのうち最大のものを探し、それを含む山を1つ隠します。ほかの山の中で、ペアにならないかたまりを合計します。隠した山を、その数まで減らしましょう。もっと大きい山では、8、16などのかたまりも使います。
named-classic = 数を8、4、2、1で表す方法が**2進法**です。個数が奇数かどうかを調べる計算を、**XOR**または**ニム和**といいます。
idea-reversed = これまでどおり、かたまりの個数をすべて偶数にします。ただし、自分の番で1より大きい山が1つだけなら、その山を1か0に減らして、石1個の山が**奇数**個残るようにします。あとは交互に1個ずつ取り、最後の石は相手に回ります。
named-reversed = 最後に取った人が負けるゲームを、**ミゼール**（逆形）といいます。
idea-wythoff = 安全な組は 0-0、1-2、3-5、4-7、6-10、8-13、9-15、11-18、12-20 です。どの組もまだ使っていない最小の数で始まり、差（大きい数ひく小さい数）は1ずつ増えます。安全な組にするには、片方の山を、もう片方と組になる数まで減らします。または、両方から取ると差は変わらないので、その差の組まで減らします。
named-wythoff = 大きいほうの数は、小さいほうの約1.618倍です。これが**黄金比**です。
idea-fibonacci = 2、3、5、8、13、21、34では、初手で勝てる手はありません。どれも前の2つの数の和です。コインをこれらの数（と1）に、大きい順で分けましょう。12 = 8 + 3 + 1 です。そして、いちばん小さい部分を取ります。ルール上その数を取れないなら、勝てる手はありません。
named-fibonacci = これが**フィボナッチ数**です。どんな数もこのように分けられることを、**ゼッケンドルフの定理**といいます。
idea-wild = この方法は、どんなルールでも使えます。残すと安全な0から始めて、大きさを1ずつ増やしていきます。安全な大きさにできる手があれば、今の大きさは安全ではありません。そんな手がなければ安全です。あとは、いつも安全な大きさを残すだけ。紙に書くと楽ですよ！
named-wild = 安全な大きさは、番が来た人にとっての**必敗局面**です。それ以外は**必勝局面**です。
idea-values = 0から順に、それぞれの大きさの値を求めます。本番では、この表を自分で書きましょう。そして、値が同じ2つの山を残します。どう取っても値はずれ、あなたは必ず大きいほうの値を下げて同じにできます。自分の番ですでに値が同じなら、勝てる手はありません。
named-values = どの山も、その値と同じ大きさのクラシックの山と同じはたらきをします。これが**スプレイグ・グランディの定理**です。

## Challenges

challenge-named = { $rival }、{ $host }から挑戦が届いています。
challenge-open = { $host }が対戦相手を募集中。
challenge-rematch = { $rival }、{ $host }が再戦を申し込んでいます。
challenge-race = 早押し勝負です。2人に同時に盤面が表示され、先に手をタップした人が先手になります。
challenge-random-start = 先手はランダムで決まります。
challenge-starter = 先手は{ $name }です。
challenge-acceptor-starts = 挑戦を受けた人が先手です。
challenge-piles = 最初の局面は{ $piles }です。
challenge-call = { $name }、いますか？2人とも準備完了になると、すぐに盤面が表示されます。
challenge-begun = { $name }、デュエル開始です。
challenge-declined = { $name }の挑戦は辞退されました。
challenge-withdrawn = { $name }の挑戦は取り下げられました。
challenge-lapsed = { $name }の挑戦には、時間内に誰も応じませんでした。
challenge-lapsed-unready = { $name }が「準備完了」をタップしなかったので、挑戦は期限切れになりました。
challenge-cancelled = { $name }の挑戦はキャンセルされました。
challenge-gone = この挑戦は期限切れか、取り下げ済みです。`/nim challenge` で新しく挑戦しましょう。
continued-below = 続きは新しいメッセージにあります。

## The sprint

sprint-drill = 特訓
sprint-solved = { $count }問正解
sprint-lives = ライフ{ $count }
sprint-task = **必勝手を見つけましょう**。間違えるとライフが1つ減ります。
seconds-left = 残り{ $seconds }秒。
sprint-out-of-lives = ライフがなくなりました。
sprint-over = スプリント終了です。
sprint-out-of-time = 時間切れです。
sprint-best = 今月の自己ベストです！
sprint-unscored = 今回の記録はランキングに入りません。
sprint-shared = { $name }の記録を超えられますか？

## The arena

arena-title = アリーナ
arena-invitation = 「プレイ」をタップすると、手の空いている人と短いゲームができます。出入りは自由。終了時にいちばん多く勝っていた人が1位です。
arena-ends-at = アリーナの終了は{ $clock }（{ $time }）です。
player-count = { $count }人
arena-waiting = 対戦待ち：{ $names }
arena-lost-seat = ゲームのメッセージを見失ったら、「プレイ」で再表示できます。
no-results-yet = まだ誰の結果もありません。
confirm-end-arena = 全員のアリーナを終了しますか？新しいゲームは始まらなくなり、進行中のゲームは集計されます。
confirm-drop-game = ここでコンピューターと対戦中です。そのゲームを勝敗なしでやめて、アリーナに参加しますか？
arena-closing = 新しいゲームはもう始まりません。進行中のゲームは集計されます。
arena-over = アリーナは終了しました。
arena-running-here = このチャンネルでは、すでにアリーナを開催中です。
arena-winner = { $name }がアリーナで優勝！
arena-winners = { $others }と{ $last }がアリーナで優勝！
arena-many-winners = { $count }人がそろってアリーナで優勝！
well-played = { $names }、お見事！
seat-waiting = 対戦相手を**待っています**（なるべく新しい相手）。盤面はこのメッセージに表示されるので、そのままお待ちください。
seat-ready = **対戦相手が見つかりました**。まだいるなら「準備完了」をタップしてください。タップしないと待機列から外れます。
seats-lost = アリーナで出番です。「プレイ」をタップしてゲームを表示してください。
seat-resting = 今は対戦待ちをしていません。遊びたくなったら「次のゲーム」をタップしてください。
seat-rank = あなたの順位：{ $rank }位

## Quizzes

quiz-title = クイズ
quiz-invitation = ニムの必勝手を見つけるクイズ、全{ $count }問。問題は全員同じです。好きなときに1回だけ答えられます。ニムが初めてなら、まず `/nim learn` をどうぞ。
quiz-closes-at = 締め切り：{ $date }
quiz-closed = このクイズは締め切られました。
quiz-seen-by-all = 結果は、ここにいる全員が見られます。
quiz-seen-by-setter = 全員の結果を見られるのは{ $name }だけです。あなたには自分の結果だけが見えます。
quiz-seen-by-nobody = 見えるのは自分の結果だけで、あなたの結果もほかの人には見えません。
quiz-setter-note = 出題者は{ $name }です。{ $name }が順位に入るには、「結果」をタップする前にプレイする必要があります。
quiz-question = 第{ $number }問（全{ $count }問）
quiz-how-it-counts = 順位はまず正解数、次に速さで決まります。1問の計測は60秒で止まります。
quiz-mark = { $right }問正解 · { $seconds }秒
quiz-unfinished = 未完了
quiz-score = { $count }問中{ $right }問正解 · { $seconds }秒
quiz-more-misses = ここに載せきれない不正解が、ほかに{ $count }問あります。
quiz-unranked = 答えがわかるレポートを読んだので、あなたの結果は順位に入りません。
quiz-results-hidden = このクイズでは、自分の結果しか見られません。
quiz-winner = { $name }がクイズで優勝！
quiz-winners = { $others }と{ $last }がクイズで優勝！
quiz-many-winners = { $count }人がそろってクイズで優勝！
confirm-close-quiz = このクイズを今すぐ締め切りますか？もう誰も答えられなくなります。
report-legend = 問題ごとの正解率と、❌ いちばん多かった間違い（そう答えた人数）です。
report-right = 正解率{ $percent }%
report-no-file = ここでは私に「ファイルを添付」権限がないため、全員の解答のファイルを添付できません。

## Schedules

schedule-set = ここで自動的に開催され、リーグの集計に入ります。
schedule-replaced = ここで同じ時刻にあった定期開催は、オプションも含めてこの内容に置き換わります。
counts-for-the-league = サーバーの月間リーグの集計に入ります。
next-event = 次回：{ $date }
schedule-cannot-ping = そのロールにはメンションできません。設定で「このロールに対して@mentionを許可する」がオンのロールを選んでください。
schedule-how-to-remove = 定期開催の確認や削除は、オプションなしの `/nim-admin schedule` でできます。
no-schedules = このサーバーに定期開催はありません。作り方の例：`/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = 停止中
schedule-why-paused = Discordに3回続けて投稿を拒否されると、定期開催は一時停止します。チャンネルがまだあることと、私がそこに投稿できることを確かめてから、設定し直してください。
league-unscheduled = 予定されているイベントはありません。モデレーターは `/nim-admin schedule` で予定を立てられます。

## Leaderboards and stats

leaderboard-title = ランキング
leaderboard-page = { $number }/{ $last }ページ
leaderboard-own = あなたの順位：
leaderboard-empty = まだ誰も載っていません。{ $command } で一番乗りしましょう。
leaderboard-solo-note = ゲームの種類ごとに、ポイントの高い4勝を数えます。アイコンは、ヒントなしでかしこいコンピューターに勝った種類です。
leaderboard-duels-note = 「?」は対戦した相手が3人未満のプレイヤーです。ランク戦デュエルを60日間しないと、一覧から外れます。
leaderboard-sprint-note = 各プレイヤーの今月のスプリント最高記録です。毎月リセットされます。
leaderboard-league-note = 定期開催のアリーナとクイズで、1ゲームか全問を終えた人が対象です。上位3人は10、7、5ポイント、ほかの人は3ポイント。3人未満なら全員3ポイントです。毎月リセットされます。
leaderboard-last-month-and-more = 先月：{ $names }、ほか{ $more }人
leaderboard-last-month = 先月：{ $names }
points = { $count }ポイント
won-and-lost = { $won }勝{ $lost }敗
stats-none = 集計対象のゲームはまだなし
stats-streak = 連続{ $streak }回、最高{ $best }回
stats-form = 最近の結果（右が最新）：
stats-sprint = 自己ベスト{ $best }、今月{ $month }
stats-arenas = アリーナ優勝：{ $count }回
stats-lessons = { $count }レッスン中{ $passed }レッスン合格
stats-provisional = レートの後ろの「?」は、対戦した相手が3人未満という意味です。
help-what-nim-is = **ニム**は2人で遊ぶゲームです。山から交互にものを取っていき、最後の1個で勝ち負けが決まります。
help-where-to-begin = 毎回勝てるコツがあります。「**学ぶ**」をタップして自分で見つけるか、「**プレイ**」でさっそく遊んでみましょう。

## Help

help-solo = **コンピューター戦のポイント**：「おとぼけ」に勝つと1、「ふつう」は3、「かしこい」は5ポイント。ゲームの種類ごとに、ポイントの高い4勝を数えます。こうしたゲームをランク戦と呼び、必ず勝つ方法があります。
help-duels = **デュエル**は、2人で必勝手を見つける早押し勝負です。レートは1500から始まり、勝つと上がります。同じ相手とのデュエルは、1日5回まで集計されます。
help-practice = **練習**ではスコアが変わりません。山やルールを自分で決めたゲームは練習です。
help-time = 1手の**持ち時間**は、デュエル：{ $duel }、早指し：{ $blitz }、コンピューター戦：{ $solo }。時間切れは負けです。
help-data = **プライバシー**：あなたのID、表示名、スコア、レッスンの記録を保存します。終了したゲームとクイズの保存期間は{ $period }です。
help-privacy-link = プライバシーポリシー：{ $link }
help-support-link = サポート：{ $link }
days = { $count }日
hours = { $count }時間
minutes = { $count }分
seconds = { $count }秒

## Erasing and moderating

confirm-forget = 進行中のゲームを降参し、すべてのサーバーであなたの名前、スコア、レッスンの記録、クイズの解答を消去します。あなたが出題したクイズのレポートも見られなくなります。残るものは1つだけです。モデレーターがあなたをサーバーのランキングから除外している場合は、それを覚えておくためにIDを残します。
forgotten = データを消去しました。また遊ぶときは最初からになります。
confirm-reset = このサーバーの全プレイヤーのポイント、レート、スプリント記録、戦績を消去します。
reset-done = このサーバーのランキングを空にしました。
voided = { $count ->
    [0] { $name }には、このサーバーで進行中のゲームがありません。
   *[other] { $name }のゲーム{ $count }件を勝敗なしで終了しました。
}
voided-sprint = その人のスプリントを止めました。そこまでのスコアは残ります。スコアを隠すには `/nim-admin exclude` を使ってください。
excluded = { $name }はこのサーバーのランキングに表示されず、ここでのゲームは練習扱いになります。`/nim-admin include` で元に戻せます。
included = { $name }は現在、除外されていません。戦績はこのサーバーのランキングに表示され、今後のゲームも集計されます。
language-question = ここでの公開メッセージの言語を選んでください。本人だけに見えるメッセージは、常に読む人の言語になります。
language-fixed = 公開メッセージの言語：{ $language }。
language-automatic = 公開メッセージは、プレイヤーの言語に合わせます。

## Refusals

fault = すみません、こちらで問題が起きました。ゲームは無事です。少し待ってからもう一度お試しください。
busy = すみません、混雑中か再起動中のため、何も実行していません。数秒後にもう一度お試しください。
unknown-command = そのコマンドはありません。`/nim help` で一覧を見られます。
unknown-control = そのボタンはもう使えません。`/nim board` でゲームを再表示できます。
no-options = そのコマンドにオプションはありません。
unknown-option = そのコマンドで使えるオプションは { $list } だけです。
repeated-option = { $option } が2回指定されています。1回にしてください。
needs-number = { $option } には1以上の整数を指定してください。
needs-number-up-to = { $option } には1～{ $most }の整数を指定してください。
needs-one-of = { $option } には次のどれかを指定してください：{ $list }。
needs-shorter-text = { $option } が長すぎます。{ $most }文字までです。
needs-player = { $option } にはプレイヤーを指定してください。
needs-role = { $option } にはロールを指定してください。
unreadable-numbers = { $option } を読み取れません。`21` や `3 4 5` のように整数で指定してください。
ambiguous-numbers = { $option } が1つの数か複数の数かわかりません。千は `1000` と書き、数と数の間はスペースで区切ってください。
pile-count = { $most ->
    [1] そのゲームの山は1つです。例：`piles:21`
    [2] そのゲームの山は2つです。例：`piles:8 13`
   *[other] そのゲームの山は1つから8つまでです。例：`piles:3 4 5`
}
pile-size-limits = そのゲームでは、1つの山は{ $least }～{ $most }個です。
too-many-takes = `takes` に並べられる数は12種類までです。
take-size = `takes` の数は、それぞれ1～{ $most }にしてください。
repeated-take = `takes` に同じ数が2回あります。1回ずつにしてください。
no-first-move = 最低でも{ $count }個取る必要があるため、初手で取れません。どれかの山をその数以上にしてください。
does-not-fit = { $option } はそのゲームでは使えません。省略するか、`variant` を次のどれかにしてください：{ $list }。
no-game = ここで進行中のゲームはありません。`/nim start` で開始、`/nim review` で前回の結果を確認できます。
only-daily = デイリーパズルにヒントはなく、`/nim daily` で表示される専用の盤面で遊びます。別のゲームは `/nim start` でどうぞ。
only-sprint = スプリントは専用の盤面で遊び、ヒントはありません。別のゲームは `/nim start` でどうぞ。
already-playing = ここではすでにゲーム中です。`/nim board` で表示、`/nim resign` で降参できます。
not-your-game = それはほかの人のゲームです。`/nim start` で自分のゲームを始めましょう。
not-your-turn = あなたの番ではありません。{ $name }を待ちましょう。
open-on-the-board = 早押しの初手は、盤面をタップしてください。`/nim board` で再表示できます。
game-gone = それはもう保存されていません。`/nim start` で新しいゲームを始めましょう。
not-offered = それはこの問題の選択肢にありません。問題のボタンから選んでください。
in-a-duel = このチャンネルでデュエル中です。終わらせてからアリーナに参加しましょう。
hidden-stats = そのプレイヤーの戦績は、モデレーターが非表示にしています。
still-running = そのゲームはまだ終わっていません。先に終わらせましょう。
already-over = そのゲームはもう終わっています。`/nim review` で結果を見られます。
no-hints = ランク戦デュエル、デイリーパズル、アリーナにヒントはありません。終了後に「振り返り」で解説を見られます。
daily-closed = そのパズルは締め切られました。今日の分は `/nim daily` でどうぞ。
nothing-to-review = ここには振り返れる終了済みのゲームがありません。`/nim start` で遊んでみましょう。
already-shared = それはシェア済みです。
which-pile = `pile` も指定してください：{ $list }。
one-pile-only = このゲームの山は1つなので、取る数だけ指定してください。
no-such-pile = このゲームでは、その山からは取れません。`pile` を次のどれかにしてください：{ $list }。
nothing-fits = そこは残りが足りず、取れません。`pile` を次のどれかにしてください：{ $list }。
not-listed = その数は取れません。次から選んでください：{ $list }。
too-few = 最低1個は取ってください。
too-many-half = 多すぎます。取れるのは{ $pile }の半分までです。
too-many-smaller-pile = 多すぎます。小さいほうの山には{ $most }個しかありません。
too-many-pile = 多すぎます。山には{ $most }個しかありません。
too-many-first-move = 多すぎます。初手で山を全部は取れません。
too-many-twice = 多すぎます。取れるのは、直前に取られた{ $previous }個の2倍までです。
too-many-limit = 多すぎます。1手で取れるのは{ $most }個までです。
self-challenge = 自分には挑戦できません。ほかの人を選ぶか、`/nim start` でコンピューターと対戦しましょう。
bot-challenge = ボットは挑戦を受けられません。コンピューターとの対戦は `/nim start` でどうぞ。
own-challenge = 自分の挑戦は受けられません。相手を待つか、灰色のボタンで取り下げてください。
not-your-challenge = あなたへの挑戦ではありません。`/nim challenge` で自分から挑戦しましょう。
not-yours-to-withdraw = 取り下げられるのは挑戦した本人だけです。対戦するなら緑のボタンをタップしてください。
already-accepted = その挑戦はもう相手が決まっています。`/nim challenge` で自分から挑戦しましょう。
opponent-busy = { $name }はこのチャンネルで別のゲーム中です。終わってからもう一度お試しください。
rematch-offered = { $name }からすでに再戦の申し込みが届いています。そちらの緑のボタンをタップしてください。
opponent-gone = 相手はデータを消去しました。`/nim challenge` で新しい相手を探しましょう。
nobody-else-here = ここにはあなたと私しかいません。サーバーで相手を探すか、`/nim start` で私と対戦しましょう。
nobody-else-would-see = ここでは「外部のアプリを使用」権限がないため、ほかの人には表示されません。モデレーターに権限をもらうか、私をこのサーバーに追加してもらってください。
arena-full = このアリーナは満員です。次回に参加するか、別のチャンネルで `/nim arena` を使って開催しましょう。
arena-too-late = このアリーナはまもなく終了するため、新しいゲームは始まりません。
arena-excluded = モデレーターによってこのサーバーのランキングから除外されているため、ここではアリーナに参加できません。
not-your-arena = このアリーナを終了できるのはモデレーターだけです。開催した人も、最初のゲームが終わるまでなら終了できます。
too-few-questions = そのオプションでは、違う問題が{ $count }問しか見つかりません。`questions` を減らすか、山を大きくするか、取り方を増やしてください。
too-many-quizzes = 1人が同時に開けるクイズの上限（{ $most }件）に達しています。締め切るには、そのクイズの結果を開いてください。
quiz-full = このクイズは満員です。参加できるのは{ $most }人までです。
not-your-quiz = このクイズを締め切れるのは出題者だけです。
incomplete-schedule = 定期開催には `event`、`day`、`time` が必要です。例：`/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = `time` が何時なのかはっきりしません。`20:00` や `8:30pm` のように書いてください。
unreadable-zone = `zone` がどこなのかはっきりしません。`Asia/Kolkata` のような正式名か、`Berlin` のような正式名に入っている都市名か、`UTC+2` のような時差で指定してください。`EST` などの略称は、意味が1つに決まりません。
no-zone = タイムゾーンを `zone` で指定してください。例：`zone:Berlin`、`zone:America/New_York`、`zone:UTC+2`
minutes-of-a-quiz = `minutes` はアリーナ専用です。定期開催のクイズは、次の回まで受け付けます。
cannot-post = 定期開催には、私がここに自分から投稿できる必要があります。私をこのサーバーに追加し、ここでの「チャンネルを見る」と「メッセージを送信」（スレッドでは「スレッドでメッセージを送信」）の権限をください。
too-many-schedules = このサーバーの定期開催は上限（{ $most }件）に達しています。削除するには、オプションなしで `/nim-admin schedule` を使ってください。
servers-only = サーバー内でのみ使えます。ここでは `/nim stats` で自分の戦績を見られます。
own-stats-only = DMで見られるのは自分の戦績だけです。プレイヤーを指定せずに `/nim stats` を使ってください。
not-a-moderator = 「サーバー管理」権限が必要です。モデレーターに頼んでください。

## The terminal

word-yes = はい
word-no = いいえ
word-help = ヘルプ
word-quit = やめる
word-both = 両方
terminal-player = プレイヤー
terminal-welcome = ニムは初めてですか？`learn` と入力すると、短いレッスンで勝ち方を学べます。
terminal-ask-rules = ルールは知っていますか？（はい／いいえ）
terminal-yes-or-no = 「はい」か「いいえ」で答えてください。
terminal-ask-first-name = 1人目の名前は？
terminal-ask-second-name = 2人目の名前は？
terminal-name-taken = その名前は使われています。別の名前にしてください。
terminal-resuming = 途中のゲームを再開します。
terminal-resigned = 途中のゲームは降参になりました。
terminal-dropped = 一度も取っていないので、途中のゲームは勝敗なしで中止になりました。
terminal-help = ターミナルでは `/nim` を省略できます。`learn`、`daily`、`sprint`、`stats`、`start variant:wild` を試してみましょう。
terminal-not-understood = 入力を理解できませんでした。
terminal-needs-two = ターミナルでデュエルをするには、`nimbot play --two-players` を実行してください。
terminal-needs-discord = それにはDiscordが必要です。ここでは `learn` や `sprint` を試してみましょう。
terminal-prompt = 次のどれかを入力：{ $list }。
terminal-prompt-count = 取る数か、次のどれかを入力：{ $list }。
terminal-prompt-pile = 取る数と山の番号（`1 2` で山2から1個）か、次のどれかを入力：{ $list }。
terminal-prompt-both = 取る数と山の番号（`1 2` で山2から1個、「1 { $both }」で両方から1個ずつ）か、次のどれかを入力：{ $list }。
