### Korean. Written by a model, and not checked by a native speaker.
### No particle that depends on the last sound follows a variable directly.
###
### take = 가져가다
### pile = 더미
### marble, stick, stone, coin = 구슬, 막대, 돌, 동전
### smart, average, stupid = 똑똑이, 보통, 허당
### ranked = 랭크전
### practice = 연습
### duel = 대결
### challenge = 도전
### race = 선착순
### sprint = 스프린트
### drill = 특훈
### daily = 일일 퍼즐
### arena = 아레나
### seat = 자리
### board = 게임판
### leaderboard = 순위표
### safe = 안전한
### lesson = 레슨
### value = 값
### quiz = 퀴즈
### schedule = 정기 일정
### league = 리그
### remainder = 나머지
### group, part, pair of piles = 묶음, 조각, 쌍

## Descriptions in Discord's list of commands

about-nim = 님 게임 하기
about-nim-admin = 이 서버의 님 게임 관리하기
about-learn = 님 게임이 처음인가요? 이기는 법을 차근차근 배우기
about-start = 컴퓨터와 겨루기
about-draw = 내 차례에 더미에서 가져가기
about-challenge = 다른 사람과 겨루기
about-daily = 오늘의 일일 퍼즐 풀기
about-sprint = 제한 시간 안에 필승 수 찾기
about-arena = 누구나 참가할 수 있는 대회 열기
about-quiz = 모두에게 같은 문제를 내고 각자 편할 때 풀게 하기
about-board = 내 게임 다시 보기
about-resign = 내 게임 기권하기
about-hint = 힌트 보기 (그 게임은 점수가 없고 연승도 끊김)
about-review = 지난 게임의 승부처 보기
about-rules = 규칙 읽기
about-leaderboard = 이 서버의 상위 플레이어 보기
about-stats = 플레이어 전적 보기
about-help = 님 게임이 무엇이고 어디서 시작할지 보기
about-forget = 내 데이터 모두 삭제하기
about-schedule = 매주 또는 매일 여기서 아레나나 퀴즈 열기. 옵션이 없으면 목록 보기
about-void = 플레이어의 게임을 승패 없이 끝내기
about-exclude = 플레이어를 순위표에서 숨기고 게임을 연습으로 처리하기
about-include = 플레이어 제외 해제하기
about-reset = 이 서버의 순위표 비우기
about-language = 공개 메시지 언어 고르기
option-variant = 게임 종류 (기본: 구슬)
option-level = 컴퓨터의 실력 (기본: 허당과 똑똑이 중 무작위)
option-first = 먼저 할 사람 (기본: 무작위)
option-duel-first = 먼저 할 사람 (대결이 연습으로 바뀜)
option-piles = 더미 직접 정하기. 예: 21 또는 3 4 5 (연습)
option-max-take = 막대나 클래식에서 한 번에 가져갈 최대 개수
option-takes = 가져갈 수 있는 개수 한정하기. 예: 1 4 5
option-last = 마지막 하나를 가져가면 승리인지 패배인지
option-practice = 점수 변동 없이 하기
option-private = 게임을 나만 보기
option-opponent = 겨룰 상대 (기본: 누구나 수락 가능)
option-blitz = 한 수의 제한 시간을 아주 짧게 하기
option-n = 가져갈 개수
option-pile = 더미가 여럿일 때 가져갈 더미
option-rules-of = 게임 종류 (기본: 지금 하는 게임)
option-drill = 점수 없이 한 종류의 게임만 연습하기
option-lesson = 배울 레슨 (기본: 멈춘 곳부터 이어서)
option-minutes = 몇 분 동안 열지 (기본: 15)
option-quiz-variant = 게임 종류 (기본: 혼합)
option-questions = 문제 수 (기본: 8)
option-difficulty = 난이도 (기본: 쉬움)
option-hours = 몇 시간 동안 열어 둘지 (기본: 24)
option-quiz-private = 모두의 이름과 결과를 나만 보기
option-quiz-piles = 첫 문제의 더미. 예: 3 5 7
option-event = 무엇을 열지
option-day = 여는 요일
option-time = 여는 시각. 예: 20:00 또는 8pm
option-zone = 내 시간대. 예: Berlin, America/New_York, UTC+2
option-event-variant = 게임 종류 (기본: 아레나는 구슬, 퀴즈는 혼합)
option-role = 열릴 때 멘션할 역할
option-board = 순위표 종류 (기본: 솔로)
option-page = 페이지 번호
option-stats-of = 전적을 볼 사람 (기본: 나)
option-member = 대상 플레이어

## Names

variant-name = { $variant ->
    [marbles] 구슬
    [sticks] 막대
    [classic] 클래식
    [wythoff] 위토프
    [fibonacci] 피보나치
   *[wild] 와일드
}
level-name = { $level ->
    [stupid] 허당
    [average] 보통
   *[smart] 똑똑이
}
lesson-name = { $lesson ->
    [sticks] 막대
    [marbles] 구슬
    [mirror] 두 더미
    [classic] 세 더미
    [reversed] 마지막을 가져가면 패배
    [wythoff] 위토프
    [fibonacci] 피보나치
    [wild] 와일드, 한 더미
   *[values] 와일드, 두 더미
}
contest-name = { $contest ->
    [solo] 솔로
    [duels] 대결
    [sprint] 스프린트
   *[league] 리그
}
difficulty-name = { $difficulty ->
    [easy] 쉬움
    [medium] 보통
   *[hard] 어려움
}
day-name = { $day ->
    [monday] 매주 월요일
    [tuesday] 매주 화요일
    [wednesday] 매주 수요일
    [thursday] 매주 목요일
    [friday] 매주 금요일
    [saturday] 매주 토요일
    [sunday] 매주 일요일
   *[daily] 매일
}
variant-mixed = 혼합
choice-me = 나
choice-them = 상대
choice-wins = 승리
choice-loses = 패배
choice-both = 양쪽 더미
someone = 익명
computer = 컴퓨터
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] { $count }개
    [both] 양쪽 { $count }개씩
   *[other] { $from }번에서 { $count }개
}
menu-takes = { $from ->
    [only] { $least }~{ $most }개 가져가기
    [both] 양쪽에서 { $least }~{ $most }개씩 가져가기
   *[other] { $from }번 더미에서 { $least }~{ $most }개 가져가기
}
button-no-move-wins = 이기는 수 없음
button-value = 값 { $value }
button-show-board = 게임판 보기
button-results = 결과
button-results-of = { $number }번 결과
button-learn = 배우기
button-skip = 건너뛰기
button-commands = 명령어와 점수
button-hint = 힌트
button-hint-costs-points = 힌트 (점수 없음, 연승 끊김)
button-show-move = 정답 보기
button-rules = 규칙
button-resign = 기권
button-confirm = 확인
button-rematch = 재대결
button-review = 복기
button-how-to-win = 이기는 법
button-try-again = 다시 해보기
button-next = 다음
button-previous = 이전
button-share = 공유
button-play = 플레이
button-daily = 일일 퍼즐
button-yesterday = 어제 퍼즐
button-again = 한 번 더
button-accept = 수락
button-decline = 거절
button-ready = 준비
button-next-game = 다음 게임
button-leave = 나가기
button-refresh = 새로고침
button-end = 끝내기
button-report = 보고서
button-close = 퀴즈 마감
button-remove = { $number }번 삭제
button-automatic = 자동

## The board

sides-solo = { $level ->
    [stupid] { $host } 대 허당 컴퓨터
    [average] { $host } 대 보통 컴퓨터
   *[smart] { $host } 대 똑똑이 컴퓨터
}
sides-duel = { $host } 대 { $rival }
stakes-ranked = 랭크전
stakes-practice = 연습
blitz = 속기
daily-title = 일일 퍼즐 { $date }
rule-marbles = 적어도 1개, 많아야 더미의 절반까지 가져가요.
rule-up-to = { $most ->
    [1] 1개를 가져가요.
   *[other] 1개부터 { $most }개까지 가져가요.
}
rule-up-to-from-one-pile = { $most ->
    [1] 한 더미에서 1개를 가져가요.
   *[other] 한 더미에서 1개부터 { $most }개까지 가져가요.
}
rule-any = 원하는 만큼 가져가요.
rule-any-from-one-pile = 한 더미에서 원하는 만큼 가져가요.
rule-wythoff = 한 더미에서 원하는 만큼, 또는 양쪽 더미에서 같은 개수씩 가져가요.
rule-fibonacci = 상대가 방금 가져간 개수의 2배까지 가져가요(첫 수에는 전부만 아니면 몇 개든 돼요).
rule-wild = 한 더미에서 { $others } 또는 { $last }개를 가져가요.
rule-wild-one-take = 한 더미에서 정확히 { $count }개를 가져가요.
rule-wild-undealt = 한 더미에서 정해진 개수만 가져갈 수 있고, 그 개수는 게임마다 바뀌어요.
ending-marbles = 자기 차례에 마지막 구슬만 남으면 져요.
ending-wins = { $piece ->
    [stick] 마지막 막대를 가져가면 이겨요.
    [coin] 마지막 동전을 가져가면 이겨요.
   *[stone] 마지막 돌을 가져가면 이겨요.
}
ending-loses = { $piece ->
    [stick] 마지막 막대를 가져가면 져요.
   *[stone] 마지막 돌을 가져가면 져요.
}
ending-wild = 가져갈 수 없게 되면 져요.
player-took = { $from ->
    [only] { $name } 님이 { $count }개를 가져갔어요. 남은 더미: { $left }.
    [both] { $name } 님이 양쪽에서 { $count }개씩 가져갔어요. 남은 더미: { $left }.
   *[other] { $name } 님이 { $from }번 더미에서 { $count }개를 가져갔어요. 남은 더미: { $left }.
}
computer-took = { $from ->
    [only] 컴퓨터가 { $count }개를 가져갔어요. 남은 더미: { $left }.
    [both] 컴퓨터가 양쪽에서 { $count }개씩 가져갔어요. 남은 더미: { $left }.
   *[other] 컴퓨터가 { $from }번 더미에서 { $count }개를 가져갔어요. 남은 더미: { $left }.
}
last-take-was = 직전에 가져간 개수는 { $count }개예요.
marbles-left = 남은 구슬 **{ $count }**개
sticks-left = 남은 막대 **{ $count }**개
stones-left = 남은 돌 **{ $count }**개
coins-left = 남은 동전 **{ $count }**개
pile-size = { $number }번 더미: **{ $count }**
turn = **{ $name } 님 차례**예요.
turn-up-to = { $most ->
    [1] **{ $name } 님 차례**: 1개를 가져가세요.
   *[other] **{ $name } 님 차례**: 1개부터 { $most }개까지 가져가세요.
}
turn-race = **먼저 두는 사람**이 선공! 지금 둘 다 누를 수 있어요. 서두르세요. 하지만 잘못 두면 상대에게 승리를 넘겨줘요.
time-runs-out = 시간 종료: { $time }.
time-runs-out-soon = 제한 시간: { $seconds }초. 시간 종료: { $time }.
was-faster = { $name } 님이 더 빨라서, 다른 사람이 누른 수는 반영되지 않았어요.
note-judged-soon = 이 게임은 { $count }수 남았어요. 그 뒤에는 반드시 이길 수 있는 쪽의 승리가 돼요.
note-unreadable-record = 한 플레이어의 저장된 전적을 읽을 수 없어서 점수가 반영되지 않아요. 전적은 그대로 두었어요. 이 봇의 운영자에게 알려 주세요.
reminder = { $name } 님 차례예요. 시간 종료: { $time }.
larger-takes = 더 많이 가져가려면 `/nim draw` 명령어를 쓰세요.
outdated-tap = { $name } 님, 게임이 이미 진행되어서 방금 누른 것은 반영되지 않았어요.
note-pair-limit = 이 게임은 점수에 반영되지 않아요. 같은 두 사람의 랭크전 대결은 하루 { $limit }번까지예요.
note-unwinnable = 처음부터 컴퓨터가 반드시 이길 수 있었기 때문에, 이 게임은 점수에 반영되지 않아요.
note-hinted = 힌트를 봤기 때문에 이겨도 점수가 없고 연승도 끊겨요.
note-daily = 알맞은 수만 찾으면 반드시 이길 수 있어요. 기회는 한 번뿐이에요.
player-wins = { $name } 님 승리!
computer-wins = 컴퓨터 승리!
cause-resigned = { $name } 님이 기권했어요.
cause-out-of-time = { $name } 님의 시간이 다 됐어요.
cause-faces-last-marble = 마지막 구슬이 { $name } 님에게 남았어요.
cause-computer-faces-last-marble = 마지막 구슬이 컴퓨터에게 남았어요.
cause-took-last = { $name } 님이 마지막 하나를 가져갔어요.
cause-computer-took-last = 컴퓨터가 마지막 하나를 가져갔어요.
cause-cannot-move = { $name } 님은 더 가져갈 수 없어요.
cause-computer-cannot-move = 컴퓨터는 더 가져갈 수 없어요.
cause-judged = 아레나 진행을 위해 이 게임을 멈췄어요. 여기서부터는 { $name } 님이 반드시 이길 수 있었어요.
no-result-unreachable = 한 플레이어에게 차례를 보여 주지 못해서 승패는 없어요.
no-result-for-an-arena = { $name } 님이 아레나에 참가하려고 이 게임을 떠나서 승패는 없어요.
no-result-voided = 관리자가 이 게임을 끝냈어요. 승패는 없어요.
no-result-out-of-time = 아무도 두지 않고 시간이 끝나서 승패는 없어요.
no-result-dropped = { $name } 님이 한 수도 두기 전에 기권해서 승패는 없어요.
review-invitation = 이 게임에는 이기는 방법이 있어요. ‘배우기’에서 그 방법을 찾고, ‘복기’에서 어디서 놓쳤는지 보세요.
points-added = **+{ $added }점**! 얻을 수 있는 { $most }점 중 { $total }점을 모았어요.
points-total = 얻을 수 있는 { $most }점 중 { $total }점을 모았어요.
points-none-after-hint = 힌트를 봐서 점수가 없어요.
points-none-new = 추가 점수는 없어요. 게임 종류마다 점수가 가장 높은 4승만 반영돼요.
points-full = 컴퓨터를 상대로 얻을 수 있는 점수를 전부 모았어요! 이제 스프린트에서 속도를 시험해 보세요.
confirm-resign = 기권할까요? 이 게임은 패배가 돼요.
confirm-resign-unbegun = 기권할까요? 아직 두지 않았으니 승패 없이 끝나요.
confirm-resign-daily = 일일 퍼즐을 기권할까요? 기회는 이번뿐이고, 연속 기록도 끊겨요.
confirm-or-ignore = 되돌릴 수 없어요. 그대로 두려면 이 메시지를 무시하세요.
resigned = 기권했어요.

## The daily

daily-solved = 성공! { $streak }일 연속이에요.
daily-next-at = 다음 퍼즐: { $time }
daily-shared-solved = { $name } 님이 풀었어요. { $streak }일 연속이에요.
daily-shared-missed = { $name } 님은 이 퍼즐을 못 풀었어요. 풀어 볼래요?

## Rules in full

rules-turns = 두 사람이 번갈아 두고, 차례를 넘길 수 없어요.
rules-marbles = 절반은 내림해요. 15개라면 1개부터 7개까지 가져갈 수 있어요. 구슬이 하나 남으면 게임이 끝나요.
rules-wythoff = 8과 10이라면 두 번째 더미에서 5개를 가져가 8과 5를 남기거나, 양쪽에서 3개씩 가져가 5와 7을 남길 수 있어요.
rules-fibonacci = 상대가 3개를 가져가면 나는 1개부터 6개까지 가져갈 수 있어요. 이때 5개를 가져가면 상대는 1개부터 10개까지 가져갈 수 있어요.
rules-capped = 더미에 남은 것보다 많이 가져갈 수는 없어요.
rules-uncapped = 한 번에 더미를 비워도 돼요.
rules-wild = 정해진 개수가 2와 5라면 정확히 2개나 정확히 5개만 가져갈 수 있고, 1개짜리 더미에서는 가져갈 수 없어요.
rules-play-it = { $command } 명령어로 해 보세요.
rules-others = 다른 종류의 게임: { $list }.
rules-how-to-move = 게임판에서 두거나 { $command } 같은 명령어를 쓰세요.
rules-deadline = 이번 차례 종료: { $time }. 시간을 넘기면 져요.

## Hints

nudge-marbles = 거꾸로 생각해 보세요. 구슬을 1개 남기면 내가 이겨요. 그럼 상대가 나에게 1개를 남길 수 없는 가장 작은 더미는 몇 개일까요? 그 더미를 남겨도 내가 이겨요. 이제 그다음 더미를 찾고, 계속해 보세요.
nudge-sticks = 상대가 몇 개를 가져가든, 둘이 가져간 합이 늘 같아지게 받아칠 수 있어요. 그 합은 얼마일까요? 게임의 끝에서부터 그만큼씩 뛰어 세어 보세요.
nudge-one-pile = 더미는 하나이고, 몇 개든 가져갈 수 있어요. 얼마나 빨리 이길 수 있을까요?
nudge-classic = 크기가 같은 두 더미는 함정이에요. 먼저 두면 상대가 그대로 따라 하니까요. 크기가 다른 더미에도 같은 함정이 숨어 있어요. 각 더미를 8, 4, 2, 1 묶음으로 큰 것부터 가르고, 같은 묶음끼리 둘씩 짝지어 보세요. 짝이 없는 것은 무엇인가요?
nudge-remainders = 한 번에 가져갈 개수에 제한이 있으니, 먼저 각 더미를 { $cycle }개씩 나누고 그 나눗셈의 나머지만 보세요.
nudge-reversed = 여기서는 마지막 하나를 가져가면 지니까, 노려야 할 마무리가 달라요.
nudge-wythoff = 두 더미의 쌍 중에는 둘 차례인 사람이 지는 것이 있어요. 직접 해 보며 가장 작은 쌍을 찾아보세요. 그런 두 쌍에 같은 수가 들어가거나, 두 더미의 차이가 서로 같을 수 있을까요?
nudge-fibonacci = 더미를 1, 2, 3, 5, 8, 13, 21… 조각으로 가르되, 매번 가능한 가장 큰 수를 쓰세요. 어느 조각을 가져가야 상대가 다음 조각을 통째로 못 가져갈까요?
nudge-wild = 더미 하나로 0개, 1개, 2개… 차례로 해 보세요. 어떤 크기에서 둘 차례인 사람이 질까요? 어떻게 두어도 또 다른 ‘지는 크기’를 만들 수 없는 크기예요.
nudge-values = 0부터 차례로 값을 구해 보세요. 값이 같은 두 더미로 무엇을 할 수 있을까요?
hint-take = { $from ->
    [only] **{ $count }개를 가져가세요.** 남는 더미: { $left }.
    [both] **양쪽에서 { $count }개씩 가져가세요.** 남는 더미: { $left }.
   *[other] **{ $from }번 더미에서 { $count }개를 가져가세요.** 남는 더미: { $left }.
}
hint-wins-now = 그러면 게임에서 이겨요.
hint-none = 상대가 실수하지 않는 한 **이기는 수가 없어요.** 길게 끌면서 실수를 기다려 보세요.
hint-idea = 원리
hint-here = 이 국면에서는
strategy-marbles = 늘 다음 수 중 하나를 남기세요: { $list }. 이것을 안전한 수라고 하는데, 각각 앞 수의 2배에 1을 더한 수예요. 안전한 수에서는 절반을 가져가도 바로 아래의 안전한 수에 닿지 못해요. 그래서 상대는 안전한 수를 남길 수 없고 나는 늘 남길 수 있으니, 마지막 구슬은 상대 몫이 돼요.
strategy-sticks = 늘 { $cycle }의 배수({ $list } 등)를 남기세요. 상대가 몇 개를 가져가든 둘이 합쳐 { $cycle }개가 되게 가져가세요. 결국 마지막 하나는 내가 가져가요.
strategy-sticks-reversed = 늘 { $cycle }의 배수보다 1 큰 수({ $list } 등)를 남기세요. 상대가 몇 개를 가져가든 둘이 합쳐 { $cycle }개가 되게 가져가세요. 결국 마지막 하나는 상대가 가져갈 수밖에 없어요.
strategy-one-pile = 더미가 하나이고 제한이 없으면 전부 가져가세요.
strategy-one-pile-reversed = 더미가 하나이고 제한이 없으면 하나만 남기고 가져가세요.
strategy-remainders = 먼저 각 더미를 { $cycle }개씩 나누고, 크기 대신 그 나눗셈의 나머지를 쓰세요. { $cycle }개가 꽉 찬 세트는 상관없어요. 상대가 거기서 몇 개를 가져가든 내가 그 세트를 마저 가져갈 수 있으니까요.
strategy-classic = 각 더미를 1, 2, 4, 8… 묶음으로 큰 것부터 가르세요. 7은 4 + 2 + 1이에요. 크기별로 묶음의 개수를 세세요. 개수가 모두 짝수이면 안전한 국면이에요. 이것을 상대에게 남기면 반드시 이길 수 있어요. 상대가 어떻게 두어도 홀수인 개수가 생기고, 나는 언제나 다시 모두 짝수로 만들 수 있어요.
strategy-classic-move = 둘 수를 찾으려면, 개수가 홀수인 묶음 중 가장 큰 것을 찾아 그 묶음이 든 더미 하나를 가리세요. 다른 더미들에서 짝이 없는 묶음을 모두 더하세요. 가린 더미가 그 수가 되도록 줄이세요.
strategy-classic-reversed = 마지막 하나를 가져가면 지니까 예외가 하나 있어요. 그렇게 두었을 때 1보다 큰 더미가 남지 않는다면, 대신 1개짜리 더미를 홀수 개 남기세요.
strategy-wythoff = 상대에게 남기면 반드시 이길 수 있는 두 더미를 안전한 쌍이라고 해요. 직접 만들어 보세요. 각 쌍은 아직 쓰지 않은 가장 작은 수로 시작하고, 두 더미의 차이는 1씩 커져요({ $list } 등). 한 수로는 안전한 쌍에서 다른 안전한 쌍으로 갈 수 없어요. 그 밖의 국면에서는 늘 갈 수 있어요. 한 더미를 줄여 다른 더미에 맞추거나, 양쪽에서 가져가 차이가 같은 안전한 쌍을 만드세요.
strategy-wythoff-reversed = 마지막 하나를 가져가면 지니까, 0-0과 1-2 대신 0-1과 2-2가 안전해요.
strategy-wythoff-far = 차이가 클 때는 차이에 1.618을 곱하고 소수점 아래를 버리세요. 그것이 그 차이를 가진 안전한 쌍의 작은 더미예요.
strategy-fibonacci = 더미를 피보나치 수({ $list })로 가르되 매번 가능한 가장 큰 수를 쓰고, 가장 작은 조각을 가져가세요. 다음 조각은 그 2배보다 커서 상대가 통째로 가져갈 수 없어요. 다음 차례에 다시 가르면, 가장 작은 조각은 언제나 가져갈 수 있어요. 그래서 조각을 끝내는 건 늘 나이고, 마지막 동전도 내가 가져가요.
strategy-wild-example = 예를 들어 { $size }개에서 남길 수 있는 크기: { $sizes }. 각각의 값: { $values }. 여기에 없는 가장 작은 수가 { $size }개짜리 더미의 값이에요: { $value }.
strategy-wild-two = 늘 값이 같은 두 더미를 남기세요. 상대가 어떻게 두어도 값이 달라지고, 나는 언제나 다시 같게 만들 수 있어요. 그래서 둘 수가 없어지는 쪽은 상대예요.
strategy-wild-several = 이제 각 더미의 크기 대신 값을 쓰세요.
why-none = 그래서 여기서는 둘 차례인 사람이 져요. 상대에게 남기고 싶은 국면이죠.
why-safe-numbers = 남기면 안전한 수: { $list }.
why-safe-pairs = 남기면 안전한 쌍은 { $list } 등이에요.
why-mirror = 크기가 같은 두 더미는 남기면 안전해요. 상대가 한쪽에서 가져간 만큼 다른 쪽에서 가져가면 되니까요.
why-sticks-none = { $pile } ÷ { $cycle }의 나머지는 { $remainder }인데, 어떻게 두어도 이 나머지가 바뀌어요.
why-classic-even = 맨 아랫줄의 개수가 모두 짝수인데, 어떻게 두어도 그중에 홀수가 생겨요.
why-wild-one = ✓ 표시가 있는 크기를 남겨야만 이겨요.
why-equal-values = 두 더미는 값이 같을 때 남기면 안전해요.
why-marbles = { $pile }보다 작으면서 가장 가까운 안전한 수: { $safe }. 그리고 { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, 즉 { $cycle }의 배수예요.
why-sticks-reversed = { $pile } − { $count } = { $safe }, 즉 { $cycle }의 배수보다 1 큰 수예요.
why-remainders = 나눗셈의 나머지: { $piles }.
why-remainders-after = 이 수를 둔 뒤 나눗셈의 나머지: { $piles }.
why-values = 각 더미와 그 값: { $piles }.
why-values-after = 필승 수를 둔 뒤: { $piles }.
why-classic = { $pile }번 더미를 가리세요. 다른 더미들에서 짝이 없는 묶음: { $groups }.
why-classic-all-paired = { $pile }번 더미를 가리세요. 다른 더미들에서는 모든 묶음에 짝이 있어요.
why-classic-aim = { $counted ->
    [size] 그러니 { $pile }번 더미를 { $now }개에서 { $target }개로 만들어야 해요.
    [remainder] 그러니 나눈 나머지가 { $now }인 { $pile }번 더미를 나머지가 { $target }인 크기로 만들어야 해요.
   *[value] 그러니 값이 { $now }인 { $pile }번 더미를 값이 { $target }인 크기로 만들어야 해요.
}
why-classic-ending = { $counted ->
    [size] 이게 그 예외예요. 1보다 큰 더미가 없고 1개짜리 더미가 홀수 개면, 둘 차례인 사람이 결국 마지막 하나를 가져가요.
   *[remainder] 이게 그 예외예요. 1보다 큰 나머지가 없고 나머지가 1인 더미가 홀수 개면, 둘 차례인 사람이 결국 마지막 하나를 가져가요.
}
why-wythoff-both = 두 더미의 차이는 { $gap }개이고, 양쪽에서 가져가면 그대로예요. 그 차이를 가진 안전한 쌍: { $pair }.
why-wythoff-one = { $kept }개와 { $target }개는 안전한 쌍이니, { $pile }번 더미를 { $target }개로 줄이세요.
why-fibonacci = { $sum }, 따라서 가장 작은 조각은 { $part }개예요. 그것을 가져가면 상대는 최대 { $most }개만 가져갈 수 있어서 다음 조각인 { $next }개에 못 미쳐요.
why-fibonacci-short = 피보나치 수로 가르면: { $sum }. 가장 작은 조각은 { $part }개인데, 나는 { $most }개까지만 가져갈 수 있어요.

## Review

review-opening = 게임은 { $piles }에서 시작했어요.
review-legend = ❌ 표시는 확실한 승리를 놓친 수예요.
review-thrown-away = **{ $number }번째 수가 승부를 갈랐어요.** 이 수로 확실한 승리를 놓쳤거든요.
review-stopped-ahead = 게임이 멈췄을 때 **진 쪽이 아직 이길 수 있었어요**.
review-never-winnable = **이긴 쪽은 실수가 없었고**, 자기 첫 수부터 줄곧 반드시 이길 수 있었어요.
review-no-result = 게임이 승패 없이 끝났어요.
would-have-won = { $from ->
    [only] { $piles }에서는 { $count }개를 가져가는 게 이기는 한 가지 방법이었어요. 남는 더미: { $left }.
    [both] { $piles }에서는 양쪽에서 { $count }개씩 가져가는 게 이기는 한 가지 방법이었어요. 남는 더미: { $left }.
   *[other] { $piles }에서는 { $from }번 더미에서 { $count }개를 가져가는 게 이기는 한 가지 방법이었어요. 남는 더미: { $left }.
}
no-move-would-have-won = { $piles }에서는 이기는 수가 없었어요.
right-move = 정답! { $piles }에서는 { $left } 상태로 남기면 이겨요.
task-move-or-none = **내 차례예요. 반드시 이기는 수가 있을까요? 있다면 무엇일까요?**
task-value = **이 더미의 값은 얼마일까요?**
some-moves-shown = 일부 수만 버튼으로 나와요.
right-no-move = 정답! { $piles }에서는 이기는 수가 없어요.
right-value = 정답! { $size }개짜리 더미의 값: { $value }.

## Lessons

lesson-heading = 레슨 { $number }/{ $count }
lesson-find = 비결 찾기: { $number }/{ $count }단계
lesson-in-a-row = 연속 정답 { $count }/{ $needed }
lesson-count-again = ‘다음’을 누르면 새 문제가 나오고, 연속 정답은 처음부터 다시 세요.
lesson-new-rule = 조심하세요. 규칙이 바뀌었어요!
lesson-so-safe = 그러니 { $piles } 상태는 남기면 안전해요.
lesson-only-all-wins = 전부 가져가야만 이기니까, 그 아래에 같은 수를 적어요: { $piles }.
lesson-passed = **이 레슨을 통과했어요!**
course-passed = **모든 레슨을 통과했어요!** 이제 스프린트에서 속도를 시험해 보세요.
lesson-play-it = ‘플레이’를 누르면 똑똑이 컴퓨터에게 써 볼 수 있어요. 그 게임은 나에게만 보여요.
intro-sticks = 님 게임에서는 두 사람이 번갈아 물건을 가져가요. 이기는 비결이 있는데, 아주 작은 게임을 하며 찾아볼 거예요. 내가 먼저 두고, 상대는 절대 실수하지 않아요.
intro-marbles = 구슬이 한데 모여 있어요. 이것을 더미라고 해요. 절반까지 가져갈 수 있고, 소수점 아래는 버려요. 5개라면 1개나 2개예요. 상대에게 1개만 남기면 이겨요.
intro-mirror = 이번에는 돌 더미가 두 개예요. 한 차례에 한 더미에서만 가져가요. 0개와 3개인 두 더미는 0-3이라고 써요.
intro-classic = 크기가 같은 두 더미를 남기면 이긴다는 건 알죠? 더미가 셋인 클래식 님 게임에서는 비결이 더 꼭꼭 숨어 있어요. 표로 보면 드러나요.
intro-reversed = 같은 게임이지만, 이번에는 마지막 돌을 가져가는 사람이 져요. 앞에서 배운 비결이 여전히 통할까요?
intro-wythoff = 다시 두 더미인데, 새로운 방법이 하나 생겼어요. 양쪽에서 한꺼번에 같은 개수씩 가져갈 수 있어요. 그러니 크기가 같은 더미를 남기는 방법은 이제 안 통해요!
intro-fibonacci = 이번에는 가져간 개수가 다음 차례의 한도를 정해요. 내가 2개를 가져가면 상대는 4개까지 가져갈 수 있어요. 내가 첫 수를 두니까, 전부 가져갈 수는 없어요.
intro-wild = 와일드에서는 정해진 개수만 가져갈 수 있고, 그 개수는 게임마다 달라요. 매번 규칙을 읽으세요. 이 레슨 도중에도 바뀌어요.
intro-values = 더미가 둘인 와일드에서는 더미의 크기마다 수를 하나씩 붙이면 도움이 돼요. 이 수를 값이라고 해요.
legend-safe-sizes = ✓ 표시는 **안전한** 수예요. 상대에게 남기면 내가 반드시 이길 수 있어요. ✗ 표시는 남기면 상대가 이길 수 있는 수예요.
legend-safe-pairs = ✓ 표시는 지금까지 찾은 **안전한** 더미예요. 상대에게 남기면 내가 반드시 이길 수 있어요.
legend-table = 각 더미를 4, 2, 1 묶음으로 큰 것부터 갈랐어요. 선 아래는 크기별 묶음의 개수예요.
legend-found = ✓ 표시는 남기면 **안전한** 더미와 그 묶음의 개수예요. 규칙이 보이나요?
legend-grid = 가로는 1번 더미, 세로는 2번 더미예요. 한 수에 체스의 퀸처럼 왼쪽, 아래, 왼쪽 아래 대각선으로 가요. ✓ 칸에 멈추세요. 그 쌍은 순서를 바꿔도 남기면 **안전해요**.
legend-you-are-here = 내 위치는 ? 칸이에요.
legend-smallest-takes = 윗줄은 동전 수, 아랫줄은 거기서 이기려면 가져가야 하는 가장 적은 개수예요. 내가 가져간 뒤 남는 수의 아래를 보세요. 그것이 내가 가져간 개수의 2배보다 크면 내가 이겨요.
legend-making-values = 빈 더미의 **값**은 0이에요. 다른 크기에서는, 한 수로 남길 수 있는 크기들의 값을 모두 적어 보세요. 0부터 세어 그 목록에 없는 가장 작은 수가 그 크기의 값이에요.
legend-values = 윗줄은 더미의 크기, 아랫줄은 그 값이에요.
legend-comparing-values = 값이 같은 두 더미는 크기가 같은 두 더미와 마찬가지예요. 둘 차례인 사람이 져요.
wrong-takes-the-last = 그러면 마지막 하나를 가져가게 되어 내가 져요.
wrong-loses-at-once = 내가 { $left } 상태로 남기면, 상대가 { $then } 상태로 만들어 이겨요.
wrong-is-punished = 내가 { $left } 상태로 남기면 상대가 { $then } 상태로 만들고, 그러면 나는 이길 수 없어요.
wrong-allows-a-take = 내가 { $count }개를 가져가 { $left } 상태로 남기면, 상대가 { $reply }개를 가져가서 이길 수 있어요.
wrong-try-again = 다른 답을 골라 보세요.
wrong-a-move-wins = 이기는 수가 있어요. ✓ 표시가 있는 것을 남기는 수를 찾아보세요.
wrong-a-take-wins = 이기는 수가 있어요. 하나씩 따져 보며, 남는 개수의 아래를 보세요.
wrong-equal-values-win = 이기는 수가 있어요. 값이 같은 두 더미를 남길 수 있을까요?
wrong-value = 아쉬워요. 한 수로 남길 수 있는 크기: { $sizes }. 그 아래의 값: { $values }. 0부터 셀 때 처음으로 빠진 수는 무엇일까요?
idea-sticks = 안전한 수는 0, 4, 8, 12…예요. 막대 수를 4로 나누고, 그 **나머지**만큼 가져가세요. 그다음부터는 상대가 몇 개를 가져가든 둘이 합쳐 4개가 되게 가져가세요. 내 차례에 4로 나누어떨어지면 이기는 수가 없어요.
named-sticks = 내가 두고 나면 늘 4의 배수가 남아요. 이렇게 변하지 않는 것을 **불변량**이라고 해요.
idea-marbles = 안전한 수는 1, 3, 7, 15, 31, 63이에요. 각각 앞 수의 2배에 1을 더한 수죠. 바로 아래의 안전한 수가 되도록 가져가세요. 안전한 수에서는 절반을 가져가도 그 아래의 안전한 수에 닿지 못하니, 이기는 수가 없어요.
named-marbles = 모두 **2의 거듭제곱**인 2, 4, 8, 16보다 1 작은 수예요. 끝에서부터 **거꾸로 풀기**로 찾아낸 거예요.
idea-mirror = 두 더미의 크기를 같게 만드세요. 그다음에는 상대를 따라 하세요. 상대가 한쪽에서 가져간 만큼 다른 쪽에서 가져가면 돼요. 나는 늘 가져갈 것이 있으니 마지막 돌도 내 몫이에요. 내 차례에 이미 크기가 같다면 이기는 수가 없어요.
named-mirror = 양쪽을 똑같이 맞추는 것을 **대칭**이라고 해요.
idea-classic = 묶음의 개수가 모두 짝수이면 안전해요. 어떻게 두어도 이 상태는 깨지고, 나는 언제나 되돌릴 수 있어요. 그러려면 개수가 홀수인 묶음 중 가장 큰 것을 찾아, 그 묶음이 든 더미 하나를 가리세요. 다른 더미들에서 짝이 없는 묶음을 모두 더하세요. 가린 더미가 그 수가 되도록 줄이세요. 더 큰 더미에서는 8, 16 등의 묶음도 써요.
named-classic = 수를 8, 4, 2, 1로 나타내는 것이 **이진법**이에요. 개수가 홀수인지 살피는 계산은 **XOR** 또는 **님 합**이라고 해요.
idea-reversed = 전처럼 묶음의 개수를 모두 짝수로 만드세요. 하지만 내 차례에 1보다 큰 더미가 하나뿐이면, 그 더미를 1개나 0개로 줄여서 돌 1개짜리 더미를 **홀수** 개 남기세요. 번갈아 하나씩 가져가면 마지막 돌은 상대 몫이 돼요.
named-reversed = 마지막 수를 둔 사람이 지는 게임을 **미제르** 게임이라고 해요.
idea-wythoff = 안전한 쌍은 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20이에요. 각 쌍은 아직 쓰지 않은 가장 작은 수로 시작하고, 차이(큰 수 빼기 작은 수)는 1씩 커져요. 안전한 쌍을 만들려면 한 더미를 줄여 다른 더미의 짝이 되게 하세요. 또는 양쪽에서 가져가면 차이가 그대로이니, 그 차이를 가진 쌍까지 줄이세요.
named-wythoff = 큰 수는 작은 수의 약 1.618배예요. 바로 **황금비**죠.
idea-fibonacci = 2, 3, 5, 8, 13, 21, 34에서는 이기는 첫 수가 없어요. 각각 앞의 두 수를 더한 수예요. 동전을 이런 수(와 1)로 큰 것부터 가르세요. 12 = 8 + 3 + 1처럼요. 그리고 가장 작은 조각을 가져가세요. 규칙 때문에 그만큼 가져갈 수 없다면 이기는 수가 없어요.
named-fibonacci = 이 수들이 **피보나치 수**예요. 어떤 수든 이렇게 가를 수 있다는 것이 **제켄도르프 정리**예요.
idea-wild = 이 방법은 어떤 규칙에도 통해요. 남기면 안전한 0부터 시작해 크기를 하나씩 늘려 가세요. 한 수로 안전한 크기를 만들 수 있으면 지금 크기는 안전하지 않아요. 만들 수 없으면 안전해요. 이제 늘 안전한 크기를 남기세요. 종이에 적으면 쉬워요!
named-wild = 안전한 크기는 둘 차례인 사람에게 **필패 국면**이에요. 그 밖의 크기는 **필승 국면**이에요.
idea-values = 0부터 차례로 각 크기의 값을 구하세요. 실제 게임에서는 이 표를 직접 써야 해요. 그리고 값이 같은 두 더미를 남기세요. 어떻게 두어도 값이 달라지고, 나는 언제나 큰 쪽 값을 낮춰 같게 맞출 수 있어요. 내 차례에 이미 값이 같다면 이기는 수가 없어요.
named-values = 각 더미는 그 값만큼의 크기인 클래식 더미와 같은 구실을 해요. 이것이 **스프라그-그런디 정리**예요.

## Challenges

challenge-named = { $rival } 님, { $host } 님이 도전했어요.
challenge-open = { $host } 님이 모두에게 도전했어요.
challenge-rematch = { $rival } 님, { $host } 님이 재대결을 신청했어요.
challenge-race = 선착순이에요. 둘이 동시에 게임판을 보고, 먼저 수를 누르는 사람이 선공이에요.
challenge-random-start = 선공은 무작위로 정해요.
challenge-starter = { $name } 님이 선공이에요.
challenge-acceptor-starts = 수락하는 사람이 선공이에요.
challenge-piles = 게임은 { $piles }에서 시작해요.
challenge-call = { $name } 님, 계신가요? 둘 다 준비되면 바로 게임판이 나와요.
challenge-begun = { $name } 님, 대결이 시작됐어요.
challenge-declined = { $name } 님의 도전이 거절됐어요.
challenge-withdrawn = { $name } 님의 도전이 철회됐어요.
challenge-lapsed = { $name } 님의 도전에 시간 안에 응답한 사람이 없어요.
challenge-lapsed-unready = { $name } 님이 ‘준비’를 누르지 않아서 도전 시간이 지났어요.
challenge-cancelled = { $name } 님의 도전이 취소됐어요.
challenge-gone = 시간이 지났거나 철회된 도전이에요. `/nim challenge` 명령어로 새로 도전하세요.
continued-below = 새 메시지에서 이어져요.

## The sprint

sprint-drill = 특훈
sprint-solved = { $count }문제 성공
sprint-lives = 목숨 { $count }개
sprint-task = **필승 수를 찾으세요.** 틀리면 목숨이 하나 줄어요.
seconds-left = 남은 시간: { $seconds }초.
sprint-out-of-lives = 남은 목숨이 없어요.
sprint-over = 스프린트가 끝났어요.
sprint-out-of-time = 시간이 다 됐어요.
sprint-best = 이번 달 내 최고 기록이에요!
sprint-unscored = 이번 판은 순위표에 반영되지 않아요.
sprint-shared = { $name } 님의 기록을 깰 수 있나요?

## The arena

arena-title = 아레나
arena-invitation = ‘플레이’를 누르면 대기 중인 사람과 짧은 게임을 해요. 자유롭게 드나들 수 있어요. 끝났을 때 가장 많이 이긴 사람이 1위예요.
arena-ends-at = 아레나 종료: { $clock } ({ $time }).
player-count = { $count }명
arena-waiting = 게임 대기 중: { $names }
arena-lost-seat = 내 게임 메시지가 안 보이나요? ‘플레이’를 누르면 다시 나와요.
no-results-yet = 아직 결과가 나온 사람이 없어요.
confirm-end-arena = 모두의 아레나를 끝낼까요? 새 게임은 더 시작되지 않고, 진행 중인 게임은 반영돼요.
confirm-drop-game = 여기서 컴퓨터와 게임 중이에요. 그 게임을 승패 없이 그만두고 아레나에 참가할까요?
arena-closing = 새 게임은 더 시작되지 않아요. 진행 중인 게임은 반영돼요.
arena-over = 아레나가 끝났어요.
arena-running-here = 이 채널에서 이미 아레나가 진행 중이에요.
arena-winner = { $name } 님 아레나 우승!
arena-winners = { $others }, { $last } 님 아레나 공동 우승!
arena-many-winners = { $count }명 아레나 공동 우승!
well-played = { $names } 님, 멋진 경기였어요!
seat-waiting = 상대를 **기다리는 중**이에요(되도록 새로운 상대). 이 메시지에 게임판이 나오니 여기서 기다리세요.
seat-ready = **상대를 찾았어요.** 아직 있다면 ‘준비’를 누르세요. 누르지 않으면 대기열에서 빠져요.
seats-lost = 아레나에서 기다리고 있어요. ‘플레이’를 눌러 내 게임을 보세요.
seat-resting = 지금은 게임을 기다리고 있지 않아요. 하고 싶을 때 ‘다음 게임’을 누르세요.
seat-rank = 내 순위: { $rank }위

## Quizzes

quiz-title = 퀴즈
quiz-invitation = 님 게임 { $count }문제에서 필승 수를 찾으세요. 문제는 모두에게 같아요. 원할 때 한 번만 풀 수 있어요. 님 게임이 처음이라면 먼저 `/nim learn` 명령어를 써 보세요.
quiz-closes-at = 마감: { $date }
quiz-closed = 마감된 퀴즈예요.
quiz-seen-by-all = 여기 있는 모두가 결과를 볼 수 있어요.
quiz-seen-by-setter = 모두의 결과는 { $name } 님만 봐요. 나는 내 결과만 볼 수 있어요.
quiz-seen-by-nobody = 나는 내 결과만 볼 수 있고, 다른 사람은 내 결과를 볼 수 없어요.
quiz-setter-note = { $name } 님이 낸 퀴즈예요. { $name } 님이 순위에 들려면 ‘결과’를 누르기 전에 먼저 풀어야 해요.
quiz-question = 문제 { $number }/{ $count }
quiz-how-it-counts = 정답 수가 먼저이고, 그다음이 속도예요. 시간은 문제마다 60초까지만 재요.
quiz-mark = 정답 { $right }개 · { $seconds }초
quiz-unfinished = 미완료
quiz-score = { $count }문제 중 { $right }개 정답 · { $seconds }초
quiz-more-misses = 자리가 모자라 보여 주지 못한 오답: { $count }개.
quiz-unranked = 답이 드러나는 보고서를 읽었기 때문에 내 결과는 순위에 들어가지 않아요.
quiz-results-hidden = 이 퀴즈에서는 내 결과만 볼 수 있어요.
quiz-winner = { $name } 님 퀴즈 우승!
quiz-winners = { $others }, { $last } 님 퀴즈 공동 우승!
quiz-many-winners = { $count }명 퀴즈 공동 우승!
confirm-close-quiz = 이 퀴즈를 지금 마감할까요? 더는 아무도 답할 수 없게 돼요.
report-legend = 문제별 정답률, 그리고 ❌ 가장 많이 나온 오답과 그렇게 답한 사람 수예요.
report-right = 정답률 { $percent }%
report-no-file = 여기서는 저에게 ‘파일 첨부’ 권한이 없어서 모두의 답이 담긴 파일을 첨부할 수 없어요.

## Schedules

schedule-set = 여기서 자동으로 열리고, 리그에 반영돼요.
schedule-replaced = 여기서 같은 시각에 있던 정기 일정은 옵션까지 모두 이것으로 바뀌어요.
counts-for-the-league = 서버의 월간 리그에 반영돼요.
next-event = 다음 일정: { $date }
schedule-cannot-ping = 그 역할은 멘션할 수 없어요. 설정에서 누구나 @mention할 수 있게 허용한 역할을 고르세요.
schedule-how-to-remove = 정기 일정을 보거나 삭제하려면 옵션 없이 `/nim-admin schedule` 명령어를 쓰세요.
no-schedules = 이 서버에는 정기 일정이 없어요. 이렇게 만드세요: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = 일시 중지
schedule-why-paused = Discord가 게시를 세 번 연속 거부하면 정기 일정이 일시 중지돼요. 채널이 아직 있는지, 제가 거기에 글을 올릴 수 있는지 확인한 뒤 다시 설정하세요.
league-unscheduled = 예정된 행사가 없어요. 관리자가 `/nim-admin schedule` 명령어로 일정을 잡을 수 있어요.

## Leaderboards and stats

leaderboard-title = 순위표
leaderboard-page = { $number }/{ $last }페이지
leaderboard-own = 내 순위:
leaderboard-empty = 아직 아무도 없어요. { $command } 명령어로 가장 먼저 이름을 올리세요.
leaderboard-solo-note = 게임 종류마다 점수가 가장 높은 4승이 반영돼요. 아이콘은 힌트 없이 똑똑이 컴퓨터를 이긴 종류예요.
leaderboard-duels-note = ? 표시는 만난 상대가 3명 미만인 플레이어예요. 60일 동안 랭크전 대결이 없으면 목록에서 빠져요.
leaderboard-sprint-note = 플레이어별 이번 달 스프린트 최고 기록이에요. 매달 초기화돼요.
leaderboard-league-note = 정기 일정의 아레나와 퀴즈에서 한 게임이나 모든 문제를 끝낸 사람이 점수를 받아요. 1위부터 3위까지는 10점, 7점, 5점, 그 밖에는 3점이에요. 3명 미만이면 모두 3점이에요. 매달 초기화돼요.
leaderboard-last-month-and-more = 지난달: { $names } 외 { $more }명
leaderboard-last-month = 지난달: { $names }
points = { $count }점
won-and-lost = { $won }승 { $lost }패
stats-none = 아직 반영된 게임 없음
stats-streak = 연속 { $streak }회, 최고 { $best }회
stats-form = 최근 결과(오른쪽이 최신):
stats-sprint = 역대 최고 { $best }, 이번 달 { $month }
stats-arenas = 아레나 우승: { $count }회
stats-lessons = 레슨 { $count }개 중 { $passed }개 통과
stats-provisional = 레이팅 뒤의 ? 표시는 만난 상대가 3명 미만이라는 뜻이에요.
help-what-nim-is = **님 게임**은 둘이서 하는 놀이예요. 더미에서 번갈아 물건을 가져가고, 마지막 하나가 승패를 정해요.
help-where-to-begin = 매번 이기는 비결이 있어요. **배우기**를 눌러 직접 찾아보거나, **플레이**로 바로 시작하세요.

## Help

help-solo = **컴퓨터 상대 점수.** 허당을 이기면 1점, 보통은 3점, 똑똑이는 5점이에요. 게임 종류마다 점수가 가장 높은 4승이 반영돼요. 이런 게임을 랭크전이라고 하고, 언제나 이길 방법이 있어요.
help-duels = **대결**은 두 사람 중 누가 먼저 필승 수를 찾는지 겨루는 승부예요. 레이팅은 1500에서 시작하고, 이기면 올라가요. 같은 사람과는 하루 5번까지만 반영돼요.
help-practice = **연습**은 점수에 영향이 없어요. 더미나 규칙을 직접 정한 게임은 연습이에요.
help-time = 한 차례의 **제한 시간**. 대결: { $duel }. 속기: { $blitz }. 컴퓨터 상대: { $solo }. 시간을 넘기면 져요.
help-data = **개인정보.** ID, 표시 이름, 점수, 레슨 기록을 저장해요. 끝난 게임과 퀴즈의 보관 기간: { $period }.
help-privacy-link = 개인정보 처리방침: { $link }
help-support-link = 문의: { $link }
days = { $count }일
hours = { $count }시간
minutes = { $count }분
seconds = { $count }초

## Erasing and moderating

confirm-forget = 진행 중인 게임을 기권하고, 모든 서버에서 내 이름, 점수, 레슨 기록, 퀴즈 답을 삭제해요. 내가 낸 퀴즈의 보고서도 볼 수 없게 돼요. 하나만 남아요. 관리자가 나를 서버의 순위표에서 숨겼다면, 그것을 기억하기 위해 ID를 보관해요.
forgotten = 데이터를 삭제했어요. 다시 플레이하면 처음부터 시작해요.
confirm-reset = 이 서버에서 모든 플레이어의 점수, 레이팅, 스프린트 기록, 전적을 삭제해요.
reset-done = 이 서버의 순위표를 비웠어요.
voided = { $count ->
    [0] { $name } 님은 이 서버에서 진행 중인 게임이 없어요.
   *[other] { $name } 님의 게임 { $count }개를 승패 없이 끝냈어요.
}
voided-sprint = 그 플레이어의 스프린트를 멈췄고, 그때까지의 점수는 남아요. `/nim-admin exclude` 명령어로 점수를 숨길 수 있어요.
excluded = { $name } 님은 이 서버의 순위표에서 숨겨지고, 여기서 하는 게임은 연습으로 처리돼요. `/nim-admin include` 명령어로 되돌릴 수 있어요.
included = { $name } 님은 이제 제외 상태가 아니에요. 전적이 이 서버의 순위표에 나오고, 새 게임도 반영돼요.
language-question = 이곳의 공개 메시지 언어를 고르세요. 본인에게만 보이는 메시지는 늘 읽는 사람의 언어로 나와요.
language-fixed = 공개 메시지 언어: { $language }.
language-automatic = 공개 메시지는 플레이어의 언어를 따라요.

## Refusals

fault = 죄송해요, 제 쪽에 문제가 생겼어요. 게임은 무사해요. 잠시 후 다시 시도해 주세요.
busy = 죄송해요, 바쁘거나 재시작 중이라 아무것도 처리하지 못했어요. 몇 초 뒤에 다시 시도해 주세요.
unknown-command = 모르는 명령어예요. `/nim help`에서 전체 목록을 보세요.
unknown-control = 더는 쓸 수 없는 버튼이에요. `/nim board` 명령어로 게임을 다시 불러오세요.
no-options = 그 명령어에는 옵션이 없어요.
unknown-option = 그 명령어에는 다음 옵션만 쓸 수 있어요: { $list }.
repeated-option = { $option } 옵션이 두 번 들어갔어요. 한 번만 넣으세요.
needs-number = { $option } 옵션에는 1 이상의 정수를 넣으세요.
needs-number-up-to = { $option } 옵션에는 1부터 { $most }까지의 정수를 넣으세요.
needs-one-of = { $option } 옵션에는 다음 중 하나를 넣으세요: { $list }.
needs-shorter-text = { $option } 값이 너무 길어요. 최대 { $most }자예요.
needs-player = { $option } 옵션에는 플레이어를 넣으세요.
needs-role = { $option } 옵션에는 역할을 넣으세요.
unreadable-numbers = { $option } 값을 읽을 수 없어요. `21` 또는 `3 4 5`처럼 정수를 넣으세요.
ambiguous-numbers = { $option } 값이 숫자 하나인지 여럿인지 모르겠어요. 천은 `1000`으로 쓰고, 숫자 사이는 띄어 쓰세요.
pile-count = { $most ->
    [1] 그 게임은 더미 1개로 해요. 예: `piles:21`.
    [2] 그 게임은 더미 2개로 해요. 예: `piles:8 13`.
   *[other] 그 게임은 더미 1개부터 8개까지로 해요. 예: `piles:3 4 5`.
}
pile-size-limits = 그 게임에서 더미 크기는 { $least }개부터 { $most }개까지예요.
too-many-takes = `takes`에는 숫자를 12개까지만 넣을 수 있어요.
take-size = `takes`의 각 숫자는 1부터 { $most }까지여야 해요.
repeated-take = `takes`에 같은 숫자가 두 번 있어요. 한 번씩만 넣으세요.
no-first-move = 최소 { $count }개를 가져가야 해서 첫 수를 둘 수 없어요. 더미 하나는 그 이상으로 만드세요.
does-not-fit = { $option } 옵션은 그 게임에 맞지 않아요. 빼거나, `variant` 값을 다음 중 하나로 정하세요: { $list }.
no-game = 여기서 진행 중인 게임이 없어요. `/nim start` 명령어로 시작하거나, `/nim review`에서 지난 게임의 결과를 보세요.
only-daily = 일일 퍼즐은 힌트가 없고, `/nim daily` 명령어로 여는 전용 게임판에서 해요. 다른 게임은 `/nim start` 명령어를 쓰세요.
only-sprint = 스프린트는 전용 게임판에서 하고, 힌트가 없어요. 다른 게임은 `/nim start` 명령어를 쓰세요.
already-playing = 여기서 이미 게임 중이에요. `/nim board` 명령어로 보거나, `/nim resign` 명령어로 기권할 수 있어요.
not-your-game = 다른 사람의 게임이에요. `/nim start` 명령어로 내 게임을 시작하세요.
not-your-turn = 아직 차례가 아니에요. { $name } 님을 기다리세요.
open-on-the-board = 선착순의 첫 수는 게임판을 눌러서 둬요. `/nim board` 명령어로 다시 볼 수 있어요.
game-gone = 더는 저장되어 있지 않아요. `/nim start` 명령어로 새 게임을 시작하세요.
not-offered = 이 문제의 보기에 없는 답이에요. 문제에 있는 버튼을 누르세요.
in-a-duel = 이 채널에서 대결 중이에요. 대결을 끝낸 뒤 아레나에 참가하세요.
hidden-stats = 관리자가 그 플레이어의 전적을 숨겼어요.
still-running = 아직 끝나지 않은 게임이에요. 먼저 끝내세요.
already-over = 이미 끝난 게임이에요. `/nim review`에서 결과를 보세요.
no-hints = 랭크전 대결, 일일 퍼즐, 아레나에는 힌트가 없어요. 끝난 뒤 ‘복기’에서 해설을 볼 수 있어요.
daily-closed = 마감된 퍼즐이에요. 오늘 퍼즐은 `/nim daily`에 있어요.
nothing-to-review = 여기서 끝낸 게임이 없어 복기할 수 없어요. `/nim start` 명령어로 한 판 해 보세요.
already-shared = 이미 공유했어요.
which-pile = `pile` 값도 정해 주세요: { $list }.
one-pile-only = 이 게임은 더미가 하나이니 가져갈 개수만 넣으세요.
no-such-pile = 이 게임에서 가져갈 수 있는 더미가 아니에요. `pile` 값을 다음 중 하나로 정하세요: { $list }.
nothing-fits = 거기는 남은 게 모자라 가져갈 수 없어요. `pile` 값을 다음 중 하나로 정하세요: { $list }.
not-listed = 그 개수는 가져갈 수 없어요. 다음 중에서 고르세요: { $list }.
too-few = 적어도 1개는 가져가야 해요.
too-many-half = 너무 많아요. { $pile }개의 절반까지만 가져갈 수 있어요.
too-many-smaller-pile = 너무 많아요. 작은 더미에는 { $most }개뿐이에요.
too-many-pile = 너무 많아요. 더미에는 { $most }개뿐이에요.
too-many-first-move = 너무 많아요. 첫 수에 더미를 전부 가져갈 수는 없어요.
too-many-twice = 너무 많아요. 상대가 직전에 가져간 { $previous }개의 2배까지만 가져갈 수 있어요.
too-many-limit = 너무 많아요. 한 번에 { $most }개까지만 가져갈 수 있어요.
self-challenge = 자신에게는 도전할 수 없어요. 다른 사람을 고르거나, `/nim start` 명령어로 컴퓨터와 겨루세요.
bot-challenge = 봇은 도전을 수락할 수 없어요. 컴퓨터와 겨루려면 `/nim start` 명령어를 쓰세요.
own-challenge = 자기 도전은 수락할 수 없어요. 상대를 기다리거나 회색 버튼을 눌러 철회하세요.
not-your-challenge = 다른 사람에게 온 도전이에요. `/nim challenge` 명령어로 직접 도전하세요.
not-yours-to-withdraw = 도전한 사람만 철회할 수 있어요. 겨루려면 초록색 버튼을 누르세요.
already-accepted = 이미 수락된 도전이에요. `/nim challenge` 명령어로 직접 도전하세요.
opponent-busy = { $name } 님은 이 채널에서 다른 게임 중이에요. 끝나면 다시 시도하세요.
rematch-offered = { $name } 님이 이미 재대결을 신청했어요. 그 신청의 초록색 버튼을 누르세요.
opponent-gone = 상대가 데이터를 삭제했어요. `/nim challenge` 명령어로 새 상대를 찾으세요.
nobody-else-here = 여기엔 우리 둘뿐이에요. 서버에서 상대를 찾거나, `/nim start` 명령어로 저와 겨뤄요.
nobody-else-would-see = 여기서는 ‘외부 앱 사용’ 권한이 없어서 다른 사람에게 보이지 않아요. 관리자에게 권한을 달라고 하거나, 저를 이 서버에 추가해 달라고 하세요.
arena-full = 이 아레나는 꽉 찼어요. 다음에 참가하거나, 다른 채널에서 `/nim arena` 명령어로 새로 여세요.
arena-too-late = 아레나가 곧 끝나서 새 게임은 더 시작되지 않아요.
arena-excluded = 관리자가 이 서버의 순위표에서 제외했기 때문에 여기서는 아레나에 참가할 수 없어요.
not-your-arena = 이 아레나는 관리자만 끝낼 수 있어요. 연 사람도 첫 게임이 끝나기 전까지는 끝낼 수 있어요.
too-few-questions = 그 옵션으로는 서로 다른 문제를 { $count }개밖에 찾지 못했어요. `questions` 값을 줄이거나, 더 큰 더미나 더 많은 수를 허용하세요.
too-many-quizzes = 한 사람이 열어 둘 수 있는 퀴즈 { $most }개를 이미 다 열었어요. 하나를 마감하려면 그 퀴즈의 결과를 여세요.
quiz-full = 이 퀴즈는 꽉 찼어요. { $most }명까지만 참가할 수 있어요.
not-your-quiz = 이 퀴즈는 낸 사람만 마감할 수 있어요.
incomplete-schedule = 정기 일정에는 `event`, `day`, `time` 옵션이 필요해요. 예: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = `time` 값이 몇 시인지 확실하지 않아요. `20:00` 또는 `8:30pm`처럼 쓰세요.
unreadable-zone = `zone` 값이 어느 시간대인지 확실하지 않아요. `Asia/Kolkata` 같은 공식 이름, `Berlin`처럼 공식 이름에 든 도시, 또는 `UTC+2` 같은 시차를 넣으세요. `EST` 같은 약칭은 뜻이 여러 가지일 수 있어요.
no-zone = `zone` 옵션으로 시간대를 알려 주세요. 예: `zone:Berlin`, `zone:America/New_York`, `zone:UTC+2`.
minutes-of-a-quiz = `minutes` 옵션은 아레나에만 써요. 정기 일정의 퀴즈는 다음 퀴즈 때까지 열려 있어요.
cannot-post = 정기 일정을 쓰려면 제가 여기에 스스로 글을 올릴 수 있어야 해요. 저를 이 서버에 추가하고, 여기서 ‘채널 보기’와 ‘메시지 보내기’(스레드에서는 ‘스레드에서 메시지 보내기’) 권한을 주세요.
too-many-schedules = 이 서버의 정기 일정이 이미 한도인 { $most }개예요. 삭제하려면 옵션 없이 `/nim-admin schedule` 명령어를 쓰세요.
servers-only = 서버에서만 쓸 수 있어요. 여기서는 `/nim stats` 명령어로 내 전적을 볼 수 있어요.
own-stats-only = DM에서는 내 전적만 볼 수 있어요. 플레이어 없이 `/nim stats` 명령어를 쓰세요.
not-a-moderator = ‘서버 관리하기’ 권한이 필요해요. 관리자에게 문의하세요.

## The terminal

word-yes = 네
word-no = 아니요
word-help = 도움말
word-quit = 종료
word-both = 양쪽
terminal-player = 플레이어
terminal-welcome = 님 게임이 처음인가요? `learn` 명령어를 입력하면 짧은 레슨으로 이기는 법을 배울 수 있어요.
terminal-ask-rules = 규칙을 아시나요? (네 또는 아니요)
terminal-yes-or-no = 네 또는 아니요 중 하나로 답해 주세요.
terminal-ask-first-name = 첫 번째 플레이어의 이름은?
terminal-ask-second-name = 두 번째 플레이어의 이름은?
terminal-name-taken = 이미 쓰는 이름이에요. 다른 이름을 입력하세요.
terminal-resuming = 하던 게임을 이어서 할게요.
terminal-resigned = 하던 게임은 기권 처리됐어요.
terminal-dropped = 한 수도 두지 않아서 하던 게임은 승패 없이 중단됐어요.
terminal-help = 터미널에서는 `/nim` 부분을 빼도 돼요. `learn`, `daily`, `sprint`, `stats`, `start variant:wild` 등을 입력해 보세요.
terminal-not-understood = 무슨 뜻인지 모르겠어요.
terminal-needs-two = 터미널에서 대결하려면 `nimbot play --two-players` 명령어를 실행하세요.
terminal-needs-discord = 그건 Discord에서만 돼요. 여기서는 `learn` 또는 `sprint` 명령어를 써 보세요.
terminal-prompt = 다음 중 하나를 입력하세요: { $list }.
terminal-prompt-count = 가져갈 개수나 다음 중 하나를 입력하세요: { $list }.
terminal-prompt-pile = 개수와 더미 번호(`1 2`: 2번 더미에서 1개), 또는 다음 중 하나를 입력하세요: { $list }.
terminal-prompt-both = 개수와 더미 번호(`1 2`: 2번 더미에서 1개, ‘1 { $both }’: 양쪽에서 1개씩), 또는 다음 중 하나를 입력하세요: { $list }.
