tool.arrange: {en: Arrange, ja: 配置}
tool.arrange.hint:
  en: Drag things in from the left. Drag to move, Q / E to turn, and drop infantry on a garrison to occupy it.
  ja: 左の一覧からドラッグして置きます。ドラッグで移動、Q / E で回転。歩兵を駐屯地に重ねると占拠します。
tool.outline: {en: Outline, ja: 輪郭}
tool.outline.hint:
  en: Click each corner of the piece, then the first corner again.
  ja: テレインの角を順にクリックし、最後に最初の角をもう一度クリックします。
tool.measure: {en: Measure, ja: 計測}
tool.measure.hint:
  en: Measure between two things or points, or draw a range ring.
  ja: 2つの物や点の間を測ったり、範囲の円を描いたりします。

editor.needs_two: {en: This needs two regiments. Drag them on from the left., ja: 連隊が2つ必要です。左の一覧からドラッグして置いてください。}
editor.untitled: {en: New table, ja: 新しい戦場}
editor.unsaved: {en: "• {name}", ja: "• {name}"}
editor.degrees: {en: "{degrees}°", ja: "{degrees}°"}
editor.extent: {en: "{width} × {depth}", ja: "{width} × {depth}"}
editor.new_regiment: {en: "{side} {type}", ja: "{side}の{type}"}
editor.numbered: {en: "{name} {number}", ja: "{name}{number}"}
editor.is_locked: {en: "{name} is locked. Unlock it to change it.", ja: "「{name}」はロックされています。変更するにはロックを解除してください。"}
editor.is_fixed: {en: "{name} stays where it is in this lesson.", ja: "このレッスンでは「{name}」は動かせません。"}
editor.too_many:
  en: "A table holds at most {most} of these."
  ja: "1つの戦場に置けるのは{most}個までです。"
editor.not_a_table:
  en: "{name} is not a kind of file that opens here. A table's name ends in .yaml or .yml."
  ja: "{name} は開けない種類のファイルです。戦場ファイルの拡張子は .yaml か .yml です。"
editor.preset_saved: {en: "{name} is now in the palette, saved as {path}", ja: "「{name}」を一覧に加えました。保存先：{path}"}

palette.outline: {en: Draw outline…, ja: 輪郭を描く…}
palette.drag: {en: Drag it onto the table., ja: 戦場へドラッグして置きます。}
palette.bad_presets: {en: Faulty presets…, ja: プリセットの誤り…}

inspector.nothing:
  en: Drag terrain and regiments in from the left. Click anything on the table to see and change its values.
  ja: 左の一覧からテレインや連隊をドラッグして置きます。戦場の上の物をクリックすると、値を確認・変更できます。
inspector.move_hint: {en: "Drag to move, and turn with Q / E or the round handle.", ja: ドラッグで移動し、Q / E か丸いハンドルで回転します。}
inspector.table: {en: Table, ja: 戦場}
inspector.several: {en: "{count} things selected", ja: "{count}個を選択中"}
inspector.unlock: {en: Unlock, ja: ロック解除}
inspector.name: {en: Name, ja: 名前}
inspector.id: {en: "id in files and commands: {id}", ja: "ファイルやコマンドでのid：{id}"}
inspector.place: {en: Position, ja: 位置}
inspector.x: {en: "x (″)", ja: "x（″）"}
inspector.y: {en: "y (″)", ja: "y（″）"}
inspector.facing: {en: Facing (°), ja: 向き（°）}
inspector.width: {en: Width (″), ja: 幅（″）}
inspector.depth: {en: Depth (″), ja: 奥行き（″）}
inspector.diameter: {en: Diameter (″), ja: 直径（″）}
inspector.no_keywords: {en: no keywords, ja: キーワードなし}
inspector.conflict:
  en: Elevated and Traversable exclude each other. Untick one.
  ja: エレベートとトラバーサブルは両立しません。どちらかを外してください。
inspector.many_keywords:
  en: "{count} keywords: no more than {advised} are advised."
  ja: "キーワードが{count}個あります。推奨は{advised}個までです。"
inspector.garrison.tip:
  en: Infantry may occupy it, and everyone else stays 1″ away.
  ja: 歩兵が占拠できるテレインです。ほかの連隊は1″以内に入れません。
inspector.held_by: {en: Held by, ja: 占拠している連隊}
inspector.occupied_round: {en: Round it came in, ja: 占拠したラウンド}
inspector.all_round: {en: Sees all round, ja: 全周の視界を持つ}

outline.reshape_hint:
  en: Drag a square to move a corner, or a ring to add one. Shift+click a corner to remove it.
  ja: 四角をドラッグすると角が動き、丸をドラッグすると角が増えます。Shift+クリックで角を削除します。
outline.corners: {en: "{count} {count:corner|corners} so far", ja: "角の数：{count}"}
outline.kind: {en: Kind of terrain, ja: テレインの種類}
outline.finish: {en: Finish the outline, ja: 輪郭を確定}
outline.take_back: {en: Undo a corner, ja: 1つ戻す}

measure.closest.name: {en: Closest, ja: 最短距離}
measure.closest.hint:
  en: Drag from one thing to another, or click each, for the distance between their closest points.
  ja: 物から物へドラッグするか順にクリックすると、最も近い点同士の距離を測ります。
measure.ruler.name: {en: Ruler, ja: 定規}
measure.ruler.hint: {en: "Drag from one point to another, or click each.", ja: 点から点へドラッグするか、2点を順にクリックします。}
measure.ring.name: {en: Ring, ja: 範囲}
measure.ring.hint: {en: Click a thing or a point to draw a range ring round it., ja: 物か点をクリックすると、その周りに範囲を描きます。}
measure.radius: {en: Range (″), ja: 距離（″）}
measure.pin: {en: Pin to the table, ja: 戦場に固定}
measure.pin.tip: {en: "It stays in every mode, follows its pieces, and is saved with the table.", ja: どのモードでも表示され、物を動かすと追従します。戦場と一緒に保存されます。}
measure.pinned: {en: Pinned, ja: 固定した計測}
measure.unpin: {en: Click one to remove it., ja: クリックすると削除します。}
measure.round: {en: "Around {name}", ja: "{name}の周囲"}
measure.point: {en: "({x}, {y})", ja: "({x}, {y})"}
measure.mm: {en: "{mm} mm", ja: "{mm} mm"}
measure.closest: {en: Distances run between closest points., ja: 距離は最も近い点同士で測ります。}
measure.at_range: {en: Exactly at range is in range., ja: ちょうどその距離にある物も範囲内です。}
measure.within: {en: Regiments in range, ja: 範囲内の連隊}
measure.nobody: {en: None., ja: ありません。}
inspector.more: {en: "And {count} more.", ja: "ほかに{count}個あります。"}
inspector.selected: {en: "Selected", ja: "選択中"}
inspector.gap: {en: "From {edge} (″)", ja: "{edge}から（″）"}
inspector.coordinates: {en: "Coordinates and id", ja: "座標とid"}
inspector.error: {en: "Error ±", ja: "誤差 ±"}
