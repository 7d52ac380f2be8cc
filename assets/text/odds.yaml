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
odds.double:
  en: "With {term} {skill}, each 1 is two hits."
  ja: "{term}が{skill}なので、1の出目は2ヒットになります。"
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
odds.fearless: {en: "{fearless} ignores {rule}.", ja: "{fearless}：{rule}を無視します。"}
odds.mean.hits: {en: "That is about {mean} {mean:hit|hits}.", ja: "ヒットは平均{mean}回です。"}
odds.mean.saves:
  en: "About {mean} {mean:save fails|saves fail}."
  ja: "セーブの失敗は平均{mean}回です。"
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

odds.face.shots:
  en: "Each stand strikes the face of {target} whose arc it stands in: {face}."
  ja: "各スタンドは、自分がいるアークの面（{target}の{face}）を射撃します。"
odds.on_face: {en: "{name}, on the {face}", ja: "{name}（{face}へ）"}
odds.morale.no_resolve:
  en: "It has no Resolve, so it passes every Morale test."
  ja: "リゾルブを持たないため、モラルテストはすべて成功します。"
odds.shattered:
  en: "Losing {count} {count:stand|stands} is enough to destroy it, as it is then Shattered."
  ja: "{count}スタンドを失うとシャッタードとなり、その時点で撃破されます。"
odds.rules_add:
  en: "{name} has {copies}, which makes {total}."
  ja: "{name}の{copies}は、合わせて{total}になります。"
odds.lead.chances:
  en: "{about}; {chances}."
  ja: "{about}。{chances}。"
odds.to.stand:
  en: "{chance} to lose a stand"
  ja: "スタンドを失う確率は{chance}"
odds.to.break:
  en: "{chance} to Break"
  ja: "ブロークンは{chance}"
odds.to.destroy:
  en: "{chance} to be destroyed"
  ja: "撃破される確率は{chance}"
odds.whole:
  en: "{steps}: {lead}"
  ja: "{steps}：{lead}"
odds.then:
  en: "{first}, then {rest}"
  ja: "{first}→{rest}"
odds.step.impact:
  en: "Impact"
  ja: "インパクト"
odds.step.clash:
  en: "Clash"
  ja: "クラッシュ"
odds.step.automatic:
  en: "Trample"
  ja: "Trample"
odds.left_out:
  en: "※ These odds leave out {rules}."
  ja: "※この確率には{rules}が含まれていません。"
odds.marked:
  en: "{lead} {mark}"
  ja: "{lead}{mark}"
odds.at_least:
  en: "Wounds: {chances}"
  ja: "ウンズ：{chances}"
odds.at_least.one:
  en: "{count}+ {chance}"
  ja: "{count}以上 {chance}"
odds.at_least.next:
  en: "{first} · {rest}"
  ja: "{first}・{rest}"
odds.bar:
  en: "{label}: {chance}. That or more: {more}"
  ja: "{label}：{chance}（これ以上は{more}）"
odds.defense:
  en: "{rule} makes Defense {defense}."
  ja: "{rule}：ディフェンスは{defense}になります。"
odds.automatic:
  en: "{name}: {count} automatic {count:hit|hits}."
  ja: "{name}：自動ヒット{count}回です。"
odds.morale.automatic:
  en: "Automatic hits cause no Morale test."
  ja: "自動ヒットではモラルテストを行いません。"
odds.trample:
  en: "If its activation ends so, Trample adds {count} automatic {count:hit|hits}, with no Morale test."
  ja: "このまま行動を終えると、Trampleで自動ヒットが{count}回加わります（モラルテストなし）。"
odds.off:
  en: "{name} has {rule}, which is switched off."
  ja: "{name}の{rule}はオフになっています。"
odds.casualties.unbroken:
  en: "It loses a stand at {first} {first:wound|wounds}, and is destroyed at {all}."
  ja: "{first}ウンズでスタンドを失い、{all}ウンズで撃破されます。"
dice.sixes:
  en: "Of those, 6s"
  ja: "そのうち6の出目"
dice.passed:
  en: "Saves that passed"
  ja: "セーブに成功した数"
dice.hits:
  en: "Automatic hits"
  ja: "自動ヒットの数"
dice.automatic:
  en: "Automatic hits on {name}…"
  ja: "{name}への自動ヒット…"
page.automatic:
  en: "Automatic hits on {name} are saved on {number}. How many failed?"
  ja: "{name}への自動ヒットは{number}以下でセーブ成功です。失敗した数は？"
fight.charged:
  en: "It has charged in this round"
  ja: "このラウンドにチャージした"
fight.help.charged:
  en: "the attacker has charged in this round, as Fury and Shock need"
  ja: "攻撃側がこのラウンドにチャージした場合に指定します（FuryやShockの条件）"
charge.hindered.impact:
  en: "{count} of {of} {of:stand|stands} {count:passes|pass} through Hindering terrain ({pieces}). That is half or more, so it has no Impact attacks."
  ja: "{of}スタンド中{count}スタンドがヒンダリング（{pieces}）を通ります。半数以上なので、インパクトアタックはありません。"
odds.has_it_too:
  en: "{name}, in {regiment}: {rule} adds nothing to the regiment's own."
  ja: "{regiment}の{name}が持つ{rule}は、連隊の同じルールとは重複しません。"
odds.charge.then:
  en: "The Clash that follows is worked out for each result of the Impact, against the stands that it leaves."
  ja: "続くクラッシュは、インパクトアタックの結果ごとに、残ったスタンドに対して計算します。"
odds.marked.below:
  en: "{lead}\n{mark}"
  ja: "{lead}\n{mark}"
