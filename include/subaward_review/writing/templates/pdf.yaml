# The look of each PDF, by tag or class. Sizes are in points, and the settings are ReportLab's.
#   text:   paragraph styles. An element inherits them from those around it, and the innermost wins.
#   gaps:   the space after an element.
#   tables: table commands, each with its first and last cell as [column, row].
colours: [&ink "#1b2430", &navy "#16365c", &rule "#c9d2dd", &tint "#f2f5f9", &grey "#5b6776", &green "#1c6b45", &amber "#9a5200"]

letter:
  margins: [78, 66]
  repeatable: true
  rule: {color: *rule, spaceAfter: 8}
  table: {spaceBefore: 4}
  text:
    body: {font: plain, fontSize: 10.5, leading: 14.5, spaceAfter: 8, textColor: *ink}
    p: {whole: true}
    h1: {font: bold, fontSize: 17, leading: 21, spaceAfter: 12, textColor: *navy, keepWithNext: 1}
    h2: &heading {font: bold, fontSize: 12.5, leading: 16, spaceBefore: 16, textColor: *navy, keepWithNext: 1}
    h3: *heading
    h4: *heading
    h5: *heading
    h6: *heading
    ul: &list {leftIndent: 14, spaceAfter: 4}
    ol: *list
    h1 + ul: {leftIndent: 0}
    blockquote: &quote {font: fixed, fontSize: 8.5, leading: 11.5, leftIndent: 6, rightIndent: 6, backColor: *tint,
      borderPadding: 6, spaceBefore: 12, spaceAfter: 15, whole: true}
    pre: *quote
    table: {fontSize: 9.5, leading: 12}
    th: {font: bold}
    "text-align:right": {alignment: 2}
  gaps: {table: 8, ul: 4, ol: 4, h1 + ul: 10}
  tables:
    table:
      - [GRID, [0, 0], [-1, -1], 0.5, *rule]
      - [BACKGROUND, [0, 0], [-1, 0], *tint]
      - [VALIGN, [0, 0], [-1, -1], TOP]

packet:
  margins: [50, 50]
  repeatable: false
  rule: {color: *rule}
  table: {splitInRow: 1}
  text:
    body: {font: plain, fontSize: 9.5, leading: 13, textColor: *ink}
    h1: {font: bold, fontSize: 19, leading: 23, textColor: *navy}
    h2: {font: bold, fontSize: 11.5, leading: 15, textColor: *navy}
    section: {spaceBefore: 13, spaceAfter: 5, keepWithNext: 1}
    lead: {fontSize: 11, leading: 15}
    strong: {font: bold}
    quiet: &quiet {fontSize: 8.5, leading: 11.5, textColor: *grey}
    th: *quiet
    small: {fontSize: 7.5, leading: 9.5}
    right: {alignment: 2}
    grey: {textColor: *grey}
    green: {textColor: *green}
    amber: {textColor: *amber}
    below: {spaceBefore: 3}
    above: {spaceAfter: 5}
    apart: {spaceBefore: 12}
    finding: {spaceAfter: 3}
  gaps: {facts: 8, gauges: 4, reason: 22, sheet: 10, history: 10}
  # The height, fill and outline of each.
  rectangles:
    track: [7, "#e4e9f0", null]
    before: [7, "#8fa6c2", null]
    billed: [7, *navy, null]
    over: [7, *amber, null]
    tick: [9, null, *ink]
  tables:
    table:
      - [VALIGN, [0, 0], [-1, -1], TOP]
      - [LEFTPADDING, [0, 0], [0, -1], 0]
      - [RIGHTPADDING, [-1, 0], [-1, -1], 0]
    ruled:
      - [LINEBELOW, [0, 0], [-1, -1], 0.4, *rule]
      - [TOPPADDING, [0, 0], [-1, -1], 2]
    masthead: [[BOTTOMPADDING, [0, 0], [-1, -1], 9]]
    facts: [[LINEABOVE, [0, 0], [-1, 0], 1.2, *navy], [TOPPADDING, [0, 0], [-1, -1], 7]]
    outcome:
      - [BACKGROUND, [0, 0], [-1, -1], *tint]
      - [LEFTPADDING, [0, 0], [-1, -1], 9]
      - [RIGHTPADDING, [0, 0], [-1, -1], 9]
      - [TOPPADDING, [0, 0], [-1, -1], 9]
      - [BOTTOMPADDING, [0, 0], [-1, -1], 9]
    PAY: [[LINEBEFORE, [0, 0], [0, -1], 3, *green]]
    HOLD: [[LINEBEFORE, [0, 0], [0, -1], 3, *amber]]
    gauges: [[TOPPADDING, [0, 0], [-1, -1], 1]]
    ticks: [[TOPPADDING, [0, 0], [-1, -1], 2]]
    reason: [[LINEBELOW, [1, 0], [1, 0], 0.6, *rule], [TOPPADDING, [0, 0], [-1, -1], 15]]
    signing:
      - [LINEABOVE, [0, 1], [0, 1], 0.6, *ink]
      - [LINEABOVE, [2, 1], [2, 1], 0.6, *ink]
      - [LINEABOVE, [4, 1], [4, 1], 0.6, *ink]
      - [LEFTPADDING, [0, 0], [-1, -1], 0]
    sheet:
      - [GRID, [0, 0], [-1, -1], 0.3, *rule]
      - [LEFTPADDING, [0, 0], [-1, -1], 3]
      - [RIGHTPADDING, [0, 0], [-1, -1], 3]
