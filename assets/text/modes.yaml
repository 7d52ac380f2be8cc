mode.setup:
  en: "Set up"
  ja: "準備"
mode.play:
  en: "Play"
  ja: "プレイ"
mode.settle:
  en: "Settle"
  ja: "裁定"
mode.learn:
  en: "Learn"
  ja: "学ぶ"
mode.setup.about:
  en: "Lay out fair terrain, agree it, and print the sheet."
  ja: "公平なテレインを配置して合意し、シートを印刷します。"
mode.play.about:
  en: "Move, shoot, charge and fight, with the odds of each."
  ja: "移動・射撃・チャージ・戦闘を、確率を見ながら試せます。"
mode.settle.about:
  en: "Say who looks and what lies between. It says where to lay the laser."
  ja: "見る側と間にあるものを選ぶと、レーザーを当てる場所を示します。"
mode.learn.about:
  en: "Short lessons, practice and every rule."
  ja: "短いレッスン、練習問題、ルール一覧があります。"
mode.play.how:
  en: "Click a regiment for its card and its actions. Then point at an enemy to see what each would do. Reserves wait beyond their own edge."
  ja: "連隊をクリックすると、カードとアクションが表示されます。続けて敵にポインターを合わせると、それぞれの結果が分かります。控えの連隊は自軍の端の外で待機しています。"
mode.settle.how:
  en: "Click two regiments on the table, once they stand as on the real one."
  ja: "実際と同じ配置にしてから、戦場の連隊を2つクリックします。"
mode.learn.how:
  en: New to Conquest? Take the basics, which need ten minutes, and then play a first game with a coach.
  ja: Conquestは初めてですか？　10分の入門コースのあと、コーチと一緒に対戦してみましょう。
welcome.purpose:
  en: "A referee and a teacher for Conquest: The Last Argument of Kings."
  ja: "Conquest: The Last Argument of Kings の審判と先生を務めるツールです。"
welcome.setup:
  en: "Agree terrain before a game"
  ja: "対戦前にテレインを合意する"
welcome.settle:
  en: "Settle a line of sight"
  ja: "視線の争いを裁定する"
welcome.learn:
  en: "Learn to play"
  ja: "遊び方を学ぶ"
welcome.try:
  en: "Or try it here"
  ja: "ここで試す"
welcome.how:
  en: "Click a regiment, then an enemy, for its line of sight. Click the tower to march out of it. Drag anything."
  ja: "連隊、敵の順にクリックすると視線を判定します。塔をクリックすると駐屯地から出られるか分かります。何でもドラッグできます。"
tool.learn:
  en: "Learn"
  ja: "学ぶ"
tool.card:
  en: "Card"
  ja: "カード"
tool.card.hint:
  en: "Click a regiment for its card and its actions. Drag anything."
  ja: "連隊をクリックすると、カードとアクションが表示されます。何でもドラッグできます。"
tool.card.hint.actor:
  en: "Point at an enemy for the odds, and click it for the ruling. A click on the grass lets the regiment go."
  ja: "敵にポインターを合わせると確率、クリックすると判定が出ます。空き地をクリックすると選択を解除します。"
tool.hint.pair:
  en: "Click another enemy, or the target again to let it act. Drag anything and the ruling follows."
  ja: "別の敵をクリックすると目標が変わり、目標をもう一度クリックすると行動する側になります。ドラッグすると判定も更新されます。"
tool.move.hint.reserve:
  en: "Click where {name} is to march to. It comes on from the nearest edge that it may use."
  ja: "{name}のマーチ先をクリックしてください。使える端のうち、最も近い端から入ります。"
tool.print:
  en: "Print"
  ja: "印刷"
tool.print.hint:
  en: "The sheet has the map, each piece's place and values, and lines for both players to sign."
  ja: "シートには、地図、各テレインの位置と値、両プレイヤーの署名欄が載ります。"
step.terrain:
  en: "Terrain"
  ja: "テレイン"
step.arrange:
  en: "Arrange"
  ja: "配置"
step.armies:
  en: "Armies"
  ja: "アーミー"
step.print:
  en: "Print"
  ja: "印刷"
action.basics:
  en: "Start the basics"
  ja: "基本から始める"
action.measure:
  en: "Measure"
  ja: "計測"
inspector.real:
  en: "From a real table"
  ja: "実際のテーブルから"
report.all:
  en: "All the reasons"
  ja: "すべての理由"
charge.steering:
  en: "Set the wheel"
  ja: "旋回を指定する"
card.summary:
  en: "{class_} {type} · {strength}"
  ja: "{class_}・{type}・{strength}"
card.and:
  en: "{first} · {rest}"
  ja: "{first}・{rest}"
card.files:
  en: "Files"
  ja: "最前列"
card.close:
  en: "Close the card"
  ja: "カードを閉じる"
card.guess:
  en: "{name}: only a guess. Type the real value."
  ja: "{name}：推定値です。正しい値を入力してください。"
card.needs_wounds:
  en: "First type its Wounds, under W on its card."
  ja: "先にカードのWの欄にウンズを入力してください。"
offer.bring_on:
  en: "Bring on"
  ja: "戦場に入る"
offer.in_tray:
  en: "{name} is not on the table yet."
  ja: "{name}はまだ戦場にいません。"
offer.no_barrage:
  en: "{name} has no Barrage and range. If it can shoot, type them on its card."
  ja: "{name}にはBarrageと射程がありません。射撃できる連隊なら、カードに入力してください。"
offer.in_garrison:
  en: "{name} is in a garrison, and cannot charge."
  ja: "{name}は駐屯地にいるため、チャージできません。"
offer.no_contact:
  en: "{name} touches no enemy that it may strike."
  ja: "{name}は、攻撃できる敵とコンタクトしていません。"
deed.marched:
  en: "marched {name}"
  ja: "{name}をマーチさせました"
deed.brought_on:
  en: "brought {name} on"
  ja: "{name}を戦場に入れました"
deed.reformed:
  en: "reformed {name}"
  ja: "{name}をリフォームしました"
deed.occupied:
  en: "moved {name} into a garrison"
  ja: "{name}で駐屯地を占拠しました"
deed.marched_out:
  en: "marched {name} out"
  ja: "{name}を駐屯地から出しました"
deed.charged:
  en: "charged {target} with {name}"
  ja: "{name}で{target}にチャージしました"
deed.failed:
  en: "failed a charge with {name}"
  ja: "{name}のチャージに失敗しました"
deed.wounded:
  en: "entered casualties for {name}"
  ja: "{name}の損害を入力しました"
deed.broke:
  en: "marked {name} as Broken"
  ja: "{name}をブロークンにしました"
deed.rallied:
  en: "rallied {name}"
  ja: "{name}をラリーさせました"
deed.changed:
  en: "changed {name}"
  ja: "{name}を変更しました"
deed.added:
  en: "added {name}"
  ja: "{name}を追加しました"
deed.removed:
  en: "removed {name}"
  ja: "{name}を取り除きました"
deed.turned:
  en: "turned {name}"
  ja: "{name}の向きを変えました"
deed.round:
  en: "went on to round {round}"
  ja: "第{round}ラウンドに進めました"
page.hint.play:
  en: "Tap a regiment for its card and its actions. Then tap an enemy to see what each would do."
  ja: "連隊をタップすると、カードとアクションが表示されます。続けて敵をタップすると、それぞれの結果が分かります。"
page.hint.settle:
  en: "Or tap two regiments above, to use their position."
  ja: "配置を使うときは、上の連隊を2つタップします。"
page.hint.setup:
  en: "Tap anything to select it, and then drag it. Or add one of these."
  ja: "タップで選択してから、ドラッグで動かします。下から選んで追加もできます。"
page.hint.add:
  en: "Now tap where it goes."
  ja: "置く場所をタップしてください。"
page.hint.target:
  en: "Now tap an enemy of {name}."
  ja: "{name}の目標となる敵をタップしてください。"
page.hint.march:
  en: "March {march}. Tap where it is to go, or drag it there. Infantry occupies a garrison on contact."
  ja: "マーチ{march}。行き先をタップするか、ドラッグしてください。歩兵は駐屯地にコンタクトすると占拠します。"
page.hint.reserve:
  en: "Tap where {name} is to march to."
  ja: "{name}のマーチ先をタップしてください。"
page.hint.march_out:
  en: "Or tap beside the garrison, to come out on that side."
  ja: "駐屯地のそばをタップすると、その側から出られるか判定します。"
page.files.fewer:
  en: "Narrower"
  ja: "幅を狭く"
page.files.more:
  en: "Wider"
  ja: "幅を広く"
page.wounds:
  en: "Wounds it takes"
  ja: "受けたウンズ"
page.not_legal:
  en: "That is not legal, for the reason given."
  ja: "表示された理由により、実行できません。"
page.add_rule:
  en: "Add a rule, by its name"
  ja: "名前を入力してルールを追加"
page.withdraw:
  en: "Withdraw my acceptance"
  ja: "合意を取り下げる"
sight.show:
  en: "What is drawn"
  ja: "表示する内容"
