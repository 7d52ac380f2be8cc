title: {en: Clash and Morale, ja: クラッシュとモラル}
chapter: basics
rules: [F1, F4]
text:
  en: >-
    In a Clash, each stand that touches the enemy rolls its Attacks, and every other rolls one die. They hit on
    the Clash value. Then each wound costs a Morale die against Resolve, and each failure is one wound more.
  ja: クラッシュでは、敵とコンタクトしているスタンドがアタックの数だけ、それ以外は1個ずつダイスを振り、クラッシュの値以下でヒットします。受けた側はウンズの数だけリゾルブでモラルを判定し、失敗した分だけウンズが増えます。
task:
  en: The Spearmen have Attacks 4. How many dice do they roll?
  ja: 槍兵のアタックは4です。ダイスは何個振りますか？
hint:
  en: Two stands touch the Raiders, and two do not.
  ja: 襲撃隊とコンタクトしているのは2スタンドで、残りの2スタンドはしていません。
after:
  en: >-
    A regiment that loses half its stands in one round is Broken, and close to being destroyed. The Rally action
    ends that.
  ja: 1ラウンドにスタンドの半数を失った連隊はブロークンになり、撃破の一歩手前です。ラリーのアクションで回復します。

ruling: clash
regiment: spearmen
target: raiders
predict: attacks
choices: [4, 8, 10, 16]

table:
  table: [30, 24]
  regiments:
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, stands: 4, files: 2, at: [15, 13],
       clash: 2, attacks: 4}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3, at: [15, 13], facing: 180,
       defense: 2, evasion: 0, wounds: 4, resolve: 3}
