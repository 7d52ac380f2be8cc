action.lessons: {en: Lessons…, ja: レッスン…}
action.practice: {en: Practice, ja: 練習問題}
action.rules: {en: Rule reference, ja: ルール一覧}
action.open_lesson: {en: Open a lesson file…, ja: レッスンファイルを開く…}
action.go_on: {en: Next lesson or question, ja: 次のレッスン・問題へ}
action.leave_lesson: {en: Back to my table, ja: 自分の戦場に戻る}
tool.study: {en: Lesson, ja: レッスン}

lesson.start: {en: Start the basics, ja: 入門コースへ}
lesson.continue: {en: Continue, ja: 続きから}
lesson.contents: {en: Lessons, ja: レッスン}
lesson.open_title: {en: Open a lesson file, ja: レッスンファイルを開く}
lesson.welcome:
  en: Start with the {basics} basics, about ten minutes, and then play a first game. All {count} lessons may be taken in any order, and your own table stays as it is.
  ja: まずは入門コース（{basics}個、約10分）を終えて、はじめての対戦に進みましょう。全{count}個のどこから始めてもよく、自分の戦場はそのまま残ります。
lesson.progress:
  en: You have passed {done} of {count}. The basics come first, and then a first game.
  ja: "{count}個のうち{done}個をクリアしました。入門コースを終えたら、はじめての対戦に進みましょう。"
lesson.basics_passed:
  en: You have passed all the basics, and {done} of {count} in all. You are ready for a first game. Take the rest as you need them.
  ja: 入門コースは修了です（{count}個のうち{done}個）。はじめての対戦に進みましょう。残りは必要なものからどうぞ。
lesson.complete:
  en: "You have passed all {count}: that is the whole course on terrain. Practice will keep it fresh."
  ja: "{count}個すべてをクリアしました。テレインの基本はこれで全部です。練習問題で腕試しもできます。"
lesson.chapter.basics: {en: The basics, ja: 入門コース}
lesson.chapter.sight: {en: Sight, ja: 視線}
lesson.chapter.shooting: {en: Shooting, ja: 射撃}
lesson.chapter.moving: {en: Moving, ja: 移動}
lesson.chapter.garrisons: {en: Garrisons, ja: 駐屯地}
lesson.chapter.fighting: {en: Attacking a garrison, ja: 駐屯地の攻防}
lesson.chapter.leaving: {en: Leaving a garrison, ja: 駐屯地から出る}
lesson.chapter.before: {en: Before the game, ja: ゲームの前に}
lesson.number: {en: "{chapter} · Lesson {number} of {count}", ja: "{chapter}・レッスン {number} / {count}"}
lesson.all: {en: All lessons, ja: レッスン一覧}
lesson.leave: {en: Back to my table, ja: 自分の戦場に戻る}
lesson.not_yet: {en: Not yet, ja: まだです}
lesson.not_quite: {en: Not quite, ja: 残念、違います}
lesson.you_said: {en: "You said: {answer}", ja: "あなたの答え：{answer}"}
lesson.answer_is: {en: "Answer: {answer}", ja: "正解：{answer}"}
lesson.not_ticked:
  en: Not ticked yet. Come back to it from All lessons.
  ja: 未クリアです。あとで一覧から再挑戦できます。
lesson.give_hint: {en: Give me a hint, ja: ヒントを見る}
lesson.hint: {en: Hint, ja: ヒント}
lesson.show_me: {en: Show me, ja: 答えを見る}
lesson.shown: {en: Here it is, ja: 答えはこちら}
lesson.right: {en: Right!, ja: 正解！}
lesson.done: {en: Well done!, ja: できました！}
lesson.again: {en: Start again, ja: 最初から}
lesson.try_it: {en: Try it myself, ja: 自分でやってみる}
lesson.next: {en: Next, ja: 次へ}
lesson.finish: {en: Finish, ja: 終わる}
lesson.status.predict:
  en: Choose your answer on the left. Profiles are on the right. To measure, drag from one thing to another.
  ja: 左で答えを選びます。値は右のパネルにあり、物から物へドラッグすると距離を測れます。
lesson.status.drag:
  en: Drag the selected piece, and the ruling follows. Q / E or its round handle turn it.
  ja: 選択中の連隊やテレインをドラッグすると、判定も更新されます。Q / E か丸いハンドルで回転します。
lesson.status.march:
  en: Drag the regiment to where it should go, or use its handles. Esc takes the march back.
  ja: 連隊を行き先までドラッグするか、ハンドルを動かします。Esc でマーチを取り消せます。
lesson.status.place:
  en: Drag the ghost round the garrison. Q / E turn it, and [ and ] change its files.
  ja: 半透明の連隊を駐屯地に沿ってドラッグします。Q / E で回転、[ と ] で隊形を変えられます。
lesson.status.reasons:
  en: Point at a reason to light up what it speaks of, or click its number to read the rule.
  ja: 理由にポインターを合わせると、該当する物が光ります。番号をクリックするとルールを読めます。
lesson.not_reached: {en: "No stand of {regiment} is in {name} yet.", ja: "{regiment}のスタンドは、まだ{name}に入っていません。"}
lesson.line_misses:
  en: "That goes round {name}. The task needs a clear line through it."
  ja: "{name}を避けています。この課題では、{name}越しに線を通してください。"
lesson.path_misses:
  en: "That goes round {name}. The task needs a stand to cross it."
  ja: "{name}を避けています。この課題では、スタンドが{name}を通る必要があります。"
lesson.off_table: {en: "{name} has to stay on the table.", ja: "{name}は戦場の中に置いてください。"}
lesson.not_stored: {en: "Your progress was not saved. {cause}", ja: "進み具合を保存できませんでした。{cause}"}
lesson.value: {en: "{label}\u00a0{value}", ja: "{label}\u00a0{value}"}
lesson.stands: {en: "{count} {count:stand|stands}", ja: "{count}スタンド"}
lesson.inside: {en: "in {piece} since round {round}", ja: "第{round}ラウンドから{piece}を占拠"}
lesson.held: {en: "in {piece}", ja: "{piece}を占拠"}
lesson.and: {en: "{first} · {rest}", ja: "{first} · {rest}"}

answer.true: {en: "Yes", ja: はい}
answer.false: {en: "No", ja: いいえ}
answer.clean: {en: "Yes, without being Broken", ja: ブロークンにならずに出られる}
answer.broken: {en: "Yes, but Broken", ja: 出られるが、ブロークンになる}
answer.trapped: {en: "No, there is no room", ja: 場所がなくて出られない}
answer.not_allowed: {en: "No, not in this round", ja: このラウンドは出られない}
answer.front: {en: Front, ja: 正面}
answer.flank: {en: Flank, ja: 側面}
answer.rear: {en: Rear, ja: 背面}
answer.mixed: {en: More than one arc, ja: 複数のアーク}

lesson.error.is_table:
  en: This is a table, not a lesson. Open it from the File menu. To make a lesson of it, put it under "table" in a lesson file.
  ja: これはレッスンではなく戦場のファイルです。「ファイル」メニューから開いてください。レッスンにするには、レッスンファイルの「table」の下に貼り付けます。
lesson.error.no_regiment:
  en: "No regiment has the id \"{found}\". {hint}"
  ja: "id が「{found}」の連隊はありません。{hint}"
lesson.error.no_use:
  en: "\"{key}\" has no effect together with \"{beside}\". Remove it."
  ja: "「{key}」は「{beside}」と一緒には使えません。削除してください。"
lesson.error.one_step:
  en: "Give each step its own entry, as in [wheel: 30, forward: 4]."
  ja: "[wheel: 30, forward: 4] のように、1つの項目に1つの動きを書いてください。"
lesson.error.no_aim:
  en: A lesson needs either a "goal" to bring about or something to "predict".
  ja: レッスンには、達成する「goal」か、予想する「predict」のどちらかが必要です。
lesson.error.choices: {en: "Give from 2 to {most} different answers.", ja: "異なる答えを2～{most}個書いてください。"}
lesson.error.not_inside:
  en: "The target, {name}, must be in a garrison for this ruling."
  ja: "この判定では、target の{name}が駐屯地に入っている必要があります。"
lesson.error.already_met:
  en: "In \"{title}\", the goal is met before anything is moved. Change the table or the goal."
  ja: "「{title}」は、何も動かさなくても goal を満たしています。table か goal を変更してください。"
lesson.error.not_movable:
  en: "In \"{title}\", the solution moves {ids}, which the player cannot. Add {ids:it|them} to \"movable\"."
  ja: "「{title}」の solution は、プレイヤーが動かせない {ids} を動かしています。「movable」に追加してください。"
lesson.error.unsolved:
  en: "In \"{title}\", the solution does not meet the goal."
  ja: "「{title}」の solution は、goal を満たしていません。"

practice.all: {en: Everything, ja: すべて}
practice.sight: {en: "Can it see?", ja: 見える？}
practice.volley: {en: "How many shots?", ja: 射撃数は？}
practice.march_out: {en: "Can it get out?", ja: 出られる？}
practice.sight.task: {en: "Can the {regiment} see the {target}?", ja: "{regiment}から{target}は見えるでしょうか？"}
practice.volley.task:
  en: "How many shots do the {regiment} fire at the {target}?"
  ja: "{regiment}が{target}を撃ちます。射撃数はいくつでしょうか？"
practice.march_out.task: {en: "Can the {regiment} get out?", ja: "{regiment}は外へ出られるでしょうか？"}
practice.sight.hint:
  en: Check the arc. Then work out the Size at each end, and ask whether what lies between is Obstructing or a regiment, and at least that large.
  ja: まずアークを確かめます。次に両者のサイズを求めます。間にあるオブストラクティングのテレインや連隊は、どちらかがそれより大きければ視線を遮りません。
practice.volley.hint:
  en: Go stand by stand. Has it a clear line in range? Add one within half range. Then halve for Cover, rounding up.
  ja: スタンドごとに考えます。射程内に射線は通るでしょうか。射程の半分より近ければ1を足し、カバーを通れば半分（切り上げ）にします。
practice.march_out.hint:
  en: A stand is 2.6″ square, and any formation or facing will do. One stand must touch the building. Does the rest fit in the inner ring, or only the outer?
  ja: スタンドは2.6″角で、隊形と向きは自由です。1スタンドを建物にコンタクトさせたとき、残りは内側の円に収まるでしょうか。外側の円ならどうでしょうか。
practice.dealing: {en: Setting out a position…, ja: 問題を準備しています…}
practice.welcome: {en: Go on for as long as you like., ja: 好きなだけ続けられます。}
practice.score:
  en: "{right} of {count} right"
  ja: "{count}問中{right}問正解"
practice.streak: {en: "{score} · {streak} in a row!", ja: "{score}・{streak}問連続正解！"}
practice.about: {en: "This one was about {rule}: {title}.", ja: "{rule}「{title}」の問題でした。"}
practice.next: {en: Next question, ja: 次の問題へ}
practice.owed: {en: Rules that will come back, ja: 復習するルール}

reference.search: {en: Search in English or 日本語, ja: 日本語・英語で検索}
reference.none: {en: "No rule mentions \"{query}\".", ja: "「{query}」を含むルールはありません。"}
reference.heading: {en: "{rule}  {title}", ja: "{rule}  {title}"}
reference.lesson: {en: "Take the lesson: {title}", ja: "レッスン「{title}」をやってみる"}
reference.source: {en: Source, ja: 出典}
reference.source.page:
  en: The terrain page of the Japanese rules wiki, Conquest TLAOK日本語ルールまとめwiki.
  ja: 「Conquest TLAOK日本語ルールまとめwiki」のテレインのページ。
reference.source.core:
  en: The 2026 core rules, as players and the publisher's FAQ report them. Not checked against the official rulebook.
  ja: 2026年版コアルール。プレイヤーのまとめと公式FAQに基づくもので、公式ルールブックとは照合していません。
reference.source.one:
  en: One players' source only. Not checked against the official rulebook.
  ja: プレイヤーによる資料1件だけに基づくもので、公式ルールブックとは照合していません。
reference.source.ours:
  en: Our own. The rules leave this open, and the sandbox has to settle it.
  ja: ルールに記載がないため、このツールで独自に定めたものです。
reference.also.core:
  en: "{part}: from the core rules, not checked against the official rulebook."
  ja: "{part}はコアルールによります（公式ルールブックとは未照合）。"
reference.also.one:
  en: "{part}: from one players' source only."
  ja: "{part}は、プレイヤーによる資料1件だけに基づきます。"
reference.also.ours: {en: "{part}: our own, where the rules are silent.", ja: "{part}は、このツールで独自に補ったものです。"}
reference.readings: {en: Players disagree. On this table, ja: 解釈が分かれる点（この戦場の設定）}
lesson.may_act:
  en: "{name} may take {action}."
  ja: "{name}は{action}を行えます。"
lesson.allowed:
  en: Allowed
  ja: 行えます
lesson.refused:
  en: Not allowed
  ja: 行えません
answer.red:
  en: Red
  ja: 赤
answer.blue:
  en: Blue
  ja: 青
answer.nobody:
  en: Nobody
  ja: どちらも確保しない
reference.also.page:
  en: "{part}: from the terrain page of the Japanese rules wiki."
  ja: "{part}：日本語ルールまとめwikiのテレインのページによります。"
