title: {en: Water, ja: ウォーター（水）}
chapter: moving
rules: [P6]
text:
  en: >-
    Nobody fights well while wading. With half its stands or more in Water, a regiment's Clash is 1 lower,
    though never below 1.
  ja: 水の中では、うまく戦えません。半数以上のスタンドがウォーターに入っている連隊は、クラッシュが1下がります（最小1）。
task:
  en: March the Spearmen to where their Clash is back to normal.
  ja: クラッシュが元に戻る位置まで、槍兵をマーチさせましょう。
hint:
  en: Two of four is still half. Keep going until the rear rank is out too.
  ja: 4スタンドのうち2スタンドでは、まだ半数です。後列が出るまで進みましょう。
after:
  en: A stand is in terrain as long as any part of it overlaps.
  ja: スタンドは、少しでも重なっていれば、そのテレインに入っていることになります。

ruling: move
regiment: spearmen
goal: {clash_modifier: 0}
solution: {steps: [forward: 5.8]}

table:
  table: [30, 24]
  terrain:
    - {id: pond, preset: pond, at: [15, 8], shape: {ellipse: [13, 7]},
       size: 0, keywords: [traversable, hindering, water]}
  regiments:
    - {id: spearmen, name: {en: Spearmen, ja: 槍兵}, side: red, type: infantry, stands: 4,
       at: [15, 12], files: 2, march: 6, clash: 2, attacks: 4}
    - {id: raiders, name: {en: Raiders, ja: 襲撃隊}, side: blue, type: infantry, stands: 3,
       at: [15, 21], facing: 180, wounds: 4, defense: 1, evasion: 0, resolve: 3}
