tool.fight: {en: Fight, ja: 戦闘}
tool.fight.hint:
  en: Click a regiment or garrison that touches an enemy to see its Clash. Regiments snap into contact.
  ja: 敵とコンタクトしている連隊か駐屯地をクリックすると、クラッシュを表示します。ドラッグでコンタクトさせられます。

fight.error.empty:
  en: "Nobody holds {piece}, so there is no fight there."
  ja: "{piece}は占拠されていないため、戦闘はありません。"
fight.error.not_attacking:
  en: "{regiment} is not able to attack the occupier of {piece}."
  ja: "{regiment}は{piece}を占拠している連隊を攻撃できません。"

fight.subject: {en: "{regiment} in {piece}", ja: "{regiment}（{piece}を占拠）"}
fight.verdict: {en: "{count} {count:enemy|enemies} in contact", ja: "敵の連隊{count}個とコンタクト"}
fight.verdict.none: {en: No enemy in contact, ja: コンタクトしている敵なし}
fight.summary.defense:
  en: "The occupier has Defense {defense}, with {bonus} from the garrison."
  ja: "占拠している連隊のディフェンスは{defense}です（駐屯地の防御力で+{bonus}）。"
fight.summary.bonus:
  en: "The occupier has +{bonus} Defense."
  ja: "中の連隊はディフェンス+{bonus}です。"

fight.attacks:
  en: "The whole front rank of {regiment} counts as in contact: {front} {front:stand|stands}."
  ja: "{regiment}は、最前列の{front}スタンドすべてがコンタクトしている扱いです。"
fight.attacks_supported:
  en: "The whole front rank of {regiment} counts as in contact: {front} {front:stand|stands}, with {rest} more in support."
  ja: "{regiment}は、最前列の{front}スタンドすべてがコンタクトしている扱いです。残りの{rest}スタンドはサポートアタックを行います。"
fight.instead:
  en: "In contact with {others} too, {regiment} must attack {others:that regiment|one of those} instead of the occupier."
  ja: "{regiment}は{others}ともコンタクトしているため、駐屯地ではなくそちらを攻撃しなければなりません。"
fight.short:
  en: "There is a gap of {gap} between {regiment} and the piece, so they are not in contact."
  ja: "{regiment}は駐屯地から{gap}離れているため、コンタクトしていません。"
fight.on_the_piece:
  en: "A stand of {regiment} overlaps the piece. Set it back until it only touches."
  ja: "{regiment}は駐屯地に重なっています。コンタクトする位置まで戻してください。"
fight.nobody:
  en: "No enemy touches {piece}, so {regiment} has nobody to fight."
  ja: "{piece}にコンタクトしている敵がいないため、{regiment}に戦う相手はいません。"
fight.defends:
  en: "Every stand of {regiment} counts as in contact with {enemies}."
  ja: "{regiment}は、すべてのスタンドが{enemies}とコンタクトしている扱いです。"
fight.defends_choosing:
  en: "Every stand of {regiment} counts as in contact, and each may choose among {enemies}."
  ja: "{regiment}は、すべてのスタンドがコンタクトしている扱いです。各スタンドは{enemies}から攻撃する相手を選べます。"
fight.no_impact:
  en: There are no Impact attacks against a garrison.
  ja: 駐屯地に対してインパクトアタックは行えません。
fight.may_withdraw:
  en: The occupier may march out even while enemies touch the piece, if there is room.
  ja: 配置できる場所があれば、敵が駐屯地にコンタクトしていても撤退できます。

fight.section: {en: Stands that fight, ja: 戦うスタンド}
fight.row.contact: {en: "{front} in contact", ja: "コンタクト {front}"}
fight.row.supported: {en: "{front} in contact · {rest} {rest:supports|support}", ja: "コンタクト {front}・サポート {rest}"}
fight.row.instead: {en: "must attack {others}", ja: "攻撃先は{others}"}
fight.no_dice:
  en: On the table, a dot marks a stand in contact and a ring one that supports.
  ja: 点はコンタクト、輪はサポートの印です。
fight.label.defense: {en: "Defense {defense}", ja: "ディフェンス {defense}"}
fight.label.bonus: {en: "Defense +{bonus}", ja: "ディフェンス +{bonus}"}

fight.victory: {en: Occupier destroyed, ja: 撃破しました}
fight.victory.choice:
  en: "{regiment} may occupy {piece} or reform, for free."
  ja: "{regiment}は、アクションを使わずに{piece}の占拠かリフォームを行えます。"
fight.victory.reform:
  en: "{regiment} cannot occupy {piece}, but may reform for free."
  ja: "{regiment}は{piece}を占拠できませんが、アクションを使わずにリフォームできます。"
fight.may_occupy:
  en: It may occupy the piece at once. That takes no action, but ends its activation.
  ja: ただちに駐屯地を占拠できます。アクションは使いませんが、アクティベートは終了します。
fight.or_reform:
  en: If it does not, it may reform as a free action.
  ja: 占拠しない場合は、フリーアクションとしてリフォームできます。
fight.may_reform:
  en: It may reform as a free action.
  ja: フリーアクションとしてリフォームできます。
fight.left_in_halo:
  en: An attacker that stays outside may stand in the halo until it next moves. That move must take it out.
  ja: 外に残る連隊は、次に移動するまで1″圏内にいてかまいません。その移動で外に出る必要があります。

fight.destroy: {en: Destroy the occupier, ja: 占拠している連隊を撃破}
fight.destroy.tip:
  en: Takes the occupier off the table, and offers the attacker the garrison or a reform.
  ja: 占拠している連隊を取り除き、攻撃側が占拠かリフォームを選びます。
fight.by: {en: "Who strikes the last blow?", ja: 撃破する連隊}
fight.withdraw: {en: Withdraw…, ja: 撤退…}
fight.occupy: {en: Occupy, ja: 占拠する}
fight.reform: {en: Reform…, ja: リフォーム…}
