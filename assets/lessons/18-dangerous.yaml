title: {en: Dangerous, ja: デンジャラス（危険）}
chapter: moving
rules: [P4]
text:
  en: Roll one die for each stand that crosses Dangerous terrain. Every 6 is a wound.
  ja: デンジャラスのテレインを通る1スタンドにつき、ダイスを1個振ります。6が出るたびに1ウンズを受けます。
task:
  en: The Spearmen march along the arrow. How many dice do they roll?
  ja: 槍兵が矢印のとおりにマーチします。ダイスは何個振るでしょうか？
hint:
  en: Follow each stand forward, the rear ones too. Clipping the ruins counts.
  ja: 後列も含めて、1スタンドずつ前へたどってみましょう。廃墟をかすめるだけでも数えます。
after:
  en: Only the stands that cross it roll. These wounds cause no Morale test.
  ja: 振るのは、実際に通ったスタンドの分だけです。このウンズではモラルテストを行いません。

ruling: move
regiment: spearmen
steps: [forward: 6]
predict: dice
choices: [1, 2, 3, 6]

table:
  table: [30, 24]
  terrain:
    - {id: ruins, preset: ruins, at: [10, 12.5], shape: {rectangle: [6, 4]},
       size: 2, keywords: [traversable, cover, dangerous]}
  regiments:
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, stands: 6,
       at: [15, 10], march: 6}
