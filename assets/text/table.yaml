table.piece: {en: "{piece} · Size {size}", ja: "{piece}・サイズ{size}"}
table.garrison: {en: "{piece} · Size {size} · 1″ halo", ja: "{piece}・サイズ{size}・周囲1″"}
table.occupier: {en: "{regiment} in {piece}", ja: "{regiment}（{piece}に駐屯）"}
table.broken: {en: "{regiment} · Broken", ja: "{regiment}・ブロークン"}
table.intrusion: {en: "{depth} into the halo", ja: "周囲1″に{depth}侵入"}
table.intrusion.excused:
  en: "{depth} into the halo, allowed by {rule}"
  ja: "周囲1″に{depth}進入（{rule}により可）"
