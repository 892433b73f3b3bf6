task:
  - id: depths-lap
    pile: depths-coast
    adventure: from-the-depths
    name: {en: Port by Port, pl: Port za portem}
    icon: giant-squid
    scene: [quay, storm]
    text:
      en: When the Grip is full, the kraken's port falls, unless it has a boom.
      pl: Gdy Uścisk się zapełni, port krakena pada, chyba że ma zaporę.
    actions:
      - id: boom
        label: {en: Chain a boom across the harbour, pl: Przegrodź port zaporą}
        icon: crossed-chains
        text:
          en: Spend 4 scrap. This port will survive the kraken.
          pl: Wydaj 4 sztuki złomu. Ten port przetrwa atak krakena.
        free: true
        when:
          at: city
          unless:
            either:
              - {at: destination}
              - {marker: [depths-ruin, depths-boom, depths-saved]}
        needs: {at-least: {depths-scrap: 4}}
        do: [{advance: depths-scrap, by: -4}, place-marker: depths-boom, remember: depths-chained]
        bot: {worth: 14, when: {figure: [depths-kraken, depths-omen]}}
    abilities:
      # Crew sign on as a knight drives in, or in the turn after a landfall.
      - on: turn-start
        when: {at: city, unless: {either: [{at: destination}, {marker: depths-ruin}, {deed: depths-mustered}]}}
        do:
          - remember: depths-mustered
          - {when: {space: melbourne}, then: [story: depths-muster-melbourne]}
          - {when: {space: adelaide}, then: [story: depths-muster-adelaide]}
          - {when: {space: sydney}, then: [story: depths-muster-sydney]}
          - {when: {space: cairns}, then: [story: depths-muster-cairns]}
          - {when: {space: darwin}, then: [story: depths-muster-darwin]}
          - {when: {space: perth}, then: [story: depths-muster-perth]}
      - on: move-end
        when: {at: city, unless: {either: [{at: destination}, {marker: depths-ruin}, {deed: depths-mustered}]}}
        do:
          - remember: depths-mustered
          - {when: {space: melbourne}, then: [story: depths-muster-melbourne]}
          - {when: {space: adelaide}, then: [story: depths-muster-adelaide]}
          - {when: {space: sydney}, then: [story: depths-muster-sydney]}
          - {when: {space: cairns}, then: [story: depths-muster-cairns]}
          - {when: {space: darwin}, then: [story: depths-muster-darwin]}
          - {when: {space: perth}, then: [story: depths-muster-perth]}
      - on: round-end
        do:
          - advance: depths-hunger
          - when: {reached: depths-hunger}
            then:
              - {advance: depths-hunger, by: -3, because: depths-squeeze}
              - advance: depths-lap
              - when: {figure-at: {depths-kraken: {marker: depths-boom}}}
                then:
                  - {remove-marker: depths-boom, at: depths-kraken}
                  - {place-marker: depths-saved, at: depths-kraken}
                  - {advance: depths-crew, by: 2, because: depths-boom-holds}
                  - {when: {figure-at: {depths-kraken: {space: melbourne}}}, then: [story: depths-holds-melbourne]}
                  - {when: {figure-at: {depths-kraken: {space: adelaide}}}, then: [story: depths-holds-adelaide]}
                  - {when: {figure-at: {depths-kraken: {space: sydney}}}, then: [story: depths-holds-sydney]}
                  - {when: {figure-at: {depths-kraken: {space: cairns}}}, then: [story: depths-holds-cairns]}
                  - {when: {figure-at: {depths-kraken: {space: darwin}}}, then: [story: depths-holds-darwin]}
                  - {when: {figure-at: {depths-kraken: {space: perth}}}, then: [story: depths-holds-perth]}
                otherwise:
                  - {place-marker: depths-ruin, at: depths-kraken}
                  - {raise-goal: depths-wounds, by: 2}
                  - {raise-goal: depths-signal, by: 1}
                  - {when: {figure-at: {depths-kraken: {space: melbourne}}}, then: [story: depths-falls-melbourne]}
                  - {when: {figure-at: {depths-kraken: {space: adelaide}}}, then: [story: depths-falls-adelaide]}
                  - {when: {figure-at: {depths-kraken: {space: sydney}}}, then: [story: depths-falls-sydney]}
                  - {when: {figure-at: {depths-kraken: {space: cairns}}}, then: [story: depths-falls-cairns]}
                  - {when: {figure-at: {depths-kraken: {space: darwin}}}, then: [story: depths-falls-darwin]}
                  - {when: {figure-at: {depths-kraken: {space: perth}}}, then: [story: depths-falls-perth]}
              - when: {reached: depths-lap}
                then: [drop-task: depths-lap]
                otherwise:
                  - {put-figure: depths-kraken, on: {figure: depths-omen}}
                  - when: {at-least: {depths-lap: 5}}
                    then: [{block-route: depths-tentacle, at: depths-kraken}, remove-figure: depths-omen]
                    otherwise:
                      - move-figure: depths-omen
                        towards:
                          at: city
                          unless:
                            either:
                              - {at: destination}
                              - {figure: depths-kraken}
                              - {marker: [depths-ruin, depths-saved]}
                      - {block-route: depths-tentacle, at: depths-omen}
