sea:
  - id: storm
    name: {en: Storm, pl: Sztorm}
    icon: lightning-storm
    scene: [high-seas]
    printed: true
    flavour:
      en: The barometer's needle has gone past "Stormy" and is pointing at the maker's address.
      pl: Wskazówka barometru minęła „burzę” i pokazuje adres producenta.
    event:
      - choose:
          - id: run
            label: {en: Run for home, pl: Uciekaj do portu}
            do: [turn-back]
          - id: helm
            label: {en: Take the helm, pl: Stań za sterem}
            do:
              - {test: survival, difficulty: 2, hindered: true, success: [gain: {xp: 1}], failure: [breach: 3]}
          - id: ride
            label: {en: Ride it out below, pl: Przeczekaj pod pokładem}
            do: [sea-dice: 3, gain: {water: 2}]
  - id: tsunami
    name: {en: Tsunami, pl: Tsunami}
    icon: wave-crest
    scene: [high-seas, dusk]
    printed: true
    aquatic: true
    flavour:
      en: The horizon is higher than it was, and it is on its way to the harbour.
      pl: Horyzont jest wyżej niż przed chwilą i wybiera się do portu.
    event:
      - {test: survival, difficulty: 2, hindered: true, failure: [breach: 2, sea-dice: 1]}
      - breach-quay: 1
  - id: shoal
    name: {en: Shoal, pl: Mielizna}
    icon: anchor
    scene: [atoll, glare, gulls]
    printed: true
    flavour:
      en: The chart says forty fathoms. The gull ahead of you is standing.
      pl: Według mapy jest tu czterdzieści sążni. Mewa przed dziobem stoi.
    event:
      - when: {ship: [slow, heavy]}
        then:
          - choose:
              - id: lighten
                label: {en: Lighten the ship, pl: Odciąż statek}
                cost: {gear: 1}
              - id: drag
                label: {en: Drag her off, pl: Ściągaj na siłę}
                do: [breach: 1, {for-each: hindrance, do: [breach: 1]}]
              - id: wait
                label: {en: Wait for the tide, pl: Czekaj na przypływ}
                do: [lost]
        otherwise: [gain: {any: 1}]
  - id: reef
    name: {en: Reef, pl: Rafa}
    icon: coral
    scene: [reef, day]
    printed: true
    aquatic: true
    flavour:
      en: The coral has come back at last. It turns out that it needed iron.
      pl: Koralowce wreszcie odżyły. Okazało się, że brakowało im żelaza.
    event:
      - choose:
          - id: swim
            label: {en: Swim ahead and find the gap, pl: Poszukaj przejścia wpław}
            do:
              - {test: survival, difficulty: 2, success: [gain: {meds: 2}], failure: [wounds: 1, breach: 2]}
          - id: skirt
            label: {en: Scrape along the edge, pl: Płyń samym skrajem}
            do:
              - lose: {water: 1}
              - {for-each: hindrance, do: [breach: 2]}
  - id: calm-sea
    name: {en: Calm Sea, pl: Spokojne morze}
    icon: sunset
    scene: [doldrums, night]
    printed: true
    flavour:
      en: Nothing happens. You keep watch all night in case it stops.
      pl: Nic się nie dzieje. Czuwasz całą noc, bo może przestać.
    event: [heal: 2, mend-gear: 1, clear-hazards]
  - id: atoll
    name: {en: Atoll, pl: Atol}
    icon: island
    scene: [atoll, day]
    printed: true
    flavour:
      en: Eleven palms, a lagoon and a concrete dome that is pleasantly warm to lie on.
      pl: Jedenaście palm, laguna i betonowa kopuła, która przyjemnie grzeje w plecy.
    event:
      - choose:
          - id: coconuts
            label: {en: Gather coconuts, pl: Nazbieraj kokosów}
            do: [gain: {water: 2}]
          - id: careen
            label: {en: Beach the ship for repairs, pl: Załataj kadłub na plaży}
            when: {ship: breached}
            do: [patch: 1]
          - id: doze
            label: {en: Doze on the dome, pl: Zdrzemnij się na kopule}
            do: [heal: 4, radiation: 1]
  - id: undersea-volcano
    name: {en: Undersea Volcano, pl: Podwodny wulkan}
    icon: smoking-volcano
    scene: [volcano]
    printed: true
    aquatic: true
    flavour:
      en: The fish are coming up cooked. The tar in the seams is next.
      pl: Ryby wypływają już ugotowane. Smoła w poszyciu właśnie dochodzi.
    event:
      - add-hazard: sea-die
      - choose:
          - id: steam
            label: {en: Catch the steam in a tarpaulin, pl: Łap parę w plandekę}
            do:
              - gain: {water: 3}
              - {test: tech, difficulty: 2, hindered: true, failure: [wounds: 1, breach: 2]}
          - id: drift
            label: {en: Let the current take you, pl: Zdaj się na prąd}
            do: [sea-dice: 1]
  - id: st-elmos-fire
    name: {en: "St Elmo's Fire", pl: Ognie św. Elma}
    icon: lightning-flame
    scene: [deck, storm]
    printed: true
    flavour:
      en: Blue flames on the mast, the aerial and your fork. Every dead gadget aboard clears its throat.
      pl: Błękitne płomyki na maszcie, antenie i widelcu. Każdy martwy sprzęt na pokładzie odchrząkuje.
    event:
      - when: {hindrances: 2}
        then: [wounds: 2, break-gear: 1]
        otherwise: [mend-gear: 2, repair: 1]
  - id: oil-slick
    name: {en: Oil Slick, pl: Plama ropy}
    icon: oily-spiral
    scene: [slick, dusk]
    printed: true
    flavour:
      en: The only rainbow for a thousand miles, and you can run a truck on it.
      pl: Jedyna tęcza w promieniu tysiąca mil, i to taka, na której da się jeździć.
    event:
      - choose:
          - id: skim
            label: {en: Skim it, pl: Zbieraj wiadrem}
            do:
              - gain: {fuel: 3}
              - contamination: 1
              - {when: {hindrances: 1}, then: [breach: 1]}
          - id: burn
            label: {en: Light it from a distance, pl: Podpal z daleka}
            cost: {ammo: 1}
            do: [gain: {xp: 1}]
          - id: plough
            label: {en: Plough through, pl: Płyń środkiem}
            do: [add-hazard: contamination]
  - id: garbage-patch
    name: {en: Garbage Patch, pl: Plama śmieci}
    icon: trash-can
    scene: [slick, glare, flotsam]
    printed: true
    aquatic: true
    flavour:
      en: Everything that was ever thrown away. So this is "away".
      pl: Wszystko, co kiedykolwiek wyrzucono precz. A więc tu jest „precz”.
    event:
      - hindrance: 1
      - choose:
          - id: wade
            label: {en: Wade in and rummage, pl: Wejdź w to i pogrzeb}
            do:
              - {for-each: hindrance, do: [draw-gear: 1, contamination: 2]}
          - id: propeller
            label: {en: Keep the propeller clear, pl: Odcinaj śmieci od śruby}
            do:
              - {test: blades, difficulty: 1, hindered: true, failure: [lose: {water: 1}]}
  - id: in-the-krakens-grip
    name: {en: "In the Kraken's Grip", pl: W objęciach krakena}
    icon: kraken-tentacle
    scene: [high-seas, boss-kraken]
    printed: true
    aquatic: true
    flavour:
      en: It bears you no malice. It has simply learned that these things have a soft centre.
      pl: Nic do ciebie nie ma. Po prostu wie, że te twarde rzeczy bywają nadziewane.
    event:
      - choose:
          - id: hack
            label: {en: Hack at the arms, pl: Rąb macki}
            do:
              - {test: blades, difficulty: 2, hindered: true, success: [gain: {xp: 2}], failure: [breach: 3]}
          - id: decoy
            label: {en: Let it chew the vehicle, pl: Podsuń mu pojazd}
            when: {unless: {vehicle: wreck}}
            do: [wreck]
          - id: limp
            label: {en: Play driftwood, pl: Udawaj kłodę}
            do: [breach: 1, lost]
