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
cli.required: {en: "Missing: {what}.", ja: "引数が足りません：{what}"}
cli.unknown: {en: "Not understood: {what}.", ja: "解釈できない引数があります：{what}"}
cli.needs_value: {en: "{what} needs a value.", ja: "{what} には値が必要です。"}
cli.bad_choice: {en: "{what} cannot be {value}. Choose from {known}.", ja: "{what} に {value} は指定できません。{known} から選んでください。"}
cli.bad_value: {en: "{what} cannot be {value}.", ja: "{what} に {value} は指定できません。"}
cli.other: {en: "The arguments are wrong: {cause}", ja: "引数が正しくありません：{cause}"}
cli.see_help: {en: "See {command} --help.", ja: "使い方は {command} --help で確認できます。"}
cli.no_command:
  en: "\"{word}\" is neither a command nor a file. The commands are {commands}."
  ja: "「{word}」というコマンドやファイルはありません。コマンドは {commands} です。"
error.wrong_pygame:
  en: "This needs pygame-ce, and pygame is installed in its place. Run: pip uninstall -y pygame pygame-ce, then: pip install pygame-ce"
  ja: "pygame-ceが必要ですが、代わりにpygameが入っています。pip uninstall -y pygame pygame-ce の後に pip install pygame-ce を実行してください。"
error.no_display:
  en: "No window can be opened here ({cause}). The commands work without one: see conquest --help."
  ja: "この環境ではウィンドウを開けません（{cause}）。コマンドは画面がなくても使えます。conquest --help をご覧ください。"
