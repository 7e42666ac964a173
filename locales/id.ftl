### Indonesian. Written by a model, and not checked by a native speaker.
###
### Glossary.
###   take = ambil, ambilan
###   pile = tumpukan
###   marble = kelereng, stick = lidi, stone = batu, coin = koin
###   smart = pintar, average = biasa, stupid = polos
###   ranked = berperingkat
###   practice = latihan
###   duel = duel, challenge = tantangan
###   race = adu cepat
###   sprint = sprint
###   drill = dril
###   daily = teka-teki harian
###   arena = arena
###   seat = kursi
###   board = papan, leaderboard = klasemen
###   safe = aman

## Command descriptions

about-nim = Main Nim
about-nim-admin = Moderasi Nim di server ini
about-start = Main melawan komputer
about-draw = Jalankan langkahmu: ambil dari tumpukan
about-challenge = Main melawan orang lain
about-daily = Coba teka-teki hari ini
about-sprint = Berpacu dengan waktu mencari langkah menang
about-arena = Buka turnamen yang bisa diikuti siapa saja
about-board = Tampilkan lagi permainanmu
about-resign = Menyerah dalam permainanmu
about-hint = Minta petunjuk (permainan jadi tanpa poin)
about-review = Lihat penentu permainan terakhirmu
about-rules = Baca aturan
about-leaderboard = Lihat pemain terbaik server ini
about-stats = Lihat statistik pemain
about-help = Lihat daftar perintah dan cara hitung skor
about-forget = Hapus semua datamu
about-void = Akhiri permainan seorang pemain tanpa hasil
about-exclude = Sembunyikan pemain dari klasemen dan jadikan permainannya latihan
about-include = Izinkan lagi pemain yang dikeluarkan
about-reset = Kosongkan klasemen server ini
about-language = Pilih bahasa pesan publik
option-variant = Permainan yang mana (bawaan: kelereng)
option-level = Seberapa jago komputernya (bawaan: polos atau pintar, diacak)
option-first = Siapa yang mulai (bawaan: diacak)
option-duel-first = Siapa yang mulai (duel jadi latihan)
option-piles = Tumpukanmu sendiri, misalnya 21 atau 3 4 5 (latihan)
option-max-take = Ambilan terbanyak per langkah, di lidi atau klasik (latihan)
option-takes = Hanya jumlah ini yang boleh diambil, misalnya 1 4 5 (latihan)
option-last = Mengambil yang terakhir berarti menang atau kalah (latihan)
option-practice = Main tanpa mengubah skor
option-private = Hanya kamu yang melihat permainannya
option-opponent = Siapa lawanmu (bawaan: siapa saja boleh menerima)
option-blitz = Main dengan giliran singkat
option-n = Berapa yang diambil
option-pile = Tumpukan yang mana, jika ada beberapa
option-rules-of = Permainan yang mana (bawaan: yang sedang kamu mainkan)
option-drill = Dril satu permainan, tanpa skor
option-minutes = Berapa menit lamanya (bawaan: 15)
option-board = Klasemen yang mana (bawaan: solo)
option-page = Halaman berapa
option-stats-of = Statistik siapa (bawaan: milikmu)
option-member = Pemain yang mana

## Names

variant-name = { $variant ->
    [marbles] Kelereng
    [sticks] Lidi
    [classic] Klasik
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Liar
}
level-name = { $level ->
    [stupid] polos
    [average] biasa
   *[smart] pintar
}
variant-mixed = Campuran
choice-me = aku
choice-them = lawanku
choice-wins = menang
choice-loses = kalah
choice-both = kedua tumpukan
someone = Seseorang
computer = komputer

## Buttons

button-take = { $from ->
    [only] Ambil { $count }
    [both] Ambil { $count } dari keduanya
   *[other] Ambil { $count } dari tumpukan { $from }
}
menu-takes = { $from ->
    [only] Ambil { $least } sampai { $most }
    [both] Ambil { $least }–{ $most } dari keduanya
   *[other] Ambil { $least }–{ $most } dari tumpukan { $from }
}
button-hint = Petunjuk
button-hint-costs-points = Petunjuk (tanpa poin)
button-show-move = Lihat langkahnya
button-rules = Aturan
button-resign = Menyerah
button-confirm = Konfirmasi
button-rematch = Tanding ulang
button-review = Ulasan
button-how-to-win = Cara menang
button-try-again = Coba lagi
button-next = Berikutnya
button-previous = Sebelumnya
button-share = Bagikan
button-play = Main
button-daily = Teka-teki harian
button-yesterday = Tuntaskan yang kemarin
button-again = Lagi
button-accept = Terima
button-decline = Tolak
button-ready = Siap
button-next-game = Lanjut main
button-leave = Keluar
button-refresh = Muat ulang
button-end = Akhiri
button-automatic = Otomatis

## The board

sides-solo = { $level ->
    [stupid] { $host } melawan komputer level polos
    [average] { $host } melawan komputer level biasa
   *[smart] { $host } melawan komputer level pintar
}
sides-duel = { $host } melawan { $rival }
stakes-ranked = berperingkat
stakes-practice = latihan
blitz = kilat
daily-title = Teka-teki harian { $date }

rule-marbles = Ambil 1 sampai separuh tumpukan.
rule-up-to = { $most ->
    [1] Ambil 1.
   *[other] Ambil 1 sampai { $most }.
}
rule-up-to-from-one-pile = { $most ->
    [1] Ambil 1 dari satu tumpukan.
   *[other] Ambil 1 sampai { $most } dari satu tumpukan.
}
rule-any = Ambil berapa saja.
rule-any-from-one-pile = Ambil berapa saja dari satu tumpukan.
rule-wythoff = Ambil berapa saja dari satu tumpukan, atau sama banyak dari keduanya.
rule-fibonacci = Ambil paling banyak dua kali lipat ambilan terakhir; langkah pertama tidak boleh mengambil semua.
rule-wild = Ambil { $others } atau { $last } dari satu tumpukan.
rule-wild-one-take = Ambil tepat { $count } dari satu tumpukan.
rule-wild-undealt = Ambil dari satu tumpukan, tapi hanya jumlah tertentu, yang berganti tiap permainan.
ending-marbles = Yang kebagian kelereng terakhir kalah.
ending-wins = { $piece ->
    [stick] Yang mengambil lidi terakhir menang.
    [coin] Yang mengambil koin terakhir menang.
   *[stone] Yang mengambil batu terakhir menang.
}
ending-loses = { $piece ->
    [stick] Yang mengambil lidi terakhir kalah.
   *[stone] Yang mengambil batu terakhir kalah.
}
ending-wild = Yang tidak bisa melangkah kalah.

player-took = { $from ->
    [only] { $name } mengambil { $count }, sisa { $left }.
    [both] { $name } mengambil { $count } dari keduanya, sisa { $left }.
   *[other] { $name } mengambil { $count } dari tumpukan { $from }, sisa { $left }.
}
computer-took = { $from ->
    [only] Komputer mengambil { $count }, sisa { $left }.
    [both] Komputer mengambil { $count } dari keduanya, sisa { $left }.
   *[other] Komputer mengambil { $count } dari tumpukan { $from }, sisa { $left }.
}
last-take-was = Ambilan terakhir: { $count }.
marbles-left = Sisa **{ $count }** kelereng
sticks-left = Sisa **{ $count }** lidi
stones-left = Sisa **{ $count }** batu
coins-left = Sisa **{ $count }** koin
pile-size = Tumpukan { $number }: **{ $count }**

turn = **Giliran { $name }**.
turn-up-to = { $most ->
    [1] **Giliran { $name }**: ambil 1.
   *[other] **Giliran { $name }**: ambil 1 sampai { $most }.
}
turn-race = **Yang melangkah duluan** membuka permainan: kalian berdua boleh mengetuk sekarang. Cari langkah menang, sebab salah langkah berarti menyerahkan kemenangan.
time-runs-out = Waktu habis { $time }.
reminder = { $name }, sekarang giliranmu. Waktu habis { $time }.
larger-takes = Untuk mengambil lebih banyak, pakai `/nim draw`.
outdated-tap = { $name }, kamu mengetuk papan lama, jadi tidak dihitung sebagai langkah.
note-pair-limit = Latihan, karena tiap pasangan punya batas harian duel berperingkat: { $limit }.
note-unwinnable = Latihan, karena komputer mendapat posisi awal yang menang.
note-hinted = Kamu memakai petunjuk, jadi kemenangan tidak berpoin dan memutus runtunanmu.
note-daily = Posisi awalnya pasti bisa dimenangkan, dan kamu punya satu kesempatan.

player-wins = { $name } menang!
computer-wins = Komputer menang!
cause-resigned = { $name } menyerah.
cause-out-of-time = { $name } kehabisan waktu.
no-result-voided = Moderator mengakhiri permainan ini tanpa hasil.
no-result-out-of-time = Waktu habis sebelum ada pemain yang melangkah, jadi tidak ada hasil.
no-result-dropped = Dibatalkan tanpa hasil, karena { $name } tidak pernah melangkah.
review-invitation = Ulasan menunjukkan penentu permainan ini, dan cara menang lain kali.

points-added = **+{ $added } poin**, jadi { $total } dari { $most }.
points-total = Poinmu: { $total } dari { $most }.
points-none-after-hint = Tidak ada poin setelah memakai petunjuk.
points-none-new = Tidak ada poin baru: hanya empat kemenangan terbaikmu di tiap varian yang dihitung.
points-full = Semua poin solo sudah kamu raih! Sekarang uji kecepatanmu di sprint.

confirm-resign = Mau menyerah? Kamu akan kalah di permainan ini.
confirm-resign-unbegun = Mau menyerah? Kamu belum melangkah, jadi permainan ini berakhir tanpa hasil.
confirm-resign-daily = Mau menyerah di teka-teki harian? Ini satu-satunya kesempatanmu, dan runtunanmu akan putus.
confirm-or-ignore = Ini tidak bisa dibatalkan. Kalau tidak jadi, abaikan saja pesan ini.
resigned = Kamu sudah menyerah.

## The daily

daily-solved = Terpecahkan! Runtunanmu { $streak } hari.
daily-shared-solved = { $name } memecahkannya, dengan runtunan { $streak } hari.
daily-shared-missed = { $name } gagal memecahkan yang ini. Kamu bisa?

## Rules

rules-turns = Dua pemain melangkah bergantian, dan giliran tidak boleh dilewati.
rules-marbles = Separuh dibulatkan ke bawah: dari 15 kamu boleh mengambil 1 sampai 7. Permainan berhenti saat tersisa satu kelereng.
rules-wythoff = Dari 8 dan 10, kamu bisa mengambil 5 dari tumpukan kedua, sisa 8 dan 5, atau 3 dari keduanya, sisa 5 dan 7.
rules-fibonacci = Jika lawan mengambil 3, kamu boleh mengambil 1 sampai 6. Jika kamu lalu mengambil 5, dia boleh mengambil 1 sampai 10.
rules-capped = Kamu tidak bisa mengambil lebih dari sisa tumpukan.
rules-uncapped = Satu langkah boleh menghabiskan satu tumpukan.
rules-wild = Jika angkanya 2 dan 5, kamu boleh mengambil tepat 2 atau tepat 5, dan tumpukan berisi 1 tidak bisa diambil.
rules-play-it = Mainkan dengan { $command }.
rules-others = Varian lain: { $list }.
rules-how-to-move = Melangkahlah lewat papan, atau dengan perintah seperti { $command }.
rules-deadline = Giliran ini berakhir { $time }. Kehabisan waktu berarti kalah.

## Hints

nudge-marbles = Pikirkan dari belakang. Kebagian kelereng terakhir berarti kalah. Dari tumpukan berapa saja lawan bisa menyisakan satu itu untukmu? Tumpukan tepat di atasnya aman kamu sisakan untuk lawan. Lalu tanyakan hal yang sama tentang tumpukan itu, dan teruslah naik.
nudge-sticks = Berapa pun yang diambil lawan, kamu bisa membalas agar jumlah kedua ambilan selalu sama. Berapa jumlah itu? Hitung mundur dari akhir dengan lompatan sebesar itu.
nudge-one-pile = Dengan satu tumpukan dan tanpa batas, secepat apa kamu bisa menuntaskan permainan?
nudge-classic = Dua tumpukan yang sama adalah jebakan: siapa pun yang melangkah akan ditiru. Jebakan itu juga tersembunyi di tumpukan yang tidak sama. Pecah tiap tumpukan jadi kelompok 1, 2, 4, 8, dan seterusnya, dari yang terbesar, lalu pasangkan kelompok yang sama. Mana yang tersisa?
nudge-remainders = Karena ambilan dibatasi, bagi dulu tiap tumpukan dengan { $cycle }, lalu lihat sisa baginya saja.
nudge-reversed = Di sini, mengambil yang terakhir berarti kalah, jadi akhir yang perlu diincar berbeda.
nudge-wythoff = Ada pasangan tumpukan yang membuat pemain yang harus melangkah kalah. Cari yang terkecil dengan mencoba-coba. Bisakah dua pasangan seperti itu memuat angka yang sama, atau punya selisih tumpukan yang sama?
nudge-fibonacci = Pecah tumpukan jadi bagian sebesar 1, 2, 3, 5, 8, 13, 21, dan seterusnya, selalu pakai yang terbesar yang muat. Bagian mana yang bisa kamu ambil agar lawan tidak bisa mengambil seluruh bagian berikutnya?
nudge-wild = Coba satu tumpukan berisi 0, lalu 1, lalu 2, dan seterusnya. Pada ukuran berapa saja pemain yang harus melangkah kalah? Itulah ukuran yang tidak punya langkah ke ukuran lain semacam itu. Jika ada beberapa tumpukan, cari ukuran yang sifatnya serupa: dua yang serupa saling meniadakan.

hint-take = { $from ->
    [only] **Ambil { $count }**, sisakan { $left }.
    [both] **Ambil { $count } dari keduanya**, sisakan { $left }.
   *[other] **Ambil { $count } dari tumpukan { $from }**, sisakan { $left }.
}
hint-wins-now = Itu memastikan kemenanganmu.
hint-none = **Tidak ada langkah menang jika lawan bermain sempurna.** Ulur permainan, semoga lawan keliru.
hint-idea = Idenya
hint-here = Di posisi ini

strategy-marbles = Tumpukan yang aman disisakan adalah { $list }: masing-masing dua kali yang sebelumnya, ditambah satu. Dari tumpukan aman, mengambil separuh pun tidak mencapai tumpukan aman di bawahnya. Jadi lawan terpaksa menyisakan tumpukan tidak aman, kamu membuatnya aman lagi, dan akhirnya dia kebagian kelereng terakhir.
strategy-sticks = Selalu sisakan kelipatan { $cycle }: { $list }, dan seterusnya. Berapa pun yang diambil lawan, ambil secukupnya agar jumlah ambilan kalian { $cycle }, sampai kamu mengambil yang terakhir.
strategy-sticks-reversed = Selalu sisakan satu lebih banyak dari kelipatan { $cycle }: { $list }, dan seterusnya. Berapa pun yang diambil lawan, ambil secukupnya agar jumlah ambilan kalian { $cycle }, sampai dia kebagian yang terakhir.
strategy-one-pile = Dengan satu tumpukan dan tanpa batas, ambil semuanya.
strategy-one-pile-reversed = Dengan satu tumpukan dan tanpa batas, ambil semua kecuali satu.
strategy-remainders = Bagi dulu tiap tumpukan dengan { $cycle }, lalu pakai sisa baginya sebagai ganti ukurannya. Set utuh berisi { $cycle } tidak berpengaruh: berapa pun yang diambil lawan dari satu set, kamu bisa mengambil selebihnya.
strategy-classic = Pecah tiap tumpukan jadi kelompok 1, 2, 4, 8, dan seterusnya, selalu buat yang terbesar yang muat: 7 adalah 4 + 2 + 1. Pasangkan kelompok yang sama, dua-dua; jika ada tiga, satu tersisa. Suatu posisi aman untuk ditinggalkan bagi lawan jika tidak ada kelompok tersisa. Langkah apa pun merusaknya, dan kamu selalu bisa memulihkannya, sampai meja kosong.
strategy-classic-move = Untuk menemukan langkahnya, pilih tumpukan yang memuat kelompok tersisa terbesar, lalu sisihkan. Pasangkan kelompok dari tumpukan lain, dan jumlahkan yang tersisa. Tumpukan yang disisihkan harus menjadi sebesar jumlah itu.
strategy-classic-reversed = Karena mengambil yang terakhir berarti kalah, ada satu pengecualian: jika langkah itu tidak menyisakan apa pun di atas 1, sebagai gantinya sisakan angka 1 dalam jumlah ganjil.
strategy-wythoff = Susun sendiri pasangan aman, mulai dari 0-0. Tiap pasangan baru diawali angka terkecil yang belum terpakai, dan selisihnya satu lebih besar dari sebelumnya: { $list }, dan seterusnya. Tidak ada dua pasangan dengan angka atau selisih yang sama, jadi tidak ada langkah dari satu pasangan ke pasangan lain. Dari posisi lain mana pun kamu bisa mencapai salah satunya: kurangi satu tumpukan hingga jadi pasangan aman dengan yang lain, atau ambil dari keduanya hingga mencapai pasangan aman yang selisihnya sama.
strategy-wythoff-reversed = Karena mengambil yang terakhir berarti kalah, yang aman adalah 0-1 dan 2-2, menggantikan 0-0 dan 1-2.
strategy-wythoff-far = Untuk selisih besar, tumpukan yang lebih kecil di pasangan aman adalah selisih dikali 1,618, dibulatkan ke bawah.
strategy-fibonacci = Pecah tumpukan jadi bilangan Fibonacci ({ $list }), selalu pakai yang terbesar yang muat, lalu ambil bagian terkecil. Bagian berikutnya lebih dari dua kali lipatnya, jadi lawan tidak bisa mengambil seluruhnya. Pecah ulang yang dia sisakan: bagian terkecilnya tidak pernah melebihi dua kali ambilannya. Jadi hanya kamu yang bisa menghabiskan suatu bagian, dan kamulah yang mengambil koin terakhir.
strategy-wild-example = Misalnya, dari { $size } satu langkah bisa menyisakan salah satu ukuran ini: { $sizes }. Nilainya { $values }, dan angka terkecil yang tidak ada di situ adalah { $value }.
strategy-wild-two = Selalu sisakan dua tumpukan yang bernilai sama. Lawan terpaksa membuat nilainya berbeda, kamu menyamakannya lagi, jadi dialah yang kehabisan langkah.
strategy-wild-several = Sekarang pakai nilai tiap tumpukan sebagai ganti ukurannya.

why-none = Yang harus melangkah dari sini kalah: posisi seperti inilah yang sebaiknya kamu tinggalkan untuk lawan.
why-marbles = Tumpukan aman terdekat di bawah { $pile } adalah { $safe }, dan { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, yaitu kelipatan { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, yaitu satu lebih banyak dari kelipatan { $cycle }.
why-remainders = Sisa bagi: { $piles }.
why-remainders-after = Sisa bagi setelah langkah ini: { $piles }.
why-values = Nilai: { $piles }.
why-values-after = Nilai setelah langkah ini: { $piles }.
why-classic = Sisihkan tumpukan { $pile }. Kelompok yang tersisa dari tumpukan lain: { $groups }.
why-classic-all-paired = Sisihkan tumpukan { $pile }. Tidak ada kelompok tersisa dari tumpukan lain.
why-classic-aim = { $counted ->
    [size] Jadi tumpukan { $pile } harus berubah dari { $now } menjadi { $target }.
    [remainder] Jadi sisa bagi tumpukan { $pile } harus berubah dari { $now } menjadi { $target }.
   *[value] Jadi tumpukan { $pile } harus berubah dari nilai { $now } menjadi ukuran yang bernilai { $target }.
}
why-classic-ending = { $counted ->
    [size] Inilah pengecualiannya. Jika tidak ada tumpukan di atas 1 dan banyaknya angka 1 ganjil, yang harus melangkah akan kebagian yang terakhir.
   *[remainder] Inilah pengecualiannya. Jika tidak ada sisa bagi di atas 1 dan banyaknya angka 1 ganjil, yang harus melangkah akan kebagian yang terakhir.
}
why-wythoff-both = Selisih kedua tumpukan adalah { $gap }, dan tidak berubah jika diambil dari keduanya. Pasangan aman dengan selisih itu adalah { $pair }.
why-wythoff-one = { $kept } dan { $target } adalah pasangan aman, jadi kurangi tumpukan { $pile } menjadi { $target }.
why-fibonacci = { $sum }, jadi bagian terkecilnya { $part }. Setelah itu lawan boleh mengambil paling banyak { $most }, kurang dari bagian berikutnya, yaitu { $next }.

## Review

review-opening = Permainan dimulai dari { $piles }.
review-legend = ❌ menandai langkah yang membuang kemenangan pasti.
review-thrown-away = **Langkah ke-{ $number } jadi penentu**, karena membuang kemenangan pasti.
review-stopped-ahead = **Yang kalah sebenarnya masih bisa menang** saat permainan berhenti.
review-never-winnable = **Pemenang tidak pernah keliru**, dan sudah pasti menang sejak langkah pertamanya.
review-no-result = Permainan berakhir tanpa hasil.
would-have-won = { $from ->
    [only] Di posisi { $piles }, langkah menangnya adalah mengambil { $count }, sisa { $left }.
    [both] Di posisi { $piles }, langkah menangnya adalah mengambil { $count } dari keduanya, sisa { $left }.
   *[other] Di posisi { $piles }, langkah menangnya adalah mengambil { $count } dari tumpukan { $from }, sisa { $left }.
}

## Challenges

challenge-named = { $rival }, { $host } menantangmu.
challenge-open = { $host } menantang siapa saja.
challenge-rematch = { $rival }, { $host } mengajakmu tanding ulang.
challenge-race = Ini adu cepat: kalian melihat papan bersamaan, dan yang melangkah duluan memulai.
challenge-random-start = Siapa yang mulai akan diundi.
challenge-starter = { $name } mulai duluan.
challenge-acceptor-starts = Yang menerima mulai duluan.
challenge-piles = Permainan akan dimulai dari { $piles }.
challenge-call = { $name }, masih di sana? Papan muncul begitu kalian berdua siap.
challenge-begun = { $name }, duelmu dimulai.
challenge-declined = Tantangan dari { $name } ditolak.
challenge-withdrawn = Tantangan dari { $name } ditarik.
challenge-lapsed = Tantangan dari { $name } kedaluwarsa tanpa jawaban.
challenge-cancelled = Tantangan dari { $name } dibatalkan.
challenge-gone = Tantangan ini sudah kedaluwarsa atau ditarik. Buat yang baru dengan `/nim challenge`.
continued-below = Berlanjut di pesan yang lebih baru.

## The sprint

sprint-drill = Dril
sprint-solved = { $count } terpecahkan
sprint-lives = { $count } nyawa
sprint-task = **Cari langkah menang.** Salah langkah, hilang satu nyawa.
seconds-left = Sisa { $seconds } detik.
sprint-out-of-lives = Nyawa habis.
sprint-over = Sprint selesai.
sprint-out-of-time = Waktu habis.
sprint-best = Itu hasil terbaikmu bulan ini!
sprint-unscored = Putaran ini tidak dihitung.
sprint-shared = Bisakah kamu mengalahkan { $name }?

## The arena

arena-title = Arena
arena-invitation = Ketuk Main untuk adu cepat dengan rating dan giliran singkat, melawan siapa pun yang sedang luang. Bebas keluar masuk: yang paling banyak menang memimpin.
arena-closing = Tidak ada permainan baru lagi. Yang masih berjalan tetap dihitung.
arena-over = Arena sudah berakhir.
arena-running-here = Sudah ada arena yang berjalan di channel ini.
arena-winner = { $name } menjuarai arena!
arena-winners = { $others } dan { $last } menjuarai arena!
well-played = Mainnya keren, { $names }!
seat-waiting = **Menunggu** lawan, sebisa mungkin yang baru. Tetap di sini: papan akan muncul di pesan ini.
seat-resting = Kamu tidak sedang antre, dan itu tidak merugikanmu. Ketuk Lanjut main saat ingin bermain.
seat-rank = Peringkatmu: #{ $rank }

## Leaderboards and stats

leaderboard-title = Klasemen
leaderboard-page = halaman { $number } dari { $last }
leaderboard-own = Peringkatmu:
leaderboard-empty = Belum ada siapa-siapa. Jadilah yang pertama, dengan { $command }.
leaderboard-solo-note = Poin berasal dari empat kemenangan terbaikmu di tiap varian. Ikon menandai tiap varian tempat pemain mengalahkan level pintar tanpa petunjuk.
leaderboard-duels-note = Tanda ? berarti pemain itu baru bertemu kurang dari tiga lawan. Pemain keluar dari daftar ini setelah 60 hari tanpa duel berperingkat.
leaderboard-sprint-note = Sprint terbaik tiap pemain bulan ini. Daftar dimulai ulang tiap bulan.
leaderboard-last-month = Bulan lalu: { $names }
points = { $count } poin
won-and-lost = { $won } menang, { $lost } kalah
stats-none = belum ada hasil berperingkat
stats-streak = Runtunan { $streak }, terbaik { $best }
stats-form = Belakangan ini, terbaru di akhir:
stats-sprint = rekor { $best }, bulan ini { $month }
stats-arenas = Juara arena: { $count } kali

## Help

help-solo = **Poin solo.** Empat kemenangan terbaikmu di tiap varian dihitung: 1 poin melawan level polos, 3 melawan biasa, 5 melawan pintar. Setiap permainan berperingkat bisa dimenangkan.
help-duels = **Duel** adalah adu cepat mencari langkah menang, dengan rating awal 1500. Hanya lima duel pertamamu per hari dengan orang yang sama yang berperingkat.
help-practice = **Latihan** tidak mengubah skor. Permainan dengan tumpukan atau aturanmu sendiri adalah latihan.
help-time = **Waktu** per giliran. Duel: { $duel }. Kilat: { $blitz }. Melawan komputer: { $solo }. Kehabisan waktu berarti kalah.
help-data = **Privasi.** Aku menyimpan ID, nama tampilan, dan skormu. Permainan yang selesai disimpan selama { $period }.
help-privacy-link = Kebijakan privasi: { $link }
help-support-link = Dukungan: { $link }
days = { $count } hari
hours = { $count } jam
minutes = { $count } menit
seconds = { $count } detik

## Erasing and moderating

confirm-forget = Ini membuatmu menyerah di semua permainanmu, dan menghapus nama, skor, rating, serta runtunanmu di semua server. ID-mu tetap disimpan hanya jika moderator telah mengeluarkanmu dari klasemen, agar keputusan itu tetap berlaku.
forgotten = Datamu sudah dihapus. Kalau main lagi, kamu mulai dari awal.
confirm-reset = Ini menghapus poin, rating, sprint, dan statistik semua pemain di server ini.
reset-done = Klasemen server ini sudah kosong.
voided = { $count ->
    [0] { $name } tidak punya permainan yang berjalan di server ini.
   *[other] Permainan { $name } yang diakhiri tanpa hasil: { $count }.
}
excluded = { $name } disembunyikan dari klasemen server ini, dan permainannya di sini jadi latihan. Batalkan dengan `/nim-admin include`.
included = { $name } kini tidak dikeluarkan: statistiknya tampil di klasemen server ini, dan permainan barunya dihitung.
language-question = Pilih bahasa pesan publik di sini. Pesan pribadi selalu memakai bahasa pembacanya.
language-fixed = Bahasa pesan publik: { $language }.
language-automatic = Pesan publik mengikuti bahasa pemainnya.

## Refusals

fault = Maaf, ada kesalahan di pihakku. Permainanmu tetap tersimpan. Coba lagi sebentar, ya.
busy = Maaf, aku sedang sibuk atau memulai ulang, jadi tidak ada yang diproses. Coba beberapa detik lagi, ya.
unknown-command = Aku tidak kenal perintah itu. Lihat semuanya di `/nim help`.
unknown-control = Tombol itu sudah tidak berfungsi. `/nim board` menampilkan ulang permainanmu.
no-options = Perintah itu tidak punya opsi.
unknown-option = Perintah itu hanya menerima opsi ini: { $list }.
repeated-option = { $option } diisi dua kali. Isi sekali saja.
needs-number = { $option } harus bilangan bulat, 1 atau lebih.
needs-number-up-to = { $option } harus bilangan bulat dari 1 sampai { $most }.
needs-one-of = { $option } harus salah satu dari ini: { $list }.
needs-shorter-text = { $option } terlalu panjang. Batasnya { $most } karakter.
needs-player = { $option } harus diisi seorang pemain.
unreadable-numbers = Aku tidak bisa membaca { $option } itu. Isi dengan bilangan bulat, seperti `21` atau `3 4 5`.
ambiguous-numbers = Isi { $option } itu bisa berarti satu atau beberapa bilangan. Tulis seribu sebagai `1000`, dan pisahkan bilangan dengan spasi.
pile-count = { $most ->
    [1] Permainan itu memakai satu tumpukan, misalnya `piles:21`.
    [2] Permainan itu memakai dua tumpukan, misalnya `piles:8 13`.
   *[other] Permainan itu memakai 1 sampai 8 tumpukan, misalnya `piles:3 4 5`.
}
pile-size-limits = Di permainan itu, satu tumpukan berisi { $least } sampai { $most }.
too-many-takes = `takes` boleh berisi paling banyak 12 bilangan.
take-size = Tiap bilangan di `takes` harus dari 1 sampai { $most }.
repeated-take = Ada bilangan yang muncul dua kali di `takes`. Tulis masing-masing sekali.
no-first-move = Tidak akan ada langkah pertama, karena ambilan terkecilnya { $count }. Buat satu tumpukan setidaknya sebesar itu.
does-not-fit = { $option } tidak cocok dengan permainan itu. Hapus saja, atau isi `variant` dengan salah satu dari ini: { $list }.

no-game = Kamu tidak sedang bermain di sini. `/nim start` memulai permainan, dan `/nim review` menunjukkan akhir permainan terakhirmu.
only-daily = Teka-teki harian tidak punya petunjuk, dan dimainkan di papannya sendiri, yang ditampilkan `/nim daily`. Untuk permainan lain, pakai `/nim start`.
only-sprint = Sprint dimainkan di papannya sendiri, dan tidak punya petunjuk. Untuk permainan lain, pakai `/nim start`.
already-playing = Kamu sudah punya permainan di sini. Lihat dengan `/nim board`, atau menyerah dengan `/nim resign`.
not-your-game = Itu permainan orang lain. Mulai punyamu sendiri dengan `/nim start`.
not-your-turn = Belum giliranmu. Tunggu { $name }.
open-on-the-board = Langkah pertama adu cepat dilakukan di papan. Ketuk di sana; `/nim board` menampilkannya lagi.
game-gone = Itu sudah tidak tersimpan. Mulai permainan baru dengan `/nim start`.
still-running = Permainan itu belum selesai. Selesaikan dulu.
already-over = Permainan itu sudah selesai. `/nim review` menunjukkan akhirnya.
no-hints = Duel berperingkat, teka-teki harian, dan arena tidak punya petunjuk. Ulasan menjelaskan permainan setelah selesai.
daily-closed = Teka-teki itu sudah ditutup. Yang hari ini ada di `/nim daily`.
nothing-to-review = Kamu belum punya permainan selesai untuk diulas di sini. Main dulu dengan `/nim start`.
already-shared = Kamu sudah membagikannya.

which-pile = Sebutkan juga `pile` yang mana: { $list }.
one-pile-only = Permainan ini hanya punya satu tumpukan, jadi sebutkan jumlah yang diambil saja.
no-such-pile = Itu bukan tumpukan yang bisa diambil di permainan ini. Isi `pile` dengan salah satu dari ini: { $list }.
nothing-fits = Sisa di situ tidak cukup untuk langkah apa pun. Isi `pile` dengan salah satu dari ini: { $list }.
not-listed = Jumlah itu tidak boleh di sini. Ambil salah satu dari ini: { $list }.
too-few = Kamu harus mengambil minimal 1.
too-many-half = Kebanyakan: kamu boleh mengambil paling banyak separuh dari { $pile }.
too-many-smaller-pile = Kebanyakan: tumpukan yang lebih kecil hanya berisi { $most }.
too-many-pile = Kebanyakan: tumpukan itu hanya berisi { $most }.
too-many-first-move = Kebanyakan: langkah pertama tidak boleh mengambil seluruh tumpukan.
too-many-twice = Kebanyakan: ambilan terakhir tadi { $previous }, dan kamu boleh mengambil paling banyak dua kali lipatnya.
too-many-limit = Kebanyakan: satu langkah mengambil paling banyak { $most }.

self-challenge = Kamu tidak bisa menantang diri sendiri. Pilih orang lain, atau lawan komputer dengan `/nim start`.
bot-challenge = Bot tidak bisa menerima tantangan. Untuk melawan komputer, pakai `/nim start`.
own-challenge = Kamu tidak bisa menerima tantanganmu sendiri. Tunggu lawan, atau tarik dengan tombol Tolak.
not-your-challenge = Tantangan itu bukan untukmu. Buat sendiri dengan `/nim challenge`.
not-yours-to-withdraw = Hanya penantang yang bisa menariknya. Untuk bermain, ketuk Terima.
already-accepted = Tantangan itu sudah diterima. Buat sendiri dengan `/nim challenge`.
opponent-busy = { $name } sedang dalam permainan lain di channel ini. Coba lagi setelah selesai.
rematch-offered = { $name } sudah mengajakmu tanding ulang. Ketuk Terima pada ajakan itu.
opponent-gone = Lawanmu sudah menghapus datanya. Cari lawan baru dengan `/nim challenge`.
nobody-else-here = Di sini hanya ada kamu dan aku. Cari pemain lain di server, atau lawan aku dengan `/nim start`.
nobody-else-would-see = Orang lain tidak akan melihatnya, karena kamu tidak punya izin Gunakan Aplikasi Eksternal (Use External Apps) di sini. Minta moderator memberi izin itu, atau menambahkanku ke server ini.
arena-full = Arena ini penuh. Ikuti yang berikutnya, atau buka di channel lain dengan `/nim arena`.
arena-too-late = Arena ini segera berakhir, jadi tidak ada permainan baru lagi.
arena-excluded = Moderator mengeluarkanmu dari klasemen server ini, jadi kamu tidak bisa ikut arena di sini.
not-your-arena = Hanya moderator yang bisa mengakhiri arena ini. Pembukanya juga bisa, tapi hanya sampai permainan pertama selesai.
servers-only = Itu hanya bisa di server. Di sini, `/nim stats` menampilkan statistikmu.
own-stats-only = Di DM kamu hanya bisa melihat statistikmu sendiri. Pakai `/nim stats` tanpa memilih pemain.
not-a-moderator = Itu butuh izin Kelola Server (Manage Server). Minta bantuan moderator.

## The terminal

word-yes = ya
word-no = tidak
word-help = bantuan
word-quit = berhenti
terminal-player = Pemain
terminal-ask-rules = Sudah tahu aturannya? (ya atau tidak)
terminal-yes-or-no = Tolong jawab ya atau tidak.
terminal-ask-first-name = Nama pemain pertama?
terminal-ask-second-name = Nama pemain kedua?
terminal-name-taken = Nama itu sudah dipakai. Coba nama lain.
terminal-resuming = Melanjutkan permainanmu yang belum selesai.
terminal-resigned = Kamu dianggap menyerah di permainanmu yang belum selesai.
terminal-dropped = Permainanmu yang belum selesai dibatalkan tanpa hasil, karena kamu tidak pernah melangkah.
terminal-not-understood = Aku tidak paham maksudnya.
terminal-needs-two = Untuk duel di terminal, jalankan `nimbot play --two-players`.
terminal-prompt = Ketik salah satu dari ini: { $list }.
terminal-prompt-count = Ketik jumlah yang diambil, atau salah satu dari ini: { $list }.
terminal-prompt-pile = Ketik jumlah dan tumpukannya (`1 2` mengambil 1 dari tumpukan 2), atau salah satu dari ini: { $list }.
