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
  en: Drag a regiment or a piece to about where it is, or click it. Then type what the tape says.
  ja: 連隊かテレインを、おおよその位置までドラッグするかクリックしてください。そのあと、測った距離を入力します。
tape.regiment:
  en: "Measure to the two front corners of {thing}, in either order."
  ja: "{thing}の前方の角2つまでの距離を測ってください。順番はどちらでも構いません。"
tape.piece:
  en: "Measure to the points marked A and B on {thing}."
  ja: "{thing}の点Aと点Bまでの距離を測ってください。"
tape.edges: {en: Measured from, ja: 測る基準}
tape.edge.left: {en: Left edge, ja: 左端}
tape.edge.right: {en: Right edge, ja: 右端}
tape.edge.near: {en: Red's edge, ja: 赤側の端}
tape.edge.far: {en: Blue's edge, ja: 青側の端}
tape.from.left: {en: From the left edge, ja: 左端から}
tape.from.near: {en: From Red's edge, ja: 赤側の端から}
tape.from: {en: "From {place}", ja: "{place}から"}
tape.the.left: {en: the left edge, ja: 左端}
tape.the.right: {en: the right edge, ja: 右端}
tape.the.near: {en: Red's edge, ja: 赤側の端}
tape.the.far: {en: Blue's edge, ja: 青側の端}
tape.choose: {en: "Measure from another edge, or from something nearby", ja: 別の端や、近くのものから測る}
tape.about: {en: "about {length}", ja: "約{length}"}
tape.corner_of: {en: "{name}, point {letter}", ja: "{name}の点{letter}"}
tape.in_place: {en: "It is in place, to within {error}.", ja: "配置しました。誤差は{error}以内です。"}
tape.error.no_such_place:
  en: No point is at both of those distances. Check them, or measure from something else.
  ja: その2つの距離に当てはまる点がありません。値を確かめるか、別のものから測ってください。
tape.point: {en: "Point {letter}", ja: "点{letter}"}
tape.units:
  en: Inches, unless you add cm or mm. Measure from a thing's nearest point. The left and right edges are as Red sees them.
  ja: 単位はインチです（cmやmmも付けられます）。テレインや連隊からは、最も近い点から測ります。左右は赤側から見たものです。
tape.warning: {en: "! {text}", ja: "！{text}"}
tape.agrees:
  en: "✓ {measured} apart, where {known} is expected."
  ja: "✓ 間隔は{measured}で、本来の幅{known}と合っています。"
tape.use_files: {en: "Change to {files} {files:file|files}, to fit", ja: "幅に合わせて横{files}スタンドにする"}
tape.apply: {en: Place it, ja: 配置する}
tape.apply_anyway: {en: Place it anyway, ja: このまま配置する}
tape.placed: {en: "{thing} is in place.", ja: "{thing}を配置しました。"}
