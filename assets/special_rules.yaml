# Every special rule that the sandbox knows. docs/maintainers/extending.md has the keys.

# Moving and charging
- {name: Unstoppable, katakana: アンストッパブル, number: X2, effects: [{do: reroll_charge}]}
- {name: Standard Bearer, katakana: スタンダードベアラー, number: X2, is: [option], effects: [{do: reroll_charge}, {do: second_march}]}
- {name: Forced March, katakana: フォースドマーチ, number: X2, effects: [{do: forced_march, by: 2}]}
- {name: Juggernaut, katakana: ジャガーノート, number: X3, effects: [{do: charge_reach, by: 5}]}
- name: Phalanx
  katakana: ファランクス
  number: X3
  effects: [{do: charge_reach, by: 3}, {do: defense, face: [front]}, {do: resolve, face: [front]}, {do: no_garrison}]
- {name: Fly, katakana: フライ, number: X4, effects: [{do: flight}]}
- {name: Vanguard, katakana: ヴァンガード, number: X5, effects: [{do: first_march, by: X}]}
- {name: Irregular, katakana: イレギュラー, number: X5, effects: [{do: no_line}]}
- {name: Pathfinders, katakana: パスファインダー, number: X5, effects: [{do: holds_line}]}

# Seeing and shooting
- {name: Loose Formation, katakana: ルーズフォーメーション, number: X6, effects: [{do: halve_shots}, {do: no_impact}]}
- {name: Sureshot, katakana: シュアショット, number: X7, is: [personal], effects: [{do: ignore_cover}]}
- {name: Longshot, katakana: ロングショット, number: X7, is: [personal], effects: [{do: always_near}]}
- {name: Arcing Fire, katakana: アーシングファイア, number: X8, effects: [{do: arcing}]}
- {name: Weapon Platform, katakana: ウェポンプラットフォーム, number: X9, effects: [{do: fires_to_flanks}]}
- {name: Fluid Formation, katakana: フルイドフォーメーション, number: X10, effects: [{do: all_round}]}
- {name: Acute Senses, katakana: アキュートセンス, number: X10, effects: [{do: all_front}]}
- {name: Towering Presence, katakana: タワリングプレゼンス, number: X11, effects: [{do: size, by: 4}]}
- {name: Swarm, katakana: スウォーム, number: X11, effects: [{do: size, by: 1}]}
- {name: Rider, katakana: ライダー, number: R5, is: [personal], effects: [{do: rides}]}

# How many dice
- {name: Leader, katakana: リーダー, number: X1, effects: [{do: command_bonus}]}
- {name: Barrage, katakana: バラージ, number: V2, is: [personal], effects: [{do: barrage, by: X}]}
- {name: Impact, katakana: インパクト, number: F1, is: [personal], effects: [{do: impact, by: X}]}
- {name: Support, katakana: サポート, number: F1, is: [personal], effects: [{do: support, by: X}]}
- {name: Fury, katakana: フューリー, number: F6, is: [personal], effects: [{do: attacks, charged: true}]}
- {name: Trample, katakana: トランプル, number: F8, is: [personal], effects: [{do: trample, by: X}]}

# To hit
- {name: Shock, katakana: ショック, number: F6, is: [personal], effects: [{do: clash, charged: true}]}
- name: Glorious Charge
  katakana: グロリアスチャージ
  number: F6
  is: [personal]
  effects: [{do: clash, in: [impact]}, {do: terrify, in: [impact]}]
- {name: Deadshots, katakana: デッドショット, number: F6, is: [personal], effects: [{do: aimed}]}
- {name: Aimed Shot, katakana: エイムドショット, number: F6, is: [personal], effects: [{do: aimed}]}
- {name: Inspired, katakana: インスパイアド, number: F6, is: [personal], effects: [{do: inspired}]}
- {name: Dauntless, katakana: ドーントレス, number: F6, is: [personal], effects: [{do: inspired}, {do: never_broken}]}
- {name: Dread, katakana: ドレッド, number: F6, effects: [{do: deny_inspired}]}
- {name: Flurry, katakana: フラリー, number: F5, is: [personal], effects: [{do: reroll_misses, in: [clash]}]}
- name: Opportunists
  katakana: オポチュニスト
  number: F5
  is: [personal]
  effects: [{do: reroll_misses, in: [volley, clash], face: [flank, rear]}]
- name: Fiend Hunter
  katakana: フィーンドハンター
  number: F7
  is: [personal]
  effects: [{do: reroll_misses, against: [brute, monster]}]
- name: Blessed
  katakana: ブレスド
  number: F7
  is: [personal, switch, once]
  effects: [{do: reroll_misses, in: [clash, impact]}, {do: reroll_saves, in: [clash, impact]}]
- {name: Parry, katakana: パリィ, number: F6, effects: [{do: deny_rerolls, in: [clash, impact]}]}
- {name: Relentless Blows, katakana: リレントレスブロウズ, number: F5, is: [personal], effects: [{do: double_ones, in: [clash]}]}
- {name: Rapid Volley, katakana: ラピッドボレー, number: F5, is: [personal], effects: [{do: double_ones, in: [volley]}]}
- {name: Torrential Fire, katakana: トレンシャルファイア, number: F5, is: [personal], effects: [{do: extra_hits, in: [volley], near: true}]}

# Saves
- {name: Armor Piercing, katakana: アーマーピアシング, number: F3, is: [personal], effects: [{do: pierce, by: X, in: [volley]}]}
- {name: Cleave, katakana: クリーヴ, number: F3, is: [personal], effects: [{do: pierce, by: X, in: [clash]}]}
- {name: Brutal Impact, katakana: ブルータルインパクト, number: F3, is: [personal], effects: [{do: pierce, by: X, in: [impact]}]}
- {name: Shield, katakana: シールド, number: F3, effects: [{do: shield, face: [front]}]}
- {name: Hardened, katakana: ハードゥンド, number: F3, effects: [{do: hardened, by: X}]}
- {name: Bastion, katakana: バスティオン, number: F6, is: [switch], effects: [{do: shield, by: X}]}
- {name: Linebreaker, katakana: ラインブレイカー, number: F6, is: [personal], effects: [{do: ignore_shield, in: [clash, impact]}]}
- {name: Smite, katakana: スマイト, number: F6, is: [personal], effects: [{do: ignore_defense, in: [clash]}]}
- {name: Flawless Strikes, katakana: フローレスストライク, number: F7, is: [personal], effects: [{do: flawless, in: [clash]}]}
- {name: Precise Shot, katakana: プリサイスショット, number: F7, is: [personal], effects: [{do: flawless, in: [volley]}]}
- {name: Deadly Blades, katakana: デッドリーブレイド, number: F7, is: [personal], effects: [{do: deadly, in: [clash]}]}
- {name: Deadly Shot, katakana: デッドリーショット, number: F7, is: [personal], effects: [{do: deadly, in: [volley]}]}
- {name: Untouchable, katakana: アンタッチャブル, number: F7, effects: [{do: reroll_save_sixes}]}
- {name: Tenacious, katakana: テネイシャス, number: F7, effects: [{do: pass_saves, by: X}]}
- name: Brittle
  katakana: ブリトル
  number: F5
  effects:
    - &flank {do: fail_saves, by: 2, in: [clash, impact], face: [flank]}
    - &rear {do: fail_saves, by: 4, in: [clash, impact], face: [rear]}

# Morale
- {name: Terrifying, katakana: テリファイング, number: F4, effects: [{do: terrify, by: X}]}
- {name: Fearless, katakana: フィアレス, number: F4, effects: [{do: fearless}]}
- {name: Bravery, katakana: ブレイバリー, number: F6, effects: [{do: fearless}, {do: rallies}]}
- {name: Iron Discipline, katakana: アイアンディシプリン, number: F6, effects: [{do: steady}]}
- {name: Indomitable, katakana: インドミタブル, number: F5, effects: [{do: cancel_morale, by: X}]}
- {name: Oblivious, katakana: オブリビアス, number: F7, effects: [{do: halve_morale}]}
- {name: Automaton, katakana: オートマトン, number: F5, effects: [{do: pass_morale}]}
- {name: Animate Vessel, katakana: アニメイトヴェッセル, number: F5, effects: [{do: pass_morale}, {do: terrify}, *flank, *rear]}
- {name: Never Shattered, katakana: シャッタード無効, number: R9, effects: [{do: never_shattered}]}

# Not applied. The first three changed in 2026, and the sources differ on how.
- {name: Aura of Death, katakana: オーラオブデス, is: [hits], bears_on: [strikes, struck]}
- {name: Lethal Demise, katakana: リーサルデマイズ, is: [hits], bears_on: [struck, impacted]}
- {name: Counter-Attack, katakana: カウンターアタック, is: [hits], bears_on: [struck]}
- {name: Overrun, katakana: オーバーラン, bears_on: [impacts]}
- {name: Double Time, katakana: ダブルタイム, bears_on: [moves]}
- {name: Unyielding, katakana: アンイールディング, bears_on: [seizes]}

# These bear on no ruling. A name that ends in "of" stands for all that begin so.
- {name: Warlord, katakana: ウォーロード}
- {name: Wizard, katakana: ウィザード}
- {name: Priest, katakana: プリースト}
- {name: School of}
- {name: Court of}
- {name: Spellcaster}
- {name: Devout, katakana: デヴァウト}
- {name: Fanatical Devotion}
- {name: Quicksilver Strike, katakana: クイックシルバーストライク}
- {name: Bodyguards, katakana: ボディガード}
- {name: Fearsome, katakana: フィアサム}
- {name: Flank, katakana: フランク}
- {name: Forward Force, katakana: フォワードフォース}
- {name: Flawless Drill}
- {name: Regeneration, katakana: リジェネレーション}
- {name: Decay, katakana: ディケイ}
