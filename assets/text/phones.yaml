# The window and the command.
action.share: {en: Share with phones…, ja: スマートフォンと共有…}
share.title: {en: Share with phones, ja: スマートフォンと共有}
share.scan:
  en: Scan this with a phone on the same network. There is nothing to install.
  ja: 同じネットワークのスマートフォンで読み取ってください。アプリは不要です。
share.not_encrypted:
  en: Anyone with this code can open the table. The traffic is not encrypted.
  ja: このコードがあれば、誰でも戦場を開けます。通信は暗号化されません。
share.view_only: {en: Phones can only look, ja: スマートフォンは閲覧のみ}
share.phones: {en: "Connected: {count}", ja: "接続中：{count}台"}
share.nobody: {en: No phone yet., ja: まだ接続されていません。}
share.accepted: {en: "{who} has accepted the terrain.", ja: "{who}がテレインに合意しました。"}
share.status: {en: "Shared: {count} {count:phone|phones}", ja: "共有中：{count}台"}
share.stop: {en: Stop sharing, ja: 共有をやめる}
share.closed: {en: Sharing has stopped. The code no longer works., ja: 共有をやめました。このコードはもう使えません。}
share.trouble: {en: If a phone cannot open it, ja: つながらないとき}
share.advice.network:
  en: Put the phone on the same Wi-Fi as this computer, and turn off any VPN.
  ja: スマートフォンをこのパソコンと同じWi-Fiにつなぎ、VPNを切ってください。
share.advice.firewall:
  en: If this computer has a firewall, let Python accept connections on TCP port {port}.
  ja: パソコンのファイアウォールで、PythonへのTCPポート{port}の接続を許可してください。
share.advice.guests:
  en: Guest Wi-Fi often keeps devices apart. Turn on one phone's hotspot, join it from this computer and the other phone, and share again.
  ja: ゲスト用のWi-Fiでは、機器どうしが通信できないことがあります。1台のテザリングにパソコンともう1台をつなぎ、共有し直してください。
share.advice.no_network:
  en: Only this computer can open this address. For phones, join a Wi-Fi network or a phone's hotspot, and share again on its address.
  ja: このアドレスは、このパソコンからしか開けません。Wi-Fiかテザリングにつなぎ、そのアドレスで共有し直してください。
share.other_hosts:
  en: "This computer has other addresses. Choose one to get a new code:"
  ja: このパソコンには別のアドレスもあります。選ぶと、新しいコードになります。
command.share: {en: serve a table to phones, ja: 戦場をスマートフォンと共有します}
share.help.file: {en: "the table, to which changes are saved", ja: 戦場のファイル。変更はここに保存します}
share.help.host:
  en: "the address to listen on (default: this computer's, on its private network)"
  ja: 待ち受けるアドレス（省略時は、このパソコンのLAN内のアドレス）
share.help.port:
  en: "the port (default: 8642, or any free one if that is busy)"
  ja: ポート番号（省略時は8642。使用中なら空いているポート）
share.help.view_only: {en: phones can ask for rulings but change nothing, ja: スマートフォンからの変更を禁止します}
share.serving:
  en: "Open that address on a phone. The traffic is not encrypted. Ctrl+C stops sharing.\nIf a phone cannot open it:"
  ja: "このアドレスをスマートフォンで開いてください。通信は暗号化されません。Ctrl+Cで終了します。\nつながらないとき："
share.stopped:
  en: "Sharing has stopped, with {changes} {changes:change|changes} saved."
  ja: "共有を終了しました。保存した変更は{changes}件です。"
share.saved_beside:
  en: "Something else has changed {file}, so the phones' changes now go to {copy}."
  ja: "{file} がほかで変更されたため、スマートフォンからの変更は {copy} に保存します。"
share.not_saved:
  en: The change was made, but the computer could not save it. Look at its screen.
  ja: 変更は反映されましたが、パソコンに保存できませんでした。パソコンの画面を確認してください。
share.bad_port: {en: "--port must be from 0 to 65535, not {port}.", ja: "--port は0～65535で指定してください（指定値：{port}）。"}
phone.busy_port:
  en: "Port {port} is in use, perhaps by another share. Stop that, choose another port, or leave --port out to get a free one."
  ja: "ポート{port}は使用中です。ほかの共有を終了するか、別のポートを指定してください。--port を省くと、空いているポートを使います。"
phone.forbidden_port:
  en: "The system does not let this program use port {port}. Leave --port out to get a free one."
  ja: "ポート{port}の使用は許可されていません。--port を省くと、空いているポートを使います。"
phone.bad_host:
  en: "{host} is not an address of this computer. Check its network, or leave --host out."
  ja: "{host} はこのパソコンのアドレスではありません。ネットワークを確認するか、--host を省いてください。"

# Who did what.
phone.player: {en: "{name} ({side})", ja: "{name}（{side}）"}
phone.news: {en: "{who} {deed}.", ja: "{who}が{deed}。"}
phone.deed.moved: {en: "moved {name} {distance}", ja: "{name}を{distance}動かしました"}
phone.deed.traced: {en: "traced {name}", ja: "{name}を配置しました"}
phone.deed.photo: {en: added a photo, ja: 写真を追加しました}
phone.news.undone:
  en: "{who} took this back: {deed}."
  ja: "{who}が「{deed}」を取り消しました。"
phone.news.host: {en: The table was changed at the computer., ja: パソコンで戦場が変更されました。}
phone.news.agreed: {en: "{red} and {blue} agreed the terrain.", ja: "{red}と{blue}がテレインに合意しました。"}
phone.agreed_by:
  en: "By {red} (Red) and {blue} (Blue), each on their own phone."
  ja: "{red}（赤）と{blue}（青）が、それぞれのスマートフォンで合意しました。"

# Answers to a phone.
report.no_ruling: {en: No ruling, ja: 判定できません}
phone.long_search:
  en: This search is too long for a phone. Use March out on the computer.
  ja: 探索に時間がかかります。パソコンの「駐屯地から出る」を使ってください。
phone.in_garrison: {en: "{name} is in a garrison, and cannot be dragged.", ja: "{name}は駐屯地の中にいるため、ドラッグできません。"}
phone.off_table: {en: "That is off the table, so nothing was moved.", ja: 戦場の外には置けません。}
phone.photo.no_reference:
  en: A close-up finds its place by a photo of the whole table. Add that first.
  ja: 部分写真の位置は、全体写真と照合して決めます。先に全体写真を追加してください。
phone.photo.not_located: {en: "The photo was not located. {cause}", ja: "写真の位置を特定できません。{cause}"}
phone.photo.unreadable:
  en: "That is not a JPEG, PNG, HEIC, WebP or AVIF photo of at most {limit} megapixels, or it is damaged."
  ja: "{limit}メガピクセル以下のJPEG、PNG、HEIC、WebP、AVIFの写真ではないか、壊れています。"
phone.photo.table_unreadable:
  en: The computer cannot use one of this table's photos. Open the table in its window to see why.
  ja: この戦場の写真に、パソコンで使えないものがあります。原因はパソコンのウィンドウで確認できます。
phone.photo.not_kept: {en: The computer could not save the photo. Its disk may be full., ja: パソコンに写真を保存できませんでした。空き容量を確認してください。}
phone.photo.too_big: {en: "A photo may be {limit} MB at most.", ja: "送れる写真は{limit} MBまでです。"}
phone.photo.too_many:
  en: "One share takes {most} photos. Stop sharing on the computer, and share again."
  ja: "1回の共有で送れる写真は{most}枚までです。パソコンで共有し直してください。"
phone.photo.one_at_a_time:
  en: Another photo is being located. Send yours in a moment.
  ja: 別の写真の位置を調べています。少し待ってから送ってください。
phone.refused.stale:
  en: The table changed first, so your change was not made. Look again, and repeat it if it is still right.
  ja: 先に戦場が変更されたため、この操作は反映していません。今の戦場を確認して、やり直してください。
phone.refused.terrain_changed:
  en: The terrain has just changed. Look again before you accept it.
  ja: テレインが変更されました。もう一度確認してから合意してください。
phone.refused.host_busy:
  en: Something is being dragged at the computer, so your change was not made. Try again.
  ja: パソコンでドラッグ中のため、この操作は反映していません。もう一度試してください。
phone.refused.view_only: {en: The computer has made the phones view-only., ja: パソコン側で閲覧のみに設定されています。}
phone.refused.secret:
  en: This code is old or incomplete. Scan the one that the computer shows now.
  ja: このコードは古いか、途中で切れています。パソコンに今表示されているコードを読み取ってください。
phone.refused.elsewhere:
  en: Open the table by the very address that the computer shows.
  ja: パソコンに表示されたアドレスをそのまま開いてください。
phone.refused.full:
  en: "{most} phones are connected, which is the most. This one joins when another leaves."
  ja: "接続できるのは{most}台までです。空きができると自動でつながります。"
phone.refused.too_fast: {en: Too many requests. Wait a moment., ja: 操作が多すぎます。少し待ってください。}
phone.refused.too_slow: {en: The computer did not answer in time. Try again., ja: パソコンが時間内に応答しませんでした。もう一度試してください。}
phone.refused.unreadable: {en: The computer could not read that request., ja: パソコンがこの要求を読み取れませんでした。}
phone.refused.crash: {en: Something went wrong on the computer., ja: パソコン側でエラーが起きました。}

# The page fills these blanks itself, so they cannot pick a plural.
page.your_name: {en: Your name, ja: あなたの名前}
page.your_side: {en: "Which side do you play?", ja: どちらの陣営ですか？}
page.nameless: {en: Player, ja: プレイヤー}
page.agree: {en: Agree, ja: 合意}
page.fit: {en: Whole table, ja: 全体を表示}
page.swap:
  en: "Let {name} act instead"
  ja: "{name}を行動する側にする"
page.trace:
  en: "Trace its front corners"
  ja: "前の角で配置"
page.photo:
  en: "Add a close-up photo"
  ja: "部分写真を追加"
page.locating: {en: Locating the photo…, ja: 写真の位置を調べています…}
page.accept: {en: "Accept this terrain as {name} ({side})", ja: "{name}（{side}）としてテレインに合意する"}
page.accepted: {en: "{name} ({side}) has accepted. It is agreed once both have.", ja: "{name}（{side}）は合意しました。2人がそろうと成立します。"}
page.view_only: {en: "The phones are view-only. You can still ask for rulings.", ja: 閲覧のみに設定されています。判定は使えます。}
page.hint.left:
  en: Tap its front left corner, as it faces. Zoom in first, to be exact.
  ja: 連隊から見て左前の角をタップしてください。拡大すると正確に置けます。
page.hint.right: {en: Now tap its front right corner., ja: 次に、右前の角をタップしてください。}
page.offline:
  en: The computer cannot be reached, so this may be out of date. Still trying. Check the Wi-Fi, and that it is still sharing.
  ja: パソコンにつながらないため、表示が古いかもしれません。再接続を試しています。Wi-Fiと、共有が続いているかを確認してください。
page.not_sent:
  en: The computer did not answer. When it is back, check whether your change was made.
  ja: パソコンから応答がありません。再接続したら、変更が反映されたか確認してください。
phone.news.and:
  en: "{news} {more}"
  ja: "{news}{more}"
phone.refused.not_yours:
  en: "You can take back only your own change, and only while it is the latest."
  ja: "取り消せるのは、自分が行った最新の変更だけです。"
phone.refused.agreed:
  en: "This terrain is agreed already."
  ja: "このテレインはすでに合意済みです。"
phone.refused.not_party:
  en: "{name} agreed this table for {side}, so only {name} can accept changes to it. To start afresh, end the agreement on the computer."
  ja: "この戦場は{name}（{side}）が合意したものです。変更に合意できるのは本人だけです。合意し直すには、パソコンで合意を解除してください。"
page.undo:
  en: "Undo"
  ja: "取り消す"
page.redo:
  en: "Redo"
  ja: "やり直す"
page.waiting:
  en: "Waiting for the computer…"
  ja: "パソコンの応答を待っています…"
page.not_a_photo:
  en: "This phone cannot read that file as a photo. Take a new one, or choose a JPEG."
  ja: "このファイルは写真として読み込めません。撮り直すか、JPEG の写真を選んでください。"
share.advice.browser:
  en: "If Safari shows a Not Secure Connection Warning, choose Continue. If Android asks about devices on the local network, allow it."
  ja: "Safari で「接続が安全ではないときに警告」の画面が出たら「続ける」を選びます。Android でローカルネットワークへのアクセスを求められたら、許可してください。"
share.reloaded:
  en: "{file} was edited. The phones now show the new table."
  ja: "{file} が編集されたため、スマートフォンの表示を更新しました。"
share.faulty_file:
  en: "{file} was edited, but cannot be read now. The phones still show the table as it was."
  ja: "{file} は編集されましたが、読み込めません。スマートフォンには編集前の戦場を表示しています。"
share.photos_withheld:
  en: "The phones are not shown these photos, which are outside the table's folder: {photos}. If they are yours, move them beside the table, or open it once in the window and allow them."
  ja: "次の写真は戦場のフォルダーの外にあるため、スマートフォンには表示しません：{photos}。自分の写真なら、戦場と同じフォルダーに移すか、一度ウィンドウで開いて使用を許可してください。"
