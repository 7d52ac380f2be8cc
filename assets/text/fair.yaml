step.scenario: {en: Scenario, ja: シナリオ}
step.generate: {en: Generate, ja: 自動生成}
step.mirror: {en: Mirror, ja: ミラー}
step.balance: {en: Balance, ja: バランス}
step.check: {en: Check, ja: チェック}
step.agreement:
  en: "Agree"
  ja: "合意"
step.agreed:
  en: This table is agreed, so its terrain and objectives are locked and will stay.
  ja: この戦場は合意済みです。ロックされたテレインと目標ゾーン・マーカーは、そのまま残ります。

tool.scenario: {en: Scenario, ja: シナリオ}
tool.scenario.hint:
  en: Choose objectives or a layout, or drag in zones and markers of your own.
  ja: シナリオや配置例を選ぶか、ゾーンとマーカーを戦場にドラッグしてください。
scenario.objectives: {en: Objectives · 2025 tournament pack, ja: シナリオ（2025年の大会パック）}
scenario.layouts: {en: "Replace the terrain with a 2026 layout", ja: "テレインを2026年版の配置に置き換える"}
scenario.approximate:
  en: Positions are approximate. Players read them off the publisher's diagrams, so check them against your pack.
  ja: 位置は、プレイヤーが公式の図から読み取ったおおよその値です。お手元の資料で確認してください。
scenario.scaled:
  en: They are for a 72″ × 48″ table. Positions are scaled to yours, and sizes are not.
  ja: 72″ × 48″の戦場用です。位置はこの戦場に合わせて拡大・縮小しますが、大きさは変えません。
scenario.own: {en: Or drag in your own, ja: ドラッグして自由に置く}
scenario.new.zone_6: {en: 6″ zone, ja: 6″ゾーン}
scenario.new.zone_9: {en: 9″ zone, ja: 9″ゾーン}
scenario.new.marker: {en: Marker, ja: マーカー}
scenario.edit: {en: Edit selected, ja: 選択中のものを編集}
scenario.clear: {en: Clear objectives, ja: 目標ゾーン・マーカーをすべて消す}
scenario.markers_block.true:
  en: Markers block sight as Size 2 stands. That is a reading, in the table's settings.
  ja: マーカーはサイズ2のスタンドとして視線を遮ります。この解釈は戦場の設定で変更できます。
scenario.markers_block.false:
  en: Markers do not block sight. That is a reading, in the table's settings.
  ja: マーカーは視線を遮りません。この解釈は戦場の設定で変更できます。
scenario.set.objectives:
  en: "The objectives are now those of {name}. Their positions are approximate."
  ja: "「{name}」の目標ゾーン・マーカーを配置しました（位置はおおよそ）。"
scenario.set.layout:
  en: "The terrain is now that of {name}. Undo brings yours back."
  ja: "テレインを「{name}」の配置にしました。「元に戻す」で取り消せます。"
scenario.set.beside_locked:
  en: "{name} is set out, and {count} locked {count:thing stays|things stay} too."
  ja: "「{name}」を配置しました。ロックされた{count}個はそのまま残っています。"
scenario.unknown: {en: "No scenario is called \"{name}\".", ja: "「{name}」というシナリオはありません。"}
scenario.did_you_mean: {en: "Did you mean {name}?", ja: "「{name}」のことですか？"}
scenario.choice: {en: "{name} ({id})", ja: "{name}（{id}）"}
scenario.choices.objectives: {en: "Objectives: {choices}.", ja: "シナリオ：{choices}"}
scenario.choices.layouts: {en: "Layouts: {choices}.", ja: "配置例：{choices}"}

tool.generate: {en: Generate, ja: 自動生成}
tool.generate.hint:
  en: To keep a piece, click it and lock it (L). Then generate again.
  ja: 残したいテレインは、クリックしてロック（Lキー）してから生成し直してください。
generate.new: {en: Generate new terrain, ja: テレインを新しく生成}
generate.seed: {en: Seed, ja: シード}
generate.again: {en: Generate from this seed, ja: このシードで生成}
generate.again.tip:
  en: The same seed and choices give the same table.
  ja: シードと設定が同じなら、同じ配置になります。
generate.about:
  en: Replaces all unlocked terrain with pieces that are the same for both sides and keep to the tournament limits.
  ja: ロックしていないテレインを、点対称で大会の制限も満たす配置に置き換えます。
generate.kept: {en: Kept, ja: そのまま残すもの}
generate.objectives: {en: Objectives, ja: 目標ゾーン・マーカー}
generate.locked_pieces: {en: Locked pieces, ja: ロックしたテレイン}
generate.lock: {en: Lock the selected piece, ja: 選択中のテレインをロック}
generate.unlock: {en: Unlock the selected piece, ja: 選択中のテレインのロックを解除}
generate.pieces: {en: Number of pieces, ja: テレインの数}
generate.any: {en: Any, ja: 自動}
generate.presets: {en: Terrain that you have, ja: 手持ちのテレイン}
generate.working: {en: Generating, ja: 生成中}
generate.overtaken:
  en: The table changed while terrain was being generated, so it was left as it is.
  ja: 生成中に戦場が変更されたため、結果は反映しませんでした。
generate.subject: {en: "Seed {seed}", ja: "シード {seed}"}
generate.done: {en: "{count} pieces", ja: "テレイン{count}個"}
generate.done.summary:
  en: The same for both sides, and within the tournament limits (A1 to A3).
  ja: 点対称の配置で、大会の制限（A1～A3）を満たしています。
generate.done.but_regiments:
  en: The terrain is symmetric and passes A1 to A3, but some regiments stand where they may not.
  ja: テレインは対称でA1～A3を満たしますが、位置が不適正な連隊があります。
generate.nothing: {en: Nothing fits, ja: 配置が見つかりません}
generate.nothing.summary: {en: The table is unchanged., ja: 戦場は変更していません。}
generate.refused:
  en: Nothing fits, so no table was generated.
  ja: 条件に合う配置が見つからないため、生成しませんでした。
generate.no_room:
  en: "{attempts} tries found no room for {count} pieces {gap} apart on a {width} × {depth} table. Try a larger table, smaller terrain, or fewer objectives or locked pieces."
  ja: "{attempts}回試しましたが、{width} × {depth}の戦場にテレイン{count}個を{gap}間隔で置けませんでした。戦場を広げるか、小さいテレインを使うか、目標ゾーン・マーカーやロックを減らしてください。"
generate.odd_count:
  en: This number of pieces needs one at the very centre, with a rectangular or round shape and no marker under it.
  ja: この個数にするには、中央に長方形か円形のテレインを1個置く必要があります。中央にマーカーがあると置けません。
generate.locked:
  en: "The locked pieces and their twins fail a check. {cause}"
  ja: "ロックしたテレインとその対が、チェックを満たしません。{cause}"
generate.unmatched:
  en: "{piece} does not mirror its twin, and both are locked."
  ja: "{piece}が対のテレインと対称ではなく、どちらもロックされています。"
generate.too_many_locked:
  en: "The locked pieces and their twins make {count}, and only {wanted} were asked for."
  ja: "ロックしたテレインとその対だけで{count}個になり、指定の{wanted}個を超えます。"
generate.no_obstructing:
  en: A tournament table needs {least} Obstructing pieces, and the chosen terrain has too few that pass A1 and A2.
  ja: 大会ではオブストラクティングのテレインが{least}個必要ですが、選んだテレインには、A1とA2を満たすものが足りません。
generate.bad_count:
  en: "The number of pieces must be from {least} to {most}."
  ja: "テレインの数は{least}～{most}個にしてください。"
generate.unknown_preset: {en: "No preset is called \"{name}\". {hint}", ja: "「{name}」というプリセットはありません。{hint}"}
generate.needs_layout:
  en: --as-published needs the name of a layout after --scenario, such as "Wheel of War".
  ja: --as-published を使うには、--scenario に「戦いの車輪」などの配置例の名前を指定してください。
generate.place: {en: "x {x}, y {y}, {facing}°", ja: "x {x}、y {y}、{facing}°"}
generate.notes: {en: Notes, ja: 備考}
generate.written: {en: "Written to {file}.", ja: "{file}に保存しました。"}
generate.from_layout:
  en: "These are the kinds of piece in {name}, placed afresh. Add --as-published for the layout itself."
  ja: "「{name}」と同じ種類のテレインを新しく配置しました。配置例そのものを使うには --as-published を付けてください。"

command.generate: {en: Write a fair table from a seed, ja: シードから公平な戦場を生成します}
generate.argument.out: {en: the battlefield file to write, ja: 書き出す戦場ファイル}
generate.argument.seed:
  en: the same seed gives the same table (random if left out)
  ja: 同じシードからは同じ戦場ができます（省略するとランダム）
generate.argument.scenario:
  en: a set of objectives, or a layout whose kinds of piece to use; may be given once for each
  ja: 目標ゾーン・マーカーを決めるシナリオの名前、または使うテレインの種類を決める配置例の名前（それぞれ1回ずつ指定できます）
generate.argument.as_published: {en: write the layout itself, ja: 配置例をそのまま書き出します}
generate.argument.from:
  en: start from this table, keeping all but its unlocked terrain
  ja: この戦場をもとに、ロックしていないテレインだけを置き換えます
generate.argument.table: {en: "the table's width and depth, in inches", ja: 戦場の幅と奥行き（インチ）}
generate.argument.pieces: {en: "the number of pieces, from 5 to 9", ja: テレインの数（5～9）}
generate.argument.presets: {en: use only these presets, ja: 使うプリセットを限定します}

tool.mirror: {en: Mirror, ja: ミラー}
tool.mirror.hint:
  en: With mirror mode ticked, add, move or change a piece and its twin follows.
  ja: ミラーモードでは、テレインを追加・移動・変更すると、対のテレインも同じように変わります。
action.mirror: {en: Mirror mode, ja: ミラーモード}
mirror.status: {en: Mirror on, ja: ミラー中}
mirror.about:
  en: Each new piece gets a twin, a half turn away about the centre, which follows every edit. A piece on the centre is its own twin.
  ja: 新しいテレインには、中央を挟んで点対称の位置に対になるテレインができ、どこで編集しても連動します。中央に置いたものは1つのままです。
mirror.symmetric: {en: Symmetric, ja: 対称です}
mirror.symmetric.summary:
  en: Every piece has a twin or is on the centre.
  ja: 中央以外のすべてのテレインに、対になるものがあります。
mirror.unmatched: {en: Not symmetric, ja: 対称ではありません}
mirror.unmatched.summary:
  en: "{count} {count:piece has|pieces have} no match on the other side."
  ja: "反対側に同じものがないテレインが{count}個あります。"
mirror.match_all: {en: Match them all, ja: すべて対称にする}
mirror.match_all.tip:
  en: Adds the missing twins. Where twins differ, the one nearer to Red's edge is copied.
  ja: 足りない対を追加します。対同士が違う場合は、赤側の端に近いほうに合わせます。
mirror.list: {en: Or one at a time, ja: 1つずつ対称にする}
mirror.add: {en: Add its twin, ja: 対を追加}
mirror.align: {en: Copy to its twin, ja: 対をこちらに合わせる}
mirror.both_locked:
  en: Both twins are locked. Unlock one first.
  ja: 対の両方がロックされています。先にどちらかを解除してください。

tool.balance: {en: Balance, ja: バランス}
tool.balance.hint:
  en: "Drag a piece, and the verdict follows."
  ja: "テレインをドラッグすると、判定も変わります。"
balance.subject: {en: Red's half against Blue's, ja: 赤の陣と青の陣の比較}
balance.even: {en: Even, ja: 互角です}
balance.even.summary:
  en: Each area matches to within a tenth, or about one stand.
  ja: どの面積も、差は1割以内か、およそ1スタンド分以内です。
balance.uneven: {en: Uneven, ja: 偏りがあります}
balance.ground: {en: "Ground, in square inches", ja: 面積（平方インチ）}
balance.ground.cover: {en: Cover, ja: カバー}
balance.ground.obstructing: {en: Blocks sight, ja: 視線を遮るテレイン}
balance.ground.hindering: {en: Hindering, ja: ヒンダリング}
balance.ground.impassable: {en: Impassable, ja: イムパサブル}
balance.ground.elevated: {en: Elevated, ja: エレベート}
balance.objectives: {en: Near objective zones, ja: 目標ゾーンの近く}
balance.garrisons: {en: "Garrisons within {gap}", ja: "{gap}以内の駐屯地"}
balance.sight: {en: "Hidden infantry, in square inches", ja: 歩兵の死角（平方インチ）}
balance.hidden.whole: {en: Wholly hidden, ja: 完全な死角}
balance.hidden.a_third: {en: Partly hidden, ja: 部分的な死角}
balance.hidden.note:
  en: "Dark ground is hidden from infantry anywhere on the other side's edge. Regiments are left out."
  ja: "暗い部分は、相手側の端のどこにいる歩兵からも見えません。連隊は計算に含めません。"
balance.figures.even: {en: "Red {red} · Blue {blue}", ja: "赤 {red}・青 {blue}"}
balance.figures.red: {en: "Red {red} > Blue {blue}", ja: "赤 {red} > 青 {blue}"}
balance.figures.blue: {en: "Red {red} < Blue {blue}", ja: "赤 {red} < 青 {blue}"}
balance.half.red: {en: Red's half, ja: 赤の陣}
balance.half.blue: {en: Blue's half, ja: 青の陣}
balance.show.red: {en: "Red's", ja: "赤"}
balance.show.blue: {en: "Blue's", ja: "青"}
scenario.contents: {en: "{zones} ◯  {markers} ★", ja: "{zones} ◯  {markers} ★"}
scenario.contents.layout: {en: "{kinds}", ja: "{kinds}"}
scenario.replace: {en: "Replace", ja: "置き換える"}
scenario.ask.terrain:
  en: "{name} is a layout of terrain. It replaces your {count} {count:piece|pieces}."
  ja: "「{name}」はテレインの配置です。現在のテレイン{count}個が置き換えられます。"
scenario.ask.agreed:
  en: "This table is agreed. Setting out {name} withdraws the agreement, and replaces what was there."
  ja: "この戦場は合意済みです。「{name}」を配置すると合意が取り消され、現在の配置が置き換えられます。"
check.tournament.scenario:
  en: "The tournament rules (A3) are on, as this is a tournament scenario."
  ja: "大会用のシナリオなので、大会ルール（A3）も確認しています。"
balance.favours: {en: "It favours {side}", ja: "{side}が有利です"}
balance.has: {en: "{side} has {better}.", ja: "{side}の陣は、{better}の点で有利です。"}
balance.then: {en: "{first} {second}", ja: "{first}{second}"}
balance.better.cover: {en: "more Cover", ja: "カバーの多さ"}
balance.better.obstructing: {en: "more that blocks sight", ja: "視線を遮るテレインの多さ"}
balance.better.hindering: {en: "less Hindering ground", ja: "ヒンダリングの少なさ"}
balance.better.impassable: {en: "less Impassable ground", ja: "イムパサブルの少なさ"}
balance.better.elevated: {en: "more high ground", ja: "高所の広さ"}
balance.better.garrisons: {en: "more garrisons by the zones", ja: "目標ゾーンに近い駐屯地の数"}
balance.better.hidden: {en: "more room to hide", ja: "死角の広さ"}
balance.move.centre:
  en: "Move {piece} {far} toward {edge}, onto the centre line."
  ja: "{piece}を{edge}へ向けて{far}動かし、中央線に置くと差が縮まります。"
balance.move.across:
  en: "Move {piece} {far} toward {edge}, into the other half."
  ja: "{piece}を{edge}へ向けて{far}動かし、反対側の陣に置くと差が縮まります。"
balance.no_move:
  en: "No one move straight across mends it: try Mirror."
  ja: "1個を動かすだけでは解消できません。ミラーを試してください。"
balance.apply: {en: "Move it", ja: "動かす"}
balance.figures: {en: "The figures", ja: "詳しい数値"}
balance.show: {en: "Shade where infantry is hidden", ja: "歩兵の死角を表示"}
balance.show.none: {en: "Off", ja: "なし"}
scenario.with_english: {en: "{name} ({english})", ja: "{name}（{english}）"}
