# The round (N1-N7), its dice and its news.
phase.reinforcements:
  en: Reinforcements
  ja: 増援
phase.command:
  en: Command
  ja: コマンド
phase.supremacy:
  en: Supremacy
  ja: 先攻決め
phase.actions:
  en: Actions
  ja: アクション
phase.victory:
  en: Victory
  ja: 得点
phase.over:
  en: The game is over
  ja: 対戦終了
act.march:
  en: March
  ja: マーチ
act.charge:
  en: Charge
  ja: チャージ
act.reform:
  en: Reform
  ja: リフォーム
act.rally:
  en: Rally
  ja: ラリー
act.take_aim:
  en: Take Aim
  ja: Take Aim
act.volley:
  en: Volley
  ja: ボレー
act.clash:
  en: Clash
  ja: クラッシュ
act.inspire:
  en: Inspire
  ja: Inspire
act.combat_rally:
  en: Combat Rally
  ja: コンバットラリー
act.combat_reform:
  en: Combat Reform
  ja: コンバットリフォーム
act.withdraw:
  en: Withdraw
  ja: 撤退
act.march_out:
  en: March out
  ja: 駐屯地から出る
game.none:
  en: No game has been started on this table.
  ja: この戦場では対戦が始まっていません。
game.needs_armies:
  en: A game needs at least one regiment on each side, on the table or in reserve.
  ja: 対戦には、両軍に1個以上の連隊が必要です（控えでもかまいません）。
game.too_late:
  en: The table is in round {round}, so a game cannot end with round {rounds}.
  ja: 戦場はすでに第{round}ラウンドです。{rounds}ラウンドで終わる対戦は始められません。
game.needs_values:
  en: "The computer can play only if every profile is whole. Type these on the regiments' cards:"
  ja: コンピューターが対戦するには、すべてのプロファイルの値が必要です。連隊のカードに次の値を入力してください。
game.lacks:
  en: "{name}: {values}"
  ja: "{name}：{values}"
game.computer:
  en: Computer
  ja: コンピューター
game.score:
  en: Red {red} – {blue} Blue
  ja: 赤 {red} 対 {blue} 青
game.wins:
  en: "{name} wins: {score}"
  ja: "{name}の勝ち（{score}）"
game.draw:
  en: "A draw: {score}"
  ja: 引き分け（{score}）
game.unfinished:
  en: "Not finished: {score}"
  ja: 対戦途中（{score}）
game.end_activation:
  en: End the activation
  ja: アクティベートを終了
refused.dice_first:
  en: There are dice to roll first.
  ja: 先にダイスを振ってください。
refused.phase:
  en: Regiments act in the Actions phase. This is the {phase} phase.
  ja: 連隊が動けるのはアクションフェイズです。今は{phase}フェイズです。
refused.not_its_turn:
  en: It is the activation of {active}. {name} must wait for its card.
  ja: 今は{active}のアクティベート中です。{name}は自分のカードの番まで動けません。
refused.march_first:
  en: "{name} is arriving, so it must March until it is wholly on the table."
  ja: "{name}は登場するところです。全体が戦場に入るまでマーチしてください。"
refused.hangs:
  en: "{name} still hangs over the edge. March again, or undo and come on further."
  ja: "{name}がまだ端からはみ出しています。もう1度マーチするか、取り消してもっと奥まで進めてください。"
refused.engaged:
  en: "{name} touches an enemy, so it cannot {action}. It may Clash, Inspire, rally, reform or Withdraw."
  ja: "{name}は敵とコンタクトしているため、{action}はできません。できるのはクラッシュ、Inspire、コンバットラリー、コンバットリフォーム、撤退です。"
refused.unengaged:
  en: "{action} is only for a regiment that touches an enemy, and {name} does not."
  ja: "{action}は、敵とコンタクトしている連隊だけのアクションです。{name}はコンタクトしていません。"
refused.inside:
  en: "{name} is in a garrison, so it cannot {action}. It must march out first."
  ja: "{name}は駐屯地の中にいるため、{action}はできません。先に駐屯地から出てください。"
refused.three:
  en: "{name} has taken three actions, which is the most, even with free ones."
  ja: "{name}はすでに3回アクションを行いました。フリーアクションを含めても3回までです。"
refused.places.1:
  en: "{name} has taken both its actions."
  ja: "{name}は2回のアクションを使い切りました。"
refused.places.2:
  en: Marching out takes both actions, and {name} has used one.
  ja: 駐屯地から出るにはアクションが2回必要ですが、{name}はすでに1回使いました。
refused.repeated:
  en: "{name} has taken {action} already. Only March and Reform may be repeated."
  ja: "{name}はすでに{action}を行いました。繰り返せるのはマーチとリフォームだけです。"
refused.not_broken:
  en: "{name} is not Broken, so it has no need to rally."
  ja: "{name}はブロークンではないので、ラリーは不要です。"
refused.heavy:
  en: "{name} is Heavy, so it cannot Withdraw."
  ja: "{name}はヘビーなので撤退できません。"
refused.own_edge:
  en: In round 3 a Heavy regiment may come on only at its own edge.
  ja: 第3ラウンドのヘビーの連隊は、自軍側の端からしか登場できません。
news.round:
  en: Round {count} begins
  ja: 第{count}ラウンド開始
news.arrives:
  en: "{name} will arrive"
  ja: "{name}が登場します"
news.waits:
  en: "{name} will wait"
  ja: "{name}は待機します"
news.stacked:
  en: "{side} has ordered its stack"
  ja: "{side}がコマンドスタックを決定"
news.chooses:
  en: "{side} rolled lower, and chooses who starts"
  ja: "{side}の出目が小さく、先攻を選びます"
news.chooses.smaller:
  en: "{side} chooses who starts ({smaller} took 1 off for the smaller stack)"
  ja: "{side}が先攻を選びます（カードの少ない{smaller}は出目−1）"
news.starts:
  en: "{side} goes first"
  ja: "{side}が先攻"
news.activates:
  en: "{side} activates {name}"
  ja: "{side}が{name}をアクティベート"
news.enters:
  en: "{name} at the table's edge"
  ja: "{name}を戦場の端に配置"
news.occupies:
  en: "{name} occupied {target}"
  ja: "{name}が{target}を占拠"
news.reaches:
  en: "{name} charged {target}"
  ja: "{name}が{target}へのチャージに成功"
news.falls_short:
  en: "{name} failed to reach {target}"
  ja: "{name}の{target}へのチャージは届かず"
news.skipped:
  en: Dice were skipped
  ja: ダイスを省略
news.ends:
  en: "{name} did no more"
  ja: "{name}がアクティベートを終了"
news.scores:
  en: "{side} seizes {zones} {zones:zone|zones}: {count} {count:point|points}"
  ja: "{side}がゾーンを{zones}か所確保：{count}点"
news.corrected:
  en: The score of {side} was changed by {count}
  ja: "{side}の得点を修正（{count}点）"
news.march:
  en: "{name} marched"
  ja: "{name}がマーチ"
news.charge:
  en: "{name} declared a charge at {target}"
  ja: "{name}が{target}へのチャージを宣言"
news.reform:
  en: "{name} reformed"
  ja: "{name}がリフォーム"
news.rally:
  en: "{name} rallied"
  ja: "{name}がラリー"
news.take_aim:
  en: "{name} took aim"
  ja: "{name}がTake Aim"
news.volley:
  en: "{name} declared a volley at {target}"
  ja: "{name}が{target}へのボレーを宣言"
news.clash:
  en: "{name} declared a Clash with {target}"
  ja: "{name}が{target}へのクラッシュを宣言"
news.inspire:
  en: "{name} became Inspired"
  ja: "{name}がInspiredに"
news.combat_rally:
  en: "{name} rallied in the fight"
  ja: "{name}がコンバットラリー"
news.combat_reform:
  en: "{name} reformed in the fight"
  ja: "{name}がコンバットリフォーム"
news.withdraw:
  en: "{name} withdrew"
  ja: "{name}が撤退"
news.march_out:
  en: "{name} marched out"
  ja: "{name}が駐屯地から退出"
news.harm.volley:
  en: "{name} shot at {target}: {result}"
  ja: "{name}が{target}にボレー：{result}"
news.harm.clash:
  en: "{name} struck {target}: {result}"
  ja: "{name}が{target}にクラッシュ：{result}"
news.harm.impact:
  en: "Impact of {name} on {target}: {result}"
  ja: "{name}の{target}へのインパクト：{result}"
news.harm.trample:
  en: "{name} trampled {target}: {result}"
  ja: "{name}の{target}へのTrample：{result}"
news.harm.ground:
  en: "{name} crossed bad ground: {result}"
  ja: "{name}が危険なテレインを通過：{result}"
news.harm.withdrawal:
  en: "The withdrawal of {name}: {result}"
  ja: "{name}の撤退の損害：{result}"
news.harm.disorder:
  en: "The Resolve test of {name}: {result}"
  ja: "{name}のリゾルブテスト：{result}"
news.wounds:
  en: "{count} {count:wound|wounds}"
  ja: "{count}ウンズ"
news.no_wounds:
  en: no wounds
  ja: 損害なし
news.result.lost:
  en: "{wounds}, {count} {count:stand|stands} lost"
  ja: "{wounds}、{count}スタンド喪失"
news.result.broken:
  en: "{wounds}, {count} {count:stand|stands} lost, and Broken"
  ja: "{wounds}、{count}スタンドを失いブロークン"
news.result.destroyed:
  en: "{wounds}, and destroyed"
  ja: "{wounds}で撃破"
news.overruled:
  en: "{event} (the players overruled §{rule})"
  ja: "{event}（プレイヤーの判断で§{rule}を適用せず）"
news.free:
  en: "{event} (a free action)"
  ja: "{event}（フリーアクション）"
throw.arrive:
  en: To arrive, {need} or less
  ja: 登場（{need}以下）
throw.red:
  en: Red's die
  ja: 赤の出目
throw.blue:
  en: Blue's die
  ja: 青の出目
throw.charge:
  en: To reach, {need} or more
  ja: チャージ（{need}以上）
throw.ground:
  en: The ground wounds on {need} or more
  ja: テレイン（{need}以上でウンズ）
throw.resolve:
  en: Resolve, {need} or less
  ja: リゾルブ（{need}以下）
throw.wounds:
  en: Wounds
  ja: ウンズの数
throw.hit:
  en: To hit, {need} or less
  ja: ヒット（{need}以下）
throw.save:
  en: To save, {need} or less
  ja: セーブ（{need}以下）
throw.morale:
  en: Morale, {need} or less
  ja: モラル（{need}以下）
throw.again:
  en: "{throw}, again"
  ja: "{throw}の振り直し"
throw.faces:
  en: "{heading}: {faces}"
  ja: "{heading}：{faces}"
throw.faces.met:
  en: "{heading}: {faces} ({met} of {count})"
  ja: "{heading}：{faces}（{count}個中{met}個）"
clash.others_apart:
  en: "{count} {count:stand touches|stands touch} only another enemy, and {count:strikes|strike} that one apart."
  ja: "{count}スタンドは別の敵とだけコンタクトしているため、その敵を別に攻撃します。"
reform.combat:
  en: A Combat Reform tests Resolve. Failing costs {count} {count:wound|wounds}, one for each stand in contact, with Morale.
  ja: コンバットリフォームではリゾルブテストを行います。失敗すると、コンタクトしているスタンドの数だけ（{count}）ウンズを受け、モラルテストも行います。
reform.combat.files:
  en: A Combat Reform adds no more than {most} files.
  ja: コンバットリフォームで横に増やせるのは{most}スタンドまでです。
reform.combat.stands:
  en: It has {before} {before:stand|stands} in contact, and would keep only {now}.
  ja: コンタクトしているスタンドが{before}から{now}に減ってしまいます。
reform.combat.faces:
  en: It must go on touching the same enemies, on the same faces.
  ja: 同じ敵の同じ面にコンタクトし続ける必要があります。
move.fault.contact:
  en: Contact is not kept
  ja: コンタクトを保てません

# The computer's advice.
advice.arrive:
  en: Let {name} arrive without a roll.
  ja: "{name}をダイスなしで登場させましょう。"
advice.stack:
  en: "Order your stack: {names}."
  ja: コマンドスタックは{names}の順がおすすめです。
advice.first:
  en: Go first.
  ja: 先攻を選びましょう。
advice.acts:
  en: "{name}: {acts}."
  ja: "{name}：{acts}。"
advice.then:
  en: "{first}, then {rest}"
  ja: "{first}、続けて{rest}"
advice.why.arrive:
  en: The sooner it is on the table, the sooner it can seize a zone.
  ja: 早く登場するほど、早くゾーンを確保できます。
advice.why.stack:
  en: Regiments in a fight should strike before they are hurt, and shooters before their targets move.
  ja: 戦闘中の連隊は損害を受ける前に、射撃する連隊は目標が動く前に行動させます。
advice.why.first:
  en: Your top card then acts before the enemy can spoil its plan.
  ja: 一番上のカードの連隊が、敵に邪魔される前に動けます。
advice.why.move_in:
  en: It costs no action, and the garrison adds to its Defense.
  ja: アクションを使わずに入れて、駐屯地の防御力も得られます。
advice.why.volley:
  en: The volley at {target} does {wounds} wounds on average.
  ja: "{target}へのボレーは平均{wounds}ウンズです。"
advice.why.clash:
  en: The Clash with {target} does {wounds} wounds on average.
  ja: "{target}へのクラッシュは平均{wounds}ウンズです。"
advice.why.charge:
  en: The charge reaches {target} {percent}% of the time, and then does {wounds} wounds on average.
  ja: "{target}へのチャージは{percent}%で届き、届けば平均{wounds}ウンズです。"
advice.why.seizes:
  en: It will have the stands and the weight to seize {zone}.
  ja: スタンド数でも重みでも上回り、{zone}を確保できます。
advice.why.contests:
  en: It will stand in {zone}, where the points are.
  ja: 得点源の{zone}に入れます。
advice.why.nears:
  en: That heads for {zone}, where the points are.
  ja: 得点源の{zone}に近づけます。
advice.why.closes:
  en: It has no zone to win, so it should get at {target}.
  ja: 狙えるゾーンがないので、{target}を攻撃できる位置を目指します。
advice.why.waits:
  en: There is nothing more to gain now.
  ja: 今はこれ以上得られるものがありません。
advice.why.rally:
  en: While it is Broken it cannot charge or seize a zone, and may be Shattered.
  ja: ブロークンのままでは、チャージもゾーンの確保もできず、シャッタードの危険もあります。
advice.why.no_way_on:
  en: There is no room to come on. It will arrive in the next round.
  ja: 登場できる場所がありません。次のラウンドに登場します。
advice.why.safer:
  en: "{why} In {piece} it risks {after} wounds on average, against {before} where it is."
  ja: "{why}{piece}なら、受けそうな損害は平均{before}ウンズから{after}ウンズに減ります。"

# Objectives (O1-O3).
seize.title:
  en: Objective zones
  ja: 目標ゾーン
seize.verdict:
  en: Of {count} {count:zone|zones}, Red seizes {red} and Blue {blue}
  ja: "{count}か所のうち、赤が{red}か所、青が{blue}か所を確保"
seize.by:
  en: "{side} seizes it"
  ja: "{side}が確保"
seize.nobody:
  en: Nobody seizes it
  ja: 確保なし
seize.close:
  en: "Close call: a stand is at the zone's rim. Check it on the table."
  ja: きわどい判定です。ゾーンの縁にあるスタンドを実際のテーブルで確かめてください。
seize.too_soon:
  en: No zone is seized before round 2.
  ja: 第2ラウンドより前はゾーンを確保できません。
seize.empty:
  en: No stand overlaps it.
  ja: 重なっているスタンドがありません。
seize.counts:
  en: "Stands: Red {red}, Blue {blue}. Weight: Red {red_weight}, Blue {blue_weight}."
  ja: スタンド数は赤{red}・青{blue}、重みは赤{red_weight}・青{blue_weight}です。
seize.stronger:
  en: "{counts} {side} has more of both."
  ja: "{counts}{side}がどちらも上回っています。"
seize.neither:
  en: "{counts} Neither side has more of both."
  ja: "{counts}両方で上回る陣営がありません。"
seize.friendly:
  en: It is friendly to {side}, who cannot seize it.
  ja: "{side}の味方のゾーンなので、{side}は確保できません。"
seize.marker:
  en: It holds {marker}, which is friendly to the enemy, so {side} cannot seize it.
  ja: 敵の味方である{marker}があるため、{side}は確保できません。
seize.inside:
  en: "{name} has {count} {count:stand|stands} in it, weighing {weight} each."
  ja: "{name}は{count}スタンド入っており、重みは各{weight}です。"
marker.friendly:
  en: "{marker} is friendly to {side}, who cannot attack it."
  ja: "{marker}は{side}の味方なので、{side}は攻撃できません。"
marker.too_soon:
  en: No marker may be attacked before round 2.
  ja: 第2ラウンドより前は目標マーカーを攻撃できません。
marker.rules:
  en: "{marker} has Defense 3, and has taken {count} of its 3 wounds from this side. It is shot at only within half range. An attack does it at most 1 wound, or 2 from a Heavy regiment in melee."
  ja: "{marker}はディフェンス3で、この陣営から3ウンズ中{count}ウンズを受けています。ボレーは射程の半分以内からだけです。1回の攻撃で与えるのは1ウンズまで（ヘビーの連隊の近接攻撃は2ウンズまで）です。"
agreement.friendly:
  en: friendly to another side
  ja: 味方の陣営を変更
scoring.title:
  en: Points
  ja: 得点
scoring.each.zone:
  en: "{points} a zone each round"
  ja: ゾーン1か所につき毎ラウンド{points}点
scoring.each.bonus:
  en: "{points} more for {zones} zones"
  ja: "{zones}か所の確保でさらに{points}点"
scoring.each.marker:
  en: "{points} a marker"
  ja: マーカー1個につき{points}点
scoring.each.character:
  en: "{points} a character"
  ja: キャラクター1体につき{points}点
scoring.each.regiment:
  en: "{points} a regiment"
  ja: 連隊1個につき{points}点
scoring.known:
  en: "{points}."
  ja: "{points}。"
scoring.stand_in:
  en: "{points}. These are a stand-in, as the scenario's own points are not known."
  ja: "{points}。シナリオ本来の配点が不明なため、仮の値です。"

# Commands.
command.seize:
  en: Say who seizes each objective zone
  ja: 各目標ゾーンをどちらが確保しているか判定します
command.play:
  en: Play the table's armies to the end, by computer or at random
  ja: 戦場の両軍を、コンピューターまたはランダムで最後まで対戦させます
play.help.file:
  en: a table with two armies
  ja: 両軍のいる戦場ファイル
play.help.out:
  en: the table to write, with the game's record
  ja: 書き出す戦場ファイル（対戦記録付き）
play.help.seed:
  en: the same seed gives the same game
  ja: シードが同じなら同じ対戦になります
play.help.side:
  en: who plays this side
  ja: この陣営を担当するプレイヤー
play.help.rounds:
  en: the last round; by default the scenario's
  ja: 最終ラウンド（省略時はシナリオのラウンド数）
play.bad_out:
  en: Cannot write {file}. The name must end in .yaml.
  ja: "{file} には書き出せません。.yaml で終わる名前にしてください。"

# A game's controls.
action.start_record:
  en: Only record what is done
  ja: 記録だけ始める
action.abandon_game:
  en: Stop keeping the game…
  ja: 対戦の進行をやめる…
action.first_game:
  en: Play a first game
  ja: はじめての対戦
action.handout:
  en: Print the handout…
  ja: 早見表を印刷…
mode.play.in_game:
  en: The game is on the left. Click any regiment for its card, and point at an enemy for the odds.
  ja: 対戦の進行は左のパネルに出ます。連隊をクリックするとカードが、続けて敵にポインターを合わせると確率が表示されます。
game.start.title:
  en: Start a game
  ja: 対戦を始める
game.start:
  en: Start
  ja: 開始
game.person:
  en: A person
  ja: プレイヤー
game.name:
  en: Name
  ja: 名前
game.real_dice:
  en: We roll real dice, and type them in
  ja: 本物のダイスを振って入力する
game.coached:
  en: With the coach
  ja: コーチを付ける
game.start.note:
  en: Points and objectives are changed in Set up → Scenario.
  ja: 配点と目標ゾーン・マーカーは「準備」の「シナリオ」で変更できます。
game.start.no_zones:
  en: This table has no objective zones. Choose some in Set up → Scenario.
  ja: この戦場には目標ゾーンがありません。「準備」の「シナリオ」で選べます。
game.left_out:
  en: Spells, duels, characters' cards and faction rules are left out. Where you need one, overrule the game, and the record will say so.
  ja: 呪文、デュエル、キャラクターのカード、勢力のルールは扱いません。必要なときは手動で進めてください。そのことは記録に残ります。
game.abandon:
  en: Stop
  ja: やめる
game.abandon.text:
  en: The table and its record stay as they are. The stacks and the score go. Undo brings them back.
  ja: 戦場と記録はそのまま残り、コマンドスタックと得点は消えます。「元に戻す」で復元できます。
game.round:
  en: Round {round} of {rounds}
  ja: 第{round}ラウンド（全{rounds}）
game.cards:
  en: "{count} {count:card|cards} left"
  ja: 残り{count}枚
game.waiting:
  en: Waiting for {names}.
  ja: "{names}の番です。"
game.thinking:
  en: Thinking…
  ja: 考え中…
game.computer.go_on:
  en: Let the computer go on from here
  ja: ここからコンピューターに続けさせる
game.news:
  en: Just now
  ja: 直前の出来事
game.your_stack:
  en: "Your stack: {names}"
  ja: 自分のスタック：{names}
game.then:
  en: "{first} → {rest}"
  ja: "{first} → {rest}"
game.reinforce:
  en: "{name}: one regiment may arrive, or wait, without a roll."
  ja: "{name}：連隊を1個選び、ダイスなしで登場または待機させられます。"
game.reinforce.needs:
  en: "{name} would arrive on {need} or less."
  ja: "{name}（ダイスなら{need}以下で登場）"
game.arrives:
  en: It arrives
  ja: 登場させる
game.waits:
  en: It waits
  ja: 待機させる
game.all_roll:
  en: Roll for all
  ja: すべてダイスで決める
game.stack.first:
  en: "{name}: which regiment acts first?"
  ja: "{name}：最初に動かす連隊は？"
game.stack.next:
  en: "{name}: and which next?"
  ja: "{name}：その次は？"
game.as_listed:
  en: In this order
  ja: この順で決定
game.restack:
  en: Start again
  ja: やり直す
game.order_here:
  en: Order the stack of {name} here
  ja: "{name}のスタックをここで決める"
game.order_here.note:
  en: The other player looks away. On a shared table, each can do it on their own phone.
  ja: 相手は画面を見ないでください。戦場を共有していれば、各自のスマートフォンで決められます。
game.who_starts:
  en: "{name}: who activates first?"
  ja: "{name}：どちらを先攻にしますか？"
game.first:
  en: "{side} first"
  ja: "{side}が先攻"
game.active:
  en: "{name}: {count} {count:action|actions} left"
  ja: "{name}：残りアクション{count}回"
game.end_anyway:
  en: End it anyway (overrule)
  ja: それでも終了する（手動）
game.do.charge:
  en: Charge, and roll
  ja: チャージしてダイスを振る
game.do.volley:
  en: Shoot, and roll
  ja: ボレーしてダイスを振る
game.do.clash:
  en: Strike, and roll
  ja: クラッシュしてダイスを振る
game.anyway:
  en: Do it anyway (overrule)
  ja: それでも実行する（手動）
game.anyway.tip:
  en: For a rule that the sandbox lacks. The record will say so.
  ja: このツールが扱わないルールのための操作です。記録に残ります。
game.overruling:
  en: Dice and overruling
  ja: ダイスと手動の修正
game.overruling.how:
  en: Change wounds on a regiment's card, and move anything in Set up. The record says what was done by hand.
  ja: ウンズは連隊のカードで、位置は「準備」で修正できます。手動の変更は記録に残ります。
game.free:
  en: The next action is a free one
  ja: 次をフリーアクションにする
game.correct:
  en: "{side} {by} pt"
  ja: "{side}{by}点"
game.by_hand:
  en: Change by hand
  ja: 手動で変更
act.take_aim.tip:
  en: Its next volley in this activation has +1 Volley.
  ja: このアクティベート中の次のボレーが＋1されます。
act.inspire.tip:
  en: Its Clash in this activation has +1.
  ja: このアクティベート中のクラッシュが＋1されます。
act.rally.tip:
  en: It is Broken no more.
  ja: ブロークンが解除されます。
act.combat_rally.tip:
  en: It is Broken no more.
  ja: ブロークンが解除されます。
due.arrival:
  en: "Arrival: {name}"
  ja: "{name}の登場判定"
due.supremacy:
  en: Who chooses who starts?
  ja: 先攻決め
due.charge:
  en: "Charge: {name} → {target}"
  ja: "{name}の{target}へのチャージ"
due.ground:
  en: "Bad ground: {name}"
  ja: "{name}が危険なテレインを通過"
due.withdrawal:
  en: "Withdrawal: {name}"
  ja: "{name}の撤退"
due.disorder:
  en: "Combat Reform: {name}"
  ja: "{name}のコンバットリフォーム"
due.impact:
  en: "Impact: {name} → {target}"
  ja: "{name}の{target}へのインパクト"
due.volley:
  en: "Volley: {name} → {target}"
  ja: "{name}の{target}へのボレー"
due.clash:
  en: "Clash: {name} → {target}"
  ja: "{name}の{target}へのクラッシュ"
due.trample:
  en: "Trample: {name} → {target}"
  ja: "{name}の{target}へのTrample"
due.faces:
  en: "{throw}. Type all {count} dice (1446…)"
  ja: "{throw}。{count}個の出目を入力（例：1446…）"
due.wounds:
  en: Or only the wounds in all, Morale included
  ja: または合計ウンズだけ入力（モラル分を含む）
due.roll:
  en: Roll on screen
  ja: 画面で振る
due.skip:
  en: Skip these dice
  ja: このダイスを省略
due.unrollable:
  en: A profile lacks a value for these dice. Type it on the card, or roll them yourselves.
  ja: プロファイルの値が足りません。カードに入力するか、自分たちでダイスを振ってください。
field.not_dice:
  en: “{text}” is not {count} dice. Type a figure from 1 to 6 for each.
  ja: 「{text}」はダイス{count}個の出目になっていません。1〜6の数字を{count}個入力してください。
throw.met:
  en: "{met} of {count}"
  ja: "{count}個中{met}個"
deed.game:
  en: went on with the game
  ja: 対戦を進めました
deed.acted:
  en: took {action} with {name}
  ja: "{name}で{action}を行いました"
objective.friendly_to:
  en: Friendly to (that side cannot seize or attack it)
  ja: 味方の陣営（その陣営は確保も攻撃もできません）
friend.red:
  en: Red
  ja: 赤
friend.blue:
  en: Blue
  ja: 青
friend.nobody:
  en: Nobody
  ja: なし
scoring.change:
  en: Change the points
  ja: 配点を変更
scoring.reset:
  en: Back to the scenario's
  ja: シナリオの配点に戻す
scoring.zone:
  en: Each zone, each round
  ja: ゾーン1か所（毎ラウンド）
scoring.bonus:
  en: Bonus for several zones
  ja: 複数確保のボーナス
scoring.bonus_zones:
  en: Zones for the bonus
  ja: ボーナスに必要な数
scoring.marker:
  en: Each marker
  ja: マーカー1個
scoring.character:
  en: Each character
  ja: キャラクター1体
scoring.regiment:
  en: Each regiment
  ja: 連隊1個
scoring.rounds:
  en: Rounds
  ja: ラウンド数
tool.card.hint.game:
  en: Choose an action on the left, or drag the regiment whose turn it is to March.
  ja: 左でアクションを選ぶか、手番の連隊をドラッグしてマーチします。
advice.why.garrison:
  en: In {piece} it has more Defense, suffers no Impact, and sees and shoots all round.
  ja: "{piece}に入れば、ディフェンスが上がり、インパクトも受けず、全方向を見て撃てます。"
game.active.gone:
  en: It was the turn of {name}, which has left the table.
  ja: 行動中だった{name}は、戦場からいなくなりました。
due.gone:
  en: "{name} has left the table, so there is nothing to roll."
  ja: "{name}が戦場にいないため、ダイスは振りません。"
game.in_setup:
  en: To change {name} by hand in a game, go to Set up.
  ja: 対戦中に{name}を手動で変更するには、「準備」に切り替えてください。
