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
###   lesson = pelajaran
###   value = nilai
###   quiz = kuis
###   schedule = jadwal, league = liga
###   remainder = sisa pembagian (never "sisa" alone, which is what a pile has left)

## Descriptions in Discord's list of commands

about-nim = Main Nim
about-nim-admin = Moderasi Nim di server ini
about-learn = Baru kenal Nim? Belajar menang, sedikit demi sedikit
about-start = Main melawan komputer
about-draw = Jalankan langkahmu: ambil dari tumpukan
about-challenge = Main melawan orang lain
about-daily = Coba teka-teki hari ini
about-sprint = Berpacu dengan waktu mencari langkah menang
about-arena = Buka turnamen yang bisa diikuti siapa saja
about-quiz = Buat soal yang sama untuk semua, dijawab kapan saja
about-board = Tampilkan lagi permainanmu
about-resign = Menyerah dalam permainanmu
about-hint = Minta petunjuk (permainan jadi tanpa poin, runtunan menangmu putus)
about-review = Lihat penentu permainan terakhirmu
about-rules = Baca aturan
about-leaderboard = Lihat pemain terbaik server ini
about-stats = Lihat statistik pemain
about-help = Lihat apa itu Nim, dan mulai dari mana
about-forget = Hapus semua datamu
about-schedule = Buka arena atau kuis di sini tiap minggu/hari. Tanpa opsi: daftarnya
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
option-max-take = Ambilan terbanyak per langkah, di lidi atau klasik
option-takes = Hanya jumlah ini yang boleh diambil, misalnya 1 4 5
option-last = Mengambil yang terakhir berarti menang atau kalah
option-practice = Main tanpa mengubah skor
option-private = Hanya kamu yang melihat permainannya
option-opponent = Siapa lawanmu (bawaan: siapa saja boleh menerima)
option-blitz = Main dengan waktu sangat singkat tiap langkah
option-n = Berapa yang diambil
option-pile = Tumpukan yang mana, jika ada beberapa
option-rules-of = Permainan yang mana (bawaan: yang sedang kamu mainkan)
option-drill = Latih satu jenis permainan saja, tanpa skor
option-lesson = Pelajaran yang mana (bawaan: lanjutkan yang terakhir)
option-minutes = Berapa menit lamanya (bawaan: 15)
option-quiz-variant = Permainan yang mana (bawaan: campuran)
option-questions = Berapa soal (bawaan: 8)
option-difficulty = Seberapa sulit (bawaan: mudah)
option-hours = Berapa jam dibuka (bawaan: 24)
option-quiz-private = Hanya kamu yang melihat nama dan hasil semua peserta
option-quiz-piles = Tumpukan soal pertama, misalnya 3 5 7
option-event = Apa yang dibuka
option-day = Hari apa
option-time = Pukul berapa, misalnya 20:00 atau 8pm
option-zone = Zona waktumu, misalnya Berlin, America/New_York, atau UTC+2
option-event-variant = Permainan apa (bawaan: kelereng untuk arena, campuran untuk kuis)
option-role = Peran yang di-ping saat dibuka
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
lesson-name = { $lesson ->
    [sticks] Lidi
    [marbles] Kelereng
    [mirror] Dua tumpukan
    [classic] Tiga tumpukan
    [reversed] Yang terakhir kalah
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Liar, satu tumpukan
   *[values] Liar, dua tumpukan
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Duel
    [sprint] Sprint
   *[league] Liga
}
difficulty-name = { $difficulty ->
    [easy] mudah
    [medium] sedang
   *[hard] sulit
}
day-name = { $day ->
    [monday] Tiap Senin
    [tuesday] Tiap Selasa
    [wednesday] Tiap Rabu
    [thursday] Tiap Kamis
    [friday] Tiap Jumat
    [saturday] Tiap Sabtu
    [sunday] Tiap hari Minggu
   *[daily] Tiap hari
}
variant-mixed = Campuran
choice-me = aku
choice-them = lawanku
choice-wins = menang
choice-loses = kalah
choice-both = kedua tumpukan
someone = Seseorang
computer = komputer
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] Ambil { $count }
    [both] { $count } dari keduanya
   *[other] { $count } dari tumpukan { $from }
}
menu-takes = { $from ->
    [only] Ambil { $least } sampai { $most }
    [both] Ambil { $least }–{ $most } dari keduanya
   *[other] Ambil { $least }–{ $most } dari tumpukan { $from }
}
button-no-move-wins = Tak bisa menang
button-value = Nilai { $value }
button-show-board = Lihat papan
button-results = Hasil
button-results-of = Hasil { $number }
button-learn = Belajar
button-skip = Lewati
button-commands = Perintah dan skor
button-hint = Petunjuk
button-hint-costs-points = Petunjuk (0 poin, runtunan putus)
button-show-move = Lihat langkah
button-rules = Aturan
button-resign = Menyerah
button-confirm = Yakin
button-rematch = Tanding ulang
button-review = Ulasan
button-how-to-win = Cara menang
button-try-again = Coba lagi
button-next = Lanjut
button-previous = Kembali
button-share = Bagikan
button-play = Main
button-daily = Teka-teki harian
button-yesterday = Lanjut yang kemarin
button-again = Lagi
button-accept = Terima
button-decline = Tolak
button-ready = Siap
button-next-game = Main lagi
button-leave = Keluar
button-refresh = Muat ulang
button-end = Akhiri
button-report = Laporan
button-close = Tutup kuis
button-remove = Hapus { $number }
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
rule-marbles = Ambil paling sedikit 1, paling banyak separuh tumpukan.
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
rule-wythoff = Ambil berapa saja dari satu tumpukan, atau sama banyak dari kedua tumpukan.
rule-fibonacci = Ambil paling banyak dua kali lipat dari yang baru saja diambil lawan (di langkah pertama, berapa saja asal tidak semua).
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
turn-race = **Yang melangkah duluan** memulai: kalian berdua boleh mengetuk sekarang. Cepatlah, tapi salah langkah berarti menyerahkan kemenangan.
time-runs-out = Waktu habis { $time }.
time-runs-out-soon = Waktu: { $seconds } detik. Habis { $time }.
was-faster = { $name } lebih cepat, jadi ketukan lawannya tidak menjadi langkah.
note-judged-soon = Permainan ini tinggal { $count } langkah. Setelah itu, pemenangnya adalah yang punya cara pasti untuk menang.
note-unreadable-record = Tidak ada skor yang dihitung, karena aku tidak bisa membaca statistik tersimpan milik seorang pemain. Datanya dibiarkan apa adanya. Tolong beri tahu pengelola bot ini.
reminder = { $name }, sekarang giliranmu. Waktu habis { $time }.
larger-takes = Untuk mengambil lebih banyak, pakai `/nim draw`.
outdated-tap = { $name }, permainan sudah berlanjut, jadi ketukanmu tidak berpengaruh.
note-pair-limit = Permainan ini tanpa skor. Dua pemain yang sama hanya boleh memainkan { $limit } duel berperingkat per hari.
note-unwinnable = Permainan ini tanpa skor, karena sejak awal komputer punya cara pasti untuk menang.
note-hinted = Kamu meminta petunjuk, jadi kalaupun menang, kamu tidak dapat poin dan runtunan menangmu putus.
note-daily = Kamu pasti menang kalau menemukan langkah-langkah yang tepat. Kesempatanmu satu kali.
player-wins = { $name } menang!
computer-wins = Komputer menang!
cause-resigned = { $name } menyerah.
cause-out-of-time = { $name } kehabisan waktu.
cause-faces-last-marble = { $name } kebagian kelereng terakhir.
cause-computer-faces-last-marble = Komputer kebagian kelereng terakhir.
cause-took-last = { $name } mengambil yang terakhir.
cause-computer-took-last = Komputer mengambil yang terakhir.
cause-cannot-move = { $name } tidak bisa melangkah.
cause-computer-cannot-move = Komputer tidak bisa melangkah.
cause-judged = Permainan ini dihentikan agar arena tetap lancar. Dari sini, { $name } punya cara pasti untuk menang.
no-result-unreachable = Aku tidak bisa menampilkan giliran kepada seorang pemain, jadi tidak ada hasil.
no-result-for-an-arena = { $name } meninggalkan permainan ini untuk ikut arena, jadi tidak ada hasil.
no-result-voided = Moderator mengakhiri permainan ini tanpa hasil.
no-result-out-of-time = Waktu habis sebelum ada pemain yang melangkah, jadi tidak ada hasil.
no-result-dropped = { $name } menyerah sebelum melangkah, jadi tidak ada hasil.
review-invitation = Ada cara untuk memenangkan permainan ini. Ketuk Belajar untuk menemukannya, atau Ulasan untuk melihat letak kelirunya.
points-added = **+{ $added } poin**. Kini kamu punya { $total } dari { $most } poin yang bisa diraih.
points-total = Kamu punya { $total } dari { $most } poin yang bisa diraih.
points-none-after-hint = Tidak ada poin setelah memakai petunjuk.
points-none-new = Tidak ada poin baru: hanya empat kemenangan terbaikmu di tiap jenis permainan yang dihitung.
points-full = Semua poin melawan komputer sudah kamu raih! Sekarang uji kecepatanmu di sprint.
confirm-resign = Mau menyerah? Kamu akan kalah di permainan ini.
confirm-resign-unbegun = Mau menyerah? Kamu belum melangkah, jadi permainan ini berakhir tanpa hasil.
confirm-resign-daily = Mau menyerah di teka-teki harian? Ini satu-satunya kesempatanmu, dan runtunanmu akan putus.
confirm-or-ignore = Ini tidak bisa dibatalkan. Kalau tidak jadi, abaikan saja pesan ini.
resigned = Kamu sudah menyerah.

## The daily

daily-solved = Terpecahkan! Runtunanmu { $streak } hari.
daily-next-at = Teka-teki berikutnya: { $time }
daily-shared-solved = { $name } memecahkannya, dengan runtunan { $streak } hari.
daily-shared-missed = { $name } gagal memecahkan yang ini. Kamu bisa?

## Rules in full

rules-turns = Dua pemain melangkah bergantian, dan giliran tidak boleh dilewati.
rules-marbles = Separuh dibulatkan ke bawah: dari 15 kamu boleh mengambil 1 sampai 7. Permainan berhenti saat tersisa satu kelereng.
rules-wythoff = Dari 8 dan 10, kamu bisa mengambil 5 dari tumpukan kedua, sisa 8 dan 5, atau 3 dari keduanya, sisa 5 dan 7.
rules-fibonacci = Jika lawan mengambil 3, kamu boleh mengambil 1 sampai 6. Jika kamu lalu mengambil 5, dia boleh mengambil 1 sampai 10.
rules-capped = Kamu tidak bisa mengambil lebih dari sisa tumpukan.
rules-uncapped = Satu langkah boleh menghabiskan satu tumpukan.
rules-wild = Jika angkanya 2 dan 5, kamu boleh mengambil tepat 2 atau tepat 5, dan tumpukan berisi 1 tidak bisa diambil.
rules-play-it = Mainkan dengan { $command }.
rules-others = Jenis permainan lain: { $list }.
rules-how-to-move = Melangkahlah lewat papan, atau dengan perintah seperti { $command }.
rules-deadline = Giliran ini berakhir { $time }. Kehabisan waktu berarti kalah.

## Hints

nudge-marbles = Pikirkan dari belakang. Jika kamu menyisakan 1 kelereng, kamu menang. Lalu, berapa tumpukan terkecil yang membuat lawan tidak bisa menyisakan 1 untukmu? Sisakan itu untuknya, dan kamu juga menang. Sekarang cari tumpukan berikutnya yang seperti itu, dan teruskan.
nudge-sticks = Berapa pun yang diambil lawan, kamu bisa membalas agar jumlah ambilan kalian berdua selalu sama. Berapa jumlah itu? Mulai dari akhir permainan, hitung naik dengan loncatan sebesar itu.
nudge-one-pile = Tumpukannya satu, dan kamu boleh mengambil berapa saja. Secepat apa kamu bisa menang?
nudge-classic = Dua tumpukan yang sama adalah jebakan: yang harus melangkah akan ditiru. Jebakan itu juga tersembunyi di tumpukan yang tidak sama. Pecah tiap tumpukan jadi kelompok berisi 8, 4, 2, dan 1, dari yang terbesar, lalu pasangkan kelompok yang sama, dua-dua. Mana yang tidak punya pasangan?
nudge-remainders = Karena ambilan tiap langkah dibatasi, bagi dulu tiap tumpukan dengan { $cycle }, lalu lihat sisa pembagiannya saja.
nudge-reversed = Di sini, mengambil yang terakhir berarti kalah, jadi akhir yang perlu diincar berbeda.
nudge-wythoff = Pada pasangan tumpukan tertentu, yang harus melangkah kalah. Cari pasangan terkecil seperti itu dengan mencoba-coba. Bisakah dua pasangan seperti itu memuat bilangan yang sama, atau punya selisih tumpukan yang sama?
nudge-fibonacci = Pecah tumpukan jadi bagian sebesar 1, 2, 3, 5, 8, 13, 21, dan seterusnya, selalu pakai yang terbesar yang muat. Bagian mana yang bisa kamu ambil agar lawan tidak bisa mengambil seluruh bagian berikutnya?
nudge-wild = Coba satu tumpukan berisi 0, lalu 1, lalu 2, dan seterusnya. Pada ukuran berapa saja pemain yang harus melangkah kalah? Itulah ukuran yang tidak punya langkah ke ukuran lain semacam itu.
nudge-values = Hitung nilai-nilainya, naik mulai dari 0. Apa yang bisa kamu lakukan dengan dua tumpukan yang bernilai sama?
hint-take = { $from ->
    [only] **Ambil { $count }**, sisakan { $left }.
    [both] **Ambil { $count } dari keduanya**, sisakan { $left }.
   *[other] **Ambil { $count } dari tumpukan { $from }**, sisakan { $left }.
}
hint-wins-now = Langkah itu memenangkan permainan.
hint-none = **Tidak ada langkah menang**, kecuali lawan keliru. Ulur permainan, semoga saja dia keliru.
hint-idea = Idenya
hint-here = Di posisi ini
strategy-marbles = Selalu sisakan salah satu bilangan ini: { $list }. Namanya bilangan aman, dan masing-masing adalah dua kali yang sebelumnya, ditambah satu. Dari bilangan aman, mengambil separuh pun tidak mencapai bilangan aman di bawahnya. Jadi lawan tidak pernah bisa menyisakan bilangan aman, kamu selalu bisa, dan akhirnya dia kebagian kelereng terakhir.
strategy-sticks = Selalu sisakan kelipatan { $cycle }: { $list }, dan seterusnya. Berapa pun yang diambil lawan, ambil secukupnya agar ambilan kalian berjumlah { $cycle }. Akhirnya, kamulah yang mengambil yang terakhir.
strategy-sticks-reversed = Selalu sisakan satu lebih banyak dari kelipatan { $cycle }: { $list }, dan seterusnya. Berapa pun yang diambil lawan, ambil secukupnya agar ambilan kalian berjumlah { $cycle }. Akhirnya, lawan terpaksa mengambil yang terakhir.
strategy-one-pile = Dengan satu tumpukan dan tanpa batas, ambil semuanya.
strategy-one-pile-reversed = Dengan satu tumpukan dan tanpa batas, ambil semua kecuali satu.
strategy-remainders = Bagi dulu tiap tumpukan dengan { $cycle }, lalu pakai sisa pembagiannya sebagai ganti ukurannya. Set utuh berisi { $cycle } tidak berpengaruh: berapa pun yang diambil lawan dari satu set, kamu bisa menghabiskan set itu.
strategy-classic = Pecah tiap tumpukan jadi kelompok berisi 1, 2, 4, 8, dan seterusnya, dari yang terbesar: 7 adalah 4 + 2 + 1. Hitung banyaknya kelompok tiap ukuran. Jika semua hitungan genap, posisinya aman: sisakan itu untuk lawan, dan kamu pasti bisa menang. Langkah lawan yang mana pun membuat suatu hitungan jadi ganjil, dan kamu selalu bisa menggenapkan semuanya lagi.
strategy-classic-move = Untuk menemukan langkahnya, cari kelompok terbesar yang hitungannya ganjil, lalu tutupi satu tumpukan yang memuatnya. Di tumpukan lain, jumlahkan isi kelompok yang tidak punya pasangan. Kurangi tumpukan yang ditutupi sampai tinggal sebanyak itu.
strategy-classic-reversed = Karena mengambil yang terakhir berarti kalah, ada satu pengecualian: jika langkah itu tidak menyisakan tumpukan yang lebih dari 1, sebagai gantinya sisakan tumpukan berisi 1 dalam jumlah ganjil.
strategy-wythoff = Sepasang tumpukan disebut aman jika kamu pasti bisa menang setelah menyisakannya. Susun sendiri pasangan aman: masing-masing diawali bilangan terkecil yang belum terpakai, dan selisih tumpukannya bertambah satu: { $list }, dan seterusnya. Tidak ada langkah dari satu pasangan aman ke yang lain. Dari posisi lain mana pun kamu bisa mencapai salah satunya: kurangi satu tumpukan agar cocok dengan yang lain, atau ambil dari keduanya sampai ke pasangan aman yang selisihnya sama.
strategy-wythoff-reversed = Karena mengambil yang terakhir berarti kalah, yang aman adalah 0-1 dan 2-2, menggantikan 0-0 dan 1-2.
strategy-wythoff-far = Jika selisihnya besar, kalikan dengan 1,618 lalu bulatkan ke bawah. Itulah tumpukan yang lebih kecil di pasangan amannya.
strategy-fibonacci = Pecah tumpukan jadi bilangan Fibonacci ({ $list }), selalu pakai yang terbesar yang muat, lalu ambil bagian terkecil. Bagian berikutnya lebih dari dua kali lipatnya, jadi lawan tidak bisa mengambil seluruhnya. Di giliranmu berikutnya, pecah lagi: kamu selalu boleh mengambil bagian terkecil. Jadi hanya kamu yang menghabiskan suatu bagian, dan kamulah yang mengambil koin terakhir.
strategy-wild-example = Misalnya, dari { $size } kamu bisa menyisakan: { $sizes }. Nilainya { $values }. Bilangan terkecil yang tidak ada di antara nilai itu adalah { $value }, jadi itulah nilai tumpukan ini.
strategy-wild-two = Selalu sisakan dua tumpukan yang bernilai sama. Langkah lawan yang mana pun membuat nilainya berbeda, dan kamu selalu bisa menyamakannya lagi. Jadi dialah yang kehabisan langkah.
strategy-wild-several = Sekarang pakai nilai tiap tumpukan sebagai ganti ukurannya.
why-none = Jadi, yang harus melangkah dari sini kalah. Posisi seperti inilah yang sebaiknya kamu sisakan untuk lawan.
why-safe-numbers = Bilangan yang aman disisakan adalah { $list }.
why-safe-pairs = Pasangan yang aman disisakan adalah { $list }, dan seterusnya.
why-mirror = Dua tumpukan yang sama aman disisakan: berapa pun yang diambil lawan dari satu tumpukan, ambil sebanyak itu dari yang lain.
why-sticks-none = Sisa pembagian { $pile } oleh { $cycle } adalah { $remainder }, dan setiap langkah mengubah sisa pembagian itu.
why-classic-even = Semua hitungan di baris paling bawah genap, dan langkah apa pun membuat salah satunya ganjil.
why-wild-one = Suatu langkah menang hanya jika menyisakan ukuran bertanda ✓.
why-equal-values = Dua tumpukan aman disisakan jika nilainya sama.
why-marbles = Bilangan aman terdekat di bawah { $pile } adalah { $safe }, dan { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }, yaitu kelipatan { $cycle }.
why-sticks-reversed = { $pile } − { $count } = { $safe }, yaitu satu lebih banyak dari kelipatan { $cycle }.
why-remainders = Sisa pembagiannya: { $piles }.
why-remainders-after = Sisa pembagian setelah langkah ini: { $piles }.
why-values = Tiap tumpukan, dengan nilainya: { $piles }.
why-values-after = Setelah langkah menang: { $piles }.
why-classic = Tutupi tumpukan { $pile }. Di tumpukan lain, kelompok ini tidak punya pasangan: { $groups }.
why-classic-all-paired = Tutupi tumpukan { $pile }. Di tumpukan lain, semua kelompok punya pasangan.
why-classic-aim = { $counted ->
    [size] Jadi tumpukan { $pile } harus berubah dari { $now } menjadi { $target }.
    [remainder] Jadi sisa pembagian untuk tumpukan { $pile } harus berubah dari { $now } menjadi { $target }.
   *[value] Jadi tumpukan { $pile } harus berubah dari nilai { $now } menjadi ukuran yang bernilai { $target }.
}
why-classic-ending = { $counted ->
    [size] Inilah pengecualiannya. Jika tidak ada tumpukan yang lebih dari 1, dan banyaknya tumpukan berisi 1 ganjil, yang harus melangkah akan kebagian yang terakhir.
   *[remainder] Inilah pengecualiannya. Jika tidak ada sisa pembagian yang lebih dari 1, dan banyaknya angka 1 ganjil, yang harus melangkah akan kebagian yang terakhir.
}
why-wythoff-both = Selisih kedua tumpukan adalah { $gap }, dan tidak berubah jika diambil dari keduanya. Pasangan aman dengan selisih itu adalah { $pair }.
why-wythoff-one = { $kept } dan { $target } adalah pasangan aman, jadi kurangi tumpukan { $pile } menjadi { $target }.
why-fibonacci = { $sum }, jadi bagian terkecilnya { $part }. Setelah kamu mengambilnya, lawan boleh mengambil paling banyak { $most }, kurang dari bagian berikutnya, yaitu { $next }.
why-fibonacci-short = Dipecah jadi bilangan Fibonacci: { $sum }. Bagian terkecilnya { $part }, tapi kamu hanya boleh mengambil paling banyak { $most }.

## Review

review-opening = Permainan dimulai dari { $piles }.
review-legend = ❌ menandai langkah yang menyia-nyiakan kemenangan pasti.
review-thrown-away = **Langkah ke-{ $number } jadi penentu**, karena menyia-nyiakan kemenangan pasti.
review-stopped-ahead = **Yang kalah sebenarnya masih bisa menang** saat permainan berhenti.
review-never-winnable = **Pemenang tidak pernah keliru**, dan punya cara pasti untuk menang sejak langkah pertamanya.
review-no-result = Permainan berakhir tanpa hasil.
would-have-won = { $from ->
    [only] Dari { $piles }, salah satu cara menang adalah mengambil { $count }, menyisakan { $left }.
    [both] Dari { $piles }, salah satu cara menang adalah mengambil { $count } dari keduanya, menyisakan { $left }.
   *[other] Dari { $piles }, salah satu cara menang adalah mengambil { $count } dari tumpukan { $from }, menyisakan { $left }.
}
no-move-would-have-won = Dari { $piles }, tidak ada langkah yang bisa menang.
right-move = Benar! Dari { $piles }, menyisakan { $left } membuatmu menang.
task-move-or-none = **Giliranmu. Langkah mana yang membuatmu pasti bisa menang, kalau ada?**
task-value = **Berapa nilai tumpukan ini?**
some-moves-shown = Hanya sebagian langkah yang punya tombol.
right-no-move = Benar! Dari { $piles }, tidak ada langkah menang.
right-value = Benar! Tumpukan berisi { $size } bernilai { $value }.

## Lessons

lesson-heading = Pelajaran { $number } dari { $count }
lesson-find = Temukan triknya: tahap { $number } dari { $count }
lesson-in-a-row = Benar berturut-turut: { $count } dari { $needed }
lesson-count-again = Ketuk Lanjut untuk soal baru. Hitunganmu dimulai lagi dari awal.
lesson-new-rule = Awas: aturannya berubah!
lesson-so-safe = Jadi { $piles } aman disisakan.
lesson-only-all-wins = Hanya mengambil semua yang bisa menang, jadi kita tulis { $piles } di bawahnya.
lesson-passed = **Kamu lulus pelajaran ini!**
course-passed = **Kamu lulus semua pelajaran!** Sekarang uji kecepatanmu di sprint.
lesson-play-it = Ketuk Main untuk mencobanya melawan komputer level pintar. Hanya kamu yang melihat permainan itu.
intro-sticks = Dalam Nim, dua pemain bergantian mengambil benda. Ada trik untuk menang, dan kamu akan menemukannya lewat permainan-permainan kecil. Kamu melangkah duluan, dan lawanmu tidak pernah keliru.
intro-marbles = Kelerengnya dikumpulkan jadi satu, namanya tumpukan. Kamu boleh mengambil sampai separuhnya, dibulatkan ke bawah: dari 5, berarti 1 atau 2. Sisakan 1 saja untuk lawan, dan kamu menang.
intro-mirror = Sekarang ada dua tumpukan batu. Tiap giliran, kamu mengambil dari salah satunya saja. Tumpukan berisi 0 dan 3 kita tulis 0-3.
intro-classic = Kamu sudah tahu bahwa menyisakan dua tumpukan yang sama membuatmu menang. Dengan tiga tumpukan, yaitu Nim klasik, triknya lebih tersembunyi. Sebuah tabel akan memperlihatkannya.
intro-reversed = Permainannya sama, tapi kini yang mengambil batu terakhir kalah. Apakah trik lama masih berlaku?
intro-wythoff = Dua tumpukan lagi, dengan satu langkah baru: kamu boleh mengambil sama banyak dari keduanya sekaligus. Jadi, menyisakan tumpukan yang sama tidak ampuh lagi!
intro-fibonacci = Kini tiap langkah membatasi langkah berikutnya: jika kamu mengambil 2, lawan boleh mengambil sampai 4. Kamu melangkah pertama, jadi tidak boleh mengambil semua.
intro-wild = Di permainan liar, kamu hanya boleh mengambil jumlah tertentu, yang berganti tiap permainan. Selalu baca aturannya: di pelajaran ini pun aturannya berubah.
intro-values = Permainan liar dengan dua tumpukan lebih mudah jika tiap ukuran tumpukan diberi sebuah bilangan, yang disebut nilainya.
legend-safe-sizes = ✓ menandai bilangan **aman**: sisakan itu untuk lawan, dan kamu pasti bisa menang. ✗ menandai bilangan yang membuat lawan bisa menang.
legend-safe-pairs = ✓ menandai tumpukan **aman** yang sudah ditemukan: sisakan itu untuk lawan, dan kamu pasti bisa menang.
legend-table = Tiap tumpukan dipecah jadi kelompok berisi 4, 2, dan 1, dari yang terbesar. Di bawah garis ada hitungannya: banyaknya kelompok tiap ukuran.
legend-found = ✓ menandai tumpukan yang **aman** disisakan, beserta hitungannya. Adakah polanya?
legend-grid = Tumpukan 1 dihitung ke kanan, tumpukan 2 ke atas. Langkahnya ke kiri, ke bawah, atau diagonal ke kiri bawah, seperti menteri (ratu) catur. Mendaratlah di ✓: pasangan itu **aman** disisakan, urutannya boleh dibalik.
legend-you-are-here = Kamu ada di tanda ?.
legend-smallest-takes = Baris atas: banyak koin. Di bawahnya: ambilan terkecil yang menang dari situ. Setelah melangkah, lihat angka di bawah banyak koin yang tersisa. Jika angka itu lebih dari dua kali ambilanmu, kamu menang.
legend-making-values = Tumpukan kosong punya **nilai** 0. Untuk ukuran lain, daftarlah nilai semua ukuran yang bisa disisakan dengan satu langkah. Nilainya sendiri adalah bilangan terkecil yang tidak ada di daftar itu, mulai dari 0.
legend-values = Baris atas: ukuran tumpukan. Di bawahnya: nilainya.
legend-comparing-values = Dua tumpukan yang bernilai sama bersifat seperti dua tumpukan yang sama besar: yang harus melangkah kalah.
wrong-takes-the-last = Langkah itu mengambil yang terakhir, jadi kamu kalah.
wrong-loses-at-once = Jika kamu menyisakan { $left }, lawan menyisakan { $then } dan menang.
wrong-is-punished = Jika kamu menyisakan { $left }, lawan menyisakan { $then }, lalu kamu tidak bisa menang.
wrong-allows-a-take = Jika kamu mengambil { $count } dan menyisakan { $left }, lawan boleh mengambil { $reply }, yang membuatnya menang.
wrong-try-again = Coba jawaban lain.
wrong-a-move-wins = Sebenarnya ada langkah menang. Cari yang menyisakan sesuatu bertanda ✓.
wrong-a-take-wins = Sebenarnya ada langkah menang. Untuk tiap langkah, lihat angka di bawah bilangan yang disisakannya.
wrong-equal-values-win = Sebenarnya ada langkah menang. Bisakah kamu menyisakan dua tumpukan yang bernilai sama?
wrong-value = Belum tepat. Satu langkah bisa menyisakan: { $sizes }. Nilai di bawahnya: { $values }. Dihitung dari 0, bilangan mana yang tidak ada?
idea-sticks = Bilangan amannya 0, 4, 8, 12, dan seterusnya. Bagi banyaknya lidi dengan 4, lalu ambil sebanyak **sisa pembagiannya**. Setelah itu, berapa pun yang diambil lawan, ambil secukupnya agar ambilan kalian berjumlah 4. Jika di giliranmu banyaknya lidi habis dibagi 4, tidak ada langkah menang.
named-sticks = Setiap selesai melangkah, kamu menyisakan kelipatan 4. Sesuatu yang tidak pernah berubah disebut **invarian**.
idea-marbles = Bilangan amannya 1, 3, 7, 15, 31, 63: masing-masing dua kali yang sebelumnya, ditambah 1. Ambil secukupnya untuk turun ke bilangan aman terdekat. Dari bilangan aman, separuh pun tidak cukup untuk mencapai yang di bawahnya, jadi tidak ada langkah menang.
named-marbles = Masing-masing 1 kurangnya dari **perpangkatan dua**: 2, 4, 8, 16. Kamu menemukannya dengan **bekerja mundur** dari akhir.
idea-mirror = Samakan kedua tumpukan. Lalu tiru lawanmu: berapa pun yang dia ambil dari satu tumpukan, ambil sebanyak itu dari yang lain. Kamu selalu punya langkah, jadi kamu mendapat batu terakhir. Jika di giliranmu kedua tumpukan sudah sama, tidak ada langkah menang.
named-mirror = Menjaga kedua sisi tetap sama disebut **simetri**.
idea-classic = Tumpukan aman jika semua hitungannya genap: langkah apa pun merusaknya, dan kamu selalu bisa memperbaikinya. Caranya, cari kelompok terbesar yang hitungannya ganjil, lalu tutupi satu tumpukan yang memuatnya. Di tumpukan lain, jumlahkan isi kelompok yang tidak punya pasangan. Kurangi tumpukan yang ditutupi sampai tinggal sebanyak itu. Tumpukan yang lebih besar juga perlu kelompok 8, 16, dan seterusnya.
named-classic = Menulis bilangan dengan kelompok 8, 4, 2, dan 1 disebut sistem **biner**. Memeriksa hitungan yang ganjil disebut **XOR**, atau **jumlah nim**.
idea-reversed = Mainlah seperti tadi, genapkan semua hitungan. Tapi jika di awal giliranmu hanya satu tumpukan yang lebih dari 1, kurangi tumpukan itu jadi 1 atau 0, agar batu tunggal yang tersisa berjumlah **ganjil**. Kalian bergantian mengambil satu batu, dan lawan kebagian yang terakhir.
named-reversed = Permainan yang langkah terakhirnya berarti kalah disebut permainan **misère**.
idea-wythoff = Pasangan amannya 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Masing-masing diawali bilangan terkecil yang belum terpakai, dan selisihnya (besar dikurangi kecil) bertambah 1. Untuk mencapainya, kurangi satu tumpukan sampai jadi pasangan tumpukan yang lain. Atau ambil dari keduanya, sehingga selisihnya tetap, sampai ke pasangan dengan selisih itu.
named-wythoff = Bilangan yang besar kira-kira 1,618 kali yang kecil: itulah **rasio emas**.
idea-fibonacci = Tidak ada langkah pertama yang menang dari 2, 3, 5, 8, 13, 21, 34: masing-masing adalah jumlah dua bilangan sebelumnya. Pecah tumpukan koin jadi bilangan seperti itu (dan 1), dari yang terbesar: 12 = 8 + 3 + 1. Ambil bagian terkecil. Jika aturan tidak membolehkanmu mengambil sebanyak itu, tidak ada langkah menang.
named-fibonacci = Inilah **bilangan Fibonacci**. Setiap bilangan bisa dipecah seperti ini: itulah **teorema Zeckendorf**.
idea-wild = Cara ini berlaku untuk aturan apa pun. Mulai dari 0, yang aman disisakan, lalu naik satu demi satu. Jika ada langkah yang mencapai ukuran aman, ukuran ini tidak aman. Jika tidak ada, ukuran ini aman. Lalu, selalu sisakan ukuran aman. Coret-coret di kertas akan membantu!
named-wild = Ukuran aman adalah **posisi kalah** bagi yang harus melangkah. Ukuran lainnya adalah **posisi menang**.
idea-values = Hitung nilai tiap ukuran, naik mulai dari 0: di permainan sungguhan, tulis sendiri tabel ini. Lalu sisakan dua tumpukan yang bernilai sama. Langkah apa pun membuat nilainya berbeda, dan kamu selalu bisa menurunkan nilai yang lebih besar agar sama lagi. Jika di giliranmu nilainya sudah sama, tidak ada langkah menang.
named-values = Tiap tumpukan bersifat seperti tumpukan klasik yang sebesar nilainya. Inilah **teorema Sprague-Grundy**.

## Challenges

challenge-named = { $rival }, { $host } menantangmu.
challenge-open = { $host } menantang siapa saja.
challenge-rematch = { $rival }, { $host } mengajakmu tanding ulang.
challenge-race = Ini adu cepat: kalian melihat papan bersamaan, dan yang duluan mengetuk langkah mendapat giliran pertama.
challenge-random-start = Siapa yang mulai akan diundi.
challenge-starter = { $name } mulai duluan.
challenge-acceptor-starts = Yang menerima mulai duluan.
challenge-piles = Permainan akan dimulai dari { $piles }.
challenge-call = { $name }, masih di sana? Papan muncul begitu kalian berdua siap.
challenge-begun = { $name }, duelmu dimulai.
challenge-declined = Tantangan dari { $name } ditolak.
challenge-withdrawn = Tantangan dari { $name } ditarik.
challenge-lapsed = Tidak ada yang menjawab tantangan dari { $name } sampai waktunya habis.
challenge-lapsed-unready = Waktu tantangan habis, karena { $name } tidak mengetuk Siap.
challenge-cancelled = Tantangan dari { $name } dibatalkan.
challenge-gone = Tantangan ini sudah habis waktunya, atau ditarik. Buat yang baru dengan `/nim challenge`.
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
sprint-unscored = Putaran ini tidak dihitung di klasemen.
sprint-shared = Bisakah kamu mengalahkan { $name }?

## The arena

arena-title = Arena
arena-invitation = Ketuk Main untuk permainan singkat melawan siapa pun yang sedang luang. Kamu bebas keluar masuk. Yang paling banyak menang saat arena berakhir jadi juara.
arena-ends-at = Arena berakhir pukul { $clock } ({ $time }).
player-count = { $count } pemain
arena-waiting = Siap bermain: { $names }
arena-lost-seat = Pesan berisi permainanmu hilang? Ketuk Main untuk memunculkannya lagi.
no-results-yet = Belum ada yang punya hasil.
confirm-end-arena = Akhiri arena ini untuk semua orang? Tidak akan ada permainan baru, dan yang masih berjalan tetap dihitung.
confirm-drop-game = Kamu sedang bermain melawan komputer di sini. Tinggalkan permainan itu tanpa hasil, lalu ikut arena?
arena-closing = Tidak ada permainan baru lagi. Yang masih berjalan tetap dihitung.
arena-over = Arena sudah berakhir.
arena-running-here = Sudah ada arena yang berjalan di channel ini.
arena-winner = { $name } menjuarai arena!
arena-winners = { $others } dan { $last } menjuarai arena!
arena-many-winners = { $count } pemain menjadi juara bersama di arena!
well-played = Mainnya keren, { $names }!
seat-waiting = **Menunggu** lawan, sebisa mungkin yang baru. Tetap di sini: papan akan muncul di pesan ini.
seat-ready = **Ada lawan yang luang.** Ketuk Siap kalau kamu masih di sini. Kalau tidak, kamu keluar dari antrean.
seats-lost = Sudah ditunggu di arena. Ketuk Main untuk melihat permainanmu.
seat-resting = Kamu tidak sedang menunggu permainan. Ketuk “Main lagi” saat ingin bermain.
seat-rank = Peringkatmu: #{ $rank }

## Quizzes

quiz-title = Kuis
quiz-invitation = Cari langkah menang di { $count } permainan Nim, yang sama untuk semua orang. Kesempatanmu satu kali, kapan pun kamu mau. Baru kenal Nim? Pakai `/nim learn` dulu.
quiz-closes-at = Dibuka sampai: { $date }
quiz-closed = Kuis ini sudah ditutup.
quiz-seen-by-all = Semua orang di sini bisa melihat hasilnya.
quiz-seen-by-setter = Hanya { $name } yang melihat hasil semua peserta. Kamu hanya melihat hasilmu sendiri.
quiz-seen-by-nobody = Kamu hanya melihat hasilmu sendiri, dan orang lain tidak melihatnya.
quiz-setter-note = Kuis ini dibuat oleh { $name }. Agar masuk peringkat, { $name } harus bermain sebelum mengetuk Hasil.
quiz-question = Soal { $number } dari { $count }
quiz-how-it-counts = Yang paling menentukan adalah jawaban benar, lalu kecepatan. Hitungan waktu tiap soal berhenti di 60 detik.
quiz-mark = { $right } benar · { $seconds } dtk
quiz-unfinished = belum selesai
quiz-score = { $right } dari { $count } benar · { $seconds } dtk
quiz-more-misses = Jawaban salah lainnya, yang tidak muat di sini: { $count }.
quiz-unranked = Kamu sudah membaca laporan, yang membocorkan jawaban, jadi hasilmu sendiri tidak masuk peringkat.
quiz-results-hidden = Di kuis ini, kamu hanya bisa melihat hasilmu sendiri.
quiz-winner = { $name } menjuarai kuis!
quiz-winners = { $others } dan { $last } menjuarai kuis!
quiz-many-winners = { $count } pemain menjadi juara bersama di kuis ini!
confirm-close-quiz = Tutup kuis ini sekarang? Tidak akan ada lagi yang bisa menjawab.
report-legend = Untuk tiap soal: berapa yang benar, dan ❌ jawaban salah yang paling sering, beserta banyaknya yang menjawab begitu.
report-right = { $percent }% benar
report-no-file = Aku tidak bisa melampirkan file jawaban semua peserta, karena aku tidak punya izin Lampirkan File (Attach Files) di sini.

## Schedules

schedule-set = Acara ini akan dibuka otomatis di sini, dan dihitung untuk liga.
schedule-replaced = Ini menggantikan jadwal yang tadinya ada di sini pada waktu itu, beserta semua opsinya.
counts-for-the-league = Ini dihitung untuk liga bulanan server.
next-event = Berikutnya: { $date }
schedule-cannot-ping = Aku tidak bisa mem-ping peran itu. Pilih peran yang pengaturannya mengizinkan siapa saja untuk @menyebutnya.
schedule-how-to-remove = Untuk melihat atau menghapus jadwal, pakai `/nim-admin schedule` tanpa opsi.
no-schedules = Server ini belum punya jadwal. Buat seperti ini: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = dijeda
schedule-why-paused = Jadwal dijeda jika Discord menolak kirimannya tiga kali berturut-turut. Pastikan channel-nya masih ada dan aku boleh mengirim pesan di sana, lalu atur lagi jadwalnya.
league-unscheduled = Belum ada acara mendatang. Moderator bisa menjadwalkannya dengan `/nim-admin schedule`.

## Leaderboards and stats

leaderboard-title = Klasemen
leaderboard-page = halaman { $number } dari { $last }
leaderboard-own = Peringkatmu:
leaderboard-empty = Belum ada siapa-siapa. Jadilah yang pertama, dengan { $command }.
leaderboard-solo-note = Poin berasal dari empat kemenangan terbaikmu di tiap jenis permainan. Ikon menandai tiap jenis yang pernah dimenangkan pemain melawan komputer level pintar tanpa petunjuk.
leaderboard-duels-note = Tanda ? berarti pemain itu baru bertemu kurang dari tiga lawan. Pemain keluar dari daftar ini setelah 60 hari tanpa duel berperingkat.
leaderboard-sprint-note = Sprint terbaik tiap pemain bulan ini. Daftar dimulai ulang tiap bulan.
leaderboard-league-note = Arena dan kuis terjadwal dihitung, bagi semua yang menyelesaikan satu permainan atau semua soal. Tiga teratas mendapat 10, 7, dan 5 poin, yang lain 3. Jika pemainnya kurang dari tiga, masing-masing mendapat 3. Daftar dimulai ulang tiap bulan.
leaderboard-last-month-and-more = Bulan lalu: { $names }, dan { $more } lainnya
leaderboard-last-month = Bulan lalu: { $names }
points = { $count } poin
won-and-lost = { $won } menang, { $lost } kalah
stats-none = belum ada permainan yang dihitung
stats-streak = Berturut-turut: { $streak }, terbaik { $best }
stats-form = Belakangan ini, terbaru di akhir:
stats-sprint = rekor { $best }, bulan ini { $month }
stats-arenas = Juara arena: { $count } kali
stats-lessons = Lulus { $passed } dari { $count } pelajaran
stats-provisional = Tanda ? setelah rating berarti pemain itu baru bertemu kurang dari tiga lawan.
help-what-nim-is = **Nim** adalah permainan untuk dua orang. Kalian bergantian mengambil benda dari tumpukan, dan benda terakhir menentukan pemenangnya.
help-where-to-begin = Ada trik untuk selalu menang. Ketuk **Belajar** untuk menemukannya sendiri, atau langsung ketuk **Main**.

## Help

help-solo = **Poin melawan komputer.** Menang melawan level polos dapat 1 poin, level biasa 3, dan level pintar 5. Empat kemenangan terbaikmu di tiap jenis permainan dihitung. Permainan seperti ini disebut berperingkat, dan selalu bisa kamu menangkan.
help-duels = **Duel** adalah adu cepat dua orang mencari langkah menang. Rating-mu mulai dari 1500, dan naik saat kamu menang. Hanya lima duel per hari dengan orang yang sama yang dihitung.
help-practice = **Latihan** tidak mengubah skor. Permainan dengan tumpukan atau aturanmu sendiri adalah latihan.
help-time = **Waktu** per giliran. Duel: { $duel }. Kilat: { $blitz }. Melawan komputer: { $solo }. Kehabisan waktu berarti kalah.
help-data = **Privasi.** Aku menyimpan ID, nama tampilan, skor, dan kemajuan pelajaranmu. Permainan dan kuis yang selesai disimpan selama { $period }.
help-privacy-link = Kebijakan privasi: { $link }
help-support-link = Dukungan: { $link }
days = { $count } hari
hours = { $count } jam
minutes = { $count } menit
seconds = { $count } detik

## Erasing and moderating

confirm-forget = Ini membuatmu menyerah di semua permainanmu, dan menghapus nama, skor, kemajuan pelajaran, serta jawaban kuismu di semua server. Kamu juga kehilangan laporan kuis yang kamu buat. Satu hal tetap ada: jika moderator menyembunyikanmu dari klasemen suatu server, aku menyimpan ID-mu untuk mengingatnya.
forgotten = Datamu sudah dihapus. Kalau main lagi, kamu mulai dari awal.
confirm-reset = Ini menghapus poin, rating, sprint, dan statistik semua pemain di server ini.
reset-done = Klasemen server ini sudah kosong.
voided = { $count ->
    [0] { $name } tidak punya permainan yang berjalan di server ini.
   *[other] Permainan { $name } yang diakhiri tanpa hasil: { $count }.
}
voided-sprint = Sprint-nya dihentikan, dan skor yang sudah diraih tetap disimpan. `/nim-admin exclude` menyembunyikan skor pemain itu.
excluded = { $name } disembunyikan dari klasemen server ini, dan permainannya di sini jadi latihan. Batalkan dengan `/nim-admin include`.
included = { $name } kini tidak dikeluarkan: statistiknya tampil di klasemen server ini, dan permainan barunya dihitung.
language-question = Pilih bahasa pesan publik di sini. Pesan yang hanya terlihat oleh satu orang selalu memakai bahasa pembacanya.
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
needs-role = { $option } harus diisi sebuah peran.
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
not-offered = Itu bukan pilihan jawaban soal ini. Pakai salah satu tombolnya.
in-a-duel = Kamu sedang berduel di channel ini. Selesaikan dulu, baru ikut arena.
hidden-stats = Moderator menyembunyikan statistik pemain itu.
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
own-challenge = Kamu tidak bisa menerima tantanganmu sendiri. Tunggu lawan, atau tarik tantangan dengan tombol abu-abu.
not-your-challenge = Tantangan itu bukan untukmu. Buat sendiri dengan `/nim challenge`.
not-yours-to-withdraw = Hanya penantang yang bisa menariknya. Untuk bermain, ketuk tombol hijau.
already-accepted = Tantangan itu sudah diterima. Buat sendiri dengan `/nim challenge`.
opponent-busy = { $name } sedang dalam permainan lain di channel ini. Coba lagi setelah selesai.
rematch-offered = { $name } sudah mengajakmu tanding ulang. Ketuk tombol hijau pada ajakan itu.
opponent-gone = Lawanmu sudah menghapus datanya. Cari lawan baru dengan `/nim challenge`.
nobody-else-here = Di sini hanya ada kamu dan aku. Cari pemain lain di server, atau lawan aku dengan `/nim start`.
nobody-else-would-see = Orang lain tidak akan melihatnya, karena kamu tidak punya izin Gunakan Aplikasi Eksternal (Use External Apps) di sini. Minta moderator memberi izin itu, atau menambahkanku ke server ini.
arena-full = Arena ini penuh. Ikuti yang berikutnya, atau buka di channel lain dengan `/nim arena`.
arena-too-late = Arena ini segera berakhir, jadi tidak ada permainan baru lagi.
arena-excluded = Moderator mengeluarkanmu dari klasemen server ini, jadi kamu tidak bisa ikut arena di sini.
not-your-arena = Hanya moderator yang bisa mengakhiri arena ini. Pembukanya juga bisa, tapi hanya sampai permainan pertama selesai.
too-few-questions = Dengan opsi itu, aku hanya menemukan { $count } soal yang berbeda. Kurangi `questions`, atau izinkan tumpukan lebih besar atau lebih banyak langkah.
too-many-quizzes = Kuismu yang terbuka sudah mencapai batas per orang: { $most }. Untuk menutup salah satunya, buka hasilnya.
quiz-full = Kuis ini penuh. Pemainnya paling banyak { $most }.
not-your-quiz = Hanya pembuat kuis ini yang bisa menutupnya.
incomplete-schedule = Jadwal butuh `event`, `day`, dan `time`, seperti ini: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = Aku tidak yakin `time` itu pukul berapa. Tulis seperti `20:00` atau `8:30pm`.
unreadable-zone = Aku tidak yakin `zone` mana yang dimaksud. Tulis nama resminya, seperti `Asia/Kolkata`, atau kota dalam nama itu, seperti `Berlin`, atau selisih waktunya, seperti `UTC+2`. Singkatan seperti `EST` bisa punya beberapa arti.
no-zone = Sebutkan zona waktunya di `zone`, seperti `zone:Berlin`, `zone:America/New_York`, atau `zone:UTC+2`.
minutes-of-a-quiz = `minutes` hanya untuk arena. Kuis terjadwal tetap terbuka sampai kuis berikutnya.
cannot-post = Untuk jadwal, aku harus bisa mengirim pesan sendiri di sini. Tambahkan aku ke server ini, lalu beri aku izin Lihat Channel (View Channel) dan Kirim Pesan (Send Messages) di sini. Di thread, izinnya Kirim Pesan di Thread (Send Messages in Threads).
too-many-schedules = Jadwal server ini sudah mencapai batas: { $most }. Untuk menghapus salah satunya, pakai `/nim-admin schedule` tanpa opsi.
servers-only = Itu hanya bisa di server. Di sini, `/nim stats` menampilkan statistikmu.
own-stats-only = Di DM kamu hanya bisa melihat statistikmu sendiri. Pakai `/nim stats` tanpa memilih pemain.
not-a-moderator = Itu butuh izin Kelola Server (Manage Server). Minta bantuan moderator.

## The terminal

word-yes = ya
word-no = tidak
word-help = bantuan
word-quit = berhenti
word-both = keduanya
terminal-player = Pemain
terminal-welcome = Baru kenal Nim? Ketik `learn` untuk pelajaran singkat tentang cara menang.
terminal-ask-rules = Sudah tahu aturannya? (ya atau tidak)
terminal-yes-or-no = Tolong jawab ya atau tidak.
terminal-ask-first-name = Nama pemain pertama?
terminal-ask-second-name = Nama pemain kedua?
terminal-name-taken = Nama itu sudah dipakai. Coba nama lain.
terminal-resuming = Melanjutkan permainanmu yang belum selesai.
terminal-resigned = Kamu dianggap menyerah di permainanmu yang belum selesai.
terminal-dropped = Permainanmu yang belum selesai dibatalkan tanpa hasil, karena kamu tidak pernah melangkah.
terminal-help = Di terminal, `/nim` tidak perlu diketik. Coba `learn`, `daily`, `sprint`, `stats`, atau `start variant:wild`.
terminal-not-understood = Aku tidak paham maksudnya.
terminal-needs-two = Untuk duel di terminal, jalankan `nimbot play --two-players`.
terminal-needs-discord = Itu butuh Discord. Di sini, coba `learn` atau `sprint`.
terminal-prompt = Ketik salah satu dari ini: { $list }.
terminal-prompt-count = Ketik jumlah yang diambil, atau salah satu dari ini: { $list }.
terminal-prompt-pile = Ketik jumlah dan tumpukannya (`1 2` mengambil 1 dari tumpukan 2), atau salah satu dari ini: { $list }.
terminal-prompt-both = Ketik jumlah dan tumpukannya (`1 2` mengambil 1 dari tumpukan 2, dan "1 { $both }" mengambil 1 dari keduanya), atau salah satu dari ini: { $list }.
