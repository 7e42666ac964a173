### Turkish. Written by a model and not checked by a native speaker.
### No variable takes a suffix.
###
### take = almak (the number taken: alınan sayı)
### pile = yığın
### marble, stick, stone, coin = misket, çubuk, taş, para
### smart, average, stupid = zeki, orta, şapşal
### ranked = dereceli
### practice = antrenman
### duel = düello
### challenge = meydan okuma
### race = yarış
### sprint = sprint
### drill = alıştırma
### daily = günün bulmacası
### arena = arena
### seat = koltuk
### board = tahta
### leaderboard = sıralama
### safe = güvenli
### lesson = ders
### value = değer
### quiz = test (to set one: hazırlamak)
### schedule = program
### league = lig
### remainder = (bölmeden) kalan

## Descriptions in Discord's list of commands

about-nim = Nim oyna
about-nim-admin = Bu sunucuda Nim'i yönet
about-learn = Nim'de yeni misin? Kazanmayı adım adım öğren
about-start = Bilgisayara karşı oyna
about-draw = Hamleni yap: bir yığından al
about-challenge = Bir kişiye karşı oyna
about-daily = Günün bulmacasını dene
about-sprint = Zamana karşı kazandıran hamleleri bul
about-arena = Herkesin katılabileceği bir turnuva aç
about-quiz = Herkese aynı soruları sor, diledikleri zaman yanıtlasınlar
about-board = Oyununu yeniden göster
about-resign = Oyununda pes et
about-hint = İpucu al (oyun puan getirmez, galibiyet serin biter)
about-review = Son oyununu neyin belirlediğini gör
about-rules = Kuralları oku
about-leaderboard = Bu sunucunun en iyi oyuncularını gör
about-stats = Bir oyuncunun istatistiklerini gör
about-help = Nim nedir, nereden başlanır, öğren
about-forget = Tüm verilerini sil
about-schedule = Burada her hafta ya da her gün arena veya test aç. Seçeneksiz: listele
about-void = Bir oyuncunun oyunlarını sonuçsuz bitir
about-exclude = Bir oyuncuyu sıralamalardan gizle ve oyunlarını antrenman say
about-include = Hariç tutulan bir oyuncuyu geri al
about-reset = Bu sunucunun sıralamalarını sıfırla
about-language = Herkese açık mesajların dilini seç
option-variant = Hangi oyun (varsayılan: Misket)
option-level = Bilgisayarın seviyesi (varsayılan: rastgele şapşal ya da zeki)
option-first = Kim başlasın (varsayılan: rastgele)
option-duel-first = Kim başlasın (düello antrenman sayılır)
option-piles = Kendi yığınların, örneğin 21 ya da 3 4 5 (antrenman)
option-max-take = Çubuk ya da Klasik oyununda bir hamlede en fazla kaç tane alınır
option-takes = Yalnızca hangi sayılar alınabilir, örneğin 1 4 5
option-last = Sonuncuyu alan kazanır mı, kaybeder mi
option-practice = Hiçbir skoru değiştirmeden oyna
option-private = Oyunu yalnızca sen görürsün
option-opponent = Rakibin kim olsun (varsayılan: herkes kabul edebilir)
option-blitz = Her hamle için çok az süreyle oyna
option-n = Kaç tane alacaksın
option-pile = Birden fazla yığın varsa hangisi
option-rules-of = Hangi oyun (varsayılan: oynadığın oyun)
option-drill = Yalnızca bir oyunda skorsuz alıştırma yap
option-lesson = Hangi ders (varsayılan: kaldığın yerden)
option-minutes = Kaç dakika sürsün (varsayılan: 15)
option-quiz-variant = Hangi oyun (varsayılan: Karışık)
option-questions = Kaç soru (varsayılan: 8)
option-difficulty = Ne kadar zor (varsayılan: kolay)
option-hours = Kaç saat açık kalsın (varsayılan: 24)
option-quiz-private = Herkesin adını ve sonucunu yalnızca sen görürsün
option-quiz-piles = İlk sorunun yığınları, örneğin 3 5 7
option-event = Ne açılsın
option-day = Hangi gün
option-time = Saat kaçta, örneğin 20:00 ya da 8pm
option-zone = Saat dilimin, örneğin Berlin, America/New_York ya da UTC+2
option-event-variant = Hangi oyun (varsayılan: arenada Misket, testte Karışık)
option-role = Açılınca etiketlenecek rol
option-board = Hangi sıralama (varsayılan: Solo)
option-page = Hangi sayfa
option-stats-of = Kimin istatistikleri (varsayılan: seninkiler)
option-member = Hangi oyuncu

## Names

variant-name = { $variant ->
    [marbles] Misket
    [sticks] Çubuk
    [classic] Klasik
    [wythoff] Wythoff
    [fibonacci] Fibonacci
   *[wild] Sürpriz
}
level-name = { $level ->
    [stupid] şapşal
    [average] orta
   *[smart] zeki
}
lesson-name = { $lesson ->
    [sticks] Çubuk
    [marbles] Misket
    [mirror] İki yığın
    [classic] Üç yığın
    [reversed] Sonuncuyu alan kaybeder
    [wythoff] Wythoff
    [fibonacci] Fibonacci
    [wild] Sürpriz, tek yığın
   *[values] Sürpriz, iki yığın
}
contest-name = { $contest ->
    [solo] Solo
    [duels] Düellolar
    [sprint] Sprint
   *[league] Lig
}
difficulty-name = { $difficulty ->
    [easy] kolay
    [medium] orta
   *[hard] zor
}
day-name = { $day ->
    [monday] Her pazartesi
    [tuesday] Her salı
    [wednesday] Her çarşamba
    [thursday] Her perşembe
    [friday] Her cuma
    [saturday] Her cumartesi
    [sunday] Her pazar
   *[daily] Her gün
}
variant-mixed = Karışık
choice-me = ben
choice-them = rakibim
choice-wins = kazanır
choice-loses = kaybeder
choice-both = iki yığın da
someone = Birisi
computer = bilgisayar
between-items = {", "}
between-sentences = {" "}

## Buttons

button-take = { $from ->
    [only] { $count } al
    [both] İkisinden de { $count } al
   *[other] { $from }. yığından { $count } al
}
menu-takes = { $from ->
    [only] { $least }–{ $most } arası al
    [both] İkisinden de { $least }–{ $most } arası al
   *[other] { $from }. yığından { $least }–{ $most } arası al
}
button-no-move-wins = Kazandıran hamle yok
button-value = Değer { $value }
button-show-board = Tahtayı göster
button-results = Sonuçlar
button-results-of = Sonuçlar { $number }
button-learn = Öğren
button-skip = Atla
button-commands = Komutlar ve puanlama
button-hint = İpucu
button-hint-costs-points = İpucu (puan yok, seri biter)
button-show-move = Hamleyi göster
button-rules = Kurallar
button-resign = Pes et
button-confirm = Onayla
button-rematch = Rövanş
button-review = Analiz
button-how-to-win = Nasıl kazanılır
button-try-again = Yeniden dene
button-next = Sonraki
button-previous = Önceki
button-share = Paylaş
button-play = Oyna
button-daily = Günün bulmacası
button-yesterday = Dünkünü bitir
button-again = Tekrar
button-accept = Kabul et
button-decline = Reddet
button-ready = Hazırım
button-next-game = Sonraki oyun
button-leave = Ayrıl
button-refresh = Yenile
button-end = Bitir
button-report = Rapor
button-close = Testi kapat
button-remove = Kaldır: { $number }
button-automatic = Otomatik

## The board

sides-solo = { $level ->
    [stupid] { $host }, şapşal bilgisayara karşı
    [average] { $host }, orta seviye bilgisayara karşı
   *[smart] { $host }, zeki bilgisayara karşı
}
sides-duel = { $host } ile { $rival } karşı karşıya
stakes-ranked = dereceli
stakes-practice = antrenman
blitz = yıldırım
daily-title = Günün bulmacası { $date }
rule-marbles = En az 1 tane, en fazla yığının yarısı kadar al.
rule-up-to = { $most ->
    [1] 1 tane al.
   *[other] 1–{ $most } arası al.
}
rule-up-to-from-one-pile = { $most ->
    [1] Tek bir yığından 1 tane al.
   *[other] Tek bir yığından 1–{ $most } arası al.
}
rule-any = İstediğin kadar al.
rule-any-from-one-pile = Tek bir yığından istediğin kadar al.
rule-wythoff = Tek bir yığından istediğin kadar ya da iki yığından da eşit sayıda al.
rule-fibonacci = Diğer oyuncunun az önce aldığının en fazla iki katı kadar al (ilk hamlede istediğin kadar, ama hepsini değil).
rule-wild = Tek bir yığından { $others } ya da { $last } tane al.
rule-wild-one-take = Tek bir yığından tam { $count } tane al.
rule-wild-undealt = Tek bir yığından, yalnızca belirli sayılarda al; bu sayılar her oyunda değişir.
ending-marbles = Son misket kime kalırsa o kaybeder.
ending-wins = { $piece ->
    [stick] Son çubuğu alan kazanır.
    [coin] Son parayı alan kazanır.
   *[stone] Son taşı alan kazanır.
}
ending-loses = { $piece ->
    [stick] Son çubuğu alan kaybeder.
   *[stone] Son taşı alan kaybeder.
}
ending-wild = Hamle yapamayan kaybeder.
player-took = { $from ->
    [only] { $name } { $count } tane aldı, { $left } kaldı.
    [both] { $name } ikisinden de { $count } tane aldı, { $left } kaldı.
   *[other] { $name }, { $from }. yığından { $count } tane aldı, { $left } kaldı.
}
computer-took = { $from ->
    [only] Bilgisayar { $count } tane aldı, { $left } kaldı.
    [both] Bilgisayar ikisinden de { $count } tane aldı, { $left } kaldı.
   *[other] Bilgisayar { $from }. yığından { $count } tane aldı, { $left } kaldı.
}
last-take-was = Son alınan sayı: { $count }.
marbles-left = { $count ->
    [one] **{ $count }** misket kaldı
   *[other] **{ $count }** misket kaldı
}
sticks-left = { $count ->
    [one] **{ $count }** çubuk kaldı
   *[other] **{ $count }** çubuk kaldı
}
stones-left = { $count ->
    [one] **{ $count }** taş kaldı
   *[other] **{ $count }** taş kaldı
}
coins-left = { $count ->
    [one] **{ $count }** para kaldı
   *[other] **{ $count }** para kaldı
}
pile-size = { $number }\. yığın: **{ $count }**
turn = **{ $name }, sıra sende**.
turn-up-to = { $most ->
    [1] **{ $name }, sıra sende**: 1 tane al.
   *[other] **{ $name }, sıra sende**: 1–{ $most } arası al.
}
turn-race = **Kim önce oynarsa** o başlar: şu an ikiniz de basabilirsiniz. Çabuk olun, ama yanlış hamle galibiyeti rakibe verir.
time-runs-out = Süre { $time } doluyor.
time-runs-out-soon = { $seconds ->
    [one] Süre: { $seconds } saniye. Bu süre { $time } doluyor.
   *[other] Süre: { $seconds } saniye. Bu süre { $time } doluyor.
}
was-faster = { $name } daha hızlıydı, bu yüzden diğer basış hamle sayılmadı.
note-judged-soon = Bu oyunda kalan hamle sayısı: { $count }. Sonra oyun, kazanmayı garantileyebilecek oyuncuya verilir.
note-unreadable-record = Bir oyuncunun kayıtlı istatistiklerini okuyamadığım için skor yazılmıyor. Kayıt olduğu gibi bırakıldı. Lütfen bu botu çalıştıran kişiye haber ver.
reminder = { $name }, sıra sende. Süre { $time } doluyor.
larger-takes = Daha fazla almak için `/nim draw` kullan.
outdated-tap = { $name }, sen bastığında oyun çoktan ilerlemişti, bu yüzden hiçbir şey olmadı.
note-pair-limit = Bu oyun skora sayılmaz. Aynı iki oyuncunun bir günde yapabileceği dereceli düello sayısı sınırlı: { $limit }.
note-unwinnable = Bu oyun skora sayılmaz, çünkü bilgisayar en baştan kazanmayı garantileyebiliyordu.
note-hinted = İpucu istedin; kazansan da puan alamazsın ve galibiyet serin biter.
note-daily = Doğru hamleleri bulursan kesin kazanırsın. Tek hakkın var.
player-wins = { $name } kazandı!
computer-wins = Bilgisayar kazandı!
cause-resigned = { $name } pes etti.
cause-out-of-time = { $name } süresini aştı.
cause-faces-last-marble = { $name } son misketle baş başa kaldı.
cause-computer-faces-last-marble = Son misket bilgisayara kaldı.
cause-took-last = Sonuncuyu { $name } aldı.
cause-computer-took-last = Sonuncuyu bilgisayar aldı.
cause-cannot-move = { $name } hamle yapamıyor.
cause-computer-cannot-move = Bilgisayar hamle yapamıyor.
cause-judged = Arena, kimse beklemesin diye bu oyunu durdurdu. Bu konumdan { $name } kazanmayı garantileyebilirdi.
no-result-unreachable = Bir oyuncuya sırasının geldiğini gösteremedim, oyun sonuçsuz kaldı.
no-result-for-an-arena = { $name } arenaya katılmak için bu oyundan ayrıldı, oyun sonuçsuz kaldı.
no-result-voided = Bu oyunu bir moderatör bitirdi. Oyun sonuçsuz kaldı.
no-result-out-of-time = Kimse hamle yapmadan süre doldu, oyun sonuçsuz kaldı.
no-result-dropped = { $name } hiç hamle yapmadan pes etti, oyun sonuçsuz kaldı.
review-invitation = Bu oyunu kazanmanın bir yolu var. Öğren düğmesi onu bulmana yardım eder, Analiz ise galibiyetin nerede kaçtığını gösterir.
points-added = { $added ->
    [one] **+{ $added } puan**. Kazanılabilecek { $most } puandan { $total } tanesi artık senin.
   *[other] **+{ $added } puan**. Kazanılabilecek { $most } puandan { $total } tanesi artık senin.
}
points-total = Kazanılabilecek { $most } puandan { $total } tanesi senin.
points-none-after-hint = İpucundan sonra puan yok.
points-none-new = Yeni puan yok: her oyun türünde yalnızca en iyi dört galibiyetin sayılır.
points-full = Bilgisayara karşı alınabilecek tüm puanları topladın! Şimdi sprintte hızını dene.
confirm-resign = Pes ediyor musun? Bu oyunu kaybedeceksin.
confirm-resign-unbegun = Pes ediyor musun? Henüz hamle yapmadığın için oyun sonuçsuz kalacak.
confirm-resign-daily = Günün bulmacasında pes ediyor musun? Bu tek hakkın ve serin bitecek.
confirm-or-ignore = Bu geri alınamaz. Hiçbir şey değişmesin istiyorsan bu mesajı yok say.
resigned = Pes ettin.

## The daily

daily-solved = { $streak ->
    [one] Çözdün! Serin: { $streak } gün.
   *[other] Çözdün! Serin: { $streak } gün.
}
daily-next-at = Sonraki bulmaca: { $time }
daily-shared-solved = { $streak ->
    [one] { $name } çözdü, serisi { $streak } gün oldu.
   *[other] { $name } çözdü, serisi { $streak } gün oldu.
}
daily-shared-missed = { $name } bunu çözemedi. Sen çözebilir misin?

## Rules in full

rules-turns = İki oyuncu sırayla oynar, kimse pas geçemez.
rules-marbles = Yarısı aşağı yuvarlanır: 15 misketten 1–7 arası alabilirsin. Tek misket kalınca oyun biter.
rules-wythoff = Örneğin 8 ve 10 varken ikinci yığından 5 alıp 8 ve 5, ya da ikisinden de 3 alıp 5 ve 7 bırakabilirsin.
rules-fibonacci = Rakibin 3 alırsa sen 1–6 arası alabilirsin. Sonra sen 5 alırsan o 1–10 arası alabilir.
rules-capped = Yığında kalandan fazlasını asla alamazsın.
rules-uncapped = Bir hamle yığını boşaltabilir.
rules-wild = Sayılar 2 ve 5 olsaydı tam 2 ya da tam 5 alabilirdin; 1 tanelik bir yığında ise hamle yapılamazdı.
rules-play-it = Oynamak için: { $command }.
rules-others = Diğer oyun türleri: { $list }.
rules-how-to-move = Hamleni tahtada ya da { $command } gibi bir komutla yap.
rules-deadline = Bu hamlenin süresi { $time } doluyor. Süresi dolan oyuncu kaybeder.

## Hints

nudge-marbles = Sondan geriye düşün. 1 misket bırakırsan kazanırsın. Peki rakibinin sana 1 bırakamayacağı en küçük yığın hangisi? Ona bunu bırakırsan yine kazanırsın. Şimdi böyle bir sonraki yığını bul ve devam et.
nudge-sticks = Rakibin kaç alırsa alsın, ikinizin aldıklarının toplamı hep aynı olacak şekilde karşılık verebilirsin. Bu toplam kaç? Oyunun sonundan başla ve bu kadarlık adımlarla yukarı doğru say.
nudge-one-pile = Tek yığın var ve istediğin kadar alabilirsin. En çabuk nasıl kazanırsın?
nudge-classic = İki eşit yığın bir tuzaktır: sırası gelen ne yaparsa rakibi aynısını yapar. Aynı tuzak eşit olmayan yığınlarda da gizlidir. Her yığını, en büyükten başlayarak 8'li, 4'lü, 2'li ve 1'li gruplara ayır ve eşit grupları ikişer ikişer eşle. Hangilerinin eşi yok?
nudge-remainders = Bir hamlede alınabilecek sayı sınırlı olduğu için önce her yığını { $cycle } sayısına böl ve yalnızca bölmeden kalanlara bak.
nudge-reversed = Burada sonuncuyu alan kaybeder, yani hedeflemen gereken son farklı.
nudge-wythoff = Bazı yığın ikililerinde sırası gelen kaybeder. Deneyerek böyle ikililerin en küçüğünü bul. Böyle ikililerden herhangi ikisinde ortak bir sayı olabilir mi? Peki yığınları arasındaki fark aynı olabilir mi?
nudge-fibonacci = Yığını, hep sığan en büyüğünü kullanarak 1, 2, 3, 5, 8, 13, 21 gibi sayılardan oluşan parçalara ayır. Hangi parçayı alırsan rakibin sonraki parçanın tamamını alamaz?
nudge-wild = Tek bir yığını önce 0, sonra 1, sonra 2 taneyle dene ve böyle devam et. Hangi boyutlarda sırası gelen kaybeder? Bunlar, hiçbir hamlenin böyle başka bir boyuta götürmediği boyutlardır.
nudge-values = 0'dan başlayıp yukarı çıkarak değerleri bul. Değeri aynı olan iki yığınla ne yapabilirsin?
hint-take = { $from ->
    [only] **{ $count } tane al**, { $left } kalsın.
    [both] **İkisinden de { $count } tane al**, { $left } kalsın.
   *[other] **{ $from }\. yığından { $count } tane al**, { $left } kalsın.
}
hint-wins-now = Böylece oyunu kazanırsın.
hint-none = Rakibin hata yapmazsa **hiçbir hamle kazandırmıyor**. Oyunu uzat, belki hata yapar.
hint-idea = Ana fikir
hint-here = Bu konumda
strategy-marbles = Hep şu sayılardan birini bırak: { $list }. Bunlara güvenli sayı denir; her biri öncekinin iki katının bir fazlasıdır. Güvenli bir sayının yarısı alınsa bile bir alttaki güvenli sayıya ulaşılamaz. Yani rakibin hiçbir zaman güvenli sayı bırakamaz, sen hep bırakabilirsin ve sonunda son misket ona kalır.
strategy-sticks = Hep { $cycle } sayısının katlarından birini bırak: { $list } gibi. Rakibin kaç alırsa alsın, ikinizin aldıklarının toplamı { $cycle } edecek kadar al. Sonunda sonuncuyu sen alırsın.
strategy-sticks-reversed = Hep { $cycle } sayısının katlarından birinin bir fazlasını bırak: { $list } gibi. Rakibin kaç alırsa alsın, ikinizin aldıklarının toplamı { $cycle } edecek kadar al. Sonunda sonuncuyu o almak zorunda kalır.
strategy-one-pile = Tek yığın var ve sınır yoksa hepsini al.
strategy-one-pile-reversed = Tek yığın var ve sınır yoksa biri hariç hepsini al.
strategy-remainders = Önce her yığını { $cycle } sayısına böl ve yığının boyutu yerine bu bölme işleminin kalanını kullan. Tam { $cycle } tanelik takımlar önemsizdir: rakibin bir takımdan kaç alırsa alsın, o takımı sen bitirebilirsin.
strategy-classic = Her yığını, en büyükten başlayarak 1'li, 2'li, 4'lü, 8'li gibi gruplara ayır: 7 = 4 + 2 + 1. Her boydan kaç grup olduğunu say. Bu adetlerin hepsi çiftse konum güvenlidir: onu rakibine bırakırsan kazanmayı garantileyebilirsin. Rakibinin her hamlesi adetlerden birini tek sayı yapar, sen de her seferinde hepsini yeniden çift yapabilirsin.
strategy-classic-move = Hamleyi bulmak için adedi tek sayı olan en büyük grubu ara ve o grubu içeren bir yığının üstünü kapat. Diğer yığınlarda eşi olmayan grupları topla. Kapattığın yığını bu sayıya indir.
strategy-classic-reversed = Sonuncuyu alan kaybettiği için bir istisna var: o hamle 1'den büyük hiçbir yığın bırakmayacaksa, onun yerine 1'lik yığınlardan tek sayıda bırak.
strategy-wythoff = Bir yığın ikilisini bırakınca kazanmayı garantileyebiliyorsan o ikili güvenlidir. Güvenli ikilileri kendin kur: her biri henüz kullanılmamış en küçük sayıyla başlar ve yığınlar arasındaki fark her seferinde bir artar: { $list } gibi. Hiçbir hamle birinden diğerine götürmez. Başka her konumdan birine ulaşabilirsin: bir yığını diğerine uyacak kadar küçült ya da ikisinden de alarak farkı aynı olan güvenli ikiliye in.
strategy-wythoff-reversed = Sonuncuyu alan kaybettiği için 0-0 ve 1-2 yerine 0-1 ve 2-2 güvenlidir.
strategy-wythoff-far = Fark büyükse onu 1,618 ile çarp ve aşağı yuvarla. Sonuç, o farka sahip güvenli ikilinin küçük yığınıdır.
strategy-fibonacci = Yığını, hep sığan en büyüğünü kullanarak Fibonacci sayılarına ({ $list }) ayır ve en küçük parçayı al. Sonraki parça bunun iki katından büyüktür, bu yüzden rakibin onun tamamını alamaz. Sıra sana gelince yeniden ayır: en küçük parçayı almaya hep hakkın olur. Böylece parçaları yalnızca sen bitirirsin ve son parayı sen alırsın.
strategy-wild-example = Örneğin { $size } tanelik yığından şunları bırakabilirsin: { $sizes }. Bunların değerleri: { $values }. Bu değerler arasında bulunmayan en küçük sayı { $value }; yığının değeri de budur.
strategy-wild-two = Hep değerleri aynı olan iki yığın bırak. Rakibinin her hamlesi değerleri farklı yapar, sen de her seferinde yeniden eşitleyebilirsin. Böylece hamlesi tükenen o olur.
strategy-wild-several = Şimdi her yığının boyutu yerine değerini kullan.
why-none = Yani burada sırası gelen kaybeder. Bu, rakibine bırakmak isteyeceğin bir konum.
why-safe-numbers = Bırakması güvenli sayılar: { $list }.
why-safe-pairs = Bırakması güvenli ikililer { $list } diye gider.
why-mirror = İki eşit yığın bırakmak güvenlidir: rakibin birinden kaç alırsa sen de diğerinden o kadar alırsın.
why-sticks-none = { $pile } sayısının { $cycle } ile bölümünden kalan { $remainder } olur ve her hamle bu kalanı değiştirir.
why-classic-even = Alt satırdaki adetlerin hepsi çift; her hamle bunlardan birini tek sayı yapar.
why-wild-one = Bir hamle ancak ✓ işaretli bir boyut bırakırsa kazandırır.
why-equal-values = Değerleri aynı olan iki yığını bırakmak güvenlidir.
why-marbles = { $pile } sayısından küçük en yakın güvenli sayı { $safe }; { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }; bu da { $cycle } sayısının bir katı.
why-sticks-reversed = { $pile } − { $count } = { $safe }; bu da { $cycle } sayısının bir katından bir fazla.
why-remainders = Bölmeden kalanlar: { $piles }.
why-remainders-after = Bu hamlenin ardından bölmeden kalanlar: { $piles }.
why-values = Yığınlar ve değerleri: { $piles }.
why-values-after = Kazandıran hamleden sonra: { $piles }.
why-classic = Şimdi { $pile }. yığının üstünü kapat. Diğer yığınlarda şu grupların eşi yok: { $groups }.
why-classic-all-paired = Şimdi { $pile }. yığının üstünü kapat. Diğer yığınlarda her grubun eşi var.
why-classic-aim = { $counted ->
    [size] Yani { $pile }. yığın { $now } iken { $target } olmalı.
    [remainder] Yani { $pile }. yığında bölme işleminin kalanı { $now } iken { $target } olmalı.
   *[value] Yani değeri { $now } olan { $pile }. yığın, değeri { $target } olan bir boyuta inmeli.
}
why-classic-ending = { $counted ->
    [size] İstisna işte bu. 1'den büyük yığın yoksa ve 1'lik yığınların adedi tek sayıysa, sonuncusu şu an sırası gelene kalır.
   *[remainder] İstisna işte bu. Bölmeden kalanların hiçbiri 1'den büyük değilse ve 1 olanların adedi tek sayıysa, sonuncusu şu an sırası gelene kalır.
}
why-wythoff-both = Yığınlar arasındaki fark { $gap } ve ikisinden de almak bunu değiştirmez. Bu farka sahip güvenli ikili: { $pair }.
why-wythoff-one = { $kept } ile { $target } güvenli bir ikilidir; o hâlde { $pile }. yığında { $target } tane bırak.
why-fibonacci = { $sum }, yani en küçük parça { $part }. Onu aldığında rakibin en fazla { $most } alabilir; bu da sonraki parçadan ({ $next }) azdır.
why-fibonacci-short = Fibonacci sayılarına ayrılışı: { $sum }. En küçük parça { $part }, ama sen en fazla { $most } alabilirsin.

## Review

review-opening = Oyun { $piles } ile başladı.
review-legend = ❌, kesin bir galibiyeti elden kaçıran hamleyi gösterir.
review-thrown-away = **Oyunu { $number }. hamle belirledi**: kesin bir galibiyet o hamleyle kaçtı.
review-stopped-ahead = Oyun durduğunda **kaybeden taraf hâlâ kazanabilirdi**.
review-never-winnable = **Kazanan hiç hata yapmadı** ve ilk hamlesinden beri kazanmayı garantileyebilecek durumdaydı.
review-no-result = Oyun sonuçsuz bitti.
would-have-won = { $from ->
    [only] { $piles } varken kazanmanın bir yolu, { $count } alıp { $left } bırakmaktı.
    [both] { $piles } varken kazanmanın bir yolu, ikisinden de { $count } alıp { $left } bırakmaktı.
   *[other] { $piles } varken kazanmanın bir yolu, { $from }. yığından { $count } alıp { $left } bırakmaktı.
}
no-move-would-have-won = { $piles } varken hiçbir hamle kazandıramazdı.
right-move = Doğru! { $piles } varken { $left } bırakmak kazandırır.
task-move-or-none = **Sıra sende. Kazanmayı garantileyen bir hamle var mı, varsa hangisi?**
task-value = **Bu yığının değeri kaç?**
some-moves-shown = Yalnızca bazı hamlelerin düğmesi var.
right-no-move = Doğru! { $piles } varken hiçbir hamle kazandırmaz.
right-value = Doğru! { $size } tanelik yığının değeri { $value }.

## Lessons

lesson-heading = Ders { $number }/{ $count }
lesson-find = Sırrı bul: adım { $number }/{ $count }
lesson-in-a-row = Üst üste { $count }/{ $needed }
lesson-count-again = Sonraki düğmesi yeni bir soru getirir ve doğruların baştan sayılır.
lesson-new-rule = Dikkat: kural değişti!
lesson-so-safe = Demek ki { $piles } bırakmak güvenli.
lesson-only-all-wins = Yalnızca hepsini almak kazandırırdı, bu yüzden altına { $piles } yazıyoruz.
lesson-passed = **Bu dersi geçtin!**
course-passed = **Bütün dersleri geçtin!** Şimdi sprintte hızını dene.
lesson-play-it = Oyna'ya basarak öğrendiğini zeki bilgisayara karşı deneyebilirsin. O oyunu yalnızca sen görürsün.
intro-sticks = Nim'de iki oyuncu sırayla ortadan bir şeyler alır. Kazanmanın bir sırrı var ve onu minicik oyunlarda bulacaksın. Önce sen oynarsın, rakibin ise hiç hata yapmaz.
intro-marbles = Misketler bir arada durur; buna yığın denir. En fazla yarısını alabilirsin, yarısı aşağı yuvarlanır: 5 misketten 1 ya da 2. Rakibine yalnızca 1 tane bırakırsan kazanırsın.
intro-mirror = Şimdi iki taş öbeği, yani iki yığın var. Her hamlede yalnızca birinden alırsın. 0 ve 3 taşlık yığınları 0-3 diye yazarız.
intro-classic = İki eşit yığın bırakmanın kazandırdığını biliyorsun. Üç yığında, yani klasik Nim'de, sır daha iyi saklanır. Bir tablo onu ortaya çıkaracak.
intro-reversed = Oyun aynı, ama bu kez son taşı alan kaybeder. Eski yöntem hâlâ işe yarar mı?
intro-wythoff = Yine iki yığın var, ama yeni bir hamleyle: ikisinden birden eşit sayıda alabilirsin. Yani eşit yığınlar bırakmak artık işe yaramaz!
intro-fibonacci = Şimdi her hamle bir sonrakini sınırlar: sen 2 alırsan rakibin en fazla 4 alabilir. İlk hamle senin, bu yüzden hepsini alamazsın.
intro-wild = Sürpriz oyununda yalnızca belirli sayılarda alabilirsin ve bu sayılar oyundan oyuna değişir. Kuralı her seferinde oku: bu derste de değişecek.
intro-values = İki yığınlı Sürpriz oyununda her yığın boyutuna bir sayı vermek işe yarar. Bu sayıya o boyutun değeri denir.
legend-safe-sizes = ✓, **güvenli** bir sayıyı gösterir: onu rakibine bırakırsan kazanmayı garantileyebilirsin. ✗ işaretli bir sayıyı bırakırsan rakibin kazanabilir.
legend-safe-pairs = ✓, şimdiye dek bulunan **güvenli** yığınları gösterir: onları rakibine bırakırsan kazanmayı garantileyebilirsin.
legend-table = Her yığın, en büyükten başlayarak 4'lü, 2'li ve 1'li gruplara ayrılır. Çizginin altında her boydan kaç adet grup olduğu yazar.
legend-found = ✓, bırakması **güvenli** yığınları grup adetleriyle birlikte gösterir. Bir örüntü var mı?
legend-grid = Birinci yığın sağa, ikinci yığın yukarı doğru sayılır. Bir hamle, satrançtaki vezir gibi sola, aşağı ya da çapraz sol aşağı gider. Bir ✓ üzerine gel: bu ikilileri bırakmak **güvenlidir**, yığınların sırası fark etmez.
legend-you-are-here = Sen ? işaretindesin.
legend-smallest-takes = Üst satır: para sayısı. Altı: oradan kazanmak için en az kaç almak gerektiği. Hamlenden sonra, bıraktığın sayının altına bak. Oradaki sayı aldığının iki katından büyükse kazanırsın.
legend-making-values = Boş yığının **değeri** 0'dır. Başka bir boyut için, tek hamlede bırakılabilecek boyutların değerlerini listele. Onun değeri, 0'dan başlayarak sayınca bu listede bulunmayan en küçük sayıdır.
legend-values = Üst satır: yığının boyutu. Altı: değeri.
legend-comparing-values = Değeri aynı olan iki yığın, iki eşit yığın gibidir: sırası gelen kaybeder.
wrong-takes-the-last = Böyle yaparsan sonuncuyu alır ve kaybedersin.
wrong-loses-at-once = Sen { $left } bırakırsan rakibin { $then } bırakır ve kazanır.
wrong-is-punished = Sen { $left } bırakırsan rakibin { $then } bırakır ve artık kazanamazsın.
wrong-allows-a-take = Sen { $count } alıp { $left } bırakırsan rakibin { $reply } alabilir ve böylece kazanır.
wrong-try-again = Başka bir yanıt dene.
wrong-a-move-wins = Aslında kazandıran bir hamle var. ✓ işaretli bir şey bırakan hamleyi ara.
wrong-a-take-wins = Aslında kazandıran bir hamle var. Her hamle için, bıraktığı sayının altına bak.
wrong-equal-values-win = Aslında kazandıran bir hamle var. Değeri aynı olan iki yığın bırakabilir misin?
wrong-value = Tam değil. Tek hamlede şunlar bırakılabilir: { $sizes }. Altlarındaki değerler: { $values }. 0'dan başlayarak sayınca ilk hangi sayı eksik?
idea-sticks = Güvenli sayılar 0, 4, 8, 12 diye gider. Çubuk sayısını 4'e böl ve bu bölmedeki **kalan** kaçsa o kadar al. Sonra rakibin kaç alırsa alsın, ikinizin aldığını 4'e tamamla. Sıra sendeyken sayı 4'e kalansız bölünüyorsa hiçbir hamle kazandırmaz.
named-sticks = Her hamlenden sonra 4'ün katlarından birini bırakıyorsun. Hiç değişmeyen bir şeye **değişmez** denir.
idea-marbles = Güvenli sayılar 1, 3, 7, 15, 31, 63: her biri öncekinin iki katının 1 fazlası. Alttaki en yakın güvenli sayıya inecek kadar al. Güvenli bir sayıdaysan yarısını almak bile bir alttakine inmeye yetmez, yani hiçbir hamle kazandırmaz.
named-marbles = Her biri **2'nin bir kuvvetinden** 1 eksik: 2, 4, 8, 16. Onları sondan başlayıp **geriye doğru çalışarak** buldun.
idea-mirror = İki yığını eşitle. Sonra rakibini taklit et: o bir yığından kaç alırsa sen de diğerinden o kadar al. Her zaman bir hamlen olur, bu yüzden son taşı sen alırsın. Sıra sendeyken yığınlar zaten eşitse hiçbir hamle kazandırmaz.
named-mirror = İki tarafı aynı tutmaya **simetri** denir.
idea-classic = Adetlerin hepsi çiftse yığınlar güvenlidir: her hamle bunu bozar, sen de hep düzeltebilirsin. Bunun için adedi tek sayı olan en büyük grubu bul ve onu içeren bir yığının üstünü kapat. Diğer yığınlarda eşi olmayan grupları topla. Kapattığın yığını bu sayıya indir. Daha büyük yığınlarda 8'li, 16'lı vb. gruplar da gerekir.
named-classic = Sayıları 8'likler, 4'lükler, 2'likler ve 1'liklerle yazmaya **ikilik sistem** denir. Hangi adetlerin tek sayı olduğuna bakmanın adı **XOR** ya da **Nim toplamı**dır.
idea-reversed = Önceki gibi oyna, bütün adetleri çift yap. Ama sıra sana geldiğinde 1'den büyük yalnızca bir yığın varsa, onu 1'e ya da 0'a indir; öyle ki 1 taşlık yığınların adedi **tek sayı** olsun. Sırayla birer taş alırsınız ve sonuncusu rakibine kalır.
named-reversed = Son hamleyi yapanın kaybettiği oyuna **misère** (mizer) oyunu denir.
idea-wythoff = Güvenli ikililer: 0-0, 1-2, 3-5, 4-7, 6-10, 8-13, 9-15, 11-18, 12-20. Her biri henüz kullanılmamış en küçük sayıyla başlar ve fark (büyük eksi küçük) birer birer artar. Birine ulaşmak için bir yığını diğerinin eşi olan sayıya indir. Ya da ikisinden de al: fark değişmez, sen de o farka sahip ikiliye inersin.
named-wythoff = Büyük sayı, küçüğün yaklaşık 1,618 katıdır: bu, **altın oran**dır.
idea-fibonacci = Para sayısı 2, 3, 5, 8, 13, 21, 34 ise hiçbir ilk hamle kazandırmaz: bunların her biri önceki ikisinin toplamıdır. Paraları, en büyükten başlayarak böyle sayılara (1 de dâhil) ayır: 12 = 8 + 3 + 1. En küçük parçayı al. Kural o kadar almana izin vermiyorsa hiçbir hamle kazandırmaz.
named-fibonacci = Bunlar **Fibonacci sayıları**dır. Her sayının böyle ayrılabildiğini **Zeckendorf teoremi** söyler.
idea-wild = Bu yöntem her kuralda işler. Bırakması güvenli olan 0'dan başla ve boyutları birer birer çık. Hamlelerden biri güvenli bir boyuta götürüyorsa baktığın boyut güvenli değildir. Hiçbir hamle götürmüyorsa güvenlidir. Sonra hep güvenli bir boyut bırak. Kâğıt kalem işe yarar!
named-wild = Güvenli bir boyut, sırası gelen için **kaybettiren konum**dur. Diğerleri **kazandıran konum**lardır.
idea-values = 0'dan yukarı çıkarak her boyutun değerini bul: gerçek oyunda bu tabloyu kendin yaz. Sonra değeri aynı olan iki yığın bırak. Her hamle değerleri farklı yapar, sen de büyük olan değeri hep küçüğüne indirebilirsin. Sıra sendeyken değerler zaten aynıysa hiçbir hamle kazandırmaz.
named-values = Her yığın, değeri kadar taşı olan klasik bir yığın gibi oynanır. Bu, **Sprague-Grundy teoremi**dir.

## Challenges

challenge-named = { $rival }, { $host } sana meydan okuyor.
challenge-open = { $host } herkese meydan okuyor.
challenge-rematch = { $rival }, { $host } sana rövanş teklif ediyor.
challenge-race = Bu bir yarış: tahtayı ikiniz de aynı anda görürsünüz, bir hamleye önce kim basarsa ilk sıra onun olur.
challenge-random-start = Kimin başlayacağını kura belirler.
challenge-starter = { $name } başlar.
challenge-acceptor-starts = Kabul eden başlar.
challenge-piles = Oyun { $piles } ile başlar.
challenge-call = { $name }, orada mısın? İkiniz de hazır olunca tahta açılır.
challenge-begun = { $name }, düellon başladı.
challenge-declined = { $name } adlı oyuncunun meydan okuması reddedildi.
challenge-withdrawn = { $name } adlı oyuncunun meydan okuması geri çekildi.
challenge-lapsed = { $name } adlı oyuncunun meydan okumasını kimse zamanında yanıtlamadı.
challenge-lapsed-unready = { $name } Hazırım'a basmadığı için meydan okumanın süresi doldu.
challenge-cancelled = { $name } adlı oyuncunun meydan okuması iptal edildi.
challenge-gone = Bu meydan okumanın süresi dolmuş ya da meydan okuma geri çekilmiş. `/nim challenge` ile yenisini yap.
continued-below = Devamı daha yeni bir mesajda.

## The sprint

sprint-drill = Alıştırma
sprint-solved = { $count } çözüldü
sprint-lives = { $count ->
    [one] { $count } can
   *[other] { $count } can
}
sprint-task = **Kazandıran hamleyi bul.** Yanlış hamle bir can götürür.
seconds-left = Kalan saniye: { $seconds }.
sprint-out-of-lives = Can kalmadı.
sprint-over = Sprint bitti.
sprint-out-of-time = Süre doldu.
sprint-best = Bu ayki en iyi skorun!
sprint-unscored = Bu deneme sıralamaya sayılmaz.
sprint-shared = { $name } adlı oyuncuyu geçebilir misin?

## The arena

arena-title = Arena
arena-invitation = Boşta kim varsa onunla hızlı bir oyun için Oyna'ya bas. Dilediğin gibi girip çık. Sonunda en çok oyunu kazanmış olan birinci olur.
arena-ends-at = Arenanın bitiş saati: { $clock } ({ $time }).
player-count = { $count ->
    [one] { $count } oyuncu
   *[other] { $count } oyuncu
}
arena-waiting = Oyuna hazır: { $names }
arena-lost-seat = Oyununun olduğu mesajı mı kaybettin? Oyna düğmesi onu geri getirir.
no-results-yet = Henüz kimsenin sonucu yok.
confirm-end-arena = Bu arena herkes için bitsin mi? Yeni oyun başlamayacak, süren oyunlar sayılacak.
confirm-drop-game = Burada bilgisayara karşı bir oyunun var. Onu sonuçsuz bırakıp arenaya katılmak ister misin?
arena-closing = Yeni oyun başlamayacak. Süren oyunlar sayılır.
arena-over = Arena bitti.
arena-running-here = Bu kanalda zaten süren bir arena var.
arena-winner = Arenayı { $name } kazandı!
arena-winners = Arenayı { $others } ve { $last } kazandı!
arena-many-winners = { $count ->
    [one] Arenayı { $count } oyuncu kazandı!
   *[other] Arenayı { $count } oyuncu birlikte kazandı!
}
well-played = Tebrikler, { $names }!
seat-waiting = Rakip **bekleniyor**, mümkünse yeni biri. Burada kal: tahta bu mesajda açılacak.
seat-ready = **Boşta bir rakip var.** Hâlâ buradaysan Hazırım'a bas. Basmazsan kuyruktan çıkarsın.
seats-lost = Arena bekliyor. Oyunu görmek için Oyna'ya basmak yeterli.
seat-resting = Şu an oyun beklemiyorsun. Oynamak istediğinde Sonraki oyun'a bas.
seat-rank = Sıralaman: #{ $rank }

## Quizzes

quiz-title = Test
quiz-invitation = { $count ->
    [one] Herkes için aynı olan { $count } Nim oyununda kazandıran hamleyi bul. Tek hakkın var, dilediğin zaman kullan. Nim'de yeni misin? Önce `/nim learn` kullan.
   *[other] Herkes için aynı olan { $count } Nim oyununda kazandıran hamleyi bul. Tek hakkın var, dilediğin zaman kullan. Nim'de yeni misin? Önce `/nim learn` kullan.
}
quiz-closes-at = Kapanış: { $date }
quiz-closed = Bu test kapandı.
quiz-seen-by-all = Sonuçları buradaki herkes görebilir.
quiz-seen-by-setter = Herkesin sonucunu yalnızca { $name } görür. Sen yalnızca kendininkini görürsün.
quiz-seen-by-nobody = Yalnızca kendi sonucunu görürsün, onu başka kimse görmez.
quiz-setter-note = Bu testi { $name } hazırladı. Sıralamaya girmek istiyorsa { $name }, Sonuçlar'a basmadan önce oynamalı.
quiz-question = Soru { $number }/{ $count }
quiz-how-it-counts = Önce doğru sayısına, sonra hıza bakılır. Her sorunun süresi en fazla 60 saniye sayılır.
quiz-mark = { $right } doğru · { $seconds } sn
quiz-unfinished = yarım kaldı
quiz-score = { $count } soruda { $right } doğru · { $seconds } sn
quiz-more-misses = Buraya sığmayan diğer yanlış yanıtlar: { $count }.
quiz-unranked = Yanıtları ele veren raporu okuduğun için senin denemen sıralamaya girmez.
quiz-results-hidden = Bu testte yalnızca kendi sonucunu görebilirsin.
quiz-winner = Testi { $name } kazandı!
quiz-winners = Testi { $others } ve { $last } kazandı!
quiz-many-winners = { $count ->
    [one] Testi { $count } oyuncu kazandı!
   *[other] Testi { $count } oyuncu birlikte kazandı!
}
confirm-close-quiz = Bu test şimdi kapansın mı? Artık kimse yanıt veremeyecek.
report-legend = Her soru için: doğru yanıtlayanların oranı, ❌ en sık verilen yanlış yanıt ve onu kaç kişinin verdiği.
report-right = %{ $percent } doğru
report-no-file = Burada Dosya Ekle iznim olmadığı için herkesin yanıtlarını içeren dosyayı ekleyemiyorum.

## Schedules

schedule-set = Bu etkinlik burada kendiliğinden açılacak ve lige sayılacak.
schedule-replaced = Bu, burada aynı saatteki eski programın ve tüm seçeneklerinin yerini alır.
counts-for-the-league = Bu etkinlik sunucunun aylık ligine sayılır.
next-event = Bir sonraki: { $date }
schedule-cannot-ping = Bu rolü etiketleyemiyorum. Ayarlarında herkesin bu rolden bahsetmesine izin verilen bir rol seç.
schedule-how-to-remove = Programları listelemek ya da kaldırmak için `/nim-admin schedule` komutunu seçeneksiz kullan.
no-schedules = Bu sunucuda program yok. Şöyle bir tane kur: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
schedule-paused = duraklatıldı
schedule-why-paused = Discord bir programın mesajını üst üste üç kez reddederse program duraklatılır. Kanalının hâlâ var olduğunu ve oraya mesaj gönderebildiğimi kontrol et, sonra programı yeniden kur.
league-unscheduled = Yaklaşan bir etkinlik yok. Bir moderatör `/nim-admin schedule` ile planlayabilir.

## Leaderboards and stats

leaderboard-title = Sıralama
leaderboard-page = sayfa { $number }/{ $last }
leaderboard-own = Sıralaman:
leaderboard-empty = Listede henüz kimse yok. { $command } ile ilk sen ol.
leaderboard-solo-note = Her oyun türünde en iyi dört galibiyetin puan getirir. Simgeler, oyuncunun zeki bilgisayarı ipucu almadan yendiği türleri gösterir.
leaderboard-duels-note = ? işareti, üçten az rakiple karşılaşmış oyuncuyu gösterir. 60 gün dereceli düello yapmayan bu listeden çıkar.
leaderboard-sprint-note = Her oyuncunun bu ayki en iyi sprinti. Liste her ay sıfırlanır.
leaderboard-league-note = Programlı arenalar ve testler, bir oyunu ya da tüm soruları bitiren herkes için sayılır. İlk üç 10, 7 ve 5 puan, diğerleri 3'er puan alır. Üçten az oyuncu varsa herkes 3 puan alır. Liste her ay sıfırlanır.
leaderboard-last-month-and-more = Geçen ay: { $names } ve diğerleri ({ $more })
leaderboard-last-month = Geçen ay: { $names }
points = { $count ->
    [one] { $count } puan
   *[other] { $count } puan
}
won-and-lost = { $won } galibiyet, { $lost } yenilgi
stats-none = henüz sayılan bir oyun yok
stats-streak = Üst üste: { $streak }, rekor { $best }
stats-form = Son oyunlar, en yenisi sonda:
stats-sprint = rekor { $best }, bu ay { $month }
stats-arenas = Kazanılan arena: { $count }
stats-lessons = { $count ->
    [one] { $count } dersten { $passed } tanesi geçildi
   *[other] { $count } dersten { $passed } tanesi geçildi
}
stats-provisional = Reytingin yanındaki ? işareti, oyuncunun üçten az rakiple karşılaştığını gösterir.
help-what-nim-is = **Nim** iki kişilik bir oyundur. Sırayla bir yığından bir şeyler alırsınız; kimin kazandığını sonuncusu belirler.
help-where-to-begin = Her seferinde kazanmanın bir sırrı var. Onu kendin bulmak için **Öğren**'e bas ya da **Oyna** ile hemen başla.

## Help

help-solo = **Bilgisayara karşı puanlar.** Şapşalı yenmek 1, ortayı yenmek 3, zekiyi yenmek 5 puan getirir. Her oyun türünde en iyi dört galibiyetin sayılır. Böyle bir oyuna dereceli denir ve onu kazanmanın her zaman bir yolu vardır.
help-duels = **Düellolar**, iki kişi arasında kazandıran hamleyi bulma yarışıdır. Reytingin 1500'den başlar ve kazandıkça yükselir. Aynı kişiyle günde yalnızca beş düello sayılır.
help-practice = **Antrenman** hiçbir skoru değiştirmez. Kendi yığınların ya da kurallarınla oynanan oyun antrenmandır.
help-time = Hamle başına **süre**. Düello: { $duel }. Yıldırım: { $blitz }. Bilgisayara karşı: { $solo }. Süresi dolan kaybeder.
help-data = **Gizlilik.** Kullanıcı kimliğini, görünen adını, skorlarını ve derslerini saklarım. Biten oyunların ve testlerin saklanma süresi: { $period }.
help-privacy-link = Gizlilik politikası: { $link }
help-support-link = Destek: { $link }
days = { $count ->
    [one] { $count } gün
   *[other] { $count } gün
}
hours = { $count ->
    [one] { $count } saat
   *[other] { $count } saat
}
minutes = { $count ->
    [one] { $count } dakika
   *[other] { $count } dakika
}
seconds = { $count ->
    [one] { $count } saniye
   *[other] { $count } saniye
}

## Erasing and moderating

confirm-forget = Oyunlarında pes etmiş sayılırsın; adın, skorların, derslerin ve test yanıtların tüm sunucularda silinir. Hazırladığın testlerin raporlarını da kaybedersin. Tek bir şey kalır: bir moderatör seni bir sunucunun sıralamalarından gizlediyse, bunu hatırlamak için kullanıcı kimliğini saklarım.
forgotten = Verilerin silindi. Yeniden oynarsan sıfırdan başlarsın.
confirm-reset = Bu sunucudaki her oyuncunun puanları, reytingi, sprintleri ve istatistikleri silinir.
reset-done = Bu sunucunun sıralamaları sıfırlandı.
voided = { $count ->
    [0] { $name } adlı oyuncunun bu sunucuda süren oyunu yok.
   *[other] { $name } adlı oyuncunun sonuçsuz bitirilen oyun sayısı: { $count }.
}
voided-sprint = Oyuncunun sprinti durduruldu; o ana kadarki skoru geçerli. `/nim-admin exclude` onun skorlarını gizler.
excluded = { $name } bu sunucunun sıralamalarından gizlendi; buradaki oyunları antrenman sayılır. `/nim-admin include` bunu geri alır.
included = { $name } artık hariç tutulmuyor: istatistikleri bu sunucunun sıralamalarında görünür ve yeni oyunları sayılır.
language-question = Buradaki herkese açık mesajların dilini seç. Yalnızca bir kişinin gördüğü mesajlar hep o kişinin dilindedir.
language-fixed = Herkese açık mesajların dili: { $language }.
language-automatic = Herkese açık mesajlar, oyuncularının diline uyar.

## Refusals

fault = Üzgünüm, bende bir şeyler ters gitti. Oyunlarına bir şey olmadı. Lütfen birazdan yeniden dene.
busy = Üzgünüm, meşgulüm ya da yeniden başlıyorum; hiçbir işlem yapılmadı. Lütfen birkaç saniye sonra yeniden dene.
unknown-command = Bu komutu bilmiyorum. `/nim help` hepsini listeler.
unknown-control = Bu düğme artık çalışmıyor. `/nim board` oyununu yeniden gösterir.
no-options = Bu komut seçenek almaz.
unknown-option = Bu komut yalnızca şu seçenekleri alır: { $list }.
repeated-option = { $option } iki kez verilmiş. Bir kez ver.
needs-number = { $option } için 1 ya da daha büyük bir tam sayı gerekli.
needs-number-up-to = { $option } için 1–{ $most } arası bir tam sayı gerekli.
needs-one-of = { $option } için şunlardan biri gerekli: { $list }.
needs-shorter-text = { $option } çok uzun. Sınır { $most } karakter.
needs-player = { $option } için bir oyuncu gerekli.
needs-role = { $option } için bir rol gerekli.
unreadable-numbers = { $option } değerini okuyamadım. `21` ya da `3 4 5` gibi tam sayılar ver.
ambiguous-numbers = { $option } değeri tek bir sayı da olabilir, birkaç sayı da. Bin sayısını `1000` diye yaz ve sayıların arasına boşluk koy.
pile-count = { $most ->
    [1] Bu oyun tek yığınla oynanır, örneğin `piles:21`.
    [2] Bu oyun iki yığınla oynanır, örneğin `piles:8 13`.
   *[other] Bu oyun 1–8 yığınla oynanır, örneğin `piles:3 4 5`.
}
pile-size-limits = Bu oyunda bir yığında en az { $least }, en fazla { $most } tane olur.
too-many-takes = `takes` en fazla 12 sayı içerebilir.
take-size = `takes` içindeki her sayı 1–{ $most } arasında olmalı.
repeated-take = `takes` içinde bir sayı iki kez geçiyor. Her birini bir kez ver.
no-first-move = Alınabilecek en küçük sayı { $count } olduğu için ilk hamle yapılamazdı. Bir yığını en az o kadar büyük yap.
does-not-fit = { $option } bu oyuna uymuyor. Onu çıkar ya da `variant` için şunlardan birini seç: { $list }.
no-game = Burada süren oyunun yok. `/nim start` yenisini başlatır, `/nim review` ise son oyununun nasıl bittiğini gösterir.
only-daily = Günün bulmacasında ipucu yoktur; `/nim daily` ile açılan kendi tahtasında oynanır. Başka bir oyun için `/nim start` kullan.
only-sprint = Sprint kendi tahtasında oynanır ve ipucu yoktur. Başka bir oyun için `/nim start` kullan.
already-playing = Burada zaten bir oyunun var. `/nim board` ile görebilir, `/nim resign` ile pes edebilirsin.
not-your-game = Bu başkasının oyunu. `/nim start` ile kendi oyununu başlat.
not-your-turn = Sıra sende değil. { $name } oynayana kadar bekle.
open-on-the-board = Yarışın ilk hamlesi tahtada yapılır. Oradan bas; `/nim board` tahtayı yeniden gösterir.
game-gone = Bu artık kayıtlı değil. `/nim start` ile yeni bir oyun başlat.
not-offered = Bu, sorunun yanıtlarından biri değil. Sorunun düğmelerinden birini kullan.
in-a-duel = Bu kanalda bir düellodasın. Önce onu bitir, sonra arenaya katıl.
hidden-stats = Bir moderatör bu oyuncunun istatistiklerini gizlemiş.
still-running = Bu oyun henüz bitmedi. Önce onu bitir.
already-over = Bu oyun zaten bitti. `/nim review` nasıl bittiğini gösterir.
no-hints = Dereceli düellolarda, günün bulmacasında ve arenada ipucu yoktur. Oyun bitince Analiz onu açıklar.
daily-closed = Bu bulmaca kapandı. Bugünkü için `/nim daily` kullan.
nothing-to-review = Burada analiz edilecek bitmiş bir oyunun yok. `/nim start` ile bir tane oyna.
already-shared = Bunu zaten paylaştın.
which-pile = `pile` seçeneğini de belirt: { $list }.
one-pile-only = Bu oyunda tek yığın var, yalnızca kaç tane alacağını yaz.
no-such-pile = Bu oyunda alınabilecek böyle bir yığın yok. `pile` için şunlardan birini seç: { $list }.
nothing-fits = Orada kalanlar hiçbir hamleye yetmiyor. `pile` için şunlardan birini seç: { $list }.
not-listed = Burada bu sayı alınamaz. Şunlardan birini al: { $list }.
too-few = En az 1 tane almalısın.
too-many-half = Çok fazla: en fazla { $pile } sayısının yarısını alabilirsin.
too-many-smaller-pile = Çok fazla: küçük yığında yalnızca { $most } tane var.
too-many-pile = Çok fazla: yığında yalnızca { $most } tane var.
too-many-first-move = Çok fazla: ilk hamlede yığının tamamı alınamaz.
too-many-twice = Çok fazla: son hamlede { $previous } alındı, en fazla bunun iki katını alabilirsin.
too-many-limit = Çok fazla: bir hamlede en fazla { $most } tane alınır.
self-challenge = Kendine meydan okuyamazsın. Başkasını seç ya da `/nim start` ile bilgisayara karşı oyna.
bot-challenge = Botlar meydan okuma kabul edemez. Bilgisayara karşı oynamak için `/nim start` kullan.
own-challenge = Kendi meydan okumanı kabul edemezsin. Bir rakip bekle ya da gri düğmeyle geri çek.
not-your-challenge = Bu meydan okuma sana değil. `/nim challenge` ile sen de meydan oku.
not-yours-to-withdraw = Bunu yalnızca meydan okuyan geri çekebilir. Oynamak için yeşil düğmeye bas.
already-accepted = Bu meydan okuma zaten kabul edildi. `/nim challenge` ile sen de meydan oku.
opponent-busy = { $name } bu kanalda başka bir oyunda. O bitince yeniden dene.
rematch-offered = { $name } sana zaten rövanş teklif etti. O teklifteki yeşil düğmeye bas.
opponent-gone = Rakibin verilerini silmiş. `/nim challenge` ile yeni bir rakip bul.
nobody-else-here = Burada yalnızca ikimiz varız. Bir sunucuda başka oyuncular bul ya da `/nim start` ile benimle oyna.
nobody-else-would-see = Burada Harici Uygulamaları Kullan iznin olmadığı için bunu başka kimse göremez. Bir moderatörden bu izni ya da beni sunucuya eklemesini iste.
arena-full = Bu arena dolu. Sonrakine katıl ya da `/nim arena` ile başka bir kanalda yenisini aç.
arena-too-late = Bu arena bitmek üzere, yeni oyun başlamayacak.
arena-excluded = Bir moderatör seni bu sunucunun sıralamalarından hariç tuttuğu için burada arenaya katılamazsın.
not-your-arena = Bu arenayı yalnızca bir moderatör bitirebilir. Arenayı açan da bitirebilir, ama yalnızca ilk oyun bitene kadar.
too-few-questions = Bu seçeneklerle bulabildiğim farklı soru sayısı çok az: { $count }. `questions` için daha küçük bir sayı ver ya da daha büyük yığınlara veya daha çok hamleye izin ver.
too-many-quizzes = Bir kişinin açık tutabileceği test sayısına ulaştın: { $most }. Birini kapatmak için sonuçlarını aç.
quiz-full = Bu test dolu. En fazla { $most } oyuncu katılabilir.
not-your-quiz = Bu testi yalnızca hazırlayan kapatabilir.
incomplete-schedule = Program için `event`, `day` ve `time` gerekli, şöyle: `/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin`
unreadable-time = `time` ile hangi saati kastettiğinden emin olamadım. `20:00` ya da `8:30pm` gibi yaz.
unreadable-zone = `zone` ile hangi saat dilimini kastettiğinden emin olamadım. `Asia/Kolkata` gibi resmî adını, o addaki şehri (örneğin `Berlin`) ya da `UTC+2` gibi bir saat farkı ver. `EST` gibi kısaltmalar birkaç anlama gelebilir.
no-zone = `zone` ile saat dilimini belirt, örneğin `zone:Berlin`, `zone:America/New_York` ya da `zone:UTC+2`.
minutes-of-a-quiz = `minutes` yalnızca arena içindir. Programlı bir test, bir sonrakine kadar açık kalır.
cannot-post = Program için buraya kendi başıma mesaj gönderebilmeliyim. Beni bu sunucuya ekle ve bana burada Kanalı Görüntüle ile Mesaj Gönder izinlerini ver (alt başlıkta: Alt Başlıklarda Mesaj Gönder).
too-many-schedules = Bu sunucu program sınırına ulaştı: { $most }. Birini kaldırmak için `/nim-admin schedule` komutunu seçeneksiz kullan.
servers-only = Bu yalnızca bir sunucuda çalışır. Burada `/nim stats` istatistiklerini gösterir.
own-stats-only = DM'de yalnızca kendi istatistiklerini görebilirsin. `/nim stats` komutunu oyuncu belirtmeden kullan.
not-a-moderator = Bunun için Sunucuyu Yönet izni gerekli. Bir moderatöre başvur.

## The terminal

word-yes = evet
word-no = hayır
word-help = yardım
word-quit = çık
word-both = ikisi
terminal-player = Oyuncu
terminal-welcome = Nim'de yeni misin? Nasıl kazanacağını gösteren kısa dersler için `learn` yaz.
terminal-ask-rules = Kuralları biliyor musun? (evet ya da hayır)
terminal-yes-or-no = Lütfen evet ya da hayır yaz.
terminal-ask-first-name = Birinci oyuncunun adı?
terminal-ask-second-name = İkinci oyuncunun adı?
terminal-name-taken = Bu ad alınmış. Lütfen başka bir ad yaz.
terminal-resuming = Yarım kalan oyununa devam ediyoruz.
terminal-resigned = Yarım kalan oyununda pes etmiş sayıldın.
terminal-dropped = Hiç hamle yapmadığın için yarım kalan oyunun sonuçsuz kapandı.
terminal-help = Terminalde `/nim` yazman gerekmez. Şunları dene: `learn`, `daily`, `sprint`, `stats` ya da `start variant:wild`.
terminal-not-understood = Bunu anlamadım.
terminal-needs-two = Terminalde düello için `nimbot play --two-players` komutunu çalıştır.
terminal-needs-discord = Bunun için Discord gerekli. Burada `learn` ya da `sprint` dene.
terminal-prompt = Şunlardan birini yaz: { $list }.
terminal-prompt-count = Kaç tane alacağını ya da şunlardan birini yaz: { $list }.
terminal-prompt-pile = Kaç tane ve hangi yığından alacağını (`1 2`, 2. yığından 1 alır) ya da şunlardan birini yaz: { $list }.
terminal-prompt-both = Kaç tane ve hangi yığından alacağını (`1 2`, 2. yığından 1 alır; "1 { $both }" ikisinden de 1 alır) ya da şunlardan birini yaz: { $list }.
