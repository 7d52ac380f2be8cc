button.close: {en: Close, ja: 閉じる}
button.cancel: {en: Cancel, ja: キャンセル}
button.done: {en: Done, ja: 完了}
button.open: {en: Open, ja: 開く}
button.save: {en: Save, ja: 保存}
field.not_number:
  en: "{label}: \"{text}\" is not a number from {least} to {most}."
  ja: "{label}には{least}～{most}の数値を入力してください（入力：「{text}」）。"
field.not_whole:
  en: "{label}: \"{text}\" is not a whole number from {least} to {most}."
  ja: "{label}には{least}～{most}の整数を入力してください（入力：「{text}」）。"
panel.open_rule: {en: Read this rule, ja: このルールを読む}
status.round: {en: "Round {round}", ja: "第{round}ラウンド"}
status.help:
  en: "Help"
  ja: "ヘルプ"
problem.title: {en: That could not be done, ja: 実行できませんでした}
crash.title: {en: Something went wrong, ja: 予期しないエラーが起きました}
crash.text:
  en: "Your table is safe, as it stood after your last change. The details are in {log}."
  ja: "戦場は直前の編集のまま残っています。詳細は {log} に記録しました。"

menu.file: {en: File, ja: ファイル}
menu.edit: {en: Edit, ja: 編集}
menu.view: {en: View, ja: 表示}

action.new: {en: New table, ja: 新しい戦場}
action.open: {en: Open…, ja: 開く…}
action.recent: {en: Open recent…, ja: 最近使ったファイル…}
action.examples: {en: Examples…, ja: サンプル…}
action.save: {en: Save, ja: 保存}
action.save_as: {en: Save as…, ja: 名前を付けて保存…}
action.save_ruling: {en: Save this ruling as a picture…, ja: この判定を画像で保存…}
action.quit: {en: Quit, ja: 終了}
action.undo: {en: Undo, ja: 元に戻す}
action.redo: {en: Redo, ja: やり直す}
action.cut: {en: Cut, ja: 切り取り}
action.copy: {en: Copy, ja: コピー}
action.paste: {en: Paste, ja: 貼り付け}
action.duplicate: {en: Duplicate, ja: 複製}
action.delete: {en: Delete, ja: 削除}
action.select_all: {en: Select all, ja: すべて選択}
action.lock: {en: Lock, ja: ロック}
action.reshape: {en: Edit outline, ja: 輪郭を編集}
action.save_preset: {en: Save as preset, ja: プリセットに保存}
action.snap_grid: {en: Snap to the ½″ grid, ja: 0.5″グリッドに吸着}
action.snap_angle: {en: Snap to 15°, ja: 角度を15°刻みにする}
action.snap_contact: {en: Snap into contact, ja: 近くの物に吸着}
action.zoom_in: {en: Zoom in, ja: 拡大}
action.zoom_out: {en: Zoom out, ja: 縮小}
action.fit: {en: Show the whole table, ja: 戦場全体を表示}
action.flip: {en: View from Blue's side, ja: 青側から見る}
action.grid: {en: Grid, ja: グリッド}
action.labels: {en: Names, ja: 名前のラベル}
action.scroll_pans: {en: Scrolling pans (touchpad), ja: スクロールで画面移動（タッチパッド）}
action.scale: {en: Size of text and controls…, ja: 文字とボタンの大きさ…}
action.help: {en: Keys and gestures, ja: 操作一覧}
action.language: {en: 日本語, ja: English}
action.settings: {en: "Readings, stands and table size…", ja: 戦場・スタンド・解釈の設定…}
action.next_round: {en: Next round, ja: 次のラウンドへ}
action.previous_round: {en: Previous round, ja: 前のラウンドへ}

view.scale_title: {en: Size of text and controls, ja: 文字とボタンの大きさ}
view.scale_auto: {en: To suit the window, ja: ウィンドウに合わせる}
view.scale_limited:
  en: Only the explanations can be that large in this window. Enlarge it, and the buttons will grow too.
  ja: ウィンドウが小さいため、説明文だけを大きくしました。広げるとボタンも大きくなります。

chooser.up: {en: ↑ Up, ja: ↑ 上へ}
chooser.home: {en: Home, ja: ホーム}
chooser.documents: {en: Documents, ja: ドキュメント}
chooser.downloads: {en: Downloads, ja: ダウンロード}
chooser.pictures: {en: Pictures, ja: ピクチャ}
chooser.folder: {en: Folder, ja: フォルダー}
chooser.name: {en: File name, ja: ファイル名}
chooser.this_folder: {en: Use this folder, ja: このフォルダーを使う}
chooser.empty: {en: "No files here end in {suffixes}", ja: "ここには {suffixes} のファイルがありません"}
chooser.unreadable: {en: "The folder {folder} cannot be opened.", ja: "フォルダー {folder} を開けません。"}
chooser.missing: {en: "There is no file {name}.", ja: "{name} というファイルはありません。"}
chooser.exists: {en: "{name} is there already. Replace it?", ja: "{name} はすでにあります。置き換えますか？"}
chooser.replace: {en: Replace, ja: 置き換える}

saving.title: {en: Save the table, ja: 戦場を保存}
saving.open_title: {en: Open a table, ja: 戦場を開く}
saving.recent_title: {en: Recent files, ja: 最近使ったファイル}
saving.examples_title: {en: Examples, ja: サンプル}
saving.ruling_title: {en: Save this ruling, ja: この判定を保存}
saving.saved: {en: "Saved {name}.", ja: "{name} を保存しました。"}
saving.autosave_failed:
  en: The automatic copy could not be written. Save your table yourself.
  ja: 自動保存に失敗しました。手動で保存してください。
unsaved.title: {en: "Save your changes?", ja: 変更を保存しますか？}
unsaved.text: {en: "\"{name}\" has changes that are not saved.", ja: "「{name}」には保存していない変更があります。"}
unsaved.discard: {en: Don't save, ja: 保存しない}
recovery.title: {en: Unsaved work was found, ja: 保存されていない作業が見つかりました}
recovery.text:
  en: "The program stopped before \"{name}\" was saved. A copy from {when} can be brought back."
  ja: "「{name}」を保存する前にプログラムが終了しました。{when} 時点の内容を復元できます。"
recovery.restore: {en: Bring it back, ja: 復元する}
recovery.discard: {en: Discard it, ja: 破棄する}
recovery.later: {en: Ask next time, ja: 次回に決める}

settings.title: {en: Table settings, ja: 戦場の設定}
settings.table_size: {en: Table size, ja: 戦場の大きさ}
settings.stands: {en: Stand sizes, ja: スタンドの寸法}
settings.measure_a_stand: {en: "Width × depth in mm.", ja: "幅×奥行き（mm）"}
settings.reading: {en: "{name} ({rule})", ja: "{name}（{rule}）"}
settings.readings_note:
  en: Players disagree on these points, so agree them before the game. The first of each pair is the default. They are saved with the table.
  ja: プレイヤーによって解釈が分かれる点です。ゲームの前に決めておきましょう。上の選択肢が既定で、戦場と一緒に保存されます。
settings.defaults: {en: Default readings and stands, ja: 解釈と寸法を既定に戻す}

help.title: {en: Keys and gestures, ja: 操作一覧}
help.mouse: {en: Mouse and touchpad, ja: マウスとタッチパッド}
help.keys: {en: Keys, ja: キー}
help.add.how: {en: Shift+click, ja: Shift+クリック}
help.add: {en: "Add to the selection; in a ruling, change the target", ja: 選択に加える（判定中は目標を変更）}
help.box.how: {en: Drag on grass, ja: 空き地をドラッグ}
help.box:
  en: "Select with a box in Set up; pan elsewhere"
  ja: "「準備」では範囲選択、ほかでは画面移動"
help.free.how: {en: Alt+drag, ja: Alt+ドラッグ}
help.free: {en: Move without snapping, ja: 吸着せずに動かす}
help.pan.how: {en: "Right-drag, Space+drag", ja: 右ドラッグ、Space+ドラッグ}
help.pan: {en: Pan, ja: 画面を動かす}
help.zoom.how: {en: "Wheel, {mod}+scroll", ja: "ホイール、{mod}+スクロール"}
help.zoom: {en: Zoom at the pointer, ja: ポインターの位置で拡大・縮小}
help.touchpad.how: {en: Two fingers, ja: 2本指スクロール}
help.touchpad: {en: "Pan, once \"Scrolling pans\" is ticked in View", ja: 画面を動かす（「表示」メニューで有効にします）}
help.turn: {en: "Turn 15°, or 1° with Shift", ja: 15°回転（Shiftで1°）}
help.nudge: {en: "Move ½″, or 0.05″ with Shift", ja: 0.5″移動（Shiftで0.05″）}
help.tools:
  en: "Arrange, Sight, Volley, Move, Charge, March out, Fight, Measure"
  ja: "配置・視線・ボレー・移動・チャージ・駐屯地から出る・戦闘・計測"
help.escape:
  en: "Cancel a drag, go back to the card, or deselect"
  ja: "ドラッグの中止・カードに戻る・選択の解除"
help.fields: {en: Next field, ja: 次の入力欄へ}
help.swap:
  en: "Let the target act instead"
  ja: "目標を行動する側にする"
help.confirm: {en: "Confirm a move, charge or march out", ja: 移動・チャージ・配置を確定}
help.menu.how: {en: "Right-click", ja: "右クリック"}
help.menu: {en: "What can be done to a thing", ja: "その対象にできる操作を表示"}
notice.more:
  en: "And {count} more."
  ja: "ほかに{count}件あります。"
outside.title:
  en: "Photos from another folder"
  ja: "別のフォルダーの写真"
outside.text:
  en: "{name} uses {count} {count:photo|photos} from outside its own folder:\n{photos}\nIf someone sent you this table, leave {count:it|them} out. A table's photos are shown on phones, and go into its zip file."
  ja: "{name} は、同じフォルダーの外にある写真を{count}枚使っています。\n{photos}\n人から受け取った戦場なら、写真を使わずに開いてください。戦場の写真はスマートフォンに表示され、zip ファイルにも含まれます。"
outside.use:
  en: "They are mine: use them"
  ja: "自分の写真なので使う"
outside.leave_out:
  en: "Leave them out"
  ja: "使わずに開く"
record.too_big:
  en: "The record is full: its file may hold {limit} MB. Delete a line in the timeline, or save the last step as a table and start a new record there."
  ja: "記録がいっぱいです（ファイルの上限は{limit} MB）。タイムラインで変化手順を削除するか、最後の局面を戦場として保存し、そこから新しく記録してください。"
writing.is_input:
  en: "{file} is one of the files to read, or one of the table's photos, so it was not overwritten. Choose another name."
  ja: "{file} は読み込むファイルか戦場の写真なので、上書きしませんでした。別の名前を指定してください。"
