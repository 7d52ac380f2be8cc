tape.error.same_point:
  en: The two corners are on the same spot, so the facing is unknown.
  ja: 2つの角が同じ位置にあるため、向きが決まりません。
tape.disagrees:
  en: "These corners are {measured} apart, but on {thing} they are {known} apart. Check them again."
  ja: "2点の間隔は{measured}ですが、{thing}の幅は{known}です。もう一度確かめてください。"
tape.off_table:
  en: A corner is off the table.
  ja: 角が戦場の外にあります。
