// How the paper looks, and how it gets at what paper/build.py draws from results/.

#let facts = json(bytes(sys.inputs.facts))
#let tables = json(bytes(sys.inputs.tables))

#let cell(text) = {
  let parts = text.replace(regex("(^|[ (])-(\d)"), it => it.captures.join("−")).split("`")
  for (index, part) in parts.enumerate() { if calc.odd(index) { raw(part) } else { part } }
}

// `words` is how many columns on the left hold words and not numbers.
#let results(name, caption, words: 1, placement: auto) = {
  let (head, ..rows) = tables.at(name)
  let grid = table(
    columns: head.len(),
    align: (column, _) => bottom + if column < words { left } else { right },
    stroke: none,
    inset: (x: 5pt, y: 2.6pt),
    table.hline(stroke: 0.7pt),
    table.header(..head.map(each => strong(cell(each)))),
    table.hline(stroke: 0.4pt),
    ..rows.flatten().map(cell),
    table.hline(stroke: 0.7pt),
  )
  let body = { set text(8.8pt); set par(justify: false); grid }
  [#figure(body, caption: caption, kind: table, placement: placement)#label(name)]
}

#let drawing(name, caption) = [
  #figure(image(name + ".svg", width: 100%), caption: caption, placement: auto)#label(name + "-figure")
]

#let article(title: "", abstract: [], body) = {
  set document(title: title, date: none, keywords: sys.inputs.checksum)
  set page("a4", margin: (x: 2.2cm, y: 2.3cm), numbering: "1")
  set text(10.3pt, font: "Libertinus Serif", lang: "en", region: "gb")
  set par(justify: true, leading: 0.58em, spacing: 0.95em)
  set heading(numbering: "1.1")
  show heading.where(level: 1): set text(12.5pt)
  show heading.where(level: 2): set text(10.8pt)
  show figure.where(kind: table): set figure.caption(position: top)
  show figure.caption: it => align(left, text(9.3pt, it))
  align(center)[
    #text(17pt, weight: "bold", hyphenate: false, par(justify: false, title))
    The rlbdd project
  ]
  pad(x: 1.2cm, y: 0.3cm, text(9.8pt)[*Abstract.* #abstract])
  body
}
