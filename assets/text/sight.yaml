command.los: {en: Rule on whether one regiment sees another, ja: 連隊から別の連隊へ視線が通るかを判定します}
sight.error.itself:
  en: "\"{id}\" cannot be its own target. Name two different regiments."
  ja: "「{id}」自身を目標にはできません。別々の連隊を指定してください。"

arc.front: {en: front, ja: 正面}
arc.left: {en: left flank, ja: 左側面}
arc.right: {en: right flank, ja: 右側面}
arc.rear: {en: rear, ja: 背面}
arc.whole_rank:
  en: "The front rank of {viewer} is in the {arcs} {arcs:arc|arcs} of {target}."
  ja: "{viewer}の最前列は、{target}の{arcs}アークにいます。"
arc.split_rank:
  en: "Seen from {target}, the front rank of {viewer} has {shares}."
  ja: "{viewer}の最前列は、{target}の{shares}います。"
arc.share: {en: "{count} {count:stand|stands} in the {arc} arc", ja: "{arc}アークに{count}スタンド"}
arc.garrison:
  en: "The garrison of {viewer} is in the {arcs} {arcs:arc|arcs} of {target}."
  ja: "{viewer}の駐屯地は{target}の{arcs}アークにあります。"

sight.arc.inside: {en: "The target is in the front arc.", ja: "目標は正面アークに入っています。"}
sight.arc.outside:
  en: "No stand of {target} overlaps the front arc of {viewer}."
  ja: "{target}のスタンドは、どれも{viewer}の正面アークに入っていません。"
sight.arc.all_round:
  en: "With all-round sight, {viewer} can ignore the front arc."
  ja: "{viewer}は全周の視界を持つため、正面アークの制限を受けません。"
sight.arc.contact:
  en: "The front edge of {viewer} touches {target}, which always gives sight."
  ja: "{viewer}の前端が{target}にコンタクトしているため、常に視線が通ります。"
sight.arc.no_line.line:
  en: "Part of {target} is in the front arc, but no line ends in it, as the agreed reading requires."
  ja: "{target}の一部は正面アークに入っていますが、合意した解釈で必要な、終点がアーク内にある視線がありません。"
sight.arc.no_line.regiment:
  en: "Part of {target} is in the front arc, but every line would end behind the front edge."
  ja: "{target}の一部は正面アークに入っていますが、どの視線も終点が前端より後ろになります。"

sight.garrison.from:
  en: "From any point of {piece}, {name} can look all round, with the piece's Size ({size})."
  ja: "{name}は{piece}の任意の位置から全方向を見られます。サイズは駐屯地と同じ{size}です。"
sight.garrison.to:
  en: "A line to any point of {piece} reaches {name}, whose Size is the piece's ({size})."
  ja: "{piece}のどこかに視線が届けば{name}が見えます。サイズは駐屯地と同じ{size}です。"
sight.hill.all:
  en: "{piece} raises {name} to Size {own} + {height} = {total}."
  ja: "{name}は{piece}の上にいるため、サイズは{own}＋{height}＝{total}です。"
sight.hill.some:
  en: "{piece} raises {count} {count:stand|stands} of {name} to Size {own} + {height} = {total}."
  ja: "{name}の{count}スタンドは{piece}の上にいるため、サイズは{own}＋{height}＝{total}です。"
sight.hill.not_all:
  en: "Not every stand of {name} is on {piece}, so by the agreed reading none is raised."
  ja: "{name}は全スタンドが{piece}に乗ってはいないため、合意した解釈ではサイズが上がりません。"

sight.than.either: {en: "the stand at either end (Size {size})", ja: "見る側も目標もサイズ{size}以下"}
sight.than.viewer: {en: "the viewing stand (Size {size})", ja: "見る側はサイズ{size}"}
sight.blocks.piece:
  en: "{name} (Size {size}) is Obstructing and no smaller than {than}, so it blocks the lines that meet it."
  ja: "{name}（サイズ{size}）はオブストラクティングです。{than}なので、{name}を通る視線は遮られます。"
sight.blocks.always:
  en: "{name} is Obstructing, and by the agreed reading it blocks whatever the Sizes."
  ja: "{name}はオブストラクティングです。合意した解釈では、サイズに関係なく視線を遮ります。"
sight.blocks.regiment:
  en: "Stands of {name} (Size {size}) are no smaller than {than}, so they block the lines that meet them."
  ja: "{name}のスタンドはサイズ{size}です。{than}なので、そのスタンドを通る視線は遮られます。"
sight.blocks.marker:
  en: "The marker {name} (Size {size}) is no smaller than {than}, so it blocks the lines that meet it."
  ja: "目標マーカー{name}はサイズ{size}です。{than}なので、マーカーを通る視線は遮られます。"
sight.passes.too_low:
  en: "Lines pass over {name} (Size {size}), because of the greater Size of {who} ({needed})."
  ja: "{name}（サイズ{size}）は{who}（サイズ{needed}）より小さいため、視線はその上を通ります。"
sight.passes.on_it:
  en: "{name} does not block lines to or from the stands of {who} that are on it."
  ja: "{name}は、その上にいる{who}のスタンドとの間の視線を遮りません。"
sight.passes.marker:
  en: "By the agreed reading, the marker {name} does not block."
  ja: "合意した解釈では、目標マーカー{name}は視線を遮りません。"
sight.passes.not_obstructing:
  en: "{name} has Cover but is not Obstructing, so it hides nobody."
  ja: "{name}はカバーですがオブストラクティングではないため、視線を遮りません。"

sight.lines.clear:
  en: "{clear} of {count} {count:line|lines} {clear:is|are} clear, and one is enough."
  ja: "視線{count}本のうち{clear}本が通っています。1本通れば十分です。"
sight.lines.blocked:
  en: "No line is clear, of {count} tried."
  ja: "{count}本の視線はすべて遮られています。"
sight.search.clear:
  en: There is a clear line 1 mm wide, and one is enough.
  ja: 幅1mmの視線が通っています。1本通れば十分です。
sight.search.blocked:
  en: No line 1 mm wide is clear, whichever point of the garrison is used.
  ja: 駐屯地のどの位置を使っても、幅1mmの視線は通りません。

sight.verdict.yes: {en: Line of sight, ja: 視線が通ります}
sight.verdict.no: {en: No line of sight, ja: 視線は通りません}
sight.would.yes: {en: there would be line of sight, ja: 視線が通ります}
sight.would.no: {en: there would be no line of sight, ja: 視線は通らなくなります}
sight.margin.spare: {en: "{margin} to spare", ja: "余裕{margin}"}
sight.margin.short: {en: "{margin} short", ja: "{margin}不足"}
sight.summary.close.yes: {en: "Close call: only {margin}.", ja: "際どい判定です（{margin}）。"}
sight.summary.close.no: {en: "Close call: only {margin} of a clear line.", ja: "際どい判定です（{margin}）。"}
sight.summary.margin.yes: {en: "The best line has {margin} to spare.", ja: "{margin}の余裕があります。"}
sight.summary.margin.no:
  en: "It is {margin} short of a clear line."
  ja: "遮っている物の縁まで、あと{margin}です。"
sight.summary.open: {en: Nothing on the table could block it., ja: 視線を遮るものはありません。}
sight.summary.as_read:
  en: Nothing blocks it, but something would under another reading.
  ja: 視線を遮るものはありませんが、別の解釈では遮られます。
sight.summary.contact: {en: They are in contact., ja: コンタクトしています。}
sight.summary.arc: {en: The target is outside the front arc., ja: 目標は正面アークの外です。}
sight.summary.no_line: {en: No line ends where the arc allows., ja: アークの条件を満たす視線がありません。}
sight.summary.later: {en: Pause to see how close it is., ja: 動きを止めると、余裕を表示します。}

sight.heading.front_rank: {en: Front rank, ja: 最前列}
sight.heading.lines: {en: Lines, ja: 視線}
sight.heading.sizes: {en: Sizes, ja: サイズ}
sight.heading.enemies: {en: "Enemies of {name}", ja: "{name}と敵の視線"}
sight.stand.only: {en: The stand, ja: スタンド}
sight.stand.left: {en: Left, ja: 左}
sight.stand.centre: {en: Centre, ja: 中央}
sight.stand.right: {en: Right, ja: 右}
sight.stand.nth: {en: "Stand {n}", ja: "左から{n}番目"}
sight.stand.garrison: {en: From the garrison, ja: 駐屯地から}
sight.row.clear: {en: "{clear} of {count} {count:line|lines} clear", ja: "{count}本中{clear}本が通る"}
sight.row.found: {en: has a clear line, ja: 視線が通る}
sight.row.blocked: {en: "blocked by {name}", ja: "{name}が遮る"}
sight.row.blocked_more: {en: "blocked by {name} and more", ja: "{name}などが遮る"}
sight.size.plain: {en: "{size} ({source})", ja: "{size}（{source}）"}
sight.size.given: {en: set for this regiment, ja: 個別に設定}
sight.size.raised: {en: "{own} + {hill} {height} = {size}", ja: "{own}＋{hill} {height}＝{size}"}
sight.size.some: {en: "{name}, {count} {count:stand|stands}", ja: "{name}（{count}スタンド）"}
sight.enemy.both: {en: they see each other, ja: 互いに見える}
sight.enemy.seen: {en: "seen, and cannot see back", ja: こちらからだけ見える}
sight.enemy.seeing: {en: "unseen, but sees it", ja: 相手からだけ見える}
sight.enemy.hidden:
  en: "No sight either way: {count} {count:enemy|enemies}."
  ja: "互いに見えない敵の連隊は{count}個です。"
sight.enemy.none: {en: There is no enemy on the table., ja: 戦場に敵はいません。}
sight.label.measure: {en: Measure again, ja: 要再計測}

tool.sight: {en: Sight, ja: 視線}
tool.sight.hint:
  en: Click a viewer, then a target. Drag anything and the ruling follows.
  ja: 見る側、目標の順にクリックします。ドラッグすると判定も更新されます。
tool.sight.hint.target:
  en: "Now click a target for {name}."
  ja: "続けて、{name}の目標をクリックしてください。"
pair.swap: {en: Swap, ja: 入れ替え}
pair.swap.tip: {en: Swap viewer and target (X), ja: 見る側と目標を入れ替えます（X）}
sight.heading.area: {en: Visible area, ja: 見える範囲}
sight.show.enemies: {en: All enemies, ja: 敵の一覧}
sight.show.enemies.tip: {en: List the enemies that it sees and is seen by, ja: 見える敵と、こちらを見ている敵を一覧にします}
sight.show.area: {en: "Where a Size {size} target is seen", ja: "サイズ{size}の目標が見える範囲"}
sight.show.area.tip:
  en: A stand is seen if the centre of one of its edges is in the light.
  ja: スタンドの辺の中央が1つでも明るい範囲にあれば、そのスタンドは見えます。
sight.show.every_line: {en: Every blocked line, ja: 遮られた視線すべて}
sight.show.every_line.tip: {en: "Draw all the blocked lines, not one for each stand", ja: スタンドごとの1本だけでなく、遮られた視線をすべて描きます}
sight.show.side_view.tip: {en: The Sizes along one line. Click a line to follow it, ja: 1本の視線に沿ってサイズを表示します。視線をクリックすると切り替わります}
sight.show.side_view: {en: Side view, ja: 側面図}
sight.legend:
  en: "The lighter ground is where a Size {size} target is seen."
  ja: "明るい地面は、サイズ{size}の目標が見える範囲です。"
sight.side.title:
  en: "Side view along {length}. Size {size} is tall enough to matter."
  ja: "側面図（{length}）。サイズ{size}以上のものが視線に影響します。"
sight.side.thing: {en: "{name} · Size {size}", ja: "{name}・サイズ{size}"}
sight.stand.numbered: {en: "Stand {n}", ja: "スタンド{n}"}
sight.stacked:
  en: "{name} stands wholly on {hill}, so by the agreed reading its Size {own} counts as {total}."
  ja: "{name}は全体が{hill}の上にあるので、合意した解釈により、サイズ{own}を{total}として扱います。"
sight.help.viewer:
  en: "the id of the regiment that looks"
  ja: "見る側の連隊のid"
sight.help.target:
  en: "the id of the target regiment"
  ja: "目標の連隊のid"
