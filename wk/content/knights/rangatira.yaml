knight:
  - id: rangatira
    name: {en: Rangatira, pl: Rangatira}
    icon: fern
    printed: true
    health: 9
    resistance: 3
    repair: 1
    exploration: 2
    skills:
      blades: [blue, green, white]
      guns: [white, white]
      survival: [blue, green, white]
      negotiation: [blue, blue, green]
      tech: [green, white]
      aid: [green, green, white]
    kit:
      vehicle: ute
      gear: [paddle, leather-jacket, swag]
      supplies: {fuel: 2, meds: 2}
    abilities:
      - {bonus: sea-rerolls, by: 1}
      - on: camp
        do: [everyone: [heal: 1]]
    flavour:
      en: >-
        Hinewai Paraone's hapū chose her to cross the Tasman and find the relatives who never came
        home. She has sixty names, and has crossed off nine.
      pl: >-
        Hapū, jej maoryski ród, wybrało Hinewai Paraone, by odszukała za Morzem Tasmana krewnych,
        którzy nie wrócili. Z sześćdziesięciu imion odhaczyła dziewięć.

personal-upgrade:
  - id: taiaha
    name: {en: Taiaha, pl: Taiaha}
    icon: spear-feather
    knight: rangatira
    aquatic: true
    is-gear: true
    abilities:
      - {perk: first-strike, when: {enemy: melee}}
      - {bonus: rerolls, by: 2, when: {attack: melee}}
    flavour:
      en: Her aunt made her practise the footwork for two years before letting her hold it.
      pl: Ciotka przez dwa lata uczyła ją samych kroków, zanim dała jej broń do ręki.
  - id: star-compass
    name: {en: Star Compass, pl: Gwiezdny kompas}
    icon: night-sky
    knight: rangatira
    abilities:
      - {bonus: sea-dice, by: -1}
      - {bonus: voyage-water, by: -1}
    flavour:
      en: The satellites lasted a few decades. The stars still rise from the same houses.
      pl: Satelity wytrzymały parę dekad. Gwiazdy nadal wschodzą tam, gdzie uczył dziadek.
  - id: food-of-chiefs
    name: {en: The Food of Chiefs, pl: Strawa wodzów}
    icon: public-speaker
    knight: rangatira
    aquatic: true
    abilities:
      - {dice: [green], when: {skill: negotiation}}
      - on: test-passed
        when: {skill: negotiation}
        limit: round
        do: [gain: {xp: 1}, everyone: [gain: {any: 1}]]
    flavour:
      en: Talk is the food of chiefs, the proverb says. She sees to it that everyone eats.
      pl: Przysłowie mówi, że strawą wodzów jest rozmowa. Ona pilnuje, żeby najedli się wszyscy.
  - id: waka-ama
    name: {en: Waka Ama, pl: Waka ama}
    icon: wood-canoe
    knight: rangatira
    aquatic: true
    abilities:
      - {perk: aquatic}
      - {dice: [blue], when: {hindrances: 1}}
    flavour:
      en: >-
        Eleven seasons steering the club's outrigger. She has been upside down in better surf than
        this.
      pl: Jedenaście sezonów za sterem klubowego kanu. Wywracały ją już lepsze fale.
