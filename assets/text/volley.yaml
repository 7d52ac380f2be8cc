command.volley: {en: Count the shots of a volley, ja: ボレーの射撃数を判定します}
volley.error.no_barrage:
  en: "\"{name}\" has no Barrage value, so it cannot volley. Give it a Barrage and a range."
  ja: "「{name}」にはBarrageの値がないため、ボレーを行えません。Barrageと射程を設定してください。"
volley.error.no_range:
  en: "\"{name}\" has a Barrage value but no range. Give it a range."
  ja: "「{name}」にはBarrageの値がありますが、射程がありません。射程を設定してください。"

volley.shots: {en: "{shots} {shots:shot|shots}", ja: "射撃数{shots}"}
volley.refused: {en: No volley, ja: ボレーはできません}
volley.would: {en: "there would be {shots} {shots:shot|shots}", ja: "射撃数は{shots}になります"}
volley.summary: {en: "Barrage {barrage}, range {range}.", ja: "Barrage {barrage}、射程{range}です。"}
volley.summary.friend: {en: The target is not an enemy., ja: 目標は敵ではありません。}
volley.summary.engaged: {en: An enemy touches the shooter., ja: 敵とコンタクトしています。}
volley.summary.no_sight: {en: There is no line of sight., ja: 視線が通っていません。}

volley.friend:
  en: "{shooter} and {target} are on the same side."
  ja: "{shooter}と{target}は味方同士です。"
volley.engaged:
  en: "{shooter} cannot volley while in contact with {enemies}."
  ja: "{shooter}は{enemies}とコンタクトしている間、ボレーを行えません。"
volley.no_sight:
  en: "A volley needs line of sight to {target}."
  ja: "ボレーには{target}への視線が必要です。"
volley.garrison:
  en: "From a garrison every stand ({count}) shoots, all round and from any point of the piece. Some special rules, Arcing Fire among them, don't work from there."
  ja: "駐屯地からは{count}スタンドすべてが、任意の位置から全方向に射撃できます。Arcing Fireなど一部のスペシャルルールは使えないので、確認してください。"
volley.lines.all:
  en: "Every shooting stand has a clear line within the range of {range}."
  ja: "射撃するすべてのスタンドに、射程{range}以内の射線が通っています。"
volley.lines.some:
  en: "{count} of {total} stands {count:has|have} a clear line within the range of {range}. The rest fire nothing."
  ja: "{total}スタンドのうち{count}スタンドに、射程{range}以内の射線が通っています。残りは射撃できません。"
volley.lines.none:
  en: "No stand has a clear line within the range of {range}."
  ja: "射程{range}以内の射線が通るスタンドはありません。"
volley.too_far:
  en: "{count} {count:stand is|stands are} out of range: the shortest clear line is {length}."
  ja: "{count}スタンドは射程外です。通る射線は最短でも{length}あります。"
volley.half.some:
  en: "{count} {count:stand is|stands are} nearer than half range ({half}), so Barrage {barrage} becomes {raised}."
  ja: "{count}スタンドは射程の半分（{half}）より近いため、Barrageが{barrage}から{raised}になります。"
volley.half.none:
  en: "No stand that fires is nearer than half range ({half}); the nearest is {nearest} away. Barrage stays {barrage}."
  ja: "射程の半分（{half}）より近くから射撃するスタンドはありません（最短{nearest}）。Barrageは{barrage}のままです。"

volley.cover.none: {en: No line passes through Cover., ja: カバーを通過する射線はありません。}
volley.cover.halved:
  en: "{count} {count:stand has|stands have} to shoot through Cover, here {name} (Size {size}). That halves the Barrage once, rounding up."
  ja: "{count}スタンドの射線はカバーを避けられず、{name}（サイズ{size}）を通ります。各スタンドのBarrageは半分（切り上げ）になります（カバーが複数でも半減は1度）。"
volley.cover.inside:
  en: "Every stand of the target is in {name}. By the agreed reading that halves the Barrage of {count} {count:stand|stands} whose line misses it."
  ja: "目標の全スタンドが{name}の中にいます。合意した解釈では、射線が通過しない{count}スタンドもBarrageが半分になります。"
volley.cover.avoided:
  en: "{count} {count:stand takes|stands take} a longer line that avoids the Cover of {name}."
  ja: "{count}スタンドは、{name}のカバーを避けられる長めの射線を使います。"
volley.cover.missed:
  en: "The target is in {name}, but {count} {count:stand has|stands have} a line to it that misses the Cover."
  ja: "目標は{name}の中にいますが、{count}スタンドの射線はカバーを通らずに届きます。"
volley.cover.too_low:
  en: "{name} (Size {size}) gives no Cover against Size {needed}."
  ja: "{name}（サイズ{size}）はサイズ{needed}より小さいため、カバーになりません。"
volley.cover.both_in:
  en: "Both regiments have a stand in {name}, so it gives no Cover."
  ja: "双方の連隊のスタンドが{name}の中にいるため、カバーになりません。"
volley.cover.wholly_in:
  en: "The shooter is wholly inside {name}, so it gives no Cover."
  ja: "射撃する連隊が{name}に収まっているため、カバーになりません。"
volley.cover.stand_in:
  en: "By the agreed reading, {name} gives no Cover against the {count} shooting {count:stand|stands} in it."
  ja: "合意した解釈では、{name}の中から射撃する{count}スタンドはカバーの影響を受けません。"

volley.row.line: {en: "{name} · {length}", ja: "{name}・{length}"}
volley.row.each: {en: "Each of {count}", ja: "{count}スタンドそれぞれ"}
volley.row.total: {en: Total, ja: 合計}
volley.row.no_line: {en: no line in the arc, ja: アーク内の射線なし}
volley.row.too_far: {en: out of range, ja: 射程外}
volley.row.far.open: {en: "{shots} {shots:shot|shots}", ja: "射撃数{shots}"}
volley.row.near.open: {en: "{barrage} + 1 near = {shots}", ja: "{barrage}＋近距離1＝{shots}"}
volley.row.far.cover: {en: "{barrage}, Cover → {shots}", ja: "{barrage}→{shots}（カバー）"}
volley.row.near.cover: {en: "{barrage} + 1 near, Cover → {shots}", ja: "{barrage}＋近距離1→{shots}（カバー）"}
volley.label.range: {en: "Range {range}", ja: "射程{range}"}
volley.label.half: {en: "Half range {range}", ja: "射程の半分{range}"}

tool.volley: {en: Volley, ja: ボレー}
tool.volley.hint:
  en: Click a shooter, then a target. Drag anything and the shots follow.
  ja: 射撃する連隊、目標の順にクリックします。ドラッグすると射撃数も更新されます。
tool.volley.hint.target:
  en: "Now click a target for {name}."
  ja: "続けて、{name}の目標をクリックしてください。"
volley.aim: {en: "It has taken aim", ja: "Take Aimを行った"}
volley.help.aim: {en: "the shooter has taken aim", ja: "Take Aimを行った後のボレーとして判定します"}
volley.row.unarmed: {en: "no Barrage", ja: "Barrageなし"}
volley.row.closest: {en: "{line} ({gap} at the closest)", ja: "{line}（最短{gap}）"}
volley.row.far.loose: {en: "{barrage}, Loose → {shots}", ja: "{barrage}→{shots}（散開）"}
volley.row.near.loose:
  en: "{barrage} + 1 near, Loose → {shots}"
  ja: "{barrage}＋近距離1→{shots}（散開）"
volley.cover.arcing:
  en: "Every stand of the target is in {name}, so its Cover counts even against Arcing Fire."
  ja: "目標の全スタンドが{name}の中にいるので、Arcing Fireでもカバーが適用されます。"
volley.label.spotter: {en: "Sees the target", ja: "目標を視認"}
volley.help.shooter:
  en: "the id of the regiment that shoots"
  ja: "射撃する連隊のid"
volley.help.target:
  en: "the id of the target regiment"
  ja: "目標の連隊のid"
