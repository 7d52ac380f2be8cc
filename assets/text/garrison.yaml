garrison.in_halo:
  en: "{regiment} is {depth} into the halo of {piece}: the gap is {gap} and must be 1″."
  ja: "{regiment}は{piece}の1″圏に{depth}入っています。間隔は{gap}ですが、1″必要です。"
garrison.on_piece:
  en: "{regiment} stands on {piece}. No regiment may cross a garrison or stop within 1″ of it."
  ja: "{regiment}が{piece}に重なっています。連隊は駐屯地の上を通ることも、1″以内で止まることもできません。"
garrison.in_contact:
  en: "{regiment} may touch {piece} after a charge, as the enemy holds it."
  ja: "{regiment}は敵が占拠する{piece}にコンタクトしています。チャージの結果であれば問題ありません。"
garrison.left_in_halo:
  en: "{regiment} was left {depth} into the halo of {piece}. That is legal until it next moves, and that move must take it out."
  ja: "{regiment}は{piece}の1″圏に{depth}入ったまま残っています。次に移動するまでは適正ですが、その移動で外に出る必要があります。"

garrison.occupies: {en: Occupied, ja: 占拠しました}
garrison.occupies.summary: {en: "{regiment} now holds {piece}.", ja: "{regiment}が{piece}に入りました。"}
garrison.cannot_occupy: {en: Cannot occupy, ja: 占拠できません}
garrison.cannot_occupy.summary:
  en: "{regiment} may not go into {piece}."
  ja: "{regiment}は{piece}に入れません。"
garrison.fits:
  en: "The piece was empty, and Infantry of {stands} {stands:stand|stands} fits its Capacity of {capacity}."
  ja: "駐屯地は空いていて、{stands}スタンドの歩兵はキャパシティ{capacity}に収まります。"
garrison.activation_ends:
  en: Going in ends the regiment's activation.
  ja: 占拠すると、連隊のアクティベートは終了します。
garrison.sees:
  en: "It sees and shoots all round, from any point of the piece, as Size {size}."
  ja: "サイズ{size}として、駐屯地のどの位置からでも全方向を見て、ボレーを行えます。"
garrison.stays:
  en: "It cannot leave during round {round}."
  ja: "第{round}ラウンドの間は外に出られません。"
garrison.defense:
  en: "The Defense of {regiment} is {total}: its own {own}, and {bonus} from the garrison."
  ja: "{regiment}のディフェンスは{total}です（本来の{own}＋駐屯地の防御力{bonus}）。"
garrison.defense_bonus:
  en: "The garrison adds {bonus} to the Defense of {regiment}."
  ja: "駐屯地により、{regiment}のディフェンスは+{bonus}されます。"
garrison.not_infantry:
  en: "Only Infantry can occupy a garrison, and this regiment's type is {type}."
  ja: "駐屯地を占拠できるのは歩兵だけです。この連隊は{type}です。"
garrison.too_many:
  en: "It has {stands} {stands:stand|stands}, and the Capacity is {capacity}."
  ja: "スタンド数{stands}がキャパシティ{capacity}を超えています。"
garrison.held:
  en: "{holder} already holds {piece}."
  ja: "{piece}はすでに{holder}が占拠しています。"
garrison.error.not_a_garrison:
  en: "{piece} is not a garrison."
  ja: "{piece}は駐屯地ではありません。"
