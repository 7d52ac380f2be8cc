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
  en: "Scale 1:{ratio} when printed at full size. Hatched band: a garrison's 1″ halo. Dashed circle (Z): an objective zone. Square (M): a marker."
  ja: "縮尺 1:{ratio}（原寸で印刷した場合）。斜線の帯は駐屯地の1″圏、破線の円（Z）は目標ゾーン、四角（M）は目標マーカーです。"
sheet.method:
  en: Measure square to each edge. Put the piece's point A on its spot, and turn it as on the map until B is at its distance. Left and right are as Red sees them.
  ja: 戦場の端から直角に測ります。点Aを合わせ、図の向きのまま、点Bが指定の距離になるまで回してください。左右は赤側から見たものです。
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
sheet.spots.corners:
  en: to two corners
  ja: 2つの角まで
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
command.card:
  en: "Write the referee's card, which ends most disputes with no computer"
  ja: "パソコンなしで大半の争いを解決できる、審判カードを書き出します"
action.referee_card:
  en: "Save the referee's card for a phone…"
  ja: "審判カードをスマホ用の画像で保存…"
referee.help.out:
  en: "the card to write; a name ending in .png gets one picture for a phone"
  ja: "書き出すカード。名前が .png で終わるときはスマートフォン用の画像になります"
referee.title:
  en: "Referee's card"
  ja: "審判カード"
referee.how:
  en: "Find what counts between the two stands, then lay the laser past only that. A piece never blocks a stand that is on it."
  ja: "2つのスタンドの間で対象になるものを調べ、それだけを避けてレーザーを当てます。テレインは、その上にいるスタンドの視線を遮りません。"
referee.things:
  en: "What counts, for stands on level ground"
  ja: "対象になるもの（平地のスタンドの場合）"
referee.piece:
  en: "{name} (no. {numbers}), Size {size}"
  ja: "{name}（{numbers}番）サイズ{size}"
referee.blocks.nobody:
  en: "Hides nobody."
  ja: "視線は遮りません。"
referee.blocks.all:
  en: "Hides every type from every other."
  ja: "どのタイプ同士でも視線を遮ります。"
referee.blocks.between:
  en: "Hides {low} from one another. {tall} can see and be seen over it."
  ja: "{low}同士の視線を遮ります。どちらかが{tall}なら遮りません。"
referee.blocks.from:
  en: "Hides everything from {low}. {tall} can see over it."
  ja: "{low}からの視線を遮ります。{tall}からの視線は遮りません。"
referee.covers.all:
  en: "Gives Cover between all types."
  ja: "どのタイプ同士でもカバーになります。"
referee.covers.between:
  en: "Gives Cover among {low}, but none to or from {tall}."
  ja: "{low}同士ではカバーになります。どちらかが{tall}ならカバーになりません。"
referee.covers.from:
  en: "Gives Cover against the shots of {low}, but not those of {tall}."
  ja: "{low}の射撃にはカバーになり、{tall}の射撃にはなりません。"
referee.raises:
  en: "On it, {sizes}. A raised stand ignores whatever is smaller."
  ja: "上にいると、{sizes}になります。それより小さいものは無視します。"
referee.garrison:
  en: "Infantry inside sees all round, and is seen, at Size {size}."
  ja: "中の歩兵は全方向が見え、見るときも見られるときもサイズ{size}です。"
referee.marker:
  en: "Blocks as a stand of Size {size}."
  ja: "サイズ{size}のスタンドと同じように視線を遮ります。"
referee.regiments:
  en: "Other regiments"
  ja: "ほかの連隊"
referee.stands:
  en: "A stand blocks like a piece of its Size: {sizes}."
  ja: "スタンドは、同じサイズのテレインと同じように視線を遮ります。{sizes}です。"
referee.size:
  en: "{kinds} = Size {size}"
  ja: "{kinds}はサイズ{size}"
referee.space:
  en: "{first} {rest}"
  ja: "{first}{rest}"
referee.lines:
  en: "Where to lay the laser"
  ja: "レーザーを当てる場所"
referee.lines.how:
  en: "The target must be partly in the front arc. Lines start at the middle of a front stand's front edge. For sight, one clear line to the middle of any edge of any stand is enough. To fire, each stand needs its own clear line, within range, to any point. It has +1 shot within half range, and half its shots, rounded up, if it has no line clear of Cover. Cover does not count if both regiments are in it."
  ja: "目標は一部でも正面アークに入っている必要があります。線は、最前列のスタンドの前辺の中央から引きます。視線は、目標のどれかのスタンドのどれかの辺の中央に1本届けば通ります。射撃では、スタンドごとに、射程内で目標のどこかに届く線が必要です。射程の半分より近ければ＋1射、カバーを避けられなければ半分（切り上げ）です。双方が同じカバーの中にいるときは、カバーになりません。"
referee.garrison.how:
  en: "Regiments keep 1″ from a garrison unless they are entering or charging it. To march out, set one stand touching it, and all within March of it and 1″ from enemies. Only if no formation fits is the reach doubled, and the regiment is then Broken."
  ja: "連隊は、占拠やチャージをするとき以外、駐屯地から1″離れます。駐屯地から出るときは、1スタンドをコンタクトさせ、全スタンドをマーチ以内、敵から1″以上の位置に置きます。どの隊形でも置けない場合に限り距離は2倍になり、連隊はブロークンになります。"
referee.diagram.sight:
  en: "Sight"
  ja: "視線"
referee.diagram.fire:
  en: "Fire"
  ja: "射線"
referee.diagram.arc:
  en: "Arc, 45°"
  ja: "アーク45°"
referee.diagram.halo:
  en: "1″ halo"
  ja: "1″圏"
referee.diagram.march:
  en: "March"
  ja: "マーチ"
