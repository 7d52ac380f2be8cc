file.at: {en: "{file}, line {line}: {cause}", ja: "{file} の{line}行目：{cause}"}
file.in_key: {en: "{key}: {cause}", ja: "{key}：{cause}"}
file.more_faults:
  en: "{file}: there are more faults. Fix these, and open it again."
  ja: "{file}：ほかにも誤りがあります。ここまでを直してから、もう一度開いてください。"
file.too_big:
  en: "{file} is larger than the limit of {limit} MB."
  ja: "{file} は上限の {limit} MB を超えています。"
file.encoding:
  en: This is not text in UTF-8, UTF-16 or Shift_JIS. If it is the right file, save it as UTF-8.
  ja: UTF-8、UTF-16、Shift_JIS のどれとしても読めません。ファイルが正しければ、UTF-8 で保存し直してください。
file.newer_format:
  en: This file is in format {found}, which is newer than this release's format {known}. Update Conquest Sandbox to open it.
  ja: このファイルは形式（format）{found} で、このバージョンが読める形式 {known} より新しいものです。Conquest Sandbox を更新してください。
file.unknown_format:
  en: "There is no format \"{found}\". Write \"format: {known}\"."
  ja: "「{found}」という形式はありません。「format: {known}」と書いてください。"
file.would_not_open:
  en: "{file} was not saved, because it could not be opened again."
  ja: "保存しても開き直せないため、{file} は保存しませんでした。"

disk.cannot_read: {en: "Cannot read {file}: {cause}", ja: "{file} を読み込めません。{cause}"}
disk.cannot_write: {en: "Cannot save {file}: {cause}", ja: "{file} を保存できません。{cause}"}
disk.full:
  en: the disk is full. Free some space, or save somewhere else.
  ja: ディスクがいっぱいです。空きを作るか、別の場所に保存してください。
disk.forbidden:
  en: permission was denied. The file or its folder may be read-only, or in use by another program.
  ja: アクセスが許可されていません。ファイルかフォルダーが読み取り専用か、ほかのプログラムが使用中の可能性があります。
disk.read_only:
  en: the disk is read-only. Save somewhere else.
  ja: ディスクが読み取り専用です。別の場所に保存してください。
disk.missing: {en: there is no such file., ja: ファイルが見つかりません。}
disk.no_folder: {en: its folder does not exist., ja: 保存先のフォルダーがありません。}
disk.folder: {en: "it is a folder, not a file.", ja: ファイルではなくフォルダーです。}
disk.other: {en: "{detail}.", ja: "システムからの応答：{detail}"}

limit.aliases:
  en: With its aliases expanded, the file is larger than the limit of {limit} MB.
  ja: エイリアスを展開すると、上限の {limit} MB を超えます。
limit.nesting:
  en: The nesting is deeper than the limit of {limit} levels.
  ja: 入れ子の深さが上限の{limit}段を超えています。
limit.pieces: {en: "A table holds at most {limit} pieces.", ja: "テレインは{limit}個までです。"}
limit.regiments:
  en: A table holds at most {limit} regiments, with those in the tray.
  ja: 連隊は、控えを含めて{limit}個までです。
limit.vertices: {en: "A shape has at most {limit} vertices.", ja: "1つの形の頂点は{limit}個までです。"}
limit.entries: {en: "A list or mapping has at most {limit} entries.", ja: "1つのリストの項目は{limit}個までです。"}
limit.values:
  en: Apart from vertices, a file has at most {limit} keys and values.
  ja: 1つのファイルに書けるキーと値は、頂点を除いて{limit}個までです。

yaml.tab:
  en: This line is indented with a tab. Use spaces.
  ja: 字下げにタブが使われています。半角スペースに置き換えてください。
yaml.no_space:
  en: "A colon needs a space after it, as in \"size: 4\"."
  ja: "コロンの後には半角スペースが必要です（例：size: 4）。"
yaml.quote:
  en: The quoted text that starts here is not closed, or has a stray backslash. Close it, or use single quotes.
  ja: ここで始まる引用符が閉じていないか、中に余分なバックスラッシュがあります。引用符を閉じるか、' ' で囲んでください。
yaml.bracket:
  en: A bracket that opens here is not closed, or a comma is missing inside it. Text with brackets or colons needs quotes.
  ja: ここで開いた括弧が閉じていないか、中のカンマが抜けています。括弧やコロンを含む文字列は引用符で囲んでください。
yaml.colon:
  en: A colon is out of place. Line this key up with its neighbours, or put text that holds a colon in quotes.
  ja: コロンの位置が正しくありません。字下げを前後の行に揃えるか、コロンを含む文字列を引用符で囲んでください。
yaml.no_colon:
  en: "This line has no colon. Write it as \"key: value\", or start a comment with #."
  ja: "この行にはコロンがありません。「キー: 値」の形で書くか、コメントなら # で始めてください。"
yaml.indent:
  en: This line does not fit those above. Check its indentation, its dash, and any text after a closing quote or bracket.
  ja: この行が前の行とつながりません。字下げ、行頭の「-」、引用符や括弧の後の余分な文字を確認してください。
yaml.syntax:
  en: This is not valid YAML ({detail}). Text that starts with a symbol needs quotes.
  ja: YAML として読めません（{detail}）。記号で始まる文字列は引用符で囲んでください。
yaml.character:
  en: The control character {code} is not allowed. Delete it, or check that this is a text file.
  ja: 制御文字 {code} は使えません。削除するか、テキストファイルかどうかを確認してください。
yaml.documents:
  en: A second document starts here. Delete the "---" above it, or give it a file of its own.
  ja: ここから2つ目の文書が始まっています。直前の「---」を削除するか、別のファイルに分けてください。
yaml.alias:
  en: The alias *{name} has no finished anchor before it. Text that starts with * needs quotes.
  ja: エイリアス *{name} に対応するアンカーが前にありません。* で始まる文字列は引用符で囲んでください。
yaml.tag:
  en: The tag {tag} is not allowed. Text that starts with ! needs quotes.
  ja: タグ {tag} は使えません。! で始まる文字列は引用符で囲んでください。

field.missing: {en: "\"{key}\" is missing. Add it, with a value.", ja: "「{key}」がありません。値とともに追加してください。"}
field.unknown: {en: "Unknown key \"{found}\". {hint}", ja: "「{found}」というキーはありません。{hint}"}
field.stray:
  en: "Unknown key \"{found}\". If it is part of a name with a comma, put the name in quotes. {hint}"
  ja: "「{found}」というキーはありません。カンマを含む名前の一部なら、名前を引用符で囲んでください。{hint}"
field.repeated:
  en: "The key \"{found}\" is repeated: it is also on line {first}. Keep one of them."
  ja: "キー「{found}」が{first}行目と重複しています。どちらか一方を残してください。"
field.split_number:
  en: "\"{found}\" stands alone after a comma. If that is a decimal comma, write a point: 4.5, not 4,5."
  ja: "カンマの後に「{found}」だけが残っています。小数点はピリオドで書いてください（4,5 ではなく 4.5）。"

hint.did_you_mean: {en: "Did you mean \"{word}\"?", ja: "「{word}」ではありませんか？"}
hint.choices: {en: "Use one of: {choices}.", ja: "使えるのは {choices} です。"}
hint.none: {en: The table has none., ja: この戦場には1つもありません。}

value.not_mapping:
  en: "Expected keys with values, as in \"key: value\", but found \"{found}\"."
  ja: "「キー: 値」の形が必要ですが、「{found}」と書かれています。"
value.not_list:
  en: "Expected a list, but found \"{found}\". Start each entry with \"- \", or put them all in [ ]."
  ja: "リストが必要ですが、「{found}」と書かれています。各項目を「- 」で始めるか、全体を [ ] で囲んでください。"
value.not_text:
  en: "Expected plain text, but found \"{found}\". Text with brackets or braces needs quotes."
  ja: "文字列が必要ですが、「{found}」と書かれています。括弧を含む文字列は引用符で囲んでください。"
value.empty: {en: This cannot be blank., ja: 空にはできません。}
value.not_number:
  en: "\"{found}\" is not a finite number. Write digits, as in 4 or 2.5."
  ja: "「{found}」は有限の数値ではありません。4 や 2.5 のように書いてください。"
value.not_length:
  en: "\"{found}\" is not a length. Write a finite number, as in 6, 6in or 150mm."
  ja: "「{found}」は長さとして読めません。6、6in、150mm のように書いてください。"
value.not_whole: {en: "{found} is not a whole number.", ja: "{found} は整数ではありません。"}
value.range:
  en: "{found} is out of range. It must be from {low} to {high}."
  ja: "{found} は範囲外です。{low}～{high} にしてください。"
value.comma:
  en: "The comma in \"{found}\" is ambiguous. Write {large} or {small}."
  ja: "「{found}」のカンマは2通りに読めます。{large} か {small} と書いてください。"
value.not_pair:
  en: Expected two numbers, as in [20, 24].
  ja: "[20, 24] のように、数値が2つ必要です。"
value.decimal_comma:
  en: "Expected two numbers, but found more. If one has a decimal comma, write a point: [20.5, 24], not [20,5, 24]."
  ja: "数値は2つのはずですが、それより多くあります。小数点はカンマではなくピリオドで書いてください（例：[20.5, 24]）。"
value.unknown_word: {en: "\"{found}\" is not known here. {hint}", ja: "「{found}」は使えません。{hint}"}
value.obscuring:
  en: "\"{found}\" is an older edition's keyword. Write \"cover\" to halve volleys, or \"obstructing\" to block sight."
  ja: "「{found}」は旧版のキーワードです。ボレーを半減するなら「cover」（カバー）、視線を遮るなら「obstructing」と書いてください。"
value.garrison_keyword:
  en: "\"{found}\" is not a keyword. Give the piece \"garrison: {{defense: 1, capacity: 4}}\"."
  ja: "「{found}」はキーワードではありません。テレインに「garrison: {{defense: 1, capacity: 4}}」を追加してください。"
value.not_colour:
  en: "\"{found}\" is not a colour. Write it as \"#3f7a45\"."
  ja: "「{found}」は色として読めません。\"#3f7a45\" のように書いてください。"
value.not_shape:
  en: "Give one shape: {{rectangle: [8, 6]}}, {{ellipse: [8, 6]}}, {{circle: 5}} or {{polygon: [[x, y], ...]}}."
  ja: "形は {{rectangle: [8, 6]}}、{{ellipse: [8, 6]}}、{{circle: 5}}、{{polygon: [[x, y], ...]}} のどれか1つで書いてください。"
value.not_measure:
  en: A measure has either "from" and "to", or "around" and "radius".
  ja: 計測には「from」と「to」、または「around」と「radius」のどちらかの組を書いてください。
value.not_corners: {en: A photo needs four corners., ja: 写真には4つの角が必要です。}
value.too_many_files:
  en: "A front rank of {found} needs more than the regiment's {stands} {stands:stand|stands}. Write at most {stands}."
  ja: "最前列のスタンド数{found}が、連隊のスタンド数{stands}を超えています。{stands}以下にしてください。"

link.repeated_id:
  en: "The id \"{found}\" is repeated: it is also on line {first}. Give each thing an id of its own."
  ja: "id「{found}」が{first}行目と重複しています。それぞれに別の id を付けてください。"
link.no_piece: {en: "No piece has the id \"{found}\". {hint}", ja: "id が「{found}」のテレインはありません。{hint}"}
link.no_thing:
  en: "Nothing on the table has the id \"{found}\". {hint}"
  ja: "id が「{found}」のものは戦場にありません。{hint}"
link.no_preset: {en: "There is no preset \"{found}\". {hint}", ja: "「{found}」というプリセットはありません。{hint}"}
link.bad_preset: {en: "This preset cannot be read. {cause}", ja: "このプリセットを読み込めません。{cause}"}
link.not_garrison:
  en: "\"{found}\" is not a garrison. Give that piece \"garrison: {{defense: 1, capacity: 4}}\"."
  ja: "「{found}」は駐屯地ではありません。そのテレインに「garrison: {{defense: 1, capacity: 4}}」を追加してください。"
link.held:
  en: "\"{found}\" is already held, on line {first}. A garrison holds one regiment, so give the other an \"at\" instead."
  ja: "「{found}」は{first}行目の連隊がすでに占拠しています。駐屯地に入れる連隊は1つなので、もう一方には「at」で位置を指定してください。"

outline.too_few: {en: An outline needs at least 3 different vertices., ja: 輪郭には、異なる頂点が3つ以上必要です。}
outline.flat:
  en: The outline encloses nothing, as its vertices lie in a line. Move one of them aside.
  ja: 頂点が一直線に並んでいて、輪郭に面積がありません。頂点をずらしてください。
outline.crosses:
  en: The outline crosses or touches itself near ({x}, {y}). Put the vertices in order round the edge.
  ja: 輪郭が ({x}, {y}) 付近で自分自身と交差するか、触れています。頂点を外周に沿った順に並べてください。
outline.too_far:
  en: A vertex must be within {limit}″ of the piece's origin.
  ja: 頂点は、テレインの原点から {limit}″ 以内に置いてください。
file.guessed_encoding:
  en: "{file} is not UTF-8, and was read as {encoding}. If a name looks wrong, save the file as UTF-8."
  ja: "{file} は UTF-8 ではないため、{encoding} として読みました。名前が文字化けしている場合は、UTF-8 で保存し直してください。"
limit.characters:
  en: "A regiment has at most {limit} characters."
  ja: "1つの連隊に入れるキャラクターは{limit}人までです。"
value.not_places:
  en: "These places do not fit the regiment's stands, files and characters. Delete them, and it stands in full ranks."
  ja: "この配置は、連隊のスタンド数、最前列の数、キャラクターと合いません。places を削除すると、通常の隊形になります。"
