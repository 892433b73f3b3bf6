encounter:
  - id: landmark-uluru
    name: {en: Uluru, pl: Uluru, pl-to: pod Uluru, pl-at: pod Uluru}
    icon: peaks
    scene: [uluru, rain, drover]
    landmark: g7
    bot: {worth: 7}
    text:
      en: >-
        It is raining on the rock, for the first time in three years, and every Aṉangu child for
        fifty miles is standing under a waterfall. Judy Wilson, the head ranger, has no time to
        look. People used to take stones from here and post them back when they felt sorry, and the
        last mail van has only just been found. She means to return each one to its place. Now a man
        from the coast has arrived with a drill and a radio mast, and is starting up the side. "We
        asked him not to," she says. "We always ask first."
      pl: >-
        Na skałę pada deszcz, pierwszy od trzech lat, i wszystkie dzieci Aṉangu z okolicy stoją pod
        wodospadami. Judy Wilson, szefowa strażników, nie ma kiedy popatrzeć. Ludzie zabierali stąd
        kamienie, a gdy ruszyło ich sumienie, odsyłali je pocztą. Ostatnią furgonetkę odnaleziono
        dopiero teraz i Judy chce odnieść każdy kamień na miejsce. Tymczasem przyjechał człowiek z
        wybrzeża, z wiertarką i masztem radiowym, i właśnie zaczyna się wspinać. „Prosiliśmy, żeby
        tego nie robił” – mówi Judy. „Zawsze najpierw prosimy”.
    do:
      - choose:
          - id: ask
            label: {en: Ask him a second time, pl: Poproś go po raz drugi}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        He only wants to raise his daughter in Perth. Judy shows him a dune that
                        will do, and he gives you his spare set.
                      pl: >-
                        Chce się tylko dodzwonić do córki w Perth. Judy wskazuje mu wydmę, która w
                        zupełności wystarczy, a on oddaje ci zapasowe radio.
                  - take-gear: long-wave-radio
                  - gain: {xp: 2, water: 1}
                failure:
                  - say:
                      en: He turns round to argue, on wet stone. You break his fall.
                      pl: Odwraca się, żeby się kłócić, a kamień jest mokry. Ląduje na tobie.
                  - wounds: 2
                  - gain: {xp: 1, water: 1}
          - id: stones
            label: {en: Carry the parcels round for her, pl: Ponoś za nią paczki}
            do:
              - say:
                  en: >-
                    It takes until dark. At some places she tells you the story, and at others she
                    asks you to wait by the track.
                  pl: >-
                    Schodzi wam do zmroku. W jednych miejscach opowiada ci ich historię, w innych
                    prosi, żeby zaczekać przy ścieżce.
              - gain: {xp: 2, water: 3}
              - heal: 2
              - end-turn

  - id: landmark-karlu-karlu
    name: {en: Karlu Karlu, pl: Karlu Karlu, pl-to: do Karlu Karlu, pl-at: w Karlu Karlu}
    icon: stone-pile
    scene: [boulders, dusk, vehicle-prime-mover]
    landmark: h5
    bot: {worth: 6}
    text:
      en: >-
        Red boulders as big as houses sit balanced all over the valley. One is on a low-loader. A
        warlord took it for his tomb, and Lena Foster, who is Warumungu, has spent two years getting
        it back, mostly by outliving him. Now, sixty metres from its place, the truck has died. It
        can be towed, at some cost to whatever tows it. Her nephew thinks that it is only the fuel
        pump. He has thought so since Tennant Creek.
      pl: >-
        W całej dolinie czerwone głazy wielkości domów balansują jeden na drugim. Jeden leży na
        lawecie. Pewien watażka wziął go sobie na nagrobek, a Lena Foster z ludu Warumungu
        odzyskiwała go dwa lata i w końcu po prostu przeżyła złodzieja. Sześćdziesiąt metrów od celu
        ciężarówka zdechła. Można ją dociągnąć, choć holownik to odczuje. Siostrzeniec Leny uważa,
        że to tylko pompa paliwa. Uważa tak od Tennant Creek.
    do:
      - choose:
          - id: tow
            label: {en: Tow it the last sixty metres, pl: Dociągnij ją te sześćdziesiąt metrów}
            cost: {damage: 2}
            do:
              - say:
                  en: >-
                    It settles into its own hollow. Lena stands a while with her hand on it, then
                    tells you to have the truck for parts.
                  pl: >-
                    Głaz osiada we własnym zagłębieniu. Lena długo trzyma na nim dłoń, a potem mówi,
                    że ciężarówkę możesz rozebrać na części.
              - take-gear: winch
              - gain: {xp: 1}
          - id: pump
            label: {en: Look at the fuel pump, pl: Zajrzyj do pompy}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It is the fuel pump. The nephew will be hard to live with. They won't be
                        needing the rest of the diesel.
                      pl: To pompa. Z siostrzeńcem nie da się teraz wytrzymać. Reszta ropy nie będzie im już potrzebna.
                  - gain: {fuel: 3, xp: 1}
                failure:
                  - say:
                      en: It is not the pump. Lena sends for forty cousins and a rope, and you are put at the front.
                      pl: To nie pompa. Lena posyła po czterdziestu kuzynów i linę, a ciebie stawia na przedzie.
                  - wounds: 1
                  - gain: {xp: 1}

  - id: landmark-coober-pedy
    name: {en: Coober Pedy, pl: Coober Pedy, pl-to: do Coober Pedy, pl-at: w Coober Pedy}
    icon: mining
    scene: [cave, matriarch, prospector]
    landmark: i8
    bot: {worth: 6}
    text:
      en: >-
        The whole town is underground, and anyone who wants another room digs one. Mrs Petrović,
        enlarging her pantry, has come out in Mr Costa's bathroom. In what is left of the wall
        between them is an opal the length of a leg. Each has been sitting on a chair with a shotgun
        for three days. Both would accept a stranger's ruling, or a stranger's help while the other
        is asleep. Sand is trickling from the ceiling.
      pl: >-
        Całe miasto leży pod ziemią i kto potrzebuje pokoju, ten go sobie kopie. Pani Petrović,
        powiększając spiżarnię, wyszła w łazience pana Costy. W resztce ściany między nimi tkwi opal
        długości nogi. Oboje od trzech dni siedzą na krzesłach ze strzelbami. Każde przyjmie wyrok
        kogoś obcego, a jeszcze chętniej pomoc, kiedy drugie zaśnie. Z sufitu sypie się piasek.
    do:
      - choose:
          - id: prop
            label: {en: Point out what is holding up the roof, pl: "Pokaż im, na czym trzyma się strop"}
            cost: {gear: 1}
            do:
              - say:
                  en: >-
                    You wedge it with what you have. They agree to leave the opal in, and eat their
                    dinners by it. Each sends you a present, to outdo the other.
                  pl: >-
                    Podpierasz go tym, co masz. Postanawiają zostawić opal w ścianie i jadać przy
                    nim kolacje. Każde posyła ci prezent, byle lepszy od tamtego.
              - {draw-gear: 1, working: true}
              - gain: {any: 1, xp: 1}
          - id: cut
            label: {en: Cut it exactly in half, pl: Przetnij go dokładnie na pół}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: They weigh the halves twice, and are both disappointed. You keep the dust, which buys a good deal.
                      pl: Ważą połówki dwa razy i oboje są rozczarowani. Tobie zostają okruchy, a za nie można sporo kupić.
                  - gain: {any: 3, xp: 1}
                failure:
                  - say:
                      en: It was holding up the roof. They dig you out together, and are now on first-name terms.
                      pl: Na nim trzymał się strop. Odkopują cię wspólnie i przy okazji przechodzą na ty.
                  - wounds: 3
                  - gain: {xp: 1}
          - id: night
            label: {en: Wait until both are asleep, pl: "Zaczekaj, aż oboje zasną"}
            do:
              - say:
                  en: You get the end of it off. Two shotguns agree for once.
                  pl: Udaje ci się odłupać koniec. Dwie strzelby choć raz są zgodne.
              - gain: {any: 4}
              - wounds: 2

  - id: landmark-kati-thanda
    name: {en: Kati Thanda, pl: Kati Thanda, pl-to: nad Kati Thanda, pl-at: nad Kati Thanda}
    icon: flamingo
    scene: [salt-lake, dawn, elder, child, seabird]
    landmark: j8
    bot: {worth: 7}
    text:
      en: >-
        It rained in Queensland three months ago, and today the water arrives. It comes across the
        salt at a walking pace, an inch deep, with ten thousand pelicans walking behind it. Reg
        Warren has brought his granddaughter to see; Arabana people get perhaps four of these in a
        life. Far out on the white stands a racing car, where somebody left it after a record
        attempt. "Got about an hour, that," says Reg. "So have those eggs. Silly birds, they've laid
        too low."
      pl: >-
        Trzy miesiące temu padało w Queenslandzie i dziś woda dociera tutaj. Idzie po soli
        spacerkiem, głęboka na dwa palce, a za nią kroczy dziesięć tysięcy pelikanów. Reg Warren
        przywiózł wnuczkę, bo Arabana widzą coś takiego może cztery razy w życiu. Daleko na bieli
        stoi bolid, porzucony po próbie bicia rekordu. „Została mu z godzina” – mówi Reg. „Tamtym
        jajom też. Głupie ptaki, za nisko się zniosły”.
    do:
      - choose:
          - id: car
            label: {en: Race the water to the car, pl: Ścigaj się z wodą do bolidu}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: You unbolt the best of it with the lake round your ankles, and come back ahead of a bow wave.
                      pl: Odkręcasz, co najlepsze, stojąc po kostki w jeziorze, i wracasz tuż przed falą.
                  - {draw-gear: 1, working: true}
                  - gain: {fuel: 2, xp: 2}
                failure:
                  - say:
                      en: The crust lets go. Reg winches you out with one armful, and doesn't say anything, at length.
                      pl: Skorupa puszcza. Reg wyciąga cię wyciągarką z jednym naręczem złomu i bardzo wymownie milczy.
                  - damage: 2
                  - gain: {gear: 1, xp: 1}
          - id: eggs
            label: {en: Help the girl move the eggs, pl: Pomóż dziewczynce przenosić jaja}
            do:
              - say:
                  en: Two hundred and six, in hats. Then you all sit down, and watch the sky appear on the ground.
                  pl: Dwieście sześć sztuk, w kapeluszach. Potem siadacie i patrzycie, jak na ziemi pojawia się niebo.
              - gain: {water: 2, xp: 2}
              - heal: 2

  - id: landmark-birdsville
    name: {en: Birdsville, pl: Birdsville, pl-to: do Birdsville, pl-at: w Birdsville}
    icon: horse-head
    scene: [township, glare, emu, camel]
    landmark: k7
    bot: {worth: 7}
    text:
      en: >-
        Population eleven, and today six thousand: it is the Cup. The last horse died years ago, so
        the race is open to anything. The card lists two camels, an emu, a ride-on mower and a man
        called Keith. The emu's jockey has just seen the emu, and resigned. "Two kilometres," says
        the owner, holding out the silks. "You don't steer, you just be there at the end."
      pl: >-
        Mieszkańców jedenaścioro, a dziś sześć tysięcy, bo to dzień Pucharu. Ostatni koń padł dawno
        temu, więc startować może cokolwiek. W programie są dwa wielbłądy, emu, kosiarka samojezdna
        i niejaki Keith. Dżokej emu właśnie zobaczył emu i złożył wymówienie. „Dwa kilometry” – mówi
        właścicielka, podając ci barwy. „Kierować nie trzeba. Trzeba być na mecie”.
    do:
      - choose:
          - id: ride
            label: {en: Ride the emu, pl: Dosiądź emu}
            do:
              - test: survival
                difficulty: 3
                success:
                  - say:
                      en: By a neck, and it is a long one. Your name goes up over the bar, spelt wrong for ever.
                      pl: Wygrywasz o szyję, a szyja jest długa. Twoje nazwisko zawisa nad barem, na wieki z błędem.
                  - {draw-gear: 1, working: true}
                  - gain: {any: 2, xp: 2}
                failure:
                  - say:
                      en: The emu comes first. You come fourth, separately.
                      pl: Emu przybiega pierwsze. Ty na czwartym miejscu, osobno.
                  - wounds: 2
                  - gain: {xp: 1}
          - id: keith
            label: {en: Back Keith, pl: Postaw na Keitha}
            cost: {value: 1}
            do:
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: Keith stops for a beer at the turn, and fetches you one. He knows everybody.
                          pl: Keith staje na zakręcie na piwo i przynosi jedno tobie. Zna tu wszystkich.
                      - gain: {xp: 1}
                      - rumour: 1
                  - up-to: 8
                    do:
                      - say:
                          en: The camels fight, the emu attacks the mower, and Keith jogs home at forty to one.
                          pl: >-
                            Wielbłądy się gryzą, emu rzuca się na kosiarkę, a Keith dobiega
                            truchtem. Płacą czterdzieści do jednego.
                      - gain: {any: 5, xp: 1}
          - id: bar
            label: {en: Work behind the bar, pl: Stań za barem}
            do:
              - say:
                  en: Six thousand people tell you where they have been.
                  pl: Sześć tysięcy osób opowiada ci, skąd przyjechało.
              - gain: {water: 2, xp: 1}
              - rumour: 1
