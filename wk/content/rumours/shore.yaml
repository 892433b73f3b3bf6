encounter:
  - id: rumour-container
    name: {en: Said to Contain, pl: Zawartość według deklaracji}
    icon: cargo-crate
    scene: [coast, rain, crates]
    when: {at: coast, unless: {at: destination}}
    rumour:
      en: A shipping container has washed up, still sealed. The tide will have it back, so expect to get wet.
      pl: Morze wyrzuciło zaplombowany kontener. Przypływ zaraz go zabierze, więc sucho nie będzie.
    bot: {worth: 7}
    text:
      en: >-
        Chalked inside the door: "Day 1. Stowed away. Day 9. Fell off ship. Day 40. Have eaten the
        samples. Day 200. Have read all the manuals. Day 900. Built a boat out of the stock. Good
        stuff at the far end, help yourself. Mind the door, it swings shut." A wave lifts the far
        end.
      pl: >-
        Kredą po wewnętrznej stronie drzwi: „Dzień 1. Płynę na gapę. Dzień 9. Kontener spadł ze
        statku. Dzień 40. Próbki zjedzone. Dzień 200. Instrukcje przeczytane. Dzień 900. Łódź z
        towaru gotowa. Najlepsze rzeczy są w głębi, częstujcie się. Uwaga na drzwi, zatrzaskują
        się”. Fala unosi tylny koniec.
    do:
      - when: {company: true}
        then:
          - say:
              en: It is a simple job, with someone to hold the door.
              pl: Kiedy ma kto przytrzymać drzwi, to żadna sztuka.
          - {draw-gear: 1, working: true}
          - gain: {any: 2, xp: 2}
        otherwise:
          - choose:
              - id: wedge
                label: {en: Wedge the door with your vehicle, pl: Zablokuj drzwi pojazdem}
                cost: {damage: 1}
                do:
                  - say:
                      en: You get one armful before something buckles.
                      pl: Wynosisz jedno naręcze, zanim blacha puszcza.
                  - {draw-gear: 1, working: true}
                  - gain: {xp: 1}
              - id: dash
                label: {en: Be quick, pl: Uwiń się}
                do:
                  - say:
                      en: >-
                        You are not quick enough. It lets you out further along the coast, after you
                        have had time to choose.
                      pl: Nie zdążasz. Kontener wypuszcza cię kawał dalej, za to było kiedy powybierać.
                  - {draw-gear: 1, working: true}
                  - gain: {any: 2, xp: 2}
                  - wounds: 2

  - id: rumour-submarine
    name: {en: Silent Running, pl: Cisza na okręcie}
    icon: submarine
    scene: [coast, fog, ship-submarine]
    when: {at: coast, unless: {at: destination}}
    rumour:
      en: A submarine lies on a mudflat with its stores intact. The crew are aboard, and still at war.
      pl: Na mieliźnie leży okręt podwodny z pełnym magazynem. Załoga siedzi w środku i nadal wojuje.
    bot: {worth: 7}
    text:
      en: >-
        The periscope follows you across the mud. They believe that they are at two hundred metres,
        being hunted, and for three generations they have spoken in whispers and gone about in
        socks. The periscope is thought to show propaganda. When you knock, someone taps back in
        Morse: WHO GOES THERE. Then, more faintly, from another part of the hull: IS THAT A TREE.
      pl: >-
        Peryskop wodzi za tobą po błocie. Wierzą, że są na dwustu metrach i ktoś na nich poluje,
        więc od trzech pokoleń mówią szeptem i chodzą w skarpetkach. To, co widać w peryskopie,
        uchodzi za propagandę. Pukasz, a ktoś odstukuje morsem: KTO IDZIE. Potem ciszej, z innej
        części kadłuba: CZY TO JEST DRZEWO.
    do:
      - choose:
          - id: charge
            label: {en: Be a depth charge, pl: Udawaj bombę głębinową}
            cost: {ammo: 1}
            do:
              - say:
                  en: They play dead by the book, and shoot oil and belongings out of a torpedo tube.
                  pl: Zgodnie z regulaminem udają zatopionych i wystrzeliwują z wyrzutni ropę oraz trochę dobytku.
              - gain: {fuel: 3, gear: 1, xp: 1}
          - id: tree
            label: {en: Tap back YES, pl: Odstukaj TAK}
            do:
              - say:
                  en: >-
                    A hatch opens, and a girl of twelve comes out in escape gear, holding her
                    breath. You tell her that she can stop. The captain gets one shot off.
                  pl: >-
                    Otwiera się właz i wychodzi dwunastolatka w aparacie ratunkowym, na wdechu.
                    Mówisz jej, że już może oddychać. Kapitan zdąża raz strzelić.
              - {draw-gear: 1, working: true, aquatic: true}
              - gain: {xp: 2}
              - wounds: 2

  - id: rumour-whales
    name: {en: The Stranding, pl: Na mieliźnie}
    icon: sperm-whale
    scene: [coast, dawn, elder, whale]
    when: {at: coast, unless: {at: destination}}
    rumour:
      en: Whales are ashore, alive. There is oil in them, or a hard night's work, lighter for two.
      pl: Na plaży leżą żywe walenie. Można mieć z nich tran albo noc ciężkiej pracy, lżejszej we dwoje.
    bot: {worth: 7}
    text:
      en: >-
        Thirty pilot whales, and one old man with a bucket. He goes down the row, wetting each in
        turn, and by the time that he reaches the end the first is dry. On the dunes the boilers
        have lit their fires, and are waiting decently. They offer you a share if you will get him
        to go home. The tide is six hours off. An eye, as you pass, moves to keep you in view.
      pl: >-
        Trzydzieści grindwali i jeden starzec z wiadrem. Idzie wzdłuż rzędu i polewa każdego po
        kolei, a kiedy dochodzi do końca, pierwszy jest już suchy. Na wydmach wytapiacze rozpalili
        pod kotłami i taktownie czekają. Dadzą ci udział, jeśli namówisz go, żeby poszedł do domu.
        Do przypływu sześć godzin. Kiedy przechodzisz, czyjeś oko przesuwa się za tobą.
    do:
      - choose:
          - id: home
            label: {en: Take his bucket away, pl: Zabierz mu wiadro}
            do:
              - say:
                  en: He doesn't argue. It is very good oil.
                  pl: Nie protestuje. Tran jest pierwszorzędny.
              - gain: {fuel: 5, xp: 1}
          - id: bucket
            label: {en: Find another bucket, pl: Znajdź drugie wiadro}
            do:
              - say:
                  en: >-
                    Towards midnight the boilers come down, swearing, with their pots. Twenty-six
                    swim off. The old man gives you his diving things.
                  pl: >-
                    Koło północy wytapiacze klną i schodzą z garnkami pomagać. Odpływa dwadzieścia
                    sześć. Starzec oddaje ci swój sprzęt.
              - {draw-gear: 1, working: true, aquatic: true}
              - gain: {xp: 3}
              - when: {company: true}
                then: [another: [gain: {xp: 1}]]
                otherwise: [wounds: 1, end-turn]

  - id: rumour-prawn
    name: {en: The Big Prawn, pl: Wielka Krewetka}
    icon: shrimp
    scene: [coast, priest, crowd]
    when: {at: coast, unless: {at: destination}}
    rumour:
      en: Pilgrims leave rich offerings at a concrete prawn. The post of oracle is vacant.
      pl: Pielgrzymi składają bogate dary betonowej krewetce. Zwolniła się posada wyroczni.
    bot: {worth: 6}
    text:
      en: >-
        It is nine metres tall, and the ancients would hardly have built it for no reason. The
        priestess takes you round the back. The man who did the voice has run off, four hundred
        people are waiting, and there is a ladder up the tail. Today's question is whether to make
        war on the people of the Big Banana. War is better for the collection, she mentions.
      pl: >-
        Ma dziewięć metrów, a starożytni nie stawialiby jej przecież bez powodu. Kapłanka prowadzi
        cię na zaplecze. Ten, który robił za głos, uciekł, czterysta osób czeka, a w ogonie jest
        drabina. Dzisiejsze pytanie brzmi, czy ruszyć na wojnę z ludem Wielkiego Banana. Kapłanka
        napomyka, że wojna lepiej robi tacy.
    do:
      - choose:
          - id: war
            label: {en: Say that the Prawn is angry, pl: "Ogłoś, że Krewetka się gniewa"}
            do:
              - say:
                  en: The plate comes back heaped. By evening there are armed bands on every road, including yours.
                  pl: Taca wraca z czubem. Wieczorem zbrojne bandy są już na każdej drodze, także na twojej.
              - {draw-gear: 1, working: true}
              - gain: {ammo: 3}
              - threat: 2
          - id: peace
            label: {en: Say that both are part of one salad, pl: "Ogłoś, że oboje należą do jednej sałatki"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: There is a hush. Then they begin laying down their arms, in a heap, at the foot of your ladder.
                      pl: Zapada cisza. Potem zaczynają składać broń, na stos, tuż pod twoją drabiną.
                  - {draw-gear: 1, working: true}
                  - gain: {xp: 2}
                failure:
                  - say:
                      en: There is a schism on the spot. The war is off, as both sides want you first.
                      pl: Natychmiast dochodzi do schizmy. Wojny nie będzie, bo obie strony chcą najpierw dopaść ciebie.
                  - wounds: 2
                  - gain: {xp: 1}
