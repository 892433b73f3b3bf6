# The cities' demands. Each is open to every knight, and meeting one posts the next.
task:
  - id: crown-font
    pile: crown-demands
    name: {en: "Adelaide: the Font Is Dry", pl: "Adelaide: sucha chrzcielnica"}
    icon: holy-water
    scene: [adelaide, child]
    text:
      en: >-
        Forty babies are waiting for names. Bring 4 water to Adelaide.
      pl: >-
        Czterdzieścioro niemowląt czeka na imiona. Przywieź do Adelaide 4 wody.
    objectives:
      - side: true
        when: {water: true}
        text: {en: Bring 4 water to Adelaide., pl: Przywieź do Adelaide 4 wody.}
        places: {space: adelaide}
        bot: {worth: 10, together: true, when: {has: {water: 4}}}
      - side: true
        when: {unless: {water: true}}
        text: {en: Go to Adelaide and fill the font., pl: Jedź do Adelaide i napełnij chrzcielnicę.}
        places: {space: adelaide}
        bot: {worth: 10, together: true, when: {has: {water: 4}}}
    actions:
      - id: crown-font-met
        label: {en: Fill the font, pl: Napełnij chrzcielnicę}
        text:
          en: Adelaide is grateful. +3 Favour, +1 point.
          pl: Adelaide jest wdzięczna. +3 Poparcia, +1 punkt.
        icon: holy-water
        when: {space: adelaide}
        cost: {water: 4}
        bot: {worth: 16}
        do: [complete: crown-font]
    reward:
      - say:
          en: Thirty of them are named after you, regardless of sex.
          pl: Trzydzieścioro dostaje twoje imię, bez względu na płeć.
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-sores
    pile: crown-demands
    name: {en: "Cairns: Saddle Sores", pl: "Cairns: odparzenia"}
    icon: medical-pack
    scene: [cairns, medic]
    text:
      en: >-
        Half of the pump shift can no longer sit down. Bring 3 Meds to Cairns.
      pl: >-
        Połowa zmiany przy pompach nie może już usiąść. Przywieź do Cairns 3 Leki.
    objectives:
      - side: true
        text: {en: Bring 3 Meds to Cairns., pl: Przywieź do Cairns 3 Leki.}
        places: {space: cairns}
        bot: {worth: 10, together: true, when: {has: {meds: 3}}}
    actions:
      - id: crown-sores-met
        label: {en: Hand out the ointment, pl: Rozdaj maść}
        text:
          en: Cairns can sit again. +3 Favour, +1 point.
          pl: Cairns znów może usiąść. +3 Poparcia, +1 punkt.
        icon: medical-pack
        when: {space: cairns}
        cost: {meds: 3}
        bot: {worth: 16}
        do: [complete: crown-sores]
    reward:
      - say:
          en: You get a standing ovation, and then, gratefully, a seated one.
          pl: Dostajesz owację na stojąco, a potem, z ulgą, na siedząco.
      - gain: {xp: 1}
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-salute
    pile: crown-demands
    name: {en: "Perth: Independence Day", pl: "Perth: święto niepodległości"}
    icon: firework-rocket
    scene: [perth, soldier]
    text:
      en: >-
        It falls every six weeks, and the salute is short. Bring 4 Ammo to Perth.
      pl: >-
        Wypada co sześć tygodni, a nie ma z czego oddać salwy. Przywieź do Perth 4 Amunicje.
    objectives:
      - side: true
        text: {en: Bring 4 Ammo to Perth., pl: Przywieź do Perth 4 Amunicje.}
        places: {space: perth}
        bot: {worth: 10, together: true, when: {has: {ammo: 4}}}
    actions:
      - id: crown-salute-met
        label: {en: Supply the salute, pl: Zaopatrz salwę honorową}
        text:
          en: Perth salutes you. +3 Favour, +1 point.
          pl: Perth ci salutuje. +3 Poparcia, +1 punkt.
        icon: firework-rocket
        when: {space: perth}
        cost: {ammo: 4}
        bot: {worth: 16}
        do: [complete: crown-salute]
    reward:
      - say:
          en: It is fired due east, with feeling.
          pl: Strzelają dokładnie na wschód, z uczuciem.
      - gain: {xp: 1}
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-cyclone
    pile: crown-demands
    name: {en: "Darwin: Cyclone Warning", pl: "Darwin: idzie cyklon"}
    icon: tornado
    scene: [darwin, storm, fisher]
    text:
      en: >-
        The fishing fleet is out and the tugs are dry. Bring 5 Fuel to Darwin.
      pl: >-
        Rybacy są w morzu, a holowniki mają puste baki. Przywieź do Darwin 5 Paliwa.
    objectives:
      - side: true
        text: {en: Bring 5 Fuel to Darwin., pl: Przywieź do Darwin 5 Paliwa.}
        places: {space: darwin}
        bot: {worth: 10, together: true, when: {has: {fuel: 5}}}
    actions:
      - id: crown-cyclone-met
        label: {en: Fuel the tugs, pl: Zatankuj holowniki}
        text:
          en: The fleet comes home. +3 Favour, +1 point.
          pl: Flota wraca do portu. +3 Poparcia, +1 punkt.
        icon: tornado
        when: {space: darwin}
        cost: {fuel: 5}
        bot: {worth: 16}
        do: [complete: crown-cyclone]
    reward:
      - say:
          en: Every boat is towed in. The wind takes it out on the charter fleet.
          pl: Wszystkie kutry wracają na holu. Wiatr odbija to sobie na statkach do wynajęcia.
      - breach-quay: 1
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-overture
    pile: crown-demands
    name: {en: "Sydney: the Grand Finale", pl: "Sydney: wielki finał"}
    icon: theater-curtains
    scene: [sydney, singer]
    text:
      en: >-
        The last act calls for real cannon or, failing that, livestock. Bring a crate of shells or
        ewes to Sydney.
      pl: >-
        Ostatni akt wymaga prawdziwych armat, ostatecznie żywego inwentarza. Przywieź do Sydney
        skrzynię pocisków albo owiec.
    objectives:
      - side: true
        when: {holds: [crown-shells, crown-ewes]}
        text: {en: Bring shells or ewes to Sydney., pl: Przywieź do Sydney pociski albo owce.}
        places: {space: sydney}
        bot: {worth: 20, together: true}
    actions:
      - id: crown-overture-met
        label: {en: Deliver the finale, pl: Dostarcz finał}
        text:
          en: Costs a crate, shells before ewes. +3 Favour, +1 point.
          pl: Kosztuje skrzynię pocisków, a w ich braku owiec. +3 Poparcia, +1 punkt.
        icon: theater-curtains
        when: {space: sydney}
        needs: {holds: [crown-shells, crown-ewes]}
        free: true
        bot: {worth: 24}
        do:
          - when: {holds: crown-shells}
            then: [{advance: crown-shells, by: -1}]
            otherwise: [{advance: crown-ewes, by: -1}]
          - complete: crown-overture
    reward:
      - say:
          en: It brings the house down, or at least the upper circle.
          pl: Sala pęka, w każdym razie drugi balkon.
      - gain: {fuel: 2, ammo: 2}
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-festival
    pile: crown-demands
    name: {en: "Melbourne: the Festival", pl: "Melbourne: festiwal"}
    icon: party-flags
    scene: [melbourne, crowd]
    text:
      en: >-
        Nobody knows what of, yet. It depends what turns up. Bring a crate of apples or batteries
        to Melbourne.
      pl: >-
        Jeszcze nie wiadomo czego. Zależy, co przyjedzie. Przywieź do Melbourne skrzynię jabłek
        albo akumulatorów.
    objectives:
      - side: true
        when: {holds: [crown-apples, crown-batteries]}
        text: {en: Bring apples or batteries to Melbourne., pl: Przywieź do Melbourne jabłka albo akumulatory.}
        places: {space: melbourne}
        bot: {worth: 20, together: true}
    actions:
      - id: crown-festival-met
        label: {en: Open the festival, pl: Otwórz festiwal}
        text:
          en: Costs a crate, apples before batteries. +3 Favour, +1 point.
          pl: Kosztuje skrzynię jabłek, ostatecznie akumulatorów. +3 Poparcia, +1 punkt.
        icon: party-flags
        when: {space: melbourne}
        needs: {holds: [crown-apples, crown-batteries]}
        free: true
        bot: {worth: 24}
        do:
          - when: {holds: crown-apples}
            then: [{advance: crown-apples, by: -1}]
            otherwise: [{advance: crown-batteries, by: -1}]
          - complete: crown-festival
    reward:
      - say:
          en: The crate is put on a plinth and wins second prize.
          pl: Skrzynia trafia na postument i zdobywa drugą nagrodę.
      - gain: {fuel: 2, ammo: 2}
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-watch
    pile: crown-demands
    name: {en: "Darwin: the Night Watch", pl: "Darwin: nocna wachta"}
    icon: watchtower
    scene: [darwin, night, soldier]
    text:
      en: >-
        The lookouts need either a searchlight or a reason to stay awake. Bring a crate of coffee
        or batteries to Darwin.
      pl: >-
        Wartownikom trzeba szperacza albo powodu, żeby nie spać. Przywieź do Darwin skrzynię kawy
        albo akumulatorów.
    objectives:
      - side: true
        when: {holds: [crown-coffee, crown-batteries]}
        text: {en: Bring coffee or batteries to Darwin., pl: Przywieź do Darwin kawę albo akumulatory.}
        places: {space: darwin}
        bot: {worth: 20, together: true}
    actions:
      - id: crown-watch-met
        label: {en: Supply the watch, pl: Zaopatrz wachtę}
        text:
          en: Costs a crate, coffee before batteries. +3 Favour, +1 point.
          pl: Kosztuje skrzynię kawy, a gdy jej nie masz, akumulatory. +3 Poparcia, +1 punkt.
        icon: watchtower
        when: {space: darwin}
        needs: {holds: [crown-coffee, crown-batteries]}
        free: true
        bot: {worth: 24}
        do:
          - when: {holds: crown-coffee}
            then: [{advance: crown-coffee, by: -1}]
            otherwise: [{advance: crown-batteries, by: -1}]
          - complete: crown-watch
    reward:
      - say:
          en: That night they report eleven ships, two of which exist.
          pl: Tej nocy meldują jedenaście statków, z czego dwa istnieją.
      - gain: {fuel: 2, ammo: 2}
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-canal
    pile: crown-demands
    name: {en: "Perth: the Canal", pl: "Perth: kanał"}
    icon: dynamite
    scene: [perth, official]
    text:
      en: >-
        The Premier means to become an island, and shovels are too slow. Bring a core or a crate
        of shells to Perth.
      pl: >-
        Premier zamierza zostać wyspą, a łopatami idzie za wolno. Przywieź do Perth rdzeń albo
        skrzynię pocisków.
    objectives:
      - side: true
        when: {holds: [crown-cores, crown-shells]}
        text: {en: Bring a core or shells to Perth., pl: Przywieź do Perth rdzeń albo pociski.}
        places: {space: perth}
        bot: {worth: 20, together: true}
    actions:
      - id: crown-canal-met
        label: {en: Start the canal, pl: Rozpocznij kanał}
        text:
          en: Costs a core, or failing that shells. +3 Favour, +1 point.
          pl: Kosztuje rdzeń, a bez niego pociski. +3 Poparcia, +1 punkt.
        icon: dynamite
        when: {space: perth}
        needs: {holds: [crown-cores, crown-shells]}
        free: true
        bot: {worth: 24}
        do:
          - when: {holds: crown-cores}
            then: [{advance: crown-cores, by: -1}]
            otherwise: [{advance: crown-shells, by: -1}]
          - complete: crown-canal
    reward:
      - say:
          en: Sixty metres done; eighteen hundred kilometres to go.
          pl: Sześćdziesiąt metrów gotowe, zostało tysiąc osiemset kilometrów.
      - gain: {fuel: 2, ammo: 2}
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-tenor
    pile: crown-demands
    name: {en: "Sydney: the Runaway Tenor", pl: "Sydney: zbiegły tenor"}
    icon: sing
    scene: [singer]
    text:
      en: >-
        He has gone bush over a review. Get his signature on a contract, and be first back to
        Sydney with it.
      pl: >-
        Po jednej recenzji uciekł w busz. Zdobądź jego podpis na kontrakcie i dowieź go do Sydney
        przed innymi.
    setup: [{put-figure: crown-tenor-site, on: {space: [o8, n7, m9, l8, l6, k9]}}]
    objectives:
      - side: true
        when: {unless: {deed: crown-tenor-done}}
        text: {en: Find Sydney's tenor., pl: Odszukaj tenora z Sydney.}
        places: {figure: crown-tenor-site}
        bot: {worth: 11, together: true, when: {unless: {time-left: 1}}}
      - side: true
        when: {deed: crown-tenor-done}
        text: {en: Take the contract to Sydney., pl: Zawieź kontrakt do Sydney.}
        places: {space: sydney}
        bot: {worth: 18, together: true}
    actions:
      - id: crown-tenor-try
        label: {en: Approach the tenor, pl: Podejdź tenora}
        text:
          en: Pay goods worth 3, or test Negotiation.
          pl: Zapłać równowartość 3 albo zdaj test Negocjacji.
        icon: sing
        when: {figure: crown-tenor-site, unless: {deed: crown-tenor-done}}
        do: [story: crown-tenor-scene]
      - id: crown-tenor-met
        label: {en: Hand in the contract, pl: Oddaj kontrakt}
        text:
          en: Sydney has its voice back. +3 Favour, +1 point.
          pl: Sydney odzyskuje głos. +3 Poparcia, +1 punkt.
        icon: sing
        when: {space: sydney, deed: crown-tenor-done}
        free: true
        do: [complete: crown-tenor]
    reward:
      - say:
          en: Dame Verity reads clause nine, and purrs.
          pl: Dama Verity czyta paragraf dziewiąty i mruczy z zadowolenia.
      - remove-figure: crown-tenor-site
      - gain: {fuel: 2, xp: 1}
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-tram
    pile: crown-demands
    name: {en: "Melbourne: the Number 96", pl: "Melbourne: tramwaj 96"}
    icon: bandit
    scene: [bell]
    text:
      en: >-
        Bushrangers have stolen a tram. Get its bell back, and be first to ring it in Melbourne.
      pl: >-
        Bandyci ukradli tramwaj. Odzyskaj jego dzwonek i zadzwoń nim w Melbourne przed innymi.
    setup: [{put-figure: crown-tram-site, on: {space: [l11, k11, m10, l10, k9, h10]}}]
    objectives:
      - side: true
        when: {unless: {deed: crown-tram-done}}
        text: {en: Track down Melbourne's tram., pl: Wytrop tramwaj z Melbourne.}
        places: {figure: crown-tram-site}
        bot: {worth: 11, together: true, when: {unless: {time-left: 1}}}
      - side: true
        when: {deed: crown-tram-done}
        text: {en: Take the bell to Melbourne., pl: Zawieź dzwonek do Melbourne.}
        places: {space: melbourne}
        bot: {worth: 18, together: true}
    actions:
      - id: crown-tram-try
        label: {en: Board the tram, pl: Wsiądź do tramwaju}
        text:
          en: Pay goods worth 3, or fight.
          pl: Zapłać równowartość 3 albo walcz.
        icon: bandit
        when: {figure: crown-tram-site, unless: {deed: crown-tram-done}}
        do: [story: crown-tram-scene]
      - id: crown-tram-met
        label: {en: Ring the bell, pl: Zadzwoń}
        text:
          en: Melbourne is moved. +3 Favour, +1 point.
          pl: Melbourne jest wzruszone. +3 Poparcia, +1 punkt.
        icon: bandit
        when: {space: melbourne, deed: crown-tram-done}
        free: true
        do: [complete: crown-tram]
    reward:
      - say:
          en: At the sound, the whole street steps back from the kerb and sobs.
          pl: Na ten dźwięk cała ulica cofa się od krawężnika i szlocha.
      - remove-figure: crown-tram-site
      - gain: {fuel: 2, xp: 1}
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-hermit
    pile: crown-demands
    name: {en: "Adelaide: the Hermit's Word", pl: "Adelaide: słowo pustelnika"}
    icon: cave-entrance
    scene: [elder]
    text:
      en: >-
        The Bishop needs a ruling on whether goats count. Ask the hermit, and be first back to
        Adelaide.
      pl: >-
        Biskupka musi wiedzieć, czy kozy się liczą. Zapytaj pustelnika i wróć do Adelaide przed
        innymi.
    setup: [{put-figure: crown-hermit-site, on: {space: [i8, i9, h9, h7, f10, j8]}}]
    objectives:
      - side: true
        when: {unless: {deed: crown-hermit-done}}
        text: {en: Consult Adelaide's hermit., pl: Poradź się pustelnika z Adelaide.}
        places: {figure: crown-hermit-site}
        bot: {worth: 11, together: true, when: {unless: {time-left: 1}}}
      - side: true
        when: {deed: crown-hermit-done}
        text: {en: Take the ruling to Adelaide., pl: Zawieź orzeczenie do Adelaide.}
        places: {space: adelaide}
        bot: {worth: 18, together: true}
    actions:
      - id: crown-hermit-try
        label: {en: Call on the hermit, pl: Odwiedź pustelnika}
        text:
          en: Give 2 water, or test Survival.
          pl: Oddaj 2 wody albo zdaj test Przetrwania.
        icon: cave-entrance
        when: {figure: crown-hermit-site, unless: {deed: crown-hermit-done}}
        do: [story: crown-hermit-scene]
      - id: crown-hermit-met
        label: {en: Give the ruling, pl: Przekaż orzeczenie}
        text:
          en: The Bishop has her answer. +3 Favour, +1 point.
          pl: Biskupka ma odpowiedź. +3 Poparcia, +1 punkt.
        icon: cave-entrance
        when: {space: adelaide, deed: crown-hermit-done}
        free: true
        do: [complete: crown-hermit]
    reward:
      - say:
          en: Goats do not count. She had feared as much.
          pl: Kozy się nie liczą. Tego się obawiała.
      - remove-figure: crown-hermit-site
      - gain: {fuel: 2, xp: 1}
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

  - id: crown-clam
    pile: crown-demands
    name: {en: "Cairns: the Last Clam", pl: "Cairns: ostatnia przydacznia"}
    icon: oyster
    scene: [water-tank]
    text:
      en: >-
        An inland pub has live giant clams in its tank. Get one, and be first back to Cairns.
      pl: >-
        W knajpie w głębi lądu trzymają żywe przydacznie. Zdobądź jedną i dowieź do Cairns przed
        innymi.
    setup: [{put-figure: crown-clam-site, on: {space: [j4, k5, i4, i5, h5, m6]}}]
    objectives:
      - side: true
        when: {unless: {deed: crown-clam-done}}
        text: {en: Fetch a clam for Cairns., pl: Zdobądź przydacznię dla Cairns.}
        places: {figure: crown-clam-site}
        bot: {worth: 11, together: true, when: {unless: {time-left: 1}}}
      - side: true
        when: {deed: crown-clam-done}
        text: {en: Take the clam to Cairns., pl: Zawieź przydacznię do Cairns.}
        places: {space: cairns}
        bot: {worth: 18, together: true}
    actions:
      - id: crown-clam-try
        label: {en: Ask about the clams, pl: Zapytaj o przydacznie}
        text:
          en: Pay goods worth 3, or test Blades.
          pl: Zapłać równowartość 3 lub zdaj test Ostrzy.
        icon: oyster
        when: {figure: crown-clam-site, unless: {deed: crown-clam-done}}
        do: [story: crown-clam-scene]
      - id: crown-clam-met
        label: {en: Hand over the clam, pl: Oddaj przydacznię}
        text:
          en: The reef grows by one. +3 Favour, +1 point.
          pl: Rafa rośnie o jedną sztukę. +3 Poparcia, +1 punkt.
        icon: oyster
        when: {space: cairns, deed: crown-clam-done}
        free: true
        do: [complete: crown-clam]
    reward:
      - say:
          en: It gets tub sixty-one, and a name.
          pl: Dostaje sześćdziesiątą pierwszą wannę oraz imię.
      - remove-figure: crown-clam-site
      - gain: {fuel: 2, xp: 1}
      - {advance: crown-favour, by: 3}
      - advance: crown-services
      - deal: crown-demands

figure:
  - {id: crown-tenor-site, name: {en: The Tenor, pl: Tenor}, icon: sing}
  - {id: crown-tram-site, name: {en: The Stolen Tram, pl: Skradziony tramwaj}, icon: bandit}
  - {id: crown-hermit-site, name: {en: The Hermit, pl: Pustelnik}, icon: cave-entrance}
  - {id: crown-clam-site, name: {en: The Clam Pub, pl: Knajpa Pod Małżem}, icon: oyster}

deed:
  - id: crown-tenor-done
    name: {en: you have the tenor's signature, pl: masz podpis tenora}
    scope: knight
  - id: crown-tram-done
    name: {en: you have one of the tram's bells, pl: masz dzwonek z tramwaju}
    scope: knight
  - id: crown-hermit-done
    name: {en: you have the hermit's ruling, pl: znasz orzeczenie pustelnika}
    scope: knight
  - id: crown-clam-done
    name: {en: you have a giant clam on the passenger seat, pl: wieziesz przydacznię na fotelu pasażera}
    scope: knight
