finale:
  - id: doom-descent
    name: {en: Nine Flights Down, pl: Dziewięć pięter w dół}
    icon: nuclear-plant
    scene: [reactor]
    adventure: fire-of-doom
    text:
      en: >-
        Drive every rod home before the Temperature reaches its limit. Each round Heat rises by 1,
        and whatever the Pond can't quench is added to the Temperature.
      pl: >-
        Opuść wszystkie pręty, zanim Temperatura dojdzie do limitu. Co rundę Żar rośnie o 1, a to,
        czego nie ugasi Basen, podnosi Temperaturę.
    tracks: [doom-rods, doom-temperature, doom-heat, doom-pond]
    pace: [2, 3, 4, 5]
    stations:
      - id: vent
        name: {en: Roof vent, pl: Zawór na dachu}
        icon: steam-blast
        at: [2, 1]
        actions:
          - id: blow-off
            label: {en: Let the steam go over the country, pl: Puść parę na okolicę}
            icon: steam-blast
            text:
              en: The Temperature falls by 4, and you suffer 2 radiation. Two ventings poison the land.
              pl: Temperatura spada o 4, a ty otrzymujesz 2 promieniowania. Dwa upusty zatrują okolicę.
            needs: {unless: {reached: doom-vents}}
            bot: {worth: 28, when: {past: {doom-temperature: 80}}}
            do: [{advance: doom-temperature, by: -4}, advance: doom-vents, remember: doom-venter, radiation: 2]
      - id: stairs
        name: {en: Bucket chain, pl: Łańcuch wiader}
        icon: full-metal-bucket
        at: [1, 1]
        when: {deed: doom-town-stays}
        actions:
          - id: call-stroke
            label: {en: Send the town where it is needed, pl: "Poślij ludzi tam, gdzie trzeba"}
            icon: megaphone
            bot: {worth: 18, when: {disabled: [pump, turbine, gallery, chute, cannon]}}
            do: [restore: any, {advance: doom-temperature, by: -1}]
      - id: control
        name: {en: Control room, pl: Sterownia}
        icon: old-king
        at: [3, 1]
        when: {deed: doom-feri}
        actions:
          - id: ask-feri
            label: {en: Kick what Feri points at, pl: "Kopnij to, co wskaże Feri"}
            icon: old-king
            bot: {worth: 15}
            do: [parry: 1, advance: doom-rods]
      - id: pump
        name: {en: Pump room, pl: Pompownia}
        icon: valve
        at: [1, 2]
        actions:
          - id: feed-pump
            label: {en: Feed the pump from your cans, pl: Napój pompę z własnych kanistrów}
            icon: valve
            cost: {water: 2}
            bot: {worth: 26, when: {past: {doom-temperature: 60}}}
            do: [{advance: doom-temperature, by: -3}, {advance: doom-poured, by: 2}]
          - id: work-pump
            label: {en: Send the same water round again, pl: Puść tę samą wodę jeszcze raz}
            icon: cycle
            bot: {worth: 6}
            do: [{advance: doom-temperature, by: -1}]
      - id: turbine
        name: {en: Turbine hall, pl: Maszynownia}
        icon: turbine
        at: [3, 2]
        actions:
          - id: run-motors
            label: {en: Run the rod motors off the turbine, pl: Zasil z turbiny napęd prętów}
            icon: turbine
            bot: {worth: 24}
            do:
              - test: tech
                difficulty: 2
                success: [{advance: doom-rods, by: 3}]
                failure: [advance: doom-rods, advance: doom-temperature]
      - id: gallery
        name: {en: Rod gallery, pl: Pomost prętów}
        icon: nuclear
        at: [2, 2]
        actions:
          - id: wind-rods
            label: {en: Wind rods down by hand, pl: Opuść pręty korbą}
            icon: lever
            when: {unless: {deed: doom-winch}}
            bot: {worth: 16}
            do: [{advance: doom-rods, by: 2}, radiation: 1]
          - id: winch-rods
            label: {en: Let the miners' winch do it, pl: Opuść pręty górniczym kołowrotem}
            icon: pulley-hook
            when: {deed: doom-winch}
            bot: {worth: 22}
            do: [{advance: doom-rods, by: 3}, radiation: 1]
      - id: chute
        name: {en: Borax chute, pl: Zsyp boraksu}
        icon: powder
        at: [2, 3]
        when: {holds: doom-borax-dug}
        actions:
          - id: tip-borax
            label: {en: Tip in a sack, pl: Wsyp worek}
            icon: powder
            needs: {holds: doom-sack}
            bot: {worth: 28}
            do: [{advance: doom-sack, by: -1}, advance: doom-borax, {advance: doom-rods, by: 4}]
      - id: cannon
        name: {en: Water cannon, pl: Działko wodne}
        icon: water-gun
        at: [3, 3]
        when: {deed: doom-cannon}
        actions:
          - id: hose-core
            label: {en: Play it on the hottest spot, pl: Celuj w najgorętsze miejsce}
            icon: water-gun
            bot: {worth: 24, when: {past: {doom-temperature: 60}}}
            do:
              - test: guns
                difficulty: 2
                success: [{advance: doom-temperature, by: -3}]
                failure: [{advance: doom-temperature, by: -1}]
    blows:
      - id: burst-main
        name: {en: A main bursts, pl: Pęka magistrala}
        icon: leak
        at: [pump, turbine, cannon]
        do: [disable-target, advance: doom-temperature]
        guarded: [wounds: 1]
      - id: surge
        name: {en: The needle jumps, pl: Wskazówka skacze}
        icon: thermometer-hot
        at: [pump, vent, control]
        do: [{advance: doom-temperature, by: 3}]
        guarded: [advance: doom-temperature]
      - id: rods-kick
        name: {en: The rods kick back, pl: Pręty odbijają}
        icon: nuclear
        when: {at-least: {doom-rods: 2}}
        at: [gallery, turbine]
        do: [{advance: doom-rods, by: -2}]
        guarded: [radiation: 1]
      - id: ceiling
        name: {en: The ceiling comes down, pl: Wali się strop}
        icon: falling-rocks
        when: {unless: {deed: doom-props}}
        at: [gallery, chute, control, vent]
        do: [disable-target]
        guarded: [break-gear: 1]
      - id: stampede
        name: {en: The town loses its nerve, pl: Ludziom puszczają nerwy}
        icon: run
        when: {deed: doom-town-stays}
        at: [stairs]
        do: [disable-target, advance: doom-temperature]
        guarded: [{test: negotiation, difficulty: 2, failure: [wounds: 2]}]
      - id: blue-flash
        name: {en: Blue flash, pl: Błękitny błysk}
        icon: radioactive
        when: {past: {doom-rods: 40}}
        at: [gallery, chute, pump]
        do: [advance: doom-temperature, everyone: [{when: {finale: doom-descent}, then: [radiation: 1]}]]
        guarded: [radiation: 2]

story:
  - id: doom-stairhead
    scene: [reactor, matriarch]
    text:
      en: >-
        "That's the plumbing," says Mrs Szabo. "Now there's the rods." They are at the bottom, they
        have not moved in forty years, and the reactor is not going to like it. She hands round wet
        towels. Behind her the whole of Woomera has turned out with buckets, saucepans and a
        christening font, and the baker asks where you want them. They would be nine flights of
        willing hands, until something frightened them. Or they could tip in what they are holding,
        and go and wait by the bus.
      pl: >-
        „Hydraulikę mamy z głowy” – mówi pani Szabo. „Zostały pręty”. Są na samym dole, nikt ich nie
        ruszał od czterdziestu lat, a reaktorowi się to nie spodoba. Rozdaje mokre ręczniki. Za jej
        plecami stoi cała Woomera z wiadrami, rondlami i chrzcielnicą, a piekarz pyta, gdzie mają się
        ustawić. Byłoby to dziewięć pięter chętnych rąk, póki coś ich nie wystraszy. Mogą też wlać
        to, co przynieśli, i poczekać przy autobusie.
    do:
      - advance: doom-heat
      - choose:
          - id: stay
            label:
              en: "Line them up the stairs, to mend what breaks"
              pl: "Ustaw ich na schodach, niech naprawiają szkody"
            bot: {worth: 4, when: {unless: {past: {doom-temperature: 65}}}}
            do: [remember: doom-town-stays]
          - id: bus
            label:
              en: "Take their water and send them to the bus: Temperature −2"
              pl: "Weź ich wodę i odeślij ich do autobusu: Temperatura −2"
            bot: {worth: 3}
            do: [{advance: doom-temperature, by: -2}]
        party: true
