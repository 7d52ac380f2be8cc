list.comma: {en: ", ", ja: "、"}
list.and: {en: " and ", ja: "、"}

report.why: {en: Why, ja: 理由}
report.row: {en: "{label}: {value}", ja: "{label}：{value}"}
report.versus: {en: "{first} → {second}", ja: "{first} → {second}"}
report.limits:
  en: Unofficial. The core rules are not checked against the official book. Spells, duels and faction rules are left out.
  ja: 非公式の補助ツールです。コアルールは公式ルールブックと未照合です。呪文、デュエル、勢力のルールは扱いません。

side.red: {en: Red, ja: 赤}
side.blue: {en: Blue, ja: 青}
type.infantry: {en: Infantry, ja: 歩兵}
type.cavalry: {en: Cavalry, ja: 騎兵}
type.brute: {en: Brute, ja: ブルート}
type.chariot: {en: Chariot, ja: チャリオット}
type.monster: {en: Monster, ja: モンスター}
class.light: {en: Light, ja: ライト}
class.medium: {en: Medium, ja: ミディアム}
class.heavy: {en: Heavy, ja: ヘビー}

keyword.elevated: {en: Elevated, ja: エレベート}
keyword.elevated.meaning:
  en: A stand on it adds the piece's Size to its own.
  ja: 上にいるスタンドは、自分のサイズにテレインのサイズを足します。
keyword.cover: {en: Cover, ja: カバー}
keyword.cover.meaning:
  en: A volley through it has its Barrage halved, rounding up.
  ja: ここを通るボレーは、Barrageの値が半分（切り上げ）になります。
keyword.obstructing: {en: Obstructing, ja: オブストラクティング}
keyword.obstructing.meaning:
  en: Blocks sight between regiments no larger than it, unless one is on it.
  ja: テレインのサイズ以下の連隊同士の視線を遮ります。どちらかが上にいれば遮りません。
keyword.traversable: {en: Traversable, ja: トラバーサブル}
keyword.traversable.meaning:
  en: A regiment in it keeps its own Size.
  ja: 中にいても、連隊のサイズは変わりません。
keyword.hindering: {en: Hindering, ja: ヒンダリング}
keyword.hindering.meaning:
  en: If half the stands charge through it, Impact is lost, and Inspired too unless the regiment is Light.
  ja: 半数以上のスタンドが通ってチャージするとインパクトアタックを失い、ライト以外はInspiredも得られません。
keyword.dangerous: {en: Dangerous, ja: デンジャラス}
keyword.dangerous.meaning:
  en: Roll a die for each stand that crosses. A 6 is a wound, or two for Cavalry and Chariots.
  ja: 通過するスタンドごとにダイスを振り、6が出ると1ウンズ（騎兵とチャリオットは2ウンズ）です。
keyword.perilous: {en: Perilous, ja: ペリラス}
keyword.perilous.meaning:
  en: Roll a die for each stand that crosses. A 4 or more is a wound, or two for Cavalry and Chariots.
  ja: 通過するスタンドごとにダイスを振り、4以上が出ると1ウンズ（騎兵とチャリオットは2ウンズ）です。
keyword.impassable: {en: Impassable, ja: イムパサブル}
keyword.impassable.meaning:
  en: No stand may cross it or stop on it.
  ja: スタンドは通ることも、上で止まることもできません。
keyword.water: {en: Water, ja: ウォーター}
keyword.water.meaning:
  en: With half its stands in it, a regiment's Clash is 1 lower, but not below 1.
  ja: 半数以上のスタンドが入っている連隊は、クラッシュが1下がります（最小1）。

term.size: {en: Size, ja: サイズ}
term.stands: {en: Stands, ja: スタンド数}
term.files: {en: Files, ja: 最前列のスタンド数}
term.march: {en: March, ja: マーチ}
term.barrage: {en: Barrage, ja: Barrage}
term.range: {en: Range, ja: 射程}
term.clash: {en: Clash, ja: クラッシュ}
term.defense: {en: Defense, ja: ディフェンス}
term.garrison_defense: {en: Defense, ja: 防御力}
term.capacity: {en: Capacity, ja: キャパシティ}
term.garrison: {en: Garrison, ja: 駐屯地}
term.broken: {en: Broken, ja: ブロークン}
term.keywords: {en: Keywords, ja: キーワード}
term.terrain: {en: Terrain, ja: テレイン}
term.regiments: {en: Regiments, ja: 連隊}
term.zone: {en: Objective zone, ja: 目標ゾーン}
term.marker: {en: Objective marker, ja: 目標マーカー}
term.readings: {en: Readings, ja: ルールの解釈}
term.round: {en: Round, ja: ラウンド}
term.facing: {en: Facing, ja: 向き}

error.unknown_regiment:
  en: "No regiment has the id \"{id}\". The table has {known}."
  ja: "idが「{id}」の連隊はありません。この戦場にあるのは {known} です。"
error.no_regiments:
  en: "No regiment has the id \"{id}\". The table has no regiments."
  ja: "idが「{id}」の連隊はありません。この戦場には連隊がいません。"
error.unknown_piece:
  en: "No piece has the id \"{id}\". The table has {known}."
  ja: "idが「{id}」のテレインはありません。この戦場にあるのは {known} です。"
error.no_pieces:
  en: "No piece has the id \"{id}\". The table has no terrain."
  ja: "idが「{id}」のテレインはありません。この戦場にはテレインがありません。"
error.in_tray:
  en: "\"{id}\" is still in the tray. Put it on the table first."
  ja: "「{id}」はまだ控えにいます。先に戦場に配置してください。"
error.unknown_thing: {en: "Nothing on the table has the id \"{id}\".", ja: "idが「{id}」の物は戦場にありません。"}
error.no_stands: {en: "The regiment \"{id}\" needs at least one stand.", ja: "連隊「{id}」には1スタンド以上が必要です。"}
error.repeated_id: {en: "Two things have the id \"{id}\".", ja: "id「{id}」が重複しています。"}
term.volley: {en: "Volley", ja: "ボレー"}
term.attacks: {en: "Attacks", ja: "アタック"}
term.wounds: {en: "Wounds", ja: "ウンズ"}
term.resolve: {en: "Resolve", ja: "リゾルブ"}
term.evasion: {en: "Evasion", ja: "イベイジョン"}
term.characters: {en: "Characters", ja: "キャラクター"}
term.command_stand: {en: "Command Stand", ja: "コマンドスタンド"}
