adventure:
  - id: crown-of-australia
    name: {en: Crown of Australia, pl: Korona Australii}
    printed: true
    icon: crown
    scene: [convention]
    open: true
    competitive: true
    fewest-knights: 2
    minutes: 100
    rounds: [14, 14, 12]
    premise:
      en: >-
        Six cities have agreed to elect a monarch, and each has a price. Ship in what they crave,
        stump the bush, blacken your rivals' names, and hold your votes together through the
        convention.
      pl: >-
        Sześć miast zgodziło się wybrać monarchę i każde ma swoją cenę. Zwoź zza morza to, czego
        pragną, objeżdżaj busz, obrzucaj rywali błotem i nie daj sobie odebrać głosów na konwencji.
    start: h6
    landmarks: {h6: {en: Alice Springs, pl: Alice Springs, pl-to: do Alice Springs, pl-at: w Alice Springs}}
    setup:
      - {put-figure: crown-sydney, on: {space: sydney}}
      - {put-figure: crown-melbourne, on: {space: melbourne}}
      - {put-figure: crown-adelaide, on: {space: adelaide}}
      - {put-figure: crown-perth, on: {space: perth}}
      - {put-figure: crown-darwin, on: {space: darwin}}
      - {put-figure: crown-cairns, on: {space: cairns}}
      - deal: crown-demands
      - deal: crown-demands
      - put-figure: crown-meeting-north
        on:
          space: [d4, c5, f3, h4, i4, k4, k5, h6, m5, n7]
          unless: {either: [occupied: true, near: crown-meeting-north]}
      - put-figure: crown-meeting-south
        on:
          space: [b8, d10, f10, h10, i9, h7, k9, l10, k12, m9, o9]
          unless: {either: [occupied: true, near: crown-meeting-south]}
      - roll:
          - {up-to: 2, do: [advance: crown-agenda]}
          - {up-to: 4, do: [{advance: crown-agenda, by: 2}]}
          - {up-to: 6, do: [{advance: crown-agenda, by: 4}]}
          - {up-to: 8, do: [{advance: crown-agenda, by: 5}]}
    revisions:
      - - {put-figure: crown-meeting-north, on: {space: k4}}
        - {put-figure: crown-meeting-south, on: {space: h10}}
        - say:
            en: >-
              The returning officer has found another page of the rules. The bush may vote too, at
              meetings inland, and when the time is up there will be a convention, of 3 more rounds,
              before the count.
            pl: >-
              Komisarz wyborczy znalazł jeszcze jedną stronę ordynacji. Busz też głosuje, na wiecach
              w głębi lądu, a gdy skończy się czas, przed liczeniem głosów odbędzie się konwencja:
              jeszcze 3 rundy.
    opening: crown-opening
    on-encounter: [story: crown-balladeer]
    tracks:
      - crown-favour
      - crown-lots
      - crown-apples
      - crown-ewes
      - crown-shells
      - crown-coffee
      - crown-batteries
      - crown-cores
      - crown-verses
      - crown-bush
      - crown-mud
    rules:
      - en: >-
          Each city backs the knight with the most Favour there. That is worth 5 points, a shared
          lead 3, and any other Favour 1. A wide lead earns no more, but is safer at the convention.
        pl: >-
          Każde miasto popiera rycerza, który ma w nim najwięcej Poparcia. Daje to 5 punktów, remis
          na czele 3, a każde inne Poparcie 1. Za dużą przewagę nie ma premii, ale łatwiej ją
          utrzymać na konwencji.
      - en: >-
          Each destination has one lot of its own cargo. A crate is worth 3 Favour in any city of
          Australia, and 5 in the one that craves it. It pays 2 Fuel and 1 water, and you may
          present one of each kind a turn.
        pl: >-
          Każda destynacja ma jedną partię własnego towaru. Skrzynia daje 3 Poparcia w dowolnym
          mieście Australii, a 5 w tym, które jej pragnie. Dostajesz za nią 2 Paliwa i 1 wodę. W
          jednej turze wręczasz najwyżej po jednej każdego rodzaju.
      - en: >-
          A lot is two crates, or three if you overload: your next voyage then rolls 1 more sea die,
          and the ship takes 1 breach as it docks, for the next knight to worry about. If you are
          Lost, so is a crate of each kind.
        pl: >-
          Partia to dwie skrzynie albo trzy, jeśli przeciążysz statek: w następnym rejsie rzucasz 1
          kością morza więcej, a przy cumowaniu statek dostaje 1 przebicie, którym martwi się już
          kolejny chętny. Zagubiony rycerz traci po jednej skrzyni każdego rodzaju.
      - en: >-
          Each ruler grants you one audience, worth up to 2 Favour, until some knight has won them
          over. Their demands are open to all: the first to meet one gains 3 Favour there and 1
          point, and a new demand is posted.
        pl: >-
          Każdy władca udziela ci jednej audiencji, wartej do 2 Poparcia, chyba że ktoś już go sobie
          zjednał. Żądania są otwarte dla wszystkich: kto pierwszy spełni któreś, zyskuje w tym
          mieście 3 Poparcia i 1 punkt, po czym pojawia się nowe.
      - en: >-
          Two bush meetings wait inland for whoever gets there first. Each Bush vote is 1 point.
          Each destination story that you claim makes a Ballad, to be sung in a city for 1 Favour,
          or against a rival for 1 Mud.
        pl: >-
          W głębi lądu dwa wiece czekają na tego, kto dotrze pierwszy. Każdy głos buszu to 1 punkt.
          Z każdej twojej akcji destynacji powstaje Ballada: w mieście daje ona 1 Poparcie tobie
          albo 1 Błoto rywalowi.
      - en: >-
          Mud lands at the end of a round in which nobody is Lost, on the rival whom you then pick.
          Each costs 1 point, and can be denied only at the convention. In a city that backs you,
          you can post pickets: a knight who trails there pays 1 more for a ship, and the next crate
          from one is worth 2 Favour less.
        pl: >-
          Błoto trafia wybranego rywala na koniec rundy, w której nikt nie jest Zagubiony. Każde
          odbiera 1 punkt, a wyprzeć się go można dopiero na konwencji. W mieście, które cię
          popiera, możesz wystawić pikietę: kto ma tam mniej Poparcia, płaci o 1 więcej za statek, a
          najbliższa taka skrzynia daje o 2 Poparcia mniej.
      - en: >-
          The season turns after rounds 4 and 8: another demand is posted and a sunken ship is
          replaced. After round 8, and with four knights after round 4 too, each destination has a
          new lot.
        pl: >-
          Po rundach 4 i 8 zmienia się pora roku: pojawia się dodatkowe żądanie, a jeden zatopiony
          statek dostaje następcę. Po rundzie 8, a przy czterech rycerzach także po 4, w każdej
          destynacji przybywa partia towaru.
      - en: >-
          When the time is up, every knight is called to the convention, which lasts 3 more rounds.
          Each city has a table there, where its Favour can still be won, and so a narrow lead can
          be lost.
        pl: >-
          Gdy czas się skończy, wszyscy rycerze trafiają na konwencję, która trwa jeszcze 3 rundy.
          Każde miasto ma tam stół, przy którym wciąż można zdobywać jego Poparcie, więc niewielką
          przewagę łatwo stracić.
      - en: >-
          The third knight to act, or the second of two, heads the ballot paper, and gets 1 point
          from voters who read no further.
        pl: >-
          Trzeci rycerz w kolejności (a z dwóch drugi) otwiera kartę do głosowania i dostaje 1 punkt
          od wyborców, którzy nie czytają dalej.
      - en: >-
          The most points take the crown. A tie goes to whoever has more cities, then to whoever
          has met more demands, and then to whoever acts later in the round.
        pl: >-
          Koronę bierze ten, kto ma najwięcej punktów. Remis wygrywa ten, kto ma więcej miast, potem
          ten, kto spełnił więcej żądań, a na końcu ten, kto gra później w rundzie.
      - en: >-
          If you chose Acclamation at set-up, the game can end before the convention. A knight who
          has the sole backing of four cities as any round from the sixth ends is crowned on the spot.
        pl: >-
          Jeśli przed grą wybrano Aklamację, konwencja może się nie odbyć. Kto na koniec szóstej lub
          późniejszej rundy ma wyłączne poparcie czterech miast, od razu dostaje koronę.
    options:
      - id: length
        name: {en: Campaign, pl: Kampania}
        values:
          - {id: full, name: {en: Full term, pl: Pełna}, rounds: [14, 14, 12], minutes: 100}
          - {id: snap, name: {en: Snap election, pl: Przyspieszona}, rounds: 9, minutes: 70}
          - id: long
            name: {en: Interregnum, pl: Bezkrólewie}
            text:
              en: Every destination starts with 1 more lot.
              pl: Każda destynacja ma na starcie o 1 partię więcej.
            rounds: [18, 18, 16]
            minutes: 125
            do: [{raise-goal: crown-lots, by: 1}]
      - id: vote
        name: {en: The vote, pl: Wybory}
        values:
          - id: polls
            name: {en: Straw polls, pl: Sondaże}
            text:
              en: When the season turns, each city that backs you alone is worth 1 point, for good.
              pl: >-
                Przy zmianie pory roku każde miasto, które popiera tylko ciebie, daje 1 punkt na
                stałe.
          - id: acclaim
            name: {en: Acclamation, pl: Aklamacja}
            text:
              en: >-
                From round 6 on, end a round with four cities backing you alone and you win at once.
                Polls earn no points.
              pl: >-
                Od rundy 6 wygrywasz od razu, jeśli na koniec rundy cztery miasta popierają tylko
                ciebie. Sondaże nie dają punktów.
      - id: mode
        name: {en: Conduct, pl: Obyczaje}
        values:
          - id: decent
            name: {en: Gifts only, pl: Tylko prezenty}
            text:
              en: The returning officer is watching.
              pl: Komisarz wyborczy patrzy wszystkim na ręce.
          - id: dirty
            name: {en: Anything goes, pl: Wszystkie chwyty}
            text:
              en: In a city you may also buy votes, or have the ships at the quay drilled.
              pl: W mieście możesz też kupować głosy albo kazać nawiercić statki przy Kei.
    acts:
      - name: {en: The Campaign, pl: Kampania}
      - {name: {en: The Convention, pl: Konwencja}, when: {deed: crown-convened}}
    objectives:
      - when: {deed: crown-convened}
        text:
          en: Work a table where 3 Favour would put you level or ahead.
          pl: Urabiaj stół, przy którym 3 Poparcia dadzą ci remis albo prowadzenie.
        places:
          at: city
          unless: {either: [at: destination, leads: crown-favour]}
          close: {crown-favour: 3}
      - when: {deed: crown-convened}
        text:
          en: No city is one speech from joining you. Hold what you have, and court the bush.
          pl: Żadnego miasta nie przeciągniesz jedną mową. Broń swego i zabiegaj o busz.
      - side: true
        when: {deed: crown-convened}
        text:
          en: Widen a lead of 3 or less, or stand at its table to keep rivals off.
          pl: Powiększ przewagę, która nie przekracza 3, albo zastaw ten stół przed rywalami.
        places: {leads: crown-favour, close: {crown-favour: 3}}
      - when:
          holds:
            - crown-apples
            - crown-ewes
            - crown-shells
            - crown-coffee
            - crown-batteries
            - crown-cores
        text:
          en: Present your cargo in a city that a crate could tip.
          pl: Wręcz towar w mieście, w którym skrzynia może przeważyć szalę.
        places:
          at: city
          unless: {either: [at: destination, leads: crown-favour]}
          close: {crown-favour: 3}
        bot: {worth: 14, together: true}
      - when:
          holds:
            - crown-apples
            - crown-ewes
            - crown-shells
            - crown-coffee
            - crown-batteries
            - crown-cores
        text:
          en: No city is one crate from changing sides. Widen your thinnest lead, or close a gap.
          pl: >-
            Żadnego miasta nie przeciągniesz jedną skrzynią. Powiększ najmniejszą przewagę albo
            odrabiaj straty.
        places: {at: city, unless: {at: destination}}
        bot: {worth: 3, together: true}
      - when: {time-left: 2}
        text:
          en: The convention is near. Spend what you have where it can still tip a city.
          pl: Konwencja tuż-tuż. Wydaj resztki tam, gdzie mogą jeszcze przeważyć szalę.
        places:
          at: city
          unless:
            either: [at: destination, leads: crown-favour, holds: crown-heard, deed: crown-won-over]
        bot: {worth: 8, together: true}
      - when: {time-left: 2}
        text:
          en: The convention is near. A demand met could still tip a city.
          pl: Konwencja tuż-tuż. Spełnione żądanie może jeszcze przeważyć szalę.
      - text:
          en: Load cargo at a destination that still has a lot for sale.
          pl: Załaduj towar w destynacji, w której została jeszcze jakaś partia.
        places: {at: destination, unless: {reached: crown-lots}}
        bot: {worth: 12}
      - text:
          en: The destinations are sold out. Win Favour by meeting the cities' demands.
          pl: Za morzem wszystko wyprzedano. Zdobywaj Poparcie, spełniając żądania miast.
      - side: true
        when: {unless: {deed: crown-convened}}
        text: {en: Be first to a bush meeting., pl: Dotrzyj na wiec przed rywalami.}
        places: {figure: [crown-meeting-north, crown-meeting-south]}
        bot: {worth: 15}
      - side: true
        when: {unless: {either: [time-left: 2, deed: crown-convened]}}
        text:
          en: Seek an audience with a ruler whom nobody has won over.
          pl: Poproś o audiencję władcę, którego nikt jeszcze nie zjednał.
        places:
          at: city
          unless: {either: [at: destination, holds: crown-heard, deed: crown-won-over]}
        bot: {worth: 3}
      - side: true
        when: {holds: crown-apples, unless: {deed: crown-convened}}
        text: {en: Perth craves your apples., pl: Perth pragnie twoich jabłek.}
        places: {space: perth, unless: {leads: crown-favour}, close: {crown-favour: 5}}
        bot: {worth: 15, together: true}
      - side: true
        when: {holds: crown-ewes, unless: {deed: crown-convened}}
        text: {en: Adelaide craves your ewes., pl: Adelaide pragnie twoich owiec.}
        places: {space: adelaide, unless: {leads: crown-favour}, close: {crown-favour: 5}}
        bot: {worth: 15, together: true}
      - side: true
        when: {holds: crown-shells, unless: {deed: crown-convened}}
        text: {en: Darwin craves your shells., pl: Darwin pragnie twoich pocisków.}
        places: {space: darwin, unless: {leads: crown-favour}, close: {crown-favour: 5}}
        bot: {worth: 15, together: true}
      - side: true
        when: {holds: crown-coffee, unless: {deed: crown-convened}}
        text: {en: Melbourne craves your coffee., pl: Melbourne pragnie twojej kawy.}
        places: {space: melbourne, unless: {leads: crown-favour}, close: {crown-favour: 5}}
        bot: {worth: 15, together: true}
      - side: true
        when: {holds: crown-batteries, unless: {deed: crown-convened}}
        text: {en: Cairns craves your batteries., pl: Cairns pragnie twoich akumulatorów.}
        places: {space: cairns, unless: {leads: crown-favour}, close: {crown-favour: 5}}
        bot: {worth: 15, together: true}
      - side: true
        when: {holds: crown-cores, unless: {deed: crown-convened}}
        text: {en: Sydney craves your cores., pl: Sydney pragnie twoich rdzeni.}
        places: {space: sydney, unless: {leads: crown-favour}, close: {crown-favour: 5}}
        bot: {worth: 15, together: true}
      - side: true
        when: {unless: {either: [time-left: 1, deed: crown-convened]}}
        text:
          en: A shore that is new to you may give a Ballad as well as cargo.
          pl: Nieznany ci brzeg może dać i towar, i Balladę.
        places: {at: destination, unless: {either: [holds: crown-landed, reached: crown-lots]}}
        bot: {worth: 19}
    panels:
      - name: {en: Who backs you, pl: Kto cię popiera}
        rows:
          - name: {en: Sydney, pl: Sydney, pl-to: do Sydney, pl-at: w Sydney}
            icon: drama-masks
            text: {en: Craves cores from Project X., pl: Pragnie rdzeni z Projektu X.}
            done: {figure-at: {crown-sydney: {leads: crown-favour}}}
            blocked: {figure-at: {crown-sydney: {trails: crown-favour}}}
          - name: {en: Melbourne, pl: Melbourne, pl-to: do Melbourne, pl-at: w Melbourne}
            icon: moka-pot
            text: {en: Craves coffee from New Guinea., pl: Pragnie kawy z Nowej Gwinei.}
            done: {figure-at: {crown-melbourne: {leads: crown-favour}}}
            blocked: {figure-at: {crown-melbourne: {trails: crown-favour}}}
          - name: {en: Adelaide, pl: Adelaide, pl-to: do Adelaide, pl-at: w Adelaide}
            icon: church
            text: {en: Craves ewes from New Zealand., pl: Pragnie owiec z Nowej Zelandii.}
            done: {figure-at: {crown-adelaide: {leads: crown-favour}}}
            blocked: {figure-at: {crown-adelaide: {trails: crown-favour}}}
          - name: {en: Perth, pl: Perth, pl-to: do Perth, pl-at: w Perth}
            icon: swan
            text: {en: Craves apples from Tasmania., pl: Pragnie jabłek z Tasmanii.}
            done: {figure-at: {crown-perth: {leads: crown-favour}}}
            blocked: {figure-at: {crown-perth: {trails: crown-favour}}}
          - name: {en: Darwin, pl: Darwin, pl-to: do Darwin, pl-at: w Darwin}
            icon: croc-jaws
            text: {en: Craves shells from the Solomons., pl: Pragnie pocisków z Wysp Salomona.}
            done: {figure-at: {crown-darwin: {leads: crown-favour}}}
            blocked: {figure-at: {crown-darwin: {trails: crown-favour}}}
          - name: {en: Cairns, pl: Cairns, pl-to: do Cairns, pl-at: w Cairns}
            icon: coral
            text: {en: Craves batteries from Trash City., pl: Pragnie akumulatorów z Miasta Śmieci.}
            done: {figure-at: {crown-cairns: {leads: crown-favour}}}
            blocked: {figure-at: {crown-cairns: {trails: crown-favour}}}
      - name: {en: While you carry it, pl: Dopóki wieziesz}
        rows:
          - name: {en: Apples, pl: Jabłka}
            icon: shiny-apple
            text:
              en: "They roll: 1 more hindrance at sea."
              pl: "Turlają się: na morzu 1 utrudnienie więcej."
            done: {holds: crown-apples}
          - name: {en: Ewes, pl: Owce}
            icon: sheep
            text:
              en: "They drink: 1 more water a voyage."
              pl: "Piją: rejs kosztuje 1 wodę więcej."
            done: {holds: crown-ewes}
          - name: {en: Shells, pl: Pociski}
            icon: artillery-shell
            text:
              en: "Some are spare: your attacks deal 1 more wound."
              pl: "Jest zapas: twoje ataki zadają 1 ranę więcej."
            done: {holds: crown-shells}
          - name: {en: Coffee, pl: Kawa}
            icon: coffee-beans
            text:
              en: "The smell carries: 1 more threat at sea."
              pl: "Pachnie na mile: na morzu 1 zagrożenie więcej."
            done: {holds: crown-coffee}
          - name: {en: Batteries, pl: Akumulatory}
            icon: car-battery
            text:
              en: "Wired in for the trip: +2 Speed."
              pl: "Podpięte na drogę: +2 do Szybkości."
            done: {holds: crown-batteries}
          - name: {en: Cores, pl: Rdzenie}
            icon: nuclear
            text:
              en: "They boil seawater: 2 less water a voyage."
              pl: "Destylują morze: rejs kosztuje 2 wody mniej."
            done: {holds: crown-cores}
    actions:
      - id: crown-audience
        label: {en: Seek an audience, pl: Poproś o audiencję}
        text:
          en: >-
            Win up to 2 Favour. You get one try, and a ruler who has been won over sees nobody else.
          pl: Zdobądź do 2 Poparcia. Masz jedną próbę, a zjednany władca nie przyjmuje już nikogo.
        icon: throne-king
        when:
          at: city
          unless: {either: [at: destination, holds: crown-heard, deed: crown-won-over]}
        free: true
        do:
          - advance: crown-heard
          - {when: {space: sydney}, then: [story: crown-sydney-audience]}
          - {when: {space: melbourne}, then: [story: crown-melbourne-audience]}
          - {when: {space: adelaide}, then: [story: crown-adelaide-audience]}
          - {when: {space: perth}, then: [story: crown-perth-audience]}
          - {when: {space: darwin}, then: [story: crown-darwin-audience]}
          - {when: {space: cairns}, then: [story: crown-cairns-audience]}
      - id: crown-bribe
        label: {en: Buy votes, pl: Kup głosy}
        icon: pay-money
        when: {option: "mode:dirty", at: city, unless: {at: destination}}
        cost: {value: 3}
        bot: {worth: 6, when: {holds: crown-favour, unless: {leads: crown-favour}}}
        do:
          - test: negotiation
            difficulty: 2
            success: [{advance: crown-favour, by: 2}]
            failure: [{advance: crown-favour, by: -1}]
      - id: crown-drill
        label: {en: Hire a boy with a drill, pl: Najmij chłopaka z wiertarką}
        icon: drill
        when: {option: "mode:dirty", at: city, unless: {at: destination}}
        cost: {value: 1}
        free: true
        bot: {worth: 3, when: {time-left: 3, winning: true}}
        do: [breach-quay: 1]
      - id: crown-load
        label: {en: Load cargo, pl: Załaduj towar}
        text:
          en: Take this destination's lot, of up to 3 crates.
          pl: Weź tutejszą partię, do 3 skrzyń.
        icon: cargo-crane
        when: {at: destination}
        needs: {unless: {reached: crown-lots}}
        bot: {worth: 20}
        do:
          - advance: crown-lots
          - {when: {space: tasmania}, then: [story: crown-apples-lot]}
          - {when: {space: new-zealand}, then: [story: crown-ewes-lot]}
          - {when: {space: solomon-islands}, then: [story: crown-shells-lot]}
          - {when: {space: new-guinea}, then: [story: crown-coffee-lot]}
          - {when: {space: trash-city}, then: [story: crown-batteries-lot]}
          - {when: {space: project-x}, then: [story: crown-cores-lot]}
      - id: crown-give-apples
        label: {en: Present apples, pl: Wręcz jabłka}
        text:
          en: Gain 3 Favour (5 in Perth), 2 Fuel and 1 water.
          pl: Zyskujesz 3 Poparcia (5 w Perth), 2 Paliwa i 1 wodę.
        icon: shiny-apple
        when: {at: city, holds: crown-apples, unless: {at: destination}}
        free: true
        bot:
          when: {either: [unless: {leads: crown-favour}, close: {crown-favour: 2}, time-left: 1]}
        do:
          - {advance: crown-apples, by: -1}
          - gain: {fuel: 2, water: 1}
          - when: {marker: crown-pickets, trails: crown-favour}
            then:
              - remove-marker: crown-pickets
              - when: {space: perth}
                then: [{advance: crown-favour, by: 3}]
                otherwise: [advance: crown-favour]
            otherwise:
              - when: {space: perth}
                then: [{advance: crown-favour, by: 5}]
                otherwise: [{advance: crown-favour, by: 3}]
          - when: {space: perth, unless: {holds: crown-feted}}
            then: [advance: crown-feted, story: crown-perth-craving]
      - id: crown-give-ewes
        label: {en: Present ewes, pl: Wręcz owce}
        text:
          en: Gain 3 Favour (5 in Adelaide), 2 Fuel and 1 water.
          pl: Zyskujesz 3 Poparcia (5 w Adelaide), 2 Paliwa i 1 wodę.
        icon: sheep
        when: {at: city, holds: crown-ewes, unless: {at: destination}}
        free: true
        bot:
          when: {either: [unless: {leads: crown-favour}, close: {crown-favour: 2}, time-left: 1]}
        do:
          - {advance: crown-ewes, by: -1}
          - gain: {fuel: 2, water: 1}
          - when: {marker: crown-pickets, trails: crown-favour}
            then:
              - remove-marker: crown-pickets
              - when: {space: adelaide}
                then: [{advance: crown-favour, by: 3}]
                otherwise: [advance: crown-favour]
            otherwise:
              - when: {space: adelaide}
                then: [{advance: crown-favour, by: 5}]
                otherwise: [{advance: crown-favour, by: 3}]
          - when: {space: adelaide, unless: {holds: crown-feted}}
            then: [advance: crown-feted, story: crown-adelaide-craving]
      - id: crown-give-shells
        label: {en: Present shells, pl: Wręcz pociski}
        text:
          en: Gain 3 Favour (5 in Darwin), 2 Fuel and 1 water.
          pl: Zyskujesz 3 Poparcia (5 w Darwin), 2 Paliwa i 1 wodę.
        icon: artillery-shell
        when: {at: city, holds: crown-shells, unless: {at: destination}}
        free: true
        bot:
          when: {either: [unless: {leads: crown-favour}, close: {crown-favour: 2}, time-left: 1]}
        do:
          - {advance: crown-shells, by: -1}
          - gain: {fuel: 2, water: 1}
          - when: {marker: crown-pickets, trails: crown-favour}
            then:
              - remove-marker: crown-pickets
              - when: {space: darwin}
                then: [{advance: crown-favour, by: 3}]
                otherwise: [advance: crown-favour]
            otherwise:
              - when: {space: darwin}
                then: [{advance: crown-favour, by: 5}]
                otherwise: [{advance: crown-favour, by: 3}]
          - when: {space: darwin, unless: {holds: crown-feted}}
            then: [advance: crown-feted, story: crown-darwin-craving]
      - id: crown-give-coffee
        label: {en: Present coffee, pl: Wręcz kawę}
        text:
          en: Gain 3 Favour (5 in Melbourne), 2 Fuel and 1 water.
          pl: Zyskujesz 3 Poparcia (5 w Melbourne), 2 Paliwa i 1 wodę.
        icon: coffee-beans
        when: {at: city, holds: crown-coffee, unless: {at: destination}}
        free: true
        bot:
          when: {either: [unless: {leads: crown-favour}, close: {crown-favour: 2}, time-left: 1]}
        do:
          - {advance: crown-coffee, by: -1}
          - gain: {fuel: 2, water: 1}
          - when: {marker: crown-pickets, trails: crown-favour}
            then:
              - remove-marker: crown-pickets
              - when: {space: melbourne}
                then: [{advance: crown-favour, by: 3}]
                otherwise: [advance: crown-favour]
            otherwise:
              - when: {space: melbourne}
                then: [{advance: crown-favour, by: 5}]
                otherwise: [{advance: crown-favour, by: 3}]
          - when: {space: melbourne, unless: {holds: crown-feted}}
            then: [advance: crown-feted, story: crown-melbourne-craving]
      - id: crown-give-batteries
        label: {en: Present batteries, pl: Wręcz akumulatory}
        text:
          en: Gain 3 Favour (5 in Cairns), 2 Fuel and 1 water.
          pl: Zyskujesz 3 Poparcia (5 w Cairns), 2 Paliwa i 1 wodę.
        icon: car-battery
        when: {at: city, holds: crown-batteries, unless: {at: destination}}
        free: true
        bot:
          when: {either: [unless: {leads: crown-favour}, close: {crown-favour: 2}, time-left: 1]}
        do:
          - {advance: crown-batteries, by: -1}
          - gain: {fuel: 2, water: 1}
          - when: {marker: crown-pickets, trails: crown-favour}
            then:
              - remove-marker: crown-pickets
              - when: {space: cairns}
                then: [{advance: crown-favour, by: 3}]
                otherwise: [advance: crown-favour]
            otherwise:
              - when: {space: cairns}
                then: [{advance: crown-favour, by: 5}]
                otherwise: [{advance: crown-favour, by: 3}]
          - when: {space: cairns, unless: {holds: crown-feted}}
            then: [advance: crown-feted, story: crown-cairns-craving]
      - id: crown-give-cores
        label: {en: Present a core, pl: Wręcz rdzeń}
        text:
          en: Gain 3 Favour (5 in Sydney), 2 Fuel and 1 water.
          pl: Zyskujesz 3 Poparcia (5 w Sydney), 2 Paliwa i 1 wodę.
        icon: nuclear
        when: {at: city, holds: crown-cores, unless: {at: destination}}
        free: true
        bot:
          when: {either: [unless: {leads: crown-favour}, close: {crown-favour: 2}, time-left: 1]}
        do:
          - {advance: crown-cores, by: -1}
          - gain: {fuel: 2, water: 1}
          - when: {marker: crown-pickets, trails: crown-favour}
            then:
              - remove-marker: crown-pickets
              - when: {space: sydney}
                then: [{advance: crown-favour, by: 3}]
                otherwise: [advance: crown-favour]
            otherwise:
              - when: {space: sydney}
                then: [{advance: crown-favour, by: 5}]
                otherwise: [{advance: crown-favour, by: 3}]
          - when: {space: sydney, unless: {holds: crown-feted}}
            then: [advance: crown-feted, story: crown-sydney-craving]
      - id: crown-sing
        label: {en: Have your ballad sung, pl: Każ odśpiewać swoją balladę}
        text: {en: Gain 1 Favour here., pl: Zyskujesz tu 1 Poparcie.}
        icon: banjo
        when: {at: city, holds: crown-verses, unless: {at: destination}}
        free: true
        bot: {when: {close: {crown-favour: 1}}}
        do: [{advance: crown-verses, by: -1}, advance: crown-favour]
      - id: crown-lampoon
        label:
          en: Have it sung about a rival, with new words
          pl: Każ ją zaśpiewać o rywalu, z nowymi słowami
        text:
          en: Spend a Ballad. At the round's end, give a rival 1 Mud.
          pl: Wydaj Balladę. Na koniec rundy dasz rywalowi 1 Błoto.
        icon: jester-hat
        when: {holds: crown-verses, at: city, unless: {at: destination}}
        free: true
        bot: {worth: 6, when: {at-least: {crown-verses: 2}, unless: {winning: true}}}
        do: [{advance: crown-verses, by: -1}, advance: crown-dirt]
      - id: crown-picket
        label: {en: Post pickets on the wharf, pl: Wystaw pikietę na nabrzeżu}
        text:
          en: Charters here cost your rivals 1 more, and their next crate loses 2 Favour.
          pl: Statki są tu dla rywali droższe o 1, a ich najbliższa skrzynia traci 2 Poparcia.
        icon: barricade
        when: {leads: crown-favour, unless: {marker: crown-pickets}}
        cost: {value: 2}
        free: true
        bot:
          worth: 5
          when:
            close: {crown-favour: 3}
            has: {fuel: 3}
            anyone:
              holds:
                - crown-apples
                - crown-ewes
                - crown-shells
                - crown-coffee
                - crown-batteries
                - crown-cores
              unless: {leads: crown-favour}
        do: [place-marker: crown-pickets]
      - id: crown-address
        label: {en: Address the meeting, pl: Przemów na wiecu}
        text:
          en: Win Bush votes, or dig up Mud on a rival. The hat goes round for 1 Fuel and 1 water.
          pl: >-
            Zdobądź głosy buszu albo wygrzeb Błoto na rywala. Ze zrzutki dostajesz 1 Paliwo i 1
            wodę.
        icon: public-speaker
        when: {figure: [crown-meeting-north, crown-meeting-south]}
        bot: {worth: 20}
        do:
          - {when: {unless: {holds: crown-agenda}}, then: [story: crown-shearers-meeting]}
          - when: {at-least: {crown-agenda: 1}, unless: {at-least: {crown-agenda: 2}}}
            then: [story: crown-radio-meeting]
          - when: {at-least: {crown-agenda: 2}, unless: {at-least: {crown-agenda: 3}}}
            then: [story: crown-council-meeting]
          - when: {at-least: {crown-agenda: 3}, unless: {at-least: {crown-agenda: 4}}}
            then: [story: crown-cemetery-meeting]
          - when: {at-least: {crown-agenda: 4}, unless: {at-least: {crown-agenda: 5}}}
            then: [story: crown-fence-meeting]
          - {when: {at-least: {crown-agenda: 5}}, then: [story: crown-truckies-meeting]}
          - gain: {fuel: 1, water: 1}
          - when: {at-least: {crown-agenda: 5}}
            then: [{advance: crown-agenda, by: -5}]
            otherwise: [advance: crown-agenda]
          - when: {figure: crown-meeting-north}
            then:
              - put-figure: crown-meeting-north
                on:
                  space: [d4, c5, f3, h4, i4, k4, k5, h6, m5, n7]
                  unless: {either: [occupied: true, near: crown-meeting-north]}
            otherwise:
              - put-figure: crown-meeting-south
                on:
                  space: [b8, d10, f10, h10, i9, h7, k9, l10, k12, m9, o9]
                  unless: {either: [occupied: true, near: crown-meeting-south]}
    abilities:
      - perk: lawless-roads
      - {bonus: hindrances, by: 1, when: {holds: crown-apples}}
      - {bonus: voyage-water, by: 1, when: {holds: crown-ewes}}
      - {bonus: hits, by: 1, when: {holds: crown-shells}}
      - {on: sea-card, when: {holds: crown-coffee}, do: [threat: 1]}
      - {bonus: speed, by: 2, when: {holds: crown-batteries}}
      - {bonus: voyage-water, by: -2, when: {holds: crown-cores}}
      - {bonus: sea-dice, by: 1, when: {deed: crown-overloaded}}
      - {on: arrival, when: {deed: crown-overloaded}, do: [forget: crown-overloaded, breach: 1]}
      - on: lost
        do:
          - forget: crown-overloaded
          - {advance: crown-apples, by: -1, because: crown-overboard}
          - {advance: crown-ewes, by: -1, because: crown-overboard}
          - {advance: crown-shells, by: -1, because: crown-overboard}
          - {advance: crown-coffee, by: -1, because: crown-overboard}
          - {advance: crown-batteries, by: -1, because: crown-overboard}
          - {advance: crown-cores, by: -1, because: crown-overboard}
      - {on: claim, do: [{advance: crown-verses, because: crown-sung}]}
      - {on: turn-start, when: {at: destination}, do: [advance: crown-landed]}
      - on: round-end
        when: {everyone: {at: land}}
        do:
          - everyone:
              - when: {at-least: {crown-dirt: 3}}
                then: [{advance: crown-dirt, by: -3}, another: [{advance: crown-mud, by: 3, because: crown-smear}]]
              - per: crown-dirt
                do: [{advance: crown-dirt, by: -1}, another: [{advance: crown-mud, because: crown-smear}]]
      - on: round-end
        do:
          - everyone:
              - {advance: crown-cities, by: -6}
              - when: {figure-at: {crown-sydney: {leads: crown-favour}}}
                then: [advance: crown-cities]
              - when: {figure-at: {crown-melbourne: {leads: crown-favour}}}
                then: [advance: crown-cities]
              - when: {figure-at: {crown-adelaide: {leads: crown-favour}}}
                then: [advance: crown-cities]
              - when: {figure-at: {crown-perth: {leads: crown-favour}}}
                then: [advance: crown-cities]
              - when: {figure-at: {crown-darwin: {leads: crown-favour}}}
                then: [advance: crown-cities]
              - when: {figure-at: {crown-cairns: {leads: crown-favour}}}
                then: [advance: crown-cities]
          - when: {option: "vote:acclaim", round: 6, anyone: {at-least: {crown-cities: 4}}}
            then: [end: crown-acclaimed]
          - when:
              either: [{round: 4, unless: {round: 5}}, {round: 8, unless: {round: 9}}]
              unless: {deed: crown-convened}
            then:
              - {when: {round: 8}, then: [story: crown-dry], otherwise: [story: crown-wet]}
              - when: {option: "vote:polls"}
                then: [everyone: [{per: crown-cities, do: [{advance: crown-polls, because: crown-poll}]}]]
              - deal: crown-demands
      - on: round-end
        when: {time-left: 1, unless: {deed: crown-convened}}
        do:
          - remember: crown-convened
          - gain-time: 3
          - remove-figure: crown-meeting-north
          - remove-figure: crown-meeting-south
          - drop-task: crown-font
          - drop-task: crown-sores
          - drop-task: crown-salute
          - drop-task: crown-cyclone
          - drop-task: crown-overture
          - drop-task: crown-festival
          - drop-task: crown-watch
          - drop-task: crown-canal
          - drop-task: crown-tenor
          - drop-task: crown-tram
          - drop-task: crown-hermit
          - drop-task: crown-clam
          - story: crown-convention-day
    scoring:
      - {name: {en: Cities won, pl: Miasta zdobyte}, points: 5, per-place: {leads: crown-favour}}
      - name: {en: Cities split with a rival, pl: Miasta dzielone z rywalem}
        points: 3
        per-place:
          holds: crown-favour
          unless: {either: [leads: crown-favour, trails: crown-favour]}
      - name: {en: Cities where a rival leads, pl: Miasta z przewagą rywala}
        points: 1
        per-place: {holds: crown-favour, trails: crown-favour}
      - {name: {en: Demands met, pl: Spełnione żądania}, points: 1, per: crown-services}
      - {name: {en: Bush votes, pl: Głosy buszu}, points: 1, per: crown-bush}
      - {name: {en: Mud, pl: Błoto}, points: -1, per: crown-mud}
      - name: {en: Straw polls, pl: Sondaże}
        points: 1
        per: crown-polls
        when: {option: "vote:polls"}
      - name: {en: The donkey vote, pl: Głosy oddane na ślepo}
        points: 1
        when: {deed: crown-donkey}
      - name: {en: Acclamation, pl: Aklamacja}
        points: 20
        when: {ending: crown-acclaimed, at-least: {crown-cities: 4}}
    tie-breaks:
      - {name: {en: Most cities, pl: Najwięcej miast}, points: 1, per-place: {leads: crown-favour}}
      - name: {en: Most demands met, pl: Najwięcej spełnionych żądań}
        points: 1
        per: crown-services
    out-of-time: crown-elected
    wiped-out: crown-vacant
    fates:
      - when: {knight: eliminated}
        text:
          en: >-
            Death does wonders for your campaign. Three cities name a street after you, and for
            years every bad harvest is met with the remark that you would never have allowed it.
          pl: >-
            Śmierć znakomicie robi twojej kampanii. Trzy miasta nazywają twoim imieniem ulice, a
            przy każdym nieurodzaju ktoś wzdycha, że za twoich rządów byłoby to nie do pomyślenia.
      - when: {winning: true, at-least: {crown-services: 3}, unless: {ending: crown-vacant}}
        text:
          en: >-
            You won by running errands, and nobody sees why that should stop. You reign for thirty
            years with the crown on the dashboard and somebody's parcel on the back seat.
          pl: >-
            Tron zawdzięczasz bieganiu na posyłki i nikt nie widzi powodu, by to zmieniać. Panujesz
            trzydzieści lat z koroną na desce rozdzielczej i cudzą paczką na tylnym siedzeniu.
      - when: {winning: true, unless: {ending: crown-vacant}}
        text:
          en: >-
            Your first decree is that ships be returned in the state in which they were found. The
            laughter carries to New Zealand. The second, about wells, is obeyed, and outlives you.
          pl: >-
            Pierwszym dekretem nakazujesz zwracać statki w takim stanie, w jakim się je wzięło.
            Śmiech słychać w Nowej Zelandii. Drugi dekret, o studniach, przyjmuje się i cię
            przeżywa.
      - when: {holds: crown-ewes}
        text:
          en: >-
            You are left with no throne and some sheep. In ten years you have four thousand, and the
            monarch comes to you, hat in hand, about a loan.
          pl: >-
            Zamiast tronu zostaje ci kilka owiec. Po dziesięciu latach masz ich cztery tysiące i
            korona przychodzi do ciebie po prośbie, w sprawie pożyczki.
      - when: {at-least: {crown-mud: 2}}
        text:
          en: >-
            With what is being said about you, it seems best to go overseas. You declare a
            government in exile. It meets on Fridays, on the beach, and is very well liked.
          pl: >-
            Po tym, co się o tobie mówi, najlepiej wyjechać za morze. Ogłaszasz rząd na uchodźstwie.
            Obraduje w piątki, na plaży, i cieszy się powszechną sympatią.
      - when: {at-least: {crown-cities: 2}}
        text:
          en: >-
            Too many people backed you to have you shot, so they make you Leader of the Opposition.
            It comes with a chair, and you turn out to have a gift for saying "shame".
          pl: >-
            Masz za duże poparcie, żeby cię rozstrzelać, więc dostajesz pod komendę opozycję. Do
            stanowiska przysługuje krzesło, a wołanie „hańba” idzie ci nadspodziewanie dobrze.
      - when:
          holds: crown-cities
          unless: {either: [at-least: {crown-cities: 2}, ending: crown-acclaimed]}
        text:
          en: >-
            One city stayed true, and never admits that the other five voted. There you are Majesty
            at the baker's and the barber's, and have not paid for a drink since.
          pl: >-
            Jedno miasto zostaje ci wierne i nie przyjmuje do wiadomości, że głosowało też pięć
            innych. Piekarz i fryzjer mówią ci „Wasza Wysokość”, a w barze nie płacisz już nigdy.
      - when: {holds: crown-services}
        text:
          en: >-
            The cities would not have you on the throne, but they remember who turned up. You are
            given the Royal Mail: one sack, and a continent.
          pl: >-
            Na tronie miasta cię nie chcą, ale pamiętają, na kim można polegać. Dostajesz w zarząd
            Pocztę Królewską: jeden worek i jeden kontynent.
      - text:
          en: >-
            You have nine hundred posters of your own face and a long way to drive. They turn out to
            be just the thing for lighting fires and patching a radiator.
          pl: >-
            Zostaje ci dziewięćset plakatów z własną twarzą i długa droga przed maską. Okazuje się,
            że świetnie nadają się na podpałkę i do łatania chłodnicy.
