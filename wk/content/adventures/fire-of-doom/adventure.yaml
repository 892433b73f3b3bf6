adventure:
  - id: fire-of-doom
    name: {en: Fire of Doom, pl: Ogień zagłady}
    printed: true
    icon: nuclear-plant
    scene: [woomera, fallout]
    open: true
    needs-water: true
    minutes: 60
    rounds: [20, 18]
    premise:
      en: >-
        The reactor under Woomera has woken up thirsty. Every drop that you pour in buys time, and
        is a drop that nobody can sail with; and the pump and the turbine that would tame it lie
        overseas.
      pl: >-
        Reaktor pod Woomerą obudził się spragniony. Każda wlana kropla to zyskany czas, ale też
        kropla, z którą nikt nie wypłynie. A pompa i turbina, które mogłyby go okiełznać, leżą za
        morzem.
    start: i9
    landmarks:
      i9: {en: Woomera, pl: Woomera, pl-to: do Woomery, pl-at: w Woomerze}
    setup:
      - {when: {difficulty: very-easy}, then: [{raise-goal: doom-temperature, by: 6}]}
      - {when: {difficulty: easy}, then: [{raise-goal: doom-temperature, by: 3}]}
      - {when: {difficulty: hard}, then: [{raise-goal: doom-temperature, by: -2}]}
      - {when: {difficulty: very-hard}, then: [{raise-goal: doom-temperature, by: -5}]}
      - {put-figure: doom-reactor, on: {space: i9}}
      - when: {unless: {option: "length:long"}}
        then:
          - roll:
              - {up-to: 2, do: [remember: doom-no-shed]}
              - {up-to: 4, do: [remember: doom-no-uncle]}
              - {up-to: 6, do: [remember: doom-no-fireboat]}
              - {up-to: 8, do: [remember: doom-no-dentist]}
      - when: {unless: {deed: doom-no-shed}}
        then:
          - put-figure: doom-shed
            on: {at: destination, unless: {figure: [doom-pump, doom-turbine]}}
      - when: {unless: {deed: doom-no-uncle}}
        then:
          - put-figure: doom-uncle
            on: {at: destination, unless: {figure: [doom-pump, doom-turbine, doom-shed]}}
      - when: {unless: {deed: doom-no-fireboat}}
        then:
          - put-figure: doom-fireboat
            on: {at: destination, unless: {figure: [doom-pump, doom-turbine, doom-shed, doom-uncle]}}
      - when: {unless: {deed: doom-no-dentist}}
        then:
          - put-figure: doom-dentist
            on:
              at: destination
              unless: {figure: [doom-pump, doom-turbine, doom-shed, doom-uncle, doom-fireboat]}
      - {advance: doom-pond, by: 2}
    revisions:
      # From before the descent, when borax was required and the Pond took more feeding.
      - - when: {unless: {either: [{deed: doom-no-uncle}, {figure-at: {doom-uncle: {at: land}}}]}}
          then:
            - say:
                en: >-
                  Mrs Szabo has found the rest of the manual. Once the pump and the turbine are in,
                  somebody must go down and drive the rods home. Borax is now a help and not a
                  must, and what you have tipped in already counts.
                pl: >-
                  Pani Szabo znalazła resztę instrukcji. Gdy pompa i turbina będą na miejscu, trzeba
                  zejść na dół i opuścić pręty. Boraks pomaga, ale nie jest już konieczny, a ten
                  wsypany wcześniej się liczy.
            - {raise-goal: doom-temperature, by: -99}
            - {raise-goal: doom-temperature, by: 20}
            - {when: {unless: {knights: 2}}, then: [{raise-goal: doom-temperature, by: 10}]}
            - {per: doom-borax, do: [{advance: doom-fitted, by: -1}, {advance: doom-rods, by: 3}]}
            - {advance: doom-heat, by: -9}
            - advance: doom-heat
            - {when: {task: doom-stuck-rod}, then: [advance: doom-heat]}
            - {when: {round: 5, unless: {deed: doom-pump-fitted}}, then: [advance: doom-heat]}
            - {when: {round: 9, unless: {deed: doom-turbine-fitted}}, then: [advance: doom-heat]}
            - {when: {unless: {holds: doom-borax-dug}}, then: [{put-figure: doom-shed, on: {space: tasmania}}]}
            - {put-figure: doom-uncle, on: {space: project-x}}
            - {put-figure: doom-fireboat, on: {space: new-zealand}}
            - {put-figure: doom-dentist, on: {space: trash-city}}
        - gain-time: 4
    opening: doom-opening
    tracks: [doom-temperature, doom-heat, doom-pond, doom-hoard, doom-fitted, doom-rods, doom-vents,
             doom-power, doom-pump, doom-turbine, doom-sack]
    acts:
      - name: {en: The receipts, pl: Kwity}
      - name: {en: Nine flights down, pl: Dziewięć pięter w dół}
        when: {reached: doom-fitted}
    rules:
      - en: >-
          At the end of each round the reactor boils off water from its Pond: 1 for each point of
          Heat. Each one that is missing raises the Temperature by 1, and at the top of that track
          you lose. Heat rises by 1 in rounds 5 and 9. Water in the Pond counts among the game's 12
          markers until it boils.
        pl: >-
          Na koniec rundy reaktor odparowuje wodę z Basenu: 1 za każdy punkt Żaru. Każda brakująca
          podnosi Temperaturę o 1, a koniec tego toru to przegrana. W 5. i 9. rundzie Żar rośnie o
          1. Woda w Basenie, póki nie wyparuje, zajmuje część z 12 znaczników.
      - en: >-
          The pump must be kept wet: its carrier owes 1 more water on each voyage. The turbine is
          top-heavy: its carrier rolls 1 more sea die and has 1 less Speed. Either can be set down
          for another knight to take on, and each lowers Heat by 1 once fitted.
        pl: >-
          Pompa nie może wyschnąć: kto ją wiezie, wydaje w każdym rejsie o 1 wodę więcej. Turbina ma
          wysoko środek ciężkości: to 1 kość morza więcej i Szybkość mniejsza o 1. Każdą można
          zostawić innemu rycerzowi, a zamontowana obniża Żar o 1.
      - en: >-
          With both parts fitted, you go down to the core and drive the rods home while the plant
          comes apart round you. Heat rises by 1 at once, and then by 1 a round. Knights who arrive
          later can join in.
        pl: >-
          Gdy obie części są zamontowane, schodzisz do rdzenia i opuszczasz pręty, a elektrownia
          sypie się dookoła. Żar rośnie od razu o 1, a potem o 1 co rundę. Spóźnieni mogą dołączyć.
      - en: >-
          Three other destinations (four in a Long game) have something that will help down there.
          You can do without it, and every detour is more time on the boil.
        pl: >-
          W trzech innych destynacjach (w Długiej grze w czterech) jest coś, co przyda się na dole.
          Nic z tego nie
          jest konieczne, a każdy objazd to kolejne dni wrzenia.
      - en: >-
          In a pinch you can vent steam, three times in all, at a price to yourself and to the
          country downwind. Trouble arrives in rounds 3 and 8 (and 6, if the reactor is
          Temperamental), and stays until somebody sees to it.
        pl: >-
          W ostateczności można trzy razy spuścić parę, kosztem własnym i okolicy. W 3. i 8. rundzie
          (a przy Kapryśnym reaktorze także w 6.) pojawiają się kłopoty i trwają, aż ktoś się nimi
          zajmie.
    panels:
      - name: {en: Help for the descent, pl: Pomoc na dole}
        rows:
          - name: {en: Borax, pl: Boraks}
            icon: powder
            text: {en: A sack is worth 4 rods., pl: Worek to 4 pręty.}
            done: {holds: doom-borax-dug}
            blocked: {deed: doom-no-shed}
          - name: {en: Uncle Feri, pl: Wuj Feri}
            icon: old-king
            text: {en: He can head off a fault before it happens., pl: "Umie zapobiec awarii, zanim nastąpi."}
            done: {deed: doom-feri}
            blocked: {deed: doom-no-uncle}
          - name: {en: Water cannon, pl: Działko wodne}
            icon: water-gun
            text: {en: It brings the Temperature down., pl: Zbija Temperaturę.}
            done: {deed: doom-cannon}
            blocked: {deed: doom-no-fireboat}
          - name: {en: Lead aprons, pl: Ołowiane fartuchy}
            icon: leather-vest
            text:
              en: At the reactor, they stop 1 radiation a round for each knight.
              pl: Przy reaktorze co rundę chronią każdego przed 1 promieniowaniem.
            done: {deed: doom-aprons}
            blocked: {deed: doom-no-dentist}
    options:
      - id: length
        name: {en: Length, pl: Długość}
        values:
          - id: standard
            name: {en: Standard, pl: Zwykła}
            text:
              en: >-
                The turbine lies far to the north. A lone knight finds the pump on the way to it; a
                party must split up and go round both sides of the continent.
              pl: >-
                Turbina leży daleko na północy. Samotny rycerz znajdzie pompę po drodze; drużyna musi
                się rozdzielić i opłynąć kontynent z obu stron.
            do:
              - {put-figure: doom-turbine, on: {space: [solomon-islands, trash-city, new-guinea]}}
              - put-figure: doom-pump
                on:
                  either:
                    - knights: 2
                      figure-at: {doom-turbine: {space: solomon-islands}}
                      space: [trash-city, new-guinea]
                    - knights: 2
                      figure-at: {doom-turbine: {space: [trash-city, new-guinea]}}
                      space: [new-zealand, solomon-islands]
                    - unless: {knights: 2}
                      either:
                        - {figure-at: {doom-turbine: {space: solomon-islands}}, space: [tasmania, new-zealand]}
                        - {figure-at: {doom-turbine: {space: trash-city}}, space: [project-x, new-guinea]}
                        - {figure-at: {doom-turbine: {space: new-guinea}}, space: [solomon-islands, trash-city]}
          - id: short
            feels: harder
            name: {en: Short, pl: Krótka}
            text:
              en: Both parts lie one voyage from the south coast, but the Temperature starts at 4.
              pl: >-
                Obie części leżą o jeden rejs od południowego wybrzeża, ale Temperatura od początku
                wynosi 4.
            rounds: [17, 15]
            minutes: 45
            do:
              - {put-figure: doom-pump, on: {space: [tasmania, project-x, new-zealand]}}
              - put-figure: doom-turbine
                on: {space: [tasmania, project-x, new-zealand], unless: {figure: doom-pump}}
              - {advance: doom-temperature, by: 4}
          - id: long
            name: {en: Long, pl: Długa}
            text:
              en: >-
                Both parts lie on the far side of the continent, and there are 4 more rods, but all
                four kinds of help are out there. The Temperature limit is 4 higher.
              pl: >-
                Obie części leżą po drugiej stronie kontynentu, a prętów jest o 4 więcej, ale na mapie
                są wszystkie cztery pomoce. Limit Temperatury jest o 4 wyższy.
            rounds: [24, 22]
            minutes: 80
            do:
              - {put-figure: doom-pump, on: {space: [trash-city, solomon-islands, new-guinea]}}
              - put-figure: doom-turbine
                on:
                  space: [trash-city, solomon-islands, new-guinea]
                  unless: {figure: doom-pump}
                  # A lone knight isn't sent to both ends of the north.
                  either: [{knights: 2}, {space: new-guinea}, {figure-at: {doom-pump: {space: new-guinea}}}]
              - {raise-goal: doom-temperature, by: 4}
              - {raise-goal: doom-rods, by: 4}
      - id: goal
        name: {en: Goal, pl: Cel}
        values:
          - id: shutdown
            name: {en: Put it out, pl: Wygasić}
            text:
              en: Fit both parts, drive the rods home and drown the core for good.
              pl: Zamontuj obie części, opuść pręty i zalej rdzeń raz na zawsze.
          - id: power
            name: {en: Light the south, pl: Oświetlić południe}
            text:
              en: >-
                Tame it and keep it: down at the core, you must also end three rounds with the pump
                and the turbine both in action. You have 3 more rounds, and the Temperature limit is 2
                higher.
              pl: >-
                Okiełznaj go i zachowaj: na dole musisz też zakończyć trzy rundy z działającą pompą
                i turbiną. Masz o 3 rundy więcej, a limit Temperatury jest o 2 wyższy.
            do: [gain-time: 3, {raise-goal: doom-temperature, by: 2}]
      - id: mode
        name: {en: The reactor, pl: Reaktor}
        values:
          - id: steady
            name: {en: Steady, pl: Stabilny}
            text:
              en: It boils exactly what the gauge says, so you can plan to the drop.
              pl: Odparowuje dokładnie tyle, ile wskazuje zegar, więc można planować co do kropli.
          - id: temperamental
            name: {en: Temperamental, pl: Kapryśny}
            feels: harder
            text:
              en: >-
                Each round a sea die is rolled: on 1–2 the Temperature jumps by 2, on 6–8 it falls
                by 1. Its limit is 2 higher, and trouble comes in round 6 too.
              pl: >-
                Co rundę rzut kością morza: przy 1–2 Temperatura skacze o 2, przy 6–8 spada o 1. Jej
                limit jest o 2 wyższy, a kłopoty przychodzą też w 6. rundzie.
            do: [{raise-goal: doom-temperature, by: 2}]
    objectives:
      - when: {finale: doom-descent, option: goal:power}
        text:
          en: Drive the rods home, and keep the pump and the turbine going for three nights.
          pl: Opuść pręty i przez trzy noce utrzymaj w ruchu pompę i turbinę.
      - when: {finale: doom-descent}
        text:
          en: Get the rods in before it all boils dry.
          pl: Opuść pręty, nim wszystko się wygotuje.
      - when: {reached: doom-fitted}
        text: {en: Go down to the core at Woomera., pl: Zejdź do rdzenia w Woomerze.}
        places: {figure: doom-reactor}
        bot: {worth: 28, together: true}
      - when:
          holds: [doom-pump, doom-turbine]
          # A lone knight collects both parts before turning for home.
          either:
            - knights: 2
            - unless: {either: [{figure-at: {doom-pump: {at: land}}}, {figure-at: {doom-turbine: {at: land}}}]}
        text:
          en: Bring your load to the reactor and fit it.
          pl: Dowieź ładunek do reaktora i zamontuj go.
        places: {figure: doom-reactor}
        bot: {worth: 20, together: true}
      - when: {figure-at: {doom-pump: {at: land}, doom-turbine: {at: land}}}
        text:
          en: Fetch the pump and the turbine. Take water for the way back too.
          pl: Sprowadź pompę i turbinę. Weź wodę także na drogę powrotną.
        places: {figure: [doom-pump, doom-turbine]}
        bot: {worth: 20, bring: {water: 2}}
      - when: {figure-at: {doom-pump: {at: land}}}
        text:
          en: Fetch the pump, with water for the whole trip.
          pl: Sprowadź pompę. Weź wodę na całą drogę.
        places: {figure: doom-pump}
        bot: {worth: 20, bring: {water: 2}}
      - when: {figure-at: {doom-turbine: {at: land}}}
        text:
          en: Fetch the turbine, with water for the whole trip.
          pl: Sprowadź turbinę. Wody musi starczyć w obie strony.
        places: {figure: doom-turbine}
        bot: {worth: 20, bring: {water: 2}}
      - text:
          en: Until the parts arrive, keep the Pond wet with water from the cities.
          pl: Póki nie dotrą części, dowoź do Basenu wodę z miast.
        places: {figure: doom-reactor}
        bot: {worth: 12, together: true, bring: {water: 4}}
      - side: true
        when: {unless: {reached: doom-fitted}}
        text:
          en: If there is time, fetch help for the descent.
          pl: Jeśli starczy czasu, sprowadź pomoc na zejście do rdzenia.
        places: {figure: [doom-shed, doom-uncle, doom-fireboat, doom-dentist]}
        bot: {worth: 22, bring: {water: 1}, when: {unless: {round: 9}}}
    actions:
      - id: pour
        label: {en: Pour water into the Pond, pl: Wlej wodę do Basenu}
        icon: full-metal-bucket
        text:
          en: Choose how much. It leaves play until it boils.
          pl: Wybierz, ile. Wróci do puli dopiero, gdy wyparuje.
        free: true
        when: {figure: doom-reactor}
        needs: {has: {water: 1}}
        bot:
          worth: 26
          when: {round: 2, has: {water: 2}, unless: {either: [{at-least: {doom-pond: 4}}, {reached: doom-fitted}]}}
        do:
          - choose:
              - id: six
                label: {en: Back the truck up to it, pl: Podjedź tyłem i otwórz klapę}
                cost: {water: 6}
                do: [{advance: doom-pond, by: 6}, {advance: doom-poured, by: 6}]
                bot: {worth: 24}
              - id: four
                label: {en: Roll in a drum, pl: Wtocz beczkę}
                cost: {water: 4}
                do: [{advance: doom-pond, by: 4}, {advance: doom-poured, by: 4}]
                bot: {worth: 18}
              - id: three
                label: {en: Run the hose, pl: Rozwiń wąż}
                cost: {water: 3}
                do: [{advance: doom-pond, by: 3}, {advance: doom-poured, by: 3}]
                bot: {worth: 14}
              - id: two
                label: {en: Empty a jerrycan, pl: Opróżnij kanister}
                cost: {water: 2}
                do: [{advance: doom-pond, by: 2}, {advance: doom-poured, by: 2}]
                bot: {worth: 10}
              - id: one
                label: {en: Tip in a bucket, pl: Chluśnij z wiadra}
                cost: {water: 1}
                do: [advance: doom-pond, advance: doom-poured]
                bot: {worth: 5}
              - id: none
                label: {en: Keep it for the sea, pl: Zachowaj ją na morze}
                bot: {worth: 0}
      - id: vent
        label: {en: Vent steam, pl: Spuść parę}
        icon: steam-blast
        text:
          en: The Temperature falls by 2, and you suffer 2 radiation.
          pl: Temperatura spada o 2, a ty otrzymujesz 2 promieniowania.
        when: {figure: doom-reactor, unless: {reached: doom-vents}}
        needs: {at-least: {doom-temperature: 2}}
        do:
          - {advance: doom-temperature, by: -2}
          - advance: doom-vents
          - remember: doom-venter
          - radiation: 2
        bot: {worth: 8, when: {past: {doom-temperature: 80}, unless: {knight: irradiated}}}
      - id: win-pump
        label: {en: See about the pump, pl: Rozmów się w sprawie pompy}
        icon: valve
        when: {figure: doom-pump, unless: {deed: doom-pump-won}}
        bot: {worth: 26}
        do: [remove-figure: doom-pump, advance: doom-pump, remember: doom-pump-won, story: doom-pump]
      - id: win-turbine
        label: {en: See about the turbine, pl: Rozmów się w sprawie turbiny}
        icon: turbine
        when: {figure: doom-turbine, unless: {deed: doom-turbine-won}}
        bot: {worth: 26}
        do:
          - remove-figure: doom-turbine
          - advance: doom-turbine
          - remember: doom-turbine-won
          - story: doom-turbine
      - id: load-pump
        label: {en: Load the pump, pl: Załaduj pompę}
        icon: hand-truck
        free: true
        when: {figure: doom-pump, deed: doom-pump-won}
        do: [remove-figure: doom-pump, advance: doom-pump]
        bot: {worth: 26}
      - id: load-turbine
        label: {en: Load the turbine, pl: Załaduj turbinę}
        icon: hand-truck
        free: true
        when: {figure: doom-turbine, deed: doom-turbine-won}
        do: [remove-figure: doom-turbine, advance: doom-turbine]
        bot: {worth: 26}
      - id: leave-pump
        label: {en: Set the pump down here, pl: Zostaw tu pompę}
        text: {en: Any knight can load the pump again., pl: Każdy rycerz może potem zabrać pompę.}
        icon: crane
        free: true
        when: {holds: doom-pump, knights: 2, unless: {figure: doom-reactor}}
        do: [{advance: doom-pump, by: -1}, put-figure: doom-pump]
        bot: {worth: 0}
      - id: leave-turbine
        label: {en: Set the turbine down here, pl: Zostaw tu turbinę}
        text: {en: Any knight can load the turbine again., pl: Każdy rycerz może potem zabrać turbinę.}
        icon: crane
        free: true
        when: {holds: doom-turbine, knights: 2, unless: {figure: doom-reactor}}
        do: [{advance: doom-turbine, by: -1}, put-figure: doom-turbine]
        bot: {worth: 0}
      - id: fit-pump
        label: {en: Fit the pump, pl: Zamontuj pompę}
        icon: valve
        text:
          en: "Heat falls by 1. Pass Tech 2 for 2 XP, or suffer 1 radiation."
          pl: "Żar spada o 1. Test Techniki 2 daje 2 PD, a porażka 1 promieniowanie."
        when: {figure: doom-reactor, holds: doom-pump}
        bot: {worth: 25}
        do:
          - {advance: doom-pump, by: -1}
          - {advance: doom-heat, by: -1}
          - advance: doom-fitted
          - remember: doom-pump-fitted
          - remember: doom-plumber
          - story: doom-fit-pump
          - {when: {unless: {either: [{reached: doom-fitted}, {holds: doom-turbine}]}}, then: [hear: doom-opal-miners]}
      - id: fit-turbine
        label: {en: Fit the turbine, pl: Zamontuj turbinę}
        icon: turbine
        text:
          en: "Heat drops by 1. A Tech test of 2 earns 2 XP, and failing it costs 2 wounds."
          pl: "Obniża Żar o 1. Zdany test Techniki 2 to 2 PD, a porażka kosztuje 2 rany."
        when: {figure: doom-reactor, holds: doom-turbine}
        bot: {worth: 25}
        do:
          - {advance: doom-turbine, by: -1}
          - {advance: doom-heat, by: -1}
          - advance: doom-fitted
          - remember: doom-turbine-fitted
          - remember: doom-millwright
          - story: doom-fit-turbine
          - {when: {unless: {either: [{reached: doom-fitted}, {holds: doom-pump}]}}, then: [hear: doom-opal-miners]}
      - id: borax
        label: {en: Ask about the borax, pl: Zapytaj o boraks}
        icon: powder
        when: {figure: doom-shed}
        bot: {worth: 20}
        do: [remove-figure: doom-shed, advance: doom-sack, story: doom-borax]
      - id: find-uncle
        label: {en: Look up Uncle Feri, pl: Odszukaj wuja Feriego}
        icon: old-king
        text: {en: He will run the control room., pl: Zajmie się sterownią.}
        when: {figure: doom-uncle}
        bot: {worth: 20}
        do: [remove-figure: doom-uncle, remember: doom-feri, story: doom-uncle]
      - id: strip-fireboat
        label: {en: See about the water cannon, pl: Zajmij się działkiem wodnym}
        icon: water-gun
        text: {en: It will help to cool the core., pl: Pomoże chłodzić rdzeń.}
        when: {figure: doom-fireboat}
        bot: {worth: 20}
        do: [remove-figure: doom-fireboat, remember: doom-cannon, story: doom-fireboat]
      - id: see-dentist
        label: {en: See the dentist, pl: Idź do dentystki}
        icon: tooth
        text: {en: Her aprons will keep off radiation., pl: Jej fartuchy ochronią przed promieniowaniem.}
        when: {figure: doom-dentist}
        bot: {worth: 20}
        do: [remove-figure: doom-dentist, remember: doom-aprons, story: doom-dentist]
      - id: flood
        label: {en: Go down to the core, pl: Zejdź do rdzenia}
        icon: stairs
        text:
          en: Nobody comes up until it is over, and Heat rises now and every round. Fill the Pond first.
          pl: Nikt nie wyjdzie przed końcem, a Żar wzrośnie teraz i będzie rósł co rundę. Najpierw napełnij Basen.
        free: true
        when: {figure: doom-reactor, reached: doom-fitted}
        bot:
          worth: 30
          when: {either: [{deed: doom-gone-down}, {everyone: {at: australia}}, {time-left: 6}]}
        do:
          - {when: {unless: {deed: doom-gone-down}}, then: [remember: doom-gone-down, story: doom-stairhead]}
          - enter: doom-descent
    abilities:
      - {bonus: voyage-water, by: 1, when: {holds: doom-pump}}
      - {bonus: sea-dice, by: 1, when: {holds: doom-turbine}}
      - {bonus: speed, by: -1, when: {holds: doom-turbine}}
      - {bonus: prices, by: 1, when: {deed: doom-rationed, at: australia}}
      - {prevent: radiation, up-to: 1, limit: round, when: {deed: doom-aprons, figure: doom-reactor}}
      - on: round-end
        do:
          - per: doom-heat
            do:
              - when: {holds: doom-pond}
                then: [{advance: doom-pond, by: -1, because: doom-burning}]
                otherwise: [{advance: doom-temperature, because: doom-burning}]
          - when: {option: mode:temperamental}
            then:
              - roll:
                  - {up-to: 2, do: [{advance: doom-temperature, by: 2, because: doom-surge}]}
                  - {up-to: 5, do: []}
                  - {up-to: 8, do: [{advance: doom-temperature, by: -1, because: doom-lull}]}
      - on: round-start
        do:
          - {when: {deed: doom-gone-down}, then: [{advance: doom-heat, because: doom-open}]}
          - when: {option: goal:power, anyone: {finale: doom-descent, unless: {disabled: [pump, turbine]}}}
            then: [advance: doom-power]
          - {when: {round: 5, unless: {round: 6}}, then: [story: doom-hotter, story: doom-reservoir]}
          - {when: {round: 9, unless: {round: 10}}, then: [story: doom-hottest]}
          - when:
              either:
                - {round: 3, unless: {round: 4}}
                - {round: 8, unless: {round: 9}}
                - {round: 6, option: mode:temperamental, unless: {round: 7}}
              unless: {deed: doom-gone-down}
            then: [deal: doom-troubles]
      # Each part's road home has a rumour of water on it.
      - on: arrival
        when: {at: australia, holds: doom-pump, unless: {deed: doom-heard-of-mine}}
        do: [remember: doom-heard-of-mine, hear: doom-drowned-mine]
      - on: arrival
        when: {at: australia, holds: doom-turbine, unless: {deed: doom-heard-of-train}}
        do: [remember: doom-heard-of-train, hear: doom-water-train]
      # A part outlives its carrier.
      - on: round-start
        when:
          deed: doom-pump-won
          unless:
            either: [{deed: doom-pump-fitted}, {anyone: {holds: doom-pump}}, {figure-at: {doom-pump: {at: land}}}]
        do: [{put-figure: doom-pump, on: {space: [adelaide, melbourne]}}, story: doom-washed-up]
      - on: round-start
        when:
          deed: doom-turbine-won
          unless:
            either:
              - {deed: doom-turbine-fitted}
              - {anyone: {holds: doom-turbine}}
              - {figure-at: {doom-turbine: {at: land}}}
        do: [{put-figure: doom-turbine, on: {space: [melbourne, sydney]}}, story: doom-washed-up]
    on-encounter:
      - when: {at: sea}
        # Rain and camels can be met twice; there is one iceberg, and one bath.
        then:
          - when: {deed: doom-met-iceberg}
            then: [story: doom-squall]
            otherwise:
              - roll:
                  - {up-to: 3, do: [story: doom-squall]}
                  - {up-to: 8, do: [remember: doom-met-iceberg, story: doom-iceberg]}
        otherwise:
          - when: {deed: doom-met-bather}
            then: [story: doom-camels]
            otherwise:
              - roll:
                  - {up-to: 3, do: [story: doom-camels]}
                  - {up-to: 8, do: [remember: doom-met-bather, story: doom-bath]}
    goals:
      - {when: {reached: doom-temperature}, ending: doom-meltdown}
      - {when: {reached: doom-rods, at-least: {doom-power: 3}}, ending: doom-lights}
      - {when: {reached: doom-rods, option: goal:shutdown, at-least: {doom-vents: 2}}, ending: doom-downwind}
      - {when: {reached: doom-rods, option: goal:shutdown}, ending: doom-cold}
    out-of-time: doom-sealed
    wiped-out: doom-unattended
    fates:
      - when: {knight: eliminated}
        text:
          en: >-
            Mrs Szabo enters you in the plant's accident book, and resets the sign by the gate to 0
            DAYS. She leaves it there.
          pl: >-
            Pani Szabo wpisuje cię do księgi wypadków i przestawia tablicę przy bramie na „0 DNI”.
            Już jej nie rusza.
      - when: {deed: doom-venter}
        text:
          en: >-
            You keep your hair, though not in the same places, and can find the latrine at night
            without a lamp.
          pl: >-
            Włosy ci zostają, choć nie w tych samych miejscach, a nocą trafiasz do wychodka bez
            latarki.
      - when: {ending: doom-lights, deed: doom-millwright}
        text:
          en: >-
            You stay on to look after the turbine. You can hear from your bed when Adelaide puts the
            kettle on.
          pl: >-
            Zostajesz przy turbinie. Z łóżka poznajesz po dźwięku, kiedy Adelaide nastawia czajnik.
      - when: {at-least: {doom-poured: 10}, unless: {ending: doom-meltdown}}
        text:
          en: >-
            Nobody makes songs about the one who carried the water. But in Woomera your mug is never
            allowed to be empty.
          pl: >-
            O nosiwodach nie układa się pieśni. Ale w Woomerze nikt nie dopuści, by twój kubek stał
            pusty.
      - when: {deed: doom-millwright}
        text:
          en: >-
            Your vehicle never loses the dent that the turbine made, and pulls to the left for good.
            You see a lot of the same country.
          pl: >-
            Po turbinie zostaje w pojeździe wgniecenie i odtąd ściąga w lewo. Często oglądasz te
            same okolice.
      - when: {deed: doom-plumber}
        text:
          en: >-
            For years you wake at night to sponge down a pump that isn't there. Those who share your
            camp get used to being damp.
          pl: >-
            Latami budzisz się w nocy, by zwilżyć pompę, której nie ma. Towarzysze obozu przywykają
            do wilgoci.
      - when: {holds: [doom-pump, doom-turbine]}
        text:
          en: >-
            You still have the part. It was so much trouble to get that you drive it about for
            years, in case of another reactor.
          pl: >-
            Część zostaje u ciebie. Kosztowała tyle zachodu, że wozisz ją latami, na wypadek innego
            reaktora.
      - when: {at: destination}
        text:
          en: >-
            The news reaches you overseas, a month late and mostly wrong. You have a drink of water,
            a whole one.
          pl: >-
            Wieści docierają do ciebie za morze z miesięcznym opóźnieniem, przekręcone. Wypijasz
            kubek wody, cały.
      - text:
          en: You drive on. Whenever a radiator boils, you go quiet and start counting.
          pl: Jedziesz dalej. Ilekroć zagotuje się chłodnica, milkniesz i zaczynasz liczyć.
