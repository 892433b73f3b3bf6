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
    builds:
      - id: wayfinder
        name: {en: Wayfinder, pl: Nawigatorka}
        text:
          en: Learn from every crossing, until the sea is the easy way round.
          pl: Ucz się z każdej przeprawy, aż morze stanie się najłatwiejszą drogą.
      - id: weaver
        name: {en: Weaver of People, pl: "Ta, która łączy"}
        text:
          en: Speak in every town, stand in front of your friends, and bring the family home.
          pl: Przemawiaj w każdym mieście, osłaniaj swoich i zbierz rodzinę.
    flavour:
      en: >-
        Hinewai Paraone's hapū chose her to cross the Tasman and find the relatives who never came
        home. She has sixty names, and has crossed off nine.
      pl: >-
        Hapū, jej maoryski ród, wybrało Hinewai Paraone, by odszukała za Morzem Tasmana krewnych,
        którzy nie wrócili. Z sześćdziesięciu imion odhaczyła dziewięć.

personal-upgrade:
  - id: waka-ama
    name: {en: Waka Ama, pl: Waka ama}
    icon: wood-canoe
    knight: rangatira
    build: wayfinder
    aquatic: true
    abilities:
      - {perk: aquatic}
      - {dice: [blue], when: {at: sea}}
      - on: arrival
        when: {at: destination}
        do: [gain: {water: 1, xp: 1}]
    flavour:
      en: >-
        Eleven seasons steering the club's outrigger. She has been upside down in better surf than
        this.
      pl: Jedenaście sezonów za sterem klubowego kanu. Wywracały ją już lepsze fale.
  - id: star-compass
    name: {en: Star Compass, pl: Gwiezdny kompas}
    icon: night-sky
    knight: rangatira
    build: wayfinder
    after: waka-ama
    abilities:
      - {bonus: sea-dice, by: -1}
      - {bonus: voyage-water, by: -1}
      - {bonus: hindrances, by: -1, when: {carries: [paddle, compass, spyglass]}}
    flavour:
      en: The satellites lasted a few decades. The stars still rise from the same houses.
      pl: Satelity wytrzymały parę dekad. Gwiazdy nadal wschodzą tam, gdzie uczył dziadek.
  - id: master-navigator
    name: {en: Master Navigator, pl: Mistrzyni nawigacji}
    icon: sail
    knight: rangatira
    build: wayfinder
    after: star-compass
    aquatic: true
    abilities:
      - {bonus: charter-cost, by: -2}
      - on: sea-card
        do: [peek: sea]
      - on: turn-start
        when: {at: port}
        do: [again: camp]
    flavour:
      en: >-
        Skippers knock the fare down now, and ask whether they might bring their children to
        watch.
      pl: Szyprowie sami spuszczają z ceny i pytają, czy mogą zabrać dzieci, żeby popatrzyły.

  - id: food-of-chiefs
    name: {en: The Food of Chiefs, pl: Strawa wodzów}
    icon: public-speaker
    knight: rangatira
    build: weaver
    aquatic: true
    abilities:
      - on: city
        do:
          - test: negotiation
            difficulty: 3
            success: [gain: {xp: 1}]
      - on: test-passed
        when: {skill: negotiation}
        limit: round
        do: [everyone: [gain: {fuel: 1}]]
    flavour:
      en: Talk is the food of chiefs, the proverb says. She sees to it that everyone eats.
      pl: Przysłowie mówi, że strawą wodzów jest rozmowa. Ona pilnuje, żeby najedli się wszyscy.
  - id: taiaha
    name: {en: Taiaha, pl: Taiaha}
    icon: spear-feather
    knight: rangatira
    build: weaver
    after: food-of-chiefs
    aquatic: true
    is-gear: true
    abilities:
      - {perk: first-strike, when: {enemy: melee}}
      - {dice: [blue, blue], when: {tactic: cover, attack: melee}}
      - {bonus: help, by: 1}
      - on: helped
        do: [gain: {xp: 1}]
    flavour:
      en: Her aunt made her practise the footwork for two years before letting her hold it.
      pl: Ciotka przez dwa lata uczyła ją samych kroków, zanim dała jej broń do ręki.
  - id: sixty-names
    name: {en: Sixty Names, pl: Sześćdziesiąt imion}
    icon: three-friends
    knight: rangatira
    build: weaver
    after: taiaha
    aquatic: true
    abilities:
      - {bonus: successes, by: 1}
      - on: city
        do: [everyone: [heal: 2]]
      - on: pause
        when: {during: finale}
        cost: {any: 2}
        do: [parry: 1]
    flavour:
      en: She went looking for them. Now there is one at every wharf, holding the rope.
      pl: To ona miała ich szukać. Teraz na każdej kei ktoś z nich czeka i łapie cumę.
