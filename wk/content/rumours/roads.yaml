encounter:
  - id: rumour-tanker
    name: {en: The Truck in the Creek, pl: Cysterna w potoku}
    icon: sitting-dog
    scene: [dog, vehicle-prime-mover]
    when: {terrain: [highway, scrub]}
    rumour:
      en: A fuel truck, they say, nose down in a creek. And dogs.
      pl: Podobno w potoku tkwi nosem cysterna z paliwem. I są przy niej psy.
    bot: {worth: 7}
    text:
      en: >-
        There are nine of them, kelpies, thin as rakes. They are not after you. They sit in a ring
        round the cab, where the driver has been dead since winter, and each has brought him
        something: a rabbit, a boot, a stick. The last thing that he told them was "stay". The tank
        is a third full. His hat is on the dashboard, and his whistle is round his neck.
      pl: >-
        Jest ich dziewięć, same kelpie, chude jak grabie. Nie chodzi im o ciebie. Siedzą kręgiem
        wokół szoferki, w której kierowca nie żyje od zimy, i każdy coś mu przyniósł: królika, but,
        patyk. Ostatnie, co od niego usłyszały, to „zostań”. Zbiornik jest pełny w jednej trzeciej.
        Kapelusz leży na desce rozdzielczej, gwizdek wisi na szyi.
    do:
      - choose:
          - id: feed
            label: {en: "Give them a drink, and bury him", pl: "Napój je, a jego pochowaj"}
            when: {has: {water: 1}}
            cost: {water: 1}
            do:
              - say:
                  en: They watch every spadeful. Afterwards they move their ring to the grave, and let you have the truck.
                  pl: Pilnują każdej łopaty. Potem przenoszą swój krąg na grób, a cysternę zostawiają tobie.
              - gain: {fuel: 3, gear: 1, xp: 1}
          - id: whistle
            label: {en: "Walk in, and try his whistle", pl: Podejdź i spróbuj jego gwizdka}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: "Two notes, falling: that'll do. They look at each other. Then they go down to the water, and play."
                      pl: "Dwa opadające tony: koniec roboty. Patrzą po sobie. Potem zbiegają do wody i zaczynają się bawić."
                  - gain: {fuel: 3, gear: 1, xp: 2}
                failure:
                  - say:
                      en: That was the one for "bring it down". You fill what you can from the roof.
                      pl: To był sygnał „bierz go”. Tankujesz, ile się da, siedząc na dachu.
                  - wounds: 2
                  - gain: {fuel: 2, xp: 1}

  - id: rumour-two-keys
    name: {en: Two Keys, pl: Dwa klucze}
    icon: strongbox
    scene: [desert, vehicle-bank-van]
    when: {terrain: [highway, desert]}
    rumour:
      en: An army van that nobody has opened, because it takes two people. One could try, and get hurt.
      pl: Wojskowy furgon, którego nikt nie otworzył, bo trzeba do tego dwojga. W pojedynkę można oberwać.
    bot: {worth: 7}
    text:
      en: >-
        The van has a keyhole at each end, and the keys must be turned together. Both are still
        here. So are the two guards, each with a key in one hand and a pistol in the other, facing
        one another across the sand. Neither would be the first to put his pistol down. A notice on
        the door says what happens to a person who turns one key late.
      pl: >-
        Furgon ma po jednym zamku z każdej strony, a klucze trzeba przekręcić jednocześnie. Oba
        wciąż tu są. Podobnie jak obaj konwojenci, każdy z kluczem w jednej ręce i pistoletem w
        drugiej, twarzami do siebie. Żaden nie chciał pierwszy odłożyć broni. Tabliczka na drzwiach
        wyjaśnia, co spotka tego, kto spóźni się z kluczem.
    do:
      - when: {company: true}
        then:
          - say:
              en: '"On three." It takes four seconds. There is plenty for two, as there always was.'
              pl: „Na trzy”. Trwa to cztery sekundy. Starczy dla dwojga, tak jak starczyłoby wtedy.
          - {draw-gear: 1, working: true}
          - gain: {ammo: 2, xp: 2}
          - another: [{draw-gear: 1, working: true}]
        otherwise:
          - test: tech
            difficulty: 2
            success:
              - say:
                  en: With fencing wire and a pulley, you get one of the guards to co-operate at last.
                  pl: Za pomocą drutu i bloczka udaje ci się wreszcie skłonić jednego z konwojentów do współpracy.
              - {draw-gear: 1, working: true}
              - gain: {ammo: 2, xp: 2}
            failure:
              - say:
                  en: The notice is accurate. Some of the cargo comes down near you.
                  pl: Tabliczka nie kłamała. Część ładunku spada niedaleko ciebie.
              - wounds: 2
              - gain: {gear: 1, xp: 1}

  - id: rumour-sisters
    name: {en: Our Lady of Perpetual Motion, pl: Siostry od Wiecznego Ruchu}
    icon: nun-face
    scene: [garage, mechanic]
    when: {terrain: [highway, scrub]}
    rumour:
      en: Nuns with a welding shop. They will fit out a vehicle for fuel, or for a confession.
      pl: Zakonnice z warsztatem spawalniczym. Doposażą wóz za paliwo albo za spowiedź.
    bot: {worth: 7}
    text:
      en: >-
        The convent is a car wash. Sister Immaculata lifts her welding mask, walks once round your
        vehicle and crosses herself. The order holds that nothing is beyond saving, she says, but
        that they had not been tested until today. They ask only an offering for the generator.
        Those without means may instead tell the whole community, out loud, when they last changed
        the oil.
      pl: >-
        Klasztor mieści się w myjni. Siostra Immakulata unosi maskę spawalniczą, obchodzi twój
        pojazd i robi znak krzyża. Zakon naucza, że wszystko da się ocalić, mówi, ale do dziś nie
        wystawiono tej wiary na próbę. Siostry proszą tylko o ofiarę na agregat. Ubodzy mogą zamiast
        tego wyznać głośno, przed całym zgromadzeniem, kiedy ostatnio zmieniali olej.
    do:
      - choose:
          - id: offering
            label: {en: Make an offering, pl: Złóż ofiarę}
            cost: {fuel: 1}
            bot: {worth: 5}
            do:
              - say:
                  en: Six of them go over it like a pit crew, singing.
                  pl: Sześć sióstr rzuca się do roboty jak w boksie na wyścigach. Śpiewają przy tym na głosy.
              - take-gear: roofing-iron
              - repair: 3
              - gain: {xp: 1}
          - id: confess
            label: {en: Confess, pl: Wyznaj wszystko}
            do:
              - say:
                  en: >-
                    A novice has to be taken outside. For your penance you do the work yourself,
                    until vespers, and are shown how.
                  pl: >-
                    Jedną z nowicjuszek trzeba wyprowadzić. Za pokutę robisz wszystko własnoręcznie,
                    aż do nieszporów, pod fachowym okiem.
              - take-gear: roofing-iron
              - gain: {xp: 2}
              - wounds: 1
              - end-turn

  - id: rumour-quarter-mile
    name: {en: Nonna's Quarter Mile, pl: Ćwierć mili z babcią}
    icon: checkered-flag
    scene: [highway, matriarch, vehicle-pursuit-car]
    when: {terrain: [highway, desert]}
    rumour:
      en: An old woman races all comers for parts. Bring fuel, or be ready to bend something.
      pl: Pewna staruszka ściga się z każdym o części. Weź paliwo albo licz się z pogiętą blachą.
    bot: {worth: 7}
    text:
      en: >-
        She is eighty-eight, she sits on two cushions, and her hearse has an aeroplane's engine. The
        fence behind her is hung with bits of the people she has beaten. Her grandson waves you to
        the line and, leaning in to check your belt, whispers that the doctor gives her a month. She
        has not lost since 1974. He can't tell you whether she would like to.
      pl: >-
        Ma osiemdziesiąt osiem lat, siedzi na dwóch poduszkach, a jej karawan ma silnik od samolotu.
        Płot za nią jest obwieszony częściami tych, których pokonała. Wnuk ustawia cię na linii i,
        niby sprawdzając pas, szepcze, że lekarz daje jej miesiąc. Nie przegrała od 1974 roku. Nie
        umie powiedzieć, czy by chciała.
    do:
      - choose:
          - id: race
            label: {en: Give it everything, pl: Daj z siebie wszystko}
            cost: {fuel: 2}
            bot: {worth: 6}
            do:
              - say:
                  en: >-
                    By a bumper. She climbs down, shaking, and kisses you on both cheeks. "Finally,"
                    she says, and points at the best thing on the fence.
                  pl: >-
                    O zderzak. Wysiada roztrzęsiona i całuje cię w oba policzki. „Nareszcie” – mówi
                    i wskazuje najlepszą rzecz na płocie.
              - take-gear: supercharger
              - gain: {xp: 2}
          - id: throw
            label: {en: "Lose, and make it look good", pl: "Przegraj, ale przekonująco"}
            do:
              - say:
                  en: >-
                    You go into the hay bales at ninety. She calls you a name in Calabrian, radiant.
                    The grandson leaves something on your seat.
                  pl: >-
                    Wpadasz w bele siana przy dziewięćdziesiątce. Rozpromieniona babcia wyzywa cię
                    po kalabryjsku. Wnuk zostawia ci coś na siedzeniu.
              - damage: 2
              - {draw-gear: 1, working: true}
              - gain: {xp: 1}

  - id: rumour-free-ammo
    name: {en: Free Ammo, pl: Darmowa amunicja}
    icon: wolf-trap
    scene: [crates]
    when: {terrain: [highway, mountains]}
    rumour:
      en: A crate under a sign that says FREE AMMO. It is an ambush, of course. But the crate is real.
      pl: Skrzynka pod napisem DARMOWA AMUNICJA. To oczywiście zasadzka, ale skrzynka jest prawdziwa.
    bot: {worth: 6}
    text:
      en: >-
        The crate is in the middle of the road. A string runs from it to a bush, and the bush is
        having an argument. "Not yet." "You said when they stop." "I said when they bend down,
        Darren." They have evidently put all that they own into the bait, and this is their first
        customer in five weeks.
      pl: >-
        Skrzynka stoi na środku drogi. Biegnie od niej sznurek do krzaka, a krzak się kłóci.
        „Jeszcze nie”. „Mówiłaś, że jak stanie”. „Mówiłam, że jak się schyli, Darren”. Najwyraźniej
        włożyli w przynętę cały majątek, a od pięciu tygodni nie mieli klienta.
    do:
      - choose:
          - id: advise
            label: {en: Tell the bush what it is doing wrong, pl: "Wytłumacz krzakowi, co robi źle"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You point out that people would pay for ammunition. There is a long silence.
                        They open a shop on the spot, and pay you for the idea.
                      pl: >-
                        Zauważasz, że za amunicję ludzie by płacili. Zapada długa cisza. Otwierają
                        sklep od ręki, a tobie wypłacają honorarium.
                  - gain: {ammo: 4, xp: 2}
                failure:
                  - say:
                      en: '"Now, Darren." It is a good ambush, in the end. You get away with a handful.'
                      pl: „Teraz, Darren”. Zasadzka wychodzi im całkiem nieźle. Uciekasz z jedną garścią.
                  - wounds: 2
                  - gain: {ammo: 2, xp: 1}
          - id: bend
            label: {en: Bend down, pl: Schyl się}
            do:
              - gain: {ammo: 2}
              - fight: {type: human, figure: gang, health: 3, attack: melee, dice: [white, white], ambush: true, rewards: {gear: 1, xp: 2}}
                name: {en: Darren and His Mother, pl: Darren z mamą}
                icon: bandit

  - id: rumour-airdrop
    name: {en: Relief, pl: Pomoc humanitarna}
    icon: parachute
    scene: [dawn, crates]
    when: {terrain: [highway, desert, scrub]}
    rumour:
      en: A parachute was seen coming down. Whatever it is, it is free to whoever gets there first.
      pl: Ktoś widział opadający spadochron. Cokolwiek to jest, należy do tego, kto będzie pierwszy.
    bot: {worth: 6}
    text:
      en: >-
        The crate has been going round the Earth for forty years. On the lid it says: HOLD ON. HELP IS COMING.
      pl: >-
        Skrzynia krążyła po orbicie czterdzieści lat. Na wieku napis: TRZYMAJCIE SIĘ. POMOC JEST W
        DRODZE.
    do:
      - roll:
          - up-to: 2
            do:
              - say:
                  en: Four thousand leaflets on keeping calm. The parachute, though, is worth a good deal.
                  pl: Cztery tysiące ulotek o zachowaniu spokoju. Za to spadochron jest sporo wart.
              - gain: {any: 3, xp: 1}
          - up-to: 8
            do:
              - say:
                  en: Somebody packed this carefully, and put in a drawing by their child.
                  pl: Ktoś to starannie spakował i dołożył rysunek swojego dziecka.
              - {draw-gear: 1, working: true}
              - gain: {meds: 1, water: 1, xp: 1}

  - id: rumour-dining-car
    name: {en: Second Sitting, pl: Druga tura}
    icon: steam-locomotive
    scene: [railway, official, table]
    when: {terrain: [highway, desert]}
    rumour:
      en: A stranded train still serves dinner. A safe bed and good talk, or a locked luggage van.
      pl: W pociągu, który utknął w polu, wciąż podają kolację. Czeka tam łóżko i rozmowa albo zamknięty wagon bagażowy.
    bot: {worth: 6}
    text:
      en: >-
        The rails ahead were stolen long ago, and so were the rails behind. The steward apologises
        for the delay. He has white gloves, one tooth and a table for you by the window, and two
        boys outside carry a small tree past it from time to time. Luggage may be claimed only at
        the end of the journey, he regrets. He has never been told that it has ended, and he is very
        tired.
      pl: >-
        Tory z przodu dawno rozkradziono, tory z tyłu też. Kelner przeprasza za opóźnienie. Ma białe
        rękawiczki, jeden ząb i stolik przy oknie, za którym dwaj chłopcy przenoszą co jakiś czas
        drzewko. Bagaż, niestety, wydaje się dopiero na stacji końcowej. Nikt mu nie powiedział, że
        to już, a jest bardzo zmęczony.
    do:
      - choose:
          - id: announce
            label:
              en: Borrow the guard's cap, and call the last stop
              pl: Włóż czapkę konduktora i ogłoś koniec trasy
            do:
              - say:
                  en: >-
                    He hands down every bag, takes off his gloves and sits in the shade. The
                    passengers, who liked it as it was, throw crockery.
                  pl: >-
                    Wydaje wszystkie walizki, zdejmuje rękawiczki i siada w cieniu. Pasażerowie,
                    którym było dobrze, rzucają w ciebie zastawą.
              - {draw-gear: 1, working: true}
              - gain: {xp: 2}
              - wounds: 2
          - id: dine
            label: {en: Remark that you are making good time, pl: "Zauważ, że pociąg nieźle nadrabia"}
            do:
              - say:
                  en: He glows. There is soup, and a colonel who has heard everything.
                  pl: Kelner promienieje. Jest zupa, a przy stoliku pułkownik, który o wszystkim słyszał.
              - heal: 4
              - gain: {water: 2, xp: 1}
              - rumour: 1
