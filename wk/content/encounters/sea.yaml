encounter:
  - id: sea-lightship
    name: {en: The Lightship, pl: Latarniowiec}
    icon: lighthouse
    when: {at: sea}
    text:
      en: >-
        A red lightship wallows past with her lamp out and a yard of snapped chain at the bow.
        Her keeper, Mr Dunstan, hails you through a traffic cone. For nineteen years he has
        warned shipping off the Widow Rocks. The chain parted last winter, and since then he
        has been warning it off wherever he happens to be, with results that he would rather
        not discuss. He needs fuel for the lamp, or someone who can tell him where the rocks are.
      pl: >-
        Mija cię czerwony latarniowiec ze zgaszoną lampą i metrem zerwanego łańcucha u dziobu.
        Latarnik, pan Dunstan, woła przez pachołek drogowy. Dziewiętnaście lat ostrzegał statki
        przed Wdowimi Skałami. Zeszłej zimy łańcuch puścił i odtąd ostrzega je przed miejscem,
        w którym akurat jest. O skutkach woli nie rozmawiać. Potrzebuje paliwa do lampy albo
        kogoś, kto mu powie, gdzie się podziały skały.
    do:
      - choose:
          - id: fuel
            label: {en: Fill his lamp, pl: Napełnij mu lampę}
            cost: {fuel: 1}
            do:
              - say:
                  en: The beam shows you what lies ahead. He pays from the rain tank, and drifts off, shining.
                  pl: Snop światła pokazuje, co czeka dalej. Latarnik płaci deszczówką i dryfuje w dal, cały w blasku.
              - gain: {water: 2}
              - peek: sea
          - id: rocks
            label: {en: Find his rocks, pl: Znajdź mu te skały}
            do:
              - test: survival
                difficulty: 2
                hindered: true
                success:
                  - say:
                      en: White water, two miles east. He greets each rock by name and gives you his spare kit.
                      pl: Kipiel, dwie mile na wschód. Wita każdą skałę po imieniu i oddaje ci zapasowy sprzęt.
                  - gain: {xp: 1, gear: 1}
                failure:
                  - say:
                      en: You find them. "Those are the ones," he calls, over the noise.
                      pl: Znajdujesz. „O, właśnie te!” – przekrzykuje zgrzyt twojego dna.
                  - breach: 1
          - id: leave
            label: {en: Leave him to drift, pl: Niech dryfuje}
            do:
              - say:
                  en: Four hundred unlit tons go off to wait for the next boat.
                  pl: Czterysta nieoświetlonych ton odpływa czekać na następną łódź.
              - add-hazard: hindrance

  - id: sea-wedding
    name: {en: A Captain Is Needed, pl: Potrzebny kapitan}
    icon: linked-rings
    when: {at: sea}
    text:
      en: >-
        Two houseboats lie lashed together, hung with bunting and gun barrels. The Nguyens and
        the Kellys have been sinking each other since before the bride was born, and a wedding
        is meant to end it. But only a captain can marry people at sea, and neither family will
        be married by the other's. They have been waiting nine days for a neutral one. The cake
        has a list to port. Somebody is already putting a book in your hands; it is the manual
        for a bilge pump.
      pl: >-
        Dwie barki mieszkalne stoją burta w burtę, przystrojone chorągiewkami i lufami.
        Rodziny Nguyenów i Kellych topiły się nawzajem, zanim panna młoda przyszła na świat, a ślub
        ma to zakończyć. Tyle że na morzu udziela go kapitan, a żadna rodzina nie uzna kapitana
        tej drugiej. Od dziewięciu dni czekają na kogoś bezstronnego. Tort ma przechył na lewą
        burtę. Ktoś już wciska ci do rąk księgę. To instrukcja pompy zęzowej.
    do:
      - choose:
          - id: officiate
            label: {en: Conduct the service, pl: Udziel ślubu}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You read the part about never running dry. Both mothers weep, and you leave loaded.
                      pl: Czytasz ustęp o tym, żeby nigdy nie pracować na sucho. Obie matki płaczą i pakują ci wałówkę.
                  - gain: {any: 3}
                failure:
                  - say:
                      en: You ask whether anyone objects.
                      pl: Pytasz, czy ktoś zna jakieś przeszkody.
                  - wounds: 2
                  - damage: 1
          - id: gift
            label: {en: Give a present and stay for the food, pl: Daj prezent i zostań na poczęstunku}
            cost: {ammo: 1}
            do:
              - say:
                  en: It was on both lists. You are fed until it stops hurting.
                  pl: Było na obu listach prezentów. Karmią cię, aż przestaje boleć.
              - heal: 3
          - id: decline
            label: {en: Say that you are only a passenger, pl: "Powiedz, że tylko tędy płyniesz"}
            do:
              - say:
                  en: For the first time in thirty years, both families aim at the same thing.
                  pl: Pierwszy raz od trzydziestu lat obie rodziny celują w to samo.
              - damage: 1

  - id: sea-stowaway
    name: {en: The Stowaway, pl: Pasażerka na gapę}
    icon: hidden
    when: {at: sea}
    text:
      en: >-
        Your vehicle has hiccups. Under the seat you find a girl of about eleven, with a
        spanner, a forged letter of recommendation and the last of your biscuits. Her name is
        Pip. She was apprenticed to a tanner, and has decided against it. She points out that
        you are too far out to throw her back, that your fan belt is a disgrace, and that she
        drinks hardly anything. She says this last part hoarsely, looking at the jerrycan.
      pl: >-
        Twój pojazd ma czkawkę. Pod siedzeniem znajdujesz mniej więcej jedenastoletnią
        dziewczynkę z kluczem, podrobionym listem polecającym i resztką twoich herbatników.
        Nazywa się Pip. Oddano ją do terminu u garbarza, ale się rozmyśliła. Zauważa, że do
        brzegu za daleko, żeby ją odstawić, że twój pasek klinowy to wstyd i że ona prawie nie
        pije. To ostatnie mówi ochryple, nie spuszczając oka z kanistra.
    do:
      - choose:
          - id: hire
            label: {en: Sign her on for the crossing, pl: Zamustruj ją na ten rejs}
            do:
              - say:
                  en: She drinks like a camel and works like a pit crew. In port she leaves you a reference.
                  pl: Pije jak wielbłąd, pracuje za trzech. W porcie wystawia ci referencje.
              - lose: {water: 1}
              - repair: 2
              - mend-gear: 1
          - id: return
            label: {en: Take her home, pl: Odwieź ją do domu}
            do:
              - say:
                  en: Her mother has been on the pier since dawn. She gives you all she has, and agrees about the tanner.
                  pl: Matka stoi na molo od świtu. Oddaje ci wszystko, co ma, a garbarza obiecuje przemyśleć.
              - gain: {any: 3, xp: 2}
              - turn-back
          - id: ignore
            label: {en: Put the seat back down, pl: Opuść siedzenie z powrotem}
            do:
              - say:
                  en: Neither of you mentions it again. She goes ashore with bulging pockets.
                  pl: Nie wracacie do tematu. Schodzi na ląd z wypchanymi kieszeniami.
              - lose: {any: 1}

  - id: sea-cruise
    name: {en: The Endless Cruise, pl: Turnus bez końca}
    icon: tropical-fish
    when: {at: sea}
    text:
      en: >-
        Fourteen decks of rust slide out of the haze, playing a cha-cha. The Pacific Duchess
        was on a ten-day cruise when the Scourge came, and the entertainments officer decided
        not to spoil it. The passengers' grandchildren believe that it is day nine. He is very
        old now, and leans over the rail in his blazer to whisper that the clay-pigeon champion
        has run out of opponents and started asking questions. Would you come up and compete?
        And not mention the world?
      pl: >-
        Z mgiełki wysuwa się czternaście pokładów rdzy, grając cza-czę. Dopust zastał „Księżną
        Pacyfiku” w trakcie dziesięciodniowej wycieczki, a kaowiec postanowił nie psuć gościom
        urlopu. Wnuki pasażerów wierzą, że trwa dzień dziewiąty. Kaowiec jest już bardzo stary.
        Wychyla się w marynarce przez reling i szepcze, że mistrzyni strzelania do rzutków nie
        ma z kim wygrywać i zaczyna zadawać pytania. Może staniesz do zawodów? Tylko ani słowa
        o świecie.
    do:
      - choose:
          - id: shoot
            label: {en: Enter the tournament, pl: Stań do zawodów}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 3
                success:
                  - say:
                      en: You win by one dinner plate. She will be practising for years. Choose anything from the top shelf.
                      pl: Wygrywasz o jeden talerz. Mistrzyni ma co ćwiczyć przez lata, a ty wybierasz nagrodę z górnej półki.
                  - {draw-gear: 1, working: true}
                failure:
                  - say:
                      en: She thrashes you and is happy. The runner-up gets a drink with an umbrella.
                      pl: Roznosi cię i promienieje. Za drugie miejsce jest napój z parasolką.
                  - gain: {water: 1}
          - id: tell
            label: {en: Tell them the truth, pl: Powiedz im prawdę}
            do:
              - say:
                  en: They all know. They keep it up for his sake, and explain this to you behind the funnel, with a deckchair.
                  pl: Wszyscy wiedzą. Udają ze względu na niego, co tłumaczą ci za kominem przy użyciu leżaka.
              - wounds: 2
              - gain: {xp: 1}
          - id: wave
            label: {en: Wave, pl: Pomachaj}
            do:
              - say:
                  en: Two thousand people wave back. Then the wake reaches you.
                  pl: Odmachuje ci dwa tysiące osób. Potem dociera do ciebie kilwater.
              - damage: 1

  - id: sea-wayfinder
    name: {en: The Wayfinder, pl: Nawigatorka}
    icon: wood-canoe
    when: {at: sea}
    text:
      en: >-
        A double canoe overhauls you without apparent effort. The woman at the steering oar is
        Sina Faleolo, out of Savai'i with seed yams, and she has been watching your course
        since morning with the face of someone listening to a child's violin. She wants help:
        her nephew put a fish hook through his palm four days ago and the red line has reached
        his elbow. He says that it is fine. He says it lying down, to a person who isn't there.
      pl: >-
        Dwukadłubowa łódź dogania cię bez widocznego wysiłku. Przy wiośle sterowym stoi Sina
        Faleolo, która wiezie z Savai’i sadzeniaki pochrzynu i od rana śledzi twój kurs z miną
        osoby słuchającej, jak dziecko ćwiczy na skrzypcach. Potrzebuje pomocy. Jej siostrzeniec
        cztery dni temu przebił dłoń haczykiem i czerwona pręga doszła już do łokcia. Chłopak
        twierdzi, że nic mu nie jest. Mówi to na leżąco, do kogoś, kogo tu nie ma.
    do:
      - choose:
          - id: dose
            label: {en: Hand over medicine, pl: Oddaj leki}
            cost: {meds: 1}
            do:
              - say:
                  en: While the fever breaks, she teaches you to feel an island through the hull.
                  pl: Zanim spadnie gorączka, Sina uczy cię wyczuwać wyspę przez dno łodzi.
              - gain: {xp: 1}
              - peek: sea
          - id: lance
            label: {en: Open the wound and clean it, pl: Otwórz i oczyść ranę}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: Out comes the barb. She fills your arms with drinking nuts and turns your bow eleven degrees.
                      pl: Zadzior wychodzi. Sina zasypuje cię kokosami i przestawia ci dziób o jedenaście stopni.
                  - gain: {water: 2, xp: 1}
                failure:
                  - say:
                      en: He will keep the arm, but he kicks, and you were holding the knife.
                      pl: Rękę zachowa, ale wierzga, a nóż trzymasz ty.
                  - contamination: 2
          - id: sorry
            label: {en: Say that you cannot help, pl: Rozłóż ręce}
            do:
              - say:
                  en: She nods and sails on. It takes you until evening to learn what was wrong with your course.
                  pl: Kiwa głową i odpływa. Dopiero wieczorem odkrywasz, co było nie tak z twoim kursem.
              - lose: {water: 1}

  - id: sea-dolphins
    name: {en: The Veterans, pl: Weterani}
    icon: dolphin
    aquatic: true
    when: {at: sea}
    text:
      en: >-
        Five dolphins surface in line abreast, wearing the remains of navy harness. Their
        ancestors were trained to fetch things from the sea bed in return for fish, and the
        family has kept up the business. The largest rolls over to show you a webbing strap
        that has grown deep into her side. The smallest is carrying a limpet mine. He holds it
        a few inches from your hull, not threatening anything, just so that you know he has it.
      pl: >-
        Pięć delfinów wynurza się w równym szyku, w resztkach wojskowych uprzęży. Ich przodków
        nauczono przynosić różne rzeczy z dna w zamian za ryby i rodzina nadal prowadzi ten
        interes. Największa samica kładzie się na boku i pokazuje parciany pas, który wrósł jej
        głęboko w ciało. Najmniejszy trzyma w pysku minę magnetyczną, o dłoń od twojego kadłuba.
        Niczym nie grozi. Chce tylko, żeby było wiadomo, że ją ma.
    do:
      - choose:
          - id: cut
            label: {en: Get in and cut the strap, pl: Wejdź do wody i przetnij pas}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: She dives, and comes back with your fee. It still has part of a diver attached.
                      pl: Nurkuje i wraca z honorarium. Trzeba je jeszcze odczepić od nurka.
                  - {draw-gear: 1, working: true, aquatic: true}
                failure:
                  - say:
                      en: The knife slips. Behind you there is a small magnetic clank.
                      pl: Nóż się ześlizguje. Za plecami słyszysz ciche magnetyczne stuknięcie.
                  - breach: 1
          - id: feed
            label: {en: Empty the larder over the side, pl: Wyrzuć im zapasy za burtę}
            do:
              - say:
                  en: They count it. The small one puts the mine away, and they leave you a receipt of sorts.
                  pl: Przeliczają. Mały chowa minę, a na pokładzie ląduje coś w rodzaju pokwitowania.
              - lose: {any: 2}
              - gain: {ammo: 1}

  - id: sea-burial
    name: {en: The Last Passenger, pl: Ostatni pasażer}
    icon: coffin
    when: {at: sea}
    text:
      en: >-
        An old woman in a black hat is rowing in circles with a fridge in tow. Her husband is
        in it. Len wanted to be buried at sea, and she has pushed him under three times, but
        the seals are excellent. "He was the same at parties," she says. "Would not go." She
        has packed him with his tools and his best bottle, and she has a long row home. She
        would be obliged if you could think of something.
      pl: >-
        Staruszka w czarnym kapeluszu wiosłuje w kółko, holując lodówkę. W lodówce leży jej mąż.
        Len chciał mieć morski pogrzeb, więc już trzy razy wpychała go pod wodę, ale uszczelki
        są pierwszorzędne. „Na imieninach było to samo” – mówi. „Nie i nie wyjdzie”. Włożyła mu
        do środka narzędzia i najlepszą butelkę, a do domu ma kawał drogi. Byłaby zobowiązana,
        gdyby dało się coś wymyślić.
    do:
      - choose:
          - id: salute
            label: {en: Fire a salute, pl: Oddaj salwę honorową}
            cost: {ammo: 1}
            do:
              - say:
                  en: You aim low. Len goes down with full honours, and she gives you the sandwiches.
                  pl: Celujesz nisko. Len odchodzi z honorami, a ty dostajesz kanapki ze stypy.
              - gain: {xp: 1}
              - heal: 1
          - id: ballast
            label: {en: Give him something heavy, pl: Daj mu coś ciężkiego na drogę}
            cost: {gear: 1}
            do:
              - say:
                  en: That does it. She says he always wanted one, and that you had better have his pills.
                  pl: Pomaga. Wdowa mówi, że zawsze o takim marzył, i oddaje ci jego tabletki.
              - gain: {meds: 3}
          - id: tow
            label: {en: Offer to take him further out, pl: "Obiecaj, że wywieziesz go dalej"}
            do:
              - say:
                  en: Once she is out of sight, you open the door. The tools are good. Len has not kept.
                  pl: Gdy łódka znika z oczu, otwierasz drzwiczki. Narzędzia trzymają się dobrze. Len gorzej.
              - draw-gear: 1
              - contamination: 2

  - id: sea-forecast
    name: {en: The Shipping Forecast, pl: Prognoza dla żeglugi}
    icon: radio-tower
    when: {at: sea}
    text:
      en: >-
        A weather buoy the size of a bus shelter asks you to come alongside. It has issued a
        forecast every six hours since the Scourge, and nobody has ever told it whether it was
        right. Its instruments were eaten long ago; it has been going on instinct. It would
        like to know, honestly, how it has been doing. Today it has predicted light airs and
        snow. It mentions that it has a locker of emergency stores, and also a siren that
        attracts things.
      pl: >-
        Boja meteorologiczna wielkości wiaty prosi, żeby do niej podpłynąć. Od Dopustu co sześć
        godzin nadaje prognozę i nikt jej nigdy nie powiedział, czy się sprawdza. Czujniki dawno
        coś zjadło, więc boja zdaje się na intuicję. Chciałaby wiedzieć, tak szczerze, jak jej
        idzie. Na dziś zapowiada słaby wiatr i śnieg. Wspomina mimochodem, że ma schowek
        z zapasami ratunkowymi, a także syrenę, do której różne rzeczy przypływają.
    do:
      - choose:
          - id: mend
            label: {en: Rig it a new barometer, pl: Skleć jej nowy barometr}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: It takes one reading, says "oh dear", and tells you exactly where not to be.
                      pl: Robi jeden pomiar, mówi „ojej” i dokładnie wyjaśnia, gdzie lepiej nie być.
                  - gain: {xp: 1, water: 1}
                  - peek: sea
                failure:
                  - say:
                      en: You discover what has been powering it all these years.
                      pl: Odkrywasz, co ją przez te wszystkie lata zasilało.
                  - radiation: 1
          - id: lie
            label: {en: Admire the snow, pl: Pochwal śnieg}
            do:
              - say:
                  en: The locker pops open. Encouraged, the buoy starts giving directions to other ships.
                  pl: Schowek odskakuje. Podbudowana boja zaczyna doradzać innym statkom.
              - gain: {any: 2}
              - add-hazard: sea-die
          - id: silence
            label: {en: Say nothing, pl: Milcz}
            do:
              - say:
                  en: '"I see," says the buoy, and starts the siren.'
                  pl: „Rozumiem” – mówi boja i włącza syrenę.
              - threat: 1

  - id: sea-bailiff
    name: {en: The Bailiff, pl: Komornik}
    icon: stamper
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
