command.march-out:
  en: Can a regiment leave its garrison? With --at, is that placement legal?
  ja: 連隊が駐屯地から出られるかを判定します。--at を付けると、その配置が適正かを判定します。
march_out.help.regiment: {en: the id of a regiment in a garrison, ja: 駐屯地にいる連隊のid}
march_out.help.at: {en: "the centre of the front edge, in inches", ja: 前端の中央の位置（インチ）}
march_out.help.facing:
  en: "degrees clockwise, 0 toward the far edge (default: the regiment's own)"
  ja: 向き（時計回りの角度、0は奥の端。省略時は連隊の現在の値）
march_out.help.files:
  en: "stands in the front rank (default: the regiment's own)"
  ja: 最前列のスタンド数（省略時は連隊の現在の値）

march_out.error.no_garrison:
  en: "{regiment} is not in a garrison, so it cannot march out of one."
  ja: "{regiment}は駐屯地にいないため、駐屯地から出る判定はできません。"
march_out.error.no_files:
  en: "A regiment cannot stand in {files} files. Give 1 or more."
  ja: "最前列のスタンド数を{files}にはできません。1以上を指定してください。"
march_out.error.at:
  en: "--at takes two numbers from {least} to {most}, such as 36,29.1. It was given \"{given}\"."
  ja: "--at には 36,29.1 のように{least}から{most}までの数を2つ指定してください。指定された値は「{given}」です。"
march_out.error.facing:
  en: "--facing takes a number of degrees. It was given \"{given}\"."
  ja: "--facing には角度を数で指定してください。指定された値は「{given}」です。"
march_out.error.needs_at:
  en: "--facing and --files describe a placement, so they need --at too."
  ja: "--facing と --files は配置の指定です。--at も付けてください。"

march_out.subject: {en: "{regiment} leaving {piece}", ja: "{regiment}が{piece}から出る"}
march_out.verdict.clean: {en: It can get out, ja: 出られます}
march_out.summary.clean: {en: There is a placement within its March., ja: マーチ以内に配置できます。}
march_out.verdict.broken: {en: "Out, but Broken", ja: 出るとブロークンになります}
march_out.summary.broken:
  en: It fits only by reaching beyond its March.
  ja: マーチの範囲内には収まらないため、2倍の範囲を使います。
march_out.verdict.trapped: {en: Trapped, ja: 出られません}
march_out.summary.trapped:
  en: It fits nowhere, even at twice its March.
  ja: マーチの2倍まで使っても、配置できる場所がありません。
march_out.verdict.not_allowed: {en: Not this round, ja: まだ出られません}
march_out.summary.not_allowed: {en: It has only just gone in., ja: このラウンドに占拠したばかりです。}
march_out.verdict.legal: {en: Legal, ja: 配置できます}
march_out.summary.legal: {en: It marches out in good order., ja: ブロークンにならずに出られます。}
march_out.verdict.legal_broken: {en: "Legal, but Broken", ja: 配置可（ブロークンになります）}
march_out.summary.legal_broken:
  en: It is beyond its March, and nothing nearer fits.
  ja: マーチ以内に収まる配置がないため、認められます。
march_out.verdict.illegal: {en: Illegal, ja: 配置できません}
march_out.summary.illegal:
  en: "This placement has {count} {count:fault|faults}."
  ja: "この配置には違反が{count}件あります。"
march_out.verdict.pending: {en: Checking…, ja: 確認中…}
march_out.summary.pending:
  en: It is beyond its March. That is legal only if nothing nearer fits.
  ja: マーチを超えています。マーチ以内に収まる配置がない場合に限り認められます。
march_out.summary.close: {en: "Close call. {summary}", ja: "際どい判定です。{summary}"}

march_out.stands: {en: "{numbers:Stand|Stands} {numbers}", ja: "スタンド{numbers}"}
march_out.same_round:
  en: "It went in during round {round}, so it cannot leave before round {next}."
  ja: "第{round}ラウンドに占拠したため、第{next}ラウンドになるまで出られません。"
march_out.formation:
  en: "The front rank must have from {least} to {most} stands, not {files}."
  ja: "最前列のスタンド数は{least}～{most}です。{files}にはできません。"
march_out.formation_of_one:
  en: "A single stand makes one file, not {files}."
  ja: "1スタンドの連隊では、最前列のスタンド数は1です。{files}にはできません。"
march_out.no_contact:
  en: "One stand must touch {piece}. The nearest is {gap} short."
  ja: "1スタンドを{piece}にコンタクトさせる必要があります。あと{gap}足りません。"
march_out.overlaps_garrison:
  en: "{stands}: {depth} onto {other}, which may only be touched."
  ja: "{stands}が{other}に{depth}重なっています。重ねずにコンタクトさせてください。"
march_out.overlaps_regiment:
  en: "{stands}: overlapping {other} by {depth}."
  ja: "{stands}が{other}に{depth}重なっています。"
march_out.impassable:
  en: "{stands}: {depth} onto {other}, which is Impassable."
  ja: "{stands}がイムパサブルの{other}に{depth}重なっています。"
march_out.near_enemy:
  en: "{stands}: {gap} from the enemy {other}, {short} too near. The gap must be 1″."
  ja: "{stands}を敵の{other}から1″以上離してください（現在{gap}、{short}不足）。"
march_out.other_halo:
  en: "{stands}: {short} into the halo of {other}."
  ja: "{stands}が{other}の1″圏に{short}入っています。"
march_out.off_table:
  en: "{stands}: {over} over the table's edge."
  ja: "{stands}が戦場の端から{over}はみ出しています。"
march_out.too_far:
  en: "{stands}: {over} beyond even twice its March, {limit}."
  ja: "{stands}がマーチの2倍（{limit}）を{over}超えています。"
march_out.clean_placement_exists:
  en: "{stands}: {over} beyond its March of {limit}. That is not allowed while a placement within March exists, and one does."
  ja: "{stands}がマーチ（{limit}）を{over}超えています。マーチ以内に配置できる場所があるため、認められません。"

march_out.placed:
  en: "It touches {piece}, keeps 1″ from every enemy, and overlaps nothing."
  ja: "{piece}にコンタクトし、どの敵からも1″以上離れ、何とも重なっていません。"
march_out.measure.wholly:
  en: "Its farthest point is {distance} from {piece}"
  ja: "最も遠い点は{piece}から{distance}"
march_out.measure.nearest:
  en: "Its farthest stand is {distance} from {piece}"
  ja: "最も遠いスタンドは{piece}から{distance}"
march_out.within_march:
  en: "{measure}, within its March of {limit}."
  ja: "{measure}で、マーチ（{limit}）以内です。"
march_out.within_twice:
  en: "{measure}, within twice its March, {limit}. So it leaves Broken."
  ja: "{measure}で、マーチの2倍（{limit}）以内です。このためブロークンになります。"
march_out.none_clean:
  en: "No formation, position or facing fits within its March of {march}."
  ja: "どの隊形・位置・向きでも、マーチ（{march}）以内には配置できません。"
march_out.trapped:
  en: "None fits within twice its March, {twice}, either. It must stay in {piece}."
  ja: "マーチの2倍（{twice}）以内にも配置できないため、{piece}から出られません。"
march_out.actions:
  en: Marching out takes two March actions and ends the activation.
  ja: 駐屯地から出るにはマーチアクションを2回使い、アクティベートは終了します。
march_out.withdraws:
  en: "It may withdraw although the piece is touched by {enemies}. That takes two March actions and ends the activation."
  ja: "{enemies}が駐屯地にコンタクトしていても撤退できます。マーチアクションを2回使い、アクティベートは終了します。"
march_out.steps:
  en: "It then steps {distance} straight out, to stand 1″ from {piece}."
  ja: "その後まっすぐ{distance}進み、{piece}から1″離れます。"
march_out.step_cut_short:
  en: "Its step away is stopped by {blocker} after {distance}, with a gap of {gap} to the piece."
  ja: "離れる移動は{blocker}のために{distance}で止まり、駐屯地との間隔は{gap}になります。"
march_out.table_edge: {en: the table's edge, ja: 戦場の端}
march_out.left_in_halo:
  en: It may stay in the halo until it next moves. That move must take it out.
  ja: 次に移動するまでは1″圏内にいてかまいません。その移動で外に出る必要があります。
march_out.only_just:
  en: "Close call: the best placement has less than 0.05″ to spare. Measure the March and the gaps round the piece again."
  ja: "際どい判定です。最も良い配置でも余裕は0.05″未満です。マーチと駐屯地の周りの間隔を測り直してください。"
march_out.nearly:
  en: "Close call: a better placement fails by less than 0.05″. Measure the March and the gaps round the piece again."
  ja: "際どい判定です。より良い配置に足りないのは0.05″未満です。マーチと駐屯地の周りの間隔を測り直してください。"
march_out.unproven:
  en: "The search reached its limit on this table. It may have missed a placement with less than {doubt} to spare."
  ja: "この戦場では探索が上限に達しました。余裕が{doubt}未満の配置は見落としている可能性があります。"

march_out.section.found: {en: A placement, ja: 配置の例}
march_out.section.placement: {en: The placement, ja: 配置}
march_out.row.at: {en: "Placed", ja: "位置"}

march_out.label.march: {en: "March {reach}", ja: "マーチ {reach}"}
march_out.label.twice: {en: "Twice March {reach}: Broken", ja: "マーチの2倍 {reach}：ブロークン"}
march_out.label.clean: {en: Fits within March, ja: マーチ以内に収まる配置}
march_out.label.short: {en: "{length} short", ja: "{length}不足"}
march_out.label.over: {en: "{length} too far", ja: "{length}超過"}
march_out.label.overlap: {en: "{length} overlap", ja: "{length}の重なり"}

march_out.would.clean: {en: it could get out without being Broken, ja: ブロークンにならずに出られます}
march_out.would.broken: {en: it could get out only as Broken, ja: 出られますがブロークンになります}
march_out.would.trapped: {en: it would be trapped, ja: 出られなくなります}
march_out.would.legal: {en: this placement would be legal and not Broken, ja: この配置は適正で、ブロークンにもなりません}
march_out.would.legal_broken: {en: this placement would be legal but Broken, ja: この配置は適正ですがブロークンになります}
march_out.would.illegal: {en: this placement would be illegal, ja: この配置は認められません}

tool.march_out: {en: March out, ja: 駐屯地から出る}
tool.march_out.hint:
  en: Drag the ghost round its garrison. Q / E turn it, [ and ] change its files, Enter confirms.
  ja: 半透明の連隊を駐屯地の周りでドラッグします。Q / E で回転、[ と ] で隊形を変更、Enterで確定します。
tool.march_out.hint.none:
  en: Shows whether a regiment can leave its garrison, and where it may stand.
  ja: 連隊が駐屯地から出られるか、どこに配置できるかを判定します。
tool.march_out.hint.try:
  en: Click inside the rings to try a placement. Drag an enemy and the answer follows.
  ja: 円の内側をクリックすると、配置を試せます。敵をドラッグすると判定も更新されます。
tool.march_out.hint.done:
  en: Undo takes it back. Click another held garrison to go on.
  ja: 「元に戻す」で取り消せます。続けるには、ほかの占拠中の駐屯地をクリックしてください。
march_out.next_round: {en: "Go on to round {round}", ja: "第{round}ラウンドに進む"}
march_out.none_held:
  en: No garrison is held. Drag infantry from the left onto a tower or a house.
  ja: 占拠されている駐屯地がありません。左の一覧から歩兵をドラッグして、塔や家屋に重ねてください。
march_out.ask: {en: "Can it get out?", ja: 出られるか調べる}
march_out.ask.tip:
  en: Searches every formation, position and facing.
  ja: すべての隊形・位置・向きを調べます。
march_out.confirm: {en: Confirm, ja: 確定}
march_out.confirm.tip:
  en: Places the regiment here and steps it away (Enter).
  ja: この位置に配置し、駐屯地から離れさせます（Enter）。
march_out.slide: {en: Keep touching, ja: 駐屯地に沿う}
march_out.free: {en: Place freely, ja: 自由に置く}
march_out.searching: {en: Searching for a way out…, ja: 出られる場所を探しています…}
march_out.stopped: {en: Search stopped, ja: 探索を中止しました}
march_out.stopped.summary:
  en: Press "Can it get out?" to search again.
  ja: 「出られるか調べる」を押すと、もう一度探します。
march_out.done: {en: Marched out, ja: 駐屯地から出ました}
march_out.done.broken: {en: "Marched out, Broken", ja: ブロークンで出ました}
march_out.done.summary: {en: Its activation ends., ja: アクティベートは終了です。}
march_out.row.facing: {en: "Facing", ja: "正面の敵"}
march_out.key.clean:
  en: "Green round the garrison: where {files} {files:file|files} can come out cleanly. Click there to try it."
  ja: "駐屯地の周りの緑の線は、横{files}スタンドのままブロークンにならずに出られる範囲です。クリックすると試せます。"
march_out.key.broken:
  en: "Dashed yellow round the garrison: where {files} {files:file|files} can come out, Broken. Click there to try it."
  ja: "駐屯地の周りの黄色い破線は、横{files}スタンドのままブロークンになって出られる範囲です。クリックすると試せます。"

# For a regiment that is never Broken
march_out.verdict.broken.never:
  en: Out, beyond its March
  ja: マーチの範囲を超えて出られます
march_out.verdict.legal_broken.never:
  en: Legal, beyond its March
  ja: 配置可（マーチの範囲外）
march_out.within_twice.never:
  en: "{measure}, within twice its March, {limit}."
  ja: "{measure}で、マーチの2倍（{limit}）以内です。"
march_out.label.twice.never:
  en: Twice March {reach}
  ja: マーチの2倍 {reach}
march_out.would.clean.never:
  en: it could get out within its March
  ja: マーチの範囲内に出られます
march_out.would.broken.never:
  en: it could get out only beyond its March
  ja: マーチの範囲を超えれば出られます
march_out.would.legal.never:
  en: this placement would be legal, and within its March
  ja: この配置は適正で、マーチの範囲内です
march_out.would.legal_broken.never:
  en: this placement would be legal, but beyond its March
  ja: この配置は適正ですが、マーチの範囲外です
march_out.key.broken.never:
  en: "Dashed yellow round the garrison: where {files} {files:file|files} can come out, beyond its March. Click there to try it."
  ja: 駐屯地の周りの黄色い破線は、横{files}スタンドのままマーチの範囲を超えて出られる範囲です。クリックすると試せます。
