story:
  - id: depths-opening
    scene: [melbourne, storm, mechanic]
    text:
      en: >-
        A month ago the six ports cleaned off an old undersea cable and opened the Coast Telegraph.
        This morning Ivy Lum, the Melbourne operator, takes down its first urgent message: SOMETHING
        IN HARBOUR. HAS ARMS. IS STACKING THE BOATS. She carries it across the road to Nance Trewin,
        who has spent thirty years restoring a tug on the back of a low-loader and has never been
        given a reason. "It'll work its way round," says Nance. "They do." She needs a propeller,
        hands, some things that she has had her eye on inland, and all the steel in the world. She
        looks your vehicle over, and you move to stand in front of it.
      pl: >-
        Miesiąc temu sześć portów oczyściło stary podmorski kabel i otworzyło Telegraf Wybrzeża.
        Dziś rano Ivy Lum, telegrafistka z Melbourne, odbiera pierwszą pilną depeszę: COŚ W PORCIE.
        MA RAMIONA. UKŁADA ŁODZIE W STOS. Niesie ją przez ulicę do Nance Trewin, która od
        trzydziestu lat remontuje holownik stojący na lawecie i dotąd nie miała po co. „Obejdzie
        wszystkich po kolei” – mówi Nance. „One tak mają”. Potrzebuje śruby, rąk do pracy, paru
        rzeczy upatrzonych w głębi lądu i całej stali świata. Taksuje wzrokiem twój pojazd, a ty
        odruchowo go zasłaniasz.
    do: [advance: depths-scrap]

  - id: depths-gannet
    scene: [lighthouse, night, matriarch, brute]
    text:
      en: >-
        Ma Gannet keeps a lighthouse, and moves it about. Her yard holds the best parts of sixty
        ships, and her dining table is a bronze propeller of exactly the size that Nance has written
        on your arm. Five large sons are eating off it. Ma is against the kraken, which is taking
        the bread out of their mouths, but she has never given anything away and is too old to
        learn. "Or," she says, "you promise me the body. All that oil. My boys would come along on
        the day, to see that it gets properly killed."
      pl: >-
        Mama Gannet ma latarnię morską i często ją przestawia. Na jej podwórzu leży to, co najlepsze
        z sześćdziesięciu statków, a za stół służy spiżowa śruba dokładnie tego rozmiaru, który
        Nance zapisała ci na ręce. Je z niej pięciu rosłych synów. Mama jest przeciwna krakenowi, bo
        odbiera im chleb, ale w życiu niczego nie oddała darmo i za późno jej się uczyć. „Albo” –
        mówi – „obiecasz mi truchło. Tyle tranu. Chłopcy przypłyną, jak przyjdzie co do czego, i
        dopilnują, żeby był porządnie zabity”.
    do:
      - remember: depths-propeller
      - choose:
          - id: buy
            label: {en: "Buy the table, and the chairs too", pl: Kup stół razem z krzesłami}
            cost: {value: 3}
            bot: {worth: 3}
            do:
              - say:
                  en: >-
                    She bites everything you give her, the fuel included. The chairs are good plate
                    steel.
                  pl: >-
                    Sprawdza zębami wszystko, co dostaje, łącznie z paliwem. Krzesła są z porządnej
                    blachy.
              - {advance: depths-scrap, by: 2}
          - id: steal
            label: {en: Come back for it after dark, pl: Wróć po nią po zmroku}
            do:
              - remember: depths-robbed
              - remember: depths-thief
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You follow her own false light in, and leave with the table and the stove.
                        The plates you set out on the floor.
                      pl: >-
                        Trafiasz na miejsce po jej własnym fałszywym świetle i wynosisz stół oraz
                        piec. Talerze rozstawiasz na podłodze.
                  - {advance: depths-scrap, by: 2}
                failure:
                  - say:
                      en: >-
                        A propeller, rolled over flagstones, rings like Easter. You get it aboard
                        under heavy crockery.
                      pl: >-
                        Śruba toczona po kamieniach dzwoni jak na rezurekcję. Ładujesz ją pod gęstym
                        ostrzałem z zastawy.
                  - wounds: 2
          - id: promise
            label: {en: Promise her the carcass, pl: Obiecaj jej truchło}
            do:
              - say:
                  en: >-
                    She spits on her palm, and so do all five sons. They will be there, and they
                    will not be there to talk.
                  pl: >-
                    Spluwa w dłoń, a za nią pięciu synów. Stawią się na pewno, i to nie po to, żeby
                    rozmawiać.
              - remember: depths-promised

  - id: depths-launch
    scene: [quay, dawn, mechanic]
    text:
      en: >-
        Nance backs the low-loader down the boat ramp until the cab fills, and the tug floats off
        it, looking surprised. She is twenty metres long, mostly engine, with tractor tyres all
        round and a gun from the lawn of a returned servicemen's club. The name on her bow is
        REASONABLE FORCE. "Take her wherever you like, no charge," says Nance, wringing out her hat.
        "Bring her back with steel in her." Ivy has been studying the map. Every port that the thing
        visits is on the cable, she says, and the cable's old stations are all overseas. Somebody
        there may have kept the paperwork.
      pl: >-
        Nance cofa lawetą po pochylni, aż woda wlewa się do szoferki, i holownik spływa z niej ze
        zdziwioną miną. Ma dwadzieścia metrów, głównie silnika, opony od traktora wzdłuż burt i
        armatę z trawnika klubu weteranów. Na dziobie napisano OBRONA KONIECZNA. „Pływaj, dokąd
        chcesz, za darmo” – mówi Nance, wyżymając kapelusz. „Byle wracała ze stalą”. Ivy ślęczy nad
        mapą. Każdy port, który to coś odwiedza, leży na kablu, a dawne stacje kablowe są za morzem.
        Może ktoś tam zachował papiery.
    do: [gain: {water: 2}]

  - id: depths-first-cut
    scene: [reef, fog, tentacle]
    text:
      en: >-
        It lies across the channel like a fallen gum tree, and it is not attached to anything. The
        kraken has left it here on purpose. When a boat comes near, it rises, dripping, and waves
        her firmly back the way she came. You row out at slack water with something sharp. Close to,
        the skin is banded orange and white, and under the barnacles there is a pattern that cannot
        possibly be lettering. It says WORKS AHEAD. As the first stroke goes in, a long way off, the
        whole sea flinches.
      pl: >-
        Leży w poprzek toru wodnego jak zwalony eukaliptus i do niczego nie jest przyczepiona.
        Kraken zostawił ją tu celowo. Gdy zbliża się łódź, macka unosi się, ociekając, i stanowczym
        gestem każe zawracać. Podpływasz przy martwej wodzie z czymś ostrym. Z bliska skóra okazuje
        się pasiasta, pomarańczowo-biała, a pod pąklami widać wzór, który żadną miarą nie może być
        napisem. Głosi: UWAGA, ROBOTY. Przy pierwszym cięciu gdzieś daleko wzdryga się całe morze.
    do: [remember: depths-first-cut]

  - id: depths-raised
    scene: [quay, rain, mechanic, barrels]
    text:
      en: >-
        Nance does not say anything, and goes on not saying it for the two days that it takes to
        find the spot. Then she has four hundred oil drums sunk, lashed to the hull and blown out
        with a tyre pump. The tug comes up backwards with an eel in her whistle. Everything you
        bolted on is still there, and the holes have been plated over before the deck is dry. One of
        the hands has had enough and goes home. "That's once," says Nance, and chalks it on the
        funnel.
      pl: >-
        Nance nic nie mówi i nie mówi tego przez całe dwa dni szukania właściwego miejsca. Potem
        każe zatopić czterysta beczek, przywiązać je do kadłuba i przedmuchać pompką do opon.
        Holownik wypływa tyłem, z węgorzem w gwizdku. Wszystko, co do niego przykręcono, jest na
        miejscu, a dziury znikają pod łatami, zanim wyschnie pokład. Jeden z załogantów ma dość i
        wraca do domu. „To raz” – mówi Nance i stawia kredą kreskę na kominie.
    do: [remember: depths-raised]

  - id: depths-muster-melbourne
    scene: [oval, rain, crowd]
    text:
      en: >-
        The only body of fit, obedient people in Melbourne is the football club, which has been
        unbeaten since the other one died out. They train five days a week for nothing. The coach,
        Bev Katsaros, listens to your description of the kraken with her eyes half shut. "Tall," she
        says. "Good reach. Weak on the ground." She can let you have two from the reserves. For the
        full-forward you would have to show her something, here, now, in front of everybody, from
        fifty metres out.
      pl: >-
        Jedyną w Melbourne grupą ludzi sprawnych i posłusznych jest klub futbolowy, niepokonany,
        odkąd wymarł ten drugi. Trenują pięć dni w tygodniu, na próżno. Trenerka Bev Katsaros słucha
        opisu krakena z przymkniętymi oczami. „Wysoki” – mówi. „Dobry zasięg. Słaby w parterze”.
        Może ci dać dwóch z rezerwy. Jeśli chcesz też napastnika, musisz jej coś pokazać: tu, teraz,
        przy wszystkich, z pięćdziesięciu metrów.
    do:
      - {advance: depths-crew, by: 2}
      - choose:
          - id: kick
            label: {en: Take the kick, pl: Kopnij na bramkę}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: The wind does most of it. The full-forward fetches his boots.
                      pl: Większość roboty odwala wiatr. Napastnik idzie po buty.
                  - advance: depths-crew
                failure:
                  - say:
                      en: Nobody had mentioned that you could be tackled.
                      pl: Nikt nie uprzedził, że wolno cię przy tym powalić.
                  - wounds: 2
          - id: oranges
            label:
              en: Settle for the reserves and their water bottles
              pl: Poprzestań na rezerwowych i ich bidonach
            do: [gain: {water: 1}]

  - id: depths-muster-adelaide
    scene: [adelaide, elder, bell]
    text:
      en: >-
        Adelaide has ninety churches and one team of bellringers, who go round them in a van. They
        have forearms like bollards, can pull on a rope for three hours without speaking, and are
        all a bit deaf, which Nance says is ideal. Two will come at once. The tower captain, Mr
        Oyelaran, would come himself, but St Peter's has a cracked tenor bell that he cannot leave
        in that condition. Either somebody mends it, or somebody takes it away where he need not
        look at it.
      pl: >-
        Adelaide ma dziewięćdziesiąt kościołów i jeden zespół dzwonników, który objeżdża je
        furgonetką. Mają przedramiona jak pachołki, potrafią trzy godziny bez słowa ciągnąć linę i
        wszyscy niedosłyszą, co zdaniem Nance jest zaletą. Dwoje idzie od razu. Ich starszy, pan
        Oyelaran, też by poszedł, ale u Świętego Piotra pękł największy dzwon i nie można go tak
        zostawić. Ktoś musi go naprawić albo zabrać tam, gdzie nie trzeba będzie na niego patrzeć.
    do:
      - {advance: depths-crew, by: 2}
      - choose:
          - id: mend
            label: {en: Braze the crack, pl: Zalutuj pęknięcie}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It comes out a quarter tone flat. He says that it always was, and weeps, and
                        packs.
                      pl: >-
                        Brzmi o ćwierć tonu za nisko. Starszy mówi, że zawsze tak brzmiał, płacze i
                        idzie się pakować.
                  - advance: depths-crew
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: You are inside it when somebody tries the rope.
                      pl: Siedzisz w środku, gdy ktoś postanawia wypróbować sznur.
                  - wounds: 1
          - id: haul
            label: {en: Haul the bell away for scrap, pl: Wywieź dzwon na złom}
            cost: {damage: 1}
            bot: {worth: 4}
            do: [advance: depths-scrap]
          - id: leave
            label: {en: Leave him to his grief, pl: Zostaw go z jego żałobą}

  - id: depths-muster-sydney
    scene: [sydney, day, fisher, crowd]
    text:
      en: >-
        Nothing floats in Sydney without the Ferry Hands' Union. Its secretary, Con Vella, receives
        you under a banner and explains that a kraken is not covered by the award. There would have
        to be an allowance for slime, another for working at heights while being waved about, and a
        ruling on whether a member who has been swallowed is on a break. One deckhand, who is in
        arrears with her dues, has already slipped out and is sitting in your vehicle. The rest are
        waiting to hear your offer.
      pl: >-
        W Sydney nic nie pływa bez zgody Związku Promowców. Sekretarz Con Vella przyjmuje cię pod
        sztandarem i wyjaśnia, że układ zbiorowy nie przewiduje krakena. Musiałby być dodatek za
        śluz, drugi za pracę na wysokości podczas wymachiwania pracownikiem oraz wykładnia, czy
        połknięty członek związku przebywa na przerwie. Jedna dziewczyna z pokładu, która zalega ze
        składkami, już się wymknęła i siedzi w twoim pojeździe. Reszta czeka na ofertę.
    do:
      - advance: depths-crew
      - choose:
          - id: award
            label: {en: Pay the slime allowance, pl: Wypłać dodatek za śluz}
            cost: {value: 2}
            bot: {worth: 6}
            do: [{advance: depths-crew, by: 2}]
          - id: floor
            label: {en: Put it to the floor, pl: Poddaj sprawę pod głosowanie}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You point out that the kraken is doing demolition work without a ticket. The
                        hall rises as one.
                      pl: >-
                        Zauważasz, że kraken prowadzi rozbiórki, nie należąc do związku. Sala zrywa
                        się z miejsc.
                  - {advance: depths-crew, by: 2}
                failure:
                  - say:
                      en: It is referred to a subcommittee, who comes along to observe.
                      pl: >-
                        Sprawa trafia do jednoosobowej podkomisji, która jedzie z tobą na wizję
                        lokalną.
                  - advance: depths-crew

  - id: depths-muster-cairns
    scene: [cairns, islander]
    text:
      en: >-
        The Yirrganydji sea rangers have been logging the kraken for eleven years, and sending
        reports to a department that no longer exists. Their senior ranger, Lorna Singleton, is glad
        that someone has finally come about it. It never hurt a soul, she says, until the telegraph
        opened. Two of her people will join you. She also has a photograph of its left side, showing
        something you ought to know about, in a filing cabinet that is now at the bottom of the
        marina.
      pl: >-
        Morscy strażnicy ludu Yirrganydji od jedenastu lat obserwują krakena i ślą raporty do
        ministerstwa, którego nie ma. Ich szefowa, Lorna Singleton, cieszy się, że wreszcie ktoś
        przyjechał w tej sprawie. Mówi, że dopóki nie ruszył telegraf, zwierzę nikogo nie tknęło.
        Dwoje jej ludzi popłynie z tobą. Ma też zdjęcie jego lewego boku, na którym widać coś, o
        czym warto wiedzieć. Jest w szafce na akta, obecnie na dnie mariny.
    do:
      - {advance: depths-crew, by: 2}
      - choose:
          - id: dive
            label: {en: Dive for the cabinet, pl: Zanurkuj po szafkę}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        She laminates everything. Behind the eye is an old anchor wound that has
                        never closed.
                      pl: >-
                        Lorna wszystko laminuje. Za okiem widać starą, niezagojoną ranę po kotwicy.
                  - remember: depths-soft-spot
                failure:
                  - say:
                      en: It is filed under K, and so is a stonefish.
                      pl: Zdjęcie leży pod literą K, a na nim szkaradnica.
                  - contamination: 2
          - id: kit
            label: {en: Borrow their first-aid box instead, pl: Pożycz raczej ich apteczkę}
            do: [gain: {meds: 1}]

  - id: depths-muster-darwin
    scene: [darwin, mechanic, mechanic]
    text:
      en: >-
        Every year Darwin holds a regatta for boats made of beer cans, and so has more people with
        experience of sinking than any city on earth. You find the reigning champions, the Tchia
        sisters, asleep under next year's hull. They are not afraid of the kraken; it is the first
        thing anyone has suggested all season that happens out of the heat. They will come. They
        could bring their cousins, or they could bring the hull, which is nine thousand cans and a
        good deal of railway line. The truck will not take both.
      pl: >-
        Darwin co roku urządza regaty łodzi z puszek po piwie, więc ma więcej ludzi obeznanych z
        tonięciem niż jakiekolwiek miasto świata. Aktualne mistrzynie, siostry Tchia, śpią pod
        przyszłorocznym kadłubem. Krakena się nie boją: to pierwsza w tym sezonie propozycja, która
        nie wymaga stania w upale. Pojadą. Mogą zabrać kuzynów albo kadłub, czyli dziewięć tysięcy
        puszek i spory kawał toru kolejowego. Jedno i drugie nie wejdzie na ciężarówkę.
    do:
      - {advance: depths-crew, by: 2}
      - choose:
          - id: cousins
            label: {en: Bring the cousins, pl: Zabierz kuzynów}
            do: [{advance: depths-crew, by: 2}]
          - id: cans
            label: {en: Bring the nine thousand cans, pl: Zabierz dziewięć tysięcy puszek}
            do: [{advance: depths-scrap, by: 2}]

  - id: depths-muster-perth
    scene: [perth, official]
    text:
      en: >-
        Perth seceded some time ago, and is hurt that nobody has noticed. Its Minister for Foreign
        Affairs, who also does the boat hire, tells you that the kraken is an eastern problem and
        that the Republic cannot lend her navy to a power that does not recognise her. The navy,
        four women off the iron-ore boats, is listening at the door with its bags packed. Two of
        them have leave owing. For the others, all that is needed is a proper treaty, with a seal on
        it, or a gift of state.
      pl: >-
        Perth jakiś czas temu ogłosiło niepodległość i ma żal, że nikt nie zauważył. Minister spraw
        zagranicznych, który prowadzi też wypożyczalnię łódek, oznajmia, że kraken to problem
        wschodu, a Republika nie użyczy floty mocarstwu, które jej nie uznaje. Flota, cztery kobiety
        z rudowców, podsłuchuje pod drzwiami ze spakowanymi workami. Dwie mają zaległy urlop. Do
        pozostałych wystarczy porządny traktat z pieczęcią albo dar państwowy.
    do:
      - {advance: depths-crew, by: 2}
      - choose:
          - id: gift
            label:
              en: Present a twenty-one-gun salute, in a box
              pl: Wręcz salut honorowy w pudełku
            cost: {ammo: 2}
            bot: {worth: 6}
            do: [{advance: depths-crew, by: 2}]
          - id: treaty
            label: {en: Recognise the Republic, pl: Uznaj Republikę}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You sign on behalf of Australia, and seal it with a hot wheel nut.
                      pl: Podpisujesz w imieniu Australii i pieczętujesz rozgrzaną nakrętką od koła.
                  - {advance: depths-crew, by: 2}
                failure:
                  - say:
                      en: You call it "the state", and are charged import duty on your boots.
                      pl: Wymyka ci się słowo „prowincja” i musisz oclić własne buty.
                  - lose: {any: 1}
