certainty.measure_again: {en: Measure again, ja: 測り直す場所}
certainty.close_call:
  en: "Close call: it hangs on less than {close}."
  ja: "際どい判定です。{close}未満の差で結果が変わります。"
certainty.blocker:
  en: "The edge of {first}, where the line passes it."
  ja: "{first}の縁（視線がかすめる場所）を測り直してください。"
certainty.arc:
  en: "The facing of {first}: {second} is within {close} of the limit of its arc."
  ja: "{first}の向きを測り直してください。{second}はアークの境界から{close}以内です。"
certainty.edge:
  en: "Which stands of {first} are on {second}: less than {close} decides it."
  ja: "{first}のどのスタンドが{second}に乗っているかを確認してください。{close}未満の差で変わります。"
certainty.range:
  en: "The distance from {first} to {second}: a line is within {close} of the range."
  ja: "{first}から{second}までの距離を測り直してください。射程との差が{close}未満の射線があります。"
certainty.half_range:
  en: "The distance from {first} to {second}: a stand is within {close} of half range."
  ja: "{first}から{second}までの距離を測り直してください。射程の半分との差が{close}未満のスタンドがあります。"
certainty.cover:
  en: "The edge of {first}: less than {close} decides whether a line avoids its Cover."
  ja: "{first}の縁を測り直してください。射線がカバーを避けられるかどうかが{close}未満の差で変わります。"
certainty.reading:
  en: "{reading}: with “{value}”, {outcome}."
  ja: "「{reading}」を「{value}」と解釈すると、{outcome}。"
certainty.no_reading: {en: No other reading changes this verdict., ja: 解釈を変えても、この判定は変わりません。}
