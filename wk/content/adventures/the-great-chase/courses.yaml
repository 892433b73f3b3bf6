# A course keeps the distance fair; chance then shifts each checkpoint within its stretch.
task:
  - id: chase-sunrise
    pile: chase-courses
    name: {en: The Sunrise Course, pl: Trasa wschodnia}
    icon: sunrise
    scene: [highway, dawn, signpost]
    text:
      en: >-
        Over the Tasman and up the coast, with the sun in your eyes until Cairns.
      pl: >-
        Przez Morze Tasmana i w górę wybrzeża, aż do Cairns pod słońce.
    setup:
      - {put-figure: chase-11, on: {space: [k8, l8, l9, l10]}}
      - {put-figure: chase-12, on: {space: [tasmania]}}
      - {put-figure: chase-13, on: {space: [new-zealand]}}
      - {put-figure: chase-14, on: {space: [l6, m6, n6, n7]}}
      - {put-figure: chase-15, on: {space: [solomon-islands, new-guinea]}}
      - {put-figure: chase-16, on: {space: [m4, m5]}}

  - id: chase-sunset
    pile: chase-courses
    name: {en: The Sunset Course, pl: Trasa zachodnia}
    icon: sunset
    scene: [cliffs, dusk, signpost]
    text:
      en: >-
        Across the Nullarbor and round by the north. There is one bend in the first week.
      pl: >-
        Przez Nullarbor i dookoła północą. W pierwszym tygodniu jest jeden zakręt.
    setup:
      - {put-figure: chase-11, on: {space: [d10, e10, f10]}}
      - {put-figure: chase-12, on: {space: [project-x]}}
      - {put-figure: chase-13, on: {space: [trash-city]}}
      - {put-figure: chase-14, on: {space: [h4, i4, j4, k4]}}
      - {put-figure: chase-15, on: {space: [solomon-islands]}}
      - {put-figure: chase-16, on: {space: [o9, o10, m12]}}

  - id: chase-guts
    pile: chase-courses
    name: {en: Up the Guts, pl: Przez sam środek}
    icon: desert
    scene: [uluru, glare, signpost]
    text:
      en: >-
        Straight through the middle, out the other side, and back the long way.
      pl: >-
        Prosto przez interior, na drugą stronę i z powrotem okrężną drogą.
    setup:
      - {put-figure: chase-11, on: {space: [h5, h6, j4]}}
      - {put-figure: chase-12, on: {space: [solomon-islands]}}
      - {put-figure: chase-13, on: {space: [new-zealand]}}
      - {put-figure: chase-14, on: {space: [k10, k11, l12]}}
      - {put-figure: chase-15, on: {space: [tasmania, project-x]}}
      - {put-figure: chase-16, on: {space: [h10, k12]}}

  - id: chase-corkscrew
    pile: chase-courses
    name: {en: The Corkscrew, pl: Korkociąg}
    icon: corkscrew
    scene: [mountains, day, signpost]
    text:
      en: >-
        Laid out after the committee's annual dinner. It doubles back twice.
      pl: >-
        Wytyczona po dorocznym bankiecie komitetu. Dwa razy zawraca.
    setup:
      - {put-figure: chase-11, on: {space: [h10, i9, i8]}}
      - {put-figure: chase-12, on: {space: [tasmania, project-x]}}
      - {put-figure: chase-13, on: {space: [trash-city]}}
      - {put-figure: chase-14, on: {space: [e3, f3, g3, h4]}}
      - {put-figure: chase-15, on: {space: [new-guinea]}}
      - {put-figure: chase-16, on: {space: [m4, m5]}}

  - id: chase-wet
    pile: chase-courses
    name: {en: The Wet, pl: Pora deszczowa}
    icon: raining
    scene: [jungle, rain, signpost]
    text:
      en: North until it rains, then right. Competitors are advised to drill a hole in the floor.
      pl: Na północ, aż zacznie padać, potem w prawo. Zaleca się wywiercić dziurę w podłodze.
    setup:
      - {put-figure: chase-11, on: {space: [h4, h5, h6]}}
      - {put-figure: chase-12, on: {space: [trash-city]}}
      - {put-figure: chase-13, on: {space: [new-guinea]}}
      - {put-figure: chase-14, on: {space: [k4, l4, l5, n6]}}
      - {put-figure: chase-15, on: {space: [solomon-islands]}}
      - {put-figure: chase-16, on: {space: [o9, o10, m12]}}

  - id: chase-widdershins
    pile: chase-courses
    name: {en: Widdershins, pl: Pod prąd}
    icon: anticlockwise-rotation
    scene: [coast, dusk, signpost]
    text:
      en: The whole way round, backwards. The map was printed from the wrong side of the plate.
      pl: Pełne kółko, tylko wspak. Mapę odbito ze złej strony matrycy.
    setup:
      - {put-figure: chase-11, on: {space: [m10, m12, n10]}}
      - {put-figure: chase-12, on: {space: [solomon-islands]}}
      - {put-figure: chase-13, on: {space: [new-guinea]}}
      - {put-figure: chase-14, on: {space: [e3, f3, h3]}}
      - {put-figure: chase-15, on: {space: [trash-city]}}
      - {put-figure: chase-16, on: {space: [b8, c10]}}
