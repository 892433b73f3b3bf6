gear:
  - id: hy2ro
    name: {en: Hy2rO, pl: Hy2rO, pl-object: Hy2rO}
    icon: soda-can
    printed: true
    needs-water: true
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - on: pause
        when: {either: [{knight: dehydrated}, {unless: {has: {water: 2}}}]}
        cost: {this: discard}
        do: [rehydrate: 2, gain: {water: 2}]
    flavour:
      en: “Twice as wet as water!” The lawsuit was still going when the world ended.
      pl: „Dwa razy bardziej mokra od wody!”. Proces o tę reklamę przerwał dopiero koniec świata.
  - id: venom
    name: {en: “Venom”, pl: „Jad”, pl-object: „Jad”}
    icon: poison-bottle
    printed: true
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - on: fight-start
        when: {unless: {enemy: machine}}
        cost: {this: discard}
        do: [boon: {bonus: hits, by: 2}]
    flavour:
      en: A blend of eleven local species, all collected from the same boot.
      pl: Mieszanka z jedenastu miejscowych gatunków. Wszystkie wytrząśnięto z jednego buta.
  - id: keg-of-rum
    name: {en: Keg of Rum, pl: Kega rumu, pl-object: Kegę rumu}
    icon: barrel
    printed: true
    works-stowed: true
    slot: item
    value: 4
    repair: 2
    abilities:
      - on: camp
        cost: {this: discard}
        do: [everyone: [heal: 3], cleanse: 1, lose: {water: 1}]
    flavour:
      en: The last thing Queensland made, and possibly the reason.
      pl: Ostatni wyrób Queenslandu. Niewykluczone, że właśnie dlatego ostatni.
  - id: hardtack
    name: {en: Hardtack, pl: Suchary, pl-object: Suchary}
    icon: cookie
    printed: true
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - on: pause
        when: {knight: wounded}
        cost: {this: discard}
        do: [heal: 4, lose: {water: 1}]
      - {prevent: wounds, up-to: 2, when: {during: fight}, cost: {this: discard}}
    flavour:
      en: Soak overnight, or wear over the heart.
      pl: Moczyć przez noc albo nosić w kieszeni na sercu.
  - id: treasure-map
    name: {en: Treasure Map, pl: Mapa skarbu, pl-object: Mapę skarbu}
    icon: treasure-map
    printed: true
    works-stowed: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - on: explore
        when: {at: destination}
        cost: {this: discard}
        do:
          - test: survival
            difficulty: 2
            success: [{draw-gear: 2, working: true}]
            failure: [gain: {any: 2}]
    flavour:
      en: One island, one cross, and a ring from a mug that has misled many.
      pl: Wyspa, krzyżyk i ślad po kubku, który zwiódł już niejednego.
  - id: gelignite
    name: {en: Gelignite, pl: Dynamit, pl-object: Dynamit}
    icon: dynamite
    copies: 2
    works-stowed: true
    slot: item
    value: 3
    repair: 2
    abilities:
      - on: fight-start
        cost: {this: discard}
        do: [strike: 3]
      - on: explore
        when: {terrain: mountains}
        cost: {this: discard}
        do: [gain: {gear: 1, any: 2}]
    flavour:
      en: If it is sweating, so should you be.
      pl: Kiedy zaczyna się pocić, tobie też wypada.
  - id: smoke-pot
    name: {en: Smoke Pot, pl: Świeca dymna, pl-object: Świecę dymną}
    icon: smoke-bomb
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - on: fight-start
        cost: {this: discard}
        do: [escape]
    flavour:
      en: Left over from a party. Apparently it's a boy.
      pl: Została po jakimś przyjęciu. Sądząc po kolorze, będzie chłopiec.
  - id: gaffer-tape
    name: {en: Gaffer Tape, pl: Srebrna taśma, pl-object: Srebrną taśmę}
    icon: sticking-plaster
    copies: 2
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - on: camp
        cost: {this: discard}
        do: [mend-gear: 1, repair: 1, heal: 1]
    flavour:
      en: What remains of civilisation is fifty millimetres wide.
      pl: To, co zostało z cywilizacji, ma pięć centymetrów szerokości.
  - id: truckies-breakfast
    name: {en: Truckie's Breakfast, pl: Śniadanie tirowca, pl-object: Śniadanie tirowca}
    icon: pill
    works-stowed: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - on: pause
        when: {at: australia}
        cost: {wounds: 1, this: discard}
        do: [again: move]
    flavour:
      en: Two white ones and a yellow. You will blink again on Thursday.
      pl: Dwie białe i jedna żółta. Następne mrugnięcie wypada w czwartek.
  - id: lugols-iodine
    name: {en: Lugol's Iodine, pl: Płyn Lugola, pl-object: Płyn Lugola}
    icon: medicines
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - {prevent: radiation, up-to: 3, cost: {this: discard}}
    flavour:
      en: The taste is how you know that the government cares.
      pl: Po smaku poznasz, że władza się o ciebie troszczy.
