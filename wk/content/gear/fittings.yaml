gear:
  - id: bull-bar
    name: {en: Bull Bar, pl: Kangurnik, pl-object: Kangurnik}
    icon: bull-horns
    copies: 2
    slot: fitting
    value: 3
    repair: 1
    abilities:
      - {bonus: hits, by: 2, when: {tactic: ram}}
      - {prevent: damage, when: {during: fight}, limit: action}
    flavour:
      en: Designed for kangaroos, back when they were smaller.
      pl: Projektowany na kangury, kiedy były jeszcze mniejsze.
  - id: long-range-tank
    name: {en: Long-Range Tank, pl: Dodatkowy bak, pl-object: Dodatkowy bak}
    icon: fuel-tank
    copies: 2
    slot: fitting
    value: 3
    repair: 1
    abilities:
      - {bonus: tank, by: 2}
      - on: city
        do: [gain: {fuel: 1}]
    flavour:
      en: The pump attendant charges by the tank, and has not looked underneath.
      pl: Na stacji liczą od baku. Pod spód jeszcze nikt nie zajrzał.
  - id: condenser
    name: {en: Condenser, pl: Skraplacz, pl-object: Skraplacz}
    icon: droplets
    needs-water: true
    slot: fitting
    value: 4
    repair: 2
    abilities:
      - on: move-end
        when: {unless: {has: {water: 3}}}
        do: [gain: {water: 1}]
    flavour:
      en: The air conditioner never cooled anything, but it always did drip.
      pl: Ta klimatyzacja nigdy nie chłodziła, za to zawsze z niej kapało.
  - id: winch
    name: {en: Winch, pl: Wyciągarka, pl-object: Wyciągarkę}
    icon: pulley-hook
    slot: fitting
    value: 3
    repair: 1
    abilities:
      - {bonus: mountains-cost, by: -1}
      - {bonus: help, by: 1}
      - on: side-trip
        do: [gain: {ammo: 1, meds: 1}]
    flavour:
      en: One end or the other is going to move.
      pl: Któryś koniec liny w końcu ustąpi.
  - id: gun-mount
    name: {en: Gun Mount, pl: Obrotnica, pl-object: Obrotnicę}
    icon: turret
    slot: fitting
    value: 4
    repair: 2
    abilities:
      - {dice: [blue], when: {attack: ranged}}
      - {bonus: armour, by: 2, when: {tactic: aim}}
    flavour:
      en: A barber's chair, bolted through the roof. It still reclines.
      pl: Fotel fryzjerski przykręcony do dachu. Oparcie nadal się rozkłada.
  - id: sleeper-cab
    name: {en: Sleeper Cab, pl: Kabina sypialna, pl-object: Kabinę sypialną}
    icon: bunk-beds
    slot: fitting
    value: 3
    repair: 1
    abilities:
      - {bonus: camp-healing, by: 2}
      - on: turn-start
        when: {company: true}
        do: [everyone: [heal: 1]]
    flavour:
      en: Two bunks, one curtain, and a firm rule about boots.
      pl: Dwie prycze, jedna zasłonka i surowy przepis w sprawie butów.
  - id: long-wave-radio
    name: {en: Long-Wave Radio, pl: Radiostacja, pl-object: Radiostację}
    icon: radio-tower
    slot: fitting
    value: 3
    repair: 1
    abilities:
      - on: camp
        when: {unless: {at: city}}
        do: [rumour: 1]
      - on: side-trip
        do: [everyone: [gain: {fuel: 1}]]
    flavour:
      en: After dark you can hear the whole continent, mostly asking whether anyone is there.
      pl: Po zmroku słychać cały kontynent. Głównie pyta, czy ktoś tam jest.
  - id: roofing-iron
    name: {en: Roofing Iron, pl: Blacha falista, pl-object: Blachę falistą}
    icon: metal-plate
    slot: fitting
    value: 3
    repair: 1
    abilities:
      - {bonus: armour, by: 1}
      - {bonus: hits, by: 1, when: {tactic: cover}}
    flavour:
      en: Stops most bullets, and makes rain sound like home.
      pl: Zatrzymuje większość kul, a deszcz bębni w nią jak w domu.
  - id: supercharger
    name: {en: Supercharger, pl: Kompresor, pl-object: Kompresor}
    icon: turbine
    slot: fitting
    value: 4
    repair: 2
    abilities:
      - {bonus: speed, by: 2, when: {unless: {vehicle: damaged}}}
    flavour:
      en: It sticks out of the bonnet, just where the road used to be.
      pl: Sterczy z maski dokładnie tam, gdzie dawniej było widać drogę.
  - id: roof-rack
    name: {en: Roof Rack, pl: Bagażnik dachowy, pl-object: Bagażnik dachowy}
    icon: cardboard-box-closed
    slot: fitting
    value: 2
    repair: 1
    abilities:
      - {bonus: cargo, by: 2}
      - {bonus: item-slots, by: 1}
    flavour:
      en: Give the strap a twang and say that it isn't going anywhere.
      pl: >-
        Trzeba szarpnąć za pas i powiedzieć: „Nie ma prawa spaść”.
  - id: tractor-tyres
    name: {en: Tractor Tyres, pl: Opony od traktora, pl-object: Opony od traktora}
    icon: car-wheel
    slot: fitting
    value: 4
    repair: 2
    abilities:
      - {bonus: desert-cost, by: -1}
      - {bonus: scrub-cost, by: -1}
    flavour:
      en: You will need a ladder to get in, and no longer need a road.
      pl: Do kabiny wchodzi się po drabinie, za to droga nie jest już potrzebna.
  - id: spotlights
    name: {en: Spotlights, pl: Szperacze, pl-object: Szperacze}
    icon: flashlight
    slot: fitting
    value: 3
    repair: 1
    abilities:
      - {perk: ignore-ambush}
      - {perk: first-strike, when: {tactic: [close-in, ram]}}
      - {bonus: exploration, by: 1}
    flavour:
      en: Everything in this country stops and stares at a bright light.
      pl: W tym kraju wszystko, co żyje, staje i gapi się w światło.
  - id: tack-hopper
    name: {en: Tack Hopper, pl: Rozsiewacz gwoździ, pl-object: Rozsiewacz gwoździ}
    icon: caltrops
    slot: fitting
    value: 2
    repair: 1
    abilities:
      - {bonus: run-cost, by: -2}
      - on: ran
        do: [gain: {xp: 1}]
    flavour:
      en: Pull the lever, and make a note never to come back this way.
      pl: Pociągnij za wajchę i zapamiętaj, żeby tędy nie wracać.
  - id: workbench
    name: {en: Tailgate Workbench, pl: Warsztat na klapie, pl-object: Warsztat na klapie}
    icon: anvil
    slot: fitting
    value: 3
    repair: 1
    abilities:
      - on: camp
        do:
          - mend-gear: 1
          - for-each: fitting
            do: [repair: 1]
    flavour:
      en: The vice is worth more than the vehicle, and is better attached.
      pl: Imadło jest warte więcej niż wóz i lepiej się trzyma.
