### Simplified Chinese.
### Model-made: no native speaker has checked it.
### The reader is 你. Names stand bare, with no pronoun or space. The colours are 红方, 黄方 and so on.
### A move is a verb phrase (下第4列). Digits take no spaces, Latin words do, and no sentence is wrapped.
###
### Glossary.
### Connect Four: 四子棋
### disc: 棋子
### column, row, cell: 列, 行, 格子
### line: 连线
### line, in a study or an opening: 变化
### to drop, to pop: 落子 (下), 抽子 (抽)
### move, game, draw: 步, 对局 (局), 和棋
### threat: 威胁
### to block: 挡
### double threat, stacked threats: 双重威胁, 叠加威胁
### odd threat, even threat: 奇数行威胁, 偶数行威胁
### forced: 强制
### quiet move: 安静的一步
### to follow up: 跟下
### plan: 计划
### proven, estimate: 已证明 (必胜, 必败), 估计 (看起来)
### verdict: 评判
### coach, hint, analysis, review: 教练, 提示, 分析, 复盘
### puzzle, lesson, exercise, opening, study: 谜题, 课程, 练习, 开局, 研讨
### rating, accuracy, streak, record: 等级分, 准确率, 连对, 战绩
### ladder: 天梯
### takeback, rematch: 悔棋, 再来一局
### relay: 中继服务器
### backup: 备份

## The language

language-name = 简体中文
language-direction = ltr
between-sentences = { "" }
between-items = { "、" }
language = 语言
language-auto = 跟随浏览器
language-failed = 无法加载这种语言。请检查网络后重试。

## The page's fixed labels, which its HTML names

page-title = Fourfall：边玩边学四子棋
page-description = 边玩边学四子棋：常见玩法应有尽有，对手从温和到完美，还有教练指点。离线也能玩。
needs-javascript = Fourfall 需要启用 JavaScript。
start-failed = Fourfall 无法启动
start-advice = 请检查网络后刷新。如果还是不行，请稍后再试，或换用更新的浏览器。
start-again = 刷新
start-stored = 你的对局仍在这台设备上。可以把它们存成文件，以后再导入。请不要把文件交给别人。
start-backup = 保存备份
menu =
    .aria-label = 菜单
menu-new = 新对局
menu-saves = 已存对局
menu-editor = 摆局面
puzzles = 谜题
menu-rules = 规则
menu-settings = 设置
board =
    .aria-label = 棋盘。在某一列上，按上下方向键逐格朗读，按 S 朗读整个棋盘。按 Esc 停止朗读。
columns =
    .aria-label = 各列
panel =
    .aria-label = 对局
zoom-in = 放大
zoom-out = 缩小
zoom-fit = 整个棋盘
player-cards =
    .aria-label = 玩家
wake = 唤醒电脑
export-all = 全部导出
start-clock = 开始计时
seat-question = 你是哪一方？
play-here = 各方都在这里下
leave-seat = 换一方
behind = 这局棋已在另一个标签页里往下走了。
catch-up = 显示最新局面
rematch = 再来一局
comfort = 不错的尝试！点“复盘”，看看该留意什么。
drawer = 更多
easy-daily = 简单谜题
hard-daily = 困难谜题
learn-to-play = 学会赢棋
choose-opponent = 你想和谁下？
start-friends = 身边的朋友
start-online = 线上的朋友
invite = 邀请朋友
online-choice = 下面第一位真人就是你。一个链接就能邀请其他所有人。
game-clock = 整局限时
more-options = 更多：大小、人数、限时
by-grade = 按难度
finishes = 棋盘
marks = 在棋子上显示标记
review = 复盘
backup-offer = 你的对局和战绩只存在这个浏览器里，可能会被它清除。备份一下更放心。
play-on = 从这里接着下
threats = 威胁
review-progress =
    .aria-label = 正在复盘
graph =
    .aria-label = 每一步的胜负走势
try-again = 再试一次
engine-details = 引擎详情
save = 保存
restart = 重新开始
moves =
    .aria-label = 棋谱
brushes =
    .aria-label = 要摆的棋子
settle = 让棋子落下
editor-play = 开始下
clear = 清空
mirror = 左右翻转
swap = 互换颜色
from-game = 复制当前对局
last-draft = 打开上次摆的局面
editor-paste = 粘贴棋谱、链接或字符棋盘
first-to-move = 谁先走
variant = 玩法
install = 安装
update = 更新已就绪
step = 走一步
speed =
    .aria-label = 速度
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
speed-fastest = 最快
undo = 撤销
redo = 重做
hint = 提示
analysis = 分析
share = 分享
close =
    .aria-label = 关闭
ways =
    .aria-label = 对局方式
by-link-choice = 互发链接，各用各的设备。下面第一位玩家就是你。
players = 玩家
starter = 谁先走
series-games = 局数
timed = 每步限时
seconds = 每步秒数
timeout = 超时后
timeout-move = 随机走一步
timeout-lose = 判负
start = 开始
game-name = 对局名称
restore = 撤销删除
delete-many = 批量删除
delete-many-about = 你的战绩、星星和等级分都会保留，进行中的在线对局也会保留。由对局生成的练习会随之删除。
import = 导入
paste-game = 粘贴对局
keep-storage = 请浏览器长期保留
no-saves = 你下的每一局都会列在这里。也可以把对局文件拖到页面上。
saves =
    .aria-label = 对局
extents =
    .aria-label = 分享内容
link = 本局链接
copy = 复制
send = 发送…
by-link-help = 用链接下棋时，每走一步就把它发给朋友。打开朋友发回的链接，就能在这里接着下。
code =
    .aria-label = 链接的二维码
copy-emoji = 复制为表情符号
save-picture = 保存为图片
diagram-and-embed = 棋图和网页代码
diagram =
    .alt = 棋图
caption = 图注
move-numbers = 步数编号
black-and-white = 黑白
save-png = 保存为 PNG
save-svg = 保存为 SVG
copy-embed = 复制网页代码
worksheets = 可打印的题单，附答案
step-first =
    .aria-label = 回到开头
step-back =
    .aria-label = 上一步
step-on =
    .aria-label = 下一步
step-last =
    .aria-label = 跳到最后
export-game = 导出为文件
paste-text = 棋谱、链接或字符棋盘
loading = 加载中…
by-theme = 按主题
learn = 学习
tabs =
    .aria-label = “学习”的各个栏目
to-map =
    .aria-label = 返回地图
map =
    .aria-label = 学习之路
placement = 我已经很会下了
faces = 你的头像
hats = 赢了动物，就能得到它的帽子
more-lessons = 更多课程
practise = 练习这盘胜局
dailies = 今日谜题
share-daily = 复制我的成绩
rated-puzzles = 适合你水平的谜题
explore = 探索开局
explore-about = 每一步会有什么结果，又给对方留下几种好的应对
as-first = 学习先手怎么赢
as-second = 学习后手怎么下
new-study = 新建研讨
studies-about = 按棋盘上的当前玩法，记录分支变化和注释。任何分析也都可以存为研讨。
studies =
    .aria-label = 研讨
causes = 你最常输在哪里
explorer-games = 你的胜、和、负
explorer =
    .aria-label = 每一列的后续
keep-study = 存为研讨
study-title =
    .aria-label = 研讨名称
    .placeholder = 给研讨起个名字
comment =
    .aria-label = 这个局面的注释
    .placeholder = 给这个局面写注释
promote = 设为主变化
rules-variants =
    .aria-label = 玩法
keys = 快捷键
key-column = 下在对应的列
key-name-enter = Enter
key-aim = 选列、落子
key-step = 在分析和复盘中逐步查看；按住 Shift 则选列
key-read = 逐格朗读棋盘
key-say = 让读屏软件朗读整个棋盘
key-pop = 从选中的列抽子
key-special = 拿起铁砧、墙、连击或炸弹
key-undo = 撤销、重做
key-name-home = Home
key-name-end = End
key-ends = 回到开头、跳到最新一步
key-tools = 提示、分析、新对局
key-zoom = 缩放大棋盘
key-name-ctrl = Ctrl
key-paste = 粘贴棋谱、链接或字符棋盘
key-brush = 摆局面时换下一种颜色
themes = 浅色或深色
sound = 声音
speech = 朗读提示
show-threats = 在棋盘上标出威胁
install-help = 要安装 Fourfall，请点浏览器的“共享”按钮，再点“添加到主屏幕”。刚装好的应用里没有数据：想把对局带过去，请在“已存对局”中选择“全部导出”，再到应用里导入这个文件。
privacy = 除非你邀请朋友或接受邀请，否则所有数据都只留在这台设备上。不用注册账号；访问过一次后，只有在线对局才需要联网。
relays = 中继服务器
relays-help = 你发起的在线对局由这些服务器传送。每行填一个地址，留空则使用默认服务器。
check-relays = 检测
width = 宽
height = 高
connect = 连子数
person = 真人
seat-levels =
    .label = 天梯
seat-house =
    .label = 更多对手
player-name =
    .placeholder = 名字
rename = 重命名
duplicate = 创建副本
export = 导出
delete = 删除
back = 返回
plan-rule =
    .aria-label = 计划
show-why = 为什么
show-better = 更好的走法
next = 下一个
wordings = 教练的讲解
advanced = 高级
game-menu =
    .aria-label = 这局棋的更多操作
editor-more = 规则和玩家

## Players

colour = { $colour ->
   *[red] 红方
    [yellow] 黄方
    [green] 绿方
    [purple] 紫方
    [orange] 橙方
    [blue] 蓝方
    [pink] 粉方
    [brown] 棕方
    [black] 黑方
    [white] 白方
}
you = 你
computer-name = { $name }（{ $opponent }）
house-opponent = 电脑
is-thinking = 思考中…
says-praise = { $opponent ->
   *[rung1] “叽叽！真棒！”
    [rung2] “吱吱！真聪明！”
    [rung3] “跳得漂亮！”
    [rung4] “耳朵都竖起来啦！”
    [rung5] “喵，下得好。”
    [rung6] “汪！好棋！”
    [rung7] “又稳又强。”
    [rung8] “比狐狸还精！”
    [rung9] “咕咕！有智慧。”
    [rung10] “嗯……真厉害。”
    [rung11] “有王者风范！”
    [rung12] “嘀。正确。”
}
says-after-game = { $opponent ->
   *[rung1] “叽叽！再来？”
    [rung2] “下次来抓我呀！”
    [rung3] “再跳一局吧！”
    [rung4] “真好玩！”
    [rung5] “喵，再来一局？”
    [rung6] “汪！还要玩！”
    [rung7] “该吃竹子啦。”
    [rung8] “小心我的陷阱！”
    [rung9] “咕咕，再想想。”
    [rung10] “打得痛快！”
    [rung11] “变强了再来！”
    [rung12] “嘀。请重试。”
}
says-welcome = { $opponent ->
   *[rung1] 叽叽！四个连成一线就赢。你能比我先连成吗？
    [rung2] 吱吱！我连成三个时，快来挡住我。
    [rung3] 呱！一条线我挡得住，两条一起就不行啦。
    [rung4] 竖起耳朵！每次都要看看上面那一格。
    [rung5] 喵。一次接一次地扑过来，我就没空想啦。
    [rung6] 汪！先占中间，沉住气再跳。
    [rung7] 不着急。迟早有人会无棋可走。
    [rung8] 有些威胁只是看着吓人。我来告诉你哪些才算数。
    [rung9] 咕咕！早早做好你的威胁，再破坏我的。
    [rung10] 这次我先走。看看你后手下得怎么样。
    [rung11] 你领先了？嗷呜！我从不认输。
    [rung12] 嘀。我从不出错。不过你先走，这就够了。
}
rating = 等级分{ $rating }
rung-of = 第{ $rung }位对手，共{ $rungs }位。
rung-beaten = 你赢过这位对手。
rung-next = 接下来就挑战这一位。
rung-record = { $games }局{ $wins }胜
rung-option = { $key ->
    [easy] { $rung }. { $name }（简单）
    [moderate] { $rung }. { $name }（普通）
    [medium] { $rung }. { $name }（中等）
    [hard] { $rung }. { $name }（困难）
    [unyielding] { $rung }. { $name }（寸步不让）
   *[other] { $rung }. { $name }
}
versus = { $first } 对 { $second }
points-of = { $points }/{ $needed }
seconds-left = { $seconds }秒
opponent-name = { $opponent ->
   *[rung1] 叽叽
    [rung2] 米粒
    [rung3] 跳跳
    [rung4] 小白
    [rung5] 花花
    [rung6] 饼干
    [rung7] 竹子
    [rung8] 火苗
    [rung9] 博士
    [rung10] 大壮
    [rung11] 大王
    [rung12] 阿四
    [random] 随机派
    [careful] 小心派
    [grader] 打分派
    [greedy] 贪心派
    [chain] 接龙派
    [averager] 平均法{ $depth }
    [minimax] 极小极大{ $depth }
}
opponent-motto = { $opponent ->
   *[rung1] 爱搭高塔
    [rung2] 爱铺地板
    [rung3] 跟着你学
    [rung4] 谁都相信
    [rung5] 见空就扑
    [rung6] 多想一步
    [rung7] 抢占中间
    [rung8] 爱设陷阱
    [rung9] 偏爱斜线
    [rung10] 想得很远
    [rung11] 专拆连线
    [rung12] 已破解此棋
}
opponent-about = { $opponent ->
   *[rung1] 一只爱搭高塔的小鸡，常常看漏连线。
    [rung2] 一只沿着最低一行跑的小老鼠，看不见斜线。
    [rung3] 一只小青蛙，喜欢跳到你刚下的棋子上面。
    [rung4] 一只小兔子，会赢也会挡，可是一有陷阱就上当。
    [rung5] 一只小猫，一有机会就制造威胁，却没有计划。
    [rung6] 一只小狗，会替每一方多想一步，但有些陷阱看不出来。
    [rung7] 一只抢占中间的熊猫，能看穿简单的陷阱。
    [rung8] 一只狐狸，能看穿几步之内的陷阱，自己也会设陷阱。
    [rung9] 一只猫头鹰，看得比较远，喜欢斜线。
    [rung10] 一头大熊，看得很远，还懂得奇数行和偶数行的门道。
    [rung11] 一头狮子，算得很深，专挡你的路。
    [rung12] 一个机器人：在标准棋盘上步步完美，在其他棋盘上也会使出全力。
    [random] 完全随便下。
    [careful] 能赢就赢，不给对方送赢棋，其余时候随便下。
    [grader] 下得小心，喜欢连成两子、三子。
    [greedy] 完成自己的连线，破坏你的连线，不然就往中间下。
    [chain] 能赢就赢，该挡就挡，不然就接在最长的一串棋子旁，不分颜色。
    [averager] 列出接下来{ $depth }颗棋子的所有下法，按胜负取平均。
    [minimax] { $depth ->
        [1] 能赢就赢，别的都看不见。
       *[other] 能看清{ $depth }颗棋子之内的所有胜负，别的都看不见。
    }
}

## Variants and their rules

variant-name = { $variant ->
   *[classic] 经典
    [five] 五子连线
    [popout] PopOut
    [pop10] 抽十子
    [power] 道具赛
    [lines] 连线得分
}
variant-summary = { $variant ->
   *[classic] 轮流落子，先连成{ line-length }子就赢。
    [five] 棋盘更宽，要连成五子。
    [popout] 可以落子，也可以从底部抽出自己的棋子。
    [pop10] 先填满棋盘，再从自己的连线中抽子。
    [power] 有特殊棋子：用铁砧砸掉一整列。
    [lines] 填满棋盘，每条连线得一分。
}
variant-option = { $variant ->
   *[five] 开始时两侧的列已填满
    [popout] 抽子使双方都连成线时，抽子方获胜
    [pop10] 棋子必须放回另一列
    [power] 加入墙、连击和炸弹
}
line-length = { $connect ->
    [3] 三
    [4] 四
    [5] 五
   *[other] { $connect }
}
variant-rules = { $variant ->
   *[classic]
        轮流选一列放入棋子，棋子会落到最下面的空格里。

        谁先把{ line-length }颗棋子连成一线，谁就赢：横着、竖着、斜着都可以。

        棋盘下满了还没人连成线，就是和棋。
    [five]
        轮流选一列放入棋子。棋盘有九列。

        谁先把五颗棋子连成一线，谁就赢。棋盘下满了还没人连成，就是和棋。

        如果选择填满两侧，最外边的两列一开始就是满的。这些棋子也能算进你的连线。
    [popout]
        轮到你时，可以落子，也可以从最底行抽出一颗自己的棋子。抽子后，整列会往下滑。

        谁的棋子先连成{ line-length }子，谁就赢，不管这一步是谁走的。

        如果一次抽子让双方都连成线，抽子的一方输。也可以在选项里改成赢。

        只要还能抽子，棋盘满了也不算结束。同一局面第三次出现，就是和棋。
    [pop10]
        先从下往上，一行一行填满棋盘。这时连线还不算数。

        然后从最底行抽出一颗自己的棋子。如果它原本在一条四子连线上，就把它收下，再走一次。

        如果不在，就把它放回任意一个没满的列，你的回合结束。也可以在选项里禁止放回原来那一列。

        最底行没有你的棋子时，就停一步。先收下十颗棋子的一方获胜；连续100步没人收下棋子，就是和棋。
    [power]
        和“经典”玩法一样：先连成{ line-length }子就赢。每种特殊棋子每局可以用一次，代替普通棋子来下。

        铁砧：砸掉这一列的所有棋子，落到最底行。和别的棋子一样，这一列的顶上要有空位才能放。

        墙：接着再下一颗普通棋子，但不能靠它获胜。

        连击：接着再下一颗普通棋子，可以靠它获胜。

        炸弹：接着从最底行抽出一颗对手的棋子。如果这让对手连成了线，你就输了。

        每位玩家都有一个铁砧。另外三种可以在选项里加上。
    [lines]
        轮流落子，直到棋盘下满。连成线后，对局不会结束。

        每条{ line-length }子连线得一分。{ $longer }颗棋子连成一排算两条连线，一颗棋子可以同时得好几分。

        得分最多的一方获胜。最高分并列就是和棋。
}
variant-opening = { $variant }：{ $summary }
summary-timed = { $summary } · 每步{ $seconds }秒
summary-online = { $summary } · 在线
summary-by-link = { $summary } · 互发链接
variant-sized = { $variant } { $size }
game-rules = { $variant } { $size } · 连{ $connect }子
titled = { $title } · { $rest }
limits-fixed = “{ $variant }”限两人对局，使用专门的棋盘。
limits-two = “{ $variant }”限两人对局。
rules-size = 棋盘可以有4到99列、4到99行。
rules-connect = 在这个棋盘上，连子数可以是3到{ $most }。
rules-fixed = “{ $variant }”使用{ $size }的棋盘，连子数为{ $connect }。
rules-players = { $most ->
    [2] “{ $variant }”限2人对局。
   *[other] “{ $variant }”限2到{ $most }人对局。
}
special = { $kind ->
   *[anvil] 铁砧
    [wall] 墙
    [double] 连击
    [bomb] 炸弹
}

## Moves

a-move = { $kind ->
   *[drop] 下第{ $column }列
    [pass] 停一步
    [pop] 抽第{ $column }列
    [anvil] 在第{ $column }列放铁砧
    [wall] 在第{ $column }列放墙
    [double] 在第{ $column }列用连击
    [bomb] 在第{ $column }列放炸弹
}
a-move-first = { a-move }
a-move-done = { $kind ->
   *[drop] 下在了第{ $column }列
    [pass] 停了一步
    [pop] 从第{ $column }列抽了一子
    [anvil] 在第{ $column }列放了铁砧
    [wall] 在第{ $column }列放了墙
    [double] 在第{ $column }列用了连击
    [bomb] 在第{ $column }列放了炸弹
}
played = { $name }{ a-move-done }。
scored = { $name }{ a-move-done }，现有{ $points }分。
move-name = 步数 { $number }: { $notation }，{ $name }{ a-move }
move-of = （第{ $number }步，共{ $moves }步。）
your-turn = { $name }，轮到你了。
turn-of = 轮到{ $name }了。
wins = { $name }赢了！
you-win = 你赢了！
gave-up = { $how ->
   *[time] { $name }超时了。
    [resign] { $name }认输了。
    [silence] { $name }的时间用完，经对手申请，被判超时。
    [draw] 各方同意结束对局。
}
ended-by = { $cause ->
   *[repetition] 同一局面出现了三次。
    [no-progress] 连续100步没有人得子。
    [too-long] 对局已达20000步。
    [both-popper-wins] 双方同时连成线，抽子的一方获胜。
    [both-popper-loses] 双方同时连成线，抽子的一方告负。
    [popped-for-other] 这一抽让对方连成了线。
}
resign = 认输
resign-really = 确定认输？
move-now = 立即走棋
still-proving = { $name }还在证明哪一步最好。
guessed = { $name }的这一步只是估计，未经证明。
drawn = 和棋。
nobody-wins = 对局结束。
restarted = 已重新开始。上一局在“已存对局”里。
first-advice = 点一下任意一列，放入你的棋子。
choose-column = { $kind ->
   *[anvil] 现在选一列放铁砧。
    [wall] 现在选一列放墙。
    [double] 现在选一列用连击。
    [bomb] 现在选一列放炸弹。
}
prompt-fill = 先填满最低的一行。
prompt-pass = 你没有棋子可抽，只能停一步。
prompt-pop = 从最底行抽出一颗你的棋子。
prompt-drop-back = 把棋子放回棋盘。
prompt-full-board = 棋盘满了：从最底行抽出一颗你的棋子。
prompt-after-wall = 再下一颗棋子，但不能靠它获胜。
prompt-after-double = 再下一颗棋子。
prompt-after-bomb = 从最底行抽出一颗对手的棋子。
illegal-move = { $cause ->
    [over] 对局已经结束。
    [no-column] 没有第{ $column }列。
    [full] 第{ $column }列已经满了。
    [empty] 第{ $column }列是空的。
    [lowest-row] 必须先填满最低的一行。
    [another-column] 棋子必须放回另一列。
    [after-wall] 放墙之后的那颗棋子不能直接获胜。
   *[not-now] 现在不能这样走。
}
illegal-disc = 那是{ $owner }的棋子。
must-pop = 现在必须抽子：请用棋盘下方的按钮。
game-is-over = 对局已经结束。还想下的话，点“再来一局”。
computer-moved-here = 这一步是电脑走的。点“撤销”或“重做”，转到你的回合。
time-ran-out = 时间到，已随机走了一步。
clock-warning = 还剩{ $seconds }秒。
zoomed-in = 已放大。现在点一列落子，或拖动查看棋盘。
pause = 暂停
resume = 继续

## The board, for a screen reader

column = 第{ $column }列
column-full = 第{ $column }列，已满
pop = 抽{ $column }
column-heading = 第{ $column }列。
stack = 从上到下：{ $names }。
stack-empty = 空的。
cell-taken = 第{ $column }列第{ $row }行：{ $name }
cell-empty = 第{ $column }列第{ $row }行：空
marked-threat = { $name }的威胁
marked-claim = { $name }的圆点
marked-step = 变化的第{ $number }步，由{ $name }下
marked-star = 星星
marked-barred = 留到最后的格子
marked-line = 在标出的线上
marked-good = 对勾
marked-bad = 叉号

## A new game

dialog-title = { $page ->
   *[new] 新对局
    [saves] 已存对局
    [share] 分享
    [paste] 粘贴对局
    [corners] 棋盘在哪里？
    [learn] 学习
    [menu] 菜单
    [rules] 规则
    [settings] 设置
    [invite] 在线对局
    [join] 邀请
    [move] 在其他设备上继续
}
way = { $way ->
   *[computer] 和电脑下
    [friends] 和朋友下
    [online] 在线
    [watch] 看电脑下
}
seat-of = 玩家{ $number }由谁来下
name-of = 玩家{ $number }的名字
colour-of = 玩家{ $number }的颜色
starter-toss = 抛硬币
coin-toss = 🪙 抛硬币：{ $first }先走，然后是{ $others }。
finish = { $finish ->
   *[blue] 蓝色
    [wood] 木纹
    [slate] 石板
}
no-clock = 不限时
clock-option = { $increment ->
    [0] { $minutes }+0：每方{ $minutes }分钟
   *[other] { $minutes }+{ $increment }：每方{ $minutes }分钟，每步加{ $increment }秒
}
timer-range = 每步限时可设为{ $least }到{ $most }秒。
theme = { $theme ->
   *[system] 跟随系统
    [light] 浅色
    [dark] 深色
}

## The end of a game

with-hints = 本局用了{ $count }次提示。
with-takebacks = 悔了{ $count }步棋。
with-analysis = 对局结束前，教练做过分析。
uncounted = 本局不计入战绩，因为{ $opponent }不是在这里从空棋盘开始下的。
uncounted-twice = 本局已经结束过一次，只有那次的结果计入战绩。
branched = 你将在新对局里接着下，原来那局仍在“已存对局”里。
will-not-count = 你替{ $opponent }走了棋，所以本局不会计入战绩。
stakes = 用了提示、撤销或分析，获胜仍得星，但不计等级分。
stakes-none = 本局是练习。想得星，请开始新的一局。
stakes-second-try = 这是第二次尝试，获胜仍得星，但不计等级分。
record = 对阵{ $opponent }：{ $wins }胜{ $draws }和{ $losses }负。
record-helped = 赢的棋里有{ $count }局用了辅助。
try-easier = 简单一点：{ $opponent }
try-next = 接着挑战{ $opponent }
on-to = 去找{ $opponent }
hat-won = 你赢得了{ $opponent }的帽子！
tally-wins = { $name } { $wins }胜
tally = { $left ->
    [0] { $wins } · 和棋{ $draws }局
   *[other] { $wins } · 和棋{ $draws }局 · 还剩{ $left }局
}

## Every day

rating-now = 你的等级分：{ $rating }
rating-changed = { $rating }（{ $change }）
daily-open = 今天大家做同一道题
daily-unsolved = 还没解出
daily-solved = 已解出 ✓
days-in-a-row = 🔥 连对{ $days }天

## Playing by link, and sharing

you-move-next = 你是{ $name }。走一步，再把链接发回去。
you-wait = 你是{ $name }。还没轮到你。
i-am = 我是{ $name }
seat-first = 请先选择你是哪一方。
friend-to-move = 轮到{ $name }了。把对局发过去，再打开对方发回的链接。
wait-for = 轮到{ $name }了。
no-help-online = 这局在线对局结束前，不能使用提示和分析。
move-was-answered = 这一步已经不能改了。点“重做”回到最新一步。
send-game = 把对局发给{ $name }
send-last-move = 发送你的最后一步
send-result = 发送结果
link-is-earlier = 这个链接是本局早些时候的。现在显示的是最新局面。
link-differs = 这个链接里的棋谱和你保存的不一样，所以作为另一局打开。
link-changed-move = { $name }撤回了上一步，改走了另一步。
link-played-on = 有人接着你和电脑的对局往下走了。它已作为另一局打开，你的那局在“已存对局”里。
link-moved-for-you = 这个链接里，{ $name }有些棋不是在这台设备上走的。
link-refused = 无法打开这个链接。
extent = { $extent ->
   *[game] 整局棋
    [numbered] 这道谜题
    [study] 这份研讨
    [position] 当前局面
    [puzzle] 作为谜题
    [line] 这条变化
}
copied = 已复制。
copy-refused = 浏览器不允许复制。请选中链接，手动复制。

## Saved games and storage

open = 打开
continue = 继续
show-more = 显示更多（{ $count }）
save-won = { $name }获胜
save-drawn = 和棋
save-broken-off = 已中止
resign-first = 请先在这局认输，免得朋友一直等你。
save-your-turn = 轮到你了
save-asked = 等你答复
save-in-progress = 进行中
save-state = { $hints ->
    [0] { $result } · { move-count } · { $date }
   *[other] { $result } · { move-count } · 提示{ $hints }次 · { $date }
}
move-count = { $moves }步
saved-as = 已保存为“{ $title }”。
saved-unnamed = 已保存，未命名。
copy-of = { $title }的副本
copy-of-unnamed = 对局副本
deleted = 已删除{ $count }局棋。
delete-group = { $group ->
    [finished] 已结束且未命名（{ $count }）
    [elsewhere] 来自链接和文件且未命名（{ $count }）
   *[all] 全部对局（{ $count }）
}
delete-group-really = 确定删除{ $count }局？
game-is-gone = 那局棋已不在列表里。
save-unreadable = 无法打开这局棋
save-kept = 它会原样保留，也可以导出。
save-newer = 它是用更新版本的 Fourfall 保存的。
save-not-one = 数据已损坏：这不是一份对局存档。
save-incomplete = 数据已损坏：缺了一部分。
save-damaged = 数据已损坏。
last-game-unreadable = 无法打开你的上一局棋。
last-game-kept = 它还留在“已存对局”里。
went-on-elsewhere = 这局棋在另一个标签页里有了不同的走法。两局都在“已存对局”里。
games-pruned = 存储空间已满，已删除{ $count }局电脑之间的旧对局。
storage-blocked = 这个浏览器不允许页面保存任何数据。你可以接着下，但关闭标签页前请先导出对局。
storage-full = 存储空间已满，最新的改动没能保存。请先导出对局，再删掉一些。
storage-at-risk = 这个浏览器可能会清除你的对局和进度，比如 Safari 在你一周没来后就会清除。点“全部导出”可以备份，其中包含在线对局的密钥。
storage-lasting = 这个浏览器已承诺保留你的对局和进度，除非你自己清除数据。点“全部导出”可以备份，其中包含在线对局的密钥。
storage-granted = 浏览器会保留你的对局和进度。
storage-declined = 浏览器没有承诺保留。安装 Fourfall 也许有用，备份则一定管用。
worker-failed = { $cause ->
    [unsupported] 电脑无法思考：这个浏览器启动不了它。你的对局不会丢失。请换用更新的浏览器。
    [not-loaded] 电脑无法思考：加载失败了。你的对局不会丢失。请唤醒电脑，或刷新页面。
    [silent] 电脑无法思考：它没有响应。你的对局不会丢失。请唤醒电脑，或刷新页面。
   *[broken] 电脑无法思考：它出故障了。你的对局不会丢失。请唤醒电脑，或刷新页面。
}
crashed = 出了点问题。你的对局已保存，请刷新页面。

## Files

file-heading = Fourfall 对局。载入方法：打开“已存对局”，选择“导入”。
backup-heading = Fourfall 备份，包含对局和进度。载入方法：打开“已存对局”，选择“导入”。
backup-has-keys = 其中有你的在线对局密钥。任何人拿到它，都能以你的身份下这些棋。
file-game = { $title } { $variant }：{ $players }
file-study = 研讨：{ $title }
file-unreadable = 无法读取
file-not-read = 无法读取“{ $file }”。
file-too-large = “{ $file }”超过了 { $megabytes } MB。
file-not-text = “{ $file }”不是文本文件，里面没有对局。
importing = 正在导入“{ $file }”…
import-holds = “{ $file }”包含：
holds-games = { $count }局对局
holds-studies = { $count }份研讨
holds-progress = 战绩和进度
holds-name = 设置，名字是“{ $name }”
holds-relays = 你发起在线对局时使用的服务器：{ $relays }
holds-online = { $count }局在线对局的密钥，会连接到{ $relays }
import-question = 只有自己的文件才应全部导入。其中的结果会永久计入你的战绩。
import-all = 全部导入
import-games = 只导入对局和研讨
cancel-import = 取消
not-imported = 没有导入“{ $file }”。
imported = { $present ->
    [0] “{ $file }”：已导入{ $added }局棋。
   *[other] “{ $file }”：已导入{ $added }局棋，另有{ $present }局原本就有。
}
imported-updates = 已更新{ $count }局棋。
imported-studies = { $present ->
    [0] 已导入{ $added }份研讨，可在“学习”的“研讨”里找到。
   *[other] 已导入{ $added }份研讨，另有{ $present }份原本就有。
}
imported-unstored = 有些内容没能保存，请留好这个文件。
imported-parts = 文件里的进度和设置已与你的合并。
imported-short = “{ $file }”不是完整的备份，缺少对局或战绩（{ $count } 行）。如果可以，请重新导出。
imported-garbled = “{ $file }”的第{ $number }行有无法识别的字符，已显示为“�”。把文件另存为 UTF-8 编码就能保留它们。
line-left-out = 已跳过“{ $file }”的第{ $number }行。
more-left-out = 另外还跳过了{ $count }行。
import-doubtful = 看不出它是不是对局。可以粘贴进来，看看会读成什么。
import-no-room = 没有空间了。

## Reading a pasted text or a link

paste-other = 改用这个
paste-mend = 到“摆局面”里修改
read-game-text = 已按对局文本读取。
read-no-moves = 已读取为还没走棋的对局。
read-numbers = 已按棋谱读取，列号从{ $first }算起。
read-scored = 已按棋谱读取，列号从{ $first }算起，末尾是评分。
read-letters = 已按棋谱读取，字母表示列。
read-squares = 已按棋谱读取，每步是一个格子的坐标。
read-pairs = { $partner ->
   *[row] 已按棋谱读取，每步是列号加行号，从{ $first }算起。
    [number] 已按棋谱读取，每步是列号加步数编号，从{ $first }算起。
}
read-grid = { $direction ->
   *[rows-down] 已按{ $size }的字符棋盘读取，从最顶行开始。
    [rows-up] 已按{ $size }的字符棋盘读取，从最底行开始。
    [columns-up] 已按{ $size }的字符棋盘读取，逐列从下往上。
    [columns-down] 已按{ $size }的字符棋盘读取，逐列从上往下。
}
read-cells = { $direction ->
   *[rows-down] 已按{ $size }的格子列表读取，从最顶行开始。
    [rows-up] 已按{ $size }的格子列表读取，从最底行开始。
    [columns-up] 已按{ $size }的格子列表读取，逐列从下往上。
    [columns-down] 已按{ $size }的格子列表读取，逐列从上往下。
}
read-first = { $symbol } 代表玩家1。
set-aside = 已忽略：{ $things }。
aside-frame = 边框
aside-heading = 列名
aside-scores = 求解器给出的数值
aside-boards = 前面的{ $count }个棋盘
aside-text = “{ $text }”
text-too-long = 文本超过了 { $kilobytes } KB。
text-repeated = “{ $key }”出现了两次，而且值不一样。
text-unknown-value = “{ $key }”不能是“{ $value }”。
use-word = 请用“{ $word }”。
use-either = 请用“{ $first }”或“{ $second }”。
use-between = 请用{ $least }到{ $most }之间的数。
use-one-of = 请从中选一个：{ $words }。
use-size = 请写成“列数x行数”，两个数都在4到99之间，例如 7x6。
use-seat = 请用“human”，或某个对手，例如“easy”。
use-colour = 请用一种颜色，例如“red”。
text-foreign-option = “{ $key }”选项只适用于 v={ $owner }。
text-missing-moves = 文本不完整：棋谱缺了一部分。
text-cut-link = 链接不完整：请让对方发完整的。
text-too-many-lines = 分支变化超过了{ $most }条。
text-damaged-study = 其中的分支变化或注释与棋谱对不上。
text-newer-study = 这份研讨来自更新版本的 Fourfall。请刷新页面获取新版本。
text-illegal-move = { $cause ->
    [over] 第{ $number }步走不了：对局已经结束。
    [no-column] 第{ $number }步走不了：没有第{ $column }列。
    [full] 第{ $number }步走不了：第{ $column }列已经满了。
    [empty] 第{ $number }步走不了：第{ $column }列是空的。
    [wrong-disc] 第{ $number }步走不了：走棋的一方不能抽那颗棋子。
    [lowest-row] 第{ $number }步走不了：必须先填满最低的一行。
    [another-column] 第{ $number }步走不了：棋子必须放回另一列。
    [after-wall] 第{ $number }步走不了：放墙之后的那颗棋子不能直接获胜。
   *[not-now] 第{ $number }步走不了：规则不允许在这时这样走。
}
text-not-a-move = 第{ $number }步走不了：“{ $found }”不是一步棋。
text-too-many-rows = 棋盘有{ $found }行，但最多只能有{ $most }行。
text-not-a-digit = 棋盘第{ $row }行里的“{ $found }”不是0到4的数字。
text-row-length = 棋盘第{ $row }行应有{ $expected }格，实际有{ $found }格。
text-too-many-seats = “seats”列出了{ $named }位玩家，但这局棋只有{ $players }位。
text-only-drops = { $opponent }只会落子，所以下不了“{ $variant }”。
text-no-position = 这段文本里没有局面。请提供棋谱（如4453）、链接或字符棋盘。
text-no-game-in-link = 这个链接里没有对局。
text-stray-word = 棋谱里夹着“{ $found }”，但它不是一步棋。
text-left-over = 文本第{ $line }行的“{ $found }”像是棋盘的一部分，但和哪个棋盘都对不上。
text-several-boards = 这里有好几个棋盘，而最后一个接不上前面的。请只提供一个。
text-several-games = 这段文本里有{ $count }局棋。请只提供一局，或存成文件再导入。
text-cell-count = 列表应有{ $expected }格，实际有{ $found }格。
text-not-their-turn = 第{ $number }步标的是“{ $name }”，但那时没轮到这一方。
text-wrong-row = 第{ $number }步会落在第{ $row }行，而不是第{ $given }行。
text-other-size = 这段文本说的是{ $size }的棋盘。请把棋谱写在“size={ $size }&pos=”后面。
text-odd-pairs = 这些成对的数字不是列号加行号。
text-uneven-grid = 文本第{ $line }行应有{ $expected }格，实际有{ $found }格。
text-unknown-symbol = “{ $found }”既不是棋子，也不是空格子。
text-too-many-kinds = 这里有{ $count }种棋子，但玩家最多只能有4位。
text-grid-size = 字符棋盘的大小是{ $size }。

## Diagrams and sheets of puzzles

shade = { $player ->
   *[1] 黑方
    [2] 白方
    [3] 深灰方
    [4] 浅灰方
}
diagram-to-move = 轮到{ $name }
diagram-won = { $name }获胜
diagram-drawn = 和棋
embed-title = 一局四子棋
sheet-title = 四子棋谜题：{ $grade }
sheet-task = { $place }. { $task }
sheet-name = 姓名：
sheet-how = 在每个棋盘下面，圈出应该下的那一列的编号。
sheet-rows = 行从下往上数。
sheet-answers = 答案
sheet-all-right = 下这几列都对：{ $columns }。
sheet-source = （Fourfall 第{ $number }题）
sheet-saved = 题单已下载，打开就能打印。

## Setting up a position

eraser = 橡皮
editor-ready = 摆好了。{ $name }先走。
fault-not-allowed = “{ $variant }”不能摆局面。
fault-no-player = 这局棋里没有玩家{ $number }。
fault-floating = { $more ->
    [0] 第{ $column }列第{ $row }行的棋子悬空了。
   *[other] 第{ $column }列第{ $row }行的棋子悬空了，另外还有{ $more }颗也是。
}
fault-line = { $name }已经连成线了，从第{ $column }列第{ $row }行开始。
fault-too-many = { $name }的棋子太多了：比{ $other }多{ $lead }颗。
fault-out-of-turn = { $name }的棋子比{ $other }多，所以不能先走。

## The coach

verdict = { $fate ->
    [wins] { $moves }步必胜
    [wins-within] { $moves }步内必胜
    [draws] 和棋
    [lost] 立刻输棋
    [loses] { $moves }步必败
    [loses-within] { $moves }步内必败
    [good] 看起来不错
    [bad] 看起来不妙
   *[even] 看起来均势
}
badge = { $fate ->
    [wins] 必胜
    [draws] 和棋
    [lost] 必败
    [loses] 必败
    [good] 不错？
    [bad] 不妙？
   *[even] 均势？
}
best = 最佳
move-verdict = { a-move-first }：{ verdict }。
outlook = { $fate ->
    [wins] { $own }再走{ $moves }步必胜
    [wins-within] { $own }在{ $moves }步内必胜
    [draws] 双方都不出错就是和棋
    [lost] { $other }获胜
    [loses] { $other }再走{ $moves }步必胜
    [loses-within] { $other }在{ $moves }步内必胜
    [good] { $own }看起来占上风
    [bad] { $own }看起来落下风
   *[even] 看起来势均力敌
}
analysis-working = 正在计算…
not-move = 别{ a-move }。
return = { $subject ->
    [position] 回到原局面
    [study] 主变化
   *[play] 回到对局
}
what-it-does = { $reason ->
   *[wins] 能立刻获胜
    [wins-this-turn] 能在同一回合内获胜
    [blocks] 能挡住{ $rival }，不让对方在那里获胜
    [defends] 能阻止{ $rival }获胜
    [double] 能在第{ $first }列和第{ $second }列同时形成两个威胁
    [double-moves] 能同时形成两个威胁：{ $first }，或者{ $second }
    [stacked] 能在第{ $first }列形成叠加威胁：对方挡住下面，{ $mover }就在上面获胜
    [unstoppable] 能形成一个{ $rival }无法安全化解的威胁
    [forced] 能强制取胜：接下来步步都是威胁，直到{ $rival }挡不过来
    [prepares] 能悄悄准备好必胜的攻势，{ $rival }怎么防都没用
    [odd] 能靠等待取胜：{ $rival }最终只好下在第{ $first }列第{ $row }行的奇数行威胁下方
    [even] 能靠等待取胜：{ $rival }最终只好下在第{ $first }列第{ $row }行的偶数行威胁下方
    [scores] 能得一分
    [denies] 能抢走{ $rival }可以得分的格子
}
advice = { a-move-first }，{ what-it-does }。
advice-purpose = { a-move-first }{ $purpose ->
   *[builds] 能加长一条线
    [blocks] 能挡住{ $other }的一条线
    [threat] 能在第{ $row }行埋下一个威胁
    [prevents] 能阻止{ $other }的双重威胁
    [middle] 经过的线最多
}。
advice-holds-out = { a-move-first }能撑得最久。
advice-looks-best = { a-move-first }看起来最好。
hint-thinking = 思考中…
hint-ask-again = 再点一次，就告诉你怎么走。
idea-win = 你现在就能赢。
danger-column = { $other }再下第{ $column }列就要赢了。
danger-move = { $other }再{ $win }就要赢了。
danger-two = { $other }有两种办法获胜：{ $first }，或者{ $second }。
danger-unstoppable = 怎么走都没法彻底挡住。
danger-trap = 小心：{ $moves }会让{ $other }获胜。
danger-slow-trap = 小心：{ $moves }会让{ $other }两步获胜。
danger-safe = 安全的走法：{ $moves }。
danger-double = { $other }再走一步就有双重威胁。
either = { $first }或{ $second }
idea-line = { $effect ->
   *[builds] 看看标出的线。你能加长它吗？
    [blocks] 看看标出的线。你能挡住它吗？
}
idea-score = 你现在就能得分。
idea-deny = { $other }再下第{ $column }列就要得分了。
idea-double = 找一步能同时形成两个威胁的棋。
idea-stacked = 找一找上下叠在一起的两个威胁。
idea-forced = 不断制造威胁：{ $other }每次都得挡，最后还是会输。
idea-prepares = 安静的一步，就能布下挡不住的胜局。
idea-squeeze = 等{ $other }用完安全的走法，另一方就能靠第{ $column }列第{ $row }行的威胁获胜。
idea-without-reason = { $fate ->
    [wins] { $own }有办法在{ $moves }步内强制取胜。
    [wins-within] { $own }有办法最多在{ $moves }步内强制取胜。
    [draws] { $own }能守成和棋。
    [lost] { $other }能赢，但棋还没下完：别让对方赢得太轻松。
    [loses] { $other }要步步走对才能赢，给对方出点难题吧。
    [good] { $own }看起来占上风。找一步对你好几条连线都有帮助的棋。
    [bad] { $own }看起来落下风。找一步对你好几条连线都有帮助的棋。
   *[even] 看起来势均力敌。找一步对你好几条连线都有帮助的棋。
}
slip-unblocked = 这一步没挡住{ $other }，对方下第{ $column }列就能赢。
slip-undefended = 这一步没防住{ $other }，对方{ $win }就能赢。
slip-other-threat = 这一步挡住了一个威胁，但{ $other }还有一个：{ $win }。
explain-defends = { $mover }只要{ $reply }就能守住。
explain-fills = 这一步下满了棋盘：和棋。
danger-later = { $next }先走，也许不得不去挡。
plan-title = { $name }的计划
slip-underneath = 这一步让{ $other }下在它上面就能赢。
slip-completes = 这一步帮{ $other }连成了线。
explain-does = 这一步{ what-it-does }。
explain-allows = 这一步给了{ $mover }机会。{ $mover }{ a-move }，就{ what-it-does }。
explain-answer = { $mover }的应对是{ $reply }。
explain-answer-on-top = 这一步把上面的格子让给了{ $mover }。
explain-guess = { $mover }最好的应对看起来是{ $reply }。
explain-leads-to = { $later ->
    [1] { $rival }做出最佳防守后，
   *[other] 如果{ $rival }一直做出最佳防守，双方再各走{ $later }步后，
}{ $mover }{ a-move }，就{ what-it-does }。
plan-begins = { $later ->
    [0] 现在，
   *[other] 如果{ $rival }步步最佳，双方再各走{ $later }步后，
}
plan-wins = { plan-begins }{ $mover }只要{ $method }，就能击破任何防守。
plan-holds = { plan-begins }{ $mover }只要{ $method }，就能守成和棋。
method-following-up = 一直跟下（尽量紧跟着下在对方棋子的上面）
method-rows = 占住{ $rows }
plan-rows = { $parity ->
   *[even] { $exceptions ->
        [0] 偶数行
       *[other] 偶数行（第{ $columns }列除外）
    }
    [odd] { $exceptions ->
        [0] 奇数行
       *[other] 奇数行（第{ $columns }列除外）
    }
}
place = 第{ $column }列第{ $row }行
odd-or-even-threat = { $parity ->
   *[odd] 奇数行威胁
    [even] 偶数行威胁
}
finish-squeeze = { $mover }在{ $cell }有一个{ odd-or-even-threat }。{ $rival }防得再好，也会用完安全的走法，只好下在它下方。
finish-later-squeeze = 在最顽强的防守下，{ $mover }会在{ $cell }形成一个{ odd-or-even-threat }，{ $rival }用完安全的走法后，只好下在它下方。
finish-stacked = 在最顽强的防守下，{ $mover }会在第{ $column }列的第{ $lower }行和第{ $upper }行形成叠加威胁。
finish-double = 在最顽强的防守下，{ $mover }会同时形成两个威胁，并在{ $cell }获胜。
tip = { $lesson ->
   *[win-and-block] 每次走棋前，先找找有没有三子连在一起：先看自己的，再看对手的。
    [centre] 从中间下起：经过中间的连线最多。
    [underneath] 落子之前，先看看它上面那一格。
    [double-threats] 想想在哪里落一颗棋子就能形成两个威胁，然后抢先占住。
    [stacked-threats] 如果两条连线一上一下都要用到同一列，就盯紧这一列。
    [forced-sequences] 每个威胁都在心里推一推：来挡的棋子会落在哪里？
    [quiet-moves] 看到一步没有威胁的棋，想想它在准备什么。
    [running-out] 就算第四格还在高处，连在一起的三子也有用。
    [following-up] 跟着下在对手棋子的上面，每隔一格就有一格是你的。
}
tougher-move = { a-move-first }，{ tougher }。
tougher = { $fate ->
    [bad] 看起来能守得更顽强
   *[other] 本可以撑得更久
}
final-outlook = 当时的局面：{ $outlook }。
review-title = 复盘
review-needs-moves = 只看棋盘无法知道对局的经过。下次请边下边点入每一步。
review-guessed = 这里的落子顺序是推测的，所以不评价这一步。
at-least-draw = { $own }至少能守成和棋
explaining = 正在分析原因…
why-title = { a-move }之后会怎样
why-one-line = 这是最佳防守下的一种变化。随便走一步来检验吧。
why-guess = 这个变化只是教练的估计，未经证明。
why-dots = 圆点是{ $name }要占的格子。
why-sample = 这只是许多种防守之一。想试别的，就自己来下。
why-follows = 照着计划走。点“提示”可以看计划的下一步。
why-defends = 随便怎么防都行。教练只会照着计划走。
why-free = 随便试着走。教练会尽力应对。
why-left-plan = 这样就偏离计划了，按计划应该{ a-move }。点“撤销”可以退回。
why-clause = { $clause ->
   *[win] 按计划，下第{ $column }列获胜。
    [block] 按计划，在第{ $column }列挡住对方。
    [stack] 按计划，下在第{ $column }列自己的叠加威胁下方。
    [star] 按计划，占住第{ $column }列的星星。
    [follow-up] 按计划，占住第{ $column }列紧挨在上面的圆点。
    [claim] 按计划，占住最{ $side ->
       *[left] 左
        [right] 右
    }边能下的圆点，在第{ $column }列。
    [wait] 没有安全的圆点可下，所以按计划在第{ $column }列等一步。
}
rule-first = 能赢就赢，该挡就挡。
rule-threats = 绝不下在{ $rival }威胁的正下方。自己有叠加威胁，就马上下在它下方；如果只是单个威胁，实在没处可下时才下在它下方。
rule-star = 星星（{ $cell }）一能下就下。
rule-barred = 禁止标记的格子（{ $cell }）留到最后。
rule-claims = 占一个圆点：优先选{ $rival }刚下的棋子上面那个，否则选最{ $side ->
   *[left] 左
    [right] 右
}边的。圆点隔一行一个，都在{ $rows }。
rule-spare = 没有圆点可下时，就下第{ $column }列；不行就下最{ $side ->
   *[left] 左
    [right] 右
}边的一列。
rule-leftmost = 没有圆点可下时，就下最{ $side ->
   *[left] 左
    [right] 右
}边的一列。
play-as = 我来当{ $name }
wording = { $wording ->
   *[auto] 随对手调整
    [short] 简短
    [full] 详细
}
better-move = 更好的是{ a-move }（{ verdict }）。
mark = { $mark ->
    [best] 最佳
    [slower] 赢得更慢
    [sooner] 输得更快
    [gave-away-win] 错失胜局
    [lost] 导致输棋
    [losing] 败着
   *[fine] 看起来没问题
    [doubtful] 看起来是失误
}
story-title = { $event ->
   *[last-chance] { $who ->
        [you] 你的最后机会
       *[named] { $name }的最后机会
    }
    [missed-win] { $who ->
        [you] 你错过的胜机
       *[named] { $name }错过的胜机
    }
    [threat] { $who ->
        [you] 你的制胜威胁
       *[named] { $name }的制胜威胁
    }
    [doubtful] 可能的转折点
    [end] 结局
    [kind] 不错的尝试！看这里
}
move-number = 第{ $number }步
who-can = { $who ->
    [you] 你可以
   *[named] { $other }可以
}
harm = { $harm ->
   *[wins] 必胜
    [draws] 守和
    [wins-on-top] 在它上面获胜
    [wins-now] 立刻获胜
    [double] 同时形成两个威胁
    [stacked] 叠起两个威胁
    [forced] 用连续威胁取胜
    [threat] 在第{ $row }行埋下一个威胁
    [line] 加长标出的线
    [winning-line] 加长后来获胜的那条线
    [threat-on-top] 下在它上面，在第{ $row }行形成威胁
    [line-on-top] 下在它上面，加长标出的线
    [winning-line-on-top] 下在它上面，加长后来获胜的那条线
    [spoils] 下在它上面，破坏标出的线
    [takes] 占据打勾的格子
    [won-with] 最终获胜，本局靠的是标出的线
}
flaw-harm = { a-move }之后，{ who-can }{ harm }。
flaw-harm-with = { a-move }之后，{ who-can }{ $reply }，{ harm }。
flaw-harm-now = 这样{ who-can }{ harm }。
flaw-cure = { a-move-first }{ $cure ->
   *[wins] 能保住胜势
    [safe] 才是安全的
    [lasts] 本可坚持更久
    [looks-better] 看起来更好
    [wins-now] 本可立刻获胜
    [double] 本可靠两个威胁获胜
    [stacked] 本可靠叠起的两个威胁获胜
    [forced] 本可靠连续威胁获胜
    [blocks] 本可挡住它
    [threat] 本可在第{ $row }行埋下一个威胁
    [builds] 本可加长标出的线
    [middle] 更靠近中间，经过的线更多
}。
flaw-open-lines = { a-move-first }还能连成的线更多：{ $many }条对{ $few }条。
story-threat = 这一步在{ $cell }形成了威胁。
story-threats = 这一步形成了双重威胁：第{ $first }列和第{ $second }列。
story-threatened = 这一步之后，{ $win }就能赢。
story-strength = { $strength ->
   *[ready] 必须马上挡住它。
    [paired] 一颗棋子挡不住两个。
    [stacked] 挡住它下面的威胁，就会打开这一个。
    [lower] 它比对方更高处的威胁先到。
    [waiting] 从现在起，下在它正下方就会输。
}
story-stop = 第{ $number }步下第{ $column }列，本可挡住这条线。
story-end = { $downfall ->
   *[unblocked] { $who ->
        [you] 你没有挡住第{ $column }列。
       *[named] { $name }没有挡住第{ $column }列。
    }
    [two-threats] { $who ->
        [you] 两个威胁，你只能挡住一个。
       *[named] 两个威胁，{ $name }只能挡住一个。
    }
    [stacked] { $who ->
        [you] 你一挡，就打开了上面的威胁。
       *[named] { $name }一挡，就打开了上面的威胁。
    }
    [underneath] { $who ->
        [you] 你下在了威胁的正下方。
       *[named] { $name }下在了威胁的正下方。
    }
    [no-safe-move] { $who ->
        [you] 你没有安全的走法了，只好下在威胁下方。
       *[named] { $name }没有安全的走法了，只好下在威胁下方。
    }
}
story-rows = { $parity ->
   *[odd] 奇数行通常归先手。
    [even] 偶数行通常归后手。
}
line-marked = { $name }标出的线：从{ $first }到{ $second }。
turning-point = 转折点：第{ $number }步，{ $name }{ a-move }，{ mark }。{ $fate ->
    [bad] 如果{ $best_move }，{ tougher }
    [loses] 如果{ $best_move }，{ tougher }
   *[other] 更好的是{ $best_move }（{ verdict }）
}。
no-turning-point = 没有哪一步改变了结果。
no-clear-mistake = 看起来没有明显的失误。
decided-from = 从第{ $number }步起，已证明{ $name }必胜。
accuracy = 准确率：{ $shares }
accuracy-estimated = 估计准确率：{ $shares }
accuracy-of = { $name } { $percent }%
graph-key = 上方：{ $first }领先。下方：{ $second }领先。
graph-key-many = 上方：{ $first }领先。下方：其他玩家领先。
details-solved = { $name }：已算到底，{ node-count }，{ $millis }毫秒
details-plain = { $name }：{ node-count }，{ $millis }毫秒
details-searched = { $name }：深度{ $depth }，{ node-count }，{ $millis }毫秒
node-count = { $nodes }个节点
details-value = { $notation }：{ $worth }
details-estimate = 约{ $chances }
details-line = 预计变化：{ $line }

## Puzzles and lessons

grade = { $grade ->
   *[1] 入门
    [2] 简单
    [3] 中等
    [4] 困难
    [5] 专家
}
theme-name = { $theme ->
   *[double-threat] 双重威胁
    [stacked-threats] 叠加威胁
    [forced-sequence] 强制连攻
    [quiet-move] 安静的一步
    [odd-and-even] 奇数与偶数
    [deep-plan] 长远计划
    [defence] 防守
    [one-move] 一步棋
    [opening] 开局
    [popout] PopOut
    [five-in-a-row] 五子连线
}
puzzle-title = 第{ $number }题 · { $grade }
daily-title = { $tier ->
   *[easy] 今日简单谜题 · 第{ $number }题
    [hard] 今日困难谜题 · 第{ $number }题
}
puzzle-again = 再做一次第{ $number }题
puzzle-rating-now = 谜题等级分：{ $rating }
puzzle-theme = 主题：{ $theme }。
puzzle-totals = 已解出{ $solved }/{ $all } · 连对{ $streak } · 最高{ $best }
solved-of = { $solved }/{ $all }
streak = 连对{ $streak } · 最高{ $best }
aim-win = { $name }先走，{ $moves }步取胜。
aim-save = { $name }先走。只有一步棋能解围。
aim-keep = { $name }先走。找出一步好棋。
aim-keep-win = { $name }先走。找出一步能赢的棋。
aim-defend = { $name }先走。有危险：找出一步安全的棋。
aim-convert = { $name }先走。赢下这一局。
danger-is-met = { a-move-first }能化解危险。
right = 对了！
wrong = 不是这一步。
win-let-go = 这一步把胜势丢了。
wrong-slow = 还有更快的赢法。
wins-at-once = 你本来可以立刻获胜。
wins-slowly = 你这样走也能赢，但需要{ $moves }步。
same-move = 这就是对局里走的那一步。
nothing-better = 教练算得更深后，没找到比对局里那一步更好的走法。
judging = 正在检查…
solved = 解出来了！
solved-win = 解出来了！{ $name }获胜。
move-taken-back = 已退回你的这一步。换一步试试。
skip = 跳过
done = 完成
next-puzzle = 下一题
retry-title = 重走第{ $number }步
retry-text = 对局里的走法是{ a-move }。找一步更好的。
placement-title = 测测你的水平
placement-task = 第一次出错或用提示，测试就结束，并定下你在地图上的位置。
won-game-title = 把胜局赢下来
won-game-about = 换一盘棋：先从快结束时练起，再往前退
won-game-ahead = 从你选的局面双方都走最佳，就会来到这里。赢下它，再逐步往前退。跳过可直接回到那个局面。
won-game-task = 对方会尽量拖延。只要保住胜势，走哪一步都行。
won-game-ends = 练习只能退到仍然必胜的局面。
further-back = 再往前退
no-won-game = 这里找不到必胜的走法。
no-such-puzzle = 这个链接指向的谜题不存在。
library-failed = 无法加载谜题。请检查网络后重试。
lesson-step = { $title } · { $step }/{ $steps }
lesson-done = 已完成 ✓
lesson-steps = 共{ $steps }步
lesson-title = { $lesson ->
   *[win-and-block] 会赢也会挡
    [centre] 抢占中间
    [double-threats] 双重威胁
    [stacked-threats] 叠加威胁
    [forced-sequences] 强制连攻
    [quiet-moves] 安静的一步
    [odd-and-even] 奇数行与偶数行
    [running-out] 无棋可走
    [first-player] 先手怎么赢
    [following-up] 跟下
    [counting] 几步必胜怎么数
    [verdicts] 看懂评判
    [second-player] 后手怎么下
    [popout] PopOut
    [four-in-a-line] 四个连一线
    [building] 做出威胁
    [spoiling] 破坏威胁
    [won-games] 把胜局赢下来
}
lesson-text = { $lesson ->
   *[win-and-block] 四子连成一线就赢：横着、竖着、斜着都可以。每走一步前，先问自己两个问题：我现在能赢吗？对手下一步能赢吗？对手能赢，就赶紧挡住。
    [centre] 经过中间一列的连线比哪一列都多，每条横线和斜线都少不了它。下在这里的棋子一举两得：既帮了自己，又挡了对手的路。
    [double-threats] 威胁就是一个空格子，你下到那里就能连成四子。一个威胁挡得住，同时有两个就挡不住了。所以要多找能一下形成两个威胁的棋，也要提防对手这样做。
    [stacked-threats] 两个威胁上下叠在一起，同样能赢。对手必须挡住下面那个，而这颗棋子正好给你垫脚，让你下到上面那个。
    [forced-sequences] 当你下一步就能赢时，对手只有一种走法，所以你可以算得很远。借着威胁把棋子送到需要的位置，直到同时形成两个威胁。
    [quiet-moves] 最厉害的一步，往往根本不是威胁。它在为后面的威胁做准备，多得让对手一步挡不完。
    [odd-and-even] 行要从下往上数。棋盘越下越满时，先手往往会得到奇数行（1、3、5），后手得到偶数行。所以红方想要奇数行威胁，黄方想要偶数行威胁。千万别下在自己威胁的正下方，不然它就会被挡住。
    [running-out] 谁都不能停着不走。当剩下能下的位置都在你的威胁下方时，对手就只好给你垫脚。数一数安全的格子，确保最后一个归你。
    [first-player] 只要步步完美，先手就能赢，但必须从中间下起，而且要到自己的最后一颗棋子才能赢。计划是：做出一个奇数行威胁，破坏对手的偶数行威胁，然后等待。只要走错一步，就会变成和棋甚至输棋。
    [following-up] 跟下，就是对手每下一子，你都跟着下在同一列、它的上面。这样每隔一格就有一格是你的，而对手总得给你的下一格垫脚。如果其中有一格正是你的威胁，你根本不用往后算。教练的计划大多以此为基础。
    [counting] “3步必胜”是说，不管对手怎么走，你最迟在自己的第三步就能连成四子。对手防得不好，只会输得更快。“19步必胜”同样确定无疑，只是没人能算那么远：你得每一步都找到能赢的走法才行。问问教练背后的计划吧。
    [verdicts] 点“分析”，每一列上方就会显示评判；再点一次，就能接着走棋。“必胜”“和棋”“必败”都已证明：它们表示双方此后步步完美时的结果。“看起来不错”只是电脑的估计。失误，就是把胜局走成和棋或败局、把和棋走成败局的那一步。
    [second-player] 如果红方从中间下起，又步步完美，黄方必败。但没有人是完美的。尽量靠近中间，挑那些让红方只有一种好应对的棋来走。红方第一步下在别处，就已经是失误：紧挨着中间只能和棋，再往外就会输。黄方的威胁要做在偶数行上。
    [popout] 在 PopOut 里，你可以不落子，改从最底行抽出一颗自己的棋子，它上面的棋子都会下落一行。所以要看看你在最底行的每颗棋子，想象那一列下落一行后的样子：既看自己的连线，也看对手的。棋盘满了也不算结束。
    [four-in-a-line] 把棋子放进各列。横着、竖着或斜着，四个连成一线就赢。
    [building] 空位还够不着的威胁是挡不了的，它会一直等到棋盘下满。先手希望空位在第3或第5行，后手希望在第2、4或6行。
    [spoiling] 对手也想要一个等着的威胁。找找对方已有两子、最后空位会落在对方行上的连线，抢先占住第三格。
    [won-games] 先从快结束、胜法一目了然的地方练起，再往前退。在“分析”里点“练习这盘胜局”，任何必胜局面或研究都能这样练。
}
lesson-task = { $step ->
   *[counting-1] 2步取胜：一步做出威胁，一步连成线。
    [counting-2] 3步取胜。只数你自己的步数。
    [verdicts-1] 这里有好几列都能赢。下赢得最快的那一列。
    [verdicts-2] 黄方怎么走都赢不了。找出能和棋的那一列。
    [verdicts-3] 只有一列写着“必胜”。不管离获胜还有多远，就下那一列。
    [popout-1] 抽出一颗棋子，让另一颗落进你的连线。
    [popout-2] 抽一次子，也能同时形成两个威胁。
    [popout-3] 先抽子，再一鼓作气赢下来。
}
on-own-row = { $parity ->
   *[odd] 奇数行
    [even] 偶数行
}
idea-task = { $idea ->
   *[four] 把四个连成一线！
    [block] 挡住连成一线的三个！
    [win-first] 不用挡，先赢下来！
    [double] 一步做出两个能赢的位置！
    [stop-double] 两个棋子两边都空着：现在就挡！
    [look-above] 落子前先看上面那一格，别把胜利送给{ $other }。
    [stack] 做出上下相叠的两个威胁。
    [force] 每一步都做威胁，直到对方挡不过来。
    [middle] 占住经过连线最多的那一列。
    [prepare] 现在威胁还不管用。先布局，再出手。
    [wait] 你的威胁在上面等着。下哪里都行，就是别下在它正下方。
    [follow-up] 每次都跟着下在上面，占住圆点，直到{ $other }没有安全的棋可走。
    [choose-threat] { story-rows }做一个算数的威胁：空位要在{ on-own-row }。
    [lower-threat] { $other }有一个威胁。在同一列更低的{ on-own-row }做出你的威胁。
    [outrank] { $other }有一个偶数行威胁。在另一列做出你的奇数行威胁。
    [build-threat] 连成三个，让空位悬在还够不着的{ on-own-row }。
    [spoil-threat] { $other }再下一子就有{ on-own-row }的威胁。先占住那一格。
    [decide] 是做威胁，还是破坏威胁？看看双方的连线。
    [win-it] 这盘棋你已必胜。面对最顽强的防守，把它赢下来。
}
idea-point = { $idea ->
   *[four] 四个连成一线就赢。
    [block] 这条线再也连不成了。
    [win-first] 永远先找自己的四连。
    [double] 一个棋子挡不住两处。
    [stop-double] 这样就防住了双重威胁。
    [look-above] 谁下在威胁的正下方，谁就把它送了出去。
    [stack] 对方挡的那一子，正好垫起了你的制胜一子。
    [force] 每个威胁都只有一种应法，所以你能一直算到底。
    [middle] 这里只有中间一列能赢。
    [prepare] 安静的一步，准备的后招多得让{ $other }挡不完。
    [wait] 谁都不能跳过。其他列下满后，{ $other }就没有安全的棋了。
    [follow-up] 跟着下在上面，不用计算就能隔一格占一格。
    [choose-threat] 做在另一种行上的威胁赢不了。每次都从下往上数数空位在第几行。
    [lower-threat] 同一列里，低处的威胁先起作用。
    [outrank] 不在同一列时，先手的奇数行威胁通常胜过偶数行威胁。
    [build-threat] 它现在还挡不了。别碰它下面那一格，去下其他列。
    [spoil-threat] 每走一步安静的棋之前，想想{ $other }能在哪里连成三个、空位在{ on-own-row }。
    [decide] 后手要挡住奇数行威胁，自己做偶数行威胁。
    [win-it] 保住威胁，什么也别送，耐心等待。
}

## The Learn page

tab = { $tab ->
   *[puzzles] 谜题
    [openings] 开局
    [studies] 研讨
    [progress] 进度
}
step-due = 重做错题
step-due-why = 有{ $count }道练习该复习了
step-lesson = 课程：{ $title }
step-game = 和{ $opponent }下一局
hats-won = 帽子 { $won }/{ $all }
win-the-hat = 赢了，帽子就归你
face-name = { $face ->
   *[disc] 棋子
    [pig] 小猪
    [koala] 考拉
    [tiger] 老虎
    [monkey] 猴子
    [unicorn] 独角兽
    [dragon] 小龙
    [penguin] 企鹅
}
still-reviewing = 教练还在为你复盘{ $count }局棋。
daily-name = { $tier ->
   *[easy] 简单
    [hard] 困难
}
start-a-streak = 每天解出任意一道，就能累积连对天数。
keep-the-streak = { $days ->
    [1] 你昨天解出了一道。今天再解一道，就是连对了。
   *[other] 已连对{ $days }天。今天再解一道，继续保持。
}
longest-streak = 最长连续{ $days }天。
result-heading = Fourfall，{ $date }
result-line = { $tier ->
   *[easy] 简单 { $signs }
    [hard] 困难 { $signs }
}
recalled-title = 出自你{ $date }的对局
recalled-task = 你在这里走错过。
recalled-mirrored = 你在这里走错过。这次棋盘左右翻转了。
recalled-played = 对局里你的选择是{ a-move }。
recalled-played-mirrored = 在这个翻转的棋盘上，你对局里的那一步是{ a-move }。

## Ratings and progress

puzzle-rating-is = 你的谜题等级分是{ $rating }
puzzles-find-level = 前几道题会测出你的水平
ladder-rating = 等级分
rating-unsettled = 再积累一些成绩，等它稳定后就会显示在这里。
ladder-rating-about = { $count ->
    [0] 和电脑下“经典”玩法，不用提示也不悔棋，就能得到等级分。
   *[other] 根据{ $count }局棋算出。和你水平最接近的是{ $opponent }。
}
puzzle-rating = 谜题等级分
puzzle-rating-about = { $count ->
    [0] 解出一道谜题就有了。
   *[other] 根据{ $count }道谜题的首次作答算出。
}
accuracy-title = 准确率
accuracy-about = { $count ->
    [0] 下完一局，教练就会为你复盘。
    [1] 来自你最近的一局。
   *[other] 你最近{ $count }局的平均值。
}
percent = { $percent }%
chart-read = 从{ $from }的{ $first }到{ $to }的{ $last }
no-causes = 你输棋时，教练会记下输在哪个要点上。
causes-about = 你最近输的每一局，分别输在这些要点上。选一个，去学对应的课程。
games-lost = { $count }局

## Openings

opening-name = { $opening ->
   *[first] 先手必胜的走法
    [second-4] 红方先下第4列：设陷阱
    [second-3] 红方先下第3或5列：守和
    [second-2] 红方先下第2或6列：取胜
    [second-1] 红方先下第1或7列：取胜
}
lines-learnt = 已学会{ $learnt }/{ $all }
coverage = 对阿四的{ $quad }%、对大壮的{ $bruno }%的棋局，你已经知道怎么赢。
aim-line = 轮到{ $name }。你学过的是哪一步？
motive = { $deed ->
   *[finishes] 第{ $column }列让{ $other }挡不住你的下一步。
    [blocks] 第{ $column }列挡住{ $other }的四连。
    [waits] 第{ $column }列做出一个等在{ on-own-row }的威胁：第{ $row }行。
    [forces] 第{ $column }列威胁要赢，{ $other }只能应这一步。
    [prevents] 第{ $column }列抢先占住{ $other }能在第{ $row }行做威胁的那一格。
    [middle] 第{ $column }列占住连线最多的中间。
    [builds-for-row] 第{ $column }列搭起一条能在{ on-own-row }完成的线（第{ $row }行）。
    [cuts] 第{ $column }列切断{ $other }的一条线。
    [builds] 第{ $column }列加强你的一条线。
    [keeps-row] 第{ $column }列占住{ on-own-row }的一格，你的威胁在这些行才算数。
    [takes-row] 第{ $column }列抢走{ $other }想要的{ on-own-row }的一格。
    [passes] 第{ $column }列是一步等着：现在轮到{ $other }表态。
}
only-win = 只有这一步能赢。
line-is-new = 新的走法，每一步都会标出来。
line-from-memory = 凭记忆走出这个开局变化。
line-mirrored = 这是该变化左右翻转后的样子。
good-too = 这样走也不错。
line-goes-otherwise = 不过这个开局走的是另一步，那样要记的东西更少。
plan-goes-otherwise = 不过计划里是另一步。点提示可以看到。
line-sets-trap = 只要对方步步完美，这里怎么走都会输。要学的这一步，能让对方最难找到赢法。
prospect-win = { $other }失误了：{ $own }现在能赢。
prospect-draw = { $other }失误了：{ $own }现在能守成和棋。
prospect-loss = { $other }只要步步完美，仍然能赢，给对方出点难题吧。
line-ends = 整个变化走完了！
line-not-yet = 不出错、不用提示地下完才算学会。
line-has-plan = 从这里起，教练知道该怎么走。
line-is-open = 点“分析”可以看后面怎么走。
line-goes-on = 地图上阿四的那一章会教你一直下到赢。
plan-task = 先赢或先挡，绝不下在威胁正下方。然后按顺序：{ $order }。
plan-star = 星星
plan-dots = { $side ->
   *[left] 刚下的棋子上面的圆点，最左边的圆点
    [right] 刚下的棋子上面的圆点，最右边的圆点
}
plan-spare = 第{ $column }列
plan-barred = 禁止标记的格子留到最后。
plan-from-memory = 现在凭记忆执行计划。点提示可以看到它。
now-from-memory = 凭记忆再走一遍
explorer-replies = { $name }的好应对
explorer-answers = { $name }后续的好棋
explorer-own = { $wins }–{ $draws }–{ $losses }

## Studies, and puzzles from friends

prune = 从这里往后删除
prune-really = 确定删除这{ $count }步？
delete-really = 确定删除？
study-untitled = 未命名的研讨
study-about = { $variant } · { $moves }步 · { $date }
study-saved = 已存到“学习”的“研讨”里。每次改动都会保存。
study-received = 这份研讨已放进“学习”的“研讨”里。
study-beside = 你已有另一份名为“{ $title }”的研讨。两份都在“学习”的“研讨”里。
study-updated = 你的这份研讨已更新。
tries-title = 分析：{ $players }
tries-kept = 你试走的棋已放进“学习”的“研讨”里。
study-full = 这份研讨已经满了。请删掉一些内容，或新建一份。
comment-too-long = 一条注释最多{ $most }个字符，多出的部分没有保存。
shared-title = 来自朋友
proving = 正在证明谜题的答案…
friend-is-asked = 你的朋友会看到：
no-puzzle = { $cause ->
   *[unproven] 这不能当谜题：没能及时证明它的答案。
    [lost] 这不能当谜题：{ $name }怎么走都会输。
    [any-move] 这不能当谜题：每种走法都一样好。
}
look-with-analysis = 可以用“分析”查看这个局面。
puzzle-is-over = 这个链接里的谜题出自一个已经结束的局面。

## Online play

own-name = 你的名字（选填）
invitation-link = 邀请链接
send-invitation = 把这个链接发给{ $count }位朋友。
host-may-leave = 不用在这里等：对局会留在“已存对局”里。
invitation-again = 如果朋友找不到这一局了，可以用这个链接重新申请座位。
let-others-watch = 让别人观战
watch-link = 观战链接
copy-watch-link = 复制这个链接
what-relays-see = 对局加密后经中继服务器（{ $relays }）传送。它们能看到你的 IP 地址和下棋时间，但看不到名字和走法。
link-works-anyway = 链接仍然有效：一有响应，对局就会继续；你也可以把每一步用链接发过去。
invited-by = { $name }邀请你下棋
invited-by-friend = 有朋友邀请你下棋
invited-to-watch = 观战：{ $players }
terms-rules = “{ $variant }”玩法，{ $size }棋盘，{ $players }人对局。
terms-option = { $option }。
terms-players = 对阵：{ $players }，其中有电脑。
terms-clock = 每方{ $minutes }分钟。
terms-increment = 每走一步加{ $seconds }秒。
terms-timer = 每步限时{ $seconds }秒，离开超过这个时间可能会被判负。
clock-waits = 大家都到齐后才开始计时。
join = 加入
watch = 观战
joining = 正在加入…
turn-down = 不了，谢谢
turned-down = { $name }谢绝了邀请。
friend-turned-down = 有人谢绝了邀请。
invitation-withdrawn = 这个邀请已撤回。
invitation-is-over = 这局棋已经结束。想下棋，请要一个新的邀请。
seats-are-taken = 这局棋的座位已满。
seat-was-yours = 你之前在别的浏览器加入过吗？选出你是谁，其他人同意后就能拿回座位。
seat-was-taken = 别人先加入了，所以你正在观战。如果那就是你，请重新打开邀请。
move-seat = 在其他设备上继续
move-seat-how = 在另一台设备或浏览器上打开此链接，然后回到这里点“同意”。
seat-link = 给另一台设备的链接
invited-to-move = 以{ $name }的身份继续
continue-here = 在这里继续
seat-has-moved = 你的座位已移到另一台设备。
seat-is-here = 现在你在这台设备上下棋。
own-seat-wanted = 把你的座位移到显示验证码 { $code } 的设备上吗？
seat-wanted = 另一台设备请求以{ $name }的身份下棋。只有朋友那边显示验证码 { $code } 时才同意。
seat-asked-for = 请朋友点“同意”，或在你的另一台设备上点。你的验证码是 { $code }。
seat-refused = { $name }拒绝了你的座位请求。想再次请求，请重新打开链接。
invitation-damaged = 这个链接已损坏或被改动过。请让朋友重发一次。
invitation-newer = 这个链接来自更新版本的 Fourfall。请刷新页面，再重新打开链接。
no-relays = 中继服务器列表为空或无法加载。请检查网络，或在“设置”里填一个中继服务器。
no-relay-address = “设置”里的“{ $word }”不是中继服务器的地址。地址应该像这样：wss://relay.example.org。
too-many-relays = “设置”里最多只能填{ $most }个中继服务器。
relay-checking = { $relay }：正在检测…
relay-works = { $relay } 能存储，也能转发。
relay-only-delivers = { $relay } 能转发，但不存储。只有双方都在线时才有用。
relay-only-stores = { $relay } 能存储，但不会立即转发。走棋会有延迟。
relay-drops = { $relay } 会收下消息，然后丢掉。
relay-refuses = { $relay } 拒绝了：“{ $reason }”
relay-silent = { $relay } 没有响应。
title-turns = { $count ->
    [1] ● 轮到你了 · Fourfall
   *[other] ● { $count }局轮到你了 · Fourfall
}
turn-elsewhere = “{ $players }”这局轮到你了，请到“已存对局”查看。
offer-elsewhere = “{ $players }”这局有请求等你答复，请到“已存对局”查看。
ended-elsewhere = “{ $players }”这局已结束，可到“已存对局”查看。
is-here = { $name }在线
is-away = { $name }暂时离开
is-gone = { $name }已退出
has-left = { $name }退出了对局。
you-have-left = 你已退出对局。
leave-game = 退出
leave-game-really = 确定退出？
computer-waits = 等{ $name }回来，电脑才会走棋
you-are-watching = 你正在观战
waiting-for-friends = 等待{ $count }位朋友加入
show-invitation = 显示邀请
invite-others = 邀请
move-sending = 正在发送…
move-sent = 已发送 ✓
move-delivered = 已送达 ✓✓
last-move-unsent = 正在发送你的最后一步…
no-relay-answers = 没有中继服务器响应。
clock-is-wrong = 中继服务器说这台设备的日期或时间不对。请把它调准。
relays-drop = 中继服务器丢弃了发给它们的内容。
move-counts-anyway = 你这一步即使晚到也有效。请不要关闭本页。
move-anyway = 你的时间仍在走，请照常落子，这一步有效。
may-have-gone-on = 对局可能已经往下走了。
moves-are-kept = 你走的棋已保存，会尽快发出。
relays-refuse = 没有中继服务器接收你走的棋。其中一个回复：“{ $reason }”。
too-long-for-relays = 这局棋太长，中继服务器传不了了。可以互发链接接着下。
came-by-link = { $name }的这一步只通过链接发来，请你也用链接发回去。
by-link-instead = 用链接发送对局
friend-is-newer = 你的朋友用的是更新版本的 Fourfall。请刷新页面获取新版本。
ticket-newer = 这局在线对局是用更新版本的 Fourfall 保存的。请刷新页面获取新版本。
ticket-damaged = 这局在线对局的密钥已损坏，无法连接。
seat-fault = { $fault ->
   *[illegal] { $name }的设备发来了不合规则的内容，已被拒绝。
    [rewritten] { $name }的设备改动了之前发来的内容，改动已被拒绝。
    [differs] { $name }的设备收到的棋谱和你的不一样，所以对局已停止。
}
ask-draw = 提和
ask-takeback = 悔棋
offer-made = { $offer ->
   *[draw] { $name }提议和棋。
    [takeback] { $name }请求悔棋。
    [rematch] { $name }想再来一局。
}
offer-waits = { $offer ->
   *[draw] 你已提议和棋，正在等待答复…
    [takeback] 你已请求悔棋，正在等待答复…
    [rematch] 你已提议再来一局，正在等待答复…
}
offer-waits-for-others = 你已同意，正在等其他人…
offer-declined = { $offer ->
   *[draw] { $name }不同意和棋。
    [takeback] { $name }不同意悔棋。
    [rematch] { $name }不同意再来一局。
}
accept = 同意
decline = 拒绝
taken-back = 已悔棋。
rematch-has-begun = 新的一局开始了。
go-to-rematch = 观战新的一局
claim = { $players ->
    [2] { $name }已超时：判我获胜
   *[other] { $name }已超时：结束对局
}
you-have-claimed = 你已申请获胜。
claim-waits = 如果没有棋传来，一分钟内即可申请判超时。
claim-is-open = 除非{ $name }只是断了网，否则成立。
claim-has-failed = { $name }只是断了网，你的申请不成立。
reactions =
    .aria-label = 快捷表情
reaction = { $reaction ->
   *[hello] 你好！
    [nice] 好棋！
    [wow] 哇！
    [oops] 哎呀！
    [thanks] 下得真开心！
}
reacts = { $emoji } { $name }：{ $words }
real-game = 实战助手
them = 对手
played-by = 与谁对弈
copy-guidance = { $step ->
   *[empty] 已经在下了？用一张图片，或点击摆上棋子。
    [taps] 点击可放棋子或换色。连点两次可拿掉最上面的棋子。
    [compare] 请与图片核对，点击格子即可更正。
    [doubts] 请核对标有“?”的格子，点击即可更正。
}
check-size = 你的棋盘是宽{ $width }、高{ $height }吗？
cells-across = 列数
cells-high = 行数
who-begins = 新对局：谁先走？
i-begin = 我先走
they-begin = 对手先走
who-is-to-move = 轮到谁走？
played-past-win = 最后一枚棋子落下前，胜负已分。
moves-added = 新增{ $count }步。
moves-mended = 更正{ $count }步。
nothing-new = 这是你目前的对局。
another-game = 另一局
is-another-game = 这是新的一局。
order-guessed = 顺序是推测的。
take-photo = 拍照
choose-picture = 选择图片
paste-picture = 粘贴
catch-up-tool = 补录
photo =
    .alt = 你的图片
reading-picture = 正在识别图片…
no-board = 图片中没有找到棋盘。
picture-problem = { $problem ->
   *[failed] 无法识别这张图片。请换一张，或点击摆上棋子。
    [no-picture] 此浏览器无法把该文件作为图片打开。请用 JPEG 或 PNG。
    [too-large] 图片太大。上限为 { $megabytes } MB、{ $megapixels } 百万像素。
    [not-loaded] 图片识别功能加载失败。首次使用需要联网。
}
clipboard-empty = 请先复制截图或对局，再按“粘贴”。
clipboard-refused = 浏览器不允许粘贴。请选择图片，或按 Ctrl+V。
mark-corners = 标出四角
corners-help = 把四个圆环拖到棋盘的四个角。
corner = 第{ $number }个角，可用方向键移动。
read-corners = 识别棋盘
marked-doubt = 图片中不清楚
real-your-turn = 轮到你了
real-their-turn = 点出对手的一步
real-standing = { $fate ->
   *[draws] 你可以守和。
    [wins] 你可以必胜。
    [loses] 对手不出错就会赢。
}
best-move = 最佳走法
swap-sides = 交换双方
other-side = 交换：我是{ $name }
carry-out = 请在你的棋盘上替{ $name }走这一步
then-yours = 然后走你的一步，并在这里点出。
