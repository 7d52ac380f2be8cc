check.keyword_conflict:
  en: "{first} is both Elevated and Traversable, which exclude each other (T2)."
  ja: "{first}にエレベートとトラバーサブルの両方が付いています。この2つは同時に付けられません（T2）。"
check.many_keywords:
  en: "{first} has {count} keywords. At most {limit} are advised."
  ja: "{first}にはキーワードが{count}個あります。推奨は{limit}個までです。"
check.in_halo: {en: "{cause} (G2)", ja: "{cause}（G2）"}
check.cannot_occupy:
  en: "{first} may not be in {second}. {cause} (G3)"
  ja: "{first}は{second}に入れません。{cause}（G3）"
check.formation:
  en: "{first} has {count} stands in single file. Its front rank needs at least {least}."
  ja: "{first}は{count}スタンドが縦1列に並んでいます。最前列には{least}スタンド以上が必要です。"
check.off_table:
  en: "{first} reaches {length} past the table's edge (P1)."
  ja: "{first}が戦場の端から{length}はみ出しています（P1）。"
check.impassable:
  en: "{first} stands {length} into {second}, which is Impassable (P3)."
  ja: "{first}がイムパサブルの{second}に{length}重なっています（P3）。"
check.overlaps_regiment:
  en: "{first} and {second} overlap by {length} (P1)."
  ja: "{first}と{second}が{length}重なっています（P1）。"
check.near_enemy:
  en: "{first} is {length} from {second}. Enemies stay 1″ apart unless a charge brings them into contact (P1)."
  ja: "{first}と{second}の間隔は{length}です。チャージでコンタクトする場合を除き、敵とは1″以上離れる必要があります（P1）。"
check.garrison_size:
  en: "{first} is {length} across. A garrison should be {least} to {most}."
  ja: "{first}の最大幅は{length}です。駐屯地の推奨は{least}～{most}です。"
check.garrison_spacing:
  en: "The garrisons {first} and {second} are {length} apart. At least {limit} is advised."
  ja: "駐屯地の{first}と{second}の間隔は{length}です。推奨は{limit}以上です。"
check.garrison_on_zone:
  en: "The garrison {first} overlaps the objective {second} by {length}. Garrisons should be off zones."
  ja: "駐屯地の{first}が{second}に{length}重なっています。駐屯地は目標ゾーンに重ねないことが推奨されます。"
check.many_pieces:
  en: "The table has {count} pieces. A tournament table has at most {limit}."
  ja: "テレインが{count}個あります。大会では{limit}個までです。"
check.many_garrisons:
  en: "The table has {count} garrisons. A tournament table has at most {limit}."
  ja: "駐屯地が{count}個あります。大会では{limit}個までです。"
check.few_obstructing:
  en: "The table has {count} Obstructing {count:piece|pieces}. A tournament table has at least {limit}."
  ja: "オブストラクティングのテレインは{count}個です。大会では{limit}個以上必要です。"
check.piece_spacing:
  en: "{first} and {second} are {length} apart. Tournament pieces are at least {limit} apart."
  ja: "{first}と{second}の間隔は{length}です。大会ではテレイン同士を{limit}以上離します。"
check.impassable_on_zone:
  en: "{first} is Impassable and overlaps the objective {second} by {length}. Tournaments keep it off zones."
  ja: "イムパサブルの{first}が{second}に{length}重なっています。大会では目標ゾーンに重ねられません。"
check.piece_on_marker:
  en: "{first} overlaps the objective {second} by {length}. Tournaments keep terrain off markers."
  ja: "{first}が{second}に{length}重なっています。大会ではテレインを目標マーカーに重ねられません。"

check.with_id: {en: "{name} ({id})", ja: "{name}（{id}）"}

check.subject: {en: Table check (A1 and A2), ja: 戦場のチェック（A1・A2）}
check.subject.tournament: {en: Tournament table check (A1 to A3), ja: 大会用の戦場チェック（A1～A3）}
check.clean: {en: No problems, ja: 問題ありません}
check.clean.summary: {en: "Keywords, garrisons and regiments' positions are all in order.", ja: キーワード、駐屯地、連隊の位置を確認しました。}
check.errors: {en: "{count} {count:error|errors}", ja: "エラー{count}件"}
check.warnings: {en: "{count} {count:warning|warnings}", ja: "警告{count}件"}
check.summary.error:
  en: An error breaks a rule. You can still edit the table and ask for rulings.
  ja: エラーはルール違反です。このままでも編集や判定はできます。
check.summary.warning:
  en: Warnings are advice. Players may agree to keep the table as it is.
  ja: 警告は推奨事項です。双方が合意すれば、このまま遊べます。
check.level.error: {en: Error, ja: エラー}
check.level.warning: {en: Warning, ja: 警告}
check.finding: {en: "{level}: {text}", ja: "{level}：{text}"}
check.label: {en: "{rule} · {length}", ja: "{rule}・{length}"}

command.check: {en: List a table's errors and warnings, ja: 戦場のエラーと警告を一覧にします}
check.argument.file: {en: the battlefield file, ja: 戦場ファイル}
check.argument.tournament: {en: also apply the tournament limits (A3), ja: 大会の制限（A3）もチェックします}

tool.check: {en: Table check, ja: 戦場のチェック}
tool.check.hint:
  en: Click a finding to see the place. Drag anything and the list follows.
  ja: 項目をクリックするとその場所を表示します。ドラッグすると一覧も更新されます。
check.tournament: {en: Tournament limits (A3), ja: 大会の制限（A3）}
check.tournament.tip:
  en: At most 9 pieces, 9″ apart, with at most 2 garrisons and at least 2 Obstructing. Official layouts can fail this.
  ja: テレインは9個までで間隔は9″以上、駐屯地は2個まで、オブストラクティングは2個以上です。公式の配置例でも満たさないことがあります。
check.findings: {en: Findings, ja: 指摘事項}
check.more: {en: "And {count} more. The check command lists them all.", ja: "ほかに{count}件あります。checkコマンドですべて表示できます。"}
check.whole_table: {en: Show the whole table, ja: 戦場全体を表示}
check.stopped:
  en: The check stopped after {limit} findings, its limit. Mend some, and it will go on to the rest.
  ja: 指摘が上限の{limit}件に達したため、確認を打ち切りました。いくつか直すと、残りも確認します。
check.status.clean: {en: "✓ Table OK", ja: "✓ 問題なし"}
check.character_type:
  en: "{name} must be in a regiment of its own type, {theirs}, but {regiment} is {own}."
  ja: "{name}が加われるのは同じタイプ（{theirs}）の連隊だけですが、{regiment}は{own}です。"
