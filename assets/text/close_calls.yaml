close.heading: {en: The measurement that decides, ja: 判定を決める計測}
close.certain: {en: "{summary} Certain, even with the errors.", ja: "{summary}位置の誤差を考慮しても確実です。"}
close.uncertain:
  en: "Not certain: the errors in the positions could change it. One measurement settles it."
  ja: 位置の誤差によっては結果が変わります。1か所を測れば決まります。
close.roll_off:
  en: "Not certain: the errors in the positions could change it, and no one measurement was found that settles it. Roll off."
  ja: 位置の誤差によっては結果が変わり、1か所の計測では決められません。ロールオフで決めてください。
close.which_roll:
  en: "It can charge, but the errors in the positions could change the roll. One measurement settles it."
  ja: チャージはできますが、位置の誤差によっては必要な出目が変わります。1か所を測れば決まります。
close.settled:
  en: "Settled by tape: {taped}, against {figure}."
  ja: "メジャーで決着しました（実測{taped}、基準{figure}）。"
close.too_near:
  en: "{taped} is too near {figure} for a tape to tell. Roll off."
  ja: "実測{taped}は基準{figure}に近すぎて、メジャーでは決められません。ロールオフで決めてください。"
close.measure: {en: "Measure from {start} to {end}.", ja: "{start}から{end}までを測ってください。"}
close.measure_from_line:
  en: "Lay a straight edge through {first} and {second}. Measure square from it to {end}."
  ja: "{first}と{second}を通るように直線を当て、そこから{end}までを直角に測ってください。"
close.spot.nearest: {en: "the nearest point of {name} ({letter})", ja: "{name}の最も近い点（{letter}）"}
close.spot.point: {en: "{letter} on {name}", ja: "{name}の点{letter}"}
close.spot.front_left: {en: "the front left corner of {name} ({letter})", ja: "{name}の左前の角（{letter}）"}
close.spot.front_right: {en: "the front right corner of {name} ({letter})", ja: "{name}の右前の角（{letter}）"}
close.spot.rear_right: {en: "the rear right corner of {name} ({letter})", ja: "{name}の右後ろの角（{letter}）"}
close.spot.rear_left: {en: "the rear left corner of {name} ({letter})", ja: "{name}の左後ろの角（{letter}）"}
close.under: {en: "Under {figure}", ja: "{figure}より短い"}
close.between: {en: "{low} to {high}", ja: "{low}〜{high}"}
close.over: {en: "Over {figure}", ja: "{figure}より長い"}
close.can_charge: {en: It can charge, ja: チャージできます}
close.blur:
  en: "Expect about {expected}. Within {blur} of the figure to beat, roll off."
  ja: "予想値は約{expected}です。基準との差が{blur}未満なら、ロールオフで決めてください。"
close.tape_says: {en: The tape says, ja: メジャーの値}
close.type: {en: inches or mm, ja: インチかmm}
close.far_off:
  en: "{taped} is far from the {expected} expected. Check the lettered points, or place the regiments again with the tape measure (T)."
  ja: "{taped}は予想値の{expected}と大きく違います。測る点を確かめるか、メジャー（T）で連隊を置き直してください。"
close.enemy: {en: "{finding} (close call)", ja: "{finding}（際どい）"}
sight.enemy.neither: {en: no sight, ja: 互いに見えない}

inputs.heading: {en: Positions used, ja: 判定に使った位置}
inputs.taped: {en: Tape figures, ja: メジャーの実測値}
inputs.not_agreed: {en: "Fingerprint {code}, not agreed", ja: "照合コード {code}（未合意）"}
inputs.agreed: {en: "Fingerprint {code}, as agreed by {red} and {blue}", ja: "照合コード {code}（{red}と{blue}が合意）"}
inputs.changed:
  en: "Fingerprint {code}, changed since {red} and {blue} agreed it"
  ja: "照合コード {code}（{red}と{blue}の合意後に変更あり）"
inputs.regiment:
  en: "{name}: {kind}, {stands} {stands:stand|stands}, {files} wide"
  ja: "{name}：{kind}、{stands}スタンド、横{files}"
inputs.piece: {en: "{name}: {traits}", ja: "{name}：{traits}"}
inputs.size: {en: "Size {size}", ja: "サイズ{size}"}
inputs.inside: {en: "In {piece}", ja: "{piece}の中"}
inputs.front: {en: "Front left corner: {first}. Front right: {second}.", ja: "左前の角：{first}。右前の角：{second}。"}
inputs.ends: {en: "One end: {first}. The other: {second}.", ja: "一方の端：{first}。もう一方の端：{second}。"}
inputs.error: {en: "{place} Within {error}.", ja: "{place}誤差は{error}以内。"}
inputs.from: {en: "{length} from {place}", ja: "{place}から{length}"}
inputs.both: {en: "{first}, {second}", ja: "{first}、{second}"}
inputs.default_readings: {en: All are the defaults., ja: すべて既定の解釈です。}
inputs.other_readings: {en: The others are the defaults., ja: そのほかは既定の解釈です。}
inputs.saved: {en: "Saved {name} in {folder}.", ja: "{name} を {folder} に保存しました。"}
close.unchecked:
  en: "Not yet checked against the errors of the position."
  ja: "位置の誤差は、まだ考慮していません。"
