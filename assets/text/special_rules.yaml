term.special_rules: {en: "Special rules", ja: "スペシャルルール"}
special.add: {en: "Add a special rule…", ja: "スペシャルルールを追加…"}
special.title: {en: "Add a special rule", ja: "スペシャルルールの追加"}
special.search: {en: "Search, or type any rule's name", ja: "検索するか、ルール名を入力"}
special.as_typed: {en: "Add \"{rule}\"", ja: "「{rule}」を追加"}
special.remove: {en: "Remove this rule", ja: "このルールを外す"}
special.named_unapplied: {en: "{rule} (not applied)", ja: "{rule}（未適用）"}
special.not_applied: {en: "Special rules not applied", ja: "適用していないスペシャルルール"}
special.unapplied:
  en: "The sandbox does not apply this rule, and names it on each ruling that it could change."
  ja: "このルールは適用しません。影響しうる判定には、その旨を表示します。"


special.leads:
  en: "{rule}: the Command Stand has Barrage {barrage}."
  ja: "{rule}：コマンドスタンドのBarrageは{barrage}です。"
special.size:
  en: "{rule} makes {name} Size {size}."
  ja: "{rule}：{name}のサイズは{size}です。"
special.face:
  en: "{rule}: {target} is in its {face} arc, so the lines start from that side."
  ja: "{rule}：{target}は{face}アークにいるので、その面から線を引きます。"
special.always_near:
  en: "{rule} gives the extra shot at any range, so Barrage {barrage} becomes {raised}."
  ja: "{rule}：距離に関係なく、Barrageは{barrage}から{raised}になります。"
special.ignores_cover: {en: "{rule} ignores Cover.", ja: "{rule}：カバーを無視します。"}
special.halves_shots:
  en: "{target} has {rule}, which halves the shots, rounding up. Cover does not halve them again."
  ja: "{target}は{rule}なので、射撃数は半分（切り上げ）になります。カバーがあっても半減は1度だけです。"
special.arcing:
  en: "{rule}: {friend} sees the target, so the shots go over everything between, at −1 Volley."
  ja: "{rule}：{friend}から目標が見えているので、間の物を越えて射撃します（ボレー−1）。"
special.arcing.garrison:
  en: "{rule} does not work from a garrison."
  ja: "駐屯地からは{rule}を使えません。"
special.arcing.needs_aim:
  en: "After Take Aim, {rule} could shoot over what is between, if a friend sees the target."
  ja: "Take Aimの後なら、味方から見えている目標を{rule}で射撃できます。"
special.arcing.no_help:
  en: "{rule} gains nothing here. It needs a friend that sees the target, which must be in the front arc and in range."
  ja: "ここでは{rule}を使っても射撃数は増えません。目標が正面アークと射程の中にいて、味方から見えている必要があります。"
special.no_garrison:
  en: "A regiment with {rule} cannot occupy a garrison."
  ja: "{rule}を持つ連隊は、駐屯地を占拠できません。"
special.flies:
  en: "{rule}: it goes over everything, and only the terrain that it starts or ends in affects it."
  ja: "{rule}：途中の物はすべて飛び越え、出発点と到着点のテレインだけが影響します。"
special.first_march:
  en: "{rule} adds {more} to the March that brings it on."
  ja: "{rule}：戦場に入るマーチが{more}伸びます。"
special.second_march:
  en: "{rule} adds {more} to its second March."
  ja: "{rule}：2回目のマーチが{more}伸びます。"
special.charge_reach:
  en: "The closest distance is {distance}. With {rule} the charge reaches {reach}, and no die is rolled."
  ja: "最短距離は{distance}です。{rule}のチャージはダイスを振らず、{reach}まで届きます。"
special.charge_reroll:
  en: "{rule}: a die that fails is rolled again."
  ja: "{rule}：届かなかったダイスは振り直します。"
special.no_impact:
  en: "A regiment with {rule} makes no Impact attacks."
  ja: "{rule}を持つ連隊は、インパクトアタックを行いません。"
special.unknown:
  en: "The sandbox does not know this rule, so it names it on every ruling. You can teach it."
  ja: "未登録のルールなので、すべての判定に「未適用」と表示します。効果を登録することもできます。"
special.hits:
  en: "The sources differ on this rule, so it is not applied. Enter its hits in Fight."
  ja: "資料によって内容が違うため、適用しません。ヒット数は「戦闘」で入力してください。"
special.idle:
  en: "It changes no ruling here."
  ja: "ここでの判定には影響しません。"
special.own:
  en: "{rule} (player's own)"
  ja: "{rule}（独自登録）"
special.own_rules:
  en: "Rules that a player has taught"
  ja: "プレイヤーが登録したルール"
special.bonus:
  en: "Bonus for this round"
  ja: "このラウンドのボーナス"
special.add_bonus:
  en: "Bonus for this round…"
  ja: "このラウンドのボーナス…"
special.drawn:
  en: "{rule}, as a Draw Event"
  ja: "{rule}（ドローイベント）"
special.on:
  en: "On"
  ja: "オン"
special.off:
  en: "Off"
  ja: "オフ"
special.added_unknown:
  en: "{rule} is added, but the sandbox does not know what it does."
  ja: "{rule}を追加しました。効果は未登録です。"
special.line:
  en: "{rule}: {effect}."
  ja: "{rule}：{effect}。"
special.with_text:
  en: "{meaning}\n{text}"
  ja: "{meaning}\n{text}"
special.meaning.always:
  en: "{effects}."
  ja: "{effects}。"
special.meaning.switch:
  en: "While it is switched on, until the round ends: {effects}."
  ja: "オンにすると、ラウンドの終わりまで有効：{effects}。"
special.meaning.once:
  en: "Switch it on for one roll in a round: {effects}."
  ja: "1ラウンドに1度、ダイスを振る前にオンにします：{effects}。"
