photo.error.missing:
  en: "The photo {file} was not found."
  ja: "写真 {file} が見つかりません。"
photo.error.not_a_photo:
  en: "{file} is not a JPEG, PNG, HEIC, WebP or AVIF photo, or it is damaged."
  ja: "{file} はJPEG、PNG、HEIC、WebP、AVIFの写真ではないか、壊れています。"
photo.error.damaged:
  en: "{file} is damaged or cut short. Copy it from the camera again."
  ja: "{file} は壊れているか、途中で切れています。カメラからコピーし直してください。"
photo.error.too_big:
  en: "{file} has more than {limit} megapixels. Use a smaller copy."
  ja: "{file} は{limit}メガピクセルを超えています。縮小したものを使ってください。"
photo.error.in_line:
  en: Three corners are in a line, or two are on the same spot. Drag them to the rectangle's four corners.
  ja: 3つの角が一直線に並んでいるか、2つの角が重なっています。長方形の四隅までドラッグしてください。
photo.error.crossed:
  en: "The corners cross. They must go round the edge in order: near left, near right, far right, far left."
  ja: 角を結ぶ線が交差しています。左手前、右手前、右奥、左奥の順に一周してください。
photo.error.mirrored:
  en: "The corners go round the wrong way, which would mirror the table. The order is near left, near right, far right, far left."
  ja: 角の順番が逆回りのため、戦場が鏡写しになります。左手前、右手前、右奥、左奥の順にしてください。
photo.error.dented:
  en: One corner lies inside the other three, so they cannot be a rectangle. Drag it to its place.
  ja: 1つの角がほかの3つの内側にあり、長方形になりません。正しい位置までドラッグしてください。
photo.error.off_table:
  en: No part of the photo lies on the table. Check where the rectangle is.
  ja: 写真が戦場に重なっていません。長方形の位置を確認してください。

action.photo: {en: Position from a photo…, ja: 写真から配置を取り込む…}
tool.photo: {en: Photo, ja: 写真}
tool.photo.hint:
  en: Drop a JPEG, PNG, HEIC, WebP or AVIF photo of the table on the window, or open one.
  ja: テーブルの写真（JPEG、PNG、HEIC、WebP、AVIF）をウィンドウにドロップするか、開いてください。
photo.open: {en: Open a photo…, ja: 写真を開く…}
photo.open_title: {en: Open a photo of the table, ja: テーブルの写真を開く}
photo.taking:
  en: Take it standing, from as high as you can, with the ordinary lens. Show parts of at least three edges of the table. No corner need be in view.
  ja: 標準のレンズで、立ったままできるだけ高い位置から撮影します。テーブルの端を3辺以上写してください。角は写っていなくてもかまいません。
photo.reading: {en: Reading the photo, ja: 写真を読み込んでいます}
photo.straightening: {en: Straightening the photo, ja: 写真を補正しています}
photo.without: {en: "The table is shown without this photo. {cause}", ja: "この写真なしで戦場を表示します。{cause}"}
photo.find: {en: Find the photo…, ja: 写真を探す…}
photo.back: {en: Back to the photo, ja: 写真に戻る}

photo.corners_title:
  en: Mark the table
  ja: テーブルの位置を指定
photo.corner.near_left: {en: near left, ja: 左手前}
photo.corner.near_right: {en: near right, ja: 右手前}
photo.corner.far_right: {en: far right, ja: 右奥}
photo.corner.far_left: {en: far left, ja: 左奥}
photo.click_corner: {en: "Click the {corner} corner ({number} of 4).", ja: "{number} / 4：{corner}の角をクリックします。"}
photo.adjust:
  en: Check that the grid fits. Drag any point that is off, then straighten.
  ja: 格子が合っているか確認します。ずれた点をドラッグで直してから、補正してください。
photo.corners_note:
  en: Near is Red's edge. For a smaller error, zoom in with the wheel, or nudge each corner with the arrow keys.
  ja: 手前は赤側の端です。ホイールで拡大してクリックするか、矢印キーで角を1つずつ微調整すると、誤差が小さくなります。
photo.size: {en: "Width × depth (″)", ja: "幅×奥行き（″）"}
photo.where:
  en: "Where its near left corner is. A guess will do if only the positions between things matter. The larger the rectangle, the truer the result."
  ja: 左手前の角の位置です。物同士の位置関係だけが必要なら、おおよそでかまいません。長方形が大きいほど正確になります。
photo.straighten: {en: Straighten, ja: 真上からの図に補正}
photo.rename: {en: Rotate the corners' names, ja: 角の名前を1つ回す}
photo.rename.tip:
  en: For a photo that was not taken from Red's side. Moves the corners' names one place round.
  ja: 赤側以外から撮った写真に使います。角の名前を1つずつずらします。

photo.tracing:
  en: Place the two regiments and trace what lies between them. Then choose Sight.
  ja: 2つの連隊を置き、間にあるものをなぞってから、「視線」を選びます。
photo.earlier:
  en: "{count} {count:thing was|things were} on the table before the photo."
  ja: "前の配置が{count}個残っています。"
photo.earlier.clear: {en: Clear away, ja: 片付ける}
photo.earlier.keep: {en: Keep, ja: 残す}
photo.bases:
  en: Click a tray's corners where they touch the mat. Anything taller is displaced in the photo.
  ja: トレイの角は、マットと同じ高さの位置でクリックします。高さのあるものは写真ではずれて写ります。
photo.roll: {en: "To move one, choose it and click its two front corners:", ja: 動かす連隊を選び、前方の2つの角をクリックします。}
photo.new: {en: "Or add a new one:", ja: 新しい連隊を置くこともできます。}
photo.thing_error: {en: May be off by, ja: 位置の誤差（最大）}
photo.whole: {en: Photo of the whole table, ja: 全体写真}
photo.place: {en: Place by two front corners, ja: 前方の2つの角で置く}
photo.stop: {en: Stop placing, ja: 配置を終える}
photo.click_left:
  en: Click its front left corner, as it faces.
  ja: 連隊から見て左前の角をクリックしてください。
photo.click_right:
  en: Now click its front right corner.
  ja: 次に、右前の角をクリックしてください。
photo.click_letter:
  en: "Click where point {letter} is in the photo."
  ja: "写真の中で点{letter}にあたる位置をクリックしてください。"
photo.move: {en: Move by two clicks, ja: 2点で置き直す}
photo.turn_round: {en: Face the other way, ja: 向きを反転}
photo.trace: {en: Trace a piece, ja: テレインをなぞる}
photo.opacity: {en: Opacity, ja: 不透明度}
photo.corners:
  en: Mark again…
  ja: 位置を再指定…
photo.another: {en: Replace…, ja: 別の写真…}
photo.remove: {en: Remove, ja: 外す}
photo.clear: {en: Clear the table, ja: 戦場の上の物をすべて削除}
photo.way.edges:
  en: Points along its edges
  ja: 端に沿った点で指定
photo.way.table:
  en: Its four corners
  ja: テーブルの四隅で指定
photo.way.other:
  en: The corners of another rectangle
  ja: 別の長方形の四隅で指定
edges.which:
  en: The next click is on this edge
  ja: 次にクリックする端
edges.left:
  en: Left
  ja: 左
edges.far:
  en: Far
  ja: 奥
edges.right:
  en: Right
  ja: 右
edges.near:
  en: Near
  ja: 手前
edges.click:
  en: "Click two points, far apart, on this edge: {edge}."
  ja: "{edge}の端の上で、離れた2点をクリックしてください。"
edges.note:
  en: As the photo shows them. Three edges will do, and more points make it truer.
  ja: 写真の見た目どおりの向きです。3辺で足ります。点が多いほど正確になります。
edges.error.too_few:
  en: Mark at least {clicks} points, on at least {edges} edges.
  ja: "{edges}辺以上の端に、合計{clicks}点以上を指定してください。"
edges.error.no_fit:
  en: No view of a table of this size has its edges there. Check each point's edge, the size, and where you stood.
  ja: この大きさのテーブルでは、端がその位置になりません。各点の端、寸法、撮影した位置を確認してください。
edges.error.loose:
  en: These points leave too much doubt. Add more, further apart or on the fourth edge.
  ja: この点だけでは誤差が大きすぎます。もっと離れた位置か、残りの端に点を追加してください。
page.stood:
  en: The photo was taken from
  ja: 撮影した位置
page.whole_photo:
  en: Photograph the whole table
  ja: 全体写真を撮る
page.edges.hint:
  en: Choose an edge as the photo shows it, and tap two points on it, far apart. Pinch to zoom in. Three edges will do.
  ja: 写真の見た目どおりに端を選び、その上の離れた2点をタップします。ピンチで拡大できます。3辺で足ります。
phone.news.accepted:
  en: "{who} has accepted the terrain. See Agree."
  ja: "{who}がテレインに合意しました。「合意」を確認してください。"
phone.news.withdrew:
  en: "{who} no longer accepts the terrain."
  ja: "{who}が合意を取り下げました。"
edges.within:
  en: A place in it may be off by {error}.
  ja: 写真内の位置の誤差は最大{error}程度です。
edges.within.loose:
  en: A place in it may be off by {error}. Zoom in to click, or add points on the fourth edge.
  ja: 写真内の位置の誤差は最大{error}程度です。拡大してクリックするか、残りの端にも点を追加すると小さくなります。
