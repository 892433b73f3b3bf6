finale:
  - id: chase-last-mile
    name: {en: The Last Mile, pl: Ostatnia Mila}
    icon: checkered-flag
    scene: [last-mile]
    adventure: the-great-chase
    text:
      en: >-
        Each knight must make up the lengths and cross the line before time runs out. Most of what
        the sisters throw can be dodged by ending your turn in another lane, but some of it has to
        be blocked.
      pl: >-
        Każdy rycerz musi odrobić dystans i przeciąć linię mety, zanim minie czas. Większości
        zagrywek sióstr unikniesz, kończąc turę na innym pasie, ale niektóre trzeba zablokować.
    tracks: [chase-lengths]
    pace: [3, 4, 4, 5]
    stations:
      - id: tail
        name: {en: Ada's bumper, pl: Przed maską Ady}
        icon: tow-truck
        at: [1, 2]
        actions:
          - id: chase-throw-pie
            label: {en: Drop Shirl's pie under her wheels, pl: Rzuć jej pod koła pasztecik}
            text:
              en: Once only. Gain 3 lengths, and head off 2 of the blows on show.
              pl: Tylko raz. Zyskaj 3 długości i udaremnij 2 zapowiedziane ciosy.
            icon: pie-slice
            when: {deed: chase-pie}
            bot: {worth: 22}
            do: [forget: chase-pie, parry: 2, {advance: chase-lengths, by: 3}]
          - id: chase-tow
            label: {en: Drop back and throw a rope, pl: Zwolnij i rzuć linę}
            text:
              en: Each team-mate with fewer lengths than the leader gains 3.
              pl: Każdy z drużyny, kto ma mniej długości niż lider, zyskuje 3.
            icon: rope-coil
            when: {option: "mode:clock", leads: chase-lengths, anyone: {finale: chase-last-mile, trails: chase-lengths}}
            bot:
              worth: 26
              when: {past: {chase-lengths: 55}, anyone: {finale: chase-last-mile}, unless: {close: {chase-lengths: 3}}}
            do:
              - everyone:
                  - {when: {finale: chase-last-mile, trails: chase-lengths}, then: [{advance: chase-lengths, by: 3}]}
          - id: chase-wave-on
            label: {en: Wave Ada through at the leader, pl: Przepuść Adę na lidera}
            text:
              en: Once a game, from the slipstream. Whoever has the most lengths loses 3, and you gain 2.
              pl: Raz na grę, jadąc w cieniu. Kto ma najwięcej długości, traci 3, a ty zyskujesz 2.
            icon: pointing
            when: {option: "mode:race", holds: chase-slipstream, trails: chase-lengths, unless: {deed: chase-waved}}
            bot: {worth: 22, when: {anyone: {finale: chase-last-mile, leads: chase-lengths, at-least: {chase-lengths: 8}}}}
            do:
              - everyone:
                  - {when: {finale: chase-last-mile, leads: chase-lengths}, then: [{advance: chase-lengths, by: -3}]}
              - {advance: chase-lengths, by: 2}
              - remember: chase-waved
      - id: gardens
        name: {en: Back gardens, pl: Ogródki}
        icon: wooden-fence
        at: [2, 1]
        actions:
          - id: chase-fences
            label: {en: Go through the fences, pl: Jedź przez płoty}
            text:
              en: Gain 2 lengths. Your vehicle takes 1 damage.
              pl: Zyskaj 2 długości. Twój pojazd otrzymuje 1 uszkodzenie.
            icon: wooden-fence
            needs: {unless: {vehicle: wreck}}
            bot: {worth: 12}
            do: [{advance: chase-lengths, by: 2}, damage: 1]
      - id: crowd
        name: {en: The crowd, pl: Kibice}
        icon: three-friends
        at: [3, 1]
        actions:
          - id: chase-play-crowd
            label: {en: "Throw them a rosette, and be carried", pl: "Rzuć im rozetkę, a poniosą cię"}
            text:
              en: Give up a rosette for 3 lengths.
              pl: Oddaj rozetkę za 3 długości.
            icon: ribbon-medal
            needs: {holds: chase-rosettes}
            bot: {worth: 24}
            do: [{advance: chase-rosettes, by: -1}, {advance: chase-lengths, by: 3}]
      - id: street
        name: {en: High Street, pl: Główna ulica}
        icon: road
        at: [2, 2]
        actions:
          - id: chase-floor-it
            label: {en: Stand on the pedal, pl: Wciśnij pedał w podłogę}
            text:
              en: Gain 2 lengths, or 3 if your engine has no governor.
              pl: Zyskaj 2 długości, a bez ogranicznika 3.
            icon: speedometer
            cost: {fuel: 1}
            bot: {worth: 18}
            do:
              - when: {deed: chase-ungoverned}
                then: [{advance: chase-lengths, by: 3}]
                otherwise: [{advance: chase-lengths, by: 2}]
          - id: chase-radiator
            label: {en: Run it hot, pl: Przegrzej silnik}
            text:
              en: Gain 3 lengths, and suffer 1 wound.
              pl: Zyskaj 3 długości i otrzymaj 1 ranę.
            icon: steam
            cost: {water: 2}
            bot: {worth: 20}
            do: [{advance: chase-lengths, by: 3}, wounds: 1]
      - id: tramlines
        name: {en: Tramlines, pl: Torowisko}
        icon: rail-road
        at: [3, 2]
        actions:
          - id: chase-ride-rails
            label: {en: Ride the rails on your rims, pl: Jedź felgami po szynach}
            text:
              en: "Test Tech (difficulty 2): 3 lengths if you pass, and 1 if not."
              pl: "Test Techniki (trudność 2): sukces to 3 długości, porażka 1."
            icon: rail-road
            bot: {worth: 16}
            do:
              - test: tech
                difficulty: 2
                success: [{advance: chase-lengths, by: 3}]
                failure: [advance: chase-lengths]
      - id: beach
        name: {en: The beach, pl: Plaża}
        icon: wave-crest
        at: [2, 3]
        actions:
          - id: chase-take-sand
            label: {en: Take the hard sand, pl: Jedź po twardym piasku}
            text:
              en: Gain 3 lengths.
              pl: Zyskaj 3 długości.
            icon: wave-crest
            needs: {deed: chase-tides}
            bot: {worth: 24}
            do: [{advance: chase-lengths, by: 3}]
      - id: gutter
        name: {en: The gutter, pl: Rynsztok}
        icon: spanner
        at: [3, 3]
        actions:
          - id: chase-push
            label: {en: "Push, and mend it as you go", pl: Pchaj i naprawiaj w biegu}
            text:
              en: Gain 1 length, and repair 1 damage.
              pl: Zyskaj 1 długość i napraw 1 uszkodzenie.
            icon: push
            bot: {worth: 6}
            do: [advance: chase-lengths, repair: 1]
      - id: line
        name: {en: The line, pl: Meta}
        icon: checkered-flag
        at: [4, 2]
        actions:
          - id: chase-finish
            label: {en: Cross the line, pl: Przetnij linię mety}
            icon: checkered-flag
            text: {en: Your race is run., pl: Twój wyścig dobiega końca.}
            free: true
            needs: {reached: chase-lengths}
            bot: {worth: 30}
            do: [withdraw, story: chase-at-16, end-turn]
    blows:
      - id: hook
        name: {en: Ada swings the hook, pl: Ada zarzuca hak}
        icon: hook
        at: [street, tramlines, gardens]
        do: []
        guarded: [{advance: chase-lengths, by: -3}]
      - id: envelope
        name: {en: Bea holds out an envelope, pl: Bea podaje kopertę}
        icon: envelope
        at: [beach, crowd, gutter]
        do: []
        guarded: [advance: chase-writs, {when: {option: "mode:clock"}, then: [advance: chase-case]}]
      - id: band
        name: {en: The band marches out, pl: Wychodzi orkiestra}
        icon: tuba
        at: [street, tramlines, crowd]
        do: [disable-target]
        guarded: [damage: 1]
      - id: wool
        name: {en: Knitting across the road, pl: Włóczka w poprzek drogi}
        icon: yarn
        at: [gardens, street, beach]
        do: []
        guarded: [wounds: 2]
      - id: overtake
        name: {en: Ada pulls out to pass, pl: Ada bierze się do wyprzedzania}
        icon: tow-truck
        at: [street, tramlines, tail]
        do: [everyone: [{advance: chase-lengths, by: -1}]]
        guarded: [damage: 1]
      - id: magistrate
        name: {en: The magistrate finds his pen, pl: Sędzia znajduje pióro}
        icon: gavel
        when: {option: "mode:clock", anyone: {finale: chase-last-mile, at-least: {chase-lengths: 4}}}
        at: [tail, gutter, gardens]
        do: [advance: chase-case]
        guarded: [lose: {fuel: 1}]

story:
  - id: chase-bell
    scene: [last-mile, tow-truck]
    text:
      en: >-
        A man on a stepladder rings a dinner bell, and there it is, a mile off, at the far end of
        everything that the town could put in the way: trams, bunting, a brass band, the entire
        population. You have just begun to enjoy it when the mirror fills with tow truck. Out to
        sea, level with you, a geranium is travelling at thirty knots. The sisters have put away
        their knitting. Nobody living has seen them do that.
      pl: >-
        Człowiek na drabinie potrząsa dzwonkiem i oto jest, o milę stąd, za wszystkim, co miasto
        zdołało ustawić na drodze: tramwajami, chorągiewkami, orkiestrą dętą i ogółem ludności.
        Właśnie zaczyna ci się to podobać, gdy całe lusterko wypełnia laweta. Po wodzie, równo z
        tobą, sunie trzydzieści węzłów pelargonia. Siostry odłożyły robótki. Nikt z żyjących jeszcze
        tego nie widział.
    do: [remember: chase-bell, remove-figure: chase-truck, remove-figure: chase-launch, remove-figure: chase-hare]

  - id: chase-at-16
    scene: [last-mile, official, table]
    text:
      en: >-
        The finishing line is a length of bandage held by two cadets, who let go early. You come
        to rest against a trestle table. In the quiet you can hear the engine ticking, and salt
        falling off the doors in plates. Colonel Pym has got here ahead of you by some means that
        is never explained; he unfolds your card with sugar tongs, counts the stamps aloud, and
        writes down the time. Somebody puts a mug in your hand. Your fingers are still curved to
        the wheel, and it fits nicely.
      pl: >-
        Linią mety jest kawał bandaża w rękach dwóch kadetów, którzy puszczają za wcześnie.
        Zatrzymujesz się na stole sędziowskim. W ciszy słychać, jak stygnie silnik i jak z drzwi
        płatami odpada sól. Pułkownik Pym jest tu przed tobą i nigdy się nie wyjaśni, jakim cudem.
        Rozkłada twoją kartę szczypcami do cukru, głośno liczy pieczątki i notuje czas. Ktoś wtyka
        ci w dłoń kubek. Palce masz wciąż zgięte od kierownicy, więc pasuje idealnie.
    # The race is called only once this knight has been counted.
    do: [remember: chase-timing, remember: chase-finished, advance: chase-home, forget: chase-timing]
