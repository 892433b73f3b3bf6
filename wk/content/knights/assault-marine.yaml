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
    flavour:
      en: >-
        Corporal Inés Calloway was rotated to Darwin for six months. Nobody has relieved her, so
        she has widened the patrol.
      pl: >-
        Kapral Inés Calloway przysłano do Darwin na pół roku. Zmiana nie dotarła, więc poszerzyła
        rejon patrolu.

personal-upgrade:
  - id: combat-diver
    name: {en: Combat Diver, pl: Nurek bojowy}
    icon: diving-dagger
    knight: assault-marine
    aquatic: true
    abilities:
      - {perk: aquatic}
      - {bonus: hits, by: 1, when: {enemy: aquatic}}
    flavour:
      en: On the course they tied her hands and threw her in. It is her happiest memory.
      pl: Na kursie wiązali jej ręce i wrzucali do basenu. Do dziś miło to wspomina.
  - id: exo-frame
    name: {en: Exo-Frame, pl: Egzoszkielet}
    icon: mechanical-arm
    knight: assault-marine
    is-gear: true
    abilities:
      - {bonus: hands, by: 1}
      - {bonus: armour, by: 1}
    flavour:
      en: Built by the lowest bidder, and signed for.
      pl: Wykonał go najtańszy oferent. Wydano za pokwitowaniem.
  - id: beachhead
    name: {en: Beachhead, pl: Desant}
    icon: trench-assault
    knight: assault-marine
    abilities:
      - on: arrival
        do: [gain: {ammo: 1}]
      - {perk: first-strike, when: {at: [sea, coast]}}
    flavour:
      en: She has never yet left a boat by the gangway.
      pl: Jeszcze nigdy nie zeszła z pokładu po trapie.
  - id: fire-discipline
    name: {en: Fire Discipline, pl: Dyscyplina ognia}
    icon: reticule
    knight: assault-marine
    aquatic: true
    abilities:
      - {bonus: enemy-armour, by: -1}
      - on: victory
        when: {unless: {has: {ammo: 3}}}
        do: [gain: {ammo: 1}]
    flavour:
      en: Afterwards she picks up the brass and fills in the form.
      pl: Po wszystkim zbiera łuski i wypełnia protokół.
