knight:
  - id: assault-marine
    name: {en: Assault Marine, pl: Szturmowa Marine}
    icon: corporal
    printed: true
    health: 9
    resistance: 2
    repair: 2
    exploration: 2
    skills:
      blades: [green, green, white]
      guns: [blue, blue, green]
      survival: [green, white, white]
      negotiation: [white, white]
      tech: [green, white]
      aid: [green, white]
    kit:
      vehicle: bank-van
      gear: [roo-rifle, knife, road-sign-plate]
      supplies: {fuel: 1, ammo: 3}
    abilities:
      - on: aquatic-challenge
        do: [aquatic-tokens: 1]
      - on: roll
        when: {attack: ranged}
        cost: {ammo: 1}
        do: [boon: {dice: [red]}]
    builds:
      - id: marksman
        name: {en: Marksman, pl: Strzelec wyborowy}
        text:
          en: Take aim, finish it at range, and call in something heavier.
          pl: Celuj, kończ walkę na dystans, a potem wezwij coś cięższego.
      - id: spearhead
        name: {en: Spearhead, pl: Szpica}
        text:
          en: Come by sea, close in with every hand full, and be ashore first.
          pl: Przypłyń, idź w zwarcie z bronią w każdej ręce i pierwsza zejdź na ląd.
    flavour:
      en: >-
        Corporal Inés Calloway was rotated to Darwin for six months. Nobody has relieved her, so
        she has widened the patrol.
      pl: >-
        Kapral Inés Calloway przysłano do Darwin na pół roku. Zmiana nie dotarła, więc poszerzyła
        rejon patrolu.

personal-upgrade:
  - id: fire-discipline
    name: {en: Fire Discipline, pl: Dyscyplina ognia}
    icon: reticule
    knight: assault-marine
    build: marksman
    aquatic: true
    abilities:
      - {bonus: hits, by: 2, when: {tactic: aim, attack: ranged}}
      - on: victory
        when: {tactic: aim}
        do: [gain: {ammo: 1, xp: 1}]
    flavour:
      en: Afterwards she picks up the brass and fills in the form.
      pl: Po wszystkim zbiera łuski i wypełnia protokół.
  - id: overwatch
    name: {en: Overwatch, pl: Na czatach}
    icon: arrow-scope
    knight: assault-marine
    build: marksman
    after: fire-discipline
    aquatic: true
    abilities:
      - on: fight-start
        when: {carries: [roo-rifle, marksmans-rifle, machine-gun, gun-mount]}
        do: [strike: 2]
      - on: camp
        do: [gain: {ammo: 1}]
      - on: helped
        do: [gain: {ammo: 1, xp: 1}]
    flavour:
      en: She has been lying on that roof since Tuesday, in case you needed anything.
      pl: Leży na tym dachu od wtorku, na wypadek gdyby ktoś czegoś potrzebował.
  - id: fire-mission
    name: {en: Fire Mission, pl: Wsparcie ogniowe}
    icon: artillery-shell
    knight: assault-marine
    build: marksman
    after: overwatch
    aquatic: true
    is-gear: true
    abilities:
      - on: round-start
        when: {unless: {has: {ammo: 4}}}
        do: [gain: {ammo: 1}]
      - on: fight-start
        cost: {ammo: 2}
        do: [strike: 5]
      - on: pause
        when: {during: finale}
        cost: {ammo: 2}
        do: [parry: 1]
    flavour:
      en: Somewhere over the horizon, another corporal has not been relieved either.
      pl: Gdzieś za horyzontem siedzi przy dziale drugi kapral, którego też nikt nie zmienił.

  - id: combat-diver
    name: {en: Combat Diver, pl: Nurek bojowy}
    icon: diving-dagger
    knight: assault-marine
    build: spearhead
    aquatic: true
    abilities:
      - {perk: aquatic}
      - {dice: [blue], when: {tactic: close-in}}
      - {bonus: armour, by: 2, when: {tactic: close-in}}
      - on: victory
        when: {tactic: close-in}
        do: [gain: {xp: 1}, heal: 1]
    flavour:
      en: On the course they tied her hands and threw her in. It is her happiest memory.
      pl: Na kursie wiązali jej ręce i wrzucali do basenu. Do dziś miło to wspomina.
  - id: exo-frame
    name: {en: Exo-Frame, pl: Egzoszkielet}
    icon: mechanical-arm
    knight: assault-marine
    build: spearhead
    after: combat-diver
    is-gear: true
    abilities:
      - {bonus: hands, by: 1}
      - {bonus: armour, by: 1}
      - {bonus: hits, by: 1, when: {attack: two-weapons}}
      - on: gained
        do: [take-gear: machete]
    flavour:
      en: Built by the lowest bidder, and signed for.
      pl: Wykonał go najtańszy oferent. Wydano za pokwitowaniem.
  - id: beachhead
    name: {en: Beachhead, pl: Desant}
    icon: trench-assault
    knight: assault-marine
    build: spearhead
    after: exo-frame
    abilities:
      - {perk: first-strike, when: {at: [sea, coast]}}
      - on: arrival
        do: [gain: {ammo: 1}, heal: 2]
      - on: turn-start
        when: {at: destination}
        do: [again: plot]
    flavour:
      en: She has never yet left a boat by the gangway.
      pl: Jeszcze nigdy nie zeszła z pokładu po trapie.
