finale:
  - id: crossing-pump-house
    adventure: first-crossing
    name: {en: The Pump House, pl: Przepompownia}
    icon: valve
    scene: [pump-house]
    text:
      en: >-
        Raise the pressure to its goal before the rounds run out. Each round Gladys rattles where
        she is going to kick: end your turn there to take the blow yourself, or let it land.
      pl: >-
        Podnieś ciśnienie do celu, zanim skończą się rundy. Co rundę Gladys grzechocze tam, gdzie
        wierzgnie: zakończ tam turę, by wziąć cios na siebie, albo pozwól mu spaść.
    tracks: [crossing-pressure]
    pace: [1]
    stations:
      - id: flywheel
        name: {en: The flywheel, pl: Koło zamachowe}
        icon: cog
        at: [1, 2]
        actions:
          - id: swing-flywheel
            label: {en: Swing the flywheel, pl: Rozkręć koło zamachowe}
            icon: cog
            do: [advance: crossing-pressure]
            bot: {worth: 16}
      - id: valves
        name: {en: The valves, pl: Zawory}
        icon: valve
        at: [2, 1]
        actions:
          - id: set-valves
            label: {en: Set the valves by ear, pl: Ustaw zawory na słuch}
            icon: valve
            do: [{test: tech, difficulty: 2, success: [{advance: crossing-pressure, by: 2}]}]
            bot: {worth: 24, when: {unless: {past: {crossing-pressure: 75}}}}
      - id: door
        name: {en: The crowd at the door, pl: Gapie w drzwiach}
        icon: three-friends
        at: [2, 3]
        actions:
          - id: call-crowd
            label: {en: Get the onlookers on to the rope, pl: Zagoń gapiów do liny}
            icon: three-friends
            do: [{test: negotiation, difficulty: 2, success: [advance: crossing-pressure, parry: 1]}]
            bot: {worth: 20, when: {unless: {past: {crossing-pressure: 75}}}}
      - id: main
        name: {en: The rising main, pl: Rura tłoczna}
        icon: straight-pipe
        at: [3, 2]
        actions:
          - id: prime-main
            label: {en: Prime it from your own can, pl: Zalej ją z własnego kanistra}
            icon: water-drop
            cost: {water: 2}
            do: [advance: crossing-pressure]
            bot: {worth: 12}
    blows:
      - id: leak
        name: {en: A joint lets go, pl: Puszcza złącze}
        icon: leak
        at: [main, valves]
        do: [{advance: crossing-pressure, by: -1}]
        guarded: [wounds: 1]
        bot: {worth: 10}
      - id: belt
        name: {en: The belt jumps off, pl: Spada pas}
        icon: belt
        at: [flywheel]
        do: [disable-target]
        guarded: [wounds: 1]
        bot: {worth: 8}
