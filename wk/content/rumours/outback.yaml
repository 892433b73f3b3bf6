encounter:
  - id: rumour-melons
    name: {en: The Melon Patch, pl: Pole arbuzów}
    icon: watermelon
    scene: [child, signpost]
    when: {terrain: [desert, scrub]}
    rumour:
      en: Melons, and a dead sapper's kit, in a minefield. The further in, the better the pickings.
      pl: Na polu minowym rosną arbuzy i leży sprzęt sapera. Im dalej, tym lepszy łup.
    bot: {worth: 7}
    text:
      en: >-
        Nothing grazes here, so the melons have done wonderfully. They are round, green and half
        buried, and so are the mines. You get the first row by leaning over the fence. Twenty steps
        in lies a sapper's pack, and twenty beyond that is his truck, with the door open. A girl on
        the gatepost is keeping a tally, in two columns.
      pl: >-
        Nic się tu nie pasie, więc arbuzy udały się wspaniale. Są okrągłe, zielone i do połowy
        zakopane, zupełnie jak miny. Pierwszy rząd zrywasz przez płot. Dwadzieścia kroków dalej leży
        plecak sapera, a po następnych dwudziestu stoi jego wóz z otwartymi drzwiami. Dziewczynka na
        słupku bramy stawia kreski w dwóch kolumnach.
    do:
      - gain: {water: 2, xp: 1}
      - choose:
          - id: pack
            label: {en: Go as far as the pack, pl: Dojdź do plecaka}
            do:
              - roll:
                  - up-to: 2
                    do:
                      - say:
                          en: That one was not ripe. The pack lands beside you, somewhat mixed.
                          pl: Ten był jeszcze niedojrzały. Plecak ląduje obok ciebie, trochę przemieszany.
                      - wounds: 3
                      - draw-gear: 1
                  - up-to: 8
                    do:
                      - say:
                          en: You have it. The girl licks her pencil and looks at the truck.
                          pl: Masz go. Dziewczynka ślini ołówek i zerka na wóz.
                      - {draw-gear: 1, working: true}
                      - choose:
                          - id: truck
                            label: {en: Go on to the truck, pl: "Idź dalej, do wozu"}
                            do:
                              - roll:
                                  - up-to: 4
                                    do:
                                      - say:
                                          en: You come back over the fence without touching it.
                                          pl: Wracasz nad płotem, nawet go nie muskając.
                                      - wounds: 4
                                  - up-to: 8
                                    do:
                                      - say:
                                          en: She has to rule a third column.
                                          pl: Musi dorysować trzecią kolumnę.
                                      - {draw-gear: 1, working: true}
                                      - gain: {xp: 2}
                          - id: back
                            label: {en: Go back in your own footprints, pl: Wróć po własnych śladach}
          - id: fence
            label: {en: Be content with melon, pl: Poprzestań na arbuzach}

  - id: rumour-gravedigger
    name: {en: Made to Measure, pl: Na miarę}
    icon: grave-flowers
    scene: [dusk, elder, grave, grave]
    when: {terrain: [desert, scrub]}
    rumour:
      en: A gravedigger gives away the goods of the dead. Those who go come back richer, and quiet.
      pl: Pewien grabarz rozdaje rzeczy zmarłych. Ludzie wracają od niego bogatsi i małomówni.
    bot: {worth: 6}
    text:
      en: >-
        He digs them in advance. There are hundreds, in rows, each with a board, and he has never
        had to alter a date. He doesn't look up. "Third from the end," he says. It is your length.
        Your name is spelt correctly, a sack hangs over the rest, and laid out at the bottom is the
        thing that you will be holding. You have never seen it before.
      pl: >-
        Kopie je zawczasu. Są ich setki, w równych rzędach, każdy z deską, i jeszcze nigdy nie
        musiał poprawiać daty. Nie podnosi głowy. „Trzeci od końca” – mówi. Długość się zgadza.
        Nazwisko jest bez błędu, resztę zasłania worek, a na dnie leży to, co będziesz wtedy mieć w
        ręku. Widzisz tę rzecz pierwszy raz w życiu.
    do:
      - choose:
          - id: take
            label: {en: Climb down and take it, pl: Zejdź i weź ją}
            do:
              - say:
                  en: It fits your hand. "That's that, then," he says, and makes a small tick. You are cold for days.
                  pl: >-
                    Leży w dłoni jak ulał. „No, to się zgadza” – mówi grabarz i stawia ptaszka.
                    Przez kilka dni nie możesz się rozgrzać.
              - {draw-gear: 1, working: true}
              - gain: {xp: 2}
              - radiation: 1
          - id: look
            label: {en: Lift the sack, pl: Unieś worek}
            do:
              - say:
                  en: Well. It isn't today. You find that you drive differently, knowing.
                  pl: Cóż. To nie dziś. Z tą wiedzą prowadzi się zupełnie inaczej.
              - gain: {xp: 4}
          - id: fill
            label: {en: Fill it in, pl: Zasyp go}
            do:
              - say:
                  en: He watches you do it. "That's one way," he says, and for the first time looks interested.
                  pl: Przygląda się twojej robocie. „Można i tak” – mówi i po raz pierwszy wygląda na zaciekawionego.
              - gain: {xp: 2}
              - heal: 3
              - cure: 1

  - id: rumour-satellite
    name: {en: Littering, pl: Zaśmiecanie}
    icon: satellite
    scene: [constable, machine]
    when: {terrain: [desert, scrub]}
    rumour:
      en: A satellite has come down whole. Good parts, some of them hot, and a council officer.
      pl: Spadł satelita, w jednym kawałku. Dobre części, niektóre promieniują. Jest też urzędniczka.
    bot: {worth: 7}
    text:
      en: >-
        NOTICE OF INFRINGEMENT. To: the United States of America. Offence: depositing one (1)
        satellite on shire land. Penalty: $400. The item is impounded until the fine is paid by the
        offender or an agent. Do not lean on the end that is warm. Signed, B. Kovac, Ranger, who is
        behind you.
      pl: >-
        MANDAT KARNY. Ukarany: Stany Zjednoczone Ameryki. Wykroczenie: porzucenie satelity (sztuk 1)
        na gruncie gminnym. Grzywna: 400 dolarów. Przedmiot zatrzymano do czasu zapłaty przez
        sprawcę lub pełnomocnika. Nie opierać się o ciepły koniec. Podpisano: B. Kovac, straż
        gminna, za twoimi plecami.
    do:
      - choose:
          - id: pay
            label: {en: Pay on behalf of America, pl: Zapłać w imieniu Ameryki}
            cost: {value: 3}
            do:
              - say:
                  en: >-
                    She writes a receipt, lends you the lead apron, and says that it is nice to see
                    them take responsibility.
                  pl: Wypisuje kwit, pożycza ci ołowiany fartuch i mówi, że to ładnie z ich strony.
              - {draw-gear: 2, working: true}
              - gain: {xp: 1}
          - id: night
            label: {en: Come back after office hours, pl: Wróć po godzinach urzędowania}
            do:
              - say:
                  en: In the dark it is easy to find, and hard to tell which end is which.
                  pl: Po ciemku łatwo go znaleźć, trudniej odróżnić jeden koniec od drugiego.
              - {draw-gear: 1, working: true}
              - gain: {xp: 2}
              - radiation: 1

  - id: rumour-well
    name: {en: The Boy in the Well, pl: Chłopiec w studni}
    icon: well
    scene: [matriarch, well]
    when: {terrain: [desert, scrub]}
    rumour:
      en: A child is down a dry well, and his family will give anything. It needs a rope, or two of you.
      pl: Dziecko wpadło do suchej studni i rodzina odda wszystko. Przyda się lina albo druga para rąk.
    bot: {worth: 7}
    text:
      en: >-
        He has been down there two days, and has stopped answering. His mother is lying with her
        face in the hole, telling him the names of the goats, over and over, in an ordinary voice.
        The shaft is as wide as your shoulders. It will have to be head first.
      pl: >-
        Siedzi tam drugi dzień i przestał odpowiadać. Matka leży z twarzą w otworze i zwyczajnym
        głosem wymienia mu imiona kóz, raz za razem. Szyb ma szerokość twoich ramion. Trzeba będzie
        głową w dół.
    do:
      - when: {either: [{company: true}, {carries: [rope, net]}]}
        then:
          - say:
              en: >-
                You are held, and so have both hands for him. He says that she has left out Biscuit.
                Where he was sitting, the sand is wet.
              pl: >-
                Wisisz pewnie, więc masz dla niego obie ręce. Mówi, że mama pominęła Herbatnika.
                Tam, gdzie siedział, piasek jest mokry.
          - gain: {water: 3, xp: 2}
        otherwise:
          - say:
              en: >-
                You go down on your elbows, and come up backwards with his shirt in your teeth. It
                takes most of your skin. He is breathing.
              pl: Schodzisz na łokciach i wracasz tyłem, z jego koszulą w zębach. Zostawiasz w szybie sporo skóry. Oddycha.
          - wounds: 2
          - gain: {water: 1, xp: 1}
      - {draw-gear: 1, working: true}

  - id: rumour-harvester
    name: {en: Harvest Home, pl: Dożynki}
    icon: farm-tractor
    scene: [homestead, dusk, harvester]
    when: {terrain: [scrub, desert]}
    rumour:
      en: A village will pay to be rid of a rogue harvester. A hard fight, or a clever bit of wiring.
      pl: Wioska zapłaci za pozbycie się zdziczałego kombajnu. Ciężka walka albo sprytna robota przy kablach.
    bot: {worth: 6}
    text:
      en: >-
        It has not found wheat for thirty years, and has been lowering its standards. So far it has
        reaped, threshed and bagged a fence, the chapel and Mr Doyle. The villagers live on their
        roofs. At dusk you hear it turn at the end of the paddock, and forty lamps come on in the
        dust. There is a hatch on top, if you could drop on it from the water tower.
      pl: >-
        Od trzydziestu lat nie trafił na pszenicę, więc obniża wymagania. Zżął już, wymłócił i
        zapakował w worki płot, kaplicę i pana Doyle'a. Wieś mieszka na dachach. O zmierzchu
        słychać, jak zawraca na końcu pola, i w kurzu zapala się czterdzieści lamp. Na górze ma
        klapę. Dałoby się na nią zeskoczyć z wieży ciśnień.
    do:
      - choose:
          - id: hatch
            label: {en: Drop on to the hatch, pl: Zeskocz na klapę}
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: >-
                        You set the calendar to winter. It sighs, backs into a shed, and lets you
                        take what you like off it.
                      pl: Przestawiasz mu kalendarz na zimę. Wzdycha, cofa do szopy i pozwala odkręcić, co chcesz.
                  - take-gear: tractor-tyres
                  - gain: {fuel: 2, xp: 2}
                failure:
                  - say:
                      en: You come out of the back, tied with twine and holding a part. It runs down a mile later.
                      pl: Wypadasz z tyłu w zgrabnej beli, z jakąś częścią w garści. Kombajn staje kilometr dalej.
                  - wounds: 3
                  - gain: {gear: 1, xp: 1}
          - id: fight
            label: {en: Stand in the paddock, pl: Stań na polu}
            do:
              - fight:
                  type: machine
                  figure: harvester
                  health: 4
                  attack: melee
                  dice: [green, white, white]
                  rewards: {fuel: 2, xp: 2}
                  defeated: [take-gear: tractor-tyres]
                name: {en: The Harvester, pl: Kombajn}
                icon: farm-tractor
