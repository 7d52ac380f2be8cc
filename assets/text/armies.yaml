command.import-army: {en: Put an army list's regiments in a table's tray, ja: アーミーリストの連隊を戦場の控えに取り込みます}
army.help.list: {en: the army builder's text export, ja: アーミービルダーから書き出したテキスト}
army.help.out: {en: the table to write, ja: 書き出す戦場ファイル}
army.help.side: {en: whose army it is, ja: このアーミーの陣営}
army.help.profiles:
  en: a JSON file of profiles, or a folder of them; may be repeated
  ja: プロファイルのJSONファイル、またはそのフォルダー（複数指定できます）
army.help.into: {en: a table to add the army to, ja: アーミーを追加する元の戦場ファイル}
army.help.type:
  en: the type of a regiment that has no profile, which is remembered; may be repeated
  ja: プロファイルのない連隊のタイプ。次回から記憶されます（複数指定できます）
army.advice:
  en: Give each missing type with --type "NAME=TYPE", or choose it in the window under Table, Armies. It will be remembered.
  ja: 未設定のタイプは --type "名前=タイプ" で指定するか、ウィンドウの「戦場」メニューの「アーミー」で選んでください。答えは記憶されます。
army.bad_type:
  en: "Cannot use --type \"{given}\". Write NAME=TYPE, where TYPE is one of: {types}."
  ja: "--type「{given}」は使えません。「名前=タイプ」の形で、タイプは {types} から選んでください。"
army.not_listed: {en: "The list has no regiment \"{name}\". {hint}", ja: "リストに「{name}」という連隊はありません。{hint}"}
army.out_is_input:
  en: "{file} is one of the files to read, so it was not overwritten. Give the table another name."
  ja: "{file} は読み込むファイルなので、上書きしませんでした。戦場には別の名前を付けてください。"

army.no_regiments:
  en: "No regiment was found in {file}. Use the army builder's text export, with lines such as \"* Town Pikes (5) [220]:\"."
  ja: "{file}に連隊が見つかりません。「* Town Pikes (5) [220]:」のような行を含む、アーミービルダーのテキスト出力を使ってください。"
army.too_long:
  en: "{file} is longer than the limit of {limit} lines for an army list."
  ja: "{file} は、アーミーリストの上限の{limit}行を超えています。"
army.skipped: {en: Skipped lines, ja: 読み飛ばした行}
army.line: {en: "Line {line} ({cause})", ja: "{line}行目（{cause}）"}
army.skipped.character: {en: a character, ja: キャラクター}
army.skipped.stands: {en: "stands must be from 1 to {limit}", ja: "スタンド数は1～{limit}"}
army.skipped.unreadable: {en: no number of stands found, ja: スタンド数を読み取れません}
army.skipped.other: {en: not a regiment, ja: 連隊以外の行}

army.named: {en: "{name} ({faction})", ja: "{name}（{faction}）"}
army.imported:
  en: "{count} {count:regiment is|regiments are} in {side}'s tray."
  ja: "{side}の控えに連隊を{count}個追加しました。"
army.summary:
  en: "Profiles found: {found} of {count}. Types still needed: {unknown}."
  ja: "プロファイルが見つかったのは{count}個中{found}個、タイプが未設定なのは{unknown}個です。"
army.defaults:
  en: Without a profile, a regiment is Medium with March {march} and no Barrage, until you change it.
  ja: プロファイルのない連隊は、変更するまでミディアム、マーチ{march}、Barrageなしとして扱います。
army.stands: {en: "{stands} {stands:stand|stands}", ja: "{stands}スタンド"}
army.typed:
  en: "{type} · {stands} {stands:stand|stands} · March {march}"
  ja: "{type}・{stands}スタンド・マーチ{march}"
army.finding: {en: "{summary}. {source}", ja: "{summary}。{source}"}
army.source.profile: {en: Profile found., ja: プロファイルが見つかりました。}
army.source.answer: {en: "{lack} The type is as you gave it.", ja: "{lack}タイプは指定されたものです。"}
army.source.none: {en: "{lack} Which type is it?", ja: "{lack}タイプを指定してください。"}
army.lack.profile: {en: No profile found., ja: プロファイルが見つかりません。}
army.lack.type: {en: Its profile gives no type., ja: プロファイルにタイプがありません。}
army.lack.nearest:
  en: "No profile found; the nearest name is \"{nearest}\"."
  ja: "プロファイルが見つかりません（近い名前：「{nearest}」）。"
army.problems: {en: About the profiles, ja: プロファイルについて}

profile.none:
  en: "{file} holds no profiles. They are JSON arrays of objects, each with a \"name\" and a \"type\"."
  ja: "{file} にプロファイルがありません。「name」と「type」を持つオブジェクトを並べたJSONの配列が必要です。"
profile.not_json:
  en: This is not valid JSON ({detail}). Look for a missing or extra comma, quote or bracket.
  ja: JSONとして読めません（{detail}）。カンマ、引用符、括弧の過不足を確認してください。
profile.bad_value:
  en: "{file}: the {key} of {name} was left out. {cause}"
  ja: "{file}：{name}の {key} は使いませんでした。{cause}"
profile.no_march:
  en: The profile of {name} gives no March. Check it once the regiment is on the table.
  ja: "{name}のプロファイルにマーチがありません。配置した後に確認してください。"
profile.no_range:
  en: The profile of {name} gives Barrage but no range. Set it once the regiment is on the table.
  ja: "{name}のプロファイルにはBarrageがありますが、射程がありません。配置した後に設定してください。"
profile.several:
  en: Different profiles are named {name}. The first, in {file}, was used.
  ja: "{name}という名前で内容の違うプロファイルが複数あります。{file} にある最初のものを使いました。"

action.armies: {en: Armies, ja: アーミー}
tool.armies: {en: Armies, ja: アーミー}
tool.armies.hint:
  en: Paste or open an army list, then drag its regiments from the tray onto the table.
  ja: アーミーリストを貼り付けるか開いて、控えの連隊を戦場へドラッグします。
army.side: {en: "{side} ({count})", ja: "{side}（{count}）"}
army.paste: {en: Paste list, ja: リストを貼り付け}
army.paste.tip:
  en: Copy the army builder's text export first.
  ja: 先に、アーミービルダーのテキスト出力をコピーしてください。
army.clipboard: {en: the clipboard, ja: クリップボード}
army.open: {en: Open list…, ja: リストを開く…}
army.open.title: {en: Open an army list, ja: アーミーリストを開く}
army.which_side: {en: "Which side does {name} fight for?", ja: "「{name}」はどちらの陣営ですか？"}
army.added:
  en: "{count} {count:regiment|regiments} added to {side}'s tray. {skipped} {skipped:line|lines} skipped."
  ja: "{side}の控えに連隊を{count}個追加しました。読み飛ばした行は{skipped}行です。"
army.profiles.choose: {en: Profiles…, ja: プロファイル…}
army.profiles.forget: {en: Stop using, ja: 使用をやめる}
army.profiles.title: {en: Choose a file or folder of profiles, ja: プロファイルのファイルかフォルダーを選ぶ}
army.profiles.from:
  en: "{count} {count:profile|profiles} from {file}."
  ja: "{file}（{count}件）を使用中です。"
army.profiles.none:
  en: A list gives no types, March or ranges. Your own JSON profiles can fill them in.
  ja: リストにはタイプ、マーチ、射程がありません。お手持ちのJSONプロファイルで補えます。
army.tray: {en: "{side}'s tray", ja: "{side}の控え"}
army.tray.drag: {en: Drag a regiment onto the table., ja: 連隊を戦場へドラッグしてください。}
army.tray.empty:
  en: No regiment is waiting. Paste or open the army builder's text export.
  ja: 控えの連隊はいません。アーミービルダーのテキスト出力を貼り付けるか、開いてください。
army.ask.profile: {en: "No profile found. Which type is it?", ja: プロファイルなし。タイプを選んでください。}
army.ask.type: {en: "Which type is it?", ja: タイプを選んでください。}
army.unprofiled: {en: No profile was found., ja: プロファイルがありません。}
army.retype: {en: Change type, ja: タイプを変更}
army.remove: {en: Remove from the tray, ja: 控えから削除}
army.type_first:
  en: Choose the type of {name} first. It sets the size of the stands.
  ja: 先に{name}のタイプを選んでください。スタンドの大きさが決まります。
army.put_back: {en: Put the selection back in the tray, ja: 選択した連隊を控えに戻す}
army.waiting: {en: "{count} in the tray", ja: "控え {count}"}
