command.wound:
  en: "Take casualties off a regiment, and write the table afterwards."
  ja: "連隊にウンズを与え、損害を取り除いた戦場を書き出します。"
wound.help.file: {en: "the table", ja: "戦場ファイル"}
wound.help.regiment: {en: "the id of the regiment", ja: "連隊のid"}
wound.help.wounds: {en: "the wounds that it takes", ja: "受けるウンズの数"}
wound.help.out: {en: "the table to write", ja: "書き出す戦場ファイル"}
wound.error.negative:
  en: "The number of wounds cannot be negative. It was given as {given}."
  ja: "ウンズは0以上で指定してください（指定された値：{given}）。"
wound.error.no_wounds:
  en: "\"{name}\" has no Wounds value. Give it `wounds`, the number that one stand takes."
  ja: "「{name}」にはウンズ特性がありません。1スタンドが耐えるウンズの数を wounds に設定してください。"
wound.destroyed:
  en: "Its last {stands:stand goes|stands go}, so the regiment is destroyed."
  ja: "残りのスタンドをすべて失い、連隊は撃破されます。"
wound.removed:
  en: "{count} {count:stand goes|stands go}, from the ends of the rear rank, and the Command Stand last. The survivors do not move."
  ja: "最後列の端から{count}スタンドを取り除きます（コマンドスタンドは最後）。残ったスタンドは動かしません。"
wound.spared:
  en: "Stands that touch an enemy are spared while others remain."
  ja: "敵とコンタクトしているスタンドは、ほかのスタンドが残っている間は取り除きません。"
wound.next:
  en: "The next stand has taken {count} of its {of} wounds."
  ja: "次のスタンドは、{of}ウンズ中{count}ウンズを受けています。"
wound.breaks:
  en: "It has lost {lost} of {start} stands in this round. It takes {needed}, so it is Broken."
  ja: "このラウンドに{start}スタンド中{lost}スタンドを失いました。{needed}スタンド以上なので、ブロークンになります。"
wound.holds:
  en: "It has lost {lost} of {start} stands in this round. It would take {needed} to break it."
  ja: "このラウンドに{start}スタンド中{lost}スタンドを失いました。{needed}スタンド失うとブロークンになります。"
wound.while_broken:
  en: "Until it rallies, a Broken regiment cannot charge, is never Inspired, has no Resolve bonuses and can be Shattered."
  ja: "ブロークンの連隊は、ラリーするまでチャージできず、Inspiredもリゾルブのボーナスも得られません。さらに損害を受けるとシャッタードになります。"
wound.verdict.none: {en: "No stand is lost", ja: "スタンドは減りません"}
wound.verdict.lost: {en: "{count} {count:stand|stands} lost", ja: "{count}スタンドを失いました"}
wound.verdict.broken:
  en: "{count} {count:stand|stands} lost, and Broken"
  ja: "{count}スタンドを失い、ブロークンです"
wound.verdict.destroyed: {en: "Destroyed", ja: "撃破されました"}
wound.strength: {en: "{stands} {stands:stand|stands}", ja: "{stands}スタンド"}
wound.strength.wounded:
  en: "{stands} {stands:stand|stands}, one with {wounded} of {of} wounds"
  ja: "{stands}スタンド（うち1スタンドは{wounded}/{of}ウンズ）"
wound.one: {en: "+1 wound", ja: "ウンズ＋1"}
wound.one.tip:
  en: "Wounds fill one stand at a time, which then comes off."
  ja: "ウンズは1スタンドずつたまり、いっぱいになったスタンドを取り除きます。"
wound.stand: {en: "Lose a stand", ja: "スタンド−1"}
wound.rally: {en: "Rally", ja: "ラリー"}

character.awaited:
  en: "{name} has joined no regiment yet, and is not counted. If it is with {regiment}, say so under Set up → Armies."
  ja: "{name}は加わる連隊が未定のため、この判定には含めていません。{regiment}に加わる場合は、「準備」の「アーミー」で指定してください。"

engaged.held:
  en: "{regiment} is engaged with {enemies}, so it cannot March or reform. It may withdraw."
  ja: "{regiment}は{enemies}と交戦中なので、マーチもリフォームもできません。撤退はできます。"
engaged.heavy:
  en: "{regiment} is engaged with {enemies}, so it cannot March or reform. Being Heavy, it cannot withdraw."
  ja: "{regiment}は{enemies}と交戦中なので、マーチもリフォームもできません。ヘビーの連隊は撤退もできません。"
engaged.no_charge:
  en: "{regiment} is engaged with {enemies}, so it cannot charge."
  ja: "{regiment}は{enemies}と交戦中なので、チャージできません。"
withdraw.error.not_engaged:
  en: "\"{name}\" touches no enemy, so it has nothing to withdraw from."
  ja: "「{name}」は敵とコンタクトしていないため、撤退はできません。"
withdraw.leaves:
  en: "{regiment} withdraws from {enemies}: it faces about, and Marches."
  ja: "{regiment}は後ろを向いてマーチし、{enemies}から撤退します。"
withdraw.offer: {en: "Choose Withdraw to leave the fight.", ja: "戦闘から離れるには「撤退」を選んでください。"}
withdraw.stays:
  en: "To withdraw from {enemies}, {regiment} must face about and make a legal March. Otherwise it stays."
  ja: "{regiment}が{enemies}から撤退するには、後ろを向いて適正なマーチを行う必要があります。できなければその場に残ります。"
withdraw.cost:
  en: "To withdraw, it takes a Resolve test. It suffers D6 wounds if it passes, and {dice}D6, one for each touching stand, if it fails."
  ja: "撤退ではリゾルブテストを行います。成功ならD6ウンズ、失敗ならコンタクトしていたスタンドごとに1個で{dice}D6ウンズを受けます。"
wound.shattered:
  en: "It is Broken, and has lost half of its {had} {had:stand|stands} in this round. So it is Shattered, and destroyed."
  ja: "ブロークンのまま、このラウンドに{had}スタンドの半数を失いました。シャッタードとなり、撃破されます。"
wound.breaks_and_shatters:
  en: "It Breaks with {had} {had:stand|stands} left, and loses at least {needed} of those too. So it is Shattered, and destroyed."
  ja: "残り{had}スタンドでブロークンになり、そこからさらに{needed}スタンド以上を失いました。シャッタードとなり、撃破されます。"
wound.to_shatter:
  en: "It is Shattered, and destroyed, if it loses {count} more {count:stand|stands} in this round."
  ja: "このラウンドにあと{count}スタンド失うと、シャッタードとなり撃破されます。"
wound.never_shattered:
  en: "{rule}: it fights on to its last stand."
  ja: "{rule}：最後の1スタンドまで戦場に残ります。"
wound.pushed:
  en: "The casualties break the contact, so {name} is pushed {length} back into it. That is no move."
  ja: "損害でコンタクトが切れたため、{name}を{length}寄せてコンタクトさせます。これは移動ではありません。"
wound.parted.busy:
  en: "It no longer touches {name}. Nobody is pushed, as that would break another fight."
  ja: "{name}とのコンタクトが切れました。別の交戦が続いているため、寄せ直しは行いません。"
wound.parted.no_room:
  en: "It no longer touches {name}, and there is no room to push them together."
  ja: "{name}とのコンタクトが切れました。寄せ直す場所がありません。"
wound.verdict.shattered: {en: "Shattered, and destroyed", ja: "シャッタードで撃破されました"}
character.in_regiment: {en: "{name}, in {regiment}", ja: "{regiment}の{name}"}
withdraw.cost.no_resolve:
  en: "It has no Resolve, so it passes the test to withdraw, and suffers D6 wounds."
  ja: "リゾルブを持たないため撤退のテストは自動的に成功し、D6ウンズを受けます。"
resolve.highest:
  en: "It uses the Resolve of {name}, {resolve}, which is the highest in the regiment."
  ja: "連隊の中で最も高い、{name}のリゾルブ{resolve}を使います。"
resolve.lowest:
  en: "Being Broken, it uses the Resolve of {name}, {resolve}, which is the lowest in the regiment."
  ja: "ブロークンなので、連隊の中で最も低い、{name}のリゾルブ{resolve}を使います。"
