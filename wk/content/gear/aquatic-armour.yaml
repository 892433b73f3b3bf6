gear:
  - id: diving-suit
    name: {en: Diving Suit, pl: Kombinezon nurka, pl-object: Kombinezon nurka}
    icon: scuba-mask
    printed: true
    copies: 2
    aquatic: true
    slot: armour
    value: 4
    repair: 2
    armour: 1
    abilities:
      - {perk: aquatic}
    flavour:
      en: The bite mark has been neatly patched, front and back.
      pl: Ślad po zębach starannie załatano, z przodu i z tyłu.
  - id: deep-sea-armour
    name: {en: Deep-Sea Armour, pl: Pancerz głębinowy, pl-object: Pancerz głębinowy}
    icon: diving-helmet
    printed: true
    aquatic: true
    slot: armour
    value: 6
    repair: 3
    armour: 3
    abilities:
      - {perk: aquatic}
      - {perk: no-push}
    flavour:
      en: Rated to six hundred metres. No provision was made for an itchy nose.
      pl: Atest do sześciuset metrów. Swędzącego nosa konstruktor nie przewidział.
  - id: life-jacket
    name: {en: Life Jacket, pl: Kapok, pl-object: Kapok}
    icon: life-jacket
    printed: true
    copies: 2
    aquatic: true
    slot: armour
    value: 3
    repair: 1
    armour: 1
    abilities:
      - {prevent: injury, when: {at: sea}, cost: {this: break}}
    flavour:
      en: With a light and a whistle for attracting attention, should you want any.
      pl: Ma lampkę i gwizdek, gdyby komuś zależało na zwracaniu uwagi.
  - id: oilskin
    name: {en: Oilskin, pl: Sztormiak, pl-object: Sztormiak}
    icon: pirate-coat
    printed: true
    aquatic: true
    slot: armour
    value: 3
    repair: 1
    armour: 1
    abilities:
      - {bonus: rerolls, by: 1, when: {at: sea}}
    flavour:
      en: It stands up by itself, and has twice been left on watch.
      pl: Stoi o własnych siłach. Dwa razy zostawiono go na wachcie.
  - id: crab-helmet
    name: {en: Crab Helmet, pl: Hełm z kraba, pl-object: Hełm z kraba}
    icon: crab
    printed: true
    aquatic: true
    slot: item
    value: 3
    repair: 2
    abilities:
      - {bonus: armour, by: 1}
      - {prevent: injury, when: {during: fight}, cost: {this: discard}}
    flavour:
      en: The seller swore that it was empty. It tightens a little at high tide.
      pl: Sprzedawca przysięgał, że jest pusty. W czasie przypływu trochę się zaciska.
  - id: turtle-shield
    name: {en: Turtle Shield, pl: Żółwiowa tarcza, pl-object: Żółwiową tarczę}
    icon: turtle-shell
    printed: true
    aquatic: true
    slot: hand
    value: 4
    repair: 2
    abilities:
      - {bonus: armour, by: 1}
      - on: fight-start
        may: true
        do: [boon: [{bonus: armour, by: 3}, {perk: no-melee}]]
    flavour:
      en: The method worked for its first owner for a hundred and forty years.
      pl: Pierwszemu właścicielowi ta metoda służyła sto czterdzieści lat.
