wasteland:
  - id: encounter-a
    name: {en: Encounter A, pl: Spotkanie A}
    icon: direction-signs
    scene: [signpost]
    deck: highway-desert
    encounter: A
    flavour:
      en: Someone has repainted the signpost, and recently.
      pl: Ktoś przemalował drogowskaz, i to niedawno.
  - id: encounter-b
    name: {en: Encounter B, pl: Spotkanie B}
    icon: pocket-radio
    scene: [radio-mast]
    deck: highway-desert
    encounter: B
    flavour:
      en: The radio, dead for years, clears its throat.
      pl: Radio, głuche od lat, odchrząkuje.
  - id: encounter-c
    name: {en: Encounter C, pl: Spotkanie C}
    icon: tire-tracks
    scene: [wreck]
    deck: highway-desert
    encounter: C
    flavour:
      en: Fresh tracks leave the road at a right angle.
      pl: Świeże ślady opon skręcają z drogi pod kątem prostym.
  - id: encounter-d
    name: {en: Encounter D, pl: Spotkanie D}
    icon: barrier
    scene: [traveller]
    deck: highway-desert
    encounter: D
    flavour:
      en: That speck on the horizon has stopped getting smaller.
      pl: Ta kropka na horyzoncie przestała maleć.
  - id: encounter-e
    name: {en: Encounter E, pl: Spotkanie E}
    icon: campfire
    scene: [campfire]
    deck: mountains-scrub
    encounter: E
    flavour:
      en: Smoke over the ridge, about one dinner's worth.
      pl: Nad granią dym, tak na jeden obiad.
  - id: encounter-f
    name: {en: Encounter F, pl: Spotkanie F}
    icon: boot-prints
    scene: [night]
    deck: mountains-scrub
    encounter: F
    flavour:
      en: The cicadas all stop at once.
      pl: Wszystkie cykady milkną naraz.
  - id: encounter-g
    name: {en: Encounter G, pl: Spotkanie G}
    icon: ranch-gate
    scene: [roadblock]
    deck: mountains-scrub
    encounter: G
    flavour:
      en: A gate with no fence. It has been shut behind someone.
      pl: Brama bez ogrodzenia. Ktoś ją za sobą starannie zamknął.
  - id: encounter-h
    name: {en: Encounter H, pl: Spotkanie H}
    icon: cave-entrance
    scene: [fog]
    deck: mountains-scrub
    encounter: H
    flavour:
      en: You call out a greeting. The echo has a different accent.
      pl: Wołasz na powitanie. Echo odpowiada z innym akcentem.
