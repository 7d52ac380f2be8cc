table.piece: {en: "{piece} · Size {size}", ja: "{piece}・サイズ{size}"}
table.intrusion: {en: "{depth} into the halo", ja: "1″圏に{depth}進入"}
table.intrusion.excused:
  en: "{depth} in, allowed ({rule})"
  ja: "{depth}進入（{rule}で可）"

export.suffix:
  en: "{file}: a picture is saved as .png or .pdf. Give the name one of those endings."
  ja: "{file}：画像は .png か .pdf で保存します。ファイル名の末尾をどちらかにしてください。"
export.readings: {en: Readings in force, ja: 適用したルールの解釈}
export.changed: {en: "{value} (not the default)", ja: "{value}（既定から変更）"}
export.table: {en: "{width} × {depth} · Round {round}", ja: "{width} × {depth}・第{round}ラウンド"}
export.named_table: {en: "{name} · {table}", ja: "{name}・{table}"}
table.owned: {en: "{objective} · {side}", ja: "{objective}・{side}"}
place.gap: {en: "{gap} from {other}", ja: "{other}から{gap}"}
place.touching: {en: "against {other}", ja: "{other}のすぐ横"}
place.edge.left: {en: "the left edge", ja: "左端"}
place.edge.right: {en: "the right edge", ja: "右端"}
place.edge.near: {en: "Red's edge", ja: "赤側の端"}
place.edge.far: {en: "Blue's edge", ja: "青側の端"}
place.no_enemy: {en: "no enemy", ja: "なし"}
