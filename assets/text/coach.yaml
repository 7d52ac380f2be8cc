# The coach's notes, which are also the handout.
coach.says:
  en: "Coach: {title}"
  ja: コーチ：{title}
coach.got_it:
  en: Got it
  ja: わかりました
coach.next:
  en: Next ({count} more)
  ja: 次へ（あと{count}）
coach.suggest:
  en: What should I do?
  ja: どうすればいい？
coach.follow:
  en: Do that
  ja: そのとおりにする
coach.ending:
  en: A real game has ten rounds, and adds spells, duels and faction rules. The handout has all that you met here.
  ja: 実際の対戦は10ラウンドで、呪文、デュエル、勢力のルールが加わります。ここで学んだことは早見表にまとまっています。
coach.goal:
  en: How to win
  ja: 勝利条件
coach.goal.text:
  en: Points win the game, not kills. The dashed circles are objective zones. From round 2, each one that you hold at the end of a round scores. You can undo whenever you like.
  ja: 勝敗を決めるのは撃破数ではなく得点です。破線の円が目標ゾーンで、第2ラウンドから、ラウンド終了時に確保していると得点になります。いつでも「元に戻す」でやり直せます。
coach.round:
  en: The round
  ja: ラウンドの流れ
coach.round.text:
  en: Every round has five phases. Reserves arrive, each side orders its regiments, a roll decides who starts, the regiments act one at a time, and zones are scored.
  ja: ラウンドは5つのフェイズで進みます。増援の登場、動かす順番の決定、先攻決め、連隊ごとのアクション、そしてゾーンの得点です。
coach.reinforcements:
  en: Reserves
  ja: 増援
coach.reinforcements.text:
  en: Light regiments may arrive from round 1, on a die of 4 or less. Medium may from round 2 and Heavy from round 3, on 2 or less, and a round later on 4 or less. In its third such round a regiment always arrives. Each round, one may arrive or wait without a roll.
  ja: ライトは第1ラウンドから、4以下の出目で登場します。ミディアムは第2、ヘビーは第3ラウンドから2以下、その次のラウンドは4以下です。3度目のラウンドには必ず登場します。各ラウンドに1個だけ、ダイスなしで登場か待機を選べます。
coach.stack:
  en: The command stack
  ja: コマンドスタック
coach.stack.text:
  en: Each regiment has a card. Put yours in order, in secret. The sides then take turns to activate their top card, and the order cannot be changed until the next round.
  ja: 連隊ごとに1枚のカードがあります。相手に見せずに順番を決めましょう。両軍が交互に一番上のカードの連隊をアクティベートし、順番は次のラウンドまで変えられません。
coach.supremacy:
  en: Who starts
  ja: 先攻決め
coach.supremacy.text:
  en: Each side rolls a die, and the smaller stack takes 1 off. The lower chooses who activates first.
  ja: 両軍がダイスを1個ずつ振り、カードの少ない側は出目から1を引きます。小さいほうが先攻を選びます。
coach.activation:
  en: Two actions
  ja: 2回のアクション
coach.activation.text:
  en: "A regiment takes up to two different actions: March, Reform, Charge, Volley, Take Aim or Rally. Only March and Reform may be taken twice. One that touches an enemy is engaged, and may only Clash, Inspire, rally, reform or Withdraw."
  ja: 連隊は、マーチ、リフォーム、チャージ、ボレー、Take Aim、ラリーから、異なるアクションを2回まで行います。繰り返せるのはマーチとリフォームだけです。敵とコンタクトしている間は、クラッシュ、Inspire、コンバットラリー、コンバットリフォーム、撤退から選びます。
coach.arriving:
  en: Coming on
  ja: 戦場への登場
coach.arriving.text:
  en: A reserve Marches on over its own edge, or over a side edge behind its foremost regiment. It cannot charge in that round.
  ja: 増援は、自軍側の端か、最前線の連隊より手前の左右の端からマーチして登場します。そのラウンドはチャージできません。
coach.march:
  en: March and Reform
  ja: マーチとリフォーム
coach.march.text:
  en: A March goes up to M inches forward, and a wheel uses some of them. Sideways or back it goes half as far. It must end 1″ from enemies. A Reform turns the regiment on the spot, or changes its width.
  ja: マーチでは前方へMの距離（″）まで進み、旋回にもその距離を使います。横や後ろへは半分までです。敵から1″以上離れて終わります。リフォームでは、その場で向きや横幅を変えます。
coach.volley:
  en: Volley
  ja: ボレー
coach.volley.text:
  en: Each front stand with a clear line to a target in range fires its Barrage, and one more shot within half range. Shots hit on V. Take Aim first for +1.
  ja: 射程内の目標へ線が通る最前列のスタンドが、Barrageの数だけ撃ちます。射程の半分未満なら1発増えます。V以下でヒットし、先にTake Aimすると＋1です。
coach.charge:
  en: Charge
  ja: チャージ
coach.charge.text:
  en: "Choose an enemy that you see ahead. If M plus one die covers the gap, move into contact, Inspired: +1 C. If not, go ahead by the die alone, and the activation ends. A charge does not include a Clash, so keep an action for that."
  ja: 正面に見える敵を選び、M＋ダイス1個が距離以上ならコンタクトしてInspired（C＋1）になります。届かなければ出目の分だけ前進して終了です。クラッシュは別のアクションなので、1回残しておきましょう。
coach.impact:
  en: Impact
  ja: インパクト
coach.impact.text:
  en: A regiment with Impact (X) rolls X attacks for each stand as its charge lands, for no action. They hit on C.
  ja: Impact (X)を持つ連隊は、チャージが届いた時点で、アクションを使わずにスタンドごとにX回攻撃します。C以下でヒットします。
coach.clash:
  en: Clash
  ja: クラッシュ
coach.clash.text:
  en: Each stand that touches the enemy rolls A dice, and every other rolls one. They hit on C. Inspire first for +1. The enemy strikes back only in its own activation. To get away, Withdraw, which costs wounds.
  ja: 敵とコンタクトしているスタンドはA個、それ以外は1個のダイスを振り、C以下でヒットします。先にInspireすると＋1です。敵が反撃するのは、その敵のアクティベートのときです。撤退もできますが、ウンズを受けます。
coach.dice:
  en: Low is good
  ja: 出目は小さいほど良い
coach.dice.text:
  en: A die succeeds at or under its number, and a 6 always fails. Roll to hit. The target rolls a die for each hit, and saves on the better of D and E. Each failed save is a wound.
  ja: ダイスは目標値以下で成功し、6は必ず失敗です。まずヒットを判定し、受ける側はヒットの数だけ振って、DかEの高いほう以下ならセーブです。失敗した数がウンズになります。
coach.wounds:
  en: Wounds
  ja: ウンズ
coach.wounds.text:
  en: Every W wounds remove one stand, from the rear. Wounds that are left over stay with the regiment.
  ja: W個のウンズごとに、後列から1スタンドを取り除きます。余ったウンズは連隊に残ります。
coach.morale:
  en: Morale
  ja: モラル
coach.morale.text:
  en: After a Clash or Impact, roll a die for each wound against R, with +1 for four stands, +2 for seven and +3 for ten. Each failure is another wound. Struck in the flank, roll passes again. In the rear, all fail.
  ja: クラッシュやインパクトの後、ウンズの数だけダイスを振り、R以下で成功です（4スタンドで＋1、7で＋2、10で＋3）。失敗した数だけウンズが増えます。側面からなら成功を振り直し、背面からならすべて失敗です。
coach.broken:
  en: Broken
  ja: ブロークン
coach.broken.text:
  en: A regiment that loses half its stands in one round is Broken. It cannot charge or be Inspired, and weighs nothing in a zone. If it loses half again in a round, it is destroyed. A Rally ends it.
  ja: 1ラウンドにスタンドの半数を失うとブロークンになります。チャージもInspiredもできず、ゾーンでの重みは0です。さらに1ラウンドで半数を失うと撃破されます。ラリーで回復します。
coach.seizing:
  en: Seizing a zone
  ja: ゾーンの確保
coach.seizing.text:
  en: From round 2, you seize a zone if you have both more stands and more weight in it. A Medium or Heavy stand weighs 1, a Monster 3, and a Light or Broken one 0. Most points after the last round wins.
  ja: 第2ラウンドから、ゾーン内のスタンド数と重みの両方で上回れば確保です。重みはミディアムとヘビーが1、モンスターが3、ライトとブロークンは0です。最終ラウンド後に得点の多い側が勝ちです。
coach.markers:
  en: Markers
  ja: 目標マーカー
coach.markers.text:
  en: From round 2 you may attack a marker that is not yours, shooting only within half range. It has Defense 3 and 3 Wounds. An attack does it at most 1, or 2 from a Heavy regiment in melee.
  ja: 第2ラウンドから、味方でないマーカーを攻撃できます（ボレーは射程の半分以内）。ディフェンス3、3ウンズで、1回の攻撃では1ウンズ（ヘビーの近接攻撃は2ウンズ）までです。
coach.hill:
  en: A hill
  ja: 丘
coach.hill.text:
  en: "A hill blocks sight between regiments that are no larger than it. Stand on it to add its Size: you see more, and more can see you."
  ja: 丘は、丘のサイズ以下の連隊どうしの視線を遮ります。上に立てば丘のサイズが加わり、よく見える代わりに敵からも見えます。
coach.forest:
  en: A forest
  ja: 森
coach.forest.text:
  en: "A forest hides nobody, but it is Cover: shots through it or into it are halved. A charge through it loses Impact, and Inspired too unless the charger is Light."
  ja: 森は視線を遮りませんが、カバーになり、森を通る射撃は半分になります。森を抜けるチャージはインパクトを失い、ライト以外はInspiredも失います。
coach.garrison:
  en: A garrison
  ja: 駐屯地
coach.garrison.text:
  en: Infantry that Marches up to an empty one moves in. It gains Defense, and sees and shoots all round with every stand. Leaving takes both actions. Everyone else keeps 1″ away, unless charging it.
  ja: 歩兵は、空いた駐屯地にマーチでコンタクトすると占拠します。ディフェンスが上がり、全スタンドで全方向を見て撃てます。出るにはアクションを2回使います。他の連隊は、チャージするとき以外は1″離れます。
turning.title:
  en: Where terrain decided most
  ja: テレインが効いた場面
turning.none:
  en: Terrain changed no attack in this game. Try again, and shoot from the tower or stand in the forest.
  ja: この対戦では、テレインが攻撃に影響しませんでした。次は塔から撃ったり、森に入ったりしてみましょう。
turning.point:
  en: "Round {round}: {what}. With {piece}, {with_it} wounds on average. Without it, {without}."
  ja: 第{round}ラウンド：{what}。{piece}があると平均{with_it}ウンズ、なければ{without}ウンズです。
turning.volley:
  en: "{name} shot at {target}"
  ja: "{name}が{target}にボレー"
turning.clash:
  en: "{name} struck {target}"
  ja: "{name}が{target}にクラッシュ"
turning.charge:
  en: "{name} charged {target}"
  ja: "{name}が{target}にチャージ"
turning.denied:
  en: "{name} had no shot at {target}"
  ja: "{name}から{target}を撃てず"
turning.retry:
  en: Try again from there
  ja: その場面からやり直す
turning.retrying:
  en: Back in round {round}. The game as you played it stays in the timeline.
  ja: 第{round}ラウンドに戻りました。先ほどの対戦はタイムラインに残っています。
handout.title:
  en: Conquest on one page
  ja: Conquest 早見表
handout.file:
  en: Conquest handout
  ja: Conquest早見表
handout.values:
  en: "A profile: M March, V Volley, C Clash, A Attacks, W Wounds of each stand, R Resolve, D Defense, E Evasion."
  ja: プロファイル：M＝マーチ、V＝ボレー、C＝クラッシュ、A＝アタック、W＝1スタンドのウンズ、R＝リゾルブ、D＝ディフェンス、E＝イベイジョン
handout.round:
  en: The round
  ja: ラウンド
handout.actions:
  en: Actions
  ja: アクション
handout.dice:
  en: Dice and losses
  ja: ダイスと損害
handout.terrain:
  en: Terrain
  ja: テレイン
handout.winning:
  en: Winning
  ja: 勝敗
handout.saving:
  en: Saving the handout
  ja: 早見表を保存中
handout.bad_out:
  en: Cannot write {file}. The name must end in .pdf.
  ja: "{file} には書き出せません。.pdf で終わる名前にしてください。"
coach.holds:
  en: It goes on when you have read the coach's note.
  ja: コーチの説明を読み終えると続きます。
