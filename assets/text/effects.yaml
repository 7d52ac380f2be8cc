effect.volley:
  en: "{signed} Volley"
  ja: "ボレー{signed}"
effect.clash:
  en: "{signed} Clash"
  ja: "クラッシュ{signed}"
effect.attacks:
  en: "{signed} Attacks"
  ja: "アタック{signed}"
effect.barrage:
  en: "{signed} Barrage"
  ja: "Barrage{signed}"
effect.defense:
  en: "{signed} Defense"
  ja: "ディフェンス{signed}"
effect.shield:
  en: "{signed} Defense, as a shield"
  ja: "盾によるディフェンス{signed}"
effect.evasion:
  en: "{signed} Evasion"
  ja: "イベイジョン{signed}"
effect.resolve:
  en: "{signed} Resolve"
  ja: "リゾルブ{signed}"
effect.march:
  en: "{signed}″ March"
  ja: "マーチ{signed}″"
effect.size:
  en: "Counts as Size {x}"
  ja: "サイズ{x}として扱う"
effect.impact:
  en: "{x} Impact {x:die|dice} a stand"
  ja: "インパクトアタックをスタンドごとに{x}個"
effect.support:
  en: "{x} {x:attack|attacks} for each supporting stand"
  ja: "サポートアタックが{x}回ずつ"
effect.trample:
  en: "{x} automatic {x:hit|hits} a stand on an enemy to its front"
  ja: "正面の敵にスタンドごとに自動ヒット{x}回"
effect.pierce:
  en: "Lowers the enemy's Defense by {x}"
  ja: "敵のディフェンスを{x}下げる"
effect.hardened:
  en: "Its Defense is lowered by {x} less"
  ja: "ディフェンスの低下を{x}軽減"
effect.terrify:
  en: "Lowers the enemy's Resolve by {x}"
  ja: "敵のリゾルブを{x}下げる"
effect.pass_saves:
  en: "{x} failed {x:save passes|saves pass}"
  ja: "失敗したセーブ{x}個を成功にする"
effect.fail_saves:
  en: "{x} passed {x:save fails|saves fail}"
  ja: "成功したセーブ{x}個が失敗になる"
effect.cancel_morale:
  en: "Cancels {x} failed Morale {x:die|dice}"
  ja: "失敗したモラルのダイス{x}個を取り消す"
effect.reroll_misses:
  en: "Rolls misses again"
  ja: "外れたダイスを振り直す"
effect.reroll_sixes:
  en: "Rolls 6s to hit again"
  ja: "命中判定の6を振り直す"
effect.reroll_saves:
  en: "Rolls failed saves again"
  ja: "失敗したセーブを振り直す"
effect.reroll_save_sixes:
  en: "Rolls saves of 6 again"
  ja: "セーブの6を振り直す"
effect.reroll_charge:
  en: "Rolls a failed charge again"
  ja: "届かなかったチャージを振り直す"
effect.aimed:
  en: "Always aimed"
  ja: "常にTake Aimの効果を得る"
effect.inspired:
  en: "Always Inspired"
  ja: "常にInspiredを得る"
effect.double_ones:
  en: "A 1 is two hits"
  ja: "1の出目は2ヒット"
effect.extra_hits:
  en: "Adds half its hits, rounded up"
  ja: "ヒット数の半分（切り上げ）を追加"
effect.flawless:
  en: "A hit of 1 meets Defense 0"
  ja: "1でヒットすると敵のディフェンスは0"
effect.deadly:
  en: "An enemy's save of 6 is two wounds"
  ja: "敵のセーブの6は2ウンズ"
effect.ignore_defense:
  en: "The enemy's Defense is 0"
  ja: "敵のディフェンスを0にする"
effect.ignore_shield:
  en: "Ignores Shield and Bastion"
  ja: "ShieldとBastionを無視"
effect.deny_inspired:
  en: "Cancels the enemy's Inspired"
  ja: "敵のInspiredを打ち消す"
effect.deny_rerolls:
  en: "The enemy rolls no misses again"
  ja: "敵は命中判定を振り直せない"
effect.fearless:
  en: "Ignores Terrifying"
  ja: "Terrifyingを無視"
effect.steady:
  en: "Flank and rear cost no Morale or Support"
  ja: "側面・背面でもモラルとSupportに不利なし"
effect.halve_morale:
  en: "Half its failed Morale dice count"
  ja: "モラルの失敗は半分（切り上げ）だけ数える"
effect.pass_morale:
  en: "Passes every Morale test"
  ja: "モラルテストはすべて成功"
effect.never_broken:
  en: "Never Broken"
  ja: "ブロークンにならない"
effect.never_shattered:
  en: "Never Shattered"
  ja: "シャッタードにならない"
effect.halve_shots:
  en: "Shots at it are halved, as by Cover"
  ja: "受ける射撃数がカバーと同じく半減"
effect.always_near:
  en: "Has the extra shot at any range"
  ja: "距離に関係なく射撃数＋1"
effect.ignore_cover:
  en: "Ignores Cover"
  ja: "カバーを無視"
effect.ignore_hindering:
  en: "Ignores Hindering"
  ja: "ヒンダリングを無視"
effect.keep_inspired:
  en: "Stays Inspired through Hindering"
  ja: "ヒンダリングを通ってもInspiredを得る"
effect.ignore_water:
  en: "Ignores Water"
  ja: "ウォーターを無視"
effect.ignore_dangerous:
  en: "Ignores Dangerous"
  ja: "デンジャラスを無視"
effect.ignore_perilous:
  en: "Ignores Perilous"
  ja: "ペリラスを無視"
effect.command_bonus:
  en: "The Command Stand has {signed} Attack, and {signed} Barrage if it shoots"
  ja: "コマンドスタンドのアタック{signed}、射撃できるならBarrageも{signed}"
effect.first_march:
  en: "The March that brings it on is {x}″ longer"
  ja: "戦場に入るマーチが{x}″伸びる"
effect.second_march:
  en: "Its second March is {x}″ longer"
  ja: "2回目のマーチが{x}″伸びる"
effect.forced_march:
  en: "A Standard Bearer adds {x}″ to its second March"
  ja: "Standard Bearerがいれば2回目のマーチが{x}″伸びる"
effect.charge_reach:
  en: "Its charge reaches March + {x}″, with no die"
  ja: "チャージはダイスを振らず、マーチ＋{x}″まで届く"
effect.flight:
  en: "Marches and charges over everything, and feels only the terrain that it starts or ends in"
  ja: "何でも飛び越えて移動やチャージができ、出発点と到着点のテレインだけが影響する"
effect.no_garrison:
  en: "Cannot occupy a garrison"
  ja: "駐屯地を占拠できない"
effect.no_line:
  en: "Neither sets nor pushes back a reinforcement line"
  ja: "増援ラインを押し上げず、敵の増援ラインも押し戻さない"
effect.holds_line:
  en: "Its reinforcement line is not pushed back"
  ja: "この連隊の増援ラインは押し戻されない"
effect.no_impact:
  en: "Makes no Impact attacks"
  ja: "インパクトアタックを行わない"
effect.arcing:
  en: "After Take Aim, and not from a garrison, shoots over everything at −1 Volley, at a target in its front arc that a friend sees"
  ja: "Take Aimの後、味方から見えている正面アークの目標を、間の物を越えてボレー−1で射撃できる（駐屯地からは不可）"
effect.fires_to_flanks:
  en: "Also shoots from its flanks"
  ja: "側面からも射撃できる"
effect.all_round:
  en: "Sees and shoots all round, but charges only ahead"
  ja: "全方向を見て射撃できる（チャージは正面だけ）"
effect.all_front:
  en: "Every arc counts as its front"
  ja: "すべてのアークを正面として扱う"
effect.rides:
  en: "A character that rides a Monster, and adds no stand"
  ja: "モンスターに騎乗するキャラクターで、スタンドは増えない"
effect.rallies:
  en: "Rallies when it activates"
  ja: "行動開始時にブロークンから回復する"
clause.when:
  en: "{what} ({when})"
  ja: "{what}（{when}）"
clause.and:
  en: "{first}, {rest}"
  ja: "{first}、{rest}"
clause.or:
  en: "{first} or {rest}"
  ja: "{first}か{rest}"
clause.next:
  en: "{first}. {rest}"
  ja: "{first}。{rest}"
clause.kinds:
  en: "in a {kinds}"
  ja: "{kinds}で"
clause.faces:
  en: "on the {faces}"
  ja: "{faces}への攻撃"
clause.against:
  en: "against {types}"
  ja: "相手が{types}"
clause.charged:
  en: "after a charge"
  ja: "チャージの後"
clause.near:
  en: "within half range"
  ja: "射程の半分未満"
attack.volley:
  en: "Volley"
  ja: "ボレー"
attack.clash:
  en: "Clash"
  ja: "クラッシュ"
attack.impact:
  en: "charge's Impact"
  ja: "インパクトアタック"
face.front:
  en: "front"
  ja: "正面"
face.flank:
  en: "flank"
  ja: "側面"
face.rear:
  en: "rear"
  ja: "背面"
only.charged:
  en: "after a charge"
  ja: "チャージの後"
only.near:
  en: "within half range"
  ja: "射程の半分未満"
teach:
  en: "Teach"
  ja: "登録"
teach.title:
  en: "What does {rule} do?"
  ja: "{rule}の効果"
teach.choose:
  en: "Choose what it does. It may have several effects."
  ja: "効果を選んでください。複数選べます。"
teach.bonus:
  en: "Choose what the spell or event does. It ends with the round."
  ja: "呪文やイベントの効果を選んでください。ラウンドの終わりに消えます。"
teach.less:
  en: "One less"
  ja: "1減らす"
teach.more:
  en: "One more"
  ja: "1増やす"
teach.remove:
  en: "Remove"
  ja: "外す"
teach.only:
  en: "Only when (if any is chosen)"
  ja: "条件（選ばなければ常に有効）"
teach.whole:
  en: "The whole rule"
  ja: "ルール全体"
teach.switch:
  en: "Only while switched on"
  ja: "オンにしている間だけ有効"
teach.army:
  en: "Give it to the whole army"
  ja: "アーミー全体に付ける"
teach.remembered:
  en: "It is remembered by its name, and saved with the table. Rulings mark it as a player's own."
  ja: "名前で記憶され、戦場と一緒に保存されます。判定には「独自登録」と表示されます。"
teach.forget:
  en: "Forget what it does"
  ja: "登録を取り消す"
teach.as_before:
  en: "Use what you taught before"
  ja: "以前の登録内容を使う"
teach.idle:
  en: "It changes no ruling"
  ja: "判定には影響しない"
teach.too_many:
  en: "A rule can have up to {most} effects."
  ja: "1つのルールに登録できる効果は{most}個までです。"
teach.no_conditions:
  en: "The effect \"{effect}\" takes no conditions. To make it optional, give the rule \"is: [switch]\"."
  ja: "効果「{effect}」には条件を付けられません。切り替えたい場合は、ルールに「is: [switch]」を付けてください。"
teach.group.add:
  en: "Change a value"
  ja: "値を変える"
teach.group.again:
  en: "Roll again"
  ja: "振り直す"
teach.group.ground:
  en: "Terrain"
  ja: "テレイン"
teach.group.attack:
  en: "When it attacks"
  ja: "攻撃するとき"
teach.group.defend:
  en: "When it is attacked"
  ja: "攻撃されるとき"
teach.group.morale:
  en: "Morale"
  ja: "モラル"
deed.taught:
  en: "taught a rule of {name}"
  ja: "{name}のルールを登録しました"
odds.alone:
  en: "{step} alone: {lead}"
  ja: "{step}だけなら：{lead}"
teach.only.kinds:
  en: "The attack is a"
  ja: "攻撃の種類"
teach.only.faces:
  en: "The face that is struck is the"
  ja: "攻撃を受ける面"
teach.only.against:
  en: "The enemy is"
  ja: "相手のタイプ"
