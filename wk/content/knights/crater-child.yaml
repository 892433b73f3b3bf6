knight:
  - id: crater-child
    name: {en: Crater Child, pl: Dziecko Krateru}
    icon: cowled
    health: 10
    resistance: 2
    repair: 1
    exploration: 2
    skills:
      blades: [red, white]
      guns: [green, white]
      survival: [blue, green, white]
      negotiation: [white, white]
      tech: [green, white]
      aid: [green, white]
    kit:
      vehicle: dune-buggy
      gear: [slingshot, bin-lid, first-aid-tin]
      supplies: {fuel: 2, meds: 2}
    abilities:
      - {perk: cross-craters}
      - {bonus: dice, by: 1, when: {knight: irradiated}}
      - on: roll
        may: true
        limit: round
        do: [boon: {dice: [red]}, radiation: 1]
    flavour:
      en: >-
        Tick was found on the warm glass and named after the noise that the counter made. They are
        grown now, and handy to read by.
      pl: >-
        Tik znaleziono na ciepłym szkliwie, a imię podpowiedział licznik Geigera. Dziś jest już
        dorosłe i można przy nim czytać po ciemku.

personal-upgrade:
  - id: flashover
    name: {en: Flashover, pl: Rozbłysk}
    icon: radiations
    knight: crater-child
    aquatic: true
    abilities:
      - on: fight-start
        when: {knight: irradiated}
        may: true
        do:
          - for-each: radiation
            do: [strike: 1]
          - cleanse: 2
    flavour:
      en: Tick asks friends to look away, and everyone else to come closer.
      pl: Przyjaciół Tik prosi, żeby zamknęli oczy. Resztę, żeby podeszła bliżej.
  - id: webbed-fingers
    name: {en: Webbed Fingers, pl: Błony między palcami}
    icon: frog-foot
    knight: crater-child
    aquatic: true
    abilities:
      - {perk: aquatic}
      - {perk: brawler}
    flavour:
      en: They came up overnight, after a long look at the sea.
      pl: Wyrosły przez jedną noc, po dłuższym patrzeniu na morze.
  - id: inner-warmth
    name: {en: Inner Warmth, pl: Wewnętrzne ciepło}
    icon: regeneration
    knight: crater-child
    abilities:
      - on: turn-start
        when: {knight: irradiated}
        do: [heal: 1]
    flavour:
      en: The cuts close by morning, though not always in the same place.
      pl: Rany zarastają do rana, choć nie zawsze tym, czym powinny.
  - id: moulting
    name: {en: Moulting, pl: Wylinka}
    icon: transform
    knight: crater-child
    abilities:
      - {bonus: health, by: 2}
      - on: come-round
        do: [cure: 1, radiation: 1]
    flavour:
      en: Tick has been buried twice. Both times it was only the outside.
      pl: Tik ma już dwa groby. W obu leży tylko wierzchnia warstwa.
