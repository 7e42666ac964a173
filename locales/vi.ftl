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
### lesson = bài học
### value = giá trị
### quiz = bài đố (to set one: ra)
### schedule = lịch
### league = giải tháng
### remainder = số dư

## Descriptions in Discord's list of commands

about-nim = Chơi Nim
about-nim-admin = Quản lý Nim trong máy chủ này
about-learn = Mới biết Nim? Học cách thắng từng bước nhỏ
about-start = Chơi với máy tính
about-draw = Đi một nước: bốc từ một đống
about-challenge = Chơi với người khác
about-daily = Thử câu đố hôm nay
about-sprint = Chạy đua với thời gian để tìm nước thắng
about-arena = Mở giải đấu mà ai cũng tham gia được
about-quiz = Ra cùng một bộ câu hỏi cho mọi người, ai rảnh lúc nào làm lúc đó
about-board = Hiện lại ván của bạn
about-resign = Đầu hàng ván của bạn
about-hint = Nhận gợi ý (ván đó không được điểm, và bạn mất chuỗi thắng)
about-review = Xem điều gì quyết định ván vừa rồi của bạn
about-rules = Đọc luật chơi
about-leaderboard = Xem những người chơi giỏi nhất máy chủ này
about-stats = Xem thành tích của một người chơi
about-help = Xem Nim là gì và nên bắt đầu từ đâu
about-forget = Xóa toàn bộ dữ liệu của bạn
about-schedule = Mở đấu trường hoặc bài đố ở đây mỗi tuần hay ngày. Để trống: xem lịch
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
option-max-take = Số được bốc tối đa mỗi nước, trong Bốc que hoặc Cổ điển
option-takes = Chỉ được bốc những số này, ví dụ 1 4 5
option-last = Bốc quân cuối cùng là thắng hay thua
option-practice = Chơi mà không ảnh hưởng điểm số
option-private = Chỉ mình bạn thấy ván chơi
option-opponent = Chơi với ai (mặc định: ai cũng có thể chấp nhận)
option-blitz = Chơi với rất ít thời gian cho mỗi nước
option-n = Bốc bao nhiêu
option-pile = Đống nào, nếu có nhiều đống
option-rules-of = Kiểu chơi nào (mặc định: kiểu bạn đang chơi)
option-drill = Chỉ luyện riêng một kiểu chơi, không tính điểm
option-lesson = Bài học nào (mặc định: học tiếp chỗ đang dở)
option-minutes = Kéo dài bao nhiêu phút (mặc định: 15)
option-quiz-variant = Kiểu chơi nào (mặc định: Hỗn hợp)
option-questions = Bao nhiêu câu hỏi (mặc định: 8)
option-difficulty = Độ khó (mặc định: dễ)
option-hours = Mở trong bao nhiêu giờ (mặc định: 24)
option-quiz-private = Chỉ mình bạn thấy tên và kết quả của mọi người
option-quiz-piles = Các đống của câu hỏi đầu tiên, ví dụ 3 5 7
option-event = Mở sự kiện gì
option-day = Vào ngày nào
option-time = Lúc mấy giờ, ví dụ 20:00 hoặc 8pm
option-zone = Múi giờ của bạn, ví dụ Berlin, America/New_York hoặc UTC+2
option-event-variant = Kiểu chơi (mặc định: Bốc bi cho đấu trường, Hỗn hợp cho bài đố)
option-role = Vai trò được đề cập khi sự kiện mở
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
lesson-name = { $lesson ->
    [sticks] Bốc que
    [marbles] Bốc bi
    [mirror] Hai đống
    [classic] Ba đống
    [reversed] Bốc cuối thì thua
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Biến hóa, một đống
   *[values] Biến hóa, hai đống
}
contest-name = { $contest ->
    [solo] Chơi đơn
    [duels] Đấu tay đôi
    [sprint] Nước rút
   *[league] Giải tháng
}
difficulty-name = { $difficulty ->
    [easy] dễ
    [medium] vừa
   *[hard] khó
}
day-name = { $day ->
    [monday] Mỗi thứ Hai
    [tuesday] Mỗi thứ Ba
    [wednesday] Mỗi thứ Tư
    [thursday] Mỗi thứ Năm
    [friday] Mỗi thứ Sáu
    [saturday] Mỗi thứ Bảy
    [sunday] Mỗi Chủ nhật
   *[daily] Mỗi ngày
}
variant-mixed = Hỗn hợp
choice-me = tôi
choice-them = đối thủ
choice-wins = thắng
choice-loses = thua
choice-both = cả hai đống
someone = Ai đó
computer = máy tính
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Bốc { $count }
    [both] Bốc { $count } ở cả hai
   *[other] Bốc { $count } ở đống { $from }
}
menu-takes = { $from ->
    [only] Bốc { $least } đến { $most }
    [both] Bốc { $least } đến { $most } ở cả hai đống
   *[other] Bốc { $least } đến { $most } ở đống { $from }
}
button-no-move-wins = Không có nước thắng
button-value = Giá trị { $value }
button-show-board = Xem bàn chơi
button-results = Kết quả
button-results-of = Kết quả { $number }
button-learn = Học
button-skip = Bỏ qua
button-commands = Lệnh và cách tính điểm
button-hint = Gợi ý
button-hint-costs-points = Gợi ý (0 điểm, mất chuỗi)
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
button-report = Báo cáo
button-close = Đóng bài đố
button-remove = Xóa { $number }
button-automatic = Tự động

## The board

sides-solo = { $level ->
    [stupid] { $host } đấu với máy tính ngốc
    [average] { $host } đấu với máy tính trung bình
   *[smart] { $host } đấu với máy tính thông minh
}
sides-duel = { $host } đấu với { $rival }
stakes-ranked = xếp hạng
stakes-practice = đấu tập
blitz = đấu chớp
daily-title = Câu đố hằng ngày { $date }
rule-marbles = Bốc ít nhất 1, nhiều nhất là nửa đống.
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
rule-wythoff = Bốc bao nhiêu tùy ý ở một đống, hoặc bốc số lượng bằng nhau ở cả hai đống.
rule-fibonacci = Bốc tối đa gấp đôi số người kia vừa bốc (ở nước đầu, bốc bao nhiêu cũng được nhưng không được bốc hết).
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
turn-race = **Ai nhanh tay hơn** sẽ đi trước: cả hai đều bấm được ngay. Nhanh lên nhé, nhưng đi sai là nhường phần thắng cho đối thủ.
time-runs-out = Hết giờ { $time }.
time-runs-out-soon = Thời gian: { $seconds } giây. Hết giờ { $time }.
was-faster = { $name } nhanh tay hơn, nên lần bấm của người kia không được tính.
note-judged-soon = Ván này còn { $count } nước. Sau đó, ai có cách thắng chắc sẽ được xử thắng.
note-unreadable-record = Ván không được tính điểm, vì mình không đọc được thành tích đã lưu của một người chơi. Dữ liệu đó vẫn được giữ nguyên. Hãy báo cho người vận hành bot này nhé.
reminder = { $name } ơi, đến lượt bạn. Hết giờ { $time }.
larger-takes = Muốn bốc nhiều hơn, hãy dùng `/nim draw`.
outdated-tap = { $name } ơi, ván đã đi tiếp rồi, nên lần bấm của bạn không có tác dụng.
note-pair-limit = Ván này không tính điểm. Mỗi ngày, hai người chỉ được đấu tay đôi xếp hạng với nhau tối đa { $limit } ván.
note-unwinnable = Ván này không tính điểm, vì máy tính có cách thắng chắc ngay từ đầu.
note-hinted = Bạn đã xin gợi ý, nên thắng cũng không được điểm và sẽ mất chuỗi thắng.
note-daily = Bạn sẽ thắng chắc nếu tìm ra các nước đi đúng. Bạn chỉ có một lần thử.
player-wins = { $name } thắng!
computer-wins = Máy tính thắng!
cause-resigned = { $name } đã đầu hàng.
cause-out-of-time = { $name } đã hết giờ.
cause-faces-last-marble = Đến lượt { $name } thì chỉ còn viên bi cuối cùng.
cause-computer-faces-last-marble = Đến lượt máy tính thì chỉ còn viên bi cuối cùng.
cause-took-last = { $name } đã bốc quân cuối cùng.
cause-computer-took-last = Máy tính đã bốc quân cuối cùng.
cause-cannot-move = { $name } hết nước đi.
cause-computer-cannot-move = Máy tính hết nước đi.
cause-judged = Đấu trường đã dừng ván này để mọi người khỏi chờ lâu. Từ thế này, { $name } có cách thắng chắc.
no-result-unreachable = Mình không hiện được lượt đi cho một người chơi, nên ván không tính kết quả.
no-result-for-an-arena = { $name } đã rời ván này để vào đấu trường, nên ván không tính kết quả.
no-result-voided = Quản trị viên đã kết thúc ván này. Ván không tính kết quả.
no-result-out-of-time = Hết giờ khi chưa ai đi, nên không tính kết quả.
no-result-dropped = { $name } đã bỏ cuộc khi chưa đi nước nào, nên ván không tính kết quả.
review-invitation = Trò này có cách thắng đấy. Nút Học giúp bạn tìm ra cách đó, còn nút Phân tích chỉ ra chỗ phần thắng tuột mất.
points-added = **+{ $added } điểm**. Giờ bạn có { $total } trong tổng số { $most } điểm có thể giành được.
points-total = Bạn có { $total } trong tổng số { $most } điểm có thể giành được.
points-none-after-hint = Đã dùng gợi ý thì không được điểm.
points-none-new = Không có điểm mới: mỗi kiểu chơi chỉ tính bốn ván thắng tốt nhất của bạn.
points-full = Bạn đã giành trọn số điểm khi chơi với máy tính! Giờ hãy thử tốc độ với nước rút nhé.
confirm-resign = Đầu hàng ván này? Bạn sẽ bị xử thua.
confirm-resign-unbegun = Đầu hàng ván này? Bạn chưa đi nước nào nên ván sẽ không tính kết quả.
confirm-resign-daily = Đầu hàng câu đố hằng ngày? Đây là lần thử duy nhất, và bạn sẽ mất chuỗi.
confirm-or-ignore = Không thể hoàn tác. Muốn giữ nguyên, hãy bỏ qua tin nhắn này.
resigned = Bạn đã đầu hàng.

## The daily

daily-solved = Giải được rồi! Chuỗi của bạn là { $streak } ngày.
daily-next-at = Câu đố tiếp theo: { $time }
daily-shared-solved = { $name } đã giải được, đạt chuỗi { $streak } ngày.
daily-shared-missed = { $name } không giải được câu này. Còn bạn thì sao?

## Rules in full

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

nudge-marbles = Hãy suy ngược từ cuối. Để lại 1 viên bi là bạn thắng. Vậy đống nhỏ nhất mà từ đó đối thủ không thể để lại cho bạn 1 viên là đống nào? Để lại cho họ đống đó, bạn cũng thắng. Giờ hãy tìm đống tiếp theo như vậy, rồi cứ thế tiếp tục.
nudge-sticks = Dù đối thủ bốc bao nhiêu, bạn đều có thể đáp lại sao cho tổng hai lần bốc luôn như nhau. Tổng đó là bao nhiêu? Từ lúc hết ván, hãy đếm lên, mỗi bước bằng tổng đó.
nudge-one-pile = Chỉ có một đống, và bạn được bốc bao nhiêu tùy ý. Bạn có thể thắng nhanh đến mức nào?
nudge-classic = Hai đống bằng nhau là cái bẫy: ai đến lượt sẽ bị bắt chước. Cái bẫy đó cũng ẩn trong các đống không bằng nhau. Hãy tách mỗi đống thành các nhóm 8, 4, 2 và 1, nhóm lớn nhất trước, rồi ghép đôi các nhóm bằng nhau. Những nhóm nào không có đôi?
nudge-remainders = Vì mỗi nước chỉ được bốc có hạn, trước hết hãy chia mỗi đống cho { $cycle } và chỉ xét số dư.
nudge-reversed = Ở đây ai bốc quân cuối cùng thì thua, nên thế kết thúc cần nhắm tới sẽ khác.
nudge-wythoff = Có những cặp đống mà ai đến lượt sẽ thua. Hãy thử để tìm cặp nhỏ nhất như thế. Hai cặp như vậy có thể chung một số, hay có cùng hiệu giữa hai đống không?
nudge-fibonacci = Hãy tách đống thành các phần 1, 2, 3, 5, 8, 13, 21, v.v., luôn dùng số lớn nhất có thể. Bạn có thể bốc phần nào để đối thủ không bốc trọn được phần kế tiếp?
nudge-wild = Hãy thử một đống cỡ 0, rồi 1, rồi 2, v.v. Ở những cỡ nào thì ai đến lượt sẽ thua? Đó là những cỡ mà từ đó không có nước nào dẫn tới một cỡ khác cũng như vậy.
nudge-values = Hãy tính các giá trị, từ 0 trở lên. Bạn có thể làm gì với hai đống có cùng giá trị?
hint-take = { $from ->
    [only] **Bốc { $count }**, còn lại { $left }.
    [both] **Bốc { $count } ở cả hai đống**, còn lại { $left }.
   *[other] **Bốc { $count } ở đống { $from }**, còn lại { $left }.
}
hint-wins-now = Thế là bạn thắng ván này.
hint-none = **Không có nước thắng**, trừ khi đối thủ sơ sẩy. Hãy kéo dài ván và mong họ đi sai.
hint-idea = Ý tưởng
hint-here = Ở thế này
strategy-marbles = Luôn để lại một trong các số: { $list }. Chúng gọi là số an toàn, mỗi số bằng hai lần số trước, cộng một. Từ một số an toàn, bốc cả một nửa cũng không xuống tới số an toàn liền dưới. Vậy đối thủ không bao giờ để lại được số an toàn, còn bạn thì luôn làm được, và viên bi cuối cùng sẽ rơi vào lượt họ.
strategy-sticks = Luôn để lại một bội của { $cycle }: { $list }, v.v. Dù đối thủ bốc bao nhiêu, hãy bốc sao cho tổng hai lần bốc là { $cycle }. Rốt cuộc, bạn sẽ bốc quân cuối cùng.
strategy-sticks-reversed = Luôn để lại một bội của { $cycle } cộng thêm một: { $list }, v.v. Dù đối thủ bốc bao nhiêu, hãy bốc sao cho tổng hai lần bốc là { $cycle }. Rốt cuộc, họ sẽ phải bốc quân cuối cùng.
strategy-one-pile = Chỉ một đống và không giới hạn thì bốc hết.
strategy-one-pile-reversed = Chỉ một đống và không giới hạn thì bốc sao cho còn đúng một.
strategy-remainders = Trước hết chia mỗi đống cho { $cycle }, rồi dùng số dư của phép chia thay cho cỡ của đống. Các bộ đủ { $cycle } quân không quan trọng: đối thủ bốc bao nhiêu từ một bộ, bạn cũng bốc nốt được bộ đó.
strategy-classic = Tách mỗi đống thành các nhóm 1, 2, 4, 8, v.v., nhóm lớn nhất trước: 7 là 4 + 2 + 1. Đếm số nhóm mỗi loại. Nếu loại nào cũng có số nhóm chẵn thì thế đó an toàn: để lại nó cho đối thủ là bạn có cách thắng chắc. Nước nào của họ cũng làm một loại có số nhóm lẻ, và bạn luôn đưa được tất cả về chẵn.
strategy-classic-move = Để tìm nước đi, hãy tìm loại nhóm lớn nhất có số nhóm lẻ, rồi che một đống có nhóm đó. Cộng các nhóm không có đôi trong những đống còn lại. Bốc ở đống bị che cho đến khi còn đúng số đó.
strategy-classic-reversed = Vì ai bốc quân cuối cùng thì thua nên có một ngoại lệ: nếu nước đó không để lại đống nào lớn hơn 1, hãy đi khác đi, sao cho số đống có 1 quân là số lẻ.
strategy-wythoff = Một cặp đống là an toàn nếu để lại nó thì bạn có cách thắng chắc. Hãy tự lập các cặp an toàn: mỗi cặp bắt đầu bằng số nhỏ nhất chưa dùng, và hiệu giữa hai đống tăng dần từng đơn vị: { $list }, v.v. Không nước nào dẫn từ cặp này sang cặp khác. Từ mọi thế khác, bạn đều tới được một cặp: giảm một đống cho khớp với đống kia, hoặc bốc ở cả hai đống để tới cặp an toàn có cùng hiệu.
strategy-wythoff-reversed = Vì ai bốc quân cuối cùng thì thua nên 0-1 và 2-2 là an toàn, thay cho 0-0 và 1-2.
strategy-wythoff-far = Khi hiệu lớn, hãy nhân nó với 1,618 rồi làm tròn xuống. Đó là đống nhỏ của cặp an toàn có hiệu ấy.
strategy-fibonacci = Tách đống thành các số Fibonacci ({ $list }), luôn dùng số lớn nhất có thể, rồi bốc phần nhỏ nhất. Phần kế tiếp lớn hơn hai lần phần đó, nên đối thủ không bốc trọn được. Đến lượt sau, hãy tách lại: bạn sẽ luôn được phép bốc phần nhỏ nhất. Vậy chỉ có bạn bốc hết được một phần, và bạn sẽ bốc đồng xu cuối cùng.
strategy-wild-example = Ví dụ, từ { $size } bạn có thể để lại: { $sizes }. Giá trị của chúng là { $values }. Số nhỏ nhất không có trong các giá trị đó là { $value }, nên đó là giá trị của đống này.
strategy-wild-two = Luôn để lại hai đống có cùng giá trị. Nước nào của đối thủ cũng làm hai giá trị khác nhau, và bạn luôn làm chúng bằng nhau lại được. Vậy chính họ sẽ hết nước đi.
strategy-wild-several = Giờ hãy dùng giá trị của mỗi đống thay cho cỡ của nó.
why-none = Vậy ai đến lượt ở thế này sẽ thua. Đây là thế bạn muốn để lại cho đối thủ.
why-safe-numbers = Các số an toàn nên để lại là { $list }.
why-safe-pairs = Các cặp an toàn nên để lại là { $list }, v.v.
why-mirror = Để lại hai đống bằng nhau là an toàn: đối thủ bốc bao nhiêu ở đống này, bạn bốc bấy nhiêu ở đống kia.
why-sticks-none = { $pile } chia cho { $cycle } dư { $remainder }, và nước đi nào cũng làm số dư đó thay đổi.
why-classic-even = Mọi số ở hàng dưới cùng đều chẵn, và nước đi nào cũng làm một trong các số đó thành lẻ.
why-wild-one = Một nước chỉ thắng khi nó để lại một cỡ có dấu ✓.
why-equal-values = Để lại hai đống có cùng giá trị là an toàn.
why-marbles = Số an toàn gần nhất dưới { $pile } là { $safe }, và { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, là một bội của { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, là một bội của { $cycle } cộng thêm một.
why-remainders = Các số dư sau khi chia: { $piles }.
why-remainders-after = Các số dư sau nước này: { $piles }.
why-values = Mỗi đống và giá trị của nó: { $piles }.
why-values-after = Sau nước thắng: { $piles }.
why-classic = Che đống { $pile } lại. Ở những đống còn lại, các nhóm này không có đôi: { $groups }.
why-classic-all-paired = Che đống { $pile } lại. Ở những đống còn lại, nhóm nào cũng có đôi.
why-classic-aim = { $counted ->
    [size] Vậy đống { $pile } phải từ { $now } xuống còn { $target }.
    [remainder] Vậy số dư khi chia của đống { $pile } phải từ { $now } thành { $target }.
   *[value] Vậy đống { $pile } phải từ giá trị { $now } về một cỡ có giá trị { $target }.
}
why-classic-ending = { $counted ->
    [size] Đây là ngoại lệ. Nếu không đống nào lớn hơn 1 và số đống có 1 quân là số lẻ, ai đến lượt rốt cuộc sẽ phải bốc quân cuối cùng.
   *[remainder] Đây là ngoại lệ. Nếu không số dư nào lớn hơn 1 và số đống dư 1 là số lẻ, ai đến lượt rốt cuộc sẽ phải bốc quân cuối cùng.
}
why-wythoff-both = Hiệu giữa hai đống là { $gap }, và bốc ở cả hai đống thì hiệu không đổi. Cặp an toàn có hiệu đó là { $pair }.
why-wythoff-one = { $kept } và { $target } là một cặp an toàn, nên hãy giảm đống { $pile } xuống còn { $target }.
why-fibonacci = { $sum }, nên phần nhỏ nhất là { $part }. Sau khi bạn bốc phần đó, đối thủ được bốc tối đa { $most }, ít hơn phần kế tiếp là { $next }.
why-fibonacci-short = Tách thành các số Fibonacci: { $sum }. Phần nhỏ nhất là { $part }, nhưng bạn chỉ được bốc tối đa { $most }.

## Review

review-opening = Ván bắt đầu từ { $piles }.
review-legend = ❌ đánh dấu nước đi làm mất thế thắng chắc.
review-thrown-away = **Nước thứ { $number } quyết định ván này**: nó làm mất thế thắng chắc.
review-stopped-ahead = **Người thua vẫn còn có thể thắng** vào lúc ván dừng.
review-never-winnable = **Người thắng không hề sơ sẩy**, và có cách thắng chắc ngay từ nước đầu của mình.
review-no-result = Ván kết thúc, không tính kết quả.
would-have-won = { $from ->
    [only] Từ { $piles }, một cách thắng là bốc { $count }, để lại { $left }.
    [both] Từ { $piles }, một cách thắng là bốc { $count } ở cả hai đống, để lại { $left }.
   *[other] Từ { $piles }, một cách thắng là bốc { $count } ở đống { $from }, để lại { $left }.
}
no-move-would-have-won = Từ { $piles }, không nước nào thắng được.
right-move = Đúng rồi! Từ { $piles }, để lại { $left } là thắng.
task-move-or-none = **Đến lượt bạn. Có nước nào giúp bạn thắng chắc không, và đó là nước nào?**
task-value = **Giá trị của đống này là bao nhiêu?**
some-moves-shown = Chỉ một số nước đi có nút bấm.
right-no-move = Đúng rồi! Từ { $piles }, không có nước thắng.
right-value = Đúng rồi! Đống cỡ { $size } có giá trị { $value }.

## Lessons

lesson-heading = Bài học { $number }/{ $count }
lesson-find = Tìm bí quyết: bước { $number }/{ $count }
lesson-in-a-row = Đúng liên tiếp { $count }/{ $needed }
lesson-count-again = Bấm Tiếp để nhận câu hỏi mới, và số câu đúng sẽ được đếm lại từ đầu.
lesson-new-rule = Chú ý: luật đã đổi!
lesson-so-safe = Vậy để lại { $piles } là an toàn.
lesson-only-all-wins = Chỉ có bốc hết mới thắng, nên ta ghi { $piles } ở bên dưới.
lesson-passed = **Bạn đã vượt qua bài học này!**
course-passed = **Bạn đã vượt qua mọi bài học!** Giờ hãy thử tốc độ với nước rút nhé.
lesson-play-it = Bấm Chơi để thử bí quyết với máy tính thông minh. Chỉ mình bạn thấy ván đó.
intro-sticks = Trong trò Nim, hai người thay phiên nhau bốc bớt đồ vật. Có một bí quyết để thắng, và bạn sẽ tìm ra nó qua những ván nhỏ xíu. Bạn đi trước, còn đối thủ thì không bao giờ đi sai.
intro-marbles = Các viên bi nằm chung một chỗ, gọi là đống. Bạn được bốc tối đa một nửa, làm tròn xuống: có 5 viên thì bốc 1 hoặc 2. Để lại cho đối thủ đúng 1 viên là bạn thắng.
intro-mirror = Giờ có hai đống sỏi. Mỗi lượt, bạn chỉ bốc ở một đống. Hai đống có 0 và 3 viên được viết là 0-3.
intro-classic = Bạn đã biết để lại hai đống bằng nhau thì thắng. Với ba đống, tức là Nim cổ điển, bí quyết được giấu kỹ hơn. Một cái bảng sẽ giúp bạn thấy nó.
intro-reversed = Vẫn trò đó, nhưng giờ ai bốc viên sỏi cuối cùng thì thua. Bí quyết cũ còn dùng được không?
intro-wythoff = Lại là hai đống, nhưng có thêm một cách đi: bạn được bốc cùng lúc số lượng bằng nhau ở cả hai đống. Vậy nên để lại hai đống bằng nhau không còn tác dụng nữa!
intro-fibonacci = Giờ mỗi nước sẽ giới hạn nước sau: nếu bạn bốc 2, đối thủ được bốc tối đa 4. Bạn đi nước đầu, nên không được bốc hết.
intro-wild = Trong Biến hóa, bạn chỉ được bốc những số nhất định, mỗi ván một khác. Lần nào cũng hãy đọc luật: ngay trong bài học này luật cũng đổi.
intro-values = Khi chơi Biến hóa với hai đống, ta nên gán cho mỗi cỡ đống một số, gọi là giá trị của nó.
legend-safe-sizes = ✓ đánh dấu số **an toàn**: để lại số đó cho đối thủ là bạn có cách thắng chắc. ✗ đánh dấu số mà từ đó họ có thể thắng.
legend-safe-pairs = ✓ đánh dấu các đống **an toàn** đã tìm được: để lại chúng cho đối thủ là bạn có cách thắng chắc.
legend-table = Mỗi đống được tách thành các nhóm 4, 2 và 1, nhóm lớn nhất trước. Dưới đường kẻ là số nhóm của mỗi loại.
legend-found = ✓ đánh dấu các đống **an toàn** nên để lại, kèm số nhóm mỗi loại. Bạn có thấy quy luật không?
legend-grid = Đống 1 đếm sang phải, đống 2 đếm lên trên. Mỗi nước đi sang trái, xuống dưới, hoặc chéo xuống bên trái, như quân hậu trong cờ vua. Hãy đi tới ô có ✓: để lại các cặp đó là **an toàn**, theo thứ tự nào cũng được.
legend-you-are-here = Bạn đang ở ô có dấu ?.
legend-smallest-takes = Hàng trên: số đồng xu. Bên dưới: số ít nhất cần bốc để thắng từ đó. Sau khi đi, hãy nhìn bên dưới số xu còn lại. Nếu số ghi ở đó lớn hơn hai lần số bạn vừa bốc thì bạn thắng.
legend-making-values = Đống rỗng có **giá trị** 0. Với mỗi cỡ khác, hãy liệt kê giá trị của các cỡ mà một nước đi có thể để lại. Giá trị của nó là số nhỏ nhất không có trong danh sách đó, tính từ 0.
legend-values = Hàng trên: cỡ của đống. Bên dưới: giá trị của nó.
legend-comparing-values = Hai đống có cùng giá trị cũng giống như hai đống bằng nhau: ai đến lượt sẽ thua.
wrong-takes-the-last = Như vậy là bạn bốc quân cuối cùng, nên bạn thua.
wrong-loses-at-once = Nếu bạn để lại { $left }, đối thủ sẽ để lại { $then } và thắng.
wrong-is-punished = Nếu bạn để lại { $left }, đối thủ sẽ để lại { $then }, và bạn không thắng được nữa.
wrong-allows-a-take = Nếu bạn bốc { $count } và để lại { $left }, đối thủ được bốc { $reply }, và nhờ đó sẽ thắng.
wrong-try-again = Hãy thử đáp án khác.
wrong-a-move-wins = Có một nước thắng đấy. Hãy tìm nước để lại một thế có dấu ✓.
wrong-a-take-wins = Có một nước thắng đấy. Với mỗi nước, hãy nhìn bên dưới số mà nó để lại.
wrong-equal-values-win = Có một nước thắng đấy. Bạn có để lại được hai đống cùng giá trị không?
wrong-value = Chưa đúng. Một nước đi có thể để lại: { $sizes }. Các giá trị bên dưới chúng là: { $values }. Đếm từ 0, số đầu tiên bị thiếu là số nào?
idea-sticks = Các số an toàn là 0, 4, 8, 12, v.v. Lấy số que chia cho 4, rồi bốc đúng bằng **số dư**. Sau đó, dù đối thủ bốc bao nhiêu, hãy bốc sao cho tổng của hai người là 4. Nếu đến lượt bạn mà số que chia hết cho 4 thì không có nước thắng.
named-sticks = Sau mỗi lượt, bạn đều để lại một bội của 4. Một điều không bao giờ thay đổi được gọi là **bất biến**.
idea-marbles = Các số an toàn là 1, 3, 7, 15, 31, 63: mỗi số bằng hai lần số trước, cộng 1. Hãy bốc vừa đủ để xuống số an toàn gần nhất. Từ một số an toàn, bốc cả một nửa cũng chưa xuống tới số liền dưới, nên không có nước thắng.
named-marbles = Mỗi số đều kém một **lũy thừa của 2** đúng 1 đơn vị: 2, 4, 8, 16. Bạn đã tìm ra chúng bằng cách **suy ngược** từ cuối.
idea-mirror = Làm cho hai đống bằng nhau. Rồi bắt chước đối thủ: họ bốc bao nhiêu ở đống này, bạn bốc bấy nhiêu ở đống kia. Bạn luôn có nước đi, nên sẽ bốc được viên sỏi cuối cùng. Nếu đến lượt bạn mà hai đống đã bằng nhau thì không có nước thắng.
named-mirror = Giữ cho hai bên giống nhau được gọi là **đối xứng**.
idea-classic = Các đống an toàn khi số nhóm mỗi loại đều chẵn: nước nào cũng phá điều đó, và bạn luôn sửa lại được. Muốn vậy, hãy tìm loại nhóm lớn nhất có số nhóm lẻ, rồi che một đống có nhóm đó. Ở những đống còn lại, cộng các nhóm không có đôi. Bốc ở đống bị che cho còn đúng số đó. Đống lớn hơn còn cần cả nhóm 8, 16 và cứ thế tiếp tục.
named-classic = Viết số thành các nhóm 8, 4, 2 và 1 chính là **hệ nhị phân**. Phép xét xem loại nào có số nhóm lẻ gọi là **XOR**, hay **tổng Nim**.
idea-reversed = Cứ chơi như trước, làm cho số nhóm mỗi loại đều chẵn. Nhưng khi đến lượt bạn mà chỉ có đúng một đống lớn hơn 1, hãy giảm đống đó còn 1 hoặc 0, sao cho số đống có một viên là số **lẻ**. Hai người thay nhau bốc mỗi lần một viên, và đối thủ phải bốc viên cuối.
named-reversed = Trò chơi mà ai đi nước cuối thì thua được gọi là lối chơi **misère**.
idea-wythoff = Các cặp an toàn là 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Mỗi cặp bắt đầu bằng số nhỏ nhất chưa dùng, và hiệu (số lớn trừ số bé) tăng thêm 1. Để tới một cặp, hãy giảm một đống xuống số đi cặp với đống kia. Hoặc bốc ở cả hai đống, khi đó hiệu không đổi, để xuống tới cặp có hiệu ấy.
named-wythoff = Số lớn gấp khoảng 1,618 lần số bé: đó là **tỉ lệ vàng**.
idea-fibonacci = Từ 2, 3, 5, 8, 13, 21, 34, không có nước đầu nào thắng: mỗi số là tổng của hai số liền trước. Hãy tách số xu thành các số như vậy (và cả số 1), số lớn nhất trước: 12 = 8 + 3 + 1. Bốc phần nhỏ nhất. Nếu luật không cho bạn bốc nhiều như thế thì không có nước thắng.
named-fibonacci = Đây là các **số Fibonacci**. Số nào cũng tách được theo cách này: đó là **định lí Zeckendorf**.
idea-wild = Cách này dùng được với mọi luật. Bắt đầu từ 0, là cỡ an toàn, rồi xét lần lượt từng cỡ lớn hơn. Nếu có nước dẫn tới một cỡ an toàn thì cỡ đang xét không an toàn. Nếu không có nước nào như vậy thì nó an toàn. Sau đó, luôn để lại một cỡ an toàn. Nhớ dùng giấy nháp nhé!
named-wild = Cỡ an toàn là **thế thua** cho người đến lượt. Các cỡ khác là **thế thắng**.
idea-values = Tính giá trị của từng cỡ, từ 0 trở lên: trong ván thật, bạn hãy tự lập bảng này. Rồi để lại hai đống có cùng giá trị. Nước nào cũng làm hai giá trị khác nhau, và bạn luôn hạ được giá trị lớn hơn xuống bằng giá trị kia. Nếu đến lượt bạn mà chúng đã bằng nhau thì không có nước thắng.
named-values = Mỗi đống chơi giống như một đống trong Nim cổ điển có cỡ bằng giá trị của nó. Đây là **định lí Sprague-Grundy**.

## Challenges

challenge-named = { $rival } ơi, { $host } thách đấu bạn.
challenge-open = { $host } thách đấu bất kỳ ai.
challenge-rematch = { $rival } ơi, { $host } mời bạn tái đấu.
challenge-race = Đây là cuộc đua: cả hai thấy bàn chơi cùng lúc, ai bấm một nước đi trước thì được lượt đầu.
challenge-random-start = Người đi trước được chọn ngẫu nhiên.
challenge-starter = { $name } đi trước.
challenge-acceptor-starts = Ai chấp nhận sẽ đi trước.
challenge-piles = Ván bắt đầu từ { $piles }.
challenge-call = { $name } ơi, bạn còn đó không? Bàn chơi sẽ hiện ngay khi cả hai sẵn sàng.
challenge-begun = { $name } ơi, ván đấu tay đôi của bạn đã bắt đầu.
challenge-declined = Lời thách đấu của { $name } đã bị từ chối.
challenge-withdrawn = Lời thách đấu của { $name } đã được rút lại.
challenge-lapsed = Không ai kịp đáp lại lời thách đấu của { $name }.
challenge-lapsed-unready = Lời thách đấu đã hết hạn, vì { $name } không bấm Sẵn sàng.
challenge-cancelled = Lời thách đấu của { $name } đã bị hủy.
challenge-gone = Lời thách đấu này đã hết hạn hoặc đã được rút lại. Hãy thách đấu lại bằng `/nim challenge`.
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
sprint-unscored = Vòng này không được tính vào bảng xếp hạng.
sprint-shared = Bạn có vượt được { $name } không?

## The arena

arena-title = Đấu trường
arena-invitation = Bấm Chơi để đấu một ván nhanh với bất kỳ ai đang rảnh. Ra vào tùy ý. Khi kết thúc, ai thắng nhiều ván nhất sẽ đứng đầu.
arena-ends-at = Đấu trường kết thúc lúc { $clock } ({ $time }).
player-count = { $count } người chơi
arena-waiting = Sẵn sàng vào ván: { $names }
arena-lost-seat = Không thấy tin nhắn có ván của bạn? Bấm Chơi để hiện lại.
no-results-yet = Chưa ai có kết quả.
confirm-end-arena = Kết thúc đấu trường này cho mọi người? Sẽ không có ván mới, còn các ván đang diễn ra vẫn được tính.
confirm-drop-game = Bạn đang có một ván với máy tính ở đây. Bỏ ván đó, không tính kết quả, để vào đấu trường nhé?
arena-closing = Sẽ không có ván mới. Các ván đang diễn ra vẫn được tính.
arena-over = Đấu trường đã kết thúc.
arena-running-here = Kênh này đang có một đấu trường rồi.
arena-winner = { $name } vô địch đấu trường!
arena-winners = { $others } và { $last } cùng vô địch đấu trường!
arena-many-winners = { $count } người chơi cùng vô địch đấu trường!
well-played = Chơi hay lắm, { $names }!
seat-waiting = **Đang chờ** đối thủ, ưu tiên người mà bạn chưa gặp. Hãy ở lại: bàn chơi sẽ hiện trong tin nhắn này.
seat-ready = **Có đối thủ đang rảnh.** Hãy bấm Sẵn sàng nếu bạn còn ở đây. Nếu không, bạn sẽ rời hàng chờ.
seats-lost = Đấu trường đang chờ đấy. Hãy bấm Chơi để xem ván của mình.
seat-resting = Bạn hiện không chờ ván nào. Bấm Ván tiếp khi muốn chơi.
seat-rank = Hạng của bạn: #{ $rank }

## Quizzes

quiz-title = Bài đố
quiz-invitation = Hãy tìm nước thắng trong { $count } ván Nim, ai cũng làm cùng một đề. Bạn có một lần thử, lúc nào cũng được. Mới biết Nim? Hãy dùng `/nim learn` trước.
quiz-closes-at = Mở đến: { $date }
quiz-closed = Bài đố này đã đóng.
quiz-seen-by-all = Mọi người ở đây đều xem được kết quả.
quiz-seen-by-setter = Chỉ { $name } thấy kết quả của mọi người. Bạn chỉ thấy kết quả của bạn.
quiz-seen-by-nobody = Bạn chỉ thấy kết quả của bạn, và không ai khác thấy nó.
quiz-setter-note = { $name } ra bài đố này. Muốn được xếp hạng, { $name } phải chơi trước khi bấm Kết quả.
quiz-question = Câu { $number }/{ $count }
quiz-how-it-counts = Số câu đúng được xét trước, rồi đến tốc độ. Đồng hồ của mỗi câu dừng ở 60 giây.
quiz-mark = đúng { $right } · { $seconds } giây
quiz-unfinished = chưa xong
quiz-score = đúng { $right }/{ $count } · { $seconds } giây
quiz-more-misses = Số câu sai khác, không đủ chỗ để hiện ở đây: { $count }.
quiz-unranked = Bạn đã đọc báo cáo, trong đó có lộ đáp án, nên lần thử của bạn không được xếp hạng.
quiz-results-hidden = Trong bài đố này, bạn chỉ xem được kết quả của bạn.
quiz-winner = { $name } giành giải nhất bài đố!
quiz-winners = { $others } và { $last } cùng giành giải nhất bài đố!
quiz-many-winners = { $count } người chơi cùng giành giải nhất bài đố!
confirm-close-quiz = Đóng bài đố này ngay? Sẽ không ai trả lời được nữa.
report-legend = Với mỗi câu: tỉ lệ trả lời đúng, và ❌ đáp án sai hay gặp nhất, kèm số người đã chọn nó.
report-right = { $percent }% đúng
report-no-file = Mình không đính kèm được tệp câu trả lời của mọi người, vì mình không có quyền Đính kèm tập tin ở đây.

## Schedules

schedule-set = Sự kiện này sẽ tự mở ở đây, và được tính vào giải tháng.
schedule-replaced = Lịch này thay cho lịch cũ vào giờ đó ở đây, và không giữ tùy chọn nào của lịch cũ.
counts-for-the-league = Sự kiện này được tính vào giải tháng của máy chủ.
next-event = Lần tới: { $date }
schedule-cannot-ping = Mình không đề cập được vai trò đó. Hãy chọn vai trò có cài đặt cho phép bất kỳ ai đề cập đến nó.
schedule-how-to-remove = Để xem hoặc xóa các lịch, hãy dùng `/nim-admin schedule` không kèm tùy chọn.
no-schedules = Máy chủ này chưa có lịch nào. Hãy tạo lịch như sau: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = tạm dừng
schedule-why-paused = Lịch bị tạm dừng khi Discord từ chối tin nhắn của nó ba lần liên tiếp. Hãy kiểm tra xem kênh đó còn không và mình có được gửi tin ở đó không, rồi đặt lại lịch.
league-unscheduled = Chưa có sự kiện nào sắp tới. Quản trị viên có thể lên lịch bằng `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Bảng xếp hạng
leaderboard-page = trang { $number }/{ $last }
leaderboard-own = Hạng của bạn:
leaderboard-empty = Chưa có ai trên bảng. Hãy mở màn bằng { $command }.
leaderboard-solo-note = Mỗi kiểu chơi tính điểm bốn ván thắng tốt nhất của bạn. Biểu tượng đánh dấu từng kiểu mà người chơi đã thắng máy tính thông minh không cần gợi ý.
leaderboard-duels-note = Dấu ? chỉ người chơi đã gặp ít hơn ba đối thủ. Người chơi rời bảng này sau 60 ngày không có ván đấu tay đôi xếp hạng.
leaderboard-sprint-note = Vòng nước rút tốt nhất tháng này của mỗi người. Mỗi tháng bảng bắt đầu lại từ đầu.
leaderboard-league-note = Các đấu trường và bài đố theo lịch được tính cho ai chơi xong một ván hoặc làm hết các câu. Ba người đứng đầu được 10, 7 và 5 điểm, những người khác được 3. Nếu chưa đủ ba người chơi, mỗi người được 3. Mỗi tháng bảng bắt đầu lại từ đầu.
leaderboard-last-month-and-more = Tháng trước: { $names }, và { $more } người khác
leaderboard-last-month = Tháng trước: { $names }
points = { $count } điểm
won-and-lost = { $won } thắng, { $lost } thua
stats-none = chưa có ván nào được tính
stats-streak = Liên tiếp: { $streak }, kỷ lục { $best }
stats-form = Gần đây, mới nhất ở cuối:
stats-sprint = kỷ lục { $best }, tháng này { $month }
stats-arenas = Số lần vô địch đấu trường: { $count }
stats-lessons = đã qua { $passed }/{ $count } bài học
stats-provisional = Dấu ? sau hệ số nghĩa là người chơi đã gặp ít hơn ba đối thủ.
help-what-nim-is = **Nim** là trò chơi cho hai người. Hai bên thay phiên nhau bốc đồ vật từ một đống, và vật cuối cùng quyết định ai thắng.
help-where-to-begin = Có một bí quyết để lần nào cũng thắng. Bấm **Học** để tự tìm ra, hoặc bấm **Chơi** để vào ván luôn.

## Help

help-solo = **Điểm khi chơi với máy tính.** Thắng máy ngốc được 1 điểm, máy trung bình 3, máy thông minh 5. Mỗi kiểu chơi tính bốn ván thắng tốt nhất của bạn. Ván như vậy gọi là ván xếp hạng, và bạn luôn có cách thắng.
help-duels = **Đấu tay đôi** là cuộc đua tìm nước thắng giữa hai người. Hệ số của bạn bắt đầu từ 1500, và tăng khi bạn thắng. Mỗi ngày chỉ tính năm ván với cùng một người.
help-practice = **Đấu tập** không ảnh hưởng điểm số. Ván có đống hoặc luật do bạn tự đặt là đấu tập.
help-time = **Thời gian** mỗi lượt. Đấu tay đôi: { $duel }. Đấu chớp: { $blitz }. Với máy tính: { $solo }. Hết giờ là thua.
help-data = **Quyền riêng tư.** Mình lưu ID, tên hiển thị, điểm số và các bài học của bạn. Các ván và bài đố đã xong được giữ trong { $period }.
help-privacy-link = Chính sách quyền riêng tư: { $link }
help-support-link = Hỗ trợ: { $link }
days = { $count } ngày
hours = { $count } giờ
minutes = { $count } phút
seconds = { $count } giây

## Erasing and moderating

confirm-forget = Bạn sẽ đầu hàng các ván đang chơi, và tên, điểm số, bài học cùng câu trả lời bài đố của bạn sẽ bị xóa ở mọi máy chủ. Bạn cũng mất báo cáo của các bài đố bạn đã ra. Chỉ một thứ được giữ lại: nếu quản trị viên đã ẩn bạn khỏi bảng xếp hạng của một máy chủ, mình giữ ID của bạn để nhớ điều đó.
forgotten = Dữ liệu của bạn đã được xóa. Nếu chơi tiếp, bạn sẽ bắt đầu lại từ đầu.
confirm-reset = Thao tác này xóa điểm, hệ số, các vòng nước rút và thành tích của mọi người chơi trong máy chủ này.
reset-done = Các bảng xếp hạng của máy chủ này đã được xóa trắng.
voided = { $count ->
    [0] { $name } không có ván nào đang chơi trong máy chủ này.
   *[other] Số ván của { $name } đã bị kết thúc, không tính kết quả: { $count }.
}
voided-sprint = Vòng nước rút của họ đã bị dừng, và vẫn giữ số điểm đã đạt. Dùng `/nim-admin exclude` để ẩn điểm của họ.
excluded = { $name } đã bị ẩn khỏi các bảng xếp hạng của máy chủ này, và các ván của họ ở đây là đấu tập. Dùng `/nim-admin include` để hoàn tác.
included = { $name } hiện không bị loại trừ: thành tích của họ có trên các bảng xếp hạng của máy chủ này, và các ván mới được tính.
language-question = Chọn ngôn ngữ cho tin nhắn công khai ở đây. Tin nhắn chỉ một người thấy thì luôn theo ngôn ngữ của người đó.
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
needs-role = { $option } cần một vai trò.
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
not-offered = Đó không phải là một lựa chọn của câu hỏi này. Hãy bấm một trong các nút của câu hỏi.
in-a-duel = Bạn đang đấu tay đôi trong kênh này. Hãy chơi xong rồi vào đấu trường.
hidden-stats = Quản trị viên đã ẩn thành tích của người chơi đó.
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
own-challenge = Bạn không thể chấp nhận lời thách đấu của chính mình. Hãy chờ đối thủ, hoặc bấm nút màu xám để rút lại.
not-your-challenge = Lời thách đấu đó không dành cho bạn. Hãy tạo lời thách đấu riêng bằng `/nim challenge`.
not-yours-to-withdraw = Chỉ người thách đấu mới rút lại được. Muốn chơi, hãy bấm nút màu xanh lá.
already-accepted = Lời thách đấu đó đã được chấp nhận rồi. Hãy tạo lời thách đấu riêng bằng `/nim challenge`.
opponent-busy = { $name } đang chơi ván khác trong kênh này. Hãy thử lại khi ván đó xong.
rematch-offered = { $name } đã mời bạn tái đấu rồi. Hãy bấm nút màu xanh lá ở lời mời đó.
opponent-gone = Đối thủ của bạn đã xóa dữ liệu của họ. Hãy tìm đối thủ mới bằng `/nim challenge`.
nobody-else-here = Ở đây chỉ có bạn và mình. Hãy tìm người chơi khác trong một máy chủ, hoặc chơi với mình bằng `/nim start`.
nobody-else-would-see = Sẽ không ai khác thấy được, vì bạn không có quyền Sử dụng ứng dụng bên ngoài ở đây. Hãy nhờ quản trị viên cấp quyền, hoặc thêm mình vào máy chủ này.
arena-full = Đấu trường này đã đầy. Hãy tham gia lần sau, hoặc mở đấu trường ở kênh khác bằng `/nim arena`.
arena-too-late = Đấu trường này sắp kết thúc nên sẽ không có ván mới.
arena-excluded = Quản trị viên đã loại trừ bạn khỏi các bảng xếp hạng của máy chủ này, nên bạn không thể vào đấu trường ở đây.
not-your-arena = Chỉ quản trị viên mới kết thúc được đấu trường này. Người mở cũng có thể, nhưng chỉ khi chưa có ván nào xong.
too-few-questions = Với các tùy chọn đó, mình chỉ tìm được { $count } câu hỏi khác nhau. Hãy giảm `questions`, hoặc cho phép đống lớn hơn hay nhiều nước đi hơn.
too-many-quizzes = Bạn đã mở đủ số bài đố tối đa cho một người: { $most }. Muốn đóng một bài, hãy mở kết quả của nó.
quiz-full = Bài đố này đã đầy. Tối đa chỉ có { $most } người chơi.
not-your-quiz = Chỉ người ra bài đố này mới đóng được nó.
incomplete-schedule = Một lịch cần có `event`, `day` và `time`, như sau: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Mình không chắc `time` đó là mấy giờ. Hãy viết như `20:00` hoặc `8:30pm`.
unreadable-zone = Mình không chắc `zone` đó là múi giờ nào. Hãy nhập tên chính thức, như `Asia/Kolkata`, hoặc thành phố trong tên đó, như `Berlin`, hoặc độ lệch giờ, như `UTC+2`. Tên viết tắt như `EST` có thể có nhiều nghĩa.
no-zone = Hãy cho biết múi giờ bằng `zone`, ví dụ `zone:Berlin`, `zone:America/New_York` hoặc `zone:UTC+2`.
minutes-of-a-quiz = `minutes` chỉ dành cho đấu trường. Bài đố theo lịch sẽ mở cho đến bài kế tiếp.
cannot-post = Để chạy lịch, mình phải tự gửi tin được ở đây. Hãy thêm mình vào máy chủ này, và cấp cho mình quyền Xem kênh và Gửi tin nhắn ở đây (trong chủ đề thì là Gửi tin nhắn trong chủ đề).
too-many-schedules = Máy chủ này đã có đủ số lịch tối đa: { $most }. Muốn xóa một lịch, hãy dùng `/nim-admin schedule` không kèm tùy chọn.
servers-only = Việc đó chỉ làm được trong máy chủ. Ở đây, bạn có thể xem thành tích bằng `/nim stats`.
own-stats-only = Trong tin nhắn trực tiếp, bạn chỉ xem được thành tích của bản thân. Hãy dùng `/nim stats` mà không chọn người chơi.
not-a-moderator = Việc đó cần quyền Quản lý máy chủ. Hãy nhờ quản trị viên.

## The terminal

word-yes = có
word-no = không
word-help = giúp
word-quit = thoát
word-both = đều
terminal-player = Người chơi
terminal-welcome = Mới biết Nim? Gõ `learn` để học những bài ngắn chỉ bạn cách thắng.
terminal-ask-rules = Bạn có biết luật chơi không? (có hoặc không)
terminal-yes-or-no = Hãy trả lời có hoặc không.
terminal-ask-first-name = Tên người chơi thứ nhất?
terminal-ask-second-name = Tên người chơi thứ hai?
terminal-name-taken = Tên đó đã có người dùng. Hãy chọn tên khác.
terminal-resuming = Tiếp tục ván đang dở của bạn.
terminal-resigned = Ván đang dở của bạn được tính là đầu hàng.
terminal-dropped = Ván đang dở của bạn bị hủy, không tính kết quả, vì bạn chưa đi nước nào.
terminal-help = Trong terminal, bạn không cần gõ `/nim`. Hãy thử `learn`, `daily`, `sprint`, `stats`, hoặc `start variant:wild`.
terminal-not-understood = Mình chưa hiểu ý bạn.
terminal-needs-two = Để đấu tay đôi trong terminal, hãy chạy `nimbot play --two-players`.
terminal-needs-discord = Việc đó cần Discord. Ở đây, hãy thử `learn` hoặc `sprint`.
terminal-prompt = Gõ một trong các lệnh: { $list }.
terminal-prompt-count = Gõ số muốn bốc, hoặc một trong các lệnh: { $list }.
terminal-prompt-pile = Gõ số muốn bốc và đống nào (`1 2` là bốc 1 ở đống 2), hoặc một trong các lệnh: { $list }.
terminal-prompt-both = Gõ số muốn bốc và đống nào (`1 2` là bốc 1 ở đống 2, còn "1 { $both }" là bốc 1 ở cả hai đống), hoặc một trong các lệnh: { $list }.
