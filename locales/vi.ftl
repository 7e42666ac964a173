### Vietnamese. Written by a model and not checked by a native speaker.
###
### take = bốc
### pile = đống
### marble, stick, stone, coin = bi, que, sỏi, xu
### smart, average, stupid = thông minh, trung bình, ngốc
### ranked = xếp hạng
### practice = đấu tập
### duel = đấu tay đôi
### challenge = lời thách đấu
### race = cuộc đua
### sprint = nước rút
### drill = luyện riêng
### daily = câu đố hằng ngày
### arena = đấu trường
### seat = chỗ
### board = bàn chơi
### leaderboard = bảng xếp hạng
### safe = an toàn

## Commands

about-nim = Chơi Nim
about-nim-admin = Quản lý Nim trong máy chủ này
about-start = Chơi với máy tính
about-draw = Đi một nước: bốc từ một đống
about-challenge = Chơi với người khác
about-daily = Thử câu đố hôm nay
about-sprint = Chạy đua với thời gian để tìm nước thắng
about-arena = Mở giải đấu mà ai cũng tham gia được
about-board = Hiện lại ván của bạn
about-resign = Đầu hàng ván của bạn
about-hint = Nhận gợi ý (ván đó sẽ không được điểm)
about-review = Xem điều gì quyết định ván vừa rồi của bạn
about-rules = Đọc luật chơi
about-leaderboard = Xem những người chơi giỏi nhất máy chủ này
about-stats = Xem thành tích của một người chơi
about-help = Xem các lệnh và cách tính điểm
about-forget = Xóa toàn bộ dữ liệu của bạn
about-void = Kết thúc các ván của một người chơi, không tính kết quả
about-exclude = Ẩn một người chơi khỏi bảng xếp hạng và coi các ván của họ là đấu tập
about-include = Cho người chơi bị loại trừ quay lại
about-reset = Xóa trắng các bảng xếp hạng của máy chủ này
about-language = Chọn ngôn ngữ cho tin nhắn công khai
option-variant = Kiểu chơi nào (mặc định: Bốc bi)
option-level = Trình độ của máy tính (mặc định: ngẫu nhiên ngốc hoặc thông minh)
option-first = Ai đi trước (mặc định: ngẫu nhiên)
option-duel-first = Ai đi trước (ván đấu tay đôi sẽ là đấu tập)
option-piles = Các đống bạn tự chọn, ví dụ 21 hoặc 3 4 5 (đấu tập)
option-max-take = Số được bốc tối đa mỗi nước, trong Bốc que hoặc Cổ điển (đấu tập)
option-takes = Chỉ được bốc những số này, ví dụ 1 4 5 (đấu tập)
option-last = Bốc quân cuối cùng là thắng hay thua (đấu tập)
option-practice = Chơi mà không ảnh hưởng điểm số
option-private = Chỉ mình bạn thấy ván chơi
option-opponent = Chơi với ai (mặc định: ai cũng có thể chấp nhận)
option-blitz = Chơi với lượt ngắn
option-n = Bốc bao nhiêu
option-pile = Đống nào, nếu có nhiều đống
option-rules-of = Kiểu chơi nào (mặc định: kiểu bạn đang chơi)
option-drill = Luyện riêng một kiểu chơi, không tính điểm
option-minutes = Kéo dài bao nhiêu phút (mặc định: 15)
option-board = Bảng xếp hạng nào (mặc định: Chơi đơn)
option-page = Trang nào
option-stats-of = Thành tích của ai (mặc định: của bạn)
option-member = Người chơi nào

## Names

variant-name = { $variant ->
    [marbles] Bốc bi
    [sticks] Bốc que
    [classic] Cổ điển
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Biến hóa
}
level-name = { $level ->
    [stupid] ngốc
    [average] trung bình
   *[smart] thông minh
}
variant-mixed = Hỗn hợp
choice-me = tôi
choice-them = đối thủ
choice-wins = thắng
choice-loses = thua
choice-both = cả hai đống
someone = Ai đó
computer = máy tính

## Buttons

button-take = { $from ->
    [only] Bốc { $count }
    [both] Bốc { $count } ở cả hai đống
   *[other] Bốc { $count } ở đống { $from }
}
menu-takes = { $from ->
    [only] Bốc { $least } đến { $most }
    [both] Bốc { $least } đến { $most } ở cả hai đống
   *[other] Bốc { $least } đến { $most } ở đống { $from }
}
button-hint = Gợi ý
button-hint-costs-points = Gợi ý (không được điểm)
button-show-move = Xem nước đi
button-rules = Luật chơi
button-resign = Đầu hàng
button-confirm = Xác nhận
button-rematch = Tái đấu
button-review = Phân tích
button-how-to-win = Cách thắng
button-try-again = Thử lại
button-next = Tiếp
button-previous = Trước
button-share = Chia sẻ
button-play = Chơi
button-daily = Câu đố hằng ngày
button-yesterday = Giải nốt câu hôm qua
button-again = Chơi lại
button-accept = Chấp nhận
button-decline = Từ chối
button-ready = Sẵn sàng
button-next-game = Ván tiếp
button-leave = Rời đi
button-refresh = Làm mới
button-end = Kết thúc
button-automatic = Tự động

## The board

sides-solo = { $level ->
    [stupid] { $host } đấu với máy tính, mức ngốc
    [average] { $host } đấu với máy tính, mức trung bình
   *[smart] { $host } đấu với máy tính, mức thông minh
}
sides-duel = { $host } đấu với { $rival }
stakes-ranked = xếp hạng
stakes-practice = đấu tập
blitz = đấu chớp
daily-title = Câu đố hằng ngày { $date }

rule-marbles = Bốc từ 1 viên đến nửa đống.
rule-up-to = { $most ->
    [1] Bốc 1.
   *[other] Bốc từ 1 đến { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Bốc 1 ở một đống.
   *[other] Bốc từ 1 đến { $most } ở một đống.
}
rule-any = Bốc bao nhiêu tùy ý.
rule-any-from-one-pile = Bốc bao nhiêu tùy ý ở một đống.
rule-wythoff = Bốc bao nhiêu tùy ý ở một đống, hoặc bốc bằng nhau ở cả hai đống.
rule-fibonacci = Bốc tối đa gấp đôi lần bốc vừa rồi; nước đầu không được bốc hết.
rule-wild = Bốc { $others } hoặc { $last } ở một đống.
rule-wild-one-take = Bốc đúng { $count } ở một đống.
rule-wild-undealt = Bốc ở một đống, nhưng chỉ theo những số nhất định, mỗi ván một khác.
ending-marbles = Đến lượt ai mà chỉ còn viên bi cuối cùng thì người đó thua.
ending-wins = { $piece ->
    [stick] Ai bốc que cuối cùng thì thắng.
    [coin] Ai bốc đồng xu cuối cùng thì thắng.
   *[stone] Ai bốc viên sỏi cuối cùng thì thắng.
}
ending-loses = { $piece ->
    [stick] Ai bốc que cuối cùng thì thua.
   *[stone] Ai bốc viên sỏi cuối cùng thì thua.
}
ending-wild = Ai hết nước đi thì thua.

player-took = { $from ->
    [only] { $name } đã bốc { $count }, còn lại { $left }.
    [both] { $name } đã bốc { $count } ở cả hai đống, còn lại { $left }.
   *[other] { $name } đã bốc { $count } ở đống { $from }, còn lại { $left }.
}
computer-took = { $from ->
    [only] Máy tính đã bốc { $count }, còn lại { $left }.
    [both] Máy tính đã bốc { $count } ở cả hai đống, còn lại { $left }.
   *[other] Máy tính đã bốc { $count } ở đống { $from }, còn lại { $left }.
}
last-take-was = Lần bốc vừa rồi là { $count }.
marbles-left = Còn **{ $count }** viên bi
sticks-left = Còn **{ $count }** que
stones-left = Còn **{ $count }** viên sỏi
coins-left = Còn **{ $count }** đồng xu
pile-size = Đống { $number }: **{ $count }**

turn = **Đến lượt { $name }**.
turn-up-to = { $most ->
    [1] **Đến lượt { $name }**: bốc 1.
   *[other] **Đến lượt { $name }**: bốc từ 1 đến { $most }.
}
turn-race = **Ai nhanh tay hơn** sẽ đi nước đầu: cả hai đều bấm được ngay. Hãy tìm nước thắng, vì đi sai là nhường phần thắng cho đối thủ.
time-runs-out = Hết giờ { $time }.
reminder = { $name } ơi, đến lượt bạn. Hết giờ { $time }.
larger-takes = Muốn bốc nhiều hơn, hãy dùng `/nim draw`.
outdated-tap = { $name } ơi, bạn vừa bấm vào bàn chơi cũ nên chưa có nước nào được đi.
note-pair-limit = Đấu tập, vì mỗi cặp có giới hạn số ván đấu tay đôi xếp hạng mỗi ngày: { $limit }.
note-unwinnable = Đấu tập, vì máy tính có thế thắng ngay từ đầu.
note-hinted = Bạn đã dùng gợi ý, nên thắng cũng không được điểm và sẽ mất chuỗi.
note-daily = Thế mở đầu có cách thắng chắc, và bạn chỉ có một lần thử.

player-wins = { $name } thắng!
computer-wins = Máy tính thắng!
cause-resigned = { $name } đã đầu hàng.
cause-out-of-time = { $name } đã hết giờ.
no-result-voided = Quản trị viên đã kết thúc ván này. Ván không tính kết quả.
no-result-out-of-time = Hết giờ khi chưa ai đi, nên không tính kết quả.
no-result-dropped = Ván bị hủy, không tính kết quả, vì { $name } chưa đi nước nào.
review-invitation = Bấm Phân tích để xem điều gì quyết định ván này và cách thắng ván sau.

points-added = **+{ $added } điểm**, tổng cộng { $total }/{ $most }.
points-total = Điểm của bạn: { $total }/{ $most }.
points-none-after-hint = Đã dùng gợi ý thì không được điểm.
points-none-new = Không có điểm mới: mỗi kiểu chơi chỉ tính bốn ván thắng tốt nhất của bạn.
points-full = Bạn đã giành trọn điểm chơi đơn! Giờ hãy thử tốc độ với nước rút nhé.

confirm-resign = Đầu hàng ván này? Bạn sẽ bị xử thua.
confirm-resign-unbegun = Đầu hàng ván này? Bạn chưa đi nước nào nên ván sẽ không tính kết quả.
confirm-resign-daily = Đầu hàng câu đố hằng ngày? Đây là lần thử duy nhất, và bạn sẽ mất chuỗi.
confirm-or-ignore = Không thể hoàn tác. Muốn giữ nguyên, hãy bỏ qua tin nhắn này.
resigned = Bạn đã đầu hàng.

## The daily

daily-solved = Giải được rồi! Chuỗi của bạn là { $streak } ngày.
daily-shared-solved = { $name } đã giải được, đạt chuỗi { $streak } ngày.
daily-shared-missed = { $name } không giải được câu này. Còn bạn thì sao?

## Rules

rules-turns = Hai người thay phiên nhau đi, không ai được bỏ lượt.
rules-marbles = Một nửa được làm tròn xuống: đống 15 thì được bốc từ 1 đến 7. Ván dừng khi còn một viên bi.
rules-wythoff = Với 8 và 10, bạn có thể bốc 5 ở đống thứ hai, còn 8 và 5, hoặc bốc 3 ở cả hai đống, còn 5 và 7.
rules-fibonacci = Nếu đối thủ bốc 3, bạn được bốc từ 1 đến 6. Nếu sau đó bạn bốc 5, họ được bốc từ 1 đến 10.
rules-capped = Không bao giờ được bốc nhiều hơn số còn lại trong đống.
rules-uncapped = Một nước có thể bốc hết cả đống.
rules-wild = Giả sử các số là 2 và 5, bạn được bốc đúng 2 hoặc đúng 5, và đống chỉ còn 1 thì không bốc được.
rules-play-it = Chơi bằng lệnh { $command }.
rules-others = Các kiểu chơi khác: { $list }.
rules-how-to-move = Đi trên bàn chơi, hoặc dùng lệnh như { $command }.
rules-deadline = Lượt này kết thúc { $time }. Hết giờ là thua.

## Hints

nudge-marbles = Hãy suy ngược. Ai gặp viên bi cuối cùng thì thua. Từ những đống nào đối thủ có thể để lại cho bạn đúng viên đó? Đống lớn hơn ngay sau chúng là đống an toàn để chừa cho họ. Giờ hãy hỏi y như vậy với đống đó, rồi cứ thế đi lên.
nudge-sticks = Dù đối thủ bốc bao nhiêu, bạn đều có thể đáp lại sao cho tổng hai lần bốc luôn như nhau. Tổng đó là bao nhiêu? Hãy đếm ngược từ cuối, mỗi bước bằng tổng đó.
nudge-one-pile = Chỉ một đống và không giới hạn, bạn có thể định đoạt ván đấu sớm đến mức nào?
nudge-classic = Hai đống bằng nhau là cái bẫy: ai đi sẽ bị bắt chước. Cái bẫy đó cũng ẩn trong các đống không bằng nhau. Hãy tách mỗi đống thành các nhóm 1, 2, 4, 8, v.v., nhóm lớn nhất trước, rồi ghép cặp các nhóm bằng nhau. Những nhóm nào còn thừa?
nudge-remainders = Khi mỗi lần bốc có giới hạn, trước hết hãy chia mỗi đống cho { $cycle } và chỉ xét số dư.
nudge-reversed = Ở đây ai bốc quân cuối cùng thì thua, nên thế kết thúc cần nhắm tới sẽ khác.
nudge-wythoff = Có những cặp đống mà ai đến lượt sẽ thua. Hãy thử để tìm cặp nhỏ nhất. Hai cặp như vậy có thể chung một số, hay có cùng độ chênh giữa hai đống không?
nudge-fibonacci = Hãy tách đống thành các phần 1, 2, 3, 5, 8, 13, 21, v.v., luôn dùng số lớn nhất có thể. Bạn có thể bốc phần nào để đối thủ không bốc trọn được phần kế tiếp?
nudge-wild = Hãy thử một đống cỡ 0, rồi 1, rồi 2, v.v. Ở những cỡ nào thì ai đến lượt sẽ thua? Đó là những cỡ không có nước nào dẫn tới một cỡ khác cũng như vậy. Khi có nhiều đống, hãy tìm những cỡ có tính chất giống nhau: hai cỡ như thế triệt tiêu nhau.

hint-take = { $from ->
    [only] **Bốc { $count }**, còn lại { $left }.
    [both] **Bốc { $count } ở cả hai đống**, còn lại { $left }.
   *[other] **Bốc { $count } ở đống { $from }**, còn lại { $left }.
}
hint-wins-now = Thế là phần thắng thuộc về bạn.
hint-none = **Không nước nào thắng được nếu đối thủ đi chuẩn.** Hãy kéo dài ván và chờ họ sơ sẩy.
hint-idea = Ý tưởng
hint-here = Ở thế này

strategy-marbles = Các đống an toàn để chừa lại là { $list }: mỗi đống bằng hai lần đống trước, cộng một. Từ một đống an toàn, bốc cả một nửa cũng không xuống tới đống an toàn kế tiếp. Vậy đối thủ buộc phải để lại đống không an toàn, bạn lại đưa nó về an toàn, và cuối cùng họ gặp viên bi cuối.
strategy-sticks = Luôn để lại một bội số của { $cycle }: { $list }, v.v. Dù đối thủ bốc bao nhiêu, hãy bốc sao cho tổng của hai người là { $cycle }, cho đến khi bạn bốc quân cuối cùng.
strategy-sticks-reversed = Luôn để lại một bội số của { $cycle } cộng thêm một: { $list }, v.v. Dù đối thủ bốc bao nhiêu, hãy bốc sao cho tổng của hai người là { $cycle }, cho đến khi họ gặp quân cuối cùng.
strategy-one-pile = Chỉ một đống và không giới hạn thì bốc hết.
strategy-one-pile-reversed = Chỉ một đống và không giới hạn thì bốc sao cho còn đúng một.
strategy-remainders = Trước hết chia mỗi đống cho { $cycle }, rồi dùng số dư thay cho cỡ của đống. Các bộ đủ { $cycle } không quan trọng: đối thủ bốc bao nhiêu từ một bộ, bạn cũng bốc nốt được phần còn lại.
strategy-classic = Tách mỗi đống thành các nhóm 1, 2, 4, 8, v.v., luôn tạo nhóm lớn nhất có thể: 7 là 4 + 2 + 1. Ghép các nhóm bằng nhau thành từng cặp; ba nhóm giống nhau thì thừa một. Thế an toàn để chừa lại là thế không thừa nhóm nào. Nước đi nào cũng phá thế đó, và bạn luôn lập lại được, cho đến khi hết sạch quân.
strategy-classic-move = Để tìm nước đi, chọn một đống có nhóm thừa lớn nhất và để riêng ra. Ghép cặp các nhóm của những đống còn lại, rồi cộng các nhóm thừa. Đống để riêng phải còn lại đúng bằng tổng đó.
strategy-classic-reversed = Vì ai bốc quân cuối cùng thì thua nên có một ngoại lệ: nếu nước đó không để lại gì lớn hơn 1, thì thay vào đó hãy để lại một số lẻ các số 1.
strategy-wythoff = Hãy tự lập các cặp an toàn, từ 0-0. Mỗi cặp mới bắt đầu bằng số nhỏ nhất chưa dùng, và có độ chênh lớn hơn cặp trước một đơn vị: { $list }, v.v. Không có hai cặp nào chung một số hay cùng độ chênh, nên không nước nào dẫn từ cặp này sang cặp khác. Từ mọi thế khác, bạn đều tới được một cặp: giảm một đống để tạo cặp an toàn với đống kia, hoặc bốc ở cả hai đống để tới cặp an toàn có cùng độ chênh.
strategy-wythoff-reversed = Vì ai bốc quân cuối cùng thì thua nên 0-1 và 2-2 là an toàn, thay cho 0-0 và 1-2.
strategy-wythoff-far = Với độ chênh lớn, đống nhỏ của cặp an toàn bằng độ chênh nhân 1,618, làm tròn xuống.
strategy-fibonacci = Tách đống thành các số Fibonacci ({ $list }), luôn dùng số lớn nhất có thể, rồi bốc phần nhỏ nhất. Phần kế tiếp lớn hơn hai lần phần đó, nên đối thủ không bốc trọn được. Tách lại từ đầu số họ để lại: phần nhỏ nhất không bao giờ quá hai lần số họ vừa bốc. Vậy chỉ có bạn bốc hết được một phần, và bạn sẽ bốc đồng xu cuối cùng.
strategy-wild-example = Ví dụ, từ { $size }, một nước có thể để lại một trong các cỡ: { $sizes }. Giá trị của chúng là { $values }, và số nhỏ nhất không có trong đó là { $value }.
strategy-wild-two = Luôn để lại hai đống có giá trị bằng nhau. Đối thủ buộc phải làm chúng lệch đi, bạn lại cân bằng, nên chính họ sẽ hết nước đi.
strategy-wild-several = Giờ hãy dùng giá trị của mỗi đống thay cho cỡ của nó.

why-none = Ai đến lượt ở thế này sẽ thua: đây là thế bạn muốn để lại cho đối thủ.
why-marbles = Đống an toàn gần nhất dưới { $pile } là { $safe }, và { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, là bội số của { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, là một bội số của { $cycle } cộng thêm một.
why-remainders = Số dư: { $piles }.
why-remainders-after = Số dư sau nước này: { $piles }.
why-values = Giá trị: { $piles }.
why-values-after = Giá trị sau nước này: { $piles }.
why-classic = Để riêng đống { $pile }. Những đống còn lại thừa các nhóm: { $groups }.
why-classic-all-paired = Để riêng đống { $pile }. Những đống còn lại không thừa nhóm nào.
why-classic-aim = { $counted ->
    [size] Vậy đống { $pile } phải từ { $now } xuống còn { $target }.
    [remainder] Vậy số dư của đống { $pile } phải từ { $now } thành { $target }.
   *[value] Vậy đống { $pile } phải từ giá trị { $now } về một cỡ có giá trị { $target }.
}
why-classic-ending = { $counted ->
    [size] Đây là ngoại lệ. Khi không đống nào lớn hơn 1 và số đống bằng 1 là lẻ, ai đến lượt rốt cuộc sẽ phải bốc quân cuối cùng.
   *[remainder] Đây là ngoại lệ. Khi không số dư nào lớn hơn 1 và số đống dư 1 là lẻ, ai đến lượt rốt cuộc sẽ phải bốc quân cuối cùng.
}
why-wythoff-both = Độ chênh giữa hai đống là { $gap }, và bốc ở cả hai đống thì nó không đổi. Cặp an toàn có độ chênh đó là { $pair }.
why-wythoff-one = { $kept } và { $target } là một cặp an toàn, nên hãy giảm đống { $pile } xuống còn { $target }.
why-fibonacci = { $sum }, nên phần nhỏ nhất là { $part }. Sau đó đối thủ được bốc tối đa { $most }, chưa đủ phần kế tiếp là { $next }.

## Review

review-opening = Ván bắt đầu từ { $piles }.
review-legend = ❌ đánh dấu nước đi làm mất thế thắng chắc.
review-thrown-away = **Nước thứ { $number } quyết định ván này**, vì làm mất thế thắng chắc.
review-stopped-ahead = **Người thua vẫn còn có thể thắng** vào lúc ván dừng.
review-never-winnable = **Người thắng không hề sơ sẩy**, và thắng chắc ngay từ nước đầu của mình.
review-no-result = Ván kết thúc, không tính kết quả.
would-have-won = { $from ->
    [only] Ở thế { $piles }, nước thắng là bốc { $count }, còn lại { $left }.
    [both] Ở thế { $piles }, nước thắng là bốc { $count } ở cả hai đống, còn lại { $left }.
   *[other] Ở thế { $piles }, nước thắng là bốc { $count } ở đống { $from }, còn lại { $left }.
}

## Challenges

challenge-named = { $rival } ơi, { $host } thách đấu bạn.
challenge-open = { $host } thách đấu bất kỳ ai.
challenge-rematch = { $rival } ơi, { $host } mời bạn tái đấu.
challenge-race = Đây là cuộc đua: cả hai thấy bàn chơi cùng lúc, ai nhanh tay hơn thì đi trước.
challenge-random-start = Người đi trước được chọn ngẫu nhiên.
challenge-starter = { $name } đi trước.
challenge-acceptor-starts = Ai chấp nhận sẽ đi trước.
challenge-piles = Ván bắt đầu từ { $piles }.
challenge-call = { $name } ơi, bạn còn đó không? Bàn chơi sẽ hiện ngay khi cả hai sẵn sàng.
challenge-begun = { $name } ơi, ván đấu tay đôi của bạn đã bắt đầu.
challenge-declined = Lời thách đấu của { $name } đã bị từ chối.
challenge-withdrawn = Lời thách đấu của { $name } đã được rút lại.
challenge-lapsed = Lời thách đấu của { $name } đã hết hạn mà không có hồi đáp.
challenge-cancelled = Lời thách đấu của { $name } đã bị hủy.
challenge-gone = Lời thách đấu này đã hết hạn hoặc được rút lại. Hãy thách đấu lại bằng `/nim challenge`.
continued-below = Xem tiếp ở tin nhắn mới hơn.

## The sprint

sprint-drill = Luyện riêng
sprint-solved = Đã giải { $count }
sprint-lives = { $count } mạng
sprint-task = **Hãy tìm nước thắng.** Đi sai mất một mạng.
seconds-left = Còn { $seconds } giây.
sprint-out-of-lives = Hết mạng rồi.
sprint-over = Vòng nước rút đã kết thúc.
sprint-out-of-time = Hết giờ.
sprint-best = Kỷ lục tháng này của bạn đấy!
sprint-unscored = Vòng này không được tính.
sprint-shared = Bạn có vượt được { $name } không?

## The arena

arena-title = Đấu trường
arena-invitation = Bấm Chơi để vào cuộc đua xếp hạng với lượt ngắn, gặp bất kỳ ai đang rảnh. Ra vào tùy ý: ai thắng nhiều nhất sẽ dẫn đầu.
arena-closing = Sẽ không có ván mới. Các ván đang diễn ra vẫn được tính.
arena-over = Đấu trường đã kết thúc.
arena-running-here = Kênh này đang có một đấu trường rồi.
arena-winner = { $name } vô địch đấu trường!
arena-winners = { $others } và { $last } cùng vô địch đấu trường!
well-played = Chơi hay lắm, { $names }!
seat-waiting = **Đang chờ** đối thủ, ưu tiên người mà bạn chưa gặp. Hãy ở lại: bàn chơi sẽ hiện trong tin nhắn này.
seat-resting = Bạn không ở trong hàng chờ, và cũng không mất gì cả. Bấm Ván tiếp khi muốn chơi.
seat-rank = Hạng của bạn: #{ $rank }

## Leaderboards and stats

leaderboard-title = Bảng xếp hạng
leaderboard-page = trang { $number }/{ $last }
leaderboard-own = Hạng của bạn:
leaderboard-empty = Chưa có ai trên bảng. Hãy mở màn bằng { $command }.
leaderboard-solo-note = Mỗi kiểu chơi tính điểm bốn ván thắng tốt nhất của bạn. Biểu tượng đánh dấu từng kiểu mà người chơi đã thắng mức thông minh không cần gợi ý.
leaderboard-duels-note = Dấu ? chỉ người chơi đã gặp ít hơn ba đối thủ. Người chơi rời bảng này sau 60 ngày không có ván đấu tay đôi xếp hạng.
leaderboard-sprint-note = Vòng nước rút tốt nhất tháng này của mỗi người. Mỗi tháng bảng bắt đầu lại từ đầu.
leaderboard-last-month = Tháng trước: { $names }
points = { $count } điểm
won-and-lost = { $won } thắng, { $lost } thua
stats-none = chưa có ván xếp hạng
stats-streak = Chuỗi { $streak }, kỷ lục { $best }
stats-form = Gần đây, mới nhất ở cuối:
stats-sprint = kỷ lục { $best }, tháng này { $month }
stats-arenas = Số lần vô địch đấu trường: { $count }

## Help

help-solo = **Điểm chơi đơn.** Mỗi kiểu chơi tính bốn ván thắng tốt nhất của bạn: thắng mức ngốc được 1 điểm, trung bình 3, thông minh 5. Ván xếp hạng nào cũng có thể thắng.
help-duels = **Đấu tay đôi** là cuộc đua tìm nước thắng, hệ số khởi điểm 1500. Mỗi ngày chỉ năm ván đầu với cùng một người được xếp hạng.
help-practice = **Đấu tập** không ảnh hưởng điểm số. Ván có đống hoặc luật do bạn tự đặt là đấu tập.
help-time = **Thời gian** mỗi lượt. Đấu tay đôi: { $duel }. Đấu chớp: { $blitz }. Với máy tính: { $solo }. Hết giờ là thua.
help-data = **Quyền riêng tư.** Mình lưu ID, tên hiển thị và điểm số của bạn. Các ván đã xong được giữ trong { $period }.
help-privacy-link = Chính sách quyền riêng tư: { $link }
help-support-link = Hỗ trợ: { $link }
days = { $count } ngày
hours = { $count } giờ
minutes = { $count } phút
seconds = { $count } giây

## Erasing and moderating

confirm-forget = Bạn sẽ đầu hàng các ván đang chơi, và tên, điểm số, hệ số cùng các chuỗi của bạn sẽ bị xóa ở mọi máy chủ. ID của bạn chỉ được giữ lại nếu quản trị viên đã loại trừ bạn, để duy trì việc loại trừ đó.
forgotten = Dữ liệu của bạn đã được xóa. Nếu chơi tiếp, bạn sẽ bắt đầu lại từ đầu.
confirm-reset = Thao tác này xóa điểm, hệ số, các vòng nước rút và thành tích của mọi người chơi trong máy chủ này.
reset-done = Các bảng xếp hạng của máy chủ này đã được xóa trắng.
voided = { $count ->
    [0] { $name } không có ván nào đang chơi trong máy chủ này.
   *[other] Số ván của { $name } đã bị kết thúc, không tính kết quả: { $count }.
}
excluded = { $name } đã bị ẩn khỏi các bảng xếp hạng của máy chủ này, và các ván của họ ở đây là đấu tập. Dùng `/nim-admin include` để hoàn tác.
included = { $name } hiện không bị loại trừ: thành tích của họ có trên các bảng xếp hạng của máy chủ này, và các ván mới được tính.
language-question = Chọn ngôn ngữ cho tin nhắn công khai ở đây. Tin nhắn riêng luôn theo ngôn ngữ của người đọc.
language-fixed = Ngôn ngữ của tin nhắn công khai: { $language }.
language-automatic = Tin nhắn công khai theo ngôn ngữ của người chơi.

## Refusals

fault = Xin lỗi, phía mình gặp trục trặc. Các ván của bạn vẫn còn nguyên. Lát nữa thử lại nhé.
busy = Xin lỗi, mình đang bận hoặc đang khởi động lại nên chưa làm gì cả. Vài giây nữa thử lại nhé.
unknown-command = Mình không biết lệnh đó. Xem mọi lệnh bằng `/nim help`.
unknown-control = Nút đó không dùng được nữa. Dùng `/nim board` để hiện lại ván của bạn.
no-options = Lệnh đó không có tùy chọn.
unknown-option = Lệnh đó chỉ có các tùy chọn: { $list }.
repeated-option = { $option } bị nhập hai lần. Hãy nhập một lần thôi.
needs-number = { $option } cần một số nguyên từ 1 trở lên.
needs-number-up-to = { $option } cần một số nguyên từ 1 đến { $most }.
needs-one-of = { $option } cần một trong các giá trị: { $list }.
needs-shorter-text = { $option } quá dài. Giới hạn là { $most } ký tự.
needs-player = { $option } cần một người chơi.
unreadable-numbers = Mình không đọc được { $option }. Hãy nhập số nguyên, ví dụ `21` hoặc `3 4 5`.
ambiguous-numbers = { $option } có thể hiểu là một số hoặc nhiều số. Hãy viết một nghìn là `1000`, và đặt dấu cách giữa các số.
pile-count = { $most ->
    [1] Kiểu chơi đó dùng một đống, ví dụ `piles:21`.
    [2] Kiểu chơi đó dùng hai đống, ví dụ `piles:8 13`.
   *[other] Kiểu chơi đó dùng từ 1 đến 8 đống, ví dụ `piles:3 4 5`.
}
pile-size-limits = Ở kiểu chơi đó, mỗi đống có từ { $least } đến { $most } quân.
too-many-takes = `takes` chỉ được có tối đa 12 số.
take-size = Mỗi số trong `takes` phải từ 1 đến { $most }.
repeated-take = Có một số xuất hiện hai lần trong `takes`. Mỗi số chỉ nhập một lần.
no-first-move = Sẽ không đi được nước đầu, vì phải bốc ít nhất { $count }. Hãy tạo một đống ít nhất bằng chừng đó.
does-not-fit = { $option } không hợp với kiểu chơi đó. Hãy bỏ nó đi, hoặc đặt `variant` là một trong: { $list }.

no-game = Bạn không có ván nào đang chơi ở đây. Dùng `/nim start` để bắt đầu, hoặc `/nim review` để xem ván trước kết thúc ra sao.
only-daily = Câu đố hằng ngày không có gợi ý và dùng bàn chơi riêng, mở bằng `/nim daily`. Muốn chơi ván khác, hãy dùng `/nim start`.
only-sprint = Nước rút dùng bàn chơi riêng và không có gợi ý. Muốn chơi ván khác, hãy dùng `/nim start`.
already-playing = Bạn đang có một ván ở đây rồi. Dùng `/nim board` để xem, hoặc `/nim resign` để đầu hàng.
not-your-game = Đó là ván của người khác. Hãy mở ván của bạn bằng `/nim start`.
not-your-turn = Chưa đến lượt bạn. Hãy chờ { $name }.
open-on-the-board = Nước đầu của cuộc đua phải đi trên bàn chơi. Hãy bấm ở đó; `/nim board` sẽ hiện lại bàn chơi.
game-gone = Mục đó không còn được lưu. Hãy mở ván mới bằng `/nim start`.
still-running = Ván đó chưa kết thúc. Hãy chơi xong đã.
already-over = Ván đó đã xong rồi. Dùng `/nim review` để xem ván kết thúc ra sao.
no-hints = Đấu tay đôi xếp hạng, câu đố hằng ngày và đấu trường không có gợi ý. Khi ván kết thúc, bấm Phân tích để xem giải thích.
daily-closed = Câu đố đó đã đóng. Xem câu hôm nay bằng `/nim daily`.
nothing-to-review = Bạn chưa có ván nào đã xong ở đây để phân tích. Hãy chơi một ván bằng `/nim start`.
already-shared = Bạn đã chia sẻ rồi.

which-pile = Hãy chọn cả `pile` nữa: { $list }.
one-pile-only = Ván này có một đống, nên chỉ cần nhập số muốn bốc.
no-such-pile = Ván này không có đống đó để bốc. Hãy đặt `pile` là một trong: { $list }.
nothing-fits = Ở đó không còn đủ cho nước đi nào. Hãy đặt `pile` là một trong: { $list }.
not-listed = Ở đây không được bốc số đó. Hãy bốc một trong các số: { $list }.
too-few = Bạn phải bốc ít nhất 1.
too-many-half = Nhiều quá: bạn được bốc tối đa một nửa của { $pile }.
too-many-smaller-pile = Nhiều quá: đống nhỏ hơn chỉ có { $most }.
too-many-pile = Nhiều quá: đống này chỉ có { $most }.
too-many-first-move = Nhiều quá: nước đầu không được bốc cả đống.
too-many-twice = Nhiều quá: lần bốc vừa rồi là { $previous }, bạn được bốc tối đa gấp đôi số đó.
too-many-limit = Nhiều quá: mỗi nước bốc tối đa { $most }.

self-challenge = Bạn không thể tự thách đấu mình. Hãy chọn người khác, hoặc chơi với máy tính bằng `/nim start`.
bot-challenge = Bot không thể chấp nhận lời thách đấu. Muốn chơi với máy tính, hãy dùng `/nim start`.
own-challenge = Bạn không thể chấp nhận lời thách đấu của chính mình. Hãy chờ đối thủ, hoặc bấm Từ chối để rút lại.
not-your-challenge = Lời thách đấu đó không dành cho bạn. Hãy tạo lời thách đấu riêng bằng `/nim challenge`.
not-yours-to-withdraw = Chỉ người thách đấu mới rút lại được. Muốn chơi, hãy bấm Chấp nhận.
already-accepted = Lời thách đấu đó đã được chấp nhận rồi. Hãy tạo lời thách đấu riêng bằng `/nim challenge`.
opponent-busy = { $name } đang chơi ván khác trong kênh này. Hãy thử lại khi ván đó xong.
rematch-offered = { $name } đã mời bạn tái đấu rồi. Hãy bấm Chấp nhận ở lời mời đó.
opponent-gone = Đối thủ của bạn đã xóa dữ liệu của họ. Hãy tìm đối thủ mới bằng `/nim challenge`.
nobody-else-here = Ở đây chỉ có bạn và mình. Hãy tìm người chơi khác trong một máy chủ, hoặc chơi với mình bằng `/nim start`.
nobody-else-would-see = Sẽ không ai khác thấy được, vì bạn không có quyền Sử dụng ứng dụng bên ngoài ở đây. Hãy nhờ quản trị viên cấp quyền, hoặc thêm mình vào máy chủ này.
arena-full = Đấu trường này đã đầy. Hãy tham gia lần sau, hoặc mở đấu trường ở kênh khác bằng `/nim arena`.
arena-too-late = Đấu trường này sắp kết thúc nên sẽ không có ván mới.
arena-excluded = Quản trị viên đã loại trừ bạn khỏi các bảng xếp hạng của máy chủ này, nên bạn không thể vào đấu trường ở đây.
not-your-arena = Chỉ quản trị viên mới kết thúc được đấu trường này. Người mở cũng có thể, nhưng chỉ khi chưa có ván nào xong.
servers-only = Việc đó chỉ làm được trong máy chủ. Ở đây, bạn có thể xem thành tích bằng `/nim stats`.
own-stats-only = Trong tin nhắn trực tiếp, bạn chỉ xem được thành tích của bản thân. Hãy dùng `/nim stats` mà không chọn người chơi.
not-a-moderator = Việc đó cần quyền Quản lý máy chủ. Hãy nhờ quản trị viên.

## The terminal

word-yes = có
word-no = không
word-help = giúp
word-quit = thoát
terminal-player = Người chơi
terminal-ask-rules = Bạn có biết luật chơi không? (có hoặc không)
terminal-yes-or-no = Hãy trả lời có hoặc không.
terminal-ask-first-name = Tên người chơi thứ nhất?
terminal-ask-second-name = Tên người chơi thứ hai?
terminal-name-taken = Tên đó đã có người dùng. Hãy chọn tên khác.
terminal-resuming = Tiếp tục ván đang dở của bạn.
terminal-resigned = Ván đang dở của bạn được tính là đầu hàng.
terminal-dropped = Ván đang dở của bạn bị hủy, không tính kết quả, vì bạn chưa đi nước nào.
terminal-not-understood = Mình chưa hiểu ý bạn.
terminal-needs-two = Để đấu tay đôi trong terminal, hãy chạy `nimbot play --two-players`.
terminal-prompt = Gõ một trong các lệnh: { $list }.
terminal-prompt-count = Gõ số muốn bốc, hoặc một trong các lệnh: { $list }.
terminal-prompt-pile = Gõ số muốn bốc và đống nào (`1 2` là bốc 1 ở đống 2), hoặc một trong các lệnh: { $list }.
