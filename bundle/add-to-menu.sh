#!/bin/sh
# Puts Conquest Sandbox and its icon in the applications menu. Run it again if this folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications"
# Through a link, so that no letter of this folder's name needs escaping.
link=$data/conquest-sandbox-bundle
ln -sfn "$here" "$link"
cat >"$data/applications/conquest-sandbox.desktop" <<END
[Desktop Entry]
Type=Application
Name=Conquest Sandbox
Comment=Agree terrain, learn the rules and settle a line of sight
Comment[ja]=テレインの取り決め、ルールの学習、視線の判定
Exec="$link/conquest" %F
TryExec=$link/conquest
Icon=$link/icon.png
Categories=Game;BoardGame;
MimeType=application/yaml;application/x-yaml;
StartupWMClass=conquest
END
echo "Added to the applications menu. / アプリケーションメニューに追加しました。"
