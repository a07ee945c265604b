### Russian.
### Model-made: no native speaker has checked it.
### The reader is "вы", in lower case. A player's name is never inflected: it is the subject of a verb in the
### present tense, or stands as a label. Moves are named so that the nominative and the accusative are the same.
###
### Glossary.
### disc: фишка
### column, row, cell: столбец, ряд, клетка
### line: линия
### line, in a study or an opening: вариант
### variant of the game: режим
### to drop, to pop: бросить, снять
### move, game, draw: ход, партия, ничья
### threat: угроза
### to block: закрыть
### double threat, stacked threats: двойная угроза, двухэтажная угроза
### odd threat, even threat: нечётная угроза, чётная угроза
### forced: форсированный
### quiet move: тихий ход
### to follow up: отвечать сверху
### plan: план
### proven, estimate: доказано, предположение
### verdict: оценка
### coach, hint, analysis, review: тренер, подсказка, анализ, разбор
### puzzle, lesson, exercise, opening, study: задача, урок, упражнение, дебют, тетрадь
### rating, accuracy, streak, record: рейтинг, точность, серия, статистика
### ladder: лестница
### takeback, rematch: возврат хода, реванш
### relay: ретранслятор
### backup: резервная копия

## The language

language-name = Русский
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
language = Язык
language-auto = Как в браузере
language-failed = Не удалось загрузить этот язык. Проверьте соединение и попробуйте ещё раз.

## The page's fixed labels, which its HTML names

page-title = Fourfall: играйте в «Четыре в ряд» и учитесь
page-description = Играйте в «Четыре в ряд» и учитесь: все известные режимы, соперники от новичка до безупречного мастера и тренер. Работает без интернета.
needs-javascript = Для работы Fourfall нужен JavaScript.
start-failed = Не удалось запустить Fourfall
start-advice = Проверьте соединение и обновите страницу. Если не поможет, попробуйте позже или в браузере поновее.
start-again = Обновить страницу
start-stored = Ваши партии по-прежнему на этом устройстве. Их можно сохранить в файл и позже импортировать. Никому не передавайте этот файл.
start-backup = Сохранить резервную копию
menu =
    .aria-label = Меню
menu-new = Новая партия
menu-saves = Мои партии
menu-editor = Задать позицию
puzzles = Задачи
menu-rules = Правила
menu-settings = Настройки
board =
    .aria-label = Доска. Стрелки вверх и вниз читают столбец по клеткам, а клавиша S — всю доску.
columns =
    .aria-label = Столбцы
panel =
    .aria-label = Партия
zoom-in = Крупнее
zoom-out = Мельче
zoom-fit = Вся доска
player-cards =
    .aria-label = Игроки
wake = Разбудить компьютер
export-all = Экспорт всего
start-clock = Запустить часы
seat-question = За кого вы играете?
play-here = Играть здесь за всех
leave-seat = Сменить сторону
behind = Эта партия продолжилась в другой вкладке.
catch-up = Показать текущую позицию
rematch = Реванш
comfort = Спасибо за игру! Разбор покажет, где всё решилось.
drawer = Ещё
easy-daily = Лёгкая задача
hard-daily = Трудная задача
learn-to-play = Как побеждать
choose-opponent = С кем хотите сыграть?
start-friends = С другом рядом
start-online = С другом по сети
invite = Пригласить друга
online-choice = Вы — первый человек в списке ниже. Для всех остальных хватит одной ссылки.
game-clock = Время на всю партию
more-options = Ещё: размер, игроки, таймер
by-grade = По сложности
finishes = Доска
marks = Значки на фишках
review = Разбор
backup-offer = Ваши партии и статистика есть только в этом браузере, а он может их удалить. Резервная копия их сбережёт.
play-on = Играть отсюда
follow-line = Пройти лучший вариант
threats = Угрозы
review-progress =
    .aria-label = Идёт разбор партии
graph =
    .aria-label = Кто был ближе к победе, ход за ходом
try-again = Ещё раз
close-review =
    .aria-label = Закрыть
engine-details = Данные движка
save = Сохранить
restart = Заново
moves =
    .aria-label = Ходы
show-move = Показать ход
leave = Выйти
brushes =
    .aria-label = Какую фишку ставить
settle = Опустить фишки
editor-play = Играть
editor-analyse = Анализ
clear = Очистить
mirror = Отразить
swap = Поменять цвета
from-game = Взять из партии
last-draft = Моя прошлая позиция
editor-paste = Вставить ходы, ссылку или схему
first-to-move = Первым ходит
variant = Режим
install = Установить
update = Есть обновление
step = Шаг
speed =
    .aria-label = Скорость
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
speed-fastest = Максимум
undo = Назад
redo = Вперёд
hint = Подсказка
analysis = Анализ
share = Поделиться
close =
    .aria-label = Закрыть
ways =
    .aria-label = Как играть
by-link-choice = По ссылке, каждый на своём устройстве. Вы — первый игрок в списке ниже.
more-opponents = Другие соперники
players = Игроки
starter = Кто начинает
series-games = Число партий
timed = Таймер хода
seconds = Секунд на ход
timeout = Если время вышло
timeout-move = Случайный ход
timeout-lose = Поражение
start = Начать
game-name = Название партии
restore = Восстановить
delete-many = Удалить сразу много
delete-many-about = Ваши результаты, звёзды и рейтинги останутся, как и незаконченные онлайн-партии. Упражнения из партии удаляются вместе с ней.
import = Импорт
paste-game = Вставить партию
keep-storage = Попросить браузер не удалять их
no-saves = Здесь будут все ваши партии. Ещё можно перетащить на страницу файл с партиями.
saves =
    .aria-label = Партии
extents =
    .aria-label = Чем поделиться
link = Ссылка на партию
copy = Копировать
send = Отправить…
by-link-help = Чтобы играть по ссылке, отправляйте её после каждого хода. Ответ друга продолжит здесь ту же партию.
code =
    .aria-label = QR-код ссылки
copy-emoji = Копировать как эмодзи
save-picture = Сохранить картинку
diagram-and-embed = Диаграмма и код для сайта
diagram =
    .alt = Диаграмма
caption = Подпись
move-numbers = Номера ходов
black-and-white = Чёрно-белая
save-png = Сохранить PNG
save-svg = Сохранить SVG
copy-embed = Копировать код для сайта
worksheets = Лист для печати, с ответами
step-first =
    .aria-label = В начало
step-back =
    .aria-label = На ход назад
step-on =
    .aria-label = На ход вперёд
step-last =
    .aria-label = В конец
export-game = Экспорт в файл
paste-text = Ходы, ссылка или схема
loading = Загрузка…
by-theme = По темам
learn = Обучение
tabs =
    .aria-label = Разделы обучения
next-ten-minutes = План на десять минут
dailies = Задачи дня
share-daily = Копировать результат
rated-puzzles = Задачи вашего уровня
explore = Справочник дебютов
explore-about = К чему ведёт каждый ход и сколько на него хороших ответов
as-first = Как побеждать, если вы начинаете
as-second = Как играть вторым
new-study = Новая тетрадь
studies-about = Варианты и комментарии для режима, который сейчас на доске. В тетрадь можно сохранить и любой анализ.
studies =
    .aria-label = Тетради
causes = Из-за чего вы чаще проигрываете
explorer-column = Ход
explorer-games = Ваши победы, ничьи, поражения
keep-study = Сохранить в тетрадь
study-title =
    .aria-label = Название тетради
    .placeholder = Назовите тетрадь
comment =
    .aria-label = Комментарий к позиции
    .placeholder = Комментарий к позиции
lines =
    .aria-label = Варианты
promote = Сделать главным вариантом
rules-variants =
    .aria-label = Режим
keys = Клавиши
key-column = Сыграть в этот столбец
key-name-enter = Enter
key-aim = Выбрать столбец и бросить фишку
key-read = Читать доску по клеткам
key-say = Озвучить всю доску программой чтения с экрана
key-pop = Снять фишку в выбранном столбце
key-special = Взять наковальню, стену, дубль или бомбу
key-undo = Назад, вперёд
key-name-home = Home
key-name-end = End
key-ends = В начало, к последнему ходу
key-tools = Подсказка, анализ, новая партия
key-zoom = Масштаб большой доски
key-name-ctrl = Ctrl
key-paste = Вставить ходы, ссылку или схему
key-brush = Следующий цвет в редакторе позиции
themes = Оформление
sound = Звук
show-threats = Показывать угрозы на доске
install-help = Чтобы установить Fourfall, нажмите в браузере «Поделиться», а затем «На экран „Домой“». В установленном приложении сначала будет пусто. Чтобы перенести партии, выберите «Экспорт всего» в разделе «Мои партии» и импортируйте этот файл в приложении.
privacy = Всё остаётся на этом устройстве, пока вы не пригласите друга или не примете приглашение. Аккаунтов нет, а после первого посещения интернет нужен только для игры по сети.
relays = Ретрансляторы
relays-help = Через эти серверы идут сетевые партии, которые начинаете вы. Пишите по одному адресу в строке или очистите поле, чтобы вернуть обычные.
check-relays = Проверить
width = Ширина
height = Высота
connect = В линии
person = Человек
seat-levels =
    .label = Лестница
seat-house =
    .label = Другие соперники
player-name =
    .placeholder = Имя
rename = Переименовать
duplicate = Создать копию
export = Экспорт
delete = Удалить
back =
    .aria-label = Вернуться
plan-rule =
    .aria-label = План
terms =
    .aria-label = Уроки на эти темы
show-me = Показать
show-why = Почему?
show-better = Как лучше?
next = Дальше
wordings = Объяснения тренера

## Players

colour = { $colour ->
   *[red] Красный
    [yellow] Жёлтый
    [green] Зелёный
    [purple] Фиолетовый
    [orange] Оранжевый
    [blue] Синий
    [pink] Розовый
    [brown] Коричневый
}
you = Вы
computer-name = { $name } ({ $opponent })
house-opponent = Компьютер
is-thinking = Думает…
says-after-loss = «Отличная игра!»
says-after-game = «Было весело!»
rating = Рейтинг { $rating }
rung-of = Соперник { $rung } из { $rungs }.
rung-beaten = Этого соперника вы уже побеждали.
rung-next = Это ваша следующая цель.
rung-option = { $key ->
    [easy] { $rung }. { $name } (легко)
    [moderate] { $rung }. { $name } (несложно)
    [medium] { $rung }. { $name } (средне)
    [hard] { $rung }. { $name } (трудно)
    [unyielding] { $rung }. { $name } (без пощады)
   *[other] { $rung }. { $name }
}
versus = { $first } — { $second }
points-of = { $points }/{ $needed }
seconds-left = { $seconds } с
opponent-name = { $opponent ->
   *[rung1] Цыпа
    [rung2] Пик
    [rung3] Квака
    [rung4] Пушок
    [rung5] Мурзик
    [rung6] Бублик
    [rung7] Бамбук
    [rung8] Искра
    [rung9] Совушка
    [rung10] Потап
    [rung11] Рекс
    [rung12] Квадро
    [random] Случайный
    [careful] Осторожный
    [grader] Оценщик
    [greedy] Жадный
    [chain] Цепочка
    [averager] Усреднитель { $depth }
    [minimax] Минимакс { $depth }
}
opponent-motto = { $opponent ->
   *[rung1] Строит башни
    [rung2] Бегает понизу
    [rung3] Ходит за вами
    [rung4] Всем верит
    [rung5] Любит нападать
    [rung6] На ход вперёд
    [rung7] Занимает центр
    [rung8] Ставит ловушки
    [rung9] Любит диагонали
    [rung10] Видит далеко
    [rung11] Портит вам линии
    [rung12] Не сдаётся
}
opponent-about = { $opponent ->
   *[rung1] Цыплёнок. Строит башни и часто не замечает линий.
    [rung2] Мышонок. Бегает по нижнему ряду и не видит диагоналей.
    [rung3] Лягушка. Любит прыгать на вашу последнюю фишку.
    [rung4] Кролик. Видит, где выиграть и где закрыть угрозу, но попадается во все ловушки.
    [rung5] Кот. Угрожает при любой возможности, но без плана.
    [rung6] Пёс. Смотрит на ход вперёд за каждого игрока и замечает не все ловушки.
    [rung7] Панда. Занимает центр и видит простые ловушки.
    [rung8] Лиса. Видит короткие ловушки и ставит свои.
    [rung9] Сова. Смотрит на много ходов вперёд и любит диагонали.
    [rung10] Медведь. Смотрит далеко вперёд и знает о чётных и нечётных рядах.
    [rung11] Лев. Глубоко считает и встаёт у вас на пути.
    [rung12] Робот. На обычной доске играет безупречно, а на других — изо всех сил.
    [random] Ходит как попало.
    [careful] Не упускает победу, старается не дарить её, а в остальном ходит наугад.
    [grader] Осторожен и любит выстраивать по две и три фишки подряд.
    [greedy] Достраивает свои линии, портит ваши или ходит в центр.
    [chain] Выигрывает, закрывает угрозы или продолжает самые длинные цепочки любого цвета.
    [averager] { $depth ->
        [one] Усредняет победы и поражения по всем способам сыграть ещё { $depth } фишку.
        [few] Усредняет победы и поражения по всем способам сыграть ещё { $depth } фишки.
        [many] Усредняет победы и поражения по всем способам сыграть ещё { $depth } фишек.
       *[other] Усредняет победы и поражения по всем способам сыграть ещё { $depth } фишек.
    }
    [minimax] { $depth ->
        [1] Не упускает победу, но больше ничего не видит.
        [one] Видит все победы и поражения на { $depth } фишку вперёд, и больше ничего.
        [few] Видит все победы и поражения на { $depth } фишки вперёд, и больше ничего.
        [many] Видит все победы и поражения на { $depth } фишек вперёд, и больше ничего.
       *[other] Видит все победы и поражения на { $depth } фишек вперёд, и больше ничего.
    }
}

## Variants and their rules

variant-name = { $variant ->
   *[classic] Класси­ка
    [five] Пять в ряд
    [popout] PopOut
    [pop10] Десятка
    [power] Супер­фишки
    [lines] Больше линий
}
variant-summary = { $variant ->
   *[classic] Бросайте фишки. Побеждает первая линия из { line-length }.
    [five] Доска шире, и собрать нужно пять.
    [popout] Бросьте фишку или снимите свою снизу.
    [pop10] Заполните доску и снимайте фишки из своих линий.
    [power] Особые фишки: раздавите столбец наковальней.
    [lines] Заполните доску. Каждая линия — очко.
}
variant-option = { $variant ->
   *[five] Крайние столбцы заполнены с самого начала
    [popout] Если снятие даёт линии обоим, снявший побеждает
    [pop10] Фишку нужно вернуть в другой столбец
    [power] Добавить стену, дубль и бомбу
}
line-length = { $connect ->
    [3] трёх
    [4] четырёх
    [5] пяти
   *[other] { $connect }
}
variant-rules = { $variant ->
   *[classic]
        По очереди бросайте фишки в столбцы. Фишка падает на самую нижнюю свободную клетку.

        Побеждает тот, кто первым соберёт линию из { line-length } фишек: по горизонтали, вертикали или диагонали.

        Если доска заполнена, а линии ни у кого нет, это ничья.
    [five]
        По очереди бросайте фишки в столбцы. На доске девять столбцов.

        Побеждает тот, кто первым соберёт линию из пяти фишек. Если доска заполнена, а линии нет, это ничья.

        В игре с заполненными краями два крайних столбца заняты с самого начала. Эти фишки тоже входят в ваши линии.
    [popout]
        В свой ход бросьте фишку или снимите свою фишку из нижнего ряда. Тогда столбец съедет вниз.

        Побеждает первая линия из { line-length } фишек, чей бы ни был ход.

        Если после снятия линии появились у обоих, проигрывает тот, кто снял фишку. В настройках режима это можно сделать победой.

        Полная доска — ещё не конец, пока можно снять фишку. Если позиция возникла в третий раз, это ничья.
    [pop10]
        Сначала заполните доску, ряд за рядом, снизу вверх. Линии пока ничего не значат.

        Затем снимите свою фишку из нижнего ряда. Если она входила в линию из четырёх, заберите её и ходите снова.

        Если нет, бросьте её обратно в любой столбец, где есть место, и ход перейдёт к сопернику. В настройках режима можно запретить возвращать её в тот же столбец.

        Если в нижнем ряду нет ваших фишек, вы пасуете. Побеждает тот, кто первым заберёт десять фишек. Если за 100 ходов не забрали ни одной, это ничья.
    [power]
        Играйте как в «Классике»: побеждает первая линия из { line-length } фишек. Каждую особую фишку можно один раз за партию сыграть вместо обычной.

        Наковальня: давит все фишки в столбце и падает в нижний ряд. Как и любой фишке, ей нужно место наверху столбца.

        Стена: после неё бросьте обычную фишку, но выигрывать ею нельзя.

        Дубль: после него бросьте обычную фишку, и ею можно выиграть.

        Бомба: после неё снимите фишку соперника из нижнего ряда. Если у соперника от этого появится линия, вы проиграли.

        У каждого игрока есть наковальня. Остальные три можно добавить в настройках режима.
    [lines]
        По очереди бросайте фишки, пока доска не заполнится. Линия не завершает партию.

        Каждая линия из { line-length } фишек — это очко. В цепочке из { $longer } фишек две линии, а одна фишка может принести сразу несколько очков.

        Побеждает тот, у кого больше очков. Если у лидеров их поровну, это ничья.
}
variant-opening = { $variant }. { $summary }
summary-timed = { $summary } · { $seconds } с на ход
summary-online = { $summary } · по сети
summary-by-link = { $summary } · по ссылке
variant-sized = { $variant } { $size }
game-rules = { $variant } { $size } · { $connect } в линии
titled = { $title } · { $rest }
limits-fixed = «{ $variant }» — режим для двоих, на особой доске.
limits-two = «{ $variant }» — режим для двоих.
rules-size = На доске может быть от 4 до 99 столбцов и от 4 до 99 рядов.
rules-connect = На этой доске длина линии — от 3 до { $most }.
rules-fixed = В режиме «{ $variant }» играют на доске { $size } с линиями из { $connect } фишек.
rules-players = { $most ->
    [2] «{ $variant }» — режим для 2 игроков.
   *[other] В режиме «{ $variant }» может быть от 2 до { $most } игроков.
}
special = { $kind ->
   *[anvil] наковальня
    [wall] стена
    [double] дубль
    [bomb] бомба
}

## Moves

a-move = { $kind ->
   *[drop] ход в столбец { $column }
    [pass] пас
    [pop] снятие фишки в столбце { $column }
    [anvil] ход наковальней в столбец { $column }
    [wall] ход стеной в столбец { $column }
    [double] ход дублем в столбец { $column }
    [bomb] ход бомбой в столбец { $column }
}
a-move-first = { $kind ->
   *[drop] Ход в столбец { $column }
    [pass] Пас
    [pop] Снятие фишки в столбце { $column }
    [anvil] Ход наковальней в столбец { $column }
    [wall] Ход стеной в столбец { $column }
    [double] Ход дублем в столбец { $column }
    [bomb] Ход бомбой в столбец { $column }
}
makes-a-move = { $kind ->
   *[drop] ходит в столбец { $column }
    [pass] пасует
    [pop] снимает фишку в столбце { $column }
    [anvil] бросает наковальню в столбец { $column }
    [wall] ставит стену в столбец { $column }
    [double] бросает дубль в столбец { $column }
    [bomb] бросает бомбу в столбец { $column }
}
to-make-a-move = { $kind ->
   *[drop] сыграть в столбец { $column }
    [pass] пропустить ход
    [pop] снять фишку в столбце { $column }
    [anvil] бросить наковальню в столбец { $column }
    [wall] поставить стену в столбец { $column }
    [double] бросить дубль в столбец { $column }
    [bomb] бросить бомбу в столбец { $column }
}
played = { $name } { makes-a-move }.
scored = { $name } { makes-a-move }. На счету: { $points }.
move-name = Ход { $number }: { $notation }, { $name }, { a-move }
move-of = (Ход { $number } из { $moves }.)
your-turn = Ваш ход, { $name }.
turn-of = Ходит { $name }.
wins = { $name } побеждает!
you-win = Вы победили!
gave-up = { $how ->
   *[time] { $name } не успевает: время вышло.
    [resign] { $name } сдаётся.
    [silence] { $name } не успевает: время вышло, и соперник заявил об этом.
    [draw] Игроки договорились закончить партию.
}
ended-by = { $cause ->
   *[repetition] Позиция повторилась в третий раз.
    [no-progress] За 100 ходов никто не забрал ни одной фишки.
    [too-long] В партии сделано 20 000 ходов.
    [both-popper-wins] Линия получилась у обоих, и побеждает тот, кто снял фишку.
    [both-popper-loses] Линия получилась у обоих, и проигрывает тот, кто снял фишку.
    [popped-for-other] Это достроило линию соперника.
}
resign = Сдаться
resign-really = Точно сдаться?
move-now = Поторопить
still-proving = { $name } ещё доказывает, какой ход лучший.
guessed = Здесь { $name } только предполагает: этот ход не доказан.
drawn = Ничья.
nobody-wins = Партия окончена.
restarted = Доска снова пуста. Прошлая партия — в разделе «Мои партии».
first-advice = Нажмите на столбец, чтобы бросить фишку.
choose-column = { $kind ->
   *[anvil] Теперь выберите столбец для наковальни.
    [wall] Теперь выберите столбец для стены.
    [double] Теперь выберите столбец для дубля.
    [bomb] Теперь выберите столбец для бомбы.
}
prompt-fill = Заполняйте самый нижний свободный ряд.
prompt-pass = Вам нечего снять, поэтому вы пасуете.
prompt-pop = Снимите свою фишку из нижнего ряда.
prompt-drop-back = Бросьте фишку обратно.
prompt-full-board = Доска заполнена: снимите свою фишку из нижнего ряда.
prompt-after-wall = Бросьте вторую фишку. Выигрывать ею нельзя.
prompt-after-double = Бросьте вторую фишку.
prompt-after-bomb = Снимите фишку соперника из нижнего ряда.
illegal-move = { $cause ->
    [over] Партия окончена.
    [no-column] Столбца { $column } нет.
    [full] Столбец { $column } заполнен.
    [empty] Столбец { $column } пуст.
    [lowest-row] Сначала нужно заполнить ряд ниже.
    [another-column] Фишку нужно вернуть в другой столбец.
    [after-wall] Фишкой после стены выигрывать нельзя.
   *[not-now] Сейчас так ходить нельзя.
}
illegal-disc = Этой фишкой играет { $owner }.
must-pop = Сейчас нужно снять фишку: нажмите кнопку под доской.
game-is-over = Партия окончена. Нажмите «Реванш», чтобы сыграть ещё.
computer-moved-here = Здесь ходил компьютер. Нажмите «Назад» или «Вперёд», чтобы перейти к своему ходу.
time-ran-out = Время вышло, поэтому сделан случайный ход.
clock-warning = { $seconds ->
    [one] Осталась { $seconds } секунда.
    [few] Осталось { $seconds } секунды.
    [many] Осталось { $seconds } секунд.
   *[other] Осталось { $seconds } секунд.
}
zoomed-in = Доска увеличена. Нажмите на столбец или двигайте доску, чтобы осмотреться.
pause = Пауза
resume = Продолжить

## The board, for a screen reader

column = Столбец { $column }
column-full = Столбец { $column }, заполнен
pop = Снять { $column }
column-heading = Столбец { $column }.
stack = Сверху вниз: { $names }.
stack-empty = Пусто.
cell-taken = Столбец { $column }, ряд { $row }: { $name }
cell-empty = Столбец { $column }, ряд { $row }: пусто
marked-threat = здесь угрожает { $name }
marked-claim = точка, которую занимает { $name }
marked-step = ход { $number } в варианте, ходит { $name }
marked-star = звёздочка
marked-ring = кольцо

## A new game

dialog-title = { $page ->
   *[new] Новая партия
    [saves] Мои партии
    [share] Поделиться
    [paste] Вставить партию
    [learn] Обучение
    [menu] Меню
    [rules] Правила
    [settings] Настройки
    [invite] Игра по сети
    [join] Приглашение
    [move] Продолжить на другом устройстве
}
way = { $way ->
   *[computer] С компьютером
    [friends] С друзьями
    [online] По сети
    [watch] Играет компьютер
}
seat-of = Кто ходит за игрока { $number }
name-of = Имя игрока { $number }
colour-of = Цвет игрока { $number }
starter-toss = Жребий
coin-toss = 🪙 Жребий: начинает { $first }, затем { $others }.
finish = { $finish ->
   *[blue] Синяя
    [wood] Дерево
    [slate] Графит
}
no-clock = Без часов
clock-option = { $increment ->
    [0] { $minutes }+0: по { $minutes } мин
   *[other] { $minutes }+{ $increment }: по { $minutes } мин и { $increment } с за ход
}
timer-range = Таймер можно поставить на время от { $least } до { $most } секунд.
theme = { $theme ->
   *[system] Как в системе
    [light] Светлое
    [dark] Тёмное
}

## The end of a game

with-hints = { $count ->
    [one] Сыграно с { $count } подсказкой.
    [few] Сыграно с { $count } подсказками.
    [many] Сыграно с { $count } подсказками.
   *[other] Сыграно с { $count } подсказками.
}
with-takebacks = Ходов взято назад: { $count }.
with-analysis = Тренер анализировал партию до её окончания.
uncounted = Эта партия не входит в статистику: соперник ({ $opponent }) не играл её здесь с пустой доски.
uncounted-twice = Эта партия уже заканчивалась, и в статистику вошёл только первый результат.
branched = Вы продолжаете в новой партии, а прежняя остаётся в разделе «Мои партии».
will-not-count = Вы ходили за соперника ({ $opponent }), поэтому партия не войдёт в статистику.
stakes = Победа с подсказкой, возвратом хода или анализом даёт звезду, но не рейтинг.
stakes-none = Это тренировочная партия. Чтобы получить звезду, начните новую.
stakes-second-try = Это вторая попытка: победа даёт звезду, но не рейтинг.
record = Соперник — { $opponent }. Ваших побед: { $wins }, ничьих: { $draws }, поражений: { $losses }.
record-helped = Побед не без помощи: { $count }.
try-easier = Полегче: { $opponent }
try-next = Дальше: { $opponent }
tally-wins = { $name }: { $wins }
tally = { $left ->
    [0] { $wins } · ничьих: { $draws }
   *[other] { $wins } · ничьих: { $draws } · осталось партий: { $left }
}

## Every day

rating-now = Ваш рейтинг: { $rating }
rating-changed = { $rating } ({ $change })
rating-provisional = { $rating }?
daily-open = Сегодня одна на всех
daily-unsolved = Ещё не решена
daily-solved = Решена ✓
days-in-a-row = { $days ->
    [1] 🔥 Первый день серии
    [one] 🔥 { $days } день подряд
    [few] 🔥 { $days } дня подряд
    [many] 🔥 { $days } дней подряд
   *[other] 🔥 { $days } дней подряд
}

## Playing by link, and sharing

you-move-next = Вы — { $name }. Сделайте ход и отправьте ссылку в ответ.
you-wait = Вы — { $name }. Сейчас не ваш ход.
i-am = Я — { $name }
seat-first = Сначала выберите, за кого вы играете.
friend-to-move = Ходит { $name }. Отправьте партию и откройте ссылку, которая придёт в ответ.
wait-for = Сейчас ходит { $name }.
no-help-online = Подсказки и анализ отключены до конца этой сетевой партии.
move-was-answered = Этот ход уже нельзя изменить. Нажмите «Вперёд», чтобы перейти к последнему ходу.
send-game = Отправить партию: ходит { $name }
send-last-move = Отправить последний ход
send-result = Отправить результат
link-is-earlier = Эта ссылка ведёт на более ранний момент партии. Вот текущая позиция.
link-differs = Ходы в ссылке не такие, как в вашей сохранённой партии, поэтому она открыта как отдельная партия.
link-changed-move = { $name }: последний ход взят назад и заменён другим.
link-played-on = Кто-то продолжил вашу партию с компьютером. Продолжение открыто отдельно, а ваша партия — в разделе «Мои партии».
link-moved-for-you = В этой ссылке { $name } делает ходы, которых не было на этом устройстве.
link-refused = Эту ссылку не открыть.
extent = { $extent ->
   *[game] Вся партия
    [numbered] Эта задача
    [study] Тетрадь
    [position] Позиция на доске
    [puzzle] Как задача
    [line] Этот вариант
}
copied = Скопировано.
copy-refused = Браузер не разрешил копирование. Выделите ссылку и скопируйте её сами.

## Saved games and storage

open = Открыть
continue = Продолжить
show-more = Показать ещё ({ $count })
save-won = Победитель: { $name }
save-drawn = Ничья
save-broken-off = Прервана
resign-first = Сначала сдайтесь в этой партии, чтобы друг не ждал зря.
save-your-turn = Ваш ход
save-asked = Ждёт вашего ответа
save-in-progress = Не окончена
save-state = { $hints ->
    [0] { $result } · { move-count } · { $date }
   *[other] { $result } · { move-count } · подсказок: { $hints } · { $date }
}
move-count = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}
saved-as = Сохранено как «{ $title }».
saved-unnamed = Сохранено без названия.
copy-of = { $title } (копия)
copy-of-unnamed = Копия партии
deleted = { $count ->
    [1] Партия удалена.
    [one] Удалена { $count } партия.
    [few] Удалены { $count } партии.
    [many] Удалено { $count } партий.
   *[other] Удалено { $count } партий.
}
delete-group = { $group ->
    [finished] Законченные без названия ({ $count })
    [elsewhere] Из ссылок и файлов, без названия ({ $count })
   *[all] Все партии ({ $count })
}
delete-group-really = Точно удалить партии ({ $count })?
game-is-gone = Этой партии больше нет в списке.
save-unreadable = Эту партию не открыть
save-kept = Она хранится как есть, и её можно экспортировать.
save-newer = Она сохранена в более новой версии Fourfall.
save-not-one = Запись повреждена: это не сохранённая партия.
save-incomplete = Запись повреждена: части данных не хватает.
save-damaged = Запись повреждена.
last-game-unreadable = Не удалось открыть вашу последнюю партию.
last-game-kept = Она осталась в разделе «Мои партии».
went-on-elsewhere = В другой вкладке эта партия пошла иначе. Обе есть в разделе «Мои партии».
games-pruned = Место закончилось, поэтому удалены старые партии между компьютерами: { $count }.
storage-blocked = Этот браузер не даёт странице ничего сохранять. Играть можно, но экспортируйте партии, прежде чем закрыть вкладку.
storage-full = Место закончилось, и последние изменения не сохранены. Экспортируйте партии, а затем удалите часть из них.
storage-at-risk = Этот браузер может удалить ваши партии и прогресс: Safari делает так, если не заходить неделю. «Экспорт всего» создаёт резервную копию вместе с ключами от сетевых партий.
storage-lasting = Этот браузер обещал хранить ваши партии и прогресс, пока вы не очистите его данные. «Экспорт всего» создаёт резервную копию вместе с ключами от сетевых партий.
storage-granted = Браузер будет хранить ваши партии и прогресс.
storage-declined = Браузер не обещал их хранить. Может помочь установка Fourfall, а резервная копия поможет наверняка.
worker-failed = { $cause ->
    [unsupported] Компьютер не может думать: этот браузер его не запустил. Ваша партия цела. Попробуйте браузер поновее.
    [not-loaded] Компьютер не может думать: он не загрузился. Ваша партия цела. Разбудите его или обновите страницу.
    [silent] Компьютер не может думать: он не отвечает. Ваша партия цела. Разбудите его или обновите страницу.
   *[broken] Компьютер не может думать: произошёл сбой. Ваша партия цела. Разбудите его или обновите страницу.
}
crashed = Что-то пошло не так. Партия сохранена: обновите страницу.

## Files

file-heading = Партия Fourfall. Чтобы загрузить её, откройте «Мои партии» и выберите «Импорт».
backup-heading = Резервная копия Fourfall: партии и прогресс. Чтобы загрузить её, откройте «Мои партии» и выберите «Импорт».
backup-has-keys = В ней ключи от ваших сетевых партий. Любой, у кого она есть, сможет играть в них за вас.
file-game = { $title } { $variant }: { $players }
file-study = Тетрадь: { $title }
file-unreadable = Не читается
file-not-read = Не удалось прочитать файл «{ $file }».
file-too-large = Файл «{ $file }» больше { $megabytes } МБ.
file-not-text = Файл «{ $file }» не текстовый, поэтому партий в нём нет.
importing = Идёт импорт «{ $file }»…
import-holds = В файле «{ $file }»:
holds-games = Партии: { $count }
holds-studies = Тетради: { $count }
holds-progress = Результаты и прогресс
holds-name = Настройки, с именем «{ $name }»
holds-relays = Серверы для онлайн-партий, которые вы начнёте: { $relays }
holds-online = Ключи от онлайн-партий ({ $count }), которые подключаются к серверам: { $relays }
import-question = Импортируйте всё, только если это ваш файл. Его результаты навсегда останутся в вашей статистике.
import-all = Импортировать всё
import-games = Только партии и тетради
cancel-import = Отмена
not-imported = Файл «{ $file }» не импортирован.
imported = { $present ->
    [0] { $added ->
        [one] «{ $file }»: импортирована { $added } партия.
        [few] «{ $file }»: импортированы { $added } партии.
        [many] «{ $file }»: импортировано { $added } партий.
       *[other] «{ $file }»: импортировано { $added } партий.
    }
   *[other] «{ $file }»: импортировано партий — { $added }, уже было — { $present }.
}
imported-updates = { $count ->
    [one] Обновлена { $count } партия.
    [few] Обновлены { $count } партии.
    [many] Обновлено { $count } партий.
   *[other] Обновлено { $count } партий.
}
imported-studies = { $present ->
    [0] { $added ->
        [one] Импортирована { $added } тетрадь. Ищите в разделе «Обучение», на вкладке «Тетради».
        [few] Импортированы { $added } тетради. Ищите в разделе «Обучение», на вкладке «Тетради».
        [many] Импортировано { $added } тетрадей. Ищите в разделе «Обучение», на вкладке «Тетради».
       *[other] Импортировано { $added } тетрадей. Ищите в разделе «Обучение», на вкладке «Тетради».
    }
   *[other] Импортировано тетрадей — { $added }, уже было — { $present }.
}
imported-unstored = Сохранить удалось не всё, поэтому не удаляйте файл.
imported-parts = Прогресс и настройки из файла объединены с вашими.
imported-short = «{ $file }» — не вся резервная копия. Не хватает партий или результатов (строк: { $count }). Если можете, экспортируйте её заново.
imported-garbled = В строке { $number } файла { $file } не удалось прочитать некоторые буквы. Вместо них стоит «�». Чтобы их не потерять, сохраните файл в кодировке UTF-8.
line-left-out = Строка { $number } файла «{ $file }» пропущена.
more-left-out = { $count ->
    [one] Пропущена ещё { $count } строка.
    [few] Пропущены ещё { $count } строки.
    [many] Пропущено ещё { $count } строк.
   *[other] Пропущено ещё { $count } строк.
}
import-doubtful = Неясно, партия ли это. Вставьте текст, чтобы увидеть, как он читается.
import-no-room = Для неё нет места.

## Reading a pasted text or a link

paste-other = Прочитать так
paste-mend = Исправить в редакторе
read-game-text = Прочитано как запись партии.
read-no-moves = Прочитано как партия без ходов.
read-numbers = Прочитано как ходы, столбцы считаются с { $first }.
read-scored = Прочитано как ходы с оценкой в конце, столбцы считаются с { $first }.
read-letters = Прочитано как ходы, столбцы обозначены буквами.
read-squares = Прочитано как ходы, заданные клетками.
read-pairs = { $partner ->
   *[row] Прочитано как ходы: столбец и ряд, счёт идёт с { $first }.
    [number] Прочитано как ходы: столбец и номер хода, счёт идёт с { $first }.
}
read-grid = { $direction ->
   *[rows-down] Прочитано как схема доски { $size }, начиная с верхнего ряда.
    [rows-up] Прочитано как схема доски { $size }, начиная с нижнего ряда.
    [columns-up] Прочитано как схема доски { $size }, по столбцам снизу вверх.
    [columns-down] Прочитано как схема доски { $size }, по столбцам сверху вниз.
}
read-cells = { $direction ->
   *[rows-down] Прочитано как список клеток доски { $size }, начиная с верхнего ряда.
    [rows-up] Прочитано как список клеток доски { $size }, начиная с нижнего ряда.
    [columns-up] Прочитано как список клеток доски { $size }, по столбцам снизу вверх.
    [columns-down] Прочитано как список клеток доски { $size }, по столбцам сверху вниз.
}
read-first = { $symbol } — игрок 1.
set-aside = Не учтено: { $things }.
aside-frame = рамка
aside-heading = названия столбцов
aside-scores = числа программы-решателя
aside-boards = { $count ->
    [1] предыдущая доска
    [one] { $count } предыдущая доска
    [few] { $count } предыдущие доски
    [many] { $count } предыдущих досок
   *[other] { $count } предыдущих досок
}
aside-text = «{ $text }»
text-too-long = Текст длиннее { $kilobytes } КБ.
text-repeated = Параметр «{ $key }» задан дважды, с разными значениями.
text-unknown-value = У параметра «{ $key }» не может быть значения «{ $value }».
use-word = Укажите «{ $word }».
use-either = Укажите «{ $first }» или «{ $second }».
use-between = Укажите число от { $least } до { $most }.
use-one-of = Укажите одно из значений: { $words }.
use-size = Укажите число столбцов и рядов, от 4 до 99, например 7x6.
use-seat = Укажите «human» или соперника, например «easy».
use-colour = Укажите цвет, например «red».
text-foreign-option = Параметр «{ $key }» бывает только при v={ $owner }.
text-missing-moves = Текст обрезан: части ходов не хватает.
text-cut-link = Она обрезана: попросите прислать её целиком.
text-too-many-lines = Число вариантов больше допустимого: { $most }.
text-damaged-study = Варианты или комментарии не соответствуют ходам.
text-newer-study = Эта тетрадь из более новой версии Fourfall. Обновите страницу, чтобы получить эту версию.
text-illegal-move = { $cause ->
    [over] Ход { $number } невозможен: партия окончена.
    [no-column] Ход { $number } невозможен: столбца { $column } нет.
    [full] Ход { $number } невозможен: столбец { $column } заполнен.
    [empty] Ход { $number } невозможен: столбец { $column } пуст.
    [wrong-disc] Ход { $number } невозможен: игрок не может снять эту фишку.
    [lowest-row] Ход { $number } невозможен: сначала нужно заполнить ряд ниже.
    [another-column] Ход { $number } невозможен: фишку нужно вернуть в другой столбец.
    [after-wall] Ход { $number } невозможен: фишкой после стены выигрывать нельзя.
   *[not-now] Ход { $number } невозможен: правила не разрешают здесь так ходить.
}
text-not-a-move = Ход { $number } невозможен: «{ $found }» — это не ход.
text-too-many-rows = Рядов на доске — { $found }, а помещается не больше { $most }.
text-not-a-digit = В ряду { $row } доски стоит «{ $found }», а нужна цифра от 0 до 4.
text-row-length = Клеток в ряду { $row } доски — { $found }, а должно быть { $expected }.
text-too-many-seats = Игроков в «seats» — { $named }, а в партии — { $players }.
text-only-drops = { $opponent } умеет только бросать фишки и не может играть в режиме «{ $variant }».
text-no-position = В этом тексте нет позиции. Вставьте ходы (например, 4453), ссылку или схему с фишками.
text-no-game-in-link = В этой ссылке нет партии.
text-stray-word = «{ $found }» стоит среди ходов, но это не ход.
text-left-over = В строке { $line } есть «{ $found }»: похоже на часть доски, но ни к одной доске не подходит.
text-several-boards = Здесь несколько досок, и последняя не следует из остальных. Оставьте одну.
text-several-games = { $count ->
    [one] В этом тексте { $count } партия. Оставьте одну или импортируйте их файлом.
    [few] В этом тексте { $count } партии. Оставьте одну или импортируйте их файлом.
    [many] В этом тексте { $count } партий. Оставьте одну или импортируйте их файлом.
   *[other] В этом тексте { $count } партий. Оставьте одну или импортируйте их файлом.
}
text-cell-count = Клеток в списке — { $found }, а должно быть { $expected }.
text-not-their-turn = Ход { $number } записан за игроком «{ $name }», но очередь не его.
text-wrong-row = На ходу { $number } фишка падает в ряд { $row }, а не в ряд { $given }.
text-other-size = В тексте речь о поле { $size }. Укажите ходы после «size={ $size }&pos=».
text-odd-pairs = Эти пары — не столбцы с рядами.
text-uneven-grid = Клеток в строке { $line } — { $found }, а должно быть { $expected }.
text-unknown-symbol = «{ $found }» — не фишка и не пустая клетка.
text-too-many-kinds = { $count ->
    [one] Здесь { $count } вид фишек, а игроков бывает не больше 4.
    [few] Здесь { $count } вида фишек, а игроков бывает не больше 4.
    [many] Здесь { $count } видов фишек, а игроков бывает не больше 4.
   *[other] Здесь { $count } видов фишек, а игроков бывает не больше 4.
}
text-grid-size = Размер схемы — { $size }.

## Diagrams and sheets of puzzles

shade = { $player ->
   *[1] Чёрный
    [2] Белый
    [3] Тёмно-серый
    [4] Светло-серый
}
diagram-to-move = Ходит { $name }
diagram-won = Победитель: { $name }
diagram-drawn = Ничья
embed-title = Партия в «Четыре в ряд»
sheet-title = Задачи «Четыре в ряд»: { $grade }
sheet-task = { $place }. { $task }
sheet-name = Имя:
sheet-how = Под каждой доской обведите номер нужного столбца.
sheet-rows = Ряды считаются снизу.
sheet-answers = Ответы
sheet-all-right = Подходит любой из этих столбцов: { $columns }.
sheet-source = (задача Fourfall № { $number })
sheet-saved = Лист сохранён в загрузках. Откройте его и распечатайте.

## Setting up a position

eraser = Ластик
editor-ready = Готово. Начинает { $name }.
fault-not-allowed = В режиме «{ $variant }» нельзя задать позицию.
fault-no-player = В этой партии нет игрока { $number }.
fault-floating = { $more ->
    [0] Фишка висит в воздухе: столбец { $column }, ряд { $row }.
   *[other] Фишка висит в воздухе: столбец { $column }, ряд { $row }. И таких ещё { $more }.
}
fault-line = { $name } уже имеет линию. Её начало: столбец { $column }, ряд { $row }.
fault-too-many = { $name } имеет слишком много фишек: на { $lead } больше, чем { $other }.
fault-out-of-turn = { $name } не может ходить сейчас, так как имеет больше фишек, чем { $other }.

## The coach

verdict = { $fate ->
    [wins] выигрывает за { move-count }
    [wins-within] выигрывает за { move-count } или быстрее
    [draws] ведёт к ничьей
    [lost] сразу проигрывает
    [loses] проигрывает за { move-count }
    [loses-within] проигрывает за { move-count } или быстрее
    [good] выглядит хорошо
    [bad] выглядит плохо
   *[even] на вид сохраняет равенство
}
badge = { $fate ->
    [wins] победа
    [draws] ничья
    [lost] пораж.
    [loses] пораж.
    [good] плюс?
    [bad] минус?
   *[even] равно?
}
best = лучший
move-verdict = { a-move-first } { verdict }.
outlook = { $fate ->
    [wins] { $own } выигрывает за { move-count }
    [wins-within] { $own } выигрывает за { move-count } или быстрее
    [draws] При лучшей игре — ничья
    [lost] { $other } выигрывает
    [loses] { $other } выигрывает за { move-count }
    [loses-within] { $other } выигрывает за { move-count } или быстрее
    [good] Похоже, { $own } стоит лучше
    [bad] Похоже, { $own } стоит хуже
   *[even] Похоже, игра равная
}
estimate = { $outlook } (предположение)
analysis-over = Партия окончена
analysis-working = Идёт расчёт…
not-move = { a-move-first } — не лучший выбор.
return = { $subject ->
    [position] К позиции
    [review] К разбору
    [study] Главный вариант
   *[play] К партии
}
what-it-does = { $reason ->
   *[wins] сразу выигрывает
    [wins-this-turn] выигрывает ещё до хода соперника
    [blocks] закрывает клетку, где иначе выигрывает { $rival }
    [defends] отводит угрозу: иначе выигрывает { $rival }
    [double] создаёт сразу две угрозы: в столбцах { $first } и { $second }
    [double-moves] создаёт сразу две угрозы: { $first } и { $second }
    [stacked] создаёт двухэтажную угрозу в столбце { $first }: если закрыть нижнюю клетку, { $mover } выигрывает в верхней
    [unstoppable] создаёт угрозу, которую { $rival } не может безопасно отразить
    [forced] начинает форсированный выигрыш: угрозы идут одна за другой, и в конце концов { $rival } не успевает отразить их все
    [prepares] тихо готовит форсированный выигрыш (его начало — { $first }), и { $rival } не спасётся ни при какой защите
    [odd] выигрывает выжиданием: при лучшей игре { $rival } остаётся без безопасных ходов и ходит под нечётную угрозу (столбец { $first }, ряд { $row })
    [even] выигрывает выжиданием: при лучшей игре { $rival } остаётся без безопасных ходов и ходит под чётную угрозу (столбец { $first }, ряд { $row })
    [scores] приносит очко
    [denies] занимает клетку, где иначе { $rival } получает очко
}
advice-try = Попробуйте { to-make-a-move }.
advice = { a-move-first } { what-it-does }.
advice-holds-out = { a-move-first } позволяет продержаться дольше всего.
advice-looks-best = Похоже, лучше всего { to-make-a-move }.
hint-thinking = Тренер думает…
hint-ask-again = Нажмите ещё раз, чтобы узнать ход.
idea-win = { $own } может выиграть прямо сейчас.
danger-column = { $other } грозит выиграть в столбце { $column }.
danger-move = { $other } грозит выиграть. Угроза — { $win }.
danger-two = { $other } грозит выиграть двумя способами: это { $first } и { $second }.
danger-unstoppable = Ни один ход от этого не спасает.
danger-trap = Осторожно: если { to-make-a-move }, { $other } сможет выиграть.
idea-score = { $own } может получить очко прямо сейчас.
idea-deny = { $other } грозит получить очко в столбце { $column }.
idea-double = Ищите ход, который создаёт сразу две угрозы.
idea-stacked = Ищите две угрозы, одну над другой.
idea-forced = Создавайте угрозу за угрозой: { $other } будет каждый раз их закрывать и всё равно проиграет.
idea-prepares = Тихий ход готовит победу, которой не помешать.
idea-squeeze = Угроза (столбец { $column }, ряд { $row }) принесёт победу, когда { $other } останется без безопасных ходов.
idea-without-reason = { $fate ->
    [wins] { $own } может выиграть за { move-count } при любой защите.
    [wins-within] { $own } может выиграть за { move-count } или быстрее при любой защите.
    [draws] { $own } может удержать ничью.
    [lost] { $other } может выиграть, но это ещё не конец: усложните сопернику задачу.
    [loses] { $other } выиграет, только если найдёт верные ходы. Усложните сопернику задачу.
    [good] Похоже, { $own } стоит лучше. Ищите ход, который помогает сразу нескольким вашим линиям.
    [bad] Похоже, { $own } стоит хуже. Ищите ход, который помогает сразу нескольким вашим линиям.
   *[even] Похоже, игра равная. Ищите ход, который помогает сразу нескольким вашим линиям.
}
slip-unblocked = Этот ход не закрывает угрозу в столбце { $column }, и там выигрывает { $other }.
slip-undefended = Этот ход не спасает: { $other } выигрывает, сделав { $win }.
slip-other-threat = Этот ход закрывает одну угрозу, но { $other } держит и другую: { $win }.
explain-defends = { $mover } просто защищается, делая { $reply }.
explain-fills = Этот ход заполняет доску: ничья.
explain-line = Скорее всего, партия пойдёт так.
danger-later = Но раньше ходит { $next }, и, возможно, закрывать угрозу придётся этому игроку.
legend = Кольцами отмечена решающая линия, а звёздочкой — её последняя клетка.
moment-finish = Ход { $number } ({ $name }): развязка
plan-title = План: как играет { $name }
slip-underneath = После этого хода { $other } выигрывает клеткой выше.
slip-completes = После этого хода { $other } получает готовую линию.
explain-does = Этот ход { what-it-does }.
explain-allows = Теперь { $mover } может { to-make-a-move }. Такой ответ { what-it-does }.
explain-answer = В ответ { $mover } выбирает { $reply }.
explain-answer-on-top = После этого хода { $mover } получает клетку выше.
explain-guess = Похоже, лучший ответ, который может дать { $mover }, — { $reply }.
explain-leads-to = { $later ->
    [1] { $rival } защищается лучшим образом, после чего
    [one] Если { $rival } защищается лучшим образом, то ещё через { $later } ход с каждой стороны
    [few] Если { $rival } защищается лучшим образом, то ещё через { $later } хода с каждой стороны
    [many] Если { $rival } защищается лучшим образом, то ещё через { $later } ходов с каждой стороны
   *[other] Если { $rival } защищается лучшим образом, то ещё через { $later } ходов с каждой стороны
} { $mover } { makes-a-move }. Этот ход { what-it-does }.
plan-begins = { $later ->
    [0] Дальше
    [1] Если { $rival } играет лучшим образом, то ещё через ход с каждой стороны
    [one] Если { $rival } играет лучшим образом, то ещё через { $later } ход с каждой стороны
    [few] Если { $rival } играет лучшим образом, то ещё через { $later } хода с каждой стороны
    [many] Если { $rival } играет лучшим образом, то ещё через { $later } ходов с каждой стороны
   *[other] Если { $rival } играет лучшим образом, то ещё через { $later } ходов с каждой стороны
}
plan-wins = { plan-begins } { $mover } переходит к плану, который побеждает при любой защите: { $method }.
plan-holds = { plan-begins } { $mover } переходит к плану, который удерживает ничью: { $method }.
plan-holds-brief = Дальше при внимательной игре { $mover } может закрыть любую линию, которую строит { $rival }.
method-following-up = отвечать сверху везде, где можно
method-rows = занимать { $rows }
plan-rows = { $parity ->
   *[even] { $exceptions ->
        [0] чётные ряды
        [1] чётные ряды везде, кроме столбца { $columns }
       *[other] чётные ряды везде, кроме столбцов { $columns }
    }
    [odd] { $exceptions ->
        [0] нечётные ряды
        [1] нечётные ряды везде, кроме столбца { $columns }
       *[other] нечётные ряды везде, кроме столбцов { $columns }
    }
}
place = столбец { $column }, ряд { $row }
odd-or-even-threat = { $parity ->
   *[odd] нечётную угрозу
    [even] чётную угрозу
}
finish-squeeze = { $mover } держит { odd-or-even-threat } ({ $cell }), и даже при лучшей защите { $rival } остаётся без безопасных ходов и ходит под неё.
finish-later-squeeze = При самой долгой защите { $mover } создаёт { odd-or-even-threat } ({ $cell }), а { $rival } остаётся без безопасных ходов и ходит под неё.
finish-stacked = При самой долгой защите { $mover } создаёт двухэтажную угрозу в столбце { $column }, в рядах { $lower } и { $upper }.
finish-double = При самой долгой защите { $mover } создаёт сразу две угрозы и выигрывает ({ $cell }).
finish-built-on = { $line ->
   *[diagonal] Победная диагональ строится на фишке в столбце { $column }.
    [row] Победная горизонталь строится на фишке в столбце { $column }.
    [column] Победная вертикаль строится на фишке в столбце { $column }.
}
finish-brief = { $later ->
    [0] Затем, например,
    [1] Вскоре, например,
   *[other] До победы ещё далеко. Например,
} { $blow ->
   *[squeeze] { $mover } строит линию, которой не хватает одной клетки ({ $cell }), и ждёт, когда { $rival } поневоле сыграет прямо под неё.
    [stacked] { $mover } получает две победные клетки, одну над другой. Верхняя — { $cell }.
    [double] { $mover } получает сразу две победные клетки. Одна из них — { $cell }.
}
plan-foils = { $how ->
   *[other] { $rival } держит { odd-or-even-threat } ({ $cell }), но она ничего не даёт.
    [shared] На ту же клетку метит и { $rival }, но так и не сможет её занять.
    [above] { $rival } тоже угрожает в этом столбце, но выше, и потому не успевает.
    [claimed] { $rival } тоже угрожает ({ $cell }), но этот ряд по плану занимает соперник.
}
tip = { $lesson ->
   *[win-and-block] Перед каждым ходом ищите три фишки в линии: сначала свои, потом чужие.
    [centre] Начинайте с центра: через него проходит больше всего линий.
    [underneath] Прежде чем бросить фишку, посмотрите на клетку над ней.
    [double-threats] Ищите, где одна фишка создаст две угрозы, и успейте туда раньше соперника.
    [stacked-threats] Следите за столбцом, который нужен сразу двум линиям, одной над другой.
    [forced-sequences] Просчитывайте каждую угрозу: куда упадёт фишка, которая её закроет?
    [quiet-moves] Если ход ничем не грозит, спросите себя, что он готовит.
    [running-out] Три фишки в линии опасны, даже если четвёртая клетка высоко.
    [following-up] Ходите поверх фишки соперника, и каждая вторая клетка будет вашей.
}
tougher-move = { a-move-first } { tougher }.
tougher = { $fate ->
    [bad] выглядит более упорной защитой
   *[other] позволяет продержаться дольше
}
final-outlook = На доске: «{ $outlook }».
moment-title = Ход { $number } ({ $name }): { mark }
moment-of = { $number } из { $moments }
review-title = Разбор
review-step = Листайте партию по ходам или нажмите «Дальше», чтобы перейти к важному моменту.
line-read = Вариант такой: { $moves }.
at-least-draw = { $own } может удержать как минимум ничью
last-move-marked = { $name } { makes-a-move }, и этот ход { mark }.
explaining = Тренер ищет объяснение…
why-title = Что будет, если { to-make-a-move }
why-one-line = Один вариант, с лучшей защитой. Сделайте любой ход, чтобы его проверить.
why-guess = Этот вариант — предположение тренера, он не доказан.
why-plan-begins = Начинается план. Точки — это клетки, которые занимает { $name }, а звёздочка — место, где кончается самая долгая защита.
why-draw-begins = Начинается план. Точки — это клетки, которые занимает { $name }.
why-sample = Это одна защита из многих. Сыграйте сами, чтобы попробовать другую.
why-follows = Следуйте плану. «Подсказка» покажет нужный ход.
why-defends = Попробуйте любую защиту. Тренер только следует плану.
why-free = Попробуйте любой ход. Тренер ответит в полную силу.
why-left-plan = Это не по плану: нужно { to-make-a-move }. Чтобы вернуться, нажмите «Назад».
why-clause = { $clause ->
   *[win] По плану — победный ход в столбец { $column }.
    [block] По плану закрываем угрозу в столбце { $column }.
    [stack] По плану ходим под свою двухэтажную угрозу в столбце { $column }.
    [follow-up] По плану занимаем точку сверху, в столбце { $column }.
    [claim] По плану занимаем самую левую свободную точку, в столбце { $column }.
    [wait] Свободных безопасных точек нет, поэтому по плану выжидаем в столбце { $column }.
}
rule-first = Можете выиграть — выигрывайте. Нужно закрыть угрозу — закрывайте.
rule-threats = Никогда не ходите прямо под клетку, где угрожает { $rival }. Под свою двухэтажную угрозу ходите сразу, а под одиночную — только если больше некуда.
rule-claims = Когда { $rival } бросит фишку, займите точку над ней, а если нельзя — самую левую. Точки стоят через ряд и отмечают { $rows }.
rule-spare = Если свободных точек нет, ходите в столбец { $column }, а если нельзя — в самый левый.
rule-leftmost = Если свободных точек нет, ходите в самый левый столбец.
play-as = Играть: { $name }
why-run = Смотреть
wording = { $wording ->
   *[auto] По уровню соперника
    [short] Краткие
    [full] Подробные
}
better-first = Лучше было занять эту клетку раньше соперника: { a-move } { verdict }.
better-move = Лучше было { to-make-a-move }: такой ход { verdict }.
mark = { $mark ->
    [best] лучший
    [slower] отдаляет победу
    [sooner] приближает поражение
    [gave-away-win] упускает победу
    [lost] ведёт к поражению
   *[fine] выглядит нормально
    [doubtful] похож на ошибку
}
turning-point = Перелом наступает на ходу { $number }: { $name } { makes-a-move }, и этот ход { mark }. А вот { $best_move } { $fate ->
    [bad] { tougher }
    [loses] { tougher }
   *[other] { verdict }
}.
no-turning-point = Ни один ход не изменил исхода партии.
no-clear-mistake = Явных ошибок не видно.
decided-from = Начиная с хода { $number } доказано, что выигрывает { $name }.
accuracy = Точность: { $shares }
accuracy-estimated = Примерная точность: { $shares }
accuracy-of = { $name } — { $percent }%
graph-key = Вверху: впереди { $first }. Внизу: { $second }.
graph-key-many = Вверху: впереди { $first }. Внизу: другой игрок.
details-solved = { $name }: решено, { node-count }, { $millis } мс
details-plain = { $name } — { node-count }, { $millis } мс
details-searched = { $name }: глубина { $depth }, { node-count }, { $millis } мс
node-count = узлов: { $nodes }
details-value = { $notation }: { $worth }
details-estimate = около { $chances }
details-line = Ожидает: { $line }

## Puzzles and lessons

grade = { $grade ->
   *[1] Новичок
    [2] Легко
    [3] Средне
    [4] Трудно
    [5] Мастер
}
theme-name = { $theme ->
   *[double-threat] Двойная угроза
    [stacked-threats] Двухэтажная угроза
    [forced-sequence] Форсированная игра
    [quiet-move] Тихий ход
    [odd-and-even] Чёт и нечет
    [deep-plan] Глубокий план
    [defence] Защита
    [one-move] Один ход
    [opening] Дебют
    [popout] PopOut
    [five-in-a-row] Пять в ряд
}
puzzle-title = Задача { $number } · { $grade }
daily-title = { $tier ->
   *[easy] Лёгкая задача дня · № { $number }
    [hard] Трудная задача дня · № { $number }
}
puzzle-again = Задача { $number }, ещё раз
puzzle-rating-now = Рейтинг в задачах: { $rating }
puzzle-theme = Тема: { $theme }.
puzzle-totals = Решено { $solved } из { $all } · серия { $streak } · рекорд { $best }
solved-of = { $solved } из { $all }
streak = Серия: { $streak } · рекорд { $best }
aim-win = { $name } ходит и выигрывает за { move-count }.
aim-save = Ходит { $name }. Партию спасает только один ход.
aim-keep = Ходит { $name }. Найдите хороший ход.
aim-keep-win = Ходит { $name }. Найдите ход, который выигрывает.
aim-defend = Ходит { $name }. Грозит опасность: найдите надёжный ход.
danger-is-met = { a-move-first } отводит опасность.
right = Верно!
wrong = Не этот ход.
wrong-slow = Можно выиграть быстрее.
wins-at-once = Вы могли выиграть сразу.
wins-slowly = Ваш ход тоже выигрывает, но за { move-count }.
same-move = Так и было сыграно в партии.
nothing-better = Тренер посчитал глубже и не нашёл ничего лучше хода из партии.
judging = Проверка…
solved = Решено!
solved-win = Решено! { $name } побеждает.
move-taken-back = Ход возвращён. Попробуйте другой.
skip = Пропустить
done = Готово
next-puzzle = Следующая задача
next-lesson = Следующий урок
retry-title = Ход { $number }: вторая попытка
retry-text = В партии выбрали { a-move }. Найдите что-нибудь получше.
no-such-puzzle = Эта ссылка ведёт на задачу, которой нет.
library-failed = Не удалось загрузить задачи. Проверьте соединение и попробуйте ещё раз.
lesson-numbered = { $number }. { $title }
lesson-step = { $title } · { $step } из { $steps }
lesson-done = Пройден ✓
lesson-title = { $lesson ->
   *[win-and-block] Выиграть и закрыть
    [centre] Центр
    [double-threats] Двойные угрозы
    [stacked-threats] Двухэтажные угрозы
    [forced-sequences] Форсированная игра
    [quiet-moves] Тихие ходы
    [odd-and-even] Чётные и нечётные ряды
    [running-out] Когда ходы кончаются
    [first-player] Как побеждает первый игрок
    [following-up] Ответ сверху
    [counting] Как считать ходы до победы
    [verdicts] Как читать оценку
    [second-player] Как играть вторым
    [popout] PopOut
}
lesson-text = { $lesson ->
   *[win-and-block] Побеждают четыре фишки в линии: по горизонтали, вертикали или диагонали. Перед каждым ходом задайте себе два вопроса. Могу ли я выиграть сейчас? Может ли соперник выиграть следующим ходом? Если может, закройте эту клетку.
    [centre] Через центральный столбец проходит больше линий, чем через любой другой, и ни одна линия поперёк доски без него не обходится. Фишки там работают вдвойне: помогают вам и мешают сопернику.
    [double-threats] Угроза — это пустая клетка, которая даст вам линию из четырёх. Одну угрозу можно закрыть, а две сразу — нет. Поэтому ищите ходы, которые создают две, и следите за такими ходами соперника.
    [stacked-threats] Две угрозы одна над другой тоже выигрывают. Сопернику придётся закрыть нижнюю, и его фишка откроет вам путь к верхней.
    [forced-sequences] Когда вы грозите выиграть, у соперника остаётся только один ход, и можно считать далеко вперёд. Такую игру называют форсированной. С помощью угроз расставляйте фишки туда, где они вам нужны, пока не получите сразу две угрозы.
    [quiet-moves] Самый сильный ход часто ничем не грозит. Он готовит угрозы — столько, что одним ходом их не отразить.
    [odd-and-even] Ряды считают снизу. Когда доска заполняется, первому игроку обычно достаются нечётные ряды (1, 3, 5), а второму — чётные. Поэтому Красному нужна угроза в нечётном ряду, а Жёлтому — в чётном. Никогда не ходите прямо под свою угрозу: её закроют.
    [running-out] Пропускать ход нельзя. Когда ходить остаётся только под ваши угрозы, сопернику придётся открыть вам одну из них. Считайте безопасные клетки и следите, чтобы последняя досталась вам.
    [first-player] При безупречной игре первый игрок побеждает, но только если начнёт с центра, и только самой последней фишкой. План такой: создать нечётную угрозу, испортить чётные угрозы соперника и ждать. Один промах — и будет ничья или поражение.
    [following-up] Отвечать сверху — значит на каждую фишку соперника класть свою в тот же столбец. Тогда вам достаётся каждая вторая клетка, а сопернику всякий раз приходится открывать следующую. Если одна из этих клеток — ваша угроза, считать вперёд вообще не нужно. На этом построено большинство планов тренера.
    [counting] «Выигрывает за 3 хода» значит, что не позже своего третьего хода вы соберёте линию из четырёх, что бы ни делал соперник. Более слабая защита лишь проиграет раньше. «Выигрывает за 19 ходов» — так же точно, но ни один человек не видит так далеко: победа ваша, только пока вы каждый раз находите выигрывающий ход. Спросите у тренера, какой за этим стоит план.
    [verdicts] Нажмите «Анализ», чтобы увидеть оценку над каждым столбцом, и нажмите ещё раз, чтобы сделать ход. «Выигрыш», «ничья» и «проигрыш» доказаны: так кончится партия, если дальше обе стороны играют безупречно. «Выглядит хорошо» — лишь предположение компьютера. Ошибка — это ход, который превращает выигрыш в ничью или проигрыш, а ничью — в проигрыш.
    [second-player] Если Красный начинает с центра и играет безупречно, Жёлтый проигрывает. Но безупречных людей не бывает. Держитесь ближе к центру и выбирайте ходы, после которых у Красного только один хороший ответ. Любой другой первый ход — уже промах: рядом с центром он даёт лишь ничью, а дальше от центра проигрывает. Угрозы Жёлтого должны быть в чётных рядах.
    [popout] В PopOut можно не бросать фишку, а снять свою из нижнего ряда. Всё, что над ней, опустится на один ряд. Поэтому посмотрите на каждую свою нижнюю фишку и представьте её столбец на ряд ниже: что станет с вашими линиями и с линиями соперника? Полная доска — ещё не конец.
}
lesson-task = { $step ->
   *[win-and-block-1] У Красного три фишки одна над другой. Достройте линию.
    [win-and-block-2] Красный вот-вот выиграет. Помешайте ему.
    [win-and-block-3] Две фишки рядом — ещё не угроза. Пока есть время, займите хорошее место.
    [centre-1] Начните партию. При лучшей защите выигрывает только один столбец.
    [centre-2] Жёлтый ответил сверху. Продолжайте бороться за центр.
    [double-threats-1] Поставьте три фишки подряд так, чтобы оба конца были открыты.
    [double-threats-2] Красному остался один ход до того же приёма. Закройте один конец.
    [double-threats-3] Найдите ход, который создаёт угрозы в двух столбцах.
    [stacked-threats-1] Создайте две угрозы в одном столбце.
    [stacked-threats-2] Ещё раз: соперник закроет угрозу, а ваша победная фишка ляжет сверху.
    [forced-sequences-1] Начните с такой угрозы, чтобы соперник, закрывая её, помог вам.
    [forced-sequences-2] Три угрозы подряд, а затем победа.
    [quiet-moves-1] Пока ни одна угроза не работает. Подготовьте её.
    [quiet-moves-2] Сначала подготовка, потом удар.
    [odd-and-even-1] Победная клетка Красного — в ряду 3, нечётном. Заставьте Жёлтого сыграть под неё.
    [odd-and-even-2] Победная клетка Жёлтого — в ряду 2, чётном. Не трогайте этот столбец.
    [running-out-1] Займите оставшиеся безопасные клетки.
    [running-out-2] Выжидайте, и победа придёт сама.
    [following-up-1] Ответьте сверху на последнюю фишку Красного и продолжайте.
    [following-up-2] Отвечайте сверху, пока у Красного не кончатся безопасные ходы.
    [counting-1] Выиграйте за 2 хода: первым создайте угрозы, вторым завершите линию.
    [counting-2] Выиграйте за 3 хода. Считайте только свои ходы.
    [first-player-1] Сделайте единственный первый ход, который выигрывает.
    [first-player-2] Жёлтый всё время отвечает сверху. Куда теперь?
    [first-player-3] Жёлтый сыграл рядом с центром. Теперь выигрывают только два хода.
    [verdicts-1] Здесь выигрывают несколько столбцов. Выберите тот, где победа ближе всего.
    [verdicts-2] Выигрыша у Жёлтого нет. Найдите столбец, который даёт ничью.
    [verdicts-3] Только над одним столбцом написано «выигрыш», пусть и нескорый. Сыграйте туда.
    [second-player-1] Красный начал слишком далеко от центра. Найдите выигрывающий ход.
    [second-player-2] Красный начал рядом с центром. Удержите ничью.
    [second-player-3] Красный начал хорошо, а потом ошибся. Воспользуйтесь этим.
    [popout-1] Снимите фишку так, чтобы другая упала в вашу линию.
    [popout-2] Сняв фишку, можно создать сразу две угрозы.
    [popout-3] Сначала снимите фишку, а затем доведите дело до конца.
}

## The Learn page

tab = { $tab ->
   *[today] Сегодня
    [puzzles] Задачи
    [lessons] Уроки
    [openings] Дебюты
    [studies] Тетради
    [progress] Прогресс
}
minutes = { $minutes } мин
step-due = Работа над ошибками
step-due-why = { $count ->
    [one] Пора повторить { $count } упражнение
    [few] Пора повторить { $count } упражнения
    [many] Пора повторить { $count } упражнений
   *[other] Пора повторить { $count } упражнений
}
step-daily = { $tier ->
   *[easy] Лёгкая задача дня
    [hard] Трудная задача дня
}
step-lesson = Урок: { $title }
step-lesson-why = Следующий из непройденных
step-theme = Задачи: { $theme }
step-weak-why = Из-за этого вы проигрывали чаще всего
step-opening = Выучить дебютный вариант
step-puzzles-why = Хватит трёх-четырёх
step-game = Партия: вы и { $opponent }
step-game-why = Влияет на ваш рейтинг
still-reviewing = { $count ->
    [1] Тренер разбирает ещё одну вашу партию.
    [one] Тренер разбирает ещё { $count } вашу партию.
    [few] Тренер разбирает ещё { $count } ваши партии.
    [many] Тренер разбирает ещё { $count } ваших партий.
   *[other] Тренер разбирает ещё { $count } ваших партий.
}
next-due = { $days ->
    [1] Сейчас повторять нечего. Следующее упражнение вернётся в течение суток.
    [one] Сейчас повторять нечего. Следующее упражнение вернётся в течение { $days } дня.
    [few] Сейчас повторять нечего. Следующее упражнение вернётся в течение { $days } дней.
    [many] Сейчас повторять нечего. Следующее упражнение вернётся в течение { $days } дней.
   *[other] Сейчас повторять нечего. Следующее упражнение вернётся в течение { $days } дней.
}
mistakes-come-back = Тренер разбирает каждую партию, которую вы доиграли. Ваши ошибки возвращаются сюда как упражнения.
daily-name = { $tier ->
   *[easy] Лёгкая
    [hard] Трудная
}
start-a-streak = Решайте любую из них каждый день, и получится серия.
keep-the-streak = { $days ->
    [1] Вчера вы решили задачу. Решите и сегодня, чтобы получилась серия.
    [one] { $days } день подряд. Решите задачу сегодня, чтобы продолжить серию.
    [few] { $days } дня подряд. Решите задачу сегодня, чтобы продолжить серию.
    [many] { $days } дней подряд. Решите задачу сегодня, чтобы продолжить серию.
   *[other] { $days } дней подряд. Решите задачу сегодня, чтобы продолжить серию.
}
longest-streak = Самая длинная серия, дней: { $days }.
result-heading = Fourfall, { $date }
result-line = { $tier ->
   *[easy] Лёгкая { $signs }
    [hard] Трудная { $signs }
}
recalled-title = Из вашей партии от { $date }
recalled-task = Здесь вы ошиблись.
recalled-mirrored = Здесь вы ошиблись. На этот раз доска отражена зеркально.
recalled-played = В партии вы выбрали { a-move }.
recalled-played-mirrored = На этой зеркальной доске ваш выбор в партии означал бы { a-move }.

## Ratings and progress

puzzle-rating-is = Ваш рейтинг в задачах: { $rating }
puzzles-find-level = Первые задачи определят ваш уровень
ladder-rating = Рейтинг
ladder-rating-about = { $count ->
    [0] Чтобы получить рейтинг, сыграйте с компьютером в «Классику» без подсказок и возврата ходов.
    [one] По { $count } партии. Ближе всех к вам по силе — { $opponent }.
    [few] По { $count } партиям. Ближе всех к вам по силе — { $opponent }.
    [many] По { $count } партиям. Ближе всех к вам по силе — { $opponent }.
   *[other] По { $count } партиям. Ближе всех к вам по силе — { $opponent }.
}
puzzle-rating = Рейтинг в задачах
puzzle-rating-about = { $count ->
    [0] Решите задачу, чтобы его получить.
    [1] По первой попытке в одной задаче.
    [one] По первым попыткам в { $count } задаче.
    [few] По первым попыткам в { $count } задачах.
    [many] По первым попыткам в { $count } задачах.
   *[other] По первым попыткам в { $count } задачах.
}
accuracy-title = Точность
accuracy-about = { $count ->
    [0] Доиграйте партию, и тренер её разберёт.
    [1] В вашей последней партии.
    [one] В среднем за { $count } последнюю партию.
    [few] В среднем за { $count } последние партии.
    [many] В среднем за { $count } последних партий.
   *[other] В среднем за { $count } последних партий.
}
percent = { $percent }%
chart-read = От { $first } ({ $from }) до { $last } ({ $to })
no-causes = Когда вы проигрываете, тренер отмечает, какой приём решил партию.
causes-about = Приёмы, которые решили ваши последние проигранные партии. Выберите любой, чтобы открыть урок.
games-lost = { $count ->
    [one] { $count } партия
    [few] { $count } партии
    [many] { $count } партий
   *[other] { $count } партий
}

## Openings

chapter = { $chapter ->
   *[first-4] Жёлтый отвечает сверху
    [first-3] Жёлтый отвечает в 3 или 5
    [first-2] Жёлтый отвечает в 2 или 6
    [first-1] Жёлтый отвечает в 1 или 7
    [second-4] Красный начинает с 4: ставим ловушки
    [second-3] Красный начинает с 3 или 5: держим ничью
    [second-2] Красный начинает с 2 или 6: побеждаем
    [second-1] Красный начинает с 1 или 7: побеждаем
}
lines-learnt = Выучено { $learnt } из { $all }
aim-line = Ходит { $name }. Какой ход вы учили?
line-plays = Запомните: здесь нужно { to-make-a-move }.
line-is-new = Новый дебютный вариант. Незнакомые вам ходы будут показаны.
line-from-memory = Сыграйте дебютный вариант по памяти.
line-mirrored = Это зеркальное отражение варианта.
good-too = Так тоже хорошо.
line-goes-otherwise = Но в этом дебюте делают другой ход: с ним придётся меньше учить.
line-sets-trap = При безупречной игре соперника здесь проигрывает любой ход. Учим тот, после которого найти её труднее всего.
prospect-kept = { $own } на пути к доказанной победе.
prospect-win = { $other } ошибается: теперь { $own } может выиграть.
prospect-draw = { $other } ошибается: теперь { $own } может удержать ничью.
prospect-loss = { $other } всё ещё может выиграть при безупречной игре. Усложните сопернику задачу.
line-ends = Вот и весь вариант!
line-has-plan = Дальше дорогу знает тренер.
line-is-open = Дальше вы играете сами. «Анализ» покажет возможные продолжения.
now-from-memory = Теперь по памяти
explorer-result = Итог ({ $name })
explorer-replies = Хороших ответов ({ $name })
explorer-answers = Хороших ходов потом ({ $name })
explorer-own = { $wins }–{ $draws }–{ $losses }

## Studies, and puzzles from friends

main-line = Главный вариант:
from-move = С хода { $number }:
at-move = { $number ->
    [0] В начале:
   *[other] После хода { $number }:
}
prune = Удалить с этого хода
prune-really = { $count ->
    [1] Точно удалить ход?
    [one] Точно удалить { $count } ход?
    [few] Точно удалить { $count } хода?
    [many] Точно удалить { $count } ходов?
   *[other] Точно удалить { $count } ходов?
}
delete-really = Точно удалить?
study-untitled = Тетрадь без названия
study-about = { $variant } · { move-count } · { $date }
study-saved = Сохранено в разделе «Обучение», на вкладке «Тетради». Все изменения сохраняются.
study-received = Теперь эта тетрадь есть в разделе «Обучение», на вкладке «Тетради».
study-beside = У вас уже есть другая тетрадь «{ $title }». Обе теперь в разделе «Обучение», на вкладке «Тетради».
study-updated = Ваша копия этой тетради обновлена.
tries-title = Анализ: { $players }
tries-kept = Ходы, которые вы пробовали, есть в разделе «Обучение», на вкладке «Тетради».
study-full = В этой тетради кончилось место. Удалите из неё что-нибудь или начните новую.
comment-too-long = Лишнее не сохранено. Предел знаков в комментарии: { $most }.
shared-title = От друга
proving = Ищем доказательство…
friend-is-asked = Ваш друг увидит:
no-puzzle = { $cause ->
   *[unproven] Задачи не выйдет: её ответ не удалось доказать вовремя.
    [lost] Задачи не выйдет: { $name } проигрывает при любом ходе.
    [any-move] Задачи не выйдет: все ходы одинаково хороши.
}
look-with-analysis = Позицию можно посмотреть в анализе.
puzzle-is-over = Эта ссылка ведёт на задачу, в которой партия уже окончена.

## Online play

own-name = Ваше имя (необязательно)
invitation-link = Ссылка-приглашение
send-invitation = { $count ->
    [1] Отправьте эту ссылку другу.
    [one] Отправьте эту ссылку { $count } другу.
    [few] Отправьте эту ссылку { $count } друзьям.
    [many] Отправьте эту ссылку { $count } друзьям.
   *[other] Отправьте эту ссылку { $count } друзьям.
}
host-may-leave = Ждать здесь не нужно: партия останется в разделе «Мои партии».
let-others-watch = Позвать зрителей
watch-link = Ссылка для зрителей
copy-watch-link = Копировать ссылку
what-relays-see = Партия передаётся в зашифрованном виде через ретрансляторы ({ $relays }). Они видят ваш интернет-адрес и время игры, но не имена и не ходы.
link-works-anyway = Ссылка всё равно работает: партия продолжится, когда появится связь. А ещё каждый ход можно отправлять ссылкой.
invited-by = { $name } приглашает вас сыграть
invited-by-friend = Друг приглашает вас сыграть
invited-to-watch = Посмотрите партию «{ $players }»
terms-rules = { $variant }, доска { $size }, игроков: { $players }.
terms-option = { $option }.
terms-players = Играют { $players }, с участием компьютера.
terms-clock = { $minutes ->
    [one] У каждого { $minutes } минута.
    [few] У каждого { $minutes } минуты.
    [many] У каждого { $minutes } минут.
   *[other] У каждого { $minutes } минут.
}
terms-increment = { $seconds ->
    [one] Каждый ход добавляет { $seconds } секунду.
    [few] Каждый ход добавляет { $seconds } секунды.
    [many] Каждый ход добавляет { $seconds } секунд.
   *[other] Каждый ход добавляет { $seconds } секунд.
}
terms-timer = { $seconds ->
    [one] На ход даётся { $seconds } секунда. Кто отлучится на больший срок, может проиграть.
    [few] На ход даётся { $seconds } секунды. Кто отлучится на больший срок, может проиграть.
    [many] На ход даётся { $seconds } секунд. Кто отлучится на больший срок, может проиграть.
   *[other] На ход даётся { $seconds } секунд. Кто отлучится на больший срок, может проиграть.
}
clock-waits = Часы пойдут, когда все будут на месте.
join = Играть
watch = Смотреть
joining = Подключение…
turn-down = Нет, спасибо
turned-down = Приглашение отклонено ({ $name }).
friend-turned-down = Кто-то отклонил приглашение.
invitation-withdrawn = Это приглашение отозвано.
invitation-is-over = Эта партия окончена. Чтобы сыграть, попросите новое приглашение.
seats-are-taken = Все места в этой партии заняты.
seat-was-yours = Вы уже подключались из другого браузера? Скажите, кто вы, и место вернётся к вам, когда остальные согласятся.
seat-was-taken = Кто-то подключился раньше, поэтому в этой партии вы зритель. Если это были вы, откройте приглашение ещё раз.
move-seat = Продолжить на другом устройстве
move-seat-how = Откройте эту ссылку на другом устройстве или в другом браузере. Затем вернитесь сюда и нажмите «Принять».
seat-link = Ссылка для другого устройства
invited-to-move = Продолжить за игрока { $name }
continue-here = Продолжить здесь
seat-has-moved = Ваше место перенесено на другое устройство.
seat-is-here = Теперь вы играете на этом устройстве.
own-seat-wanted = Перенести ваше место на устройство, где показан код { $code }?
seat-wanted = Другое устройство просит место игрока { $name }. Соглашайтесь, только если ваш друг видит код { $code }.
seat-asked-for = Ваш код — { $code }. Нажмите «Принять» на другом своём устройстве или попросите об этом остальных игроков. Если некому, начните новую партию.
seat-refused = Ваш запрос на место отклонён ({ $name }). Чтобы попросить снова, откройте ссылку ещё раз.
invitation-damaged = Эта ссылка повреждена или изменена. Попросите друга прислать её ещё раз.
invitation-newer = Эта ссылка из более новой версии Fourfall. Обновите страницу и откройте ссылку снова.
no-relays = Список ретрансляторов пуст или не загрузился. Проверьте соединение или укажите ретранслятор в настройках.
no-relay-address = «{ $word }» в настройках — не адрес ретранслятора. Адрес выглядит так: wss://relay.example.org.
too-many-relays = Ретрансляторов в настройках может быть не больше { $most }.
relay-checking = { $relay }: проверка…
relay-works = { $relay } хранит и доставляет сообщения.
relay-only-delivers = { $relay } доставляет сообщения, но не хранит их. Он поможет, только пока оба игрока в сети.
relay-only-stores = { $relay } хранит сообщения, но доставляет не сразу. Ходы будут запаздывать.
relay-drops = { $relay } принимает сообщения и теряет их.
relay-refuses = { $relay } отвечает отказом: «{ $reason }»
relay-silent = { $relay } не отвечает.
title-turns = { $count ->
    [1] ● Ваш ход · Fourfall
    [one] ● Ваш ход в { $count } партии · Fourfall
    [few] ● Ваш ход в { $count } партиях · Fourfall
    [many] ● Ваш ход в { $count } партиях · Fourfall
   *[other] ● Ваш ход в { $count } партиях · Fourfall
}
turn-elsewhere = Ваш ход в партии «{ $players }». Она в разделе «Мои партии».
offer-elsewhere = В партии «{ $players }» ждут вашего ответа на предложение. Она в разделе «Мои партии».
ended-elsewhere = Партия «{ $players }» окончена. Она в разделе «Мои партии».
is-here = { $name } в сети
is-away = { $name } не в сети
is-gone = { $name } больше не в партии
has-left = { $name } выходит из партии.
you-have-left = Вы вышли из партии.
leave-game = Выйти
leave-game-really = Точно выйти?
computer-waits = Компьютер сделает ход, когда вернётся { $name }
you-are-watching = Вы зритель
waiting-for-friends = { $count ->
    [1] Ждём друга
    [one] Ждём { $count } друга
    [few] Ждём { $count } друзей
    [many] Ждём { $count } друзей
   *[other] Ждём { $count } друзей
}
show-invitation = Показать приглашение
invite-others = Пригласить
move-sending = Отправка…
move-sent = Отправлено ✓
move-delivered = Доставлено ✓✓
last-move-unsent = Отправляем ваш последний ход…
no-relay-answers = Ни один ретранслятор не отвечает.
clock-is-wrong = Ретрансляторы сообщают, что на этом устройстве неверные дата или время. Исправьте их.
relays-drop = Ретрансляторы теряют то, что им отправлено.
move-counts-anyway = Ваш ход засчитают, даже если он придёт поздно. Не закрывайте страницу.
move-anyway = Ваше время идёт, так что ходите: ход будет засчитан.
may-have-gone-on = Партия могла уйти вперёд.
moves-are-kept = Ваши ходы сохранены и уйдут при первой возможности.
relays-refuse = Ни один ретранслятор не принимает ваши ходы. Один из них отвечает: «{ $reason }».
too-long-for-relays = Партия стала слишком длинной для ретрансляторов. Её можно продолжить по ссылке.
came-by-link = { $name } присылает ход только ссылкой, поэтому отправьте свой так же.
by-link-instead = Отправить партию ссылкой
friend-is-newer = У вашего друга более новая версия Fourfall. Обновите страницу, чтобы её получить.
ticket-newer = Эта сетевая партия сохранена в более новой версии Fourfall. Обновите страницу, чтобы получить эту версию.
ticket-damaged = Ключи от этой сетевой партии повреждены, поэтому к ней не подключиться.
seat-fault = { $fault ->
   *[illegal] Устройство, с которого играет { $name }, прислало то, что запрещено правилами. Это не принято.
    [rewritten] Устройство, с которого играет { $name }, изменило то, что присылало раньше. Это не принято.
    [differs] Устройство, с которого играет { $name }, получило не те ходы, что ваше, поэтому партия остановлена.
}
ask-draw = Предложить ничью
ask-takeback = Вернуть ход
offer-made = { $offer ->
   *[draw] { $name } предлагает ничью.
    [takeback] { $name } просит вернуть ход.
    [rematch] { $name } предлагает реванш.
}
offer-waits = { $offer ->
   *[draw] Вы предложили ничью. Ждём ответа…
    [takeback] Вы предложили вернуть ход. Ждём ответа…
    [rematch] Вы предложили реванш. Ждём ответа…
}
offer-waits-for-others = Вы согласились. Ждём остальных…
offer-declined = { $offer ->
   *[draw] { $name } отказывается от ничьей.
    [takeback] { $name } отказывается вернуть ход.
    [rematch] { $name } отказывается от реванша.
}
accept = Принять
decline = Отклонить
taken-back = Ход возвращён.
rematch-has-begun = Реванш начался.
go-to-rematch = Смотреть реванш
claim = { $players ->
    [2] { $name } не успевает: засчитать себе победу
   *[other] { $name } не успевает: завершить партию
}
you-have-claimed = Вы заявили о победе.
claim-waits = Если хода не будет, в течение минуты можно будет заявить о просрочке.
claim-is-open = Это в силе, если у игрока { $name } не пропала связь.
claim-has-failed = У игрока { $name } просто пропала связь, поэтому ваша заявка не засчитана.
reactions =
    .aria-label = Реакции
reaction = { $reaction ->
   *[hello] Привет!
    [nice] Хороший ход!
    [wow] Ого!
    [oops] Ой!
    [thanks] Спасибо за игру!
}
reacts = { $emoji } { $name }: { $words }
