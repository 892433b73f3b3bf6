task:
  - id: depths-yard
    pile: depths-yard
    adventure: from-the-depths
    name: {en: Fitting Out, pl: Zbrojenie holownika}
    icon: hammer-nails
    scene: [garage, mechanic]
    text:
      en: The tug sails for free. Keep her afloat, and keep some crew and scrap for the last fight.
      pl: Holownik pływa za darmo. Nie daj mu zatonąć i zostaw trochę ludzi oraz złomu na finał.
    actions:
      - id: caulk
        label: {en: Have the tug caulked, pl: Każ uszczelnić holownik}
        icon: leak
        text:
          en: Spend 1 scrap to remove all the breaches from one ship on the quay.
          pl: Wydaj 1 sztukę złomu, by usunąć wszystkie przebicia jednego statku na Kei.
        when: {at: city, deed: depths-leaking, afloat: depths-tug}
        free: true
        needs: {holds: depths-scrap}
        do: [{advance: depths-scrap, by: -1}, patch: 6, forget: depths-leaking]
        bot: {worth: 4, when: {time-left: 4}}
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
          en: >-
            No going back: after her next voyage, every knight is called on deck. Each breach that
            she has then is 1 Flooding, so caulk her first.
          pl: >-
            Odwrotu nie będzie: po następnym rejsie wszyscy rycerze staną na pokładzie. Każde
            przebicie da wtedy 1 punkt Zalania, więc najpierw uszczelnij kadłub.
        free: true
        when: {at: port, deed: depths-call, afloat: depths-tug, unless: {deed: depths-bell}}
        do:
          - when: {unless: {knights: 2}}
            then: [story: depths-bell]
            otherwise:
              - choose:
                  - id: ready
                    label: {en: We are as ready as we will be, pl: Lepiej gotowi nie będziemy}
                    do: [story: depths-bell]
                    bot: {worth: 10}
                  - id: wait
                    label: {en: Give the yard more time, pl: Daj stoczni więcej czasu}
                    bot: {worth: 0}
                party: true
        bot:
          worth: 12
          when: {either: [{time-left: 3}, {reached: depths-pages, at-least: {depths-refits: 3}}]}
    abilities:
      - on: arrival
        when: {aboard: depths-tug, unless: {deed: depths-bell}}
        do: [{when: {ship: breached}, then: [remember: depths-leaking], otherwise: [forget: depths-leaking]}]
      - on: arrival
        when: {aboard: depths-tug, deed: depths-bell}
        do:
          - remember: depths-skipper
          - {for-each: breach, do: [{advance: depths-flood, because: depths-holes}]}
          - put-figure: depths-kraken
          - complete: depths-yard
      - on: round-end
        when: {time-left: 1, deed: depths-call, afloat: depths-tug}
        do:
          - story: depths-new-moon
          - {put-figure: depths-kraken, on: {at: city, unless: {either: [{at: destination}, {marker: depths-ruin}]}}}
          - complete: depths-yard
    reward:
      - drop-task: depths-lap
      - deal: depths-finale
      - remember: depths-battle
      - remove-figure: depths-omen
      - {when: {time-left: 6}, then: [gain-time: 6]}
