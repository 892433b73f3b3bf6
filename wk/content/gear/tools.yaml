gear:
  - id: water-jug
    name: {en: Water Jug, pl: Baniak na wodę, pl-object: Baniak na wodę}
    icon: water-gallon
    printed: true
    needs-water: true
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - {bonus: free-water, by: 4}
      - on: city
        do: [gain: {water: 1}]
    flavour:
      en: Every town has one tap that nobody is watching.
      pl: W każdym mieście jest jakiś kran, którego nikt nie pilnuje.
  - id: water-filter
    name: {en: Water Filter, pl: Filtr do wody, pl-object: Filtr do wody}
    icon: water-recycling
    printed: true
    needs-water: true
    slot: item
    value: 4
    repair: 2
    abilities:
      - {bonus: voyage-water, by: -1}
      - on: camp
        do: [gain: {water: 1}]
    flavour:
      en: Drink from this end. Never look in that one.
      pl: Z tej strony się pije. Do tamtej się nie zagląda.
  - id: solar-still
    name: {en: Solar Still, pl: Destylarka słoneczna, pl-object: Destylarkę słoneczną}
    icon: solar-power
    needs-water: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - on: round-start
        when: {terrain: [desert, crater]}
        do: [gain: {water: 1}]
      - on: camp
        when: {carries: [water-jug, water-filter, condenser]}
        do: [gain: {water: 2}]
    flavour:
      en: A hole, a shower curtain and a cup. The sun was going to do it anyway.
      pl: Dołek, zasłona prysznicowa i kubek. Niech się to słońce wreszcie na coś przyda.
  - id: captains-cap
    name: {en: Captain's Cap, pl: Czapka kapitańska, pl-object: Czapkę kapitańską}
    icon: captain-hat-profile
    printed: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - {bonus: charter-cost, by: -1}
      - {dice: [blue], when: {skill: negotiation, at: sea}}
    flavour:
      en: The only qualification still recognised in every port.
      pl: Jedyny patent honorowany dziś we wszystkich portach.
  - id: hammock
    name: {en: Hammock, pl: Hamak, pl-object: Hamak}
    icon: palm-tree
    printed: true
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - on: arrival
        do: [heal: 1]
      - {bonus: camp-healing, by: 2, when: {terrain: scrub}}
    flavour:
      en: Requires two trees, which rules out most of the country.
      pl: Wymaga dwóch drzew, co wyklucza większość kraju.
  - id: dice
    name: {en: Dice, pl: Kości, pl-object: Kości}
    icon: rolling-dices
    printed: true
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - on: city
        cost: {any: 1}
        do:
          - roll:
              - {up-to: 2, do: [wounds: 1]}
              - {up-to: 7, do: [gain: {fuel: 1, ammo: 1}]}
              - {up-to: 8, do: [draw-gear: 1, gain: {fuel: 2}]}
    flavour:
      en: Perfectly honest, if you leave them out of the sun.
      pl: Zupełnie uczciwe, dopóki nie poleżą na słońcu.
  - id: rope
    name: {en: Rope, pl: Lina, pl-object: Linę}
    icon: rope-coil
    printed: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - {bonus: mountains-cost, by: -1}
      - {dice: [green], when: {skill: survival}}
      - {bonus: help, by: 1}
    flavour:
      en: Thirty metres. The drop is always thirty-one.
      pl: Trzydzieści metrów. Urwisko ma zawsze trzydzieści jeden.
  - id: gps-locator
    name: {en: GPS Locator, pl: Lokalizator GPS, pl-object: Lokalizator GPS}
    icon: gps
    printed: true
    slot: item
    value: 5
    repair: 3
    abilities:
      - {bonus: hindrances, by: -1}
      - {bonus: speed, by: 1}
    flavour:
      en: Three satellites are left, and she still sounds disappointed when you miss a turn.
      pl: Zostały trzy satelity, a ten głos nadal ma żal, kiedy przegapisz zjazd.
  - id: spyglass
    name: {en: Spyglass, pl: Luneta, pl-object: Lunetę}
    icon: spyglass
    printed: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - on: sea-card
        do: [peek: sea]
      - {bonus: hits, by: 1, when: {tactic: aim}}
    flavour:
      en: Bad news, twenty minutes early.
      pl: Złe wieści z dwudziestominutowym wyprzedzeniem.
  - id: cursed-coin
    name: {en: Cursed Coin, pl: Przeklęta moneta, pl-object: Przeklętą monetę}
    icon: crown-coin
    printed: true
    works-stowed: true
    slot: item
    value: 6
    repair: 3
    abilities:
      - {bonus: sea-dice, by: 1}
      - {enemy-dice: [white]}
      - on: victory
        do: [gain: {fuel: 1}]
    flavour:
      en: Solid gold. Its last owner thanked you, wept, and ran.
      pl: Szczere złoto. Poprzedni właściciel podziękował, rozpłakał się i uciekł.
  - id: fishing-rod
    name: {en: Fishing Rod, pl: Wędka, pl-object: Wędkę}
    icon: fishing-pole
    printed: true
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - on: camp
        when: {at: coast}
        do:
          - roll:
              - {up-to: 1, do: [contamination: 1]}
              - {up-to: 5, do: [heal: 2]}
              - {up-to: 8, do: [{draw-gear: 1, aquatic: true}]}
    flavour:
      en: Throw back anything that says your name.
      pl: Jeśli ryba zwraca się do ciebie po imieniu, wypuść ją.
  - id: lighter
    name: {en: Lighter, pl: Zapalniczka, pl-object: Zapalniczkę}
    icon: lighter
    printed: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - {bonus: camp-healing, by: 1}
      - on: fight-start
        cost: {fuel: 1}
        do:
          - when: {carries: [jerrycan, keg-of-rum, long-range-tank]}
            then: [strike: 4]
            otherwise: [strike: 2]
    flavour:
      en: Not yours. It has never been anybody's; it just goes round.
      pl: Nie twoja. Nigdy nie była niczyja, po prostu krąży.
  - id: compass
    name: {en: Compass, pl: Busola, pl-object: Busolę}
    icon: compass
    slot: item
    value: 3
    repair: 1
    abilities:
      - {bonus: sea-rerolls, by: 1}
      - {bonus: rerolls, by: 1, when: {skill: survival}}
    flavour:
      en: North has moved only twice this year.
      pl: W tym roku północ przeniosła się dopiero dwa razy.
  - id: cb-radio
    name: {en: CB Radio, pl: CB-radio, pl-object: CB-radio}
    icon: walkie-talkie
    slot: item
    value: 4
    repair: 2
    abilities:
      - {prevent: threat, when: {at: australia}, limit: round}
      - {bonus: offer, by: 1}
      - on: side-trip
        do: [rumour: 1]
    flavour:
      en: Ambushes on channel nine, small ads on twelve, and on forty a man who sings.
      pl: Na dziewiątce zasadzki, na dwunastce ogłoszenia drobne, na czterdziestce ktoś śpiewa.
  - id: metal-detector
    name: {en: Metal Detector, pl: Wykrywacz metali, pl-object: Wykrywacz metali}
    icon: metal-detector
    slot: item
    value: 4
    repair: 2
    abilities:
      - on: explore
        may: true
        do:
          - test: tech
            difficulty: 2
            success: [gain: {gear: 1}]
            failure: [wounds: 1]
    flavour:
      en: It makes the same happy noise for a toolbox and a land mine.
      pl: Tak samo radośnie piszczy nad skrzynką narzędzi i nad miną.
  - id: geiger-counter
    name: {en: Geiger Counter, pl: Licznik Geigera, pl-object: Licznik Geigera}
    icon: radioactive
    slot: item
    value: 3
    repair: 2
    abilities:
      - {perk: cross-craters}
      - on: explore
        when: {terrain: crater}
        do: [{draw-gear: 1, working: true}]
    flavour:
      en: Nobody has looted the places where it purrs.
      pl: Tam, gdzie mruczy najgłośniej, nikt jeszcze nie szabrował.
  - id: outrigger-drums
    name: {en: Outrigger Drums, pl: Pływaki z beczek, pl-object: Pływaki z beczek}
    icon: oil-drum
    works-stowed: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - {perk: any-ship}
      - {prevent: breach, cost: {this: break}}
    flavour:
      en: >-
        Lash on enough of them and any boat will take any truck. The skipper may need to sit down.
      pl: >-
        Przywiąż ich dość, a każda łódka udźwignie każdy wóz. Szyper może tylko potrzebować
        chwili.
  - id: jerrycan
    name: {en: Jerrycan, pl: Kanister, pl-object: Kanister}
    icon: jerrycan
    works-stowed: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - {bonus: tank, by: 2}
      - on: pause
        when: {unless: {has: {fuel: 1}}}
        cost: {this: discard}
        do: [gain: {fuel: 3}]
    flavour:
      en: There is always a bit left, if you are prepared to cut it open.
      pl: Na dnie zawsze coś zostaje. Trzeba go tylko rozpruć.
  - id: spare-wheel
    name: {en: Spare Wheel, pl: Koło zapasowe, pl-object: Koło zapasowe}
    icon: car-wheel
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - {prevent: damage, up-to: 3, cost: {this: break}}
    flavour:
      en: Nearly the same size as the others.
      pl: Prawie tego samego rozmiaru co pozostałe.
  - id: jump-leads
    name: {en: Jump Leads, pl: Kable rozruchowe, pl-object: Kable rozruchowe}
    icon: car-battery
    works-stowed: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - on: come-round
        cost: {damage: 1}
        do: [heal: 2, again: camp]
    flavour:
      en: Red to the left ear, black to the chassis.
      pl: Czerwony do lewego ucha, czarny do masy.
  - id: gun-oil
    name: {en: Gun Oil, pl: Oliwiarka, pl-object: Oliwiarkę}
    icon: oil-can
    slot: item
    value: 2
    repair: 1
    abilities:
      - {prevent: breaking, limit: round}
      - {bonus: rerolls, by: 1, when: {tactic: aim}}
    flavour:
      en: Also does hinges, boots and, in a bad week, salad.
      pl: Dobra do zamków, zawiasów, a w gorszym tygodniu do sałatki.
