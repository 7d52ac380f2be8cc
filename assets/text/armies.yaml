command.import-army: {en: Put an army list's regiments in a table's tray, ja: アーミーリストの連隊を戦場の控えに取り込みます}
army.help.list:
  en: "the army builder's PDF or text export, or a typed list"
  ja: "アーミービルダーのPDFかテキスト、または手書きのリスト"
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
  en: Give each missing type with --type "NAME=TYPE", or choose it in the window under Set up → Armies. It will be remembered.
  ja: 未設定のタイプは --type "名前=タイプ" で指定するか、ウィンドウの「準備」の「アーミー」で選んでください。答えは記憶されます。
army.bad_type:
  en: "Cannot use --type \"{given}\". Write NAME=TYPE, where TYPE is one of: {types}."
  ja: "--type「{given}」は使えません。「名前=タイプ」の形で、タイプは {types} から選んでください。"
army.not_listed: {en: "The list has no regiment \"{name}\". {hint}", ja: "リストに「{name}」という連隊はありません。{hint}"}

army.no_regiments:
  en: "No regiment was found in {file}. Use the army builder's PDF or its text export, or type lines such as \"2×3 Town Pikes\"."
  ja: "{file}に連隊が見つかりません。アーミービルダーのPDFかテキストを使うか、「2×3 Town Pikes」のように入力してください。"
army.too_long:
  en: "{file} is longer than the limit of {limit} lines for an army list."
  ja: "{file} は、アーミーリストの上限の{limit}行を超えています。"
army.skipped: {en: Skipped lines, ja: 読み飛ばした行}
army.line: {en: "Line {line} ({cause})", ja: "{line}行目（{cause}）"}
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
  en: "Where no profile gives a March, {march} is a guess, and rulings say so until you give the right one."
  ja: "プロファイルにマーチがない連隊は、仮に{march}とします。正しい値を入力するまで、判定にその旨を表示します。"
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
army.problems: {en: "To check", ja: "確認してください"}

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
  en: "The profile of {name} gives no March."
  ja: "{name}のプロファイルにマーチがありません。"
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
army.paste: {en: "Paste list", ja: "貼り付け"}
army.paste.tip:
  en: "First copy the text of the army builder's PDF, its text export, or a list of your own."
  ja: "先に、アーミービルダーのPDFの文字、書き出したテキスト、または手書きのリストをコピーしてください。"
army.clipboard: {en: the clipboard, ja: クリップボード}
army.open: {en: "Open list…", ja: "開く…"}
army.open.title: {en: Open an army list, ja: アーミーリストを開く}
army.which_side: {en: "Which side does {name} fight for?", ja: "「{name}」はどちらの陣営ですか？"}
army.added.whole:
  en: "{count} {count:regiment|regiments} added to {side}'s tray."
  ja: "{side}の控えに連隊を{count}個追加しました。"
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
  en: "The builder's PDF has the profiles. A text list has none, but your own JSON profiles can fill them in."
  ja: "ビルダーのPDFにはプロファイルが含まれています。テキストのリストには含まれないので、手持ちのJSONで補えます。"
army.tray: {en: "{side}'s tray", ja: "{side}の控え"}
army.tray.drag:
  en: "Drag a regiment onto the table, or just beyond an edge to march on from there."
  ja: "連隊を戦場へドラッグします。端のすぐ外に置くと、そこからマーチで入れます。"
army.tray.empty:
  en: "No regiment is waiting. Drop the army builder's PDF on this window, or paste or open a list."
  ja: "控えの連隊はありません。アーミービルダーのPDFをこのウィンドウにドロップするか、リストを貼り付けるか開いてください。"
army.ask.type:
  en: "{name}\nNo profile gives its type. Which is it?"
  ja: "{name}\nプロファイルがありません。タイプは？"
army.remove: {en: Remove from the tray, ja: 控えから削除}
army.type_first:
  en: Choose the type of {name} first. It sets the size of the stands.
  ja: 先に{name}のタイプを選んでください。スタンドの大きさが決まります。
army.put_back: {en: Put the selection back in the tray, ja: 選択した連隊を控えに戻す}
army.waiting: {en: "{count} in the tray", ja: "控え {count}"}
army.undecided: {en: "{count} {count:character|characters} to join", ja: "所属未定のキャラクター {count}"}
army.help.replace:
  en: "take the side's army off the table and out of the tray first"
  ja: "先に、この陣営のアーミーを戦場と控えから取り除きます"
army.again:
  en: "{side} had some of these units already, so it now has them twice. Add --replace to replace its army instead."
  ja: "{side}には同じ連隊がすでにいたため、重複しています。入れ替えるには --replace を付けてください。"
army.ask.replace:
  en: "{side} has some of these units already. Does this list replace its army, or add to it?"
  ja: "{side}には同じ連隊がすでにいます。このリストでアーミーを入れ替えますか、追加しますか？"
army.replace: {en: "Replace", ja: "入れ替える"}
army.add_to: {en: "Add", ja: "追加する"}
army.typed.guess:
  en: "{type} · {stands} {stands:stand|stands} · March {march}, a guess"
  ja: "{type}・{stands}スタンド・マーチ{march}（仮）"
army.with_rules:
  en: "{finding} Special rules: {rules}."
  ja: "{finding}スペシャルルール：{rules}"
army.questions: {en: "Still to answer", ja: "未回答の質問"}
army.ask.regiment: {en: "Which regiment does {name} join?", ja: "{name}はどの連隊に加わりますか？"}
army.ask.no_regiment:
  en: "The army has no regiment of the type that {name} could join."
  ja: "{name}が加われるタイプの連隊が、このアーミーにいません。"
army.own_regiment: {en: "It is a Monster", ja: "モンスターである"}
army.own_regiment.tip:
  en: "A Monster character is a regiment of one stand."
  ja: "モンスターのキャラクターは、単独で1スタンドの連隊になります。"
army.leave_out: {en: "Leave it out", ja: "使わない"}
army.edit: {en: "Edit", ja: "編集"}
army.remembered:
  en: "What you type here goes for every regiment of this unit, and is remembered for the next list."
  ja: "ここで入力した特性は同じ名前の連隊すべてに適用し、次のリストのために記憶します。"
army.character: {en: "★ {name}", ja: "★ {name}"}
army.character.tip: {en: "Change its regiment or its profile", ja: "加わる連隊やプロファイルを変更します"}
profile.mixed:
  en: "{name} has stands of different kinds: {kinds}. A regiment has one profile here, so all its stands count as {used}."
  ja: "{name}には種類の違うスタンドがあります（{kinds}）。連隊のプロファイルは1つだけなので、すべて{used}として扱います。"
profile.size_unclear:
  en: "A rule's description says that {name} has another Size. Descriptions are often wrong, so give its Size yourself."
  ja: "{name}のルールの説明文に、別のサイズが書かれています。説明文には誤りが多いため、サイズを指定してください。"
guess.march:
  en: "The March of {name} is a guess: {march}. No profile gave one. What is it?"
  ja: "{name}のマーチはプロファイルになく、仮に{march}としています。正しい値を入力してください。"
guess.size:
  en: "The Size of {name} is a guess: {size}. Its profile leaves that unclear. What is it?"
  ja: "{name}のサイズはプロファイルから確定できず、仮に{size}としています。正しい値を入力してください。"
guess.ask.march:
  en: "{name}\nIts March is a guess. What is it?"
  ja: "{name}\nマーチは仮の値です。いくつですか？"
guess.ask.size:
  en: "{name}\nIts Size is a guess. What is it?"
  ja: "{name}\nサイズは仮の値です。いくつですか？"
character.title: {en: "Character", ja: "キャラクター"}
character.new: {en: "Character", ja: "キャラクター"}
character.add: {en: "Add a character…", ja: "キャラクターを追加…"}
character.regiment: {en: "Joins", ja: "加わる連隊"}
character.place: {en: "Beside the Command Stand", ja: "コマンドスタンドのどちら側か"}
character.left: {en: "On the left", ja: "左側"}
character.right: {en: "On the right", ja: "右側"}
character.rider: {en: "Rider", ja: "騎乗"}
character.leave: {en: "Back to the tray", ja: "控えに戻す"}
character.joins: {en: "joins {regiment}", ja: "{regiment}に加わります"}
character.undecided:
  en: "has joined no regiment yet. Choose one in the window, under Set up → Armies"
  ja: "加わる連隊は未定です。ウィンドウの「準備」の「アーミー」で選んでください"
character.shoots:
  en: "{name} shoots with its own Barrage {barrage} and range {range}: {shots} {shots:shot|shots}."
  ja: "{name}は自分のBarrage {barrage}、射程{range}で射撃します（射撃数{shots}）。"
character.unarmed:
  en: "{name} has no Barrage, so its stand fires nothing."
  ja: "{name}にはBarrageがないので、そのスタンドは射撃しません。"
army.set_out: {en: "Set them out along the edge", ja: "自軍の端に沿って並べる"}
army.set_out.left:
  en: "{count} {count:is|are} still in the tray, for want of a type or of room."
  ja: "タイプが未定か、置く場所がないため、連隊{count}個が控えに残っています。"
army.all_infantry: {en: "All that are left are Infantry", ja: "未定の連隊はすべて歩兵"}
profile.unknown_key:
  en: "The profile of {name} has a value \"{key}\" that belongs to no known rule. It was left out."
  ja: "{name}のプロフィールにある値「{key}」は、どのルールのものか分からないため使っていません。"
profile.two_barrages:
  en: "The profile of {name} gives both {used} and {other}. The first was used: check it."
  ja: "{name}のプロフィールには、{used}と{other}の両方が書かれています。前者を使ったので、確認してください。"
army.help.which:
  en: "which list to take, if the file has several"
  ja: "ファイルに複数のリストがあるとき、何番目を使うか"
army.several:
  en: "{file} has several lists: {lists}. Which one? Give its number with --which, or save it alone."
  ja: "{file}には複数のリストがあります：{lists}。--whichで番号を指定するか、1つだけを保存してください。"
army.no_such_list:
  en: "--which must be from 1 to {count}, the number of lists in {file}."
  ja: "--whichには、{file}にあるリストの番号（1～{count}）を指定してください。"
army.numbered:
  en: "{number}. {name}"
  ja: "{number}. {name}"
army.which_list:
  en: "There are several lists. Which one?"
  ja: "リストが複数あります。どれを使いますか？"
army.confirm.title:
  en: "Is this your army?"
  ja: "このアーミーで合っていますか？"
army.confirm:
  en: "Yes, add it"
  ja: "この内容で追加"
army.typed_by_hand:
  en: "This list seems typed by hand. Check that each regiment has the right number of stands."
  ja: "手書きのリストのようです。連隊とスタンド数が合っているか確認してください。"
army.unused:
  en: "Read, but not used here"
  ja: "読み取ったが使わない内容"
pdf.too_big:
  en: "{file} is too large for an army list. The limit is {size} MB and {pages} pages."
  ja: "{file}はアーミーリストとしては大きすぎます。上限は{size} MB、{pages}ページです。"
pdf.locked:
  en: "{file} is locked with a password. Open it in a PDF reader, copy its text and paste that."
  ja: "{file}にはパスワードがかかっています。PDFビューアーで開き、文字をコピーして貼り付けてください。"
pdf.damaged:
  en: "{file} is damaged, or is not a PDF. Export it from the army builder again."
  ja: "{file}は壊れているか、PDFではありません。アーミービルダーからもう一度書き出してください。"
pdf.scanned:
  en: "{file} has pictures but no text, as a scan does. Use the PDF that the army builder itself exports."
  ja: "{file}には画像だけで文字がありません（スキャンなど）。アーミービルダーから書き出したPDFを使ってください。"
