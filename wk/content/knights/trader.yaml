knight:
  - id: trader
    name: {en: Trader, pl: Handlarz}
    icon: take-my-money
    printed: true
    health: 8
    resistance: 2
    repair: 2
    exploration: 3
    skills:
      blades: [green, white]
      guns: [green, white, white]
      survival: [green, white]
      negotiation: [blue, blue, green, white]
      tech: [green, white, white]
      aid: [green, white, white]
    kit:
      vehicle: ice-cream-van
      gear: [pistol, leather-jacket, carton-of-smokes]
      supplies: {fuel: 2, ammo: 2}
    abilities:
      - {bonus: prices, by: -1}
      - {bonus: offer, by: 1}
    flavour:
      en: >-
        Samir Haddad's family kept a shop in Sydney for four generations. He regards the Scourge
        as a difficult quarter.
      pl: >-
        Rodzina Samira Haddada od czterech pokoleń prowadziła sklep w Sydney. Dopust to dla niego
        po prostu słabszy kwartał.

personal-upgrade:
  - id: false-floor
    name: {en: False Floor, pl: Podwójna podłoga}
    icon: floor-hatch
    knight: trader
    through-vehicle: true
    abilities:
      - {bonus: cargo, by: 2}
      - on: city
        do: [draw-gear: 1]
    flavour:
      en: Even he has forgotten what is under there.
      pl: Sam już nie pamięta, co tam upchnął.
  - id: import-export
    name: {en: Import–Export, pl: Import–eksport}
    icon: cargo-crane
    knight: trader
    abilities:
      - {bonus: charter-cost, by: -1}
      - on: arrival
        may: true
        do: [gain: {any: 1}, barter: 2]
    flavour:
      en: Rubbish becomes a rarity somewhere around the second day out.
      pl: Mniej więcej drugiego dnia rejsu złom staje się towarem z importu.
  - id: everyone-has-a-price
    name: {en: Everyone Has a Price, pl: Każdy ma swoją cenę}
    icon: price-tag
    knight: trader
    aquatic: true
    abilities:
      - on: fight-start
        when: {enemy: [human, mutant], unless: {enemy: boss}}
        cost: {value: 1}
        do: [gain: {xp: 1}, escape]
    flavour:
      en: They came to rob him and left with a loyalty card.
      pl: Przyszli go obrabować, a odeszli z kartą stałego klienta.
  - id: overheads
    name: {en: Overheads, pl: Koszty własne}
    icon: abacus
    knight: trader
    abilities:
      - on: roll
        cost: {any: 1}
        do: [boon: {bonus: successes, by: 1}]
    flavour:
      en: There are no problems, his grandmother said, only expenses.
      pl: Babka mawiała, że nie ma kłopotów, są tylko wydatki.
