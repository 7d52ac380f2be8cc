tool.agreement: {en: Agreement, ja: 戦場の合意}
tool.agreement.hint:
  en: Read what each piece is, enter both names, and agree. Click a piece to change its values.
  ja: 各テレインの内容を確認し、2人の名前を入力して合意します。テレインをクリックすると値を変更できます。
agreement.standing.hint:
  en: Any change to terrain, objectives, readings or stands is listed here. Esc goes back to Arrange.
  ja: テレイン、目標ゾーン・マーカー、ルールの解釈、スタンドの変更はここに表示されます。Escで配置に戻ります。
agreement.step.stands: {en: Stand sizes, ja: スタンドの寸法}
agreement.player.red: {en: Red player, ja: 赤のプレイヤー}
agreement.player.blue: {en: Blue player, ja: 青のプレイヤー}
agreement.agree: {en: We both agree, ja: 2人とも合意します}
agreement.needs_names: {en: Enter both players' names to agree., ja: 合意するには、2人の名前を入力してください。}
agreement.effect:
  en: This locks the terrain and the objectives, and records both names and the fingerprint, a code that changes if the table does.
  ja: テレインと目標ゾーン・マーカーをロックし、2人の名前と照合コードを記録します。戦場を変更すると、コードも変わります。
agreement.fingerprint.name: {en: Fingerprint, ja: 照合コード}
agreement.fingerprint: {en: "Fingerprint {code}", ja: "照合コード {code}"}

agreement.none: {en: Not agreed yet, ja: 未合意}
agreement.holds: {en: Agreed, ja: 合意済み}
agreement.by: {en: "By {red} (Red) and {blue} (Blue).", ja: "{red}（赤）と{blue}（青）が合意しました。"}
agreement.changed: {en: Changed since agreed, ja: 合意後に変更あり}
agreement.was:
  en: "{red} (Red) and {blue} (Blue) agreed a different table, {code}."
  ja: "{red}（赤）と{blue}（青）が合意した戦場は、照合コード {code} です。"
agreement.locked:
  en: Terrain and objectives are locked. Moving regiments is not a change.
  ja: テレインと目標ゾーン・マーカーはロックされています。連隊を動かしても変更にはなりません。
agreement.status.holds: {en: "✓ Agreed {code}", ja: "✓ 合意済み {code}"}
agreement.status.changed:
  en: "! {count} {count:change|changes} since agreed"
  ja: "！合意後の変更 {count}件"
agreement.restore: {en: Put it back, ja: 合意時に戻す}
agreement.restore.tip:
  en: Put the terrain, objectives, readings and stand sizes back as agreed. Regiments stay where they are.
  ja: テレイン、目標ゾーン・マーカー、ルールの解釈、スタンドの寸法を合意時の状態に戻します。連隊は動きません。
agreement.again: {en: Agree again, ja: 合意し直す}
agreement.withdraw: {en: Withdraw the agreement, ja: 合意を取り消す}
agreement.withdraw.tip:
  en: Remove the record, and unlock the terrain and objectives.
  ja: 記録を消し、テレインと目標ゾーン・マーカーのロックを解除します。

agreement.changes: {en: Changes since the agreement, ja: 合意後の変更点}
agreement.added: {en: added, ja: 追加}
agreement.removed: {en: removed, ja: 削除}
agreement.moved: {en: "moved {distance}", ja: "{distance}移動"}
agreement.turned: {en: "turned {degrees}°", ja: "{degrees}°回転"}
agreement.reshaped: {en: resized or reshaped, ja: 大きさか形を変更}
agreement.size: {en: "Size {before} → {after}", ja: "サイズ {before} → {after}"}
agreement.gained: {en: "now {keywords}", ja: "{keywords}を追加"}
agreement.lost: {en: "no longer {keywords}", ja: "{keywords}を削除"}
agreement.also: {en: "{first}; {rest}", ja: "{first}、{rest}"}
agreement.from_to: {en: "{before} → {after}", ja: "{before} → {after}"}
agreement.garrison:
  en: "Garrison: Defense {defense}, Capacity {capacity}"
  ja: "駐屯地：防御力{defense}、キャパシティ{capacity}"
agreement.no_garrison: {en: No garrison, ja: 駐屯地ではない}
agreement.stand_of: {en: "{type} stand", ja: "{type}のスタンド"}
agreement.millimetres: {en: "{width} × {depth} mm", ja: "{width} × {depth} mm"}
agreement.record: {en: The record itself, ja: 合意の記録}
agreement.record_altered:
  en: The file's copy of the agreed table does not match its fingerprint, so this list may not be whole.
  ja: ファイルに記録された合意時の戦場が照合コードと一致しません。ほかにも変更があるかもしれません。

agreement.example.on_hill:
  en: Two of three infantry stands are on a Size 2 hill.
  ja: 歩兵3スタンドのうち2スタンドが、サイズ2の丘に乗っています。
agreement.example.on_hill.stand: {en: Those two are Size 3., ja: その2スタンドはサイズ3です。}
agreement.example.on_hill.all_stands: {en: All three stay Size 1., ja: 3スタンドともサイズ1のままです。}
agreement.example.sees_over:
  en: Infantry looks at a Size 3 monster behind a Size 2 hill.
  ja: 歩兵が、サイズ2の丘の向こうのモンスター（サイズ3）を見ます。
agreement.example.sees_over.either: {en: It sees the monster., ja: モンスターは見えます。}
agreement.example.sees_over.viewer: {en: The hill hides the monster., ja: 丘に遮られて見えません。}
agreement.example.arc:
  en: The target has one corner in the front arc, but no edge's centre.
  ja: 目標の角だけが正面アークに入り、辺の中央はどれも外にあります。
agreement.example.arc.regiment: {en: It can be seen., ja: 目標は見えます。}
agreement.example.arc.line: {en: It cannot be seen., ja: 目標は見えません。}
agreement.example.obstructing:
  en: Two Size 3 monsters have a Size 2 hill between them.
  ja: サイズ3のモンスター2体の間に、サイズ2の丘があります。
agreement.example.obstructing.by_size: {en: They see each other., ja: 互いに見えます。}
agreement.example.obstructing.always: {en: The hill blocks their sight., ja: 丘に遮られて見えません。}
agreement.example.markers_block:
  en: The only line between two infantry regiments crosses a marker.
  ja: 歩兵同士を結ぶ唯一の視線が、目標マーカーを通ります。
agreement.example.markers_block.true: {en: It is blocked., ja: 視線は遮られます。}
agreement.example.markers_block.false: {en: It is clear., ja: 視線は通ります。}
agreement.example.out_of_cover:
  en: Archers shoot out of a forest, with their rear rank outside it.
  ja: 後列が森からはみ出した弓兵が、森の中から撃ちます。
agreement.example.out_of_cover.wholly: {en: Their Barrage is halved., ja: Barrageは半減します。}
agreement.example.out_of_cover.stand: {en: Stands in it shoot in full., ja: 森の中のスタンドは半減しません。}
agreement.example.cover_when_inside:
  en: Every target stand is partly in a forest, but the line misses it.
  ja: 目標の全スタンドが森にかかっていますが、射線は森を通りません。
agreement.example.cover_when_inside.false: {en: There is no Cover., ja: カバーはありません。}
agreement.example.cover_when_inside.true: {en: The Barrage is halved., ja: Barrageは半減します。}
agreement.example.halo:
  en: Cavalry passes 0.5″ from a garrison and stops 3″ beyond it.
  ja: 騎兵が駐屯地の0.5″横を通り、3″先で止まります。
agreement.example.halo.always: {en: The move is illegal., ja: この移動はできません。}
agreement.example.halo.end_of_move: {en: The move is legal., ja: この移動はできます。}
agreement.example.march_out_reach:
  en: With March 5, a stand marches out to lie 4″ to 6.6″ from the piece.
  ja: マーチ5の連隊が、駐屯地から4″～6.6″の位置にスタンドを置きます。
agreement.example.march_out_reach.wholly: {en: It is beyond March., ja: マーチの範囲外です。}
agreement.example.march_out_reach.nearest: {en: It is within March., ja: マーチの範囲内です。}
agreement.example.character_capacity:
  en: "Four stands and a character reach a garrison of Capacity 4."
  ja: "4スタンドの連隊とキャラクターが、キャパシティ4の駐屯地に着きます。"
agreement.example.character_capacity.true: {en: "They cannot go in.", ja: "占拠できません。"}
agreement.example.character_capacity.false: {en: "They can go in.", ja: "占拠できます。"}
agreement.example.terrain_stacks:
  en: "A Size 2 barn stands on a Size 2 hill, in front of a Monster."
  ja: "モンスターの前にサイズ2の丘があり、その上にサイズ2の納屋が建っています。"
agreement.example.terrain_stacks.false:
  en: "The Monster sees over it."
  ja: "モンスターは納屋越しに見通せます。"
agreement.example.terrain_stacks.true:
  en: "It counts as Size 4, and blocks."
  ja: "納屋はサイズ4となり、視線を遮ります。"
agreement.overview:
  en: "{size} · {pieces} {pieces:piece|pieces} · {scenario}"
  ja: "{size}・テレイン{pieces}個・{scenario}"
agreement.no_scenario: {en: "No scenario", ja: "シナリオなし"}
agreement.unusual: {en: "Out of the ordinary", ja: "通常と違う点"}
agreement.nothing_unusual:
  en: Nothing departs from the usual values.
  ja: 標準と違う設定はありません。
agreement.numbered: {en: "{number}. {name}", ja: "{number}. {name}"}
agreement.change: {en: "Change something", ja: "変更する"}
agreement.click_a_piece:
  en: "Click a piece on the table for its Size and keywords."
  ja: "テレインのサイズとキーワードは、戦場でクリックすると変更できます。"
agreement.stands_and_rules: {en: "Stands and house rules", ja: "スタンドとハウスルール"}
agreement.findings:
  en: "The table check found {count} things"
  ja: "戦場のチェックで{count}件の指摘があります"
agreement.summary: {en: "What you are agreeing", ja: "合意する内容"}
agreement.size_of: {en: "Size of {type}", ja: "{type}のサイズ"}
agreement.points:
  en: "{rounds} {rounds:round|rounds}: {points}"
  ja: "{rounds}ラウンド制：{points}"
agreement.points.usual:
  en: As in the scenario
  ja: シナリオどおり
