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
    builds:
      - id: merchant
        name: {en: Merchant, pl: Kupiec}
        text:
          en: >-
            Turn a profit on every crossing, and keep it: a full purse opens doors.
          pl: Zarabiaj na każdym rejsie i nie wydawaj, bo pełna kiesa otwiera drzwi.
      - id: fixer
        name: {en: Fixer, pl: Załatwiacz}
        text:
          en: >-
            Spend it as it comes: buy successes, buy off enemies, and hire the rest.
          pl: >-
            Wydawaj od ręki: kupuj sukcesy, przekupuj wrogów, a do reszty najmij ludzi.
    flavour:
      en: >-
        Samir Haddad's family kept a shop in Sydney for four generations. He regards the Scourge
        as a difficult quarter.
      pl: >-
        Rodzina Samira Haddada od czterech pokoleń prowadziła sklep w Sydney. Dopust to dla niego
        po prostu słabszy kwartał.

personal-upgrade:
  - id: import-export
    name: {en: Import–Export, pl: Import–eksport}
    icon: cargo-crane
    knight: trader
    build: merchant
    abilities:
      - {bonus: charter-cost, by: -1}
      - on: arrival
        do:
          - when: {at: destination}
            then: [gain: {meds: 1}]
            otherwise: [gain: {fuel: 1, xp: 1}]
    flavour:
      en: Rubbish becomes a rarity somewhere around the second day out.
      pl: Mniej więcej drugiego dnia rejsu złom staje się towarem z importu.
  - id: false-floor
    name: {en: False Floor, pl: Podwójna podłoga}
    icon: floor-hatch
    knight: trader
    build: merchant
    after: import-export
    through-vehicle: true
    abilities:
      - {bonus: cargo, by: 2}
      - {bonus: item-slots, by: 1}
      - on: city
        when: {at: destination}
        do: [{draw-gear: 1, working: true}]
    flavour:
      en: Even he has forgotten what is under there.
      pl: Sam już nie pamięta, co tam upchnął.
  - id: branch-offices
    name: {en: Branch Offices, pl: Sieć filii}
    icon: shop
    knight: trader
    build: merchant
    after: false-floor
    aquatic: true
    abilities:
      - on: round-start
        do:
          - gain: {fuel: 1}
          - when: {unless: {rivals: true}}
            then: [another: [gain: {fuel: 1}]]
      - {bonus: successes, by: 1, when: {has: {any: 6}}}
      - on: city
        limit: round
        do: [again: plot]
    flavour:
      en: Haddad & Sons, six locations. He is interviewing for the sons.
      pl: Haddad i Synowie, sześć placówek. Nabór na synów trwa.

  - id: overheads
    name: {en: Overheads, pl: Koszty własne}
    icon: abacus
    knight: trader
    build: fixer
    aquatic: true
    abilities:
      - on: roll
        cost: {any: 1}
        do: [boon: {bonus: successes, by: 2}]
      - on: arrival
        when: {unless: {has: {any: 3}}}
        do: [gain: {fuel: 1, meds: 1}]
    flavour:
      en: There are no problems, his grandmother said, only expenses.
      pl: Babka mawiała, że nie ma kłopotów, są tylko wydatki.
  - id: everyone-has-a-price
    name: {en: Everyone Has a Price, pl: Każdy ma swoją cenę}
    icon: price-tag
    knight: trader
    build: fixer
    after: overheads
    aquatic: true
    abilities:
      - on: fight-start
        when: {enemy: [human, mutant], unless: {enemy: boss}}
        cost: {value: 1}
        do: [gain: {xp: 1}, {draw-gear: 1, working: true}, escape]
      - {bonus: run-cost, by: -1}
    flavour:
      en: They came to rob him and left with a loyalty card.
      pl: Przyszli go obrabować, a odeszli z kartą stałego klienta.
  - id: hired-help
    name: {en: Hired Help, pl: Personel}
    icon: bully-minion
    knight: trader
    build: fixer
    after: everyone-has-a-price
    aquatic: true
    abilities:
      - on: pause
        cost: {value: 2}
        do: [again: plot]
      - on: fight-start
        when: {has: {any: 1}}
        do: [strike: 2]
      - on: victory
        do: [gain: {fuel: 1, ammo: 1}]
    flavour:
      en: Big Noreen does the lifting, the driving and the complaints.
      pl: Duża Noreen nosi, wozi i przyjmuje reklamacje.
