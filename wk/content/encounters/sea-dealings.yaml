encounter:
  - id: sea-bailiff
    name: {en: The Bailiff, pl: Komornik}
    icon: stamper
    scene: [deck, rain, official, brute]
    when: {at: sea}
    text:
      en: >-
        A launch draws level and a small wet man steps aboard with a briefcase chained to his
        wrist. Your boat, it appears, was staked in a card game by the person who chartered it
        to you, and lost, twice, to different people. He represents both. He does not want the
        whole vessel today, only an instalment, and has brought along a colleague called Moss,
        who has a saw. Moss is already running a thumb along the planks below the waterline.
      pl: >-
        Z motorówki przesiada się do ciebie mały, mokry człowiek z teczką przykutą do nadgarstka.
        Okazuje się, że właściciel twojej łodzi przegrał ją w karty, i to dwa razy, z różnymi
        osobami. Przybysz reprezentuje obie. Nie chce dziś całej jednostki, tylko pierwszą ratę,
        dlatego zabrał kolegę imieniem Moss, a Moss zabrał piłę. Właśnie wodzi kciukiem po
        poszyciu, poniżej linii wodnej.
    do:
      - choose:
          - id: pay
            label: {en: Pay the instalment, pl: Spłać ratę}
            cost: {value: 2}
            do:
              - say:
                  en: Moss, who hates to come out for nothing, fixes a plank instead.
                  pl: Moss nie lubi jeździć na darmo, więc zamiast wyciąć deskę, jedną przybija.
              - patch: 1
          - id: argue
            label: {en: Point out his conflict of interest, pl: Wytknij mu konflikt interesów}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: He turns pale, serves himself with a writ and has Moss seize the briefcase.
                      pl: Blednie, wręcza sobie wezwanie i każe Mossowi zająć teczkę.
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: He hears you out with interest. So does Moss, sawing.
                      pl: Słucha z zainteresowaniem. Moss też, nie przerywając piłowania.
                  - breach: 1
          - id: resist
            label: {en: Stand between Moss and the planks, pl: Zasłoń sobą poszycie}
            do:
              - say:
                  en: The small man writes down the time and opens an umbrella.
                  pl: Mały człowiek notuje godzinę i otwiera parasol.
              - fight:
                  type: human
                  figure: brute
                  health: 4
                  attack: melee
                  dice: [red, white]
                  rewards: {gear: 1, xp: 1}
                  survives: [breach: 1]
                name: {en: Moss, pl: Moss}
                icon: hand-saw

  - id: sea-swimmer
    name: {en: The Record, pl: Rekord}
    icon: swimfins
    scene: [open-sea, day, buoy]
    when: {at: sea}
    text:
      en: >-
        Far from any land you overtake a woman doing breaststroke. She is coated in mutton fat
        and has grown, she admits, a certain amount of webbing. Her name is Dawn and she is
        swimming round Australia. Her support boat was eaten in the second year. She must not
        touch yours, or it won't count, but she needs a witness to sign her log, and she would
        be grateful if somebody did something about the fin that has been following her since
        Thursday.
      pl: >-
        Daleko od lądu wyprzedzasz kobietę płynącą żabką. Jest wysmarowana baranim łojem i, jak
        sama przyznaje, dorobiła się już błony tu i ówdzie. Ma na imię Dawn i opływa Australię.
        Łódź asekuracyjną coś zjadło w drugim roku. Twojej dotknąć nie może, bo rekord się nie
        zaliczy, ale potrzebuje podpisu świadka w dzienniku. Byłaby też wdzięczna, gdyby ktoś
        zajął się płetwą, która ciągnie za nią od czwartku.
    do:
      - choose:
          - id: fin
            label: {en: See to the fin, pl: Zajmij się płetwą}
            do:
              - say:
                  en: The fin turns out to be the smallest of three, all on the same animal.
                  pl: Płetwa okazuje się najmniejszą z trzech. Wszystkie należą do jednego zwierzęcia.
              - fight:
                  type: beast
                  figure: shark
                  health: 3
                  attack: melee
                  dice: [red, white]
                  rewards: {meds: 1, xp: 2}
                name: {en: Three-Fin, pl: Trójpłetwiec}
                icon: shark-jaws
                aquatic: true
          - id: drink
            label: {en: Pass her a drink on a pole, pl: Podaj jej wodę na kiju}
            cost: {water: 1}
            do:
              - say:
                  en: She puts on a spurt, and the fin gives up. You go in the log as "Catering".
                  pl: Przyspiesza tak, że płetwa daje za wygraną. Trafiasz do dziennika jako „bufet”.
              - gain: {xp: 1}
          - id: sign
            label: {en: Sign and sail on, pl: Podpisz i płyń dalej}
            do:
              - say:
                  en: The fin compares the two of you, and has a go at your rudder before going back to her.
                  pl: Płetwa porównuje obie oferty i próbuje twojego steru, zanim wróci do pływaczki.
              - sea-dice: 1

  - id: sea-plumbers
    name: {en: Emergency Call-Out, pl: Pogotowie hydrauliczne}
    icon: monkey-wrench
    scene: [deck, mechanic, mechanic]
    when: {at: sea, ship: breached}
    text:
      en: >-
        They can smell a leak from over the horizon. The tug says KOSTAS & DAUGHTERS, and the
        daughters are aboard before you have stopped bailing. The eldest looks at the hole,
        sucks her teeth and asks who did this for you. The second says that you can't get the
        parts. The third, who is six, says that it will all have to come out. Kostas himself
        stays in the wheelhouse, writing a figure on a piece of cardboard, then turning it over
        for more room.
      pl: >-
        Przeciek wyczuwają zza horyzontu. Na holowniku napis KOSTAS I CÓRKI, a córki są na
        pokładzie, zanim odstawisz wiadro. Najstarsza ogląda dziurę, cmoka i pyta, kto to tak
        spartolił. Średnia mówi, że części nie ma i nie będzie. Najmłodsza, lat sześć, orzeka,
        że trzeba kuć. Sam Kostas nie wychodzi ze sterówki. Pisze na kartonie kwotę, po czym
        odwraca karton, bo mu się nie mieści.
    do:
      - choose:
          - id: pay
            label: {en: Accept the quote, pl: Przyjmij wycenę}
            cost: {value: 3}
            do:
              - say:
                  en: It takes them ten minutes, and it is the best work that you have ever seen.
                  pl: Zajmuje im to dziesięć minut. Lepszej roboty nie ma na całym oceanie.
              - patch: 3
          - id: diy
            label: {en: Do it yourself while they watch, pl: Napraw samodzielnie na ich oczach}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: There is a long silence. The six-year-old gives you a small nod.
                      pl: Zapada długa cisza. Sześciolatka lekko kiwa głową.
                  - patch: 1
                failure:
                  - say:
                      en: Your hammer goes straight through. Kostas sends for a bigger piece of cardboard.
                      pl: Młotek przechodzi na wylot. Kostas posyła po większy karton.
                  - breach: 1
          - id: bail
            label: {en: Go on bailing, pl: Wybieraj wodę dalej}
            do:
              - say:
                  en: There is a call-out charge.
                  pl: Za dojazd i tak się należy.
              - lose: {any: 1}

  - id: sea-pilot
    name: {en: The Pilot, pl: Pilot}
    icon: compass
    scene: [drowned-towers, fog, raft]
    when: {at: sea, hindrances: 1}
    text:
      en: >-
        The fog is full of tall shapes, and one of them has a balcony. You have strayed into a
        drowned resort. A man paddles out of a fourteenth-floor window on a massage table and
        offers to pilot you through. He used to drive a taxi here, he says, and it is all the
        same streets, only higher. He insists on keeping left and stopping where the lights
        were. There is a meter screwed to the table, and it is already running.
      pl: >-
        We mgle stoją wysokie kształty, a jeden z nich ma balkon. Prąd zniósł cię nad zatopiony
        kurort. Z okna na czternastym piętrze wypływa człowiek na stole do masażu i proponuje,
        że cię przeprowadzi. Jeździł tu kiedyś taksówką, a ulice są przecież te same, tylko
        wyżej. Upiera się, żeby trzymać się lewej i stawać tam, gdzie były światła. Do stołu
        ma przykręcony taksometr. Już bije.
    do:
      - choose:
          - id: hire
            label: {en: Pay the fare, pl: Zapłać za kurs}
            cost: {value: 2}
            do:
              - say:
                  en: He takes you the long way, past his cousin's shop, and explains what caused the Scourge. It was cyclists.
                  pl: Wiezie cię naokoło, obok sklepu kuzyna, i tłumaczy, przez kogo był Dopust. Przez rowerzystów.
              - barter: 3
              - rumour: 1
          - id: alone
            label: {en: Find your own way, pl: Płyń na własną rękę}
            do:
              - test: survival
                difficulty: 1
                hindered: true
                success:
                  - say:
                      en: You cut through a penthouse and empty the minibar without slowing down.
                      pl: Skracasz drogę przez apartament i opróżniasz minibarek, nie zwalniając.
                  - gain: {water: 1, meds: 1}
                failure:
                  - say:
                      en: It was a one-way street, because of the crane.
                      pl: Ulica była jednokierunkowa. Z powodu dźwigu.
                  - breach: 1
                  - damage: 1

  - id: sea-rain-seller
    name: {en: The Cloud Drovers, pl: Poganiacze chmur}
    icon: raining
    scene: [doldrums, rowboat]
    needs-water: true
    when: {at: sea, unless: {has: {water: 2}}}
    text:
      en: >-
        One small black cloud is crossing the sky, and underneath it, rowing hard, are two
        brothers in a boat full of saucepans. They have followed it for six weeks and consider
        it theirs. Her name is Beryl. She has not let down a drop since Sunday, and they think
        that a bang might start her, but their powder is damp. You may have a share if you
        can manage it. Anyone caught under her with an open mouth is a rustler.
      pl: >-
        Po niebie sunie jedna czarna chmurka, a pod nią, ile sił w wiosłach, dwaj bracia w łodzi
        pełnej garnków. Pędzą ją od sześciu tygodni i uważają za swoją. Wołają na nią Krasula.
        Od niedzieli nie dała ani kropli. Bracia sądzą, że pomógłby huk, ale proch im zamókł.
        Jeśli ją ruszysz, dostaniesz część udoju. Kogo złapią pod nią z otwartymi ustami, ten
        jest złodziejem bydła.
    do:
      - choose:
          - id: bang
            label: {en: Fire into the cloud, pl: Strzel w chmurę}
            cost: {ammo: 1}
            do:
              - say:
                  en: Beryl lets go all at once. The saucepans play for a quarter of an hour.
                  pl: Krasula puszcza wszystko naraz. Garnki grają przez kwadrans.
              - gain: {water: 3}
          - id: rustle
            label: {en: Get under her after dark, pl: Podkradnij się pod nią po zmroku}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: She drizzles in her sleep. You wring out the tarpaulin and are gone by dawn.
                      pl: Mży przez sen. Wyżymasz plandekę i znikasz przed świtem.
                  - gain: {water: 2}
                failure:
                  - say:
                      en: The elder brother can throw a saucepan forty yards, by ear.
                      pl: Starszy brat trafia rondlem z czterdziestu kroków, na słuch.
                  - wounds: 2
          - id: pass
            label: {en: Wish them rain, pl: Życz im deszczu}
            do:
              - say:
                  en: An hour later, far astern, you hear cheering.
                  pl: Godzinę później daleko za rufą słychać wiwaty.

  - id: sea-hermit-crab
    name: {en: Vacant Possession, pl: Zamiana mieszkań}
    icon: crab
    scene: [deck, crab]
    aquatic: true
    when: {at: sea}
    text:
      en: >-
        A minibus climbs over the stern. It has legs. The hermit crab inside has plainly
        outgrown it, and bulges from the sliding door as it walks once round your vehicle,
        tapping the panels and trying the boot. Behind it, in the water, a queue has formed in
        order of size: a crab in a hatchback, a crab in a washing machine, a crab in a kettle.
        All of them are waiting to move up one, and all of them are looking at you.
      pl: >-
        Przez rufę gramoli się mikrobus. Ma odnóża. Mieszkający w nim krab pustelnik wyraźnie
        z niego wyrósł i wylewa się przez przesuwne drzwi. Obchodzi twój pojazd, opukuje blachę,
        zagląda do bagażnika. W wodzie ustawiła się już kolejka według wzrostu: krab w maluchu,
        krab w pralce, krab w czajniku. Każdy czeka, żeby przeprowadzić się o oczko wyżej,
        i każdy patrzy na ciebie.
    do:
      - choose:
          - id: extend
            label: {en: Build an extension on the minibus, pl: Dobuduj mu coś do mikrobusu}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: You knock through into the luggage space. The crab lets you keep what was in it.
                      pl: Łączysz salon z bagażnikiem. To, co w nim leżało, możesz zatrzymać.
                  - gain: {gear: 1, fuel: 1}
                failure:
                  - say:
                      en: That wall was part of the crab.
                      pl: Ta ścianka była częścią kraba.
                  - wounds: 3
          - id: evict
            label: {en: End the viewing, pl: Wyproś go}
            do:
              - say:
                  en: It winds up the windows.
                  pl: Krab zakręca szyby.
              - fight:
                  type: beast
                  figure: crab
                  health: 2
                  attack: melee
                  dice: [green, white]
                  armoured: 1
                  rewards: {xp: 1}
                  defeated: [repair: 2]
                  survives: [damage: 1]
                name: {en: Crab in a Minibus, pl: Krab w mikrobusie}
                icon: crab-claw
                aquatic: true
          - id: wait
            label: {en: Let it try the vehicle on, pl: Pozwól mu przymierzyć}
            do:
              - say:
                  en: Too tight across the shoulders. It keeps a door.
                  pl: Ciśnie w ramionach. Drzwi jednak zatrzymuje.
              - damage: 2
