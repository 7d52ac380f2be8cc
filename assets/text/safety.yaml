# Keeping work safe.
changed.title: {en: The file has changed, ja: ファイルが変更されています}
changed.text:
  en: "Another window or program has changed {name} since you opened or saved it.\n\nKeep both saves your table as {copy}.\nReplace loses the other changes.\nReload loses yours."
  ja: "{name} は、別のウィンドウかプログラムで変更されています。\n\n両方残す：この戦場を {copy} として保存します。\n上書きする：ほかで加えた変更は失われます。\n読み込み直す：ここで加えた変更は失われます。"
changed.keep_both: {en: Keep both, ja: 両方残す}
changed.replace: {en: Replace, ja: 上書きする}
changed.reload: {en: Reload, ja: 読み込み直す}
leaving.after_saving:
  en: The window will close once the file is saved.
  ja: ファイルの保存が終わったら、ウィンドウを閉じます。
writing.kept:
  en: "What was in {file} before is kept as {copy}."
  ja: "{file} の以前の内容は {copy} に残してあります。"
disk.held:
  en: Another program is using it, or it is read-only. Try again in a moment, or use another name.
  ja: ほかのプログラムが使用中か、読み取り専用です。少し待ってやり直すか、別の名前で保存してください。
disk.bad_name:
  en: "Windows cannot hold a file called {name}. Choose another name."
  ja: "{name} という名前のファイルは Windows では使えません。別の名前にしてください。"
chooser.desktop: {en: Desktop, ja: デスクトップ}
chooser.drives: {en: Drives, ja: ドライブ}
preset.shipped_instead:
  en: "Your own preset \"{id}\" cannot be read, so the built-in one was used. {cause}"
  ja: "自作のプリセット「{id}」を読み込めないため、標準のプリセットを使いました。{cause}"

# Files that open, but may not say what was meant.
doubt.empty:
  en: "{file} is empty. If it should hold something, it may not have finished copying or syncing."
  ja: "{file} は空です。中身があるはずなら、コピーや同期が終わっていない可能性があります。"
doubt.comment:
  en: "\"{lost}\" is a comment, so this was read as \"{kept}\". To keep it, put the whole text in straight quotes."
  ja: "「{lost}」はコメントとみなされるため、「{kept}」として読みました。含めるには、全体を半角の \" で囲んでください。"
doubt.curly_quotes:
  en: "The curly quotes of {found} were read as part of the text. If they are not, type straight quotes (\") instead."
  ja: "{found} の全角の引用符は、文字列の一部として読みました。囲むための記号なら、半角の \" に直してください。"
doubt.one_unit:
  en: "{bare} has no unit, and does not take that of {other}. If it should, give each number its unit."
  ja: "{bare} には単位がなく、{other} の単位は適用されません。同じ単位にするには、両方の数値に単位を付けてください。"
doubt.read_anew:
  en: "{bare} is read as {bare} {unit}, but release 1.0 left the unit out. Check that this is the table that you agreed."
  ja: "{bare} は {bare} {unit} として読みましたが、バージョン1.0ではこの単位が適用されませんでした。合意した戦場と同じか確認してください。"
doubt.outside_fence:
  en: This line is outside the code block (```), and was not read.
  ja: この行はコードブロック（```）の外にあるため、読み込んでいません。
doubt.more:
  en: "{file} has {count} more {count:warning|warnings}."
  ja: "{file} には、ほかに{count}件の警告があります。"
yaml.fences:
  en: There is more than one code block (```). Keep only the one to be read.
  ja: コードブロック（```）が複数あります。読み込むものだけを残してください。
writing.no_copy:
  en: "{file} was not replaced, as no copy of it could be kept. {cause}"
  ja: "控えを残せなかったため、{file} は上書きしませんでした。{cause}"
