close.certain: {en: "{summary} Certain, even with the errors.", ja: "{summary}位置の誤差を考慮しても確実です。"}
close.uncertain:
  en: "Not certain: the errors in the positions could change it. Check it on the real table."
  ja: "位置の誤差によっては結果が変わります。実際のテーブルで確かめてください。"
close.which_roll:
  en: "Measure the gap for the roll. Up to {length} it needs {roll}, and 1 more for each inch beyond."
  ja: "必要な出目は間隔を測って決めます。{length}以下なら{roll}で、それを超えると1″ごとに1増えます。"
close.can_charge: {en: It can charge, ja: チャージできます}
close.enemy: {en: "{finding} (close call)", ja: "{finding}（際どい）"}
sight.enemy.neither: {en: no sight, ja: 互いに見えない}

inputs.heading: {en: Positions used, ja: 判定に使った位置}
inputs.taped: {en: Tape figures, ja: メジャーの実測値}
inputs.not_agreed: {en: "Fingerprint {code}, not agreed", ja: "照合コード {code}（未合意）"}
inputs.agreed: {en: "Fingerprint {code}, as agreed by {red} and {blue}", ja: "照合コード {code}（{red}と{blue}が合意）"}
inputs.changed:
  en: "Fingerprint {code}, changed since {red} and {blue} agreed it"
  ja: "照合コード {code}（{red}と{blue}の合意後に変更あり）"
inputs.regiment:
  en: "{name}: {kind}, {stands} {stands:stand|stands}, {files} wide"
  ja: "{name}：{kind}、{stands}スタンド、横{files}"
inputs.piece: {en: "{name}: {traits}", ja: "{name}：{traits}"}
inputs.size: {en: "Size {size}", ja: "サイズ{size}"}
inputs.inside: {en: "In {piece}", ja: "{piece}の中"}
inputs.front: {en: "Front left corner: {first}. Front right: {second}.", ja: "左前の角：{first}。右前の角：{second}。"}
inputs.ends: {en: "One end: {first}. The other: {second}.", ja: "一方の端：{first}。もう一方の端：{second}。"}
inputs.error: {en: "{place} Within {error}.", ja: "{place}誤差は{error}以内。"}
inputs.from: {en: "{length} from {place}", ja: "{place}から{length}"}
inputs.both: {en: "{first}, {second}", ja: "{first}、{second}"}
inputs.default_readings: {en: All are the defaults., ja: すべて既定の解釈です。}
inputs.other_readings: {en: The others are the defaults., ja: そのほかは既定の解釈です。}
inputs.saved: {en: "Saved {name} in {folder}.", ja: "{name} を {folder} に保存しました。"}
close.unchecked:
  en: "Not yet checked against the errors of the position."
  ja: "位置の誤差は、まだ考慮していません。"
ask.length:
  en: "{inches} ({mm} mm)"
  ja: "{inches}（{mm}mm）"
ask.on:
  en: "Is {stands} on {second}, even partly?"
  ja: "{stands}は、一部でも{second}の上にありますか？"
ask.wholly_in:
  en: "Is {first} wholly inside {second}?"
  ja: "{first}は{second}の中に完全に収まっていますか？"
ask.stacked:
  en: "Does {first} stand wholly on {second}?"
  ja: "{first}は{second}の上に完全に載っていますか？"
ask.touch:
  en: "Do {first} and {enemy} touch?"
  ja: "{first}と{enemy}はコンタクトしていますか？"
ask.engaged:
  en: "Does any enemy touch {first}?"
  ja: "{first}にコンタクトしている敵はいますか？"
ask.arc:
  en: "Is any part of {second} in the {face} arc of {first}, between lines at 45° from its corners?"
  ja: "{second}は、一部でも{first}の{face}アーク（両角から45°の線の間）に入っていますか？"
ask.edge_touches:
  en: "Does the {face} edge of {first} touch {second}?"
  ja: "{first}の{face}の辺は{second}にコンタクトしていますか？"
ask.nearer_face:
  en: "Is the middle of the {face} edge of {first} nearer to {second} than the middle of its {other} edge?"
  ja: "{first}の{face}の辺の中央は、{other}の辺の中央より{second}に近いですか？"
ask.nearer:
  en: "Is {stands} less than {length} from {second}?"
  ja: "{stands}は、{second}から{length}未満の距離にありますか？"
ask.within:
  en: "Is the gap between {first} and {second} {length} or less?"
  ja: "{first}と{second}の間隔は{length}以下ですか？"
ask.spotted:
  en: "Does a friend of {first} see {second}?"
  ja: "{first}の味方に、{second}が見えている連隊はいますか？"
ask.from:
  en: "the middle of the {face} edge of {stands}"
  ja: "{stands}の{face}の辺の中央"
ask.from.garrison:
  en: "some point of {stands}"
  ja: "{stands}のどこか"
ask.to:
  en: "the middle of any edge of {stands}"
  ja: "{stands}の辺の中央（どの辺でも可）"
ask.to.anywhere:
  en: "any point of {stands}"
  ja: "{stands}のどこか"
ask.line:
  en: "From {start}, can the laser reach {end}?"
  ja: "{start}から、{end}にレーザーが届きますか？"
ask.line.clear:
  en: "From {start}, can the laser reach {end}, keeping clear of {things}?"
  ja: "{start}から、{things}に触れずに、{end}にレーザーが届きますか？"
ask.line.within:
  en: "From {start}, is {end} within {length}?"
  ja: "{start}から{length}以内に、{end}がありますか？"
ask.line.within.clear:
  en: "From {start}, can the laser reach {end} within {length}, keeping clear of {things}?"
  ja: "{start}から、{things}に触れずに、{length}以内で{end}にレーザーが届きますか？"
ask.ends.regiment:
  en: "{question} It may not point backwards."
  ja: "{question}（後ろ向きの線は除きます）"
ask.ends.line:
  en: "{question} It must end in the {face} arc."
  ja: "{question}（{face}アークの中の点に限ります）"
ask.stand:
  en: "the {places} stand of {name}"
  ja: "{name}の{places}のスタンド"
ask.stands.any:
  en: "any stand of {name}"
  ja: "{name}のいずれかのスタンド"
ask.stands.every:
  en: "each stand of {name}"
  ja: "{name}のすべてのスタンド"
ask.stands.any.face:
  en: "any {face} stand of {name}"
  ja: "{name}の{face}に並ぶいずれかのスタンド"
ask.stands.every.face:
  en: "each {face} stand of {name}"
  ja: "{name}の{face}に並ぶすべてのスタンド"
ask.stands.any.of:
  en: "any of the {places} stands of {name}"
  ja: "{name}の{places}のいずれかのスタンド"
ask.stands.every.of:
  en: "each of the {places} stands of {name}"
  ja: "{name}の{places}のすべてのスタンド"
ask.place.left:
  en: "left"
  ja: "左端"
ask.place.right:
  en: "right"
  ja: "右端"
ask.place.centre:
  en: "centre"
  ja: "中央"
ask.place.only:
  en: "only"
  ja: "唯一"
ask.place.nth:
  en: "no. {n} from the left"
  ja: "左から{n}番目"
ask.place.front:
  en: "front {file}"
  ja: "最前列の{file}"
ask.place.rank:
  en: "rank {rank} {file}"
  ja: "{rank}列目の{file}"
ask.charge_fits:
  en: "Can {first} wheel once and go straight into {second}, on the face of the arc that it starts in, with nothing in its way?"
  ja: "{first}は、1回旋回してから直進し、何にも妨げられずに、自分がいるアークの面で{second}にコンタクトできますか？"
ask.charge_fits.wheel:
  en: "With the wheel shown, can {first} go straight into {second}, on the face of the arc that it starts in, with nothing in its way?"
  ja: "{first}は、図の旋回から直進し、何にも妨げられずに、自分がいるアークの面で{second}にコンタクトできますか？"
ask.fits.wholly:
  en: "Can {first} be set down touching {second}, wholly within {length} of it, 1″ from enemies and other garrisons, and on nothing solid?"
  ja: "{first}を、{second}にコンタクトし、全体がそこから{length}以内に収まり、敵やほかの駐屯地から1″以上離れ、何にも重ならないように置けますか？"
ask.fits.nearest:
  en: "Can {first} be set down touching {second}, with part of each stand within {length} of it, 1″ from enemies and other garrisons, and on nothing solid?"
  ja: "{first}を、{second}にコンタクトし、各スタンドの一部がそこから{length}以内に入り、敵やほかの駐屯地から1″以上離れ、何にも重ならないように置けますか？"
ask.fits_there:
  en: "Try only the place that is shown. {question}"
  ja: "図の位置だけで試してください。{question}"
dispute.open:
  en: "Check the table"
  ja: "テーブルで確認"
dispute.more:
  en: "It is not settled yet."
  ja: "まだ決まっていません。"
dispute.settled:
  en: "Settled by your answers."
  ja: "回答により決着しました。"
dispute.answers:
  en: "Answers"
  ja: "回答"
dispute.answered:
  en: "{question} {answer}."
  ja: "{question}　{answer}。"
dispute.next:
  en: "Check on the real table"
  ja: "実際のテーブルで確かめること"
dispute.roll_off:
  en: "If you cannot agree, roll off for this question alone."
  ja: "意見が分かれたら、この質問だけをロールオフで決めます。"
dispute.presumed:
  en: "{answer} (presumed)"
  ja: "{answer}（仮定）"
dispute.never_blocks:
  en: "{name} is not Obstructing, so it hides nobody."
  ja: "{name}はオブストラクティングではないため、視線を遮りません。"
dispute.gives_cover:
  en: "{name} (Size {size}) gives Cover, which halves the shots of a stand that has no line clear of it."
  ja: "{name}（サイズ{size}）はカバーになります。避けられる射線がないスタンドは、射撃数が半分になります。"
dispute.ignores_cover:
  en: "{rule} ignores the Cover of {name}."
  ja: "{rule}により、{name}のカバーは無視されます。"
dispute.stand_in:
  en: "By the agreed reading, {name} gives no Cover against the shooting stands that are in it."
  ja: "合意した解釈では、{name}の中から射撃するスタンドはカバーの影響を受けません。"
dispute.help.within:
  en: "take each regiment and piece to be off by at least so many inches"
  ja: "すべての連隊とテレインに、少なくともこの誤差（インチ）があるものとします"
dispute.help.answers:
  en: "your answers so far to the checks that it asks for, in order"
  ja: "これまでの確認への回答（順に、yes か no）"
dispute.error.settled:
  en: "There are too many answers: the verdict is fixed after {count}."
  ja: "回答が多すぎます。判定は{count}個の回答で決まっています。"
dispute.error.within:
  en: "The error must be from 0 to {most} inches. It was given as {given}."
  ja: "誤差は0〜{most}″で指定してください（指定された値：{given}）。"
dispute.error.answer:
  en: "\"{given}\" is not an answer. Give yes or no, with commas between."
  ja: "「{given}」は回答として読めません。yes か no をカンマで区切って指定してください。"
dispute.error.kind:
  en: "Only a line of sight, a volley, a charge or a march out can be settled."
  ja: "確認で決められるのは、視線・ボレー・チャージ・駐屯地から出る判定だけです。"
dispute.in:
  en: "Infantry in {piece}"
  ja: "{piece}の中の歩兵"
dispute.sized:
  en: "{name} (Size {size})"
  ja: "{name}（サイズ{size}）"
dispute.marker:
  en: "Objective marker"
  ja: "目標マーカー"
dispute.blocks:
  en: "What blocks: {names}."
  ja: "視線を遮るもの：{names}。"
dispute.nothing_blocks:
  en: "Nothing here blocks."
  ja: "視線を遮るものはありません。"
dispute.and_cover:
  en: "{blocks} Cover: {names}."
  ja: "{blocks}カバー：{names}。"
dispute.reading:
  en: "What counts would change under the other reading of “{name}”."
  ja: "「{name}」の解釈を変えると、対象になるものが変わります。"
dispute.check:
  en: "Check it on the real table"
  ja: "実際のテーブルで確かめる"
dispute.who:
  en: "Who looks?"
  ja: "どの連隊が見ますか？"
dispute.whom:
  en: "At whom?"
  ja: "目標はどの連隊ですか？"
dispute.between:
  en: "What lies between them, or under either?"
  ja: "間や足元には何がありますか？"
dispute.undo:
  en: "{name} ×"
  ja: "{name} ×"
dispute.nothing:
  en: "Nothing"
  ja: "何もない"
dispute.nothing_more:
  en: "Nothing more"
  ja: "ほかにはない"
dispute.add:
  en: "Add…"
  ja: "追加…"
dispute.values:
  en: "Values…"
  ja: "値とルール…"
dispute.needs_barrage:
  en: "Type the Barrage and range of {name}."
  ja: "{name}のBarrageと射程を入力してください。"
dispute.answers.change:
  en: "Your answers (choose one to take it back)"
  ja: "回答（選ぶと取り消せます）"
dispute.group.terrain:
  en: "Terrain"
  ja: "テレイン"
dispute.group.any:
  en: "By type"
  ja: "タイプから選ぶ"
dispute.diagram:
  en: "Diagram only"
  ja: "模式図"
dispute.with_position:
  en: "Or use a position"
  ja: "配置を使う場合"
tool.dispute:
  en: "Dispute"
  ja: "裁定"
tool.dispute.hint:
  en: "No position is needed. Choose what is on the real table, and answer with the laser."
  ja: "配置の入力は不要です。実際のテーブルにあるものを選び、レーザーで確かめて答えます。"
tape.refitted:
  en: "{thing} is now {measured} long as measured, not {known}. Check its other side."
  ja: "{thing}の長さを、{known}から実測の{measured}に合わせました。もう一方の寸法も確認してください。"
dispute.presumed.change:
  en: "Presumed (choose one to change it)"
  ja: "仮定（選ぶと切り替わります）"
ask.brief.on:
  en: "{first} on {second}"
  ja: "{first}が{second}の上"
ask.brief.touch:
  en: "Engaged"
  ja: "交戦中"
ask.brief.arc:
  en: "In the {face} arc"
  ja: "{face}アークの中"
ask.brief.edge_touches:
  en: "In contact"
  ja: "コンタクト中"
ask.brief.line:
  en: "An edge's middle ahead"
  ja: "辺の中央が前方にある"
ask.brief.range:
  en: "All within {length}"
  ja: "全スタンドが{length}以内"
