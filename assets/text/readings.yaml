reading.on_hill: {en: Standing on a hill, ja: 丘の上のサイズ}
reading.on_hill.stand: {en: Each stand on it is raised, ja: 乗っているスタンドごとに高くなる}
reading.on_hill.all_stands: {en: Raised only if every stand is on it, ja: 全スタンドが乗ったときだけ高くなる}
reading.sees_over: {en: Seeing over things, ja: 障害物越しの視線}
reading.sees_over.either: {en: The larger of viewer and target counts, ja: 見る側と目標の大きいほうで判定する}
reading.sees_over.viewer: {en: Only the viewer's Size counts, ja: 見る側のサイズだけで判定する}
reading.arc: {en: The front arc, ja: 正面アーク}
reading.arc.regiment: {en: Any part of the target in it will do, ja: 目標の一部が入っていればよい}
reading.arc.line: {en: The line must also end in it, ja: 視線の終点も入っている必要がある}
reading.obstructing: {en: Obstructing terrain, ja: オブストラクティング}
reading.obstructing.by_size: {en: Blocks only if tall enough, ja: サイズが足りるときだけ遮る}
reading.obstructing.always: {en: Blocks whatever the Sizes, ja: サイズに関係なく遮る}
reading.markers_block: {en: Objective markers, ja: 目標マーカー}
reading.markers_block.true: {en: Block sight as Size 2 stands, ja: サイズ2のスタンドとして視線を遮る}
reading.markers_block.false: {en: Never block sight, ja: 視線を遮らない}
reading.out_of_cover: {en: Shooting out of Cover, ja: カバーの中からのボレー}
reading.out_of_cover.wholly: {en: Not halved if wholly inside it, ja: 連隊全体が収まっていれば半減しない}
reading.out_of_cover.stand: {en: Not halved for each stand in it, ja: 中にいるスタンドごとに半減しない}
reading.cover_when_inside: {en: A target inside Cover, ja: カバーの中にいる目標}
reading.cover_when_inside.false: {en: Has Cover only if the line crosses it, ja: 射線が通過するときだけカバーを得る}
reading.cover_when_inside.true: {en: Has Cover if every stand is in it, ja: 全スタンドが中にいればカバーを得る}
reading.halo: {en: The 1″ halo round a garrison, ja: 駐屯地の1″圏}
reading.halo.always: {en: No part of a move may enter it, ja: 移動の途中でも入れない}
reading.halo.end_of_move: {en: Only the end of a move must be outside, ja: 移動の終了時に外にいればよい}
reading.march_out_reach: {en: Reach when marching out, ja: 駐屯地から出るときの距離}
reading.march_out_reach.wholly: {en: Every stand wholly within March, ja: 各スタンドの全体がマーチ以内}
reading.march_out_reach.nearest: {en: Some part of every stand within March, ja: 各スタンドの一部がマーチ以内}
reading.character_capacity: {en: "Characters in a garrison", ja: "駐屯地とキャラクター"}
reading.character_capacity.true:
  en: "A character counts toward Capacity"
  ja: "キャラクターもキャパシティに数える"
reading.character_capacity.false: {en: "A character takes no room", ja: "キャラクターは数えない"}
reading.terrain_stacks: {en: "Terrain on a hill", ja: "丘の上のテレイン"}
reading.terrain_stacks.false: {en: "It keeps its own Size", ja: "そのテレイン本来のサイズのまま"}
reading.terrain_stacks.true: {en: "It adds the hill's Size", ja: "丘のサイズを足す"}
