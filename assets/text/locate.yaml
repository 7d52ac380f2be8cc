command.locate:
  en: Find where on the table a close-up photo belongs.
  ja: 部分写真が戦場のどこを写したものかを調べます。
locate.help.file: {en: "a table that has a photo of the whole table", ja: 全体写真のある戦場ファイル}
locate.help.photo: {en: the close-up, ja: 部分写真}
locate.found: {en: Located, ja: 位置を特定しました}
locate.not_found: {en: Not located, ja: 位置を特定できません}
locate.covers:
  en: "It may be traced from {left} to {right} from the left edge, and from {near} to {far} from the near edge. Its place is true within {error}."
  ja: "なぞれる範囲は、左端から{left}〜{right}、手前の端から{near}〜{far}です。位置の誤差は{error}以内です。"
locate.error.no_reference:
  en: This table has no photo of the whole table to match a close-up to. Add one first, and mark its corners.
  ja: この戦場には、部分写真と照合する全体写真がありません。先に全体写真を取り込み、四隅を指定してください。
locate.refused.no_match:
  en: It does not match the photo of the whole table. It may be of another table, or the mat may be too plain or repeat itself.
  ja: 全体写真と一致しません。別のテーブルの写真か、マットの模様が乏しいか、同じ模様の繰り返しである可能性があります。
locate.refused.bare:
  en: There is too little pattern to match. The mat is plain, or one of the photos is dark or blurred.
  ja: 照合できる模様がほとんどありません。マットが無地か、どちらかの写真が暗い、またはぼけています。
locate.refused.mirrored:
  en: It is a mirror image of the table, as a phone's front camera takes. Take it again with the rear camera.
  ja: 左右が反転した写真です。インカメラではなく、背面のカメラで撮り直してください。
locate.refused.repeats:
  en: The mat's pattern repeats or is symmetrical, so the photo would fit in more than one place.
  ja: マットの模様が繰り返し、または対称になっているため、当てはまる位置が1つに決まりません。
locate.refused.too_little:
  en: Too little of it matches closely enough to trust. Step back and take it from higher up, with more open mat in view.
  ja: 正確に一致する範囲が狭すぎます。少し離れた高い位置から、マットが広く写るように撮り直してください。
locate.refused.raised:
  en: The mat cannot be told from something raised, such as a hill or a fold. Take it again with more flat mat in view.
  ja: 丘やしわなど高さのある部分と、マットの面を区別できません。平らなマットが広く写るように撮り直してください。
locate.refused.lens:
  en: The lens bends it too much. Take it again with the ordinary lens, not the wide-angle one.
  ja: レンズのゆがみが大きすぎます。広角ではなく、標準のレンズで撮り直してください。

locate.job: {en: Locating the close-up, ja: 部分写真の位置を調べています}
locate.add: {en: Locate a close-up…, ja: 部分写真を取り込む…}
locate.add.tip:
  en: Or drop it on the window. It may be from any side, with no corner of the table in view.
  ja: ウィンドウにドロップしても取り込めます。どの方向から撮っても、テーブルの角が写っていなくてもかまいません。
locate.open_title: {en: Open a close-up, ja: 部分写真を開く}
locate.placed: {en: "{name} is in its place, to within {error}.", ja: "{name} の位置を特定しました。誤差は{error}以内です。"}
locate.within: {en: "within {error}", ja: "誤差{error}以内"}
locate.earlier: {en: Show previous, ja: 前の写真}
locate.remove: {en: Remove, ja: 外す}
locate.refusal: {en: "{name} was not located.", ja: "{name} の位置を特定できませんでした。"}
locate.by_points: {en: Click four known points, ja: 位置のわかる4点を指定する}
locate.as_whole: {en: Use as the whole table's photo, ja: 全体写真として使う}
locate.dropped:
  en: The close-ups were placed by the earlier corners, so they were taken off. Drop them in again, or undo.
  ja: 部分写真は以前の四隅をもとに配置されていたため、外しました。もう一度ドロップするか、元に戻してください。

points.title: {en: Four known points, ja: 位置のわかる4点}
points.in_photo: {en: "Click point {number} of 4 in the close-up.", ja: "{number} / 4：部分写真の中の点をクリックします。"}
points.on_table: {en: "Now click point {number} on the table.", ja: "次に、戦場で点{number}と同じ位置をクリックします。"}
points.note:
  en: Choose points at mat level that have not moved, such as corners of terrain. Spread them round what matters.
  ja: テレインの角など、マットと同じ高さにあって動いていない点を選びます。調べたい範囲を囲むように、離して選んでください。
points.typed: {en: "Or measure it with a tape:", ja: メジャーで測って入力することもできます。}
points.use_typed: {en: Use these distances, ja: この距離を使う}
points.back: {en: Take back, ja: 1つ戻す}
points.error.order:
  en: The points do not lie the same way in the close-up as on the table. One is misplaced, or the photo is mirrored.
  ja: 部分写真と戦場とで、点の並び方が合いません。点の位置が違うか、写真が左右反転しています。
points.error.narrow:
  en: The points are too close together, or three are nearly in a line. Spread them further apart.
  ja: 点どうしが近すぎるか、3つの点がほぼ一直線に並んでいます。もっと離して選んでください。

action.save_zip: {en: Save with its photos…, ja: 写真と一緒に保存…}
zip.title: {en: Save the table and its photos as one file, ja: 戦場と写真を1つのファイルに保存}
zip.saving: {en: Saving the table and its photos, ja: 戦場と写真を保存しています}
zip.without:
  en: "Saved {name}, but without {missing}, which could not be read."
  ja: "{name} を保存しましたが、{missing} は読み込めなかったため含まれていません。"
zip.error.not_one:
  en: "{file} is damaged, or is not a table that was saved with its photos."
  ja: "{file} は壊れているか、写真と一緒に保存した戦場ではありません。"
zip.error.too_big:
  en: "{file} would hold more than {limit} MB. Remove some close-ups."
  ja: "{file} の内容が{limit} MBを超えています。部分写真を減らしてください。"
