gear:
  - id: tribal-shield
    name: {en: Tribal Shield, pl: Tarcza plemienna, pl-object: Tarczę plemienną}
    icon: tribal-shield
    printed: true
    slot: hand
    value: 3
    repair: 1
    abilities:
      - {bonus: armour, by: 1}
      - {bonus: rerolls, by: 1, when: {attack: melee}}
      - {bonus: hits, by: 1, when: {tactic: cover}}
    flavour:
      en: The pattern says who made it and who will come asking if you drop it.
      pl: Wzór mówi, kto ją zrobił i kto przyjdzie z pretensjami, jeśli ją zgubisz.
  - id: bushranger-plate
    name: {en: Bushranger's Plate, pl: Zbroja z lemieszy, pl-object: Zbroję z lemieszy}
    icon: black-knight-helm
    slot: armour
    value: 5
    repair: 3
    armour: 4
    abilities:
      - {bonus: dice, by: -1, when: {skill: [guns, survival]}}
      - {bonus: hits, by: 2, when: {tactic: close-in, enemy: ranged}}
    flavour:
      en: Forged from ploughs, to the traditional pattern. The legs are still your own affair.
      pl: Wykuta według wzoru Neda Kelly'ego. O nogach znów nikt nie pomyślał.
  - id: riot-vest
    name: {en: Riot Vest, pl: Kamizelka szturmowa, pl-object: Kamizelkę szturmową}
    icon: kevlar-vest
    copies: 2
    slot: armour
    value: 5
    repair: 2
    armour: 2
    abilities:
      - {bonus: armour, by: 1, when: {enemy: human}}
    flavour:
      en: The word on the back has been picked off, letter by letter, for safety.
      pl: Napis z pleców wypruto litera po literze, ze względów bezpieczeństwa.
  - id: hazmat-suit
    name: {en: Hazmat Suit, pl: Skafander ochronny, pl-object: Skafander ochronny}
    icon: hazmat-suit
    slot: armour
    value: 4
    repair: 2
    abilities:
      - {prevent: radiation, limit: action}
      - {prevent: contamination, limit: action}
    flavour:
      en: Nothing gets in. By noon you will be thinking about how nothing gets out.
      pl: Nic nie dostanie się do środka. Koło południa dociera do ciebie, że na zewnątrz też nic.
  - id: barbed-coat
    name: {en: Barbed Coat, pl: Kolczasty płaszcz, pl-object: Kolczasty płaszcz}
    icon: spiked-armor
    slot: armour
    value: 3
    repair: 1
    armour: 1
    abilities:
      - on: wounded
        when: {enemy: melee}
        do: [strike: 2]
      - {bonus: hits, by: 1, when: {tactic: close-in}}
    flavour:
      en: Forty metres of the Dingo Fence, and not one hug since.
      pl: Czterdzieści metrów płotu na dingo. Koniec z przytulaniem.
