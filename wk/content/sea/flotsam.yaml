sea:
  - id: containers
    name: {en: Containers, pl: Kontenery}
    icon: cargo-crane
    scene: [open-sea, containers]
    printed: true
    aquatic: true
    flavour:
      en: They float an inch below the surface, corners first. One in three is all coat hangers.
      pl: Dryfują tuż pod wodą, kantem do przodu. W co trzecim są same wieszaki.
    event:
      - {when: {hindrances: 1}, then: [breach: 1]}
      - test: tech
        difficulty: 1
        success:
          - roll:
              - up-to: 3
                do:
                  - say: {en: Coat hangers., pl: Wieszaki.}
              - {up-to: 6, do: [gain: {any: 2}]}
              - {up-to: 8, do: [{draw-gear: 1, working: true}]}
        failure: [wounds: 1]
  - id: message-in-a-bottle
    name: {en: Message in a Bottle, pl: List w butelce}
    icon: square-bottle
    scene: [doldrums, dawn, flotsam]
    printed: true
    flavour:
      en: The post is slower than it was, but no less reliable.
      pl: Poczta chodzi wolniej niż dawniej, ale równie niezawodnie.
    event:
      - roll:
          - up-to: 3
            do:
              - say:
                  en: '"Whatever you do, steer clear of the…" You can just make out the rest.'
                  pl: „Cokolwiek robisz, omijaj z daleka…” Resztę da się odczytać pod światło.
              - peek: sea
              - gain: {xp: 1}
          - up-to: 5
            do:
              - say:
                  en: '"Have plenty of water. Send company." The bottle is full.'
                  pl: „Wody mam w bród, przyślijcie towarzystwo”. Butelka jest pełna.
              - gain: {water: 2}
          - up-to: 8
            do:
              - say:
                  en: A coastline, a cross and the words "don't tell Barry".
                  pl: Linia brzegu, krzyżyk i dopisek „ani słowa Barry’emu”.
              - take-gear: treasure-map
  - id: sea-mines
    name: {en: Sea Mines, pl: Miny morskie}
    icon: minefield
    scene: [open-sea, sea-mine, sea-mine]
    printed: true
    aquatic: true
    flavour:
      en: Both sides lost the war. Their mines get along very well.
      pl: Wojnę przegrały obie strony. Ich miny żyją w najlepszej zgodzie.
    event:
      - choose:
          - id: shoot
            label: {en: Shoot a lane through, pl: Wystrzelaj sobie drogę}
            cost: {ammo: 2}
          - id: defuse
            label: {en: Swim out with a spanner, pl: Podpłyń z kluczem}
            do:
              - {test: tech, difficulty: 2, hindered: true, success: [gain: {ammo: 3}], failure: [wounds: 2, breach: 2]}
          - id: pray
            label: {en: Trust to rust, pl: Licz na rdzę}
            do:
              - roll:
                  - {up-to: 2, do: [breach: 4]}
                  - {up-to: 8, do: [add-hazard: sea-die]}
  - id: smugglers-cache
    name: {en: "Smugglers' Cache", pl: Skład przemytników}
    icon: locked-chest
    scene: [reef, night, buoy]
    printed: true
    flavour:
      en: A buoy marked NOTHING, with a padlock on it and a warm mug beside the padlock.
      pl: Boja z napisem NIC TU NIE MA. Na boi kłódka, obok kłódki ciepły kubek.
    event:
      - choose:
          - id: strip
            label: {en: Take the lot, pl: Zabierz wszystko}
            do: [gain: {any: 2}, {draw-gear: 1, aquatic: true}, hindrance: 1, draw-card]
          - id: skim
            label: {en: "Take what won't be missed", pl: "Weź tyle, żeby nie zauważyli"}
            do: [gain: {any: 1}]
  - id: ghost-ship
    name: {en: Ghost Ship, pl: Statek-widmo}
    icon: floating-ghost
    scene: [doldrums, fog, ghost-ship]
    printed: true
    flavour:
      en: The table is laid and the log is up to date. The last entry describes your boat.
      pl: Stół nakryty, dziennik prowadzony na bieżąco. Ostatni wpis opisuje twoją łódź.
    event:
      - new-ship
      - choose:
          - id: board
            label: {en: Search her before she drifts into port, pl: "Przeszukaj go, nim zdryfuje do portu"}
            do:
              - roll:
                  - {up-to: 1, do: [lost]}
                  - {up-to: 3, do: [radiation: 2]}
                  - {up-to: 8, do: [gain: {water: 1, gear: 1}]}
          - id: leave
            label: {en: Let her pass, pl: Niech płynie}
  - id: windmills
    name: {en: Windmills, pl: Wiatraki}
    icon: wind-turbine
    scene: [wind-farm]
    printed: true
    flavour:
      en: The sea has risen and the blades now reach it. Up close, they really might be giants.
      pl: Morze się podniosło i łopaty sięgają fal. Z bliska to naprawdę mogą być olbrzymy.
    event:
      - choose:
          - id: tilt
            label: {en: "Charge!", pl: "Do ataku!"}
            do:
              - {test: blades, difficulty: 3, success: [gain: {xp: 2, gear: 1}], failure: [wounds: 3]}
          - id: thread
            label: {en: Slip between the blades, pl: Przemknij między łopatami}
            do:
              - {test: survival, difficulty: 1, hindered: true, failure: [breach: 2]}
  - id: shipwreck
    name: {en: Shipwreck, pl: Wrak statku}
    icon: ship-wreck
    scene: [reef, shipwreck]
    printed: true
    aquatic: true
    flavour:
      en: Same make as yours. Same colour, even.
      pl: Ten sam model co twój. Nawet kolor się zgadza.
    event:
      - choose:
          - id: hold
            label: {en: Dive to the hold, pl: Zanurkuj do ładowni}
            when: {knight: aquatic}
            do: [{draw-gear: 2, aquatic: true}, wounds: 1]
          - id: plates
            label: {en: Lever off her plating, pl: Zedrzyj z niego blachy}
            do:
              - {test: tech, difficulty: 1, hindered: true, success: [patch: 1, repair: 2], failure: [breach: 1]}
          - id: salute
            label: {en: Take your hat off, pl: Zdejmij czapkę i płyń dalej}
