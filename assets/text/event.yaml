command.pack:
  en: Lay out every table of an event for every round, and write its pack as a PDF
  ja: イベントの全テーブル・全ラウンドのテレインを配置し、設営パックをPDFに書き出します
pack.help.event: {en: the event, ja: イベントのファイル}
pack.help.out: {en: the pack to write, ja: 書き出す設営パック}
pack.help.tables: {en: also write each layout as a table in this folder, ja: 各配置を戦場ファイルとして、このフォルダーにも書き出します}
pack.bad_out:
  en: "Cannot write {file}. The name must end in .pdf."
  ja: "{file} には書き出せません。.pdf で終わる名前にしてください。"
pack.laying: {en: "Laying out the tables… {percent}%", ja: "テレインを配置中… {percent}%"}
pack.drawing: {en: "Drawing the pack… {percent}%", ja: "設営パックを作成中… {percent}%"}
pack.layouts: {en: "{count} {count:layout is|layouts are} in {folder}.", ja: "配置{count}件を {folder} に保存しました。"}
pack.kept:
  en: "{count} different {count:file|files} of the same name {count:was|were} kept, as in {example}."
  ja: "同じ名前の別のファイル{count}件は、{example} のような名前で残しました。"

event.not_an_event:
  en: "This is not an event. An event has tables, rounds and terrain."
  ja: "イベントのファイルではありません。イベントには tables、rounds、terrain が必要です。"
event.round_count:
  en: "Give a scenario for each round, for 1 to {most} rounds, as in [Echelon, Melee, Bulwark]."
  ja: "[Echelon, Melee, Bulwark] のように、ラウンドごとのシナリオを並べてください（1〜{most}ラウンド）。"
event.is_layout:
  en: "\"{found}\" is a layout of terrain. A round needs a scenario with objectives, such as Echelon."
  ja: "「{found}」はテレインの配置例です。ラウンドには、Echelon のように目標ゾーンのあるシナリオを指定してください。"
event.not_cupboard:
  en: "Give each preset with how many the club owns, as in {{forest: 16, hill: 14}}."
  ja: "{{forest: 16, hill: 14}} のように、プリセットごとの所有数を書いてください。"
event.short:
  en: "The cupboard is too small for {tables} {tables:table|tables}."
  ja: "手持ちのテレインでは、テーブル{tables}台分に足りません。"
event.short.pieces:
  en: "Short by {short} {short:piece|pieces}: at {each} to a table it takes {needed}, and there {have:is|are} {have}."
  ja: "テレインが{short}個足りません。1台に{each}個ずつで{needed}個必要ですが、使えるのは{have}個です。"
event.short.obstructing:
  en: "Short by {short} Obstructing {short:piece|pieces} ({kinds}): at {each} to a table it takes {needed}, and there {have:is|are} {have}."
  ja: "オブストラクティングのテレイン（{kinds}）が{short}個足りません。1台に{each}個ずつで{needed}個必要ですが、使えるのは{have}個です。"
event.short.no_obstructing:
  en: "Short by {short} Obstructing pieces, such as hills: each table needs {each}, and there are none."
  ja: "丘などのオブストラクティングのテレインが{short}個足りません。1台に{each}個ずつ必要ですが、1つもありません。"
event.short.garrisons:
  en: "A table may have only {most} garrisons, so the rest of those do not count."
  ja: "駐屯地は1台に{most}個までなので、それを超える分は数えていません。"
event.short.fewer:
  en: "There are {count} pieces for each table, if that will do: lower the fewest pieces (fewest_pieces) to {count}."
  ja: "1台あたり{count}個ならそろいます。それでよければ、1台の最少個数（fewest_pieces）を{count}にしてください。"
event.short.enough_for:
  en: "As it is, the cupboard is enough for {count} {count:table|tables}."
  ja: "今の手持ちで設営できるのは{count}台までです。"
event.unusable:
  en: "{name} stays in the cupboard, as it fails the table check. {cause}"
  ja: "{name}は戦場のチェックに通らないため、使いません。{cause}"
event.no_room:
  en: "No layout was found for table {table}: {pieces}, {gap} apart on {width} × {depth}, clear of the objectives and unlike the other tables. Try another seed, fewer or smaller pieces, or a larger table."
  ja: "テーブル{table}の配置が見つかりません。{pieces}を{width} × {depth}に{gap}間隔で、目標ゾーン・マーカーを避け、ほかのテーブルと違う形に置く必要があります。シードを変えるか、テレインを少なく・小さくするか、テーブルを広げてください。"

event.untitled: {en: Event, ja: イベント}
event.brand: {en: Conquest event pack, ja: Conquest イベント設営パック}
event.size:
  en: "{tables} {tables:table|tables}, {rounds} {rounds:round|rounds}, seed {seed}"
  ja: "テーブル{tables}台、{rounds}ラウンド、シード {seed}"
event.no_moves: {en: No piece of terrain moves all day., ja: テレインは一日中、動かす必要がありません。}
event.moves:
  en: "Between rounds, terrain moves {count} {count:time|times} in all, each piece on its own table."
  ja: "ラウンドの合間に動かすテレインは、のべ{count}個です。テーブル間の移動はありません。"
event.rounds: {en: Rounds, ja: ラウンド}
event.cupboard: {en: From the cupboard, ja: 持ち出すテレイン}
event.used: {en: "{used} of {owned}", ja: "{owned}個中{used}個"}
event.times: {en: "{count} × {name}", ja: "{name}×{count}"}
event.tagged: {en: "{tag} ({name})", ja: "{tag}番（{name}）"}
event.table_and_round: {en: "Table {table}, round {round}", ja: "テーブル{table}・第{round}ラウンド"}
event.packing_list:
  en: "Packing list for table {table} ({count} pieces of terrain)"
  ja: "テーブル{table}の持ち出しリスト（テレイン{count}個）"
event.card.first: {en: Set out all the terrain and the objectives., ja: すべてのテレインと、目標ゾーン・マーカーを置いてください。}
event.card.stay:
  en: Leave the terrain where it is, and set out this round's objectives.
  ja: テレインはそのままにして、このラウンドの目標ゾーン・マーカーを置いてください。
event.card.move:
  en: "Move only {pieces}, and set out this round's objectives."
  ja: "{pieces}だけを動かし、このラウンドの目標ゾーン・マーカーを置いてください。"
event.card.uneven:
  en: "The two sides differ: nothing alike stands opposite {pieces}."
  ja: "{pieces}は向かい側に同じテレインがないため、点対称ではありません。"

action.event: {en: Terrain for a whole event…, ja: イベント全体のテレイン…}
event.title: {en: Terrain for a whole event, ja: イベント全体のテレイン}
event.form.tables: {en: Tables, ja: テーブル数}
event.form.fewest: {en: Fewest pieces on a table, ja: 1台の最少個数}
event.club: {en: "Stands, readings and house rules", ja: "スタンド・解釈・ハウスルール"}
event.club.usual: {en: All are the usual ones., ja: すべて標準のままです。}
event.club.unusual:
  en: "{count} {count:is|are} out of the ordinary, and the pack lists {count:it|them}."
  ja: "標準と異なる{count}項目は、PDFに記載されます。"
event.form.club.yours:
  en: "Your club's, from Set up. {unusual}"
  ja: "「準備」で決めたクラブの設定を使います。{unusual}"
event.form.club.file:
  en: "This event's own, which differ from your club's. {unusual}"
  ja: "クラブの設定とは異なる、このイベントの設定を使います。{unusual}"
event.form.seed: {en: The same seed gives the same pack., ja: シードが同じなら、同じ設営パックになります。}
event.form.with_tables:
  en: Also save each layout as a table, in a folder beside the PDF
  ja: 各配置を戦場ファイルとして、PDFの隣のフォルダーにも保存する
event.form.rounds: {en: Rounds, ja: ラウンド数}
event.form.pick: {en: Click a round to choose its scenario., ja: ラウンドをクリックして、シナリオを選びます。}
event.form.cupboard: {en: What the club owns, ja: 手持ちのテレイン}
event.form.empty: {en: Fill in how many of each piece the club owns., ja: 手持ちのテレインの数を入力してください。}
event.form.enough: {en: There is enough terrain for every table., ja: すべてのテーブルに足りるテレインがあります。}
event.form.open: {en: Open an event…, ja: イベントを開く…}
event.form.open_title: {en: Open an event, ja: イベントを開く}
event.form.save: {en: Save the event…, ja: イベントを保存…}
event.form.save_title: {en: Save the event, ja: イベントを保存}
event.form.make: {en: Make the pack (PDF)…, ja: 設営パックを作成（PDF）…}
event.form.make_title: {en: Save the pack, ja: 設営パックを保存}
event.form.working: {en: Making the pack…, ja: 設営パックを作成中…}
event.form.done: {en: "{saved} {moves}", ja: "{saved}{moves}"}
event.preview:
  en: The event's tables
  ja: イベントの全テーブル
event.table:
  en: Table {table}
  ja: テーブル{table}
event.table.changed:
  en: Table {table} (changed)
  ja: テーブル{table}（変更済み）
event.redo:
  en: Redo
  ja: 作り直す
event.edit:
  en: Edit
  ja: 編集
event.editing:
  en: Move, add or put away pieces. The change goes to every round in which this table is the same.
  ja: テレインを動かしたり、出し入れしたりできます。変更は、同じ配置のすべてのラウンドに反映されます。
event.back:
  en: Back to the event
  ja: イベントに戻る
event.mirror:
  en: Twins follow each change
  ja: 対のテレインにも反映する
event.put_away:
  en: Put the selected pieces away
  ja: 選択中のテレインを片付ける
event.spare:
  en: Left by the other tables
  ja: ほかのテーブルの残り
event.faults:
  en: Left wrong by changes
  ja: 変更によって生じた問題
event.form.preview:
  en: See the tables
  ja: テーブルを確認
event.form.laying:
  en: Laying the tables out
  ja: テーブルを配置しています
event.form.use_cupboard:
  en: Use the club's terrain
  ja: 手持ちのテレインを使う
event.form.changed:
  en: "These tables keep your changes, whatever the seed: {tables}."
  ja: 次のテーブルは、シードに関係なく変更した配置を使います：{tables}
event.form.unchange:
  en: Discard those changes
  ja: 変更を破棄
button.back:
  en: Back
  ja: 戻る
event.off_table:
  en: "{name} reaches past the table's edge."
  ja: "{name}が戦場の端からはみ出しています。"
event.card.put_away:
  en: First take {pieces} off the table.
  ja: まず、{pieces}をテーブルから取り除いてください。
