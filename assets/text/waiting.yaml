waiting.job: {en: Working it out…, ja: 計算中…}
waiting.summary:
  en: The ruling on this position is on its way. You can go on working meanwhile.
  ja: この配置の判定を計算しています。その間も操作を続けられます。
waiting.stopped: {en: Stopped, ja: 計算を中止しました}
waiting.stopped.summary:
  en: There is no ruling on this position.
  ja: この配置の判定は出ていません。
waiting.resume: {en: Finish working it out, ja: 計算をやり直す}
waiting.too_soon:
  en: That needs the ruling, which is not ready yet.
  ja: 判定がまだ出ていないため、この操作はできません。
waiting.check: {en: Checking the table…, ja: 戦場を確認中…}
waiting.unchecked: {en: Not checked yet, ja: 未確認}
waiting.opening: {en: "Opening {name}…", ja: "{name} を開いています…"}
waiting.saving: {en: Saving…, ja: 保存中…}
waiting.still_saving: {en: The last save has not finished yet., ja: 前の保存がまだ終わっていません。}
waiting.autosaving: {en: Keeping a backup…, ja: 自動保存中…}
waiting.editing: {en: Making the change…, ja: 変更を反映中…}
waiting.still_editing: {en: The last change has not finished yet., ja: 前の変更がまだ終わっていません。}
waiting.overtaken:
  en: The table changed meanwhile, so that change was not made.
  ja: 処理中に戦場が変更されたため、この操作は反映しませんでした。
waiting.listing: {en: Reading the folder…, ja: フォルダーを読み込み中…}
waiting.hidden:
  en: Hidden ground is not counted yet. With more than {limit} pieces it may take over 5 seconds, and minutes with hundreds.
  ja: 死角の面積はまだ反映されていません。テレインが{limit}個を超えると計算に5秒以上、数百個では数分かかることがあります。
waiting.picture: {en: "Saving the picture…", ja: "画像を保存中…"}
waiting.updating: {en: "Updating…", ja: "更新中…"}
