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
    builds:
      - id: reactor
        name: {en: Reactor, pl: Reaktor}
        text:
          en: Soak up radiation, run on it, and let it out before it is too late.
          pl: Chłoń promieniowanie, czerp z niego siłę i wypuść je, zanim będzie za późno.
      - id: changeling
        name: {en: Changeling, pl: Odmieniec}
        text:
          en: Fight with bare hands, shed what hurts, and see what is underneath.
          pl: Walcz gołymi rękami, zrzucaj, co boli, i zobacz, co jest pod spodem.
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
    build: reactor
    aquatic: true
    abilities:
      - on: gained
        do: [radiation: 1]
      - on: fight-start
        when: {knight: irradiated}
        may: true
        do:
          - for-each: radiation
            do: [strike: 2]
          - cleanse: 2
          - gain: {xp: 1}
    flavour:
      en: Tick asks friends to look away, and everyone else to come closer.
      pl: Przyjaciół Tik prosi, żeby zamknęli oczy. Resztę, żeby podeszła bliżej.
  - id: inner-warmth
    name: {en: Inner Warmth, pl: Wewnętrzne ciepło}
    icon: regeneration
    knight: crater-child
    build: reactor
    after: flashover
    abilities:
      - on: turn-start
        when: {knight: irradiated}
        do: [heal: 1, mend-gear: 1]
      - on: move-end
        when: {knight: irradiated}
        limit: round
        do: [gain: {fuel: 1}]
    flavour:
      en: The cuts close by morning, though not always in the same place.
      pl: Rany zarastają do rana, choć nie zawsze tym, czym powinny.
  - id: critical-mass
    name: {en: Critical Mass, pl: Masa krytyczna}
    icon: atom-core
    knight: crater-child
    build: reactor
    after: inner-warmth
    aquatic: true
    abilities:
      - on: turn-start
        when: {knight: irradiated, unless: {during: finale}}
        do: [again: move]
      - on: round-end
        do: [radiation: 1]
      - {bonus: successes, by: 1, when: {knight: irradiated}}
    flavour:
      en: Tick has stopped sleeping, and the counter has stopped clicking. Now it hums.
      pl: Tik już nie sypia, a licznik już nie tyka. Teraz buczy.

  - id: webbed-fingers
    name: {en: Webbed Fingers, pl: Błony między palcami}
    icon: frog-foot
    knight: crater-child
    build: changeling
    aquatic: true
    abilities:
      - {perk: aquatic}
      - {dice: [red, green], when: {attack: unarmed}}
      - on: victory
        when: {tactic: close-in}
        do: [gain: {water: 1, xp: 1}]
    flavour:
      en: They came up overnight, after a long look at the sea.
      pl: Wyrosły przez jedną noc, po dłuższym patrzeniu na morze.
  - id: moulting
    name: {en: Moulting, pl: Wylinka}
    icon: transform
    knight: crater-child
    build: changeling
    after: webbed-fingers
    abilities:
      - {bonus: health, by: 2}
      - on: camp
        do: [heal: 2, cure: 1]
      - on: come-round
        do: [cure: 1, radiation: 1]
    flavour:
      en: Tick has been buried twice. Both times it was only the outside.
      pl: Tik ma już dwa groby. W obu leży tylko wierzchnia warstwa.
  - id: imago
    name: {en: Imago, pl: Imago}
    icon: fairy-wings
    knight: crater-child
    build: changeling
    after: moulting
    aquatic: true
    abilities:
      - on: fight-start
        do:
          - for-each: upgrade
            do: [strike: 1]
      - on: pause
        when: {at: australia}
        do: [shift: 2]
      - {prevent: lost}
    flavour:
      en: The last skin split down the back, and what was folded there took an hour to dry.
      pl: Ostatnia skóra pękła na plecach. To, co było pod nią złożone, schło przez godzinę.
