sea:
  - id: fiddlers-green
    name: {en: "Fiddler's Green", pl: "Fiddler's Green"}
    icon: violin
    scene: [deck, night, singer, skeleton]
    printed: true
    flavour:
      en: Lanterns, a jig, and every drowned sailor you ever liked. They have kept you a chair.
      pl: Lampiony, skrzypki i wszyscy twoi ulubieni topielcy. Trzymają ci krzesło.
    event:
      - choose:
          - id: stay
            label: {en: Stay until the tune ends, pl: Zostań do końca melodii}
            do: [heal: 5, cure: 1, gain: {water: 2}, lost]
          - id: round
            label: {en: Stand one round and go, pl: Postaw kolejkę i płyń}
            cost: {value: 1}
            do: [heal: 3]
          - id: pass
            label: {en: "Not yet", pl: "Jeszcze nie pora"}
  - id: visitors
    name: {en: Visitors, pl: Goście}
    icon: ufo
    scene: [open-sea, fallout]
    printed: true
    flavour:
      en: They have come a very long way to meet a civilisation, and will make do with you.
      pl: Przybyli z bardzo daleka, żeby poznać cywilizację. Z braku laku obejrzą ciebie.
    event:
      - choose:
          - id: knight
            label: {en: They study you, pl: Badają ciebie}
            do: [radiation: 2, gain: {xp: 2}]
          - id: vehicle
            label: {en: They study the vehicle, pl: Badają pojazd}
            do: [damage: 3, {draw-gear: 1, working: true}]
          - id: ship
            label: {en: They study the hull, pl: Badają kadłub}
            do: [breach: 1, gain: {any: 2}]
        rival: true
  - id: east-australia-company
    name: {en: East Australia Company, pl: Kompania wschodnioaustralijska}
    icon: wax-seal
    scene: [open-sea, day, ship-container-ship]
    printed: true
    flavour:
      en: You have been using their ocean.
      pl: Korzystasz z ich oceanu.
    event:
      - choose:
          - id: licence
            label: {en: Buy a licence, pl: Wykup koncesję}
            cost: {value: 2}
            do: [barter: 4]
          - id: bluff
            label: {en: Pose as the auditor, pl: Podaj się za audytora}
            do:
              - {test: negotiation, difficulty: 3, success: [gain: {any: 3}], failure: [lose-gear: 1]}
          - id: ignore
            label: {en: Hold your course, pl: Nie zwalniaj}
            do:
              - {when: {ship: fast, unless: {hindrances: 1}}, then: [add-hazard: threat], otherwise: [breach: 2]}
  - id: flying-dutchman
    name: {en: Flying Dutchman, pl: Latający Holender}
    icon: ship-wheel
    scene: [high-seas, fallout, pirate-boat]
    printed: true
    flavour:
      en: Centuries at sea, and he asks whether he has missed anything.
      pl: Od stuleci nie zawinął do portu. Pyta, czy coś go ominęło.
    event:
      - choose:
          - id: letters
            label: {en: Take his letters, pl: Weź jego listy}
            do: [take-gear: cursed-coin, sea-dice: 3]
          - id: race
            label: {en: Race him, pl: Ścigaj się z nim}
            do:
              - {test: survival, difficulty: 2, hindered: true, success: [gain: {xp: 2}], failure: [lost]}
          - id: look-away
            label: {en: Look away, pl: Odwróć wzrok}
            do: [threat: 1]
  - id: nautilus
    name: {en: Nautilus, pl: Nautilus}
    icon: nautilus-shell
    scene: [open-sea, night, ship-submarine]
    printed: true
    aquatic: true
    flavour:
      en: The captain renounced mankind long ago and is a little put out that it has gone.
      pl: Kapitan dawno wyrzekł się ludzkości i ma jej za złe, że znikła bez słowa.
    event:
      - {when: {ship: heavy}, then: [breach: 1]}
      - choose:
          - id: organ
            label: {en: Tune his flooded pipe organ, pl: Nastrój mu zalane organy}
            do:
              - test: tech
                difficulty: 2
                success: [{draw-gear: 1, working: true, aquatic: true}]
                failure: [turn-back]
          - id: dine
            label: {en: Sit through dinner, pl: Wytrzymaj do końca kolacji}
            do: [gain: {water: 1}]
  - id: plastic-fishers
    name: {en: Plastic Fishers, pl: Poławiacze plastiku}
    icon: water-bottle
    scene: [slick, day, junk]
    printed: true
    flavour:
      en: A poor season for bottles, but the flip-flops are running.
      pl: Butelka w tym roku słabo bierze, za to klapek idzie ławicami.
    event:
      - choose:
          - id: seal
            label: {en: Have the hull sealed, pl: Każ zalać dziury plastikiem}
            when: {ship: breached}
            cost: {fuel: 1}
            do: [patch: 2]
          - id: melt
            label: {en: Take a turn at the cauldron, pl: Stań przy kotle}
            do: [contamination: 2, gain: {fuel: 1, gear: 1}]
          - id: nets
            label: {en: Thread their nets, pl: Klucz między sieciami}
            do:
              - {for-each: hindrance, do: [lose: {any: 1}]}
  - id: castaways
    name: {en: Castaways, pl: Rozbitkowie}
    icon: drowning
    scene: [doldrums, raft]
    printed: true
    flavour:
      en: Three people on a door. They were about to draw lots, and hide the straws as you come near.
      pl: Troje ludzi na drzwiach. Na twój widok szybko chowają zapałki, z których jedna jest krótsza.
    event:
      - choose:
          - id: rescue
            label: {en: Take them aboard, pl: Weź ich na pokład}
            do:
              - lose: {water: 1}
              - {test: aid, difficulty: 1, hindered: true, success: [gain: {xp: 1}, patch: 1], failure: [wounds: 1]}
          - id: parcel
            label: {en: Throw them a parcel, pl: Rzuć im paczkę}
            cost: {meds: 1}
            do: [gain: {xp: 1}]
          - id: pass
            label: {en: Study the other horizon, pl: Patrz w drugą stronę}
            do: [add-hazard: threat]
  - id: fishermen
    name: {en: Fishermen, pl: Rybacy}
    icon: lucky-fisherman
    scene: [open-sea, dawn, ship-trawler]
    printed: true
    flavour:
      en: Their rule is to throw back anything that asks them to.
      pl: Mają zasadę, że wypuszczają wszystko, co o to poprosi.
    event:
      - choose:
          - id: cast
            label: {en: Fish alongside them, pl: Łów razem z nimi}
            when: {carries: [fishing-rod, net]}
            do: [gain: {any: 3}]
          - id: gossip
            label: {en: Ask what lies ahead, pl: "Spytaj, co słychać na morzu"}
            do: [gain: {water: 1}, peek: sea]
          - id: soup
            label: {en: Accept the soup, pl: Nie odmawiaj zupy}
            do: [heal: 2]
  - id: oil-rig
    name: {en: Oil Rig, pl: Platforma wiertnicza}
    icon: oil-rig
    scene: [oil-rig, dusk]
    printed: true
    flavour:
      en: The night shift is still waiting to be relieved. Some of them were born on it.
      pl: Nocna zmiana wciąż czeka na zmienników. Część załogi się na niej urodziła.
    event:
      - {test: tech, difficulty: 1, hindered: true, failure: [breach: 1]}
      - choose:
          - id: swap
            label: {en: Send up medicine, pl: Poślij na górę leki}
            cost: {meds: 1}
            do: [gain: {fuel: 3}]
          - id: workshop
            label: {en: Hire the workshop, pl: Wynajmij warsztat}
            cost: {value: 1}
            do: [repair: 3]
          - id: cast-off
            label: {en: Cast off, pl: Odbij}
