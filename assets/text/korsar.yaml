korsar.title: {en: Korsar, ja: コルセア}
korsar.about: {en: "Korsar, the card game of merchants and pirates.", ja: 商船と海賊のカードゲーム「コルセア」です。}
korsar.new: {en: New game, ja: 新しいゲーム}
korsar.rules: {en: Rules, ja: ルール}
korsar.score: {en: Final score, ja: 最終結果}
korsar.brisk: {en: Quick computer turns, ja: CPUの手番を速く}
korsar.start: {en: Deal, ja: ゲーム開始}
korsar.players: {en: Players, ja: 人数}
korsar.solo: {en: Each alone, ja: 個人戦}
korsar.teams: {en: Teams of two, ja: チーム戦}
korsar.seats: {en: Who plays each seat, ja: 各席の担当}
korsar.options: {en: Options, ja: オプション}
korsar.option.face_down: {en: Captured merchants lie face down, ja: 捕獲した商船を裏向きにする}
korsar.option.admiral_over_pirates: {en: The admiral may join your own pirates, ja: 自分の海賊船がいても提督を出せる}
korsar.option.discard_at_sea: {en: Merchants still at sea at the end are discarded, ja: 終了時に場に残った商船は廃棄する}
korsar.replaces: {en: Dealing ends the game in progress., ja: 開始すると、進行中のゲームは終了します。}
korsar.kind.person: {en: Person, ja: 人間}
korsar.kind.random: {en: "CPU: random", ja: CPU：よわい}
korsar.kind.thumb: {en: "CPU: sensible", ja: CPU：ふつう}
korsar.kind.search: {en: "CPU: search", ja: CPU：つよい}

korsar.seat: {en: "Player {number}", ja: "プレイヤー{number}"}
korsar.team: {en: "Team {letter}", ja: "チーム{letter}"}
korsar.colour.red: {en: ●, ja: 赤}
korsar.colour.blue: {en: ▲, ja: 青}
korsar.colour.green: {en: ■, ja: 緑}
korsar.colour.purple: {en: ◆, ja: 紫}
korsar.card.merchant: {en: "a merchant of {value} gold", ja: "金貨{value}枚の商船"}
korsar.card.pirate: {en: "a {colour}{value} pirate", ja: "{colour}の海賊船{value}"}
korsar.card.captain: {en: "the {colour} captain", ja: "{colour}の船長"}
korsar.card.admiral: {en: the admiral, ja: 提督}
korsar.rank.captain: {en: ★Captain, ja: ★船長}
korsar.rank.admiral: {en: ★Admiral, ja: ★提督}
korsar.ship: {en: "ship\u00a0{number} ({gold}\u00a0gold)", ja: "{number}番の商船（金貨{gold}）"}
korsar.ship_secret: {en: "ship {number}", ja: "{number}番の商船"}
korsar.ship_of: {en: "Ship {number}, sent by {who}", ja: "{number}番：{who}の商船"}
korsar.gold: {en: "{gold} gold", ja: "金貨{gold}"}
korsar.ships_taken: {en: "{count} {count:ship|ships}", ja: "{count}隻"}
korsar.cards: {en: "{count} {count:card|cards}", ja: "手札{count}枚"}
korsar.deck: {en: "Deck {count}", ja: "山札 {count}"}
korsar.partner: {en: "Your partner,\n{who}", ja: "パートナー\n{who}"}

korsar.empty_sea: {en: No merchant is at sea., ja: 場に商船はありません。}
korsar.leads: {en: "{who} leads", ja: "{who}が優勢"}
korsar.unattacked: {en: "Safe so far for {who}", ja: "攻撃なし（{who}）"}
korsar.tied: {en: "Tied: nobody leads", ja: 同点（戦闘継続）}
korsar.captured: {en: "Captured by {who}", ja: "{who}が捕獲"}
korsar.lost: {en: Discarded, ja: 廃棄}

korsar.your_turn: {en: "{who}: draw, or pick a card to play.", ja: "{who}の手番です。カードを引くか、出すカードを選んでください。"}
korsar.your_turn_no_deck: {en: "{who}: the deck is empty. Pick a card to play or discard.", ja: "{who}の手番です。山札がないので、出すか捨てるカードを選んでください。"}
korsar.picked_merchant: {en: "Put it out. If nobody attacks it before your next turn, it is yours.", ja: 場に出します。次の手番まで攻撃されなければ捕獲できます。}
korsar.pick_ship: {en: Click one of the lit ships., ja: 光っている商船をクリックしてください。}
korsar.no_ship: {en: This card cannot go on any ship now. Click a ship to see why., ja: このカードを出せる商船はありません。商船をクリックすると理由がわかります。}
korsar.thinking: {en: "{who} is playing…", ja: "{who}の手番です…"}
korsar.pass_screen: {en: "Pass the screen to {who}.", ja: "{who}に交代してください。"}
korsar.reveal: {en: "I am {who}: show my hand", ja: "{who}の手札を見る"}
korsar.over: {en: The game is over., ja: ゲーム終了です。}
korsar.do.draw: {en: Draw a card, ja: カードを引く}
korsar.do.put_out: {en: Put it out to sea, ja: 商船を場に出す}
korsar.do.discard: {en: Discard it, ja: このカードを捨てる}

korsar.log: {en: "Log, newest first", ja: 記録（新しい順）}
korsar.log.draw: {en: "{who} draws.", ja: "{who}がカードを引きました。"}
korsar.log.put_out: {en: "{who} puts out {ship}.", ja: "{who}が{ship}を出しました。"}
korsar.log.play: {en: "{who} plays {card} on {ship}.", ja: "{who}が{ship}に{card}を出しました。"}
korsar.log.attack: {en: "{who} plays {card} on {ship}.", ja: "{who}が{ship}を{card}で攻撃しました。"}
korsar.log.discard: {en: "{who} discards {card}.", ja: "{who}が{card}を捨てました。"}
korsar.log.capture: {en: "{who} captures {ship}.", ja: "{who}が{ship}を捕獲しました。"}
korsar.log.lost: {en: "Nobody gets {ship}.", ja: "{ship}は廃棄されました。"}
korsar.winners: {en: "{who} {who:wins|share the win}", ja: "{who}の勝利です"}
korsar.total: {en: "{gold} captured − {held} in hand = {score}", ja: "捕獲 {gold} − 手札 {held} ＝ {score}点"}
korsar.not_stored: {en: "The game could not be stored, so it will not resume from here.", ja: ゲームを保存できなかったため、この続きからは再開できません。}
korsar.unreadable: {en: "The stored game cannot be read. It is kept as {path}.", ja: "保存されたゲームを読み込めません。ファイルは {path} に残してあります。"}

korsar.refusal.game_over: {en: The game is over., ja: ゲームは終了しています。}
korsar.refusal.not_an_action: {en: That is not an action of this game., ja: このゲームにはない行動です。}
korsar.refusal.deck_empty: {en: The deck is empty., ja: 山札がありません。}
korsar.refusal.not_in_hand: {en: That card is not in your hand., ja: そのカードは手札にありません。}
korsar.refusal.not_a_merchant: {en: Only a merchant can be put out., ja: 場に出せるのは商船だけです。}
korsar.refusal.deck_not_empty: {en: You may discard only once the deck is empty., ja: カードを捨てられるのは山札がなくなってからです。}
korsar.refusal.discard_merchant: {en: A merchant cannot be discarded., ja: 商船は捨てられません。}
korsar.refusal.no_such_battle: {en: That merchant is not at sea., ja: その商船は場にありません。}
korsar.refusal.merchant_cannot_attack: {en: A merchant cannot attack., ja: 商船では攻撃できません。}
korsar.refusal.keep_colour: {en: You must keep to the colour that you already have in this battle., ja: この戦闘では、すでに出している色の海賊船しか追加できません。}
korsar.refusal.colour_taken: {en: Another side has that colour in this battle., ja: その色は、この戦闘でほかのプレイヤーが使っています。}
korsar.refusal.captain_needs_pirates: {en: A captain goes only on your own pirates of the same colour., ja: 船長は、自分が出した同じ色の海賊船にしか重ねられません。}
korsar.refusal.admiral_not_yours: {en: The admiral defends only your own merchant., ja: 提督が守れるのは自分の商船だけです。}
korsar.refusal.admiral_on_pirates: {en: The admiral cannot join a battle in which you have pirates., ja: 自分の海賊船を出した商船には、提督を出せません。}

korsar.rules.aim: {en: The aim, ja: 目的}
korsar.rules.aim.text:
  en: Bring merchants home and rob the others'. The 25 merchants carry 100 gold between them. Everyone starts with 6 cards.
  ja: 自分の商船を守り、相手の商船を奪って金貨を集めます。商船25枚の金貨は合計100です。最初の手札は6枚です。
korsar.rules.capture: {en: "First, capture", ja: 手番の最初に捕獲}
korsar.rules.capture.text:
  en: As your turn begins, you take each merchant of yours that nobody attacked, and each one on which you alone are strongest. A tied battle stays until someone leads.
  ja: 手番が来たら、誰にも攻撃されなかった自分の商船と、自分の攻撃力が単独トップの商船をすべて捕獲します。同点の戦闘は、差がつくまで場に残ります。
korsar.rules.turn: {en: Then do one thing, ja: 続いて行動を1つ}
korsar.rules.turn.text:
  en: Draw a card, put a merchant out, or play a pirate, a captain or the admiral. Once the deck is empty you may instead discard a card, but never a merchant.
  ja: カードを引く、商船を出す、海賊船・船長・提督を出す、のどれかを行います。山札がなくなった後は、代わりに商船以外のカードを1枚捨てることもできます。
korsar.rules.pirates: {en: Pirates, ja: 海賊船}
korsar.rules.pirates.text:
  en: They attack any merchant, even your own. Join a battle with a colour (● ▲ ■ ◆) that is not yet in it, then add only that colour. Your strength is the sum of your skulls.
  ja: 自分のものも含め、どの商船でも攻撃できます。戦闘にはまだ使われていない色（● ▲ ■ ◆）で加わり、その後は同じ色だけを追加します。ドクロの合計が攻撃力です。
korsar.rules.officers: {en: Captains and the admiral, ja: 船長と提督}
korsar.rules.officers.text:
  en: A captain goes on your own pirates of its colour. The admiral goes on your own merchant, unless you have pirates on it. Either beats any number of skulls, and the last one played wins.
  ja: 船長は自分の同じ色の海賊船に重ねます。提督は、自分の海賊船を出していない自分の商船に出します。どちらもドクロの数に関係なく勝ち、複数出た場合は最後の1枚が勝ちます。
korsar.rules.end: {en: The end, ja: ゲームの終了}
korsar.rules.end.text:
  en: The game ends as soon as the deck and any hand are empty. Each battle goes to its leader, and tied ones are discarded. Score the gold that you captured, less the merchants still in your hand.
  ja: 山札が尽き、誰かの手札もなくなった時点で終了です。場の商船は優勢なプレイヤーが捕獲し、同点なら廃棄します。捕獲した金貨から手札に残った商船の金貨を引いた値が得点です。
korsar.rules.teams: {en: Teams, ja: チーム戦}
korsar.rules.teams.text:
  en: Partners play one after the other and see each other's hands, but swap nothing. In a battle they build one stack of one colour. A team captures only as its first partner's turn begins, and the game ends when the deck and both hands of a team are empty.
  ja: パートナーの2人は続けて手番を行います。手札は見せ合えますが、交換はできません。1つの戦闘では2人で同じ色の海賊船を重ねます。捕獲は1人目の手番の最初だけです。山札と、1チームの2人の手札がすべてなくなると終了します。
