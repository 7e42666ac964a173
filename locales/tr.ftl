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

## Commands

about-nim = Nim oyna
about-nim-admin = Bu sunucuda Nim'i yönet
about-start = Bilgisayara karşı oyna
about-draw = Hamleni yap: bir yığından al
about-challenge = Bir kişiye karşı oyna
about-daily = Günün bulmacasını dene
about-sprint = Zamana karşı kazandıran hamleleri bul
about-arena = Herkesin katılabileceği bir turnuva aç
about-board = Oyununu yeniden göster
about-resign = Oyununda pes et
about-hint = İpucu al (oyun artık puan getirmez)
about-review = Son oyununu neyin belirlediğini gör
about-rules = Kuralları oku
about-leaderboard = Bu sunucunun en iyi oyuncularını gör
about-stats = Bir oyuncunun istatistiklerini gör
about-help = Komutları ve puanlamayı gör
about-forget = Tüm verilerini sil
about-void = Bir oyuncunun oyunlarını sonuçsuz bitir
about-exclude = Bir oyuncuyu sıralamalardan gizle ve oyunlarını antrenman say
about-include = Hariç tutulan bir oyuncuyu geri al
about-reset = Bu sunucunun sıralamalarını sıfırla
about-language = Herkese açık mesajların dilini seç
option-variant = Hangi oyun (varsayılan: Misket)
option-level = Bilgisayar ne kadar iyi oynasın (varsayılan: rastgele şapşal ya da zeki)
option-first = Kim başlasın (varsayılan: rastgele)
option-duel-first = Kim başlasın (düello antrenman sayılır)
option-piles = Kendi yığınların, örneğin 21 ya da 3 4 5 (antrenman)
option-max-take = Çubuk ya da Klasik oyununda bir hamlede en fazla kaç tane alınır (antrenman)
option-takes = Yalnızca hangi sayılar alınabilir, örneğin 1 4 5 (antrenman)
option-last = Sonuncuyu alan kazanır mı, kaybeder mi (antrenman)
option-practice = Hiçbir skoru değiştirmeden oyna
option-private = Oyunu yalnızca sen görürsün
option-opponent = Rakibin kim olsun (varsayılan: herkes kabul edebilir)
option-blitz = Kısa hamle süresiyle oyna
option-n = Kaç tane alacaksın
option-pile = Birden fazla yığın varsa hangisi
option-rules-of = Hangi oyun (varsayılan: oynadığın oyun)
option-drill = Tek bir oyunda skorsuz alıştırma yap
option-minutes = Kaç dakika sürsün (varsayılan: 15)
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
variant-mixed = Karışık
choice-me = ben
choice-them = rakibim
choice-wins = kazanır
choice-loses = kaybeder
choice-both = iki yığın da
someone = Birisi
computer = bilgisayar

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
button-hint = İpucu
button-hint-costs-points = İpucu (puan yok)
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
button-automatic = Otomatik

## The board

sides-solo = { $level ->
    [stupid] { $host }, bilgisayara karşı (şapşal seviye)
    [average] { $host }, bilgisayara karşı (orta seviye)
   *[smart] { $host }, bilgisayara karşı (zeki seviye)
}
sides-duel = { $host } ile { $rival } karşı karşıya
stakes-ranked = dereceli
stakes-practice = antrenman
blitz = yıldırım
daily-title = Günün bulmacası { $date }

rule-marbles = En az 1 tane, en fazla yığının yarısını al.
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
rule-wythoff = Tek bir yığından istediğin kadar ya da ikisinden de eşit sayıda al.
rule-fibonacci = Son alınan sayının en fazla iki katını al; ilk hamlede hepsi alınamaz.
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
pile-size = { $number }. yığın: **{ $count }**

turn = **{ $name }, sıra sende**.
turn-up-to = { $most ->
    [1] **{ $name }, sıra sende**: 1 tane al.
   *[other] **{ $name }, sıra sende**: 1–{ $most } arası al.
}
turn-race = **İlk hamleyi yapan** oyunu açar: şu an ikiniz de basabilirsiniz. Kazandıran hamleyi bulun, çünkü yanlış hamle galibiyeti rakibe verir.
time-runs-out = Süre { $time } doluyor.
reminder = { $name }, sıra sende. Süre { $time } doluyor.
larger-takes = Daha fazla almak için `/nim draw` kullan.
outdated-tap = { $name }, eski bir tahtaya bastın, bu yüzden hamle yapılmadı.
note-pair-limit = Antrenman, çünkü her ikilinin günlük dereceli düello sınırı var: { $limit }.
note-unwinnable = Antrenman, çünkü kazandıran başlangıç bilgisayardaydı.
note-hinted = İpucu aldın; kazansan da puan alamazsın ve serin biter.
note-daily = Başlangıç konumunda kesin bir galibiyet var ve tek hakkın var.

player-wins = { $name } kazandı!
computer-wins = Bilgisayar kazandı!
cause-resigned = { $name } pes etti.
cause-out-of-time = { $name } süresini aştı.
no-result-voided = Bu oyunu bir moderatör bitirdi. Oyun sonuçsuz kaldı.
no-result-out-of-time = Kimse hamle yapmadan süre doldu, oyun sonuçsuz kaldı.
no-result-dropped = { $name } hiç hamle yapmadığı için oyun sonuçsuz kapandı.
review-invitation = Analiz, bu oyunu neyin belirlediğini ve sonrakini nasıl kazanacağını gösterir.

points-added = { $added ->
    [one] **+{ $added } puan**, toplam { $total }/{ $most }.
   *[other] **+{ $added } puan**, toplam { $total }/{ $most }.
}
points-total = Puanın: { $total }/{ $most }.
points-none-after-hint = İpucundan sonra puan yok.
points-none-new = Yeni puan yok: her oyun türünde yalnızca en iyi dört galibiyetin sayılır.
points-full = Tüm solo puanlarını topladın! Şimdi sprintte hızını dene.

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
daily-shared-solved = { $streak ->
    [one] { $name } çözdü, serisi { $streak } gün oldu.
   *[other] { $name } çözdü, serisi { $streak } gün oldu.
}
daily-shared-missed = { $name } bunu çözemedi. Sen çözebilir misin?

## Rules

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

nudge-marbles = Sondan geriye düşün. Son misket kime kalırsa o kaybeder. Rakibin hangi yığınlardan sana yalnızca onu bırakabilir? Bunların bir üstündeki yığını ona bırakmak güvenlidir. Şimdi aynı soruyu o yığın için sor ve yukarı doğru devam et.
nudge-sticks = Rakibin kaç alırsa alsın, ikinizin aldıklarının toplamı hep aynı olacak şekilde karşılık verebilirsin. Bu toplam kaç? Sondan geriye bu kadarlık adımlarla say.
nudge-one-pile = Tek yığın var ve sınır yoksa, oyunu ne kadar çabuk bitirebilirsin?
nudge-classic = İki eşit yığın bir tuzaktır: hamle yapan taklit edilir. Aynı tuzak eşit olmayan yığınlarda da gizlidir. Her birini en büyükten başlayarak 1, 2, 4, 8 vb. büyüklükte gruplara ayır ve eşit grupları eşle. Hangileri açıkta kalıyor?
nudge-remainders = Alınan sayıya sınır varsa önce her yığını { $cycle } ile böl ve yalnızca kalanlara bak.
nudge-reversed = Burada sonuncuyu alan kaybeder, yani hedeflemen gereken son farklı.
nudge-wythoff = Bazı yığın çiftlerinde sırası gelen kaybeder. Deneyerek böyle çiftlerin en küçüğünü bul. Böyle iki çiftte ortak bir sayı olabilir mi, ya da yığınları arasındaki fark aynı olabilir mi?
nudge-fibonacci = Yığını, hep sığan en büyüğünü kullanarak 1, 2, 3, 5, 8, 13, 21 vb. büyüklükte parçalara ayır. Hangi parçayı alırsan rakibin sonraki parçanın tamamını alamaz?
nudge-wild = Tek bir yığını önce 0, sonra 1, sonra 2 vb. boyutta dene. Hangi boyutlarda sırası gelen kaybeder? Bunlar, hiçbir hamleyle böyle başka bir boyuta ulaşılamayan boyutlardır. Birden fazla yığında aynı davranan boyutları ara: böyle iki tanesi birbirini götürür.

hint-take = { $from ->
    [only] **{ $count } tane al**, { $left } kalsın.
    [both] **İkisinden de { $count } tane al**, { $left } kalsın.
   *[other] **{ $from }. yığından { $count } tane al**, { $left } kalsın.
}
hint-wins-now = Bu, oyunu senin lehine bitirir.
hint-none = **Kusursuz oyuna karşı hiçbir hamle kazandırmıyor.** Oyunu uzat ve bir hata bekle.
hint-idea = Ana fikir
hint-here = Bu konumda

strategy-marbles = Bırakması güvenli yığınlar şunlar: { $list }. Her biri öncekinin iki katının bir fazlası. Güvenli bir yığının yarısı alınsa bile bir alttakine ulaşılamaz. Yani rakibin güvensiz bir yığın bırakmak zorunda kalır, sen onu yine güvenli yaparsın ve sonunda son misket ona kalır.
strategy-sticks = Hep { $cycle } sayısının katlarından birini bırak: { $list } vb. Rakibin kaç alırsa alsın, ikinizin toplamı { $cycle } edecek kadar al; ta ki sonuncuyu sen alana dek.
strategy-sticks-reversed = Hep { $cycle } sayısının herhangi bir katının bir fazlasını bırak: { $list } vb. Rakibin kaç alırsa alsın, ikinizin toplamı { $cycle } edecek kadar al; ta ki sonuncusu ona kalana dek.
strategy-one-pile = Tek yığın var ve sınır yoksa hepsini al.
strategy-one-pile-reversed = Tek yığın var ve sınır yoksa biri hariç hepsini al.
strategy-remainders = Önce her yığını { $cycle } ile böl ve boyutu yerine kalanını kullan. { $cycle } tanelik tam takımlar önemsizdir: rakibin bir takımdan kaç alırsa alsın, gerisini sen alabilirsin.
strategy-classic = Her yığını, hep sığan en büyüğünü kullanarak 1, 2, 4, 8 vb. büyüklükte gruplara ayır: 7 = 4 + 2 + 1. Eşit grupları ikişer ikişer eşle; aynısından üç tane varsa biri açıkta kalır. Hiçbir grup açıkta kalmıyorsa o konumu bırakmak güvenlidir. Her hamle bunu bozar, sen de masa boşalana dek her seferinde düzeltebilirsin.
strategy-classic-move = Hamleyi bulmak için açıkta kalan en büyük grubu içeren bir yığın seç ve kenara ayır. Diğer yığınların gruplarını eşle, açıkta kalanları topla. Kenara ayırdığın yığın bu toplama inmeli.
strategy-classic-reversed = Sonuncuyu alan kaybettiği için bir istisna var: o hamle 1'den büyük hiçbir şey bırakmayacaksa, onun yerine tek sayıda 1 bırak.
strategy-wythoff = Güvenli çiftleri 0-0'dan başlayarak kendin kur. Her yeni çift, henüz kullanılmamış en küçük sayıyla başlar ve farkı öncekinden bir fazladır: { $list } vb. Hiçbir iki çiftte ortak sayı ya da aynı fark yoktur, bu yüzden hiçbir hamle birinden diğerine götürmez. Başka her konumdan birine ulaşabilirsin: bir yığını, diğeriyle güvenli çift oluşturacak kadar küçült ya da ikisinden de alarak aynı farka sahip güvenli çifte in.
strategy-wythoff-reversed = Sonuncuyu alan kaybettiği için 0-0 ve 1-2 yerine 0-1 ve 2-2 güvenlidir.
strategy-wythoff-far = Fark büyükse güvenli çiftin küçük yığını, farkın 1,618 ile çarpılıp aşağı yuvarlanmasıyla bulunur.
strategy-fibonacci = Yığını, hep sığan en büyüğünü kullanarak Fibonacci sayılarına ({ $list }) ayır ve en küçük parçayı al. Sonraki parça bunun iki katından büyüktür, bu yüzden rakibin onun tamamını alamaz. Rakibinin bıraktığını baştan ayır: en küçük parça, onun aldığının iki katını asla geçmez. Böylece parçaları hep sen bitirirsin ve son parayı sen alırsın.
strategy-wild-example = Örneğin { $size } boyutundan tek hamlede şunlardan biri bırakılabilir: { $sizes }. Bunların değerleri { $values }; aralarında bulunmayan en küçük sayı ise { $value }.
strategy-wild-two = Hep değerleri eşit iki yığın bırak. Rakibin eşitliği bozmak zorunda kalır, sen yeniden eşitlersin; böylece hamlesi tükenen o olur.
strategy-wild-several = Şimdi her yığının boyutu yerine değerini kullan.

why-none = Burada sırası gelen kaybeder: bu, rakibine bırakmak isteyeceğin bir konum.
why-marbles = { $pile } altındaki en yakın güvenli yığın { $safe }; { $pile } − { $safe } = { $count }.
why-sticks = { $pile } − { $count } = { $safe }; bu da { $cycle } sayısının bir katı.
why-sticks-reversed = { $pile } − { $count } = { $safe }; bu da { $cycle } sayısının bir katından bir fazla.
why-remainders = Bölmeden kalanlar: { $piles }.
why-remainders-after = Bu hamlenin ardından bölmeden kalanlar: { $piles }.
why-values = Değerler: { $piles }.
why-values-after = Bu hamleden sonra değerler: { $piles }.
why-classic = { $pile }. yığını kenara ayır. Diğer yığınlarda şu gruplar açıkta kalıyor: { $groups }.
why-classic-all-paired = { $pile }. yığını kenara ayır. Diğer yığınlarda açıkta grup kalmıyor.
why-classic-aim = { $counted ->
    [size] Yani { $pile }. yığın { $now } iken { $target } olmalı.
    [remainder] Yani { $pile }. yığının kalanı { $now } iken { $target } olmalı.
   *[value] Yani değeri { $now } olan { $pile }. yığın, değeri { $target } olan bir boyuta inmeli.
}
why-classic-ending = { $counted ->
    [size] İstisna işte bu. 1'den büyük yığın yoksa ve tek sayıda 1 varsa, sonuncusu şu an sırası gelene kalır.
   *[remainder] İstisna işte bu. 1'den büyük kalan yoksa ve tek sayıda 1 varsa, sonuncusu şu an sırası gelene kalır.
}
why-wythoff-both = Yığınlar arasındaki fark { $gap } ve ikisinden de almak bunu değiştirmez. Bu farka sahip güvenli çift: { $pair }.
why-wythoff-one = { $kept } ile { $target } güvenli bir çifttir; o hâlde { $pile }. yığında { $target } tane bırak.
why-fibonacci = { $sum }, yani en küçük parça { $part }. Sonra rakibin en fazla { $most } alabilir; bu da sonraki parçaya ({ $next }) yetmez.

## Review

review-opening = Oyun { $piles } ile başladı.
review-legend = ❌, kesin galibiyeti kaçıran hamleyi gösterir.
review-thrown-away = **Oyunu { $number }. hamle belirledi**: kesin galibiyet orada kaçtı.
review-stopped-ahead = Oyun durduğunda **kaybeden taraf hâlâ kazanabilirdi**.
review-never-winnable = **Kazanan hiç hata yapmadı** ve ilk hamlesinden beri galibiyeti kesindi.
review-no-result = Oyun sonuçsuz bitti.
would-have-won = { $from ->
    [only] { $piles } konumunda kazandıran hamle, { $count } alıp { $left } bırakmaktı.
    [both] { $piles } konumunda kazandıran hamle, ikisinden de { $count } alıp { $left } bırakmaktı.
   *[other] { $piles } konumunda kazandıran hamle, { $from }. yığından { $count } alıp { $left } bırakmaktı.
}

## Challenges

challenge-named = { $rival }, { $host } sana meydan okuyor.
challenge-open = { $host } herkese meydan okuyor.
challenge-rematch = { $rival }, { $host } sana rövanş teklif ediyor.
challenge-race = Bu bir yarış: tahtayı aynı anda görürsünüz, ilk hamleyi yapan başlar.
challenge-random-start = Kimin başlayacağını kura belirler.
challenge-starter = { $name } başlar.
challenge-acceptor-starts = Kabul eden başlar.
challenge-piles = Oyun { $piles } ile başlar.
challenge-call = { $name }, orada mısın? İkiniz de hazır olunca tahta açılır.
challenge-begun = { $name }, düellon başladı.
challenge-declined = { $name } adlı oyuncunun meydan okuması reddedildi.
challenge-withdrawn = { $name } adlı oyuncunun meydan okuması geri çekildi.
challenge-lapsed = { $name } adlı oyuncunun meydan okuması yanıtsız kaldı, süresi doldu.
challenge-cancelled = { $name } adlı oyuncunun meydan okuması iptal edildi.
challenge-gone = Bu meydan okumanın süresi dolmuş ya da geri çekilmiş. `/nim challenge` ile yenisini yap.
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
sprint-unscored = Bu deneme skora sayılmaz.
sprint-shared = { $name } adlı oyuncuyu geçebilir misin?

## The arena

arena-title = Arena
arena-invitation = Boşta kim varsa onunla kısa hamle süreli, dereceli bir yarış için Oyna'ya bas. Dilediğin gibi girip çık: en çok kazanan lider olur.
arena-closing = Yeni oyun başlamayacak. Süren oyunlar sayılır.
arena-over = Arena bitti.
arena-running-here = Bu kanalda zaten süren bir arena var.
arena-winner = Arenayı { $name } kazandı!
arena-winners = Arenayı { $others } ve { $last } kazandı!
well-played = Tebrikler, { $names }!
seat-waiting = Rakip **bekleniyor**, mümkünse yeni biri. Burada kal: tahta bu mesajda açılacak.
seat-resting = Kuyrukta değilsin, bunun bir cezası yok. Oynamak istediğinde Sonraki oyun'a bas.
seat-rank = Sıralaman: #{ $rank }

## Leaderboards and stats

leaderboard-title = Sıralama
leaderboard-page = sayfa { $number }/{ $last }
leaderboard-own = Sıralaman:
leaderboard-empty = Listede henüz kimse yok. { $command } ile ilk sen ol.
leaderboard-solo-note = Her oyun türünde en iyi dört galibiyetin puan getirir. Simgeler, oyuncunun zeki seviyeyi ipucu almadan yendiği türleri gösterir.
leaderboard-duels-note = ? işareti, üçten az rakiple karşılaşmış oyuncuyu gösterir. 60 gün dereceli düello yapmayan bu listeden çıkar.
leaderboard-sprint-note = Her oyuncunun bu ayki en iyi sprinti. Liste her ay sıfırlanır.
leaderboard-last-month = Geçen ay: { $names }
points = { $count ->
    [one] { $count } puan
   *[other] { $count } puan
}
won-and-lost = { $won } galibiyet, { $lost } yenilgi
stats-none = henüz dereceli oyun yok
stats-streak = Seri { $streak }, rekor { $best }
stats-form = Son oyunlar, en yenisi sonda:
stats-sprint = rekor { $best }, bu ay { $month }
stats-arenas = Kazanılan arena: { $count }

## Help

help-solo = **Solo puanları.** Her oyun türünde en iyi dört galibiyetin sayılır: şapşal seviyeye karşı 1, ortaya karşı 3, zekiye karşı 5 puan. Her dereceli oyun kazanılabilir.
help-duels = **Düellolar** kazandıran hamleyi bulma yarışıdır; reyting 1500'den başlar. Aynı kişiyle bir günde yalnızca ilk beş düellon derecelidir.
help-practice = **Antrenman** hiçbir skoru değiştirmez. Kendi yığınların ya da kurallarınla oynanan oyun antrenmandır.
help-time = Hamle başına **süre**. Düello: { $duel }. Yıldırım: { $blitz }. Bilgisayara karşı: { $solo }. Süresi dolan kaybeder.
help-data = **Gizlilik.** Kullanıcı kimliğini, görünen adını ve skorlarını saklarım. Biten oyunların saklanma süresi: { $period }.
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

confirm-forget = Oyunlarında pes etmiş sayılırsın; adın, skorların, reytinglerin ve serilerin tüm sunucularda silinir. Kullanıcı kimliğin yalnızca bir moderatör seni hariç tuttuysa, bu karar sürsün diye saklanır.
forgotten = Verilerin silindi. Yeniden oynarsan sıfırdan başlarsın.
confirm-reset = Bu sunucudaki her oyuncunun puanları, reytingi, sprintleri ve istatistikleri silinir.
reset-done = Bu sunucunun sıralamaları sıfırlandı.
voided = { $count ->
    [0] { $name } adlı oyuncunun bu sunucuda süren oyunu yok.
   *[other] { $name } adlı oyuncunun sonuçsuz bitirilen oyun sayısı: { $count }.
}
excluded = { $name } bu sunucunun sıralamalarından gizlendi; buradaki oyunları antrenman sayılır. `/nim-admin include` bunu geri alır.
included = { $name } artık hariç tutulmuyor: istatistikleri bu sunucunun sıralamalarında görünür ve yeni oyunları sayılır.
language-question = Buradaki herkese açık mesajların dilini seç. Özel mesajlar hep okuyanın dilindedir.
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
own-challenge = Kendi meydan okumanı kabul edemezsin. Bir rakip bekle ya da Reddet ile geri çek.
not-your-challenge = Bu meydan okuma sana değil. `/nim challenge` ile sen de meydan oku.
not-yours-to-withdraw = Bunu yalnızca meydan okuyan geri çekebilir. Oynamak için Kabul et'e bas.
already-accepted = Bu meydan okuma zaten kabul edildi. `/nim challenge` ile sen de meydan oku.
opponent-busy = { $name } bu kanalda başka bir oyunda. O bitince yeniden dene.
rematch-offered = { $name } sana zaten rövanş teklif etti. O teklifte Kabul et'e bas.
opponent-gone = Rakibin verilerini silmiş. `/nim challenge` ile yeni bir rakip bul.
nobody-else-here = Burada yalnızca ikimiz varız. Bir sunucuda başka oyuncular bul ya da `/nim start` ile benimle oyna.
nobody-else-would-see = Burada Harici Uygulamaları Kullan iznin olmadığı için bunu başka kimse göremez. Bir moderatörden bu izni ya da beni sunucuya eklemesini iste.
arena-full = Bu arena dolu. Sonrakine katıl ya da `/nim arena` ile başka bir kanalda yenisini aç.
arena-too-late = Bu arena bitmek üzere, yeni oyun başlamayacak.
arena-excluded = Bir moderatör seni bu sunucunun sıralamalarından hariç tuttuğu için burada arenaya katılamazsın.
not-your-arena = Bu arenayı yalnızca bir moderatör bitirebilir. Arenayı açan da bitirebilir, ama yalnızca ilk oyun bitene kadar.
servers-only = Bu yalnızca bir sunucuda çalışır. Burada `/nim stats` istatistiklerini gösterir.
own-stats-only = DM'de yalnızca kendi istatistiklerini görebilirsin. `/nim stats` komutunu oyuncu belirtmeden kullan.
not-a-moderator = Bunun için Sunucuyu Yönet izni gerekli. Bir moderatöre başvur.

## The terminal

word-yes = evet
word-no = hayır
word-help = yardım
word-quit = çık
terminal-player = Oyuncu
terminal-ask-rules = Kuralları biliyor musun? (evet ya da hayır)
terminal-yes-or-no = Lütfen evet ya da hayır yaz.
terminal-ask-first-name = Birinci oyuncunun adı?
terminal-ask-second-name = İkinci oyuncunun adı?
terminal-name-taken = Bu ad alınmış. Lütfen başka bir ad yaz.
terminal-resuming = Yarım kalan oyununa devam ediyoruz.
terminal-resigned = Yarım kalan oyununda pes etmiş sayıldın.
terminal-dropped = Hiç hamle yapmadığın için yarım kalan oyunun sonuçsuz kapandı.
terminal-not-understood = Bunu anlamadım.
terminal-needs-two = Terminalde düello için `nimbot play --two-players` komutunu çalıştır.
terminal-prompt = Şunlardan birini yaz: { $list }.
terminal-prompt-count = Kaç tane alacağını ya da şunlardan birini yaz: { $list }.
terminal-prompt-pile = Kaç tane ve hangi yığından alacağını (`1 2`, 2. yığından 1 alır) ya da şunlardan birini yaz: { $list }.
