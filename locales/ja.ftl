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

## Commands

about-nim = ニムで遊ぶ
about-nim-admin = このサーバーのニムを管理する
about-start = コンピューターと対戦する
about-draw = 自分の番に山から取る
about-challenge = ほかの人と対戦する
about-daily = 今日のデイリーパズルを解く
about-sprint = 制限時間内に必勝手を見つける
about-arena = 誰でも参加できる大会を開く
about-board = 自分のゲームを再表示する
about-resign = ゲームを降参する
about-hint = ヒントを見る（そのゲームはポイントなし）
about-review = 前回のゲームの勝負の分かれ目を見る
about-rules = ルールを読む
about-leaderboard = このサーバーの上位プレイヤーを見る
about-stats = プレイヤーの戦績を見る
about-help = コマンドとスコアの仕組みを見る
about-forget = 自分のデータをすべて消去する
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
option-max-take = 棒取りやクラシックで1手に取れる上限（練習）
option-takes = 取れる数を限定。例：1 4 5（練習）
option-last = 最後の1個を取ると勝ちか負けか（練習）
option-practice = スコアを変えずに遊ぶ
option-private = ゲームを自分だけに表示する
option-opponent = 対戦相手（省略時：誰でも受けられる）
option-blitz = 短い持ち時間で遊ぶ
option-n = 取る数
option-pile = 山が複数あるとき、どの山から取るか
option-rules-of = ゲームの種類（省略時：プレイ中のもの）
option-drill = 1種類のゲームをスコアなしで特訓する
option-minutes = 何分間開催するか（省略時：15）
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
variant-mixed = ミックス
choice-me = 自分
choice-them = 相手
choice-wins = 勝ち
choice-loses = 負け
choice-both = 両方の山
someone = 誰か
computer = コンピューター

## Buttons

button-take = { $from ->
    [only] { $count }個取る
    [both] 両方から{ $count }個ずつ取る
   *[other] 山{ $from }から{ $count }個取る
}
menu-takes = { $from ->
    [only] { $least }～{ $most }個取る
    [both] 両方から{ $least }～{ $most }個ずつ取る
   *[other] 山{ $from }から{ $least }～{ $most }個取る
}
button-hint = ヒント
button-hint-costs-points = ヒント（ポイントなし）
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
button-automatic = 自動

## The board

sides-solo = { $level ->
    [stupid] { $host } 対 コンピューター（おとぼけ）
    [average] { $host } 対 コンピューター（ふつう）
   *[smart] { $host } 対 コンピューター（かしこい）
}
sides-duel = { $host } 対 { $rival }
stakes-ranked = ランク戦
stakes-practice = 練習
blitz = 早指し
daily-title = デイリーパズル { $date }

rule-marbles = 1個から山の半分まで取れます。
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
rule-wythoff = 1つの山から好きな数だけ取るか、両方から同じ数ずつ取ります。
rule-fibonacci = 直前に相手が取った数の2倍まで取れます。初手で全部は取れません。
rule-wild = 1つの山から { $others } または { $last } 個取ります。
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
marbles-left = ビー玉 残り**{ $count }**個
sticks-left = 棒 残り**{ $count }**本
stones-left = 石 残り**{ $count }**個
coins-left = コイン 残り**{ $count }**枚
pile-size = 山{ $number }：**{ $count }**

turn = **{ $name }の番**です。
turn-up-to = { $most ->
    [1] **{ $name }の番**：1個取ってください。
   *[other] **{ $name }の番**：1～{ $most }個取ってください。
}
turn-race = **先に取った人**が先手！今なら2人ともタップできます。間違えると勝ちを譲ることになるので、必勝手を見つけましょう。
time-runs-out = 時間切れは{ $time }。
reminder = { $name }、あなたの番です。時間切れは{ $time }。
larger-takes = もっと多く取るには `/nim draw` を使ってください。
outdated-tap = { $name }、古い盤面をタップしたため、その手は無効でした。
note-pair-limit = 同じ2人のランク戦デュエルは1日{ $limit }回までなので、練習扱いです。
note-unwinnable = コンピューター必勝の局面から始まったので、練習扱いです。
note-hinted = ヒントを見たので、勝ってもポイントは入らず、連勝も途切れます。
note-daily = 最初の局面には必勝法があります。チャンスは1回きり。

player-wins = { $name }の勝ち！
computer-wins = コンピューターの勝ち！
cause-resigned = { $name }が降参しました。
cause-out-of-time = { $name }が時間切れになりました。
no-result-voided = モデレーターがこのゲームを終了しました。勝敗なしです。
no-result-out-of-time = 誰も取らないまま時間切れになったので、勝敗なしです。
no-result-dropped = { $name }が一度も取らなかったので、勝敗なしで中止になりました。
review-invitation = 「振り返り」で、勝負の分かれ目と次に勝つ方法がわかります。

points-added = **+{ $added }ポイント**で、合計{ $total }/{ $most }。
points-total = あなたのポイント：{ $total }/{ $most }。
points-none-after-hint = ヒントを見たのでポイントはありません。
points-none-new = 追加ポイントなし。数えるのは、種類ごとに上位4勝だけです。
points-full = ソロのポイントをすべて獲得！次はスプリントで速さを試しましょう。

confirm-resign = 降参しますか？このゲームは負けになります。
confirm-resign-unbegun = 降参しますか？まだ一度も取っていないので、勝敗なしになります。
confirm-resign-daily = デイリーパズルを降参しますか？チャンスはこの1回だけで、連続記録も途切れます。
confirm-or-ignore = 元には戻せません。今のままにする場合は、このメッセージを無視してください。
resigned = 降参しました。

## The daily

daily-solved = クリア！これで{ $streak }日連続です。
daily-shared-solved = { $name }がクリア！これで{ $streak }日連続です。
daily-shared-missed = { $name }はクリアならず。あなたは解けますか？

## Rules

rules-turns = 2人で交互に取ります。パスはできません。
rules-marbles = 半分は切り捨てです。15個なら1～7個取れます。ビー玉が残り1個になったら終了です。
rules-wythoff = 8と10なら、2つ目の山から5個取って8と5にしたり、両方から3個ずつ取って5と7にしたりできます。
rules-fibonacci = 相手が3個取ったら、あなたは1～6個取れます。そこで5個取ると、相手は1～10個取れます。
rules-capped = 山の残りより多くは取れません。
rules-uncapped = 1手で山を空にしてもかまいません。
rules-wild = 取れる数が2と5なら、ちょうど2個かちょうど5個を取れます。残りが1個の山からは取れません。
rules-play-it = { $command } で遊べます。
rules-others = ほかの種類：{ $list }。
rules-how-to-move = 盤面から、または { $command } などのコマンドで取ります。
rules-deadline = この番の期限は{ $time }。時間切れは負けです。

## Hints

nudge-marbles = 終わりから考えましょう。最後の1個で番が来たら負けです。相手がその1個だけを残せるのは、山がいくつのとき？それより1つ大きい山なら、相手に渡しても安全です。その山でも同じことを考えて、上へたどっていきましょう。
nudge-sticks = 相手がいくつ取っても、2人の合計がいつも同じになるように返せます。その合計はいくつ？終わりからその数ずつ逆算してみましょう。
nudge-one-pile = 山は1つで上限なし。最短何手で勝負を決められるでしょう？
nudge-classic = 同じ数の山2つはワナです。先に取ると、まねされてしまいます。数が違う山にも同じワナが隠れています。それぞれを1、2、4、8…のかたまりに大きい順で分け、同じ大きさどうしをペアにしましょう。残るのはどれ？
nudge-remainders = 取れる数に上限があるときは、まず各山を{ $cycle }で割り、余りだけを見ましょう。
nudge-reversed = ここでは最後の1個を取ると負けなので、目指す終わり方が変わります。
nudge-wythoff = 番が来た人が負けになる山の組があります。いちばん小さい組を、試しながら探しましょう。そんな2つの組に同じ数が入ったり、山の差が同じになったりするでしょうか？
nudge-fibonacci = 山を1、2、3、5、8、13、21…のかたまりに分けましょう。いつも、入る中で最大の数を使います。どのかたまりを取れば、相手は次のかたまりを丸ごと取れないでしょう？
nudge-wild = 山1つで、0個、1個、2個…と試しましょう。番が来た人が負けるのは何個のとき？それは、どう取ってもほかの「負けの個数」にできない個数です。山が複数なら、同じようにふるまう個数を探しましょう。2つそろうと打ち消し合います。

hint-take = { $from ->
    [only] **{ $count }個取って**、残りを{ $left }にします。
    [both] **両方から{ $count }個ずつ取って**、残りを{ $left }にします。
   *[other] **山{ $from }から{ $count }個取って**、残りを{ $left }にします。
}
hint-wins-now = これであなたの勝ちが決まります。
hint-none = **相手が最善を尽くすと勝てる手はありません**。長引かせて、ミスを待ちましょう。
hint-idea = 考え方
hint-here = この局面では

strategy-marbles = 相手に渡して安全な山は { $list }。どれも1つ前の2倍に1を足した数です。安全な山からは、半分取っても1つ下の安全な山に届きません。だから相手は安全でない山を残すしかなく、あなたがまた安全に戻せば、最後の1個は相手に回ります。
strategy-sticks = いつも{ $cycle }の倍数（{ $list }…）を残しましょう。相手がいくつ取っても、2人の合計が{ $cycle }になるように取れば、最後の1個を取れます。
strategy-sticks-reversed = いつも{ $cycle }の倍数より1多い数（{ $list }…）を残しましょう。相手がいくつ取っても、2人の合計が{ $cycle }になるように取れば、最後の1個は相手に回ります。
strategy-one-pile = 山が1つで上限がなければ、全部取りましょう。
strategy-one-pile-reversed = 山が1つで上限がなければ、1個だけ残して取りましょう。
strategy-remainders = まず各山を{ $cycle }で割り、個数の代わりに余りを使います。{ $cycle }個そろったセットは無視できます。相手がそこからいくつ取っても、あなたが残りを取れるからです。
strategy-classic = 各山を1、2、4、8…のかたまりに分けます。いつも、入る中で最大のものから作ります。7なら 4 + 2 + 1 です。同じ大きさを2つずつペアにします。3つあれば1つ残ります。かたまりが1つも残らない局面は、相手に渡して安全です。どう取ってもこの形は崩れ、あなたは必ず元に戻せます。これを全部なくなるまで続けます。
strategy-classic-move = 手を見つけるには、ペアにならない最大のかたまりを含む山を1つ選び、脇に置きます。ほかの山のかたまりをペアにして、残ったものを合計します。脇に置いた山を、その合計と同じにしましょう。
strategy-classic-reversed = 最後の1個を取ると負けなので、例外が1つあります。その手で1より大きいものがなくなるなら、代わりに1を奇数個残しましょう。
strategy-wythoff = 安全な組は 0-0 から自分で作れます。新しい組は、まだ使っていない最小の数で始まり、差は前の組より1大きくなります（{ $list }…）。同じ数や同じ差を持つ組はないので、安全な組から別の安全な組へは1手で行けません。それ以外の局面からは必ず行けます。片方の山を減らしてもう片方と安全な組にするか、両方から取って同じ差の安全な組にしましょう。
strategy-wythoff-reversed = 最後の1個を取ると負けなので、0-0 と 1-2 の代わりに 0-1 と 2-2 が安全です。
strategy-wythoff-far = 差が大きいとき、安全な組の小さいほうの山は、差を1.618倍して切り捨てた数です。
strategy-fibonacci = 山をフィボナッチ数（{ $list }）のかたまりに分けます。いつも、入る中で最大の数を使い、できた最小のかたまりを取ります。次のかたまりはその2倍より大きいので、相手は丸ごとは取れません。相手が残した山を分け直すと、最小のかたまりは必ず相手が取った数の2倍以下です。だから、かたまりを取り切るのはいつもあなたで、最後のコインもあなたが取ります。
strategy-wild-example = たとえば{ $size }個から1手で残せる個数は { $sizes }。その値は { $values } で、そこにない最小の数は{ $value }です。
strategy-wild-two = いつも2つの山の値をそろえて残しましょう。相手は値をずらすしかなく、あなたがまたそろえれば、取れなくなるのは相手です。
strategy-wild-several = ここからは、各山の個数の代わりに値を使います。

why-none = ここで番が来た人は負けます。相手に渡したい局面です。
why-marbles = { $pile }より小さくていちばん近い安全な山は{ $safe }で、{ $pile } − { $safe } = { $count } です。
why-sticks = { $pile } − { $count } = { $safe } で、これは{ $cycle }の倍数です。
why-sticks-reversed = { $pile } − { $count } = { $safe } で、これは{ $cycle }の倍数より1多い数です。
why-remainders = 余り：{ $piles }。
why-remainders-after = この手のあとの余り：{ $piles }。
why-values = 値：{ $piles }。
why-values-after = この手のあとの値：{ $piles }。
why-classic = 山{ $pile }を脇に置きます。ほかの山でペアにならずに残るかたまり：{ $groups }。
why-classic-all-paired = 山{ $pile }を脇に置きます。ほかの山のかたまりは、すべてペアになります。
why-classic-aim = { $counted ->
    [size] だから、山{ $pile }を{ $now }から{ $target }にします。
    [remainder] だから、山{ $pile }の余りを{ $now }から{ $target }にします。
   *[value] だから、値が{ $now }の山{ $pile }を、値が{ $target }になる個数にします。
}
why-classic-ending = { $counted ->
    [size] これが例外です。1より大きい山がなく、1の山が奇数個なら、番が来た人が最後の1個を取ることになります。
   *[remainder] これが例外です。1より大きい余りがなく、余り1の山が奇数個なら、番が来た人が最後の1個を取ることになります。
}
why-wythoff-both = 山の差は{ $gap }で、両方から取っても変わりません。この差の安全な組は { $pair } です。
why-wythoff-one = { $kept }と{ $target }は安全な組なので、山{ $pile }を{ $target }個まで減らします。
why-fibonacci = { $sum } なので、最小のかたまりは{ $part }です。そのあと相手が取れるのは最大{ $most }個で、次のかたまりの{ $next }には届きません。

## Review

review-opening = 最初の局面は{ $piles }でした。
review-legend = ❌ は、確実な勝ちを逃した手です。
review-thrown-away = **{ $number }手目が勝負の分かれ目**。ここで確実な勝ちを逃しました。
review-stopped-ahead = 終了の時点で、**負けた側にはまだ勝ち筋がありました**。
review-never-winnable = **勝った側はノーミス**。自分の初手からずっと必勝でした。
review-no-result = ゲームは勝敗なしで終わりました。
would-have-won = { $from ->
    [only] { $piles }では、{ $count }個取って{ $left }にするのが必勝手でした。
    [both] { $piles }では、両方から{ $count }個ずつ取って{ $left }にするのが必勝手でした。
   *[other] { $piles }では、山{ $from }から{ $count }個取って{ $left }にするのが必勝手でした。
}

## Challenges

challenge-named = { $rival }、{ $host }から挑戦が届いています。
challenge-open = { $host }が対戦相手を募集中。
challenge-rematch = { $rival }、{ $host }が再戦を申し込んでいます。
challenge-race = 早押し勝負です。2人に同時に盤面が表示され、先に取った人が先手になります。
challenge-random-start = 先手はランダムで決まります。
challenge-starter = 先手は{ $name }です。
challenge-acceptor-starts = 挑戦を受けた人が先手です。
challenge-piles = 最初の局面は{ $piles }です。
challenge-call = { $name }、いますか？2人とも準備完了になると、すぐに盤面が表示されます。
challenge-begun = { $name }、デュエル開始です。
challenge-declined = { $name }の挑戦は辞退されました。
challenge-withdrawn = { $name }の挑戦は取り下げられました。
challenge-lapsed = { $name }の挑戦は、返事がないまま期限切れになりました。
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
sprint-unscored = 今回はスコアに入りません。
sprint-shared = { $name }の記録を超えられますか？

## The arena

arena-title = アリーナ
arena-invitation = 「プレイ」をタップすると、手の空いている人と、持ち時間の短い早押し勝負（レート変動あり）ができます。出入りは自由。勝ち数が最多の人がトップです。
arena-closing = 新しいゲームはもう始まりません。進行中のゲームは集計されます。
arena-over = アリーナは終了しました。
arena-running-here = このチャンネルでは、すでにアリーナを開催中です。
arena-winner = { $name }がアリーナで優勝！
arena-winners = { $others }と{ $last }がアリーナで優勝！
well-played = { $names }、お見事！
seat-waiting = 対戦相手を**待っています**（なるべく新しい相手）。盤面はこのメッセージに表示されるので、そのままお待ちください。
seat-resting = 今は待機列に入っていません（ペナルティなし）。遊びたくなったら「次のゲーム」をタップしてください。
seat-rank = あなたの順位：{ $rank }位

## Leaderboards and stats

leaderboard-title = ランキング
leaderboard-page = { $number }/{ $last }ページ
leaderboard-own = あなたの順位：
leaderboard-empty = まだ誰も載っていません。{ $command } で一番乗りしましょう。
leaderboard-solo-note = 種類ごとに上位4勝がポイントになります。アイコンは、ヒントなしで「かしこい」に勝った種類です。
leaderboard-duels-note = 「?」は対戦した相手が3人未満のプレイヤーです。ランク戦デュエルを60日間しないと、一覧から外れます。
leaderboard-sprint-note = 各プレイヤーの今月のスプリント最高記録です。毎月リセットされます。
leaderboard-last-month = 先月：{ $names }
points = { $count }ポイント
won-and-lost = { $won }勝{ $lost }敗
stats-none = ランク戦の記録はまだなし
stats-streak = 連続記録{ $streak }、最高{ $best }
stats-form = 最近の結果（右が最新）：
stats-sprint = 自己ベスト{ $best }、今月{ $month }
stats-arenas = アリーナ優勝：{ $count }回

## Help

help-solo = **ソロのポイント**：種類ごとに上位4勝を数えます。「おとぼけ」に勝つと1、「ふつう」は3、「かしこい」は5ポイント。ランク戦には必ず勝ち筋があります。
help-duels = **デュエル**は必勝手の早押し勝負で、レートは1500から。同じ相手とは、1日の最初の5回だけがランク戦です。
help-practice = **練習**ではスコアが変わりません。山やルールを自分で決めたゲームは練習です。
help-time = 1手の**持ち時間**は、デュエル：{ $duel }、早指し：{ $blitz }、コンピューター戦：{ $solo }。時間切れは負けです。
help-data = **プライバシー**：あなたのID、表示名、スコアを保存します。終了したゲームの保存期間は{ $period }です。
help-privacy-link = プライバシーポリシー：{ $link }
help-support-link = サポート：{ $link }
days = { $count }日
hours = { $count }時間
minutes = { $count }分
seconds = { $count }秒

## Erasing and moderating

confirm-forget = 進行中のゲームを降参し、すべてのサーバーであなたの名前、スコア、レート、連続記録を消去します。モデレーターに除外されている場合に限り、除外を続けるためにIDが残ります。
forgotten = データを消去しました。また遊ぶときは最初からになります。
confirm-reset = このサーバーの全プレイヤーのポイント、レート、スプリント記録、戦績を消去します。
reset-done = このサーバーのランキングを空にしました。
voided = { $count ->
    [0] { $name }には、このサーバーで進行中のゲームがありません。
   *[other] { $name }のゲーム{ $count }件を勝敗なしで終了しました。
}
excluded = { $name }はこのサーバーのランキングに表示されず、ここでのゲームは練習扱いになります。`/nim-admin include` で元に戻せます。
included = { $name }は現在、除外されていません。戦績はこのサーバーのランキングに表示され、今後のゲームも集計されます。
language-question = ここでの公開メッセージの言語を選んでください。非公開メッセージは、常に読む人の言語になります。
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
own-challenge = 自分の挑戦は受けられません。相手を待つか、「辞退」で取り下げてください。
not-your-challenge = あなたへの挑戦ではありません。`/nim challenge` で自分から挑戦しましょう。
not-yours-to-withdraw = 取り下げられるのは挑戦した本人だけです。対戦するなら「受ける」をタップしてください。
already-accepted = その挑戦はもう相手が決まっています。`/nim challenge` で自分から挑戦しましょう。
opponent-busy = { $name }はこのチャンネルで別のゲーム中です。終わってからもう一度お試しください。
rematch-offered = { $name }からすでに再戦の申し込みが届いています。そちらの「受ける」をタップしてください。
opponent-gone = 相手はデータを消去しました。`/nim challenge` で新しい相手を探しましょう。
nobody-else-here = ここにはあなたと私しかいません。サーバーで相手を探すか、`/nim start` で私と対戦しましょう。
nobody-else-would-see = ここでは「外部のアプリを使用」権限がないため、ほかの人には表示されません。モデレーターに権限をもらうか、私をこのサーバーに追加してもらってください。
arena-full = このアリーナは満員です。次回に参加するか、別のチャンネルで `/nim arena` を使って開催しましょう。
arena-too-late = このアリーナはまもなく終了するため、新しいゲームは始まりません。
arena-excluded = モデレーターによってこのサーバーのランキングから除外されているため、ここではアリーナに参加できません。
not-your-arena = このアリーナを終了できるのはモデレーターだけです。開催した人も、最初のゲームが終わるまでなら終了できます。
servers-only = サーバー内でのみ使えます。ここでは `/nim stats` で自分の戦績を見られます。
own-stats-only = DMで見られるのは自分の戦績だけです。プレイヤーを指定せずに `/nim stats` を使ってください。
not-a-moderator = 「サーバー管理」権限が必要です。モデレーターに頼んでください。

## The terminal

word-yes = はい
word-no = いいえ
word-help = ヘルプ
word-quit = やめる
terminal-player = プレイヤー
terminal-ask-rules = ルールは知っていますか？（はい／いいえ）
terminal-yes-or-no = 「はい」か「いいえ」で答えてください。
terminal-ask-first-name = 1人目の名前は？
terminal-ask-second-name = 2人目の名前は？
terminal-name-taken = その名前は使われています。別の名前にしてください。
terminal-resuming = 途中のゲームを再開します。
terminal-resigned = 途中のゲームは降参になりました。
terminal-dropped = 一度も取っていないので、途中のゲームは勝敗なしで中止になりました。
terminal-not-understood = 入力を理解できませんでした。
terminal-needs-two = ターミナルでデュエルをするには、`nimbot play --two-players` を実行してください。
terminal-prompt = 次のどれかを入力：{ $list }。
terminal-prompt-count = 取る数か、次のどれかを入力：{ $list }。
terminal-prompt-pile = 取る数と山の番号（`1 2` で山2から1個）か、次のどれかを入力：{ $list }。
