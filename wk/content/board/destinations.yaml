destination:
  - id: tasmania
    name: {en: Tasmania, pl: Tasmania, pl-to: na Tasmanię, pl-at: na Tasmanii}
    icon: pine-tree
    scene: [tasmania]
    printed: true
    terrain: mountains
    flavour:
      en: Near, green and full of things that have not read the field guides.
      pl: Bliska, zielona i pełna stworzeń, które nie czytały żadnego atlasu.
  - id: trash-city
    name: {en: Trash City, pl: Miasto Śmieci, pl-to: do Miasta Śmieci, pl-at: w Mieście Śmieci}
    icon: control-tower
    scene: [trash-city]
    printed: true
    terrain: highway
    city: true
    flavour:
      en: Everything the old world threw away, with a tower on top and a queue for the stairs.
      pl: Wszystko, co wyrzucił stary świat, z wieżą na szczycie i kolejką do schodów.
  - id: new-zealand
    name: {en: New Zealand, pl: Nowa Zelandia, pl-to: do Nowej Zelandii, pl-at: w Nowej Zelandii}
    icon: kiwi-bird
    scene: [new-zealand]
    printed: true
    terrain: mountains
    city: true
    flavour:
      en: A long way off, and busy with plans that include you.
      pl: Leży daleko i snuje plany, w których jest miejsce także dla ciebie.
  - id: solomon-islands
    name: {en: Solomon Islands, pl: Wyspy Salomona, en-to: to the Solomon Islands, en-at: in the Solomon Islands, pl-to: na Wyspy Salomona, pl-at: na Wyspach Salomona}
    icon: island
    scene: [solomon-islands]
    printed: true
    terrain: scrub
    flavour:
      en: Three wars left their iron here. Something large has been stacking it.
      pl: Trzy wojny zostawiły tu swoje żelastwo. Coś dużego układa je w stosy.
  - id: new-guinea
    name: {en: New Guinea, pl: Nowa Gwinea, pl-to: na Nową Gwineę, pl-at: na Nowej Gwinei}
    icon: burning-forest
    scene: [new-guinea]
    printed: true
    terrain: scrub
    city: true
    flavour:
      en: It grows as fast as it burns. Captains take the fare in advance.
      pl: Odrasta równie szybko, jak płonie. Kapitanowie biorą zapłatę z góry.
  - id: project-x
    name: {en: Project X, pl: Projekt X, en-at: at Project X, pl-to: do Projektu X, pl-at: w Projekcie X}
    icon: radar-dish
    scene: [project-x]
    printed: true
    flavour:
      en: Every chart has a stain in the same spot.
      pl: Na każdej mapie plama wypada w tym samym miejscu.
