cli.about:
  en: An unofficial battlefield sandbox for Conquest. With no command it opens the window.
  ja: Conquestの非公式バトルフィールド・サンドボックスです。コマンドを省くとウィンドウを開きます。
cli.usage: {en: "usage: ", ja: "使い方: "}
cli.arguments: {en: "arguments:", ja: "引数:"}
cli.options: {en: "options:", ja: "オプション:"}
cli.commands: {en: "commands (conquest COMMAND --help tells more):", ja: "コマンド（詳しくは conquest COMMAND --help）:"}
cli.file: {en: a battlefield to open, ja: 開く戦場ファイル}
cli.help: {en: show this help, ja: このヘルプを表示します}
cli.lang: {en: "the language, if not the system's", ja: 表示する言語（省くとシステムの言語）}
cli.json: {en: print one JSON object, ja: 結果をJSONで出力します}
cli.image: {en: also save the ruling as a PNG or PDF, ja: 判定をPNGまたはPDFにも保存します}
cli.no_command:
  en: "\"{word}\" is neither a command nor a file. The commands are {commands}."
  ja: "「{word}」というコマンドやファイルはありません。コマンドは {commands} です。"
error.wrong_pygame:
  en: "This needs pygame-ce, and pygame is installed in its place. Run: pip uninstall -y pygame pygame-ce, then: pip install pygame-ce"
  ja: "pygame-ceが必要ですが、代わりにpygameが入っています。pip uninstall -y pygame pygame-ce の後に pip install pygame-ce を実行してください。"
error.no_display:
  en: "No window can be opened here ({cause}). The commands work without one: see conquest --help."
  ja: "この環境ではウィンドウを開けません（{cause}）。コマンドは画面がなくても使えます。conquest --help をご覧ください。"
cli.table_file:
  en: "a battlefield file"
  ja: "戦場ファイル"
cli.bad_arguments:
  en: "The arguments are not right: {cause}\nUsage: {usage}\nSee `{command} --help`."
  ja: "引数が正しくありません（{cause}）。\n使い方：{usage}\n詳しくは `{command} --help` をご覧ください。"
