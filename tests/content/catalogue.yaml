# What the box must hold.

# The fewest cards of each kind, copies counted.
at-least:
  sea: 52
  ship: 10
  gear: 106
  wasteland: 68
  exploration: 20
  special: 14
  dehydration: 6
  injury: 12
  knight: 8
  vehicle: 8
  personal-upgrade: 48
  general-upgrade: 23
  destination: 6
  destination-card: 30
  threat: 16
  adventure: 7

# The map markers are limited to these numbers.
markers:
  sea-hazard: 15
  port: 4
  forgotten-outpost: 2
  pruning: 2
  ruins: 1
  shaft: 1
  spring: 1

# The cards that the printed game names: English, Polish and, if not 1, the copies.
named:
  knight:
    trader: [Trader, Handlarz]
    pirate: [Pirate, Pirat]
    rangatira: [Rangatira, Rangatira]
    assault-marine: [Assault Marine, Szturmowa Marine]
  destination:
    tasmania: [Tasmania, Tasmania]
    trash-city: [Trash City, Miasto Śmieci]
    new-zealand: [New Zealand, Nowa Zelandia]
    solomon-islands: [Solomon Islands, Wyspy Salomona]
    new-guinea: [New Guinea, Nowa Gwinea]
    project-x: [Project X, Projekt X]
  adventure:
    from-the-depths: [From the Depths, Z głębin]
    emerald-seas: [Emerald Seas, Emerald Seas]
    waltzing-matilda: [Waltzing Matilda, Waltzing Matilda]
    crown-of-australia: [Crown of Australia, Korona Australii]
    fire-of-doom: [Fire of Doom, Ogień zagłady]
    the-great-chase: [The Great Chase, Wielki pościg]
  ship:
    barge: [Barge, Barka]
    catamaran: [Catamaran, Katamaran]
    container-ship: [Container Ship, Kontenerowiec]
    whaler: [Whaler, Kuter wielorybniczy]
    luxury-yacht: [Luxury Yacht, Luksusowy jacht]
    submarine: [Submarine, Okręt podwodny]
    ferry: [Ferry, Prom]
    raft: [Raft, Tratwa]
    speedboat: [Speedboat, Ścigacz]
    trawler: [Trawler, Trawler]
  sea:
    atoll: [Atoll, Atol]
    autonomous-warship: [Autonomous Warship, Autonomiczny okręt]
    cargo-brotherhood: [Cargo Brotherhood, Bractwo cargo]
    salvage-boys: [Salvage Boys, Chłopaki z odzysku]
    junk-sailors: [Junk Sailors, Dżonkarze]
    fiddlers-green: ["Fiddler's Green", "Fiddler's Green"]
    visitors: [Visitors, Goście]
    storm-riders: [Storm Riders, Jeźdźcy burz]
    kmz: [KMZ, KMŻ]
    arrow-commando: [Arrow Commando, Komando strzały]
    east-australia-company: [East Australia Company, Kompania wschodnioaustralijska]
    containers: [Containers, Kontenery]
    flying-dutchman: [Flying Dutchman, Latający Holender]
    message-in-a-bottle: [Message in a Bottle, List w butelce]
    icebreakers: [Icebreakers, Lodołamacze]
    shoal: [Shoal, Mielizna]
    sea-mines: [Sea Mines, Miny morskie]
    moby-dick: [Moby Dick, Moby Dick]
    sea-wives: [Sea Wives, Morskie żony]
    nautilus: [Nautilus, Nautilus]
    thors-squad: ["Thor's Squad", Oddział Tora]
    st-elmos-fire: ["St Elmo's Fire", Ognie św. Elma]
    pirates: ["Pirates!", "Piraci!"]
    oil-slick: [Oil Slick, Plama ropy]
    garbage-patch: [Garbage Patch, Plama śmieci]
    oil-rig: [Oil Rig, Platforma wiertnicza]
    undersea-volcano: [Undersea Volcano, Podwodny wulkan]
    plastic-fishers: [Plastic Fishers, Poławiacze plastiku]
    reef: [Reef, Rafa]
    shark-drone: [Shark Drone, Rekin-dron]
    castaways: [Castaways, Rozbitkowie]
    fishermen: [Fishermen, Rybacy]
    smugglers-cache: ["Smugglers' Cache", Skład przemytników]
    greasers: [Greasers, Smarcownicy]
    corsair-skiffs: [Corsair Skiffs, Somale]
    calm-sea: [Calm Sea, Spokojne morze]
    steel-gulls: [Steel Gulls, Stalowe mewy]
    steel-serpent: [Steel Serpent, Stalowy wąż]
    ghost-ship: [Ghost Ship, Statek-widmo]
    skeleton-crew: [Skeleton Crew, Szkieletowa załoga]
    storm: [Storm, Sztorm]
    tsunami: [Tsunami, Tsunami]
    in-the-krakens-grip: ["In the Kraken's Grip", W objęciach krakena]
    windmills: [Windmills, Wiatraki]
    giant-jellyfish: [Giant Jellyfish, Wielka meduza]
    shipwreck: [Shipwreck, Wrak statku]
    blackbeards-crew: ["Blackbeard's Crew", Załoga Czarnobrodego]
    living-seaweed: [Living Seaweed, Żywe wodorosty]
    encounter-i: [Encounter I, Spotkanie I]
    encounter-j: [Encounter J, Spotkanie J]
    encounter-k: [Encounter K, Spotkanie K]
    encounter-l: [Encounter L, Spotkanie L]
  gear:
    aqualung: [Aqualung, Akwalung, 2]
    water-jug: [Water Jug, Baniak na wodę]
    bomb-flail: [Bomb Flail, Bombowy kiścień]
    boat-hook: [Boat Hook, Bosak]
    heavy-boomerang: [Heavy Boomerang, Ciężki bumerang]
    captains-cap: ["Captain's Cap", Czapka kapitańska]
    water-filter: [Water Filter, Filtr do wody]
    hammock: [Hammock, Hamak]
    harpoon: [Harpoon, Harpun]
    crab-helmet: [Crab Helmet, Hełm z kraba]
    hy2ro: [Hy2rO, Hy2rO]
    venom: ["“Venom”", "„Jad”"]
    life-jacket: [Life Jacket, Kapok, 2]
    knuckleduster: [Knuckleduster, Kastet]
    keg-of-rum: [Keg of Rum, Kega rumu]
    lifebuoy: [Lifebuoy, Koło ratunkowe]
    diving-suit: [Diving Suit, Kombinezon nurka, 2]
    energy-cutlass: [Energy Cutlass, Kordelas energetyczny]
    dice: [Dice, Kości]
    speargun: [Speargun, Kusza pneumatyczna, 2]
    rope: [Rope, Lina]
    gps-locator: [GPS Locator, Lokalizator GPS]
    spyglass: [Spyglass, Luneta]
    treasure-map: [Treasure Map, Mapa skarbu]
    diving-mask: [Diving Mask, Maska nurka]
    deep-sea-armour: [Deep-Sea Armour, Pancerz głębinowy]
    flare-gun: [Flare Gun, Pistolet sygnałowy]
    dry-cover: [Dry Cover, Pokrowiec]
    life-raft: [Life Raft, Ponton ratowniczy]
    cursed-coin: [Cursed Coin, Przeklęta moneta]
    net: [Net, Sieć]
    gills: ["“Gills”", "„Skrzela”"]
    hardtack: [Hardtack, Suchary]
    oilskin: [Oilskin, Sztormiak]
    tribal-shield: [Tribal Shield, Tarcza plemienna]
    electric-trident: [Electric Trident, Trójząb elektryczny]
    fishing-rod: [Fishing Rod, Wędka]
    paddle: [Paddle, Wiosło]
    seaweed: [Seaweed, Wodorosty]
    woomera: [Woomera, Woomera]
    lighter: [Lighter, Zapalniczka]
    diving-kit: [Diving Kit, Zestaw nurka, 2]
    turtle-shield: [Turtle Shield, Żółwiowa tarcza]
  wasteland:
    attack-from-the-water: [Attack from the Water, Atak z wody, 2]
    botany-bay-boys: [Botany Bay Boys, Chłopcy z Botany Bay, 2]
    the-silent: [The Silent, Cisi]
    corroboree: [Corroboree, Corroboree]
    migrating-moths: [Migrating Moths, Ćmy wędrowne]
    heralds-of-the-abyss: [Heralds of the Abyss, Heroldowie otchłani]
    dolls: [Dolls, Laleczki]
    mudslide: [Mudslide, Lawina błotna]
    sleepwalkers: [Sleepwalkers, Lunatycy]
    bottlers: [Bottlers, Rozlewacze]
    ruins: [Ruins, Ruiny]
    giant-centipedes: [Giant Centipedes, Skolopendry olbrzymie]
    shaft: [Shaft, Szyb]
    the-blind: [The Blind, Ślepcy]
    eternal-gardener: [Eternal Gardener, Wieczny ogrodnik]
    forgotten-outpost: [Forgotten Outpost, Zapomniany przyczółek, 2]
    spring: [Spring, Źródło]
  dehydration:
    desperation: [Desperation, Desperacja]
    disorientation: [Disorientation, Dezorientacja]
    compulsion: [Compulsion, Natręctwo]
    panic: [Panic, Panika]
    paranoia: [Paranoia, Paranoja]
    frenzy: [Frenzy, Szał]
  injury:
    seasickness: [Seasickness, Choroba morska]
    parched-throat: [Parched Throat, Suche gardło]
  general-upgrade:
    dumb-luck: [Dumb Luck, Cholerny fart]
    something-from-nothing: [Something from Nothing, Coś z niczego]
    quick-draw: [Quick Draw, Szybkie dobywanie]
    deep-pockets: [Deep Pockets, Głębokie kieszenie]
    water-carrier: [Water Carrier, Nosiwoda]
    firm-grip: [Firm Grip, Pewny chwyt]
    ambidextrous: [Ambidextrous, Oburęczność]
    landlubber: [Landlubber, Szczur lądowy]
    waterman: [Waterman, Jańcio Wodnik]
    tough-nut: [Tough Nut, Twarda sztuka]
    wanderlust: [Wanderlust, Ciekawość świata]
