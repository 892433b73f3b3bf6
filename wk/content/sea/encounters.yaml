sea:
  - id: encounter-i
    name: {en: Encounter I, pl: Spotkanie I}
    icon: boat-horizon
    scene: [open-sea]
    printed: true
    encounter: I
    flavour:
      en: A speck on the horizon. It has just changed course.
      pl: Punkcik na horyzoncie. Właśnie zmienił kurs.
  - id: encounter-j
    name: {en: Encounter J, pl: Spotkanie J}
    icon: pocket-radio
    scene: [open-sea, night]
    printed: true
    encounter: J
    flavour:
      en: The radio, which has no battery, asks if anyone is there.
      pl: Radio, choć nie ma baterii, pyta, czy ktoś je słyszy.
  - id: encounter-k
    name: {en: Encounter K, pl: Spotkanie K}
    icon: fog
    scene: [open-sea, fog]
    printed: true
    encounter: K
    flavour:
      en: You sneeze in the fog, and the fog says "bless you".
      pl: Kichasz we mgle, a mgła życzy ci zdrowia.
  - id: encounter-l
    name: {en: Encounter L, pl: Spotkanie L}
    icon: buoy
    scene: [doldrums, dusk, buoy]
    printed: true
    encounter: L
    flavour:
      en: Three knocks on the hull, from the outside. Polite ones.
      pl: Ktoś puka w kadłub. Trzy razy, grzecznie, od zewnątrz.
