exploration:
  - id: abandoned-ute
    name: {en: Abandoned Ute, pl: Porzucony pikap}
    icon: car-door
    scene: [vehicle-ute]
    highway: {finds: {fuel: 2}}
    desert: {finds: {gear: 1}}
    scrub: {finds: {meds: 1}}
    mountains: {finds: {fuel: 1}}
    flavour:
      en: The note on the windscreen says BACK IN 5. It does not say five what.
      pl: Kartka za szybą głosi „Wracam za 5”. Nie podano jednostki.
  - id: mail-drum
    name: {en: Mail Drum, pl: Beczka na listy}
    icon: mailbox
    scene: [barrels, signpost]
    highway: {finds: {gear: 1}}
    desert: {finds: {ammo: 1}}
    scrub: {finds: {meds: 2}}
    mountains: {finds: {ammo: 1}}
    flavour:
      en: Forty final demands, and under them the parcel that somebody was waiting for.
      pl: Czterdzieści ostatecznych wezwań do zapłaty, a pod nimi paczka, na którą ktoś czekał.
  - id: crashed-plane
    name: {en: Crashed Plane, pl: Rozbita awionetka}
    icon: biplane
    scene: [plane-wreck]
    highway:
      finds: {fuel: 3}
      risk: [damage: 1]
    desert: {finds: {fuel: 1, gear: 1}}
    scrub: {finds: {meds: 1}}
    mountains:
      finds: {meds: 2, gear: 1}
      risk: [{test: survival, difficulty: 2, failure: [wounds: 2]}]
    flavour:
      en: The pilot walked away from it. You pass him about a hundred metres on.
      pl: Pilot wyszedł z tego o własnych siłach. Mijasz go sto metrów dalej.
  - id: preppers-bunker
    name: {en: Prepper's Bunker, pl: Schron preppersa}
    icon: fallout-shelter
    scene: [bunker]
    highway: {finds: {ammo: 1}}
    desert:
      finds: {ammo: 3, gear: 1}
      risk: [{test: tech, difficulty: 2, failure: [wounds: 3]}]
    scrub: {finds: {ammo: 1, meds: 2}}
    mountains: {finds: {ammo: 2, meds: 1}}
    flavour:
      en: He was right about everything, and at the dentist's when it happened.
      pl: We wszystkim miał rację, tylko akurat był u dentysty.
  - id: picked-clean
    name: {en: Picked Clean, pl: Ogołocone do cna}
    icon: vulture
    scene: [wreck]
    highway: {finds: {fuel: 1}}
    desert: {finds: {ammo: 1}}
    scrub: {finds: {meds: 1}}
    mountains: {finds: {fuel: 1}}
    flavour:
      en: Whoever came before you took the doors, the hinges and the dust from under the mat.
      pl: Poprzednicy zabrali drzwi, zawiasy i kurz spod wycieraczki.
  - id: army-convoy
    name: {en: Army Convoy, pl: Konwój wojskowy}
    icon: apc
    scene: [wreck, vehicle-bank-van]
    highway:
      finds: {fuel: 2, gear: 1}
      risk: [radiation: 1]
    desert: {finds: {ammo: 3}}
    scrub: {finds: {ammo: 1}}
    mountains: {finds: {ammo: 2}}
    flavour:
      en: Still in column, still at regulation distance.
      pl: Wciąż w kolumnie i wciąż w regulaminowych odstępach.
  - id: field-hospital
    name: {en: Field Hospital, pl: Szpital polowy}
    icon: medical-pack
    scene: [tent, tent]
    highway: {finds: {meds: 1}}
    desert: {finds: {gear: 1}}
    scrub:
      finds: {meds: 4}
      risk: [contamination: 2]
    mountains: {finds: {meds: 2}}
    flavour:
      en: The tents are marked green, yellow and red. Only the red one has not been looted.
      pl: Namioty są zielone, żółte i czerwone. Tylko czerwonego nikt nie splądrował.
  - id: grey-nomads
    name: {en: Grey Nomads' Caravan, pl: Przyczepa emerytów}
    icon: caravan
    scene: [bus]
    highway: {finds: {fuel: 1, gear: 1}}
    desert: {finds: {meds: 1}}
    scrub: {finds: {meds: 3}}
    mountains: {finds: {fuel: 1, meds: 1}}
    flavour:
      en: SPENDING THE KIDS' INHERITANCE, says the sticker. Most of it went on tablets.
      pl: „Przepuszczamy spadek dzieci” – głosi naklejka. Większość poszła na tabletki.
  - id: lonely-grave
    name: {en: Lonely Grave, pl: Samotny grób}
    icon: hasty-grave
    scene: [grave]
    highway: {finds: {ammo: 1}}
    desert: {finds: {ammo: 1, gear: 1}}
    scrub:
      finds: {gear: 2}
      risk: [contamination: 1]
    mountains: {finds: {gear: 1}}
    flavour:
      en: Buried with everything he loved. Luckily, he was a shallow man.
      pl: Pochowano go ze wszystkim, co kochał. Na szczęście płytko.
  - id: supply-drop
    name: {en: Supply Drop, pl: Zrzut zaopatrzenia}
    icon: parachute
    scene: [crates]
    highway: {finds: {fuel: 1}}
    desert:
      finds: {ammo: 2, gear: 1}
      risk: [threat: 1]
    scrub:
      finds: {ammo: 1, meds: 3}
      risk: [{test: survival, difficulty: 2, failure: [wounds: 2]}]
    mountains: {finds: {fuel: 1, ammo: 1, meds: 1}}
    flavour:
      en: Help was sent. It has been hanging here ever since.
      pl: Pomoc wysłano. Od tamtej pory tu wisi.
  - id: relay-mast
    name: {en: Relay Mast, pl: Maszt przekaźnikowy}
    icon: radio-tower
    scene: [radio-mast]
    highway: {finds: {gear: 1}}
    desert: {finds: {fuel: 1}}
    scrub: {finds: {fuel: 1}}
    mountains:
      finds: {fuel: 2, gear: 1}
      risk: [wounds: 1]
    flavour:
      en: There is a generator at the bottom and something shiny at the top.
      pl: Na dole stoi agregat, a na samej górze coś się błyszczy.
  - id: tin-shed
    name: {en: Tin Shed, pl: Blaszana szopa}
    icon: snake
    scene: [hut]
    highway: {finds: {gear: 2}}
    desert:
      finds: {ammo: 2, gear: 1}
      risk: [{test: aid, difficulty: 2, failure: [contamination: 2]}]
    scrub: {finds: {fuel: 1, meds: 1}}
    mountains: {finds: {ammo: 1}}
    flavour:
      en: Every tool hangs on its own painted outline. The hose has no outline.
      pl: Każde narzędzie wisi na swoim obrysie. Tylko wąż ogrodowy nie ma obrysu. Ani kranu.
  - id: fallen-satellite
    name: {en: Fallen Satellite, pl: Strącony satelita}
    icon: satellite
    scene: [machine]
    highway:
      finds: {fuel: 3}
      risk: [contamination: 1]
    desert:
      finds: {gear: 2, xp: 1}
      risk: [radiation: 2]
    scrub: {finds: {gear: 1}}
    mountains:
      finds: {gear: 2}
      risk: [radiation: 1]
    flavour:
      en: Pleasantly warm, even at night. Nothing nests in it.
      pl: Przyjemnie ciepły, nawet nocą. Nic nie wije w nim gniazda.
  - id: bowerbird
    name: {en: Bowerbird's Hoard, pl: Skarbiec altannika}
    icon: nest-birds
    scene: [magpie]
    highway: {finds: {ammo: 1}}
    desert: {finds: {ammo: 2}}
    scrub: {finds: {meds: 2}}
    mountains: {finds: {meds: 1, gear: 1}}
    flavour:
      en: Blue caps, blue cartridges, blue pills. The owner screams at you from a branch.
      pl: Niebieskie nakrętki, niebieskie łuski, niebieskie pigułki. Właściciel drze się z gałęzi.
  - id: raiders-stash
    name: {en: Raiders' Stash, pl: Dziupla bandytów}
    icon: locked-chest
    scene: [crates, campfire]
    highway:
      finds: {fuel: 4}
      risk: [{test: guns, difficulty: 2, failure: [wounds: 3]}]
    desert: {finds: {ammo: 2}}
    scrub: {finds: {ammo: 1, meds: 1}}
    mountains:
      finds: {fuel: 2, ammo: 2}
      risk: [threat: 2]
    flavour:
      en: Nobody is guarding it. Nobody has left a kettle on, too.
      pl: Nikt jej nie pilnuje. Ten sam nikt nastawił właśnie czajnik.
  - id: bus-shelter
    name: {en: Bus Shelter, pl: Wiata przystankowa}
    icon: bus-stop
    scene: [skeleton, signpost]
    highway: {finds: {fuel: 1, meds: 1}}
    desert: {finds: {ammo: 1}}
    scrub: {finds: {meds: 1, gear: 1}}
    mountains: {finds: {meds: 1}}
    flavour:
      en: The queue has kept its order and its luggage.
      pl: Kolejka zachowała porządek i bagaże.
  - id: windpump
    name: {en: Windpump, pl: Pompa wiatrowa}
    icon: windpump
    scene: [windmill]
    needs-water: true
    highway: {finds: {water: 1, fuel: 1}}
    desert:
      finds: {water: 3}
      risk: [{test: tech, difficulty: 2, failure: [wounds: 2]}]
    scrub: {finds: {water: 2, meds: 1}}
    mountains: {finds: {gear: 1}}
    flavour:
      en: It has been watering the same dead sheep since the Scourge.
      pl: Od Dopustu poi tę samą martwą owcę.
  - id: rainwater-tank
    name: {en: Rainwater Tank, pl: Zbiornik na deszczówkę}
    icon: water-tank
    scene: [water-tank]
    needs-water: true
    highway: {finds: {water: 2}}
    desert: {finds: {water: 1}}
    scrub:
      finds: {water: 3, meds: 1}
      risk: [contamination: 1]
    mountains: {finds: {water: 3}}
    flavour:
      en: Knock your way down the side until the note changes. Do not ask about the possum.
      pl: Opukuj blachę z góry na dół, aż zmieni się ton. O oposa nie pytaj.
  - id: buried-esky
    name: {en: Buried Esky, pl: Zakopana lodówka}
    icon: cooler
    scene: [crates, signpost]
    needs-water: true
    highway: {finds: {water: 1}}
    desert: {finds: {water: 2, ammo: 1}}
    scrub: {finds: {meds: 1}}
    mountains: {finds: {water: 1, meds: 1}}
    flavour:
      en: Someone has drunk the beer and left what used to be the ice.
      pl: Ktoś wypił piwo, a zostawił to, co było lodem.
  - id: fire-truck
    name: {en: Fire Truck, pl: Wóz strażacki}
    icon: fire-extinguisher
    scene: [vehicle-prime-mover]
    needs-water: true
    highway:
      finds: {water: 2, fuel: 2}
      risk: [threat: 1]
    desert: {finds: {gear: 1}}
    scrub: {finds: {water: 1, meds: 1}}
    mountains:
      finds: {water: 2, gear: 1}
      risk: [damage: 1]
    flavour:
      en: They saved the last of the tank for something worse. It had already happened.
      pl: Resztę wody trzymali na coś gorszego. Nie wiedzieli, że to już było to.
