# The party builds four of these. Some wait on a vote, and some on a chapter's side goal.
building:
  - id: swallow-cistern
    campaign: swallow
    name: {en: Rain Tanks, pl: Zbiorniki na deszczówkę}
    icon: water-tank
    structure: tanks
    scene: [quay, rain, water-tank]
    setup: [gain: {water: 1}]
    abilities:
      - {bonus: free-water, by: 1}
    flavour: {en: "On wheels, so as to be legal.", pl: "Na kółkach, żeby było zgodnie z prawem."}

  - id: swallow-still
    campaign: swallow
    name: {en: Kelp Still, pl: Destylarnia wodorostów}
    icon: oil-drum
    structure: still
    scene: [coast, day, barrels]
    setup: [gain: {fuel: 2}]
    flavour:
      en: Engines run on it. Two of the old men do too.
      pl: Chodzą na tym silniki. Oraz dwóch staruszków.

  - id: swallow-forge
    campaign: swallow
    name: {en: Forge, pl: Kuźnia}
    icon: anvil
    structure: forge
    scene: [garage, mechanic]
    setup: [{draw-gear: 1, working: true}]
    flavour:
      en: You get whatever the apprentices have been learning on.
      pl: Dostajesz to, na czym akurat uczyli się czeladnicy.

  - id: swallow-school
    campaign: swallow
    name: {en: School Tent, pl: Szkoła pod namiotem}
    icon: open-book
    structure: school
    scene: [camp, day, tent, child]
    setup: [gain: {xp: 2}]
    flavour:
      en: You are asked to give a talk, and the questions are very hard.
      pl: Proszą cię o pogadankę, a pytania są bardzo trudne.

  - id: swallow-mast
    campaign: swallow
    name: {en: Wireless Mast, pl: Maszt radiowy}
    icon: radio-tower
    structure: mast
    scene: [cliffs, dusk, radio-mast]
    when: {deed: swallow-bearing}
    setup: [rumour: 1]
    abilities:
      - {prevent: threat, limit: game}
    flavour:
      en: Juno hears everything now, and passes on what is good for you.
      pl: Juno słyszy teraz wszystko i przekazuje to, co wam się przyda.

  - id: swallow-pilot
    campaign: swallow
    name: {en: Pilot's Hut, pl: Budka pilota}
    icon: compass
    structure: lookout
    scene: [quay, fog, hut, fisher]
    when: {deed: swallow-chart}
    abilities:
      - {bonus: hindrances, by: -1}
    flavour:
      en: Bea Dunn's chart is on the wall, and nobody sails without reciting it.
      pl: Na ścianie wisi mapa Bei Dunn i nikt nie wypływa, póki jej nie wyrecytuje.

  - id: swallow-infirmary
    campaign: swallow
    name: {en: Infirmary, pl: Lazaret}
    icon: hospital-cross
    structure: infirmary
    scene: [quack, medic]
    when: {deed: swallow-doctor}
    setup: [gain: {meds: 1}]
    abilities:
      - {bonus: health, by: 1}
    flavour:
      en: Forty-two clean beds. Dr Anand would not hear of forty.
      pl: Czterdzieści dwa czyste łóżka. O czterdziestu doktor Anand nie chciała słyszeć.

  - id: swallow-grove
    campaign: swallow
    name: {en: Lemon Grove, pl: Gaj cytrynowy}
    icon: lemon
    structure: grove
    scene: [orchard, day]
    when: {chapters: 3, unless: {deed: swallow-drained}}
    abilities:
      - {prevent: contamination, up-to: 1, limit: round}
      - {bonus: meds-healing, by: 1}
    flavour:
      en: Idris had cuttings all along, in the cellar, under a lamp.
      pl: Idris cały czas miał sadzonki, w piwnicy, pod lampką.

  - id: swallow-tower
    campaign: swallow
    name: {en: Stone Tower, pl: Kamienna wieża}
    icon: lighthouse
    structure: tower
    scene: [lighthouse, night]
    when: {deed: swallow-rooted}
    abilities:
      - {prevent: lost, limit: game}
    flavour:
      en: It shows the channel in any sea. If the worst comes, it will save lives on the bar.
      pl: Wskazuje przejście przy każdej fali. Jeśli dojdzie do najgorszego, ocali ludzi na mieliźnie.

  - id: swallow-houses
    campaign: swallow
    name: {en: Empty Houses, pl: Puste domy}
    icon: village
    structure: houses
    scene: [township, dawn]
    when: {deed: swallow-rooted}
    setup: [gain: {any: 1}]
    flavour:
      en: Roofs and full larders for eighty-one. At the end, they make up for one lost chapter.
      pl: Dachy i pełne spiżarnie dla osiemdziesięciu jeden osób. Na końcu wyrównają jeden przegrany rozdział.

  - id: swallow-slipway
    campaign: swallow
    name: {en: Slipway, pl: Pochylnia}
    icon: sailboat
    structure: slipway
    scene: [quay, day, ship-cutter]
    when: {deed: swallow-afloat}
    abilities:
      - {bonus: charter-cost, by: -1}
    flavour:
      en: Every skipper on the coast owes the town for a scraped bottom.
      pl: Każdy szyper na wybrzeżu jest miasteczku coś winien za skrobanie dna.

  - id: swallow-lifeboat
    campaign: swallow
    name: {en: Lifeboat, pl: Łódź ratunkowa}
    icon: canoe
    structure: boathouse
    scene: [coast, storm, rowboat]
    when: {deed: swallow-afloat}
    abilities:
      - {prevent: breach, up-to: 2, limit: game}
    flavour:
      en: Twelve oars, drilled on Sundays. Should the Swallow strike, somebody can go out to her.
      pl: >-
        Dwanaście wioseł, ćwiczenia co niedzielę. Gdyby „Jaskółka” weszła na mieliznę, będzie komu po
        nią płynąć.

  - id: swallow-crane
    campaign: swallow
    name: {en: Floating Crane, pl: Dźwig pływający}
    icon: crane
    structure: crane
    scene: [quay, dawn, ship-barge]
    when: {marked: swallow-fallen}
    abilities:
      - {bonus: repair, by: 1}
    flavour:
      en: It goes round the coast, and every fallen port stands again.
      pl: Opływa wybrzeże i każdy zburzony port znów stoi.
