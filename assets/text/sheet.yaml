command.sheet:
  en: Write the agreement sheet as a PDF, or its map as a PNG
  ja: 合意シートをPDFに、またはその配置図をPNGに書き出します
sheet.help.file: {en: the table, ja: 戦場ファイル}
sheet.help.out:
  en: the sheet to write; a name ending in .png gets the map alone
  ja: 書き出すシート。名前が .png で終わるときは配置図だけを書き出します
sheet.help.paper: {en: "the size of the paper (default: a4)", ja: 用紙サイズ（既定は a4）}
sheet.help.tournament: {en: list the tournament pack's warnings too, ja: 大会パックの警告も載せます}
sheet.bad_out:
  en: "Cannot write {file}. The name must end in .pdf for the sheet, or in .png for the map."
  ja: "{file} には書き出せません。.pdf（シート）か .png（配置図）で終わる名前にしてください。"
sheet.bad_paper:
  en: "There is no paper \"{paper}\". The sizes are {known}."
  ja: "用紙「{paper}」はありません。使えるのは {known} です。"

action.sheet: {en: Save the sheet (PDF)…, ja: 合意シートを保存（PDF）…}
action.sheet_map: {en: Save the map for chat (PNG)…, ja: チャット用の配置図を保存（PNG）…}
sheet.saving: {en: Writing the sheet…, ja: シートを作成中…}
sheet.save_title: {en: Save the sheet, ja: 合意シートを保存}
sheet.map_title: {en: Save the map, ja: 配置図を保存}
sheet.paper.a4: {en: A4, ja: A4}
sheet.paper.letter: {en: Letter, ja: レター}
sheet.language.en: {en: English, ja: English}
sheet.language.ja: {en: 日本語, ja: 日本語}

sheet.title: {en: The battlefield, ja: 戦場}
sheet.brand: {en: Conquest table agreement, ja: Conquest 戦場の合意シート}
sheet.approximate: {en: "{name} (positions approximate)", ja: "{name}（位置はおおよそ）"}
sheet.pair: {en: "{first} · {second}", ja: "{first}／{second}"}
sheet.page: {en: "{code} · {number} / {count}", ja: "{code}・{number} / {count}"}
sheet.edge.left: {en: "← Left edge", ja: "← 左端"}
sheet.edge.right: {en: "Right edge →", ja: "右端 →"}
sheet.key:
  en: "Scale 1:{ratio} when printed at full size. Hatched band: a garrison's 1″ halo. Dashed circle (Z): an objective zone. Star (M): a marker."
  ja: "縮尺 1:{ratio}（原寸で印刷した場合）。斜線の帯は駐屯地の1″圏、破線の円（Z）は目標ゾーン、星（M）は目標マーカーです。"
sheet.method:
  en: Measure square to each edge, put a die on each of the points A, B and C, and set the piece against them. Left and right are as Red sees them.
  ja: 戦場の端から直角に測って点A・B・Cにダイスを置き、そこにテレインを合わせてください。左右は赤側から見たものです。
sheet.overhang:
  en: A figure with a minus sign lies beyond that edge.
  ja: マイナスの値は、その端より外にはみ出していることを表します。
sheet.objectives: {en: Objectives, ja: 目標ゾーン・マーカー}
sheet.turned_markers: {en: Turned markers, ja: 向きのある目標マーカー}
sheet.on_map: {en: On the map, ja: 図の番号}
sheet.from: {en: Measured from, ja: 基準の端}
sheet.across: {en: "{diameter} across", ja: "直径{diameter}"}
sheet.spots.centre: {en: to its centre, ja: 中心まで}
sheet.spots.rim: {en: to its rim, ja: 縁まで}
sheet.spots.ends: {en: to its two ends, ja: 両端まで}
sheet.spots.corners: {en: to three corners, ja: 3つの角まで}
sheet.spots.outline: {en: to the marked points, ja: 図の点まで}
sheet.size: {en: "Size {size}", ja: "サイズ{size}"}
sheet.no_keywords: {en: no keywords, ja: キーワードなし}
sheet.glossary: {en: What the words mean, ja: 用語の意味}
sheet.meaning.size:
  en: How tall it is. A piece blocks sight or gives Cover only if it is tall enough; see the readings.
  ja: テレインの高さです。サイズが足りるときだけ、視線を遮ったりカバーを与えたりします（ルールの解釈を参照）。
sheet.meaning.garrison:
  en: Infantry with no more stands than its Capacity may occupy it. They add its Defense, and see all round with its Size. Other regiments keep 1″ away, unless they charge its occupier.
  ja: スタンド数がキャパシティ以下の歩兵が占拠できます。占拠した連隊は駐屯地の防御力をディフェンスに足し、駐屯地のサイズで全周を見渡します。ほかの連隊は、占拠している敵にチャージする場合を除き、1″以内に入れません。
sheet.example: {en: "{position} {outcome}", ja: "例：{position}{outcome}"}
sheet.open: {en: Open to print, ja: 開いて印刷}
sheet.no_viewer:
  en: "No program was found to open it with. The file is {file}"
  ja: "開けるアプリが見つかりませんでした。ファイルの場所：{file}"
sheet.warnings: {en: Open warnings, ja: 未解決の警告}
sheet.warnings.tournament: {en: "Open warnings, tournament limits included", ja: 未解決の警告（大会パックを含む）}
sheet.level.error: {en: Error, ja: エラー}
sheet.level.warning: {en: Warning, ja: 警告}
sheet.no_warnings: {en: None., ja: ありません。}
sheet.more_warnings:
  en: "And {count} more, which the table check lists."
  ja: "ほかに{count}件あります。戦場のチェックで確認してください。"
sheet.signatures: {en: Signatures, ja: 署名}
sheet.pledge:
  en: "We agree to play on this table, with these Sizes, keywords and readings. Its fingerprint is {code}."
  ja: "この戦場、サイズ、キーワード、ルールの解釈で対戦することに合意します。照合コードは {code} です。"
sheet.date: {en: Date, ja: 日付}
