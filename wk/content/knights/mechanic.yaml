knight:
  - id: mechanic
    name: {en: Mechanic, pl: Mechaniczka}
    icon: monkey-wrench
    health: 8
    resistance: 2
    repair: 3
    exploration: 2
    skills:
      blades: [green, green, white]
      guns: [green, white, white]
      survival: [green, white]
      negotiation: [green, white]
      tech: [blue, blue, green, white]
      aid: [white, white]
    kit:
      vehicle: prime-mover
      gear: [tyre-iron, toolbox, leather-jacket]
      supplies: {fuel: 3, meds: 1}
    abilities:
      - on: explore
        do: [mend-gear: 1]
      - on: pause
        when: {at: australia, unless: {vehicle: wreck}}
        cost: {damage: 1}
        do: [shift: 1]
    builds:
      - id: war-rig
        name: {en: War Rig, pl: Taran}
        text:
          en: Bolt everything to the truck, and drive it through whatever is in the way.
          pl: Przykręć do wozu, co się da, i przejedź po tym, co stoi na drodze.
      - id: tinker
        name: {en: Tinker, pl: Złota rączka}
        text:
          en: Pull working gear out of every heap, and build a friend from what is left.
          pl: Z każdej sterty wyciągnij sprawny sprzęt, a z resztek złóż przyjaciela.
    flavour:
      en: >-
        Thuy Pham does things to an engine that she would never forgive in a customer. She knows
        exactly what they will cost to fix.
      pl: >-
        Thuy Pham robi z silnikiem rzeczy, których nie darowałaby żadnemu klientowi. Ona
        przynajmniej wie, ile potrwa naprawa.

personal-upgrade:
  - id: running-repairs
    name: {en: Running Repairs, pl: Naprawa w biegu}
    icon: auto-repair
    knight: mechanic
    build: war-rig
    through-vehicle: true
    abilities:
      - {bonus: durability, by: 2}
      - on: move-end
        when: {vehicle: damaged}
        do: [repair: 1]
      - on: victory
        when: {tactic: ram}
        do: [repair: 1, gain: {xp: 1}]
    flavour:
      en: A brick on the pedal, a rope on the wheel, and two boots sticking out of the bonnet.
      pl: Cegła na gazie, sznurek na kierownicy, a spod maski wystają dwa buty.
  - id: bolt-ons
    name: {en: Bolt-Ons, pl: Dokrętki}
    icon: screw
    knight: mechanic
    build: war-rig
    after: running-repairs
    through-vehicle: true
    abilities:
      - {bonus: mounts, by: 1}
      - on: gained
        do: [take-gear: bull-bar, take-gear: long-range-tank]
      - on: fight-start
        do:
          - for-each: fitting
            do: [strike: 1]
    flavour:
      en: Of the original truck there remains the ashtray.
      pl: Z fabrycznego wyposażenia została popielniczka.
  - id: red-switch
    name: {en: The Red Switch, pl: Czerwony przełącznik}
    icon: afterburn
    knight: mechanic
    build: war-rig
    after: bolt-ons
    through-vehicle: true
    abilities:
      - on: pause
        when: {at: australia}
        cost: {damage: 2}
        do: [again: move]
      - {bonus: speed, by: 2, when: {fittings: 2}}
    flavour:
      en: Passengers ask what it does. They ask once.
      pl: Pasażerowie pytają, do czego służy. Każdy tylko raz.

  - id: one-good-thump
    name: {en: One Good Thump, pl: Jedno celne stuknięcie}
    icon: gear-hammer
    knight: mechanic
    build: tinker
    aquatic: true
    abilities:
      - {perk: working-finds}
      - on: explore
        limit: round
        do:
          - test: tech
            difficulty: 3
            success: [{draw-gear: 1, working: true}, gain: {xp: 1}]
    flavour:
      en: The thump is free. Knowing where took twenty years.
      pl: Stuknąć umie każdy. Dwadzieścia lat uczyła się, gdzie.
  - id: wet-welder
    name: {en: Wet Welder, pl: Spawarka podwodna}
    icon: soldering-iron
    knight: mechanic
    build: tinker
    after: one-good-thump
    aquatic: true
    is-gear: true
    abilities:
      - {prevent: breach, limit: action}
      - {bonus: hits, by: 2, when: {enemy: machine}}
      - {bonus: item-slots, by: 1}
    flavour:
      en: A ship is only a truck that leaks inwards.
      pl: Statek to zwykła ciężarówka, tylko cieknie do środka.
  - id: tin-kelpie
    name: {en: Tin Kelpie, pl: Blaszany owczarek}
    icon: tracked-robot
    knight: mechanic
    build: tinker
    after: wet-welder
    aquatic: true
    is-gear: true
    abilities:
      - on: fight-start
        do: [strike: 2]
      - on: roll
        cost: {gear: 1}
        do: [boon: {bonus: successes, by: 3}]
      - on: pause
        when: {during: finale}
        do: [restore: any]
    flavour:
      en: It fetches, it bites, and it will eat a toaster out of your hand.
      pl: Aportuje, gryzie i je z ręki. Najchętniej tostery.
