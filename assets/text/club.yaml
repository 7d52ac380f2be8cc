club.title: {en: "The club's settings", ja: "クラブの設定"}
club.house_rules: {en: "House rules", ja: "ハウスルール"}
club.house_rule: {en: "House rule", ja: "ハウスルール"}
club.none: {en: "none", ja: "なし"}
club.add_rule: {en: "Add one, in your own words", ja: "追加するルールを入力"}
club.remembered:
  en: "New tables start with the stands, readings and house rules that you set here. House rules are agreed and printed, but no ruling applies them."
  ja: "ここで設定したスタンド、ルールの解釈、ハウスルールは、新しい戦場にも引き継がれます。ハウスルールは合意と印刷の対象ですが、判定には反映されません。"
club.use: {en: "Use the club's", ja: "クラブの設定を使う"}
club.use.tip:
  en: "Give this table the stands, readings and house rules that new tables start with."
  ja: "新しい戦場と同じスタンド、ルールの解釈、ハウスルールを、この戦場に適用します。"
club.ask:
  en: "Use the stands, readings and house rules of {file} for this table and for new ones? They replace yours."
  ja: "「{file}」のスタンド、ルールの解釈、ハウスルールを、この戦場と新しい戦場で使いますか？　現在の設定は置き換えられます。"
club.adopt: {en: "Use them", ja: "使う"}
club.adopted:
  en: "This table and new ones have the club's settings."
  ja: "この戦場と新しい戦場に、クラブの設定を使います。"
club.adopted.later:
  en: "New tables will have the club's settings. This one is agreed, so it keeps its own."
  ja: "新しい戦場からクラブの設定を使います。この戦場は合意済みなので変更しません。"
club.unreadable:
  en: "The club's settings could not be read, so the defaults are used."
  ja: "クラブの設定を読み込めなかったため、既定の設定を使います。"
action.club_open: {en: "Use a club's settings…", ja: "クラブの設定を読み込む…"}
action.club_save: {en: "Pass on these settings…", ja: "この設定を書き出す…"}
settings.table_name: {en: "Table name", ja: "戦場の名前"}
