photo.error.missing:
  en: "The photo {file} was not found."
  ja: "写真 {file} が見つかりません。"
photo.error.not_a_photo:
  en: "{file} is not a JPEG, PNG or HEIC photo, or it is damaged."
  ja: "{file} はJPEG、PNG、HEICの写真ではないか、壊れています。"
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
