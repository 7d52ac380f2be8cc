command.move:
  en: Is this March legal, and what does the ground do to the regiment?
  ja: マーチが適正かどうかと、テレインから受ける影響を判定します。
move.help.regiment: {en: the id of the regiment that moves, ja: 移動する連隊のid}
move.help.steps:
  en: "such as forward:6, wheel:-30, sideways:2 or back:1 (positive is right)"
  ja: "forward:6、wheel:-30、sideways:2、back:1 など（正の値が右）"

move.error.step:
  en: "\"{given}\" is not a step. Write forward:6, wheel:-30, sideways:2 or back:1. Positive is right."
  ja: "「{given}」は手順として読めません。forward:6、wheel:-30、sideways:2、back:1 のように書いてください。正の値が右です。"
move.error.amount:
  en: "The number in \"{given}\" must be from {least} to {most}."
  ja: "「{given}」の数は{least}から{most}までにしてください。"
move.error.reform:
  en: "A reform needs 1 file or more and a number of degrees. It was given {files} and {turn}."
  ja: "リフォームには、最前列のスタンド数（1以上）と角度が必要です。指定された値は{files}と{turn}です。"
move.error.in_garrison:
  en: "{regiment} is in {piece}. It must march out before it can move or charge."
  ja: "{regiment}は{piece}の中にいます。移動やチャージの前に、駐屯地から出る必要があります。"

move.limit: {en: "its March of {limit}", ja: "マーチの{limit}"}
move.limit.half:
  en: "the {limit} allowed sideways or back, which is half its March"
  ja: "横移動・後退の上限{limit}（マーチの半分）"
move.within: {en: "It goes {cost}, within {limit}.", ja: "移動距離は{cost}で、{limit}に収まります。"}
move.too_far: {en: "It goes {cost}, more than {limit}.", ja: "移動距離は{cost}で、{limit}を超えています。"}
move.mixed:
  en: "One March cannot go {ways}. It must keep to one way."
  ja: "1回のマーチで{ways}を組み合わせることはできません。どれか1つにしてください。"
move.way.forward: {en: forward (or wheel), ja: 前進（旋回を含む）}
move.way.sideways: {en: sideways, ja: 横移動}
move.way.back: {en: back, ja: 後退}
move.impassable:
  en: "Its path crosses {other}, which is Impassable."
  ja: "経路がイムパサブルの{other}にかかっています。"
move.impassable.ends:
  en: "It ends on {other}, which is Impassable."
  ja: "イムパサブルの{other}の上で止まっています。"
move.through_enemy:
  en: "Its path runs into the enemy {other}."
  ja: "経路が敵の{other}にかかっています。"
move.overlaps_regiment:
  en: "It ends overlapping {other} by {depth}."
  ja: "{other}に{depth}重なった位置で止まっています。"
move.near_enemy:
  en: "It ends {gap} from the enemy {other}, and must be 1″ away."
  ja: "敵の{other}から1″以上離れて止まってください（現在{gap}）。"
move.off_table:
  en: "It goes {over} over the table's edge."
  ja: "戦場の端から{over}はみ出します。"
move.through_friends:
  en: "It passes through {friends}. Friends may be crossed."
  ja: "{friends}を通り抜けます。味方は通過できます。"
move.near_miss:
  en: "{other}: only {spare} to spare."
  ja: "{other}：余裕は{spare}しかありません。"
move.halo.on_piece:
  en: "It goes onto {other}. No regiment may pass over a garrison."
  ja: "{other}の上に入り込んでいます。駐屯地の上は通れません。"
move.halo.ends:
  en: "It ends {gap} from {piece}, inside the 1″ halo."
  ja: "{piece}の1″圏の中で止まっています（間隔{gap}）。"
move.halo.stays:
  en: "This move must take it out of the halo of {piece}, but it ends only {gap} away."
  ja: "この移動で{piece}の1″圏から出る必要がありますが、まだ中にいます（間隔{gap}）。"
move.halo.crosses:
  en: "On the way it passes {gap} from {piece}, inside the 1″ halo."
  ja: "途中で{piece}の1″圏に入ります（間隔{gap}）。"
move.halo.starts:
  en: "It starts in the halo of {piece}, and was not left there by marching out or by a fight."
  ja: "{piece}の1″圏の中から動き始めています。駐屯地から出たときや戦闘の後に残った場合でなければ認められません。"
move.halo.returns:
  en: "It leaves the halo of {piece}, then comes back to within {gap} of the piece."
  ja: "{piece}の1″圏をいったん出た後、再び{gap}まで近づいています。"
move.halo.leaves:
  en: "It starts in the halo of {piece}, and this move takes it out."
  ja: "{piece}の1″圏の中にいましたが、この移動で外に出ます。"
move.halo.passes:
  en: "It crosses the halo of {piece} and ends outside, as the agreed reading allows."
  ja: "{piece}の1″圏を通りますが、外で止まるため、合意した解釈では認められます。"
move.short_of_contact:
  en: "To occupy {piece} it must end touching it. It is {gap} short."
  ja: "{piece}を占拠するには、コンタクトして止まる必要があります。あと{gap}です。"
move.stop_at_contact:
  en: "To occupy {piece} it must stop as soon as it touches."
  ja: "{piece}を占拠するには、コンタクトした位置で止まってください。"
move.dangerous:
  en: "{piece} is Dangerous: roll {dice} {dice:die|dice}, one for each stand that passes over it. Each 6 is {each} {each:wound|wounds}, with no Morale test."
  ja: "{piece}はデンジャラスです。通過するスタンドの数だけ、ダイスを{dice}個振ります。6が出るごとに{each}ウンズを受けます（モラルテストなし）。"
move.perilous:
  en: "{piece} is Perilous: roll {dice} {dice:die|dice}, one for each stand that passes over it. Each 4 or more is {each} {each:wound|wounds}, with no Morale test."
  ja: "{piece}はペリラスです。通過するスタンドの数だけ、ダイスを{dice}個振ります。4以上が出るごとに{each}ウンズを受けます（モラルテストなし）。"
move.water:
  en: "It ends with {count} of {of} {of:stand|stands} in the Water of {pieces}, so its Clash is 1 lower, but not below 1."
  ja: "{of}スタンド中{count}スタンドがウォーター（{pieces}）の中で止まるため、クラッシュが1下がります（最小1）。"
move.water.least:
  en: "It ends with {count} of {of} {of:stand|stands} in the Water of {pieces}, but its Clash can go no lower."
  ja: "{of}スタンド中{count}スタンドがウォーター（{pieces}）の中で止まりますが、クラッシュはこれ以上下がりません。"
move.water.few:
  en: "It ends with {count} of {of} stands in the Water of {pieces}. It takes {needed} to lower its Clash."
  ja: "ウォーター（{pieces}）の中で止まるのは{of}スタンド中{count}スタンドです。{needed}スタンド未満なので、クラッシュは下がりません。"
move.reforms:
  en: "It forms {files} {files:file|files} about the centre of its front rank, then turns {turn}° about its own centre."
  ja: "最前列の中央を基準に横{files}スタンドに並び直し、連隊の中心を軸に{turn}°回転します。"
move.free_reform:
  en: The free reform may end in this halo. Its next move must take it out.
  ja: フリーアクションのリフォームは、この1″圏の中で終えられます。次の移動で外に出る必要があります。

move.subject: {en: "{regiment}: March", ja: "{regiment}のマーチ"}
move.subject.reform: {en: "{regiment}: reform", ja: "{regiment}のリフォーム"}
move.subject.withdraw: {en: "{regiment}: withdrawal", ja: "{regiment}の撤退"}
move.verdict.legal: {en: Legal March, ja: マーチできます}
move.verdict.illegal: {en: Illegal March, ja: マーチできません}
move.verdict.occupies: {en: It can occupy, ja: 占拠できます}
move.verdict.reform.legal: {en: Legal reform, ja: リフォームできます}
move.verdict.reform.illegal: {en: Illegal reform, ja: リフォームできません}
move.verdict.withdraw.legal: {en: It can withdraw, ja: 撤退できます}
move.verdict.withdraw.illegal: {en: It cannot withdraw this way, ja: この動きでは撤退できません}
move.summary.legal: {en: "{cost} of {limit} used.", ja: "{limit}のうち{cost}を使います。"}
move.summary.reform: {en: There is room for it., ja: 並び直す場所があります。}
move.summary.occupies: {en: "It marches into contact with {piece}.", ja: "マーチで{piece}にコンタクトします。"}
move.summary.illegal: {en: "{faults}.", ja: "{faults}"}
move.summary.dice:
  en: "{summary} Roll {dice} {dice:die|dice} for the terrain."
  ja: "{summary}テレインのダイスを{dice}個振ります。"
move.summary.water: {en: "{summary} Clash −1 in Water.", ja: "{summary}ウォーターでクラッシュ−1です。"}
move.done: {en: Marched, ja: マーチしました}
move.done.reform: {en: Reformed, ja: リフォームしました}
move.done.withdraw: {en: Withdrew, ja: 撤退しました}
move.done.summary: {en: Undo takes it back., ja: 「元に戻す」で取り消せます。}
move.would.legal: {en: it would be legal, ja: 適正になります}
move.would.illegal: {en: it would be illegal, ja: 違反になります}

move.fault.too_far: {en: Too far, ja: 距離超過}
move.fault.mixed: {en: Mixed directions, ja: 移動方向の混在}
move.fault.formation: {en: Bad formation, ja: 隊形の違反}
move.fault.impassable: {en: Impassable, ja: イムパサブル}
move.fault.halo: {en: Garrison's halo, ja: 駐屯地の1″圏}
move.fault.through_enemy: {en: Through an enemy, ja: 敵を通過}
move.fault.overlaps_regiment: {en: On a regiment, ja: 連隊と重なる}
move.fault.near_enemy: {en: Near an enemy, ja: 敵の1″以内}
move.fault.off_table: {en: Off the table, ja: 戦場の外}
move.fault.no_sight: {en: No line of sight, ja: 視線なし}
move.fault.no_contact: {en: No contact, ja: コンタクトなし}
move.fault.wheel_too_far: {en: Wheel over 90°, ja: 旋回が90°超}
move.fault.in_contact: {en: Already in contact, ja: コンタクト済み}
move.faults: {en: "{first} · {rest}", ja: "{first}／{rest}"}

move.section.steps: {en: Steps, ja: 手順}
move.step.forward: {en: Forward, ja: 前進}
move.step.back: {en: Back, ja: 後退}
move.step.sideways.left: {en: Sideways left, ja: 左へ横移動}
move.step.sideways.right: {en: Sideways right, ja: 右へ横移動}
move.step.wheel.left: {en: "Wheel {degrees}° left", ja: "左へ{degrees}°旋回"}
move.step.wheel.right: {en: "Wheel {degrees}° right", ja: "右へ{degrees}°旋回"}
move.row.total: {en: Total, ja: 合計}
move.row.end: {en: "Ends", ja: "終了位置"}
move.used: {en: "{cost} of {limit}", ja: "{cost} / {limit}"}
move.section.wounds: {en: Wounds from the terrain, ja: テレインによるウンズ}
move.row.wounds: {en: "{count} {count:wound|wounds}", ja: "{count}ウンズ"}
move.row.wounds.fewer: {en: "{count} or fewer", ja: "{count}ウンズ以下"}
move.row.wounds.more: {en: "{count} or more", ja: "{count}ウンズ以上"}
move.mean_wounds: {en: "On average: {mean}", ja: "平均：{mean}ウンズ"}
move.percent: {en: "{share}%", ja: "{share}%"}
move.percent.tiny: {en: "<0.1%", ja: "<0.1%"}
move.percent.nearly: {en: ">99.9%", ja: ">99.9%"}
move.label.dice: {en: "{dice} {dice:die|dice}, wounds on {least}+", ja: "ダイス{dice}個・{least}以上でウンズ"}
move.label.dice.six: {en: "{dice} {dice:die|dice}, wounds on 6", ja: "ダイス{dice}個・6でウンズ"}
move.label.water: {en: Clash −1, ja: クラッシュ−1}
move.label.occupies: {en: Occupies, ja: 占拠}

tool.move: {en: Move, ja: 移動}
tool.move.hint:
  en: "Click the regiment to move."
  ja: "移動する連隊をクリックしてください。"
tool.move.hint.march:
  en: "Drag the regiment or a handle: arrows march, corners wheel. Enter confirms, Backspace undoes a step, Alt stops snapping."
  ja: 連隊かハンドルをドラッグします（矢印で移動、角で旋回）。Enterで確定、Backspaceで1手戻し、Altで吸着を止めます。
tool.move.hint.reform:
  en: "Set the files, and drag the handle or press Q / E to turn. Enter confirms."
  ja: 最前列のスタンド数を決め、ハンドルのドラッグかQ / E で回転します。Enterで確定します。
tool.move.hint.garrison:
  en: "{name} is in a garrison, and must march out first."
  ja: "{name}は駐屯地の中にいます。先に駐屯地から出る必要があります。"
move.ready: {en: "March {march}", ja: "マーチ {march}"}
move.ready.summary:
  en: Drag the regiment or one of its handles. Infantry occupies a garrison on contact.
  ja: 連隊かハンドルをドラッグしてください。歩兵は駐屯地まで動かすと占拠できます。
move.mode.march: {en: March, ja: マーチ}
move.mode.reform: {en: Reform, ja: リフォーム}
move.confirm: {en: Confirm, ja: 確定}
move.confirm.occupy: {en: Occupy, ja: 占拠する}
move.confirm.tip: {en: Make the move (Enter), ja: この移動を実行します（Enter）}
move.take_back: {en: Undo step, ja: 1手戻す}
move.take_back.tip: {en: Drop the last step (Backspace), ja: 最後の手順を取り消します（Backspace）}
move.clear: {en: Clear, ja: 手順を消す}
move.typed.placeholder: {en: "Type steps: wheel:-30 forward:2", ja: "手順を入力：wheel:-30 forward:2"}
move.turn: {en: Turn (°), ja: 回転（°）}
move.fault.engaged: {en: "Engaged", ja: "交戦中"}
move.fault.through_engaged: {en: "Through an engaged friend", ja: "交戦中の味方を通過"}
move.fault.broken: {en: "Broken", ja: "ブロークン"}
move.fault.just_arrived: {en: "Has just arrived", ja: "到着したばかり"}
move.fault.wrong_face: {en: "Wrong face", ja: "当たる面が違う"}
move.fault.touches_other_enemy: {en: "Touches another enemy", ja: "ほかの敵とコンタクト"}
move.through_engaged:
  en: "It passes {depth} through {other}. A friend that is engaged cannot be crossed."
  ja: "{other}に{depth}食い込んで通ります。交戦中の味方は通過できません。"
move.mode.withdraw: {en: "Withdraw", ja: "撤退"}
move.second: {en: "This is its second March", ja: "2回目のマーチ"}
move.help.withdraw:
  en: "leave a fight: face about, then take the steps"
  ja: "交戦から撤退します（後ろを向いてから手順どおりに動きます）"
move.help.second:
  en: "this is the second March of its activation"
  ja: "このアクティベートで2回目のマーチとして判定します"
move.summary.withdraws:
  en: "{summary} It suffers D6 wounds, or {dice}D6 if it fails a Resolve test."
  ja: "{summary}D6ウンズ（リゾルブテストに失敗したら{dice}D6）を受けます。"
move.summary.again:
  en: "{summary} Stands hang over the edge, so it must March again."
  ja: "{summary}スタンドが端からはみ出しているので、もう一度マーチが必要です。"
enter.ready: {en: "Drag it forward, to march onto the table.", ja: "前へドラッグすると、マーチして戦場に入ります。"}
enter.own_edge:
  en: "It comes on from its own edge, and cannot charge in this round."
  ja: "自軍の端から戦場に入ります。このラウンドはチャージできません。"
enter.side_edge:
  en: "It comes on from a side edge, behind its reinforcement line, which is {line} from its own edge. It cannot charge in this round."
  ja: "増援ライン（自軍の端から{line}）より手前の横の端から入ります。このラウンドはチャージできません。"
enter.past_the_line:
  en: "To come on from a side edge it must be behind its reinforcement line. It is {over} beyond it."
  ja: "横の端から入れるのは、増援ラインより手前だけです。{over}越えています。"
enter.hangs:
  en: "Stands still hang over the edge, so it must March again."
  ja: "スタンドがまだ端からはみ出しているので、もう一度マーチしなければなりません。"
enter.completes:
  en: "This March brings the rest of it onto the table."
  ja: "このマーチで、連隊全体が戦場に入ります。"
enter.early:
  en: "In a game, a {class_} regiment arrives in round {round} at the earliest."
  ja: "対戦では、{class_}の連隊が到着できるのは第{round}ラウンドからです。"
enter.line: {en: "{side}'s reinforcement line", ja: "{side}の増援ライン"}
move.reform_too_far:
  en: "To take up those ranks a stand must move {length}, and none may go further than its March of {march}."
  ja: "この隊形にするには{length}動くスタンドが必要ですが、どのスタンドもマーチの{march}までしか動かせません。"
