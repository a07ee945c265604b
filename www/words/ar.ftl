### Arabic: simple Modern Standard Arabic.
### Model-made: no native speaker has checked it.
### The reader is addressed in the generic masculine singular. No verb agrees with a name: it stands after a noun or a preposition, or after اللاعب. Every spelt move is masculine.
### Invisible marks: U+200F opens a message that has no Arabic of its own before its blanks or Latin, and U+2066 to U+2069 holds notation left to right.
###
### Glossary.
### Connect Four: أربعة في صف
### disc: قرص
### column, row, cell: عمود، صف، خانة
### line: خط
### line, in a study or an opening: مسار
### to drop, to pop: إسقاط، سحب
### move, game, draw: نقلة، مباراة، تعادل
### threat: تهديد
### to block: صدّ
### double threat, stacked threats: تهديد مزدوج، تهديدان متراكبان
### odd threat, even threat: تهديد في صف فردي، تهديد في صف زوجي
### forced: إجباري
### quiet move: نقلة هادئة
### to follow up: الملاحقة
### plan: خطة
### proven, estimate: مُثبَت، تقدير
### verdict: حُكم
### coach, hint, analysis, review: المدرّب، تلميح، تحليل، مراجعة
### puzzle, lesson, exercise, opening, study: لغز، درس، تمرين، افتتاحية، دراسة
### rating, accuracy, streak, record: تصنيف، دقة، سلسلة، سجلّ
### ladder: السُّلّم
### takeback, rematch: تراجع، إعادة التحدي
### relay: خادم وسيط
### backup: نسخة احتياطية

## The language

language-name = العربية
language-direction = rtl
between-sentences = { " " }
between-items = { "\u200F، " }
language = اللغة
language-auto = حسب المتصفح
language-failed = تعذّر تحميل هذه اللغة. تحقّق من الاتصال وحاول مجددًا.

## The page's fixed labels, which its HTML names

page-title = ‏Fourfall: العب وتعلّم «أربعة في صف»
page-description = العب وتعلّم «أربعة في صف»: كل الأنماط المعروفة، وخصوم من اللطيف إلى الذي لا يخطئ، ومدرّب يشرح لك. تعمل دون إنترنت.
needs-javascript = يحتاج Fourfall إلى JavaScript.
start-failed = تعذّر تشغيل Fourfall
start-advice = تحقّق من الاتصال وأعد تحميل الصفحة. إن لم ينفع ذلك، فحاول لاحقًا أو جرّب متصفحًا أحدث.
start-again = إعادة التحميل
start-stored = مبارياتك ما زالت على هذا الجهاز. يمكنك حفظها في ملف واستيراده لاحقًا. احتفظ بهذا الملف لنفسك.
start-backup = حفظ نسخة احتياطية
menu =
    .aria-label = القائمة
menu-new = مباراة جديدة
menu-saves = المباريات المحفوظة
menu-editor = إعداد وضعية
puzzles = الألغاز
menu-rules = القواعد
menu-settings = الإعدادات
board =
    .aria-label = اللوحة. عند أي عمود، يقرؤه السهمان العلوي والسفلي خانةً خانة، ويقرأ المفتاح S اللوحة كلها. ينهي المفتاح Esc القراءة.
columns =
    .aria-label = الأعمدة
panel =
    .aria-label = المباراة
zoom-in = تكبير
zoom-out = تصغير
zoom-fit = اللوحة كلها
player-cards =
    .aria-label = اللاعبون
wake = أيقظ الحاسوب
export-all = تصدير الكل
start-clock = شغّل الساعة
seat-question = أيّ لاعب أنت؟
play-here = العب لكل الأطراف هنا
leave-seat = تغيير طرفي
behind = استمرت هذه المباراة في علامة تبويب أخرى.
catch-up = اعرضها كما هي الآن
rematch = إعادة التحدي
comfort = محاولة جيدة! تُريك «المراجعة» ما تنتبه إليه.
drawer = المزيد
easy-daily = لغز سهل
hard-daily = لغز صعب
learn-to-play = تعلّم الفوز
choose-opponent = مع من تحب أن تلعب؟
start-friends = صديق على هذا الجهاز
start-online = صديق عبر الإنترنت
invite = ادعُ صديقًا
online-choice = أنت أول شخص في الأسفل. رابط واحد يدعو الآخرين جميعًا.
game-clock = ساعة للمباراة كلها
more-options = المزيد: الحجم، اللاعبون، المؤقّت
by-grade = حسب الصعوبة
finishes = اللوحة
marks = علامات على الأقراص
review = المراجعة
backup-offer = مبارياتك وسجلّك في هذا المتصفح فقط، وقد يحذفها. النسخة الاحتياطية تحميها.
play-on = تابع اللعب من هنا
threats = التهديدات
review-progress =
    .aria-label = تجري مراجعة المباراة
graph =
    .aria-label = من كان الأقرب إلى الفوز، نقلةً بنقلة
try-again = حاول مجددًا
engine-details = تفاصيل المحرّك
save = حفظ
restart = من جديد
moves =
    .aria-label = النقلات
brushes =
    .aria-label = القرص المراد وضعه
settle = دع الأقراص تسقط
editor-play = العب
clear = مسح
mirror = عكس
swap = تبديل الألوان
from-game = انسخ المباراة
last-draft = افتح آخر وضعية أعددتُها
editor-paste = الصق نقلات أو رابطًا أو شبكة
first-to-move = يلعب أولًا
variant = النمط
install = تثبيت
update = التحديث جاهز
step = خطوة
speed =
    .aria-label = السرعة
speed-slow = بطيئة
speed-normal = عادية
speed-fast = سريعة
speed-fastest = الأسرع
undo = تراجع
redo = إعادة
hint = تلميح
analysis = تحليل
share = مشاركة
close =
    .aria-label = إغلاق
ways =
    .aria-label = طريقة اللعب
by-link-choice = بالرابط، كلٌّ على جهازه. أنت أول لاعب في الأسفل.
players = اللاعبون
starter = من يبدأ
series-games = المباريات
timed = مؤقّت الدور
seconds = الثواني لكل نقلة
timeout = عند انتهاء الوقت
timeout-move = نقلة عشوائية
timeout-lose = خسارة المباراة
start = ابدأ
game-name = اسم هذه المباراة
restore = تراجع عن الحذف
delete-many = حذف عدة مباريات معًا
delete-many-about = تبقى نتائجك ونجومك وتصنيفاتك، وكذلك المباريات الجارية عبر الإنترنت. تُحذف التمارين المأخوذة من المباراة معها.
import = استيراد
paste-game = لصق مباراة
keep-storage = اطلب من المتصفح الاحتفاظ بها
no-saves = تظهر هنا كل مباراة تلعبها. ويمكنك أيضًا إفلات ملف مباريات على الصفحة.
saves =
    .aria-label = المباريات
extents =
    .aria-label = ما تريد مشاركته
link = رابط هذه المباراة
copy = نسخ
send = إرسال…
by-link-help = لتلعب بالرابط، أرسله بعد كل نقلة. وبردّ صديقك تستمر المباراة نفسها هنا.
code =
    .aria-label = رمز QR للرابط
copy-emoji = نسخ كرموز تعبيرية
save-picture = حفظ كصورة
diagram-and-embed = رسم توضيحي وكود لصفحة ويب
diagram =
    .alt = الرسم التوضيحي
caption = وصف الرسم
move-numbers = أرقام النقلات
black-and-white = أبيض وأسود
save-png = حفظ بصيغة PNG
save-svg = حفظ بصيغة SVG
copy-embed = نسخ الكود لصفحة ويب
worksheets = ورقة للطباعة، مع الحلول
step-first =
    .aria-label = إلى البداية
step-back =
    .aria-label = نقلة إلى الخلف
step-on =
    .aria-label = نقلة إلى الأمام
step-last =
    .aria-label = إلى النهاية
export-game = تصدير في ملف
paste-text = نقلات أو رابط أو شبكة
loading = جارٍ التحميل…
by-theme = حسب الموضوع
learn = تعلّم
tabs =
    .aria-label = أقسام «تعلّم»
to-map =
    .aria-label = العودة إلى الخريطة
map =
    .aria-label = الطريق
placement = ألعب جيدًا بالفعل
faces = وجهك
hats = اهزم حيوانًا لتفوز بقبعته
more-lessons = دروس أخرى
practise = تدرّب على هذا الفوز
dailies = لغزا اليوم
share-daily = نسخ نتيجتي
rated-puzzles = ألغاز تناسب مستواك
explore = استكشف الافتتاحيات
explore-about = إلى أين تقود كل نقلة، وكم ردًّا جيدًا تترك
as-first = تعلّم الفوز حين تبدأ أنت
as-second = تعلّم اللعب حين يبدأ خصمك
new-study = دراسة جديدة
studies-about = مسارات جانبية وتعليقات، بالنمط الموجود على اللوحة. ويمكنك أيضًا حفظ أي تحليل كدراسة.
studies =
    .aria-label = الدراسات
causes = أكثر أسباب خسارتك
explorer-games = فوزك، تعادلك، خسارتك
explorer =
    .aria-label = إلامَ يؤدي كل عمود
keep-study = حفظ كدراسة
study-title =
    .aria-label = اسم هذه الدراسة
    .placeholder = سمِّ هذه الدراسة
comment =
    .aria-label = تعليق على هذه الوضعية
    .placeholder = علّق على هذه الوضعية
promote = اجعله المسار الرئيسي
rules-variants =
    .aria-label = النمط
keys = المفاتيح
key-column = اللعب في ذلك العمود
key-name-enter = Enter
key-aim = التصويب ثم الإسقاط
key-step = في التحليل والمراجعة: التنقل في المباراة. ومع Shift: التصويب
key-read = قراءة اللوحة خانةً خانة
key-say = قراءة اللوحة كلها بقارئ الشاشة
key-pop = السحب من العمود الذي تصوّب نحوه
key-special = اختيار السندان أو الجدار أو المزدوج أو القنبلة
key-undo = تراجع، إعادة
key-name-home = Home
key-name-end = End
key-ends = البداية، آخر نقلة
key-tools = تلميح، تحليل، مباراة جديدة
key-zoom = تكبير لوحة كبيرة وتصغيرها
key-name-ctrl = Ctrl
key-paste = لصق نقلات أو رابط أو شبكة
key-brush = اللون التالي، عند إعداد وضعية
themes = فاتح أو داكن
sound = الصوت
speech = قراءة النصائح بصوت عالٍ
show-threats = إظهار التهديدات على اللوحة
install-help = لتثبيت Fourfall، اضغط زر «مشاركة» في المتصفح، ثم «إضافة إلى الشاشة الرئيسية». يبدأ التطبيق فارغًا بعد تثبيته: لتنقل مبارياتك إليه، اختر «تصدير الكل» في «المباريات المحفوظة»، ثم استورد الملف هناك.
privacy = يبقى كل شيء على هذا الجهاز، إلا إذا دعوت صديقًا أو انضممت إليه. لا يوجد حساب، وبعد الزيارة الأولى لن تحتاج إلى اتصال إلا للّعب عبر الإنترنت.
relays = الخوادم الوسيطة
relays-help = تنقل هذه الخوادم المباريات التي تبدؤها عبر الإنترنت. اكتب عنوانًا واحدًا في كل سطر، أو أفرغ المربع لاستخدام الخوادم المعتادة.
check-relays = افحصها
width = العرض
height = الارتفاع
connect = طول الخط
person = شخص
seat-levels =
    .label = السُّلّم
seat-house =
    .label = خصوم آخرون
player-name =
    .placeholder = الاسم
rename = تغيير الاسم
duplicate = تكرار
export = تصدير
delete = حذف
back = رجوع
plan-rule =
    .aria-label = الخطة
show-why = أرِني السبب
show-better = نقلة أفضل
next = التالي
wordings = شرح المدرّب
advanced = خيارات متقدمة
game-menu =
    .aria-label = المزيد لهذه المباراة
editor-more = القواعد واللاعبون

## Players

colour = { $colour ->
   *[red] الأحمر
    [yellow] الأصفر
    [green] الأخضر
    [purple] البنفسجي
    [orange] البرتقالي
    [blue] الأزرق
    [pink] الوردي
    [brown] البني
    [black] الأسود
    [white] الأبيض
}
you = أنت
computer-name = ‏{ $name } ({ $opponent })
house-opponent = الحاسوب
is-thinking = يفكّر…
says-praise = { $opponent ->
   *[rung1] «صو صو! أحسنت!»
    [rung2] «يا للذكاء!»
    [rung3] «يا لها من قفزة!»
    [rung4] «آه يا أذنيّ!»
    [rung5] «مياو. جميل.»
    [rung6] «هَوْ! رائع!»
    [rung7] «هدوء وقوة.»
    [rung8] «دهاء الثعالب!»
    [rung9] «هوو! يا للحكمة.»
    [rung10] «لعب قوي.»
    [rung11] «يليق بملك!»
    [rung12] «بيب. صحيح.»
}
says-after-game = { $opponent ->
   *[rung1] «صو! مرة أخرى؟»
    [rung2] «أمسكني إن قدرت!»
    [rung3] «قفزة أخرى؟»
    [rung4] «كان ذلك ممتعًا!»
    [rung5] «مياو. جولة أخرى؟»
    [rung6] «هَوْ! المزيد!»
    [rung7] «حان وقت الطعام.»
    [rung8] «احذر فخاخي!»
    [rung9] «هوو. فكّر مليًّا.»
    [rung10] «نزال جيد!»
    [rung11] «عُد أقوى!»
    [rung12] «بيب. أعد المحاولة.»
}
says-welcome = { $opponent ->
   *[rung1] صو صو! أربعة على خط واحد تفوز. هل تسبقني إليها؟
    [rung2] حين يصير عندي ثلاثة، قف في طريقي.
    [rung3] نق نق! أستطيع صدّ خط واحد، لا خطين معًا.
    [rung4] ارفع أذنيك! انظر دائمًا إلى الخانة التي فوق.
    [rung5] مياو. انقضّ مرة بعد مرة، فلا أجد وقتًا للتفكير.
    [rung6] هَوْ! خذ الوسط، وتمهّل قبل أن تقفز.
    [rung7] لا داعي للعجلة. عاجلًا أو آجلًا تنفد نقلات أحدنا.
    [rung8] بعض التهديدات خطيرة في الظاهر فقط. سأريك أيها يُحسب.
    [rung9] هوو! ابنِ تهديدك مبكرًا وأفسد تهديدي.
    [rung10] أنا أبدأ هذه المرة. أرني كيف تلعب ثانيًا.
    [rung11] أأنت متقدّم؟ أنا لا أستسلم أبدًا!
    [rung12] بيب. أنا لا أخطئ. لكنك تبدأ، وهذا يكفي.
}
rating = التصنيف { $rating }
rung-of = الخصم { $rung } من { $rungs }.
rung-beaten = سبق أن هزمته.
rung-next = هذا هو الخصم التالي لتهزمه.
rung-record = الفوز: { $wins } من { $games }
rung-option = { $key ->
    [easy] { $rung }. { $name } (سهل)
    [moderate] { $rung }. { $name } (معتدل)
    [medium] { $rung }. { $name } (متوسط)
    [hard] { $rung }. { $name } (صعب)
    [unyielding] { $rung }. { $name } (عنيد)
   *[other] ‏{ $rung }. { $name }
}
versus = { $first } ضد { $second }
points-of = { $points } من { $needed }
seconds-left = { $seconds } ث
opponent-name = { $opponent ->
   *[rung1] صوصو
    [rung2] فرفور
    [rung3] نطّاط
    [rung4] أرنوب
    [rung5] مشمش
    [rung6] بندق
    [rung7] بامبو
    [rung8] ثعلوب
    [rung9] حكيم
    [rung10] دبدوب
    [rung11] ليث
    [rung12] روبو
    [random] العشوائي
    [careful] الحذِر
    [grader] المقيِّم
    [greedy] الطمّاع
    [chain] الموصِّل
    [averager] حاسب المعدّل { $depth }
    [minimax] مينيماكس { $depth }
}
opponent-motto = { $opponent ->
   *[rung1] يبني الأبراج
    [rung2] يملأ الأرضية
    [rung3] يقلّدك
    [rung4] يثق بالجميع
    [rung5] يحب الهجوم
    [rung6] يسبق بنقلة
    [rung7] يحتل الوسط
    [rung8] ينصب الفخاخ
    [rung9] يحب الخط المائل
    [rung10] يخطّط لبعيد
    [rung11] يفسد خطوطك
    [rung12] حلّ اللعبة
}
opponent-about = { $opponent ->
   *[rung1] كتكوت يبني الأبراج، وكثيرًا ما يغفل عن خط.
    [rung2] فأر يركض على الصف السفلي، وتفوته الخطوط المائلة.
    [rung3] ضفدع يحب القفز فوق قرصك الأخير.
    [rung4] أرنب يرى الفوز والصدّ، لكنه يقع في كل فخ.
    [rung5] قط يهدّد في كل فرصة، بلا خطة.
    [rung6] كلب يحسب نقلة واحدة لكل لاعب، وتفوته بعض الفخاخ.
    [rung7] باندا يحتل الوسط، ويرى الفخاخ البسيطة.
    [rung8] ثعلب يرى الفخاخ القصيرة، وينصب فخاخه.
    [rung9] طائر بوم يحسب عدة نقلات، ويحب الخطوط المائلة.
    [rung10] دب بعيد النظر، يعرف سرّ الصفوف الفردية والزوجية.
    [rung11] أسد يفكّر بعمق، ويقف في طريقك.
    [rung12] روبوت لا يخطئ على اللوحة القياسية، ويلعب بأقصى قوته على غيرها.
    [random] يلعب أي نقلة كانت.
    [careful] يغتنم الفوز، ويتجنّب إهداءه، وفيما عدا ذلك يلعب عشوائيًا.
    [grader] حذِر، ويحب أن يصفّ قرصين أو ثلاثة معًا.
    [greedy] يكمل خطوطه، أو يفسد خطوطك، أو يتجه إلى الوسط.
    [chain] يفوز، أو يصدّ، أو يصل بين أطول الأقراص المتتالية من أي لون.
    [averager] يحسب معدّل الفوز والخسارة في كل الطرق الممكنة للعب { $depth ->
        [zero] { $depth } قرص
        [one] قرص واحد
        [two] قرصين
        [few] { $depth } أقراص
        [many] { $depth } قرصًا
       *[other] { $depth } قرص
    } بعد الوضعية الحالية.
    [minimax] { $depth ->
        [1] يغتنم الفوز، ولا يرى شيئًا غيره.
       *[other] يرى كل فوز وخسارة في حدود { $depth ->
            [zero] { $depth } قرص
            [one] قرص واحد
            [two] قرصين
            [few] { $depth } أقراص
            [many] { $depth } قرصًا
           *[other] { $depth } قرص
        }، ولا شيء غير ذلك.
    }
}

## Variants and their rules

variant-name = { $variant ->
   *[classic] كلاسيكي
    [five] خمسة في صف
    [popout] PopOut
    [pop10] اسحب 10
    [power] أقراص خارقة
    [lines] أكثر الخطوط
}
variant-summary = { $variant ->
   *[classic] أسقط الأقراص. أول خط من { line-length } يفوز.
    [five] لوحة أعرض، والفوز بخمسة أقراص.
    [popout] أسقط قرصًا، أو اسحب قرصك من الأسفل.
    [pop10] املأ اللوحة، ثم اسحب الأقراص من خطوطك.
    [power] أقراص خاصة: اسحق عمودًا بسندانك.
    [lines] املأ اللوحة. كل خط بنقطة.
}
variant-option = { $variant ->
   *[five] البدء والعمودان الجانبيان ممتلئان
    [popout] السحب الذي يكمل خطًا للطرفين يفوز
    [pop10] يجب إعادة القرص إلى عمود آخر
    [power] إضافة الجدار والمزدوج والقنبلة
}
line-length = { $connect ->
    [3] ثلاثة أقراص
    [4] أربعة أقراص
    [5] خمسة أقراص
   *[other] { $connect ->
        [zero] { $connect } قرص
        [one] قرص واحد
        [two] قرصين
        [few] { $connect } أقراص
        [many] { $connect } قرصًا
       *[other] { $connect } قرص
    }
}
variant-rules = { $variant ->
   *[classic]
        يتناوب اللاعبون على إسقاط قرص في أحد الأعمدة، فيستقر في أدنى خانة فارغة.

        يفوز أول لاعب يصنع خطًا من { line-length }: أفقيًا أو عموديًا أو مائلًا.

        إذا امتلأت اللوحة ولم يصنع أحد خطًا، فالنتيجة تعادل.
    [five]
        يتناوب اللاعبان على إسقاط قرص في أحد الأعمدة. في اللوحة تسعة أعمدة.

        يفوز أول لاعب يصنع خطًا من خمسة أقراص. وإذا امتلأت اللوحة دون خط، فالنتيجة تعادل.

        مع خيار ملء الجانبين، يبدأ العمودان الجانبيان ممتلئين، وتُحسب أقراصهما في خطوطك.
    [popout]
        في دورك، أسقط قرصًا، أو اسحب أحد أقراصك من الصف السفلي، فينزل ما فوقه.

        يفوز صاحب أول خط من { line-length }، أيًّا كان من لعب النقلة.

        إذا أكمل السحب خطًا للاعبَين معًا، خسر من سحب. وهناك خيار يجعل ذلك فوزًا.

        امتلاء اللوحة لا ينهي المباراة ما دمت تستطيع السحب. وإذا ظهرت الوضعية نفسها للمرة الثالثة، فالنتيجة تعادل.
    [pop10]
        املأ اللوحة أولًا، صفًا بعد صف من الأسفل. لا قيمة للخطوط في هذه المرحلة.

        ثم اسحب أحد أقراصك من الصف السفلي. إذا كان ضمن خط من أربعة، فاحتفظ به والعب مرة أخرى.

        وإن لم يكن، فأسقطه من جديد في أي عمود فيه مكان، وينتهي دورك. وهناك خيار يمنع إعادته إلى عموده.

        إذا لم يكن لك قرص في الصف السفلي، تمرّر دورك. يفوز أول من يحتفظ بعشرة أقراص، وإذا مرّت 100 نقلة دون الاحتفاظ بقرص، فالنتيجة تعادل.
    [power]
        العب كما في النمط الكلاسيكي: أول خط من { line-length } يفوز. ولك أن تلعب كل قرص خاص مرة واحدة في المباراة بدل قرص عادي.

        السندان: يسحق كل الأقراص في عموده ويستقر في الصف السفلي. وهو كأي قرص، يحتاج إلى مكان في أعلى العمود.

        الجدار: تُسقط بعده قرصًا عاديًا لا يجوز أن تفوز به.

        المزدوج: تُسقط بعده قرصًا عاديًا يجوز أن تفوز به.

        القنبلة: تسحب بعدها أحد أقراص خصمك من الصف السفلي. وإذا أكمل ذلك خطًا لخصمك، خسرت.

        لكل لاعب سندان. وهناك خيار يضيف الثلاثة الأخرى.
    [lines]
        يتناوب اللاعبون على إسقاط الأقراص حتى تمتلئ اللوحة. الخط لا ينهي المباراة.

        كل خط من { line-length } بنقطة. الصف المكوّن من { $longer ->
            [zero] { $longer } قرص
            [one] قرص واحد
            [two] قرصين
            [few] { $longer } أقراص
            [many] { $longer } قرصًا
           *[other] { $longer } قرص
        } فيه خطان، وقد يسجّل قرص واحد عدة نقاط.

        يفوز صاحب أكثر النقاط. والتساوي في الصدارة تعادل.
}
variant-opening = ‏{ $variant }. { $summary }
summary-timed = { $summary } · { $seconds } ث للنقلة
summary-online = { $summary } · عبر الإنترنت
summary-by-link = { $summary } · بالرابط
variant-sized = ‏{ $variant } { $size }
game-rules = { $variant } { $size } · خط من { $connect }
titled = ‏{ $title } · { $rest }
limits-fixed = نمط «{ $variant }» للاعبَين اثنين، وله لوحته الخاصة.
limits-two = نمط «{ $variant }» للاعبَين اثنين.
rules-size = في اللوحة من 4 إلى 99 عمودًا، ومن 4 إلى 99 صفًا.
rules-connect = طول الخط على هذه اللوحة من 3 إلى { $most ->
    [zero] { $most } قرص
    [one] قرص واحد
    [two] قرصين
    [few] { $most } أقراص
    [many] { $most } قرصًا
   *[other] { $most } قرص
}.
rules-fixed = يُلعب نمط «{ $variant }» على لوحة { $size } بخطوط من { $connect ->
    [zero] { $connect } قرص
    [one] قرص واحد
    [two] قرصين
    [few] { $connect } أقراص
    [many] { $connect } قرصًا
   *[other] { $connect } قرص
}.
rules-players = { $most ->
    [2] نمط «{ $variant }» للاعبَين اثنين.
   *[other] عدد اللاعبين في نمط «{ $variant }» من 2 إلى { $most }.
}
special = { $kind ->
   *[anvil] السندان
    [wall] الجدار
    [double] المزدوج
    [bomb] القنبلة
}

## Moves

a-move = { $kind ->
   *[drop] العمود { $column }
    [pass] تمرير الدور
    [pop] السحب من العمود { $column }
    [anvil] السندان في العمود { $column }
    [wall] الجدار في العمود { $column }
    [double] القرص المزدوج في العمود { $column }
    [bomb] قرص القنبلة في العمود { $column }
}
a-move-first = { a-move }
played = { $kind ->
    [pass] نقلة { $name }: تمرير الدور.
    [pop] نقلة { $name }: السحب من العمود { $column }.
   *[other] نقلة { $name }: { a-move }.
}
scored = { $kind ->
    [pop] نقلة { $name }: السحب من العمود { $column }، والرصيد الآن { $points }.
   *[other] نقلة { $name }: { a-move }، والرصيد الآن { $points }.
}
move-name = النقلة { $number }: { $notation }، { $name }، { a-move }
move-of = (النقلة { $number } من { $moves }.)
your-turn = { $name }، حان دورك.
turn-of = دور { $name }.
wins = الفوز من نصيب { $name }!
you-win = لقد فزت!
gave-up = { $how ->
   *[time] انتهى وقت { $name }.
    [resign] استسلم اللاعب { $name }.
    [silence] انتهى وقت { $name }، واحتُسب ذلك بطلب من الخصم.
    [draw] تم الاتفاق على إنهاء المباراة.
}
ended-by = { $cause ->
   *[repetition] تكرّر الوضع نفسه للمرة الثالثة.
    [no-progress] لم يحتفظ أحد بقرص منذ 100 نقلة.
    [too-long] بلغت المباراة 20000 نقلة.
    [both-popper-wins] اكتمل بذلك خط لكلا اللاعبين، فيفوز من سحب.
    [both-popper-loses] اكتمل بذلك خط لكلا اللاعبين، فيخسر من سحب.
    [popped-for-other] اكتمل بذلك خط الخصم.
}
resign = استسلام
resign-really = تستسلم حقًا؟
move-now = العب الآن
still-proving = ما زال إثبات أفضل نقلة جاريًا لدى { $name }.
guessed = نقلة { $name } هذه تقدير، وليست مُثبَتة.
drawn = النتيجة تعادل.
nobody-wins = انتهت المباراة.
restarted = لوحة جديدة. المباراة السابقة في «المباريات المحفوظة».
first-advice = اضغط على عمود لتُسقط قرصك فيه.
choose-column = { $kind ->
   *[anvil] اختر الآن عمودًا للسندان.
    [wall] اختر الآن عمودًا للجدار.
    [double] اختر الآن عمودًا للقرص المزدوج.
    [bomb] اختر الآن عمودًا للقنبلة.
}
prompt-fill = املأ أدنى صف.
prompt-pass = ليس لديك قرص تسحبه، لذا تمرّر دورك.
prompt-pop = اسحب أحد أقراصك السفلية.
prompt-drop-back = أسقط القرص في اللوحة من جديد.
prompt-full-board = امتلأت اللوحة: اسحب أحد أقراصك السفلية.
prompt-after-wall = أسقط قرصًا ثانيًا، على ألّا تفوز به.
prompt-after-double = أسقط قرصًا ثانيًا.
prompt-after-bomb = اسحب أحد أقراص خصمك السفلية.
illegal-move = { $cause ->
    [over] انتهت المباراة.
    [no-column] لا يوجد عمود رقمه { $column }.
    [full] العمود { $column } ممتلئ.
    [empty] العمود { $column } فارغ.
    [lowest-row] يجب ملء أدنى صف أولًا.
    [another-column] يجب إعادة القرص إلى عمود آخر.
    [after-wall] لا يجوز الفوز بالقرص الذي يلي الجدار.
   *[not-now] لا يمكن لعب هذه النقلة الآن.
}
illegal-disc = هذا قرص { $owner }.
must-pop = عليك السحب الآن: استخدم الأزرار تحت اللوحة.
game-is-over = انتهت المباراة. اختر «إعادة التحدي» لتلعب مجددًا.
computer-moved-here = كانت هذه نقلة الحاسوب. اختر «تراجع» أو «إعادة» لتصل إلى دورك.
time-ran-out = انتهى الوقت، فلُعبت نقلة عشوائية.
clock-warning = الوقت المتبقي: { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
}.
zoomed-in = تم التكبير. اضغط الآن على عمود، أو حرّك اللوحة لترى بقيتها.
pause = إيقاف
resume = تشغيل

## The board, for a screen reader

column = العمود { $column }
column-full = العمود { $column }، ممتلئ
pop = سحب { $column }
column-heading = العمود { $column }.
stack = من الأعلى: { $names }.
stack-empty = فارغ.
cell-taken = العمود { $column }، الصف { $row }: { $name }
cell-empty = العمود { $column }، الصف { $row }: خانة فارغة
marked-threat = تهديد لصالح { $name }
marked-claim = خانة معلَّمة لصالح { $name }
marked-step = النقلة { $number } في المسار ({ $name })
marked-star = النجمة
marked-barred = تُترك إلى الآخر
marked-line = في الخط المميَّز
marked-good = علامة صح
marked-bad = علامة خطأ

## A new game

dialog-title = { $page ->
   *[new] مباراة جديدة
    [saves] المباريات المحفوظة
    [share] مشاركة
    [paste] لصق مباراة
    [corners] أين اللوحة؟
    [learn] تعلّم
    [menu] القائمة
    [rules] القواعد
    [settings] الإعدادات
    [invite] اللعب عبر الإنترنت
    [join] دعوة
    [move] تابع على جهاز آخر
}
way = { $way ->
   *[computer] ضد الحاسوب
    [friends] مع الأصدقاء
    [online] عبر الإنترنت
    [watch] شاهد الحاسوب
}
seat-of = من يكون اللاعب { $number }
name-of = اسم اللاعب { $number }
colour-of = لون اللاعب { $number }
starter-toss = قرعة
coin-toss = 🪙 ترتيب القرعة: { $first } أولًا، ثم { $others }.
finish = { $finish ->
   *[blue] زرقاء
    [wood] خشبية
    [slate] حجرية
}
no-clock = بلا ساعة
clock-option = { $increment ->
    [0] ⁦{ $minutes }+0⁩: { $minutes } د لكل لاعب
   *[other] ⁦{ $minutes }+{ $increment }⁩: { $minutes } د لكل لاعب، و{ $increment } ث للنقلة
}
timer-range = يقبل المؤقّت من { $least } إلى { $most ->
    [zero] { $most } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $most } ثوانٍ
    [many] { $most } ثانية
   *[other] { $most } ثانية
}.
theme = { $theme ->
   *[system] حسب الجهاز
    [light] فاتح
    [dark] داكن
}

## The end of a game

with-hints = لُعبت المباراة بمساعدة { $count ->
    [zero] { $count } تلميح
    [one] تلميح واحد
    [two] تلميحين
    [few] { $count } تلميحات
    [many] { $count } تلميحًا
   *[other] { $count } تلميح
}.
with-takebacks = النقلات التي تم التراجع عنها: { $count }.
with-analysis = حلّل المدرّب المباراة قبل أن تنتهي.
uncounted = هذه المباراة ليست في سجلّك، لأن الخصم ({ $opponent }) لم يلعبها هنا من لوحة فارغة.
uncounted-twice = سبق أن انتهت هذه المباراة، ونهايتها الأولى وحدها في سجلّك.
branched = تتابع الآن في مباراة جديدة، وتبقى القديمة في «المباريات المحفوظة».
will-not-count = لعبت بدل { $opponent }، لذا لن تُحسب هذه المباراة في سجلّك.
stakes = مع التلميح أو التراجع أو التحليل، يمنحك الفوز نجمة دون أن يدخل في التصنيف.
stakes-none = هذه المباراة للتدريب. لتنال النجمة ابدأ مباراة جديدة.
stakes-second-try = هذه محاولة ثانية، فيمنحك الفوز نجمة دون أن يدخل في التصنيف.
record = ضد { $opponent }: فوز { $wins }، تعادل { $draws }، خسارة { $losses }.
record-helped = فزت بمساعدة في { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}.
try-easier = أسهل: { $opponent }
try-next = العب الآن ضد { $opponent }
on-to = التالي: { $opponent }
hat-won = فزت بقبعة { $opponent }!
tally-wins = ‏{ $name } { $wins }
tally = { $left ->
    [0] { $wins } · تعادل { $draws }
   *[other] { $wins } · تعادل { $draws } · المتبقي { $left }
}

## Every day

rating-now = تصنيفك: { $rating }
rating-changed = ‏{ $rating } ({ $change })
daily-open = اللغز نفسه للجميع اليوم
daily-unsolved = لم يُحلّ بعد
daily-solved = تم الحل ✓
days-in-a-row = { $days ->
    [zero] 🔥 { $days } يوم على التوالي
    [one] 🔥 أول يوم في السلسلة
    [two] 🔥 يومان على التوالي
    [few] 🔥 { $days } أيام على التوالي
    [many] 🔥 { $days } يومًا على التوالي
   *[other] 🔥 { $days } يوم على التوالي
}

## Playing by link, and sharing

you-move-next = أنت { $name }. العب نقلتك، ثم أرسل الرابط إلى صديقك.
you-wait = أنت { $name }. لم يحن دورك بعد.
i-am = أنا { $name }
seat-first = اختر أولًا أيّ لاعب أنت.
friend-to-move = الآن دور { $name }. أرسل المباراة، ثم افتح الرابط الذي يصلك.
wait-for = الآن دور { $name }.
no-help-online = لا تلميحات ولا تحليل حتى تنتهي هذه المباراة عبر الإنترنت.
move-was-answered = لم يعد تغيير هذه النقلة ممكنًا. اختر «إعادة» لتصل إلى آخر نقلة.
send-game = أرسل المباراة إلى { $name }
send-last-move = أرسل نقلتك الأخيرة
send-result = أرسل النتيجة
link-is-earlier = هذا الرابط من وقت سابق في المباراة. ها هي كما هي الآن.
link-differs = تختلف نقلات هذا الرابط عن مباراتك المحفوظة، لذا فُتح كمباراة منفصلة.
link-changed-move = { $name }: أُلغيت النقلة الأخيرة ولُعبت نقلة أخرى.
link-played-on = تابع أحدهم اللعب من مباراتك ضد الحاسوب. فُتحت كمباراة منفصلة، ومباراتك في «المباريات المحفوظة».
link-moved-for-you = في هذا الرابط نقلات باسم { $name } لم تُلعب على هذا الجهاز.
link-refused = لا يمكن فتح هذا الرابط.
extent = { $extent ->
   *[game] المباراة كلها
    [numbered] هذا اللغز
    [study] الدراسة
    [position] الوضعية المعروضة
    [puzzle] على شكل لغز
    [line] هذا التسلسل من النقلات
}
copied = تم النسخ.
copy-refused = لم يسمح المتصفح بالنسخ. حدّد الرابط وانسخه بنفسك.

## Saved games and storage

open = فتح
continue = متابعة
show-more = عرض المزيد ({ $count })
save-won = فوز { $name }
save-drawn = تعادل
save-broken-off = توقّفت
resign-first = استسلم في هذه المباراة أولًا، كي لا يبقى صديقك منتظرًا.
save-your-turn = دورك
save-asked = بانتظار ردّك
save-in-progress = جارية
save-state = { $hints ->
    [0] ‏{ $result } · { move-count } · { $date }
   *[other] { $result } · { move-count } · التلميحات: { $hints } · { $date }
}
move-count = { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}
saved-as = حُفظت باسم «{ $title }».
saved-unnamed = حُفظت بلا اسم.
copy-of = نسخة من { $title }
copy-of-unnamed = نسخة من مباراة
deleted = { $count ->
    [zero] لم تُحذف أي مباراة.
    [one] حُذفت المباراة.
    [two] حُذفت مباراتان.
    [few] حُذفت { $count } مباريات.
    [many] حُذفت { $count } مباراة.
   *[other] حُذفت { $count } مباراة.
}
delete-group = { $group ->
    [finished] المنتهية بلا اسم ({ $count })
    [elsewhere] من الروابط والملفات، بلا اسم ({ $count })
   *[all] كل المباريات ({ $count })
}
delete-group-really = هل تريد حذف المباريات ({ $count }) فعلًا؟
game-is-gone = لم تعد هذه المباراة في القائمة.
save-unreadable = لا يمكن فتح هذه المباراة
save-kept = تبقى محفوظة كما هي، ويمكن تصديرها.
save-newer = حُفظت بإصدار أحدث من Fourfall.
save-not-one = البيانات تالفة: ليست مباراة محفوظة.
save-incomplete = البيانات تالفة: جزء منها مفقود.
save-damaged = البيانات تالفة.
last-game-unreadable = لا يمكن فتح مباراتك الأخيرة.
last-game-kept = ما زالت في «المباريات المحفوظة».
went-on-elsewhere = استمرت هذه المباراة بشكل مختلف في علامة تبويب أخرى. النسختان في «المباريات المحفوظة».
games-pruned = امتلأت مساحة التخزين، فحُذفت مباريات قديمة بين الحواسيب، وعددها { $count }.
storage-blocked = لا يسمح هذا المتصفح للصفحة بتخزين أي شيء. يمكنك متابعة اللعب، لكن صدّر مبارياتك قبل إغلاق علامة التبويب هذه.
storage-full = امتلأت مساحة التخزين، فلم تُحفظ تغييراتك الأخيرة. صدّر مبارياتك، ثم احذف بعضها.
storage-at-risk = قد يحذف هذا المتصفح مبارياتك وتقدّمك، كما يفعل Safari بعد أسبوع بلا زيارة. ينشئ «تصدير الكل» نسخة احتياطية فيها مفاتيح مبارياتك عبر الإنترنت.
storage-lasting = وعد هذا المتصفح بالاحتفاظ بمبارياتك وتقدّمك، ما لم تمسح بياناته. ينشئ «تصدير الكل» نسخة احتياطية فيها مفاتيح مبارياتك عبر الإنترنت.
storage-granted = سيحتفظ المتصفح بمبارياتك وتقدّمك.
storage-declined = لم يَعِد المتصفح بالاحتفاظ بها. قد يفيد تثبيت Fourfall، أما النسخة الاحتياطية فتفيد دائمًا.
worker-failed = { $cause ->
    [unsupported] لا يستطيع الحاسوب التفكير: رفض هذا المتصفح تشغيله. مباراتك في أمان. جرّب متصفحًا أحدث.
    [not-loaded] لا يستطيع الحاسوب التفكير: تعذّر تحميله. مباراتك في أمان. أيقظه، أو أعد تحميل الصفحة.
    [silent] لا يستطيع الحاسوب التفكير: لم يستجب. مباراتك في أمان. أيقظه، أو أعد تحميل الصفحة.
   *[broken] لا يستطيع الحاسوب التفكير: لقد تعطّل. مباراتك في أمان. أيقظه، أو أعد تحميل الصفحة.
}
crashed = حدث خطأ ما. مباراتك محفوظة: أعد تحميل الصفحة.

## Files

file-heading = مباراة من Fourfall. لتحميلها: افتح «المباريات المحفوظة» واختر «استيراد».
backup-heading = نسخة احتياطية من Fourfall: المباريات والتقدّم. لتحميلها: افتح «المباريات المحفوظة» واختر «استيراد».
backup-has-keys = فيها مفاتيح مبارياتك عبر الإنترنت. من يحصل عليها يستطيع اللعب باسمك.
file-game = ‏{ $title } { $variant }: { $players }
file-study = دراسة: { $title }
file-unreadable = تتعذّر قراءتها
file-not-read = تعذّرت قراءة «{ $file }».
file-too-large = حجم «{ $file }» أكبر من { $megabytes } ميغابايت.
file-not-text = الملف «{ $file }» ليس نصًا، فلا مباريات فيه.
importing = جارٍ استيراد «{ $file }»…
import-holds = يحتوي «{ $file }» على:
holds-games = المباريات: { $count }
holds-studies = الدراسات: { $count }
holds-progress = النتائج والتقدّم
holds-name = الإعدادات، مع الاسم «{ $name }»
holds-relays = خوادم للمباريات التي تبدؤها عبر الإنترنت: { $relays }
holds-online = مفاتيح مباريات عبر الإنترنت ({ $count })، تتصل بالخوادم: { $relays }
import-question = لا تستورد الكل إلا إذا كان الملف ملفك، فنتائجه ستبقى في سجلّك دائمًا.
import-all = استيراد الكل
import-games = المباريات والدراسات فقط
cancel-import = إلغاء
not-imported = لم يُستورد «{ $file }».
imported = { $present ->
    [0] «{ $file }»: تم استيراد { $added ->
        [zero] { $added } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $added } مباريات
        [many] { $added } مباراة
       *[other] { $added } مباراة
    }.
   *[other] «{ $file }»: تم استيراد { $added ->
        [zero] { $added } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $added } مباريات
        [many] { $added } مباراة
       *[other] { $added } مباراة
    }، والموجود هنا من قبل: { $present }.
}
imported-updates = تم تحديث { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}.
imported-studies = { $present ->
    [0] تم استيراد { $added ->
        [zero] { $added } دراسة
        [one] دراسة واحدة
        [two] دراستين
        [few] { $added } دراسات
        [many] { $added } دراسة
       *[other] { $added } دراسة
    }. افتح «تعلّم» ثم «الدراسات».
   *[other] الدراسات: تم استيراد { $added }، والموجود هنا من قبل: { $present }.
}
imported-unstored = تعذّر تخزين بعض محتوى الملف، فاحتفظ به.
imported-parts = دُمج ما في الملف من تقدّم وإعدادات مع ما لديك.
imported-short = الملف «{ $file }» ليس النسخة الاحتياطية كاملة. تنقصه مباريات أو نتائج (الأسطر: { $count })، فصدّرها مرة أخرى إن استطعت.
imported-garbled = في السطر { $number } من { $file } حروف تعذّرت قراءتها، وتظهر هكذا: «�». احفظ الملف بترميز UTF-8 كي لا تضيع.
line-left-out = تم تجاهل السطر { $number } من «{ $file }».
more-left-out = تم أيضًا تجاهل { $count ->
    [zero] { $count } سطر
    [one] سطر واحد
    [two] سطرين
    [few] { $count } أسطر
    [many] { $count } سطرًا
   *[other] { $count } سطر
}.
import-doubtful = ليس واضحًا أنه مباراة. الصقه لترى كيف يُقرأ.
import-no-room = لا توجد مساحة له.

## Reading a pasted text or a link

paste-other = استخدم هذا بدلًا منه
paste-mend = أصلحه في المحرّر
read-game-text = قُرئ كنصّ مباراة.
read-no-moves = قُرئ كمباراة بلا نقلات.
read-numbers = قُرئ كنقلات، وترقيم الأعمدة يبدأ من { $first }.
read-scored = قُرئ كنقلات تليها نتيجة، وترقيم الأعمدة يبدأ من { $first }.
read-letters = قُرئ كنقلات، والأعمدة بالحروف.
read-squares = قُرئ كنقلات بأسماء الخانات.
read-pairs = { $partner ->
   *[row] قُرئ كنقلات، لكل منها عمودها وصفّها، والترقيم يبدأ من { $first }.
    [number] قُرئ كنقلات، لكل منها عمودها ورقمها، والترقيم يبدأ من { $first }.
}
read-grid = { $direction ->
   *[rows-down] قُرئ كشبكة للوحة { $size }، بدءًا بالصف العلوي.
    [rows-up] قُرئ كشبكة للوحة { $size }، بدءًا بالصف السفلي.
    [columns-up] قُرئ كشبكة للوحة { $size }، عمودًا عمودًا من الأسفل.
    [columns-down] قُرئ كشبكة للوحة { $size }، عمودًا عمودًا من الأعلى.
}
read-cells = { $direction ->
   *[rows-down] قُرئ كقائمة خانات للوحة { $size }، بدءًا بالصف العلوي.
    [rows-up] قُرئ كقائمة خانات للوحة { $size }، بدءًا بالصف السفلي.
    [columns-up] قُرئ كقائمة خانات للوحة { $size }، عمودًا عمودًا من الأسفل.
    [columns-down] قُرئ كقائمة خانات للوحة { $size }، عمودًا عمودًا من الأعلى.
}
read-first = الرمز { $symbol } هو اللاعب 1.
set-aside = تم تجاهل: { $things }.
aside-frame = إطار
aside-heading = أسماء الأعمدة
aside-scores = أرقام برنامج حلّ
aside-boards = { $count ->
    [zero] { $count } لوحة سابقة
    [one] لوحة سابقة
    [two] لوحتين سابقتين
    [few] { $count } لوحات سابقة
    [many] { $count } لوحة سابقة
   *[other] { $count } لوحة سابقة
}
aside-text = «{ $text }»
text-too-long = النص أطول من { $kilobytes } كيلوبايت.
text-repeated = ورد «{ $key }» مرتين بقيمتين مختلفتين.
text-unknown-value = لا يمكن أن تكون قيمة «{ $key }» هي «{ $value }».
use-word = استخدم «{ $word }».
use-either = استخدم «{ $first }» أو «{ $second }».
use-between = استخدم عددًا من { $least } إلى { $most }.
use-one-of = استخدم إحدى هذه القيم: { $words }.
use-size = اكتب عدد الأعمدة ثم x ثم عدد الصفوف، وكلاهما من 4 إلى 99، مثل ⁦7x6⁩.
use-seat = استخدم «human»، أو خصمًا مثل «easy».
use-colour = استخدم لونًا مثل «red».
text-foreign-option = الخيار «{ $key }» متاح مع ⁦v={ $owner }⁩ فقط.
text-missing-moves = النص مقطوع: بعض نقلاته مفقودة.
text-cut-link = لقد وصل مقطوعًا: اطلبه كاملًا.
text-too-many-lines = عدد المسارات الجانبية يزيد على { $most }.
text-damaged-study = المسارات الجانبية أو التعليقات لا توافق النقلات.
text-newer-study = هذه الدراسة من إصدار أحدث من Fourfall. أعد تحميل الصفحة لتحصل عليه.
text-illegal-move = { $cause ->
    [over] لا يمكن لعب النقلة { $number }: انتهت المباراة.
    [no-column] لا يمكن لعب النقلة { $number }: لا يوجد عمود رقمه { $column }.
    [full] لا يمكن لعب النقلة { $number }: العمود { $column } ممتلئ.
    [empty] لا يمكن لعب النقلة { $number }: العمود { $column } فارغ.
    [wrong-disc] لا يمكن لعب النقلة { $number }: لا يحق لصاحب الدور سحب هذا القرص.
    [lowest-row] لا يمكن لعب النقلة { $number }: يجب ملء أدنى صف أولًا.
    [another-column] لا يمكن لعب النقلة { $number }: يجب إعادة القرص إلى عمود آخر.
    [after-wall] لا يمكن لعب النقلة { $number }: لا يجوز الفوز بالقرص الذي يلي الجدار.
   *[not-now] لا يمكن لعب النقلة { $number }: لا تسمح القواعد هناك بنقلة من هذا النوع.
}
text-not-a-move = لا يمكن لعب النقلة { $number }: «{ $found }» ليست نقلة.
text-too-many-rows = عدد صفوف اللوحة { $found }، والحد الأقصى { $most }.
text-not-a-digit = في الصف { $row } من اللوحة «{ $found }»، وهو ليس رقمًا من 0 إلى 4.
text-row-length = عدد خانات الصف { $row } من اللوحة { $found }، ويجب أن يكون { $expected }.
text-too-many-seats = عدد اللاعبين في «seats» هو { $named }، لكنه في المباراة { $players }.
text-only-drops = لا يعرف { $opponent } إلا إسقاط الأقراص، فلا يستطيع لعب نمط «{ $variant }».
text-no-position = لا توجد وضعية في هذا النص. أدخل نقلات مثل 4453، أو رابطًا، أو شبكة أقراص.
text-no-game-in-link = لا توجد مباراة في هذا الرابط.
text-stray-word = وردت «{ $found }» بين النقلات، لكنها ليست نقلة.
text-left-over = في السطر { $line } «{ $found }»، وهو يشبه جزءًا من لوحة، لكنه لا يوافق أي لوحة.
text-several-boards = توجد عدة لوحات، والأخيرة لا تنتج عمّا قبلها. أدخل لوحة واحدة.
text-several-games = في هذا النص { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}. أدخل مباراة واحدة، أو استورد الكل من ملف.
text-cell-count = عدد خانات القائمة { $found }، ويجب أن يكون { $expected }.
text-not-their-turn = نُسبت النقلة { $number } إلى «{ $name }»، والدور للاعب آخر.
text-wrong-row = تستقر النقلة { $number } في الصف { $row }، لا في الصف { $given }.
text-other-size = يتحدث النص عن لوحة بحجم { $size }. أدخل نقلاته بعد «size={ $size }&pos=».
text-odd-pairs = هذه الأزواج ليست أعمدة مع صفوفها.
text-uneven-grid = عدد خانات الصف في السطر { $line } هو { $found }، ويجب أن يكون { $expected }.
text-unknown-symbol = الرمز «{ $found }» ليس قرصًا ولا خانة فارغة.
text-too-many-kinds = عدد أنواع الأقراص { $count }، والحد الأقصى 4 لاعبين.
text-grid-size = حجم الشبكة { $size }.

## Diagrams and sheets of puzzles

shade = { $player ->
   *[1] الأسود
    [2] الأبيض
    [3] الرمادي الداكن
    [4] الرمادي الفاتح
}
diagram-to-move = دور { $name }
diagram-won = فاز { $name }
diagram-drawn = تعادل
embed-title = مباراة «أربعة في صف»
sheet-title = ألغاز «أربعة في صف»: { $grade }
sheet-task = ‏{ $place }. { $task }
sheet-name = الاسم:
sheet-how = تحت كل لوحة، ارسم دائرة حول رقم العمود الصحيح.
sheet-rows = تُعدّ الصفوف من الأسفل.
sheet-answers = الحلول
sheet-all-right = كل عمود من هذه صحيح: { $columns }.
sheet-source = (اللغز { $number } في Fourfall)
sheet-saved = الورقة في التنزيلات. افتحها واطبعها.

## Setting up a position

eraser = ممحاة
editor-ready = الوضعية جاهزة. النقلة الأولى من نصيب { $name }.
fault-not-allowed = لا يمكن إعداد وضعيات في نمط «{ $variant }».
fault-no-player = ليس في هذه المباراة لاعب رقمه { $number }.
fault-floating = { $more ->
    [0] القرص عند العمود { $column } والصف { $row } معلّق في الهواء.
   *[other] القرص عند العمود { $column } والصف { $row } معلّق في الهواء، ومثله { $more ->
        [zero] { $more } قرص
        [one] قرص واحد
        [two] قرصان
        [few] { $more } أقراص
        [many] { $more } قرصًا
       *[other] { $more } قرص
    }.
}
fault-line = لدى { $name } خط مكتمل، يبدأ عند العمود { $column } والصف { $row }.
fault-too-many = أقراص { $name } أكثر من اللازم: تزيد على أقراص { $other } بمقدار { $lead }.
fault-out-of-turn = لا يمكن أن يكون هذا دور { $name }، لأن أقراص هذا اللاعب أكثر من أقراص { $other }.

## The coach

in-moves = في { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}
verdict = { $fate ->
    [wins] يفوز { in-moves }
    [wins-within] يفوز { in-moves } على الأكثر
    [draws] يحقّق التعادل
    [lost] يخسر فورًا
    [loses] يخسر { in-moves }
    [loses-within] يخسر { in-moves } على الأكثر
    [good] يبدو جيدًا
    [bad] يبدو سيئًا
   *[even] يبدو متكافئًا
}
badge = { $fate ->
    [wins] فوز
    [draws] تعادل
    [lost] خسارة
    [loses] خسارة
    [good] جيد؟
    [bad] سيئ؟
   *[even] متكافئ؟
}
best = الأفضل
move-verdict = ‏{ a-move-first } { verdict }.
outlook = { $fate ->
    [wins] الفوز لصالح { $own } { in-moves }
    [wins-within] الفوز لصالح { $own } { in-moves } على الأكثر
    [draws] تعادل مع أفضل لعب
    [lost] الفوز لصالح { $other }
    [loses] الفوز لصالح { $other } { in-moves }
    [loses-within] الفوز لصالح { $other } { in-moves } على الأكثر
    [good] يبدو موقف { $own } أفضل
    [bad] يبدو موقف { $own } أسوأ
   *[even] تبدو المباراة متكافئة
}
analysis-working = جارٍ الحساب…
not-move = ليس { a-move }.
return = { $subject ->
    [position] عودة إلى الوضعية
    [study] المسار الرئيسي
   *[play] عودة إلى المباراة
}
what-it-does = { $reason ->
   *[wins] يفوز فورًا
    [wins-this-turn] يفوز قبل انتهاء الدور
    [blocks] يصدّ تهديد { $rival } بالفوز هناك
    [defends] يمنع فوز { $rival }
    [double] يصنع تهديدين معًا، في العمودين { $first } و{ $second }
    [double-moves] يصنع تهديدين معًا، هما { $first } و{ $second }
    [stacked] يصنع تهديدين متراكبين في العمود { $first }، فبعد صدّ السفلي يأتي فوز { $mover } فوقه
    [unstoppable] يصنع تهديدًا ليس أمام { $rival } طريقة آمنة لإيقافه
    [forced] يبدأ فوزًا إجباريًا، فكل نقلة تهديد، حتى يتعذّر على { $rival } إيقافها كلها
    [prepares] يمهّد بهدوء لفوز إجباري، ولا دفاع ينقذ { $rival }
    [odd] يفوز بالانتظار، فلا يبقى أمام { $rival } إلا اللعب تحت التهديد الواقع في صف فردي، عند العمود { $first } والصف { $row }
    [even] يفوز بالانتظار، فلا يبقى أمام { $rival } إلا اللعب تحت التهديد الواقع في صف زوجي، عند العمود { $first } والصف { $row }
    [scores] يسجّل نقطة
    [denies] يأخذ الخانة التي كانت ستمنح { $rival } نقطة
}
advice = ‏{ a-move-first } { what-it-does }.
advice-purpose = ‏{ a-move-first } { $purpose ->
   *[builds] يطيل خطًا
    [blocks] يصدّ أحد خطوط { $other }
    [threat] يصنع تهديدًا ينتظر في الصف { $row }
    [prevents] يمنع تهديد { $other } المزدوج
    [middle] يقع على أكبر عدد من الخطوط
}.
advice-holds-out = { a-move-first } يصمد أطول مدة.
advice-looks-best = { a-move-first } يبدو الأفضل.
hint-thinking = لحظة تفكير…
hint-ask-again = اسأل مرة أخرى لتعرف النقلة.
idea-win = بإمكانك الفوز الآن.
danger-column = لدى { $other } تهديد بالفوز في العمود { $column }.
danger-move = لدى { $other } تهديد بالفوز: { $win }.
danger-two = لدى { $other } تهديدان بالفوز: { $first } و{ $second }.
danger-unstoppable = لا توجد نقلة تُبعد الخطر نهائيًا.
danger-trap = انتبه: { $moves } يفتح أمام { $other } طريق الفوز.
danger-slow-trap = انتبه: { $moves } يفتح أمام { $other } طريق الفوز في نقلتين.
danger-safe = الآمن: { $moves }.
danger-double = نقلة واحدة تفصل { $other } عن تهديد مزدوج.
either = { $first } أو { $second }
idea-line = { $effect ->
   *[builds] انظر إلى الخط المميَّز. هل تستطيع إطالته؟
    [blocks] انظر إلى الخط المميَّز. هل تستطيع صدّه؟
}
idea-score = بإمكانك تسجيل نقطة الآن.
idea-deny = لدى { $other } تهديد بتسجيل نقطة في العمود { $column }.
idea-double = ابحث عن نقلة تصنع تهديدين معًا.
idea-stacked = ابحث عن تهديدين، أحدهما فوق الآخر.
idea-forced = واصل التهديد: على { $other } الصدّ في كل مرة، والفوز لك في النهاية.
idea-prepares = هناك نقلة هادئة تمهّد لفوز لا يمكن إيقافه.
idea-squeeze = التهديد عند العمود { $column } والصف { $row } سيفوز، حين تنفد نقلات { $other } الآمنة.
idea-without-reason = { $fate ->
    [wins] بإمكان { $own } فرض الفوز { in-moves }.
    [wins-within] بإمكان { $own } فرض الفوز { in-moves } على الأكثر.
    [draws] بإمكان { $own } ضمان التعادل.
    [lost] بإمكان { $other } الفوز، لكن المباراة لم تنتهِ: صعّب المهمة.
    [loses] فوز { $other } يحتاج إلى النقلات الصحيحة، فصعّب المهمة.
    [good] يبدو موقف { $own } أفضل. ابحث عن نقلة تخدم أكثر من خط من خطوطك.
    [bad] يبدو موقف { $own } أسوأ. ابحث عن نقلة تخدم أكثر من خط من خطوطك.
   *[even] تبدو المباراة متكافئة. ابحث عن نقلة تخدم أكثر من خط من خطوطك.
}
slip-unblocked = هذا لا يصدّ تهديد { $other } بالفوز في العمود { $column }.
slip-undefended = هذا لا يمنع فوز { $other } باختيار { $win }.
slip-other-threat = هذا يصدّ تهديدًا، لكن لدى { $other } تهديد آخر: { $win }.
explain-defends = بإمكان { $mover } الدفاع ببساطة باختيار { $reply }.
explain-fills = بهذا تمتلئ اللوحة: تعادل.
danger-later = دور { $next } يأتي أولًا، وقد يلزم الصدّ فيه.
plan-title = خطة { $name }
slip-underneath = هذا يمنح { $other } الفوز في الخانة التي فوقه.
slip-completes = هذا يكمل خط { $other }.
explain-does = هذا { what-it-does }.
explain-allows = هذا يمنح { $mover } فرصة: { a-move } { what-it-does }.
explain-answer = ردّ { $mover } هو { $reply }.
explain-answer-on-top = هذا يمنح { $mover } الخانة التي فوقه.
explain-guess = يبدو أن أفضل ردّ أمام { $mover } هو { $reply }.
more-moves-each = { $later ->
    [zero] { $later } نقلة لكل لاعب
    [one] نقلة أخرى لكل لاعب
    [two] نقلتين أخريين لكل لاعب
    [few] { $later } نقلات أخرى لكل لاعب
    [many] { $later } نقلة أخرى لكل لاعب
   *[other] { $later } نقلة أخرى لكل لاعب
}
explain-leads-to = { $later ->
    [1] بعد أفضل دفاع من { $rival }،
   *[other] بعد { more-moves-each }، ومع أفضل دفاع من { $rival }،
} تأتي نقلة { $mover }: { a-move } { what-it-does }.
plan-begins = { $later ->
    [0] الآن
   *[other] بعد { more-moves-each }، ومع أفضل لعب من { $rival }،
}
plan-wins = { plan-begins } يصبح بإمكان { $mover } التغلّب على أي دفاع { $method }.
plan-holds = { plan-begins } يصبح بإمكان { $mover } ضمان التعادل { $method }.
method-following-up = بالملاحقة، أي الردّ فوق قرص الخصم كلما أمكن
method-rows = بأخذ { $rows }
except-columns = { $exceptions ->
    [zero] إلا في الأعمدة { $columns }
    [one] إلا في العمود { $columns }
    [two] إلا في العمودين { $columns }
    [few] إلا في الأعمدة { $columns }
    [many] إلا في الأعمدة { $columns }
   *[other] إلا في الأعمدة { $columns }
}
plan-rows = { $parity ->
   *[even] { $exceptions ->
        [0] الصفوف الزوجية
       *[other] الصفوف الزوجية، { except-columns }
    }
    [odd] { $exceptions ->
        [0] الصفوف الفردية
       *[other] الصفوف الفردية، { except-columns }
    }
}
place = العمود { $column } والصف { $row }
odd-or-even-threat = { $parity ->
   *[odd] تهديد في صف فردي
    [even] تهديد في صف زوجي
}
the-odd-or-even = { $parity ->
   *[odd] الواقع في صف فردي
    [even] الواقع في صف زوجي
}
finish-squeeze = في أحسن الأحوال تنفد نقلات { $rival } الآمنة، ولا يبقى إلا اللعب تحت تهديد { $mover } { the-odd-or-even } عند { $cell }.
finish-later-squeeze = مع أطول دفاع يصبح لدى { $mover } { odd-or-even-threat } عند { $cell }، ثم تنفد نقلات { $rival } الآمنة ولا يبقى إلا اللعب تحته.
finish-stacked = مع أطول دفاع يصبح لدى { $mover } تهديدان متراكبان في العمود { $column }، على الصفين { $lower } و{ $upper }.
finish-double = مع أطول دفاع يصبح لدى { $mover } تهديدان معًا، ويأتي الفوز عند { $cell }.
tip = { $lesson ->
   *[win-and-block] قبل كل نقلة، ابحث عن ثلاثة أقراص في خط: عندك أولًا، ثم عند خصمك.
    [centre] ابدأ من الوسط: معظم الخطوط تمرّ به.
    [underneath] قبل أن تُسقط قرصًا، انظر إلى الخانة التي فوقه.
    [double-threats] اسأل نفسك أين يصنع قرص واحد تهديدين، واسبق إلى هناك.
    [stacked-threats] راقب كل عمود يحتاج إليه خطان، أحدهما فوق الآخر.
    [forced-sequences] تتبّع كل تهديد في ذهنك: أين سيقع قرص الصدّ؟
    [quiet-moves] بعد نقلة لا تهدّد بشيء، اسأل نفسك: ما الذي تمهّد له؟
    [running-out] لثلاثة أقراص في خط قيمتها، حتى لو كانت الخانة الرابعة عالية.
    [following-up] العب فوق قرص خصمك، فتكون خانة له وخانة لك.
}
tougher-move = ‏{ a-move-first } { tougher }.
tougher = { $fate ->
    [bad] يبدو دفاعًا أقوى
   *[other] كان سيصمد مدة أطول
}
final-outlook = على اللوحة: { $outlook }.
review-title = المراجعة
review-needs-moves = اللوحة وحدها لا تبيّن كيف جرت المباراة. في المرة القادمة، أدخل النقلات أثناء اللعب.
review-guessed = ترتيب النقلات هنا تخمين، لذلك لا تُقيَّم هذه النقلة.
at-least-draw = بإمكان { $own } ضمان التعادل على الأقل
explaining = جارٍ البحث عن السبب…
why-title = ماذا بعد { a-move }؟
why-one-line = مسار واحد، مع أفضل دفاع. العب أي نقلة لتختبره.
why-guess = هذا المسار تقدير من المدرّب، وليس مُثبَتًا.
why-dots = النقاط هي خانات { $name }.
why-sample = هذا دفاع واحد من دفاعات كثيرة. العب بنفسك لتجرّب غيره.
why-follows = اتبع الخطة. زر «تلميح» يُريك نقلتها.
why-defends = جرّب أي دفاع. المدرّب يتبع الخطة فقط.
why-free = جرّب أي نقلة. سيردّ المدرّب بأفضل ما لديه.
why-left-plan = هذا خروج عن الخطة، فهي تختار { a-move }. اضغط «تراجع» لتعود.
why-clause = { $clause ->
   *[win] تحقّق الخطة الفوز في العمود { $column }.
    [block] تقضي الخطة بصدّ التهديد في العمود { $column }.
    [stack] تقضي الخطة باللعب تحت التهديدين المتراكبين في العمود { $column }.
    [star] تقضي الخطة بأخذ النجمة، في العمود { $column }.
    [follow-up] تقضي الخطة باللعب في الخانة المعلَّمة فوق القرص الأخير، في العمود { $column }.
    [claim] تقضي الخطة باللعب في أول خانة معلَّمة متاحة من { $side ->
       *[left] اليسار
        [right] اليمين
    }، في العمود { $column }.
    [wait] لا توجد خانة معلَّمة آمنة، لذا تقضي الخطة بنقلة انتظار في العمود { $column }.
}
rule-first = حقّق الفوز إن استطعت، وصُدّ إن لزم.
rule-threats = لا تلعب أبدًا تحت تهديد { $rival } مباشرة. العب فورًا تحت تهديدين متراكبين لك، أما تهديدك الوحيد فلا تلعب تحته إلا إذا لم يبقَ خيار آخر.
rule-star = خذ النجمة ({ $cell }) حالما تستطيع.
rule-barred = اترك الخانة المشطوبة ({ $cell }) إلى الآخر.
rule-claims = العب في خانة معلَّمة: التي فوق قرص { $rival } الأخير، وإلا فأول خانة معلَّمة من { $side ->
   *[left] اليسار
    [right] اليمين
}. العلامات على صف من كل صفّين: { $rows }.
rule-spare = إن لم تكن هناك خانة معلَّمة متاحة، فالعب في العمود { $column }، فإن تعذّر ذلك ففي أول عمود من { $side ->
   *[left] اليسار
    [right] اليمين
}.
rule-leftmost = إن لم تكن هناك خانة معلَّمة متاحة، فالعب في أول عمود من { $side ->
   *[left] اليسار
    [right] اليمين
}.
play-as = العب مكان { $name }
wording = { $wording ->
   *[auto] حسب الخصم
    [short] مختصر
    [full] مفصّل
}
better-move = كان الأفضل { a-move }، فهو { verdict }.
mark = { $mark ->
    [best] الأفضل
    [slower] فوز أبطأ
    [sooner] خسارة أسرع
    [gave-away-win] خطأ ضيّع الفوز
    [lost] خطأ سبّب الخسارة
    [losing] نقلة خاسرة
   *[fine] اختيار يبدو سليمًا
    [doubtful] خطأ على ما يبدو
}
story-title = { $event ->
   *[last-chance] { $who ->
        [you] فرصتك الأخيرة
       *[named] آخر فرصة أمام { $name }
    }
    [missed-win] { $who ->
        [you] فوز ضاع منك
       *[named] فوز ضاع من { $name }
    }
    [threat] { $who ->
        [you] تهديدك الفائز
       *[named] تهديد الفوز لدى { $name }
    }
    [doubtful] نقطة التحوّل المرجّحة
    [end] النهاية
    [kind] محاولة جيدة! انظر هنا
}
move-number = النقلة { $number }
who-can = { $who ->
    [you] بإمكانك
   *[named] بإمكان { $other }
}
harm = { $harm ->
   *[wins] فرض الفوز
    [draws] الحفاظ على التعادل
    [wins-on-top] الفوز في الخانة التي فوقه
    [wins-now] الفوز فورًا
    [double] صنع تهديدين معًا
    [stacked] صنع تهديدين أحدهما فوق الآخر
    [forced] الفوز بتهديد تلو الآخر
    [threat] صنع تهديد ينتظر في الصف { $row }
    [line] إطالة الخط المميَّز
    [winning-line] إطالة الخط الذي فاز لاحقًا
    [threat-on-top] اللعب فوقه وصنع تهديد في الصف { $row }
    [line-on-top] اللعب فوقه، في الخط المميَّز
    [winning-line-on-top] اللعب فوقه، في الخط الذي فاز لاحقًا
    [spoils] اللعب فوقه وإفساد الخط المميَّز
    [takes] أخذ الخانة ذات علامة الصح
    [won-with] الفوز في النهاية، وهنا بالخط المميَّز
}
flaw-harm = بعد { a-move }، { who-can } { harm }.
flaw-harm-with = بعد { a-move }، { who-can } { harm }، عبر { $reply }.
flaw-harm-now = الآن { who-can } { harm }.
flaw-cure = ‏{ a-move-first } { $cure ->
   *[wins] يحافظ على الفوز
    [safe] كان آمنًا
    [lasts] كان سيصمد أطول
    [looks-better] يبدو أفضل
    [wins-now] كان سيفوز فورًا
    [double] كان سيفوز بتهديدين معًا
    [stacked] كان سيفوز بتهديدين أحدهما فوق الآخر
    [forced] كان سيفوز بتهديد تلو الآخر
    [blocks] كان سيصدّ ذلك
    [threat] كان سيصنع تهديدًا ينتظر في الصف { $row }
    [builds] كان سيطيل الخط المميَّز
    [middle] أقرب إلى الوسط، ويقع على خطوط أكثر
}.
flaw-open-lines = ‏{ a-move-first } يقع على خطوط مفتوحة أكثر: { $many } مقابل { $few }.
story-threat = صنعت هذه النقلة تهديدًا عند { $cell }.
story-threats = صنعت هذه النقلة تهديدًا مزدوجًا: العمودان { $first } و{ $second }.
story-threatened = هدّدت هذه النقلة بالفوز عبر { $win }.
story-strength = { $strength ->
   *[ready] كان يجب صدّه فورًا.
    [paired] قرص واحد لا يصدّ الاثنين.
    [stacked] صدّ التهديد الذي تحته يفتح هذا.
    [lower] وهو يسبق تهديد الخصم الأعلى منه.
    [waiting] من الآن، اللعب تحته مباشرةً يخسر.
}
story-stop = في النقلة { $number }، كان العمود { $column } سيصدّ هذا الخط.
story-end = { $downfall ->
   *[unblocked] { $who ->
        [you] لم تصدّ العمود { $column }.
       *[named] بقي العمود { $column } دون صدّ من { $name }.
    }
    [two-threats] { $who ->
        [you] لم يكن بإمكانك إلا صدّ تهديد من اثنين.
       *[named] لم يكن بإمكان { $name } إلا صدّ تهديد من اثنين.
    }
    [stacked] { $who ->
        [you] صدُّك فتح التهديد الذي فوقه.
       *[named] صدُّ { $name } فتح التهديد الذي فوقه.
    }
    [underneath] { $who ->
        [you] لعبت تحت التهديد مباشرةً.
       *[named] جاءت نقلة { $name } تحت التهديد مباشرةً.
    }
    [no-safe-move] { $who ->
        [you] نفدت نقلاتك الآمنة، فلعبت تحت التهديد.
       *[named] نفدت نقلات { $name } الآمنة، فجاءت النقلة تحت التهديد.
    }
}
story-rows = { $parity ->
   *[odd] الصفوف الفردية تؤول عادةً إلى اللاعب الأول.
    [even] الصفوف الزوجية تؤول عادةً إلى اللاعب الثاني.
}
line-marked = الخط المميَّز لدى { $name }: من { $first } إلى { $second }.
turning-point = نقطة التحوّل هي النقلة { $number } ({ $name }، { a-move }): { mark }. في المقابل، { $best_move } { $fate ->
    [bad] { tougher }
    [loses] { tougher }
   *[other] { verdict }
}.
no-turning-point = لم تغيّر أي نقلة النتيجة.
no-clear-mistake = لا تبدو أي نقلة خطأً واضحًا.
decided-from = ابتداءً من النقلة { $number }، كان الفوز مثبتًا لصالح { $name }.
accuracy = الدقة: { $shares }
accuracy-estimated = الدقة التقديرية: { $shares }
accuracy-of = ‏{ $name } { $percent }%
graph-key = في الأعلى: تفوّق { $first }. في الأسفل: تفوّق { $second }.
graph-key-many = في الأعلى: تفوّق { $first }. في الأسفل: تفوّق لاعب آخر.
details-solved = { $name }: محلولة، { node-count }، { $millis } مللي ثانية
details-plain = { $name }: { node-count }، { $millis } مللي ثانية
details-searched = { $name }: العمق { $depth }، { node-count }، { $millis } مللي ثانية
node-count = العُقد { $nodes }
details-value = ‏{ $notation }: { $worth }
details-estimate = نحو { $chances }
details-line = المسار المتوقّع: { $line }

## Puzzles and lessons

grade = { $grade ->
   *[1] مبتدئ
    [2] سهل
    [3] متوسط
    [4] صعب
    [5] خبير
}
theme-name = { $theme ->
   *[double-threat] تهديد مزدوج
    [stacked-threats] تهديدان متراكبان
    [forced-sequence] تسلسل إجباري
    [quiet-move] نقلة هادئة
    [odd-and-even] فردي وزوجي
    [deep-plan] خطة عميقة
    [defence] دفاع
    [one-move] نقلة واحدة
    [opening] الافتتاحية
    [popout] PopOut
    [five-in-a-row] خمسة في صف
}
puzzle-title = اللغز { $number } · { $grade }
daily-title = { $tier ->
   *[easy] لغز اليوم السهل · رقم { $number }
    [hard] لغز اليوم الصعب · رقم { $number }
}
puzzle-again = اللغز { $number }، مرة أخرى
puzzle-rating-now = تصنيف الألغاز: { $rating }
puzzle-theme = الموضوع: { $theme }.
puzzle-totals = حللت { $solved } من { $all } · السلسلة { $streak } · الأفضل { $best }
solved-of = { $solved } من { $all }
streak = السلسلة: { $streak } · الأفضل { $best }
aim-win = دور { $name }. حقّق الفوز { in-moves }.
aim-save = دور { $name }. نقلة واحدة فقط تنقذ المباراة.
aim-keep = دور { $name }. ابحث عن نقلة جيدة.
aim-keep-win = دور { $name }. ابحث عن نقلة تفوز.
aim-defend = دور { $name }. هناك خطر: ابحث عن نقلة آمنة.
aim-convert = دور { $name }. فُز بالمباراة.
danger-is-met = { a-move-first } يُبعد الخطر.
right = صحيح!
wrong = ليست هذه.
win-let-go = هكذا يضيع الفوز.
wrong-slow = هناك فوز أسرع.
wins-at-once = كان بإمكانك الفوز فورًا.
wins-slowly = نقلتك تفوز أيضًا، لكن { in-moves }.
same-move = هذه هي النقلة التي لُعبت في المباراة.
nothing-better = بعد بحث أعمق، لم يجد المدرّب أفضل من النقلة التي لُعبت في المباراة.
judging = جارٍ التحقّق…
solved = تم الحل!
solved-win = تم الحل! الفوز من نصيب { $name }.
move-taken-back = تم التراجع عن نقلتك. جرّب الآن غيرها.
skip = تخطَّ
done = تم
next-puzzle = اللغز التالي
retry-title = محاولة ثانية للنقلة { $number }
retry-text = كان الاختيار في المباراة { a-move }. ابحث عن أفضل منه.
placement-title = اعرف مستواك
placement-task = أول خطأ أو تلميح ينهي الاختبار ويحدّد مكانك على الخريطة.
won-game-title = احسم مباراة رابحة
won-game-about = مباراة أخرى: قرب نهايتها أولًا، ثم من موضع أبعد
won-game-ahead = أفضل لعب يقود إلى هنا من الوضع الذي اخترته. فُز ثم ارجع خطوة خطوة. التخطّي يأخذك إليه مباشرة.
won-game-task = يصمد الدفاع أطول ما يمكن. تكفي أي نقلة تحفظ الفوز.
won-game-ends = لا يرجع التدريب إلا ما دام الفوز مضمونًا.
further-back = من موضع أبعد
no-won-game = لم يُعثر هنا على فوز مضمون.
no-such-puzzle = يشير هذا الرابط إلى لغز غير موجود.
library-failed = تعذّر تحميل الألغاز. تحقّق من الاتصال وحاول مجددًا.
lesson-step = { $title } · { $step } من { $steps }
lesson-done = تم ✓
lesson-steps = الخطوات: { $steps }
lesson-title = { $lesson ->
   *[win-and-block] الفوز والصدّ
    [centre] الوسط
    [double-threats] التهديدات المزدوجة
    [stacked-threats] التهديدات المتراكبة
    [forced-sequences] التسلسلات الإجبارية
    [quiet-moves] النقلات الهادئة
    [odd-and-even] الصفوف الفردية والزوجية
    [running-out] نفاد النقلات
    [first-player] كيف يفوز اللاعب الأول
    [following-up] الملاحقة
    [counting] كيف تُعَدّ نقلات الفوز
    [verdicts] قراءة الحُكم
    [second-player] حين يبدأ خصمك
    [popout] PopOut
    [four-in-a-line] أربعة على خط
    [building] بناء تهديد
    [spoiling] إفساد تهديد
    [won-games] حسم مباراة رابحة
}
lesson-text = { $lesson ->
   *[win-and-block] تفوز بأربعة أقراص في خط: أفقي أو عمودي أو مائل. قبل كل نقلة اسأل نفسك سؤالين. هل أستطيع الفوز الآن؟ هل يستطيع خصمي الفوز في نقلته التالية؟ إن كان يستطيع، فصُدّه.
    [centre] تمرّ بالعمود الأوسط خطوط أكثر من أي عمود آخر، وكل خط يمتد بعرض اللوحة يحتاج إليه. لأقراصك فيه فائدتان: تساعدك، وتقف في طريق خصمك.
    [double-threats] التهديد خانة فارغة تكمل لك أربعة أقراص. يمكن صدّ تهديد واحد، أما تهديدان معًا فلا. ابحث إذن عن النقلات التي تصنع تهديدين، واحذر مثلها من خصمك.
    [stacked-threats] تفوز أيضًا بتهديدين أحدهما فوق الآخر. على خصمك أن يصدّ السفلي، وقرصه هذا يتيح لك اللعب في العلوي.
    [forced-sequences] حين تهدّد بالفوز، لا يبقى لخصمك إلا نقلة واحدة، فتستطيع أن تحسب نقلات كثيرة مسبقًا. استخدم التهديدات لتضع الأقراص حيث تحتاج إليها، حتى يصبح لديك تهديدان معًا.
    [quiet-moves] كثيرًا ما تكون أقوى نقلة بلا أي تهديد. إنها تمهّد لتهديدات أكثر من أن توقفها نقلة واحدة.
    [odd-and-even] عُدّ الصفوف من الأسفل. مع امتلاء اللوحة، ينال اللاعب الأول غالبًا الصفوف الفردية (1، 3، 5)، وينال الثاني الصفوف الزوجية. لذلك يريد الأحمر تهديدًا على صف فردي، ويريده الأصفر على صف زوجي. لا تلعب أبدًا تحت تهديدك مباشرة، وإلا صدّه خصمك.
    [running-out] لا يجوز لأحد تمرير دوره. حين لا يبقى مكان للّعب إلا تحت تهديداتك، يضطر خصمك إلى فتح أحدها لك. عُدّ الخانات الآمنة، واحرص على أن تكون آخرها لك.
    [first-player] مع اللعب المثالي يفوز اللاعب الأول، لكن بشرط أن يبدأ من الوسط، ولا يتحقق فوزه إلا بقرصه الأخير. الخطة أن تصنع تهديدًا في صف فردي، وتفسد تهديدات الخصم الزوجية، وتنتظر. وزلّة واحدة تحوّل الفوز إلى تعادل أو خسارة.
    [following-up] الملاحقة أن تردّ على كل قرص بقرص فوقه في العمود نفسه. هكذا تنال خانة من كل خانتين، ويضطر خصمك دائمًا إلى فتح الخانة التالية لك. وإذا كانت إحدى هذه الخانات تهديدًا لك، فلن تحتاج إلى حساب النقلات أصلًا. معظم خطط المدرّب مبنية على هذا.
    [counting] «فوز في 3» يعني أنك تكمل خطًا من أربعة في نقلتك الثالثة على الأكثر، مهما فعل خصمك. والدفاع الأضعف لا يؤدي إلا إلى خسارة أسرع. و«فوز في 19» مؤكّد بالقدر نفسه، لكن لا إنسان يرى إلى هذا البعد: فهو لا يبقى لك إلا إذا وجدت نقلة فائزة في كل مرة. اسأل المدرّب عن الخطة التي وراءه.
    [verdicts] اضغط «تحليل» لترى حُكمًا فوق كل عمود، واضغطه مرة أخرى لتلعب. «فوز» و«تعادل» و«خسارة» أحكام مُثبَتة: تخبرك كيف تنتهي المباراة إذا لعب الطرفان لعبًا مثاليًا بعد ذلك. أما «جيد؟» أو «يبدو جيدًا» فمجرد تقدير من الحاسوب. والخطأ نقلة تحوّل الفوز إلى تعادل أو خسارة، أو التعادل إلى خسارة.
    [second-player] إذا بدأ الأحمر من الوسط، خسر الأصفر أمام اللعب المثالي، لكن كل إنسان يخطئ. ابقَ قرب الوسط، واختر نقلات لا تترك للأحمر إلا ردًّا جيدًا واحدًا. وأي نقلة أولى أخرى زلّة: فبجانب الوسط لا تحقّق إلا التعادل، وأبعد من ذلك تخسر. مكان تهديدات الأصفر هو الصفوف الزوجية.
    [popout] في PopOut يمكنك أن تسحب أحد أقراصك من الصف السفلي بدل إسقاط قرص، فينزل كل ما فوقه صفًا واحدًا. انظر إذن إلى كل قرص من أقراصك السفلية، وتخيّل عموده وقد نزل صفًا: ماذا يحدث لخطوطك ولخطوط خصمك؟ امتلاء اللوحة ليس النهاية.
    [four-in-a-line] أسقط أقراصك في الأعمدة. أربعة على خط واحد تفوز: أفقيًا أو عموديًا أو قطريًا.
    [building] التهديد الذي لا تُطال خانته لا يمكن صدّه، فينتظر حتى تمتلئ اللوحة. يريد اللاعب الأول تلك الخانة في الصف 3 أو 5، ويريدها الثاني في الصف 2 أو 4 أو 6.
    [spoiling] خصمك أيضًا يريد تهديدًا ينتظر. ابحث عن قرصين له على خط تقع خانته الأخيرة في صفوفه، وخذ الخانة الثالثة قبله.
    [won-games] ابدأ قرب النهاية حيث يسهل رؤية الفوز، ثم من موضع أبعد. في «تحليل» يفعل زر «تدرّب على هذا الفوز» الشيء نفسه مع أي وضع رابح أو دراسة.
}
lesson-task = { $step ->
   *[counting-1] فوز في 2: نقلة لصنع التهديدين، ونقلة للحسم.
    [counting-2] فوز في 3. عُدّ نقلاتك أنت فقط.
    [verdicts-1] عدة أعمدة تفوز هنا. العب في أسرعها فوزًا.
    [verdicts-2] لا فوز للأصفر هنا. ابحث عن العمود الذي يحقّق التعادل.
    [verdicts-3] فوق عمود واحد فقط كلمة «فوز»، مهما كان الفوز بعيدًا. العب فيه.
    [popout-1] اسحب قرصًا لينزل قرص آخر إلى خطّك.
    [popout-2] قد يصنع السحب تهديدين معًا.
    [popout-3] ابدأ بالسحب، وأكمل حتى النهاية.
}
on-own-row = { $parity ->
   *[odd] في صف فردي
    [even] في صف زوجي
}
idea-task = { $idea ->
   *[four] ضع أربعة على خط واحد!
    [block] صُدّ الثلاثة التي على خط واحد!
    [win-first] لا حاجة إلى الصدّ. فُز أولًا!
    [double] اصنع طريقين للفوز معًا!
    [stop-double] قرصان وحولهما فراغ من الجهتين: صُدّهما الآن!
    [look-above] انظر إلى الخانة التي فوق قبل أن تلعب. لا تُهدِ الفوز إلى { $other }.
    [stack] اصنع تهديدين، أحدهما فوق الآخر.
    [force] هدّد في كل نقلة، حتى لا يكفي صدّ واحد.
    [middle] خذ العمود الذي تمرّ به أكثر الخطوط.
    [prepare] لا ينفع أي تهديد بعد. ابنِ أولًا ثم اضرب.
    [wait] تهديدك ينتظر في الأعلى. العب في أي مكان إلا تحته مباشرة.
    [follow-up] ردّ فوق كل قرص لتكون النقاط لك، حتى لا تبقى لدى { $other } نقلة آمنة.
    [choose-threat] { story-rows } اصنع تهديدًا يُحسب: خانته الفارغة { on-own-row }.
    [lower-threat] لدى { $other } تهديد. اصنع تهديدك أسفل منه في العمود نفسه، { on-own-row }.
    [outrank] لدى { $other } تهديد في صف زوجي. اصنع تهديدًا في صف فردي في عمود آخر.
    [build-threat] ابنِ ثلاثة على خط، وخانتها الفارغة بعيدة المنال { on-own-row }.
    [spoil-threat] ينقص { $other } قرص واحد لتهديد { on-own-row }. خذ تلك الخانة أولًا.
    [decide] هل تبني تهديدًا أم تفسد واحدًا؟ انظر إلى خطوط الطرفين.
    [win-it] مباراتك رابحة. أنهِها أمام أطول دفاع.
}
idea-point = { $idea ->
   *[four] أربعة على خط واحد تفوز.
    [block] لم يعد ممكنًا إكمال ذلك الخط.
    [win-first] ابحث دائمًا عن أربعتك أولًا.
    [double] قرص واحد لا يصدّ الاثنين.
    [stop-double] هذا يمنع التهديد المزدوج.
    [look-above] من يلعب تحت التهديد مباشرة يفتحه.
    [stack] قرص الصدّ حمل قرصك الفائز.
    [force] كل تهديد ترك ردًّا واحدًا، فاستطعت أن ترى حتى النهاية.
    [middle] هنا لا يفوز إلا العمود الأوسط.
    [prepare] نقلة هادئة واحدة أعدّت أكثر مما يستطيع { $other } إيقافه.
    [wait] لا يجوز تخطّي الدور. حين تمتلئ الأعمدة الأخرى تنفد نقلات { $other } الآمنة.
    [follow-up] بالردّ فوق القرص تأخذ خانة من كل خانتين، بلا حساب.
    [choose-threat] التهديد في الصفوف الأخرى ما كان ليفوز. عُدّ دائمًا صف الخانة الفارغة من الأسفل.
    [lower-threat] في العمود الواحد يأتي التهديد الأدنى أولًا.
    [outrank] في عمودين مختلفين، يغلب التهديد الفردي للاعب الأول التهديدَ الزوجي عادةً.
    [build-threat] لا يمكن صدّه بعد. اترك الخانة التي تحته واملأ الأعمدة الأخرى.
    [spoil-threat] قبل كل نقلة هادئة، اسأل أين يمكن أن يصنع { $other } ثلاثة خانتها الفارغة { on-own-row }.
    [decide] حين تلعب ثانيًا، أوقف التهديدات الفردية واصنع الزوجية.
    [win-it] احتفظ بتهديدك، ولا تفرّط في شيء، وانتظر.
}

## The Learn page

tab = { $tab ->
   *[puzzles] الألغاز
    [openings] الافتتاحيات
    [studies] الدراسات
    [progress] التقدّم
}
step-due = حاول مجددًا فيما أخطأت فيه
step-due-why = حان موعد { $count ->
    [zero] { $count } تمرين
    [one] تمرين واحد
    [two] تمرينين
    [few] { $count } تمارين
    [many] { $count } تمرينًا
   *[other] { $count } تمرين
}
step-lesson = درس: { $title }
step-game = مباراة ضد { $opponent }
hats-won = القبعات: { $won } من { $all }
win-the-hat = فُز وتصبح القبعة لك
face-name = { $face ->
   *[disc] قرص
    [pig] خنزير
    [koala] كوالا
    [tiger] نمر
    [monkey] قرد
    [unicorn] حصان سحري
    [dragon] تنين
    [penguin] بطريق
}
still-reviewing = ما زال المدرّب يراجع { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
} من مبارياتك.
daily-name = { $tier ->
   *[easy] سهل
    [hard] صعب
}
start-a-streak = حُلّ أحدهما كل يوم لتصنع سلسلة.
keep-the-streak = { $days ->
    [zero] حُلّ لغزًا اليوم لتبدأ سلسلة.
    [one] حللت لغزًا أمس. حُلّ لغزًا اليوم لتصنع سلسلة.
    [two] يومان على التوالي. حُلّ لغزًا اليوم لتستمر السلسلة.
    [few] { $days } أيام على التوالي. حُلّ لغزًا اليوم لتستمر السلسلة.
    [many] { $days } يومًا على التوالي. حُلّ لغزًا اليوم لتستمر السلسلة.
   *[other] { $days } يوم على التوالي. حُلّ لغزًا اليوم لتستمر السلسلة.
}
longest-streak = أطول سلسلة لك بالأيام: { $days }.
result-heading = ‏Fourfall، { $date }
result-line = { $tier ->
   *[easy] سهل { $signs }
    [hard] صعب { $signs }
}
recalled-title = من مباراتك بتاريخ { $date }
recalled-task = هنا أخطأت.
recalled-mirrored = هنا أخطأت. اللوحة معكوسة هذه المرة.
recalled-played = في المباراة اخترت { a-move }.
recalled-played-mirrored = على هذه اللوحة المعكوسة، نقلتك في المباراة هي { a-move }.

## Ratings and progress

puzzle-rating-is = تصنيفك في الألغاز { $rating }
puzzles-find-level = الألغاز الأولى تحدّد مستواك
ladder-rating = التصنيف
rating-unsettled = يظهر هنا حين يستقر، بعد بضع نتائج أخرى.
ladder-rating-about = { $count ->
    [0] العب ضد الحاسوب في النمط الكلاسيكي، بلا تلميحات ولا تراجع، لتحصل على تصنيف.
   *[other] محسوب من { $count ->
        [zero] { $count } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }. أقرب خصم إلى مستواك: { $opponent }.
}
puzzle-rating = تصنيف الألغاز
puzzle-rating-about = { $count ->
    [0] حُلّ لغزًا لتحصل على تصنيف.
   *[other] محسوب من محاولتك الأولى في { $count ->
        [zero] { $count } لغز
        [one] لغز واحد
        [two] لغزين
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }.
}
accuracy-title = الدقة
accuracy-about = { $count ->
    [0] أكمل مباراة، وسيراجعها المدرّب.
    [one] في مباراتك الأخيرة.
    [two] معدّل آخر مباراتين لك.
    [few] معدّل آخر { $count } مباريات لك.
    [many] معدّل آخر { $count } مباراة لك.
   *[other] معدّل آخر { $count } مباراة لك.
}
percent = { $percent }%
chart-read = من { $first } بتاريخ { $from } إلى { $last } بتاريخ { $to }
no-causes = حين تخسر مباراة، يسجّل المدرّب الفكرة التي حسمتها.
causes-about = الفكرة التي حسمت كل خسارة من خسائرك الأخيرة. اختر فكرة لتفتح درسها.
games-lost = { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}

## Openings

opening-name = { $opening ->
   *[first] تفريعات الفوز
    [second-4] الأحمر يبدأ في 4: انصب الفخاخ
    [second-3] الأحمر يبدأ في 3 أو 5: اصمد
    [second-2] الأحمر يبدأ في 2 أو 6: اهزمه
    [second-1] الأحمر يبدأ في 1 أو 7: اهزمه
}
lines-learnt = تعلّمت { $learnt } من { $all }
coverage = تعرف الفوز في { $quad }% من مباريات روبو و{ $bruno }% من مباريات دبدوب.
aim-line = دور { $name }. ما النقلة التي تعلّمتها؟
motive = { $deed ->
   *[finishes] العمود { $column } يترك { $other } بلا دفاع أمام نقلتك التالية.
    [blocks] العمود { $column } يصدّ أربعة { $other }.
    [waits] العمود { $column } يصنع تهديدًا ينتظر { on-own-row }: الصف { $row }.
    [forces] العمود { $column } يهدّد بالفوز، فيصبح ردّ { $other } إجباريًا.
    [prevents] العمود { $column } يأخذ الخانة التي كان { $other } سيهدّد منها في الصف { $row }.
    [middle] العمود { $column } يأخذ الوسط، حيث تمرّ أكثر الخطوط.
    [builds-for-row] العمود { $column } يبني خطًا يمكن أن ينتهي { on-own-row } ({ $row }).
    [cuts] العمود { $column } يقطع أحد خطوط { $other }.
    [builds] العمود { $column } يقوّي أحد خطوطك.
    [keeps-row] العمود { $column } يأخذ خانة { on-own-row }، حيث تُحسب تهديداتك.
    [takes-row] العمود { $column } يأخذ من { $other } خانة { on-own-row }.
    [passes] العمود { $column } نقلة انتظار: على { $other } الآن أن يختار.
}
only-win = لا تفوز أي نقلة أخرى.
line-is-new = تفريع جديد. نقلاته معروضة.
line-from-memory = العب مسار الافتتاحية من الذاكرة.
line-mirrored = هذا هو المسار نفسه معكوسًا.
good-too = هذه جيدة أيضًا.
line-goes-otherwise = لكن هذه الافتتاحية تستمر بنقلة أخرى تقلّل ما عليك تعلّمه.
plan-goes-otherwise = لكن للخطة نقلة أخرى. التلميح يُظهرها.
line-sets-trap = كل النقلات هنا تخسر أمام اللعب المثالي. والنقلة التي تتعلّمها تجعل اكتشافه أصعب ما يكون على خصمك.
prospect-win = زلّة من { $other }: بإمكان { $own } الفوز الآن.
prospect-draw = زلّة من { $other }: بإمكان { $own } الآن ضمان التعادل.
prospect-loss = ما زال بإمكان { $other } الفوز باللعب المثالي، فصعّب المهمة.
line-ends = هذا هو المسار كله!
line-not-yet = تُحتسب حين تلعبها بلا خطأ ولا تلميح.
line-has-plan = من هنا يعرف المدرّب الطريق.
line-is-open = يُريك «تحليل» كيف يمكن أن تستمر المباراة.
line-goes-on = فصل روبو على الخريطة يكملها حتى الفوز.
plan-task = فُز أو صُدّ أولًا، ولا تلعب تحت تهديد. ثم بالترتيب: { $order }.
plan-star = النجمة
plan-dots = { $side ->
   *[left] النقطة فوق آخر قرص، أول نقطة من اليسار
    [right] النقطة فوق آخر قرص، أول نقطة من اليمين
}
plan-spare = العمود { $column }
plan-barred = اترك الخانة المشطوبة إلى الآخر.
plan-from-memory = والآن الخطة، من الذاكرة. التلميح يُظهرها.
now-from-memory = والآن من الذاكرة
explorer-replies = ردود { $name } الجيدة
explorer-answers = نقلات { $name } الجيدة بعدها
explorer-own = ‏{ $wins }–{ $draws }–{ $losses }

## Studies, and puzzles from friends

prune = احذف من هنا
prune-really = { $count ->
    [1] تحذفها حقًا؟
   *[other] تحذف { $count ->
        [zero] { $count } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    } حقًا؟
}
delete-really = تحذف حقًا؟
study-untitled = دراسة بلا اسم
study-about = ‏{ $variant } · { move-count } · { $date }
study-saved = حُفظت في «تعلّم»، ضمن «الدراسات». كل تغيير يُحفظ.
study-received = هذه الدراسة الآن في «تعلّم»، ضمن «الدراسات».
study-beside = لديك دراسة أخرى باسم «{ $title }». كلتاهما الآن في «تعلّم»، ضمن «الدراسات».
study-updated = حُدّثت نسختك من هذه الدراسة.
tries-title = تحليل: { $players }
tries-kept = النقلات التي جرّبتها في «تعلّم»، ضمن «الدراسات».
study-full = امتلأت هذه الدراسة. احذف منها شيئًا، أو ابدأ دراسة أخرى.
comment-too-long = أقصى عدد للأحرف في التعليق هو { $most }، لذلك حُذف الباقي.
shared-title = من صديق
proving = جارٍ إثبات حل اللغز…
friend-is-asked = سيقرأ صديقك:
no-puzzle = { $cause ->
   *[unproven] هذا ليس لغزًا: تعذّر إثبات حلّه في الوقت المتاح.
    [lost] هذا ليس لغزًا: كل نقلات { $name } تخسر.
    [any-move] هذا ليس لغزًا: كل النقلات متساوية.
}
look-with-analysis = يُريك «تحليل» الوضعية.
puzzle-is-over = يشير هذا الرابط إلى لغز في مباراة منتهية.

## Online play

own-name = اسمك (اختياري)
invitation-link = رابط الدعوة
send-invitation = أرسل هذا الرابط إلى { $count ->
    [zero] { $count } صديق
    [one] صديق
    [two] صديقين
    [few] { $count } أصدقاء
    [many] { $count } صديقًا
   *[other] { $count } صديق
}.
host-may-leave = لا داعي للانتظار هنا: تبقى المباراة في «المباريات المحفوظة».
invitation-again = إن لم يعد صديقك يجد هذه المباراة، يتيح له هذا الرابط طلب مقعده من جديد.
let-others-watch = دع الآخرين يشاهدون
watch-link = رابط المشاهدة
copy-watch-link = انسخ هذا الرابط
what-relays-see = تنتقل المباراة مشفّرة عبر خوادم وسيطة ({ $relays }). ترى هذه الخوادم عنوانك على الإنترنت وأوقات لعبك، لكنها لا ترى الأسماء ولا النقلات.
link-works-anyway = الرابط ما زال صالحًا: تستمر المباراة حين يستجيب أحدها، أو يمكنك إرسال كل نقلة برابط.
invited-by = دعوة إلى اللعب من { $name }
invited-by-friend = صديق يدعوك إلى اللعب
invited-to-watch = شاهد { $players }
terms-rules = نمط «{ $variant }» على لوحة { $size }، وعدد اللاعبين { $players }.
terms-option = { $option }.
terms-players = المباراة: { $players }، بمشاركة الحاسوب.
terms-clock = لكل لاعب { $minutes ->
    [zero] { $minutes } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}.
terms-increment = تضيف كل نقلة { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
}.
terms-timer = مهلة النقلة { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
}، ومن يغيب أطول من ذلك قد يخسر.
clock-waits = تبدأ الساعة حين يحضر الجميع.
join = انضم
watch = شاهد
joining = جارٍ الانضمام…
turn-down = لا، شكرًا
turned-down = رُفضت الدعوة ({ $name }).
friend-turned-down = رفض أحدهم الدعوة.
invitation-withdrawn = سُحبت هذه الدعوة.
invitation-is-over = انتهت هذه المباراة. لتلعب، اطلب دعوة جديدة.
seats-are-taken = كل المقاعد في هذه المباراة مشغولة.
seat-was-yours = هل انضممت من قبل في متصفح آخر؟ قل من أنت، وستستعيد مقعدك حين يوافق الآخرون.
seat-was-taken = انضم شخص آخر قبلك، لذا تشاهد هذه المباراة. إن كنت أنت ذلك الشخص، فافتح الدعوة مرة أخرى.
move-seat = تابع على جهاز آخر
move-seat-how = افتح هذا الرابط على جهازك أو متصفحك الآخر، ثم عُد واضغط «قبول» هنا.
seat-link = رابط لجهازك الآخر
invited-to-move = تابع اللعب باسم { $name }
continue-here = تابع هنا
seat-has-moved = انتقل مقعدك إلى جهاز آخر.
seat-is-here = أنت تلعب الآن على هذا الجهاز.
own-seat-wanted = هل تنقل مقعدك إلى الجهاز الذي يعرض الرمز { $code }؟
seat-wanted = جهاز آخر يطلب اللعب باسم { $name }. لا توافق إلا إذا رأى صديقك الرمز { $code }.
seat-asked-for = اطلب من صديقك أن يضغط «قبول»، أو اضغطه على جهازك الآخر. رمزك هو { $code }.
seat-refused = رُفض طلبك للمقعد ({ $name }). لتطلبه مجددًا، افتح الرابط مرة أخرى.
invitation-damaged = هذا الرابط تالف أو تم تغييره. اطلب من صديقك إرساله مجددًا.
invitation-newer = هذا الرابط من إصدار أحدث من Fourfall. أعد تحميل الصفحة، ثم افتح الرابط مجددًا.
no-relays = قائمة الخوادم الوسيطة فارغة أو تعذّر تحميلها. تحقّق من الاتصال، أو أضف خادمًا وسيطًا في «الإعدادات».
no-relay-address = النص «{ $word }» في «الإعدادات» ليس عنوان خادم وسيط. العنوان يكون مثل ⁦wss://relay.example.org⁩.
too-many-relays = الحد الأقصى لعدد الخوادم الوسيطة في «الإعدادات» هو { $most }.
relay-checking = { $relay }: جارٍ الفحص…
relay-works = { $relay } يخزّن الرسائل ويوصلها.
relay-only-delivers = { $relay } يوصل الرسائل ولا يخزّنها. لا يفيد إلا واللاعبان حاضران معًا.
relay-only-stores = { $relay } يخزّن الرسائل ولا يوصلها فورًا. ستتأخر النقلات.
relay-drops = { $relay } يستقبل الرسائل ثم يهملها.
relay-refuses = { $relay } يرفض: «{ $reason }»
relay-silent = { $relay } لا يستجيب.
title-turns = { $count ->
    [1] ● دورك · Fourfall
   *[other] ● دورك في { $count ->
        [zero] { $count } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    } · Fourfall
}
turn-elsewhere = حان دورك في مباراة { $players }، ضمن «المباريات المحفوظة».
offer-elsewhere = هناك عرض ينتظر ردّك في مباراة { $players }، ضمن «المباريات المحفوظة».
ended-elsewhere = انتهت مباراة { $players }. تجدها في «المباريات المحفوظة».
is-here = { $name } هنا
is-away = { $name } خارج الصفحة
is-gone = { $name } خارج المباراة
has-left = انتهت المباراة بمغادرة { $name }.
you-have-left = لقد غادرت المباراة.
leave-game = غادر
leave-game-really = تغادر حقًا؟
computer-waits = يلعب الحاسوب عند عودة { $name }
you-are-watching = أنت تشاهد
waiting-for-friends = في انتظار انضمام { $count ->
    [zero] { $count } صديق
    [one] صديق
    [two] صديقين
    [few] { $count } أصدقاء
    [many] { $count } صديقًا
   *[other] { $count } صديق
}
show-invitation = عرض الدعوة
invite-others = دعوة
move-sending = جارٍ الإرسال…
move-sent = أُرسلت ✓
move-delivered = وصلت ✓✓
last-move-unsent = جارٍ إرسال نقلتك الأخيرة…
no-relay-answers = لا يستجيب أي خادم وسيط.
clock-is-wrong = تقول الخوادم الوسيطة إن تاريخ هذا الجهاز أو وقته خاطئ. اضبطه من فضلك.
relays-drop = الخوادم الوسيطة تُهمل ما يُرسل إليها.
move-counts-anyway = تُحتسب نقلتك عند وصولها ولو تأخرت. أبقِ هذه الصفحة مفتوحة.
move-anyway = ساعتك تعمل، فالعب رغم ذلك: ستُحتسب نقلتك.
may-have-gone-on = ربما استمرت المباراة دون أن تراها.
moves-are-kept = نقلاتك محفوظة، وستُرسل في أقرب فرصة.
relays-refuse = لا يقبل أي خادم وسيط نقلاتك. يقول أحدها: «{ $reason }».
too-long-for-relays = صارت هذه المباراة أطول مما تتحمّله الخوادم الوسيطة. يمكن متابعتها بالرابط.
came-by-link = وصلت نقلة { $name } بالرابط فقط، فأرسل نقلتك بالطريقة نفسها.
by-link-instead = أرسل المباراة برابط
friend-is-newer = لدى صديقك إصدار أحدث من Fourfall. أعد تحميل الصفحة لتحصل عليه.
ticket-newer = حُفظت مباراة الإنترنت هذه بإصدار أحدث من Fourfall. أعد تحميل الصفحة لتحصل عليه.
ticket-damaged = مفاتيح مباراة الإنترنت هذه تالفة، فلا يمكن الوصول إليها.
seat-fault = { $fault ->
   *[illegal] أرسل جهاز { $name } شيئًا لا تسمح به القواعد، فلم يُقبل.
    [rewritten] غيّر جهاز { $name } ما أرسله من قبل، فلم يُقبل التغيير.
    [differs] وصلت إلى جهاز { $name } نقلات غير التي وصلت إلى جهازك، فتوقفت المباراة.
}
ask-draw = اعرض التعادل
ask-takeback = اطلب التراجع
offer-made = { $offer ->
   *[draw] عرض تعادل من { $name }.
    [takeback] طلب من { $name } للتراجع عن نقلة.
    [rematch] طلب من { $name } لإعادة التحدي.
}
offer-waits = { $offer ->
   *[draw] عرضت التعادل. في انتظار الردّ…
    [takeback] طلبت التراجع. في انتظار الردّ…
    [rematch] طلبت إعادة التحدي. في انتظار الردّ…
}
offer-waits-for-others = لقد وافقت. في انتظار الآخرين…
offer-declined = { $offer ->
   *[draw] رفض اللاعب { $name } التعادل.
    [takeback] رفض اللاعب { $name } التراجع.
    [rematch] رفض اللاعب { $name } إعادة التحدي.
}
accept = قبول
decline = رفض
taken-back = تم التراجع عن النقلة.
rematch-has-begun = بدأت إعادة التحدي.
go-to-rematch = شاهد إعادة التحدي
claim = { $players ->
    [2] انتهى وقت { $name }: طالِب بالفوز
   *[other] انتهى وقت { $name }: أنهِ المباراة
}
you-have-claimed = لقد طالبت بالفوز.
claim-waits = إن لم تصل نقلة، يمكنك المطالبة خلال دقيقة.
claim-is-open = يسري ذلك إلا إذا كان اتصال { $name } قد انقطع فحسب.
claim-has-failed = كان اتصال { $name } منقطعًا فحسب، لذا لا تُحتسب مطالبتك.
reactions =
    .aria-label = التفاعلات
reaction = { $reaction ->
   *[hello] مرحبًا!
    [nice] نقلة جميلة!
    [wow] مذهل!
    [oops] أوه!
    [thanks] مباراة جميلة!
}
reacts = ‏{ $emoji } { $name }: { $words }
real-game = مساعدة في لعبة حقيقية
them = الخصم
played-by = العب ضد
copy-guidance = { $step ->
   *[empty] بدأت اللعب؟ استخدم صورة أو المس اللوحة لوضع الأقراص.
    [taps] المس لإضافة قرص أو تغيير لونه. لمستان تزيلان القرص العلوي.
    [compare] قارنها بالصورة. اللمسة تصحّح الخانة.
    [doubts] تحقّق من الخانات التي عليها «?». اللمسة تصحّح الخانة.
}
check-size = هل عرض لوحتك { $width } وارتفاعها { $height }؟
cells-across = الأعمدة
cells-high = الصفوف
who-begins = مباراة جديدة: من يبدأ؟
i-begin = أنا
they-begin = الخصم
who-is-to-move = دور من الآن؟
played-past-win = حُسمت المباراة قبل آخر هذه الأقراص.
moves-added = النقلات الجديدة: { $count }.
moves-mended = النقلات المصحّحة: { $count }.
nothing-new = هذه مباراتك حتى الآن.
another-game = مباراة أخرى
is-another-game = هذه مباراة جديدة.
order-guessed = ترتيبها تخمين.
take-photo = التقاط صورة
choose-picture = اختيار صورة
paste-picture = لصق
catch-up-tool = تحديث
photo =
    .alt = صورتك
reading-picture = جارٍ قراءة الصورة…
no-board = لم يُعثر على لوحة في هذه الصورة.
picture-problem = { $problem ->
   *[failed] تعذّرت قراءة الصورة. جرّب غيرها أو ضع الأقراص باللمس.
    [no-picture] لا يستطيع هذا المتصفح فتح الملف كصورة. استخدم JPEG أو PNG.
    [too-large] الصورة كبيرة جدًا. الحد { $megabytes } ميغابايت و{ $megapixels } ميغابكسل.
    [not-loaded] تعذّر تحميل قارئ الصور. يحتاج إلى الشبكة في المرة الأولى.
}
clipboard-empty = انسخ أولًا لقطة شاشة أو مباراة، ثم اضغط «لصق».
clipboard-refused = لم يسمح المتصفح باللصق. اختر الصورة أو اضغط Ctrl+V.
mark-corners = تحديد الزوايا
corners-help = اسحب الحلقات الأربع إلى زوايا الشبكة.
corner = الزاوية { $number }. تحرّكها مفاتيح الأسهم.
read-corners = قراءة اللوحة
marked-doubt = غير واضح في الصورة
real-your-turn = دورك
real-their-turn = المس نقلة الخصم
real-standing = { $fate ->
   *[draws] يمكنك ضمان التعادل.
    [wins] يمكنك فرض الفوز.
    [loses] يفوز الخصم إن لم يخطئ.
}
best-move = أفضل نقلة
swap-sides = تبديل الطرفين
other-side = تبديل: أنا { $name }
carry-out = نفّذ نقلة { $name } على لوحتك
then-yours = ثم العب نقلتك والمسها هنا.
