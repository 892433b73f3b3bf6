task:
  - id: depths-yard
    pile: depths-yard
    adventure: from-the-depths
    name: {en: Fitting Out, pl: Zbrojenie holownika}
    icon: hammer-nails
    text:
      en: >-
        In a standing city, an upgrade takes 3 or 4 scrap and 1 crew. Keep some crew for the fight.
      pl: >-
        W niezburzonym mieście ulepszenie kosztuje 3 lub 4 złomu i 1 załoganta. Zostaw też ludzi na
        walkę.
    actions:
      - id: refit
        label: {en: Fit an upgrade to the tug, pl: Zamontuj ulepszenie holownika}
        icon: hammer-nails
        free: true
        when:
          at: city
          unless: {either: [{marker: depths-ruin}, {reached: depths-refits}]}
        needs: {at-least: {depths-scrap: 3, depths-crew: 1}}
        bot:
          worth: 20
          when: {either: [{unless: {knights: 3}}, {round: 9}, {at-least: {depths-scrap: 6}}]}
        do:
          - choose:
              - id: plating
                label: {en: Plate her sides, pl: Opancerz burty}
                when: {unless: {deed: depths-plating}}
                do:
                  - remember: depths-plating
                  - {advance: depths-scrap, by: -3}
                  - {advance: depths-crew, by: -1}
                  - advance: depths-refits
                bot: {worth: 18}
              - id: harpoon
                label: {en: Load the gun with harpoons, pl: Przerób działo na harpunnicze}
                when: {at-least: {depths-scrap: 4}, unless: {deed: depths-harpoon}}
                do:
                  - remember: depths-harpoon
                  - {advance: depths-scrap, by: -4}
                  - {advance: depths-crew, by: -1}
                  - advance: depths-refits
                bot: {worth: 20}
              - id: engine
                label: {en: Bolt in a second engine, pl: Wstaw drugi silnik}
                when: {unless: {deed: depths-engine}}
                do:
                  - remember: depths-engine
                  - {advance: depths-scrap, by: -3}
                  - {advance: depths-crew, by: -1}
                  - advance: depths-refits
                bot: {worth: 12}
              - id: steam
                label: {en: Rig a steam pump, pl: Podłącz pompę parową}
                when: {unless: {deed: depths-steam}}
                do:
                  - remember: depths-steam
                  - {advance: depths-scrap, by: -3}
                  - {advance: depths-crew, by: -1}
                  - advance: depths-refits
                bot: {worth: 14}
              - id: rail
                label: {en: Wire up the rail, pl: Puść prąd relingiem}
                when: {unless: {deed: depths-rail}}
                do:
                  - remember: depths-rail
                  - {advance: depths-scrap, by: -3}
                  - {advance: depths-crew, by: -1}
                  - advance: depths-refits
                bot: {worth: 16}
              - id: powder
                label: {en: Pack the hold with powder, pl: Napełnij ładownię prochem}
                when: {unless: {deed: depths-powder}}
                do:
                  - remember: depths-powder
                  - {advance: depths-scrap, by: -3}
                  - {advance: depths-crew, by: -1}
                  - advance: depths-refits
                bot: {worth: 15}
              - id: wait
                label: {en: Save the scrap for now, pl: Na razie zachowaj złom}
                bot: {worth: 0}
      - id: buy-scrap
        label: {en: Buy scrap from the breakers, pl: Kup złom na składowisku}
        icon: i-beam
        free: true
        when: {at: city, unless: {marker: depths-ruin}}
        cost: {value: 3}
        do: [advance: depths-scrap]
        bot:
          worth: 5
          when: {deed: depths-call, unless: {either: [{reached: depths-refits}, {at-least: {depths-scrap: 3}}]}}
      - id: caulk
        label: {en: Have the tug caulked, pl: Każ uszczelnić holownik}
        icon: leak
        text:
          en: Remove all the breaches from one ship on the quay.
          pl: Usuń wszystkie przebicia jednego statku na Kei.
        when: {at: city, deed: depths-leaking, afloat: depths-tug}
        cost: {value: 1}
        do: [patch: 6, forget: depths-leaking]
        bot: {worth: 6}
      - id: raise
        label: {en: Raise the tug, pl: Podnieś holownik z dna}
        icon: crane
        text:
          en: She returns to the quay with her upgrades. Lose 1 crew.
          pl: Wraca na Keję ze wszystkimi ulepszeniami. Tracisz 1 załoganta.
        when: {at: city, unless: {either: [{afloat: depths-tug}, {marker: depths-ruin}]}}
        do:
          - launch: depths-tug
          - forget: depths-leaking
          - {advance: depths-crew, by: -1}
          - when: {unless: {deed: depths-raised}}
            then: [story: depths-raised]
      - id: hang-bell
        label: {en: Hang out the bell, pl: Wywieś dzwon za burtę}
        icon: ringing-bell
        text:
          en: "No going back: when she next sails, the kraken comes."
          pl: "Odwrotu nie będzie: gdy holownik wypłynie, zjawi się kraken."
        free: true
        when: {at: port, deed: depths-call, afloat: depths-tug, unless: {deed: depths-bell}}
        needs: {round: 11}
        do: [story: depths-bell]
        bot:
          worth: 12
          when: {either: [{time-left: 6}, {at-least: {depths-refits: 3}}]}
    abilities:
      - on: arrival
        when: {aboard: depths-tug, unless: {deed: depths-bell}}
        do: [{when: {ship: breached}, then: [remember: depths-leaking], otherwise: [forget: depths-leaking]}]
      - on: arrival
        when: {aboard: depths-tug, deed: depths-bell}
        do:
          - drop-task: depths-lap
          - complete: depths-yard
          - deal: depths-finale
          - remember: depths-battle
          - remember: depths-skipper
          - remember: depths-next-ram
          - {for-each: breach, do: [advance: depths-flood]}
          - remove-figure: depths-omen
          - put-figure: depths-kraken
          - everyone: [{when: {unless: {figure: depths-kraken}}, then: [go-to: {figure: depths-kraken}]}]
          - gain-time: 8
          - story: depths-rises
