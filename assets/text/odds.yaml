command.clash: {en: "Count the attacks of a Clash, and give its odds", ja: "クラッシュの攻撃回数と確率を計算します"}
fight.help.attacker: {en: "the id of the regiment that strikes", ja: "攻撃する連隊のid"}
fight.help.target: {en: "the id of the regiment that is struck", ja: "攻撃を受ける連隊のid"}
fight.help.inspired: {en: "the attacker is Inspired, as after a charge", ja: "チャージの後など、攻撃側がInspiredを得ている場合に指定します"}
clash.error.friend:
  en: "\"{attacker}\" and \"{target}\" are on the same side, so they cannot Clash."
  ja: "「{attacker}」と「{target}」は味方同士なので、クラッシュは行えません。"
clash.verdict: {en: "{count} {count:attack|attacks}", ja: "攻撃回数{count}"}
clash.verdict.unknown: {en: "In contact", ja: "コンタクトしています"}
clash.refused: {en: "No Clash", ja: "クラッシュはできません"}
clash.summary: {en: "A Clash into the {face}.", ja: "{face}へのクラッシュです。"}
clash.summary.garrison: {en: "A Clash at a garrison.", ja: "駐屯地へのクラッシュです。"}
clash.apart:
  en: "{attacker} does not touch {target}: the gap is {gap}."
  ja: "{attacker}は{target}から{gap}離れていて、コンタクトしていません。"
clash.contact.F1:
  en: "{count} {count:stand touches|stands touch} {target}, and {count:rolls its|each rolls its} full Attacks."
  ja: "{target}とコンタクトしている{count}スタンドは、それぞれアタックの値だけダイスを振ります。"
clash.contact.G13:
  en: "The front rank of {count} counts as touching {target}, and each of those stands rolls its full Attacks."
  ja: "最前列の{count}スタンドは{target}とコンタクトしている扱いで、それぞれアタックの値だけダイスを振ります。"
clash.contact.G14:
  en: "Every stand inside ({count}) counts as touching {target}, and rolls its full Attacks."
  ja: "中の{count}スタンドはすべて{target}とコンタクトしている扱いで、それぞれアタックの値だけダイスを振ります。"
clash.leader: {en: "{rule}: the Command Stand has one attack more.", ja: "{rule}：コマンドスタンドの攻撃回数が1増えます。"}
clash.support.plain:
  en: "{count} other {count:stand supports|stands support}, with 1 attack{count:| each}."
  ja: "残りの{count}スタンドは、1回ずつサポートアタックを行います。"
clash.support.rule:
  en: "{rule}: {count} other {count:stand supports|stands support}, with {each} {each:attack|attacks}{count:| each}."
  ja: "{rule}：残りの{count}スタンドは、{each}回ずつサポートアタックを行います。"
clash.support.outflanked:
  en: "It is engaged in flank or rear, so {rule} is lost: {count} other {count:stand has|stands have} 1 attack{count:| each}."
  ja: "側面か背面で交戦しているため{rule}は使えず、残りの{count}スタンドのサポートアタックは1回ずつです。"
clash.character:
  en: "{name} fights with its own profile: {count} {count:attack|attacks}."
  ja: "{name}は自分のプロフィールで戦います（攻撃回数{count}）。"
clash.broken: {en: "A Broken regiment is never Inspired.", ja: "ブロークンの連隊はInspiredを得られません。"}
fight.inspired: {en: "Inspired, as after a charge", ja: "Inspired（チャージの後など）"}
clash.strike_back: {en: "Strike back", ja: "攻守を入れ替える"}
clash.others: {en: "Who strikes whom", ja: "攻撃する連隊と相手"}

odds.heading: {en: "Odds", ja: "確率"}
odds.heading.impact: {en: "Odds of the Impact", ja: "インパクトアタックの確率"}
odds.heading.worth: {en: "What the terrain is worth", ja: "テレインの効果"}
odds.heading.working: {en: "The working", ja: "計算の内訳"}
odds.working.show: {en: "Show the working", ja: "内訳を見る"}
odds.working.hide: {en: "Hide the working", ja: "内訳を閉じる"}
odds.about: {en: "About {mean} {mean:wound|wounds}", ja: "約{mean}ウンズ"}
odds.lead: {en: "{about}.", ja: "{about}。"}
odds.lead.stand: {en: "{about}; {stand} to lose a stand.", ja: "{about}。スタンドを失う確率は{stand}です。"}
odds.lead.destroy: {en: "{about}; {stand} to be destroyed.", ja: "{about}。撃破される確率は{stand}です。"}
odds.lead.break:
  en: "{about}; {stand} to lose a stand, {breaks} to Break."
  ja: "{about}。スタンドを失う確率は{stand}、ブロークンは{breaks}です。"
odds.percent.tiny: {en: "<1%", ja: "1%未満"}
odds.percent.nearly: {en: ">99%", ja: "99%超"}
odds.range: {en: "{least} to {most} wounds", ja: "{least}～{most}ウンズ"}
odds.key.stand: {en: "Stands lost", ja: "スタンド減"}
odds.key.broken: {en: "Broken", ja: "ブロークン"}
odds.key.destroyed: {en: "Destroyed", ja: "撃破"}
odds.cited: {en: "{rule}  {text}", ja: "{rule}  {text}"}
odds.worth: {en: "{mean} wounds with it · {without} without", ja: "あれば{mean}ウンズ、なければ{without}"}
odds.worth.summary: {en: "{summary}\n{label}: {value}", ja: "{summary}\n{label}：{value}"}
odds.worth.piece: {en: "{piece} ({rule})", ja: "{piece}（{rule}）"}
odds.worth.impact: {en: "{piece} ({rule}), on Impact", ja: "{piece}（{rule}）とインパクト"}
odds.worth.clash: {en: "{piece} ({rule}), in the next Clash", ja: "{piece}（{rule}）と次のクラッシュ"}

odds.missing.of: {en: "{name}: {values}", ja: "{name}：{values}"}
odds.missing.note: {en: "These values are not given, and the odds need them.", ja: "確率の計算には、次の値が必要です。"}
odds.ask: {en: "How many wounds? Enter {count} {count:value|values}…", ja: "何ウンズ？ 値を{count}個入力…"}
odds.ask.title: {en: "Values for the odds", ja: "確率の計算に使う値"}
odds.ask.note:
  en: "Copy them from your army lists. Nothing is guessed, so type 0 where a profile has 0 or a dash."
  ja: "アーミーリストの値を入力してください。推測はしないので、0や「－」の場合も0と入力します。"

odds.face: {en: "{target} is struck in the {face}.", ja: "{target}は{face}に攻撃を受けます。"}
odds.face.shot:
  en: "The shots come from the {face} arc of {target}."
  ja: "射撃は、{target}の{face}アークから行われます。"
odds.charge.roll:
  en: "The charge falls short {share}% of the time, which counts here as no wounds."
  ja: "チャージは{share}%の確率で届きません。その場合は0ウンズとして数えます。"
odds.charge.ground:
  en: "The ground's wounds come first. A stand that they take makes no Impact attacks."
  ja: "テレインによるウンズを先に解決します。それで失ったスタンドは、インパクトアタックを行いません。"
odds.to_hit:
  en: "{name}: {dice} {dice:die|dice}, hitting on {number}{number:| or less}."
  ja: "{name}：ダイス{dice}個を振り、{number}以下でヒットします。"
odds.arcing: {en: "Arcing Fire lowers {term} to {skill}.", ja: "Arcing Fireで{term}は{skill}に下がります。"}
odds.water: {en: "Water lowers {term} to {skill}.", ja: "ウォーターで{term}は{skill}に下がります。"}
odds.boost: {en: "{boost} raises {term} to {skill}.", ja: "{boost}で{term}は{skill}に上がります。"}
odds.boost.sixes:
  en: "{boost} would make {term} 5 or more, so 6s are rolled again instead."
  ja: "{boost}で{term}が5以上になるため、代わりに6の出目を振り直します。"
odds.boost.volley: {en: "Take Aim", ja: "Take Aim"}
odds.boost.clash: {en: "Inspired", ja: "Inspired"}
odds.misses: {en: "{rule}: misses are rolled again, once.", ja: "{rule}：外れたダイスを1度だけ振り直します。"}
odds.skill: {en: "{term} {skill}", ja: "{term}{skill}"}
odds.double: {en: "{rule}: each 1 is two hits.", ja: "{rule}：1の出目は2ヒットになります。"}
odds.torrent:
  en: "{rule}: these stands have the extra shot, so add half their hits, rounded up."
  ja: "{rule}：射撃数＋1を得ているスタンドは、ヒット数の半分（切り上げ）を追加します。"
odds.save:
  en: "Each hit is saved on {number}{number:| or less}."
  ja: "ヒットごとにセーブを行い、{number}以下で成功します。"
odds.save.evasion:
  en: "Each hit is saved on {number}{number:| or less}, by Evasion, which nothing pierces."
  ja: "ヒットごとにイベイジョンでセーブを行い、{number}以下で成功します（貫通されません）。"
odds.save.none: {en: "There is no save, so every hit is a wound.", ja: "セーブはできず、ヒットはすべてウンズになります。"}
odds.save.against: {en: "Against {name}: {save}", ja: "{name}の攻撃：{save}"}
odds.garrison:
  en: "{piece} adds {bonus}, for Defense {defense}."
  ja: "{piece}の防御力{bonus}を足して、ディフェンスは{defense}です。"
odds.front_defense:
  en: "{rule} counts from the front, for Defense {defense}."
  ja: "{rule}：正面からの攻撃なので、ディフェンスは{defense}です。"
odds.no_front: {en: "{rule} helps only from the front.", ja: "{rule}は、正面からの攻撃にしか効きません。"}
odds.no_front.garrison: {en: "{rule} does not help in a garrison.", ja: "{rule}は、駐屯地の中では効きません。"}
odds.pierced: {en: "{rule} leaves Defense {defense}.", ja: "{rule}：ディフェンスは{defense}になります。"}
odds.hardened:
  en: "{rule}, less {hardened}, leaves Defense {defense}."
  ja: "{rule}から{hardened}を差し引き、ディフェンスは{defense}になります。"
odds.morale:
  en: "The casualties come off. Then a Morale die is rolled for each wound, against Resolve {resolve}."
  ja: "損害を取り除いてから、ウンズの数だけモラルのダイスを振ります（リゾルブ{resolve}）。"
odds.morale.volley: {en: "A volley causes no Morale test.", ja: "ボレーではモラルテストを行いません。"}
odds.morale.passes: {en: "{rule} passes every Morale test.", ja: "{rule}：モラルテストはすべて成功します。"}
odds.morale.rear:
  en: "Struck in the rear, it fails every Morale die, so each wound brings another."
  ja: "背面への攻撃ではモラルのダイスはすべて失敗となり、同じ数のウンズが追加されます。"
odds.morale.flank:
  en: "Struck in the flank, it rolls its passes again."
  ja: "側面への攻撃では、成功したモラルのダイスを振り直します。"
odds.morale.broken: {en: "Being Broken, it has no Resolve bonuses.", ja: "ブロークンなので、リゾルブのボーナスはありません。"}
odds.morale.stands:
  en: "With {stands} stands left Resolve has +{bonus}. It is +1 from 4 stands, +2 from 7 and +3 from 10, until it Breaks."
  ja: "残り{stands}スタンドならリゾルブ＋{bonus}です（4以上で＋1、7以上で＋2、10以上で＋3。ブロークンではなし）。"
odds.morale.front: {en: "{rule} adds 1 to Resolve from the front.", ja: "{rule}：正面からの攻撃には、リゾルブ＋1です。"}
odds.morale.cancels:
  en: "{rule} cancels {count} failed Morale {count:die|dice}."
  ja: "{rule}：失敗したモラルのダイスを{count}個取り消します。"
odds.terror: {en: "{rule} lowers Resolve by {by}.", ja: "{rule}：リゾルブが{by}下がります。"}
odds.fearless: {en: "{fearless} ignores {rule}.", ja: "{fearless}：{rule}を無視します。"}
odds.mean.hits: {en: "That is about {mean} {mean:hit|hits}.", ja: "ヒットは平均{mean}回です。"}
odds.mean.saves:
  en: "About {mean} {mean:save fails|saves fail}, and each is a wound."
  ja: "セーブの失敗は平均{mean}回で、1回ごとに1ウンズです。"
odds.mean.morale: {en: "Morale adds about {mean} {mean:wound|wounds}.", ja: "モラルで平均{mean}ウンズが追加されます。"}
odds.casualties:
  en: "It loses a stand at {first} {first:wound|wounds}, Breaks at {breaks} and is destroyed at {all}."
  ja: "{first}ウンズでスタンドを失い、{breaks}ウンズでブロークン、{all}ウンズで撃破されます。"
odds.casualties.broken:
  en: "It is Broken already. It loses a stand at {first} {first:wound|wounds}, and is destroyed at {all}."
  ja: "すでにブロークンです。{first}ウンズでスタンドを失い、{all}ウンズで撃破されます。"

dice.enter: {en: "Enter the dice…", ja: "出目を入力…"}
dice.ground: {en: "The ground", ja: "テレイン"}
dice.ground.wounds: {en: "Wounds to {name}", ja: "{name}が受けたウンズ"}
dice.attack: {en: "Hits and saves", ja: "ヒットとセーブ"}
dice.failed_saves: {en: "Saves that failed", ja: "セーブに失敗した数"}
dice.morale: {en: "Morale", ja: "モラル"}
dice.morale.roll:
  en: "Roll {dice} {dice:die|dice}, passing on {number}{number:| or less}."
  ja: "ダイス{dice}個を振り、{number}以下で成功です。"
dice.failed_morale: {en: "Morale dice that failed", ja: "モラルに失敗した数"}
dice.result: {en: "{name}: {count} {count:wound|wounds}", ja: "{name}：{count}ウンズ"}
dice.apply: {en: "Take the casualties", ja: "損害を反映する"}

worth.heading: {en: "Worth to these armies", ja: "両軍にとっての効果"}
worth.cover: {en: "{side}: its Cover, in a volley", ja: "{side}：カバー（ボレー）"}
worth.garrison.volley: {en: "{side}: its garrisons, in a volley", ja: "{side}：駐屯地（ボレー）"}
worth.garrison.clash: {en: "{side}: its garrisons, in a Clash", ja: "{side}：駐屯地（クラッシュ）"}
worth.note:
  en: "The wounds taken from one attack on the front, averaged over each enemy regiment against each one that can use the terrain in its own half."
  ja: "正面から1回攻撃されたときに受けるウンズです。自陣のテレインを使える連隊と敵の連隊の、すべての組み合わせで平均しています。"
worth.left_out:
  en: "{count} {count:regiment lacks|regiments lack} values that the odds need, and {count:is|are} left out where they do."
  ja: "連隊{count}個は計算に必要な値が足りないため、その組み合わせを除いています。"

special.armor_piercing:
  en: "Its shots lower the target's Defense by X, but never its Evasion."
  ja: "射撃で、目標のディフェンスをX下げます。イベイジョンは下げません。"
special.cleave:
  en: "In a Clash it lowers the target's Defense by X, but never its Evasion."
  ja: "クラッシュで、目標のディフェンスをX下げます。イベイジョンは下げません。"
special.impact:
  en: "When its charge arrives, every stand rolls X dice, which hit on Clash."
  ja: "チャージが届くと、各スタンドがダイスをX個振ります。クラッシュの値でヒットします。"
special.brutal_impact:
  en: "Its Impact attacks lower the target's Defense by X, but never its Evasion."
  ja: "インパクトアタックで、目標のディフェンスをX下げます。イベイジョンは下げません。"
special.support:
  en: "Each stand that is not in contact has X attacks, not 1, unless the regiment is engaged in flank or rear."
  ja: "コンタクトしていないスタンドの攻撃回数が、1回からX回になります。側面か背面で交戦している間は使えません。"
special.shield:
  en: "It has +1 Defense from the front, but not in a garrison."
  ja: "正面からの攻撃に対してディフェンス＋1です。駐屯地の中では効きません。"
special.hardened:
  en: "Armor Piercing, Cleave and Brutal Impact count for X less against it."
  ja: "この連隊に対するArmor Piercing、Cleave、Brutal Impactの値をX減らします。"
special.terrifying:
  en: "An enemy that it strikes has X less Resolve, unless it is Fearless."
  ja: "攻撃した敵のリゾルブをX下げます。Fearlessの敵には効きません。"
special.fearless: {en: "It ignores Terrifying.", ja: "Terrifyingを無視します。"}
special.flurry: {en: "It rolls its missed Clash dice again.", ja: "クラッシュで外れたダイスを振り直します。"}
special.opportunists:
  en: "Into a flank or rear, it rolls missed Clash and volley dice again."
  ja: "側面か背面へのクラッシュとボレーで、外れたダイスを振り直します。"
special.relentless_blows: {en: "In a Clash, each 1 is two hits.", ja: "クラッシュで、1の出目が2ヒットになります。"}
special.rapid_volley: {en: "In a volley, each 1 is two hits.", ja: "ボレーで、1の出目が2ヒットになります。"}
special.torrential_fire:
  en: "Within half range, or with Longshot, its volley adds half its hits again, rounded up."
  ja: "射程の半分より近いとき、またはLongshotを持つとき、ヒット数の半分（切り上げ）を追加します。"
special.indomitable: {en: "It cancels X failed Morale dice.", ja: "失敗したモラルのダイスをX個取り消します。"}
special.animate_vessel:
  en: "It passes every Morale test, and has Terrifying (1) and Brittle."
  ja: "モラルテストはすべて成功します。Terrifying (1)とBrittleも得ます。"
odds.face.shots:
  en: "Each stand strikes the face of {target} whose arc it stands in: {face}."
  ja: "各スタンドは、自分がいるアークの面（{target}の{face}）を射撃します。"
odds.on_face: {en: "{name}, on the {face}", ja: "{name}（{face}へ）"}
odds.brittle:
  en: "{rule}: on this face, {count} of the saves that pass fail after all."
  ja: "{rule}：この面への攻撃では、成功したセーブのうち{count}個が失敗になります。"
odds.morale.no_resolve:
  en: "It has no Resolve, so it passes every Morale test."
  ja: "リゾルブを持たないため、モラルテストはすべて成功します。"
odds.shattered:
  en: "Losing {count} {count:stand|stands} is enough to destroy it, as it is then Shattered."
  ja: "{count}スタンドを失うとシャッタードとなり、その時点で撃破されます。"
special.automaton: {en: "It passes every Morale test.", ja: "モラルテストはすべて成功します。"}
special.brittle:
  en: "In a Clash or Impact, 2 of its passed saves fail on the flank, and 4 in the rear."
  ja: "クラッシュとインパクトアタックで、成功したセーブのうち側面なら2個、背面なら4個が失敗になります。"
special.never_shattered:
  en: "It is never Shattered. Every regiment of a Dweghom list gets this."
  ja: "シャッタードになりません。Dweghomのリストでは、すべての連隊に付きます。"
odds.rules_add:
  en: "{name} has {copies}, which makes {total}."
  ja: "{name}の{copies}は、合わせて{total}になります。"
