command.charge:
  en: Can this charge be made, with what chance, and does it keep Impact and Inspired?
  ja: チャージの可否と成功率、インパクトアタックとInspiredの有無を判定します。
charge.help.regiment: {en: the id of the regiment that charges, ja: チャージする連隊のid}
charge.help.target: {en: "the id of an enemy, or of the garrison that it holds", ja: 敵の連隊、または敵が占拠する駐屯地のid}
charge.help.wheel:
  en: "degrees to the right, or negative to the left (default: chosen for you)"
  ja: 旋回の角度（正の値が右、負の値が左。省略時は自動で選びます）

charge.error.friend:
  en: "{regiment} can charge only an enemy, and {target} is on its own side."
  ja: "{regiment}がチャージできるのは敵だけです。{target}は同じ陣営です。"
charge.error.empty:
  en: "Nobody holds {piece}, so it cannot be charged."
  ja: "{piece}は占拠されていないため、チャージできません。"
charge.error.wheel:
  en: "The wheel must be a number of degrees from -360 to 360. It was given \"{given}\"."
  ja: "旋回の角度は-360から360までの数で指定してください。指定された値は「{given}」です。"

charge.sees: {en: "It has line of sight to {target}.", ja: "{target}への視線が通っています。"}
charge.no_sight:
  en: "A charge needs line of sight, and it has none to {target}."
  ja: "チャージには視線が必要ですが、{target}は見えていません。"
charge.in_contact:
  en: "It is already touching {target}."
  ja: "すでに{target}にコンタクトしています。"
charge.roll:
  en: "The closest distance is {distance}. With March {march} it needs {roll}+ on a D6."
  ja: "最短距離は{distance}です。マーチが{march}なので、D6で{roll}以上が必要です。"
charge.any_roll:
  en: "The closest distance is {distance}. With March {march} any roll reaches."
  ja: "最短距離は{distance}です。マーチが{march}なので、どの出目でも届きます。"
charge.too_far:
  en: "The closest distance is {distance}. March {march} and a roll of 6 reach only {reach}."
  ja: "最短距離は{distance}です。マーチ{march}に出目6を足しても{reach}しか届きません。"
charge.near_reach:
  en: "The distance to {target}: it is {distance}, and the longest charge is {reach}."
  ja: "{target}までの距離は{distance}で、チャージの上限{reach}に迫っています。"
charge.wheel_too_far:
  en: "It wheels {wheel}°, and a charge allows 90°."
  ja: "{wheel}°旋回していますが、チャージで旋回できるのは90°までです。"
charge.no_contact:
  en: "Going straight on from this wheel, it misses {target}."
  ja: "この角度から直進しても、{target}にはコンタクトしません。"
charge.no_wheel:
  en: No wheel of up to 90° either way gives a legal path.
  ja: 左右90°までのどの旋回でも、適正な経路は見つかりません。
charge.path.straight: {en: "It runs {run} straight ahead to contact.", ja: "旋回せずに{run}直進してコンタクトします。"}
charge.path.left:
  en: "It wheels {wheel}° left for free, then runs {run} to contact."
  ja: "左へ{wheel}°旋回し（距離に数えません）、{run}直進してコンタクトします。"
charge.path.right:
  en: "It wheels {wheel}° right for free, then runs {run} to contact."
  ja: "右へ{wheel}°旋回し（距離に数えません）、{run}直進してコンタクトします。"
charge.turns:
  en: "It turns {turn}° about the point of contact to lie flush."
  ja: "接点を軸に{turn}°回転して、ぴったり整列します。"
charge.no_room.beside:
  en: It cannot lie flush because of {others}, so it turns only as far as it can.
  ja: "{others}があってぴったり整列できないため、回転できるところまでで止まります。"
charge.no_room:
  en: There is no room to lie flush, so it turns only as far as it can.
  ja: ぴったり整列する場所がないため、回転できるところまでで止まります。
charge.lines_up:
  en: It lines up against the garrison for the most contact that there is room for.
  ja: できるだけ広くコンタクトするように、駐屯地に整列します。
charge.no_impact: {en: There are no Impact attacks against a garrison., ja: 駐屯地にはインパクトアタックを行えません。}
charge.hindered:
  en: "{count} of {of} {of:stand|stands} {count:passes|pass} through Hindering terrain ({pieces}). That is half or more, so it has no Impact attacks and is not Inspired."
  ja: "{of}スタンド中{count}スタンドがヒンダリング（{pieces}）を通ります。半数以上なので、インパクトアタックもInspiredも得られません。"
charge.hindered.light:
  en: "{count} of {of} {of:stand|stands} {count:passes|pass} through Hindering terrain ({pieces}). That is half or more, so it has no Impact attacks. Being Light, it is still Inspired."
  ja: "{of}スタンド中{count}スタンドがヒンダリング（{pieces}）を通ります。半数以上なのでインパクトアタックはありませんが、ライトの連隊はInspiredを得ます。"
charge.hindered.few:
  en: "{count} of {of} stands {count:passes|pass} through Hindering terrain ({pieces}). It takes {needed} to hinder the charge."
  ja: "ヒンダリング（{pieces}）を通るのは{of}スタンド中{count}スタンドです。{needed}スタンド未満なので、影響はありません。"

charge.verdict.roll: {en: "Charge on {roll}+", ja: "{roll}以上で成功"}
charge.verdict.certain: {en: Charge cannot fail, ja: 必ず成功します}
charge.verdict.illegal: {en: No charge, ja: チャージできません}
charge.summary: {en: "{chance} chance. {bonus}", ja: "成功率は{chance}です。{bonus}"}
charge.bonus.both: {en: Impact and Inspired., ja: インパクトアタックとInspiredを得ます。}
charge.bonus.inspired: {en: "Inspired, but no Impact.", ja: Inspiredは得ますが、インパクトアタックはありません。}
charge.bonus.none: {en: No Impact and no Inspired., ja: インパクトアタックもInspiredもありません。}
charge.done: {en: Charged, ja: チャージしました}
charge.section: {en: The charge, ja: チャージの内容}
charge.row.distance: {en: Distance, ja: 距離}
charge.row.roll: {en: Roll needed, ja: 必要な出目}
charge.roll_needed: {en: "{roll}+ ({chance})", ja: "{roll}以上（{chance}）"}
charge.no_roll: {en: none, ja: なし}
charge.row.wheel: {en: Wheel, ja: 旋回}
charge.wheel.none: {en: none, ja: なし}
charge.wheel.left: {en: "{degrees}° left", ja: "左へ{degrees}°"}
charge.wheel.right: {en: "{degrees}° right", ja: "右へ{degrees}°"}
charge.row.hindered: {en: Stands hindered, ja: ヒンダリングを通るスタンド}
charge.row.impact: {en: Impact attacks, ja: インパクトアタック}
charge.row.inspired: {en: Inspired, ja: Inspired}
charge.yes: {en: "yes", ja: あり}
charge.no: {en: "no", ja: なし}
charge.section.better: {en: A better wheel, ja: より良い旋回}
charge.better.legal: {en: "Wheel: {wheel}. That makes the charge legal.", ja: "旋回：{wheel}。これならチャージできます。"}
charge.better.unhindered: {en: "Wheel: {wheel}. That way it is not hindered.", ja: "旋回：{wheel}。これならヒンダリングの影響を受けません。"}
charge.better.safer: {en: "Wheel: {wheel}. That risks fewer wounds.", ja: "旋回：{wheel}。これなら受けるウンズを減らせます。"}
charge.label.distance: {en: "{distance} · {roll}+", ja: "{distance}・{roll}以上"}
charge.label.hindered: {en: "{count} of {of} hindered", ja: "ヒンダリング {count} / {of}"}

tool.charge: {en: Charge, ja: チャージ}
tool.charge.hint:
  en: Click a charger, then its target. Drag anything and the ruling follows.
  ja: チャージする連隊、目標の順にクリックします。ドラッグすると判定も更新されます。
tool.charge.hint.target:
  en: "Click the enemy that {name} charges, or the garrison that it holds."
  ja: "{name}がチャージする敵、または敵が占拠する駐屯地をクリックしてください。"
tool.charge.hint.wheel:
  en: "Drag the round handle to set the wheel. Enter makes the charge, X swaps."
  ja: 丸いハンドルのドラッグで旋回を指定します。Enterでチャージ、Xで入れ替えます。
charge.apply: {en: Make the charge, ja: チャージする}
charge.apply.tip:
  en: The roll succeeded, so move it into contact (Enter)
  ja: ロールに成功したものとして、コンタクトする位置へ動かします（Enter）
charge.auto: {en: Choose the wheel for me, ja: 旋回を自動で選ぶ}
charge.wheel: {en: Wheel (°), ja: 旋回（°）}
charge.use_better: {en: "Better wheel: {wheel}", ja: "より良い旋回：{wheel}"}
charge.fight: {en: Show the fight…, ja: 戦闘を見る…}
charge.error.roll:
  en: "A roll is from 1 to 6. It was given as {given}."
  ja: "出目は1～6で指定してください（指定された値：{given}）。"
charge.broken:
  en: "A Broken regiment cannot charge until it rallies."
  ja: "ブロークンの連隊は、ラリーするまでチャージできません。"
charge.just_arrived:
  en: "It came onto the table in this round, so it cannot charge."
  ja: "このラウンドに戦場に入ったばかりなので、チャージできません。"
charge.wrong_face:
  en: "It would meet the {face} of {target}. It must end on the face whose arc holds most of its front rank: the {wanted}."
  ja: "{target}の{face}に当たります。コンタクトできるのは、最前列の多くが入っているアークの面（{wanted}）だけです。"
charge.touches_other_enemy:
  en: "It would touch {other}. A charge may touch no enemy but its target."
  ja: "{other}とコンタクトしてしまいます。チャージでは、目標以外の敵とコンタクトできません。"
charge.face:
  en: "It ends on the {face}, with {count} {count:stand|stands} in contact."
  ja: "{face}に{count}スタンドがコンタクトします。"
charge.face.best:
  en: "It ends on the {face}, with {count} {count:stand|stands} in contact. This wheel makes the most contact."
  ja: "{face}に{count}スタンドがコンタクトします。コンタクトが最も多くなる旋回です。"
charge.nearly_open:
  en: "The way to {target}: it is shut by less than 0.25″."
  ja: "{target}への経路。ふさがれているのは0.25″未満の差です。"
charge.row.contact: {en: "Contact", ja: "コンタクト"}
charge.contact: {en: "{face}, {count} {count:stand|stands}", ja: "{face}・{count}スタンド"}
charge.fails:
  en: "If the roll fails, what did the die show?"
  ja: "届かなかったときは、出目を選んでください。"
charge.failed:
  en: "The charge fails. It goes straight ahead by the die alone: {length}."
  ja: "チャージは失敗です。出目の分だけ、{length}直進します。"
charge.failed.stops:
  en: "The charge fails. Of the die's {roll}″ it goes {length}, and stops short of what is ahead."
  ja: "チャージは失敗です。出目の{roll}″のうち{length}直進し、前方の物の手前で止まります。"
threat.show: {en: "Shade its reach", ja: "届く範囲を表示"}
threat.verdict: {en: "Threatens {reach}", ja: "最大{reach}まで届きます"}
threat.section: {en: "Chance to reach", ja: "届く確率"}
threat.row: {en: "Within {reach}", ja: "{reach}以内"}
threat.note:
  en: "The shading is by distance alone. Click an enemy to see whether sight and the path allow the charge."
  ja: "色の濃さは距離だけで決めています。視線と経路は、敵をクリックすると判定します。"
charge.near_roll:
  en: "The distance to {target}: it is {distance}, and a roll of {roll} reaches {limit}."
  ja: "{target}までの距離は{distance}で、出目{roll}で届く{limit}との差はわずかです。"
charge.pushes:
  en: "{name} is in the way of lining up, and is pushed {length} straight away."
  ja: "整列の妨げになる{name}を、まっすぐ{length}押しのけます。"
charge.is_met:
  en: "It has no room to lie flush, so {target} turns {turn}° to meet it."
  ja: "ぴったり整列する場所がないため、{target}のほうが{turn}°回転して辺をそろえます。"
