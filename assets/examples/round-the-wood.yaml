# A short game with notes, pinned rulings and a second line of play. The armies and the dice are invented.
format: 2
name: {en: "Round the wood (an annotated game)", ja: "森を回るか、抜けるか（解説付きの対戦）"}
table: [48, 36]
round: 3
readings:
  on_hill: stand
  sees_over: either
  arc: regiment
  obstructing: by_size
  markers_block: true
  out_of_cover: wholly
  cover_when_inside: false
  halo: always
  march_out_reach: wholly
stand_mm: {infantry: [66, 66], cavalry: [66, 66], brute: [66, 66], chariot: [66, 132], monster: [110, 110]}
type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
terrain:
  - id: wood
    preset: forest
    at: [35, 19]
    facing: 0
    name: {en: Forest, ja: 森}
    size: 4
    keywords: [cover, traversable, hindering]
    garrison: null
    shape: {ellipse: [10, 6]}
    colour: "#3f7a45"
    pattern: trees
  - id: tower
    preset: tower
    at: [7, 22]
    facing: 0
    name: {en: Tower, ja: 塔}
    size: 3
    keywords: [obstructing]
    garrison: {defense: 1, capacity: 4}
    shape: {circle: 5}
    colour: "#98543c"
    pattern: turret
  - id: hill
    preset: hill
    at: [17, 6]
    facing: 0
    name: {en: Hill, ja: 丘}
    size: 2
    keywords: [elevated, obstructing]
    garrison: null
    shape:
      polygon: [[3.99, -0.13], [3.68, 0.55], [3.17, 1.11], [2.59, 1.57], [1.99, 1.97], [1.36, 2.35],
        [0.64, 2.7], [-0.2, 2.94], [-1.14, 3], [-2.06, 2.81], [-2.84, 2.4], [-3.41, 1.82], [-3.76, 1.18],
        [-3.94, 0.52], [-4, -0.13], [-3.94, -0.78], [-3.73, -1.43], [-3.31, -2.02], [-2.68, -2.51],
        [-1.9, -2.83], [-1.05, -2.98], [-0.2, -3], [0.63, -2.92], [1.47, -2.77], [2.29, -2.52], [3.06, -2.12],
        [3.67, -1.56], [4, -0.86]]
    colour: "#ab9a6a"
    pattern: contours
regiments:
  - id: lancers
    name: {en: Lancers, ja: 槍騎兵}
    side: red
    type: cavalry
    class: heavy
    stands: 1
    files: 1
    at: [32, 27]
    facing: 0
    march: 8
    volley: 1
    clash: 3
    attacks: 5
    wounds: 5
    resolve: 4
    defense: 3
    evasion: 0
    special_rules: [Leader, Standard Bearer, "Impact (3)", Shield]
    broken: true
    lost: 2
    lost_round: 3
  - id: crossbows
    name: {en: Crossbows, ja: 弩兵}
    side: red
    type: infantry
    class: medium
    stands: 3
    files: 3
    at: [17, 8]
    facing: 0
    march: 5
    barrage: 3
    range: 22
    volley: 2
    clash: 1
    attacks: 3
    wounds: 4
    resolve: 2
    defense: 2
    evasion: 0
    special_rules: [Leader, "Armor Piercing (1)"]
  - id: clansmen
    name: {en: Clansmen, ja: 氏族の戦士}
    side: blue
    type: infantry
    class: medium
    stands: 3
    files: 3
    at: [32, 27]
    facing: 180
    march: 6
    volley: 1
    clash: 2
    attacks: 5
    wounds: 4
    resolve: 3
    defense: 2
    evasion: 0
    special_rules: [Leader, Shield, Flurry]
    wounded: 3
  - id: watch
    name: {en: Tower watch, ja: 塔の見張り}
    side: blue
    type: infantry
    class: light
    stands: 3
    files: 3
    facing: 180
    garrison: tower
    occupied_round: 1
    march: 5
    barrage: 3
    range: 20
    volley: 2
    clash: 2
    attacks: 3
    wounds: 4
    resolve: 3
    defense: 1
    evasion: 0
    special_rules: [Leader]
    wounded: 2
record:
  start:
    table: [48, 36]
    round: 1
    readings:
      on_hill: stand
      sees_over: either
      arc: regiment
      obstructing: by_size
      markers_block: true
      out_of_cover: wholly
      cover_when_inside: false
      halo: always
      march_out_reach: wholly
    stand_mm:
      infantry: [66, 66]
      cavalry: [66, 66]
      brute: [66, 66]
      chariot: [66, 132]
      monster: [110, 110]
    type_size: {infantry: 1, cavalry: 2, brute: 2, chariot: 2, monster: 3}
    terrain:
      - id: wood
        preset: forest
        at: [35, 19]
        facing: 0
        name: {en: Forest, ja: 森}
        size: 4
        keywords: [cover, traversable, hindering]
        garrison: null
        shape: {ellipse: [10, 6]}
        colour: "#3f7a45"
        pattern: trees
      - id: tower
        preset: tower
        at: [7, 22]
        facing: 0
        name: {en: Tower, ja: 塔}
        size: 3
        keywords: [obstructing]
        garrison: {defense: 1, capacity: 4}
        shape: {circle: 5}
        colour: "#98543c"
        pattern: turret
      - id: hill
        preset: hill
        at: [17, 6]
        facing: 0
        name: {en: Hill, ja: 丘}
        size: 2
        keywords: [elevated, obstructing]
        garrison: null
        shape:
          polygon: [[3.99, -0.13], [3.68, 0.55], [3.17, 1.11], [2.59, 1.57], [1.99, 1.97], [1.36, 2.35],
            [0.64, 2.7], [-0.2, 2.94], [-1.14, 3], [-2.06, 2.81], [-2.84, 2.4], [-3.41, 1.82], [-3.76, 1.18],
            [-3.94, 0.52], [-4, -0.13], [-3.94, -0.78], [-3.73, -1.43], [-3.31, -2.02], [-2.68, -2.51],
            [-1.9, -2.83], [-1.05, -2.98], [-0.2, -3], [0.63, -2.92], [1.47, -2.77], [2.29, -2.52],
            [3.06, -2.12], [3.67, -1.56], [4, -0.86]]
        colour: "#ab9a6a"
        pattern: contours
    regiments:
      - id: lancers
        name: {en: Lancers, ja: 槍騎兵}
        side: red
        type: cavalry
        class: heavy
        stands: 3
        files: 3
        at: [32, 5]
        facing: 0
        march: 8
        volley: 1
        clash: 3
        attacks: 5
        wounds: 5
        resolve: 4
        defense: 3
        evasion: 0
        special_rules: [Leader, Standard Bearer, "Impact (3)", Shield]
      - id: crossbows
        name: {en: Crossbows, ja: 弩兵}
        side: red
        type: infantry
        class: medium
        stands: 3
        files: 3
        at: [17, 3]
        facing: 0
        march: 5
        barrage: 3
        range: 22
        volley: 2
        clash: 1
        attacks: 3
        wounds: 4
        resolve: 2
        defense: 2
        evasion: 0
        special_rules: [Leader, "Armor Piercing (1)"]
      - id: clansmen
        name: {en: Clansmen, ja: 氏族の戦士}
        side: blue
        type: infantry
        class: medium
        stands: 3
        files: 3
        at: [32, 31]
        facing: 180
        march: 6
        volley: 1
        clash: 2
        attacks: 5
        wounds: 4
        resolve: 3
        defense: 2
        evasion: 0
        special_rules: [Leader, Shield, Flurry]
      - id: watch
        name: {en: Tower watch, ja: 塔の見張り}
        side: blue
        type: infantry
        class: light
        stands: 3
        files: 3
        at: [7, 29.5]
        facing: 180
        march: 5
        barrage: 3
        range: 20
        volley: 2
        clash: 2
        attacks: 3
        wounds: 4
        resolve: 3
        defense: 1
        evasion: 0
        special_rules: [Leader]
  current: 12
  note:
    en: "Red's lancers want to charge the clansmen, and a wood lies between them. Both armies, and all the dice, are invented."
    ja: "赤の槍騎兵は氏族の戦士にチャージしたいところですが、間に森があります。両軍もダイスの目も架空のものです。"
  steps:
    - did: move
      changed:
        - {id: crossbows, at: [17, 8]}
      note: {en: "The crossbows climb the hill, to cover the open ground.", ja: "弩兵が丘に登り、平地に狙いをつけます。"}
    - did: move
      set:
        regiments:
          - id: watch
            name: {en: Tower watch, ja: 塔の見張り}
            side: blue
            type: infantry
            class: light
            stands: 3
            files: 3
            facing: 180
            garrison: tower
            occupied_round: 1
            march: 5
            barrage: 3
            range: 20
            volley: 2
            clash: 2
            attacks: 3
            wounds: 4
            resolve: 3
            defense: 1
            evasion: 0
            special_rules: [Leader]
    - did: move
      changed:
        - {id: clansmen, at: [32, 27]}
      note: {en: The clansmen stop behind the wood on purpose., ja: "氏族の戦士は、わざと森の後ろで止まります。"}
    - did: move
      changed:
        - {id: lancers, at: [32, 13]}
      note:
        en: The shortest way. Step back once and choose line 2 to see the other.
        ja: "最短の道を選びました。1手戻って手順2を選ぶと、もう一方の道を見られます。"
    - {set: {round: 2}}
    - did: move
      changed:
        - {id: lancers, at: [32, 16]}
      rulings:
        - subject: {en: "Lancers → Clansmen", ja: "槍騎兵 → 氏族の戦士"}
          verdict: {en: "Charge on 3+", ja: "3以上で成功"}
          tone: warn
          summary:
            en: "88.9% chance. No Impact and no Inspired."
            ja: "成功率は88.9%です。インパクトアタックもInspiredもありません。"
          reasons:
            - {rule: P2, text: {en: It has line of sight to Clansmen., ja: "氏族の戦士への視線が通っています。"}}
            - rule: P2
              text:
                en: "The closest distance is 11″. With March 8″ it needs 3+ on a D6."
                ja: "最短距離は11″です。マーチが8″なので、D6で3以上が必要です。"
            - rule: X2
              text:
                en: "Standard Bearer: a die that fails is rolled again."
                ja: "Standard Bearer：届かなかったダイスは振り直します。"
            - rule: R3
              text: {en: Its own front rank is in the front arc of Clansmen., ja: "こちらの最前列は、氏族の戦士の正面アークにいます。"}
            - {rule: P2, text: {en: "It runs 11″ straight ahead to contact.", ja: "旋回せずに11″直進してコンタクトします。"}}
            - rule: P2
              text:
                en: "It ends on the front, with 3 stands in contact. This wheel makes the most contact."
                ja: "正面に3スタンドがコンタクトします。コンタクトが最も多くなる旋回です。"
            - rule: P5
              text:
                en: "3 of 3 stands pass through Hindering terrain (Forest). That is half or more, so it has no Impact attacks and is not Inspired."
                ja: "3スタンド中3スタンドがヒンダリング（森）を通ります。半数以上なので、インパクトアタックもInspiredも得られません。"
          lines:
            - {points: [[32, 16], [32, 27]], colour: "#ffffff"}
            - {points: [[28.1, 16], [28.1, 27]], colour: "#8cf5d5", dashed: true}
    - did: charge
      target: clansmen
      changed:
        - {id: lancers, at: [32, 27]}
      note:
        en: "The charge arrives, but the wood is Hindering: there are no Impact attacks."
        ja: "チャージは届きましたが、森はヒンダリングなので、インパクトアタックはありません。"
    - {did: wound, changed: [{id: clansmen, wounded: 3}]}
    - {set: {round: 3}}
    - did: wound
      changed:
        - {id: lancers, at: [33.2992125984252, 27], stands: 2, files: 2, wounded: 1, lost: 1, lost_round: 3}
      note: {en: The clansmen strike back at full strength., ja: "氏族の戦士は、1スタンドも欠けずに反撃します。"}
      rulings:
        - subject: {en: "Crossbows → Tower watch", ja: "弩兵 → 塔の見張り"}
          verdict: {en: "10 shots", ja: 射撃数10}
          tone: good
          summary: {en: "Barrage 3, range 22″.", ja: "Barrage 3、射程22″です。"}
          reasons:
            - rule: V1
              text:
                en: "Every shooting stand has a clear line within the range of 22″."
                ja: "射撃するすべてのスタンドに、射程22″以内の射線が通っています。"
            - rule: X1
              text: {en: "Leader: the Command Stand has Barrage 4.", ja: "Leader：コマンドスタンドのBarrageは4です。"}
            - rule: S1
              text: {en: "Hill raises Crossbows to Size 1 + 2 = 3.", ja: "弩兵は丘の上にいるため、サイズは1＋2＝3です。"}
            - rule: L5
              text:
                en: "A line to any point of Tower reaches Tower watch, whose Size is the piece's (3)."
                ja: "塔のどこかに視線が届けば塔の見張りが見えます。サイズは駐屯地と同じ3です。"
            - rule: V2
              text:
                en: "No stand that fires is nearer than half range (11″); the nearest is 12.77″ away. Barrage stays 3."
                ja: "射程の半分（11″）より近くから射撃するスタンドはありません（最短12.77″）。Barrageは3のままです。"
            - {rule: V3, text: {en: No line passes through Cover., ja: "カバーを通過する射線はありません。"}}
          lines:
            - {points: [[13.1, 8], [0, 21.1]], colour: "#ffffff", dashed: true}
            - {points: [[20.9, 8], [48, 35.1]], colour: "#ffffff", dashed: true}
            - {points: [[14.4, 8], [8.21, 19.81]], colour: "#8cf5d5"}
            - {points: [[17, 8], [8.45, 19.96]], colour: "#8cf5d5"}
            - {points: [[19.6, 8], [8.67, 20.14]], colour: "#8cf5d5"}
    - {did: wound, changed: [{id: watch, wounded: 2}]}
    - did: wound
      changed:
        - {id: lancers, at: [32, 27], stands: 1, files: 1, wounded: 0, lost: 2, broken: true}
      note:
        en: Two stands in one round break the lancers. The short way has cost Red its cavalry.
        ja: "1ラウンドで2スタンドを失い、槍騎兵はブロークンになりました。近道の代償は騎兵でした。"
    - did: move
      changed:
        - {id: lancers, at: [29.52781555018344, 10.326317972397105], facing: 330}
      note: {en: "What if the lancers go round the wood?", ja: "槍騎兵が森を回っていたら、どうなったでしょうか。"}
      after: 3
    - {did: move, changed: [{id: lancers, at: [25.527815550183437, 17.254521202672613]}]}
    - {set: {round: 2}}
    - {did: move, changed: [{id: lancers, at: [25.138439887665392, 20.21212299263913], facing: 15}]}
    - {did: move, changed: [{id: lancers, at: [25.914897022972955, 23.109900471506336]}]}
    - set: {round: 3}
      rulings:
        - subject: {en: "Lancers → Clansmen", ja: "槍騎兵 → 氏族の戦士"}
          verdict: {en: Charge cannot fail, ja: 必ず成功します}
          tone: good
          summary: {en: "100% chance. Impact and Inspired.", ja: "成功率は100%です。インパクトアタックとInspiredを得ます。"}
          reasons:
            - {rule: P2, text: {en: It has line of sight to Clansmen., ja: "氏族の戦士への視線が通っています。"}}
            - rule: P2
              text:
                en: "The closest distance is 4.32″. With March 8″ any roll reaches."
                ja: "最短距離は4.32″です。マーチが8″なので、どの出目でも届きます。"
            - rule: R3
              text:
                en: "Seen from Clansmen, its front rank has 3 stands in the front arc and 1 stand in the right flank arc."
                ja: "こちらの最前列は、氏族の戦士の正面アークに3スタンド、右側面アークに1スタンドいます。"
            - rule: P2
              text:
                en: "It wheels 56.9° right for free, then runs 0.02″ to contact."
                ja: "右へ56.9°旋回し（距離に数えません）、0.02″直進してコンタクトします。"
            - rule: P2
              text:
                en: "It turns 71.9° about the point of contact to lie flush."
                ja: "接点を軸に71.9°回転して、ぴったり整列します。"
            - rule: P2
              text:
                en: "It ends on the front, with 2 stands in contact. This wheel makes the most contact."
                ja: "正面に2スタンドがコンタクトします。コンタクトが最も多くなる旋回です。"
          lines:
            - points: [[22.15, 24.12], [22.88, 25.91], [24.02, 27.46], [25.51, 28.69], [27.26, 29.51]]
              colour: "#ffffff"
            - points: [[29.7, 22.11], [31.08, 22.8], [32.19, 23.87], [32.93, 25.23], [33.25, 27]]
              colour: "#ffffff"
            - {points: [[26.98, 22.82], [28.1, 27]], colour: "#8cf5d5", dashed: true}
    - did: charge
      target: clansmen
      changed:
        - {id: lancers, at: [29.35123897959575, 27], facing: 0}
      note:
        en: "A round later, but over open ground, so Impact counts."
        ja: "1ラウンド遅れましたが、平地を通ったのでインパクトアタックができます。"
    - {did: wound, changed: [{id: clansmen, stands: 1, files: 1, lost: 2, lost_round: 3, broken: true}]}
    - did: wound
      gone: [clansmen]
      note:
        en: The longer way wins the fight. Go to any step and try a line of your own.
        ja: "遠回りが勝ちにつながりました。好きな局面から、自分の手を試してみましょう。"
