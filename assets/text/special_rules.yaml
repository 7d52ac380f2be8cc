term.special_rules: {en: "Special rules", ja: "スペシャルルール"}
special.add: {en: "Add a special rule…", ja: "スペシャルルールを追加…"}
special.title: {en: "Add a special rule", ja: "スペシャルルールの追加"}
special.search: {en: "Search, or type any rule's name", ja: "検索するか、ルール名を入力"}
special.as_typed: {en: "Add \"{rule}\"", ja: "「{rule}」を追加"}
special.remove: {en: "Remove this rule", ja: "このルールを外す"}
special.named_unapplied: {en: "{rule} (not applied)", ja: "{rule}（未適用）"}
special.not_applied: {en: "Special rules not applied", ja: "適用していないスペシャルルール"}
special.unapplied:
  en: "The sandbox keeps this rule and names it on each ruling, but does not apply it."
  ja: "このルールは記録して判定のたびに表示しますが、効果は適用しません。"

special.leader:
  en: "The Command Stand has +1 Attack, and +1 Barrage if it shoots, before any halving."
  ja: "コマンドスタンドのアタックが1増えます。射撃できる場合は、半減の前にBarrageも1増えます。"
special.unstoppable:
  en: "A charge die that fails is rolled again."
  ja: "チャージのダイスが届かなければ、振り直します。"
special.standard_bearer:
  en: "A charge die that fails is rolled again, and a second March goes 1″ farther."
  ja: "チャージのダイスが届かなければ振り直します。2回目のマーチは1″伸びます。"
special.juggernaut:
  en: "Its charge reaches March + 5″, with no die."
  ja: "チャージはダイスを振らず、マーチ＋5″まで届きます。"
special.phalanx:
  en: "Its charge reaches March + 3″, with no die. It has +1 Defense and +1 Resolve from the front, and cannot occupy a garrison."
  ja: "チャージはダイスを振らず、マーチ＋3″まで届きます。正面からの攻撃にはディフェンスとリゾルブが＋1です。駐屯地は占拠できません。"
special.fly:
  en: "It marches and charges over regiments, Impassable terrain and garrisons, but ends on none. Only the terrain that it starts or ends in affects it."
  ja: "連隊、イムパサブル、駐屯地を飛び越えて移動やチャージができますが、その上には止まれません。影響を受けるのは、出発点と到着点のテレインだけです。"
special.vanguard:
  en: "The March that brings it onto the table is X″ longer."
  ja: "戦場に入るときの最初のマーチがX″伸びます。"
special.irregular:
  en: "It neither sets its own reinforcement line nor pushes back the enemy's."
  ja: "自軍の増援ラインを押し上げず、敵の増援ラインも押し戻しません。"
special.loose_formation:
  en: "Shots at it are halved, as by Cover and only once. It makes no Impact attacks."
  ja: "この連隊への射撃数は、カバーと同じく半分になります（半減は1度だけ）。インパクトアタックは行いません。"
special.sureshot:
  en: "Its shots ignore Cover, but not a Loose Formation."
  ja: "射撃でカバーを無視します。Loose Formationは無視できません。"
special.longshot:
  en: "It gets the extra shot for half range at any range."
  ja: "射程の半分未満で得る射撃数＋1を、距離に関係なく得ます。"
special.arcing_fire:
  en: "After Take Aim it shoots over everything, at −1 Volley, at a target in its front arc that a friend sees. Not from a garrison."
  ja: "Take Aimの後、味方から見えている正面アークの目標を、間の物を越えてボレー−1で射撃できます。駐屯地からは使えません。"
special.weapon_platform: {en: "It also shoots from its flanks.", ja: "側面からも射撃できます。"}
special.fluid_formation:
  en: "It sees and shoots all round. It still charges only ahead."
  ja: "全方向を見て射撃できます。チャージは正面だけです。"
special.towering_presence: {en: "It is Size 4.", ja: "サイズは4です。"}
special.swarm: {en: "It is Size 1.", ja: "サイズは1です。"}
special.rider:
  en: "A character with this rides a Monster, and adds no stand."
  ja: "モンスターに騎乗するキャラクターです。スタンドは増えません。"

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
