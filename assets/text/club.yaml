club.title: {en: "The club's settings", ja: "クラブの設定"}
club.house_rules: {en: "House rules", ja: "ハウスルール"}
club.house_rule: {en: "House rule", ja: "ハウスルール"}
club.none: {en: "none", ja: "なし"}
club.add_rule: {en: "Add one, in your own words", ja: "追加するルールを入力"}
club.remembered:
  en: "New tables start with the stands, readings and house rules that you set here. House rules are agreed and printed, but no ruling applies them."
  ja: "ここで設定したスタンド、ルールの解釈、ハウスルールは、新しい戦場にも引き継がれます。ハウスルールは合意と印刷の対象ですが、判定には反映されません。"
club.use: {en: "Use the club's", ja: "クラブの設定を使う"}
club.use.tip:
  en: "Give this table the stands, readings and house rules that new tables start with."
  ja: "新しい戦場と同じスタンド、ルールの解釈、ハウスルールを、この戦場に適用します。"
club.ask:
  en: "Use the stands, readings and house rules of {file} for this table and for new ones? They replace yours."
  ja: "「{file}」のスタンド、ルールの解釈、ハウスルールを、この戦場と新しい戦場で使いますか？　現在の設定は置き換えられます。"
club.adopt: {en: "Use them", ja: "使う"}
club.adopted:
  en: "This table and new ones have the club's settings."
  ja: "この戦場と新しい戦場に、クラブの設定を使います。"
club.adopted.later:
  en: "New tables will have the club's settings. This one is agreed, so it keeps its own."
  ja: "新しい戦場からクラブの設定を使います。この戦場は合意済みなので変更しません。"
club.unreadable:
  en: "The club's settings could not be read, so the defaults are used."
  ja: "クラブの設定を読み込めなかったため、既定の設定を使います。"
action.club_open: {en: "Use a club's settings…", ja: "クラブの設定を読み込む…"}
action.club_save: {en: "Pass on these settings…", ja: "この設定を書き出す…"}
settings.table_name: {en: "Table name", ja: "戦場の名前"}
action.cupboard:
  en: The club's terrain…
  ja: 手持ちのテレイン…
action.trace_cupboard:
  en: Trace from a photo…
  ja: 写真からなぞる…
club.ask.cupboard:
  en: Use the terrain, stands, readings and house rules of {file} for this table and for new ones? They replace yours.
  ja: 「{file}」の手持ちのテレイン、スタンド、ルールの解釈、ハウスルールを、この戦場と新しい戦場で使いますか？　現在の設定は置き換えられます。
cupboard.title:
  en: The club's terrain
  ja: 手持ちのテレイン
cupboard.empty:
  en: List the pieces that you own, once. Type their sizes, or lay them out beside a sheet of A4 or Letter paper and trace them from a photo. The palette, Generate and events then use only those.
  ja: 持っているテレインを一度だけ登録します。寸法を入力するか、A4かレターの紙のそばに並べて撮った写真からなぞります。パレット、自動生成、イベントは、登録したテレインだけを使うようになります。
cupboard.about:
  en: How many you own of each. Click one for its size and rules. Every change is kept at once.
  ja: 種類ごとの所有数です。クリックすると寸法とルールを変更できます。変更はすぐに保存されます。
cupboard.add:
  en: Add a piece…
  ja: テレインを追加…
cupboard.kind:
  en: What kind of piece is it?
  ja: テレインの種類
cupboard.shape.box:
  en: Rectangle
  ja: 長方形
cupboard.shape.round:
  en: Round
  ja: 円・楕円
cupboard.remove:
  en: Take it off the list
  ja: 一覧から削除
cupboard.remove.ask:
  en: Take {name} off the list? Its outline is not kept.
  ja: "{name}を一覧から削除しますか？　輪郭は残りません。"
cupboard.left:
  en: "{name} ({count} left)"
  ja: "{name}（残り{count}）"
cupboard.not_owned:
  en: "Not among the club's pieces: {pieces}."
  ja: 手持ちにないテレイン：{pieces}
cupboard.too_few:
  en: "{name}: the club has {owned}, and this needs {used}."
  ja: "{name}：手持ちは{owned}個ですが、{used}個必要です。"
cupboard.fitted:
  en: The layout is set out with the nearest pieces that the club owns.
  ja: 手持ちの中から最も近いテレインで配置しました。
cupboard.left_out:
  en: "No piece was left for: {pieces}."
  ja: 手持ちが足りず、置けなかったテレイン：{pieces}
cupboard.open_photo:
  en: Open a photo of the pieces beside a sheet of paper
  ja: テレインと紙を並べた写真を開く
cupboard.tracing:
  en: Trace the club's pieces
  ja: 手持ちのテレインをなぞる
cupboard.taking:
  en: The paper gives the scale. Lay it flat in the middle of the pieces, and take the photo from straight above. Zoom in with the wheel to click exactly.
  ja: 紙が寸法の基準になります。テレインの中央に平らに置き、真上から撮影してください。ホイールで拡大すると正確にクリックできます。
cupboard.click_paper:
  en: Click a corner of the paper ({number} of 4).
  ja: "{number} / 4：紙の角をクリックします。"
cupboard.click_piece:
  en: Click round a piece's foot, where it meets the table. End on the first point.
  ja: テレインの底面の縁に沿ってクリックし、最初の点に戻ります。
cupboard.not_paper:
  en: Those are not the corners of a sheet of that size. Drag them into place.
  ja: その大きさの紙の四隅になっていません。正しい位置までドラッグしてください。
cupboard.off_table:
  en: That outline is not on the table that the paper lies on.
  ja: その輪郭は、紙と同じテーブルの上にありません。
cupboard.keep:
  en: Add this piece
  ja: このテレインを追加
cupboard.within:
  en: "{size}, within {error}"
  ja: "{size}（誤差{error}以内）"
cupboard.check:
  en: Check those in yellow with a tape. You can type their true sizes next.
  ja: 黄色のものはメジャーで確認してください。このあと実寸を入力できます。
generate.argument.club:
  en: use only the terrain in this club's file, and its settings
  ja: このクラブのファイルにある手持ちのテレインと設定を使います
generate.done.but_uneven:
  en: Within the tournament limits (A1 to A3). The club has too few like pairs, so the nearest pieces stand opposite each other. See Balance.
  ja: 大会の制限（A1～A3）を満たしています。同じテレインの対が足りないため、近いもの同士を向かい合わせにしました。「バランス」で確認してください。
generate.no_twin:
  en: A locked {name} needs a twin, and the club has no other.
  ja: ロックした{name}には対が必要ですが、手持ちが足りません。
generate.too_few:
  en: The table needs {needed} pieces, and the club's terrain gives {have}, counting no more than {garrisons} garrisons.
  ja: テレインが{needed}個必要ですが、手持ちで使えるのは{have}個です（駐屯地は{garrisons}個まで）。
agreement.more:
  en: And {count} more, which the sheet lists.
  ja: ほか{count}件はシートに記載されます。
sheet.friendly:
  en: Friendly to {side}
  ja: "{side}の味方"
sheet.friendly.nobody:
  en: Friendly to nobody
  ja: どちらの味方でもない
sheet.spots.square:
  en: square to the table
  ja: 戦場の端と平行
