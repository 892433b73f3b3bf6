adventure:
  - id: from-the-depths
    name: {en: From the Depths, pl: Z głębin}
    printed: true
    icon: giant-squid
    scene: [kraken-deck]
    minutes: 75
    rounds: [17, 12]
    premise:
      en: >-
        A kraken is pulling down the ports of Australia, one after another, in order. Save those you
        can, comb the islands and the inland, and turn a harbour tug into something that can stop it.
      pl: >-
        Kraken burzy porty Australii, jeden po drugim, po kolei. Ocal te, które zdołasz, przeczesz
        wyspy oraz interior i zrób z portowego holownika coś, co go zatrzyma.
    start: melbourne
    landmarks:
      k12: {en: Shipwreck Coast, pl: Wybrzeże Wraków, en-to: to the Shipwreck Coast, en-at: on the Shipwreck Coast, pl-to: na Wybrzeże Wraków, pl-at: na Wybrzeżu Wraków}
    setup:
      # More knights can stop more blows, so fewer must get through.
      - {when: {knights: 2}, then: [{raise-goal: depths-flood, by: -2}]}
      - {when: {knights: 4}, then: [{raise-goal: depths-flood, by: -2}]}
      - when: {difficulty: very-easy}
        then:
          - {raise-goal: depths-wounds, by: -4}
          - {raise-goal: depths-signal, by: -1}
          - {raise-goal: depths-flood, by: 4}
      - {when: {difficulty: easy}, then: [{raise-goal: depths-flood, by: 2}]}
      - {when: {difficulty: hard}, then: [{raise-goal: depths-flood, by: -1}]}
      - when: {difficulty: very-hard}
        then:
          - {raise-goal: depths-wounds, by: 6}
          - {raise-goal: depths-signal, by: 2}
          - {raise-goal: depths-flood, by: -2}
      - deal: depths-coast
      - {put-figure: depths-kraken, on: {space: [perth, darwin, cairns, sydney, adelaide]}}
      - {put-figure: depths-omen, on: {figure: depths-kraken}}
      - move-figure: depths-omen
        towards: {at: city, unless: {either: [{at: destination}, {figure: depths-kraken}]}}
      - {block-route: depths-tentacle, at: depths-omen}
      - {put-figure: depths-wreckers, on: {space: [k12, k13, i11, h10, n12, o10, o9]}}
      - {put-figure: depths-station-tasmania, on: {space: tasmania}}
      - {put-figure: depths-station-zealand, on: {space: new-zealand}}
      - {put-figure: depths-station-solomons, on: {space: solomon-islands}}
      - {put-figure: depths-station-guinea, on: {space: new-guinea}}
      - {put-figure: depths-station-trash, on: {space: trash-city}}
      - {put-figure: depths-station-x, on: {space: project-x}}
      - {put-figure: depths-train, on: {space: [h3, h4, h5, h6, h7, i8, i9]}}
      - put-figure: depths-crayfish
        on: {terrain: highway, unless: {either: [{at: [coast, city]}, {figure: depths-train}]}}
      - {put-figure: depths-fence, on: {terrain: scrub, unless: {at: coast}}}
      - {put-figure: depths-mine, on: {terrain: mountains, unless: {at: coast}}}
      - {put-figure: depths-whaler, on: {terrain: desert, unless: {at: coast}}}
      - put-figure: depths-dugout
        on: {terrain: desert, unless: {either: [{at: coast}, {figure: depths-whaler}]}}
    opening: depths-opening
    tracks:
      - depths-pages
      - depths-hunger
      - depths-wrecked
      - depths-wounds
      - depths-signal
      - depths-flood
      - depths-crew
      - depths-scrap
    rules:
      - en: >-
          Fit out a tug, call the kraken, and beat it on her deck. Six wrecked ports lose the game,
          and so does sinking in that last fight.
        pl: >-
          Wyposaż holownik, przyzwij krakena i pokonaj go na pokładzie. Przegrasz, jeśli padnie
          sześć portów albo zatoniesz w tej ostatniej walce.
      - en: >-
          Gather crew in the ports, upgrades inland, and scrap and pages of a manual at the cable
          stations overseas. A station opens when you start a turn there.
        pl: >-
          Załogę zbieraj w portach, ulepszenia w głębi lądu, a złom i karty instrukcji w zamorskich
          stacjach kablowych. Stację otwierasz, zaczynając przy niej turę.
      - en: >-
          Each time that its Grip is full, the kraken wrecks a port and swims on to the dead fish. A
          ruin is closed to ships, and adds 2 to the wounds and 1 to the sign-off needed at the end.
          A boom, for 4 scrap, saves the port and earns 2 crew.
        pl: >-
          Ilekroć Uścisk się zapełni, kraken niszczy port i płynie tam, gdzie widać śnięte ryby.
          Ruiny są zamknięte dla statków, a w finale trzeba przez nie zadać o 2 rany więcej lub
          nadać o 1 znak więcej. Zapora za 4 sztuki złomu ocala port i daje 2 załogantów.
      - en: >-
          You learn to call it with 2 pages (3 for two knights, 4 for more), or after four wrecked
          ports. With the whole manual, you can sign it off instead of killing it. If time runs out
          once you know the call, the tug sails anyway, with 4 Flooding.
        pl: >-
          Przyzwiesz go, mając 2 karty (3 przy dwojgu rycerzy, 4 przy większej drużynie) albo po
          upadku czterech portów. Z całą instrukcją możesz go odwołać, zamiast zabijać. Jeśli znasz
          już sygnał, a czas się skończy, holownik i tak wypłynie, z 4 punktami Zalania.
    acts:
      - name: {en: I. A Hull, pl: I. Kadłub}
      - name: {en: II. The Manual, pl: II. Instrukcja}
        when: {deed: depths-launched}
      - name: {en: III. The Bell, pl: III. Dzwon}
        when: {deed: depths-call}
    objectives:
      - when: {deed: depths-battle, unless: {deed: depths-risen}}
        text:
          en: The last fight begins next round. Reach the tug's port to rest before it.
          pl: Ostatnia walka zacznie się w następnej rundzie. Dotrzyj do portu holownika, by odpocząć.
        places: {figure: depths-kraken}
        bot: {together: true, worth: 10}
      - when: {deed: depths-battle}
        text:
          en: Stop the kraken before the tug floods.
          pl: Zatrzymaj krakena, zanim woda zaleje holownik.
        places: {figure: depths-kraken}
        bot: {together: true, worth: 30}
      - when: {deed: depths-launched, unless: {afloat: depths-tug}}
        text:
          en: The tug has sunk. Have her raised in any standing city.
          pl: Holownik zatonął. Każ go podnieść w dowolnym niezburzonym mieście.
        places: {at: city, unless: {marker: depths-ruin}}
      - when: {deed: depths-bell}
        text:
          en: >-
            Sail the Reasonable Force anywhere to meet the kraken. Each breach will be 1 Flooding.
          pl: >-
            Wypłyń „Obroną Konieczną” dokądkolwiek, na spotkanie krakena. Każde przebicie to 1 punkt
            Zalania.
        places: {at: port}
        bot: {by: voyage, worth: 25, together: true, bring: {water: 2}}
      - when: {deed: depths-bell}
        text:
          en: The tug has no open route. Cut one free between a standing port and an island.
          pl: Holownik nie ma którędy wypłynąć. Uwolnij od macki szlak z ocalałego portu na wyspę.
        places: {blocked-by: depths-tentacle, at: australia, unless: {marker: depths-ruin}}
        bot: {worth: 25, together: true}
      - when: {figure-at: {depths-wreckers: {at: land}}}
        text:
          en: Get a propeller from Ma Gannet, the wrecker.
          pl: Zdobądź śrubę od Mamy Gannet, która łupi wraki.
        places: {figure: depths-wreckers}
        bot: {worth: 14}
      - when: {unless: {deed: depths-launched}}
        text:
          en: Launch the tug in a standing port of Australia.
          pl: Zwoduj holownik w niezburzonym porcie Australii.
        places: {at: city, unless: {either: [{at: destination}, {marker: depths-ruin}]}}
        bot: {worth: 14}
      - when: {unless: {deed: depths-call}}
        text:
          en: Search the cable stations overseas for scrap, and for a way to call the kraken.
          pl: >-
            Przeszukaj zamorskie stacje kablowe: potrzeba złomu i sposobu na przywołanie krakena.
        places:
          figure: [depths-station-tasmania, depths-station-zealand, depths-station-solomons,
                   depths-station-guinea, depths-station-trash, depths-station-x]
        bot: {worth: 14}
      - text:
          en: When the tug is as ready as you dare make her, hang out the bell in an open port.
          pl: Gdy uznasz, że dłużej zbroić się nie warto, wywieś dzwon w czynnym porcie.
        places: {at: port}
        bot:
          worth: 25
          together: true
          when: {either: [{time-left: 3}, {reached: depths-pages, at-least: {depths-refits: 3}}]}
      - text:
          en: >-
            No port is open for the bell. Cut a tentacle off a route from a standing port to an
            island.
          pl: >-
            Brak czynnego portu, by wywiesić dzwon. Odetnij mackę na szlaku z ocalałego portu na
            wyspę.
        places: {blocked-by: depths-tentacle, at: australia, unless: {marker: depths-ruin}}
        bot: {worth: 25, together: true}
      - side: true
        when: {unless: {deed: depths-bell}}
        text:
          en: Fetch upgrades for the tug from inland.
          pl: Sprowadź z głębi lądu ulepszenia holownika.
        places:
          figure: [depths-crayfish, depths-whaler, depths-train, depths-mine, depths-fence,
                   depths-dugout]
        bot: {worth: 11}
      - side: true
        when: {deed: depths-call, unless: {either: [{deed: depths-bell}, {reached: depths-pages}]}}
        text:
          en: Other stations still have scrap, and the whole manual offers an end with no kill.
          pl: W innych stacjach wciąż jest złom, a cała instrukcja pozwala obejść się bez zabijania.
        places:
          figure: [depths-station-tasmania, depths-station-zealand, depths-station-solomons,
                   depths-station-guinea, depths-station-trash, depths-station-x]
        bot: {worth: 14}
      - side: true
        when: {task: depths-lap, unless: {either: [{deed: depths-bell}, {reached: depths-pages}]}}
        text:
          en: The kraken is closing in on a station's ports. Get there before it is cut off.
          pl: Kraken dobiera się do portów jednej ze stacji. Zdąż, zanim ją odetnie.
        places:
          figure: [depths-station-tasmania, depths-station-zealand, depths-station-solomons,
                   depths-station-guinea, depths-station-trash, depths-station-x]
          near: depths-omen
        bot: {worth: 18}
      - side: true
        when: {task: depths-lap, at-least: {depths-scrap: 4}, unless: {deed: depths-bell}}
        text:
          en: A boom would save a port in the kraken's path.
          pl: Zapora ocaliłaby port na drodze krakena.
        places: {figure: [depths-kraken, depths-omen], unless: {marker: depths-boom}}
        bot: {worth: 7}
      - side: true
        when: {task: depths-lap, unless: {either: [{deed: depths-bell}, {at-least: {depths-crew: 6}}]}}
        text:
          en: Sign on crew in ports that still stand.
          pl: Werbuj załogę w portach, które jeszcze stoją.
        places:
          at: city
          unless: {either: [{at: destination}, {marker: depths-ruin}, {deed: depths-mustered}]}
        bot: {worth: 3}
    panels:
      - name: {en: "Upgrade spaces: any four", pl: "Pola ulepszeń: dowolne cztery"}
        when: {unless: {deed: depths-risen}}
        rows:
          - name: {en: Plating, pl: Opancerzenie}
            icon: metal-plate
            text:
              en: >-
                At the Big Crayfish. Stops 1 breach a voyage.
                In the last fight, blows deal knights 1 wound less.
              pl: >-
                Wielki Rak. Zatrzymuje 1 przebicie na rejs.
                W ostatniej walce ciosy zadają rycerzom o 1 ranę mniej.
            done: {deed: depths-plating}
          - name: {en: Harpoon, pl: Harpun}
            icon: harpoon-chain
            text:
              en: >-
                At Captain Mowat's Camp. Deals 2 wounds to enemies at sea.
                In the last fight, it wounds the kraken and can stop a blow.
              pl: >-
                Obóz kapitan Mowat. Zadaje 2 rany wrogom na morzu.
                W ostatniej walce rani krakena i może powstrzymać cios.
            done: {deed: depths-harpoon}
          - name: {en: Second engine, pl: Drugi silnik}
            icon: boat-engine
            text:
              en: >-
                On the 4.15. Saves 2 water and 1 hindrance a voyage.
                In the last fight, you can ram: 6 wounds for 2 Flooding.
              pl: >-
                Pociąg 4.15. O 2 wody i 1 utrudnienie mniej na rejs.
                W ostatniej walce pozwala taranować: 6 ran za 2 punkty Zalania.
            done: {deed: depths-engine}
          - name: {en: Steam pump, pl: Pompa parowa}
            icon: steam-blast
            text:
              en: >-
                At Lower Prospect. Removes 1 breach on arrival.
                In the last fight, it removes 1 Flooding each turn.
              pl: >-
                Dolna Nadzieja. Usuwa 1 przebicie po rejsie.
                W ostatniej walce co turę usuwa 1 punkt Zalania.
            done: {deed: depths-steam}
          - name: {en: Live rail, pl: Reling pod prądem}
            icon: lightning-arc
            text:
              en: >-
                At the Dog Fence. Gives 2 Aquatic tokens a voyage.
                In the last fight, it burns the kraken for 2 wounds a turn while any station is blocked.
              pl: >-
                Płot na dingo. Daje 2 żetony Wodne na rejs.
                W ostatniej walce zadaje krakenowi 2 rany co turę, póki ten coś blokuje.
            done: {deed: depths-rail}
          - name: {en: Powder hold, pl: Komora prochowa}
            icon: dynamite
            text:
              en: >-
                At Stavros's Dugout. In the last fight, blow up the ship to deal 9 wounds.
                They had better be enough.
              pl: >-
                Ziemianka Stavrosa. W ostatniej walce wysadź statek, by zadać 9 ran.
                Oby wystarczyło.
            done: {deed: depths-powder}
    actions:
      - id: propeller
        label: {en: Call on Ma Gannet, pl: Odwiedź Mamę Gannet}
        icon: boat-propeller
        free: true
        when: {figure: depths-wreckers}
        do: [remove-figure: depths-wreckers, story: depths-gannet]
      - id: launch
        label: {en: Launch the tug, pl: Zwoduj holownik}
        icon: paddle-steamer
        free: true
        when:
          at: city
          unless: {either: [{at: destination}, {marker: depths-ruin}, {deed: depths-launched}]}
        needs: {deed: depths-propeller}
        do: [remember: depths-launched, launch: depths-tug, deal: depths-yard, story: depths-launch]
      - id: salvage
        label: {en: Get the upgrade for the tug, pl: Zdobądź ulepszenie holownika}
        icon: hammer-nails
        text:
          en: Fill one of her four upgrade spaces. Nance will send the low-loader.
          pl: Zajmij jedno z czterech pól ulepszeń. Nance przyśle lawetę.
        free: true
        when:
          figure: [depths-crayfish, depths-whaler, depths-train, depths-mine, depths-fence,
                   depths-dugout]
        do:
          - advance: depths-refits
          - {when: {figure: depths-crayfish}, then: [story: depths-crayfish]}
          - {when: {figure: depths-whaler}, then: [story: depths-whaler]}
          - {when: {figure: depths-train}, then: [story: depths-train]}
          - {when: {figure: depths-mine}, then: [story: depths-mine]}
          - {when: {figure: depths-fence}, then: [story: depths-fence]}
          - {when: {figure: depths-dugout}, then: [story: depths-dugout]}
          - when: {reached: depths-refits}
            then:
              - remove-figure: depths-crayfish
              - remove-figure: depths-whaler
              - remove-figure: depths-train
              - remove-figure: depths-mine
              - remove-figure: depths-fence
              - remove-figure: depths-dugout
        bot: {worth: 16}
      - id: strip
        label: {en: Strip the ruins, pl: Wywieź złom z ruin}
        icon: crowbar
        text:
          en: "Gain 2 scrap. Survival 2: 1 Fuel and 1 Meds as well, or else 1 contamination."
          pl: "Zyskaj 2 sztuki złomu. Test Przetrwania 2: także 1 Paliwo i 1 Lek, a przy porażce 1 skażenie."
        when: {marker: depths-ruin, unless: {deed: [depths-stripped, depths-battle]}}
        do:
          - remember: depths-stripped
          - remember: depths-scavenger
          - {advance: depths-scrap, by: 2}
          - {test: survival, difficulty: 2, success: [gain: {fuel: 1, meds: 1}], failure: [contamination: 1]}
      - id: cut
        label: {en: Cut a route free, pl: Uwolnij szlak od macki}
        icon: kraken-tentacle
        text:
          en: >-
            Remove a tentacle and deal the kraken 1 wound. Pass Blades 2 or suffer 2 wounds.
          pl: >-
            Usuń mackę i zadaj krakenowi 1 ranę. Zdaj test Ostrzy 2 albo otrzymaj 2 rany.
        free: true
        when: {blocked-by: depths-tentacle, unless: {deed: depths-battle}}
        bot: {worth: 8, when: {either: [{unless: {at: port}}, {near: depths-omen, at: australia}]}}
        do:
          - unblock-route: depths-tentacle
          - advance: depths-wounds
          - remember: depths-cutter
          - when: {unless: {deed: depths-first-cut}}
            then: [story: depths-first-cut]
          - {test: blades, difficulty: 2, failure: [wounds: 2]}
      # With both of an island's ports in ruins there is still a way home.
      - id: beach
        label: {en: Go home in a fishing dinghy, pl: Wróć na ląd rybacką łupiną}
        icon: fishing-boat
        text:
          en: Reach the ruins of a mainland port, for 2 water and 1 damage. Your turn ends.
          pl: Dopłyń do ruin portu na kontynencie za 2 wody i 1 uszkodzenie. Tura się kończy.
        when:
          at: destination
          unless: {either: [{at: port}, {blocked-by: depths-tentacle}, {deed: depths-battle}]}
        do:
          - when: {space: [tasmania, new-zealand]}
            then: [go-to: {space: melbourne}]
          - when: {space: [solomon-islands, new-guinea]}
            then: [go-to: {space: cairns}]
          - when: {space: [trash-city, project-x]}
            then: [go-to: {space: perth}]
          - end-turn
          - lose: {water: 2}
          - damage: 1
        bot: {worth: 5}
    abilities:
      - on: turn-start
        when:
          figure: [depths-station-tasmania, depths-station-zealand, depths-station-solomons,
                   depths-station-guinea, depths-station-trash, depths-station-x]
          unless: {deed: depths-battle}
        do:
          - advance: depths-pages
          - remember: depths-reader
          - {when: {at: port}, then: [block-route: depths-tentacle]}
          - {when: {space: tasmania}, then: [story: depths-tasmania]}
          - {when: {space: new-zealand}, then: [story: depths-zealand]}
          - {when: {space: solomon-islands}, then: [story: depths-solomons]}
          - {when: {space: new-guinea}, then: [story: depths-guinea]}
          - {when: {space: trash-city}, then: [story: depths-trash]}
          - {when: {space: project-x}, then: [story: depths-repeater]}
      - on: round-start
        when: {holds: depths-pages, deed: depths-launched, unless: {deed: [depths-hushed, depths-told]}}
        do: [story: depths-superintendent]
      - on: round-start
        when:
          deed: depths-launched
          unless: {deed: depths-call}
          either:
            - {at-least: {depths-pages: 4}}
            - {at-least: {depths-pages: 3}, unless: {knights: 3}}
            - {at-least: {depths-pages: 2}, unless: {knights: 2}}
            - {at-least: {depths-wrecked: 4}}
        do: [story: depths-call]
    revisions:
      - - when: {unless: {deed: depths-battle}}
          then:
            - say:
                en: >-
                  Nance has changed her plans. The tug's upgrades can't be built from scrap any more:
                  she has marked on your map where each lies inland. Keep the scrap for booms and for
                  the last fight, and hang out the bell whenever you dare. A cable station now opens
                  when you start a turn there.
                pl: >-
                  Nance zmieniła plany. Ulepszeń holownika nie buduje się już ze złomu: zaznaczyła ci
                  na mapie, gdzie w głębi lądu leży każde z nich. Złom zachowaj na zapory i ostatnią
                  walkę, a dzwon wywieś, kiedy zechcesz. Stację kablową otwiera się teraz, zaczynając
                  przy niej turę.
            - {put-figure: depths-station-x, on: {space: project-x}}
            - when: {unless: {reached: depths-refits}}
              then:
                - {when: {unless: {deed: depths-plating}}, then: [{put-figure: depths-crayfish, on: {space: k4}}]}
                - {when: {unless: {deed: depths-harpoon}}, then: [{put-figure: depths-whaler, on: {space: k10}}]}
                - {when: {unless: {deed: depths-engine}}, then: [{put-figure: depths-train, on: {space: i9}}]}
                - {when: {unless: {deed: depths-steam}}, then: [{put-figure: depths-mine, on: {space: m11}}]}
                - {when: {unless: {deed: depths-rail}}, then: [{put-figure: depths-fence, on: {space: l11}}]}
                - {when: {unless: {deed: depths-powder}}, then: [{put-figure: depths-dugout, on: {space: l10}}]}
        # Its upgrades were paid for with crew, who now count for more on deck.
        - {per: depths-refits, do: [{advance: depths-crew, by: 2}]}
        # The goals that such a game holds were set for another fight, so they are worked out afresh.
        - {raise-goal: depths-flood, by: 3}
        - {raise-goal: depths-pages, by: -1}
        - when: {either: [{knights: 2, unless: {knights: 3}}, {knights: 4}]}
          then: [{raise-goal: depths-pages, by: -1}]
        - {raise-goal: depths-wounds, by: -999}
        - {raise-goal: depths-signal, by: -999}
        - for-each: knight
          do: [{raise-goal: depths-wounds, by: 18}, {raise-goal: depths-signal, by: 4}]
        - per: depths-wrecked
          do: [{raise-goal: depths-wounds, by: 2}, {raise-goal: depths-signal, by: 1}]
        - when: {deed: depths-battle}
          then:
            - say:
                en: >-
                  The kraken lets go of the ship and draws back its arms. From now on you can see
                  where each will fall, and stand in its way or let it.
                pl: >-
                  Kraken puszcza statek i cofa ramiona. Odtąd widać, gdzie spadnie każde z nich:
                  możesz stanąć mu na drodze albo na to pozwolić.
            - when: {reached: depths-wounds}
              then:
                - {raise-goal: depths-wounds, by: -999}
                - {per: depths-wounds, do: [{raise-goal: depths-wounds, by: 1}]}
                - {raise-goal: depths-wounds, by: 4}
            - when: {reached: depths-signal}
              then:
                - {raise-goal: depths-signal, by: -999}
                - {per: depths-signal, do: [{raise-goal: depths-signal, by: 1}]}
                - {raise-goal: depths-signal, by: 1}
            - forget: depths-held-plating
            - forget: depths-held-harpoon
            - forget: depths-held-engine
            - forget: depths-held-steam
            - forget: depths-held-rail
            - forget: depths-held-powder
            - forget: depths-held-gun
            - forget: depths-held-pumps
            - forget: depths-held-helm
            - forget: depths-held-bell
            - forget: depths-next-ram
            - forget: depths-next-sweep
            - forget: depths-next-seize
            - forget: depths-next-wrench
            - forget: depths-dodged
            - forget: depths-bailed
            - forget: depths-worked
            - forget: depths-swept
            - remember: depths-risen
            - everyone: [enter: depths-deck]
    encounters:
      A: depths-refugees
      B: depths-prophet
      C: depths-linemen
      D: depths-gannet-boys
      E: depths-admiral
      F: depths-ink
      G: depths-pipeline
      H: depths-limb
      I: depths-calf
      J: depths-eye
      K: depths-lifeboat
      L: depths-midden
    goals:
      - {when: {reached: depths-wounds, deed: depths-fuse}, ending: depths-blown}
      - {when: {reached: depths-wounds, deed: depths-battle}, ending: depths-slain}
      - {when: {reached: depths-signal, deed: depths-battle}, ending: depths-signed-off}
      - {when: {reached: depths-flood}, ending: depths-sunk}
      - {when: {reached: depths-wrecked}, ending: depths-dry-coast}
    former-actions:
      muster: {en: Sign on crew, pl: Zwerbuj załogę}
      station: {en: Open the cable station, pl: Otwórz stację kablową}
      bail: {en: Form a bucket chain, pl: Ustaw łańcuch z wiadrami}
      refit: {en: Fit an upgrade to the tug, pl: Zamontuj ulepszenie holownika}
      buy-scrap: {en: Buy scrap from the breakers, pl: Kup złom na składowisku}
    out-of-time: depths-inland
    wiped-out: depths-no-hands
    fates:
      - when: {knight: eliminated, unless: {ending: [depths-dry-coast, depths-inland]}}
        text:
          en: >-
            Nance Trewin cuts your name into a bollard. Every ship that calls puts a rope round you,
            and you hold.
          pl: >-
            Nance Trewin wycina twoje imię na pachołku. Każdy statek zarzuca na ciebie cumę, a ty
            trzymasz.
      - when: {knight: eliminated}
        text:
          en: >-
            Ivy Lum sends your call sign down the line each night at closing, and waits a moment
            before she goes home.
          pl: Ivy Lum co wieczór nadaje twój znak wywoławczy i chwilę czeka, zanim pójdzie do domu.
      - when: {ending: depths-signed-off, deed: depths-calf-freed}
        text:
          en: >-
            Something the size of a dinghy follows your boat for the rest of your life, and keeps
            its bottom beautifully clean.
          pl: Do końca życia za twoją łodzią pływa coś wielkości szalupy i pięknie czyści jej dno.
      - when: {ending: depths-signed-off, deed: depths-ringer}
        text:
          en: >-
            As the last person to have signed anything, you are now its supervisor. It brings you
            anchors, for approval.
          pl: >-
            Twój podpis jest ostatni w aktach, więc kraken uznaje cię za przełożonego. Znosi ci
            kotwice do zatwierdzenia.
      - when: {ending: depths-slain, deed: depths-gunner}
        text:
          en: >-
            Everyone agrees that yours was the shot. You never pay for a drink again, or order the
            calamari.
          pl: >-
            Wszyscy są zgodni, że to był twój strzał. Nigdy więcej nie płacisz za piwo i nigdy nie
            zamawiasz kalmarów.
      - when: {ending: depths-blown, deed: depths-skipper}
        text:
          en: >-
            Nance sends you a bill for one tug. You pay a little each year, and she saves the visit
            for her birthday.
          pl: >-
            Nance wystawia ci rachunek za jeden holownik. Spłacasz go po trochu co roku, zawsze w
            jej urodziny.
      - when: {ending: [depths-slain, depths-signed-off], deed: depths-skipper}
        text:
          en: >-
            You keep the Reasonable Force, and tow things with her. She is wildly overdressed for
            it.
          pl: >-
            „Obrona Konieczna” zostaje przy tobie. Holujesz nią barki, do czego jest stanowczo zbyt
            wystrojona.
      - when: {ending: depths-sunk}
        text:
          en: >-
            You come ashore on a hatch cover and walk inland until somebody asks what the lifebelt
            is for. There you stay.
          pl: >-
            Dopływasz do brzegu na pokrywie luku i idziesz w głąb lądu, aż ktoś pyta, do czego służy
            to koło. Tam zostajesz.
      - when: {deed: depths-thief}
        text:
          en: >-
            Ma Gannet's sons turn up wherever you settle. In time it is the nearest thing you have
            to family.
          pl: >-
            Synowie Mamy Gannet zjawiają się wszędzie, gdzie osiądziesz. Z czasem nie masz nikogo
            bliższego.
      - when: {deed: depths-chained}
        text:
          en: >-
            You are known as a person who can get chain. Towns a week from any water send for you,
            to feel safer.
          pl: >-
            Słyniesz z tego, że umiesz załatwić łańcuch. Posyłają po ciebie nawet miasta o tydzień
            drogi od wody.
      - when: {deed: depths-scavenger}
        text:
          en: >-
            Among the scrap was a child's tricycle. You never could melt it down, and you are still
            asking whose it is.
          pl: >-
            W złomie trafił się dziecięcy rowerek. Nie umiesz go przetopić i wciąż rozpytujesz, czyj
            jest.
      - when: {deed: depths-cutter}
        text:
          en: >-
            A row of round scars runs from your wrist to your ear. They ache before rain, so farmers
            pay you to visit.
          pl: >-
            Od nadgarstka po ucho biegnie ci rząd okrągłych blizn. Rwą przed deszczem, więc farmerzy
            płacą ci za odwiedziny.
      - when: {deed: depths-reader}
        text:
          en: >-
            You take to reading manuals, any manuals, to the end. It is astonishing what else has
            been left switched on.
          pl: >-
            Zaczynasz czytać instrukcje, wszystkie i do końca. Zdumiewające, ile jeszcze rzeczy
            zostawiono włączonych.
      - when: {knight: injured}
        text:
          en: >-
            You take a chair on a pub verandah and tell the story. The kraken grows about a metre a
            year.
          pl: >-
            Zajmujesz krzesło na werandzie pubu i opowiadasz. Kraken rośnie mniej więcej o metr
            rocznie.
      - text:
          en: You go back to the desert, where whatever wants to kill you at least raises dust.
          pl: Wracasz na pustynię, gdzie to, co chce cię zabić, przynajmniej wznieca kurz.
