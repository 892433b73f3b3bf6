numbers:
  dice:  # successes on each face; x is a botch (L16)
    white: [x, 0, 0, 1, 1, 2]
    green: [x, 0, 1, 1, 1, 2]
    blue: [0, 0, 1, 1, 2, 2]
    red: [x, 1, 1, 2, 2, 3]
  sea-die: [two-breaches, breach, breach, water, water, hindrance, hindrance, threat]  # D2
  entry-costs: {highway: 1, city: 1, desert: 2, scrub: 2, mountains: 3, crater: 3}  # L4
  upgrade-xp: [2, 6, 12, 20, 30]  # L30
  starting-gear: 3  # L1
  starting-weapons: 2
  starting-supplies: 4
  wreck-speed: 2  # L27
  market-offer: 3  # L13
  camp-healing: 1  # L12
  wounds-per-treatment: 2  # L12, L13
  injury-price: 5
  repairs-per-value: 2
  broken-armour: 2  # L21
  cutter:
    id: cutter
    name: {en: Cutter, pl: Kuter, pl-object: Kuter}
    icon: sailboat
    printed: true
    weight: medium
    hull: 4
    cost: 2
    speed: 0
    flavour:
      en: There is always another one, and it always smells the same.
      pl: Zawsze znajdzie się następny i zawsze pachnie tak samo.
  passage:  # L33: the Cutter's values, for any vehicle, free
    id: passage
    name: {en: "Stranger's Boat", pl: Cudza łódź, pl-object: Cudzą łódź}
    icon: fishing-boat
    weight: medium
    hull: 4
    cost: 0
    speed: 0
    abilities:
      - {bonus: sea-dice, by: 1}
    flavour:
      en: You bail, they steer, and nobody asks for names.
      pl: Ty wybierasz wodę, oni sterują, nikt nie pyta o imiona.
  encounter-option:  # every open adventure has it (M6)
    id: encounters
    name: {en: Encounter cards, pl: Karty spotkań}
    values:
      - id: own
        name: {en: "The adventure's", pl: Z przygody}
        text:
          en: They do what this adventure has in store for them.
          pl: Działają tak, jak przewiduje ta przygoda.
      - id: random
        name: {en: Random scenes, pl: Losowe sceny}
        text:
          en: Each brings a scene that fits the place, and none comes twice.
          pl: Każda przynosi scenę pasującą do miejsca i żadna się nie powtarza.
      - id: ignored
        name: {en: Ignored, pl: Pomijane}
        text:
          en: Nothing happens, so the game is a little quicker.
          pl: Nic się nie dzieje, więc gra toczy się nieco szybciej.
