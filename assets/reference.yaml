# The rule reference. A diagram is written like the scene of a lesson, and drawn by the same rules.
# `words` are more words to find a rule by.

# Spelt out in full, so that a user's own presets change no diagram.
kit:
  - &forest {id: forest, preset: forest, size: 4, keywords: [traversable, hindering, cover], shape: {ellipse: [7, 10]}}
  - &hill {id: hill, preset: hill, size: 2, keywords: [elevated, obstructing], shape: {ellipse: [7, 10]}}
  - &boulder {id: boulder, preset: boulder, size: 4, keywords: [obstructing, impassable], shape: {circle: 4}}
  - &ruins {id: ruins, preset: ruins, size: 2, keywords: [traversable, cover, dangerous], shape: {rectangle: [4, 5]}}
  - &pond {id: pond, preset: pond, size: 0, keywords: [traversable, hindering, water], shape: {ellipse: [9, 7]}}
  - &block {preset: structure, size: 2, keywords: [obstructing, impassable], shape: {rectangle: [20, 3]}}
  - &tower {id: tower, preset: tower, size: 3, keywords: [obstructing], shape: {circle: 5}, at: [16, 8],
      garrison: {defense: 1, capacity: 4}}
  - &house {id: house, preset: house, size: 2, keywords: [obstructing], shape: {rectangle: [4, 4]},
      garrison: {defense: 1, capacity: 4}}
  - &archers {id: archers, name: {en: Archers, ja: 弓兵}, side: red, type: infantry, stands: 3, facing: 90,
      barrage: 3, range: 24}
  - &knights {id: knights, name: {en: Knights, ja: 騎士}, side: red, type: cavalry, stands: 2, facing: 90, march: 12}
  - &spearmen {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, stands: 3, facing: 90}
  - &guard {id: guard, name: {en: Guard, ja: 守備隊}, side: red, type: infantry, stands: 3, march: 5, defense: 2,
      garrison: tower}
  - &raiders {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3, facing: 270}
  - &giant {id: giant, name: {en: Giant, ja: 巨人}, side: blue, type: monster, stands: 1, facing: 270}
  - &zone {id: zone, name: {en: Objective, ja: 目標ゾーン}, diameter: 8}
  - &strong {volley: 3, clash: 3, attacks: 4, wounds: 4, resolve: 3, defense: 2, evasion: 0}
  - &small {table: [32, 16]}
  - &wide {table: [52, 26]}
  - &keep {<<: *tower, at: [26, 13]}
  - &look {ruling: sight, regiment: archers, target: raiders}
  - &shoot {ruling: volley, regiment: archers, target: raiders}
  - &leave {ruling: march_out, regiment: guard}

rules:
  - id: M1
    source: core
    title: {en: Measuring, ja: 距離の測り方}
    words: distance inch range インチ 計測 射程
    text:
      en: Distances are in inches, between the two closest points. A target exactly at range is in range, and a stand exactly 1″ from a garrison is outside its halo. Differences under 0.001″ are ignored.
      ja: 距離は、最も近い2点の間をインチ（″）で測ります。ちょうど射程の距離なら射程内、駐屯地からちょうど1″なら1″圏の外です。0.001″未満の差は無視します。
    diagram:
      table: {<<: *small, regiments: [{<<: *archers, at: [8, 7]}, {<<: *raiders, at: [23, 9], facing: 245}],
        measures: [{from: archers, to: raiders}]}
  - id: M2
    source: ours
    title: {en: Touching and overlapping, ja: コンタクト（接触）と重なり}
    words: contact 接する
    text:
      en: Two things touch when they are no more than 0.02″ apart, or no more than 0.02″ into each other. Any deeper, and they overlap.
      ja: すき間や食い込みが0.02″以下なら、2つの物はコンタクトしています。それより深く食い込むと、重なっていることになります。
    diagram:
      table: {<<: *small, regiments: [{<<: *spearmen, at: [16, 7]}, {<<: *raiders, at: [16, 9]}],
        measures: [{from: spearmen, to: raiders}]}
  - id: M3
    source: core
    title: {en: In or on terrain, ja: テレインに入っているスタンド}
    text:
      en: A stand is in a piece of terrain, or on it, as soon as any part of the stand overlaps it.
      ja: スタンドは、一部でもテレインに重なっていれば、その中（または上）にいるものとします。
    diagram:
      <<: *look
      table: {<<: *small, terrain: [{<<: *hill, at: [13, 8]}], regiments: [{<<: *archers, at: [10.6, 8]}, {<<: *raiders, at: [26, 8]}]}
  - id: R1
    source: core
    title: {en: Types and Sizes of regiments, ja: 連隊のタイプとサイズ}
    words: base millimetres ベース
    text:
      en: Infantry is Size 1. Cavalry, Brutes and Chariots are Size 2, and Monsters Size 3. Stands are 66 mm square, but a Chariot's is 66 × 132 and a Monster's 110 square. If yours differ, enter them in the table's settings.
      ja: 歩兵はサイズ1、騎兵・ブルート・チャリオットはサイズ2、モンスターはサイズ3です。スタンドは66mm角で、チャリオットは66×132mm、モンスターは110mm角です。手元のスタンドが異なる場合は、戦場の設定に入力してください。
    diagram:
      table:
        <<: *small
        regiments:
          - {id: a, name: {en: Infantry 1, ja: 歩兵 1}, side: red, type: infantry, stands: 1, at: [4, 10]}
          - {id: b, name: {en: Cavalry 2, ja: 騎兵 2}, side: red, type: cavalry, stands: 1, at: [11, 10]}
          - {id: c, name: {en: Chariot 2, ja: チャリオット 2}, side: red, type: chariot, stands: 1, at: [18, 10]}
          - {id: d, name: {en: Monster 3, ja: モンスター 3}, side: red, type: monster, stands: 1, at: [27, 10]}
  - id: R2
    source: core
    title: {en: Ranks and files, ja: 隊形}
    words: formation 隊列
    text:
      en: Stands line up edge to edge. The front rank is at least two wide, unless there is only one stand. Only the last rank may be short, and it is centred.
      ja: スタンドは、すき間なく並べます。1スタンドの連隊を除き、最前列は2スタンド以上です。数が足りなくてよいのは最後列だけで、中央に寄せて置きます。
    diagram:
      table: {<<: *small, regiments: [{<<: *spearmen, stands: 5, at: [9, 11], facing: 0}, {<<: *archers, stands: 5, files: 4, at: [23, 11], facing: 0}]}
  - id: R3
    source: core
    title: {en: "Front, flanks and rear", ja: 正面・側面・背面}
    words: arc アーク
    text:
      en: Take the rectangle round a regiment, and draw a line outward at 45° from each corner. These lines divide its front, flanks and rear. A stand that lies across one is in both arcs.
      ja: 連隊を囲む長方形の四隅から、外へ45°の線を引きます。この線が正面、側面、背面の境目です。線をまたぐスタンドは、両方のアークにいます。
    diagram:
      <<: *look
      arcs: true
      table: {<<: *small, regiments: [{<<: *archers, stands: 2, at: [7, 8]}, {<<: *raiders, at: [19, 6.7], facing: 180}]}
  - id: R4
    source: core
    also: {ours: {en: Left of the middle, ja: 中央の左側に置く点}}
    title: {en: The Command Stand, ja: コマンドスタンド}
    text:
      en: Infantry, Cavalry and Brutes have a Command Stand in the middle of the front rank, or just left of the middle if that rank has an even number of stands. Chariots and Monsters have none.
      ja: 歩兵、騎兵、ブルートの連隊には、最前列の中央にコマンドスタンドがあります。最前列のスタンド数が偶数なら、中央の左側です。チャリオットとモンスターにはありません。
    diagram:
      table: {<<: *small, regiments: [{<<: *spearmen, stands: 6, at: [8, 11], facing: 0}, {<<: *archers, stands: 4, files: 4, at: [23, 11], facing: 0}]}
  - id: R5
    source: core
    also: {one: {en: Counting toward Capacity, ja: キャパシティに数える点}, ours: {en: Standing on the right, ja: 右隣に置く点}}
    title: {en: Characters, ja: キャラクター}
    words: hero rider warlord join ライダー 合流
    text:
      en: A character joins a regiment of its own type as one more stand, in the front rank beside the Command Stand. It stands on the right unless you choose the left. It has the regiment's March and Class, but shoots and fights with its own profile, and counts toward a garrison's Capacity. A Rider on a Monster adds no stand, and a Monster character is a regiment of its own.
      ja: キャラクターは同じタイプの連隊に加わり、最前列でコマンドスタンドの隣に1スタンドとして並びます。指定しなければ右隣です。マーチとクラスは連隊に合わせますが、射撃と戦闘には自分のプロファイルを使い、駐屯地のキャパシティにも数えます。モンスターに乗るライダーはスタンドを増やさず、モンスターのキャラクターは単独で連隊になります。
    diagram:
      <<: *shoot
      table: {<<: *small, regiments: [{<<: *archers, files: 4, at: [7, 8], characters: [{name: {en: Captain, ja: 隊長}, barrage: 2, range: 20}]}, {<<: *raiders, at: [24, 8]}]}
  - id: R6
    source: core
    also: {ours: {en: Being engaged by a garrison, ja: 駐屯地とのコンタクトも交戦とする点}}
    title: {en: Engaged regiments and withdrawing, ja: 交戦と撤退}
    words: withdraw melee エンゲージ ウィズドロー
    text:
      en: A regiment that touches an enemy, even at a corner, or a garrison that an enemy holds, is engaged. It cannot March, reform, charge or shoot, though G6 still lets an occupier out. If Light or Medium it may withdraw, by facing about and making a legal March. That costs D6 wounds if it passes a Resolve test, and otherwise D6 for each stand that touched the enemy.
      ja: 敵の連隊や、敵が占拠する駐屯地にコンタクトしている連隊は交戦中です（角どうしも含みます）。マーチ、リフォーム、チャージ、射撃はできませんが、G6で駐屯地から出ることはできます。ライトかミディアムなら、後ろを向いてマーチすることで撤退できます。その際、リゾルブテストに成功すればD6、失敗すればコンタクトしていたスタンドごとにD6のウンズを受けます。
    diagram:
      {ruling: move, regiment: spearmen, steps: [back: 3], table: {<<: *small, regiments: [{<<: *spearmen, at: [16, 7]}, {<<: *raiders, at: [16, 9]}]}}
  - id: R7
    source: core
    also: {ours: {en: The left first on a tie, ja: 同じ距離なら左から除く点}}
    title: {en: Casualties, ja: 損害の処理}
    words: wounds remove ウンズ 除去
    text:
      en: Wounds fill one stand at a time, and never a character's. Stands go from the ends of the rear rank in turn, starting with the farthest from the Command Stand, or the left on a tie. Those that touch an enemy are spared while others remain, and the Command Stand goes last. The survivors do not move, so the rear rank may be off centre until a reform.
      ja: ウンズは1スタンドずつ割り当て、キャラクターには割り当てません。スタンドは最後列の両端から交互に除きます。最初はコマンドスタンドから遠いほうで、同じ距離なら左です。敵にコンタクトしているスタンドは後回しにし、コマンドスタンドは最後まで残します。残ったスタンドは動かさないので、リフォームするまで最後列が片寄ることがあります。
    diagram:
      table:
        <<: *small
        regiments:
          - {<<: *spearmen, name: {en: Before, ja: 損害の前}, stands: 6, at: [8, 11], facing: 0}
          - {<<: *spearmen, id: after, name: {en: One stand lost, ja: 1スタンド除去}, stands: 5, at: [23, 11], facing: 0,
             places: [{rank: 0, right: -1}, {rank: 0, right: 0, role: command}, {rank: 0, right: 1}, {rank: 1, right: 0}, {rank: 1, right: 1}]}
  - id: R8
    source: core
    also: {ours: {en: Leaving characters out of the count, ja: キャラクターを数えない点}}
    title: {en: Broken and Rally, ja: ブロークンとラリー}
    words: morale 士気
    text:
      en: A regiment is Broken once it has lost half the stands with which it began the round, rounded up and not counting characters. It cannot charge, is never Inspired, has no Resolve bonuses and can be Shattered (R9). A Rally ends that, and its losses are then counted afresh.
      ja: ラウンド開始時のスタンド数の半分（切り上げ、キャラクターは除く）を失った連隊は、ブロークンになります。チャージできず、Inspiredもリゾルブのボーナスも得られません。さらに損害を受けるとシャッタードになります（R9）。ラリーすると元に戻り、損害はそこから数え直します。
    diagram:
      {ruling: charge, regiment: knights, target: raiders, table: {<<: *small, regiments: [{<<: *knights, at: [9, 8], broken: true}, {<<: *raiders, at: [23, 8]}]}}
  - id: R9
    source: core
    also: {ours: {en: Judging it after the Morale test, ja: モラルテストの後に判定する点}}
    title: {en: Shattered, ja: シャッタード}
    words: broken destroyed dweghom ブロークン 撃破
    text:
      en: A Broken regiment that loses half the stands that it had when it Broke, rounded up, in one round is Shattered, and destroyed. One that began the round Broken counts from then. One attack can both Break and Shatter. Dweghom are never Shattered.
      ja: ブロークンの連隊が、ブロークンになった時点のスタンド数の半分（切り上げ）を同じラウンドに失うと、シャッタードとなり撃破されます。ラウンド開始時からブロークンなら、その時点から数えます。1度の攻撃で両方が起こることもあります。Dweghomはシャッタードになりません。
    diagram:
      table:
        <<: *small
        regiments:
          - {<<: *spearmen, name: {en: 6 stands, ja: 6スタンド}, stands: 6, at: [8, 11], facing: 0}
          - {<<: *spearmen, id: after, name: {en: 2 more Shatter it, ja: あと2スタンドで撃破}, stands: 3, at: [23, 11], facing: 0, broken: true}

  - id: R10
    source: core
    title: {en: Staying in contact, ja: コンタクトの維持}
    words: casualties push 損害 寄せる
    text:
      en: If casualties break the contact in a fight, the enemy that is left standing apart is pushed back into contact by the shortest way. That is no move. One that is still fighting another regiment stays where it is.
      ja: 損害でコンタクトが切れたときは、離れてしまった敵を最短距離で寄せ、再びコンタクトさせます。これは移動ではありません。別の連隊と交戦中の敵は動かしません。
    diagram:
      table: {<<: *small, regiments: [{<<: *spearmen, at: [16, 7]}, {<<: *raiders, at: [16, 9]}]}

  - id: T1
    source: page
    title: {en: Size and keywords of terrain, ja: テレインのサイズとキーワード}
    text:
      en: Each piece has a Size from 0 to 4, and keywords. A forest is Size 4, Traversable, Hindering and Cover, though other sources make it Size 3. A hill is Size 2, Elevated and Obstructing.
      ja: テレインには、0～4のサイズとキーワードがあります。森はサイズ4で、トラバーサブル、ヒンダリング、カバーです（サイズ3とする資料もあります）。丘はサイズ2で、エレベートとオブストラクティングです。
    diagram:
      table: {<<: *small, terrain: [{<<: *forest, at: [9, 9], facing: 90}, {<<: *hill, at: [23, 9], facing: 90}]}
  - id: T2
    source: page
    title: {en: Combining keywords, ja: キーワードの組み合わせ}
    text:
      en: A regiment stands on top of Elevated terrain and inside Traversable terrain, so no piece can be both. It is best to give a piece no more than three keywords.
      ja: 連隊はエレベートでは上に乗り、トラバーサブルでは中に入るので、1つのテレインに両方は付けられません。キーワードは3個までにするのがおすすめです。
    diagram:
      ruling: layout
      table: {<<: *small, terrain: [{<<: *hill, at: [16, 9], facing: 90, name: {en: Elevated and Traversable, ja: エレベートかつトラバーサブル},
        keywords: [elevated, traversable]}]}
  - id: S1
    source: page
    also: {core: {en: Going stand by stand, ja: スタンドごとに判定する点}, ours: {en: Using the higher of two pieces, ja: 高いほうのテレインを使う点}}
    title: {en: Elevated and Traversable, ja: エレベートとトラバーサブル}
    words: hill height 丘 高さ 通行可能
    text:
      en: A stand on Elevated terrain adds that terrain's Size to its own, whether it is looking, looked at or in the way. On two such pieces it uses the higher. Traversable terrain adds nothing.
      ja: エレベートのテレインに乗ったスタンドは、自分のサイズにテレインのサイズを足します。見る側でも、目標でも、間にいる場合でも同じです。2つに乗っていれば高いほうを使います。トラバーサブルでは何も足しません。
    diagram:
      <<: *look
      table: {<<: *small, terrain: [{<<: *hill, at: [5, 8]}],
        regiments: [{<<: *archers, at: [6.3, 8]}, {<<: *knights, stands: 3, at: [17, 8]}, {<<: *raiders, at: [26, 8]}]}
  - id: S2
    source: page
    also: {core: {en: Counting the target's Size too, ja: 目標のサイズも考える点}}
    title: {en: Seeing over things, ja: サイズで見越す}
    words: tall height 高さ
    text:
      en: Something blocks a line, or gives Cover against it, only if it is tall enough. That means at least as large as the viewing stand, and at least as large as the target stand.
      ja: 間にある物が視線を遮ったりカバーになったりするのは、十分に高い場合だけです。見る側と目標のどちらかのスタンドがそれより大きければ、影響しません。
    diagram:
      <<: *look
      target: giant
      table: {<<: *small, terrain: [{<<: *hill, at: [15, 8]}], regiments: [{<<: *archers, at: [6, 8]}, {<<: *giant, at: [25, 8]}]}
  - id: S3
    source: one
    title: {en: Terrain on a hill, ja: 丘の上のテレイン}
    words: stack 重ねる
    text:
      en: In an older edition, a piece that stands wholly on Elevated terrain adds that terrain's Size to its own. The sandbox does so only if the players choose that reading, as in this picture.
      ja: 旧版には、エレベートのテレインに全体が乗っているテレインは、そのサイズを自分のサイズに足すというルールがあります。このツールでは、図のようにその解釈を選んだ場合だけ適用します。
    diagram:
      ruling: sight
      regiment: giant
      target: archers
      table: {<<: *small, readings: {terrain_stacks: true}, regiments: [{<<: *archers, stands: 2, at: [6, 8]}, {<<: *giant, at: [26, 8]}],
        terrain: [{<<: *hill, at: [16, 8], shape: {ellipse: [9, 13]}}, {<<: *block, id: wall, at: [16, 8], shape: {rectangle: [2, 8]}}]}
  - id: L1
    source: core
    also: {ours: {en: No line ending behind the front edge, ja: 前端より後ろへ線を引けない点}}
    title: {en: The front arc, ja: 正面アーク}
    words: los facing 視界 向き
    text:
      en: Some part of the target must be in the viewer's front arc, and no line may end behind the viewer's front edge. A regiment with all-round sight ignores this. A regiment always sees what its front edge touches.
      ja: 目標の一部が、見る側の正面アークに入っている必要があります。また、見る側の前端より後ろへは線を引けません。全周の視界を持つ連隊には、この制限はありません。前端がコンタクトしている相手は常に見えます。
    diagram:
      <<: *look
      table: {<<: *small, regiments: [{<<: *archers, at: [11, 5], facing: 0}, {<<: *raiders, at: [22, 10]}]}
  - id: L2
    source: core
    title: {en: Lines of sight, ja: 視線の引き方}
    words: los
    text:
      en: Draw a line 1 mm wide from the middle of each front-rank stand's front edge to the middle of each edge of each target stand. If one line is clear, the target is seen.
      ja: 最前列の各スタンドの前端中央から、目標の各スタンドの各辺の中央へ、幅1mmの線を引きます。1本でも通れば、目標は見えています。
    diagram:
      <<: *look
      table: {<<: *small, terrain: [{<<: *boulder, at: [16, 6.5], shape: {circle: 6}}], regiments: [{<<: *archers, at: [6, 8]}, {<<: *raiders, at: [26, 7]}]}
  - id: L3
    source: core
    title: {en: Regiments in the way, ja: 間にいる連隊}
    words: los marker マーカー
    text:
      en: The stands of any third regiment block a line if they are tall enough, friend or enemy alike. The viewer's own stands and the target's never do.
      ja: 間にいる別の連隊のスタンドは、十分に高ければ、敵味方を問わず視線を遮ります。見る側と目標のスタンドは遮りません。
    diagram:
      <<: *look
      table: {<<: *small, regiments: [{<<: *archers, at: [6, 8]}, {<<: *spearmen, stands: 4, files: 4, at: [17, 8]}, {<<: *raiders, at: [26, 8]}]}
  - id: L4
    source: page
    also: {core: {en: Going stand by stand, ja: スタンドごとに判定する点}}
    title: {en: Obstructing, ja: オブストラクティング（妨害）}
    words: los hill 妨害 丘
    text:
      en: Obstructing terrain blocks a line if it is tall enough, unless the stand at either end is on it. No other keyword blocks sight. A forest gives Cover, but hides nobody.
      ja: オブストラクティングのテレインは、十分に高ければ視線を遮ります。ただし、見る側か目標のスタンドがその上にいれば遮りません。ほかのキーワードは視線を遮らないので、森はカバーにはなっても、連隊を隠しません。
    diagram:
      <<: *look
      table: {<<: *small, terrain: [{<<: *hill, at: [16, 8]}], regiments: [{<<: *archers, at: [6, 8]}, {<<: *raiders, at: [26, 8]}]}
  - id: L5
    source: page
    also: {ours: {en: "Applying it to all sight, and to the garrison as a target", ja: ボレー以外の視線と、目標になる場合にも適用する点}}
    title: {en: Sight and garrisons, ja: 駐屯地と視線}
    words: los 360
    text:
      en: An occupier looks all round, from any point of its garrison, at the garrison's Size. It is seen at that Size too, and a line to any point of the building will do. Its own garrison never blocks its lines.
      ja: 占拠している連隊は、駐屯地のどの位置からでも全周を見られ、サイズは駐屯地と同じになります。見られるときも同じサイズで、建物のどこかに線が通れば見えます。自分のいる駐屯地に視線を遮られることはありません。
    diagram:
      <<: *look
      regiment: guard
      table: {<<: *small, terrain: [{<<: *tower, at: [6, 8]}], regiments: [*guard, {<<: *knights, stands: 3, at: [18, 8]}, {<<: *raiders, at: [26, 8]}]}
  - id: V1
    source: core
    title: {en: Who can shoot, ja: ボレーの条件}
    words: volley range 射程
    text:
      en: A regiment can shoot if it has Barrage, sees the target and touches no enemy. Each front-rank stand then needs its own clear line, within range, from the middle of its front edge to any point of the target. A stand with none fires nothing.
      ja: Barrageを持ち、目標が見えていて、敵にコンタクトしていない連隊はボレーを行えます。そのうえで最前列の各スタンドに、前端中央から目標のどこかへ届く、射程内の遮られない射線が必要です。射線のないスタンドは撃てません。
    diagram:
      <<: *shoot
      table: {<<: *small, terrain: [{<<: *boulder, at: [10, 4.6]}], regiments: [{<<: *archers, at: [6, 8]}, {<<: *raiders, stands: 2, at: [26, 8]}]}
  - id: V2
    source: core
    title: {en: Shots and half range, ja: 射撃数と射程の半分}
    words: volley effective ボレー
    text:
      en: Each stand fires as many shots as its Barrage. It fires one more if it is nearer to the target than half its range, measured between the closest points.
      ja: 各スタンドは、Barrageの値だけ射撃します。目標との最短距離が射程の半分より近いスタンドは、射撃数が1増えます。
    diagram:
      <<: *shoot
      table: {<<: *small, regiments: [{<<: *archers, at: [7, 8]}, {<<: *raiders, at: [17, 8]}]}
  - id: V3
    source: page
    also: {core: {en: "Going stand by stand after V2, and Cover for a target inside", ja: V2のあとでスタンドごとに判定する点と、中にいる目標のカバー}, ours: {en: The choice of line, ja: 射線の選び方}}
    title: {en: Cover, ja: カバー（遮蔽）}
    words: volley forest ボレー 遮蔽 森
    text:
      en: If a stand's line passes through Cover that is tall enough, its shots are halved, rounding up. This comes after the shot for half range, and only once. A stand that has a clear line round the Cover uses that. A target with every stand in the piece has Cover whatever the line.
      ja: 射線が十分に高いカバーを通るスタンドは、射撃数が半分（切り上げ）になります。射程の半分による追加のあとで適用し、カバーが複数でも半減は1度です。カバーを避けられる射線があれば、そちらを使います。全スタンドがテレインに入っている目標は、射線に関係なくカバーを得ます。
    diagram:
      <<: *shoot
      table: {<<: *small, terrain: [{<<: *forest, at: [16, 8]}], regiments: [{<<: *archers, at: [6, 8]}, {<<: *raiders, at: [26, 8]}]}
  - id: V4
    source: page
    title: {en: When Cover does not count, ja: カバーが効かない場合}
    words: volley forest ボレー 遮蔽 森
    text:
      en: A piece gives no Cover if the shooter is wholly inside it, or if both regiments have a stand in it.
      ja: 撃つ連隊がそのテレインに完全に収まっている場合と、双方の連隊が同じテレインに入っている場合は、カバーは適用されません。
    diagram:
      <<: *shoot
      table: {<<: *small, terrain: [{<<: *forest, at: [7, 8], shape: {ellipse: [9, 12]}}], regiments: [{<<: *archers, at: [8, 8]}, {<<: *raiders, at: [26, 8]}]}
  - id: V5
    source: page
    also: {ours: {en: Every stand shooting, ja: すべてのスタンドが撃つ点}}
    title: {en: Volleys from a garrison, ja: 駐屯地からのボレー}
    text:
      en: An occupier shoots in any direction with all its stands, measuring from any point of the garrison. Some special rules, such as Arcing Fire, do not work there.
      ja: 占拠している連隊は、駐屯地の好きな位置から測り、すべてのスタンドでどの方向にも撃てます。Arcing Fireなど、駐屯地では使えないスペシャルルールもあります。
    diagram:
      <<: *shoot
      table: {<<: *small, terrain: [{<<: *tower, at: [7, 8]}], regiments: [{<<: *archers, garrison: tower}, {<<: *raiders, at: [26, 8]}]}
  - id: P1
    source: core
    also: {one: {en: Not crossing an engaged friend, ja: 交戦中の味方を通れない点}}
    title: {en: Marching, ja: マーチ}
    words: move 移動 ホイール
    text:
      en: A regiment goes forward up to its March, or straight sideways or back up to half of it. Going forward it may wheel on a front corner, paying for the path of the other corner. It may cross friends that are not engaged, but not enemies or the table's edge. It ends clear of all regiments and 1″ from enemies.
      ja: 連隊はマーチの値まで前進するか、その半分まで真横または真後ろへ動きます。前進中は前の角を軸に旋回でき、反対側の角が動いた距離を消費します。交戦中でない味方は通り抜けられますが、敵や戦場の端は越えられません。どの連隊にも重ならず、敵から1″以上離れて止まります。
    diagram:
      {ruling: move, regiment: knights, steps: [forward: 4, wheel: -30, forward: 5], table: {<<: *small, regiments: [{<<: *knights, at: [10, 5]}]}}
  - id: P2
    source: core
    also:
      one: {en: "Keeping off other enemies, and the failed charge", ja: ほかの敵に触れない点と、失敗したチャージの動き}
      ours: {en: Choosing between wheels with as many stands in contact, ja: コンタクトするスタンド数が同じ場合の旋回の選び方}
    title: {en: Charging, ja: チャージ}
    words: 突撃
    text:
      en: A regiment may charge a target that it sees, and arrives if its March plus one die covers the distance. It wheels up to 90° for free, runs straight to contact and swings flush, with as many stands touching as it can. It must end on the face whose arc (R3) held most of its front rank. It may cross friends that are not engaged, but may touch no other enemy. An unengaged enemy that stops it lining up is pushed straight away by up to 1″. If it still cannot lie flush, an unengaged target turns to meet it. A charge earns Impact attacks and Inspired. One that falls short goes straight ahead by the die alone, and stops 1″ from enemies and garrisons.
      ja: 見えている目標にチャージでき、マーチとダイス1個の合計が距離に届けば成功します。90°まで距離を使わずに旋回し、コンタクトするまで直進してから、できるだけ多くのスタンドがコンタクトするように辺をそろえます。コンタクトする面は、最前列のスタンドが最も多く入っていたアーク（R3）の面です。交戦中でない味方は通り抜けられますが、ほかの敵には触れられません。整列の妨げになる交戦中でない敵は、最大1″まっすぐ押しのけます。それでも辺がそろわなければ、交戦中でない目標のほうが回転します。成功するとインパクトアタックとInspiredを得ます。失敗すると出目の分だけ直進し、敵や駐屯地の1″手前で止まります。
    diagram:
      {ruling: charge, regiment: knights, target: raiders, table: {<<: *small, regiments: [{<<: *knights, at: [8, 7]}, {<<: *raiders, at: [23, 9], facing: 255}]}}
  - id: P3
    source: page
    title: {en: Impassable, ja: イムパサブル（通行不可）}
    words: インパサブル 通行不可
    text:
      en: No stand may cross Impassable terrain or stop on it.
      ja: どのスタンドも、イムパサブルのテレインを通ったり、その上で止まったりはできません。
    diagram:
      {ruling: move, regiment: knights, steps: [forward: 12], table: {<<: *small, terrain: [{<<: *boulder, at: [15, 10.5]}], regiments: [{<<: *knights, at: [10, 7]}]}}
  - id: P4
    source: page
    also: {ours: {en: "Rolling for each piece, and for stands that start or end in it", ja: テレインごとに振る点と、中で移動を始める・終えるスタンドも数える点}}
    title: {en: Dangerous and Perilous, ja: デンジャラスとペリラス}
    words: dice 危険 険悪
    text:
      en: Roll a die for each stand that crosses the piece, or starts or ends its move there. Dangerous terrain wounds on a 6, and Perilous on 4 or more. Cavalry and Chariots take two wounds for each. No Morale test follows. Each piece is rolled for separately.
      ja: テレインを通ったスタンド（中で移動を始めた、または終えたものを含みます）ごとに、ダイスを1個振ります。デンジャラスは6、ペリラスは4以上で1ウンズ、騎兵とチャリオットなら2ウンズです。モラルテストは行いません。テレインごとに別々に振ります。
    diagram:
      {ruling: move, regiment: knights, steps: [forward: 12], table: {<<: *small, terrain: [{<<: *ruins, at: [15, 10.5]}], regiments: [{<<: *knights, at: [10, 7]}]}}
  - id: P5
    source: page
    title: {en: Hindering, ja: ヒンダリング（妨げる）}
    words: forest 妨げる 森
    text:
      en: If half its stands or more, rounding up, charge through Hindering terrain, a regiment makes no Impact attacks. A Medium or Heavy regiment does not become Inspired by that charge either.
      ja: 半数（切り上げ）以上のスタンドがヒンダリングのテレインを通ってチャージすると、インパクトアタックを行えません。ミディアムとヘビーの連隊は、そのチャージでInspiredも得られません。
    diagram:
      {ruling: charge, regiment: knights, target: raiders,
        table: {<<: *small, terrain: [{<<: *forest, at: [15, 8]}], regiments: [{<<: *knights, at: [9, 8]}, {<<: *raiders, at: [23, 8]}]}}
  - id: P6
    source: page
    title: {en: Water, ja: ウォーター（水）}
    words: pond swamp 水 池 沼
    text:
      en: While half its stands or more, rounding up, are in Water, a regiment's Clash is 1 lower. It never falls below 1.
      ja: 半数（切り上げ）以上のスタンドがウォーターに入っている間、連隊のクラッシュは1下がります。1より下にはなりません。
    diagram:
      {ruling: move, regiment: knights, steps: [forward: 11], table: {<<: *small, terrain: [{<<: *pond, at: [20, 8]}], regiments: [{<<: *knights, at: [10, 8]}]}}
  - id: P7
    source: core
    title: {en: Reforming, ja: リフォーム}
    words: formation 隊形
    text:
      en: A reform changes the number of files about the middle of the front rank, then turns the regiment on its centre. No stand may go further than its March before that turn. It must end where a march could, clear of other regiments and 1″ from enemies.
      ja: リフォームでは、最前列の中央を基準に隊形を変え、そのあと連隊の中心を軸に向きを変えます。向きを変える前に各スタンドを動かせるのは、マーチの距離までです。終了時の位置にはマーチと同じ条件があり、ほかの連隊に重ならず、敵から1″以上離れる必要があります。
    diagram:
      table:
        <<: *small
        regiments:
          - {<<: *spearmen, id: before, name: {en: Before, ja: リフォーム前}, stands: 4, files: 4, at: [9, 10], facing: 0}
          - {<<: *spearmen, id: after, name: {en: After, ja: リフォーム後}, stands: 4, files: 2, at: [25, 10], facing: 45}
  - id: P8
    source: core
    also: {one: {en: The earliest rounds, ja: 登場できる最初のラウンド}}
    title: {en: Entering the table, ja: 戦場への登場}
    words: reinforcement line reserves arrive deploy 増援ライン リザーブ
    text:
      en: A regiment enters by a March that starts with its front edge on its own table edge, or on a side edge behind its reinforcement line. That line crosses the table at the rearmost corner of its side's foremost regiment that no enemy has passed. If stands still hang over the edge, it must March again. It cannot charge in that round. Light regiments arrive from round 1, Medium from 2 and Heavy from 3.
      ja: 連隊は、自軍側の端か、増援ラインより手前の左右の端に前辺を合わせ、そこからマーチして登場します。増援ラインは、敵に追い越されていない自軍の連隊のうち、最も前にいるものの最後尾の角を通ります。スタンドが端からはみ出していれば、もう1度マーチします。登場したラウンドにはチャージできません。ライトは第1、ミディアムは第2、ヘビーは第3ラウンドから登場できます。
    diagram:
      {ruling: move, regiment: spearmen, steps: [forward: 6], table: {<<: *small, round: 2, regiments: [{<<: *spearmen, at: [12, 0], facing: 0}, {<<: *archers, at: [24, 12], facing: 0}]}}
  - id: P9
    source: core
    title: {en: In an objective zone, ja: 目標ゾーンに入っているスタンド}
    words: score seize 得点 確保
    text:
      en: A stand is in an objective zone as soon as any part of it overlaps the zone. Select a zone to see who has how many stands in it.
      ja: スタンドは、一部でも目標ゾーンに重なっていれば、その中にいるものとします。ゾーンを選ぶと、どの連隊が何スタンド入っているかが表示されます。
    diagram:
      table: {<<: *small, zones: [{<<: *zone, at: [16, 8]}], regiments: [{<<: *spearmen, at: [12.8, 6]}, {<<: *raiders, at: [21, 8]}]}
  - id: G1
    source: page
    title: {en: Garrisons, ja: 駐屯地}
    words: building tower house 建物 塔 家屋
    text:
      en: A garrison is a building that a regiment can occupy. It has a Size, a Defense and a Capacity. Defense 1 and Capacity 4 are advised.
      ja: 駐屯地は、連隊が占拠できる建物です。サイズ、防御力、キャパシティを持ちます。防御力は1、キャパシティは4がおすすめです。
    diagram:
      table: {<<: *small, terrain: [{<<: *tower, at: [9, 9]}, {<<: *house, at: [23, 9]}]}
  - id: G2
    source: page
    title: {en: The halo, ja: 駐屯地の1″圏}
    words: ハロー 1インチ
    text:
      en: No regiment may cross a garrison or come within 1″ of it. The exceptions are marching in (G3), marching out (G10, G11) and charging the enemy inside (G12).
      ja: 連隊は駐屯地の上を通れず、周囲1″以内（1″圏）にも入れません。例外は、占拠するとき（G3）、外へ出るとき（G10、G11）、中の敵にチャージするとき（G12）です。
    diagram:
      table: {<<: *small, terrain: [*tower], regiments: [{<<: *knights, at: [13.2, 8]}]}
  - id: G3
    source: page
    title: {en: Occupying, ja: 占拠}
    words: enter 入る
    text:
      en: Infantry with no more stands than the Capacity occupies an empty garrison by marching until it touches. It is taken off the table and shown on the building, and its activation ends. All other regiments stay out of the halo.
      ja: スタンド数がキャパシティ以下の歩兵は、空いている駐屯地にコンタクトするまでマーチすると占拠できます。連隊は戦場から取り除いて建物の上に示し、アクティベートを終えます。それ以外の連隊は、1″圏に入れません。
    diagram:
      {ruling: move, regiment: spearmen, steps: [forward: 5.5], table: {<<: *small, terrain: [{<<: *tower, at: [20, 8]}], regiments: [{<<: *spearmen, at: [12, 8]}]}}
  - id: G4
    source: page
    title: {en: Defense in a garrison, ja: 駐屯地の防御力}
    text:
      en: An occupier adds the garrison's Defense to its own. It sees by L5 and shoots by V5.
      ja: 占拠している連隊は、駐屯地の防御力を自分のディフェンスに足します。視線はL5、ボレーはV5に従います。
    diagram:
      {ruling: fight, regiment: raiders, target: guard, table: {<<: *small, terrain: [*tower], regiments: [*guard, {<<: *raiders, at: [18.5, 8]}]}}
  - id: G5
    source: page
    title: {en: The round of arrival, ja: 占拠したラウンド}
    words: leave 出る
    text:
      en: A regiment cannot leave a garrison in the round in which it went in.
      ja: 駐屯地を占拠したラウンドのうちは、そこから出られません。
    diagram:
      <<: *leave
      table: {<<: *wide, terrain: [*keep], regiments: [{<<: *guard, occupied_round: 1}]}
  - id: G6
    source: page
    title: {en: Marching out, ja: 駐屯地から出る}
    words: leave withdraw 撤退
    text:
      en: Leaving a garrison takes two March actions and ends the activation. It is allowed even while enemies touch the building.
      ja: 駐屯地から出るにはマーチアクションを2回使い、アクティベートはそこで終わります。敵が駐屯地にコンタクトしていても出られます。
    diagram:
      <<: *leave
      ghost: [10, 13]
      table: {<<: *wide, terrain: [*keep], regiments: [*guard, {<<: *raiders, at: [28.5, 13]}]}
  - id: G7
    source: page
    also: {ours: {en: "The limits on the first stand, the free formation, and the places where no stand may be", ja: 最初のスタンドへの制限、隊形が自由な点、置けない場所}}
    title: {en: Placing the regiment outside, ja: 出るときの配置}
    words: leave march out
    text:
      en: One stand must touch the garrison. Every stand must be within March of it, 1″ from enemies and off other regiments, in any formation and facing. No stand may be on the garrison, off the table, on Impassable terrain or in another halo.
      ja: 1スタンドを駐屯地にコンタクトさせて置きます。すべてのスタンドを駐屯地からマーチ以内に収め、敵から1″以上離し、ほかの連隊に重ねません。隊形と向きは自由です。駐屯地の上、戦場の外、イムパサブルの上、別の駐屯地の1″圏には置けません。
    diagram:
      <<: *leave
      ghost: [42, 13]
      table: {<<: *wide, terrain: [*keep], regiments: [*guard, {<<: *raiders, at: [31.6, 13]}]}
  - id: G8
    source: page
    title: {en: Getting out Broken, ja: ブロークンで出る}
    words: leave march out
    text:
      en: Only if G7 cannot be met anywhere, in any formation, may the regiment reach up to twice its March. It is then Broken. While a nearer placement exists, the longer reach is illegal.
      ja: どの場所、どの隊形でもG7を満たせない場合に限り、マーチの2倍まで使って配置できます。その連隊はブロークンになります。マーチ以内に置ける場所があるうちは、2倍の範囲は使えません。
    diagram:
      <<: *leave
      ghost: [42, 13]
      table:
        <<: *wide
        terrain:
          - {<<: *tower, at: [24, 13]}
          - {<<: *block, id: far, at: [27, 18.1]}
          - {<<: *block, id: near, at: [27, 7.9]}
          - {<<: *block, id: end, at: [18.6, 13], shape: {rectangle: [3.2, 7.2]}}
        regiments: [{<<: *guard, stands: 4, files: 2, march: 4}]
  - id: G9
    source: page
    also: {ours: {en: The tolerance of 0.05″, ja: 0.05″の判定精度}}
    title: {en: No way out, ja: 出られないとき}
    words: trapped surrounded leave march out 包囲
    text:
      en: If there is no room even within twice its March, the regiment cannot leave. The sandbox settles this to 0.05″, and calls anything tighter a close call.
      ja: マーチの2倍以内にも置けない連隊は、駐屯地から出られません。このツールは0.05″の精度で判定し、それより際どい場合はその旨を表示します。
    diagram:
      <<: *leave
      table:
        <<: *wide
        terrain: [*keep]
        regiments:
          - *guard
          - {<<: *raiders, at: [30, 13]}
          - {<<: *raiders, id: west, at: [22, 13], facing: 90}
          - {<<: *raiders, id: far, stands: 2, at: [26, 17], facing: 180}
          - {<<: *raiders, id: near, stands: 2, at: [26, 9], facing: 0}
  - id: G10
    source: page
    also: {ours: {en: "The direction of the step, and stopping at the table's edge, Impassable terrain and other halos", ja: 離れる方向と、戦場の端・イムパサブル・別の1″圏で止まる点}}
    title: {en: Stepping away, ja: 駐屯地から離れる}
    words: leave march out
    text:
      en: Once placed, the regiment steps straight out, without turning, until it is 1″ from the garrison. It stops early rather than come within 1″ of an enemy or run into a regiment. The table's edge, Impassable terrain and other halos stop it too.
      ja: 配置した連隊は、向きを変えずにまっすぐ、駐屯地から1″離れます。敵の1″以内に入る場合や、ほかの連隊に重なる場合は、その手前で止まります。戦場の端、イムパサブル、別の駐屯地の1″圏でも止まります。
    diagram:
      <<: *leave
      ghost: [42, 13]
      table: {<<: *wide, terrain: [*keep], regiments: [*guard]}
  - id: G11
    source: ours
    title: {en: Left in the halo, ja: 1″圏に残った連隊}
    text:
      en: A regiment that could not step the whole inch may stay where it is. Its next move must take it out of the halo.
      ja: 1″離れきれなかった連隊は、その場にとどまってかまいません。ただし、次の移動では1″圏の外へ出なければなりません。
    diagram:
      table: {<<: *small, terrain: [{<<: *tower, at: [12, 8]}],
        regiments: [{<<: *spearmen, at: [17.5, 8], left_in_halo: true}, {<<: *raiders, at: [18.5, 8]}]}
  - id: G12
    source: page
    title: {en: Charging a garrison, ja: 駐屯地へのチャージ}
    text:
      en: A garrison that the enemy holds can be charged as if it were the regiment. The charger lines up to touch as much of it as it can. No Impact attacks are made against it.
      ja: 敵が占拠している駐屯地には、その連隊に対するのと同じようにチャージできます。チャージした連隊は、できるだけ広くコンタクトするように整列します。インパクトアタックは行えません。
    diagram:
      {ruling: charge, regiment: knights, target: guard,
        table: {<<: *small, terrain: [{<<: *tower, at: [23, 8]}], regiments: [{<<: *knights, at: [9, 8]}, {<<: *guard, side: blue}]}}
  - id: G13
    source: page
    title: {en: Attacking a garrison, ja: 駐屯地を攻める}
    words: clash fight クラッシュ
    text:
      en: The attacker's whole front rank counts as in contact, and its other stands support. If it also touches another enemy regiment, it must attack that one instead.
      ja: 攻める連隊は、最前列全体がコンタクトしているものとして扱い、残りのスタンドはサポートします。別の敵連隊にもコンタクトしている場合は、そちらを攻撃しなければなりません。
    diagram:
      {ruling: fight, regiment: raiders, target: guard, table: {<<: *small, terrain: [*tower], regiments: [*guard, {<<: *raiders, stands: 5, at: [18.5, 8]}]}}
  - id: G14
    source: page
    title: {en: Defending a garrison, ja: 駐屯地を守る}
    words: clash fight クラッシュ
    text:
      en: Every stand of the occupier counts as in contact. Each may attack any of the enemies that touch the garrison.
      ja: 占拠している連隊は、すべてのスタンドがコンタクトしているものとして扱います。各スタンドは、駐屯地にコンタクトしている敵から攻撃する相手を選べます。
    diagram:
      ruling: fight
      regiment: raiders
      target: guard
      table: {<<: *small, terrain: [*tower], regiments: [*guard, {<<: *raiders, at: [18.5, 8]}, {<<: *giant, at: [13.5, 8], facing: 90}]}
  - id: G15
    source: page
    title: {en: Destroying the occupier, ja: 中の連隊を撃破したとき}
    words: take capture 奪う
    text:
      en: A regiment that destroys the occupier while touching the garrison may move in at once, if G3 allows. That takes no action, but ends its activation. If it stays outside, it may reform for free.
      ja: 駐屯地にコンタクトしたまま中の連隊を撃破した連隊は、G3を満たせばただちに占拠できます。アクションは使いませんが、アクティベートは終わります。占拠しない場合は、フリーアクションでリフォームできます。
    diagram:
      {ruling: victory, regiment: raiders, target: guard, table: {<<: *small, terrain: [*tower], regiments: [*guard, {<<: *raiders, at: [18.5, 8]}]}}
  - id: X1
    source: core
    title: {en: Leader, ja: リーダー（Leader）}
    words: special リーダー スペシャルルール
    text:
      en: The Command Stand has +1 Attack, and +1 Barrage if it has Barrage at all. The extra shot is added before any halving.
      ja: コマンドスタンドのアタックが1増え、Barrageがあればそれも1増えます。増えた分は、半減する前に足します。
    diagram:
      <<: *shoot
      table: {<<: *small, regiments: [{<<: *archers, at: [7, 8], special_rules: [Leader]}, {<<: *raiders, at: [24, 8]}]}
  - id: X2
    source: core
    title: {en: Unstoppable and Standard Bearer, ja: アンストッパブル、スタンダードベアラー}
    words: special reroll 振り直し スペシャルルール
    text:
      en: With either rule, a charge die that falls short is rolled again, once. A Standard Bearer also adds 1″ to the regiment's second March, or 2″ with Forced March.
      ja: UnstoppableかStandard Bearerがあれば、届かなかったチャージのダイスを1度だけ振り直します。Standard Bearerがあれば、2回目のマーチも1″（Forced Marchを持つ連隊は2″）伸びます。
    diagram:
      ruling: charge
      regiment: knights
      target: raiders
      table: {<<: *small, regiments: [{<<: *knights, at: [9, 8], special_rules: [Unstoppable]}, {<<: *raiders, at: [24, 8]}]}
  - id: X3
    source: core
    title: {en: Juggernaut and Phalanx, ja: ジャガーノート、ファランクス}
    words: special スペシャルルール
    text:
      en: No die is rolled for the charge. A Juggernaut reaches March + 5″, and a Phalanx March + 3″. A Phalanx cannot occupy a garrison.
      ja: チャージでダイスを振りません。Juggernautはマーチ＋5″、Phalanxはマーチ＋3″まで届きます。Phalanxは駐屯地を占拠できません。
    diagram:
      ruling: charge
      regiment: knights
      target: raiders
      table: {<<: *small, regiments: [{<<: *knights, at: [7.5, 8], special_rules: [Juggernaut]}, {<<: *raiders, at: [24, 8]}]}
  - id: X4
    source: core
    also: {one: {en: Crossing garrisons and halos, ja: 駐屯地と1″圏も越える点}}
    title: {en: Fly, ja: フライ（Fly）}
    words: special 飛行 スペシャルルール
    text:
      en: The regiment marches and charges over other regiments, Impassable terrain, garrisons and their halos, but ends on none of them. Of other terrain, only what it starts or ends in affects it.
      ja: ほかの連隊、イムパサブルのテレイン、駐屯地とその1″圏を飛び越えてマーチやチャージができますが、その上には止まれません。そのほかのテレインは、出発点と到着点にあるものだけが影響します。
    diagram:
      ruling: move
      regiment: knights
      steps: [forward: 12]
      table: {<<: *small, terrain: [{<<: *boulder, at: [14, 8]}], regiments: [{<<: *knights, at: [10, 8], special_rules: [Fly]}]}
  - id: X5
    source: core
    title: {en: Vanguard and Irregular, ja: ヴァンガード、イレギュラー}
    words: special スペシャルルール
    text:
      en: Vanguard (X) adds X″ to the March by which the regiment enters the table (P8). An Irregular regiment neither sets its own side's reinforcement line nor pushes back the enemy's. The line that Pathfinders set is not pushed back.
      ja: Vanguard (X)は、戦場に登場する最初のマーチ（P8）をX″伸ばします。Irregularの連隊は、自軍の増援ラインを押し上げず、敵の増援ラインも押し戻しません。Pathfindersの連隊が押し上げた増援ラインは、押し戻されません。
    diagram:
      ruling: move
      regiment: spearmen
      steps: [forward: 10]
      table: {<<: *small, round: 2, regiments: [{<<: *spearmen, at: [16, 0], facing: 0, special_rules: [Vanguard (4)]}]}
  - id: X6
    source: core
    title: {en: Loose Formation, ja: ルーズフォーメーション}
    words: special スペシャルルール
    text:
      en: Shots at the regiment are halved as they are by Cover (V3), and only once if there is Cover too. It makes no Impact attacks.
      ja: Loose Formationの連隊への射撃数は、カバー（V3）と同じく半分になります。カバーがあっても半減は1度だけです。この連隊はインパクトアタックを行いません。
    diagram:
      <<: *shoot
      table: {<<: *small, regiments: [{<<: *archers, at: [7, 8]}, {<<: *raiders, at: [24, 8], special_rules: [Loose Formation]}]}
  - id: X7
    source: core
    title: {en: Sureshot and Longshot, ja: シュアショット、ロングショット}
    words: special スペシャルルール
    text:
      en: Sureshot ignores Cover, but not a Loose Formation. Longshot gives the extra shot of V2 at any distance within range.
      ja: Sureshotはカバーを無視しますが、Loose Formationは無視できません。Longshotは、射程内なら距離に関係なくV2の射撃数＋1を得ます。
    diagram:
      <<: *shoot
      table: {<<: *small, terrain: [{<<: *forest, at: [16, 8]}], regiments: [{<<: *archers, at: [7, 8], special_rules: [Sureshot]}, {<<: *raiders, at: [24, 8]}]}
  - id: X8
    source: core
    also: {one: {en: When Cover counts, ja: カバーが有効になる条件}}
    title: {en: Arcing Fire, ja: アーシングファイア}
    words: special aim 曲射 スペシャルルール
    text:
      en: After Take Aim, the regiment may shoot at −1 Volley at a target in its front arc and range that a friend sees, whatever is between. Cover counts only if every stand of the target is in it. A regiment in a garrison loses this rule (V5). The sandbox uses it only where it gives more shots.
      ja: Arcing Fireの連隊はTake Aimの後、正面アークと射程の中にいて味方から見えている目標を、間の物を越えてボレー−1で射撃できます。カバーは、目標の全スタンドがその中にいる場合だけ有効です。駐屯地からは使えません（V5）。このツールは、射撃数が増える場合にだけ使います。
    diagram:
      <<: *shoot
      aim: true
      table: {<<: *small, terrain: [{<<: *hill, at: [14, 7]}],
        regiments: [{<<: *archers, at: [6, 7], special_rules: [Arcing Fire]}, {<<: *knights, at: [25, 11.5], facing: 180}, {<<: *raiders, at: [25, 5]}]}
  - id: X9
    source: core
    also: {ours: {en: Where the lines start, ja: 線を引く位置}}
    title: {en: Weapon Platform, ja: ウェポンプラットフォーム}
    words: special スペシャルルール
    text:
      en: For a volley, the regiment's flank arcs count as its front. The lines then start from the middle of each stand's edge on the flank that faces the target.
      ja: Weapon Platformの連隊は、射撃では側面アークも正面として扱います。その場合は、目標を向いた側面にある各スタンドの辺の中央から線を引きます。
    diagram:
      <<: *shoot
      table: {<<: *small, regiments: [{<<: *archers, name: {en: War wagon, ja: 戦闘馬車}, type: chariot, stands: 1, at: [8, 11], facing: 0, special_rules: [Weapon Platform]},
        {<<: *raiders, at: [24, 8]}]}
  - id: X10
    source: one
    also: {ours: {en: Charging only ahead, ja: チャージを正面に限る点}}
    title: {en: Fluid Formation, ja: フルイドフォーメーション}
    words: special スペシャルルール
    text:
      en: The regiment sees and shoots all round, from the rank or file nearest the target. It still charges only what is ahead. With Acute Senses every arc is its front, so it sees all round, and is always struck as from the front.
      ja: Fluid Formationの連隊は、横幅に関係なく全方向を見て射撃できます。線は目標に最も近い面のスタンドから引きます。チャージできるのは正面だけです。Acute Sensesの連隊はすべてのアークが正面となり、全方向が見え、どこから攻撃されても正面として扱います。
    diagram:
      <<: *shoot
      table: {<<: *small, regiments: [{<<: *archers, at: [6, 8], facing: 270, special_rules: [Fluid Formation]}, {<<: *raiders, at: [24, 8]}]}
  - id: X11
    source: core
    title: {en: Towering Presence and Swarm, ja: タワリングプレゼンス、スウォーム}
    words: special スペシャルルール
    text:
      en: Towering Presence makes a regiment Size 4, and Swarm makes it Size 1, whatever its type.
      ja: タイプに関係なく、Towering Presenceの連隊はサイズ4、Swarmの連隊はサイズ1になります。
    diagram:
      ruling: sight
      regiment: archers
      target: giant
      table: {<<: *small, terrain: [*tower], regiments: [{<<: *archers, stands: 2, at: [6, 8]}, {<<: *giant, at: [25, 8], special_rules: [Towering Presence]}]}
  - id: X12
    source: one
    title: {en: Two copies of a rule, ja: 同じルールの重複}
    words: special stack plus スペシャルルール 累積
    text:
      en: Two copies of a rule (X) do not add, and the higher counts. One that is written (+X) adds to it.
      ja: (X)の付いた同じルールを2つ持っていても合計せず、高いほうを使います。(+X)と書かれたものは加算します。
    diagram:
      {ruling: charge, regiment: knights, target: raiders, table: {<<: *small, regiments: [{<<: [*knights, *strong], at: [9, 8], special_rules: [Impact (3), Impact (+2)]}, {<<: [*raiders, *strong], at: [23, 8]}]}}
  - id: X13
    source: ours
    title: {en: Rules that players teach, ja: プレイヤーが登録するルール}
    words: special own faction spell bonus teach スペシャルルール 独自 呪文 ボーナス
    text:
      en: Any other special rule can be taught from a regiment's card, as a few effects with conditions. A bonus for one round is given the same way. What it adds comes on top of other rules. Each ruling that it bears on marks it as a player's own, and names any rule that could matter but is not applied.
      ja: ほかのスペシャルルールは、連隊のカードから効果と条件を選んで登録できます。1ラウンド限りのボーナスも同じ方法で付けます。数値はほかのルールに加算します。関係する判定には「独自登録」と表示し、影響しうるのに適用していないルールも示します。
    diagram:
      <<: *shoot
      table: {<<: *small, regiments: [{<<: [*archers, *strong], at: [8, 8], own_rules: [{name: Keen Eyes, effects: [{do: volley}]}]}, {<<: [*raiders, *strong], at: [23, 8]}]}

  - id: F1
    source: core
    also: {ours: {en: Which face is struck, ja: 攻撃を受ける面の決め方}}
    title: {en: The dice of an attack, ja: 攻撃のダイス}
    words: clash odds hit impact support special 確率 クラッシュ ヒット インパクト サポート スペシャルルール
    text:
      en: A die succeeds at or under its number; a 6 always fails, and a 1 always hits. A volley hits on Volley. In a Clash each stand that touches the target rolls its Attacks and every other rolls 1, or X with Support (X) unless engaged in flank or rear. They hit on Clash, as do the X dice a stand of Impact (X). A Clash strikes the face with the longest contact, and each shooting stand the face whose arc it stands in.
      ja: ダイスは目標値以下で成功します。6は必ず失敗し、1は必ずヒットします。射撃はボレーの値でヒットします。クラッシュでは、目標とコンタクトしているスタンドがアタックの値だけ、ほかのスタンドはダイスを1個ずつ振ります（Support (X)ならX個。側面か背面で交戦中は除く）。これらと、Impact (X)でスタンドごとにX個振るダイスは、クラッシュの値でヒットします。攻撃を受ける面は、クラッシュではコンタクトが最も長い面、ボレーでは射撃する各スタンドがいるアークの面です。
    diagram:
      {ruling: fight, regiment: raiders, target: guard, table: {<<: *small, terrain: [*tower], regiments: [{<<: [*guard, *strong]}, {<<: [*raiders, *strong], stands: 6, at: [18.5, 8]}]}}
  - id: F2
    source: core
    title: {en: Inspired and Take Aim, ja: InspiredとTake Aim}
    words: odds bonus 確率 インスパイア エイム
    text:
      en: Inspired, from a charge, is +1 Clash, but never for Impact. Take Aim is +1 Volley. Each is applied last, and if it would make 5 or more, 6s are rolled again instead.
      ja: チャージで得るInspiredはクラッシュ＋1です（インパクトアタックには効きません）。Take Aimはボレー＋1です。どちらも最後に適用し、値が5以上になる場合は、代わりに6の出目を振り直します。
    diagram:
      <<: *shoot
      aim: true
      table: {<<: *small, regiments: [{<<: [*archers, *strong], at: [8, 8]}, {<<: [*raiders, *strong], at: [23, 8]}]}
  - id: F3
    source: core
    title: {en: Saves, ja: セーブ}
    words: odds defense evasion shield cleave special 確率 ディフェンス イベイジョン シールド スペシャルルール
    text:
      en: Each hit is saved on the better of Defense and Evasion, or is a wound. With 0 there is no save. From the front, Shield and Phalanx each add 1 to Defense; in a garrison only G4 counts. Armor Piercing (X) in a volley, Cleave (X) in a Clash and Brutal Impact (X) on Impact lower Defense by X, less any Hardened (X). They never lower Evasion.
      ja: ヒットごとに、ディフェンスとイベイジョンの高いほうでセーブを行い、失敗するとウンズになります。0ならセーブはできません。正面からの攻撃には、ShieldとPhalanxがそれぞれディフェンス＋1です（駐屯地の中ではG4だけ）。ボレーのArmor Piercing (X)、クラッシュのCleave (X)、インパクトアタックのBrutal Impact (X)は、Hardened (X)を差し引いた分だけディフェンスを下げます。イベイジョンは下げません。
    diagram:
      <<: *shoot
      table: {<<: *small, regiments: [{<<: [*archers, *strong], at: [8, 8]}, {<<: [*raiders, *strong], at: [23, 8], special_rules: [Shield]}]}
  - id: F4
    source: core
    title: {en: Morale, ja: モラル}
    words: odds resolve flank rear terrifying special 確率 リゾルブ 士気 スペシャルルール
    text:
      en: After a Clash or Impact, remove the casualties, then roll a die for each wound against Resolve. Each failure is another wound. The highest Resolve in the regiment counts, a character's included, or the lowest once it is Broken. A regiment with no Resolve passes every test. Resolve has +1 with 4 to 6 stands left, +2 with 7 to 9 and +3 with more, counting characters, and +1 from the front for Phalanx, unless it is Broken by then (R8). Terrifying (X) lowers it by X, except for the Fearless. Struck in the flank, passes are rolled again; in the rear, all fail.
      ja: クラッシュかインパクトアタックの後、損害を取り除いてから、ウンズの数だけリゾルブでダイスを振ります。失敗1個ごとに1ウンズ追加です。キャラクターを含めて最も高いリゾルブを使い、ブロークンなら最も低いものを使います。リゾルブを持たない連隊はすべて成功します。キャラクターを含めて4～6スタンド残っていれば＋1、7～9なら＋2、それ以上なら＋3、Phalanxは正面に対して＋1ですが、その時点でブロークンなら得られません（R8）。Terrifying (X)は、Fearlessでない相手のリゾルブをX下げます。側面への攻撃では成功を振り直し、背面ではすべて失敗します。
    diagram:
      {ruling: charge, regiment: knights, target: raiders, table: {<<: *small, regiments: [{<<: [*knights, *strong], at: [9, 8], special_rules: [Impact (4)]}, {<<: [*raiders, *strong], at: [24, 9], facing: 0}]}}
  - id: F5
    source: core
    title: {en: Rerolls and extra hits, ja: 振り直しと追加ヒット}
    words: odds flurry special 確率 フラリー スペシャルルール
    text:
      en: Flurry rolls missed Clash dice again, and Opportunists does so for a Clash or volley into a flank or rear. No die is rolled again twice. With Relentless Blows in a Clash, Rapid Volley in a volley, or a skill of 6 or more, each 1 is two hits, but never on Impact. Torrential Fire adds half its hits, rounded up, wherever V2 gives its extra shot. Indomitable (X) cancels X failed Morale dice. Automaton and Animate Vessel pass them all, and Animate Vessel also gives Terrifying (1) and Brittle. Against a Clash or Impact, 2 of a Brittle regiment's passed saves fail on its flank, and 4 in its rear.
      ja: Flurryはクラッシュで外れたダイスを、Opportunistsは側面か背面へのクラッシュとボレーで外れたダイスを振り直します。振り直しは1度だけです。クラッシュのRelentless Blows、ボレーのRapid Volley、または値が6以上のときは、1の出目が2ヒットになります（インパクトアタックは除く）。Torrential Fireは、V2の射撃数＋1を得るとき、ヒット数の半分（切り上げ）を追加します。Indomitable (X)は失敗したモラルのダイスをX個取り消します。AutomatonとAnimate Vesselはすべて成功し、Animate VesselはTerrifying (1)とBrittleも得ます。Brittleの連隊は、クラッシュとインパクトアタックで成功したセーブのうち、側面なら2個、背面なら4個が失敗になります。
    diagram:
      <<: *shoot
      table: {<<: *small, regiments: [{<<: [*archers, *strong], at: [10, 8], special_rules: [Torrential Fire]}, {<<: [*raiders, *strong], at: [20, 8]}]}
  - id: F6
    source: core
    title: {en: Bonuses and what cancels them, ja: ボーナスと打ち消し}
    words: odds special fury shock bastion smite dread parry dauntless 確率 スペシャルルール
    text:
      en: After a charge, Fury is +1 Attacks and Shock +1 Clash. Glorious Charge gives Impact +1 Clash and Terrifying (1). Bastion (X) is +X Defense while it is on. Deadshots and Aimed Shot are always aimed, and Inspired and Dauntless always Inspired. Dauntless is never Broken. Bravery is Fearless, and rallies when it activates. In melee, Linebreaker cancels Shield and Bastion but not Phalanx, and Parry the enemy's second rolls to hit. Dread cancels Inspired, unless the enemy always has it. Iron Discipline cancels what flank and rear do to Morale and Support. In a Clash, Smite makes Defense 0, but leaves Evasion.
      ja: チャージの後、Furyはアタック＋1、Shockはクラッシュ＋1です。Glorious Chargeはインパクトアタックにクラッシュ＋1とTerrifying (1)を与えます。Bastion (X)はオンの間ディフェンス＋Xです。DeadshotsとAimed Shotは常にTake Aimの効果を、InspiredとDauntlessは常にInspiredを得ます。Dauntlessはブロークンになりません。BraveryはFearlessを得て、行動開始時にブロークンから回復します。白兵戦では、LinebreakerがShieldとBastion（Phalanxは除く）を、Parryが敵の命中判定の振り直しを打ち消します。Dreadは、常に得ている場合を除いて敵のInspiredを打ち消します。Iron Disciplineは、側面と背面によるモラルとSupportの不利をなくします。Smiteはクラッシュで敵のディフェンスを0にします（イベイジョンは残ります）。
    diagram:
      {ruling: charge, regiment: knights, target: raiders, table: {<<: *small, regiments: [{<<: [*knights, *strong], at: [9, 8], special_rules: [Impact (3), Glorious Charge]}, {<<: [*raiders, *strong], at: [23, 8]}]}}
  - id: F7
    source: core
    also: {ours: {en: Which saves Tenacious changes, ja: Tenaciousで成功にするセーブの選び方}}
    title: {en: Faces and second chances, ja: 出目の効果と振り直し}
    words: odds special deadly flawless tenacious blessed oblivious 確率 スペシャルルール
    text:
      en: Fiend Hunter rolls misses against Brutes and Monsters again, and Untouchable its saves of 6. Once a round in melee, Blessed rolls all misses or all failed saves again. With Deadly Blades in a Clash, or Deadly Shot in a volley, a save that fails on a 6 is two wounds. With Flawless Strikes in a Clash, or Precise Shot in a volley, a hit of 1 meets Defense 0, but an extra hit that it brings does not. Tenacious (X) passes X failed saves of an attack, the worst first. Oblivious counts half its failed Morale dice, rounded up, after Indomitable.
      ja: Fiend Hunterはブルートとモンスターに外れたダイスを、Untouchableはセーブの6を振り直します。Blessedは1ラウンドに1度、白兵戦で外れたダイスか失敗したセーブをすべて振り直します。クラッシュのDeadly BladesとボレーのDeadly Shotでは、6で失敗したセーブが2ウンズになります。クラッシュのFlawless StrikesとボレーのPrecise Shotでは、1のヒットに対するディフェンスが0になります（追加ヒットは除く）。Tenacious (X)は1回の攻撃につき、失敗したセーブを損害の大きい順にX個成功にします。Obliviousは、Indomitableの後に残ったモラルの失敗を半分（切り上げ）だけ数えます。
    diagram:
      <<: *shoot
      table: {<<: *small, regiments: [{<<: [*archers, *strong], at: [10, 8], special_rules: [Deadly Shot]}, {<<: [*raiders, *strong], at: [20, 8], special_rules: [Tenacious (1)]}]}
  - id: F8
    source: core
    title: {en: Automatic hits, ja: 自動ヒット}
    words: odds special trample aura lethal demise counter 確率 スペシャルルール
    text:
      en: Automatic hits are saved as usual, and cause no Morale test. Trample (X) makes X for each stand, if its activation ends with an enemy touching its front. The sources differ on Aura of Death, Lethal Demise and Counter-Attack, so the players say how many hits those make.
      ja: 自動ヒットは通常どおりセーブでき、モラルテストは起こしません。Trample (X)は、行動の終了時に正面で敵とコンタクトしていれば、スタンドごとにX回ヒットします。Aura of Death、Lethal Demise、Counter-Attackは資料によって内容が違うため、ヒット数はプレイヤーが入力します。
    diagram:
      {ruling: charge, regiment: knights, target: raiders, table: {<<: *small, regiments: [{<<: [*knights, *strong], at: [9, 8], special_rules: [Impact (2), Trample (2)]}, {<<: [*raiders, *strong], at: [23, 8]}]}}
  - id: N1
    source: one
    title: {en: The round, ja: ラウンド}
    words: game phase turn 対戦 フェイズ
    text:
      en: A round has five phases, which are reinforcements, command, supremacy, actions and victory. A game has ten rounds, unless its scenario says otherwise.
      ja: ラウンドは、増援、コマンド、先攻決め、アクション、得点の5つのフェイズで進みます。シナリオに指定がなければ、対戦は10ラウンドです。
    diagram: &armies
      table: {<<: *small, zones: [{<<: *zone, at: [16, 8]}], regiments: [{<<: *spearmen, at: [7, 8]}, {<<: *raiders, at: [25, 8]}]}
  - id: N2
    source: one
    title: {en: Reinforcements, ja: 増援}
    words: reserves arrive game リザーブ 登場
    text:
      en: Each side may choose one regiment that could arrive to do so, or to wait, without a roll. The rest roll a die. Light arrives on 4 or less in rounds 1 and 2, Medium on 2 in round 2 and 4 in round 3, and Heavy on 2 in round 3 and 4 in round 4. In the round after those it always arrives, and cannot wait. In round 3 a Heavy regiment may use only its own edge. One that cannot come on arrives in the next round without a roll.
      ja: 両軍は、登場できる連隊を1個選び、ダイスなしで登場または待機させられます。残りはダイスを1個振ります。ライトは第1・第2ラウンドに4以下、ミディアムは第2ラウンドに2以下・第3ラウンドに4以下、ヘビーは第3ラウンドに2以下・第4ラウンドに4以下で登場します。その次のラウンドには必ず登場し、待機できません。第3ラウンドのヘビーは自軍側の端からだけ登場します。場所がなかった連隊は、次のラウンドにダイスなしで登場します。
    diagram: *armies
  - id: N3
    source: one
    also: {ours: {en: Ties, ja: 同点の扱い}}
    title: {en: Command stacks and supremacy, ja: コマンドスタックと先攻決め}
    words: cards order turn game カード 順番
    text:
      en: Each side secretly puts its regiments in order, with those that are arriving. Each rolls a die, the smaller stack takes 1 off, and the lower chooses who starts. A tie is rolled again. The sides then take turns to activate their top card. Characters' cards, which are for spells and duels, are left out.
      ja: 両軍は、登場する連隊も含めて、連隊の順番を秘密に決めます。ダイスを1個ずつ振り、カードの少ない側は1を引いて、小さいほうが先攻を選びます。同点は振り直しです。その後、交互に一番上のカードをアクティベートします。呪文とデュエルに使うキャラクターのカードは扱いません。
    diagram: *armies
  - id: N4
    source: one
    also: {page: {en: What garrisons end, ja: 駐屯地によるアクティベートの終了}}
    title: {en: Activations, ja: アクティベート}
    words: actions free game アクション フリーアクション
    text:
      en: An activation is two different actions, but March and Reform may be repeated. Unengaged, they are March, Charge, Reform, Rally, Take Aim and Volley. Engaged, they are Clash, Inspire, Combat Rally, Combat Reform and Withdraw. A free action takes no place, but three is the most in all. An arriving regiment must March first. A failed charge ends the activation, and so does entering or leaving a garrison.
      ja: アクティベートでは異なるアクションを2回行いますが、マーチとリフォームは繰り返せます。交戦していなければ、マーチ、チャージ、リフォーム、ラリー、Take Aim、ボレーから選びます。交戦中は、クラッシュ、Inspire、コンバットラリー、コンバットリフォーム、撤退から選びます。フリーアクションは2回に数えませんが、合計3回までです。登場する連隊は最初にマーチします。チャージの失敗と駐屯地の出入りで、アクティベートは終了します。
    diagram: {ruling: action, regiment: archers, action: volley, table: {<<: *small, game: {phase: actions, activation: {regiment: archers, actions: [march]}}, regiments: [{<<: *archers, at: [7, 8]}, {<<: *raiders, at: [25, 8]}]}}
  - id: N5
    source: one
    also: {core: {en: Rallies, ja: ラリー}}
    title: {en: "Aim, Inspired and rallies", ja: Take Aim・Inspired・ラリー}
    words: game action アクション
    text:
      en: Take Aim lasts for the next volley of that activation. Inspired, from Inspire or a charge, lasts to the activation's end. Rally and Combat Rally both end Broken.
      ja: Take Aimは、そのアクティベート中の次のボレーにだけ効きます。InspireやチャージによるInspiredは、アクティベートの終わりまで続きます。ラリーとコンバットラリーは、どちらもブロークンを解除します。
    diagram: *armies
  - id: N6
    source: core
    also: {ours: {en: "Closing up, and reforming after a failure", ja: 間を詰める点と、失敗してもリフォームする点}}
    title: {en: Combat Reform, ja: コンバットリフォーム}
    words: engaged game 交戦
    text:
      en: A Combat Reform tests Resolve. Failing costs a wound for each stand in contact, with Morale, and it reforms all the same. It then closes up square to its enemy. It must keep as many stands in contact, on the same face of the enemy, and add no more than two files.
      ja: コンバットリフォームではリゾルブテストを行います。失敗すると、コンタクトしているスタンドの数だけウンズを受けてモラルテストも行いますが、リフォームはできます。その後、敵の面に向かって間を詰めます。敵の同じ面に同じ数以上のスタンドがコンタクトし続ける必要があり、横に増やせるのは2スタンドまでです。
    diagram: &melee
      table: {<<: *small, regiments: [{<<: *spearmen, at: [16, 8]}, {<<: *raiders, at: [16, 8]}]}
  - id: N7
    source: one
    also: {ours: {en: Which stand goes to which enemy, ja: スタンドの割り振り方}}
    title: {en: Several enemies, ja: 複数の敵}
    words: clash split game クラッシュ
    text:
      en: A regiment that touches several enemies gives each stand one of them, and resolves each group apart. In a game, the enemy that you choose gets every stand but those that touch only another.
      ja: 複数の敵とコンタクトしている連隊は、スタンドごとに相手を1つ決め、相手ごとに解決します。対戦では、別の敵とだけコンタクトしているスタンド以外は、すべて選んだ敵を攻撃します。
    diagram: *melee
  - id: O1
    source: one
    also: {ours: {en: Garrisons, ja: 駐屯地の扱い}}
    title: {en: Seizing a zone, ja: ゾーンの確保}
    words: objective score weight hold 目標ゾーン 得点 重み
    text:
      en: From round 2, a side seizes a zone if it has both more stands overlapping it and more weight there. A Light stand weighs 0, Medium and Heavy 1, a Monster 3, and a Broken one 0. Characters count, at their regiment's Class, and so do an occupier's stands if its garrison overlaps the zone. Nobody seizes a zone that is friendly to them, or one that a marker friendly to the enemy overlaps.
      ja: 第2ラウンドから、ゾーンに重なるスタンドの数と重みの両方で上回る側が、そのゾーンを確保します。重みは、ライトが0、ミディアムとヘビーが1、モンスターが3、ブロークンは0です。キャラクターは連隊のクラスで数え、駐屯地がゾーンに重なっていれば中のスタンドも数えます。自軍の味方のゾーンと、敵の味方のマーカーが重なるゾーンは確保できません。
    diagram: {ruling: seize, zone: zone, table: {<<: *small, round: 2, zones: [{<<: *zone, at: [16, 8]}], regiments: [{<<: *spearmen, at: [15, 8]}, {<<: *raiders, at: [25, 8]}]}}
  - id: O2
    source: one
    also: {ours: {en: Whom a zone is friendly to, ja: ゾーンの味方の陣営}}
    title: {en: Attacking a marker, ja: マーカーへの攻撃}
    words: objective friendly destroy 目標マーカー 味方
    text:
      en: From round 2, a marker that is not friendly can be charged or struck, or shot at within half range. It has 3 Wounds, counted apart for each side, Defense 3 and no Resolve. An attack does it at most 1 wound, or 2 from a Heavy regiment's Clash or Impact. Regiments may March through it, and touching it engages nobody. Unless the players change it, a marker is friendly to the side whose edge is nearer, and a zone to nobody.
      ja: 第2ラウンドから、味方でないマーカーにチャージやクラッシュができ、射程の半分以内ならボレーもできます。マーカーはウンズ3（陣営ごとに数えます）、ディフェンス3で、リゾルブはありません。1回の攻撃で与えるのは1ウンズまで、ヘビーの連隊のクラッシュとインパクトは2ウンズまでです。連隊はマーカーを通り抜けられ、コンタクトしても交戦にはなりません。変更しなければ、マーカーは近いほうの端の陣営の味方で、ゾーンはどちらの味方でもありません。
    diagram:
      table: {<<: *small, markers: [{id: marker, name: {en: Marker, ja: マーカー}, at: [20, 10]}], regiments: [{<<: *archers, at: [11, 9]}]}
  - id: O3
    source: one
    title: {en: Points, ja: 得点}
    words: score scenario winner victory 配点 勝敗 シナリオ
    text:
      en: A scenario gives points for each zone, for holding several, and for each marker, character or regiment destroyed. The players can change them. Only those of Forlorn Hope are known whole, which are 2 a zone, 3 more for three zones, 3 a marker and 2 a character, over ten rounds. Any other uses 2 a zone and 3 a marker as a stand-in, and the score can be corrected by hand.
      ja: シナリオは、ゾーンの確保、複数の確保、マーカー・キャラクター・連隊の撃破に配点を定めます。配点は変更できます。すべて分かっているのは決死隊だけで、ゾーン2点、3か所でさらに3点、マーカー3点、キャラクター2点の10ラウンドです。それ以外は仮にゾーン2点、マーカー3点とし、得点は手動で修正できます。
    diagram: *armies
  - id: A1
    source: page
    title: {en: Errors on a table, ja: 戦場のエラー}
    words: agree check 事前合意 チェック
    text:
      en: It is an error for a piece to be both Elevated and Traversable, or for a regiment to stand where P1, P3 or G2 forbids. Contact after a charge is allowed, and so are G11 and being left near an enemy when a fight ends. A character must be of its regiment's type (R5). A table with errors can still be edited and ruled on.
      ja: エレベートとトラバーサブルを両方持つテレインや、P1・P3・G2で禁じられた位置にいる連隊はエラーです。チャージ後のコンタクト、G11、交戦が終わって敵の近くに残った場合は例外です。キャラクターは連隊と同じタイプである必要があります（R5）。エラーがあっても、編集や判定はできます。
    diagram:
      ruling: layout
      table: {<<: *small, terrain: [{<<: *boulder, at: [18, 9]}], regiments: [{<<: *spearmen, at: [17.5, 8]}]}
  - id: A2
    source: page
    title: {en: Advice on laying out terrain, ja: テレイン配置の目安}
    words: agree check 事前合意 チェック
    text:
      en: Give a piece no more than three keywords. Garrisons should be 4″ to 6″ across, at least 6″ apart, and off the objective zones. The sandbox warns when they are not.
      ja: キーワードは1つのテレインに3個までにします。駐屯地は直径4～6″にし、互いに6″以上離して、目標ゾーンには重ねません。外れていると警告が出ます。
    diagram:
      ruling: layout
      table: {<<: *small, terrain: [{<<: *tower, at: [8, 8]}, {<<: *house, at: [17, 8]}], zones: [{<<: *zone, at: [22, 8]}]}
  - id: A3
    source: core
    title: {en: Tournament tables, ja: 大会用の戦場}
    words: agree check 事前合意 チェック トーナメント
    text:
      en: This check is optional, and comes from the tournament pack. Use at most nine pieces, at least 9″ apart, with at most two garrisons and at least two Obstructing. Put no Impassable piece on a zone, and nothing on a marker. Even official layouts can fail it.
      ja: 大会規定に基づく任意のチェックです。テレインは9個までで、互いに9″以上離します。駐屯地は2個まで、オブストラクティングは2個以上です。目標ゾーンにイムパサブルを、目標マーカーにはどのテレインも重ねません。公式の配置例でも満たさないことがあります。
    diagram:
      table: {<<: *small, terrain: [{<<: *hill, at: [7, 8]}, {<<: *tower, at: [22, 8]}], measures: [{from: hill, to: tower}]}
