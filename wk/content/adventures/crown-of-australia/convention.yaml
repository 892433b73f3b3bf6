# The last three rounds: the delegations meet at Alice Springs, and a narrow lead can still be lost.
finale:
  - id: crown-convention
    name: {en: The Convention, pl: Konwencja}
    icon: crown
    scene: [convention]
    adventure: crown-of-australia
    text:
      en: >-
        Each knight can win over each table once, for Favour in its city, and no rival can use a
        table while you stand there. After the third round the votes are counted, and the most
        points take the crown.
      pl: >-
        Każdy rycerz może raz zjednać każdy stół, co daje Poparcie w jego mieście, a póki tam
        stoisz, żaden rywal się nie dosiądzie. Po trzeciej rundzie liczy się głosy i korona przypada
        temu, kto ma najwięcej punktów.
    tracks: [crown-bush, crown-mud, crown-verses]
    pace: [2, 2, 3, 3]
    stations:
      - id: perth
        name: {en: Perth's table, pl: Stół Perth}
        icon: swan
        at: [1, 2]
        shows: crown-perth
        actions:
          - id: crown-lobby-perth
            label:
              en: Fire a salute to Perth's independence
              pl: Oddaj salwę na cześć niepodległego Perth
            text:
              en: Test Guns 2, for 3 Favour in Perth.
              pl: Test Spluw 2, za 3 Poparcia w Perth.
            icon: swan
            when: {unless: {deed: crown-perth-lobbied}}
            bot:
              worth: 20
              when:
                figure-at:
                  crown-perth:
                    either:
                      - close: {crown-favour: 3}
                      - {time-left: 1, unless: {holds: crown-favour}}
            do:
              - test: guns
                difficulty: 2
                success:
                  - {advance: crown-favour, by: 3, at: crown-perth}
                  - remember: crown-perth-lobbied
                failure: []
          - id: crown-treat-perth
            label: {en: Give Perth the apples, pl: Daj Perth jabłka}
            text: {en: Spend a crate for 5 Favour in Perth., pl: Skrzynia daje 5 Poparcia w Perth.}
            icon: shiny-apple
            when: {holds: crown-apples}
            bot: {worth: 24, when: {figure-at: {crown-perth: {close: {crown-favour: 5}}}}}
            do: [{advance: crown-apples, by: -1}, {advance: crown-favour, by: 5, at: crown-perth}]
      - id: darwin
        name: {en: Darwin's table, pl: Stół Darwin}
        icon: croc-jaws
        at: [2, 1]
        shows: crown-darwin
        actions:
          - id: crown-lobby-darwin
            label: {en: Get Darwin's mascot back in its crate, pl: Zagoń maskotkę Darwin do skrzyni}
            text:
              en: Test Survival 2, for 3 Favour in Darwin.
              pl: Test Przetrwania 2, za 3 Poparcia w Darwin.
            icon: croc-jaws
            when: {unless: {deed: crown-darwin-lobbied}}
            bot:
              worth: 20
              when:
                figure-at:
                  crown-darwin:
                    either:
                      - close: {crown-favour: 3}
                      - {time-left: 1, unless: {holds: crown-favour}}
            do:
              - test: survival
                difficulty: 2
                success:
                  - {advance: crown-favour, by: 3, at: crown-darwin}
                  - remember: crown-darwin-lobbied
                failure: []
          - id: crown-treat-darwin
            label: {en: Give Darwin the shells, pl: Daj Darwin pociski}
            text:
              en: Spend a crate for 5 Favour in Darwin.
              pl: Skrzynia daje 5 Poparcia w Darwin.
            icon: artillery-shell
            when: {holds: crown-shells}
            bot: {worth: 24, when: {figure-at: {crown-darwin: {close: {crown-favour: 5}}}}}
            do: [{advance: crown-shells, by: -1}, {advance: crown-favour, by: 5, at: crown-darwin}]
      - id: cairns
        name: {en: Cairns's table, pl: Stół Cairns}
        icon: coral
        at: [3, 1]
        shows: crown-cairns
        actions:
          - id: crown-lobby-cairns
            label: {en: Keep Cairns's travelling tank running, pl: Uruchom podróżne akwarium Cairns}
            text:
              en: Test Tech 2, for 3 Favour in Cairns.
              pl: Test Techniki 2, za 3 Poparcia w Cairns.
            icon: coral
            when: {unless: {deed: crown-cairns-lobbied}}
            bot:
              worth: 20
              when:
                figure-at:
                  crown-cairns:
                    either:
                      - close: {crown-favour: 3}
                      - {time-left: 1, unless: {holds: crown-favour}}
            do:
              - test: tech
                difficulty: 2
                success:
                  - {advance: crown-favour, by: 3, at: crown-cairns}
                  - remember: crown-cairns-lobbied
                failure: []
          - id: crown-treat-cairns
            label: {en: Give Cairns the batteries, pl: Daj Cairns akumulatory}
            text:
              en: Spend a crate for 5 Favour in Cairns.
              pl: Skrzynia daje 5 Poparcia w Cairns.
            icon: car-battery
            when: {holds: crown-batteries}
            bot: {worth: 24, when: {figure-at: {crown-cairns: {close: {crown-favour: 5}}}}}
            do:
              - {advance: crown-batteries, by: -1}
              - {advance: crown-favour, by: 5, at: crown-cairns}
      - id: sydney
        name: {en: Sydney's table, pl: Stół Sydney}
        icon: drama-masks
        at: [4, 2]
        shows: crown-sydney
        actions:
          - id: crown-lobby-sydney
            label: {en: Fight a duel for Sydney's amusement, pl: Stocz pojedynek ku uciesze Sydney}
            text:
              en: Test Blades 2, for 3 Favour in Sydney.
              pl: Test Ostrzy 2, za 3 Poparcia w Sydney.
            icon: drama-masks
            when: {unless: {deed: crown-sydney-lobbied}}
            bot:
              worth: 20
              when:
                figure-at:
                  crown-sydney:
                    either:
                      - close: {crown-favour: 3}
                      - {time-left: 1, unless: {holds: crown-favour}}
            do:
              - test: blades
                difficulty: 2
                success:
                  - {advance: crown-favour, by: 3, at: crown-sydney}
                  - remember: crown-sydney-lobbied
                failure: []
          - id: crown-treat-sydney
            label: {en: Give Sydney a core, pl: Daj Sydney rdzeń}
            text:
              en: Spend a crate for 5 Favour in Sydney.
              pl: Skrzynia daje 5 Poparcia w Sydney.
            icon: nuclear
            when: {holds: crown-cores}
            bot: {worth: 24, when: {figure-at: {crown-sydney: {close: {crown-favour: 5}}}}}
            do: [{advance: crown-cores, by: -1}, {advance: crown-favour, by: 5, at: crown-sydney}]
      - id: melbourne
        name: {en: Melbourne's table, pl: Stół Melbourne}
        icon: moka-pot
        at: [3, 3]
        shows: crown-melbourne
        actions:
          - id: crown-lobby-melbourne
            label:
              en: Move an amendment at Melbourne's table
              pl: Zgłoś poprawkę przy stole Melbourne
            text:
              en: Test Negotiation 2, for 3 Favour in Melbourne.
              pl: Test Negocjacji 2, za 3 Poparcia w Melbourne.
            icon: moka-pot
            when: {unless: {deed: crown-melbourne-lobbied}}
            bot:
              worth: 20
              when:
                figure-at:
                  crown-melbourne:
                    either:
                      - close: {crown-favour: 3}
                      - {time-left: 1, unless: {holds: crown-favour}}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - {advance: crown-favour, by: 3, at: crown-melbourne}
                  - remember: crown-melbourne-lobbied
                failure: []
          - id: crown-treat-melbourne
            label: {en: Give Melbourne the coffee, pl: Daj Melbourne kawę}
            text:
              en: Spend a crate for 5 Favour in Melbourne.
              pl: Skrzynia daje 5 Poparcia w Melbourne.
            icon: coffee-beans
            when: {holds: crown-coffee}
            bot: {worth: 24, when: {figure-at: {crown-melbourne: {close: {crown-favour: 5}}}}}
            do:
              - {advance: crown-coffee, by: -1}
              - {advance: crown-favour, by: 5, at: crown-melbourne}
      - id: adelaide
        name: {en: Adelaide's table, pl: Stół Adelaide}
        icon: church
        at: [2, 3]
        shows: crown-adelaide
        actions:
          - id: crown-lobby-adelaide
            label: {en: Lay hands on Adelaide's sick, pl: Ulecz chorych z Adelaide}
            text:
              en: Test Aid 2, for 3 Favour in Adelaide.
              pl: Test Leczenia 2, za 3 Poparcia w Adelaide.
            icon: church
            when: {unless: {deed: crown-adelaide-lobbied}}
            bot:
              worth: 20
              when:
                figure-at:
                  crown-adelaide:
                    either:
                      - close: {crown-favour: 3}
                      - {time-left: 1, unless: {holds: crown-favour}}
            do:
              - test: aid
                difficulty: 2
                success:
                  - {advance: crown-favour, by: 3, at: crown-adelaide}
                  - remember: crown-adelaide-lobbied
                failure: []
          - id: crown-treat-adelaide
            label: {en: Give Adelaide the ewes, pl: Daj Adelaide owce}
            text:
              en: Spend a crate for 5 Favour in Adelaide.
              pl: Skrzynia daje 5 Poparcia w Adelaide.
            icon: sheep
            when: {holds: crown-ewes}
            bot: {worth: 24, when: {figure-at: {crown-adelaide: {close: {crown-favour: 5}}}}}
            do: [{advance: crown-ewes, by: -1}, {advance: crown-favour, by: 5, at: crown-adelaide}]
      - id: platform
        name: {en: The platform, pl: Mównica}
        icon: podium
        at: [2, 2]
        actions:
          - id: crown-deny
            label: {en: Deny everything, pl: Zaprzecz wszystkiemu}
            text:
              en: "Test Negotiation 2: 3 Mud washes off, or 1 if you fail."
              pl: "Test Negocjacji 2: zmywasz 3 Błota, a przy porażce 1."
            icon: public-speaker
            when: {holds: crown-mud}
            bot: {worth: 19, when: {at-least: {crown-mud: 2}}}
            do:
              - test: negotiation
                difficulty: 2
                success: [{advance: crown-mud, by: -3}]
                failure: [{advance: crown-mud, by: -1}]
          - id: crown-anthem
            label: {en: Have the hall sing your ballad, pl: Niech sala zaśpiewa twoją balladę}
            text:
              en: Spend a Ballad to win 1 Bush vote and wash off 1 Mud.
              pl: Wydaj Balladę, aby zdobyć 1 Głos buszu i zmyć 1 Błoto.
            icon: banjo
            when: {holds: crown-verses}
            bot: {worth: 13}
            do: [{advance: crown-verses, by: -1}, advance: crown-bush, {advance: crown-mud, by: -1}]
      - id: veranda
        name: {en: The veranda, pl: Weranda}
        icon: cowboy-boot
        at: [3, 2]
        actions:
          - id: crown-poach
            label:
              en: Drink a rival's bush delegate under the table
              pl: Przepij delegata, który popiera rywala
            text:
              en: >-
                Test Survival 2 to take 1 Bush vote from a rival, which works only once. If you
                fail, suffer a wound.
              pl: >-
                Test Przetrwania 2: odbierasz rywalowi 1 Głos buszu, co udaje się tylko raz. Przy
                porażce otrzymujesz ranę.
            icon: beer-stein
            when: {anyone: {holds: crown-bush}, unless: {deed: crown-poached}}
            cost: {value: 1}
            bot: {worth: 14}
            do:
              - test: survival
                difficulty: 2
                success:
                  - advance: crown-bush
                  - another: [{advance: crown-bush, by: -1}]
                  - remember: crown-poached
                failure: [wounds: 1]
          - id: crown-raffle
            label: {en: Raffle off all your cargo, pl: Puść cały towar na loterię}
            text:
              en: Each crate becomes 1 Bush vote, and leaves nothing for the tables.
              pl: Każda skrzynia daje 1 Głos buszu, a dla stołów nic nie zostaje.
            icon: ticket
            when:
              holds:
                - crown-apples
                - crown-ewes
                - crown-shells
                - crown-coffee
                - crown-batteries
                - crown-cores
            bot: {worth: 18, when: {time-left: 1}}
            do:
              - {per: crown-apples, do: [advance: crown-bush]}
              - {advance: crown-apples, by: -99}
              - {per: crown-ewes, do: [advance: crown-bush]}
              - {advance: crown-ewes, by: -99}
              - {per: crown-shells, do: [advance: crown-bush]}
              - {advance: crown-shells, by: -99}
              - {per: crown-coffee, do: [advance: crown-bush]}
              - {advance: crown-coffee, by: -99}
              - {per: crown-batteries, do: [advance: crown-bush]}
              - {advance: crown-batteries, by: -99}
              - {per: crown-cores, do: [advance: crown-bush]}
              - {advance: crown-cores, by: -99}
    blows:
      - id: perth-walks
        name: {en: Perth secedes from the room, pl: Perth ogłasza secesję z sali}
        icon: swan
        at: [perth]
        bot: {worth: 5}
        do: [disable-target]
        guarded: [lose: {fuel: 1}, {advance: crown-favour, at: crown-perth}]
      - id: darwin-walks
        name: {en: Darwin starts a brawl, pl: Darwin wszczyna bójkę}
        icon: croc-jaws
        at: [darwin]
        bot: {worth: 5}
        do: [disable-target]
        guarded: [wounds: 2, {advance: crown-favour, at: crown-darwin}]
      - id: cairns-walks
        name: {en: Cairns's tank springs a leak, pl: Akwarium Cairns przecieka}
        icon: coral
        at: [cairns]
        bot: {worth: 5}
        do: [disable-target]
        guarded: [lose: {water: 1}, {advance: crown-favour, at: crown-cairns}]
      - id: sydney-walks
        name: {en: Dame Verity makes an exit, pl: Dama Verity schodzi ze sceny}
        icon: drama-masks
        at: [sydney]
        bot: {worth: 5}
        do: [disable-target]
        guarded: [wounds: 1, {advance: crown-favour, at: crown-sydney}]
      - id: melbourne-walks
        name: {en: Melbourne goes into committee, pl: Melbourne udaje się na naradę}
        icon: moka-pot
        at: [melbourne]
        bot: {worth: 5}
        do: [disable-target]
        guarded: [lose: {water: 1}, {advance: crown-favour, at: crown-melbourne}]
      - id: adelaide-walks
        name: {en: Adelaide withdraws to pray, pl: Adelaide wychodzi się pomodlić}
        icon: church
        at: [adelaide]
        bot: {worth: 5}
        do: [disable-target]
        guarded: [wounds: 1, {advance: crown-favour, at: crown-adelaide}]
      - id: press
        name: {en: The press asks how the bush was won, pl: "Prasa docieka, czym zjednano busz"}
        icon: newspaper
        when: {anyone: {leads: crown-bush}}
        at: [platform, veranda]
        bot: {worth: 8}
        do: [everyone: [{when: {leads: crown-bush}, then: [{advance: crown-mud, by: 2}]}]]
        guarded: [another: [advance: crown-mud]]

story:
  - id: crown-convention-day
    scene: [convention, official]
    text:
      en: >-
        The returning officer sends a bus for you, and where necessary a boat. All Australia that
        can walk is in the pub at Alice Springs: six tables with six flags, the bush out on the
        veranda with its hat on, and the crown on its stool, being used to crack nuts. The
        delegations have come with firm instructions. But it is forty-four degrees, the ballot is
        not for three days, and a delegate is only human. He rings a spoon on a glass. "No
        canvassing on the premises," he says, and goes to lie down.
      pl: >-
        Komisarz wyborczy wysyła po was autobus, a gdzie trzeba, łódź. W pubie w Alice Springs jest
        cała Australia zdolna chodzić: sześć stołów z sześcioma flagami, busz na werandzie, w
        kapeluszach, i korona na stołku, którą ktoś łupie orzechy. Delegacje przyjechały z twardymi
        instrukcjami. Ale są czterdzieści cztery stopnie, głosowanie dopiero za trzy dni, a delegat
        też człowiek. Komisarz dzwoni łyżeczką o szklankę. „W lokalu nie wolno agitować” – mówi i
        idzie się położyć.
    do: [go-to: {space: h6}, everyone: [enter: crown-convention]]

deed:
  - id: crown-poached
    name: {en: the veranda knows how you drink, pl: "weranda wie już, jak pijesz"}
  - id: crown-perth-lobbied
    name: {en: you have made your mark on Perth's table, pl: stół Perth już cię docenił}
  - id: crown-darwin-lobbied
    name: {en: you have made your mark on Darwin's table, pl: stół Darwin już cię docenił}
  - id: crown-cairns-lobbied
    name: {en: you have made your mark on Cairns's table, pl: stół Cairns już cię docenił}
  - id: crown-sydney-lobbied
    name: {en: you have made your mark on Sydney's table, pl: stół Sydney już cię docenił}
  - id: crown-melbourne-lobbied
    name: {en: you have made your mark on Melbourne's table, pl: stół Melbourne już cię docenił}
  - id: crown-adelaide-lobbied
    name: {en: you have made your mark on Adelaide's table, pl: stół Adelaide już cię docenił}
