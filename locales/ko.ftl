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

## Commands

about-nim = 님 게임 하기
about-nim-admin = 이 서버의 님 게임 관리하기
about-start = 컴퓨터와 겨루기
about-draw = 내 차례에 더미에서 가져가기
about-challenge = 다른 사람과 겨루기
about-daily = 오늘의 일일 퍼즐 풀기
about-sprint = 제한 시간 안에 필승 수 찾기
about-arena = 누구나 참가할 수 있는 대회 열기
about-board = 내 게임 다시 보기
about-resign = 내 게임 기권하기
about-hint = 힌트 보기 (그 게임은 점수 없음)
about-review = 지난 게임의 승부처 보기
about-rules = 규칙 읽기
about-leaderboard = 이 서버의 상위 플레이어 보기
about-stats = 플레이어 전적 보기
about-help = 명령어와 점수 방식 보기
about-forget = 내 데이터 모두 삭제하기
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
option-max-take = 막대나 클래식에서 한 번에 가져갈 최대 개수 (연습)
option-takes = 가져갈 수 있는 개수 한정하기. 예: 1 4 5 (연습)
option-last = 마지막 하나를 가져가면 승리인지 패배인지 (연습)
option-practice = 점수 변동 없이 하기
option-private = 게임을 나만 보기
option-opponent = 겨룰 상대 (기본: 누구나 수락 가능)
option-blitz = 제한 시간을 짧게 하기
option-n = 가져갈 개수
option-pile = 더미가 여럿일 때 가져갈 더미
option-rules-of = 게임 종류 (기본: 지금 하는 게임)
option-drill = 점수 없이 한 종류만 특훈하기
option-minutes = 몇 분 동안 열지 (기본: 15)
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
variant-mixed = 혼합
choice-me = 나
choice-them = 상대
choice-wins = 승리
choice-loses = 패배
choice-both = 양쪽 더미
someone = 익명
computer = 컴퓨터

## Buttons

button-take = { $from ->
    [only] { $count }개 가져가기
    [both] 양쪽에서 { $count }개씩
   *[other] { $from }번 더미에서 { $count }개
}
menu-takes = { $from ->
    [only] { $least }~{ $most }개 가져가기
    [both] 양쪽에서 { $least }~{ $most }개씩 가져가기
   *[other] { $from }번 더미에서 { $least }~{ $most }개 가져가기
}
button-hint = 힌트
button-hint-costs-points = 힌트 (점수 없음)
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
button-yesterday = 어제 퍼즐 마저 풀기
button-again = 한 번 더
button-accept = 수락
button-decline = 거절
button-ready = 준비
button-next-game = 다음 게임
button-leave = 나가기
button-refresh = 새로고침
button-end = 끝내기
button-automatic = 자동

## The board

sides-solo = { $level ->
    [stupid] { $host } 대 컴퓨터(허당)
    [average] { $host } 대 컴퓨터(보통)
   *[smart] { $host } 대 컴퓨터(똑똑이)
}
sides-duel = { $host } 대 { $rival }
stakes-ranked = 랭크전
stakes-practice = 연습
blitz = 속기
daily-title = 일일 퍼즐 { $date }

rule-marbles = 1개부터 더미의 절반까지 가져가요.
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
rule-wythoff = 한 더미에서 원하는 만큼, 또는 양쪽에서 같은 개수씩 가져가요.
rule-fibonacci = 상대가 직전에 가져간 개수의 2배까지 가져가요. 첫 수에 전부 가져갈 수는 없어요.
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
    [only] { $name } 님이 { $count }개를 가져가서 { $left }개 남았어요.
    [both] { $name } 님이 양쪽에서 { $count }개씩 가져가서 { $left }개 남았어요.
   *[other] { $name } 님이 { $from }번 더미에서 { $count }개를 가져가서 { $left }개 남았어요.
}
computer-took = { $from ->
    [only] 컴퓨터가 { $count }개를 가져가서 { $left }개 남았어요.
    [both] 컴퓨터가 양쪽에서 { $count }개씩 가져가서 { $left }개 남았어요.
   *[other] 컴퓨터가 { $from }번 더미에서 { $count }개를 가져가서 { $left }개 남았어요.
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
turn-race = **먼저 두는 사람**이 선공! 지금 둘 다 누를 수 있어요. 틀리면 승기를 넘겨주니 필승 수를 찾으세요.
time-runs-out = 시간 종료: { $time }.
reminder = { $name } 님 차례예요. 시간 종료: { $time }.
larger-takes = 더 많이 가져가려면 `/nim draw` 명령어를 쓰세요.
outdated-tap = { $name } 님, 지난 게임판을 눌러서 수가 반영되지 않았어요.
note-pair-limit = 같은 두 사람의 랭크전 대결은 하루 { $limit }번까지라서 연습으로 처리돼요.
note-unwinnable = 컴퓨터가 필승인 국면에서 시작해서 연습으로 처리돼요.
note-hinted = 힌트를 봤기 때문에 이겨도 점수가 없고 연승도 끊겨요.
note-daily = 시작 국면에 필승법이 있어요. 기회는 한 번뿐이에요.

player-wins = { $name } 님 승리!
computer-wins = 컴퓨터 승리!
cause-resigned = { $name } 님이 기권했어요.
cause-out-of-time = { $name } 님의 시간이 다 됐어요.
no-result-voided = 관리자가 이 게임을 끝냈어요. 승패는 없어요.
no-result-out-of-time = 아무도 두지 않고 시간이 끝나서 승패는 없어요.
no-result-dropped = { $name } 님이 한 수도 두지 않아 승패 없이 중단됐어요.
review-invitation = ‘복기’에서 이번 승부처와 다음에 이기는 법을 볼 수 있어요.

points-added = **+{ $added }점**! 총 { $most }점 중 { $total }점이에요.
points-total = 내 점수: { $most }점 중 { $total }점.
points-none-after-hint = 힌트를 봐서 점수가 없어요.
points-none-new = 추가 점수는 없어요. 종류별로 점수가 높은 4승만 반영돼요.
points-full = 솔로 점수를 전부 모았어요! 이제 스프린트에서 속도를 시험해 보세요.

confirm-resign = 기권할까요? 이 게임은 패배가 돼요.
confirm-resign-unbegun = 기권할까요? 아직 두지 않았으니 승패 없이 끝나요.
confirm-resign-daily = 일일 퍼즐을 기권할까요? 기회는 이번뿐이고, 연속 기록도 끊겨요.
confirm-or-ignore = 되돌릴 수 없어요. 그대로 두려면 이 메시지를 무시하세요.
resigned = 기권했어요.

## The daily

daily-solved = 성공! { $streak }일 연속이에요.
daily-shared-solved = { $name } 님이 풀었어요. { $streak }일 연속이에요.
daily-shared-missed = { $name } 님은 이 퍼즐을 못 풀었어요. 풀어 볼래요?

## Rules

rules-turns = 두 사람이 번갈아 두고, 차례를 넘길 수 없어요.
rules-marbles = 절반은 내림해요. 15개라면 1개부터 7개까지 가져갈 수 있어요. 구슬이 하나 남으면 게임이 끝나요.
rules-wythoff = 8과 10이라면 두 번째 더미에서 5개를 가져가 8과 5를 남기거나, 양쪽에서 3개씩 가져가 5와 7을 남길 수 있어요.
rules-fibonacci = 상대가 3개를 가져가면 나는 1개부터 6개까지 가져갈 수 있어요. 이때 5개를 가져가면 상대는 1개부터 10개까지 가져갈 수 있어요.
rules-capped = 더미에 남은 것보다 많이 가져갈 수는 없어요.
rules-uncapped = 한 번에 더미를 비워도 돼요.
rules-wild = 정해진 개수가 2와 5라면 정확히 2개나 정확히 5개만 가져갈 수 있고, 1개짜리 더미에서는 가져갈 수 없어요.
rules-play-it = { $command } 명령어로 해 보세요.
rules-others = 다른 종류: { $list }.
rules-how-to-move = 게임판에서 두거나 { $command } 같은 명령어를 쓰세요.
rules-deadline = 이번 차례 종료: { $time }. 시간을 넘기면 져요.

## Hints

nudge-marbles = 거꾸로 생각해 보세요. 마지막 구슬을 넘겨받으면 져요. 상대는 더미가 몇 개일 때 그 하나만 남길 수 있을까요? 그보다 하나 큰 더미는 상대에게 넘겨도 안전해요. 그 더미에도 같은 질문을 하며 계속 올라가 보세요.
nudge-sticks = 상대가 몇 개를 가져가든, 둘이 가져간 합이 늘 같아지게 받아칠 수 있어요. 그 합은 얼마일까요? 끝에서부터 그만큼씩 거꾸로 세어 보세요.
nudge-one-pile = 더미가 하나이고 제한이 없다면, 얼마나 빨리 승부를 낼 수 있을까요?
nudge-classic = 크기가 같은 두 더미는 함정이에요. 먼저 두면 상대가 그대로 따라 하니까요. 크기가 다른 더미에도 같은 함정이 숨어 있어요. 각 더미를 1, 2, 4, 8… 묶음으로 큰 것부터 나누고, 같은 묶음끼리 짝지어 보세요. 어느 것이 남나요?
nudge-remainders = 가져갈 개수에 제한이 있으면, 먼저 각 더미를 { $cycle }개씩 나누고 나머지만 보세요.
nudge-reversed = 여기서는 마지막 하나를 가져가면 지니까, 노려야 할 마무리가 달라요.
nudge-wythoff = 둘 차례인 사람이 지는 더미 쌍이 있어요. 직접 해 보며 가장 작은 쌍을 찾아보세요. 그런 두 쌍에 같은 수가 들어가거나, 더미의 차이가 같을 수 있을까요?
nudge-fibonacci = 더미를 1, 2, 3, 5, 8, 13, 21… 조각으로 나누되, 매번 가능한 가장 큰 수를 쓰세요. 어느 조각을 가져가야 상대가 다음 조각을 통째로 못 가져갈까요?
nudge-wild = 더미 하나로 0개, 1개, 2개… 차례로 해 보세요. 어떤 크기에서 둘 차례인 사람이 질까요? 어떻게 두어도 또 다른 그런 크기로 갈 수 없는 크기예요. 더미가 여럿이면 성질이 같은 크기를 찾아보세요. 둘이 만나면 상쇄돼요.

hint-take = { $from ->
    [only] **{ $count }개를 가져가서** { $left }개를 남기세요.
    [both] **양쪽에서 { $count }개씩 가져가서** { $left }개를 남기세요.
   *[other] **{ $from }번 더미에서 { $count }개를 가져가서** { $left }개를 남기세요.
}
hint-wins-now = 그러면 승리가 확정돼요.
hint-none = **상대가 최선으로 두면 이기는 수가 없어요.** 길게 끌면서 실수를 기다려 보세요.
hint-idea = 원리
hint-here = 이 국면에서는

strategy-marbles = 넘겨도 안전한 더미: { $list }. 각각 앞 수의 2배에 1을 더한 수예요. 안전한 더미에서는 절반을 가져가도 바로 아래의 안전한 더미에 닿지 못해요. 그래서 상대는 안전하지 않은 더미를 남길 수밖에 없고, 내가 다시 안전하게 만들면 결국 마지막 구슬은 상대 몫이 돼요.
strategy-sticks = 늘 { $cycle }의 배수({ $list } 등)를 남기세요. 상대가 몇 개를 가져가든 둘이 합쳐 { $cycle }개가 되게 가져가면, 마지막 하나는 내 몫이 돼요.
strategy-sticks-reversed = 늘 { $cycle }의 배수보다 1 큰 수({ $list } 등)를 남기세요. 상대가 몇 개를 가져가든 둘이 합쳐 { $cycle }개가 되게 가져가면, 마지막 하나는 상대 몫이 돼요.
strategy-one-pile = 더미가 하나이고 제한이 없으면 전부 가져가세요.
strategy-one-pile-reversed = 더미가 하나이고 제한이 없으면 하나만 남기고 가져가세요.
strategy-remainders = 먼저 각 더미를 { $cycle }개씩 나누고, 크기 대신 나머지를 쓰세요. { $cycle }개가 꽉 찬 세트는 상관없어요. 상대가 거기서 몇 개를 가져가든 내가 남은 것을 가져갈 수 있으니까요.
strategy-classic = 각 더미를 1, 2, 4, 8… 묶음으로 나누되, 매번 가능한 가장 큰 묶음부터 만드세요. 7은 4 + 2 + 1이에요. 같은 묶음을 둘씩 짝지으세요. 셋이면 하나가 남아요. 남는 묶음이 없는 국면은 넘겨도 안전해요. 어떻게 두어도 이 상태는 깨지고, 나는 언제나 되돌릴 수 있어요. 다 없어질 때까지 반복하세요.
strategy-classic-move = 둘 수를 찾으려면, 남는 묶음 중 가장 큰 것이 든 더미를 하나 골라 따로 두세요. 다른 더미의 묶음끼리 짝짓고 남는 것을 더하세요. 따로 둔 더미를 그 합만큼으로 만들면 돼요.
strategy-classic-reversed = 마지막 하나를 가져가면 지니까 예외가 하나 있어요. 그 수를 두었을 때 1보다 큰 것이 남지 않는다면, 대신 1을 홀수 개 남기세요.
strategy-wythoff = 안전한 쌍은 0-0부터 직접 만들 수 있어요. 새 쌍은 아직 쓰지 않은 가장 작은 수로 시작하고, 차이는 앞 쌍보다 1 커요({ $list } 등). 수나 차이가 겹치는 쌍이 없으니, 한 수로는 안전한 쌍에서 다른 안전한 쌍으로 갈 수 없어요. 그 밖의 국면에서는 늘 갈 수 있어요. 한 더미를 줄여 다른 더미와 안전한 쌍을 만들거나, 양쪽에서 가져가 차이가 같은 안전한 쌍을 만드세요.
strategy-wythoff-reversed = 마지막 하나를 가져가면 지니까, 0-0과 1-2 대신 0-1과 2-2가 안전해요.
strategy-wythoff-far = 차이가 클 때, 안전한 쌍의 작은 더미는 차이에 1.618을 곱해 내림한 수예요.
strategy-fibonacci = 더미를 피보나치 수({ $list }) 조각으로 나누되 매번 가능한 가장 큰 수를 쓰고, 가장 작은 조각을 가져가세요. 다음 조각은 그 2배보다 커서 상대가 통째로 가져갈 수 없어요. 상대가 남긴 더미를 새로 나누면, 가장 작은 조각은 늘 상대가 가져간 개수의 2배 이하예요. 그래서 조각을 끝내는 건 언제나 나이고, 마지막 동전도 내가 가져가요.
strategy-wild-example = 예를 들어 { $size }개에서 한 수로 남길 수 있는 크기: { $sizes }. 각각의 값: { $values }. 여기에 없는 가장 작은 수: { $value }.
strategy-wild-two = 늘 두 더미의 값을 같게 남기세요. 상대는 값을 다르게 만들 수밖에 없고 나는 다시 맞추니, 둘 수가 없어지는 쪽은 상대예요.
strategy-wild-several = 이제 각 더미의 크기 대신 값을 쓰세요.

why-none = 여기서 둘 차례인 사람이 져요. 상대에게 넘기고 싶은 국면이죠.
why-marbles = { $pile }개보다 작으면서 가장 가까운 안전한 더미는 { $safe }개예요. { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, 즉 { $cycle }의 배수예요.
why-sticks-reversed = { $pile } − { $count } = { $safe }, 즉 { $cycle }의 배수보다 1 큰 수예요.
why-remainders = 나머지: { $piles }.
why-remainders-after = 이 수를 둔 뒤의 나머지: { $piles }.
why-values = 값: { $piles }.
why-values-after = 이 수를 둔 뒤의 값: { $piles }.
why-classic = { $pile }번 더미를 따로 두세요. 다른 더미에서 남는 묶음: { $groups }.
why-classic-all-paired = { $pile }번 더미를 따로 두세요. 다른 더미에서는 남는 묶음이 없어요.
why-classic-aim = { $counted ->
    [size] 그러니 { $pile }번 더미를 { $now }개에서 { $target }개로 만들어야 해요.
    [remainder] 그러니 { $pile }번 더미의 나머지를 { $now }개에서 { $target }개로 만들어야 해요.
   *[value] 그러니 값이 { $now }인 { $pile }번 더미를 값이 { $target }인 크기로 만들어야 해요.
}
why-classic-ending = { $counted ->
    [size] 이게 그 예외예요. 1보다 큰 더미가 없고 1이 홀수 개면, 둘 차례인 사람이 결국 마지막 하나를 가져가요.
   *[remainder] 이게 그 예외예요. 1보다 큰 나머지가 없고 1이 홀수 개면, 둘 차례인 사람이 결국 마지막 하나를 가져가요.
}
why-wythoff-both = 두 더미의 차이는 { $gap }개이고, 양쪽에서 가져가면 그대로예요. 그 차이를 가진 안전한 쌍: { $pair }.
why-wythoff-one = { $kept }개와 { $target }개는 안전한 쌍이니, { $pile }번 더미를 { $target }개로 줄이세요.
why-fibonacci = { $sum }, 따라서 가장 작은 조각은 { $part }개예요. 그러면 상대는 최대 { $most }개만 가져갈 수 있어서 다음 조각인 { $next }개에 못 미쳐요.

## Review

review-opening = 게임은 { $piles }에서 시작했어요.
review-legend = ❌ 표시는 확실한 승리를 놓친 수예요.
review-thrown-away = **{ $number }번째 수가 승부처**였어요. 확실한 승리를 놓쳤거든요.
review-stopped-ahead = 게임이 멈췄을 때 **진 쪽이 아직 이길 수 있었어요**.
review-never-winnable = **이긴 쪽은 실수가 없었고**, 자기 첫 수부터 줄곧 필승이었어요.
review-no-result = 게임이 승패 없이 끝났어요.
would-have-won = { $from ->
    [only] { $piles }에서는 { $count }개를 가져가 { $left }개를 남기는 게 필승 수였어요.
    [both] { $piles }에서는 양쪽에서 { $count }개씩 가져가 { $left }개를 남기는 게 필승 수였어요.
   *[other] { $piles }에서는 { $from }번 더미에서 { $count }개를 가져가 { $left }개를 남기는 게 필승 수였어요.
}

## Challenges

challenge-named = { $rival } 님, { $host } 님이 도전했어요.
challenge-open = { $host } 님이 모두에게 도전했어요.
challenge-rematch = { $rival } 님, { $host } 님이 재대결을 신청했어요.
challenge-race = 선착순이에요. 둘이 동시에 게임판을 보고, 먼저 두는 사람이 선공이에요.
challenge-random-start = 선공은 무작위로 정해요.
challenge-starter = { $name } 님이 선공이에요.
challenge-acceptor-starts = 수락하는 사람이 선공이에요.
challenge-piles = 게임은 { $piles }에서 시작해요.
challenge-call = { $name } 님, 계신가요? 둘 다 준비되면 바로 게임판이 나와요.
challenge-begun = { $name } 님, 대결이 시작됐어요.
challenge-declined = { $name } 님의 도전이 거절됐어요.
challenge-withdrawn = { $name } 님의 도전이 철회됐어요.
challenge-lapsed = { $name } 님의 도전이 응답 없이 만료됐어요.
challenge-cancelled = { $name } 님의 도전이 취소됐어요.
challenge-gone = 만료됐거나 철회된 도전이에요. `/nim challenge` 명령어로 새로 도전하세요.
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
sprint-unscored = 이번 판은 기록에 반영되지 않아요.
sprint-shared = { $name } 님의 기록을 깰 수 있나요?

## The arena

arena-title = 아레나
arena-invitation = ‘플레이’를 누르면 대기 중인 상대와 제한 시간이 짧은 선착순 대결을 해요(레이팅 반영). 자유롭게 드나들 수 있고, 가장 많이 이긴 사람이 1위예요.
arena-closing = 새 게임은 더 시작되지 않아요. 진행 중인 게임은 반영돼요.
arena-over = 아레나가 끝났어요.
arena-running-here = 이 채널에서 이미 아레나가 진행 중이에요.
arena-winner = { $name } 님 아레나 우승!
arena-winners = { $others }, { $last } 님 아레나 공동 우승!
well-played = { $names } 님, 멋진 경기였어요!
seat-waiting = 상대를 **기다리는 중**이에요(되도록 새로운 상대). 이 메시지에 게임판이 나오니 여기서 기다리세요.
seat-resting = 지금은 대기열에 없어요. 불이익은 없으니, 하고 싶을 때 ‘다음 게임’을 누르세요.
seat-rank = 내 순위: { $rank }위

## Leaderboards and stats

leaderboard-title = 순위표
leaderboard-page = { $number }/{ $last }페이지
leaderboard-own = 내 순위:
leaderboard-empty = 아직 아무도 없어요. { $command } 명령어로 가장 먼저 이름을 올리세요.
leaderboard-solo-note = 종류별로 점수가 높은 4승이 반영돼요. 아이콘은 힌트 없이 똑똑이를 이긴 종류예요.
leaderboard-duels-note = ? 표시는 만난 상대가 3명 미만인 플레이어예요. 60일 동안 랭크전 대결이 없으면 목록에서 빠져요.
leaderboard-sprint-note = 플레이어별 이번 달 스프린트 최고 기록이에요. 매달 초기화돼요.
leaderboard-last-month = 지난달: { $names }
points = { $count }점
won-and-lost = { $won }승 { $lost }패
stats-none = 아직 랭크전 기록 없음
stats-streak = 연속 기록 { $streak }, 최고 { $best }
stats-form = 최근 결과(오른쪽이 최신):
stats-sprint = 역대 최고 { $best }, 이번 달 { $month }
stats-arenas = 아레나 우승: { $count }회

## Help

help-solo = **솔로 점수.** 종류별로 점수가 높은 4승이 반영돼요. 허당을 이기면 1점, 보통은 3점, 똑똑이는 5점이에요. 모든 랭크전에는 이길 방법이 있어요.
help-duels = **대결**은 필승 수를 먼저 찾는 선착순 승부이고, 레이팅은 1500에서 시작해요. 같은 사람과는 하루에 처음 5번만 랭크전이에요.
help-practice = **연습**은 점수에 영향이 없어요. 더미나 규칙을 직접 정한 게임은 연습이에요.
help-time = 한 차례의 **제한 시간**. 대결: { $duel }. 속기: { $blitz }. 컴퓨터 상대: { $solo }. 시간을 넘기면 져요.
help-data = **개인정보.** ID, 표시 이름, 점수를 저장해요. 끝난 게임의 보관 기간: { $period }.
help-privacy-link = 개인정보 처리방침: { $link }
help-support-link = 문의: { $link }
days = { $count }일
hours = { $count }시간
minutes = { $count }분
seconds = { $count }초

## Erasing and moderating

confirm-forget = 진행 중인 게임을 기권하고, 모든 서버에서 내 이름, 점수, 레이팅, 연속 기록을 삭제해요. 관리자에게 제외된 경우에만 제외를 유지하기 위해 ID가 남아요.
forgotten = 데이터를 삭제했어요. 다시 플레이하면 처음부터 시작해요.
confirm-reset = 이 서버에서 모든 플레이어의 점수, 레이팅, 스프린트 기록, 전적을 삭제해요.
reset-done = 이 서버의 순위표를 비웠어요.
voided = { $count ->
    [0] { $name } 님은 이 서버에서 진행 중인 게임이 없어요.
   *[other] { $name } 님의 게임 { $count }개를 승패 없이 끝냈어요.
}
excluded = { $name } 님은 이 서버의 순위표에서 숨겨지고, 여기서 하는 게임은 연습으로 처리돼요. `/nim-admin include` 명령어로 되돌릴 수 있어요.
included = { $name } 님은 이제 제외 상태가 아니에요. 전적이 이 서버의 순위표에 나오고, 새 게임도 반영돼요.
language-question = 이곳의 공개 메시지 언어를 고르세요. 비공개 메시지는 늘 읽는 사람의 언어로 나와요.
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
own-challenge = 자기 도전은 수락할 수 없어요. 상대를 기다리거나 ‘거절’을 눌러 철회하세요.
not-your-challenge = 다른 사람에게 온 도전이에요. `/nim challenge` 명령어로 직접 도전하세요.
not-yours-to-withdraw = 도전한 사람만 철회할 수 있어요. 겨루려면 ‘수락’을 누르세요.
already-accepted = 이미 수락된 도전이에요. `/nim challenge` 명령어로 직접 도전하세요.
opponent-busy = { $name } 님은 이 채널에서 다른 게임 중이에요. 끝나면 다시 시도하세요.
rematch-offered = { $name } 님이 이미 재대결을 신청했어요. 그 신청에서 ‘수락’을 누르세요.
opponent-gone = 상대가 데이터를 삭제했어요. `/nim challenge` 명령어로 새 상대를 찾으세요.
nobody-else-here = 여기엔 우리 둘뿐이에요. 서버에서 상대를 찾거나, `/nim start` 명령어로 저와 겨뤄요.
nobody-else-would-see = 여기서는 ‘외부 앱 사용’ 권한이 없어서 다른 사람에게 보이지 않아요. 관리자에게 권한을 달라고 하거나, 저를 이 서버에 추가해 달라고 하세요.
arena-full = 이 아레나는 꽉 찼어요. 다음에 참가하거나, 다른 채널에서 `/nim arena` 명령어로 새로 여세요.
arena-too-late = 아레나가 곧 끝나서 새 게임은 더 시작되지 않아요.
arena-excluded = 관리자가 이 서버의 순위표에서 제외했기 때문에 여기서는 아레나에 참가할 수 없어요.
not-your-arena = 이 아레나는 관리자만 끝낼 수 있어요. 연 사람도 첫 게임이 끝나기 전까지는 끝낼 수 있어요.
servers-only = 서버에서만 쓸 수 있어요. 여기서는 `/nim stats` 명령어로 내 전적을 볼 수 있어요.
own-stats-only = DM에서는 내 전적만 볼 수 있어요. 플레이어 없이 `/nim stats` 명령어를 쓰세요.
not-a-moderator = ‘서버 관리하기’ 권한이 필요해요. 관리자에게 문의하세요.

## The terminal

word-yes = 네
word-no = 아니요
word-help = 도움말
word-quit = 종료
terminal-player = 플레이어
terminal-ask-rules = 규칙을 아시나요? (네 또는 아니요)
terminal-yes-or-no = 네 또는 아니요 중 하나로 답해 주세요.
terminal-ask-first-name = 첫 번째 플레이어의 이름은?
terminal-ask-second-name = 두 번째 플레이어의 이름은?
terminal-name-taken = 이미 쓰는 이름이에요. 다른 이름을 입력하세요.
terminal-resuming = 하던 게임을 이어서 할게요.
terminal-resigned = 하던 게임은 기권 처리됐어요.
terminal-dropped = 한 수도 두지 않아서 하던 게임은 승패 없이 중단됐어요.
terminal-not-understood = 무슨 뜻인지 모르겠어요.
terminal-needs-two = 터미널에서 대결하려면 `nimbot play --two-players` 명령어를 실행하세요.
terminal-prompt = 다음 중 하나를 입력하세요: { $list }.
terminal-prompt-count = 가져갈 개수나 다음 중 하나를 입력하세요: { $list }.
terminal-prompt-pile = 개수와 더미 번호(`1 2`: 2번 더미에서 1개), 또는 다음 중 하나를 입력하세요: { $list }.
