tape.error.same_point:
  en: The two corners are on the same spot, so the facing is unknown.
  ja: 2つの角が同じ位置にあるため、向きが決まりません。
tape.disagrees:
  en: "These corners are {measured} apart, but on {thing} they are {known} apart. Check them again."
  ja: "2点の間隔は{measured}ですが、{thing}の幅は{known}です。もう一度確かめてください。"
tape.off_table:
  en: A corner is off the table.
  ja: 角が戦場の外にあります。

action.tape: {en: Position from a tape measure, ja: メジャーの値から配置する}
tool.tape: {en: Tape measure, ja: メジャーで配置}
tool.tape.hint:
  en: Click a regiment or a piece, or drag one in from the left. Then type what the tape says.
  ja: 連隊かテレインをクリックするか、左の一覧から置いてください。そのあと、測った距離を入力します。
tape.regiment:
  en: "Measure from the table's edges to the two front corners of {thing}."
  ja: "{thing}の前方の角2つについて、テーブルの端からの距離を測ってください。"
tape.piece:
  en: "Measure from the table's edges to the points marked A and B on {thing}."
  ja: "{thing}の点Aと点Bについて、テーブルの端からの距離を測ってください。"
tape.edges: {en: Measured from, ja: 基準にする端}
tape.edge.left: {en: Left edge, ja: 左端}
tape.edge.right: {en: Right edge, ja: 右端}
tape.edge.near: {en: Red's edge, ja: 赤側の端}
tape.edge.far: {en: Blue's edge, ja: 青側の端}
tape.from.left: {en: From the left edge, ja: 左端から}
tape.from.right: {en: From the right edge, ja: 右端から}
tape.from.near: {en: From Red's edge, ja: 赤側の端から}
tape.from.far: {en: From Blue's edge, ja: 青側の端から}
tape.front.A: {en: "A: its own front left", ja: "A：連隊から見て左前の角"}
tape.front.B: {en: "B: its own front right", ja: "B：連隊から見て右前の角"}
tape.point: {en: "Point {letter}", ja: "点{letter}"}
tape.units:
  en: Inches, unless you add cm or mm. The left and right edges are as Red sees them.
  ja: 単位はインチです（cmやmmも付けられます）。左右は赤側から見たものです。
tape.warning: {en: "! {text}", ja: "！{text}"}
tape.agrees:
  en: "✓ {measured} apart, where {known} is expected."
  ja: "✓ 間隔は{measured}で、本来の幅{known}と合っています。"
tape.use_files: {en: "Change to {files} {files:file|files}, to fit", ja: "幅に合わせて横{files}スタンドにする"}
tape.apply: {en: Place it, ja: 配置する}
tape.apply_anyway: {en: Place it anyway, ja: このまま配置する}
tape.placed: {en: "{thing} is in place.", ja: "{thing}を配置しました。"}
