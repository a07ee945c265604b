### Japanese.
### Model-made: no native speaker has checked it.
### Sentences are in the です/ます style, and labels are nouns or plain verbs. The reader is あなた, only where needed.
### Names take no honorific. The animals have Japanese pet names. A line break is kept, so no sentence is wrapped.
###
### Glossary.
### Connect Four: 四目並べ
### disc: コマ
### column, row, cell: 列, 段, マス
### line: ライン
### line, in a study or an opening: 手順
### to drop, to pop: 落とす, 抜く (a pop: コマ抜き)
### move, game, draw: 手, 対局, 引き分け
### threat: リーチ
### to block: ふさぐ
### double threat, stacked threats: ダブルリーチ, 重ねリーチ
### odd threat, even threat: 奇数リーチ, 偶数リーチ
### forced (sequence, win): 連続リーチ
### quiet move: 静かな手
### to follow up: 上のせ
### plan: 作戦
### proven, estimate: 証明済み, 予想
### verdict: 判定
### coach, hint, analysis, review: コーチ, ヒント, 解析, ふり返り
### puzzle, lesson, exercise, opening, study: パズル, レッスン, 練習問題, 定石, 研究
### rating, accuracy, streak, record: レート, 正確さ, 連続記録, 戦績
### ladder: 勝ち抜き戦
### takeback, rematch: 待った, 再戦
### relay: 中継サーバー
### backup: バックアップ
### variant, position, progress: モード, 局面, 学習記録

## The language

language-name = 日本語
language-direction = ltr
between-sentences = { "" }
between-items = { "、" }
language = 言語
language-auto = ブラウザに合わせる
language-failed = この言語を読み込めませんでした。接続を確かめて、もう一度お試しください。

## The page's fixed labels, which its HTML names

page-title = Fourfall：遊んで学べる四目並べ
page-description = 四目並べを遊んで学べます。おなじみのモードがすべてそろい、対戦相手はやさしいものから最強まで。コーチ付きで、オフラインでも使えます。
needs-javascript = FourfallにはJavaScriptが必要です。
start-failed = Fourfallを起動できませんでした
start-advice = 接続を確かめて再読み込みしてください。直らないときは、時間をおくか、新しいブラウザでお試しください。
start-again = 再読み込み
start-stored = 対局はこの端末に残っています。ファイルに保存して、あとで読み込めます。ファイルは人に渡さないでください。
start-backup = バックアップを保存
menu =
    .aria-label = メニュー
menu-new = 新しい対局
menu-saves = 保存した対局
menu-editor = 局面を作る
puzzles = パズル
menu-rules = ルール
menu-settings = 設定
board =
    .aria-label = 盤面。列の上で上下の矢印キーを押すと1マスずつ、Sを押すと盤面全体を読み上げます。Escで読み上げを終えます。
columns =
    .aria-label = 列
panel =
    .aria-label = 対局
zoom-in = 拡大
zoom-out = 縮小
zoom-fit = 盤面全体
player-cards =
    .aria-label = プレイヤー
wake = コンピューターを起こす
export-all = すべて書き出す
start-clock = 時計をスタート
seat-question = あなたはどのプレイヤーですか？
play-here = ここで全員分を打つ
leave-seat = プレイヤーを変える
behind = この対局は別のタブで先に進んでいます。
catch-up = 最新の局面を見る
rematch = 再戦
comfort = おしかったね！「ふり返り」で気をつける所がわかります。
drawer = その他
easy-daily = やさしいパズル
hard-daily = 難しいパズル
learn-to-play = 勝ち方を学ぶ
choose-opponent = だれと対局しますか？
start-friends = この端末で友だちと
start-online = オンラインで友だちと
invite = 友だちを招待
online-choice = 下の最初の「人」があなたです。リンク1つで全員を招待できます。
game-clock = 持ち時間
more-options = 詳細：サイズ・人数・秒読み
by-grade = 難易度別
finishes = 盤のデザイン
marks = コマに印を付ける
review = ふり返り
backup-offer = 対局と戦績はこのブラウザにしかなく、消えてしまうことがあります。バックアップを取っておくと安心です。
play-on = ここから対局
threats = リーチ
review-progress =
    .aria-label = 対局をふり返っています
graph =
    .aria-label = 1手ごとの形勢
try-again = もう一度
engine-details = エンジンの詳細
save = 保存
restart = 最初から
moves =
    .aria-label = 棋譜
brushes =
    .aria-label = 置くコマ
settle = コマを下に落とす
editor-play = 対局
clear = 全部消す
mirror = 左右反転
swap = 色を入れ替え
from-game = 対局からコピー
last-draft = 前回作った局面を開く
editor-paste = 棋譜・リンク・盤面を貼り付け
first-to-move = 先に打つ側
variant = モード
install = インストール
update = 更新あり
step = 1手進む
speed =
    .aria-label = 速さ
speed-slow = ゆっくり
speed-normal = ふつう
speed-fast = 速い
speed-fastest = 最速
undo = 戻す
redo = 進める
hint = ヒント
analysis = 解析
share = 共有
close =
    .aria-label = 閉じる
ways =
    .aria-label = 対局の方法
by-link-choice = リンクを送り合い、それぞれの端末で対局します。下の最初のプレイヤーがあなたです。
players = プレイヤー
starter = 先手
series-games = 対局数
timed = 秒読み
seconds = 1手の秒数
timeout = 時間切れのとき
timeout-move = ランダムに打つ
timeout-lose = 負けになる
start = スタート
game-name = この対局の名前
restore = 削除を取り消す
delete-many = まとめて削除
delete-many-about = 戦績・星・レートは残ります。進行中のオンライン対局も残ります。対局から作られた練習問題は一緒に消えます。
import = 読み込む
paste-game = 対局を貼り付け
keep-storage = 消さないようブラウザに頼む
no-saves = 遊んだ対局はすべてここに並びます。対局のファイルをこのページにドロップすることもできます。
saves =
    .aria-label = 対局
extents =
    .aria-label = 共有する内容
link = この対局のリンク
copy = コピー
send = 送る…
by-link-help = リンクで対局するには、1手打つたびにこれを送ります。友だちから届いたリンクを開くと、ここで続きを打てます。
code =
    .aria-label = リンクのQRコード
copy-emoji = 絵文字でコピー
save-picture = 画像として保存
diagram-and-embed = 局面図とウェブページ用コード
diagram =
    .alt = 局面図
caption = 説明文
move-numbers = 手の番号
black-and-white = 白黒
save-png = PNGで保存
save-svg = SVGで保存
copy-embed = ウェブページ用コードをコピー
worksheets = 印刷用プリント（答え付き）
step-first =
    .aria-label = 最初へ
step-back =
    .aria-label = 1手戻る
step-on =
    .aria-label = 1手進む
step-last =
    .aria-label = 最後へ
export-game = ファイルに書き出す
paste-text = 棋譜・リンク・盤面
loading = 読み込み中…
by-theme = テーマ別
learn = 学ぶ
tabs =
    .aria-label = 「学ぶ」の項目
to-map =
    .aria-label = マップにもどる
map =
    .aria-label = 学びの道
placement = もう得意です
faces = あなたの顔
hats = どうぶつに勝つと、ぼうしがもらえます
more-lessons = そのほかのレッスン
practise = この勝ちを練習
dailies = 今日のパズル
share-daily = 結果をコピー
rated-puzzles = レベルに合ったパズル
explore = 定石を調べる
explore-about = それぞれの手の結果と、相手に残るよい応手の数
as-first = 先手の勝ち方を学ぶ
as-second = 後手の戦い方を学ぶ
new-study = 新しい研究
studies-about = 今の盤面のモードで、変化手順やコメントを残せます。解析した内容も研究として保存できます。
studies =
    .aria-label = 研究
causes = よくある負けの原因
explorer-games = あなたの勝・分・敗
explorer =
    .aria-label = 各列のその後
keep-study = 研究として保存
study-title =
    .aria-label = この研究の名前
    .placeholder = 研究に名前を付ける
comment =
    .aria-label = この局面へのコメント
    .placeholder = この局面にコメントを書く
promote = メイン手順にする
rules-variants =
    .aria-label = モード
keys = キー操作
key-column = その列に打つ
key-name-enter = Enter
key-aim = 列を選ぶ、落とす
key-step = 解析とふり返りでは手を進める・戻す。Shiftと同時なら列を選ぶ
key-read = 盤面を1マスずつ読み上げる
key-say = スクリーンリーダーで盤面全体を読み上げる
key-pop = 選んだ列のコマを抜く
key-special = 金床・壁・ダブル・爆弾を持つ
key-undo = 戻す、進める
key-name-home = Home
key-name-end = End
key-ends = 最初へ、最新の手へ
key-tools = ヒント、解析、新しい対局
key-zoom = 大きな盤面を拡大・縮小
key-name-ctrl = Ctrl
key-paste = 棋譜・リンク・盤面を貼り付け
key-brush = 次の色にする（局面を作るとき）
themes = 画面の明るさ
sound = 効果音
speech = アドバイスを読み上げる
show-threats = 盤面にリーチを表示
install-help = Fourfallをインストールするには、ブラウザの共有ボタンから「ホーム画面に追加」をタップします。インストールしたアプリには、はじめはデータがありません。対局を引き継ぐには、「保存した対局」で「すべて書き出す」を選び、そのファイルをアプリで読み込んでください。
privacy = 友だちを招待したり、招待に応じたりしないかぎり、データはこの端末の外に出ません。アカウントはなく、一度開いたあとは、オンライン対局のほかはネットなしで使えます。
relays = 中継サーバー
relays-help = あなたが始めたオンライン対局を中継するサーバーです。1行に1つずつアドレスを入力してください。空にすると、標準のサーバーを使います。
check-relays = 接続を確認
width = 横
height = 縦
connect = 並べる数
person = 人
seat-levels =
    .label = 勝ち抜き戦
seat-house =
    .label = ほかの相手
player-name =
    .placeholder = 名前
rename = 名前を変更
duplicate = 複製
export = 書き出す
delete = 削除
back = 戻る
plan-rule =
    .aria-label = 作戦
show-why = 理由を見る
show-better = もっとよい手
next = 次へ
wordings = コーチの説明
advanced = 詳細設定
game-menu =
    .aria-label = この対局のメニュー
editor-more = ルールとプレイヤー

## Players

colour = { $colour ->
   *[red] 赤
    [yellow] 黄色
    [green] 緑
    [purple] 紫
    [orange] オレンジ
    [blue] 青
    [pink] ピンク
    [brown] 茶色
    [black] 黒
    [white] 白
}
you = あなた
computer-name = { $name }（{ $opponent }）
house-opponent = コンピューター
is-thinking = 考え中…
says-praise = { $opponent ->
   *[rung1] 「ピヨ！すごい！」
    [rung2] 「チュウ！かしこい！」
    [rung3] 「ナイスジャンプ！」
    [rung4] 「耳がピーン！」
    [rung5] 「ニャン、おみごと」
    [rung6] 「ワン！いいね！」
    [rung7] 「どっしり強いね」
    [rung8] 「キツネも顔負け！」
    [rung9] 「ホー、かしこい」
    [rung10] 「ウム、強い」
    [rung11] 「王者の一手だ！」
    [rung12] 「ピッ。正解デス」
}
says-after-game = { $opponent ->
   *[rung1] 「ピヨ！もう1回？」
    [rung2] 「つかまえてごらん！」
    [rung3] 「また跳ぼうケロ！」
    [rung4] 「楽しかった！」
    [rung5] 「ニャ、もう1局？」
    [rung6] 「ワン！もっと！」
    [rung7] 「おやつの時間だ」
    [rung8] 「ワナに注意コン」
    [rung9] 「ホー、考えてごらん」
    [rung10] 「いい勝負だった」
    [rung11] 「強くなって来い！」
    [rung12] 「ピッ。再挑戦ヲ」
}
says-welcome = { $opponent ->
   *[rung1] ピヨ！4つならべたら勝ち。ぼくより先にできるかな？
    [rung2] チュウ！ぼくが3つならべたら、ふさいでね。
    [rung3] ケロ！1つならふせげるけど、2つ同時はむりだよ。
    [rung4] 耳をピンと！いつも1つ上のマスを見てね。
    [rung5] ニャン。次々にとびかかられると、考えるひまがないの。
    [rung6] ワン！真ん中を取って、とぶ前に「待て」だよ。
    [rung7] あわてないで。いつかはどちらかが手づまりになるよ。
    [rung8] こわそうなだけのリーチもあるの。効くのはどれか教えてあげる。
    [rung9] ホー！早めに自分のリーチを作り、わしのリーチをつぶすのじゃ。
    [rung10] 今度はおれが先手だ。後手の腕前を見せてみろ。
    [rung11] 優勢だと？ガオー！わしは決して投了せんぞ。
    [rung12] ピッ。ワタシはミスをしません。でも先手はアナタ。それで十分デス。
}
rating = レート{ $rating }
rung-of = 全{ $rungs }人中、{ $rung }番目の相手です。
rung-beaten = この相手には勝ったことがあります。
rung-next = 次の目標はこの相手です。
rung-record = { $games }戦{ $wins }勝
rung-option = { $key ->
    [easy] { $rung }．{ $name }（やさしい）
    [moderate] { $rung }．{ $name }（やさしめ）
    [medium] { $rung }．{ $name }（ふつう）
    [hard] { $rung }．{ $name }（強い）
    [unyielding] { $rung }．{ $name }（最強）
   *[other] { $rung }．{ $name }
}
versus = { $first } 対 { $second }
points-of = { $points }/{ $needed }
seconds-left = { $seconds }秒
opponent-name = { $opponent ->
   *[rung1] ピヨ
    [rung2] チュウ
    [rung3] ケロ
    [rung4] ミミ
    [rung5] タマ
    [rung6] ポチ
    [rung7] ササ
    [rung8] コン
    [rung9] フク
    [rung10] ゴロー
    [rung11] レオ
    [rung12] クアッド
    [random] ランダム
    [careful] 慎重派
    [grader] 採点屋
    [greedy] 欲ばり
    [chain] つなぎ屋
    [averager] アベレージ{ $depth }
    [minimax] ミニマックス{ $depth }
}
opponent-motto = { $opponent ->
   *[rung1] タワーを作る
    [rung2] 下からうめる
    [rung3] まねっこ好き
    [rung4] すぐ信じる
    [rung5] すぐ飛びつく
    [rung6] 1手先を読む
    [rung7] 真ん中が好き
    [rung8] ワナをしかける
    [rung9] ななめが好き
    [rung10] 先の先まで読む
    [rung11] じゃまが得意
    [rung12] 完全解析ずみ
}
opponent-about = { $opponent ->
   *[rung1] タワーを作るのが好きなヒヨコです。ラインをよく見落とします。
    [rung2] いちばん下の段を走り回るネズミです。ななめのラインを見落とします。
    [rung3] あなたが落としたコマの上に飛び乗るのが好きなカエルです。
    [rung4] 勝てる手とふさぐ手には気づくウサギです。でも、ワナには必ずかかります。
    [rung5] すきあらばリーチをかけるネコです。作戦はありません。
    [rung6] おたがいの1手先まで読むイヌです。ときどきワナを見落とします。
    [rung7] 真ん中を取るパンダです。かんたんなワナは見抜きます。
    [rung8] 短い手順のワナを見抜き、自分でもしかけるキツネです。
    [rung9] かなり先まで読むフクロウです。ななめのラインが好きです。
    [rung10] ずっと先まで読むクマです。奇数段と偶数段のコツも知っています。
    [rung11] 深く読んで、あなたのじゃまをするライオンです。
    [rung12] 標準の盤では完ぺきに打つロボットです。ほかの盤でも全力をつくします。
    [random] でたらめに打ちます。
    [careful] 勝てるときは勝ち、相手を勝たせる手はさけます。それ以外はランダムに打ちます。
    [grader] 慎重に打ち、コマを2個や3個並べるのが好きです。
    [greedy] ラインを完成させるか、あなたのラインをじゃまするか、真ん中に打ちます。
    [chain] 勝つか、ふさぐか、色に関係なくいちばん長い並びにつなげます。
    [averager] あと{ $depth }個のコマの打ち方をすべて調べて、勝ち負けの平均を取ります。
    [minimax] { $depth ->
        [1] 勝てるときは勝ちますが、ほかは何も見えません。
       *[other] コマ{ $depth }個先までの勝ち負けはすべて見えますが、ほかは何も見えません。
    }
}

## Variants and their rules

variant-name = { $variant ->
   *[classic] クラシック
    [five] 五目並べ
    [popout] PopOut
    [pop10] ポップ10
    [power] パワーアップ
    [lines] ライン勝負
}
variant-summary = { $variant ->
   *[classic] コマを落として、先に{ line-length }個並べたら勝ちです。
    [five] 横に広い盤で、5個並べます。
    [popout] コマを落とすか、自分のコマを下から抜きます。
    [pop10] 盤をうめてから、自分のラインのコマを抜きます。
    [power] 特殊コマが登場。金床で列をつぶせます。
    [lines] 盤がうまるまで打ちます。ライン1本で1点です。
}
variant-option = { $variant ->
   *[five] 両はしの列をうめて始める
    [popout] 抜いて両者にラインができたら、抜いた側の勝ち
    [pop10] 抜いたコマは別の列に戻す
    [power] 壁・ダブル・爆弾も使う
}
line-length = { $connect ->
    [3] 3
    [4] 4
    [5] 5
   *[other] { $connect }
}
variant-rules = { $variant ->
   *[classic]
        順番に、好きな列へコマを落とします。コマは、空いているいちばん下のマスまで落ちます。

        縦・横・ななめのどれかに、先に{ line-length }個並べてラインを作った人の勝ちです。

        だれもラインを作れないまま盤がうまったら、引き分けです。
    [five]
        順番に、好きな列へコマを落とします。盤は9列あります。

        先に5個並べてラインを作った人の勝ちです。ラインができないまま盤がうまったら、引き分けです。

        両はしをうめる設定では、左右のはしの列が最初からうまっています。そのコマもラインに使えます。
    [popout]
        自分の番には、コマを落とすか、いちばん下の段から自分のコマを1個抜きます。抜いた列のコマは1段ずつ下がります。

        だれの手でできたかに関係なく、先に{ line-length }個のラインができた人の勝ちです。

        コマを抜いて両者にラインができたら、抜いた人の負けです。オプションで、これを勝ちに変えられます。

        盤がうまっても、抜けるコマがあれば対局は続きます。同じ局面が3回現れたら、引き分けです。
    [pop10]
        まず、下の段から順に盤をうめます。この間は、ラインができても何も起きません。

        次に、いちばん下の段から自分のコマを1個抜きます。それが4個のラインの一部だったら、そのコマをもらって、もう一度抜けます。

        そうでなければ、空きのある好きな列にコマを戻して、交代します。オプションで、元の列には戻せないようにできます。

        いちばん下の段に自分のコマがなければパスです。先にコマを10個集めた人の勝ちです。だれもコマをもらえないまま100手続いたら、引き分けです。
    [power]
        クラシックと同じく、先に{ line-length }個並べたら勝ちです。特殊コマはそれぞれ1局に1回、ふつうのコマの代わりに使えます。

        金床：その列のコマをすべてつぶして、いちばん下の段に落ちます。ほかのコマと同じで、列の上に空きが必要です。

        壁：続けて、ふつうのコマを1個落とします。ただし、そのコマで勝つことはできません。

        ダブル：続けて、ふつうのコマを1個落とします。そのコマで勝ってもかまいません。

        爆弾：続けて、いちばん下の段から相手のコマを1個抜きます。それで相手にラインができたら、あなたの負けです。

        金床は全員が1個ずつ持っています。ほかの3種類はオプションで追加できます。
    [lines]
        盤がうまるまで、順番にコマを落とします。ラインができても対局は終わりません。

        { line-length }個のライン1本につき1点です。{ $longer }個並ぶとライン2本になり、1個のコマで何点も入ることもあります。

        点がいちばん多い人の勝ちです。トップが同点なら、引き分けです。
}
variant-opening = { $variant }：{ $summary }
summary-timed = { $summary }・1手{ $seconds }秒
summary-online = { $summary }・オンライン
summary-by-link = { $summary }・リンクで対局
variant-sized = { $variant } { $size }
game-rules = { $variant } { $size }・{ $connect }個並べ
titled = { $title }・{ $rest }
limits-fixed = { $variant }は2人用で、専用の盤を使います。
limits-two = { $variant }は2人用です。
rules-size = 盤の大きさは、4～99列、4～99段です。
rules-connect = この盤で並べる数は3～{ $most }個です。
rules-fixed = { $variant }では、{ $size }の盤で{ $connect }個並べます。
rules-players = { $most ->
    [2] { $variant }は2人用です。
   *[other] { $variant }は2～{ $most }人用です。
}
special = { $kind ->
   *[anvil] 金床
    [wall] 壁
    [double] ダブル
    [bomb] 爆弾
}

## Moves

a-move = { $kind ->
   *[drop] { $column }列目
    [pass] パス
    [pop] { $column }列目のコマ抜き
    [anvil] { $column }列目の金床
    [wall] { $column }列目の壁
    [double] { $column }列目のダブル
    [bomb] { $column }列目の爆弾
}
a-move-first = { a-move }
played = { $kind ->
    [pass] { $name }がパスしました。
    [pop] { $name }が{ $column }列目のコマを抜きました。
    [drop] { $name }が{ $column }列目に落としました。
   *[other] { $name }が{ $column }列目に{ special }を落としました。
}
scored = { $kind ->
    [pop] { $name }が{ $column }列目のコマを抜き、合計{ $points }点になりました。
   *[other] { $name }が{ a-move }で得点し、合計{ $points }点になりました。
}
move-name = 手数 { $number }: { $notation }、{ $name }、{ a-move }
move-of = （全{ $moves }手中の{ $number }手目）
your-turn = あなた（{ $name }）の番です。
turn-of = { $name }の番です。
wins = { $name }の勝ち！
you-win = あなたの勝ち！
gave-up = { $how ->
   *[time] { $name }が時間切れになりました。
    [resign] { $name }が降参しました。
    [silence] 相手の申告により、{ $name }の時間切れが決まりました。
    [draw] 合意により対局を終えました。
}
ended-by = { $cause ->
   *[repetition] 同じ局面が3回現れました。
    [no-progress] 100手の間、だれもコマを獲得していません。
    [too-long] 対局が20000手に達しました。
    [both-popper-wins] 両者のラインが同時にできたため、抜いた側の勝ちです。
    [both-popper-loses] 両者のラインが同時にできたため、抜いた側の負けです。
    [popped-for-other] それで相手のラインができました。
}
resign = 降参
resign-really = 本当に降参？
move-now = すぐ打たせる
still-proving = { $name }はまだ最善手を証明しているところです。
guessed = { $name }のこの手は予想によるもので、証明済みではありません。
drawn = 引き分けです。
nobody-wins = 対局は終わりました。
restarted = 盤を新しくしました。前の対局は「保存した対局」にあります。
first-advice = 列をタップかクリックして、コマを落としましょう。
choose-column = { $kind ->
   *[anvil] 金床を落とす列を選んでください。
    [wall] 壁を落とす列を選んでください。
    [double] ダブルを落とす列を選んでください。
    [bomb] 爆弾を落とす列を選んでください。
}
prompt-fill = いちばん下の段からうめてください。
prompt-pass = 抜けるコマがないので、パスします。
prompt-pop = いちばん下の自分のコマを1個抜いてください。
prompt-drop-back = 抜いたコマを盤に戻してください。
prompt-full-board = 盤がいっぱいです。いちばん下の自分のコマを1個抜いてください。
prompt-after-wall = もう1個落としてください。勝ちになるマスには落とせません。
prompt-after-double = もう1個落としてください。
prompt-after-bomb = いちばん下の相手のコマを1個抜いてください。
illegal-move = { $cause ->
    [over] 対局は終わっています。
    [no-column] { $column }列目はありません。
    [full] { $column }列目はいっぱいです。
    [empty] { $column }列目にはコマがありません。
    [lowest-row] 先にいちばん下の段をうめてください。
    [another-column] コマは別の列に戻してください。
    [after-wall] 壁の次のコマで勝つことはできません。
   *[not-now] その手は今は打てません。
}
illegal-disc = それは{ $owner }のコマです。
must-pop = 今はコマを抜く番です。盤の下のボタンを使ってください。
game-is-over = 対局は終わっています。もう一度遊ぶには「再戦」を選んでください。
computer-moved-here = ここはコンピューターの番でした。「戻す」か「進める」で自分の番に移ってください。
time-ran-out = 時間切れのため、ランダムに打ちました。
clock-warning = 残り{ $seconds }秒です。
zoomed-in = 拡大しました。列をタップするか、ドラッグして盤を見回してください。
pause = 一時停止
resume = 再開

## The board, for a screen reader

column = { $column }列目
column-full = { $column }列目、空きなし
pop = 抜く{ $column }
column-heading = { $column }列目。
stack = 上から順に、{ $names }。
stack-empty = コマはありません。
cell-taken = { $column }列目、{ $row }段目：{ $name }
cell-empty = { $column }列目、{ $row }段目：空き
marked-threat = { $name }のリーチ
marked-claim = { $name }のドット
marked-step = 手順の{ $number }手目（{ $name }）
marked-star = 星
marked-barred = 最後まで残すマス
marked-line = 印のラインの上
marked-good = チェック印
marked-bad = バツ印

## A new game

dialog-title = { $page ->
   *[new] 新しい対局
    [saves] 保存した対局
    [share] 共有
    [paste] 対局を貼り付け
    [corners] 盤はどこですか？
    [learn] 学ぶ
    [menu] メニュー
    [rules] ルール
    [settings] 設定
    [invite] オンライン対局
    [join] 招待
    [move] 別の端末で続ける
}
way = { $way ->
   *[computer] コンピューターと
    [friends] 友だちと
    [online] オンライン
    [watch] コンピューターを観戦
}
seat-of = プレイヤー{ $number }の担当
name-of = プレイヤー{ $number }の名前
colour-of = プレイヤー{ $number }の色
starter-toss = コイントス
coin-toss = 🪙 コイントス：{ $first }が先手で、次は{ $others }です。
finish = { $finish ->
   *[blue] 青
    [wood] 木目
    [slate] 石板
}
no-clock = なし
clock-option = { $increment ->
    [0] { $minutes }+0：各{ $minutes }分
   *[other] { $minutes }+{ $increment }：各{ $minutes }分、1手ごとに{ $increment }秒追加
}
timer-range = 秒読みは{ $least }～{ $most }秒にしてください。
theme = { $theme ->
   *[system] 端末に合わせる
    [light] ライト
    [dark] ダーク
}

## The end of a game

with-hints = ヒントを{ $count }回使いました。
with-takebacks = { $count }手を戻しました。
with-analysis = 対局の途中でコーチが解析しました。
uncounted = { $opponent }がここで空の盤面から打った対局ではないため、戦績に入りません。
uncounted-twice = この対局は一度終わっています。戦績に入るのは、そのときの結果だけです。
branched = 新しい対局として続けます。元の対局は「保存した対局」に残ります。
will-not-count = { $opponent }の代わりに打ったため、この対局は戦績に入りません。
stakes = ヒント・戻す・解析を使って勝つと、星はもらえますがレートには入りません。
stakes-none = これは練習対局です。星を取るには新しい対局を始めてください。
stakes-second-try = やり直しの対局です。勝つと星はもらえますが、レートには入りません。
record = { $opponent }との戦績は{ $wins }勝{ $losses }敗{ $draws }分けです。
record-helped = そのうち{ $count }勝は手助けありでした。
try-easier = やさしい相手：{ $opponent }
try-next = 次は{ $opponent }と対局
on-to = 次は{ $opponent }
hat-won = { $opponent }のぼうしをもらいました！
tally-wins = { $name } { $wins }勝
tally = { $left ->
    [0] { $wins }・引き分け{ $draws }
   *[other] { $wins }・引き分け{ $draws }・残り{ $left }局
}

## Every day

rating-now = あなたのレート：{ $rating }
rating-changed = { $rating }（{ $change }）
daily-open = 今日はみんな同じ問題
daily-unsolved = まだ解けていません
daily-solved = クリア ✓
days-in-a-row = { $days ->
    [1] 🔥 連続記録1日目
   *[other] 🔥 { $days }日連続
}

## Playing by link, and sharing

you-move-next = あなたは{ $name }です。1手打って、リンクを送り返してください。
you-wait = あなたは{ $name }です。まだあなたの番ではありません。
i-am = { $name }で打つ
seat-first = まず、自分がどのプレイヤーかを選んでください。
friend-to-move = { $name }の番です。対局を送り、返ってきたリンクを開いてください。
wait-for = { $name }の番です。
no-help-online = このオンライン対局が終わるまで、ヒントと解析は使えません。
move-was-answered = この手はもう変えられません。「進める」で最新の手に移ってください。
send-game = { $name }に対局を送る
send-last-move = 今打った手を送る
send-result = 結果を送る
link-is-earlier = このリンクは前の局面のものです。最新の局面を表示します。
link-differs = このリンクの棋譜は保存した対局とちがうため、別の対局として開きました。
link-changed-move = { $name }が最後の手を戻し、別の手を打ちました。
link-played-on = あなたとコンピューターの対局の続きを、だれかが打っています。別の対局として開きました。あなたの対局は「保存した対局」にあります。
link-moved-for-you = このリンクには、この端末では打っていない{ $name }の手がふくまれています。
link-refused = このリンクは開けません。
extent = { $extent ->
   *[game] 対局全体
    [numbered] このパズル
    [study] この研究
    [position] 表示中の局面
    [puzzle] パズルとして
    [line] この手順
}
copied = コピーしました。
copy-refused = ブラウザがコピーを許可しませんでした。リンクを選択して、手動でコピーしてください。

## Saved games and storage

open = 開く
continue = 続ける
show-more = もっと見る（{ $count }）
save-won = { $name }の勝ち
save-drawn = 引き分け
save-broken-off = 中断
resign-first = 友だちを待たせたままにしないよう、先にこの対局で降参してください。
save-your-turn = あなたの番
save-asked = あなたの返事待ち
save-in-progress = 対局中
save-state = { $hints ->
    [0] { $result }・{ move-count }・{ $date }
   *[other] { $result }・{ move-count }・ヒント{ $hints }回・{ $date }
}
move-count = { $moves }手
saved-as = 「{ $title }」として保存しました。
saved-unnamed = 名前なしで保存しました。
copy-of = { $title }のコピー
copy-of-unnamed = 対局のコピー
deleted = { $count ->
    [1] 対局を削除しました。
   *[other] 対局を{ $count }件削除しました。
}
delete-group = { $group ->
    [finished] 終了した名前のない対局（{ $count }）
    [elsewhere] リンクやファイルからの名前のない対局（{ $count }）
   *[all] すべての対局（{ $count }）
}
delete-group-really = 本当に{ $count }局を削除しますか？
game-is-gone = その対局はもう一覧にありません。
save-unreadable = この対局は開けません
save-kept = データはそのまま残してあり、書き出すこともできます。
save-newer = 新しいバージョンのFourfallで保存されたものです。
save-not-one = データがこわれていて、対局の形式になっていません。
save-incomplete = データがこわれていて、一部が欠けています。
save-damaged = データがこわれています。
last-game-unreadable = 前回の対局を開けません。
last-game-kept = 「保存した対局」に残してあります。
went-on-elsewhere = この対局は、別のタブでちがう進み方をしました。どちらも「保存した対局」にあります。
games-pruned = 保存容量がいっぱいのため、コンピューター同士の古い対局を{ $count }局削除しました。
storage-blocked = このブラウザでは何も保存できません。対局は続けられますが、タブを閉じる前に書き出してください。
storage-full = 保存容量がいっぱいで、最新の変更を保存できていません。対局を書き出してから、いくつか削除してください。
storage-at-risk = このブラウザは対局や学習記録を消してしまうことがあります。Safariでは、1週間開かないと消えます。「すべて書き出す」で、オンライン対局のカギもふくむバックアップを作れます。
storage-lasting = あなたがデータを消去しないかぎり、このブラウザは対局と学習記録を残します。「すべて書き出す」で、オンライン対局のカギもふくむバックアップを作れます。
storage-granted = ブラウザが対局と学習記録を残してくれます。
storage-declined = ブラウザは、データを残すとは約束しませんでした。Fourfallをインストールすると残せる場合があります。バックアップを取れば確実です。
worker-failed = { $cause ->
    [unsupported] このブラウザでは起動できないため、コンピューターが考えられません。対局は無事です。新しいブラウザでお試しください。
    [not-loaded] 読み込みに失敗したため、コンピューターが考えられません。対局は無事です。コンピューターを起こすか、ページを再読み込みしてください。
    [silent] コンピューターから応答がありません。対局は無事です。コンピューターを起こすか、ページを再読み込みしてください。
   *[broken] コンピューターがエラーで止まりました。対局は無事です。コンピューターを起こすか、ページを再読み込みしてください。
}
crashed = 問題が起きました。対局は保存されています。ページを再読み込みしてください。

## Files

file-heading = Fourfallの対局です。開くには、「保存した対局」で「読み込む」を選んでください。
backup-heading = Fourfallのバックアップ（対局と学習記録）です。開くには、「保存した対局」で「読み込む」を選んでください。
backup-has-keys = オンライン対局のカギが入っています。このファイルがあれば、だれでもあなたとして続きを打ててしまいます。
file-game = { $title } { $variant }：{ $players }
file-study = 研究：{ $title }
file-unreadable = 読み取り不可
file-not-read = 「{ $file }」を読み込めませんでした。
file-too-large = 「{ $file }」は{ $megabytes }MBを超えています。
file-not-text = 「{ $file }」はテキストではないため、対局は入っていません。
importing = 「{ $file }」を読み込んでいます…
import-holds = 「{ $file }」の内容：
holds-games = 対局{ $count }局
holds-studies = 研究{ $count }件
holds-progress = 戦績と学習記録
holds-name = 設定（名前は「{ $name }」）
holds-relays = あなたが始めるオンライン対局で使うサーバー：{ $relays }
holds-online = オンライン対局{ $count }局の鍵（接続先：{ $relays }）
import-question = すべて読み込むのは、自分のファイルのときだけにしてください。その結果は戦績にずっと残ります。
import-all = すべて読み込む
import-games = 対局と研究だけ
cancel-import = キャンセル
not-imported = 「{ $file }」は読み込みませんでした。
imported = { $present ->
    [0] 「{ $file }」から対局を{ $added }件読み込みました。
   *[other] 「{ $file }」から対局を{ $added }件読み込みました。ほかの{ $present }件はすでにあります。
}
imported-updates = { $count }件の対局を最新の状態にしました。
imported-studies = { $present ->
    [0] 研究を{ $added }件読み込みました。「学ぶ」の「研究」にあります。
   *[other] 研究を{ $added }件読み込みました。ほかの{ $present }件はすでにあります。
}
imported-unstored = 一部を保存できなかったので、ファイルは残しておいてください。
imported-parts = ファイルの学習記録と設定を、今のものと統合しました。
imported-short = 「{ $file }」はバックアップの一部です。対局や戦績が足りません（{ $count }行）。できればもう一度書き出してください。
imported-garbled = { $file }の{ $number }行目に読み取れない文字があり、「�」に置き換えました。文字を残すには、ファイルをUTF-8で保存してください。
line-left-out = 「{ $file }」の{ $number }行目は読み飛ばしました。
more-left-out = ほかに{ $count }行を読み飛ばしました。
import-doubtful = 対局かどうかがはっきりしません。貼り付けると、どう読み取られるかを確認できます。
import-no-room = 空き容量がありません。

## Reading a pasted text or a link

paste-other = こちらを使う
paste-mend = 局面を編集して直す
read-game-text = 対局データとして読み取りました。
read-no-moves = まだ1手も打っていない対局として読み取りました。
read-numbers = 列を{ $first }から数える棋譜として読み取りました。
read-scored = 列を{ $first }から数える棋譜と、それに続く評価値として読み取りました。
read-letters = 列をアルファベットで表す棋譜として読み取りました。
read-squares = マスの座標で表す棋譜として読み取りました。
read-pairs = { $partner ->
   *[row] 列と段を組にした棋譜として読み取りました（{ $first }から数えます）。
    [number] 列と手の番号を組にした棋譜として読み取りました（{ $first }から数えます）。
}
read-grid = { $direction ->
   *[rows-down] { $size }の盤面として、上の段から順に読み取りました。
    [rows-up] { $size }の盤面として、下の段から順に読み取りました。
    [columns-up] { $size }の盤面として、1列ずつ下から読み取りました。
    [columns-down] { $size }の盤面として、1列ずつ上から読み取りました。
}
read-cells = { $direction ->
   *[rows-down] { $size }のマスのリストとして、上の段から順に読み取りました。
    [rows-up] { $size }のマスのリストとして、下の段から順に読み取りました。
    [columns-up] { $size }のマスのリストとして、1列ずつ下から読み取りました。
    [columns-down] { $size }のマスのリストとして、1列ずつ上から読み取りました。
}
read-first = { $symbol }がプレイヤー1です。
set-aside = { $things }は読み飛ばしました。
aside-frame = 枠
aside-heading = 列の見出し
aside-scores = 解析ソフトの数値
aside-boards = 途中の盤面{ $count }個
aside-text = 「{ $text }」
text-too-long = テキストが{ $kilobytes }KBを超えています。
text-repeated = 「{ $key }」が、ちがう値で2回指定されています。
text-unknown-value = 「{ $key }」に「{ $value }」は指定できません。
use-word = 「{ $word }」を指定してください。
use-either = 「{ $first }」か「{ $second }」を指定してください。
use-between = { $least }～{ $most }を指定してください。
use-one-of = { $words }のどれかを指定してください。
use-size = 7x6のように「列数x段数」で指定してください（それぞれ4～99）。
use-seat = 「human」か、「easy」などの相手を指定してください。
use-colour = 「red」などの色を指定してください。
text-foreign-option = 「{ $key }」はv={ $owner }専用のオプションです。
text-missing-moves = テキストが途中で切れていて、棋譜の一部が欠けています。
text-cut-link = 途中で切れています。全体を送り直してもらってください。
text-too-many-lines = 変化手順が{ $most }本を超えています。
text-damaged-study = 変化手順やコメントが棋譜と合っていません。
text-newer-study = この研究は新しいバージョンのFourfallで作られています。ページを再読み込みして更新してください。
text-illegal-move = { $cause ->
    [over] { $number }手目は打てません。対局が終わっています。
    [no-column] { $number }手目は打てません。{ $column }列目はありません。
    [full] { $number }手目は打てません。{ $column }列目はいっぱいです。
    [empty] { $number }手目は打てません。{ $column }列目にはコマがありません。
    [wrong-disc] { $number }手目は打てません。そのプレイヤーには抜けないコマです。
    [lowest-row] { $number }手目は打てません。先にいちばん下の段をうめる必要があります。
    [another-column] { $number }手目は打てません。コマは別の列に戻す必要があります。
    [after-wall] { $number }手目は打てません。壁の次のコマで勝つことはできません。
   *[not-now] { $number }手目は打てません。その局面ではルールで認められていない手です。
}
text-not-a-move = { $number }手目は打てません。「{ $found }」は手として読み取れません。
text-too-many-rows = 盤面が{ $found }段ありますが、{ $most }段までしか入りません。
text-not-a-digit = 盤面の{ $row }段目に、0～4ではない「{ $found }」があります。
text-row-length = 盤面の{ $row }段目は{ $expected }マスのはずですが、{ $found }マスあります。
text-too-many-seats = 「seats」には{ $named }人が指定されていますが、この対局は{ $players }人です。
text-only-drops = { $opponent }はコマを落とすことしかできないため、{ $variant }では対局できません。
text-no-position = このテキストには局面がありません。4453のような棋譜か、リンクか、コマを並べた盤面を入力してください。
text-no-game-in-link = このリンクには対局が入っていません。
text-stray-word = 棋譜の中に、手ではない「{ $found }」があります。
text-left-over = { $line }行目の「{ $found }」は盤面の一部のようですが、どの盤面にも当てはまりません。
text-several-boards = 盤面が複数あり、最後の盤面がその前の続きになっていません。1つだけ入力してください。
text-several-games = このテキストには対局が{ $count }件あります。1件だけ入力するか、ファイルとして読み込んでください。
text-cell-count = リストは{ $expected }マスのはずですが、{ $found }マスあります。
text-not-their-turn = { $number }手目が「{ $name }」の手になっていますが、そのプレイヤーの番ではありません。
text-wrong-row = { $number }手目のコマは、{ $given }段目ではなく{ $row }段目に落ちます。
text-other-size = このテキストは{ $size }の盤面のものです。棋譜を「size={ $size }&pos=」の後に入力してください。
text-odd-pairs = これらの組は、列と段の組になっていません。
text-uneven-grid = { $line }行目の段は{ $expected }マスのはずですが、{ $found }マスあります。
text-unknown-symbol = 「{ $found }」はコマでも空きマスでもありません。
text-too-many-kinds = コマが{ $count }種類ありますが、プレイヤーは4人までです。
text-grid-size = この盤面は{ $size }です。

## Diagrams and sheets of puzzles

shade = { $player ->
   *[1] 黒
    [2] 白
    [3] 濃い灰色
    [4] うすい灰色
}
diagram-to-move = { $name }の番
diagram-won = { $name }の勝ち
diagram-drawn = 引き分け
embed-title = 四目並べの対局
sheet-title = 四目並べパズル：{ $grade }
sheet-task = { $place }．{ $task }
sheet-name = 名前：
sheet-how = それぞれの盤の下で、落とす列の番号を丸でかこみましょう。
sheet-rows = 段は下から数えます。
sheet-answers = 答え
sheet-all-right = { $columns }列目のどれでも正解です。
sheet-source = （Fourfallのパズル{ $number }）
sheet-saved = プリントをダウンロードしました。開いて印刷してください。

## Setting up a position

eraser = 消しゴム
editor-ready = 準備ができました。{ $name }から打ちます。
fault-not-allowed = { $variant }では局面を作れません。
fault-no-player = この対局にプレイヤー{ $number }はいません。
fault-floating = { $more ->
    [0] { place }のコマが浮いています。
   *[other] { place }のコマと、ほかに{ $more }個が浮いています。
}
fault-line = { $name }には、{ place }から始まるラインがすでにあります。
fault-too-many = { $name }のコマが多すぎます。{ $other }より{ $lead }個多くなっています。
fault-out-of-turn = { $name }は{ $other }よりコマが多いので、先には打てません。

## The coach

verdict = { $fate ->
    [wins] { $moves }手で勝ち
    [wins-within] { $moves }手以内で勝ち
    [draws] 引き分け
    [lost] すぐに負け
    [loses] { $moves }手で負け
    [loses-within] { $moves }手以内で負け
    [good] よさそう
    [bad] 悪そう
   *[even] 互角の見込み
}
badge = { $fate ->
    [wins] 勝ちまで
    [draws] 引き分け
    [lost] 負けまで
    [loses] 負けまで
    [good] 有利？
    [bad] 不利？
   *[even] 互角？
}
best = 最善
move-verdict = { a-move-first }は、{ verdict }です。
outlook = { $fate ->
    [wins] あと{ $moves }手で{ $own }の勝ち
    [wins-within] あと{ $moves }手以内で{ $own }の勝ち
    [draws] おたがい最善なら引き分け
    [lost] { $other }の勝ち
    [loses] あと{ $moves }手で{ $other }の勝ち
    [loses-within] あと{ $moves }手以内で{ $other }の勝ち
    [good] { $own }が有利そう
    [bad] { $own }が不利そう
   *[even] 互角の見込み
}
analysis-working = 解析中…
not-move = { a-move }はおすすめしません。
return = { $subject ->
    [position] 元の局面へ
    [study] メイン手順
   *[play] 対局に戻る
}
what-it-does = { $reason ->
   *[wins] すぐに勝てます
    [wins-this-turn] その番のうちに勝てます
    [blocks] { $rival }のリーチをふさげます
    [defends] { $rival }の勝ちを止められます
    [double] { $first }列目と{ $second }列目にダブルリーチを作れます
    [double-moves] { $first }と{ $second }をねらうダブルリーチを作れます
    [stacked] { $first }列目に重ねリーチを作れます。下をふさがれても、その上で{ $mover }の勝ちです
    [unstoppable] { $rival }が安全には止められないリーチを作れます
    [forced] 連続リーチで勝てます。1手ごとにリーチがかかり、やがて{ $rival }は止めきれなくなります
    [prepares] 静かに必勝の形を準備でき、{ $rival }はどう守っても防げません
    [odd] 待って勝つ形を作れます。いずれ{ $rival }は{ $first }列目・{ $row }段目の奇数リーチの真下に落とすしかなくなります
    [even] 待って勝つ形を作れます。いずれ{ $rival }は{ $first }列目・{ $row }段目の偶数リーチの真下に落とすしかなくなります
    [scores] 得点できます
    [denies] { $rival }が得点できるマスを先に取れます
}
advice = { a-move-first }なら、{ what-it-does }。
advice-purpose = { a-move-first }なら、{ $purpose ->
   *[builds] ラインをのばせます
    [blocks] { $other }のラインを止められます
    [threat] { $row }段目に待ちのリーチを作れます
    [prevents] { $other }のダブルリーチを防げます
    [middle] いちばん多くのラインに使えます
}。
advice-holds-out = { a-move-first }なら、いちばん長くねばれます。
advice-looks-best = { a-move-first }がいちばんよさそうです。
hint-thinking = 考え中…
hint-ask-again = もう一度押すと、打つ手がわかります。
idea-win = 今すぐ勝てます。
danger-column = { $other }が{ $column }列目にリーチをかけています。
danger-move = { $other }が{ $win }での勝ちをねらっています。
danger-two = { $other }が、{ $first }と{ $second }の2通りで勝ちをねらっています。
danger-unstoppable = どの手でも止めきれません。
danger-trap = 気をつけて！{ $moves }を選ぶと、{ $other }に勝たれてしまいます。
danger-slow-trap = 気をつけて！{ $moves }を選ぶと、{ $other }に2手で勝たれてしまいます。
danger-safe = 安全なのは{ $moves }です。
danger-double = { $other }はあと1手でダブルリーチです。
either = { $first }か{ $second }
idea-line = { $effect ->
   *[builds] 印のラインを見てください。のばせますか？
    [blocks] 印のラインを見てください。止められますか？
}
idea-score = 今すぐ得点できます。
idea-deny = { $other }が{ $column }列目で得点をねらっています。
idea-double = ダブルリーチになる手を探しましょう。
idea-stacked = リーチが上下に2つ重なる手を探しましょう。
idea-forced = リーチをかけ続けましょう。{ $other }は毎回ふさぐしかなく、最後には負けます。
idea-prepares = 静かな手で、止められない勝ちを準備できます。
idea-squeeze = { $other }に安全な手がなくなれば、{ place }のリーチで勝てます。
idea-without-reason = { $fate ->
    [wins] 正しく打てば、{ $own }はあと{ $moves }手で必ず勝てます。
    [wins-within] 正しく打てば、{ $own }はあと{ $moves }手以内で必ず勝てます。
    [draws] { $own }は引き分けに持ち込めます。
    [lost] { $other }に勝つ手がありますが、まだ終わっていません。ねばりましょう。
    [loses] { $other }も正しく打たなければ勝てません。ねばりましょう。
    [good] { $own }が有利そうです。いくつものラインに役立つ手を探しましょう。
    [bad] { $own }が不利そうです。いくつものラインに役立つ手を探しましょう。
   *[even] 互角のようです。いくつものラインに役立つ手を探しましょう。
}
slip-unblocked = この手では、{ $column }列目にある{ $other }のリーチをふさげません。
slip-undefended = この手では、{ $other }が{ $win }で勝つのを止められません。
slip-other-threat = リーチを1つふさいでも、{ $other }にはまだ{ $win }があります。
explain-defends = { $mover }は{ $reply }で守るだけです。
explain-fills = この手で盤がうまり、引き分けになります。
danger-later = 先に打つ{ $next }が、ふさぐことになるかもしれません。
plan-title = { $name }の作戦
slip-underneath = この手だと、その真上で{ $other }に勝たれてしまいます。
slip-completes = この手だと、{ $other }のラインができてしまいます。
explain-does = この手で、{ what-it-does }。
explain-allows = すると{ $mover }は{ a-move }を選んで、{ what-it-does }。
explain-answer = { $mover }は{ $reply }で応じます。
explain-answer-on-top = この手だと、真上のマスを{ $mover }に取られます。
explain-guess = { $mover }の最善の応手は{ $reply }のようです。
explain-leads-to = { $later ->
    [1] { $rival }が最善の守りをしても、
   *[other] { $rival }が最善の守りをしても、さらに{ $later }手ずつ進んだところで、
}{ $mover }は{ a-move }を選んで、{ what-it-does }。
plan-begins = { $later ->
    [0] ここから、
   *[other] { $rival }が最善をつくした場合、さらに{ $later }手ずつ進んだところから、
}
plan-wins = { plan-begins }{ $mover }は{ $method }で、どう守られても勝てます。
plan-holds = { plan-begins }{ $mover }は{ $method }で、引き分けに持ち込めます。
method-following-up = 上のせ（できるかぎり相手のコマの真上に落とすこと）
method-rows = { $rows }を取ること
plan-rows = { $parity ->
   *[even] { $exceptions ->
        [0] 偶数段
       *[other] 偶数段（{ $columns }列目は奇数段）
    }
    [odd] { $exceptions ->
        [0] 奇数段
       *[other] 奇数段（{ $columns }列目は偶数段）
    }
}
place = { $column }列目・{ $row }段目
odd-or-even-threat = { $parity ->
   *[odd] 奇数リーチ
    [even] 偶数リーチ
}
finish-squeeze = { $rival }はどんなにねばっても安全な手がなくなり、{ $cell }にある{ $mover }の{ odd-or-even-threat }の真下に落とすしかなくなります。
finish-later-squeeze = 相手がいちばん長くねばった場合、{ $mover }は{ $cell }に{ odd-or-even-threat }を作ります。{ $rival }は安全な手がなくなり、その真下に落とすしかなくなります。
finish-stacked = 相手がいちばん長くねばった場合、{ $mover }は{ $column }列目の{ $lower }段目と{ $upper }段目に重ねリーチを作ります。
finish-double = 相手がいちばん長くねばった場合、{ $mover }はダブルリーチを作り、{ $cell }で勝ちます。
tip = { $lesson ->
   *[win-and-block] 打つ前に、3個並んだところを探しましょう。まず自分、次に相手です。
    [centre] 真ん中から始めましょう。いちばん多くのラインが通る場所です。
    [underneath] コマを落とす前に、その真上のマスを見ましょう。
    [double-threats] 1個でリーチが2つできるマスを探して、先に取りましょう。
    [stacked-threats] 2本のラインが上下に重なって通る列に注意しましょう。
    [forced-sequences] リーチの先を頭の中で追いましょう。ふさぐコマはどこに落ちますか？
    [quiet-moves] リーチにならない手を打たれたら、何の準備かを考えましょう。
    [running-out] 4個目のマスがずっと上にあっても、3個の並びには価値があります。
    [following-up] 相手のコマの真上に落とし続ければ、1つおきのマスが自分のものになります。
}
tougher-move = { a-move-first }なら、{ tougher }。
tougher = { $fate ->
    [bad] もっとねばれそうでした
   *[other] もっと長くねばれました
}
final-outlook = 盤面の形勢：{ $outlook }。
review-title = ふり返り
review-needs-moves = 盤面だけでは対局の流れがわかりません。次は打ちながら手を入力してください。
review-guessed = ここの手順は推測なので、この手は評価しません。
at-least-draw = { $own }は少なくとも引き分けにできる
explaining = 理由を調べています…
why-title = { a-move }のあとの展開
why-one-line = 最善の守りをした場合の手順の一例です。好きな手を打って確かめられます。
why-guess = この手順はコーチの予想で、証明済みではありません。
why-dots = 点は{ $name }が取るマスです。
why-sample = これは守り方の一例です。自分で打って、ほかの守り方も試してみましょう。
why-follows = 作戦どおりに打ちましょう。「ヒント」で作戦の手がわかります。
why-defends = 好きなように守ってみましょう。コーチは作戦どおりに打つだけです。
why-free = 好きな手を試してみましょう。コーチが全力で応じます。
why-left-plan = 作戦から外れました。作戦の手は{ a-move }です。「戻す」でやり直せます。
why-clause = { $clause ->
   *[win] 作戦では、{ $column }列目に落として勝ちます。
    [block] 作戦では、{ $column }列目をふさぎます。
    [stack] 作戦では、{ $column }列目にある自分の重ねリーチの真下に落とします。
    [star] 作戦では、{ $column }列目の星を取ります。
    [follow-up] 作戦では、{ $column }列目で真上のドットを取ります。
    [claim] 作戦では、取れるドットのうちいちばん{ $side ->
       *[left] 左
        [right] 右
    }の{ $column }列目を取ります。
    [wait] 安全に取れるドットがないので、作戦では{ $column }列目に落として待ちます。
}
rule-first = 勝てるときは勝ち、ふさぐ必要があればふさぎます。
rule-threats = { $rival }のリーチの真下には決して落としません。自分の重ねリーチの真下にはすぐ落とします。自分のリーチが1つだけなら、その真下に落とすのはほかに手がないときだけです。
rule-star = 星（{ $cell }）は、取れるときにすぐ取ります。
rule-barred = 禁止マークのマス（{ $cell }）は最後まで残します。
rule-claims = ドットのマスを取ります。{ $rival }が直前に落としたコマの真上のドットか、なければいちばん{ $side ->
   *[left] 左
    [right] 右
}のドットです。ドットは1段おきで、{ $rows }にあります。
rule-spare = 取れるドットがなければ{ $column }列目に、それもできなければいちばん{ $side ->
   *[left] 左
    [right] 右
}の列に落とします。
rule-leftmost = 取れるドットがなければ、いちばん{ $side ->
   *[left] 左
    [right] 右
}の列に落とします。
play-as = { $name }で打つ
wording = { $wording ->
   *[auto] 相手に合わせる
    [short] 短く
    [full] くわしく
}
better-move = もっとよい手は{ a-move }でした。これなら、{ verdict }です。
mark = { $mark ->
    [best] 最善手
    [slower] 勝ちが遅くなる手
    [sooner] 負けを早める手
    [gave-away-win] 勝ちを逃した手
    [lost] 負けを招いた手
    [losing] 負けになる手
   *[fine] 問題なさそうな手
    [doubtful] ミスと思われる手
}
story-title = { $event ->
   *[last-chance] { $who ->
        [you] あなたの最後のチャンス
       *[named] { $name }の最後のチャンス
    }
    [missed-win] { $who ->
        [you] あなたが逃した勝ち
       *[named] { $name }が逃した勝ち
    }
    [threat] { $who ->
        [you] あなたの決め手のリーチ
       *[named] { $name }の決め手のリーチ
    }
    [doubtful] おそらく勝負の分かれ目
    [end] 決着
    [kind] おしかったね！ここを見てみよう
}
move-number = { $number }手目
who-can = { $who ->
    [you] あなたは
   *[named] { $other }は
}
harm = { $harm ->
   *[wins] 必ず勝てます
    [draws] 引き分けにできます
    [wins-on-top] その真上で勝てます
    [wins-now] すぐに勝てます
    [double] ダブルリーチを作れます
    [stacked] リーチを上下に重ねられます
    [forced] リーチの連続で勝てます
    [threat] { $row }段目に待ちのリーチを作れます
    [line] 印のラインをのばせます
    [winning-line] のちに勝負を決めたラインをのばせます
    [threat-on-top] 真上に置いて{ $row }段目にリーチを作れます
    [line-on-top] 真上に置いて印のラインをのばせます
    [winning-line-on-top] 真上に置いて、のちに勝負を決めたラインをのばせます
    [spoils] 真上に置いて印のラインをつぶせます
    [takes] チェック印のマスを取れます
    [won-with] 最後には勝てます（この対局では印のライン）
}
flaw-harm = { a-move }のあと、{ who-can }{ harm }。
flaw-harm-with = { a-move }のあと、{ who-can }{ $reply }で{ harm }。
flaw-harm-now = これで{ who-can }{ harm }。
flaw-cure = { a-move-first }なら、{ $cure ->
   *[wins] 勝ちを保てました
    [safe] 安全でした
    [lasts] もっと長くねばれました
    [looks-better] もっとよさそうです
    [wins-now] すぐに勝てました
    [double] ダブルリーチで勝てました
    [stacked] 上下に重なるリーチで勝てました
    [forced] リーチの連続で勝てました
    [blocks] それを止められました
    [threat] { $row }段目に待ちのリーチを作れました
    [builds] 印のラインをのばせました
    [middle] 中央に近く、より多くのラインに使えます
}。
flaw-open-lines = { a-move-first }のほうが、まだ使えるラインが多くあります（{ $many }本対{ $few }本）。
story-threat = この手で{ $cell }にリーチができました。
story-threats = この手で{ $first }列目と{ $second }列目のダブルリーチになりました。
story-threatened = この手で、{ $win }で勝つねらいができました。
story-strength = { $strength ->
   *[ready] すぐに止める必要がありました。
    [paired] 1個では両方を止められません。
    [stacked] 真下のリーチを止めると、こちらが開きます。
    [lower] 相手のリーチより下にあるので、先に来ます。
    [waiting] これからは、その真下に置くと負けます。
}
story-stop = { $number }手目に{ $column }列目へ置けば、このラインは止められました。
story-end = { $downfall ->
   *[unblocked] { $who ->
        [you] あなたは{ $column }列目を止めませんでした。
       *[named] { $name }は{ $column }列目を止めませんでした。
    }
    [two-threats] { $who ->
        [you] あなたは2つのリーチの片方しか止められませんでした。
       *[named] { $name }は2つのリーチの片方しか止められませんでした。
    }
    [stacked] { $who ->
        [you] あなたが止めた手で、真上のリーチが開きました。
       *[named] { $name }が止めた手で、真上のリーチが開きました。
    }
    [underneath] { $who ->
        [you] あなたはリーチの真下に置きました。
       *[named] { $name }はリーチの真下に置きました。
    }
    [no-safe-move] { $who ->
        [you] あなたは安全な手がなくなり、リーチの真下に置きました。
       *[named] { $name }は安全な手がなくなり、リーチの真下に置きました。
    }
}
story-rows = { $parity ->
   *[odd] 奇数段はたいてい先手のものになります。
    [even] 偶数段はたいてい後手のものになります。
}
line-marked = { $name }の印のライン：{ $first }から{ $second }まで。
turning-point = 勝負の分かれ目は{ $number }手目です。{ $name }の{ a-move }は、{ mark }でした。{ $best_move }なら、{ $fate ->
    [bad] { tougher }
    [loses] { tougher }
   *[other] { verdict }でした
}。
no-turning-point = 結果を変えた手はありませんでした。
no-clear-mistake = はっきりしたミスはなさそうです。
decided-from = { $number }手目からは、{ $name }の勝ちが証明されています。
accuracy = 正確さ：{ $shares }
accuracy-estimated = 正確さ（予想）：{ $shares }
accuracy-of = { $name } { $percent }%
graph-key = 上は{ $first }が有利、下は{ $second }が有利です。
graph-key-many = 上は{ $first }が有利、下はほかのプレイヤーが有利です。
details-solved = { $name }：読み切り、{ node-count }、{ $millis }ミリ秒
details-plain = { $name }：{ node-count }、{ $millis }ミリ秒
details-searched = { $name }：深さ{ $depth }、{ node-count }、{ $millis }ミリ秒
node-count = { $nodes }ノード
details-value = { $notation }：{ $worth }
details-estimate = 約{ $chances }
details-line = 予想手順：{ $line }

## Puzzles and lessons

grade = { $grade ->
   *[1] 入門
    [2] 初級
    [3] 中級
    [4] 上級
    [5] 達人
}
theme-name = { $theme ->
   *[double-threat] ダブルリーチ
    [stacked-threats] 重ねリーチ
    [forced-sequence] 連続リーチ
    [quiet-move] 静かな手
    [odd-and-even] 奇数と偶数
    [deep-plan] 深い作戦
    [defence] 守り
    [one-move] 1手の問題
    [opening] 定石
    [popout] PopOut
    [five-in-a-row] 五目並べ
}
puzzle-title = パズル{ $number }・{ $grade }
daily-title = { $tier ->
   *[easy] 今日のやさしいパズル・第{ $number }問
    [hard] 今日の難しいパズル・第{ $number }問
}
puzzle-again = パズル{ $number }にもう一度挑戦
puzzle-rating-now = パズルレート：{ $rating }
puzzle-theme = テーマは「{ $theme }」です。
puzzle-totals = { $all }問中{ $solved }問クリア・連続記録{ $streak }・最高{ $best }
solved-of = { $solved }/{ $all }
streak = 連続記録：{ $streak }・最高{ $best }
aim-win = { $name }の番です。{ $moves }手で勝ちましょう。
aim-save = { $name }の番です。負けない手は1つだけです。
aim-keep = { $name }の番です。よい手を見つけましょう。
aim-keep-win = { $name }の番です。勝てる手を見つけましょう。
aim-defend = { $name }の番です。ピンチです。安全な手を見つけましょう。
aim-convert = { $name }の番です。最後まで勝ちきりましょう。
danger-is-met = { a-move-first }なら、ピンチをしのげます。
right = 正解！
wrong = その手ではありません。
win-let-go = それでは勝ちを逃します。
wrong-slow = もっと早く勝てる手があります。
wins-at-once = すぐに勝てる手がありました。
wins-slowly = その手でも勝てますが、{ $moves }手かかります。
same-move = それは対局で打った手です。
nothing-better = コーチがさらに深く読んでも、対局で打った手よりよい手は見つかりませんでした。
judging = 確認中…
solved = クリア！
solved-win = クリア！{ $name }の勝ちです。
move-taken-back = 手を戻しました。別の手を試してみましょう。
skip = スキップ
done = 完了
next-puzzle = 次のパズル
retry-title = { $number }手目にもう一度挑戦
retry-text = 対局での手は{ a-move }でした。もっとよい手を見つけましょう。
placement-title = レベル判定
placement-task = まちがえるかヒントを使うとテストは終わり、マップでの位置が決まります。
won-game-title = 勝ちを勝ちきる
won-game-about = 別の対局を、終わり近くから少しずつさかのぼって
won-game-ahead = 選んだ局面から最善を続けると、ここに来ます。勝ったら少しずつさかのぼります。スキップで選んだ局面へ。
won-game-task = 相手はできるだけ長くねばります。勝ちを保つ手なら、どれでも正解です。
won-game-ends = 練習でさかのぼれるのは、勝ちが決まっている局面までです。
further-back = もっと前から
no-won-game = ここでは必勝の手順が見つかりません。
no-such-puzzle = このリンクのパズルは存在しません。
library-failed = パズルを読み込めませんでした。接続を確かめて、もう一度お試しください。
lesson-step = { $title }・{ $step }/{ $steps }
lesson-done = 完了 ✓
lesson-steps = 全{ $steps }問
lesson-title = { $lesson ->
   *[win-and-block] 勝つ手とふさぐ手
    [centre] 真ん中を取る
    [double-threats] ダブルリーチ
    [stacked-threats] 重ねリーチ
    [forced-sequences] 連続リーチ
    [quiet-moves] 静かな手
    [odd-and-even] 奇数段と偶数段
    [running-out] 手づまり
    [first-player] 先手の勝ち方
    [following-up] 上のせ
    [counting] 勝ちまでの数え方
    [verdicts] 判定の読み方
    [second-player] 後手の戦い方
    [popout] PopOut
    [four-in-a-line] 4つならべる
    [building] リーチを作る
    [spoiling] リーチをつぶす
    [won-games] 勝ちを勝ちきる
}
lesson-text = { $lesson ->
   *[win-and-block] 縦・横・ななめのどれかに4個並べたら勝ちです。打つ前に、いつも2つのことを確かめましょう。自分は今すぐ勝てますか？相手は次に勝てますか？相手が勝てるなら、ふさぎましょう。
    [centre] 真ん中の列は、どの列よりも多くのラインが通ります。横やななめのラインは、必ずここを通ります。真ん中のコマは、自分の役に立ち、相手のじゃまにもなるので、一石二鳥です。
    [double-threats] 「リーチ」とは、そこに落とせば4個並ぶ空きマスのことです。リーチは1つならふさげますが、同時に2つはふさげません。これが「ダブルリーチ」です。自分でねらいながら、相手のダブルリーチにも気をつけましょう。
    [stacked-threats] リーチが上下に2つ重なった「重ねリーチ」でも勝てます。相手は下のリーチをふさぐしかなく、そのコマのおかげで、上のリーチに落とせるようになります。
    [forced-sequences] すぐに勝てるリーチをかけると、相手の手は1つに決まるので、ずっと先まで読めます。リーチを続けて、ほしい場所にコマを増やし、最後にダブルリーチを作りましょう。
    [quiet-moves] リーチにならない手が、実はいちばん強いこともよくあります。「静かな手」は、1手では止めきれないほど多くのリーチを準備します。
    [odd-and-even] 段は下から数えます。盤がうまっていくと、先手は奇数段（1、3、5）を、後手は偶数段を取りやすくなります。だから、赤は奇数段に、黄色は偶数段にリーチを作りたいのです。自分のリーチの真下に落としてはいけません。ふさがれてしまいます。
    [running-out] パスはできません。残ったどの列でも、次のマスがあなたのリーチの真下になれば、相手はそのどれかに落とすしかありません。安全なマスを数えて、最後の1つを自分が取れるようにしましょう。
    [first-player] 完ぺきに打てば、先手が勝ちます。ただし、勝てるのは真ん中から始めたときだけで、決まるのは先手の最後のコマです。作戦は、奇数リーチを作り、相手の偶数リーチをつぶして、待つことです。1回のミスで、引き分けや負けに変わります。
    [following-up] 「上のせ」とは、相手がコマを落とすたびに、同じ列の真上に落とすことです。こうすると1つおきのマスが自分のものになり、その下のマスはいつも相手がうめることになります。自分のものになるマスにリーチがあれば、先を読む必要さえありません。コーチの作戦の多くは、これが土台です。
    [counting] 「3手で勝ち」とは、相手がどう打っても、自分の3手目までに4個並ぶという意味です。守りが甘ければ、もっと早く決まるだけです。「19手で勝ち」も同じように確実ですが、そこまで読める人はいません。勝てる手を見つけ続けてこその勝ちです。どんな作戦で勝つのか、コーチに聞いてみましょう。
    [verdicts] 「解析」を押すと、それぞれの列の上に判定が出ます。もう一度押すと、打てるようになります。「勝ち」「引き分け」「負け」は証明済みで、そこからおたがいが完ぺきに打ったときの結果です。「よさそう」や「有利？」は、コンピューターの予想にすぎません。ミスとは、勝ちを引き分けや負けに、または引き分けを負けに変えてしまう手のことです。
    [second-player] 赤が真ん中から始めて完ぺきに打てば、黄色は負けます。でも、完ぺきな人はいません。真ん中の近くで戦い、赤のよい応手が1つしかない手を選びましょう。赤の1手目が真ん中以外なら、それだけでミスです。真ん中のとなりなら引き分け、それより外なら赤の負けです。黄色のリーチは偶数段に作りましょう。
    [popout] PopOutでは、コマを落とす代わりに、いちばん下の段から自分のコマを1個抜くこともできます。その上のコマは、すべて1段下がります。いちばん下にある自分のコマを1個ずつ見て、その列が1段下がった形を思いうかべましょう。自分のラインも、相手のラインも確かめます。盤がうまっても終わりではありません。
    [four-in-a-line] 列にコマを落とします。たて、よこ、ななめのどれかに4つならべたら勝ちです。
    [building] 空きマスにまだ届かないリーチはふさげないので、盤がうまるまで残ります。先手は3段目か5段目、後手は2・4・6段目にその空きマスを作りたいところです。
    [spoiling] 相手も、待てるリーチをねらっています。最後の空きマスが相手の段になるラインに相手のコマが2つあれば、3つ目のマスを先に取りましょう。
    [won-games] 勝ちが見えやすい終わり近くから始めて、少しずつさかのぼります。「解析」の「この勝ちを練習」を使えば、どの勝ち局面や研究でも同じ練習ができます。
}
lesson-task = { $step ->
   *[counting-1] 2手で勝ちましょう。1手目でリーチを作り、2手目で決めます。
    [counting-2] 3手で勝ちましょう。数えるのは自分の手だけです。
    [verdicts-1] ここでは勝てる列がいくつかあります。いちばん早く勝てる列に打ちましょう。
    [verdicts-2] 黄色に勝てる手はありません。引き分けになる列を見つけましょう。
    [verdicts-3] 「勝ち」と出る列は1つだけです。勝ちがどんなに先でも、そこに打ちましょう。
    [popout-1] コマを抜いて、下がってくるコマでラインを作りましょう。
    [popout-2] コマを抜いてダブルリーチを作ることもできます。
    [popout-3] コマ抜きから始めて、最後まで勝ちきりましょう。
}
on-own-row = { $parity ->
   *[odd] 奇数段
    [even] 偶数段
}
idea-task = { $idea ->
   *[four] 4つならべよう！
    [block] 3つならんだら、ふさごう！
    [win-first] ふさがなくていいよ。先に勝とう！
    [double] 勝てる場所を、一度に2つ作ろう！
    [stop-double] 両がわが空いた2つは、今ふさごう！
    [look-above] 落とす前に1つ上のマスを見ましょう。{ $other }に勝ちをわたさないように。
    [stack] リーチを2つ、上下に重ねましょう。
    [force] ふせぎきれなくなるまで、毎回リーチをかけましょう。
    [middle] いちばん多くのラインが通る列を取りましょう。
    [prepare] まだリーチは効きません。先に準備して、あとで攻めましょう。
    [wait] あなたのリーチは上で待っています。その真下以外に落としましょう。
    [follow-up] { $other }が手づまりになるまで、毎回真上にのせて点のマスを取りましょう。
    [choose-threat] { story-rows }空きマスが{ on-own-row }にある、効くリーチを作りましょう。
    [lower-threat] { $other }にリーチがあります。同じ列のもっと下、{ on-own-row }にリーチを作りましょう。
    [outrank] { $other }に偶数リーチがあります。別の列に奇数リーチを作りましょう。
    [build-threat] 3つならべて、まだ届かない{ on-own-row }に空きマスを作りましょう。
    [spoil-threat] { $other }はあと1手で{ on-own-row }のリーチができます。先にそのマスを取りましょう。
    [decide] リーチを作るか、つぶすか。両方のラインを見ましょう。
    [win-it] 勝ちの局面です。いちばん長いねばりを相手に勝ちきりましょう。
}
idea-point = { $idea ->
   *[four] 4つならべば勝ち。
    [block] これでもう、ならべられないよ。
    [win-first] まず自分の4つをさがそう。
    [double] コマ1つでは両方ふさげないよ。
    [stop-double] これでダブルリーチをふせげたね。
    [look-above] リーチの真下に落とすと、そのマスを相手にわたしてしまいます。
    [stack] ふさいだコマが、勝ちのコマの土台になりました。
    [force] リーチへの応手は1つだけなので、最後まで読めます。
    [middle] ここで勝てるのは真ん中の列だけです。
    [prepare] 静かな1手で、{ $other }が止めきれない準備ができました。
    [wait] パスはできません。ほかの列がうまると、{ $other }は安全な手がなくなります。
    [follow-up] 真上にのせていけば、先を読まなくても1つおきのマスが取れます。
    [choose-threat] もう一方の段のリーチでは勝てません。空きマスが下から何段目か、いつも数えましょう。
    [lower-threat] 同じ列では、下のリーチが先に効きます。
    [outrank] 列がちがえば、先手の奇数リーチはたいてい偶数リーチに勝ちます。
    [build-threat] このリーチはまだふさげません。真下のマスは空けたまま、ほかの列をうめましょう。
    [spoil-threat] 静かな手の前に、{ $other }が{ on-own-row }のリーチを作れる場所をさがしましょう。
    [decide] 後手は、奇数リーチを止めて偶数リーチを作ります。
    [win-it] リーチを守り、何もわたさず、待ちましょう。
}

## The Learn page

tab = { $tab ->
   *[puzzles] パズル
    [openings] 定石
    [studies] 研究
    [progress] 学習記録
}
step-due = まちがえた問題を復習
step-due-why = 復習する練習問題が{ $count }問あります
step-lesson = レッスン：{ $title }
step-game = { $opponent }と対局
hats-won = ぼうし { $won }／{ $all }
win-the-hat = 勝てば、ぼうしがもらえます
face-name = { $face ->
   *[disc] コマ
    [pig] ブタ
    [koala] コアラ
    [tiger] トラ
    [monkey] サル
    [unicorn] ユニコーン
    [dragon] ドラゴン
    [penguin] ペンギン
}
still-reviewing = コーチが残り{ $count }局をふり返っています。
daily-name = { $tier ->
   *[easy] やさしい
    [hard] 難しい
}
start-a-streak = 毎日どちらかを解くと、連続記録がのびます。
keep-the-streak = { $days ->
    [1] 昨日は解けました。今日も解いて、連続記録を作りましょう。
   *[other] { $days }日連続です。今日も解いて、記録をのばしましょう。
}
longest-streak = 最長は{ $days }日連続です。
result-heading = Fourfall（{ $date }）
result-line = { $tier ->
   *[easy] やさしい { $signs }
    [hard] 難しい { $signs }
}
recalled-title = { $date }の対局から
recalled-task = ここでミスがありました。
recalled-mirrored = ここでミスがありました。今回は盤面を左右反転しています。
recalled-played = 対局では{ a-move }を選びました。
recalled-played-mirrored = 反転したこの盤面では、対局での手は{ a-move }にあたります。

## Ratings and progress

puzzle-rating-is = あなたのパズルレートは{ $rating }
puzzles-find-level = 最初の数問でレベルを測ります
ladder-rating = レート
rating-unsettled = もう少し結果が集まって安定すると、ここに表示されます。
ladder-rating-about = { $count ->
    [0] ヒントや「待った」を使わずに、クラシックでコンピューターと対局すると、レートが付きます。
   *[other] { $count }局の結果から計算しました。実力がいちばん近い相手は{ $opponent }です。
}
puzzle-rating = パズルレート
puzzle-rating-about = { $count ->
    [0] パズルを解くと、レートが付きます。
   *[other] パズル{ $count }問の、1回目の挑戦の結果から計算しました。
}
accuracy-title = 正確さ
accuracy-about = { $count ->
    [0] 対局を最後まで打つと、コーチがふり返ります。
    [1] 前回の対局の値です。
   *[other] 最近{ $count }局の平均です。
}
percent = { $percent }%
chart-read = { $from }の{ $first }から、{ $to }の{ $last }まで
no-causes = 対局に負けると、何が決め手になったかをコーチが記録します。
causes-about = 最近負けた対局の決め手です。選ぶと、そのレッスンが開きます。
games-lost = { $count }局

## Openings

opening-name = { $opening ->
   *[first] 先手必勝の手順
    [second-4] 赤の1手目が4列目：ワナをしかける
    [second-3] 赤の1手目が3・5列目：引き分ける
    [second-2] 赤の1手目が2・6列目：勝つ
    [second-1] 赤の1手目が1・7列目：勝つ
}
lines-learnt = { $learnt }/{ $all }を習得
coverage = クアッド戦の{ $quad }%、ゴロー戦の{ $bruno }%で勝ち方を知っています。
aim-line = { $name }の番です。覚えた手はどれでしたか？
motive = { $deed ->
   *[finishes] { $column }列目は、{ $other }が次の手を止められなくなる手です。
    [blocks] { $column }列目は、{ $other }の4つならびをふさぎます。
    [waits] { $column }列目は、{ on-own-row }の{ $row }段目で待つリーチを作ります。
    [forces] { $column }列目は、リーチなので、{ $other }の応手は1つだけです。
    [prevents] { $column }列目は、{ $other }が{ $row }段目のリーチを作れるマスを先に取ります。
    [middle] { $column }列目は、ラインがいちばん多く通る真ん中を取ります。
    [builds-for-row] { $column }列目は、{ on-own-row }で完成できるラインを育てます（{ $row }段目）。
    [cuts] { $column }列目は、{ $other }のラインを切ります。
    [builds] { $column }列目は、自分のラインをのばします。
    [keeps-row] { $column }列目は、自分のリーチが効く{ on-own-row }のマスを取ります。
    [takes-row] { $column }列目は、{ $other }がほしい{ on-own-row }のマスを先に取ります。
    [passes] { $column }列目は、待ちの手です。{ $other }に先に決めさせます。
}
only-win = 勝てる手はこれだけです。
line-is-new = 新しい手順です。手を表示します。
line-from-memory = 定石の手順を思い出して打ちましょう。
line-mirrored = 左右を反転した手順です。
good-too = それもよい手です。
line-goes-otherwise = でも、この定石では別の手に進みます。そのほうが覚えることが少なくてすみます。
plan-goes-otherwise = でも作戦の手は別です。ヒントで確認できます。
line-sets-trap = 相手が完ぺきに打てば、ここではどの手も負けです。覚える手は、相手がいちばん正解を見つけにくくなる手です。
prospect-win = { $other }がミスをしたので、{ $own }は勝てるようになりました。
prospect-draw = { $other }がミスをしたので、{ $own }は引き分けに持ち込めます。
prospect-loss = 完ぺきに打たれれば、まだ{ $other }の勝ちです。かんたんには勝たせないようにしましょう。
line-ends = この手順はここまでです！
line-not-yet = ミスもヒントもなしで指せたら合格です。
line-has-plan = この先の進め方はコーチが知っています。
line-is-open = 続きは「解析」で調べられます。
line-goes-on = 勝ちまでの続きは、マップのクアッドの章で学べます。
plan-task = まず勝つかふさぐこと。リーチの真下には落としません。次の順で取ります：{ $order }。
plan-star = 星
plan-dots = { $side ->
   *[left] 直前のコマの真上の点、いちばん左の点
    [right] 直前のコマの真上の点、いちばん右の点
}
plan-spare = { $column }列目
plan-barred = 禁止マークのマスは最後に残します。
plan-from-memory = 次は作戦を思い出しましょう。ヒントで表示できます。
now-from-memory = 次は見ないで打つ
explorer-replies = { $name }のよい応手
explorer-answers = { $name }の次のよい手
explorer-own = { $wins }–{ $draws }–{ $losses }

## Studies, and puzzles from friends

prune = ここから先を削除
prune-really = { $count ->
    [1] 本当に削除？
   *[other] 本当に{ $count }手を削除？
}
delete-really = 本当に削除？
study-untitled = 名前のない研究
study-about = { $variant }・{ $moves }手・{ $date }
study-saved = 「学ぶ」の「研究」に保存しました。変更はすべて自動で保存されます。
study-received = この研究を「学ぶ」の「研究」に追加しました。
study-beside = 「{ $title }」という別の研究がすでにあります。どちらも「学ぶ」の「研究」にあります。
study-updated = この研究を最新の内容に更新しました。
tries-title = 解析：{ $players }
tries-kept = 試した手は「学ぶ」の「研究」にあります。
study-full = この研究はいっぱいです。一部を削除するか、新しい研究を作ってください。
comment-too-long = コメントは{ $most }文字までです。残りは保存されませんでした。
shared-title = 友だちから
proving = パズルの答えを証明中…
friend-is-asked = 友だちに表示される問題文：
no-puzzle = { $cause ->
   *[unproven] 時間内に答えを証明できなかったため、パズルになりません。
    [lost] どの手でも{ $name }の負けなので、パズルになりません。
    [any-move] どの手を選んでも差がないので、パズルになりません。
}
look-with-analysis = 「解析」で局面を調べられます。
puzzle-is-over = このリンクのパズルは、すでに対局が終わった局面です。

## Online play

own-name = あなたの名前（省略できます）
invitation-link = 招待リンク
send-invitation = { $count ->
    [1] このリンクを友だちに送ってください。
   *[other] このリンクを{ $count }人の友だちに送ってください。
}
host-may-leave = ここで待たなくてもかまいません。対局は「保存した対局」に残ります。
invitation-again = 友だちがこの対局を見失ったら、このリンクで席に戻れるよう頼めます。
let-others-watch = ほかの人に観戦してもらう
watch-link = 観戦用リンク
copy-watch-link = このリンクをコピー
what-relays-see = 対局は暗号化され、中継サーバー（{ $relays }）を通して送られます。サーバーには、あなたのIPアドレスと対局した時刻はわかりますが、名前や手はわかりません。
link-works-anyway = リンクはそのまま使えます。応答が戻れば対局を続けられますし、1手ずつリンクで送ることもできます。
invited-by = { $name }から対局の招待が届いています
invited-by-friend = 友だちから対局の招待が届いています
invited-to-watch = 「{ $players }」を観戦
terms-rules = { $variant }、盤は{ $size }、{ $players }人での対局です。
terms-option = オプション：{ $option }。
terms-players = 組み合わせは「{ $players }」で、コンピューターも参加します。
terms-clock = 持ち時間は各{ $minutes }分です。
terms-increment = 1手ごとに{ $seconds }秒増えます。
terms-timer = 1手{ $seconds }秒までです。それより長く席を外すと、負けになることがあります。
clock-waits = 全員がそろうと、時計が動き始めます。
join = 参加
watch = 観戦
joining = 参加しています…
turn-down = 今回はやめておく
turned-down = { $name }は招待を断りました。
friend-turned-down = 招待を断った人がいます。
invitation-withdrawn = この招待は取り消されました。
invitation-is-over = この対局は終わっています。打つには新しい招待をもらってください。
seats-are-taken = この対局は満席です。
seat-was-yours = 別のブラウザですでに参加していますか。自分の名前を選ぶと、ほかの人の同意で席が戻ります。
seat-was-taken = ほかの人が先に参加したため、観戦になりました。それが自分なら、招待をもう一度開いてください。
move-seat = 別の端末で続ける
move-seat-how = このリンクを別の端末かブラウザで開いてください。そのあと、ここに戻って「受ける」を押します。
seat-link = もう一方の端末用のリンク
invited-to-move = { $name }として続ける
continue-here = ここで続ける
seat-has-moved = あなたの席は別の端末に移りました。
seat-is-here = この端末で打てるようになりました。
own-seat-wanted = コード{ $code }が出ている端末に席を移しますか。
seat-wanted = 別の端末が{ $name }として打ちたいと言っています。本人の画面にコード{ $code }が出ている場合だけ承諾してください。
seat-asked-for = 友だちに「受ける」を押してもらうか、もう一方の端末で押してください。コードは{ $code }です。
seat-refused = 席のリクエストは{ $name }に断られました。もう一度頼むには、リンクを開き直してください。
invitation-damaged = このリンクはこわれているか、書き換えられています。友だちに送り直してもらってください。
invitation-newer = このリンクは新しいバージョンのFourfallで作られています。ページを再読み込みして、もう一度リンクを開いてください。
no-relays = 中継サーバーの一覧が空か、読み込めませんでした。接続を確かめるか、「設定」で中継サーバーを指定してください。
no-relay-address = 「設定」にある「{ $word }」は、中継サーバーのアドレスではありません。wss://relay.example.org のような形で入力してください。
too-many-relays = 「設定」に登録できる中継サーバーは{ $most }件までです。
relay-checking = { $relay }：確認中…
relay-works = { $relay }は、保存も配信もできます。
relay-only-delivers = { $relay }は、配信はしますが保存はしません。2人とも接続しているときだけ使えます。
relay-only-stores = { $relay }は、保存はしますがすぐには配信しません。手が届くのが遅れます。
relay-drops = { $relay }は、メッセージを受け取っても捨ててしまいます。
relay-refuses = { $relay }に拒否されました：「{ $reason }」
relay-silent = { $relay }は応答しません。
title-turns = { $count ->
    [1] ● あなたの番・Fourfall
   *[other] ● { $count }局であなたの番・Fourfall
}
turn-elsewhere = 「保存した対局」の「{ $players }」で、あなたの番です。
offer-elsewhere = 「保存した対局」の「{ $players }」に、返事待ちの提案があります。
ended-elsewhere = 「{ $players }」が終わりました。「保存した対局」で見られます。
is-here = { $name }は接続中です
is-away = { $name }は席を外しています
is-gone = { $name }は退出しました
has-left = { $name }は対局から退出しました。
you-have-left = 対局から退出しました。
leave-game = 退出
leave-game-really = 本当に退出？
computer-waits = { $name }が戻ると、コンピューターが打ちます
you-are-watching = 観戦中です
waiting-for-friends = { $count ->
    [1] 友だちの参加を待っています
   *[other] あと{ $count }人の参加を待っています
}
show-invitation = 招待を表示
invite-others = 招待
move-sending = 送信中…
move-sent = 送信済み ✓
move-delivered = 届きました ✓✓
last-move-unsent = 最後の手を送信中…
no-relay-answers = どの中継サーバーも応答しません。
clock-is-wrong = 中継サーバーによると、この端末の日付か時刻がずれています。直してください。
relays-drop = 中継サーバーが受け取ったものを捨てています。
move-counts-anyway = あなたの手は遅れて届いても有効です。このページは開いたままにしてください。
move-anyway = 持ち時間は減っています。そのまま打てば、その手は有効です。
may-have-gone-on = 対局は先に進んでいるかもしれません。
moves-are-kept = あなたの手は保存してあり、送れるようになったら送ります。
relays-refuse = どの中継サーバーもあなたの手を受け付けません。サーバーからの返事の1つ：「{ $reason }」。
too-long-for-relays = この対局は長くなりすぎて、中継サーバーでは送れません。リンクでなら続けられます。
came-by-link = { $name }の手はリンクでだけ届きました。あなたの手もリンクで送ってください。
by-link-instead = 対局をリンクで送る
friend-is-newer = 友だちは新しいバージョンのFourfallを使っています。ページを再読み込みして更新してください。
ticket-newer = このオンライン対局は、新しいバージョンのFourfallで保存されています。ページを再読み込みして更新してください。
ticket-damaged = このオンライン対局のカギがこわれているため、接続できません。
seat-fault = { $fault ->
   *[illegal] { $name }の端末からルールに反する内容が届いたため、受け付けませんでした。
    [rewritten] { $name }の端末が前に送った内容を書き換えたため、受け付けませんでした。
    [differs] { $name }の端末とあなたの端末で届いた手がちがうため、対局が止まりました。
}
ask-draw = 引き分けを提案
ask-takeback = 待った
offer-made = { $offer ->
   *[draw] { $name }が引き分けを提案しています。
    [takeback] { $name }が「待った」を頼んでいます。
    [rematch] { $name }が再戦を希望しています。
}
offer-waits = { $offer ->
   *[draw] 引き分けを提案しました。返事を待っています…
    [takeback] 「待った」を頼みました。返事を待っています…
    [rematch] 再戦を申し込みました。返事を待っています…
}
offer-waits-for-others = 承諾しました。ほかの人を待っています…
offer-declined = { $offer ->
   *[draw] { $name }は引き分けを断りました。
    [takeback] { $name }は「待った」を断りました。
    [rematch] { $name }は再戦を断りました。
}
accept = 受ける
decline = 断る
taken-back = 「待った」で手を戻しました。
rematch-has-begun = 再戦が始まりました。
go-to-rematch = 再戦を観戦
claim = { $players ->
    [2] { $name }の時間切れ：勝ちを申告する
   *[other] { $name }の時間切れ：対局を終える
}
you-have-claimed = 勝ちを申告しました。
claim-waits = 手が届かなければ、1分以内に申告できるようになります。
claim-is-open = { $name }の通信が切れていただけなら、取り消されます。
claim-has-failed = { $name }の通信が切れていただけなので、申告は無効になりました。
reactions =
    .aria-label = リアクション
reaction = { $reaction ->
   *[hello] よろしく！
    [nice] いい手！
    [wow] すごい！
    [oops] しまった！
    [thanks] いい勝負！
}
reacts = { $emoji } { $name }：{ $words }
real-game = 実際の対局の助っ人
them = 相手
played-by = 対戦相手
copy-guidance = { $step ->
   *[empty] 対局中なら、画像を使うか、タップしてコマを写します。
    [taps] タップでコマを置き、コマをタップで色を変えます。一番上のコマは2回で消えます。
    [compare] 画像と見比べてください。タップでマスを直せます。
    [doubts] 「?」のマスを確かめてください。タップで直せます。
}
check-size = 盤は横{ $width }、縦{ $height }ですか？
cells-across = 列の数
cells-high = 段の数
who-begins = 新しい対局：先手は？
i-begin = 自分
they-begin = 相手
who-is-to-move = どちらの番ですか？
played-past-win = 最後のコマより前に勝負がついています。
moves-added = 新しい手が{ $count }手あります。
moves-mended = { $count }手を直します。
nothing-new = ここまでの対局です。
another-game = 別の対局
is-another-game = 新しい対局になります。
order-guessed = 手順は推測です。
take-photo = 写真を撮る
choose-picture = 画像を選ぶ
paste-picture = 貼り付け
catch-up-tool = 追いつく
photo =
    .alt = あなたの画像
reading-picture = 画像を読み取っています…
no-board = この画像に盤が見つかりません。
picture-problem = { $problem ->
   *[failed] 画像を読み取れませんでした。別の画像を試すか、タップでコマを写してください。
    [no-picture] このブラウザーではそのファイルを画像として開けません。JPEGかPNGを使ってください。
    [too-large] 画像が大きすぎます。上限は{ $megabytes } MB、{ $megapixels }メガピクセルです。
    [not-loaded] 画像の読み取り機能を読み込めませんでした。初回はネット接続が必要です。
}
clipboard-empty = 先にスクリーンショットか対局をコピーしてから、「貼り付け」を押してください。
clipboard-refused = ブラウザーが貼り付けを許可しませんでした。画像を選ぶか、Ctrl+Vを押してください。
mark-corners = 四隅を指定
corners-help = 4つの輪を盤の四隅までドラッグしてください。
corner = 角{ $number }。矢印キーで動かせます。
read-corners = 盤を読み取る
marked-doubt = 画像では不確か
real-your-turn = あなたの番です
real-their-turn = 相手の手をタップ
real-standing = { $fate ->
   *[draws] 引き分けにできます。
    [wins] 必勝の局面です。
    [loses] 相手が間違えなければ負けです。
}
best-move = 最善手
swap-sides = 手番を入れ替え
other-side = 入れ替えて{ $name }で打つ
carry-out = { $name }の手を手元の盤に打ってください
then-yours = 次に自分の手を打ち、ここでもタップします。
