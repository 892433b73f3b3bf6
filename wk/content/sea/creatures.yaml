sea:
  - id: moby-dick
    name: {en: Moby Dick, pl: Moby Dick}
    icon: sperm-whale
    scene: [high-seas]
    printed: true
    aquatic: true
    flavour:
      en: He wears forty harpoons and remembers where he got each one.
      pl: Nosi w grzbiecie czterdzieści harpunów i pamięta, od kogo ma który.
    enemy:
      type: beast
      figure: boss-moby-dick
      health: 10
      attack: melee
      dice: [red, white, white]
      boss: true
      ramming: 1
      intents: [strike, smash, guard]
      stages:
        - wounds: 3
          name: {en: He remembers you, pl: Poznaje cię}
          intents: [heavy, rush]
        - wounds: 7
          name: {en: Sounding, pl: Schodzi w głębinę}
          intents: [flee, heavy]
      rewards: {fuel: 4, xp: 4}
      abilities:
        - {on: fight-start, when: {carries: harpoon}, do: [strike: 3]}
      survives:
        - {for-each: hindrance, do: [breach: 1]}
  - id: sea-wives
    name: {en: Sea Wives, pl: Morskie żony}
    icon: mermaid
    scene: [reef, fog]
    printed: true
    aquatic: true
    flavour:
      en: They sing that supper is on the table and has been for years.
      pl: Śpiewają, że kolacja na stole. Stygnie już tyle lat.
    enemy:
      type: mutant
      figure: siren
      health: 3
      attack: melee
      dice: [green, green]
      intents: [strike, guard, heavy]
      rewards: {meds: 2, xp: 1}
      abilities:
        - perk: no-push
      survives:
        - {test: negotiation, difficulty: 2, hindered: true, failure: [lost]}
  - id: shark-drone
    name: {en: Shark Drone, pl: Rekin-dron}
    icon: shark-fin
    scene: [open-sea]
    printed: true
    aquatic: true
    flavour:
      en: Built to keep sharks off the beaches. It has had the job to itself for some time.
      pl: Miał odganiać rekiny od plaż. Wygryzł całą konkurencję.
    enemy:
      type: machine
      figure: shark-drone
      health: 3
      attack: melee
      dice: [green, white]
      ramming: 1
      intents: [strike, rush, rush]
      rewards: {gear: 1, xp: 1}
      abilities:
        - {enemy-dice: [red], when: {knight: wounded}}
      defeated: [peek: sea]
  - id: steel-serpent
    name: {en: Steel Serpent, pl: Stalowy wąż}
    icon: sea-serpent
    scene: [oil-rig]
    printed: true
    aquatic: true
    flavour:
      en: It used to crawl along pipelines, clamping leaks. Your ship leaks.
      pl: Dawniej pełzał po rurociągach i zaciskał się na przeciekach. Twój statek przecieka.
    enemy:
      type: machine
      figure: steel-serpent
      health: 4
      attack: melee
      dice: [red, white]
      intents: [strike, smash, heavy]
      rewards: {fuel: 2, xp: 2}
      abilities:
        - {bonus: enemy-armour, by: 1, when: {hindrances: 1}}
      survives:
        - {when: {ship: breached}, then: [breach: 2], otherwise: [damage: 2]}
  - id: steel-gulls
    name: {en: Steel Gulls, pl: Stalowe mewy}
    icon: seagull
    scene: [open-sea, day]
    printed: true
    flavour:
      en: Somebody copied the seagull exactly, character included.
      pl: Ktoś wiernie odtworzył mewę, łącznie z charakterem.
    enemy:
      type: machine
      figure: steel-gulls
      health: 3
      attack: melee
      dice: [white, white, white]
      intents: [strike, snatch, snatch, flee]
      rewards: {ammo: 2, xp: 1}
      abilities:
        - {bonus: hits, by: -1, when: {attack: melee}}
        - on: fight-start
          do: [{for-each: hindrance, do: [damage: 1]}]
      survives: [lose: {any: 1}]
  - id: giant-jellyfish
    name: {en: Giant Jellyfish, pl: Wielka meduza}
    icon: jellyfish
    scene: [doldrums, night]
    printed: true
    aquatic: true
    flavour:
      en: An acre of it, nearly all fresh water. The remainder is the problem.
      pl: Pół hektara, prawie sama słodka woda. Kłopot w tym „prawie”.
    enemy:
      type: beast
      figure: jellyfish
      health: 2
      attack: melee
      dice: [white, white]
      intents: [strike, heavy, guard]
      rewards: {water: 3, xp: 1}
      abilities:
        - on: wounded
          do:
            - contamination: 1
            - {for-each: hindrance, do: [contamination: 1]}
  - id: living-seaweed
    name: {en: Living Seaweed, pl: Żywe wodorosty}
    icon: algae
    scene: [doldrums, dusk]
    printed: true
    aquatic: true
    flavour:
      en: At dusk it was on the rudder. By dawn it has worked out the door handle.
      pl: O zmierzchu oplatały ster. O świcie wiedzą już, jak działa klamka.
    enemy:
      type: mutant
      figure: seaweed
      health: 3
      attack: melee
      dice: [green, white]
      intents: [strike, smash, snatch]
      rewards: {xp: 1}
      abilities:
        - {on: fight-start, cost: {fuel: 1}, do: [strike: 2]}
      defeated: [take-gear: seaweed]
      survives:
        - {for-each: hindrance, do: [lose: {water: 1}]}
        - add-hazard: hindrance
  - id: autonomous-warship
    name: {en: Autonomous Warship, pl: Autonomiczny okręt}
    icon: battleship
    scene: [open-sea, fire]
    printed: true
    flavour:
      en: '"Your surrender is important to us. Please hold your position."'
      pl: „Twoja kapitulacja jest dla nas ważna. Prosimy pozostać na kursie”.
    enemy:
      type: machine
      figure: boss-autonomous-warship
      health: 8
      attack: ranged
      dice: [red, green, white]
      boss: true
      armoured: 1
      ramming: 1
      intents: [strike, snipe, guard]
      stages:
        - wounds: 4
          name: {en: Your call is being escalated, pl: Przekazujemy sprawę wyżej}
          intents: [heavy, smash, snipe]
          abilities: [{bonus: enemy-armour, by: -1}]
      rewards: {ammo: 3, gear: 1, xp: 4}
      abilities:
        - on: fight-start
          may: true
          do:
            - {test: tech, difficulty: 2, hindered: true, success: [strike: 4], failure: [breach: 1]}
      survives: [add-hazard: threat]
