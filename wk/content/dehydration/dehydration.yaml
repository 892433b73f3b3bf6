dehydration:
  - id: desperation
    name: {en: Desperation, pl: Desperacja}
    icon: poison-bottle
    scene: [glare]
    printed: true
    needs-water: true
    severe: [radiation: 1, contamination: 1]
    flavour:
      en: It was wet. You did not read the rest of the label.
      pl: Było mokre. Reszty etykiety nie czytasz.
  - id: disorientation
    name: {en: Disorientation, pl: Dezorientacja}
    icon: misdirection
    scene: [glare]
    printed: true
    needs-water: true
    severe:
      - when: {at: sea}
        then: [hindrance: 2]
        otherwise: [stray: 2]
    flavour:
      en: The sun is in the wrong place again. Both of them are.
      pl: Słońce znów jest nie tam, gdzie trzeba. Oba słońca.
  - id: compulsion
    name: {en: Compulsion, pl: Natręctwo}
    icon: screwdriver
    scene: [glare]
    printed: true
    needs-water: true
    severe: [break-gear: 1]
    flavour:
      en: There is water inside it. There must be. One more screw.
      pl: W środku jest woda. Musi być. Jeszcze jedna śrubka.
  - id: panic
    name: {en: Panic, pl: Panika}
    icon: screaming
    scene: [glare]
    printed: true
    needs-water: true
    severe: [lose: {any: 2}]
    flavour:
      en: Lighter is faster, and faster is water. Over the side it goes.
      pl: Lżej znaczy szybciej, a szybciej znaczy woda. Wszystko precz.
  - id: paranoia
    name: {en: Paranoia, pl: Paranoja}
    icon: eyestalk
    scene: [glare]
    printed: true
    needs-water: true
    severe: [lose: {ammo: 1}, threat: 1]
    flavour:
      en: Someone has been at the canteen. You fire a warning shot at everything.
      pl: Ktoś dobrał się do manierki. Oddajesz strzał ostrzegawczy do wszystkiego.
  - id: frenzy
    name: {en: Frenzy, pl: Szał}
    icon: enrage
    scene: [glare]
    printed: true
    needs-water: true
    severe:
      - when: {at: sea}
        then: [breach: 1, wounds: 1]
        otherwise: [damage: 2]
    flavour:
      en: It started it. You only hit it back, for an hour.
      pl: To ono zaczęło. Ty tylko oddajesz, już od godziny.
