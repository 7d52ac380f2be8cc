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
locate.refused.lens:
  en: The lens bends it too much. Take it again with the ordinary lens, not the wide-angle one.
  ja: レンズのゆがみが大きすぎます。広角ではなく、標準のレンズで撮り直してください。
