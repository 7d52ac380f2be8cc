command.replay:
  en: Write a recorded game as a battle report, or one of its steps as a table
  ja: 記録した対戦をバトルレポートに、またはその1手を戦場ファイルに書き出します
replay.help.file: {en: a table with a record, ja: 対戦記録のある戦場ファイル}
replay.help.out:
  en: the report to write; with --step or --lesson, a .yaml file
  ja: 書き出すレポート。--step か --lesson を付けるときは .yaml ファイル
replay.help.line: {en: only this line of play; 1 is the original game, ja: この手順だけを対象にします（1 は本譜）}
replay.help.step: {en: write the table at this step; 0 is the start, ja: この手の局面を書き出します（0 は開始時）}
replay.help.lesson: {en: write that step as the start of a lesson, ja: その局面をレッスンのひな形として書き出します}
replay.bad_out:
  en: "Cannot write {file}. The name must end in .pdf for the report, or in .yaml with --step."
  ja: "{file} には書き出せません。.pdf（レポート）か .yaml（--step を付けたとき）で終わる名前にしてください。"
replay.no_line:
  en: "There is no line {line}. This record has {count} {count:line|lines}."
  ja: "手順{line}はありません。この記録の手順は{count}本です。"
replay.no_step:
  en: "There is no step {step}. This line has the steps 0 to {last}."
  ja: "{step}手目はありません。この手順は0〜{last}手目です。"

action.start_game:
  en: Start a game…
  ja: 対戦を始める…
action.timeline: {en: Timeline of the game, ja: 対戦のタイムライン}
action.pin_ruling: {en: Pin this ruling to the record, ja: この判定を記録に残す}
action.add_note: {en: Add a note to the record…, ja: 記録にメモを付ける…}
action.discard_record: {en: Discard the record…, ja: 記録を破棄…}
action.battle_report: {en: Save the battle report (PDF)…, ja: バトルレポートを保存（PDF）…}
action.example_game: {en: Watch an annotated game, ja: 解説付きの対戦を見る}

record.none:
  en: "This table has no record. In the window, choose Play → Start the game and record it, then play and save."
  ja: "この戦場には対戦記録がありません。ウィンドウの「プレイ」で「対戦を始めて記録する」を選び、対戦してから保存してください。"
record.started:
  en: Recording. Every change from now on is a step, and is saved with the table.
  ja: 記録を始めました。これからの変更は1手ずつ記録され、戦場と一緒に保存されます。
record.full:
  en: "A record holds at most {most} steps. Delete a line in the timeline, or save the last step as a table and start a new record there."
  ja: "記録できるのは{most}手までです。タイムラインで変化手順を削除するか、最後の局面を戦場として保存し、そこから新しく記録してください。"
record.long_note: {en: "A note holds at most {most} characters.", ja: "メモは{most}文字までです。"}
record.many_pins: {en: "A record holds at most {most} pinned rulings.", ja: "記録に残せる判定は{most}件までです。"}
record.bad_step: {en: "This step leaves an impossible table. {cause}", ja: "この手のあとの戦場が成り立ちません。{cause}"}
record.no_garrison:
  en: "After this step \"{id}\" is in \"{garrison}\", which is not a free garrison."
  ja: "この手のあと「{id}」は「{garrison}」の中にいますが、それは空いている駐屯地ではありません。"
record.no_anchor:
  en: "After this step a measure leads to \"{id}\", which is not on the table."
  ja: "この手のあと、戦場にない「{id}」への計測が残っています。"
record.short_line: {en: A line needs at least two points., ja: 線には点が2つ以上必要です。}
record.status: {en: "Record: step {number}", ja: "記録：{number}手目"}
record.timeline: {en: Timeline, ja: タイムライン}
record.pin: {en: Pin ruling, ja: 判定を残す}
record.pinned: {en: The ruling is pinned to this step of the record., ja: この判定を、記録のこの手に残しました。}
record.discard: {en: Discard, ja: 破棄する}
record.discard.title: {en: "Discard the record?", ja: 記録を破棄しますか？}
record.discard.text:
  en: Its steps, lines, notes and pinned rulings all go. The table stays as it is now.
  ja: すべての手、変化手順、メモ、残した判定が消えます。戦場は今のままです。

record.start: {en: The start, ja: 開始時の局面}
record.new_round: {en: "Round {round} begins", ja: "第{round}ラウンド開始"}
record.more: {en: "…and {count} more", ja: "…ほか{count}件"}
record.did.arrives: {en: "{name} came onto the table", ja: "{name}が戦場に登場"}
record.did.moves: {en: "{name} moved {length}", ja: "{name}が{length}移動"}
record.did.turns: {en: "{name} turned", ja: "{name}が向きを変更"}
record.did.reforms: {en: "{name} reformed", ja: "{name}がリフォーム"}
record.did.charges: {en: "{name} charged {other}", ja: "{name}が{other}にチャージ"}
record.did.occupies: {en: "{name} occupied {other}", ja: "{name}が{other}を占拠"}
record.did.leaves: {en: "{name} left {other}", ja: "{name}が{other}から退出"}
record.did.wounded: {en: "{name} took {count} {count:wound|wounds}", ja: "{name}に{count}ウンズ"}
record.did.loses: {en: "{name} lost {count} {count:stand|stands}", ja: "{name}が{count}スタンドを喪失"}
record.did.breaks: {en: "{name} became Broken", ja: "{name}がブロークンに"}
record.did.rallies: {en: "{name} rallied", ja: "{name}がラリー"}
record.did.destroyed: {en: "{name} destroyed", ja: "{name}が撃破された"}
record.did.removed: {en: "{name} taken off the table", ja: "{name}を戦場から除去"}
record.changed.terrain: {en: Terrain or objectives changed, ja: テレインや目標ゾーン・マーカーを変更}
record.changed.settings: {en: The table's settings changed, ja: 戦場の設定を変更}
record.changed.measures: {en: A measure was pinned or taken away, ja: 計測を固定または削除}
record.changed.armies: {en: An army's details changed, ja: アーミーの内容を変更}
record.changed.nothing: {en: Nothing changed, ja: 変化なし}
record.mark.wounds: {en: "+{count} {count:wound|wounds}", ja: "ウンズ＋{count}"}
record.mark.stands: {en: "−{count} {count:stand|stands}", ja: "−{count}スタンド"}
record.loss: {en: "{count} {count:stand|stands} lost", ja: "{count}スタンドを喪失"}
record.loss.all: {en: "Destroyed ({count} {count:stand|stands})", ja: "撃破（{count}スタンドを喪失）"}
record.line.original: {en: The original game, ja: 本譜}
record.line.other: {en: "Line {line}, from step {step}", ja: "手順{line}（{step}手目から分岐）"}
record.length: {en: "{steps} {steps:step|steps} in {rounds} {rounds:round|rounds}", ja: "全{steps}手、{rounds}ラウンド"}
record.steps: {en: "Steps {first} to {last}", ja: "{first}〜{last}手目"}
record.as_said: {en: "{text}", ja: "{text}"}
record.ruling: {en: Pinned ruling, ja: 残した判定}
record.note: {en: Note, ja: メモ}

record.report.title: {en: Battle report, ja: バトルレポート}
record.report.brand: {en: Conquest battle report, ja: Conquest バトルレポート}
record.report.file: {en: "{name} - battle report", ja: "{name} バトルレポート"}
record.report.save_title: {en: Save the battle report, ja: バトルレポートを保存}
record.report.saving: {en: Writing the report…, ja: レポートを作成中…}
record.report.ruling: {en: "Ruling, {subject}: {verdict}", ja: "判定（{subject}）：{verdict}"}
record.report.round_casualties: {en: "Casualties of round {round}", ja: "第{round}ラウンドの損害"}
record.report.casualties: {en: Casualties in all, ja: 損害の合計}
record.report.no_casualties: {en: No stand was lost., ja: 失われたスタンドはありません。}

record.lesson.text: {en: This position comes from a recorded game., ja: 記録した対戦の一場面です。}
record.lesson.sees: {en: "Does {viewer} have line of sight to {target}?", ja: "{viewer}から{target}へ、視線は通るでしょうか？"}
record.lesson.findings:
  en: How many errors and warnings does the table check find here?
  ja: この戦場をチェックすると、エラーと警告はいくつ見つかるでしょうか？

tool.timeline: {en: Timeline, ja: タイムライン}
tool.timeline.hint:
  en: ← and → step, Space plays, and Esc goes back to the game. Sight, Volley and Measure work on any step.
  ja: ←→で1手ずつ、スペースで再生、Escで対戦に戻ります。視線・ボレー・計測はどの局面でも使えます。
timeline.leave: {en: Back to the game, ja: 対戦に戻る}
timeline.place: {en: "Step {number} of {last}", ja: "{number}手目／全{last}手"}
timeline.first: {en: To the start, ja: 最初へ}
timeline.back: {en: One step back, ja: 1手戻る}
timeline.play: {en: Play, ja: 再生}
timeline.pause: {en: Pause, ja: 一時停止}
timeline.forward: {en: One step on, ja: 1手進む}
timeline.last: {en: To the end, ja: 最後へ}
timeline.round: {en: Round, ja: ラウンド}
timeline.lines: {en: Lines of play, ja: 手順}
timeline.drop_line: {en: Delete this line…, ja: この変化手順を削除…}
timeline.drop_line.title: {en: "Delete this line?", ja: この変化手順を削除しますか？}
timeline.drop_line.text:
  en: "\"{name}\" goes, with its notes and any line that branches from it."
  ja: "「{name}」を、そのメモと、そこから分岐した手順ごと削除します。"
timeline.drop: {en: Delete, ja: 削除する}
timeline.add_note: {en: Add a note to this step, ja: この手にメモを付ける}
timeline.play_on: {en: Play on from here, ja: ここから対戦を続ける}
timeline.branch: {en: Try another line from here, ja: ここから別の手を試す}
timeline.branch.keeps: {en: The steps after this one are kept., ja: これより後の手も、そのまま残ります。}
timeline.branched:
  en: "The table is back at step {number}. What you play now is a new line."
  ja: "{number}手目の局面に戻しました。ここからの手は、新しい変化手順になります。"
timeline.unpin: {en: Take this ruling out, ja: この判定を記録から外す}
timeline.save: {en: Save, ja: 保存}
timeline.as_table: {en: Step as a table…, ja: 局面を戦場に…}
timeline.as_lesson: {en: Step as a lesson…, ja: 局面をレッスンに…}
timeline.as_table.title: {en: Save this step as a table, ja: この局面を戦場として保存}
timeline.as_lesson.title: {en: Save this step as the start of a lesson, ja: この局面をレッスンのひな形として保存}
timeline.file.table: {en: "{name} - step {number}", ja: "{name} {number}手目"}
timeline.file.lesson: {en: "{name} - lesson {number}", ja: "{name} レッスン{number}"}
timeline.own_file:
  en: "{name} holds the game and its record. Choose another name for this step."
  ja: "{name} には対戦とその記録が入っています。この局面には別の名前を付けてください。"
record.by_hand:
  en: "By hand: {change}"
  ja: 手動で変更：{change}
record.changed.game:
  en: The game or its points changed
  ja: 対戦の状態や配点を変更
record.report.regiment:
  en: "{name} ({count} {count:stand|stands})"
  ja: "{name}（{count}スタンド）"
record.report.no_scenario:
  en: None
  ja: なし
record.report.score:
  en: Score by round
  ja: ラウンドごとの得点
record.report.total:
  en: Total
  ja: 合計
