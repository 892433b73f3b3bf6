encounter:
  - id: sea-lightship
    name: {en: The Lightship, pl: Latarniowiec}
    icon: lighthouse
    scene: [open-sea, dusk, ship-trawler]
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
    scene: [deck, day, crowd]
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
    scene: [deck, child]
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
    scene: [open-sea, fog, ship-ferry]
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
            label: {en: Wave as they go by, pl: Pomachaj im na drogę}
            do:
              - say:
                  en: Two thousand people wave back. Then the wake reaches you.
                  pl: Odmachuje ci dwa tysiące osób. Potem dociera do ciebie kilwater.
              - damage: 1

  - id: sea-wayfinder
    name: {en: The Wayfinder, pl: Nawigatorka}
    icon: wood-canoe
    scene: [open-sea, night, canoe]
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
                  - rumour: 1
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
    scene: [open-sea, day, dolphins]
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
    scene: [doldrums, dawn, rowboat]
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
    scene: [open-sea, rain, buoy]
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
